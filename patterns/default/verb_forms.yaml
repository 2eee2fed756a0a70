# Kinds of injunctive, perfect and future, and the modes outside the present system.
version: 1
terms:
  ma: '^m[āo]$ ^mai[vnt] ^māk[iī][ḥrsśmṃ]$'
  # Forms that are injunctive whether or not mā stands before them.
  plain_injunctive: >-
    bhūt gāt dāt dhāt sthāt vocam vocat dhāḥ kṛthāḥ bhaiḥ bhaiṣīḥ kārṣīḥ kārṣīt hiṃsīḥ hiṃsīt hiṃsiṣam hiṃsiṣṭam
    vadhīḥ vadhīt dabhan riṣat rīriṣaḥ maṃsthāḥ
  long_reduplication: >-
    vāvṛ[tdjṣ] vāva[nśs] dādh[āar]r dādṛh cāk[aḷ][np] tātṛ māmah māmṛj rār[aā][ṇnb] sās[aā]h śāśad dīd[āe][yt] dīdiv
    pīp[āi][yv] tūt[uā][jv] jūju[vj] śūśu[vj]
  perfect_strong: >-
    uvāc ovāc babhūv jagām dadarś cakār vivyādh cicched ciched jaghān jagrāh papracch papāt viveś jagād mumoc cacār
    cikṣep āruroh ruroh nanād sasarj śuśrāv tuṣṭāv ^uvās jahār bibhed ^rarāj [sṣ]asād vavarṣ dadāh cacāl sasmār dudrāv
    śaśaṃs lalāp nināy śaśāk jajān śaśāp dādhār jabhār tatān jigāy tatyāj cukrodh cukop cakarṣ uvāh ^iyāy ^iyeṣ vived
    ciket mamār rurod jahās nanām babandh ^rarakṣ tatāp śaśās cakart mamard cakrām
  perfect_weak: >-
    ūc hoc cakr jagm babhūv dadṛś jaghn jajñ tasth yay dadh dad jagṛh viviś pet sed ṣed ned bhej lebh men vavṛdh vavṛt
    mumuc sasṛj śuśruv tuṣṭuv dudruv papracch vivyadh jahr cikṣip vavr yuyuj yuyudh śuśubh babhāṣ vavand cakram
  # For gold conditions: perfect stems with a long reduplication.
  gold_long_reduplication: >-
    vāv(ṛ[tdjṣ]|[aā][nśsr]) dād(h[ṛāar]|ṛh) cāk[aḷ] jāgṛdh tātṛ nānām[ae] mām[aṛ][hjś] rār[aā][ṇnb] sās[aā]h śāśad
    dīd(āy|e|i[vy]|h[āi][ym]) pīp(āy|i[vy]|y|e) tūt[uā] jūj[uo] śūś(uv|av|uj)
  future_stem: >-
    bhaviṣ kariṣ patiṣ gamiṣ dās dhās hās vakṣ yakṣ bhariṣ haniṣ vediṣ janiṣ mariṣ taps drakṣ grahīṣ grahaiṣ hoṣ
  pluperfect_stem: >-
    jagan+$ jagant[aā] jagrabh jagmir cakrir vavṛtr vāvaś cucyav śiśre śiśrayu pipre pipraya mīme paspṛdh dadṛh
    na[nṃ]namu mumukt dudro pecir bubhoj suṣavu sasṛgr
  passive_root: >-
    kri dhri [śh]rū [dn]ī dhī sthī pī kath gam [uo]c gṛh tyaj muc yuj yoj kṣam han badh bhuj cint āp ed [ṣs]ic eṣ
  agent: >-
    kart hart gant hant dāt vakt draṣṭ śrot jet net chett mokt bhokt labdh yoddh vett [aā]yit bhavit vasit
  perfect_middle: >-
    ^cakr jajñ lebh dadṛś ^men śuśubh bhej vavr ^rem tasth v[aā]vṛ[td]h? suṣuv sasṛj vavand cakram babhāṣ yuyudh
