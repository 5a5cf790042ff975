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

# Record the versions in .venv as the tested ones.
pins:
	.venv/bin/python -m pip list --format=freeze --exclude-editable \
		--exclude pip --exclude setuptools --exclude uv > constraints.txt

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
