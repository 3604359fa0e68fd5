"""Events as the player is told of them. Each mode lists its kinds in a `news.py` of its own."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform


@dataclass_transform(kw_only_default=True, frozen_default=True)
class _Fields:
    """Typed as a frozen dataclass. Real ones would add a generated class each to start-up."""

    def __init__(self, **fields: object) -> None:
        vars(self).update(fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class News(_Fields):
    """An event's sentence and its public fields. `type` is its name in the JSON protocol."""

    type: ClassVar[str]
    text: str

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @property
    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "text"}


N = TypeVar("N", bound=News)


class Publisher(Generic[N]):
    """Makes news of an event. A field that the kind of news does not declare stays secret."""

    def __init__(self, kinds: tuple[type[N], ...]) -> None:
        self._kinds = {kind.type: kind for kind in kinds}

    def __contains__(self, event_type: str) -> bool:
        return event_type in self._kinds

    def __call__(self, event_type: str, text: str, fields: Mapping[str, object]) -> N:
        kind = self._kinds[event_type]
        public = {name: value for name, value in fields.items() if name in kind.__annotations__}
        return kind(text=text, **public)
