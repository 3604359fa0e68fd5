"""Words in braces, such as `{name}`, which a campaign fills in. Any others stay as written."""

import re
from collections.abc import Mapping
from dataclasses import replace

from minterm.rules.inquiry.story import ClueCard, End, Piece, Prose, Scene, Step, Story

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def placeholders_in(text: str) -> list[str]:
    return _PLACEHOLDER.findall(text)


def filled(text: str, names: Mapping[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda match: names.get(match[1], match[0]), text)


def filled_story(story: Story, names: Mapping[str, str]) -> Story:
    """A copy that plays the same. Only what the reader sees is changed, and no lock's answer."""

    def fill(text: str) -> str:
        return filled(text, names)

    return replace(
        story,
        title=fill(story.title),
        scenes=[_reworded(scene, names) for scene in story.scenes],
        cards={id: ClueCard(*map(fill, card)) for id, card in story.cards.items()},
        links=[link._replace(text=fill(link.text)) for link in story.links],
    )


def _reworded(scene: Scene, names: Mapping[str, str]) -> Scene:
    def fill(text: str) -> str:
        return filled(text, names)

    def piece_of(piece: Piece) -> Piece:
        return Piece(names[piece.name], piece.is_stressed) if piece.name in names else piece

    def step_of(step: Step) -> Step:
        if isinstance(step, Prose) and step.pieces:
            pieces = tuple(map(piece_of, step.pieces))
            return step._replace(text="".join(piece.text for piece in pieces), pieces=pieces)
        return step._replace(title=fill(step.title)) if isinstance(step, End) else step

    return replace(
        scene,
        steps=list(map(step_of, scene.steps)),
        exits=[exit._replace(label=fill(exit.label)) for exit in scene.exits],
        statements=[
            said._replace(
                speaker=fill(said.speaker), text=fill(said.text), rebuff=fill(said.rebuff)
            )
            for said in scene.statements
        ],
        ciphers=[lock._replace(prompt=fill(lock.prompt)) for lock in scene.ciphers],
    )
