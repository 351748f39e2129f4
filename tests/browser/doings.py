"""What people do in more than one browser test."""

from tests.browser.conftest import press


def file_of(name, content):
    """For `set_input_files`. The server goes by what is in it, and never by its type."""
    buffer = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "application/octet-stream", "buffer": buffer}


def upload_character(player, content):
    player.get_by_label("Upload your character").set_input_files(file_of("hero.gcs", content))


def undo(gm):
    gm.get_by_role("button", name="Undo", exact=True).click()
    press(gm, "Undo it")
