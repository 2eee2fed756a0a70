import pytest

from vikara.config.composition import compose_config
from vikara.config.instantiation import build_components
from vikara.config.settings import TrainConfig
from vikara.patterns.catalogue import load_catalogue

FEATURES = "training.features=[nominative,accusative,genitive]"


@pytest.fixture
def prepare_run():
    """Return a function from overrides of the smoke experiment to the config, the components and the data."""

    def prepare_data(*overrides):
        config = compose_config(TrainConfig, ["experiment=smoke", FEATURES, *overrides])
        components = build_components(config)
        catalogue = load_catalogue(config.patterns).select_features(config.training.features)
        return config, components, components.supervision(config, catalogue)

    return prepare_data
