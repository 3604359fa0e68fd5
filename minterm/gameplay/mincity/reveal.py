"""The last screen: every role, every night, every lie, the points vote by vote, and the payout."""

from collections.abc import Iterator
from itertools import accumulate, groupby

from minterm.gameplay.document import Block, Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import signed
from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.people import gestures_page
from minterm.gameplay.mincity.views import Reveal
from minterm.gameplay.mincity.your_words import in_brief, words_page
from minterm.gameplay.words import Words
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Act, Finding, Role
from minterm.rules.mincity.rounds import winners
from minterm.rules.mincity.settlement import PLAYER, Ending, Lot, Phase, Verdict


def reveal(meeting: Meeting, verdict: Verdict, words: Words, names: Names) -> Reveal:
    revealer, say = RevealWriter(meeting, words, names), names.say
    nights = accumulate(isinstance(event, events.NightFell) for event in meeting.events)
    rounds = groupby(zip(nights, meeting.events, strict=True), key=lambda pair: pair[0])
    return Reveal(
        (
            Page("ending", say("reveal.title"), (revealer.ending(verdict), revealer.payout())),
            words_page(meeting, names),
            Page(
                "rounds",
                say("reveal.rounds"),
                tuple(revealer.round([event for _, event in pairs]) for _, pairs in rounds),
            ),
            *([Page("gang", say("reveal.gang"), gang)] if (gang := tuple(revealer.gang())) else []),
            *filter(None, [gestures_page(meeting, names)]),
        )
    )


