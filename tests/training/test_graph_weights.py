import pytest
import torch

from vikara.training.pipeline import build_modules, fit_and_export
from vikara.training.warm_start import WEIGHTS_FILE


@pytest.mark.slow
def test_a_warm_start_recovers_the_encoder_from_the_graph_alone(prepare_run, tmp_path):
    run, model_directory = prepare_run("training.steps=6"), tmp_path / "model"
    fit_and_export(*run, model_directory, tmp_path / "checkpoints", lambda metrics, step: None)
    expected = build_modules(*run, model_directory)[0].encoder.state_dict()
    (model_directory / WEIGHTS_FILE).unlink()
    actual = build_modules(*run, model_directory)[0].encoder.state_dict()
    for name, tensor in expected.items():
        torch.testing.assert_close(actual[name], tensor, rtol=0, atol=tensor.abs().max().item() / 60)
