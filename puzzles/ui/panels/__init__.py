"""Panels that take the place of the screen until they are closed."""
