"""What somebody believes, whose word they take, and how the day's talk bends them."""

from abc import ABC
from collections.abc import Iterable, Set
from functools import cached_property

from minterm.rules.chance import Chance
from minterm.rules.mincity.events import Accused, Defended, Ground, Reacted, Reported
from minterm.rules.mincity.grounds import lie_of
from minterm.rules.mincity.minds.mind import Mind
from minterm.rules.mincity.minds.odds import Odds
from minterm.rules.mincity.outlook import Outlook
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.script import Manner, Numbers
from minterm.rules.mincity.settlement import PLAYER, Feeling

# As multiples of the chance that a stranger is in the gang.
SUSPECT, TRUSTED = 1.25, 0.6
LIKELY = 0.55
CERTAIN = 1e6
PERSONAL = (Ground.GRUDGE, Ground.FEUD, Ground.BITTER, Ground.BOND)
WITHOUT_FACTS = (*PERSONAL, Ground.FOLLOWS, Ground.QUIET, Ground.HUNCH, Ground.FAITH)
NO_CASE = frozenset((*WITHOUT_FACTS, Ground.LEFT_OVER))
# Facts that are as often true of the honest: a mistake, a coincidence, one word against another.
DOUBTFUL = (
    *(Ground.HOUNDED, Ground.SILENCED, Ground.BASELESS, Ground.UNCHARGED, Ground.STAYED_IN),
    *(Ground.RIVAL, Ground.IMPOSTOR, Ground.SLANDER),
)
UNSOUND = NO_CASE | {*DOUBTFUL}
# What has been said aloud is not lightly gone back on.
COMMITMENT = 0.08
# A smaller change of leaning than this is not worth remarking on.
NOTICED = 0.04
# Being right, or wrong, more often than this makes no more difference.
LONGEST_RECORD = 2


