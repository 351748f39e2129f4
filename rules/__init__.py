"""GURPS 4e as pure functions and values. B is a Basic Set page, MA a Martial Arts page.

Functions that judge rolls or work out damage take and return only integers, IntEnums and
NamedTuples, so that numba can compile them unchanged. They give a tuple all its fields, since
numba knows nothing of defaults.
"""
