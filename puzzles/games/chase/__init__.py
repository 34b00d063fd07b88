"""Maze Chase: eat every dot while four monsters hunt you, each in its own way."""
