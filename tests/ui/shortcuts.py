"""What Textual works out again for every app, though the same question has the same answer.

Each shortcut keeps Textual's own answer under all that the answer depends on, so an app sends
what it would have sent. Tests on a pseudo-terminal run without any of them.
"""

from collections import defaultdict
from functools import cache, lru_cache
from types import FunctionType

from textual import _callback
from textual._styles_cache import StylesCache
from textual.content import Content
from textual.css import stylesheet
from textual.css.stylesheet import Stylesheet
from textual.message_pump import MessagePump
from textual.renderables.background_screen import BackgroundScreen

MOST_KEPT = 10_000
# What Textual notes on a widget as it finds the widget's rules.
_NOTES = ("_has_hover_style", "_has_focus_within", "_has_order_style", "_has_odd_or_even")
_WRAPPING = ("text_align", "text_overflow", "text_wrap", "line_pad")


def take_shortcuts(patch):
    for owner, name, shortcut in (
        (stylesheet, "parse", _parse_once),
        (Stylesheet, "apply", _match_rules_once),
        (Content, "render_strips", _wrap_once),
        (StylesCache, "render_line", _frame_once),
        (BackgroundScreen, "process_segments", _dim_once),
        (MessagePump, "_get_dispatch_methods", _skip_unhandled),
        (_callback, "_count_parameters", _count_once),
    ):
        patch.setattr(owner, name, shortcut(getattr(owner, name)))


class _Answers(dict):
    def to(self, question, work_out, *arguments):
        if (answer := self.get(question)) is None:
            if len(self) >= MOST_KEPT:
                self.clear()
            answer = self[question] = work_out(*arguments)
        return answer


def _parse_once(parse):
    parsed = {}

    def shortcut(*source, variable_tokens, **options):
        variables = tuple((name, *tokens) for name, tokens in variable_tokens.items())
        if (key := (source, variables, *options.items())) not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    return shortcut


def _match_rules_once(apply):
    """Which rules win follows from the stylesheet, the widget and its ancestors. Where siblings
    or children count too, Textual puts nothing in the cache that it is given."""
    by_rules = defaultdict(dict)  # by id, which holds since `_parse_once` keeps every rule alive

    def shortcut(sheet, node, *, animate=False, cache=None):
        if getattr(sheet, "_matched", (None,))[0] is not sheet.rules:
            sheet._matched = sheet.rules, by_rules[tuple(map(id, sheet.rules))]
        matched, path = sheet._matched[1], tuple(map(_to_a_selector, node.css_path_nodes))
        if path not in matched:
            apply(sheet, node, animate=animate, cache=(found := {}))
            for rules in found.values():
                matched[path] = rules, {name: getattr(node, name) for name in _NOTES}
            return
        rules, notes = matched[path]
        vars(node).update(notes)
        # Textual leaves an unchanged widget alone only if it may animate. Nothing else comes of
        # that without a transition, but it reads every style twice to find out.
        if not (animate and rules == node.styles.base._rules):
            sheet.replace_rules(node, rules, animate=animate and "transitions" in rules)
        sheet._process_component_classes(node)

    return shortcut


def _to_a_selector(node):
    state = node._pseudo_classes_cache_key if node._parent else frozenset(node.get_pseudo_classes())
    return type(node), node._id, frozenset(node._classes), state


def _wrap_once(render_strips):
    answers = _Answers()

    def shortcut(content, width, height, style, options):
        asked = content, width, height, style, options
        is_a_widgets_own = any(str(span.style).startswith(".") for span in content.spans)
        if is_a_widgets_own or options.selection or options.post_style:
            return render_strips(*asked)
        wrapping = tuple(map(options.rules.get, _WRAPPING))
        question = content.plain, tuple(content.spans), width, height, style, wrapping
        return list(answers.to(question, render_strips, *asked))

    return shortcut


def _frame_once(render_line):
    """A row of a widget's content, set within its border and padding. The strip that is kept
    also remembers how it was filtered and cut."""
    answers, looks = _Answers(), _Answers()

    def shortcut(owner, styles, y, size, inside, padding, under, ground, content_line, *rest):
        def framed(content):
            return render_line(
                owner, styles, y, size, inside, padding, under, ground, content, *rest
            )

        if getattr(owner, "_look", (None,))[0] != styles._cache_key:
            look = styles.border, styles.outline, styles.hatch, styles.tint, styles.text_opacity
            owner._look = styles._cache_key, styles.gutter.top, looks.to(look, object)
        (_, top, look), (title, subtitle, opacity, *_) = owner._look, rest
        setting = look, size.width, inside.width, padding, under, ground, opacity
        ends = y == 0, y == size.height - 1
        if 0 <= y - top < inside.height:
            line = content_line(y - top)
            return answers.to((setting, ends, line.cell_length, *line), framed, lambda _: line)
        if title or subtitle:
            return framed(content_line)
        return answers.to((setting, y, size, inside), framed, content_line)

    return shortcut


def _dim_once(dim):
    """What lies under a question."""

    @lru_cache(MOST_KEPT)
    def dimmed(segment, colour):
        return tuple(dim([segment], colour))

    return staticmethod(lambda segments, by: (new for old in segments for new in dimmed(old, by)))


def _skip_unhandled(find_handlers):
    """Most messages have no handler in any of a widget's classes."""

    @cache
    def may_handle(kind, name, message_kind):
        return any(
            {name, f"_{name}"} & vars(base).keys()
            or set(message_kind.__mro__) & set(vars(base).get("_decorated_handlers") or ())
            for base in kind.__mro__
        )

    def shortcut(pump, name, message):
        is_handled = may_handle(type(pump), name, type(message))
        return find_handlers(pump, name, message) if is_handled else ()

    return shortcut


def _count_once(count):
    answers = _Answers()

    def shortcut(function):
        is_plain = type(function) is FunctionType and not vars(function)
        return answers.to(function.__code__, count, function) if is_plain else count(function)

    return shortcut
