version: 1
terms:
  future_stem: iṣy īṣy kṣy tsy psy eṣy oṣy ṃsy (?:dā|sthā|yā|hā|dhā|jñā|khyā|snā)sy
  # Presents and passives that look like futures.
  present_in_sya: (?:la|ra|bha|ī)kṣy ś[il]+ṣy chiṣy ^(?:i|ne|ce|ri|vi)ṣyat preṣy [pt]oṣy dviṣy
  noun_in_ti: >-
    ^(?:sa[mṃ])?(?:pr|apr|g|k|m|p|y|r|s|as)at[iy]$ (?:^mah|jag|sum|durm|durg|sadg|bhagav|sarasv|pārv|parāv|[yt]āv)at[iy]$
    (?:prajā|bṛhas|vanas|gṛha|paśu|nṛ|bhū)pat[iy]$ (?:^j|^m|^s|^kh|dvij|ar|saṃp)āt[iy]$ ^(?:ś|k|kṣ|mah)ānt[iy]$ ^jyot[iy]$
    ^(?:sv|gr|j)ām[iy]$ ntaryām
  noun_in_as: man śir ur pay vay tam raj rah sad vakṣ chand tap tej nabh sar srot cet vac yaś varc śrey jīv
  middle_stem: mod kāś ram sah gras yat śaṅk kamp lamb edh cyav plav spardh dīkṣ
  # Reduplicated perfects in -a.
  strong_perfect: >-
    [uo]vāca babhūva cakāra jagāma dadarśa jagrāha jaghāna papāta papraccha vivyādha cicheda ciccheda viveśa jagāda
    mumoca śuśrāva nanāda ruroha cacāra cikṣepa sasarja vavarṣa dudrāva jahāra rarāja tuṣṭāva [uo]vāsa sasmāra bibheda
    [sṣ]asāda śaśaṃsa dadāha jajvāla cacāla lalāpa ruroda mumoha mamāra d[aā]dhāra jajāna jabhāra ciketa jigāya jāgāra
    tatāna cakrāma nināya jaghāsa viveda tatyāja tatāpa babandha [uo]vāha jahāsa nananda śaśāpa śaśāka bibhāya tutoṣa
    dīdāya cakartha jaghantha babhūtha dadhātha cakṛma
  # Weak perfect stems, as before -uḥ and -ire.
  weak_perfect: >-
    babhūv cakr jagm dadṛś jagṛh jaghn jajñ jigy dadh dad tasth yay v[aā]vṛdh vavṛt viviś cakram [ūo]c pet cer śek ned
    men lebh rebh bhej rem yem yet tep ānaś sasṛj mumuc yuyudh śuśubh babhāṣ vavand dudruv vavr jahr niny cukruś śuśruv
    tuṣṭuv bubhuj paspṛdh papracch vivyath
  thematic_aorist: voc gam khy vid sad sar śak hv jījan cikrad vīvṛdh nīnaś jīgam dīdhar rīram mīmad tiṣṭhip
  sibilant_aorist: vadh kram grah grabh kārṣ jaiṣ bhaiṣ naiṣ hauṣ śrauṣ drākṣ srākṣ hārṣ sāv tār vād cār rāts yās hās jñās
  # The augment, also where ā- or a word in -a has swallowed it.
  any_augment: '{augment} ^(?:sam|abhy|vy|up|par|pary|anv|praty)?ā (?:ev|iv|ath|atr)ā (?:[iae]m|[ty]ad)a'

