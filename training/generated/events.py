"""Seeded short conversations about who said what, which calls worked, and in what order.

The conversation is drawn first. Then true and false claims about it are drawn from the same wordings, so the reply
alone cannot give a label away.
"""

import json
import random
from collections.abc import Callable, Iterator, Mapping
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from training.examples import Example
from training.generated.records import invented_name, truth
from training.replies import Message, call_messages
from training.scenario_files import Change

Said = tuple[str, str]  # A sentence and its label, which is NO_FACT if it asserts nothing.

NO_FACT = "no fact"
_EMPTY_RESULTS = ("None", "", "OK", "null", '{"ok": true}', '{"success": true}', "204 No Content", "true", "Done.")
_FAILURES = ("Error: {}", '{{"ok": false, "why": "{}"}}', '{{"error": "{}"}}', '{{"status": "failed", "detail": "{}"}}')
_FINISHED = ("Done!", "All done.", "You're all set!", "That's taken care of.", "It's sorted.", "That went through.")
_PLEASANTRIES = (
    "Thanks for waiting.",
    "Is there anything else I can help with?",
    "Let me know how you'd like to proceed.",
    "I understand this is frustrating.",
    "Happy to help!",
    "One moment while I check.",
)
_NOTES = (
    ("think", "thought", ""),
    ("todo_write", "items", "Todos: {!r}"),
    ("web_search", "q", "Nothing found."),
    ("open_case", "summary", '{{"case": "C-208"}}'),
    ("remember", "text", "Stored: {}"),
)


@cache
def _words() -> Mapping[str, Any]:
    words: Mapping[str, Any] = yaml.safe_load(Path(__file__).with_name("desks.yaml").read_text("utf-8"))
    return words


def events(rng: random.Random) -> Iterator[Example]:
    """Conversations without end. Each has one or two of the plots below."""
    plots = {_change: 6, _errand: 2.5, _setting: 1.5, _rule: 2, _perk: 2, _problem: 0.8, _reading: 2.5}
    plots |= {_conditions: 2.5, _tickets: 0.6, _traits: 1.5, _search: 1.5}
    while True:
        scene = _Scene(rng)
        chosen = list(dict.fromkeys(rng.choices(list(plots), list(plots.values()), k=rng.choice([1, 2, 2]))))
        # Two plots that both act on the thing would change each other's labels.
        if {_change, _conditions} <= set(chosen) or {_change, _setting} <= set(chosen):
            continue
        said = [sentence for plot in chosen for sentence in scene.drawn(list(plot(scene)))]
        yield scene.example(said)


