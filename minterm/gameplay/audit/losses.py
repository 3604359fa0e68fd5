"""The pages of deaths and of families."""

from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.rules.audit.aftermath import INDEPENDENT, Cause, Death
from minterm.rules.officer_and_city import Whereabouts


def deaths_page(writer: AuditWriter) -> Page:
    """The list of the dead. Each death has been told on its own page, and is here to look up."""
    found = filter(None, map(writer.aftermath.death, writer.cast))
    deaths = sorted(found, key=lambda death: (death.blame is INDEPENDENT, not death.of_pressure))
    roll = Entry(writer.say("deaths.roll"), tuple(_roll(writer, deaths)))
    return writer.page("deaths", (roll, *(_death(writer, death) for death in deaths)))


def _roll(writer: AuditWriter, deaths: list[Death]) -> Iterator[Block]:
    """A line for each death that the officer caused, and one for all the others."""
    for death in deaths:
        if death.blame is not INDEPENDENT:
            yield writer.consequence(_line_in_the_roll(writer, death), death.blame)
    for toll, blame in writer.aftermath.tolls():
        yield writer.consequence(toll.line, blame)
    yield writer.consequence(writer.say("deaths.that_night"), INDEPENDENT)
    for manner in ("anyway", "later"):
        dead = (death.citizen for death in deaths if _manner(writer, death) == manner)
        if names := writer.names(dead):
            line = writer.say(f"deaths.{manner}.line", names=names)
            yield writer.consequence(line, INDEPENDENT)


def _death(writer: AuditWriter, death: Death) -> Entry:
    fate = writer.fate(death.citizen)
    # Here the passage stands for the death, which need not have the cause that the life had.
    blocks = [writer.consequence(fate.text, death.blame)]
    stamp = writer.say(f"deaths.{_manner(writer, death)}.stamp")
    return writer.entry(death.citizen, blocks, stamp, optional=True)


def _manner(writer: AuditWriter, death: Death) -> str:
    if death.of_pressure:
        whereabouts = writer.play.city.met[death.citizen].whereabouts
        if whereabouts is Whereabouts.TABLE:
            return "table"
        return "custody" if death.in_custody else "home"
    if death.blame is INDEPENDENT:
        return "anyway" if writer.cast[death.citizen].fates.dying else "later"
    if death.citizen in writer.aftermath.taken_later:
        return "april"
    if death.citizen in writer.aftermath.fled:
        return "fled"
    if death.blame.cause is Cause.INDIRECT:
        return "bereft"
    return "sentence" if death.in_custody else "afterwards"


def _line_in_the_roll(writer: AuditWriter, death: Death) -> str:
    citizen = writer.cast[death.citizen]
    key = f"deaths.{_manner(writer, death)}.line"
    name = writer.edition.name(death.citizen)
    return writer.say(key, citizen=name, age=citizen.age, job=citizen.job)


def families_page(writer: AuditWriter) -> Page:
    gone = sorted(writer.aftermath.gone, key=writer.aftermath.gone.__getitem__)
    homes = [_home(writer, citizen) for citizen in gone]
    return writer.page("families", (*homes, *_homes_left_whole(writer)))


def _home(writer: AuditWriter, citizen: str) -> Entry:
    household, aftermath = writer.cast[citizen].household, writer.aftermath
    blocks: list[Block] = [Paragraph(household.home)]
    if (without := aftermath.home(citizen)).text:
        blocks.append(writer.passage(without))
    stamp = "breadwinner" if household.breadwinner else "missed"
    stamp = "fled" if citizen in aftermath.fled else stamp
    if (placement := aftermath.placement(citizen)) and household.children:
        guardian = placement.guardian
        text = guardian.text if guardian else household.children.orphanage
        if placement.passed_over:
            children = writer.edition.words.series(household.children.names)
            gone = writer.names(placement.passed_over)
            blocks.append(
                Paragraph(writer.say("families.passed_over", children=children, names=gone))
            )
        blocks.append(writer.consequence(text or "", placement.blame))
        stamp = stamp if guardian else "orphanage"
    entry = writer.entry(citizen, blocks, writer.say(f"families.stamp.{stamp}"))
    return entry._replace(title=writer.say("families.home", citizen=entry.title))


def _homes_left_whole(writer: AuditWriter) -> Iterator[Entry]:
    say, words = writer.say, writer.edition.words
    rows = [
        (words.series(citizen.household.children.names), writer.edition.name(id))
        for id, citizen in writer.cast.items()
        if citizen.household.children and id not in writer.aftermath.gone
    ]
    if rows:
        told = writer.consequence(say("families.stayed.text", count=len(rows)), INDEPENDENT)
        yield Entry(say("families.stayed.title"), (told,))
        head = say("families.stayed.children"), say("families.stayed.with")
        yield Entry(say("families.stayed.list"), (Figures(head, tuple(rows)),), optional=True)
