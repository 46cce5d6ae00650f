import json
import subprocess
import sys
import time

import duckdb
import pandas as pd
import pytest
from distributed import LocalCluster

from holeinone import deal, simulate, solve_all
from holeinone.rules.cards import RANK_OF
from holeinone.study.aces import aces_among
from holeinone.study.census import Census, make_part
from holeinone.study.census_folder import CensusFolder, Settings
from holeinone.study.cluster import on_cluster
from holeinone.study.fast_decks import ranks_of
from holeinone.study.tally import Tally, share
from tests.helpers import json_lines, run
from tests.processes import COMMAND, cluster, started

LONG = ("census", "--game", "tripeaks", "--deals", "1-6000", "--format", "csv")


def parts(folder):
    return {file.name: file.read_bytes() for file in folder.glob("part-*")}


def wait_for_parts(folder, process, count):
    while len(list(folder.glob("part-*"))) < count:
        assert process.poll() is None
        time.sleep(0.01)


@pytest.mark.parametrize("style", ["parquet", "csv"])
def test_pandas_and_duckdb_read_the_parts_as_they_are(cli, tmp_path, style):
    flags = ("--game", "golf", "--strict", "--player", "random", "--format", style, "--jobs", 1)
    (summary,) = cli("census", "--deals", "11-70", "--out", tmp_path, *flags, "--json").rows
    deals = [deal(number, "golf", strict=True) for number in range(11, 71)]
    ends = [simulate(each, "random") for each in deals]
    expected = [
        (each.number, best.draws, best.left, end.draws, end.left)
        for each, best, end in zip(deals, solve_all(deals), ends, strict=True)
    ]
    assert (
        duckdb.sql(f"SELECT * FROM '{tmp_path}/part-*.{style}' ORDER BY deal").fetchall()
        == expected
    )
    files = sorted(tmp_path.glob("part-*"))
    frame = pd.concat(map(pd.read_csv, files)) if style == "csv" else pd.read_parquet(tmp_path)
    assert list(frame.itertuples(index=False, name=None)) == expected
    assert list(frame)[:3] == ["deal", "draws", "left"]
    assert summary == json.loads((tmp_path / "_summary.json").read_text())
    assert summary["best"]["won"] == sum(row[2] == 0 for row in expected)


def test_other_settings_are_refused(cli, tmp_path):
    command = ("census", "--deals", "1-30", "--game", "tripeaks", "--out", tmp_path, "--jobs", 1)
    cli(*command)
    before = parts(tmp_path)
    for other in (("--strict",), ("--deals", "1-40"), ("--format", "csv"), ("--player", "random")):
        refused = cli(*command, *other)
        assert (refused.status, "other settings" in refused.err) == (2, True)
    assert parts(tmp_path) == before


def test_killed_and_resumed_or_on_a_cluster_that_loses_a_worker_the_results_are_equal(
    cli, tmp_path
):
    whole, resumed, remote = (tmp_path / name for name in ("whole", "resumed", "remote"))
    summary = cli(*LONG, "--out", whole, "--jobs", 1, "--json").rows
    assert summary[0]["best"]["deals"] == 6000

    with started(*COMMAND, *LONG, "--out", resumed, "--jobs", "2") as process:
        wait_for_parts(resumed, process, 3)
        process.kill()
    kept, damaged, *_ = sorted(resumed.glob("part-*"))
    damaged.write_bytes(damaged.read_bytes()[:500])
    written = kept.stat().st_mtime_ns
    assert len(parts(resumed)) < len(parts(whole))
    assert cli(*LONG, "--out", resumed, "--jobs", 1, "--json").rows == summary
    assert (parts(resumed), kept.stat().st_mtime_ns) == (parts(whole), written)

    with cluster(tmp_path) as (address, workers):
        command = (*COMMAND, *LONG, "--out", remote, "--scheduler", address)
        with started(*command, stdout=subprocess.DEVNULL) as process:
            wait_for_parts(remote, process, 2)
            workers[0].kill()
            assert len(parts(remote)) < len(parts(whole))
            assert process.wait(200) == 0
        (home := tmp_path / "home").mkdir()  # the workers do not have this module
        (home / "mine.py").write_text("AT = -1\ndef last(view):\n    return view.legal[AT]\n")
        own = ("census", "--game", "tripeaks", "--deals", "1-30", "--player", "mine:last", "--json")
        ran = run(*own, "--out", "own", "--scheduler", address, cwd=home)
    assert parts(remote) == parts(whole)
    ends = [simulate(deal(n, "tripeaks"), lambda view: view.legal[-1]) for n in range(1, 31)]
    mean = json_lines(ran.stdout)[0]["player"]["strokes"]["value"]
    assert mean == pytest.approx(sum(end.strokes for end in ends) / 30)


def test_intervals():
    assert share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's example
    tally = Tally()
    for draws in (1, 3) * 50:
        tally.add(draws, 0)
    assert tally.strokes == pytest.approx((3, 3 - 0.197, 3 + 0.197), abs=1e-3)


@pytest.mark.parametrize("first", [1, 31_990, 2**32 - 10, 999_999_999_980])
def test_fast_decks_equal_the_numbered_deals(first):
    numbers = range(first, first + 20)
    assert ranks_of(numbers).tolist() == [[RANK_OF[c] for c in deal(n).cards] for n in numbers]


def test_the_ace_search_agrees_with_the_solver():
    found = aces_among(range(40_001, 80_001))
    assert len(found) > 5
    numbers = sorted({*found, *range(found[0] - 150, found[0] + 150)})
    best = solve_all([deal(number) for number in numbers])
    assert [n for n, line in zip(numbers, best, strict=True) if line.strokes == 1] == found


@pytest.mark.parametrize("style", ["parquet", "csv"])
def test_no_flipped_bit_in_a_part_is_read_back(tmp_path, style):
    settings = Settings(1, 24, "golf", format=style)
    deals, columns = make_part(settings, None, settings.deals)
    CensusFolder(tmp_path, settings).write(deals, columns)
    folder, (part,) = CensusFolder(tmp_path, settings), tmp_path.glob("part-*")
    assert folder.read(deals) == columns
    for damaged in with_a_bit_flipped(whole := part.read_bytes()):
        part.write_bytes(damaged)
        assert folder.read(deals) is None

    (tmp_path / "_digests.txt").unlink()  # as in an earlier release's folder
    for damaged in with_a_bit_flipped(whole):
        part.write_bytes(damaged)
        assert Census(CensusFolder(tmp_path, settings)).count in (0, 24)
    part.write_bytes(whole)
    assert Census(CensusFolder(tmp_path, settings)).count == 24


def with_a_bit_flipped(content):
    for at, byte in enumerate(content):
        yield content[:at] + bytes([byte ^ 1 << at % 8]) + content[at + 1 :]


def test_without_pyarrow_parquet_is_refused_and_csv_is_written(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    command = ("census", "--deals", "1-3", "--game", "golf", "--out", tmp_path, "--jobs", 1)
    refused = cli(*command)
    assert (refused.status, "--format csv" in refused.err) == (2, True)
    assert cli(*command, "--format", "csv").status == 0


def test_a_cluster_without_workers_says_that_it_waits(monkeypatch):
    options = {"processes": False, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=0, protocol="tcp", **options) as empty:
        said = []

        def answer_with_a_worker(text, file):
            said.append(text)
            empty.scale(1)

        monkeypatch.setattr("holeinone.study.cluster.print", answer_with_a_worker, raising=False)
        assert list(on_cluster(empty.scheduler_address, abs, [-1])) == [1]
    assert said[0].startswith("Waiting for a worker")
