"""Files of each format with just these traits, and just this DR."""

import re

from tests.support.files import formats, gcs
from tests.support.files.formats import gca_row, listed, tags

HEAD = "Ash Newt\nST 12; DX 12; IQ 8; HT 12\n"


def dr_bonus(against="", amount=1, places=("all",), **more):
    """For each level. All of him is all but the eyes."""
    bonus = {"type": "dr_bonus", "per_level": True, "specialization": against, **more}
    eyes = [bonus | {"amount": -amount, "locations": ["eye"]}] * ("all" in places)
    return [bonus | {"amount": amount, "locations": list(places)}, *eyes]


def resistance(levels, *features, limited="", **more):
    modifiers = [{"name": "Limited", "local_notes": limited}] * bool(limited)
    row = {"name": "Damage Resistance", "levels": levels, "modifiers": modifiers}
    return row | {"features": [each for group in features for each in group], **more}


def gcs_file(*traits, totals=None, **changes):
    """`totals` are stated for all but the eyes. Without them, the file states no DR."""
    document = gcs.character() | {"traits": list(traits), "equipment": [], **changes}
    for place in document["settings"]["body_type"]["locations"]:
        stated = {"all": 0} | (totals or {} if place["id"] != "eye" else {})
        place["calc"]["dr"] = totals and stated | {"all": stated["all"] + place["dr_bonus"]}
    return gcs.saved(document)


def gca_modifiers(*modifiers):
    return "".join(tags(modifier=tags(**{"level": 1} | each)) for each in modifiers)


def gca_file(*advantages, skills=(), dr=0):
    """She wears her mail over that DR."""
    plates = {"Skull": 2 + dr, "Torso": f"{4 + dr}/{2 + dr}", "Arms": dr, "Eyes": 0}
    body = "".join(tags(bodyitem=tags(name=name, dr=text)) for name, text in plates.items())
    text = re.sub("<body>.*?</body>", tags(body=body), formats.gca(), flags=re.DOTALL)
    for kind, rows in (("advantages", advantages), ("skills", skills)):
        text = text.replace(f"</{kind}>", "".join(gca_row(**x) for x in rows) + f"</{kind}>")
    return text


def export_file(*advantages, skills=(), dr=0):
    places = listed(*({"location": each, "dr": dr} for each in ("Torso", "Arm")))
    text = formats.export(protection=tags(bodyplan="Humanoid") + places)
    for kind, rows in (("adslist", advantages), ("skilllist", skills)):
        text = re.sub(f"<{kind}>.*?</{kind}>", tags(**{kind: listed(*rows)}), text, flags=re.DOTALL)
    return text
