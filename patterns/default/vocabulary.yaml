version: 1
features:
  - id: deity_names
    domain: lexical
    category: vocabulary
    description: A name of one of the chief Vedic gods. Agni and Soma are also the fire and the drink.
    source: null
    pattern:
      - '(?:^|[mdrvy]|^[cn])(?:indr(?!iy|āṇ[iīy]))'
      - '(?:^a|''|[mdry]a|^cā)gn(?:i(?![hṣc][oṭi])|[eī]|ay[ea]|au|āv|y$)'
      - '(?:^|[tṃḥ])som(?!y|ap)'
      - '(?<!ā)varuṇ(?!ān[iī])'
      - '(?:^a|''|[mdrvy]a)śvi(?:n[āoa]|bhy)'
      - 'marut(?!v)|marudbh'
      - '^(?:uṣ[aā]s|uṣā[ḥsś]?$)'
      - 'savit(?:[āu]|ar|r[āe])'
      - '(?:^|[ṃḥ])pūṣ(?:[āṇ]|a[nṇ])'
      - 'bṛhaspat'
      - '(?:^a|''|[mdrvy]a)dit(?:i|e|ay|y$)'
      - '^mitr(?:o|a[ḥsś]|asya|āvaruṇ)'
      - '(?:^|[ṃrd])(?:viṣṇ[uoa]|rudr)'
    except: '^agnī(?:[dt]$|dh)|jamadagn|indra(?:jit|dyumn)|prasavit|nirvaruṇ|evayāmarut|^somi|^somāna|va(?:n?t[eoīy]|tī)$'
    gold:
      # Not at the end of a compound, where indra is 'chief' and mitra is 'friend'.
      - lemma: (?:indrā|mitrā|agnī|agnā|somā)?(?:[sṣ]oma|varuṇa|pūṣan|bṛhaspati|viṣṇu|rudra)|indra|agni|aśvin|marut|uṣas|savitṛ|aditi
        pos: NOUN
        not_near: [{offsets: [-1, -1], tags: [Case=Cpd]}]
      - {lemma: mitra, tags: [Gender=Masc], not_near: [{offsets: [-1, -1], tags: [Case=Cpd]}]}
    matches: [<indraḥ> pibati, <agne> yāhi, <varuṇasya>]
    rejects: [<indriyam>, <rājendra>, <agnihotram>]

  - id: deity_prajapati
    domain: lexical
    category: vocabulary
    description: Prajāpati, the creator of the Brāhmaṇas.
    source: null
    pattern: 'prajāpat(?:[iīe]|a[yu]|āv|y$)'
    gold: [{lemma: prajāpati}]
    matches: [<prajāpatir> akāmayata]
    rejects: [<prājāpatyaḥ>, <prajāḥ>]

  - id: deity_names_epic
    domain: lexical
    category: vocabulary
    description: A name of Viṣṇu, Kṛṣṇa or Śiva as the epics and Purāṇas use them.
    source: null
    pattern: '(?:nārāyaṇ|vāsudev|janārdan|govind|madhusūdan|hṛṣīkeś|dhokṣaj|keśav|śa[ṃṅ]kar|maheśvar|mahādev)[aāeo]'
    except: 'keśavapan'
    gold: [{lemma: nārāyaṇa|vāsudeva|janārdana|govinda|madhusūdana|hṛṣīkeśa|adhokṣaja|keśava|śaṃkara|maheśvara|mahādeva, pos: NOUN}]
    matches: [<nārāyaṇam>, <maheśvaraḥ>]
    rejects: [<vasudevaḥ>, <keśāḥ>]

  - id: ritual_terms
    domain: lexical
    category: vocabulary
    description: A technical term for an offering, a fire or an implement of the solemn ritual.
    source: null
    pattern:
      - 'puro[ḍḻl]āś|havanīy|gārhapaty|prayāj|n[uū]yāj|gnihotr(?!i)|gniṣṭom'
      - '(?:^|[ṃrdn])yūp'
      - '(?:^|[mdrvy])ā(?:jy(?:a|e|ā[nt])|hut[iīy])'
      - '(?:^|[tṃḥ])sru(?:[cgk]|v[aeo])'
    except: 'rājy|[bp]rāj|ājyabhāg|(?:^|ṃ)yājy|gnihotr[iīy]'
    gold:
      - lemma: (?:paśu)?puroḍāśa|āhavanīya|gārhapatya|prayāja|an[uū]yāja|agnihotra|agniṣṭoma|yūpa|(?:pṛṣad)?ājya|āhuti|sruc|sruva
        pos: NOUN
    matches: [<puroḍāśam> nirvapati, <ājyena>, <yūpe>]
    rejects: [<rājyam>, <āhuḥ>]

  - id: priest_titles
    domain: lexical
    category: vocabulary
    description: The title of a priest of the solemn ritual.
    source: null
    pattern:
      - '(?:^|[ṃrdo])hot(?:ā(?:$|r)|ar$|ṛ|u[ḥrsś]|re$)'
      - 'dhvary(?:[uūo]|av)'
      - 'dgāt(?:[āṛu]|r[āe]|ar)'
      - 'prastot|pratiprasthāt|^neṣṭ[āṛu]|^agnī[dt](?:h|$)|ṛtvi[jkg]'
    except: 'caturhot|hotṛṣad|ādhvaryava[mṃ]'
    gold: [{lemma: hotṛ|adhvaryu|udgātṛ|prastotṛ|pratiprasthātṛ|neṣṭṛ|agnīdh|ṛtvij, pos: NOUN}]
    matches: [<hotā> yajati, <adhvaryuḥ>, <ṛtvijaḥ>]
    rejects: [<hotram>, <adhvaram>]

  - id: metre_names
    domain: lexical
    category: vocabulary
    description: The name of a Vedic metre, as ritual exegesis uses it.
    source: null
    pattern: ['gāyatr(?:ī|y|iy)', 'triṣṭu[pbm]|nuṣṭu[pbm]', '^jagat(?:ī|y[āao]|y$)', '(?:^u|[mdr]u)ṣṇi[hkg]']
    except: 'jagatī[ptbr][aāhu]|ānuṣṭubh(?:a[mṃ]|en|ī|o)'
    gold: [{lemma: gāyatrī|triṣṭubh|anuṣṭubh|jagatī|uṣṇih|uṣṇihā, pos: NOUN}]
    matches: [<gāyatrī> chandaḥ, <triṣṭubhā>]
    rejects: [<gāyati>, <jagat>]

  - id: philosophical_terms
    domain: lexical
    category: vocabulary
    description: A technical term of knowledge, the self or release (jñāna, prakṛti, mokṣa, saṃsāra).
    source: null
    pattern:
      - '(?<![aā]|prati|abhi|pra|saṃ)jñān(?!i[nḥ]|ī)'
      - '(?<!vi)mokṣ(?:[aāeo])(?!ṇ|y)'
      - 'saṃsār|prakṛt(?:[iīe]|y|ay|au)|ha[ṃṅ]kār|nirvāṇ|kaivaly|vairāgy|sā[ṃṅ]khy|kṣetrajñ|paramātm|dhyātm(?!ik)'
      - '(?:^a|'')vidy(?:ā|ayā)'
      - '(?:^|[aāṃ])tattv[aāe]'
    except: 'j[aā]jñān'
    gold: [{lemma: jñāna|vijñāna|avidyā|mokṣa|saṃsāra|prakṛti|ahaṃkāra|nirvāṇa|kaivalya|vairāgya|sāṃkhya|kṣetrajña|paramātman|adhyātma|tattva}]
    matches: [<jñānena>, <mokṣaḥ>, <prakṛtiḥ>]
    rejects: [<jajñānaḥ>, <yajñānām>, <vidyā>]

  - id: substrate_words
    domain: lexical
    category: vocabulary
    description: A word commonly taken for a loan from Dravidian, Munda or an unknown language of South Asia.
    source: null
    pattern:
      - '(?:mayūr|lūkhal|mu[sś]al|lāṅgal|kīnāś|taṇḍul|bilv|kuṇḍal|candan|kānan|kajjal|tāmbūl|markaṭ|kukkuṭ|nūpur)[aāeo]'
      - '(?:^|[aāṃ])(?:piṇḍ|kuṇḍ)[aāeo]'
      - '^(?:bil|nīr|mīn)(?:a[mṃḥs]?|e|o|āt)$'
    gold: [{lemma: mayūra|ulūkhala|musala|lāṅgala|kīnāśa|taṇḍula|bilva|kuṇḍala|candana|kānana|kajjala|tāmbūla|markaṭa|kukkuṭa|nūpura|piṇḍa|kuṇḍa|bila|nīra|mīna}]
    matches: [<mayūraḥ>, <ulūkhale>, <lāṅgalam>]
    rejects: [<candraḥ>, <balam>]

  - id: hymn_vocabulary
    domain: lexical
    category: vocabulary
    description: A word of the hymns for help, prize or bounty that later goes out of use (ūti, vāja, rādhas, dyumna).
    source: null
    pattern:
      - '(?:^|[mdrvy])ūt(?:[iī](?:$|[bṣḥrm])|ay[eao]|y[āa])'
      - '(?:^|[ṃrd])vāj(?:a[mṃḥsś]?$|asy|as[aā][tn]|aji|apat|[eo]|ā(?:$|[ynḥ])|ai)'
      - '^rādh(?:as|aḥ|o|āṃs|a$)'
      - '(?<!pra|su|ṭa|ra|ri)dyumn(?![iī]|av)'
    except: 'bh[aā]radvāj|[dhps]ūt|gavyūt'
    gold: [{lemma: ūti|vāja|rādhas|dyumna, pos: NOUN}]
    matches: [<ūtaye>, <vājeṣu>, <rādhasā>]
    rejects: [<bhūtiḥ>, <bharadvājaḥ>, <pradyumnaḥ>]

  - id: class_names
    domain: lexical
    category: vocabulary
    description: A name of one of the four classes other than the brahmin's (kṣatriya, rājanya, vaiśya, śūdra).
    source: null
    pattern: 'kṣatriy|rājany[aāeo]|vaiśy|śūdr(?!ī)'
    except: 'rājany(?:a[dt]|ā[dh])'
    gold: [{lemma: 'kṣatriy[aā]|rājanya|vaiśy[aā]|śūdr[aā]'}]
    matches: [<kṣatriyaḥ>, <śūdrāya>]
    rejects: [<kṣatram>, <rājan>]

  - id: compound_adi
    domain: lexical
    category: compounds
    description: A compound in -ādi 'and so on'.
    source: null
    pattern: '..ād(?:i(?:ṣ[uv]|bh[iy]|nā|k[aāe]|[mṃḥ]?$)|īn(?:[iy]|ā[mṃ]|$)|ay(?:a[ḥsś]|o)$)'
    except: '(?:[pvs]|pram|an|nin)ād(?:[iī]|ay)(?<!devād.|devāday)|^(?:tasm|paśc|pun.r)ād'
    gold:
      - {lemma: ādi|ādika, unsandhied: '^(?!ādau)', near: [{offsets: [-1, -1], tags: [Case=Cpd]}]}
      - {lemma: ityādi|ityādika|evamādi}
    matches: [<indrādayaḥ>, <vṛkṣādiṣu>]
    rejects: [<ādiḥ>, <brahmavādinā>]
