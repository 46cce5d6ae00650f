"""A list of the SHA-256 digests of a folder's files, in the form that `sha256sum` checks."""

import hashlib
import os
import re
from pathlib import Path

from holeinone.study.part_files import write_whole

_LINE = re.compile(r"([0-9a-f]{64})  (part-[0-9]{12}\.[a-z]+)\r?\n")


class Digests:
    def __init__(self, path: Path) -> None:
        self._path = path
        text = path.read_bytes().decode("latin-1") if path.exists() else ""
        self._digests = {name: digest for digest, name in _LINE.findall(text)}

    def add(self, name: str, content: bytes) -> None:
        self._digests[name] = hashlib.sha256(content).hexdigest()
        with self._path.open("ab") as file:
            file.write(self._line(name))
            file.flush()
            os.fsync(file.fileno())

    def contradict(self, name: str, content: bytes) -> bool:
        """A file that is not listed, as in a folder from before there were digests, passes."""
        return name in self._digests and self._digests[name] != hashlib.sha256(content).hexdigest()

    def tidy(self) -> None:
        """Leaves one line for each file, in order."""
        if self._digests:
            write_whole(self._path, b"".join(map(self._line, sorted(self._digests))))

    def _line(self, name: str) -> bytes:
        return f"{self._digests[name]}  {name}\n".encode()
