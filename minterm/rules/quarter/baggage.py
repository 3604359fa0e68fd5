"""What the officer brings to the mine: favours to use there, and a name that some people know."""

from minterm.rules.mincity.settlement import Favour, Regard
from minterm.rules.quarter.facts import subjects
from minterm.rules.quarter.play import Journey


def favours_held(journey: Journey) -> list[Favour]:
    """The patron's first, and then the keepsakes' in the order of the desk."""
    campaign = journey.campaign
    patron = [campaign.patronage.patron] if campaign.patronage else []
    ids = (*patron, *(held.card for held in campaign.keepsakes))
    written = ((id, journey.script.giver(id).mine) for id in ids)
    return [Favour(id, mine.gift, mine.amount) for id, mine in written if mine]


def talked_of(journey: Journey) -> list[tuple[str, Regard]]:
    """Everybody whom the officer has really let go, warned or jailed, each by the last of these."""
    regards = dict.fromkeys(subjects(journey, "released"), Regard.GRATEFUL)
    regards |= dict.fromkeys(subjects(journey, "warned"), Regard.WARNED)
    regards |= {case.citizen: Regard.BITTER for case in journey.officer.cases}
    return sorted(regards.items())
