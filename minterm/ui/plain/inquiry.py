"""A story: its prose, its ways on, the board, the statements and the locks."""

from functools import partial
from itertools import groupby
from typing import Any, assert_never

from minterm.gameplay.game import Offer
from minterm.gameplay.inquiry import news
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import ClueView
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain.dialogue import Dialogue, Letters, Option
from minterm.ui.plain.reading import give_help, read_entry, sentence, sentences
from minterm.ui.shared.inquiry.grave_moves import in_a_story
from minterm.ui.shared.topics import topic

# With more ways on than this, the places to go to get a list of their own.
WAYS_IN_SIGHT = 7


def play(game: InquiryGame, talk: Dialogue, profile: Profile) -> None:
    story = PlainInquiry(game, talk)
    story.play({})
    story.tell_ending(endings_found(profile.records(), game.variant, game.ending_titles))


class PlainInquiry:
    def __init__(self, game: InquiryGame, talk: Dialogue) -> None:
        self.game = game
        self.talk = talk
        self.say = talk.say

    def play(self, letters: Letters) -> None:
        game, talk = self.game, self.talk
        rules = topic(self.say, "inquiry.help")
        talk.letters = {
            **letters,
            "look": self._look,
            "notebook": self._notes,
            "help": partial(give_help, talk, rules.title, [rules]),
        }
        talk.console.quote(sentence(game.view.title), game.view.text)
        while not game.over:
            talk.offer("", self._options())
        if fault := game.view.fault:
            talk.tell(fault.message)

    def tell_ending(self, found_before: set[str]) -> None:
        say, view = self.say, self.game.view
        if view.ending:
            found = sorted({*found_before, view.ending})
            tally = say("inquiry.endings", count=len(found), total=view.endings)
            self.talk.tell(say("plain.inquiry.ending", title=view.ending), sentences(tally, *found))

    def _look(self) -> None:
        view = self.game.view
        self.talk.console.quote(view.text)
        for place in view.places:
            state = "here" if place.here else "visited" if place.visited else "unvisited"
            self.talk.tell(self.say(f"plain.inquiry.place.{state}", name=place.name))

    def _notes(self) -> None:
        say, talk = self.say, self.talk
        options = [
            Option(say("plain.inquiry.clues"), partial(read_entry, talk, entry))
            for entry in self.game.board_entry()
        ]
        so_far = partial(talk.console.quote, *(each.text for each in self.game.story_so_far()))
        talk.offer("", [*options, Option(say("inquiry.so_far.title"), so_far)], say("plain.close"))

    def _options(self) -> list[Option]:
        game, say, opening = self.game, self.say, self.talk.opening
        options = []
        for speaker, said in groupby(enumerate(game.view.statements), lambda s: s[1].speaker):
            statements = [
                Option(
                    say("inquiry.refuted" if each.refuted else "inquiry.statement", text=each.text),
                    partial(self._challenge, number),
                )
                for number, each in said
            ]
            label = say("plain.inquiry.challenge", speaker=speaker, count=len(statements))
            options.append(opening(label, say("inquiry.speaker", speaker=speaker), statements))
        offers = game.ways
        places = [o for o in offers if o.verb == "map_move" and len(offers) > WAYS_IN_SIGHT]
        options += [self._way(offer) for offer in offers if offer not in places]
        if places:
            options.append(opening(say("plain.inquiry.go"), "", list(map(self._way, places))))
        if any(offer.verb == "board_link" for offer in game.offers):
            options.append(Option(say("plain.inquiry.board"), self._link))
        return options

    def _way(self, offer: Offer) -> Option:
        label = self.game.label(offer)
        if offer.needs_text:
            return Option(label, partial(self._answer, offer))
        return Option(label, partial(self._go, offer))

    def _go(self, way: Offer) -> None:
        go = partial(self._do, way.verb, **way.args)
        self.talk.ask_or_do(in_a_story(self.game, self.say, way, go), go)

    def _answer(self, lock: Offer) -> None:
        self.talk.tell(self.say("plain.inquiry.lock"))
        if typed := self.talk.console.listen():
            self.talk.console.skip_a_line()
            self._do(lock.verb, **lock.args, text=typed[: self.game.longest_answer])

    def _pick(self, question: str, but: ClueView | None = None) -> ClueView | None:
        clues = [clue for clue in self.game.view.clues if clue != but]
        chosen = self.talk.ask(question, [clue.title for clue in clues], self.say("menu.back"))
        return None if chosen is None else clues[chosen]

    def _challenge(self, statement: int) -> None:
        if not self.game.view.clues:
            self.talk.tell(self.say("inquiry.board.needs_clue"))
        elif clue := self._pick(self.say("inquiry.board.present")):
            self._do("challenge", statement=statement, clue=clue.id)

    def _link(self) -> None:
        say = self.say
        first = self._pick(say("inquiry.board.first"))
        second = first and self._pick(say("inquiry.board.second", clue=first.title), first)
        if not (first and second):
            return
        if made := self.game.version_of(first.id, second.id):
            self.talk.tell(say("inquiry.again", text=made))
        else:
            self._do("board_link", first=first.id, second=second.id)

    def _do(self, verb: str, **args: Any) -> None:
        """Makes a move, and prints its prose and then the clues or versions gained."""
        before, reply = self.game.view, self.game.do(verb, **args)
        view, quote = self.game.view, self.talk.console.quote
        if reply.refusal:
            quote(reply.refusal.message)
        if view.text != before.text or any(isinstance(event, news.Moved) for event in reply.events):
            quote(view.text)
        notes = {clue.id: clue.note for clue in view.clues}
        for event in reply.events:
            match event:
                case news.ClueFound(clue=clue):
                    quote(sentences(event.text, notes.get(clue, "")))
                case news.VersionFormed() | news.Missed():
                    self.talk.tell(event.text)
                case news.Moved() | news.Ended():
                    pass
                case _:
                    assert_never(event)
