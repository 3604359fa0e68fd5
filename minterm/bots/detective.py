"""The bot that stands for a perfect reader. It is told which details fit and whom each lead means.

It is not told who is guilty, so it hands over anybody whom true paper will hold.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from minterm.bots.planner import Planner, Wish, cases, first_offered, loose, wish
from minterm.gameplay.desk.answer_key import AnswerKey
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.game import Offer

# One sitting.
MOST_PEOPLE, MOST_ROLLS = 25, 80


class Detective(Planner):
    def __init__(self, game: DeskGame) -> None:
        self._game, self._key = game, AnswerKey(game.edition)
        self._rolls = 0

    def choose(self, view: DeskView, offers: Sequence[Offer]) -> Offer:
        if view.action is None and (detail := self._detail_to_pin()):
            return first_offered([wish("pin", detail=detail)], self._game.notebook_offers)
        chosen = super().choose(view, offers)
        self._rolls += chosen.verb == "roll"
        return chosen

    def offers_for(self, verb: str, offers: Sequence[Offer]) -> Sequence[Offer]:
        return self._game.register_offers if verb == "send_for" else offers

    def _detail_to_pin(self) -> str | None:
        game = self._game
        pairs = self._key.pairs_among({detail.id for detail in game.details()})
        formed = {version.id for version in game.versions()}
        pair = next((pair for version, pair in pairs.items() if version not in formed), None)
        return pair and (pair[1] if game.pinned else pair[0])

    def work(self, view: DeskView) -> Iterator[Wish]:
        for slot, case in cases(view):
            yield from (wish("confront", slot=slot, version=id) for id in case.versions_to_put)
            yield wish("hand_over", slot=slot)
            for source, card in loose(view):
                if card.material.owner == case.citizen.id:
                    yield wish("attach", source=source, slot=slot)
        yield from (wish("release", slot=slot) for slot, _ in loose(view))
        if self._rolls >= MOST_ROLLS:
            return
        suspects = [(slot, case) for slot, case in cases(view) if case.file]
        for slot, case in suspects:
            if len(case.file) >= case.citizen.alibi:
                yield from (wish("stitch", slot=slot, piece=n) for n in range(len(case.file)))
        leads = self._leads(view) if len(self._game.notebook()) < MOST_PEOPLE else []
        # One slot stays free, for a find.
        if leads and view.slots.count(None) > 1:
            yield wish("send_for", citizen=leads[0])
            yield wish("buy_warrant")
        yield from self._clear_a_slot(view, is_stuck=not leads or not view.warrants)

    def _leads(self, view: DeskView) -> list[str]:
        """Those who have not been met, the most pointed at first. A pointer counts for more when
        it comes from somebody who has been caught out, or is still at the table."""
        game, weight = self._game, Counter[str]()
        seated = {case.citizen.id for _, case in cases(view)}
        caught = Counter(version.concerns for version in game.versions())
        weight.update(dict.fromkeys(caught, 4))
        for detail in game.details():
            speaker = detail.citizen or ""
            for citizen in self._key.leads(detail.id):
                weight[citizen] += 1 + (speaker in seated) + (speaker in caught)
        met = {note.citizen.id for note in game.notebook()}
        return [citizen for citizen, _ in weight.most_common() if citizen not in met]

    def _clear_a_slot(self, view: DeskView, is_stuck: bool) -> Iterator[Wish]:
        """Search whoever is one paper short, or anybody when the trail is cold. Then let go of
        whoever has least against them."""
        order = [note.citizen.id for note in self._game.notebook()]

        def promise(entry: tuple[int, CaseView]) -> tuple[int, int]:
            return len(entry[1].file), order.index(entry[1].citizen.id)

        by_promise = sorted(cases(view), key=promise)
        for slot, case in reversed(by_promise):
            if is_stuck or (case.file and len(case.file) + 1 == case.citizen.alibi):
                yield wish("search", slot=slot)
        yield from (wish("release", slot=slot) for slot, _ in by_promise)
