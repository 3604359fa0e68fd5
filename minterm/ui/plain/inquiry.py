"""A story: its prose, its ways on and its locks."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any, assert_never

from minterm.gameplay.document import Paragraph
from minterm.gameplay.game import Offer
from minterm.gameplay.inquiry import news
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain.clues import Clues
from minterm.ui.plain.dialogue import Dialogue, Outdated
from minterm.ui.plain.listener import Letters
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.reading import aloud, look_up, read_entry, sentence, sentences
from minterm.ui.shared.inquiry.grave_moves import in_a_story
from minterm.ui.shared.topics import topic

# With more ways on than this, the places to go to get a list of their own.
WAYS_IN_SIGHT = 7
# The number of the choice that links two clues, in every scene.
_LINK = 20
# The verb of `plain.verbs` that goes with each kind of way.
_VERBS = {"map_move": "go", "examine": "examine", "accuse": "accuse"}


def play(game: InquiryGame, talk: Dialogue, profile: Profile) -> None:
    story = PlainInquiry(game, talk)
    story.play({})
    story.tell_ending(endings_found(profile.records(), game.variant, game.ending_titles))


class PlainInquiry:
    def __init__(self, game: InquiryGame, talk: Dialogue) -> None:
        self.game = game
        self.talk = talk
        self.say = talk.say
        self._clues = Clues(game, talk, self._do)

    def play(self, letters: Letters) -> None:
        game, talk = self.game, self.talk
        rules = topic(self.say, "inquiry.help")
        talk.letters = {
            **letters,
            "look": self._look,
            "status": self._status,
            "notebook": self._notes,
            "rules": partial(look_up, talk, rules.title, [rules]),
            "reload": self._reload,
        }
        talk.console.quote(sentence(game.view.title), *self._aloud(game.view.paragraphs))
        for clue in () if game.commands else game.view.clues:
            found = self.say("events.clue_found", detail=clue.title)
            talk.console.quote(sentences(found, clue.note))
        while not game.over:
            talk.turn(self._scene())
        if fault := game.view.fault:
            talk.tell(fault.message)

    def tell_ending(self, found_before: set[str]) -> None:
        say, view = self.say, self.game.view
        if view.ending and self.game.is_trial_run:
            self.talk.tell(say("plain.inquiry.ending", title=view.ending), say("inquiry.trial_run"))
        elif view.ending:
            found = sorted({*found_before, view.ending})
            tally = say("inquiry.endings", count=len(found), total=view.endings)
            self.talk.tell(say("plain.inquiry.ending", title=view.ending), sentences(tally, *found))
            self.talk.console.quote(sentence(self.game.credit))

    def _scene(self) -> Listing:
        game, options = self.game, self._options()
        verbs: dict[str, Callable[[Words], object]]
        verbs = {"link": self._clues.link, "challenge": self._clues.challenge_by_words}
        if not any(way.verb == "map_move" for way in game.ways):
            verbs |= {verb: partial(self._get_away, verb) for verb in ("go", "leave")}
        locks = [way for way in game.ways if way.needs_text]
        return Listing(
            "",
            options,
            place=f"scene {game.view.story} {game.scene_id}",
            is_familiar=sum(not each.is_standing for each in options) > 1,
            verbs=verbs,
            guide="inquiry",
            reserved=[_LINK],
            is_loose=True,
            otherwise=partial(self._try, locks[0]) if len(locks) == 1 else None,
        )

    def _status(self) -> None:
        say, view = self.say, self.game.view
        here = [say("plain.inquiry.place.here", name=p.name) for p in view.places if p.here]
        held = say("plain.inquiry.held", clues=len(view.clues), versions=len(view.versions))
        self.talk.tell(sentences(view.title, *here), held)

    def _look(self) -> None:
        view = self.game.view
        self.talk.console.quote(*self._aloud(view.paragraphs))
        for place in view.places:
            state = "here" if place.here else "visited" if place.visited else "unvisited"
            self.talk.tell(self.say(f"plain.inquiry.place.{state}", name=place.name))

    def _aloud(self, paragraphs: tuple[Paragraph, ...]) -> list[str]:
        return [aloud(self.say, paragraph) for paragraph in paragraphs]

    def _reload(self) -> None:
        reply = self.game.reload()
        self.talk.console.quote(reply.refusal.message if reply.refusal else reply.events[0].text)
        if not reply.refusal:
            raise Outdated

    def _notes(self) -> None:
        say, talk = self.say, self.talk
        options = [
            Option(say("plain.inquiry.clues"), partial(read_entry, talk, entry))
            for entry in self.game.board_entry()
        ]
        so_far = partial(talk.console.quote, *self._aloud(self.game.story_so_far()))
        talk.offer("", [*options, Option(say("inquiry.so_far.title"), so_far)], say("plain.close"))

    def _options(self) -> list[Option]:
        game, say, opening = self.game, self.say, self.talk.opening
        options = []
        for speaker, said in groupby(enumerate(game.view.statements), lambda s: s[1].speaker):
            statements = [
                Option(
                    say("inquiry.refuted" if each.refuted else "inquiry.statement", text=each.text),
                    partial(self._clues.challenge, number),
                    name=each.text,
                )
                for number, each in said
            ]
            label = say("plain.inquiry.challenge", speaker=speaker, count=len(statements))
            heard = opening(label, say("inquiry.speaker", speaker=speaker), statements)
            options.append(heard._replace(key=speaker, inner=()))
        offers = game.ways
        places = [o for o in offers if o.verb == "map_move" and len(offers) > WAYS_IN_SIGHT]
        options += [self._way(offer) for offer in offers if offer not in places]
        if places:
            options.append(
                opening(say("plain.inquiry.go"), "", list(map(self._way, places)), "places")
            )
        if any(offer.verb == "board_link" for offer in game.offers):
            options.append(
                Option(say("plain.inquiry.board"), self._clues.link, _LINK, is_standing=True)
            )
        return options

    def _get_away(self, verb: str, words: Words) -> None:
        """Where the map is closed: the choice that has these words, or else the ways on."""
        talk = self.talk
        assert talk.main is not None
        options = talk.numbered(talk.main.options, talk.main.place)
        said = talk.known.verbs[verb][0], *words
        found = talk.known.matching(said, options) or talk.known.reworded(said, options)
        if len(found) == 1:
            found[0].choose()
            return
        talk.tell(self.say("plain.unclear.which" if found else "plain.inquiry.no_way_out"))
        for each in found or [option for option in options if not option.is_standing]:
            line = self.say("plain.choice", number=each.number, label=each.label)
            talk.tell(line if each.number else sentence(each.title))

    def _way(self, offer: Offer) -> Option:
        label = self.game.label(offer)
        if offer.needs_text:
            return Option(label, partial(self._answer, offer), verb="answer")
        return Option(label, partial(self._go, offer), verb=_VERBS.get(offer.verb, ""))

    def _go(self, way: Offer) -> None:
        go = partial(self._do, way.verb, **way.args)
        self.talk.ask_or_do(in_a_story(self.game, self.say, way, go), go)

    def _answer(self, lock: Offer) -> None:
        self.talk.tell(self.say("plain.inquiry.lock"))
        if typed := self.talk.console.listen():
            self.talk.console.skip_a_line()
            self._do(lock.verb, **lock.args, text=typed[: self.game.longest_answer])

    def _try(self, lock: Offer, typed: str) -> None:
        """A line that names no choice of the scene is meant for its lock."""
        first, _, rest = typed.partition(" ")
        text = rest if rest and first in self.talk.known.verbs["answer"] else typed
        text = text[: self.game.longest_answer]
        self.talk.console.quote(self.say("plain.inquiry.tried", text=text))
        self._do(lock.verb, **lock.args, text=text)

    def _do(self, verb: str, **args: Any) -> None:
        """Makes a move, and prints its prose and then the clues or versions gained."""
        before, reply = self.game.view, self.game.do(verb, **args)
        view, quote = self.game.view, self.talk.console.quote
        if reply.refusal:
            quote(reply.refusal.message)
        if view.text != before.text or any(isinstance(event, news.Moved) for event in reply.events):
            quote(*self._aloud(view.paragraphs))
        notes = {clue.id: clue.note for clue in view.clues}
        for event in reply.events:
            match event:
                case news.ClueFound(clue=clue):
                    quote(sentences(event.text, notes.get(clue, "")))
                case news.Missed():
                    quote(event.text)
                case news.VersionFormed():
                    self.talk.tell(event.text)
                case news.Moved() | news.Ended():
                    pass
                case _:
                    assert_never(event)
