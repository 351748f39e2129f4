"""The arithmetic that a card opens into, with the rule beside each step."""

from collections.abc import Sequence
from typing import Any

import msgspec

from combat.engine.features.injury.arithmetic import Arithmetic
from combat.engine.narration.tug import side_name, terms_of
from combat.engine.narration.words import name
from combat.engine.secrecy.visibility import SeenEvent
from combat.engine.values.fighting import title_of
from combat.engine.values.rolls import CheckName
from rules.core.contests import tamed_scores

HOUSE = "House rule"
_GRAZES = {
    "attack": "The attack barely connects",
    "defense": "The defense only half works",
    "declared": "The GM calls it a glancing blow",
    "intended": "It is meant to graze",
    "draw_cut": "A draw cut",
    "taken": "The hit is taken at an angle",
}
_SCATTERS = (
    "Long",
    "Long and right",
    "Short and right",
    "Short",
    "Short and left",
    "Long and left",
)
_GAPS = {"half_down": ", halved", "half_up": ", halved", "bare": ", ignored"}
_UNDEFENDED = {
    "critical": "None against a critical hit",
    "unable": "None is possible",
    "declined": "None was tried",
}
_DEFENSE_PAGES = {"power_parry": "P167", "counterfire": HOUSE}
_CHECK_PAGES: dict[CheckName, str] = {
    "knockdown": "B420", "consciousness": "B419", "death": "B419", "recovery": "B420",
    "balance": "B378", "resist": "B416", "concentration": "B364", "exhaustion": "B426",
    "acrobatics": "B375", "roll_with_blow": "MA87", "counter": "B376", "fast_draw": "B194",
    "pull": "B405", "escape": "B411", "crippling": "B422", "first_aid": "B424",
    "bleeding": "B420", "mortal_wound": "B423", "waking": "B423", "healing": "B424",
    "perception": "B358", "drawn_in": "MA130", "holding": "B240", "hearing": "B394", "coma": "B423",
}  # fmt: skip


class Working(msgspec.Struct, frozen=True):
    label: str
    text: str
    result: str
    source: str
    faces: tuple[int, ...] = ()


def workings(event: SeenEvent, card: Sequence[SeenEvent] = ()) -> list[Working]:
    data = event.data
    match event.type:
        case "attack_rolled":
            strayed = [Working("Location", "A miss by 1 hits the torso", "", "B552")]
            burst = [
                Working("Hits", "One, and one for each Rcl of margin", str(data["hits"]), "B373")
            ]
            attack = _success_roll("Attack", data, "B369")
            return [attack, *strayed * data["strayed"], *burst * (data["hits"] > 1)]
        case "defense_rolled":
            return [
                _success_roll(
                    title_of(data["defense"]), data, _DEFENSE_PAGES.get(data["defense"], "B374")
                )
            ]
        case "check_rolled":
            check = data["check"]
            label = check.replace("_", " ").capitalize()
            return [
                _success_roll(label, data, _CHECK_PAGES[check], f"{name(event, 'character')}: ")
            ]
        case "spell_cast":
            cast = _success_roll("Spell", data, "B235")
            if "cost" not in data:
                return [cast]
            return [
                cast,
                Working("Cost", f"For {data['energy']} energy", str(data["cost"]), "B236"),
            ]
        case "skill_capped" if "cap" in data:
            return [Working("Rule of 16", f"Skill {data['skill']}", str(data["cap"]), "B349")]
        case "check_made" if "roll" in data:
            return [_success_roll("Roll", data, "B343", f"{name(event, 'character')}: ")]
        case "fright_rolled" if "roll" in data:
            text = f"{name(event, 'character')}: 3d and the margin"
            return [_dice("Fright", text, str(data["total"]), "B360", data["roll"])]
        case "contest_rolled":
            who = f"{side_name(event)}: " if data["character"] else ""
            return [_success_roll("Contest", data, "B348", who, _tamed(event, card))]
        case "round_fought" if "scores" in data:
            text = f"{data['scores'][0]} against {data['scores'][1]}"
            return [Working(f"Round {data['round']}", text, f"{data['lead']:+}", "B349")]
        case "force_rolled" if "roll" in data:
            text = f"{data['label']}, {data['dice']}"
            return [_dice("Force", text, str(data["force"]), "P167", data["roll"])]
        case "beam_weakened" if "left" in data:
            less = f"− {data['stopped']}" if data["parried"] else f"× {data['share']}"
            source = "P167" if data["parried"] else HOUSE
            return [Working("Through", f"{data['rolled']} {less}", str(data["left"]), source)]
        case "critical_rolled":
            table = data["table"].replace("_", " ")
            return [
                _dice("Critical", f"The {table} table: {data['result']}", "", "B556", data["roll"])
            ]
        case "fragments_rolled":
            return [_success_roll("Fragments", data | {"outcome": f"{data['hits']} hit"}, "B414")]
        case "scattered":
            return [
                _dice(
                    "Scatter",
                    _SCATTERS[data["roll"]["total"] - 1],
                    f"{data['yards']} yd",
                    "B414",
                    data["roll"],
                )
            ]
        case "dived" if data["result"] in ("made", "failed"):
            outcome = "success" if data["result"] == "made" else "failure"
            return [_success_roll("Dive", data | {"outcome": outcome}, "B377")]
        case "chance_rolled":
            return [_dice("Chance", f"{data['about']}: {data['result']}", "", "", data["roll"])]
        case "undefended":
            return [Working("Defense", data["why"] or _UNDEFENDED[data["reason"]], "", "B374")]
        case "grazed":
            return [Working("Graze", _GRAZES[data["cause"]], f"level {data['levels']}", HOUSE)]
        case "location_rolled":
            return [_dice("Location", "", data["location_name"], "B552", data.get("roll"))]
        case "damage_ruled" if "damage" in data:
            return [Working("Ruling", "The GM's word", data["damage"] or "no damage", "")]
        case "damage_rolled" if "roll" in data:
            halved = ["halved past 1/2D"] * data["half_damage"]
            text = ", ".join([data["damage"], *data["notes"], *halved])
            return [_dice("Damage", text, str(data["basic"]), "B378", data["roll"])]
        case "wound_taken" if "arithmetic" in data:
            lines = wound_workings(msgspec.convert(data["arithmetic"], Arithmetic))
            left = f"{data['hp']} HP" + (f", {data['fp']} FP" if data["fatigue"] else "")
            return [*lines, Working("Left", event.names[data["target"]], left, "")]
        case "order_rolled":
            return [_dice("Tie", event.names[data["character"]], "", "B363", data["roll"])]
        case "rolled" if "roll" in data:
            return [_free_roll(data)]
    return []


