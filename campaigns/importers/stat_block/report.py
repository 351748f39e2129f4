"""Warnings about the text that no part of the reader has taken."""

import re

from campaigns.importers.draft import Draft
from campaigns.importers.text import one_line
from rules.core.message import msg


def tidy(text: str) -> str:
    return one_line(text.replace("•", " ")).strip(" ;,.:|/-")


def paragraphs(text: str) -> list[str]:
    return re.split(r"\n\n|\n•|(?<=\.)\n", text)


def not_understood(draft: Draft, scrap: str) -> None:
    if re.search(r"\w", scrap):
        draft.warnings.append(msg("stat_block.not_understood", text=tidy(scrap)))


def left_to_the_gm(draft: Draft, title: str, text: str) -> None:
    if re.search(r"\w", text):
        text = one_line(text.replace("•", " ")).strip(" ;,:")
        draft.warnings.append(msg("stat_block.left_to_the_gm", title=tidy(title), text=text))
