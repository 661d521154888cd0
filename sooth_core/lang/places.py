"""Codes by which records give places that people name in full."""

import re

_STATE_KEY = re.compile(r"state(?:[ _]?code)?$", re.IGNORECASE)
_US_STATES = dict(
    re.findall(
        r"([A-Z]{2}) ([\w ]+)",
        """AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,
        DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa,
        KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota,
        MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey,
        NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OR Oregon, PA Pennsylvania,
        RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia,
        WV West Virginia, WI Wisconsin, WY Wyoming""",
    )
)


def state_name(key: str, value: str) -> str | None:
    """The US state that a value under this key stands for. "OK" is as often a status, and "WA" is Australian too."""
    return _US_STATES.get(value) if len(value) == 2 and _STATE_KEY.search(key) else None
