"""The short ending: this game alone, one person at a time, with everybody else's truth sealed."""

from collections.abc import Iterator

from minterm.gameplay.audit.account import account
from minterm.gameplay.audit.seal import outside_the_seal
from minterm.gameplay.audit.staging import Cut, Part, Staged, fitted, words_in
from minterm.gameplay.audit.touches import touches
from minterm.gameplay.audit.town import town_in_brief
from minterm.gameplay.audit.treatment import state_of
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Entry, Figures, Page, Paragraph, ShortEnding
from minterm.rules.audit.aftermath import INDEPENDENT, Death
from minterm.rules.audit.april import kept_off_the_list
from minterm.rules.audit.verdict import Verdict
from minterm.rules.cards import Material, Provenance
from minterm.rules.mystery.questions import open_questions
from minterm.rules.officer_and_city import Case, Piece

# About ten minutes' reading, with the verdict.
WORDS = 2300
# How a false paper can be in a file that does not rest on it.
_LEFT_OUT = ("loose", "unpicked")


def write_short_ending(
    writer: AuditWriter, verdict: Verdict, career: Page, campaign: tuple[Entry, ...] = ()
) -> ShortEnding:
    """A part with nothing to tell is left out, unless it is that of the people handed over."""
    cases, told = writer.play.officer.cases, outside_the_seal(writer.play)
    later = [citizen for citizen in writer.aftermath.taken_later if citizen not in told]
    fled = [citizen for citizen in writer.aftermath.fled if citizen not in told]
    everybody, closing = [*told, *later, *fled], [*account(writer)]
    answers, dead = [*_answers(writer)], [*_dead(writer, everybody)]
    children = [entry for citizen in everybody for entry in _children(writer, citizen)]
    town = [*town_in_brief(writer, verdict)]
    tell = _handed_over_in_brief if writer.play.state.campaign else _handed_over
    staged = [tell(writer, case) for case in cases]
    staged += (_kept(writer, citizen) for citizen in told[len(cases) :])
    staged += (_under_seal(writer, citizen) for citizen in (*later, *fled))
    burnt = [_burnt(writer, citizen) for citizen in _saved_by_fire(writer) if citizen not in told]
    fixed = words_in((*career.entries, *answers, *burnt, *dead, *children, *town, *closing))
    people = fitted(staged, WORDS - fixed - words_in(campaign))
    van = Entry(_say(writer, "handed_over.nobody"), (Paragraph(writer.say("handed_over.empty")),))
    parts = {
        "answers": answers,
        "handed_over": people[: len(cases)] or [van],
        "kept": people[len(cases) : len(told)],
        "april": people[len(told) : len(told) + len(later)],
        "fled": people[len(told) + len(later) :],
        "burnt": burnt,
        "dead": dead,
        "children": children,
        "town": town,
        "campaign": list(campaign),
        "account": closing,
    }
    pages = (
        Page(id, _say(writer, f"{id}.title"), tuple(entries))
        for id, entries in parts.items()
        if entries
    )
    return ShortEnding(verdict.score, verdict.fate.value, (_fate_first(career), *pages))


def _fate_first(career: Page) -> Page:
    def is_a_sum(entry: Entry) -> bool:
        return any(isinstance(block, Figures) for block in entry.blocks)

    return career._replace(entries=tuple(sorted(career.entries, key=is_a_sum)))


def _say(writer: AuditWriter, key: str, **fields: object) -> str:
    return writer.edition.words(f"ending.{key}", **fields)


def _told(writer: AuditWriter, key: str, **fields: object) -> list[Part]:
    """A beat of one paragraph."""
    return [Part(Paragraph(_say(writer, key, **fields)))]


def _answers(writer: AuditWriter) -> Iterator[Entry]:
    """A wrong answer is not corrected, and says nothing of the person who was named."""
    edition, answers = writer.edition, writer.play.state.notebook.answers
    blank = []
    for id in open_questions(writer.play):
        question = writer.play.scenario.questions[id]
        if (citizen := answers.get(id)) is None:
            blank.append(Paragraph(question.text, tone="aside"))
            continue
        if citizen in question.answers:
            hour = Paragraph(question.entry, edition.words.sentence(question.when))
            mark, outcome = "right", [Part(hour)]
        else:
            mark, outcome = "wrong", _told(writer, "answers.not", citizen=edition.surname(citizen))
        heading = Entry(question.text, (), "", _say(writer, f"answers.{mark}"), citizen)
        named = _told(writer, "answers.named", citizen=edition.name(citizen))
        yield Staged(heading, [named, outcome]).entry()
    if blank and writer.play.state.campaign:  # its many witnesses raise nearly every question
        blank = [Paragraph(_say(writer, "answers.so_many_blank", count=len(blank)))]
    if blank:
        yield Entry(_say(writer, "answers.blank"), tuple(blank))


