"""What the whole file says of the mystery: the exhibits, the versions and the questions."""

from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Entry, Figures, Paragraph
from minterm.rules import history
from minterm.rules.mystery.april import burnt
from minterm.rules.mystery.questions import right_answers


def exhibits(writer: AuditWriter) -> Iterator[Entry]:
    """Those in the folder, and then the rest, to look up."""
    written, folder = writer.play.scenario.exhibits, writer.play.state.notebook.folder
    for id in (*folder, *(id for id in written if id not in folder)):
        exhibit = written[id]
        blocks = Paragraph(exhibit.text), Paragraph(exhibit.truth, writer.say("exhibit.truth"))
        kind = writer.edition.words(f"terms.exhibit.{exhibit.kind}")
        stamp = writer.say("exhibit.dealt" if id in folder else "exhibit.undealt")
        yield Entry(exhibit.name, blocks, kind, stamp, optional=id not in folder)


def questions(writer: AuditWriter) -> Iterator[Entry]:
    answers, written = writer.play.state.notebook.answers, writer.play.scenario.questions
    blocks: list[Block] = []
    for id in sorted(written, key=lambda id: written[id].order):
        question, named = written[id], answers.get(id)
        mark = "blank" if named is None else "right" if named in question.answers else "wrong"
        told = writer.say(
            f"questions.{mark}",
            answer=writer.edition.words.series(map(writer.edition.name, question.answers), "or"),
            citizen=named and writer.edition.name(named),
        )
        blocks.append(Paragraph(told, question.text))
    if blocks:
        yield Entry(writer.say("questions.title"), tuple(blocks))


def versions_about(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    """Every version that concerns somebody, with how far the officer got with it."""
    for id, version in writer.play.scenario.versions_of(citizen).items():
        formed = writer.play.state.notebook.formed(id)
        stage = "missed" if formed is None else "put" if formed.confronted else "formed"
        lead = "burnt" if formed and id in burnt(writer.play) else stage
        yield Paragraph(version.text, writer.say(f"version.{lead}", version=version.name))
        if stage == "put":
            yield Paragraph(writer.say("version.answer"), tone="aside")
            yield Paragraph(version.answer, tone="quote")
        yield Paragraph(version.truth)


def detection(writer: AuditWriter) -> Entry:
    """How much of the mystery the officer worked at, in figures."""
    play = writer.play
    kinds = {
        "sent_for": history.SentFor,
        "bought": history.BoughtWarrant,
        "formed": history.Matched,
        "confronted": history.Confronted,
        "burned": history.Burned,
        "warned": history.Warned,
    }
    counts = {
        name: sum(isinstance(event, kind) for event in play.state.history)
        for name, kind in kinds.items()
    }
    counts |= {"named": len(play.state.notebook.answers), "right": len(right_answers(play))}
    rows = tuple((writer.say(f"totals.work.{name}"), str(n)) for name, n in counts.items())
    return Entry(writer.say("totals.work.title"), (Figures((), rows),))
