version: 1
terms:
  relative: yaḥ yā yat yam yām yena yayā yasmai yasyai yasya yasyāḥ yasmin yasyām yau ye yāḥ yāni yān yaiḥ yebhiḥ yābhiḥ yebhyaḥ yeṣām yāsām yeṣu yāsu yayoḥ
  demonstrative: sa saḥ sā tat tam tām tena tayā tasmai tasyai tasya tasyāḥ tasmin tasyām tau tāḥ tāni tān taiḥ tebhiḥ tābhiḥ tebhyaḥ teṣām tāsām teṣu tāsu tayoḥ
  # Words that often stand second in a clause, and so part a preverb from its verb.
  second_word: >-
    naḥ ṇaḥ vaḥ te me tvā mā vām nau asmai asya asmān enam enān tvam aham vayam yūyam tam tat yaḥ ye yat yā
    hi vai ha u ū ca it cit nu su ṣu sū tu sma eva agne agniḥ agnim indra indraḥ indram soma somaḥ devāḥ devān
    sa eṣa eṣaḥ etat etam idam imam ayam asmin asmat eṣām mām tvām tān yam marutaḥ viśvā dyām divaḥ
  # Endings that no finite verb has.
  noun_ending: e[nṇ]a asya āya bhi[ḥrsś] bhy(?:a[ḥsś]|o) ai[ḥrsś] [eiu]ṣ[uv] āṃsi [āīū][nṇ]ā[mṃ] [iuī][mṃ] [^nt]aṃ i[ḥr] ayā
