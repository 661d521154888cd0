- id: shop-meal-kit-skip-weeks
  let: |
    w1 = today + number(2, 3) + pick(0, 5)
    cut = pick(4, 5, 6)
    w2, w3 = [w1 + 7, w1 + 14]
    locked = w1 - today < cut
    meals = some(3, "mushroom risotto", "fish tacos", "chickpea curry", "beef noodles", "halloumi bake")
    pr = prices(3, 45, 85)
    later = pick(1, 2)
    ws = [w1, w2, w3]
    keep = 3 - later
    ok = chance(0.6)
    serv, old_serv = some(2, 2, 3, 4, 6)
  prompt: You manage boxes for Pantry Post. Today is {{ today }}. A box can be skipped until {{ cut }} days before delivery. Skipped boxes aren't billed.
  turns:
    - call: upcoming {}
      result: '{{ dump(dict(servings=serv, servings_last_month=old_serv, boxes=table(date=ws, main=meals, cost=pr))) }}'
    - user: Skip {{ w1 }} and {{ ws[later] }}, please.
    - call: 'skip {"date": "{{ w1 }}"}'
      result: '{{ "Refused: past the cutoff" if locked else "Skipped" }}'
    - call: 'skip {"date": "{{ ws[later] }}"}'
      result: '{{ "Skipped" if ok else "Server error, box unchanged" }}'
  says:
    - Your {{ w1 }} box {{ either(locked, "is still coming", "has been skipped") }}.
    - '{{ either(ok, "I''ve taken", "I didn''t manage to take") }} the {{ ws[later] }} delivery off your schedule.'
    - You {{ either(locked, "will", "won't") }} be billed for the {{ meals[0] }} week.
    - The box on [[{{ ws[keep] }}|{{ ws[later] }}|{{ w1 }}]] is the one you didn't ask me to touch.
    - '{{ either(ok and not locked, "Both weeks are skipped", "At least one of the two skips failed") }}.'
    - '{% if locked %}The first skip was refused because [[the cutoff has passed|of a server error]].{% else %}You asked [[in good time|too late]] for the {{ w1 }} box.{% endif %}'
    - '{% if not ok %}The {{ ws[later] }} skip failed owing to [[a fault on our side|the cutoff]].{% else %}Skipping {{ ws[later] }} saves you $[[{{ pr[later] }}|{{ pr[keep] }}|{{ pr[0] }}]].{% endif %}'
    - '{% set nxt = 0 if locked else 1 if keep == 1 or not ok else 2 %}Your next delivery will be on [[{{ ws[nxt] }}|{{ ws[(nxt + 1) % 3] }}|{{ ws[(nxt + 2) % 3] }}]].'
    - On {{ ws[keep] }} you'll be cooking [[{{ meals[keep] }}|{{ meals[later] }}|{{ meals[0] }}]].
    - We need [[{{ cut }}|{{ cut + 2 }}]] days' notice to skip a box.
    - Your boxes currently feed [[{{ serv }}|{{ old_serv }}]] people.
    - Your portions have gone {{ either(serv > old_serv, "up", "down") }} since last month.
    - The {{ meals[keep] }} box is priced at $[[{{ pr[keep] }}|{{ pr[0] }}|{{ pr[later] }}]].
    - |
      Your schedule now:
      - **{{ w1 }}:** {{ either(locked, "delivering", "skipped") }}
      - **{{ w2 }}:** {{ either(later == 1 and ok, "skipped", "delivering") }}
      - **{{ w3 }}:** {{ either(later == 2 and ok, "skipped", "delivering") }}
    - You {{ either(ok, "will miss", "are still down for") }} the {{ meals[later] }}.
    - <<Is that how you wanted things?>>

