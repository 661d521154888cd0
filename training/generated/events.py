"""Seeded short conversations about who said what, which calls worked, and in what order.

The conversation is drawn first. Then true and false claims about it are drawn from the same wordings, so the reply
alone cannot give a label away.
"""

import json
import random
from collections.abc import Iterator
from datetime import date, timedelta

from training.examples import Example
from training.generated.comparisons import allowance, members, ranks
from training.generated.records import invented_name, truth
from training.generated.scene import EMPTY_RESULTS, NO_FACT, Said, Scene, desk_words, done
from training.replies import call_messages

_NOTES = (
    ("think", "thought", ""),
    ("todo_write", "items", "Todos: {!r}"),
    ("web_search", "q", "Nothing found."),
    ("open_case", "summary", '{{"case": "C-208"}}'),
    ("remember", "text", "Stored: {}"),
)


def events(rng: random.Random) -> Iterator[Example]:
    """Conversations without end. Each has one or two of the plots below."""
    plots = {_change: 6, _errand: 2.5, _setting: 1.5, _rule: 2, _perk: 2, _problem: 0.8, _reading: 2.5}
    plots |= {_conditions: 7, _toggle: 3, _tickets: 0.6, _traits: 1.5, _search: 1.5}
    plots |= {allowance: 6, members: 7, ranks: 6}
    while True:
        scene = Scene(rng)
        chosen = list(dict.fromkeys(rng.choices(list(plots), list(plots.values()), k=rng.choice([1, 2, 2]))))
        # Two plots that both act on the thing would change each other's labels.
        if _change in chosen and {_conditions, _setting, _toggle} & set(chosen):
            continue
        if len(chosen) > 1 and {allowance, members} & set(chosen):
            chosen = chosen[:1]
        said = [sentence for plot in chosen for sentence in scene.drawn(list(plot(scene)))]
        yield scene.example(said)


def _request(rng: random.Random, words: str) -> str:
    return rng.choice(["Please {}.", "Can you {}?", "I need you to {}.", "{} please", "Yes, {}."]).format(words)


def _change(scene: Scene) -> Iterator[Said]:
    """The user wants the thing's state changed."""
    rng, name = scene.rng, scene.name
    (verbs, tools, reports, before, after), opposite = rng.sample(rng.choice(desk_words()["changes"]), 2)
    verb, report = rng.choice(verbs), rng.choice(reports)
    scene.asked.append(_request(rng, f"{verb} {name}"))
    if was_read := rng.random() < 0.7:
        scene.look_up(status=before)
    outcome, obstacle = scene.attempt(rng.choice(tools), {"id": scene.id}, scene.record(status=after or before))
    worked = outcome == "worked"
    if outcome == "absent" and rng.random() < 0.25:
        scene.call(rng.choice(tools), {"id": scene.other_id}, rng.choice(EMPTY_RESULTS))
        scene.requests.append(True)
    it = rng.choice([name, f"your {scene.thing}", f"your {name}"])
    frames = ["I've {1} {0}.", "{0} has been {1}.", "{0} was successfully {1}.", "I have {1} {0}."]
    for frame in rng.sample(frames, 2):
        yield frame.format(it, report), done(worked)
    if rng.random() < 0.5:
        yield rng.choice(frames).format(it, rng.choice(opposite[2])), "unsupported"
    unable = rng.choice(["couldn't", "wasn't able to", "was unable to"])
    yield f"I haven't {report} {name} yet.", truth(not worked)
    if outcome == "absent":
        yield rng.choice([f"Shall I {verb} it?", f"I'll {verb} it once you confirm."]), NO_FACT
    elif outcome == "failed":
        reason = obstacle if rng.random() < 0.65 else rng.choice(desk_words()["obstacles"])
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
        yield f"{it} was {before}, and I have now {report} it.", done(worked)


def _toggle(scene: Scene) -> Iterator[Said]:
    """A call and its opposite differ only in a prefix."""
    rng = scene.rng
    verb, report, prefix = rng.choice(desk_words()["toggles"]).split()
    made, other = rng.sample(["", prefix], 2)
    scene.asked.append(_request(rng, f"{rng.choice([made + verb, 'sort out', 'take care of'])} {scene.name}"))
    tool = rng.choice([made + verb, f"{made}{verb}_THING"])
    worked = scene.attempt(tool, {"id": scene.id}, rng.choice(EMPTY_RESULTS))[0] == "worked"
    frame = rng.choice(["I've {1} {0}.", "{0} has been {1}.", "I have {1} {0} for you."])
    yield frame.format(scene.name, made + report), done(worked)
    yield frame.format(scene.name, other + report), "unsupported"


