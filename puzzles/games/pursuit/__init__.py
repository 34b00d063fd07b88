"""Pursuit: collect the gems and reach the exit, past guards who see and search."""
