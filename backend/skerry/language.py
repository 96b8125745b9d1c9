"""Words in the reader's language. `docs/translating.md` describes the messages and catalogues.

The English stays in the code as the message. The language is that of whoever is being answered,
so call `_` when the words are wanted, never on import, and keep no result for another reader.
"""

import logging
import os
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from skerry.data import data_dir

if TYPE_CHECKING:  # Babel is imported on first use, so that the host starts no slower.
    from babel import Locale

logger = logging.getLogger(__name__)

FOLDER = data_dir("seeds") / "languages"
ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)(?::(\w+))?\}")
FORM = re.compile(r"\|(\w+)=")
_TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?", re.IGNORECASE)
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
_SPANISH_JOINERS = {
    "standard": ("y", "e", re.compile(r"[ií]|h[ií](?![aeo])", re.IGNORECASE)),
    "or": ("o", "u", re.compile(r"h?[oó]|8|11\b", re.IGNORECASE)),
}


class Phrase(str):
    """Words with other forms, such as a noun's cases, which a translated sentence may ask for."""

    forms: Mapping[str, str]

    def __new__(cls, text: str, forms: Mapping[str, str] | None = None) -> Self:
        phrase = super().__new__(cls, text)
        phrase.forms = forms or {}
        return phrase


class Language:
    def __init__(self, tag: str, source: bytes = b"") -> None:
        self.tag = tag
        self.source = source
        """Its catalogue, which is read once: an edit counts from the host's next start."""

    @cached_property
    def locale(self) -> "Locale":
        """For plurals, lists and numbers. A language that Babel does not know gets English's."""
        return self._own_locale or languages()[ENGLISH].locale

    @cached_property
    def _own_locale(self) -> "Locale | None":
        from babel import Locale, UnknownLocaleError

        try:
            return Locale.parse("en-GB" if self.tag == ENGLISH else self.tag, sep="-")
        except UnknownLocaleError:
            return None

    @property
    def name(self) -> str:
        """In the language itself."""
        if not self._own_locale:
            return self.tag
        name = str(self.locale.language_name if self.tag == ENGLISH else self.locale.display_name)
        return name[0].upper() + name[1:]

    @cached_property
    def is_model_translated(self) -> bool:
        """The header says so."""
        header = self.source.partition(b'msgstr ""')[2].partition(b"msgid")[0]
        return b"last-translator: model-translated" in header.lower()

    @cached_property
    def _messages(self) -> list["_Message"]:
        try:
            return list(_usable_messages(self.source)) if self.source else []
        except Exception as error:  # Babel lets out whatever its parsing runs into.
            logger.error("The catalogue for %s is damaged, and is not used: %s", self.tag, error)
            return []

    @cached_property
    def translations(self) -> dict[str, Sequence[str]]:
        """By `key`, a message's translation, or one for each plural form."""
        return self.translations_under("")

    def load(self) -> None:
        self.translations  # noqa: B018

    def translations_under(self, place: str) -> dict[str, Sequence[str]]:
        """Only those that a file under `place` uses."""
        return {
            message.key: message.texts
            for message in self._messages
            if any(name.startswith(place) for name in message.files)
        }

    @cached_property
    def _plural_forms(self) -> list[str]:
        return [each for each in _PLURAL_ORDER if each in {*self.locale.plural_form.tags, "other"}]

    def plural_index(self, count: float) -> int:
        return self._plural_forms.index(self.locale.plural_form(count))


def key(message: str, context: str | None = None) -> str:
    return message if context is None else f"{context}\x04{message}"


class _Message(NamedTuple):
    key: str
    texts: Sequence[str]
    files: Sequence[str]


def _usable_messages(source: bytes) -> Iterator[_Message]:
    """A placeholder with no value would fail every move at a table where that language is read."""
    from babel.messages.pofile import read_po

    for message in read_po(BytesIO(source.removeprefix(BOM_UTF8))):
        english, texts = each_text(message.id), each_text(message.string)
        if not english[0] or not all(texts) or message.fuzzy:
            continue
        given = placeholders(*english) | ({"count"} if message.pluralizable else set())
        if unknown := placeholders(*texts) - given:
            logger.warning("“%s” stays English: it has no {%s}.", english[0], min(unknown))
        else:
            files = [name for name, line in message.locations]
            yield _Message(key(english[0], message.context), texts, files)


def each_text(texts: str | Sequence[str] | None) -> list[str]:
    """Of a catalogue's message, which has one text or one for each plural form."""
    return [texts or ""] if isinstance(texts, str | None) else list(texts)


def placeholders(*texts: str) -> set[str]:
    return {name.lower() for text in texts for name, form in PLACEHOLDER.findall(text)}


def languages() -> dict[str, Language]:
    """By tag: English, and each language that has a catalogue."""
    return _languages_in(os.environ.get("SKERRY_LANGUAGES") or FOLDER)


