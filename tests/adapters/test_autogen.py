import asyncio

import pytest
from autogen import ConversableAgent, GroupChat, GroupChatManager
from autogen_agentchat.conditions import HandoffTermination, MaxMessageTermination
from autogen_agentchat.messages import HandoffMessage, ToolCallSummaryMessage
from autogen_agentchat.teams import RoundRobinGroupChat, Swarm
from autogen_core.memory import ListMemory, MemoryContent
from autogen_core.model_context import BufferedChatCompletionContext

from sooth_autogen import GuardedAgent, attach
from sooth_core import FlaggedAnswer, InputError
from sooth_core.guard.policy import MESSAGE
from tests.adapters.drivers.autogen import AgentChatChat, assistant, classic_agent
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Script

ASKED = [{"role": "user", "content": QUESTION}]


def test_classic_generate_reply_is_guarded_and_leaves_the_callers_list_alone(make_guard):
    agent, messages = attach(classic_agent(Script(BAD, GOOD)), make_guard(), sources=GOOD), list(ASKED)
    assert agent.generate_reply(messages) == GOOD
    assert messages == ASKED


def test_classic_termination_still_comes_first_and_survives_a_block(make_guard):
    agent = attach(classic_agent(Script(f"{BAD} TERMINATE")), make_guard(retries=0), sources=GOOD)
    assert agent.generate_reply([{"role": "user", "content": "TERMINATE"}]) is None
    assert agent.generate_reply(ASKED) == f"{MESSAGE}\n\nTERMINATE"


def test_classic_executed_code_is_a_tool_result(make_guard, verifier):
    output = {"role": "user", "content": f"exitcode: 0 (execution succeeded)\nCode output: {GOOD}"}
    assert attach(classic_agent(Script(GOOD)), make_guard()).generate_reply([*ASKED, output]) == GOOD
    assert "run_code({}) returned:" in verifier.last_sources


def test_classic_group_chat_ignores_other_models_and_reroutes_on_a_block(make_guard, verifier):
    guard = make_guard(retries=0)
    user = ConversableAgent("customer", llm_config=False, human_input_mode="NEVER", silent=True)
    gossip, expert = classic_agent(Script(BAD), "gossip"), classic_agent(Script("Ask Ann."), "expert")
    clerk = attach(classic_agent(Script(BAD)), guard, sources=GOOD)

    def next_speaker(last, chat):
        return expert if chat.messages[-1]["content"] == guard.message else {user: gossip, gossip: clerk}.get(last)

    chat = GroupChat([user, gossip, clerk, expert], speaker_selection_method=next_speaker)
    user.initiate_chat(GroupChatManager(chat, llm_config=False, silent=True), message=QUESTION)
    assert [message["content"] for message in chat.messages] == [QUESTION, BAD, MESSAGE, "Ask Ann."]
    assert "79" not in verifier.last_sources


def test_each_product_names_the_others_adapter_and_one_guard_is_the_limit():
    with pytest.raises(InputError, match="GuardedAgent"):
        attach(assistant(Script()))
    with pytest.raises(InputError, match="attach"):
        GuardedAgent(classic_agent(Script()))
    with pytest.raises(InputError, match="already"):
        attach(attach(classic_agent(Script())))


def test_a_swarm_gets_a_handoff_on_reroute(make_guard):
    clerk = GuardedAgent(assistant(Script(LOOK_UP, BAD, BAD)), make_guard(on_flag="reroute"), handoff="user")
    result = asyncio.run(Swarm([clerk], termination_condition=HandoffTermination("user")).run(task=QUESTION))
    last = result.messages[-1]
    assert (type(last), last.target, last.metadata["sooth_action"]) == (HandoffMessage, "user", "reroute")
    assert not [message for message in result.messages if BAD in message.to_text()]


def test_a_teammates_tool_output_counts_and_its_own_words_do_not(make_guard, verifier):
    finder = GuardedAgent(assistant(Script(LOOK_UP), "finder", reflect_on_tool_use=False, max_tool_iterations=1))
    guard = make_guard()
    members = [finder, assistant(Script(BAD), "gossip"), GuardedAgent(assistant(Script(BAD, GOOD)), guard)]
    team = RoundRobinGroupChat(members, termination_condition=MaxMessageTermination(4))
    with guard.collect() as reports:
        messages = asyncio.run(team.run(task=QUESTION)).messages
    assert (type(messages[-3]), messages[-1].content) == (ToolCallSummaryMessage, GOOD)
    assert [report.action for report in reports] == ["retry", "pass"]
    assert "79" not in verifier.last_sources


def test_run_stream_shows_no_draft_and_no_chunk(make_guard):
    agent = GuardedAgent(assistant(Script(LOOK_UP, BAD, GOOD), model_client_stream=True), make_guard())

    async def texts():
        return [item.to_text() async for item in agent.run_stream(task=QUESTION) if hasattr(item, "to_text")]

    streamed = asyncio.run(texts())
    assert (streamed.count(GOOD), [text for text in streamed if "79" in text]) == (1, [])


def test_saved_state_keeps_the_sources_and_reset_forgets_them(make_guard):
    first = GuardedAgent(assistant(Script(LOOK_UP, GOOD)), make_guard())
    second = GuardedAgent(assistant(Script(GOOD, GOOD)), make_guard(retries=0))
    AgentChatChat(first).ask(QUESTION)
    asyncio.run(second.load_state(asyncio.run(first.save_state())))
    assert AgentChatChat(second).ask(QUESTION) == GOOD
    asyncio.run(second.on_reset(None))
    assert AgentChatChat(second).ask(QUESTION) == MESSAGE


def test_memory_is_a_source(make_guard):
    memory = ListMemory(memory_contents=[MemoryContent(content=GOOD, mime_type="text/plain")])
    agent = GuardedAgent(assistant(Script(BAD, GOOD), memory=[memory]), make_guard())
    chat = AgentChatChat(agent)
    assert chat.ask(QUESTION) == GOOD
    assert BAD not in chat.history()


def test_cleaning_keeps_what_a_window_hides_and_happens_on_raise_too(make_guard):
    inner = assistant(Script(LOOK_UP, BAD, BAD), model_context=BufferedChatCompletionContext(buffer_size=2))
    chat = AgentChatChat(GuardedAgent(inner, make_guard(on_flag="raise")))
    with pytest.raises(FlaggedAnswer):
        chat.ask(QUESTION)
    assert QUESTION in chat.history()
    assert BAD not in chat.history()
