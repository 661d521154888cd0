"""Writes a spreadsheet's value as its cell shows it, but never rounded: 0.155 under "0%" is "15.5%"."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal

Value = bool | int | float | date | time | timedelta

_DIGITS = 15  # A spreadsheet keeps no more, so 0.1 + 0.2 is 0.3.
_EPOCH = datetime(1899, 12, 30)
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|(?i:general)|.', re.DOTALL)
_PLACES = ("0", "#", "?")


def cell_text(value: Value, code: str = "") -> str:
    """Returns a value under one of Excel's number formats. Dates and times are in ISO 8601, whatever the format."""
    match value:
        case bool():
            return str(value).upper()
        case datetime():
            moment = _to_second(value)
            return f"{moment.date()} {_clock(moment.time())}" if moment.time() != time() else str(moment.date())
        case date():
            return str(value)
        case time():
            return _clock(_to_second(datetime.combine(_EPOCH, value)).time())
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return f"{'-' if value < timedelta() else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return _number(Decimal(f"{value:.{_DIGITS}g}" if isinstance(value, float) else value), code)


def chart_text(value: str, code: str) -> str:
    """Returns a point of a chart, which stores a date as a count of days."""
    try:
        number = float(value)
        is_date = any(token in "yYdD" for token in _TOKEN.findall(code))
        return cell_text(_EPOCH + timedelta(number) if is_date else number, code)
    except (ValueError, OverflowError):
        return value


def shown_number(value: Decimal, shown: str) -> str:
    """Returns an OpenDocument number with the units that stand beside it in `shown`, its text in its own locale."""
    found = re.fullmatch(r"(\D*)(\d(?:[\d.,'’\s]*\d)?)(\D*)", shown)
    if not found:  # A fraction, a power of ten or a telephone number.
        return shown if re.search(r"\d", shown) and not re.search(r"\dE[+-]?\d", shown) else _number(value, "")
    digits = re.sub(r"\D", "", found[2])
    if len(digits) > _DIGITS:
        return _number(value, "")
    size = abs(value) * (100 if "%" in shown else 1)
    for places in range(len(digits)):
        if abs(size - Decimal(digits).scaleb(-places)) <= Decimal(5).scaleb(-places - 1):
            marks = len(found[2]) - len(digits) - bool(places)
            pattern = ("#,##0" if marks else "0" * (len(digits) - places)) + ("." + "0" * places if places else "")
            before, after = (re.sub(r'[-−()"]', "", side) for side in (found[1], found[3]))
            return _number(size.copy_sign(value), f'"{before}"{pattern}"{after}"')
    return shown  # It is shown in thousands or millions.


def _to_second(moment: datetime) -> datetime:
    """Days are stored as fractions, so 14:30 may come back as 14:29:59.999."""
    return (min(moment, datetime.max - timedelta(seconds=1)) + timedelta(seconds=0.5)).replace(microsecond=0)


def _clock(value: time) -> str:
    return value.isoformat("seconds" if value.second else "minutes")


def _number(value: Decimal, code: str) -> str:
    if not value.is_finite():
        return "#NUM!"
    tokens = _TOKEN.findall(code)
    tokens = tokens[: tokens.index(";")] if ";" in tokens else tokens  # The rest are for negatives, zero and text.
    places = [at for at, token in enumerate(tokens) if token in _PLACES or token.lower() == "general"]
    if not places or any(token.startswith(("[<", "[>", "[=")) for token in tokens):
        return _digits(value, "")
    first, end = places[0] - (tokens[places[0] - 1] == "." and places[0] > 0), places[-1] + 1
    before, inside, after = tokens[:first], tokens[first:end], tokens[end:]
    value *= 100 ** tokens.count("%")
    while after[:1] == [","]:
        value, after = value / 1000, after[1:]
    sign = "-" if value < 0 else ""
    return (sign + _literal(before).lstrip() + _filled(abs(value), inside) + _literal(after)).strip()


def _filled(size: Decimal, inside: list[str]) -> str:
    pattern = "".join(inside)
    if re.search(r"[/eE]", pattern):  # A fraction, a power of ten, or "General".
        return _digits(size, "")
    digits = _digits(size, pattern)
    if set(pattern) <= set("0#?,.") or not digits.isdecimal() or len(digits) != sum(map(_PLACES.count, inside)):
        return digits
    left = iter(digits)  # A telephone number or a postcode.
    return "".join(next(left) if token in _PLACES else _literal([token]) for token in inside)


def _digits(value: Decimal, pattern: str) -> str:
    if value and not -20 < value.adjusted() < 21:
        return f"{value.normalize():e}"
    whole_pattern, _, decimals_pattern = pattern.partition(".")
    whole, _, decimals = format(value, ",f" if "," in whole_pattern else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(decimals_pattern.count("0"), "0")
    return whole.zfill(whole_pattern.count("0")) + (f".{decimals}" if decimals else "")


def _literal(tokens: list[str]) -> str:
    return "".join(map(_token_text, tokens))


def _token_text(token: str) -> str:
    if len(token) == 1:
        return "" if token in ".@" else token
    if token[0] == "[":  # A currency with its locale, or a colour.
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")
