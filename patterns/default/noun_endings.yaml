# Vedic dual and singular endings of the noun, and the rivals that replace them.
version: 1
terms:
  pair: >-
    aśvin mitrāvaruṇ indrāvaruṇ indrāsom nāsaty dasr vṛṣaṇ mātar pitar rājān sakhāy hotār sajoṣas bhiṣaj sayuj
    divispṛś ṛtāvṛdh purubhuj śambhuv sudaṃsas yuvān napāt mithun daivy
  i_stem: >-
    gn bhūm ^rātr ^yon ^āj ^kṣit ^kal gir saṃnidh ^vidh nābh sāt ^ād dyād ṣṭād saṃdh raśm buddh prakṛt siddh utpatt
    samit (?:prajā|yajña|go|bṛhas|gṛha|vanas)pat ūrm sumat vahn śuc vyuṣṭ gaviṣṭ abhiṣṭ gabhast devahūt saṃbodh ^pāṇ
    ^rāt samādh śuddh aṅgul kukṣ
  an_stem: >-
    ātm karm brahm śarm janm vyom dhām sām nām yām veśm vartm parv adhv mūrdh śīrṣ carm aśm marm varṣm patm dhanv sadm
    bhasm
  u_stem: >-
    ^ṛt vāy gur viṣṇ mṛty het śatr sindh krat ^tan dhāt paś ^ur sān sthāṇ dy ind mer bhān set
  short_instrumental: >-
    mahitv mahitvan vasutvan kavitvan bhīṣ barhaṇ maṃhan daṃsan śravasy vasūy pāky sukṛty sugātuy
