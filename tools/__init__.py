"""Rebuilds what the package ships: pictures, sounds and the Gomoku master's tables."""
