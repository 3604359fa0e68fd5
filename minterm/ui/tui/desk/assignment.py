"""The card with the major's assignment or, in the Quarter, a case's opponent, trial or district."""

from collections.abc import Iterator

from textual.content import Content
from textual.reactive import reactive

from minterm.gameplay.desk.views import AssignmentView, ConditionView, OpponentView
from minterm.ui.shared.keys import Key
from minterm.ui.tui.desk.fitting import first_that_fits, lines, shortened, spread, stamp
from minterm.ui.tui.desk.news_line import FIRED_MARK
from minterm.ui.tui.desk.place import Place


class Assignment(Place[AssignmentView | ConditionView | OpponentView | int]):
    """With none to show, it is given the number of assignments that could be asked for."""

    # The opponent has just answered a deed, and their card is lit.
    has_answered = reactive(False, toggle_class="-answered")

    def piece_changed(self) -> None:
        stock = "newsprint" if isinstance(self.piece, OpponentView) else "paper"
        self.set_stock("empty" if isinstance(self.piece, int) else stock)

    def face(self) -> Content:
        say, width = self.say, self.size.width
        match self.piece:
            case AssignmentView(name=name, goal=goal) as order:
                progress = Content.styled(f"{order.progress}/{order.target}", "bold $stamp")
                head = spread(self._title(name, width - progress.cell_length - 1), progress, width)
                body = stamp(say("table.stamp.done")) if order.met else Content(goal)
                otherwise = shortened(body, width)
            case ConditionView(name=name, rule=rule) | OpponentView(name=name, rule=rule):
                return first_that_fits(self._ruling(name, rule), self.size)
            case left:
                return self._title(say("table.assignment.none", count=left), width)
        return first_that_fits([lines(head, body), lines(head, otherwise)], self.size)

    def _ruling(self, name: str, rule: str) -> Iterator[Content]:
        """At the worst, the rule loses its last words."""
        mark = FIRED_MARK if self.has_answered else ""
        head = self._title(mark + name, self.size.width)
        yield lines(head, Content(rule))
        yield head + " " + rule
        words = rule.split()
        for kept in reversed(range(len(words))):
            yield head + " " + " ".join(words[:kept]) + "…"
        yield head

    def _title(self, name: str, width: int) -> Content:
        return shortened(Content.styled(f"{self.say.cap(Key.ASSIGNMENT)} {name}", "bold"), width)
