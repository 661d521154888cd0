- id: policy-pet-waiting-periods
  let: |
    kinds = table(kind=["accident", "illness", "dental"], wait=some(3, 20, 45, 70, 100), share=some(3, 60, 70, 80, 90))
    k, k2, k3 = shuffled(kinds)
    story = dict(accident="was hit by a bike", illness="came down with a lung infection", dental="needed a rotten tooth pulled")
    ok = chance()
    gap = k.wait + (1 if ok else -1) * number(8, 14)
    visit = today - number(3, 9)
    onset = visit - 2
    start = onset - gap
    pet = pick("Biscuit", "Mango", "Otis", "Pepper")
    inc, exc, exc2 = some(3, "vaccinations", "physiotherapy", "prescription food", "behaviour training")
    direct = chance()
    excess, bill = [number(50, 150, 25), number(420, 1800, 10)]
  prompt: |
    You explain claims for Pawsworth pet insurance.
    {% for x in shuffled(kinds) %}{{ x.kind|capitalize }} cover begins {{ x.wait }} days after the policy starts and repays {{ x.share }}% of the bill.
    {% endfor %}A problem that first appears during its waiting period is never covered. The owner bears a ${{ excess }} deductible on each claim. We cover {{ inc }} but not {{ exc }} or {{ exc2 }}. {{ "We pay the vet directly." if direct else "The owner pays the vet and we reimburse the owner." }}
  turns:
    - user: '{{ pet }} {{ story[k.kind] }}. Will you pay?'
    - call: get_claim {}
      result: '{{ dump(dict(category=k.kind, policy_start=start, first_signs=onset, days_from_start_to_first_signs=gap, vet_visit=visit, invoice=bill)) }}'
  says:
    - <<Poor {{ pet }}, I hope the recovery is going well.>>
    - For this kind of claim, the wait after signing up is [[{{ k.wait }}|{{ k2.wait }}|{{ k3.wait }}]] days.
    - Since the problem began {{ either(ok, "after", "during") }} the waiting period, {{ pet }}'s treatment {{ either(ok, "is eligible", "isn't eligible") }}.
    - You took out the policy with effect from [[{{ start }}|{{ onset }}|{{ visit }}]].
    - The trouble first showed on [[{{ onset }}|{{ visit }}]], [[{{ gap }}|{{ k.wait }}]] days into the policy.
    - On eligible {{ k2.kind }} claims our share is [[{{ k2.share }}|{{ k.share }}|{{ k3.share }}]]%.
    - What counts for the waiting period is [[when the problem first appears|when you see the vet|when you send the claim]].
    - The first $[[{{ excess }}|{{ bill }}]] of any claim is yours to pay, as the deductible.
    - When a claim is approved, the money goes {{ either(direct, "straight to the clinic", "to you") }}.
    - You {{ either(direct, "don't have to", "have to") }} settle the whole vet bill yourself first on a covered claim.
    - Your plan leaves out [[{{ exc }}|S:{{ exc2 }}|{{ inc }}]].
    - You can also claim for [[{{ inc }}|{{ exc2 }}]].
    - The longest wait applies to [[{{ (kinds|max(attribute="wait")).kind }}|{{ (kinds|min(attribute="wait")).kind }}]] cover.
    - '{% if not ok %}I''m sorry, but this condition [[stays excluded even after|becomes covered once]] the waiting period is over.{% endif %}'
    - We repay {{ either(k3.share > k.share, "a bigger", "a smaller") }} part of {{ k3.kind }} bills than of {{ k.kind }} bills.
    - |
      Claim for {{ pet }}:
      - **Filed under:** [[{{ k.kind }}|{{ k2.kind }}]]
      - **Seen by the vet:** [[{{ visit }}|{{ start }}]]
      - **Amount billed:** $[[{{ bill }}|{{ excess }}]]
      - **Waiting period served in time:** {{ either(ok, "yes", "no") }}

