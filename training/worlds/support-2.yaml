- id: support-router-light-colours
  let: |
    cols = some(4, "red", "amber", "blue", "purple", "pink")
    states = shuffled([dict(m="no signal on the line", s="the line has no signal", f="reseat the wall cable"), dict(m="login rejected", s="the broadband login is being refused", f="re-enter the broadband password"), dict(m="overheating", s="the unit is too hot", f="move it somewhere cooler"), dict(m="update failed", s="an update didn't install", f="hold Reset for ten seconds")])
    fixed = chance(0.4)
    wifi1, wifi2, phone_lamp = [chance(), chance(), chance()]
    mins, wait = numbers(2, 2, 12)
    pinged = chance()
  prompt: |
    You help owners of the Tessel H2 hub. The ring light, from the manual:
    - white: online
    {% for i in shuffled([0, 1, 2, 3]) %}- {{ cols[i] }}: {{ states[i].m }}; {{ states[i].f }}
    {% endfor %}After any fix, the hub needs {{ wait }} minutes to settle.
  turns:
    - user: We have no internet. The ring is {{ cols[0] }}, the Wi-Fi lamp is {{ "lit" if wifi1 else "dark" }} and the phone lamp is {{ "lit" if phone_lamp else "dark" }}.
    - call: '{{ "remote_reboot" if pinged else "area_faults" }} {}'
      result: '{{ "Hub rebooted" if pinged else "No faults in the area" }}'
    - user: I did what the manual says for {{ cols[0] }}, and also left it unplugged for {{ mins }} minutes.
    - user: It has settled. The ring is {{ "white" if fixed else cols[1] }} now and the Wi-Fi lamp is {{ "lit" if wifi2 else "dark" }}. The phone lamp hasn't changed.
  says:
    - <<Good, the colours tell us a lot.>>
    - The {{ cols[0] }} ring you saw at first means that [[{{ states[0].s }}|{{ states[1].s }}|{{ states[2].s }}]].
    - The ring has gone [[from {{ cols[0] }} to {{ "white" if fixed else cols[1] }}|from {{ "white" if fixed else cols[1] }} to {{ cols[0] }}|from {{ cols[0] }} to {{ cols[2] }}]].
    - Judging by the ring, your hub {{ either(fixed, "is back online", "still has a fault") }}.
    - '{% if not fixed %}Given the colour you see now, it looks as though [[{{ states[1].s }}|{{ states[0].s }}|{{ states[3].s }}]].{% endif %}'
    - '{% if not fixed %}For the present colour, the manual''s remedy is to [[{{ states[1].f }}|{{ states[0].f }}|{{ states[2].f }}]].{% endif %}'
    - If the ring ever turns {{ cols[2] }}, the recommended fix is to [[{{ states[2].f }}|{{ states[3].f }}|{{ states[1].f }}]].
    - When {{ states[3].s }}, the hub glows [[{{ cols[3] }}|{{ cols[2] }}|{{ cols[0] }}]].
    - A healthy connection shows as [[white|{{ cols[1] }}|{{ cols[3] }}]].
    - Your Wi-Fi indicator is {{ either(wifi2, "on", "off") }} at this point.
    - The Wi-Fi lamp {{ either(wifi1 == wifi2, "is the same as", "has changed from") }} when you first described it.
    - The telephone light is still {{ either(phone_lamp, "on", "off") }}.
    - You kept the hub disconnected from the power for [[{{ mins }}|{{ wait }}]] minutes.
    - The hub takes about [[{{ wait }}|{{ mins }}]] minutes to stabilise after a fix.
    - From here, I {{ either(pinged, "restarted your hub remotely", "looked for faults in your area and found none") }}.
    - |
      So far:
      1. You reported that the ring was [[{{ cols[0] }}|{{ cols[1] }}]].
      2. [[You|I]] unplugged the hub for a few minutes.
      3. The ring now shows {{ either(fixed, "white", cols[1]) }}.
    - You have already followed the manual's advice to [[{{ states[0].f }}|{{ states[1].f }}|{{ states[3].f }}]].
    - <<Keep an eye on the ring and let me know if it changes.>>

