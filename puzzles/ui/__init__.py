"""The Tk window and everything in it that all games share. It names no game."""