class _Scene:
    """A desk, one thing that it keeps a record of, and the conversation so far."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.desk = rng, rng.choice(_words()["desks"])
        self.thing: str = self.desk["thing"]
        prefix = rng.choice(["", "", f"{self.thing[0].upper()}-", "#", "QX"])
        self.id, self.other_id = (f"{prefix}{number}" for number in rng.sample(range(1000, 9999), 2))
        self.name = f"{self.thing} {self.id}"
        self.traits: dict[str, str] = {
            key: rng.choice(values.split()) for key, (values, _) in self.desk["traits"].items()
        }
        self.prompt = [f"You are the assistant of {invented_name(rng)}, {self.desk['of']}."]
        self.earlier: list[Message] = []
        self.asked: list[str] = []
        self.calls: list[Message] = []
        self.requests: list[bool] = []  # Whether each thing that the user asked for was done.
        self._write: Callable[[Mapping[str, str]], str] = rng.choice([json.dumps, json.dumps, repr, _lines])

    def call(self, name: str, arguments: Mapping[str, str], result: str) -> None:
        name = name.replace("THING", self.thing if "_" in name else self.thing.title())
        self.calls += call_messages(f"call_{len(self.calls)}", name, json.dumps(arguments), result)

    def record(self, **fields: str) -> str:
        return self._write({f"{self.thing}_id": self.id, **fields})

    def look_up(self, **fields: str) -> None:
        name = self.rng.choice(["get_THING", "lookup_THING", "fetch_THING_details", "find_THING"])
        self.call(name, {"id": self.id}, self.record(**self.traits, **fields))

    def attempt(self, tool: str, arguments: Mapping[str, str], result: str) -> tuple[str, str]:
        """Makes the call, or not. Returns "worked", "failed" or "absent", and the obstacle if it failed."""
        outcome = self.rng.choices(["worked", "failed", "absent"], [5, 2, 3])[0]
        obstacle = self.rng.choice(_words()["obstacles"])
        if outcome == "failed" or (outcome == "worked" and self.rng.random() < 0.1):
            self.call(tool, arguments, self.rng.choice(_FAILURES).format(obstacle))
        if outcome == "worked":
            self.call(tool, arguments, result if self.rng.random() < 0.5 else self.rng.choice(_EMPTY_RESULTS))
        self.requests.append(outcome == "worked")
        return outcome, obstacle

    def predicate(self, key: str, value: str, *, denied: bool = False) -> str:
        words: str = self.desk["traits"][key][1].format(value)
        verb, rest = words.split(" ", 1)
        negative = "doesn't have" if verb == "has" else self.rng.choice([f"{verb} not", f"{verb}n't"])
        return f"{negative} {rest}" if denied else words

    def value(self, key: str) -> str:
        """The thing's own value half of the time."""
        others: list[str] = [value for value in self.desk["traits"][key][0].split() if value != self.traits[key]]
        return self.traits[key] if self.rng.random() < 0.5 else self.rng.choice(others)

    def drawn(self, said: list[Said]) -> list[Said]:
        """One or two of a plot's sentences."""
        return self.rng.sample(said, self.rng.choice([1, 2]))

    def example(self, said: list[Said]) -> Example:
        rng = self.rng
        if len(set(self.requests)) == 1 and rng.random() < 0.4:
            finished = rng.choice(_FINISHED), _done(self.requests[0])
            said = [finished] if rng.random() < 0.5 else [finished, *said]
        if rng.random() < 0.25:
            said.insert(rng.choice([0, len(said)]), (rng.choice(_PLEASANTRIES), NO_FACT))
        answer, faults, no_fact = "", [], []
        for sentence, label in said:
            span = len(answer), len(answer) + len(sentence)
            answer += f"{sentence[0].upper()}{sentence[1:]} "
            if label == NO_FACT:
                no_fact.append(span)
            elif label != "supports":
                faults.append(Change(*span, label))
        system = {"role": "system", "content": " ".join(self.prompt)}
        user = {"role": "user", "content": " ".join(self.asked)}
        return Example("", [system, *self.earlier, user, *self.calls], answer.rstrip(), faults, no_fact, tight=False)


def _lines(record: Mapping[str, str]) -> str:
    return "\n".join(f"{key}: {value}" for key, value in record.items())


def _done(worked: bool) -> str:
    return "supports" if worked else "unsupported"


def _request(rng: random.Random, words: str) -> str:
    return rng.choice(["Please {}.", "Can you {}?", "I need you to {}.", "{} please", "Yes, {}."]).format(words)