- id: support-mesh-wifi-points
  let: |
    rooms = some(4, "kitchen", "attic", "garage", "study", "bedroom", "basement")
    base, good, weak, dead = rooms
    q_good, q_weak, q_min = [number(70, 95), number(15, 40), pick(50, 55, 60)]
    c0, c1, c2 = numbers(3, 2, 11)
    seen = times(1, 6, 11, 5)[0]
    moved_to = pick("corridor", "hallway", "dining room")
    helped = chance()
    q_new = q_min + number(4, 9) if helped else q_min - number(3, 9)
    plugged = chance()
    gadget, other_gadget = some(2, "TV", "console", "printer", "speaker")
  prompt: You support Weft mesh Wi-Fi. A point's link quality should be at least {{ q_min }}%. Below that, the point is probably too far from the base. An offline point has most often lost power.
  turns:
    - user: My {{ gadget }} keeps dropping out, but the {{ other_gadget }} is fine.
    - call: mesh_map {}
      result: |
        {% for l in shuffled([base ~ " role=base clients=" ~ c0, good ~ " role=point link=" ~ q_good ~ "% clients=" ~ c1 ~ " incl. " ~ other_gadget, weak ~ " role=point link=" ~ q_weak ~ "% clients=" ~ c2 ~ " incl. " ~ gadget, dead ~ " role=point OFFLINE since " ~ seen]) %}{{ l }}
        {% endfor %}
    - user: I carried the {{ weak }} point to the {{ moved_to }}, and the app now gives it {{ q_new }}%.
    - user: '{{ "The " ~ dead ~ " one had been unplugged. I plugged it in and the app shows it online." if plugged else "The " ~ dead ~ " one is plugged in, but the app still shows it offline." }}'
  says:
    - Your main unit is the one in the [[{{ base }}|{{ good }}|{{ dead }}]].
    - When I ran the scan, the [[{{ dead }}|{{ weak }}|{{ good }}]] point was offline.
    - The {{ gadget }} was connecting through the [[{{ weak }}|{{ good }}|{{ base }}]] unit.
    - The dropouts were probably due to [[the {{ weak }} point being too far from the base|S:a weak link at the {{ weak }} point|the {{ good }} point being too far from the base|the {{ weak }} point having no power]].
    - Moving the point raised its link quality [[from {{ q_weak }}% to {{ q_new }}%|from {{ q_weak }}% to {{ q_good }}%|from {{ q_new }}% to {{ q_min }}%]].
    - In the {{ moved_to }}, the relocated unit {{ either(helped, "meets", "still misses") }} the recommended level.
    - We recommend a link of [[{{ q_min }}|{{ q_good }}|{{ q_new }}]]% as the minimum.
    - You relocated a point [[from the {{ weak }} to the {{ moved_to }}|from the {{ moved_to }} to the {{ weak }}|from the {{ dead }} to the {{ moved_to }}]].
    - The {{ dead }} point {{ either(plugged, "has rejoined the network", "remains down") }}.
    - The {{ dead }} unit {{ either(plugged, "turned out to be unplugged", "was plugged in when you checked") }}.
    - The strongest link of your three points is in the [[{{ good }}|{{ moved_to }}|{{ dead }}]], at [[{{ q_good }}|{{ q_new }}]]%.
    - The scan counted [[{{ c1 }}|{{ c0 }}|{{ c2 }}]] devices on the {{ good }} point.
    - The base was serving {{ either(c0 > c2, "more", "fewer") }} devices than the {{ weak }} point.
    - '{{ either(helped and plugged, "Every point is now online with no weak link reported", "There is still a problem with at least one point") }}.'
    - Your [[{{ other_gadget }}|{{ gadget }}]] hasn't been affected, from what you said.
    - You have a base and [[three|four|two]] satellite points.
    - <<Try to keep the units out in the open, away from metal.>>

- id: support-broadband-area-outage
  let: |
    here, near, far = some(3, "Millbrook", "Eastgate", "Harrow Vale", "Northfield", "Oak Quay")
    cause, cause2 = some(2, "a cut fibre", "a power failure", "planned maintenance", "flood damage")
    t1, t2, noticed, eta1, eta2, eta_near = times(6, 6, 22, 30)|sort
    start, start_near = shuffled([t1, t2])
    down, up = some(2, "broadband", "TV", "landline")
    homes, homes2 = numbers(2, 120, 1900, 10)
    inc, inc2 = codes(2, "INC-####")
    alerts = chance()
    credit, goodwill = numbers(2, 5, 25)
    hours = pick(24, 36, 48)
    crew = chance()
  prompt: You answer outage questions for Greylag Fibre. Outages that last over {{ hours }} hours earn a ${{ credit }} credit. A missed engineer visit earns ${{ goodwill }}.
  turns:
    - user: I live in {{ here }}, and my mother is in {{ near }}. My {{ down }} was dead when I tried it at {{ noticed }}, though the {{ up }} works. My sister in {{ far }} asked me to check hers too. Text me updates.
    - call: open_incidents {}
      result: '{{ dump(shuffled([dict(id=inc, area=here, cause=cause, since=start, first_eta=eta1, revised_eta=eta2, homes=homes, crew_on_site=crew), dict(id=inc2, area=near, cause=cause2, since=start_near, eta=eta_near, homes=homes2)])) }}'
    - call: 'subscribe_sms {"id": "{{ inc }}"}'
      result: '{{ "Subscribed" if alerts else "Error: no mobile number on file" }}'
  says:
    - <<I'm sorry you've been cut off.>>
    - The outage in your area was caused by [[{{ cause }}|{{ cause2 }}]].
    - Our records show that the {{ here }} fault began at [[{{ start }}|{{ noticed }}|{{ start_near }}]].
    - We now expect to have you reconnected at [[{{ eta2 }}|{{ eta1 }}|{{ eta_near }}]].
    - The repair estimate for {{ here }} has been [[pushed back|S:moved later|brought forward]].
    - Your mother's area has a separate incident, [[{{ inc2 }}|{{ inc }}]], due to [[{{ cause2 }}|{{ cause }}]].
    - The estimated fix time where your mother lives is [[{{ eta_near }}|{{ eta2 }}|{{ start_near }}]].
    - I see no open incident for [[{{ far }}|S:your sister's area|{{ near }}|your mother's area]].
    - About [[{{ homes }}|{{ homes2 }}]] households around you are affected.
    - The {{ here }} outage is the {{ either(homes > homes2, "larger", "smaller") }} of the two.
    - Engineers {{ either(crew, "are already at the scene", "aren't at the scene yet") }} in {{ here }}.
    - You've lost your [[{{ down }}|{{ up }}]] service, most likely because of the local fault.
    - You {{ either(alerts, "are now signed up", "aren't signed up") }} for text updates.
    - '{% if not alerts %}I couldn''t set up the alerts, as [[we don''t hold a mobile number for you|the incident has been closed]].{% endif %}'
    - If the outage runs past {{ hours }} hours, you would qualify for $[[{{ credit }}|{{ goodwill }}]] off.
    - Your neighbourhood went down {{ either(start < start_near, "before", "after") }} your mother's did.
    - |
      **Your outage**
      - **Reference:** [[{{ inc }}|{{ inc2 }}]]
      - **Area:** [[{{ here }}|{{ near }}|{{ far }}]]
      - **Original estimate:** [[{{ eta1 }}|{{ eta2 }}|{{ start }}]]
    - <<Leave your equipment switched on in the meantime.>>

