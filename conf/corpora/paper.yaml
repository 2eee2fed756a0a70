# The twenty texts of the paper, in its four periods. Genres and dates are model-labelled and approximate:
# to change them, copy this file and pass the copy as the corpus.
version: 1
name: paper
credit: >-
  Eighteen texts are GRETIL e-texts (CC BY-NC-SA 4.0), in the plain-text copies at
  github.com/AnanthHariharan/Shrauta-Lakshana. The two Taittirīya texts marked as parts are from the Digital Corpus of
  Sanskrit, by Oliver Hellwig (CC BY 4.0). Genres and dates are model-labelled.
download: https://raw.githubusercontent.com/AnanthHariharan/Shrauta-Lakshana/0f4020acf86829f0ca78353b327be5ffb65d5a74
local_copy: paper
texts:
  - id: rigveda
    title: Ṛgveda
    period: Early Vedic
    genre: verse
    earliest: 1500 BCE
    latest: 1200 BCE
    file: texts/samhita/rig-samhita.txt
    sha256: 9fc80d568d460f93fedb585ca50ab56b5c604ce155299534c06f60eb4a1bf75e
  - id: samaveda
    title: Sāmaveda
    period: Early Vedic
    genre: verse
    earliest: 1200 BCE
    latest: 1000 BCE
    file: texts/samhita/sama-samhita.txt
    sha256: b9190f23def2d9ed32519161f297630438c4a0d3f0d45c3c9edba3acd8170822
    repairs:
      'R\^ī?': ṝ
      '(?<=[aāiīuūṝeo])3': ''  # an accent (kampa), not pluti
  - id: atharvaveda_paippalada
    title: Atharvaveda (Paippalāda)
    period: Early Vedic
    genre: verse
    earliest: 1200 BCE
    latest: 1000 BCE
    file: texts/samhita/atharva-paippalada-samhita.txt
    sha256: 170f6767dd590037efa501ef31b4cea5ebc2caeb578a0fda02bd13410d6addfa
    repairs:
      '(?<=\p{L})[+*·](?=\p{L})': ''  # an editor's sign inside a word
  - id: atharvaveda_saunaka
    title: Atharvaveda (Śaunaka)
    period: Early Vedic
    genre: verse
    earliest: 1200 BCE
    latest: 1000 BCE
    file: texts/samhita/atharva-saunaka-samhita.txt
    sha256: a166cc57711b450073602aec1ccee7301799ac76bef894f11b084ffd98f0f209
    repairs:
      'ch(?<=[aāiīuūṛeo]ch)': cch
  - id: maitrayani_samhita
    title: Maitrāyaṇī Saṃhitā
    period: Early Vedic
    genre: mixed
    earliest: 1100 BCE
    latest: 800 BCE
    file: texts/samhita/yajur-samhita.txt
    sha256: 05ad63ad36bbb9d6cf1126516a72dfa2d668c79bca0548039d616e44ed4ece29
    repairs:
      'π': ṝ
      '·': ū
      'ch(?<=[aāiīuūṛeo]ch)': cch
  - id: taittiriya_samhita
    title: Taittirīya Saṃhitā (part)
    period: Early Vedic
    genre: mixed
    earliest: 1000 BCE
    latest: 800 BCE
    file: dcs:Taittirīyasaṃhitā
    repairs:
      '\uFFB1': ḷ
  - id: taittiriya_brahmana
    title: Taittirīya Brāhmaṇa (part)
    period: Late Vedic
    genre: prose
    earliest: 900 BCE
    latest: 700 BCE
    file: dcs:Taittirīyabrāhmaṇa
    repairs:
      '\uFFB1': ḷ
  - id: pancavimsa_brahmana
    title: Pañcaviṃśa Brāhmaṇa
    period: Late Vedic
    genre: prose
    earliest: 900 BCE
    latest: 700 BCE
    file: texts/brahmana/sama-pancavimsa.txt
    sha256: 46d83d61d8a92650f43066bc5226f436483b9395530530d8be6bd6963ed5d18a
    repairs:
      '\+': ''  # an editor's sign, also inside words
  - id: kausitaki_brahmana
    title: Kauṣītaki Brāhmaṇa
    period: Late Vedic
    genre: prose
    earliest: 800 BCE
    latest: 600 BCE
    file: texts/brahmana/rig-kausitaki.txt
    sha256: c9e622a19bc263c39ea22f23844b4400123cfcbd354c1c91a3a036afc64c83c8
  - id: satapatha_brahmana
    title: Śatapatha Brāhmaṇa
    period: Late Vedic
    genre: prose
    earliest: 800 BCE
    latest: 600 BCE
    file: texts/brahmana/yajur-satapatha.txt
    sha256: 1e2f92d6eb8741d18935eb770807bbbf9b9400dfd3a706e59d97d3e832e537e1
    repairs:
      'L': ḷ
      '[\[\]]': ''  # around text that the edition abbreviates, and around nothing
      # Every ch and cch has become c. These restore it where the word is certain; rarer words keep the fault.
      'gac(?=[aāeo])': gacch
      'pṛc(?=a[tsni ]|[āe]|a$)(?<!(?:sam|vi)pṛc)': pṛcch
      'yac(?=a[tn]|e[tdy]|ā[mn]|a\b)(?<=(?:pra|prā|ud|ni|saṃ|\b|[āṃ])yac)(?<!tiryac)': yacch
      'ic(?=a[tn]|amān|e[td]\b|aṃs)(?<=(?:\b|[dmv]|\ba|[dnv]a)ic)': icch
      'ṛc(?=at[iuv])': ṛcch
      'puc(?=[aāe])': pucch
      'c(?=and(?:a(?!n)|ā|o)|inn|ind|idr|itt[iv]|āy[āe]\b)(?<=[aāiīuūṛeo]c)': cch
      'c(?=and(?:a(?!n)|ā|o)|inn|ind|idr|idya[tn]|āyā)(?<!ki[ṃñ]c|śc)': ch
      'c(?=r|ukl|ukr)(?<=[aāiuṛe]c)': cch
      'c(?=r)': ch
  - id: gopatha_brahmana
    title: Gopatha Brāhmaṇa
    period: Late Vedic
    genre: prose
    earliest: 600 BCE
    latest: 400 BCE
    file: texts/brahmana/atharva-gopatha.txt
    sha256: 2553cee02ab36c5cdd3afc7cc901537deae3d11d29d206ba4699ce40d36ad41c
    repairs:
      '(?<=ṣ)\.(?=\p{L})': ''
      's\.(?=\p{L})': ṣ
      '"u': ü
  - id: brhadaranyaka_upanisad
    title: Bṛhadāraṇyaka Upaniṣad
    period: Latest Vedic
    genre: prose
    earliest: 700 BCE
    latest: 600 BCE
    file: texts/upanishad/yajur-brhadaranyaka.txt
    sha256: ac54be847a395ee3f53f93d6d1c81947904c7fe5e8fc76b9bf1d439a587bd092
  - id: chandogya_upanisad
    title: Chāndogya Upaniṣad
    period: Latest Vedic
    genre: prose
    earliest: 700 BCE
    latest: 600 BCE
    file: texts/upanishad/sama-chandogya.txt
    sha256: d2bd6ecd3e27d693a15960625ad53c587a745c6c9912e6064b585f7473491843
    repairs:
      '(?<=\p{L})2': ''  # a note of the chant
  - id: taittiriya_upanisad
    title: Taittirīya Upaniṣad
    period: Latest Vedic
    genre: prose
    earliest: 600 BCE
    latest: 500 BCE
    file: texts/upanishad/yajur-taittiriya-up.txt
    sha256: a103e83c861ef7580afd121d4f0bb9ce742b6612d013182c4f5492817943cb48
    repairs:
      # Śaṅkara's commentary
      'śaṃ no mitra ity ādyatīta.*': ''
      '^satyaṃ jñānam anantaṃ brahma ākāśādi.*': ''
      '^annaṃ brahmeti vyajānād vijñātavān.*': ''
  - id: aitareya_upanisad
    title: Aitareya Upaniṣad
    period: Latest Vedic
    genre: prose
    earliest: 600 BCE
    latest: 500 BCE
    file: texts/upanishad/rig-aitareya.txt
    sha256: d1882ac7cbd528ecac468908073114d958b3d66de95089a5eb373ab9e3980333
  - id: svetasvatara_upanisad
    title: Śvetāśvatara Upaniṣad
    period: Latest Vedic
    genre: verse
    earliest: 400 BCE
    latest: 100 BCE
    file: texts/upanishad/yajur-shvetashvatara.txt
    sha256: 22ba89aad7b137dc003647bc707462fba561c4f5f76d34384de8379ae96e20fc
  - id: prasna_upanisad
    title: Praśna Upaniṣad
    period: Latest Vedic
    genre: prose
    earliest: 200 BCE
    latest: 100 CE
    file: texts/upanishad/atharva-prashna.txt
    sha256: 598d11d935749b6c5c620e8d7b65246cb40635aaa57a03f502875dc99855693b
    repairs:
      # Śaṅkara's commentary, which stands in place of one verse
      '^indras tvaṃ prāṇa tejasā .*saṃharañ jagat.*': ''
  - id: ramayana
    title: Rāmāyaṇa
    period: Classical
    genre: verse
    earliest: 400 BCE
    latest: 300 CE
    file: texts/classical-sanskrit/ramayana.txt
    sha256: 3206074b7ee764ffd363a273741b7d9913a5f866c4dee0e5e99d4a29d6b0dd00
  - id: mahabharata
    title: Mahābhārata (book 1)
    period: Classical
    genre: verse
    earliest: 400 BCE
    latest: 400 CE
    file: texts/classical-sanskrit/mahabharata.txt
    sha256: fd699ca65c0f6074b437c60ff0e8710d45efb128a19a815ce064a26ad66c37e7
    repairs:
      '\((?:[Cc]f|!|b(?=n))?': ''  # what is left of an editor's notes
  - id: bhagavata_purana
    title: Bhāgavata Purāṇa
    period: Classical
    genre: verse
    earliest: 700 CE
    latest: 1000 CE
    file: texts/classical-sanskrit/bhagavata-purana.txt
    sha256: 51f21906200649ca8bdc8f18f3c5bbe309d73c0cff0d5a2c7b220a8b065aea5e
    repairs:
      '&amp;': '&'
      '\$([^&$\n]+&)\K[^&$\n]+\$\1': ''  # the first half of a long verse, printed twice
      '- +(?:[$&%] *)?(?=\p{L})': '-'  # a compound that runs on into the next pāda
