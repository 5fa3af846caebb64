PYTHON ?= python3
BIN := .venv/bin
# The versions that CI tests. `make run CONSTRAINTS=` takes the newest ones instead.
CONSTRAINTS ?= constraints.txt
INSTALL := $(BIN)/pip install --quiet $(addprefix --constraint ,$(CONSTRAINTS))
WORKERS ?= auto
# A file's tests share their servers, so they stay in one process.
PYTEST := -m pytest --numprocesses $(WORKERS) --maxprocesses 4 --dist loadfile
# Processes that each spin a thread on every core slow each other down many times over.
test test-quick test-lowest: export OMP_NUM_THREADS = 1

.PHONY: run test test-quick test-lowest lint constraints

run: .venv/installed
	$(BIN)/leafscout serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python $(PYTEST) $(ARGS)

test-quick: .venv/installed-dev
	$(BIN)/python $(PYTEST) -m "not slow" $(ARGS)

# The quick tests, with each dependency at its lower bound.
test-lowest:
	$(PYTHON) -m venv --clear build/lowest
	sed -n '/^dependencies/,/^]/s/.*"\([a-z-]*\).*>=\(.*\)",/\1==\2/p' pyproject.toml > build/lowest.txt
	build/lowest/bin/pip install --quiet --constraint build/lowest.txt --editable ".[dev]"
	build/lowest/bin/python $(PYTEST) -m "not slow" $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Records what .venv holds. The CUDA libraries are left to torch, which pins them itself.
constraints:
	{ echo "# The versions that CI tests. \`make constraints\` writes this file from .venv."; \
	  $(BIN)/pip freeze --exclude-editable | sed -E '/^(nvidia|cuda)/d; s/\+.*//'; } > constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml $(CONSTRAINTS) | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml $(CONSTRAINTS) | $(BIN)/pip
	$(INSTALL) --editable ".[dev]"
	touch $@ .venv/installed
