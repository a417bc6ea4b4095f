# Each target sets up all that it needs, inside this folder, and rebuilds what is stale.
# ARGS goes to the command: `make run ARGS="--port 9000"`, `make test ARGS=tests/core`.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := SERAI_SOURCE_ONLY=1 $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Containers often set this, and each of the tests' hundreds of servers would then compile its sources again.
unexport PYTHONDONTWRITEBYTECODE

RUN_TOOLS := .venv/run.stamp
DEV_TOOLS := .venv/dev.stamp
ENGINE := .venv/engine.stamp
NODE_TOOLS := web/node_modules/.package-lock.json
PAGE := src/serai/server/static/index.html

# Compiled code holds the constants and types of the plain modules that it imports, so all of its layers count.
# setup.py then compiles only if the C that they give has changed.
ENGINE_SOURCES := $(shell find $(addprefix src/serai/,core games bots batch) -name '*.py')
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -type f -not -name '*.gen.ts' -print)

.PHONY: run test lint format setup wheel clean
.DELETE_ON_ERROR:

run: $(ENGINE) $(PAGE)
	$(BIN)/serai serve $(ARGS)

# Many tests wait for a browser or a server, so three workers fit on two cores.
test: setup
	$(BIN)/pytest --numprocesses=3 --dist=loadfile $(ARGS)

lint: $(DEV_TOOLS) $(NODE_TOOLS) $(ENGINE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent types && npm run --silent check

format: $(DEV_TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run --silent format

setup: $(DEV_TOOLS) $(ENGINE) $(PAGE)

wheel: $(DEV_TOOLS)
	$(BIN)/python -m build

clean:
	rm -rf .venv build dist web/node_modules $(dir $(PAGE))
	find src -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Serai needs Python 3.11 or later: name one with PYTHON=...")'
	$(PYTHON) -m venv .venv

$(RUN_TOOLS): pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[compile,train]'
	@touch $@

$(DEV_TOOLS): $(RUN_TOOLS)
	$(INSTALL) '.[dev]'
	@touch $@

# Python prefers a compiled module to its source, so the old ones go first, even if this build then fails.
$(ENGINE): $(RUN_TOOLS) setup.py $(ENGINE_SOURCES)
	find src -name '*.so' -delete
	@echo "Checking the engine. If it has changed, compiling it takes one to two minutes on two cores"
	$(BIN)/python setup.py --quiet build_ext --inplace
	@$(BIN)/serai --version
	@touch $@

$(NODE_TOOLS): web/package.json web/package-lock.json
	@command -v npm >/dev/null || { echo "The page needs Node 20.19 to 20.x, or 22.12 or later, with npm"; exit 1; }
	cd web && npm ci --include=dev --no-audit --no-fund
	@touch $@

$(PAGE): $(NODE_TOOLS) $(PAGE_SOURCES)
	cd web && npm run --silent build
