# A catalogue of the size of the paper's section 3.1: 15 phonological, 78 morphological, 35 syntactic, 25 lexical and
# 10 stylistic features. The paper prints no patterns, so the rules are those of the default catalogue, with more cues.
version: 1
terms:
  hymn_only_word: ^(?:ī[mṃ]|asme|agne|indo|adhā|rāye|ūtaye|dāśuṣe|aśvinā|girvaṇa[ḥs])$
  hymn_word: '{hymn_only_word} ^(?:i[td]|ci[td]|viśvā|rodasī)$ ..āsa[ḥśs]$ ..āso$ ..ebhi[ḥrśs]$'
  ritual_word: ^(?:vai|vāva|khalu|veda|bhavati|juhoti|dadhāti|karoti|āha|tasmā[td])$ ^yajamān ^prajāpat
  classical_word: ^(?:caiva|tathaiva|cāpi|dṛṣṭvā|śrutvā|tadā|mahātm.+|mahārāja|bhagavān|śrī.+)$ māsa$
  narrative_word: ^(?:ha|atha|tata[ḥśs]|tato|tadā|purā|agre)$
  finite_ending: ..[aāoe]n?t[iye]$ ..[ae][td]$

extensions:
  # Archaic forms are credible among words of the hymns.
  - features: [
      retroflex_l, nasalised_final_an, root_grabh, precative, aorist_root, present_krno, third_plural_ran,
      imperative_tat, imperative_dhi, infinitive_dhyai, infinitive_tave, gerund_tvi, nominative_plural_asas,
      pronoun_asme, particle_im, word_visva, word_puru, word_raksas, word_sunu, word_rta, hymn_vocabulary,
      metre_iambic_dimeter, metre_tristubh, metre_jagati, subjunctive_secondary, dual_a, particle_u, separated_preverb]
    positive: '{hymn_word}'

  # These have homonyms in the later language, so they are also doubtful among words of the epics.
  - features: [
      final_lengthening, subjunctive_primary, instrumental_plural_ebhis, neuter_plural_a, particle_id, particle_cid,
      word_tanu]
    positive: '{hymn_word}'
    negative: '{classical_word}'

  # The reverse holds for late forms.
  - features: [
      retroflex_d, root_grah, initial_a_elided, perfect_periphrastic, perfect_periphrastic_kr, future_periphrastic,
      gerundive_aniya, participle_tavant, adjective_maya, preposition_vina, compound_adi, word_dharma, word_jala,
      metre_sloka, formula_evam_uktva]
    positive: '{classical_word}'
  - features: [
      compound, long_compound, participle_ta_as_past, locative_absolute, purpose_artham, philosophical_terms,
      word_raksasa, deity_names_epic, epic_address]
    positive: '{classical_word}'
    negative: '{hymn_only_word}'

  # The idiom of ritual prose.
  - features: [
      pluti, optative, causative_paya, gerundive_tavya, abstract_ta, pronoun_ena,
      particle_ha, particle_vai, particle_eva, particle_khalu, particle_vava, prose_particles, quotative_iti,
      reported_speech, deity_prajapati, ritual_terms, priest_titles, metre_names,
      quoted_mantra, formula_evam_veda, formula_tad_ahuh, ritual_calls]
    positive: '{ritual_word}'

  - features: [imperfect, perfect, perfect_reduplicated, perfect_unreduplicated, aorist, aorist_s, aorist_is, particle_sma]
    positive: '{narrative_word}'

  # A word often agrees with its neighbour.
  - features: [nominative]
    positive: [{pattern: '..(?:a[ḥś]|o)$|^sa$', offsets: [-1, 1]}, {pattern: '{finite_ending}', offsets: [1, 2]}]
  - features: [accusative]
    positive: [{pattern: '[mṃ]$', offsets: [-1, 1]}, {pattern: '{finite_ending}|..tvā$', offsets: [1, 1]}]
  - features: [instrumental, instrumental_plural_ais]
    positive: [{pattern: '(?:e[nṇ]a|ayā|(?:ai|bhi)[ḥrśs])$', offsets: [-2, 2]}]
  - features: [genitive]
    positive: [{pattern: '(?:sya|[nṇṣ]ā[mṃ])$', offsets: [-2, 2]}]
  - features: [locative, locative_singular_au, locative_singular_ani]
    positive: [{pattern: '(?:..e|[sṣ]u|smin)$', offsets: [-1, 1]}]
  - features: [nominative_plural_as, neuter_plural_ani]
    positive: [{pattern: '(?:ā[ḥśs]|ā[nṇ]i|ant[iyeu])$', offsets: [-3, 3]}]
  - features: [dual_nominative, dual_au]
    positive: [{pattern: '(?:au|āv|bhyā[mṃ]|atu[ḥr])$', offsets: [-4, 4]}]
  - features: [correlative_pronoun, correlative_adverb]
    positive: [{pattern: '^y(?:a[ḥśtd]|[oeā]|athā|adā|atra)$', offsets: [-6, -1]}]
  - features: [relative_pronoun, subordinating_conjunction, conditional_yadi]
    positive: [{pattern: '^(?:sa|ta[tdmṃ]|te|tathā|tadā|tatra)$', offsets: [1, 10]}]
  - features: [deity_names, word_ap]
    positive: ['{hymn_word}', '{ritual_word}']

  # These have no further cues, or have their own in the default catalogue.
  - features: [
      visarga_final, diphthong_ai, diphthong_au, monophthong_e, monophthong_o, retroflex_assimilation,
      cluster_simplification,
      subjunctive, injunctive, imperative, conditional, present_indicative, present_middle, future,
      passive_finite, present_reduplicated, present_karo, present_aya, desiderative, intensive, denominative, dual_verb,
      dual_nominal, dative, ablative, vocative, gerund, gerund_tva, gerund_ya, infinitive, infinitive_tum, gerundive,
      participle_present, participle_perfect_active, comparative_tara, superlative_istha, superlative_tama,
      prohibitive_ma, particle_hi, particle_api, particle_tu, particle_iva, particle_atha, conjunction_ca,
      conjunction_uta, connectives, conditional_ced, participle_with_auxiliary, infinitive_with_modal,
      word_sarva, word_bahu, word_dhana, word_putra, word_atman, substrate_words]
