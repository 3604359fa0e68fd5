"""How much the citizens' files repeat each other."""

import re
from collections import Counter
from collections.abc import Iterable

from minterm.rules.people import Citizen
from minterm.storage.checks.citizen import prose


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
