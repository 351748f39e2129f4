"""Play with no mouse, and the call to a player who is needed. Maren is up first, then Tobble."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    fighter,
    look,
    pass_the_turn_to,
    press,
    region,
    rig_the_next_attack,
    taps,
    unfold,
)
from tests.support.fight import typed
from tests.support.server import eventually

MAREN, TROLL = "Maren the Shieldmaid", "Toll Troll"
NEXT_TO_LAST, LAST = "Goblin 1", "Goblin 2"
# The notes still go to the real AudioContext.
LISTEN = """() => {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.speaker = this.context;
    notes.push(this.frequency.value);
    start.call(this, when);
  };
}"""


def button(page, name):
    return page.locator(".stage").get_by_role("button", name=name).first


def ready(control):
    """Once it has stopped resting, or arriving."""
    expect(control).to_be_enabled()
    expect(control).to_have_css("pointer-events", "auto")
    return control


def tab_to(control, most, key="Tab"):
    ready(control)
    for _ in range(most):
        control.page.keyboard.press(key)
        if control.evaluate("(control) => control === document.activeElement"):
            return control.page.keyboard.press("Enter")
    raise AssertionError(f"{control} is more than {most} Tabs away.")


def next_frame(page):
    """The digits are marked just before the page is painted, so nobody sees them any sooner."""
    page.evaluate("() => new Promise(requestAnimationFrame)")


def hints(page):
    """The label of each choice by the digit that is drawn on it. Only the layout knows those."""
    next_frame(page)
    session = page.context.new_cdp_session(page)
    snapshot = session.send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    words, (document,) = snapshot["strings"], snapshot["documents"]
    nodes, layout = document["nodes"], document["layout"]
    found, pseudo = {}, set(nodes["pseudoType"]["index"])
    for node, text in zip(layout["nodeIndex"], layout["text"], strict=True):
        if node in pseudo and text >= 0 and words[text].isdigit():
            after = nodes["nodeValue"][nodes["parentIndex"][node] :]
            found[words[text]] = next(words[each] for each in after if each >= 0 and words[each])
    return found


def digit_for(page, label):
    ready(button(page, label))
    return next(digit for digit, text in hints(page).items() if text.startswith(label))


def last(api, type):
    return [each["data"] for each in api.events() if each["type"] == type][-1]


def test_an_exchange_by_tab_and_enter_calls_the_defender_by_sight_and_sound(sit, demo_server):
    gm, player, api = sit("gm"), sit("player1"), demo_server.client("gm")
    ids = api.ids()
    api.send("adjust", character=ids[MAREN], toughness=100)
    api.send("set_control", character=ids[MAREN], real_dice=True)
    expect(player).to_have_title(re.compile("^▶ Your turn · Trouble"))
    player.evaluate(LISTEN)
    pass_the_turn_to(api, ids[NEXT_TO_LAST])
    expect(player).to_have_title(re.compile("^Trouble"))
    player.get_by_role("button", name="Sound when I am needed").press("Enter")
    assert player.evaluate("notes.splice(0)") == [523, 784]

    for _ in range(2):  # as each locking of an iPhone does
        player.evaluate("speaker.suspend()")
        player.keyboard.press("Shift")
        eventually(lambda: player.evaluate("speaker.state") == "running")

    next_turn = gm.get_by_role("button", name="Next turn")
    expect(region(gm, "Actions").get_by_role("heading")).to_have_text(NEXT_TO_LAST)
    next_turn.press("Enter")
    expect(region(gm, "Actions").get_by_role("heading")).to_have_text(LAST)
    expect(next_turn).to_be_enabled()
    expect(next_turn).to_be_focused()
    rig_the_next_attack(gm, 9)
    tab_to(fighter(gm, MAREN), 4)
    tab_to(button(gm, "Hatchet"), 10)

    expect(region(player, "Prompt")).to_be_focused()
    expect(player).to_have_title(re.compile("^▶ Defend! · Trouble"))
    assert player.evaluate("notes.splice(0)") == [880, 660, 880]
    look(player, "keys-defend")
    tab_to(button(player, "Dodge"), 8)
    expect(region(player, "Prompt").filter(has_text="rolls to defend")).to_be_focused()
    assert player.evaluate("notes.splice(0)") == [660]
    tab_to(button(player, re.compile("^6$")), 4)
    expect(region(player, "Prompt")).to_be_hidden()
    assert last(api, "defense_rolled")["roll"]["total"] == 6
    for page in (gm, player):
        expect(page.locator(".stage")).to_be_focused()
    expect(player.get_by_role("status").first).to_contain_text("Your turn")
    assert player.evaluate("notes.splice(0)") == [523, 784]
    tab_to(fighter(player, LAST), 1, "Shift+Tab")
    expect(button(player, "Broadsword")).to_be_visible()

    # With the bell off and a line half typed, a prompt makes no sound and leaves the caret alone.
    press(player, "Sound when I am needed")
    player.keyboard.type("/r 3")
    blow = {"attacker": ids[TROLL], "target": ids[MAREN], "attack": "1", "dice": typed(attack=9)}
    api.send("attack", **blow)
    ready(button(player, "Dodge"))
    player.keyboard.type("d+1")
    expect(player.get_by_label("Chat")).to_have_value("/r 3d+1")
    assert player.evaluate("notes") == []
    player.set_viewport_size(PHONE["viewport"])
    look(player, "keys-narrow")

    gm.goto(f"{gm.url}/as/2")
    expect(gm.get_by_role("status").first).to_contain_text("Defend!")
    expect(gm).to_have_title(re.compile("^Trouble"))
    expect(gm.get_by_role("button", name="Sound when I am needed")).to_have_count(0)


def test_the_tables_keys(sit, demo_server):
    gm, api = sit("gm"), demo_server.client("gm")
    ids, key, dialog = api.ids(), gm.keyboard.press, gm.get_by_role("dialog")
    heading = region(gm, "Actions").get_by_role("heading").first
    api.send("adjust", character=ids[TROLL], toughness=100)
    api.send("set_control", character=ids[TROLL], automatic=False, real_dice=True)

    for pressed, target in zip("jJjk", ("Tobble", TROLL, NEXT_TO_LAST, TROLL), strict=True):
        key(pressed)
        expect(heading).to_contain_text(f"against {target}")
    for pressed, title in {
        "e": TROLL,
        "c": MAREN,
        "s": "Scene",
        "r": "Ask",
        "o": "Who fights",
        "?": "Keys",
    }.items():
        key(pressed)
        expect(dialog).to_have_accessible_name(re.compile(title, re.I))
        key("n")
        if pressed == "c":
            assert hints(gm) == {}
        key("Escape")
        expect(dialog).to_have_count(0)
    expect(heading).to_contain_text(MAREN)

    # An exchange, with the troll's real dice.
    rig_the_next_attack(gm, 9)
    taps(gm)
    look(gm, "keys-desk")
    key(digit_for(gm, "Spear"))
    key(digit_for(gm, "Dodge"))
    total = ready(button(gm, re.compile("^5$")))
    assert hints(gm) == {}
    gm.keyboard.type("19")
    expect(region(gm, "Prompt")).to_be_focused()
    gm.keyboard.type("15")
    expect(button(gm, "15")).to_be_focused()
    look(gm, "keys-keypad")
    gm.keyboard.type("95")
    expect(total).to_be_focused()
    assert taps(gm) == 0
    key("Enter")
    expect(heading).to_contain_text("Tobble")
    assert last(api, "defense_rolled")["roll"]["total"] == 5

    ready(gm.get_by_role("button", name="Undo"))
    key("u")
    tab_to(dialog.get_by_role("button", name="Undo it"), 4)
    expect(dialog).to_have_count(0)
    expect(heading).to_contain_text(MAREN)
    ready(gm.get_by_role("button", name="Redo"))
    key("y")
    expect(heading).to_contain_text("Tobble")

    # A closed fold takes no numbers, and an open one goes on from those above it.
    ready(button(gm, "Move"))
    closed = hints(gm)
    unfold(region(gm, "Actions"), "More")
    opened = hints(gm)
    look(gm, "keys-fold")
    labels = gm.locator(".stage .choice b").filter(visible=True).all_text_contents()
    assert list(opened.items()) == list(zip("123456789", labels, strict=False))
    assert closed.items() < opened.items()
    first_folded = str(len(closed) + 1)
    gm.evaluate("addEventListener('click', ({ target }) => (window.hit = target.innerText))")
    with gm.expect_response("**/commands"):
        key(first_folded)
    assert gm.evaluate("hit").startswith(opened[first_folded])
    pass_the_turn_to(api, ids[LAST])
    expect(heading).to_contain_text(LAST)

    ready(gm.get_by_role("button", name="Next turn"))
    key("n")
    expect(heading).to_have_text(f"{MAREN} against {TROLL}")
    ready(button(gm, "Spear"))
    key("h")
    expect(gm.get_by_role("button", name="Hold NPC rolls")).to_have_attribute(
        "aria-pressed", "true"
    )
    ready(button(gm, "Spear"))
    key("a")
    expect(gm.get_by_role("article").filter(has_text="Spear")).to_have_count(2)

    key("?")
    look(gm, "keys-sheet")
    gm.get_by_label("Use these keys").uncheck()
    gm.reload()
    ready(gm.get_by_role("button", name="Scene"))
    gm.keyboard.type("s?")
    assert (dialog.count(), hints(gm)) == (0, {})
    press(gm, "Keys")
    gm.get_by_label("Use these keys").check()
    key("Escape")
    expect(dialog).to_have_count(0)
    key("s")
    expect(dialog).to_be_visible()
