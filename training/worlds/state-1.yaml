- id: state-broadband-switch-back
  let: |
    old, new, spare = some(3, "Breeze", "Stream", "Torrent", "Summit", "Pulse")
    old_fee, new_fee, spare_fee = numbers(3, 25, 90)
    old_speed, new_speed, spare_speed = numbers(3, 100, 900, 50)
    joined = today - number(100, 300)
    ends, later = days(2, 40, 300)
    ends2 = later if chance() else ends
    undo = chance(0.7)
    back = undo and chance(0.7)
    now = old if back else new
    why = pick("an engineer order is already open", "only one change is allowed per day")
    asked = pick("speed" if new_speed > old_speed else "router", "price" if new_fee < old_fee else "router")
  prompt: |
    You look after Larkline broadband customers. Plans:
    {% for p in shuffled([[old, old_speed, old_fee], [new, new_speed, new_fee], [spare, spare_speed, spare_fee]]) %}- {{ p[0] }}: {{ p[1] }} Mbps, ${{ p[2] }} a month
    {% endfor %}
  turns:
    - call: get_line {}
      result: '{{ dump(dict(plan=old, customer_since=joined, contract_end=ends)) }}'
    - user: I looked at {{ spare }}, but move me to {{ new }}. Its {{ asked }} is what decided me.
    - call: 'set_plan {"plan": "{{ new }}"}'
      result: '{{ dump(dict(ok=true, plan=new, contract_end=ends2)) }}'
    - when: undo
      user: Sorry, my partner disagrees. Put it back as it was.
    - when: undo
      call: 'set_plan {"plan": "{{ old }}"}'
      result: '{{ dump(dict(ok=true, plan=old, contract_end=ends2)) if back else "Rejected: " ~ why }}'
  says:
    - <<Thanks for bearing with me on this one.>>
    - As things stand, you're on [[{{ now }}|{{ old }}|{{ new }}|{{ spare }}]].
    - When this chat began, your line was on [[{{ old }}|{{ new }}|{{ spare }}]].
    - '{{ "At first I" if undo else "I" }} moved you [[from {{ old }} to {{ new }}|from {{ new }} to {{ old }}|from {{ old }} to {{ spare }}]].'
    - The plan you have now costs $[[{{ old_fee if back else new_fee }}|{{ old_fee }}|{{ new_fee }}]] a month.
    - You've ended up on {{ either(back, "the same plan you started with", "a different plan from the one you started with") }}.
    - '{% if undo %}I {{ either(back, "was able to", "wasn''t able to") }} reverse the switch for you.{% endif %}'
    - '{% if undo and not back %}Going back was refused because {{ either("engineer" in why, "there''s an open engineer order", "you''re limited to one change a day") }}.{% endif %}'
    - Your contract's end date {{ either(ends2 == ends, "hasn't moved", "has changed") }}.
    - You're now under contract until [[{{ ends2 }}|{{ ends }}|{{ joined }}]].
    - You first signed up with us on [[{{ joined }}|{{ ends }}]].
    - '{{ new }} is {{ either(new_speed > old_speed, "faster", "slower") }} than the plan you came in with.'
    - Compared with your original plan, {{ new }} works out {{ either(new_fee < old_fee, "cheaper", "more expensive") }} each month.
    - You told me it was the [[{{ asked }}|speed|price|router]] that drew you to {{ new }}.
    - You considered [[{{ spare }}|{{ new }}]] too, but I never put you on it.
    - |
      Your line after today's chat:
      - **Plan:** [[{{ now }}|{{ old }}|{{ new }}]]
      - **Speed:** [[{{ old_speed if back else new_speed }}|{{ old_speed }}|{{ new_speed }}|{{ spare_speed }}]] Mbps
      - **Contract ends:** [[{{ ends2 }}|{{ ends }}|{{ joined }}]]
    - Are you happy to stay on [[{{ now }}|{{ old }}|{{ new }}]] for the time being?

