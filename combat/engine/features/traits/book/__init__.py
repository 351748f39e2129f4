"""The GM's book: his own traits and spells, and the names that he has bound to the catalog's."""
