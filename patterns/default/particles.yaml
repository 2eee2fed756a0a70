version: 1
terms:
  # Words that look as if they ended in a fused iti.
  not_iti: >-
    ^(?:pr|v|g|n|sun|r|bh|p|dh|prat)īt ^(?:a|sa)[md]it ^(?:kṣ|ny|vy|hy|ud|sam|anv|apy|aty|ac)et (?:abhy|adhy|praty|pary|antar|bibh)et
    (?:joha|rora|bra)vīt prīt
  injunctive_ending: >-
    [sṣhrvm]ī[ḥrtdns] [tṭ]hā[ḥs]? iṣ(?:a[mṃ]|ṭa[mṃ]?|u[ḥr]) bhū[tdnrḥ] ^[gd]h?ā[tdnḥ] (?:voc|riṣ|vid|gam|dabh|śuc|ruh|naś)(?:a[tdnḥmṃ]|o)
    [sṣ]mahi

features:
  - id: particle_sma
    domain: syntactic
    category: particles
    description: The particle sma, which can give a present the sense of a past.
    source: Macdonell, Vedic Grammar, p. 430
    pattern: ['^[sṣ]m[aā]$', '^sm(?:āh|ās[ym]|ābh[iy]|ai[tvn]|eh)']
    gold: [{lemma: sma, pos: PART|ADV|CONJ}]
    matches: [ha <sma> vai, iti ha <smāha>]
    rejects: [sa <smarati>, <tasmai>]

  - id: particle_ha
    domain: syntactic
    category: particles
    description: The particle ha, of narration and emphasis.
    source: Macdonell, Vedic Grammar, p. 430
    pattern:
      - '^h(?:a$|ovāc|ocu|ocat|ai[vtnkṣ]|ās[ym][aā]|āsyai|āp[iy]|ātra|eda[mṃ]|ekṣ)'
      - '^(?:[ty]a|ka|eta|tasmā|śaśva)ddh(?:a$|ai[vtnk]|ās[ym]|āp[iy])'
    except: '^hās(?:ya(?:[mṃ]|t[iīey]|nt|si)|mahi)'
    gold: [{lemma: ha, pos: PART|ADV|CONJ}]
    matches: [sa <ha> tatra, sa <hovāca>, <taddhaike>]
    rejects: [na <hi>, <hotā> yakṣat]

  - id: particle_vai
    domain: syntactic
    category: particles
    description: The particle vai, of assertion. Before a vowel it is vā.
    source: Macdonell, Vedic Grammar, p. 430
    rules:
      - pattern: '(?:^|[aā]d|g|[iīu]r|ān)vai$'
      # Outside the prose of the Brāhmaṇas, vā is mostly "or".
      - pattern: '^(?:[ty]ad|etad|tasmād|vāg|agnir|prajāpatir)?{end:vai}'
        except: 'vai'
        near: ['^(?:vai|ha|it[iy]|et[aā].*|eṣ.*)$|^ev[āa]i?[^mṃ]']
    gold: [{lemma: vai, pos: PART|ADV|CONJ}]
    matches: [yajño <vai> viṣṇuḥ, devā <vā> etad apaśyan]
    rejects: [rāmo <vā> kṛṣṇo vā, <vaiśyaḥ>]

  - id: particle_u
    domain: syntactic
    category: particles
    description: The enclitic particle u, also fused as in atho.
    source: Macdonell, Vedic Grammar §647
    pattern: ['^[uūv]$', '^(?:[a'']th|tath|ut|ten|eten|m|up|pr|tasy|tatr|yath|ih|evāth)o$', '^[ty]a[dm]u$']
    gold: [{lemma: u, pos: PART|ADV|CONJ}]
    matches: [tad <u> ha, <atho> khalu, tad <v> eva]
    rejects: [<devo> gacchati, <uta> vā]

  - id: particle_eva
    domain: syntactic
    category: particles
    description: The particle eva, of restriction and emphasis.
    pattern:
      - '(?:^e|ai)v(?:a$|[āeo]|ai)'
      - '(?:[mrgv]|[tdh]y|[ty]ad|ād|[āūn]n)ev(?:a$|ā[^mṃḥ]|ai[tnṣ]|eti)'
    except: '^[śd]aiv|^evai[ḥr]|^naive[dś]|^vaiv|^rev|(?:mah|anuṣy)ādev'
    gold: [{lemma: eva, pos: PART|ADV|CONJ}]
    matches: [sa <eva>, <tathaiva> ca, <evainaṃ> prīṇāti, <svayameva>]
    rejects: [<evam> uktvā, <deva> pāhi, <mahādeva>]

  - id: quotative_iti
    domain: syntactic
    category: particles
    description: The particle iti, which closes a quotation.
    pattern:
      - '^it(?:i$|y|ī)'
      - '(?:.e|.ī|[aāe]di|[aā]mi|[ṣth]vi|[iīu]ri|[āīn]ni)t(?:i$|y$|y(?=ukt|uvāc|arth|āh|ev|et))'
    except: '{not_iti}[iy]$|^ityād'
    gold: [{lemma: iti, pos: PART|ADV|CONJ}]
    matches: [om <iti>, <ity> āha, <svāheti>, <bhavatīti>]
    rejects: [grāmam <eti>, <nīti> śāstram, <aditi> devī]

  - id: prohibitive_ma
    domain: syntactic
    category: particles
    description: The prohibitive particle mā, as against the pronoun mā, "me".
    source: Whitney §579
    rules:
      - pattern: '^(?:mo|māha[mṃ]|maiva[mṃ]?|maina[mṃ]|māpa|māti)$'
      - pattern: '^mā$'
        near: [{pattern: '{injunctive_ending}$', offsets: [1, 5]}]
      # The pronoun is enclitic, so other enclitics seldom follow it.
      - pattern: '^mā$'
        near: [{pattern: '^(?:n[oa]|naḥ|te|tvā|mā|mā[mṃ]|v[oa]|vaḥ|me|sma|kuru)$|^bhai', offsets: [1, 1]}]
    negative: [{pattern: '(?:[aāo]|an)t[uv]$|^(?:pāh[iy]|dheh[iy])$', offsets: [1, 2]}]
    gold: [{lemma: mā, pos: PART|ADV|CONJ}]
    matches: [<mā> no hiṃsīḥ, <mā> bhūt]
    rejects: [agnir <mā> pātu]
