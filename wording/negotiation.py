"""Which language a reader gets. Requests and sockets both ask here."""

from babel import negotiate_locale
from django.utils.translation.trans_real import parse_accept_lang_header

from wording.catalog import ENGLISH, languages


def language_for(accept_language: str) -> str:
    """Someone who asks for `pt` or `pt-PT` gets `pt_BR`, if there is nothing nearer."""
    ranked = parse_accept_lang_header(accept_language)
    wanted = [tag.replace("-", "_") for tag, quality in ranked if quality]
    codes = {code.lower(): code for code in languages()}
    codes = {code.partition("_")[0]: code for code in languages()} | codes
    return codes[negotiate_locale(wanted, codes, aliases={}) or ENGLISH]
