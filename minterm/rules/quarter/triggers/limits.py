"""Whether the numbers that a trigger would move are already as far as they go."""

from collections.abc import Callable

from minterm.rules.desk.hand import require_room_for
from minterm.rules.desk.hand_over import alibi_of, file_value
from minterm.rules.desk.strain import is_stubborn
from minterm.rules.quarter import fortunes
from minterm.rules.quarter.triggers.occasion import Occasion


def _is_worthless(o: Occasion) -> bool:
    if case := o.case:
        return not case.value
    return o.slot is not None and not file_value(o.desk, o.slot)


def _memory(o: Occasion) -> int:
    return o.journey.campaign.memory.get(o.summons.district, 0)


def _hand_is_full(o: Occasion) -> bool:
    return all(require_room_for(o.journey, card) for card in o.journey.scenario.result_cards)


_AT_MOST: dict[str, Callable[[Occasion], bool]] = {
    "fear": lambda o: o.person.fear >= o.desk.tuning.citizens.max_fear,
    "resistance": lambda o: is_stubborn(o.desk, o.citizen),
    "alibi": lambda o: alibi_of(o.desk, o.citizen) >= o.desk.tuning.table.file_places,
    "memory": lambda o: _memory(o) >= o.journey.numbers.case.most_memory,
    "result_card": _hand_is_full,
    "tip": lambda o: o.journey.campaign.tips >= o.journey.numbers.boss.most_tips,
    "reputation": lambda o: o.journey.officer.reputation >= o.journey.tuning.officer.max_reputation,
}
# Reputation is not among them, because a debt that cannot be paid adds suspicion.
_AT_LEAST: dict[str, Callable[[Occasion], bool]] = {
    "resistance": lambda o: not o.person.resistance,
    "alibi": lambda o: alibi_of(o.desk, o.citizen) <= 1,
    "value": _is_worthless,
    "memory": lambda o: not _memory(o),
    "floor": lambda o: not o.journey.campaign.suspicion_floor,
    "suspicion": lambda o: not fortunes.liftable(o.journey),
}


def changes_nothing(then: dict[str, int], occasion: Occasion) -> bool:
    """For effects that are possible. A trigger with none is there to speak, so it may."""
    limits = [(_AT_MOST if amount > 0 else _AT_LEAST).get(name) for name, amount in then.items()]
    return bool(limits) and all(limit and limit(occasion) for limit in limits)
