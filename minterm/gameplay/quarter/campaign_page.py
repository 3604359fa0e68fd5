"""The audit's page on the campaign: keepsakes, opponents, indictments, zeal and the record.

It tells only what the officer saw done, and so needs no seal.
"""

from collections import Counter
from collections.abc import Iterator

from minterm.gameplay.audit.charges import Judged, indictments_judged
from minterm.gameplay.audit.touches import all_touches
from minterm.gameplay.audit.writer import AuditWriter, Firing, owner_of
from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.quarter.on_record import deed_behind
from minterm.gameplay.quarter.teller import firing_words
from minterm.rules import history as h
from minterm.rules.quarter import events
from minterm.rules.quarter.play import Journey

# Of an opponent's answers, the whole file quotes the first few, and the short ending the first.
ANSWERS_QUOTED = 3
# The short ending counts the people whom a keepsake touched, if there are more than this.
MOST_NAMED = 4


def campaign_page(journey: Journey, writer: AuditWriter, *, in_brief: bool) -> Page:
    """A heading with nothing under it is left out, so the page may have no entries."""
    parts = {
        "keepsakes": _keepsakes(journey, writer, in_brief),
        "opponents": _opponents(journey, writer, in_brief),
        "indictments": _indictments(writer, in_brief),
        "past_quota": _past_quota(journey, writer),
        "record": _record(journey, writer),
    }
    entries = [Entry(_say(writer, f"{id}.title"), tuple(part)) for id, part in parts.items()]
    return Page("campaign", _say(writer, "title"), tuple(each for each in entries if each.blocks))


def _say(writer: AuditWriter, key: str, **fields: object) -> str:
    return writer.say(f"campaign.{key}", **fields)


def _of(writer: AuditWriter, key: str, people: list[str], **fields: object) -> str:
    return _say(writer, key, names=writer.names(people), count=len(people), **fields)


def _keepsakes(journey: Journey, writer: AuditWriter, in_brief: bool) -> Iterator[Paragraph]:
    words, written = writer.edition.words, journey.script.keepsakes
    kept = [each.card for each in journey.campaign.keepsakes]
    gained = (event.card for event in journey.events_of(events.Gained) if event.card in written)
    touched: dict[str, dict[str, None]] = {id: {} for id in (*gained, *kept)}
    for firing, citizen, _, _ in all_touches(writer):
        if isinstance(firing, events.KeepsakeFired):
            touched.setdefault(firing.keepsake, {})[citizen] = None
    for id, people in touched.items():
        if people:
            dead = [each for each in people if _was_killed_by(writer, each, id)]
            key = "touched_many" if in_brief and len(people) > MOST_NAMED else "touched"
            first = writer.edition.name(next(iter(people)))
            told = (
                _of(writer, f"keepsakes.{key}", list(people), first=first),
                _of(writer, "keepsakes.killed", dead),
                "" if in_brief or id in kept else _say(writer, "keepsakes.given_up"),
            )
            yield Paragraph(" ".join(filter(None, told)), words.sentence(written[id].name))
    acted = Counter(event.keepsake for event in journey.events_of(events.KeepsakeFired))
    for id in (id for id in touched if acted[id] and not touched[id]):
        told_of = _say(writer, "keepsakes.acted", count=acted[id])
        yield Paragraph(told_of, words.sentence(written[id].name))
    idle = (id for id in touched if not touched[id] and not acted[id])
    if rest := [words("terms.quoted", text=written[id].name) for id in idle]:
        key = "keepsakes.others" if len(rest) < len(touched) else "keepsakes.only"
        yield Paragraph(_say(writer, key, keepsakes=words.series(rest)))


def _was_killed_by(writer: AuditWriter, citizen: str, keepsake: str) -> bool:
    firing = writer.killer(citizen)
    return firing is not None and owner_of(firing) == keepsake


