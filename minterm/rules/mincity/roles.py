"""Who can sit at the table, what each may do at night, and what each may find out."""

from enum import StrEnum, auto


class Faction(StrEnum):
    NATIVE = auto()
    LEGEND = auto()
    CRIMINAL = auto()
    RENEGADE = auto()


class Role(StrEnum):
    RESIDENT = auto()
    DOCTOR = auto()
    WATCHMAN = auto()
    ONEIL = auto()
    MARKSMAN = auto()
    BLACK_SWAN = auto()
    THUG = auto()
    BOSS = auto()
    HITMAN = auto()
    MANIAC = auto()
    MADMAN = auto()
    SURVIVOR = auto()


class Act(StrEnum):
    SHIELD = auto()
    WATCH = auto()
    CHECK = auto()
    JAIL = auto()
    SHOOT = auto()
    ATTACK = auto()
    PIERCE = auto()
    KILL = auto()


class Finding(StrEnum):
    NATIVE = auto()
    LEGEND = auto()
    CRIMINAL = auto()
    RENEGADE = auto()
    OUT = auto()
    HOME = auto()
    SAVED = auto()


FACTION = {
    **dict.fromkeys((Role.RESIDENT, Role.DOCTOR, Role.WATCHMAN), Faction.NATIVE),
    **dict.fromkeys((Role.ONEIL, Role.MARKSMAN, Role.BLACK_SWAN), Faction.LEGEND),
    **dict.fromkeys((Role.THUG, Role.BOSS, Role.HITMAN), Faction.CRIMINAL),
    **dict.fromkeys((Role.MANIAC, Role.MADMAN, Role.SURVIVOR), Faction.RENEGADE),
}
GANG = frozenset(role for role in Role if FACTION[role] is Faction.CRIMINAL)
CITY = frozenset(role for role in Role if FACTION[role] in (Faction.NATIVE, Faction.LEGEND))

ACTS: dict[Role, tuple[Act, ...]] = {
    Role.DOCTOR: (Act.SHIELD,),
    Role.WATCHMAN: (Act.WATCH,),
    Role.ONEIL: (Act.CHECK, Act.JAIL),
    Role.MARKSMAN: (Act.SHOOT,),
    Role.THUG: (Act.ATTACK,),
    Role.BOSS: (Act.ATTACK,),
    Role.HITMAN: (Act.ATTACK, Act.PIERCE),
    Role.MANIAC: (Act.KILL,),
}
# Those who can take the win from either side, in order of precedence.
INTERCEPTORS = (Role.BLACK_SWAN, Role.MADMAN, Role.SURVIVOR)
ONCE_A_GAME = frozenset((Act.JAIL, Act.SHOOT, Act.PIERCE))
GANG_ACTS = frozenset((Act.ATTACK, Act.PIERCE))
DEADLY = GANG_ACTS | {Act.SHOOT, Act.KILL}

# Whoever reports a finding claims, by doing so, the role that could have made it.
FINDER = {
    **{Finding(faction): Role.ONEIL for faction in Faction},
    Finding.OUT: Role.WATCHMAN,
    Finding.HOME: Role.WATCHMAN,
    Finding.SAVED: Role.DOCTOR,
}


def announced_on_exile(role: Role) -> Role:
    """The town learns that it has exiled the Madman only at the end."""
    return Role.RESIDENT if role is Role.MADMAN else role


def looks_to_oneil(role: Role) -> Finding:
    return Finding.NATIVE if role is Role.BOSS else Finding(FACTION[role])
