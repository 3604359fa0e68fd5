"""Going on: to a node, out of a halt, and past an activity that is over."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Command, Refusal
from minterm.rules.desk.table import Table
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.quarter import acts, banquet, camp, cards, case, duty, events, stories
from minterm.rules.quarter.act_map import by_weight
from minterm.rules.quarter.campaign import Kind, Node, Place, Surprise
from minterm.rules.quarter.play import HaltCommand, Journey


@dataclass
class Go(HaltCommand):
    """`node` is a place on the next floor."""

    verb = "go"
    places = (Place.MAP,)
    node: int

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return map(cls, journey.campaign.node.next)

    def check(self, journey: Journey) -> Refusal | None:
        return None if self.node in journey.campaign.node.next else Refusal("no_way")

    def apply(self, journey: Journey) -> None:
        campaign, surprise = journey.campaign, None
        campaign.path.append(self.node)
        campaign.fired.clear()
        node = campaign.node
        if node.kind is Kind.UNKNOWN:
            surprise = Surprise(by_weight(journey.chance, "unknown", journey.script.zones.unknown))
            campaign.unknown.append(surprise)
        journey.add_event(events.Entered(len(campaign.path) - 1, self.node, node.kind, surprise))
        journey.open_activity()
        if surprise is Surprise.TEXT:
            stories.something_happens(journey)
            return
        if surprise:
            acts.furnish(journey, [node := Node(Kind(surprise), [])])
        _enter(journey, node)


def _enter(journey: Journey, node: Node) -> None:
    if node.district:
        case.open_case(journey, node)
    elif node.chest:
        cards.open_chest(journey, node.chest)
    elif node.kind is Kind.BOSS:
        from minterm.rules.quarter.boss import meet_the_gang  # the map opens sooner without MinCity

        meet_the_gang(journey)
    else:
        {Kind.SHOP: cards.open_shop, Kind.CAMP: camp.pitch_camp}[node.kind](journey)


@dataclass
class Accept(HaltCommand):
    verb = "accept"
    places = (Place.INVITATION,)

    def apply(self, journey: Journey) -> None:
        if story := journey.halt.subject:
            stories.tell(journey, story)
        else:
            level = duty.level_now(journey)
            journey.begin(duty.draw_up(journey.chance, level, journey.script.roster))


@dataclass
class Leave(HaltCommand):
    """Leaves a halt. It is free, and always possible."""

    verb = "leave"
    places = tuple(place for place in Place if place is not Place.MAP)

    def apply(self, journey: Journey) -> None:
        campaign, place = journey.campaign, journey.halt.place
        journey.open_activity()
        if place is Place.BANQUET:
            banquet.go_home(journey)
        elif place is not Place.REVIEW:
            journey.stop_at(Place.MAP)
        elif campaign.act == campaign.acts:
            journey.state.over = True
        else:
            campaign.act += 1
            acts.begin_act(journey)


@dataclass
class MoveOn(Command[Journey]):
    """Takes the result of a case, a story or a game of MinCity that has ended."""

    verb = "move_on"

    def check(self, journey: Journey) -> Refusal | None:
        return None if journey.campaign.scene_over else Refusal("wrong_place")

    def apply(self, journey: Journey) -> None:
        activity = journey.state.activity
        if isinstance(activity, Table):
            case.close_case(journey)
        elif isinstance(activity, Inquiry):
            stories.close_story(journey)
        else:
            from minterm.rules.quarter.boss import close_act

            close_act(journey)
