- id: travel-hotel-rate-plans
  let: |
    r1, r2 = some(2, "Garden King", "Harbour Twin", "Attic Double", "Corner Suite")
    a1, a2 = numbers(2, 90, 190, 4)
    x1 = a1 + number(15, 45, 2)
    x2 = a2 + number(15, 45, 2)
    n = number(2, 5)
    cin = today + number(12, 40)
    until = cin - number(2, 7)
    fed = pick("Prepaid", "Flexible")
    unfed = "Flexible" if fed == "Prepaid" else "Prepaid"
    l1, l2 = numbers(2, 1, 6)
    want = number(2, 4)
    bk, park = numbers(2, 12, 30)
    wifi = chance()
  prompt: Reservations, The Larchmont Quay Hotel. Prepaid is charged at booking and never refunded. Flexible is paid at check-out and cancels free until the date shown. Breakfast comes with {{ fed }} only; otherwise it is ${{ bk }}. Parking is ${{ park }} a night.{% if wifi %} All guests may use the sauna.{% endif %}
  turns:
    - user: '{{ want }} rooms of the same type for {{ n }} nights from {{ cin }}, please.'
    - call: availability {}
      result: '{{ dump(dict(checkOut=cin + n, freeCancelUntil=until, rooms=[dict(type=r1, left=l1, nightly=dict(prepaid=a1, flexible=x1)), dict(type=r2, left=l2, nightly=dict(prepaid=a2, flexible=x2))])) }}'
  says:
    - <<We'd be delighted to have you.>>
    - Paying up front, the {{ r1 }} is $[[{{ a1 }}|{{ x1 }}|{{ a2 }}]] a night.
    - If you want the option to cancel, the {{ r2 }} costs $[[{{ x2 }}|{{ a2 }}|{{ x1 }}]] per night.
    - One {{ r1 }} on the Flexible rate comes to $[[{{ n * x1 }}|{{ x1 }}|{{ n * a1 }}]] for the whole stay.
    - The lowest nightly price is for the {{ either(a1 < a2, said(r1), said(r2)) }} on the Prepaid plan.
    - We {{ either(l1 >= want, "have", "don't have") }} enough {{ r1 }} rooms for your party.
    - I {{ either(l2 >= want, "can", "can't") }} give you {{ spelt(want) }} of the {{ r2 }}.
    - The number of {{ r2 }} rooms still free is [[{{ l2 }}|{{ l1 }}|{{ want }}]].
    - You'd arrive on [[{{ cin }}|{{ until }}]] and leave on [[{{ cin + n }}|{{ until }}|{{ cin }}]].
    - A Flexible booking can be dropped without penalty up to [[{{ until }}|{{ cin }}|{{ cin + n }}]].
    - With the [[Prepaid|Flexible]] plan, you lose the money if you cancel.
    - Choose [[{{ fed }}|{{ unfed }}]] and your breakfast is included.
    - On the Prepaid rate, breakfast is {{ either(fed == "Prepaid", "part of the price", "an extra") }}.
    - Leaving a car with us adds $[[{{ park }}|{{ bk }}]] each night.
    - Your stay would last [[{{ spelt(n) }}|{{ spelt(n + 1) }}|{{ spelt(want) }}]] nights[[|{{ "S" if wifi else "N" }}:, with use of the sauna]].
    - |
      The {{ r2 }} at a glance:
      - **Prepaid:** $[[{{ a2 }}|{{ x2 }}|{{ a1 }}]] nightly, taken [[when you book|when you leave]]
      - **Flexible:** $[[{{ x2 }}|{{ x1 }}|{{ a2 }}]] nightly, settled [[on departure|at the time of booking]]
      - **Rooms left:** [[{{ l2 }}|{{ l1 }}]]
    - <<Which rate appeals to you more?>>

