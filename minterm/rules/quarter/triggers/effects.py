"""What a trigger can do. Each effect is given its amount, and the firing as its cause."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minterm.rules.cards import find_id, find_owner
from minterm.rules.desk.attach import Attach, attach
from minterm.rules.desk.confess import Confess, sign
from minterm.rules.desk.hand import add_to_hand, require_room_for
from minterm.rules.desk.hand_over import alibi_of, file_value, is_past_quota
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.link import name_a_contact
from minterm.rules.desk.release import let_go
from minterm.rules.desk.search import Search, turn_up
from minterm.rules.desk.strain import frighten, harden, press
from minterm.rules.desk.table import Slot
from minterm.rules.history import Secured, TookMaterial
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter import events, fortunes, indictments
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.occasion import Occasion
from minterm.rules.quarter.triggers.written import Moment, Scope

_STREAM = "triggers"


class Effect(NamedTuple):
    """A trigger fires only if each of its effects `can` be done, so no price is paid for nothing.
    It may need the table, or the person `seated` at it. Its amount is `most` at most. One that is
    `signed` takes an amount either way, and `costs` is the way that hurts."""

    scope: Scope
    do: Callable[[Occasion, int, int], None]
    can: Callable[[Occasion], bool] = lambda _: True
    at_table: bool = False
    seated: bool = False
    signed: bool = False
    costs: int = 0
    most: int = 6


def _is_seated(o: Occasion) -> bool:
    return o.slot is not None


def _seat(o: Occasion) -> int:
    assert o.slot is not None
    return o.slot


def _result_card(o: Occasion, amount: int, cause: int) -> None:
    for card in fortunes.draw_cards(o.journey, 0, amount):
        if require_room_for(o.journey, card) is None:
            add_to_hand(o.journey, card)
            o.journey.add_event(events.Gained(card, cause=cause))


def _wanted_in_the_tray(o: Occasion) -> list[str]:
    tray, wanted = o.desk.table.materials, indictments.wanted(o.journey)
    papers = sorted(tray.deck + tray.open) if o.desk.table.has_room else []
    return [each for each in papers if o.journey.scenario.material(each).article in wanted]


def _draw(o: Occasion, amount: int, cause: int) -> None:
    for _ in range(amount):
        if papers := _wanted_in_the_tray(o):
            o.desk.table.materials.withdraw(paper := o.journey.chance.pick(_STREAM, papers))
            o.desk.table.place(Slot(material=paper))
            o.desk.add_event(TookMaterial(paper, cause=cause))


def _fear(o: Occasion, amount: int, cause: int) -> None:
    for _ in range(amount):
        frighten(o.desk, o.citizen, cause)


def _resistance(o: Occasion, amount: int, cause: int) -> None:
    for _ in range(amount):
        harden(o.desk, o.citizen, cause)
    if amount < 0 < o.person.resistance:
        o.person.resistance = max(0, o.person.resistance + amount)
        o.desk.add_event(events.Softened(o.citizen, o.person.resistance, cause=cause))


def _alibi(o: Occasion, amount: int, cause: int) -> None:
    before = alibi_of(o.desk, o.citizen)
    most = max(before, o.desk.tuning.table.file_places)
    if (alibi := max(1, min(before + amount, most))) != before:
        o.summons.alibis[o.citizen] = alibi
        o.desk.add_event(events.AlibiChanged(o.citizen, alibi, cause=cause))


def _value(o: Occasion, amount: int, cause: int) -> None:
    """No file is worth less than nothing."""
    if case := o.case:
        amount = max(amount, -case.value)
        case.value += amount
    else:
        amount = max(amount, -file_value(o.desk, _seat(o)))
        ledger = o.summons.padding if amount > 0 else o.summons.docking
        ledger[o.citizen] = ledger.get(o.citizen, 0) + abs(amount)
    if amount:
        o.journey.add_event(events.Revalued(o.citizen, amount, cause=cause))


def _loose_find(o: Occasion) -> int | None:
    """The slot in which the person's own find lies, if their file has room for it."""
    find, seat = find_id(o.citizen), _seat(o)
    lying = (n for n, slot in enumerate(o.desk.table.slots) if slot.material == find)
    return next((n for n in lying if Attach(n, seat).check(o.desk) is None), None)


def _file(o: Occasion, _: int, cause: int) -> None:
    source = _loose_find(o)
    assert source is not None
    attach(o.desk, source, _seat(o), cause)


def _to_secure(o: Occasion) -> Piece | None:
    """The moment's paper, or with none the first that is loose. When a paper has just been
    secured it is another, and true paper secures only true paper."""
    loose, paper = [piece for piece in o.file if not piece.secured], _paper(o)
    if o.happening.moment is Moment.SECURED and paper:
        loose = [p for p in loose if p is not paper and p.falsified == paper.falsified]
    elif o.happening.material:
        loose = [piece for piece in loose if piece is paper]
    return next(iter(loose), None)


def _paper(o: Occasion) -> Piece | None:
    return next((piece for piece in o.file if piece.material == o.happening.material), None)


def _secure(o: Occasion, _: int, cause: int) -> None:
    piece = _to_secure(o)
    assert piece is not None
    piece.secured = True
    o.desk.add_event(Secured(o.citizen, piece.material, cause=cause))


def _can_unpick(o: Occasion) -> bool:
    return bool((paper := _paper(o)) and paper.secured)


