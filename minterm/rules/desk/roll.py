"""Roll and Finalize. The roll fixes the dice; finalizing acts on them."""

from dataclasses import dataclass, replace

from minterm.rules.cards import Action
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.boosts import best_roll, laid_boosts, pairs_added, wear_boosts
from minterm.rules.desk.confess import Confess
from minterm.rules.desk.link import Link
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.search import Search
from minterm.rules.desk.standing import gain_reputation, spend_reputation
from minterm.rules.desk.stitch import Stitch
from minterm.rules.desk.table import Attempt, Stage
from minterm.rules.dice import Dice, Needs, Outcome, unordered
from minterm.rules.history import Resolved, Rolled

ACTION_CARDS: dict[Action, type[ActionCard]] = {
    Action(card.verb): card for card in (Stitch, Link, Search, Confess)
}


def needs_of(desk: Desk, attempt: Attempt) -> Needs:
    """What the dice must show, with the patterns and the stake that have been laid."""
    needs = ACTION_CARDS[attempt.action].needs(desk, attempt)
    for boost in laid_boosts(desk, attempt):
        if added := pairs_added(desk, boost, attempt):
            needs = replace(needs, pairs=tuple(dict.fromkeys(needs.pairs + added)))
    if attempt.stake:
        needs = replace(needs, face=attempt.stake.face_needed, guarded=attempt.stake.guarded)
    return needs


def throw_with_boosts(desk: Desk, attempt: Attempt) -> Dice:
    effects = [boost.effect for boost in laid_boosts(desk, attempt)]
    return best_roll(lambda: desk.chance.dice("dice"), effects, needs_of(desk, attempt))


@dataclass
class Roll(DeskCommand):
    verb = "roll"
    stages = (Stage.PREPARED,)

    def apply(self, desk: Desk) -> None:
        attempt = desk.attempt
        if attempt.stake:
            spend_reputation(desk, attempt.stake.cards, "stake", attempt.prepared_at)
        attempt.dice = throw_with_boosts(desk, attempt)
        attempt.stage = Stage.ROLLED
        desk.add_event(Rolled(attempt.dice, cause=attempt.prepared_at))


@dataclass
class Finalize(DeskCommand):
    verb = "finalize"
    stages = (Stage.ROLLED,)

    def apply(self, desk: Desk) -> None:
        attempt = desk.attempt
        result = _result(desk, attempt)
        resolved = desk.add_event(result)
        wear_boosts(desk, attempt)
        desk.table.attempt = None
        desk.city.met[attempt.citizen].rolls += 1
        card = ACTION_CARDS[attempt.action]
        if result.outcome is Outcome.SUCCESS:
            card.succeed(desk, attempt, resolved)
        else:
            card.fail(desk, attempt, result.outcome, resolved)
        if unordered(result.dice) == desk.tuning.rolls.lucky:
            gain_reputation(desk, 1, "lucky", resolved)


def _result(desk: Desk, attempt: Attempt) -> Resolved:
    assert attempt.dice is not None
    needs = needs_of(desk, attempt)
    cards = [desk.officer.boosts[index].card for index in attempt.boosts]
    if attempt.result_card:
        cards.append(attempt.result_card)
    own_find = attempt.action is Action.STITCH and needs.threshold is None
    return Resolved(
        attempt.citizen,
        attempt.action,
        attempt.dice,
        needs.judge(attempt.dice),
        tuple(cards),
        stake=attempt.stake.cards if attempt.stake else 0,
        pair=needs.pairs[0] if own_find else None,
        threshold=needs.threshold,
        cause=attempt.prepared_at,
    )
