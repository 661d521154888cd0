"""The trade-off plot, as inline SVG."""

from collections.abc import Iterable, Mapping, Sequence

from sooth_core.audit.printing import RATE_NAMES
from sooth_core.audit.summary import THRESHOLDS, Rate

_LEFT, _TOP, _WIDTH, _HEIGHT = 52, 40, 560, 280
# Each line has its own dashes, for print and for readers who cannot tell the colours apart.
_STYLES = {"flagged": ("#868e96", "2 4"), "caught": ("#1c7ed6", "none"), "false_alarms": ("#e8590c", "8 4")}


def render_plot(curves: Mapping[str, Sequence[Rate]], threshold: float | None) -> str:
    parts = []
    for tick in (step / 5 for step in range(6)):
        parts += [
            f'<polyline points="{_points([(0, tick), (1, tick)])}" stroke="currentColor" opacity=".15"/>',
            f'<text x="{_LEFT - 8}" y="{_y(tick) + 4}" text-anchor="end">{tick:.0%}</text>',
            f'<text x="{_x(tick)}" y="{_y(0) + 20}" text-anchor="middle">{tick:.1f}</text>',
        ]
    parts.append(f'<text x="{_x(0.5)}" y="{_y(0) + 42}" text-anchor="middle">Threshold</text>')
    for index, (name, rates) in enumerate(curves.items()):
        colour, dashes = _STYLES[name]
        stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        along = list(zip(THRESHOLDS, rates, strict=True))
        band = [(at, rate.interval[0]) for at, rate in along] + [(at, rate.interval[1]) for at, rate in along[::-1]]
        left = _LEFT + index * 130
        parts += [
            f'<polygon points="{_points(band)}" fill="{colour}" opacity=".14"/>',
            f'<polyline class="{name}" points="{_points((at, rate.share) for at, rate in along)}" {stroke}/>',
            f'<path d="M{left} 12h28" {stroke}/><text x="{left + 34}" y="16">{RATE_NAMES[name]}</text>',
        ]
    if threshold is not None:
        parts += [
            f'<polyline points="{_points([(threshold, 0), (threshold, 1)])}" stroke="currentColor"/>',
            f'<text x="{_x(threshold)}" y="{_TOP - 6}" text-anchor="middle">this audit</text>',
        ]
    label = "The share of answers that are flagged at each threshold"
    opening = f'<svg viewBox="0 0 650 372" role="img" aria-label="{label}" font-size="13" fill="currentColor">'
    return "\n".join([opening, *parts, "</svg>"])


def _points(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{_x(x)},{_y(y)}" for x, y in points)


def _x(share: float) -> float:
    return round(_LEFT + share * _WIDTH, 1)


def _y(share: float) -> float:
    return round(_TOP + (1 - share) * _HEIGHT, 1)
