"""Draws the player's view from that seat's outlook, which is all that an opponent has too."""

from collections.abc import Iterator

from minterm.gameplay.edition import Edition
from minterm.gameplay.mincity.bearing import gestures_seen
from minterm.gameplay.mincity.from_town import is_guarded, town_remarks, view_favours
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.views import (
    Cover,
    FindingView,
    GestureView,
    MinCityView,
    PartView,
    PlanView,
    SeatView,
    StanceView,
    VoteView,
)
from minterm.rules.mincity import events, grounds
from minterm.rules.mincity.events import Accused, Ground
from minterm.rules.mincity.leanings import leanings
from minterm.rules.mincity.outlook import Outlook
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import FACTION
from minterm.rules.mincity.settlement import PLAYER

# A votum and an exile.
VOTES_A_DAY = 2


def view_mincity(meeting: Meeting, names: Names) -> MinCityView:
    settlement, outlook, ledger = meeting.settlement, meeting.outlooks[PLAYER], meeting.ledger
    verdict = settlement.verdict
    setup = None if settlement.title else meeting.script.setup(settlement.setup)
    stances = [StanceView(s.seat, s.target, type(s) is Accused) for s in ledger.today]
    stances += [StanceView(say.seat, say.target, True) for say in outlook.says_tonight]
    return MinCityView(
        mode="mincity",
        seed=meeting.chance.seed,
        over=verdict is not None,
        setup=settlement.setup,
        title=setup.title if setup else settlement.title or "",
        opening=(setup or settlement).opening or names.say("narration.opening"),
        roles=tuple(settlement.roles),
        one_of=tuple(map(tuple, settlement.one_of)),
        round=settlement.round,
        phase=settlement.phase,
        quiet_nights=settlement.quiet_nights,
        fund=settlement.fund,
        you=PLAYER,
        role=outlook.role,
        faction=FACTION[outlook.role],
        spent=meeting.seats[PLAYER].spent,
        contract=outlook.contract,
        words_left=settlement.words_left,
        plan=_plan(outlook, names),
        coins_warning=_coins_warning(meeting, names),
        silence_warning=_silence_warning(meeting, names),
        favours=tuple(view_favours(meeting, names)),
        seats=tuple(_seats(meeting, names)),
        findings=tuple(FindingView(PLAYER, *found) for found in outlook.findings),
        reports=tuple(FindingView(r.seat, r.target, r.finding) for r in ledger.reports),
        stances=tuple(stances),
        votes=tuple(votes_of(meeting)),
        ending=verdict.ending if verdict else None,
        winner=verdict.winner if verdict else None,
        interceptor=verdict.interceptor if verdict else None,
    )


def votes_of(meeting: Meeting) -> Iterator[VoteView]:
    round = 0
    for event in meeting.events:
        if isinstance(event, events.NightFell):
            round = event.round
        elif isinstance(event, events.Voted):
            yield VoteView(round, event.kind, event.seat, event.target)


def _plan(outlook: Outlook, names: Names) -> PlanView | None:
    parts = tuple(PartView(*part) for part in outlook.parts.items())
    said = [names.say("plan.part", name=names(seat), role=names.role(role)) for seat, role in parts]
    if outlook.framed is not None:
        said.insert(0, names.say("plan.framed", target=names(outlook.framed)))
    return PlanView(outlook.framed, parts, " ".join(said)) if said else None


def _coins_warning(meeting: Meeting, names: Names) -> str:
    """From when one day could take the last coin, or there is none to spare beyond one for each
    Criminal's exile."""
    ledger = meeting.ledger
    coins = ledger.coins[PLAYER]
    is_voter = meeting.player_is_in and not meeting.settlement.verdict
    if not is_voter or coins > max(VOTES_A_DAY, ledger.criminals_hidden):
        return ""
    return names.say("coins_warning", count=coins)


def _silence_warning(meeting: Meeting, names: Names) -> str:
    ledger = meeting.ledger
    if PLAYER in ledger.spoke or not meeting.player_is_in or meeting.settlement.verdict:
        return ""
    return names.say(f"silence_warning.{'held' if PLAYER in ledger.quiet else 'ahead'}")


def _seats(meeting: Meeting, names: Names) -> Iterator[SeatView]:
    leans, seen = leanings(meeting), gestures_seen(meeting)
    for seat, person in enumerate(names.people):
        texts = enumerate(person.gestures if person else ())
        gestures = tuple(GestureView(text, seen[seat, nth]) for nth, text in texts)
        view = _seat(meeting, names, seat, leans.get(seat), gestures)
        yield view._replace(remarks=tuple(dict.fromkeys(_remarks(meeting, names, seat, view))))


