"""Conditions: `not` binds tightest, then `and`, then `or`."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import reduce

from minterm.rules.inquiry.names import Names
from minterm.rules.inquiry.scanner import LineError, Scanner
from minterm.rules.inquiry.story import Condition

MAX_DEPTH = 50
KEYWORDS = frozenset({"and", "or", "not", "has", "version", "clues", "if"})

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≠": operator.ne,
    "≤": operator.le,
    "≥": operator.ge,
}
_COMPARISON = re.compile("|".join(_COMPARISONS))


def read_condition(line: Scanner, names: Names, depth: int = 0) -> Condition:
    alternatives = [_conjunction(line, names, depth)]
    while line.keyword("or"):
        alternatives.append(_conjunction(line, names, depth))
    return _joined(alternatives, decisive=True)


def read_value_name(line: Scanner, what: str) -> str:
    if (name := line.name(what)) in KEYWORDS:
        raise LineError(f"expected {what}, but found the word {name}")
    return name


def _conjunction(line: Scanner, names: Names, depth: int) -> Condition:
    parts = [_term(line, names, depth)]
    while line.keyword("and"):
        parts.append(_term(line, names, depth))
    return all_of(parts)


def all_of(parts: list[Condition]) -> Condition:
    return _joined(parts, decisive=False)


def negated(condition: Condition) -> Condition:
    test = condition.holds
    return condition._replace(
        holds=lambda facts, values: not test(facts, values), terms=condition.terms + 1
    )


def _joined(parts: list[Condition], decisive: bool) -> Condition:
    """The first part to come out `decisive` settles it: true for `or`, false for `and`."""
    if len(parts) == 1:
        return parts[0]
    tests = [part.holds for part in parts]

    def holds(facts: int, values: Sequence[int]) -> bool:
        for test in tests:
            if test(facts, values) is decisive:
                return decisive
        return not decisive

    return Condition(
        holds,
        reduce(operator.or_, (part.facts for part in parts), 0),
        frozenset().union(*(part.values for part in parts)),
        any(part.counts_clues for part in parts),
        1 + sum(part.terms for part in parts),
    )


def _term(line: Scanner, names: Names, depth: int) -> Condition:
    if depth > MAX_DEPTH:
        raise LineError(f"the condition is nested more than {MAX_DEPTH} levels deep")
    if line.keyword("not"):
        return negated(_term(line, names, depth + 1))
    if line.symbol("("):
        inner = read_condition(line, names, depth + 1)
        return inner if line.symbol(")") else line.fail("a closing bracket")
    if line.keyword("has"):
        return _fact(names.clue(line.id("a clue")))
    if line.keyword("version"):
        return _fact(names.version(line.id("a version")))
    if line.keyword("clues"):
        story, (compare, number) = names.story, _comparison(line)
        return Condition(
            lambda facts, _: compare((facts & story.all_clues).bit_count(), number),
            counts_clues=True,
        )
    value, (compare, number) = names.value(read_value_name(line, "a condition")), _comparison(line)
    return Condition(lambda _, values: compare(values[value], number), values=frozenset({value}))


def _fact(fact: int) -> Condition:
    return Condition(lambda facts, _: facts & fact != 0, facts=fact)


def _comparison(line: Scanner) -> tuple[Callable[[int, int], bool], int]:
    """With none written, the test is that it is not zero."""
    if (sign := line.take(_COMPARISON)) is None:
        return operator.ne, 0
    return _COMPARISONS[sign], line.whole_number()
