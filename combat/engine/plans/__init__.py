"""What an act would come to, and what the rules have against it, before any die is rolled.

A preview and the act itself both come from here, so they cannot disagree.
"""
