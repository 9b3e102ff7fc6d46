PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
LOCALES := games/locale
# Neither has a dependency that is not pinned with it, so there is no lock file.
NPX := npx --yes --prefer-offline
BIOME := $(NPX) @biomejs/biome@2.6.9
TSC := $(NPX) --package typescript@5.9.3 tsc

.PHONY: run install test test-quick test-all test-postgres lint lint-js schema catalogues pins

run: $(BIN)/liarsdice
	exec $(BIN)/liarsdice serve $(ARGS)

install: $(INSTALLED)

test: test-all test-postgres

# All but `SLOW` in tests/environment.py.
test-quick: $(INSTALLED)
	$(BIN)/pytest -n auto --quick $(ARGS)

# Many tests spend their time waiting on a real server, so four run at once even on two cores.
# A worker takes a whole file, so that the file's servers and browser start only once.
test-all: $(INSTALLED)
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder --max-worker-restart 0 $(ARGS)

# The database tests again. Under `make -j`, they use the CPU while the others wait.
test-postgres: $(INSTALLED)
	$(BIN)/pytest --postgres $(ARGS)

lint: $(INSTALLED) lint-js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/liarsdice makemigrations --check --dry-run

lint-js:
	$(BIOME) ci --error-on-warnings
	$(TSC) --project jsconfig.json

schema: $(INSTALLED)
	$(BIN)/liarsdice spectacular --validate --fail-on-warn --file docs/openapi.yaml

# Brings every catalogue up to date with the code. NEW=pt_BR starts another.
catalogues: $(BIN)/liarsdice
	$(if $(wildcard $(LOCALES)/$(subst -,_,$(NEW))/LC_MESSAGES),$(error $(NEW) has a catalogue already))
	$(BIN)/pybabel -q extract --no-default-keywords -k say -k plural:1,2 -k wording \
		--add-comments Translators: --strip-comments --no-location --project liarsdice-api \
		-o $(LOCALES)/messages.pot games daily liarsdice_api
	$(if $(NEW),$(BIN)/pybabel -q init -i $(LOCALES)/messages.pot -d $(LOCALES) -l $(subst -,_,$(NEW)))
	$(BIN)/pybabel -q update -i $(LOCALES)/messages.pot -d $(LOCALES) --no-wrap \
		--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
	rm $(LOCALES)/messages.pot

# Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: set PYTHON")'
	$(PYTHON) -m venv .venv

$(BIN)/liarsdice: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt -e .

$(INSTALLED): requirements-dev.txt $(BIN)/liarsdice
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
