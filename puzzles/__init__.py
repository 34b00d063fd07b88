"""Pathplay: puzzles that show how they think."""

__version__ = "0.1.0"
