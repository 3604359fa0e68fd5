"""The printed face of each card. A face never changes, so each is made once."""

from functools import lru_cache
from typing import TYPE_CHECKING

from minterm.gameplay.desk.views import CitizenCard, ConditionView, Dice, DiceCard, MaterialCard
from minterm.gameplay.edition import Edition
from minterm.rules.cards import Boost, BoostEffect, find_owner
from minterm.rules.commands import Play

if TYPE_CHECKING:
    from minterm.rules.conditions import Condition

_FACES_KEPT = 1024


def pair_text(pair: Dice) -> str:
    return f"{pair[0]}+{pair[1]}"


@lru_cache(_FACES_KEPT)
def citizen_card(
    edition: Edition, citizen: str, fear: int | None = None, resistance: int | None = None
) -> CitizenCard:
    """Without `fear` and `resistance`, the card as it lies in the deck."""
    written = edition.scenario.cast[citizen]
    return CitizenCard(
        citizen,
        edition.name(citizen),
        written.surname,
        written.age,
        written.job,
        written.district,
        written.standing.value,
        written.detained,
        written.alibi,
        written.fear if fear is None else fear,
        written.resistance if resistance is None else resistance,
    )


@lru_cache(_FACES_KEPT)
def material_card(edition: Edition, material: str) -> MaterialCard:
    card = edition.scenario.material(material)
    return MaterialCard(
        material,
        card.name,
        str(card.text),
        card.kind.value,
        card.value,
        card.pair,
        find_owner(material),
        card.pairs,
        card.article.value,
    )


@lru_cache(_FACES_KEPT)
def dice_card(edition: Edition, id: str, resting: bool = False) -> DiceCard:
    card, words = edition.scenario.dice_card(id), edition.words
    effect = card.effect.value
    if not isinstance(card, Boost):
        rule = words(f"terms.result.{effect}")
        return DiceCard(id, card.name, card.text, rule, effect, "result", (), card.price)
    printed = card.effect is BoostEffect.PATTERN and not card.pairs
    rule = words(
        f"terms.boost.{'printed' if printed else effect}",
        pairs=words.series(map(pair_text, card.pairs), "or"),
    )
    actions = tuple(action.value for action in card.actions)
    wear = card.wear.value
    return DiceCard(id, card.name, card.text, rule, effect, wear, actions, card.price, resting)


def condition_view(source: str, id: str, condition: "Condition") -> ConditionView:
    return ConditionView(source, id, condition.name, condition.rule)


def conditions_in_force(play: Play) -> tuple[ConditionView, ...]:
    from minterm.rules.quarter.conditions import in_force  # the Desk starts without it

    assert play.state.campaign is not None
    return tuple(
        [condition_view(*each) for each in in_force(play.scenario.quarter(), play.state.campaign)]
    )
