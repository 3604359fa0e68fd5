"""The short ending's last word, on how the plan was served. It says what was done, and no more."""

from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Entry, Paragraph
from minterm.rules.history import DealAccepted, Pressed
from minterm.rules.mystery.questions import right_answers
from minterm.rules.officer_and_city import Case
from minterm.rules.quarter.events import Reworded


def account(writer: AuditWriter) -> Iterator[Entry]:
    if paragraphs := tuple(map(Paragraph, (*_paper(writer), *_spared(writer), *_let_go(writer)))):
        yield Entry(writer.edition.words("ending.account.heading"), paragraphs)


def _say(writer: AuditWriter, key: str, people: list[str], **fields: object) -> str:
    names, count = writer.names(people), len(people)
    return writer.edition.words(f"ending.account.{key}", names=names, count=count, **fields)


def _paper(writer: AuditWriter) -> Iterator[str]:
    cases = writer.play.officer.cases
    false = [case.citizen for case in cases if case.falsified or case.confessed]
    true = [case.citizen for case in cases if case.citizen not in false]
    if not cases:
        return
    way = "mixed" if true and false else "true" if true else "false"
    members = [case.citizen for case in cases if writer.cast[case.citizen].cell]
    reworded = {event.citizen for event in writer.play.events_of(Reworded)}
    if way == "true" and reworded.intersection(true):
        way = "reworded"
    pressed = {event.citizen for event in writer.play.events_of(Pressed)}
    means = _say(writer, f"means.{_means([c for c in cases if c.citizen in false])}", false)
    sentences = (
        _say(writer, way, true or false, others=writer.names(false), means=means),
        _say(writer, "unsigned", [id for id in true if id in pressed]),
        _say(writer, "no_plot", [id for id in true if id not in members]),
        _say(writer, "members", members),
    )
    yield " ".join(filter(None, sentences))


def _means(false: list[Case]) -> str:
    if not any(case.confessed for case in false):
        return "paper"
    if not any(case.falsified for case in false):
        return "pressure"
    return "both" if all(case.confessed and case.falsified for case in false) else "either"


def _let_go(writer: AuditWriter) -> Iterator[str]:
    """Those left on the table, and those who bought their way off it."""
    play = writer.play
    left = [id for id in play.city.met if writer.outcome(id) == "table"]
    left = [id for id in left if not writer.was_only_heard(id)]
    deals = [event.citizen for event in play.events_of(DealAccepted)]
    if text := f"{_say(writer, 'deals', deals)} {_say(writer, 'left', left)}".strip():
        yield text


def _spared(writer: AuditWriter) -> Iterator[str]:
    """Only a right answer lifts the seal, and it may have been a guess."""
    aftermath, cast, play = writer.aftermath, writer.cast, writer.play
    known = [id for id in dict.fromkeys(right_answers(play).values()) if cast[id].cell]
    free = (id for id in known if id not in aftermath.taken and not writer.liberator(id))
    if spared := [id for id in free if not writer.was_left_for_april(id)]:
        cells = dict.fromkeys(str(cast[id].cell) for id in spared)
        named = writer.edition.words.series(play.scenario.groups[id].name for id in cells)
        jailed = [case.citizen for case in play.officer.cases]
        comrades = [id for id in jailed if cast[id].cell in cells]
        for_the_plan = (case.citizen for case in play.officer.cases if case.kpi)
        others = [id for id in for_the_plan if id not in comrades]
        yield _say(writer, "spared", spared, cells=named)
        if comrades:
            yield _say(writer, "comrades", comrades)
        if others:
            who = writer.edition.words.series(_with_trade(writer, id) for id in others)
            yield _say(writer, "instead", others, who=who)
        elif not comrades:
            yield _say(writer, "nobody_instead", others)
    if lost := [id for id in known if id in aftermath.taken_later]:
        yield _say(writer, "lost", lost)


def _with_trade(writer: AuditWriter, citizen: str) -> str:
    name, job = writer.edition.name(citizen), writer.cast[citizen].job
    return writer.edition.words("ending.account.person", citizen=name, job=job)
