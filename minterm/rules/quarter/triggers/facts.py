"""What a trigger can be `provided` on. None looks at a person's secrets."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minterm.rules.cards import Article, Provenance
from minterm.rules.desk.attach import provenance
from minterm.rules.mystery.written import concerned_by, split_id
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.quarter import indictments
from minterm.rules.quarter.docket import open_mysteries
from minterm.rules.quarter.triggers.occasion import Occasion
from minterm.rules.quarter.triggers.written import Scope
from minterm.rules.town.deeds import holds
from minterm.rules.town.written import Circumstance

NOT = "not "
_TOWN_FACTS = (
    *(Circumstance.LOWLY, Circumstance.PROMINENT, Circumstance.YOUNG, Circumstance.OLD),
    *(Circumstance.WAS_SEARCHED, Circumstance.WAS_PRESSED, Circumstance.CONFESSED),
    *(Circumstance.FALSE_FILE, Circumstance.TRUE_FILE),
)


class Fact(NamedTuple):
    scope: Scope
    holds: Callable[[Occasion], bool]


def _in_the_town(circumstance: Circumstance, o: Occasion) -> bool:
    return holds(o.journey, circumstance, o.citizen)


def _has_a_contact(where: Whereabouts, o: Occasion) -> bool:
    return any(o.journey.city.met[other].whereabouts is where for other in o.person.links)


def _was_confronted(o: Occasion) -> bool:
    versions = o.journey.state.notebook.versions
    return any(each.confronted and concerned_by(each.version) == o.citizen for each in versions)


def _holds_a_clue(o: Occasion) -> bool:
    details = (detail for each in open_mysteries(o.journey) for detail in each.details)
    return any(split_id(detail)[0] == o.citizen for detail in details)


def _is_one_article(o: Occasion) -> bool:
    articles = [o.journey.scenario.material(p.material).article for p in o.file if p.secured]
    return len(articles) > 1 and len(set(articles)) == 1


def _comes_from(origin: Provenance, o: Occasion) -> bool:
    return provenance(o.material, o.citizen) is origin


def _is_under(article: Article, o: Occasion) -> bool:
    return o.journey.scenario.material(o.material).article is article


FACTS: dict[str, Fact] = {
    "poor": Fact(Scope.OFFICER, lambda o: o.journey.officer.reputation <= o.numbers.poor),
    "rich": Fact(Scope.OFFICER, lambda o: o.journey.officer.reputation >= o.numbers.rich),
    "suspected": Fact(Scope.OFFICER, lambda o: o.journey.officer.suspicion >= o.numbers.suspected),
    "on_record": Fact(Scope.OFFICER, lambda o: o.journey.campaign.suspicion_floor > 0),
    "major": Fact(Scope.CASE, lambda o: o.summons.elite),
    "remembered": Fact(
        Scope.CASE, lambda o: bool(o.journey.campaign.memory.get(o.summons.district))
    ),
    "stayed_on": Fact(Scope.CASE, lambda o: any(not case.kpi for case in o.cases)),
    "forced": Fact(Scope.CASE, lambda o: any(case.confessed for case in o.cases)),
    "forged": Fact(Scope.CASE, lambda o: any(case.falsified for case in o.cases)),
    "solved": Fact(
        Scope.CASE, lambda o: bool(o.summons.mysteries) and not open_mysteries(o.journey)
    ),
    "indictment_met": Fact(Scope.CASE, lambda o: indictments.is_met(o.journey)),
    **{each.value: Fact(Scope.PERSON, partial(_in_the_town, each)) for each in _TOWN_FACTS},
    "afraid": Fact(Scope.PERSON, lambda o: o.person.fear >= o.numbers.afraid),
    "hard": Fact(Scope.PERSON, lambda o: o.person.resistance >= o.numbers.hard),
    "was_confronted": Fact(Scope.PERSON, _was_confronted),
    "contact_at_table": Fact(Scope.PERSON, partial(_has_a_contact, Whereabouts.TABLE)),
    "contact_jailed": Fact(Scope.PERSON, partial(_has_a_contact, Whereabouts.JAILED)),
    "holds_a_clue": Fact(Scope.PERSON, _holds_a_clue),
    "one_article": Fact(Scope.PERSON, _is_one_article),
    "full_file": Fact(
        Scope.PERSON,
        lambda o: sum(piece.secured for piece in o.file) >= o.journey.terms.table.file_places,
    ),
    **{each.value: Fact(Scope.PAPER, partial(_comes_from, each)) for each in Provenance},
    **{each.value: Fact(Scope.PAPER, partial(_is_under, each)) for each in Article},
    "false": Fact(Scope.PAPER, lambda o: provenance(o.material, o.citizen).is_false),
}


def all_hold(provided: tuple[str, ...], occasion: Occasion) -> bool:
    """A fact about something that is not there, such as a case at a halt, stops the trigger."""
    for line in provided:
        fact = FACTS[line.removeprefix(NOT)]
        if not occasion.has(fact.scope) or fact.holds(occasion) == line.startswith(NOT):
            return False
    return True
