"""What a task or a kickoff was given and looked up. A guardrail receives only the output, so hooks note the rest."""

import re
import weakref
from collections.abc import Iterable, Sequence
from dataclasses import replace
from threading import Lock
from typing import Any

from crewai.hooks.tool_hooks import ToolCallHookContext
from crewai.tools.tool_failure import ToolFailure
from crewai.utilities.i18n import I18N_DEFAULT
from crewai.utilities.string_utils import sanitize_tool_name

from sooth_core import Source
from sooth_core.adapters import Conversation, content_text, read_messages

BLOCKED = "Tool execution blocked by"

_MODEL_TOOLS = ("Delegate work to coworker", "Ask question to coworker", "Search memory", "Save to memory")
# A hook is not told that a call failed, so CrewAI's own wording has to say it.
_FAILED = re.compile(
    rf"Error executing tool|I encountered an error while|I tried reusing the same|{BLOCKED}|Tool not found"
    r"|Tool '[^']+' has reached its"
)
_SKILLS = re.compile(r"<skills>(.*?)</skills>", re.DOTALL)
_PLACEHOLDER = re.compile(r"\{\{ \.\w+ \}\}|\{(?:goal|role|backstory)\}")

_finished: dict[int, list[Source]] = {}  # By the id of a task's output, which cannot be hashed.


class Sources:
    """The conversation of one run.

    Attributes:
        hosted: The tools that the provider ran.
    """

    def __init__(self, agent: Any) -> None:
        self.hosted: set[str] = set()
        self._agent = agent
        self._conversation = Conversation()
        self._calls: list[ToolCallHookContext] = []  # Read late, as other hooks may edit the results.
        self._files: set[str] = set()
        self._lock = Lock()  # CrewAI runs a model's calls in threads.
        self._conversation.add_system(f"You are a {agent.role.strip().lower()}.\n{agent.backstory}")
        templates = getattr(agent, "system_template", None), getattr(agent, "prompt_template", None)
        if all(templates):  # CrewAI uses neither without the other.
            self._conversation.add_system(_PLACEHOLDER.sub("", "\n".join(map(str, templates))))

    def add_task(self, task: Any, context: str) -> None:
        """Adds a task, after the sources of those whose outputs are in its context."""
        listed = task.context if isinstance(task.context, list) else []
        earlier = {id(each): each for each in (*getattr(self._agent.crew, "tasks", ()), *listed) if each is not task}
        outputs = (each.output for each in earlier.values() if each.output and each.output.raw in context)
        for event in (replace(event, turn=0) for output in outputs for event in _finished.get(id(output), ())):
            if event not in self._conversation.events:
                self._conversation.add_source(event)
        self._conversation.add_user(self._agent.goal)  # Inputs are filled into it, so it may hold the question.
        self._conversation.add_user(task.description)

    def add_kickoff(self, messages: Sequence[Any], asked: str) -> None:
        """Adds a kickoff's messages. The request comes wrapped in CrewAI's own words and the agent's memories."""
        history = list(messages)
        said = (at for at, message in enumerate(history) if message["role"] == "user")
        at = max(at for at in said if asked in content_text(history[at].get("content")))
        history[at] = {"role": "user", "content": asked.partition(_opening("memory"))[0]}
        if history[0]["role"] == "system" and self._agent.goal in content_text(history[0].get("content")):
            del history[0]
        self._conversation.add_user(self._agent.goal)
        read_messages(history, self._conversation)

    def add_prompt(self, messages: Sequence[Any]) -> None:
        """Adds what CrewAI put into a prompt: skills, knowledge and files."""
        given = [message for message in messages if message["role"] in ("system", "user")]
        prompt = "\n".join(content_text(message.get("content")) for message in given)
        if getattr(self._agent, "skills", None) and (skills := _SKILLS.search(prompt)):
            self._conversation.add_system(skills[1])
        for name in ("agent_knowledge_context", "crew_knowledge_context"):
            # A search that finds nothing leaves the last task's knowledge on the agent, but not in the prompt.
            if (knowledge := getattr(self._agent, name, None)) and knowledge in prompt:
                self._conversation.add_documents(
                    Source(knowledge.removeprefix("Additional Information: "), "knowledge")
                )
        self._add_files(file for message in given for file in (message.get("files") or {}).items())

    def add_call(self, call: ToolCallHookContext) -> None:
        """Adds a tool's result, unless a model wrote it."""
        if sanitize_tool_name(call.tool_name) not in map(sanitize_tool_name, _MODEL_TOOLS):
            with self._lock:
                self._calls.append(call)

    def add_response(self, response: Any) -> None:
        """Adds the results of the provider's own tools, from its raw response."""
        known = len(self.read().calls)
        self.hosted |= {call.name for call in read_messages([response], self._conversation).calls[known:]}

    def read(self) -> Conversation:
        """The conversation so far. It is always the same object."""
        with self._lock:
            calls, self._calls = self._calls, []
            for call in calls:
                result = str(call.tool_result).partition(_opening("tools"))[0].strip()  # A reminder of the format.
                failed = bool(_FAILED.match(result)) or isinstance(call.raw_tool_result, ToolFailure)
                self._conversation.add_tool_result(call.tool_name, call.tool_input, result, failed=failed)
        return self._conversation

    def hand_on(self, output: Any, *, passed: bool) -> None:
        """Keeps these sources for the tasks that get this output. The output itself counts only if it passed."""
        checked = [Source(output.raw, "an earlier task's checked output", role="gathered")] if passed else []
        _finished[id(output)] = [*self.read().events, *checked]
        weakref.finalize(output, _finished.pop, id(output), None)

    def _add_files(self, files: Iterable[tuple[str, Any]]) -> None:
        for name, file in files:
            if name in self._files:
                continue
            self._files.add(name)
            if hasattr(file.source, "url"):
                self._conversation.skip(f"{name} was not read: the message points to it, and does not hold it.")
            else:
                self._conversation.add_file(file.read(), file.filename or name, file.content_type)


def _opening(template: str) -> str:
    """The fixed words that begin one of CrewAI's prompt templates."""
    return I18N_DEFAULT.slice(template).partition("{")[0].strip()
