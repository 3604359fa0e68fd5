"""One citizen's file, on its own and against the people it names."""

import re
from collections.abc import Iterable, Iterator

from minterm.rules.cards import MaterialKind
from minterm.rules.people import RING, Category, Children, Citizen, Deal, Fates, Passage, Toll
from minterm.storage.checks.cards import BAD_ID, CAPTION, ID, TITLE, WORD, material_findings
from minterm.storage.checks.fields import blanks, portrait_findings, texts, within
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Advice, Fault, Finding, advice

SPOKEN = 150
LINES_IN_A_LIST = 3
FEWEST_WORDS = 200
MOST_CONTACTS = 12

_ALWAYS_WRITTEN = {Passage.JAILED, Passage.RELEASED, Passage.UNMET, Passage.WARNED}
# So many confrontings put somebody on the list for April.
_VERSIONS_FOR_APRIL = 2

IS_SPOKEN = re.compile(
    r"lines\.(?!statement)|.*\.line$|contacts.*\.(jailed|released|warned)$|deal\.(offers|accepted|refused)"
)


def check_citizens(folder: Folder) -> Iterator[Fault]:
    for id in folder.cast:
        yield from check_citizen(folder, id)


def check_citizen(folder: Folder, id: str) -> Iterator[Fault]:
    citizen = folder.cast[id]
    findings = [*blanks(citizen), *_card(folder, citizen), *_lines(folder, citizen)]
    findings += [*_contacts(folder, id, citizen), *_others(folder, id, citizen)]
    findings += advice(_fates(folder, id, citizen))
    if not folder.has_packs:
        findings += _house_style(folder, id, citizen)
    if not ID.fullmatch(id):
        findings.append(("", f"the file's name {BAD_ID}"))
    if folder.art:
        findings += portrait_findings(folder.art, citizen)
    if citizen.deal:
        findings += _deal(folder, citizen, citizen.deal)
    if citizen.household.children:
        findings += _children(folder, id, citizen.household.children)
    return (Fault(folder.citizen_file(id), *finding) for finding in findings)


def prose(citizen: Citizen) -> Iterator[tuple[str, str]]:
    """The written passages of a file, without its names and labels."""
    labels = ("job", "find.name", "given", "surname")
    return ((place, text) for place, text in texts(citizen) if " " in text and place not in labels)


def word_count(citizen: Citizen) -> int:
    return sum(len(text.split()) for _, text in prose(citizen))


def named_in(text: str, people: Iterable[tuple[str, Citizen]]) -> list[str]:
    """Those whose given name or surname stands in a passage."""
    words = set(re.findall(r"\w+(?:-\w+)*", text))
    return [id for id, citizen in people if words & {citizen.given, citizen.surname}]


def _card(folder: Folder, citizen: Citizen) -> Iterator[Finding]:
    yield from folder.fits("given", citizen.given, WORD)
    yield from folder.fits("surname", citizen.surname, WORD)
    yield from folder.fits("job", citizen.job, TITLE, WORD)
    yield from folder.fits("detained", citizen.detained, CAPTION)
    yield from within("age", citizen.age, 16, 99)
    yield from within("alibi", citizen.alibi, 1, 3)
    yield from within("fear", citizen.fear, 0, 3)
    yield from within("resistance", citizen.resistance, 0, 4)
    yield from material_findings(folder, "find", citizen.find, 2, 4)
    if citizen.find.kind is not MaterialKind.FIND:
        yield "find.kind", "should be left out"
    if (citizen.cell is not None) != (citizen.category is Category.UNDERGROUND):
        yield "cell", "belongs to the underground, who must each have one, and to nobody else"
    elif citizen.cell is not None and folder.has_packs:
        cells = [id for id in folder.content.names("groups") if id != RING]
        if citizen.cell not in cells:
            yield "cell", f"should be one of {', '.join(cells)}"
    if folder.districts and citizen.district not in folder.districts:
        yield "district", f"should be one of {', '.join(folder.districts)}"


