"""The prompts that are open."""

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.prompts import PromptClosed, PromptOpened
from combat.engine.core.state import Game, Prompt


def prompt_opened(game: Game, event: PromptOpened, entry: Entry) -> Game:
    prompt = Prompt(entry.seq, entry.exchange, game.undo_point or 0, event)
    return replace(game, prompts=game.prompts | {prompt.id: prompt})


def prompt_closed(game: Game, event: PromptClosed, entry: Entry) -> Game:
    prompts = {id: each for id, each in game.prompts.items() if id != event.prompt}
    return replace(game, prompts=prompts)
