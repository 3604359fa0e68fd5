"""Which keepsakes are laid out to be taken or bought."""

from minterm.rules.chance import MAX_SEED
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.written import Family

_STREAM = "keepsakes"


def in_stock(journey: Journey) -> set[str]:
    """The seed leaves some of each family out, so that no one build serves every campaign."""
    written, most = journey.script.keepsakes, journey.numbers.halts.family_stock
    shuffled = sorted(written, key=lambda id: journey.chance.fixed(f"stock/{id}", MAX_SEED))
    families = ([id for id in shuffled if written[id].family is each] for each in Family)
    return {id for family in families for id in family[:most]}


def _on_offer(journey: Journey) -> list[str]:
    """None is held twice."""
    held = {each.card for each in journey.campaign.keepsakes}
    return sorted(in_stock(journey) - held - set(journey.halt.cards))


def lay_out_keepsakes(journey: Journey, count: int) -> int:
    """Some are drawn from a family already on the desk, so that a set can be built. Returns how
    many there were."""
    written, chance, held = journey.script.keepsakes, journey.chance, journey.campaign.keepsakes
    on_offer = _on_offer(journey)
    count = min(count, len(on_offer))
    for _ in range(count):
        left = [id for id in on_offer if id not in journey.halt.cards]
        if held and chance.below(_STREAM, 100) < journey.numbers.halts.family_percent:
            family = written[chance.pick(_STREAM, held).card].family
            left = [id for id in left if written[id].family is family] or left
        journey.halt.cards.append(chance.pick(_STREAM, left))
    return count


def lay_out_one_of_each(journey: Journey) -> None:
    """One from every family, for the start of an act."""
    written, on_offer = journey.script.keepsakes, _on_offer(journey)
    for family in Family:
        if left := [id for id in on_offer if written[id].family is family]:
            journey.halt.cards.append(journey.chance.pick(_STREAM, left))
