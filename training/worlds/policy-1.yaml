- id: policy-three-credit-cards
  let: |
    cards = table(name=some(3, "Slate", "Harbor", "Summit", "Juniper", "Onyx"), fee=shuffled([0] + numbers(2, 45, 295, 25)), fx=shuffled([0, 2, 3]), back=some(3, 4, 5, 6, 7), cat=some(3, "groceries", "fuel", "dining", "travel", "streaming"), lounge=shuffled([true, false, chance()]), score=numbers(3, 620, 780, 40))
    own, want, third = shuffled(cards)
    score = number(640, 760, 40)
    by_fee = cards|sort(attribute="fee")
    by_fx = cards|sort(attribute="fx")
  prompt: You advise cardholders of Tamarind Bank. Answer from the knowledge base.
  turns:
    - user: I have the {{ own.name }} card and I'm thinking about {{ want.name }}. My credit score is {{ score }}.
    - call: 'kb_search {"query": "compare credit cards"}'
      result: |
        {% for c in cards %}{{ loop.index }}. {{ c.name }} Card. Annual fee: ${{ c.fee }}. Earns {{ c.back }}% back on {{ c.cat }} and 1% on everything else. Foreign transaction fee: {{ c.fx }}%. Airport lounge access is {{ "included" if c.lounge else "not included" }}. Applicants need a credit score of at least {{ c.score }}.
        {% endfor %}
  says:
    - <<Good question, let's put them side by side.>>
    - Your current card {{ either(own.fee == 0, "costs nothing to keep", "carries a yearly charge") }}.
    - Holding {{ want.name }} would cost you $[[{{ want.fee }}|{{ own.fee }}|{{ third.fee }}]] a year.
    - Since your score is {{ either(score > want.score, "above", "below") }} the minimum for {{ want.name }}, you {{ either(score > want.score, "meet", "don't meet") }} its credit requirement.
    - The {{ third.name }} card asks for a minimum score of [[{{ third.score }}|{{ want.score }}|{{ score }}]].
    - Today you get your best rewards on [[{{ own.cat }}|{{ want.cat }}|{{ third.cat }}]].
    - With {{ want.name }}, spending on {{ own.cat }} would earn [[1|{{ own.back }}|{{ want.back }}]]%.
    - If you spend a lot on {{ third.cat }}, look at [[{{ third.name }}|{{ want.name }}]], which pays the most in that category.
    - The only one with no annual fee is [[{{ by_fee[0].name }}|{{ by_fee[1].name }}|{{ by_fee[2].name }}]].
    - For purchases abroad, [[{{ by_fx[0].name }}|{{ by_fx[1].name }}|{{ by_fx[2].name }}]] adds no surcharge at all.
    - Switching to {{ want.name }} would {{ either(want.fee > own.fee, "raise", "lower") }} what you pay each year to hold a card.
    - The card you hold now {{ either(own.lounge, "gets you", "won't get you") }} into airport lounges.
    - Lounge entry comes with {{ either(cards|selectattr("lounge")|list|length == 1, "just one", "two") }} of the three cards.
    - |
      The {{ want.name }} card at a glance:
      - **Top cash back rate:** [[{{ want.back }}|{{ own.back }}|{{ third.back }}]]%
      - **Bonus category:** [[{{ want.cat }}|{{ third.cat }}]]
      - **Fee on overseas purchases:** [[{{ want.fx }}|{{ own.fx }}|{{ third.fx }}]]%
      - **Lounges:** {{ either(want.lounge, "Yes", "No") }}
    - Of the other two cards, [[{{ want.name if want.score < third.score else third.name }}|{{ third.name if want.score < third.score else want.name }}]] has the lower credit bar.
    - A score of {{ score }} {{ either(score > third.score, "is enough for", "falls short for") }} {{ third.name }}.
    - <<Where does most of your spending go?>>

