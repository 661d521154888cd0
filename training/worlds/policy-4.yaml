- id: policy-gym-freeze-or-cancel
  let: |
    plans = table(name=some(3, "Core", "Peak", "Flex", "Dawn"), dues=numbers(3, 25, 85, 5), term=some(3, 6, 12, 18), freeze=shuffled([0] + some(2, 2, 3, 4)))
    m, o, t = shuffled(plans)
    served = chance()
    months = m.term + (1 if served else -1) * number(2, 4)
    exit_fee, hold_fee = [number(90, 200, 10), number(5, 15)]
    radius = pick(20, 25, 40)
    far = chance()
    miles = radius + (number(10, 90) if far else -number(6, 12))
    way, not_way = some(2, "in person", "by email", "in the app")
    notice = pick(14, 30, 45)
    transfer = chance()
  prompt: |
    Front desk bot, Granite Fitness.
    {% for p in plans %}{{ p.name }} (${{ p.dues }} a month): {{ p.term }}-month commitment, {{ "freeze for up to " ~ p.freeze ~ " months" if p.freeze else "no freezing" }}.
    {% endfor %}A freeze costs ${{ hold_fee }} a month. Cancelling inside the commitment costs ${{ exit_fee }}, unless the member moves more than {{ radius }} miles away. Cancellations take {{ notice }} days' notice and must be made {{ way }}, not {{ not_way }} or in this chat. Memberships {{ "can" if transfer else "cannot" }} be given to another person.
  turns:
    - user: I'm moving {{ miles }} miles away. Should I pause or cancel?
    - call: member_info {}
      result: '{{ dump(dict(plan=m.name, monthsCompleted=months, status="active")) }}'
  says:
    - <<Good luck with the move!>>
    - Your plan {{ either(m.freeze, "can", "can't") }} be put on hold.
    - '{% if m.freeze %}The longest pause open to you is [[{{ m.freeze }}|{{ o.freeze or t.freeze }}]] months.{% else %}Pausing is reserved for [[{{ o.name }} and {{ t.name }}|{{ m.name }} and {{ t.name }}]] members.{% endif %}'
    - The minimum term on your plan is [[{{ m.term }}|{{ months }}|{{ o.term }}]] months.
    - After [[{{ months }}|{{ m.term }}]] months with us, you {{ either(served, "have finished", "are still inside") }} your commitment.
    - Your new home is {{ either(far, "far enough away", "too close") }} for the relocation exception.
    - You {{ either(served or far, "can leave without", "can't leave now without") }} paying the termination fee.
    - '{% if served != far %}What spares you the exit fee is {{ either(served, "that your minimum term is over", "the distance of your move") }}.{% endif %}'
    - Leaving early normally costs $[[{{ exit_fee }}|{{ hold_fee }}|{{ m.dues }}]].
    - Frozen members pay $[[{{ hold_fee }}|{{ m.dues }}]] for each month on hold.
    - To end the membership, you'll need to do it [[{{ way }}|{{ not_way }}|right here in the chat]].
    - Our notice period is [[{{ notice }}|{{ radius }}]] days.
    - Handing your membership to a friend {{ either(transfer, "is also possible", "isn't possible") }}.
    - The one plan with no freeze option is [[{{ (plans|min(attribute="freeze")).name }}|{{ (plans|max(attribute="freeze")).name }}]].
    - |
      Your membership:
      - **Plan:** [[{{ m.name }}|{{ t.name }}]]
      - **Dues:** $[[{{ m.dues }}|{{ o.dues }}]] a month
      - **Status:** [[active|frozen|cancelled]]
    - '{{ o.name }} locks people in for {{ either(o.term > m.term, "longer", "less time") }} than your plan does.'

