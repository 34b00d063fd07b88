"""What Explain shows: each opponent's thinking, and a game tree that the teacher types."""
