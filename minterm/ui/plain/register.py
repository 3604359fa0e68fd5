"""The register in plain play: search it by a word, and send for somebody."""

from functools import partial

from minterm.gameplay.desk.register import Entry, search, words_in
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.options import Option
from minterm.ui.plain.reading import sentences


def open_register(model: SpokenModel, query: str = "") -> str | None:
    """Returns whoever was sent for. A `query` that names one person sends for them at once."""
    talk, say, is_named = model.talk, model.say, bool(query)
    while True:
        query = query or talk.ask_for_words(say("plain.register.ask", count=model.view.warrants))
        if query in ("", "0"):
            return None
        found = search(model.game.register(), query, model.edition)
        named = [each for each in found if set(words_in(query)) <= set(words_in(each.name))]
        if is_named and len(named) == 1:
            return named[0].id if _send_for(model, named[0].id) else None
        query = ""
        if not found:
            talk.tell(say("plain.register.nobody"))
            if is_named:
                return None
            continue
        options = [Option(_card(model, entry), verb="send") for entry in found]
        back = say("menu.back" if is_named else "plain.register.again")
        chosen = talk.ask(say("plain.register.found", count=len(found)), options, back)
        if chosen is not None and _send_for(model, found[chosen].id):
            return found[chosen].id
        if is_named:
            return None


def _send_for(model: SpokenModel, citizen: str) -> bool:
    """With no warrant left, it offers to buy one first."""
    refusal = model.game.why_not("send_for", citizen=citizen)
    if refusal and refusal.code == "no_warrant" and (offers := model.offers("buy_warrant")):
        buy = Option(model.game.label(offers[0]), partial(model.send, "buy_warrant"))
        if not model.talk.offer(refusal.message, [buy], model.say("menu.back")):
            return False
    return model.send("send_for", citizen=citizen) is not None


def _card(model: SpokenModel, entry: Entry) -> str:
    say, edition = model.say, model.edition
    where = say(f"reader.notebook.where.{entry.whereabouts}") if entry.whereabouts else ""
    alibi = say("plain.register.alibi", alibi=entry.alibi)
    return sentences(entry.name, edition.caption(entry.id), where, alibi, entry.detained)
