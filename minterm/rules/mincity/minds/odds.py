"""Every gang that there could be, weighed by how well it explains the ledger.

A piece of evidence says how much likelier things look if one person, or a pair, is in the gang.
Weighing whole gangs is what lets one fact bear on another: two rivals for a role clear everybody
else a little, and a report is worth only as much as whoever made it.
"""

from minterm.rules.mincity.events import Accused, Ground, Reported
from minterm.rules.mincity.grounds import has_night_business, lie_of
from minterm.rules.mincity.ledger import Ledger
from minterm.rules.mincity.roles import GANG, Finding, Role
from minterm.rules.mincity.script import Evidence, Likelihoods
from minterm.rules.mincity.settlement import Phase

Gangs = list[tuple[tuple[int, ...], float]]
"""The hidden members of each possible gang, and its weight."""
Factors = tuple[tuple[int, float], ...]

PRAISE = (Ground.HUNTED, Ground.TARGETED)
CONDUCT = (Ground.SIDED, Ground.SHELTERED, Ground.HOUNDED, Ground.SILENCED, *PRAISE)


class Odds:
    """It rests on nothing secret, so it is shared by all who `recall` as much: a percentage of
    what earlier talk and votes show. What saying a fact aloud adds is the same for all."""

    def __init__(self, ledger: Ledger, evidence: Evidence, recall: int) -> None:
        self.ledger = ledger
        self.evidence = evidence
        self._recall = recall
        self._news = -1
        self._weighed: object = None
        self._gangs: Gangs = []
        self._chances: dict[Factors, list[float]] = {}

    def chances(self, private: list[float]) -> list[float]:
        """How likely each seat is to be in the gang, given one mind's own factor for each."""
        if self._news != self.ledger.news:
            self._news = self.ledger.news
            self._weigh()
        unusual = tuple((seat, factor) for seat, factor in enumerate(private) if factor != 1)
        if unusual not in self._chances:
            self._chances[unusual] = self._shares(unusual)
        return self._chances[unusual]

    def _shares(self, unusual: Factors) -> list[float]:
        mass, total = [0.0] * self.ledger.size, 0.0
        # Added up by hand: `sum` rounds differently from one Python to another.
        for members, weight in self._gangs:
            for seat, factor in unusual:
                if seat in members:
                    weight *= factor
            if weight:
                total += weight
                for seat in members:
                    mass[seat] += weight
        return [share / total for share in mass] if total else mass

    def _weigh(self) -> None:
        ledger = self.ledger
        self._alone = [1.0] * ledger.size
        self._together = [[1.0] * ledger.size for _ in range(ledger.size)]
        self._weigh_conduct()
        self._weigh_arguments()
        self._weigh_claims()
        alone, together = self._alone, self._together
        known_to_all = {*ledger.shown, *ledger.vouched}
        hidden = [seat for seat in range(ledger.size) if seat not in known_to_all]
        for known in (seat for seat, role in ledger.shown.items() if role in GANG):
            for seat in hidden:
                alone[seat] *= together[known][seat]
        # Much news, such as a claim to be a Resident, changes nothing.
        if (weighed := (hidden, alone, together)) != self._weighed:
            self._weighed, self._chances = weighed, {}
            self._gangs = self._grown(hidden, ledger.criminals_hidden)

    def _grown(self, hidden: list[int], size: int) -> Gangs:
        """A member at a time, so that gangs which begin alike share the work."""
        gangs: Gangs = [((), 1.0)]
        for room in reversed(range(size)):
            smaller, gangs = gangs, []
            for members, weight in smaller:
                start = hidden.index(members[-1]) + 1 if members else 0
                for seat in hidden[start : len(hidden) - room]:
                    grown, together = weight * self._alone[seat], self._together[seat]
                    for member in members:
                        grown *= together[member]
                    gangs.append(((*members, seat), grown))
        return gangs

    def _weigh_conduct(self) -> None:
        ledger, evidence = self.ledger, self.evidence
        # Saying or doing a thing again shows no more than doing it once.
        talk = dict.fromkeys((s.seat, s.target, type(s) is Accused) for s in ledger.weighed_talk)
        for seat, target, hostile in talk:
            self._pair(
                seat, target, self._recalled(evidence.accusation if hostile else evidence.defence)
            )
        for vote in ledger.weighed_votes:
            if vote.target is not None:
                percent = evidence.votum if vote.kind is Phase.VOTUM else evidence.exile
                self._pair(vote.seat, vote.target, self._recalled(percent))
        for seat, spared in ledger.spared:
            self._pair(seat, spared, self._recalled(evidence.sparing))
        for seat, _ in ledger.hounded:
            self._alone[seat] *= self._recalled(evidence.hounded)
        for seat, _ in ledger.silenced:
            self._alone[seat] *= self._recalled(evidence.silenced)

    def _recalled(self, percent: int) -> float:
        return 1 + (percent - 100) * self._recall / 10_000

    def _weigh_arguments(self) -> None:
        """A bluff counts like any other fact until its maker is caught."""
        ledger, evidence = self.ledger, self.evidence
        aired = dict.fromkeys(
            (said.target, said.ground, said.other)
            for said in ledger.weighed_talk
            if said.ground in CONDUCT and said.seat not in ledger.bluffers
        )
        for target, ground, _ in aired:
            factor = evidence.aired / 100
            self._alone[target] *= 1 / factor if ground in PRAISE else factor
        for seat in ledger.bluffers:
            self._alone[seat] *= evidence.bluffer / 100
        for seat, spared in ledger.forsworn:
            self._pair(seat, spared, evidence.forsworn / 100)
        for seat, named in ledger.confessed.items():
            self._table(seat, named, evidence.betrayal)

    def _weigh_claims(self) -> None:
        ledger, evidence = self.ledger, self.evidence
        liars = [seat for seat in ledger.claims if lie_of(ledger, seat)]
        for seat, role in ledger.claims.items():
            if seat in liars:
                self._alone[seat] *= (
                    evidence.mad if ledger.may_be_mad(seat) else evidence.liar
                ) / 100
            elif rivals := [rival for rival in ledger.rivals_of(seat) if rival not in liars]:
                for rival in rivals:
                    if rival > seat:
                        self._table(seat, rival, evidence.rivals)
            elif role is not Role.RESIDENT:
                self._alone[seat] *= evidence.undisputed / 100
        for report in ledger.reports:
            if report.seat not in liars:
                self._table(report.seat, report.target, evidence.reports[self.sort_of(report)])

    def sort_of(self, report: Reported) -> str:
        """Its name among the likelihoods."""
        ledger = self.ledger
        if report.finding is Finding.OUT and report.target in ledger.claims:
            return "out_explained" if has_night_business(ledger, report.target) else "out_denied"
        if report.finding is Finding.NATIVE and ledger.is_open(Role.BOSS):
            return "native_or_boss"
        clean = (Finding.NATIVE, Finding.LEGEND, Finding.RENEGADE)
        return "clean" if report.finding in clean else report.finding

    def _table(self, first: int, second: int, likelihoods: Likelihoods) -> None:
        neither, only_second, only_first, both = likelihoods
        self._alone[first] *= only_first / neither
        self._alone[second] *= only_second / neither
        self._pair(first, second, both * neither / (only_first * only_second))

    def _pair(self, first: int, second: int, factor: float) -> None:
        self._together[first][second] *= factor
        self._together[second][first] *= factor
