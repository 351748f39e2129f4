"""What a scene's own viewer knows of, and whom he plays."""

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting, Prompt
from combat.engine.secrecy.concealment import is_fogged, is_on_stage, is_secret, is_veiled
from combat.engine.values.fighting import SOMEONE
from rules.core.message import Words
from rules.space.hexes import Hex


def plays(scene: Scene, id: int) -> bool:
    owns = scene.viewer.role == "player" and scene.control(id).owner == scene.viewer.member
    return owns or scene.viewer.is_gm


def knows_of(scene: Scene, id: int) -> bool:
    if id not in scene.game.characters:
        return False
    if plays(scene, id) or is_on_stage(scene, id):
        return True
    return scene.revealed and (scene[id].token is not None or scene.is_fighting(id))


def knows_of_prompt(scene: Scene, prompt: Prompt) -> bool:
    opened = prompt.opened
    if opened.character not in scene.game.characters:  # it is about to go on without him
        return False
    if opened.is_secret:
        return scene.viewer.is_gm if opened.held else plays(scene, opened.character)
    return knows_of(scene, opened.character)


def name_of(scene: Scene, id: int) -> Words:
    is_unknown = is_veiled(scene, id) and not (scene.sees_all or plays(scene, id))
    return SOMEONE if is_unknown else scene[id].name


def sees(scene: Scene, hex: Hex) -> bool:
    return scene.sees_all or not is_fogged(scene, hex)


def shows(scene: Scene, lasting: Lasting) -> bool:
    return scene.sees_all or not is_secret(scene, lasting.zone, lasting.charge)
