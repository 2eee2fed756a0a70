# Pronoun stems and forms that die out or spread.
version: 1
features:
  - id: pronoun_asme
    domain: morphological
    category: pronouns
    description: The datives or locatives asme, yuṣme and tve.
    source: Whitney §492a
    pattern: '{word:asme yuṣme}|^tve$'
    except: 'a$'
    gold:
      - {lemma: mad|tvad, form: '(sme|ṣme|tve)$', unsandhied: 'e$'}
    matches: [rayim <asme> dhehi, <tve> vasūni]
    rejects: [<asmai>, <tvayi>, <asma> iti]

  - id: pronoun_yuvam
    domain: morphological
    category: pronouns
    description: Nominative dual yuvam or āvam, kept apart from the accusative.
    source: Whitney §492b
    pattern: '^(?:yuv|āv){end:am}'
    variant_of: pronoun_yuvam_long
    gold:
      - {tags: [Case=Nom, Number=Dual], pos: PRON, lemma: mad|tvad, form: 'va[mṃṅñn]$'}
    matches: [<yuvaṃ> yātam]
    rejects: [<yuvāṃ> havāmahe, <yuvā>]

  - id: pronoun_yuvam_long
    domain: morphological
    category: pronouns
    description: Nominative dual yuvām or āvām, the same form as the accusative.
    source: Whitney §§491a, 492b
    pattern: '^(?:[cn]?āv|yuv){end:ām}'
    near: [{pattern: '(?:āva[ḥsś]?|āvo|āvahe|atha[ḥsś]|atho|^s[vt]h?[ao][ḥsś]?|au|āv)$', offsets: [-4, 4]}]
    gold:
      - {tags: [Case=Nom, Number=Dual], pos: PRON, lemma: mad|tvad, form: '[āu]vā[mṃṅñn]$'}
    matches: [<āvāṃ> gacchāvaḥ, <yuvāṃ> vīrau sthaḥ]
    rejects: [<yuvāṃ> havāmahe, <yuvaṃ> yātam]

  - id: pronoun_accusative_enclitic
    domain: morphological
    category: pronouns
    description: The enclitic accusatives mā and tvā.
    source: Whitney §491
    rules:
      - pattern: '^tv(?:ā|et[iy])$|^[ty]a[ts]tvā$'
      - pattern: '^mā$'
        near: [{pattern: '(?:[aāon]tu|[aā]hi|sva|[aā]ti)$|^(?:pāh|rakṣ|pun|viś)', offsets: [1, 1]}]
    variant_of: pronoun_accusative_full
    gold:
      - {tags: [Case=Acc, Number=Sing], pos: PRON, lemma: mad|tvad, form: '(m|tv)([aāeo]|a[iu])$'}
    matches: [agnaye <tvā> gṛhṇāmi, sa <mā> pāhi]
    rejects: [<mā> bhaiṣīḥ, <tvām> āhuḥ]

  - id: pronoun_accusative_full
    domain: morphological
    category: pronouns
    description: The accented accusatives mām and tvām.
    source: Whitney §491
    pattern: '^(?:m|(?:[ty]a[ts])?tv)ā(?:ṃ(?=$|ca$)|m(?=$|ap[iy]|eva|iha|it[iy]|uvāc|āh|aha))'
    gold:
      - {tags: [Case=Acc, Number=Sing], pos: PRON, lemma: mad|tvad, form: '(m|tv)ā[mṃṅñn]$'}
    matches: [<tvām> āhuḥ, sa <māṃ> paśyati]
    rejects: [<māṃsam>, agnaye <tvā>]

  - id: pronoun_tya
    domain: morphological
    category: pronouns
    description: The demonstrative sya, tya-.
    source: Whitney §499a
    pattern: '^(?:ty(?:{end:am at ām ān āni asya asmin ebhiḥ}|[eā]$)|[sṣ]ya$)'
    gold:
      - {pos: PRON, lemma: 'tyad?'}
    matches: [ud u <tyaṃ> devam, eṣa <sya> somaḥ]
    rejects: [<tyaktvā>, <syāt>]

  - id: pronoun_ena
    domain: morphological
    category: pronouns
    description: The enclitic pronoun ena-.
    source: Whitney §500
    pattern: '(?:^|[dmry])en{end:am ām ān at au āni ayoḥ}|ain{end:am ām ān at au āni ayoḥ āḥ}'
    except: '(?:^[jvs]|[aā]s)ain|śyen'
    gold:
      - {pos: PRON, lemma: enad, without: [Case=Ins]}
    matches: [ya <enaṃ> veda, <athainam> āha]
    rejects: [<senām>, <etam>, <enasaḥ>]

  - id: pronoun_tebhis
    domain: morphological
    category: pronouns
    description: Instrumental plural tebhis, yebhis and the like, of the pronouns that later have -ais.
    source: Whitney §495b
    pattern: '^(?:[tṭyk]|et|ty){end*:ebhiḥ}'
    variant_of: pronoun_tais
    gold:
      - {tags: [Case=Ins, Number=Plur], pos: PRON, lemma: 'e?tad|yad|ka|tya', form: 'ebh[iī].?$'}
    matches: [<tebhir> yāhi, <yebhiḥ> pāsi]
    rejects: [<ebhiḥ>, <sutebhiḥ>]

  - id: pronoun_tais
    domain: morphological
    category: pronouns
    description: Instrumental plural tais, etais, yais or kais.
    source: Whitney §495
    pattern: '^(?:t|y|et|k){end*:aiḥ}|(?:[dmry]e|ai)t{end:aiḥ}'
    except: '^kair[āa]|^kaiśc|^tair(?:aśc|y)|(?:sam|up|pr)etai'
    gold:
      - {tags: [Case=Ins, Number=Plur], pos: PRON, lemma: 'e?tad|yad|ka|tya', form: 'ai[ḥsśṣr]?$'}
    matches: [<taiḥ> saha, <etair> yāti]
    rejects: [<tailam>, <sutaiḥ>]

  - id: pronoun_anena
    domain: morphological
    category: pronouns
    description: Instrumental anena or anayā, for the Vedic enā and ayā.
    source: Whitney §502
    pattern: '(?:^a|''|^[cn]ā|^[ty]ada|etada|kima|tya|[ei][nṇ]ā|aṇā|sahā)n(?:en{end*:a}|ay{end*:ā})'
    except: 'nay(?:[aā][tdmns]|e[td]|o[ḥrsś])'
    gold:
      - {tags: [Case=Ins, Number=Sing], pos: PRON, lemma: idam, form: 'n(en|ay)'}
    matches: [<anena> mantreṇa, <anayā> vācā]
    rejects: [<dhanena>, <tanayā>]
