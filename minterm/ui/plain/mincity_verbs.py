"""What a player says at MinCity in their own words, such as "I am the Doctor"."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.desk.register import words_in
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.mincity_turn import Turn
from minterm.ui.plain.options import Option, Verbs, Words


class Speech:
    """`look` reads the record of a seat, or with None asks whose. `stands` tells the leanings."""

    def __init__(
        self,
        game: MinCityGame,
        talk: Dialogue,
        turn: Turn,
        look: Callable[[int | None], object],
        stands: Option,
    ) -> None:
        self.view = game.view
        self.talk = talk
        self.turn = turn
        self._look = look
        self._stands = stands

    def verbs(self) -> Verbs:
        protect = "shield" if self.view.phase == "night" else "defend"
        kill = next(filter(self.turn.ways, ("attack", "kill")), "shoot")
        return {
            **self.turn.out_of_turn(),
            "claim": partial(self._make, "claim"),
            "suspect": partial(self._make, "accuse"),
            "trust": partial(self._make, "defend"),
            "protect": partial(self._make, protect),
            "kill": partial(self._make, kill),
            "sound_out": self._sound_out,
            "innocent": lambda _: self.turn.own_defence().choose(),
            "end_talk": lambda _: self._make("end_talk", ()),
            "sleep": lambda _: self._make("sleep", ()),
            "own_part": lambda _: self.talk.letters["status"](),
            "leanings": lambda _: self._stands.choose(),
            "record": lambda words: self._look(self._seat_in(words)),
            "first_person": self._first_person,
        }

    def unlisted(self) -> list[Option]:
        """A question may begin with a name. Only in the morning, when a name alone is no move."""
        options = [self.turn.own_defence()]
        if self.view.phase == "morning":
            seats = enumerate(self.view.seats)
            people = [Option(seat.name, partial(self._look, n)) for n, seat in seats]
            asked = self.talk.say("plain.mincity.whom_they_suspect")
            options.append(Option(asked, partial(self._look, None), inner=people))
        return options

    def _make(self, verb: str, words: Words) -> None:
        talk = self.talk
        if set(words) & set(self._spellings("oneself")):
            if verb == "defend":
                self.turn.own_defence().choose()
                return
            words = words_in(self.view.seats[self.view.you].name)
        if not (ways := self.turn.ways(verb)):
            talk.tell(talk.say("plain.mincity.not_now"))
        elif talk.known.telling(words) or len(ways) > 1:
            options = [each for way in ways for each in way.inner or [way]]
            talk.pick(words, talk.say("plain.mincity.which"), options)
        else:
            ways[0].choose()

    def _sound_out(self, words: Words) -> None:
        """Only the name counts in "ask Zoya whom she suspects"."""
        seat = self._seat_in(words)
        self._make("ask", words if seat is None else words_in(self.view.seats[seat].name))

    def _seat_in(self, words: Words) -> int | None:
        seats = enumerate(self.view.seats)
        return next((n for n, seat in seats if set(words_in(seat.name)) & set(words)), None)

    def _first_person(self, words: Words) -> None:
        """After "I", the rest is read as an order."""
        talk, known = self.talk, self.talk.known
        said = [word for word in known.telling(words) if word not in self._spellings("wishing")]
        if not said or set(said) & set(self._spellings("negations")):
            talk.tell(talk.say("plain.mincity.say_it_plainly"))
            return
        for name, do in self.verbs().items():
            if said[0] in known.verbs[name]:
                do(said[1:])
                return
        options = [*self.turn.options(), *self.unlisted()]
        if known.matching(said, options):
            talk.pick(said, talk.say("plain.mincity.which"), options)
        else:
            talk.tell(talk.say("plain.mincity.say_it_plainly"))

    def _spellings(self, kind: str) -> list[str]:
        return [*self.talk.say.edition.words.entry(f"plain.mincity.grammar.{kind}")]
