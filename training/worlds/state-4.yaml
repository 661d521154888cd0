- id: state-broker-order-amend
  let: |
    s, sb = some(2, "QRLX", "VMTO", "HZEN", "OKRA")
    side, opp = shuffled(["buy", "sell"])
    qty, qb = numbers(2, 100, 400, 20)
    part = number(20, 80, 10)
    l0, l1, lb = prices(3, 20, 60)
    fill = pick("none", "part", "full")
    got = dict(none=0, part=part, full=qty)[fill]
    late = chance()
    t0, t1 = times(2, 10, 15, 5)|sort
    fee = number(2, 9)
  prompt: You relay orders for clients of Tern Securities and give no advice. Each order that trades costs ${{ fee }}.
  turns:
    - call: open_orders {}
      result: |
        as of {{ t0 }}
        #1 {{ side|upper }} {{ qty }} {{ s }} limit {{ l0 }} filled 0
        #2 {{ opp|upper }} {{ qb }} {{ sb }} limit {{ lb }} filled 0
    - user: Change my {{ s }} limit to {{ l1 }} and cancel the {{ sb }} order. A friend says {{ sb }} is being taken over.
    - call: 'amend {"order": 1, "limit": {{ l1 }}}'
      result: amended
    - call: 'cancel {"order": 2}'
      result: '{{ "REJECTED too late, filled in full at " ~ lb if late else "cancelled, filled 0" }}'
    - call: 'order {"order": 1}'
      result: as of {{ t1 }} limit {{ l1 }} filled {{ got }} remaining {{ qty - got }}
  says:
    - Your limit on {{ s }} is now $[[{{ l1 }}|{{ l0 }}|{{ lb }}]].
    - I {{ either(l1 > l0, "raised", "lowered") }} the {{ s }} price limit for you.
    - The {{ s }} order had been sitting at $[[{{ l0 }}|{{ l1 }}|{{ lb }}]].
    - The size of the {{ s }} order stays at [[{{ qty }}|{{ qb }}]] shares.
    - I [[amended|S:repriced|cancelled]] your order to [[{{ side }}|{{ opp }}]] {{ s }}.
    - At my last check, [[{{ dict(none="none", part="only some", full="all")[fill] }}|none|only some|all]] of your {{ s }} order had traded.
    - '{% if fill == "part" %}So far [[{{ part }}|{{ qty - part }}|{{ qty }}]] shares of {{ s }} have changed hands.{% endif %}'
    - The {{ s }} order {{ either(fill == "full", "is complete", "is still working") }}.
    - The most recent status I have for {{ s }} is from [[{{ t1 }}|{{ t0 }}]].
    - '{{ either(late, "I was too late to cancel", "I''ve cancelled") }} the {{ sb }} order.'
    - You {{ either(late, "ended up trading", "didn't trade any") }} {{ sb }} shares on that order.
    - '{% if late %}You {{ either(opp == "buy", "bought", "sold") }} {{ qb }} shares of {{ sb }} at ${{ lb }}.{% endif %}'
    - There's {{ either(late, "a commission of $" ~ fee, "no commission") }} on the {{ sb }} order.
    - When I first looked, [[neither order|one of the orders]] had begun to trade.
    - '[[You''ve heard from a friend|N:I can confirm|N:The market news says]] that {{ sb }} is being taken over.'
    - <<Is there another order you'd like to review?>>

- id: state-dry-cleaner-garments
  let: |
    a, b, c = some(3, "wool coat", "silk dress", "linen suit", "suede jacket", "dinner shirt")
    sa, sb = some(2, "dry clean", "press only", "hand wash")
    s_new = ["dry clean", "press only", "hand wash"]|reject("in", [sa, sb])|first
    stain, stain_b = some(2, "wine", "ink", "coffee", "grease")
    seen = stain if chance() else stain_b
    started = chance()
    drop = today - number(1, 3)
    r0, r1 = days(2, 2, 8)|sort
    rush = chance()
    fee, total = [number(5, 15), number(30, 80)]
    button = chance()
  prompt: Counter assistant at Presswell Cleaners. A garment's service can be changed only before work starts. Rush service is ${{ fee }} extra.
  turns:
    - call: docket {}
      result: '{{ dump(dict(dropped_off=drop, ready=r1, total=total, garments=[dict(item=a, service=sa, started=started), dict(item=b, service=sb, intake_note=seen ~ " stain"), dict(item=c, intake_note="one button missing" if button else "no damage, all buttons present")])) }}'
    - user: Switch the {{ a }} to {{ s_new }}. The mark on the {{ b }} is {{ stain }}. The {{ c }} had all its buttons when I left it. Could it all be ready by {{ r0 }}?
    - call: 'change_service {"item": "{{ a }}", "service": "{{ s_new }}"}'
      result: '{{ "Refused, work has begun." if started else "Changed." }}'
    - call: '{{ "add_rush" if rush else "check_rush" }} {"ready": "{{ r0 }}"}'
      result: '{{ "Rush added. New total " ~ (total + fee) if rush else "Available. Not added." }}'
  says:
    - The {{ a }} is down for [[{{ sa if started else s_new }}|{{ sa }}|{{ s_new }}|{{ sb }}]] now.
    - You asked for the {{ a }} to be changed to [[{{ s_new }}|{{ sa }}|{{ sb }}]].
    - '{{ either(started, "Since work on it had begun, I couldn''t change", "Since work on it hadn''t begun, I was able to change") }} the service for the {{ a }}.'
    - The {{ b }} stays on [[{{ sb }}|{{ s_new }}|{{ sa }}]].
    - You described the mark as [[{{ stain }}|{{ stain_b }}]].
    - Our staff noted the stain as [[{{ seen }}|{{ stain }}|{{ stain_b }}]].
    - The docket {{ either(seen == stain, "agrees", "disagrees") }} with you about what the stain is.
    - The stained piece is the [[{{ b }}|{{ a }}|{{ c }}]].
    - '{{ "[[You say|Our intake note confirms]]" if button else "[[Our intake note confirms|S:You say]]" }} that the {{ c }} came in with every button.'
    - At drop-off we recorded {{ either(button, "a missing button", "no damage") }} on the {{ c }}.
    - I've {{ either(rush, "put your order on rush service", "checked that rush service is possible, but not added it") }}.
    - As the docket stands, everything will be ready on [[{{ r0 if rush else r1 }}|{{ r0 }}|{{ r1 }}|{{ drop }}]].
    - Your bill currently comes to $[[{{ total + fee if rush else total }}|{{ total }}|{{ total + fee }}|{{ fee }}]].
    - When you brought the clothes in on [[{{ drop }}|{{ r0 }}]], we had them down as ready on [[{{ r1 }}|{{ r0 }}]].
    - The faster turnaround costs an extra $[[{{ fee }}|{{ total }}]].
    - <<We'll take good care of them.>>

