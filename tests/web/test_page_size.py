import re

import pytest

HEADERS = 500  # bytes of each reply


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_first_move_needs_under_200_kb(home, language):
    named = re.findall(r'"(page/[^"]+)"', home.get("/").text)
    folder = re.match(r"page/\w+/", named[0])[0]
    paths = ["", *named, f"{folder}catalogue.json", f"{folder}messages/{language}.json"]
    replies = [home.get(f"/{path}").raise_for_status() for path in paths]
    assert len(replies) > 50
    assert sum(reply.num_bytes_downloaded + HEADERS for reply in replies) < 197_000  # and pictures
