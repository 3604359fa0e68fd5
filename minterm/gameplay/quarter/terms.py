"""What a case of the Quarter is played under, as the officer sees it."""

from collections.abc import Iterator

from minterm.gameplay.desk.faces import conditions_in_force
from minterm.gameplay.desk.views import MarkView, StayingView, TermsView
from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.faces import view_indictment_in_hand, view_keepsakes, view_opponent
from minterm.rules.desk.hand_over import is_past_quota, price_of_staying
from minterm.rules.desk.play import Desk
from minterm.rules.desk.standing import brings_arrest
from minterm.rules.quarter.case import is_excused, price_of_walking_away
from minterm.rules.quarter.docket import open_mysteries
from minterm.rules.quarter.events import KeepsakeFired
from minterm.rules.quarter.play import journey_of
from minterm.rules.quarter.triggers.written import Moment


def view_terms(desk: Desk, edition: Edition) -> TermsView:
    summons, campaign = desk.summons, desk.state.campaign
    assert summons is not None
    assert campaign is not None
    journey, indictment = journey_of(desk), summons.indictment
    charge = view_indictment_in_hand(desk, edition, indictment) if indictment else None
    for_missing = charge.suspicion if charge and not charge.met else 0
    walking_away = price_of_walking_away(journey) + (charge.suspicion if charge else 0)
    return TermsView(
        district=summons.district,
        memory=campaign.memory.get(summons.district, 0),
        confessions=bool(desk.tuning.terms.confessions),
        links_owed=desk.links_owed,
        walking_away=walking_away,
        walking_away_arrests=brings_arrest(desk, desk.officer.suspicion + walking_away),
        conditions=conditions_in_force(desk),
        indictment=charge,
        opponent=view_opponent(edition, summons.opponent) if summons.opponent else None,
        keepsakes=view_keepsakes(desk, edition),
        versions=len(summons.mysteries),
        versions_left=len(open_mysteries(desk)),
        staying=_staying(desk) if is_past_quota(desk) else None,
        suspicion_floor=campaign.suspicion_floor,
        missing_arrests=brings_arrest(desk, desk.officer.suspicion + for_missing),
        excused=is_excused(journey),
        marks=tuple(_marks(desk)),
    )


def _marks(desk: Desk) -> Iterator[MarkView]:
    """A trigger that does nothing as somebody sits down is there to point them out."""
    for event in desk.events:
        if isinstance(event, KeepsakeFired) and event.citizen:
            keepsake = desk.scenario.quarter().keepsakes[event.keepsake]
            # The content may have lost a trigger since the game was saved.
            fired = keepsake.triggers[event.trigger : event.trigger + 1]
            if any(each.when is Moment.SEATED and not each.then for each in fired):
                yield MarkView(event.citizen, event.keepsake, keepsake.name)


def _staying(desk: Desk) -> StayingView:
    price = price_of_staying(desk)
    arrests = brings_arrest(desk, desk.officer.suspicion + price)
    return StayingView(desk.tuning.terms.extra_pay, price, arrests)
