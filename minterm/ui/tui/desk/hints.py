"""What the key bar shows at the table."""

from collections.abc import Iterator

from minterm.gameplay.desk.views import ActionView, CaseView, MaterialCard
from minterm.ui.shared.desk.describe import card_at
from minterm.ui.shared.desk.model import DeskModel, Miss
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.spots import KEY_OF_ZONE, MARKET, Zone
from minterm.ui.shared.keys import Hint, Key

ARROWS = "←↑↓→"
# The steps of a case, the furthest along first.
_FILE_KEYS = (Key.CONFRONT, Key.HAND_OVER, Key.STITCH, Key.ATTACH, Key.SEARCH, Key.LINK)


def table_hints(model: DeskModel, roller: Roller, is_in_hand: bool) -> list[Hint]:
    """`is_in_hand` says that the cursor has left the dice for the cards beside them."""
    if roller.is_repeating:
        named = [Hint(Key.BACK, "stop"), Hint(Key.PERSIST, "hurry")]
    elif action := model.view.action:
        named = list(_during(model, action, is_in_hand))
    elif model.holding:
        named = [Hint(Key.OTHER, "number", "1-8"), Hint(Key.RIGHT, "choose", ARROWS)]
        named += [Hint(Key.ENTER, "confirm"), _plain(Key.BACK)]
    else:
        named = [Hint(Key.SUBMIT, "close")] if model.view.terms and model.view.quota_met else []
        if (terms := model.view.terms) and terms.versions_left and model.view.citizens:
            named.append(Hint(Key.REGISTER, "docket"))
        if model.testifying:
            named += [_plain(Key.PIN), Hint(Key.READ_ON, "put_away")]
        named += _at_cursor(model, roller)
    named.append(_plain(Key.HELP))
    if not (roller.is_repeating or model.view.action or model.holding):
        if isinstance(model.at_cursor(), CaseView) and not (model.testifying or model.miss):
            named.append(Hint(Key.READ_ON, "statement"))
        if not (model.view.terms or model.cursor in MARKET):
            named.append(_plain(Key.REGISTER))
        if model.view.terms:
            named += [Hint(Key.ASSIGNMENT, "terms"), Hint(Key.REQUISITION, "keepsakes")]
        named += [_plain(Key.NOTEBOOK), Hint(Key.RIGHT, "look", ARROWS), _plain(Key.MENU)]
    named.append(_plain(Key.QUIT))
    # Until here, each label is the name of its wording.
    return [hint._replace(label=model.say(f"advice.key.{hint.label}")) for hint in named]


def _plain(key: Key) -> Hint:
    return Hint(key, key)


def _during(model: DeskModel, action: ActionView, is_in_hand: bool) -> Iterator[Hint]:
    is_rolled = action.stage == "rolled"
    yield Hint(Key.ENTER, "use" if is_in_hand else "accept" if is_rolled else "roll")
    if action.outcome == "failure":
        yield Hint(Key.AGAIN, "retry")
    yield Hint(Key.DOWN, "cards", "↑↓")
    if action.stake and not is_rolled:
        yield Hint(Key.RIGHT, "cover", "←→")
    if not is_rolled:
        yield _plain(Key.BACK)


def _at_cursor(model: DeskModel, roller: Roller) -> Iterator[Hint]:
    card, spot = card_at(model, model.cursor), model.cursor
    if spot in MARKET:
        yield Hint(Key.ENTER, "take")
        yield from () if model.view.terms else (_plain(Key.REGISTER),)
        return
    if isinstance(card, MaterialCard):
        yield from (_plain(Key.ATTACH), Hint(Key.RELEASE, "shelve"))
    elif model.miss is Miss.PLAIN:
        yield from (Hint(Key.ENTER, "retry"), _plain(Key.PERSIST), Hint(Key.BACK, "not_again"))
    elif isinstance(card, CaseView):
        steps = [key for key in _FILE_KEYS if model.offers(key, slot=spot.place)][:2]
        yield from (_plain(key) for key in steps if key is not Key.LINK or not card.links_exhausted)
        last = roller.last
        if last and last.citizen == card.citizen.id and model.offers(last.verb, slot=spot.place):
            yield _plain(Key.AGAIN)
            if last.verb != "confess":
                yield _plain(Key.PERSIST)
        elif not model.testifying:
            yield _plain(Key.PIN)
        yield Hint(Key.ENTER, "options")
    elif spot.zone is Zone.ACTION or spot.zone in KEY_OF_ZONE:
        yield Hint(Key.ENTER, "use")
    yield _plain(Key.TAKE)
