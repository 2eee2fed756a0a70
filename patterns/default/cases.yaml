version: 1
terms:
  # Words in -aḥ that are no nominatives, without that ending.
  adverb_in_ah: >-
    ^(?:ta|ya|ku|i|a|athā|sarva|viśva|anta|abhi|pari|pura|dakṣiṇa|uttara|madhya|samanta|ubhaya|pṛṣṭha|agra|tvat|mat)t
    (?:śeṣa|dharma|yatna|nāma|tattva|dhāna|artha)t ^(?:pun|bhūy|sady|pur|adh|tir|śv|sv|prāt|prāy|ant|ath|tath|mith|ut|ah) [aiu]ś
  oblique_in_ah: >-
    bhy ^(?:div|rājñ|diś|vāc|ap|rāy|bhuv|tanv|madhv|gir|mah|pūṣṇ|vṛṣṇ|ahn|puṃs|ary|ūrj|catur|marut)
    ^{s_stem}(?:as)? (?:hav|āy|cakṣ|dāś|vid)[iu]ṣ (?:ātm|brahm|karm|pāpm)a[nṇ] (?:bhagav|^mah|jag|dhīm|^bhav|bṛh|^s|paśy)at
  verb_in_ah: (?:{present_stem}|y)ām dviṣm
  vocative_in_o: prabh vibh bāh ^ind viṣṇ ^vāy ^vas krat ^sūn ^bh jātaved hariv adriv bhagav
  no_nominative_in_uh: āh āy [sr]y ey vid [ūo]c muh cakr jagm yay dadh babhūv dadṛś at pit māt bhrāt bhart savit dhan cakṣ prād yaj vap
  # Stems in -a that are often an object.
  object_stem: >-
    yajñ lok ^indr som svarg suvarg ^div ^dev rath putr ^var ras dharm prāṇ puruṣ garbh saṃvatsar yajamān sūry vāj sut
    vṛtr kapāl bhāg kāl puroḍāś aśv bhīṣm rām rudr bhīm vīr droṇ ^hav samudr karṇ pārth stom bhrātṛvy mantr kṣay ādity
    yudhiṣṭhir ^jan pāṇḍav varuṇ vadh grah vaś ^arth mārg saṃgrām deh adhvar arjun deś gaṇ nṛp śabd bhāv doṣ yog āśram
    upāy rāj vāky vacan gṛh śaraṇ
  consonant_stem: vāc ūrj śriy iṣ diś tanv āśiṣ striy virāj dhiy gir tvac viś ṛc bhuv sampad āpad tviṣ
  # Stems in -a whose -e is seldom anything but a locative.
  locative_stem: >-
    lok raṇ madhy samar yajñ gṛh van agr kāl yug yuddh grām ^kṛt gat ^hat nihat deś ^pad saṃkhy vatsar hṛday pātr kul āhav rath
    savan tīrth antarikṣ pṛṣṭh garbh yajamān hast puruṣ svarg śarīr deh mukh ^ras vaś dharm upasth sadhasth sūry din
    samudr jal ghṛt prāṇ adhvar prasav divas puṭ prāpt ṣaṣṭh ^indr tal rāṣṭr ^dam antar vidath prabhāt som aṅg jan svapn
    ākāś sadan rājy kaṇṭh arth ghor ukt kṣetr bal khaṇḍ kāṇḍ mārg sthān tīr pur nagar parvat bhāg pakṣ yog bhāv tīy ānt
    ^ant ^sv ^sut ^mad dakṣiṇ param pratham saptam paścim jīrṇ
  # Names and titles that are common in address.
  addressed: >-
    bhārat mahārāj dev tāt nṛp rājendr vīr pārth dvij kauntey pārthiv śūr māriṣ rām kṛṣṇ paraṃtap mahābhāg pāṇḍav rāghav
    vats pitāmah ariṃdam keśav mādhav saumy somy [a']nagh suvrat kauravy janārdan dhanaṃjay nāth deveś dharmajñ kākutsth
    putr vipr saṃjay lakṣmaṇ yudhiṣṭhir karṇ sūt śakr śaṅkar maitrey indr som varuṇ rudr mitr pavamān vṛṣabh puruhūt
    yaviṣṭh śaviṣṭh yājñavalky kauśik bhadant ānand mānad govind
  # Stems in -as, -i and -u, without that suffix.
  s_stem: man tap tej pay oj chand śir varc yaś śav tam raj sah vay rādh andh aṃh ret vac cet ur śrav rakṣ
  i_stem: agn pat ūt svast sāt iṣṭ mukt siddh śuddh śānt śuc tāt bhūt
  u_stem: viṣṇ vāy prabh mṛty man gur many śatr paś śaṃbh
  # Words in -āt that are no ablatives, without that ending.
  optative_in_at: (?:^s|ṣ|[ct]as|kur|brū|dad|dadh|han|[nṇh]u|vid|ñj|nd|ndh|[iīeūhā]|ay|bhṛ|stu)y
  adverb_in_at: ^(?:[tyk]asm|akasm|paśc|sākṣ|ār|dūr|san|uttar|adhar|kram|samant|(?:na)?cir) (?:pur|adh|par|upar|av)[ai][sṣ][tṭ]
  verb_in_at: (?:^a|'|^ā|prā|upā|uda|anva|abhya|^)(?:g|d|dh|sth|dad|dadh) gṛhṇ badhn aśn jān
  noun_in_at: (?:dvi|catuṣ|eka|tri|na)p kravy

features:
  - id: nominative
    domain: morphological
    category: cases
    description: Nominative of any number and gender.
    source: Whitney §267
    rules:
      - pattern: '..{end:aḥ}'
        except: '(?:{adverb_in_ah}|{oblique_in_ah}|{verb_in_ah})(?:o|a[ḥśs])(?:$|c)|{vocative_in_o}o$|a$'
      - pattern: '..ā[ḥśs](?:ca)?$'
        except: '(?:āy|sy|ivy|th|praj)ā[ḥśs]'
      - pattern: '..[iu][ḥr]$'
        except: '(?:bh|a|^tr|^dv|^bah|barh|jyot|hav|sarp|āv)i.$|{no_nominative_in_uh}u.$'
      - pattern:
          - '^(?:s[aoā]|saḥ|eṣ[aoā]|y[aoāe]|ya[ḥśs]|k[oā]|kaḥ|ete|sarve|viśve|ime|anye|kaści[td]|keci[td])$'
          - '^(?:[a'']|[cn]ā)(?:ha[mṃ]|ya[mṃ]|sau)$|^(?:iya|tva|vaya|yūya)[mṃ]$'
          - '^(?:dev[āī]|pṛthivī|vā[kg]|brahmā|pitā|mātā|vṛṣā|pūṣā|sakhā|yuvā|bhavān|mahān)$'
          - '(?:rāj|ātm|bhrāt|hot|dhāt|kart|bhart|tvaṣṭ|[iṛk]t|ik)ā$'
          - '(?:vidv|[īiuṣ]m|[agy]av|āv|tv)ān$'
    gold: [{tags: [Case=Nom]}]
    matches: [<rāmaḥ> paṭhati, <devo> gacchati, <agnir> dahati, <sa> gacchati]
    rejects: [<tataḥ> param, <devebhyaḥ> svāhā, <devaiḥ> saha]

  - id: accusative
    domain: morphological
    category: cases
    description: Accusative of any number and gender.
    source: Whitney §266
    rules:
      - pattern: ['^(?:[ty]|e[nt]|im)[aā][mṃ]$', '^(?:mā|tvā|amu)[mṃ]$|^(?:tvā|asmān|tān|yān)$', '.ain[aā][mṃn]$']
      - pattern: '..{end:im īm um ūm}'
        except: '(?:[iīrkpnṣoā]|[jn]e)[tṭ]u|[ḍd]dhu|kim|kiṃ|dānī|tūṣṇī|^hrī'
      - pattern: '..{end:ān īn ūn ṝn}'
        except: '(?:[aiuīūāṣ][vm]|[dtḍ]v|mah|pum|[īeā]y|[ty]asm|^sy|kury|st)ā[nṃñ]|(?:ās|brav)īn'
      - pattern: '..{end:ām}'
        except: '(?:[nṇ]|[bs]h?y|[eāaiu][sṣ]|[aā]y|[vm]y|[anuāīṛ]t|^ap|^gav|^viś|rājñ|^diś|th|ṃs|mah|dv)ā[mṃ]'
      - pattern: '(?:{object_stem}|^{consonant_stem}|(?:pi|mā|bhrā|hi)tar|[tṭs]ār|(?:rāj|tm|pm|him|brahm)ā[nṇ]|[vmh]ānt|[vm]ant|āṃs|ñc){end:am}'
      # Any word in -am, before a verb that wants an object.
      - pattern: '..a[mṃ]$'
        except: '^(?:eva|katha|aha|tva|svaya|nitya|aya|iya|vaya).$'
        near: [{pattern: '..[tṭ]vā$|^(?:ādāya|prāpya|āsādya|prati|karoti|kuryā[td]|dadhāti|dadyā[td]|abravī[td])$', offsets: [1, 1]}]
    gold: [{tags: [Case=Acc]}]
    matches: [<agnim> īḍe, <devān> yajati, <taṃ> paśyati, <vanaṃ> gatvā]
    rejects: [<devānām> patiḥ, <bhagavān> uvāca, <kartum> icchati]

  - id: instrumental
    domain: morphological
    category: cases
    description: Instrumental of any number and gender.
    source: Whitney §266
    rules:
      - pattern: ['.{end:ena eṇa aiḥ}', '..e[nṇ]ai[vt]', '(?:..|^[eā]){end*:bhiḥ}']
        except: '^(?:śana|śanaka|ucca|nīca)i|(?:^s|[^ar]as|ph|śy)ena$|^(?:nā|sura)bhi|[cnyv]ābhi[rṣśs].|^abhi'
      - pattern:
          - '.ayā$|{s_stem}{end:asā}'
          - '(?:agni|vidhi|pāṇi|muni|āri|ādi|vāyu|ṣṇu|guru|madhu|ātma|karma|brahma)[nṇ]ā$'
          - '(?:mah|dhīm|bhagav|bhav|bṛh)atā$'
          - '(?:hav|jyot|sarp|cakṣ|yaj|āy|dhan)[iu]ṣā$|(?:kt|ddh|ṣṭ|īt)yā$'
          - '^(?:vāc|nāmn|rājñ|dhiy|gir|śriy|ṛc|sāmn|kratv|tanv|path|hṛd|mud|tman|pitr|bhrātr|yuj|ūrj|samidh|dadhn)ā$'
        except: '^(?:d|abh|vij|j|g|kek)ayā$'
    positive: [{pattern: '^(?:sah[aā]|sārdha[mṃ]|vinā)$', offsets: [-2, 2]}]
    gold: [{tags: [Case=Ins]}]
    matches: [<rāmeṇa> saha, <devaiḥ> saha, <agnibhir> yāhi, <manasā> smarati]
    rejects: [<śanaiḥ> śanaiḥ, tena <vinā>]

  - id: dative
    domain: morphological
    category: cases
    description: Dative of any number and gender.
    source: Whitney §266
    rules:
      - pattern: '..{end:āya}'
        except: '(?:^|[mrc])(?:{preverb}|pi)*(?:d|dh|sth|ṣṭh|th|h|jñ|khy|ghr|m|jig|gop|gṛbh|nin|dīd|mim|iy|sah|up|adhy)āy'
      - pattern: '{end:smai yai mahyam tubhyam asmabhyam yuṣmabhyam}'
        except: '[aā]dhyai$|yā$'
      - pattern:
          - '(?:{i_stem}ay|{u_stem}av|^{s_stem}as|ātman|āyuṣ|(?:dvi|catuṣ)pad|(?:bhaga|marut)vat)e$'
          - '^(?:asme|dāśuṣe|mahe|mahate|brahmaṇe|rājñe|rāye|vṛṣṇe|pūṣṇe|pitre|jaritre|savitre|hotre|dātre|śriye|namaste)$'
      # The plural is also an ablative, and te also a genitive.
      - pattern: '.{end:bhyaḥ}'
        near: [{pattern: '^(?:nam(?:aḥ|o|as)|svāh|tvā$)|dad[āya]|datt|yacch|havy', offsets: [-3, 3]}]
    positive: [{pattern: '^(?:nam(?:aḥ|o|as)$|svāh)', offsets: [-3, 3]}]
    gold: [{tags: [Case=Dat]}]
    matches: [<indrāya> svāhā, <agnaye> svāhā, <tasmā> adadāt, <devebhyaḥ> svāhā]
    rejects: [dhanur <ādāya>, <tasmād> vanāt]

  - id: ablative
    domain: morphological
    category: cases
    description: Ablative of any number and gender.
    source: Whitney §266
    rules:
      - pattern: '..{end:āt}'
        except: '(?:{optative_in_at}|{adverb_in_at}|{verb_in_at}|{noun_in_at})ā[tdcj]|ā[nl]$|ādeva'
      - pattern:
          - '^{end:aṃhasaḥ asmat tvattaḥ mṛtyoḥ}|^tvad$'
          - '(?:loke|pāpe|dig){end:bhyaḥ}'
          - '(?:prayatna|dharma|tattva|nāma|vidhāna|artha|bhakti|bhāva){end:taḥ}'
    positive: [{pattern: '^(?:ṛte|purā|bhaya|pāh[iy])|mu[cñ]', offsets: [-3, 3]}]
    gold: [{tags: [Case=Abl]}]
    matches: [<grāmād> āgacchati, <bhayāt> palāyate, pāhy <aṃhasaḥ>]
    rejects: [evaṃ <kuryāt>, <paścāt> gacchati, sa <agāt>]

  - id: genitive
    domain: morphological
    category: cases
    description: Genitive of any number and gender.
    source: Whitney §266
    rules:
      - pattern: ['[aā'']sy{end:a}', '[aā]sy[āeo](?=..)', '(?:[āīūṛṝ]|[hśrtmṇ]i|ātma|karma)[nṇ]{end:ām}', '{end:eṣām aiṣām āsām amuṣya}']
        except: '(?:[ia]ny|^ny|prah|vih|nir|ḥśv|^h|^d|^l|up|ap)[aā]sya$|[aā]sy(?:ā[mṃ]|a[nt])|(?:ś|ni)vāsya$|^(?:d|h|ās)īnā|amā[nṇ]ā[mṃ]'
      - pattern:
          - '^{end:me mama tava asmākam yuṣmākam apām gavām viśām rakṣasām marutām rājñām puṃsām satām chandasām}'
          - '^(?:t|et|y|k|)asy{end:āḥ}|^[ty]ay{end:oḥ}|^kasyaci'
          - '(?:^rājñ|bhagavat|dhīmat|jagat|madhv|haviṣ|pūṣṇ|vṛṣṇ|brahmaṇ|ātman|^rajas|^puṃs|^div)(?:aḥ|o|a[śs])$'
          - '(?:agn|pat|^har|^mun|^gir|^adit|^ṛṣ){end:eḥ}'
          - '(?:viṣṇ|vāy|gur|paś|śatr|prabh|pāṇḍ|^g){end:oḥ}'
          - '(?:pit|māt|savit|bhart|bhrāt|hot|tvaṣṭ){end:uḥ}'
        except: '^ma$'
    gold: [{tags: [Case=Gen]}]
    matches: [<rāmasya> putraḥ, <devānāṃ> patiḥ, <mama> gṛham, <agner> jihvā]
    rejects: [śastraṃ <vinyasya>, <senāṃ> dadarśa]

  - id: locative
    domain: morphological
    category: cases
    description: Locative of any number and gender.
    source: Whitney §266
    rules:
      - pattern: ['{end*:eṣu}', '[aā'']{end*:smin}', '.{end:āsu iṣu īṣu uṣu ṛṣu psu tsu kṣu}', '(?:.āy|asy|thivy|umy){end:ām}']
        except: '^(?:bhi|ca|mumu)kṣ[uv]|(?:m|ch|j)āyā[mṃ]|eṣvās|īpsu$'
      - pattern: '{locative_stem}e$|..(?:ar|an|aṇ|th|ān|ak|al|āl|ṭh|ār|ṇḍ|āṇ|īr|eś|ul|pt|rg|rm|ṅg|nn|eh|ūl)e$'
        except: '(?:tman|kman|brahmaṇ|karmaṇ|[uā]van|ānan|^bāl|[a''ā]par|itar|^uttar|nyak|[eā]th|tasth|vyath|jagṛh)e$'
      - pattern:
          - '^{end:mayi tvayi divi yudhi bhuvi hṛdi niśi pathi diśi māsi vāci mūrdhni barhiṣi mahati sati}'
          - '(?:[a'']han|ātman|karmaṇ|mūrdhan|brahmaṇ|parvaṇ|janman|rājan|pitar|^{s_stem}as|sadas|vakṣas)[iy]$'
          - '(?:bhūm|gn|rātr|yon|kṣit|vahn|sāt|^kal|saṃnidh|^āj|^gir|^ṛt){end:au}'
    gold: [{tags: [Case=Loc]}]
    matches: [<vane> vasati, <deveṣu> gacchati, <asmin> loke, <agnau> juhoti]
    rejects: [sa <labhate>, <sarve> gacchanti, <agne> yāhi]

  - id: vocative
    domain: morphological
    category: cases
    description: Vocative of any number and gender.
    source: Whitney §307
    rules:
      # Before a vowel, -a may be the nominative's -aḥ.
      - pattern: ['^{addressed}a$', '..(?:arṣabh|sattam|ottam|śreṣṭh|vyāghr|śārdūl|nandan|ādhip|eśvar|endr|sūdan|ānagh)a$']
        not_near: [{pattern: '^(?:[āiīuūṛeo]|a[iu])', offsets: [1, 1]}]
      - pattern:
          - '(?:^a|'')gn[ea]$|{vocative_in_o}o$'
          - '^(?:rāja|bhagava|brahma|maghava|vṛtraha|vajri){end:n}'
          - '(?:(?:^|[āīiusṛū]|gṛha|vrata)pat|mun|āmat|dyut|(?:mah|rāj|vipr|dev|brahm)arṣ)e$'
          - '^(?:devi|deveśi|sakhi|sakhe|priye|bhadre|subhage|varānane|varārohe|kalyāṇi|sundari|bhāmini|pārvati|sīte)$'
          - '^(?:oṣadhe|pṛthivi|kave|adite|hotar|savita[rḥ]|jātavedaḥ|adrivaḥ|hare|subhūte)$'
        except: 'kṣipate|krāmate|vidyute'
    positive: [{pattern: '^(?:tva[mṃ]|tvā[mṃ]?|tava|te)$|(?:hi|sva|asi)$', offsets: [-6, 6]}]
    gold: [{tags: [Case=Voc]}]
    matches: [śṛṇu <rājan>, <agne> naya, <indra> somaṃ piba, vada <bharatarṣabha>]
    rejects: [<indra> uvāca, <agneḥ> putraḥ]
