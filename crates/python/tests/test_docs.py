"""The examples in the manual and the docstrings run."""

import doctest
import re
from pathlib import Path

import pytest

import graphent

PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", [PACKAGE / "README.md", PACKAGE.parents[1] / "docs/python.md"])
def test_pages(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples, names = re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL), {}
    assert examples
    for number, example in enumerate(examples, 1):
        exec(compile(example, f"{page.name}, example {number}", "exec"), names)


@pytest.mark.parametrize("module", [graphent, graphent._measures])
def test_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
