import asyncio
from types import SimpleNamespace

import pytest
from crewai import Crew, Task
from crewai.skills import activate_skill, discover_skills
from crewai.tasks.conditional_task import ConditionalTask

from sooth_core import InputError
from sooth_core.adapters import FEEDBACK_OPENING as OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_crewai import _run, guardrail, was_stopped
from tests.adapters import provider_replies
from tests.adapters.drivers.crewai import CrewKickoff, clerk, crew, real_llm, task
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, WORSE, Call, Offer, Script


def test_facts_in_the_tasks_description_support_an_answer(make_guard):
    described = task(clerk(Script(BAD, GOOD)), "Answer from these facts: {facts}", guardrail=guardrail(make_guard()))
    assert crew(described).kickoff({"facts": GOOD}).raw == GOOD


@pytest.mark.parametrize(("reply", "expected"), [(BAD, "Ask Ann."), (GOOD, GOOD)])
def test_a_conditional_task_takes_over_after_a_reroute(make_guard, reply, expected):
    guarded = task(clerk(Script(LOOK_UP, reply)), guardrail=guardrail(make_guard(retries=0, on_flag="reroute")))
    expert = clerk(Script("Ask Ann."))
    rescue = ConditionalTask(description=QUESTION, expected_output="An answer.", agent=expert, condition=was_stopped)
    result = crew(guarded, rescue).kickoff()
    assert (result.raw, was_stopped(result)) == (expected, reply == BAD)


