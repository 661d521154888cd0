import asyncio

import pytest
from pydantic_ai import (
    BinaryContent,
    DeferredToolRequests,
    DocumentUrl,
    PromptedOutput,
    Tool,
    ToolReturn,
    capture_run_messages,
)
from pydantic_ai.capabilities import ProcessHistory
from pydantic_ai.messages import NativeToolCallPart, NativeToolReturnPart, OutputToolCallEvent, TextPart, ToolCallPart

from sooth_core import FlaggedAnswer
from sooth_core.adapters import FEEDBACK_OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_pydantic_ai import SoothCapability, output_validator
from tests.adapters.contract import actions, cases
from tests.adapters.drivers.pydantic_ai import Capability, Chat, Validator, build_agent, words_of
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, QUESTION, WORSE, Call, Offer, Script, get_price, pay

THANKS, PAY, PAID, OVERPAID = "Thank you!", Call("pay", {"invoice": "A7"}), "It was 45 euros.", "It was 79 euros."
RIGHT = Offer(product="lamp", price_in_euros=45)
WRONG, NOTHING = Offer(product="lamp", price_in_euros=79), Offer(product="", price_in_euros=0)


def streamed(agent):
    async def run():
        async with agent.run_stream(QUESTION) as result:
            return [item async for item in result.stream_output(debounce_by=None) if item], result

    items, result = asyncio.run(run())
    return items, words_of(result.all_messages())


@pytest.mark.parametrize(("budget", "replies"), [(0, [BAD]), (1, [BAD, BAD])])
def test_on_flag_applies_when_the_agents_own_budget_is_the_smaller(make_guard, budget, replies):
    agent = build_agent(Script(LOOK_UP, *replies), retries={"output": budget})
    agent.output_validator(output_validator(make_guard(retries=5)))
    assert agent.run_sync(QUESTION).output == MESSAGE_AFTER_CALLS


def test_a_retry_for_the_schema_uses_none_of_ours(make_guard):
    good = Offer(product="lamp", price_in_euros=45)
    script = Script(LOOK_UP, Call("final_result", {"product": "lamp"}), WRONG, good)
    assert Validator(script, make_guard(), output=Offer).agent.run_sync(QUESTION).output == good


def test_the_capability_allows_an_output_type_for_one_run(make_guard):
    guard = make_guard(retries=0, message=lambda report: NOTHING)
    agent = build_agent(Script(LOOK_UP, WRONG), capabilities=[SoothCapability(guard)])
    assert agent.run_sync(QUESTION, output_type=Offer).output == NOTHING


@pytest.mark.parametrize("driver", [Validator, Capability])
def test_stream_output_gives_only_what_was_checked(make_guard, driver):
    guard, typed = make_guard(retries=0), make_guard(message=lambda report: NOTHING)
    assert set(streamed(driver(Script(LOOK_UP, GOOD), guard).agent)[0]) == {GOOD}
    assert set(streamed(driver(Script(LOOK_UP, BAD), guard).agent)[0]) == {MESSAGE_AFTER_CALLS}
    assert streamed(driver(Script(LOOK_UP, WRONG), typed, output=Offer).agent)[0] == [NOTHING]


@pytest.mark.parametrize("output", [None, Offer, PromptedOutput(Offer)], ids=["text", "tool", "prompted"])
def test_a_blocked_stream_leaves_no_draft_in_the_messages(make_guard, output):
    guard = make_guard(retries=0, message=lambda report: NOTHING if output else "Ask Ann.")
    items, history = streamed(Capability(Script(LOOK_UP, WRONG if output else BAD), guard, output=output).agent)
    assert items[-1] == (NOTHING if output else "Ask Ann.")
    assert "79" not in history


def test_stream_text_releases_sentences_as_they_pass_and_retries(make_guard):
    script, guard = Script(LOOK_UP, f"{THANKS} {BAD} Anything else?", f"{THANKS} {GOOD} Anything else?"), make_guard()
    chat = Capability(script, guard).chat()
    with guard.collect() as reports:
        pieces = [(piece, len(script.prompts)) for piece in chat.stream_text(QUESTION)]
    assert pieces[0] == (THANKS, 2)
    assert "".join(piece for piece, _ in pieces) == chat.messages[-1].text == f"{THANKS} {GOOD} Anything else?"
    assert actions(reports) == ["retry", "pass"]
    assert "79 euros" not in chat.kept()


