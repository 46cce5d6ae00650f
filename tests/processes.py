"""Servers and clusters on this machine, for benchmarks and tests."""

import json
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

COMMAND = (sys.executable, "-m", "holeinone")


@contextmanager
def started(*command: str | Path, **how: Any) -> Iterator["subprocess.Popen[str]"]:
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, text=True, preexec_fn=heed_ctrl_c, **how) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(15)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def server(
    data: Path, *flags: str, command: tuple[str | Path, ...] = COMMAND, **how: Any
) -> Iterator[tuple[str, "subprocess.Popen[str]"]]:
    """Its address, without a last slash, and its process."""
    serve: tuple[str | Path, ...] = ("serve", "--no-browser", "--port", "0", "--data", data, *flags)
    with started(*command, *serve, stdout=subprocess.PIPE, **how) as process:
        line = process.stdout.readline() if process.stdout else ""
        if not (found := re.search(r"(http://\S+)/", line)):
            raise RuntimeError("the server did not start")
        yield found[1], process


@contextmanager
def cluster(folder: Path) -> Iterator[tuple[str, list["subprocess.Popen[str]"]]]:
    """A Dask scheduler's address, and its two workers."""
    import distributed

    dask: Any = distributed
    file, quiet = folder / "scheduler.json", {"stderr": subprocess.DEVNULL, "cwd": folder}
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    command = (sys.executable, "-m", "dask")
    worker = (*command, "worker", *local, "--scheduler-file", file, "--nthreads=1", "--no-nanny")
    with (
        started(*command, "scheduler", *local, "--port=0", "--scheduler-file", file, **quiet),
        started(*worker, **quiet) as first,
        started(*worker, **quiet) as second,
    ):
        for _ in range(600):
            if file.exists() and file.read_text().rstrip().endswith("}"):
                break
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        with dask.Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, [first, second]
