import mimetypes

from holeinone.web.page_files import STATIC

TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def test_wrong_types_in_windows_registry_change_none(request):
    for suffix in TYPES:
        mimetypes.add_type("text/plain", suffix)
    home = request.getfixturevalue("home")
    for suffix, media_type in TYPES.items():
        path = next(STATIC.rglob(f"*{suffix}")).relative_to(STATIC).as_posix()
        assert home.get(f"/static/{path}").headers["content-type"].split(";")[0] == media_type
