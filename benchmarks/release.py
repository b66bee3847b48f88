"""Against the last release, which git gives: the bundled build, a plain deck, and `--help`."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

import inputs
from measure import Timing, pages, row, timed

RELEASE = "5845ba074fa114c784da2a24faf3ebfeedf25687"  # 0.1.0
CHECKOUT = Path(__file__).resolve().parents[1]


def run(seed: int) -> None:
    """Time each job in both versions, and print its row."""
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=CHECKOUT, check=True, stdout=subprocess.PIPE
    )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall("release", filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", "release/generator"], check=True)
    inputs.write_deck(Path("deck.yaml"), inputs.cards(216, seed + 216))
    jobs = (
        ("`build`, with an empty cache", "build -o build-{}", 1),
        ("`build`, nothing changed", "build -o build-{}", 7),
        ("216 cards, cold", "deck deck.yaml --theme woodtype --no-cache -o {}.pdf", 5),
        ("`--help`", "--help", 15),
    )
    for job, call, runs in jobs:
        now = _timed(CHECKOUT, call.format("now"), runs)
        # The release has one theme, and no option to choose it.
        then = _timed(Path("release"), call.format("then").replace(" --theme woodtype", ""), runs)
        ratio = f"{now.seconds / then.seconds:.2f} times the time"
        row(job, f"{now}, {now.megabytes:.0f} MB", f"0.1.0: {then}", ratio)
    row("What `build` writes", _written("build-now"), f"0.1.0: {_written('build-then')}", "")


def _written(folder: str) -> str:
    counts = [pages(str(pdf)) for pdf in Path(folder).rglob("*.pdf")]
    return f"{len(counts)} PDFs, {sum(counts)} pages"


def _timed(checkout: Path, call: str, runs: int) -> Timing:
    source = f"PYTHONPATH={checkout.resolve() / 'generator'}"
    return timed("env", source, sys.executable, "-m", "woodtype", *call.split(), runs=runs)
