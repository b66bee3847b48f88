import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner
from woodtype.bundle import CONTENT
from woodtype.cli.commands import app
from woodtype.interpreter import tune_collector

tune_collector()  # as the command does
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SAMPLES = Path(__file__).resolve().parents[2] / "shared" / "samples"


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WOODTYPE_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PYTHONWARNINGS", "error:cannot cache")  # as pyproject.toml says, for workers
        yield


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def woodtype():
    """Run the command in this process. It must leave with `status`, and never with a traceback."""

    def run(*arguments, status=0):
        done = CliRunner().invoke(app, [str(a) for a in arguments], catch_exceptions=False)
        assert done.exit_code == status, done.stderr
        return Result(done.exit_code, done.stdout, done.stderr)

    return run


@pytest.fixture
def write(tmp_path):
    """Write a file in the test's folder, which is the current one."""

    def written(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return written


@pytest.fixture
def copy_game(tmp_path):
    return lambda name: Path(shutil.copytree(CONTENT / name, tmp_path / f"my-{name}"))


@pytest.fixture(scope="session")
def sample():
    def find(name):
        if not (SAMPLES / name).is_file():
            pytest.skip(f"{name} is someone else's file, and is not beside this checkout")
        return SAMPLES / name

    return find
