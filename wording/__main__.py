"""Prints a new language's file, with the English above each entry that is to be translated."""

import argparse
import sys

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from wording.catalog import ENGLISH, catalog_of, forms_of


def template_for(locale: Locale) -> Catalog:
    template = Catalog(locale, header_comment="", project="Fleshwound", version="1", fuzzy=False)
    for entry in catalog_of(ENGLISH):
        if entry.id:
            english = [f"English: {each}" for each in forms_of(entry)]
            template.add(
                entry.id, auto_comments=[*entry.auto_comments, *english], context=entry.context
            )
    return template


def main() -> None:
    parser = argparse.ArgumentParser("python -m wording", description=__doc__)
    parser.add_argument("code", help="such as de or pt_BR")
    code = parser.parse_args().code
    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        parser.error(f"{code} is not a language's code")
    write_po(sys.stdout.buffer, template_for(locale), width=0)


if __name__ == "__main__":
    main()
