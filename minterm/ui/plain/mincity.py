"""MinCity in plain play: the talk as it is heard, the turn, and what can be had on request."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.game import Offer
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.news import Voted
from minterm.gameplay.mincity.views import Told
from minterm.gameplay.player.profile import Profile
from minterm.gameplay.player.record import Record
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.listener import Letters
from minterm.ui.plain.mincity_lines import (
    gestures,
    heard,
    leaning_of,
    leanings,
    standing,
    ties,
    vote_lines,
)
from minterm.ui.plain.mincity_turn import Turn
from minterm.ui.plain.mincity_verbs import Speech
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import (
    browse,
    browse_pages,
    look_up,
    read_entry,
    read_through,
    sentences,
)
from minterm.ui.shared.mincity.briefing import help_entries, role_card, roles_in_play
from minterm.ui.shared.mincity.grave_moves import in_mincity
from minterm.ui.shared.mincity.options import (
    barred_shield,
    partners_warning,
    question,
    silence_warning,
)

# The number of the choice that tells how the table stands.
_STANDS = 6


def play(game: MinCityGame, talk: Dialogue, profile: Profile) -> None:
    PlainMinCity(game, talk, profile.records()).play({})


class PlainMinCity:
    def __init__(self, game: MinCityGame, talk: Dialogue, past: Sequence[Record]) -> None:
        self.game = game
        self.past = past
        self.talk = talk
        self.say = talk.say

    def play(self, letters: Letters) -> None:
        game, talk, say = self.game, self.talk, self.say
        rules = help_entries(game.view, say, game.figures())
        talk.letters = {
            **letters,
            "look": self._look,
            "status": self._status,
            "notebook": self._ledger,
            "rules": partial(look_up, talk, say("lamp_room.help.title"), rules),
        }
        if game.is_untouched:
            talk.tell(*self._introduction())
        talk.tell(sentences(*role_card(game.view, say, game.figures())))
        if not game.over:
            talk.tell(*self._heard([t for t in game.told() if t.round == game.view.round]))
        while not game.over:
            talk.turn(self._listing())
        if audit := game.audit():
            onward = (
                "lamp_room.option.route" if game.is_part_of_a_campaign else "plain.stop_reading"
            )
            read_through(talk, audit.pages, say(onward))

    def _introduction(self) -> Iterator[str]:
        say, view = self.say, self.game.view
        others = (say("plain.mincity.known_as", **s._asdict()) for s in view.seats if s.person)
        yield say("plain.desk.said", name=say("mincity.agata"), text=view.opening)
        yield say("plain.mincity.company", names=" ".join(others))
        yield say("plain.mincity.roles", roles=roles_in_play(view, say))
        yield say("lamp_room.intro.how")

    def _heard(self, told: Sequence[Told]) -> Iterator[str]:
        return heard(told, self.game.view, self.say)

    def _listing(self) -> Listing:
        turn = Turn(self.game, self.talk, self._do)
        speech = Speech(self.game, self.talk, turn, self._look_at, self._stands())
        return Listing(
            self._question(),
            self._options(turn),
            place=f"mincity {self.game.view.phase}",
            is_familiar=True,
            verbs=speech.verbs(),
            unlisted=speech.unlisted(),
            guide="mincity",
        )

    def _question(self) -> str:
        say, view = self.say, self.game.view
        you, asked = view.seats[view.you], question(self.game, say)
        # Once a morning, and at the votum, whose votes are cast without asking first.
        is_due = view.phase == "votum" or view.words_left >= self.game.figures()["morning_words"]
        partners = partners_warning(view, say) if is_due else ""
        if view.phase not in ("votum", "exile") or you.state != "free" or not you.coins:
            warnings = silence_warning(view), partners, barred_shield(self.game, say)
            return "\n".join([sentences(asked), *filter(None, warnings)])
        leaning = leanings(view, say) if view.phase == "votum" else ""
        coins = view.coins_warning or say("plain.mincity.coins", count=you.coins)
        return sentences(leaning, asked, coins, partners)

    def _options(self, turn: Turn) -> list[Option]:
        view, options = self.game.view, turn.options()
        if view.phase == "night" or view.seats[view.you].state != "free":
            return options
        return [*options, self._stands()]

    def _stands(self) -> Option:
        talk, say, view = self.talk, self.say, self.game.view
        more = [
            Option(say("plain.mincity.ties"), partial(talk.tell, *ties(view, say))),
            Option(say("plain.mincity.gestures"), partial(talk.tell, *gestures(view, say))),
        ]
        summary = sentences(leanings(view, say), view.plan.text if view.plan else "")
        stands = talk.opening(say("plain.mincity.stands"), summary, more)
        return stands._replace(number=_STANDS)

    def _do(self, offer: Offer) -> None:
        make = partial(self._make, offer)
        self.talk.ask_or_do(in_mincity(self.game, self.say, offer, make), make)

    def _make(self, offer: Offer) -> None:
        so_far, was_night = len(self.game.told()), self.game.view.phase == "night"
        self.game.do(offer.verb, **offer.args)
        if offer.verb != "skip":
            self.talk.tell(*self._heard(self.game.told()[so_far:]))
        view = self.game.view
        if was_night and view.phase == "morning" and view.words_left and not view.over:
            self.talk.tell(sentences(view.plan.text if view.plan else "", view.coins_warning))

    def _status(self) -> None:
        say, view = self.say, self.game.view
        place = say("lamp_room.place", setup=view.title, round=view.round)
        role = say("lamp_room.intro.you", role=say(f"mincity.role.{view.role}.the"))
        coins = say("plain.mincity.coins", count=view.seats[view.you].coins)
        fund = say("lamp_room.fund", fund=view.fund)
        self.talk.tell(sentences(place, say(f"mincity.phase.{view.phase}"), role, coins, fund))

    def _look(self) -> None:
        self._status()
        self._look_at(None)

    def _look_at(self, number: int | None) -> None:
        """Reads one person's record, or else asks whose."""
        say, view = self.say, self.game.view
        if number is None:
            entries = [*map(self._record, range(len(view.seats)))]
            browse(self.talk, say("plain.mincity.records"), [*entries[1:], entries[0]])
            return
        read_entry(self.talk, self._record(number))
        if any(o.verb == "ask" and o.args["target"] == number for o in self.game.offers):
            self.talk.tell(say("plain.mincity.how_to_ask", name=view.seats[number].name))

    def _record(self, number: int) -> Entry:
        say, view = self.say, self.game.view
        seat = view.seats[number]
        manner = say(f"mincity.manner.{seat.manner}") if seat.manner else ""
        lines = [sentences(seat.about, manner), *seat.remarks]
        if number != view.you and seat.state == "free" and view.phase != "night":
            lines.insert(0, leaning_of(view, number, say))
        return Entry(standing(view, number, say), tuple(map(Paragraph, lines)), seat.job)

    def _ledger(self) -> None:
        """Shows the ledger, with a tally of each vote in place of the grid of votes."""
        say, polls = self.say, []
        votes = (each for each in self.game.told() if isinstance(each.news, Voted))
        for (round, kind), cast in groupby(votes, lambda v: (v.round, v.phase)):
            title = say("plain.mincity.poll", round=round, kind=say(f"mincity.phase.{kind}"))
            lines = vote_lines(list(cast), self.game.view, say)
            polls.append(Entry(title, tuple(map(Paragraph, lines))))
        pages = [
            Page(page.id, page.title, tuple(polls[::-1])) if page.id == "votes" else page
            for page in self.game.ledger(self.past)
        ]
        browse_pages(self.talk, say("plain.mincity.ledger"), pages)
