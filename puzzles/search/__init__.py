"""Best-first search over any states, and the grids and heuristics that it often runs on."""
