"""The Gomocup protocol, by which gomoku programs play each other. Cells are `x,y` from 0."""