def test_stream_text_without_deltas_ends_with_the_whole_answer(make_guard):
    async def run():
        async with Capability(Script(LOOK_UP, f"{THANKS} {GOOD}"), make_guard()).agent.run_stream(QUESTION) as result:
            return [text async for text in result.stream_text(debounce_by=None)], await result.get_output()

    assert asyncio.run(run()) == ([THANKS, f"{THANKS} {GOOD}"], f"{THANKS} {GOOD}")


def test_a_streams_retry_repeats_no_action_before_or_after_text_is_shown(make_guard):
    for start in ("", f"{THANKS} "):
        script = Script(PAY, start + OVERPAID, PAY, start + PAID)
        assert "".join(Capability(script, make_guard()).chat().stream_text("Pay A7.")) == start + PAID
    assert PAYMENTS == ["A7", "A7"]


def test_a_stream_whose_retry_only_calls_tools_ends_with_the_message(make_guard):
    chat = Capability(Script(LOOK_UP, f"{THANKS} {BAD}", *[PAY] * 4), make_guard()).chat()
    assert "".join(chat.stream_text(QUESTION)) == chat.messages[-1].text == f"{THANKS}\n\n{MESSAGE_AFTER_CALLS}"
    assert PAYMENTS == []


@pytest.mark.parametrize("kind", Capability.providers)
@pytest.mark.parametrize(
    "replies",
    [
        [LOOK_UP, f"{THANKS} {BAD}", f"{THANKS} {GOOD}"],
        [LOOK_UP, BAD, WORSE],
        [BAD, LOOK_UP, LOOK_UP, GOOD],
        [Call("get_price", LOOK_UP.arguments, say=f"{THANKS} {BAD}"), GOOD],
    ],
    ids=["retry", "block", "calls in a retry", "words beside a call"],
)
def test_the_provider_accepts_the_turn_after_a_stream(make_guard, kind, replies):
    with Provider(kind, script := Script(*replies, THANKS)) as provider:
        chat = Capability(script, make_guard(), provider=provider).chat()
        assert "".join(chat.stream(QUESTION)).endswith((GOOD, MESSAGE_AFTER_CALLS))
        assert chat.ask("Goodbye.") == THANKS
    assert provider.refusals == []
    assert not [text for text in (BAD, WORSE, FEEDBACK_OPENING) if text in script.prompts[-1] + str(chat.events)]


STRUCTURED = pytest.mark.parametrize("output", [Offer, PromptedOutput(Offer)], ids=["tool", "prompted"])


def written(event):
    parts = [*getattr(getattr(event, "response", event), "parts", ()), getattr(event, "part", None)]
    return str([getattr(part, "args", None) or getattr(part, "content", None) for part in parts])


@STRUCTURED
@pytest.mark.parametrize(("second", "given"), [(RIGHT, RIGHT), (WRONG, NOTHING)], ids=["retry", "block"])
def test_events_hold_no_structured_draft_and_no_feedback(make_guard, output, second, given):
    guard = make_guard(message=lambda report: NOTHING)
    agent = Capability(Script(LOOK_UP, WRONG, second), guard, output=output).agent

    async def run():
        async with agent.run_stream_events(QUESTION) as events:
            return [(written(event), event) async for event in events]

    seen = asyncio.run(run())
    assert seen[-1][1].result.output == given
    assert not [text for text, event in seen if "79" in text + written(event)]
    assert FEEDBACK_OPENING not in str(seen)


def test_the_event_of_an_output_call_that_passed_has_its_arguments(make_guard):
    chat = Capability(Script(LOOK_UP, WRONG, RIGHT), make_guard(), output=Offer).chat()
    list(chat.stream(QUESTION))
    calls = [event.part.args_as_dict() for event in chat.events if isinstance(event, OutputToolCallEvent)]
    assert calls == [{}, RIGHT.model_dump()]


