"""Canonical serialization of feature definitions.

Stored models hold hashes of these strings. The JSON keys and their order are therefore a stored format: they are
written out here, and must not follow a change of a Python name.
"""

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vikara.patterns.gold import Condition
    from vikara.patterns.schema import Cue, Feature, Rule, Weighting


def serialize_rules(feature: Feature) -> str:
    """Return all that decides the regex matches of `feature`, as JSON."""
    feature_fields = {
        "rules": list(map(_encode_rule, feature.rules)),
        "positive": list(map(_encode_cue, feature.positive)),
        "negative": list(map(_encode_cue, feature.negative)),
        "requires": feature.requires,
    }
    return _dump_json(_encode_rule(feature) | feature_fields)


def serialize_condition(condition: Condition) -> str:
    """Return the keys of the gold `condition` that are set, as JSON."""
    return _dump_json(_encode_condition(condition))


def serialize_weighting(weighting: Weighting) -> str:
    return _dump_json(
        {
            "base": weighting.base,
            "positive": weighting.positive,
            "negative": weighting.negative,
            "floor": weighting.floor,
            "ceiling": weighting.ceiling,
            "threshold": weighting.threshold,
            "window": weighting.window,
        }
    )


def _encode_rule(rule: Rule) -> dict[str, Any]:
    return {
        "pattern": rule.pattern,
        "exception": rule.exception,
        "near": list(map(_encode_cue, rule.near)),
        "not_near": list(map(_encode_cue, rule.not_near)),
        "weights": rule.weights,
        "accented": rule.accented,
    }


def _encode_cue(cue: Cue) -> dict[str, Any]:
    return {"pattern": cue.pattern, "offsets": cue.offsets}


def _encode_condition(condition: Condition) -> dict[str, Any]:
    fields = {
        "tags": condition.tags,
        "without": condition.without,
        "pos": condition.pos,
        "lemma": condition.lemma,
        "form": condition.form,
        "unsandhied": condition.unsandhied,
        "mantra": condition.mantra,
        "not_work": condition.not_work,
        "near": [_encode_condition(other) | {"offsets": other.offsets} for other in condition.near],
        "not_near": [_encode_condition(other) | {"offsets": other.offsets} for other in condition.not_near],
        "query": condition.query,
    }
    return {key: value for key, value in fields.items() if value not in (None, [])}


def _dump_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