class Listener(Mind, ABC):
    def __init__(
        self, outlook: Outlook, chance: Chance, odds: Odds, manner: Manner, numbers: Numbers
    ) -> None:
        super().__init__(outlook, chance)
        self.limits = numbers.endings
        self.sway = numbers.sway
        self.odds = odds
        self.manner = manner
        self.ties = outlook.ties
        self._news = -1
        self._suspicion: list[float] = []
        self._trust: dict[tuple[int, int], float] = {}
        self._leanings: tuple[int, dict[int, float]] = -1, {}

    @cached_property
    def _dislike(self) -> list[float]:
        """Without likes and dislikes, the whole table would follow whoever spoke first."""
        ties, sway, fancies = self.ties, self.sway, self.manner.fancies
        dislike = [
            self._chance.fixed(f"{self.me}/dislikes/{seat}", 100) / 100 * fancies / 100
            for seat in range(self.ledger.size)
        ]
        for seat, points in (
            (ties.bond, -sway.bond),
            (ties.feud, sway.feud),
            (PLAYER if ties.feeling is Feeling.GRATEFUL else None, -sway.bond),
            (PLAYER if ties.feeling is Feeling.BITTER else None, sway.feud),
        ):
            if seat is not None:
                dislike[seat] += points / 100
        return dislike

    @property
    def suspicion(self) -> list[float]:
        """How likely each seat is to be in the gang."""
        if self._news != self.ledger.news:
            self._news, self._suspicion = self.ledger.news, self.odds.chances(self.private_odds())
        return self._suspicion

    def private_odds(self) -> list[float]:
        ledger, evidence = self.ledger, self.odds.evidence
        odds = [1.0] * ledger.size
        for target, finding in self.outlook.findings:
            if finding is Finding.CRIMINAL:
                odds[target] *= CERTAIN
            elif not ledger.has_reported(self.me, target, finding):
                sort = self.odds.sort_of(Reported(self.me, target, finding))
                if_innocent, if_criminal, _, _ = evidence.reports[sort]
                odds[target] *= if_criminal / if_innocent
        for liar in self.outlook.known_liars:
            odds[liar] *= evidence.liar / 100
        odds[self.me] = 0.0
        return odds

    @property
    def par(self) -> float:
        """The chance that a stranger is in the gang."""
        ledger = self.ledger
        return ledger.criminals_hidden / max(1, ledger.size - len(ledger.shown) - 1)

    @property
    def is_last_stand(self) -> bool:
        """Whether one more wrong exile may lose the game for the City."""
        return len(self.ledger.free) <= 2 * self.ledger.criminals_hidden + 1

    def trust(self, seat: int) -> float:
        """What somebody's word is worth: 1 for a stranger who is surely honest."""
        key = seat, self.ledger.news
        if key not in self._trust:
            self._trust[key] = self._weigh_trust(seat)
        return self._trust[key]

    def _weigh_trust(self, seat: int) -> float:
        if seat in self.ledger.bluffers:
            return 0.0
        record = max(-LONGEST_RECORD, min(LONGEST_RECORD, self.ledger.record[seat]))
        trust = (1 - self.suspicion[seat]) * max(0.0, 1 + record * self.sway.record / 100)
        if seat == PLAYER and (feeling := self.ties.feeling):
            trust *= (self.sway.grateful if feeling is Feeling.GRATEFUL else self.sway.bitter) / 100
        return trust

    def leanings(self, among: Iterable[int]) -> dict[int, float]:
        """What is believed of each, bent by what the room has said today."""
        seats, (when, known) = list(among), self._leanings
        if when != self.ledger.taken or not all(seat in known for seat in seats):
            self._leanings = self.ledger.taken, (known := self._bent(seats))
        return {seat: known[seat] for seat in seats}

    def _bent(self, among: list[int]) -> dict[int, float]:
        suspicion, manner, dislike = self.suspicion, self.manner, self._dislike
        leaning = {seat: suspicion[seat] + dislike[seat] for seat in among}
        for seat in leaning.keys() & self.ledger.quiet:
            leaning[seat] += self.sway.quiet / 100
        me, heard = self.me, set()
        # What each speaker has added, for or against each person.
        pleas: dict[tuple[int, int, int], float] = {}
        for said in self.ledger.today:
            if said.seat == me and said.ground is Ground.RIVAL and said.other in leaning:
                leaning[said.other] -= COMMITMENT
            about = said.seat if said.target == me else said.target
            if about not in leaning:
                continue
            if me in (said.seat, said.target):
                push = COMMITMENT if said.seat == me else manner.resents / 100
            elif trust := self._heed(said):
                # A fact is heard once. Whoever repeats it adds only their own word.
                fact = said.target, said.ground, said.other
                push = (
                    trust
                    * (manner.follows if fact in heard else self._weight_of(said.ground))
                    / 100
                )
                heard.add(fact)
            else:
                continue
            plea = said.seat, about, 1 if type(said) is Accused else -1
            if earlier := pleas.get(plea):
                push = max(earlier, push) + min(earlier, push) * self.sway.again / 100
            pleas[plea] = push
        for (_, about, sign), push in pleas.items():
            leaning[about] += sign * push
        for (seat, about), reaction in self.ledger.reactions.items():
            if seat == self.me and reaction.moved and about in leaning:
                leaning[about] += NOTICED if reaction.against else -NOTICED
        voted = (vote.target for vote in self.ledger.votes_today if vote.seat == self.me)
        for target in {*voted, self.ledger.promised.get(self.me)}:
            if target in leaning:
                leaning[target] += COMMITMENT
        return leaning

    def _heed(self, said: Accused | Defended) -> float:
        """Somebody who says that the player has not moved them means it."""
        is_dismissed = said.seat == PLAYER and self.ledger.is_unmoved(self.me, said.target)
        return 0.0 if is_dismissed else self.trust(said.seat)

    def has_heard_a_case(self, target: int, ignoring: Set[Ground] = NO_CASE) -> bool:
        """Whether they credit a fact given against somebody today, or a report that names them."""
        ledger = self.ledger
        if self._credits_a_fact(ledger.today, target, ignoring):
            return True
        named = (r for r in ledger.reports if (r.target, r.finding) == (target, Finding.CRIMINAL))
        return any(self.trust(r.seat) and not lie_of(ledger, r.seat) for r in named)

    def would_join(self, caller: int, target: int) -> bool:
        """Whether the target of a rally is near enough to being their own first choice."""
        if self.ledger.may_be_mad(target):
            return False
        if self.ledger.pledges.get(self.me) == target:
            return True
        if self.believes_claim(target):
            return False
        reach = 0.0 if self.is_reluctant else self.trust(caller) * self.manner.joins / 100
        if not self.has_heard_a_case(target):
            reach *= 0 if caller in self.ledger.accused else self.sway.bare_rally / 100
        elif not self.has_heard_a_case(target, UNSOUND):
            reach *= self.sway.doubtful / 100
        return self.lead_of(target) + reach >= 0

    @property
    def is_reluctant(self) -> bool:
        """Whether they join a rally only against their own first choice. To refuse even that
        would give their role away."""
        return False

    def believes_claim(self, target: int) -> bool:
        """A power that nobody disputes, with no fact given against its claimant since."""
        ledger = self.ledger
        if self.is_last_stand:
            return False
        if ledger.claims.get(target, Role.RESIDENT) is Role.RESIDENT or ledger.rivals_of(target):
            return False
        since = ledger.today[ledger.said_before_claim.get(target, 0) :]
        if self._credits_a_fact(since, target):
            return False
        return self.suspicion[target] < TRUSTED * self.par

    def _credits_a_fact(
        self, talk: Iterable[Accused | Defended], target: int, ignoring: Set[Ground] = NO_CASE
    ) -> bool:
        charges = (said for said in talk if said.target == target and type(said) is Accused)
        return any(said.ground not in ignoring and self._heed(said) for said in charges)

    def _weight_of(self, ground: Ground) -> float:
        manner = self.manner
        if ground in NO_CASE:
            return manner.follows
        share = self.sway.doubtful / 100 if ground in DOUBTFUL else 1
        return manner.follows + share * manner.weighs

    def best(self, scores: dict[int, float]) -> int:
        highest = max(scores.values())
        return self.pick([seat for seat, score in scores.items() if score > highest - 0.005])

    def lead_of(self, target: int) -> float:
        leanings = self.leanings({target, *self.choices})
        own = leanings.pop(target)
        return own - max(leanings.values()) if leanings else own - self.par

    def reaction(self, said: Accused | Defended, lead_before: float) -> Reacted | None:
        """Moved against somebody who has become their first choice, or for one who has fallen
        and is not it. Whoever agreed already, or is near enough to be rallied, says nothing."""
        lead, is_against = self.lead_of(said.target), type(said) is Accused
        if is_against:
            is_silent = lead_before > 0 or (lead <= 0 and self.would_join(said.seat, said.target))
            return None if is_silent else Reacted(self.me, said.target, True, lead > 0)
        has_fallen = lead_before > 0 or lead <= lead_before - NOTICED
        return Reacted(self.me, said.target, False, lead <= 0 and has_fallen)
