"""The running game. The screen, the JSON protocol and the bots are all clients of this."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from minterm.gameplay.desk.labels import label
from minterm.gameplay.desk.news import News, tell
from minterm.gameplay.desk.viewer import view_desk
from minterm.gameplay.desk.views import DeskView
from minterm.gameplay.document import Audit
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.notebook import Note, read_notebook
from minterm.gameplay.summary import Forecast, Summary, forecast, summarise
from minterm.rules.commands import Command, Refusal, Rulebook
from minterm.rules.desk.deal_out import new_desk_game
from minterm.rules.desk.play import Desk
from minterm.rules.desk.rulebook import DESK
from minterm.rules.notebook import NOTEBOOK
from minterm.rules.state import GameState

Keeper = Callable[[GameState], None]
"""Told of the state after every change, so that it can be saved."""


class Offer(NamedTuple):
    """A legal move. Its id is good until the next change."""

    id: str
    verb: str
    args: Mapping[str, Any]


class Refused(NamedTuple):
    code: str
    message: str


class Reply(NamedTuple):
    events: tuple[News, ...] = ()
    refusal: Refused | None = None


class Game:
    def __init__(self, edition: Edition, state: GameState, keeper: Keeper | None = None) -> None:
        self.edition = edition
        self._desk = Desk(state, edition.scenario)
        self._keeper = keeper

    @classmethod
    def new(cls, edition: Edition, seed: int) -> Self:
        """A game of the Desk that is not saved anywhere."""
        return cls(edition, new_desk_game(edition.scenario, seed))

    @property
    def commands(self) -> int:
        return self._desk.state.commands

    @cached_property
    def view(self) -> DeskView:
        return view_desk(self._desk, self.edition)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return self._offer(DESK.legal(self._desk), "")

    @cached_property
    def marks(self) -> tuple[Offer, ...]:
        """The notebook's offers, kept apart because there are five for everybody met."""
        return self._offer(NOTEBOOK.legal(self._desk), "n")

    def notebook(self) -> tuple[Note, ...]:
        return read_notebook(self._desk, self.edition)

    def audit(self) -> Audit | None:
        """The truth, once the report is in."""
        # Imported here: nothing else needs the epilogue, and the first screen should not wait.
        from minterm.gameplay.audit.epilogue import write_audit

        return write_audit(self._desk, self.edition) if self._desk.state.over else None

    def forecast(self) -> Forecast:
        return forecast(self._desk)

    def summary(self) -> Summary | None:
        return summarise(self._desk) if self._desk.state.over else None

    def label(self, offer: Offer) -> str:
        return label(self._desk, self.edition, offer.verb, offer.args)

    def choose(self, offer_id: str) -> Reply:
        for offer in self.marks if ":n" in offer_id else self.offers:
            if offer.id == offer_id:
                return self.do(offer.verb, **offer.args)
        return Reply(refusal=self.refuse("unknown_offer"))

    def why_not(self, verb: str, **args: Any) -> Refused | None:
        book, command = self._command(verb, args)
        refusal = book.refusal(self._desk, command)
        return self._explain(refusal) if refusal else None

    def do(self, verb: str, **args: Any) -> Reply:
        book, command = self._command(verb, args)
        result = book.run(self._desk, command)
        if isinstance(result, Refusal):
            return Reply(refusal=self._explain(result))
        for published in ("view", "offers", "marks"):
            self.__dict__.pop(published, None)
        if self._keeper:
            self._keeper(self._desk.state)
        return Reply(tell(self._desk, self.edition, result))

    def refuse(self, code: str) -> Refused:
        return self._explain(Refusal(code))

    @staticmethod
    def _command(verb: str, args: Mapping[str, Any]) -> tuple[Rulebook[Any], Command[Any]]:
        book: Rulebook[Any] = NOTEBOOK if verb in NOTEBOOK.commands else DESK
        return book, book.commands[verb](**args)

    def _offer(self, commands: Iterable[Command[Any]], series: str) -> tuple[Offer, ...]:
        prefix = f"{self.commands}:{series}"
        return tuple(
            [
                Offer(f"{prefix}{number}", command.verb, MappingProxyType(_arguments(command)))
                for number, command in enumerate(commands)
            ]
        )

    def _explain(self, refusal: Refusal) -> Refused:
        fields = named(self.edition, refusal.about)
        return Refused(refusal.code, self.edition.words(f"refusals.{refusal.code}", **fields))


def _arguments(command: Command[Any]) -> dict[str, Any]:
    args = vars(command)
    if None in args.values():
        return {name: value for name, value in args.items() if value is not None}
    return args
