"""Seeing one action through: deals, boosts, stakes and result cards."""

from collections.abc import Iterator

from minterm.bots.planner import Wish, wish
from minterm.bots.quarter import odds
from minterm.bots.quarter.styles import Style
from minterm.gameplay.desk.views import ActionView, CaseView, DeskView, Dice, NeedsView

# From this resistance a failure is dear enough to spend a card on.
HARD = 4
# With this much reputation, some can be staked on a link.
RICH = 8
FULL_HAND = 4


def see_through(view: DeskView, action: ActionView, style: Style) -> Iterator[Wish]:
    case, offer = view.slots[action.slot], action.decision
    assert isinstance(case, CaseView)
    assert view.terms is not None
    has_tin = any(each.id == "collection-tin" for each in view.terms.keepsakes)
    can_spare = not case.file and view.kpi >= view.quota
    if offer and offer.reputation and offer.suspicion <= has_tin and can_spare:
        yield wish("accept_deal")
    yield wish("go_on")
    is_hard = case.citizen.resistance >= HARD
    for index, boost in sorted(enumerate(view.boosts), key=lambda each: -odds.strength(each[1])):
        if boost.wear != "single" or is_hard or not action.boosts:
            yield wish("boost", index=index)
    if (stake := action.suggested_stake) and view.reputation >= RICH:
        yield wish("stake", pair=stake.pair, number=stake.number)
    yield wish("roll")
    if action.dice and action.outcome != "success":
        is_dear = action.outcome == "negative" or case.stubborn
        if is_dear or is_hard or len(view.result_cards) >= FULL_HAND:
            yield from _rescues(view, action.needs, action.dice, style, is_dear)
    yield wish("finalize")


def _rescues(
    view: DeskView, needs: NeedsView, dice: Dice, style: Style, is_dear: bool
) -> Iterator[Wish]:
    wins = [
        (die, face)
        for die in (0, 1)
        for face in range(1, 7)
        if _succeeds(needs, face, dice[1 - die])
    ]
    last_resorts = ("annul", "press_on") if "force" in style.methods else ("annul",)
    likelier = max((0, 1), key=lambda die: sum(each == die for each, _ in wins))
    for index, card in enumerate(view.result_cards):
        if card.effect == "rewrite":
            yield from (wish("result_card", index=index, die=d, face=face) for d, face in wins)
    for index, card in enumerate(view.result_cards):
        if card.effect == "reroll_one" and (wins or is_dear):
            yield wish("result_card", index=index, die=likelier)
        elif card.effect == "reroll_both" or (is_dear and card.effect in last_resorts):
            yield wish("result_card", index=index)


def _succeeds(needs: NeedsView, one: int, other: int) -> bool:
    is_enough = needs.threshold is not None and one + other >= needs.threshold
    return is_enough or (min(one, other), max(one, other)) in needs.pairs
