"""Gomoku's study: reviews of games, a position editor, and wins to find."""
