# Vedic plural endings of the noun, and the rivals that replace them.
version: 1
terms:
  # Masculine a-stems, and participles, that are common in the plural.
  masculine: >-
    dev putr lok prāṇ brāhmaṇ ^jan vīr asur guṇ rath pāṇḍav rākṣas ^rudr ādity gandharv manuṣy puruṣ ^som stom śūr nṛp
    vānar kṣatriy śabd grah bhāg ^ved gaṇ ^mās parvat vṛkṣ ^yodh sainik dānav mānav smṛt kīrtit bodhisattv marty daity
    sarp nāg pañcāl kaurav
  # Neuter a-stems that are common in the plural.
  neuter: >-
    bhuvan havy durit vrat rocan savan ukth vṛtr kāvy vīry nṛmṇ pauṃsy vāry dyumn vidath vayun tīrth van sahasr āyudh
    bhojan magh ratn jaṭhar kṣatr
  vedic_masculine: >-
    dev aśv som stom kām vipr putr mitr ugr mad ūrdhv kaṇv ṛṣv dhruv jīv tigm bhīm tam somy daivy divy pārthiv bhām
    aruṣ dīv gṛh stomy amṛt subhag
  subjunctive_stem: >-
    karav kṛṇav brav juhav āpnav dad dadh bhav gacch paśy ^as ^ay ^vas ^tar krīṇ jīv ..ay vad aj nas
  long_i_stem: >-
    ^dev nad nār patn koṭ [vm]at [aā]nt [^aā]in iṇ sāmidhen rākṣas gop kumār mahiṣ gāyatr jagat bṛhat bahv nāḍ
