"""What the rows of a financial statement are called. They are English."""

import re

# For each row: its labels in a statement, the likeliest first, and the words by which a question or a claim names it.
_ROWS = {
    "revenue": (
        r"total (net |operating )?(revenues?|sales)( and revenues)?|(net |operating )?(revenues?|sales)( net)?",
        r"(net |total )?(?<!of )(revenues?|sales)|top line",
    ),
    "cost of sales": (
        r"(total )?costs? of (net )?(sales|revenues?|goods sold|products sold|merchandise sold)( .*)?",
        r"cogs|cost of (goods sold|sales|revenues?)",
    ),
    "gross profit": (r"gross (profit|margin)", r"gross profit"),
    "operating income": (
        r"(total )?operating (income|profit|earnings)( loss)?|(income|earnings)( loss)? from operations",
        r"operating (income|profit)|ebit",
    ),
    "interest": (r"interest expense( net)?", r"interest expense"),
    "income before tax": (r"(income|earnings)( loss)? before (provision for )?(income )?tax(es)?", r"pre-?tax income"),
    "tax": (r"provision for income taxes|income tax(es| expense| provision)( benefit)?", r"income tax expense"),
    "net income": (
        r"net (income|earnings)( loss)?( attributable to (?!non).*)?",
        r"net (income|earnings|profit)",
    ),
    "depreciation": (
        r"depreciation,? (depletion,? )?and amortization( expense)?",
        r"d&a|depreciation and amortization",
    ),
    "capital expenditure": (
        r"capital (expenditures?|spending)|(purchases?|acquisitions?|additions) (of|to) property.*",
        r"capex|capital expenditures?",
    ),
    "operating cash flow": (
        r"(net )?cash (flows? )?(provided|generated|from).* operating activities",
        r"operating cash flow|cash (flow )?from operat(ions|ing activities)",
    ),
    "dividends": (r"(cash )?dividends( paid.*| to \w+)?|payments? (of|for) (cash )?dividends.*", r"dividends"),
    "cash": (r"cash and (cash )?equivalents", r"cash and (cash )?equivalents"),
    "investments": (r"short term investments|marketable securities", r"short-term investments"),
    "receivables": (
        r"(trade )?(accounts )?receivables?( net.*| less .*)?",
        r"net ar|accounts receivable|receivables",
    ),
    "inventory": (r"(total |merchandise )?inventor(y|ies)( net)?", r"inventor(y|ies)"),
    "current assets": (r"(total )?current assets", r"current assets"),
    "fixed assets": (r"(net )?property,? (plant,? )?and equipment( net.*)?", r"(net )?(pp&e|ppn?e)"),
    "assets": (r"total assets", r"total assets"),
    "payables": (r"(trade )?accounts payable( trade)?", r"accounts payable"),
    "current liabilities": (r"(total )?current liabilities", r"current liabilities"),
    "equity": (r"total (\w+ )?(shareholders|stockholders)? ?equity", r"(share|stock)holders'? equity"),
}
ROW_LABELS = {row: re.compile(labels) for row, (labels, _) in _ROWS.items()}
ROW_NAMES = {row: names for row, (_, names) in _ROWS.items()}

# With one of these, a figure may rest on other rows than a measure's usual ones.
ADJUSTED = re.compile(
    r"\b(?:adjusted|non-gaap|organic|underlying|excluding|ex|constant|pro forma|segments?|regions?|divisions?|quarter"
    r"|q[1-4]|per share|industry|peers?|target|guidance|forecast|expects?|if|would|other|deferred|prior"
    r"|previous|preceding|following|before(?! tax))\b",
    re.IGNORECASE,
)

MEAN = re.compile(r"\b(?:averaged?|mean)\b", re.IGNORECASE)
CHANGE = re.compile(
    r"\b(?:change[ds]?|difference|growth|gr[oe]w|increase[ds]?|decrease[ds]?|decline[ds]?|rise|fall)\b", re.IGNORECASE
)
# A question or a claim about one row may have these beside the row's name, and still be about nothing else.
FRAMING = (
    "what how much many was were did does calculate amount value figure balance number company group firm its their "
    "fiscal financial year years fy period end ended ending beginning over across between both two three "
    "four five compared respectively reported average averaged mean change changed difference percentage percent rate "
    "growth grew grow increase increased decrease decreased decline declined rise rose fall fell drop dropped up down "
    "higher lower more less than about approximately roughly around thousand million billion dollars answer result "
    "step therefore so thus gives which represents came frac text approx times mathbf "
    "january february march april may june july august september october november december"
)
# A greater number is a lower one of these.
RANKS = re.compile(r"\b(?:rank\w*|position|place|seed)\b", re.IGNORECASE)
# With one of these, more than one row is meant, or a part of one.
NARROWING = re.compile(
    r"\b(?:per|each|every|excluding|without|except|if|would|other|not|no|next|since|until|ratio|compound\w*)\b"
    r"|\b(?:up to|as an? |percent(?:age)? of|% of)",
    re.IGNORECASE,
)
