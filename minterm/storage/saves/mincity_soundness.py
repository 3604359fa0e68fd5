"""Whether a game of MinCity holds together, and its history leads to where it stands."""

from collections import Counter
from collections.abc import Iterator

from minterm.rules.commands import Play
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import AGAINST, IN_FAVOUR, Demur
from minterm.rules.mincity.grounds import BLUFFABLE
from minterm.rules.mincity.minds.pretender import DISGUISES
from minterm.rules.mincity.phases import LETTERS, leads_to
from minterm.rules.mincity.roles import CITY, GANG, GANG_ACTS, INTERCEPTORS, announced_on_exile
from minterm.rules.mincity.settlement import (
    AIMED_GIFTS,
    MOST_GIVEN,
    PLAYER,
    Driver,
    Ending,
    Lot,
    Phase,
    Settlement,
)
from minterm.rules.mincity.setups import (
    FEWEST_SEATS,
    MOST_SEATS,
    MOST_SECRET_SEATS,
    is_one_sided,
    possible_draws,
)
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import first_few, unknown_ids

_LOTS = {events.Killed: Lot.DEAD, events.Jailed: Lot.JAILED, events.Exiled: Lot.EXILED}


def mincity_findings(state: GameState, scenario: Scenario) -> list[Finding]:
    """Checks the seats, the events and the standing, as far as the first that has a fault."""
    game, play = state.activity, Play(state, scenario)
    assert isinstance(game, Settlement)
    if play.finished != (game.verdict is not None):
        return [("over", "disagrees with the verdict")]
    is_from_town = game.favours or any(isinstance(e, events.FromTown) for e in play.events)
    if is_from_town and not state.campaign:
        return [("activity", "holds what only a campaign brings to the table")]
    steps = _seats(game, scenario), _events(game, play), _standing(game, play.events)
    return next((findings for step in steps if (findings := first_few(step))), [])


def _seats(game: Settlement, scenario: Scenario) -> Iterator[Finding]:
    script, seats = scenario.mincity(), game.seats
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS or len(game.one_of) > MOST_SECRET_SEATS:
        yield "activity.seats", f"should number from {FEWEST_SEATS} to {MOST_SEATS}"
        return
    if game.title is None:
        yield from unknown_ids("activity.setup", [game.setup], {*script.setups, *script.gangs})
    dealt = Counter(seat.role for seat in seats)
    deals = (Counter([*game.roles, *drawn]) for drawn in possible_draws(game.one_of))
    if not all(map(is_one_sided, game.one_of)) or dealt not in deals:
        yield "activity.seats", "do not hold the roles of the setup"
    if len({seat.person for seat in seats}) < len(seats):
        yield "activity.seats", "seat somebody twice"
    for number, seat in enumerate(seats):
        place = f"activity.seats[{number}]"
        yield from unknown_ids(place, [seat.person], script.people)
        if (seat.person is None) != (number == PLAYER) or (
            seat.person and seat.driver is Driver.PLAYER
        ):
            yield place, "should be the player's if it is the first, and somebody else's if not"
        if not {seat.contract, seat.last_shielded} <= {None, *range(len(seats))}:
            yield place, "names a seat that is not at the table"
        if seat.feeling and number == PLAYER:
            yield place, "is the player's, and so has no feeling about the player"
        if min(seat.coins, seat.victims, seat.paid) < 0:
            yield place, "holds a count below zero"
    if min(game.words_left, game.quiet_nights, game.quiet_rounds) < 0:
        yield "activity", "holds a count below zero"


def _events(game: Settlement, play: Play) -> Iterator[Finding]:
    free = set(range(len(game.seats)))
    for index, event in enumerate(play.events, play.opened):
        place, fields = f"history.events[{index}]", vars(event)
        present = {fields.get("seat"), fields.get("target"), *fields.get("seats", ())} - {None}
        anybody = {fields.get("other"), fields.get("otherwise"), *present} - {None}
        # A hunter may fall on the night that the hunt ends.
        must_be_free = set() if isinstance(event, events.HuntEnded) else present
        if type(event) not in LETTERS:
            yield place, "does not belong to a game of MinCity"
        elif not anybody <= set(range(len(game.seats))) or not must_be_free <= free:
            yield place, "names a seat that is not in the game"
        elif not _is_coherent(event, game):
            yield place, "does not fit the roles and the rules"
        elif isinstance(event, events.Gestured) and not _has_its_words(event, index, play):
            yield place, "should have that person's words, just before it, as its cause"
        elif type(event) in _LOTS:
            free.remove(fields["seat"])