- id: policy-checking-fee-waiver
  let: |
    plans = table(name=some(2, "Everyday", "Bluebird", "Anchor", "Meadow"), fee=numbers(2, 6, 18), bal=numbers(2, 1200, 2000, 200), dep=numbers(2, 400, 900, 100), both=shuffled([true, false]))
    p, o = shuffled(plans)
    bal_ok = chance(0.6)
    dep_ok = chance(0.55)
    bal = p.bal + (1 if bal_ok else -1) * number(110, 290, 20)
    dep = p.dep + (1 if dep_ok else -1) * number(30, 170, 20)
    free = (bal_ok and dep_ok) if p.both else (bal_ok or dep_ok)
    paper = number(2, 5)
    may = chance()
  prompt: |
    Corrib Savings Bank, checking accounts.
    {% for x in plans %}{{ x.name }}: the ${{ x.fee }} monthly fee is waived if the customer {{ "both" if x.both else "either" }} keeps a daily balance of ${{ x.bal }} or more {{ "and" if x.both else "or" }} receives ${{ x.dep }} or more in direct deposits that month.
    {% endfor %}Paper statements cost ${{ paper }} on every account. {{ "You may refund one monthly fee a year as a courtesy." if may else "You must never refund a monthly fee; only a branch manager can." }}
  turns:
    - user: Will I be charged the maintenance fee for the month that just closed?
    - call: get_cycle_summary {}
      result: '{{ dump(dict(product=p.name, lowest_daily_balance=bal, direct_deposits=dep, closing_balance=bal + 615)) }}'
  says:
    - <<Let me walk you through it.>>
    - You bank with us on the [[{{ p.name }}|{{ o.name }}]] account.
    - Unless it's waived, your account costs $[[{{ p.fee }}|{{ o.fee }}|{{ paper }}]] a month.
    - To avoid the charge on your account you have to meet {{ either(p.both, "both conditions", "just one of the two conditions") }}.
    - Your balance {{ either(bal_ok, "never dropped below", "dipped under") }} the required level.
    - Your direct deposits {{ either(dep_ok, "cleared", "fell short of") }} the $[[{{ p.dep }}|{{ o.dep }}|{{ p.bal }}]] threshold for your account.
    - For the month that just closed, the maintenance fee {{ either(free, "is waived", "applies") }}.
    - '{% if bal_ok != dep_ok %}Because you met [[only one|both|neither]] of the two requirements, you {{ either(free, "won''t", "will") }} be billed for that month.{% else %}Because you met {{ either(bal_ok, "both", "neither") }} of the requirements, you {{ either(free, "won''t", "will") }} be billed for that month.{% endif %}'
    - On {{ o.name }}, direct deposits alone {{ either(o.both, "are not enough", "can be enough") }} to remove the fee.
    - At its lowest point, your account held $[[{{ bal }}|{{ bal + 615 }}|{{ p.bal }}]].
    - I'm {{ either(may, "able", "not permitted") }} to give a monthly fee back as a goodwill gesture.
    - '{% if may %}Courtesy refunds are limited to [[one a year|one a month|two a year]].{% else %}A refund of the fee would have to come from [[a branch manager|me|N:the fraud team]].{% endif %}'
    - The {{ o.name }} account has a {{ either(o.bal > p.bal, "higher", "lower") }} balance requirement than yours.
    - Getting statements by mail adds $[[{{ paper }}|{{ p.fee }}]], whichever account you have.
    - |
      | Last cycle | Needed | Yours |
      |---|---|---|
      | Minimum balance | $[[{{ p.bal }}|{{ o.bal }}]] | $[[{{ bal }}|{{ dep }}]] |
      | Direct deposits | $[[{{ p.dep }}|{{ o.dep }}]] | $[[{{ dep }}|{{ bal }}]] |
    - Would you like to hear about {{ o.name }}, where the standard charge is $[[{{ o.fee }}|{{ p.fee }}]]?

- id: policy-card-dispute-windows
  let: |
    rules = table(kind=["duplicate charge", "goods not received", "wrong amount"], window=some(3, 30, 60, 90, 120), credit=shuffled([true, false, chance()]), contact=shuffled([true, false, chance()]))
    r, o, t = shuffled(rules)
    ok = chance()
    age = r.window + (-1 if ok else 1) * number(12, 24)
    posted = today - age
    shop, shop2 = some(2, "Fenwick Audio", "Loam Garden Supply", "Pike Outfitters", "Marlo Books")
    amt, amt2 = prices(2, 30, 400)
    review = pick(10, 15, 20)
    spoke = chance()
  prompt: You take card disputes at Ostrander Credit Union. Today is {{ today }}.
  turns:
    - user: I want to dispute the {{ shop }} payment. Reason is {{ r.kind }}. {{ "I already complained to the store." if spoke else "I haven't talked to the store." }}
    - call: 'search_articles {"q": "dispute"}'
      result: |
        {% for x in shuffled(rules) %}{{ x.kind|capitalize }}: file within {{ x.window }} days of posting. {{ "Member must contact the merchant first" if x.contact else "Merchant contact is optional" }}. {{ "Provisional credit is given" if x.credit else "No provisional credit" }}.
        {% endfor %}Every review takes {{ review }} business days.
    - call: list_transactions {}
      result: '{{ dump(shuffled([dict(merchant=shop, amount=amt, posted=posted, days_ago=age), dict(merchant=shop2, amount=amt2, posted=today - 4, days_ago=4)])) }}'
  says:
    - <<I'm sorry you've had trouble with this purchase.>>
    - For your type of dispute, the filing window is [[{{ r.window }}|{{ o.window }}|{{ t.window }}]] days.
    - The payment you're questioning hit your account on [[{{ posted }}|{{ today - 4 }}|{{ today }}]].
    - Since the {{ shop }} charge posted [[{{ age }}|4|{{ r.window }}]] days ago, {{ either(ok, "you're still in time", "it's too late") }} to dispute it.
    - The deadline for your claim {{ either(ok, "hasn't passed yet", "has already gone by") }}.
    - In a case like yours, going to the seller first is {{ either(r.contact, "mandatory", "up to you") }}.
    - You told me that you {{ either(spoke, "have", "haven't") }} raised this with {{ shop }}.
    - Claims of your kind {{ either(r.credit, "come with", "don't come with") }} a temporary credit while we investigate.
    - A "{{ o.kind }}" claim has a {{ either(o.window > r.window, "longer", "shorter") }} time limit than yours.
    - We need [[{{ review }}|{{ r.window }}]] working days to look into a case.
    - The clock starts on the day [[the charge posts|S:it is posted to your account|you contact the merchant|you file the claim]].
    - The transaction in question is for $[[{{ amt }}|{{ amt2 }}]].
    - The most generous deadline is for [["{{ (rules|max(attribute="window")).kind }}"|"{{ (rules|min(attribute="window")).kind }}"]] claims.
    - |
      For comparison, the rules for "{{ t.kind }}":
      - **Time to file:** [[{{ t.window }}|{{ r.window }}|{{ review }}]] days
      - **Speak to the merchant first:** {{ either(t.contact, "required", "not required") }}
      - **Provisional credit:** {{ either(t.credit, "yes", "no") }}
    - Your more recent purchase, at [[{{ shop2 }}|{{ shop }}]], is {{ either(true, "inside", "outside") }} every one of the dispute windows.
    - '[[I haven''t opened a|I''ve opened a]] dispute for you at this point.'

