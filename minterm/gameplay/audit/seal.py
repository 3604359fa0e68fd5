"""Whose truth a finished game tells while its whole file stays unopened."""

from minterm.rules.commands import Play
from minterm.rules.mystery.questions import right_answers


def outside_the_seal(play: Play) -> list[str]:
    """Those handed over, in that order, and then the others who were rightly named."""
    handed_over = (case.citizen for case in play.officer.cases)
    return list(dict.fromkeys((*handed_over, *right_answers(play).values())))
