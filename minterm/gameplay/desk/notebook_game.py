"""What the Desk and the Quarter share: a notebook to read and to write in."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, cast

from minterm.gameplay.desk import mystery
from minterm.gameplay.desk.news import NoVersion
from minterm.gameplay.desk.notebook import Note, read_notebook
from minterm.gameplay.desk.register import Entry, read_register
from minterm.gameplay.desk.town import MemoView, view_memos
from minterm.gameplay.desk.views import ExhibitView
from minterm.gameplay.game import Game, N, Offer, P, Reply, Shown, V
from minterm.rules.desk.standing import brings_arrest
from minterm.rules.history import Linked, TookCitizen
from minterm.rules.mystery.april import burnt, down_for_april, pages_left
from minterm.rules.mystery.pins import version_made_by, versions_near
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.quarter.docket import is_beyond_the_docket

_SERIES = "n"


class NotebookGame(Game[P, V, N]):
    """`NOTEBOOK` is among its rulebooks, and `NoVersion` among its news."""

    _published: ClassVar[tuple[str, ...]] = (*Game._published, "notebook_offers")

    # Whether there are people in front of the officer, to be confronted.
    has_a_table: ClassVar[bool] = False

    @property
    def issues_warrants(self) -> bool:
        return self.has_a_table and not self.is_part_of_a_campaign

    @cached_property
    def notebook_offers(self) -> tuple[Offer, ...]:
        """Kept apart from the others, because there are several for everybody met."""
        return self._offer(NOTEBOOK.legal(self._play), _SERIES)

    @property
    def pinned(self) -> str | None:
        return self._play.state.notebook.pinned

    def folder(self) -> tuple[ExhibitView, ...]:
        return mystery.view_folder(self._play)

    def notebook(self) -> tuple[Note, ...]:
        return read_notebook(self._play, self.edition)

    def met_in_this_case(self) -> list[str]:
        """Who has sat down in a campaign's case, in order. Anywhere else, nobody."""
        if not (self.has_a_table and self.is_part_of_a_campaign):
            return []
        events = self._play.events
        arrived = {e.citizen for e in events if isinstance(e, TookCitizen)}
        arrived |= {e.contact for e in events if isinstance(e, Linked) and e.arrived}
        return [citizen for citizen in self._play.city.met if citizen in arrived]

    def in_table_order(self, people: Iterable[str]) -> list[str]:
        """In a case, those at the table come first, slot by slot. The rest keep their order."""
        return list(people)

    def details(self, owner: str | None = None) -> tuple[mystery.DetailView, ...]:
        return mystery.view_details(self._play, owner)

    def details_as_heard(self) -> list[mystery.DetailView]:
        """A new one comes after all that its speaker gave before, so none changes its place."""
        return mystery.as_heard(self._play, self.details())

    def versions(self) -> tuple[mystery.VersionView, ...]:
        play = self._play
        return tuple([mystery.view_version(play, each) for each in pages_left(play)])

    def april(self) -> tuple[str, ...]:
        """Those who will be taken in April, as far as the officer can tell."""
        return tuple(down_for_april(self._play))

    def would_be_arrested_at(self, more_suspicion: int) -> bool:
        return brings_arrest(self._play, self._play.officer.suspicion + more_suspicion)

    def questions(self) -> tuple[mystery.QuestionView, ...]:
        return mystery.view_questions(self._play)

    def register(self) -> tuple[Entry, ...]:
        return read_register(self._play, self.edition)

    def memos(self) -> tuple[MemoView, ...]:
        return view_memos(self._play, self.edition)

    def show(self, name: str) -> Shown | None:
        if name == "memos":
            return Shown({"memos": self.memos()}, ())
        if name != "notebook":
            return None
        details = (detail._asdict().items() for detail in self.details())
        parts = {
            "people": self.notebook(),
            "details": [{key: value for key, value in d if value is not None} for d in details],
            "pinned": self.pinned,
            "versions": self.versions(),
            "questions": self.questions(),
        }
        return Shown(parts, self.notebook_offers)

    def do(self, verb: str, **args: Any) -> Reply[N]:
        held, reply = self.pinned, super().do(verb, **args)
        if verb != "pin" or held is None or reply.refusal or reply.events:
            return reply
        return Reply((cast(N, self._no_version(held, args["detail"])),))

    def _no_version(self, first: str, second: str) -> NoVersion:
        """A pair that makes nothing new writes no history, and the player is still told."""
        play, words = self._play, self.edition.words
        known = version_made_by(play.scenario, first, second)
        near = versions_near(play.scenario, first, second)
        if known is None and (unformed := [v for v in near if not play.state.notebook.formed(v)]):
            key = "elsewhere" if all(is_beyond_the_docket(play, v) for v in unformed) else "near"
            return NoVersion(text=words(f"events.no_version.{key}"))
        if version := known or next(iter(near), None):
            key, name = "known" if known else "beside", play.scenario.version(version).name
            if version in burnt(play):
                return NoVersion(text=words("events.no_version.burnt", version=name))
            return NoVersion(text=words(f"events.no_version.{key}", version=name), version=version)
        return NoVersion(text=words("events.no_version.unrelated"))

    def _choosable(self, offer_id: str) -> tuple[Offer, ...]:
        return self.notebook_offers if f":{_SERIES}" in offer_id else self.offers


AnyNotebook = NotebookGame[Any, Any, Any]
