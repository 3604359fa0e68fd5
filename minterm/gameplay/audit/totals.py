"""The last page: the two audits side by side."""

from collections import Counter

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import score_text
from minterm.rules.audit.aftermath import INDEPENDENT
from minterm.rules.audit.verdict import Verdict
from minterm.rules.cards import Provenance
from minterm.rules.people import Category
from minterm.rules.records import Whereabouts


def totals_page(chronicler: Chronicler, verdict: Verdict) -> Page:
    entries = (_people(chronicler), _guesses(chronicler), _balance(chronicler, verdict))
    return chronicler.page("totals", entries)


def _people(chronicler: Chronicler) -> Entry:
    words, met = chronicler.edition.words, chronicler.play.city.met

    def column(citizen: str) -> str:
        if citizen not in met:
            return "unmet"
        return "jailed" if met[citizen].whereabouts is Whereabouts.JAILED else "let_go"

    counts = Counter((written.category, column(id)) for id, written in chronicler.cast.items())
    columns = ("jailed", "let_go", "unmet")
    people = Figures(
        ("", *(chronicler.say(f"totals.column.{name}") for name in columns)),
        tuple(
            (words(f"terms.category.{kind}"), *(str(counts[kind, name]) for name in columns))
            for kind in Category
        ),
    )
    cases = chronicler.play.officer.cases
    pieces = [Counter(piece.provenance for piece in case.pieces) for case in cases]
    papers = Figures(
        tuple(chronicler.say(f"totals.column.{name}") for name in ("sent_up", "cases", "pieces")),
        (
            *(
                (
                    chronicler.say(f"totals.provenance.{source}"),
                    str(sum(source in file for file in pieces)),
                    str(sum(file[source] for file in pieces)),
                )
                for source in Provenance
            ),
            (chronicler.say("totals.confessions"), str(sum(c.confessed for c in cases)), ""),
        ),
    )
    return Entry(chronicler.say("totals.people"), (people, papers))


def _guesses(chronicler: Chronicler) -> Entry:
    words = chronicler.edition.words
    marked = {id: person.guess for id, person in chronicler.play.city.met.items() if person.guess}
    right = sum(chronicler.cast[id].category is guess for id, guess in marked.items())
    blocks: list[Block] = [
        Paragraph(chronicler.say("totals.guessed", count=len(marked), right=right))
    ]
    if marked:
        head = ("", chronicler.say("totals.column.guess"), chronicler.say("totals.column.truth"))
        rows = (
            (chronicler.edition.name(id), words(f"terms.category.{guess}"), chronicler.truth(id))
            for id, guess in marked.items()
        )
        blocks.append(Figures(head, tuple(rows)))
    return Entry(chronicler.say("totals.notebook"), tuple(blocks))


def _balance(chronicler: Chronicler, verdict: Verdict) -> Entry:
    say, aftermath, cast = chronicler.say, chronicler.aftermath, chronicler.cast
    officer = chronicler.play.officer
    deaths = filter(None, map(aftermath.death, cast))
    moved = {
        citizen: (len(children.names), placement.guardian is None)
        for citizen in aftermath.taken
        if (children := cast[citizen].household.children)
        and (placement := aftermath.placement(citizen))
    }
    ministry = {"kpi": officer.kpi, "score": score_text(verdict.score)}
    town = {
        "jailed": len(officer.cases),
        "members": sum(cast[case.citizen].cell is not None for case in officer.cases),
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
    stamp = chronicler.edition.words(f"terms.fate.{verdict.fate}")
    return Entry(say("totals.balance"), (*blocks, Paragraph(say("totals.closing"))), stamp=stamp)
