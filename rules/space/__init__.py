"""Hexes, walls, heights and the shapes of areas."""
