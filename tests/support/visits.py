"""What a browser fetches on a visit, by its own count."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect


@contextmanager
def downloads(page):
    """Gives {path: bytes on the wire, headers included}, without whatever came from the cache."""
    session, paths, sizes = page.context.new_cdp_session(page), {}, {}

    def asked(event):
        paths[event["requestId"]] = event["request"]["url"]

    def finished(event):
        url = urlsplit(paths[event["requestId"]])
        if url.scheme == "http" and event["encodedDataLength"]:
            sizes[url.path] = sizes.get(url.path, 0) + event["encodedDataLength"]

    session.on("Network.requestWillBeSent", asked)
    session.on("Network.loadingFinished", finished)
    session.send("Network.enable")
    yield sizes
    session.detach()


def visit_phone_page(page, url):
    with downloads(page) as sizes:
        page.goto(url)
        expect(page.get_by_test_id("join-name")).to_be_visible()
        # A browser with no tabs may not ask for the icon.
        page.evaluate("""async () => {
            await document.fonts.ready;
            await (await fetch(document.querySelector("link[rel=icon]").href)).text();
        }""")
        page.wait_for_load_state("networkidle")
    return sizes
