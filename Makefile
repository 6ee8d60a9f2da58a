PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= test
BIN := $(VENV)/bin
SUBCAT := $(BIN)/spacy-subcat
DEMO := output/demo

.PHONY: demo test lint

demo: $(VENV)/.installed
	$(SUBCAT) build assets/demo/en.conllu --lang en --output $(DEMO)/en
	$(SUBCAT) build assets/demo/pl.conllu --lang pl --output $(DEMO)/pl
	$(SUBCAT) build assets/demo/hu.conllu --lang hu --output $(DEMO)/hu
	$(SUBCAT) show $(DEMO)/en borrow
	$(SUBCAT) show $(DEMO)/en raise
	$(SUBCAT) show $(DEMO)/pl szukać
	$(SUBCAT) show $(DEMO)/pl podnieść
	$(SUBCAT) show $(DEMO)/hu bejelent
	$(SUBCAT) show $(DEMO)/hu emel
	$(SUBCAT) report $(DEMO)/hu --output $(DEMO)/dictionary-hu
	$(SUBCAT) report $(DEMO)/pl --output $(DEMO)/dictionary-pl
	$(SUBCAT) report $(DEMO)/en --output $(DEMO)/dictionary-en

test: $(VENV)/.installed
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: $(VENV)/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check ruff mypy import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$(EXTRAS)]"
	touch $@
