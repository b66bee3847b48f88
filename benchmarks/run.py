"""make bench: python benchmarks/run.py [PART...]

Inputs come from a new seed each run, or from SEED. It prints the rows of docs/performance.md.
"""

import contextlib
import os
import random
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from measure import row

PARTS = (
    "decks",
    "illustrated",
    "run_on",
    "books",
    "illustrated_book",
    "sheets",
    "preview",
    "exports",
    "commands",
    "release",
)

if __name__ == "__main__":
    seed = int(os.environ.get("SEED") or random.randrange(10**6))
    print(f"Seed {seed}, {os.cpu_count()} cores, Python {sys.version.split()[0]}\n")
    row("Job", "Woodtype", "Against", "Ratio")
    row(*["---"] * 4)
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as folder, contextlib.chdir(folder):
            os.environ["WOODTYPE_CACHE"] = f"{folder}/cache"
            import_module(part).run(seed)
