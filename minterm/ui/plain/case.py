"""A case of the Quarter: the card table, with its indictment and its docket."""

from functools import partial

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import TermsView
from minterm.ui.plain import cards, case_lines
from minterm.ui.plain.desk import PlainDesk
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.listener import Letters
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.desk.case_terms import in_force


class PlainCase(PlainDesk):
    def __init__(self, game: DeskGame, talk: Dialogue, is_from_the_map: bool) -> None:
        super().__init__(game, talk)
        self._is_from_the_map = is_from_the_map
        self._call_one = self._verbs["call"]
        self._verbs = {**self._verbs, "call": self._call, "walk": self._verbs["submit"]}
        self._told: tuple[str, ...] = ()  # the progress that the player has heard

    def play(self, letters: Letters) -> None:
        super().play({**letters, "indictment": self._tell_terms, "docket": self._tell_statements})

    @property
    def _terms(self) -> TermsView:
        assert self.model.view.terms is not None
        return self.model.view.terms

    def _open(self) -> None:
        self._tell_what_is_asked(in_full=not self._is_from_the_map)
        # Nothing has been found yet, so the indictment's progress would only repeat it.
        self._told = case_lines.progress(self.say, self._terms)[:1]

    def _tell_what_is_asked(self, in_full: bool) -> None:
        """Unless `in_full`, without what the map has told."""
        say, terms, indictment = self.say, self._terms, self._terms.indictment
        self.talk.tell(sentences(say("case.terms.title"), say("table.deadline")))
        if indictment and in_full:
            self.talk.tell(case_lines.indictment_in_full(say, indictment))
        elif indictment:
            self.talk.tell(say("plain.indictment.named", **indictment._asdict()))
        if terms.opponent:
            self.talk.tell(case_lines.opponent(say, terms.opponent))
        brought = tuple(c for c in terms.conditions if c.source not in ("trial", "district"))
        untold = terms if in_full else terms._replace(conditions=brought, memory=0)
        self.talk.tell(in_force(say, untold))

    def _tell_terms(self) -> None:
        self._tell_what_is_asked(in_full=True)
        explained = self.say("plain.indictment.explained") if self._terms.indictment else ""
        self.talk.tell(explained, *case_lines.progress(self.say, self._terms))

    def _tell_statements(self) -> None:
        statements = [cards.statement(self.model, case) for case in self.moves.cases().values()]
        self.talk.tell(*statements or [self.say("plain.docket.nobody")])

    def _take_turn(self) -> None:
        progress = case_lines.progress(self.say, self._terms)
        self.talk.tell(*(line for line in progress if line not in self._told))
        self._told = progress
        super()._take_turn()

    def _at_the_table(self) -> list[Option]:
        return [*self._hearing(), *super()._at_the_table()]

    def _with_a_citizen(self, slot: int) -> list[Option]:
        return [*super()._with_a_citizen(slot), *self._hearing()]

    def _paperwork(self) -> list[Option]:
        return [self._option("terms", self._tell_terms)]

    def _hearing(self) -> list[Option]:
        """One slot is left free, since a search needs it."""
        view = self.model.view
        count = min(len(view.citizens) + view.citizen_deck, view.slots.count(None) - 1)
        if count < 1 or not self._terms.versions_left:
            return []
        hearing = self._option("hearing", partial(self._hear, count), count=count)
        return [hearing._replace(verb="everybody")]

    def _call(self, words: Words) -> None:
        self.moves.rolling.put_aside()
        is_for_all = set(words) & set(self.talk.known.verbs["everybody"])
        if is_for_all and not self.model.view.action and (hearing := self._hearing()):
            hearing[0].choose()
        else:
            self._call_one(() if is_for_all else words)

    def _hear(self, count: int) -> None:
        self.moves.in_hand = None
        for _ in range(count):
            # A keepsake or an opponent may answer somebody's coming, and change the table.
            if offers := self.model.offers("take_citizen"):
                self.model.call_as_a_witness(offers[0])
