# The Vedic infinitives and gerunds, and the ones that outlive them.
version: 1
terms:
  # What stands before the t of an infinitive in -tu-, and the stems in which that t is changed.
  tu_stem: >-
    (?:[aā][rn]|[aeo][kp]|[eo]|(?:d|dh|sth|ṣṭh|y|p|jñ|sn|khy|tr|g|h)ā|[ae]t|[aiā]s|ṃs|..i|hī|rī)t [aeo]ṣṭ [aeo][gdb]dh
    [oā][ḍḻ]h
  # Common roots and stems with the -y of the gerund.
  ya_root: >-
    dāy dhāy [sṣ][tṭ]hāy jñāy hāy nīy ṇīy [sṣ]ādy viśy sṛjy dhṛty hṛty [ṇn]amy gamy gaty kramy ruhy gṛhy tyajy śamy
    śruty kṣipy labhy rabhy mucy [sṣ]icy spṛśy diśy pūjy cinty mantry vṛty [sṣ][tṭ]hāpy ropy vāry vedy jity haty paty
    ṣvajy sṛty hūy bhūy city kṣāly mṛjy chidy bhidy vādy yojy smṛty rudhy ṣady śrity veśy dāry
  am_stem: >-
    abhyāvart ^vyatyās nāmagrāh jīvagrāh anavān ^ādāy punarādāy parivarg parihvāl anuparihār abhyākār [ia]krām
    chambaṭkār parāpāv ^pāy ^smār ^śrāv
  root_noun: >-
    dṛś saṃdṛś vṛdh bhuj tuj n?ādhṛṣ pratidhṛṣ āsad (?:vi|saṃ|abhi)cakṣ ārabh ādabh pramṛṣ parāṇud ālabh