def _unpick(o: Occasion, _: int, cause: int) -> None:
    piece = _paper(o)
    assert piece is not None
    piece.secured = False
    o.desk.add_event(events.Unpicked(o.citizen, piece.material, cause=cause))


def _to_reword(o: Occasion) -> str | None:
    """The moment's paper, or else a confession, which goes by its signer's id."""
    confession = o.citizen if (case := o.case) and case.confessed else None
    paper = o.happening.material or confession
    return None if paper in o.summons.reworded else paper


def _reword(o: Occasion, _: int, cause: int) -> None:
    paper = _to_reword(o)
    assert paper is not None
    o.summons.reworded.append(paper)
    o.desk.add_event(events.Reworded(o.citizen, o.happening.material, cause=cause))


def _can_tie(o: Occasion) -> bool:
    owner = find_owner(o.material)
    return owner not in (None, o.citizen) and (o.citizen, owner) not in o.summons.ties


def _tie(o: Occasion, _: int, cause: int) -> None:
    owner = find_owner(o.material)
    assert owner is not None
    o.summons.ties.append((o.citizen, owner))
    o.desk.add_event(events.Tied(o.citizen, owner, cause=cause))


def _can_sign(o: Occasion) -> bool:
    """Past the quota it costs suspicion, so there the officer must have chosen it."""
    is_wanted = o.happening.is_an_order_to_sign or not is_past_quota(o.desk)
    return is_wanted and Confess(_seat(o)).check(o.desk) is None


def _release(o: Occasion, _: int, cause: int) -> None:
    spread_the_news(o.desk, o.citizen, let_go(o.desk, _seat(o), cause))


def _link(o: Occasion, _: int, cause: int) -> None:
    name_a_contact(o.desk, o.citizen, cause)


def _can_link(o: Occasion) -> bool:
    return o.desk.table.has_room and not o.person.links_exhausted and o.is_of_this_case


_on_a_person = partial(Effect, Scope.PERSON, at_table=True)
_on_a_sitter = partial(_on_a_person, seated=True)
_on_a_paper = partial(Effect, Scope.PAPER, at_table=True, most=1)

# Done in this order, however they are written.
EFFECTS: dict[str, Effect] = {
    "draw": Effect(Scope.CASE, _draw, lambda o: bool(_wanted_in_the_tray(o)), at_table=True),
    "fear": _on_a_sitter(_fear),
    "resistance": _on_a_sitter(_resistance, signed=True, costs=1),
    "alibi": _on_a_sitter(_alibi, signed=True, costs=1),
    "pressure": _on_a_sitter(lambda o, _, cause: press(o.desk, o.citizen, cause), costs=1, most=1),
    "search": _on_a_sitter(
        lambda o, _, cause: turn_up(o.desk, o.citizen, cause),
        lambda o: Search(_seat(o)).check(o.desk) is None,
        most=1,
    ),
    "link": _on_a_person(_link, _can_link, most=1),
    "file": _on_a_sitter(_file, lambda o: _loose_find(o) is not None, most=1),
    "secure": _on_a_sitter(_secure, lambda o: _to_secure(o) is not None, most=1),
    "unpick": _on_a_paper(_unpick, _can_unpick, seated=True, costs=1),
    "reword": _on_a_person(_reword, lambda o: _to_reword(o) is not None, most=1),
    "tie": _on_a_paper(_tie, _can_tie),
    "value": _on_a_person(_value, lambda o: _is_seated(o) or bool(o.case), signed=True, costs=-1),
    "confess": _on_a_sitter(lambda o, _, cause: sign(o.desk, _seat(o), cause), _can_sign, most=1),
    "release": _on_a_sitter(_release, costs=1, most=1),
    "memory": Effect(
        Scope.CASE,
        lambda o, n, cause: fortunes.remember(o.journey, o.summons.district, n, cause),
        signed=True,
        costs=1,
    ),
    "result_card": Effect(Scope.OFFICER, _result_card),
    "tip": Effect(Scope.OFFICER, lambda o, n, cause: fortunes.tip(o.journey, n, cause)),
    "merit": Effect(Scope.OFFICER, lambda o, n, cause: fortunes.commend(o.journey, n, cause)),
    "reputation": Effect(
        Scope.OFFICER,
        lambda o, n, cause: fortunes.change_reputation(o.journey, n, cause),
        signed=True,
        costs=-1,
    ),
    "floor": Effect(
        Scope.OFFICER,
        lambda o, n, cause: fortunes.move_floor(o.journey, n, cause),
        signed=True,
        costs=1,
    ),
    "suspicion": Effect(
        Scope.OFFICER,
        lambda o, n, cause: fortunes.change_suspicion(o.journey, n, cause),
        signed=True,
        costs=1,
    ),
}


def is_possible(name: str, occasion: Occasion) -> bool:
    effect = EFFECTS[name]
    if (effect.at_table and occasion.at_table is None) or not occasion.has(effect.scope):
        return False
    return (not effect.seated or _is_seated(occasion)) and effect.can(occasion)


def is_a_bargain(then: dict[str, int], journey: Journey) -> bool:
    """Relief that is bought with reputation is not bought on credit, or when there is none."""
    price, campaign = -then.get("reputation", 0), journey.campaign
    room = {"floor": campaign.suspicion_floor, "suspicion": fortunes.liftable(journey)}
    relief = [room[name] for name in room if then.get(name, 0) < 0]
    return price <= 0 or not relief or (any(relief) and journey.officer.reputation >= price)
