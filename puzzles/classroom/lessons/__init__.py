"""Lessons: pages of scenes with captions, to make and to present."""