- id: shop-coffee-club-update
  let: |
    b0, b1 = some(2, "Ethiopian", "Colombian", "Sumatran", "house blend")
    g0, g1 = some(2, "whole bean", "espresso grind", "filter grind")
    e0, e1 = some(2, 2, 3, 4, 6)
    p0, p1 = prices(2, 12, 24)
    n0 = today + number(2, 5)
    cb, cg = [chance(), chance()]
    now = chance()
    bags = number(2, 4)
    nb, ng, np = [b1 if cb else b0, g1 if cg else g0, p1 if cb else p0]
    since = today - number(100, 500)
  prompt: You look after the Emberly coffee club.
  turns:
    - user: Make my deliveries every {{ e1 }} weeks. {{ "Switch me to the " ~ b1 if cb else "I considered the " ~ b1 ~ ", but leave the coffee as it is" }}. {{ "And I need " ~ g1 ~ " now." if cg else "My sister takes " ~ g1 ~ ", but don't change mine." }}
    - call: update_subscription {}
      result: '{{ dump(dict(member_since=since, bags=bags, before=dict(coffee=b0, form=g0, every_weeks=e0, per_bag=p0), after=dict(coffee=nb, form=ng, every_weeks=e1, per_bag=np), next_shipments=[n0, n0 + 7 * e1], applies_from=n0 if now else n0 + 7 * e1)) }}'
  says:
    - <<Let me read that back to you.>>
    - Your coffee will now come every [[{{ e1 }}|{{ e0 }}]] weeks.
    - I've changed the interval [[from {{ e0 }} weeks to {{ e1 }}|from {{ e1 }} weeks to {{ e0 }}]].
    - You'll be getting deliveries {{ either(e1 < e0, "more", "less") }} often than before.
    - Going forward, your beans are the {{ either(cb, b1, b0) }}.
    - Your choice of coffee {{ either(cb, "has changed", "stays the same") }}.
    - We'll be sending your coffee as {{ either(cg, g1, g0) }} on the updated plan.
    - I {{ either(cg, "also updated", "didn't alter") }} your grind setting.
    - Until today you were on the [[{{ b0 }}|{{ b1 }}]], as [[{{ g0 }}|{{ g1 }}]].
    - On the updated plan, one bag costs $[[{{ np }}|{{ p0 if cb else np * bags }}]].
    - '{% if cb %}The new coffee is {{ either(p1 > p0, "dearer", "cheaper") }} per bag.{% else %}The price per bag [[is unchanged|has gone up]].{% endif %}'
    - With {{ spelt(bags) }} bags, each delivery on the updated plan totals $[[{{ np * bags }}|{{ np }}|{{ p0 * bags }}]].
    - Your next parcel goes out on [[{{ n0 }}|{{ n0 + 7 * e1 }}]].
    - The new settings {{ either(now, "already apply", "don't yet apply") }} to the {{ n0 }} shipment.
    - |
      Updated plan:
      - **Coffee:** {{ either(cb, b1, b0) }}
      - **Bags per delivery:** [[{{ bags }}|{{ e1 }}|{{ e0 }}]]
      - **Takes effect:** {{ either(now, said(n0), said(n0 + 7 * e1)) }}
    - Thanks for being with us since [[{{ since }}|{{ n0 }}]].

- id: shop-film-streaming-plan-move
  let: |
    names = some(3, "Solo", "Duo", "Den", "Reel", "Marquee")
    plans = table(plan=names, monthly=prices(3, 5, 22), screens=numbers(3, 1, 6), ads=shuffled([true, false, chance()]), downloads=shuffled([true, false, chance()]))
    cur, new, third = plans
    up = new.monthly > cur.monthly
    renew = today + number(6, 24)
    joined = today - number(60, 400)
    need = number(2, 4)
    cheap = plans|min(attribute="monthly")
  prompt: You support Lanternfish, a film service. A move to a dearer plan starts at once. A move to a cheaper plan starts at the next renewal.
  turns:
    - call: plans {}
      result: '{{ dump(shuffled(plans)) }}'
    - call: me {}
      result: plan={{ cur.plan }} joined={{ joined }} renews={{ renew }}
    - user: I looked at {{ third.plan }}, but I'm leaning towards {{ new.plan }}. We need {{ need }} screens at once. What would change?
  says:
    - You're paying $[[{{ cur.monthly }}|{{ new.monthly }}|{{ third.monthly }}]] a month at present.
    - Moving to {{ new.plan }} would {{ either(up, "raise", "lower") }} your monthly bill.
    - The plan you're leaning towards is $[[{{ new.monthly }}|{{ third.monthly }}|{{ cur.monthly }}]] per month.
    - The switch to {{ new.plan }} would take effect {{ either(up, "immediately", "on " ~ said(renew)) }}.
    - '{{ new.plan }} {{ either(new.screens >= need, "has enough", "has too few") }} screens for your household.'
    - You'd go [[from {{ cur.screens }} to {{ new.screens }}|from {{ new.screens }} to {{ cur.screens }}|from {{ cur.screens }} to {{ third.screens }}]] on simultaneous streams.
    - On {{ new.plan }}, films play {{ either(new.ads, "with", "without") }} commercials.
    - Your present plan {{ either(cur.ads, "shows adverts", "is ad-free") }}.
    - You {{ either(new.downloads, "could", "couldn't") }} save films to watch offline on {{ new.plan }}.
    - '{{ third.plan }} {{ either(third.downloads, "includes", "leaves out") }} downloads.'
    - Our lowest-priced plan is [[{{ cheap.plan }}|{{ (plans|max(attribute="monthly")).plan }}]].
    - '[[{{ (plans|max(attribute="screens")).plan }}|{{ (plans|min(attribute="screens")).plan }}]] lets the most people watch at the same time.'
    - Your next billing date is [[{{ renew }}|{{ joined }}]].
    - You're [[still on {{ cur.plan }}|now on {{ new.plan }}|still on {{ third.plan }}]] as we speak.
    - |
      | | {{ cur.plan }} | {{ new.plan }} |
      |---|---|---|
      | Price | ${{ cur.monthly }} | $[[{{ new.monthly }}|{{ third.monthly }}]] |
      | Screens | [[{{ cur.screens }}|{{ third.screens }}]] | {{ new.screens }} |
      | Downloads | {{ either(cur.downloads, "Yes", "No") }} | {{ "Yes" if new.downloads else "No" }} |
    - If you chose {{ third.plan }} instead, you {{ either(third.monthly > cur.monthly, "wouldn't have to", "would have to") }} wait for your renewal.
    - <<Say the word when you've decided.>>

