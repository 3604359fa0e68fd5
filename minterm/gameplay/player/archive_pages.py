"""The archive of the 200. The truth about somebody stays sealed until the player asks for it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.gameplay.player.blank_hours import hours_entry
from minterm.gameplay.player.profile import Profile
from minterm.gameplay.player.record import Dealing
from minterm.gameplay.player.record_pages import row_of

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


class ArchivePages:
    def __init__(
        self, edition: Edition, profile: Profile, under_way: Sequence[Mapping[str, Dealing]]
    ) -> None:
        """`under_way` holds what has been done so far in each unfinished game."""
        self.edition = edition
        self._words = edition.words
        self._profile = profile
        self._records = profile.records()
        self._under_way = under_way
        listed = edition.scenario.directory
        self._closed = set[str]().union(*(record.people for record in self._records))
        self._told = set[str]().union(*(record.people_told() for record in self._records))
        met = self._closed.union(profile.archive.met, *under_way) & listed.keys()
        self.people = sorted(met, key=lambda id: (listed[id].surname, listed[id].given))

    def index(self) -> Page:
        """The people's entries are empty. `entry` writes one when it is opened."""
        listed = self.edition.scenario.directory
        names = (
            self._words("language.name", given=listed[id].given, surname=listed[id].surname)
            for id in self.people
        )
        people = (Entry(name, (), citizen=id) for id, name in zip(self.people, names, strict=True))
        return Page("archive", self._words("player.archive.title"), (self._contents(), *people))

    def hours(self) -> Entry:
        return hours_entry(self.edition, self._records)

    def is_sealed(self, citizen: str | None) -> bool:
        return citizen not in self._profile.archive.unsealed

    def can_unseal(self, citizen: str | None) -> bool:
        return citizen in self._told and self.is_sealed(citizen)

    def stamp(self, citizen: str) -> str:
        """What the outside of a file says: that it is sealed, or else what they were."""
        if self.is_sealed(citizen):
            return self._words("player.archive.sealed")
        return self._words(f"terms.category.{self.edition.scenario.cast[citizen].category}")

    def unseal(self, citizen: str) -> None:
        if self.can_unseal(citizen):
            self._profile.remember("unsealed", [citizen])

    def entry(self, citizen: str) -> Entry:
        words, written = self._words, self.edition.scenario.cast[citizen]
        is_open = not self.is_sealed(citizen)
        blocks: list[Block] = []
        if is_open:
            find = f"{written.find.text} {written.find.truth}"
            blocks += [
                Paragraph(self._censored(written.story, citizen)),
                Paragraph(
                    self._censored(find, citizen),
                    words(
                        "player.archive.find", material=self._censored(written.find.name, citizen)
                    ),
                ),
            ]
        blocks.append(Paragraph(written.detained, words("reader.notebook.detained")))
        blocks += self._history(citizen, is_open)
        if not is_open:
            seal = "withheld" if citizen in self._closed else "under_way"
            seal = "can_unseal" if self.can_unseal(citizen) else seal
            blocks.append(Paragraph(words(f"player.archive.{seal}"), tone="aside"))
        return Entry(
            self.edition.name(citizen),
            tuple(blocks),
            self.edition.caption(citizen),
            self.stamp(citizen),
            citizen,
        )

    def _contents(self) -> Entry:
        words, directory = self._words, self.edition.scenario.directory
        living = Counter(listing.district for listing in directory.values())
        met = Counter(directory[id].district for id in self.people)
        rows = tuple(
            (words(f"terms.district.{id}"), words("player.archive.share", count=met[id], total=n))
            for id, n in living.most_common()
        )
        opening = words("player.archive.opening", count=len(self.people), total=len(directory))
        blocks = Paragraph(opening), Figures((), rows)
        return Entry(words("player.archive.contents"), blocks)

    def _history(self, citizen: str, is_open: bool) -> Iterator[Paragraph]:
        words = self._words
        for people in self._under_way:
            if citizen in people:
                yield Paragraph(self._done(people[citizen], False), words("player.archive.now"))
        for record in self._records[::-1]:
            if citizen in record.people:
                game = words("player.archive.game", **row_of(self.edition, record)._asdict())
                yield Paragraph(self._done(record.people[citizen], is_open), game)

    def _done(self, dealing: Dealing, is_open: bool) -> str:
        end = "confessed" if dealing.confessed else dealing.whereabouts.value
        counts = {"searched": dealing.searched, "forged": dealing.forged}
        counts |= {"pressed": dealing.pressed, end: 1, "died": dealing.died and is_open}
        counts |= {dealing.april: 1} if dealing.april else {}
        return " ".join(
            self._words(f"player.archive.done.{name}", count=n) for name, n in counts.items() if n
        )

    def _censored(self, text: str, citizen: str) -> str:
        """Strikes out the names of citizens who are still sealed, to avoid spoilers."""
        own = _WORD.findall(self.edition.name(citizen))
        unsealed = self._profile.archive.unsealed
        others = (
            each.name for id, each in self.edition.scenario.directory.items() if id not in unsealed
        )
        names = set(_WORD.findall(" ".join(others))).difference(own)
        mark = self._words("player.archive.struck_out")
        return _WORD.sub(lambda word: mark if word[0] in names else word[0], text)
