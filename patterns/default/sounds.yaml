version: 1
terms:
  # What may stand between r, ṛ or ṣ and the n that it turns into ṇ.
  transparent: '[aāiīuūṛṝeokgṅpbmyvhṃ]'
features:
  - id: retroflex_l
    domain: phonological
    category: sounds
    description: Retroflex ḻ or ḻh for ḍ or ḍh between vowels, as the Ṛgveda's school has it.
    source: Whitney §54
    pattern: 'ḻ'
    variant_of: retroflex_d
    matches: [devam <īḻe>, <mīḻhuṣe>]
    rejects: [devam <īḍe>, <kḷptam>, <phalam>]

  - id: retroflex_d
    domain: phonological
    category: sounds
    description: Retroflex ḍ or ḍh kept between vowels.
    source: Whitney §54
    pattern: '(?<={vowel})ḍh?(?={vowel})'
    matches: [devam <īḍe>, <dṛḍham>]
    rejects: [devam <īḻe>, <īḍyaḥ>, <daṇḍaḥ>]

  - id: pluti
    domain: phonological
    category: sounds
    description: A vowel drawn out to three morae in a question, a call or a chant, written with 3.
    source: Whitney §78
    pattern: '3+'
    matches: [<agnā3i>, <hotavyā3m> iti]
    rejects: [<agne>, <hotavyam> iti]

  - id: diphthong_ai
    domain: phonological
    category: sounds
    description: Each diphthong ai, original or made by sandhi.
    source: Whitney §127
    pattern: 'ai'
    variant_of: monophthong_e
    matches: [<devaiḥ>, <caiva>]
    rejects: [<deve>, <vasyaïṣṭiḥ>]

  - id: monophthong_e
    domain: phonological
    category: sounds
    description: Each long vowel e, from an older short diphthong ai.
    source: Whitney §131
    pattern: 'e'
    matches: [<devaḥ>, <ceti>]
    rejects: [<daivam>]

  - id: diphthong_au
    domain: phonological
    category: sounds
    description: Each diphthong au, original or made by sandhi.
    source: Whitney §127
    pattern: 'au'
    variant_of: monophthong_o
    matches: [<gauḥ>, <mahauṣadhiḥ>]
    rejects: [<goḥ>, <praügam>]

  - id: monophthong_o
    domain: phonological
    category: sounds
    description: Each long vowel o, from an older short diphthong au or from final -as.
    source: Whitney §131, §175
    pattern: 'o'
    matches: [<somaḥ>, <devo> gacchati]
    rejects: [<saumyaḥ>]

  - id: retroflex_assimilation
    domain: phonological
    category: sounds
    description: Retroflex ṇ under the influence of an earlier r, ṛ or ṣ in the word.
    source: Whitney §189
    pattern: 'ṇ(?<=[rṛṝṣ]{transparent}*ṇ)(?<!g[au]ṇ|bāṇ|puṇ)(?![ṭḍ]|(?<=pāṇ)i)'
    matches: [<rudreṇa>, <brahmaṇā>, <kṛṣṇaḥ>]
    rejects: [<devena>, <maṇiḥ>, <nirguṇaḥ>, <vajrapāṇiḥ>, <kuraṇḍaḥ>]

  - id: retroflex_cluster
    domain: phonological
    category: sounds
    description: Retroflex ṭ or ṭh by assimilation to ṣ.
    source: Whitney §197
    pattern: 'ṣṭ'
    matches: [<iṣṭam>, <tiṣṭhati>]
    rejects: [<asti>, <kaṭaḥ>]

  - id: retroflex_unconditioned
    domain: phonological
    category: sounds
    description: Retroflex ṭ, ṭh, ṇṭ or ṇḍ before a vowel with no ṣ to cause it, as in loans and vernacular words.
    source: Whitney §46
    pattern: ['(?<![ṣṭ])ṭṭ?h?(?={vowel})', 'ṇḍh?(?={vowel})']
    except: '(?:ī|ai)ṭṭ|(?:rā|ṣa|vi)ṭ[aāiu]t|^ṭ(?:e|a[dtmṃ]|av|ā[nṃ])'
    matches: [<kaṭaḥ>, <daṇḍena>, <kaṇṭhe>]
    rejects: [<iṣṭam>, <virāṭ>, <īṭṭe>, niṣ <ṭad>]

  - id: lateral_l
    domain: phonological
    category: sounds
    description: Each dental l, a sound that gains on r.
    source: Whitney §53
    pattern: 'l+'
    matches: [<lokaḥ>, <phalam>]
    rejects: [<rocate>, <īḻe>, <kḷptam>]

  - id: doublet_r
    domain: phonological
    category: sounds
    description: The form with r of a word that also has one with l (roman, rohita, aram).
    source: Whitney §53
    pattern: ['(?<![aāpś])rom[aāṇ]', '(?<![uāapi]|dud)rohit[aāeo]', '^rohiṇī[rḥ]', '^[a'']ra(?:[mṃ]$|ṃkṛ)']
    variant_of: doublet_l
    gold: [{lemma: 'roman|romaśa|romakūpa|romaharṣa.*|rohita|aram|araṃkṛ.*'}]
    matches: [<romāṇi>, <rohito> aśvaḥ, <araṃ> kṛṇvanti]
    rejects: [<lomāni>, <purohitaḥ>, <karomi>]

  - id: doublet_l
    domain: phonological
    category: sounds
    description: The form with l of a word that also has one with r (loman, lohita, alam).
    source: Whitney §53
    pattern: ['(?<!anu|prati|vi|pu|pau|k)lom[aān]', 'lohi[tn]', '^[a'']la[mṃ]$', '(?:^a|''|ā|[mvy]a)laṃk[ṛā]']
    gold: [{lemma: '(?:sa)?loman|lomaśa|lomaharṣa.*|(?:nīla|vi)?lohita|alam|(?:sam)?alaṃk[ṛā].*'}]
    matches: [<lomāni>, <lohitam>, <alaṃkṛtā>]
    rejects: [<romāṇi>, <balam>, <pratilomam>]

  - id: root_grabh
    domain: phonological
    category: sounds
    description: A verb form of grabh 'seize', with the old bh.
    source: Whitney §223
    pattern: ['gṛbh(?:[ṇīāy]|[an])', 'grabh(?:[ṇīi]|a(?![ṇg]))', 'jagrābh']
    variant_of: root_grah
    gold: [{pos: VERB, form: 'g(?:ṛ|ra|rā)bh'}]
    matches: [hastaṃ <gṛbhṇāmi>, <jagrabha>, <agrabhīt>]
    rejects: [hastaṃ <gṛhṇāmi>, <garbhaḥ>]

  - id: root_grah
    domain: phonological
    category: sounds
    description: A verb form of grah 'seize', with h for the old bh.
    source: Whitney §223
    pattern: ['gṛh(?:ṇ|īt|y[ae]|āṇa(?!m))', 'grahī', 'jag(?:rāh|ṛh)', 'grāh(?:ya|ay)']
    except: 'grahīt(?:[ṛā]|r)|gṛhīty|(?:catur|aṣṭā)gṛhīt|rājagṛh'
    gold: [{pos: VERB, lemma: '.*gr[aā]h(?:ay)?', form: 'g(?:ṛ|ra|rā)h'}]
    matches: [hastaṃ <gṛhṇāmi>, <jagrāha>, <pratigṛhya>]
    rejects: [hastaṃ <gṛbhṇāmi>, <gṛhe> vasati, <gṛhāṇām>]

  - id: cluster_simplification
    domain: phonological
    category: sounds
    description: Loss of the middle one of three consonants (utthā for ut-sthā, paṅti for paṅkti, rundhe for runddhe).
    source: Whitney §231, §233
    pattern: ['(?<=[uoū])tth(?:ā|i[tr]|u[ḥrs])', '(?<=[uoū])tta(?:bhn|mbh|bdh|bhit)', 'ṅ(?:t|dh)(?=[aāeiīuv])', '(?<=ru|^i|mi)ndhe$']
    except: 'kutth|ṅ(?:t[aāiu]|dhā)(?<=(?:prā|ya|da|vā)ṅ.+)'
    matches: [<utthāya>, <paṅtiḥ>, annam <avarundhe>]
    rejects: [<paṅktiḥ>, <uttamaḥ>, annam <avarunddhe>]

  - id: glide_resolved
    domain: phonological
    category: sounds
    description: Written uv for v after a consonant in suvar and tanuv-, as the Taittirīya school has it.
    source: Whitney §129
    pattern: ['(?<![aāiīṃ])suvar(?:g|vid|ṣ|$)', '^suvaḥ$', 'tanuv(?:a[mṃḥsśr]|[āeoi]$|a$|ā[mṃ]$)']
    matches: [<suvargaṃ> lokam, <tanuvā>]
    rejects: [<svargaṃ> lokam, <tanvā>, <suvarṇam>]

  - id: accented_asya
    domain: phonological
    category: sounds
    description: The pronoun asya, asmai or asyās with an accent, where it may also be enclitic.
    source: Whitney §502
    pattern: '^(?:asya|asmai|asyā[ḥsś]|asyai)$'
    accented: true
    requires: accents
    matches: [<asyá> rā́jā, <asmaí> dehi]
    rejects: [rā́jā <asya>, <tásya> rā́jā]