- id: support-engineer-visit-socket-test
  let: |
    me, helper, tech = people(3)
    noisy = chance()
    tone = chance()
    fee, missed = numbers(2, 30, 120, 5)
    d1, d2, d3 = days(3, 2, 14)
    s1, s2, s3 = times(3, 8, 15, 60)
    booked = chance(0.6)
    ref, ticket = codes(2, "?#####")
    raised = today - number(1, 6)
    swapped, not_swapped = some(2, "the filter", "the handset", "the phone lead")
  prompt: |
    Dunlin Telephone repair desk. If crackle persists at the test socket, the fault is probably on our network and the visit is free. If it clears there, the home's wiring is the likely cause and a visit costs ${{ fee }}. Missing an appointment costs ${{ missed }}.
  turns:
    - user: It's {{ me.first }}, about ticket {{ ticket }} from {{ raised }}. My line crackles. I've replaced {{ swapped }} but not {{ not_swapped }}.
    - user: I plugged into the test socket, and {{ "it crackles just the same" if noisy else "the sound is perfectly clear" }}. The upstairs extension {{ "has a" if tone else "has no" }} dial tone.
    - call: slots {}
      result: '{% for d, s in [[d1, s1], [d2, s2], [d3, s3]]|sort %}{{ d }} {{ s }}-{{ s + 180 }}; {% endfor %}'
    - user: '{{ d2 }}, please. Actually no, {{ d1 }} is better. I''m away, so {{ helper.first }} will open the door.'
    - call: 'book_visit {"date": "{{ d1 }}"}'
      result: '{{ dump(dict(booking=ref, engineer=tech) if booked else dict(error="slot just taken")) }}'
  says:
    - The noise {{ either(noisy, "was still there", "went away") }} when you used the test socket.
    - The socket test suggests the trouble lies {{ either(noisy, "in our network", "in the wiring inside your home") }}.
    - Based on the socket test, a call-out {{ either(noisy, "won't cost you anything", "will be chargeable") }}.
    - The charge for a visit over home wiring is $[[{{ fee }}|{{ missed }}]].
    - Please note there's a $[[{{ missed }}|{{ fee }}]] fee if nobody is in for an appointment.
    - You've already tried changing [[{{ swapped }}|{{ not_swapped }}]].
    - Your upstairs phone point {{ either(tone, "does give", "doesn't give") }} a dial tone.
    - The day you finally chose is [[{{ d1 }}|{{ d2 }}|{{ d3 }}]].
    - Your engineer visit {{ either(booked, "is confirmed", "couldn't be confirmed") }}.
    - '{% if booked %}[[{{ tech }}|{{ helper }}]] will come out between [[{{ s1 }} and {{ s1 + 180 }}|{{ s2 }} and {{ s2 + 180 }}]].{% else %}Unfortunately the [[{{ d1 }}|{{ d2 }}]] slot was taken before I could reserve it.{% endif %}'
    - '{% if booked %}Your booking reference is [[{{ ref }}|{{ ticket }}]][[|N:, and the engineer will phone half an hour ahead]].{% endif %}'
    - You mentioned that [[{{ helper.first }}|you]] will be there to let the engineer in.
    - The earliest date in the list of openings was [[{{ ([d1, d2, d3]|sort)[0] }}|{{ ([d1, d2, d3]|sort)[1] }}|{{ raised }}]].
    - The {{ d3 }} window starts at [[{{ s3 }}|{{ s3 + 180 }}|{{ s1 }}]].
    - Your ticket dates from [[{{ raised }}|{{ d2 }}]].
    - The socket check was carried out by [[you|me|our engineer]].
    - <<Please screw the faceplate back on when you're done.>>
    - <<Does all that sound right to you?>>

