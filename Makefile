# `make` builds everything into build/; `make PAPER=a4` does so on A4.
BIN := .venv/bin
SETUP := pyproject.toml constraints.txt
export PYTHON

.PHONY: all setup test test-slow test-viewers test-installs lint bench pictures wording clean

all: .venv/.base
	@$(BIN)/woodtype build $(if $(PAPER),--paper $(PAPER))

setup: .venv/.base

test: .venv/.test
	$(BIN)/pytest -n auto --dist loadfile -m "not slow"

test-slow: .venv/.test
	$(BIN)/pytest -n auto --dist loadfile -m slow

test-viewers: .venv/.test .venv/.viewers
	@sh scripts/setup-viewers.sh
	$(BIN)/pytest tests/viewers

test-installs: .venv/.test
	@command -v micromamba >/dev/null || { echo 'micromamba is missing; conda-forge has it.' >&2; exit 1; }
	$(BIN)/pytest tests/installs

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/deptry generator

bench: .venv/.bench .venv/.rivals
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/run.py $(PARTS)

pictures: .venv/.base
	$(BIN)/python scripts/pictures.py

wording: .venv/.base
	$(BIN)/python scripts/update_wording.py

clean: .venv/.base
	@$(BIN)/woodtype clean

.venv/.base: $(SETUP)
	@sh scripts/setup.sh
	@touch $@

# The tools that the benchmarks race have needs of their own, so they are kept apart.
.venv/.rivals: .venv/.base
	$(BIN)/python -m venv .venv/rivals
	.venv/rivals/bin/pip install --quiet protograf==0.5.2 typst==0.15.2
	@touch $@

.venv/.%: .venv/.base
	@sh scripts/setup.sh $*
	@touch $@
