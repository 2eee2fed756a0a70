# The figures that "Transformer-Enabled Diachronic Analysis of Vedic Sanskrit" prints, under Vikāra's feature ids.
periods: [Early Vedic, Late Vedic, Latest Vedic, Classical]

# Tables 2, 3 and 6, by period and then for all texts, in per cent
detection:
  ensemble: [53.0, 53.5, 51.5, 51.3, 52.4]
  patterns: [12.2, 12.2, 11.5, 12.0, 11.9]  # its counts over its N
  neural: [48.1, 47.8, 46.4, 48.3, 47.5]
agreement: [53.8, 52.9, 54.9, 56.8, 54.5]
ranges: [[47.4, 56.4], [50.0, 57.7], [47.4, 57.7], [48.7, 53.8]]
anova: [0.449, 0.7214]

# Section 4.1
accuracy: {micro_f1: 0.85, accuracy: 0.873, ece: 0.043, pearson_r: 0.92}

# Table 4: rates by period, and the arrow
rates:
  subjunctive: [159.87, 125.63, 96.16, 236.07, rising]
  perfect: [25.58, 0, 0, 52.58, rising]
  dual_nominal: [0, 0, 25.05, 0, rising]
  visarga_final: [218.35, 149.24, 224.00, 206.62, rising]
  particle_sma: [131.32, 197.78, 156.44, 136.02, falling]
  long_compound: [112.95, 80.16, 22.04, 158.27, rising]
  philosophical_terms: [0.56, 0.73, 68.17, 2.92, rising]
  monophthong_e: [319.38, 339.73, 331.23, 299.13, falling]

# Table 5: R², β, p, ρ, Cohen's d
trends:
  deity_names: [0.467, -0.3365, 0.0009, -0.782, -1.438]
  subjunctive: [0.426, 1.0090, 0.0018, 0.702, 1.869]
  gerund_tva: [0.335, 0.3318, 0.0075, 0.608, 1.823]
  philosophical_terms: [0.302, 0.0693, 0.0120, 0.497, 1.857]
  connectives: [0.120, 0.2386, 0.1351, 0.438, 1.376]
  retroflex_l: [0.102, -0.0510, 0.1695, -0.124, -0.487]
  particle_sma: [0.092, 0.0200, 0.1930, 0.376, 1.586]
  diphthong_ai: [0.059, 0.8340, 0.3023, 0.135, 0.967]
  quotative_iti: [0.053, 0.4315, 0.3291, 0.271, 0.873]
  long_compound: [0.036, 1.1089, 0.4240, 0.432, 1.244]
  perfect: [0.035, 0.0106, 0.4290, -0.161, 0.432]
  prose_particles: [0.025, 0.3474, 0.5066, 0.179, 0.653]
  dual_nominal: [0.002, -0.0227, 0.8614, -0.235, 0.246]
  injunctive: [0.000, 0.1104, 0.9314, -0.044, -0.254]
  monophthong_e: [0.000, -0.0731, 0.9561, -0.032, -0.047]

# Section 4.3. The texts that are not listed make up the third cluster.
clusters:
  - [rigveda, samaveda, atharvaveda_paippalada, atharvaveda_saunaka]
  - [ramayana, mahabharata, bhagavata_purana]
explained: [18.4, 15.4, 12.7, 11.8, 7.5]
directions: {rising: 27, falling: 10, none: 41}
large_effects: 47
