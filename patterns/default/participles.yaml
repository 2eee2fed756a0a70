# Kinds of gerundive and participle.
version: 1
terms:
  perfect_stem: >-
    vid dāś cikit jaghan jagan cakṛ tasthi jagmi jaghni [eī]yi papi dadi dīdi sasa dadṛś śuśru babhū vavṛ[td]h? jigī
    mīḍh mīḻh sāh sedi ūci ūṣi
  middle_stem: >-
    tuṣṭuv ^juṣ jujuṣ ^jajñ riric ^īj vāvṛdh vāvaś ^vāvas ^idh samidh śaśam dadr ^hiy ^suv ^mand cakam dadṛś śiśriy
    tūtuj sasṛj paprath ^yem ^bhej suṣuv ^cakr nūc yuyuj jagm ṣasvaj śuśuc paspaś paspṛdh
  future_stem: >-
    [aāeo]{consonant}h?iṣ [^l]ayiṣ grahīṣ [dhy]ās [vy]akṣ drakṣ dhakṣ [mbr]h?okṣ ṣekṣ [ht]oṣ [^r][nj]eṣ ^eṣ aiṣ
    [av]ats [ao]ts [ra]aps raṃs
  not_gerundive: >-
    hav rāy day ram darś ^k sav jīv p ^v śay ācam ārambh śam pr dhav 'v vām
features:
  - id: gerundive_tavya
    domain: morphological
    category: non-finite verbs
    description: Gerundive in -tavya.
    source: Whitney §964
    pattern: '(?:.[tṭ]|[dgb]dh|[ḍḻ]h)avy{end*:aḥ am ā āḥ āni e ena aiḥ au asya}'
    except: 'vāstavy|[aā]ṭavy|^[ṛa]tavy|kaitavy|dhātavyā$|kartavyat|tavy(?:ādh|āyām|āvart|āpann|āl|ath|asan)'
    gold:
      - {tags: [VerbForm=Gdv], form: '([tṭ]|[dḍḻ]h)avy'}
    matches: [karma <kartavyam>, <draṣṭavyo> 'sti]
    rejects: [<havyam>, <karaṇīyam>]

  - id: gerundive_aniya
    domain: morphological
    category: non-finite verbs
    description: Gerundive in -anīya.
    source: Whitney §965
    pattern: '..a[nṇ]īy{end:aḥ am ā āḥ āni e}'
    except: '{not_gerundive}a[nṇ]īy(?<!gopanīy|āpanīy|smaraṇīy)'
    variant_of: gerundive_tavya
    gold:
      - {tags: [VerbForm=Gdv], form: 'a[nṇ]īy'}
    matches: [karma <karaṇīyam>, <pūjanīyo> guruḥ]
    rejects: [<āhavanīye>, <kanīyān>, tam <apanīya>]

  - id: gerundive_vedic
    domain: morphological
    category: non-finite verbs
    description: Gerundive in one of the Vedic suffixes -tva, -enya and -āyya.
    source: Whitney §966
    pattern:
      - '(?:var|ī[ḍḻl]|dṛś|īkṣ|car|sapary|yudh|yaṃs|dviṣ|śast|pṛkṣ|vṛdh|mṛj|bhūṣ)e[nṇ]y'
      - '(?:śrav|dakṣ|pan|vid|didhiṣ|[ah]ay)āyy'
      - '^(?:kar|han|jan|je|jani|sani|so)tv{end:am aḥ āni āḥ āsaḥ}'
    variant_of: gerundive_tavya
    gold:
      - {tags: [VerbForm=Gdv], form: '[tṭ]v[^āa]*[aāeo]|e[nṇ]y|āyy'}
      - {pos: ADJ, lemma: '.{2,}(?<!s|prāvṛṣ)e[nṇ]ya|.{2,}(?<!ny)āyya'}
    matches: [agnir <īḍenyaḥ>, <kartvaṃ> karma]
    rejects: [<senyaḥ>, <kṛtvā>]

  - id: participle_perfect_active
    domain: morphological
    category: non-finite verbs
    description: Perfect active participle (cakṛvān, vidvān).
    source: Whitney §§802–803
    pattern:
      - '{perfect_stem}v(?:ān|āṃs|āṃś|ām̐|āñ|adbh)'
      - '(?:vid|dāś|cikit|jaghn|jagm|cakr|tasth|[eī]y|mīḍh|mīḻh|sed|babhūv|śuśruv)uṣ[aāeoiī]'
    gold:
      - tags: [VerbForm=Part, Tense=Past]
        unsandhied: '(?<![tṭ]a|[dḍ]ha|[nṇ]a)v(ān|āṃs.{1,3}|adbh.*)$|uṣ(ā|e|aḥ|i|oḥ|ām|ī.{0,5})$'
      - {pos: ADJ|NOUN, lemma: '.*(vidvas|mīḍhvas|dāśvas)'}
    matches: [ya evaṃ <vidvān>, <dāśuṣe> dadāti]
    rejects: [<bhagavān>, <kṛtavān>, <cakṣuṣe>]

  - id: participle_perfect_middle
    domain: morphological
    category: non-finite verbs
    description: Middle participle of the perfect or aorist (jajñāna, juṣāṇa).
    source: Whitney §§806–807, 840
    pattern: '{middle_stem}ā[nṇ]{end:aḥ am ā āḥ āya asya e āsaḥ}'
    gold:
      - tags: [VerbForm=Part, Tense=Past]
        lemma: '(?!.*(īś|ās|śī)$).*'
        form: '.ā[nṇ][aāeo]'
        unsandhied: 'ā[nṇ](a[ḥm]?|ā[ḥnt]?|āsaḥ|āya|asya|e|au|e[nṇ]a|aiḥ|ebh.*|ānām)$'
    matches: [agnir <jajñānaḥ>, havir <juṣāṇo> vetu]
    rejects: [<yajamānaḥ>, <jñānam>]

  - id: participle_tavant
    domain: morphological
    category: non-finite verbs
    description: Past active participle in -tavant (kṛtavān).
    source: Whitney §§959–960
    pattern:
      - '(?:[ṛkpit]t|gat|hat|[śh]rut|[nhp]īt|jñāt|khyāt|ānt|ṣṭ|[bd]dh)av(?:ān|ā[ṃñ])'
      - '(?:kṛt|ukt|dṛṣṭ|gat|āpt|datt|śrut)av(?:ant|at[iīy])'
    except: '(?:ghṛ|[am]ṛ|vit|cit|pit|ki|an|ān)tav(?<!smṛtav|krāntav)'
    variant_of: participle_perfect_active
    gold:
      - {tags: [VerbForm=Part], without: [Tense=Pres, Tense=Fut], form: '([tṭ]|[dḍ]h|[nṇ])av(ā[nṃñm]|an?t|a[dn])'}
    matches: [sa <kṛtavān>, aham <uktavān> asmi]
    rejects: [<bhagavān>, <ghṛtavantam>]

  - id: participle_future
    domain: morphological
    category: non-finite verbs
    description: Future participle (kariṣyan, yakṣyamāṇa).
    source: Whitney §939
    pattern:
      - '{future_stem}y(?:amā[nṇ]|ant[īa]|{end:an}|ant$)'
      - '^bhaviṣy{end:at}'
    except: '^[a''](?:bhav|kar)|yanta$|yantīt[iy]$'
    gold:
      - {tags: [VerbForm=Part, Tense=Fut]}
    matches: [<yakṣyamāṇo> dīkṣate, karma <kariṣyan>]
    rejects: [<kariṣyanti>, <rakṣyamāṇaḥ>]
