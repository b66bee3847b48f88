import pytest


@pytest.fixture
def game(write):
    """Write a small game. Chapters are given as their Markdown."""

    def written(*chapters, folder="salvage", manifest="", **files):
        title = folder.capitalize()
        path = write(f"{folder}/game.yaml", f"format: 1\ntitle: {title}\n{manifest}").parent
        for number, text in enumerate(chapters, 1):
            write(f"{folder}/rulebook/{number}.md", text)
        for name, text in files.items():
            write(f"{folder}/{name}.yaml", text)
        return path

    return written


@pytest.fixture
def book(woodtype, tmp_path):
    """Make a book, and give its path. What the command said is in `book.said`."""

    def made(*arguments, status=0):
        done = woodtype("book", *arguments, "-o", "book.pdf", status=status)
        made.said = done.out + done.err
        return tmp_path / "book.pdf"

    return made
