"""Word cards: Link Match with the two sides of a teacher's list."""
