import pytest

from vikara.corpus.dcs import load_dcs
from vikara.corpus.dcs_split import get_age, get_split
from vikara.corpus.dcs_table import build_dcs_table
from vikara.formats.annotation_builder import align_forms
from vikara.patterns.gold import Condition, find_gold_instances, match_gold_tokens

CHAPTER = """# text = mā rājaputragṛhaṃ gāḥ
1\tmā\tmā\tPART\t_\t\t_\t_\t_\tUnsandhied=mā
2-4\trājaputragṛhaṃ\t_\t_\t_\t_\t_\t_\t_\t_
2\trāja\trājan\tNOUN\t_\tCase=Cpd\t_\t_\t_\tUnsandhied=rāja
3\tputra\tputra\tNOUN\t_\tCase=Cpd\t_\t_\t_\tUnsandhied=putra
4\tgṛha\tgṛha\tNOUN\t_\tNumber=Sing|Case=Acc\t_\t_\t_\tUnsandhied=gṛham
5\tgāḥ\tgā\tVERB\t_\tMood=Jus|Person=2\t_\t_\t_\tUnsandhied=gāḥ

# text = this does not add up
1\tna\tna\tPART\t_\t_\t_\t_\t_\t_

# text = gāt
1\tgāt\tgā\tVERB\t_\tMood=Jus|Person=3\t0\troot\t_\tIsMantra=True
"""
DCS = build_dcs_table([("Ṛgveda", "1", CHAPTER)])
AFTER_MA = [{"offsets": (-5, -1), "lemma": "mā"}]


@pytest.mark.parametrize(
    ("word", "forms", "expected"),
    [
        ("harmyasyoru", "harmyasya uru", "harmyasyo oru"),
        ("tathaiva", "tathā eva", "tathai aiva"),
        ("so'pi", "saḥ api", "so 'pi"),
        ("ityāha", "iti āha", "ity āha"),
        ("devebhirāgahi", "devaiḥ ā gahi", "devebhir ā gahi"),
    ],
)
def test_each_form_is_aligned_with_its_token(word, forms, expected):
    assert [word[start:end] for start, end in align_forms(word, tuple(forms.split()))] == expected.split()


def test_a_compound_is_one_word_and_faulty_sentences_are_left_out():
    assert (DCS.text.words, DCS.ends_word.sum()) == (["mā", "rājaputragṛhaṃ", "gāḥ", "gāt"], 4)
    assert DCS.select(benchmark=True).text.words == ["mā", "rājaputragṛhaṃ", "gāḥ"]
    assert len(find_gold_instances([Condition(tags=["Case=Cpd"])], DCS)) == 1


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ({"tags": ["Mood"], "without": ["Person=3"]}, [2]),
        ({"form": "^gṛhaṃ$"}, [1]),
        ({"lemma": "g"}, []),
        ({"mantra": True}, [3]),
        ({"tags": ["Mood=Jus"], "near": AFTER_MA}, [2]),
        ({"tags": ["Mood=Jus"], "not_near": AFTER_MA}, [3]),
        ({"pos": "VERB", "not_work": "Ṛgveda"}, []),
    ],
)
def test_gold_conditions(condition, words):
    assert match_gold_tokens([Condition(**condition)], DCS).nonzero()[0].tolist() == words


def test_words_run_together_keep_their_annotation(toy_dcs):
    spaced = load_dcs().select("dev")
    joined = spaced.join_tokens()
    assert len(joined.text) < len(spaced.text)
    assert ("".join(joined.text.words), joined.ends_word.sum()) == ("".join(spaced.text.words), spaced.ends_word.sum())
    for token_index, end, form in zip(
        *(joined.columns[name] for name in ("token_index", "end", "surface")), strict=True
    ):
        assert joined.text.words[token_index][:end].endswith(joined.labels["surface"][form])


def test_splits_and_ages():
    # The SHA-1 of these ids leaves 0, 1 and 5 when divided by ten.
    assert [get_split("Ṛgveda", chapter) for chapter in ("4", "19", "35")] == ["test", "dev", "train"]
    assert {get_split("Saundarānanda", str(chapter)) for chapter in range(30)} == {"test"}
    works = ("Aitareya-Āraṇyaka", "Ṛgvedavedāṅgajyotiṣa", "Khādiragṛhyasūtra", "Kāmasūtra", "Carakasaṃhitā")
    assert [get_age(work) for work in works] == ["vedic", "later", "sutra", "later", "later"]


def test_the_benchmark_has_no_sentence_that_training_has(toy_dcs):
    def collect_sentences(dcs):
        return set(zip(*[iter(dcs.text.words)] * 3, strict=True))

    dcs = load_dcs()
    trained = collect_sentences(dcs.select("train"))
    assert collect_sentences(dcs.select("test")) & trained
    assert collect_sentences(dcs.select("test", benchmark=True)) == collect_sentences(dcs.select("test")) - trained
