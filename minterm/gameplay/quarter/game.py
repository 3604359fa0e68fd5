"""A campaign. While a case, a story or MinCity is in play, moves go to that mode's game."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from minterm.gameplay.desk.faces import conditions_in_force, dice_card
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.labels import notebook_label
from minterm.gameplay.desk.notebook_game import NotebookGame
from minterm.gameplay.desk.town import view_scrutiny
from minterm.gameplay.document import Audit, Audited, ShortEnding, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.game import Keeper, Offer, Refused, Reply
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.player.record import Record, gestures_in
from minterm.gameplay.quarter import labels, teller, viewer
from minterm.gameplay.quarter.case_game import CaseGame
from minterm.gameplay.quarter.faces import view_keepsakes
from minterm.gameplay.quarter.figures import quarter_figures
from minterm.gameplay.quarter.news import QuarterNews
from minterm.gameplay.quarter.on_record import Deed, deeds_on_record
from minterm.gameplay.quarter.plot import names_in
from minterm.gameplay.quarter.roster import RosterWords
from minterm.gameplay.quarter.score import view_score
from minterm.gameplay.quarter.views import NodeView, QuarterView, Summary
from minterm.rules.desk.table import Table
from minterm.rules.history import Event
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.mincity.settlement import Settlement
from minterm.rules.mystery.questions import right_answers
from minterm.rules.mystery.rulebook import NOTEBOOK
from minterm.rules.quarter import duty
from minterm.rules.quarter.baggage import favours_held
from minterm.rules.quarter.banquet import could_disgrace
from minterm.rules.quarter.campaign import Halt
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.rulebook import QUARTER
from minterm.rules.roster.puzzle import Roster
from minterm.rules.state import GameState, Mode

if TYPE_CHECKING:
    from minterm.gameplay.mincity.game import MinCityGame

    InnerGame = DeskGame | InquiryGame | MinCityGame

_IN_THE_PROTOCOL = {"desk": "case", "inquiry": "story"}


class QuarterGame(NotebookGame[Journey, QuarterView, QuarterNews]):
    rulebooks = (QUARTER, NOTEBOOK)

    def __init__(self, edition: Edition, state: GameState, keeper: Keeper | None = None) -> None:
        super().__init__(edition, Journey(state, edition.scenario), keeper)
        self._inner: tuple[object, InnerGame | None] = None, None
        self._floors: tuple[object, tuple[tuple[NodeView, ...], ...]] = None, ()

    @property
    def inner(self) -> "InnerGame | None":
        """The game of the activity in hand, which stays until it has been moved on from."""
        state = self._play.state
        if self._inner[0] is not state.activity:
            self._inner = state.activity, _open_inner(self.edition, state, self._changed)
        return self._inner[1]

    @property
    def is_trial_run(self) -> bool:
        return bool(self._play.campaign.trial_run)

    def inner_audits(self) -> dict[str, Audited]:
        """Only a gang is unmasked at once. A case or a story waits for the campaign's audit."""
        inner = self.inner if isinstance(self._play.state.activity, Settlement) else None
        return {"mincity": audit} if inner and (audit := inner.audit()) else {}

    @property
    def _playing(self) -> "InnerGame | None":
        return None if (inner := self.inner) is None or inner.over else inner

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        inner = self._playing
        return inner.offers if inner else self._offer(QUARTER.legal(self._play), "")

    def choose(self, offer_id: str, text: str | None = None) -> Reply[QuarterNews]:
        inner = self._playing
        return inner.choose(offer_id, text) if inner else super().choose(offer_id, text)

    def do(self, verb: str, **args: Any) -> Reply[QuarterNews]:
        inner = self._playing
        return inner.do(verb, **args) if inner else super().do(verb, **args)

    def why_not(self, verb: str, **args: Any) -> Refused | None:
        inner = self._playing
        return inner.why_not(verb, **args) if inner else super().why_not(verb, **args)

    def label(self, offer: Offer) -> str:
        if inner := self._playing:
            return inner.label(offer)
        if offer.verb in NOTEBOOK.commands:
            return notebook_label(self._play, self.edition, offer.verb, offer.args)
        return labels.label(self._play, self.view, self.edition, offer.verb, offer.args)

    @property
    def toast_could_disgrace(self) -> bool:
        return could_disgrace(self._play)

    def node_title(self, node: NodeView) -> str:
        return labels.node_title(self.view, node, self.edition)

    def halt_news(self) -> list[list[QuarterNews]]:
        """What has happened at this halt, each thing with what came of it."""
        return viewer.news_here(self._play, self.edition)

    def on_record(self) -> tuple[Deed, ...]:
        return deeds_on_record(self._play, self.edition)

    def figures(self) -> dict[str, int]:
        """The rules' numbers by section and name, for help to quote."""
        return quarter_figures(self.edition.scenario)

    def audit(self) -> Audit | None:
        if (verdict := self._play.state.verdict) is None:
            return None
        from minterm.gameplay.quarter.audit import write_audit  # the map need not wait for it

        return write_audit(self._play, self.edition, verdict)

    def short_ending(self) -> ShortEnding | None:
        if (verdict := self._play.state.verdict) is None:
            return None
        from minterm.gameplay.quarter.audit import write_ending

        return write_ending(self._play, self.edition, verdict)

    def replay(self) -> tuple[Step, ...]:
        from minterm.gameplay.replay.table import table_steps

        return table_steps(self._play, self.edition, partial(teller.tell, self._play, self.edition))

    def seed_note(self) -> str:
        view = self.view
        return self.edition.words("replay.export.seed_and_rank", seed=view.seed, rank=view.rank)

    def progress(self) -> str:
        view = self.view
        return self.edition.words(
            "menu.progress.quarter", count=view.rank, floor=len(view.path) - 1, **view._asdict()
        )

    def summary(self) -> Summary | None:
        from minterm.gameplay.quarter.audit import summarise

        verdict = self._play.state.verdict
        return summarise(self._play, verdict) if verdict else None

    def to_record(self, finished: str) -> Record:
        summary, acts = self.summary(), str(self._play.campaign.acts)
        assert summary is not None
        return Record(
            Mode.QUARTER,
            summary.seed,
            finished,
            acts,
            summary.fate,
            (),
            self.dealings(),
            summary.score,
            summary.kpi,
            opened=not self.is_sealed,
            answers=right_answers(self._play),
            rank=summary.rank,
            gestures=gestures_in(self._play.state.history) or None,
        )

    def _tell(self, events: list[Event]) -> tuple[QuarterNews, ...]:
        """Entering a node may open another mode's game, which tells its own first events."""
        inner = self.inner if self.is_untouched else None
        theirs = self._play.events if inner else []
        own = teller.tell(self._play, self.edition, events[: len(events) - len(theirs)])
        return own + (inner._tell(theirs) if inner else ())

    def _see(self) -> QuarterView:
        journey, edition, inner = self._play, self.edition, self.inner
        campaign, officer, activity = journey.campaign, journey.officer, journey.state.activity
        tuning = journey.terms
        favours = favours_held(journey)
        where = campaign.act, len(campaign.path), tuning.terms, officer.reputation, favours
        if self._floors[0] != where:
            self._floors = where, viewer.view_floors(journey, edition)
        halt, roster, seen = None, None, inner.view if inner else None
        scene = _IN_THE_PROTOCOL.get(activity.kind, activity.kind)
        if isinstance(activity, Halt):
            halt, scene = viewer.view_halt(journey, activity, edition), activity.place.value
        elif isinstance(activity, Roster):
            reward = duty.reward(journey, activity.level, activity.hints)
            roster = RosterWords(activity, edition).view(reward)
        return QuarterView(
            mode="quarter",
            seed=journey.chance.seed,
            over=self.over,
            scene=scene,
            act=campaign.act,
            acts=campaign.acts,
            rank=campaign.rank,
            title=journey.script.conditions.acts[campaign.act - 1].name,
            kpi=journey.act_kpi,
            plan=journey.tuning.table.plan,
            score=view_score(journey),
            reputation=officer.reputation,
            suspicion=officer.suspicion,
            scrutiny=view_scrutiny(journey),
            tips=campaign.tips,
            multiplier_tenths=officer.multiplier_tenths,
            boosts=tuple([dice_card(edition, held.card, held.resting) for held in officer.boosts]),
            result_cards=tuple([dice_card(edition, card) for card in officer.result_cards]),
            keepsakes=view_keepsakes(journey, edition),
            keepsakes_held=tuning.terms.keepsakes_held,
            suspicion_floor=campaign.suspicion_floor,
            conditions=conditions_in_force(journey),
            districts=viewer.view_districts(journey, edition),
            floors=self._floors[1],
            path=tuple(campaign.path),
            april=self.april(),
            halt=halt,
            case=seen if seen and seen.mode == "desk" else None,
            story=seen if seen and seen.mode == "inquiry" else None,
            mincity=seen if seen and seen.mode == "mincity" else None,
            roster=roster,
        )


def _open_inner(edition: Edition, state: GameState, keeper: Keeper) -> "InnerGame | None":
    match state.activity:
        case Table():
            return CaseGame(edition, state, keeper)
        case Inquiry():
            names = names_in(edition, state.campaign.telling if state.campaign else None)
            return InquiryGame(edition, state, keeper, names)
        case Settlement():
            from minterm.gameplay.mincity.game import MinCityGame  # the map opens sooner without it

            return MinCityGame(edition, state, keeper)
        case Halt() | Roster():
            return None
