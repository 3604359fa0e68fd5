"""A case of the Quarter: the card table, at which keepsakes and opponents have their say too."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import cast

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.teller import testimonies
from minterm.gameplay.desk.views import ForesightView
from minterm.gameplay.quarter.teller import tell
from minterm.rules.history import Event
from minterm.rules.quarter.events import KeepsakeFired, OpponentAnswered, Tallied
from minterm.rules.quarter.play import journey_of
from minterm.rules.quarter.rehearsal import Deed, rehearse


class CaseGame(DeskGame):
    def opening_news(self) -> tuple[DeskNews, ...]:
        answers = KeepsakeFired | OpponentAnswered | Tallied
        events = self._play.events if self.is_untouched else []
        return self._tell(list(dropwhile(lambda event: not isinstance(event, answers), events)))

    def figures(self) -> dict[str, object]:
        """With the two prices of walking away, for help to quote."""
        case = self._play.scenario.quarter().numbers.case
        return super().figures() | {
            "case_walking_away": case.walking_away,
            "case_excused": case.excused,
        }

    def foresee(self, deed: Deed, slot: int = 0) -> ForesightView:
        """It copies the state, so it is for a question that is being asked and not for a view."""
        answers, value, suspicion, arrests = rehearse(self._play, deed, slot)
        named = tuple((name, tuple(effects.items())) for name, effects in answers.items())
        return ForesightView(named, value, suspicion, arrests)

    def in_table_order(self, people: Iterable[str]) -> list[str]:
        slots = self._play.table.slots
        seats = {slot.citizen: place for place, slot in enumerate(slots)}
        return sorted(people, key=lambda person: seats.get(person, len(slots)))

    def _tell(self, events: list[Event]) -> tuple[DeskNews, ...]:
        """The table has no match on the route's news, and shows it by its text."""
        news = tell(journey_of(self._play), self.edition, events)
        return cast(tuple[DeskNews, ...], news) + testimonies(self.edition, events)
