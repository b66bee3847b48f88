"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import one_folder
import pytest
from typer.main import get_command
from woodtype.bundle import CONTENT, PACKAGE
from woodtype.cli.commands import app
from woodtype.scaffold.schemas import SHAPES, schema_of
from woodtype.sources import limits

tmp_path = one_folder.tmp_path

ROOT = Path(__file__).resolve().parents[2]
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))
}
OPTION = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


def commands(group=None, prefix=""):
    for name, command in (group or get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(commands())


def options_of(command):
    shown = (p for p in command.params if not getattr(p, "hidden", False))
    return {name for p in shown for name in p.opts if name.startswith("-")}


def rows(page, heading):
    section = PAGES[page].split(f"# {heading}\n")[1].split("\n#")[0]
    return [re.split(r" ?(?<!\\)\| ?", line)[1:-1] for line in re.findall(r"(?m)^\|.*", section)][
        2:
    ]


def calls(page):
    blocks = re.findall(r"(?ms)^```sh\n(.*?)^```", PAGES[page])
    lines = (shlex.split(line, comments=True) for block in blocks for line in block.splitlines())
    return [line[1:] for line in lines if line[:1] == ["woodtype"]]


def test_the_reference_lists_each_command_with_its_options():
    shared = {
        o for row in rows("docs/commands.md", "Shared options") for o in OPTION.findall(row[0])
    }
    listed = {
        re.match("`([a-z ]*[a-z])", call)[1]: set(OPTION.findall(own))
        for call, _, own in rows("docs/commands.md", "Commands")
    }
    assert listed == {name: options_of(command) - shared for name, command in COMMANDS.items()}
    assert shared <= options_of(COMMANDS["build"])


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_it_accepts(woodtype, name):
    example = COMMANDS[name].epilog.removeprefix(f"Example: woodtype {name}")
    assert f"Example: woodtype {name}" in woodtype(*name.split(), "--help").out
    assert COMMANDS[name].make_context(name, shlex.split(example)).params


# The tutorial and the recipes have edits between their commands, and tests of their own.
@pytest.mark.parametrize(
    "page", [p for p in sorted(PAGES) if calls(p) and not re.search("tutorial|recipes", p)]
)
@pytest.mark.slow
def test_a_pages_commands_run(woodtype, write, page):
    write("spells.csv", "Name,Effect\nSpark,Light a candle.\n")
    write("notes.md", "# Notes\n\nBring dice.\n")
    write("posse.yaml", "name: Ada Quill\nattributes: {tough: 4, guts: 2}\n")
    if any("my-game" in call for call in calls(page)) and "new game my-game" not in PAGES[page]:
        woodtype("new", "game", "my-game")
    for name, *arguments in calls(page):
        if name == "serve":  # it would never return
            assert COMMANDS[name].make_context(name, arguments).params["source"]
            continue
        if "-o" in arguments:
            Path(arguments[arguments.index("-o") + 1]).unlink(missing_ok=True)
        done = woodtype(name, *arguments)
        assert done.out or "--remember" in arguments
        assert "warning" not in done.err


def test_every_option_that_is_named_exists():
    real = {option for command in COMMANDS.values() for option in options_of(command)}
    real |= {"--help", "--version", "--install-completion"}
    for page, text in PAGES.items():
        ours = re.sub(r"(?m)^python scripts/.*", "", text)  # a script has options of its own
        assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", ours)) <= real, page


def test_every_key_of_the_schemas_is_in_the_manual():
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            schema = list(schema.values())
        for part in schema if isinstance(schema, list) else ():
            yield from keys(part)

    code = " ".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", " ".join(PAGES.values())))
    assert set(keys(list(map(schema_of, SHAPES)))) - set(re.findall(r"\w+", code)) == set()


def test_the_limits_are_as_stated_and_each_is_enforced():
    stated = {
        name.strip("`"): int(re.sub(r"\D", "", limit)) * (limits.MEGABYTE if "MB" in limit else 1)
        for _, limit, name in rows("docs/limits.md", "Limits")
    }
    assert stated == {k: v for k, v in vars(limits).items() if k.isupper() and k != "MEGABYTE"}
    code = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    assert set(stated) <= set(re.findall(r"limits\.(\w+)", code))


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_and_named_modules_exist(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]+`", "", PAGES[page])
    for target, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.is_file(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    for module in re.findall(r"`([\w/]+\.py)`", PAGES[page]):
        assert (PACKAGE / module).is_file() or (ROOT / module).is_file(), module


def test_no_game_is_named_in_the_code():
    code = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")).lower()
    for game in CONTENT.iterdir():
        assert not re.search(game.name.replace("-", "[-_ ]"), code)
