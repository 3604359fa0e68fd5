"""A running game of any mode. The screen, the JSON protocol and the bots are all its clients."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from minterm.gameplay.document import Audited, ShortEnding, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import News
from minterm.gameplay.packs_note import packs_note
from minterm.gameplay.player.record import Dealing, Record, dealings
from minterm.rules.audit.closing import close_game, is_sealed, open_whole_file
from minterm.rules.commands import Command, Play, Refusal, Rulebook
from minterm.rules.history import Event
from minterm.rules.state import GameState

if TYPE_CHECKING:
    from minterm.gameplay.views import Summary, View

P = TypeVar("P", bound=Play, covariant=True)
V = TypeVar("V", bound="View", covariant=True)
N = TypeVar("N", bound=News, covariant=True)

Keeper = Callable[[GameState], None]
"""Told of the state after every change, so that it can be saved."""


class Offer(NamedTuple):
    """A legal move. Its id is good until the next change."""

    id: str
    verb: str
    args: Mapping[str, Any]
    needs_text: bool = False


class Shown(NamedTuple):
    parts: Mapping[str, object]
    offers: tuple[Offer, ...]


class Refused(NamedTuple):
    code: str
    message: str


class Reply(NamedTuple, Generic[N]):
    events: tuple[N, ...] = ()
    refusal: Refused | None = None


class Game(ABC, Generic[P, V, N]):
    # The first rulebook gives the offers.
    rulebooks: ClassVar[tuple[Rulebook[Any], ...]]
    # The cached properties, which last until the next change.
    _published: ClassVar[tuple[str, ...]] = ("view", "offers")
    # Gives the lines that a story's file has now. Only the player can say which file that is.
    reread: Callable[[], list[str]] | None = None
    # The code of the refusal to reload, while there is no such file.
    why_no_reload = "no_story_file"

    def __init__(self, edition: Edition, play: P, keeper: Keeper | None) -> None:
        self.edition = edition
        self._play = play
        self._keeper = keeper

    @abstractmethod
    def label(self, offer: Offer) -> str: ...

    @abstractmethod
    def audit(self) -> Audited | None:
        """The pages of the audit, or None until the game is over."""

    @abstractmethod
    def replay(self) -> tuple[Step, ...]:
        """A finished game's decisions, read from its history."""

    def seed_note(self) -> str:
        """Tells somebody else what gives the same deal."""
        return self.edition.words("replay.export.seed", seed=self._play.chance.seed)

    def packs_note(self) -> str:
        return packs_note(self._play.state, self.edition.words)

    @abstractmethod
    def progress(self) -> str:
        """How far it has got, in a few words."""

    @abstractmethod
    def summary(self) -> "Summary | None":
        """A finished game's figures for `minterm simulate`."""

    @abstractmethod
    def to_record(self, finished: str) -> Record:
        """What the player's records keep of this game, which ended at the time `finished`."""

    @abstractmethod
    def _see(self) -> V: ...

    @abstractmethod
    def _tell(self, events: list[Event]) -> tuple[N, ...]: ...

    @property
    def commands(self) -> int:
        return self._play.state.commands

    @property
    def inner(self) -> "AnyGame | None":
        """The game of another mode that is being played as a part of this one."""
        return None

    def inner_audits(self) -> dict[str, Audited]:
        """What such a game has revealed by ending, under the name of its field in the view."""
        return {}

    def short_ending(self) -> ShortEnding | None:
        """None until the game is over, and in a mode whose audit keeps no secret of the town."""
        return None

    @property
    def is_sealed(self) -> bool:
        return is_sealed(self._play.state)

    def open_whole_file(self) -> None:
        if self.is_sealed:
            open_whole_file(self._play.state)
            self._changed(self._play.state)

    def figures(self) -> Mapping[str, object]:
        """The rules' numbers by name, for help and lessons to quote."""
        return {}

    def show(self, name: str) -> Shown | None:
        """A book that is too large to send with every view, if this mode has one of that name."""
        return None

    def reload(self) -> Reply[N]:
        """Goes on in what the story's file says now. A refusal leaves the game as it was."""
        return Reply(refusal=self.refuse(self.why_no_reload))

    @property
    def is_trial_run(self) -> bool:
        """Whether a writer is only trying it out, so that it gets no record."""
        return False

    @property
    def is_part_of_a_campaign(self) -> bool:
        return self._play.state.campaign is not None

    @property
    def is_untouched(self) -> bool:
        """Whether the player has yet to make a move in this game, or this part of a campaign."""
        campaign = self._play.state.campaign
        return self.commands == (campaign.entered_at if campaign else 0)

    @property
    def over(self) -> bool:
        return self._play.finished

    @cached_property
    def view(self) -> V:
        return self._see()

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        return self._offer(self.rulebooks[0].legal(self._play), "")

    def choose(self, offer_id: str, text: str | None = None) -> Reply[N]:
        offer = next((offer for offer in self._choosable(offer_id) if offer.id == offer_id), None)
        if offer is None:
            return Reply(refusal=self.refuse("unknown_offer"))
        if not offer.needs_text:
            return self.do(offer.verb, **offer.args)
        if text is None:
            return Reply(refusal=self.refuse("needs_text"))
        return self.do(offer.verb, **offer.args, text=text)

    def why_not(self, verb: str, **args: Any) -> Refused | None:
        book, command = self._command(verb, args)
        refusal = book.refusal(self._play, command)
        return self._explain(refusal) if refusal else None

    def do(self, verb: str, **args: Any) -> Reply[N]:
        book, command = self._command(verb, args)
        result = book.run(self._play, command)
        if isinstance(result, Refusal):
            return Reply(refusal=self._explain(result))
        if self._play.state.over:
            close_game(self._play)
        self._changed(self._play.state)
        return Reply(self._tell(result))

    def dealings(self) -> dict[str, Dealing]:
        """What has been done so far to each citizen met."""
        return dealings(self._play.state)

    def refuse(self, code: str) -> Refused:
        return self._explain(Refusal(code))

    def _changed(self, state: GameState) -> None:
        for published in self._published:
            self.__dict__.pop(published, None)
        if self._keeper:
            self._keeper(state)

    def _choosable(self, offer_id: str) -> tuple[Offer, ...]:
        return self.offers

    def _command(self, verb: str, args: Mapping[str, Any]) -> tuple[Rulebook[Any], Command[Any]]:
        book = next(book for book in self.rulebooks if verb in book.commands)
        return book, book.commands[verb](**args)

    def _offer(self, commands: Iterable[Command[Any]], series: str) -> tuple[Offer, ...]:
        prefix = f"{self.commands}:{series}"
        return tuple(
            [
                Offer(
                    f"{prefix}{number}", command.verb, _arguments(command), "text" in vars(command)
                )
                for number, command in enumerate(commands)
            ]
        )

    def _explain(self, refusal: Refusal) -> Refused:
        fields = named(self.edition, refusal.about)
        return Refused(refusal.code, self.edition.words(f"refusals.{refusal.code}", **fields))


AnyGame = Game[Play, "View", News]


def _arguments(command: Command[Any]) -> Mapping[str, Any]:
    args = vars(command)
    if None in args.values():
        args = {name: value for name, value in args.items() if value is not None}
    return MappingProxyType(args)
