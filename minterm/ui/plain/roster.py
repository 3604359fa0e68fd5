"""The duty roster without its grids: a cell is reached by whose it is, and then by what."""

from collections.abc import Callable, Iterator
from functools import partial

from minterm.gameplay.game import Offer
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import RosterView
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.quarter.grave_moves import handing_in

# The sorts of name that each kind of mark joins: people, places and hours.
GRIDS = {"where": (0, 1), "when": (0, 2), "manned": (1, 2)}


class PlainRoster:
    def __init__(self, game: QuarterGame, talk: Dialogue, do: Callable[..., None]) -> None:
        self.game = game
        self.talk = talk
        self.say = talk.say
        self.do = do
        self.names = self.roster.names
        self.size = len(self.roster.people)

    @property
    def roster(self) -> RosterView:
        assert self.game.view.roster is not None
        return self.game.view.roster

    def play(self) -> None:
        talk = self.talk
        talk.letters = {**talk.letters, "look": lambda: talk.tell(*self._sheet(), *self._marks())}
        talk.tell(*self._sheet())
        while self.game.view.roster:
            question = self.say("route.roster.filled_in") if self.roster.filled_in else ""
            options = [each._replace(number=n) for n, each in enumerate(self._options(), 1)]
            talk.turn(Listing(question, options, place="roster", is_familiar=True))

    def _options(self) -> list[Option]:
        say, tell = self.say, self.talk.tell
        hand_in = handing_in(say, self.roster.filled_in, partial(self.do, "hand_in"))
        return [
            *(Option(say(f"plain.roster.{grid}"), partial(self._mark, grid)) for grid in GRIDS),
            Option(say("plain.roster.statements"), lambda: tell(*self._statements())),
            Option(say("plain.roster.marks"), lambda: tell(*self._marks())),
            Option(say("quarter.offers.hint"), partial(self.do, "hint")),
            Option(hand_in.label, partial(self.talk.confirm, hand_in)),
        ]

    def _sheet(self) -> Iterator[str]:
        roster, series = self.roster, self.say.edition.words.series
        yield self.say(
            "plain.roster.sheet",
            level=roster.level,
            reward=roster.reward,
            people=series(roster.people),
            places=series(roster.places),
            hours=series(roster.hours),
        )
        yield from self._statements()

    def _statements(self) -> Iterator[str]:
        for number, clue in enumerate(self.roster.clues, 1):
            yield self.say("plain.roster.statement", number=number, text=clue.text)

    def _marks(self) -> list[str]:
        marked = sorted({a for a, _ in self.roster.ticks + self.roster.crosses})
        lines = [self._row(a, range(len(self.names))) for a in marked]
        return lines or [self.say("plain.roster.blank")]

    def _row(self, a: int, across: range) -> str:
        parts = [self.names[a]]
        for mark, cells in (("tick", self.roster.ticks), ("cross", self.roster.crosses)):
            if names := [self.names[b] for b in across if (a, b) in cells]:
                listed = self.say.edition.words.series(names)
                parts.append(self.say(f"plain.roster.{mark}", names=listed))
        return sentences(*parts)

    def _mark(self, grid: str) -> None:
        say, talk, back = self.say, self.talk, self.say("menu.back")
        down, across = (range(sort * self.size, (sort + 1) * self.size) for sort in GRIDS[grid])
        rows = [self._row(a, across) for a in down]
        if (row := talk.ask(say(f"plain.roster.row.{grid}"), rows, back)) is None:
            return
        question = say(f"plain.roster.column.{grid}", name=self.names[down[row]])
        if (column := talk.ask(question, [self.names[b] for b in across], back)) is None:
            return
        cell = {"a": down[row], "b": across[column]}.items()
        offers = [offer for offer in self.game.offers if cell <= offer.args.items()]
        talk.offer("", [Option(self.game.label(o), partial(self._put, o)) for o in offers], back)

    def _put(self, offer: Offer) -> None:
        self.do(offer.verb, **offer.args)
        self.talk.tell(self._row(offer.args["a"], range(len(self.names))))
