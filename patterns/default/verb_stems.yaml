# Present stems and the derived conjugations.
version: 1
terms:
  present_ending: >-
    ati anti asi āmi āmaḥ āmasi ataḥ ate ante et eyuḥ eta ema atu antu asva at an ata anta āmahe antaḥ antam antī
    amānaḥ
  desiderative_stem: >-
    jighāṃs cikīrṣ cikits [śc]h?uśrūṣ bubhūṣ vivakṣ bubhukṣ jijñās jugups jigīṣ titikṣ yuyuts siṣās mīmāṃs didṛkṣ
    mumūrṣ iyakṣ didhakṣ jihīrṣ ninīṣ pipās yiyās jigamiṣ sisṛkṣ titīrṣ rurukṣ bibhits jijīviṣ jighats mumukṣ vivikṣ
    tustūrṣ ruruts jighṛkṣ jigāṃs vivās(?=a[nt][tie]) īps preps upeps lips dips ^dh?its ādits vidhits īrts
  intensive_stem: >-
    ^jāg(?:ṛ[thymṣ]|ar[tmṣ]|ra[td]|ār) śośuc johav kanikra ^ror(?:av|uv|ūy) non(?:av|āv|u) ^nānada[td] nannam[aīy]
    nen(?:ek|ij|ik|īy) leli[hḍ] rerih jaṅghan jañjabh lālap marmṛ[jś] jājval dardar dandah dedīp dediś
    dodh(?:ūy|uv|av) davidy davidh caṅkram[aīy](?!ṇ) cañcūr cācal[īy] cākaś[īay] cekit[ae] cark[aṛ][rṣmd] jarhṛṣ
    jargur vevi[ṣjd] ^vāvad[īa] varīv[ṛa]r?t yoyup panipn pāpat[īy] pepiś bobh(?:av|o|uv) tartar narīn
  denominative_stem: >-
    mahīy gopāy namasy bhiṣajy sapary pṛtany pṛtanāy uruṣy tapasy(?=a[nt][iet]) ^asūy(?!ata) abhyasūy daśasy kaṇḍūy
    arātīy duvasy ṛtāy gṛbhāy vṛṣāy śatrūy dhūmāy(?!an[aā]) aghāy lohitāy vanuṣy skabhāy stabhāy hṛṇīy iṣudhy śabdāy
    ^irajy cirāy śravasy adhvarīy aśanāy bhuraṇy riṣaṇy iṣaṇy muṣāy sakhīy varivasy
  # For gold conditions: how the lemma of an intensive begins.
  gold_intensive: >-
    jāg[ṛa]r? śośu johav jogu ror[ou] nonā?[uv] nānad nannam nen[iī] lelih rerih jaṅg[ah] jañjabh lālap marm[ṛa]
    jājval dar?dar danda[hś] dādhṛ ded[iī] dodh?[uūa] davi?d caṅkram cañcūr cācal cākaś cekit cark[aṛ] carcar coṣkū
    kanikrad jarhṛṣ jargur vev[iīl] vāva[dc] varī?v[ṛa] yoyu panipn panīphaṇ pāpa[ct] pep[iī] pop[lr] bobh[au] barbṛh
    tartar tetij sarī?sṛ saniṣ[ṇy] narīn memy momuh
  # For gold conditions: the reduplication of a desiderative.
  gold_desiderative: >-
    c[iu][ck] j[iu][gjh] t[iu][sṣ]?[tṭ] d[iu]d ni[nṇ] p[iu]p b[iīu]b m[iīu]m y[iu]y ruru riri lil viv ś[iu]ś s[iu][sṣ]
  # For gold conditions: reduplicated present stems.
  gold_reduplicated: >-
    d(ad|at[ts]|eh) dh(at[ts]|ad|eh) juh bibh j[ai]h mim pip iy(ar|ṛ) yuy[ou] śiś jig[āa] sis[aṛr] siṣak vivak cik[ei]
  # What stands before -aya-: a heavy syllable, or a common light one.
  causative_base: >-
    [āeoūī]{consonant}h? [aiu][rlṃnñṅmkjṣs]{consonant}h? antr
    (?:jan|dīkṣ|yam|rakṣ|kath|gam|śam|pav|prath|śrap|jñap|stan|mah|cit|iṣ|vyath)
  root_before_p: >-
    [sṣt][tṭ]hā dh?ā jñ[aā] sn[aā] śra khyā ghrā gl[aā] dhmā dhyā ^yā ^hā ^mā [āai]ro ^ar mar yar