def _dice(label: str, text: str, result: str, source: str, roll: dict[str, Any] | None) -> Working:
    if roll is None or roll["faces"] in ((), []):
        return Working(label, text, result, source)
    rolled = f"{'real dice' if roll['entered'] else 'rolled'} {roll['total']}"
    text = f"{text}; {rolled}" if text else rolled.capitalize()
    return Working(label, text, result, source, tuple(roll["faces"] or ()))


def _free_roll(data: dict[str, Any]) -> Working:
    against = "" if data["against"] is None else f" against {data['against']}"
    text = ": ".join(filter(None, (data["label"], data["text"] + against)))
    return _dice("Roll", text, str(data["result"]), "", data["roll"])


def _tamed(rolled: SeenEvent, card: Sequence[SeenEvent]) -> str:
    """What Extreme Scores make of his score would tell of the other's (B349)."""
    terms = terms_of(rolled, card)
    if not (terms.get("extreme") and "score" in rolled.data):
        return ""
    own = rolled.data["score"]["total"]
    if "scores" not in terms:
        return ", before Extreme Scores" * (tamed_scores(own, own) != (own, own))
    against: int = terms["scores"][rolled.data["side"]]
    return f", which is {against} by Extreme Scores" if against != own else ""


def _success_roll(
    label: str, data: dict[str, Any], source: str, who: str = "", remark: str = ""
) -> Working:
    outcome = data["outcome"].replace("_", " ")
    if "score" not in data:
        return Working(label, f"{who}The numbers are the GM's", outcome, source)
    score = data["score"]
    terms = [f"{each['value']:+} {each['label']}" for each in score["modifiers"]]
    text = ", ".join([f"{score['label']} {score['base']}", *terms])
    text += f" = {score['total']}" if terms else ""
    return _dice(label, who + text + remark, outcome, source, data["roll"])


def wound_workings(sums: Arithmetic) -> list[Working]:
    lines = []

    def step(label: str, text: str, result: object, source: str) -> None:
        lines.append(Working(label, text, str(result), source))

    if sums.blast_yards:
        step("Blast", f"{sums.rolled} ÷ (3 × {sums.blast_yards} yd)", sums.after_blast, "B414")
    if sums.grazes:
        grazed = sums.basic if sums.after_graze is None else sums.after_graze
        step("Grazed", f"{sums.after_blast} ÷ {sums.graze_divisor}", grazed, HOUSE)
    if sums.after_graze is not None:
        step("Rolled with it", str(sums.after_graze), sums.basic, "MA87")
    if sums.type != sums.rolled_type:
        step(_why_changed(sums), f"The graze changes {sums.rolled_type}", sums.type, HOUSE)
    armor = f"DR {sums.armor}"
    armor += f" × {sums.armor_multiplier} for the graze" if sums.armor_multiplier != "1" else ""
    armor += f" + {sums.cover_dr} for the cover" if sums.cover_dr else ""
    armor += f", × {sums.dr_factor} for massed shot" if sums.dr_factor != 1 else ""
    armor += f" ÷ {sums.armor_divisor}" if sums.armor_divisor != "1" else ""
    armor += _GAPS.get(sums.gap, "")
    step("Armor", armor, sums.dr, "B378")
    step("Penetrating", f"{sums.basic} basic damage − {sums.dr}", sums.penetrating, "B378")
    if sums.blunt_trauma:
        step("Blunt trauma", f"{sums.basic} {sums.type} on flexible armor", sums.wound, "B379")
    elif sums.penetrating:
        kind = "draw cut" if sums.draw_cut else sums.type
        text = f"{sums.penetrating} × {sums.multiplier} ({kind}, {sums.part})"
        text += f", the first {sums.ep} as crushing" if sums.ep else ""
        step("Wounding", text, sums.wound, "B379")
    if sums.absorbed:
        text = f"{sums.wound} − {sums.absorbed} (Toughness {sums.toughness} here)"
        step("Toughness", text, sums.wound - sums.absorbed, HOUSE)
    capped = sums.injury < sums.wound - sums.absorbed
    step("Injury", "The most that this hit can do there" if capped else "", sums.injury, "B419")
    if sums.shock:
        step("Shock", "To DX and IQ next turn", f"−{sums.shock}", "B419")
    return lines


def _why_changed(sums: Arithmetic) -> str:
    if sums.tip_slash:
        return "Tip slash"
    return "No expansion" if sums.type.startswith("pi") else "Damage type"
