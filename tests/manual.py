"""Read the manual's pages, so that tests can do what they say."""

import re
import shlex
import shutil
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    """Each block of code: the words before it, its language and its text."""
    return re.findall(r"(?ms)(.*?)^```(\w+)\n(.*?)^```$", page(name))


def edit_file(words, text):
    """Create, change or add to a file, as the words before a block of code say."""
    verb, name = re.findall(r"(Change|Create|Add to the end of) `(.*?)`", words)[-1]
    path = Path(name)
    if verb == "Create":
        assert not path.exists()
        path.parent.mkdir(parents=True, exist_ok=True)
    elif verb == "Add to the end of":
        text = path.read_text(encoding="utf-8") + text
    else:
        held, lines = path.read_text(encoding="utf-8"), text.splitlines()
        old, new = ("\n".join(line[1:] for line in lines if line[0] == sign) for sign in "-+")
        assert held.count(f"\n{old}\n") == 1
        text = held.replace(f"\n{old}\n", f"\n{new}\n")
    path.write_text(text, encoding="utf-8")


def follow_recipe(name, woodtype):
    """Do all that a recipe says, in the current folder. Returns what each command did."""
    results = []
    for words, language, text in blocks(f"recipes/{name}"):
        for link, target in re.findall(r"\]\((\S+)\) as `(.*?)`", words):
            _copy(DOCS / "recipes" / link, Path(target))
        for source, target in re.findall(r"Copy `(\S+)` to `(\S+)`", words):
            _copy(Path(source), Path(target))
        if language != "sh":
            edit_file(words, text)
            continue
        for program, *arguments in map(shlex.split, text.splitlines()):
            assert program == "woodtype"
            results.append(woodtype(*arguments))
    return results


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, target)