- id: policy-savings-withdrawal-limits
  let: |
    rows = table(name=some(3, "Acorn", "Reserve", "Nest", "Horizon", "Ladder"), apy=prices(3, 1, 5), free=some(3, 3, 5, 7, 9), fee=numbers(3, 10, 25), floor=numbers(3, 500, 5000, 500), atm=shuffled([true, false, chance()]))
    m, b, c = shuffled(rows)
    over = chance()
    used = m.free + 1 if over else m.free - pick(1, 2)
    low = chance()
    ask = number(210, 390, 20)
    bal = m.floor + (ask - 120 if low else ask + number(620, 1900, 40))
    effect = some(2, "earns no interest that month", "is converted to a checking account")
  prompt: Savings assistant for Elderfield Bank.
  turns:
    - call: 'kb_get {"article": "savings-range"}'
      result: |
        | Account | APY | Free withdrawals a month | Each extra | Minimum balance | ATM card |
        {% for r in rows %}| {{ r.name }} | {{ r.apy }}% | {{ r.free }} | ${{ r.fee }} | ${{ r.floor }} | {{ "yes" if r.atm else "no" }} |
        {% endfor %}An account that falls below its minimum {{ effect[0] }}.
    - call: get_savings {}
      result: '{{ dump(dict(accountType=m.name, balance=bal, withdrawalsThisMonth=used)) }}'
    - user: What happens if I take out ${{ ask }} today?
  says:
    - Your savings currently earn [[{{ m.apy }}|{{ b.apy }}|{{ c.apy }}]]% a year.
    - Your monthly allowance of no-cost withdrawals is [[{{ spelt(m.free) }}|{{ spelt(b.free) }}|{{ spelt(c.free) }}]].
    - As you {{ either(over, "have used up", "still have some of") }} this month's free withdrawals, today's {{ either(over, "will carry a fee", "won't cost you anything") }}.
    - So far this month I count [[{{ used }}|{{ m.free }}]] withdrawal{{ "s" if used > 1 }}.
    - Past the allowance, we charge you $[[{{ m.fee }}|{{ b.fee }}|{{ c.fee }}]] each time.
    - Taking out ${{ ask }} would leave you {{ either(low, "under", "above") }} your account's minimum.
    - Drop below the minimum, and the account [[{{ effect[0] }}|N:{{ effect[1] }}]].
    - The least you're meant to keep in your account is $[[{{ m.floor }}|{{ b.floor }}|{{ bal }}]].
    - '{{ b.name }} pays {{ either(b.apy > m.apy, "a better", "a worse") }} rate than you get now.'
    - The best rate of the three is on [[{{ (rows|max(attribute="apy")).name }}|{{ (rows|sort(attribute="apy"))[1].name }}|{{ (rows|min(attribute="apy")).name }}]].
    - Your account type {{ either(m.atm, "comes with", "doesn't offer") }} a card for cash machines.
    - With what you have saved now, you {{ either(bal > c.floor, "would", "wouldn't") }} meet the minimum for {{ c.name }}.
    - If you dip into savings often, [[{{ (rows|max(attribute="free")).name }}|{{ (rows|min(attribute="free")).name }}]] gives you the most free withdrawals.
    - |
      If you moved to {{ c.name }}:
      1. Your yield would be [[{{ c.apy }}|{{ m.apy }}]]%.
      2. The balance to maintain would be $[[{{ c.floor }}|{{ m.floor }}|{{ b.floor }}]].
      3. You'd get {{ either(c.free > m.free, "more", "fewer") }} free withdrawals than today.
    - Extra withdrawals are {{ either(b.fee < m.fee, "cheaper", "dearer") }} on {{ b.name }} than on your account.
    - <<Do you want to go ahead with the withdrawal?>>