- id: travel-hotel-folio
  let: |
    room, room_b = numbers(2, 101, 620)
    cin = today - number(4, 6)
    d1, d2, d3 = shuffled([cin + 1, cin + 2, cin + 3])
    k1, k2, k3, absent = some(4, "minibar", "laundry", "spa", "room service", "valet parking")
    p1, p2, p3 = prices(3, 9, 95)
    nightly = number(110, 240)
    n = today - cin
    dep = number(100, 300, 25)
    card, card_b = codes(2, "####")
    gone = chance()
    limit = p1|int + (number(8, 30) if gone else -number(2, 6))
    due = n * nightly + p1 + p2 + p3 - dep - (p1 if gone else 0)
  prompt: Front desk, Hotel Brisa. Today is {{ today }}. You may remove a disputed extra of up to ${{ limit }}; larger ones go to the duty manager.
  turns:
    - user: Room {{ room }}. I never used the {{ k1 }}. Take it off, and put the rest on card {{ card_b }}.
    - call: 'get_folio {"room": {{ room }}}'
      result: |
        {{ cin }} deposit -{{ dep }} (card {{ card }})
        {{ cin }} room, {{ n }} nights x {{ nightly }} = {{ n * nightly }}
        {% for d, k, p in [(d1, k1, p1), (d2, k2, p2), (d3, k3, p3)]|sort %}{{ d }} {{ k }} {{ p }}
        {% endfor %}
    - call: '{{ "void_charge" if gone else "refer_to_manager" }} {"item": "{{ k1 }}"}'
      result: '{{ "Voided" if gone else "Referred, decision pending" }}. Balance due {{ due }}, unpaid.'
  says:
    - <<I'm sorry about the surprise on your bill.>>
    - The {{ k1 }} entry was for $[[{{ p1 }}|{{ p2 }}|{{ p3 }}]].
    - The disputed charge was posted on [[{{ d1 }}|{{ d2 }}|{{ cin }}]].
    - I've {{ either(gone, "removed the " ~ said(k1) ~ " charge", "passed the " ~ said(k1) ~ " charge to the duty manager") }}.
    - The {{ k1 }} amount is {{ either(gone, "within", "above") }} what I'm allowed to take off myself.
    - The {{ k1 }} line {{ either(gone, "no longer counts", "still counts") }} towards your balance.
    - Your {{ k2 }} charge of $[[{{ p2 }}|{{ p1 }}|{{ p3 }}]] stays on the bill.
    - I don't see anything for [[{{ absent }}|{{ k2 }}|{{ k3 }}]] on your account.
    - Of the three extras posted, the largest was [[{{ k1 if p1 > p2 and p1 > p3 else k2 if p2 > p3 else k3 }}|{{ k1 if p1 < p2 and p1 < p3 else k2 if p2 < p3 else k3 }}]].
    - The room itself came to $[[{{ n * nightly }}|{{ nightly }}|{{ due }}]] for {{ spelt(n) }} nights.
    - Each night was billed at $[[{{ nightly }}|{{ n * nightly }}|{{ dep }}]].
    - You put down a $[[{{ dep }}|{{ nightly }}]] deposit using the card ending [[{{ card }}|{{ card_b }}]].
    - There is $[[{{ due }}|{{ n * nightly }}|{{ dep }}]] left to pay.
    - The balance [[hasn't been collected yet|S:is still outstanding|has been charged to your card|has been refunded]].
    - Shall I take the remainder from the card ending in [[{{ card_b }}|{{ card }}]], as you asked?
    - The {{ k2 }} charge was made {{ either(d2 < d3, "before", "after") }} the one for {{ k3 }}.
    - |
      The extras you aren't disputing:
      - {{ k2|capitalize }}: $[[{{ p2 }}|{{ p3 }}]] on [[{{ d2 }}|{{ d3 }}]]
      - {{ k3|capitalize }}: $[[{{ p3 }}|{{ p1 }}]] on [[{{ d3 }}|{{ d1 }}]]

- id: travel-hotel-late-checkout
  let: |
    tiers = some(3, "Coral", "Jade", "Topaz", "Pearl")
    t0, t1, t2 = tiers
    base = times(1, 10, 11, 60)[0]
    hour = dict(room=[base, base + 60, base + 180], suite=[base + 120, base + 240, base + 300])
    i, j, k = shuffled([0, 1, 2])
    kind, kind_b = some(2, "room", "suite")
    mine = hour[kind][i]
    ask = mine + pick(-30, 90, -30, 30)
    fee, pet = numbers(2, 20, 60, 5)
    nights = number(4, 28)
    more = number(2, 9)
    lounge = pick(0, 1, 2)
    me, mate = people(2)
    out = today + number(1, 4)
  prompt: |
    Concierge for Meridale Hotels. Latest free check-out:
    | Tier | Room | Suite |
    | {{ t0 }} | {{ hour.room[0] }} | {{ hour.suite[0] }} |
    | {{ t1 }} | {{ hour.room[1] }} | {{ hour.suite[1] }} |
    | {{ t2 }} | {{ hour.room[2] }} | {{ hour.suite[2] }} |
    Leaving later costs ${{ fee }}. Pets cost ${{ pet }}. Only {{ tiers[lounge] }} members get a welcome drink. The lead guest's tier decides all benefits.
  turns:
    - user: This is {{ me }}. Could we stay until {{ ask }} on our last day?
    - call: get_stay {}
      result: '{{ dump(dict(lead_guest=dict(name=me, tier=tiers[i], nights_this_year=nights), second_guest=dict(name=mate, tier=tiers[j]), unit=kind, arrival=today - more, departure=out)) }}'
  says:
    - You're a [[{{ tiers[i] }}|{{ tiers[j] }}|{{ tiers[k] }}]] member, {{ me.first }}.
    - '{{ mate.first }} holds [[{{ tiers[j] }}|{{ tiers[i] }}]] status.'
    - We go by [[your tier, since you're the lead guest|{{ mate.first }}'s tier, since {{ mate.first }} is the lead guest]].
    - You're staying in a [[{{ kind }}|{{ kind_b }}]].
    - The latest you can leave without paying is [[{{ mine }}|{{ hour[kind][j] }}|{{ hour[kind_b][i] }}]].
    - For a {{ tiers[i] }} member in a {{ kind }}, complimentary check-out runs to [[{{ mine }}|{{ hour[kind][k] }}|{{ hour[kind_b][i] }}]].
    - Staying until {{ ask }} {{ either(ask < mine, "won't cost you anything", "would mean a fee") }}.
    - The time you asked for is {{ either(ask < mine, "inside", "past") }} your free check-out limit.
    - Going beyond the limit is a flat $[[{{ fee }}|{{ pet }}]].
    - Had you booked a {{ kind_b }}, your cut-off would be [[{{ hour[kind_b][i] }}|{{ mine }}|{{ hour[kind_b][j] }}]].
    - '{{ mate.first }}''s tier has {{ either(j > i, "a later", "an earlier") }} check-out than yours.'
    - A welcome drink {{ either(lounge == i, "is", "isn't") }} one of your benefits.
    - The welcome drink is reserved for [[{{ tiers[lounge] }}|{{ tiers[lounge - 1] }}]] members.
    - You're due to leave us on [[{{ out }}|{{ today - more }}]].
    - So far this year you've spent [[{{ nights }}|{{ nights + more }}]] nights with us, according to your profile.
    - |
      Your request:
      - **Check-out day:** [[{{ out }}|{{ today - more }}]]
      - **Time wanted:** [[{{ ask }}|{{ mine }}]]
      - **Free until:** [[{{ mine }}|{{ hour[kind_b][i] }}|{{ hour[kind][j] }}]]
      - **Charge:** {{ either(ask < mine, "none", "$" ~ said(fee)) }}
    - <<Would you like me to note that on your stay?>>

- id: travel-hostel-batch-cancel
  let: |
    ids = codes(3, "HB####")
    cs = cities(3)
    rows = table(id=ids, city=cs, arrive=days(3, 4, 40), beds=numbers(3, 2, 6), paid=prices(3, 30, 160), ok=shuffled([true, false, chance()]))
    a, b, keep = rows
    x, y = shuffled([a, b])
    done = [a, b]|selectattr("ok")|list
    credit = chance()
    wait = number(3, 9)
  prompt: You help guests of Bunkhaven hostels. Refunds go out as {{ "account credit" if credit else "a card refund" }}, never as {{ "a card refund" if credit else "account credit" }}, within {{ wait }} days.
  turns:
    - call: my_bookings {}
      result: |
        {% for r in shuffled(rows) %}{{ r.id }} | {{ r.city }} | arrives {{ r.arrive }} | {{ r.beds }} beds | paid ${{ r.paid }}
        {% endfor %}
    - user: Cancel all three.
    - user: Hang on, keep {{ keep.city }}. Just the other two.
    - call: 'cancel {"id": "{{ a.id }}"}'
      result: '{{ dump(dict(cancelled=true, refund=a.paid) if a.ok else dict(cancelled=false, error="non-refundable promo rate")) }}'
    - call: 'cancel {"id": "{{ b.id }}"}'
      result: '{{ dump(dict(cancelled=true, refund=b.paid) if b.ok else dict(cancelled=false, error="group booking, phone the hostel")) }}'
  says:
    - Your stay in {{ x.city }} {{ either(x.ok, "is now cancelled", "could not be cancelled") }}.
    - I {{ either(y.ok, "was able", "wasn't able") }} to cancel {{ y.id }}.
    - As you asked, I left the [[{{ keep.city }}|{{ a.city }}|{{ b.city }}]] booking alone.
    - '[[{{ ["Neither of the two cancellations", "Just one of the two cancellations", "Both cancellations"][done|length] }}|{{ ["Neither of the two cancellations", "Just one of the two cancellations", "Both cancellations"][done|length - 1] }}]] went through.'
    - '{% if a.ok %}You''ll get $[[{{ a.paid }}|{{ b.paid }}|{{ keep.paid }}]] back for {{ a.city }}.{% else %}{{ a.city }} was refused because it''s [[on a promotional rate with no refunds|a group booking]].{% endif %}'
    - '{% if b.ok %}The refund for {{ b.city }} is $[[{{ b.paid }}|{{ keep.paid }}|{{ a.paid }}]].{% else %}For {{ b.city }}, the obstacle is that it''s [[a group booking, so you''d need to ring the hostel|a non-refundable promo]].{% endif %}'
    - Any money owed comes back {{ either(credit, "as credit on your account", "to your card") }}.
    - Refunds are processed within [[{{ wait }}|{{ wait + 2 }}]] days.
    - You're still expected in {{ keep.city }} on [[{{ keep.arrive }}|{{ a.arrive }}|{{ b.arrive }}]].
    - The booking you're keeping is for [[{{ spelt(keep.beds) }}|{{ spelt(a.beds) }}|{{ spelt(b.beds) }}]] beds.
    - '{{ x.id }} is the reference for [[{{ x.city }}|{{ y.city }}|{{ keep.city }}]].'
    - You {{ either(b.ok, "no longer have", "still have") }} beds reserved in {{ b.city }}.
    - That leaves you with [[{{ spelt(3 - done|length) }}|{{ spelt(4 - done|length) }}]] active {{ "booking" if done|length == 2 else "bookings" }}.
    - You had paid {{ either(a.paid > b.paid, "more", "less") }} for {{ a.city }} than for {{ b.city }}.
    - |
      Where things stand:
      - **{{ a.city }}:** {{ either(a.ok, "cancelled", "still booked") }}
      - **{{ b.city }}:** {{ either(b.ok, "cancelled", "still booked") }}
      - **{{ keep.city }}:** [[unchanged|S:still booked|cancelled]]
    - <<Anything else I can do for your trip?>>

- id: travel-cottage-instalments
  let: |
    name = pick("Wren Cottage", "The Old Dairy", "Saltmarsh Barn")
    me, owner, keeper = people(3)
    dep, bond = numbers(2, 150, 350, 25)
    bal = number(480, 1400, 10)
    made = today - number(20, 60)
    late = chance()
    due = today + (-number(2, 8) if late else number(3, 14))
    cin = today + number(25, 50)
    n = pick(4, 5, 7, 10)
    ti = times(1, 15, 17)[0]
    to = times(1, 9, 11)[0]
    sleeps = number(4, 8)
    party = sleeps + pick(-2, -1, 1, 2)
    dogs = chance()
    wood = chance()
    how, how_b = some(2, "bank transfer", "debit card", "cheque")
  prompt: Agent for Hedgerow Lets. Today is {{ today }}.
  turns:
    - user: It's {{ me }}. What do I still owe on {{ name }}? We're now {{ party }} people and a dog. I'll pay by {{ how_b }}.
    - call: booking_details {}
      result: '{{ dump(dict(owner=owner, key_holder=keeper, sleeps=sleeps, dogs_allowed=dogs, included=["linen", "firewood"] if wood else ["linen"], arrive=cin ~ " from " ~ ti, depart=(cin + n) ~ " by " ~ to, rent=dep + bal, deposit=dict(amount=dep, paid_on=made, via=how), balance=dict(amount=bal, due=due, paid=false), damage_bond_on_arrival=bond)) }}'
  says:
    - <<Lovely to hear from you, {{ me.first }}.>>
    - Of the rent, $[[{{ bal }}|{{ dep + bal }}|{{ dep }}]] remains to be paid.
    - The due date for the balance is [[{{ due }}|{{ made }}|{{ cin }}]].
    - Your final instalment is {{ either(late, "overdue", "not due yet") }}.
    - We received your $[[{{ dep }}|{{ bond }}|{{ bal }}]] deposit on [[{{ made }}|{{ due }}]].
    - The deposit came in by [[{{ how }}|{{ how_b }}]].
    - You said you'd settle the rest by [[{{ how_b }}|{{ how }}]].
    - The full rent for the holiday is $[[{{ dep + bal }}|{{ bal }}|{{ dep + bal + bond }}]].
    - When you get there, you'll be asked for $[[{{ bond }}|{{ dep }}]] against breakages.
    - You can let yourselves in from [[{{ ti }}|{{ to }}]] on [[{{ cin }}|{{ cin + n }}|{{ due }}]].
    - Please be out by [[{{ to }}|{{ ti }}]] on your last morning.
    - '[[{{ keeper }}|{{ owner }}]] looks after the keys.'
    - The property belongs to [[{{ owner }}|{{ keeper }}|{{ me }}]].
    - A party of {{ party }} {{ either(party <= sleeps, "fits within", "exceeds") }} the cottage's capacity.
    - '{{ either(dogs, "Your dog is welcome", "I''m afraid your dog can''t come") }}.'
    - There's room to sleep a maximum of [[{{ sleeps }}|{{ party }}]].
    - Bed linen is provided[[|{{ "S" if wood else "N" }}:, and so are logs for the fire]].
    - |
      Payment schedule:
      1. Deposit of $[[{{ dep }}|{{ bond }}]], [[already paid|still owed]]
      2. Balance of $[[{{ bal }}|{{ dep + bal }}]], [[not yet paid|already received]]
      3. Damage bond of $[[{{ bond }}|{{ dep }}]], payable [[on arrival|with the balance]]

- id: travel-campsite-pitches
  let: |
    rows = table(pitch=some(4, "Alder", "Bracken", "Clover", "Dipper", "Elder", "Foxglove"), max_m=numbers(4, 4, 12, 2), power=shuffled([true, false, true, chance()]), night=numbers(4, 16, 48), free=shuffled([true, true, false, chance()]))
    a, b, c, d = shuffled(rows)
    van = pick(5, 7, 7, 9)
    n = number(2, 5)
    open = rows|selectattr("free")|sort(attribute="night")
    taken = rows|rejectattr("free")|list
    dark = rows|rejectattr("power")|list
    lit = rows|selectattr("power")|list
    fits = open|selectattr("power")|selectattr("max_m", "gt", van)|list
    longest = rows|sort(attribute="max_m")
    gate, quiet = times(2, 20, 23)
  prompt: You take bookings for Otter Bend campsite. The gate locks at {{ gate }}. Quiet hours begin at {{ quiet }}.
  turns:
    - user: Our motorhome is {{ van }} m long and needs electricity. {{ n }} nights.
    - call: pitch_board {}
      result: |
        | Pitch | Max length | Hook-up | Per night | Status |
        |---|---|---|---|---|
        {% for r in rows %}| {{ r.pitch }} | {{ r.max_m }} m | {{ "yes" if r.power else "no" }} | ${{ r.night }} | {{ "vacant" if r.free else "taken" }} |
        {% endfor %}
  says:
    - '{{ a.pitch }} is {{ either(a.max_m > van, "long enough", "too short") }} for your motorhome.'
    - '{{ b.pitch }} {{ either(b.power, "has somewhere", "has nowhere") }} to plug in.'
    - '{{ c.pitch }} is {{ either(c.free, "free for your stay", "already spoken for") }}.'
    - Among the vacant pitches, [[{{ open[0].pitch }}|{{ open[-1].pitch }}|{{ taken[0].pitch }}]] costs the least.
    - Unfortunately someone else has [[{{ taken[0].pitch }}|{{ open[0].pitch }}|{{ open[1].pitch }}]].
    - There's no electricity at [[{{ dark[0].pitch }}|{{ lit[0].pitch }}|{{ lit[1].pitch }}]].
    - '{{ either(fits|length > 0, "I do have a", "I have no") }} vacant pitch with both the length and the power you need.'
    - '{{ d.pitch }} {{ either(d in fits, "ticks all your boxes and is available", "won''t work for you") }}.'
    - '{{ spelt(n)|capitalize }} nights on {{ a.pitch }} would total $[[{{ n * a.night }}|{{ a.night }}|{{ n * b.night }}]].'
    - The nightly charge at {{ d.pitch }} is $[[{{ d.night }}|{{ c.night }}|{{ n * d.night }}]].
    - The pitch that takes the longest vehicles is [[{{ longest[-1].pitch }}|{{ longest[-2].pitch }}|{{ longest[0].pitch }}]].
    - '{{ b.pitch }} takes units no longer than [[{{ b.max_m }}|{{ c.max_m }}|{{ van }}]] metres.'
    - Right now [[{{ spelt(open|length) }}|{{ spelt(open|length + 1) }}|{{ spelt(open|length - 1) }}]] of the four pitches can be booked.
    - We lock the gate at [[{{ gate }}|{{ quiet }}]], so aim to arrive before then.
    - Noise has to be kept down starting at [[{{ quiet }}|{{ gate }}]].
    - '{{ c.pitch }} is {{ either(c.night < a.night, "better value per night", "pricier per night") }} than {{ a.pitch }}.'
    - <<Tell me which you fancy and I'll pencil you in.>>

- id: travel-inn-extend-stay
  let: |
    ref = codes(1, "IN-####")[0]
    cin = today - number(1, 3)
    old = today + number(1, 2)
    extra = number(2, 4)
    new = old + extra
    rate, rate2 = numbers(2, 85, 190)
    r1, r2 = numbers(2, 11, 48)
    move = chance()
    ok = chance(0.6)
    card, card_b = codes(2, "####")
    made = today - number(15, 50)
    keys = chance()
  prompt: Night desk of the Copper Kettle Inn.{% if keys %} Guests who extend get a free laundry load.{% endif %}
  turns:
    - call: 'stay {"ref": "{{ ref }}"}'
      result: '{{ dump(dict(rm=r1, booked=made, ci=cin, co=old, rate=rate, card=card)) }}'
    - user: Can I stay {{ extra }} more nights? Use my other card, {{ card_b }}.
    - call: 'quote_extension {"nights": {{ extra }}}'
      result: Extra nights at ${{ rate2 }} each, ${{ extra * rate2 }} in all. {% if move %}Room {{ r1 }} is sold; guest must move to {{ r2 }}.{% else %}Guest keeps room {{ r1 }}, so {{ r2 }} is not needed.{% endif %}
    - user: Go ahead.
    - call: 'extend {"co": "{{ new }}", "card": "{{ card_b }}"}'
      result: '{{ "Confirmed. Payment captured." if ok else "Card declined. Stay not modified." }}'
  says:
    - '{{ either(ok, "I''ve extended your stay", "I couldn''t extend your stay") }}.'
    - Your check-out date is currently [[{{ new if ok else old }}|{{ old if ok else new }}|{{ cin }}]].
    - You were originally going to leave on [[{{ old }}|{{ new }}|{{ made }}]].
    - You checked in on [[{{ cin }}|{{ made }}|{{ old }}]].
    - The added nights are priced at $[[{{ rate2 }}|{{ rate }}|{{ extra * rate2 }}]] apiece.
    - The extension rate is {{ either(rate2 > rate, "higher", "lower") }} than the one on your original booking.
    - The quote for the whole extension was $[[{{ extra * rate2 }}|{{ extra * rate }}|{{ rate2 }}]].
    - The payment on the card ending {{ card_b }} {{ either(ok, "went through", "was turned down") }}.
    - For the extension, I ran the card ending in [[{{ card_b }}|{{ card }}]].
    - Your first nights are on the card ending in [[{{ card }}|{{ card_b }}]].
    - Staying on means you {{ either(move, "have to change rooms", "can remain in the same room") }}.
    - The room quoted for the extra nights is number [[{{ r2 if move else r1 }}|{{ r1 if move else r2 }}]].
    - '{% if ok %}You''re all set until [[{{ new }}|{{ old }}]][[|{{ "S" if keys else "N" }}:, and a load of laundry is on us]].{% else %}The extension fell through because [[your card was declined|S:the payment failed|we have no rooms left]].{% endif %}'
    - You asked for [[{{ spelt(extra) }}|{{ spelt(extra + 1) }}]] additional nights.
    - |
      Extension request:
      - **Requested check-out:** [[{{ new }}|{{ old }}]]
      - **Nightly price:** $[[{{ rate2 }}|{{ rate }}]]
      - **Total:** $[[{{ extra * rate2 }}|{{ rate2 }}]]
      - **Status:** {{ either(ok, "confirmed and paid", "not confirmed") }}
    - The reservation dates back to [[{{ made }}|{{ cin }}]], when you first booked.
    - <<Sleep well, and call down if you need us.>>

- id: travel-cruise-port-calls
  let: |
    home, p1, p2, p3 = some(4, "Valmora", "San Telmo Bay", "Kyrissa", "Port Amaranth", "Isla Brava", "Castelnero")
    start = today + number(10, 60)
    ins = times(3, 7, 11)
    outs = times(3, 15, 21)
    rows = table(port=[p1, p2, p3], day=[start + 1, start + 3, start + 4], arr=ins, dep=outs, tender=shuffled([true, false, chance()]))
    a, b, c = shuffled(rows)
    early = pick(30, 45)
    tour, tour_b = some(2, "vineyard tour", "snorkel trip", "old town walk", "cookery class")
    cost, cost_b = numbers(2, 40, 130)
    boats = rows|selectattr("tender")|list
    docks = rows|rejectattr("tender")|list
    last = rows|sort(attribute="dep")
  prompt: Guest services on the Aurelia Star. Be back on board {{ early }} minutes before departure. At tender ports, guests go ashore by small boat.
  turns:
    - call: itinerary {}
      result: |
        {{ start }} embark {{ home }}
        {% for r in rows %}{{ r.day }} {{ r.port }} {{ r.arr }}-{{ r.dep }} {{ "tender" if r.tender else "docked" }}
        {% if loop.first %}{{ start + 2 }} at sea
        {% endif %}{% endfor %}{{ start + 5 }} disembark {{ home }}
    - call: my_excursions {}
      result: '{{ dump(shuffled([dict(port=a.port, tour=tour, price=cost, state="confirmed"), dict(port=b.port, tour=tour_b, price=cost_b, state="waitlisted")])) }}'
    - user: Remind me of the route and what I've got booked ashore.
  says:
    - The ship calls at [[{{ p1 }}, then {{ p2 }}, then {{ p3 }}|{{ p2 }}, then {{ p1 }}, then {{ p3 }}|{{ p3 }}, then {{ p2 }}, then {{ p1 }}]].
    - You board in [[{{ home }}|{{ p1 }}]] on [[{{ start }}|{{ start + 1 }}|{{ start + 5 }}]].
    - Your one full day at sea is [[{{ start + 2 }}|{{ start + 3 }}|{{ start + 1 }}]].
    - We reach {{ a.port }} at [[{{ a.arr }}|{{ a.dep }}|{{ b.arr }}]].
    - The ship leaves {{ b.port }} at [[{{ b.dep }}|{{ b.arr }}|{{ c.dep }}]].
    - In {{ c.port }} the all-aboard time is [[{{ c.dep - early }}|{{ c.dep }}|{{ c.arr }}]].
    - You'll be in {{ b.port }} on [[{{ b.day }}|{{ a.day }}|{{ c.day }}]].
    - At {{ a.port }} you'll {{ either(a.tender, "be ferried ashore by small boat", "walk straight off at the dock") }}.
    - '[[{{ boats[0].port }}|{{ docks[0].port }}]] is a tender port.'
    - The latest sailaway is from [[{{ last[-1].port }}|{{ last[0].port }}|{{ last[1].port }}]].
    - Your place on the [[{{ tour }}|{{ tour_b }}]] is guaranteed.
    - You're still waiting for a spot on the excursion in [[{{ b.port }}|{{ a.port }}|{{ c.port }}]].
    - You have nothing arranged for [[{{ c.port }}|{{ a.port }}]].
    - The {{ tour_b }} is priced at $[[{{ cost_b }}|{{ cost }}]].
    - The {{ tour }} comes {{ either(a.day < b.day, "earlier", "later") }} in the cruise than the {{ tour_b }}.
    - The final stop before we return to {{ home }} is [[{{ p3 }}|{{ p2 }}|{{ p1 }}]].
    - |
      Ashore:
      - **{{ a.port }}:** [[{{ tour }}|{{ tour_b }}]], $[[{{ cost }}|{{ cost_b }}]], [[confirmed|on the waiting list]]
      - **{{ b.port }}:** [[{{ tour_b }}|{{ tour }}]], $[[{{ cost_b }}|{{ cost }}]], [[on the waiting list|confirmed]]
    - <<Enjoy the voyage!>>

- id: travel-hut-trek
  let: |
    h1, h2, h3 = some(3, "Steinbock Hut", "Larch Saddle Hut", "Blue Tarn Hut", "Chough Hut", "Windgap Hut")
    d = today + number(10, 50)
    rows = table(hut=[h1, h2, h3], night=[d, d + 1, d + 2], alt_m=numbers(3, 1500, 2900, 10), bunk=numbers(3, 24, 60, 2), dinner=shuffled([true, false, chance()]), pay=shuffled(["cash", "card", pick("cash", "card")]))
    a, b, c = shuffled(rows)
    high = rows|sort(attribute="alt_m")
    off = number(5, 13, 2)
    me, mate = people(2)
    mine = chance()
    member, guest = (me, mate) if mine else (mate, me)
    cash = rows|selectattr("pay", "eq", "cash")|list
    card = rows|selectattr("pay", "eq", "card")|list
  prompt: You manage hut bookings for the Greyhorn Alpine Club. Club members pay ${{ off }} less per bunk than the listed price. Each hut accepts only the payment type shown.
  turns:
    - user: I'm {{ me }}. Can you check the trek I booked with {{ mate.first }}?
    - call: get_trek {}
      result: '{{ dump(dict(hikers=shuffled([dict(name=member, member=true), dict(name=guest, member=false)]), stages=rows)) }}'
  says:
    - Your first night is at [[{{ h1 }}|{{ h2 }}|{{ h3 }}]].
    - From {{ h2 }} you walk on to [[{{ h3 }}|{{ h1 }}]].
    - You sleep at {{ a.hut }} on [[{{ a.night }}|{{ b.night }}|{{ c.night }}]].
    - The highest of your huts is [[{{ high[-1].hut }}|{{ high[0].hut }}|{{ high[1].hut }}]].
    - '{{ b.hut }} sits at [[{{ b.alt_m }}|{{ a.alt_m }}|{{ c.alt_m }}]] metres.'
    - The second night is spent {{ either(rows[1].alt_m > rows[0].alt_m, "higher up", "lower down") }} than the first.
    - An evening meal {{ either(c.dinner, "is", "is not") }} part of your stay at {{ c.hut }}.
    - Bring notes for [[{{ cash[0].hut }}|{{ card[0].hut }}]], which doesn't take cards.
    - You {{ either(a.pay == "card", "can", "can't") }} pay by card at {{ a.hut }}.
    - The club discount applies to {{ either(mine, "you but not " ~ said(mate.first), said(mate.first) ~ " but not you") }}.
    - '{{ guest.first }} pays the full $[[{{ b.bunk }}|{{ c.bunk }}|{{ b.bunk - off }}]] at {{ b.hut }}.'
    - With the member's reduction, a bunk at {{ a.hut }} is $[[{{ a.bunk - off }}|{{ a.bunk }}|{{ b.bunk - off }}]].
    - '[[Only one|Both|Neither]] of you {{ pick("can", "will") }} get the member price.'
    - The trek covers [[three nights in three different huts|two nights|three nights in the same hut]].
    - |
      Your route:
      1. {{ d }}: [[{{ h1 }}|{{ h2 }}]], listed at $[[{{ rows[0].bunk }}|{{ rows[1].bunk }}]]
      2. {{ d + 1 }}: [[{{ h2 }}|{{ h3 }}]], listed at $[[{{ rows[1].bunk }}|{{ rows[2].bunk }}]]
      3. {{ d + 2 }}: [[{{ h3 }}|{{ h1 }}]], listed at $[[{{ rows[2].bunk }}|{{ rows[0].bunk }}]]
    - <<Do look at the forecast before you set out.>>

- id: travel-resort-points
  let: |
    v1, v2 = some(2, "beach villa", "lagoon bungalow", "garden studio", "treetop lodge")
    q1, q2 = numbers(2, 8000, 30000, 1000)
    c1, c2 = numbers(2, 180, 520, 10)
    n = number(2, 4)
    enough = chance()
    bal = n * q1 + (number(1500, 9500, 1000) if enough else -number(1500, 6500, 1000))
    pend, expi = numbers(2, 2200, 4900, 100)
    post, lapse = days(2, 5, 60)
    cin = today + number(62, 120)
    fee = number(20, 45)
    waived = chance()
  prompt: You advise members of Palmyre Resorts Rewards. Pending points can't be spent. The ${{ fee }} nightly resort fee is waived on {{ "points" if waived else "cash" }} stays and payable on {{ "cash" if waived else "points" }} stays.
  turns:
    - user: Could I get the {{ v1 }} for {{ n }} nights from {{ cin }} with points?
    - call: account {}
      result: '{{ dump(dict(available=bal, pending=dict(points=pend, posts=post), expiring=dict(points=expi, date=lapse))) }}'
    - call: 'quote {"nights": {{ n }}}'
      result: '{{ dump(shuffled([dict(unit=v1, pointsPerNight=q1, pointsTotal=n * q1, cashPerNight=c1), dict(unit=v2, pointsPerNight=q2, pointsTotal=n * q2, cashPerNight=c2)])) }}'
  says:
    - You have [[{{ bal }}|{{ bal + pend }}|{{ pend }}]] points ready to spend.
    - Your available balance {{ either(enough, "covers", "falls short of") }} the {{ v1 }} for the {{ spelt(n) }} nights.
    - The whole stay in the {{ v1 }} takes [[{{ n * q1 }}|{{ q1 }}|{{ n * q2 }}]] points.
    - A single night in the {{ v2 }} is [[{{ q2 }}|{{ q1 }}|{{ n * q2 }}]] points.
    - You {{ either(bal > n * q2, "could", "couldn't") }} afford the {{ v2 }} for that stay with today's points.
    - Another [[{{ pend }}|{{ expi }}]] points are on their way and should land on [[{{ post }}|{{ lapse }}]].
    - Bear in mind that [[{{ expi }}|{{ pend }}|{{ bal }}]] points run out on [[{{ lapse }}|{{ post }}|{{ cin }}]].
    - Points that are still pending [[can't be put towards this|can be used right away]].
    - Paying in money, the {{ v1 }} is $[[{{ c1 }}|{{ c2 }}|{{ n * c1 }}]] a night.
    - If you book with points, you {{ either(waived, "won't", "will still") }} pay the resort fee.
    - The resort fee is ${{ fee }} [[for each night|for the whole stay]], where it applies.
    - In points, the {{ either(q1 < q2, said(v1), said(v2)) }} is the cheaper choice.
    - The pending points arrive {{ either(post < lapse, "before", "after") }} the older ones expire.
    - I've [[only priced the stay so far|S:not redeemed any points|redeemed the points for your stay]].
    - |
      Side by side:

      | Unit | Points for the stay | Cash per night |
      |---|---|---|
      | {{ v1|capitalize }} | [[{{ n * q1 }}|{{ q1 }}|{{ n * q2 }}]] | $[[{{ c1 }}|{{ c2 }}]] |
      | {{ v2|capitalize }} | [[{{ n * q2 }}|{{ q2 }}]] | $[[{{ c2 }}|{{ c1 }}]] |
    - <<Want me to try some other dates?>>

- id: travel-aparthotel-company-stay
  let: |
    booker, g1, g2, boss = people(4)
    u1, u2 = codes(2, "#?")
    d1, d2 = days(2, 3, 14)
    n1, n2 = numbers(2, 2, 9)
    firm = pick("Ostrel Labs", "Quillon Freight", "Marlpit Design")
    paid1, paid2, own1, own2 = shuffled(["parking", "breakfast", "laundry", "gym access"])
    r1, r2 = numbers(2, 95, 210)
    sent = pick(0, 1)
    got, lacks = (g1, g2) if sent else (g2, g1)
    approved = chance()
  prompt: You support corporate clients of Lodgewell Apartments.
  turns:
    - user: '{{ booker }} here from {{ firm }}. Are our two people all set?'
    - call: company_booking {}
      result: '{{ dump(dict(booked_by=booker, approver=boss, approval="granted" if approved else "awaiting", billed_to_company=["rent", paid1, paid2], billed_to_guest=[own1, own2], stays=[dict(guest=g1, apt=u1, arrives=d1, nights=n1, rate=r1), dict(guest=g2, apt=u2, arrives=d2, nights=n2, rate=r2)])) }}'
    - call: send_door_codes {}
      result: |
        {{ got.email }}: delivered
        {{ lacks.email }}: held, ID not uploaded
  says:
    - The two guests are {{ g1 }} and [[{{ g2 }}|{{ booker }}|{{ boss }}]].
    - The reservation was made by [[{{ booker }}|{{ boss }}|{{ g1 }}]].
    - Sign-off is the job of [[{{ boss }}|{{ booker }}|{{ g2 }}]].
    - '{{ boss.first }} {{ either(approved, "has already approved", "has yet to approve") }} the booking.'
    - '{{ g1.first }} will be in apartment [[{{ u1 }}|{{ u2 }}]].'
    - '{{ g2.first }} checks in on [[{{ d2 }}|{{ d1 }}]] for [[{{ n2 }}|{{ n1 }}]] nights.'
    - The first to arrive is {{ either(d1 < d2, said(g1.first), said(g2.first)) }}.
    - '{{ g1.first }} is staying {{ either(n1 > n2, "longer", "for less time") }} than {{ g2.first }}.'
    - '{{ firm }} picks up the cost of [[{{ paid1 }}|{{ own1 }}|{{ own2 }}]] as well as the rent.'
    - Guests pay for their own [[{{ own1 }}|{{ paid1 }}|{{ paid2 }}]].
    - Parking {{ either("parking" in [paid1, paid2], "goes", "doesn't go") }} on the company invoice.
    - The door code has gone out to [[{{ got.first }}|{{ lacks.first }}|{{ booker.first }}]].
    - '{{ g1.first }} {{ either(sent, "has", "hasn''t") }} received a door code.'
    - We're holding back one code until [[{{ lacks.first }}|{{ got.first }}|{{ boss.first }}]] uploads an ID.
    - Apartment {{ u2 }} is let at $[[{{ r2 }}|{{ r1 }}|{{ n2 * r2 }}]] a night.
    - |
      Stay for {{ g1 }}:
      - **Arrival:** [[{{ d1 }}|{{ d2 }}]]
      - **Length:** [[{{ n1 }}|{{ n2 }}]] nights
      - **Rent for the stay:** $[[{{ n1 * r1 }}|{{ r1 }}|{{ n2 * r2 }}]]
    - <<Feel free to forward this to your colleagues.>>

- id: travel-airport-parking
  let: |
    lot, lot_b = some(2, "Meadow Long Stay", "Skyway Multi-storey", "Orchard Park and Ride")
    plate, plate_b = codes(2, "??## ???")
    din = today + number(2, 9)
    dout = din + number(3, 12)
    tin, tout = times(2, 5, 20)
    h1, h2 = some(2, 190, 200, 220, 240)
    tall = pick(195, 210, 210, 230)
    bus, bus_b = numbers(2, 5, 25, 5)
    price = number(60, 140)
    day = number(15, 35)
    grace = pick(2, 3, 4)
    delay = pick(1, 1, 5, 6)
    changed = chance()
  prompt: |
    Assistant for Farrowgate Airport parking. You may leave up to {{ grace }} hours after the booked exit time for free; after that it's ${{ day }} per day.
    {% for name, cm, every in shuffled([(lot, h1, bus), (lot_b, h2, bus_b)]) %}{{ name }}: height limit {{ cm }} cm, shuttle every {{ every }} min.
    {% endfor %}
  turns:
    - call: find_booking {}
      result: '{{ dump(dict(car_park=lot, reg=plate, entry=din ~ " " ~ tin, exit=dout ~ " " ~ tout, prepaid=price)) }}'
    - user: I'm bringing a different car, {{ plate_b }}, {{ tall }} cm tall with the roof box. And I may get out {{ delay }} h late.
    - call: 'set_registration {"reg": "{{ plate_b }}"}'
      result: '{{ "204 updated" if changed else "503 plate service unavailable, try later" }}'
  says:
    - You're booked into [[{{ lot }}|{{ lot_b }}]].
    - The booking currently carries the registration [[{{ plate_b if changed else plate }}|{{ plate if changed else plate_b }}]].
    - I {{ either(changed, "have switched", "haven't managed to switch") }} the number plate.
    - The car you first registered was [[{{ plate }}|{{ plate_b }}]].
    - At {{ tall }} cm, your car {{ either(tall < h1, "will", "won't") }} clear the barrier at your car park.
    - The headroom where you're parking is [[{{ h1 }}|{{ h2 }}|{{ tall }}]] cm.
    - '{{ lot_b }} {{ either(tall < h2, "could", "couldn''t") }} take a vehicle as tall as yours.'
    - You drop the car off on [[{{ din }}|{{ dout }}]] at [[{{ tin }}|{{ tout }}]].
    - Your booked exit is at [[{{ tout }}|{{ tin }}]] on [[{{ dout }}|{{ din }}]].
    - Being {{ spelt(delay) }} {{ "hour" if delay == 1 else "hours" }} late {{ either(delay < grace, "is covered by", "goes beyond") }} the grace period.
    - The late exit you describe {{ either(delay < grace, "wouldn't", "would") }} cost you extra.
    - Once the grace period is over, each day is $[[{{ day }}|{{ price }}]].
    - You've already paid $[[{{ price }}|{{ day }}|{{ price + day }}]].
    - Buses from your car park run every [[{{ bus }}|{{ bus_b }}]] minutes.
    - The shuttle is {{ either(bus < bus_b, "more", "less") }} frequent at {{ lot }} than at {{ lot_b }}.
    - <<Safe travels, and mind that roof box.>>
