"""The pages of deaths and of families."""

from collections.abc import Iterator

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.rules.audit.aftermath import INDEPENDENT, Cause, Death
from minterm.rules.records import Whereabouts


def deaths_page(chronicler: Chronicler) -> Page:
    """A roll of the dead. Each death has been told on its own page, and is here to look up."""
    found = filter(None, map(chronicler.aftermath.death, chronicler.cast))
    deaths = sorted(found, key=lambda death: (death.blame is INDEPENDENT, not death.of_pressure))
    roll = Entry(chronicler.say("deaths.roll"), tuple(_roll(chronicler, deaths)))
    return chronicler.page("deaths", (roll, *(_death(chronicler, death) for death in deaths)))


def _roll(chronicler: Chronicler, deaths: list[Death]) -> Iterator[Block]:
    """The officer's dead have a line each, and the others are named together."""
    for death in deaths:
        if death.blame is not INDEPENDENT:
            yield chronicler.consequence(_line_in_the_roll(chronicler, death), death.blame)
    for toll, blame in chronicler.aftermath.tolls():
        yield chronicler.consequence(toll.line, blame)
    yield chronicler.consequence(chronicler.say("deaths.that_night"), INDEPENDENT)
    for manner in ("anyway", "later"):
        dead = (death.citizen for death in deaths if _manner(chronicler, death) == manner)
        if names := chronicler.names(dead):
            line = chronicler.say(f"deaths.{manner}.line", names=names)
            yield chronicler.consequence(line, INDEPENDENT)


def _death(chronicler: Chronicler, death: Death) -> Entry:
    fate = chronicler.fate(death.citizen)
    # Here the passage stands for the death, which need not have the cause that the life had.
    blocks = [chronicler.consequence(fate.text, death.blame)]
    stamp = chronicler.say(f"deaths.{_manner(chronicler, death)}.stamp")
    return chronicler.entry(death.citizen, blocks, stamp, optional=True)


def _manner(chronicler: Chronicler, death: Death) -> str:
    if death.of_pressure:
        whereabouts = chronicler.play.city.met[death.citizen].whereabouts
        if whereabouts is Whereabouts.TABLE:
            return "table"
        return "custody" if death.in_custody else "home"
    if death.blame is INDEPENDENT:
        return "anyway" if chronicler.cast[death.citizen].fates.dying else "later"
    if death.blame.cause is Cause.INDIRECT:
        return "bereft"
    return "sentence" if death.in_custody else "afterwards"


def _line_in_the_roll(chronicler: Chronicler, death: Death) -> str:
    citizen = chronicler.cast[death.citizen]
    key = f"deaths.{_manner(chronicler, death)}.line"
    name = chronicler.edition.name(death.citizen)
    return chronicler.say(key, citizen=name, age=citizen.age, job=citizen.job)


def families_page(chronicler: Chronicler) -> Page:
    taken = sorted(chronicler.aftermath.taken, key=chronicler.aftermath.taken.__getitem__)
    homes = [_home(chronicler, citizen) for citizen in taken]
    return chronicler.page("families", (*homes, *_homes_left_whole(chronicler)))


def _home(chronicler: Chronicler, citizen: str) -> Entry:
    household, aftermath = chronicler.cast[citizen].household, chronicler.aftermath
    without = chronicler.passage(aftermath.home(citizen))
    blocks: list[Block] = [Paragraph(household.home), without]
    stamp = "breadwinner" if household.breadwinner else "missed"
    if (placement := aftermath.placement(citizen)) and household.children:
        guardian = placement.guardian
        text = guardian.text if guardian else household.children.orphanage
        if placement.passed_over:
            children = chronicler.edition.words.series(household.children.names)
            gone = chronicler.names(placement.passed_over)
            blocks.append(
                Paragraph(chronicler.say("families.passed_over", children=children, names=gone))
            )
        blocks.append(chronicler.consequence(text or "", placement.blame))
        stamp = stamp if guardian else "orphanage"
    entry = chronicler.entry(citizen, blocks, chronicler.say(f"families.stamp.{stamp}"))
    return entry._replace(title=chronicler.say("families.home", citizen=entry.title))


def _homes_left_whole(chronicler: Chronicler) -> Iterator[Entry]:
    say, words = chronicler.say, chronicler.edition.words
    rows = [
        (words.series(citizen.household.children.names), chronicler.edition.name(id))
        for id, citizen in chronicler.cast.items()
        if citizen.household.children and id not in chronicler.aftermath.taken
    ]
    if rows:
        told = chronicler.consequence(say("families.stayed.text", count=len(rows)), INDEPENDENT)
        yield Entry(say("families.stayed.title"), (told,))
        head = say("families.stayed.children"), say("families.stayed.with")
        yield Entry(say("families.stayed.list"), (Figures(head, tuple(rows)),), optional=True)
