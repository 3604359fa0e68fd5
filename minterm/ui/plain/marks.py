"""A line with its details in brackets, which a voice passes over and an eye can find."""

from minterm.gameplay.desk.notebook_game import AnyNotebook


def with_marks(game: AnyNotebook, line: str) -> str:
    marked = line
    for detail in reversed([each for each in game.details() if each.line == line]):
        phrase = game.edition.words("plain.pin.marked", quote=detail.quote)
        marked = marked[: detail.start] + phrase + marked[detail.start + len(detail.quote) :]
    return marked
