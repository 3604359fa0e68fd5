"""The JSON protocol: one line out at the start, and one for each line in. See docs/protocol.md."""

import json
from collections.abc import Iterator, Mapping
from typing import IO, Any

from minterm.gameplay.game import AnyGame, Offer, Reply
from minterm.gameplay.news import News

VERSION = 1
MAX_LINE = 64 * 1024


def serve(game: AnyGame, requests: IO[bytes], replies: IO[str]) -> None:
    def send(message: dict[str, Any]) -> None:
        print(json.dumps(message), file=replies, flush=True)

    send(_message(game, Reply()))
    for line in _lines(requests):
        send(_answer(game, line))


def plain(value: Any) -> Any:
    """A view as JSON's own types."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def _lines(stream: IO[bytes]) -> Iterator[bytes | None]:
    """None stands for a line that was too long, which is skipped without being held."""
    while line := stream.readline(MAX_LINE + len(b"\r\n")):
        too_long = len(line.rstrip(b"\r\n")) > MAX_LINE
        while too_long and line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE)
        yield None if too_long else line


def _answer(game: AnyGame, line: bytes | None) -> dict[str, Any]:
    if line is None:
        return _message(game, Reply(refusal=game.refuse("line_too_long")))
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    match request:
        case {"choose": str(offer)} if isinstance(text := request.get("text"), str | None):
            return _message(game, game.choose(offer, text))
        case {"reload": True}:
            return _message(game, game.reload())
        case {"show": str(name)} if shown := (table := game.inner or game).show(name):
            book = plain(shown.parts) | {"offers": _offers(table, shown.offers)}
            return _message(game, Reply()) | {name: book}
    return _message(game, Reply(refusal=game.refuse("malformed")))


def _message(game: AnyGame, reply: Reply[News]) -> dict[str, Any]:
    message = {
        "protocol": VERSION,
        "ok": reply.refusal is None,
        "events": [{"type": e.type, **plain(e.fields), "text": e.text} for e in reply.events],
        "view": plain(game.view),
        "offers": _offers(game, game.offers),
    }
    if reply.refusal:
        message["refusal"] = plain(reply.refusal)
    if game.view.over:
        message["view"]["audit"] = plain(game.audit())
        if ending := game.short_ending():
            message["view"]["short_ending"] = plain(ending)
    else:
        for field, audit in game.inner_audits().items():
            message["view"][field]["audit"] = plain(audit)
    return message


def _offers(game: AnyGame, offers: tuple[Offer, ...]) -> list[dict[str, Any]]:
    return [
        {"id": offer.id, "verb": offer.verb, "args": plain(offer.args), "label": game.label(offer)}
        | ({"needs_text": True} if offer.needs_text else {})
        for offer in offers
    ]
