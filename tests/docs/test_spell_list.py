from tests.docs.spell_list import PAGE, page


def test_the_manuals_list_of_spells_is_the_catalogs():
    is_current = PAGE.read_text(encoding="utf-8") == page()
    assert is_current, "The catalog has changed: run 'make spell-list'."