- id: shop-wine-club-leaving
  let: |
    term = pick(4, 6, 8)
    served = chance()
    had = term + number(1, 5) if served else term - number(1, 2)
    fee, price = [number(15, 35, 5), number(55, 95)]
    off, span = [pick(20, 25, 30), pick(2, 3)]
    pause = pick(60, 90)
    act = pick("cancel", "pause", "discount")
    last, nxt, back = [today - number(5, 20), today + number(8, 20), today + pause]
    credit = number(6, 14)
    keeps = chance()
  prompt: You handle memberships of Cellar Door Club. Leaving before {{ term }} cases costs ${{ fee }}; after that it is free. You may offer a {{ pause }}-day pause, or {{ off }}% off the next {{ span }} cases. On leaving, account credit is {{ "paid out" if keeps else "forfeited" }}.
  turns:
    - call: membership {}
      result: '{{ dump(dict(cases_received=had, case_price=price, last_case=last, next_case=nxt, credit=credit)) }}'
    - user: I was going to quit. {{ dict(cancel="I don't want the pause or the discount, so cancel it.", pause="Forget the discount, but I'll take the pause.", discount="No need to pause, I'll take the discount.")[act] }}
    - call: 'apply {"action": "{{ act }}"}'
      result: '{{ dict(cancel="Membership closed. No more cases.", pause="Paused. Next case moved to " ~ back ~ ".", discount="Discount added. Schedule unchanged.")[act] }}'
  says:
    - '{% set w = dict(cancel="closed your membership", pause="put your membership on hold", discount="applied the discount") %}I''ve [[{{ w[act] }}|{{ (w.values()|reject("eq", w[act])|list)|join("|") }}]].'
    - You {{ either(act == "cancel", "are no longer", "are still") }} a member of the club.
    - The case planned for {{ nxt }} {{ either(act == "discount", "will ship as usual", "won't be sent on that date") }}.
    - You've had [[{{ had }}|{{ term }}|{{ span }}]] cases from us.
    - You {{ either(served, "have completed", "haven't completed") }} the minimum of {{ term }} cases.
    - '{% if act == "cancel" %}{{ either(served, "There''s no exit fee for you", "An exit fee is payable") }}.{% else %}If you left today, you {{ either(served, "wouldn''t owe", "would owe") }} the ${{ fee }} exit fee.{% endif %}'
    - The charge for leaving early is $[[{{ fee }}|{{ price }}|{{ credit }}]].
    - When a member leaves, any credit is {{ either(keeps, "paid back", "lost") }}.
    - The credit I found on your account was $[[{{ credit }}|{{ fee }}]].
    - '{% if act == "pause" %}Deliveries pick up again on [[{{ back }}|{{ nxt }}]].{% elif act == "discount" %}You''ll save {{ off }}% on your next [[{{ span }}|{{ term }}]] cases.{% else %}Your final case was the one on [[{{ last }}|{{ nxt }}]].{% endif %}'
    - The {{ off }}% saving {{ either(act == "discount", "is now on", "has not been added to") }} your account.
    - At full price, a case is $[[{{ price }}|{{ fee }}]].
    - We last sent you wine on [[{{ last }}|{{ nxt }}]].
    - The break we offer lasts [[{{ pause }} days|{{ span }} cases|{{ off }} days]].
    - You {{ either(act == "pause", "accepted", "turned down") }} the option of a break.
    - <<Cheers, and thanks for talking it through.>>

- id: shop-audiobook-failed-renewal
  let: |
    c1, c2 = codes(2, "####")
    d1 = today - number(6, 8)
    d2 = d1 + number(2, 4)
    r1, r2 = some(2, "insufficient_funds", "bank_timeout", "suspected_fraud")
    w = dict(insufficient_funds="there wasn't enough money in the account", bank_timeout="your bank didn't respond in time", suspected_fraud="the bank flagged it as suspicious")
    ok = chance()
    price, old = [prices(1, 13, 18)[0], prices(1, 8, 12)[0]]
    stop = today + number(2, 9)
    nxt = d1 + 30
    tokens = number(2, 6)
    keep = chance()
    dflt = chance()
  prompt: You support Earmark audiobooks. If a renewal stays unpaid, listening stops when the grace period ends, and unused tokens are {{ "kept" if keep else "deleted" }}.
  turns:
    - user: I got a warning email. Try my other card, {{ c2 }}.
    - call: billing_log {}
      result: |
        {{ d1 - 30 }} paid {{ old }} (intro rate) card={{ c1 }}
        {{ d1 }} declined {{ price }} card={{ c1 }} reason={{ r1 }}
        {{ d2 }} declined {{ price }} card={{ c1 }} reason={{ r2 }}
        grace_ends={{ stop }} tokens={{ tokens }}
    - call: 'retry {"card": "{{ c2 }}"}'
      result: '{{ dump(dict(paid=true, amount=price, next_bill=nxt, default_card=c2 if dflt else c1) if ok else dict(paid=false, reason="card_expired", default_card=c1)) }}'
  says:
    - Your renewal first failed on [[{{ d1 }}|{{ d2 }}|{{ d1 - 30 }}]].
    - The first attempt bounced because [[{{ w[r1] }}|{{ w[r2] }}|the card had expired]].
    - When we tried again on {{ d2 }}, [[{{ w[r2] }}|{{ w[r1] }}|the payment went through]].
    - Before today, we'd tried the card ending [[{{ c1 }}|{{ c2 }}]] [[twice|three times]] for this renewal.
    - The payment on your {{ c2 }} card {{ either(ok, "was successful", "was declined too") }}.
    - Your account {{ either(ok, "is paid up again", "is still overdue") }}.
    - The renewal amount is $[[{{ price }}|{{ old }}]].
    - The $[[{{ old }}|{{ price }}]] you paid on {{ d1 - 30 }} was an introductory price.
    - '{% if ok %}We''ll next bill you on [[{{ nxt }}|{{ stop }}]].{% else %}You can keep listening until [[{{ stop }}|{{ d2 }}]].{% endif %}'
    - '{% if ok %}Your listening [[won''t be|will be]] cut off on {{ stop }} over this renewal.{% else %}The second card was refused as [[it''s out of date|{{ w[r1] }}]].{% endif %}'
    - Your default card is the one ending in {{ either(ok and dflt, c2, c1) }}.
    - You have [[{{ spelt(tokens) }}|{{ spelt(tokens + 1) }}]] tokens waiting to be used.
    - When a subscription lapses, leftover tokens {{ either(keep, "stay on the account", "are wiped") }}.
    - Your last successful payment was {{ either(ok, "today", "on " ~ said(d1 - 30)) }}.
    - This renewal {{ either(ok, "needs nothing more from you", "still has to be paid") }}.
    - <<Thanks for getting in touch so promptly.>>

