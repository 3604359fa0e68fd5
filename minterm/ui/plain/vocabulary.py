"""Finds the choices that some typed words name."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from minterm.gameplay.desk.register import words_in
from minterm.gameplay.edition import Edition
from minterm.ui.plain.options import Option, Words

# A choice that has not been read out is not taken on less of a word than this.
SHORTEST_UNHEARD = 3
# How like a known word a slip must be, from 0 to 1, for that word to be suggested.
_LIKENESS = 0.7


class Vocabulary:
    def __init__(self, edition: Edition) -> None:
        entry = edition.words.entry
        self.letters: dict[str, list[str]] = entry("plain.letters")
        self.verbs = {verb: _folded(some) for verb, some in entry("plain.verbs").items()}
        self._small = _folded(entry("plain.grammar.small"))
        self._joining = _folded(entry("plain.grammar.joining"))
        self._onward = [words_in(each) for each in entry("plain.grammar.onward")]
        self._synonyms = [_folded(some) for some in entry("plain.synonyms").values()]
        self._loose = _folded(entry("plain.grammar.loose"))
        self._idle = {verb: _folded(some) for verb, some in entry("plain.idle").items()}
        self._phrases: dict[str, list[str]] = entry("plain.phrases")
        self.numbers = {w: str(n) for n, w in enumerate(entry("plain.grammar.numbers"), 1)}
        self._ordinals = _folded(entry("plain.grammar.ordinals"))
        self._counting = _folded(entry("plain.grammar.counting"))
        self._declining: list[str] = entry("plain.answers.declining")
        self.yes: list[str] = entry("plain.answers.yes")
        self.no: list[str] = entry("plain.answers.no")

    def phrases_in(self, words: Words) -> Iterator[tuple[str, Words]]:
        """Each verb or letter that is said in other words, and the words that are left over."""
        for name, phrases in self._phrases.items():
            for phrase in map(words_in, phrases):
                if phrase[:1] == tuple(words[:1]) and set(phrase) <= set(words):
                    yield name, [word for word in words if word not in phrase]

    def objects(self, verb: str, words: Words) -> Words:
        """What follows a verb, without any word that adds nothing to it."""
        last = self.telling(words)[-1:]
        if last and last[0] in self._idle.get(verb, ()):
            words = [word for word in words if word != last[0]]
        return words if self.telling(words) else ()

    def onward(self, words: Words, options: Sequence[Option]) -> list[Option] | None:
        """The choices that go on, or None if the words do not ask for that."""
        if tuple(words) not in self._onward:
            return None
        return [each for each in options if each.verb == "onward"] or [
            each for each in options if words_in(each.title)[:2] in self._onward
        ]

    def by_place(self, words: Words, options: Sequence[Option]) -> list[Option]:
        """The choice that an ordinal names, unless its place in the list and its number differ."""
        said = [word for word in self.telling(words) if word not in self._counting]
        places = enumerate(zip(self._ordinals, options, strict=False), 1)
        return [each for n, (nth, each) in places if said == [nth] and each.number == n]

    def declining(self, way_out: Option) -> list[Option]:
        """The choice under each name by which an offer is turned down."""
        return [way_out._replace(name=name) for name in self._declining]

    def telling(self, words: Words) -> list[str]:
        """Without the small words."""
        return [word for word in words if word not in self._small]

    def names_of(self, option: Option) -> tuple[str, ...]:
        return (*words_in(option.title), *self.verbs.get(option.verb, ()))

    def leads(self, word: str, option: Option) -> bool:
        """Whether a word begins the choice's label, or its verb."""
        firsts = (*words_in(option.title)[:1], *self.verbs.get(option.verb, ()))
        return any(first.startswith(word) for first in firsts)

    def matching(self, words: Words, options: Sequence[Option]) -> list[Option]:
        """By name, or else by whole words from the rest of the label, or else in an inner list."""
        if not self.telling(words):
            return []
        return (
            self.named(words, options)
            or self.described(words, options)
            or self.within(words, options)
        )

    def described(self, words: Words, options: Sequence[Option]) -> list[Option]:
        telling = set(self.telling(words))
        return [each for each in options if telling <= set(words_in(each.label))]

    def named(self, words: Words, options: Sequence[Option]) -> list[Option]:
        """Each word begins a word of the name, or is its number. Whole words count for more."""
        if not (telling := self.telling(words)):
            return []
        # "Buy one" does not mean the first.
        spelt = {word: n for word, n in self.numbers.items() if n != "1" or telling == [word]}
        found: list[tuple[int, Option]] = []
        for option in options:
            names = self.names_of(option)
            left = [word for word in telling if not begins(word, names)]
            if option.has_figures:
                left = [word for word in left if word not in names]
            figures = [spelt.get(word, word) for word in left]
            has_its_number = option.number and figures == [str(option.number)]  # 0 is no number
            is_its_number = has_its_number and (not option.inner or left == telling)
            # A last small word may be part of a name, as in "Shop A".
            whole = sum(word in names for word in {*telling, words[-1]})
            if not left or is_its_number:
                found.append((whole, option))
            elif option.inner and len(left) < len(telling):
                found += ((whole, each) for each in self._inside(option, left))
        best = max((whole for whole, _ in found), default=0)
        return [option for whole, option in found if whole == best]

    def reworded(self, words: Words, options: Sequence[Option]) -> list[Option]:
        """The choices that the words name, once each may stand for a synonym."""
        said = [word for word in self.telling(words) if word not in self._loose]
        inner = [each._replace(number=0) for option in options for each in option.inner]
        return [each for each in options if self._is_reworded(said, each)] or [
            each for each in inner if self._is_reworded(said, each)
        ]

    def _is_reworded(self, said: Words, option: Option) -> bool:
        """A verb is passed over only if the rest begins the label, so that "look at the carter"
        never gives the carter anything."""
        names = self.names_of(option)
        kin = {word for some in self._synonyms if set(some) & set(names) for word in some}
        if len(said) > 1 and any(said[0] in some for some in self._synonyms):
            said = said[1:] if [said[1]] == self.telling(names)[:1] else said
        return bool(said) and all(word in kin or begins(word, names) for word in said)

    def pairs(
        self, words: Words, firsts: Sequence[Option], seconds: Sequence[Option]
    ) -> tuple[list[Option], list[Option]]:
        """What the words may name of each list, in turn. With no second named, that is empty."""
        joints = [at for at, word in enumerate(words) if word in self._joining]
        for cuts in (joints, [len(words)], range(1, len(words))):
            ones: list[Option] = []
            others: list[Option] = []
            for at in cuts:
                one, other = self.named(words[:at], firsts), self.named(words[at:], seconds)
                if one and (other or at == len(words)):
                    ones, others = ones + one, others + other
            if ones:
                return [o for o in firsts if o in ones], [o for o in seconds if o in others]
        return [], []

    def unnamed_half(self, words: Words, options: Sequence[Option]) -> Words:
        """Of words that should name two of the options, those of the one that is not found."""
        for at in (at for at, word in enumerate(words) if word in self._joining):
            for half, other in (words[:at], words[at + 1 :]), (words[at + 1 :], words[:at]):
                if self.telling(half) and self.named(other, options):
                    return half
        return words

    def stray(self, words: Words, known: Iterable[str]) -> tuple[str, str]:
        """The first word that begins none that is known, and the nearest to it, if any is near."""
        spellings = sorted({each for each in known if len(each) > 1})
        for word in self.telling(words):
            if not begins(word, spellings):
                return word, "".join(get_close_matches(word, spellings, 1, _LIKENESS))
        return "", ""

    def all_names(self, options: Sequence[Option]) -> Iterator[str]:
        for option in options:
            yield from self.telling(self.names_of(option))
            yield from self.all_names(option.inner)

    def within(self, words: Words, options: Sequence[Option]) -> list[Option]:
        """The choices that the words name in the lists that these open."""
        if len(self.telling(words)[0]) < SHORTEST_UNHEARD:
            return []
        return [found for option in options for found in self._inside(option, words)]

    def _inside(self, option: Option, words: Words) -> list[Option]:
        # One word alone never makes a move from further down than the next list.
        found = self.named(words, option.inner) or [
            each
            for each in self.within(words, option.inner)
            if each.inner or len(self.telling(words)) > 1
        ]
        # Its number is of another list, and its name may mean little without the outer one.
        return [each._replace(number=0, name=f"{option.title}: {each.title}") for each in found]


def begins(word: str, names: Iterable[str]) -> bool:
    """A number never stands for one in a label, such as a price."""
    return not word.isdigit() and any(name.startswith(word) for name in names)


def _folded(spellings: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for each in spellings for word in words_in(each))
