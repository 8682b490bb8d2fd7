# Finnish. Written for wordlebot; MIT. README.md explains the format.
win:
  - ['(^\W*|(sinä|onnea,|olkoon,) )voitit(?=\W*$|[!,.]| pelin)|(arvasit|löysit|ratkaisit) (sanan|oikein)|^\W*(onneksi olkoon|onnittelut|hyvin tehty)(?=\W*$| ?[!,.:])', 'Voitit!', 'Voitit lahjakortin']
loss:
  - ['hävisit|(arvaukset|yritykset) loppuivat|parempi onni', 'Hävisit pelin', '2 yritystä jäljellä']
answer:
  - ['(sana|vastaus|ratkaisu) oli(?! liian)|(oikea sana|vastaus|ratkaisu)(?= ?: ?\w+\W*$)', 'Oikea sana oli KISSA', 'Sana oli liian lyhyt']
others:
  - ['eilen|eilinen|eilisen|viime (viiko|kuu|vuo)\w+|(viikon|kuukauden|vuoden) (pelaaja|voittaja)|palkin(to|non)\w*|arvon(ta|nan)\w*|lahjakort\w+|(jos|kun) (voitat|voitit|arvaat|arvasit|häviät|hävisit)', 'Kuukauden pelaaja', 'Päivän sana']
not_a_word:
  - ['ei (ole |löydy )?(sanalista|sanakirja|sanasto|lista)(ll|ss|lt|st)a|(tuntematon|virheellinen) sana|ei kelpaa|sanaa ei löy(dy|tynyt)', 'Ei sanalistalla', 'Kirjain ei ole sanassa']
rules:
  - ['arva(a|us|uks)\w*|kirjai[nm]\w*|yritystä|peliohje\w*|näin pelaat', 'Arvaa sana', 'Valloita linna']
length:
  - ['([3-9]|1[01])[ -]?(kirjainta|kirjaimi\w+)', '5-kirjaiminen sana', 'Aakkosissa on 29 kirjainta']
familiar:
  - ['että|sinun|sinulla|tämä on|voit pelata|myös|kanssa|tervetuloa|kiitos|jälkeen|jokaisen|mutta|haluatko|käytämme', 'Tervetuloa peliin', 'Tere tulemast mängu']
money:
  - ['osta|ostaa|osto\w*|maks(a|aa|at|u|un|ut|ua|ulli\w+|utapa\w*)|hinta\w*|hinnalla|euroa|kolik\w+|kuukaudessa|vuodessa|kuukausi\w+|tarjou\w+|alennu\w+|lahjoit\w+|ostoskori\w*', 'Osta lisää yrityksiä', 'Peli on maksuton']
  - ['tilaa (nyt|heti)|^\W*tilaa(?=\W*$)|tilau\w+|tilaaj\w+|uusiutuu|kokeilujakso\w*|jäsenyy\w+|veloit\w+|laskut\w+|(luotto|maksu)kort\w+|kortiltasi', 'Tilaus uusiutuu', 'Kokeile toista sanaa']
terms:
  - ['\w*ehdot|\w*ehtoja|\w*ehtoihin|tietosuoj\w+|yksityisyy\w+|suostu\w+|hyväksyt|sopimu\w+|eväste\w*|henkilötie\w+|tietojasi|tietosi|kumppan\w+|seurant\w+|ilmoitukset|uutiskirje\w*', 'Jatkamalla hyväksyt ehdot', 'Kolmas kirjain']
account:
  - ['(käyttäjä)?tili(si|n|lle|llesi|ä)?|kirjaudu\w*|kirjautu\w+|rekisteröi\w+|salasan\w+|sähköpost\w+|puhelinnumero\w*', 'Kirjaudu sisään', 'Kirjoita sana']
erasing:
  - ['(poist|nolla|tyhjen|menet)\w* (\w+ ){0,3}(edistymi\w+|tilasto\w*|tiedot|putke\w+|histori\w+|pelin?|tulokse\w+|kaikki)|(edistymi|tilasto|tiedot|putke)\w* (\w+ ){0,2}(poistetaan|nollataan|menetetään|katoa\w+)|ei voi (perua|peruuttaa|kumota)|pysyvästi|oletko varma|alusta', 'Nollataanko tilastot?', 'Voit poistaa kirjaimen']
spoiling:
  - ['luovut(a|an|taa|atko)|(lopeta|lopettaa|keskeytä) pelin?|(näytä|paljasta|nähdä) (vastaus|vastauksen|ratkaisun?)|(haluatko|käytä|käyttää) vihje\w*(?=.{0,30}\?)', 'Haluatko luovuttaa?', 'Väri antaa vihjeen']
advert:
  - ['mainos\w*|mainok\w+|mainon\w+', 'Mainos', 'Mainio arvaus']
keeping:
  - ['säilyt\w+|tallen\w+|palaut\w+|jatkaa|jatketaanko|peruuttaa', 'Säilytetäänkö tilastot?', 'Haluatko uutiskirjeen?']
commits:
  - ['hyväksyn?|salli|kyllä|vahvista|liity|jaa|ota käyttöön|vihje|vastaus|paljasta|poista|nollaa|tyhjennä', 'Hyväksy kaikki', 'Jatka hyväksymättä']
decline:
  - ['(hylkää|kiellä)( (kaikki|evästeet))*|estä (kaikki|evästeet)|kieltäydy|((hyväksy|salli) )?vain (välttämättömät|pakolliset)( evästeet)?|en hyväksy|älä salli|ei (kiitos|nyt)|(ehkä )?myöhemmin|ohita|peruuta|jatka (hyväksymättä|vieraana)', 'Vain välttämättömät', 'Peruuta tilaus']
no:
  - ['ei', 'Ei', 'Kyllä']
close:
  - ['sulje( (ikkuna|mainos|ohje))?|ohita mainos', 'Sulje', 'Sulje tili']
proceed:
  - ['selvä|ymmärrän|jatka|seuraava|valmis', 'Selvä', 'Jatka maksamaan']
start:
  - ['(pelaa|aloita)( (nyt|peli))?', 'Aloita peli', 'Aloita kokeilu']
new_game:
  - ['(uusi|seuraava) (peli|sana)|(pelaa|yritä) (uudelleen|uudestaan)', 'Uusi peli', 'Uusi tarjous']
submit:
  - ['arvaa|tarkista|lähetä', 'Arvaa', 'Lähetä palaute']
backspace:
  - ['poista|pyyhi', 'Pyyhi', 'Poista tili']
