# `make` builds everything into build/; `make PAPER=a4` does so on A4.
BIN := .venv/bin
SETUP := pyproject.toml constraints.txt
export PYTHON

.PHONY: all setup test test-viewers lint bench pictures clean

all: .venv/.base
	@$(BIN)/woodtype build $(if $(PAPER),--paper $(PAPER))

setup: .venv/.base

test: .venv/.test
	$(BIN)/pytest -n auto --dist loadfile

test-viewers: .venv/.test .venv/.viewers
	@sh scripts/setup-viewers.sh
	$(BIN)/pytest tests/viewers

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

clean: .venv/.base
	@$(BIN)/woodtype clean

.venv/.base: $(SETUP)
	@sh scripts/setup.sh
	@touch $@

.venv/.%: .venv/.base
	@sh scripts/setup.sh $*
	@touch $@
