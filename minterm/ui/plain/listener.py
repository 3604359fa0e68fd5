"""Listens at a question until a choice is made, and answers whatever else is typed meanwhile."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile

from minterm.gameplay.desk.register import words_in
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.lists import Lists
from minterm.ui.plain.meaning import Guess, Letter, Line, Meanings, Outer, Verb
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.unclear import on_a_stray_word, remark_on
from minterm.ui.plain.vocabulary import Vocabulary
from minterm.ui.shared.wording import Wording

Letters = Mapping[str, Callable[[], object]]
"""What can be had on demand, by its name in `plain.letters`."""


class ToTheMenu(Exception):  # noqa: N818 (a wish, and no error)
    pass


class Quit(Leave):
    """The player asked to go, and so is still there to be asked about an unsaved game."""


class Redirected(Exception):  # noqa: N818
    """Closes every inner list, so that a verb or a choice is done from the mode's main one."""

    def __init__(self, move: Callable[[], object]) -> None:
        self.move = move


class Listener:
    def __init__(self, console: LineConsole, say: Wording) -> None:
        self.console = console
        self.tell = console.tell
        self.say = say
        self.known = Vocabulary(say.edition)
        self.lists = Lists(say)
        self.letters: Letters = {}
        self.main: Listing | None = None
        # What goes with every question of a game: its lessons, and the way to skip them.
        self.teach: Callable[[], object] = lambda: None
        self.skip_lessons: Callable[[], object] | None = None
        self.answering: set[str] = set()
        self.keepsakes_heard: set[str] = set()
        self._last_told: Sequence[str] = ()
        self._was_an_aside = False
        self._last_move: Hashable = None
        # The last line, and the one that was suggested in its place, which a yes stands for.
        self._typed = self._suggested = ""

    def reword(self, say: Wording) -> None:
        """Turning a pack on or off changes the edition."""
        if say.edition is not self.say.edition:
            self.say, self.console.words = say, say.edition.words
            self.known, self.lists = Vocabulary(say.edition), Lists(say)

    def listen(self) -> str:
        if not self._was_an_aside:
            self._last_told = tuple(self.console.told)
        self._was_an_aside = False
        typed = self.console.listen().lower().removesuffix(".")
        self.console.skip_a_line()
        if self._suggested and typed in self.known.yes:
            typed = self._suggested
        self._typed, self._suggested = typed, ""
        return typed

    @property
    def last_words(self) -> Words:
        return words_in(self._typed)

    def aside(self, *texts: str) -> None:
        """Tell something that `repeat` passes over."""
        self._was_an_aside = True
        self.tell(*texts)

    def hear_a_choice(self, read_out: Listing, listing: Listing) -> Option | None:
        """None is for going back."""
        say, asked = self.say, self.lists.in_full(read_out)
        back = [Option(listing.back)] if listing.back else []
        here = listing._replace(options=[*listing.options, *back])
        numbered = {str(option.number): option for option in here.options}
        self._put_question(read_out)
        while True:
            was_suggested, typed = bool(self._suggested), self.listen()
            if was_suggested and len(typed) > 1 and typed in self.known.no:
                self.aside(say("plain.wrong.declined"), asked[-1])
                continue
            line = self._line(typed, here)
            if typed in numbered:
                found: Meanings = [numbered[typed]]
                self.lists.is_by_words &= not (listing.verbs and int(typed))
            else:
                found = self._meanings(line)
                self.lists.is_by_words |= len(found) == 1 and not isinstance(found[0], Letter)
            match found:
                case [Option() as option]:
                    return None if option in back else option
                case [Letter("back")] if back:
                    return None
                case [Letter(name)]:
                    self.answer_letter(name, asked, *self._once_more(read_out))
                case [Outer(option)]:
                    raise Redirected(partial(self._take, option))
                case [Verb(name)] if self.main and name in self.main.only_here and not here.verbs:
                    self.aside(say("plain.wrong.answer_first"), listing.question, asked[-1])
                case [Verb(name, rest)] if self.main:
                    if name != "again":
                        self._last_move = None  # the choice before it is no longer the last
                    raise Redirected(partial(self.main.verbs[name], self.known.objects(name, rest)))
                case [] | [Guess(), *_] if listing.otherwise:
                    return Option(typed, partial(listing.otherwise, typed))
                case _:
                    text, self._suggested = remark_on(say, line, found)
                    self.aside(text, asked[-1])

    def letter_for(self, typed: str) -> str:
        """The name of the letter that is spelt so, or of the only one that begins so."""
        found = Line(typed, Listing("", ()), None, self._letters_here(""), self.known).meanings()
        return found[0].name if len(found) == 1 and isinstance(found[0], Letter) else ""

    def answer_letter(self, name: str, asked: Sequence[str], *then: str) -> None:
        """Give what a letter asks for. `asked` is the question in full, and `then` its reminder."""
        if name == "quit":
            raise Quit
        if name == "menu":
            raise ToTheMenu
        if name == "choices":
            self.aside(*asked)
        elif name == "help":
            self.tell(*self._help(), asked[-1])
        elif name == "repeat":
            self.console.quote(*self._last_told)
            self.aside("" if asked[-1] in self._last_told else asked[-1])
        elif name == "skip" and self.skip_lessons:
            self.skip_lessons()
            self.tell(asked[-1])
        elif name in self.answering or name not in self.letters:
            wrong = "open" if name in self.answering else name
            self.aside(self.say(f"plain.wrong.{wrong}"), asked[-1])
        else:
            lines_heard = self.console.lines_heard
            self.answering.add(name)
            try:
                self.letters[name]()
            finally:
                self.answering.remove(name)
            # After questions of its own, the player needs telling where they are.
            self.tell(*then if self.console.lines_heard > lines_heard else asked[-1:])

    def not_understood(self, words: Words, expected: Iterable[str], among: str = "choices") -> str:
        """What to say of words that name nothing. A yes then takes any word that it suggests."""
        text, self._suggested = on_a_stray_word(
            self.say, self.known, self._typed, words, expected, among
        )
        return text

    def _take(self, option: Option) -> object:
        if not (option.inner or self.answering):
            self._last_move = option.identity
        return option.choose()

    def _help(self) -> Iterator[str]:
        if self.main and self.main.guide:
            yield self.say(f"plain.guide.{self.main.guide}")
        yield self.say("plain.guide.anywhere")
        if "keepsakes" in self.letters:
            yield self.say("plain.route.how")
        if "rules" in self.letters:
            yield self.say("plain.guide.rules")

    def _put_question(self, listing: Listing) -> None:
        """Of a list that the player keeps coming back to, `repeat` says only what led up to it."""
        lines, told = self.lists.in_brief(listing), self.console.told
        asked = ("", listing.question, *listing.question.split("\n"))
        question = list(takewhile(asked.__contains__, lines))
        self.tell(*question)
        news = len(told)
        self.tell(*lines[len(question) :])
        if listing.place and any(told[:news]):
            del told[news:]

    def _once_more(self, listing: Listing) -> list[str]:
        if not listing.place:
            return self.lists.in_full(listing)
        same = self.lists.prompt(listing) if self.lists.is_by_words else self.say("plain.list.same")
        return [listing.question.partition("\n")[0], same]

    def _line(self, typed: str, here: Listing) -> Line:
        """A line about somebody else cannot take a choice of the person in hand."""
        main = self.main
        if main and set(words_in(typed)) & set(main.for_others):
            main = main._replace(options=())
            here = main if here.verbs else here
        return Line(typed, here, main, self._letters_here(here.back), self.known)

    def _meanings(self, line: Line) -> Meanings:
        typed, here, known = line.typed, line.here, self.known
        if typed in ("", "0"):
            return [Letter("back" if typed else "choices")]
        if len(typed) > 1 and typed in (*known.yes, *known.no):
            # A list of one choice and the way back is a question of yes or no.
            if here.back and len(here.options) == 2 and not here.verbs:
                return [here.options[0 if typed in known.yes else 1]]
            # Neither is the beginning of another word, though it may be a word of a choice.
            if typed not in known.all_names([*here.options, *here.by_label]):
                return []
        if here.otherwise and typed in known.numbers and typed not in known.all_names(here.options):
            return []  # it may be the answer to a lock
        if not self.main and typed in known.verbs["again"]:
            return [each for each in here.options if each.identity == self._last_move][:1]
        return [] if typed.lstrip("-").isdigit() else line.meanings()

    def _letters_here(self, back: str) -> list[str]:
        some = {"back": back, "skip": self.skip_lessons}
        always = ("help", "repeat", "choices", "menu", "quit")
        return [*self.letters, *always, *(name for name, works in some.items() if works)]
