"""Lets the player hear what happened one speaker at a time, with the seats kept in step."""

from collections.abc import Sequence

from minterm.gameplay.mincity.views import MinCityView, StanceView, Told

_LOTS = {"killed": "dead", "jailed": "jailed", "exiled": "exiled"}
_ONE_BREATH = ("claimed", "reported")
_NEEDS_NO_PAUSE = ("struck", "hunt_ended", "case_closed", "indicted")


class Staging:
    """Of all that has been `told`, the part from `start` to `end` is being heard now."""

    def __init__(self, told: Sequence[Told], start: int, before: MinCityView) -> None:
        self.told = told
        self.start = self.end = start
        self.seats = list(before.seats)
        self.fund = before.fund
        self._you = before.you
        self.advance()

    @property
    def now(self) -> Sequence[Told]:
        return self.told[self.start : self.end]

    @property
    def earlier(self) -> Sequence[Told]:
        """What led up to it, in the same phase."""
        last = self.now[-1]
        return [
            t for t in self.told[: self.start] if (t.round, t.phase) == (last.round, last.phase)
        ]

    @property
    def stances(self) -> list[StanceView]:
        return [
            StanceView(fields["seat"], fields["target"], _is_against(told))
            for told in self.now
            if (fields := told.news.fields).get("target") is not None
        ]

    def advance(self) -> None:
        """Afterwards `now` is empty if everything has been heard."""
        self.start = self.end
        while self.end < len(self.told):
            self._take_in(self.told[self.end])
            self.end += 1
            if self._pauses():
                return
        self.start = self.end

    def _pauses(self) -> bool:
        told, following = self.told[self.end - 1], self.told[self.end : self.end + 1]
        kind, next_kind = told.news.type, following[0].news.type if following else None
        if kind == "voted":
            return next_kind != "voted"
        if kind in _ONE_BREATH and next_kind == "reported":
            return following[0].speaker != told.speaker
        if told.speaker == self._you:
            return False
        if kind == "indicted" and next_kind in (None, "spared", "night_fell"):
            return True
        return kind not in _NEEDS_NO_PAUSE and not (kind == "dawned" and not told.line)

    def _take_in(self, told: Told) -> None:
        kind, fields, seats = told.news.type, told.news.fields, self.seats
        if kind == "voted":
            self.fund += fields["target"] is not None
        elif kind == "claimed":
            seats[fields["seat"]] = seats[fields["seat"]]._replace(claim=fields["role"])
        elif kind in _LOTS:
            seat = seats[fields["seat"]]._replace(state=_LOTS[kind], caught=False, accused=False)
            if "role" in fields:
                seat = seat._replace(role=fields["role"], faction=fields["faction"])
            seats[fields["seat"]] = seat
        elif kind in ("indicted", "night_fell"):
            accused = fields.get("seats", ())
            seats[:] = [seat._replace(accused=n in accused) for n, seat in enumerate(seats)]


def _is_against(told: Told) -> bool:
    fields = told.news.fields
    if "finding" in fields:
        return fields["finding"] in ("criminal", "out")
    return told.news.type not in ("defended", "asked") and fields.get("act") != "shield"
