import pytest

from vikara.config.composition import compose_config
from vikara.config.instantiation import build_components
from vikara.config.settings import TrainConfig
from vikara.core.errors import VikaraError


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("encoder.width=30", "encoder.width=30: Input should be a multiple of 4"),
        ("head.confidence_target=none", "head.confidence_target=none: Input should be 'correctness'"),
        ("+encoder.widht=8", "encoder: CompactEncoder got an unexpected keyword argument 'widht'"),
        ("~head.tag_weight", "head: TokenHead missing a required argument: 'tag_weight'"),
        ("++trainer.max_step=8", "trainer: .*unexpected keyword argument 'max_step'"),
        ("trainer.max_steps=8", r"add it with \+\+trainer.max_steps"),
        ("head._target_=missing.Head", "head: could not be instantiated .*missing.*PYTHONPATH"),
        ("~head._target_", "head=.*needs a `_target_`"),
    ],
)
def test_a_wrong_argument_is_refused_before_any_data_is_read(override, message):
    with pytest.raises(VikaraError, match=message):
        build_components(compose_config(TrainConfig, ["encoder=compact", override]))
