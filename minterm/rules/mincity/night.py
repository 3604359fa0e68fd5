"""The Bloody Harvest. All choose, shields go up, and then kills and jailing land together."""

from collections import Counter

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Acted
from minterm.rules.mincity.hunts import end_hunt
from minterm.rules.mincity.minds.mind import Deed, Mind
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import (
    ACTS,
    DEADLY,
    GANG,
    GANG_ACTS,
    ONCE_A_GAME,
    Act,
    Finding,
    Role,
    looks_to_oneil,
)
from minterm.rules.mincity.settlement import PLAYER, Lot, Phase


def refusal(meeting: Meeting, seat: int, act: Act, target: int) -> Refusal | None:
    """Why a night act on a free target is not allowed, if it is not."""
    actor = meeting.seats[seat]
    if act not in ACTS.get(actor.role, ()):
        return Refusal("not_your_power")
    if act in ONCE_A_GAME and actor.spent:
        return Refusal("power_spent")
    if act is Act.SHIELD:
        return Refusal("same_shield") if target == actor.last_shielded else None
    if target == seat:
        return Refusal("not_yourself")
    if act in GANG_ACTS and meeting.seats[target].role in GANG:
        return Refusal("one_of_yours")
    if act in DEADLY and meeting.ledger.is_guarded(target, meeting.ledger.round):
        return Refusal("guarded")
    is_spared = act in DEADLY and target == PLAYER and not meeting.ledger.nights
    return Refusal("unknown_move") if is_spared else None


def fall(meeting: Meeting) -> None:
    """The gang has its say before the Boss, or the player, has to choose."""
    meeting.settlement.phase = Phase.NIGHT
    meeting.add_event(events.NightFell(meeting.settlement.round))
    for mind in meeting.free_minds:
        if mind.outlook.gang and mind.outlook.role is not Role.BOSS:
            choose(meeting, mind)


def harvest(meeting: Meeting, players_deed: Deed | None) -> None:
    deeds = [Acted(PLAYER, *players_deed)] if players_deed else []
    for deed in deeds:
        meeting.add_event(deed)
    for mind in meeting.free_minds:
        if not mind.outlook.gang or mind.outlook.role is Role.BOSS:
            deeds += choose(meeting, mind)
    strike = _gangs_strike(meeting)
    deeds = [deed for deed in deeds if deed.act not in GANG_ACTS]

    shielded = [deed.target for deed in deeds if deed.act is Act.SHIELD]
    blows: list[Acted | events.Struck] = [
        deed for deed in deeds if deed.act in DEADLY and deed.target not in shielded
    ]
    if strike and (strike.pierced or strike.target not in shielded):
        blows.append(strike)
    went_out = [deed.seat for deed in deeds if deed.target != deed.seat]
    _learn(meeting, deeds, went_out + ([strike.seat] if strike else []))
    _use_up(meeting, deeds, strike)
    dead = sorted({blow.target for blow in blows})
    _land(meeting, dead, [deed for deed in deeds if deed.act is Act.JAIL])
    _count_hunts(meeting, blows)
    settlement = meeting.settlement
    settlement.quiet_nights = 0 if dead else settlement.quiet_nights + 1
    if dead:
        settlement.quiet_rounds = 0
    meeting.add_event(events.Dawned(len(dead)))


def open_deeds(meeting: Meeting, seat: int) -> list[Deed]:
    return [
        (act, target)
        for act in ACTS.get(meeting.seats[seat].role, ())
        for target in meeting.ledger.free
        if not refusal(meeting, seat, act, target)
    ]


def choose(meeting: Meeting, mind: Mind) -> list[Acted]:
    deeds = open_deeds(meeting, mind.me)
    if not deeds or not (deed := mind.night(deeds)):
        return []
    meeting.add_event(acted := Acted(mind.me, *deed))
    return [acted]


def _gangs_strike(meeting: Meeting) -> events.Struck | None:
    """The gang's attack: the Boss's choice, or else the most named, with ties by lot."""
    seats = meeting.seats
    gang = [seat for seat in meeting.ledger.free if seats[seat].role in GANG]
    says = meeting.outlooks[gang[0]].says_tonight
    if not says:
        return None
    named = Counter(say.target for say in says if seats[say.seat].role is Role.BOSS)
    named = named or Counter(say.target for say in says)
    most = max(named.values())
    victim = meeting.chance.pick("lots", [seat for seat in named if named[seat] == most])
    hitmen = [say.seat for say in says if say.act is Act.PIERCE and say.target == victim]
    strike = events.Struck(meeting.chance.pick("lots", hitmen or gang), victim, bool(hitmen))
    meeting.add_event(strike)
    return strike


def _learn(meeting: Meeting, deeds: list[Acted], went_out: list[int]) -> None:
    for deed in deeds:
        if deed.act is Act.CHECK:
            finding = looks_to_oneil(meeting.seats[deed.target].role)
        elif deed.act is Act.WATCH:
            finding = Finding.OUT if deed.target in went_out else Finding.HOME
        else:
            continue
        meeting.add_event(events.Learned(deed.seat, deed.target, finding))


def _use_up(meeting: Meeting, deeds: list[Acted], strike: events.Struck | None) -> None:
    shields = {deed.seat: deed.target for deed in deeds if deed.act is Act.SHIELD}
    spent = [deed.seat for deed in deeds if deed.act in ONCE_A_GAME]
    spent += [strike.seat] if strike and strike.pierced else []
    for number, seat in enumerate(meeting.seats):
        seat.last_shielded = shields.get(number)
        seat.spent = seat.spent or number in spent


def _land(meeting: Meeting, dead: list[int], jailings: list[Acted]) -> None:
    for victim in dead:
        meeting.seats[victim].state = Lot.DEAD
        meeting.add_event(events.Killed(victim, meeting.seats[victim].role))
    for jailing in jailings:
        prisoner = meeting.seats[jailing.target]
        if prisoner.state is Lot.FREE:
            prisoner.state = Lot.JAILED
            meeting.add_event(events.Jailed(jailing.target))
            if prisoner.role is Role.BOSS:
                end_hunt(meeting, jailing.seat)


def _count_hunts(meeting: Meeting, blows: list[Acted | events.Struck]) -> None:
    for blow in blows:
        if isinstance(blow, events.Struck):
            for say in meeting.outlooks[blow.seat].says_tonight:
                if meeting.seats[say.seat].contract == blow.target:
                    end_hunt(meeting, say.seat)
        elif blow.act is Act.KILL:
            maniac = meeting.seats[blow.seat]
            maniac.victims += 1
            if maniac.victims == meeting.numbers.hunts.maniac_victims:
                end_hunt(meeting, blow.seat)
