"""Puts the events at the table into words."""

from enum import Enum
from typing import get_args

from minterm.gameplay.desk.lines import is_reaction, line_of
from minterm.gameplay.desk.news import DeskNews, Said, Testified, VersionFormed
from minterm.gameplay.desk.town import town_text
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import Publisher
from minterm.rules import history
from minterm.rules.mystery.details import Source, Testimony
from minterm.rules.mystery.written import concerned_by

_publish: Publisher[DeskNews] = Publisher(get_args(DeskNews))


def tell(edition: Edition, events: list[history.Event]) -> tuple[DeskNews, ...]:
    return (*(news_of(edition, event) for event in events), *testimonies(edition, events))


def testimonies(edition: Edition, events: list[history.Event]) -> tuple[Testified, ...]:
    return tuple([_testified(line) for each in events if (line := testimony_after(edition, each))])


def testimony_after(edition: Edition, event: history.Event) -> Testimony | None:
    """The statement of somebody who has just sat down, or their answer to a version."""
    scenario = edition.scenario
    match event:
        case (
            history.TookCitizen(citizen=id)
            | history.SentFor(citizen=id)
            | history.Linked(contact=id, arrived=True)
        ):
            return Testimony(id, Source.STATEMENT, scenario.cast[id].lines.statement)
        case history.Confronted(citizen=id, version=version):
            return Testimony(id, Source.CONFRONTED, scenario.version(version).answer, version)
    return None


def _testified(line: Testimony) -> Testified:
    text, details = str(line.text), tuple(line.quotes)
    return Testified(text=text, citizen=line.owner, source=line.source.value, details=details)


def _version_formed(edition: Edition, event: history.Matched) -> VersionFormed:
    written = edition.scenario.version(event.version)
    return VersionFormed(
        text=edition.words("events.matched", text=written.text, count=event.warrants),
        version=event.version,
        details=event.details,
        concerns=concerned_by(event.version),
        warrants=event.warrants,
    )


def news_of(edition: Edition, event: history.Event) -> DeskNews:
    if isinstance(event, history.Said):
        return Said(
            text=line_of(edition, event), citizen=event.citizen, reaction=is_reaction(event)
        )
    if isinstance(event, history.Matched):
        return _version_formed(edition, event)
    fields = {
        name: value.value if isinstance(value, Enum) else value
        for name, value in vars(event).items()
        if value is not None
    }
    key = f"events.{event.type}{_variant(event)}"
    said = named(edition, fields)
    if isinstance(event, history.ReputationChanged):
        said["most"] = edition.scenario.tuning.officer.max_reputation
    text = town_text(edition, event) or edition.words(key, **said)
    return _publish(event.type, text, fields)


def _variant(event: history.Event) -> str:
    match event:
        case history.Attached(provenance=provenance):
            return f".{provenance}"
        case history.Protested(upheld=upheld):
            return ".upheld" if upheld else ".dismissed"
        case history.Confronted(filed=filed):
            return ".filed" if filed else ".unfiled"
        case history.Burned(filed=filed):
            return ".filed" if filed else ".unfiled"
        case history.Prepared(action=action):
            return f".{action}"
        case history.Resolved(action=action, outcome=outcome):
            return f".{action}.{outcome}"
        case history.Linked(arrived=arrived):
            return ".stranger" if arrived else ".known"
        case history.ReputationChanged(reason=reason) | history.SuspicionRose(reason=reason):
            return f".{reason}"
        case history.HandedOver(kpi=0):
            return "_extra"
        case history.AssignmentClosed(how=how):
            return f".{how}"
    return ""
