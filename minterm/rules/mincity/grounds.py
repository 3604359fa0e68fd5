"""What the ledger shows for and against somebody. Anybody at the table could work it out."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from minterm.rules.mincity.events import EMPTY, Accused, Defended, Ground, Reported
from minterm.rules.mincity.ledger import Ledger
from minterm.rules.mincity.roles import ACTS, FINDER, GANG, Finding, Role, looks_to_oneil
from minterm.rules.mincity.settlement import Phase

DAMNING = (Finding.CRIMINAL, Finding.OUT)
CLEARING = (Finding.NATIVE, Finding.LEGEND, Finding.SAVED)
BLUFFABLE = (Ground.MUDDLED, Ground.SIDED, Ground.HOUNDED, Ground.SILENCED, Ground.HUNTED)


class Reason(NamedTuple):
    ground: Ground
    other: int | None = None


def lie_of(ledger: Ledger, seat: int) -> Reason | None:
    """A lie that the table has caught."""
    claim = ledger.claims.get(seat)
    if claim is None:
        return None
    if seat in ledger.shown:
        return None if ledger.shown[seat] is claim else Reason(Ground.MUDDLED)
    if claim is not Role.RESIDENT and not ledger.is_open(claim):
        holder = next((other for other, role in ledger.shown.items() if role is claim), None)
        return Reason(Ground.CAUGHT_ROLE, holder)
    reports = [report for report in ledger.reports if report.seat == seat]
    for report in reports:
        if _is_disproved(ledger, report):
            return Reason(Ground.CAUGHT_REPORT, report.target)
    checked = [report.target for report in reports if FINDER[report.finding] is Role.ONEIL]
    saves = sum(report.finding is Finding.SAVED for report in reports)
    overstated = len(reports) > ledger.nights or saves > ledger.quiet_nights
    if seat in ledger.turncoats or overstated or len(set(checked)) < len(checked):
        return Reason(Ground.MUDDLED)
    return None


def could_be_found(role: Role, finding: Finding) -> bool:
    if FINDER[finding] is Role.ONEIL:
        return finding is looks_to_oneil(role)
    if finding is Finding.SAVED:
        return role not in GANG
    return finding is Finding.HOME or role in ACTS


def _is_disproved(ledger: Ledger, report: Reported) -> bool:
    role = ledger.shown.get(report.target)
    if role is None or could_be_found(role, report.finding):
        return False
    if role is Role.BOSS:  # O'Neil cannot have seen it, but nobody holds a true word against them
        return report.finding is not Finding.CRIMINAL
    unmasked = role is Role.RESIDENT and report.target in ledger.exiled
    return not (unmasked and ledger.at_most[Role.MADMAN] and report.finding is Finding.RENEGADE)


def has_night_business(ledger: Ledger, seat: int) -> bool:
    return ledger.claims.get(seat) in ACTS


def against(
    ledger: Ledger, target: int, speaker: int | None = None, *, is_brazen: bool = False
) -> Iterator[Reason]:
    """The weightiest first. Some can be given only by a particular `speaker`, who leaves out
    what is as true of themselves unless brazen."""
    if target in ledger.confessed:
        yield Reason(Ground.CONFESSED)
    if lie := lie_of(ledger, target):
        yield lie
    if target in ledger.bluffers:
        yield Reason(Ground.BLUFFED, ledger.bluffers[target])
    for confessor, partner in ledger.confessed.items():
        if partner == target and confessor != speaker:
            yield Reason(Ground.GIVEN_AWAY, confessor)
    rivals = ledger.rivals_of(target)
    damning = [
        report
        for report in ledger.reports
        if report.finding is Finding.CRIMINAL
        or (report.finding is Finding.OUT and not has_night_business(ledger, report.target))
    ]
    if any(report.seat == speaker and report.target == target for report in damning):
        yield Reason(Ground.FOUND)
    if speaker in rivals:
        yield Reason(Ground.IMPOSTOR)
    if any(report.seat == target and report.target == speaker for report in damning):
        yield Reason(Ground.SLANDER)
    for report in damning:
        if report.target == target and not lie_of(ledger, report.seat):
            named = report.finding is Finding.CRIMINAL
            yield Reason(Ground.NAMED if named else Ground.WENT_OUT, report.seat)
    yield from (Reason(Ground.RIVAL, rival) for rival in rivals)
    for seat, spared in dict.fromkeys([*ledger.forsworn_today, *reversed(ledger.forsworn)]):
        if seat == target and spared != speaker:
            yield Reason(Ground.FORSWORN, spared)
    own_conduct = [] if speaker is None or is_brazen else _own_conduct(ledger, speaker)
    yield from (reason for reason in _conduct(ledger, target) if reason not in own_conduct)
    if speaker is not None:
        if not _accused_idly(ledger, speaker):
            yield from (Reason(Ground.BASELESS, other) for other in _accused_idly(ledger, target))
        earlier = takewhile(lambda other: other != speaker, ledger.accusers(target))
        yield from (Reason(Ground.FOLLOWS, other) for other in earlier)
        if speaker in ledger.said_today(Accused, target):
            yield Reason(Ground.GRUDGE)
        if target in ledger.quiet and (is_brazen or speaker not in ledger.quiet):
            yield Reason(Ground.QUIET)


def _own_conduct(ledger: Ledger, speaker: int) -> list[Reason]:
    """The charges that could be thrown straight back."""
    exiles = (vote for vote in ledger.votes if vote.seat == speaker and vote.kind is Phase.EXILE)
    return [*_conduct(ledger, speaker), *(Reason(Ground.HOUNDED, vote.target) for vote in exiles)]


def _accused_idly(ledger: Ledger, seat: int) -> list[int]:
    """Whom a seat has accused today, with no fact given today and no report against them."""
    charges = [said for said in ledger.today if said.seat == seat and type(said) is Accused]
    reasoned = [s.target for s in charges if s.ground not in EMPTY or s.ground is Ground.QUIET]
    reasoned += (r.target for r in ledger.reports if r.seat == seat and r.finding in DAMNING)
    return [said.target for said in charges if said.target not in reasoned]


def _conduct(ledger: Ledger, target: int) -> Iterator[Reason]:
    defended = [(s.seat, s.target) for s in ledger.weighed_talk if type(s) is Defended]
    for seat, other in reversed(defended + ledger.spared):
        if seat == target and ledger.shown.get(other) in GANG:
            yield Reason(Ground.SIDED, other)
        elif other == target and ledger.shown.get(seat) in GANG:
            yield Reason(Ground.SHELTERED, seat)
    for ground, pairs in ((Ground.HOUNDED, ledger.hounded), (Ground.SILENCED, ledger.silenced)):
        for seat, other in reversed(pairs):
            if seat == target and ledger.shown[other] not in GANG:
                yield Reason(ground, other)


def in_favour(ledger: Ledger, target: int) -> Iterator[Reason]:
    if lie_of(ledger, target):
        return
    for report in ledger.reports:
        clears = report.target == target and report.finding in CLEARING
        if clears and not lie_of(ledger, report.seat):
            yield Reason(Ground.CLEARED, report.seat)
    claim = ledger.claims.get(target, Role.RESIDENT)
    if claim is not Role.RESIDENT and not ledger.rivals_of(target):
        yield Reason(Ground.UNRIVALLED)
    for vote in reversed(ledger.votes):
        if (
            vote.seat == target
            and vote.target is not None
            and ledger.shown.get(vote.target) in GANG
        ):
            yield Reason(Ground.HUNTED, vote.target)
    for seat, role in reversed(ledger.shown.items()):
        is_given_away = ledger.confessed.get(seat) == target
        if role in GANG and (seat, target) in ledger.ever_opposed and not is_given_away:
            yield Reason(Ground.TARGETED, seat)
    for report in ledger.reports:
        is_home = report.target == target and report.finding is Finding.HOME
        if is_home and not lie_of(ledger, report.seat):
            yield Reason(Ground.STAYED_IN, report.seat)
    if _is_uncharged(ledger, target):
        yield Reason(Ground.UNCHARGED)


def _is_uncharged(ledger: Ledger, target: int) -> bool:
    """Suspected today, though no fact has been given today and no report names them."""
    grounds = [s.ground for s in ledger.today if s.target == target and type(s) is Accused]
    if not (grounds or target in ledger.accused) or set(grounds) - {*EMPTY, Ground.FOLLOWS}:
        return False
    if target in ledger.confessed or target in ledger.bluffers or ledger.rivals_of(target):
        return False
    # Votes come with reasons, so by the exile whatever the ledger holds may have been given.
    if ledger.accused and any(against(ledger, target)):
        return False
    return not any(r.target == target and r.finding in DAMNING for r in ledger.reports)


def bluffs(ledger: Ledger, target: int, *, against: bool) -> Iterator[Reason]:
    """Reasons that could have been in the ledger, and are not. One of each kind is enough."""
    gone = [seat for seat in ledger.shown if seat not in ledger.unheard]
    criminals = [seat for seat in gone if ledger.shown[seat] in GANG]
    wronged = [seat for seat in gone if seat not in criminals]
    talk = [*ledger.weighed_talk, *ledger.today]
    votes = {(vote.seat, vote.target) for vote in ledger.votes}
    # Whoever checks a bluff says that it never happened, so it must not be even half true.
    opposed = ledger.ever_opposed
    backed = {*ledger.spared, *((s.seat, s.target) for s in talk if type(s) is Defended)}
    if against:
        exiled = [seat for seat in wronged if seat in ledger.exiled]
        killed = [seat for seat in wronged if seat not in exiled]
        kinds = {
            Ground.SIDED: [seat for seat in criminals if (target, seat) not in backed],
            Ground.HOUNDED: [seat for seat in exiled if (target, seat) not in opposed],
            Ground.SILENCED: [seat for seat in killed if (seat, target) not in opposed],
        }
        if target in ledger.claims and not lie_of(ledger, target):
            yield Reason(Ground.MUDDLED)
    else:
        kinds = {Ground.HUNTED: [seat for seat in criminals if (target, seat) not in votes]}
    yield from (Reason(ground, others[-1]) for ground, others in kinds.items() if others)


def disputed_by(ledger: Ledger, seat: int, role: Role) -> int | None:
    """Who already claims a role that has no room for one more."""
    others = [other for other in ledger.claimants(role) if other != seat]
    is_full = role is not Role.RESIDENT and len(others) >= ledger.at_most[role]
    return others[-1] if others and is_full else None
