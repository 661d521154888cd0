- id: office-day-agenda
  let: |
    day = today + number(1, 6)
    t1, t2, t3 = some(3, "Budget review", "Design critique", "Vendor call", "Hiring sync", "Roadmap check", "Safety briefing")
    r1, r2, r3 = some(3, "Atrium", "Library", "Loft", "Boardroom", "Annex")
    p1, p2, p3 = people(3)
    s1 = times(1, 8, 9, 15)[0]
    l1, l2, l3 = some(3, 30, 45, 60, 90)
    s2 = s1 + l1 + pick(60, 90, 120)
    clash = chance()
    s3 = s2 + l2 + (-15 if clash else pick(90, 120, 150))
    ev = table(title=[t1, t2, t3], start_time=[s1, s2, s3], end_time=[s1 + l1, s2 + l2, s3 + l3], location=[r1, r2, r3], organizer=[p1, p2, p3])
    a, b, c = shuffled(ev)
    busy = chance()
    probe = pick(s1, s2) + 15 if busy else s1 + l1 + 30
    long = [t1, t2, t3][[l1, l2, l3].index([l1, l2, l3]|max)]
    short = [t1, t2, t3][[l1, l2, l3].index([l1, l2, l3]|min)]
  prompt: You are a calendar assistant. Today is {{ today }}.
  turns:
    - user: What have I got on {{ day }}? Could I take a quick call at {{ probe }}?
    - call: 'get_day_events {"day": "{{ day }}"}'
      result: '{{ dump(shuffled(ev)) }}'
  says:
    - <<Here's how that day is shaping up.>>
    - You have [[three|S:3|two|four]] appointments on [[{{ day }}|{{ today }}]].
    - Your day opens with the [[{{ t1 }}|{{ t2 }}|{{ t3 }}]].
    - The {{ a.title }} {{ pick("kicks off", "begins", "gets under way") }} at [[{{ a.start_time }}|{{ a.end_time }}|{{ b.start_time }}]].
    - You should be out of the {{ b.title }} at [[{{ b.end_time }}|{{ b.start_time }}]], when it is due to finish.
    - For the {{ c.title }}, head to the [[{{ c.location }}|{{ a.location }}|{{ b.location }}]].
    - '[[{{ a.organizer }}|{{ b.organizer }}|{{ c.organizer }}]] is the one who set up the {{ a.title }}.'
    - At {{ probe }} {{ either(busy, "you will be in a meeting", "you have nothing booked") }}.
    - A quick call at {{ probe }} {{ either(busy, "would clash with", "fits around") }} what is already in your diary.
    - '{{ either(clash, "Two", "None") }} of these meetings overlap.'
    - The {{ t3 }} starts {{ either(clash, "before", "after") }} the {{ t2 }} has finished.
    - The last thing to start that day is the [[{{ t3 }}|{{ t2 }}|{{ t1 }}]].
    - Of the three, the [[{{ long }}|{{ short }}]] takes the most time.
    - Once the {{ t1 }} is over, you are free until [[{{ s2 }}|{{ s2 + l2 }}|{{ s3 }}]].
    - The meeting in the {{ b.location }} comes {{ either(b.start_time < c.start_time, "earlier", "later") }} in the day than the one in the {{ c.location }}.
    - |
      Your schedule:
      1. **{{ t1 }}**, [[{{ s1 }} to {{ s1 + l1 }}|{{ s2 }} to {{ s2 + l2 }}|{{ s1 }} to {{ s2 }}]]
      2. **{{ t2 }}**, in the [[{{ r2 }}|{{ r1 }}|{{ r3 }}]]
      3. **{{ t3 }}**, organised by [[{{ p3 }}|{{ p1 }}|{{ p2 }}]]
    - I [[haven't added|have added]] the call to your calendar.
    - Shall I ask [[{{ p2.first }}|{{ p1.first }}|{{ p3.first }}]], who arranged the {{ t2 }}, for an agenda?

- id: office-move-appointment
  let: |
    what, other = some(2, "dental check-up", "eye test", "physio session", "tax consultation", "piano lesson")
    old, first_ask, new, other_day = days(4, 2, 25)
    ot, nt, xt = times(3, 8, 17, 120)
    length = pick(30, 45, 60)
    here, there = streets(2)
    id1, id2 = numbers(2, 10, 99)
    outcome = pick("done", "done", "locked", "untried")
    done = outcome == "done"
    told = chance()
  prompt: You manage the user's personal diary.
  turns:
    - user: Push my {{ what }} to {{ first_ask }} at {{ nt }}.
    - call: 'search_events {"query": "appointment"}'
      result: '{{ dump(shuffled(table(id_=[id1, id2], title=[what, other], start=[old ~ " " ~ ot, other_day ~ " " ~ xt], end=[old ~ " " ~ (ot + length), other_day ~ " " ~ (xt + 60)], location=[here, there]))) }}'
    - user: Sorry, make that {{ new }}, same time as I said.
    - when: outcome != "untried"
      call: 'reschedule_event {"event_id": {{ id1 }}, "new_start": "{{ new }} {{ nt }}", "new_end": "{{ new }} {{ nt + length }}", "notify_attendees": {{ json(told) }} }'
      result: '{{ "None" if done else "PermissionError: only the organiser can edit this event" }}'
  says:
    - '{{ either(done, "I''ve rescheduled", "I haven''t been able to reschedule" if outcome == "locked" else "I haven''t yet rescheduled") }} your {{ what }}.'
    - As things stand, the {{ what }} is on [[{{ new if done else old }}|{{ old if done else new }}|{{ first_ask }}]].
    - Your calendar {{ pick("now", "currently") }} has the {{ what }} starting at [[{{ nt if done else ot }}|{{ ot if done else nt }}|{{ (nt if done else ot) + length }}]].
    - The {{ what }} was originally booked for [[{{ old }}|{{ new }}|{{ other_day }}]].
    - You first asked for [[{{ first_ask }} and then settled on {{ new }}|{{ new }} and then settled on {{ first_ask }}]].
    - The date you want is {{ either(new > old, "later", "earlier") }} than the original one.
    - The address for the {{ what }} is [[{{ here }}|{{ there }}]].
    - Your {{ other }} [[is untouched|S:stays where it was|has been moved too|has been cancelled]].
    - Don't forget the {{ other }} on [[{{ other_day }}|{{ old }}|{{ first_ask }}]] at [[{{ xt }}|{{ ot }}|{{ nt }}]].
    - '{% if done %}I moved it [[from {{ old }} to {{ new }}|from {{ new }} to {{ old }}|from {{ old }} to {{ first_ask }}]].{% else %}Do you still want the {{ what }} moved [[from {{ old }} to {{ new }}|from {{ new }} to {{ old }}|from {{ other_day }} to {{ new }}]]?{% endif %}'
    - '{% if outcome == "locked" %}The change was refused because [[you aren''t the organiser|S:editing is limited to the organiser|that slot is already taken]].{% endif %}'
    - '{{ either(done and told, "The attendees were", "No attendees were") }} notified of a new time.'
    - The {{ what }} {{ either(done, "is no longer", "is still") }} down for {{ old }}.
    - On the date you chose, the {{ what }} would fall {{ either(new < other_day, "before", "after") }} your {{ other }}.
    - |
      {{ "The updated appointment" if done else "The change you asked for" }}:
      - **Appointment:** [[{{ what }}|{{ other }}]]
      - **New date:** [[{{ new }}|{{ first_ask }}|{{ old }}]]
      - **New start:** [[{{ nt }}|{{ nt + length }}|{{ ot }}]]
    - '{% if done %}You''ll be finished at [[{{ nt + length }}|{{ ot + length }}|{{ nt }}]] with the {{ what }}[[|N:, and I set a reminder for the day before]].{% endif %}'
    - <<Is there anything else in your diary to sort out?>>

- id: office-offsite-replies
  let: |
    me, host, yes, no, maybe, extra = people(6)
    mine = chance()
    org = me if mine else host
    guest = host if mine else me
    extra_state = pick("accepted", "declined", "needsAction")
    guest_state = pick("accepted", "needsAction")
    name = pick("Autumn offsite", "Partner summit", "Launch rehearsal", "Strategy day")
    made = today - number(2, 20)
    reply_by = today + number(1, 5)
    day = today + number(7, 25)
    start = times(1, 8, 11)[0]
    end = times(1, 14, 18)[0]
    optional = pick(maybe, yes)
    required = yes if optional == maybe else maybe
    n_no = 2 if extra_state == "declined" else 1
  prompt: You assist {{ me }}. Only an event's organiser can cancel it; guests can only decline.
  turns:
    - user: Who's coming to the {{ name }}?
    - call: 'get_event {"title": "{{ name }}"}'
      result: |
        {{ name }}, {{ day }} {{ start }}-{{ end }}
        created {{ made }}, RSVP by {{ reply_by }}
        organiser: {{ org }}
        guests:
        {% for p, s in shuffled([(guest, guest_state), (yes, "accepted"), (no, "declined"), (maybe, "tentative"), (extra, extra_state)]) %}- {{ p }}: {{ s }}{{ " (optional)" if p == optional else "" }}
        {% endfor %}
  says:
    - <<I've pulled up the invitation, {{ me.first }}.>>
    - The {{ name }} is being run by [[{{ org }}|{{ guest }}|{{ yes }}]].
    - You are {{ either(mine, "the organiser of", "an invited guest at") }} this event.
    - '[[{{ yes }}|{{ no }}|{{ maybe }}]] has {{ pick("confirmed", "said yes", "given a firm yes") }}.'
    - Unfortunately [[{{ no }}|{{ yes }}|{{ maybe }}]] {{ pick("can't make it", "turned the invitation down", "won't be there") }}.
    - '[[{{ maybe.first }}|{{ no.first }}|{{ yes.first }}]] is only a maybe at this point.'
    - '{{ extra }} {{ either(extra_state == "needsAction", "has yet to answer", "has already answered") }}.'
    - '{{ no.first }} is {{ either(n_no == 1, "the only person", "one of two people") }} to have said no.'
    - '{{ either(extra_state == "needsAction" or guest_state == "needsAction", "Not every guest has", "Every guest has") }} responded.'
    - '{{ guest.first ~ " has" if mine else "You have" }} {{ either(guest_state == "accepted", "accepted", "not replied to") }} the invitation.'
    - You {{ either(mine, "are able", "aren't able") }} to call the whole thing off yourself.
    - Answers are due by [[{{ reply_by }}|{{ day }}|{{ made }}]].
    - The event was set up on [[{{ made }}|{{ reply_by }}|{{ day }}]].
    - Attendance is optional for [[{{ optional }}|{{ required }}|{{ no }}]].
    - Besides the organiser, [[five|four|six]] people are on the list.
    - |
      **{{ name }}**
      - **Date:** [[{{ day }}|{{ reply_by }}|{{ made }}]]
      - **Starts:** [[{{ start }}|{{ end }}]]
      - **Host:** [[{{ org }}|{{ guest }}|{{ extra }}]]
      - **Undecided:** [[{{ maybe }}|{{ no }}|{{ yes }}]]
    - Want me to nudge [[{{ maybe.first }}|{{ yes.first }}]], whose answer is still tentative, before the [[{{ reply_by }}|{{ day }}]] deadline for replies?

- id: office-last-and-next-meeting
  let: |
    who, other = people(2)
    d1, d2 = days(2, -40, -2)|sort
    d3, d4 = days(2, 2, 40)|sort
    od = today + pick(-1, 1)
    s1, s2, s3, s4, so = some(5, "Contract review", "Site visit", "Pricing review", "Onboarding session", "Audit prep", "Renewal talk", "Demo run")
    h1, h2, h3, h4, ho = times(5)
    w2, w3 = some(2, "video", "phone", "in person")
    off = chance()
    nd, ns, nh = (d4, s4, h4) if off else (d3, s3, h3)
    xd, xs, xh = (d3, s3, h3) if off else (d4, s4, h4)
    rows = [(d1, h1, s1, who, w3, "held"), (d2, h2, s2, who, w2, "held"), (d3, h3, s3, who, w3, "cancelled" if off else "confirmed"), (d4, h4, s4, who, w2, "confirmed"), (od, ho, so, other, w2, "held" if od < today else "confirmed")]
  prompt: You are an account manager's assistant. The date is {{ today }}.
  turns:
    - user: When did I last meet {{ who }}, and when's our next one?
    - call: 'export_meetings {"type": "client"}'
      result: |
        date,time,subject,with,mode,status
        {% for r in shuffled(rows) %}{{ r|join(",") }}
        {% endfor %}
  says:
    - You last met {{ who.first }} on [[{{ d2 }}|{{ d1 }}|{{ d3 }}|{{ od }}]].
    - Your next meeting with {{ who }} is on [[{{ nd }}|{{ xd }}|{{ od }}]].
    - The most recent conversation you had with {{ who.first }} was the [[{{ s2 }}|{{ s1 }}|{{ so }}]].
    - Next up with {{ who.first }} is the [[{{ ns }}|{{ xs }}|{{ s2 }}]].
    - You and {{ who.first }} next get together at [[{{ nh }}|{{ xh }}|{{ h2 }}]].
    - The {{ s3 }} {{ either(off, "has been called off", "is still going ahead") }}.
    - There {{ either(off, "is one meeting", "are two meetings") }} with {{ who.first }} still to come.
    - The log shows [[two|three|four]] past meetings with {{ who.first }}.
    - The {{ so }} is listed with [[{{ other }}|{{ who }}]].
    - Your meeting with {{ other.first }} {{ either(od < today, "has already taken place", "is still ahead of you") }}.
    - The format of your last meeting with {{ who.first }} was [[{{ w2 }}|{{ w3 }}]].
    - The [[{{ s1 }} came before the {{ s2 }}|S:{{ s2 }} followed the {{ s1 }}|{{ s2 }} came before the {{ s1 }}]].
    - '{{ either(off, "One", "None") }} of the meetings in the export was cancelled.'
    - The earliest meeting I can see is the [[{{ s1 }}|{{ s2 }}|{{ so }}]], back on [[{{ d1 }}|{{ d2 }}]].
    - You have nothing booked with {{ who.first }} after [[{{ d4 }}|{{ d3 }}|{{ d2 }}]].
    - |
      | With {{ who.first }} | Date | Time |
      |---|---|---|
      | Last meeting | [[{{ d2 }}|{{ d1 }}]] | [[{{ h2 }}|{{ h1 }}]] |
      | Next meeting | [[{{ nd }}|{{ xd }}]] | [[{{ nh }}|{{ ho }}]] |
    - <<Would some talking points be useful?>>

- id: office-lunch-slot-retry
  let: |
    me, a, b, c = people(4)
    day = today + number(1, 9)
    first, second = some(2, 0, 120)
    base = times(1, 11, 12)[0]
    t1 = base + first
    t2 = base + second
    blocker, clear = shuffled([a, b])
    early = times(1, 8, 9)[0]
    late = times(1, 16, 17)[0]
    place, other_place = some(2, "Fig Tree Cafe", "Noodle Yard", "the staff canteen", "Olive Counter")
    with_c = chance()
    outcome = pick("ok", "ok", "down", "stopped")
    ok = outcome == "ok"
    invited = [a, b, c] if with_c else [a, b]
  prompt: You schedule things for {{ me }}.
  turns:
    - user: Book an hour's lunch with {{ a.first }} and {{ b.first }} on {{ day }} at {{ t1 }}, or else {{ t2 }}. {{ place }}, not {{ other_place }}. {{ c.first }} {{ "should come too" if with_c else "is away, so no invite" }}.
    - call: 'free_busy {"date": "{{ day }}"}'
      result: '{{ dump(dict(busy=dict(shuffled([(blocker.first, [t1 ~ "-" ~ (t1 + 60)]), (clear.first, [early ~ "-" ~ (early + 90)]), (me.first, [late ~ "-" ~ (late + 30)])])))) }}'
    - call: 'create_event {"title": "Lunch", "start": "{{ t1 }}"}'
      result: 'ConflictError: an attendee is busy'
    - when: outcome != "stopped"
      call: create_event {{ json(dict(title="Lunch", date=day, start=t2, end=t2 + 60, location=place, attendees=invited|map(attribute="first")|list)) }}
      result: '{{ "Event created; invitations sent." if ok else "503 calendar service unavailable" }}'
  says:
    - Your first choice, [[{{ t1 }}|{{ t2 }}]], didn't work out.
    - '[[{{ blocker.first }}|{{ clear.first }}]] already has something on at {{ t1 }}.'
    - '{{ a.first }} is {{ either(a == clear, "available", "tied up") }} at {{ t1 }}.'
    - Both {{ a.first }} and {{ b.first }} are free for the hour from [[{{ t2 }}|{{ t1 }}|{{ early }}]].
    - Lunch {{ either(ok, "is now", "is not yet") }} on the calendar.
    - '{{ clear.first }}''s only commitment that day ends at [[{{ early + 90 }}|{{ early }}|{{ t1 + 60 }}]].'
    - You yourself are booked from [[{{ late }}|{{ late + 30 }}|{{ early }}]] that day.
    - '{% if ok %}I booked it for [[{{ t2 }}|{{ t1 }}|{{ t2 + 60 }}]] at [[{{ place }}|{{ other_place }}]].{% else %}Shall I try to book it for [[{{ t2 }}, your fallback time|{{ t1 }}, your fallback time]]?{% endif %}'
    - '{{ c.first }} {{ either(ok and with_c, "has been sent", "has not been sent") }} an invitation.'
    - '{{ either(ok, "Invitations have gone out to", "No invitations have gone out to") }} {{ a.first }} and {{ b.first }}.'
    - I made {{ either(outcome == "stopped", "one attempt", "two attempts") }} to create the event.
    - '{% if outcome == "down" %}The try at {{ t2 }} failed because [[the calendar service was down|someone was busy then]].{% endif %}'
    - The try at {{ t1 }} was rejected [[over a scheduling clash|S:because one guest is busy|because the service was unavailable]].
    - Your fallback slot is {{ either(t2 > t1, "later", "earlier") }} than the one you preferred.
    - |
      {{ "Booked" if ok else "Still to be booked" }}:
      - **Where:** [[{{ place }}|{{ other_place }}]]
      - **Until:** [[{{ t2 + 60 }}|{{ t2 }}|{{ t1 + 60 }}]]
      - **Guests:** {{ either(with_c, said([a.first, b.first, c.first]), "just " ~ said([a.first, b.first])) }}
    - '{% if ok %}[[{{ clear.first }} is on the guest list|N:{{ clear.first }} has already accepted|N:A table is reserved in your name]].{% endif %}'
    - <<Happy to look at other days if that helps.>>

- id: office-sick-day-clearout
  let: |
    me, boss, peer, client = people(4)
    e1, e2, e3 = some(3, "Planning session", "Supplier lunch", "Grant workshop", "Quality review", "Mentoring hour")
    h1, h2, h3 = times(3, 9, 17, 60)
    back, wrong_back = days(2, 1, 5)
    declined = chance()
    mailed = chance()
    to, not_to = shuffled([boss, peer])
  prompt: |
    You are {{ me.first }}'s assistant. When clearing a day, cancel the events that {{ me.first }} owns and decline other people's. Leave events marked keep alone.
  turns:
    - user: I'm ill. Clear today and tell {{ to }} I'm back on {{ wrong_back }}. Actually, say {{ back }}.
    - call: 'list_events {"date": "{{ today }}"}'
      result: |
        {% for line in shuffled([h1 ~ " " ~ e1 ~ " (owner: " ~ me.first ~ "; guest: " ~ client ~ ")", h2 ~ " " ~ e2 ~ " (owner: " ~ not_to ~ "; guest: " ~ me.first ~ ")", h3 ~ " " ~ e3 ~ " (owner: " ~ to ~ "; guest: " ~ me.first ~ "; keep)"]) %}{{ line }}
        {% endfor %}
    - call: 'cancel_event {"title": "{{ e1 }}"}'
      result: Cancelled, guests notified.
    - call: 'decline_event {"title": "{{ e2 }}"}'
      result: '{{ "None" if declined else "TimeoutError: response not saved" }}'
    - when: mailed
      call: 'send_email {"to": "{{ to.email }}", "body": "I''m off sick and expect to be back on {{ back }}."}'
      result: None
  says:
    - <<Sorry to hear you're unwell, {{ me.first }}.>>
    - I cancelled the [[{{ e1 }}|{{ e2 }}|{{ e3 }}]].
    - Because the {{ e1 }} is your own meeting, I [[cancelled|S:called off|declined|rescheduled]] it.
    - '[[{{ client }}|{{ not_to }}|{{ to }}]] was told that the {{ e1 }} is off.'
    - The {{ e2 }} belongs to [[{{ not_to }}|{{ to }}|{{ client }}|you]].
    - Your decline for the {{ e2 }} {{ either(declined, "went through", "did not go through") }}.
    - I left the [[{{ e3 }}|{{ e1 }}]] alone, since it is flagged to be kept.
    - You still have the {{ e3 }} in your calendar at [[{{ h3 }}|{{ h1 }}|{{ h2 }}]].
    - '{{ either(mailed, "I have emailed", "I have not yet emailed") }} {{ to.first }} about your absence.'
    - '{% if mailed %}The note went to [[{{ to }}|{{ not_to }}|{{ client }}]] and gives [[{{ back }}|{{ wrong_back }}]] as your return.{% else %}Shall I write to {{ to.first }} with [[{{ back }}|{{ wrong_back }}]] as your return date, as you asked?{% endif %}'
    - The cancelled meeting would have started at [[{{ h1 }}|{{ h2 }}|{{ h3 }}]].
    - You are now out of {{ either(declined, "two", "just one") }} of today's three events.
    - I {{ either(declined, "ran into no errors", "ran into an error") }} while clearing your day.
    - Of today's meetings, [[only the {{ e1 }} was|only the {{ e2 }} was|all three were]] organised by you.
    - '{% if mailed %}The email says you are [[off sick|S:unwell|on holiday]][[|N: and can be reached by phone]].{% endif %}'
    - |
      Where today's events stand:
      - **{{ e1 }}:** [[cancelled|declined|unchanged]]
      - **{{ e2 }}:** {{ either(declined, "declined", "not declined yet") }}
      - **{{ e3 }}:** [[unchanged|S:kept|cancelled|declined]]
    - <<Get well soon.>>

- id: office-mail-headers
  let: |
    me, sender, third, fourth, named = people(5)
    direct = chance()
    to, cc = ([me], [third]) if direct else ([third], [me])
    subj, subj2 = some(2, "Lease renewal", "Catering quote", "Insurance schedule", "Print order", "Fit-out costs")
    sent, sent2 = days(2, -9, -1)
    due, meet = days(2, 2, 20)
    amount, old_amount = numbers(2, 1200, 9800, 50)
    file = pick("terms.pdf", "summary.xlsx", "draft.docx")
    attached = chance()
    seen = chance()
  prompt: You read and summarise mail for {{ me }} ({{ me.email }}).
  turns:
    - user: Find the email about the {{ subj|lower }}.
    - call: 'search_emails {"query": "{{ subj }}"}'
      result: '{{ dump(shuffled([dict(sender=sender, recipients=to, cc=cc, subject=subj, date=sent, read=seen, attachments=[file] if attached else [], body="The figure is now $" ~ amount ~ " (was $" ~ old_amount ~ "). Please send comments to " ~ named ~ " by " ~ due ~ ". We sign on " ~ (due + 6) ~ "."), dict(sender=fourth, recipients=[me], cc=[], subject=subj2, date=sent2, read=not seen, attachments=[] if attached else [file], body="Can we talk on " ~ meet ~ "?")])) }}'
  says:
    - The "{{ subj }}" email came from [[{{ sender }}|{{ third }}|{{ named }}|{{ fourth }}]].
    - On {{ sender.first }}'s message, you were {{ either(direct, "the main recipient", "only copied in") }}.
    - '{{ third }} was {{ either(direct, "on cc", "in the To line") }} of that {{ subj|lower }} email.'
    - '{{ sender.first }} wrote on [[{{ sent }}|{{ sent2 }}|{{ due }}]].'
    - According to {{ sender.first }}, the cost now stands at $[[{{ amount }}|{{ old_amount }}]].
    - The price has {{ either(amount > old_amount, "gone up", "come down") }} since the earlier figure.
    - Any feedback should go to [[{{ named }}|{{ sender }}|{{ third }}]].
    - You have until [[{{ due }}|{{ due + 6 }}|{{ meet }}]] to comment.
    - Signing is planned for [[{{ due + 6 }}|{{ due }}|{{ meet }}]].
    - '{{ sender.first }}''s email {{ either(attached, "came with a file", "has nothing attached") }}.'
    - '{{ file }} was sent by [[{{ sender if attached else fourth }}|{{ fourth if attached else sender }}|{{ named }}]].'
    - You {{ either(seen, "have already opened", "haven't opened") }} the {{ subj|lower }} message.
    - Separately, [[{{ fourth }}|{{ named }}|{{ sender }}]] would like a chat on [[{{ meet }}|{{ sent2 }}|{{ due }}]].
    - The more recent of the two emails is "[[{{ subj if sent > sent2 else subj2 }}|{{ subj2 if sent > sent2 else subj }}]]".
    - '[[{{ named.first }}|{{ third.first }}]] is mentioned in the text but isn''t among the addressees.'
    - |
      **{{ subj }}**
      - **From:** [[{{ sender }}|{{ to[0] }}|{{ named }}]]
      - **To:** [[{{ to[0] }}|{{ cc[0] }}|{{ sender }}]]
      - **Cc:** [[{{ cc[0] }}|{{ to[0] }}|{{ named }}]]
      - **Previous figure:** $[[{{ old_amount }}|{{ amount }}]]
    - <<Do you want me to draft an answer?>>

- id: office-thread-who-said
  let: |
    a, b, c, d = people(4)
    v1, v2 = some(2, "the boathouse", "the old mill", "the rooftop bar", "the garden centre", "the bowling alley")
    d1, d2 = days(2, 10, 40)
    m1 = today - number(5, 8)
    cap, quote = numbers(2, 600, 1900, 50)
    j1, j2 = some(2, "the cake", "the music", "the gift", "the decorations")
    agrees = chance()
    switch = chance()
    reason = pick("has no step-free access", "is hard to reach by bus", "is too noisy")
  prompt: You summarise email threads.
  turns:
    - user: Catch me up on the leaving party thread.
    - call: 'get_thread {"subject": "Leaving party"}'
      result: |
        {{ m1 }} {{ a }}: I suggest {{ v1 }} on {{ d1 }}. They quoted ${{ quote }}. I'll handle {{ j1 }}.
        {{ m1 + 1 }} {{ b }}: {{ "Good choice, though" if agrees else "I'm against it, as" }} it {{ reason }}. {{ d }} told me we can spend ${{ cap }} at most.
        {{ m1 + 2 }} {{ c }}: What about {{ v2 }}? I can't do {{ d1 }}, but {{ d2 }} works. Leave {{ j2 }} to me.
        {{ m1 + 4 }} {{ a }}: Final plan: {{ v2 if switch else v1 }}, on {{ d2 }}.
  says:
    - <<Here's the gist.>>
    - '[[{{ a }}|{{ b }}|{{ c }}]] started the thread by proposing {{ v1 }}.'
    - The idea of {{ v2 }} first came from [[{{ c.first }}|{{ a.first }}|{{ b.first }}]].
    - '{{ b.first }} {{ either(agrees, "was in favour of", "objected to") }} {{ v1 }}.'
    - It was [[{{ b.first }}|{{ c.first }}|{{ d.first }}]] who pointed out that {{ v1 }} {{ reason }}.
    - The spending limit is $[[{{ cap }}|{{ quote }}]].
    - '[[{{ b.first }} heard about the budget from {{ d.first }}|{{ d.first }} heard about the budget from {{ b.first }}|{{ b.first }} heard about the budget from {{ a.first }}]].'
    - The quote for {{ v1 }} is {{ either(quote < cap, "within", "over") }} budget.
    - '{{ a.first }} volunteered for [[{{ j1 }}|{{ j2 }}]].'
    - '[[{{ c }}|{{ a }}|{{ b }}]] is taking care of {{ j2 }}.'
    - The party will be held at [[{{ v2 if switch else v1 }}|{{ v1 if switch else v2 }}]].
    - The date was changed to [[{{ d2 }}|{{ d1 }}|{{ m1 + 4 }}]] after [[{{ c.first }}|{{ b.first }}]] said the first one didn't suit.
    - In the end {{ a.first }} {{ either(switch, "dropped", "stuck with") }} the original venue.
    - '[[{{ d }}|{{ c }}|{{ b }}]] hasn''t written in the thread.'
    - The latest message is from [[{{ a.first }}|{{ c.first }}]], dated [[{{ m1 + 4 }}|{{ m1 + 2 }}|{{ d2 }}]].
    - Nobody has given a price for [[{{ v2 }}|{{ v1 }}]].
    - There are [[four messages from three people|three messages from four people|four messages from four people]].

- id: office-forward-bounce
  let: |
    me, author, target, copied = people(4)
    doc, doc2 = some(2, "floor-plan.pdf", "timesheet.xlsx", "brochure.pdf", "minutes.docx", "tender.pdf")
    bad = target.first|lower ~ "@oldfirm.example"
    got, due = (today - number(1, 9), today + number(1, 9))
    retry = pick("sent", "sent", "big", "none")
    ok = retry == "sent"
    field = pick("cc", "bcc")
    both = chance()
    mb, limit = (number(26, 40), pick(20, 25))
  prompt: You handle email for {{ me }}.
  turns:
    - user: Forward {{ author.first }}'s {{ "two files" if both else doc }} to {{ target }} at {{ bad }}, {{ field }} {{ copied.first }}.
    - call: 'find_email {"from": "{{ author }}"}'
      result: '{{ dump(dict(received=got, files=shuffled([doc, doc2]))) }}'
    - call: 'forward {"to": "{{ bad }}"}'
      result: 550 mailbox does not exist
    - call: 'search_contacts {"name": "{{ target }}"}'
      result: '{{ target.email }}'
    - when: retry != "none"
      call: 'forward {{ json({"to": target.email, field: copied.email, "files": [doc, doc2] if both else [doc], "note": "Please review by " ~ due}) }}'
      result: '{{ "None" if ok else "Not sent: " ~ mb ~ " MB exceeds the " ~ limit ~ " MB limit" }}'
  says:
    - The first attempt, to [[{{ bad }}|{{ target.email }}]], bounced.
    - The address you gave me [[doesn't exist|S:is not a working mailbox|has a full inbox]].
    - Your contacts list {{ target.first }} under [[{{ target.email }}|{{ bad }}|{{ copied.email }}]].
    - '{{ doc }} {{ either(ok, "has now been sent", "has still not been sent") }} to {{ target.first }}.'
    - The files originally came from [[{{ author }}|{{ target }}|{{ copied }}]].
    - '{{ author.first }}''s email reached you on [[{{ got }}|{{ today + 3 if retry == "none" else due }}]].'
    - '{{ doc2 }} {{ either(ok and both, "was", "was not") }} forwarded.'
    - '{% if ok %}I passed it on to [[{{ target }}|{{ author }}]], with [[{{ copied }}|{{ author }}]] in copy.{% endif %}'
    - You wanted {{ copied.first }} on {{ either(field == "bcc", "blind", "visible") }} copy.
    - I {{ either(retry != "none", "tried again", "have not tried again") }} after the bounce.
    - '{% if retry == "big" %}The second try failed because [[the message was too large|the mailbox doesn''t exist]].{% endif %}'
    - '{% if retry == "big" %}Messages are capped at [[{{ limit }}|{{ mb }}]] MB.{% endif %}'
    - '{% if ok %}My note asks for a review by [[{{ due }}|{{ got }}]][[|N:, and I requested a read receipt]].{% endif %}'
    - '{{ copied.first }} {{ either(ok, "has been sent a copy", "hasn''t been sent anything") }}.'
    - '{{ author.first }} sent you [[two attachments|a single attachment|three attachments]].'
    - |
      {{ "What went out" if ok else "What remains to be sent" }}:
      - **Recipient:** [[{{ target }}|{{ author }}|{{ me }}]]
      - **{{ field|capitalize }}:** [[{{ copied }}|{{ author }}|{{ target }}]]
      - **Attached:** {{ either(both, "both files", doc ~ " only") }}
    - <<It may be worth tidying up your address book.>>

- id: office-inbox-triage
  let: |
    p1, p2, p3, p4 = people(4)
    s1, s2, s3, s4 = some(4, "Parking permits", "Invoice query", "Weekly digest", "Badge renewal", "Team photos", "Server downtime", "Travel claim")
    i1, i2, i3, i4 = numbers(4, 11, 98)
    t1, t2, t3, t4 = times(4, 6, 12, 5)
    mails = table(id=[i1, i2, i3, i4], who=[p1, p2, p3, p4], subj=[s1, s2, s3, s4], at=[t1, t2, t3, t4])
    by_time = mails|sort(attribute="at")
    urgent, calm, calm2, calm3 = shuffled(mails)
    del_ok = chance()
    starred = chance()
    keep = pick(14, 30, 60)
    has_keep = chance()
  prompt: You tidy a mailbox. Archived mail stays searchable. {{ "Deleted mail can be recovered for " ~ keep ~ " days." if has_keep else "Deleted mail is gone for good." }}
  turns:
    - user: Sort out this morning's unread mail however you think best.
    - call: get_unread {}
      result: |
        {% for m in shuffled(mails) %}id={{ m.id }} {{ m.at }} from={{ m.who }} subject="{{ m.subj }}" priority={{ "high" if m == urgent else "normal" }}
        {% endfor %}
    - call: 'archive_email {"id": {{ i1 }}, "subject": "{{ s1 }}"}'
      result: None
    - call: 'delete_email {"id": {{ i2 }}, "subject": "{{ s2 }}"}'
      result: '{{ "None" if del_ok else "Error: message is under legal hold" }}'
    - when: starred
      call: 'star_email {"id": {{ i3 }}, "subject": "{{ s3 }}"}'
      result: None
  says:
    - You had [[four|three|five]] unread messages this morning.
    - I [[archived|deleted|starred|answered]] "{{ s1 }}".
    - The message I archived was from [[{{ p1 }}|{{ p2 }}|{{ p4 }}]].
    - '{{ p2.first }}''s email {{ either(del_ok, "has been deleted", "could not be deleted") }}.'
    - '{{ either(starred, "I put a star on", "I didn''t star") }} "{{ s3 }}".'
    - I took no action on the email from [[{{ p4 }}|{{ p1 }}]].
    - The only high-priority item was "[[{{ urgent.subj }}|{{ calm.subj }}|{{ calm2.subj }}]]".
    - '[[{{ urgent.who }}|{{ calm3.who }}]] sent something marked as important.'
    - The first to arrive was from [[{{ by_time[0].who.first }}|{{ by_time[1].who.first }}|{{ by_time[-1].who.first }}]].
    - The newest is "[[{{ by_time[-1].subj }}|{{ by_time[0].subj }}|{{ by_time[-2].subj }}]]".
    - '{{ p4.first }} wrote at [[{{ t4 }}|{{ t3 }}|{{ t1 }}]] about [[{{ s4|lower }}|{{ s3|lower }}|{{ s2|lower }}]].'
    - '{% if del_ok %}If you change your mind about "{{ s2 }}", it {{ either(has_keep, "can still be restored", "can''t be brought back") }}.{% else %}A legal hold protects "[[{{ s2 }}|{{ s1 }}|{{ s4 }}]]".{% endif %}'
    - You [[can still|can no longer]] find {{ p1.first }}'s message by searching.
    - '{{ either(del_ok, "One email was", "Nothing was") }} deleted.'
    - I [[haven't replied to anyone|replied to {{ p4.first }}|replied to {{ urgent.who.first }}]].
    - |
      | Sender | What happened |
      |---|---|
      | {{ p1 }} | [[Archived|Deleted|Starred]] |
      | {{ p2 }} | {{ either(del_ok, "Deleted", "Still in the mailbox") }} |
      | {{ p3 }} | {{ either(starred, "Starred", "Left as it was") }} |
    - <<Tell me if you'd prefer a different system next time.>>

- id: office-draft-or-send
  let: |
    me, tenant, fitter, owner = people(4)
    job, other_job = some(2, "boiler", "front door lock", "kitchen tap", "smoke alarm", "extractor fan")
    visit, first_day = days(2, 2, 14)
    t = times(1, 8, 13)[0]
    span = pick(120, 180)
    cost, excess = numbers(2, 60, 240, 5)
    m1 = pick("send_email", "save_draft")
    m2 = pick("send_email", "save_draft")
    s1, s2 = (m1 == "send_email", m2 == "send_email")
    keyline = chance()
  prompt: You write mail for {{ me }}, a letting agent.
  turns:
    - user: '{{ fitter }} will fix the {{ job }} on {{ visit }} instead of {{ first_day }}. Write to the tenant, {{ tenant }}, and the landlord, {{ owner }}. It''s ${{ cost }}; the {{ other_job }} last month was ${{ excess }}.'
    - call: '{{ m1 }} {"to": "{{ tenant.email }}", "subject": "Repair visit", "body": "{{ fitter.first }} will come on {{ visit }} between {{ t }} and {{ t + span }}.{{ " Please leave a key with a neighbour." if keyline else "" }}"}'
      result: None
    - call: '{{ m2 }} {"to": "{{ owner.email }}", "subject": "Approval needed", "body": "Please approve ${{ cost }} for the {{ job }} by {{ visit - 1 }}."}'
      result: None
  says:
    - The message to {{ tenant.first }} {{ either(s1, "has been sent", "is saved as a draft") }}.
    - Your email to the landlord {{ either(s2, "is on its way", "is waiting in Drafts") }}.
    - '{{ either(s1 == s2, "Both" if s1 else "Neither", "Just one") }} of the two emails went out.'
    - The email for the tenant gives [[{{ visit }}|{{ first_day }}|{{ visit - 1 }}]] as the day of the visit.
    - I wrote that [[{{ fitter.first }}|{{ owner.first }}|{{ me.first }}]] will be calling round.
    - The arrival window opens at [[{{ t }}|{{ t + span }}]].
    - The request for approval is addressed to [[{{ owner }}|{{ tenant }}|{{ fitter }}]].
    - The amount I put down for sign-off is $[[{{ cost }}|{{ excess }}]].
    - My text asks {{ owner.first }} to answer by [[{{ visit - 1 }}|{{ visit }}]].
    - The price appears only in the [[landlord's|tenant's]] email.
    - The note for {{ tenant.first }} {{ either(keyline, "includes a line", "says nothing") }} about leaving a key.
    - I haven't written to [[{{ fitter }}|{{ owner }}|{{ tenant }}]].
    - This repair costs {{ either(cost > excess, "more", "less") }} than last month's work on the {{ other_job }}.
    - For {{ tenant.first }} I used the subject line "[[Repair visit|Approval needed]]".
    - '[[I have seen no approval from {{ owner.first }} so far|N:{{ owner.first }} has approved the cost]].'
    - |
      The landlord's email in brief:
      - **Subject:** [[Approval needed|Repair visit]]
      - **Repair:** the [[{{ job }}|{{ other_job }}]]
      - **Status:** {{ either(s2, "sent", "unsent draft") }}
    - <<Let me know if the tone needs adjusting.>>

- id: office-event-from-email
  let: |
    me, teacher, parent, partner = people(4)
    trip, other = some(2, "museum trip", "sports day", "choir concert", "science fair", "farm visit")
    day, other_day = days(2, 12, 40)
    form = today + number(2, 9)
    meet = times(1, 8, 10)[0]
    home = times(1, 14, 16)[0]
    spot, other_spot = some(2, "main gate", "sports hall", "bus bay", "front office")
    fee, other_fee = numbers(2, 4, 25)
    invited = pick("yes", "yes", "error", "no")
    reminded = chance()
    lunch = chance()
  prompt: You are a family organiser with access to mail and a calendar.
  turns:
    - user: Put the {{ trip }} in my calendar, add {{ partner }}, and remind me about the form.
    - call: 'read_email {"query": "{{ trip }}"}'
      result: |
        From: {{ teacher }}
        The {{ trip }} is on {{ day }}. Meet at the {{ spot }} at {{ meet }}; pick-up is at the {{ other_spot }} at {{ home }}. It costs ${{ fee }}. {{ "Lunch is provided." if lunch else "Bring a packed lunch." }} Return the form by {{ form }}. {{ parent }} is collecting ${{ other_fee }} for the {{ other }} on {{ other_day }}.
    - call: 'create_event {"title": "{{ trip }}", "start": "{{ day }} {{ meet }}", "end": "{{ day }} {{ home }}"}'
      result: id 7
    - when: invited != "no"
      call: 'add_participant {"event": 7, "name": "{{ partner }}"}'
      result: '{{ "None" if invited == "yes" else "ValueError: no such contact" }}'
    - when: reminded
      call: 'set_reminder {"text": "Return form", "date": "{{ form - 1 }}"}'
      result: None
  says:
    - I've added the [[{{ trip }}|{{ other }}]] to your calendar.
    - The new entry is on [[{{ day }}|{{ other_day }}|{{ form }}]] and runs until [[{{ home }}|{{ meet }}]].
    - I took the details from an email by [[{{ teacher }}|{{ parent }}|{{ partner }}]].
    - Drop-off in the morning is at the [[{{ spot }}|{{ other_spot }}]].
    - You'll need to be at the {{ other_spot }} at [[{{ home }}|{{ meet }}]] for collection.
    - The {{ trip }} will set you back $[[{{ fee }}|{{ other_fee }}]].
    - You {{ either(lunch, "don't need", "will need") }} to pack any food for midday.
    - The form has to be back by [[{{ form }}|{{ day }}|{{ form - 1 }}]].
    - '{{ partner.first }} {{ either(invited == "yes", "is now on", "has not been added to") }} the event.'
    - '{% if invited == "error" %}I couldn''t find [[{{ partner }}|{{ parent }}|{{ teacher }}]] in your contacts.{% endif %}'
    - '{{ either(reminded, "There is now a reminder", "I haven''t set a reminder") }} for the form.'
    - '{% if reminded %}Your reminder will pop up on [[{{ form - 1 }}|S:the day before the deadline|{{ form }}|{{ day }}]].{% endif %}'
    - Money for the {{ other }} goes to [[{{ parent }}|{{ teacher }}]].
    - The {{ other }} takes place {{ either(other_day < day, "before", "after") }} the {{ trip }}.
    - '{{ either(invited == "yes" and reminded, "Everything you asked for is done", "Part of your request is still outstanding") }}.'
    - Would you like the {{ other }} on [[{{ other_day }}|{{ day }}|{{ form }}]] in your calendar too?
    - <<I hope it's a lovely day out.>>
