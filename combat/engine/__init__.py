"""The game as pure code: `decide` turns a command into events, `evolve` folds them in.

Start with `state`, `scene` (to read it) and `table` (to add to it), then `decide`. A topic keeps
its name from package to package: `commands.spells`, `plans.spells`, `decide.spells`,
`events.spells`, `evolve.spells`, `narration.spells`, `previews.spells`.
"""
