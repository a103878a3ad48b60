PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# uv is much quicker, so it is used where it is installed. `make UV=` does without it.
UV ?= $(shell command -v uv)
ifeq ($(UV),)
# An environment that uv made has no pip.
INSTALL = { test -e $(BIN)/pip || $(BIN)/python -m ensurepip --default-pip >/dev/null; } && \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check
else
INSTALL = "$(UV)" pip install --quiet --python $(BIN)/python
endif

.PHONY: play quick test check format

play: $(VENV)/play.stamp
	@$(BIN)/cardtable $(ARGS)

# The tests start the program a few hundred times, and must not compile it each time.
quick test: export PYTHONDONTWRITEBYTECODE =

# tests/conftest.py says which tests are slow.
quick: $(VENV)/compiled.stamp
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow" $(ARGS)

# Many tests wait on a socket or another process, so four at once suit even two cores.
test: $(VENV)/compiled.stamp $(if $(shell command -v npm),node_modules/stamp)
	$(BIN)/pytest -n 4 --dist worksteal $(ARGS)

check: $(VENV)/dev.stamp node_modules/stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports --no-cache
	npm run --silent check

format: $(VENV)/dev.stamp node_modules/stamp
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	npm run --silent format

# The phone page's linter, type checker and accessibility checker. Playing needs none of them, nor Node.js.
node_modules/stamp: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

$(BIN)/python:
	@echo "Making a Python environment in $(VENV)..." >&2
ifeq ($(UV),)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cardtable needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV)
else
	@"$(UV)" venv --quiet $(if $(filter file,$(origin PYTHON)),,--python $(PYTHON)) $(VENV)
endif

$(VENV)/play.stamp: pyproject.toml | $(BIN)/python
	@echo "Installing what cardtable needs. This can take a minute, and later starts skip it..." >&2
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/dev.stamp: pyproject.toml examples/hearts/pyproject.toml | $(BIN)/python
	@echo "Installing cardtable and its development tools. This can take a few minutes..." >&2
	@$(INSTALL) --editable ".[dev]" --editable examples/hearts
	@touch $@ $(VENV)/play.stamp

# On a first run every worker would compile the same files at once. A file that does not load is left for them to report.
$(VENV)/compiled.stamp: $(VENV)/dev.stamp
	@$(BIN)/pytest --collect-only >/dev/null || true
	@touch $@
