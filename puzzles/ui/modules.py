"""Finds the part of a game or a room that needs the window. Commands never load those parts."""

from importlib import import_module
from types import ModuleType


def beside(owner: object, name: str) -> ModuleType:
    """The module of that name in the folder where the owner's class is."""
    folder = type(owner).__module__.rpartition(".")[0]
    return import_module(f"{folder}.{name}")
