import pickle
from typing import TypeVar

T = TypeVar("T")


def copy_of(state: T) -> T:
    """A deep copy, made several times as fast as `copy.deepcopy` makes one."""
    return pickle.loads(pickle.dumps(state))
