"""The article's four victims. The grenade is aimed at `MARK`, and scatters to hex 22, 6."""

MARK = [22, 4]
# The throw is to the northeast, so a 3 on the scatter die is south.
PLACES = {
    "Grenadier": ([2, 14], {"dx": 16, "skills": ["Throwing 15"]}),
    "Kneeling sentry": ([22, 8], {"dr": 2, "dodge": 10}),
    "Dog": ([19, 5], {"sm": -2}),
    "Handler": ([18, 7], {"dodge": 10}),
    "Wall sentry": ([26, 6], {"dr": 2, "dodge": 10}),
}
LOW_WALL = [[27, row] for row in range(3, 9)]


def lay_out(send):
    """Gives their ids, by name."""
    ids = {
        name: send("add_character", stats={"name": name, **numbers})["seq"]
        for name, (_, numbers) in PLACES.items()
    }
    send("hand_out", characters=[ids["Grenadier"]], grenade="fragmentation")
    send("adjust", character=ids["Kneeling sentry"], posture="kneeling")
    send("set_map", columns=32, rows=16)
    send("paint_map", brush="low_wall", hexes=LOW_WALL)
    tokens = [
        {"character": ids[name], "hex": hex, "facing": 1} for name, (hex, _) in PLACES.items()
    ]
    send("place_tokens", tokens=tokens)
    return ids
