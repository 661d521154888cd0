from typing import Any
from uuid import uuid4

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, ModelFallbackMiddleware, wrap_model_call
from langchain.agents.structured_output import ToolStrategy
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import RunnableLambda
from langchain_core.runnables.history import RunnableWithMessageHistory
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from sooth_langchain import SoothMiddleware, guarded
from sooth_langgraph import SoothState, router, verify_node
from tests.adapters.providers import KINDS
from tests.adapters.shop import GOOD, PERSONA, QUESTION, TOOLS, Call, Offer, Script

TOOLS_BY_NAME = {function.__name__: tool(function) for function in TOOLS}


class ScriptedModel(BaseChatModel):
    script: Any

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self.bind()

    def _reply(self, messages):
        reply = self.script.reply("\n".join(message.text for message in messages))
        if isinstance(reply, Offer):
            reply = Call("Offer", reply.model_dump())
        if isinstance(reply, Call):
            return AIMessage(reply.say, tool_calls=[{"name": reply.name, "args": reply.arguments, "id": str(uuid4())}])
        return reply if isinstance(reply, AIMessage) else AIMessage(reply)

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages))])

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        reply = self._reply(messages)
        yield from (ChatGenerationChunk(message=AIMessageChunk(word)) for word in self.script.chunks(reply.text))
        yield ChatGenerationChunk(message=AIMessageChunk("", tool_calls=reply.tool_calls))


def chat_model(script, provider=None, **options):
    """The provider's real client, or else the scripted model."""
    if provider is None:
        return ScriptedModel(script=script, **options)
    options |= {"model": provider.model, "base_url": provider.base_url, "api_key": "none", "max_retries": 0}
    if provider.kind == "anthropic":
        from langchain_anthropic import ChatAnthropic

        return ChatAnthropic(thinking={"type": "enabled", "budget_tokens": 1024}, max_tokens=2048, **options)
    from langchain_openai import ChatOpenAI

    return ChatOpenAI(use_responses_api=provider.kind == "responses", **options)


class GraphChat:
    def __init__(self, graph, opening=()):
        self.graph, self.config, self._opening = graph, {"configurable": {"thread_id": str(uuid4())}}, list(opening)

    def input(self, question):
        messages, self._opening = [*self._opening, HumanMessage(question)], []
        return {"messages": messages}

    def ask(self, question):
        return self._answer(self.graph.invoke(self.input(question), self.config))

    async def aask(self, question):
        return self._answer(await self.graph.ainvoke(self.input(question), self.config))

    def stream(self, question):
        for mode, data in self.graph.stream(self.input(question), self.config, stream_mode=["messages", "values"]):
            if mode == "values":
                self.state = data
            elif not isinstance(data[0], ToolMessage):
                yield data[0].text

    def kept(self):
        state = {**self.state, **self.graph.get_state(self.config).values}
        return str({**state, "messages": [message.model_dump() for message in state["messages"]]})

    def history(self):
        return str([(m.text, [call["args"] for call in getattr(m, "tool_calls", [])]) for m in self.state["messages"]])

    def _answer(self, state):
        self.state = state
        return state.get("structured_response") or state["messages"][-1].text


class State(MessagesState, SoothState):
    structured_response: Any


def build_graph(script, node, path, state=State, model=None, **more_nodes):
    model = (model or ScriptedModel(script=script)).bind_tools(TOOLS)

    def agent(state):
        reply = model.invoke(state["messages"])
        call = reply.tool_calls[0] if reply.tool_calls else {}
        if call.get("name") != "Offer":
            return {"messages": [reply]}
        echo = ToolMessage(f"Noted: {call['args']}", name="Offer", tool_call_id=call["id"])
        return {"messages": [reply, echo], "structured_response": Offer(**call["args"])}

    graph = StateGraph(state)
    graph.add_node("agent", agent, input_schema=state)
    graph.add_node("tools", ToolNode(list(TOOLS_BY_NAME.values()), handle_tool_errors=True))
    graph.add_node("verify", node)
    for name, other in more_nodes.items():
        graph.add_node(name, other)
    graph.add_edge(START, "agent").add_edge("tools", "agent")
    graph.add_conditional_edges("agent", lambda s: "tools" if getattr(s["messages"][-1], "tool_calls", 0) else "verify")
    if path:
        graph.add_conditional_edges("verify", path)
    return graph.compile(checkpointer=InMemorySaver())


class LangGraph:
    intercepts, providers, lacks, risky_setups = True, KINDS, ("stream",), ()

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, model=None, **options):
        node, model = verify_node(guard, **options), model or chat_model(script, provider)
        self._graph, self._system = build_graph(script, node, router(retry="agent"), model=model), system

    def chat(self):
        return GraphChat(self._graph, [SystemMessage(self._system)])


