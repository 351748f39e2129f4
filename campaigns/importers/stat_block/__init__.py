"""A stat block, as the books print it and as people type it on a forum or a wiki.

It is made plain, cut into sections, and each section into its attacks and the rest. Whatever no
part takes becomes a warning. No pattern looks far ahead, so the time is linear in the length.
"""

import re

from campaigns.importers.attacks.swarms import mark_swarm
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.stat_block.attack_lines import AttackLine, split_attacks
from campaigns.importers.stat_block.attacks import add_attack
from campaigns.importers.stat_block.boundaries import split_name, split_second
from campaigns.importers.stat_block.defenses import add_defenses
from campaigns.importers.stat_block.dr import add_dr
from campaigns.importers.stat_block.figures import PRIMARY, Figures, lines_in
from campaigns.importers.stat_block.gear import add_gear
from campaigns.importers.stat_block.markup import HTML_TAG, plain
from campaigns.importers.stat_block.natural_attacks import natural_modes
from campaigns.importers.stat_block.reordering import reordered
from campaigns.importers.stat_block.report import left_to_the_gm, paragraphs
from campaigns.importers.stat_block.scores import add_scores
from campaigns.importers.stat_block.sections import LISTS, Section, sections_in
from campaigns.importers.stat_block.skills import add_skills
from campaigns.importers.stat_block.traits import add_traits
from campaigns.importers.stat_block.vocabulary import STATISTICS
from rules.character.sheet_limits import MAX_ATTACKS
from rules.core.message import msg
from rules.damage.body_plans import bare
from rules.gear.typed_gear import STAT_BLOCK

MAX_CHARACTERS = 20_000
# It starts as JSON or XML does, but is a wiki's table or template, or HTML.
MARKED_UP = re.compile(rf"\{{[|{{]|{HTML_TAG}")
_OF_A_WEAPON = ("parry", "block", "damage", "thrust", "swing", *PRIMARY)


def read_stat_block(text: str) -> Draft:
    draft = Draft(format=STAT_BLOCK, name="", scores={}, body=bare("humanoid"))
    block = split_name(draft, split_second(draft, reordered(plain(text[:MAX_CHARACTERS]))))
    figures, lists, attacks = Figures(draft), [], []
    for section in sections_in(block):
        for part in split_attacks(section):
            if isinstance(part, AttackLine):
                attacks.append((part, section))
            elif section.kind in ("figures", "attacks"):
                figures.read(part)
            else:
                lists.append(section._replace(text=part))
    # A statistic may be anywhere, but what stands among the others comes first.
    lists = [_without_figures(figures, each) for each in lists]
    attacks = [
        (line._replace(text=figures.take_strays(line.text, _OF_A_WEAPON)), section)
        for line, section in attacks
    ]
    add_scores(draft, figures)
    _require_a_block(draft, text)
    for section in lists:
        _read_section(draft, section)
    draft.traits = list(dict.fromkeys(draft.traits))  # a template's are often repeated below it
    skills = {each.name.partition(" (")[0].casefold(): each.level for each in draft.skills}
    for line, section in attacks:
        if len(draft.modes) < MAX_ATTACKS:
            add_attack(draft, line, section, skills)
        else:
            draft.warnings.append(
                msg("stat_block.too_many_attacks", attack=line.name, most=MAX_ATTACKS)
            )
    if not draft.modes:
        draft.modes += natural_modes(draft)
    mark_swarm(draft, (each.text for each in lists))
    add_defenses(draft, figures.stated)
    add_dr(draft, figures.stated.get("dr", []))
    for section in lists:
        if section.kind == "gear" and not add_gear(draft, section.text):
            for row in lines_in(section.text):
                left_to_the_gm(draft, section.title, row)
    return draft


def _require_a_block(draft: Draft, text: str) -> None:
    if len(draft.scores.keys() & PRIMARY) < 2:
        raise UnreadableFile("unknown_format", msg("stat_block.not_one"))
    if len(text) > MAX_CHARACTERS:
        raise UnreadableFile("too_long", msg("stat_block.too_long", most=MAX_CHARACTERS))


def _without_figures(figures: Figures, section: Section) -> Section:
    """DR is a trait too. In notes, a statistic may be about something else."""
    if section.kind in ("advantages", "traits"):
        return section._replace(text=figures.take_strays(section.text, ("dr",), by_lines=False))
    own = () if section.kind in LISTS else STATISTICS.meanings
    return section._replace(text=figures.take_strays(section.text, own))


def _read_section(draft: Draft, section: Section) -> None:
    if section.kind in ("skills", "spells"):
        add_skills(draft, section)
    elif section.kind in ("advantages", "traits"):
        add_traits(draft, section)
    elif section.kind != "gear":
        for line in paragraphs(section.text):
            left_to_the_gm(draft, section.title, line)
