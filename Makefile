PYTHON ?= python3
BIN := .venv/bin
# The torch release that CI tests. Any release from 2.11 works: `make run TORCH=torch`.
TORCH ?= torch==2.13.0

.PHONY: run test lint

run: .venv/installed
	$(BIN)/leafscout serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet "$(TORCH)" --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet "$(TORCH)" --editable ".[dev]"
	touch $@ .venv/installed
