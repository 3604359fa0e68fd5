"""A case's indictment: a pattern of articles among the secured papers that are handed over."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minterm.rules.cards import Article
from minterm.rules.commands import Play
from minterm.rules.desk.hand_over import are_linked
from minterm.rules.desk.table import Table
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter.campaign import Summons
from minterm.rules.quarter.script import Indictment, Pattern
from minterm.rules.tuning import Tuning


class Paper(NamedTuple):
    """One that was reworded has no `article`, and counts under any."""

    citizen: str
    article: Article | None


def _summons(play: Play) -> Summons:
    assert play.state.campaign is not None
    assert play.state.campaign.summons is not None
    return play.state.campaign.summons


def indictment_of(play: Play) -> Indictment | None:
    """A case that was opened before there were indictments has none."""
    id = _summons(play).indictment
    return play.scenario.quarter().indictments[id] if id else None


def _papers(play: Play, citizen: str, pieces: Iterable[Piece]) -> list[Paper]:
    reworded, material = _summons(play).reworded, play.scenario.material
    return [
        Paper(citizen, None if piece.material in reworded else material(piece.material).article)
        for piece in pieces
    ]


def papers_sent(play: Play) -> list[Paper]:
    summons, papers = _summons(play), []
    for case in play.officer.cases[summons.cases :]:
        papers += _papers(play, case.citizen, (piece for piece in case.pieces if piece.secured))
        if case.citizen in summons.reworded:
            papers.append(Paper(case.citizen, None))
    return papers


def papers_on_the_table(play: Play, *, loose_too: bool) -> list[Paper]:
    """Those in the files of people who have yet to be handed over."""
    slots = play.state.activity.slots if isinstance(play.state.activity, Table) else ()
    return [
        paper
        for slot in slots
        if slot.citizen
        for paper in _papers(play, slot.citizen, slot.file if loose_too else slot.secured)
    ]


def counts_made(play: Play, indictment: Indictment, papers: Sequence[Paper]) -> int:
    """How many of the indictment's counts these papers would make out."""
    if indictment.pattern is Pattern.LINKED:
        return max(_linked_pair(play, each, papers) for each in indictment.articles or Article)
    return counts_among(indictment, [paper.article for paper in papers])


def counts_among(indictment: Indictment, articles: Iterable[Article | None]) -> int:
    """The same, for a pattern that does not ask whose papers they are."""
    held = Counter(articles)
    reworded = held.pop(None, 0)
    if indictment.pattern is Pattern.NAMED:
        made = (held & Counter(indictment.articles)).total()
    elif indictment.pattern is Pattern.ALIKE:
        made = max(held.values(), default=0)
    else:
        made = len(held)
    return min(indictment.count, made + reworded)


def _linked_pair(play: Play, article: Article, papers: Sequence[Paper]) -> int:
    accused = {paper.citizen for paper in papers if paper.article in (article, None)}
    is_pair = any(are_linked(play, one, other) for one in accused for other in accused)
    return 2 if is_pair else min(1, len(accused))


def is_met(play: Play) -> bool:
    indictment = indictment_of(play)
    return bool(indictment and counts_made(play, indictment, papers_sent(play)) == indictment.count)


def wanted(play: Play) -> tuple[Article, ...]:
    """The articles under which one more paper would help, beside those that are in files."""
    if (indictment := indictment_of(play)) is None:
        return ()
    papers = papers_sent(play) + papers_on_the_table(play, loose_too=True)
    made = counts_made(play, indictment, papers)
    if indictment.pattern is Pattern.LINKED and made == 1:
        held = {paper.article for paper in papers}
        return tuple([a for a in indictment.articles or Article if held & {a, None}])
    return tuple(
        [a for a in Article if counts_made(play, indictment, [*papers, Paper("", a)]) > made]
    )


def pay(indictment: Indictment, tuning: Tuning) -> int:
    """The reputation for meeting it."""
    return max(0, indictment.pay + tuning.terms.indictment_pay)


def overflows(indictment: Indictment, tuning: Tuning, reputation: int) -> bool:
    """Whether an officer with so much would lose any of its pay, and get a merit instead."""
    return pay(indictment, tuning) > max(0, tuning.officer.max_reputation - reputation)


def cost(indictment: Indictment, tuning: Tuning) -> int:
    """The suspicion for missing it, which only the higher ranks pay."""
    return tuning.terms.unproved + (tuning.terms.unproved_major if indictment.major else 0)
