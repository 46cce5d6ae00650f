"""The page's puzzles, rating and test of progress, run in Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from holeinone.rules.games import GAMES
from holeinone.web.page_files import game_data


@contextmanager
def pages_training():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", Path(__file__).with_suffix(".js")], **pipes, text=True) as node:

        def call(*words):
            print(json.dumps(words), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        call("start", list(map(game_data, GAMES.values())))
        yield call
