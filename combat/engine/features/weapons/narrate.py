"""What a card says of a weapon's readiness and its load."""

from combat.engine.features.attacks.events import AttackDeclared, AttackRolled
from combat.engine.features.gear.narrate import tells_of
from combat.engine.features.weapons.events import MagazineChanged, WeaponChanged, WeaponJammed
from combat.engine.narration.phrases import stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.fighting import Magazine
from rules.core.message import Words, commas, msg


def weapon_changed(seen: Seen[WeaponChanged], story: Story) -> Words | None:
    changed = seen.event
    if tells_of(story, changed.character, changed.weapon) or _is_a_throw(seen, story):
        return None
    return msg(f"weapons.card.state.{changed.state}", who=seen.who, weapon=changed.weapon)


def _is_a_throw(seen: Seen[WeaponChanged], story: Story) -> bool:
    """A weapon that leaves the hand in the attack itself needs no telling."""
    declared = story.before(seen.seq, AttackDeclared)
    is_thrown = bool(declared) and declared[-1].event.delivery == "thrown"
    return is_thrown and not story.before(seen.seq, AttackRolled)


def weapon_jammed(seen: Seen[WeaponJammed], story: Story) -> Words:
    return msg("weapons.card.jammed", who=seen.who, weapon=seen.event.weapon)


def magazine_changed(seen: Seen[MagazineChanged], story: Story) -> Words | None:
    weapon, magazine = seen.event.weapon, known(seen.event.magazine) or Magazine()
    match seen.event.change:
        case "given" if magazine.shots is not None:
            return msg("weapons.card.now_has", who=seen.who, number=magazine.shots, weapon=weapon)
        case "loading":
            return msg("weapons.card.reloading", who=seen.who, weapon=weapon)
        case "loaded" | "set":
            state = msg(
                "weapons.card.empty" if magazine.shots == 0 else "weapons.card.loaded",
                who=seen.who,
                weapon=weapon,
            )
            return stopped(state, _load(magazine))
    return None


def _load(magazine: Magazine) -> Words | None:
    load = []
    if magazine.shots:
        load.append(msg("weapons.card.shots", count=magazine.shots))
    if magazine.spare is not None:
        load.append(msg("weapons.card.spare", count=magazine.spare))
    if magazine.ammunition != "standard":
        load.append(msg(f"ammunition.{magazine.ammunition}"))
    return commas(load) if load else None
