version: 1
features:
  - {id: deva_stem, domain: lexical, category: vocabulary, description: A word that starts with dev., pattern: ^dev}