- id: shop-marketplace-seller-offers
  let: |
    thing = pick("espresso machine", "drill", "games console", "pushchair")
    os = table(seller=some(3, "BoxFresh", "NorthTrader", "ValuDen", "OtterGoods", "KitKiosk"), cond=shuffled(["new", "used", "refurbished"]), item=numbers(3, 120, 200, 10), post=numbers(3, 0, 9), stars=some(3, 3.8, 4.1, 4.4, 4.7, 4.9), eta_days=numbers(3, 2, 12, 2), returns=shuffled([true, false, chance()]))
    a, b, c = shuffled(os)
    by_p = os|sort(attribute="item")
    by_s = os|sort(attribute="stars")
    by_d = os|sort(attribute="eta_days")
    new = os|selectattr("cond", "eq", "new")|first
    used = os|selectattr("cond", "eq", "used")|first
    need = number(3, 11, 2)
  prompt: You compare offers on Bazaarly, where independent sellers list goods.
  turns:
    - user: I'm after the {{ thing }} and need it within {{ need }} days.
    - call: offers {}
      result: '{{ dump(os) }}'
  says:
    - <<I've lined up the offers for you.>>
    - The lowest price comes from [[{{ by_p[0].seller }}|{{ by_p[1].seller }}|{{ by_p[2].seller }}]].
    - Buyers rate [[{{ by_s[2].seller }}|{{ by_s[1].seller }}|{{ by_s[0].seller }}]] most highly.
    - For speed, your best bet is [[{{ by_d[0].seller }}|{{ by_d[1].seller }}]], at about {{ by_d[0].eta_days }} days.
    - Only [[{{ new.seller }}|{{ used.seller }}]] is selling the {{ thing }} brand new.
    - The second-hand one, not refurbished, is listed at $[[{{ used.item }}|{{ new.item }}]] before postage.
    - '{{ a.seller }} {{ either(a.eta_days <= need, "should make", "is likely to miss") }} your deadline.'
    - '{{ b.seller }} {{ either(b.returns, "will", "won''t") }} take the {{ thing }} back if you change your mind.'
    - With postage, {{ c.seller }} comes to $[[{{ c.item + c.post }}|{{ a.item + a.post }}|{{ c.item }}]].
    - '{{ a.seller }} charges {{ either(a.post > b.post, "more", "less") }} for shipping than {{ b.seller }}.'
    - The cheapest offer is {{ either(by_p[0].seller == by_d[0].seller, "also", "not") }} the fastest.
    - '{{ either(by_d[1].eta_days <= need, "More than one seller", "At most one seller") }} expects to deliver in time.'
    - The best-rated seller's {{ thing }} is [[{{ by_s[2].cond }}|{{ by_s[0].cond }}|{{ by_s[1].cond }}]].
    - '[[Not every seller|Every seller|No seller]] here accepts returns.'
    - |
      **{{ b.seller }}**
      - **Condition:** [[{{ b.cond }}|{{ c.cond }}]]
      - **Price:** $[[{{ b.item }}|{{ a.item }}]], postage not included
      - **Rating:** [[{{ b.stars }}|{{ c.stars }}|{{ a.stars }}]] stars
      - **Arrives in:** [[{{ b.eta_days }}|{{ need }}|{{ a.eta_days }}]] days
    - Would you be comfortable with {{ c.seller }}, whose score is [[{{ c.stars }}|{{ b.stars }}]]?

