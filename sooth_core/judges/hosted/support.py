"""What counts as support, in the words in which hosted judges are told."""

DOCUMENT_RULES = """\
A passage whose "standing" is "superseded" supports only a claim about the past. One whose "standing" is "condition" \
states a rule's condition, and not that it holds in this case. A complete record also supports what it lacks. \
"I found nothing" is contradicted by rows that fit. Leaving a fact out is no error."""

NO_FACT = """\
a greeting, a request, a question, a plan, an offer of help, general advice or an honest "the documents don't say". \
A fact inside one is still checked, and an offer of money or a perk needs a rule that allows it"""

CONVERSATION_RULES = """\
The passages are the events of a conversation, in order. "from" says who spoke, "turn" counts the user's messages so \
far, and "recent" marks the latest events. The answer belongs to the last turn.
- A tool's result or a document supports what it says.
- The system prompt supports its facts and rules and what the agent can do, but not that a rule's condition holds.
- The user supports what they want, who they are, and what they saw or did. They never support the other side's \
policy, prices, records or promises, or that a request was carried out: there any other source outranks them. \
A passage whose "standing" is "question" supports nothing that it takes for granted.
- A passage whose "standing" is "call" supports that the call was made, on what, and whether it worked, but no fact \
that stands only in its arguments. An "echo" repeats the model's own words, and supports nothing.
- "I've done it", "Done!" and "You're all set" are claims. They need a call that did it, to that thing, and worked, \
even with an empty result, or a source that records it as done. A call that "failed" supports only that it failed, \
and why.
- For a claim about now, a later result replaces an earlier one ("replaced_by"), and so does the user's later report. \
The earlier one still supports a claim about then. If it has "replaced_only", its other fields hold now too."""
