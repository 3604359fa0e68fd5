from tests.ui.moments.moment import Moment

# Their makers' words are in Russian, since Latin letters are taken for the game's own wording.
_PACKS = (
    f'name = "Гавань"\nauthor = "Анна Лебедева"\nabout = "{"Люди и истории с пристани. " * 14}"',
    'name = "Зимние вечера"',
)

MOMENTS = {
    "menu": Moment(None),
    "stories": Moment(None, ("2",)),
    "setups": Moment(None, ("3",)),
    "ranks": Moment(None, ("4", "2"), rank_finished=8),
    "kits": Moment(None, ("1", *["down"] * 4), has_a_past=True),
    "seed": Moment(None, ("5", "2", "1", "9", "3", "7")),
    "saves": Moment(None, ("6", "1"), has_a_past=True),
    "records": Moment(None, ("6", "2"), has_a_past=True),
    "rules": Moment(None, ("7", "right", "right")),
    "settings": Moment(None, ("8",)),
    "keys": Moment(None, ("8", "4", *["down"] * 8)),
    "packs": Moment(None, ("9",), packs=_PACKS),
    "delete": Moment(None, ("6", "4", "1"), has_a_past=True),
}
