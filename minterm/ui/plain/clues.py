"""What is done with a story's clues: linking two, and challenging a statement with one."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import ClueView
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Option, Words


class Clues:
    def __init__(self, game: InquiryGame, talk: Dialogue, do: Callable[..., None]) -> None:
        self.game = game
        self.talk = talk
        self.say = talk.say
        self._do = do

    def _clues(self) -> list[Option]:
        """Numbered in the order in which they were found."""
        clues = enumerate(self.game.view.clues, 1)
        return [Option(clue.title, tuple, number, name=clue.title) for number, clue in clues]

    def _pick(self, question: str, among: Sequence[Option], is_named: bool) -> ClueView | None:
        """If words have named only one, nothing is asked."""
        clues = self.game.view.clues
        if is_named and len(among) == 1:
            return clues[among[0].number - 1]
        chosen: list[ClueView] = []
        options = [o._replace(choose=partial(chosen.append, clues[o.number - 1])) for o in among]
        self.talk.offer(question, options, self.say("menu.back"))
        return chosen[0] if chosen else None

    def challenge(self, statement: int, named: Sequence[Option] = ()) -> None:
        if not self.game.view.clues:
            self.talk.tell(self.say("inquiry.board.needs_clue"))
        elif clue := self._pick(
            self.say("inquiry.board.present"), named or self._clues(), bool(named)
        ):
            self._do("challenge", statement=statement, clue=clue.id)

    def challenge_by_words(self, words: Words) -> None:
        """Words from a statement or its speaker's name, and then from a clue."""
        say, talk, clues = self.say, self.talk, self._clues()
        said = [
            Option(say("inquiry.statement", text=s.text), tuple, n, name=f"{s.speaker} {s.text}")
            for n, s in enumerate(self.game.view.statements, 1)
        ]
        meant, named = talk.known.pairs(words, said, clues) if words else (said, [])
        options = [o._replace(choose=partial(self.challenge, o.number - 1, named)) for o in meant]
        if not said:
            talk.tell(say("plain.inquiry.no_statement"))
        elif not meant:
            talk.tell(talk.not_understood(words, talk.known.all_names(said + clues)))
        elif words and len(meant) == 1:
            options[0].choose()
        else:
            talk.offer("", options, say("menu.back"))

    def link(self, words: Words = ()) -> None:
        say, talk, clues = self.say, self.talk, self._clues()
        firsts, seconds = talk.known.pairs(words, clues, clues) if words else (clues, [])
        if len(clues) < 2 or not firsts:
            wrong = talk.not_understood(words, talk.known.all_names(clues))
            talk.tell(say("plain.inquiry.too_few") if len(clues) < 2 else wrong)
            return
        if not (first := self._pick(say("inquiry.board.first"), firsts, bool(words))):
            return
        rest = [each for each in clues if each.label != first.title]
        named = [each for each in rest if each in seconds]
        second = self._pick(
            say("inquiry.board.second", clue=first.title), named or rest, bool(named)
        )
        if not second:
            return
        if made := self.game.version_of(first.id, second.id):
            self.talk.tell(say("inquiry.again", text=made))
        else:
            self._do("board_link", first=first.id, second=second.id)
