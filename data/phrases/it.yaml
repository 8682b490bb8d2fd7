# Italian. Written for wordlebot; MIT. README.md explains the format.
win:
  - ["(?<!non )(hai|avete) (vinto(?! (un|uno|una|il premio|\\d+)\\b| ?[$€£])|indovinato(?! (\\d+|una|due|tre|la lettera)\\b)|(trovato|scoperto) la parola)|(?<!non )ce l'hai fatta", 'Hai vinto!', 'Hai vinto un viaggio']
  - ['^\W*(complimenti|congratulazioni|ben fatto|bravissim[oa])(?=\W*$|[!,.:]| hai)|^\W*(vittoria|esatto|indovinato)(?= ?!)', 'Complimenti!', 'Complimenti a Marco']
loss:
  - ['(?<!non )hai perso(?! la (password|connessione))|tentativi (esauriti|finiti|terminati)|hai (esaurito|finito) i tentativi|non hai più tentativi|sarai più fortunat[oa]', 'Hai perso', 'Hai ancora 2 tentativi']
over:
  - ['partita (finita|terminata|conclusa)|fine (del gioco|della partita)|gioco (finito|terminato)', 'Partita finita', 'Una partita al giorno']
answer:
  - ['(parola|risposta|soluzione)( \w+){0,2} era(?! troppo\b)|(soluzione|risposta|parola (corretta|giusta|segreta)) è(?=:? \W?\w+\W*$)|(soluzione|risposta|parola)(?= ?: ?\w+\W*$)', 'La parola era TIGRE', 'La parola era troppo corta']
others:
  - ['ieri|(settimana|mese|anno) scors[oa]|scors[oa] (settimana|mese|anno)|(parola|partita) precedente|giorni fa|parola di domani', 'La parola di ieri era TIGRE', 'Torna domani']
  - ["miglior[ei]? giocator[ei]|classifica|della settimana|del mese|dell'anno|premio?|lotteria|estrazione|buono regalo|vinto (un|uno|una)|(se|quando|appena) (non )?(hai|vinci|perdi|indovini)", 'Giocatore del mese', 'Parola del giorno']
not_a_word:
  - ["non (è )?(valida|riconosciuta|trovata|ammessa)|non esiste|non è una parola|non (è |è presente |presente )?(nel|nella|in|nell') ?(nostr[oa] )?(dizionario|lista|elenco|vocabolario)|parola (sconosciuta|inesistente|valida)|già (provat|usat|inserit)[oa]|essere nel dizionario", 'Parola non valida', 'La lettera non è nella parola']
hard_mode:
  - ['lettera( \d)? deve essere (una |la )?[^\W\d](?= *($|[.,!]))|deve (contenere|includere|usare) (la lettera |la |una )?[^\W\d](?= *($|[.,!]))|\w deve (essere|restare) in posizione', 'La 2ª lettera deve essere R', 'La parola deve contenere 5 lettere']
press_enter:
  - ['(premi|premere) \W?(invio|enter|un tasto)', 'Premi Invio', 'Premi una lettera']
loading:
  - ['caricamento|attendere|attendi|riprova più tardi|non disponibile|manutenzione', 'Caricamento…', 'Scaricamento']
captcha:
  - ['non (sono|sei) un robot|(verifica|conferma|dimostra) (di essere|che sei) (un )?(essere )?umano|accesso negato|traffico insolito', 'Non sono un robot', 'Accesso anticipato']
game:
  - ['indovin\w*|parola', 'Indovina la parola', 'Notizie del giorno']
rules:
  - ['indovin\w*|letter[ae]|casell[ae]|tentativi|come (si gioca|giocare)|istruzioni|parola (segreta|nascosta)', 'Hai sei tentativi', 'Conquista il castello']
length:
  - ['([3-9]|1[01]) lettere', 'Una parola di 5 lettere', 'Un alfabeto di 21 lettere']
familiar:
  - ['della|delle|degli|nella|gli|questo|questa|i tuoi|il tuo|la tua|nostri|sono|puoi|vuoi|nuov[oaie]|benvenut[oaie]|grazie|gioco|ogni|oggi|anche', 'Abbiamo un nuovo aspetto', 'Imamo novi izgled']
means_present:
  - ['(posto|posizione) (sbagliat|errat|divers)[oa]|altr[oa] (posto|posizione)|ma (non|in|nel|nella|al|è|si trova)|non è (al posto|nella posizione)', 'È nella parola ma nel posto sbagliato', 'È al posto giusto']
means_absent:
  - ["non (è (presente|nella)|fa parte|compare|c'è)|assente", 'Non è nella parola', 'È nella parola']
means_correct:
  - ['(posto|posizione) (giust|corrett|esatt)[oa]', 'È al posto giusto', 'È nella parola']
money:
  - ['acquist\w+|compra(re|lo)?|pag(a|are|hi|amento|amenti|herai)|prezz[oi]|cost[aoi]|tariff[ae]|negozio|carrello|donazion[ei]|dona ora|sostienici|offrimi un caffè', 'Acquista altri tentativi', 'Comprendi le regole']
  - ['abbon(a\w+|ati)|sottoscri\w+|rinnov\w+|prova (gratis|gratuita)|periodo di prova|(tuo|questo) piano|piano (annuale|mensile|famiglia)|disdi(ci|re|etta)', 'Rinnova il tuo abbonamento', 'Prova una parola']
  - ["addebit\\w+|fattur\\w+|rimbors\\w+|carta (di (credito|debito)|salvata)|tua carta|portafoglio|centesimi|monete|crediti|(al|ogni) (mese|anno)|all'anno|mensil\\w+|annual[ei]", 'Due monete al mese', 'Una parola al giorno']
  - ['offert[ae]|scont[oi]|promozion[ei]|tuo ordine|sblocc\w+|premio|ricompens[ae]|riscatta|buono (sconto|regalo)', 'Offerta speciale', 'Premi Invio']
