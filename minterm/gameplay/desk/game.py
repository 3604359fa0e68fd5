"""A game of the Desk."""

from functools import cached_property
from typing import TYPE_CHECKING, Self

from minterm.gameplay.desk import first_case
from minterm.gameplay.desk.labels import label
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.notebook_game import NotebookGame
from minterm.gameplay.desk.summary import Forecast, Summary, deeds_in, forecast, summarise
from minterm.gameplay.desk.teller import tell
from minterm.gameplay.desk.viewer import view_desk
from minterm.gameplay.desk.views import DeskView, ForesightView
from minterm.gameplay.document import Audit, ShortEnding, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.figures import public_figures
from minterm.gameplay.game import Keeper, Offer, Shown
from minterm.gameplay.player.record import Record
from minterm.rules.desk.deal_out import new_desk_game
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import would_be_noticed
from minterm.rules.desk.rulebook import DESK, REGISTER
from minterm.rules.history import Event
from minterm.rules.mystery.questions import right_answers
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.state import GameState, Mode

if TYPE_CHECKING:
    from minterm.rules.quarter.rehearsal import Deed

_REGISTER_SERIES = "r"


class DeskGame(NotebookGame[Desk, DeskView, DeskNews]):
    rulebooks = (DESK, NOTEBOOK, REGISTER)
    _published = (*NotebookGame._published, "register_offers")
    has_a_table = True

    def __init__(self, edition: Edition, state: GameState, keeper: Keeper | None = None) -> None:
        super().__init__(edition, Desk(state, edition.scenario), keeper)

    @classmethod
    def new(cls, edition: Edition, seed: int) -> Self:
        """A game that is not saved anywhere."""
        return cls(edition, new_desk_game(edition.scenario, seed))

    @cached_property
    def register_offers(self) -> tuple[Offer, ...]:
        return self._offer(REGISTER.legal(self._play), _REGISTER_SERIES)

    def guided(self) -> first_case.Guided | None:
        return first_case.view_guided(self._play)

    @property
    def has_decided_a_case(self) -> bool:
        return first_case.has_decided_a_case(self._play)

    def opening_news(self) -> tuple[DeskNews, ...]:
        """What happened by itself as the table was laid. Nothing does at the Desk."""
        return ()

    def foresee(self, deed: "Deed", slot: int = 0) -> ForesightView | None:
        """What a deed that is allowed is sure to bring in a case. Nothing answers at the Desk."""
        return None

    def show(self, name: str) -> Shown | None:
        if name == "register":
            return Shown({"people": self.register()}, self.register_offers)
        return super().show(name)

    def figures(self) -> dict[str, object]:
        """The rules' numbers as they stand at this table."""
        return public_figures(self.edition, self._play.tuning)

    def release_is_noticed(self, slot: int) -> bool:
        return would_be_noticed(self._play, slot)

    def forecast(self) -> Forecast:
        return forecast(self._play)

    def label(self, offer: Offer) -> str:
        return label(self._play, self.edition, offer.verb, offer.args)

    def audit(self) -> Audit | None:
        if (verdict := self._play.state.verdict) is None:
            return None
        from minterm.gameplay.audit.epilogue import write_audit  # the first screen need not wait

        return write_audit(self._play, self.edition, verdict)

    def short_ending(self) -> ShortEnding | None:
        if (verdict := self._play.state.verdict) is None:
            return None
        from minterm.gameplay.audit.epilogue import write_ending

        return write_ending(self._play, self.edition, verdict)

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
            opened=not self.is_sealed,
            answers=right_answers(self._play),
        )

    def _see(self) -> DeskView:
        return view_desk(self._play, self.edition)

    def _tell(self, events: list[Event]) -> tuple[DeskNews, ...]:
        return tell(self.edition, events)

    def _choosable(self, offer_id: str) -> tuple[Offer, ...]:
        is_register = f":{_REGISTER_SERIES}" in offer_id
        return self.register_offers if is_register else super()._choosable(offer_id)
