"""What Gomoku adds to the play screen: its opponents, their thinking, and its own panels."""
