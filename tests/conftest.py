import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from holeinone.cli.main import main
from holeinone.club.store import Store
from tests.helpers import json_lines

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Clock:
    """Starts at noon UTC on 15 January 2027, and ticks whenever it is read."""

    now = 1_800_014_400.0

    def __call__(self):
        self.now += 1
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command in this process, which spares it a start."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["holeinone", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        rows = json_lines(out) if "--json" in arguments else None
        return SimpleNamespace(status=ended.value.code, out=out, err=err, rows=rows)

    return command
