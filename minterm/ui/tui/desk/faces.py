"""What is printed on a small card. Each function gives its versions, the fullest first."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.content import Content

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import CaseView, CitizenCard, MaterialCard
from minterm.ui.shared.desk.articles import WANTED_MARK, Articles
from minterm.ui.shared.desk.case_terms import MARK
from minterm.ui.shared.desk.describe import piece_mark
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import lines, shortened, spread


class Face(NamedTuple):
    """The `head` stands at the top of the card, and the `foot` at the bottom."""

    head: Content
    foot: Content


def citizen_faces(say: Wording, citizen: CitizenCard, width: int) -> Iterator[Face]:
    return _person(say, citizen, "", _alibi(say, citizen), width)


def case_faces(
    say: Wording, case: CaseView, lead: str, width: int, is_marked: bool
) -> Iterator[Face]:
    """`lead` goes before the name."""
    if is_marked:  # in place of the space, which leaves the name its room
        lead = lead.rstrip() + MARK
    marks = "".join(map(piece_mark, case.file)).ljust(say.figure("table_file_places"), "·")
    alibi = shortened(_alibi(say, case.citizen), width - len(marks) - 1)
    return _person(say, case.citizen, lead, spread(alibi, Content(marks), width), width)


def material_faces(
    say: Wording, material: MaterialCard, lead: str, width: int, articles: Articles | None
) -> Iterator[Face]:
    name = Content.styled(lead + material.name, "bold")
    value = Content.styled(say("table.material.value", value=material.value), "$stamp")
    source = Content.styled(say(f"terms.kind.{material.kind}"), "$faded")
    if material.owner:
        surname = say.edition.surname(material.owner)
        source = Content.styled(say("table.material.owner", surname=surname), "$faded")
    pair = Content(pair_text(material.pair) if material.owner else "")  # a forgery needs a total
    foot = lines(source, spread(value, pair, width))
    both = value.cell_length + source.cell_length < width
    last_line = spread(value, source, width) if both else shortened(value, width)
    if articles:
        names = [articles.of_paper(say, material.article, short=short) for short in (False, True)]
        article = _first_within([article_label(each) for each in names], width)
        foot = lines(source if material.owner else None, article, spread(value, pair, width))
        figures = value, Content.styled(str(material.value), "$stamp")
        pairs = (spread(article_label(a), figure, width) for a in names for figure in figures)
        last_line = _first_within(list(pairs), width)
    yield Face(lines(name, Content.styled(material.text, "italic $faded")), foot)
    yield Face(name, foot)
    # A word that is longer than the card would otherwise be broken across two lines.
    words = Content(" ").join(shortened(word, width) for word in name.split(" "))
    yield Face(words, last_line)
    yield Face(shortened(name, width), last_line)


def article_label(article: str) -> Content:
    """One that is wanted is stamped, as well as marked."""
    return Content.styled(article, "bold $bone on $stamp" if WANTED_MARK in article else "")


def _first_within(versions: list[Content], width: int) -> Content:
    fitting = (each for each in versions if each.cell_length <= width)
    return next(fitting, shortened(versions[-1], width))


def _alibi(say: Wording, citizen: CitizenCard) -> Content:
    return Content.styled(say("table.citizen.alibi", count=citizen.alibi), "$stamp")


def _person(
    say: Wording, citizen: CitizenCard, lead: str, foot: Content, width: int
) -> Iterator[Face]:
    given = Content(lead + say.edition.given(citizen.id))
    name = lines(given, Content.styled(citizen.surname, "bold"))
    yield Face(lines(name, Content.styled(citizen.job, "$faded")), foot)
    yield Face(name, foot)
    yield Face(shortened(Content.styled(lead + citizen.surname, "bold"), width), foot)