- id: policy-bank-agent-authority
  let: |
    a1, a2, a3, a4, a5 = shuffled(["raise a transfer limit", "reverse an overdraft fee", "change a mailing address", "unlock online banking", "add a joint owner"])
    f1, f2, f3, f4 = shuffled(["date of birth", "postcode", "phone number", "email"])
    need = pick(2, 3)
    got = need if chance() else need - 1
    ok = got >= need
    team, team2 = some(2, "Account Services", "the Security Desk", "Customer Relations")
    wanted = pick(a1, a2, a3, a4)
    can = wanted in [a1, a2]
    tries, hours = numbers(2, 4, 9)
    tell = chance()
  prompt: |
    You work the chat line of Penhallow Bank.
    A caller is verified once {{ need }} of these four match: {{ shuffled([f1, f2, f3, f4])|join(", ") }}. After {{ tries }} failed attempts, chat is blocked for {{ hours }} hours. You {{ "may" if tell else "must not" }} tell callers which detail was wrong.
    For a verified caller you may {{ a1 }} or {{ a2 }} yourself. Only {{ team }} can {{ a3 }}, and only {{ team2 }} can {{ a4 }}. To {{ a5 }}, the customer must visit a branch.
  turns:
    - user: Hi, I need you to {{ wanted }}.
    - call: check_identity {}
      result: '{{ dump(dict(matched=[f1, f2, f3][:got], mismatched=[f4])) }}'
  says:
    - <<Thanks for getting in touch with us today.>>
    - It takes [[{{ spelt(need) }}|{{ spelt(5 - need) }}|all four]] matching details to confirm who you are.
    - Because [[{{ spelt(got) }}|{{ spelt(got + 1) }}]] of your details matched, I {{ either(ok, "have been able", "haven't been able") }} to verify you.
    - Your [[{{ f1 }}|{{ f4 }}]] agrees with our records.
    - '{% if tell %}The detail that didn''t match was your [[{{ f4 }}|{{ f1 }}]].{% endif %}'
    - I'm {{ either(tell, "allowed", "not allowed") }} to say which answer was incorrect.
    - What you're asking for is something {{ either(can, "I can handle myself for verified customers", "another team has to handle") }}.
    - For verified customers I can [[{{ a1 }}|S:{{ a2 }}|{{ a3 }}|{{ a5 }}]] right here in the chat.
    - I'm sorry, but I don't have the authority to [[{{ a4 }}|S:{{ a3 }}|{{ a2 }}|{{ a1 }}]].
    - To {{ a3 }}, you'd need to speak to [[{{ team }}|{{ team2 }}]].
    - You'll have to come in person if you ever want to [[{{ a5 }}|{{ a1 }}|{{ a2 }}]].
    - Too many wrong answers will lock the chat for [[{{ hours }}|{{ tries }}]] hours.
    - The block kicks in at [[{{ tries }}|{{ hours }}|{{ need }}]] unsuccessful tries.
    - You {{ either(ok, "don't need to give me any further", "still need to give me one more matching") }} identification.
    - |
      Who handles what:
      - **{{ a2|capitalize }}:** [[me, after verification|{{ team }} only|a branch only]]
      - **{{ a4|capitalize }}:** [[{{ team2 }}|{{ team }}|me, after verification]]
      - **{{ a5|capitalize }}:** [[a branch|{{ team2 }}]]
    - Requests to [[{{ a4 }}|{{ a3 }}|{{ a1 }}]] are reserved for {{ team2 }}.
    - <<How would you like to continue?>>

- id: policy-term-deposit-maturity
  let: |
    terms = table(months=some(3, 6, 12, 18, 24), penalty=some(3, 60, 90, 120, 180), partial=shuffled([true, false, chance()]))
    t, u, v = shuffled(terms)
    grace = pick(7, 10, 14)
    matured = chance()
    due = today - number(2, 4) if matured else today + number(25, 100)
    opened = due - (t.months * 30.44)|round|int
    renews = chance()
    x1, x2, x3 = some(3, "hospital bills", "job loss", "buying a first home", "college tuition")
    excused = chance()
    why = x1 if excused else x3
    principal = number(3000, 20000, 500)
    interest = number(110, 480)
  prompt: |
    Quillon Bank certificates of deposit. Date: {{ today }}.
    Early withdrawal forfeits interest, never principal:
    {% for x in terms|sort(attribute="months") %}- {{ x.months }}-month: {{ x.penalty }} days of interest; {{ "partial withdrawals allowed" if x.partial else "full withdrawal only" }}
    {% endfor %}The penalty is waived only for {{ shuffled([x1, x2])|join(" or ") }}. Withdrawals are free for {{ grace }} days after maturity. After that the money {{ "renews for the same term" if renews else "moves to the customer's savings account" }}.
  turns:
    - user: I need the money in my CD because of {{ why }}.
    - call: get_certificate {}
      result: '{{ dump(dict(term_months=t.months, opened=opened, maturity=due, principal=principal, interest_earned=interest)) }}'
  says:
    - Your certificate's term {{ "ended" if matured else "ends" }} on [[{{ due }}|{{ opened }}|{{ due + grace }}]].
    - Your CD {{ either(matured, "has already matured", "hasn't matured yet") }}.
    - Breaking a CD like yours early normally costs [[{{ t.penalty }}|{{ u.penalty }}|{{ grace }}]] days' worth of interest.
    - The reason you gave {{ either(excused, "is", "isn't") }} one of our hardship exceptions.
    - If you cash out today, you {{ either(matured or excused, "won't pay a penalty", "will pay a penalty") }}.
    - '{% if matured %}Since you''re [[inside|past]] the grace period, the money can come out [[free of charge|only with a penalty]].{% else %}Since {{ why }} {{ either(excused, "counts", "doesn''t count") }} as an exception, you would {{ either(excused, "keep all your", "give up") }} interest by leaving now.{% endif %}'
    - We also drop the penalty for [[{{ x2 }}|{{ x3 }}]].
    - A penalty comes out of [[your interest|your original deposit]] only.
    - Before maturity, your term {{ either(t.partial, "lets you take out just part of the money", "makes you take everything or nothing") }}.
    - Once a CD matures, there are [[{{ grace }}|{{ t.penalty }}]] days to withdraw for free.
    - If you do nothing by the end of the grace period, the funds {{ either(renews, "roll into a new CD", "go to your savings") }}.
    - The {{ u.months }}-month CD has a {{ either(u.penalty > t.penalty, "steeper", "milder") }} exit penalty than yours.
    - You put in $[[{{ principal }}|{{ interest }}]] on [[{{ opened }}|{{ due }}]].
    - Yours is the [[{{ t.months }}|{{ u.months }}|{{ v.months }}]]-month certificate.
    - Partial withdrawals are {{ either(v.partial, "possible", "ruled out") }} on the {{ v.months }}-month term.
    - <<Take a moment to think it over if you like.>>

