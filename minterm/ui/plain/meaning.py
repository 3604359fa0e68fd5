"""Works out what a typed line asks for: a choice, a verb, or one of the words that always work."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from minterm.gameplay.desk.register import words_in
from minterm.ui.plain.options import Listing, Option, Words
from minterm.ui.plain.vocabulary import Vocabulary


class Letter(NamedTuple):
    """One of `plain.letters`."""

    name: str


class Verb(NamedTuple):
    name: str
    rest: Words


class Outer(NamedTuple):
    """A choice of the mode's main list, named from a list within it."""

    option: Option


Meaning = Option | Letter | Verb | Outer

# Spelt in full, these letters give way to a choice that has the same word.
_YIELDING = ("skip", "docket")


def meanings(
    typed: str, here: Listing, main: Listing | None, letters: Collection[str], known: Vocabulary
) -> Sequence[Meaning]:
    """All that it may mean. `letters` are those that have something to give here."""
    spelt = [Letter(name) for name, spellings in known.letters.items() if typed in spellings]
    is_yielding = spelt and len(typed) > 1 and spelt[0].name in _YIELDING
    if is_yielding and (own := [o for o in here.options if typed in words_in(o.title)]):
        return own
    if spelt and (len(typed) == 1 or spelt[0].name in letters):
        return spelt[:1]
    words = words_in(typed)
    if len(typed) == 1:
        return []
    for some in (here.options, [each for option in here.options for each in option.inner]):
        if len(words) > 1 and (whole := [o for o in some if words_in(o.title) == words]):
            return whole
    if not known.telling(words):
        return []
    return (
        _going_on(words, here, known)
        or _by_phrase(words, here, main, letters, known)
        or _by_words(words, here, main, letters, known)
        or (known.reworded(words, here.options) if main and main.is_loose else [])
        or spelt[:1]
    )


def _going_on(words: Words, here: Listing, known: Vocabulary) -> Sequence[Meaning]:
    """With nowhere to go back to, an only choice is the way on."""
    onward = known.onward(words, here.options)
    if onward is None:
        return []
    ways = [each for each in here.options if not each.is_standing]
    return onward or (ways if len(ways) == 1 else [])


def _by_phrase(
    words: Words, here: Listing, main: Listing | None, letters: Collection[str], known: Vocabulary
) -> Sequence[Meaning]:
    if known.named(words, here.options) and not here.verbs:
        return []
    for name, rest in known.phrases_in(words):
        if main and name in main.verbs:
            return [Verb(name, rest)]
        if name in letters:
            return [Letter(name)]
    return []


def _by_words(
    words: Words, here: Listing, main: Listing | None, letters: Collection[str], known: Vocabulary
) -> Sequence[Meaning]:
    first, *more = known.telling(words)
    rest = words[words.index(first) + 1 :]
    options = [*here.options, *here.unlisted]
    spellings = {verb: known.verbs[verb] for verb in (main.verbs if main else ())}
    exact = [verb for verb, some in spellings.items() if first in some]
    verbs = exact or [verb for verb, some in spellings.items() if _begun(first, some)]
    named = known.named(words, options)
    begun = [Letter(name) for name in letters if not more and _begun(first, known.letters[name])]
    # A choice that is named only by a verb's or a letter's own word is no second meaning.
    theirs = {word for verb in verbs for word in spellings[verb]}
    theirs |= {word for letter in begun for word in known.letters[letter.name]}
    others = [each for each in named if _begun(first, set(known.names_of(each)) - theirs)]
    if exact or (len(verbs) == 1 and not others and not begun):
        leading = [each for each in named if known.leads(first, each)]
        # At the main list, a number after a verb is the verb's to read.
        is_for_the_verb = here.verbs and (not more or any(map(str.isdigit, more)))
        return leading if len(leading) == 1 and not is_for_the_verb else [Verb(verbs[0], rest)]
    if whole := [each for each in named if first in known.names_of(each)]:
        return _likeliest(words, whole, known)
    if verbs or begun:
        return [*(Verb(verb, rest) for verb in verbs), *begun, *others]
    if found := known.matching(words, options):
        return _likeliest(words, found, known)
    outer = known.matching(words, main.options) if main else []
    return [
        Outer(each)
        for each in outer
        if _has_verb(first, each, known) or words_in(each.title)[:1] == (first,)
    ]


def _likeliest(words: Words, options: list[Option], known: Vocabulary) -> list[Option]:
    """A label that is typed in full, or from its start, comes ahead of others with those words."""
    said = tuple(words)
    return (
        [each for each in options if words_in(each.title) == said]
        or [each for each in options if len(said) > 1 and words_in(each.title)[: len(said)] == said]
        or [each for each in options if _has_verb(said[0], each, known)]
        or options
    )


def _has_verb(word: str, option: Option, known: Vocabulary) -> bool:
    return _begun(word, known.verbs.get(option.verb, ()))


def _begun(word: str, spellings: Collection[str]) -> bool:
    return any(spelling.startswith(word) for spelling in spellings)