- id: state-missed-bin-report
  let: |
    bin, bin_b, bin_c = some(3, "recycling", "garden waste", "general waste", "food waste")
    due = today - number(1, 2)
    nxt, back = [due + 14, today + number(1, 4)]
    out_by = times(1, 6, 7)[0]
    passed = out_by + number(45, 200, 5)
    why = pick("road blocked", "truck breakdown", "bin not out", "wrong items in bin")
    ours = why in ["road blocked", "truck breakdown"]
    words = {"road blocked": "they couldn't get down the street", "truck breakdown": "the lorry broke down", "bin not out": "the bin wasn't at the kerb", "wrong items in bin": "the bin held things it shouldn't"}
    alt = shuffled(words|reject("eq", why))
    z0, z1, z2 = some(3, 120, 180, 240, 360)
    last = chance()
    z = z2 if last else z1
    okd = chance()
  prompt: Waste services of Dunmere Council. We go back for a missed bin only if the miss was on our side, such as access or vehicle trouble. Otherwise it waits for the next round.
  turns:
    - user: My {{ bin }} wasn't emptied on {{ due }}. It was out by {{ out_by }}. Also, swap my {{ z0 }} litre {{ bin_b }} bin for a {{ z1 }}.
    - user: '{{ "Make that a " ~ z2 ~ "." if last else "My neighbour has a " ~ z2 ~ ", which I don''t want." }}'
    - call: 'crew_log {"date": "{{ due }}"}'
      result: |
        {{ passed }} {{ bin }}: NOT COLLECTED - {{ why }}; next round {{ nxt }}
        {{ passed + 40 }} {{ bin_c }}: collected
    - when: ours
      call: 'book_return {"stream": "{{ bin }}"}'
      result: Return visit {{ back }}
    - call: 'request_swap {"stream": "{{ bin_b }}", "litres": {{ z }}}'
      result: '{{ "Approved" if okd else "Logged, awaiting a supervisor''s approval" }}'
  says:
    - <<That must have been annoying.>>
    - The crew's log confirms that your [[{{ bin }}|{{ bin_c }}|N:{{ bin_b }}]] was missed.
    - According to the crew, [[{{ words[why] }}|{{ words[alt[0]] }}|{{ words[alt[1]] }}]].
    - '[[You say|S:You''ve told me|{{ "" if why == "bin not out" else "N:" }}The crew confirms]] the bin was out by {{ out_by }}.'
    - The missed collection was logged at [[{{ passed }}|{{ out_by }}|{{ passed + 40 }}]].
    - Going by the log, the miss {{ either(ours, "was", "wasn't") }} down to us.
    - '{{ either(ours, "I''ve arranged", "I can''t arrange") }} a special trip back for your {{ bin }}.'
    - Your {{ bin }} will next be emptied on [[{{ back if ours else nxt }}|{{ nxt if ours else back }}|{{ due }}]].
    - The regular {{ bin }} round comes again on [[{{ nxt }}|{{ back }}|{{ due }}]].
    - Your [[{{ bin_c }}|{{ bin }}]] was picked up as normal that day.
    - I asked for a [[{{ z }}|{{ z0 }}|{{ z1 }}|{{ z2 }}]] litre bin for you.
    - The swap is for your [[{{ bin_b }}|{{ bin }}|{{ bin_c }}]] container.
    - The bin you've asked for is {{ either(z > z0, "bigger", "smaller") }} than the one you have.
    - The bin swap {{ either(okd, "has been signed off", "still needs signing off") }}.
    - |
      In short:
      - **Missed on:** [[{{ due }}|{{ nxt }}]]
      - **Return visit:** {{ either(ours, "booked", "not booked") }}
      - **Replacement bin:** {{ z }} litres, [[{{ "approved" if okd else "pending" }}|{{ "pending" if okd else "approved" }}|N:delivered]]
    - You said your present {{ bin_b }} bin holds [[{{ z0 }}|{{ z }}]] litres.