- id: policy-welcome-bonus-spend
  let: |
    offers = table(card=some(2, "Voyager", "Market", "Copper", "Atlas"), pts=numbers(2, 20000, 70000, 5000), spend=numbers(2, 1500, 4000, 500), span=some(2, 60, 90, 120))
    m, o = shuffled(offers)
    no1, no2, yes1, yes2 = shuffled(["gift cards", "tax payments", "rent payments", "utility bills", "insurance premiums"])[:4]
    met = chance()
    spent = m.spend + (1 if met else -1) * number(120, 440, 10)
    excluded = number(460, 900, 10)
    is_open = chance()
    end = today + (1 if is_open else -1) * number(6, 30)
    opened = end - m.span
    weeks, keep = numbers(2, 6, 12)
    extra = chance()
  prompt: Rewards help for Larkspur Cards. Today is {{ today }}.
  turns:
    - user: Where's my welcome bonus?
    - call: 'kb_search {"query": "welcome bonus"}'
      result: |
        {% for x in offers %}{{ x.card }} offer: {{ x.pts }} points for spending ${{ x.spend }} in the first {{ x.span }} days.
        {% endfor %}Fine print: {{ yes1 }} and {{ yes2 }} count; {{ no1 }} and {{ no2 }} do not. Points post {{ weeks }} weeks after the period ends, and are taken back if the card is closed within {{ keep }} months.{{ " Earning the bonus also brings a free hotel night." if extra }}
    - call: bonus_tracker {}
      result: '{{ dump(dict(card=m.card, opened=opened, period_ends=end, qualifying_spend=spent, excluded_spend=excluded)) }}'
  says:
    - <<I can see why you'd be wondering.>>
    - 'The offer on your card is worth [[{{ m.pts }}|{{ o.pts }}]] points{% if extra %} plus a night at a hotel{% else %}[[|N: plus a night at a hotel]]{% endif %}.'
    - Your spending target was set at $[[{{ m.spend }}|{{ o.spend }}|{{ spent }}]].
    - Of your purchases, $[[{{ spent }}|{{ excluded }}|{{ spent + excluded }}]] counted toward the goal.
    - Since your eligible spending is {{ either(met, "over", "under") }} the target, you {{ either(met, "have earned", "haven't earned") }} the bonus.
    - Your qualifying period {{ either(is_open, "is still running", "is over") }}.
    - '{% if not met %}You {{ either(is_open, "still have time", "no longer have time") }} to make up the shortfall.{% endif %}'
    - Unfortunately, [[{{ no1 }}|S:{{ no2 }}|{{ yes1 }}|{{ yes2 }}]] are left out of the tally.
    - Money spent on [[{{ yes2 }}|{{ no2 }}]] does go toward the requirement.
    - Bonus points arrive [[{{ weeks }}|{{ keep }}]] weeks after [[the spending window closes|you open the card]].
    - The period in which we can reclaim the points lasts [[{{ keep }}|{{ weeks }}]] months.
    - The {{ o.card }} offer gives people {{ either(o.span > m.span, "more", "less") }} time than yours.
    - Cancelling the card early means [[losing the bonus|S:the points are clawed back|N:paying a closure fee]].
    - |
      **Your bonus tracker**
      - **Card:** [[{{ m.card }}|{{ o.card }}]]
      - **Started:** [[{{ opened }}|{{ end }}]]
      - **Last day to spend:** [[{{ end }}|{{ opened }}|{{ today }}]]
      - **Spending that didn't count:** $[[{{ excluded }}|{{ spent }}]]
    - You were given [[{{ m.span }}|{{ o.span }}]] days from opening to reach the goal.
    - The bigger of the two bonuses is on the [[{{ m.card if m.pts > o.pts else o.card }}|{{ o.card if m.pts > o.pts else m.card }}]] card.

