version: 1
terms:
  # Interrogatives, as they stand before c.
  question_stem: k(?:aś|ā|i[ṃñ]|a[ṃñ]|ā[ṃñ]|ena|ayā|asmai|asmāc|asya|asyāś|asmiṃś|au|e|āś|āni|āṃś|aiś|eṣā[ṃñ]|eṣu|adā|va|utaś|utra|atha[ṃñ]|arhi|ati|ū)
  question_lemma: ka kadā kva kutas kutra katham karhi kati kim kad kū kuha
  # The -d of id, cid or ced: final, or assimilated to a word that is printed joined to it.
  final_d: '[tdcjnl]$ d[aāiīuūṛeogdbyrv] t[kps] tt[eaāuv] n[nm] cc jj'
features:
  - id: particle_id
    domain: syntactic
    category: particles
    description: The emphatic particle id, which eva replaces, also in ned.
    source: Whitney §1111, §1122
    pattern:
      - '^i(?!da[mṃnñ]|dā|ddh[aoā]|dhm|dh[aāīy]|tth|cch){final_d}'
      - '^(?:n|s|ev|gh|ath|tav|asy|indr|viśv|satr|yath|yad|tvay|up|pr|sad|adh)e(?!da[mṃnñ]|dān|d[iī]|du[ḥrs]|ccha){final_d}'
      - '(?:[aā]m|ād|ur|ir)i(?:[td]$|ddh[iy]$|t[kps]|tt[eav]|nn[aou])'
      - '^(?:(?:abh|h|v|n)ī|e)[td]$'
    except: '^(?:sami[td]|prai[td]|ami[td]|sari[td]|hari[td])$|samit[kps]|samiddhi|imitt|svāminn'
    gold: [{lemma: id, pos: PART}]
    matches: [tam <id> vardhanti, <sed> agniḥ, <tvāmid> vṛṇe]
    rejects: [<idam>, <samid> asi, <bhavet>]

  - id: particle_cid
    domain: syntactic
    category: particles
    description: The particle cid 'even', after any word but an interrogative.
    source: Whitney §1111, §1122
    rules:
      - pattern: '^ci(?!tt[aāeiy]|dāt|d[dr]ū|tśa){final_d}'
        not_near: [{pattern: '^{question_stem}$', offsets: [-1, -1]}]
      - pattern: '(?:[aāiuo]ś|ṃś|[aā]c)ci(?!tt[aāeiy]|cch[ie]d){final_d}'
        except: '{question_stem}ci|paści|kacci|sacci|yaścitt'
    gold: [{lemma: cit, pos: PART, not_near: [{offsets: [-1, -1], lemma: '{question_lemma}'}]}]
    matches: [dṛḍhā <cid> rujati, <devāścit> te]
    rejects: [kaś <cid> vadati, <kaścit>, <vipaścit>]

  - id: indefinite_cid
    domain: syntactic
    category: pronouns
    description: An indefinite made of an interrogative and cid (kaścit, kadācit).
    source: Whitney §507
    rules:
      - pattern: '{question_stem}ci[tdncjl]'
      - pattern: '^ci[tdncjl]'
        except: '^ci(?:tr|tt[aāei]|nt)'
        near: [{pattern: '(?:^|[tcṃḥs]){question_stem}$', offsets: [-1, -1]}]
    variant_of: indefinite_cana
    gold:
      - lemma: kaścit|kadācid|kvacid|kathaṃcid|kutaścid|karhicit|kutracid|kūcid|katicid
      - {lemma: cit, pos: PART, near: [{offsets: [-1, -1], lemma: '{question_lemma}'}]}
    matches: [<kaścid> vadati, kadā <cit>, na <kiṃcit>]
    rejects: [dṛḍhā <cid> rujati, <kaścana>]

  - id: indefinite_cana
    domain: syntactic
    category: pronouns
    description: An indefinite made of an interrogative and cana (kaścana, kadācana), mostly after a negative.
    source: Whitney §507
    rules:
      - pattern: '{question_stem}can[aāeo]'
        except: 'kāñcan|ākiṃcan|^aki[ṃñ]can|niṣki|^kāṃcan[^a]'
      - pattern: '^can[aāeo]'
        near: [{pattern: '(?:^|[tcṃḥs]){question_stem}$', offsets: [-1, -1]}]
    gold:
      - lemma: kaścana|kadācana|kvacana|kathaṃcana|kutaścana
      - {lemma: cana, pos: PART, near: [{offsets: [-1, -1], lemma: '{question_lemma}'}]}
    matches: [na <kaścana>, na kadā <cana>]
    rejects: [<kāñcanam>, <kaścit>]
