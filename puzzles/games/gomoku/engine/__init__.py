"""The master: a fast board, fitted tables, alpha-beta, and a prover of forced wins."""
