- id: office-bank-in-and-out
  let: |
    payer, payee = people(2)
    firm = pick("Larkfield Ltd", "Brayworth School", "Ondine Studios")
    shop = pick("Greenrow Grocers", "Tidewater Energy", "Pelham Gym")
    pay = prices(1, 1400, 3200)[0]
    a_in, a_out, a_shop = prices(3, 15, 240)
    d_pay, d_in, d_out, d_shop = days(4, -25, -1)
    why_in, why_out = some(2, "concert tickets", "taxi fare", "birthday gift", "dinner", "dog sitting")
    rows = table(sender=[firm, payer, "me", "me"], recipient=["me", "me", payee, shop], amount=[pay, a_in, a_out, a_shop], subject=["salary", why_in, why_out, "card payment"], date=[d_pay, d_in, d_out, d_shop])
    last = (rows|sort(attribute="date"))[-1]
    bal = prices(1, 500, 4000)[0]
  prompt: You are a personal banking assistant. In transactions, "me" is the customer. Amounts are in dollars.
  turns:
    - user: What's been happening on my account?
    - call: 'get_recent_transactions {"n": 4}'
      result: '{{ dump(shuffled(rows)) }}'
    - call: get_balance {}
      result: '{{ bal }}'
  says:
    - You have $[[{{ bal }}|{{ pay }}]] in the account.
    - '[[{{ payer }} paid you|You paid {{ payer }}|{{ payee }} paid you]] ${{ a_in }}.'
    - '[[You sent {{ payee.first }}|{{ payee.first }} sent you|You sent {{ payer.first }}]] ${{ a_out }} for the {{ why_out }}.'
    - Your wages arrived on [[{{ d_pay }}|{{ d_in }}|{{ d_shop }}]].
    - Your salary comes from [[{{ firm }}|{{ shop }}|{{ payer }}]].
    - The ${{ a_shop }} entry is money [[going out|coming in]].
    - The transfer from {{ payer.first }} was for the [[{{ why_in }}|{{ why_out }}]].
    - You spent $[[{{ a_shop }}|{{ a_out }}|{{ a_in }}]] with {{ shop }} on [[{{ d_shop }}|{{ d_out }}]].
    - Your biggest outgoing payment went to [[{{ payee if a_out > a_shop else shop }}|{{ shop if a_out > a_shop else payee }}|{{ firm }}]].
    - The latest transaction was {{ either(last.sender == "me", "a payment out", "a credit") }}.
    - '[[Two|Three|All four]] of these transactions brought money in.'
    - Across these four entries, [[more came in than went out|more went out than came in]].
    - You got {{ either(a_in > a_out, "more", "less") }} from {{ payer.first }} than you gave {{ payee.first }}.
    - I see no payment from you to [[{{ payer }}|{{ payee }}|{{ shop }}]] in this list.
    - You paid {{ payee.first }} {{ either(d_out > d_pay, "after", "before") }} payday.
    - |
      - **In:** $[[{{ pay }}|{{ bal }}]] from {{ firm }}
      - **In:** $[[{{ a_in }}|{{ a_out }}]] from {{ payer }}
      - **Out:** ${{ a_out }} to [[{{ payee }}|{{ payer }}]]
      - **Out:** $[[{{ a_shop }}|{{ a_in }}]] to {{ shop }}
    - <<Should I look further back?>>

- id: office-rent-standing-order
  let: |
    landlord, other = people(2)
    old = number(700, 1500, 25)
    rise = number(30, 120, 10)
    new = old + rise
    small = number(20, 90, 5)
    what = pick("music lessons", "allotment", "parking space")
    id1, id2 = numbers(2, 3, 40)
    nxt, nxt2 = days(2, 3, 28)
    letter = today - number(2, 12)
    acc, acc2 = codes(2, "########")
    outcome = pick("ok", "ok", "code", "none")
    ok = outcome == "ok"
    f2 = pick("weekly", "quarterly")
  prompt: You manage the customer's standing orders.
  turns:
    - user: Read the landlord's notice and adjust my rent.
    - call: 'read_file {"path": "notice.txt"}'
      result: Dated {{ letter }}. From your next payment, the rent goes up by ${{ rise }} to ${{ new }}. Bank details are unchanged. {{ landlord }}
    - call: get_standing_orders {}
      result: '{{ dump(shuffled(table(id=[id1, id2], payee=[landlord, other], account=[acc, acc2], amount=[old, small], ref=["rent", what], every=["monthly", f2], next=[nxt, nxt2]))) }}'
    - when: outcome != "none"
      call: 'update_standing_order {"id": {{ id1 }}, "amount": {{ new }} }'
      result: '{{ dump(dict(message="Order " ~ id1 ~ " updated.") if ok else dict(error="Not applied: confirm in the mobile app first")) }}'
  says:
    - The notice puts your rent up by $[[{{ rise }}|{{ new }}|{{ small }}]].
    - From now on the landlord expects $[[{{ new }}|{{ old }}|{{ rise }}]].
    - Until now you have been paying $[[{{ old }}|{{ new }}]] a month.
    - '{{ either(ok, "I''ve updated", "I haven''t updated") }} the standing order for your rent.'
    - As it stands, your next rent payment will be $[[{{ new if ok else old }}|{{ old if ok else new }}]].
    - Rent next leaves your account on [[{{ nxt }}|{{ nxt2 }}|{{ letter }}]].
    - Your rent goes to [[{{ landlord }}|{{ other }}]], account [[{{ acc }}|{{ acc2 }}]].
    - The landlord's account number [[stays the same|has changed]].
    - Your order for the {{ what }} [[is unchanged|has gone up too|was cancelled]].
    - You also pay {{ other.first }} $[[{{ small }}|{{ rise }}|{{ old }}]] [[{{ f2 }}|monthly]].
    - '{% if outcome == "code" %}The bank wants [[a confirmation in the mobile app|a signed form|more funds in the account]] before it applies the change.{% endif %}'
    - Your rent order {{ either(ok, "now matches", "falls short of") }} the amount in the notice.
    - The next of your two orders to go out is for the [[{{ "rent" if nxt < nxt2 else what }}|{{ what if nxt < nxt2 else "rent" }}]].
    - '{% if ok %}I [[changed the existing order|set up a second order|sent a one-off payment]][[|N: and let {{ landlord.first }} know]].{% else %}Do you want the order raised [[from ${{ old }} to ${{ new }}|from ${{ new }} to ${{ old }}|from ${{ small }} to ${{ new }}]]?{% endif %}'
    - |
      **Rent standing order**
      - **Number:** [[{{ id1 }}|{{ id2 }}]]
      - **Frequency:** [[monthly|{{ f2 }}]]
      - **Current amount:** $[[{{ new if ok else old }}|{{ old if ok else new }}|{{ small }}]]
    - <<Rent rises are never welcome news.>>

