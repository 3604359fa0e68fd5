"""What the four bots with a plan share: handling dice, purchases and assignments."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, Dice, LooseView, NeedsView
from minterm.gameplay.game import Offer

Wish = tuple[str, dict[str, Any]]
"""A verb and its arguments."""


def wish(verb: str, **args: Any) -> Wish:
    return verb, args


def first_offered(wishes: Iterable[Wish], offers: Sequence[Offer]) -> Offer:
    return next(
        offer
        for verb, args in wishes
        for offer in offers
        if offer.verb == verb and offer.args == args
    )


def cases(view: DeskView) -> list[tuple[int, CaseView]]:
    return [(slot, case) for slot, case in enumerate(view.slots) if isinstance(case, CaseView)]


def loose(view: DeskView) -> list[tuple[int, LooseView]]:
    return [(slot, card) for slot, card in enumerate(view.slots) if isinstance(card, LooseView)]


class Planner(ABC):
    """A bot that lists the moves that it wants, best first, and plays the first on offer."""

    def choose(self, view: DeskView, offers: Sequence[Offer]) -> Offer:
        wishes = self.during(view, view.action) if view.action else self._between_actions(view)
        return next(
            offer
            for verb, args in wishes
            for offer in self.offers_for(verb, offers)
            if offer.verb == verb and offer.args == args
        )

    def offers_for(self, verb: str, offers: Sequence[Offer]) -> Sequence[Offer]:
        """Where to look for a move. Some are offered apart from the table's."""
        return offers

    @abstractmethod
    def work(self, view: DeskView) -> Iterator[Wish]:
        """What to do at the open table. When nothing here can be done, the report goes in."""

    def wants(self, view: DeskView) -> Sequence[str]:
        """The actions for which a lasting boost is worth its price."""
        return ()

    def _between_actions(self, view: DeskView) -> Iterator[Wish]:
        yield wish("file_assignment")
        for index, card in enumerate(view.requisition):
            if card.wear != "single" and set(card.actions) & set(self.wants(view)):
                yield wish("buy", index=index)
        yield from self.work(view)
        yield wish("withdraw_assignment")
        yield wish("submit")

    def during(self, view: DeskView, action: ActionView) -> Iterator[Wish]:
        yield wish("go_on")
        yield from (wish("boost", index=index) for index in range(len(view.boosts)))
        yield wish("roll")
        if action.dice and action.outcome == "negative":
            yield from _rescues(view, action.needs, action.dice)
        yield wish("finalize")


def _rescues(view: DeskView, needs: NeedsView, dice: Dice) -> Iterator[Wish]:
    useful = {face for pair in needs.pairs for face in pair}
    for index in range(len(view.result_cards)):
        yield wish("result_card", index=index, die=1 if dice[0] in useful else 0)
