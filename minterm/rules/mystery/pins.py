"""Pinning two details together. If they bear on each other, they become a version."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.history import Matched
from minterm.rules.mystery.details import all_heard, is_heard
from minterm.rules.mystery.notebook import Formed
from minterm.rules.scenario import Scenario


def version_made_by(scenario: Scenario, first: str, second: str) -> str | None:
    return next((id for id, v in scenario.every_version() if v.is_made_by(first, second)), None)


def versions_near(scenario: Scenario, first: str, second: str) -> list[str]:
    return [id for id, version in scenario.every_version() if version.is_near(first, second)]


@dataclass
class Pin(Command[Play]):
    """The first pin holds a detail. The second tries the pair, and lets go of both."""

    verb = "pin"
    detail: str

    @classmethod
    def gate(cls, play: Play) -> Refusal | None:
        """A part of a campaign that has ended takes no more events until it is moved on from."""
        campaign = play.state.campaign
        return Refusal("wrong_place") if campaign and campaign.scene_over else None

    @classmethod
    def candidates(cls, play: Play) -> Iterable[Self]:
        return (cls(detail) for line in all_heard(play) for detail in line.quotes)

    def check(self, play: Play) -> Refusal | None:
        if not is_heard(play, self.detail):
            return Refusal("no_detail")
        return Refusal("already_pinned") if self.detail == play.state.notebook.pinned else None

    def apply(self, play: Play) -> None:
        notebook = play.state.notebook
        held, notebook.pinned = notebook.pinned, None
        if held is None:
            notebook.pinned = self.detail
            return
        version = version_made_by(play.scenario, held, self.detail)
        if version and not notebook.formed(version):
            notebook.versions.append(Formed(version, (held, self.detail)))
            earned = play.tuning.mystery.warrants_per_version if notebook.folder else 0
            notebook.warrants += earned
            play.add_event(Matched(version, (held, self.detail), earned))


@dataclass
class Unpin(Command[Play]):
    verb = "unpin"

    def check(self, play: Play) -> Refusal | None:
        return None if play.state.notebook.pinned else Refusal("nothing_pinned")

    def apply(self, play: Play) -> None:
        play.state.notebook.pinned = None
