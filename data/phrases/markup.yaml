# Signs, ids and class names. Written for wordlebot; MIT. README.md explains the format.
money:
  - ['\w*[$€£¥₹₽₺₴₩₪฿¢]\w*', 'Only 3€ a week', 'Only 3 a week']
  - ['\d+ ?(usd|eur|gbp|chf|cad|aud|brl|mxn|pln|czk|sek|nok|dkk|huf|kr|zł|kč|ft|lei|tl)', '29 kr', '29 krill']
  - ['usd|eur|gbp|chf|paypal|mastercard|bitcoin|premium|vip', 'USD 5', 'Used 5']
  - ['\d+ ?% ?off|\d+[.,](99|95|49)', '2,99', '2,309 words']
terms:
  - ['cookies?|gdpr|rgpd|dsgvo', 'Cookies', 'Cook']
account:
  - ['e-?mail\w*|password|google|facebook|newsletter', 'E-mail', 'Female']
captcha:
  - ['(?<!protected by )(re|h)?captcha', 'Solve the CAPTCHA', 'This site is protected by reCAPTCHA']
game:
  - ['\w*worl?dl\w*|motus|termo|lingo', 'MyWordle', 'My world']
close:
  - ['[x×✕✖✗✘╳❌⨉⨯🗙]', '✕', '✓']
start:
  - ['[▶►]', '▶', '◀']
submit:
  - ['[↵⏎↩↲⤶⮐✓✔➜→]', '↵', '←']
backspace:
  - ['[⌫←⬅⇦⟵⇐«◀]|<+[-=x]*|bksp|dlt', '⌫', '↵']
id_present:
  - ['present|misplaced|elsewhere|partial|partly|almost|semi|close|near|yellow|🟨', 'tile partly-correct', 'tile presentation']
  - ['(wrong|incorrect|other|another|bad) (pos\w*|place|spot|location)', 'incorrectPosition', 'wrong']
  - ['exists|included|contain(s|ed)', 'is-included', 'container']
id_absent:
  - ['absent|incorrect|miss(ing)?|no ?match|not (in|found)|gr[ae]y|⬛|⬜', 'letter-absent', 'mission']
id_correct:
  - ['correct[oa]?|exact|right (pos\w*|place|spot)|green|🟩', 'letter-correct', 'correction']
id_commits:
  - ['buy|purchase|subscribe|checkout|pay|upgrade|(sign|log) ?(in|up)|accept|agree|share', 'buyButton', 'display']
  - ['give ?up|reveal|hint', 'give-up', 'given']
id_close:
  - ['close|dismiss|exit|xmark|fa times|cerrar|fechar|fermer|fermeture|chiudi|schliessen|sluiten|kapat', 'bouton-fermeture', 'closet']
id_start:
  - ['(?<!to )play(?! again)|begin|ok|got ?it', 'play-btn', 'how-to-play']
  - ['(?<!flex )(?<!text )(?<!items )(?<!justify )start(btn|button|game)?', 'startBtn', 'justify-start']
id_new_game:
  - ['new (game|word|puzzle|round)|(play|try) again|restart|replay|reset', 'newGame', 'news']
id_submit:
  - ['(enter|submit|guess|check|send)(btn|button)?', 'guessBtn', 'center']
id_backspace:
  - ['backspace|back|del|delete|erase', 'key-del', 'background']
id_advert:
  - ['ads?|advert\w*|sponsor\w*|interstitial|doubleclick', 'ad-slot', 'header']
equations:
  - ['nerdle|guess the (hidden |secret )?equation', 'Nerdle', 'Wordle']
adversary:
  - ['absurdle|adversar(y|ial)|evil wordle', 'An adversarial Wordle', 'Wordle']
