"""Works out what a typed line asks for: a choice, a verb, or one of the words that always work.

The rules in `_RULES` are tried in order, and the first that finds anything decides.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from minterm.gameplay.desk.register import words_in
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.vocabulary import Vocabulary, begins


class Letter(NamedTuple):
    """One of `plain.letters`."""

    name: str


class Verb(NamedTuple):
    name: str
    rest: Words


class Outer(NamedTuple):
    """A choice of the mode's main list, named from a list within it."""

    option: Option


class Guess(NamedTuple):
    """A choice that the words only describe. It is suggested, and not taken."""

    option: Option


Meaning = Option | Letter | Verb | Outer | Guess
Meanings = Sequence[Meaning]

# Spelt in full, these letters give way to a choice that has the same word.
_YIELDING = ("skip", "docket", "rules")


@dataclass
class Line:
    """What was typed, and where. `letters` are those that have something to give here."""

    typed: str
    here: Listing
    main: Listing | None
    letters: Collection[str]
    known: Vocabulary

    def meanings(self) -> Meanings:
        """All that it may mean."""
        if len(self.typed) == 1:
            return _any_letter(self)
        rules = _RULES if self.telling else (_whole_label,)
        return next(filter(None, (rule(self) for rule in rules)), [])

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_in(self.typed)

    @cached_property
    def telling(self) -> list[str]:
        return self.known.telling(self.words)

    @property
    def first(self) -> str:
        return self.telling[0]

    @property
    def options(self) -> list[Option]:
        return [*self.here.options, *self.here.unlisted]

    @cached_property
    def named(self) -> list[Option]:
        return self.known.named(self.words, self.options)

    @cached_property
    def commands(self) -> Meanings:
        """The verb that the first word spells. Failing that, each verb and letter that it begins,
        and each choice that has some other word which it begins."""
        known, first = self.known, self.first
        rest = self.words[self.words.index(first) + 1 :]
        verbs = {verb: known.verbs[verb] for verb in (self.main.verbs if self.main else ())}
        if spelt := [Verb(verb, rest) for verb, some in verbs.items() if first in some]:
            return spelt[:1]
        letters = {name: known.letters[name] for name in self.letters if len(self.telling) == 1}
        begun: dict[Meaning, Sequence[str]] = {
            **{Verb(verb, rest): some for verb, some in verbs.items() if begins(first, some)},
            **{Letter(name): some for name, some in letters.items() if begins(first, some)},
        }
        theirs = {word for some in begun.values() for word in some}
        rivals = [each for each in self.named if begins(first, set(known.names_of(each)) - theirs)]
        return [*begun, *rivals] if begun else []


def _letter(line: Line) -> Meanings:
    """Spelt in full, and with something to give here."""
    for name in line.letters:
        if line.typed in line.known.letters[name]:
            return _in_place_of(name, line) or [Letter(name)]
    return []


def _in_place_of(letter: str, line: Line) -> Meanings:
    own = [each for each in line.here.options if line.typed in words_in(each.title)]
    return own if letter in _YIELDING else []


def _whole_label(line: Line) -> Meanings:
    """Of a choice here, or else of one in the next list, or else of one in the main list."""
    said, here, main = line.words, line.here, line.main
    if len(said) < 2:
        return _titled(said, here.by_label)
    inner = [each for option in here.options for each in option.inner]
    outer = (_titled(said, main.options) or _titled(said, main.by_label)) if main else []
    return (
        _titled(said, here.options)
        or _labelled(said, here.options)
        or _titled(said, inner)
        or _titled(said, here.by_label)
        or [Outer(each) for each in outer if not line.named]
    )


def _place_in_the_list(line: Line) -> Meanings:
    return [] if line.named else line.known.by_place(line.words, line.here.options)


def _way_on(line: Line) -> Meanings:
    """The rest of a long list, or the choice that goes on, or the only choice that there is."""
    options, known = line.here.options, line.known
    if (onward := known.onward(line.words, options)) is None:
        return []
    more = [each for each in options if each.verb == "more" and line.typed in known.verbs["more"]]
    ways = [each for each in options if not each.is_standing]
    return more or onward or (ways if len(ways) == 1 else [])


def _phrase(line: Line) -> Meanings:
    """A verb or a letter in other words. In an inner list, a choice's name comes first."""
    if line.named and not line.here.verbs:
        return []
    for name, rest in line.known.phrases_in(line.words):
        if line.main and name in line.main.verbs:
            return [Verb(name, rest)]
        if name in line.letters:
            return [Letter(name)]
    return []


def _verb(line: Line) -> Meanings:
    """A choice that begins with the verb comes first. But at the main list, a verb that is alone
    or has a number after it is always the verb, which reads the number in its own way."""
    if len(line.commands) != 1 or not isinstance(line.commands[0], Verb):
        return []
    leading = [each for each in line.named if line.known.leads(line.first, each)]
    is_bare_or_numbered = len(line.telling) == 1 or any(map(str.isdigit, line.telling))
    if len(leading) == 1 and not (line.here.verbs and is_bare_or_numbered):
        return leading
    return line.commands


def _choice_by_a_whole_word(line: Line) -> Meanings:
    return _likeliest(line, [o for o in line.named if line.first in line.known.names_of(o)])


def _command_by_its_beginning(line: Line) -> Meanings:
    return line.commands


def _choice_by_beginnings(line: Line) -> Meanings:
    """Here, or else in a list that opens from here."""
    return _likeliest(line, line.named or line.known.within(line.words, line.options))


def _choice_of_the_main_list(line: Line) -> Meanings:
    """From an inner list, it has to be named from its first word."""
    found = line.known.matching(line.words, line.main.options) if line.main else []
    return [
        Outer(each)
        for each in found
        if _has_the_verb(line, each) or words_in(each.title)[:1] == (line.first,)
    ]


def _choice_by_synonyms(line: Line) -> Meanings:
    is_loose = line.main and line.main.is_loose
    return line.known.reworded(line.words, line.here.options) if is_loose else []


def _choice_by_its_description(line: Line) -> Meanings:
    return [Guess(each) for each in line.known.described(line.words, line.here.options)]


def _any_letter(line: Line) -> Meanings:
    """Even one that has nothing to give here, so that it can say why."""
    return [Letter(name) for name, some in line.known.letters.items() if line.typed in some][:1]


_RULES = (
    _letter,
    _whole_label,
    _place_in_the_list,
    _way_on,
    _phrase,
    _verb,
    _choice_by_a_whole_word,
    _command_by_its_beginning,
    _choice_by_beginnings,
    _choice_of_the_main_list,
    _choice_by_synonyms,
    _any_letter,
    _choice_by_its_description,
)


def _likeliest(line: Line, options: list[Option]) -> list[Option]:
    """A label that is typed in full, or from its start, comes ahead of others with those words."""
    said = line.words
    return (
        _titled(said, options)
        or [each for each in options if len(said) > 1 and words_in(each.title)[: len(said)] == said]
        or [each for each in options if _has_the_verb(line, each)]
        or options
    )


def _titled(words: Words, options: Sequence[Option]) -> list[Option]:
    return [each for each in options if words_in(each.title) == words]


def _labelled(words: Words, options: Sequence[Option]) -> list[Option]:
    """With all that follows the name, or without a price or a remark that is part of it."""
    return [
        each
        for each in options
        if words in (words_in(each.label), words_in(re.split(r"[:(]", each.title)[0]))
    ]


def _has_the_verb(line: Line, option: Option) -> bool:
    return begins(line.first, line.known.verbs.get(option.verb, ()))