@STRUCTURED
@pytest.mark.parametrize(("draft", "given"), [(RIGHT, RIGHT), (WRONG, NOTHING)], ids=["pass", "block"])
def test_stream_response_holds_no_structured_draft(make_guard, output, draft, given):
    agent = Capability(Script(LOOK_UP, draft), make_guard(message=lambda report: NOTHING), output=output).agent

    async def run():
        async with agent.run_stream(QUESTION) as result:
            seen = [written(response) async for response in result.stream_response(debounce_by=None)]
            return seen, await result.get_output(), written(result.all_messages()[2:][1])

    seen, answer, stored = asyncio.run(run())
    assert answer == given
    assert "79" not in str(seen)
    assert str(given.price_in_euros) in stored


def test_a_streamed_answer_that_breaks_the_schema_is_retried_as_written(make_guard):
    script = Script(LOOK_UP, Call("final_result", {"product": "brass lamp"}), RIGHT)
    chat = Capability(script, make_guard(), output=Offer).chat()
    list(chat.stream(QUESTION))
    assert chat.events[-1].result.output == RIGHT
    assert "brass lamp" in script.prompts[-1]


def test_an_attachment_is_a_source_and_a_link_is_named_as_unread(make_guard):
    guard = make_guard(retries=0)
    prices = BinaryContent(GOOD.encode(), media_type="text/plain")
    with guard.collect() as reports:
        assert Capability(Script(GOOD), guard).chat().ask([QUESTION, prices]) == GOOD
        assert Capability(Script(GOOD), guard).chat().ask([QUESTION, DocumentUrl("http://127.0.0.1/a.pdf")]) == MESSAGE
    assert "a.pdf was not read" in reports[1].skipped[0]


@pytest.mark.parametrize(
    "content", [GOOD, [BinaryContent(GOOD.encode(), media_type="text/plain")]], ids=["text", "file"]
)
def test_a_tools_extra_content_is_a_source_and_not_the_question(make_guard, content):
    def get_price(product: str):
        return ToolReturn("See the price list.", content=content)

    guard = make_guard(retries=0)
    with guard.collect() as reports:
        agent = build_agent(Script(LOOK_UP, GOOD), tools=[get_price], capabilities=[SoothCapability(guard)])
        assert agent.run_sync(QUESTION).output == GOOD
    assert (reports[0].question, reports[0].calls) == (QUESTION, ("get_price",))


def hosted(name, arguments, content):
    ids = {"tool_call_id": "hosted_1", "provider_name": "function"}
    return [NativeToolCallPart(name, arguments, **ids), NativeToolReturnPart(name, content, **ids)]


@pytest.mark.parametrize("way", ["ask", "stream_text"])
def test_what_a_providers_tool_returns_is_a_source(make_guard, way):
    search = hosted("file_search", {"queries": ["lamp"]}, {"status": "completed", "results": [{"text": GOOD}]})
    chat = Capability(Script([*search, TextPart(BAD)], GOOD), make_guard()).chat()
    assert "".join(getattr(chat, way)(QUESTION)) == GOOD
    assert BAD not in chat.kept()


def test_a_search_that_gives_no_text_is_named_and_not_retried(make_guard):
    guard = make_guard()
    script = Script([*hosted("web_search", {"query": "lamp"}, {"status": "completed"}), TextPart(GOOD)])
    with guard.collect() as reports:
        assert Capability(script, guard).chat().ask(QUESTION) == MESSAGE
    assert "gave no text" in reports[0].error


def test_an_action_that_the_provider_took_ends_the_retries(make_guard):
    arguments = {"action": "call_tool", "tool_name": "charge", "tool_args": {"invoice": "A7"}}
    charge, guard = hosted("mcp_server:bank", arguments, {"output": PAID, "error": None}), make_guard()
    with guard.collect() as reports:
        assert Capability(Script([*charge, TextPart(OVERPAID)]), guard).chat().ask("Pay A7.") == MESSAGE_AFTER_CALLS
    assert reports[0].calls == ("charge",)


def test_a_tool_marked_read_only_runs_again_in_a_retry(make_guard):
    script = Script(LOOK_UP, BAD, Call("get_price", {"product": "kit 1"}), "The kit 1 costs 301 euros.")
    tool = Tool(get_price, metadata={"annotations": {"readOnlyHint": True}})
    agent = build_agent(script, tools=[tool], capabilities=[SoothCapability(make_guard())])
    assert agent.run_sync(QUESTION).output == "The kit 1 costs 301 euros."


