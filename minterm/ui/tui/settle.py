"""Waiting until the app has dealt with all that it has been sent.

Textual hands a key to whatever has the focus at that instant, even if the key before it is about
to open a question or a field. So each key is held back until the last has had its effect.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any
from weakref import WeakKeyDictionary

from textual.app import App
from textual.message_pump import MessagePump
from textual.messages import Update
from textual.widget import Widget

# A message that is passed from one task to another is in no queue for a few turns of the loop.
QUIET_TURNS = 4
_RECHECK_SECONDS = 0.02

_holds: WeakKeyDictionary[App[Any], asyncio.Task[None]] = WeakKeyDictionary()
_turns: WeakKeyDictionary[App[Any], asyncio.Lock] = WeakKeyDictionary()


def hold_frames(app: App[Any]) -> None:
    """Draw nothing until the app has settled. A change of screen is then sent once, and not at
    each of its steps."""
    if app in _holds:
        return
    batch = ExitStack()
    batch.enter_context(app.batch_update())

    async def release() -> None:
        with batch:
            await settle(app)
        for screen in app.screen_stack:  # one that shows through may have a layout waiting
            screen.check_idle()
        del _holds[app]
        if app.screen_stack:
            # Without the message, the layout would be sent first and the whole screen after it.
            app.screen.refresh().post_message(Update(app.screen))

    _holds[app] = asyncio.create_task(release())


def is_holding_frames(app: App[Any]) -> bool:
    return app in _holds


def after_layout(widget: Widget, callback: Callable[[], object]) -> None:
    """Like `call_after_refresh`, which does not wait while frames are held."""

    def wait() -> None:
        if hold := _holds.get(widget.app):
            hold.add_done_callback(lambda _: widget.call_after_refresh(callback))
        else:
            widget.call_after_refresh(callback)

    widget.call_later(wait)


async def settle(app: App[Any], *, drawn: bool = False) -> None:
    """With `drawn`, also until the screen shows the result."""
    turn = _turns.setdefault(app, asyncio.Lock())
    while app.is_running and app.screen_stack:
        if drawn and (hold := _holds.get(app)):
            await asyncio.wait([hold])
        # One at a time, or each would take the other's probes for work, and neither would end.
        async with turn:
            is_quiet = bool(app.screen_stack) and await _probe(app, drawn)
        if is_quiet and not (drawn and app in _holds):
            return


async def _probe(app: App[Any], drawn: bool) -> bool:
    """Whether nothing is left in any queue, once what was there has been dealt with."""
    screen = app.screen
    pumps = [app, *app.screen_stack, *screen.walk_children()]
    for pump in (screen, app):
        await _reached(pump, pump.call_later)
    if drawn:
        await _reached(screen, screen.call_after_refresh)
    return await _stays_quiet(pumps) and app.screen_stack[-1:] == [screen]


async def _reached(pump: MessagePump, call: Callable[[Callable[[], None]], bool]) -> None:
    """Until `call` has called back, or the pump has stopped and never will."""
    done = asyncio.get_running_loop().create_future()
    if call(lambda: None if done.done() else done.set_result(None)):
        while pump.is_attached and pump.app.is_running and not done.done():
            await asyncio.wait([done], timeout=_RECHECK_SECONDS)


async def _stays_quiet(pumps: Sequence[MessagePump]) -> bool:
    for _ in range(QUIET_TURNS):
        await asyncio.sleep(0)
        if any(pump.message_queue_size for pump in pumps if pump.is_running):
            return False
    return True
