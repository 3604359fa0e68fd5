"""Listens at a question until a choice is made, and answers whatever else is typed meanwhile."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import takewhile

from minterm.gameplay.desk.register import words_in
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.lists import Lists
from minterm.ui.plain.meaning import Letter, Meaning, Outer, Verb, meanings
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.vocabulary import Vocabulary
from minterm.ui.shared.wording import Wording

Letters = Mapping[str, Callable[[], object]]
"""What can be had on demand, by its name in `plain.letters`."""

# No more meanings of an unclear line are read out than this.
MOST_MEANINGS = 6


class ToTheMenu(Exception):  # noqa: N818 (a wish, and no error)
    pass


class Quit(Leave):
    """The player asked to go, and so is still there to be asked about an unsaved game."""


class Redirected(Exception):  # noqa: N818
    """Closes every inner list, so that a verb or a choice is done from the mode's main one."""

    def __init__(self, option: Option) -> None:
        self.option = option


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
        self._telling: Sequence[str] = ()
        self._was_an_aside = False
        self._last_move: Hashable = None
        # The last line, and that line with its slip mended, which a yes stands for.
        self._typed = self._corrected = ""

    def reword(self, say: Wording) -> None:
        """Turning a pack on or off changes the edition."""
        if say.edition is not self.say.edition:
            self.say, self.console.words = say, say.edition.words
            self.known, self.lists = Vocabulary(say.edition), Lists(say)

    def tell_letters(self) -> None:
        guide = self.main and self.main.guide and self.say(f"plain.guide.{self.main.guide}")
        more = self.say("plain.route.how") if "keepsakes" in self.letters else ""
        self.tell(guide or "", self.say("plain.guide.anywhere"), more)

    def listen(self) -> str:
        if not self._was_an_aside:
            self._telling = tuple(self.console.told)
        self._was_an_aside = False
        typed = self.console.listen().lower().removesuffix(".")
        self.console.skip_a_line()
        if self._corrected and typed in self.known.yes:
            typed = self._corrected
        self._typed, self._corrected = typed, ""
        return typed

    def aside(self, *texts: str) -> None:
        """Tell something that `repeat` passes over."""
        self._was_an_aside = True
        self.tell(*texts)

    def hear_a_choice(self, read_out: Listing, listing: Listing) -> Option | None:
        """None is for going back."""
        say, asked = self.say, self.lists.in_full(read_out)
        back = [Option(listing.back, tuple)] if listing.back else []
        here = listing._replace(options=[*listing.options, *back])
        numbered = {str(option.number): option for option in here.options}
        self._put(read_out)
        while True:
            was_suggested, typed = bool(self._corrected), self.listen()
            if was_suggested and len(typed) > 1 and typed in self.known.no:
                self.aside(say("plain.wrong.declined"), asked[-1])
                continue
            if typed in numbered:
                found: Sequence[Meaning] = [numbered[typed]]
                self.lists.is_by_words &= not (listing.verbs and int(typed))
            else:
                found = self._meanings(typed, here)
                self.lists.is_by_words |= len(found) == 1 and not isinstance(found[0], Letter)
            match found:
                case [Option() as option]:
                    return None if option in back else option
                case [Letter("back")] if back:
                    return None
                case [Letter(name)]:
                    self.answer(name, asked, *self._once_more(read_out))
                case [Outer(option)]:
                    raise Redirected(option)
                case [Verb(name, rest)] if self.main:
                    do = partial(self.main.verbs[name], self.known.objects(name, rest))
                    raise Redirected(Option("", do))
                case [] if listing.otherwise:
                    return Option(typed, partial(listing.otherwise, typed))
                case []:
                    self.aside(self._what_is_wrong(typed, here), asked[-1])
                case several:
                    names = [self._name(each, typed) for each in several[:MOST_MEANINGS]]
                    rest = say("plain.unclear.rest", count=len(several[MOST_MEANINGS:]))
                    self.aside(say("plain.unclear.which"), *names, rest, asked[-1])

    def letter_for(self, typed: str) -> str:
        """The name of the letter that is spelt so, or of the only one that begins so."""
        found = meanings(typed, Listing("", ()), None, self._letters_here(""), self.known)
        return found[0].name if len(found) == 1 and isinstance(found[0], Letter) else ""

    def answer(self, name: str, asked: Sequence[str], *then: str) -> None:
        """Give what a letter asks for. `asked` is the question in full, and `then` its reminder."""
        if name == "quit":
            raise Quit
        if name == "menu":
            raise ToTheMenu
        if name == "choices":
            self.aside(*asked)
        elif name == "repeat":
            self.console.quote(*self._telling)
            self.aside("" if asked[-1] in self._telling else asked[-1])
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

    def not_understood(self, words: Words, known: Iterable[str]) -> str:
        stray, nearest = self.known.stray(words, known)
        if stray.isdigit():
            return self.say("plain.wrong.number_after")
        if nearest:
            self._corrected = " ".join(nearest if w == stray else w for w in words_in(self._typed))
        return self.say("plain.wrong.near" if nearest else "plain.wrong.word", word=nearest)

    def _put(self, listing: Listing) -> None:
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

    def _meanings(self, typed: str, here: Listing) -> Sequence[Meaning]:
        if typed in ("", "0"):
            return [Letter("back" if typed else "choices")]
        # A list of one choice and the way back is a question of yes or no.
        if here.back and len(here.options) == 2 and not here.verbs and len(typed) > 1:
            for answers, option in zip((self.known.yes, self.known.no), here.options, strict=True):
                if typed in answers:
                    return [option]
        if not self.main and typed in self.known.verbs["again"]:
            return [each for each in here.options if each.identity == self._last_move][:1]
        if typed.lstrip("-").isdigit() or self._is_a_stray_no(typed, here):
            return []
        return meanings(typed, here, self.main, self._letters_here(here.back), self.known)

    def _is_a_stray_no(self, typed: str, here: Listing) -> bool:
        """A no is not the beginning of "notebook", though it may be a word of a choice."""
        is_no = len(typed) > 1 and typed in self.known.no
        return is_no and typed not in self.known.all_names(here.options)

    def _letters_here(self, back: str) -> list[str]:
        some = {"back": back, "skip": self.skip_lessons}
        always = ("repeat", "choices", "menu", "quit")
        return [*self.letters, *always, *(name for name, works in some.items() if works)]

    def _what_is_wrong(self, typed: str, here: Listing) -> str:
        if typed.lstrip("-").isdigit():
            return self.say("plain.wrong.number")
        known, main = self.known, self.main or here
        words = [*known.all_names([*here.options, *main.options, *main.unlisted])]
        words += (word for verb in main.verbs for word in known.verbs[verb])
        words += (word for name in self._letters_here(here.back) for word in known.letters[name])
        if typed in known.verbs["again"]:
            return self.say("plain.wrong.again")
        said = words_in(typed)
        wrong = self.not_understood(said, words)
        if self._corrected or not (nearest := self._nearest(said, here)):
            return wrong
        return "\n".join(
            [self.say("plain.wrong.nearest"), *(self._name(o, typed) for o in nearest)]
        )

    def _nearest(self, words: Words, here: Listing) -> list[Option]:
        """The choices that some one of the words names, the last word first."""
        named = (self.known.named([word], here.options) for word in words[::-1] if word.isalpha())
        return next(filter(None, named), [])[:MOST_MEANINGS]

    def _name(self, meaning: Meaning, typed: str) -> str:
        match meaning:
            case Option(number=number) if number:
                return self.say("plain.choice", number=number, label=meaning.title)
            case Option():
                name = meaning.title
            case Outer(option):
                name = option.title
            case Verb(verb):
                name = _spelt(typed, self.known.verbs[verb])
            case Letter(letter):
                name = _spelt(typed, self.known.letters[letter])
        return self.say("plain.unclear.meaning", name=name)


def _spelt(typed: str, spellings: Sequence[str]) -> str:
    """The spelling that was begun."""
    begun = (each for each in spellings if each.startswith(words_in(typed)))
    return next(begun, spellings[0])