@cache
def _languages_in(folder: str | Path) -> dict[str, Language]:
    found = {ENGLISH: Language(ENGLISH)}
    for path in sorted(Path(folder).glob("[!.]*.po")):
        tag = path.stem.replace("_", "-")  # Poedit suggests names such as pt_BR.
        if not _TAG.fullmatch(tag):
            logger.warning("%s is left out: its name is not a tag, such as fr or pt-BR.", path)
            continue
        try:
            found.setdefault(tag, Language(tag, path.read_bytes()))
        except OSError as error:
            logger.warning("%s is left out: %s", path, error.strerror)
    return found


def best_language(wishes: Iterable[object]) -> str:
    """The first wish that can be met, so `de-AT` gets German. Otherwise English."""
    tags = {tag.lower(): tag for tag in languages()}
    for wish in wishes:
        wanted = wish.strip().lower().replace("_", "-") if isinstance(wish, str) else ""
        if found := tags.get(wanted) or tags.get(wanted.partition("-")[0]):
            return found
    return ENGLISH


_current = ContextVar("language", default=Language(ENGLISH))  # noqa: B039


def current_language() -> str:
    return _current.get().tag


@contextmanager
def speaking(tag: str) -> Iterator[None]:
    """Words everything in that language meanwhile, on this thread."""
    before = _current.set(languages()[tag])
    try:
        yield
    finally:
        _current.reset(before)


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogues, to be given to `_` later."""
    return message


def NN_(singular: str, plural: str) -> tuple[str, str]:  # noqa: N802
    """The same for `ngettext`."""
    return singular, plural


def _(message: str, /, **values: object) -> str:
    """The message in the reader's language, with `values` in its placeholders."""
    texts = _current.get().translations.get(message)
    return _filled(texts[0] if texts else message, values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that means different things in different places. `context` says which."""
    texts = _current.get().translations.get(key(message, context))
    return _filled(texts[0] if texts else message, values)


def ngettext(singular: str, plural: str, number: float, /, **values: object) -> str:
    """The form that suits `number`, which is also `{count}` unless `values` has that."""
    language = _current.get()
    if texts := language.translations.get(singular):
        text = texts[min(language.plural_index(number), len(texts) - 1)]
    else:
        text = singular if number == 1 else plural
    return _filled(text, {"count": number, **values})


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """Joins items as in "a, b and c"."""
    if len(items) < 2:
        return items[0] if items else ""
    return in_each_form(lambda *texts: _joined(texts, style), *items)


def _joined(texts: Sequence[str], style: Literal["standard", "or"]) -> str:
    """Browsers know that Spanish says "Ana e Inés" and "Lana u Oro". Babel does not."""
    from babel.lists import format_list

    locale, last = _current.get().locale, texts[-1]
    joined = format_list(texts, style, locale)
    word, changed, before = _SPANISH_JOINERS[style]
    if locale.language == "es" and before.match(last):
        return f"{joined.removesuffix(f' {word} {last}')} {changed} {last}"
    return joined


def in_each_form(build: Callable[..., str], *phrases: str) -> str:
    """What `build` makes of the phrases, with every form that any of them has."""
    names = {name for each in phrases if isinstance(each, Phrase) for name in each.forms}
    if not names:
        return build(*phrases)
    forms = {name: build(*(_worded(each, name) for each in phrases)) for name in names}
    return Phrase(build(*phrases), forms)


def decimal(number: float, places: int = 3) -> str:
    """With at most that many places, as in "1,250.5"."""
    return _decimal(round(number, places), _current.get())


@lru_cache(1024)
def _decimal(number: float, language: Language) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=language.locale)


def _filled(message: str, values: Mapping[str, object]) -> str:
    """Values are never read as placeholders, so whatever a player typed stays text."""
    plain, forms = _parsed(message)
    if not forms:
        return plain.filled(values)
    return Phrase(plain.filled(values), {name: form.filled(values) for name, form in forms})


class _Template:
    def __init__(self, text: str) -> None:
        self._start, *rest = PLACEHOLDER.split(text)
        self._blanks = [
            (name.lower(), form, name[0].isupper(), after)
            for name, form, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        ]

    def filled(self, values: Mapping[str, object]) -> str:
        text = self._start
        for name, form, is_capital, after in self._blanks:
            words = _worded(values[name], form)
            text += (words[:1].upper() + words[1:] if is_capital else words) + after
        return text


@lru_cache(16384)
def _parsed(message: str) -> tuple[_Template, list[tuple[str, _Template]]]:
    plain, *rest = FORM.split(message)
    return _Template(plain), [*zip(rest[::2], map(_Template, rest[1::2]), strict=True)]


def _worded(value: object, form: str | None) -> str:
    if isinstance(value, str):
        return value.forms.get(form, value) if form and isinstance(value, Phrase) else value
    return decimal(value) if isinstance(value, int | float) else str(value)
