# The system's own, which has the system's pip, setuptools and wheel.
PYTHON ?= /usr/bin/python3
SOURCES = setup.py src test examples
VENV = build/venv

.PHONY: check lint format clean

# Tests the package as pip installs it. No package index is needed.
check: clean
	$(PYTHON) -m venv --system-site-packages --without-pip $(VENV)
	$(VENV)/bin/python -m pip install --quiet --no-index --no-build-isolation --ignore-installed .
	$(VENV)/bin/python -X dev -W error -m unittest discover --start-directory test

lint:
	black --quiet --check --diff $(SOURCES)
	pyflakes3 $(SOURCES)
	mypy --strict --python-version 3.10 --no-error-summary src examples

format:
	black --quiet $(SOURCES)

clean:
	rm -rf build src/*.egg-info
