"""What the player is told of a line that means nothing, or could mean several things."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minterm.gameplay.desk.register import words_in
from minterm.ui.plain.meaning import Guess, Letter, Line, Meaning, Meanings, Outer, Verb
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.vocabulary import Vocabulary
from minterm.ui.shared.wording import Wording

# No more meanings of an unclear line are read out than this.
MOST_MEANINGS = 6


class Remark(NamedTuple):
    text: str
    suggested: str = ""  # the line that a yes then stands for


def remark_on(say: Wording, line: Line, found: Meanings) -> Remark:
    match found:
        case []:
            return _on_nothing(say, line)
        case [Guess(option)]:
            return Remark(say("plain.wrong.near", word=option.title), str(option.number))
    rest = say("plain.unclear.rest", count=len(found[MOST_MEANINGS:]))
    return Remark("\n".join([say("plain.unclear.which"), *_names(say, line, found), rest]))


def on_a_stray_word(
    say: Wording, known: Vocabulary, typed: str, words: Words, expected: Iterable[str], among: str
) -> Remark:
    """`words` are those of the `typed` line that were looked for among the `expected`.
    After a verb, `among` is the key in `plain.missing` that says what those are."""
    stray, nearest = known.stray(words, expected)
    if stray.isdigit():
        return Remark(say("plain.wrong.number_after"))
    word = stray or " ".join(known.telling(words))
    missing = say(f"plain.missing.{among}", word=word) if among else ""
    if not nearest:
        return Remark(missing or say("plain.wrong.word"))
    mended = " ".join(nearest if word == stray else word for word in words_in(typed))
    return Remark(f"{missing} {say('plain.wrong.near', word=nearest)}".lstrip(), mended)


def _on_nothing(say: Wording, line: Line) -> Remark:
    known, here, main = line.known, line.here, line.main or line.here
    if line.typed.lstrip("-").isdigit():
        return Remark(say("plain.wrong.number"))
    if line.typed in known.verbs["again"]:
        return Remark(say("plain.wrong.again"))
    expected = [*known.all_names([*here.options, *main.options, *main.unlisted])]
    expected += (word for verb in main.verbs for word in known.verbs[verb])
    expected += (word for name in line.letters for word in known.letters[name])
    remark = on_a_stray_word(say, known, line.typed, line.words, expected, "")
    if remark.suggested or not (nearest := _nearest(line)):
        return remark
    if len(nearest) == 1:
        return remark_on(say, line, [Guess(nearest[0])])
    return Remark("\n".join([say("plain.wrong.nearest"), *_names(say, line, nearest)]))


def _nearest(line: Line) -> list[Option]:
    """The choices that some one of the words names, the last word first."""
    words = filter(str.isalpha, reversed(line.words))
    return next(filter(None, (line.known.named([word], line.here.options) for word in words)), [])


def _names(say: Wording, line: Line, meanings: Meanings) -> list[str]:
    return [_name(say, line, each) for each in meanings[:MOST_MEANINGS]]


def _name(say: Wording, line: Line, meaning: Meaning) -> str:
    match meaning:
        case Guess(option):
            return _name(say, line, option)
        case Option(number=number) if number:
            return say("plain.choice", number=number, label=meaning.title)
        case Option():
            name = meaning.title
        case Outer(option):
            name = option.title
        case Verb(verb):
            name = _begun(line, line.known.verbs[verb])
        case Letter(letter):
            name = _begun(line, line.known.letters[letter])
    return say("plain.unclear.meaning", name=name)


def _begun(line: Line, spellings: Sequence[str]) -> str:
    return next((each for each in spellings if each.startswith(line.words)), spellings[0])
