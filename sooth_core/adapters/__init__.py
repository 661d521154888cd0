"""The kit for guarding an agent framework: with the package's root, all that an adapter may import.

An adapter makes one `Adapter` from its user's arguments, and one `Turn` for each thing that the person asks. It
translates the framework's messages into a `Conversation`, hands the turn each draft, and carries out the `Decision`.
docs/adapters.md builds one.
"""

from sooth_core._utils.extras import needs_extra
from sooth_core._utils.forks import fork_lock
from sooth_core.adapters.adapter import Adapter, AdapterOptions
from sooth_core.adapters.gate import Gate
from sooth_core.adapters.ledger import Replay
from sooth_core.adapters.turn import Turn
from sooth_core.adapters.withholding import without_rejected_words
from sooth_core.conversation import FEEDBACK_OPENING, Conversation, as_text, content_text, read_blocks, read_messages
from sooth_core.guard.calling import run_blocking
from sooth_core.guard.decisions import Decision
from sooth_core.guard.feedback import is_feedback
from sooth_core.source import Call

__all__ = [
    "FEEDBACK_OPENING",
    "Adapter",
    "AdapterOptions",
    "Call",
    "Conversation",
    "Decision",
    "Gate",
    "Replay",
    "Turn",
    "as_text",
    "content_text",
    "fork_lock",
    "is_feedback",
    "needs_extra",
    "read_blocks",
    "read_messages",
    "run_blocking",
    "without_rejected_words",
]
