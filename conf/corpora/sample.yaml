version: 1
name: sample
model_composed: true
credit: >-
  Model-composed imitations of each period's style, with invented dates. They let Vikāra run offline,
  and are no evidence about Sanskrit.
texts:
  - file: hymn_to_agni.txt
    title: Hymn to Agni (model-composed)
    period: Early Vedic
    genre: verse
    earliest: 1500 BCE
    latest: 1200 BCE
  - file: hymn_to_indra.txt
    title: Hymn to Indra (model-composed)
    period: Early Vedic
    genre: verse
    earliest: 1400 BCE
    latest: 1100 BCE
  - file: charm_against_fever.txt
    title: Charm against fever (model-composed)
    period: Early Vedic
    genre: verse
    earliest: 1200 BCE
    latest: 1000 BCE
  - file: gods_and_asuras.txt
    title: The gods and the Asuras (model-composed)
    period: Late Vedic
    genre: prose
    earliest: 900 BCE
    latest: 700 BCE
  - file: building_the_altar.txt
    title: Building the altar (model-composed)
    period: Late Vedic
    genre: prose
    earliest: 800 BCE
    latest: 600 BCE
  - file: the_two_priests.txt
    title: The two priests (model-composed)
    period: Late Vedic
    genre: prose
    earliest: 700 BCE
    latest: 500 BCE
  - file: teacher_and_pupil.txt
    title: Teacher and pupil (model-composed)
    period: Latest Vedic
    genre: prose
    earliest: 700 BCE
    latest: 600 BCE
  - file: contest_of_the_senses.txt
    title: The contest of the senses (model-composed)
    period: Latest Vedic
    genre: prose
    earliest: 600 BCE
    latest: 400 BCE
  - file: verses_on_the_self.txt
    title: Verses on the self (model-composed)
    period: Latest Vedic
    genre: verse
    earliest: 400 BCE
    latest: 100 BCE
  - file: the_king_in_the_forest.txt
    title: The king in the forest (model-composed)
    period: Classical
    genre: verse
    earliest: 200 BCE
    latest: 200 CE
  - file: the_battle.txt
    title: The battle (model-composed)
    period: Classical
    genre: verse
    earliest: 100 BCE
    latest: 400 CE
  - file: the_merchant.txt
    title: The merchant's tale (model-composed)
    period: Classical
    genre: prose
    earliest: 400 CE
    latest: 700 CE
