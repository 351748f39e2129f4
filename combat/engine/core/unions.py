"""Every kind of event, step or command as one union, which is what msgspec decodes into.

A type checker takes each for its base class. `feature.install` replaces them with the kinds that
the features list, so an annotation must quote them: msgspec then reads it on first use.
"""

from combat.engine.core.commands import BaseCommand
from combat.engine.core.events import BaseEvent
from combat.engine.core.steps import Step

AnyEvent = BaseEvent
AnyStep = Step
AnyCommand = BaseCommand
PublicCommand = BaseCommand  # a client may send it
Act = BaseCommand  # the rules may object to it, and a player may then ask the GM
