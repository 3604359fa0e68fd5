"""Pinning details together in plain play."""

from collections import defaultdict
from collections.abc import Sequence

from minterm.gameplay.desk.mystery import SUBJECTS, DetailView
from minterm.gameplay.desk.news import VersionFormed
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.desk.register import finds, words_in
from minterm.ui.plain.dialogue import Dialogue


class Pinning:
    def __init__(self, talk: Dialogue, game: AnyNotebook) -> None:
        self._talk, self._say, self._game = talk, talk.say, game

    def pin(self, owner: str | None = None) -> str | None:
        """Asks for two details, until they make a version or the player gives up. The first is
        one of `owner`'s, if that is given. Returns whom the version concerns."""
        details = self._game.details()
        if not details:
            self._talk.tell(self._say("plain.pin.none"))
            return None
        own = [detail for detail in details if detail.citizen == owner]
        question = self._say("plain.pin.first")
        while first := self._among(question, own) if owner else self._find(question, details):
            partner = self._say("plain.pin.second", quote=first.quote)
            others = [detail for detail in details if detail != first]
            while second := self._find(partner, others, first.subject):
                if formed := self._try(first, second):
                    return formed.concerns
        return None

    def _try(self, first: DetailView, second: DetailView) -> VersionFormed | None:
        # A save from the screen may have been left with a detail held.
        if self._game.pinned:
            self._game.do("unpin")
        self._game.do("pin", detail=first.id)
        reply = self._game.do("pin", detail=second.id)
        self._talk.tell(*(event.text for event in reply.events))
        return next((event for event in reply.events if isinstance(event, VersionFormed)), None)

    def _find(
        self, question: str, details: Sequence[DetailView], subject: str | None = None
    ) -> DetailView | None:
        """By a word that is typed, or else from lists."""
        say, talk = self._say, self._talk
        while True:
            typed = talk.ask_for_words(question, say("plain.pin.type"))
            if typed == "0":
                return None
            if not typed:
                return self._browse(details, subject)
            if not (matching := [d for d in details if self._is_found_by(typed, d)]):
                talk.tell(say("plain.pin.nothing"))
            elif found := self._among("", matching):
                return found

    def _is_found_by(self, typed: str, detail: DetailView) -> bool:
        text = f"{self._speaker(detail)} {detail.quote}"
        return all(finds(word, text) for word in words_in(typed))

    def _browse(self, details: Sequence[DetailView], subject: str | None) -> DetailView | None:
        """By who said it, or by what it is about."""
        say, back = self._say, self._say("menu.back")
        people: dict[str, list[DetailView]] = defaultdict(list)
        subjects: dict[str, list[DetailView]] = {say(f"terms.subject.{s}"): [] for s in SUBJECTS}
        for detail in details:
            people[self._speaker(detail)].append(detail)
            subjects[say(f"terms.subject.{detail.subject}")].append(detail)
        ways = {
            # The latest to be met are the likeliest to be wanted.
            say("plain.pin.by_person"): dict(reversed(people.items())),
            say("plain.pin.by_subject"): {name: each for name, each in subjects.items() if each},
        }
        if subject and subjects[name := say(f"terms.subject.{subject}")]:
            ways[say("plain.pin.same_subject", subject=name)] = {name: subjects[name]}
        while (way := self._talk.ask("", list(ways), back)) is not None:
            groups = list(ways.values())[way]
            group = self._talk.ask("", list(groups), back) if len(groups) > 1 else 0
            if group is not None and (found := self._among("", list(groups.values())[group])):
                return found
        return None

    def _among(self, question: str, details: Sequence[DetailView]) -> DetailView | None:
        say, used = self._say, {id for each in self._game.versions() for id in each.details}
        labels = [
            say(
                "plain.pin.used" if detail.id in used else "plain.pin.detail",
                speaker=self._speaker(detail),
                quote=detail.quote,
            )
            for detail in details
        ]
        chosen = self._talk.ask(question, labels, say("menu.back"))
        return None if chosen is None else details[chosen]

    def _speaker(self, detail: DetailView) -> str:
        edition = self._game.edition
        if detail.citizen:
            job = edition.scenario.directory[detail.citizen].job
            return self._say("plain.pin.person", name=edition.name(detail.citizen), job=job)
        return next(each.name for each in self._game.folder() if each.id == detail.exhibit)