features:
  - id: infinitive_tum
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -tum.
    source: Whitney §968
    pattern: '{tu_stem}{end*:um}'
    except:
      - '(?:[hsk]e|jan|tan|man|v[aā]s|^dhā|tridhā|^pi|^gā|mas|^yā|ayā|^o|^s?ak|[ny]ar|[aā]mar)tu[mṃ]'  # nouns in -tu
      - 'uma(?:t[iī]|nas|nā)|umā[nv]'  # -tumant, -tumanas
    gold:
      - {tags: [VerbForm=Inf], form: '([tṭ]|[dḍḻ]h)u[mṃṅñn]$'}
    matches: [<kartum> icchati, <draṣṭuṃ> gataḥ, <śrotumicchāmi>]
    rejects: [<ketuṃ> kṛṇvan, <kratum>, <hetum>]

  - id: infinitive_dhyai
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -dhyai.
    source: Whitney §970g
    pattern: '..adhy{end:ai}'
    except: '(?:[mv]|auṣ|oṣ)adhy(?<!(?:hu|sta)vadhy|gamadhy)'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], form: 'dhy(ai|ā)$'}
    matches: [somaṃ <pibadhyai>, <yajadhyā> iha]
    rejects: [<oṣadhyai> svāhā, <samṛddhyai>]

  - id: infinitive_tave
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -tave.
    source: Whitney §970b
    pattern: '(?:{tu_stem}|sūt)ave$'
    except: '(?:[hsk]e|jan|tan|man|vas|[^i]dhā|s|^pi|[^aā]gā)tave'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], form: '([tṭ]|[dḍḻ]h)av[ea]$'}
    matches: [indrāya <pātave>, vṛtrāya <hantave>]
    rejects: [<ketave>, <kratave>]

  - id: infinitive_tavai
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -tavai.
    source: Whitney §970b
    pattern: '(?:{tu_stem}|sūt)av{end:ai}'
    except: '(?:ar|s|ki)tav(?<![khsb]artav|startav)'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], form: '([tṭ]|[dḍḻ]h)av(ai|ā)$'}
    matches: [vṛtrāya <hantavā> u, <kartavai> brūyāt]
    rejects: [<kitavā> iva, <tava>]

  - id: infinitive_tos
    domain: morphological
    category: non-finite verbs
    description: Ablative or genitive infinitive in -tos.
    source: Whitney §§970b, 984
    pattern: '(?:[mvrndhs]i|ai|^e|[nd]e|[ghr]an|[kāh]ar|ār|^ho|^dā|^yo|hiṃs)t{end:oḥ}'
    near: [{pattern: '^(?:[īe]śvar|purā$|ā$|īśe$|madhyā$)|eśvar', offsets: [-6, 2]}]
    except: '(?:[aā]bh|par)ito|ito$'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], form: '([tṭ]|[dḍḻ]h)o[ḥsśṣr]?$'}
    matches: [īśvaro <janitoḥ>, purā <hantor> bhayate]
    rejects: [tasya <hetoḥ>, ā <ketoḥ>]

  - id: infinitive_ase
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -ase.
    source: Whitney §970c
    pattern: '^(?:jīv|av|''v|doh|śriy|puṣy|ṛñj|bhoj)as{end:e}'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], lemma: '(?!.*śaṃs$).*', form: 'as[ea]$'}
    matches: [dīrghaṃ <jīvase>, <jīvasa> ā dhehi]
    rejects: [<manase>, tvaṃ <yajase>]

  - id: infinitive_root_dative
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -e made on the bare root (dṛśe).
    source: Whitney §§970a, 971
    pattern: '^{root_noun}e$'
    variant_of: infinitive_tum
    gold:
      - {tags: [VerbForm=Inf], form: '(?<!as|av|ay|a[nṇ]|āy)[ea]$', unsandhied: 'e$'}
    matches: [sūryaṃ <dṛśe>, barhir <āsade>]
    rejects: [<dadṛśe>, <deśe>]

  - id: gerund_tva
    domain: morphological
    category: non-finite verbs
    description: Gerund in -tvā.
    source: Whitney §991
    pattern:
      - '(?:[iīuūṛkprnt]t|āt|[gmhn]at|ṣṭ|[bdg]dh|[ḍḻ]h)v{end:ā}'
      - '(?:kṛt|śrut|ukt|^gat|bhūt|dṛṣṭ|datt|jñāt|^hat|^hut|gṛhīt|ayit)v{end*:ā}'
    except:
      - '^(?:[sty]at|etat|[ai]?)tv'  # the pronoun tvā, sattva
      - '(?:mahi|kavi|vasu|ṇi|ar|tma|hma|[aā][nm]a|ṅga)tv|tv(?:a[mṃ]|ena|ā[td]$|āya$)'  # nouns in -tva, gerundives
    gold:
      - {tags: [VerbForm=Conv], form: '([tṭ]|[dḍḻ]h)v([aāeo]|a[iur])$'}
    matches: [vanaṃ <gatvā>, <dṛṣṭvaiva> yāti, <śrutvā> vacaḥ]
    rejects: [agne <tvā> yajāmi, <mahitvā>, <sattvā> vasanti]

  - id: gerund_tvi
    domain: morphological
    category: non-finite verbs
    description: Gerund in -tvī.
    source: Whitney §993b
    pattern: '(?:(?:[hg]a|[hn]i|bhi|[kv]ṛ|[bp]h?ū|pī|snā|vṛk)t|[iuṛ]ṣṭ|gū[ḍḻ]h)v[īy]$'
    variant_of: gerund_tva
    gold:
      - {tags: [VerbForm=Conv], form: '([tṭ]|[dḍḻ]h)v[īy]$'}
    matches: [vṛtraṃ <hatvī>, <kṛtvy> agāt]
    rejects: [<pṛthvī>, <sādhvī>, vṛtraṃ <hatvā>]

  - id: gerund_tvaya
    domain: morphological
    category: non-finite verbs
    description: Gerund in -tvāya.
    source: Whitney §993b
    pattern: '^(?:(?:kṛ|[hgt]a|hi|yuk|bhak|dat|up|vṛ)t|dṛṣṭ|jagdh|baddh)vāy{end:a}'
    variant_of: gerund_tva
    gold:
      - {tags: [VerbForm=Conv], form: '([tṭ]|[dḍḻ]h)vāy([aāeo]|a[iu])$'}
    matches: [vṛtraṃ <hatvāya>, <kṛtvāya> yāti]
    rejects: [<amṛtatvāya>, vṛtraṃ <hatvā>]

  - id: gerund_ya
    domain: morphological
    category: non-finite verbs
    description: Gerund in -ya, the regular one after a preverb.
    source: Whitney §§990, 992
    pattern:
      - '{preverb}{ya_root}{end:a}'
      - '(?:(?:pr|av)āpy|(?:pr|up|abh|par|sam|^)ety|[īe]kṣy|īkṛty|[sṃ]kṛty|utthāy|uddhṛty|nūcy|^gṛhy){end:a}'
      - '(?:^|vi|saṃ)nyasy{end:a}'
    except:
      - 'upādhyāy|sa[mṃ](?:pra|u)dāy|sahāy|prājāpaty|avanīy|(?:dur|a)(?:nirīkṣ|prekṣ)'  # nouns, gerundives
      - '(?:vyā|[uo]d)dhāy|[dvr]āhāy|viṣṭhāy'  # datives
    variant_of: gerund_tva
    gold:
      - {tags: [VerbForm=Conv], form: '(?<![tṭ]vā|[dḍḻ]hvā)y([aāeo]|a[iur])$'}
    matches: [dhanur <ādāya>, gṛhaṃ <praviśya>, tam <abhivīkṣya>]
    rejects: [<devāya>, <tasya>, vanaṃ <gatvā>]

  - id: gerund_am
    domain: morphological
    category: non-finite verbs
    description: Adverbial gerund in -am (vyatyāsam, nāmagrāham).
    source: Whitney §995
    pattern: '{am_stem}a[mṃ]$'
    except: '^a.?krām|[yvrd]akrām'  # imperfects of kram
    variant_of: gerund_tva
    gold:
      - {tags: [VerbForm=Conv], form: 'a[mṃ]$'}
    matches: [<vyatyāsaṃ> śaṃsati, <nāmagrāhaṃ> juhoti]
    rejects: [<grāmaṃ> gacchati, <ādāya>]
