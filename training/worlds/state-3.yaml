- id: state-mobile-wrong-line
  let: |
    me, teen, gran = people(3)
    n_me, n_teen, n_gran = codes(3, "555-01##")
    slip = chance()
    fixed = slip and chance()
    lost = today - number(1, 3)
    eta = today + number(2, 6)
    sim = pick("ordered", "quoted")
    fee, usage = prices(2, 3, 25)
    place, place_b = some(2, "on the bus", "at the pool", "at school", "in a taxi")
  prompt: You support family accounts at Kestrel Mobile and are speaking to {{ me }}. A barred line cannot call or use data, but keeps its number. A disconnected line loses its number.
  turns:
    - call: lines {}
      result: '{{ dump(shuffled(table(msisdn=[n_me, n_teen, n_gran], user=[me.first, teen.first, gran.first], state=["active", "active", "active"]))) }}'
    - user: '{{ teen.first }} lost a phone on {{ lost }}. I thought it was {{ place_b }}, but it was {{ place }}. Please block it. What about a new SIM?'
    - when: slip
      call: 'bar_line {"msisdn": "{{ n_gran }}"}'
      result: barred
    - when: fixed
      call: 'unbar_line {"msisdn": "{{ n_gran }}"}'
      result: active
    - call: 'bar_line {"msisdn": "{{ n_teen }}"}'
      result: barred; charges since {{ lost }} ${{ usage }}
    - call: '{{ "order_sim" if sim == "ordered" else "quote_sim" }} {"msisdn": "{{ n_teen }}"}'
      result: '{{ "order placed" if sim == "ordered" else "quote only" }}; price ${{ fee }}; delivery {{ eta }}'
  says:
    - I've [[barred|S:blocked|disconnected]] {{ teen.first }}'s line.
    - The number of the missing phone is [[{{ n_teen }}|{{ n_gran }}|{{ n_me }}]].
    - '{{ gran.first }} {{ either(slip and not fixed, "can''t", "can") }} make calls at the moment.'
    - '{{ gran.first }}''s line {{ either(slip, "got barred during this chat", "was never barred during this chat") }}.'
    - '{% if slip %}I''m sorry, I blocked [[{{ gran.first }}''s|your]] number by mistake.{% endif %}'
    - '{% if slip %}The bar on {{ n_gran }} {{ either(fixed, "has since been lifted", "is still in force") }}.{% endif %}'
    - Right now, {{ either(slip and not fixed, "two of your lines are", "just one of your lines is") }} blocked.
    - Your own phone, on [[{{ n_me }}|{{ n_gran }}]], wasn't affected.
    - '{{ teen.first }} [[gets to keep|will lose]] the phone number.'
    - From what you've told me, the phone went missing [[{{ place }}|{{ place_b }}]] on [[{{ lost }}|{{ eta }}]].
    - Since the day it was lost, the line has run up $[[{{ usage }}|{{ fee }}]].
    - '{{ either(sim == "ordered", "I''ve ordered", "I''ve only priced") }} a replacement SIM.'
    - A new SIM is $[[{{ fee }}|{{ usage }}]], with a delivery date of [[{{ eta }}|{{ lost }}]].
    - The charges since the loss [[are showing on the line|N:have been written off]].
    - |
      Your lines now:
      - **{{ me.first }}:** [[active|barred]]
      - **{{ teen.first }}:** [[barred|active]]
      - **{{ gran.first }}:** {{ either(slip and not fixed, "barred", "active") }}
    - <<I hope the phone turns up.>>

- id: state-removal-quote-versions
  let: |
    src, dst, dst_b = cities(3)
    q1, q2, q3 = numbers(3, 700, 2400, 10)
    m1, m2 = days(2, 10, 40)
    crew1, crew2 = numbers(2, 2, 5)
    extra, extra_b = some(2, "packing", "piano handling", "furniture assembly", "a month of storage")
    v1 = dict(v=1, to=dst_b, day=m1, crew=crew1, extras=[], total=q1)
    v2 = dict(v=2, to=dst, day=m1, crew=crew2, extras=[extra], total=q2)
    v3 = dict(v=3, to=dst, day=m2, crew=pick(crew1, crew2), extras=[extra_b], total=q3)
    w, x = shuffled([v2, v3])
    dep = number(100, 300, 50)
    held = chance()
  prompt: You prepare quotes for Boxwood Removals. A move is booked only when the ${{ dep }} deposit is paid. Holding a date is not a booking.
  turns:
    - call: 'quote_history {"origin": "{{ src }}"}'
      result: '{{ dump([v1, v2, v3]) }}'
    - user: Let's go with version {{ x.v }}.
    - reply: Before I do, is that final?
    - user: No, sorry. I've talked it over at home and we want the one with {{ w.extras[0] }}. I'll pay the deposit next week.
    - call: 'hold_date {"version": {{ w.v }}}'
      result: '{{ "Date held for 7 days." if held else "Calendar service down. Nothing held." }}'
  says:
    - <<Moving house is a lot, so take your time.>>
    - You've settled on version [[{{ w.v }}|{{ x.v }}|1]] of the quote.
    - The quote you want comes to $[[{{ w.total }}|{{ x.total }}|{{ q1 }}]] in all.
    - On the version you've chosen, we'd move you on [[{{ w.day }}|{{ x.day }}]].
    - The move you want runs [[from {{ src }} to {{ dst }}|from {{ src }} to {{ dst_b }}|from {{ dst }} to {{ src }}]].
    - Our very first quote had you going to [[{{ dst_b }}|{{ dst }}]].
    - Your choice is {{ either(w.total < x.total, "cheaper", "dearer") }} than the version you named a moment ago.
    - Between the first and second drafts, the price went {{ either(q2 > q1, "up", "down") }}.
    - The third draft {{ either(v3.crew == crew2, "kept", "changed") }} the crew size of the second.
    - The moving day first changed in version [[3|2]].
    - You {{ either(w.v == 3, "have", "haven't") }} picked the most recent version.
    - Since you've switched versions, please note that [[{{ x.extras[0] }}|{{ w.extras[0] }}]] is no longer part of the price, although it was in the quote you first asked me to go with.
    - '{{ either(held, "I''ve put", "I wasn''t able to put") }} a hold on your moving day.'
    - Your move [[isn't booked yet|S:still needs the deposit before it's booked|is now booked]].
    - '[[You plan to pay|We''ve received]] the ${{ dep }} deposit.'
    - |
      Your chosen quote:
      - **Date:** [[{{ w.day }}|{{ x.day }}]]
      - **Movers:** [[{{ w.crew }}|{{ crew1 }}|{{ crew2 }}]]
      - **Included:** [[{{ w.extras[0] }}|{{ x.extras[0] }}]]
      - **Total:** $[[{{ w.total }}|{{ x.total }}|{{ dep }}]]

