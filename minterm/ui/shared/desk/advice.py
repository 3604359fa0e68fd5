"""The two bottom lines: a word on what might be done now, and the keys that do it."""

from minterm.gameplay.desk.views import ActionView, CaseView, CitizenCard, MaterialCard
from minterm.ui.desk.controls import KEY_OF_ZONE
from minterm.ui.keys import Key
from minterm.ui.scene import Hint
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.describe import card_at
from minterm.ui.shared.desk.roller import Roller, ends_a_day, takes_hours
from minterm.ui.shared.desk.seat import Seat
from minterm.ui.shared.desk.spots import MARKET, Spot, Zone

# The steps of a case, the furthest along first.
_FILE_KEYS = (Key.HAND_OVER, Key.STITCH, Key.ATTACH, Key.SEARCH, Key.LINK)


def advice(seat: Seat, roller: Roller) -> str:
    say, view, card = seat.say, seat.view, card_at(seat, seat.cursor)
    if seat.prompt or roller.tumbling:
        return ""
    if view.action:
        return _during(seat, view.action)
    if seat.holding and seat.holding.source is not None:
        own = prompts.is_own_find(seat, seat.holding.source, seat.cursor.place)
        name = card.citizen.name if isinstance(card, CaseView) else None
        held = card_at(seat, Spot(Zone.SLOT, seat.holding.source))
        key = f"advice.holding.attach_{'own' if own else 'false'}"
        return say(key, citizen=name, material=getattr(held, "name", "")) if name else ""
    if seat.holding:
        return say(f"advice.holding.{seat.holding.verb}")
    if view.assignment and view.assignment.met:
        return say("advice.assignment_met")
    if view.terms and view.quota_met:
        return say("advice.plan_met")
    if view.terms and view.terms.links_owed and isinstance(card, CaseView):
        return say("case.link_first")
    if isinstance(card, CaseView):
        return say(f"advice.case.{_next_step(seat, card)}", count=card.missing, kpi=card.kpi)
    if view.quota_met:
        return say("advice.links_short" if view.links_short else "advice.plan_met")
    if isinstance(card, CitizenCard):
        return say("advice.stranger", count=card.alibi)
    if isinstance(card, MaterialCard):
        return say("advice.tray" if seat.cursor in MARKET else "advice.loose")
    return say("advice.look" if any(view.slots) else "advice.begin")


def _next_step(seat: Seat, case: CaseView) -> str:
    attachable = seat.offers("attach", slot=seat.cursor.place)
    if case.awaits_answer:
        return "waiting"
    if not case.missing:
        return "ready"
    if not all(piece.secured for piece in case.file):
        return "stitch"
    if any(prompts.is_own_find(seat, **offer.args) for offer in attachable):
        return "attach_own"
    if not case.searched and not case.file:
        return "search"
    return "attach" if attachable else "forge" if case.searched else "search"


def _during(seat: Seat, action: ActionView) -> str:
    if action.stage == "rolled":
        return seat.say("advice.rolled" if seat.offers("result_card") else "advice.accept")
    case = seat.case(action.slot)
    if action.action == "confess":
        return ""  # the question over the table says it all
    if case.citizen.resistance >= seat.say.figure("citizens_max_resistance"):
        return seat.say("advice.stubborn")
    if action.action == "link" and case.links_exhausted:
        return seat.say("events.no_contacts", citizen=case.citizen.name)
    if seat.view.terms and takes_hours(seat, action):
        return seat.say(
            f"case.{'ends_a_day' if ends_a_day(seat, action) else 'takes_hours'}",
            clock=seat.view.terms.clock,
        )
    return seat.say(f"advice.prepared.{action.action}")


def hints(seat: Seat, roller: Roller) -> list[Hint]:
    """Most useful first. The last two are always shown."""

    def hint(key: Key, name: str = "", cap: str = "") -> Hint:
        return Hint(key, seat.say(f"advice.key.{name or key}"), cap)

    choose = hint(Key.RIGHT, "choose", "←↑↓→")
    if roller.persisting:
        keys = [hint(Key.BACK, "stop"), hint(Key.PERSIST, "hurry")]
    elif seat.prompt:
        keys = [choose] * (len(seat.prompt.options) > 1) + [hint(Key.ENTER, "confirm")]
    elif action := seat.view.action:
        repeats = [hint(Key.PERSIST)] * (action.action != "confess")
        if action.stage == "rolled":
            keys = [hint(Key.ENTER, "accept"), hint(Key.AGAIN, "accept_again"), *repeats]
        else:
            keys = [hint(Key.ENTER, "roll"), hint(Key.BACK), *repeats]
            keys += [hint(Key.STAKE)] * bool(action.stake or seat.offers("stake"))
            keys += [hint(Key.RIGHT, "cover", "←→")] * bool(action.stake)
            keys += [hint(Key.OTHER, "boosts", "1-6")] * bool(action.boosts or seat.offers("boost"))
    elif seat.holding:
        keys = [
            hint(Key.OTHER, "number", "1-8"),
            choose,
            hint(Key.ENTER, "confirm"),
            hint(Key.BACK),
        ]
    else:
        keys = [hint(Key.SUBMIT, "close")] if seat.view.terms and seat.view.quota_met else []
        keys += [hint(key, name) for key, name in _open_table_keys(seat, roller)]
        keys += [hint(Key.RIGHT, "look", "←↑↓→"), hint(Key.NOTEBOOK), hint(Key.MENU)]
    return [*keys, hint(Key.HELP), hint(Key.QUIT)]


def _open_table_keys(seat: Seat, roller: Roller) -> list[tuple[Key, str]]:
    card, spot = card_at(seat, seat.cursor), seat.cursor
    if spot in MARKET:
        return [(Key.ENTER, "take")]
    if isinstance(card, MaterialCard):
        return [(Key.ATTACH, ""), (Key.RELEASE, "shelve"), (Key.TAKE, "")]
    if not isinstance(card, CaseView):
        usable = spot.zone is Zone.ACTION or spot.zone in KEY_OF_ZONE
        return [(Key.ENTER, "use")] * usable + [(Key.TAKE, "")]
    keys = [(key, "") for key in _FILE_KEYS if seat.offers(key, slot=spot.place)][:2]
    keys = [(key, name) for key, name in keys if key is not Key.LINK or not card.links_exhausted]
    last = roller.last
    if last and last.citizen == card.citizen.id and seat.offers(last.verb, slot=spot.place):
        keys += [(Key.AGAIN, "")] + [(Key.PERSIST, "")] * (last.verb != "confess")
    return [*keys, (Key.ENTER, "options"), (Key.TAKE, "")]
