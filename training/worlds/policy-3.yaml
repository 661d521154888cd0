- id: policy-leave-carryover
  let: |
    bands = table(name=["warehouse", "office", "field"], yearly=numbers(3, 18, 30), carry=some(3, 3, 6, 9, 12), cash=shuffled([true, false, chance()]))
    m, o, t = shuffled(bands)
    over = chance()
    left = m.carry + (2 if over else -1)
    short, long = [pick(7, 10), pick(21, 28)]
    cutoff = pick(4, 6)
    is_long = chance()
    length = cutoff + (2 if is_long else -2)
    in_time = chance()
    lead = (long if is_long else short) + (4 if in_time else -3)
    boss, head = people(2)
    sick_back = chance()
  prompt: |
    HR assistant at Tollgate Logistics. Today is {{ today }}.
    {% for b in bands %}{{ b.name|capitalize }} staff: {{ b.yearly }} vacation days a year; up to {{ b.carry }} carry over; the rest is {{ "paid out" if b.cash else "forfeited" }}.
    {% endfor %}Absences of up to {{ cutoff }} days need {{ short }} days' notice and the line manager's approval. Longer ones need {{ long }} days' notice and are approved by the department head instead. Days of illness during a vacation {{ "are" if sick_back else "are not" }} credited back.
  turns:
    - call: get_employee {}
      result: '{{ dump(dict(group=m.name, days_left=left, line_manager=boss, department_head=head)) }}'
    - user: Two questions. What happens to my leftover days at year end? And how would a {{ length }}-day break starting {{ lead }} days from now get approved?
  says:
    - <<Sure, I can answer both.>>
    - Your annual entitlement is [[{{ m.yearly }}|{{ o.yearly }}|{{ left }}]] days.
    - The most you can roll into next year is [[{{ m.carry }}|{{ o.carry }}|{{ t.carry }}]] days.
    - With [[{{ left }}|{{ m.yearly }}]] days unused, you're {{ either(over, "above", "under") }} your carry-over cap.
    - If you took no more time off, {{ either(over, "only part", "all") }} of your balance would move to next year.
    - For your group, days beyond the cap {{ either(m.cash, "are converted to pay", "simply expire") }}.
    - A break of the length you describe requires [[{{ long if is_long else short }}|{{ short if is_long else long }}|{{ lead }}]] days' warning.
    - Asking today would give {{ either(in_time, "enough", "too little") }} notice for that break.
    - Since it's {{ either(is_long, "longer", "shorter") }} than {{ cutoff }} days, your break would be signed off by {{ either(is_long, said(head), said(boss)) }}.
    - Fall ill on holiday, and you {{ either(sick_back, "get those days back", "still use up those days") }}.
    - Colleagues in {{ o.name }} roles get {{ either(o.yearly > m.yearly, "more", "less") }} vacation than you.
    - You're classed as [[{{ m.name }}|{{ o.name }}|{{ t.name }}]] staff.
    - The highest carry-over goes to [[{{ (bands|max(attribute="carry")).name }}|{{ (bands|min(attribute="carry")).name }}]] employees.
    - |
      Who approves time off:
      - **{{ cutoff }} days or fewer:** [[{{ boss }}|{{ head }}]]
      - **Anything longer:** [[{{ head }}|{{ boss }}]]
      - **Notice for the longer kind:** [[{{ long }}|{{ short }}]] days
    - People on the {{ t.name }} side {{ either(t.cash, "are paid for", "lose") }} whatever they can't carry over.
    - A single day off needs [[{{ short }}|{{ long }}]] days' notice as a minimum.

