"""A workbook's numbers and dates as the spreadsheet shows them: plot `1.10` is not plot `1.1`."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|general|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_DIGITS = ("0", "#", "?")
_LONGEST_FORMAT = 255  # Excel's own limit
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")  # stand for whatever form the reader's country has
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_DATE_CODES = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}


def exact_text(value: object) -> str:
    """The value itself, whatever its format hides."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # all that a spreadsheet keeps
    return "" if value is None else str(value)


def shown_text(value: object, number_format: str) -> str:
    if number_format == "General" or len(number_format) > _LONGEST_FORMAT or isinstance(value, bool):
        return exact_text(value)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, datetime | time):
        if number_format in _LOCAL_DATES:
            return str(value).removesuffix(" 00:00:00")
        return _shown_date(value, sections[0])
    is_power_or_fraction = not {"E", "e", "/"}.isdisjoint(sections[0])
    if not isinstance(value, int | float) or not abs(value) < 10**15 or is_power_or_fraction:
        return exact_text(value)
    if value == 0 and len(sections) > 2:
        return _shown_number(value, sections[2])
    if value < 0 and len(sections) > 1 and "@" not in sections[1]:
        return _shown_number(-value, sections[1])
    return "-" * (value < 0) + _shown_number(abs(value), sections[0])


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # a currency, before its locale
    return "" if token[0] in "[_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _shown_number(value: float, tokens: list[str]) -> str:
    shown = [exact_text(value) if token.lower() in ("general", "@") else _literal(token) for token in tokens]
    if not (places := [index for index, token in enumerate(tokens) if token in _DIGITS]):
        return "".join(shown)
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = [index for index in places if index < point], [index for index in places if index > point]
    number = Decimal(exact_text(value)) * (100 if "%" in tokens else 1)
    rounded = number.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(sum(tokens[index] == "0" for index in before))
    if "," in tokens[places[0] : places[-1]]:
        whole = re.sub(r"\B(?=(\d{3})+$)", ",", whole)
        shown = ["" if token == "," else text for token, text in zip(tokens, shown, strict=True)]
    # Digits fill their places from the point outwards, and the first place takes all that are left.
    for index in reversed(before):
        whole, shown[index] = ("", whole) if index == before[0] else (whole[:-1], whole[-1:])
    if not before:
        shown[point] = whole + shown[point]
    significant = len(fraction.rstrip("0"))
    for position, index in enumerate(after):
        shown[index] = fraction[position] if position < significant or tokens[index] == "0" else ""
    return "".join(shown)


def _shown_date(value: datetime | time, tokens: list[str]) -> str:
    moment = datetime.combine(date(1900, 1, 1), value) if isinstance(value, time) else value
    codes = [token.lower() for token in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    shown, previous = [], ""
    for index, code in enumerate(codes):
        if code in _DATE_CODES:
            shown.append(moment.strftime(_DATE_CODES[code]))
        elif code[0] in numbers:
            # `m` is minutes after the hour or before the seconds.
            is_minutes = code[0] == "m" and (previous == "h" or {"s", "ss"} & set(codes[index + 2 :][:1]))
            shown.append(str(moment.minute if is_minutes else numbers[code[0]]).zfill(len(code)))
            previous = code[0]
        else:
            shown.append(_literal(tokens[index]))
    return "".join(shown)
