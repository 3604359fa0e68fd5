"""When Stroyev writes, and which memo. None is sent twice."""

from collections.abc import Iterable, Sequence

from minterm.rules.commands import Play
from minterm.rules.desk.scrutiny import has_reached, steps_reached
from minterm.rules.history import Memo
from minterm.rules.town.deeds import Done, deeds_since, is_due, is_noticed, sets_off
from minterm.rules.town.written import MemoKind


def memos_sent(play: Play) -> Sequence[Memo]:
    return play.events_of(Memo)


def kinds_sent(play: Play) -> list[MemoKind]:
    return [play.scenario.correspondence().memos[memo.id].kind for memo in memos_sent(play)]


def send_memo(play: Play, deeds: Sequence[Done]) -> None:
    """At most one: of the most pressing kind that is due, and that has something to say."""
    steps, kinds, pace = steps_reached(play), kinds_sent(play), play.tuning.town
    if steps and (kind := MemoKind(steps[-1])) not in kinds:
        # Whoever went through the desk has read everything, and the latest comes first.
        past = [*deeds_since(play, 0)][::-1]
        if _send(play, kind, sorted(past, key=lambda done: done.deed == "brought_up")):
            return
    if not deeds or _send(play, MemoKind.URGENT, deeds):
        return
    is_story_due = is_due(play, pace.chapters_after, kinds.count(MemoKind.STORY))
    if is_story_due and _send(play, MemoKind.STORY, deeds):
        return
    if is_due(play, pace.remarks_after, kinds.count(MemoKind.REMARK)):
        named = {memo.citizen for memo in memos_sent(play)}
        fresh = (done for done in deeds if done.citizen not in named)
        _send(play, MemoKind.REMARK, (done for done in fresh if is_noticed(play, done, "memos")))


def _send(play: Play, kind: MemoKind, deeds: Iterable[Done]) -> bool:
    sent, chapters = {memo.id for memo in memos_sent(play)}, kinds_sent(play).count(MemoKind.STORY)
    unsent = {
        id: memo
        for id, memo in play.scenario.correspondence().memos.items()
        if memo.kind is kind
        and id not in sent
        and (kind is not MemoKind.STORY or memo.after == chapters)
    }
    for done in deeds if unsent else ():
        if fitting := sorted(id for id in unsent if sets_off(play, done, unsent[id], chapters)):
            id, is_signed = play.chance.pick("memos", fitting), not has_reached(play, "avoided")
            play.add_event(Memo(id, done.citizen, is_signed, cause=done.place))
            return True
    return False
