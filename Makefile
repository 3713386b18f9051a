# Each target sets up .venv for itself. `make help` lists them.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.DEFAULT_GOAL := help
.PHONY: help run test lint deploy uninstall bundle dist gallery words language soak bench wheel-check clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-12s %s\n", $$1, $$2}' Makefile

run: .venv/with-base ## Open the simulator window
	@$(BIN)/soundkeeper play

test: .venv/with-test ## Run the tests
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: .venv/with-lint ## Run ruff on all code, and strict mypy on the source
	$(BIN)/circuitpython_setboard adafruit_macropad_rp2040
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

deploy: .venv/with-base ## Install on the CIRCUITPY drive, or on DRIVE=folder; SOURCE=1 for .py files
	@$(BIN)/soundkeeper deploy $(if $(DRIVE),"$(DRIVE)") $(if $(SOURCE),--source) $(if $(MPY_CROSS),--mpy-cross "$(MPY_CROSS)")

uninstall: .venv/with-base ## Remove it from the CIRCUITPY drive, or from DRIVE=folder
	@$(BIN)/soundkeeper uninstall $(if $(DRIVE),"$(DRIVE)")

bundle: .venv/with-base ## Write dist/soundkeeper.zip, to unpack onto the drive
	@$(BIN)/soundkeeper bundle

CODES := en $(basename $(notdir $(wildcard locales/*.po)))
dist: $(CODES:%=dist-%) ## Write a release into dist: the wheel, and each language's zip, PDFs and, given UF2=file, image
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .
	@$(if $(UF2),,echo "For the one-drag image too, name CircuitPython: make dist UF2=file.uf2")

dist-%: .venv/with-base
	$(BIN)/soundkeeper bundle --language $*
	$(BIN)/soundkeeper print --language $* --out dist$(if $(filter en,$*),,/$*)
	$(if $(UF2),$(BIN)/soundkeeper image "$(UF2)" --language $*)

gallery: .venv/with-base ## Redraw docs/screens.md, the README's picture and the sheet of languages
	$(BIN)/python tools/gallery.py
	$(BIN)/python tests/support/translate.py sheet

words: .venv/with-base ## Bring locales/*.po in line with the source, or start the language CODE=xx
	$(BIN)/python tests/support/translate.py update $(CODE)

language: .venv/with-base ## Check the language CODE=xx, and draw its screens in build/
	$(BIN)/python tests/support/translate.py check $(CODE)

PRESSES ?= 1000000
SEED ?= 1
soak: .venv/with-base ## Mash PRESSES=1000000 random gestures and power cuts, from SEED=1
	$(BIN)/python tests/support/soak.py $(PRESSES) $(SEED)

bench: .venv/with-emulate ## Measure the budgets on emulated CircuitPython: UF2=file [ONLY=groups]
	@test -n "$(UF2)" || { echo "Name CircuitPython for the MacroPad: make bench UF2=file.uf2"; exit 2; }
	$(BIN)/python -m benchmarks "$(UF2)" $(ONLY)

wheel-check: .venv/with-test ## Install the wheel in a fresh environment, and try each command
	$(BIN)/python tests/support/check_install.py

clean: ## Remove .venv and all that was built
	rm -rf .venv dist .mypy_cache .pytest_cache .ruff_cache

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Soundkeeper needs Python 3.10 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.PRECIOUS: .venv/with-%
.venv/with-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".$(if $(filter base,$*),,[$*])"
	@touch $@