terms:
  - ['termini (di|e|del)|(i|nostri|ai|nuovi) termini|condizioni|informativa|riservatezza|consenso|acconsent\w+|licenza|contratto|accett(i|o|azione)|autorizz\w+', 'Continuando accetti i termini', 'Il colore ti consente di capire']
  - ['dati personali|(tuoi|suoi) (dati|contatti)|tua (posizione|attività)|tracciamento|profilazione|terze parti|personalizz\w+|legittimo interesse|notifiche|maggiorenne|scaric(a|are)', 'Condividiamo i tuoi dati', 'La terza lettera']
account:
  - ["accedi|accedere (con|al tuo)|(effettua\\w*|esegui|fai) l'accesso|iscri(viti|versi|zione)|disconnett\\w+|tuo (profilo|conto)|continua (con|come)|numero di telefono", 'Accedi o iscriviti', 'Tieni conto dei colori']
erasing:
  - ['(cancell|elimin|azzer|reimpost|ripristin|perd|sovrascri|rimuov)\w* (\w+ ){0,3}(progressi|statistiche|dati|serie|cronologia|partit[ae]|punteggi\w*|risultati|tutto)', 'Azzerare le statistiche?', 'Puoi cancellare una lettera']
  - ['(andr|sar|verr)(à|anno) (\w+ )?(pers|perdut|cancellat|eliminat|azzerat)[oaie]|essere annullat[oa]|irreversibile|definitivamente|per sempre|sei sicur[oa]|da (zero|capo)', 'I progressi andranno persi', 'Verrà scelta una parola']
spoiling:
  - ['arrend\w+|abbandon\w+|rinunci(a|are|o)|(terminare|lasciare|saltare) (la|questa) (partita|parola)|(mostra|rivela|vede|svela)(re)? la (soluzione|risposta)|vedi la soluzione|(usare|vuoi|serve) un (indizio|suggerimento|aiuto)(?=.{0,30}\?)', 'Vuoi arrenderti?', 'Ogni colore è un indizio']
advert:
  - ['pubblicit\w+|annunci|annuncio|inserzion\w+', 'Pubblicità', 'Ad ogni tentativo']
keeping:
  - ['mantenere|conservare|salvare|tenere|restare|rimanere|ripristinare|riprendere|annullare|continuare', 'Mantenere le statistiche?', 'Vuoi le nostre novità?']
commits:
  - ["(?<!senza )accett\\w+|consenti|attiva|abilita|conferm[ao]|unisciti|condividi|d'accordo|rivela|indizio|suggerimento|risposta|soluzione|cancella|elimina|azzera", 'Accetta tutto', 'Continua senza accettare']
decline:
  - ['(rifiuta|rifiuto|nega)( (tutto|tutti|i|cookie|opzionali))*( e (chiudi|continua|gioca))?', 'Rifiuta tutto', 'Rifiuta e abbonati']
  - ['((accetta|usa|consenti) )?solo (i )?(cookie )?(strettamente )?(necessari|essenziali|tecnici)|(continua|gioca) (senza (accettare|account|registrarti|accedere)|come ospite)|non (accetto|consentire|acconsento)', 'Continua senza accettare', 'Continua senza pubblicità']
  - ['no grazie|non (ora|adesso|mi interessa)|((forse|magari|ricordamelo) )?(più tardi|dopo)|salta|annulla', 'No, grazie', 'Annulla abbonamento']
no:
  - ['non voglio', 'Non voglio', 'Voglio']
close:
  - ['(chiudi|nascondi)( (il|la|l))?( (annuncio|finestra|messaggio|avviso|banner|aiuto))?|(salta|chiudi) (la |l |il )?(annuncio|pubblicità|intro|tutorial)', 'Chiudi', 'Chiudi account']
to_game:
  - ['(vai|torna|continua|prosegui) (al (gioco|sito)|alla partita)|continua a giocare|riprendi', 'Torna al gioco', 'Vai al pagamento']
proceed:
  - ['(ok )?(ho )?capito|continua|prosegui|avanti|va bene|fatto|grazie', 'Ho capito', 'Va bene, pago']
start:
  - ['(gioca|giochiamo|inizia|iniziamo|comincia|avvia)( (a|il|la|giocare|gioco|partita|ora|subito))*|(parola|sfida) del giorno', 'Inizia a giocare', 'Inizia la prova gratuita']
mode:
  - ['(modalità )?(facile|casuale|allenamento|illimitata|5 lettere)', 'Modalità facile', 'Modalità difficile']
new_game:
  - ['(nuova|prossima|altra) (partita|parola)|nuovo gioco|gioca (ancora|di nuovo)|rigioca|riprova|ricomincia', 'Nuova partita', 'Nuova offerta']
submit:
  - ['(invia|invio|verifica|controlla|indovina|prova)( (la )?parola)?', 'Invio', 'Prova gratis']
backspace:
  - ['canc|cancella|indietro', 'Cancella', 'Cancella account']
