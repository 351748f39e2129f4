from tests.docs.trait_list import PAGE, page


def test_the_manuals_list_of_traits_is_the_catalogs():
    is_current = PAGE.read_text(encoding="utf-8") == page()
    assert is_current, "The catalog has changed: run 'make trait-list'."