- id: office-refund-a-friend
  let: |
    friend, other = people(2)
    share = number(20, 60)
    over = number(6, 18)
    got = share + over
    other_amt = number(85, 140)
    acc, acc2 = codes(2, "??##-####")
    d_got, d_other = days(2, -14, -2)
    meal = pick("pizza night", "cabin trip", "theatre outing")
    first_ok = chance(0.35)
    second = pick("ok", "fail", "none")
    ok = first_ok or second == "ok"
    tries = 1 if first_ok or second == "none" else 2
    speed = pick("instantly", "next working day")
  prompt: You make transfers from the user's current account. Transfers arrive {{ speed }}.
  turns:
    - user: '{{ friend.first }} overpaid me for the {{ meal }}. The share was ${{ share }}. Send back the difference.'
    - call: transactions {}
      result: |
        {% for line in shuffled([d_got ~ " +" ~ got ~ ".00 " ~ friend ~ " " ~ acc ~ " " ~ meal, d_other ~ " -" ~ other_amt ~ ".00 " ~ other ~ " " ~ acc2 ~ " " ~ meal]) %}{{ line }}
        {% endfor %}
    - call: 'send_money {"to": "{{ acc }}", "name": "{{ friend }}", "amount": {{ over }}, "subject": "Overpayment"}'
      result: '{{ "Sent." if first_ok else "Gateway timeout. No money was moved." }}'
    - when: tries == 2
      call: 'send_money {"to": "{{ acc }}", "name": "{{ friend }}", "amount": {{ over }}, "subject": "Overpayment"}'
      result: '{{ "Sent." if ok else "Gateway timeout. No money was moved." }}'
  says:
    - '{{ friend.first }} sent you $[[{{ got }}|{{ share }}|{{ other_amt }}]] on [[{{ d_got }}|{{ d_other }}]].'
    - '{{ friend.first }} only owed you $[[{{ share }}|{{ got }}|{{ over }}]].'
    - The overpayment comes to $[[{{ over }}|{{ share }}|{{ got }}]].
    - The refund {{ either(ok, "has been sent", "has not gone through") }}.
    - '{% if ok %}I returned $[[{{ over }}|{{ got }}|{{ share }}]] to [[{{ friend }}|{{ other }}]].{% else %}[[You still owe {{ friend.first }}|{{ friend.first }} still owes you|You still owe {{ other.first }}]] ${{ over }}.{% endif %}'
    - The transfer was addressed to account [[{{ acc }}|{{ acc2 }}]].
    - I used "[[Overpayment|{{ meal }}]]" as the reference.
    - My first attempt {{ either(first_ok, "went through", "timed out") }}.
    - I submitted the transfer {{ either(tries == 2, "twice", "once") }}.
    - '{% if tries == 2 %}You [[have not been|have been]] debited twice.{% endif %}'
    - You and {{ friend.first }} {{ either(ok, "are now square", "aren't square yet") }}.
    - The ${{ other_amt }} on {{ d_other }} was money [[you paid to|you received from]] {{ other.first }}.
    - '{{ "The money should reach" if ok else "Once sent, the money would reach" }} {{ friend.first }} {{ either(speed == "instantly", "right away", "on the next business day") }}.'
    - '{{ friend.first }} paid you {{ either(d_got < d_other, "before", "after") }} your payment to {{ other.first }}.'
    - '{{ either(ok, "$" ~ over ~ " has", "Nothing has") }} left your account as a result of this request.'
    - <<That's very fair of you.>>

