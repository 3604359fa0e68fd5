"""The verbs of the card table. Each takes the words that follow it, in which a number is a slot.

If only small words follow, it is given none.
"""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.ui.plain import cards, notebook
from minterm.ui.plain.desk_moves import MARKETS, DeskMoves
from minterm.ui.plain.options import Option, Verbs, Words, do_nothing
from minterm.ui.plain.pronouns import pronouns_for
from minterm.ui.shared.desk import april, callers, prompts

# The last move was a roll if it was one of these.
_OF_A_ROLL = ("roll", "finalize", "result_card")
# With no name, each of these is for the person in hand.
_FOR_A_PERSON = (
    *("search", "link", "contacts", "confess", "stitch", "confront", "attach", "hand", "work"),
    *("warn", "release", "read", "see"),
)


class DeskVerbs:
    def __init__(self, moves: DeskMoves) -> None:
        self.moves = moves
        self.model = moves.model
        self.talk = moves.talk
        self.say = moves.say

    def all(self) -> Verbs:
        moves, talk, consult = self.moves, self.talk, self.moves.consult
        game = self.model.game
        between_rolls: Verbs = {
            "take": self._take,
            "call": self._call,
            "send": moves.send_for,
            "search": partial(self._to_somebody, partial(moves.prepare, "search")),
            "link": partial(self._to_somebody, partial(moves.prepare, "link")),
            "contacts": partial(self._to_somebody, partial(moves.prepare, "link")),
            "confess": partial(self._to_somebody, partial(moves.prepare, "confess")),
            "stitch": self._stitch,
            "confront": partial(
                self._with_one_of, "confront", moves.confrontations, moves.confront
            ),
            "attach": self._attach,
            "hand": partial(self._to_somebody, partial(consult, prompts.confirm_hand_over)),
            "work": partial(self._to_somebody, moves.turn_to),
            "warn": self._warn,
            "burn": partial(notebook.burn, talk, game),
            "buy": partial(self._on_a_sheet, prompts.requisition),
            "visitors": partial(self._on_a_sheet, callers.visitors_and_memos),
            "assignment": partial(self._on_a_sheet, prompts.assignment),
        }
        verbs: Verbs = {
            **{verb: partial(self._unless_rolling, do) for verb, do in between_rolls.items()},
            "release": self._release,
            "read": self._read,
            "see": self._see,
            "use": moves.rolling.use,
            "pin": moves.pin_by_words,
            "answer": partial(notebook.answer, talk, game),
            "versions": lambda _: notebook.read_versions(talk, game),
            "folder": partial(notebook.open_folder, talk, game),
            "submit": partial(self._alone, self._submit),
            "roll": partial(self._alone, self._roll),
            "persist": partial(self._alone, partial(self._repeat, keep_going=True)),
            "again": partial(self._alone, self._again),
        }
        return {**verbs, **{verb: partial(self._by_pronoun, verbs[verb]) for verb in _FOR_A_PERSON}}

    def _by_pronoun(self, do: Callable[[Words], object], words: Words) -> None:
        """Whoever it means is taken in hand. If that is in doubt nobody is, and the verb asks."""
        if pronoun := self.moves.pronoun_typed():
            self.moves.in_hand = self.moves.meant_by(pronoun)
        do(words)

    def _unless_rolling(self, do: Callable[[Words], object], words: Words) -> None:
        """In the middle of an action the game refuses all of these alike, so one is asked about."""
        self.moves.rolling.put_aside()
        if not self.model.view.action or self.model.allows("take_material"):
            do(words)

    def _alone(self, do: Callable[[], object], words: Words) -> None:
        if words or self.moves.pronoun_typed() in self.moves.pronouns_for_others():
            self.talk.tell(self.say("plain.wrong.alone"))
        else:
            do()

    def _to_somebody(
        self, do: Callable[[int], object], words: Words, among: str = "people"
    ) -> None:
        """Whoever is named, or else the person in hand."""

        def turn_and_do(slot: int) -> None:
            self.moves.turn_to(slot)
            do(slot)

        slot, people = self.moves.slot_in_hand(), self.moves.people(turn_and_do)
        if slot is not None and not words:
            do(slot)
        elif people:
            self._pick(words, self.say("plain.desk.whom"), people, among)
        else:
            self.talk.tell(self.say("plain.docket.nobody"))

    def _pick(self, words: Words, question: str, options: list[Option], among: str) -> None:
        """While it is in doubt who is meant, a bare verb must not fall on the person in hand."""
        if len(self.talk.known.matching(words, options)) > 1:
            self.moves.in_hand = None
        self.talk.pick(words, question, options, among)

    def _stitch(self, words: Words) -> None:
        moves, known = self.moves, self.talk.known
        people = moves.people(do_nothing)
        filed = [way._replace(number=0) for slot in moves.cases() for way in moves.stitches(slot)]
        loose, _ = known.pairs(words, moves.papers(do_nothing), people) if words else ([], [])
        if loose and not (known.named(words, people) or known.pairs(words, filed, people)[0]):
            self.talk.tell(self.say("plain.desk.attach_first", paper=loose[0].title))
        else:
            self._with_one_of("stitch", moves.stitches, moves.stitch, words)

    def _with_one_of(
        self,
        among: str,
        ways: Callable[[int], Sequence[Option]],
        do: Callable[[int], object],
        words: Words,
    ) -> None:
        """The words may name a person, or one of anybody's papers or versions, or both."""
        named, pronoun = self.talk.known.named, self.moves.pronoun_typed()
        which, people = self.say("plain.desk.which.paper"), named(words, self.moves.people(do))
        every = [
            way._replace(number=0, name=f"{case.citizen.name} {way.title}")
            for slot, case in self.moves.cases().items()
            if not pronoun or pronoun in pronouns_for(self.model.edition, case.citizen.id)
            for way in ways(slot)
        ]
        if len(people) == 1 and (own := self._spelt_out(words, ways(people[0].number - 1))):
            self._pick(words, which, own, among)
        elif named(words, every) and not people:
            self._pick(words, which, every, among)
        else:
            self._to_somebody(do, words, among)

    def _spelt_out(self, words: Words, papers: Sequence[Option]) -> list[Option]:
        """A whole word of a paper's name comes ahead of a trade: a net is not the net mender."""
        known = self.talk.known
        return known.described(words, known.named(words, [p._replace(number=0) for p in papers]))

    def _take(self, words: Words) -> None:
        markets = map(self.moves.market, MARKETS)
        if any(map(str.isdigit, words)):
            self.talk.tell(self.say("plain.desk.take_by_name"))
        else:
            self.talk.pick(words, "", list(markets), "market")

    def _call(self, words: Words) -> None:
        market = self.moves.market("take_citizen")
        if market.inner:
            self.talk.pick(words, self.say("plain.desk.which.take_citizen"), market.inner, "market")
        else:
            market.choose()

    def _attach(self, words: Words) -> None:
        moves, known = self.moves, self.talk.known
        papers, people = moves.papers(do_nothing), moves.people(do_nothing)
        is_a_person = known.named(words, people) and not self._spelt_out(words, papers)
        if not papers or not words or is_a_person:
            self._to_somebody(moves.attach, words, "loose")
            return
        paper, person = known.pairs(words, papers, people)
        if not paper:
            self.talk.tell(
                self.talk.not_understood(words, known.all_names(papers + people), "loose")
            )
            return
        attach = partial(moves.attach, sources=[each.number - 1 for each in paper])
        if len(person) > 1:
            numbers = {each.number for each in person}
            some = [each for each in moves.people(attach) if each.number in numbers]
            self.talk.pick((), self.say("plain.desk.whom"), some)
        else:
            self._to_somebody(attach, [str(each.number) for each in person])

    def _release(self, words: Words) -> None:
        moves = self.moves
        release = partial(moves.consult, prompts.confirm_release)
        papers = moves.papers(release)
        moves.rolling.put_aside()
        if papers and (words or moves.slot_in_hand() is None):
            self.talk.pick(words, "", moves.people(release) + papers, "slots")
        else:
            self._to_somebody(release, words)

    def _warn(self, words: Words) -> None:
        """Somebody who has gone home may be warned too."""
        model = self.model

        def warn(slot: int) -> None:
            april.confirm_warn(model, model.case(slot).citizen.id)

        is_in_hand = not words and self.moves.slot_in_hand() is not None
        if is_in_hand or any(map(str.isdigit, words)):
            self._to_somebody(warn, words)
        else:
            notebook.warn(self.talk, model.game, words)

    def _read(self, words: Words) -> None:
        def read(slot: int) -> None:
            self.talk.tell(*cards.slot_in_full(self.model, slot))

        known, people, papers = self.talk.known, self.moves.people(read), self.moves.papers(read)
        exhibits = notebook.exhibits(self.talk, self.model.game)
        on_the_table = known.matching(words, people + papers)
        if not (on_the_table or any(map(str.isdigit, words))) and known.named(words, exhibits):
            notebook.open_folder(self.talk, self.model.game, words)
        elif papers and words and not known.named(words, people):
            self.talk.pick(words, "", people + papers, "slots")
        else:
            self._to_somebody(read, words)

    def _see(self, words: Words) -> None:
        """A visitor who is waiting, or else a card on the table."""
        waiting = [
            Option(each.name, partial(self.moves.consult, callers.receive, each))
            for each in self.model.view.visitors
        ]
        if self.talk.known.named(words, waiting):
            self._unless_rolling(partial(self.talk.pick, question="", options=waiting), words)
        else:
            self._read(words)

    def _on_a_sheet(self, sheet: Callable[..., None], words: Words) -> None:
        if self.model.view.terms and sheet is not callers.visitors_and_memos:
            self.talk.tell(self.say("plain.desk.not_in_a_case"))
            return
        sheet(self.model)
        self.model.answer_sheets(words)

    def _submit(self) -> None:
        self.moves.rolling.put_aside()
        if self.model.allows("submit"):
            self.moves.consult(april.before_submitting)

    def _roll(self) -> None:
        if self.model.allows("roll"):
            self.moves.rolling.roller.roll_or_accept()
            self.moves.rolling.roller.finish()

    def _again(self) -> None:
        """A roll, or a draw from a deck. A confession asks first, every time."""
        model, rolling = self.model, self.moves.rolling
        verb, args = model.last_move
        last = rolling.roller.last
        if verb in MARKETS and not args:
            self.moves.take(verb)
        elif model.view.action:
            rolling.repeat(keep_going=False)
        elif verb not in _OF_A_ROLL or last is None:
            self.talk.tell(self.say("plain.wrong.again"))
        else:
            self._repeat(keep_going=False)

    def _repeat(self, keep_going: bool) -> None:
        """What is not plainly the same roll is only prepared, so that the player hears it first."""
        model, moves, last = self.model, self.moves, self.moves.rolling.roller.last
        slot = model.slot_of(last.citizen) if last else None
        if model.view.action or last is None or slot is None:
            moves.rolling.repeat(keep_going)
        elif last.verb == "stitch" and not model.offers("stitch", slot=slot, piece=last.piece):
            # That paper holds. The next is looked for with whoever is in hand.
            in_hand = moves.slot_in_hand()
            moves.stitch(slot if in_hand is None else in_hand)
        elif last.verb == "confess" or last.citizen != moves.in_hand:
            moves.prepare(last.verb, slot, **({} if last.piece is None else {"piece": last.piece}))
        else:
            moves.rolling.repeat(keep_going)
