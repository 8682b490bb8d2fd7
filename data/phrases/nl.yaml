# Dutch. Written for wordlebot; MIT. README.md explains the format.
win:
  - ['(je hebt|jij hebt|u heeft|u hebt) (gewonnen|het (woord )?(in \w+ \w+ )?(goed )?(geraden|gevonden|opgelost))', 'Je hebt het woord geraden', 'Je hebt een reis gewonnen']
  - ['^\W*(gefeliciteerd|proficiat|goed gedaan|goed geraden)(?=\W*$|[!,.:]| je)', 'Gefeliciteerd!', 'Gefeliciteerd aan Sanne']
loss:
  - ['(je hebt|u heeft|u hebt) (helaas )?verloren|helaas,? verloren|geen (pogingen|beurten|kansen) meer|volgende keer beter|je (pogingen|beurten) zijn op', 'Je hebt verloren', 'Nog 2 pogingen']
over:
  - ['spel (is )?(voorbij|afgelopen)|einde (van het )?spel', 'Het spel is voorbij', 'Een spel per dag']
answer:
  - ['(woord|antwoord|oplossing) was(?! te\b)|(juiste woord|antwoord|oplossing) is(?=:? \W?\w+\W*$)|(woord|antwoord|oplossing)(?= ?: ?\w+\W*$)', 'Het woord was TAFEL', 'Het woord was te kort']
others:
  - ['(eer)?gisteren|vorige? (week|maand|jaar|woord|puzzel)|dagen geleden|van (de (week|maand)|het jaar)|beste spelers?|ranglijst|klassement|prijs|prijzen|loterij|cadeau(bon|kaart)|(als|wanneer|zodra) (je|jij|u)|een (\w+ ){1,2}gewonnen', 'Speler van de maand', 'Woord van de dag']
not_a_word:
  - ['niet in (de|het|onze|ons) (\w*lijst|woordenboek)|bestaat niet|ongeldig\w*|onbekend woord|geen (\w+ )?woord|niet (gevonden|geldig|herkend)|(geldig|bestaand) woord|al (geprobeerd|gebruikt)', 'Staat niet in de woordenlijst', 'De letter zit niet in het woord']
hard_mode:
  - ['letter( \d)? moet (een )?\w zijn|moet (een |de letter |de )?[^\W\d] bevatten|\w moet op (plek|plaats|positie)', 'De 2e letter moet een R zijn', 'Het woord moet 5 letters bevatten']
press_enter:
  - ['druk op \W?(enter|een (willekeurige )?toets)', 'Druk op Enter', 'Druk op een letter']
loading:
  - ['aan het laden|wordt geladen|bezig met laden|even geduld|niet beschikbaar|onderhoud', 'Even geduld', 'Downloaden']
captcha:
  - ['geen robot|dat (je|u) een mens bent|toegang geweigerd|ongebruikelijk verkeer', 'Ik ben geen robot', 'Vroege toegang']
game:
  - ['raad het|raden|woord(spel|le)?', 'Raad het woord', 'Wachtwoord']
title:
  - ['lingo|woordle', 'Lingo', 'Bingo']
rules:
  - ['raad het|raden|pogingen|beurten|vakjes?|spelregels|speluitleg|hoe speel je|(geheime|verborgen) woord', 'Je hebt zes pogingen', 'Verover het kasteel']
length:
  - ['([3-9]|1[01])[ -]?letter(s|woord\w*|ige?)', 'Een 5-letterwoord', 'Een alfabet van 26 letters']
familiar:
  - ['het (woord|spel|is)|een|niet|jouw|(van|op|met|in) onze|wij|zijn|voor (de|het|je|jou)|deze|hebt|hebben|wordt|nieuwe?|bedankt|vandaag', 'We hebben een nieuw uiterlijk', 'Van egy hét']
means_present:
  - ['(verkeerde|andere|foute|onjuiste) (plek|plaats|positie)|maar|niet op de (juiste|goede)', 'Zit in het woord, maar ergens anders', 'Staat op de juiste plek']
means_absent:
  - ['niet (voor )?in het|komt niet voor', 'Zit niet in het woord', 'Zit in het woord']
means_correct:
  - ['(juiste|goede) (plek|plaats|positie)', 'Staat op de juiste plek', 'Zit in het woord']
money:
  - ['koop|kopen|aankoop|aankopen|betaal\w*|betal(en|ing\w*)|prijs|prijzen|kost (slechts|maar|\d+)|tarie(f|ven)|afrekenen|winkel\w*|doneer|doneren|steun ons', 'Koop extra pogingen', 'Een fout kost een beurt']
  - ['\w*abonnement\w*|abonne\w+|verleng\w*|proef(periode|maand)|gratis (uit)?proberen|lidmaatschap|word lid|opzeg\w+|afgeschreven|afschrijv\w+|incasso|factu(ur|ren)|in rekening|creditcard|tegoed', 'Je abonnement wordt verlengd', 'Houd rekening met de kleuren']
  - ['munten|(per|elke?) (maand|jaar)|maandelijks\w*|jaarlijks\w*|aanbieding\w*|aanbod|korting\w*|bestel\w*|ontgrendel\w*|beloning\w*|cadeaubon', 'Twee munten per maand', 'Een woord per dag']
