version: 1
terms:
  ta_stem: >-
    kṛt ukt okt dṛṣṭ śrut datt hat prāpt jit pṛṣṭ gṛhīt tyakt labdh jñāt hṛt nīt sṛṣṭ smṛt dhṛt baddh bhukt diṣṭ
    khyāt śapt mukt vṛt yukt [^aāeo]it
  arrived: gat jāt prāpt praviṣṭ prasthit āyāt
  locative_participle: >-
    gate kṛte hate prāpte sthite udite jāte ukte okte mṛte vṛtte naṣṭe yāte hute tṛpte jīrṇe samiddhe astamite
    atīte patite pātite māne māṇe
features:
  - id: locative_absolute
    domain: syntactic
    category: clauses
    description: A participle in the locative beside another locative, most often a locative absolute.
    source: Whitney §303
    rules:
      - pattern: '{locative_participle}$'
        except: '^(?:(?:yaja|pava|vi)māne|amṛte|ghṛte|pathikṛte)$|(?:[ṛr]|b|cc|d)hate$|jagate$'
        near: [{pattern: '(?:smin|smiṃ[sś]|[^tmhs]e|[^ar]me|[aāi][ṇn]i|asi|mayi|tvayi)$', offsets: [-1, 1]}]
      - pattern: '(?:yamā[nṇ]|[kmv]ṛt|gat)(?:āyā[mṃ]|eṣ[uv]|āsu)$'
        near: [{pattern: '(?:yā[mṃ]|[eiu]ṣ[uv]|āsu)$', offsets: [-1, 1]}]
      - pattern: '^sat[iy]$'
        near: [{pattern: '(?:e|[aā][nṇts]i|au)$', offsets: [-1, -1]}]
    gold: [{tags: [VerbForm=Part, Case=Loc], near: [{offsets: [-1, 1], tags: [Case=Loc]}]}]
    matches: [sūrye <udite>, tasmin <gate>, bhaye <sati>]
    rejects: [sa <yajate>, rājā <gataḥ>, <kṛte> mama]

  - id: participle_with_auxiliary
    domain: syntactic
    category: clauses
    description: The verb i, car, ās or sthā right after a present participle, often for continued action.
    source: Whitney §1075
    rules:
      - pattern: '(?:ann|māna)(?:et[iy]|ait|āste)$'
      - pattern: '^(?:et[iy]|yant[iy]|ai[td]|āyan|āste|āsate|[a'']?cara(?:n?t[iy]|[tdn])|cacāra|ceru[ḥrs]|[a'']?tiṣṭha(?:n?t[iy]|[tdn]))$'
        near: [{pattern: '(?:[^v]ann|aṃ[śs]|ant(?:o|a[ḥsś]?)|[aā]mā[nṇ](?:[āo]|[aā][ḥsś]?))$', offsets: [-1, -1]}]
    gold: [{lemma: i|car|ās|sthā, tags: [Mood], near: [{offsets: [-1, -1], tags: [VerbForm=Part, Tense=Pres, Case=Nom]}]}]
    matches: [dahann <eti>, śrāmyantaś <ceruḥ>, īkṣamāṇa <āste>]
    rejects: [grāmam <eti>, vane <carati>]

  - id: participle_ta_as_past
    domain: syntactic
    category: clauses
    description: A participle in -ta in place of a finite past, with a personal pronoun as agent (mayā kṛtam) or from a verb of motion or birth (sa gataḥ).
    source: Whitney §1074
    rules:
      - pattern: '{ta_stem}(?:a[mṃḥsś]|o|ā[ḥsś]?|āni)$'
        near: [{pattern: '(?:^|[nts])(?:may|tvay)(?:ā$|ai)|^(?:asm|yuṣm)ābhi', offsets: [-2, 2]}]
      - pattern: '(?:^|[āmṃ]){arrived}(?:aḥ|āḥ|au)$'
        near: [{pattern: '[aāi][mṃ]$', offsets: [-1, -1]}]
      - pattern: '[aāi]m(?:up|sam)?āgat[aā]ḥ$'
    not_near: [{pattern: '[aā]n?t[iu]$|^''?s[m]?[iy]$', offsets: [-1, 1]}]
    gold:
      - tags: [VerbForm=Part, Case=Nom]
        without: [Tense=Pres, Tense=Fut]
        unsandhied: &ta_participle '(?:[tṭ]|[dḍ]h|(?<!ā)[nṇ])(?:aḥ|am|ā|āḥ|au|e|āni)$'
        near: [{offsets: [-3, 3], lemma: mad|tvad, tags: [Case=Ins]}]
        not_near: [{offsets: [-2, 2], tags: [Mood]}]
      # The last word or two of a sentence that has no finite verb.
      - lemma: (?:ā|samā|upā|nir)?gam|(?:sam|anu)?prāp|āyā|prasthā|praviś|jan
        tags: [VerbForm=Part, Case=Nom]
        without: [Tense=Pres, Tense=Fut]
        unsandhied: *ta_participle
        not_near: [{offsets: [-30, 1], tags: [Mood]}, {offsets: [-1, -1], tags: [Case=Cpd]}, {offsets: [2, 2]}]
    matches: [mayā <kṛtam>, tvayā sa <dṛṣṭaḥ>, rājā vanaṃ <gataḥ>]
    rejects: [<kṛtaṃ> karma paśyati, mayā <gantavyam>, vanaṃ <gataḥ> paśyati]

  - id: participle_ta_with_copula
    domain: syntactic
    category: clauses
    description: A first or second person of as 'be' right after a participle in -ta (prāpto 'smi).
    source: Whitney §1074
    rules:
      - pattern: '(?:[^aāen]t|[ghm]at|[jy]āt|ṣṭ|[db]dh|nn)o''s(?:m?[iy]$|m?īt)'
      - pattern: '^''s(?:m?[iy]$|m?īt[iy]|my[aāu])'
        near: [{pattern: '(?:[^aāen]t|[ghm]at|[jy]āt|ṣṭ|[db]dh|nn)o$', offsets: [-1, -1]}]
    gold:
      - lemma: as
        tags: [Mood=Ind, Tense=Pres]
        without: [Person=3]
        near: [{offsets: [-1, -1], tags: [VerbForm=Part, Case=Nom], without: [Tense=Pres, Tense=Fut], unsandhied: *ta_participle}]
    matches: [prāpto <'smi>, <gato'si>]
    rejects: [devo <'si>, prāpto <'sti>]

  - id: infinitive_with_modal
    domain: syntactic
    category: clauses
    description: A form of śak 'can' or arh 'should' within three words of an infinitive.
    source: null
    rules:
      - pattern: '[tṭḍ]h?um(?:arh|aśak)|[tṭ]uṃśak'
      - pattern: '(?:^a|^''|^nā|hā)rh(?:a[stn]|ām)|(?:^|^a|^nā|^'')ś(?:ak(?:n[ou]|y[aāoe]|t[aāo]|a[td]$)|aśāk|eku)'
        near: [{pattern: '(?:[tṭ]|[dḍ]h)u[mṃ]$', offsets: [-3, 3]}]
    gold: [{lemma: śak|arh|śakya, near: [{offsets: [-3, 3], tags: [VerbForm=Inf]}]}]
    matches: [vaktum <arhasi>, na <śaknoti> gantum, <kartumarhati>]
    rejects: [pūjām <arhati>, gantum <icchati>]
