"""Opens a new table and one with 100,000 events in Chromium. The samples are interleaved."""

import statistics
import sys

from playwright.sync_api import sync_playwright

from tests.bench.harness import fresh_database, judged
from tests.support import services
from tests.support.server import PASSWORD, Server

EVENTS, SAMPLES, WARM_UPS, FIGHTERS = 100_000, 15, 1, 11
# The page's own clock starts with the navigation, and stops after the frame that draws the table.
WATCH = """window.opened = new Promise((resolve) => {
  const wanted = [".link.up", ".roster li", "[role=log] article"];
  new MutationObserver((_, observer) => {
    if (!wanted.every((each) => document.querySelector(each))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true, attributes: true });
});"""


def usernames(campaign):
    """Of its GM and a player, who can now log in."""
    from campaigns.models import Member

    members = Member.objects.filter(campaign=campaign).order_by("number")[:2]
    for member in members:
        member.user.set_password(PASSWORD)
        member.user.save()
    return [member.user.username for member in members]


def seat(chromium, url, username):
    page = chromium.new_page(viewport={"width": 1440, "height": 900})
    page.add_init_script(WATCH)
    page.goto(url)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("log").wait_for()
    return page, url


def milliseconds(page, url):
    page.goto(url, wait_until="commit")
    taken = page.evaluate("opened")
    assert page.locator(".roster li").count() == FIGHTERS
    page.goto("about:blank")
    return taken


def measure(chromium, urls, names):
    seats = [seat(chromium, *each) for each in zip(urls, names, strict=True)]
    pairs = [[milliseconds(*each) for each in seats] for _ in range(WARM_UPS + SAMPLES)]
    return map(statistics.median, zip(*pairs[WARM_UPS:], strict=True))


def main():
    with fresh_database() as data:
        from tests.bench.tables import build, build_long

        print("Playing the log...", file=sys.stderr)
        campaigns = build(1)[0], build_long(EVENTS)[0]
        roles = list(zip(("GM", "player"), *map(usernames, campaigns), strict=True))
        met = True
        with Server(data) as server, sync_playwright() as playwright:
            chromium = playwright.chromium.launch(executable_path=services.chromium())
            urls = [f"{server.url}/campaigns/{each}" for each in campaigns]
            for who, *names in roles:
                new, old = measure(chromium, urls, names)
                name = f"{who}'s table: {old:.0f} ms, a new one {new:.0f} ms"
                met &= judged(name, f"{old / new:.2f}×", "1.5×", old <= 1.5 * new)
        return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
