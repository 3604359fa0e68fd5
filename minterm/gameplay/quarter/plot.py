"""The campaign's events and passages in words, with the people whom they are about named."""

from minterm.gameplay.edition import Edition
from minterm.rules.inquiry.placeholders import filled
from minterm.rules.quarter.campaign import Campaign, Halt, Place, Telling
from minterm.rules.quarter.events import StoryClosed
from minterm.rules.quarter.passages import TOLD_AT

OF_THE_SUBJECT = ("name", "surname", "job", "district")
OF_THE_PATRON = "patron"


def names_in(edition: Edition, told: Telling | StoryClosed | None) -> dict[str, str]:
    """What each placeholder stands for."""
    names: dict[str, str] = {}
    if told and (id := told.subject):
        card = edition.scenario.directory[id]
        district = edition.words(f"terms.district.{card.district}")
        said = edition.name(id), card.surname, card.job, district
        names |= zip(OF_THE_SUBJECT, said, strict=True)
    if told and told.patron:
        names[OF_THE_PATRON] = edition.scenario.quarter().patrons[told.patron].name
    return names


def passage_at(edition: Edition, campaign: Campaign, halt: Halt) -> str:
    """Empty if the halt has none. A briefing saved without one has the act's plainest."""
    act, told = edition.scenario.quarter().acts[campaign.act - 1], halt.passage
    if told is None:
        return act.opening[-1].text if halt.place is Place.BRIEFING else ""
    text = next(each.text for each in act.passages(TOLD_AT[halt.place]) if each.id == told.id)
    return filled(text, names_in(edition, told))


def titles_of(edition: Edition, closed: StoryClosed) -> tuple[str, str]:
    """The event's title and its ending's. The second is empty if that ending has been removed."""
    story, names = edition.scenario.story(closed.story), names_in(edition, closed)
    return filled(story.title, names), filled(story.ending_titles.get(closed.ending, ""), names)
