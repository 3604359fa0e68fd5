"""What the whole table knows: the setup, who is out, and every claim and vote."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Accused, Defended, Reported, Voted
from minterm.rules.mincity.roles import GANG, Finding, Role
from minterm.rules.mincity.settlement import PLAYER, Phase

LANDSLIDE = 0.75


class Ledger:
    """Built from public events alone. Of those `taken`, `news` counts the ones that can
    change what is believed."""

    def __init__(self, roles: Sequence[Role], one_of: Sequence[Sequence[Role]], coins: int) -> None:
        self.size = len(roles) + len(one_of)
        self.at_most = Counter(chain(roles, *map(dict.fromkeys, one_of)))
        self.gang_size = sum(role in GANG for role in chain(roles, (some[0] for some in one_of)))
        self.coins = [coins] * self.size
        self.free = list(range(self.size))
        self.jailed: list[int] = []
        self.vouched: list[int] = []
        self.recognised: dict[int, events.Recognised] = {}
        # The last night on which each door is guarded.
        self.guarded: dict[int, int] = {}
        self.exiled: list[int] = []
        self.shown: dict[int, Role] = {}
        # Killed before anybody had spoken or voted.
        self.unheard: list[int] = []
        self.round = self.nights = self.quiet_nights = self.news = self.taken = 0
        self.accused: tuple[int, ...] = ()
        self.claims: dict[int, Role] = {}
        self.claimed_on: dict[int, int] = {}
        # How much of today's talk came before each claim made today.
        self.said_before_claim: dict[int, int] = {}
        self.turncoats: list[int] = []
        self.reports: list[Reported] = []
        self.votes: list[Voted] = []
        self.spoke: set[int] = set()
        self.denied_today = self.has_rallied = False
        self.called_today: list[Role] = []
        # Whom each has promised to vote against today, and the promises that still bind.
        self.promised: dict[int, int] = {}
        self.pledges: dict[int, int] = {}
        self._caller: int | None = None
        # Each thing said that freed people from their pledges, and whom it freed.
        self.lapses: list[tuple[events.Statement, list[int]]] = []
        # Pairs of somebody and a person whom they promised to vote against, and then did not.
        self.forsworn: list[tuple[int, int]] = []
        self.forsworn_today: dict[tuple[int, int], None] = {}
        # Each vote that broke a pledge, and whom the pledge was against.
        self.reneged: list[tuple[Voted, int]] = []
        # How many more times each has been proved right about somebody than wrong.
        self.record = [0] * self.size
        # Who has owned up to being in the gang, and whom they named as a partner.
        self.confessed: dict[int, int] = {}
        # Pairs of somebody and a person that they have spoken or voted against, on any day.
        self.ever_opposed: set[tuple[int, int]] = set()
        # Who was caught making up a reason, and about whom.
        self.bluffers: dict[int, int | None] = {}
        self.today: list[Accused | Defended] = []
        # How each has taken the player's latest word about somebody today.
        self.reactions: dict[tuple[int, int], events.Reacted] = {}
        # Talk and votes are weighed overnight, so that only a new claim turns a table in mid-vote.
        self.weighed_talk: list[Accused | Defended] = []
        self.weighed_votes: list[Voted] = []
        self.votes_today: list[Voted] = []
        # Pairs of somebody and the person that they spared, hounded out, or outlived.
        self.spared: list[tuple[int, int]] = []
        self.hounded: list[tuple[int, int]] = []
        self.silenced: list[tuple[int, int]] = []
        self._opposed: dict[tuple[int, int], None] = {}

    def take(self, event: Event) -> None:
        self.taken += 1
        if isinstance(event, Voted):
            self._take_vote(event)
        elif isinstance(event, events.Statement):
            self._take_statement(event)
        elif isinstance(event, events.Aside):
            self._take_aside(event)
        else:
            self._take_announcement(event)

    @property
    def criminals_hidden(self) -> int:
        return self.gang_size - sum(role in GANG for role in self.shown.values())

    @property
    def quiet(self) -> set[int]:
        """Who has let a whole day go by, and has still not said a word."""
        return set(self.free) - self.spoke if self.nights > 1 else set()

    def may_be_mad(self, seat: int) -> bool:
        """A lie that nothing called for is as like the Madman as a Criminal."""
        return seat in self.turncoats and self.is_open(Role.MADMAN)

    def is_guarded(self, seat: int, night: int) -> bool:
        return seat in self.guarded and night <= self.guarded[seat]

    def is_open(self, role: Role) -> bool:
        """Whether somebody not yet revealed may hold the role."""
        return list(self.shown.values()).count(role) < self.at_most[role]

    def claimants(self, role: Role) -> list[int]:
        """Those not yet revealed who say that they hold a role, the earliest first."""
        return [s for s, claim in self.claims.items() if claim is role and s not in self.shown]

    def rivals_of(self, seat: int) -> list[int]:
        """The others who claim a seat's role, if there are more of them than it has room for."""
        role = self.claims.get(seat)
        if role in (None, Role.RESIDENT) or seat in self.shown:
            return []
        claimants = self.claimants(role)
        room = self.at_most[role] - list(self.shown.values()).count(role)
        return [other for other in claimants if other != seat] if len(claimants) > room else []

    def has_reported(self, seat: int, target: int, finding: Finding) -> bool:
        return any((r.seat, r.target, r.finding) == (seat, target, finding) for r in self.reports)

    def accusers(self, target: int) -> list[int]:
        """Who has accused a seat this round, in order."""
        return [said.seat for said in self.today if said.target == target and type(said) is Accused]

    def is_suspected(self, seat: int) -> bool:
        return seat in self.accused or bool(self.accusers(seat))

    def said_today(self, kind: type[Event], seat: int) -> list[int]:
        """Whom a seat has accused, or defended, this round."""
        return [said.target for said in self.today if said.seat == seat and type(said) is kind]

    def is_unmoved(self, seat: int, target: int) -> bool:
        return (seat, target) in self.reactions and not self.reactions[seat, target].moved

    def has_opposed_today(self, seat: int, target: int) -> bool:
        return (seat, target) in self._opposed or self.promised.get(seat) == target

    def _take_vote(self, vote: Voted) -> None:
        self.votes.append(vote)
        self.votes_today.append(vote)
        pledged = self.pledges.get(vote.seat)
        could_keep = self.coins[vote.seat] and pledged in (self.accused or self.free)
        if pledged is not None and could_keep and vote.target != pledged:
            self.forsworn_today[vote.seat, pledged] = None
            self.reneged.append((vote, pledged))
        if vote.target is not None:
            self.coins[vote.seat] -= 1
            self.ever_opposed.add((vote.seat, vote.target))
            if vote.kind is Phase.VOTUM:
                self._opposed[vote.seat, vote.target] = None

    def _take_statement(self, said: events.Statement) -> None:
        self.spoke.add(said.seat)
        is_plea = isinstance(said, Accused | Defended) and said.seat == PLAYER
        if is_plea or isinstance(said, Reported):  # there is something new to think over
            about = vars(said)["target"]
            self.reactions = {pair: r for pair, r in self.reactions.items() if r.target != about}
        if isinstance(said, Accused | Defended):
            self.today.append(said)
            if isinstance(said, Accused):
                self._opposed[said.seat, said.target] = None
                self.ever_opposed.add((said.seat, said.target))
            if said.ground is events.Ground.BLUFFED and said.target not in self.bluffers:
                self.bluffers[said.target] = said.other
                self._take_news(said)
            elif said.ground is events.Ground.BETRAYED:
                self.confessed[said.seat] = said.target
                self._take_news(said)
        elif isinstance(said, events.Denied):
            self.denied_today |= said.seat == PLAYER
        elif isinstance(said, Reported):
            self.reports.append(said)
            if said.finding in (Finding.CRIMINAL, Finding.OUT):
                self.ever_opposed.add((said.seat, said.target))
            self._take_news(said)
        elif isinstance(said, events.Claimed):
            # Anybody with a power may pass for a Resident at first.
            if self.claims.pop(said.seat, Role.RESIDENT) is not Role.RESIDENT:
                self.turncoats.append(said.seat)
            self.claims[said.seat] = said.role
            self.claimed_on[said.seat] = self.nights
            self.said_before_claim[said.seat] = len(self.today)
            self.news += 1
            # Every accused says that they are a Resident, and that frees nobody from a pledge.
            if said.role is not Role.RESIDENT:
                self._take_news(said)

    def _take_news(self, said: events.Statement) -> None:
        """It frees the table from its pledges, unless it comes from whoever asked for them."""
        self.news += 1
        if said.seat != self._caller or said.seat in self.turncoats:
            if freed := [seat for seat in self.pledges if seat != self._caller]:
                self.lapses.append((said, freed))
            self.pledges = {s: target for s, target in self.pledges.items() if s == self._caller}

    def _take_aside(self, aside: events.Aside) -> None:
        match aside:
            case events.Rallied(seat, target):
                self.has_rallied, self._caller = True, seat
                self.pledges = {s: each for s, each in self.pledges.items() if each == target}
                self.promised = {s: each for s, each in self.promised.items() if each == target}
                self.pledges[seat] = self.promised[seat] = target
                self.ever_opposed.add((seat, target))
                self.spoke.add(seat)
            case events.Reacted(seat, target):
                self.reactions[seat, target] = aside
            case events.Pledged(seat, target):
                self.pledges[seat] = self.promised[seat] = target
            case events.Declined(seat):
                self.pledges.pop(seat, None)
            case events.Called(seat, role):
                self.called_today.append(role)
                self.spoke.add(seat)

    def _take_announcement(self, event: Event) -> None:
        self.news += 1
        match event:
            case events.NightFell(round):
                self.round, self.accused = round, ()
                self._close_the_day()
            case events.Killed(seat, role):
                if not self.nights:
                    self.unheard.append(seat)
                # Somebody who claimed a power needs no other reason to be killed.
                if self.claims.get(seat, Role.RESIDENT) is Role.RESIDENT:
                    self.silenced += [(foe, seat) for who, foe in self._opposed if who == seat]
                self._reveal(seat, role)
            case events.Vouched(seat):
                self.vouched.append(seat)
            case events.Recognised(seat):
                self.recognised[seat] = event
            case events.Guarded(seat, until):
                self.guarded[seat] = until
            case events.Funded(seat, coins):
                self.coins[seat] += coins
            case events.Jailed(seat):
                self.free.remove(seat)
                self.jailed.append(seat)
            case events.Dawned(deaths):
                self.nights += 1
                self.quiet_nights += not deaths
                self._opposed = {}
            case events.Indicted(seats):
                self.accused, self.has_rallied = seats, False
            case events.Exiled(seat, role):
                self._note_sparing()
                if role not in GANG and self.claims.get(seat, role) is role:
                    self.hounded += [(accuser, seat) for accuser in self.accusers(seat)]
                self._judge_the_speakers(seat, role in GANG)
                self.exiled.append(seat)
                self._reveal(seat, role)
            case events.Spared() if self.accused:
                self._note_sparing()

    def _close_the_day(self) -> None:
        """Weighs the day's votes. Joining a landslide is free, so it is no evidence."""
        cast = [vote for vote in self.votes_today if vote.target is not None]
        polls, tallies = Counter(v.kind for v in cast), Counter((v.kind, v.target) for v in cast)
        self.weighed_votes += [
            v for v in cast if tallies[v.kind, v.target] <= LANDSLIDE * polls[v.kind]
        ]
        self.weighed_talk += self.today
        self.forsworn += self.forsworn_today
        self.forsworn_today, self.reactions, self.said_before_claim = {}, {}, {}
        self.today, self.votes_today, self.denied_today = [], [], False
        self.called_today, self.has_rallied = [], False
        self.promised, self.pledges, self._caller = {}, {}, None

    def _judge_the_speakers(self, outcast: int, is_guilty: bool) -> None:
        """An exile proves right or wrong whoever spoke of them that day."""
        against = {
            said.seat: type(said) is Accused for said in self.today if said.target == outcast
        }
        if self._caller is not None and self.promised[self._caller] == outcast:
            against[self._caller] = True
        for seat, was_against in against.items():
            self.record[seat] += 1 if was_against == is_guilty else -1

    def _note_sparing(self) -> None:
        for vote in self.votes[-len(self.free) :]:
            if vote.target is not None and vote.seat not in self.accused:
                self.spared += [(vote.seat, s) for s in self.accused if s != vote.target]

    def _reveal(self, seat: int, role: Role) -> None:
        self.free.remove(seat)
        self.shown[seat] = role
