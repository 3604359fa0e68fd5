"""The detective's work in the notebook. It is told which details fit, as at the Desk."""

from collections.abc import Iterator

from minterm.bots.planner import Wish, cases, wish
from minterm.gameplay.desk.answer_key import AnswerKey
from minterm.gameplay.desk.views import DeskView
from minterm.gameplay.quarter.game import QuarterGame


class Reader:
    def __init__(self, game: QuarterGame) -> None:
        self._game, self._key = game, AnswerKey(game.edition)
        self._heard: set[str] = set()
        self._to_pin: list[tuple[str, str]] = []
        self._table: object = None

    def wishes(self, view: DeskView) -> Iterator[Wish]:
        """Pins every pair that it has heard. Somebody says more only when their card changes."""
        table = [(c.citizen.id, c.searched, c.links, c.versions_to_put) for _, c in cases(view)]
        if table != self._table:
            self._table = table
            self._heard |= {each.id for owner, *_ in table for each in self._game.details(owner)}
            formed = {version.id for version in self._game.versions()}
            pairs = self._key.pairs_among(self._heard)
            self._to_pin = [pair for version, pair in pairs.items() if version not in formed]
        if self._to_pin:
            yield wish(
                "pin", detail=self._to_pin.pop()[1] if self._game.pinned else self._to_pin[-1][0]
            )
