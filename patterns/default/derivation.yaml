# Suffixes whose productivity changes.
version: 1
terms:
  a_ending: >-
    aḥ am ā āḥ ām ān āt āya asya e au ena eṇa aiḥ āni āṇi eṣu ānām āṇām ebhiḥ ebhyaḥ ayā āsaḥ
  # For gold conditions: stems whose abstract in -tā is a lemma of its own.
  gold_abstract: >-
    śūnya loka dharma rūpa sama pañca eka [gcvśd]h?ya nitya anya tatha bandhu guru mama hetu ātma artha aṅga uṣṇa
    sūkṣma sthira laghu alpa jaḍa
  primary_stem: >-
    [śh]re ^jyā garī varī balī kanī pāpī vasī ^vas navī nedī drāghī varṣī ^aṇī yavī svādī ojī sahī mahī hrasī sthavī
    alpī javī davī ^pre yajī
  quality: >-
    śūny lok dharm rūp sam pañc ek yogy nity ātm arth sūkṣm sthir śīl bal vaśy vadhy tuly sādhy tavy any rāj vīr śūr
    krūr dhīr dīn hīn pūrṇ uṣṇ śīt jaḍ alp jñ ṣṭh puruṣ mānuṣ manuṣy param priy yām sūt mitr tath mam brāhmaṇ kāraṇ
    karaṇ
  uka_stem: >-
    māy varṣ kṣodh ghāt [aā]rdhn? bhāv nāy roc nām pāt bhimān lāṣ grāh rodh mār lambh vād krām daṃś dāh [pś]oṣ ved
    sthāy hār cyāv
  portion: >-
    sarva sahasra śata bahu krama [ei]ka nitya prāya pūrva anta bhāga khaṇḍa kṛtsna saṃgha koṭi tila kaṇa dvi gaṇa ṛtu
    parva akṣara alpa yūtha ayuta śakala pada deva
  not_superlative: >-
    v[aā]s dh nābhāned śarm par bhūm div gav m[aā]ñj abh ^v gir har ath
  tati_stem: >-
    deva sarva ariṣṭa jyeṣṭha śa[ṃn] vasu asta satya yakṣma gṛbhīta dakṣa upara vṛka
