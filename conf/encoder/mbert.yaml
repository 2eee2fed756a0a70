# Multilingual BERT, as in the paper.
defaults: [huggingface, _self_]
name: mbert
pretrained: google-bert/bert-base-multilingual-cased
