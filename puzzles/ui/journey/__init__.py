"""The screen of a game's journey and its puzzle of the day."""