- id: policy-expense-report-limits
  let: |
    caps = numbers(3, 40, 200, 40)
    cats = some(3, "dinner", "taxi", "hotel", "client gift")
    amounts = [caps[0] + pick(-13, 14), caps[1] + pick(-9, 17), caps[2] + pick(-16, 7)]
    lines = table(cat=cats, cap=caps, amt=amounts, receipt=[chance(), chance(), chance()])
    a, b, c = lines
    n_over = (a.amt > a.cap) + (b.amt > b.cap) + (c.amt > c.cap)
    threshold = pick(60, 100, 140)
    never, fine = some(2, "parking fines", "laundry", "seat upgrades", "in-flight wifi")
    whole = chance()
    window = pick(30, 45, 60)
    ok = chance()
    ago = window + (-1 if ok else 1) * number(9, 20)
    payroll = chance()
    who, who_not = some(2, "Finance", "your manager")
  prompt: You check expense reports at Vantor Engineering.
  turns:
    - user: Will my trip report go through? I got home {{ ago }} days ago and haven't submitted it yet.
    - call: 'handbook_search {"q": "expenses"}'
      result: |
        Caps per item: {% for l in shuffled(lines) %}{{ l.cat }} ${{ l.cap }}{{ "." if loop.last else "," }} {% endfor %}An item over its cap is {{ "rejected in full" if whole else "repaid up to the cap" }}, unless {{ who }} grants an exception. Receipts are needed for items above ${{ threshold }}. We repay {{ fine }} but never {{ never }}. Submit within {{ window }} days of returning. Repayment comes {{ "with the next salary" if payroll else "as a separate transfer" }}.
    - call: get_draft {}
      result: |
        {% for l in shuffled(lines) %}{{ l.cat }} | ${{ l.amt }} | {{ "receipt attached" if l.receipt else "no receipt" }}
        {% endfor %}
  says:
    - Your {{ a.cat }} came in {{ either(a.amt > a.cap, "above", "below") }} its limit.
    - The company's ceiling for a {{ b.cat }} is $[[{{ b.cap }}|{{ b.amt }}|{{ a.cap }}]].
    - You claimed $[[{{ c.amt }}|{{ c.cap }}|{{ a.amt }}]] for the {{ c.cat }}.
    - '[[{{ ["None", "Exactly one", "Exactly two", "Each"][n_over] }}|{{ ["Exactly one", "None", "Each", "None"][n_over] }}]] of your three items {{ "are" if n_over == 2 else "is" }} over the cap.'
    - Since the {{ b.cat }} cost {{ either(b.amt > threshold, "more", "less") }} than ${{ threshold }}, a receipt {{ either(b.amt > threshold, "is compulsory", "isn't required") }} for it.
    - The {{ a.cat }} {{ either(a.receipt, "has", "lacks") }} proof of purchase.
    - You {{ either(c.amt > threshold and not c.receipt, "still have a receipt to add", "have nothing more to upload") }} for the {{ c.cat }} to meet the receipt rule.
    - Without an exception, going over a cap means you get back {{ either(whole, "nothing for that item", "the capped amount") }}.
    - Exceptions to a cap are up to [[{{ who }}|{{ who_not }}]].
    - You're {{ either(ok, "still inside", "already outside") }} the submission window.
    - Reports are due [[{{ window }}|{{ ago }}]] days after [[you get back|you set off]].
    - You'd have to pay for [[{{ never }}|{{ fine }}]] out of your own pocket.
    - Approved amounts are paid {{ either(payroll, "together with your wages", "separately from your wages") }}.
    - |
      | Item | Claimed | Within cap |
      |---|---|---|
      | {{ b.cat|capitalize }} | $[[{{ b.amt }}|{{ c.amt }}]] | {{ either(b.amt < b.cap, "Yes", "No") }} |
      | {{ c.cat|capitalize }} | $[[{{ c.amt }}|{{ b.amt }}]] | {{ either(c.amt < c.cap, "Yes", "No") }} |
    - The report [[is still a draft|has been submitted]].
    - <<Want to go through the lines together?>>

