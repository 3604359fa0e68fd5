"""The pages of deaths and of families."""

from collections.abc import Iterator

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.rules.audit.aftermath import INDEPENDENT, Cause, Death


def deaths_page(chronicler: Chronicler) -> Page:
    deaths = filter(None, map(chronicler.aftermath.death, chronicler.cast))
    in_order = sorted(deaths, key=lambda death: tuple(Cause).index(death.blame.cause))
    return chronicler.page("deaths", (_death(chronicler, death) for death in in_order))


def _death(chronicler: Chronicler, death: Death) -> Entry:
    citizen = death.citizen
    if death.of_pressure:
        text = chronicler.cast[citizen].fates.died
        stamp = "custody" if death.in_custody else "home"
    else:
        text = chronicler.passage(citizen, chronicler.aftermath.fate(citizen)).text
        anyway = death.blame is INDEPENDENT
        stamp = "anyway" if anyway else "sentence" if death.in_custody else "afterwards"
    blocks: list[Block] = [chronicler.consequence(text, death.blame)]
    if citizen not in chronicler.desk.city.met:
        blocks.insert(0, Paragraph(chronicler.cast[citizen].story))
    return chronicler.entry(citizen, blocks, chronicler.say(f"deaths.stamp.{stamp}"))


def families_page(chronicler: Chronicler) -> Page:
    taken = sorted(chronicler.aftermath.taken, key=chronicler.aftermath.taken.__getitem__)
    homes = [_home(chronicler, citizen) for citizen in taken]
    return chronicler.page("families", (*homes, *_children_who_stayed(chronicler)))


def _home(chronicler: Chronicler, citizen: str) -> Entry:
    household, aftermath = chronicler.cast[citizen].household, chronicler.aftermath
    without = chronicler.passage(citizen, aftermath.home(citizen))
    blocks: list[Block] = [Paragraph(household.home), without]
    stamp = "breadwinner" if household.breadwinner else "missed"
    if (placement := aftermath.placement(citizen)) and household.children:
        guardian = placement.guardian
        text = guardian.text if guardian else household.children.orphanage
        if placement.passed_over:
            gone = chronicler.names(placement.passed_over)
            children = chronicler.edition.words.series(household.children.names)
            blocks.append(
                Paragraph(chronicler.say("families.passed_over", children=children, names=gone))
            )
        blocks.append(chronicler.consequence(text or "", placement.blame))
        stamp = stamp if guardian else "orphanage"
    return chronicler.entry(citizen, blocks, chronicler.say(f"families.stamp.{stamp}"))


def _children_who_stayed(chronicler: Chronicler) -> Iterator[Entry]:
    words = chronicler.edition.words
    rows = [
        (words.series(citizen.household.children.names), citizen.name)
        for id, citizen in chronicler.cast.items()
        if citizen.household.children and id not in chronicler.aftermath.taken
    ]
    if rows:
        told = chronicler.consequence(chronicler.say("families.stayed.text"), INDEPENDENT)
        head = chronicler.say("families.stayed.children"), chronicler.say("families.stayed.with")
        yield Entry(chronicler.say("families.stayed.title"), (told, Figures(head, tuple(rows))))