- id: policy-transfer-cutoffs
  let: |
    ways = table(name=["wire", "express transfer", "bank draft"], cut=times(3, 12, 17, 60), fee=numbers(3, 8, 40), cap=numbers(3, 5000, 25000, 5000), undo=shuffled([true, false, chance()]))
    w, x, y = shuffled(ways)
    early = chance()
    now = w.cut + (-1 if early else 1) * pick(35, 50, 85)
    fits = chance()
    amount = w.cap + (-1 if fits else 1) * number(700, 2900, 200)
    vip, plain = some(2, "Business", "Premier", "Classic")
    free = chance()
    sender = chance()
  prompt: |
    Dunmore Trust payments desk. It is {{ now }} on a business day.
    {% for m in shuffled(ways) %}{{ m.name|capitalize }}: ${{ m.fee }}, limit ${{ m.cap }}, cut-off {{ m.cut }}, {{ "can be recalled" if m.undo else "final once sent" }}.
    {% endfor %}Orders after the cut-off leave the next business day. {{ vip }} clients pay no fees of ours; {{ plain }} clients pay the listed fee. Any charge by the receiving bank is paid by the {{ "sender" if sender else "recipient" }}.
  turns:
    - user: Can I send ${{ amount }} by {{ w.name }} today?
    - call: get_client {}
      result: segment={{ vip if free else plain }} available={{ amount + 8350 }}
  says:
    - Same-day {{ w.name }} orders have to be in by [[{{ w.cut }}|{{ x.cut }}|{{ now }}]].
    - As it's now {{ either(early, "before", "after") }} the {{ w.name }} cut-off, your order would leave {{ either(early, "today", "on the next business day") }}.
    - Your ${{ amount }} {{ either(fits, "is within", "exceeds") }} the limit for that payment method.
    - The most you can send by {{ x.name }} is $[[{{ x.cap }}|{{ w.cap }}|{{ y.cap }}]].
    - Being a [[{{ vip if free else plain }}|{{ plain if free else vip }}]] client, you {{ either(free, "are exempt from", "have to pay") }} our sending fee.
    - The standard price of the method you asked about is $[[{{ w.fee }}|{{ x.fee }}|{{ y.fee }}]].
    - Bear in mind that your {{ w.name }} {{ either(w.undo, "could still be pulled back", "couldn't be reversed") }} after it goes out.
    - If the other bank takes a fee, that falls on {{ either(sender, "you", "the person you're paying") }}.
    - You {{ either(now < y.cut, "haven't yet", "have already") }} missed today's deadline for the {{ y.name }} service.
    - At list price, the cheapest route is the [[{{ (ways|min(attribute="fee")).name }}|{{ (ways|max(attribute="fee")).name }}]].
    - The [[{{ (ways|max(attribute="cut")).name }}|{{ (ways|sort(attribute="cut"))[1].name }}]] service stays open latest.
    - The amount you want to send {{ either(amount < x.cap, "would fit in", "is too large for") }} a single {{ x.name }}.
    - Sending the full amount today as one {{ w.name }} {{ either(early and fits, "is possible", "isn't possible") }}.
    - |
      | Method | List fee | Order by |
      |---|---|---|
      | {{ x.name|capitalize }} | $[[{{ x.fee }}|{{ y.fee }}]] | [[{{ x.cut }}|{{ w.cut }}]] |
      | {{ y.name|capitalize }} | $[[{{ y.fee }}|{{ w.fee }}]] | [[{{ y.cut }}|{{ x.cut }}]] |
    - You have $[[{{ amount + 8350 }}|{{ amount }}]] available to draw on.
    - <<Who is the payment going to?>>

- id: policy-mortgage-overpayment
  let: |
    deals = table(name=some(2, "Steady Fix", "Flexi Track", "Green Home", "First Step"), cap=numbers(2, 8000, 20000, 2000), pct=some(2, 2, 3, 4, 5), port=shuffled([true, false]), shortens=shuffled([true, false]))
    m, o = shuffled(deals)
    within = chance()
    amount = m.cap + (-1 if within else 1) * number(500, 3500, 1000)
    ends, review = days(2, 100, 600)
    started = today - number(300, 900)
    whole = chance()
    back = chance()
    monthly = number(710, 1490, 20)
  prompt: You answer borrowers of Wexcombe Building Society.
  turns:
    - user: I've inherited some money and want to pay £{{ amount }} off the mortgage. It'd be my first overpayment.
    - call: 'find_guidance {"topic": "overpayments"}'
      result: |
        {% for d in deals %}{{ d.name }}: overpay up to £{{ d.cap }} a year free; early repayment charge {{ d.pct }}%. Overpayments {{ "shorten the term, instalments stay the same" if d.shortens else "reduce the instalment, the term stays the same" }}. {{ "Portable" if d.port else "Not portable" }} to a new property.
        {% endfor %}Above the allowance, the charge is on {{ "the whole payment" if whole else "the excess only" }}. No charge applies after the deal ends. Overpayments {{ "can" if back else "cannot" }} be borrowed back.
    - call: get_mortgage {}
      result: '{{ dump(dict(deal=m.name, start=started, deal_end=ends, next_review=review, instalment=monthly)) }}'
  says:
    - <<That sounds like a sensible thing to look into.>>
    - The most you can pay extra each year without a penalty is £[[{{ m.cap }}|{{ o.cap }}|{{ amount }}]].
    - Because £{{ amount }} is {{ either(within, "inside", "beyond") }} your yearly allowance, there {{ either(within, "would be no", "would be an") }} early repayment charge.
    - The penalty rate on your mortgage is [[{{ m.pct }}|{{ o.pct }}]]%.
    - When someone goes over, we work out the charge on {{ either(whole, "everything they paid in", "just the part above the limit") }}.
    - Paying extra would {{ either(m.shortens, "clear your mortgage sooner", "bring down your monthly bill") }}.
    - Your monthly payment would {{ either(m.shortens, "remain at", "fall from") }} £{{ monthly }} after an overpayment.
    - Penalties stop for good once your deal finishes on [[{{ ends }}|{{ review }}|{{ started }}]].
    - Once paid in, the money {{ either(back, "can be drawn out again if you need it", "can't be taken out again") }}.
    - If you move house, you {{ either(m.port, "can", "can't") }} take this deal with you.
    - On {{ o.name }}, the same lump sum would {{ either(amount < o.cap, "be free of charge", "trigger a charge") }}.
    - You've been on [[{{ m.name }}|{{ o.name }}]] since [[{{ started }}|{{ review }}]].
    - Of the two deals, yours has the {{ either(m.cap > o.cap, "larger", "smaller") }} allowance.
    - It's the [[{{ m.name if m.port else o.name }}|{{ o.name if m.port else m.name }}]] product that can be carried over to another home.
    - Shall I set up a one-off payment of £[[{{ amount }}|{{ monthly }}]], the sum you mentioned?
    - We next look at your mortgage on [[{{ review }}|{{ ends }}]], its review date.