features:
  - id: instrumental_plural_ebhis
    domain: morphological
    category: noun endings
    description: Instrumental plural in -ebhis of an a-stem noun, adjective or participle.
    source: Whitney §329d
    pattern: '..{end*:ebhiḥ}'
    except: ['^(?:et|ty|sarv|pūrv|any|par)ebhi', '(?:air|kim|[ty]ad|ity|apy|ām|[^t]am)ebhi(?<!kāmebhi)', '[lr]ebhire$']
    variant_of: instrumental_plural_ais
    gold:
      - {tags: [Case=Ins, Number=Plur], pos: NOUN|ADJ|VERB|NUM, form: '.ebh[iī].?$'}
    matches: [<devebhir> yāti, <aśvebhiś> ca, <sutebhiḥ>, <rathebhirāyāti>]
    rejects: [<ebhiḥ> stomaiḥ, <tebhir> yāti, <kimebhiḥ>, <agnibhiḥ>]

  - id: instrumental_plural_ais
    domain: morphological
    category: noun endings
    description: Instrumental plural in -ais of an a-stem noun, adjective or participle.
    source: Whitney §329d
    pattern: '..{end*:aiḥ}'
    except:
      - '(?:[dmyr]e|ai|^e)tai'  # the pronoun etaiḥ
      - '(?:sarv|^any|^par|apar|^pūrv|anek|^sam|^śan|ucc|nīc|śanak|parāc)ai[ḥrsś]'  # pronominal adjectives, adverbs
      - '(?:^|[aāeor])(?:v|sv|bh|k|m|dh|sth|n)air[aāiīuūey]|aiṣ[ṭkp]'  # vaira, dhairya, traiṣṭubha
    gold:
      - {tags: [Case=Ins, Number=Plur], pos: NOUN|ADJ|VERB|NUM, form: 'ai[ḥsśṣr]?$'}
    matches: [<devair> yāti, <śaraiś> ca, <bāṇaiḥ>, <gajaistathā>]
    rejects: [<taiḥ> saha, <etair> yāti, <śanaiḥ>, <vairam>]

  - id: nominative_plural_asas
    domain: morphological
    category: noun endings
    description: Nominative plural in -āsas of a masculine a-stem or participle.
    source: Whitney §329a
    pattern:
      - '{vedic_masculine}{end*:āsaḥ}'
      - '.(?:[tṭṇnjcgś]|[tdkb]h|[aāiīuūdbjk]r|[aiīu]k|[aiṛrk]ṣ|[it]y){end:āsaḥ}'
    except:
      - '(?:[au]bh|nir|vin|vyaty|upan|^par|ukthaś|(?:jita|niḥ|^ā|vi|pra)śv|(?:su|karṇa|hanu)n)ās'  # nouns in -āsa, -ās
      - '[ty]athās|āso[dn]'
    variant_of: nominative_plural_as
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Masc], pos: NOUN|ADJ, lemma: '.*a', form: 'ās(a[ḥsś]?|o)$'}
      - {tags: [Case=Nom, Number=Plur, Gender=Masc], pos: VERB, form: 'ās(a[ḥsś]?|o)$'}
    matches: [<devāso> yanti, <sutāsa> ime, <viprāsaḥ>]
    rejects: [<vāso> dadāti, <itihāsaḥ>, <cintayāmāsa> iti, <devāḥ>]

  - id: nominative_plural_as
    domain: morphological
    category: noun endings
    description: Nominative plural in -ās of a masculine a-stem or participle.
    source: Whitney §329a
    pattern: ['{masculine}{end:āḥ}', '(?:^nar|dvij|vipr|aśv|kām|doṣ|pārthiv|gat|sthit|mān|māṇ)ā[ḥsś]$']
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Masc], pos: NOUN|ADJ, lemma: '.*a', form: 'ā[ḥsś]?$'}
      - {tags: [Case=Nom, Number=Plur, Gender=Masc], pos: VERB, form: 'ā[ḥsś]?$'}
    matches: [<devā> yanti, <putrāś> ca, <lokāḥ>]
    rejects: [<devāso> yanti, <senāḥ>, <candramāḥ>]

  - id: neuter_plural_a
    domain: morphological
    category: noun endings
    description: Neuter plural in -ā, of a noun, adjective or pronoun.
    source: Whitney §329c
    rules:
      - pattern: '^{neuter}ā$'
      - pattern: '^(?:viśv|sarv|t|y|im|et|priy)ā$'
        near: [{pattern: 'ā[nṇ]i$|[āīū]ṃ[sṣ]i$|^{neuter}ā$', offsets: [-2, 2]}]
    variant_of: neuter_plural_ani
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Neut], form: '(ā|e|o|ai|au)$', unsandhied: 'ā([nṇ]i)?$'}
      - {tags: [Case=Acc, Number=Plur, Gender=Neut], form: '(ā|e|o|ai|au)$', unsandhied: 'ā([nṇ]i)?$'}
    matches: [<viśvā> bhuvanāni, ati <duritā>]
    rejects: [viśvā <bhuvanāni>, <senā> yāti]

  - id: neuter_plural_ani
    domain: morphological
    category: noun endings
    description: Neuter plural in -āni, of a noun, adjective or pronoun.
    source: Whitney §329c
    pattern: '.ā[nṇ]{end:i}'
    except:
      - '{subjunctive_stem}ā[nṇ][iīy](?:t[iy])?$'
      - '(?:^p|[^ūr]p|^h|gl|kaly|^pr|eś)ā[nṇ][iy]$'  # pāṇi, hāni, and vocatives such as kalyāṇi
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Neut], form: 'ā[nṇ][iīy]$'}
      - {tags: [Case=Acc, Number=Plur, Gender=Neut], form: 'ā[nṇ][iīy]$'}
    matches: [viśvā <bhuvanāni>, <karmāṇy> akarot, <tāni>]
    rejects: [kiṃ <karavāṇi>, <vajrapāṇi>, <viśvā>]

  - id: nominative_plural_is
    domain: morphological
    category: noun endings
    description: Nominative plural in -īs of an ī-stem (devīs).
    source: Whitney §309a
    pattern: '(?:^dev|patn|^daiv|[vm]at|ant|uśat|oṣadh|pūrv|^mah|bahv){end:īḥ}'
    near: [{pattern: '^āp{end:aḥ}|[aā]nt[iuey]$|ntv$|^stha$', offsets: [-3, 3]}]
    variant_of: nominative_plural_yas
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Fem], form: 'ī[ḥsśṣr]$'}
    matches: [āpo <devīr> yanti, <payasvatīḥ> santu]
    rejects: [<devyaḥ>, <devī> yāti]

  - id: nominative_plural_yas
    domain: morphological
    category: noun endings
    description: Nominative plural in -yas of an ī-stem (devyas).
    source: Whitney §309a
    pattern: '{long_i_stem}y{end:aḥ}'
    except: '(?:^a|ā)nty|devaty|bhāgin'
    gold:
      - {tags: [Case=Nom, Number=Plur, Gender=Fem], form: '[^aāiīuūeo]y(a[ḥsś]?|o)$'}
    matches: [<nadyo> vahanti, <patnyaḥ>, <gacchantyaś> ca]
    rejects: [<devīr> yanti, <sūryo> bhāti]