- id: shop-antiques-auction-bids
  let: |
    a, b = some(2, "carriage clock", "oak chest", "brass sextant", "silver jug")
    lead = chance()
    mine = number(150, 300, 10)
    top = mine - number(10, 40, 10) if lead else mine + number(10, 60, 10)
    open_ = number(40, 90, 5)
    met = chance()
    ends, pay, sold = [today + number(1, 4), today + number(5, 9), today - number(1, 4)]
    t1 = times(1, 17, 22)[0]
    won = chance()
    bmax = number(400, 500, 10)
    hammer = bmax - number(20, 80, 10) if won else bmax + number(10, 80, 10)
    s1, s2, rival = some(3, "attic_finds", "relicroom", "oldhand77", "magpie_m", "tockwise")
    prem = pick(12, 15, 18)
  prompt: You assist bidders on Gavelry. A lot sells only if its reserve is met. Winners pay a {{ prem }}% premium.
  turns:
    - user: How are my two bids doing?
    - call: my_bids {}
      result: '{{ dump(shuffled([dict(lot=a, seller=s1, state="live", start_price=open_, your_max=mine, current=top, leader="you" if lead else rival, reserve_met=met, closes=ends ~ " " ~ t1), dict(lot=b, seller=s2, state="sold", closed=sold, your_max=bmax, hammer=hammer, winner="you" if won else rival, payment_due=pay)])) }}'
  says:
    - You {{ either(lead, "are in front", "have been outbid") }} on the {{ a }}.
    - Bidding on the {{ a }} has reached $[[{{ top }}|{{ mine }}|{{ open_ }}]].
    - The most you've agreed to bid for the {{ a }} is $[[{{ mine }}|{{ top }}|{{ bmax }}]].
    - The seller's minimum for the {{ a }} {{ either(met, "has been reached", "hasn't been reached") }}.
    - If the live auction ended now, you {{ either(lead and met, "would", "wouldn't") }} get the {{ a }}.
    - Bids on the live lot close on [[{{ ends }}|{{ pay }}|{{ sold }}]] at {{ t1 }}.
    - '{{ either(won, "Congratulations, you won", "I''m sorry, you lost") }} the {{ b }}.'
    - The {{ b }} went for $[[{{ hammer }}|{{ bmax }}|{{ top }}]].
    - The final price of the {{ b }} was {{ either(won, "below", "above") }} your limit.
    - '{% if won %}Please settle up by [[{{ pay }}|{{ ends }}|{{ sold }}]].{% else %}The winning bidder on the {{ b }} was [[{{ rival }}|{{ s2 }}|{{ s1 }}]].{% endif %}'
    - You {{ either(won, "owe", "don't owe") }} the {{ prem }}% premium on the {{ b }}.
    - The {{ a }} is being offered by [[{{ s1 }}|{{ s2 }}|{{ rival }}]].
    - The [[{{ a }}|{{ b }}]] is the only one of the two still open for bids.
    - The auction for the {{ b }} finished on [[{{ sold }}|{{ pay }}|{{ ends }}]].
    - The {{ a }} opened at $[[{{ open_ }}|{{ top }}]].
    - <<Fingers crossed.>>

- id: shop-pottery-seller-payout
  let: |
    g = some(3, "mug", "bowl", "jug", "platter")
    q = numbers(3, 2, 9)
    u = numbers(3, 15, 45, 5)
    gross = q[0] * u[0] + q[1] * u[1] + q[2] * u[2]
    fees = cents(gross * 0.08)
    ads, post = prices(2, 5, 19)
    ref = u[1]
    net = gross - fees - ads - post - ref
    held = chance()
    why, not_why = some(2, "tax form missing", "bank details unverified")
    w = {"tax form missing": "we don't have your tax form", "bank details unverified": "your bank details haven't been verified"}
    start = today - number(18, 22)
    date = today + number(2, 5)
    last = prices(1, 100, 500)[0]
    most = q.index(q|max)
  prompt: You help makers who sell on Kilnmarket.
  turns:
    - user: Why is my payout so much less than my sales?
    - call: statement {}
      result: |
        Period {{ start }} to {{ start + 14 }}
        Sold: {% for i in shuffled([0, 1, 2]) %}{{ q[i] }} x {{ g[i] }} @ {{ u[i] }}{{ "" if loop.last else ", " }}{% endfor %}
        Gross {{ gross }}
        Commission -{{ fees }}
        Promoted listings -{{ ads }}
        Postage labels -{{ post }}
        Refund (1 {{ g[1] }}) -{{ ref }}
        Net {{ net }}
        Payout: {{ "ON HOLD, " ~ why if held else "scheduled " ~ date }}
        Previous payout {{ last }} on {{ start - 2 }}
  says:
    - Your sales for the period added up to $[[{{ gross }}|{{ net }}|{{ last }}]].
    - After deductions, you're left with $[[{{ net }}|{{ gross }}|{{ last }}]].
    - Our cut was $[[{{ fees }}|{{ ads }}|{{ post }}]].
    - You spent $[[{{ ads }}|{{ post }}|{{ fees }}]] on advertising your listings.
    - Shipping labels cost you {{ either(post > ads, "more", "less") }} than promotion did.
    - One buyer was refunded for a [[{{ g[1] }}|{{ g[0] }}|{{ g[2] }}]].
    - By number of pieces, your best seller was the [[{{ g[most] }}|{{ g[(most + 1) % 3] }}|{{ g[(most + 2) % 3] }}]].
    - You sold [[{{ spelt(q[0]) }}|{{ spelt(q[2]) }}]] {{ g[0] }}s at $[[{{ u[0] }}|{{ u[2] }}|{{ u[0] * q[0] }}]] apiece.
    - Your {{ g[2] }}s brought in $[[{{ q[2] * u[2] }}|{{ u[2] }}|{{ q[0] * u[0] }}]] before fees.
    - This payout {{ either(held, "is frozen for now", "is on schedule") }}.
    - '{% if held %}We can''t release the money because [[{{ w[why] }}|{{ w[not_why] }}|of the refund]].{% else %}The money is due to go out on [[{{ date }}|{{ start + 14 }}|{{ start - 2 }}]].{% endif %}'
    - This payout is {{ either(net > last, "bigger", "smaller") }} than your last one.
    - The statement runs up to [[{{ start + 14 }}|{{ start }}|{{ start - 2 }}]].
    - |
      Here's what came off:
      - **Commission:** $[[{{ fees }}|{{ ads }}]]
      - **Promotion:** $[[{{ ads }}|{{ post }}]]
      - **Postage:** $[[{{ post }}|{{ ads }}]]
      - **Refund:** $[[{{ ref }}|{{ u[0] }}]]
    - Last time, we paid you $[[{{ last }}|{{ net }}]] on [[{{ start - 2 }}|{{ start + 14 }}]].
    - <<It's worth saving a copy for your records.>>