- id: state-parking-fine-appeal
  let: |
    a, b = codes(2, "PN#####")
    sa, sb = streets(2)
    fa, fb = numbers(2, 35, 130, 5)
    da, db = days(2, -25, -5)
    issued = times(1, 10, 16)[0]
    covered = chance()
    paid_to = issued + number(20, 90, 10) if covered else issued - number(20, 90, 10)
    excuse = pick("the sign was hidden by a tree", "the machine was broken")
    act = pick("withdraw_appeal", "pay_notice", "extend_deadline")
    weeks = pick(3, 4, 6)
  prompt: Parking office of Ashby Borough. A fine is frozen while an appeal is open. An officer decides appeals within {{ weeks }} weeks; you cannot cancel a fine.
  turns:
    - call: notices {}
      result: |
        {{ a }} | {{ sa }} | {{ da }} {{ issued }} | ${{ fa }} | unpaid
        {{ b }} | {{ sb }} | {{ db }} | ${{ fb }} | unpaid{{ ", appeal open" if act == "withdraw_appeal" else "" }}
    - user: Appeal {{ a }}. My parking session was still running, and {{ excuse }}. For {{ b }}, {{ dict(withdraw_appeal="drop my appeal", pay_notice="just take the money", extend_deadline="I need more time")[act] }}.
    - call: 'app_sessions {"date": "{{ da }}"}'
      result: one session at {{ sa }}, {{ issued - 150 }} to {{ paid_to }}
    - call: 'open_appeal {"notice": "{{ a }}"}'
      result: received, under review
    - call: '{{ act }} {"notice": "{{ b }}"}'
      result: done
  says:
    - I've lodged an appeal against [[{{ a }}|{{ b }}]].
    - The ${{ fa }} fine is [[frozen for now|S:on hold during the review|cancelled]].
    - Your challenge to {{ a }} [[is being reviewed|has been upheld|has been rejected]].
    - '{{ "[[I can confirm|S:You say]]" if covered else "[[You say|I can confirm]]" }} your session was still running when {{ a }} was issued.'
    - The app shows your parking ran out {{ either(covered, "after", "before") }} the ticket was written.
    - You were paid up until [[{{ paid_to }}|{{ issued }}|{{ issued - 150 }}]].
    - The warden wrote {{ a }} at [[{{ issued }}|{{ paid_to }}]].
    - '[[You''ve told me|S:By your description,|N:Our records show|N:I''ve verified that]] {{ excuse }}.'
    - The ticket I appealed today was issued at [[{{ sa }}|{{ sb }}]] on [[{{ da }}|{{ db }}]].
    - As for {{ b }}, I've [[{{ dict(withdraw_appeal="withdrawn your appeal", pay_notice="taken your payment", extend_deadline="given you longer to pay")[act] }}|withdrawn your appeal|taken your payment|given you longer to pay|withdrawn the fine]].
    - You {{ either(act == "pay_notice", "no longer owe", "still owe") }} the ${{ fb }} on {{ b }}.
    - The fine from {{ sb }} was set at $[[{{ fb }}|{{ fa }}]].
    - You now have [[one appeal|two appeals|no appeal]] open.
    - Expect a decision within [[{{ weeks }} weeks|{{ weeks }} days]].
    - I checked the app's sessions for [[{{ da }}|{{ db }}|both dates]].
    - <<A photo of the spot might be worth keeping.>>