features:
  - id: injunctive_with_ma
    domain: morphological
    category: moods
    description: Injunctive in a prohibition with mā.
    source: Whitney §579
    pattern:
      - '{word:{plain_injunctive} gamaḥ śucaḥ gāḥ bhūḥ vidan vidat naśat tapat īśata riṣāma dhak bhaiṣṭa}'
      - '(?:..[sṣ]|dh|kram|ād|jīv)ī{end:ḥ t}|(?:ṃs|iṣ|[ay]a|e|k)[tṭ]h{end:āḥ}|[sr]iṣ(?:ṭ[aā]?[mṃ]|ṭa|ma|u[ḥr])$'
    except: '^a|[ty]athā'
    near: [{pattern: '{ma}', offsets: [-4, -1]}]
    variant_of: injunctive_without_ma
    gold:
      - {tags: [Mood=Jus], near: [{offsets: [-30, 2], lemma: 'mā|māki[rs]|mākīm', pos: PART|ADV|CONJ}]}
    matches: [mā no <hiṃsīḥ>, mā <bhūd> evam]
    rejects: [pra nu <vocam>, mā <gaccha>]

  - id: injunctive_without_ma
    domain: morphological
    category: moods
    description: Injunctive with no mā, which says or asks something without naming a time.
    source: Whitney §563
    pattern:
      - '{word:bhūt gāt sthāt vocam janat takṣat takṣan sīdat}'
      - '^(?:juṣ|janay|sac|nav|bhar|marjay|sap|īray|vardh)anta$|^dhīmahi$'
    not_near: [{pattern: '{ma}', offsets: [-8, 1]}]
    gold:
      - {tags: [Mood=Jus], not_near: [{offsets: [-30, 2], lemma: 'mā|māki[rs]|mākīm', pos: PART|ADV|CONJ}]}
    matches: [pra nu <vocaṃ> vīryāṇi, stomaṃ <juṣanta> devāḥ]
    rejects: [mā <bhūd> evam, sa <abhūt>]

  - id: imperative_aorist
    domain: morphological
    category: moods
    description: Imperative made on the aorist or perfect stem (kṛdhi, gahi, mumugdhi).
    source: Whitney §§813, 851
    pattern:
      - '^ā?(?:kṛdh|gah|śrudh|bodh|yandh|vṛdh|mumugdh|cikiddh|rārandh|pūrdh|śagdh)[iīy]$'
      - '^(?:bhūt|mamatt|sadant|śrot|gant|mumokt|aṣṭ)[uv]$|^(?:rās|yukṣ|mats|kṛṣ|vavṛts|dhiṣ|vaṃs)v[aā]$'
      - '^(?:māmahantā[mṃ]|vocata|kartana|gantana)$'
    gold:
      - {tags: [Mood=Imp, Tense=Past]}
    matches: [ā <gahi>, varivas <kṛdhi>]
    rejects: [ā <gaccha>, <kṛṇuhi>]

  - id: optative_aorist
    domain: morphological
    category: moods
    description: Optative made on the aorist or perfect stem (aśyāma, gamema, vavṛtyām).
    source: Whitney §§812, 850
    pattern:
      - '(?:^|ā|[aiu]|c)(?:gam|śak|chak|san|ruh|voc|sad|puṣ)e(?:y{end:am}|m{end:a ahi})'
      - '(?:^a|'')ś(?:yā{end:m ma ḥ}|ī{end:ya mahi})'
      - '(?:jagam|vavṛt|sāsah)yā{end:m ma ḥ t}|(?:bhakṣ|sakṣ|edhiṣ)ī{end:ya mahi}'
    gold:
      - {tags: [Mood=Opt, Tense=Past], form: '^(?!.*(yās[amt]|bhūyā|īṣ[ṭ]))'}
    matches: [rayim <aśyāma>, sumatiṃ <gamema>]
    rejects: [<gacchema>, <kuryāma>]

  - id: imperative_passive
    domain: morphological
    category: moods
    description: Passive imperative, the polite command of the later language (kriyatām).
    source: Whitney §999a
    pattern: '{passive_root}yan?t{end:ām}'
    except: 'vedyat|(?:dur|a)gamyat'
    gold:
      - {tags: [Mood=Imp, Voice=Pass]}
    matches: [idaṃ <kriyatām>, <śrūyatāṃ> vacaḥ]
    rejects: [<paśyatāṃ> nṛṇām, <śūnyatām>]

  - id: conditional
    domain: morphological
    category: moods
    description: Conditional, the future stem with augment (abhaviṣyat).
    source: Whitney §§940–941
    pattern: ['(?:^a|''|ā|[yvdm]a){future_stem}y{end:at}', '(?:^a|''|^nā|^vya){future_stem}y{end:am aḥ an}']
    gold:
      - {tags: [Mood=Cond], form: '(?<!ām[aāeo]|dhva.)$'}
      - {tags: [Mood=Pot, Tense=Fut]}
    matches: [yadi <abhaviṣyat>, mūrdhā <vyapatiṣyat>]
    rejects: [<bhaviṣyati>, bhūtaṃ <bhaviṣyac> ca]

  - id: future_periphrastic
    domain: morphological
    category: tenses
    description: Periphrastic future, the agent noun used as a tense (kartāsmi, bhavitā).
    source: Whitney §§942–946
    pattern:
      - '{agent}ās{end:mi i maḥ mahe}'
      - '^bhavit{end:ā āraḥ}'
    gold:
      - {tags: [Tense=Fut, Formation=peri], mantra: false, not_work: 'Ṛgveda.*|Atharvaveda .*'}
    matches: [śvaḥ <kartāsmi>, putro <bhavitā>]
    rejects: [<kṛtāsmi>, <dātā> vasūnām, <kariṣyāmi>]

  - id: perfect_periphrastic_kr
    domain: morphological
    category: tenses
    description: Periphrastic perfect with kṛ as its auxiliary (vidāṃ cakāra).
    source: Whitney §1070
    rules:
      - pattern: '(?:ay|[īe]kṣ|vid|ās|māṃs|juhav|bhar|edh)ā[ṃñm]cak(?:ār|ar|r|ṛ)'
      - pattern: '(?:.ay|[īe]kṣ|^vid|pās|māṃs|juhav|bibhar)ā[ṃñm]$'
        near: [{pattern: '^cak(?:ār|ar|r|ṛ)(?:[aāeo]|u[ḥrsś]|atu|ir|āt|ma|tha)', offsets: [1, 1]}]
    gold:
      - {tags: [Tense=Past], form: '(ay|kṣ|vid|[āṃ]s|juhav|bibhar|edh|[ir]ṣ|ts)ā[ṃñm]cak(ār|ar|r|ṛ)'}
    matches: [<vidāṃ> cakāra, sa <īkṣāṃcakre>]
    rejects: [<pūjāṃ> cakāra, <janayām> āsa]

  - id: perfect_periphrastic_as
    domain: morphological
    category: tenses
    description: Periphrastic perfect with as as its auxiliary (janayām āsa).
    source: Whitney §1070
    rules:
      - pattern: '(?:ay|īkṣ)āmās(?:[aāeo]|u[ḥrsś]|ire)'
      - pattern: '(?:.ay|[īe]kṣ)ām$'
        near: [{pattern: '^ās{end:a uḥ atuḥ ire}', offsets: [1, 1]}]
    variant_of: perfect_periphrastic_kr
    gold:
      - {tags: [Tense=Past, Mood=Ind], form: '.āmās'}
    matches: [<janayām> āsa, <cintayāmāsuḥ>]
    rejects: [<sabhāyām> āsīt, <vidāṃ> cakāra]

  - id: perfect_periphrastic_bhu
    domain: morphological
    category: tenses
    description: Periphrastic perfect with bhū as its auxiliary (kathayāṃ babhūva).
    source: Whitney §1070
    rules:
      - pattern: '(?:ay|vid|bibhar|edh)ā[ṃm]babhūv'
      - pattern: '(?:.ay|^vid|bibhar|^edh)ā[ṃm]$'
        near: [{pattern: '^babhūv', offsets: [1, 1]}]
    variant_of: perfect_periphrastic_kr
    gold:
      - {tags: [Tense=Past, Formation=peri], form: 'ā[ṃm]babhū'}
    matches: [<kathayāṃ> babhūva, <ramayāṃbabhūvuḥ>]
    rejects: [<sabhāyāṃ> babhūva, <janayām> āsa]

  - id: perfect_reduplicated
    domain: morphological
    category: tenses
    description: Perfect indicative with reduplication, which leaves out veda and āha.
    source: Whitney §§784–794
    pattern:
      - '{perfect_strong}{end*:a}'
      - '{perfect_weak}{end*:uḥ atuḥ ire}'
      - '(?:yay|dad|tasth|babh|dadh|pap|jah|dadhm|cakhy){end:au}'
      - '{perfect_middle}{end:e}'
    except: ['[aā][ṃñm](?:cak|babh)', '^cakra$', '(?:^a|[''y]a)(?:dad|dadh|yay)u']
    not_near: [{pattern: '(?:.ay|[īe]kṣ|^vid)ā[ṃm]$', offsets: [-1, -1]}]
    variant_of: perfect_unreduplicated
    gold:
      - tags: [Tense=Past, Mood=Ind]
        without: [Formation, Voice=Pass]
        lemma: '(?!(|anv|pr[aā]|praty|abhy|nir)ah$|prāh$).*'
        form: '^(?!(pra|anu|prati|sa[ṃm]|[uū]pa)?v(ed|ett|id(u|m|[aā]$|at?h?[ou]))|.+ā([ṃñm]cak|mās))'
        # A perfect's ending, on no augment: some treebank sentences tag imperfects and aorists as they do perfects.
        unsandhied: '^(?!a(ga|kar|kṛ|bhū|bibh|ja|ju|vid|dad|du|dhu|sth)).*((?<![anuītṣk][tṭ])a|ā|e|au|u[ḥrs])$'
    matches: [sa <jagāma>, te <cakruḥ>, dhanaṃ <dadau>]
    rejects: [ya evaṃ <veda>, vidāṃ <cakāra>, <dadāti>]

  - id: perfect_unreduplicated
    domain: morphological
    category: tenses
    description: The perfects veda and āha, which show no reduplication and have a present sense.
    source: Whitney §§790a, 801a
    pattern: ['(?:^|[ydmrn]|pr|anv)āh{end:a uḥ}|^āttha$', '^(?:ved|vetth){end:a}|^vid{end:uḥ ma}']
    except: '(?:gr|nn|ṃn|sn|pan|^d|^m|^r|var|^dad|radad)āh'  # jagrāha, saṃnāha, dadāha
    gold:
      - {tags: [Tense=Past, Mood=Ind], lemma: '(|anv|pr[aā]|praty|abhy|nir)ah|prāh'}
      - tags: [Tense=Past, Mood=Ind]
        without: [Formation]
        lemma: '.*vid'
        form: '^(pra|anu|prati|sa[ṃm]|[uū]pa)?v(ed|ett|id(u|m|[aā]$|at?h?[ou]))'
    matches: [ya evaṃ <veda>, ity <āhuḥ>]
    rejects: [<jagrāha>, <vedaḥ>, <bāhuḥ>]

  - id: perfect_long_reduplication
    domain: morphological
    category: verb stems
    description: Perfect stem with a long vowel in its reduplication (vāvṛdhe, dādhāra).
    source: Whitney §786
    pattern: '^{preverbs}{long_reduplication}'
    except: '^vāvas[ait]|māmaha[mṃ]|sāsahi|dhyai$|^cākan+$'
    gold:
      - tags: [Tense=Past]
        without: [Formation]
        form: '{gold_long_reduplication}'
    matches: [indro <vāvṛdhe>, dyāṃ <dādhāra>]
    rejects: [<vavṛdhe>, <vāva>]

  - id: pluperfect
    domain: morphological
    category: tenses
    description: Pluperfect, a past tense made on the perfect stem (ajagan).
    source: null
    pattern: '(?:^[aā'']|samā){pluperfect_stem}'
    gold: [{tags: [Tense=Plp]}, {tags: [Tense=Pqp]}]
    matches: [sa <ajagan>, te <acucyavuḥ>]
    rejects: [sa <jagāma>, <ajagaraḥ>]
