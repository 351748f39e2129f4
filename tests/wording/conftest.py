import pytest

from tests.wording.pseudo import CODE, pseudo_language
from wording import catalog


def _forget():
    catalog.languages.cache_clear()
    catalog.phrasebook.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Adds a language, from the text of its file."""

    def add(code, po):
        (tmp_path / f"{code}.po").write_text(po, encoding="utf-8")
        _forget()

    monkeypatch.setattr(catalog, "TRANSLATIONS", tmp_path)
    yield add
    _forget()


@pytest.fixture
def pseudo(install):
    """The headers that ask for it."""
    install(CODE, pseudo_language())
    return {"Accept-Language": CODE}
