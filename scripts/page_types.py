"""Writes the page's types from the server's OpenAPI schema. With `--check`, only compares."""

import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from holeinone.club.store import Store
from holeinone.web.app import create_app
from holeinone.web.hosting import Hosting
from holeinone.web.page_files import STATIC

FILE = STATIC / "js/backend/schema.d.ts"
_HEAD = "// Made by `python -m scripts.page_types`. Do not edit.\n"
_ROOT = Path(__file__).parent.parent
_GENERATE = ("exec", "--workspace=scripts/page-types", "--", "openapi-typescript")
_FLAGS = ("--root-types", "--root-types-no-schema-prefix")


def _types() -> str:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        schemas = create_app(store, Hosting()).openapi()["components"]["schemas"]
        about = {"openapi": "3.1.0", "info": {"title": "", "version": ""}}
        source = Path(folder) / "openapi.json"
        source.write_text(json.dumps({**about, "components": {"schemas": schemas}}))
        command = [shutil.which("npm") or "npm", *_GENERATE, str(source), *_FLAGS]
        made = subprocess.check_output(command, cwd=_ROOT, encoding="utf-8")
    return _HEAD + made[made.index("export ") :]


if __name__ == "__main__":
    if "--check" not in sys.argv:
        FILE.write_text(_types(), encoding="utf-8")
    elif FILE.read_text(encoding="utf-8") != _types():
        sys.exit(f"{FILE.name} is stale: run `python -m scripts.page_types`")
