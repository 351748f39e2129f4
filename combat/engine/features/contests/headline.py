"""A contest, in one sentence."""

from combat.engine.features.attacks.headline import aimed_wounds, on_target
from combat.engine.features.contests.events import ContestBegan, ContestDecided, ContestEntered
from combat.engine.features.contests.progress import side_name
from combat.engine.features.injury.phrases import takes
from combat.engine.narration.phrases import owned, stopped
from combat.engine.narration.story import Headline, Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def contest_headline(story: Story) -> Headline | None:
    if not (contest := on_target(story).from_last(ContestBegan)):
        return None
    began, decided = contest.all(ContestBegan)[0].event, contest.last(ContestDecided)
    sides = contest.all(ContestEntered)
    names = list(map(side_name, sides))
    if began.stake == "called":
        return Headline(_called(began, names, decided), None)
    first, second = (owned(side_name(each), each.event.label) for each in sides)
    if decided is None:
        return Headline(msg("contests.card.meets", first=first, second=second), "unfinished")
    if decided.event.tied:
        return Headline(msg("contests.card.cancel_out", first=first, second=second), "defended")
    winner, loser, victim = (
        (first, second, names[1]) if decided.event.won else (second, first, names[0])
    )
    wounds = [each.event for each in aimed_wounds(contest)]
    overpowers = msg("contests.card.overpowers", winner=winner, loser=loser)
    return Headline(stopped(overpowers, takes(victim, wounds) if wounds else None), "hit")


def _called(began: ContestBegan, names: list[Words], decided: Seen[ContestDecided] | None) -> Words:
    title = began.title or msg("contests.card.regular" if began.regular else "contests.card.quick")
    if decided is None:
        return msg("contests.card.against", title=title, first=names[0], second=names[1])
    if decided.event.tied:
        return msg("contests.card.tie", title=title)
    who = names[not decided.event.won]
    if not decided.has_numbers:
        return msg("contests.card.wins", title=title, who=who)
    return msg("contests.card.wins_by", title=title, who=who, margin=abs(decided.event.margin))