def _has_its_words(gesture: events.Gestured, index: int, play: Play) -> bool:
    before = play.state.history[index - 1]
    is_speech = LETTERS.get(type(before)) == LETTERS[events.Gestured]
    is_theirs = type(before) is not events.Gestured and vars(before).get("seat") == gesture.seat
    return gesture.cause == index - 1 and is_speech and is_theirs


def _is_coherent(event: Event, game: Settlement) -> bool:
    if isinstance(event, events.Aside):
        return _is_coherent_aside(event, game)
    if isinstance(event, events.Plan):
        return _is_coherent_plan(event, game)
    match event:
        case events.Accused(bluff=True) | events.Defended(bluff=True) if (
            event.seat != PLAYER or event.ground not in BLUFFABLE
        ):
            return False
        case events.Accused(ground=ground):
            return ground in AGAINST
        case events.Defended(ground=ground):
            return ground in IN_FAVOUR
        case events.Denied(ground=ground):
            return ground is None or ground in AGAINST
        case events.Voted(kind=kind):
            return kind in (Phase.VOTUM, Phase.EXILE)
        case events.Killed(seat, role):
            return role is game.seats[seat].role
        case events.Exiled(seat, role):
            return role is announced_on_exile(game.seats[seat].role)
        case events.Vouched(seat):
            return game.seats[seat].role not in GANG
        case events.Recognised(seat, _, regard):
            return seat != PLAYER and game.seats[seat].feeling is regard.feeling
        case events.FavourUsed(seat, id, gift, target):
            is_held = any((each.id, each.gift) == (id, gift) for each in game.favours or ())
            return seat == PLAYER and is_held and (target is not None) == (gift in AIMED_GIFTS)
        case events.FileRead(_, target, guilty):
            return guilty == (game.seats[target].role in GANG)
        case events.Funded(_, coins):
            return 0 < coins <= MOST_GIVEN
        case events.Acted(seat, act):
            return (act in GANG_ACTS) == (game.seats[seat].role in GANG)
    return True


def _is_coherent_aside(aside: events.Aside, game: Settlement) -> bool:
    is_answer = isinstance(aside, events.Reacted | events.Pledged | events.Declined)
    if is_answer and game.seats[vars(aside)["seat"]].driver is Driver.PLAYER:
        return False
    match aside:
        case events.Gestured(seat, nth, person):
            return person == game.seats[seat].person and nth in (0, 1)
        case events.Declined(seat, target, Demur.ONESELF):
            return seat == target
        case events.Declined(_, target, Demur.PREFERS, other):
            return other not in (None, target)
        case events.Rallied(seat, target) | events.Pledged(seat, target):
            return seat != target
        case events.Called(role=role) | events.Unanswered(role):
            return role in CITY
    return True


def _is_coherent_plan(plan: events.Plan, game: Settlement) -> bool:
    gang = [number for number, seat in enumerate(game.seats) if seat.role in GANG]
    match plan:
        case events.Framed(seat, target):
            return seat in gang and target not in gang
        case events.Cast(seat, target, role):
            return seat in gang and target in gang and role in DISGUISES
    return plan.seat in gang


def _standing(game: Settlement, history: list[Event]) -> Iterator[Finding]:
    if not leads_to(history, None if game.verdict else game.phase):
        yield "history", "does not lead to the phase that the game is in"
        return
    lots = {vars(event)["seat"]: _LOTS[type(event)] for event in history if type(event) in _LOTS}
    paid = Counter(e.seat for e in history if isinstance(e, events.Voted) and e.target is not None)
    for number, seat in enumerate(game.seats):
        given = sum(e.coins for e in history if isinstance(e, events.Funded) and e.seat == number)
        coins = game.coins + given - paid[number]
        if seat.state is not lots.get(number, Lot.FREE) or seat.coins != coins:
            yield f"activity.seats[{number}]", "disagrees with the history about its state or coins"
    rounds = [event.round for event in history if isinstance(event, events.NightFell)]
    if not rounds or game.round != rounds[-1] or game.fund != paid.total():
        yield "activity", "disagrees with the history about the round or the fund"
    indicted = [list(event.seats) for event in history if isinstance(event, events.Indicted)]
    in_the_dock = game.phase is Phase.EXILE and not game.verdict
    if game.accused != (indicted[-1] if in_the_dock else []) or (in_the_dock and not game.accused):
        yield "activity.accused", "disagrees with the history"
    if verdict := game.verdict:
        has_winner = (verdict.winner is None) == (verdict.ending is Ending.DRAW)
        interceptors = {seat.role for seat in game.seats}.intersection(INTERCEPTORS)
        if not has_winner or verdict.interceptor not in (None, *interceptors):
            yield "activity.verdict", "names a winner that there could not be"
    elif len({seat.role in GANG for seat in game.seats if seat.state is Lot.FREE}) < 2:
        yield "activity.verdict", "is missing, though only one side is left"
