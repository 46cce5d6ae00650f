"""`holeinone site`."""

import gzip
import json
import re
import shutil
import subprocess

import pytest

from holeinone.web import page_files, site
from tests.helpers import OBEYING_PERMISSIONS
from tests.processes import COMMAND


@pytest.fixture
def write(cli):
    return lambda folder: cli("site", folder)


@pytest.fixture
def written(write, tmp_path):
    assert write(tmp_path / "new/site").status == 0
    return tmp_path / "new/site"


@pytest.fixture
def sources(monkeypatch, tmp_path):
    """A copy of the page's files, to change."""
    monkeypatch.setattr(page_files, "STATIC", shutil.copytree(page_files.STATIC, tmp_path / "src"))
    return page_files.STATIC


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_site_is_under_one_and_a_half_megabytes_as_it_is_sent(written):
    assert sum(len(gzip.compress(file)) for file in contents(written).values()) < 1_500_000


def test_minifying_changes_the_meaning_of_no_script(written):
    """A second minifier, which parses the script, makes the same of it before and after."""
    minify = pytest.importorskip("minify", reason="tdewolff-minify is installed only on Linux")
    (folder,) = written.glob("page/*")
    scripts = [path.relative_to(folder) for path in folder.rglob("*.js")]
    assert len(scripts) > 100
    for name in scripts:
        source, sent = ((root / name).read_text("utf-8") for root in (page_files.STATIC, folder))
        assert len(sent) < len(source)
        assert minify.string("text/javascript", sent) == minify.string("text/javascript", source), (
            name
        )


@pytest.mark.parametrize("name", ["mine", "mine/index.html", "mine/.git/HEAD"])
def test_a_folder_or_file_that_it_did_not_make_is_left_as_it_is(write, tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("my own")
    done = write(tmp_path / "mine")
    assert (done.status, "left as it is" in done.err) == (2, True)
    assert contents(tmp_path) == {name: b"my own"}


def test_writing_again_keeps_the_users_files_and_removes_the_old_version(write, written, sources):
    (old,) = written.glob("page/*")
    own = {"CNAME": b"golf.example.org", ".git/HEAD": b"main", "page/notes.txt": b"mine"}
    for name, content in own.items():
        (written / name).parent.mkdir(exist_ok=True)
        (written / name).write_bytes(content)
    (sources / "js/main.js").write_text("// a new version")
    assert write(written).status == write(fresh := written.with_name("fresh")).status == 0
    assert contents(written) == contents(fresh) | own
    assert not old.exists()


def test_a_changed_list_of_its_files_removes_nothing_outside_the_folder(write, written):
    (outside := written.with_name("letter.txt")).write_text("mine")
    (written / site.MARKER).write_text(f"../letter.txt\n{outside}\n\n")
    assert (write(written).status, outside.read_text()) == (0, "mine")


@pytest.mark.parametrize("place", ["locked", "locked/site"])
def test_an_unwritable_place_is_refused_at_once_with_a_message(tmp_path, place):
    (tmp_path / "locked").mkdir(mode=0o555)
    command = (*OBEYING_PERMISSIONS, *COMMAND, "site", tmp_path / place)
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
    assert "Traceback" not in done.stderr


def test_every_file_that_it_names_is_its_own_by_a_relative_path(written):
    files = contents(written)
    names = re.compile(r"""(?:href=|src=|url\(|from |import\(?\s?|new URL\(|fetch\()["']([^"']+)""")
    kinds = (".html", ".js", ".json", ".css", ".svg")
    texts = {name: data.decode() for name, data in files.items() if name.endswith(kinds)}
    for name, text in texts.items():
        assert not re.search(r"(?:https?|wss?)://(?!www\.w3\.org/)", text), name
        assert [path for path in names.findall(text) if path.startswith("/")] == [], name
        assert "url(/" not in text, name
    manifest = json.loads(files["manifest.json"])
    kept = json.loads(re.search(r"VERSION = (.*);", texts["service-worker.js"])[1])["files"]
    named = [path for path in names.findall(texts["index.html"]) if not path.startswith("#")]
    assert len(named) > 10
    assert {*named, *kept, *(icon["src"] for icon in manifest["icons"])} <= {*files, "./"}
    assert not any(manifest.get(key, "").startswith("/") for key in ("start_url", "scope", "id"))


def test_the_pages_folder_changes_when_any_kind_of_file_does(sources):
    def folder():
        (found,) = {name.split("/")[1] for name in page_files.page_files() if name[:5] == "page/"}
        return found

    kinds = {(path.parent == sources, path.suffix): path for path in sources.rglob("*.*")}
    folders = [folder()]
    assert folder() == folders[0]
    for path in (path for path in kinds.values() if path.suffix != ".ts"):
        path.write_bytes(path.read_bytes() + b"\n")
        folders.append(folder())
    assert len(set(folders)) == len(folders) > 5
