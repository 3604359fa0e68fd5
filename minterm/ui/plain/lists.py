"""Gives each choice a number that it keeps, and reads out no more of a list than has changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import count

from minterm.ui.plain.options import Listing, Option
from minterm.ui.shared.wording import Wording

# A list is read out whole up to the first length. Past it, it comes in parts of the second.
LONGEST_LIST, PART = 11, 7


class Lists:
    def __init__(self, say: Wording) -> None:
        self._say = say
        self._numbers: dict[str, dict[Hashable, int]] = defaultdict(dict)
        self._heard: dict[str, Listing] = {}
        self._ever_heard: dict[str, set[str]] = defaultdict(set)
        self._standing: set[str] = set()  # the standing choices that have been read out
        self._last_place = ""
        self._has_explained = False
        self.is_by_words = False  # whether the player has been answering in words

    def numbered(self, listing: Listing) -> Listing:
        """A new choice gets a number that no other has had in that place."""
        given = self._numbers[listing.place] if listing.place else {}
        given |= {each.number: each.number for each in listing.options if each.number}
        taken = {*given.values(), *listing.reserved}
        free = (number for number in count(1) if number not in taken)
        seen: Counter[Hashable] = Counter()
        options = []
        for option in listing.options:
            seen[option.identity] += 1
            key = option.identity, seen[option.identity]
            if not option.number and key not in given:
                given[key] = next(free)
            options.append(option._replace(number=option.number or given[key]))
        if not is_long(listing):  # a long one has the likeliest first
            options.sort(key=lambda option: option.number)
        return listing._replace(options=options)

    def forget(self, place: str) -> None:
        self._numbers.pop(place, None)

    def step_away(self) -> None:
        """The next question's first line will be told, even if it is the same as the last."""
        self._last_place = ""

    def stay_at(self, place: str) -> None:
        """Whatever was asked meanwhile, the player need not be told again that they are there."""
        self._last_place = place

    def forget_hearing(self, place: str) -> None:
        """Its numbers stay, but it will be read in full."""
        self._heard.pop(place, None)

    def in_full(self, listing: Listing) -> list[str]:
        labels = _labels(listing)
        cue = "" if self.is_by_words else listing.cue
        return [listing.question, *self._lines(labels), cue, self.prompt(listing)]

    def in_brief(self, listing: Listing) -> list[str]:
        """What the player has yet to hear of it."""
        say, place = self._say, listing.place
        on_offer, listing = _labels(listing), self._without_the_standing(listing)
        has_stayed, self._last_place = place == self._last_place, place
        before, self._heard[place] = self._heard.get(place), listing
        if not (place and before and (has_stayed or listing.is_familiar)):
            return self.in_full(listing)
        was, now = _labels(before), _labels(listing)
        new = {number: label for number, label in now.items() if was.get(number) != label}
        if 2 * len(new) > len(now) and not (self.is_by_words and listing.is_familiar):
            return self.in_full(listing)
        asked, said = listing.question.split("\n"), before.question.split("\n")
        if asked[0] == said[0]:
            asked = ["" if has_stayed else asked[0], *(each for each in asked if each not in said)]
        how, self._has_explained = "" if self._has_explained else say("plain.list.how"), True
        if self.is_by_words:
            return [*asked, self._new_by_name(before, listing), how, self.prompt(listing)]
        gone = [str(number) for number in was if number not in on_offer]
        return [
            *asked,
            *self._lines(new),
            say("plain.list.gone", count=len(gone), numbers=say.edition.words.series(gone)),
            how,
            listing.cue,
            say("plain.list.rest" if new or gone else "plain.list.same"),
        ]

    def prompt(self, listing: Listing) -> str:
        if self.is_by_words and listing.place:
            return listing.cue or self._say("plain.list.next")
        numbers = sorted(_labels(listing))
        if not numbers or numbers[-1] - numbers[0] >= len(numbers):
            return self._say("plain.list.choose")
        return self._say("plain.prompt", count=len(numbers), first=numbers[0], last=numbers[-1])

    def part(self, listing: Listing, start: int) -> Listing:
        """Some of a long list. Its last choice, which does nothing, stands for the rest."""
        left = max(0, len(listing.options) - start - PART)
        number = max(option.number for option in listing.options) + 1
        more = Option(self._say("plain.more", count=left), number=number, verb="more")
        return listing._replace(options=[*listing.options[start : start + PART], more])

    def _without_the_standing(self, listing: Listing) -> Listing:
        options = [o for o in listing.options if not (o.is_standing and o.label in self._standing)]
        self._standing |= {each.label for each in options if each.is_standing}
        return listing._replace(options=options)

    def _new_by_name(self, before: Listing, listing: Listing) -> str:
        """A choice is not new for having another count or price, nor for coming back to a
        familiar list."""
        known = self._ever_heard[listing.place] if listing.is_familiar else set()
        known |= {re.sub(r"\d+", "", each.label) for each in before.options}
        new = [o.label for o in listing.options if re.sub(r"\d+", "", o.label) not in known]
        choices = " ".join(f"{label.removesuffix('.')}." for label in new)
        return self._say("plain.list.new", count=len(new), choices=choices)

    def _lines(self, labels: dict[int, str]) -> list[str]:
        return [self._say("plain.choice", number=n, label=label) for n, label in labels.items()]


def is_long(listing: Listing) -> bool:
    """One whose numbers are all fixed is never read in parts."""
    options = listing.options
    return len(options) > LONGEST_LIST and not all(option.number for option in options)


def _labels(listing: Listing) -> dict[int, str]:
    labels = {option.number: option.label for option in listing.options}
    return labels | ({0: listing.back} if listing.back else {})