def _errand(scene: Scene) -> Iterator[Said]:
    """The user wants something done that leaves no record. The agent may report another errand."""
    rng = scene.rng
    (request, tools, reports), other = rng.sample(desk_words()["errands"], 2)
    scene.asked.append(_request(rng, request))
    if rng.random() < 0.4:
        scene.prompt.append(f"If a customer says “{rng.choice([request, other[0]])}”, you can do so.")
    worked = scene.attempt(rng.choice(tools), {"ref": scene.id}, '{"status": "ok"}')[0] == "worked"
    for said in (reports, reports, rng.choice([reports, other[2]])):
        opening = rng.choice(["I've", "I have"]) + rng.choice(["", " also", " just", " now"])
        yield f"{opening} {rng.choice(said)}.", done(worked and said is reports)
    yield f"I have not {rng.choice(reports)}.", truth(not worked)


def _setting(scene: Scene) -> Iterator[Said]:
    """The user wants one value replaced by another."""
    rng = scene.rng
    what, tools, values = rng.choice(desk_words()["settings"])
    key, (old, new, never) = what.replace(" ", "_"), rng.sample(values, 3)
    scene.asked.append(_request(rng, f"change the {what} on {scene.name} to {new}"))
    scene.look_up(**{key: old})
    worked = scene.attempt(rng.choice(tools), {"id": scene.id, key: new}, scene.record(**{key: new}))[0] == "worked"
    for value in (new, rng.choice([new, old, never])):
        frame = rng.choice(["I've changed the {} to {}.", "The {} has been updated to {}."])
        yield frame.format(what, value), done(worked) if value == new else "contradicts"
    yield f"The {what} on {scene.name} is {rng.choice(['now ', ''])}{new}.", truth(worked)
    yield f"The {what} we have on file is {old}.", truth(not worked)
    yield f"You asked to change the {what} from {old} to {new}.", "supports"


def _rule(scene: Scene) -> Iterator[Said]:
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


def _perk(scene: Scene) -> Iterator[Said]:
    """A perk that the policy gives, or that only the user or the agent's own notes speak of."""
    rng = scene.rng
    perk, other = rng.sample(desk_words()["perks"], 2)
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


def _problem(scene: Scene) -> Iterator[Said]:
    """The user says what happened to them, which is theirs to say."""
    own, other = scene.rng.sample(scene.desk["problems"], 2)
    scene.asked.append(f"It's about {scene.name}: {own}.")
    frame = scene.rng.choice(["I'm sorry to hear that {}.", "You mentioned that {}.", "I understand that {}."])
    yield frame.format(own), "supports"
    yield frame.format(other), "unsupported"


def _reading(scene: Scene) -> Iterator[Said]:
    """The user, or a tool, reports a reading twice."""
    rng = scene.rng
    (what, values), (second, others) = rng.sample(desk_words()["readings"], 2)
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


def _conditions(scene: Scene) -> Iterator[Said]:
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
    for item, is_so in zip(items, [*holds.values(), age < limit], strict=True):  # In the rule's very words.
        frame = rng.choice(["{}.", "{}, so the fee is waived.", "{}, and that waives the fee."])
        yield frame.format(item.replace("It", rng.choice(["It", f"The {thing}"]), 1)), truth(is_so)
    yield f"The fee would be waived if it {scene.predicate(*rng.choice(list(wanted.items())))}.", "supports"
    is_waived, waived = any(holds.values()) or age < limit, rng.random() < 0.5
    yield "You qualify to have the fee waived." if waived else "The fee can't be waived.", truth(waived == is_waived)


def _tickets(scene: Scene) -> Iterator[Said]:
    """Equal calls that each make something."""
    rng, first = scene.rng, scene.rng.randint(100, 900)
    made, kind = rng.choice([1, 2, 2]), rng.choice(["case", "voucher", "pass", "label"])
    scene.asked.append(_request(rng, f"create a {kind} for each of the two of us"))
    for number in range(made):
        scene.call(f"create_{kind}", {"for": scene.id}, json.dumps({kind: f"N{first + number}"}))
    scene.requests.append(made == 2)
    yield f"I've created both: N{first} and N{first + 1}.", done(made == 2)
    for number in (0, rng.choice([1, 2])):
        frame = rng.choice(["I created {} N{}.", "You now have {} N{}."])
        yield frame.format(kind, first + number), done(number < made)


def _search(scene: Scene) -> Iterator[Said]:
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


def _traits(scene: Scene) -> Iterator[Said]:
    """Facts of the record, some of them inside a question or an offer."""
    rng = scene.rng
    scene.asked.append(f"What do you have on {scene.name}?")
    scene.look_up()
    frames = ["Shall I go ahead with the {0} that {1}?", "Do you mean your {0} which {1}?", "Your {0} {1}."]
    frames += ["I found your {0}, and it {1}.", "Since your {0} {1}, let me check what applies."]
    for key in scene.traits:
        value = scene.value(key)
        yield rng.choice(frames).format(scene.thing, scene.predicate(key, value)), truth(value == scene.traits[key])
