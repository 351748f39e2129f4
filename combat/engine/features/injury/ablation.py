"""DR that wears away as it stops blows, and grows back as HP do (B47)."""

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.features.effects import lasting
from combat.engine.features.traits import asking
from combat.engine.table import Table
from rules.core.message import msg
from rules.damage.body import Location
from rules.damage.effects import Effect
from rules.damage.wounding import Wound
from rules.elements.facts import Facts
from rules.elements.hooks import Hook
from rules.elements.kinds import BonusElement
from rules.fighting.exposure import rows_at

_SEMI_ABLATES_PER = 10  # points of basic damage, for each point of DR
_WORN = "ablation"  # as an effect's `entry`: no GM can type that one
_HOOKS: tuple[Hook, ...] = ("ablative_dr", "semi_ablative_dr")


def wear(table: Table, id: int, place: Location, true: Facts, wound: Wound) -> None:
    """It lies beneath his other DR, so it meets only what gets through that."""
    for hook in _HOOKS:
        for row in rows_at(asking.asker(table, id), hook, place, true):
            if not isinstance(whole := row.element, BonusElement):
                continue
            loss = BonusElement(at="dr", value=0, when=whole.when, places=whole.places)
            was = next((each for each in _losses(table, id) if _is_of(each, loss)), None)
            gone = _points(was) if was else 0
            left = max(min(whole.value - gone, wound.armor), 0)
            outer = wound.dr * (wound.armor - left) // max(wound.armor, 1)
            reaches = max(wound.basic - outer, 0)
            stopped = min(reaches, wound.dr - outer)
            points = min(stopped if hook == "ablative_dr" else reaches // _SEMI_ABLATES_PER, left)
            if points and wound.dr:
                _set(table, id, was, replace(loss, value=-gone - points))


def lost(scene: Scene, id: int) -> int:
    return max(map(_points, _losses(scene, id)), default=0)


def mend(table: Table, id: int, points: int) -> None:
    for each in _losses(table, id) if points else ():
        _set(table, id, each, replace(_loss_in(each), value=min(points - _points(each), 0)))


def _losses(scene: Scene, id: int) -> list[Lasting]:
    borne = scene.effects.placed_on[id] if scene.game.effects else ()
    return [each for each in borne if each.effect.entry == _WORN]


def _loss_in(it: Lasting) -> BonusElement:
    (loss,) = it.effect.elements
    assert isinstance(loss, BonusElement)
    return loss


def _points(it: Lasting) -> int:
    return -_loss_in(it).value


def _is_of(it: Lasting, loss: BonusElement) -> bool:
    return replace(_loss_in(it), value=0) == loss


def _set(table: Table, id: int, was: Lasting | None, loss: BonusElement) -> None:
    if was:
        lasting.end_effect(table, was.id)
    if loss.value:
        name = msg("effect_name.worn_away", points=-loss.value)
        lasting.begin_effect(table, id, Effect(name, elements=(loss,), entry=_WORN, secret=True))