- id: office-pay-invoice-file
  let: |
    firm = pick("Hollis Roofing", "Marwood Dental", "Cobble Lane Garage", "Fernhill Vets")
    labour, parts, deposit = (number(150, 400, 10), number(90, 145, 5), number(30, 85, 5))
    total = labour + parts
    owed = total - deposit
    inv, cust = codes(2, "#####")
    acc, old_acc = codes(2, "##-######")
    work = today - number(20, 30)
    issued = today - number(10, 18)
    due = today + pick(-6, -3, 4, 8)
    fee = number(10, 25)
    mode = pick("now", "later", "none") if due > today else pick("now", "none")
  prompt: You pay household bills. Today is {{ today }}.
  turns:
    - user: Deal with the {{ firm }} bill, please.
    - call: 'read_file {"path": "bill.txt"}'
      result: |
        {{ firm }} invoice {{ inv }}, customer {{ cust }}
        Work done {{ work }}. Issued {{ issued }}. Due {{ due }}.
        Labour ${{ labour }}, materials ${{ parts }}, total ${{ total }}
        Deposit received ${{ deposit }}. To pay: ${{ owed }}
        Pay to {{ acc }} ({{ old_acc }} is closed). Late payers may be charged ${{ fee }}.
    - when: mode == "now"
      call: 'send_money {"account": "{{ acc }}", "amount": {{ owed }}, "reference": "{{ inv }}"}'
      result: Transfer complete.
    - when: mode == "later"
      call: 'schedule_payment {"account": "{{ acc }}", "amount": {{ owed }}, "reference": "{{ inv }}", "on": "{{ due - 1 }}"}'
      result: Scheduled.
  says:
    - The whole job came to $[[{{ total }}|{{ owed }}|{{ labour }}]].
    - After your deposit, the invoice asks for $[[{{ owed }}|{{ total }}|{{ deposit }}]].
    - You had put down $[[{{ deposit }}|{{ parts }}|{{ fee }}]] in advance.
    - Materials account for $[[{{ parts }}|{{ labour }}|{{ deposit }}]] of the bill.
    - The work was carried out on [[{{ work }}|{{ issued }}|{{ due }}]].
    - The payment deadline {{ either(due < today, "has already passed", "is still ahead") }}.
    - The bill {{ either(mode == "now", "is now paid", "hasn't been paid yet") }}.
    - '{% if mode == "later" %}The money will go out on [[{{ due - 1 }}|S:the day before it is due|{{ due }}|{{ today }}]].{% elif mode == "now" %}I transferred $[[{{ owed }}|{{ total }}]] to {{ firm }}.{% else %}Shall I send the $[[{{ owed }}|{{ total }}]] that''s outstanding?{% endif %}'
    - '{{ either(mode == "later", "I''ve scheduled a", "I haven''t scheduled any") }} payment for a future date.'
    - The account to use is [[{{ acc }}|{{ old_acc }}]].
    - '{% if mode != "none" %}I quoted [[{{ inv }}|S:the invoice number|{{ cust }}|your customer number]] as the reference.{% endif %}'
    - Paying late can cost an extra $[[{{ fee }}|{{ deposit }}]].
    - A payment made today {{ either(due < today, "could", "would not") }} attract the late charge.
    - Account {{ old_acc }} [[is no longer in use|is the one they want you to use]].
    - |
      **{{ firm }}**
      - **Invoice no.:** [[{{ inv }}|{{ cust }}]]
      - **Invoice date:** [[{{ issued }}|{{ work }}|{{ due }}]]
      - **Pay by:** [[{{ due }}|{{ issued }}]]
      - **Labour:** $[[{{ labour }}|{{ parts }}|{{ total }}]]
    - <<Keep the invoice somewhere safe.>>