- id: support-smart-meter-not-reporting
  let: |
    bad, fine = shuffled(["gas", "electricity"])
    m_bad, m_fine = codes(2, "?#?####")
    last_ok = today - number(35, 80)
    fine_ok = today - number(1, 3)
    billed = today - number(6, 20)
    base = number(3000, 8000)
    est = base + number(300, 500)
    read = est + pick(-1, 1) * number(60, 200)
    slip = read + pick(900, 1000, 2000)
    fine_read = number(12000, 30000)
    amount, fine_amount = prices(2, 50, 220)
    saved = chance(0.6)
    wan = chance()
  prompt: You work for Amberly Energy. When a meter stops reporting we estimate its bill. If the customer's reading is lower than the estimate, they get a credit; if higher, they owe more. A dark WAN light means the meter has no network signal.
  turns:
    - call: meters {}
      result: '{{ dump(shuffled([dict(fuel=bad, serial=m_bad, lastContact=last_ok, billedReading=est, basis="estimate", bill=amount), dict(fuel=fine, serial=m_fine, lastContact=fine_ok, billedReading=fine_read, basis="actual", bill=fine_amount)])) }}'
    - user: My bill of {{ billed }} looks odd. The {{ bad }} meter reads {{ slip }}, and its WAN light is {{ "blinking" if wan else "dark" }}.
    - user: Sorry, I misread it. It's {{ read }}.
    - call: 'submit_reading {"serial": "{{ m_bad }}", "value": {{ read }}}'
      result: '{{ "accepted" if saved else "held for manual review, not yet accepted" }}'
  says:
    - Your [[{{ bad }}|{{ fine }}]] meter is the one that has gone quiet.
    - We last heard from meter {{ m_bad }} on [[{{ last_ok }}|{{ fine_ok }}|{{ billed }}]].
    - Your gas charge was based on {{ either(bad == "gas", "an estimate", "a real reading") }}.
    - The electricity meter {{ either(fine == "electricity", "reported more recently", "has been silent for longer") }} than the gas meter.
    - For {{ bad }}, we had assumed a reading of [[{{ est }}|{{ read }}|{{ fine_read }}]].
    - I sent in your corrected figure of [[{{ read }}|{{ slip }}|{{ est }}]].
    - Your real reading is {{ either(read < est, "below", "above") }} our estimate.
    - On the corrected reading, you should expect {{ either(read < est, "some money back", "to pay a bit more") }}.
    - It appears that we {{ either(read < est, "overestimated", "underestimated") }} your {{ bad }} use.
    - The new reading {{ either(saved, "has been accepted", "is waiting for someone to review it") }}.
    - You were charged $[[{{ amount }}|{{ fine_amount }}]] for {{ bad }} and $[[{{ fine_amount }}|{{ amount }}]] for {{ fine }}.
    - The serial number of the {{ fine }} meter is [[{{ m_fine }}|{{ m_bad }}]].
    - The WAN light on the {{ bad }} meter is {{ either(wan, "flashing", "off") }}, as you describe it.
    - '{% if not wan %}With the WAN light out, the likely cause is that [[the meter can''t get a signal|S:it has lost its network connection|N:its battery has run down]].{% endif %}'
    - '[[You read|I remotely read]] the {{ bad }} meter just now.'
    - |
      Reading details:
      - **Meter:** [[{{ m_bad }}|{{ m_fine }}]]
      - **Value submitted:** [[{{ read }}|{{ slip }}]]
      - **Bill in question:** dated [[{{ billed }}|{{ last_ok }}]]
    - <<It's worth taking a photo of the display for your own records.>>

- id: support-power-arrears-two-homes
  let: |
    home, cottage = streets(2)
    behind_home = chance()
    late_addr, ok_addr = [home, cottage] if behind_home else [cottage, home]
    owed = number(320, 780, 20)
    need = number(120, 240, 20)
    enough = chance()
    offer = need + 30 if enough else need - 50
    ok_bill = prices(1, 40, 110)[0]
    notice = today - number(3, 12)
    cutoff = today + number(4, 14)
    ok_due = cutoff + number(3, 10)
    medical = chance(0.25)
    fee = number(25, 65, 10)
    plan = chance()
    months = pick(4, 6, 9)
  prompt: |
    Torrance Valley Power, accounts team. A disconnection is called off if the customer pays at least the stop amount, or if a medical certificate is on file. Reconnection costs ${{ fee }}.{{ " Any remaining debt may be spread over " ~ months ~ " months." if plan else "" }}
  turns:
    - user: I got a shut-off letter. I live at {{ home }} and rent out {{ cottage }}. The lights are on at both.
    - call: balances {}
      result: '{{ dump(shuffled([dict(site=late_addr, past_due=owed, stop_amount=need, notice_sent=notice, disconnect_on=cutoff), dict(site=ok_addr, past_due=0, current_bill=ok_bill, due=ok_due)])) }}'
    - user: I can manage ${{ offer }} today.
    - call: 'take_payment {"site": "{{ late_addr }}", "amount": {{ offer }}}'
      result: Received. Past due now {{ owed - offer }}.
    - call: 'medical_certificate {"site": "{{ late_addr }}"}'
      result: '{{ "Valid certificate on file" if medical else "None on file" }}'
  says:
    - <<I understand that a letter like that is worrying.>>
    - The warning concerns {{ either(behind_home, "the home you live in", "your rental property") }}.
    - Nothing is in arrears at [[{{ ok_addr }}|{{ late_addr }}]].
    - Before today's payment you were $[[{{ owed }}|{{ owed - offer }}|{{ need }}]] behind.
    - I've taken $[[{{ offer }}|{{ need }}|{{ owed }}]] from you, which leaves $[[{{ owed - offer }}|{{ owed }}|{{ ok_bill }}]] overdue.
    - The minimum payment for halting the shut-off was set at $[[{{ need }}|{{ owed }}|{{ fee }}]].
    - What you paid {{ either(enough, "covers", "doesn't reach") }} the stop amount.
    - We {{ either(medical, "do", "don't") }} hold a medical certificate for {{ late_addr }}.
    - Under our rules, the supply at {{ late_addr }} {{ either(enough or medical, "is now safe from", "still faces") }} disconnection.
    - The notice went out on [[{{ notice }}|{{ cutoff }}]] and named [[{{ cutoff }}|{{ ok_due }}|{{ notice }}]] as the shut-off date.
    - Your regular bill for {{ ok_addr }} is $[[{{ ok_bill }}|{{ fee }}]], payable by [[{{ ok_due }}|{{ cutoff }}]].
    - From what you say, [[neither property has|one property has|both properties have]] lost power.
    - Getting a supply switched back on carries a $[[{{ fee }}|{{ need }}]] charge.
    - Part of the debt is still open{% if plan %}[[, and you can pay it off over {{ months }} months|S:]]{% else %}[[|N:, and you can pay it off over {{ months }} months]]{% endif %}.
    - '{% if enough != medical %}What stops the disconnection in your case is {{ either(enough, "the payment you just made", "the medical certificate") }}.{% endif %}'
    - Your payment was credited to [[{{ late_addr }}|{{ ok_addr }}]].
    - <<Is there another part of the letter I can explain?>>

