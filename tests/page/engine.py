"""The page's engine, run in Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path


class PageEngine:
    def __init__(self, node):
        self.node, self.seconds = node, 0.0

    def __call__(self, job, question):
        """The job's answer. `seconds` is then the processor time that it took."""
        print(json.dumps({"job": job, "question": question}), file=self.node.stdin, flush=True)
        reply = json.loads(self.node.stdout.readline())
        self.seconds = reply["seconds"]
        return reply["answer"]


@contextmanager
def page_engine(module="simd.wasm"):
    command = ["node", Path(__file__).with_suffix(".js"), module]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        yield PageEngine(node)