def _lines(folder: Folder, citizen: Citizen) -> Iterator[Finding]:
    for name, lines in (("failure", citizen.lines.failure), ("pressure", citizen.lines.pressure)):
        if not lines:
            yield f"lines.{name}", "should hold a line or more"
    for place, text in texts(citizen):
        if IS_SPOKEN.match(place):
            yield from folder.fits(place, text, SPOKEN)


def _house_style(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    """What is asked of the game's own people, though play could do without it."""
    for name, lines in (("failure", citizen.lines.failure), ("pressure", citizen.lines.pressure)):
        if len(lines) < LINES_IN_A_LIST:
            yield f"lines.{name}", f"should hold {LINES_IN_A_LIST} lines, but holds {len(lines)}"
    if (words := word_count(citizen)) < FEWEST_WORDS:
        yield "", f"has {words} words, and nobody is written in fewer than {FEWEST_WORDS}"
    if not 1 <= (count := len(citizen.contacts)) <= 4:
        yield "contacts", f"should hold 1 to 4 people, but holds {count}"
    for index, contact in enumerate(citizen.contacts):
        place, other = f"contacts[{index}]", contact.id
        if contact.kin and not (contact.jailed and contact.released and contact.warned):
            yield place, "is kin, and needs lines for jailed, released and warned"
        if other == id or other not in folder.cast:
            continue
        if (back := folder.cast[other].contact(id)) is None:
            yield f"{place}.id", f"names {other}, whose own contacts do not name {id}"
        elif back.kin > contact.kin:
            yield f"{place}.kin", f"should be true, as it is in the file of {other}"


def _contacts(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    ids = [contact.id for contact in citizen.contacts]
    if len(ids) > MOST_CONTACTS:
        yield "contacts", f"should hold at most {MOST_CONTACTS} people, but holds {len(ids)}"
    for index, other in enumerate(ids[:MOST_CONTACTS]):
        place = f"contacts[{index}].id"
        if other == id or other in ids[:index]:
            yield place, f"repeats {other}"
        elif not folder.has_file(other):
            yield place, f"names {other}, who has no file{folder.whom_meant(other)}"


def _others(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    """The people, with a card or without, whom their fates bring in."""
    yield from toll_findings("household.toll", citizen.household.toll)
    for index, instead in enumerate(citizen.fates.instead):
        yield from toll_findings(f"fates.instead[{index}].toll", instead.toll)
        if instead.taken == id or not folder.has_file(instead.taken):
            yield f"fates.instead[{index}].taken", _no_other(folder, instead.taken)


def _no_other(folder: Folder, id: str) -> str:
    return f"names {id}, who is no other citizen{folder.whom_meant(id)}"


def _deal(folder: Folder, citizen: Citizen, deal: Deal) -> Iterator[Finding]:
    yield from within("deal.after", deal.after, 0, 3)
    yield from within("deal.reputation", deal.reputation, 3, 5)
    yield from within("deal.suspicion", deal.suspicion, 1, 2)
    if not 1 <= len(deal.offers) <= 2:
        yield "deal.offers", "should hold one line or two"
    if not deal.before:
        yield "deal.before", "should name at least one action"
    if deal.names and citizen.contact(deal.names) is None:
        yield (
            "deal.names",
            f"names {deal.names}, who is not a contact{folder.whom_meant(deal.names)}",
        )


def _leans_on(
    folder: Folder, id: str, place: str, text: str, settled: Iterable[str | None]
) -> Iterator[Finding]:
    """A passage may name a contact only where it is settled whether they were taken."""
    if folder.is_for_play:
        return
    citizen = folder.cast[id]
    text = re.sub(rf"\b({re.escape(citizen.surname)}|{re.escape(citizen.given)})\b", "", text)
    contacts = [(c.id, folder.cast[c.id]) for c in citizen.contacts if c.id in folder.cast]
    for other in set(named_in(text, contacts)) - set(settled):
        cause = f"names {other}, who may have been taken: leave them out, or add a version"
        yield place, Advice(cause)


def _fates(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    fates = citizen.fates
    yield from _deaths(fates)
    yield from _running(folder, id, citizen)
    yield from _leans_on(folder, id, "fates.died", fates.died, ())
    for passage in Passage:
        settled = []
        for index, instead in enumerate(fates.instead):
            if passage in instead.of:
                settled.append(instead.taken)
                yield from _leans_on(folder, id, f"fates.instead[{index}]", instead.text, settled)
        place = "household.without" if passage is Passage.WITHOUT else f"fates.{passage}"
        yield from _leans_on(folder, id, place, citizen.passage(passage), settled)
        if fates.unfound and (unfound := fates.unfound.version(passage)):
            yield from _leans_on(folder, id, f"fates.unfound.{passage}", unfound, settled)


def _running(folder: Folder, id: str, citizen: Citizen) -> Iterator[Finding]:
    """The passages for those who are warned, and for those who are taken in April."""
    fates, home = citizen.fates, citizen.household
    if len(folder.versions.get(id, {})) >= _VERSIONS_FOR_APRIL and not fates.taken_later:
        yield "fates.taken_later", "is missing, and two versions concern them"
    if fates.dying and fates.taken_later and Passage.TAKEN_LATER not in fates.fatal:
        yield "fates.dying", "means that they die in any game: list every fate in fatal"
    if home.fled:
        yield from _leans_on(folder, id, "household.fled", home.fled, ())
    elif home.breadwinner or home.children:
        yield "household.fled", "is missing, and others depend on them"
    for index, instead in enumerate(fates.instead):
        if bool(instead.fled) == instead.or_fled:
            yield f"fates.instead[{index}]", "should have fled or or_fled, and not both"


def _deaths(fates: Fates) -> Iterator[Finding]:
    if Passage.WITHOUT in fates.fatal:
        yield "fates.fatal", "may list only fates, and not the home"
    if fates.dying and not _ALWAYS_WRITTEN.issubset(fates.fatal):
        yield "fates.dying", "means that they die in any game: list every fate in fatal"
    if fates.natural and Passage.RELEASED not in fates.fatal:
        yield "fates.natural", "is about a death in released, which fatal does not list"
    for index, instead in enumerate(fates.instead):
        place = f"fates.instead[{index}]"
        replaced = set(instead.of) - {Passage.WITHOUT}
        dies = {fates.tell_of_death(passage, instead) for passage in replaced}
        if instead.fatal and not replaced:
            yield f"{place}.fatal", "belongs to a version of a fate, not of the home"
        if len(dies) > 1:
            yield f"{place}.fatal", "is needed, since only some of the fates it replaces are fatal"
        if fates.dying and False in dies:
            yield f"{place}.fatal", "is false of someone who dies in any game"
        if instead.natural and (True not in dies or Passage.JAILED in replaced):
            yield f"{place}.natural", "belongs to a death at liberty"


def toll_findings(place: str, toll: Toll | None) -> Iterator[Finding]:
    if toll and toll.count < 1:
        yield f"{place}.count", f"should be at least 1, but is {toll.count}"


def _children(folder: Folder, id: str, children: Children) -> Iterator[Finding]:
    def dies_free(citizen: str) -> bool:
        return folder.cast[citizen].fates.dying

    if dies_free(id):
        yield "household.children", "are in the care of someone who can die without being taken"
    if not children.names:
        yield "household.children.names", "is empty"
    settled: list[str | None] = []
    for index, guardian in enumerate(children.guardians):
        place = f"household.children.guardians[{index}]"
        if None in settled:
            yield place, "comes after a guardian who is always there"
        if (guardian.id is None) == (guardian.name is None):
            yield place, "should have an id or a name, and not both"
        elif guardian.id and (guardian.id == id or not folder.has_file(guardian.id)):
            yield f"{place}.id", _no_other(folder, guardian.id)
        elif guardian.id in folder.cast and dies_free(str(guardian.id)):
            yield f"{place}.id", f"names {guardian.id}, who can die without being taken"
        settled.append(guardian.id)
        yield from _leans_on(folder, id, f"{place}.text", guardian.text, settled)
    if children.orphanage:
        yield from _leans_on(
            folder, id, "household.children.orphanage", children.orphanage, settled
        )
    elif None not in settled:
        yield "household.children.orphanage", "is missing, and every guardian can be taken"
