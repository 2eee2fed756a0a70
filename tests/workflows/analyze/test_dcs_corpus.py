import tarfile

import pandas as pd
import pytest

from vikara.config.composition import compose_config
from vikara.config.settings import AnalyzeConfig
from vikara.corpus.dcs_split import get_split
from vikara.workflows.analyze import analyze

SENTENCE = """# text = devaputro {verb}
1-2\tdevaputro\t_\t_\t_\t_\t_\t_\t_\t_
1\tdeva\tdeva\tNOUN\t_\tCase=Cpd\t_\t_\t_\tUnsandhied=deva
2\tputraḥ\tputra\tNOUN\t_\tCase=Nom|Gender=Masc|Number=Sing\t_\t_\t_\tUnsandhied=putraḥ
3\t{verb}\tbhū\tVERB\t_\tTense=Pres|Mood={mood}|Person=3|Number=Sing\t_\t_\t_\tUnsandhied={verb}

"""
OLD, NEW = SENTENCE.format(verb="bhavāti", mood="Sub"), SENTENCE.format(verb="bhavati", mood="Ind")


def test_gold_rates_stand_beside_the_detectors_and_training_texts_are_marked(planted, tmp_path, monkeypatch):
    chapter = next(str(number) for number in range(9) if get_split("Ṛgveda", str(number)) == "train")
    with tarfile.open(tmp_path / "dcs.tar.xz", "w:xz") as archive:
        for work, conllu in {"Ṛgveda": OLD * 3 + NEW * 7, "Saundarānanda": NEW * 5}.items():
            (tmp_path / "chapter").write_text(f"## chapter: {chapter}\n{conllu}", encoding="utf-8")
            archive.add(tmp_path / "chapter", f"files/{work}/{work}-{chapter}.conllu")
    monkeypatch.setenv("VIKARA_DATA", str(tmp_path))
    analyze(
        compose_config(
            AnalyzeConfig, ["corpus=dcs", "analysis.texts=[rigveda,saundarananda]", f"output={tmp_path / 'out'}"]
        )
    )

    rates = pd.read_csv(tmp_path / "out" / "rates.csv").query("detector == 'ensemble'").set_index(["feature", "text"])
    assert rates.gold_count["subjunctive"].to_dict() == {"rigveda": 3, "saundarananda": 0}
    assert rates.gold_rate["subjunctive"].to_dict() == pytest.approx({"rigveda": 150, "saundarananda": 0})
    assert rates.gold_rate["compound"].tolist() == pytest.approx([500, 500])
    assert rates.training_share["subjunctive"].to_dict() == {"rigveda": 1, "saundarananda": 0}
    assert "model-labelled" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
