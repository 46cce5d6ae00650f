"""A sliver of each measurement. They must run and agree with themselves; no time is judged."""

import json
import runpy
import sys

import pytest

from benchmarks.common import resumable
from holeinone.web.page_files import STATIC
from scripts.study import report
from tests.helpers import ROOT

SLIVERS = {
    "solver --deals 2 --positions 2 --games golf tripeaks": "plain memoised depth-first search",
    "scaling --game tripeaks --deals 200": "Two Dask workers take",
    "start_time --starts 1": "| `holeinone hint FILE` |",
    "calibration --games golf --deals 3 --jobs 1": "| 0 | too few positions |",
    "hint_time --games golf --deals 1 --peer-deals 1": "| `golf` |",
    "engine --games golf --positions 2": "| `golf` | 2 | 0 | 0 | 0 | 0 | 0 | 0 |",
    "odds --games golf-queens --deals 45": "| `golf-queens` | middle | highest third |",
    "headline --games golf --deals 1 --pace 0": "| `golf` |",
    "frames --games tripeaks --slowing 1 --pace 0": "| `tripeaks` |",
    "learners --games golf --answers 3 --learners 1 --sample 8 --deals 3 --months 1 --jobs 1": (
        "| the coach | 1"
    ),
    "plans --deals 2": "| `tripeaks` | 2 | 2 | 0 |",
    "environment --games golf --envs 4 --steps 2": "| `golf` |",
    "luck_and_skill --games golf --deals 2 --jobs 1": "| `golf` | `coach` |",
    "reasons --games tripeaks --deals 1 --jobs 1": "| all | 10 | 1 |",
    "perfect --deals 1 --most-pairs 1e6": "| 1 | 0.0 |",
    "endgames --deals 2 --most-pairs 1e7 --jobs 1": "| `simulate` | 0.0",
    "openings --deals 2 --shuffles 2 --most-pairs 1e11 --jobs 1": "| strokes alone |",
    "load --players 20 --newcomers 1 --seconds 2": "In a competition:\nNo error, and no lost move.",
    "importing --size 50000": "| deleting them |",
    "many_games --games 200 --repeats 1": "| opening Statistics |",
    "page --repeats 1 --games 1 --moves 3 --site docs/img": "| requests for a game of 3 moves |",
    "crashes --kills 4": "none lost",
}


def run_module(monkeypatch, *command):
    monkeypatch.setattr(sys, "argv", list(map(str, command)))
    runpy.run_module(command[0], run_name="__main__", alter_sys=True)


@pytest.mark.parametrize("command", SLIVERS)
def test_a_benchmark_runs(command, monkeypatch, capsys, tmp_path):
    run_module(monkeypatch, *f"benchmarks.{command}".split(), "--results", tmp_path)
    assert SLIVERS[command] in capsys.readouterr().out


def test_a_benchmark_resumes_after_a_cut_line(tmp_path):
    (tmp_path / "cut").write_text('[1, "kept"]\n[2, "cu')
    assert resumable(tmp_path / "cut", str, range(1, 4)) == ["kept", "2", "3"]
    assert resumable(tmp_path / "cut", None, range(1, 4)) == ["kept", "2", "3"]


def test_the_study_is_made_by_one_command(monkeypatch, tmp_path):
    places = ("--results", tmp_path / "results", "--out", tmp_path)
    run_module(monkeypatch, "scripts.study", "--scale", 0.0002, "--jobs", 1, *places)
    assert "## A billion deals" in (tmp_path / "docs/players/study.md").read_text(encoding="utf-8")
    assert len(list(tmp_path.glob("docs/img/*.svg"))) == 3


def test_the_published_study_is_full_size_and_matches_its_data_file():
    figures = json.loads((STATIC / "study.json").read_text())
    assert (ROOT / "docs/players/study.md").read_text(encoding="utf-8") == report.write(
        figures
    ).rstrip() + "\n"
    assert figures["aces"]["deals"] >= 10_000_000
    assert figures["games"]["hole-in-one"]["best"]["deals"] >= 100_000