- id: support-water-leak-dial-test
  let: |
    open_spin = chance(0.7)
    shut_spin = open_spin and chance()
    now_use, last_use, year_use = [number(38, 70), number(14, 22), number(23, 30)]
    bill, last_bill = [prices(1, 150, 260)[0], prices(1, 50, 90)[0]]
    share_in, share_out = some(2, 25, 50, 75)
    claim, repair = some(2, 14, 30, 45, 60)
    blue, clear = some(2, "upstairs", "downstairs", "en-suite")
    dye = open_spin and not shut_spin
    spot, dry = some(2, "driveway", "front lawn", "side path")
    logged = chance()
  prompt: |
    You advise customers of Wendle Water. Leak test, with all taps off:
    - meter dial still: no leak
    - dial turns, but stops when the indoor stop valve is shut: leak inside the house, {{ share_in }}% of the excess is refunded
    - dial turns even with the valve shut: leak in the buried supply pipe, {{ share_out }}% refunded
    Repair within {{ repair }} days; claim within {{ claim }} days of the repair.
  turns:
    - call: usage {}
      result: This quarter {{ now_use }} m3 (${{ bill }}). Previous quarter {{ last_use }} m3 (${{ last_bill }}). Same quarter last year {{ year_use }} m3.
    - user: With the taps off, the dial {{ "keeps creeping round" if open_spin else "doesn't move" }}.
    - when: open_spin
      user: I shut the stop valve and it {{ "is still going" if shut_spin else "stopped dead" }}.
    - user: '{{ "Dye in the " ~ blue ~ " toilet tank leaked into the bowl, but not in the " ~ clear ~ " one." if dye else "The " ~ spot ~ " is damp, but the " ~ dry ~ " is dry." }}'
    - when: logged
      call: hold_bill {}
      result: Collection paused
  says:
    - <<Thanks for going out to the meter.>>
    - Your test {{ either(open_spin, "points to a leak", "shows no sign of a leak") }}.
    - Water {{ either(open_spin, "is", "isn't") }} passing through the meter while your taps are closed.
    - '{% if open_spin %}The leak is most likely {{ either(shut_spin, "underground, in the supply pipe", "somewhere indoors") }}.{% endif %}'
    - '{% if open_spin %}Closing the valve {{ either(shut_spin, "didn''t halt", "halted") }} the dial.{% endif %}'
    - '{% if open_spin %}For a leak of your kind, we pay back {{ either(shut_spin, share_out ~ "%", share_in ~ "%") }} of the extra usage.{% endif %}'
    - '{% if dye %}The dye test suggests that the [[{{ blue }}|{{ clear }}]] toilet may be the culprit.{% else %}You found moisture on the [[{{ spot }}|{{ dry }}]].{% endif %}'
    - Your consumption rose to [[{{ now_use }}|{{ year_use }}]] cubic metres from [[{{ last_use }}|{{ year_use }}]] the quarter before.
    - At this time last year you used [[{{ year_use }}|{{ last_use }}|{{ now_use }}]] cubic metres.
    - The latest bill came to $[[{{ bill }}|{{ last_bill }}]].
    - Our refund is {{ either(share_in > share_out, "more", "less") }} generous for indoor leaks than for supply-pipe leaks.
    - The deadline for getting a leak mended is [[{{ repair }}|{{ claim }}]] days.
    - Once a repair is done, you have [[{{ claim }}|{{ repair }}]] days to apply for the refund.
    - '{{ either(logged, "I''ve put", "I haven''t put") }} your bill on hold.'
    - A dial that keeps moving with the valve closed indicates a leak [[in the buried pipe|S:on the supply pipe|inside the house]].
    - Of the three quarters I looked at, the lowest usage was [[last quarter|a year ago|this quarter]].
    - <<Check that the stop valve is open before you run any appliances.>>

- id: support-boiler-pressure-code
  let: |
    c = codes(3, "F##")
    lo, hi = [pick(1.0, 1.1), pick(1.8, 2.0)]
    p1 = pick(0.3, 0.4, 0.6)
    state = pick("ok", "ok", "low", "high")
    p2 = pick(1.3, 1.5, 1.6) if state == "ok" else pick(0.7, 0.8) if state == "low" else pick(2.6, 2.9)
    rads, water = [state == "ok" and chance(0.7), state == "ok" and chance(0.7)]
    tops, most = [pick(1, 2, 4, 5), 3]
    service, warranty = [today - number(60, 300), today + pick(-1, 1) * number(20, 50)]
  prompt: |
    Hearthly boiler helpline. Today is {{ today }}. Normal pressure is {{ lo }} to {{ hi }} bar.
    {% for l in shuffled([c[0] ~ " low pressure: open the filling loop", c[1] ~ " high pressure: bleed a radiator", c[2] ~ " no ignition: check the gas supply"]) %}{{ l }}
    {% endfor %}More than {{ most }} refills in a month suggests a leak and calls for an engineer.
  turns:
    - user: No heating or hot water. The display says {{ c[0] }} and the gauge is at {{ p1 }}.
    - call: appliance {}
      result: '{{ dump(dict(last_serviced=service, warranty_until=warranty)) }}'
    - user: I opened the filling loop, which makes {{ tops }} {{ "refill" if tops == 1 else "refills" }} this month. The gauge now says {{ p2 }} and the display {{ "is clear" if state == "ok" else "shows " ~ (c[0] if state == "low" else c[1]) }}.
    - user: The radiators are {{ "warming up" if rads else "cold" }} and the hot tap runs {{ "hot" if water else "cold" }}.
  says:
    - The {{ c[0] }} code stands for [[low water pressure|high water pressure|an ignition failure]].
    - You've brought the pressure up [[from {{ p1 }} to {{ p2 }}|from {{ p1 }} to {{ hi }}|from {{ lo }} to {{ p2 }}]] bar.
    - The gauge is now {{ either(state == "ok", "inside", "outside") }} the normal range.
    - '{% if state != "ok" %}At {{ p2 }} bar, the system has {{ either(state == "high", "too much", "too little") }} pressure.{% endif %}'
    - '{% if state != "ok" %}For the code showing now, the manual says to {{ either(state == "high", "bleed a radiator", "open the filling loop") }}.{% endif %}'
    - Your boiler {{ either(state == "ok", "no longer shows", "is showing") }} a fault code.
    - A healthy reading lies between [[{{ lo }} and {{ hi }}|{{ p1 }} and {{ hi }}|{{ lo }} and {{ p2 }}]] bar.
    - Your central heating {{ either(rads, "is coming back", "hasn't come back") }}.
    - You {{ either(water, "have hot water again", "are still without hot water") }}.
    - Your number of top-ups this month {{ either(tops > most, "is high enough to suggest", "is too low to suggest") }} a leak.
    - Going by the refill count alone, an engineer {{ either(tops > most, "is", "isn't") }} called for.
    - The boiler is {{ either(warranty > today, "still under", "out of") }} warranty.
    - The boiler's last service was on [[{{ service }}|{{ warranty }}]].
    - If the burner ever fails to light, you would see [[{{ c[2] }}|{{ c[1] }}|{{ c[0] }}]].
    - |
      Where we are:
      - **First code:** [[{{ c[0] }}|{{ c[1] }}|{{ c[2] }}]]
      - **Step you took:** [[refilled the system|bled a radiator|checked the gas supply]]
      - **Pressure now:** [[{{ p2 }}|{{ p1 }}]] bar
      - **Hot water:** {{ either(water, "restored", "not restored") }}
    - <<Make sure both valves on the loop are closed tight.>>
    - <<Let's get you warm again as soon as we can.>>

