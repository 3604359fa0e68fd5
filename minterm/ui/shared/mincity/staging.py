"""Lets the player hear what happened one speaker at a time, with the seats kept in step."""

from collections.abc import Sequence

from minterm.gameplay.mincity import news
from minterm.gameplay.mincity.news import MinCityNews
from minterm.gameplay.mincity.views import MinCityView, StanceView, Told
from minterm.ui.shared.mincity.hands import is_turned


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
    def last(self) -> Told:
        """What is being heard, apart from any gesture that goes with it."""
        return next(t for t in reversed(self.now) if not isinstance(t.news, news.Gestured))

    @property
    def earlier(self) -> Sequence[Told]:
        """What led up to it, in the same round."""
        return [told for told in self.told[: self.start] if told.round == self.now[-1].round]

    @property
    def stances(self) -> list[StanceView]:
        return [stance for told in self.now if (stance := _stance_of(told.news))]

    def advance(self) -> None:
        """Afterwards `now` is empty if everything has been heard."""
        self.start = self.end
        while self.end < len(self.told):
            self._take_in(self.told[self.end].news)
            self.end += 1
            if self._pauses():
                return
        self.start = self.end

    def hurry(self) -> None:
        """Goes to the end, or to a vote that the player has turned, which is not to be missed."""
        self.advance()
        while self.now and not is_turned(self.last):
            self.advance()

    def _pauses(self) -> bool:
        following = self.told[self.end] if self.end < len(self.told) else None
        if following and isinstance(following.news, news.Gestured):
            return False
        told = self.last
        match told.news, following and following.news:
            case news.Pledged() | news.Declined(), after:
                return not isinstance(after, news.Pledged | news.Declined)
            case _ if is_turned(told):
                return True
            case news.Agreed(), news.Agreed():
                return False
            case news.Voted(), after:
                return not isinstance(after, news.Voted)
            case news.Claimed() | news.Reported(), news.Reported(seat=next_speaker):
                return next_speaker != told.speaker
            case _ if told.speaker == self._you and not told.line:
                return False
            case news.Indicted(), None | news.Spared() | news.NightFell():
                return True
            case news.Struck() | news.HuntEnded() | news.CaseClosed() | news.Indicted(), _:
                return False
            case news.Dawned(), _:
                return bool(told.line)
        return True

    def _take_in(self, heard: MinCityNews) -> None:
        seats = self.seats
        match heard:
            case news.Voted(target=int()):
                self.fund += 1
            case news.Claimed(seat=seat, role=role):
                seats[seat] = seats[seat]._replace(claim=role)
            case news.Jailed(seat=seat):
                self._put_out(seat, "jailed")
            case news.Killed() | news.Exiled():
                self._put_out(heard.seat, "dead" if isinstance(heard, news.Killed) else "exiled")
                seats[heard.seat] = seats[heard.seat]._replace(
                    role=heard.role, faction=heard.faction
                )
            case news.Indicted() | news.NightFell():
                accused = heard.seats if isinstance(heard, news.Indicted) else ()
                seats[:] = [seat._replace(accused=n in accused) for n, seat in enumerate(seats)]

    def _put_out(self, seat: int, state: str) -> None:
        self.seats[seat] = self.seats[seat]._replace(state=state, caught=False, accused=False)


def _stance_of(heard: MinCityNews) -> StanceView | None:
    match heard:
        case news.Learned() | news.Reported():
            return StanceView(heard.seat, heard.target, heard.finding in ("criminal", "out"))
        case news.Acted():
            return StanceView(heard.seat, heard.target, heard.act != "shield")
        case news.Defended() | news.Asked() if heard.seat != heard.target:
            return StanceView(heard.seat, heard.target, False)
        case news.Pledged() | news.Rallied() | news.Framed():
            return StanceView(heard.seat, heard.target, True)
        case news.Reacted(moved=True):
            return StanceView(heard.seat, heard.target, heard.against)
        case news.Accused() | news.Struck() | news.Voted() if heard.target is not None:
            return StanceView(heard.seat, heard.target, True)
    return None
