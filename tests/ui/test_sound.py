import pygame
import pytest

from puzzles.core.settings import Settings
from puzzles.ui.sound import Sound


@pytest.fixture
def settings(store):
    pygame.mixer.quit()
    yield Settings(store)
    pygame.mixer.quit()


@pytest.mark.parametrize(("effects", "music"), [(True, False), (False, True)])
def test_sounds_and_music_have_separate_switches(settings, effects, music):
    settings["sound"], settings["music"] = effects, music
    sound = Sound(settings)
    sound.set_music(True)
    sound.play("win")
    assert (pygame.mixer.get_busy(), pygame.mixer.music.get_busy()) == (effects, music)
    sound.set_music(False)
    assert not pygame.mixer.music.get_busy()


def test_no_sound_device_means_silence(settings, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "there-is-none")
    sound = Sound(settings)
    sound.set_music(True)
    sound.play("win")
    assert pygame.mixer.get_init() is None
