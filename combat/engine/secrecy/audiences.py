"""Whom an event about some characters is told to."""

from collections.abc import Sequence

from combat.engine.core.audience import Audience, Everyone, Members
from combat.engine.core.scene import Scene
from combat.engine.secrecy.concealment import has_open_numbers, is_on_stage


def audience_for(scene: Scene, cast: Sequence[int]) -> Audience:
    """Its numbers are the first one's."""
    public = not cast or any(is_on_stage(scene, id) for id in cast)
    outline: Members = Everyone.ALL if public else owners_of(scene, cast)
    is_open = not cast or (has_open_numbers(scene, cast[0]) and is_on_stage(scene, cast[0]))
    return Audience(outline, outline if is_open else owners_of(scene, cast[:1]))


def joint_audience(scene: Scene, one: int, other: int) -> Audience:
    """For numbers that tell of both characters."""
    first, second = audience_for(scene, [one, other]), audience_for(scene, [other, one])
    if first.has_open_numbers or second.has_open_numbers:
        return second if first.has_open_numbers else first
    return first if first.numbers == second.numbers else first.without_numbers()


def discreetly(scene: Scene, id: int) -> Audience:
    """Only those who have his numbers learn that it happened at all."""
    return Audience.only(audience_for(scene, [id]).numbers)


def privately(scene: Scene, id: int) -> Audience:
    return Audience.only(owners_of(scene, [id]))


def owners_of(scene: Scene, cast: Sequence[int]) -> tuple[int, ...]:
    return tuple(owner for id in cast if (owner := scene.control(id).owner))
