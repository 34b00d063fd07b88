"""Records of games in three formats: SGF, Piskvork's `.psq`, and lists of moves."""