- id: state-conference-badge-transfer
  let: |
    me, old, n1, n2 = people(4)
    again = chance()
    new, not_new = [n2, n1] if again else [n1, n2]
    tier, tier_b = some(2, "day pass", "full pass", "student pass")
    w0, w1 = some(2, "Data Ethics", "Rapid Prototyping", "Public Speaking", "Grant Writing")
    meal, meal_b = some(2, "vegan", "halal", "gluten-free")
    accepted = chance()
    carry = chance()
    exp, event = days(2, 3, 40)|sort
    paid, fee = [number(200, 700, 10), number(15, 50, 5)]
  prompt: |
    Registration desk of the Meridian Summit on {{ event }}. A pass changes hands only when the new person accepts. A transfer costs ${{ fee }}. Workshop seats {{ "go with the pass" if carry else "are released on transfer" }}.
  turns:
    - user: I'm {{ me }}. {{ old.first }} can't go, so give that pass to {{ n1 }}, who eats {{ meal_b }}.
    - call: registrations {}
      result: '{{ dump(shuffled([dict(holder=old, type=tier, workshop=w0, meal=meal, paid=paid, payer=me), dict(holder=me, type=tier_b, workshop=w1)])) }}'
    - user: '{% if again %}Hold on, {{ n1.first }} is busy. Send {{ n2 }} instead.{% else %}{{ n2 }} wanted it too, but my decision stands.{% endif %}'
    - call: 'offer_transfer {"from": "{{ old }}", "to": "{{ new }}"}'
      result: Invitation sent, expires {{ exp }}.
    - call: transfer_status {}
      result: '{{ "Accepted." if accepted else "Opened, not accepted yet." }}'
  says:
    - I sent the invitation to [[{{ new }}|{{ not_new }}|{{ old }}]].
    - The transfer is [[from {{ old.first }} to {{ new.first }}|from {{ new.first }} to {{ old.first }}|from you to {{ new.first }}|from {{ old.first }} to {{ not_new.first }}]].
    - At this moment the {{ tier }} belongs to [[{{ new if accepted else old }}|{{ old if accepted else new }}|{{ not_new }}]].
    - '{{ new.first }} {{ either(accepted, "has taken up the offer", "has seen the offer but not taken it up") }}.'
    - The handover {{ either(accepted, "is complete", "is still pending") }}.
    - '{% if not accepted %}{{ new.first }} has until [[{{ exp }}|{{ event }}]] to respond.{% endif %}'
    - The ticket being passed on is a [[{{ tier }}|{{ tier_b }}]].
    - Your own [[{{ tier_b }}|{{ tier }}]] is unaffected, and you keep your seat in [[{{ w1 }}|{{ w0 }}]].
    - The {{ w0 }} seat {{ either(carry, "passes to the new holder", "is given up when the pass changes hands") }}.
    - '{{ old.first }} was registered with a [[{{ meal }}|{{ meal_b }}]] meal.'
    - You told me that [[{{ n1.first }}|{{ n2.first }}|{{ old.first }}]] eats {{ meal_b }}.
    - '[[You|{{ old.first }}|{{ new.first }}]] paid the ${{ paid }} for that pass.'
    - Passing a ticket on costs $[[{{ fee }}|{{ paid }}]].
    - The person you first put forward {{ either(again, "isn't", "is") }} the one I invited.
    - I haven't sent anything to [[{{ not_new.first }}|{{ new.first }}]].
    - <<Enjoy the summit!>>