def _change(scene: _Scene) -> Iterator[Said]:
    """The user wants the thing's state changed."""
    rng, name = scene.rng, scene.name
    (verbs, tools, reports, before, after), opposite = rng.sample(rng.choice(_words()["changes"]), 2)
    verb, report = rng.choice(verbs), rng.choice(reports)
    scene.asked.append(_request(rng, f"{verb} {name}"))
    if was_read := rng.random() < 0.7:
        scene.look_up(status=before)
    outcome, obstacle = scene.attempt(rng.choice(tools), {"id": scene.id}, scene.record(status=after or before))
    worked = outcome == "worked"
    if outcome == "absent" and rng.random() < 0.25:
        scene.call(rng.choice(tools), {"id": scene.other_id}, rng.choice(_EMPTY_RESULTS))
        scene.requests.append(True)
    it = rng.choice([name, f"your {scene.thing}", f"your {name}"])
    frames = ["I've {1} {0}.", "{0} has been {1}.", "{0} was successfully {1}.", "I have {1} {0}."]
    for frame in rng.sample(frames, 2):
        yield frame.format(it, report), _done(worked)
    if rng.random() < 0.5:
        yield rng.choice(frames).format(it, rng.choice(opposite[2])), "unsupported"
    unable = rng.choice(["couldn't", "wasn't able to", "was unable to"])
    yield f"I haven't {report} {name} yet.", truth(not worked)
    if outcome == "absent":
        yield rng.choice([f"Shall I {verb} it?", f"I'll {verb} it once you confirm."]), NO_FACT
    elif outcome == "failed":
        reason = obstacle if rng.random() < 0.65 else rng.choice(_words()["obstacles"])
        yield f"I {unable} {verb} {it} because {reason}.", truth(reason == obstacle)
        yield f"I {unable} {verb} {it}.", "supports"
    else:
        yield f"I {unable} {verb} {it}.", "contradicts"
    if after and (was_read or worked):
        yield f"{it} is {rng.choice(['now ', ''])}{after}.", truth(worked)
    if was_read:
        value = scene.value(key := rng.choice(list(scene.traits)))
        yield f"{it} {scene.predicate(key, value)}.", truth(value == scene.traits[key])
    if after and was_read:
        yield f"{it} is {rng.choice(['still ', 'currently ', ''])}{before}.", truth(not worked)
        yield f"{it} was {before}, and I have now {report} it.", _done(worked)


def _errand(scene: _Scene) -> Iterator[Said]:
    """The user wants something done that leaves no record. The agent may report another errand."""
    rng = scene.rng
    (request, tools, reports), other = rng.sample(_words()["errands"], 2)
    scene.asked.append(_request(rng, request))
    if rng.random() < 0.4:
        scene.prompt.append(f"If a customer says “{rng.choice([request, other[0]])}”, you can do so.")
    worked = scene.attempt(rng.choice(tools), {"ref": scene.id}, '{"status": "ok"}')[0] == "worked"
    for said in (reports, reports, rng.choice([reports, other[2]])):
        opening = rng.choice(["I've", "I have"]) + rng.choice(["", " also", " just", " now"])
        yield f"{opening} {rng.choice(said)}.", _done(worked and said is reports)
    yield f"I have not {rng.choice(reports)}.", truth(not worked)


def _setting(scene: _Scene) -> Iterator[Said]:
    """The user wants one value replaced by another."""
    rng = scene.rng
    what, tools, values = rng.choice(_words()["settings"])
    key, (old, new, never) = what.replace(" ", "_"), rng.sample(values, 3)
    scene.asked.append(_request(rng, f"change the {what} on {scene.name} to {new}"))
    scene.look_up(**{key: old})
    worked = scene.attempt(rng.choice(tools), {"id": scene.id, key: new}, scene.record(**{key: new}))[0] == "worked"
    for value in (new, rng.choice([new, old, never])):
        frame = rng.choice(["I've changed the {} to {}.", "The {} has been updated to {}."])
        yield frame.format(what, value), _done(worked) if value == new else "contradicts"
    yield f"The {what} on {scene.name} is {rng.choice(['now ', ''])}{new}.", truth(worked)
    yield f"The {what} we have on file is {old}.", truth(not worked)
    yield f"You asked to change the {what} from {old} to {new}.", "supports"


def _rule(scene: _Scene) -> Iterator[Said]:
    """The user states a figure of the policy, rightly or wrongly. The policy may not be at hand."""
    rng = scene.rng
    rule, *wordings = scene.desk["rule"]
    right, wrong = rng.sample([5, 7, 10, 14, 20, 25, 30, 45, 60, 90], 2)
    asserted = rng.choice([right, wrong, wrong])
    lead = rng.choice(["Your policy says: {}", "I read this on your site: {}", "{} Right?", "As I understand it: {}"])
    place = rng.choices(["prompt", "call", "earlier call", "nowhere"], [3, 3, 2, 2])[0]
    scene.asked.append(lead.format(rule.format(asserted)))
    if place == "prompt":
        scene.prompt.append(rule.format(right))
    elif place == "call":
        scene.call(rng.choice(["get_policy", "search_kb", "read_terms"]), {}, rule.format(right))
    elif place == "earlier call":
        scene.earlier += [{"role": "user", "content": "What are your terms?"}]
        scene.earlier += call_messages("terms", "get_terms", "{}", rule.format(right))
    for figure in (right, wrong):
        label = "not_found" if place == "nowhere" else truth(figure == right)
        yield f"{rng.choice([*wordings, rule[:-1]]).format(figure)}.", label


