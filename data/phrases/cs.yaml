# Czech. Written for wordlebot; MIT. README.md explains the format.
win:
  - ['(vyhrála?|vyhráli) (jsi|jste)(?=\W*$|[!,.]| (na|po|hru)\b)|(uhodla?|uhodli|uhádla?|uhádli) (jsi|jste)(?! (\d+|písmen\w*)\b)|^\W*(gratuluj(i|u|eme)|blahopřej(i|eme))(?=\W*$| ?[!,.:])|^\W*(výhra|vítězství|vyhrála?)(?= ?!)', 'Vyhrál jsi!', 'Vyhráli jste poukaz']
loss:
  - ['(prohrála?|prohráli) (jsi|jste)|^\W*prohra(?= ?!)|došly (ti |vám )?pokusy', 'Prohrál jsi', 'Zbývají 2 pokusy']
answer:
  - ['(slovo|řešení|odpověď) byl[oa](?! (příliš|moc))|(hledané slovo|správné slovo|řešení)(?= ?: ?\w+\W*$)', 'Hledané slovo bylo KOČKA', 'Slovo bylo příliš krátké']
others:
  - ['včera|včerejš\w+|minul\w+ (týd|měsíc|rok)\w*|(hráč|vítěz) (týdne|měsíce|roku)|žebříč\w+|soutěž\w*|poukaz\w*|pokud|jestliže|když', 'Hráč měsíce', 'Slovo dne']
not_a_word:
  - ['není (ve slovníku|v seznamu|na seznamu|platné)|(neplatné|neznámé) slovo|neexistuje|nenalezeno', 'Slovo není ve slovníku', 'Písmeno není ve slově']
rules:
  - ['uh[oá]d\w+|hádej\w*|písmen\w*|pokus(ů|y|ech)|jak hrát|pravidla hry', 'Máte šest pokusů', 'Dobyjte hrad']
length:
  - ['([3-9]|1[01])[ -]?písmen\w*', 'Slovo na 5 písmen', 'Abeceda má 42 písmen']
familiar:
  - ['jsou|jsme|jste|jsi|není|nebo (se|na|si)|můžete|můžeš|vítejte|děkujeme|který|která|které|pokud|používáme', 'Vítejte ve hře', 'Dobrodošli u igru']
money:
  - ['(za|na)?koup\w+|nákup\w*|(za)?plat(it|ba|bu|by|ební\w*|íte)|zaplať\w*|cen[auy]|poplat\w+|košík\w*|korun|mincí|měsíčn\w+|ročně|roční|za (měsíc|rok)|nabídk\w+|slev\w+|objedn\w+|odemkn\w+|přispě\w+', 'Koupit další pokusy', 'Zadejte platné slovo']
  - ['předplat\w+|prodlouž\w+|automaticky obnov\w+|zkušební\w*|členství|(na|vy)?účtov\w+|strh\w+|stržen\w*|vaší karty', 'Předplatné se prodlouží', 'Zkuste jiné slovo']
terms:
  - ['podmín\w+|soukromí|zásad\w* (ochrany|používání)|souhlas\w*|přijímáte|smlouv\w+|osobní\w* údaj\w*|vaše (údaje|data)|třetí\w* stran\w*|partne(ři|ry|rům)|sledování|oznámení', 'Pokračováním souhlasíte s podmínkami', 'Třetí písmeno']
account:
  - ['účet|účtu|účtem|(při|od)hlás\w+|zaregistr\w+|váš profil|pokračovat (s|jako|přes)|(vaše|zapomenuté) heslo|telefonní číslo', 'Přihlásit se', 'Napište slovo']
erasing:
  - ['(s?maz|vymaz|odstran|vynul|reset|ztrat|přijdete o)\w* (\w+ ){0,3}(postup\w*|pokrok\w*|statisti\w+|data|séri\w+|histori\w+|hru|výsledk\w+|vše)|bud(e|ou) (\w+ )?(ztracen|smazán|vymazán|odstraněn)\w*|nelze (vrátit|vzít)|nevratn\w+|trvale|opravdu (chcete|chceš)|od začátku', 'Smazat statistiky?', 'Písmeno můžete smazat']
spoiling:
  - ['vzd(át|ávám|áváte|áváš)|(ukončit|opustit) hru|(zobrazit|ukázat|odhalit|prozradit) (řešení|odpověď)|(použít|chcete|chceš) nápovědu(?=.{0,30}\?)', 'Chcete to vzdát?', 'Barvy dávají nápovědu']
advert:
  - ['inzer\w+|sponzor\w*', 'Inzerce', 'Přidejte písmeno']
keeping:
  - ['zachovat|ponechat|uložit|zůstat|obnovit|zrušit|pokračovat', 'Zachovat statistiky?', 'Chcete novinky?']
commits:
  - ['přijmout|přijímám|povolit|zapnout|potvrdit|sdílet|^\W*ano(?=\W*$| ?[,!])|nápověda|řešení|odpověď|smazat|vymazat', 'Přijmout vše', 'Hrát']
decline:
  - ['(odmítnout|zamítnout|odmítám)( (vše|všechny|cookies))*|(přijmout )?(pouze|jen) (nezbytné|nutné)( cookies)?|nesouhlasím|ne (děkuji|díky)|(teď|nyní) ne|(možná )?později|přeskočit|zrušit', 'Odmítnout vše', 'Zrušit předplatné']
no:
  - ['ne', 'Ne', 'Ano']
close:
  - ['zavřít( (okno|reklamu|nápovědu))?|přeskočit reklamu', 'Zavřít', 'Zavřít účet']
proceed:
  - ['rozumím|chápu|pokračovat|další|dobře', 'Rozumím', 'Pokračovat k platbě']
start:
  - ['(hrát|hraj|začít|spustit)( (hru|hrát))?', 'Začít hrát', 'Začít zkušební období']
new_game:
  - ['nová hra|(nové|další) slovo|(hrát|zkusit) znovu', 'Nová hra', 'Nová nabídka']
submit:
  - ['odeslat|hádat|zkontrolovat|ověřit', 'Odeslat', 'Odeslat objednávku']
backspace:
  - ['smazat|zpět', 'Smazat', 'Smazat účet']