terms:
  - ['\w*voorwaarden|privacy\w+|\w*beleid|toestemming|akkoord|instem\w+|stem je|overeenkomst|licentie|(accepteer|aanvaard) je|(accepteert|aanvaardt) u', 'Door verder te gaan ga je akkoord', 'De letters komen overeen']
  - ['persoonsgegevens|persoonlijke gegevens|(je|jouw|uw) (gegevens|locatie|contacten)|derden|derde partijen|gepersonaliseerd\w*|meldingen|nieuwsbrief|jaar of ouder|cookie(s|melding|verklaring|instellingen)', 'We delen je gegevens', 'De derde letter']
account:
  - ['(in|uit)loggen|ingelogd|(aan|af)melden|meld (je|u) aan|inschrijven|(je|jouw|uw) profiel|(doorgaan|ga verder) (met|als)|wachtwoord|telefoonnummer', 'Inloggen', 'Vul een woord in']
erasing:
  - ['(voortgang|statistieken|gegevens|reeks|geschiedenis|spel|scores?|resultaten|alles) (\w+ ){0,4}(wissen|gewist|verwijder\w+|resetten|gereset|overschr\w+|kwijt)|(wis|wist|verwijder\w*|verlies\w*|reset) (\w+ ){0,3}(voortgang|statistieken|gegevens|reeks|geschiedenis|alles)', 'Statistieken wissen?', 'Je kunt een letter wissen']
  - ['(gaat|gaan) (\w+ ){0,3}verloren|ongedaan|definitief|voorgoed|onomkeerbaar|weet (je|u) (het )?zeker|opnieuw beginnen', 'Je voortgang gaat verloren', 'Probeer het morgen opnieuw']
spoiling:
  - ['opgeven|geef (het )?op|op te geven|spel (verlaten|beëindigen|stoppen)|(antwoord|oplossing) (tonen|zien|bekijken|onthullen)|(toon|onthul|bekijk) (het |de )?(antwoord|oplossing)|hint gebruiken|wil je een hint', 'Wil je opgeven?', 'De kleuren geven een hint']
advert:
  - ['reclame\w*|gesponsord\w*|advertenties?', 'Advertentie', 'Voeg een letter toe']
keeping:
  - ['bewaren|behouden|houden|opslaan|blijven|herstellen|hervatten|annuleren|doorgaan|opzeggen', 'Statistieken bewaren?', 'Wil je onze nieuwsbrief?']
commits:
  - ['aanvaard\w*|toestaan|sta toe|inschakelen|bevestig\w*|meedoen|delen|deel|ja graag|onthul\w*|antwoord|oplossing|wissen|verwijder\w*|resetten', 'Alles toestaan', 'Spelen']
decline:
  - ['((alles|alle|optionele|cookies) )*(weigeren|afwijzen)( en (sluiten|doorgaan))?|weiger( (alles|alle|cookies))*|niet (akkoord|toestaan|accepteren)', 'Alles weigeren', 'Weigeren en abonneren']
  - ['(alleen|enkel) (strikt )?(noodzakelijke?|essentiële|functionele)( cookies)?( (accepteren|toestaan))?|(doorgaan|verder|spelen) (zonder (te accepteren|account|cookies)|als gast)', 'Alleen noodzakelijke cookies', 'Doorgaan zonder reclame']
  - ['nee (bedankt|dank je( wel)?|dank u|dankjewel)|niet nu|nu niet|liever niet|geen interesse|misschien later|overslaan|annuleren', 'Nee, bedankt', 'Later betalen']
no:
  - ['nee|neen', 'Nee', 'Nu']
close:
  - ['((venster|advertentie|melding|uitleg) )?sluiten|sluit( (venster|advertentie|melding))?|(advertentie|intro|uitleg) overslaan', 'Sluiten', 'Abonnement afsluiten']
to_game:
  - ['((ga|terug|door|verder|doorgaan) )?naar (het spel|de (puzzel|site)|wordle)|verder ?spelen|speel verder', 'Terug naar het spel', 'Verder naar de kassa']
proceed:
  - ['oké|begrepen|ik snap het|duidelijk|doorgaan|ga verder|verder|volgende|klaar', 'Begrepen', 'Oké, ik betaal']
start:
  - ['(speel|spelen|begin|beginnen|start)( (nu|het|spel|met spelen))*|(nu|spel) (spelen|starten)|woord van de dag', 'Speel nu', 'Start proefperiode']
mode:
  - ['(ge)?makkelijk|gemiddeld|willekeurig|oefenen|onbeperkt', 'Makkelijk', 'Moeilijk']
new_game:
  - ['(nieuw|volgend) (spel|woord)|(nieuwe|volgende) (ronde|puzzel)|opnieuw( (spelen|proberen))?|(speel|probeer) opnieuw|nog een keer', 'Nieuw spel', 'Nieuwe aanbieding']
submit:
  - ['(raad|raden|controleer|controleren|invoeren|verstuur|verzenden)( woord)?', 'Controleer', 'Verstuur feedback']
backspace:
  - ['wis|wissen|terug', 'Wis', 'Wis account']