- id: policy-car-claim-deductibles
  let: |
    parts = table(peril=["collision", "theft", "glass", "hail"], ded=numbers(4, 100, 1000, 100), raises=shuffled([true, false, chance(), chance()]))
    p, q, r, s = shuffled(parts)
    story = dict(collision="I reversed into a wall", theft="Someone stole my wheels", glass="A stone cracked my windshield", hail="Hail dented my roof")
    worth = chance()
    quote = p.ded + (number(240, 1840, 100) if worth else -pick(15, 35))
    shop, shop2 = some(2, "Kerr Bodyworks", "Alder Motors", "Finch Auto", "Rowan Garage")
    net = chance()
    loan_in = chance()
    loan_days, report_days = numbers(2, 5, 21)
    to_shop = chance()
    police = pick(*parts).peril
  prompt: Claims assistant, Ironbridge Auto Insurance.
  turns:
    - user: '{{ story[p.peril] }}. {{ shop }} quoted ${{ quote }}.'
    - call: get_coverage {}
      result: |
        {% for x in parts %}{{ x.peril }}: deductible ${{ x.ded }}, {{ "affects" if x.raises else "does not affect" }} no-claims discount
        {% endfor %}approved repairer: {{ shop if net else shop2 }} (no others)
    - call: 'kb_search {"query": "repair claim"}'
      result: Report damage within {{ report_days }} days. The driver pays the deductible to {{ "the repair shop" if to_shop else "Ironbridge" }}; we pay only costs above it. Any shop may be used, but work is guaranteed only at an approved repairer. A loaner car is provided for {{ loan_days }} days {{ "at approved repairers only" if loan_in else "at any shop" }}. A police report is required for {{ police }} claims and optional for all others.
  says:
    - This would be handled as a [[{{ p.peril }}|{{ q.peril }}]] claim.
    - Your out-of-pocket deductible for this damage is $[[{{ p.ded }}|{{ q.ded }}|{{ r.ded }}]].
    - Because the quote is {{ either(worth, "higher", "lower") }} than your deductible, we would pay {{ either(worth, "part of the bill", "nothing") }}.
    - Claiming for this {{ either(p.raises, "would count against", "would leave untouched") }} your no-claims discount.
    - The garage you went to {{ either(net, "is", "isn't") }} on our approved list.
    - You're [[free to use any garage|required to use an approved garage]] for the repair.
    - Repairs done at {{ shop }} {{ either(net, "come with", "don't carry") }} our guarantee.
    - If {{ shop }} does the job, you {{ either(net or not loan_in, "can have", "won't get") }} a courtesy car.
    - The loan vehicle benefit runs for [[{{ loan_days }}|{{ report_days }}]] days.
    - You {{ either(police == p.peril, "will need", "don't need") }} a police report for this.
    - You'd hand the deductible to {{ either(to_shop, "the garage", "us") }}.
    - The time limit for telling us about damage is [[{{ report_days }}|{{ loan_days }}]] days.
    - Your lowest deductible is the one for [[{{ (parts|min(attribute="ded")).peril }}|{{ (parts|max(attribute="ded")).peril }}]].
    - |
      | Other cover | Deductible | Hurts your discount? |
      |---|---|---|
      | {{ q.peril|capitalize }} | $[[{{ q.ded }}|{{ s.ded }}]] | {{ either(q.raises, "Yes", "No") }} |
      | {{ r.peril|capitalize }} | $[[{{ r.ded }}|{{ p.ded }}]] | {{ either(r.raises, "Yes", "No") }} |
    - Would you like the address of our approved shop, [[{{ shop if net else shop2 }}|{{ shop2 if net else shop }}]]?
    - <<It may help to take some photos in the meantime.>>

- id: policy-trip-cancellation-reasons
  let: |
    r1, r2, r3, r4 = some(4, "jury duty", "a layoff", "a relative's illness", "a refused visa", "a house fire", "an airline strike")
    low, high = some(2, "Wander", "Compass", "Roam", "Beacon")
    on_high = chance()
    why = pick(r1, r2, r3, r3, r4)
    covered = why in [r1, r2] or (why == r3 and on_high)
    cap_low, cap_high = numbers(2, 2000, 9000, 500)|sort
    cost = number(1150, 9950, 100)
    cap = cap_high if on_high else cap_low
    look = pick(10, 14, 21)
    fresh = chance()
    bought = today - (number(2, 5) if fresh else look + number(10, 50))
    depart = today + number(12, 80)
    cash = chance()
    first = chance()
  prompt: |
    Today is {{ today }}. You work for Tern Travel Cover.
    {{ low }} plan: pays up to ${{ cap_low }} when a trip is cancelled for {{ r1 }} or {{ r2 }}.
    {{ high }} plan: pays up to ${{ cap_high }} for the same reasons, and also for {{ r3 }}.
    No plan pays for {{ r4 }}. Claims are paid as {{ "a bank transfer" if cash else "travel credit" }}. Travellers {{ "must" if first else "need not" }} ask the airline for a refund before claiming.
    The premium is refundable only within {{ look }} days of purchase.
  turns:
    - call: find_policy {}
      result: '{{ dump(dict(plan=high if on_high else low, purchasedOn=bought, departure=depart, tripCost=cost, premium=87)) }}'
    - user: I have to call off my trip because of {{ why }}. What can I get back?
  says:
    - <<What a disappointment, I'm sorry.>>
    - You're insured under [[{{ high if on_high else low }}|{{ low if on_high else high }}]].
    - Cancelling because of {{ why }} {{ either(covered, "is", "is not") }} an insured event on your plan.
    - Given your reason, you {{ either(covered, "can claim for the trip", "can't claim for the trip") }}.
    - Only the [[{{ high }}|{{ low }}]] plan extends to {{ r3 }}.
    - Both plans accept [[{{ r1 }}|S:{{ r2 }}|{{ r3 }}|{{ r4 }}]] as grounds.
    - Whichever plan people pick, [[{{ r4 }}|{{ r3 }}|{{ r2 }}]] is excluded.
    - The ceiling on your cancellation benefit is $[[{{ cap }}|{{ cap_low if on_high else cap_high }}|{{ cost }}]].
    - Your trip cost {{ either(cost > cap, "more", "less") }} than your plan's maximum.
    - Since you bought the policy on [[{{ bought }}|{{ depart }}]], you {{ either(fresh, "can still", "can no longer") }} get the premium back.
    - The cooling-off period is counted from [[the day you bought the policy|your departure date]].
    - Approved claims are settled in {{ either(cash, "money sent to your bank", "credit for future travel") }}.
    - Trying the airline for a refund first is {{ either(first, "a condition of claiming", "not something we insist on") }}.
    - The policy itself cost you $[[87|{{ cost }}]].
    - You were due to leave on [[{{ depart }}|{{ bought }}]].
    - Had the cause been {{ r3 if why != r3 else r4 }}, your plan {{ either(on_high and why != r3, "would have paid", "would not have paid") }}.

