"""Pinning details together in plain play."""

from collections import defaultdict
from collections.abc import Sequence

from minterm.gameplay.desk.mystery import SUBJECTS, DetailView
from minterm.gameplay.desk.news import VersionFormed
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.desk.register import finds, words_in
from minterm.ui.plain.chains import tell_chain
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.desk.case_terms import marked_by


class Pinning:
    def __init__(self, talk: Dialogue, game: AnyNotebook) -> None:
        self._talk, self._say, self._game = talk, talk.say, game

    def pin(self, owner: str | None = None) -> str | None:
        """Asks for two details, until they make a version or the player gives up. The first is
        one of `owner`'s, if that is given. Returns whom the version concerns."""
        details = self._game.details()
        if len(details) < 2:
            self._talk.tell(self._say("plain.pin.one" if details else "plain.pin.none"))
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

    def pin_by_words(self, words: Words) -> str | None:
        """Words from one detail and then from another. Whatever they leave open is asked."""
        talk, say, details = self._talk, self._say, self._game.details()
        if len(details) < 2 or not talk.known.telling(words):
            return self.pin()
        options = [
            Option(d.id, name=f"{self._speaker(d)} {d.quote}", has_figures=True) for d in details
        ]
        firsts, seconds = (
            self._nearest([d for d in details if d.id in {each.label for each in some}])
            for some in talk.known.pairs(words, options, options)
        )
        if not firsts:
            talk.tell(self._not_found(talk.known.unnamed_half(words, options), options))
            return None
        if not (first := self._one_of(say("plain.pin.first"), firsts)):
            return None
        question = say("plain.pin.second", quote=first.quote)
        if seconds := [detail for detail in seconds if detail != first]:
            second = self._one_of(question, seconds)
        else:
            second = self._find(question, [d for d in details if d != first], first.subject)
        formed = self._try(first, second) if second else None
        return formed.concerns if formed else None

    def _not_found(self, words: Words, options: Sequence[Option]) -> str:
        talk, spelt = self._talk, [word for word in words if not word.isdigit()]
        names = list(talk.known.all_names(options))
        near = talk.not_understood(spelt, names, "") if talk.known.stray(spelt, names)[1] else ""
        return sentences(self._say("plain.missing.details", word=" ".join(words)), near)

    def _nearest(self, details: Sequence[DetailView]) -> Sequence[DetailView]:
        """Only those of this case's people, if there are any."""
        docket = self._game.met_in_this_case()
        return [detail for detail in details if detail.citizen in docket] or details

    def _one_of(self, question: str, details: Sequence[DetailView]) -> DetailView | None:
        return details[0] if len(details) == 1 else self._among(question, details)

    def _try(self, first: DetailView, second: DetailView) -> VersionFormed | None:
        # A save from the screen may have been left with a detail held.
        if self._game.pinned:
            self._game.do("unpin")
        self._game.do("pin", detail=first.id)
        reply = self._game.do("pin", detail=second.id)
        tell_chain(self._talk, reply.events, lambda some: self._talk.tell(*(e.text for e in some)))
        formed = next((event for event in reply.events if isinstance(event, VersionFormed)), None)
        if formed:
            met = {note.citizen.id: note.whereabouts for note in self._game.notebook()}
            key = f"notebook.version.concerns.{met.get(formed.concerns, 'unmet')}"
            self._talk.tell(self._say(key, citizen=self._game.edition.name(formed.concerns)))
        return formed

    def _find(
        self, question: str, details: Sequence[DetailView], subject: str | None = None
    ) -> DetailView | None:
        """By a word that is typed, or else from lists. In a case its own people are numbered,
        and their details come first."""
        say, talk, docket = self._say, self._talk, self._game.met_in_this_case()
        details = sorted(details, key=lambda detail: detail.citizen not in docket)
        spoken = filter(None, ([d for d in details if d.citizen == id] for id in docket))
        numbered = {str(number): own for number, own in enumerate(spoken, 1)}
        people = [
            say("plain.choice", number=number, label=self._on_the_docket(own[0]))
            for number, own in numbered.items()
        ]
        how = say("plain.pin.type_or_number" if people else "plain.pin.type")
        while True:
            typed = talk.ask_for_words(question, *people, how)
            if typed == "0":
                return None
            if not typed:
                return self._browse(details, subject)
            matching = numbered.get(typed) or [d for d in details if self._is_found_by(typed, d)]
            if not matching:
                talk.tell(say("plain.pin.nothing"))
            elif found := self._among("", self._nearest(matching)):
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
        # After a case's table, the latest to be met are the likeliest to be wanted.
        names = {own[0].citizen or name: name for name, own in reversed(people.items())}
        in_order = [names[owner] for owner in self._game.in_table_order(names)]
        ways = {
            say("plain.pin.by_person"): {name: people[name] for name in in_order},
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
        speakers = [self._speaker(detail) for detail in details]
        labels = [
            say("plain.pin.used" if d.id in used else "terms.quoted", text=d.quote) for d in details
        ]
        if len(set(speakers)) == 1:
            question = sentences(question, speakers[0])
        else:
            labels = [
                say("plain.pin.detail", speaker=speaker, detail=label)
                for speaker, label in zip(speakers, labels, strict=True)
            ]
        chosen = self._talk.ask(question, labels, say("menu.back"))
        return None if chosen is None else details[chosen]

    def _on_the_docket(self, detail: DetailView) -> str:
        mark = marked_by(self._say, self._game.view.terms, detail.citizen or "")
        return sentences(self._speaker(detail), mark) if mark else self._speaker(detail)

    def _speaker(self, detail: DetailView) -> str:
        edition = self._game.edition
        if detail.citizen:
            job = edition.scenario.directory[detail.citizen].job
            return self._say("plain.pin.person", name=edition.name(detail.citizen), job=job)
        return next(each.name for each in self._game.folder() if each.id == detail.exhibit)
