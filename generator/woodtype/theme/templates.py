"""Render a theme's Jinja templates. Users' text is only ever a value in one."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import cache, partial
from math import floor
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    pass_context,
    select_autoescape,
)
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from woodtype.context import setting
from woodtype.markup.spacing import spaced
from woodtype.rules.functions import WORDED, as_text
from woodtype.sources import capitals, files
from woodtype.sources.hyphenation import can_hyphenate
from woodtype.sources.records import Answer, cached_in_memory, record
from woodtype.sources.values import Text
from woodtype.theme import fonts, short_text
from woodtype.theme.card_source import as_card
from woodtype.theme.icons import icon, known_icon
from woodtype.theme.metrics import POINTS_PER_MM, font_metrics
from woodtype.theme.migrations import migrated
from woodtype.theme.pictures import FULL_BLEED
from woodtype.theme.sandbox import Sandbox, join_output, running_template
from woodtype.theme.template_words import css_string, gettext_functions
from woodtype.theme.theme import SHARED_PREFIX, THEME_PREFIX, Theme

CARD, TOKEN = "card.html", "token.html"

_FULL_BLEED = Markup('<img class="full-bleed" src="{}" alt="{}">')
_IMPORT = re.compile(r"^[ \t]*@import\b[^;\n]*;", re.MULTILINE)

_answer = ContextVar[Answer]("answer", default=files.answer)


def render(theme: Theme, name: str, /, **values: Any) -> str:
    """Render the theme's template of this name."""
    with running_template(theme):
        return join_output(_sandbox(theme).get_template(name).generate(values))


def render_blocks(
    theme: Theme, name: str, blocks: Iterable[str], each: Iterable[Mapping[str, Any]]
) -> list[list[str]]:
    """Render the named blocks of a template separately, once for each set of values."""
    with running_template(theme), _checking_files_once():
        template, frame = _sandbox(theme).get_template(name), _block_separator(theme, tuple(blocks))
        # A template of blocks extends `parts`, which prints them with a mark between.
        return [join_output(template.generate(values, parts=frame)).split("\0") for values in each]


def _checking_files_once() -> AbstractContextManager[None]:
    """Jinja asks, for every card, whether each template that it extends has changed."""
    once: Answer = cache(files.answer)
    return setting(_answer, once)


@cached_in_memory
def _block_separator(theme: Theme, blocks: tuple[str, ...]) -> Template:
    marks = "\0".join(f"{{% block {block} %}}{{% endblock %}}" for block in blocks)
    return _sandbox(theme).from_string(marks)


def stylesheet(theme: Theme, *names: str, **values: Any) -> str:
    """One stylesheet of base.css, the named files, and last a game's own style.css."""
    if "bleed" in values:
        names = ("woodtype/full-bleed.css", *names)
    css = "\n".join(render(theme, name, **values) for name in ("base.css", *names, "style.css"))
    # An @import counts only at the very top, so each is moved there.
    return "".join(_IMPORT.findall(css)) + _IMPORT.sub("", css)


def card_template(name: str, is_token: bool) -> str:
    """The name that loads a template as a card's or a token's, starting from the built-in one."""
    return f"{TOKEN if is_token else CARD}:{name}"


def full_bleed(theme: Theme, name: str, alt: str = "") -> Markup:
    """A picture that fills a face and its bleed; nothing for an empty name."""
    return full_bleed_of_url(theme.url(name), alt) if name else Markup()


def full_bleed_of_url(url: str, alt: str = "") -> Markup:
    """`full_bleed`, for a picture that a stylesheet named."""
    return _FULL_BLEED.format(url + FULL_BLEED, alt)