features:
  - id: relative_pronoun
    domain: syntactic
    category: clauses
    description: The relative pronoun ya-, with yad as a conjunction.
    source: Whitney §509, §512
    pattern:
      - '{word:{relative}}'
      - '(?:^|^ta[dn])ya[sś](?:t[uvaeā]|c[aāi]|s|y[aāeo])'
      - '(?:^|^tad|^tasmād)ya(?:d(?![iyīuo]|ā$|ṛcch)|did[ae]|t[kps]|tt[aāevu]|n[nm]|cc|jj)'
      - '^yo'''
    gold: [{lemma: yad, pos: PRON}, {lemma: yat, pos: SCONJ}]
    matches: [<yo> veda, <yasya> putraḥ, <tadyad> āha]
    rejects: [<yadi> gacchati, <yamaḥ>, <yāti>]

  - id: subordinating_conjunction
    domain: syntactic
    category: clauses
    description: A subordinating conjunction other than yad (yathā, yadi, yatra, yadā, yāvat, yatas, yarhi, ced).
    source: Whitney §1132
    pattern:
      - '(?:^|^tad)ya(?:th(?:ā$|ai[vtṣn]|e[dmyh]|ā(?:p[iy]|h[aā]|sy|sm|ya[mṃ]$))|d[iīy]|tr[aāeo](?!kām)|rh[iy])'
      - '{word:yadā yāvat yataḥ cet}'
      - '^y(?:āvann|adā[sh])'
    except: '^yad(?:i[dm]a|īm|y[ao]j|yad$|eva)'
    gold: [{lemma: yadi|yadā|yatra|yathā|yatas|yarhi|yāvat|ced, pos: SCONJ|PART|ADV, without: [Case]}]
    matches: [<yadi> gacchati, <yatra> devāḥ, <yāvaj> jīvati]
    rejects: [<yathākāmam>, <yātrā>, <yad> āha]

  - id: conditional_yadi
    domain: syntactic
    category: clauses
    description: A condition with yadi 'if'.
    source: Whitney §1103
    pattern: '(?:^|^ta[dt])yad(?:[iī]$|y$|y[aāuūe]|ī[cdmtyh])'
    except: '^yady(?:aj|at|ad$)'
    variant_of: conditional_ced
    gold: [{lemma: yadi}]
    matches: [<yadi> gacchati, <yady> asti, <yadyapi>]
    rejects: [<yad> idam, <yadidam>, <yadā>]

  - id: conditional_ced
    domain: syntactic
    category: clauses
    description: A condition with ced 'if'.
    source: Whitney §1111, §1132
    pattern: '(?:^|^na|^sa|[śṃc])ce(?:[tdcjln]$|d[āue](?!nī)|da(?![mṃy])|d[gdbyv]|t[kps]|tt[uva]|n[nm]|cc|ll)'
    except: 'vṛścet|(?:mu|si)ñce'
    gold: [{lemma: ced}]
    matches: [sa <ced> gacchati, na <cet>]
    rejects: [<cetasā>, <ceti>, <pacet>]

  - id: correlative_pronoun
    domain: syntactic
    category: clauses
    description: The pronoun ta- within five words after a relative pronoun of the same sentence (yaḥ … saḥ).
    source: Whitney §512
    pattern: '{word:{demonstrative}}'
    near: [{pattern: '{word:{relative}}', offsets: [-4, -1]}]
    gold: [{lemma: tad, pos: PRON, near: [{offsets: [-5, -1], lemma: yad|yat, pos: PRON|SCONJ}]}]
    matches: [yo jānāti <sa> vadati, yad icchati <tat> karoti]
    rejects: [<sa> vadati yo jānāti, rājā <tat> karoti]

  - id: correlative_adverb
    domain: syntactic
    category: clauses
    description: An adverb that answers a conjunction (yathā … tathā or evam, yadā … tadā, yatra … tatra, yāvat … tāvat).
    source: Whitney §510, §1132
    rules:
      - pattern: '^(?:tath(?:ā$|ai)|eva[mṃ])'
        near: [{pattern: '^(?:tad)?yath(?:ā|ai)', offsets: [-6, -1]}]
      - pattern: '^ta(?:dā$|rh[iy])'
        near: [{pattern: '^ya(?:d[āiy]|rh[iy])$', offsets: [-6, -1]}]
      - pattern: '^tatr[aāeo]'
        near: [{pattern: '^yatr[aāeo]', offsets: [-6, -1]}]
      - pattern: '^tāv(?:a[tdcjn]|ān)'
        near: [{pattern: '^yāv(?:a[tdcjn]|ān)', offsets: [-6, -1]}]
    gold:
      - {lemma: tathā|evam, near: [{offsets: [-8, -1], lemma: yathā}]}
      - {lemma: tadā|tarhi, near: [{offsets: [-8, -1], lemma: yadā|yarhi|yadi}]}
      - {lemma: tatra, near: [{offsets: [-8, -1], lemma: yatra}]}
      - {lemma: tāvat, near: [{offsets: [-8, -1], lemma: yāvat}]}
    matches: [yathā vadati <tathā> karoti, yatra dhūmas <tatrāgniḥ>]
    rejects: [rājā <tathā> karoti, yadi vadati <tatra> tiṣṭha]

  - id: reported_speech
    domain: syntactic
    category: clauses
    description: A verb of saying within two words after the iti that closes a quotation.
    source: Whitney §1102
    rules:
      - pattern: '[ieī]ty(?:āh[auāeo]|uvāc|ukt|abr[au]v|ucyat|ūcu)'
      - pattern: '^(?:āh[auāeo]|[hc]?[uo]vāc|[hc]?[ūo]cu|ukt|ucyat|a?br[aū][vy]|''?bruv|vada[nt]|smāh)'
        except: '^āh(?:ut|av|ar)|^ukth'
        near: [{pattern: '[ieī]t[iy]$', offsets: [-1, -1]}]
      - pattern: '^āh(?:a|u[ḥrs])$'
        near: [{pattern: '^it[iy]$', offsets: [-2, -2]}]
    gold: [{lemma: ah|vac|brū|vad, pos: VERB, near: [{offsets: [-2, -1], lemma: iti}]}]
    matches: [gacchety <āha>, neti <hovāca>, <ityuktvā>]
    rejects: [rājā <uvāca>, ity <āhutim> juhoti]

  - id: separated_preverb
    domain: syntactic
    category: clauses
    description: A preverb parted from its verb by another word (tmesis). Preverbs that often govern a case are left out.
    source: Whitney §1081, §1125
    rules:
      - pattern: '^(?:pra|v[iy]|sa[mṃ]|n[iy]|u[tdn]|apa|parā|ava|ni[rṣḥ])$'
        near:
          - pattern: ['{word:{second_word}}', '{noun_ending}$']
            offsets: [1, 1]
      - pattern: '^(?:sam|ud|vy)(?:u|i[td]|asm(?:ai|ān|e)|asya|agne|indra|ena[mṃ])$'
      - pattern: '^(?:pr|ap|av)e(?:[mṃ]|[dm][aā][mṃ])$'
    gold: [{lemma: pra|vi|sam|ni|ud|apa|parā|ava|niḥ, pos: ADP, near: [{offsets: [1, 1], pos: '(?!VERB|ADP).*'}]}]
    matches: [<pra> ṇo yaccha, <vi> śatruṃ jahi]
    rejects: [<pra> yaccha, <prayaccha> naḥ, <vi> jahi śatrum]

  - id: comitative_preposition
    domain: syntactic
    category: clauses
    description: An instrumental of company strengthened by saha, sākam, sārdham or samam.
    source: Whitney §1127
    rules:
      - pattern: '(?:aiḥ|bhiḥ|e[nṇ]a)s(?:aha$|ārdha[mṃ]|āka[mṃ])'
      - pattern: '^s(?:ah(?:a$|ai|ā[^yn])|ārdha[mṃ]|āka[mṃ])'
        near: [{pattern: '(?:ai[ḥrsś]|bhi[ḥrsś]|e[nṇ]a|[yvrnṇst]ā)$', offsets: [-2, 2]}]
    gold: [{lemma: saha|sākam|sārdham|samam, pos: ADV, near: [{offsets: [-2, 2], tags: [Case=Ins]}]}]
    matches: [putreṇa <saha>, <sārdhaṃ> devaiḥ]
    rejects: [tau <saha> gacchataḥ, putreṇa <sahasram>]

  - id: preposition_vina
    domain: syntactic
    category: clauses
    description: The preposition vinā 'without', which is not Vedic.
    source: Whitney §1127
    pattern: '(?:^|[ṃr]|ād)vin(?:ā$|aiva|āp[iy]$)'
    gold: [{lemma: vinā}]
    matches: [tvayā <vinā>, <tairvinā>]
    rejects: [<vināśaḥ>, <aśvinā>]

  - id: purpose_artham
    domain: syntactic
    category: clauses
    description: A compound in -artham, -arthe or -arthāya, mostly 'for the sake of' in place of a dative.
    source: Whitney §1130
    pattern: '..(?:ā|[yv]a)rth(?:a[mṃ]|e$|āya$)'
    except: '^(?:pārth|sārth|yathārth)|(?:pad|param|kṛt|sy)ārth|[aā'']tyarth'
    gold:
      - lemma: artha
        tags: [Number=Sing]
        unsandhied: '^arth(?:am|e|āya)$'
        near: [{offsets: [-1, -1], tags: [Case=Cpd]}]
    matches: [<yajñārtham>, <mitrārthe>, <siddhyartham>]
    rejects: [<artham>, <pārtham>, <samartham>]

  - id: polite_bhavant
    domain: syntactic
    category: pronouns
    description: The polite bhavant 'your honour' in place of the second person.
    source: Whitney §514
    pattern: '(?:^|[dr]|(?<!sa)ṃ)bhav(?:ā[nñ](?![iy]$|ī|yā)|āṃ[sś]|atā[mṃ]?$|anta[mṃḥsś]|anto$|adbh[iy]|aty(?:āḥ?|ai)$)'
    except: 'prādurbhav|(?:sam|ud)bhavān'
    gold: [{lemma: bhavat, pos: ADJ|PRON}]
    matches: [<bhavān> vadatu, <bhavatā> kṛtam]
    rejects: [<bhavati>, <bhavāni>, <bhagavān>]