- id: state-florist-two-recipients
  let: |
    p, q, me = people(3)
    fp, fq, fn, fx = some(4, "tulips", "peonies", "sunflowers", "lilies", "roses", "dahlias")
    dp, dq, dn = days(3, 2, 12)
    ap, aq = streets(2)
    cp, cq, cn = numbers(3, 30, 90)
    stock = chance(0.6)
    redate = chance()
    rel_p, rel_q = some(2, "cousin", "neighbour", "boss", "tutor")
    now_f = fn if stock else fp
  prompt: You handle orders for Stem & Twine florists. The customer is {{ me }}.
  turns:
    - call: open_orders {}
      result: '{{ dump(shuffled([dict(to=p, flowers=fp, addr=ap, deliver=dp, usd=cp), dict(to=q, flowers=fq, addr=aq, deliver=dq, usd=cq)])) }}'
    - user: Change the flowers for my {{ rel_q }} {{ q.first }} to {{ fx }}.
    - user: Wait, wrong person and wrong flowers! It's my {{ rel_p }} {{ p.first }} who should get {{ fn }}. {% if redate %}For {{ q.first }}, just move the day to {{ dn }}.{% else %}{{ q.first }} is out on {{ dn }}, so leave that order alone.{% endif %}
    - call: 'swap_flowers {"to": "{{ p }}", "flowers": "{{ fn }}"}'
      result: '{{ dump(dict(changed=true, usd=cn)) if stock else dump(dict(changed=false, why="sold out")) }}'
    - when: redate
      call: 'set_day {"to": "{{ q }}", "deliver": "{{ dn }}"}'
      result: '{{ dump(dict(changed=true)) }}'
  says:
    - <<No harm done, these things are easily mixed up.>>
    - '{{ p.first }} will be getting [[{{ now_f }}|{{ fp }}|{{ fn }}|{{ fx }}]].'
    - '{{ q.first }}''s bouquet is made of [[{{ fq }}|{{ fx }}|{{ fn }}]].'
    - You wanted the {{ fn }} for [[{{ p.first }}|{{ q.first }}]].
    - The swap to {{ fn }} {{ either(stock, "has gone through", "fell through, as they're sold out") }}.
    - Originally, your {{ rel_p }} was down for [[{{ fp }}|{{ fq }}|{{ fn }}]].
    - Nobody is getting [[{{ fx }}|{{ fq }}|{{ now_f }}]].
    - The order for {{ p.first }} costs $[[{{ cn if stock else cp }}|{{ cp }}|{{ cn }}|{{ cq }}]] as it stands.
    - '{% if stock %}The change of flowers makes {{ p.first }}''s order {{ either(cn > cp, "pricier", "cheaper") }}.{% endif %}'
    - Your {{ rel_q }}'s flowers arrive on [[{{ dn if redate else dq }}|{{ dq }}|{{ dn }}|{{ dp }}]].
    - I {{ either(redate, "rescheduled", "made no change to") }} {{ q.first }}'s delivery.
    - '{{ p.first }}''s delivery day is still [[{{ dp }}|{{ dn }}|{{ dq }}]].'
    - The bouquet for your {{ rel_p }} goes to [[{{ ap }}|{{ aq }}]].
    - You mentioned that {{ q.first }} is your [[{{ rel_q }}|{{ rel_p }}]].
    - '{{ either(stock and redate, "Both orders have been changed", "At least one order is just as it was") }}.'
    - |
      | For | Flowers | Day |
      |---|---|---|
      | {{ p.first }} | [[{{ now_f }}|{{ fq }}]] | {{ dp }} |
      | {{ q.first }} | {{ fq }} | {{ either(redate, said(dn), said(dq)) }} |

- id: state-cloud-vm-verbs
  let: |
    a, b, c = some(3, "web-1", "db-2", "cache-3", "batch-4", "proxy-5")
    verb, v2, v3 = shuffled(["stop", "reboot", "terminate"])
    past = dict(stop="stopped", reboot="rebooted", terminate="terminated")
    s0, s1, sa = some(3, 2, 4, 8, 16, 32)
    res = pick("applied", "applied", "queued", "denied")
    window, snap_at = times(2, 0, 5)
    c_up = chance()
    snap = chance()
    belief = chance()
    cause = pick("vCPU quota exceeded", "missing permission")
  prompt: Operations assistant for Nimbrel Cloud. A stopped machine keeps its disk and can be started again. A terminated one is deleted with its disk. A reboot leaves it running.
  turns:
    - call: vm_list {}
      result: |
        NAME STATE VCPU
        {% for r in shuffled([[a, "running", sa], [b, "running", s0], [c, "running" if c_up else "stopped", s1]]) %}{{ r|join(" ") }}
        {% endfor %}
    - user: I was going to {{ v2 }} {{ a }}, but {{ verb }} it instead. Resize {{ b }} to {{ s1 }} vCPUs. {{ c }} is {{ "up" if belief else "off" }}, as far as I know.
    - call: '{{ "create_snapshot" if snap else "list_snapshots" }} {"vm": "{{ a }}"}'
      result: '{{ "snapshot created" if snap else "1 old snapshot, taken last month at " ~ snap_at }}'
    - call: 'vm_{{ verb }} {"vm": "{{ a }}"}'
      result: exit 0
    - call: 'vm_resize {"vm": "{{ b }}", "vcpu": {{ s1 }}}'
      result: '{{ dict(applied="resize complete", queued="accepted; will run in the " ~ window ~ " maintenance window", denied="exit 1: " ~ cause)[res] }}'
  says:
    - I [[{{ past[verb] }}|{{ past[v2] }}|{{ past[v3] }}]] {{ a }} as you asked.
    - The machine I {{ past[verb] }} was [[{{ a }}|{{ b }}|{{ c }}]].
    - '{{ a }} {{ either(verb == "reboot", "should be up and running", "is no longer running") }}.'
    - The disk of {{ a }} {{ either(verb == "terminate", "is gone", "is intact") }}.
    - Before touching {{ a }}, I {{ either(snap, "took a fresh snapshot", "only listed its existing snapshots") }}.
    - '{{ b }} has [[{{ s1 if res == "applied" else s0 }}|{{ s0 }}|{{ s1 }}|{{ sa }}]] vCPUs at this moment.'
    - The resize [[{{ dict(applied="has finished", queued="is waiting to run", denied="was refused")[res] }}|has finished|is waiting to run|was refused]].
    - '{% if res == "queued" %}The new size takes effect in the window at [[{{ window }}|{{ snap_at }}]].{% elif res == "denied" %}The resize hit {{ either("quota" in cause, "your vCPU limit", "a permissions problem") }}.{% endif %}'
    - What you asked for on {{ b }} is a move {{ either(s1 > s0, "up", "down") }} in size.
    - When I listed the machines, {{ b }} was on [[{{ s0 }}|{{ s1 }}]] vCPUs.
    - You thought {{ c }} was {{ either(belief, "running", "switched off") }}.
    - The listing {{ either(belief == c_up, "bears out", "contradicts") }} what you said about {{ c }}.
    - '{{ c }} is in fact {{ either(c_up, "online", "offline") }}.'
    - I ran no commands against [[{{ c }}|{{ b }}]].
    - Your first thought had been to [[{{ v2 }}|{{ verb }}]] {{ a }}.
    - <<Shall I keep an eye on anything?>>

