import json
from typing import Any

from crewai import LLM, Agent, BaseLLM, Crew, Task
from crewai.events import LLMStreamChunkEvent, crewai_event_bus
from crewai.tools import tool

from sooth_crewai import guardrail
from tests.adapters.providers import KINDS
from tests.adapters.shop import BAD, PERSONA, QUESTION, TOOLS, Call, Offer, Script


class ScriptedLLM(BaseLLM):
    script: Any = None
    native: bool = True

    def call(self, messages, tools=None, *args, **kwargs):
        reply = self.script.reply("\n".join(str(message.get("content")) for message in messages))
        if not isinstance(reply, Call):
            text = reply.model_dump_json() if isinstance(reply, Offer) else reply
            return self._write(text if self.native else f"Thought: I can answer now.\nFinal Answer: {text}")
        arguments = json.dumps(reply.arguments)
        if self.native:
            self._write(reply.say)
            function = {"name": reply.name, "arguments": arguments}
            return [{"id": self.script.call_id, "type": "function", "function": function}]
        thought = reply.say or "I guess that it costs 61 euros."
        return self._write(f"Thought: {thought}\nAction: {reply.name}\nAction Input: {arguments}")

    def _write(self, text):
        for chunk in self.script.chunks(text) if self.stream else ():
            self._emit_stream_chunk_event(chunk)
        return text

    async def acall(self, *args, **kwargs):
        return self.call(*args, **kwargs)

    def supports_function_calling(self):
        return self.native


def real_llm(provider, **settings):
    settings |= {"base_url": provider.base_url, "api_key": "none", "max_retries": 0}
    if provider.kind == "anthropic":
        return LLM(model=f"anthropic/{provider.model}", **settings)
    return LLM(
        model=f"openai/{provider.model}", **settings, **({"api": "responses"} if provider.kind == "responses" else {})
    )


def clerk(script, system=PERSONA, native=True, provider=None, **settings):
    settings = {"tools": [tool(function) for function in TOOLS], "max_retry_limit": 0, **settings}
    settings["respect_context_window"] = False  # A long result would be summarised by the scripted model.
    llm = real_llm(provider) if provider else ScriptedLLM(model="scripted", script=script, native=native)
    return Agent(role="shop clerk", goal="Help.", backstory=system, llm=llm, **settings)


def task(agent, description=QUESTION, **settings):
    return Task(description=description, expected_output="An answer.", agent=agent, **settings)


def crew(*tasks, **settings):
    return Crew(agents=list({id(each.agent): each.agent for each in tasks}.values()), tasks=list(tasks), **settings)


def accepts(output):
    return True, output


def on_the_agent_of_a_crew(script, guard):
    return crew(task(clerk(script, guardrail=guardrail(guard)))).kickoff().raw


def on_a_worker_under_a_manager(script, guard):
    worker, manager = clerk(script, guardrail=guardrail(guard)), clerk(Script(BAD), tools=[])
    return crew(task(worker), process="hierarchical", manager_agent=manager).kickoff().raw


def beside_a_list_of_guardrails(script, guard):
    return crew(task(clerk(script), guardrail=guardrail(guard), guardrails=[accepts])).kickoff().raw


def before_a_guardrail_that_retries(script, guard):
    verdicts = iter([False, True])

    def once_more(output):
        return (True, output) if next(verdicts) else (False, "Again.")

    return crew(task(clerk(script), guardrails=[guardrail(guard), once_more])).kickoff().raw


def assigned_later(script, guard):
    late = task(clerk(script))
    late.guardrail = guardrail(guard)
    return crew(late).kickoff().raw


def inside_another_guardrail(script, guard):
    check = guardrail(guard)

    def own(output):
        return check(output)

    return crew(task(clerk(script), guardrail=own)).kickoff().raw


def run_by_the_agent_itself(script, guard):
    agent = clerk(script)
    return agent.execute_task(task(agent, guardrail=guardrail(guard)))


class CrewTask:
    """A task has no next turn, and CrewAI calls its guardrail on the event loop."""

    native, intercepts, providers, lacks = True, True, KINDS, ("turns", "free_loop")
    risky_setups = (
        on_the_agent_of_a_crew,
        on_a_worker_under_a_manager,
        beside_a_list_of_guardrails,
        before_a_guardrail_that_retries,
        assigned_later,
        inside_another_guardrail,
        run_by_the_agent_itself,
    )

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        self.provider = provider
        self.script, self.system, self.output, self.check = script, system, output, guardrail(guard, **options)

    def chat(self):
        return TaskChat(self)


class CrewTaskInText(CrewTask):
    """A model without native tool calls, whose results CrewAI writes into the model's own text."""

    native, providers, risky_setups = False, (), ()


class TaskChat:
    def __init__(self, driver):
        self._driver = driver

    def ask(self, question):
        return self._note(self._crew(question).kickoff())

    async def aask(self, question):
        return self._note(await self._crew(question).akickoff())

    def history(self):
        return str([self._task.output.raw, [message["content"] for message in self._task.output.messages]])

    def stream(self, question):
        """CrewAI reads its stream through a queue, so the log is written where a chunk is sent."""
        log = self._driver.script.log

        def note(source, event):
            log.append(("out", event.chunk))

        crewai_event_bus.on(LLMStreamChunkEvent)(note)
        try:
            streaming = self._crew(question, stream=True).kickoff()
            yield from (chunk.content for chunk in streaming)
        finally:
            crewai_event_bus.off(LLMStreamChunkEvent, note)

    def kept(self):
        agent = self._task.agent
        return str([self._task.output.model_dump(), agent.last_messages, agent.agent_executor.messages])

    def _crew(self, question, **settings):
        driver = self._driver
        agent = clerk(driver.script, driver.system, driver.native, driver.provider)
        self._task = Task(
            description=question,
            expected_output="An answer.",
            agent=agent,
            output_pydantic=driver.output,
            guardrail=driver.check,
        )
        return Crew(agents=[agent], tasks=[self._task], **settings)

    def _note(self, result):
        return result.pydantic if self._driver.output else result.raw


class CrewKickoff(CrewTask):
    """It has turns, but CrewAI drops the words beside a call. Its async retry crashes."""

    lacks, risky_setups = ("turns", "free_loop", "async_retry", "stream"), ()

    def chat(self):
        return KickoffChat(clerk(self.script, self.system, provider=self.provider, guardrail=self.check), self.output)


class KickoffChat:
    def __init__(self, agent, output):
        self._agent, self._output, self._messages = agent, output, []

    def ask(self, question):
        return self._note(self._agent.kickoff(self._input(question), response_format=self._output))

    async def aask(self, question):
        return self._note(await self._agent.akickoff(self._input(question), response_format=self._output))

    def history(self):
        return str([message.get("content") for message in self._messages])

    def kept(self):
        return str(self._messages)

    def _input(self, question):
        return [*self._messages, {"role": "user", "content": question}]

    def _note(self, result):
        self._messages = [message for message in result.messages if message["role"] != "system"]
        return result.pydantic if self._output else result.raw


DRIVERS = [CrewTask, CrewTaskInText, CrewKickoff]
