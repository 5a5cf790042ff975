PYTHON ?= python3
INSTALL = .venv/bin/python -m pip install
export PATH := $(CURDIR)/.venv/bin:$(CURDIR)/node_modules/.bin:$(PATH)

.PHONY: demo test lint pins

demo: .venv/installed
	.venv/bin/redline demo -o out

test: .venv/installed-dev
	.venv/bin/python -m pytest -n auto

lint: .venv/installed-dev node_modules/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	npm run check

# Pin every dependency and extra, for every system. Pins that still fit stay as they are.
pins: .venv/pyvenv.cfg
	$(INSTALL) --quiet uv
	.venv/bin/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--system-certs --quiet --no-header --no-annotate -o constraints.txt
	.venv/bin/python -m tests.benchmarks.wheels

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) --quiet -c constraints.txt -e .
	.venv/bin/python -m compileall -q docx_ops server
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) --quiet -c constraints.txt -e ".[dev]"
	.venv/bin/python -m compileall -q docx_ops server
	touch $@ .venv/installed

node_modules/installed: package.json
	npm install --no-audit --no-fund
	touch $@
