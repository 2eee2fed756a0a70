split: auto          # auto: the DCS's test split, or all of your own file that the model was not trained or tuned on.
                     # Otherwise dev, test, or all (your own file, whatever the model has seen)
ages: [vedic, sutra, later]  # of the DCS, for tuning too
words: null          # tokens of each age; null for all
joined: false        # remove the spaces that Devanagari editions omit
sampled_words: 400   # tokens of each age on which a `cls` model is scored
baseline: null       # a second model (or `bundled`) to compare with by a paired bootstrap
resamples: 2000      # of that bootstrap
benchmark: [         # the features that are also scored apart, so that results compare across catalogues
  subjunctive, injunctive, optative, imperative, precative, present_indicative, imperfect, aorist, perfect,
  perfect_periphrastic, future, passive_finite, gerund, infinitive, gerundive, participle_present, nominative,
  accusative, instrumental, dative, ablative, genitive, locative, vocative, dual_nominal, dual_verb, compound,
  long_compound, particle_sma, particle_ha, particle_vai, particle_u, particle_eva, quotative_iti, prohibitive_ma]