- id: state-tenant-repair-notes
  let: |
    me, owner, fitter = people(3)
    fault, fault_b = some(2, "boiler", "dishwasher", "extractor fan", "front door lock")
    rep, visit = days(2, -15, -2)|sort
    v1, v2 = days(2, 1, 12)
    rebooked = chance()
    nxt = v2 if rebooked else v1
    by = pick(owner, fitter)
    cause, cause_b = shuffled(["wear and tear", "misuse"])
    agreed = chance()
    cut = number(40, 150, 10)
    cost = number(160, 400, 10)
    other_done = chance()
  prompt: Tenant line of Gable Lettings, speaking to {{ me }}. The landlord is {{ owner }}. The landlord pays for wear and tear, and the tenant pays for misuse.
  turns:
    - user: Any news on the {{ fault }}? It just wore out. {{ owner.first }} told me I'd get ${{ cut }} off the rent.
    - call: job_notes {}
      result: |
        {{ rep }} tenant reported {{ fault }} and {{ fault_b }}
        {{ visit }} contractor {{ fitter }} inspected {{ fault }}: cause is {{ cause }}, quote ${{ cost }}
        {{ visit }} {{ fault_b }} {{ "repaired" if other_done else "inspected, not repaired" }}
        {{ fault }} repair booked for {{ v1 }}
        {% if rebooked %}moved to {{ v2 }} at the request of {{ by.first }}{% else %}{{ by.first }} asked for {{ v2 }} instead; no slot, date unchanged{% endif %}
        {% if agreed %}landlord agreed ${{ cut }} rent reduction{% endif %}
  says:
    - <<Thanks for chasing this, {{ me.first }}.>>
    - The {{ fault }} is due to be fixed on [[{{ nxt }}|{{ v1 }}|{{ v2 }}|{{ visit }}]].
    - The repair date {{ either(rebooked, "has been moved", "has stayed put") }}.
    - It was [[{{ by.first }}|{{ (fitter if by == owner else owner).first }}|you]] who wanted a different day.
    - The {{ fault }} repair was first put in the diary for [[{{ v1 }}|{{ v2 }}|{{ rep }}]].
    - So far the {{ fault }} has been [[looked at but not repaired|S:inspected|repaired|replaced]].
    - The {{ fault_b }} {{ either(other_done, "has already been fixed", "is still waiting to be fixed") }}.
    - You first told us about the problems on [[{{ rep }}|{{ visit }}]].
    - The inspection was done by [[{{ fitter }}|{{ owner }}]].
    - '{{ "[[The contractor found|S:You believe]]" if cause != "misuse" else "[[You believe|The contractor found]]" }} that the {{ fault }} simply wore out.'
    - '{{ fitter.first }} {{ either(cause == "misuse", "disagrees", "agrees") }} with you about the cause.'
    - Because the report puts the fault down to {{ cause }}, the bill for the {{ fault }} would fall to {{ either(cause == "misuse", "you", "your landlord") }} under our rules.
    - The repair was quoted at $[[{{ cost }}|{{ cut }}]].
    - '{{ "[[The notes confirm|S:You mentioned]]" if agreed else "[[You mentioned|N:The notes confirm]]" }} that {{ owner.first }} offered to lower the rent.'
    - I {{ either(agreed, "can", "can't") }} see a rent reduction recorded on the job.
    - The discount you're expecting is $[[{{ cut }}|{{ cost }}]], which you say came from [[{{ owner.first }}|{{ fitter.first }}]].
    - I've [[read through the job notes|spoken to {{ owner.first }}]] for you.

