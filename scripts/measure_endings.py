"""How long the short ending is, and how alike two are: python -m scripts.measure_endings [GAMES]"""

import sys
from itertools import combinations
from statistics import median

from minterm.bots.modes import MODES
from minterm.bots.play import play_out
from minterm.gameplay.modes import Opening, Posting, new_state, open_game
from minterm.storage.content import shipped_edition
from tests.endings import MOST_SHARED, MOST_WORDS, sentences_in, share_in_common, word_count
from tests.sleuth import sleuth

# The careerist, after following the folder and answering questions with the key.
SLEUTH = "sleuth"


def measure(bot: str, opening: Opening, games: int) -> str:
    edition, endings = shipped_edition(), []
    for seed in range(games):
        game = open_game(edition, state := new_state(edition, seed, opening))
        sleuth(game, state) if bot == SLEUTH else play_out(game, bot)
        if ending := game.short_ending():
            endings.append(ending)
    words = sorted(map(word_count, endings))
    shares = sorted(share_in_common(*two) for two in combinations(map(sentences_in, endings), 2))
    return (
        f"words: median {median(words):.0f}, most {words[-1]}, "
        f"{sum(count > MOST_WORDS for count in words)} of {len(words)} over {MOST_WORDS}. "
        f"Shared: median {median(shares):.0%}, most {shares[-1]:.0%}, "
        f"{sum(share > MOST_SHARED for share in shares)} of {len(shares)} pairs over a quarter"
    )


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 30
    for bot in (*MODES["desk"].names, SLEUTH):
        print(f"Desk, {bot}: {measure(bot, None, games)}", flush=True)
    print(f"Quarter of one act, careerist: {measure('careerist', Posting(1), games)}")


if __name__ == "__main__":
    main()
