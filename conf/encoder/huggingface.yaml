# Any cased Hugging Face encoder. encoder=MODEL_ID selects this option and sets `pretrained`.
_target_: vikara.training.encoders.transformer.TransformerEncoder
name: ${.pretrained}
pretrained: ???
learning_rate: 1.0e-4
freeze_embeddings: true  # they are half of mBERT's parameters, and updating them is slow on a CPU
dropout: 0.0             # a run of less than one epoch gains nothing from it