features:
  - id: dual_a
    domain: morphological
    category: noun endings
    description: Masculine or feminine dual in -ā; an -ā in hiatus counts as the sandhi form of -au.
    source: Whitney §308c
    pattern: '{pair}ā$|^(?:ubh|dv|dyāv)ā$'
    not_near: [{pattern: '^[aiīuūṛeo]', offsets: [1, 1]}]
    variant_of: dual_au
    gold:
      - tags: [Number=Dual, Case]
        without: [Gender=Neut]
        form: '(ā|e|o|ai)$'
        unsandhied: 'ā$'
        not_near: [{offsets: [1, 1], form: '^[uū]'}]
      - tags: [Number=Dual, Case]
        without: [Gender=Neut]
        form: 'ā$'
        unsandhied: 'au$'
        not_near: [{offsets: [1, 1], form: '^[aiīuūṛeo]'}]
    matches: [<aśvinā> yātam, <ubhā> pibatam]
    rejects: [<aśvinau> yātam, <aśvinā> upa yātam, <senā> yāti]

  - id: dual_au
    domain: morphological
    category: noun endings
    description: Masculine or feminine dual in -au.
    source: Whitney §308c
    pattern: '.{end:au}'
    except:
      - '(?:{i_stem}|{u_stem}){end:au}'  # locatives
      - '(?:^a|''|[dmy]a|[cnvh]ā)s{end:au}|^n{end:au}|[aā'']ṣṭ{end:au}'  # asau, nau, aṣṭau
      - '(?:yay|dad|dadh|tasth|babh|pap|jag|jah|dadh[my]|cakhy|papr){end:au}'  # perfects
    gold:
      - {tags: [Number=Dual, Case], without: [Gender=Neut], lemma: '(?!(mad|tvad)$).*', form: '(au|āv)$'}
      - tags: [Number=Dual, Case]
        without: [Gender=Neut]
        form: 'ā$'
        unsandhied: 'au$'
        near: [{offsets: [1, 1], form: '^[aiīuūṛeo]'}]
    matches: [<aśvinau> yātam, <tāv> ūcatuḥ, <putrau>]
    rejects: [<agnau> juhoti, <asau>, vanaṃ <yayau>, <aśvinā> yātam]

  - id: dual_nominative
    domain: morphological
    category: cases
    description: Nominative dual.
    source: Whitney §308
    pattern:
      - '{word:tau etau yau ubhau dvau yuvam}'
      - '(?:vīr|putr|bhrātar|rāghav|lakṣmaṇ|[aā]nt|gat|rath|arjun|[^ṣm]it|mān){end:au}'
    gold:
      - {tags: [Number=Dual, Case=Nom]}
    matches: [<tau> gacchataḥ, <bhrātarāv> ūcatuḥ]
    rejects: [<agnau> juhoti, <tābhyām>]

  - id: locative_singular_a
    domain: morphological
    category: noun endings
    description: Locative singular in -ā of an i-stem (agnā).
    source: Whitney §336f
    pattern: '^(?:agn|''gn|yon|nābh|āj|ūrm|udit|sāt|nemadhit|namuc)ā$|(?:deva|sarva)tātā$|(?:śūra|medha|svar|nṛ)[sṣ]ātā$'
    not_near: [{pattern: '^[aiīuūṛeo]', offsets: [1, 1]}]
    variant_of: locative_singular_au
    gold:
      - tags: [Case=Loc, Number=Sing]
        pos: NOUN|ADJ
        lemma: '.*i'
        form: 'ā$'
        not_near: [{offsets: [1, 1], form: '^[aiīuūṛeo]'}]
    matches: [<nābhā> pṛthivyāḥ, <yonā> sīdati]
    rejects: [<agnā> udeti, <yonau> sīdati]

  - id: locative_singular_au
    domain: morphological
    category: noun endings
    description: Locative singular in -au of an i-stem (agnau).
    source: Whitney §336f
    pattern: '{i_stem}{end:au}'
    gold:
      - {tags: [Case=Loc, Number=Sing], pos: NOUN|ADJ, lemma: '.*i', form: '(au|āv)$'}
      - tags: [Case=Loc, Number=Sing]
        pos: NOUN|ADJ
        lemma: '.*i'
        form: 'ā$'
        unsandhied: 'au$'
        near: [{offsets: [1, 1], form: '^[aiīuūṛeo]'}]
    matches: [<agnau> juhoti, <bhūmāv> apatat]
    rejects: [<devau>, <pādau>, <agnā> juhoti]

  - id: locative_singular_an
    domain: morphological
    category: noun endings
    description: Locative singular of an an-stem with no ending (vyoman).
    source: Whitney §307i
    pattern:
      - '(?:^|ev|tar|sy|[ty]v?)ātm{end:an}'
      - '^(?:vyom|śarm|yām|śīrṣ|mūrdh|karm|dhām|sām|patm|varṣm|aśm|dhanv|parv|adhv|marm|janm|carm|tm|parijm){end:an}'
    variant_of: locative_singular_ani
    gold:
      - {tags: [Case=Loc, Number=Sing], pos: NOUN|ADJ, lemma: '.*an|ahar|ūdhar', form: 'a([nñ]|n[nt]|ṃ[sś]|m̐l?)$'}
    matches: [parame <vyoman>, <ātmann> eva dhatte]
    rejects: [he <rājan>, <mahātman>, <ātmani>]

  - id: locative_singular_ani
    domain: morphological
    category: noun endings
    description: Locative singular of an an-stem in -ani or -ni.
    source: Whitney §307i
    pattern: '(?:{an_stem}a[nṇ]|(?:^|[''ā])a?ha?n|mūrdhn|vyomn|dhāmn|sāmn|nāmn|^rājan){end:i}'
    gold:
      - {tags: [Case=Loc, Number=Sing], pos: NOUN|ADJ, lemma: '.*an|ahar|ūdhar', form: '[nṇñ][iīy]$'}
    matches: [<karmaṇi>, <ātmany> eva, <mūrdhni>]
    rejects: [parame <vyoman>, <karmāṇi>]

  - id: instrumental_singular_a
    domain: morphological
    category: noun endings
    description: Instrumental singular in -ā of an a-stem or ā-stem, for -ena or -ayā (mahitvā, manīṣā).
    source: Whitney §307c
    pattern: '^{short_instrumental}ā$'
    gold:
      - tags: [Case=Ins, Number=Sing]
        without: [Gender=Fem]
        pos: NOUN|ADJ
        lemma: '(?!mahina$).*a'
        form: '(?<![ei][nṇ]|ay)ā$'
      - {tags: [Case=Ins, Number=Sing, Gender=Fem], pos: NOUN, lemma: '.*ā', form: '(?<!ay)ā$'}
    matches: [divaṃ <mahitvā> paprau, <bhīṣā> pavate]
    rejects: [<mahitvena>, vṛtraṃ <hatvā>]

  - id: instrumental_singular_i
    domain: morphological
    category: noun endings
    description: Instrumental singular of a feminine i-stem contracted to -ī or -i (ūtī).
    source: Whitney §336c
    pattern: '^(?:ūt|mat|sumat|dhīt|vīt|śruṣṭ|(?:su)?praṇīt|(?:su|du)ṣṭut|sahūt|acitt|purojit)ī$'
    gold:
      - {tags: [Case=Ins, Number=Sing, Gender=Fem], pos: NOUN, lemma: '.*[iī]', form: '[^a][iī]$'}
    matches: [tava <ūtī> syāma, <śruṣṭī> yāti]
    rejects: [<ūtyā>, <devī> yāti]

  - id: vocative_singular_vas
    domain: morphological
    category: noun endings
    description: Vocative in -vas or -mas, for -van or -man (harivas, bhagavas).
    source: Whitney §307k
    pattern: '^(?:hari|adri|vajri|svadhā|śacī|bhaga|marut|sahas|rayi|mīḍh|mīḻh|cikit|dīdi|ṛtā|śatā|tavas)v{end:aḥ}'
    gold:
      - tags: [Case=Voc, Number=Sing]
        pos: NOUN|ADJ
        lemma: '.*([vm]an?t|van)|mīḍhvas|vidvas'
        form: '[vm](a[ḥsś]?|o)$'
      - {tags: [Case=Voc, Number=Sing, Tense=Past], pos: VERB, form: 'v(a[ḥsś]|o)$'}
    matches: [<harivo> yāhi, <adrivaḥ>, <bhagava> iti]
    rejects: [<bhagavan>, <śravaḥ>]

  - id: genitive_singular_vas
    domain: morphological
    category: noun endings
    description: Genitive or ablative in -vas of a u-stem, for -os or -unas (madhvas).
    source: Whitney §336e
    pattern: '^(?:madh|vas|pit|krat|śiś)v{end:aḥ}'
    gold:
      - {tags: [Case=Gen, Number=Sing], pos: NOUN|ADJ, lemma: '.*[^a]u', form: '[^aāu]v(a[ḥsś]?|o)$'}
      - {tags: [Case=Abl, Number=Sing], pos: NOUN|ADJ, lemma: '.*[^a]u', form: '[^aāu]v(a[ḥsś]?|o)$'}
    matches: [<madhvaḥ> piba, īśe <vasvo> rāyaḥ]
    rejects: [<madhunaḥ> piba, <aśvaḥ>]

  - id: feminine_ai_for_as
    domain: morphological
    category: noun endings
    description: Feminine genitive or ablative in -yai for -yās, known by a word beside it that is plainly in that case.
    source: Whitney §307h
    pattern: '..yai$'
    except: 'sarasvatyai'  # a dative in the formula sarasvatyai vāco yantuḥ
    near: [{pattern: '^(?:diś|vāc|viś|tvac)(?:a[ḥsś]|o)$|^adhi$', offsets: [1, 1]}]
    matches: [<udīcyai> diśo vātaḥ, <etasyai> vāco rūpam]
    rejects: [<udīcyai> diśe svāhā, <udīcyā> diśaḥ]
