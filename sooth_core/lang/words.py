"""Function words, and the cues that say how a value or a quotation is meant."""

from sooth_core.lang.table import all_spellings, all_words, by_language, listed

FUNCTION_WORDS = {code: listed(text) for code, text in by_language("FUNCTION_WORDS").items()}
# English words that search and the judge's features pass over.
SEARCH_STOP_WORDS = all_words("SEARCH_STOP_WORDS")
CLAUSE_WORDS = all_words("CLAUSE_WORDS")
YES_OR_NO = all_words("YES_OR_NO")
NEGATIONS = all_words("NEGATIONS")
DENIALS = all_words("DENIALS")
# The value is an example or a suggestion of the writer's own.
SUPPOSITIONS = all_words("SUPPOSITIONS")
# The question asks to have its own figures confirmed.
LEADING = all_words("LEADING")
REPORTING = all_words("REPORTING")
# A quoted phrase after one of these is a term, a label or something to say or type.
NAMING = all_words("NAMING")
# A quoted phrase after one of these is an option to choose.
REPLYING = all_words("REPLYING")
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
# A figure is the writer's own where one of SUGGESTING and then one of CHOOSING come before it.
SUGGESTING = all_words("SUGGESTING")
CHOOSING = all_words("CHOOSING")
PROPOSING = all_words("PROPOSING")
PROJECTING = all_words("PROJECTING")
# A clause that opens with one of these is a step to take.
INSTRUCTING = all_words("INSTRUCTING")
PLANNING = all_words("PLANNING")
OFFERING = all_words("OFFERING")
# The claim tells what the agent itself did or wrote.
FIRST_PERSON = all_words("FIRST_PERSON")
# So may one with these, though it names nobody.
CALL_REPORTS = all_words("CALL_REPORTS")
# The user speaks of the other side's policy or promises.
HEARSAY = all_words("HEARSAY")
# The claim gives a value as the user's word, and not as a fact.
ATTRIBUTING = all_words("ATTRIBUTING")
WISHING = all_words("WISHING")
# The claim may be about an earlier state.
PAST = all_words("PAST")
# Names of figures that are often worked out. Unlike CALCULATION_WORDS, these only make an absent figure less sure.
RESULTS = all_words("RESULTS")
TOTALS = all_words("TOTALS")
# Words that suggest a sum, and those that suggest a difference.
ADDING = all_words("ADDING")
SUBTRACTING = all_words("SUBTRACTING")
# An amount with such a label is the gap between two others. The reader pays it, or gets it back.
DIFFERENCES = all_words("DIFFERENCES")
OWING = all_words("OWING")
REPAYING = all_words("REPAYING")
# Which of two prices is being replaced.
OLDER = all_words("OLDER")
NEWER = all_words("NEWER")
# The list below such a lead-in need not be whole.
SAMPLING = all_words("SAMPLING")
# Figures after one of these and "like" or "such as" are the writer's own.
ILLUSTRATING = all_words("ILLUSTRATING")
# A line with such a label is subtracted from the lines above it.
TAKEN_OFF = all_words("TAKEN_OFF")
# Words of a financial statement's rows, and the measures that are worked out from those rows.
MEASURES = {rows: listed(names) for rows, names in all_spellings("MEASURES").items()}
RISING = all_words("RISING")
FALLING = all_words("FALLING")
# Such an amount may be written with or without a minus.
DEDUCTIONS = all_words("DEDUCTIONS")
# Words of a key whose number is no percentage.
COUNTS = all_words("COUNTS")
# Words of a key under which 0.8 may be 0.8%, and not only 80%.
PERCENT_KEYS = all_words("PERCENT_KEYS")