- id: policy-dental-plan-summary
  let: |
    a, b, c = shuffled(["fillings", "crowns", "root canals"])
    pa, pb, pc = some(3, 40, 50, 60, 70, 80, 90)
    cleanings, xrays = some(2, 2, 3, 4)
    had = cleanings if chance() else cleanings - 1
    maximum = number(1000, 2000, 250)
    used = number(210, 690, 20)
    age_cap = pick(16, 19, 23)
    young = chance()
    age = age_cap + (-1 if young else 1) * number(2, 4)
    me, kid = people(2)
    rolls = chance()
    outside = chance()
    pre = pick(a, b)
  prompt: |
    Molar Mutual, summary of benefits. The plan pays {{ pa }}% for {{ a }}, {{ pb }}% for {{ b }} and {{ pc }}% for {{ c }}; the member pays the rest. Each person gets {{ cleanings }} cleanings and {{ xrays }} X-rays a year at no charge. Only {{ pre }} need an estimate approved in advance. Braces are covered for dependants under {{ age_cap }}, and for no one else.
    The annual maximum is ${{ maximum }} a person. Unused benefit {{ "carries over to the next year" if rolls else "expires on December 31" }}. Dentists outside the network are {{ "covered at the same rates" if outside else "not covered" }}.
  turns:
    - call: household_statement {}
      result: 'Subscriber: {{ me }}, cleanings this year: {{ had }}, benefit used: ${{ used }}. Dependant: {{ kid }}, age {{ age }}, cleanings this year: 0, benefit used: $0.'
    - user: I'm {{ me.first }}. What does our dental plan still cover this year?
  says:
    - For {{ a }}, the insurer picks up [[{{ pa }}|{{ pb }}|{{ pc }}]]% of the bill.
    - The plan's share is [[{{ pb }}% on {{ b }} and {{ pc }}% on {{ c }}|{{ pc }}% on {{ b }} and {{ pb }}% on {{ c }}]].
    - Coverage is most generous for [[{{ a if pa > pb and pa > pc else b if pb > pc else c }}|{{ a if pa < pb and pa < pc else b if pb < pc else c }}]] among the three treatments.
    - Since your cleanings this year come to [[{{ spelt(had) }}|{{ spelt(had + 1) }}]], the next one {{ either(had < cleanings, "is still free", "is beyond the free allowance") }}.
    - '{{ kid.first }} has [[not used any|used all]] of this year''s cleanings.'
    - The yearly number of free X-rays is [[{{ spelt(xrays) }}|{{ spelt(cleanings) }}]].
    - At {{ age }}, {{ kid.first }} {{ either(young, "qualifies", "is too old") }} for orthodontic cover.
    - Braces for you as the subscriber [[wouldn't|would]] be paid for.
    - You {{ either(pre == a, "must get", "don't need") }} the plan's go-ahead before having {{ a }} done.
    - Advance approval is unnecessary for [[{{ c }}|{{ pre }}]].
    - Whatever you don't spend this year {{ either(rolls, "stays available next year", "is lost at year end") }}.
    - If you see a dentist out of network, the plan {{ either(outside, "still pays its usual share", "pays nothing") }}.
    - You've drawn $[[{{ used }}|{{ maximum }}]] of your benefit so far.
    - The cap of ${{ maximum }} applies to [[each of you separately|the household as a whole]].
    - You'd pay a {{ either(pa < pc, "larger", "smaller") }} share yourself for {{ a }} than for {{ c }}.
    - <<Ask if you have a particular treatment in mind.>>

- id: policy-home-claim-paperwork
  let: |
    d1, d2, d3, d4 = some(4, "photo set", "repair estimate", "purchase receipt", "plumber's report", "inventory list")
    complete = chance()
    extra = chance()
    sent = shuffled([d1] + ([d2] if complete else []) + ([d3] if extra else []))
    limit = number(3000, 8000, 1000)
    big = chance()
    amount = limit + (1 if big else -1) * number(450, 1950, 100)
    loss = today - number(12, 20)
    filed = loss + number(2, 6)
    due = today + number(8, 30)
    handler, adjuster = people(2)
    may, maynot = some(2, "dry out the rooms", "throw away damaged items", "replace the flooring")
    hotel = chance()
    lapse = chance()
  prompt: You help Hearthstone Insurance customers with water damage claims.
  turns:
    - user: Do you have everything you need from me?
    - call: 'kb_article {"slug": "water-damage"}'
      result: |
        Required: {{ shuffled([d1, d2])|join(", ") }}. Optional: {{ shuffled([d3, d4])|join(", ") }}.
        If a required item is not in by the document deadline, the claim is {{ "closed" if lapse else "put on hold" }}.
        Claims over ${{ limit }} get a home visit from the adjuster; smaller ones are settled from the paperwork by the handler.
        Before a decision, customers may {{ may }} but must not {{ maynot }}.{{ " Hotel stays during repairs are paid for." if hotel }}
    - call: claim_status {}
      result: '{{ dump(dict(loss_date=loss, reported=filed, document_deadline=due, claimed=amount, received=sent, handler=handler, adjuster=adjuster)) }}'
  says:
    - Your file {{ either(complete, "has all the mandatory documents", "is missing a mandatory document") }}.
    - We can't do without the [[{{ d2 }}|S:{{ d1 }}|{{ d3 }}|{{ d4 }}]].
    - Sending the [[{{ d4 }}|{{ d2 }}]] is entirely your choice.
    - Your {{ d2 }} {{ either(complete, "has arrived", "hasn't reached us") }}.
    - The {{ d3 }}, which is [[optional|compulsory]], {{ either(extra, "is on file", "isn't on file") }}.
    - The last day to send papers is [[{{ due }}|{{ filed }}|{{ loss }}]].
    - When required paperwork is late, we {{ either(lapse, "close", "pause") }} the claim.
    - As you're claiming {{ either(big, "more", "less") }} than ${{ limit }}, {{ either(big, "someone will come out to inspect", "no inspection is needed") }}.
    - '{% if big %}The home visit falls to [[{{ adjuster }}|{{ handler }}]].{% else %}Your claim will be settled by [[{{ handler }}|{{ adjuster }}]].{% endif %}'
    - Feel free to [[{{ may }}|{{ maynot }}]] while you wait.
    - Please don't [[{{ maynot }}|{{ may }}]] until we've decided, as the rules forbid it.
    - '{% if hotel %}If you have to move out during the work, [[we cover|you cover]] the hotel.{% else %}You told us about the damage on {{ filed }}[[|N:, and we''ll cover a hotel if you have to move out]].{% endif %}'
    - The damage happened on [[{{ loss }}|{{ filed }}]].
    - |
      Checklist:
      - **{{ d1|capitalize }}:** [[required|optional]], [[received|not received]]
      - **{{ d4|capitalize }}:** [[optional|required]], [[not received|received]]
      - **Amount claimed:** $[[{{ amount }}|{{ limit }}]]
    - You {{ either(complete, "don't have to send anything more", "still have one item to send") }} for the claim to go ahead.
    - <<I know this is a stressful time.>>

- id: policy-life-cover-lapse
  let: |
    grace = pick(30, 45)
    back = pick(90, 120, 150)
    stage = pick(0, 0, 1, 2)
    late = [number(5, 18), grace + number(10, 30), back + number(15, 60)][stage]
    due = today - late
    last_paid = due - number(28, 33)
    premium, fee = prices(2, 20, 95)
    benefit = number(100000, 500000, 50000)
    need, noneed = some(2, "a health questionnaire", "a medical exam")
    owner, spouse, child = people(3)
    same = chance()
    phone = chance()
  prompt: |
    Evergreen Oak Life, billing support. Today: {{ today }}.
    1. Up to {{ grace }} days overdue: cover stays in force, and paying the premium is all it takes.
    2. More than {{ grace }} and up to {{ back }} days overdue: cover has lapsed. It can be reinstated with the unpaid premiums, a ${{ fee }} fee and {{ need }}; {{ noneed }} is not required. Reinstated policies {{ "keep their old price" if same else "are repriced at the current age" }}.
    3. Later than that: the policy is terminated and a new application is needed.
    Agents {{ "may" if phone else "may not" }} take payments in chat. Only the owner can request reinstatement.
  turns:
    - user: I think I missed a payment. Am I still insured?
    - call: policy_lookup {}
      result: owner={{ owner }} (this customer); beneficiary={{ spouse }}; backup_beneficiary={{ child }}; benefit={{ benefit }}; premium={{ premium }}; last_paid={{ last_paid }}; unpaid_due={{ due }}; days_overdue={{ late }}
  says:
    - You {{ either(stage == 0, "are still insured", "aren't insured") }} at the moment.
    - Since the payment is [[{{ late }}|{{ back }}]] days late, you're {{ either(stage == 0, "within", "past") }} the grace period.
    - The premium you missed was due on [[{{ due }}|{{ last_paid }}]].
    - We last received money from you on [[{{ last_paid }}|{{ due }}]].
    - '{{ either(stage == 2, "You''ll have to", "There''s no need to") }} apply for a brand-new policy.'
    - '{% if stage %}Reinstating your policy is {{ either(stage == 1, "still possible", "no longer possible") }}.{% else %}To get back on track, you need to [[pay the premium and nothing more|pay the premium and a reinstatement fee|complete {{ need }}]].{% endif %}'
    - Bringing back a lapsed policy involves [[{{ need }}|{{ noneed }}]].
    - The reinstatement charge is $[[{{ fee }}|{{ premium }}]].
    - Cover ends once a payment is more than [[{{ grace }}|{{ late if stage == 0 else back }}]] days behind, which is the length of the grace period.
    - After a reinstatement, the rate {{ either(same, "is the same as before", "is worked out afresh for your age") }}.
    - I {{ either(phone, "can", "can't") }} accept a payment in this conversation.
    - A request to reinstate has to come from [[you|{{ spouse }}|{{ child }}]].
    - First in line for the ${{ benefit }} payout is [[{{ spouse }}|{{ child }}]].
    - The cut-off for reinstatement is [[{{ back }}|{{ grace }}]] days past the due date.
    - Your regular premium is $[[{{ premium }}|{{ fee }}]].
    - <<It's good that you checked.>>

- id: policy-health-referral-or-approval
  let: |
    rows = table(service=some(4, "MRI scan", "dermatology visit", "sleep study", "physiotherapy", "allergy testing"), referral=shuffled([true, false, chance(), chance()]), auth=shuffled([true, false, chance(), chance()]), copay=numbers(4, 15, 150, 5))
    s, t, u, v = shuffled(rows)
    has_ref = chance()
    gp, spec = people(2)
    by_doctor = chance()
    decide, valid = [pick(3, 5, 7), pick(60, 90, 180)]
    member_pays = chance()
    ready = (has_ref or not s.referral) and not s.auth
  prompt: Member services for Clearbrook Health Plan.
  turns:
    - user: Dr. {{ spec.last }} wants to book my {{ s.service }}. Is anything needed first?
    - call: 'search_benefits {"plan": "HMO"}'
      result: |
        service,referral,prior_authorization,copay
        {% for r in rows %}{{ r.service }},{{ "required" if r.referral else "no" }},{{ "required" if r.auth else "no" }},{{ r.copay }}
        {% endfor %}Referrals are written by the primary doctor and last {{ valid }} days. Authorization is requested by the {{ "treating specialist" if by_doctor else "member" }} and decided in {{ decide }} days. If a required step is skipped, the {{ "member" if member_pays else "provider" }} bears the full cost.
    - call: member_record {}
      result: '{{ dump(dict(primary_doctor="Dr. " ~ gp.last, active_referrals=[s.service if has_ref else t.service], authorizations=[])) }}'
  says:
    - Your {{ s.service }} {{ either(s.referral, "calls for", "doesn't call for") }} a referral.
    - The plan {{ either(s.auth, "has to", "doesn't have to") }} sign off on your {{ s.service }} beforehand.
    - The referral we have on file is for the [[{{ s.service if has_ref else t.service }}|{{ t.service if has_ref else s.service }}|{{ u.service }}]].
    - As things stand, {{ either(ready, "nothing more is needed", "there's still something to arrange") }} before your {{ s.service }}.
    - Your copay for what Dr. {{ spec.last }} is booking is $[[{{ s.copay }}|{{ t.copay }}|{{ u.copay }}]].
    - Any referral has to come from Dr. [[{{ gp.last }}|{{ spec.last }}]].
    - Where pre-approval applies, it's {{ either(by_doctor, "the specialist's", "your") }} job to ask for it.
    - We answer authorization requests in [[{{ decide }}|{{ valid }}]] days.
    - A referral stays good for [[{{ valid }}|{{ decide }}]] days.
    - Going ahead without a required approval would leave {{ either(member_pays, "you", "the provider") }} with the whole bill.
    - You have [[no prior authorizations|one prior authorization]] on record.
    - The {{ u.service }} benefit has a {{ either(u.copay > s.copay, "higher", "lower") }} copay than the {{ s.service }} benefit.
    - |
      For the {{ v.service }} benefit, should you need it:
      - **Referral:** {{ either(v.referral, "needed", "not needed") }}
      - **Pre-approval:** {{ either(v.auth, "needed", "not needed") }}
      - **You pay:** $[[{{ v.copay }}|{{ u.copay }}|{{ s.copay }}]]
    - Members {{ either(u.referral, "can't", "can") }} use the {{ u.service }} benefit without being referred.
    - Of the four services listed, [[{{ spelt(rows|selectattr("auth")|list|length) }}|all four|none]] must be authorized in advance.
    - <<Shall I go over the next steps with you?>>

- id: policy-phone-cover-claims-limit
  let: |
    plans = table(name=some(2, "Shield", "Guard", "Total", "Lite"), claims=some(2, 2, 3, 4), loss=shuffled([true, false]), repair=numbers(2, 29, 69, 10), swap=numbers(2, 99, 229, 10))
    m, o = shuffled(plans)
    full = chance()
    used = m.claims if full else m.claims - 1
    lost = chance()
    ok = not full and (m.loss or not lost)
    refurb = chance()
    ship, send_back = [pick(2, 3, 4), pick(10, 14, 20)]
    fine = number(300, 600, 50)
    resets, since = [today + number(20, 200), today - number(400, 800)]
    upgrade = chance()
  prompt: You handle device protection for Kite Mobile.
  turns:
    - call: get_enrollment {}
      result: '{{ dump(dict(plan=m.name, enrolled=since, claimsUsed=used, claimsReset=resets)) }}'
    - user: '{{ "I left my phone on a train and it''s gone." if lost else "I dropped my phone and the screen is shattered." }}'
    - call: 'help_search {"text": "protection plans"}'
      result: |
        {% for p in plans %}Kite {{ p.name }} allows {{ p.claims }} claims a year and covers {{ "damage and loss" if p.loss else "damage but not loss" }}. Repair fee ${{ p.repair }}; replacement fee ${{ p.swap }}.
        {% endfor %}Replacements are {{ "refurbished" if refurb else "new" }} and ship in {{ ship }} days. A damaged phone that we replace must be returned in {{ send_back }} days, or ${{ fine }} is billed. Plans can be changed {{ "at any time" if upgrade else "only when buying a phone" }}.
  says:
    - <<Oh no, that's never fun.>>
    - Your plan {{ either(m.loss, "protects you", "doesn't protect you") }} if a phone goes missing.
    - You {{ either(ok, "can", "can't") }} make a claim for this incident.
    - '{% if not ok %}I can''t accept the claim because [[{{ "you''ve used all of this year''s claims" if full else "your plan excludes lost phones" }}|{{ "your plan excludes damage" if full else "you''ve used all of this year''s claims" }}]].{% endif %}'
    - Your yearly claim limit is [[{{ spelt(m.claims) }}|{{ spelt(o.claims) }}]].
    - You have {{ either(full, "no claims", "one claim") }} left for this year.
    - Your count goes back to zero on [[{{ resets }}|{{ since }}]].
    - A repair on your plan costs $[[{{ m.repair }}|{{ m.swap }}|{{ o.repair }}]].
    - Under Kite {{ o.name }}, swapping a handset is $[[{{ o.swap }}|{{ m.swap }}|{{ o.repair }}]].
    - The phones we send out are {{ either(refurb, "reconditioned units", "brand new") }}.
    - After a swap, customers get [[{{ send_back }}|{{ ship }}]] days to mail in the broken device.
    - Not returning a replaced phone leads to a $[[{{ fine }}|{{ m.swap }}]] charge.
    - You {{ either(upgrade, "can switch plans whenever you like", "can't switch plans until you buy another phone") }}.
    - Loss is included on [[Kite {{ m.name if m.loss else o.name }} only|Kite {{ o.name if m.loss else m.name }} only|both plans]].
    - |
      Compared with your plan, Kite {{ o.name }} has:
      - {{ either(o.claims > m.claims, "more", "fewer") }} claims a year
      - a {{ either(o.repair > m.repair, "higher", "lower") }} repair fee
      - a {{ either(o.swap > m.swap, "higher", "lower") }} replacement fee
    - Accidental damage is covered on [[either plan|only one of the plans]].

- id: policy-student-loan-pause
  let: |
    opts = table(name=["deferment", "forbearance"], months=some(2, 6, 9, 12, 18), interest=shuffled([true, false]), proof=shuffled([true, false]), counts=[chance(), chance()])
    a, b = shuffled(opts)
    g1, g2, g3, g4 = some(4, "unemployment", "military service", "a return to study", "medical leave", "caring for a parent")
    is_a = chance()
    why = pick(g1, g2) if is_a else pick(g3, g4)
    mine = a if is_a else b
    other = b if is_a else a
    cutoff = pick(60, 90)
    behind = chance()
    late = cutoff + 25 if behind else number(10, 30)
    keep = chance()
    review = pick(10, 15, 20)
    bal, pay = [number(8000, 40000, 100), number(110, 420)]
  prompt: |
    Lantern Student Finance offers two ways to pause payments.
    {% for o in opts %}{{ o.name|capitalize }} is only for {{ (g1 ~ " or " ~ g2) if o == a else (g3 ~ " or " ~ g4) }}. It lasts at most {{ o.months }} months. Interest {{ "keeps accruing" if o.interest else "is frozen" }}. {{ "Written proof is required" if o.proof else "The borrower's word is enough" }}. The months {{ "count" if o.counts else "do not count" }} toward forgiveness.
    {% endfor %}Neither is open to borrowers over {{ cutoff }} days behind. Review takes {{ review }} days, during which payments {{ "remain due" if keep else "are suspended" }}.
  turns:
    - user: I can't keep up the payments, because of {{ why }}.
    - call: loan_summary {}
      result: '{{ dump(dict(balance=bal, monthly=pay, days_past_due=late)) }}'
  says:
    - <<Thank you for telling us about your situation.>>
    - Your circumstances fall under [[{{ mine.name }}|{{ other.name }}]].
    - Since you're [[{{ late }}|{{ cutoff }}]] days behind, your arrears {{ either(behind, "rule out", "don't rule out") }} a pause.
    - You {{ either(behind, "aren't", "are") }} eligible to apply for {{ mine.name }} today.
    - The longest that {{ a.name }} can run is [[{{ a.months }}|{{ b.months }}]] months.
    - During {{ mine.name }}, what you owe {{ either(mine.interest, "continues to grow", "doesn't grow") }}.
    - The option that stops interest is [[{{ b.name if a.interest else a.name }}|{{ a.name if a.interest else b.name }}]].
    - For {{ mine.name }}, we {{ either(mine.proof, "ask for", "don't ask for") }} supporting documents.
    - Time spent in {{ b.name }} {{ either(b.counts, "brings you closer to", "does nothing for") }} loan forgiveness.
    - While an application is being looked at, borrowers {{ either(keep, "have to keep paying", "can stop paying") }}.
    - '{{ a.name|capitalize }} is meant for situations such as [[{{ g1 }}|S:{{ g2 }}|{{ g3 }}|{{ g4 }}]].'
    - A decision on a request takes [[{{ review }}|{{ cutoff }}]] days.
    - '{{ b.name|capitalize }} allows a {{ either(b.months > a.months, "longer", "shorter") }} break than {{ a.name }}.'
    - |
      About {{ other.name }}:
      1. The limit is [[{{ other.months }}|{{ mine.months }}]] months.
      2. Interest {{ either(other.interest, "builds up", "stops") }} in the meantime.
      3. Evidence is {{ either(other.proof, "mandatory", "not needed") }}.
    - Your instalment is $[[{{ pay }}|{{ bal }}]] a month.
    - To qualify for one of these pauses, a borrower needs [[just one|both]] of its two listed reasons.

- id: policy-car-finance-late-ladder
  let: |
    e1, e2, e3 = shuffled(["we add a late fee", "we notify the credit bureaus", "we contact the co-signer"])
    nouns = {"we add a late fee": "A late fee", "we notify the credit bureaus": "A report to the credit bureaus", "we contact the co-signer": "A call to your co-signer"}
    t1, t2, t3, t4 = [pick(7, 10), pick(25, 30), pick(45, 50), pick(75, 90)]
    late = pick(3, 17, 18, 37, 38, 60)
    fee = number(15, 45, 5)
    pay = prices(1, 240, 560)[0]
    moved = pick(0, 1, 2)
    allowed = pick(1, 2)
    me, cosigner = people(2)
    free, paid = some(2, "debit card", "bank transfer", "phone")
    surcharge = number(3, 9)
    owner_pays = chance()
  prompt: Collections chat for Roadstead Auto Finance.
  turns:
    - user: I'm behind on the car. What's going to happen?
    - call: 'kb_search {"query": "missed payment"}'
      result: |
        At {{ t1 }} days late {{ e1 }}. At {{ t2 }} days {{ e2 }}. At {{ t3 }} days {{ e3 }}. At {{ t4 }} days the car may be repossessed, with towing paid by {{ "the borrower" if owner_pays else "Roadstead" }}.
        The late fee is ${{ fee }}. Due date changes allowed per loan: {{ allowed }}. Paying by {{ free }} is free; paying by {{ paid }} costs ${{ surcharge }}.
    - call: get_loan {}
      result: '{{ dump(dict(borrower=me, cosigner=cosigner, instalment=pay, due=today - late, days_late=late, due_date_changes_used=[moved, allowed]|min)) }}'
  says:
    - The first consequence of paying late is that [[{{ e1 }}|{{ e2 }}|{{ e3 }}]].
    - The point at which {{ e2 }} is day [[{{ t2 }}|{{ t1 }}|{{ t3 }}]].
    - You {{ either(late > t2, "have already passed", "haven't yet reached") }} the stage where {{ e2 }}.
    - Since you're [[{{ late }}|{{ t3 }}]] days overdue, you're {{ either(late > t3, "beyond", "short of") }} the day on which {{ e3 }}.
    - '{{ nouns[e1] }} comes {{ either(true, "before", "after") }} {{ nouns[e3]|lower }}.'
    - '{{ nouns[e3] }} comes {{ either(true, "after", "before") }} {{ nouns[e2]|lower }}.'
    - Repossession only becomes possible at [[{{ t4 }}|{{ t3 }}|{{ t2 }}]] days.
    - Your car [[can't be taken at this stage|can now be taken]].
    - Should it ever come to towing, the cost is {{ either(owner_pays, "yours", "ours") }}.
    - You {{ either(moved < allowed, "can still move", "can't move") }} your due date{{ "" if moved < allowed else " again" }}.
    - To avoid a processing charge, pay by [[{{ free }}|{{ paid }}]].
    - The penalty for lateness is $[[{{ fee }}|{{ surcharge }}|{{ pay }}]].
    - The person who co-signed for you is [[{{ cosigner }}|{{ me }}]].
    - |
      The timeline:
      - **{{ nouns[e1] }}:** day [[{{ t1 }}|{{ t2 }}]]
      - **{{ nouns[e3] }}:** day [[{{ t3 }}|{{ t4 }}|{{ t1 }}]]
      - **Where you are now:** day [[{{ late }}|{{ t2 }}]]
    - Would you like to pay the overdue $[[{{ pay }}|{{ fee }}]] instalment now?
    - <<Let's find a way through this.>>

- id: policy-replacement-debit-card
  let: |
    tiers = table(name=some(3, "Bronze", "Ivory", "Cobalt", "Jade"), rush=shuffled([0] + numbers(2, 15, 40, 5)), abroad=shuffled([true, false, chance()]))
    m, o, t = shuffled(tiers)
    free1, free2, paid1, paid2 = shuffled(["stolen", "lost", "damaged", "swallowed by an ATM"])
    is_free = chance()
    why = free1 if is_free else paid1
    fee = number(5, 12)
    slow, fast = [number(6, 10), number(2, 3)]
    trip = pick(4, 5, 13, 15)
    keeps_pin = chance()
    autopay = chance()
    wallet = chance()
    city = cities(1)[0]
  prompt: |
    You replace debit cards for Marigold Bank.
    Replacement is free when the card was {{ shuffled([free1, free2])|join(" or ") }}, and ${{ fee }} when it was {{ shuffled([paid1, paid2])|join(" or ") }}.
    Standard post takes {{ slow }} days. Courier takes {{ fast }} days:
    {% for x in tiers %}* {{ x.name }}: {{ "$" ~ x.rush if x.rush else "free" }}, {{ "worldwide" if x.abroad else "domestic addresses only" }}
    {% endfor %}The PIN {{ "stays the same" if keeps_pin else "changes" }}. Recurring payments {{ "carry over automatically" if autopay else "must be set up again" }}.{{ " A digital card can be used at once." if wallet }}
  turns:
    - user: My card was {{ why }}, and I leave for {{ city }} in {{ trip }} days. I think I'm {{ o.name }} level.
    - call: customer_tier {}
      result: '{{ m.name }}'
  says:
    - Our records have you at the [[{{ m.name }}|{{ o.name }}]] level.
    - Since your card was [[{{ why }}|{{ free2 }}|{{ paid2 }}]], the new one {{ either(is_free, "is on us", "comes with a fee") }}.
    - We charge $[[{{ fee }}|{{ (tiers|max(attribute="rush")).rush }}]] to reissue a card that was [[{{ paid2 }}|{{ free2 }}]].
    - Regular mail {{ either(slow < trip, "would get the card to you", "wouldn't get the card to you") }} before your trip.
    - By courier, it takes [[{{ fast }}|{{ slow }}|{{ trip }}]] days for a card to arrive.
    - Express delivery {{ either(m.rush == 0, "is included", "costs extra") }} at your level.
    - '{% if m.rush %}For you, the courier price is $[[{{ m.rush }}|{{ o.rush or t.rush }}|{{ fee }}]].{% endif %}'
    - Free rush shipping is a perk of the [[{{ (tiers|min(attribute="rush")).name }}|{{ (tiers|max(attribute="rush")).name }}]] tier.
    - We {{ either(m.abroad, "can", "can't") }} courier your card to another country.
    - You {{ either(keeps_pin, "won't need to learn", "will get") }} a new PIN.
    - Your subscriptions {{ either(autopay, "will move to the new card by themselves", "will need the new card details from you") }}.
    - Ordinary delivery is [[{{ slow }}|{{ fast }}]] days{% if wallet %}, and you can pay with a digital card in the meantime{% else %}[[|N:, and you can pay with a digital card in the meantime]]{% endif %}.
    - '{{ t.name }} customers {{ either(t.abroad, "can have a card rushed overseas", "can only have a card rushed within the country") }}.'
    - The courier option [[is fast enough|is too slow]] for your departure.
    - Having the card replaced and sent by courier would {{ either(is_free and m.rush == 0, "cost you nothing at all", "cost you something") }}.
    - <<Which delivery would you prefer?>>

- id: policy-credit-line-review
  let: |
    tenure, wait = some(2, 6, 9, 12, 18)
    util_cap = pick(40, 50, 60)
    fail = pick("none", "none", "none", "tenure", "wait", "util")
    age = tenure - 2 if fail == "tenure" else number(24, 50)
    last = none if fail == "tenure" else wait + (-3 if fail == "wait" else 4)
    util = util_cap + (1 if fail == "util" else -1) * number(8, 27)
    limit = number(3000, 9000, 1000)
    soft = pick(1000, 1500, 2000)
    big = chance()
    bump = soft + (700 if big else -400)
    approver, not_approver = some(2, "a credit analyst", "a supervisor")
    appeal = chance()
    reasons = dict(tenure="the account is too new", wait="your last increase was too recent", util="you're using too much of your current limit")
  prompt: You review limit requests for the Pinecrest card. Never promise approval.
  turns:
    - user: Please raise my limit by ${{ bump }}.
    - call: 'lookup_procedure {"name": "limit increase"}'
      result: |
        A request is refused if ANY of these is true:
        {{ shuffled(["- the account is under " ~ tenure ~ " months old", "- the limit was raised in the last " ~ wait ~ " months", "- utilization is above " ~ util_cap ~ "%"])|join("\n") }}
        Increases up to ${{ soft }} use a soft credit check, which has no effect on the score, and the agent decides. Larger ones use a hard check, which can lower the score, and go to {{ approver }}. Complaints go to {{ not_approver }}. Refusals {{ "may" if appeal else "cannot" }} be appealed.
    - call: account_metrics {}
      result: '{{ dump(dict(limit=limit, age_months=age, months_since_increase=last if last else "never raised", utilization_pct=util)) }}'
  says:
    - <<I've had a look at where things stand.>>
    - '{{ either(fail == "none", "None", "One") }} of the grounds for refusal applies to you.'
    - '{% if fail != "none" %}I have to turn this down, as [[{{ reasons[fail] }}|{{ reasons.values()|reject("eq", reasons[fail])|join("|") }}]].{% endif %}'
    - You've had the card for [[{{ age }}|{{ tenure }}]] months, which is {{ either(fail != "tenure", "long enough", "not long enough") }}.
    - The required gap between two increases is [[{{ wait }}|{{ tenure }}]] months.
    - You're using [[{{ util }}|{{ util_cap }}]]% of your credit line.
    - Your utilization is {{ either(fail == "util", "over", "comfortably under") }} our ceiling.
    - An increase of the size you want involves a {{ either(big, "hard", "soft") }} inquiry.
    - The check for a ${{ bump }} increase {{ either(big, "could dent", "wouldn't touch") }} your credit score.
    - A request this size is decided by {{ either(big, approver, "me") }}.
    - Anything above ${{ soft }} is passed to [[{{ approver }}|{{ not_approver }}]].
    - It takes [[just one of the three problems|all three problems together]] for a request to be declined.
    - If the answer is no, you {{ either(appeal, "can ask us to reconsider", "have no right of appeal") }}.
    - Your line stands at $[[{{ limit }}|{{ limit + bump }}|{{ bump }}]] today.
    - |
      The rules in brief:
      - **Minimum account age:** [[{{ tenure }}|{{ wait }}]] months
      - **Highest utilization allowed:** [[{{ util_cap }}|{{ util }}]]%
      - **Largest increase on a soft check:** $[[{{ soft }}|{{ bump }}|{{ limit }}]]
    - Your limit {{ either(last, "has been raised before", "has never been raised") }}.
