import asyncio
from types import SimpleNamespace

import pytest
from autogen import ConversableAgent, GroupChat, GroupChatManager
from autogen_agentchat.agents import CodeExecutorAgent
from autogen_agentchat.conditions import HandoffTermination, MaxMessageTermination
from autogen_agentchat.messages import HandoffMessage, ToolCallSummaryMessage
from autogen_agentchat.teams import RoundRobinGroupChat, Swarm
from autogen_core.code_executor import CodeResult
from autogen_core.memory import ListMemory, MemoryContent
from autogen_core.model_context import BufferedChatCompletionContext

from sooth_autogen import GuardedAgent, attach
from sooth_core import FlaggedAnswer, InputError
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from tests.adapters import provider_replies
from tests.adapters.drivers.autogen import AgentChatChat, ClassicChat, ScriptedClient, assistant, classic_agent
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, QUESTION, Call, Offer, Script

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


def test_classic_thinking_is_neither_checked_nor_shown(make_guard, monkeypatch):
    plain = provider_replies.anthropic_message

    def thinking_at_length(number, thinking, *rest):
        return plain(number, f"It may cost 79 euros.\n\nOr 98 euros.\n\n{thinking}", *rest)

    monkeypatch.setattr(provider_replies, "anthropic_message", thinking_at_length)
    answer = f"Thank you!\n\n{GOOD}"
    with Provider("anthropic", script := Script(answer)) as provider:
        agent = attach(classic_agent(script, provider=provider), make_guard(retries=0), sources=GOOD)
        assert ClassicChat(agent).ask(QUESTION) == answer


def test_classic_checks_a_structured_answer_that_comes_as_a_call(make_guard):
    wrong, right = ({"product": "lamp", "price_in_euros": price} for price in (79, 45))
    agent = classic_agent(Script(*(Call("__structured_output", offer) for offer in (wrong, right))))
    agent.llm_config = SimpleNamespace(response_format=Offer)
    reply = attach(agent, make_guard(), sources=GOOD).generate_reply(list(ASKED))
    assert Offer.model_validate_json(reply["tool_calls"][0]["function"]["arguments"]) == Offer(**right)


def test_classic_ends_a_retry_that_only_repeats_a_call(make_guard):
    pay = Call("pay", {"invoice": "A7"})
    chat = ClassicChat(attach(classic_agent(Script(pay, BAD, pay, pay, pay)), make_guard()))
    assert (chat.ask(QUESTION), PAYMENTS) == (MESSAGE_AFTER_CALLS, ["A7"])


def test_a_stream_keeps_the_closing_word_and_checks_the_rest(make_guard):
    guard, replies = make_guard(retries=0), (LOOK_UP, f"Thank you! {GOOD} TERMINATE")
    chats = (
        ClassicChat(attach(classic_agent(Script(*replies)), guard)),
        AgentChatChat(GuardedAgent(assistant(Script(*replies)), guard)),
    )
    with guard.collect() as reports:
        assert ["".join(chat.stream(QUESTION)) for chat in chats] == [f"Thank you! {GOOD}\n\nTERMINATE"] * 2
    assert [report.answer for report in reports] == [f"Thank you! {GOOD}"] * 2


def test_executed_code_is_a_source_and_is_not_run_again(make_guard):
    ran = []

    async def execute(blocks, cancellation_token):
        ran.append(blocks)
        return CodeResult(0, GOOD)

    def ask(answer):
        script = Script("I have added a voucher of 79 euros.\n```python\nprint(price)\n```", answer)
        executor = SimpleNamespace(execute_code_blocks=execute)
        chat = AgentChatChat(
            GuardedAgent(CodeExecutorAgent("coder", executor, model_client=ScriptedClient(script)), make_guard())
        )
        return chat.ask(QUESTION), "voucher" in chat.kept()

    assert [ask(GOOD), ask(BAD)] == [(GOOD, False), (MESSAGE_AFTER_CALLS, False)]
    assert len(ran) == 2


def test_a_handoff_carries_no_flagged_claim(make_guard):
    script = Script(Call("transfer_to_ann", say="One moment, please. I have added a voucher of 79 euros."))
    chat = AgentChatChat(GuardedAgent(assistant(script, handoffs=["ann"]), make_guard(), sources=GOOD))
    chat.ask(QUESTION)
    assert [message.content for message in chat.result.messages[-1].context] == ["One moment, please."]
    assert "voucher" not in chat.kept()


def test_saved_state_keeps_a_teammates_tool_output(make_guard):
    finder = assistant(Script(LOOK_UP), "finder", reflect_on_tool_use=False, max_tool_iterations=1)
    first, second = (GuardedAgent(assistant(Script(GOOD)), make_guard(retries=0)) for _ in range(2))
    asyncio.run(RoundRobinGroupChat([finder, first], max_turns=2).run(task=QUESTION))
    asyncio.run(second.load_state(asyncio.run(first.save_state())))
    assert AgentChatChat(second).ask(QUESTION) == GOOD
