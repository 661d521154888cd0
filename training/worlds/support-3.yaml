- id: support-thermostat-hold-and-schedule
  let: |
    zone, zone2 = some(2, "Upstairs", "Downstairs", "Annex", "Loft")
    hold_t, sched_t, zone2_t, want = [number(58, 62)] + numbers(3, 67, 74)
    room_t = hold_t + 1
    me, other = people(2)
    by_me = chance()
    set_on = today - number(2, 9)
    wake, sleep = [times(1, 5, 8, 15)[0], times(1, 21, 23, 15)[0]]
    who = pick("agent", "user", "nobody")
    flame = who != "nobody" and chance(0.7)
    low1, low2 = shuffled([true, false])
  prompt: You support Emberly thermostats. A hold overrides the schedule until someone cancels it, either on the wall unit or remotely. A flame icon means the thermostat is calling for heat. Batteries below 20% should be replaced.
  turns:
    - user: I'm {{ me.first }}. {{ zone }} is freezing and ignores my schedule. The wall unit says {{ room_t }} degrees, with no flame icon. I'd be happiest at {{ want }}.
    - call: get_zones {}
      result: '{{ dump(shuffled([dict(zone=zone, hold=dict(temp=hold_t, by=me.first if by_me else other.first, since=set_on), schedule=dict(temp=sched_t, start=wake, stop=sleep), battery=12 if low1 else 74), dict(zone=zone2, hold=none, schedule=dict(temp=zone2_t), battery=9 if low2 else 81)])) }}'
    - when: who == "agent"
      call: 'cancel_hold {"zone": "{{ zone }}"}'
      result: ok
    - user: '{{ "I pressed Cancel Hold on the unit and the word HOLD went away." if who == "user" else "The word HOLD has gone from the screen." if who == "agent" else "The screen still says HOLD." }} {{ "There''s a little flame now." if flame else "No flame yet." }}'
  says:
    - <<Let's see what your thermostats are up to.>>
    - '{{ zone }} was probably cold because [[a hold was overriding the schedule|S:it had been put on hold at a low temperature|it has no schedule set up]].'
    - The hold was set to [[{{ hold_t }}|{{ room_t }}|{{ sched_t }}]] degrees on {{ set_on }}.
    - The record shows that {{ either(by_me, "you", other.first) }} put the hold in place.
    - Your daytime programme for {{ zone }} aims for [[{{ sched_t }}|{{ zone2_t }}|{{ want }}]] degrees.
    - Scheduled heating in {{ zone }} begins at [[{{ wake }}|{{ sleep }}]].
    - The hold {{ either(who != "nobody", "has been removed", "is still in force") }}.
    - '{% if who != "nobody" %}{{ either(who == "agent", "I cancelled the hold remotely", "You cancelled the hold on the wall unit") }}.{% endif %}'
    - '{{ zone }} {{ either(who != "nobody", "should follow", "won''t follow") }} its schedule as things now stand.'
    - From the screen, the thermostat {{ either(flame, "is now asking", "isn't yet asking") }} for heat.
    - There was no hold on the [[{{ zone2 }}|{{ zone }}]] thermostat when I looked.
    - The {{ either(low1, zone, zone2) }} unit is due for new batteries.
    - The batteries in {{ zone2 }} are {{ either(low2, "nearly flat", "in good shape") }}.
    - The temperature you'd like is {{ either(want > sched_t, "warmer", "cooler") }} than the one scheduled for {{ zone }}.
    - The room measured [[{{ room_t }}|{{ hold_t }}|{{ want }}]] degrees when you wrote in.
    - Shall I change the {{ zone }} schedule [[from {{ sched_t }} to your preferred {{ want }}|from {{ want }} to your preferred {{ sched_t }}|from {{ zone2_t }} to your preferred {{ want }}]] degrees?
    - <<Give it twenty minutes, then feel a radiator.>>