- id: policy-sailing-club-privileges
  let: |
    grades = table(name=some(3, "Full", "Associate", "Crew", "Country", "Shore"), guests=some(3, 2, 4, 6), vote=shuffled([true, false, chance()]), berth=shuffled([true, false, chance()]))
    m, o, t = shuffled(grades)
    fits = chance()
    party = m.guests + (-1 if fits else 1)
    boats = table(name=some(2, "dinghy", "keelboat", "catamaran"), cert=some(2, "Helm", "Skipper", "Coastal"), wind=some(2, 15, 20, 25))
    b, b2 = shuffled(boats)
    has = chance()
    calm = chance()
    wind = b.wind + (-3 if calm else 3)
    host = chance()
  prompt: You are the secretary's assistant at Gullhaven Sailing Club.
  turns:
    - user: Can I take the {{ b.name }} out on Saturday? And I'd like to bring {{ party }} guest{{ "s" if party > 1 }} to the clubhouse.
    - call: 'search_bylaws {"q": "guests boats"}'
      result: |
        {% for g in grades %}{{ g.name }} members: {{ g.guests }} guests a visit, {{ "a vote" if g.vote else "no vote" }} at meetings, {{ "may" if g.berth else "may not" }} rent a berth.
        {% endfor %}{% for x in boats %}The {{ x.name }} requires the {{ x.cert }} certificate and wind under {{ x.wind }} knots.
        {% endfor %}Damage by a guest is charged to {{ "the host member" if host else "the guest" }}.
    - call: member_card {}
      result: grade {{ m.name }}; certificates {{ b.cert if has else b2.cert }} only
    - call: 'forecast {"day": "Saturday"}'
      result: wind {{ wind }} knots
  says:
    - Your guest allowance is [[{{ spelt(m.guests) }}|{{ spelt(o.guests) }}|{{ spelt(party) }}]] per visit.
    - The group you have in mind is {{ either(fits, "within", "over") }} your guest limit.
    - To helm the {{ b.name }}, members need the [[{{ b.cert }}|{{ b2.cert }}]] qualification.
    - You {{ either(has, "hold", "don't hold") }} the right certificate for the boat you asked about.
    - Saturday's forecast of [[{{ wind }}|{{ b.wind }}]] knots is {{ either(calm, "fine", "too strong") }} for the {{ b.name }}.
    - All things considered, you {{ either(has and calm, "may", "may not") }} sail the {{ b.name }} on Saturday.
    - '{% if has != calm %}The only thing keeping the {{ b.name }} ashore is {{ either(has, "the weather", "your certification") }}.{% endif %}'
    - You {{ either(has, "aren't", "are") }} qualified for the {{ b2.name }}.
    - The wind limit on the {{ b2.name }} is [[{{ b2.wind }}|{{ b.wind }}|{{ wind }}]] knots.
    - Your grade {{ either(m.vote, "gives you a say", "gives you no say") }} when the club votes.
    - You're {{ either(m.berth, "entitled", "not entitled") }} to hire a mooring.
    - If one of your visitors breaks something, the bill goes to {{ either(host, "you", "them") }}.
    - The grade that may bring the most visitors is [[{{ (grades|max(attribute="guests")).name }}|{{ (grades|min(attribute="guests")).name }}]].
    - |
      As for {{ o.name }} membership:
      - **Guests:** [[{{ o.guests }}|{{ t.guests }}|{{ m.guests }}]]
      - **Voting rights:** {{ either(o.vote, "yes", "none") }}
      - **Berth rental:** {{ either(o.berth, "available", "not available") }}
    - You're on our books in the [[{{ m.name }}|{{ t.name }}]] grade.
    - <<Fair winds!>>

- id: policy-resident-parking-permit
  let: |
    zones = table(name=some(2, "North", "Quay", "Abbey", "Mill"), first=numbers(2, 40, 95, 5), second=numbers(2, 110, 200, 10), start=times(2, 7, 10), end=times(2, 16, 20), sunday=shuffled([true, false]))
    z, o = shuffled(zones)
    held = pick(0, 1, 1, 2, 2)
    p1, p2, p3, p4 = shuffled(["a tenancy agreement", "a utility bill", "a bank statement", "a driving licence"])
    good = chance()
    offered = p1 if good else p3
    free, not_free = some(2, "electric cars", "motorcycles", "carers' vehicles")
    guarantee = chance()
    cross = chance()
  prompt: Parking services, Thornbury Vale Council.
  turns:
    - user: I need a permit for my petrol hatchback. I've got {{ offered }} to show my address.
    - call: 'council_kb {"topic": "resident permits"}'
      result: |
        {% for x in zones %}{{ x.name }} zone: first permit £{{ x.first }}, second £{{ x.second }}. Enforced {{ x.start }}-{{ x.end }}, {{ "every day" if x.sunday else "Monday to Saturday" }}.
        {% endfor %}Two permits per household at most. Proof of address: one of {{ p1 }} or {{ p2 }}. We do not accept {{ p3 }} or {{ p4 }}. Permits for {{ free }} are free; {{ not_free }} pay in full. A permit is valid in {{ "both zones" if cross else "its own zone only" }}.
    - call: address_lookup {}
      result: '{{ dump(dict(zone=z.name, permits_held_by_household=held)) }}'
  says:
    - Your street is in the [[{{ z.name }}|{{ o.name }}]] zone.
    - Since your household has {{ either(held == 2, "reached", "not reached") }} the cap, {{ either(held == 2, "we can't issue you a new permit", "there's room for a new permit") }}.
    - '{% if held < 2 %}The permit you''re asking for would cost £{{ either(held == 0, said(z.first), said(z.second)) }}.{% endif %}'
    - A first permit where you live is £[[{{ z.first }}|{{ o.first }}|{{ z.second }}]].
    - The document you mentioned {{ either(good, "will do", "won't do") }} as evidence of where you live.
    - One thing we'd take as proof is [[{{ p2 }}|{{ p4 }}]].
    - You need to show [[just one accepted document|two accepted documents]].
    - Wardens patrol your zone [[from {{ z.start }} to {{ z.end }}|from {{ o.start }} to {{ z.end }}|from {{ z.start }} to {{ o.end }}]].
    - On Sundays, parking outside your home is {{ either(z.sunday, "still restricted", "unrestricted") }}.
    - A {{ z.name }} permit {{ either(cross, "also lets", "doesn't let") }} you park in {{ o.name }}.
    - There's no charge for [[{{ free }}|{{ not_free }}]].
    - Second permits are {{ either(z.second > o.second, "pricier", "cheaper") }} in your zone than in the other one.
    - Your address currently has [[{{ ["no permits", "one permit", "two permits"][held] }}|{{ ["one permit", "two permits", "no permits"][held] }}]].
    - |
      The {{ o.name }} zone, for comparison:
      - **First car:** £[[{{ o.first }}|{{ o.second }}|{{ z.first }}]]
      - **Second car:** £[[{{ o.second }}|{{ z.second }}]]
      - **Controls end at:** [[{{ o.end }}|{{ o.start }}|{{ z.end }}]]
    - Restrictions begin {{ either(z.start < o.start, "earlier", "later") }} in {{ z.name }} than in {{ o.name }}.
    - <<Have your registration number handy.>>

