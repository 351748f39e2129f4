"""Everything that can happen at a table. A released event never changes: see `log.upcasting`.

A character, a sheet, an attack, an effect, a prompt, a request, a turn, a game session and a note
are each known by the seq that made them.
"""

from combat.engine.events.bestiary import BestiaryEvent
from combat.engine.events.blasts import BlastEvent
from combat.engine.events.blows import BlowEvent
from combat.engine.events.campaign import CampaignEvent
from combat.engine.events.condition import ConditionEvent
from combat.engine.events.contests import ContestEvent
from combat.engine.events.journal import JournalEvent
from combat.engine.events.maps import MapEvent
from combat.engine.events.party import PartyEvent
from combat.engine.events.prompts import PromptEvent
from combat.engine.events.spells import SpellEvent
from combat.engine.events.talk import TalkEvent
from combat.engine.events.time import TimeEvent
from combat.engine.events.turns import TurnEvent

Play = (
    CampaignEvent
    | TurnEvent
    | BlowEvent
    | BlastEvent
    | MapEvent
    | ConditionEvent
    | ContestEvent
    | SpellEvent
    | TimeEvent
    | PartyEvent
    | PromptEvent
)
Event = Play | TalkEvent | BestiaryEvent | JournalEvent
