"""What all games share, without Tk."""
