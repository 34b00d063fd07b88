"""The games. Each folder has a `game` module with `GAME`, and a `view` module with `View`."""