features:
  - id: comparative_iyas
    domain: morphological
    category: derivation
    description: Primary comparative in -īyas or -yas (garīyas, śreyas).
    source: Whitney §§467–470
    pattern:
      - '(?:..ī|[śh]re|^pre|^jyā|^bhū|^nav|^tav|^vas)y(?:āṃs|as[aāīeoi])'
      - '{primary_stem}y(?:{end:aḥ ān}|ānt$)'
    except:
      - 'īyase$|niḥśreyas|yasa[mṃ]y'
      - '(?:[^kp]a[nṇ]|ā[nṇ]|[iṛa]t|[tṣ]r|om|ad|gul|adhvar)īyas'  # adjectives in -īya before a word in s-
    variant_of: comparative_tara
    gold:
      - {pos: ADJ|NOUN, lemma: '.+īyas|.*(śre|pre|sthe|jyā|bhū|nav|tav|vas|pan|san|sah|rabh)yas'}
    matches: [sa <śreyān> bhavati, <garīyasī> mātā]
    rejects: [<tṛtīyasya>, <payasā>]

  - id: comparative_tara
    domain: morphological
    category: derivation
    description: Secondary comparative in -tara.
    source: Whitney §471
    pattern: '(?:..[auū]|at|as)tar{end:{a_ending}}'
    except:
      - '(?:^k|^y|[a''ā]ny|ek|^a|pr|av|aśv|āśv|ap)atar'  # pronominal adjectives, pratara, avatara, aśvatara
      - '(?:[dr]us|vis|pras|kṣat|[yh]at)tar(?<!mahattar|bṛhattar)'
    gold:
      - {pos: ADJ, lemma: '.*(?<![uo]t|[aā]n|dus|duṣ|kā|e|aṃ|^vit|^eka)[tṭ]ara'}
    matches: [<priyataro> 'sti, <balavattaraḥ>]
    rejects: [<pitaraḥ>, <uttaram>, <antaram>]

  - id: superlative_istha
    domain: morphological
    category: derivation
    description: Primary superlative in -iṣṭha (yaviṣṭha, śreṣṭha).
    source: Whitney §§467–470
    pattern: '(?:[śh]re|jye|pre|[ydjrvlhpśmcs]i|[ct]eti|[kctp]ani|aṇi|[gbd]hi)ṣṭh[aāeo]'
    except:
      - '{not_superlative}iṣṭh(?<!sādhiṣṭh)'  # names, compounds of sthā
      - '(?:ay|vad|jan)iṣṭh{end:āḥ}|jyeṣṭh(?:[āe]$|atāt|aghn)|ṣṭhatam'
    variant_of: superlative_tama
    gold:
      - pos: ADJ
        lemma: '.*((?<!n|prat|kṛt|dv|bhūm|div|gav|ray|bhuv|māñj|vās|vas)i|śre|jye|pre|dhe|^ye)ṣṭha|.*(ka|ca|ta|pa|a)[nṇ]iṣṭha'
      - {pos: NOUN, lemma: '.*śreṣṭha'}
    matches: [agne <yaviṣṭha>, <śreṣṭho> bhavati]
    rejects: [<vasiṣṭhaḥ>, <pratiṣṭhā>, <tiṣṭhati>]

  - id: superlative_tama
    domain: morphological
    category: derivation
    description: Secondary superlative in -tama, ordinals and uttama apart.
    source: Whitney §471
    pattern: '(?:..[aāīuū]|nṛ|tṛ|[aiṛ]t|[aiu][sṣn]|śaṃ|ni|vi)[tṭ]am(?:{end:{a_ending}}|a$)'
    except:
      - '(?:^k|^y|any|ek|[śc]at?|sahasr|g[oa]u?|^an|aṣ|^pr)a?[tṭ]am'  # pronominal adjectives, ordinals, Gotama
      - '(?:rajas|dīrgha|mahā|^[ty]a[st]|etat|[aāi]tas)tam'  # tamas and the pronoun tam
    gold:
      - pos: ADJ
        lemma: '(?!.*([uo]t|sap|aṣ|[śc]at[ai]?|sahasra|ṣṭi|[pś]tati|śīti|navati|koṭī|anya|eka|^an|^śa|gau)[tṭ]ama$).+[tṭ]ama'
      - {pos: NOUN, lemma: '.*sattama'}
    matches: [<priyatamaḥ> sakhā, <madhumattamaṃ> somam]
    rejects: [<uttamaḥ>, <saptamaḥ>, <gautamaḥ>]

  - id: abstract_tva
    domain: morphological
    category: derivation
    description: Abstract noun in -tva.
    source: Whitney §1239
    pattern: ['..[aiuṛk]tv{end:am āya ena asya}', '..[aik]tv{end:āt e}', '^mahitvā$']
    except:
      - '(?:sat?|tat|^ta|pi|ciki)tv'
      - '(?:^[hgm]a|[yv]i|[ua]k|^.i)tv(?:āya|ā[dnc]|e)'  # gerunds
    variant_of: abstract_ta
    gold:
      - {pos: NOUN, lemma: '(?!.*(sat|tat|sān|pe|pi)tva$).*tva'}
    matches: [<amṛtatvam> aśnute, <nityatvāt>]
    rejects: [<tvam>, <sattvam>, <kṛtvā>]

  - id: abstract_ta
    domain: morphological
    category: derivation
    description: Abstract noun in -tā, devatā apart.
    source: Whitney §1237
    pattern: ['{quality}at{end:ā ām ayā āyai āyām}', '(?:bandh|gur|lagh|sādh|mṛd|het|śatr)ut{end:ā ām ayā}']
    except: '(?:[mht]any|[tn]iṣṭh|[kj]alp|[ai]rāj|^rāj|^vadhy)at[āe]'  # participles and imperatives
    gold:
      - {pos: NOUN, lemma: 'tā|.*{gold_abstract}tā'}
    matches: [<salokatām> āpnoti, <śūnyatā>]
    rejects: [<devatā>, <gatā>, <kriyatām>]

  - id: abstract_tati
    domain: morphological
    category: derivation
    description: Abstract noun in -tāti or -tāt.
    source: Whitney §1238
    pattern: '{tati_stem}tāt(?:[iī]|ā$|ay[ea]|e$|au)'
    except: 'tātit|tāti[a-z]{4}'
    variant_of: abstract_ta
    gold:
      - {pos: NOUN|ADJ, lemma: '.{3,}tāti?'}
    matches: [<devatātaye>, <sarvatātiṃ> dhehi]
    rejects: [<devatā>, he <tāta>]

  - id: adjective_maya
    domain: morphological
    category: derivation
    description: Adjective in -maya, made of or full of.
    source: Whitney §1225
    pattern: '.(?:[aāoiīuṇnṅr]|as)may{end:aḥ am āḥ ān āni e ena aiḥ au ī īm īḥ asya āya āt}'
    except:
      - '(?:^|[^aā]|[^ry][aā])samay'  # samaya
      - '(?:[kgnrjldvyṣt]ā|^ā|^ki|go|ga|kr[iṛ]|[ūo]r|uda|asta)may'  # āmaya, krimayaḥ, ūrmayaḥ
      - '(?:para|pratha|madhya|kṣa|ta|[ty]an)mayā'
    gold:
      - {pos: ADJ, lemma: '(.*(?<!ā|is|uṣ))?maya'}
    matches: [<hiraṇmayena> pātreṇa, <manomayaḥ>]
    rejects: [<samaye>, <vismayaḥ>, <anāmayam>]

  - id: adjective_uka
    domain: morphological
    category: derivation
    description: Participial adjective in -uka, typical of Vedic prose (ghātuka).
    source: Whitney §967
    pattern: '{uka_stem}uk{end:aḥ am ā āḥ ām}'
    gold:
      - pos: ADJ
        lemma: '.*(ā[ytvmhnrṣd]|odh?|[aā]r(ṣ|dhn?)|o[cṣ]|aṃś|ambh|ed)uka(?<!kāmuka|pāduka|bāhuka|dhātuka|sānuka)'
    matches: [parjanyo <varṣukaḥ>, <pramāyuko> bhavati]
    rejects: [<utsukaḥ>, <kaṭukam>]

  - id: adverb_tra
    domain: morphological
    category: derivation
    description: Adverb of place in -trā, made on a noun (devatrā).
    source: Whitney §1099a
    pattern: '(?:deva|puru|martya|asma|bahu|pāka|puruṣa|śayu|manuṣya|dakṣiṇa)tr{end:ā}'
    gold:
      - {pos: ADV, lemma: '(?!satrā).{3,}trā'}
    matches: [havyaṃ <devatrā> vaha, <purutrā>]
    rejects: [<tatra>, <putrā> yanti]

  - id: adverb_sas
    domain: morphological
    category: derivation
    description: Distributive adverb in -śas.
    source: Whitney §489b
    pattern: ['{portion}ś{end*:aḥ}', '^pacch{end:aḥ}']
    except: 'śo[kcbṣṇd]|śa[sś]t[riu]'
    gold:
      - {pos: ADV, lemma: '.*śas|pacchas'}
    matches: [<sahasraśo> hatāḥ, <sarvaśaḥ>]
    rejects: [<yaśaḥ>, <daśa>]
