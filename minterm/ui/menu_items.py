"""What the menu offers: the modes, their shelves, and the games that can be gone on with."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.host import Host, Sitting
from minterm.gameplay.modes import Deal, Posting
from minterm.ui.voice import Voice


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    note: str = ""
    blurb: str = ""


class Doors(NamedTuple):
    """The ways out of the menu."""

    play: Callable[[Sitting], object]
    rules: Callable[[], object]
    leave: Callable[[], object]


class Menu:
    def __init__(
        self, host: Host, say: Voice, doors: Doors, sitting: Sitting | None, shelf: str
    ) -> None:
        self.host = host
        self.say = say
        self.sitting = sitting
        self.problem = ""
        self._doors = doors
        self.show(shelf)

    def show(self, shelf: str) -> None:
        shelves = {
            "inquiry": self._story_items,
            "mincity": self._setup_items,
            "quarter": self._posting_items,
        }
        self.shelf, self.chosen = shelf if shelf in shelves else "", 0
        self.items = shelves.get(shelf, self._main_items)()
        self.items += [Item(self.say("menu.back"), partial(self.show, ""))] * bool(self.shelf)

    def _main_items(self) -> list[Item]:
        say = self.say
        items = [
            Item(say("menu.new"), partial(self._open, self.host.start)),
            *(
                Item(
                    say(f"menu.{mode}.title"),
                    partial(self.show, mode),
                    "",
                    say(f"menu.{mode}.pitch"),
                )
                for mode in ("inquiry", "mincity", "quarter")
            ),
            Item(say("menu.rules"), self._doors.rules),
            Item(say("menu.leave"), self._doors.leave),
        ]
        if view := self._latest("desk"):
            note = say("menu.progress", kpi=view.kpi, quota=view.quota)
            label = say("menu.reread" if view.over else "menu.resume")
            items.insert(int(view.over), Item(label, partial(self._resume, "desk"), note))
        return items

    def _story_items(self) -> list[Item]:
        from minterm.gameplay.inquiry.viewer import covers  # the first screen need not wait

        say, found, view = self.say, self.host.endings_found(), self._latest("inquiry")
        if view and view.ending:  # it may not have reached the disk yet
            found.setdefault(view.story, set()).add(view.ending)
        items = [
            Item(
                cover.title,
                partial(self._open, partial(self.host.start, (cover.name, None))),
                say(
                    "inquiry.shelf.progress",
                    count=len(found.get(cover.name, ())),
                    total=cover.endings,
                ),
                cover.blurb,
            )
            for cover in covers(self.host.edition)
        ]
        return self._going_on(view) + items

    def _setup_items(self) -> list[Item]:
        from minterm.gameplay.mincity.viewer import covers

        return self._going_on(self._latest("mincity")) + [
            Item(
                cover.title,
                partial(self._open, partial(self.host.start, Deal(cover.name))),
                self.say("menu.mincity.seats", count=cover.seats),
                cover.blurb,
            )
            for cover in covers(self.host.edition)
        ]

    def _posting_items(self) -> list[Item]:
        return self._going_on(self._latest("quarter")) + [
            Item(
                self.say(f"menu.quarter.{length}.label"),
                partial(self._open, partial(self.host.start, Posting(acts))),
                self.say(f"menu.quarter.{length}.note"),
            )
            for length, acts in (("short", 1), ("long", 3))
        ]

    def _going_on(self, view: Any) -> list[Item]:
        if not view or view.over:
            return []
        return [Item(self.say("menu.go_on", title=view.title), partial(self._resume, view.mode))]

    def _sitting_at(self, mode: str) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.game.view.mode == mode else None

    def _latest(self, mode: str) -> Any:
        """The view of the newest game of a mode."""
        try:
            game = sitting.game if (sitting := self._sitting_at(mode)) else self.host.latest(mode)
        except UnusableError as error:
            self.problem = str(error)
            return None
        return game.view if game and game.view.mode == mode else None

    def _resume(self, mode: str) -> None:
        self._open(lambda: self._sitting_at(mode) or self.host.resume_latest(mode))

    def _open(self, opener: Callable[[], Sitting]) -> None:
        try:
            self._doors.play(opener())
        except UnusableError as error:
            self.problem = str(error)
