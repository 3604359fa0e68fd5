"""Whether each indictment can be met, and whether every case can be given one."""

from collections.abc import Iterator
from itertools import product

from minterm.rules.quarter.campaign import ACTS
from minterm.rules.quarter.script import Indictment, Pattern
from minterm.storage.checks.fields import within
from minterm.storage.faults import Finding

MOST_PAPERS, MOST_PAY = 3, 12


def indictment_findings(indictments: dict[str, Indictment]) -> Iterator[Finding]:
    for id, indictment in indictments.items():
        yield from ((f"{id}.{field}", cause) for field, cause in _indictment(indictment))
    for act, major in product(range(1, ACTS + 1), (False, True)):
        if not any(each.major is major and act in each.acts for each in indictments.values()):
            yield "acts", f"act {act} has no indictment for a {'major' if major else 'plain'} case"


def _indictment(indictment: Indictment) -> Iterator[Finding]:
    count, articles, pattern = indictment.count, indictment.articles, indictment.pattern
    yield from within("pay", indictment.pay, 0, MOST_PAY)
    if not indictment.acts or not set(indictment.acts) <= set(range(1, ACTS + 1)):
        yield "acts", f"should list some of the acts from 1 to {ACTS}"
    if pattern is Pattern.LINKED:
        if count != 2:
            yield "count", f"should be 2 for a linked pair, but is {count}"
        return
    yield from within("count", count, 1 if pattern is Pattern.NAMED else 2, MOST_PAPERS)
    if pattern is Pattern.NAMED and count != len(articles):
        yield "count", f"is {count}, but articles names {len(articles)}"
    elif pattern is not Pattern.NAMED and articles:
        yield "articles", f"should be left out, since {pattern} papers may be under any"
