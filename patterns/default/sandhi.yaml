version: 1
features:
  - id: visarga_final
    domain: phonological
    category: sandhi
    description: Visarga for final s or r. It is more frequent where an edition undoes sandhi.
    source: Whitney §170
    pattern: 'ḥ(?<!duḥ|^niḥ)'
    matches: [<devaḥ>, <punaḥ> punaḥ, <agniḥsomaśca>]
    rejects: [<devo> gacchati, <duḥkham>]

  - id: sibilant_before_k_p
    domain: phonological
    category: sandhi
    description: The final s of a case form kept before k or p (divas pari), where later sandhi has visarga.
    source: Whitney §171, §188
    rules:
      - pattern: '(?:as|[āo]s|[iuo]ṣ)$'
        except: '^(?:[nd][iu]ṣ|āviṣ|puras|tiras|tatas|atas|itas|viśvatas|punas|nakiṣ|mākiṣ|paras)$'
        near: [{pattern: '^[kp]', offsets: [1, 1]}]
      - pattern: '(?:^n|^y|bhy|div|iḍ|śubh|śavas|sahas|tamas|nabhas|vasyas)as[kp](?!ṛ[gkś])'
    gold: [{tags: [Case], without: [Case=Cpd], form: '[sṣ]$', near: [{offsets: [1, 1], form: '^[kp]'}]}]
    matches: [<divas> pari, <jyotiṣ> kṛṇoti, <divasputraḥ>]
    rejects: [<divaḥ> pari, <devas> tiṣṭhati]

  - id: retroflexion_across_words
    domain: phonological
    category: sandhi
    description: A pronoun or particle whose first s or n turns retroflex after the word before (pari ṇaḥ, ū ṣu).
    source: Whitney §188, §194
    pattern: ['^ṇ(?:a[ḥsś]?|[oāuū])$', '^ṣ(?:[uūv]|m[aā]|y[aā]ḥ?|aḥ?|īm|vi[td])$', '^(?:pra|pari)ṇ(?:o|aḥ)$']
    gold:
      - lemma: mad|tad|tya|su|sma|svid|sīm|na|nu
        form: '^[ṣṇ]'
        not_near: [{offsets: [-1, -1], tags: [Case=Cpd]}]
    matches: [pari <ṇaḥ> pāhi, ū <ṣu>, hi <ṣmā> te]
    rejects: [sa <naḥ> pāhi, <ṣaṭ> padāni]

  - id: final_lengthening
    domain: phonological
    category: sandhi
    description: A particle or adverb with its final vowel lengthened before a consonant (evā, adyā, nū).
    source: Whitney §248
    pattern: '^(?:(?:[a'']th|[a'']dh|ev|gh|[sṣ]m|[a'']tr|[ty]atr|[a'']dy)ā|yadī|abhī|[tnsṣ]?ū)$'
    near: [{pattern: '^{consonant}', offsets: [1, 1]}]
    gold:
      - lemma: atha|adha|eva|gha|sma|atra|tatra|yatra|adya|yadi|abhi|u|tu|nu|su
        pos: PART|ADV|SCONJ|ADP
        form: '[āīū]$'
        near: [{offsets: [1, 1], form: '^[kgcjtdnṇpbmyrlvśṣsh]'}]
    matches: [<evā> naḥ pāhi, <adyā> vṛṇe, <nū> me]
    rejects: [<eva> naḥ pāhi, <tathā> karoti, <adyāham>]

  - id: nasalised_final_an
    domain: phonological
    category: sandhi
    description: Final -ān as a nasalised vowel, and -īn or -ūn as -īṃr or -ūṃr, before a vowel (devām̐ iha).
    source: Whitney §209
    rules:
      - pattern: '[īūṝ](?:ṃ|m̐)r$'
      - pattern: 'ā(?:ṃ|m̐)$'
        # Some editions also write anusvāra for the m of -ām before a vowel.
        except: '(?:[āīūṛ][nṇ]|[ṣsy]|bhy|^[tvmgy]|tv|dy|im|et)āṃ$'
        near: [{pattern: '^{vowel}', offsets: [1, 1]}]
    matches: [<devām̐> iha, <mahāṃ> asi, <raśmīṃr> iva]
    rejects: [<devān> iha, <senāṃ> nayati, <devānāṃ> indraḥ]

  - id: initial_a_kept
    domain: phonological
    category: sandhi
    description: Initial a written out after final -o (no agne). An edition that undoes sandhi has more of these.
    source: Whitney §175
    pattern: '.o$'
    except: '(?:ath|^ut|^ah|^bh|^up|^i?m)o$'
    near: [{pattern: '^a(?![iu])', offsets: [1, 1]}]
    variant_of: initial_a_elided
    matches: [<no> agne, <devo> adya]
    rejects: [<devo> 'dya, <atho> annam, <devo> aikṣata]

  - id: initial_a_elided
    domain: phonological
    category: sandhi
    description: Initial a lost after final -o (so 'bravīt).
    source: Whitney §175
    rules:
      - pattern: 'o'''
      - pattern: 'o$'
        near: [{pattern: '^''', offsets: [1, 1]}]
    matches: [<so> 'bravīt, <so'bravīt>]
    rejects: [<no> agne, <te> 'bruvan]
