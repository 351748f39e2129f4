"""Area spells that are set up by hand, and so work under any name."""

from tests.support.spells import LASTING, spell


def _lying(name, effect, **area):
    use = {"area": {"lingers": True, **area}, "effect": {"name": name, **effect}}
    return spell(name, kind="Area", cost="1", **LASTING, use=use)


AREAS = [
    _lying("Coals", {"harm": "1d-1 burn"}, passing="1d-3 burn"),
    _lying("Gloom", {"entry": "darkness", "attack": -10}),
    _lying("Pane", {}, shape="wall", blocks=True),
    _lying("Bubble", {}, shape="ring", blocks=True),
    spell("Hail", kind="Area", cost="1", use={"damage": "1d cr", "resisted_by": "dx"}),
    spell("Sweep Away", kind="Area", cost="1", use={"dispels": "all"}),
    spell("Unpick", use={"dispels": "one"}),
]