features:
  - id: present_reduplicated
    domain: morphological
    category: verb stems
    description: Present system of the reduplicating class (dadāti, juhoti, bibharti).
    source: Whitney §§642–644
    pattern:
      - 'dadh?(?:ā[tsm][iuvyī]|ān|yā[tdmcjn]|yu[ḥr]|īt|a[tn][iuye]|ma[ḥs])|[aā'']dadh?ā[tdcjn]$'
      - '(?:dhat|[āy]dat)t{end:e ām}|dh?atsv|(?:^|[iā])dheh[iīy]|^deh[iy]$'
      - 'juh(?:o[tmṣ]|u[ytdm]|va[tdn])|bibh(?:ar[tmṣ]|ṛ[thym]|ra[tdṃ]|e[tmṣḥ]|y[aeu]|ī[th])|jahā[tms][iuy]'
      - 'mimī[tṣ]|pip(?:ar[tṣ]|ṛ[ht])|iyar[tm]|yuyo[td]|śiśī[htm]|jigāt|siṣak|sisra|vivak[mt]i$'
    gold:
      - tags: [Tense]
        without: [Tense=Past, Tense=Fut, Tense=Plp, Tense=Pqp, Voice=Pass]
        lemma: '.*(dā|dad|hā|hu|bhī|mā|ṛ|ṛch|yu|śā|gā|sac|vac|ci)'
        form: '{gold_reduplicated}'
    matches: [ghṛtaṃ <juhoti>, dhanaṃ <dadyāt>, garbhaṃ <bibharti>]
    rejects: [dhanaṃ <dadau>, <dadhi>, <juhūḥ>]

  - id: present_krno
    domain: morphological
    category: verb stems
    description: Present stem kṛṇo-, kṛṇu- of kṛ.
    source: Whitney §715
    pattern: 'kṛṇ(?:[ouvm]|av)'
    variant_of: present_karo
    gold:
      - {tags: [Tense], lemma: '.*kṛ', form: 'kṛṇ'}
    matches: [śivaṃ <kṛṇotu>, <akṛṇvan>]
    rejects: [<kṛṣṇo> yāti, śivaṃ <karotu>]

  - id: present_karo
    domain: morphological
    category: verb stems
    description: Present stem karo-, kuru- of kṛ.
    source: Whitney §§714–715
    pattern:
      - 'kar(?:o(?:[tmṣ][iīy]|t[uūv])|av(?:ā[ṇvm]|ai|a[mṃ]$))|[aā'']karo[tdcjnḥ]$'
      - 'kur(?:v[aāīe]|y[āu]|m[aoi]|ut[aāe]|uṣv|uṣe$|udhv|uth)|^kur[uv]$'
    gold:
      - {tags: [Tense], lemma: '.*kṛ', form: 'kar(o.|av)|kur[uūvym]'}
    matches: [karma <karoti>, <kuryād> evam, tat <kuru>]
    rejects: [<kurukṣetre>, <kurūṇām>, karma <kṛṇoti>]

  - id: present_aya
    domain: morphological
    category: verb stems
    description: Present system in -aya-, of a causative or a verb like one.
    source: Whitney §1042
    pattern: '{causative_base}ay{end:{present_ending}}'
    except: ['obhay|āśayat', '(?:unn|[uo]jj|[pr]āj|nirdh|sa[ṃm]n)ay|(?:^|[^m])ānay']
    gold:
      - {tags: [Tense], without: [Tense=Past, Tense=Fut, Voice=Pass], lemma: '.{2,}ay', form: 'ay'}
    matches: [putraṃ <janayati>, <kārayet>]
    rejects: [<jayati>, <nayanti>, <ubhayataḥ>]

  - id: causative_paya
    domain: morphological
    category: verb stems
    description: Causative with -p- before its suffix (sthāpayati), in any form.
    source: Whitney §1042i–l
    pattern: '{root_before_p}p(?:ay|y[aāeo]|it)'
    except: '(?:ya|ta|ka|^)dāp[yi]|dāpy.{3}|dāpit[^aāeo]|smarp'  # yadā api
    gold:
      - pos: VERB
        lemma: '(.*([sṣt][tṭ]hā|dh?ā|hā|jñ[aā]|sn[aā]|śr[aā]|ghrā|[gm]l[aā]|dhmā|(?<!v)yā|(?<!sa)mā|gā|drā|kṣ[aā]|ro)|.*(?<![tds])[aā]r)pay'
    matches: [tam <sthāpayati>, ratham <āropya>]
    rejects: [<tarpayati>, <prāpya>, <kadāpy> asti]

  - id: desiderative
    domain: morphological
    category: verb stems
    description: Verb form or participle of a desiderative stem (cikīrṣati).
    source: Whitney §§1026–1027
    pattern: '{desiderative_stem}(?:a[nmtsd]|āmi|e[ty])'
    gold:
      - pos: VERB
        lemma: '.*{gold_desiderative}.*([āīūiṃr][sṣ]|kṣ|[tp]s)|.*(([īe]|lī?|[dlr]i)ps|dh?its|īrts|iyakṣ|(?<!bh)inakṣ)'
      - {pos: VERB, form: 'jighṛkṣ|lips'}
    matches: [sa <cikīrṣati>, <jighāṃsantam>]
    rejects: [<cikīrṣā>, <mumukṣuḥ>, <rakṣati>]

  - id: intensive
    domain: morphological
    category: verb stems
    description: Verb form or participle of an intensive stem (johavīmi, jāgarti).
    source: Whitney §§1000–1002
    pattern: '{intensive_stem}'
    except: '[^āiu'']non|nnen'
    gold:
      - pos: VERB
        lemma: '.*{gold_intensive}.*(?<!ay)'
    matches: [tvā <johavīmi>, vṛṣā <kanikradat>]
    rejects: [<juhomi>, <jāgaraṇam>]

  - id: denominative
    domain: morphological
    category: verb stems
    description: Verb form or participle of a denominative in -ya- (namasyati, gopāyati), those in -aya- apart.
    source: Whitney §§997, 1068
    pattern: '{denominative_stem}(?:a[nt]|ad|amān|ām[ia]|e[td])|^(?:gopāy|gṛbhāy|uruṣy|daśasy)[aāe]'
    gold:
      - pos: VERB
        lemma: '(?!.*(palāy|cāy|pyāy|phāy|ḍḍīy|lelāy|lālāy|coṣkūy|([cjtdnpbmrv])[eo]\2))..+(as|a[nṇ]|[iu]ṣ|[āīū]|aj|udh)y|sapary|rathary'
    matches: [devān <namasyanti>, svarge <mahīyate>]
    rejects: [<tapasyā>, <mahīyān>]

  - id: verb_cvi
    domain: morphological
    category: verb stems
    description: Noun stem in -ī or -ū compounded with kṛ or bhū (vaśīkaroti, ekībhūya).
    source: Whitney §§1093–1094
    pattern: '..ī(?:kṛt|karo[tm]|kur[uvy]|kriy|kart[ua]|cak[ār]|bhū[ty]|bhav(?:a[tn]|e[td]))'
    except: 'īkṛt[it]|(?:śr|str|mah|prat|vāt)ī(?:k|cak)'
    gold:
      - {pos: VERB, lemma: '.{2,}(?<!par|prat)[īū](kṛ|bhū|kāray)'}
    matches: [śatrūn <vaśīkṛtya>, <bhasmībhavati>]
    rejects: [<pratīkāraḥ>, <saṃskṛtya>]