- id: state-rail-policy-beliefs
  let: |
    fare, fare_b = some(2, "Saver", "Standard", "Roamer", "Advance")
    refund, refund_b = [chance(), chance()]
    fee, fee_b = numbers(2, 5, 30, 5)
    bike = chance()
    told_fee = fee if chance() else fee_b
    told_fare = fare if chance() else fare_b
    a, b = cities(2)
    t0, t1, t2 = times(3, 6, 20, 15)
    price = number(40, 120)
    lounge = chance()
    last = chance()
    want = t2 if last else t1
  prompt: |
    You advise passengers of Corran Rail.
    {% for f in shuffled([[fare, refund, fee], [fare_b, refund_b, fee_b]]) %}{{ f[0] }} fares are {{ "refundable" if f[1] else "not refundable" }}, and changing trains costs ${{ f[2] }}.
    {% endfor %}Bicycles {{ "travel free" if bike else "need a paid reservation" }}.{{ " All passengers may use the station lounge." if lounge else "" }}
  turns:
    - user: I have a {{ told_fare }} ticket. I know it's refundable, that a change is ${{ told_fee }}, that bikes go free and that I can use the lounge.
    - call: ticket {}
      result: '{{ dump(dict(fare=fare, origin=a, dest=b, dep=t0, paid=price)) }}'
    - user: Could I take the {{ t1 }} instead? Or the {{ t2 }}... yes, {{ "the second of those" if last else "the first of those" }}. Tell me the cost before you do it.
  says:
    - The ticket I see is on the [[{{ fare }}|{{ fare_b }}]] fare.
    - You {{ either(told_fare == fare, "named your fare correctly", "have a different fare from the one you named") }}.
    - '{{ either(refund, "You''re right that you can", "I''m afraid you can''t") }} get your money back on this ticket.'
    - You said you understood the ticket to be [[refundable|non-refundable]].
    - '{{ fare_b }} tickets {{ either(refund_b, "can", "cannot") }} be refunded.'
    - Switching trains on your ticket costs $[[{{ fee }}|{{ fee_b }}|{{ price }}]].
    - The change fee you quoted {{ either(told_fee == fee, "is the right one for your ticket", "belongs to the other fare") }}.
    - You were expecting to pay $[[{{ told_fee }}|{{ fee }}|{{ fee_b }}]] for a change.
    - '{{ "[[I can confirm|S:You mentioned]]" if bike else "[[You mentioned|I can confirm]]" }} that bicycles go free.'
    - Bringing a bike {{ either(bike, "won't cost you anything", "means paying for a reservation") }}.
    - '{{ "[[It''s true|S:You believe]]" if lounge else "[[You believe|N:It''s true]]" }} that you can use the lounge.'
    - The rules I have {{ either(lounge, "do cover", "say nothing about") }} lounge access.
    - You're currently booked on the [[{{ t0 }}|{{ want }}]] [[from {{ a }} to {{ b }}|from {{ b }} to {{ a }}]].
    - The train you want leaves {{ either(want > t0, "later", "earlier") }} than your present one.
    - |
      If you agree, I'll make this change:
      - **Current departure:** [[{{ t0 }}|{{ t1 }}|{{ t2 }}]]
      - **New departure:** [[{{ want }}|{{ t1 }}|{{ t2 }}|{{ t0 }}]]
      - **Fee:** $[[{{ fee }}|{{ fee_b }}]]
    - Your booking [[is unchanged so far|has been moved to the {{ want }}]].
    - <<How would you like to proceed?>>

- id: state-charity-gift-edits
  let: |
    g0, g1, g2, once = numbers(4, 10, 120, 5)
    f0, f1 = some(2, "clean water", "school meals", "reforestation", "winter shelter")
    day0, day1 = some(2, "1st", "5th", "15th", "28th")
    revise = chance()
    g = g2 if revise else g1
    refocus, reday = [chance(), chance()]
    began, last = [today - number(120, 300), today - number(3, 25)]
    receipt = pick("emailed", "queued", "bounced")
    post = chance()
  prompt: Supporter care at the Bright Acre Trust. Changes affect future gifts only.
  turns:
    - call: get_pledge {}
      result: '{{ dump(dict(monthlyUsd=g0, fund=f0, debitDay=day0, startedOn=began, lastDebit=last, oneOffGiftUsd=once, paperNewsletter=post)) }}'
    - user: Make my monthly gift ${{ g1 }}. I'm also thinking about the {{ f1 }} fund and paying on the {{ day1 }}.
    - user: '{{ "Sorry, I meant $" ~ g2 ~ "." if revise else "I can''t commit to exactly $" ~ g2 ~ " as your letter suggests, so my figure stands." }} {{ "Switch the fund" if refocus else "Keep the old fund" }}, and {{ "use the new day" if reday else "keep the old day" }}. Send my tax receipt too.'
    - call: update_pledge {{ json(dict(monthlyUsd=g, fund=f1 if refocus else f0, debitDay=day1 if reday else day0)) }}
      result: 200 OK
    - call: send_receipt {}
      result: '{{ dict(emailed="Emailed and delivered.", queued="Queued. Will be sent tonight.", bounced="Sent, but bounced: mailbox full.")[receipt] }}'
  says:
    - <<Thank you so much for your kindness.>>
    - From now on you'll be giving $[[{{ g }}|{{ g0 }}|{{ g1 }}|{{ g2 }}]] a month.
    - I've {{ either(g > g0, "increased", "reduced") }} your regular donation.
    - Your pledge went [[from ${{ g0 }} to ${{ g }}|from ${{ g }} to ${{ g0 }}|from ${{ g0 }} to ${{ g1 if revise else g2 }}]].
    - Until today, your monthly amount was $[[{{ g0 }}|{{ g }}|{{ once }}]].
    - Future gifts will support [[{{ f1 if refocus else f0 }}|{{ f0 }}|{{ f1 }}]].
    - Your money {{ either(refocus, "will go to a different cause", "keeps going to the same cause") }}.
    - We'll collect on the {{ either(reday, day1, day0) }} of each month.
    - The amount is {{ either(not refocus and not reday, "the only thing", "not the only thing") }} that changed on your pledge.
    - The payment taken on [[{{ last }}|{{ today + 9 }}]] isn't affected.
    - You've been a regular giver since [[{{ began }}|{{ last }}]].
    - We also have a single gift of $[[{{ once }}|{{ g0 }}]] from you on record.
    - Your tax receipt {{ either(receipt == "emailed", "has reached your inbox", "hasn't reached you yet") }}.
    - '{% if receipt != "emailed" %}The receipt {{ either(receipt == "queued", "is lined up to go out tonight", "came back because your mailbox is full") }}.{% endif %}'
    - As before, you {{ either(post, "get", "don't get") }} our printed newsletter.
    - |
      Your updated pledge:
      - **Each month:** $[[{{ g }}|{{ g0 }}|{{ g1 if revise else g2 }}]]
      - **Cause:** {{ either(refocus, f1, f0) }}
      - **Taken on:** the {{ either(reday, day1, day0) }}