- id: policy-bulky-waste-rules
  let: |
    y1, y2, s1, n1, n2 = some(5, "sofa", "mattress", "fridge", "piano", "wardrobe", "bathtub", "lawnmower")
    base, extra, missed = numbers(3, 10, 45, 5)
    item = pick(y1, y2, n1, n2)
    taken = item in [y1, y2]
    age_min = pick(60, 65, 70)
    senior = chance()
    age = age_min + (1 if senior else -1) * number(3, 9)
    slot, later = days(2, 3, 20)|sort
    out_by, crew = times(2, 6, 9)|sort
    inside = chance()
    present = chance()
    refund = pick(24, 48, 72)
  prompt: |
    You book bulky waste pickups for the Town of Millbrook Falls.
    We collect a {{ y1 }} or a {{ y2 }} for ${{ base }} a visit. A {{ s1 }} is collected too, for ${{ extra }} extra. We never take a {{ n1 }} or a {{ n2 }}; those go to the depot. Residents aged {{ age_min }} and up are excused the visit charge, but not the extra.
    Items must be ready by {{ out_by }}; crews start at {{ crew }}. Crews {{ "will carry items out of the house" if inside else "do not enter homes" }}. Someone {{ "must" if present else "need not" }} be home. A wasted trip is billed ${{ missed }}. Cancel {{ refund }} hours ahead for a refund.
  turns:
    - user: I'm {{ age }} and need to get rid of a {{ item }} and a {{ s1 }}.
    - call: open_slots {}
      result: '{{ dump(shuffled([slot, later])) }}'
  says:
    - <<Clearing some space? Let's see.>>
    - We {{ either(taken, "can", "can't") }} pick up your {{ item }}.
    - Our crew can take {{ either(taken, "both of your items", "only one of your two items") }}.
    - The surcharge applies to your [[{{ s1 }}|{{ item }}]].
    - Taking the {{ s1 }} adds $[[{{ extra }}|{{ base }}|{{ missed }}]].
    - Since you're {{ either(senior, "over", "under") }} {{ age_min }}, the basic visit {{ either(senior, "is free for you", "is chargeable") }}.
    - Older residents [[still pay|don't pay]] the surcharge.
    - A [[{{ n2 }}|S:{{ n1 }}|{{ y2 }}|{{ s1 }}]] is one of the things people have to bring to the depot themselves.
    - The deadline for having things ready is [[{{ out_by }}|{{ crew }}]] on the day.
    - The team {{ either(inside, "can fetch things from indoors", "won't come indoors for anything") }}.
    - You {{ either(present, "have to be in, or have someone there,", "can leave the house empty") }} during the collection.
    - If we come out for nothing, the charge is $[[{{ missed }}|{{ base }}|{{ extra }}]].
    - The soonest we can come is [[{{ slot }}|{{ later }}]].
    - Cancelling at the last minute means you [[won't|will]] get your money back.
    - The standard call-out price is $[[{{ base }}|{{ extra }}]].
    - The age concession starts at [[{{ age_min }}|{{ age }}]].

- id: policy-garden-building-permit
  let: |
    rules = table(name=["shed", "fence", "pergola"], height=some(3, 6, 8, 10, 12), gap=some(3, 2, 4, 6, 8), fee=numbers(3, 60, 240, 20))
    r, o, t = shuffled(rules)
    low = chance(0.7)
    clear = chance(0.7)
    height = r.height + (-1 if low else 1)
    gap = r.gap + (1 if clear else -1)
    historic = chance(0.3)
    exempt = low and clear and not historic
    decide, valid = [pick(4, 6, 8), pick(12, 18, 24)]
    neighbour = chance()
    start = chance()
    body, other_body = some(2, "the Zoning Board", "the Town Council")
    owner = chance()
  prompt: Planning enquiries for Alder Creek Township.
  turns:
    - user: I want to put up a {{ r.name }}, {{ height }} ft tall and {{ gap }} ft from the property line. Do I need a permit?
    - call: 'code_search {"terms": "accessory structures"}'
      result: |
        No permit is needed when both limits are met:
        {% for x in rules %}{{ x.name }}: at most {{ x.height }} ft high, at least {{ x.gap }} ft from the line (otherwise permit fee ${{ x.fee }})
        {% endfor %}In the historic district every structure needs a permit. {{ other_body[0]|upper ~ other_body[1:] }} decides within {{ decide }} weeks; appeals go to {{ body }}. Permits last {{ valid }} months. Neighbors' consent is {{ "required" if neighbour else "not required" }} for a permit. Fines for unpermitted work fall on the {{ "owner" if owner else "contractor" }}.
    - call: parcel {}
      result: '{{ dump(dict(historic_district=historic)) }}'
  says:
    - For what you've described, you {{ either(exempt, "don't need", "will need") }} a permit.
    - The permit-free height limit for your kind of structure is [[{{ r.height }}|{{ o.height }}|{{ height }}]] ft.
    - At {{ height }} ft, your {{ r.name }} is {{ either(low, "under", "over") }} the height limit.
    - Your planned spot is {{ either(clear, "far enough from", "too near") }} the boundary to satisfy the setback rule.
    - Your lot lies {{ either(historic, "inside", "outside") }} the historic district.
    - '{% if historic %}Because of where you live, a permit is needed [[whatever the size|only for tall structures]].{% elif low != clear %}What triggers the permit is your {{ r.name }}''s {{ either(low, "position", "height") }}.{% endif %}'
    - To be exempt, a structure has to satisfy [[the height and the distance rules together|either the height rule or the distance rule]].
    - An application for a {{ r.name }} costs $[[{{ r.fee }}|{{ o.fee }}|{{ t.fee }}]].
    - Applicants {{ either(neighbour, "have to get", "can do without") }} the agreement of the people next door.
    - A refusal can be challenged before [[{{ body }}|{{ other_body }}]].
    - Applications are first ruled on by [[{{ other_body }}|{{ body }}]].
    - Once granted, permission is good for [[{{ valid }} months|{{ decide }} weeks|{{ decide }} months]].
    - If a builder goes ahead without a required permit, {{ either(owner, "the homeowner", "the builder") }} is the one fined.
    - The height allowance for a {{ o.name }} is {{ either(o.height > r.height, "more generous", "tighter") }} than for a {{ r.name }}.
    - |
      | Structure | Max height | Min setback |
      |---|---|---|
      | {{ r.name|capitalize }} | [[{{ r.height }}|{{ t.height }}]] ft | [[{{ r.gap }}|{{ gap }}]] ft |
      | {{ t.name|capitalize }} | [[{{ t.height }}|{{ o.height }}]] ft | [[{{ t.gap }}|{{ r.gap }}]] ft |
    - <<A quick sketch of the yard might be useful.>>

- id: policy-clinic-late-cancellation
  let: |
    kinds = table(name=some(3, "checkup", "counselling session", "minor procedure", "scan"), notice=shuffled([24, 48, 72]), late=numbers(3, 20, 60, 5), noshow=numbers(3, 70, 150, 10))
    k, o, t = shuffled(kinds)
    in_time = chance()
    hours = k.notice + (1 if in_time else -1) * number(8, 16)
    ok1, no1, no2 = some(3, "a fever", "a transit strike", "a family emergency", "a work conflict")
    excused = chance(0.4)
    why = ok1 if excused else no1
    doc, manager = people(2)
    strikes = pick(3, 4)
    prior = number(0, 2)
    resched = chance()
    insurer = chance()
  prompt: |
    You are the receptionist at Willowmere Clinic.
    {% for x in kinds %}{{ x.name|capitalize }}: cancel {{ x.notice }} hours ahead, or pay ${{ x.late }}; no-show ${{ x.noshow }}.
    {% endfor %}The late fee is excused for {{ ok1 }}, but not for {{ shuffled([no1, no2])|join(" or ") }}. Other waivers are decided by the practice manager, {{ manager }}, not by you or the doctors. Rescheduling is {{ "always free" if resched else "treated as cancelling" }}. Fees {{ "can" if insurer else "cannot" }} be billed to insurance. Patients are discharged at {{ strikes }} no-shows.
  turns:
    - user: I have to cancel because of {{ why }}.
    - call: next_appointment {}
      result: '{{ dump(dict(type=k.name, clinician="Dr. " ~ doc.last, hours_until_start=hours, past_no_shows=prior)) }}'
  says:
    - <<Thanks for letting us know.>>
    - The notice we ask for on your type of visit is [[{{ k.notice }}|{{ o.notice }}|{{ hours }}]] hours.
    - With [[{{ hours }}|{{ k.notice }}]] hours to go, this counts as {{ either(in_time, "a timely", "a late") }} cancellation.
    - Your reason {{ either(excused, "is", "isn't") }} one that gets a late fee excused.
    - Cancelling now {{ either(in_time or excused, "won't cost you anything", "will cost you a fee") }}.
    - '{% if in_time != excused %}What saves you the fee is {{ either(in_time, "the notice you''ve given", "the reason you''re cancelling") }}.{% endif %}'
    - Simply not turning up would be $[[{{ k.noshow }}|{{ k.late }}|{{ o.noshow }}]].
    - The short-notice charge for a {{ k.name }} is $[[{{ k.late }}|{{ k.noshow }}|{{ t.late }}]].
    - Discretionary waivers are in the hands of [[{{ manager }}|Dr. {{ doc.last }}|the front desk]].
    - Moving an appointment at short notice {{ either(resched, "carries no fee", "falls under the same fee rules as cancelling") }}.
    - Charges like these {{ either(insurer, "can be sent to your insurer", "can't be passed to your insurer") }}.
    - Your record shows [[{{ ["no missed visits", "one missed visit", "two missed visits"][prior] }}|{{ spelt(strikes) }} missed visits]].
    - We stop seeing a patient once they reach [[{{ spelt(strikes) }}|two]] no-shows.
    - A {{ o.name }} needs {{ either(o.notice > k.notice, "more", "less") }} warning than your appointment does.
    - Do you still want me to cancel your [[{{ k.name }}|{{ t.name }}]] with [[Dr. {{ doc.last }}|{{ manager }}]]?
    - We'd make no automatic exception for [[{{ no2 }}|{{ ok1 }}]].

- id: policy-repeat-prescription-rules
  let: |
    classes = table(name=["A", "B"], early=some(2, 5, 10, 15), review=some(2, 6, 12), post=shuffled([true, false]), proxy=[chance(), chance()])
    c, d = shuffled(classes)
    drug, drug2 = some(2, "Velotrin", "Marzapine", "Oxendal", "Trelomax")
    due = chance()
    left = c.early + (-3 if due else 7)
    due2 = chance()
    left2 = d.early + (-2 if due2 else 11)
    current = chance(0.6)
    since = c.review + (-2 if current else 3)
    since2 = number(1, 3)
    nurse_class = pick(c, d)
    ready = pick(2, 3, 4)
    lost = chance()
  prompt: Prescription line for Harrow Lane Surgery. You pass on requests and cannot issue medicines.
  turns:
    - user: Could I get more {{ drug }}? I'm fine for {{ drug2 }}.
    - call: 'protocol {"name": "repeats"}'
      result: |
        {% for x in classes %}Group {{ x.name }}: order with {{ x.early }} days' supply left or less; review needed within the past {{ x.review }} months; signed by {{ "a nurse" if x == nurse_class else "a doctor" }}; {{ "can be posted" if x.post else "collection only" }}; {{ "a relative may collect" if x.proxy else "relatives may not collect" }}.
        {% endfor %}Ready in {{ ready }} working days. Lost medicine is {{ "replaced once a year" if lost else "never replaced early" }}.
    - call: medication_list {}
      result: '{{ dump(shuffled([dict(drug=drug, group=c.name, days_left=left, months_since_review=since), dict(drug=drug2, group=d.name, days_left=left2, months_since_review=since2)])) }}'
  says:
    - '{{ drug }} belongs to group [[{{ c.name }}|{{ d.name }}]].'
    - Since you have [[{{ left }}|{{ left2 }}|{{ c.early }}]] days of {{ drug }} left, it's {{ either(due, "not too early", "too early") }} to reorder.
    - The ordering window for {{ drug }} opens at [[{{ c.early }}|{{ d.early }}]] days' supply.
    - Your review for {{ drug }} is {{ either(current, "up to date", "overdue") }}.
    - You {{ either(due and current, "meet", "don't meet") }} the conditions for a repeat of {{ drug }} today.
    - '{% if due != current %}The hold-up with {{ drug }} is {{ either(due, "that your last review was too long ago", "that you still have too much left") }}.{% endif %}'
    - Repeats of {{ drug }} are authorised by {{ either(nurse_class == c, "a nurse", "a doctor") }}.
    - The one we can mail to you is [[{{ drug if c.post else drug2 }}|{{ drug2 if c.post else drug }}]].
    - A family member {{ either(c.proxy, "can", "can't") }} pick up {{ drug }} on your behalf.
    - Going by your supply, {{ drug2 }} {{ either(due2, "is already", "isn't yet") }} inside its ordering window.
    - Turnaround on a repeat is [[{{ ready }}|{{ c.early }}]] working days.
    - If tablets go missing, we {{ either(lost, "can replace them, though only once a year", "can't replace them ahead of schedule") }}.
    - You'll run out of [[{{ drug if left < left2 else drug2 }}|{{ drug2 if left < left2 else drug }}]] first.
    - |
      Your {{ drug2 }}:
      - **Supply remaining:** [[{{ left2 }}|{{ left }}]] days
      - **Review interval:** every [[{{ d.review }}|{{ c.review }}]] months
      - **Signed by:** {{ either(nurse_class == d, "a nurse", "a doctor") }}
    - I [[can only forward a request|can issue the prescription myself]].
    - <<Is there anything you'd like to ask about your medicines?>>

- id: policy-rental-repairs-who-pays
  let: |
    f1, f2, f3, f4 = some(4, "blocked drain", "broken window", "faulty dishwasher", "jammed lock", "wasp nest", "dripping tap")
    fault = pick(f1, f2, f3, f4)
    landlord = fault in [f1, f2]
    urgent = chance()
    u1 = fault if urgent else ([f1, f2, f3, f4]|reject("eq", fault)|list)[0]
    fast, slow = [pick(1, 2), pick(7, 10, 14)]
    cap = number(100, 300, 50)
    small = chance()
    quote = cap + (-1 if small else 1) * number(15, 65, 10)
    deduct = chance()
    enter = pick(24, 48)
    owner, agent = people(2)
    ok_diy, no_diy = some(2, "paint the walls", "put up shelves", "change light fittings")
  prompt: You assist tenants of Fernhill Lettings.
  turns:
    - user: We've got a {{ fault }}. A local handyman says he'd do it for ${{ quote }}.
    - call: 'lease_clauses {"topic": "repairs"}'
      result: |
        8.1 The landlord ({{ owner }}) pays for a {{ f1 }} or a {{ f2 }}. The tenant pays for a {{ f3 }} or a {{ f4 }}.
        8.2 Only a {{ u1 }} is urgent, attended within {{ fast * 24 }} hours. Anything else: within {{ slow }} days.
        8.3 Tenants may hire their own tradesperson without asking for jobs under ${{ cap }}; larger jobs need consent from the property manager ({{ agent }}).
        8.4 Money the landlord owes for repairs {{ "may" if deduct else "may not" }} be deducted from rent.
        8.5 Tenants may {{ ok_diy }} but may not {{ no_diy }}.
  says:
    - <<Sorry about the hassle.>>
    - Under your lease, the cost of the {{ fault }} falls to {{ either(landlord, "the landlord", "you") }}.
    - You {{ either(landlord, "won't end up", "will end up") }} footing the bill for this repair.
    - Your problem is classed as {{ either(urgent, "urgent", "routine") }}.
    - The response time that the lease sets for your {{ fault }} is {{ either(urgent, fast * 24 ~ " hours", slow ~ " days") }}.
    - Since the quote is {{ either(small, "below", "above") }} ${{ cap }}, you {{ either(small, "can book the handyman without asking", "need permission before booking the handyman") }}.
    - Bigger jobs have to be cleared with [[{{ agent }}|{{ owner }}]].
    - The threshold for arranging work yourself is $[[{{ cap }}|{{ quote }}]].
    - When the landlord owes you for a repair, you {{ either(deduct, "can take it off the rent", "still have to pay the rent in full") }}.
    - A [[{{ f4 if fault != f4 else f3 }}|{{ f2 if fault != f2 else f1 }}]] would be the tenant's expense.
    - '{{ owner }} is responsible for the cost of a [[{{ f1 }}|S:{{ f2 }}|{{ f3 }}|{{ f4 }}]].'
    - You're welcome to [[{{ ok_diy }}|{{ no_diy }}]].
    - The clause on who pays is [[8.1|8.3|8.2]].
    - |
      In short:
      - **Who pays:** {{ either(landlord, "your landlord", "you do") }}
      - **Handyman's price:** $[[{{ quote }}|{{ cap }}]]
      - **Consent needed to hire him:** {{ either(small, "no", "yes") }}
    - The lease doesn't let you [[{{ no_diy }}|{{ ok_diy }}]].
    - Your landlord is [[{{ owner }}|{{ agent }}]].

- id: policy-ending-a-lease-early
  let: |
    notice = pick(30, 45, 60)
    enough = chance()
    lead = notice + (1 if enough else -1) * number(10, 20)
    leave = today + lead
    ends = leave + number(70, 200)
    began = ends - 365
    rent, deposit, fee = numbers(3, 900, 2000, 50)
    e1, e2, e3 = some(3, "a job transfer", "military orders", "a medical move", "buying a home")
    excused = chance()
    why = pick(e1, e2) if excused else e3
    sublet = chance()
    back = pick(14, 21, 28)
    ded, no_ded = some(2, "carpet cleaning", "repainting", "lost keys")
    last_month = chance()
    attend = chance()
  prompt: |
    Resident portal, Cobble Court Apartments. Today is {{ today }}.
    Leaving before the lease ends takes {{ notice }} days' notice and a ${{ fee }} break fee. The fee, though not the notice, is dropped for {{ e1 }} or {{ e2 }}, and for no other reason. Subletting is {{ "allowed with written consent" if sublet else "forbidden, even with consent" }}.
    Deposits are returned {{ back }} days after move-out and {{ "may" if last_month else "may not" }} be used as the last month's rent. We deduct for {{ ded }}, never for {{ no_ded }}. Attending the final inspection is {{ "mandatory" if attend else "optional" }}.
  turns:
    - user: Because of {{ why }}, I want to be out on {{ leave }}, which is {{ lead }} days away.
    - call: get_lease {}
      result: '{{ dump(dict(start=began, end=ends, rent=rent, deposit=deposit)) }}'
  says:
    - <<We'll be sorry to see you go.>>
    - Your lease runs until [[{{ ends }}|{{ leave }}|{{ began }}]].
    - Telling us today gives {{ either(enough, "sufficient", "insufficient") }} notice for the date you want.
    - The required notice period is [[{{ notice }}|{{ lead }}|{{ back }}]] days.
    - Since you're leaving because of [[{{ why }}|{{ e3 if excused else e1 }}]], the break fee {{ either(excused, "doesn't apply", "applies") }}.
    - The standard price of ending early is $[[{{ fee }}|{{ rent }}|{{ deposit }}]].
    - Residents who qualify for an exception [[still have to give notice|don't have to give notice]].
    - People leaving for [[{{ e2 }}|S:{{ e1 }}|{{ e3 }}]] are spared the fee.
    - Finding a subtenant {{ either(sublet, "is an alternative, if we agree in writing", "isn't an alternative under our rules") }}.
    - We're holding $[[{{ deposit }}|{{ fee }}|{{ rent }}]] as your security deposit.
    - Deposits go back [[{{ back }}|{{ notice }}]] days after [[you move out|you give notice]].
    - You {{ either(last_month, "can", "can't") }} put the deposit toward your final month.
    - Nothing will be withheld for [[{{ no_ded }}|{{ ded }}]].
    - You {{ either(attend, "have to be", "don't have to be") }} there for the walkthrough.
    - |
      Your request so far:
      - **Preferred move-out:** [[{{ leave }}|{{ ends }}]]
      - **Monthly rent:** $[[{{ rent }}|{{ deposit }}]]
      - **Break fee:** {{ either(excused, "waived", "payable") }}
    - The date you've picked is [[before|after]] the end of your lease.

- id: policy-building-pet-rules
  let: |
    blds = table(name=some(2, "Linden House", "The Foundry", "Parkview", "Weir Lofts"), kg=some(2, 10, 20, 30), most=some(2, 1, 3), dep=numbers(2, 200, 500, 50), rent=numbers(2, 15, 60, 5), refund=shuffled([true, false]))
    b, o = shuffled(blds)
    light = chance(0.6)
    kg = b.kg + (-1 if light else 1) * number(2, 6)
    room = chance(0.7)
    have = b.most - 1 if room else b.most
    yes, no = some(2, "rabbits", "parrots", "snakes", "ferrets")
    need, advised = some(2, "a vaccination record", "liability insurance", "a microchip number")
    place, banned = some(2, "the courtyard", "the roof terrace", "the lobby lounge")
    visit = chance()
    dog = pick("Juno", "Waffles", "Bruno", "Nell")
  prompt: Leasing assistant for Stonecrop Residential.
  turns:
    - call: resident_profile {}
      result: '{{ dump(dict(building=b.name, registered_pets=have)) }}'
    - user: I'd like to adopt {{ dog }}, a {{ kg }} kg dog, just as a pet. My friend at {{ o.name }} says it's no problem.
    - call: 'search_house_rules {"q": "pets"}'
      result: |
        {% for x in blds %}{{ x.name }}: dogs up to {{ x.kg }} kg, pet limit {{ x.most }} per home, {{ "refundable" if x.refund else "non-refundable" }} payment of ${{ x.dep }}, plus ${{ x.rent }} a month.
        {% endfor %}Everywhere: {{ yes }} allowed, {{ no }} banned. Owners must supply {{ need }}; {{ advised }} is encouraged. Dogs may use {{ place }}, not {{ banned }}. Visitors {{ "may" if visit else "may not" }} bring pets. Assistance animals are exempt from limits and charges.
  says:
    - <<{{ dog }} sounds lovely.>>
    - The rules that apply to you are those of [[{{ b.name }}|{{ o.name }}]].
    - Your building's weight cap is [[{{ b.kg }}|{{ o.kg }}|{{ kg }}]] kg.
    - '{{ dog }} is {{ either(light, "light enough", "too heavy") }} for where you live.'
    - You {{ either(room, "have room for another animal under", "are already at") }} your building's pet limit.
    - On size and numbers, bringing {{ dog }} home {{ either(light and room, "is within the rules", "would break the rules") }}.
    - '{% if light != room %}The sticking point is {{ either(light, "how many pets you already have", dog ~ "''s weight") }}.{% endif %}'
    - In your friend's building, a dog of that size {{ either(kg < o.kg, "would be allowed", "wouldn't be allowed") }}.
    - Pet rent at your address is $[[{{ b.rent }}|{{ o.rent }}|{{ b.dep }}]] a month.
    - Owners in your building {{ either(b.refund, "can get", "never get") }} the upfront $[[{{ b.dep }}|{{ o.dep }}]] back.
    - Every owner is obliged to give us [[{{ need }}|{{ advised }}]].
    - We like to see {{ advised }}, [[though it isn't compulsory|and it's compulsory]].
    - Dogs have to be kept out of [[{{ banned }}|{{ place }}]].
    - Residents can also keep [[{{ yes }}|{{ no }}]].
    - Guests {{ either(visit, "are welcome to bring their animals", "have to leave their animals at home") }}.
    - The exemption for assistance animals [[doesn't cover|covers]] {{ dog }}.
    - '{{ o.name }} is {{ either(o.kg < b.kg, "stricter", "more relaxed") }} about size than {{ b.name }}.'

- id: policy-library-renewals
  let: |
    kinds = table(name=["book", "DVD", "laptop"], renewals=some(3, 1, 2, 3, 4), fine=some(3, 10, 25, 50, 75), dropbox=shuffled([true, false, chance()]))
    k, o, t = shuffled(kinds)
    spare = chance(0.7)
    used = k.renewals - 1 if spare else k.renewals
    held = chance(0.3)
    block = pick(10, 15, 20)
    blocked = chance(0.25)
    owed = block + (1 if blocked else -1) * number(2, 7)
    ok = spare and not held and not blocked
    due, due2 = [today + number(2, 9), today + pick(-6, -3, 12, 15)]
    out = due - 21
    free, not_free = some(2, "children", "seniors", "students")
    replace = chance()
  prompt: |
    Kestrel County Library chat. Today: {{ today }}.
    {% for x in kinds %}Each {{ x.name }}: renewal limit {{ x.renewals }}, {{ x.fine }} cents a day overdue, return {{ "at the desk or drop box" if x.dropbox else "at the desk only" }}.
    {% endfor %}No renewal if the limit is reached, another reader has a hold, or the account owes over ${{ block }}. Fines are not charged to {{ free }}; {{ not_free }} pay as usual. For a lost item we {{ "accept a replacement copy or its price" if replace else "accept only its price, not a replacement copy" }}.
  turns:
    - user: Can I renew the {{ k.name }}?
    - call: my_loans {}
      result: '{{ dump(dict(owed=owed, loans=shuffled([dict(type=k.name, out=out, due=due, renewed=used, holds=1 if held else 0), dict(type=o.name, due=due2, renewed=0, holds=0 if held else 1)]))) }}'
  says:
    - Your {{ k.name }} {{ either(ok, "can", "can't") }} be renewed.
    - Someone is waiting for the [[{{ k.name if held else o.name }}|{{ o.name if held else k.name }}]] you have out.
    - You {{ either(spare, "have a renewal left", "have used up your renewals") }} on the {{ k.name }}.
    - What you owe is {{ either(blocked, "enough", "not enough") }} to block renewals.
    - '{% if not ok %}I can''t extend the {{ k.name }}, because [[{{ "another reader has reserved it" if held else "it has hit its renewal limit" if not spare else "your balance is too high" }}|it is overdue{{ "|another reader has reserved it" if not held }}{{ "|it has hit its renewal limit" if spare }}{{ "|your balance is too high" if not blocked }}]].{% endif %}'
    - The {{ k.name }} is due back on [[{{ due }}|{{ out }}|{{ due2 }}]].
    - Your {{ o.name }} is {{ either(due2 < today, "already overdue", "not due yet") }}.
    - A late {{ k.name }} runs up [[{{ k.fine }}|{{ o.fine }}|{{ t.fine }}]] cents daily.
    - You {{ either(k.dropbox, "can leave the " ~ k.name ~ " in the drop box", "have to hand the " ~ k.name ~ " in at the desk") }}.
    - Your account balance is $[[{{ owed }}|{{ block }}]].
    - We don't fine [[{{ free }}|{{ not_free }}]].
    - If you lose something, buying us a new copy {{ either(replace, "settles it", "won't settle it") }}.
    - The steepest late fee is on a [[{{ (kinds|max(attribute="fine")).name }}|{{ (kinds|min(attribute="fine")).name }}]].
    - |
      Renewal limits by item:
      - **Your {{ k.name }}:** [[{{ k.renewals }}|{{ t.renewals }}]]
      - **Your {{ o.name }}:** [[{{ o.renewals }}|{{ k.renewals }}]]
      - **Any {{ t.name }}:** [[{{ t.renewals }}|{{ o.renewals }}]]
    - A hold from another reader [[is enough by itself|has to be combined with unpaid fines]] to stop a renewal.
    - <<Anything else on your list today?>>

- id: policy-property-tax-relief
  let: |
    schemes = table(name=["sole occupant", "senior", "low income"], off=some(3, 15, 20, 25, 35, 40), yearly=shuffled([true, false, chance()]))
    sole, senior, low = schemes
    x, y, z = shuffled(schemes)
    alone = chance()
    age_min = pick(62, 65, 70)
    old = chance()
    age = age_min + (1 if old else -1) * number(3, 12)
    cap = number(22000, 36000, 2000)
    poor = chance()
    income = cap + (-1 if poor else 1) * number(1500, 7500, 1000)
    count = alone + old + poor
    stack = chance()
    is_open = chance()
    deadline = today + (1 if is_open else -1) * number(5, 25)
    bill_due = today + number(40, 70)
    backdate = chance()
    pay_on = chance()
  prompt: You explain tax relief for Redfern Borough. The date is {{ today }}.
  turns:
    - user: I'm {{ age }}, I live {{ "by myself" if alone else "with my adult brother" }}, and household income is ${{ income }}. Any discounts for me?
    - call: 'search_guidance {"query": "property tax discounts"}'
      result: |
        {% for s in shuffled(schemes) %}{{ s.name|capitalize }} discount: {{ s.off }}% off {{ "for adults living alone" if s == sole else "from age " ~ age_min if s == senior else "for household income under $" ~ cap }}. {{ "Reapply every year" if s.yearly else "Renews automatically" }}.
        {% endfor %}{{ "Discounts can be combined" if stack else "Only one discount per home" }}. Apply by {{ deadline }}; late applications {{ "are still honoured for this year" if backdate else "take effect next year" }}. The bill is due {{ bill_due }}, and {{ "must be paid even if" if pay_on else "is put on hold while" }} an application is pending.
  says:
    - <<It's always worth asking.>>
    - From what you've told me, you qualify for [[{{ ["none", "just one", "exactly two", "all"][count] }}|{{ ["one", "none", "all", "none"][count] }}|{{ ["two", "two", "just one", "just two"][count] }}]] of the three discounts.
    - Since you {{ either(alone, "live on your own", "share your home") }}, the sole occupant reduction {{ either(alone, "is open to you", "isn't open to you") }}.
    - At {{ age }}, you're {{ either(old, "old enough", "too young") }} for the senior rate.
    - Your income {{ either(poor, "is low enough", "is too high") }} for the means-tested discount.
    - The income ceiling is $[[{{ cap }}|{{ income }}]].
    - The {{ x.name }} scheme takes [[{{ x.off }}|{{ y.off }}|{{ z.off }}]]% off the bill.
    - The largest reduction is the [[{{ (schemes|max(attribute="off")).name }}|{{ (schemes|sort(attribute="off"))[1].name }}]] one.
    - A household that qualifies for several {{ either(stack, "can have them all", "has to settle for one") }}.
    - People on the {{ y.name }} discount {{ either(y.yearly, "must put in a fresh form annually", "only ever apply once") }}.
    - The application deadline {{ either(is_open, "is still to come", "has gone by") }}.
    - A successful application made today would reduce {{ either(is_open or backdate, "this year's bill", "next year's bill, not this one") }}.
    - Payment is due on [[{{ bill_due }}|{{ deadline }}]].
    - While we consider an application, the bill {{ either(pay_on, "still has to be paid on time", "can wait") }}.
    - |
      | Discount | Saving | You qualify |
      |---|---|---|
      | Senior | [[{{ senior.off }}|{{ sole.off }}]]% | {{ either(old, "Yes", "No") }} |
      | Low income | [[{{ low.off }}|{{ senior.off }}]]% | {{ either(poor, "Yes", "No") }} |
    - Senior relief begins at age [[{{ age_min }}|{{ age }}]].
