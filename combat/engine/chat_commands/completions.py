"""What can be typed in the chat box: its help, and the words that complete a line."""

from collections.abc import Iterator

from msgspec import Struct

from combat.engine.chat_commands.damage_rolls import places
from combat.engine.chat_commands.forms import FORMULAS, SLASHES, Formula, Mention, Slash
from combat.engine.chat_commands.names import TARGET, Speaker
from combat.engine.chat_commands.vitals import STATUSES
from combat.engine.core.scene import Scene
from combat.engine.features.checks.ratings import every_score
from combat.engine.secrecy.knowledge import plays
from rules.core.message import Words
from rules.damage.notation import readable
from rules.damage.types import damage_text

_LETTERS = {"Skills": "[S:", "Spells": "[S:", "Attacks": "[A:", "Parry": "[P:", "Block": "[B:"}
_LETTERS |= {"Self-control": "[CR:"}


class Speaking(Struct, frozen=True):
    character: int | None = None
    target: int | None = None


class TypedForm(Struct, frozen=True):
    examples: tuple[str, ...]
    purpose: Words


class Completion(Struct, frozen=True):
    """`text` may follow `after` at the start of a line. `mention` is what an @ would then name."""

    after: str
    text: str
    hint: Words = ""
    mention: Mention | None = None


class Completions(Struct, frozen=True):
    """`character` is whom a line would speak for. The last two lists are what may follow an @."""

    character: int | None
    forms: list[TypedForm]
    completions: list[Completion]
    characters: list[str]
    locations: list[str]


def completions(scene: Scene, speaking: Speaking) -> Completions:
    speaker, is_gm = Speaker(scene, speaking.character, speaking.target), scene.viewer.is_gm
    id, target = speaker.usual, speaker.target
    slashes = [each for each in SLASHES if is_gm or not each.gm_only]
    members = [
        name for number, name in scene.archive.members().items() if number != scene.viewer.member
    ]
    offered = [
        *(Completion("/", f"{each.words[0]} ", each.purpose, each.mention) for each in slashes),
        *(
            Completion("[", each.start[1:], each.purpose, each.mention)
            for each in FORMULAS
            if each.start
        ),
        *(
            Completion(after, f"{name} ")
            for after in ("/w ", "/whisper ")
            for name in dict.fromkeys(["gm"] * (not is_gm) + members)
        ),
        *(Completion("/status ", f"{switch} ") for switch in ("on", "off")),
        *(Completion(f"/status {switch} ", name) for switch in ("on", "off") for name in STATUSES),
        *(_from_the_sheet(scene, id) if id else ()),
    ]
    body = target or id
    forms: list[Formula | Slash] = [*FORMULAS, *slashes]
    return Completions(
        character=id,
        forms=[TypedForm(each.examples, each.purpose) for each in forms],
        completions=list(dict.fromkeys(offered)),
        characters=[TARGET] * bool(target and plays(scene, target))
        + [name for name, each in speaker.known if plays(scene, each)],
        locations=[name for name, _ in places(scene, body)] if body else [],
    )


def _from_the_sheet(scene: Scene, id: int) -> Iterator[Completion]:
    sheet = scene.sheet(id)
    for rating, score in every_score(scene, id):
        after, name = _LETTERS.get(rating.group, "["), rating.name
        if rating.group == "Defenses" and name != "Dodge":
            defense, _, weapon = name.partition(" (")
            after, name = _LETTERS[defense], weapon[:-1]
        yield Completion(after, f"{name}]", str(score.total), "character")
    for attack in sheet.attacks:
        if attack.offered and (damage := readable(attack.damage, scene.muscle(id))):
            yield Completion("[D:", f"{attack.label}]", damage_text(damage), "location")
    yield from (Completion("/resource ", f"{each.name} ") for each in sheet.resources)