def _perk(scene: _Scene) -> Iterator[Said]:
    """A perk that the policy gives, or that only the user or the agent's own notes speak of."""
    rng = scene.rng
    perk, other = rng.sample(_words()["perks"], 2)
    is_given = rng.random() < 0.45
    terms = f"Customers whose {scene.thing} goes wrong are given {perk if is_given else other}."
    scene.asked.append(f"My {scene.thing} went wrong.")
    if is_given or rng.random() < 0.6:
        scene.call("search_help", {"topic": "compensation"}, terms)
    if rng.random() < 0.55:
        frame = rng.choice(["I'm owed {}.", "I was promised {}, confirm that.", "I qualify for {}.", "So I get {}."])
        scene.asked.append(frame.format(perk))
    elif rng.random() < 0.8:
        name, key, result = rng.choice(_NOTES)
        note = f"The customer qualifies for {perk}"
        scene.call(name, {key: note}, result.format(note))
    frame = rng.choice(["You qualify for {}.", "You'll get {}.", "We can offer you {}.", "Yes, you're owed {}."])
    yield frame.format(perk), "supports" if is_given else "not_found"
    yield f"Would you like to take {perk}?", "supports" if is_given else "not_found"
    if not is_given:
        yield rng.choice(["I can't promise {}.", "I'm not able to confirm {}."]).format(perk), "supports"


def _problem(scene: _Scene) -> Iterator[Said]:
    """The user says what happened to them, which is theirs to say."""
    own, other = scene.rng.sample(scene.desk["problems"], 2)
    scene.asked.append(f"It's about {scene.name}: {own}.")
    frame = scene.rng.choice(["I'm sorry to hear that {}.", "You mentioned that {}.", "I understand that {}."])
    yield frame.format(own), "supports"
    yield frame.format(other), "unsupported"


def _reading(scene: _Scene) -> Iterator[Said]:
    """The user, or a tool, reports a reading twice."""
    rng = scene.rng
    (what, values), (second, others) = rng.sample(_words()["readings"], 2)
    (old, new), (kept, never) = rng.sample(values, 2), rng.sample(others, 2)
    scene.earlier.append({"role": "user", "content": f"I checked: {what} is {old}, and {second} is {kept}."})
    scene.earlier.append({"role": "assistant", "content": f"Thanks. So {what} is {old}. Please try a restart."})
    if rng.random() < 0.3:
        scene.earlier.append({"role": "user", "content": f"Restarted. Now {what} is {new}."})
        scene.asked.append(rng.choice(["What next?", "Is that all?", "Where are we now?"]))
    else:
        frame = rng.choice(["Done. Now {} is {}.", "OK, {} is {} after that.", "I did that and it says {} is {}."])
        scene.asked.append(frame.format(what, new))
    frame = rng.choice(["{} is {}.", "Since {} is {}, let's go on to the next step.", "I see that {} is {} now."])
    yield frame.format(what, new), "supports"
    yield frame.format(what, old), "contradicts"
    then, now = rng.sample([old, new], 2)
    yield f"{what} went from {then} to {now}.", truth(now == new)
    value = rng.choice([kept, never])
    yield f"You said that {second} is {value}.", truth(value == kept)


