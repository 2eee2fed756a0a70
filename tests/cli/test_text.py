import pytest

from vikara.cli.main import main


def test_it_prints_a_line_for_each_line_with_text(tmp_path, capsys):
    (tmp_path / "king.txt").write_text("Typed by nobody\n\n1.1 nRpo grAmaM /\n// 1 //\nyAti\n")
    main(["text", "--scheme", "HK", str(tmp_path / "king.txt")])
    output = capsys.readouterr()
    assert output.out == "nṛpo grāmaṃ\nyāti\n"
    assert "3 other_language" in output.err


def test_english_gets_one_line_and_no_text(tmp_path, capsys):
    (tmp_path / "king.txt").write_text("The king goes to the village.\n")
    with pytest.raises(SystemExit, match=r"king\.txt: no Sanskrit"):
        main(["text", str(tmp_path / "king.txt")])
    assert capsys.readouterr().out == ""


def test_explain_shows_each_excluded_span_with_its_reason(tmp_path, capsys):
    (tmp_path / "king.txt").write_text("Typed by nobody\nnṛpo (v.l. rājā) yāti // Ab_1.1 //\n", "utf-8")
    main(["text", "--explain", str(tmp_path / "king.txt")])
    assert capsys.readouterr().out == (
        "⟦other_language: Typed by nobody⟧\nnṛpo ⟦brackets: (v.l. rājā)⟧ yāti // ⟦reference: Ab_1.1⟧ //\n"
    )


def test_refused_files_are_named_and_the_others_are_read(tmp_path, capsys):
    for name, content in {"a.txt": "", "b.txt": "nṛpo yāti", "c.xml": "<TEI>", "d.txt": "ṛṣir vasati"}.items():
        (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(SystemExit, match=r"2 files were refused:\n.*a\.txt: .*no words.*\n.*c\.xml: not well-formed"):
        main(["text", str(tmp_path)])
    assert capsys.readouterr().out == "nṛpo yāti\nṛṣir vasati\n"


def test_a_corpus_replaces_files(tmp_path, capsys):
    (tmp_path / "king.txt").write_text("1.1 nRpo yAti\n2.1 RSir vasati\n")
    (tmp_path / "corpus.csv").write_text("file,references\nking.txt,2\n")
    main(["text", "--corpus", str(tmp_path), "--scheme", "hk"])
    assert capsys.readouterr().out == "ṛṣir vasati\n"
    with pytest.raises(SystemExit, match="either FILE"):
        main(["text"])
