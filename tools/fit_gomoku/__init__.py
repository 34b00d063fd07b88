"""Fits the master's tables to its own games."""