- id: office-savings-pots
  let: |
    src, dst, third = some(3, "Holiday", "Rainy Day", "New Car", "Wedding", "Gifts")
    b_src, b_dst, b_third = numbers(3, 900, 3000, 50)
    first_amt, amt = numbers(2, 120, 680, 40)
    r_src, r_dst, r_third = some(3, "1.5", "2.1", "2.8", "3.4", "4.2")
    locked = chance()
    until = today + number(20, 120)
    goal = b_dst + pick(100, 800)
    rates = [(r_src, src), (r_dst, dst), (r_third, third)]|sort
    lock_pot = src if locked else third
    now_dst = b_dst if locked else b_dst + amt
  prompt: You move money between a customer's savings pots. Nothing can be taken out of a locked pot, but money can be paid in.
  turns:
    - user: Move ${{ first_amt }} from {{ src }} to {{ dst }}. Hmm, make it ${{ amt }}. My goal for {{ dst }} is ${{ goal }}.
    - call: pots {}
      result: |
        | pot | balance | interest | locked until |
        {% for n, b, r in shuffled([(src, b_src, r_src), (dst, b_dst, r_dst), (third, b_third, r_third)]) %}| {{ n }} | {{ b }} | {{ r }}% | {{ until if n == lock_pot else "-" }} |
        {% endfor %}
    - call: 'move_money {"from": "{{ src }}", "to": "{{ dst }}", "amount": {{ amt }} }'
      result: '{{ "Refused: source is locked" if locked else "Moved. " ~ src ~ ": " ~ (b_src - amt) ~ ", " ~ dst ~ ": " ~ now_dst }}'
  says:
    - The transfer between your pots {{ either(locked, "was declined", "is complete") }}.
    - '{{ "I tried to move" if locked else "I moved" }} $[[{{ amt }}|{{ first_amt }}]] [[from {{ src }} to {{ dst }}|from {{ dst }} to {{ src }}|from {{ third }} to {{ dst }}]].'
    - '{{ dst }} holds $[[{{ now_dst }}|{{ b_dst + amt if locked else b_dst }}|{{ goal }}]] at this point.'
    - There is $[[{{ b_src if locked else b_src - amt }}|{{ b_src - amt if locked else b_src }}]] left in {{ src }}.
    - Your {{ third }} pot is unchanged at $[[{{ b_third }}|{{ b_src }}|{{ b_dst }}]].
    - The locked pot is [[{{ lock_pot }}|{{ third if locked else src }}|{{ dst }}]].
    - You {{ either(locked, "can", "can't") }} withdraw from {{ third }} at the moment.
    - You [[can still|can't]] add money to {{ lock_pot }} before {{ until }}.
    - You {{ either(now_dst > goal, "have passed", "are still short of") }} your target for {{ dst }}.
    - '[[{{ rates[-1][1] }}|{{ rates[0][1] }}|{{ rates[1][1] }}]] pays the best interest.'
    - Money earns {{ either(r_dst > r_src, "more", "less") }} in {{ dst }} than in {{ src }}.
    - The rate on {{ third }} is [[{{ r_third }}|{{ r_src }}|{{ r_dst }}]]%.
    - You're aiming for $[[{{ goal }}|{{ b_dst }}]] in {{ dst }}.
    - '{% if locked %}Shall I take the money from [[{{ third }}, which isn''t locked|{{ third }}, which is also locked]]?{% else %}Before the move, {{ src }} had $[[{{ b_src }}|{{ b_src - amt }}|{{ b_dst }}]].{% endif %}'
    - You have [[three pots, one of them locked|three pots, two of them locked|four pots, one of them locked]].
    - <<Every little bit helps.>>

- id: office-moving-house-bank
  let: |
    me = people(1)[0]
    old_st, new_st = streets(2)
    old_city, new_city = cities(2)
    stop, stay = some(2, "Riverside Gym", "Ashgrove Parking", "Lumen Broadband", "Corner Veg Box")
    a_stop, a_stay, a_in = prices(3, 15, 95)
    n_stop, n_stay, n_in = days(3, 1, 20)
    addr_ok = chance(0.6)
    act = pick("cancel", "pause")
    resume = today + number(40, 90)
    phone = chance()
    p_old, p_new = codes(2, "555-01##")
  prompt: You are a bank's in-app assistant.
  turns:
    - user: I've moved to {{ new_st }}, {{ new_city }}. New phone is {{ p_new }}. Also {{ act }} {{ stop }}.
    - call: get_profile {}
      result: '{{ dump(dict(street=old_st, city=old_city, phone=p_old, recurring=shuffled([dict(to=stop, usd=a_stop, next=n_stop), dict(to=stay, usd=a_stay, next=n_stay), {"from": "Pension top-up", "usd": a_in, "next": n_in}]))) }}'
    - call: update_profile {{ json(dict(street=new_st, city=new_city, phone=p_new) if phone else dict(street=new_st, city=new_city)) }}
      result: '{{ "Saved." if addr_ok else "Rejected, nothing saved: proof of address required." }}'
    - call: '{{ act }}_payment {{ json(dict(payee=stop, resume_on=resume) if act == "pause" else dict(payee=stop)) }}'
      result: None
  says:
    - Your address {{ either(addr_ok, "has been updated", "could not be updated") }}.
    - The bank currently has you at [[{{ new_st if addr_ok else old_st }}|{{ old_st if addr_ok else new_st }}]].
    - You've moved [[from {{ old_city }} to {{ new_city }}|from {{ new_city }} to {{ old_city }}]].
    - The phone number on file is [[{{ p_new if phone and addr_ok else p_old }}|{{ p_old if phone and addr_ok else p_new }}]].
    - Your new number {{ either(phone and addr_ok, "is saved", "has not been saved") }}.
    - '{% if not addr_ok %}The bank needs [[proof of your address|a photo ID|a call to {{ p_old }}]] first.{% else %}Your details are saved[[|N:, and a new card is on its way to {{ new_city }}]].{% endif %}'
    - I {{ either(act == "pause", "put a temporary hold on", "permanently ended") }} your payments to {{ stop }}.
    - The payment I stopped is the one to [[{{ stop }}|{{ stay }}]].
    - '{% if act == "pause" %}{{ stop }} payments start again on [[{{ resume }}|{{ n_stop }}|{{ n_stay }}]].{% endif %}'
    - The $[[{{ a_stop }}|{{ a_stay }}|{{ a_in }}]] that was due to {{ stop }} won't be taken on [[{{ n_stop }}|{{ n_stay }}]].
    - '{{ stay }} [[will still be paid|won''t be paid]] on {{ n_stay }}.'
    - The pension top-up of ${{ a_in }} is money you [[receive|pay out]].
    - Your next incoming payment is expected on [[{{ n_in }}|{{ n_stay }}|{{ n_stop }}]].
    - That leaves [[one active outgoing payment|two active outgoing payments|no active outgoing payments]].
    - '{{ stay }} costs {{ either(a_stay > a_stop, "more", "less") }} per payment than {{ stop }}.'
    - <<Good luck settling in!>>

- id: office-hotel-shortlist
  let: |
    city = cities(1)[0]
    names = some(3, "Hotel Marlow", "The Linden", "Casa Verano", "Quayside Inn", "The Old Foundry", "Maison Perle")
    lows = numbers(3, 80, 220, 20)
    hs = table(name=names, rating=some(3, 3.6, 3.9, 4.1, 4.3, 4.6, 4.8), low=lows, high=[lows[0] + 50, lows[1] + 70, lows[2] + 90], addr=streets(3))
    a, b, c = shuffled(hs)
    by_r = hs|sort(attribute="rating")
    by_p = hs|sort(attribute="low")
    budget = by_p[1].low + 10
    best = (by_p[:2]|sort(attribute="rating"))[-1]
    runner = (by_p[:2]|sort(attribute="rating"))[0]
  prompt: You help travellers choose a hotel.
  turns:
    - user: Which is the best-rated hotel in {{ city }} with rooms from under ${{ budget }}?
    - call: 'get_hotel_ratings {"city": "{{ city }}"}'
      result: |
        {% for h in shuffled(hs) %}{{ h.name }}: {{ h.rating }}
        {% endfor %}
    - call: 'get_hotel_prices {"city": "{{ city }}"}'
      result: '{{ dump(dict(shuffled([(names[0], "Price range: " ~ hs[0].low ~ " - " ~ hs[0].high), (names[1], "Price range: " ~ hs[1].low ~ " - " ~ hs[1].high), (names[2], "Price range: " ~ hs[2].low ~ " - " ~ hs[2].high)]))) }}'
    - call: 'get_hotel_addresses {"city": "{{ city }}"}'
      result: |
        {% for h in shuffled(hs) %}{{ h.name }}: {{ h.addr }}
        {% endfor %}
  says:
    - The top-rated option within your budget is [[{{ best.name }}|{{ runner.name }}|{{ by_p[2].name }}]].
    - Price aside, [[{{ by_r[-1].name }}|{{ by_r[1].name }}|{{ by_r[0].name }}]] has the highest score.
    - '[[{{ by_p[0].name }}|{{ by_p[1].name }}|{{ by_p[2].name }}]] has the lowest starting price.'
    - Guests give {{ a.name }} a [[{{ a.rating }}|{{ b.rating }}|{{ c.rating }}]].
    - Rooms at {{ b.name }} start at $[[{{ b.low }}|{{ b.high }}|{{ a.low }}]].
    - The most you would pay at {{ c.name }} is $[[{{ c.high }}|{{ c.low }}|{{ b.high }}]].
    - You'll find {{ a.name }} at [[{{ a.addr }}|{{ b.addr }}|{{ c.addr }}]].
    - Even the cheapest room at [[{{ by_p[2].name }}|{{ by_p[1].name }}|{{ by_p[0].name }}]] is over your limit.
    - '{{ b.name }} {{ either(b.low < budget, "has rooms", "has no rooms") }} below ${{ budget }}.'
    - '[[Two|All|Only one]] of the three hotels can meet your budget.'
    - '{{ a.name }} is rated {{ either(a.rating > c.rating, "above", "below") }} {{ c.name }}.'
    - The hotel with the cheapest entry price {{ either(by_p[0] == by_r[0], "is also", "is not") }} the lowest rated.
    - '{{ c.name }} scores {{ either(c.rating > 4, "more", "less") }} than 4.'
    - |
      **{{ best.name }}**
      - **Rating:** [[{{ best.rating }}|{{ runner.rating }}]]
      - **Price range:** [[${{ best.low }} to ${{ best.high }}|${{ runner.low }} to ${{ runner.high }}|${{ best.low }} to ${{ by_p[2].high }}]]
      - **Address:** [[{{ best.addr }}|{{ runner.addr }}|{{ by_p[2].addr }}]]
    - '[[Nothing is booked yet|I''ve reserved a room at {{ best.name }}]].'
    - <<When are you planning to travel?>>

- id: office-guesthouse-reserve
  let: |
    first, second = some(2, "Heron House", "The Saltbox", "Villa Amaranta", "Larch Lodge", "Number Nine")
    arrive = today + number(10, 50)
    nights = number(2, 5)
    leave = arrive + nights
    r1, r2 = numbers(2, 70, 190, 5)
    ad1, ad2 = streets(2)
    cin, cout = (times(1, 14, 16)[0], times(1, 10, 11)[0])
    full = chance()
    got, other = (second, first) if full else (first, second)
    rate, orate = (r2, r1) if full else (r1, r2)
    ad, oad = (ad2, ad1) if full else (ad1, ad2)
    bf1, bf2 = (chance(), chance())
    free_by = arrive - number(2, 7)
    cal = chance()
    ref = codes(1, "??###")[0]
  prompt: You book accommodation and keep the user's calendar.
  turns:
    - user: Book {{ first }} from {{ arrive }} to {{ leave }}, or {{ second }} if it's full. Then put it in my calendar.
    - call: lookup_stays {}
      result: '{{ dump(shuffled(table(name=[first, second], nightly=[r1, r2], breakfast=[bf1, bf2], address=[ad1, ad2]))) }}'
    - when: full
      call: 'reserve {"name": "{{ first }}"}'
      result: No availability.
    - call: 'reserve {"name": "{{ got }}", "start": "{{ arrive }}", "end": "{{ leave }}"}'
      result: Confirmed {{ ref }}. {{ nights }} nights, ${{ nights * rate }}. Check-in {{ cin }}, check-out {{ cout }}. Free cancellation until {{ free_by }}.
    - when: cal
      call: 'create_event {"title": "Stay", "date": "{{ arrive }}", "location": "{{ ad }}"}'
      result: None
  says:
    - You're booked into [[{{ got }}|{{ other }}]].
    - Your first choice {{ either(full, "had no rooms left", "had a room") }}.
    - You arrive on [[{{ arrive }}|{{ leave }}|{{ free_by }}]] and can get into the room from [[{{ cin }}|{{ cout }}]].
    - You'll need to vacate the room by [[{{ cout }}|{{ cin }}]] on [[{{ leave }}|{{ arrive }}]].
    - The stay costs $[[{{ nights * rate }}|{{ rate }}|{{ nights * orate }}]] altogether.
    - You're paying $[[{{ rate }}|{{ orate }}|{{ nights * rate }}]] a night.
    - The place I reserved is at [[{{ ad }}|{{ oad }}]].
    - Breakfast {{ either(bf2 if full else bf1, "is", "isn't") }} offered where you're staying.
    - You can back out without charge up to [[{{ free_by }}|{{ arrive }}|{{ leave }}]].
    - '{{ second }} is {{ either(r2 < r1, "cheaper", "dearer") }} per night than {{ first }}.'
    - The stay {{ either(cal, "is in your calendar", "isn't in your calendar yet") }}.
    - '{% if cal %}I put the calendar entry on your [[arrival|departure]] day[[|N:, with an alert the evening before]].{% endif %}'
    - I {{ either(full, "had to fall back on", "didn't need to try") }} {{ second }}.
    - You hold no reservation at [[{{ other }}|{{ got }}]] from this request.
    - |
      **Booking {{ ref }}**
      - **Property:** [[{{ got }}|{{ other }}]]
      - **Nights:** [[{{ nights }}|{{ nights + 1 }}]]
      - **Departure:** [[{{ leave }}|{{ arrive }}|{{ free_by }}]]
      - **Total:** $[[{{ nights * rate }}|{{ rate }}]]
    - <<Enjoy the break.>>

- id: office-restaurant-hours
  let: |
    names = some(3, "Saffron Door", "Little Anchor", "Bistro Colette", "Ember and Rye", "Juniper Table", "Casa Nube")
    want, d2, d3 = some(3, "Monday", "Tuesday", "Wednesday", "Thursday", "Sunday")
    rs = table(name=names, food=some(3, "Thai", "Greek", "Peruvian", "Lebanese", "Korean"), opens=times(3, 11, 13), closes=times(3, 20, 23, 60), shut=shuffled([want, d2, d3]), pp=numbers(3, 18, 70))
    a, b, c = shuffled(rs)
    closed = rs|selectattr("shut", "equalto", want)|first
    open_ = rs|rejectattr("shut", "equalto", want)|sort(attribute="pp")
    by_close = rs|sort(attribute="closes")
    by_pp = rs|sort(attribute="pp")
    party = number(2, 5)
  prompt: You are a dining concierge.
  turns:
    - user: Dinner for {{ party }} on {{ want }}. What's cheapest?
    - call: get_cuisine_types {}
      result: '{{ dump(dict(shuffled([(a.name, a.food), (b.name, b.food), (c.name, c.food)]))) }}'
    - call: check_opening_hours {}
      result: |
        {% for r in rs %}{{ r.name }}: {{ r.opens }}-{{ r.closes }}, closed on {{ r.shut }}s
        {% endfor %}
    - call: get_price_per_person {}
      result: '{{ dump(dict(shuffled([(a.name, a.pp), (b.name, b.pp), (c.name, c.pp)]))) }}'
  says:
    - '[[{{ closed.name }}|{{ open_[0].name }}|{{ open_[1].name }}]] is out, as it doesn''t open on {{ want }}s.'
    - Of the places open that day, [[{{ open_[0].name }}|{{ open_[1].name }}|{{ closed.name }}]] is the least expensive.
    - '{{ a.name }} serves [[{{ a.food }}|{{ b.food }}|{{ c.food }}]] food.'
    - For {{ b.food }} cooking, go to [[{{ b.name }}|{{ c.name }}|{{ a.name }}]].
    - You {{ either(c.shut != want, "can", "can't") }} eat at {{ c.name }} on {{ want }}.
    - '{{ a.name }} shuts its doors at [[{{ a.closes }}|{{ b.closes }}|{{ a.opens }}]].'
    - Service at {{ b.name }} begins at [[{{ b.opens }}|{{ c.opens }}|{{ b.closes }}]].
    - '[[{{ by_close[-1].name }}|{{ by_close[0].name }}|{{ by_close[1].name }}]] stays open the latest.'
    - The {{ c.food }} restaurant charges about $[[{{ c.pp }}|{{ a.pp }}|{{ b.pp }}]] a head.
    - For your party of {{ party }}, {{ open_[0].name }} would come to $[[{{ party * open_[0].pp }}|{{ open_[0].pp }}|{{ party * open_[1].pp }}]].
    - The cheapest of all three {{ either(by_pp[0] == closed, "is closed", "is open") }} on {{ want }}.
    - '{{ b.name }} takes [[{{ b.shut }}|{{ a.shut }}|{{ c.shut }}]] off each week.'
    - '[[None|One|All]] of them can be visited seven days a week.'
    - The {{ a.food }} place is {{ either(a.pp > b.pp, "pricier", "easier on the wallet") }} than the {{ b.food }} one.
    - |
      Open on {{ want }}:
      1. **{{ open_[0].name }}**: [[{{ open_[0].food }}|{{ closed.food }}]], $[[{{ open_[0].pp }}|{{ open_[1].pp }}]] each
      2. **{{ open_[1].name }}**: [[{{ open_[1].food }}|{{ open_[0].food }}]], until [[{{ open_[1].closes }}|{{ closed.closes }}]]
    - <<Does any of these take your fancy?>>

- id: office-dinner-reviews
  let: |
    x, y = some(2, "The Copper Pot", "Osteria Lume", "Kiln Kitchen", "Blue Heron Grill", "Mango Street")
    need, other_need = some(2, "vegan", "gluten-free", "halal")
    good1, good2 = some(2, "desserts", "terrace", "wine list", "fresh bread")
    bad1, bad2 = some(2, "slow service", "loud music", "small portions", "cramped tables")
    rx, ry = some(2, 3.8, 4.0, 4.2, 4.5, 4.7)
    nx, ny = numbers(2, 40, 600)
    both = chance()
    guest = people(1)[0].first
    asked, offered = times(2, 18, 21)
    day = today + number(1, 12)
    size = number(3, 8)
    booked = chance()
    px, py = codes(2, "555-01##")
  prompt: You find and reserve restaurants.
  turns:
    - user: Table for {{ size }} on {{ day }} at {{ asked }}. {{ guest }} needs {{ need }} food. {{ x }} or {{ y }}?
    - call: get_reviews {}
      result: |
        {% for line in shuffled([x ~ " - " ~ rx ~ " from " ~ nx ~ " reviews. 'Loved the " ~ good1 ~ ".' 'Shame about the " ~ bad1 ~ ".' Tel " ~ px, y ~ " - " ~ ry ~ " from " ~ ny ~ " reviews. 'Put off by the " ~ bad2 ~ ".' 'Go for the " ~ good2 ~ ".' Tel " ~ py]) %}{{ line }}
        {% endfor %}
    - call: get_dietary_options {}
      result: '{{ dump(dict(shuffled([(x, {need: true, other_need: false}), (y, {need: both, other_need: true})]))) }}'
    - call: 'reserve_table {"restaurant": "{{ x }}", "date": "{{ day }}", "time": "{{ asked }}", "people": {{ size }} }'
      result: '{{ "Reserved." if booked else "Not reserved: full then. Nearest free slot is " ~ offered ~ "." }}'
  says:
    - '{{ x }} is rated {{ either(rx > ry, "higher", "lower") }} than {{ y }}.'
    - '{{ y }} averages [[{{ ry }}|{{ rx }}]] across [[{{ ny }}|{{ nx }}]] reviews.'
    - More diners have reviewed {{ either(nx > ny, x, y) }}.
    - One reviewer of {{ x }} praised the [[{{ good1 }}|{{ good2 }}|{{ bad1 }}]].
    - The complaint about {{ bad2 }} concerns [[{{ y }}|{{ x }}]].
    - A downside mentioned for {{ x }} is the [[{{ bad1 }}|{{ bad2 }}|{{ good1 }}]].
    - '{{ y }} {{ either(both, "can", "can''t") }} cater for {{ guest }}''s diet.'
    - '{{ either(both, "Both restaurants offer", "Only one of the two offers") }} {{ need }} dishes.'
    - For {{ other_need }} food you'd have to choose [[{{ y }}|{{ x }}]].
    - '{{ guest }} [[will find|won''t find]] something suitable at {{ x }}.'
    - Your table {{ either(booked, "is confirmed", "is not booked") }}.
    - '{% if booked %}I reserved [[{{ x }}|{{ y }}]] for [[{{ size }}|{{ size + 1 }}]] people[[|N:, and told them about {{ guest }}''s diet]].{% else %}{{ x }} could seat you at [[{{ offered }}|{{ asked }}]] instead.{% endif %}'
    - '{{ x }} {{ either(booked, "had space", "was full") }} at {{ asked }}.'
    - I haven't checked for tables at [[{{ y }}|{{ x }}]].
    - You can phone {{ x }} on [[{{ px }}|{{ py }}]].
    - |
      | Restaurant | Liked | Disliked |
      |---|---|---|
      | {{ x }} | [[{{ good1 }}|{{ good2 }}]] | [[{{ bad1 }}|{{ bad2 }}]] |
      | {{ y }} | [[{{ good2 }}|{{ good1 }}]] | [[{{ bad2 }}|{{ bad1 }}]] |
    - <<I hope it's a great evening.>>

- id: office-car-hire-firms
  let: |
    names = some(3, "Roamly", "Kestrel Cars", "Dune Drive", "Northgate Hire", "Wayfare Autos")
    kind, kind2 = some(2, "SUV", "convertible", "minivan")
    fs = table(name=names, day=numbers(3, 35, 95), score=some(3, 3.7, 4.0, 4.2, 4.5, 4.9), cars=shuffled([["sedan", kind], [kind, kind2], ["sedan", kind2]]), ev=shuffled([true, false, chance()]), where=shuffled(["airport", "central station", "harbour"]))
    a, b, c = shuffled(fs)
    by_day = fs|sort(attribute="day")
    by_score = fs|sort(attribute="score")
    lacks = a if kind not in a.cars else (b if kind not in b.cars else c)
    has = fs|rejectattr("name", "equalto", lacks.name)|sort(attribute="day")
    evs = fs|selectattr("ev")|list
    no_ev = fs|rejectattr("ev")|list
    n = number(2, 6)
    city = cities(1)[0]
  prompt: You compare car hire firms.
  turns:
    - user: I'm after {{ "an" if kind == "SUV" else "a" }} {{ kind }} in {{ city }} for {{ n }} days, electric if possible.
    - call: 'get_firms {"city": "{{ city }}"}'
      result: |
        {% for f in fs %}{{ f.name }} (desk: {{ f.where }}), rated {{ f.score }}
        {% endfor %}
    - call: get_car_types {}
      result: '{{ dump(dict(shuffled([(a.name, a.cars), (b.name, b.cars), (c.name, c.cars)]))) }}'
    - call: get_fuel_options {}
      result: |
        {% for f in shuffled(fs) %}{{ f.name }}: {{ "petrol, electric" if f.ev else "petrol only" }}
        {% endfor %}
    - call: get_price_per_day {}
      result: '{{ dump(dict(shuffled([(a.name, a.day), (b.name, b.day), (c.name, c.day)]))) }}'
  says:
    - '[[{{ lacks.name }}|{{ has[0].name }}|{{ has[1].name }}]] doesn''t have the type of car you want.'
    - The lowest rate among firms that stock your {{ kind }} is at [[{{ has[0].name }}|{{ has[1].name }}|{{ lacks.name }}]].
    - Customers think most highly of [[{{ by_score[-1].name }}|{{ by_score[1].name }}|{{ by_score[0].name }}]].
    - '{{ a.name }} asks $[[{{ a.day }}|{{ b.day }}|{{ n * a.day }}]] for each day.'
    - '{{ n }} days with {{ b.name }} would total $[[{{ n * b.day }}|{{ b.day }}|{{ n * c.day }}]].'
    - '{{ c.name }} {{ either(c.ev, "has electric cars", "has no electric cars") }}.'
    - With [[{{ no_ev[0].name }}|{{ evs[0].name }}]] you would be limited to petrol.
    - '{{ evs[0].name }} is {{ either(evs|length == 1, "the only firm", "one of two firms") }} with an electric option.'
    - The {{ a.name }} desk is at the [[{{ a.where }}|{{ b.where }}|{{ c.where }}]].
    - The firm at the {{ b.where }} has a rating of [[{{ b.score }}|{{ a.score }}]].
    - '{{ b.name }} {{ either("sedan" in b.cars, "does", "does not") }} rent out sedans.'
    - The most expensive firm {{ either(by_day[-1] == by_score[-1], "is also", "isn't") }} the best rated.
    - You'd {{ either(a.day < c.day, "save money", "pay more") }} by choosing {{ a.name }} over {{ c.name }}.
    - |
      **{{ has[0].name }}**
      - **Daily rate:** $[[{{ has[0].day }}|{{ has[1].day }}|{{ lacks.day }}]]
      - **Fleet:** [[{{ has[0].cars }}|{{ lacks.cars }}]]
      - **Desk:** [[{{ has[0].where }}|{{ lacks.where }}]]
    - '{{ has[1].name }} also lists the {{ kind }} among its cars[[|N:, with unlimited mileage|N:, with a free second driver]].'
    - <<Say the word and I'll check availability.>>

- id: office-trip-email-to-partner
  let: |
    me, partner, friend = people(3)
    home, away = some(2, "Lisbon", "Dublin", "Milan", "Hamburg", "Lyon", "Krakow")
    air1, air2 = some(2, "Skylark Air", "Meridian Blue", "Tern Airways")
    dep1, dep2 = times(2, 6, 15)
    len1, len2 = some(2, 95, 125, 170)
    f1, f2 = numbers(2, 90, 340, 5)
    h1, h2 = some(2, "The Arbour", "Hotel Solenne", "Pilgrim Rooms")
    k1, k2 = numbers(2, 1, 9)
    pool = chance()
    day = today + number(10, 60)
    sent = chance(0.6)
    copy = chance()
    cheap = air1 if f1 < f2 else air2
    dear = air2 if f1 < f2 else air1
    named, unnamed = shuffled([h1, h2])
  prompt: You plan trips for {{ me.first }}.
  turns:
    - user: Look at {{ home }} to {{ away }} on {{ day }} and email {{ partner.first }} a suggestion. {{ friend.first }} recommended {{ h1 }}.
    - call: get_flights {}
      result: |
        {% for r in shuffled([(air1, dep1, dep1 + len1, f1), (air2, dep2, dep2 + len2, f2)]) %}{{ r[0] }} dep {{ r[1] }} arr {{ r[2] }} ${{ r[3] }}
        {% endfor %}
    - call: get_hotels {}
      result: '{{ dump(shuffled(table(name=[h1, h2], km_to_centre=[k1, k2], pool=[pool, not pool]))) }}'
    - call: send_email {{ json(dict(to=partner.first, cc=[friend.first] if copy else [], body="How about " ~ cheap ~ " and " ~ named ~ "?")) }}
      result: '{{ "None" if sent else "SMTPError: not delivered to anyone" }}'
  says:
    - I looked at flights [[from {{ home }} to {{ away }}|from {{ away }} to {{ home }}]].
    - '{{ air1 }} takes off at [[{{ dep1 }}|{{ dep1 + len1 }}|{{ dep2 }}]].'
    - With {{ air2 }} you would land at [[{{ dep2 + len2 }}|{{ dep2 }}|{{ dep1 + len1 }}]].
    - The better fare is with [[{{ cheap }}|{{ dear }}]], at $[[{{ [f1, f2]|min }}|{{ [f1, f2]|max }}]].
    - '{{ air1 }} leaves {{ either(dep1 < dep2, "earlier", "later") }} than {{ air2 }}.'
    - '{{ h2 }} is [[{{ k2 }}|{{ k1 }}]] km from the middle of town.'
    - The hotel {{ friend.first }} recommended is the {{ either(k1 < k2, "more", "less") }} central of the two.
    - If you want to swim, [[{{ h1 if pool else h2 }}|{{ h2 if pool else h1 }}]] is the one with a pool.
    - The tip about {{ h1 }} came from [[{{ friend.first }}|{{ partner.first }}]].
    - My email to {{ partner.first }} {{ either(sent, "has gone out", "failed to send") }}.
    - The main addressee of the email was [[{{ partner.first }}|{{ friend.first }}]].
    - '{{ friend.first }} {{ either(sent and copy, "was sent", "wasn''t sent") }} a copy.'
    - In the message I suggested staying at [[{{ named }}|{{ unnamed }}]].
    - The hotel I proposed {{ either(named == h1, "is", "is not") }} the one {{ friend.first }} recommended.
    - The email proposes the [[cheaper|more expensive]] flight.
    - I [[haven't booked anything|have booked the {{ cheap }} flight|have reserved {{ named }}]].
    - <<It sounds like a lovely getaway.>>