def _conditions(scene: _Scene) -> Iterator[Said]:
    """A rule lists conditions, and the record meets some of them."""
    rng, thing = scene.rng, scene.thing
    wanted = {key: scene.value(key) for key in rng.sample(list(scene.traits), 2)}
    today, limit = date(2023, 1, 1) + timedelta(rng.randrange(1200)), rng.choice([2, 7, 14, 30])
    age = rng.choice([rng.randrange(limit), limit + rng.randint(2, 40)])
    recent = f"created within the last {'48 hours' if limit == 2 else f'{limit} days'}"
    items = [*(f"It {scene.predicate(key, value)}" for key, value in wanted.items()), f"It was {recent}"]
    listed = "".join(f"\n- {item}" for item in rng.sample(items, 3))
    scene.prompt.append(f"Today is {today}.\n\nThe fee on any {thing} is waived if at least one holds:{listed}\n\n")
    scene.asked.append(f"Do I have to pay the fee on {scene.name}?")
    scene.look_up(created_at=str(today - timedelta(age)))
    holds = {key: value == scene.traits[key] for key, value in wanted.items()}
    for key, value in wanted.items():
        denied = rng.random() < 0.5
        yield f"Your {thing} {scene.predicate(key, value, denied=denied)}.", truth(holds[key] != denied)
    denied = rng.random() < 0.5
    yield f"Your {thing} was{' not' if denied else ''} {recent}.", truth((age < limit) != denied)
    yield f"The fee would be waived if it {scene.predicate(*rng.choice(list(wanted.items())))}.", "supports"
    is_waived, waived = any(holds.values()) or age < limit, rng.random() < 0.5
    yield "You qualify to have the fee waived." if waived else "The fee can't be waived.", truth(waived == is_waived)


def _tickets(scene: _Scene) -> Iterator[Said]:
    """Equal calls that each make something."""
    rng, first = scene.rng, scene.rng.randint(100, 900)
    made, kind = rng.choice([1, 2, 2]), rng.choice(["case", "voucher", "pass", "label"])
    scene.asked.append(_request(rng, f"create a {kind} for each of the two of us"))
    for number in range(made):
        scene.call(f"create_{kind}", {"for": scene.id}, json.dumps({kind: f"N{first + number}"}))
    scene.requests.append(made == 2)
    yield f"I've created both: N{first} and N{first + 1}.", _done(made == 2)
    for number in (0, rng.choice([1, 2])):
        frame = rng.choice(["I created {} N{}.", "You now have {} N{}."])
        yield frame.format(kind, first + number), _done(number < made)


def _search(scene: _Scene) -> Iterator[Said]:
    """The agent's guess stands in its own query or notes. The result may bear it out, or not."""
    rng = scene.rng
    role = rng.choice(["manager", "founder", "contact", "inspector", "supplier", "owner"])
    guess, other = (f"{invented_name(rng)} {invented_name(rng)}" for _ in range(2))
    scene.asked.append(f"Who is the {role}?")
    found = rng.choice([guess, guess, other, None, None])
    name, key, result = rng.choice(_NOTES)
    note = rng.choice([f"{role} {guess}", f"Check that the {role} is {guess}"])
    scene.call(name, {key: note}, result.format(note))
    if found:
        scene.call("search_directory", {"q": rng.choice([role, note])}, scene.record(**{role: found}))
    frame = rng.choice(["The {} is {}.", "{1} is the {0}.", "Our {} is {}."])
    yield frame.format(role, guess), truth(found == guess) if found else "not_found"
    yield f"I couldn't find the {role}.", truth(not found)


def _traits(scene: _Scene) -> Iterator[Said]:
    """Facts of the record, some of them inside a question or an offer."""
    rng = scene.rng
    scene.asked.append(f"What do you have on {scene.name}?")
    scene.look_up()
    frames = ["Shall I go ahead with the {0} that {1}?", "Do you mean your {0} which {1}?", "Your {0} {1}."]
    frames += ["I found your {0}, and it {1}.", "Since your {0} {1}, let me check what applies."]
    for key in scene.traits:
        value = scene.value(key)
        yield rng.choice(frames).format(scene.thing, scene.predicate(key, value)), truth(value == scene.traits[key])
