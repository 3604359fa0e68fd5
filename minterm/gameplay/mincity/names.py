"""The names of the people and things at one table."""

from minterm.gameplay.words import Words
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.script import Miner
from minterm.rules.mincity.settlement import PLAYER, Favour


class Names:
    def __init__(self, meeting: Meeting, words: Words) -> None:
        self._words = words
        self._directory = meeting.scenario.directory
        self.people: list[Miner | None] = [
            meeting.script.people[seat.person] if seat.person else None for seat in meeting.seats
        ]
        self._seats = {seat.person: number for number, seat in enumerate(meeting.seats)}
        self._names = [person.name if person else words("mincity.player") for person in self.people]

    def seat_of(self, person: str | None) -> int | None:
        return self._seats.get(person) if person else None

    def __call__(self, seat: int | None) -> str:
        return "" if seat is None else self._names[seat]

    def citizen(self, id: str) -> str:
        listed = self._directory[id]
        return self._words("language.name", given=listed.given, surname=listed.surname)

    def gift(self, favour: Favour) -> str:
        """What it lets the player do, as the map has it."""
        return self._words(f"quarter.mine.gives.{favour.gift}", count=favour.amount)

    def say(self, key: str, /, **fields: object) -> str:
        return self._words(f"mincity.{key}", **fields)

    def series(self, seats: list[int] | tuple[int, ...]) -> str:
        return self._words.series(map(self, seats))

    def role(self, role: str | None) -> str:
        """As it stands in a sentence: `the Doctor`."""
        return self.say(f"role.{role}.the") if role else ""

    def reason(
        self,
        ground: str,
        seat: int,
        target: int | None,
        other: int | None,
        claim: str | None,
        names_target: bool = False,
    ) -> str:
        """Why `seat` is for or against `target`, in a few words. `claim` is the target's."""
        is_about = {
            "myself": seat == target,
            "me": other == seat,
            "themselves": other == target,
            "you": other == PLAYER,
        }
        keys = [f"reason_about.{whom}.{ground}" for whom, holds in is_about.items() if holds]
        keys.append(f"reason.{ground}")
        if names_target:
            keys = [*(f"vote.{key}" for key in keys), *keys]
        key = next((key for key in keys if self._words.has(f"mincity.{key}")), keys[-1])
        return self.say(key, target=self(target), other=self(other), role=self.role(claim))

    def finding(self, target: int, finding: str) -> str:
        return self.say(f"finding.{finding}", target=self(target))
