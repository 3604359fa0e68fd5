"""The card with the major's assignment or, in the Quarter, the terms of the case."""

from textual.content import Content

from minterm.gameplay.desk.views import AssignmentView, ConditionView
from minterm.ui.shared.keys import Key
from minterm.ui.tui.desk.fitting import first_that_fits, lines, shortened, spread, stamp
from minterm.ui.tui.desk.place import Place


class Assignment(Place[AssignmentView | ConditionView | int]):
    """With neither to show, it is given the number of assignments that could be asked for."""

    def piece_changed(self) -> None:
        self.set_stock("empty" if isinstance(self.piece, int) else "paper")

    def face(self) -> Content:
        say, width = self.say, self.size.width
        match self.piece:
            case AssignmentView(name=name, goal=goal) as order:
                progress = Content.styled(f"{order.progress}/{order.target}", "bold $stamp")
                head = spread(self._title(name, width - progress.cell_length - 1), progress, width)
                body = stamp(say("table.stamp.done")) if order.met else Content(goal)
                otherwise = shortened(body, width)
            case ConditionView(name=name, rule=rule, source=source):
                name, rule = (name, rule) if source == "trial" else (say("case.terms.card"), name)
                head, body = self._title(name, width), Content(rule)
                otherwise = Content.styled(say("table.assignment.about"), "$faded")
            case left:
                return self._title(say("table.assignment.none", count=left), width)
        return first_that_fits([lines(head, body), lines(head, otherwise)], self.size)

    def _title(self, name: str, width: int) -> Content:
        return shortened(Content.styled(f"{self.say.cap(Key.ASSIGNMENT)} {name}", "bold"), width)
