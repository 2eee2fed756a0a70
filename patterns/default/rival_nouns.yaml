version: 1
features:
  - id: word_ap
    domain: lexical
    category: vocabulary
    description: The old word for 'water', the plural āpas.
    source: null
    pattern:
      - '{word:āpaḥ apām adbhiḥ adbhyaḥ}'
      - '(?:^a|''|[mdrvy]a)ps[uv](?!a?r)'
      - '^ap(?:o|aḥ)$'
      - '^āp(?:as[t]|aśc|o'')'
      - '(?:īr|ir|am)āp(?:o$|aḥ$)'
      - '^adbh(?:ir|ist|yast)'
    variant_of: word_jala
    gold: [{lemma: ap, pos: NOUN}]
    matches: [<āpo> vahanti, <apsu>, <adbhiḥ>]
    rejects: [<apsarāḥ>, <pāpaḥ>, <apa> jahi]

  - id: word_udaka
    domain: lexical
    category: vocabulary
    description: The word udaka 'water', which spreads from the Atharvaveda on.
    source: null
    pattern: '(?:^u|[mdrvy]u|o)dak(?:a|e|ā[tdn]|ai)'
    except: 'modak|codak|podak|udakalp'
    variant_of: word_jala
    gold: [{lemma: udaka}]
    matches: [<udakam>, <gaṅgodakena>]
    rejects: [<udak> tiṣṭhati, <modakaḥ>]

  - id: word_jala
    domain: lexical
    category: vocabulary
    description: The later words for 'water' jala, toya, vāri and ambu.
    source: null
    pattern:
      - '(?<![jñ]|kaj)jal(?:[aāeo])(?![jd][aāeo])'
      - 'toy[aāeo]'
      - '(?:^|[aṃ])vāri(?:$|ṇ[āi]|bhi)'
      - '(?:^a|ā)mbu(?![jd])'
    except: 'jalāṣ'
    gold: [{lemma: jala|toya|vāri|ambu, pos: NOUN}]
    matches: [<jale>, <toyam>, <vāriṇā>]
    rejects: [<añjaliḥ>, <jālam>, <catvāri>]

  - id: word_rayi
    domain: lexical
    category: vocabulary
    description: The old word for 'wealth', rayi or rai.
    source: null
    pattern: ['(?:^|ṃ)ray(?:i(?!ṣ|m[aā][nt]|v)|ī[ṇ]|yā)', '^rāy(?:a[ḥsś]|[eoā]$|a$)']
    variant_of: word_dhana
    gold: [{lemma: rayi|rai|rāyaspoṣa, pos: NOUN}]
    matches: [<rayiṃ> dehi, <rāyas> poṣam]
    rejects: [<trayī>, <indrāya>]

  - id: word_dhana
    domain: lexical
    category: vocabulary
    description: The lasting word for 'wealth', dhana, which first meant 'prize'.
    source: null
    pattern: ['(?<![dnāīiroe]|rā)dhan(?:a(?![ṃñ]jay|d[aāo]|pat|v[aā][nt])|ā|e(?!ś)|ai|o)', 'mahādhan']
    except: 'ekadhan'
    gold: [{lemma: dhana}]
    matches: [<dhanam>, <dhanāni>]
    rejects: [<dhanuḥ>, <bandhanam>, <nidhanam>]

  - id: word_sunu
    domain: lexical
    category: vocabulary
    description: The inherited word for 'son', sūnu.
    source: null
    pattern: 'sūn(?:[uūo](?!m[aā][tn])|av)'
    except: 'prasūn'
    variant_of: word_putra
    gold: [{lemma: '.*sūnu'}]
    matches: [sahasaḥ <sūno>, <sūnuḥ>]
    rejects: [<sūnṛtā>]

  - id: word_putra
    domain: lexical
    category: vocabulary
    description: The usual word for 'son', putra, also in names.
    source: null
    pattern: 'putr(?!ak|avat|ik|iṇ|[īy])'
    gold: [{lemma: '.*putra'}]
    matches: [<putraḥ>, <rājaputreṇa>]
    rejects: [<putrī>, <pautraḥ>]

  - id: word_raksas
    domain: lexical
    category: vocabulary
    description: The older word for 'demon', rakṣas.
    source: null
    pattern: ['(?:^|[aṃdo])rakṣ(?:āṃs|as(?:[āeo]|a[ḥsś]?$)|obh)', '^rakṣ(?:aḥ|o(?!h))']
    except: 'surarakṣas'
    variant_of: word_raksasa
    gold: [{lemma: rakṣas}]
    matches: [<rakṣāṃsi> hanti, <rakṣasām>]
    rejects: [<rakṣasi>, <rakṣati>, <rākṣasaḥ>]

  - id: word_raksasa
    domain: lexical
    category: vocabulary
    description: The later word for 'demon', rākṣasa.
    source: null
    pattern: '(?<!sahas|rud)rākṣas(?![īiy])'
    gold: [{lemma: rākṣasa, pos: NOUN}]
    matches: [<rākṣasaḥ>, <rākṣasendraḥ>]
    rejects: [<rakṣasaḥ>]

  - id: word_rta
    domain: lexical
    category: vocabulary
    description: The old word for truth and order, ṛta.
    source: null
    pattern: '^ṛt(?:a(?:[mṃ]|sya|$|[jps])|en[aā]|ā[tdy]a?$|āni?$)'
    variant_of: word_dharma
    gold: [{lemma: ṛta, pos: NOUN}]
    matches: [<ṛtasya> panthāḥ, <ṛtena>]
    rejects: [<amṛtam>, <ṛtuḥ>, <kṛtam>]

  - id: word_dharma
    domain: lexical
    category: vocabulary
    description: The word dharma or dharman 'law', which takes the place of ṛta.
    source: null
    pattern: '(?<!^a|''|vi|[mdr]a)dharm(?![iīy]|at[āa])'
    gold: [{lemma: '(?:sva|sad|kṣatra|rāja)?dharman?|dharma(?:rāja?|putra|suta|śāstra)'}]
    matches: [<dharmeṇa>, <svadharmaḥ>]
    rejects: [<adharmaḥ>, <gharmaḥ>]

  - id: word_tanu
    domain: lexical
    category: vocabulary
    description: The word tanū 'body, self', the reflexive of the Veda.
    source: Whitney §514
    pattern: '(?:^|[sṃt])tan(?:ū(?!n|p[āa]|ruh)|u?v(?:a[mṃḥsś]?$|[āeoi]$|ā[mṃ]$))'
    variant_of: word_atman
    gold: [{lemma: tanū}]
    matches: [<tanvaṃ> vardhaya, <tanūbhiḥ>]
    rejects: [<tanvate>, <tanūnapāt>]

  - id: word_atman
    domain: lexical
    category: vocabulary
    description: The word ātman 'self', the later reflexive and a term of philosophy, also in compounds.
    source: Whitney §514
    pattern: 'ātm(?:ā|a(?![jk]|nv|v[aā][tnd])|[eo]|ai)'
    except: 'dhyātm(?!ā$|an)'
    gold: [{lemma: '.*ātman'}]
    matches: [<ātmānam>, <dharmātmā>]
    rejects: [<ātmajaḥ>, <adhyātmam>]

  - id: word_yava
    domain: lexical
    category: vocabulary
    description: The word yava 'barley', the grain of the Ṛgveda.
    source: null
    pattern: '(?:^|ṃ|vrīhi)yav(?:a[mṃḥsś]?$|asya|ā(?:[ḥntsś]?$|ṃ|nā[mṃ]|v$)|e$|ena|o$|ai|au|am[aā])'
    except: 'yavama(?:n?t|d)'
    variant_of: word_vrihi
    gold: [{lemma: yava}]
    matches: [<yavaṃ> vapati, <yavāḥ>]
    rejects: [<yavasam>, <vāyavaḥ>]

  - id: word_vrihi
    domain: lexical
    category: vocabulary
    description: The word vrīhi 'rice', first found after the Ṛgveda.
    source: null
    pattern: 'vrīh[iīeay]'
    gold: [{lemma: vrīhi}]
    matches: [<vrīhayaḥ>, <vrīhiyavau>]
    rejects: [<brūhi>]
