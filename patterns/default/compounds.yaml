version: 1
terms:
  # Stems that often begin a compound.
  first_member: >-
    mahā sarva deva rāja dharma brahma kula śara vāta hema divya śuddha manuṣya kapha pitta loha doṣa śoka yuddha krodha
    tāmra hata hasta aneka amṛta sneha jita rājya śāstra dhyāna buddha vastra sūkṣma grāma bhaya pakṣa daitya roga bāṇa
    yakṣa puṣpa ratna padma candra sūrya soma yajña loka kāma karma ātma artha kāla jala rasa guṇa ratha nara puruṣa
    bhūta prāṇa svarga putra pāpa puṇya satya jñāna yoga mantra śiva viṣṇu agni vāyu pitṛ mātṛ guru bahu śrī eka dvādaśa
    ekādaśa aṣṭā sapta pañca śata sahasra dīrgha hiraṇya paśu vṛtra ghṛta madhu sura dvija muni nṛpa bharata kuru vajra
    rakta kṛṣṇa nānā pūrva
  # Stems that often end one, without their last vowel.
  last_member: >-
    mātr lok sahasr kapāl mukh kām madhy pātr phal saṃyut saṃyukt yukt saṃjñ vyāghr tej sattv varjit nāś vādin gṛhīt rūp
    cūrṇ prad dvay tray bhūṣit śabd vināś parākram nibh pīth dravy śarīr sadṛś pīḍit tuly dvār hīn viśārad pāś śīl sahit
    sevit veg saṃmit duḥkh mūrdh dakṣ śārdūl jāl gātr pūjit vaṃś śastr tal pūrṇ netr mūtr devaty din kāṇḍ khaṇḍ lābh nimitt
    kalk viśeṣ sukh rahit kovid ghoṣ vāky jal prāpt pramāṇ mokṣ pṛṣṭh vīr putr vīry varṇ garbh som śṛṅg priy dharm karm
    bal bhāv guṇ gaṇ rāj dev kāl yog bhāg sattam śreṣṭh nandan bhūt buddh citt sthān jñān kṛt maṇḍal bāh pād hast lakṣaṇ
    sambhav samanvit doṣ rog siddh vidh puṣp bīj mūl deś kṣetr mārg rath sen vṛtt vrat dān
  # Compounds that the dictionary, and so the DCS, takes as one word.
  lexicalised: >-
    ^mah(?:ātm|ābhāg|ādev|āmat|āpurāṇ|ānt) ^brahma(?:varcas|c[aā]r|ṇ) ^agni(?:hotr|ṣ) ^(?:pañca|sapta|aṣṭā|ekā|dvā)daś[aāeo].?$
    ^eka(?:viṃś|dā) ^aṣṭākapāl ^śatakrat ^devat ^devayajan ^ratha[nṃ]tar ^dharmarāj ^bahut ^ātman ^karmaṇ ^sarvat ^śrīṇ ^rājany ^saptam ^pañcam ^prāṇat
    (?:^vāsu|^saha|vaiśva|vāma)dev ^bhīmasen viśvakarm bhāgadhey ^dviguṇ
  # What shows that an edition has run words together: a small word, an inflection inside, or a finite verb at the end.
  run_together: >-
    ^(?:ev|ity|tasmād|[ty]ad|athā|athai|hai|ho|hā) ai[vntr] [eī]t[iy]$ m[ie][dtv]a ' sy[āeo].. [aeiu]r(?:[bdgjmv]r|ya) ñch tv[āo]
    ā[mṃ]s?t śc[aā][^r] [aāo]n?t[iy]$ e[td]$
  inflected_end: (?:sy[aā]|bh[iy]|smi|sma|śca|vat|tam[aā])

features:
  - id: compound
    domain: morphological
    category: compounds
    description: Nominal compound, known by a common first or last member, or by its length.
    source: Whitney §1246
    rules:
      - pattern: '^{first_member}(?={consonant}+{vowel}+[ḥṃ]?{consonant}+{vowel})'
        except: '^{first_member}(?:{inflected_end}|[mv]an?t|y[aāe])|[aāo]n?t[iy]$'
      - pattern: '^.{3,}?[aiuṛ](?={last_member}[aāeioīu])'
        except: '^{preverb}+{last_member}|(?:[aāeo]t[iy]|ant[iey]|e[td]|tvā)$'
      - pattern: '^.{19}'
        except: '{run_together}'
    except: '{lexicalised}'
    gold: [{tags: [Case=Cpd]}]
    matches: [<rājaputraḥ> gacchati, <mahābalaḥ>, <ekādaśakapālam> nirvapet]
    rejects: [<devebhyaḥ> svāhā, <pratiṣṭhāpayati>]

  - id: long_compound
    domain: morphological
    category: compounds
    description: Compound of three members or more.
    source: Whitney §1248
    rules:
      - pattern: '^{first_member}.{3,}[aiu](?={last_member}[aāeioīu])'
      - pattern: '...[aiu]{last_member}[aāeo].{0,12}?(?<=[aiu])(?={last_member}[aāeioīu])'
      - pattern: '^.{22}'
    except: '{run_together}|{lexicalised}'
    gold: [{tags: [Case=Cpd], near: [{offsets: [-1, -1], tags: [Case=Cpd]}]}]
    matches: [<sarvaśāstraviśāradaḥ>, <śatayojanasahasravistīrṇaḥ>]
    rejects: [<rājaputraḥ>, <tasmādevametadbhavatītyāha>]
