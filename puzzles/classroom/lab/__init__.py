"""The Search Lab: draw a map, and search it in any way."""
