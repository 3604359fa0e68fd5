"""Composes a photograph from the layers in content/portraits.toml."""

from dataclasses import dataclass
from typing import Protocol

from minterm.rules.people import Portrait

WIDTH, HEIGHT = 12, 14
TRANSPARENT = "."
MIDDLE_AGE, OLD_AGE = 30, 55

Picture = tuple[tuple[str, ...], ...]
"""Rows of colours, each written as #rrggbb."""


class HasPortrait(Protocol):
    @property
    def age(self) -> int: ...

    @property
    def portrait(self) -> Portrait: ...


@dataclass(frozen=True, slots=True)
class Face:
    """Somebody of whom there is only a photograph."""

    age: int
    portrait: Portrait


@dataclass(frozen=True, slots=True)
class PortraitArt:
    inks: dict[str, str]
    skin: dict[str, dict[str, str]]
    shade: dict[str, dict[str, str]]
    layers: dict[str, dict[str, str]]

    def draw(self, person: HasPortrait) -> Picture:
        inks = self.inks | self.skin[person.portrait.skin] | self.shade[person.portrait.shade]
        pixels = [[""] * WIDTH for _ in range(HEIGHT)]
        for layer, choice in layers_of(person).items():
            for y, row in enumerate(self.layers[layer][choice].split()):
                for x, ink in enumerate(row):
                    if ink != TRANSPARENT:
                        pixels[y][x] = inks[ink]
        return tuple(map(tuple, pixels))

    def cut_out(self, picture: Picture) -> Picture:
        """The sitter alone, with empty pixels for the backdrop."""
        backdrop = {self.inks.get(ink) for ink in self.layers["backdrop"]["plain"]}
        return tuple(tuple("" if pixel in backdrop else pixel for pixel in row) for row in picture)


def layers_of(person: HasPortrait) -> dict[str, str]:
    """The choice for each layer, from the back to the front."""
    portrait, age = person.portrait, person.age
    return {
        "backdrop": "plain",
        "collar": portrait.collar,
        "face": portrait.face,
        "age": "young" if age < MIDDLE_AGE else "middle" if age < OLD_AGE else "old",
        "eyes": portrait.eyes,
        "whiskers": portrait.whiskers,
        "hair": portrait.hair,
        "headwear": portrait.headwear,
    }
