# The kinds of aorist indicative, declared as rivals so that each gets its share.
version: 1
terms:
  thematic_stem: śak sad vid dṛś sic vṛdh
  reduplicated_stem: >-
    jījan jijñap jīgam mīmad vīvṛdh rīric cikrad nīnaś cīkar cūcud j[uū]gup didyut rūruc dīdhar vīvṛṣ jījap śiśriy
    būbudh cīcar dūduh papt rīram mūmuh tiṣṭhip śīśam yūyuj pīpar vīvaś sisras siṣyad vīvid cīkḷp pīpad vīvṛt tītap
    jīhiḍ dudruv dīdṛś vīvah rūrup
  s_stem: >-
    drākṣ śrauṣ [kh]ārṣ naiṣ jaiṣ praiṣ prākṣ rāts hauṣ bhaiṣ svāps chaits bhaits vāts tyākṣ sprākṣ dhākṣ yākṣ rauts
  is_stem: >-
    vadh vād grah grabh kram tār cār kār sāv hiṃs mand varṣ bhāṣ rāv yodh moṣ vrāj nart yās jñās gās hās
  passive_root: >-
    kār dhāy darś jan yām cet bodh sāv sarj rādh vāc yoj stāv pād khyāy dāy gām pāy hāv moc śrāy sād hār bhāṇ ṣec roc
    jñāy ched tār śrāv vāh
features:
  - id: aorist_root
    domain: morphological
    category: tenses
    description: Root aorist (abhūt, agāt, akar).
    source: Whitney §§829–830
    pattern:
      - '[aā''](?:bhū{end:t ḥ van ma tām vam tana}|ganm{end:a ahi}|sthir{end:an})'
      - '{augment}(?:g|d|dh|[sṣ][tṭ]h){end:āt uḥ}|(?:^pr|^par|^up|^)ā(?:g|d|sth){end:āt uḥ}'
      - '^[a''](?:kar|kaḥ|krann?|krata|karma|gann?|gmann?|śre[td])$|^ā(?:gann?|śata|na[ṭḍḻ])$'
    except: '(?:^|[^d])mābhū|^pādā|[mv]adā[td]$|^samadā'
    gold: [{tags: [Formation=root]}]
    matches: [sa rājā <abhūt>, sūrya <udagāt>, dhanaṃ <prādāt>]
    rejects: [mā <bhūt>, <prasādāt>, sa <abhavat>]

  - id: aorist_thematic
    domain: morphological
    category: tenses
    description: Thematic or a-aorist (avidat, agamat, avocat).
    source: Whitney §§846–847
    pattern:
      - '[aā''](?:voc|gam|khy|ruh){end:at an āma}|[aā'']voc{end:am aḥ}'
      - '(?:{augment}|^ā|nā){thematic_stem}{end:at an āma}'
      - '^(?:[a'']|nā)(?:gam|śak|vid){end:am}'
    variant_of: aorist_root
    gold: [{tags: [Formation=them]}]
    matches: [sa <avocat>, gṛham <upāgamat>]
    rejects: [sa <agacchat>, <āgamaḥ>]

  - id: aorist_reduplicated
    domain: morphological
    category: tenses
    description: Reduplicated aorist, mostly of causatives (ajījanat).
    source: Whitney §856
    pattern: '[aā'']{reduplicated_stem}{end:at an am aḥ anta ata āma}'
    variant_of: aorist_root
    gold: [{tags: [Formation=red]}]
    matches: [sūryam <ajījanat>, giro <avīvṛdhan>]
    rejects: [sa <jajāna>, mā <rīramat>]

  - id: aorist_s
    domain: morphological
    category: tenses
    description: Aorist in -s- (adrākṣīt, anūṣata).
    source: Whitney §§878–879
    pattern:
      - '[aā'']{s_stem}{end:īt īḥ am uḥ ma}'
      - '[aā''](?:nūṣ|sṛkṣ|hūṣ|neṣ|stoṣ|yaṃs|vikṣ|yukṣ|dhūṣ|rās|heṣ|bhuts|gas){end:ata mahi}'
      - '[aā''](?:maṃs|yaṃs|raṃs|kraṃs)t{end:a}|^(?:ayā[ṭḍḻ]|adyau[td]|akrān|ahā[rḥ]|prāhai[td])$'
    variant_of: aorist_root
    gold: [{tags: [Formation=s]}]
    matches: [tam <adrākṣīt>, giro <anūṣata>]
    rejects: [mā <kārṣīḥ>, tam <avadhīt>]

  - id: aorist_is
    domain: morphological
    category: tenses
    description: Aorist in -iṣ- or -siṣ- (avadhīt, ayāsiṣam).
    source: Whitney §§877, 901–902
    pattern:
      - '[aā'']{is_stem}{end:īt īḥ iṣam iṣuḥ iṣma}'
      - '[aā''](?:jan|dīkṣ|yāc|roc|prath)iṣṭ{end:a}|^(?:prāś|āv){end:īt īḥ iṣam}'
    variant_of: aorist_root
    gold: [{tags: [Formation=is]}, {tags: [Formation=sis]}]
    matches: [vṛtram <avadhīt>, vratam <acāriṣam>]
    rejects: [sa <abravīt>, mā <vadhīḥ>]

  - id: aorist_sa
    domain: morphological
    category: tenses
    description: Aorist in -sa- (adhukṣat).
    source: Whitney §§875, 877
    pattern: '[aā''](?:dhukṣ|rukṣ|vikṣ|spṛkṣ|mṛkṣ|dikṣ|likṣ|krukṣ|ghukṣ)(?:{end*:at an}|{end:anta})'
    variant_of: aorist_root
    gold: [{tags: [Formation=sa]}]
    matches: [dhenum <adhukṣat>, divam <ārukṣat>]
    rejects: [tam <arakṣat>, <antarikṣam>]

  - id: aorist_passive
    domain: morphological
    category: tenses
    description: Passive aorist in -i, with or without augment (akāri).
    source: Whitney §§842–845
    pattern: ['(?:^a|''|[^aā][yv]a|[ou]da|^sama|^nira){passive_root}{end:i}', '^(?:dhāy|moc|dāy|śrāv|nidhāy|pād|ched)[iy]$']
    except: '.ayām'
    gold:
      - {tags: [Tense=Past, Voice=Pass, Person=3, Number=Sing], form: '[iīy]$'}
    matches: [stoma <akāri>, <abodhy> agniḥ]
    rejects: [<gacchāmi>, <vāri>]
