"""An audit's summary as one HTML page."""

from sooth_core.audit.plot import Plot
from sooth_core.audit.printing import breakdowns, describe_error, describe_group, heading, option_for, tables
from sooth_core.audit.summary import Summary
from sooth_core.render.templating import render_template


def render_page(summary: Summary) -> str:
    """Returns the tables, the groups of flagged claims, the trade-off plot, the worst answers and the errors."""
    return render_template(
        "audit.html",
        summary=summary,
        heading=heading(summary),
        tables=tables(summary),
        breakdowns=breakdowns(summary),
        groups=[(group, describe_group(group), option_for(group)) for group in summary.groups],
        plot=Plot(summary.trade_off()),
        threshold=summary.settings.get("threshold"),
        errors=[describe_error(item) for item in summary.errors],
    )
