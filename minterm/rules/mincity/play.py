"""A game of MinCity in play: the true state, and beside it what each seat knows."""

from minterm.rules.commands import Play
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.ledger import Ledger
from minterm.rules.mincity.minds import city, renegades
from minterm.rules.mincity.minds.gang import Criminal
from minterm.rules.mincity.minds.mind import Mind, RandomMind
from minterm.rules.mincity.minds.odds import Odds
from minterm.rules.mincity.minds.reasoner import Reasoner
from minterm.rules.mincity.outlook import Outlook, Ties
from minterm.rules.mincity.roles import GANG, Role
from minterm.rules.mincity.settlement import PLAYER, Driver, Lot, Seat, Settlement
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState

REASONERS: dict[Role, type[Reasoner]] = {
    Role.RESIDENT: Reasoner,
    Role.DOCTOR: city.Doctor,
    Role.WATCHMAN: city.Watchman,
    Role.ONEIL: city.ONeil,
    Role.MARKSMAN: city.Marksman,
    Role.BLACK_SWAN: city.BlackSwan,
    **dict.fromkeys(GANG, Criminal),
    Role.MANIAC: renegades.Maniac,
    Role.MADMAN: renegades.Madman,
    Role.SURVIVOR: renegades.Survivor,
}


class Meeting(Play):
    def __init__(self, state: GameState, scenario: Scenario) -> None:
        super().__init__(state, scenario)
        assert isinstance(state.activity, Settlement)
        self.settlement = settlement = state.activity
        self.seats = settlement.seats
        self.favours = settlement.favours or []
        self.script = scenario.mincity()
        self.numbers = self.script.numbers
        self.ledger = Ledger(settlement.roles, settlement.one_of, settlement.coins)
        gang = {n: seat.role for n, seat in enumerate(self.seats) if seat.role in GANG}
        self.outlooks = [
            Outlook(
                self.ledger,
                n,
                seat.role,
                gang if n in gang else {},
                seat.contract,
                self._ties(seat),
            )
            for n, seat in enumerate(self.seats)
        ]
        self._odds = {
            manner.recalls: Odds(self.ledger, self.numbers.evidence, manner.recalls)
            for manner in self.numbers.manners.values()
        }
        self.minds: dict[int, Mind] = {
            n: RandomMind(self.outlooks[n], self.chance)
            if seat.driver is Driver.RANDOM
            else self.reasoner_for(n)
            for n, seat in enumerate(self.seats)
            if seat.driver is not Driver.PLAYER
        }
        # Gestures and hindsight change nothing in play, so they are only for a person to see.
        self.is_watched = PLAYER not in self.minds
        for event in self.events:
            self._make_known(event)

    def _ties(self, seat: Seat) -> Ties:
        if seat.person is None:
            return Ties()
        person, seated = self.script.people[seat.person], [each.person for each in self.seats]
        bond, feud = (
            seated.index(other) if other and other in seated else None
            for other in (person.bond, person.feud)
        )
        return Ties(bond, feud, seat.feeling)

    def reasoner_for(self, number: int) -> Reasoner:
        """In the player's seat it has the first of the manners."""
        seat, manners = self.seats[number], self.numbers.manners
        name = self.script.people[seat.person].manner if seat.person else next(iter(manners))
        manner = manners[name]
        odds = self._odds[manner.recalls]
        return REASONERS[seat.role](self.outlooks[number], self.chance, odds, manner, self.numbers)

    @property
    def player_is_in(self) -> bool:
        return self.seats[PLAYER].state is Lot.FREE and PLAYER not in self.minds

    @property
    def free_minds(self) -> list[Mind]:
        return [self.minds[seat] for seat in self.ledger.free if seat in self.minds]

    def add_event(self, event: Event) -> int:
        self._make_known(event)
        return super().add_event(event)

    def _make_known(self, event: Event) -> None:
        is_secret = isinstance(event, events.Secret)
        if not is_secret:
            self.ledger.take(event)
        if is_secret or isinstance(event, events.Dawned | events.NightFell):
            for outlook in self.outlooks:
                if outlook.sees(event):
                    outlook.take(event)
