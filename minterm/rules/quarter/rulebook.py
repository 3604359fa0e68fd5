"""The campaign's own commands. Inside a case, a story or MinCity, that mode's rulebook applies."""

from minterm.rules.commands import Rulebook
from minterm.rules.quarter import banquet, camp, cards, duty, route
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.firing import fire_triggers

QUARTER = Rulebook[Journey](
    route.Go,
    route.MoveOn,
    route.Accept,
    cards.TakeCard,
    cards.Buy,
    camp.Upgrade,
    camp.Copy,
    camp.Lift,
    camp.TakePatron,
    banquet.Toast,
    banquet.AskFavour,
    duty.MarkCell,
    duty.Hint,
    duty.HandIn,
    cards.Discard,
    route.Leave,
    then=lambda journey, _: fire_triggers(journey),
)