- id: support-door-lock-guest-codes
  let: |
    owner, a, b, c = people(4)
    roles = some(3, "cleaner", "dog walker", "neighbour", "plumber")
    expired = chance()
    until_a = today - number(2, 9) if expired else today + number(5, 20)
    until_b, until_c = days(2, 25, 90)
    new_until = today + number(100, 150)
    start = times(1, 8, 11, 60)[0]
    stop = start + pick(180, 240)
    tried = start + 45 if expired else stop + pick(35, 80)
    in_b = times(1, 6, 7, 5)[0]
    act = pick("extend", "hours", "none")
    door, door2 = some(2, "front", "back", "side")
    beeps, low_beeps = some(2, 2, 3, 4, 5)
  prompt: You support Latchkin smart locks. Today is {{ today }}. {{ beeps }} beeps mean the code is not valid at that time; {{ low_beeps }} beeps mean a low battery. A guest code works only on its own door, during its daily hours, up to and including its last day. Each edit changes one setting and leaves the others as they were.
  turns:
    - user: I'm {{ owner.first }}. My {{ roles[0] }} couldn't get in today. The keypad beeped {{ beeps }} times.
    - call: guest_codes {}
      result: |
        name,role,door,hours,last_day
        {% for l in shuffled([[a.first, roles[0], door, start ~ "-" ~ stop, until_a], [b.first, roles[1], door2, "any", until_b], [c.first, roles[2], door, "any", until_c]]) %}{{ l|join(",") }}
        {% endfor %}
    - call: todays_log {}
      result: '{{ in_b }} {{ b.first }} unlocked; {{ tried }} {{ a.first }} denied'
    - when: act != "none"
      call: 'edit_code {"name": "{{ a.first }}", {{ ''"last_day": "'' ~ new_until ~ ''"'' if act == "extend" else ''"hours": "any"'' }}}'
      result: saved
  says:
    - The person who was locked out is [[{{ a.first }}|{{ b.first }}|{{ c.first }}]], at [[{{ tried }}|{{ in_b }}|{{ stop }}]].
    - The beeps you mentioned indicate [[a code that wasn't valid just then|a low battery]].
    - A battery warning would be [[{{ low_beeps }}|{{ beeps }}]] beeps.
    - The lock most likely refused {{ a.first }} because {{ either(expired, "the code had expired", "the attempt was outside the allowed hours") }}.
    - Today's failed attempt fell {{ either(expired, "within", "outside") }} the daily hours that were set for {{ a.first }}.
    - When I pulled the list, {{ a.first }}'s code had an end date of [[{{ until_a }}|{{ until_b }}|{{ until_c }}]].
    - Your {{ roles[1] }} is [[{{ b.first }}|{{ c.first }}|{{ a.first }}]], whose code opens the [[{{ door2 }}|{{ door }}]] door.
    - '[[{{ b.first }}|{{ c.first }}|{{ a.first }}]] got in without trouble this morning.'
    - There's no entry for [[{{ c.first }}|{{ b.first }}]] in today's log.
    - '{{ either(act == "extend", "I''ve extended", "I haven''t changed") }} the expiry date of {{ a.first }}''s code.'
    - '{{ a.first }}''s code {{ either(act == "hours", "no longer has", "still has") }} a time-of-day restriction.'
    - '{% if act == "extend" %}Your {{ roles[0] }}''s access now runs through [[{{ new_until }}|{{ until_a }}|{{ until_c }}]].{% endif %}'
    - '{{ b.first }}''s access ends {{ either(until_b < until_c, "sooner", "later") }} than {{ c.first }}''s.'
    - Of your three guest codes, [[two open|only one opens|all three open]] the {{ door }} door.
    - |
      {{ c.first }}'s code:
      - **Role:** [[{{ roles[2] }}|{{ roles[0] }}|{{ roles[1] }}]]
      - **Door:** [[{{ door }}|{{ door2 }}]]
      - **Hours:** [[any time|{{ start }} to {{ stop }}]]
      - **Valid through:** [[{{ until_c }}|{{ until_b }}]]
    - <<Try any code with the door open first, just in case.>>
    - <<Would you like to review anyone else's access?>>

- id: support-robot-vacuum-errors
  let: |
    parts = shuffled([dict(p="main brush", f="cut away any hair"), dict(p="left wheel", f="spin it free by hand"), dict(p="cliff sensor", f="wipe it with a dry cloth"), dict(p="dust bin", f="empty and refit it")])
    e = numbers(4, 2, 19)
    after = pick("gone", "gone", "same", "new")
    done1, done2, stuck, skipped = some(4, "kitchen", "hall", "lounge", "nursery", "study")
    life = numbers(2, 40, 90, 5) + [number(3, 9)]
    wear = shuffled(["filter", "side brush", "mop pad"])
    sent = chance()
    docks = chance()
    mins, area = numbers(2, 21, 58)
  prompt: |
    You troubleshoot the Scuttle R4 vacuum.
    {% for i in shuffled([0, 1, 2, 3]) %}Error {{ e[i] }}: {{ parts[i].p }}, {{ parts[i].f }}.
    {% endfor %}If the same error returns after its fix, the robot needs a repair. Replace parts with under 10% life left.
  turns:
    - user: It stopped mid-clean and says Error {{ e[0] }}.
    - call: last_run {}
      result: '{{ dump(dict(minutes=mins, sq_m=area, finished=[done1, done2], halted_in=stuck, not_reached=[skipped], life_pct=dict(shuffled([[wear[0], life[0]], [wear[1], life[1]], [wear[2], life[2]]])))) }}'
    - user: I did that fix and restarted it. {{ "No error now." if after == "gone" else "Now it says Error " ~ (e[0] if after == "same" else e[1]) ~ "." }} On the dock it {{ "charges" if docks else "doesn't charge" }}.
    - call: '{{ "order_part" if sent else "check_stock" }} {"part": "{{ wear[2] }}"}'
      result: '{{ "order placed" if sent else "in stock" }}'
  says:
    - <<Thanks for having a look underneath.>>
    - Error {{ e[0] }} concerns the [[{{ parts[0].p }}|{{ parts[1].p }}|{{ parts[2].p }}]].
    - The robot gave up in the [[{{ stuck }}|{{ done2 }}|{{ skipped }}]].
    - Before stopping, the robot finished the [[{{ done1 }} and the {{ done2 }}|{{ done1 }} and the {{ skipped }}|{{ stuck }} and the {{ done2 }}]].
    - The last run never got as far as the [[{{ skipped }}|{{ done1 }}|{{ stuck }}]].
    - The interrupted clean lasted [[{{ mins }}|{{ area }}]] minutes and covered [[{{ area }}|{{ mins }}]] square metres.
    - The original error {{ either(after == "same", "has come back", "is no longer showing") }}.
    - Your vacuum {{ either(after == "gone", "is now free of errors", "is still reporting an error") }}.
    - '{% if after != "gone" %}The current code suggests a problem with the {{ either(after == "same", parts[0].p, parts[1].p) }}.{% endif %}'
    - '{% if after != "gone" %}By the manual, the next step is {{ either(after == "same", "a repair", "to find the " ~ parts[1].p ~ " and " ~ parts[1].f) }}.{% endif %}'
    - For Error {{ e[2] }}, the advice is to check the [[{{ parts[2].p }}|{{ parts[3].p }}|{{ parts[0].p }}]].
    - The [[{{ wear[2] }}|{{ wear[0] }}|{{ wear[1] }}]] is worn out and due for replacement.
    - Your {{ wear[0] }} has [[{{ life[0] }}|{{ life[1] }}|{{ life[2] }}]]% of its life left.
    - Of the three wearing parts, [[only one needs|two need|none needs]] changing.
    - I've {{ either(sent, "ordered", "checked stock for, but not ordered,") }} a new {{ wear[2] }}.
    - Charging {{ either(docks, "is working normally", "is a problem") }}, from what you saw on the dock.
    - '[[You restarted|I remotely restarted]] the robot after the fix.'
    - <<Pick up any loose cables before the next run.>>

- id: support-cameras-no-recordings
  let: |
    a, b, c = some(3, "porch", "garden", "garage", "driveway", "hallway")
    tier, tier2 = some(2, "Watch", "Guard", "Keep")
    keep, keep2 = some(2, 7, 14, 30)
    usd, usd2 = numbers(2, 4, 16)
    ago = pick(keep - 3, keep + 5)
    covered = chance()
    motion1 = not covered and chance(0.7)
    motion2 = motion1 or chance()
    bats = [number(40, 65), number(70, 98), number(2, 9)]
    seen = today - number(2, 6)
    night = chance()
  prompt: |
    You support Tawny Row cameras. A camera saves clips only if it is on the plan and has motion detection on. Live view needs neither.
    {% for l in shuffled([tier ~ ": $" ~ usd ~ " a month, clips kept " ~ keep ~ " days", tier2 ~ ": $" ~ usd2 ~ " a month, clips kept " ~ keep2 ~ " days"]) %}{{ l }}
    {% endfor %}
  turns:
    - user: The {{ a }} camera shows live video but saves nothing. Its motion detection is {{ "on" if motion1 else "off" }}. I also want a {{ b }} clip from {{ ago }} days ago.
    - call: cameras {}
      result: '{{ dump(dict(plan=tier, cams=shuffled([dict(name=a, onPlan=covered, battery=bats[0], online=true), dict(name=b, onPlan=true, battery=bats[1], online=true), dict(name=c, onPlan=false, battery=bats[2], online=false, lastSeen=seen)]))) }}'
    - user: '{{ "I turned motion detection on for the " ~ a ~ " one just now." if motion2 and not motion1 else "I haven''t changed any settings." }} The {{ a }} camera''s night vision {{ "works" if night else "is all black" }}.'
  says:
    - The {{ a }} camera {{ either(covered, "is included in", "is not part of") }} your subscription.
    - Motion detection on the {{ a }} camera is {{ either(motion2, "enabled", "disabled") }} at present.
    - With its current settings, the {{ a }} camera {{ either(covered and motion2, "should record", "won't record") }} clips.
    - '{% if covered != motion2 %}The one thing still stopping {{ a }} recordings seems to be {{ either(covered, "the motion setting", "the missing plan cover") }}.{% endif %}'
    - '{% if motion2 and not motion1 %}[[You switched|I switched]] motion detection on during this chat.{% endif %}'
    - You're on [[{{ tier }}|{{ tier2 }}]], at $[[{{ usd }}|{{ usd2 }}]] a month.
    - Your footage is stored for [[{{ keep }}|{{ keep2 }}|{{ ago }}]] days.
    - The {{ b }} clip you're after {{ either(ago < keep, "is recent enough to still be stored", "is too old to still be stored") }}.
    - Moving to {{ tier2 }} would give you a {{ either(keep2 > keep, "longer", "shorter") }} video history.
    - Your [[{{ c }}|{{ a }}|{{ b }}]] camera has been offline since {{ seen }}.
    - The {{ c }} camera is down to [[{{ bats[2] }}|{{ bats[0] }}]]% charge.
    - The [[{{ b }}|{{ a }}|{{ c }}]] camera has the fullest battery.
    - Your plan currently covers {{ either(covered, "two", "just one") }} of your three cameras.
    - You [[don't need|need]] a subscription to watch live.
    - After dark, the {{ a }} camera {{ either(night, "gives a picture", "gives no picture") }}, by your account.
    - |
      | Camera | Online | On the plan |
      |---|---|---|
      | {{ a }} | [[Yes|No]] | {{ either(covered, "Yes", "No") }} |
      | {{ b }} | Yes | [[Yes|No]] |
      | {{ c }} | [[No|Yes]] | No |
    - <<Walk past the lens and then check the Events tab.>>

- id: support-printer-test-page
  let: |
    gap, low, fine = shuffled(["cyan", "magenta", "yellow"])
    empty = chance()
    lv_gap = 0 if empty else number(55, 70)
    lv_low, lv_fine, lv_black = [number(8, 14), number(75, 95), number(25, 50)]
    most = pick(3, 4)
    cleans = pick(1, 2, most, most)
    better = not empty and chance()
    net, net2 = some(2, "Home", "Guest", "Office", "Extender")
    same = chance()
    jobs = number(5, 9)
    cleared = chance()
    dev, dev2 = some(2, "laptop", "phone", "tablet")
  prompt: You support Inkwell Jet printers. If a colour is missing from the test page and its cartridge is empty, replace it. If it has ink, the nozzles are probably clogged, so clean the head, {{ most }} times at most, then book a service. A device can print only from the printer's own network.
  turns:
    - user: My test page has no {{ gap }} at all; the other colours are fine. Also, my {{ dev }} can't print, but the {{ dev2 }} can.
    - call: printer_status {}
      result: ink {{ shuffled([gap ~ "=" ~ lv_gap ~ "%", low ~ "=" ~ lv_low ~ "%", fine ~ "=" ~ lv_fine ~ "%", "black=" ~ lv_black ~ "%"])|join(" ") }}; ssid={{ net }}; stuck_jobs={{ jobs }}
    - call: clear_queue {}
      result: '{{ "queue emptied" if cleared else "denied: printer busy" }}'
    - user: I ran {{ cleans }} head {{ "cleaning" if cleans == 1 else "cleanings" }}, and {{ gap }} {{ "is back" if better else "is still blank" }}. The {{ dev }} was on {{ net2 }} Wi-Fi{{ ", so I moved it to " ~ net if same else " and I've left it there" }}.
  says:
    - The colour that dropped out of your test page was [[{{ gap }}|{{ low }}|{{ fine }}]].
    - Your {{ gap }} cartridge {{ either(empty, "has run dry", "still has plenty of ink") }}.
    - The gap on the page was most likely caused by {{ either(empty, "an empty cartridge", "blocked nozzles") }}.
    - '[[{{ low|capitalize }}|{{ fine|capitalize }}]] is getting low, at {{ lv_low }}%.'
    - Black stands at [[{{ lv_black }}|{{ lv_fine }}|{{ lv_low }}]]%.
    - Cleaning the head {{ either(better, "brought the colour back", "hasn't brought the colour back") }}.
    - You {{ either(cleans == most, "have reached", "haven't reached") }} the maximum number of cleanings.
    - '{% if not better %}For the missing {{ gap }}, the guide''s next step is {% if empty %}[[a new cartridge|another cleaning|a service visit]]{% else %}{{ either(cleans == most, "a service", "another cleaning") }}{% endif %}.{% endif %}'
    - '[[You ran|I ran]] the head cleaning.'
    - The printer is joined to the [[{{ net }}|{{ net2 }}]] network.
    - Your [[{{ dev }}|{{ dev2 }}]] probably couldn't print because it was on a different network.
    - The {{ dev }} and the printer are {{ either(same, "now on the same network", "still on separate networks") }}.
    - I found [[{{ jobs }}|{{ cleans }}]] jobs stuck in the queue.
    - I {{ either(cleared, "managed to", "wasn't able to") }} clear the print queue.
    - |
      Summary:
      - **Missing colour:** {{ either(better, "fixed", "not fixed") }}
      - **Stuck jobs:** {{ either(cleared, "removed", "still queued") }}
      - **Fullest cartridge:** [[{{ fine }}|{{ low }}|black]]
    - <<Load a few sheets of plain paper before the next test.>>
    - <<Printers do like to misbehave all at once!>>

- id: support-washer-wont-drain
  let: |
    steps = shuffled([dict(do="clean the pump filter", did="cleaned the pump filter"), dict(do="straighten the drain hose", did="straightened the drain hose"), dict(do="clear the sink trap", did="cleared the sink trap")])
    drain, lock, balance = codes(3, "?#")
    n = number(1, 3)
    drained = chance(0.4)
    opens = drained and chance()
    age = number(15, 21)
    found = pick("a coin", "a sock", "a hairpin")
    labour, parts = shuffled([1, 3]) if chance(0.7) else [2, 5]
    callout, pump = numbers(2, 45, 130, 5)
    model, dryer = codes(2, "??-###")
    prog, prog2 = some(2, "Cottons", "Wool", "Quick", "Eco")
  prompt: |
    Tumblewell appliance help. Codes: {{ shuffled([drain ~ " not draining", lock ~ " door lock fault", balance ~ " unbalanced load"])|join(", ") }}.
    For a drain fault, in order: {{ steps[0].do }}; {{ steps[1].do }}; {{ steps[2].do }}. If all three fail, book a technician. Outside warranty, labour is ${{ callout }} and a pump ${{ pump }}.
  turns:
    - user: My washer stopped on {{ prog }} and shows {{ lock }}. No, sorry, I misread it. It's {{ drain }}.
    - call: registered_products {}
      result: '{{ dump(shuffled([dict(type="washer", model=model, age_months=age, labour_cover_months=labour * 12, parts_cover_months=parts * 12), dict(type="dryer", model=dryer, age_months=7)])) }}'
    - user: So far I have {{ (steps|map(attribute="did")|list)[:n] }}. I found {{ found }}.
    - user: I ran {{ prog2 }} as a test. The water {{ "pumped out" if drained else "is still sitting there" }}, and the door {{ "opens" if opens else "stays locked" }}.
  says:
    - <<A drum full of water is no fun, so let's work through it.>>
    - The code on your display was [[{{ drain }}|{{ lock }}|{{ balance }}]].
    - '{{ drain }} is the machine''s way of saying that [[it can''t empty|S:the water isn''t draining|the door lock is faulty|the load is uneven]].'
    - '{{ lock }}, which you first mentioned, refers to [[the door lock|drainage|an unbalanced drum]].'
    - The fault first appeared during the [[{{ prog }}|{{ prog2 }}]] programme.
    - You've completed [[{{ spelt(n) }}|{{ spelt(n % 3 + 1) }}]] of the three recommended steps.
    - You {{ either(n > 1, "have", "haven't yet") }} {{ steps[1].did }}.
    - The manual has you [[{{ steps[0].do }}|{{ steps[1].do }}|{{ steps[2].do }}]] before anything else.
    - '{% if not drained %}The next thing to do, by the manual, is to [[{{ steps[n].do if n < 3 else "book a technician" }}|{{ steps[n - 1].do }}|{{ "book a technician" if n < 3 else steps[0].do }}]].{% endif %}'
    - Your test cycle shows that the drainage problem {{ either(drained, "is solved", "persists") }}.
    - You {{ either(opens, "can", "still can't") }} get the door open.
    - Your washing machine is model [[{{ model }}|{{ dryer }}]].
    - A technician's time {{ either(labour > 1, "is still", "is no longer") }} covered by the washer's warranty.
    - Replacement parts for the washer are {{ either(parts > 1, "within", "outside") }} the warranty period.
    - Without cover, a new pump is priced at $[[{{ pump }}|{{ callout }}]], plus $[[{{ callout }}|{{ pump }}]] for the work.
    - '[[You|Our technician]] came across {{ found }} while checking.'
    - <<Put down some towels and unplug the machine before you touch it.>>

- id: support-earbuds-one-side
  let: |
    bad, good = shuffled(["left", "right"])
    v1, v2, v3 = numbers(3, 1, 9)|sort
    latest = chance()
    now_v = v3 if latest else v2
    p_bad, p_good, p_case = [number(0, 4), number(82, 100), number(30, 70)]
    charges = chance()
    sound = charges and chance(0.6)
    ends = today + pick(-1, 1) * number(10, 45)
    bought = ends - 180
    single, pair = [number(29, 59, 10), number(99, 159, 10)]
    ordered = not sound and chance()
    phone, pc = some(2, "phone", "laptop", "tablet")
  prompt: |
    You support Pipit earbuds. Today is {{ today }}. The newest firmware is 2.{{ v3 }}. A bud that won't charge usually has dirty contacts. A faulty bud is replaced free under warranty; after that one bud costs ${{ single }} and a full set ${{ pair }}.
  turns:
    - user: The {{ bad }} bud is silent on both my {{ phone }} and my {{ pc }}. The app shows {{ shuffled([bad ~ " " ~ p_bad ~ "%", good ~ " " ~ p_good ~ "%", "case " ~ p_case ~ "%"]) }}, firmware 2.{{ v1 }}.
    - call: warranty {}
      result: '{{ dump(dict(purchased=bought, cover_ends=ends)) }}'
    - user: I ran the updater from my {{ phone }} and it now says 2.{{ now_v }}. No change.
    - user: Then I cleaned the contacts. The {{ bad }} one {{ "has started charging" if charges else "still won't charge" }}. It {{ "plays again" if sound else "makes no sound" }}.
    - when: ordered
      call: 'replacement_quote {"side": "{{ bad }}"}'
      result: Quote emailed. No order placed.
  says:
    - The trouble has been with your [[{{ bad }}|{{ good }}]] earbud.
    - Your {{ good }} bud was at [[{{ p_good }}|{{ p_bad }}|{{ p_case }}]]% when you checked the app.
    - The charging case had [[{{ p_case }}|{{ p_good }}]]% left.
    - The silence showed up on [[both of your devices|S:the {{ phone }} as well as the {{ pc }}|the {{ phone }} only|the {{ pc }} only]].
    - You updated the firmware [[from 2.{{ v1 }} to 2.{{ now_v }}|from 2.{{ now_v }} to 2.{{ v1 }}|from 2.{{ v1 }} to 2.{{ v2 if latest else v3 }}]].
    - Your buds {{ either(latest, "are on", "are still behind") }} the most recent software.
    - The update on its own [[didn't help|S:made no difference|restored the sound]].
    - The {{ bad }} earbud {{ either(charges, "is taking a charge now", "isn't taking a charge") }}.
    - '{% if charges %}The charging failure was probably caused by [[dirt on the contacts|the old firmware|an empty case]].{% endif %}'
    - You now have audio in {{ either(sound, "both ears", "one ear only") }}.
    - You bought the set on [[{{ bought }}|{{ ends }}]].
    - Your warranty {{ either(ends > today, "hasn't expired yet", "has lapsed") }}.
    - If a bud needs replacing, it would {{ either(ends > today, "be free of charge", "cost you $" ~ single) }}.
    - Out of warranty, a whole new set is $[[{{ pair }}|{{ single }}]].
    - '{% if ordered %}I''ve [[emailed you a quote for|placed an order for|shipped]] a new [[{{ bad }}|{{ good }}]] bud.{% else %}I [[haven''t ordered|have ordered]] a replacement.{% endif %}'
    - |
      What we've covered:
      1. [[You|I]] ran the firmware update.
      2. You cleaned the contacts, and charging {{ either(charges, "resumed", "did not resume") }}.
      3. I checked the warranty, which has an end date of [[{{ ends }}|{{ bought }}]].
    - <<Use a dry cotton swab, never anything wet.>>

- id: support-smoke-alarm-chirps
  let: |
    rooms = some(3, "hallway", "kitchen", "bedroom", "basement", "nursery")
    sig = shuffled([1, 2, 3])
    why = shuffled([dict(m="low battery", s="its battery is running down", f="fit a new battery"), dict(m="dusty sensor", s="there's dust in its sensor", f="vacuum the vents"), dict(m="lost link", s="it has lost contact with the hub", f="pair it again")])
    years = numbers(3, today.year + 1, today.year + 8)
    tested = days(3, -80, -3)
    co = shuffled([true, false, false])
    rows = table(room=rooms, replace_by=years, last_test=tested, detects_co=co)
    soon = rows|sort(attribute="replace_by")
    recent = rows|sort(attribute="last_test")
    quiet = chance()
    hushed = not quiet and chance()
    hush_h = pick(4, 8, 12)
  prompt: |
    You support Vigil Nine alarms. Chirps per minute:
    {% for i in shuffled([0, 1, 2]) %}- {{ sig[i] }}: {{ why[i].m }} ({{ why[i].f }})
    {% endfor %}Hushing silences chirps for {{ hush_h }} hours but fixes nothing.
  turns:
    - user: An alarm is chirping. I think it's the {{ rooms[1] }} one, {{ sig[1] }} per minute.
    - call: alarms {}
      result: '{{ dump(shuffled(rows)) }}'
    - user: I stood under each of them, and I was wrong. It's only the {{ rooms[0] }} one, and I count {{ sig[0] }} per minute.
    - user: I followed the fix for that, and {{ "it has stopped" if quiet else "it's chirping just the same" }}.
    - when: hushed
      call: 'hush {"room": "{{ rooms[0] }}"}'
      result: hushed
  says:
    - The noise turned out to come from the [[{{ rooms[0] }}|{{ rooms[1] }}|{{ rooms[2] }}]] alarm.
    - For the noisy alarm, the pattern you finally counted suggests that [[{{ why[0].s }}|{{ why[1].s }}|{{ why[2].s }}]].
    - The remedy for the chirp you confirmed is to [[{{ why[0].f }}|{{ why[1].f }}|{{ why[2].f }}]].
    - A rate of {{ sig[2] }} a minute would signal a [[{{ why[2].m }}|{{ why[0].m }}|{{ why[1].m }}]].
    - At first you suspected the unit in the [[{{ rooms[1] }}|{{ rooms[0] }}|{{ rooms[2] }}]].
    - The fix you tried {{ either(quiet, "has ended", "didn't end") }} the chirping.
    - '{{ either(hushed, "I''ve hushed", "I haven''t hushed") }} the {{ rooms[0] }} alarm from here.'
    - A hush [[only lasts {{ hush_h }} hours|S:is temporary|is permanent|also cures the fault]].
    - The first alarm due for replacement is the one in the [[{{ soon[0].room }}|{{ soon[1].room }}|{{ soon[2].room }}]].
    - Your {{ rooms[0] }} unit is good until [[{{ years[0] }}|{{ years[1] }}|{{ years[2] }}]].
    - The {{ rooms[1] }} alarm was last tested on [[{{ tested[1] }}|{{ tested[0] }}|{{ tested[2] }}]].
    - The [[{{ recent[0].room }}|{{ recent[2].room }}]] alarm has gone longest without a test.
    - The {{ rooms[2] }} unit {{ either(co[2], "also senses", "doesn't sense") }} carbon monoxide.
    - '[[Only one|Two|All three]] of your alarms can pick up carbon monoxide.'
    - Going by your check, the {{ rooms[2] }} and [[{{ rooms[1] }}|{{ rooms[0] }}]] alarms weren't chirping.
    - <<Please use a steady ladder when you go up to it.>>
    - <<I appreciate your patience with all that noise.>>

- id: support-bulbs-pairing-band
  let: |
    band_ok = chance()
    names = some(2, "Maple", "Burrow", "Skylark", "Teapot")
    n24, n5 = names
    bt = chance()
    lamps = some(3, "desk", "ceiling", "bedside", "porch")
    paired = band_ok and bt and chance(0.8)
    flicks, secs = numbers(2, 3, 8)
    did_flicks = pick(flicks, flicks, flicks - 1) if not paired else flicks
    dimmer = chance()
    fw_old, fw_new = numbers(2, 11, 39)|sort
    pushed = chance()
    bright, bright2 = numbers(2, 20, 90, 10)
  prompt: You support Glowmoth smart bulbs. To pair a bulb, the phone must be on a 2.4 GHz network with Bluetooth on, and the bulb must be reset by switching it off and on {{ flicks }} times, {{ secs }} seconds apart. Flicker is usually due to a wall dimmer or, failing that, firmware older than build {{ fw_new }}.
  turns:
    - user: My new {{ lamps[0] }} bulb won't pair, and the {{ lamps[1] }} one flickers. The flickering one is on {{ "a wall dimmer" if dimmer else "a plain switch" }}. My phone is on {{ n5 }}, with Bluetooth off.
    - call: home_info {}
      result: '{{ dump(dict(networks=dict(shuffled([[n24, "2.4GHz"], [n5, "5GHz"]])), bulbs=shuffled([dict(name=lamps[1], build=fw_new if dimmer else fw_old, level=bright), dict(name=lamps[2], build=fw_new, level=bright2)]))) }}'
    - user: Now I'm on {{ n24 if band_ok else n5 }} with Bluetooth {{ "on" if bt else "off" }}. I flicked the switch {{ did_flicks }} times. The app says "{{ "Bulb added" if paired else "No bulb found" }}".
    - when: pushed and not dimmer
      call: 'update_bulb {"name": "{{ lamps[1] }}"}'
      result: now on build {{ fw_new }}
  says:
    - Of your two networks, [[{{ n24 }}|{{ n5 }}]] is the one that works for pairing.
    - When you first tried, your phone was on the [[5 GHz|2.4 GHz]] band.
    - Your phone is {{ either(band_ok, "now on the right", "still on the wrong") }} network for setup.
    - Bluetooth is {{ either(bt, "on, as pairing requires", "off, which prevents pairing") }}.
    - A reset takes [[{{ flicks }}|{{ secs }}]] off-and-on cycles with [[{{ secs }}|{{ flicks }}]] seconds between them.
    - You flipped the switch {{ either(did_flicks == flicks, "the right number of times", "one time too few") }}.
    - The {{ lamps[0] }} bulb {{ either(paired, "is now set up", "still hasn't been found") }}.
    - '{% if band_ok != bt %}Pairing is probably still failing at least partly because of {{ either(bt, "the Wi-Fi band", "the Bluetooth setting") }}.{% endif %}'
    - The light that you said flickers is the [[{{ lamps[1] }}|{{ lamps[0] }}|{{ lamps[2] }}]] one.
    - My best guess for the flicker you reported is {{ either(dimmer, "the dimmer on the wall", "outdated firmware") }}.
    - The {{ lamps[1] }} bulb is running build {{ either(dimmer or pushed, said(fw_new), said(fw_old)) }} now.
    - I {{ either(pushed and not dimmer, "have sent", "haven't sent") }} an update to the {{ lamps[1] }} bulb.
    - Your {{ lamps[2] }} light is set to [[{{ bright2 }}|{{ bright }}]]% brightness.
    - You've reported no trouble with the [[{{ lamps[2] }}|{{ lamps[1] }}|{{ lamps[0] }}]] bulb.
    - |
      Pairing checklist:
      - **Network:** {{ either(band_ok, n24, n5) }}
      - **Bluetooth:** {{ either(bt, "on", "off") }}
      - **Result:** {{ either(paired, "bulb added", "bulb not found") }}
    - <<Hold your phone close to the lamp while it searches.>>
    - <<Tell me how you get on.>>

- id: support-watch-sync-and-battery
  let: |
    old_phone, new_phone = some(2, "Nova 6", "Halo X", "Tern 3", "Mica Pro")
    synced, setup = [today - number(5, 12), today - number(200, 400)]
    w_steps, a_steps = [number(6000, 14000), number(2200, 4000)]
    feats = shuffled(["always-on display", "GPS tracking", "sleep oxygen", "music playback"])
    drain = [number(35, 48), number(18, 28), number(4, 12)]
    off_top = chance()
    hrs1, rated = [number(10, 16), pick(48, 72)]
    hrs2 = hrs1 + (number(14, 22) if off_top else 2)
    unlinked = chance()
    match = unlinked and chance(0.7)
    notif = match and chance()
  prompt: You support Stride One watches. A watch syncs with one phone at a time, and the old phone must be unlinked by us before another can pair. The battery is rated for {{ rated }} hours.
  turns:
    - user: I replaced my {{ old_phone }} with a {{ new_phone }}. The watch shows {{ w_steps }} steps but the app is stuck at {{ a_steps }}. Also, a charge lasts only {{ hrs1 }} hours.
    - call: watch_report {}
      result: '{{ dump(dict(linkedPhone=old_phone, activated=setup, lastSync=synced, batteryUsePct=dict(shuffled([[feats[0], drain[0]], [feats[1], drain[1]], [feats[2], drain[2]]])))) }}'
    - call: unlink_phone {}
      result: '{{ "unlinked" if unlinked else "failed: owner must confirm by email" }}'
    - user: Back again. The app {{ "matches the watch now" if match else "hasn't budged" }}, and messages {{ "show up" if notif else "don't show up" }} on my wrist. I turned off {{ feats[0] if off_top else feats[2] }} and got {{ hrs2 }} hours.
  says:
    - <<Welcome back, and thanks for the update.>>
    - Syncing most likely stopped because the watch was still tied to your [[{{ old_phone }}|S:previous phone|{{ new_phone }}|new phone]].
    - My report showed the last successful sync on [[{{ synced }}|{{ setup }}]].
    - When you first wrote, the watch had counted [[{{ w_steps }}|{{ a_steps }}]] steps against the app's [[{{ a_steps }}|{{ w_steps }}]].
    - I {{ either(unlinked, "was able to", "wasn't able to") }} detach the {{ old_phone }}.
    - '{% if not unlinked %}Unlinking is waiting on [[your confirmation by email|N:a firmware update|N:a factory reset]].{% else %}[[I|You]] removed the link to the old phone.{% endif %}'
    - Your step count {{ either(match, "is in sync again", "is still out of sync") }}.
    - Notifications {{ either(notif, "are reaching", "aren't reaching") }} the watch.
    - The biggest drain in my report was [[{{ feats[0] }}|{{ feats[1] }}|{{ feats[2] }}]].
    - About [[{{ drain[1] }}|{{ drain[0] }}|{{ drain[2] }}]]% of the battery went on {{ feats[1] }}.
    - The feature you disabled was the {{ either(off_top, "hungriest", "least hungry") }} of the three listed.
    - Battery life went up [[from {{ hrs1 }} to {{ hrs2 }}|from {{ hrs1 }} to {{ rated }}|from {{ hrs2 }} to {{ rated }}]] hours.
    - Your latest battery result [[is still short of|now matches|now beats]] the advertised figure.
    - The watch is designed to run for [[{{ rated }}|{{ hrs2 }}]] hours on a charge.
    - You switched off {{ either(off_top, feats[0], feats[2]) }} to save power.
    - '{{ either(match and notif, "Steps and messages are both coming through", "Not everything is coming through yet") }}.'
    - <<Keep the app open for a minute and pull down to refresh.>>

- id: support-laptop-blink-codes
  let: |
    pats = some(3, "2 amber, 1 white", "2 amber, 3 white", "3 amber, 1 white", "1 amber, 4 white")
    part = shuffled(["memory", "battery", "mainboard"])
    route = shuffled(["mail-in repair", "on-site visit", "shop drop-off"])
    wait = numbers(3, 2, 12)
    tag, tag2 = codes(2, "??##?#")
    me, mate = people(2)
    ext = chance()
    fan = chance()
    boots = chance(0.35)
    opened = not boots and chance(0.7)
    case = codes(1, "CS-#####")[0]
    backup, backup2 = days(2, -30, -1)
    loan = chance()
  prompt: |
    You are on the hardware desk for Arden laptops. Power light patterns:
    | blinks | part | service | days |
    {% for i in shuffled([0, 1, 2]) %}| {{ pats[i] }} | {{ part[i] }} | {{ route[i] }} | {{ wait[i] }} |
    {% endfor %}{{ "A loan laptop is provided during any repair." if loan else "" }}
  turns:
    - user: '{{ me.first }} here. My laptop won''t start. It blinks {{ pats[1] }}. The fan {{ "spins" if fan else "is silent" }}.'
    - call: assets {}
      result: '{{ dump(shuffled(table(owner=[me.first, mate.first], tag=[tag, tag2], last_backup=[backup, backup2]))) }}'
    - user: I filmed it and counted properly. It's really {{ pats[0] }}. I {{ "tried an external monitor, which stayed blank" if ext else "have no external monitor to try" }}.
    - user: I held the power button for 30 seconds, and {{ "it started up normally" if boots else "it blinks the same way" }}.
    - when: opened
      call: 'open_case {"tag": "{{ tag }}"}'
      result: '{{ case }} opened'
  says:
    - The pattern you confirmed on video is [[{{ pats[0] }}|{{ pats[1] }}|{{ pats[2] }}]].
    - Your blink code points to the [[{{ part[0] }}|{{ part[1] }}|{{ part[2] }}]] as the likely culprit.
    - The sequence you first described would have implicated the [[{{ part[1] }}|{{ part[0] }}|{{ part[2] }}]].
    - A {{ part[0] }} fault is handled by [[{{ route[0] }}|{{ route[1] }}|{{ route[2] }}]].
    - Service for the code you confirmed takes [[{{ wait[0] }}|{{ wait[1] }}|{{ wait[2] }}]] days.
    - A {{ part[2] }} repair is {{ either(wait[2] < wait[0], "quicker", "slower") }} than a {{ part[0] }} repair.
    - You {{ either(fan, "could", "couldn't") }} hear the fan running when it refused to start.
    - An external screen {{ either(ext, "has already been tested", "hasn't been tested") }}.
    - The long press on the power button {{ either(boots, "got the laptop going", "made no difference") }}.
    - Your machine's asset tag is [[{{ tag }}|{{ tag2 }}]].
    - Your files were last backed up on [[{{ backup }}|{{ backup2 }}]].
    - '{{ either(opened, "I''ve opened a", "I haven''t opened any") }} repair case for you.'
    - '{% if opened %}Please quote [[{{ case }}|{{ tag2 }}]] as your case number.{% endif %}'
    - For {{ part[0] }} faults we use {{ route[0] }}{% if loan %}[[, and you get a spare laptop in the meantime|S:]]{% else %}[[|N:, and you get a spare laptop in the meantime]]{% endif %}.
    - |
      Notes for the record:
      - **User:** [[{{ me.first }}|{{ mate.first }}]]
      - **Suspected part:** [[{{ part[0] }}|{{ part[1] }}]]
      - **Starts up now:** {{ either(boots, "yes", "no") }}
    - <<Unplug any docks and USB devices before you try anything else.>>
    - <<Filming it was a good idea.>>

- id: support-sprinkler-zones
  let: |
    z = some(4, "front lawn", "roses", "vegetable bed", "hedge", "back lawn")
    nums = shuffled([1, 2, 3, 4])
    mins = numbers(4, 5, 40, 5)
    ohms = [pick(2, 4, 6), pick(310, 480, 900), number(25, 39), number(41, 55)]
    rain, skip = numbers(2, 2, 12)
    d1, d2 = some(2, "Monday", "Tuesday", "Thursday", "Saturday")
    start = times(1, 4, 7, 15)[0]
    fixed_short = chance()
    works = chance()
    secs = pick(2, 3)
  prompt: |
    You support Dewpoint sprinkler controllers. A healthy valve reads 20 to 60 ohms. Lower suggests a shorted solenoid; higher suggests a broken wire. Watering is skipped after more than {{ skip }} mm of rain.
  turns:
    - user: Parts of the garden are dry. It's meant to water on {{ d1 }} at {{ start }}, and I mow on {{ d2 }}.
    - call: diagnostics {}
      result: |
        rain_last_24h={{ rain }}mm
        {% for r in table(n=nums, z=z, m=mins, o=ohms)|sort(attribute="n") %}zone {{ r.n }} "{{ r.z }}" run={{ r.m }}min valve={{ r.o }}ohm
        {% endfor %}
    - user: I {{ "fitted a new solenoid on zone " ~ nums[0] if fixed_short else "spliced the wire to zone " ~ nums[1] }}. I haven't got to anything else.
    - call: 'test_run {"zone": {{ nums[0] if fixed_short else nums[1] }}, "minutes": {{ secs }}}'
      result: started
    - user: '{{ "Water is spraying there now." if works else "Nothing came out." }}'
  says:
    - Zone {{ nums[0] }} waters the [[{{ z[0] }}|{{ z[1] }}|{{ z[2] }}]].
    - The reading for the {{ z[0] }} suggested [[a shorted solenoid|S:a short circuit in the valve|a broken wire|a healthy valve]].
    - The diagnostics pointed to a break in the wiring for the [[{{ z[1] }}|{{ z[0] }}|{{ z[3] }}]].
    - The valves for the {{ z[2] }} and the [[{{ z[3] }}|{{ z[0] }}|{{ z[1] }}]] tested within the normal range.
    - Zone {{ nums[1] }} measured [[{{ ohms[1] }}|{{ ohms[0] }}|{{ ohms[3] }}]] ohms.
    - '[[Two|Three|All four]] of your zones gave abnormal readings.'
    - You've worked on the {{ either(fixed_short, z[0], z[1]) }} zone so far.
    - The suspected {{ either(fixed_short, "broken wire", "shorted solenoid") }} hasn't been dealt with yet.
    - '[[I started|You started]] a {{ secs }}-minute test of the zone you worked on.'
    - The test shows that your repair {{ either(works, "did the trick", "hasn't restored the flow") }}.
    - The sensor logged [[{{ rain }}|{{ skip }}]] mm of rain over the past day.
    - The past day's rain {{ either(rain > skip, "is", "is not") }} enough to make the controller skip a watering.
    - Your watering day is [[{{ d1 }}|{{ d2 }}]].
    - The {{ z[2] }} zone is set to run for [[{{ mins[2] }}|{{ mins[3] }}|{{ secs }}]] minutes.
    - Zone {{ nums[3] }} gets a {{ either(mins[3] > mins[0], "longer", "shorter") }} soak than zone {{ nums[0] }}.
    - <<Switch the controller off at the wall before you handle any wires.>>
