"""Headless Chromium (the one on PATH, or else Playwright's own), and checks that apply to every view."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

TIMEOUT_MS = 60_000
FORMATTING_FAULT = re.compile(r"\b(?:NaN|undefined|null|Infinity|false(?! alarm| discovery))\b|\u2060")
WAIT_UNTIL_PAGE_FITS = """async (timeout) => {
    const fits = () => document.documentElement.scrollWidth <= innerWidth, deadline = Date.now() + timeout;
    while (!fits() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 50));
    return fits();
}"""
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def browser():
    """Its scope is a module, because Playwright keeps an event loop running that would break other tests."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser):
    """Return a function that opens a tab. A script error, a warning or a request to another origin fails the test."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 800}), []
    context.set_default_timeout(TIMEOUT_MS)

    def record_message(message):
        if message.type in ("error", "warning") and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def open_page(url):
        page, allowed = context.new_page(), (url.partition("#")[0], "data:", "blob:")
        page.on("console", record_message)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(allowed) or faults.append(request.url))
        page.goto(url)
        page.wait_for_selector("main[aria-busy=false]")
        return page

    yield open_page
    context.close()
    assert faults == []


@pytest.fixture
def show_view():
    """Return a function that navigates a page to a fragment, and waits until its charts are drawn."""

    def show_view(page, fragment):
        page.evaluate(
            """fragment => new Promise((resolve) => {
                if (location.hash === fragment) return resolve();
                addEventListener("hashchange", resolve, { once: true });
                location.hash = fragment;
            })""",
            f"#/{fragment}",
        )
        page.wait_for_selector("main[aria-busy=false]")

    return show_view


@pytest.fixture
def check_view():
    """Return a function that asserts that the current view fits, is complete, and holds users' text as text."""

    def check_view(page, run_axe=False):
        expect(page.locator("main h1")).not_to_have_text("This view cannot be shown")
        # These two poll, because a resize redraws the charts asynchronously.
        assert page.evaluate(WAIT_UNTIL_PAGE_FITS, TIMEOUT_MS), page.url
        expect(page.locator(".chart:not(:has(svg))")).to_have_count(0)
        assert page.locator("main script, main img, main i, main b").count() == 0
        assert not FORMATTING_FAULT.findall(page.inner_text("main")), page.url
        if run_axe:
            # Rows of one table are built alike, and checking hundreds of them takes most of the time.
            context = {"exclude": ["tbody tr:nth-child(n+6)"]}
            violations = Axe().run(page, context).response["violations"]
            serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
            assert [(violation["id"], violation["nodes"][0]["html"]) for violation in serious] == [], page.url

    return check_view


@pytest.fixture
def download_file():
    """Return a function that clicks a control and returns the bytes of the file that it saves."""

    def download_file(control):
        with control.page.expect_download() as download:
            control.click()
        return download.value.path().read_bytes()

    return download_file
