per: grammatical            # rates per 1,000 grammatical words, or `written` words as in the paper
false_discovery_rate: 0.05  # across features, for `direction` and `higher_in`
date_draws: 100             # how often each trend is retested, with each text's date drawn from its range
clusters: 3                 # the number of clusters at which the dendrogram is cut
passages: 5                 # cited in the report for each feature and text
texts: []                   # ids of the texts to analyse; empty for the whole corpus
compare: null               # two ids, periods or genres, such as [verse,prose], to write comparison.csv
add: []                     # a file or directory of your own, or a list of them, to analyse with the corpus
mantras: include            # `exclude` leaves out quoted mantras, and `only` counts nothing else
review: null                # a file of judgements from `vikara serve`, with which the rates are revised
