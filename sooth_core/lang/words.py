"""Function words, and the cues that say how a value or a quotation is meant."""

from sooth_core.lang.table import all_words, by_language, listed

FUNCTION_WORDS = {code: listed(text) for code, text in by_language("FUNCTION_WORDS").items()}
# English words that search and the judge's features pass over.
SEARCH_STOP_WORDS = all_words("SEARCH_STOP_WORDS")
CLAUSE_WORDS = all_words("CLAUSE_WORDS")
NEGATIONS = all_words("NEGATIONS")
DENIALS = all_words("DENIALS")
# The value is an example or a suggestion of the writer's own.
SUPPOSITIONS = all_words("SUPPOSITIONS")
# The question asks to have its own figures confirmed.
LEADING = all_words("LEADING")
REPORTING = all_words("REPORTING")
# A quoted phrase after one of these is a term, a label or something to say or type.
NAMING = all_words("NAMING")
LABEL_NOUNS = all_words("LABEL_NOUNS")
# Words by which a claim says that its value was worked out.
CALCULATION_WORDS = all_words("CALCULATION_WORDS")
RATES = all_words("RATES")
AVERAGES = all_words("AVERAGES")
CODE_NAMES = all_words("CODE_NAMES")
REMAINDERS = all_words("REMAINDERS")
# The claim gives an amount as it was before a percentage was added or taken off.
UNDOING = all_words("UNDOING")
ASKS_AMOUNT = all_words("ASKS_AMOUNT")
