"""The catalog against the code that uses it."""

import ast
import re
import sys
from collections import Counter
from enum import Enum
from functools import cache
from typing import Literal, get_args, get_origin

from combat.engine.core.dispatch import EVENTS
from rules.catalog import entries
from rules.character.sheet import Sheet, Spell
from rules.character.sheet_changes import Row, told_fields, word_for
from rules.house_rules.ruleset import settings
from tests.support.server import ROOT
from wording.catalog import ENGLISH, english_files, phrasebook
from wording.text import STYLES, placeholders

PACKAGES = ("rules", "campaigns", "combat", "deploy")
FORMS = phrasebook(ENGLISH).forms
KEYS = {key for key, _ in FORMS}
PICKERS = {"count", "gender"}


@cache
def calls():
    """Of `msg`: each key's expression, and its arguments' names."""
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    sources = (text for path in paths if "msg(" in (text := path.read_text(encoding="utf-8")))
    return [
        (key, {each.arg for each in node.keywords})
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "msg"
        for key in either(node.args[0])
    ]


def either(key):
    return [*either(key.body), *either(key.orelse)] if isinstance(key, ast.IfExp) else [key]


def keys_of(key):
    """A key is written out, or ends in one of a closed set of values: f"posture.{posture}"."""
    if isinstance(key, ast.Constant):
        return {key.value}
    prefix, _ = key.values
    return {each for each in KEYS if re.fullmatch(rf"{re.escape(prefix.value)}[^.]+", each)}


def closed_sets():
    """The events' tags, and each Literal and Enum, a Struct's or a NamedTuple's fields included."""
    yield {kind.__struct_config__.tag for kind in EVENTS}
    modules = [each for name, each in sys.modules.items() if name.startswith(PACKAGES)]
    waiting = [value for module in modules for value in vars(module).values()]
    for kind in [each for each in waiting if isinstance(each, type)]:
        if issubclass(kind, Enum):
            yield {each.name.lower() for each in kind}
        elif kind.__module__.startswith(PACKAGES):
            waiting += getattr(kind, "__annotations__", {}).values()
    while waiting:
        if get_origin(kind := waiting.pop()) is Literal:
            yield set(map(str, get_args(kind)))
        else:
            waiting += get_args(kind)


def named_after_fields():
    """These keys are made from the names of Structs' fields, and not by `msg`."""
    for setting in settings():
        yield from (setting.title, setting.description, *setting.labels.values())
    for kind in (Sheet, Spell, *get_args(Row)):
        yield from map(word_for, told_fields(kind))


def named_in(key):
    return {name for form in FORMS[key, None] for _, name, _ in placeholders(form) if name}


def test_every_key_has_english_and_every_entry_is_used():
    used = {each for key, _ in calls() for each in keys_of(key)}
    used |= {each.key for each in named_after_fields()}
    used |= {each.title for each in entries.conditions().values()}
    assert (used - KEYS, KEYS - used) == (set(), set())


def test_no_key_is_written_twice():
    texts = (path.read_text(encoding="utf-8") for path in english_files())
    ids = Counter(id for text in texts for id in re.findall(r'^msgid "(.+)"', text, re.MULTILINE))
    assert [id for id, times in ids.items() if times > 1] == []


def test_a_family_of_keys_has_one_for_each_of_its_values(client):
    client.get("/api/v1/nothing")  # it imports all the views
    sets = list(closed_sets())
    families = {key.values[0].value: key for key, _ in calls() if isinstance(key, ast.JoinedStr)}
    for prefix, key in families.items():
        assert {each.removeprefix(prefix) for each in keys_of(key)} in sets, prefix


def test_each_message_is_given_the_arguments_that_its_english_has():
    for key, given in calls():
        if None not in given and (keys := keys_of(key) & KEYS):
            wanted = set().union(*map(named_in, keys))
            assert wanted <= given <= wanted | PICKERS, keys
            assert "count" in given or all(len(FORMS[each, None]) == 1 for each in keys), keys


def test_a_template_has_known_styles_and_no_argument_twice():
    """Used twice, an argument could double at each level of an imported Message."""
    for template in (form for forms in FORMS.values() for form in forms):
        filled = [(name, style) for _, name, style in placeholders(template) if name]
        assert len(dict(filled)) == len(filled), template
        assert {style for _, style in filled} <= STYLES, template
