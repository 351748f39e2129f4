"""Writes docs/trait_list.md from the catalog: `make trait-list`."""

from rules.catalog import entries
from rules.catalog.describing import condition_name, describe, moment_name
from rules.catalog.listing import listed_traits
from rules.catalog.techniques import techniques
from rules.core.message import duration
from tests.support.server import ROOT
from wording.text import english

PAGE = ROOT / "docs/trait_list.md"
TEXT = """# The list of traits

`make trait-list` writes this page from the catalog. [Traits](traits.md) explains it.
Pages are those of the books: B is the Basic Set.

## Automated

Each is shown at level 1. A name in italics is an example with details: *Fire* stands for any
source or damage type, and *Broadsword* for any weapon.

| Trait | Page | Does |
|---|---|---|
{automated}

### In the sheet's figures

A file's numbers and attacks count these already.

{counted}

## Reminders

| Trait | Page | Comes up |
|---|---|---|
{reminders}

## No bearing on a fight

{harmless}

## Techniques

One that is on a sheet is used at the sheet's level. Any other is at its default from the skill.

| Technique | Page | Default | Support |
|---|---|---|---|
{techniques}

## Conditions

| Condition | Page | Lasts | Does |
|---|---|---|---|
{conditions}
"""


def table(rows):
    return "\n".join(f"| {' | '.join(cell.replace('|', '/') for cell in row)} |" for row in rows)


def told(sentences):
    return " ".join(f"{english(each)}." for each in sentences)


def trait_row(trait):
    plain = next((each.does for each in trait.examples if each.written == trait.names[0]), ())

    def example(each):
        if each.written == trait.names[0]:
            return told(each.does)
        if plain and set(plain) < set(each.does):
            return f"*{each.written}*, also: {told(it for it in each.does if it not in plain)}"
        return f"*{each.written}*: {told(each.does)}"

    does = "<br>".join(example(each) for each in trait.examples if each.does)
    return "; ".join(trait.names), trait.page, does


def named(traits):
    return (
        "; ".join(sorted((name for each in traits for name in each.names), key=str.casefold)) + "."
    )


def technique_row(it):
    support = f"Reminds the GM {english(moment_name(it.reminds))}" if it.reminds else "Automated"
    return "; ".join(it.names), it.page, f"{it.default:+}" if it.default else "", support


def lasting(it):
    if it.seconds:
        return english(duration(it.seconds))
    if it.lasts is None:
        return "As its cause says"
    dice, per_ht = it.lasts.dice, it.lasts.per_ht
    terms = [dice] * (dice != "0") + [f"{per_ht:+}×HT"] * bool(per_ht)
    return f"{' '.join(terms).lstrip('+')} seconds" if terms else "Until it is ended"


def condition_row(id, it):
    return english(condition_name(id)), it.page, lasting(it), told(map(describe, it.elements))


def page():
    def with_support(support):
        return [each for each in listed_traits() if each.support == support]

    automated = with_support("automated")
    played = [each for each in automated if any(example.does for example in each.examples)]
    return TEXT.format(
        automated=table(map(trait_row, played)),
        counted=named(each for each in automated if each not in played),
        reminders=table(map(trait_row, with_support("reminder"))),
        harmless=named(with_support("none")),
        techniques=table(sorted(technique_row(it) for it in techniques().values() if it.names)),
        conditions=table(sorted(condition_row(*each) for each in entries.conditions().items())),
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
