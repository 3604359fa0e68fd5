"""How long the citizens are, and how much they repeat each other: python -m scripts.measure_text"""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import median

from minterm.rules.people import Citizen
from minterm.storage.checks.citizen import prose, word_count
from minterm.storage.content import shipped_edition


def people_using(cast: Iterable[Citizen], length: int) -> Counter[str]:
    """For each run of so many words, how many citizens' files hold it."""
    users: Counter[str] = Counter()
    for citizen in cast:
        passages = (re.findall(r"[\w']+", text.lower()) for _, text in prose(citizen))
        users.update(
            {
                " ".join(words[n : n + length])
                for words in passages
                for n in range(len(words) - length + 1)
            }
        )
    return users


def share_of_common_runs(cast: Iterable[Citizen]) -> float:
    """Of all six-word runs, counted once in each file, those that three or more people have."""
    users = people_using(cast, 6)
    return sum(count for count in users.values() if count >= 3) / users.total()


def main() -> None:
    cast = list(shipped_edition().scenario.cast.values())
    lengths = sorted(map(word_count, cast))
    print(f"{len(cast)} citizens, {sum(lengths)} words")
    print(f"shortest {lengths[0]}, median {median(lengths):g}, longest {lengths[-1]}")
    print(f"six-word runs used by three or more people: {share_of_common_runs(cast):.2%}")
    for phrase, count in people_using(cast, 5).most_common(10):
        print(f"{count:>4}  {phrase}")


if __name__ == "__main__":
    main()
