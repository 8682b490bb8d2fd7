# Norwegian (Bokmål). Written for wordlebot; MIT. README.md explains the format.
win:
  - ['du (vant|har vunnet)(?! (en|et|ei|\d+|ikke)\b)|du (gjettet|fant|klarte) (ordet|riktig|det)(?! ikke)|^\W*(gratulerer|godt jobbet|bra jobba)(?=\W*$| ?[!,.:])', 'Du vant!', 'Gratulerer til Kari']
loss:
  - ['du (tapte|har tapt)|(ingen|ikke) flere forsøk|tom for forsøk|bedre lykke', 'Du tapte', '2 forsøk igjen']
answer:
  - ['(riktige? ord(et)?|løsningsordet) var|(riktig ord|fasit)(?= ?: ?\w+\W*$)', 'Riktig ord var TIGER', 'Finn riktig ord']
others:
  - ['forrige (uke|måned|ord)s?|i fjor|(ukens|månedens) (spiller|vinner)|premien?|toppliste\w*|vunnet (en|et|ei)', 'Ukens vinner', 'Dagens ord']
not_a_word:
  - ['ikke i (ordlist[ae]n?|ordbok(a|en))|ugyldig|ukjent ord|ordet finnes ikke', 'Ordet er ikke i ordlista', 'Bokstaven er ikke i ordet']
rules:
  - ['gjett\w*|bokstav\w*|forsøk|slik spiller du', 'Gjett ordet', 'Innta borgen']
familiar:
  - ['ikke|våre|deg|etter|hva|blir|takk for|velkommen|noen', 'Takk for at du spiller', 'Takk fyrir leikinn']
money:
  - ['kjøp\w*|betal(e|er|ing\w*)?|koster|kroner|mynter|(i|per|hver) måned(en)?|tilbud\w*|bestill\w*|lås opp|vipps', 'Kjøp flere forsøk', 'Ett ord om dagen']
  - ['forny(e|es|else)|prøveperiode\w*|medlemskap\w*|oppgrader\w*|belaste[st]|trekkes (fra kortet|automatisk)|kortet ditt|bankkort\w*', 'Kortet ditt belastes', 'Prøv et annet ord']
terms:
  - ['\w*vilkår\w*|personvern\w*|samtykk\w+|(godtar|aksepterer) du|du (godtar|aksepterer)|informasjonskaps\w+|(person|dine )opplysninger|(dataene|opplysningene) dine|partnere|varsler|tillatelse|nyhetsbrev\w*|last ned', 'Ved å fortsette godtar du', 'Tredje bokstav']
account:
  - ['kontoen|logg(e|er|et)? (inn|ut)|innlogg\w+|opprett (en )?bruker|meld deg|profilen din|fortsett (med|som)|passord\w*', 'Logg inn', 'Skriv inn et ord']
erasing:
  - ['(slett|nullstill|tilbakestill|tøm|mist)\w* (\w+ ){0,3}(fr[ae]mgang\w*|fremdrift\w*|statistikk\w*|data\w*|historikk\w*|spill|spillet|resultat\w*|alt)|(går|gå) tapt|blir (slettet|nullstilt)|ikke angres|er du sikker|(starte?|begynne?) på nytt', 'Nullstille statistikken?', 'Du kan slette en bokstav']
spoiling:
  - ['gir? (du )?opp|(avslutt|forlat)e? spillet|(vise?|se|avsløre?) (svaret|løsningen|fasit(en)?)|(bruke|ha) et hint(?=.{0,30}\?)', 'Vil du gi opp?', 'Fargen gir et hint']
advert:
  - ['annonse\w*|sponset', 'Annonse', 'Legg til en bokstav']
keeping:
  - ['behold\w*|lagre|gjenopprett\w*|fortsette|avbryte', 'Lagre statistikken?', 'Vil du ha nyheter?']
commits:
  - ['(?<!uten å )godta|aksepter\w*|tillat|bekreft|ja takk|bli med|fasit|slett|nullstill', 'Godta alle', 'Fortsett uten å godta']
decline:
  - ['(avvis|avslå)( (alle|alt))?|((godta|tillat) )?(kun|bare) nødvendige( (informasjonskapsler|cookies))?|nei takk|ikke nå|kanskje senere|hopp over|fortsett (uten å godta|som gjest)', 'Avvis alle', 'Avvis og abonner']
no:
  - ['nei', 'Nei', 'Ja takk']
close:
  - ['lukk( (vindu|vinduet|annonse|annonsen))?', 'Lukk', 'Lukk kontoen']
proceed:
  - ['skjønner|jeg forstår|greit|fortsett|neste', 'Skjønner', 'Fortsett til betaling']
start:
  - ['spill( nå)?|start (spill|spillet)|begynn', 'Spill nå', 'Start abonnement']
new_game:
  - ['nytt (spill|ord)|(spill|prøv) igjen|neste ord', 'Spill igjen', 'Nytt tilbud']
submit:
  - ['gjett|sjekk|send inn', 'Gjett', 'Sjekk tilbudet']
backspace:
  - ['slett', 'Slett', 'Slett konto']