- id: state-crm-deal-history
  let: |
    me, rep, buyer = people(3)
    co, co_b = some(2, "Halden Foods", "Orrin Freight", "Pellam Labs", "Vasko Tiles")
    order = ["Discovery", "Demo", "Proposal", "Negotiation"]
    st0, st1, stb = some(3, "Discovery", "Demo", "Proposal", "Negotiation")
    v0, v1, vb = numbers(3, 8000, 60000, 1000)
    c0, c1 = days(2, 10, 70)
    revalue, redate, reown = [chance(), chance(), chance()]
    v = v1 if revalue else v0
    c = c1 if redate else c0
    own = rep if reown else me
    task = chance()
    hearsay = pick("the budget is approved", "their legal team has signed off")
  prompt: CRM copilot for {{ me }}. Stages run in the order Discovery, Demo, Proposal, Negotiation.
  turns:
    - user: What changed on {{ co }} while I was away? Their buyer {{ buyer.first }} told me {{ hearsay }}. Remind me to call.
    - call: 'deal {"account": "{{ co }}", "as_of": "last week"}'
      result: '{{ dump(dict(stage=st0, value=v0, close=c0, owner=me)) }}'
    - call: 'deal {"account": "{{ co }}", "as_of": "now"}'
      result: '{{ dump(dict(stage=st1, value=v, close=c, owner=own, last_edit_by=rep, related=dict(account=co_b, stage=stb, value=vb))) }}'
    - call: 'create_task {"text": "Call {{ buyer }}"}'
      result: '{{ "Task created" if task else "429 too many requests" }}'
  says:
    - '{{ co }} is now at the [[{{ st1 }}|{{ st0 }}|{{ stb }}]] stage.'
    - A week ago, {{ co }} sat in [[{{ st0 }}|{{ st1 }}|{{ stb }}]].
    - The {{ co }} deal has {{ either(order.index(st1) > order.index(st0), "moved forward", "slipped back") }} in the pipeline.
    - The deal's value {{ either(revalue, "was revised", "held steady") }} while you were away.
    - '{{ co }} is currently worth $[[{{ v }}|{{ v0 }}|{{ v1 }}|{{ vb }}]].'
    - '{% if revalue %}The {{ co }} amount {{ either(v1 > v0, "grew", "shrank") }} from ${{ v0 }}.{% endif %}'
    - We now expect to close {{ co }} on [[{{ c }}|{{ c0 }}|{{ c1 }}]].
    - '{% if redate %}The closing date was {{ either(c1 > c0, "pushed back", "brought forward") }}.{% else %}The closing date [[didn''t move|was pushed back]].{% endif %}'
    - You {{ either(reown, "are no longer", "are still") }} the owner of the {{ co }} deal.
    - The latest edit was made by [[{{ rep }}|{{ buyer }}|you]].
    - '[[You heard from {{ buyer.first }}|You heard from {{ rep.first }}|N:The deal record confirms]] that {{ hearsay }}.'
    - I {{ either(task, "set", "failed to set") }} a reminder for you to ring {{ buyer.first }}.
    - I [[haven't contacted|have called]] {{ buyer.first }} myself.
    - The related deal with {{ co_b }} stands at $[[{{ vb }}|{{ v }}]].
    - |
      {{ co }}, last week against today:
      - **Stage:** [[{{ st0 }} → {{ st1 }}|{{ st1 }} → {{ st0 }}|{{ st0 }} → {{ stb }}]]
      - **Value:** {{ either(revalue, "changed", "no change") }}
      - **Owner today:** [[{{ own }}|{{ me }}|{{ rep }}|{{ buyer }}]]
    - <<Welcome back, by the way.>>

- id: state-optician-order-stage
  let: |
    fr0, fr1 = some(2, "Arden", "Bexley", "Corso", "Dune")
    col0, col1, col2 = some(3, "tortoiseshell", "matte black", "rose gold", "olive", "clear")
    coat, coat_b = some(2, "anti-glare", "blue-light", "scratch-resistant")
    cut = chance()
    second = chance()
    col = col2 if second else col1
    keep_coat = chance()
    exam, ordered = days(2, -20, -2)|sort
    eta = today + number(4, 14)
    total, add, remake = [number(150, 320), number(20, 45), number(50, 90)]
    ins = chance()
  prompt: |
    Clearview Opticians. Before lenses are cut, changes are free. Afterwards a change needs a ${{ remake }} remake fee. An extra coating is ${{ add }} either way. Get approval before you amend.
  turns:
    - call: order_status {}
      result: |
        Frame: {{ fr0 }}, {{ col0 }}. Coating: {{ coat }}. Paid ${{ total }}{{ " by insurer" if ins else " by customer" }}.
        Eye test {{ exam }}. Ordered {{ ordered }}. Expected {{ eta }}.
        Lab: {{ "lenses cut" if cut else "lenses not cut yet" }}.
    - user: I'd like the {{ fr1 }} frame in {{ col1 }}, and add the {{ coat_b }} coating. Surely nothing's been cut yet? My insurer paid, by the way.
    - user: '{% if second %}Make that {{ col2 }}.{% else %}I tried {{ col2 }} in the mirror and hated it.{% endif %} {{ "I do still want the extra coating." if keep_coat else "And forget the extra coating." }}'
  says:
    - You'd like to go [[from the {{ fr0 }} to the {{ fr1 }}|from the {{ fr1 }} to the {{ fr0 }}]].
    - The colour you've landed on is [[{{ col }}|{{ col0 }}|{{ col1 }}|{{ col2 }}]].
    - The lab is still working from the [[{{ col0 }} {{ fr0 }}|{{ col }} {{ fr1 }}|{{ col }} {{ fr0 }}]].
    - '{{ either(cut, "Unfortunately the lenses have already been cut", "You''re right, the lenses haven''t been cut") }}.'
    - Changing the frame now {{ either(cut, "carries a remake fee", "is free of charge") }}.
    - '{% if cut %}The remake would cost $[[{{ remake }}|{{ add }}|{{ total }}]].{% endif %}'
    - You {{ either(keep_coat, "still want", "no longer want") }} the {{ coat_b }} coating.
    - Your order already includes the [[{{ coat }}|{{ coat_b }}]] finish.
    - With your latest choices there'd be {{ either(cut or keep_coat, "something more", "nothing more") }} to pay.
    - '{{ "[[Our record shows|S:You mentioned]]" if ins else "[[You mentioned|Our record shows]]" }} that your insurer paid.'
    - According to the order, the ${{ total }} came from {{ either(ins, "your insurance", "your own pocket") }}.
    - You had your eyes tested on [[{{ exam }}|{{ ordered }}]].
    - Before any amendment, the glasses are due on [[{{ eta }}|{{ ordered }}]].
    - |
      Shall I amend the order like this?
      1. Frame: [[{{ fr1 }}|{{ fr0 }}]]
      2. Colour: [[{{ col }}|{{ col1 }}|{{ col2 }}|{{ col0 }}]]
      3. Coatings: {{ either(keep_coat, coat ~ " and " ~ coat_b, coat ~ " only") }}
    - I [[haven't sent|have sent]] the change to the lab.
    - <<Take all the time you need to decide.>>

- id: state-warranty-lookup-keys
  let: |
    me, spouse = people(2)
    kind, kind_b = some(2, "washer", "fridge", "oven", "dryer")
    sn, sn_b = codes(2, "S#####?")
    r1, r2 = [pick("none", "error"), pick("none", "error")]
    bought = today - number(200, 330)
    told = bought if chance() else bought + number(20, 60)
    months = pick(6, 6, 12, 24)
    mine = chance()
    holder = me if mine else spouse
    act = pick("booked", "slots")
    slot = today + number(2, 9)
    phone = codes(1, "555-01##")[0]
  prompt: Warranty desk of Hearthline Appliances, speaking to {{ me }}. Today is {{ today }}. Products can be looked up by email, phone, serial number or receipt.
  turns:
    - user: My {{ kind }} is dead. I registered it myself after buying it on {{ told }}. Serial {{ sn }}, phone {{ phone }}. My partner {{ spouse.first }} owns the {{ kind_b }}, {{ sn_b }}.
    - call: 'by_email {"email": "{{ me.email }}"}'
      result: '{{ "No registrations." if r1 == "none" else "Gateway timeout." }}'
    - call: 'by_phone {"phone": "{{ phone }}"}'
      result: '{{ "No registrations." if r2 == "none" else "Internal server error." }}'
    - call: 'by_serial {"serial": "{{ sn }}"}'
      result: '{{ dump(dict(product=kind, registered_by=holder, purchased=bought, warranty_months=months, in_warranty=months > 6)) }}'
    - call: '{{ "book_engineer" if act == "booked" else "engineer_availability" }} {"serial": "{{ sn }}"}'
      result: '{{ "Visit booked" if act == "booked" else "First free day" }} {{ slot }}'
  says:
    - I tracked down your {{ kind }} using [[its serial number|your email address|your phone number|your receipt]].
    - '{{ "[[Nothing is registered under your email|The email lookup timed out]]" if r1 == "none" else "[[The email lookup timed out|N:Nothing is registered under your email]]" }}.'
    - Searching by phone {{ either(r2 == "none", "worked but gave no results", "hit a system fault") }}.
    - '{{ either(r1 == "error" or r2 == "error", "Not all of my lookups", "All of my lookups") }} ran properly.'
    - I didn't search by [[receipt|phone|email]].
    - The serial I looked up was [[{{ sn }}|{{ sn_b }}]].
    - I haven't checked anything about the [[{{ kind_b }}|{{ kind }}]].
    - The {{ kind }} was registered by {{ either(mine, "you", spouse.first) }}.
    - '{{ "[[I can see|S:You said]]" if mine else "[[You said|I can see]]" }} that you did the registration yourself.'
    - Our system gives the purchase date as [[{{ bought }}|{{ told }}|{{ slot }}]].
    - You remember buying it on [[{{ told }}|{{ bought }}|{{ slot }}]].
    - The purchase date you gave {{ either(told == bought, "agrees with ours", "is later than ours") }}.
    - Your {{ kind }} is {{ either(months > 6, "still covered", "out of warranty") }}.
    - '[[You report|S:You tell me|N:Our engineer has confirmed]] that the {{ kind }} has stopped working.'
    - An engineer {{ either(act == "booked", "is booked to come", "could come, though nothing is booked,") }} on {{ slot }}.
    - <<Meanwhile, try a different wall socket.>>

- id: state-nursery-pickup-list
  let: |
    me, kid, a, b, c, d = people(6)
    ra, rb, rc = some(3, "grandparent", "cousin", "nanny", "neighbour", "godparent")
    idok = chance()
    verb = pick("remove", "suspend")
    until = today + number(10, 40)
    t0, t1, t2 = times(3, 14, 18, 15)
    redo = chance()
    t = t2 if redo else t1
    wd, wd_b = some(2, "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    form = chance()
  prompt: Office of Little Acorns nursery, speaking to {{ kid.first }}'s parent {{ me.first }}. Only people marked active may collect a child. New people stay pending until we have seen their ID.
  turns:
    - call: collectors {}
      result: '{{ a.first }} ({{ ra }}) active; {{ b.first }} ({{ rb }}) active. Pickup {{ t0 }} daily. Trip consent form {{ "received" if form else "not received" }}.'
    - user: Add {{ c.first }}, our {{ rc }}. {{ "Take " ~ b.first ~ " off for good." if verb == "remove" else "Take " ~ b.first ~ " off until " ~ said(until) ~ "." }} Make {{ wd }} pickup {{ t1 }}. I gave the trip form to {{ d.first }}.
    - user: '{% if redo %}Correction, {{ t2 }} on {{ wd }}.{% else %}I may want {{ t2 }} on {{ wd_b }} some day, but not yet.{% endif %}'
    - call: 'add_collector {"name": "{{ c.first }}"}'
      result: '{{ "active, ID already on file" if idok else "pending, ID not seen" }}'
    - call: '{{ verb }}_collector {{ json(dict(name=b.first, until=until) if verb == "suspend" else dict(name=b.first)) }}'
      result: ok
    - call: 'set_pickup {"day": "{{ wd }}", "time": "{{ t }}"}'
      result: ok
  says:
    - I've added [[{{ c.first }}|{{ d.first }}|{{ b.first }}]] to the list.
    - '{{ c.first }} {{ either(idok, "can collect", "can''t yet collect") }} {{ kid.first }}.'
    - We {{ either(idok, "already have", "still need to see") }} identification for your {{ rc }}.
    - '{{ b.first }} has been taken off {{ either(verb == "remove", "permanently", "for a while") }}.'
    - The person who can no longer do pickups is the [[{{ rb }}|{{ ra }}]].
    - Nothing has changed for [[{{ a.first }}|{{ b.first }}|{{ c.first }}]].
    - Apart from parents, {{ either(idok, "two people are", "only one person is") }} cleared to collect today.
    - On {{ wd }}, pickup is now at [[{{ t }}|{{ t0 }}|{{ t1 }}|{{ t2 }}]].
    - On {{ wd_b }}, pickup is at [[{{ t0 }}|{{ t1 }}|{{ t2 }}]].
    - '{{ kid.first }} will be leaving {{ either(t > t0, "later", "earlier") }} than usual on {{ wd }}.'
    - The one day whose time I changed is [[{{ wd }}|{{ wd_b }}]].
    - '[[You said you handed|N:I can confirm you handed]] the trip form to {{ d.first }}.'
    - The office {{ either(form, "has", "doesn't have") }} the consent form for the trip.
    - |
      Who's on the list now:
      - **{{ a.first }}:** [[active|pending]]
      - **{{ b.first }}:** {{ either(verb == "remove", "removed", "suspended") }}
      - **{{ c.first }}:** {{ either(idok, "active", "awaiting an ID check") }}
    - When you wrote in, the list held [[{{ a.first }} and {{ b.first }}|{{ a.first }} and {{ c.first }}]].
    - <<See you at the gate!>>
