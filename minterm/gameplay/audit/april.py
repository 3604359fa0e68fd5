"""What the whole file says of warnings, and of the arrests in April."""

from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Paragraph
from minterm.rules.audit.aftermath import Blame, Cause
from minterm.rules.audit.april import told_by
from minterm.rules.officer_and_city import Whereabouts


def before_april(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    """How somebody who was let go came to run or to be taken, and whom they told."""
    aftermath, name = writer.aftermath, writer.edition.name(citizen)
    if writer.play.city.met[citizen].whereabouts is Whereabouts.WARNED:
        told = [id for id in told_by(writer.play, citizen) if id not in aftermath.killed]
        ran = [id for id in told if aftermath.fled.get(id) == aftermath.decision_about(citizen)]
        sentences = (
            writer.say("april.told", citizen=name, names=writer.names(told), count=len(told)),
            writer.say("april.ran", names=writer.names(ran), count=len(ran)),
        )
        blame = Blame(Cause.INDIRECT, (aftermath.decision_about(citizen),))
        text = " ".join(filter(None, sentences))
        yield writer.consequence(text, blame) if told else Paragraph(text, tone="aside")
    elif citizen in aftermath.fled:
        source = writer.edition.name(
            vars(writer.play.state.history[aftermath.fled[citizen]])["citizen"]
        )
        yield Paragraph(writer.say("april.escaped", citizen=name, source=source), tone="aside")
    elif citizen in aftermath.taken_later:
        yield Paragraph(writer.say("april.taken", citizen=name), tone="aside")
