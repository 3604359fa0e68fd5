"""The submenus of settings. Each change is written, and shown, at once."""

from functools import partial

from minterm.gameplay.player.settings import DEFAULT_KEYS, THEMES, key_typed
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.menu.menu import Item, Menu, Question


def settings(menu: Menu) -> list[Item]:
    say, profile = menu.say, menu.store.profile
    now = profile.settings

    def item(name: str, note: str, value: str | bool) -> Item:
        label, blurb = (say(f"player.settings.{name}.{part}") for part in ("label", "blurb"))
        return Item(
            label, partial(_change, menu, {name: value}), note, blurb, does=say("menu.change")
        )

    def switch(name: str, is_on: bool) -> Item:
        return item(name, say(f"player.settings.{'on' if is_on else 'off'}"), not is_on)

    next_theme = THEMES[(THEMES.index(now.theme) + 1) % len(THEMES)]
    return [
        item("theme", say(f"player.settings.themes.{now.theme}"), next_theme),
        switch("animation", now.animation),
        switch("ascii", now.ascii),
        menu.opening("keys", _keys),
        Item(
            say("player.settings.lessons.label"),
            partial(_teach_again, menu),
            "" if profile.archive.lessons else say("player.settings.lessons.due"),
            say("player.settings.lessons.blurb"),
        ),
    ]


def _keys(menu: Menu) -> list[Item]:
    say, keys = menu.say, menu.store.profile.settings.keys
    items = [
        Item(
            say(f"player.settings.key.{name}"),
            partial(_ask, menu, name),
            key or say("player.settings.no_key"),
        )
        for name, key in keys.items()
    ]
    moved = {f"keys.{name}": key for name, key in DEFAULT_KEYS.items() if keys[name] != key}
    if moved:
        title, text = say("player.settings.reset_title"), say("player.settings.reset_text")
        label = say("player.settings.reset")
        reset = Confirmation(title, (text,), label, partial(_change, menu, moved))
        items.append(Item(label, partial(menu.confirm, reset)))
    return items


def _ask(menu: Menu, name: str) -> None:
    prompt = menu.say("player.settings.press", meaning=menu.say(f"player.settings.key.{name}"))
    menu.question = Question(
        prompt, lambda key: _change(menu, {f"keys.{name}": key_typed(key)}), is_key=True
    )


def _change(menu: Menu, changes: dict[str, str] | dict[str, str | bool]) -> None:
    menu.store.profile.change_settings(changes)
    menu.actions.restyle()
    menu.reload()


def _teach_again(menu: Menu) -> None:
    menu.store.profile.forget_lessons()
    menu.reload()
