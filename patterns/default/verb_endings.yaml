# Personal endings that come, go or compete.
version: 1
terms:
  # Athematic stems as they stand before an ending that begins with a consonant.
  weak_stem: >-
    dadh dad uś kṛṇ kur vid brū juhū? bibhṛ stu gṛṇī minī punī junī vṛṇī jānī gṛhṇī badhnī śiśī dviṣ han sunu? śṛṇu
  # Thematic stems that take middle endings.
  middle_stem: >-
    jāy labh many vart yaj pady īkṣ sev vardh rabh bhāṣ roc śobh pav sac juṣ ram tiṣṭh kalp yudhy bādh kram vind stuv
    ..ay
  dhi_stem: >-
    kṛ śru ^vṛ ^bo ^e ^vid śā [cb]hind? ^ad yuyo tṛnd? yan mumug [ṛa]ṅg? ^dad cikid pipṛg rāran pūr śag juhu śṛṇu
  tana_stem: >-
    dhā dadā bhū par kar gan yan han [ṇnhy]o vī punī bibhī [pyg]ā dhat dat ^at nak [iu]ṣ śās ^e [pr]e ^i ^ai
  imperative_stem: >-
    nibodha paśya gaccha yaccha tiṣṭha piba bhava bhara arca gāya śṛṇu brū dhat dat juho suno dadhā kṛṇu pā tarpaya
  ran_stem: >-
    sṛg dṛś yuj spṛdh budh aduh juṣ gṛbh akṛp aviś jagmi peci apad avas
