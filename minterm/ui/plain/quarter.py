"""The campaign: its map, and handing each stop to whatever plays it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.news import Released, Said
from minterm.gameplay.document import Paragraph
from minterm.gameplay.figures import score_text
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.news import Moved
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.player.profile import Profile
from minterm.gameplay.player.record import Record
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.news import Entered, QuarterNews, Upgraded
from minterm.ui.plain import case_lines
from minterm.ui.plain.cards import dice_card
from minterm.ui.plain.case import PlainCase
from minterm.ui.plain.chains import tell_chain
from minterm.ui.plain.dialogue import Dialogue, Outdated
from minterm.ui.plain.ending import read_ending
from minterm.ui.plain.halt import PlainHalt
from minterm.ui.plain.inquiry import PlainInquiry
from minterm.ui.plain.mincity import PlainMinCity
from minterm.ui.plain.notebook import open_notebook
from minterm.ui.plain.options import Listing, Option
from minterm.ui.plain.reading import browse, look_up, sentence, sentences
from minterm.ui.plain.roster import PlainRoster
from minterm.ui.plain.route import describe_node, floors_ahead
from minterm.ui.shared.desk.callers import in_force
from minterm.ui.shared.quarter.personal_file import personal_file
from minterm.ui.shared.quarter.score_words import links_lacking
from minterm.ui.shared.topics import topics

# Each activity introduces itself.
_UNSPOKEN = Entered | Moved | Said
# The number of the choice that tells the stops ahead, however many ways there are.
_AHEAD = 9
# The entry of `plain.verbs` that has the words for each kind of stop, if it is not "go".
_WORDS_FOR_A_STOP = {
    "camp": "go_camp",
    "boss": "go_boss",
    "shop": "go_shop",
    "case": "go_case",
    "elite": "go_case",
}


def play(game: QuarterGame, talk: Dialogue, profile: Profile) -> None:
    PlainQuarter(game, talk, profile.records()).play()
    read_ending(talk, game)


class PlainQuarter:
    def __init__(self, game: QuarterGame, talk: Dialogue, past: Sequence[Record] = ()) -> None:
        self.game = game
        self.past = past
        self.talk = talk
        self.say = talk.say
        self._told: set[str] = set()  # the last move's news, which a halt does not repeat
        self._has_told_letters = False
        self._meters_told: list[str] = []
        self._has_explained_merits = False
        self._has_heard_terms = False  # of the stop in hand, as it was chosen

    def play(self) -> None:
        while not self.game.over:
            with suppress(Outdated):
                self._take_turn()

    def _take_turn(self) -> None:
        game, talk, say = self.game, self.talk, self.say
        file = {"file": self._file, "keepsakes": self._keepsakes}
        rules = topics(say, "route.help.topics", **game.figures())
        talk.letters = file | {
            "look": self._look,
            "status": lambda: talk.tell(self._standing()),
            "notebook": partial(open_notebook, talk, game),
            "rules": partial(look_up, talk, say("route.help.title"), rules),
        }
        inner = game.inner
        if isinstance(inner, DeskGame):
            if not inner.over:
                talk.tell("" if self._has_told_letters else say("plain.route.how"))
                self._has_told_letters = True
                PlainCase(inner, talk, self._has_heard_terms).play(file)
        elif isinstance(inner, InquiryGame):
            PlainInquiry(inner, talk).play(file)
        elif isinstance(inner, MinCityGame):
            PlainMinCity(inner, talk, self.past).play(file)
        elif game.view.scene == "roster":
            PlainRoster(game, talk, self._do).play()
        elif game.view.scene == "map":
            self._choose_a_stop()
        else:
            PlainHalt(game, talk, self._do, self._place()).play(self._told)
        if inner and not game.over:
            self._do("move_on")

    def _do(self, verb: str, **args: Any) -> None:
        reply, inner = self.game.do(verb, **args), self.game.inner
        theirs = [told.news for told in inner.told()] if isinstance(inner, MinCityGame) else []
        news = [e for e in reply.events if not isinstance(e, _UNSPOKEN) and e not in theirs]
        if ending := self.game.short_ending():  # an arrest's account opens with its cause
            opening = [b for p in ending.pages for e in p.entries for b in e.blocks[:1]]
            told = [block.text for block in opening if isinstance(block, Paragraph)]
            news = [each for each in news if not any(t.startswith(each.text) for t in told)]
        self.talk.tell(reply.refusal.message if reply.refusal else "")
        tell_chain(self.talk, news, lambda some: self.talk.tell(*self._in_brief(some)))
        self._told = {each.text for each in news}

    def _in_brief(self, news: Iterable[QuarterNews]) -> Iterator[str]:
        """Those who go home together are named in one line."""
        edition = self.game.edition
        for _, alike in groupby(news, type):
            run = list(alike)
            if len(gone := [each.citizen for each in run if isinstance(each, Released)]) > 1:
                yield self.say(
                    "plain.case.go_home", names=edition.words.series(map(edition.name, gone))
                )
            else:
                yield from map(self._in_words, run)

    def _in_words(self, news: QuarterNews) -> str:
        if not isinstance(news, Upgraded):
            return news.text
        card = next(each for each in self.game.view.boosts if each.id == news.upgrade)
        return sentences(news.text, dice_card(self.say, card))

    def _standing(self) -> str:
        return sentences(*self._meters())

    def _meters(self) -> list[str]:
        say, view, score = self.say, self.game.view, self.game.view.score
        scale = {"retained": score_text(score.retained), "promoted": score_text(score.promoted)}
        links = say("plain.route.links", links=score.links, wanted=score.links_wanted)
        return [
            *say.paragraphs("plain.route.meters", **view._asdict()),
            case_lines.floor(say, view.suspicion_floor),
            *in_force(say, view.scrutiny),
            say("plain.route.score", score=score_text(score.acts[-1])),
            say("plain.route.career", career=score_text(score.career)) if view.act > 1 else "",
            say("plain.route.scale", **scale),
            links if links_lacking(say, view) else "",
        ]

    def _keepsakes(self) -> None:
        view = self.game.view
        self.talk.tell(*case_lines.keepsakes(self.say, view.keepsakes, view.keepsakes_held))

    def _look(self) -> None:
        view = self.game.view
        act = self.say("route.act", act=view.act, acts=view.acts, title=view.title)
        self.talk.tell(sentences(act, self._standing()))
        if view.halt and view.scene != "map":
            self.talk.tell(sentence(view.halt.title), view.halt.text, *view.halt.news)

    def _file(self) -> None:
        page = personal_file(self.game, self.say)
        self.talk.tell(self._standing())
        browse(self.talk, page.title, page.entries)

    def _choose_a_stop(self) -> None:
        game, say, floor = self.game, self.say, len(self.game.view.path)
        places = [offer.args["node"] for offer in game.offers if offer.verb == "go"]
        nodes = {place: game.view.floors[floor][place] for place in places}
        options = [
            Option(
                describe_node(game, say, floor, place, in_full=False),
                partial(self._go, place),
                verb=_WORDS_FOR_A_STOP.get(node.kind, "go"),
            )
            for place, node in nodes.items()
        ]
        if ahead := floors_ahead(game, say):
            look = partial(browse, self.talk, say("plain.route.in_reach"), ahead)
            options.append(Option(say("plain.route.ahead"), look, _AHEAD, verb="ahead"))
        where = say("plain.route.turning", floor=floor, floors=len(game.view.floors) - 1)
        news = [line for line in self._meters() if line not in self._meters_told]
        self._meters_told = self._meters()
        self.talk.tell(sentences(*news))
        has_merit = any(node.indictment and node.indictment.merit for node in nodes.values())
        if has_merit and not self._has_explained_merits:
            self._has_explained_merits = True
            self.talk.tell(say("plain.indictment.merit"))
        self.talk.turn(Listing(where, options, place=self._place(), guide="route"))

    def _go(self, place: int) -> None:
        view = self.game.view
        self._has_heard_terms = bool(view.floors[len(view.path)][place].district)
        self._do("go", node=place)

    def _place(self) -> str:
        """At each step of the route, the map and the halt number their choices afresh."""
        view = self.game.view
        return f"{view.scene} {view.act} {len(view.path)}"
