"""The examples in the docstrings and the manual."""

import doctest
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import make24

PACKAGE = Path(__file__).parents[1]
MODULES = ["make24", *(it.name for it in pkgutil.walk_packages(make24.__path__, "make24."))]


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@pytest.mark.parametrize("page", ["README.md", "../../docs/python.md", "../../docs/training.md"])
def test_pages(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(PACKAGE / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_every_function_has_an_example():
    for module in (make24, make24.rewards):
        for name in filter(str.islower, module.__all__):
            assert ">>>" in getattr(module, name).__doc__, name


def test_the_example_of_a_search_finds_a_solution():
    command = [sys.executable, PACKAGE / "examples/best_first.py", "3", "3", "8", "8"]
    steps = subprocess.check_output(command, text=True).rpartition(" (")[0]
    assert make24.check([3, 3, 8, 8], steps, steps=True)
