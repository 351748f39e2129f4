"""In the pseudo-language every letter from the catalog is accented, so a plain word is a miss."""

import calendar
import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import DESK, look
from tests.support.server import PASSWORD

# A page, and what shows that it has been drawn.
PAGES = {
    "": ".fighter",
    "/characters": ".tile",
    "/characters/bestiary": ".beast",
    "/characters/{maren}": ".gear",
    "/rules": ".workings",
    "/members": "li select",
    "/review": ".session",
    "/review/replay?encounter={fight}": "#root:has(.stage article) .token .disc",
    "/review/stats?encounter={fight}": ".recharts-wrapper",
    "/review/search?encounter={fight}": "article",
    "/simulations/new": ".launch b",
}
# Folded and hidden text counts too. A token's initials are cut from a name.
TEXTS = """() => {
  const texts = [document.title];
  for (const element of document.querySelectorAll("#root :not(.initials)")) {
    texts.push(element.getAttribute("title"), element.getAttribute("placeholder"));
    if (!element.closest("[aria-hidden]")) texts.push(element.ariaLabel);
    texts.push([...element.childNodes].map((node) => node.nodeValue ?? " ").join(""));
  }
  return texts.filter(Boolean);
}"""
NOT_FROM_THE_CATALOG = {"Fleshwound", *calendar.month_abbr}
NEVER_IDS = {"username", "result", "dive", "cover", "harm"}


def texts_in(sent, field=None):
    """The server's words. An id, such as `mentally_stunned`, is left out: it needs a label."""
    if isinstance(sent, dict):
        return {text for key, each in sent.items() for text in texts_in(key) | texts_in(each, key)}
    if isinstance(sent, list):
        return {text for each in sent for text in texts_in(each, field)}
    if not isinstance(sent, str) or (re.fullmatch("[a-z_]*", sent) and field not in NEVER_IDS):
        return set()
    # A mook's number is drawn apart from his name, and a setting's title is lowered on its button.
    return {sent, re.sub(r" \d+$", "", sent), sent.lower() if field == "title" else sent} - {""}


def test_the_main_pages_have_no_english_of_their_own(visit, demo_server):
    api = demo_server.client("gm")
    ids = {
        "maren": api.ids()["Maren the Shieldmaid"],
        "fight": api.get("journal")["encounters"][0]["id"],
    }
    page = visit("about:blank", DESK, locale="en-XA")
    answers, from_server = [], set()
    page.on("requestfinished", lambda request: "/api/" in request.url and answers.append(request))
    page.on(
        "websocket",
        lambda socket: socket.on(
            "framereceived", lambda frame: from_server.update(texts_in(json.loads(frame)))
        ),
    )

    def english():
        texts = set(page.evaluate(TEXTS))
        while answers:
            from_server.update(texts_in(answers.pop().response().json()))
        left = "\n".join(texts)
        for text in sorted(from_server, key=len, reverse=True):
            if text in left:
                left = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", " ", left)
        return set(re.findall(r"\b[A-Za-z]{2,}\b", left)) - NOT_FROM_THE_CATALOG

    credentials = {"username": "gm", "password": PASSWORD}
    page.request.post(f"{demo_server.url}/api/v1/auth/login", data=credentials)
    page.goto(demo_server.url)
    expect(page.locator(".tile")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en-XA")
    missed = {"campaigns": english()}
    for path, drawn in PAGES.items():
        address = f"/campaigns/{api.campaign}{path.format(**ids)}"
        page.evaluate("(url) => history.pushState(null, '', url)", address)
        expect(page.locator(drawn).first, path).to_be_visible()
        missed[path] = english()
        look(page, "pseudo" + path.split("?")[0].replace("/", "-"))
    assert not any(missed.values()), str(missed)

    page.locator("main").evaluate("(main) => main.append('A stray sentence, left kneeling')")
    assert {"stray", "kneeling"} <= english()
