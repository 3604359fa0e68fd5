"""Submitting the report, with any number of KPI or none."""

from dataclasses import dataclass

from minterm.rules.desk.assignments import FileAssignment
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.table import Stage
from minterm.rules.history import Submitted


@dataclass
class Submit(DeskCommand):
    verb = "submit"
    stages = (Stage.OPEN, Stage.DECISION, Stage.PREPARED)  # dice once thrown must be read

    def apply(self, desk: Desk) -> None:
        desk.table.attempt = None
        # Finished work is not lost for want of a keystroke.
        if FileAssignment().check(desk) is None:
            FileAssignment().apply(desk)
        desk.add_event(Submitted())
        desk.finish()
