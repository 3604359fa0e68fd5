"""What to take, buy and give up at a halt, and how to spend a day at the camp."""

from collections.abc import Iterator

from minterm.bots.planner import Wish, wish
from minterm.bots.quarter import odds
from minterm.bots.quarter.fine_print import keepsake_worth, reputation_worth
from minterm.bots.quarter.styles import Style
from minterm.gameplay.desk.views import DiceCard
from minterm.gameplay.quarter.views import HaltView, QuarterView

BOOSTS_HELD, RESULT_CARDS_HELD = 6, 4
# Suspicion that is lifted before anything else is done. The gang may add 3.
UNEASY = 3
# A card is given up only for one that is this much better.
MARGIN = 0.5


def at_a_halt(view: QuarterView, halt: HaltView, style: Style) -> Iterator[Wish]:
    if halt.host:
        favours = (n for n, each in enumerate(halt.favours) if each.id == style.favour)
        yield from (wish("ask_favour", index=index) for index in favours)
        yield wish("toast")
    yield from _cards(view, halt, style)
    if view.scene == "camp":
        yield from _camp(view, halt, style)
    yield wish("leave")


def _cards(view: QuarterView, halt: HaltView, style: Style) -> Iterator[Wish]:
    is_shop, wanted = view.scene == "shop", []
    for index, card in enumerate(halt.cards):
        lost, place = _to_give_up(view, card, style)
        gain = _worth(view, card, style) - lost
        gain -= is_shop * card.price * reputation_worth(view.reputation)
        if gain > 0 and (card.price <= view.reputation or not is_shop):
            wanted.append((gain, index, place))
    for _, index, place in sorted(wanted, reverse=True):
        yield wish("buy" if is_shop else "take_card", index=index)
        yield wish("discard", index=place)


def _to_give_up(view: QuarterView, card: DiceCard, style: Style) -> tuple[float, int]:
    """The worth of what must go to make room for a card, and its place in the hand."""
    if card.wear == "keepsake":
        first, limit = len(view.boosts) + len(view.result_cards), view.keepsakes_held
        held = [keepsake_worth(k.rule, k.family, style, view.keepsakes) for k in view.keepsakes]
    elif card.wear == "result":
        first, limit = len(view.boosts), RESULT_CARDS_HELD
        held = [_worth(view, each, style) for each in view.result_cards]
    else:
        first, limit = 0, BOOSTS_HELD
        held = [_worth(view, each, style) for each in view.boosts]
    if len(held) < limit:
        return 0, -1
    return min(held) + MARGIN, first + held.index(min(held))


def _worth(view: QuarterView, card: DiceCard, style: Style) -> float:
    if card.wear == "keepsake":
        return keepsake_worth(card.rule, card.effect, style, view.keepsakes)
    if card.wear == "result":
        return {"rewrite": 1.5, "press_on": 0.1}.get(card.effect, 0.9)
    uses = {"stitch": 2.5, "search": 1.5 if "search" in style.methods else 0.2, "link": 0.7}
    if style.methods == {"force"}:
        uses["stitch"] = 0.5
    worth = 0.0
    for action in card.actions:
        better = [b for b in view.boosts if action in b.actions and b is not card]
        ahead = sum(odds.strength(each) >= odds.strength(card) for each in better)
        worth += uses[action] * odds.strength(card) * 0.6**ahead
    return worth


def _camp(view: QuarterView, halt: HaltView, style: Style) -> Iterator[Wish]:
    def gain(index: int) -> float:
        better = halt.upgrades[index]
        old = view.boosts[index]
        return _worth(view, better, style) - 0.6 * _worth(view, old, style) if better else 0

    hand = range(len(view.boosts))
    if view.suspicion > UNEASY + 2:
        yield wish("lift")
    if not any(each.source == "favour" and each.id == style.favour for each in view.conditions):
        patrons = (n for n, each in enumerate(halt.patrons) if each.id == style.patron)
        yield from (wish("take_patron", index=index) for index in patrons)
    yield wish("lift", index=0)
    if view.suspicion >= UNEASY:
        yield wish("lift")
    by_worth = sorted(hand, key=lambda index: -_worth(view, view.boosts[index], style))
    if odds.throws(view.boosts, "stitch") < 10:
        yield from (wish("copy", index=index) for index in by_worth[:1])
    yield from (wish("upgrade", index=n) for n in sorted(hand, key=gain)[::-1] if gain(n) > 2)
    yield wish("lift")
    yield from (wish("upgrade", index=index) for index in by_worth)
    yield from (wish("copy", index=index) for index in by_worth)
