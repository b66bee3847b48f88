"""The preview's page in Chromium, as a test uses it."""

import re
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import readback
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


class Preview:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.view, self.verdict = page.locator(".current"), page.locator("#verdict")
        self.problems = page.locator("#problems li")

    def open(self, place=""):
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.url}#{place}")
        self.drawn()

    def drawn(self):
        """Wait until all that is in sight has been laid out."""
        self.page.wait_for_selector("[data-state=ready]")

    def says(self, verdict):
        """Wait until a finished check has this verdict."""
        expect(self.page.locator("[data-check=done] #verdict")).to_have_text(verdict)

    def figure(self, key):
        return self.view.locator(f'figure[data-key="{key}"]')

    def face(self, number, key=None):
        return (self.figure(key) if key else self.view).locator(f'[data-page="{number - 1}"]')

    def picture(self, within):
        """The address of a picture, once the browser has drawn it."""
        image = within.locator("img").first
        expect(image).not_to_have_js_property("naturalWidth", 0)
        expect(image).to_have_js_property("complete", True)
        return image.get_attribute("src")

    def changed(self, within, old):
        any_other = re.compile(rf"^(?!{re.escape(old)}$).")
        expect(within.locator("img").first).to_have_attribute("src", any_other)
        return self.picture(within)

    def words(self, within):
        """What is printed on the PDF behind a picture."""
        return readback.text(self.server.state.pages(self.picture(within).split("/")[1]).pdf)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go_to(self, number):
        expect(self.page.locator("#goto")).to_be_enabled()
        self.press("g")
        self.page.keyboard.type(f"{number}\n")

    def is_at(self, **parts):
        """Wait until the address has these parts."""

        def has_them(url):
            return parts.items() <= dict(parse_qsl(urlsplit(url).fragment)).items()

        self.page.wait_for_url(has_them)

    def shows_view(self, label):
        expect(self.page.locator("[aria-current=page]")).to_have_text(label)

    def lists(self, *places):
        """Wait until the problems are at these files and lines."""
        ends = [re.compile(rf"{re.escape(place)}(:\d+)?$") for place in places]
        expect(self.problems.locator(".where")).to_have_text(ends)


@contextmanager
def previewing(browser, server, width=1280, height=800):
    """A page that must meet no fault in a script, and no breach of its security policy."""
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", lambda fault: faults.append(fault.stack))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    try:
        yield Preview(page, server)
    finally:
        page.close()
    assert not faults, faults
