# Danish. Written for wordlebot; MIT. README.md explains the format.
win:
  - ['du (vandt|har vundet)(?! (en|et|\d+|ikke)\b)|du (gættede|fandt|har gættet) (ordet|rigtigt|det)(?! ikke)|^\W*(tillykke|godt klaret|godt gået)(?=\W*$| ?[!,.:])', 'Du vandt!', 'Du har vundet en rejse']
loss:
  - ['du (tabte|har tabt)|ikke flere (forsøg|gæt)|bedre held', 'Du tabte', '2 forsøg tilbage']
answer:
  - ['(rigtige ord|løsningen) var|(rigtige ord|løsning)(?= ?: ?\w+\W*$)', 'Det rigtige ord var TIGER', 'Find det rigtige ord']
others:
  - ['gårsdagens|sidste (uge|måned|år)s?|(ugens|månedens|årets) (spiller|vinder)|præmie\w*|gavekort|hvis du|vundet (en|et)', 'Månedens spiller', 'Dagens ord']
not_a_word:
  - ['ikke (i|på) (ordlisten|ordbogen|listen)|ugyldigt|ukendt ord|ikke et (\w+ )?ord', 'Ordet er ikke i ordlisten', 'Bogstavet er ikke i ordet']
rules:
  - ['gæt\w*|bogstav\w*|forsøg|sådan spiller du', 'Gæt ordet', 'Indtag borgen']
length:
  - ['([3-9]|1[01]) bogstaver', 'Et ord på 5 bogstaver', 'Et alfabet med 29 bogstaver']
familiar:
  - ['ikke|vores|dine|hvis|velkommen|spillet|hvad|efter|bliver|også', 'Velkommen til spillet', 'Velkomin í leikinn']
money:
  - ['køb\w*|betal|betal(e|er|ing\w*)|koster|gebyr\w*|kroner|mønter|(om|pr\.?|per|hver) (måned|måneden|året)|månedlig\w*|årlig(t|e)? (pris|betaling)|tilbud\w*|bestil\w*|lås op|donér (nu|til)', 'Køb flere forsøg', 'Et ord om dagen']
  - ['forny(e|es|else|r)?|prøveperiode\w*|prøv gratis|medlemskab\w*|opgrader\w*|opkræv\w+|trækkes (fra dit|på dit|automatisk)|betalingskort\w*|dit kort', 'Medlemskabet fornyes', 'Prøv et andet ord']
terms:
  - ['\w*vilkår\w*|\w*betingelser\w*|privatliv\w*|persondata\w*|samtykke\w*|accepterer du|du accepterer|(person|dine )oplysninger|dine data|sporing|tredjepart\w*|samarbejdspartner\w*|notifikationer|tilladelse|nyhedsbrev\w*', 'Ved at fortsætte accepterer du', 'Tredje bogstav']
account:
  - ['log (ind|ud)|logge[rt]? (ind|ud)|opret (en )?(bruger|profil)|tilmeld\w*|fortsæt (med|som)|adgangskode\w*|kodeord', 'Log ind', 'Skriv et ord']
erasing:
  - ['(slet|nulstil|ryd|mist|overskriv)\w* (\w+ ){0,3}(fremskridt|statistik\w*|data|historik\w*|stime|spil|spillet|resultat\w*|alt)|(går|gå) tabt|bliver (slettet|nulstillet)|ikke fortrydes|er du sikker|forfra', 'Nulstil din statistik?', 'Du kan slette et bogstav']
spoiling:
  - ['giv(e|er)? op|opgiv\w*|(afslut|forlad)\w* spillet|(vis|afslør) (svaret|løsningen|ordet)|(bruge|have) (et hint|en ledetråd)(?=.{0,30}\?)', 'Vil du give op?', 'Farven giver et hint']
advert:
  - ['annoncer|reklame\w*', 'Reklame', 'Tilføj et bogstav']
keeping:
  - ['behold\w*|gem|gemme|gendan\w*|fortsætte|annullere', 'Vil du beholde din statistik?', 'Vil du have nyheder?']
commits:
  - ['tillad|godkend\w*|aktivér|bekræft|ja tak|del (resultat\w*|med)|ledetråd|slet|nulstil', 'Tillad alle', 'Spil']
decline:
  - ['(afvis|afslå)( (alle|alt|cookies))*|((accepter|tillad) )?kun nødvendige( cookies)?|nej tak|ikke nu|(måske )?senere|spring over|annuller|fortsæt (uden at acceptere|som gæst)', 'Afvis alle', 'Afvis og abonnér']
no:
  - ['nej', 'Nej', 'Ja tak']
close:
  - ['luk( (vindue|vinduet|annonce|annoncen))?', 'Luk', 'Luk konto']
proceed:
  - ['forstået|fortsæt|næste|videre', 'Forstået', 'Fortsæt til betaling']
start:
  - ['spil( nu)?|start (spil|spillet)|begynd', 'Spil nu', 'Start prøveperiode']
new_game:
  - ['nyt (spil|ord)|(spil|prøv) igen|næste ord', 'Spil igen', 'Nyt tilbud']
submit:
  - ['gæt|tjek|indsend', 'Gæt', 'Tjek ud']
backspace:
  - ['slet', 'Slet', 'Slet konto']
