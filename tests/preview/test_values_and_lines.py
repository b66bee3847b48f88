"""The small sums of the preview: keys, numbers in cells, and where a problem's line has gone."""

import pytest
from woodtype.api.preview.card_values import number_in
from woodtype.api.preview.edits import ChapterEdits
from woodtype.api.preview.identities import keys_of
from woodtype.diagnostics import Place, Problem
from woodtype.preview.problems import SourceLines, carried_over


def test_cards_of_one_name_have_keys_of_their_own():
    assert keys_of(["A", "B", "A", "A", ""], "ebfec") == ["A~e", "B", "A~f", "A~e~2", "~2"]
    assert keys_of(["x" * 999, "x" * 998], "ab") == ["x" * 80 + "~a", "x" * 80 + "~b"]


def test_numbers_are_read_as_people_write_them():
    cells = ["3", " +2", "−1", "1.5", "1,5", "1,000", "1/4", "$5", "50%", "10 gp", "0"]
    assert list(map(number_in, cells)) == [3, 2, -1, 1.5, 1.5, 1000, 0.25, 5, 50, 10, 0]
    assert {number_in(cell) for cell in ["", "X", "2d6", "1-3", "3 or more", "1/0"]} == {None}


@pytest.mark.parametrize("filler", [0, 3000])
def test_an_earlier_problem_follows_its_line_until_that_is_edited(write, tmp_path, filler):
    rest = "".join(f"row {n}\n" for n in range(filler))
    path, book = write("d.csv", f"title\nA\nB\nC\n{rest}"), tmp_path / "d.xlsx"
    places = [Place(path, 2), Place(path, 3), Place(path, 4), Place(book, 7), None]
    problems = [Problem("error", place, "wrong") for place in places]
    old = SourceLines([tmp_path])
    old.read_all(problems)
    path.write_text(f"title\nNew\nC\nB, mended\nA\n{rest}")
    now = [problem.place for problem in carried_over(problems, old, SourceLines([tmp_path]))]
    assert now == [Place(path, 5), Place(path, 3), Place(book), None]


def test_a_chapter_that_is_renamed_and_edited_at_once_is_still_known(tmp_path):
    def chapters(**texts):
        for name, text in texts.items():
            (tmp_path / name).write_text(text)
        return [tmp_path / name for name in texts]

    edits = ChapterEdits()
    edits.refresh(chapters(a="# A\n\nOne.\n\nTwo.\n", b="# B\n\nThree.\n"))
    edits.refresh(chapters(c="# C\n\nFour.\n", d="# A\n\nOne.\n\nToo.\n"))
    assert (edits.renamed, edits.edited) == ({"a": "d"}, ["c", "d"])