def _handed_over(writer: AuditWriter, case: Case) -> Staged:
    """What the file said, then what was true, then what became of them."""
    citizen, written = case.citizen, writer.cast[case.citizen]
    versions = _versions(writer, case)
    parting = written.lines.confession if case.confessed else written.lines.hand_over
    file = [
        *_grounds(writer, case),
        *(Part(Paragraph(paper.text, tone="aside"), Cut.VERSION_TEXT) for paper in versions),
        Part(Paragraph(parting, tone="quote"), Cut.PARTING),
    ]
    beats = [file, _truth(writer, case), _afterwards(writer, citizen)]
    return Staged(writer.entry(citizen, ()), beats)


def _handed_over_in_brief(writer: AuditWriter, case: Case) -> Staged:
    """A campaign has so many that each is one beat: the fate first, and the file in a line."""
    papers = _rested_on(writer, case)
    for state in _LEFT_OUT:
        left = _false_papers(writer, case, state)
        papers += (_say(writer, f"in_brief.{state}", paper=paper) for paper in left)
    key = "in_brief.on" if case.kpi else "in_brief.past_quota"
    line = Paragraph(_say(writer, key, papers=writer.edition.words.series(papers)), tone="aside")
    told = [*_afterwards(writer, case.citizen), *_truth(writer, case)]
    told += *_touched(writer, case.citizen, Cut.STORY), Part(line)
    return Staged(writer.entry(case.citizen, ()), [told])


def _versions(writer: AuditWriter, case: Case) -> list[Material]:
    material = writer.play.scenario.material
    return [material(p.material) for p in case.pieces if p.provenance is Provenance.VERSION]


def _truth(writer: AuditWriter, case: Case) -> list[Part]:
    sentence = writer.edition.words.sentence
    return [
        Part(Paragraph(writer.cast[case.citizen].story), Cut.STORY),
        *(Part(Paragraph(paper.truth, sentence(paper.name))) for paper in _versions(writer, case)),
    ]


def _grounds(writer: AuditWriter, case: Case) -> list[Part]:
    name, series = writer.edition.surname(case.citizen), writer.edition.words.series
    grounds = _told(writer, "handed_over.on", citizen=name, papers=series(_rested_on(writer, case)))
    for state in _LEFT_OUT:
        if left := _false_papers(writer, case, state):
            grounds += _told(writer, f"handed_over.{state}", papers=series(left))
    return grounds


def _rested_on(writer: AuditWriter, case: Case) -> list[str]:
    papers = [_called(writer, piece) for piece in case.pieces if piece.secured]
    return [*papers, _say(writer, "paper.confession")] if case.confessed else papers


def _false_papers(writer: AuditWriter, case: Case, state: str) -> list[str]:
    false = (piece for piece in case.pieces if piece.falsified)
    return [_called(writer, p) for p in false if state_of(writer, case.citizen, p) == state]


def _called(writer: AuditWriter, piece: Piece) -> str:
    """A planted find goes by its name alone, since its story is somebody else's."""
    name = writer.play.scenario.material(piece.material).name
    return _say(writer, f"paper.{piece.provenance}", material=name)


def _touched(writer: AuditWriter, citizen: str, cut: Cut = Cut.NEVER) -> list[Part]:
    return [Part(paragraph, cut) for paragraph in touches(writer, citizen, grave_only=True)]


def _afterwards(writer: AuditWriter, citizen: str, cut: Cut = Cut.NEVER) -> list[Part]:
    parts = [Part(Paragraph(writer.fate(citizen).text), cut)]
    if citizen in writer.aftermath.gone and (without := writer.aftermath.home(citizen).text):
        home = writer.cast[citizen].household.home
        parts.append(Part(Paragraph(f"{home} {without}"), Cut.HOME))
    return parts


