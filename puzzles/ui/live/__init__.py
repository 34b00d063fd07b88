"""Runs and shows a real-time game."""
