"""Bullet Dodge: find the gap in nine lanes of bullets."""
