"""Ordinary fights without events, for numba to compile.

It follows `combat.engine.features` step for step and die for die, and leaves the judging to the
same functions in `rules`. Only `compiled` imports numba. Where `&` and `|` join conditions, it is
to spare the processor a branch that it could not predict.
"""
