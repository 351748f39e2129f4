"""What a card says of wounds, and of someone's condition."""

from functools import reduce

from combat.engine.features.attacks.headline import has_strayed
from combat.engine.features.injury.events import Slammed, StatusChanged, VitalsChanged, WoundTaken
from combat.engine.features.injury.phrases import (
    OUT,
    cause_of,
    fp_of,
    harm,
    hp_of,
    knockback_of,
    placed,
    takes,
)
from combat.engine.narration.phrases import capital, stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.fighting import Condition, condition_name
from rules.core.message import Words, listed, msg, sentences


def wound_taken(seen: Seen[WoundTaken], story: Story) -> Words | None:
    wound, who = seen.event, seen.name(seen.event.target)
    said = [_harm_untold_above(seen, story)]
    if wound.crippled:
        said.append(
            msg(
                "injury.card.destroyed" if wound.dismembered else "injury.card.crippled",
                who=who,
                place=wound.location_name,
            )
        )
    if yards := knockback_of(wound):
        said.append(msg("injury.card.knocked_back", who=who, count=yards))
    return sentences(said) if any(said) else None


def _harm_untold_above(seen: Seen[WoundTaken], story: Story) -> Words | None:
    """The headline has the blow that was aimed, and a victim's row has a blast."""
    wound, who = seen.event, seen.name(seen.event.target)
    if wound.by != "blow":
        return None
    if wound.secondary:
        return stopped(capital(wound.cause), takes(who, [wound]))
    if not has_strayed(seen, story):
        return None
    hits = msg("injury.card.stray_grazes" if wound.grazes else "injury.card.stray_hits", who=who)
    return stopped(placed(hits, [wound]), harm([wound]))


def wound_line(seen: Seen[WoundTaken], story: Story) -> Words:
    taken = takes(seen.name(seen.event.target), [seen.event])
    return msg("injury.card.takes_from", takes=taken, cause=cause_of(seen))


def slammed(seen: Seen[Slammed], story: Story) -> Words | None:
    if not (speed := seen.event.speed_kept):
        return None
    return msg("injury.card.careens", who=seen.name(seen.event.attacker), count=speed)


def status_changed(seen: Seen[StatusChanged], story: Story) -> Words:
    status = seen.event
    if "dead" in status.gained and story.at(seen.seq - 1, WoundTaken):
        return msg("injury.card.killed", who=seen.who)
    now, is_out = list(map(_condition, status.gained)), not OUT.isdisjoint(status.gained)
    if status.posture and not is_out:
        lies = status.posture == "lying"
        now.append(msg("injury.card.on_the_ground") if lies else msg(f"posture.{status.posture}"))
    if not (is_out or "recovering" in status.gained):
        now += [msg("injury.card.no_longer", condition=_condition(each)) for each in status.lost]
    return msg("injury.card.status", who=seen.who, conditions=reduce(_both, now) if now else "")


def _condition(condition: Condition) -> Words:
    if condition == "recovering":
        return msg("injury.card.recovering")
    return condition_name(condition)


def _both(first: Words, second: Words) -> Words:
    return listed([first, second])


def vitals_changed(seen: Seen[VitalsChanged], story: Story) -> Words | None:
    """A week of rest is told as one sum, where it ends."""
    if not seen.has_numbers or not (alike := story.run_ending_at(seen, _kind_of_change)):
        return None
    hp, fp = sum(each.hp_change for each in alike), sum(each.fp_change for each in alike)
    points = listed([hp_of(abs(hp))] * bool(hp) + [fp_of(abs(fp))] * bool(fp))
    return msg(
        "injury.card.regains" if hp + fp > 0 else "injury.card.loses",
        who=seen.who,
        points=points,
        cause=seen.event.cause,
    )


def _kind_of_change(change: VitalsChanged) -> object:
    gains = None if known(change.hp) is None else change.hp_change + change.fp_change > 0
    return change.character, change.cause, gains
