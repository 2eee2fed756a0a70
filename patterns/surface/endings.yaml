# Ending-only rules in the paper's manner, for the fifteen features of its Table 5. They know no sandhi and no context,
# and are here to be compared with the default catalogue. The paper prints no patterns, so these are our own.
version: 1
features:
  - id: subjunctive
    domain: morphological
    category: moods
    description: A word in -ās, -āt, -āma, -ātana, -ān or -āni.
    pattern: '(?:ās|āt|āma|ātana|ān|āni)$'
    gold: [{tags: [Mood=Sub]}]
    matches: [<bhavāni>, <devāt>]
    rejects: [<bhavāti>]

  - id: injunctive
    domain: morphological
    category: moods
    description: A word in -at, -an or -anta that does not begin with a-.
    pattern: '^[^aā].*(?:at|an|anta)$'
    gold: [{tags: [Mood=Jus]}]
    matches: [<bharat>, <rājan>]
    rejects: [<abharat>]

  - id: perfect
    domain: morphological
    category: tenses
    description: A word that repeats its first consonant, and ends in -a, -atuḥ, -uḥ, -e or -ire.
    pattern: '^([kgcjtdnpbmyrlvśs])[aiu]\1.*(?:a|atuḥ|uḥ|e|ire)$'
    gold: [{tags: [Tense=Past, Mood=Ind], without: [Formation, Voice=Pass]}]
    matches: [<dadarśa>, <tatra>]
    rejects: [<uvāca>]

  - id: gerund_tva
    domain: morphological
    category: non-finite verbs
    description: A word in -tvā.
    pattern: 'tvā$'
    gold: [{tags: [VerbForm=Conv], form: '{end:[tṭ]vā [dḍ]hvā}'}]
    matches: [<gatvā>, <tvā>]
    rejects: [<gatvaiva>]

  - id: dual_nominal
    domain: morphological
    category: noun endings
    description: A word in -au or -ī.
    pattern: '(?:au|ī)$'
    gold: [{tags: [Number=Dual, Case]}]
    matches: [<devau>, <devī>]
    rejects: [<aśvinā>]

  - id: long_compound
    domain: morphological
    category: compounds
    description: A word of 15 letters or more.
    pattern: '^.{15,}'
    gold: [{tags: [Case=Cpd], near: [{offsets: [-1, -1], tags: [Case=Cpd]}]}]
    matches: [<śaṅkhacakragadādharaḥ>]
    rejects: [<rājaputraḥ>]

  - id: particle_sma
    domain: syntactic
    category: particles
    description: The written word sma.
    pattern: '^sma$'
    gold: [{lemma: sma, pos: PART|ADV|CONJ}]
    matches: [ha <sma> vai]
    rejects: [ha <smāha>]

  - id: prose_particles
    domain: syntactic
    category: particles
    description: The written word ha, vai, vāva or khalu.
    pattern: '^(?:ha|vai|vāva|khalu)$'
    gold: [{lemma: ha|vai|vāva|khalu, pos: PART|ADV|CONJ}]
    matches: [devā <vai>]
    rejects: [devā <vā> asurāḥ]

  - id: connectives
    domain: syntactic
    category: particles
    description: The written word ca, vā, tu, atha or uta.
    pattern: '^(?:ca|vā|tu|atha|uta)$'
    gold: [{lemma: ca|vā|tu|atha|uta, pos: PART|ADV|CONJ}]
    matches: [indraś <ca>]
    rejects: [indraś <cāgniḥ>]

  - id: quotative_iti
    domain: syntactic
    category: particles
    description: The written word iti, for reported speech.
    pattern: '^iti$'
    gold: [{lemma: iti, pos: PART|ADV|CONJ}]
    matches: [om <iti>]
    rejects: [om <ity> āha]

  - id: deity_names
    domain: lexical
    category: vocabulary
    description: A word that begins with the name of a Vedic god.
    pattern: '^(?:indr|agn[iea]|som[aeo]|varuṇ|mitr|rudr|viṣṇ|marut|aśvin|savit)'
    gold: [{lemma: indra|agni|soma|varuṇa|mitra|rudra|viṣṇu|marut|aśvin|savitṛ}]
    matches: [<indraḥ>, <indriyam>]
    rejects: [<cendraḥ>]

  - id: philosophical_terms
    domain: lexical
    category: vocabulary
    description: A word that begins with brahma, ātma, mokṣa, karma, dharma, jñāna, saṃsāra or māyā.
    pattern: '^(?:brahma|ātm[aā]|mokṣ|karm[aā]|dharm|jñān|saṃsār|māyā)'
    gold: [{lemma: brahman|ātman|mokṣa|karman|dharma|jñāna|saṃsāra|māyā}]
    matches: [<ātmā>]
    rejects: [<paramātmā>]

  - id: retroflex_l
    domain: phonological
    category: sounds
    description: A word with the letter ḷ, as a consonant or a vowel.
    pattern: '^.*[ḻḷ]'
    matches: [<īḷe>, <kḷptam>]
    rejects: [<īḍe>]

  - id: diphthong_ai
    domain: phonological
    category: sounds
    description: A word with ai.
    pattern: '^.*ai'
    matches: [<devaiḥ>]
    rejects: [<deve>]

  - id: monophthong_e
    domain: phonological
    category: sounds
    description: A word with e.
    pattern: '^.*e'
    matches: [<deve>]
    rejects: [<tasmai>]