features:
  - id: first_plural_masi
    domain: morphological
    category: verb endings
    description: First person plural in -masi.
    source: Whitney §548a
    pattern: '(?:..ā|{weak_stem}|^[sṣś]|^i|^n?e|adhī)m(?:{end:asi}|asī)'
    except: '(?:tv|[^ṛ]t|^v|m|^y|sy|k|kr|[āīū][nṇ]|^ap|map|eṣ)āmas'  # tvām asi, apām asi, krāmasi
    variant_of: first_plural_mas
    gold:
      - {tags: [Person=1, Number=Plur], form: 'mas[iīy]$'}
    matches: [tvā <vardhayāmasi>, <smasy> agne, tam <vartayāmasīha>]
    rejects: [<tamasi> tiṣṭhati, <somasya>, <vardhayāmaḥ>]

  - id: first_plural_mas
    domain: morphological
    category: verb endings
    description: First person plural in -mas.
    source: Whitney §548a
    pattern: ['(?:{present_stem}|[aā]y|.[sṣ]y)ām{end:aḥ}', '{weak_stem}m{end:aḥ}', '^sm(?:aḥ|o)$']
    except: ['(?:vy|pr|ṇ|^)āyām|up[aā]yām|^śyām', '^vidma$']
    gold:
      - {tags: [Person=1, Number=Plur, Mood=Ind], form: 'm(a[ḥsś]|o)$'}
      - tags: [Person=1, Number=Plur, Mood=Ind]
        without: [Tense=Past, Tense=Impf]
        form: 'ma$'
        near: [{offsets: [1, 1], form: '^[āiīuūṛeo]|^a[iu]'}]
    matches: [<gacchāmo> vayam, yaṃ vayaṃ <dviṣmaḥ>, <vakṣyāmaḥ>]
    rejects: [<rāmaḥ>, <grāmo> dahyate, <gacchāmasi>]

  - id: second_plural_tana
    domain: morphological
    category: verb endings
    description: Second person plural in -tana or -thana.
    source: Whitney §549a
    pattern:
      - '{tana_stem}[tṭ]an[aā]$'
      - '(?:^s|^ṣ|yā|pā)[tṭ]han[aā]$'
    except: '(?:nipā|kīr|var|ghā|dyo)tan|^yātanā'
    variant_of: second_plural_ta
    gold:
      - {tags: [Person=2, Number=Plur], form: '[tṭ]h?an[aāeo]$'}
    matches: [havir <juhotana>, yūyaṃ <sthana>]
    rejects: [<sanātana>, <cetanā>, havir <juhota>]

  - id: second_plural_ta
    domain: morphological
    category: verb endings
    description: Second person plural in -ta or -tha.
    source: Whitney §549a
    rules:
      - pattern: ['(?:{present_stem}|ay|[sṣ]y)atha$', '^stha$']
      - pattern: '^{imperative_stem}ta$'
    not_near: [{pattern: '^(?:[āiīuūṛeo]|a[iu])', offsets: [1, 1]}]
    gold:
      - {tags: [Person=2, Number=Plur], form: '([tṭ]h?|[dḍ]h)([aāeo]|a[iu])$'}
    matches: [yūyaṃ <gacchatha>, tan <nibodhata>]
    rejects: [<gacchata> iti, <juhotana>, <atha>]

  - id: third_singular_e
    domain: morphological
    category: verb endings
    description: Third person singular of the present middle in -e, for -te (duhe, śaye).
    source: Whitney §545b
    pattern: '^(?:duh|īś|(?:ā|upa)?śay|śṛṇv|sunv)e$|^duha$'
    gold:
      - tags: [Person=3, Number=Sing, Tense=Pres, Mood=Ind]
        form: '(duh|[īe]ś|[śh]ay|vid|ṛṇv|[ui]nv|bruv|gṛṇ|stav|cit|mah)[ea]$'
    matches: [dhenur <duhe>, ya <īśe> vasūnām]
    rejects: [dhenur <dugdhe>, <śete>]

  - id: third_plural_ran
    domain: morphological
    category: verb endings
    description: Third person plural of a past tense in -ran or -ram (adṛśran, asṛgram).
    source: Whitney §550d
    pattern: '{ran_stem}r{end:an am}|(?:asthi|avṛt)r{end:an}'
    gold:
      - tags: [Person=3, Number=Plur]
        without: [Mood=Opt, Mood=Prec]
        lemma: '.*[a-zāīūṣś]'
        form: '(?<![aā]|[kd]i|jigh|ak)ra([nmṃñ]|n[nt])$'
    matches: [indavo <'sṛgram>, ketavo <adṛśran>]
    rejects: [<vṛtram> ahan, <yajeran>]

  - id: imperative_tat
    domain: morphological
    category: verb endings
    description: Imperative in -tāt.
    source: Whitney §570
    pattern:
      - '(?:gacch|yacch|gach|naśy|viś|khan|^av|jīv|sṛj|rakṣ|vah|dah|smar|^bhav|^car|..ay|nay)a{end:tāt}'
      - '(?:brū|kuru|kṛṇu|dhat|pipṛ|jānī|punī){end:tāt}'
    gold:
      - {tags: [Mood=Imp], form: '([tṭ]|dh)ā([tdjnl]|cc?)$', unsandhied: 'ā[td]$'}
    matches: [divaṃ <gacchatād> iti, tvaṃ <brūtāt>]
    rejects: [<parvatāt>, <purastāt>]

  - id: imperative_dhi
    domain: morphological
    category: verb endings
    description: Second person singular of the imperative in -dhi (kṛdhi, śrudhi).
    source: Whitney §544a
    pattern: '{dhi_stem}dh(?:{end:i}|ī$)'
    gold:
      - {tags: [Mood=Imp, Person=2, Number=Sing], form: '[dḍḻ]h[iīy]$'}
    matches: [tvaṃ <kṛdhi>, <śrudhī> havam, <viddhy> enam]
    rejects: [<adhi>, <yudhi>, <kuru>]

  - id: imperative_si
    domain: morphological
    category: verb endings
    description: Second person singular in -si made on the root, used as an imperative (yakṣi, vakṣi).
    source: null
    pattern: '^(?:yakṣ|vakṣ|dhakṣ|[sṣ]ats|mats|(?:anu)?[nṇ]eṣ|darṣ|parṣ|rās|jeṣ|joṣ|hoṣ|śroṣ|yaṃs)[iy]$'
    gold:
      - tags: [Person=2, Number=Sing]
        lemma: '.*(vah|yaj|dah|sah|pṛ|dṛ|mad|[sṣ]ad|[nṇ]ī|ji|juṣ|hu|śru|yam|rā)'
        form: '(?<!pi|ju|dar|ma|sā|nid)((va|ya|dha|sa)kṣ|(pa|da)rṣ|[msṣ]ats|([nṇj]e|jo|ho|śro)ṣ|yaṃs|rās)[iīy]$'
    matches: [devān <yakṣi>, ā <vakṣy> agne]
    rejects: [<akṣi>, <yajasi>]

  - id: imperative_lengthened
    domain: morphological
    category: verb endings
    description: Imperative of the second person with its last vowel made long (pibā, śrudhī).
    source: Whitney §544b
    pattern:
      - '^(?:pib|sṛj|tiṣṭh|yacch|yach|vah|yaj|arc|arṣ|bodh|mṛ[ḻḍ]|gāy|nay|vardh|bhav|bhar|śikṣ|bhaj|uruṣy)ā$'
      - '^(?:vardh|cod|jan|mād|mṛ[ḻḍ]|yāv)ayā$|^(?:kṛ|śru)dhī$|^(?:yuk|mat|rā|kṛ|dhi|..+[cjdvy]a)[sṣ]vā$'
    not_near: [{pattern: '^{vowel}', offsets: [1, 1]}]
    gold:
      - {tags: [Mood=Imp, Person=2], form: '[āī]$', not_near: [{offsets: [1, 1], form: '^[aāiīuūṛeo]'}]}
    matches: [<pibā> somam, <śrudhī> havam]
    rejects: [<piba> somam, <senā> yāti]

  - id: subjunctive_primary
    domain: morphological
    category: verb endings
    description: Second or third person singular of the active subjunctive with a primary ending (bhavāti, karasi).
    source: Whitney §560d
    pattern:
      - '^{preverbs}(?:{present_stem}ā|(?:kar|parṣ|neṣ|voc|gam|ciket|jujoṣ|mumoc|dadharṣ)a)[ts]{end:i}'
      - '..[aāeop][prdlthn]ayā[ts]i$|^asasi$'
    except: 'jāyā|vasāti|pratiṣṭh|rājā|(?:upa|pra|pratina)yāti'
    variant_of: subjunctive_secondary
    gold:
      - {tags: [Mood=Sub, Number=Sing], without: [Person=1], form: '[aā][ts][iīy]$'}
    matches: [yathā <bhavāti>, yathā <asasi>]
    rejects: [<bhavati>, <dadāti>, yathā <bhavāt>]

  - id: subjunctive_secondary
    domain: morphological
    category: verb endings
    description: Second or third person singular of the active subjunctive with a secondary ending (bhavāt, karas).
    source: Whitney §560d
    pattern:
      - '^(?:yakṣ|vakṣ|parṣ|neṣ|yaṃs|kṛṇav|śṛṇav|aśnav|brav|tāriṣ|joṣiṣ|jujoṣ|śrav|rās|sāviṣ|kar|śośuc)a{end:t}'
      - '^{preverbs}(?:gacch|yacch|tiṣṭh|paśy|pib|muñc|siñc|coday|kalpay|mṛḻay|yaj|vardh|icch|pṛcch)ā{end:t}'
      - '^(?:kṛṇav|śṛṇav|as)a[ḥsś]$'
    gold:
      - tags: [Mood=Sub, Number=Sing]
        without: [Person=1]
        form: '([aā]([tdjnlḥsś]|cc?)|o|[^t][aā])$'
        unsandhied: '[aā][tdḥs]$'
    matches: [sa devān <yakṣat>, dhiyo <pracodayāt>]
    rejects: [<devāt>, yathā <bhavāti>]

  - id: subjunctive_middle_ai
    domain: morphological
    category: verb endings
    description: Middle subjunctive of the second or third person with -ai for -e (yajātai).
    source: Whitney §561a
    pattern: ['.ā(?:t|s|nt|dhv)ai$', '(?:tiṣṭh|jāy|yaj|many|..ay)āt{end:ai}']
    gold:
      - {tags: [Mood=Sub], without: [Person=1], form: '(s|t|dhv)(ai|ā)$', unsandhied: '(s|t|dhv)ai$'}
    matches: [yo <yajātai>, yathā <manyāsai>]
    rejects: [<yajate>, <devatāyai>]

  - id: first_person_hortative
    domain: morphological
    category: verb endings
    description: First person of the subjunctive, the part that lives on as the imperative (karavāṇi, gacchāma).
    source: Whitney §578
    pattern:
      - '(?:karav|kṛṇav|sunav|śṛṇav|aśnav|āpnav|brav|juhav)ā(?:[nṇ]{end:i}|[vm]{end:a})'
      - '^{preverbs}(?:dad|dadh|as|gacch|paśy|jay|pib|tiṣṭh|bhar|ay|krīṇ)ā(?:[nṇ]{end:i}|[vm]{end:a})'
      - '.ā[vm]ah{end:ai}|^(?:yaj|vṛṇ|karav|kṛṇav|hav)ai$'
    except: '[iā]tāmah|[sṣ]yā[vm]ah'
    gold:
      - {tags: [Person=1, Mood=Sub], unsandhied: '(ā[nṇ]i|ā|ā[vm]a|ai|ā[vm]ahe)$'}
      - {tags: [Person=1, Mood=Imp], unsandhied: '(ā[nṇ]i|ā|ā[vm]a|ai|ā[vm]ahe)$'}
    matches: [kiṃ <karavāṇi>, hanta <yajāmahai>]
    rejects: [<karmāṇi>, <gacchāmaḥ>]

  - id: present_middle
    domain: morphological
    category: verb endings
    description: Present indicative with a middle ending, the passive apart.
    source: Whitney §553
    pattern:
      - '{middle_stem}a(?:t|nt)e(?:$|'')|{middle_stem}ase$'
      - '(?:kuru|[nṇ]u|^ās|pās|śās|dhat|ādat|^śe|uṅk|ṛṅk|[ṇn]ī|mimī|brū|cakṣa|kurva|^āsa|pāsa)te$|rund?dh{end:e}'
      - '[āīud]mah{end:e}|^(?:manye|vande|huve|ī[ḻḍ]e|prapadye)$'
    except: '[iā]tāmah|(?:^|[aiu]|pra|vi)nīte$'
    gold:
      - {tags: [Tense=Pres, Mood=Ind], without: [Voice=Pass], unsandhied: 'e$'}
    matches: [putro <jāyate>, tvā <havāmahe>, karma <kurute>]
    rejects: [karma <kriyate>, <parvate>, <gacchati>]
