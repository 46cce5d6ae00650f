"""Renders the flag as the PNG icons that a phone's home screen needs."""

import shutil

from playwright.sync_api import sync_playwright

from holeinone.web.page_files import STATIC

if __name__ == "__main__":
    flag = (STATIC / "img/flag.svg").read_text()
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size in (180, 192, 512):
            page.set_viewport_size({"width": size, "height": size})
            # The margin keeps the flag inside whatever shape the phone cuts.
            page.set_content(f'<!doctype html><body style="margin:12vw;background:#1c5c3f">{flag}')
            page.screenshot(path=STATIC / f"img/icon-{size}.png")
