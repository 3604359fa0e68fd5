"""The notebook while it lies open. It is read once, and again only where it changes."""

from collections.abc import Callable
from functools import cached_property

from minterm.gameplay.desk.mystery import DetailView, VersionView
from minterm.gameplay.desk.news import DeskNews, VersionFormed
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.desk.register import words_in
from minterm.gameplay.desk.views import TermsView
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.register.warrants import warrants_left

# The details of one line, or some of them.
Passage = tuple[DetailView, ...]


def owner_of(detail: DetailView) -> str:
    return detail.citizen or detail.exhibit or ""


class Casebook:
    def __init__(self, game: AnyNotebook, say: Wording, coach: Callable[[], Stage | None]) -> None:
        self.game, self.say, self.coach = game, say, coach
        self.exhibits = {exhibit.id: exhibit for exhibit in game.folder()}
        # What keepsakes and the opponent did about the last version to be formed.
        self.aftermath: tuple[DeskNews, ...] = ()
        self._read_versions()

    @property
    def terms(self) -> TermsView | None:
        """Those of the case in hand, if the notebook was opened at its table."""
        return self.game.view.terms if self.game.has_a_table else None

    @property
    def rim_note(self) -> str:
        """The warrants that are left or, in a case, the docket's versions."""
        if terms := self.terms:
            return self.say("case.docket.short", count=terms.versions_left)
        return warrants_left(self.say, self.game)

    @cached_property
    def details(self) -> dict[str, DetailView]:
        return {detail.id: detail for detail in self.game.details_as_heard()}

    @cached_property
    def lines(self) -> dict[str, list[Passage]]:
        """What each exhibit and person has given, in the order in which it was heard."""
        lines: dict[str, dict[str, Passage]] = {}
        for detail in self.details.values():
            own = lines.setdefault(owner_of(detail), {})
            own[detail.line] = (*own.get(detail.line, ()), detail)
        return {owner: list(own.values()) for owner, own in lines.items()}

    @cached_property
    def described(self) -> dict[str, str]:
        """The words by which each exhibit and person can be found."""
        jobs = {entry.id: entry.job for entry in self.game.register()}
        named = ((id, f"{self.name_of(id)} {jobs.get(id, '')}") for id in self.lines)
        return {id: " ".join(words_in(text)) for id, text in named}

    @cached_property
    def whereabouts(self) -> dict[str, str]:
        return {entry.id: entry.whereabouts for entry in self.game.register() if entry.whereabouts}

    @property
    def held(self) -> DetailView | None:
        return self.details.get(self.game.pinned or "")

    def line_of(self, detail: DetailView) -> Passage:
        return next(line for line in self.lines[owner_of(detail)] if detail in line)

    def answer_to(self, version: VersionView) -> Passage:
        """The details of its answer, if it has been given and has any."""
        own = self.lines.get(version.concerns, ())
        return next((line for line in own if line[0].about == version.id), ())

    def name_of(self, owner: str) -> str:
        exhibit = self.exhibits.get(owner)
        return exhibit.name if exhibit else self.say.edition.name(owner)

    def pin(self, detail: str) -> VersionFormed | str:
        """Hold it, let go of it, or try it against the one held. Short of a version, it returns
        what there is to say."""
        held = self.game.pinned
        reply = self.game.do("unpin") if detail == held else self.game.do("pin", detail=detail)
        if reply.refusal or not reply.events:
            return reply.refusal.message if reply.refusal else ""
        if isinstance(news := reply.events[0], VersionFormed):
            self.aftermath = reply.events[1:]
            self._read_versions()
            return news
        # The rule lets go of both, but the player will want to try the first with another.
        self.game.do("pin", detail=held)
        return str(news.text)

    def _read_versions(self) -> None:
        self.versions = {version.id: version for version in self.game.versions()}
        # The names of the versions that each detail is in.
        self.used: dict[str, list[str]] = {}
        for version in self.versions.values():
            for detail in version.details:
                self.used.setdefault(detail, []).append(version.name)
