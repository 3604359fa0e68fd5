"""The garbage collector's settings. Starting makes many objects and no garbage."""

import gc

# Reading content or a save makes thousands of objects that all stay alive.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def pause_collecting() -> None:
    gc.disable()


def resume_collecting() -> None:
    """What exists by now is never looked at again, which keeps each later collection short."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
