"""The register in plain play: search it by a word, and send for somebody."""

from functools import partial

from minterm.gameplay.desk.register import Entry, search
from minterm.ui.plain.desk_model import SpokenModel
from minterm.ui.plain.dialogue import Option
from minterm.ui.plain.reading import sentences


def open_register(model: SpokenModel) -> str | None:
    """Returns whoever was sent for."""
    talk, say = model.talk, model.say
    while True:
        query = talk.ask_for_words(say("plain.register.ask", count=model.view.warrants))
        if query in ("", "0"):
            return None
        found = search(model.game.register(), query, model.edition)
        if not found:
            talk.tell(say("plain.register.nobody"))
            continue
        labels = [_card(model, entry) for entry in found]
        chosen = talk.ask(
            say("plain.register.found", count=len(found)), labels, say("plain.register.again")
        )
        if chosen is not None and send_for(model, found[chosen].id):
            return found[chosen].id


def send_for(model: SpokenModel, citizen: str) -> bool:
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