class _Loader(BaseLoader):
    """Finds templates in a theme, and records each read for the cache."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def get_source(self, _: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        loaded = record(self._read, template)
        source, path = loaded.replay()

        def is_current() -> bool:
            if is_fresh := loaded.is_fresh(_answer.get()):
                loaded.replay()
            return is_fresh

        return source, str(path), is_current

    def _read(self, template: str) -> tuple[str, Path]:
        base, colon, name = template.partition(":")
        is_card = base in (CARD, TOKEN)
        template = name if is_card and colon else template
        path = self.theme.template(template)
        if path is None:
            raise TemplateNotFound(template, f'there is no template "{template}"')
        source = migrated(files.read_text(path))
        # A theme's own card starts from the shared one, and a game's from the theme's.
        start = SHARED_PREFIX if path.is_relative_to(self.theme.folder) else THEME_PREFIX
        return (as_card(source, start + base) if is_card else source), path


class _Template(Template):
    def _get_default_module(self, ctx: Any = None) -> Any:
        """Run an imported template each time. Jinja would keep its result, and hide its reads."""
        self._module = None
        return super()._get_default_module(ctx)


class _Compiled(BytecodeCache):
    """Keeps compiled templates in memory, so that each game does not compile them again."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}  # with a checksum of its source, which Jinja compares

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


@cache
def _compiled_in(language: str) -> _Compiled:
    """Each language has its own, since Jinja works out filters such as `words` as it compiles."""
    return _Compiled()


@cached_in_memory
def _sandbox(theme: Theme) -> Sandbox:
    sandbox = Sandbox(
        loader=_Loader(theme),
        autoescape=select_autoescape(disabled_extensions=["css"], default=True),
        bytecode_cache=_compiled_in(theme.language),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    sandbox.template_class = _Template
    sandbox.globals.update(
        gettext_functions(theme.wording),
        accent=theme.accent,
        language=theme.language,
        can_hyphenate=lambda: can_hyphenate(theme.language),
        low_ink=theme.low_ink,
        default_icon=known_icon(theme, theme.default_icon),
        font={use: Markup(fonts.stack(theme, use)) for use in fonts.uses_of(theme)},
        cover=theme.url(theme.cover),
        ornament=theme.url(theme.ornament),
        # Wrapped, so that a template holds no way to the theme and its paths.
        url=lambda name: theme.url(name),
        full_bleed=lambda name, alt="": full_bleed(theme, name, alt),
        has_own=lambda name: any(theme.inside(f, name) for f in (theme.root, *theme.overrides)),
        metrics=lambda font="display", weight=400: font_metrics(theme, font, weight),
        tint=lambda strength, color="": theme.tint(strength, color),
        icon=lambda *args, **kwargs: icon(theme, *args, **kwargs),
    )
    # Jinja works out a filter of a constant once, as it compiles, unless it takes the context.
    # These read icons and fonts, so they must run each time.
    sandbox.filters.update(
        inline=pass_context(lambda _, text: short_text.inline(theme, _as_source(theme, text))),
        paragraphs=pass_context(
            lambda _, text: short_text.paragraphs(theme, _as_source(theme, text))
        ),
        blocks=pass_context(lambda _, text: short_text.blocks(theme, _as_source(theme, text))),
        fit=pass_context(lambda _, *args, **kwargs: _fit(theme, *args, **kwargs)),
        css_string=css_string,
        upper=partial(_in_case, capitals.upper, theme.language),
        lower=partial(_in_case, capitals.lower, theme.language),
        accents=lambda text: sorted(capitals.accents(str(text))),
        spaced=lambda text: spaced(str(text), theme.language),
        as_text=lambda value: as_text(value, theme.language),
        **{name: partial(function, language=theme.language) for name, function in WORDED.items()},
    )
    sandbox.tests["blocks"] = lambda value: short_text.has_blocks(_as_source(theme, value))
    return sandbox


def _as_source(theme: Theme, value: Any) -> str:
    """A value as text. One from a user's file keeps its line, and where its formulas were."""
    return value if isinstance(value, Text) else as_text(value, theme.language)


def _in_case(change: Callable[[str, str], str], language: str, text: Any) -> str:
    changed = change(str(text), language)
    return Markup(changed) if isinstance(text, Markup) else changed


def _fit(
    theme: Theme,
    text: str,
    width: float,
    largest: float,
    smallest: float,
    font: str = "display",
    weight: int = 400,
    lines: int = 1,
    height: float | None = None,
    leading: float = 1,
) -> float:
    text, metrics = spaced(str(text), theme.language), font_metrics(theme, font, weight)
    if height is None:
        return metrics.fit(text, width, largest, smallest, lines)

    def size_on(count: int) -> float:
        tallest = min(largest, height * POINTS_PER_MM / (leading * count))
        return metrics.fit(text, width, floor(tallest * 10) / 10, smallest, count)

    return max(map(size_on, range(1, lines + 1)))
