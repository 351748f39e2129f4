"""Dice, success rolls and contests, which every other rule is made of."""