- id: support-tv-box-missing-channels
  let: |
    packs = shuffled(["Sport", "Cinema", "Kids"])
    chans = numbers(3, 101, 699)
    costs = numbers(3, 6, 28)
    errs = codes(3, "V##")
    room, other_room = some(2, "lounge", "bedroom", "den", "kitchen")
    ended = today - number(2, 12)
    since = today - number(100, 500)
    added = chance()
    refreshed = chance(0.6)
    back = refreshed and chance()
  prompt: |
    Pylon TV support. On-screen errors: {{ shuffled([errs[0] ~ " = channel not in your subscription", errs[1] ~ " = viewing card needs a refresh signal", errs[2] ~ " = weak dish signal"])|join("; ") }}.
  turns:
    - user: Channel {{ chans[0] }} gives {{ errs[0] }} on both boxes. Channel {{ chans[1] }} gives {{ errs[1] }} in the {{ room }} but plays in the {{ other_room }}.
    - call: packages {}
      result: |
        pack | channel | per month | status
        {% for l in shuffled([packs[0] ~ " | " ~ chans[0] ~ " | $" ~ costs[0] ~ " | trial ended " ~ ended, packs[1] ~ " | " ~ chans[1] ~ " | $" ~ costs[1] ~ " | active since " ~ since, packs[2] ~ " | " ~ chans[2] ~ " | $" ~ costs[2] ~ " | never taken"]) %}{{ l }}
        {% endfor %}
    - call: 'send_refresh {"box": "{{ room }}"}'
      result: '{{ "delivered" if refreshed else "box unreachable" }}'
    - user: The {{ room }} box {{ "now plays" if back else "still won't play" }} {{ chans[1] }}. {{ "Yes, sign me up for " if added else "No, I won't pay for " }}{{ packs[0] }}.
    - when: added
      call: 'add_pack {"pack": "{{ packs[0] }}"}'
      result: active
  says:
    - Error {{ errs[0] }} tells us that [[the channel isn't part of your subscription|the viewing card needs refreshing|the dish signal is weak]].
    - You lost channel {{ chans[0] }} most likely because your [[{{ packs[0] }}|{{ packs[1] }}|{{ packs[2] }}]] trial ran out.
    - The trial finished on [[{{ ended }}|{{ since }}]].
    - Channel [[{{ chans[1] }}|{{ chans[0] }}|{{ chans[2] }}]] belongs to the {{ packs[1] }} pack.
    - The card error appeared only on the [[{{ room }}|{{ other_room }}]] box.
    - My refresh signal {{ either(refreshed, "reached", "failed to reach") }} the {{ room }} box.
    - Channel {{ chans[1] }} {{ either(back, "now works in both rooms", "still works in only one room") }}.
    - '{{ either(added, "I''ve added", "I haven''t added") }} {{ packs[0] }} to your subscription.'
    - '{{ packs[0] }} is $[[{{ costs[0] }}|{{ costs[1] }}|{{ costs[2] }}]] a month[[|N:, with the first month at half price]].'
    - You now subscribe to {{ either(added, "two packs", "just one pack") }}.
    - You've never had the [[{{ packs[2] }}|{{ packs[0] }}|{{ packs[1] }}]] pack.
    - Neither of the errors you reported indicates [[a dish problem|S:poor signal|a viewing card problem|a subscription problem]].
    - A weak signal would show up as [[{{ errs[2] }}|{{ errs[1] }}|{{ errs[0] }}]].
    - You've been with {{ packs[1] }} since [[{{ since }}|{{ ended }}]], and it costs {{ either(costs[1] > costs[0], "more", "less") }} than {{ packs[0] }}.
    - You {{ either(added, "agreed", "declined") }} to pay for {{ packs[0] }}.
    - <<Pull the card out, wipe it gently and slide it back in.>>

- id: support-solar-inverter-log
  let: |
    faults = shuffled([dict(n="grid voltage too high", w="the grid operator"), dict(n="insulation fault", w="the installer"), dict(n="fan blocked", w="the owner")])
    ids = numbers(3, 201, 899)
    t1, t2, t3 = times(3, 8, 16, 10)|sort
    cleared = chance()
    side, other_side = some(2, "east", "west", "south")
    w_low, w_ok = [number(200, 600, 10), number(1400, 2000, 10)]
    kwh, usual = [number(3, 9), number(16, 28)]
    bat1, bat2 = numbers(2, 15, 95, 5)
    shade = chance()
    did, didnt = some(2, "cycled the AC isolator", "restarted the app", "rebooted the Wi-Fi dongle")
  prompt: |
    You support Sunwick inverters. Event codes, and who must act:
    {% for i in shuffled([0, 1, 2]) %}{{ ids[i] }}: {{ faults[i].n }} ({{ faults[i].w }})
    {% endfor %}One string far below the other usually means shade or, if there is none, a loose connector.
  turns:
    - user: I've made {{ kwh }} kWh today instead of the usual {{ usual }}. The battery is at {{ bat1 }}%.
    - call: event_log {}
      result: |
        {{ t1 }} RAISE {{ ids[0] }}
        {{ t2 }} RAISE {{ ids[1] }}
        {{ t3 }} CLEAR {{ ids[0] if cleared else ids[1] }}
        strings: {{ shuffled([side ~ "=" ~ w_low ~ "W", other_side ~ "=" ~ w_ok ~ "W"])|join(" ") }}
    - user: I {{ did }} but haven't {{ didnt }}. The battery now says {{ bat2 }}%. {{ "A tree is shading" if shade else "There's no shade at all on" }} the {{ side }} panels.
  says:
    - <<I've gone through the log for you.>>
    - The first alarm of the day was [[{{ ids[0] }}|{{ ids[1] }}|{{ ids[2] }}]], at [[{{ t1 }}|{{ t2 }}|{{ t3 }}]].
    - Code {{ ids[1] }} translates as "[[{{ faults[1].n }}|{{ faults[0].n }}|{{ faults[2].n }}]]".
    - Alarm {{ ids[0] }} {{ either(cleared, "has since cleared", "is still active") }}.
    - The fault that remains open is "{{ either(cleared, faults[1].n, faults[0].n) }}".
    - The outstanding alarm is one for {{ either(cleared, faults[1].w, faults[0].w) }} to deal with.
    - The log shows an alarm clearing at [[{{ t3 }}|{{ t2 }}|{{ t1 }}]].
    - There's no "[[{{ faults[2].n }}|{{ faults[0].n }}|{{ faults[1].n }}]]" event in the log.
    - Your [[{{ side }}|{{ other_side }}]] array is lagging well behind the other one.
    - The {{ other_side }} panels are delivering [[{{ w_ok }}|{{ w_low }}]] W.
    - The low output on the {{ side }} side is probably down to {{ either(shade, "shading", "a loose connector") }}.
    - On a normal day you generate around [[{{ usual }}|{{ kwh }}]] kWh.
    - Your battery has {{ either(bat2 > bat1, "gained", "lost") }} charge since your first message.
    - '[[You have|I have]] {{ did }}.'
    - You told me you haven't [[{{ didnt }}|{{ did }}]] so far.
    - |
      | Item | Status |
      |---|---|
      | Today's yield | [[{{ kwh }}|{{ usual }}]] kWh |
      | Battery | [[{{ bat2 }}|{{ bat1 }}]]% |
      | Alarm {{ ids[1] }} | {{ either(cleared, "active", "cleared") }} |
    - <<Please don't climb onto the roof or open the casing.>>

- id: support-prepay-gas-credit
  let: |
    amt, older_amt = numbers(2, 15, 60, 5)
    emergency = pick(7, 12, 14)
    debt, weekly = [prices(1, 80, 240)[0], prices(1, 3, 6)[0]]
    bought, older = [today - 1, today - number(8, 20)]
    shop, older_shop = some(2, "in the app", "at the post office", "at a petrol station", "by phone")
    code, older_code = codes(2, "####-####")
    keyed = chance()
    used_em = not keyed and chance()
    key_a, key_b = some(2, "A", "B", "C", "D")
    flowing = (keyed or used_em) and chance(0.7)
    from_t, to_t = [times(1, 17, 20, 60)[0], times(1, 7, 10, 60)[0]]
  prompt: You help prepay gas customers of Cindermoor. A top-up that fails to reach the meter can be keyed in with its code, via button {{ key_a }}. Button {{ key_b }} releases ${{ emergency }} of emergency credit, which must be repaid. Our phone line is closed from {{ from_t }} until {{ to_t }}.
  turns:
    - user: I topped up, but the meter shows $0 and VALVE SHUT.
    - call: vend_history {}
      result: '{{ dump(dict(vends=shuffled([dict(on=bought, usd=amt, code=code, reached_meter=false), dict(on=older, usd=older_amt, code=older_code, reached_meter=true)]), debt=debt, debt_recovery_weekly=weekly)) }}'
    - user: I bought the latest one {{ shop }} and the one before {{ older_shop }}.
    - user: '{{ "I typed in the code and the credit has appeared." if keyed else "The code wouldn''t go in, so I took the emergency credit." if used_em else "The code wouldn''t go in, and I don''t want the emergency credit." }} The screen says VALVE {{ "OPEN" if flowing else "SHUT" }}.'
  says:
    - Your $[[{{ amt }}|{{ older_amt }}|{{ emergency }}]] top-up from [[{{ bought }}|{{ older }}]] never arrived at the meter by itself.
    - The purchase that went astray was made [[{{ shop }}|{{ older_shop }}]].
    - The code for your latest top-up is [[{{ code }}|{{ older_code }}]].
    - Your earlier payment of ${{ older_amt }} [[was delivered normally|S:reached the meter|also failed to arrive]].
    - Codes are entered by hand using button [[{{ key_a }}|{{ key_b }}]].
    - Button {{ key_b }} is for [[borrowing emergency credit|typing in a top-up code]].
    - Entering the code manually {{ either(keyed, "worked", "didn't work") }}.
    - '{% if not keyed %}You {{ either(used_em, "have activated", "have chosen not to use") }} the emergency credit.{% else %}[[You keyed|I sent]] the missing credit into the meter.{% endif %}'
    - The emergency credit is worth $[[{{ emergency }}|{{ weekly }}|{{ amt }}]], and it [[has to be paid back|S:is a loan|is yours to keep]].
    - Going by the screen, your gas supply {{ either(flowing, "is back on", "is still off") }}.
    - The valve {{ either(flowing, "has reopened", "has stayed closed") }} since your first message.
    - Each week $[[{{ weekly }}|{{ emergency }}|{{ debt }}]] is collected towards what you owe.
    - Your outstanding debt stands at $[[{{ debt }}|{{ amt }}|{{ weekly }}]].
    - Your latest top-up was {{ either(amt > older_amt, "bigger", "smaller") }} than the previous one.
    - Our phones open at [[{{ to_t }}|{{ from_t }}]] and close at [[{{ from_t }}|{{ to_t }}]].
    - <<Turn off the hob and any other gas appliances before you press anything.>>
    - <<Do get back in touch if you need us.>>

- id: support-wired-against-wifi-speed
  let: |
    plan = pick(300, 500, 900)
    floor = plan // 2
    line_ok = chance()
    wired = plan - number(15, 60) if line_ok else floor - number(15, 45)
    slow, fast = [number(18, 39), number(55, 95)]
    better5 = chance(0.6)
    w24, w5 = [slow, fast] if better5 else [fast, slow]
    ch_old, ch_new = some(2, 1, 6, 11)
    switched = chance()
    dev, dev2 = some(2, "laptop", "desktop", "games console")
    grace = pick(14, 21, 30)
    price, exit_fee = numbers(2, 35, 150, 5)
    room = pick("office", "bedroom", "loft")
  prompt: |
    Skerry Broadband speed promise. Only tests over a cable count. If the wired result is below the guaranteed minimum, the line is at fault; if we cannot fix it in {{ grace }} days, you may leave without the ${{ exit_fee }} exit fee. Otherwise the line is sound, and any slowness comes from the home Wi-Fi.
  turns:
    - user: Everything is slow. Is the problem your line or my Wi-Fi, and what are my options?
    - call: account_notes {}
      result: |
        Account: advertised speed {{ plan }} Mbps, guaranteed minimum {{ floor }} Mbps, ${{ price }} a month.
        Agent's note: {{ "moved the router from channel " ~ ch_old ~ " to channel " ~ ch_new ~ " remotely" if switched else "router is on channel " ~ ch_old ~ "; suggested channel " ~ ch_new ~ ", customer declined" }}.
    - user: My {{ dev2 }} in the {{ room }} gets {{ shuffled([w24 ~ " Mbps on 2.4 GHz", w5 ~ " Mbps on 5 GHz"]) }}.
    - user: I ran an Ethernet lead to the {{ dev }}, and the test there says {{ wired }} Mbps.
  says:
    - Plugged in directly, you're getting [[{{ wired }}|{{ w5 }}|{{ floor }}]] Mbps.
    - The cable test was run on your [[{{ dev }}|{{ dev2 }}]].
    - We guarantee you [[{{ floor }}|{{ plan }}|{{ wired }}]] Mbps, on a package sold as [[{{ plan }}|{{ floor }}]] Mbps.
    - Your wired speed is {{ either(line_ok, "above", "below") }} the guaranteed level.
    - These results suggest that the line itself is {{ either(line_ok, "healthy", "faulty") }}.
    - '{% if line_ok %}The slowness most likely comes from [[your wireless network|S:the Wi-Fi in your home|our line]].{% else %}The low wired figure points to [[our line|S:a fault on our side|your wireless network]].{% endif %}'
    - These tests {{ either(line_ok, "don't open", "could open") }} the way to leaving without a penalty.
    - We get [[{{ grace }}|{{ grace + 7 }}]] days to repair a slow line.
    - Leaving early normally costs $[[{{ exit_fee }}|{{ price }}]].
    - In the {{ room }}, the {{ either(better5, "5 GHz", "2.4 GHz") }} band is the faster of the two.
    - On 2.4 GHz, your {{ dev2 }} managed [[{{ w24 }}|{{ w5 }}|{{ wired }}]] Mbps.
    - Wireless results [[don't count|S:are ignored|also count]] for the speed promise.
    - Your router is using channel {{ either(switched, said(ch_new), said(ch_old)) }}.
    - '{% if switched %}The channel was changed by [[our agent|you]].{% else %}A channel change was [[proposed but not made|made remotely]].{% endif %}'
    - |
      Your three results, fastest first:
      1. Cable: [[{{ wired }}|{{ plan }}]] Mbps
      2. {{ "5" if better5 else "2.4" }} GHz: [[{{ fast }}|{{ floor }}]] Mbps
      3. {{ "2.4" if better5 else "5" }} GHz: [[{{ slow }}|{{ fast }}]] Mbps
    - You pay $[[{{ price }}|{{ exit_fee }}]] each month.
    - <<Pause any downloads before you repeat the tests.>>
