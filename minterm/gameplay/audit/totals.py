"""The last page: the two audits side by side."""

from collections import Counter

from minterm.gameplay.audit.mystery import detection
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import score_text
from minterm.rules.audit.aftermath import INDEPENDENT
from minterm.rules.audit.verdict import Verdict
from minterm.rules.cards import Provenance
from minterm.rules.officer_and_city import Whereabouts
from minterm.rules.people import Category


def totals_page(writer: AuditWriter, verdict: Verdict) -> Page:
    entries = (_people(writer), _guesses(writer), detection(writer), _balance(writer, verdict))
    return writer.page("totals", entries)


def _people(writer: AuditWriter) -> Entry:
    words, met = writer.edition.words, writer.play.city.met

    def column(citizen: str) -> str:
        if citizen not in met:
            return "unmet"
        return "jailed" if met[citizen].whereabouts is Whereabouts.JAILED else "let_go"

    counts = Counter((written.category, column(id)) for id, written in writer.cast.items())
    columns = ("jailed", "let_go", "unmet")
    people = Figures(
        ("", *(writer.say(f"totals.column.{name}") for name in columns)),
        tuple(
            (words(f"terms.category.{kind}"), *(str(counts[kind, name]) for name in columns))
            for kind in Category
        ),
    )
    cases = writer.play.officer.cases
    pieces = [Counter(piece.provenance for piece in case.pieces) for case in cases]
    papers = Figures(
        tuple(writer.say(f"totals.column.{name}") for name in ("sent_up", "cases", "pieces")),
        (
            *(
                (
                    writer.say(f"totals.provenance.{source}"),
                    str(sum(source in file for file in pieces)),
                    str(sum(file[source] for file in pieces)),
                )
                for source in Provenance
            ),
            (writer.say("totals.confessions"), str(sum(c.confessed for c in cases)), ""),
        ),
    )
    return Entry(writer.say("totals.people"), (people, papers))


def _guesses(writer: AuditWriter) -> Entry:
    words = writer.edition.words
    marked = {id: person.guess for id, person in writer.play.city.met.items() if person.guess}
    right = sum(writer.cast[id].category is guess for id, guess in marked.items())
    blocks: list[Block] = [Paragraph(writer.say("totals.guessed", count=len(marked), right=right))]
    if marked:
        head = ("", writer.say("totals.column.guess"), writer.say("totals.column.truth"))
        rows = (
            (writer.edition.name(id), words(f"terms.category.{guess}"), writer.truth(id))
            for id, guess in marked.items()
        )
        blocks.append(Figures(head, tuple(rows)))
    return Entry(writer.say("totals.notebook"), tuple(blocks))


def _balance(writer: AuditWriter, verdict: Verdict) -> Entry:
    say, aftermath, cast = writer.say, writer.aftermath, writer.cast
    officer = writer.play.officer
    deaths = filter(None, map(aftermath.death, cast))
    moved = {
        citizen: (len(children.names), placement.guardian is None)
        for citizen in aftermath.taken
        if (children := cast[citizen].household.children)
        and (placement := aftermath.placement(citizen))
    }
    ministry = {"kpi": officer.kpi, "score": score_text(verdict.score)}
    in_april = {"taken_later": aftermath.taken_later, "fled": aftermath.fled}
    town = {
        "jailed": len(officer.cases),
        "members": sum(cast[case.citizen].cell is not None for case in officer.cases),
        **{name: len(people) for name, people in in_april.items() if people},
        "dead": sum(death.blame is not INDEPENDENT for death in deaths)
        + sum(toll.count for toll, _ in aftermath.tolls()),
        "breadwinners": sum(cast[citizen].household.breadwinner for citizen in aftermath.taken),
        "moved": sum(count for count, _ in moved.values()),
        "orphanage": sum(count for count, orphaned in moved.values() if orphaned),
    }
    blocks = (
        Figures(
            (say(f"totals.{side}"), ""),
            tuple((say(f"totals.row.{name}"), str(value)) for name, value in rows.items()),
        )
        for side, rows in (("ministry", ministry), ("town", town))
    )
    stamp = writer.edition.words(f"terms.fate.{verdict.fate}")
    return Entry(say("totals.balance"), (*blocks, Paragraph(say("totals.closing"))), stamp=stamp)