- id: state-storage-unit-notice
  let: |
    u, ub = codes(2, "?##")
    sz, szb = some(2, 25, 50, 75, 100, 150)
    r0, r1, rb = numbers(3, 60, 220, 5)
    gave = today - number(5, 15)
    out0, out1 = days(2, 12, 50)|sort
    act = pick("withdraw", "postpone", "keep")
    r_from = today + number(55, 80)
    auto = chance()
    thinks = chance()
    code = pick("reset", "resent")
  prompt: You help renters at Lockfast Self Storage. Today is {{ today }}. Withdrawing a move-out notice lets the rental run on with no end date.
  turns:
    - call: rentals {}
      result: |
        Unit {{ u }}: {{ sz }} sq ft, ${{ r0 }}/mo, move-out {{ out0 }} (notice given {{ gave }})
        Unit {{ ub }}: {{ szb }} sq ft, ${{ rb }}/mo, changing to ${{ r1 }} from {{ r_from }}, no notice
        Autopay: {{ "on" if auto else "off" }}
    - user: I might need {{ u }} until {{ out1 }}. I believe autopay is {{ "on" if thinks else "off" }}. And I've forgotten my gate code.
    - user: '{{ dict(withdraw="Actually, I''m not leaving at all.", postpone="Yes, use that date for moving out.", keep="Never mind, the first move-out date is fine.")[act] }}'
    - when: act != "keep"
      call: '{% if act == "withdraw" %}withdraw_notice {"unit": "{{ u }}"}{% else %}set_move_out {"unit": "{{ u }}", "date": "{{ out1 }}"}{% endif %}'
      result: Done.
    - call: '{{ "reset_gate_code" if code == "reset" else "resend_gate_code" }} {}'
      result: '{{ "New code texted. Old code disabled." if code == "reset" else "Existing code texted." }}'
  says:
    - I've [[{{ dict(withdraw="withdrawn your notice", postpone="changed your move-out date", keep="left your notice as it was")[act] }}|withdrawn your notice|left your notice as it was|ended your rental today]] on unit {{ u }}.
    - '{% if act != "withdraw" %}You''re due out of {{ u }} on [[{{ out1 if act == "postpone" else out0 }}|{{ out0 }}|{{ out1 }}|{{ r_from }}]].{% endif %}'
    - Your rental of {{ u }} {{ either(act == "withdraw", "now has no end date", "still has an end date") }}.
    - When you got in touch, the move-out was set for [[{{ out0 }}|{{ out1 }}|{{ gave }}]].
    - You handed in your notice on [[{{ gave }}|{{ out0 }}]].
    - You never gave notice on [[{{ ub }}|{{ u }}]].
    - Unit {{ ub }} costs $[[{{ rb }}|{{ r1 }}|{{ r0 }}]] a month at present.
    - From {{ r_from }}, the rent on {{ ub }} goes {{ either(r1 > rb, "up", "down") }} to ${{ r1 }}.
    - The new rate on {{ ub }} [[hasn't started yet|is already in effect]].
    - The unit you gave notice on is the {{ either(sz > szb, "larger", "smaller") }} of your two.
    - '{{ either(thinks == auto, "Just as you thought", "Contrary to what you thought") }}, automatic payments are {{ "on" if auto else "off" }}.'
    - Your rent {{ either(auto, "is", "isn't") }} collected automatically.
    - I've texted you {{ either(code == "reset", "a brand-new gate code", "the gate code you already had") }}.
    - Your previous code {{ either(code == "reset", "won't open the gate any more", "still opens the gate") }}.
    - |
      Your units today:
      - **{{ u }}:** $[[{{ r0 }}|{{ rb }}]] a month, {{ either(act == "withdraw", "continuing", "under notice") }}
      - **{{ ub }}:** $[[{{ rb }}|{{ r1 }}]] a month, [[continuing|under notice]]
    - <<Just shout if your plans shift again.>>

- id: state-grocery-points-missing
  let: |
    s1, s2, s3 = cities(3)
    d1, d2, d3 = days(3, -25, -2)
    p1, p2, p3 = numbers(3, 30, 190)
    bal = number(400, 1500)
    state = pick("posted", "pending", "missing", "missing")
    fix = state == "missing" and chance(0.6)
    clears = today + number(1, 6)
    tier, tier_b = shuffled(["Green", "Gold"])
    told = tier if chance() else tier_b
    promo = chance()
  prompt: |
    Marketbasket rewards desk. Pending points are not in the balance until they clear.{{ " Points count double on a member's birthday." if promo else "" }} Missing points are either credited by you or sent to the back office.
  turns:
    - user: I'm a {{ told }} member and I never got my {{ p1 }} points from {{ s1 }} on {{ d1 }}. A cashier said birthdays earn double, too.
    - call: 'ledger {"days": 30}'
      result: |
        tier={{ tier }} balance={{ bal }}
        {{ d2 }} {{ s2 }} +{{ p2 }} posted
        {{ d3 }} {{ s3 }} -{{ p3 }} redeemed
        {% if state != "missing" %}{{ d1 }} {{ s1 }} +{{ p1 }} {{ "posted" if state == "posted" else "pending, clears " ~ clears }}{% endif %}
    - when: state == "missing"
      call: '{{ "credit_points" if fix else "escalate" }} {"points": {{ p1 }}}'
      result: '{{ "credited, balance=" ~ (bal + p1) if fix else "sent to back office for review" }}'
  says:
    - <<Let's get to the bottom of that.>>
    - Your {{ s1 }} shop {{ either(state == "missing", "was missing from", "does appear in") }} the history I pulled up.
    - The {{ p1 }} points {{ either(state == "posted" or fix, "are in your balance now", "aren't in your balance yet") }}.
    - '{% if state == "missing" %}I''ve {{ either(fix, "added the points by hand", "passed the matter to our back office") }}.{% else %}The {{ s1 }} points {{ either(state == "posted", "had already been added", "are waiting to clear") }}.{% endif %}'
    - '{% if state == "pending" %}The pending points should clear on [[{{ clears }}|{{ d1 }}]].{% endif %}'
    - You have [[{{ bal + p1 if fix else bal }}|{{ bal }}|{{ bal + p1 }}|{{ p1 }}]] points in total.
    - When I first looked at your account, the balance read [[{{ bal }}|{{ bal + p1 }}]].
    - Your total {{ either(fix, "has gone up", "hasn't changed") }} during this chat.
    - You told me you were short by [[{{ p1 }}|{{ p2 }}|{{ p3 }}]] points.
    - In {{ s3 }} you [[spent|earned]] {{ p3 }} points.
    - Your visit on {{ d2 }} earned [[{{ p2 }}|{{ p1 }}|{{ p3 }}]] points.
    - Our system has you as a [[{{ tier }}|{{ tier_b }}]] member.
    - You introduced yourself as [[{{ told }}|{{ tier }}|{{ tier_b }}]] tier.
    - '{{ "[[I can confirm|S:You heard from a cashier]]" if promo else "[[You heard from a cashier|N:I can confirm]]" }} that birthdays earn double points.'
    - The rules in front of me {{ either(promo, "include", "don't mention") }} a birthday bonus.
    - I went through [[the past 30 days|S:about a month|the past year]] of activity.

- id: state-interview-slot-picks
  let: |
    me, lead, lead_b, rec = people(4)
    a, b, c = table(day=days(3, 2, 14), at=times(3, 9, 16), host=shuffled([lead, lead_b, pick(lead, lead_b)]))
    old_day = today + number(15, 20)
    old_at = times(1, 17, 18)[0]
    taken = chance()
    w, x = [b, a] if taken else [a, b]
    f0, f1 = some(2, "by video", "on site", "by phone")
    fmt_ok = chance()
    pay = number(50, 95) * 1000
    listed = chance()
  prompt: You schedule interviews for Larch Analytics. The candidate is {{ me }} and the recruiter is {{ rec }}.{{ " The advertised salary is $" ~ pay ~ "." if listed else "" }}
  turns:
    - call: interview {}
      result: '{{ dump(dict(day=old_day, at=old_at, format=f0)) }}'
    - call: open_slots {}
      result: |
        {% for s in shuffled([a, b, c]) %}{{ s.day }} {{ s.at }} with {{ s.host }}
        {% endfor %}
    - user: '{{ a.day }} please, or failing that {{ b.day }}. Could it be {{ f1 }}? {{ rec.first }} said the job pays ${{ pay }}.'
    - call: 'rebook {"day": "{{ a.day }}"}'
      result: '{{ "Conflict, slot just taken." if taken else "Rebooked. Old slot released." }}'
    - when: taken
      call: 'rebook {"day": "{{ b.day }}"}'
      result: Rebooked. Old slot released.
    - call: 'ask_format_change {"to": "{{ f1 }}"}'
      result: '{{ "Interviewer agreed. Format updated." if fmt_ok else "Asked the interviewer. No reply yet." }}'
  says:
    - Your interview is now on [[{{ w.day }}|{{ x.day }}|{{ old_day }}|{{ c.day }}]].
    - Please be ready at [[{{ w.at }}|{{ x.at }}|{{ old_at }}]].
    - You got your {{ either(taken, "second", "first") }} choice of day.
    - Your preferred day was [[{{ a.day }}|{{ b.day }}|{{ c.day }}]].
    - The {{ a.day }} slot {{ either(taken, "was snapped up before I could book it", "was still free when I went to book it") }}.
    - You'll be speaking with [[{{ w.host }}|{{ lead }}|{{ lead_b }}|{{ rec }}]].
    - I've let go of your earlier booking on [[{{ old_day }}|{{ w.day }}]].
    - The interview has been [[brought forward|S:moved to an earlier date|pushed back|called off]].
    - I {{ either(taken, "needed two attempts", "needed just one attempt") }} to rebook you.
    - I never tried for [[{{ c.day }}|{{ a.day }}]].
    - Your request for a different format {{ either(fmt_ok, "has been granted", "is awaiting an answer") }}.
    - '{{ "[[I can confirm|S:You were told]]" if listed else "[[You were told|N:I can confirm]]" }} that the role pays ${{ pay }}.'
    - You say the salary figure came from [[{{ rec.first }}|{{ w.host.first }}]].
    - |
      Your interview as it stands:
      - **When:** [[{{ w.day }} at {{ w.at }}|{{ x.day }} at {{ x.at }}|{{ w.day }} at {{ old_at }}]]
      - **With:** [[{{ w.host }}|{{ rec }}]]
      - **Format:** {{ either(fmt_ok, f1, f0) }}
    - Originally, the interview was to be held [[{{ f0 }}|{{ f1 }}]].
    - <<Best of luck with your preparation.>>

- id: state-shared-folder-access
  let: |
    me, a, b, c = people(4)
    doc, doc_b = some(2, "Budget", "Roadmap", "Hiring Plan", "Board Notes")
    rank = ["viewer", "commenter", "editor"]
    r0, r1, r2 = shuffled(rank)
    rb = pick("viewer", "commenter", "editor")
    back = chance()
    r = r0 if back else r2
    outside = chance()
    link = chance()
    who = pick(a, b)
    when = today - number(1, 9)
  prompt: Workspace assistant for {{ me }}. Viewers can only read, commenters can also comment, and editors can also change the text.
  turns:
    - call: 'sharing {"file": "{{ doc }}"}'
      result: '{{ dump(dict(owner=me, members={a.first: r0, b.first: rb}, publicLink=link, lastOpened=dict(by=who.first, on=when))) }}'
    - user: Make {{ a.first }} {{ r1 }}, remove {{ b.first }}, and invite {{ c.first }}. Nobody else has opened it, and it has no public link. Leave {{ doc_b }} for later.
    - call: 'batch {"file": "{{ doc }}"}'
      result: |
        {{ a.first }}: {{ r0 }} => {{ r1 }}
        {{ b.first }}: access revoked
        {{ c.first }}: {{ "blocked, outside the organisation" if outside else "invitation sent, not yet accepted" }}
    - user: '{{ "Put " ~ a.first ~ " back how it was." if back else "On second thoughts, make " ~ a.first ~ " " ~ r2 ~ "." }}'
    - call: 'set_role {"file": "{{ doc }}", "user": "{{ a.first }}", "role": "{{ r }}"}'
      result: ok
  says:
    - '{{ a.first }} has ended up in the [[{{ r }}|{{ r0 }}|{{ r1 }}|{{ r2 }}]] role.'
    - '{{ a.first }} started out with the [[{{ r0 }}|{{ r1 }}|{{ r2 }}]] role.'
    - For a short while in between, {{ a.first }}'s role was [[{{ r1 }}|{{ r0 }}|{{ r2 }}]].
    - '{{ a.first }}''s permissions are {{ either(back, "back to what they were", "different from when we began") }}.'
    - '{{ a.first }} {{ either(r == "editor", "can", "can''t") }} change the text of {{ doc }}.'
    - My last change gave {{ a.first }} {{ either(rank.index(r) > rank.index(r1), "more", "less") }} access than the one before.
    - I removed [[{{ b.first }}|{{ a.first }}|{{ c.first }}]] from the file.
    - Before losing access, {{ b.first }} had the [[{{ rb }}|{{ r0 }}|{{ r1 }}]] role.
    - '{{ either(outside, "I couldn''t invite", "I''ve invited") }} {{ c.first }}.'
    - '{{ c.first }} [[isn''t a member yet|has joined the file]].'
    - '[[You thought|I can confirm]] that nobody else had opened {{ doc }}.'
    - The file was last opened by [[{{ who.first }}|{{ (b if who == a else a).first }}|you]], on {{ when }}.
    - '{{ either(link, "Despite what you said, there is a public link", "As you said, there''s no public link") }} to {{ doc }}.'
    - All of these changes were made on [[{{ doc }}|{{ doc_b }}|both files]].
    - '[[You remain|{{ a.first }} is now]] the owner.'
    - |
      Access to {{ doc }}:
      - **{{ a.first }}:** [[{{ r }}|{{ r1 }}]]
      - **{{ b.first }}:** [[no longer a member|{{ rb }}]]
      - **{{ c.first }}:** {{ either(outside, "invitation blocked", "invitation pending") }}
    - <<Tell me when you want to tackle the next one.>>

- id: state-ski-hire-family
  let: |
    p, q = people(2)
    gp, gq = shuffled(["skis", "snowboard"])
    zp, zq, z1, z2 = numbers(4, 35, 46)
    start = today + number(5, 30)
    n0, n1 = numbers(2, 2, 7)
    resize, longer, flip = [chance(), chance(), chance()]
    z = z2 if resize else z1
    n = n1 if longer else n0
    lid, bare = shuffled([p, q])
    helm, cover = numbers(2, 3, 9)
    shop, shop_b = shuffled(["village", "gondola"])
  prompt: Snowline Hire. Helmets are ${{ helm }} a day and damage cover is ${{ cover }} a day. List all edits and wait for a yes.
  turns:
    - call: reservation {}
      result: '{{ dump(dict(first_day=start, days=n0, shop=shop, riders=[dict(name=p.first, gear=gp, boot=zp, helmet=lid == p), dict(name=q.first, gear=gq, boot=zq, helmet=lid == q)])) }}'
    - user: '{{ p.first }} needs boot size {{ z1 }}. {{ q.first }} wants the same gear as {{ p.first }}. Make it {{ n1 }} days, from the {{ shop_b }} shop, and add a helmet for {{ bare.first }}.'
    - reply: Anything else before I sum up?
    - user: '{{ "We measured again, and it''s size " ~ z2 ~ "." if resize else "We tried a " ~ z2 ~ " at home and it didn''t fit." }} {{ q.first }} {{ "is sure about switching" if flip else "has decided not to switch" }}. {{ "The new length is right." if longer else "Go back to the original number of days." }}'
  says:
    - |
      Here's what the booking will look like:
      - **{{ p.first }}'s boots:** size [[{{ z }}|{{ zp }}|{{ z1 }}|{{ z2 }}]]
      - **{{ q.first }}'s gear:** {{ either(flip, gp, gq) }}
      - **Length:** [[{{ n }}|{{ n0 }}|{{ n1 }}]] days
      - **Collect from:** the [[{{ shop_b }}|{{ shop }}]] shop
    - I'll change {{ p.first }}'s boots [[from {{ zp }} to {{ z }}|from {{ z }} to {{ zp }}|from {{ zq }} to {{ z }}|from {{ zp }} to {{ z1 if resize else z2 }}]].
    - '{{ p.first }} is going {{ either(z > zp, "up", "down") }} in boot size.'
    - '{{ q.first }}''s boots stay at size [[{{ zq }}|{{ z }}|{{ zp }}]].'
    - The new boot size is for [[{{ p.first }}|{{ q.first }}]].
    - After the edits, the two of them will be on {{ either(flip, "the same kind of gear", "different kinds of gear") }}.
    - The reservation currently lists [[{{ gq }}|{{ gp }}]] for {{ q.first }}.
    - You want the equipment for [[{{ spelt(n) }}|{{ spelt(n0) }}|{{ spelt(n1) }}]] days, is that right?
    - The length of the hire {{ either(longer, "is going to change", "will stay as booked") }}.
    - Your first day remains [[{{ start }}|{{ start + n }}]].
    - The extra helmet is for [[{{ bare.first }}|{{ lid.first }}]], at $[[{{ helm }}|{{ cover }}]] a day.
    - '[[{{ lid.first }}|{{ bare.first }}]] already has a helmet reserved.'
    - You [[didn't ask for|also asked for]] damage cover.
    - Until you say yes, your pickup point is still the [[{{ shop }}|{{ shop_b }}]] shop, because I haven't saved any of the edits we've talked about.
    - These edits [[are only proposed so far|have been saved]].
    - <<Have I got all that right?>>

- id: state-building-permit-timeline
  let: |
    me, insp, arch = people(3)
    work, work_b = some(2, "deck", "garage", "loft conversion", "fence")
    e1, e2, e3 = days(3, -60, -3)|sort
    s1, s2, s3 = pick(["on hold", "in review", "approved"], ["in review", "on hold", "in review"], ["in review", "approved", "suspended"], ["on hold", "in review", "on hold"], ["approved", "suspended", "approved"], ["in review", "on hold", "approved"])
    ok = s3 == "approved"
    fee, exp_fee = numbers(2, 80, 480, 10)
    paid = chance()
    act = pick("plans", "visit")
    day = today + number(3, 15)
    sb = pick("approved", "withdrawn", "refused")
  prompt: Permit desk of Calder Township, speaking to {{ me }}. Building may go on only while a permit's status is approved. Fast-track review costs ${{ exp_fee }}.
  turns:
    - user: My architect {{ arch }} says my {{ work }} permit is approved and the fee is paid. {{ "Send me a copy of the plans" if act == "plans" else "Ask for a site visit on " ~ said(day) }}, please.
    - call: 'permit_history {"project": "{{ work }}"}'
      result: '{{ dump(dict(events=shuffled([dict(on=e1, status=s1), dict(on=e2, status=s2), dict(on=e3, status=s3)]), reviewer=insp, fee=fee, fee_paid=paid, other_permit=dict(project=work_b, status=sb))) }}'
    - call: '{% if act == "plans" %}email_plans {"to": "{{ me.email }}"}{% else %}request_visit {"day": "{{ day }}"}{% endif %}'
      result: '{{ "Sent." if act == "plans" else "Request logged. The reviewer has yet to confirm." }}'
  says:
    - Your {{ work }} permit is currently [[{{ s3 }}|{{ s2 }}|{{ s1 }}]].
    - Just before the latest update, the {{ work }} application was [[{{ s2 }}|{{ s3 }}]].
    - The earliest entry, from {{ e1 }}, shows the {{ work }} permit as [[{{ s1 }}|{{ s2 }}]].
    - The status last changed on [[{{ e3 }}|{{ e2 }}|{{ e1 }}]].
    - The {{ work }} permit {{ either(s1 == s3, "has come back to the status it first had", "has a different status now than it first had") }}.
    - '{{ "[[I can confirm|S:Your architect says]]" if ok else "[[Your architect says|I can confirm]]" }} that the {{ work }} permit is approved.'
    - You {{ either(ok, "are free to", "must not") }} build the {{ work }} right now.
    - The {{ work }} application has {{ either("approved" in [s1, s2, s3], "been approved at some point", "never been approved") }}.
    - '{{ arch.first }} is {{ either(paid, "right", "wrong") }} about the fee having been paid.'
    - The permit fee of $[[{{ fee }}|{{ exp_fee }}]] {{ "has been settled" if paid else "is outstanding" }}.
    - The reviewer on your file is [[{{ insp }}|{{ arch }}]].
    - Your separate {{ work_b }} application was [[{{ sb }}|approved|withdrawn|refused]].
    - '{% if act == "plans" %}I''ve emailed the plans to [[you|{{ arch.first }}|{{ insp.first }}]].{% else %}I''ve [[requested|S:asked for|confirmed]] a site visit on {{ day }}.{% endif %}'
    - I [[haven't put|have put]] your application on the fast track.
    - |
      The {{ work }} permit, oldest entry first:
      1. {{ e1 }}: [[{{ s1 }}|{{ s2 }}]]
      2. {{ e2 }}: [[{{ s2 }}|{{ s3 }}]]
      3. {{ e3 }}: [[{{ s3 }}|{{ s2 }}]]
    - <<Would a walk through the next steps help?>>

- id: state-print-shop-proofs
  let: |
    me, mate = people(2)
    job, job_b = some(2, "flyers", "menus", "postcards", "brochures")
    q0, q1, qb = numbers(3, 200, 2000, 100)
    f0, f1 = some(2, "gloss", "matte", "recycled", "linen")
    good, bad = shuffled([2, 3])
    signer, non = shuffled([me, mate])
    d2, d3 = days(2, -9, -1)|sort
    ship, ship2 = days(2, 3, 12)|sort
    printing = chance()
    c0, c1 = numbers(2, 90, 400, 5)|sort(reverse=q0 > q1)
    held = chance()
  prompt: Inkwell Print job desk, speaking to {{ me }}. We print the approved proof, which may not be the newest. Quantity is locked once a job is on the press.
  turns:
    - call: 'job {"name": "{{ job }}"}'
      result: |
        {{ q0 }} copies, {{ f0 }}, ${{ c0 }}, ships {{ ship }}, {{ "on the press" if printing else "in the queue" }}
        {% for v, d in [[2, d2], [3, d3]] %}proof {{ v }} ({{ d }}): {{ "approved by " ~ signer if v == good else "rejected by " ~ non }}
        {% endfor %}
    - user: I approved the newest proof of the {{ job }}, didn't I? Make it {{ q1 }} copies. I toyed with {{ f1 }} paper, but no. And hold the {{ qb }} {{ job_b }}, don't cancel them.
    - call: 'set_quantity {"name": "{{ job }}", "copies": {{ q1 }}}'
      result: '{{ "Locked." if printing else "Updated. $" ~ c1 ~ ", ships " ~ ship2 }}'
    - call: 'hold {"name": "{{ job_b }}"}'
      result: '{{ "On hold." if held else "Cannot hold, already dispatched." }}'
  says:
    - The {{ job }} use proof [[{{ good }}|{{ bad }}]].
    - The newest proof was {{ either(good == 3, "approved", "turned down") }}.
    - The approval came from {{ either(signer == me, "you", mate.first) }}.
    - '{{ either(good == 3 and signer == me, "Yes, you did", "No, you didn''t") }} approve the latest version.'
    - '{{ mate.first }} {{ either(signer == mate, "signed off on", "rejected") }} proof {{ good if signer == mate else bad }}.'
    - The approved proof is the one dated [[{{ d2 if good == 2 else d3 }}|{{ d3 if good == 2 else d2 }}]].
    - You'll receive [[{{ q0 if printing else q1 }}|{{ q0 }}|{{ q1 }}|{{ qb }}]] {{ job }}.
    - You asked to {{ either(q1 > q0, "increase", "cut") }} the run of {{ job }}.
    - '{{ either(printing, "Printing had already started, so the quantity couldn''t be changed", "Printing hadn''t started, so the quantity has been changed") }}.'
    - The price of the {{ job }} {{ either(printing, "stays at $" ~ c0, "is now $" ~ c1) }}.
    - The {{ job }} leave us on [[{{ ship if printing else ship2 }}|{{ ship }}|{{ ship2 }}|{{ d3 }}]].
    - The paper for the {{ job }} remains [[{{ f0 }}|{{ f1 }}]].
    - Your {{ job_b }} [[{{ "are paused" if held else "have already been sent out" }}|{{ "have already been sent out" if held else "are paused" }}|are cancelled]].
    - The job you wanted held is the [[{{ job_b }}|{{ job }}]].
    - |
      Your {{ job }} at a glance:
      - **Copies:** {{ either(printing, said(q0), said(q1)) }}
      - **Stock:** [[{{ f0 }}|{{ f1 }}]]
      - **Dispatch:** {{ either(printing, said(ship), said(ship2)) }}
    - <<Give me a nudge if you spot a typo.>>

- id: state-airport-car-rebooked
  let: |
    home, office = streets(2)
    dr0, dr1 = people(2)
    t0, t1, t2 = times(3, 5, 10, 15)
    flight = times(1, 13, 16, 5)[0]
    car0, car1 = some(2, "saloon", "estate", "minivan")
    ref0, ref1 = codes(2, "CB-###?")
    f0, f1 = numbers(2, 35, 110)
    fresh = chance()
    same_driver = chance()
    dr = dr0 if same_driver else dr1
    moved = chance()
    place = office if moved else home
    term, term_b = some(2, "A", "B", "C")
    seat = chance()
  prompt: Dispatcher for Cobalt Cars. Some changes can be made on a booking. Others need it to be cancelled and made afresh, with a full refund of the first fare.
  turns:
    - call: 'booking {"ref": "{{ ref0 }}"}'
      result: '{{ dump(dict(pickup=home, at=t0, terminal=term, car=car0, driver=dr0.first, fare=f0)) }}'
    - user: My flight's now at {{ flight }}. Collect me at {{ t1 }}, no, {{ t2 }}, in the {{ car1 }}. {{ "I'll be at " ~ office ~ "." if moved else "Same address, not " ~ office ~ "." }} Add a child seat. It's not terminal {{ term_b }}, is it?
    - when: fresh
      call: 'cancel {"ref": "{{ ref0 }}"}'
      result: Cancelled. ${{ f0 }} refund started.
    - call: '{{ "create_booking" if fresh else "amend_booking" }} {"at": "{{ t2 }}", "car": "{{ car1 }}", "child_seat": true}'
      result: '{{ dump(dict(ref=ref1 if fresh else ref0, pickup=place, at=t2, terminal=term, car=car1, driver=dr.first, fare=f1, child_seat="confirmed" if seat else "requested, not guaranteed")) }}'
  says:
    - Your driver will arrive at [[{{ t2 }}|{{ t1 }}|{{ t0 }}|{{ flight }}]].
    - Your new pickup time is {{ either(t2 < t0, "earlier", "later") }} than the one you had.
    - I {{ either(fresh, "cancelled the old booking and made a new one", "updated your existing booking") }}.
    - Your reference {{ either(fresh, "has changed", "is the same as before") }}.
    - The booking to quote on the day is [[{{ ref1 if fresh else ref0 }}|{{ ref0 if fresh else ref1 }}]].
    - '{% if fresh %}A refund of $[[{{ f0 }}|{{ f1 }}]] is under way.{% endif %}'
    - '{% if fresh %}The money for the first booking [[is being returned|N:is already back in your account]].{% endif %}'
    - The fare has {{ either(f1 > f0, "risen", "dropped") }} to ${{ f1 }}.
    - You've gone [[from the {{ car0 }} to the {{ car1 }}|from the {{ car1 }} to the {{ car0 }}]].
    - '{{ dr0.first }} {{ either(same_driver, "is still", "is no longer") }} your driver.'
    - The pickup address {{ either(moved, "is different now", "hasn't changed") }}.
    - We'll drop you at terminal [[{{ term }}|{{ term_b }}]], as on the original booking.
    - '[[You told me|N:The airline confirms]] that your flight now leaves at {{ flight }}.'
    - The child seat is {{ either(seat, "guaranteed", "only requested at this stage") }}.
    - |
      Your ride:
      - **From:** [[{{ place }}|{{ home }}|{{ office }}]]
      - **Time:** [[{{ t2 }}|{{ t1 }}|{{ t0 }}]]
      - **Driver:** [[{{ dr.first }}|{{ dr0.first }}|{{ dr1.first }}]]
      - **Fare:** $[[{{ f1 }}|{{ f0 }}]]
    - <<Have a smooth flight.>>