def test_a_retry_asks_for_no_second_approval(make_guard):
    settings = {"tools": [Tool(pay, requires_approval=True)], "capabilities": [SoothCapability(make_guard())]}
    agent = build_agent(Script(PAY, OVERPAID, PAY, PAID), output=[str, DeferredToolRequests], **settings)
    paused = agent.run_sync("Pay A7.")
    approved = paused.output.build_results(approve_all=True)
    assert agent.run_sync(message_history=paused.all_messages(), deferred_tool_results=approved).output == PAID
    assert PAYMENTS == ["A7"]


def test_a_history_that_was_cut_within_the_turn_is_not_retried(make_guard):
    def last_step(messages):
        return [messages[0], *messages[1:][-2:]]

    capabilities = [ProcessHistory(last_step), SoothCapability(make_guard())]
    agent = build_agent(Script(PAY, LOOK_UP, BAD, PAY, GOOD), capabilities=capabilities)
    assert agent.run_sync(QUESTION).output == MESSAGE_AFTER_CALLS
    assert PAYMENTS == ["A7"]


def test_a_call_beside_a_rejected_structured_answer_is_kept_and_not_repeated(make_guard):
    both = [ToolCallPart("pay", PAY.arguments), ToolCallPart("final_result", WRONG.model_dump())]
    chat = Chat(Capability(Script(LOOK_UP, both, PAY, RIGHT), make_guard(), output=Offer).agent)
    assert chat.ask(QUESTION) == RIGHT
    assert PAYMENTS == ["A7"]
    assert "Invoice A7 is paid" in chat.history()
    assert "79" not in chat.history()


def test_captured_messages_hold_no_draft_after_a_raise(make_guard):
    with capture_run_messages() as messages, pytest.raises(FlaggedAnswer):
        Capability(Script(LOOK_UP, BAD, WORSE), make_guard(on_flag="raise")).chat().ask(QUESTION)
    assert not [text for text in (BAD, WORSE, FEEDBACK_OPENING) if text in str(messages)]


@pytest.mark.parametrize("method", ["run", "run_sync"])
def test_a_fallback_agent_answers_in_the_drafts_place(make_guard, method):
    expert = getattr(build_agent(Script("Ask Ann.")), method)

    async def awaited(report):
        return (await expert(report.question)).output

    fallback = awaited if method == "run" else lambda report: expert(report.question).output
    chat = Validator(Script(LOOK_UP, BAD), make_guard(retries=0, on_flag="reroute", fallback=fallback)).chat()
    assert chat.ask(QUESTION) == "Ask Ann."


def test_reports_carry_the_runs_id_and_metadata(make_guard):
    guard = make_guard()
    with guard.collect() as reports:
        result = Validator(Script(LOOK_UP, GOOD), guard).agent.run_sync(QUESTION, metadata={"customer": 7})
    assert (reports[0].metadata["run_id"], reports[0].metadata["customer"]) == (result.run_id, 7)


@cases("way", [("ask",), ("stream",)] if "responses" in Capability.providers else [])
def test_a_chain_of_stored_responses_does_not_go_on_from_a_draft(make_guard, way):
    with Provider("responses", script := Script(LOOK_UP, BAD, WORSE, THANKS)) as provider:
        settings = {"model_settings": {"openai_previous_response_id": "auto"}}
        chat = Chat(build_agent(script, provider=provider, capabilities=[SoothCapability(make_guard())], **settings))
        assert ["".join(getattr(chat, way)(QUESTION)), chat.ask("Goodbye.")] == [MESSAGE_AFTER_CALLS, THANKS]
    assert provider.requests[1]["previous_response_id"]
    assert not [text for text in (BAD, WORSE, FEEDBACK_OPENING) if text in script.prompts[-1]]


def test_a_cancelled_stream_releases_nothing_more(make_guard):
    async def run():
        agent = Capability(Script(LOOK_UP, f"{THANKS} {BAD} Anything else?"), make_guard()).agent
        async with agent.run_stream(QUESTION) as result:
            async for _ in result.stream_text(delta=True, debounce_by=None):
                break
            await result.cancel()
        return words_of(result.all_messages())

    assert "79" not in asyncio.run(run())
