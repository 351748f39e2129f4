"""What a card says of a physician's work."""

from combat.engine.features.medicine.events import ProcedureTried
from combat.engine.narration.phrases import THEMSELF, stopped
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, duration, msg


def procedure_tried(seen: Seen[ProcedureTried], story: Story) -> Words:
    tried = seen.event
    treats = msg(
        f"medicine.card.{tried.procedure}",
        healer=seen.name(tried.healer),
        patient=THEMSELF if tried.healer == tried.character else seen.who,
        time=duration(tried.seconds),
    )
    return stopped(treats) if tried.worked else msg("healing.card.in_vain", treats=treats)
