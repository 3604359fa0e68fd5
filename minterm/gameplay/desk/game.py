"""A game of the Desk."""

from typing import Any, Self

from minterm.gameplay.desk import mystery
from minterm.gameplay.desk.labels import label
from minterm.gameplay.desk.news import DeskNews, NoVersion
from minterm.gameplay.desk.notebook import Note, read_notebook
from minterm.gameplay.desk.register import Entry, read_register
from minterm.gameplay.desk.summary import Forecast, Summary, deeds_in, forecast, summarise
from minterm.gameplay.desk.teller import tell
from minterm.gameplay.desk.viewer import view_desk
from minterm.gameplay.desk.views import DeskView, ExhibitView
from minterm.gameplay.document import Audit, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import public_figures
from minterm.gameplay.game import Game, Keeper, Offer, Reply, Shown
from minterm.gameplay.player.record import Record
from minterm.rules.desk.deal_out import new_desk_game
from minterm.rules.desk.play import Desk
from minterm.rules.desk.rulebook import DESK, REGISTER
from minterm.rules.history import Event
from minterm.rules.mystery.pins import version_made_by
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.state import GameState, Mode

_NOTEBOOK_SERIES, _REGISTER_SERIES = "n", "r"


class DeskGame(Game[Desk, DeskView, DeskNews]):
    rulebooks = (DESK, NOTEBOOK, REGISTER)

    def __init__(self, edition: Edition, state: GameState, keeper: Keeper | None = None) -> None:
        super().__init__(edition, Desk(state, edition.scenario), keeper)

    @classmethod
    def new(cls, edition: Edition, seed: int) -> Self:
        """A game that is not saved anywhere."""
        return cls(edition, new_desk_game(edition.scenario, seed))

    @property
    def notebook_offers(self) -> tuple[Offer, ...]:
        """Kept apart from the table's, because there are several for everybody met."""
        return self._offer(NOTEBOOK.legal(self._play), _NOTEBOOK_SERIES)

    @property
    def register_offers(self) -> tuple[Offer, ...]:
        return self._offer(REGISTER.legal(self._play), _REGISTER_SERIES)

    @property
    def pinned(self) -> str | None:
        return self._play.state.notebook.pinned

    def folder(self) -> tuple[ExhibitView, ...]:
        return mystery.view_folder(self._play)

    def notebook(self) -> tuple[Note, ...]:
        return read_notebook(self._play, self.edition)

    def details(self) -> tuple[mystery.DetailView, ...]:
        return mystery.view_details(self._play)

    def versions(self) -> tuple[mystery.VersionView, ...]:
        play = self._play
        return tuple([mystery.view_version(play, each) for each in play.state.notebook.versions])

    def questions(self) -> tuple[mystery.QuestionView, ...]:
        return mystery.view_questions(self._play)

    def register(self) -> tuple[Entry, ...]:
        return read_register(self._play, self.edition)

    def show(self, name: str) -> Shown | None:
        if name == "register":
            return Shown({"people": self.register()}, self.register_offers)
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

    def do(self, verb: str, **args: Any) -> Reply[DeskNews]:
        held, reply = self.pinned, super().do(verb, **args)
        if verb != "pin" or held is None or reply.refusal or reply.events:
            return reply
        # A pair that makes nothing new writes no history, and the player is still told.
        known = version_made_by(self.edition.scenario, held, args["detail"])
        if known is None:
            return Reply((NoVersion(text=self.edition.words("events.no_version.unrelated")),))
        name = self.edition.scenario.version(known).name
        text = self.edition.words("events.no_version.known", version=name)
        return Reply((NoVersion(text=text, version=known),))

    def figures(self) -> dict[str, object]:
        """The rules' numbers as they stand at this table."""
        return public_figures(self.edition, self._play.tuning)

    def forecast(self) -> Forecast:
        return forecast(self._play)

    def label(self, offer: Offer) -> str:
        return label(self._play, self.edition, offer.verb, offer.args)

    def audit(self) -> Audit | None:
        if (verdict := self._play.state.verdict) is None:
            return None
        from minterm.gameplay.audit.epilogue import write_audit  # the first screen need not wait

        return write_audit(self._play, self.edition, verdict)

    def replay(self) -> tuple[Step, ...]:
        from minterm.gameplay.replay.table import table_steps

        return table_steps(self._play, self.edition)

    def progress(self) -> str:
        return self.edition.words("menu.progress.desk", **self.view._asdict())

    def summary(self) -> Summary | None:
        verdict = self._play.state.verdict
        return summarise(self._play, verdict) if verdict else None

    def to_record(self, finished: str) -> Record:
        summary, kit = self.summary(), self._play.state.kit
        assert summary is not None
        return Record(
            Mode.DESK,
            summary.seed,
            finished,
            kit or "",
            summary.fate,
            deeds_in(summary),
            self.dealings(),
            summary.score,
            summary.kpi,
        )

    def _see(self) -> DeskView:
        return view_desk(self._play, self.edition)

    def _tell(self, events: list[Event]) -> tuple[DeskNews, ...]:
        return tell(self._play, self.edition, events)

    def _choosable(self, offer_id: str) -> tuple[Offer, ...]:
        if f":{_NOTEBOOK_SERIES}" in offer_id:
            return self.notebook_offers
        return self.register_offers if f":{_REGISTER_SERIES}" in offer_id else self.offers
