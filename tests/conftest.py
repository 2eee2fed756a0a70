"""Every test works in its own directory, with a cache and an MLflow store that are not the user's."""

import io
import logging
import os
import tarfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

from vikara.cli.main import main

os.environ["OMP_NUM_THREADS"] = "1"  # tests run side by side, and their models are tiny
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

NOUNS = ["dev", "putr", "aśv", "rath", "vīr", "som", "grām", "nṛp"]
ROOTS = ["bhav", "vad", "yaj", "pat", "car", "nay"]
CASES = {"aḥ": "Nom", "am": "Acc", "ena": "Ins", "asya": "Gen", "āt": "Abl"}
MOODS = {"ati": "Ind", "āti": "Sub", "et": "Opt", "atu": "Imp"}


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["VIKARA_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("VIKARA_DATA", "MLFLOW_TRACKING_URI"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def fresh_logger():
    """Remove the log handler that a command installs, so that it does not outlive its test."""
    yield
    log = logging.getLogger("vikara")
    log.handlers, log.propagate = [], True
    log.setLevel(logging.NOTSET)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(capsys):
    """Run `vikara ...` in this process, and return what it prints."""

    def run_command(*arguments):
        capsys.readouterr()
        main([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run_command


@pytest.fixture(scope="session")
def released_model():
    """The directory of a small model of release 0.2.0, which has the token head and no analyses."""
    return Path(__file__).with_name("released") / "0.2.0" / "model"


@pytest.fixture(scope="session")
def write_tiny_bert(tmp_path_factory):
    """Return a function that saves an untrained BERT with one word piece for each letter, and returns its directory."""
    from transformers import BertConfig, BertModel, BertTokenizer

    def write_model(lower_case=False):
        directory, letters = tmp_path_factory.mktemp("bert"), "aāiīuūṛṝḷeokgṅcjñṭḍṇtdnpbmyrlvśṣshṃḥ-"
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
        BertTokenizer({piece: i for i, piece in enumerate(pieces)}, do_lower_case=lower_case).save_pretrained(directory)
        sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
        BertModel(BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(directory)
        return directory

    return write_model


@pytest.fixture(scope="session")
def tiny_bert(write_tiny_bert):
    return write_tiny_bert()


def compose_toy_sentence(random):
    """A noun, a compound and a verb, in a toy grammar in which the ending determines the tags."""
    first, member, head = random.choice(NOUNS, 3)
    (one, other), mood, root = random.choice(list(CASES), 2), random.choice(list(MOODS)), random.choice(ROOTS)
    member, head = f"{member}a", "rath" if head.startswith("a") else head
    rows = [
        ("1", first + one, f"{first}a", "NOUN", f"Case={CASES[one]}|Number=Sing"),
        ("2-3", member + head + other, "_", "_", "_"),
        ("2", member, member, "NOUN", "Case=Cpd"),
        ("3", head + other, f"{head}a", "NOUN", f"Case={CASES[other]}|Number=Sing"),
        ("4", root + mood, root, "VERB", f"Tense=Pres|Mood={MOODS[mood]}|Person=3|Number=Sing"),
    ]
    lines = [
        f"{n}\t{form}\t{lemma}\t{pos}\t_\t{tags}\t_\t_\t_\tUnsandhied={form}\n" for n, form, lemma, pos, tags in rows
    ]
    return f"# text = {rows[0][1]} {rows[1][1]} {rows[4][1]}\n{''.join(lines)}\n"


@pytest.fixture(scope="session")
def toy_data(tmp_path_factory):
    directory, random = tmp_path_factory.mktemp("data"), np.random.default_rng(0)
    with tarfile.open(directory / "dcs.tar.xz", "w:xz") as archive:
        for chapter in range(80):
            work = ["Ṛgveda", "Aitareyabrāhmaṇa", "Rāmāyaṇa", "Kāmasūtra"][chapter % 4]
            content = "".join(compose_toy_sentence(random) for _ in range(40)).encode()
            member = tarfile.TarInfo(f"files/{work}/{work}-{chapter}.conllu")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return directory


@pytest.fixture
def toy_dcs(toy_data, monkeypatch):
    """Replace the DCS by the toy corpus, which has its format."""
    monkeypatch.setenv("VIKARA_DATA", str(toy_data))
