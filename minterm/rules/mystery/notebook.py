"""What the officer has made of the mystery. What they have heard follows from the rest of the
state, and is worked out in details.py."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Formed:
    """A version in the notebook, and the two details that were pinned to make it."""

    version: str
    details: tuple[str, str]
    confronted: bool = False


@dataclass(slots=True)
class Notebook:
    """A campaign has no folder and no warrants. `answers` holds a citizen for each question."""

    folder: list[str] = field(default_factory=list)
    warrants: int = 0
    pinned: str | None = None
    versions: list[Formed] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)

    def formed(self, version: str) -> Formed | None:
        return next((each for each in self.versions if each.version == version), None)
