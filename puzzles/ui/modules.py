"""Finds the part of a game or a room that needs the window. Commands never load those parts."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def beside(owner: object, name: str) -> ModuleType:
    """The module of that name in the folder where the owner's class is."""
    return import_module(_full_name(owner, name))


def is_beside(owner: object, name: str) -> bool:
    return find_spec(_full_name(owner, name)) is not None


def _full_name(owner: object, name: str) -> str:
    folder = type(owner).__module__.rpartition(".")[0]
    return f"{folder}.{name}"