def _kept(writer: AuditWriter, citizen: str) -> Staged:
    is_spared = not (writer.was_left_for_april(citizen) or writer.liberator(citizen))
    how = "left_out" if is_spared else "named"
    knew = _told(writer, f"kept.{how}", citizen=writer.edition.surname(citizen))
    story = [Part(Paragraph(writer.cast[citizen].story), Cut.STORY)]
    knew += _touched(writer, citizen) + _how_they_went(writer, citizen)
    return Staged(writer.entry(citizen, ()), [knew, story, _afterwards(writer, citizen)])


def _under_seal(writer: AuditWriter, citizen: str) -> Staged:
    """What became of somebody who ran or was taken in April, and nothing of who they were."""
    stamp = writer.say(f"networks.outcome.{writer.outcome(citizen)}")
    beats = _how_they_went(writer, citizen), _afterwards(writer, citizen, Cut.SEALED_FATE)
    return Staged(writer.entry(citizen, (), stamp), beats)


def _saved_by_fire(writer: AuditWriter) -> list[str]:
    return [id for id in kept_off_the_list(writer.play) if id not in writer.aftermath.gone]


def _burnt(writer: AuditWriter, citizen: str) -> Entry:
    """The rest of their life would tell who they were."""
    home = _told(writer, "burnt.home", citizen=writer.edition.surname(citizen))
    heading = writer.entry(citizen, (), _say(writer, "burnt.stamp"))
    return Staged(heading, [_how_they_went(writer, citizen), home]).entry()


def _how_they_went(writer: AuditWriter, citizen: str) -> list[Part]:
    """Who passed a warning on is a secret, since it shows a tie."""
    aftermath, name = writer.aftermath, writer.edition.surname(citizen)
    if citizen in aftermath.taken_later:
        return _told(writer, "april.named", citizen=name)
    if citizen in _saved_by_fire(writer):
        return _told(writer, "burnt.page", citizen=name)
    if citizen not in aftermath.fled:
        return []
    is_direct = aftermath.fled[citizen] == aftermath.decision_about(citizen)
    return _told(writer, "fled.warned" if is_direct else "fled.escaped", citizen=name)


def _dead(writer: AuditWriter, told: list[str]) -> Iterator[Entry]:
    """That questioning killed somebody is the officer's own deed, so no seal hides it."""
    aftermath = writer.aftermath
    for citizen in aftermath.killed:
        if citizen not in told:
            pressure, name = writer.times_pressed(citizen), writer.edition.surname(citizen)
            pressed = _told(writer, "dead.pressed", citizen=name, count=pressure)
            pressed += _touched(writer, citizen)
            heading = writer.entry(citizen, (), writer.say("deaths.home.stamp"))
            yield Staged(heading, [pressed, _told(writer, "dead.died", citizen=name)]).entry()
    deaths = [d for d in map(aftermath.death, told) if d and d.blame is not INDEPENDENT]
    held = [death for death in deaths if death.in_custody and not death.of_pressure]
    listed = held if len(held) > 1 else []
    roll = [_in_the_roll(writer, death) for death in deaths if death not in listed]
    roll += (Paragraph(toll.line) for id in told for toll, _ in aftermath.tolls_through(id))
    if listed:
        roll.append(Paragraph(_say(writer, "dead.never_home")))
        roll += (_in_the_roll(writer, death, is_listed=True) for death in listed)
    if roll:
        yield Entry(_say(writer, "dead.roll"), tuple(roll))


def _in_the_roll(writer: AuditWriter, death: Death, is_listed: bool = False) -> Paragraph:
    """One who `is_listed` stands under a line that says how they all died."""
    at_liberty = "fled" if death.citizen in writer.aftermath.fled else "free"
    manner = "questioning" if death.of_pressure else "custody" if death.in_custody else at_liberty
    written, name = writer.cast[death.citizen], writer.edition.name(death.citizen)
    line = _say(
        writer, "dead.listed" if is_listed else f"dead.{manner}", age=written.age, job=written.job
    )
    if firing := writer.killer(death.citizen):
        line += f" {_say(writer, 'dead.fired', agent=writer.agent(firing))}"
    return Paragraph(line, _say(writer, "dead.name", citizen=name))


def _children(writer: AuditWriter, citizen: str) -> Iterator[Entry]:
    children = writer.cast[citizen].household.children
    if children and (placement := writer.aftermath.placement(citizen)):
        guardian = placement.guardian
        yield Entry(
            writer.edition.words.series(children.names),
            (Paragraph(guardian.text if guardian else children.orphanage or ""),),
            _say(writer, "children.of", citizen=writer.edition.name(citizen)),
            "" if guardian else writer.say("families.stamp.orphanage"),
        )