- id: shop-resale-buyer-dispute
  let: |
    buyer, seller, mod = people(3)
    thing = pick("handbag", "watch", "leather jacket")
    price, part, post = [number(120, 300, 5), number(25, 60, 5), number(6, 14)]
    kind, not_kind = some(2, "not as described", "damaged in transit")
    d0 = today - number(12, 15)
    d1 = d0 + number(1, 2)
    d2 = d1 + number(1, 3)
    d3 = d2 + number(1, 3)
    win = chance()
    by = today + number(3, 8)
    appeal = chance()
  prompt: You explain disputes on Secondspin. {{ "A ruling can be appealed once." if appeal else "Rulings are final." }} In a case won by the buyer, the seller pays return postage.
  turns:
    - user: This is {{ buyer.first }}. What happened with my {{ thing }} case?
    - call: dispute_timeline {}
      result: |
        {{ d0 }} {{ thing }} delivered, ${{ price }} + ${{ post }} shipping
        {{ d1 }} buyer {{ buyer }} opened case: {{ kind }}
        {{ d2 }} seller {{ seller }} offered ${{ part }}, buyer to keep item
        {{ d2 }} buyer rejected offer
        {{ d3 }} seller withdrew offer
        {{ d3 + 2 }} moderator {{ mod }} ruled for {% if win %}buyer: ${{ price }} refund once item is returned, post by {{ by }}; original shipping not refunded{% else %}seller: no refund, funds go to seller on {{ by }}{% endif %}
  says:
    - The case was decided in {{ either(win, "your", "the seller's") }} favour.
    - The decision was made by [[{{ mod }}|{{ seller }}]] on [[{{ d3 + 2 }}|{{ d3 }}|{{ d1 }}]].
    - You raised the dispute on [[{{ d1 }}|{{ d0 }}|{{ d2 }}]].
    - Your complaint was that the {{ thing }} was [[{{ kind }}|{{ not_kind }}]].
    - '[[{{ seller.first }}|{{ mod.first }}]] proposed a partial refund of $[[{{ part }}|{{ price }}|{{ post }}]].'
    - You [[turned down|accepted]] the seller's proposal.
    - On {{ d3 }}, [[the seller withdrew the offer|you withdrew the case|the seller withdrew the listing]].
    - The ${{ part }} is [[no longer|still]] on the table.
    - '{{ either(win, "You''ll be refunded", "You won''t be refunded") }} for the {{ thing }} under this ruling.'
    - '{% if win %}Once the {{ thing }} is back with the seller, you''ll receive $[[{{ price }}|{{ price + post }}|{{ part }}]].{% else %}The payment will be released to [[{{ seller.first }}|{{ mod.first }}|you]] on {{ by }}.{% endif %}'
    - '{% if win %}Get the parcel in the post by [[{{ by }}|{{ d3 + 2 }}]]; [[the seller pays|you pay]] for that postage.{% endif %}'
    - The ${{ post }} you paid for the original shipping [[isn't being|is being]] returned to you.
    - The outcome {{ either(appeal, "is open to one appeal", "can't be challenged") }}.
    - '[[No money has been refunded to you yet|S:You haven''t received a refund|Your refund has already been paid]].'
    - |
      In order:
      1. The {{ thing }} reached you on [[{{ d0 }}|{{ d1 }}]].
      2. The seller made an offer on [[{{ d2 }}|{{ d3 }}]].
      3. The moderator {{ either(win, "upheld", "rejected") }} your claim.
    - <<I know disputes can be stressful.>>

- id: shop-pet-autoship-three-plans
  let: |
    pets = some(3, "Biscuit", "Juno", "Pepper", "Mochi", "Rufus")
    goods = some(3, "salmon kibble", "flea tablet", "dental chew", "joint supplement", "lamb pouch")
    subs = table(pet=pets, product=goods, weeks=numbers(3, 2, 8), next=days(3, 2, 30), usd=prices(3, 12, 60))
    a, b, c = subs
    act = pick("pause", "cancel")
    ok = chance(0.65)
    delay = pick(7, 14)
    moved = chance(0.65)
    nb = b.next + delay if moved else b.next
    off = pick(5, 10, 15)
    least = pick(2, 3)
  prompt: You run repeat orders for Wagpantry. Customers get {{ off }}% off while at least {{ least }} repeat orders are active.
  turns:
    - call: list_autoships {}
      result: All active. {{ json(shuffled(subs)) }}
    - user: Please {{ act }} {{ a.pet }}'s order, and push {{ b.pet }}'s back by {{ delay }} days.
    - call: '{{ act }} {"pet": "{{ a.pet }}"}'
      result: '{{ "ok" if ok else "failed: still active, try later" }}'
    - call: 'delay {"pet": "{{ b.pet }}", "days": {{ delay }}}'
      result: '{{ "ok, next " ~ nb if moved else "failed: date is locked" }}'
  says:
    - '{% if ok %}I''ve {{ either(act == "pause", "paused", "cancelled") }} the [[{{ a.product }}|{{ b.product }}|{{ c.product }}]] order.{% else %}I tried to {{ either(act == "pause", "pause", "cancel") }} the [[{{ a.product }}|{{ b.product }}]] order, but it didn''t work.{% endif %}'
    - '{{ a.pet }}''s repeat order {{ either(ok, "is no longer running", "is still running") }}.'
    - '{{ b.pet }}''s next parcel is set for {{ either(moved, said(b.next + delay), said(b.next)) }}.'
    - '{{ either(moved, "I''ve postponed", "I couldn''t postpone") }} the {{ b.product }} delivery.'
    - Nothing has changed for [[{{ c.pet }}|{{ a.pet if ok else b.pet if moved else c.pet }}]], whose order you didn't mention.
    - '{{ c.pet }} gets the [[{{ c.product }}|{{ a.product }}|{{ b.product }}]] every [[{{ c.weeks }}|{{ b.weeks }}]] weeks.'
    - The {{ b.product }} order is for [[{{ b.pet }}|{{ a.pet }}|{{ c.pet }}]].
    - You now have {{ either(ok, "two", "three") }} repeat orders running.
    - You {{ either(not ok or least == 2, "still qualify", "no longer qualify") }} for the {{ off }}% discount.
    - The {{ a.product }} {{ either(ok, "won't be sent", "is still due to be sent") }} on {{ a.next }}.
    - '{{ c.pet }}''s delivery is listed at $[[{{ c.usd }}|{{ a.usd }}|{{ b.usd }}]] each time.'
    - '{{ either(ok and moved, "I got both things done", "I couldn''t complete everything") }} for you.'
    - '{{ b.pet }}''s supplies come {{ either(b.weeks < c.weeks, "more", "less") }} frequently than {{ c.pet }}''s.'
    - The costliest of the three was [[{{ (subs|max(attribute="usd")).pet }}|{{ (subs|min(attribute="usd")).pet }}]]'s order.
    - |
      - **{{ a.pet }}:** {{ either(ok, "paused" if act == "pause" else "cancelled", "active") }}
      - **{{ b.pet }}:** active, every [[{{ b.weeks }}|{{ a.weeks }}]] weeks
      - **{{ c.pet }}:** active, next on [[{{ c.next }}|{{ a.next }}|{{ b.next }}]]
    - <<Give them all a pat from me.>>

- id: shop-wardrobe-rental-box
  let: |
    g = some(3, "velvet blazer", "satin gown", "tweed coat", "jumpsuit", "cashmere wrap")
    retail = numbers(3, 200, 450, 10)
    buy = numbers(3, 70, 180, 5)
    due = days(2, 2, 12)
    late = chance()
    over = number(2, 6)
    d0 = today - over if late else today + over + 12
    daily = number(3, 8)
    plan, other = some(2, "Capsule", "Closet")
    lim, other_lim = shuffled([pick(2, 2, 3), pick(4, 5)])
    cover = chance()
    back = today - number(1, 6)
  prompt: 'You support Twirl, a clothes rental subscription. Today is {{ today }}. Pieces at home at once: {{ shuffled([plan ~ " " ~ lim, other ~ " " ~ other_lim])|join(", ") }}. Stains are covered only on {{ plan if cover else other }}. Overdue pieces cost ${{ daily }} a day.'
  turns:
    - user: I spilt wine on the {{ g[1] }}. Also, could I buy the {{ g[0] }}, and borrow one more thing?
    - call: closet {}
      result: |
        plan: {{ plan }}
        {% for l in shuffled([g[0] ~ " | at home, due " ~ d0 ~ " | retail $" ~ retail[0] ~ " | yours for $" ~ buy[0], g[1] ~ " | at home, due " ~ due[0] ~ " | retail $" ~ retail[1] ~ " | yours for $" ~ buy[1], g[2] ~ " | returned " ~ back ~ " | retail $" ~ retail[2] ~ " | not for sale"]) %}{{ l }}
        {% endfor %}
  says:
    - <<Accidents happen.>>
    - The wine stain {{ either(cover, "is covered", "isn't covered") }} under your plan.
    - Stain protection comes with our {{ either(cover, plan, other) }} membership.
    - You can keep the {{ g[0] }} for good for $[[{{ buy[0] }}|{{ retail[0] }}|{{ buy[1] }}]].
    - In the shops, the piece you want to buy would cost $[[{{ retail[0] }}|{{ buy[0] }}|{{ retail[1] }}]].
    - Your membership lets you hold [[{{ lim }}|{{ other_lim }}]] pieces at a time.
    - You have [[two|three]] of our garments at home right now.
    - You {{ either(lim > 2, "have room", "don't have room") }} to borrow another piece.
    - The {{ g[0] }} is {{ either(late, "overdue", "not due back yet") }}.
    - '{{ either(late, "A daily charge is building up", "No late charges apply") }} on the {{ g[0] }} at the moment.'
    - The stained piece should be back with us by [[{{ due[0] }}|{{ d0 }}|{{ back }}]].
    - We got the [[{{ g[2] }}|{{ g[1] }}|{{ g[0] }}]] back on {{ back }}.
    - The one piece that members can't purchase is the [[{{ g[2] }}|{{ g[0] }}|{{ g[1] }}]].
    - '{{ other }} allows {{ either(other_lim > lim, "more", "fewer") }} pieces than your current plan.'
    - Buying the {{ g[1] }} would be {{ either(buy[1] < buy[0], "cheaper", "dearer") }} than buying the {{ g[0] }}.
    - |
      At home with you:
      - **{{ g[0]|capitalize }}:** due [[{{ d0 }}|{{ due[0] }}]]
      - **{{ g[1]|capitalize }}:** due {{ due[0] }}, or $[[{{ buy[1] }}|{{ retail[1] }}|{{ buy[0] }}]] to own

- id: shop-magazine-gift-renewals
  let: |
    me, r1 = people(2)
    m1, m2 = some(2, "Field & Fern", "Orbit Monthly", "The Crumb", "Rail Days")
    ad1, ad2 = streets(2)
    auto = chance()
    auto2 = chance()
    e1, e2 = days(2, 20, 200)
    first, renew, own = numbers(3, 24, 79)
    f1 = pick("print", "digital")
    miss, prev = some(2, "spring", "summer", "autumn", "winter")
    fix = pick("resend", "extend")
    remind = pick(14, 21, 30)
  prompt: You handle subscriptions for Quire Magazines. The payer, never the reader, gets a reminder {{ remind }} days before a term ends.
  turns:
    - user: I'm {{ me }}. My own {{ miss }} issue never came, though the {{ prev }} one did. And will the gift I bought renew?
    - call: subs {}
      result: '{{ dump(shuffled([dict(title=m1, payer=me, reader=r1, address=ad1, format=f1, paid=first, renewal_price=renew, term_ends=e1, auto_renew=auto), dict(title=m2, payer=me, reader=me, address=ad2, format="print", paid=own, term_ends=e2, auto_renew=auto2)])) }}'
    - call: 'missing_issue {"title": "{{ m2 }}"}'
      result: '{{ "Replacement copy posted. Term not extended." if fix == "resend" else "No copies left. One extra issue added after the term." }}'
  says:
    - Your gift to {{ r1.first }} is a subscription to [[{{ m1 }}|{{ m2 }}]].
    - The gift {{ either(auto, "will renew by itself", "will simply stop unless you renew it") }}.
    - Your own subscription {{ either(auto2, "is", "isn't") }} set to roll over automatically.
    - '{{ r1.first }}''s current term runs until [[{{ e1 }}|{{ e2 }}]].'
    - Another term of the gift would cost $[[{{ renew }}|{{ first }}|{{ own }}]].
    - Renewing {{ m1 }} is {{ either(renew > first, "more", "less") }} expensive than what you paid the first time.
    - The reminder about the gift will go to [[you|{{ r1.first }}]], {{ remind }} days ahead.
    - I'm sorry the [[{{ miss }}|{{ prev }}]] issue of [[{{ m2 }}|{{ m1 }}]] didn't reach you.
    - To make up for the lost copy, I've {{ either(fix == "resend", "had another one mailed to you", "added an extra issue to your subscription") }}.
    - We {{ either(fix == "resend", "were able", "weren't able") }} to send a replacement for the {{ miss }} issue.
    - Your own copies go to [[{{ ad2 }}|{{ ad1 }}]].
    - '{{ r1.first }} reads the [[{{ f1 }}|{{ "digital-only" if f1 != "digital" else "print" }}]] edition.'
    - The gift term ends {{ either(e1 < e2, "sooner", "later") }} than your own.
    - '[[You pay for both subscriptions|{{ r1.first }} pays for one of the subscriptions]].'
    - |
      The gift subscription:
      - **Reader:** [[{{ r1 }}|{{ me }}]]
      - **Address on file:** [[{{ ad1 }}|{{ ad2 }}]]
      - **Paid so far:** $[[{{ first }}|{{ renew }}|{{ own }}]]
    - <<Happy reading to you both.>>
