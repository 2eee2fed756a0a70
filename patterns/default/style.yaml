version: 1
features:
  - id: metre_sloka
    domain: stylistic
    category: metre
    description: The start of two śloka lines in a row, each with the regular (pathyā) cadences.
    source: null
    weights: '.... LGG.  .... LGL. /  .... LGG.  .... LGL. /'
    matches: [<vane> vasati dharmātmā rājā satyaparāyaṇaḥ tasya putro mahābāhur nagaraṃ paripālayan]
    rejects: [<devā> vai yajñam atanvata te yajñena svargaṃ lokam āyan tasmād evaṃ vidvān yajeta iti hovāca]

  - id: metre_iambic_dimeter
    domain: stylistic
    category: metre
    description: The start of three eight-syllable verses that all close in iambs, as in the gāyatrī and the old anuṣṭubh.
    source: null
    weights: '.... LGL.  .... LGL. /  .G.. LGL. /'
    variant_of: metre_sloka
    matches: [<agniṃ> vayaṃ havāmahe devaṃ yajñasya sādhanam sa no dadātu vāryakam]
    rejects: [<vane> vasati dharmātmā rājā satyaparāyaṇaḥ tasya putro mahābāhuḥ]

  - id: metre_tristubh
    domain: stylistic
    category: metre
    description: The start of three eleven-syllable verses with the triṣṭubh's break and cadence.
    source: null
    weights: '..... L. GLG.  ..... L. GLG. /  .G... L. GLG.'
    matches: [<indraṃ> vayaṃ vṛtrahaṇaṃ huvema sa no dadātu draviṇaṃ suvīram ayaṃ sutaḥ soma ihāstu tubhyam]
    rejects: [<vane> vasati dharmātmā rājā satyaparāyaṇaḥ tasya putro mahābāhur nagaraṃ paripālayan sadā]

  - id: metre_jagati
    domain: stylistic
    category: metre
    description: The start of three twelve-syllable verses with the jagatī's break and cadence.
    source: null
    weights: '..... L. GLGL.  ..... L. GLGL. /  .G... L. GLGL.'
    variant_of: metre_tristubh
    matches: [<indraṃ> vayaṃ vṛtrahaṇaṃ havāmahe sa no dadātu draviṇaṃ divedive ayaṃ sutaḥ soma ihāstu te sadā]
    rejects: [<indraṃ> vayaṃ vṛtrahaṇaṃ huvema sa no dadātu draviṇaṃ suvīram ayaṃ sutaḥ soma ihāstu tubhyaṃ sadā sadā]

  - id: metre_vasantatilaka
    domain: stylistic
    category: metre
    description: The start of two verses of vasantatilakā, a classical metre that fixes the weight of every syllable.
    source: null
    weights: 'GGLGLLLGLLGLG.  GGLGLLLGLLGLG. /'
    matches: [<rājā> vane vasati satyaparaḥ sadā vai putraḥ pure vasati dharmaparaḥ sadā vai]
    rejects: [<vane> vasati dharmātmā rājā satyaparāyaṇaḥ tasya putro mahābāhur nagaraṃ paripālayan]

  - id: quoted_mantra
    domain: stylistic
    category: discourse
    description: A mantra quoted in prose, counted at an iti that closes a ritual formula or comes before āha or a verb of ritual action.
    source: Whitney §1102
    rules:
      - pattern: '(?:svāhe|tve|[ā'']sī|^asī)t[iy]'
      - pattern: '[ieī]tyāh(?!ār|av|ar)[aāeo]'
      - pattern: '(?:^i|[mdrv]i|e|ī)t[iy]$'
        except: '^(?:n|pr|up|c|ś)?et[iy]$|[nprd]īti$'
        near:
          - pattern: '^(?:āh(?:a$|[āeo]|ai)|anvāh|juhot|juhuy|japat|japet|śaṃsat|yajat|upatiṣṭh|abhimantr|anumantr|sādayat|gṛhṇāt|ādatte)'
            offsets: [1, 1]
    near: [{pattern: '^vai$|(?:^|[yvmr])ev[aāeo]|aiv[aāeo]|^tasmā', offsets: [-20, 20]}]  # a sign of prose
    not_near: [{pattern: '[uo]vāc|^bhagav|^yājñavalky', offsets: [-10, 10]}]  # a sign of dialogue
    matches: [agnaye <svāheti> juhoty agnim eva prīṇāti, āyur me dehi <ity> āhāyur evāvarunddhe]
    rejects: [gacchāmy eva <iti> hovāca, grāmam eva <eti>, kapila <ity> āha mātaram]

  - id: formula_evam_veda
    domain: stylistic
    category: discourse
    description: The promise to one 'who knows thus' (ya evaṃ veda, evaṃ vidvān) of Brāhmaṇa prose.
    source: Whitney §1102
    rules:
      - pattern: '(?:e|ai)vaṃv(?:ed|i[dt](?!h))'
      - pattern: '^v(?:ed(?:a$|ā[^nḥ]|e[td]|ai|o)|id(?:vā|u[ṣḥr]))'
        near: [{pattern: '(?:e|ai)va[mṃ]$', offsets: [-1, -1]}]
    gold: [{lemma: vid|vidvas, pos: VERB|ADJ|NOUN, near: [{offsets: [-1, -1], lemma: evam}]}, {lemma: evaṃvid}]
    matches: [ya evaṃ <veda>, <evaṃvidvān> yajate]
    rejects: [ko <veda>, <evaṃvidhaḥ>]

  - id: formula_tad_ahuh
    domain: stylistic
    category: discourse
    description: A point of doctrine raised with tad āhuḥ 'on this they say' or brahmavādino vadanti.
    source: null
    rules:
      - pattern: '^tadāhu[ḥrsś]|brahmavādinovadant'
      - pattern: '^āhu[ḥrsś]'
        near: [{pattern: '^ta[dt]$', offsets: [-1, -1]}]
      - pattern: '^vadant[iyī]'
        near: [{pattern: 'brahmavādin(?:o|aḥ)$', offsets: [-1, -1]}]
    gold:
      - {lemma: ah, tags: [Number=Plur], near: [{offsets: [-1, -1], lemma: tad, form: 'a[td]$'}]}
      - {lemma: vad, near: [{offsets: [-1, -1], lemma: brahmavādin|vādin, tags: [Case=Nom, Number=Plur]}]}
    matches: [tad <āhuḥ>, <tadāhur> yat, brahmavādino <vadanti>]
    rejects: [tam <āhuḥ>, satyaṃ <vadanti>]

  - id: formula_evam_uktva
    domain: stylistic
    category: discourse
    description: The epic's way to close a speech, evam or iti with a participle or gerund of vac (evam uktvā, ity uktaḥ).
    source: null
    rules:
      - pattern: '(?:evam|[ieī]ty)ukt(?!h)'
      - pattern: '^ukt(?!h)'
        near: [{pattern: '(?:evam|[ieī]t[iy])$', offsets: [-1, -1]}]
    gold: [{lemma: vac, tags: [VerbForm], form: 'kt', near: [{offsets: [-1, -1], lemma: evam|iti}]}]
    matches: [evam <uktvā>, <ityuktaḥ>]
    rejects: [vacanam <uktvā>, ity <uktham>]

  - id: epic_address
    domain: stylistic
    category: discourse
    description: A stock epithet of the epic in the vocative (bhārata, naraśārdūla, mahābāho).
    source: null
    pattern: ['..(?:rṣabha|śārdūla|vyāghra|pu[ṃṅ]gava|sattama|nandana)$', '(?:^bhārata|bāho|para[ṃn]tapa|ari[ṃn]dama|[aā'']nagha)$']
    gold:
      - {tags: [Case=Voc], lemma: bhārata|paraṃtapa|ariṃdama|anagha|mahābāhu}
      - {tags: [Case=Voc], lemma: '..+(?:arṣabha|śārdūla|vyāghra|puṃgava|sattama|[au]nandana)'}
      - {tags: [Case=Voc], lemma: ṛṣabha|śārdūla|vyāghra|puṃgava|sattama|nandana|bāhu, near: [{offsets: [-1, -1], tags: [Case=Cpd]}]}
    matches: [śṛṇu <bhārata>, <naraśārdūla>, <mahābāho>]
    rejects: [<bhāratam>, <naraśārdūlaḥ>, <vyāghra>]

  - id: ritual_calls
    domain: stylistic
    category: discourse
    description: The calls svāhā, vaṣaṭ, vauṣaṭ and śrauṣaṭ that go with an offering.
    source: Whitney §1091
    pattern: ['svāh(?:ā(?!k[āṛa][rt])|[eo]|ai)', '(?:va|vau|śrau)ṣa[ṭḍḻṇ](?!k)']
    gold: [{lemma: svāhā|vaṣaṭ|vauṣaṭ|śrauṣaṭ}]
    matches: [agnaye <svāhā>, <svāheti>, astu <śrauṣaṭ>]
    rejects: [<svāhākāraḥ>, <vaṣaṭkāraḥ>]
