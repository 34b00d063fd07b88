"""Trap Map: reach the flag in time and in steps."""