class RevealWriter:
    def __init__(self, meeting: Meeting, words: Words, names: Names) -> None:
        self.meeting = meeting
        self.seats = meeting.seats
        self.words = words
        self.names = names
        self.say = names.say

    def ending(self, verdict: Verdict) -> Entry:
        say, key = self.say, f"ending.{verdict.ending}"
        won = winners(self.seats, verdict)
        by_side = f".{verdict.winner}" if verdict.ending is Ending.STALEMATE else ""
        title, why = say(f"{key}.title"), [say(f"{key}.why{by_side}"), *self._unmasked(verdict)]
        speeches = self.words.entry(f"mincity.{key}.agata")
        agata = [speeches[self.meeting.chance.fixed("lines/ending", len(speeches))]]
        if verdict.interceptor:
            key, name = f"interceptor.{verdict.interceptor}", self.names(won[0])
            title = say(f"{key}.title")
            why.append(say(f"{key}.why", name=name))
            agata.append(say(f"{key}.agata", name=name))
        you = self.seats[PLAYER]
        result = (
            "you_won" if PLAYER in won else "you_lost" if you.role in CITY | GANG else "no_side"
        )
        score = say(
            "reveal.you_scored", points=signed(you.vote_points), hunt=you.hunt_points, paid=you.paid
        )
        score = f"{in_brief(self.meeting, self.names)} {score}".lstrip()
        blocks = (
            Paragraph(" ".join(why)),
            Paragraph(" ".join(agata), tone="quote"),
            Paragraph(score, lead=say(f"reveal.{result}")),
        )
        return Entry(title, blocks)

    def _unmasked(self, verdict: Verdict) -> Iterator[str]:
        gang = [number for number, seat in enumerate(self.seats) if seat.role in GANG]
        yield self.say("reveal.the_gang", names=self.names.series(gang))
        for number, seat in enumerate(self.seats):
            if (verdict.ending, seat.role, seat.state) == (Ending.CITY, Role.MANIAC, Lot.FREE):
                yield self.say("reveal.maniac_free", name=self.names(number))

    def payout(self) -> Entry:
        say, fund = self.say, self.meeting.settlement.fund
        rows = tuple(
            (
                self.names(number),
                say(f"role.{seat.role}.name"),
                say(f"lot.{seat.state}"),
                signed(seat.vote_points),
                str(seat.hunt_points),
                str(seat.paid),
            )
            for number, seat in enumerate(self.seats)
        )
        left = fund - sum(seat.paid for seat in self.seats)
        in_the_tin = say("reveal.left", count=left) if left else ""
        blocks = (
            Figures(tuple(self.words.entry("mincity.reveal.head")), rows),
            Paragraph(f"{say('reveal.fund', fund=fund)} {in_the_tin}".rstrip(), tone="aside"),
            Paragraph(say("reveal.points_key"), tone="aside"),
            Paragraph(say("reveal.hunts_key"), tone="aside"),
        )
        return Entry(say("reveal.payout"), blocks)

    def round(self, happened: list[Event]) -> Entry:
        say, dusk = self.say, happened[0]
        assert isinstance(dusk, events.NightFell)
        dawn = next(n for n, event in enumerate(happened) if isinstance(event, events.Dawned))
        night = [line for event in happened[:dawn] for line in self.deed(event, happened[:dawn])]
        blocks: list[Block] = [Paragraph(" ".join(night), lead=say("reveal.night"))]
        if lies := [line for event in happened for line in self.lie(event)]:
            blocks.append(Paragraph(" ".join(lies), lead=say("reveal.talk")))
        if votes := [event for event in happened if isinstance(event, events.Voted)]:
            blocks.append(self._votes(votes))
        after = [line for event in happened[dawn:] for line in self.deed(event, happened)]
        if after:
            blocks.append(Paragraph(" ".join(after)))
        return Entry(say("ledger.round", round=dusk.round), tuple(blocks))

    def gang(self) -> Iterator[Entry]:
        for seat, person in zip(self.seats, self.names.people, strict=True):
            if person and seat.role in GANG:
                yield Entry(
                    person.full_name,
                    (Paragraph(person.about), Paragraph(person.lines["unmasked"][0], tone="quote")),
                    subtitle=self.say("reveal.person", job=person.job, age=person.age),
                    stamp=self.say(f"role.{seat.role}.name"),
                    citizen=f"mincity/{seat.person}",
                )

    def who(self, seat: int) -> str:
        role = self.say(f"role.{self.seats[seat].role}.name")
        return self.say("reveal.who", name=self.names(seat), role=role)

    def deed(self, event: Event, night: list[Event]) -> Iterator[str]:
        say, names, sentence = self.say, self.names, self.words.sentence
        match event:
            case events.Acted(seat, act, target):
                key = f"events.acted.{act}"
                yield sentence(say(key, name=self.who(seat), target=names(target)))
            case events.Struck(seat, target, pierced):
                key = "events.struck.pierced" if pierced else "events.struck.plain"
                yield sentence(say(key, name=names(seat), target=names(target)))
                shields = [
                    e.target for e in night if type(e) is events.Acted and e.act is Act.SHIELD
                ]
                if target in shields and not pierced:
                    yield say("reveal.shielded")
            case events.Learned(seat, target, finding):
                yield say(
                    "reveal.learned", name=names(seat), finding=names.finding(target, finding)
                )
            case events.Killed(seat) | events.Jailed(seat) | events.Exiled(seat):
                yield say(f"reveal.{event.type}", name=self.who(seat))
            case events.HuntEnded(seat):
                yield say("reveal.hunt", name=names(seat))
            case events.Spared():
                yield sentence(say("events.spared"))

    def lie(self, event: Event) -> Iterator[str]:
        say, names = self.say, self.names
        match event:
            case events.Claimed(seat, role) if role is not self.seats[seat].role:
                yield say("reveal.false_claim", name=self.who(seat), role=names.role(role))
            case events.Reported(seat, target, finding) if not self._found(seat, target, finding):
                invented = names.finding(target, finding)
                yield say("reveal.false_report", name=names(seat), finding=invented)

    def _found(self, seat: int, target: int, finding: Finding) -> bool:
        return (target, finding) in self.meeting.outlooks[seat].findings

    def _votes(self, votes: list[events.Voted]) -> Figures:
        cast = {(vote.seat, vote.kind): vote for vote in votes}

        def cells(vote: events.Voted | None) -> tuple[str, str]:
            if vote is None or vote.target is None:
                return self.say("ledger.no_vote") if vote else "", ""
            return self.names(vote.target), signed(vote.points)

        rows = tuple(
            (
                self.who(seat),
                *cells(cast.get((seat, Phase.VOTUM))),
                *cells(cast.get((seat, Phase.EXILE))),
            )
            for seat in dict.fromkeys(vote.seat for vote in votes)
        )
        return Figures(tuple(self.words.entry("mincity.reveal.votes_head")), rows)