def _opponents(journey: Journey, writer: AuditWriter, in_brief: bool) -> Iterator[Paragraph]:
    met = (event.opponent for event in journey.events_of(events.OpponentMet))
    answers: dict[str, list[Firing]] = {id: [] for id in met}
    for event in journey.events_of(events.OpponentAnswered):
        answers.setdefault(event.opponent, []).append(event)
    for id, given in answers.items():
        written = journey.script.opponents[id]
        lead = _say(writer, "opponents.lead", name=written.name, office=written.office)
        told = [_say(writer, "opponents.answered", count=len(given))]
        if people := list(dict.fromkeys(each.citizen for each in given if each.citizen)):
            told = [_say(writer, "opponents.over", count=len(given), names=writer.names(people))]
        freed = [each for each in people if writer.liberator(each) in given]
        told.append(_of(writer, "opponents.freed", freed))
        yield Paragraph(" ".join(filter(None, told)), lead)
        lines = dict.fromkeys(
            str(firing_words(journey, writer.edition, each)["line"]) for each in given
        )
        for line in list(lines)[: 1 if in_brief else ANSWERS_QUOTED]:
            yield Paragraph(line, tone="aside")


def _indictments(writer: AuditWriter, in_brief: bool) -> Iterator[Paragraph]:
    if not (judged := list(indictments_judged(writer))):
        return
    met = sum(each.is_met for each in judged)
    key = "none_met" if not met else "all_met" if met == len(judged) else "some_met"
    told = _say(writer, f"indictments.{key}", count=len(judged), met=met)
    if (people := sum(len(each.people) for each in judged)) != len(judged):
        told = f"{told} {_say(writer, 'indictments.people', count=people)}".strip()
    if not in_brief:
        yield Paragraph(told)
        yield from (_indictment(writer, each) for each in judged)
        return
    forced = [citizen for each in judged for citizen in each.made_to_fit]
    yield Paragraph(f"{told} {_of(writer, 'indictments.made_to_fit', forced)}".strip())


def _indictment(writer: AuditWriter, judged: Judged) -> Paragraph:
    lead = _say(writer, "indictments.lead", name=judged.indictment.name, act=judged.act)
    if not judged.people:
        return Paragraph(_say(writer, "indictments.empty"), lead)
    if not judged.is_met:
        return Paragraph(_of(writer, "indictments.missed", judged.people), lead)
    all_forced = judged.made_to_fit == judged.fitted
    told = (
        _of(writer, "indictments.forced" if all_forced else "indictments.met", judged.fitted),
        _of(writer, "indictments.made_to_fit", [] if all_forced else judged.made_to_fit),
        _of(writer, "indictments.besides", [p for p in judged.people if p not in judged.fitted]),
    )
    return Paragraph(" ".join(filter(None, told)), lead)


def _past_quota(journey: Journey, writer: AuditWriter) -> Iterator[Paragraph]:
    if people := [case.citizen for case in journey.officer.cases if not case.kpi]:
        gains = journey.events_of(h.ReputationChanged)
        pay = sum(each.amount for each in gains if each.reason == "stayed_on")
        rises = journey.events_of(h.SuspicionRose)
        price = sum(each.amount for each in rises if each.reason == "stayed_on")
        yield Paragraph(_of(writer, "past_quota.text", people, reputation=pay, suspicion=price))


def _record(journey: Journey, writer: AuditWriter) -> Iterator[Paragraph]:
    moves = journey.events_of(events.FloorMoved)
    deeds = Counter(grave_deed(writer, move) for move in moves if move.amount > 0)
    if not deeds:
        return
    listed = (_say(writer, "record.times", deed=deed, count=n) for deed, n in deeds.items())
    yield Paragraph(_say(writer, "record.text", deeds=writer.edition.words.series(listed)))
    lost, floor = -sum(min(0, move.amount) for move in moves), journey.campaign.suspicion_floor
    told = _say(writer, "record.lowered", count=lost), _say(writer, "record.floor", count=floor)
    yield Paragraph(" ".join(filter(None, told)))


def grave_deed(writer: AuditWriter, move: events.FloorMoved) -> str:
    """What raised the floor, in a few words."""
    kind, names = deed_behind(writer.play, writer.edition, move)
    return _say(writer, f"record.{kind}", **names)
