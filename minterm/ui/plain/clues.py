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

    def link(self, words: Words = ()) -> None:
        """`words` may name one clue, and then another."""
        say, talk, clues = self.say, self.talk, self._options()
        if len(clues) < 2:
            talk.tell(say("plain.inquiry.too_few"))
            return
        firsts, seconds = talk.known.pairs(words, clues, clues)
        if words and not firsts:
            talk.tell(talk.not_understood(words, talk.known.all_names(clues)))
            return
        if not (first := self._pick(say("inquiry.board.first"), clues, firsts)):
            return
        rest = [each for each in clues if self._clue(each) != first]
        if not (second := self._pick(say("inquiry.board.second", clue=first.title), rest, seconds)):
            return
        if made := self.game.version_of(first.id, second.id):
            talk.tell(say("inquiry.again", text=made))
        else:
            self._do("board_link", first=first.id, second=second.id)

    def challenge(self, statement: int, named: Sequence[Option] = ()) -> None:
        if not self.game.view.clues:
            self.talk.tell(self.say("inquiry.board.needs_clue"))
        elif clue := self._pick(self.say("inquiry.board.present"), self._options(), named):
            self._do("challenge", statement=statement, clue=clue.id)

    def challenge_by_words(self, words: Words) -> None:
        """Words from a statement or its speaker's name, and then from a clue."""
        say, talk, clues = self.say, self.talk, self._options()
        said = [
            Option(say("inquiry.statement", text=s.text), number=n, name=f"{s.speaker} {s.text}")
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

    def _options(self) -> list[Option]:
        """The clues, numbered in the order in which they were found."""
        clues = enumerate(self.game.view.clues, 1)
        return [Option(clue.title, number=number, name=clue.title) for number, clue in clues]

    def _clue(self, option: Option) -> ClueView:
        return self.game.view.clues[option.number - 1]

    def _pick(
        self, question: str, options: Sequence[Option], named: Sequence[Option]
    ) -> ClueView | None:
        """Only those that words have `named` are offered, and if that is one, nothing is asked."""
        named = [each for each in options if each in named]
        options = named or options
        chosen = 0 if len(named) == 1 else self.talk.ask(question, options, self.say("menu.back"))
        return None if chosen is None else self._clue(options[chosen])