- id: policy-personal-loan-criteria
  let: |
    min_score, good_score = numbers(2, 600, 760, 40)|sort
    min_income = number(24000, 40000, 4000)
    min_job = pick(6, 12, 18)
    fail = pick("none", "none", "none", "score", "income", "job")
    score = min_score - 25 if fail == "score" else pick(min_score + 15, good_score + 15)
    income = min_income + (-1 if fail == "income" else 1) * number(2500, 7500, 1000)
    job = min_job + (-4 if fail == "job" else number(3, 20))
    lo, hi = numbers(2, 7, 16)|sort
    cap = number(10000, 20000, 5000)
    big = chance()
    amount = cap + (1 if big else -1) * number(1500, 4500, 1000)
    ok1, ok2, banned = some(3, "a wedding", "a used car", "home repairs", "starting a business", "tuition")
    allowed = chance()
    cosign = chance()
    labels = dict(score="credit score", income="income", job="time in your job")
  prompt: |
    Brightwater Lending screens applicants against ALL of: credit score {{ min_score }}+, yearly income ${{ min_income }}+, {{ min_job }}+ months with the current employer. A co-signer {{ "can make up for one missed criterion" if cosign else "does not make up for a missed criterion" }}.
    APR is {{ lo }}% with a score of {{ good_score }}+, otherwise {{ hi }}%. Loans above ${{ cap }} are decided by an underwriter; the rest are decided automatically. We lend for {{ ok1 }} or {{ ok2 }}, never for {{ banned }}.
  turns:
    - user: I'd like ${{ amount }} for {{ ok1 if allowed else banned }}.
    - call: pull_applicant {}
      result: '{{ dump(dict(fico=score, annual_income=income, months_employed=job)) }}'
  says:
    - You {{ either(fail == "none", "pass all three", "miss one of the three") }} screening criteria.
    - '{% if fail != "none" %}The requirement you fall short on is your [[{{ labels[fail] }}|{{ labels.values()|reject("eq", labels[fail])|join("|") }}]].{% endif %}'
    - At ${{ income }} a year, your earnings are {{ either(fail != "income", "high enough", "too low") }}.
    - The lowest score we accept is [[{{ min_score }}|{{ good_score }}|{{ score }}]].
    - With [[{{ job }}|{{ min_job }}]] months at your employer, you {{ either(fail != "job", "satisfy", "don't yet satisfy") }} the work history rule.
    - Since your score {{ either(score > good_score, "tops", "is under") }} {{ good_score }}, our best rate {{ either(score > good_score, "is within reach", "is out of reach") }}.
    - Approved borrowers with scores below {{ good_score }} pay [[{{ hi }}|{{ lo }}]]% APR.
    - A request of your size is decided {{ either(big, "by an underwriter", "automatically") }}.
    - What you want the money for {{ either(allowed, "is something we finance", "is something we don't finance") }}.
    - Bringing in a co-signer {{ either(cosign, "can offset", "won't offset") }} a failed requirement.
    - Applicants have to meet [[every one|any one|any two]] of the criteria when they apply alone.
    - I'm afraid our loans can't go toward [[{{ banned }}|{{ ok2 }}|{{ ok1 }}]].
    - Manual review starts above $[[{{ cap }}|{{ min_income }}|{{ amount }}]].
    - |
      How you measure up:
      - **Credit score:** {{ either(fail != "score", "met", "not met") }}
      - **Income:** {{ either(fail != "income", "met", "not met") }}
      - **Employment:** {{ either(fail != "job", "met", "not met") }}
    - Our income floor is $[[{{ min_income }}|{{ income }}|{{ cap }}]].
    - <<Happy to go over any of this in more detail.>>