def _seat(
    meeting: Meeting, names: Names, seat: int, leans: int | None, gestures: tuple[GestureView, ...]
) -> SeatView:
    outlook, ledger, person = meeting.outlooks[PLAYER], meeting.ledger, names.people[seat]
    is_known = seat == PLAYER or meeting.settlement.verdict is not None
    role = meeting.seats[seat].role if is_known else ledger.shown.get(seat, outlook.gang.get(seat))
    bond, feud = map(names.seat_of, (person.bond, person.feud) if person else (None, None))
    return SeatView(
        name=names(seat),
        person=meeting.seats[seat].person,
        job=person.job if person else "",
        about=person.about if person else "",
        manner=person.manner if person else None,
        state=meeting.seats[seat].state,
        role=role,
        faction=FACTION[role] if role else None,
        claim=ledger.claims.get(seat),
        coins=ledger.coins[seat],
        accused=seat in meeting.settlement.accused,
        vouched=seat in ledger.vouched,
        guarded=is_guarded(meeting, seat),
        feeling=meeting.seats[seat].feeling,
        in_gang=outlook.files.get(seat),
        caught=seat in ledger.free and grounds.lie_of(ledger, seat) is not None,
        leans=leans,
        pledged=leans is not None and seat in ledger.pledges and ledger.pledges[seat] == leans,
        bond=bond,
        feud=feud,
        tie=person.tie if person and (bond, feud) != (None, None) else "",
        gestures=gestures,
        remarks=(),
    )


def _remarks(meeting: Meeting, names: Names, seat: int, view: SeatView) -> Iterator[str]:
    """What the player knows about a seat, in sentences, the most important first."""
    outlook, ledger = meeting.outlooks[PLAYER], meeting.ledger

    def remark(key: str, **fields: object) -> str:
        return names.say(f"remark.{key}", **fields)

    if seat in ledger.shown:
        yield remark("was", role=names.role(ledger.shown[seat]))
    elif seat in outlook.gang and seat != PLAYER:
        yield remark("mate", role=names.role(outlook.gang[seat]))
    elif seat == outlook.contract:
        yield remark("contract")
    if seat == PLAYER:
        yield from filter(None, (_coins_warning(meeting, names), _silence_warning(meeting, names)))
    if seat == outlook.framed:
        yield remark("framed")
    if seat in outlook.parts:
        yield remark("part", role=names.role(outlook.parts[seat]))
    if seat in ledger.vouched and seat in ledger.free:
        yield remark("vouched")
    yield from town_remarks(meeting, names, seat)
    for target, finding in outlook.findings:
        if seat in (target, PLAYER):
            yield remark("known", finding=names.finding(target, finding))
    if seat in ledger.free and seat in outlook.known_liars:
        yield remark("untrue")
    if seat in ledger.claims and ledger.claims[seat] is not ledger.shown.get(seat):
        yield remark("claims", role=names.role(ledger.claims[seat]))
    reasons = [*grounds.against(ledger, seat), *grounds.in_favour(ledger, seat)]
    if seat in ledger.quiet and seat != PLAYER:
        reasons.append(grounds.Reason(Ground.QUIET))
    rivals = [other for ground, other in reasons if ground is Ground.RIVAL and other is not None]
    if rivals and seat in ledger.free:
        yield remark("rival", other=names.series(rivals), count=len(rivals))
    told = [
        remark(
            "false_excuse" if (ground, other) == (Ground.BLUFFED, seat) else ground,
            other=names(other),
        )
        for ground, other in reasons
        if seat in ledger.free and ground not in (Ground.RIVAL, Ground.UNRIVALLED, Ground.UNCHARGED)
    ]
    yield from told
    for report in ledger.reports:
        if report.seat == seat:
            yield remark("reported", finding=names.finding(report.target, report.finding))
    accused = list(dict.fromkeys(ledger.said_today(Accused, seat)))
    if view.pledged:
        yield remark("pledged", target=names(view.leans))
    elif view.leans is not None and accused != [view.leans]:
        yield remark("leans", target=names(view.leans))
    if accusers := ledger.accusers(seat):
        yield remark("accused_by", names=names.series(list(dict.fromkeys(accusers))))
    if accused:
        yield remark("accuses", names=names.series(accused))
    for kind, other in (("bond", view.bond), ("feud", view.feud)):
        if other is not None:
            yield remark(kind, other=names(other), tie=view.tie)
    for text, seen in view.gestures:
        if seen:
            yield remark("gesture", does=text, count=seen)
    votes = [vote.target for vote in ledger.votes if vote.seat == seat and vote.target is not None]
    if votes:
        yield remark("last_vote", target=names(votes[-1]))


def covers(edition: Edition) -> list[Cover]:
    """The game's own setups, as the menu lists them."""
    return [
        Cover(name, setup.title, setup.blurb or "", len(setup.roles) + len(setup.one_of))
        for name, setup in edition.scenario.mincity().setups.items()
    ]
