"""Text that would do harm if anything took it for markup, and a campaign full of it."""

from tests.support.fight import stats, typed

TAG = "<img src=x onerror=pwned()>"
NAME = f"=1+1\"'></script>{TAG}[a](//b) *c* |, {{{{7*7}}}} \u202eright"
CHAT = f"{NAME}\r\n# Big\r\nSet-Cookie: a=b\0<script>pwned()</script>"


def play(send):
    """`send` is the GM's. It gives the id of a character."""
    send("open_session", name=NAME)
    hero, foe = (
        send(
            "add_character",
            stats=stats(NAME, weapon={"name": NAME}, traits=[NAME], skills=[NAME]),
            kind=kind,
        )["seq"]
        for kind in ("pc", "npc")
    )
    send("save_beast", character=foe)
    send("prepare_encounter", name=NAME, foes=[{"beast": NAME}], notes=CHAT)
    send("set_map", columns=6, rows=6)
    places = [{"character": hero, "hex": [2, 3]}, {"character": foe, "hex": [2, 2], "facing": 3}]
    send("place_tokens", tokens=places)
    send("start_encounter", characters=[hero, foe], name=NAME)
    send("add_effect", effect={"name": TAG}, characters=[hero])
    dice = typed(attack=9, defense=15, damage=6)
    send("attack", attacker=hero, target=foe, attack="1", dice=dice)
    send("damage", target=foe, damage="200 cr", reason=CHAT[:200])
    send("set_off", grenade="concussion", name=NAME, hex=[4, 4], fuse=9)
    send("roll", label=CHAT[:200])
    send("add_note", about=send("say", text=CHAT)["seq"], text=CHAT, shared=True)
    return hero
