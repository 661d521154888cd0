import asyncio
from types import SimpleNamespace

import pytest
from crewai import Crew, Task
from crewai.events import crewai_event_bus
from crewai.tasks.conditional_task import ConditionalTask

from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE
from sooth_crewai import _runs, guardrail, was_stopped
from tests.adapters.drivers.crewai import CrewKickoff, clerk
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Call, Offer, Script


def task(agent, description=QUESTION, **settings):
    return Task(description=description, expected_output="An answer.", agent=agent, **settings)


def crew(*tasks, **settings):
    return Crew(agents=list({id(each.agent): each.agent for each in tasks}.values()), tasks=list(tasks), **settings)


def test_an_earlier_tasks_output_is_a_labelled_source_and_survives_the_retry(make_guard):
    script, guard = Script(BAD, GOOD), make_guard()
    with guard.collect() as reports:
        result = crew(task(clerk(Script(GOOD))), task(clerk(script), guardrail=guardrail(guard))).kickoff()
    assert result.raw == GOOD
    assert reports[1].verdicts[0].evidence.source == "earlier tasks (written by a model)"
    assert GOOD in script.prompts[1].partition("What you had to work from:")[2]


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
    assert crew(guarded).kickoff().raw == MESSAGE
    assert (tmp_path / "out.txt").read_text() == MESSAGE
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
    assert [asyncio.run(driver.chat().aask(QUESTION)) for _ in range(2)] == [MESSAGE, GOOD]
    assert OPENING not in "".join(script.prompts)


def test_wiring_that_bypasses_the_guard_is_warned_of(make_guard, caplog):
    check = guardrail(make_guard())
    crew(task(clerk(Script(GOOD), guardrail=check))).kickoff()
    assert "Give it to the Task" in caplog.text
    crew(task(clerk(Script(LOOK_UP, GOOD)), guardrails=[check, lambda output: (True, output)])).kickoff()
    assert "List Sooth's guardrail last" in caplog.text


def test_nothing_is_kept_of_a_run_that_ended_or_died(make_guard):
    check = guardrail(make_guard())
    crew(task(clerk(Script(LOOK_UP, GOOD)), guardrail=check)).kickoff()
    with pytest.raises(IndexError):
        crew(task(clerk(Script(LOOK_UP)), guardrail=check)).kickoff()
    with pytest.raises(IndexError):
        clerk(Script(LOOK_UP), guardrail=check).kickoff(QUESTION)
    crewai_event_bus.flush()
    assert _runs._runs == {}


def test_knowledge_counts_only_for_the_task_that_found_it(make_guard):
    found = iter([[{"content": GOOD}], []])
    agent = clerk(Script("lamp price", GOOD, "lamp price", GOOD))
    one = crew(task(agent, guardrail=guardrail(make_guard(retries=0))))
    agent.knowledge = SimpleNamespace(query=lambda *args, **settings: next(found))
    assert [one.kickoff().raw, one.kickoff().raw] == [GOOD, MESSAGE]


def test_a_streamed_crews_result_is_the_checked_one(make_guard):
    streaming = crew(task(clerk(Script(LOOK_UP, BAD, BAD)), guardrail=guardrail(make_guard())), stream=True).kickoff()
    list(streaming)
    assert streaming.result.raw == MESSAGE


def test_a_kickoffs_retry_sees_the_whole_draft(make_guard):
    script = Script(LOOK_UP, f"{GOOD}\n\n{BAD}", GOOD)
    assert CrewKickoff(script, make_guard()).chat().ask(QUESTION) == GOOD
    assert f"{GOOD}\n\n{BAD}" in script.prompts[-1]