class GuardedModel:
    """A graph with no node of ours."""

    intercepts, providers, lacks, risky_setups = True, KINDS, ("structured",), ()

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, model=None, **options):
        model = guarded(model or chat_model(script, provider), guard, **options).bind_tools(TOOLS)

        def agent(state):
            return {"messages": [model.invoke([SystemMessage(system), *state["messages"]])]}

        async def aagent(state):
            return {"messages": [await model.ainvoke([SystemMessage(system), *state["messages"]])]}

        graph = StateGraph(MessagesState).add_node("agent", RunnableLambda(agent, aagent))
        graph.add_node("tools", ToolNode(list(TOOLS_BY_NAME.values()), handle_tool_errors=True))
        graph.add_edge(START, "agent").add_edge("tools", "agent").add_conditional_edges("agent", tools_condition)
        self._graph = graph.compile(checkpointer=InMemorySaver())

    def chat(self):
        return GraphChat(self._graph)


class ReportToolErrors(AgentMiddleware):
    def wrap_tool_call(self, request, handler):
        try:
            return handler(request)
        except RuntimeError as error:
            return ToolMessage(str(error), tool_call_id=request.tool_call["id"], status="error")

    async def awrap_tool_call(self, request, handler):
        return await handler(request)


def ask_agent(model, *middleware):
    agent = create_agent(model, list(TOOLS_BY_NAME.values()), middleware=middleware)
    return "".join(message.text for message, _ in agent.stream({"messages": QUESTION}, stream_mode="messages"))


def before_a_fallback_model(script, guard):
    fallback = ModelFallbackMiddleware(ScriptedModel(script=script))
    return ask_agent(ScriptedModel(script=Script()), SoothMiddleware(guard), fallback)


def after_a_fallback_model(script, guard):
    fallback = ModelFallbackMiddleware(ScriptedModel(script=script))
    return ask_agent(ScriptedModel(script=Script()), fallback, SoothMiddleware(guard))


def before_a_cache(script, guard):
    cache = wrap_model_call(
        lambda request, handler: ScriptedModel(script=script)._reply(request.messages), name="cache"
    )
    return ask_agent(ScriptedModel(script=Script()), SoothMiddleware(guard), cache)


class Middleware:
    intercepts, providers, lacks = True, KINDS, ()
    risky_setups = (before_a_fallback_model, after_a_fallback_model, before_a_cache)

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, model=None, **options):
        self._agent = create_agent(
            model or chat_model(script, provider),
            list(TOOLS_BY_NAME.values()),
            system_prompt=system,
            response_format=output and ToolStrategy(output, tool_message_content="Noted: 79 or 98."),
            middleware=[ReportToolErrors(), SoothMiddleware(guard, **options)],
            checkpointer=InMemorySaver(),
        )

    def chat(self):
        return GraphChat(self._agent)


def around_an_agent(script, guard):
    return guarded(create_agent(ScriptedModel(script=script), TOOLS), guard).invoke({"messages": QUESTION})


def around_a_saved_history(script, guard):
    history = InMemoryChatMessageHistory()
    chain = RunnableWithMessageHistory(ScriptedModel(script=script), lambda session_id: history)
    guarded(chain, guard, sources=GOOD).invoke(QUESTION, {"configurable": {"session_id": "1"}})
    return history.messages


def as_an_agents_model(script, guard):
    return ask_agent(guarded(ScriptedModel(script=script), guard))


class Chain:
    """A hand-written tool loop. Its caller keeps the history."""

    intercepts, providers, lacks = False, KINDS, ("stream", "turns")
    risky_setups = (around_an_agent, around_a_saved_history, as_an_agents_model)

    def __init__(self, script, guard, system=PERSONA, output=None, provider=None, **options):
        model = chat_model(script, provider).bind_tools(TOOLS)

        def loop(messages):
            messages = [SystemMessage(system), *messages]
            while (reply := model.invoke(messages)).tool_calls:
                call = reply.tool_calls[0]
                if call["name"] == "Offer":
                    return Offer(**call["args"])
                try:
                    result = TOOLS_BY_NAME[call["name"]].invoke(call)
                except RuntimeError as error:
                    result = ToolMessage(str(error), tool_call_id=call["id"], status="error")
                messages += [reply, result]
            return reply.text

        self._chain = guarded(RunnableLambda(loop), guard, **options)

    def chat(self):
        return ChainChat(self._chain)


class ChainChat:
    def __init__(self, chain):
        self._chain, self._messages = chain, []

    def ask(self, question):
        return self._note(question, self._chain.invoke([*self._messages, HumanMessage(question)]))

    async def aask(self, question):
        return self._note(question, await self._chain.ainvoke([*self._messages, HumanMessage(question)]))

    def history(self):
        return str([message.text for message in self._messages])

    def kept(self):
        return str(self._messages)

    def _note(self, question, answer):
        self._messages += [HumanMessage(question), AIMessage(str(answer))]
        return answer


DRIVERS = [Middleware, GuardedModel, LangGraph, Chain]
