"""How long the citizens are, and how much they repeat each other: python -m scripts.measure_text"""

from statistics import median

from minterm.storage.checks.citizen import word_count
from minterm.storage.content import shipped_edition
from tests.repetition import people_using, share_of_common_runs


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