features:
  - id: present_indicative
    domain: morphological
    category: tenses
    description: Present indicative, active, middle or passive, such as bhavati or kurute.
    source: Whitney §532
    rules:
      - pattern: '.{end:ati anti āti ānti oti omi oṣi āmi āmasi āmahe}'
        except: ['{noun_in_ti}', '{future_stem}(?:a[tn]|ām)', '(?:bhav|pat|jay|yaj|tiṣṭh)āt[iy]$']
      - pattern: '(?:{present_stem}|{middle_stem}|y){end:asi ate ante ase āmaḥ}'
        except: ['{future_stem}(?:a[tns]|ām)', '^{noun_in_as}as', '^(?:ni|saṃ|pra)?yate$|.[as]pate$|vasant|^[sś]yām|a$']
      - pattern: '{word:asti asi asmi santi hanti vetti atti}|^(?:up|prai|apy|anv|abhy|sam|ud)?(?:e|ai)t[iy]$'
      - pattern:
          - '(?:kur|kṛṇ|cin|tan|aśn|vṛṇ|man)ute$'
          - '(?:dhatte|ādatte|rund+he|[uṛ]ṅkte|[nṇ]īte|mimīte|^āste|śete|brūte|caṣṭe|cakṣate|^āsate|upāsate|īmahe)$'
          - '{weak_stem}ate$'
          - '{end:[nṇ]akti nasti [nṇ]atti [nṇ]addhi dveṣṭi bharti stauti bravīti bravīmi dviṣmaḥ}'
          - '^(?:manye|huve|ī[ḍḻ]e|vande|stha|utsahe|jānāsi)$'
        except: '(?:gṛṇ|sunv)ate$'
    gold: [{tags: [Tense=Pres, Mood=Ind]}]
    matches: [rāmo <gacchati>, agnim <ādhatte>, ya evaṃ <karoty> āpnoti, <nāsti> saṃśayaḥ]
    rejects: [grāmaṃ <prati>, śvo <gamiṣyati>, <manasi> sthitam]

  - id: imperfect
    domain: morphological
    category: tenses
    description: Imperfect, such as abhavat or abravīt.
    source: Whitney §532
    rules:
      - pattern: '{any_augment}(?:{present_stem}|{middle_stem}|.{2,4}ay|{passive_stem}y|tapy){end:at an ata anta}'
        except: '^(?:sam|abhy|vy|up|pary|anv|praty)?ā.+ann?$'
      - pattern: '{any_augment}(?:{strong_stem}{end:t}|{weak_stem}{end:an ata}|{end:kuruta dhatta vṛṇīta bravam dadhuḥ})'
      - pattern:
          - '(?:^|^[cn]|[dmry]){end:āsīt}'
          - '^(?:pr|up|vy)?{end:āsan āyan ait aicchat ārchat āpnot ārdhnot āśnan aikṣata āhiṇot}'
    gold: [{tags: [Tense=Impf, Mood=Ind]}]
    matches: [sa rājā <abhavat>, so <'bravīt>, prajā <asṛjata>, idam agra <āsīt>]
    rejects: [tad <abhūt>, <bhavat> iti]

  - id: aorist
    domain: morphological
    category: tenses
    description: Aorist indicative of any formation, such as abhūt, avocat or akārṣīt. Passive aorists are not counted.
    source: Whitney §532
    pattern:
      - '{any_augment}(?:bhū|gā|dā|dhā|sthā){end:t ma}'
      - '{any_augment}{thematic_aorist}{end:at an āma}'
      - '{any_augment}{sibilant_aorist}{end:īt īḥ iṣam iṣuḥ iṣma}'
      - '{any_augment}(?:[jbn]h?aiṣ|hauṣ|śrauṣ|[dsp]rākṣ|[kh]ārṣ){end:am uḥ ma}'
      - '{any_augment}{end:bhūvan sthuḥ guḥ duḥ gan ganma ganmahi gman kran krata vocam jīgamam janiṣṭa sthiran}'
      - '^a(?:ka[ḥr]|kṛta|nūṣata|sṛkṣata|hūṣata|stoṣata|lipsata|śre[td])$|^āna[ṭḍ]$'
    except: '(?:sad|vid|sar)an[aāe]'
    gold: [{tags: [Tense=Past, Mood=Ind, Formation], without: [Formation=peri]}]
    matches: [rājā <abhūt>, idam <avocat>, vṛtram <avadhīt>, svar <aganma>]
    rejects: [sa <abhavat>, so <'bravīt>]

  - id: perfect
    domain: morphological
    category: tenses
    description: Reduplicated perfect indicative, such as cakāra or jagmuḥ, with āha and veda.
    source: Whitney §532
    pattern:
      - '{end:{strong_perfect}}|[uo]vāc[āe]'
      - '(?:^|^pr|^c|[a'']nv|^praty|^sm|^ity|^ath|^ev|[aā]d|ān|nn)āh{end:a uḥ}'
      - '^{end:veda viduḥ vettha vidma vidmā āttha prāpa avāpa āsa iyāya iyeṣa}'
      - '{weak_perfect}{end:uḥ ire atuḥ athuḥ iṣe āte}|^{preverbs}{weak_perfect}e$'
      - '(?:yay|dad|dadh|tasth|babh|pap|vav|jag|dadhy|jah|dadhm){end:au}'
    except: 'ā[mṃ](?:cak|babh)|{augment}dadh?u|odadhau'
    gold: [{tags: [Tense=Past, Mood=Ind], without: [Formation, Voice=Pass]}]
    matches: [rājā <uvāca>, te vanaṃ <jagmuḥ>, ya evaṃ <veda>, sa <yayau>]
    rejects: [<īkṣāṃcakre>, <tatra> gacchati, <mandire> vasati]

  - id: perfect_periphrastic
    domain: morphological
    category: tenses
    description: Periphrastic perfect, such as kathayāmāsa or vidāṃ cakāra.
    rules:
      - pattern: ['ayāmās{end*:a uḥ atuḥ}', 'ā[ṃñm](?:cak(?:āra|r[eua]|rire)|babhūv)']
      - pattern: '(?:..ay|^vid|[īe]kṣ|^ās|juhav)ā[mṃ]$'
        near: [{pattern: '^{end:āsa āsuḥ cakāra cakre cakruḥ cakrire}', offsets: [1, 1]}]
    gold: [{tags: [Tense=Past, Formation=peri]}]
    matches: [dūtaṃ <preṣayāmāsa>, sa <īkṣāṃcakre>, <vidāṃ> cakāra]
    rejects: [yajñaṃ <cakāra>, <māyāṃ> cakāra]

  - id: future
    domain: morphological
    category: tenses
    description: Future in -sya, such as bhaviṣyati or vakṣyāmi.
    source: Whitney §532
    pattern:
      - '{future_stem}{end*:ati anti asi āmi ate ante ase āmahe}'
      - '{future_stem}{end:āmaḥ āvaḥ atha ataḥ}'
      - '(?:vak|drak|yak|bhok|yot|lap|..i|dā|sthā)[sṣ]ye$'
    except: '{present_in_sya}(?:[ae]|i$)|yantī[mṃ]|matsya'
    gold: [{tags: [Tense=Fut, Mood=Ind], without: [Formation]}]
    matches: [śvo <bhaviṣyati>, dharmaṃ <pravakṣyāmi>, <kariṣyāmīti>]
    rejects: [tad <iṣyate>, evaṃ <lakṣyate>, <manuṣye>]

  - id: passive_finite
    domain: morphological
    category: verb stems
    description: Finite passive, such as kriyate or ucyatām, with the passive aorist.
    source: Whitney §771
    pattern:
      - '{passive_stem}{end:yate yante}'
      - '^{preverbs}{passive_stem}{end:yase yatām yantām yeta yeran yete}'
      - '{augment}{passive_stem}{end:yata yanta}'
      - '^[a'']?{end:kāri darśi dhāyi moci śrāvi}|^a{end:bodhi pāyi yāmi sāvi}'
    except: '(?:mah|pram|sakh)īy|..[^ś]iṣya'
    positive: [{pattern: '(?:e[nṇ]a|ai[ḥr]|bhi[ḥr])$', offsets: [-4, 2]}]
    gold: [{tags: [Voice=Pass, Mood]}]
    matches: [karma <kriyate>, evam <ucyate>, jyotir <adarśi>]
    rejects: [putro <jāyate>, sa <manyate>, śvo <janiṣyate>]