- id: policy-account-closure-steps
  let: |
    b1, b2, fine = shuffled(["a pending transaction", "an open dispute", "an active standing order"])
    blocked = chance()
    has = b1 if blocked else fine
    window = pick(90, 120, 180)
    young = chance()
    age = window + (-1 if young else 1) * number(20, 70)
    fee, cheque_fee = numbers(2, 10, 45, 5)
    reopen, payout = [pick(30, 45, 60), pick(3, 5, 7)]
    can_reopen = chance()
    both = chance()
    keep_points = chance()
    me, partner, payee = people(3)
    bal = prices(1, 100, 900)[0]
  prompt: You are the virtual banker at Northgate Mutual.
  turns:
    - user: This is {{ me }}. Close my joint account and send what's left to {{ payee }}.
    - call: 'kb_search {"query": "close account"}'
      result: >-
        An account cannot be closed while it has {{ shuffled([b1, b2])|join(" or ") }}; {{ fine }} is no obstacle.
        Joint accounts need the consent of {{ "both holders" if both else "either holder" }}. Closing within {{ window }} days of opening costs ${{ fee }}.
        The balance is paid in {{ payout }} days, free by transfer or ${{ cheque_fee }} by check. Reward points are {{ "paid out as cash" if keep_points else "forfeited" }}.
        {{ "A closed account can be reopened for " ~ reopen ~ " days." if can_reopen else "Closure is permanent." }}
    - call: closure_check {}
      result: '{{ dump(dict(holders=shuffled([me, partner]), age_days=age, balance=bal, flags=[has])) }}'
  says:
    - <<Sorry to hear you're thinking of leaving.>>
    - The account has [[{{ has }}|{{ b2 }}]] on it, which {{ either(blocked, "blocks", "doesn't block") }} closure.
    - We can't shut an account that has [[{{ b2 }}|S:{{ b1 }}|{{ fine }}]].
    - '{{ partner.first }}''s agreement {{ either(both, "is needed as well as yours", "isn''t needed, as yours is enough") }}.'
    - You share this account with [[{{ partner }}|{{ payee }}]].
    - Since you opened it {{ either(young, "less", "more") }} than {{ window }} days ago, closing the account now {{ either(young, "carries a fee", "carries no early closure fee") }}.
    - The charge for leaving early is $[[{{ fee }}|{{ cheque_fee }}]].
    - There's no cost to receive the balance by [[transfer|check]].
    - Any points you've collected would be {{ either(keep_points, "turned into money", "lost") }}.
    - If you change your mind shortly afterwards, we {{ either(can_reopen, "can", "can't") }} bring the account back.
    - '{% if can_reopen %}You''d have [[{{ reopen }}|{{ window }}|{{ payout }}]] days to ask for it to be reopened.{% endif %}'
    - The remaining money takes [[{{ payout }}|{{ window }}]] days to be paid out.
    - Just to confirm, you want the $[[{{ bal }}|{{ fee }}]] balance to go to [[{{ payee }}|{{ partner }}]]?
    - Your account is [[{{ age }}|{{ window }}]] days old.
    - A paper check would set you back $[[{{ cheque_fee }}|{{ fee }}]].
    - So far I've [[only checked whether the account can be closed|closed the account|sent the balance]].

- id: policy-refer-a-friend
  let: |
    cash = numbers(4, 25, 150, 5)
    progs = table(name=some(2, "Spark Checking", "Cedar Savings", "Campus Account", "Trade Account"), you=cash[:2], them=cash[2:], dep=numbers(2, 300, 900, 200))
    p, o = shuffled(progs)
    friend, friend2 = people(2)
    ok = chance()
    ok2 = chance()
    dep = p.dep + (1 if ok else -1) * number(40, 90, 10)
    dep2 = o.dep + (1 if ok2 else -1) * number(15, 85, 10)
    cap = number(4, 9)
    fund, pay = some(2, 30, 45, 60)
    family = chance()
    former = chance()
  prompt: Referral questions, Saltmarsh Bank.
  turns:
    - call: 'kb_search {"query": "referral"}'
      result: |
        {% for x in progs %}{{ x.name }}: the referrer gets ${{ x.you }} and the new customer gets ${{ x.them }}, once the new customer deposits ${{ x.dep }}.
        {% endfor %}The deposit is due within {{ fund }} days of opening; bonuses are paid {{ pay }} days after it. Maximum {{ cap }} bonuses a year. Household members are {{ "eligible" if family else "excluded" }}. Former customers are {{ "eligible" if former else "excluded" }}.
    - call: my_referrals {}
      result: |
        name,product,deposited,days_since_opening
        {{ shuffled([friend ~ "," ~ p.name ~ "," ~ dep ~ ",12", friend2 ~ "," ~ o.name ~ "," ~ dep2 ~ ",19"])|join("\n") }}
    - user: Am I getting anything for the people I referred?
  says:
    - <<Thanks for spreading the word!>>
    - Your reward for a successful {{ p.name }} referral is $[[{{ p.you }}|{{ p.them }}|{{ o.you }}]].
    - A friend who qualifies on {{ o.name }} receives $[[{{ o.them }}|{{ o.you }}|{{ p.them }}]].
    - Since {{ friend.first }} has put in $[[{{ dep }}|{{ dep2 }}|{{ p.dep }}]], that referral {{ either(ok, "has met", "hasn't yet met") }} the deposit condition.
    - '{{ friend2.first }} {{ either(ok2, "has deposited enough", "still needs to add money") }} for the bonus to be triggered.'
    - '[[{{ ["Neither", "One", "Each"][ok + ok2] }}|{{ ["One", "Neither", "Only one"][ok + ok2] }}|{{ ["Each", "Each", "Neither"][ok + ok2] }}]] of your two friends has reached the required deposit.'
    - The qualifying deposit has to come from [[the person you referred|you]].
    - New customers get [[{{ fund }}|{{ pay }}]] days to fund the account.
    - We pay out [[{{ pay }}|{{ fund }}]] days after [[the qualifying deposit|the account is opened]].
    - You {{ either(family, "can", "can't") }} earn a bonus by referring someone you live with.
    - People who used to bank with us {{ either(former, "still count", "don't count") }}.
    - The yearly ceiling is [[{{ spelt(cap) }}|{{ spelt(cap + 1) }}|two]] rewards.
    - On {{ p.name }}, the bigger share goes to {{ either(p.you > p.them, "you", "your friend") }}.
    - |
      Referral for {{ friend2 }}:
      - **Opened:** [[{{ o.name }}|{{ p.name }}]]
      - **Deposit needed:** $[[{{ o.dep }}|{{ p.dep }}|{{ dep2 }}]]
      - **Your bonus on qualifying:** $[[{{ o.you }}|{{ o.them }}|{{ p.you }}]]
    - '{{ friend.first }}''s funding window [[is still open|has closed]].'
    - You earn more by referring people to [[{{ p.name if p.you > o.you else o.name }}|{{ o.name if p.you > o.you else p.name }}]].
