"""The config keys of releases 0.1.0 and 0.2.0 that have moved into a config group."""

from vikara.core.errors import VikaraError

MOVED_KEYS = {
    "compact.runs": "encoder.vocabulary_size",
    "compact.least_count": "encoder.min_count",
    "compact.run_width": "encoder.embedding_width",
    "compact.width": "encoder.width",
    "compact.layers": "encoder.layers",
    "compact.dropout": "encoder.dropout",
    "compact.run_dropout": "encoder.ngram_dropout",
    "compact.forgetting": "encoder.rare_ngram_dropout",
    "compact.learning_rate": "encoder.learning_rate",
    "compact.embedding_learning_rate": "encoder.embedding_learning_rate",
    "compact.weight_decay": "optimizer.weight_decay",
    "transformer.learning_rate": "encoder.learning_rate",
    "transformer.head_learning_rate": "optimizer.lr",
    "transformer.freeze_embeddings": "encoder.freeze_embeddings",
    "transformer.dropout": "encoder.dropout",
    "cls.examples": "head.examples",
    "cls.negative_share": "head.negative_share",
    "cls.batch": "head.batch_size",
    "cls.learning_rate": "optimizer.lr",
    "cls.scored_words": "evaluation.sampled_words",
    "training.tag_weight": "head.tag_weight",
    "training.confidence": "head.confidence_target",
    "training.accelerator": "trainer.accelerator",
}


def reject_moved_key(key: str) -> None:
    if key in MOVED_KEYS:
        raise VikaraError(f"{key}: this setting has moved; use {MOVED_KEYS[key]}")
