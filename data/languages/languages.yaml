# How each language's games usually write it. Written for wordlebot; MIT.
# alphabet: the letters with a tile of their own. others: the letters that lose their accent, or take a stand-in.
# With no alphabet, words stay as they are written.
# A page's own keys overrule both. Languages that seem as likely are tried in this order.
en: {name: English, native_name: English, others: abcdefghijklmnopqrstuvwxyz}
es: {name: Spanish, native_name: español, alphabet: abcdefghijklmnopqrstuvwxyzñ, others: áéíóúü}
pt: {name: Portuguese, native_name: português, alphabet: abcdefghijklmnopqrstuvwxyz, others: áàâãçéêíóôõúü}
fr:
  {name: French, native_name: français, alphabet: abcdefghijklmnopqrstuvwxyz, others: àâæçéèêëîïôœùûüÿ,
   stand_ins: {æ: ae, œ: oe}}
de:
  {name: German, native_name: Deutsch, alphabet: abcdefghijklmnopqrstuvwxyzäöü, others: ß,
   stand_ins: {ä: ae, ö: oe, ü: ue, ß: ss}}
it: {name: Italian, native_name: italiano, alphabet: abcdefghijklmnopqrstuvwxyz, others: àèéìòù}
nl: {name: Dutch, native_name: Nederlands, alphabet: abcdefghijklmnopqrstuvwxyz, others: éèëïöüĳ, stand_ins: {ĳ: ij}}
id: {name: Indonesian, native_name: Indonesia, alphabet: abcdefghijklmnopqrstuvwxyz}
pl: {name: Polish, native_name: polski, alphabet: abcdefghijklmnopqrstuvwxyząćęłńóśźż, stand_ins: {ł: l}}
ru: {name: Russian, native_name: русский, alphabet: абвгдежзийклмнопрстуфхцчшщъыьэюя, others: ё, stand_ins: {й: й}}
uk:
  {name: Ukrainian, native_name: українська, alphabet: абвгґдеєжзиіїйклмнопрстуфхцчшщьюя,
   stand_ins: {ґ: г, й: й, ї: ї}}
tr: {name: Turkish, native_name: Türkçe, alphabet: abcçdefgğhıijklmnoöprsştuüvyz, others: âîû}
sv: {name: Swedish, native_name: svenska, alphabet: abcdefghijklmnopqrstuvwxyzåäö, others: é}
da: {name: Danish, native_name: dansk, alphabet: abcdefghijklmnopqrstuvwxyzæøå, others: é, stand_ins: {å: å}}
nb: {name: Norwegian, native_name: norsk, alphabet: abcdefghijklmnopqrstuvwxyzæøå, others: é, stand_ins: {å: å}}
fi: {name: Finnish, native_name: suomi, alphabet: abcdefghijklmnopqrstuvwxyzäö, others: åšž}
cs: {name: Czech, native_name: čeština, alphabet: abcdefghijklmnopqrstuvwxyzáčďéěíňóřšťúůýž}
sk: {name: Slovak, native_name: slovenčina, alphabet: abcdefghijklmnopqrstuvwxyzáäčďéíĺľňóôŕšťúýž}
ro: {name: Romanian, native_name: română, alphabet: abcdefghijklmnopqrstuvwxyzăâîșț}
el: {name: Greek, native_name: ελληνικά, alphabet: αβγδεζηθικλμνξοπρστυφχψω, others: άέήίόύώϊϋΐΰ}
he: {name: Hebrew, native_name: עברית, alphabet: אבגדהוזחטיכלמנסעפצקרשת}
ca: {name: Catalan, native_name: català, alphabet: abcdefghijklmnopqrstuvwxyzç, others: àèéíïòóúü}
hu: {name: Hungarian, native_name: magyar, alphabet: abcdefghijklmnopqrstuvwxyzáéíóöőúüű}
bg: {name: Bulgarian, native_name: български, alphabet: абвгдежзийклмнопрстуфхцчшщъьюя, stand_ins: {й: й}}
hi: {name: Hindi, native_name: हिन्दी, length: 3, others: अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह}
ko:
  name: Korean
  native_name: 한국어
  length: 6
  alphabet: ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ
  others: ㄲㄸㅃㅆㅉㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄㅐㅒㅔㅖㅘㅙㅚㅝㅞㅟㅢ
  stand_ins:
    {ㄲ: ㄱㄱ, ㄸ: ㄷㄷ, ㅃ: ㅂㅂ, ㅆ: ㅅㅅ, ㅉ: ㅈㅈ, ㄳ: ㄱㅅ, ㄵ: ㄴㅈ, ㄶ: ㄴㅎ, ㄺ: ㄹㄱ, ㄻ: ㄹㅁ, ㄼ: ㄹㅂ, ㄽ: ㄹㅅ, ㄾ: ㄹㅌ,
     ㄿ: ㄹㅍ, ㅀ: ㄹㅎ, ㅄ: ㅂㅅ, ㅐ: ㅏㅣ, ㅒ: ㅑㅣ, ㅔ: ㅓㅣ, ㅖ: ㅕㅣ, ㅘ: ㅗㅏ, ㅙ: ㅗㅐ, ㅚ: ㅗㅣ, ㅝ: ㅜㅓ, ㅞ: ㅜㅔ, ㅟ: ㅜㅣ,
     ㅢ: ㅡㅣ}