- id: state-dental-reschedule
  let: |
    doc, doc_b = people(2)
    d1, d2, d3 = days(3, 2, 30)
    t1, t2, t3 = times(3)
    kind, kind_b = some(2, "cleaning", "filling", "check-up", "crown fitting")
    doc2 = doc if chance() else doc_b
    room, room_b = numbers(2, 1, 9)
    room2 = room if chance() else room_b
    day2 = d2 if chance(0.6) else d1
    texted = chance()
    mins, mins_b = some(2, 20, 30, 45, 60)
  prompt: You run the front desk of Molar Lane Dental.
  turns:
    - call: list_visits {}
      result: |
        id,type,date,start,minutes,dentist,room
        {% for r in shuffled([["V1", kind, d1, t1, mins, doc.last, room], ["V2", kind_b, d3, t3, mins_b, doc_b.last, room_b]]) %}{{ r|join(",") }}
        {% endfor %}
    - user: Could my {{ kind }} be on {{ day2 }} at {{ t2 }} instead? Any dentist will do.
    - call: 'move_visit {"id": "V1", "date": "{{ day2 }}", "start": "{{ t2 }}"}'
      result: Moved. {{ "Reminder SMS sent." if texted else "Reminder SMS could not be delivered." }}
    - call: 'get_visit {"id": "V1"}'
      result: '{{ dump(dict(type=kind, date=day2, start=t2, minutes=mins, dentist=doc2.last, room=room2)) }}'
  says:
    - I've rescheduled your [[{{ kind }}|{{ kind_b }}]].
    - Your {{ kind }} now begins at [[{{ t2 }}|{{ t1 }}|{{ t3 }}]].
    - The {{ kind }} used to be at [[{{ t1 }}|{{ t2 }}|{{ t3 }}]].
    - We'll see you for the {{ kind }} on [[{{ day2 }}|{{ d1 }}|{{ d3 }}]].
    - For the {{ kind }}, {{ either(day2 == d1, "the day is the same as before", "both the day and the time are new") }}.
    - Your new slot is {{ either(t2 > t1, "later", "earlier") }} in the day than the old one.
    - The move {{ either(doc2 == doc, "lets you keep the same dentist", "means a change of dentist") }}.
    - Dr. [[{{ doc2.last }}|{{ doc.last }}|{{ doc_b.last }}]] will be doing your {{ kind }}.
    - Before the change, the {{ kind }} was booked with Dr. [[{{ doc.last }}|{{ doc_b.last }}]].
    - The {{ kind }} is {{ either(room2 == room, "still", "no longer") }} in room {{ room }}.
    - I didn't touch your {{ kind_b }}, which stays on [[{{ d3 }} at {{ t3 }}|{{ day2 }} at {{ t2 }}|{{ d1 }} at {{ t1 }}]].
    - Please allow [[{{ mins }}|{{ mins_b }}]] minutes for the appointment I moved.
    - '{{ either(texted, "A reminder has gone out to you by text", "Our text reminder didn''t get through to you") }}.'
    - The {{ kind }} now falls {{ either(day2 < d3, "before", "after") }} your {{ kind_b }}.
    - You said [[you don't mind which dentist you see|S:any dentist is fine|you only want Dr. {{ doc.last }}]].
    - |
      | Your {{ kind }} | Before | Now |
      |---|---|---|
      | Start | [[{{ t1 }}|{{ t3 }}]] | [[{{ t2 }}|{{ t1 }}]] |
      | Room | {{ room }} | [[{{ room2 }}|{{ room }}|{{ room_b }}]] |
    - <<Do call if that stops suiting you.>>

- id: state-veg-box-pause
  let: |
    a, b, c = some(3, "vegetable box", "fruit box", "egg crate", "bread basket", "cheese selection")
    pa, pb, pc = prices(3, 8, 40)
    act = pick("pause", "cancel", "skip")
    past = dict(pause="paused", cancel="cancelled", skip="skipped one delivery of")
    rest = ["pause", "cancel", "skip"]|reject("eq", act)|list
    nxt, nb = days(2, 1, 6)
    resume = nxt + (7 if act == "skip" else pick(21, 28, 35))
    b_ok = chance()
    b_why = pick("already packed", "unpaid invoice")
    c_on = chance()
    reason = pick("we're travelling", "money is tight")
  prompt: You manage subscriptions for Furrow & Field farm deliveries. Each product is a separate weekly subscription. A skip drops one delivery, a pause stops them for a while, and a cancellation ends the subscription.
  turns:
    - call: subscriptions {}
      result: '{{ dump(shuffled([dict(product=a, weekly=pa, state="active", next=nxt), dict(product=b, weekly=pb, state="active", next=nb), dict(product=c, weekly=pc, state="active" if c_on else "paused")])) }}'
    - user: Please {{ "skip the next" if act == "skip" else act ~ " the" }} {{ a }} and pause the {{ b }}, as {{ reason }}.
    - call: '{{ act }}_subscription {"product": "{{ a }}"}'
      result: '{{ "Done. No further deliveries." if act == "cancel" else "Done. Deliveries resume on " ~ resume ~ "." }}'
    - call: 'pause_subscription {"product": "{{ b }}"}'
      result: '{{ "Done. Paused until further notice." if b_ok else "Not paused: " ~ b_why }}'
  says:
    - <<Of course, that's no trouble to look into.>>
    - I've [[{{ past[act] }}|{{ past[rest[0]] if act != "skip" else "cancelled" }}|{{ "cancelled" if act != "cancel" else "skipped one delivery of" }}]] your {{ a }}.
    - Your {{ a }} {{ either(act == "cancel", "has ended for good", "will start up again by itself") }}.
    - '{% if act != "cancel" %}The next {{ a }} you''ll actually receive comes on [[{{ resume }}|{{ nxt }}|{{ nb }}]].{% endif %}'
    - The {{ a }} that was due on [[{{ nxt }}|{{ nb }}]] won't be coming.
    - '{{ either(b_ok, "I''ve also put", "I couldn''t put") }} the {{ b }} on hold.'
    - '{% if not b_ok %}The {{ b }} is still running because {{ either(b_why == "already packed", "it has been packed already", "there''s an invoice outstanding") }}.{% endif %}'
    - '{% if b_ok %}The {{ b }} is [[on hold with no restart date|on hold until {{ nb }}|cancelled]].{% endif %}'
    - '{{ either(b_ok, "Both of your requests", "Only one of your two requests") }} went through.'
    - You {{ either(b_ok, "won't", "will still") }} get a {{ b }} on {{ nb }}.
    - I made no changes to the [[{{ c }}|{{ a }}]].
    - Your {{ c }} {{ either(c_on, "carries on as usual", "was already paused before today") }}.
    - You had been paying $[[{{ pa }}|{{ pb }}|{{ pc }}]] a week for the {{ a }}.
    - Since you mentioned {{ either("travel" in reason, "you'll be away", "you're watching your spending") }}, would you like me to review anything else?
    - Up to today, the {{ b }} was [[active|S:running normally|paused]] at $[[{{ pb }}|{{ pc }}]] a week.
    - What you asked me to do with the {{ b }} was [[pause|cancel]] it.
    - The {{ a }} change is saved[[|N:, and last week's payment has been refunded]].

- id: state-card-limit-audit
  let: |
    me, joint, clerk = people(3)
    card, card_b = codes(2, "####")
    l0, l1, l2, lb = numbers(4, 300, 2000, 50)
    e1, e2, e3 = days(3, -40, -2)|sort
    w1, w2, w3 = shuffled([me, joint, clerk])
    reverted = chance()
    final = l0 if reverted else l2
    abroad = chance()
    guess = w2 if chance() else w1
  prompt: You assist {{ me }} at Penny Harbour Bank. {{ joint }} is the joint holder and {{ clerk }} works at the branch. Any of the three may edit a card's settings, and an edit applies at once. The audit trail lists every edit since the card was issued, oldest first. Never read out a full card number.
  turns:
    - user: My daily limit on card {{ card }} looks odd. I think {{ "I" if guess == me else guess.first }} made the last change to it.
    - call: 'audit_trail {"card": "{{ card }}"}'
      result: |
        {{ e1 }} daily_limit {{ l0 }} -> {{ l1 }} by {{ w1 }}
        {{ e2 }} daily_limit {{ l1 }} -> {{ final }} by {{ w2 }}
        {{ e3 }} use_abroad {{ "off -> on" if abroad else "on -> off" }} by {{ w3 }}
        (end of trail)
    - call: 'card_summary {"card": "{{ card_b }}"}'
      result: daily_limit {{ lb }}, use_abroad {{ "off" if abroad else "on" }}
  says:
    - <<I can see why that would puzzle you.>>
    - You can currently spend up to $[[{{ final }}|{{ l1 }}|{{ l0 }}|{{ lb }}]] a day on card {{ card }}.
    - Before either change, the cap on {{ card }} stood at $[[{{ l0 }}|{{ l1 }}|{{ lb }}]].
    - On {{ e1 }} the limit was {{ either(l1 > l0, "raised", "lowered") }} to ${{ l1 }}.
    - The second limit change {{ either(final > l1, "increased", "reduced") }} what you can spend.
    - The limit on {{ card }} was last edited on [[{{ e2 }}|{{ e3 }}|{{ e1 }}]].
    - The most recent limit change was made by [[{{ "you" if w2 == me else w2 }}|{{ "you" if w1 == me else w1 }}|{{ "you" if w3 == me else w3 }}]].
    - '{{ either(guess == w2, "You''re right", "You''re actually mistaken") }} about who last changed the limit.'
    - The limit on {{ card }} {{ either(reverted, "is now back where it started", "never went back to its original amount") }}.
    - Between {{ e1 }} and {{ e2 }}, your daily cap on {{ card }} was $[[{{ l1 }}|{{ l0 }}|{{ final }}]].
    - Card {{ card }} {{ either(abroad, "can now", "can no longer") }} be used overseas.
    - '{{ joint.first }} changed {{ either(w3 == joint, "the overseas setting", "the spending limit") }} on this card.'
    - The trail shows that you {{ either(w3 == me, "haven't altered the limit yourself", "altered the limit once yourself") }}.
    - I count [[two|three]] changes to the limit in the log.
    - Your other card, ending {{ card_b }}, allows $[[{{ lb }}|{{ final }}]] a day.
    - I went through the change history for the card ending [[{{ card }}|{{ card_b }}]].
    - |
      What happened on card {{ card }}:
      1. {{ e1 }}: limit set to $[[{{ l1 }}|{{ l0 }}]]
      2. {{ e2 }}: limit set to $[[{{ final }}|{{ l1 }}]]
      3. [[{{ e3 }}|{{ e2 }}]]: foreign use switched {{ either(abroad, "on", "off") }}
    - So far I've [[only read the history|S:changed nothing myself|reset the limit for you]].

- id: state-parcel-redirect-wish
  let: |
    home, work, sister = streets(3)
    pid = codes(1, "PX######")[0]
    due, d1, d2 = days(3, 1, 9)
    sent = today - number(1, 4)
    first, second = shuffled([work, sister])
    new_place, new_day = [chance(), chance()]
    place = second if new_place else first
    day = d2 if new_day else d1
    fee_a, fee_d = prices(2, 2, 9)
    sign = chance()
    safe, unsafe = some(2, "the porch", "the side gate", "the garage", "the mailroom")
  prompt: |
    Swiftpost assistant. Summarise a redirect and get a yes before you submit it. A new address costs ${{ fee_a }}; a new day costs ${{ fee_d }}. Parcels that need a signature cannot be left unattended.
  turns:
    - call: 'track {"id": "{{ pid }}"}'
      result: '{{ dump(dict(deliverTo=home, dispatched=sent, eta=due, signatureRequired=sign)) }}'
    - user: Send it to {{ first }} on {{ d1 }} instead. If I'm out, leave it by {{ safe }}, not {{ unsafe }}.
    - reply: Let me put that together.
    - user: '{% if new_place %}Actually, make the address {{ second }}.{% else %}I wondered about {{ second }}, but no, keep the address I gave.{% endif %} {% if new_day %}And {{ d2 }} is a better day.{% else %}I''m away on {{ d2 }}, so the day I gave stands.{% endif %}'
  says:
    - |
      Here's the redirect I'm about to submit:
      - **New address:** [[{{ place }}|{{ first }}|{{ second }}|{{ home }}]]
      - **New day:** [[{{ day }}|{{ d1 }}|{{ d2 }}|{{ due }}]]
      - **Address fee:** $[[{{ fee_a }}|{{ fee_d }}]]
    - Just to check, you'd like the parcel taken to [[{{ place }}|{{ first }}|{{ second }}|{{ home }}]]?
    - Shall I go ahead and request delivery on [[{{ day }}|{{ d1 }}|{{ d2 }}|{{ due }}]]?
    - At the moment the parcel is still addressed to [[{{ home }}|{{ place }}]].
    - Unless we change it, the courier is due on [[{{ due }}|{{ day }}|{{ sent }}]].
    - The parcel left the sender on [[{{ sent }}|{{ due }}]].
    - You've decided against [[{{ first if new_place else second }}|{{ place }}]].
    - The first alternative address you gave me was [[{{ first }}|{{ second }}|{{ home }}]].
    - I understand you're {{ either(new_day, "changing", "sticking with") }} the day you first asked for.
    - The day you've settled on is {{ either(day > due, "later", "sooner") }} than the present estimate.
    - Your preferred spot if nobody's in is [[{{ safe }}|{{ unsafe }}]].
    - The driver {{ either(sign, "can't", "can") }} leave this parcel unattended.
    - Someone {{ either(sign, "will", "won't") }} have to sign for it.
    - Moving the day adds $[[{{ fee_d }}|{{ fee_a }}]].
    - The redirect [[hasn't been submitted yet|S:is waiting for your go-ahead|has been submitted]].
    - Once you confirm, I'll switch the destination [[from {{ home }} to {{ place }}|from {{ place }} to {{ home }}|from {{ home }} to {{ first if new_place else second }}]].
    - <<Reply "yes" when you're ready.>>

- id: state-hotel-guest-claims
  let: |
    staff, other = people(2)
    room, room_b = some(2, "garden double", "sea-view king", "loft suite", "courtyard twin")
    told_room = room if chance() else room_b
    rate, rate_b = numbers(2, 110, 260)
    bf = number(12, 28)
    told_rate = rate if chance() else rate_b
    arrive = today + number(3, 30)
    leave = arrive + number(2, 5)
    made = today - number(3, 40)
    breakfast, noted = [chance(), chance()]
    perk, perk_b = some(2, "a late checkout", "free parking", "a spa pass", "an airport shuttle")
    has_b = chance()
  prompt: You answer guests of the Heron Quay Hotel. Breakfast is ${{ bf }} a day unless the rate includes it. The {{ room_b }} sells at ${{ rate_b }}. You cannot listen to phone calls, and staff do not always write down what they agree.
  turns:
    - user: I booked the {{ told_room }} at ${{ told_rate }} a night with breakfast included. Also, {{ staff.first }} promised me {{ perk }} on the phone.
    - call: find_stay {}
      result: '{{ dump(dict(room=room, nightly=rate, board="bed and breakfast" if breakfast else "room only", check_in=arrive, check_out=leave, booked_on=made, notes=([staff.first ~ " promised guest " ~ perk] if noted else []) + ([other.first ~ " approved " ~ perk_b] if has_b else []))) }}'
  says:
    - <<Good to hear from you, and thanks for the details.>>
    - Your reservation is for the [[{{ room }}|{{ room_b }}]].
    - You mentioned booking the [[{{ told_room }}|{{ room }}|{{ room_b }}]].
    - The room type on file {{ either(told_room == room, "matches", "differs from") }} what you told me.
    - I can confirm a nightly price of $[[{{ rate }}|{{ rate_b }}|{{ bf }}]] for your stay.
    - You recalled the price as $[[{{ told_rate }}|{{ rate }}|{{ rate_b }}]] a night.
    - '{{ either(told_rate == rate, "You have the price right", "The price isn''t quite what you remember") }}.'
    - '{{ either(breakfast, "As you say, breakfast comes with your rate", "Despite what you recall, your rate doesn''t cover breakfast") }}.'
    - Eating breakfast with us will cost you {{ either(breakfast, "nothing extra", "$" ~ bf ~ " a day") }}.
    - '{{ "[[I can confirm|S:You mentioned]]" if noted else "[[You mentioned|N:I can confirm]]" }} that {{ staff.first }} promised you {{ perk }}.'
    - There's {{ either(noted, "a note", "nothing") }} on the booking about {{ perk }}.
    - From what you say, it was [[{{ staff.first }}|{{ other.first }}]] who offered {{ perk }}.
    - What you say you were offered over the phone is [[{{ perk }}|{{ perk_b }}]].
    - '{% if has_b %}Our notes show that [[{{ other.first }}|{{ staff.first }}]] signed off on {{ perk_b }}.{% endif %}'
    - We're expecting you on [[{{ arrive }}|{{ leave }}|{{ made }}]]{{ "[[|S:, and you have " ~ perk_b ~ " approved]]" if has_b else "[[|N:, and you have " ~ perk_b ~ " approved]]" }}.
    - You reserved the room back on [[{{ made }}|{{ arrive }}]].
    - |
      What our system holds:
      - **Room:** [[{{ room }}|{{ room_b }}]]
      - **Meals:** {{ either(breakfast, "breakfast included", "none included") }}
      - **Departure:** [[{{ leave }}|{{ arrive }}]]
    - I've [[looked up|corrected]] your reservation.

- id: state-library-renewals
  let: |
    a, b, c, d = some(4, "The Salt Orchard", "Night Ferries", "A Map of Moss", "Copper Winter", "The Quiet Engine", "Harbour Bees")
    da, db, dc, dd = days(4, 1, 12)
    ext = pick(14, 21, 28)
    c_ok = chance()
    r1, r2 = some(2, "reserved by another reader", "renewal limit reached", "inter-library loan")
    words = {"reserved by another reader": "someone else is waiting for it", "renewal limit reached": "it has no renewals left", "inter-library loan": "it's borrowed from another library"}
    asked = shuffled([a, b, c])
  prompt: You help borrowers at Eastwick public library. A refused renewal leaves the due date as it was. A book stays on the borrower's account until it is scanned at the returns desk.
  turns:
    - call: my_loans {}
      result: |
        {% for t, due in shuffled([[a, da], [b, db], [c, dc], [d, dd]]) %}{{ t }} - due {{ due }}
        {% endfor %}
    - user: Renew {{ asked }}, please. I've finished {{ d }} and will bring it in.
    - call: renew {{ json(dict(titles=asked)) }}
      result: |
        {% for line in shuffled([a ~ ": renewed, now due " ~ (da + ext), b ~ ": refused (" ~ r1 ~ ")", c ~ (": renewed, now due " ~ (dc + ext) if c_ok else ": refused (" ~ r2 ~ ")")]) %}{{ line }}
        {% endfor %}
  says:
    - I've extended your loan of [[{{ a }}|{{ b }}|{{ d }}]].
    - You can keep {{ a }} until [[{{ da + ext }}|{{ da }}|{{ db }}]].
    - '{{ a }} had been due on [[{{ da }}|{{ da + ext }}|{{ dc }}]].'
    - I'm sorry, but the renewal was turned down for [[{{ b }}|{{ a }}|{{ d }}]].
    - '{{ b }} can''t be extended because [[{{ words[r1] }}|{{ words[r2] }}]].'
    - Please get {{ b }} back to us by [[{{ db }}|{{ da + ext }}|{{ dd }}]].
    - The renewal of {{ c }} {{ either(c_ok, "succeeded", "didn't go through") }}.
    - The return date for {{ c }} is {{ either(c_ok, "later than it was", "unchanged") }}.
    - '{{ either(c_ok, "Two", "Just one") }} of the three books you named got renewed.'
    - '{{ b }} is {{ either(c_ok, "the only title", "one of two titles") }} the system refused.'
    - I didn't try to renew [[{{ d }}|{{ b }}|{{ c }}]].
    - You told me you're done with [[{{ d }}|{{ b }}|{{ a }}]].
    - '{{ d }} [[is still checked out to you|S:remains on your account|has been checked back in]].'
    - You have [[four|three]] books out in all.
    - '{{ b }} has to come back {{ either(db < dd, "sooner", "later") }} than {{ d }}.'
    - |
      Your due dates now:
      - **{{ a }}:** [[{{ da + ext }}|{{ da }}]]
      - **{{ c }}:** {{ either(c_ok, said(dc + ext), said(dc)) }}
      - **{{ d }}:** [[{{ dd }}|{{ db }}]]
    - <<Happy reading!>>

- id: state-gym-freeze-request
  let: |
    boss, coach = people(2)
    act, alt = shuffled(["freeze", "cancel"])
    noun = dict(freeze="freeze", cancel="cancellation")
    status = pick("approved", "awaiting_review", "declined")
    bill, start = days(2, 2, 25)
    since = today - number(90, 500)
    dues, locker = [number(35, 80), number(5, 15)]
    ref = codes(1, "RQ-####")[0]
    wait, notice = numbers(2, 2, 7)
    why, why_b = shuffled(["overdue balance", "minimum term not served"])
    drop = chance()
  prompt: You serve members of Ironbark Gym. {{ boss }} decides freezes and cancellations within {{ wait }} days. Until one is approved, the membership and its billing go on.
  turns:
    - call: member {}
      result: '{{ dump(dict(joined=since, dues=dues, locker_fee=locker, next_bill=bill, trainer=coach)) }}'
    - user: I was going to {{ alt }}, but I'd rather {{ act }} my membership from {{ start }}. {{ "Drop my locker today too." if drop else "Leave my locker for now." }}
    - call: 'request_{{ noun[act] }} {"from": "{{ start }}"}'
      result: '{{ dump(dict(ref=ref, status=status, reason=why) if status == "declined" else dict(ref=ref, status=status)) }}'
    - when: drop
      call: end_locker_rental {}
      result: Rental ended.
  says:
    - <<I appreciate you letting us know.>>
    - I put in a request to [[{{ act }}|{{ alt }}]] your membership.
    - Your {{ noun[act] }} {{ either(status == "approved", "is confirmed", "has not been approved") }}.
    - Request {{ ref }} {{ either(status == "awaiting_review", "is still waiting for a decision", "has already been decided") }}.
    - '{% if status != "awaiting_review" %}The gym has {{ either(status == "approved", "agreed to", "turned down") }} the {{ noun[act] }}.{% endif %}'
    - '{% if status == "declined" %}It was a no on the {{ noun[act] }}, since {{ either(why == "overdue balance", "there''s money owing on the account", "you''re still inside your minimum term") }}.{% endif %}'
    - '{% if status == "awaiting_review" %}You should have an answer within [[{{ wait }}|{{ notice }}]] days.{% endif %}'
    - The start date I asked for is [[{{ start }}|{{ bill }}|{{ since }}]].
    - Requests like this are up to [[{{ boss }}|{{ coach }}]].
    - You'd originally thought of a [[{{ noun[alt] }}|{{ noun[act] }}]], then went the other way.
    - '{% if status != "approved" %}As it stands, you [[will still|won''t]] be billed on {{ bill }}.{% endif %}'
    - '{{ either(drop, "I''ve ended", "I haven''t touched") }} your locker rental.'
    - The locker {{ "was costing" if drop else "costs" }} you $[[{{ locker }}|{{ dues }}]].
    - Your regular dues are $[[{{ dues }}|{{ locker }}]].
    - You've been training with us since [[{{ since }}|{{ start }}|{{ bill }}]].
    - You asked me to {{ either(drop, "give up", "keep") }} the locker.
    - No [[{{ noun[alt] }}|{{ noun[act] }}]] was requested from my side.
    - The request is logged as {{ ref }}[[|N:, and I've told {{ coach.first }} about it]].

- id: state-tram-lost-property
  let: |
    thing, thing_b = some(2, "umbrella", "backpack", "scarf", "laptop sleeve", "jacket")
    colour, colour_b = some(2, "green", "black", "red", "navy")
    p1, p2, p3, p4 = some(4, "Northgate", "Mill Road", "Riverside", "Old Market", "Canal Street")
    lost = today - number(2, 6)
    logged = lost + 1
    line, line_b = numbers(2, 2, 19)
    hit = chance()
    down = chance()
    keep = pick(14, 30, 60)
    filed = chance()
    tag, rep = codes(2, "LP###")
  prompt: Lost property desk for the city trams. The depots are {{ shuffled([p1, p2, p3, p4])|join(", ") }}. Each keeps its own register, so a search covers one depot only. Items are held {{ keep }} days, and owners collect them in person.
  turns:
    - user: I left a {{ colour }} {{ thing }} on line {{ line }} on {{ lost }}.
    - call: 'search_depot {"depot": "{{ p1 }}", "item": "{{ thing }}"}'
      result: '[]'
    - call: 'search_depot {"depot": "{{ p2 }}", "item": "{{ thing }}"}'
      result: '{{ "503 depot database unreachable" if down else "[]" }}'
    - call: 'search_depot {"depot": "{{ p3 }}", "item": "{{ thing }}"}'
      result: '{{ dump([dict(tag=tag, item=thing, colour=colour if hit else colour_b, line=line if hit else line_b, handed_in=logged)]) }}'
    - when: filed
      call: 'file_loss_report {"item": "{{ colour }} {{ thing }}"}'
      result: Report {{ rep }} filed.
  says:
    - <<Oh dear, let's see what we can do.>>
    - My search at [[{{ p1 }}|{{ p3 }}|N:{{ p4 }}]] came back empty.
    - '{{ "[[I couldn''t get into the records at " ~ p2 ~ "|N:" ~ p2 ~ " has no " ~ thing ~ " logged]]" if down else "[[" ~ p2 ~ " has no " ~ thing ~ " logged|I couldn''t get into the records at " ~ p2 ~ "]]" }}.'
    - The {{ p2 }} lookup {{ either(down, "ended in an error", "ran fine but found nothing") }}.
    - I haven't searched [[{{ p4 }}|{{ p1 }}|{{ p3 }}]] yet.
    - I tried [[three of the four|all four|two of the four]] depots.
    - One {{ thing }} is being held at [[{{ p3 }}|{{ p1 }}|N:{{ p4 }}]].
    - The one that turned up is [[{{ colour if hit else colour_b }}|{{ colour }}|{{ colour_b }}]].
    - Item {{ tag }} {{ either(hit, "fits", "doesn't fit") }} your description.
    - Item {{ tag }} came off {{ either(hit, "the line you were on", "a different line from yours") }}.
    - The {{ thing }} we have was handed in on [[{{ logged }}|{{ lost }}]].
    - You said yours went missing on [[{{ lost }}|{{ logged }}]], on line [[{{ line }}|{{ line_b }}]].
    - '{{ either(filed, "I''ve filed", "I haven''t yet filed") }} a loss report for you.'
    - '{% if filed %}Quote [[{{ rep }}|{{ tag }}]] when you ask about your report.{% endif %}'
    - '{{ either(down, "One of my searches failed to run", "Each of my searches ran without a problem") }}.'
    - We hang on to found items for [[{{ keep }}|{{ keep * 2 }}]] days.
    - |
      Results by depot:
      - **{{ p1 }}:** [[nothing found|search failed]]
      - **{{ p2 }}:** {{ either(down, "system unavailable", "nothing found") }}
      - **{{ p4 }}:** [[not checked|N:nothing found]]

- id: state-bakery-cake-wishes
  let: |
    f0, f1, f2 = some(3, "lemon", "chocolate", "carrot", "red velvet", "coconut")
    s0, s1 = some(2, 6, 8, 10, 12)
    cost = {6: number(24, 30), 8: number(34, 42), 10: number(46, 56), 12: number(60, 75)}
    kid, me = people(2)
    path = pick("second", "first", "original")
    flavour = dict(second=f2, first=f1, original=f0)[path]
    resize = chance()
    size = s1 if resize else s0
    ready = today + number(3, 12)
    placed = today - number(1, 9)
    t0, t1 = times(2, 9, 17)
    retime = chance()
  prompt: |
    You amend orders at Crumb & Candle bakery, after the customer agrees to a summary. Any flavour: {% for s in [s0, s1]|sort %}{{ s }}-inch ${{ cost[s] }}. {% endfor %}
  turns:
    - call: 'order_lookup {"customer": "{{ me }}"}'
      result: '{{ f0 }} cake, {{ s0 }}-inch, piping "Well done {{ kid.first }}", ordered {{ placed }}, collection {{ ready }} {{ t0 }}'
    - user: Could it be {{ f1 }}, and the {{ s1 }}-inch?
    - reply: Let me note that.
    - user: Hmm, or {{ f2 }}? And I might collect at {{ t1 }}.
    - reply: Which would you like?
    - user: '{{ dict(second="The last flavour I mentioned.", first="Go with " ~ f1 ~ " after all.", original="Leave the flavour as I ordered it.")[path] }} {{ "Yes to the new size." if resize else "Forget the size change." }} {{ "And yes, the new time." if retime else "The old time is fine." }}'
  says:
    - |
      Please confirm how you want the cake:
      - **Flavour:** [[{{ flavour }}|{{ f0 }}|{{ f1 }}|{{ f2 }}]]
      - **Size:** [[{{ size }}|{{ s0 }}|{{ s1 }}]]-inch
      - **Pick-up time:** {{ either(retime, said(t1), said(t0)) }}
      - **Price:** $[[{{ cost[size] }}|{{ cost[s0] }}|{{ cost[s1] }}]]
    - So your final choice of flavour is [[{{ flavour }}|{{ f0 }}|{{ f1 }}|{{ f2 }}]].
    - The order in our book currently says [[{{ f0 }}|{{ f1 }}|{{ f2 }}]].
    - You've chosen to {{ either(path == "original", "keep", "change") }} the flavour you originally ordered.
    - We won't be making it [[{{ f1 if path == "second" else f2 }}|{{ flavour }}]], since you dropped that idea.
    - You'd like the cake {{ either(resize, "changed to " ~ s1, "kept at " ~ s0) }} inches.
    - '{% if resize %}The new size is {{ either(s1 > s0, "bigger and costs more", "smaller and costs less") }}.{% endif %}'
    - With your final choices, the price {{ either(resize, "will be different", "stays the same") }}.
    - As first ordered, the cake came to $[[{{ cost[s0] }}|{{ cost[s1] }}]].
    - Am I right that you'll come by at {{ either(retime, said(t1), said(t0)) }}?
    - Collection day is still [[{{ ready }}|{{ placed }}]].
    - The icing will congratulate [[{{ kid.first }}|{{ me.first }}]], as before.
    - You put the order in on [[{{ placed }}|{{ ready }}]].
    - The first swap you asked about was [[{{ f1 }}|{{ f2 }}|{{ f0 }}]].
    - I [[haven't edited|have already edited]] the order.
    - Flavour [[makes no difference to|adds to]] the price.
    - <<Does all of that sound right to you?>>

- id: state-meter-reading-fix
  let: |
    base = number(3000, 8000)
    est, mine = shuffled([base + number(300, 450), base + number(500, 700)])
    lo, hi = prices(2, 60, 190)|sort
    bill0, bill1 = [hi, lo] if est > mine else [lo, hi]
    fuel, fuel_b = shuffled(["gas", "electricity"])
    other_bill = prices(1, 20, 55)[0]
    read_on, est_on = days(2, -9, -1)
    due, due_b = days(2, 8, 30)
    ok = chance(0.6)
    due2 = due_b if ok and chance() else due
    was_est = chance()
    hold = pick("a photo of the dial", "an engineer visit")
  prompt: Billing support for Tidewater Energy. A customer's own reading replaces the billed one once it is accepted, and the bill is then worked out again. A reading that is held changes nothing on the account.
  turns:
    - user: My {{ fuel }} bill must be based on an estimate. The dial said {{ mine }} on {{ read_on }}.
    - call: bills {}
      result: '{{ dump({fuel: dict(prev_read=base, read=est, read_kind="estimated" if was_est else "taken by engineer", read_date=est_on, amount=bill0, due=due), fuel_b: dict(amount=other_bill)}) }}'
    - call: 'submit_reading {"meter": "{{ fuel }}", "value": {{ mine }}}'
      result: '{{ "Accepted. Bill reissued." if ok else "Held for validation: needs " ~ hold }}'
    - call: 'bills {"meter": "{{ fuel }}"}'
      result: '{{ dump(dict(read=mine if ok else est, amount=bill1 if ok else bill0, due=due2)) }}'
  says:
    - '{{ either(was_est, "You were right that the bill relied on an estimate", "The bill wasn''t estimated; an engineer had read the meter") }}.'
    - Your {{ fuel }} bill was first worked out from a reading of [[{{ est }}|{{ mine }}|{{ base }}]].
    - You gave me a figure of [[{{ mine }}|{{ est }}|{{ base }}]].
    - You say you read the dial on [[{{ read_on }}|{{ est_on }}]].
    - Your own figure is {{ either(mine < est, "below", "above") }} the one we had billed.
    - I sent in your reading for the [[{{ fuel }}|{{ fuel_b }}]] meter.
    - The reading you gave {{ either(ok, "has been accepted", "is on hold until it's validated") }}.
    - '{% if not ok %}Before your number can be used, we need {{ either("photo" in hold, "a picture of the meter", "an engineer to come out") }}.{% endif %}'
    - '{{ either(ok, "A corrected bill has been issued", "The original bill still stands") }}.'
    - You now owe $[[{{ bill1 if ok else bill0 }}|{{ bill0 }}|{{ bill1 }}|{{ other_bill }}]] for {{ fuel }}.
    - '{% if ok %}The {{ fuel }} charge went [[from ${{ bill0 }} to ${{ bill1 }}|from ${{ bill1 }} to ${{ bill0 }}]].{% endif %}'
    - '{% if ok %}The correction {{ either(bill1 < bill0, "brought your bill down", "pushed your bill up") }}.{% endif %}'
    - The {{ fuel }} account currently shows a reading of {{ either(ok, said(mine), said(est)) }}.
    - Payment for {{ fuel }} is due by [[{{ due2 }}|{{ due }}|{{ est_on }}]].
    - Your payment deadline {{ either(due2 == due, "is the same as before", "has shifted") }}.
    - Separately, your {{ fuel_b }} comes to $[[{{ other_bill }}|{{ bill0 }}]].
    - <<It may help to jot down your readings each month.>>

- id: state-helpdesk-ticket-moves
  let: |
    me, own, own_b = people(3)
    t, tb = codes(2, "INC####")
    topic, topic_b = some(2, "VPN drops", "printer jam", "laptop battery", "mailbox quota")
    p0, p1, pb = some(3, "P1", "P2", "P3", "P4")
    team, team_b = some(2, "Networks", "Desktop", "Platform", "Field Support")
    act = pick("priority", "reassign", "comment")
    closed = chance()
    opened, opened_b = days(2, -20, -1)
    called = chance()
  prompt: Internal IT desk bot, talking to {{ me }}. P1 is the most urgent and P4 the least.
  turns:
    - call: 'tickets {"mine": true}'
      result: |
        | id | subject | prio | owner | team | opened |
        | {{ t }} | {{ topic }} | {{ p0 }} | {{ own }} | {{ team }} | {{ opened }} |
        | {{ tb }} | {{ topic_b }} | {{ pb }} | {{ own_b }} | {{ team_b }} | {{ opened_b }} |
    - user: Sort out {{ t }} however you see fit. {{ own.first }} {{ "rang me once about it" if called else "has never rung me" }}. {{ tb }} fixed itself, so close it.
    - call: '{% if act == "priority" %}set_priority {"id": "{{ t }}", "to": "{{ p1 }}"}{% elif act == "reassign" %}reassign {"id": "{{ t }}", "owner": "{{ own_b }}", "team": "{{ team_b }}"}{% else %}add_comment {"id": "{{ t }}", "text": "User asks for an update"}{% endif %}'
      result: saved
    - call: 'close {"id": "{{ tb }}"}'
      result: '{{ "saved" if closed else "denied: only the owner may close it" }}'
  says:
    - <<Right, {{ me.first }}, here's where we are.>>
    - On {{ t }}, I [[{{ dict(priority="changed the priority", reassign="changed the owner", comment="left a comment")[act] }}|changed the priority|changed the owner|left a comment]].
    - The {{ topic }} ticket is at [[{{ p1 if act == "priority" else p0 }}|{{ p0 }}|{{ p1 }}|{{ pb }}]] now.
    - The urgency of {{ t }} {{ either(act == "priority", "has been changed", "is the same as before") }}.
    - '{% if act == "priority" %}I {{ either(p1 < p0, "escalated", "downgraded") }} {{ t }} from {{ p0 }} to {{ p1 }}.{% endif %}'
    - '{{ either(act == "reassign", own_b|string, own|string) }} is responsible for {{ t }} from here on.'
    - '{{ t }} {{ either(act == "reassign", "has left", "remains with") }} the {{ team }} team.'
    - When you got in touch, the {{ topic }} issue was assigned to [[{{ own }}|{{ own_b }}|{{ me }}]].
    - '{{ either(act == "comment", "I posted", "I didn''t post") }} a note asking for an update.'
    - The {{ topic_b }} ticket {{ either(closed, "is now closed", "is still open") }}.
    - '{% if not closed %}Only [[{{ own_b }}|{{ own }}|{{ me }}]] is allowed to close {{ tb }}.{% else %}I closed [[{{ tb }}|{{ t }}|both tickets]] for you.{% endif %}'
    - '[[You told me|S:According to you,|N:Our diagnostics show]] the {{ topic_b }} problem cleared up by itself.'
    - You say you've {{ either(called, "had one call", "had no call") }} from {{ own.first }}.
    - You raised {{ t }} on [[{{ opened }}|{{ opened_b }}]].
    - Of your two tickets, the {{ either(opened < opened_b, topic, topic_b) }} one is older.
    - I {{ either(closed, "got both updates saved", "had one of my two updates rejected") }}.
    - The ticket you wanted shut is the one about the [[{{ topic_b }}|{{ topic }}]].
