"""Plain text from Markdown, BBCode, wiki markup, HTML, or what a PDF gives when it is copied.

What is left has single spaces, a tab between columns, and a • where a line is plainly a new item.
"""

import html
import re

from campaigns.importers.stat_block.tables import untabled

HTML_TAG = (
    r"</?(?i:b|i|u|p|a|em|strong|span|div|font|pre|code|center|big|small|sup|h[1-6]|ul|ol|li|br|hr"
    r"|dl|dt|dd|table|thead|tbody|tr|td|th|blockquote|nowiki)(?:[ /][^<>]{0,300})?>"
)
_BB_TAG = (
    r"\[/?(?i:b|i|u|s|size|color|colour|font|url|quote|code|spoiler|center|left|right|indent|list"
    r"|ul|ol|h[1-6]|hr|table|tr|td|th|li)(?:[= ][^\[\]]{0,300})?\]"
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2212\ufe63\uff0d", "-")
    | dict.fromkeys("\u2014\u2015", "\u2014")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("·◦▪▫●○■‣∙►\uf0b7", "•")
)
_CELL_STYLE = r"(?:class|style|align|width|border|scope|colspan|rowspan)="
_COLOR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # a terminal's, which chat programs show too
_NO_CHARACTER = re.compile("&#[0-9]{20,};?")  # `int` raises for thousands of digits
_COST = r" ?[\[{][-+]?[0-9]{1,4}(?:/[0-9])?\*?(?: ?(?i:points?|pts?|cp|pontos?)\.?)?[\]}]"

# In order. No pattern looks further than a few hundred characters.
_MARKUP = (
    (r"(?i)</t[dh]>\s{0,9}(?=<t[dh])|\[/t[dh]\]\s{0,9}(?=\[t[dh])", "|"),
    (r"(?i)\s{0,9}(?:<tr\b[^<>]{0,300}>|\[tr\])\s{0,9}", "\n|"),
    (r"(?i)(?:<li>|\[li\]|\[\*\])", "\n• "),
    (r"(?i)(?:<br ?/?>|</(?:p|div|h[1-6]|dd)>)\n?", "\n"),
    (f"{HTML_TAG}|{_BB_TAG}", ""),
    (r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{1,200})\]\]", r"\1"),
    (r"!?\[([^\[\]]{0,200})\]\((?:https?:|[/#])[^()\s]{0,300}\)", r"\1"),
    (r"\\([-+*_#.|()\[\]])", r"\1"),
    (r"(?m)^[ \t]?(?:> ?){1,9}", ""),
    (r"(?m)^[ \t]?(?:(?:```|~~~)\w{0,20}|(?:[-*_=] ?){3,})$", ""),
    (r"(?<![\w*)])(\*{1,3}|_{1,3})(?=[^\s*_])([^\n]{1,200}?)(?<!\s)\1(?![^\W_])", r"\2"),
    (r"\*\*|__|`|'{2,5}|\\$", ""),
    (r"(?m)^[ \t]?(?:#{2,6} |={1,6} ?)([^\n=#]{1,200}?)[ :#=]{0,9}$", r"\n\1:"),
    (r"(?m)^\{\{[^\n|{}]{0,100}|\}\}$", ""),  # a wiki's template, with a field on each line
    (rf"\|[ \t]?(?!{_CELL_STYLE})(\w[\w ]{{0,30}}?)[ \t]?=[ \t]?", r"\n\1: "),
)
_TYPING = (
    (r"(?<=[0-9d])\u2014(?=[0-9](?!d))|(?<=[\s(])\u2014(?=[0-9])", "-"),
    (r" ?\u2014 ?", " - "),
    (r"(?m)^[ \t]?(?:[•*#:;]{1,4}[ \t]?|-[ \t]|(?:-|\+ |[0-9]{1,2}[.)] )(?=[^\W\da-z]))", "•"),
    (r"(?<=[^\n]) ?•[ \t]?", "; "),
    (r"\[([0-9]{1,2})\](?=:| [0-9]+d)", r"(\1)"),  # a skill, and no point cost
    (rf"{_COST}(?: (?=[A-Z])|\n(?=[A-Z]))", "\n•"),
    (_COST, ""),
    (r"(?<=[a-z])(?<!\bp[ia])-\n{1,2}(?=[a-z])", ""),  # a word broken at a line's end
    (r"(?<=[^\W\d]|\))(?<!\bp[ia])-\n", "-"),
    (r"(?<=[a-z]/)\n", ""),
    (r"(?<=\bpi) (?=\+\+|\+[,.;)\n]|\+$)", ""),
    (r"(?<=[^\W\d]):?\n•?(?i:skill|NH):? ([0-9]{1,2})\n(?=•?(?i:damage|dmg|dano))", r" (\1):\n"),
)


def plain(text: str) -> str:
    text = html.unescape(_NO_CHARACTER.sub("\ufffd", text))
    text = "\n".join(text.translate(_LOOKALIKES).splitlines())
    text = _spaced(re.sub(r"[\x00-\x08\x0e-\x1f]", " ", _COLOR.sub("", text)))
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    text = untabled(_spaced(text))
    for pattern, replacement in _TYPING:
        text = re.sub(pattern, replacement, text)
    return re.sub(r"\n{3,}", "\n\n", _spaced(text)).strip()


def _spaced(text: str) -> str:
    """Tabs in a row stay, since they may be a table's empty cells."""

    def gap(found: re.Match[str]) -> str:
        return "\t" * min(found[0].count("\t"), 9) or ("\t" if len(found[0]) > 2 else " ")

    return "\n".join(re.sub(r"\s+", gap, line.strip()) for line in text.split("\n"))
