"""The game as static files, which any file server can serve."""

from contextlib import suppress
from pathlib import Path

from holeinone.rules.errors import HoleInOneError
from holeinone.web.page_files import page_files

# It lists what was written, so that writing again touches nothing else.
MARKER = ".holeinone-site"


def write_site(folder: Path) -> None:
    try:
        # Without this file, GitHub Pages runs the site through Jekyll.
        _replace(folder, _written_before(folder), {".nojekyll": b"", **page_files(is_site=True)})
    except OSError as error:
        raise HoleInOneError(
            f"cannot write {error.filename or folder}: {error.strerror}"
        ) from error


def _written_before(folder: Path) -> list[str]:
    if (folder / MARKER).is_file():
        names = (folder / MARKER).read_text(encoding="utf-8", errors="replace").splitlines()
        return [name for name in names if folder.resolve() in (folder / name).resolve().parents]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise HoleInOneError(
            f"{folder} was not made by this command and was left as it is: name a new folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    return []


def _replace(folder: Path, earlier: list[str], files: dict[str, bytes]) -> None:
    """The page comes last and the old files go after it, so a run cut short does no harm."""
    marker = folder / MARKER
    marker.write_text("\n".join(dict.fromkeys([*earlier, *files])), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in sorted(set(earlier) - set(files)):
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # stops at the first folder that still holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    marker.write_text("\n".join(files), encoding="utf-8")