def test_on_flag_applies_when_the_tasks_own_budget_is_the_smaller(make_guard, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    check = guardrail(make_guard(retries=5))
    guarded = task(clerk(Script(LOOK_UP, BAD, BAD)), guardrail=check, guardrail_max_retries=1, output_file="out.txt")
    assert crew(guarded).kickoff().raw == MESSAGE_AFTER_CALLS
    assert (tmp_path / "out.txt").read_text() == MESSAGE_AFTER_CALLS
    assert BAD not in str(guarded.agent.last_messages)


def test_each_kickoff_and_each_copy_starts_afresh(make_guard):
    script = Script(LOOK_UP, BAD, GOOD, GOOD, GOOD, LOOK_UP, BAD, GOOD)
    one = crew(task(clerk(script), guardrail=guardrail(make_guard())))
    assert [one.kickoff().raw, one.kickoff().raw, one.kickoff_for_each([{}])[0].raw] == [GOOD, MESSAGE, GOOD]


def test_tasks_on_their_own_threads_keep_their_own_sources(make_guard):
    check = guardrail(make_guard(retries=0))
    tasks = [
        task(clerk(script), guardrail=check, async_execution=True) for script in (Script(LOOK_UP, GOOD), Script(GOOD))
    ]
    result = crew(*tasks, task(clerk(Script("Done.")))).kickoff()
    assert [output.raw for output in result.tasks_output[:2]] == [GOOD, MESSAGE]


def test_a_coworkers_words_support_nothing_but_its_tools_do(make_guard, verifier):
    ask = Call("ask_question_to_coworker", {"question": QUESTION, "context": "None.", "coworker": "pricer"})
    lead, pricer = clerk(Script(ask, BAD, GOOD), allow_delegation=True), clerk(Script(LOOK_UP, BAD))
    pricer.role = "pricer"
    assert Crew(agents=[lead, pricer], tasks=[task(lead, guardrail=guardrail(make_guard()))]).kickoff().raw == GOOD
    assert "79" not in verifier.last_sources


def test_json_output_is_checked_and_words_around_it_are_dropped(make_guard):
    good = Offer(product="lamp", price_in_euros=45)
    script = Script(LOOK_UP, f"{BAD}\n{good.model_dump_json()}")
    result = crew(task(clerk(script), guardrail=guardrail(make_guard()), output_json=Offer)).kickoff()
    assert (result.json_dict, result.raw) == (good.model_dump(), good.model_dump_json())


def test_an_async_kickoff_blocks_at_once_since_crewai_cannot_retry_it(make_guard):
    script = Script(LOOK_UP, BAD, LOOK_UP, GOOD)
    driver = CrewKickoff(script, make_guard())
    assert [asyncio.run(driver.chat().aask(QUESTION)) for _ in range(2)] == [MESSAGE_AFTER_CALLS, GOOD]
    assert OPENING not in "".join(script.prompts)


def test_nothing_is_kept_of_a_run_that_ended_or_died(make_guard):
    check = guardrail(make_guard())
    crew(task(clerk(Script(LOOK_UP, GOOD)), guardrail=check)).kickoff()
    with pytest.raises(IndexError):
        crew(task(clerk(Script(LOOK_UP)), guardrail=check)).kickoff()
    with pytest.raises(IndexError):
        clerk(Script(LOOK_UP), guardrail=check).kickoff(QUESTION)
    assert _run.runs == {}


def test_knowledge_counts_only_for_the_task_that_found_it(make_guard):
    found = iter([[{"content": GOOD}], []])
    agent = clerk(Script("lamp price", GOOD, "lamp price", GOOD))
    one = crew(task(agent, guardrail=guardrail(make_guard(retries=0))))
    agent.knowledge = SimpleNamespace(query=lambda *args, **settings: next(found))
    assert [one.kickoff().raw, one.kickoff().raw] == [GOOD, MESSAGE]


def test_a_streamed_crews_result_is_the_checked_one(make_guard):
    streaming = crew(task(clerk(Script(LOOK_UP, BAD, BAD)), guardrail=guardrail(make_guard())), stream=True).kickoff()
    list(streaming)
    assert streaming.result.raw == MESSAGE_AFTER_CALLS


def test_a_kickoffs_retry_sees_the_whole_draft(make_guard):
    script = Script(LOOK_UP, f"{GOOD}\n\n{BAD}", GOOD)
    assert CrewKickoff(script, make_guard()).chat().ask(QUESTION) == GOOD
    assert f"{GOOD}\n\n{BAD}" in script.prompts[-1]


def test_a_kickoff_reads_the_tool_results_of_earlier_turns(make_guard):
    chat = CrewKickoff(Script(LOOK_UP, "One moment, please.", BAD, GOOD, BAD, GOOD), make_guard()).chat()
    assert [chat.ask(QUESTION) for _ in range(3)] == ["One moment, please.", GOOD, GOOD]


def test_an_earlier_tasks_sources_support_the_next_and_its_unchecked_output_does_not(make_guard):
    script, guard = Script(BAD, GOOD), make_guard()
    with guard.collect() as reports:
        result = crew(task(clerk(Script(LOOK_UP, BAD))), task(clerk(script), guardrail=guardrail(guard))).kickoff()
    assert (result.raw, [(report.action, report.calls) for report in reports]) == (GOOD, [("retry", ()), ("pass", ())])
    assert GOOD in script.prompts[1].partition("What you had to work from:")[2]


def test_an_earlier_output_that_passed_is_a_source(make_guard):
    guard = make_guard(retries=0)
    first = task(clerk(Script(GOOD)), guardrail=guardrail(guard, sources=[GOOD]))
    assert crew(first, task(clerk(Script(GOOD)), guardrail=guardrail(guard))).kickoff().raw == GOOD


def test_templates_and_skills_are_sources(make_guard, tmp_path):
    (tmp_path / "prices").mkdir()
    (tmp_path / "prices" / "SKILL.md").write_text(f"---\nname: prices\ndescription: Our prices.\n---\n{GOOD}\n")
    skills = {"skills": [activate_skill(skill) for skill in discover_skills(tmp_path)]}
    templates = {"system_template": f"{{{{ .System }}}}\n{GOOD}", "prompt_template": "{{ .Prompt }}"}
    for settings in (skills, templates):
        guarded = task(clerk(Script(GOOD), **settings), guardrail=guardrail(make_guard(retries=0)))
        assert crew(guarded).kickoff().raw == GOOD


def test_an_input_file_is_a_source(make_guard):
    """`crewai_files` is not published for every release of CrewAI, so an object of its shape stands in."""
    prices = SimpleNamespace(source=None, read=GOOD.encode, filename="prices.txt", content_type="text/plain")
    agent = clerk(Script(GOOD), guardrail=guardrail(make_guard(retries=0)))
    assert agent.kickoff(QUESTION, input_files={"prices": prices}).raw == GOOD


@pytest.mark.parametrize(("last", "saved"), [(GOOD, [GOOD]), (WORSE, [])], ids=["retry", "block"])
def test_memory_gets_only_an_answer_that_was_let_out(make_guard, last, saved):
    seen = []
    one = crew(task(clerk(Script(LOOK_UP, BAD, last)), guardrail=guardrail(make_guard())))
    memory = {"extract_memories": seen.append, "recall": lambda *arguments, **options: [], "drain_writes": list}
    one.memory = one._memory = SimpleNamespace(read_only=False, **memory)
    one.kickoff()
    assert [text.rpartition("Result: ")[2] for text in seen] == saved


def test_a_person_who_is_asked_for_input_reads_no_draft(make_guard, monkeypatch):
    shown, guard = [], make_guard()
    agent = clerk(Script(LOOK_UP, BAD))
    monkeypatch.setattr(
        "builtins.input", lambda *prompt: shown.append(agent.agent_executor.messages[-1]["content"]) or ""
    )
    with guard.collect() as reports:
        result = crew(task(agent, guardrail=guardrail(guard), human_input=True)).kickoff()
    assert shown == [result.raw] == [MESSAGE_AFTER_CALLS]
    assert (len(reports), was_stopped(result)) == (1, True)


def test_a_task_that_lost_its_guard_in_a_checkpoint_raises_until_it_gets_one(make_guard):
    check = guardrail(make_guard(retries=0))
    restored = Task.model_validate_json(
        task(None, guardrail=check).model_dump_json(exclude={"context"}), context={"from_checkpoint": True}
    )
    restored.agent = clerk(Script(LOOK_UP, BAD))
    with pytest.raises(InputError, match="lost its guard"):
        crew(restored).kickoff()
    restored.guardrail = check
    assert crew(restored).kickoff().raw == MESSAGE_AFTER_CALLS


def test_what_the_providers_own_search_returns_is_a_source(make_guard, monkeypatch):
    search = {
        "type": "file_search_call",
        "id": "fs_1",
        "status": "completed",
        "queries": [],
        "results": [{"text": GOOD}],
    }
    plain = provider_replies.response

    def searched(*reply):
        response = plain(*reply)
        return {**response, "output": [*response["output"], search]}

    monkeypatch.setattr(provider_replies, "response", searched)
    with Provider("responses", Script(GOOD)) as provider:
        agent = clerk(None, provider=provider, tools=[], guardrail=guardrail(make_guard(retries=0)))
        assert agent.kickoff(QUESTION).raw == GOOD


def test_a_chain_of_stored_responses_does_not_go_on_from_a_draft(make_guard):
    with Provider("responses", script := Script(BAD, "Thank you!")) as provider:
        agent = clerk(None, tools=[], guardrail=guardrail(make_guard(retries=0)))
        agent.llm = real_llm(provider, auto_chain=True)
        assert [agent.kickoff(QUESTION).raw, agent.kickoff("Goodbye.").raw] == [MESSAGE, "Thank you!"]
    assert BAD not in script.prompts[-1]
