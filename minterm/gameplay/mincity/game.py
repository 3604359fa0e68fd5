"""A game of MinCity."""

from collections.abc import Iterable, Mapping

from minterm.gameplay.document import Page, Step
from minterm.gameplay.edition import Edition
from minterm.gameplay.game import Game, Keeper, Offer
from minterm.gameplay.mincity.figures import mincity_figures
from minterm.gameplay.mincity.from_town import favour_label
from minterm.gameplay.mincity.honesty import rests_on_a_lie
from minterm.gameplay.mincity.ledger import ledger_pages
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.news import MinCityNews
from minterm.gameplay.mincity.people import people_page
from minterm.gameplay.mincity.reveal import reveal
from minterm.gameplay.mincity.teller import Teller
from minterm.gameplay.mincity.viewer import view_mincity, votes_of
from minterm.gameplay.mincity.views import MinCityView, Reveal, SeatSummary, Summary, Told
from minterm.gameplay.player.record import Record, gestures_in
from minterm.gameplay.replay.meeting import meeting_steps
from minterm.rules.history import Event
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION
from minterm.rules.mincity.rounds import winners
from minterm.rules.mincity.rulebook import MINCITY
from minterm.rules.mincity.settlement import PLAYER
from minterm.rules.state import GameState, Mode


class MinCityGame(Game[Meeting, MinCityView, MinCityNews]):
    rulebooks = (MINCITY,)

    def __init__(self, edition: Edition, state: GameState, keeper: Keeper | None = None) -> None:
        super().__init__(edition, Meeting(state, edition.scenario), keeper)
        self._names = Names(self._play, edition.words)
        self._teller = Teller(self._play, edition.words, self._names)

    def label(self, offer: Offer) -> str:
        names, target, finding = self._names, offer.args.get("target"), offer.args.get("finding")
        if offer.verb == "use_favour":
            return favour_label(self._play, names, offer.args["favour"], target)
        is_answer = (offer.verb, target) == ("defend", PLAYER)
        label = names.say(
            "grounded.answer" if is_answer else f"offers.{offer.verb}",
            target=names(target),
            role=names.role(offer.args.get("role")),
            finding=names.finding(offer.args["target"], finding) if finding else "",
        )
        if "ground" not in offer.args:
            return label
        untrue = "grounded.bluffing" if offer.args.get("bluff") else "grounded.lying"
        key = "grounded.truly" if self.is_true(offer.args) else untrue
        return names.say(key, label=label, reason=self.reason(offer))

    def reason(self, offer: Offer) -> str:
        """The ground of an accusation or a defence, in a few words."""
        ground, target, other = offer.args["ground"], offer.args["target"], offer.args.get("other")
        return self._names.reason(
            ground, PLAYER, target, other, self._play.ledger.claims.get(target)
        )

    @property
    def has_won(self) -> bool:
        verdict = self._play.settlement.verdict
        return verdict is not None and PLAYER in winners(self._play.seats, verdict)

    @property
    def variant(self) -> str:
        """The setup's name in the records. One from a file starts with `./`."""
        settlement = self._play.settlement
        return settlement.setup if settlement.title is None else f"./{settlement.setup}"

    def is_true(self, saying: Mapping[str, object]) -> bool:
        """Whether the arguments of a claim, a report or a reasoned plea are the truth."""
        if "ground" in saying:
            return not saying.get("bluff") and not rests_on_a_lie(
                self._play.outlooks[PLAYER], saying
            )
        findings = ({"target": each.target, "finding": each.finding} for each in self.view.findings)
        return saying in ({"role": self.view.role}, *findings)

    def play_out(self, stand_in: str) -> None:
        """Has a bot play the player's seat, in a game that nobody has looked at yet."""
        from minterm.rules.mincity.stand_ins import STAND_INS  # only a simulation needs them

        STAND_INS[stand_in](self._play).play_out()

    def told(self) -> list[Told]:
        """All that the player has seen and heard, in order."""
        return self._teller.so_far()

    def ledger(self, past: Iterable[Record] = ()) -> tuple[Page, ...]:
        """The records of `past` games are only read, and never reach the state or the view."""
        people = people_page(self._play, self._names, past)
        return *ledger_pages(self.view, self.told(), self._names), people

    def figures(self) -> dict[str, int]:
        """The rules' numbers, for help to quote."""
        return mincity_figures(self.edition.scenario)

    def audit(self) -> Reveal | None:
        verdict = self._play.settlement.verdict
        return reveal(self._play, verdict, self.edition.words, self._names) if verdict else None

    def replay(self) -> tuple[Step, ...]:
        return meeting_steps(self._play, self.told(), self.edition.words, self._names)

    def progress(self) -> str:
        return self.edition.words("menu.progress.mincity", **self.view._asdict())

    def summary(self) -> Summary | None:
        settlement = self._play.settlement
        if not (verdict := settlement.verdict):
            return None
        return Summary(
            self._play.chance.seed,
            self.commands,
            settlement.setup,
            verdict.ending,
            verdict.winner,
            verdict.interceptor,
            settlement.round,
            settlement.quiet_nights,
            settlement.quiet_rounds,
            settlement.fund,
            tuple(
                SeatSummary(s.role, FACTION[s.role], s.state, s.vote_points, s.hunt_points, s.paid)
                for s in settlement.seats
            ),
            tuple(vote for vote in votes_of(self._play) if vote.target is not None),
            PLAYER,
            self.has_won,
        )

    def to_record(self, finished: str) -> Record:
        outcome, points = "won" if self.has_won else "lost", self._play.seats[PLAYER].vote_points
        seed, seen = self.view.seed, gestures_in(self._play.events) or None
        return Record(
            Mode.MINCITY, seed, finished, self.variant, outcome, (), {}, points, gestures=seen
        )

    def _see(self) -> MinCityView:
        return view_mincity(self._play, self._names)

    def _tell(self, events: list[Event]) -> tuple[MinCityNews, ...]:
        told, seen = self.told(), sum(map(self._play.outlooks[PLAYER].sees, events))
        return tuple(each.news for each in told[len(told) - seen :])
