"""Result cards: one may be played between Roll and Finalize, and is then gone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.cards import Action, ResultEffect
from minterm.rules.commands import Refusal
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.roll import needs_of, throw_with_boosts
from minterm.rules.desk.speech import Own, say_first
from minterm.rules.desk.standing import gain_reputation
from minterm.rules.desk.strain import frighten, press
from minterm.rules.desk.table import Stage
from minterm.rules.dice import FACES, Dice, with_face
from minterm.rules.history import Annulled, PlayedCard


@dataclass
class PlayResultCard(DeskCommand):
    """`index` is the card's place in the hand. Some cards need a `die` (0 or 1) and a `face`."""

    verb = "result_card"
    stages = (Stage.ROLLED,)
    index: int
    die: int | None = None
    face: int | None = None

    @classmethod
    def gate(cls, desk: Desk) -> Refusal | None:
        if refusal := super().gate(desk):
            return refusal
        if desk.attempt.action is Action.CONFESS:
            return Refusal("bare_hands")
        if not desk.tuning.terms.result_cards:
            return Refusal("no_result_cards")
        return Refusal("one_result_card") if desk.attempt.result_card else None

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        hand = range(len(desk.officer.result_cards))
        return (cls(index, *way) for index in hand for way in _ways_to_play(desk, index))

    def check(self, desk: Desk) -> Refusal | None:
        if not 0 <= self.index < len(desk.officer.result_cards):
            return Refusal("no_card")
        if (self.die, self.face) not in _ways_to_play(desk, self.index):
            return Refusal("unknown_move")
        return None

    def apply(self, desk: Desk) -> None:
        attempt, effect = desk.attempt, _effect(desk, self.index)
        attempt.result_card = desk.officer.result_cards.pop(self.index)
        desk.table.discard.append(attempt.result_card)
        attempt.dice = self._new_dice(desk, effect)
        played = desk.add_event(
            PlayedCard(attempt.result_card, attempt.dice, cause=attempt.prepared_at)
        )
        if effect is ResultEffect.PRESS_ON:
            press(desk, attempt.citizen, played)
            frighten(desk, attempt.citizen, played)
            say_first(desk, attempt.citizen, Own.AFRAID, None, played)
        elif effect is ResultEffect.ANNUL:
            annulled = desk.add_event(Annulled(attempt.citizen, attempt.action, cause=played))
            if attempt.stake:
                gain_reputation(desk, attempt.stake.cards, "returned", annulled)
            desk.table.attempt = None

    def _new_dice(self, desk: Desk, effect: ResultEffect) -> Dice:
        attempt, dice = desk.attempt, desk.attempt.dice
        assert dice is not None
        if self.die is not None:
            return with_face(dice, self.die, self.face or desk.chance.die("dice"))
        if effect is ResultEffect.REROLL_BOTH:
            return desk.chance.dice("dice")
        if effect is ResultEffect.PRESS_ON:
            return min(dice, throw_with_boosts(desk, attempt), key=needs_of(desk, attempt).rank)
        return dice


def _effect(desk: Desk, index: int) -> ResultEffect:
    return desk.scenario.result_cards[desk.officer.result_cards[index]].effect


def _ways_to_play(desk: Desk, index: int) -> list[tuple[int | None, int | None]]:
    """Each way is a die and a face."""
    effect, dice = _effect(desk, index), desk.attempt.dice
    assert dice is not None
    if effect is ResultEffect.REROLL_ONE:
        return [(0, None), (1, None)]
    if effect is ResultEffect.REWRITE:
        return [(die, face) for die in (0, 1) for face in FACES if face != dice[die]]
    return [(None, None)]