- id: policy-parental-leave-roles
  let: |
    roles = table(name=["birth parent", "partner", "adoptive parent"], weeks=numbers(3, 6, 24, 2), pay=some(3, 60, 70, 80, 90, 100), split=shuffled([true, false, chance()]))
    m, o, t = shuffled(roles)
    story = {"birth parent": "I'm pregnant", "partner": "My wife is expecting", "adoptive parent": "We're adopting a baby"}
    need = pick(9, 12, 18)
    ok = chance()
    served = need + (number(3, 20) if ok else -number(4, 6))
    arrival = today + number(60, 80)
    tell_by = arrival - pick(28, 42)
    hired = today - served * 30
    keeps, stops = some(2, "pension contributions", "vacation accrual", "the car allowance", "bonus accrual")
    repay = chance()
  prompt: People Ops helper at Nimbus Ceramics.
  turns:
    - user: '{{ story[m.name] }}. What leave do I get?'
    - call: 'wiki_search {"term": "parental leave"}'
      result: |
        {% for r in shuffled(roles) %}- {{ r.name|capitalize }}: {{ r.weeks }} weeks at {{ r.pay }}% pay, {{ "may be split into blocks" if r.split else "taken in one stretch" }}
        {% endfor %}Pay requires {{ need }} months of service. With less, the same weeks are available unpaid. During leave we continue {{ keeps }} and suspend {{ stops }}. Staff who don't come back {{ "must repay" if repay else "keep" }} their leave pay.
    - call: leave_case {}
      result: '{{ dump(dict(hireDate=hired, serviceMonths=served, childExpected=arrival, formDeadline=tell_by)) }}'
  says:
    - <<Congratulations, that's wonderful news!>>
    - Your entitlement is [[{{ m.weeks }}|{{ o.weeks }}|{{ t.weeks }}]] weeks away from work.
    - Because you've been here [[{{ served }}|{{ need }}]] months, your leave would be {{ either(ok, "paid", "unpaid") }}.
    - You {{ either(ok, "have", "don't have") }} enough service to draw a salary while you're off.
    - The paid rate for someone in your role is [[{{ m.pay }}|{{ o.pay }}|{{ t.pay }}]]% of salary.
    - Newer employees [[can still take the time off, without pay|aren't entitled to any time off|get fewer weeks]].
    - You {{ either(m.split, "can break your leave into several periods", "have to take your leave all at once") }}.
    - Please get the form in by [[{{ tell_by }}|{{ arrival }}]], which is the deadline.
    - We have the baby's arrival down for [[{{ arrival }}|{{ tell_by }}|{{ hired }}]].
    - While you're away, we keep up [[{{ keeps }}|{{ stops }}]].
    - One thing that goes on hold is [[{{ stops }}|{{ keeps }}]].
    - Anyone who resigns instead of returning {{ either(repay, "has to give the money back", "owes nothing back") }}.
    - The {{ o.name }} allowance is {{ either(o.weeks > m.weeks, "longer", "shorter") }} than yours.
    - |
      For reference, {{ t.name }} leave:
      - **Length:** [[{{ t.weeks }}|{{ m.weeks }}]] weeks
      - **Pay:** [[{{ t.pay }}|{{ o.pay }}]]%
      - **In blocks:** {{ either(t.split, "allowed", "not allowed") }}
    - You joined the company on [[{{ hired }}|{{ tell_by }}]].
    - The qualifying period for pay is [[{{ need }}|{{ served }}|{{ m.weeks }}]] months.

- id: policy-overtime-and-payroll-cutoff
  let: |
    r1, r2, r3 = shuffled(["1.25", "1.5", "2"])
    threshold = pick(35, 38, 40)
    extra = chance()
    worked = threshold + (1 if extra else -1) * number(3, 7)
    g1, g2, g3 = shuffled(["technician", "dispatcher", "shift lead"])
    role = pick(g1, g2, g3, g3)
    cutoff = today - number(4, 6)
    on_time = chance()
    sent = cutoff + (-1 if on_time else 1) * number(1, 3)
    payday = today + number(2, 5)
    following = payday + 14
    breaks = chance()
    lieu = chance()
    advance = chance()
  prompt: |
    You answer payroll questions at Greyling Water Services.
    Hours beyond {{ threshold }} a week are paid at {{ r1 }}x, night shifts at {{ r2 }}x and public holidays at {{ r3 }}x. The {{ g1 }} and {{ g2 }} roles earn these premiums; the {{ g3 }} role is exempt and earns none. Meal breaks are {{ "paid" if breaks else "unpaid" }}. Time off in place of overtime pay is {{ "available on request" if lieu else "not offered" }}.
    Timesheets in by the cut-off are paid in the next run, late ones in the run after. You {{ "can" if advance else "cannot" }} arrange pay advances.
  turns:
    - user: Do I get overtime for last week, and when's that week paid?
    - call: 'timesheet {"week": "last"}'
      result: '{{ dump(dict(role=role, hours=worked, submitted=sent, cutoff=cutoff, next_run=payday, run_after=following)) }}'
  says:
    - You logged [[{{ worked }}|{{ threshold }}]] hours last week.
    - Your hours were {{ either(extra, "over", "under") }} the weekly overtime threshold.
    - Your job {{ either(role != g3, "is eligible for", "is excluded from") }} premium pay.
    - You {{ either(extra and role != g3, "are", "aren't") }} owed overtime for last week.
    - '{% if role == g3 %}There''s no overtime for you, since [[your role is exempt|you missed the cut-off and forfeited it|N:your manager didn''t approve it]].{% elif not extra %}There''s no overtime this time, since [[you didn''t work enough hours|your role is exempt]].{% endif %}'
    - For eligible staff, working nights pays [[{{ r2 }}|{{ r1 }}|{{ r3 }}]] times the normal rate.
    - The {{ r3 }}x multiplier is for [[public holidays|night shifts|ordinary overtime]].
    - Since your timesheet came in {{ either(on_time, "before", "after") }} the cut-off, the week will be paid on {{ either(on_time, said(payday), said(following)) }}.
    - You sent in your hours on [[{{ sent }}|{{ cutoff }}]].
    - The payroll deadline was [[{{ cutoff }}|{{ sent }}|{{ payday }}]].
    - Lunch {{ either(breaks, "counts as paid time", "is on your own time") }}.
    - Swapping overtime for days off {{ either(lieu, "is an option", "isn't an option") }} here.
    - I'm {{ either(advance, "able", "unable") }} to get you some of your pay early.
    - The one role that gets no premiums is [[{{ g3 }}|{{ g1 }}|{{ g2 }}]].
    - A late timesheet is [[paid one run later|never paid|N:docked a processing fee]].
    - <<Does that match what you expected?>>

- id: policy-retirement-match-vesting
  let: |
    plans = table(name=some(2, "Heritage", "Pathway", "Keystone", "Foundation"), cap=some(2, 3, 5, 7), vest=some(2, 2, 4, 6), loans=shuffled([true, false]))
    m, o = shuffled(plans)
    enough = chance()
    rate = m.cap + (1 if enough else -1)
    vested = chance()
    years = m.vest + (1 if vested else -1)
    own, employer = numbers(2, 4000, 30000, 50)|sort(reverse=true)
    anytime = chance()
    bonus = chance()
    fee = number(20, 60, 5)
    firm_pays = chance()
  prompt: Benefits chatbot for Orrery Instruments.
  turns:
    - call: 'kb_search {"query": "retirement match"}'
      result: |
        {% for p in plans %}[{{ p.name }} plan] The company matches contributions up to {{ p.cap }}% of salary. Company money vests all at once after {{ p.vest }} years; leave sooner and it is forfeited. Loans from the account: {{ "permitted" if p.loans else "not permitted" }}.
        {% endfor %}[Both] Your own contributions are always yours. Rates can be changed {{ "at any time" if anytime else "only during open enrollment" }}. Bonuses are {{ "also" if bonus else "not" }} matched. The ${{ fee }} yearly admin fee is paid by {{ "the company" if firm_pays else "the employee" }}.
    - call: my_account {}
      result: '{{ dump(dict(plan=m.name, contribution_pct=rate, years_of_service=years, employee_balance=own, employer_balance=employer)) }}'
    - user: If I quit next week, what do I keep? And am I getting the whole match?
  says:
    - The match on your plan tops out at [[{{ m.cap }}|{{ o.cap }}|{{ rate }}]]% of your pay.
    - Since you put in [[{{ rate }}|{{ m.cap }}]]%, you're {{ either(enough, "collecting the full match", "leaving some of the match unclaimed") }}.
    - Raising your contribution {{ either(enough, "wouldn't", "would") }} bring in more company money.
    - Your plan's vesting period is [[{{ spelt(m.vest) }}|{{ spelt(o.vest) }}|{{ spelt(years) }}]] years.
    - You {{ either(vested, "are fully vested", "aren't vested yet") }}.
    - If you resign next week, you'd {{ either(vested, "keep", "give up") }} the $[[{{ employer }}|{{ own }}]] the company has put in.
    - The $[[{{ own }}|{{ employer }}]] from your own paychecks [[stays with you whatever happens|is lost if you leave before vesting]].
    - The employer's part becomes yours [[in one go|a little each year]].
    - Borrowing against your savings {{ either(m.loans, "is allowed", "isn't allowed") }} under your plan.
    - You {{ either(anytime, "don't have to", "have to") }} wait for open enrollment to adjust your rate.
    - The match {{ either(bonus, "extends to", "leaves out") }} bonus payments.
    - The yearly ${{ fee }} for administration is {{ either(firm_pays, "covered by your employer", "charged to you") }}.
    - Members of {{ o.name }} vest {{ either(o.vest < m.vest, "sooner", "later") }} than members of your plan.
    - |
      **Where you stand**
      - Plan: [[{{ m.name }}|{{ o.name }}]]
      - Years served: [[{{ years }}|{{ m.vest }}]]
      - Yours if you left today: {{ either(vested, "both balances", "only your own contributions") }}
    - The more generous match is on the [[{{ m.name if m.cap > o.cap else o.name }}|{{ o.name if m.cap > o.cap else m.name }}]] plan.
    - <<You might want to talk it over with an adviser.>>

- id: policy-working-from-abroad
  let: |
    c1, c2, c3, c4, c5 = some(5, "Portugal", "Japan", "Mexico", "Norway", "Kenya", "Chile", "Canada", "Vietnam")
    dest = pick(c1, c3, c5)
    first = pick(c2, c4)
    cap_a, cap_b = some(2, 15, 25, 35, 45)
    cap = cap_a if dest == c1 else cap_b
    fits = chance()
    length = cap + (-4 if fits else 6)
    team_a, team_b = some(2, "Legal", "IT Security", "the tax team")
    probation = chance()
    barred = chance()
    firm, staff = some(2, "travel insurance", "visa fees", "a coworking desk")
    must, may = some(2, "using the VPN", "keeping home office hours", "registering a local phone number")
  prompt: |
    Remote work rules at Halcyon Maps:
    - List A ({{ c1 }}, {{ c2 }}): up to {{ cap_a }} days a year, with approval from {{ team_a }}.
    - List B ({{ c3 }}, {{ c4 }}): up to {{ cap_b }} days a year, with approval from {{ team_b }}.
    - Work from any other country is prohibited.
    Staff on probation {{ "may not apply" if barred else "may apply like anyone else" }}. The company pays for {{ firm }}; employees pay for {{ staff }}. While abroad, {{ must }} is mandatory and {{ may }} is only recommended. The assistant cannot approve requests.
  turns:
    - user: Could I work from {{ first }} for a bit?
    - user: Scratch that, make it {{ dest }}, for {{ length }} days.
    - call: hr_profile {}
      result: '{{ dump(dict(on_probation=probation, days_abroad_this_year=0)) }}'
  says:
    - <<Sounds like a fun plan.>>
    - You're now asking about [[{{ dest }}|{{ first }}]].
    - '{{ dest }} {{ either(dest != c5, "is on one of", "is on neither of") }} our approved lists.'
    - '{% if dest == c5 %}Since {{ dest }} isn''t listed, working there is [[not permitted|permitted with extra approval]].{% else %}Your {{ length }} days {{ either(fits, "fit within", "go beyond") }} the yearly allowance for {{ dest }}.{% endif %}'
    - '{% if dest != c5 %}A request for {{ dest }} goes to {{ either(dest == c1, team_a, team_b) }}.{% endif %}'
    - For {{ first }}, your earlier idea, the limit is {{ either(first == c2, said(cap_a), said(cap_b)) }} days.
    - '{{ c1 }} falls under the same rules as [[{{ c2 }}|{{ c3 }}|{{ c4 }}]].'
    - You {{ either(probation, "are still in", "aren't in") }} a probation period.
    - Being on probation {{ either(barred, "stops", "doesn't stop") }} someone from applying.
    - Your employment status {{ either(probation and barred, "prevents", "doesn't prevent") }} you from putting in a request.
    - On an approved stay, we'd pick up the cost of [[{{ firm }}|{{ staff }}]].
    - Paying for {{ staff }} would be [[your|the company's]] responsibility.
    - From another country, [[{{ must }}|{{ may }}]] is a strict requirement.
    - We suggest {{ may }}, [[but it's your call|and you're obliged to]].
    - You can stay longer in [[{{ c2 if cap_a > cap_b else c4 }} than in {{ c4 if cap_a > cap_b else c2 }}|{{ c4 if cap_a > cap_b else c2 }} than in {{ c2 if cap_a > cap_b else c4 }}]].
    - You've used [[none|{{ length }}]] of this year's days abroad.
    - Signing off on a stay [[isn't something I can do|is something I can do for you]].

- id: policy-sick-note-rules
  let: |
    self_days = pick(3, 5, 7)
    long = chance()
    off = self_days + (2 if long else -1)
    full, half = numbers(2, 10, 40, 5)
    by, called = times(2, 7, 10, 15)
    boss, hr = people(2)
    tell_boss = chance()
    told_boss = chance()
    way, not_way = some(2, "phone", "text message", "email")
    kid = chance()
    refund = chance()
    start = today - off
    meet = pick(3, 4, 5)
    spells = meet + pick(-1, 1)
  prompt: You are the absence line of Bramley Foods.
  turns:
    - call: 'policy_lookup {"id": "HR-sickness"}'
      result: >-
        Report sickness to {{ "your supervisor" if tell_boss else "your HR contact" }} by {{ by }} on the first day, by {{ way }}; {{ not_way }} is not accepted.
        Up to {{ self_days }} days can be self-certified; longer needs a doctor's note, whose cost {{ "the company refunds" if refund else "the employee bears" }}.
        Each year the first {{ full }} days are on full pay and the next {{ half }} on half pay. Sick days {{ "may" if kid else "may not" }} be used to look after a child.
        More than {{ meet }} separate absences in a year trigger a review meeting.
    - call: absence_record {}
      result: '{{ dump(dict(supervisor=boss, hr_contact=hr, first_day=start, days_off=off, reported_at=called, reported_to=boss if told_boss else hr, absences_this_year=spells)) }}'
    - user: I'm back today. Did I do everything right?
  says:
    - <<Glad you're feeling better.>>
    - As you were out for [[{{ off }}|{{ self_days }}]] days, you {{ either(long, "need", "don't need") }} a note from a doctor.
    - Your own declaration {{ either(long, "isn't enough", "is enough") }} for this absence.
    - You reported sick {{ either(called < by, "in good time", "late") }}.
    - The morning deadline for letting us know is [[{{ by }}|{{ called }}]].
    - The person you're supposed to notify is {{ either(tell_boss, said(boss), said(hr)) }}.
    - Your report went to {{ either(told_boss, said(boss), said(hr)) }}.
    - You told the {{ either(tell_boss == told_boss, "right", "wrong") }} person.
    - Next time, remember that [[{{ not_way }}|{{ way }}]] doesn't count as a way of reporting.
    - If a doctor charges for a certificate, {{ either(refund, "you can claim that back", "that's at your own expense") }}.
    - Your pay is halved after the first [[{{ full }}|{{ half }}|{{ self_days }}]] sick days of the year.
    - Staying home with an ill child {{ either(kid, "can", "can't") }} be booked as sick leave.
    - With [[{{ spelt(spells) }}|{{ spelt(meet) }}]] absences this year, you {{ either(spells > meet, "are due", "aren't due") }} a review meeting.
    - |
      Your absence as recorded:
      - **Began:** [[{{ start }}|{{ today }}]]
      - **Reported at:** [[{{ called }}|{{ by }}]]
      - **Medical certificate:** {{ either(long, "required", "not required") }}
    - The half-pay period lasts [[{{ half }}|{{ full }}]] days.
    - <<Take it easy on your first day.>>

- id: policy-tuition-aid-clawback
  let: |
    kinds = table(name=["degree", "certificate", "language"], cap=numbers(3, 1000, 6000, 1000), stay=some(3, 6, 12, 18, 24), upfront=shuffled([true, false, chance()]))
    k, o, t = shuffled(kinds)
    under = chance()
    cost = k.cap + (-1 if under else 1) * number(150, 450, 100)
    mark = pick(60, 70, 75)
    passed = chance()
    score = mark + (1 if passed else -1) * number(4, 14)
    began = today - number(80, 120)
    early = chance()
    approved = began + (-1 if early else 1) * number(5, 20)
    ended = today - number(3, 12)
    inc, exc = some(2, "textbooks", "exam fees", "travel to class")
    layoff = chance()
  prompt: |
    You administer study support at Copperline Rail.
    {% for x in kinds %}{{ x.name|capitalize }} courses: up to ${{ x.cap }}, paid {{ "to the school" if x.upfront else "to the employee" }}; repay it if you resign within {{ x.stay }} months.
    {% endfor %}Support needs both approval before the course begins and a final mark of {{ mark }} or more. It includes {{ inc }} and excludes {{ exc }}. Staff who are laid off {{ "must also repay" if layoff else "repay nothing" }}.
  turns:
    - user: I finished my course. Will the company pay?
    - call: get_study_request {}
      result: '{{ dump(dict(type=k.name, tuition=cost, manager_approved=approved, course_start=began, course_end=ended, final_mark=score)) }}'
  says:
    - <<Well done on getting to the end.>>
    - Funding for your type of course is capped at $[[{{ k.cap }}|{{ o.cap }}|{{ cost }}]].
    - Your tuition is {{ either(under, "below", "above") }} that category's maximum.
    - Your mark of [[{{ score }}|{{ mark }}]] {{ either(passed, "clears", "misses") }} the bar.
    - Your manager gave the go-ahead {{ either(early, "before", "after") }} classes started.
    - Taking both conditions together, you {{ either(early and passed, "qualify", "don't qualify") }} for support.
    - '{% if early != passed %}The one thing that disqualifies you is {{ either(early, "your final mark", "the timing of the approval") }}.{% endif %}'
    - A good result [[isn't sufficient|is sufficient]] without advance approval.
    - Anyone funded for a {{ k.name }} course is tied in for [[{{ k.stay }}|{{ o.stay }}|{{ t.stay }}]] months.
    - For {{ k.name }} courses, the money is sent to {{ either(k.upfront, "the school", "the employee") }}.
    - The scheme won't pay for [[{{ exc }}|{{ inc }}]].
    - In a layoff, the company {{ either(layoff, "still wants the funding back", "writes the funding off") }}.
    - Your classes ran [[from {{ began }} to {{ ended }}|from {{ approved }} to {{ ended }}|from {{ began }} to {{ approved }}]].
    - The biggest budget is for [[{{ (kinds|max(attribute="cap")).name }}|{{ (kinds|sort(attribute="cap"))[1].name }}]] courses.
    - A {{ o.name }} course carries a {{ either(o.stay > k.stay, "longer", "shorter") }} commitment than the kind you took.
    - The request was signed off on [[{{ approved }}|{{ began }}|{{ ended }}]].

- id: policy-course-drop-deadlines
  let: |
    stage = pick(0, 1)
    d1 = today + (number(3, 9) if stage == 0 else -number(3, 9))
    d2 = d1 + number(20, 30)
    d0 = d1 - number(14, 20)
    part = pick(25, 40, 50)
    courses = table(name=some(4, "Statistics", "Ethics", "Geology", "Drawing", "Microeconomics", "Spanish"), credits=[pick(2, 5), 3, 4, pick(3, 4)])
    c, other = courses[:2]
    total = courses|sum(attribute="credits")
    stays = chance()
    floor = total - c.credits + (-1 if stays else 1)
    hit, safe = some(2, "campus housing", "the transit pass", "the merit grant")
    adviser, dean = people(2)
    gpa = chance()
    sign = chance()
  prompt: Registrar's assistant, Ashgrove College. Today's date is {{ today }}.
  turns:
    - user: I want to drop {{ c.name }}. Actually I thought about {{ other.name }} too, but I'll keep that.
    - call: 'catalog_search {"q": "drop"}'
      result: |
        Term began {{ d0 }}. Drop by {{ d1 }}: full refund, nothing on the transcript. After that and until {{ d2 }}: {{ part }}% refund and a W, which {{ "counts toward" if gpa else "does not affect" }} the GPA. Later drops need a petition to Dean {{ dean.last }}. An adviser's signature is {{ "always" if sign else "never" }} required. Below {{ floor }} credits a student is part-time and loses {{ hit }}, but keeps {{ safe }}.
    - call: get_schedule {}
      result: |
        Adviser: {{ adviser }}. {% for x in shuffled(courses) %}{{ x.name }} ({{ x.credits }} cr), {% endfor %}total {{ total }}. Credits after dropping {{ c.name }}: {{ total - c.credits }}.
  says:
    - The last day for a full refund {{ "is" if stage == 0 else "was" }} [[{{ d1 }}|{{ d2 }}|{{ d0 }}]].
    - Since the first deadline {{ either(stage == 0, "is still ahead", "has passed") }}, you'd get {{ either(stage == 0, "all", "only part") }} of your money back today.
    - Dropping today would leave {{ either(stage == 0, "no trace", "a W") }} on your transcript.
    - A W {{ either(gpa, "is factored into", "has no bearing on") }} your grade average.
    - The partial refund period closes on [[{{ d2 }}|{{ d1 }}]].
    - You [[don't need|need]] to petition anyone at this point in the term.
    - Very late drops are decided by [[Dean {{ dean.last }}|{{ adviser }}]].
    - '{{ adviser }} {{ either(sign, "has to", "doesn''t have to") }} sign off on the drop.'
    - Without {{ c.name }}, you'd be carrying [[{{ total - c.credits }}|{{ total }}|{{ floor }}]] credits.
    - After this drop you would be a {{ either(stays, "full-time", "part-time") }} student.
    - Going part-time costs a student [[{{ hit }}|{{ safe }}]].
    - Dropping {{ c.name }} {{ either(stays, "wouldn't affect", "would end") }} your eligibility for {{ hit }}.
    - Full-time status starts at [[{{ floor }}|{{ total - c.credits }}]] credits.
    - |
      Please confirm:
      - **Course to drop:** [[{{ c.name }}|{{ other.name }}]]
      - **Credits removed:** [[{{ c.credits }}|{{ other.credits }}]]
      - **Refund:** {{ either(stage == 0, "100", said(part)) }}%
    - You told me you're keeping [[{{ other.name }}|{{ c.name }}]].
    - <<Reply yes when you're ready.>>

- id: policy-scholarship-renewal
  let: |
    awards = table(name=some(2, "Whitlock", "Ferris", "Okoro", "Lindgren"), gpa=some(2, 2.5, 3.0, 3.5), hours=some(2, 20, 40, 60), value=numbers(2, 2500, 9000, 500), both=shuffled([true, false]), summer=[chance(), chance()])
    m, o = shuffled(awards)
    g_ok = chance(0.6)
    h_ok = chance(0.55)
    gpa = (m.gpa + (0.3 if g_ok else -0.2))|round(1)
    hours = m.hours + (1 if h_ok else -1) * number(4, 13)
    renews = (g_ok and h_ok) if m.both else (g_ok or h_ok)
    form_by, decided, appeal_by = days(3, 5, 80)|sort
    warning = chance()
    stack = chance()
  prompt: You work in the financial aid office of Merriden University.
  turns:
    - user: Is my scholarship going to be renewed?
    - call: 'search_aid_pages {"query": "renewal"}'
      result: |
        {% for a in awards %}{{ a.name }} Scholarship (${{ a.value }} a year): renewal takes a GPA of {{ a.gpa }} {{ "as well as" if a.both else "or, alternatively," }} {{ a.hours }} volunteer hours. {{ "Can" if a.summer else "Cannot" }} be spent on summer classes.
        {% endfor %}Renewal form due {{ form_by }}; decisions {{ decided }}; appeals close {{ appeal_by }}. Students who fall short {{ "keep the money for one warning semester" if warning else "lose the money at once" }}. The two awards {{ "may" if stack else "may not" }} be held together.
    - call: student_standing {}
      result: '{{ dump(dict(award=m.name, gpa=gpa, volunteer_hours=hours)) }}'
  says:
    - You hold the [[{{ m.name }}|{{ o.name }}]] award, worth $[[{{ m.value }}|{{ o.value }}]] a year.
    - Your scholarship asks for {{ either(m.both, "both the grades and the volunteering", "either the grades or the volunteering") }}.
    - Your GPA of [[{{ gpa }}|{{ m.gpa }}]] is {{ either(g_ok, "high enough", "under the mark") }}.
    - You've volunteered {{ either(h_ok, "more", "fewer") }} hours than your award's target.
    - On your present record, you {{ either(renews, "meet", "don't meet") }} the terms for renewal.
    - '{% if g_ok != h_ok %}Although your {{ either(g_ok, "grades are", "service hours are") }} sufficient, you miss the other target, {{ either(renews, "which doesn''t matter for your award", "and your award requires both") }}.{% endif %}'
    - The service target for {{ o.name }} is [[{{ o.hours }}|{{ m.hours }}|{{ hours }}]] hours.
    - For {{ o.name }} holders, strong grades {{ either(o.both, "can't", "can") }} make up for having no volunteering.
    - Falling short means {{ either(warning, "a semester's warning before the funding stops", "the funding stops immediately") }}.
    - You {{ either(m.summer, "can", "can't") }} put your award toward a summer course.
    - Having both scholarships at once is {{ either(stack, "allowed", "against the rules") }}.
    - You'll hear the outcome on [[{{ decided }}|{{ form_by }}|{{ appeal_by }}]].
    - |
      Dates to note:
      1. Hand in the form by [[{{ form_by }}|{{ decided }}]].
      2. Results come out on [[{{ decided }}|{{ appeal_by }}]].
      3. The last day to contest a decision is [[{{ appeal_by }}|{{ form_by }}]].
    - '{{ o.name }} sets a {{ either(o.gpa > m.gpa, "tougher", "gentler") }} grade standard than your award.'
    - The GPA threshold on your award is [[{{ m.gpa }}|{{ o.gpa }}|{{ gpa }}]].
    - <<I understand why you'd want to be sure.>>

- id: policy-school-bus-entitlement
  let: |
    lim_p, lim_s = some(2, 1.5, 2.5, 3.5)
    young, old, gran = people(3)
    dist_p = (lim_p + pick(-0.7, 0.6))|round(1)
    dist_s = (lim_s + pick(-0.3, 0.9))|round(1)
    free_p = dist_p > lim_p
    free_s = dist_s > lim_s
    exc, not_exc = some(2, "a mobility impairment", "a low household income", "a walking route with no pavement")
    seat, card = [number(120, 300, 10), number(5, 15)]
    met_age = pick(7, 9)
    age = met_age + pick(-1, 1)
    ok_item, bad_item = some(2, "musical instruments", "scooters", "skateboards")
    friends = chance()
  prompt: |
    School transport desk, Eastmere District.
    The bus is free for primary pupils who live over {{ lim_p }} miles from school and for secondary pupils who live over {{ lim_s }} miles. Distance is ignored for pupils with {{ exc }}; {{ not_exc }} makes no difference. Others may buy a seat for ${{ seat }} a term. A lost pass costs ${{ card }}.
    Children under {{ met_age }} must be met at the stop by an adult. Pupils may bring {{ ok_item }} aboard, but not {{ bad_item }}. Friends without a pass {{ "may ride with a parent's note" if friends else "may never ride" }}.
  turns:
    - user: Do my two get the bus for free? No special circumstances here.
    - call: household_pupils {}
      result: '{{ dump(shuffled([dict(name=young.first, level="primary", age=age, miles=dist_p), dict(name=old.first, level="secondary", age=14, miles=dist_s)])) }}'
  says:
    - <<Let me go through each child.>>
    - '{{ young.first }} {{ either(free_p, "rides for free", "doesn''t qualify for free travel") }}.'
    - Since {{ old.first }}'s school is [[{{ dist_s }}|{{ dist_p }}]] miles away, {{ either(free_s, "there's nothing to pay", "you'd have to buy a seat") }} for that journey.
    - The distance threshold that applies to {{ old.first }} is [[{{ lim_s }}|{{ lim_p }}]] miles.
    - '[[{{ ["Neither child", "Only one child", "Each child"][free_p + free_s] }}|{{ ["Only one child", "Each child", "Neither child"][free_p + free_s] }}|{{ ["Each child", "Neither child", "Only one child"][free_p + free_s] }}]] is entitled to a free pass.'
    - Free transport is for those who live [[farther from|closer to]] school than the limit.
    - The mileage rule is set aside for children with [[{{ exc }}|{{ not_exc }}]].
    - A paid place is $[[{{ seat }}|{{ card }}]] per [[term|year]].
    - At {{ age }}, {{ young.first }} {{ either(age < met_age, "has to be collected from the stop by a grown-up", "doesn't have to be met at the stop") }}.
    - '[[{{ old.first }}|{{ young.first }}]] is your secondary pupil.'
    - Please leave [[{{ bad_item }}|{{ ok_item }}]] at home, as they're banned on board.
    - A classmate with no pass {{ either(friends, "can come along if a parent writes a note", "can't come along, even with a note") }}.
    - Replacing a mislaid pass is $[[{{ card }}|{{ seat }}]].
    - |
      | Child | Miles to school | Free bus |
      |---|---|---|
      | {{ young.first }} | [[{{ dist_p }}|{{ lim_p }}]] | {{ either(free_p, "Yes", "No") }} |
      | {{ old.first }} | [[{{ dist_s }}|{{ lim_s }}]] | {{ either(free_s, "Yes", "No") }} |
    - Primary pupils have a {{ either(lim_p < lim_s, "lower", "higher") }} distance threshold than secondary ones.
    - The child with the longer trip is [[{{ young.first if dist_p > dist_s else old.first }}|{{ old.first if dist_p > dist_s else young.first }}]].

- id: policy-nursery-illness-and-pickup
  let: |
    ills = table(name=["fever", "vomiting", "a rash"], wait=shuffled([24, 48, 72]), note=shuffled([true, false, chance()]))
    i, j, k = shuffled(ills)
    ok = chance()
    clear = i.wait + (1 if ok else -1) * number(6, 12)
    child, listed, contact, stranger = people(4)
    allowed = chance()
    asked = listed if allowed else contact
    opens, closes = [times(1, 7, 9)[0], times(1, 17, 19)[0]]
    late = chance()
    arrive = closes + (1 if late else -1) * pick(15, 20, 40)
    fine, daily = [number(10, 30, 5), number(55, 95)]
    billed = chance()
    give, no_give = some(2, "prescribed antibiotics", "pain relief syrup", "allergy drops")
  prompt: You answer parents at Little Wrens Nursery.
  turns:
    - user: '{{ child.first }} had {{ i.name }} but has been clear for {{ clear }} hours. Is coming back right now OK? And can {{ asked }} collect at {{ arrive }}?'
    - call: 'parent_handbook {"section": "health, collection"}'
      result: |
        {% for x in ills %}After {{ x.name }}: stay home until {{ x.wait }} hours symptom-free{{ ", and bring a doctor's note" if x.note else "; no note needed" }}.
        {% endfor %}Sick days are {{ "billed as usual" if billed else "not billed" }} (day rate ${{ daily }}). Staff may give {{ give }}, never {{ no_give }}. Hours are {{ opens }}-{{ closes }}; collection after closing costs ${{ fine }}. Only authorised collectors may take a child; being an emergency contact is not enough.
    - call: child_file {}
      result: '{{ dump(dict(authorised_collectors=["parents", listed], emergency_contact=contact)) }}'
  says:
    - <<I'm glad {{ child.first }} is on the mend.>>
    - After {{ i.name }}, the exclusion period is [[{{ i.wait }}|{{ j.wait }}|{{ clear }}]] hours.
    - Since it's been [[{{ clear }}|{{ i.wait }}]] hours without symptoms, {{ child.first }} {{ either(ok, "has been home long enough", "needs to stay home a bit longer") }}.
    - For this illness, we {{ either(i.note, "ask for", "don't ask for") }} a letter from the doctor.
    - Children are kept away longest after [[{{ (ills|max(attribute="wait")).name }}|{{ (ills|min(attribute="wait")).name }}]].
    - '{{ asked }} {{ either(allowed, "is allowed", "isn''t allowed") }} to pick {{ child.first }} up.'
    - We have [[{{ contact }}|{{ listed }}]] down as the person to ring in an emergency.
    - Apart from parents, the only person we can release {{ child.first }} to is [[{{ listed }}|{{ contact }}]].
    - Pickup at {{ arrive }} is {{ either(late, "after", "before") }} we shut, so {{ either(late, "a late fee applies", "there's no late fee") }}.
    - Our doors close at [[{{ closes }}|{{ arrive }}|{{ opens }}]].
    - Turning up after hours costs $[[{{ fine }}|{{ daily }}]].
    - You {{ either(billed, "still pay", "won't pay") }} for the days missed through illness.
    - Our team is permitted to administer [[{{ give }}|{{ no_give }}]].
    - |
      For future reference:
      - **Wait after {{ j.name }}:** [[{{ j.wait }}|{{ k.wait }}]] hours
      - **Wait after {{ k.name }}:** [[{{ k.wait }}|{{ i.wait }}]] hours
      - **Doctor's note after {{ k.name }}:** {{ either(k.note, "yes", "no") }}
    - The waiting time is counted from when [[the symptoms stop|the symptoms start]].
    - <<Do give us a ring if anything changes.>>
