"""Every example in the manual runs, and its lists of the public API are whole."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import holeinone
from holeinone.cli.main import COMMANDS, parser_of
from holeinone.web.app import create_app
from holeinone.web.hosting import Hosting
from tests.helpers import ROOT

PAGES = {page.name: page for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md"))}
TEXT = {name: page.read_text(encoding="utf-8") for name, page in PAGES.items()}


@pytest.mark.parametrize("name", [name for name in PAGES if ">>>" in TEXT[name]])
def test_python_examples(name):
    failed, tried = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("name", [name for name in PAGES if "```console" in TEXT[name]])
def test_console_examples(name, tmp_path):
    where = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in re.findall(r"```console\n(.*?)```", TEXT[name], re.DOTALL):
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            out = subprocess.check_output(command, shell=True, text=True, cwd=tmp_path, env=where)
            assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), (
                command,
                out,
            )


def test_commands_that_are_not_run_here_parse():
    """Those that serve, or need a cluster."""
    lines = re.findall(
        r"^(?:ExecStart=\S*)?holeinone (\w+)([^#\n]*)", "\n".join(TEXT.values()), re.MULTILINE
    )
    assert len(lines) >= 4

    for name, arguments in lines:
        assert vars(parser_of(name).parse_intermixed_args(arguments.split()))


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", TEXT[name]):
        target = PAGES[name].parent / path if path else PAGES[name]
        assert target.exists(), path
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text(encoding="utf-8").lower()


def test_the_promised_names_routes_and_commands_are_those_that_exist(store):
    assert set(re.findall(r"^\| `(\w+)[`(]", TEXT["api.md"], re.MULTILINE)) == set(
        holeinone.__all__
    )
    paths = create_app(store, Hosting()).openapi()["paths"]
    routes = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`(GET|POST) (\S+)`", TEXT["api.md"])) == routes
    commands = re.search(r"^\| command .*?\n\n", TEXT["command-line.md"], re.MULTILINE | re.DOTALL)
    assert set(re.findall(r"^\| `(\w+)", commands[0], re.MULTILINE)) == set(COMMANDS)
