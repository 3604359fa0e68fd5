"""A choice, and a list of them as it is put to the player."""

import re
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

Words = Sequence[str]
Verbs = Mapping[str, Callable[[Words], object]]
"""What each verb of `plain.verbs` does, given the words that follow it."""


def do_nothing(*_: object) -> None:
    """For an option that is only matched against words, or whose asker acts on the answer."""


class Option(NamedTuple):
    """One with no `number` is given one. `key` says which choice it is when its label changes.

    It is chosen in words by its `name`, or else the first sentence of its label, and by the
    spellings of its `verb`. Further words reach into the `inner` list that it opens.
    One that `is_standing` comes with list after list, and is read out only the first time.
    """

    label: str
    choose: Callable[[], object] = do_nothing
    number: int = 0
    key: Hashable = None
    name: str = ""
    verb: str = ""
    inner: Sequence["Option"] = ()
    is_standing: bool = False
    has_figures: bool = False  # a number in its name is a word like any other

    @property
    def identity(self) -> Hashable:
        return self.label if self.key is None else self.key

    @property
    def title(self) -> str:
        return self.name or re.split(r"(?<=\w\w)\. ", self.label)[0].removesuffix(".")


class Listing(NamedTuple):
    """`back` is the label of 0. Lists with the same `place` are one list, whose numbers stay.

    Asked twice running, only its changes are told. If it `is_familiar`, that also holds when other
    lists have come between. The first line of the question says where the player is.

    A mode's main list also has the `verbs` and the `unlisted` choices that words can reach, and the
    key of its `guide` in `plain.guide`. If it `is_loose`, a choice goes by synonyms of its words.
    """

    question: str
    options: Sequence[Option]
    back: str = ""
    place: str = ""
    is_familiar: bool = False
    verbs: Verbs = MappingProxyType({})
    unlisted: Sequence[Option] = ()
    by_label: Sequence[Option] = ()  # unlisted too, and reached only by a label in full
    for_others: Collection[str] = ()  # pronouns that do not mean the person whose list this is
    only_here: Collection[str] = ()  # verbs that leave the question of an inner list standing
    guide: str = ""
    reserved: Collection[int] = ()  # numbers that are not to be given out
    cue: str = ""  # a short prompt that gives the likeliest words
    is_loose: bool = False
    otherwise: Callable[[str], object] | None = None  # takes a line that means nothing else
