version: 1
features:
  - id: word_visva
    domain: lexical
    category: vocabulary
    description: The older word for 'all', viśva, outside compounds.
    source: null
    pattern: '(?:^|[ṃrdnḥo])viśv(?:a(?:[mṃḥsś]?$|sy|sm|m[iaeu])|ā(?:$|[nḥsśṃm]$|n[iy]|bhi|sā[mṃ]$|su$)|e(?!ś)|o$|ai)'
    variant_of: word_sarva
    gold: [{lemma: viśva, without: [Case=Cpd]}]
    matches: [<viśve> devāḥ, <viśvā> bhuvanāni]
    rejects: [<viśvāmitraḥ>, <viśvāsaḥ>, <viśvarūpaḥ>]

  - id: word_sarva
    domain: lexical
    category: vocabulary
    description: The later word for 'all', sarva, outside compounds. It first meant 'whole'.
    source: null
    pattern: 'sarv(?:a(?:[ṃḥ]|[msś]?$|sy|sm|m[ieu]|māy)|ā(?:$|[nḥsśṃm]$|ṃ|n[aeiī]|ṇ[iīy]|bh[iy]|sā[mṃ]|s[uv]$|[ḥś]|st)|e(?!ś|ndr)|o$|ai)'
    gold: [{lemma: sarva, without: [Case=Cpd]}]
    matches: [<sarve> devāḥ, <sarvāṇi> bhūtāni]
    rejects: [<sarvatra>, <sarvadā>, <sarvabhūtāni>]

  - id: word_puru
    domain: lexical
    category: vocabulary
    description: The older word for 'much, many', puru, outside compounds.
    source: null
    pattern: ['^pur(?:[uū]$|ūṇ[iy]|ūṇā[mṃ])', '^pūrvī(?:[rḥsś]|bhi|ṣu|$)']
    variant_of: word_bahu
    gold: [{lemma: puru, pos: ADJ, without: [Case=Cpd]}]
    matches: [<purūṇi> vasūni, <puru>]
    rejects: [<puruṣaḥ>, <purā>]

  - id: word_bahu
    domain: lexical
    category: vocabulary
    description: The later word for 'much, many', bahu, outside compounds.
    source: null
    pattern: 'bah(?:u(?:[ḥrmṃ]?$|bh[iy][ḥrsśa]|ṣ[uv]|nā$)|ū(?:n|ṃ)|av[aoe]|v(?:ī|y[aāo])|v$|o[ḥr])'
    gold: [{lemma: bahu, without: [Case=Cpd]}]
    matches: [<bahavaḥ>, <bahūni>]
    rejects: [<bāhuḥ>, <bahiḥ>, <bahudhā>]

  - id: word_mah
    domain: lexical
    category: vocabulary
    description: The old short stems for 'great', mah and mahi, outside compounds.
    source: null
    pattern: '^mah(?:[iyeo]|a[ḥsś]|ī[rḥmṃ]?)$'
    variant_of: word_mahant
    gold: [{lemma: mah|mahi, pos: ADJ, without: [Case=Cpd]}]
    matches: [<mahi> śravaḥ, <mahe> rāye]
    rejects: [<mahān>, <mahimā>]

  - id: word_mahant
    domain: lexical
    category: vocabulary
    description: The lasting word for 'great', mahant, outside compounds.
    source: null
    pattern: '(?:^|[ṃrdnḥo]|su)mah(?:a[tdcjn]$|at(?:[āīieoykpst]|a[ḥsś]?$)|ad[bdgvyraiā]|ā(?:[nñ]$|ṃ[sś]?$|m̐|n[tkpbgyvṛ]|n[aāi][bsvt]))'
    except: 'mahad[āa]d[iīay]'
    gold: [{lemma: mahat, without: [Case=Cpd]}]
    matches: [<mahān>, <mahatā>, <mahad> yaśaḥ]
    rejects: [<mahi>, <pitāmahān>, <mahābalaḥ>]
