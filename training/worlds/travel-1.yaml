- id: travel-rail-connection
  let: |
    a, hub, z = cities(3)
    t1, t2 = codes(2, "IC###")
    ref = codes(1, "?#?#?")[0]
    dep = times(1, 6, 12, 5)[0]
    arr1 = dep + number(70, 150, 5)
    gap = pick(10, 15, 20, 35, 45, 55)
    dep2 = arr1 + gap
    arr2 = dep2 + number(60, 180, 5)
    p1, p2, p3 = numbers(3, 1, 14)
    s1, s2 = codes(2, "##?")
    cafe = chance()
    bought = today - number(2, 20)
    day = today + number(2, 30)
    f1, f2 = numbers(2, 18, 70)
    helped = chance()
  prompt: You answer questions for Northmere Rail. A change of under 30 minutes counts as a tight connection.{% if helped %} Porters at interchange stations are free.{% endif %}
  turns:
    - user: Can you walk me through my journey, {{ ref }}?
    - call: 'get_journey {"ref": "{{ ref }}"}'
      result: '{{ dump(dict(purchased=bought, travel_date=day, legs=[dict(train=t1, origin=a, to=hub, dep=dep, arr=arr1, dep_platform=p1, seat=s1, cafe=cafe, fare=f1), dict(train=t2, origin=hub, to=z, dep=dep2, arr=arr2, dep_platform=p2, seat=s2, cafe=not cafe, fare=f2)], change_minutes=gap, total=f1 + f2)) }}'
  says:
    - <<Happy to go through it step by step.>>
    - You're travelling [[from {{ a }} to {{ z }} via {{ hub }}|from {{ z }} to {{ a }} via {{ hub }}|from {{ a }} to {{ hub }} via {{ z }}]].
    - The tickets were bought on [[{{ bought }}|{{ day }}]].
    - Your day of travel is [[{{ day }}|{{ bought }}]], and you set off at [[{{ dep }}|{{ dep2 }}|{{ arr1 }}]].
    - The first train pulls into {{ hub }} at [[{{ arr1 }}|{{ dep2 }}|{{ arr2 }}]].
    - You'll reach your final destination at [[{{ arr2 }}|{{ arr1 }}|{{ dep2 }}]].
    - In {{ hub }}, head to platform [[{{ p2 }}|{{ p1 }}]] for the onward service.
    - You {{ pick("change trains", "switch trains", "have one change") }} in [[{{ hub }}|{{ z }}|{{ a }}]].
    - With {{ gap }} minutes between trains, this {{ either(gap < 30, "counts", "does not count") }} as a tight connection.
    - You have {{ either(gap > 30, "more", "less") }} than half an hour to make the change.
    - If you'd like a coffee on board, the café is on the {{ either(cafe, "first", "second") }} train only.
    - There is {{ either(cafe, "no", "a") }} café between {{ hub }} and {{ z }}.
    - Seat [[{{ s2 }}|{{ s1 }}]] is yours on the second leg.
    - The whole trip cost $[[{{ f1 + f2 }}|{{ f1 }}|{{ f2 }}]].
    - The {{ either(f1 > f2, "first", "second") }} leg was the more expensive of the two.
    - Your connecting train is [[{{ t2 }}|{{ t1 }}]][[|{{ "S" if helped else "N" }}:, and a porter can help you change at no charge]].
    - |
      Your two trains:
      1. [[{{ t1 }}|{{ t2 }}]] leaves {{ a }} at [[{{ dep }}|{{ arr1 }}]] from platform [[{{ p1 }}|{{ p2 }}]].
      2. [[{{ t2 }}|{{ t1 }}]] leaves {{ hub }} at [[{{ dep2 }}|{{ arr1 }}|{{ arr2 }}]] and ends in [[{{ z }}|{{ a }}]].
    - Would you like me to look for something earlier than your [[{{ dep }}|{{ dep2 }}]] departure from {{ a }}?

- id: travel-air-bag-allowance
  let: |
    tiers = ["regular", "silver", "gold"]
    tier, tier_b, tier_c = shuffled(tiers)
    cabin, cabin_b = some(2, "saver", "standard")
    base = number(0, 1)
    step = number(1, 2)
    free = dict(regular=dict(saver=base, standard=base + step), silver=dict(saver=base + 1, standard=base + step + 1), gold=dict(saver=base + 2, standard=base + step + 2))
    mine = free[tier][cabin]
    extra = pick(0, 0, 1, 2)
    want = mine + extra if mine + extra else 1
    paid = want - mine
    fee, heavy = numbers(2, 30, 95, 5)
    limit = pick(20, 23, 25)
    kg = limit + pick(-4, -2, 3, 5)
    ref, ref_b = codes(2, "??#?#?")
    claimed = pick(tier, tier_b)
  prompt: |
    You work for Skylark Air. Free checked bags per passenger:
    - Regular member: {{ free.regular.saver }} in saver, {{ free.regular.standard }} in standard
    - Silver member: {{ free.silver.saver }} in saver, {{ free.silver.standard }} in standard
    - Gold member: {{ free.gold.saver }} in saver, {{ free.gold.standard }} in standard
    Each further bag is ${{ fee }}. A bag over {{ limit }} kg adds ${{ heavy }}.
  turns:
    - user: I think I'm {{ claimed }}. On {{ ref }} I want to check {{ want }} {{ "bag" if want == 1 else "bags" }}, and the heaviest is {{ kg }} kg.
    - call: get_user {}
      result: '{{ dump(dict(membership=tier, reservations=shuffled([dict(id=ref, cabin=cabin, passengers=1), dict(id=ref_b, cabin=cabin_b, passengers=1)]))) }}'
  says:
    - <<Let me work out the luggage for you.>>
    - Our records show you as a [[{{ tier }}|{{ tier_b }}|{{ tier_c }}]] member.
    - Your status {{ either(claimed == tier, "is indeed", "is not actually") }} {{ claimed }}.
    - Reservation {{ ref }} is in the [[{{ cabin }}|{{ cabin_b }}]] cabin.
    - As a {{ tier }} member flying {{ cabin }}, your free checked bag allowance is [[{{ mine }}|{{ free[tier_b][cabin] }}|{{ free[tier][cabin_b] }}]].
    - On {{ ref }}, the most bags you can check at no cost is [[{{ mine }}|{{ free[tier_c][cabin] }}|{{ free[tier][cabin_b] }}]].
    - For your other trip, {{ ref_b }}, the number of complimentary bags is [[{{ free[tier][cabin_b] }}|{{ mine }}|{{ free[tier_b][cabin_b] }}]].
    - For {{ tier_b }} members flying {{ cabin }}, the free bag limit is [[{{ free[tier_b][cabin] }}|{{ mine }}|{{ free[tier_c][cabin] }}]].
    - The number of bags you want to check on {{ ref }} {{ either(paid == 0, "is within", "goes over") }} your free allowance.
    - Anything beyond the allowance is charged at $[[{{ fee }}|{{ heavy }}]] a bag.
    - At {{ kg }} kg, your heaviest bag {{ either(kg > limit, "will", "won't") }} attract the overweight charge.
    - The weight limit before a surcharge applies is [[{{ limit }}|{{ kg }}]] kg.
    - Overweight luggage costs an additional $[[{{ heavy }}|{{ fee }}]].
    - You get {{ either(cabin == "standard", "more", "fewer") }} free bags on {{ ref }} than on {{ ref_b }}.
    - With {{ tier_b }} status you would have a {{ either(free[tier_b][cabin] > mine, "larger", "smaller") }} allowance than you do now.
    - '{% if paid %}Leaving weight aside, the extra luggage on {{ ref }} comes to $[[{{ paid * fee }}|{{ paid * heavy }}|{{ (paid + 1) * fee }}]].{% else %}Leaving weight aside, there is [[nothing|${{ fee }}]] to pay for luggage on {{ ref }}.{% endif %}'
    - |
      Baggage for {{ ref }}:
      - **Membership:** [[{{ tier|capitalize }}|{{ tier_b|capitalize }}]]
      - **Free bags:** [[{{ mine }}|{{ free[tier_b][cabin] }}|{{ free[tier][cabin_b] }}]]
      - **Bags beyond the allowance:** [[{{ paid }}|{{ paid + 1 }}]]
      - **Price per extra bag:** $[[{{ fee }}|{{ heavy }}]]
    - <<Shall I go ahead and add them?>>

- id: travel-air-cancel-rules
  let: |
    ref = codes(1, "?##??#")[0]
    grace = pick(2, 3, 5)
    recent = chance(0.25)
    made = today - (1 if recent else grace + number(3, 20))
    fly = today + number(4, 30)
    back = fly + number(3, 12)
    top, low, mid = shuffled(["Classic", "Comfort", "Select"])
    fare = pick(top, low, mid, low)
    insured = chance()
    good, bad = some(2, "illness", "jury duty", "a work conflict", "a storm warning")
    reason = pick(good, bad)
    ok = recent or fare == top or (insured and reason == good)
    total = number(210, 780)
    prem = number(20, 60)
    lo = number(5, 9)
    a, b = cities(2)
  prompt: |
    Petrel Airways desk. Today is {{ today }}. A booking may be cancelled for a refund only if one of these holds:
    - it was made in the last {{ grace }} days
    - the fare is {{ top }} (not {{ low }} or {{ mid }})
    - it is insured and the reason is {{ good }}; {{ bad }} is not covered.
    Refunds take {{ lo }} business days.
  turns:
    - user: I need to cancel {{ ref }} because of {{ reason }}.
    - call: 'get_reservation {"id": "{{ ref }}"}'
      result: '{{ dump(dict(id=ref, fare=fare, flights=[dict(origin=a, destination=b, date=fly), dict(origin=b, destination=a, date=back)], created_at=made, insurance="yes" if insured else "no", amount_paid=total, of_which_tax=prem, status="active")) }}'
  says:
    - <<I'm sorry your plans have been upset.>>
    - This reservation was booked on [[{{ made }}|{{ fly }}|{{ back }}]].
    - You're due to fly out on [[{{ fly }}|{{ made }}|{{ back }}]] and come home on [[{{ back }}|{{ fly }}]].
    - The return flight takes you [[from {{ b }} to {{ a }}|from {{ a }} to {{ b }}]].
    - Your booking was made {{ either(recent, "within", "outside") }} the {{ grace }}-day grace period.
    - It has been {{ either(recent, "less", "more") }} than {{ grace }} days since you made the purchase.
    - I can see that you {{ either(insured, "did", "didn't") }} take out travel insurance.
    - The trip is {{ either(insured, "protected by", "not protected by") }} a policy.
    - Our insurance {{ either(reason == good, "accepts", "doesn't accept") }} {{ reason }} as a reason to cancel.
    - Only [[{{ top }}|{{ low }}|{{ mid }}]] fares can be refunded whatever the circumstances.
    - You hold a {{ fare }} ticket, which {{ either(fare == top, "is", "is not") }} refundable on the fare alone.
    - '{{ either(ok, "Good news, this booking qualifies", "Unfortunately, this booking doesn''t qualify") }} for a refund.'
    - Having checked the booking date, the fare and the insurance, I {{ either(ok, "am able", "am unable") }} to cancel {{ ref }} with your money back.
    - You paid $[[{{ total }}|{{ prem }}|{{ total + prem }}]] in all, tax included.
    - Where a refund is due, it arrives in [[{{ lo }}|{{ grace }}]] business days.
    - '{{ ref }} [[is still active|S:has not been cancelled yet|has now been cancelled]].'
    - |
      Here's how {{ ref }} measures up:
      - **Booked in the last {{ grace }} days:** {{ either(recent, "Yes", "No") }}
      - **{{ top }} fare:** {{ either(fare == top, "Yes", "No") }}
      - **Insured:** {{ either(insured, "Yes", "No") }}
      - **Reason given:** [[{{ reason }}|{{ bad if reason == good else good }}]]
    - <<How would you like to proceed from here?>>

- id: travel-air-cabin-upgrade
  let: |
    out, ret = codes(2, "KT###")
    e1, e2 = numbers(2, 90, 190)
    p1, p2 = numbers(2, 210, 340)
    b1, b2 = numbers(2, 420, 760)
    n = number(2, 4)
    sp1 = pick(n - 1, n + 2, n + 5)
    sp2 = pick(n - 1, n + 1, n + 4)
    sb1 = pick(0, n + 3)
    sb2 = pick(0, n + 6)
    se1, se2 = numbers(2, 12, 30)
    d1 = today + number(3, 20)
    d2 = d1 + number(2, 9)
    a, b = cities(2)
  prompt: You handle upgrades at Kittiwake Air. Prices are per passenger. Everyone on a booking must sit in the same cabin on a given flight.
  turns:
    - user: There are {{ n }} of us in economy. What would moving up cost?
    - call: 'get_fares {"flight": "{{ out }}"}'
      result: '{{ dump(dict(flight=out, leg="outbound", route=a ~ " > " ~ b, date=d1, available_seats=dict(economy=se1, premium=sp1, business=sb1), prices=dict(economy=e1, premium=p1, business=b1))) }}'
    - call: 'get_fares {"flight": "{{ ret }}"}'
      result: '{{ dump(dict(flight=ret, leg="return", route=b ~ " > " ~ a, date=d2, available_seats=dict(economy=se2, premium=sp2, business=sb2), prices=dict(economy=e2, premium=p2, business=b2))) }}'
  says:
    - <<I've pulled up the cabins on both flights.>>
    - On the way out, premium is $[[{{ p1 }}|{{ p2 }}|{{ b1 }}]] a head.
    - Business on the flight home is priced at $[[{{ b2 }}|{{ b1 }}|{{ p2 }}]] per person.
    - Flight [[{{ out }}|{{ ret }}]] is the one that takes you to {{ b }}.
    - 'Premium seats remaining on {{ ret }}: [[{{ sp2 }}|{{ sp1 }}|{{ se2 }}]].'
    - Business is {{ either(sb1 == 0, "sold out", "still available") }} on the outbound flight.
    - There {{ either(sp1 >= n, "are", "aren't") }} enough premium seats for the {{ spelt(n) }} of you on {{ d1 }}.
    - Your party {{ either(sb2 > 0, "can", "can't") }} fly back in business.
    - Premium is cheaper on the {{ either(p1 < p2, "outbound", "return") }} leg.
    - For the whole group, premium fares on {{ out }} would add up to $[[{{ n * p1 }}|{{ p1 }}|{{ n * p2 }}]].
    - The step from economy to premium on the return is $[[{{ p2 - e2 }}|{{ p2 }}|{{ b2 - e2 }}]] each.
    - The ${{ b1 }} business fare is quoted [[per passenger|for the whole party]].
    - I {{ either(sp1 >= n and sp2 >= n, "could", "couldn't") }} seat your whole party in premium in both directions.
    - Economy still has [[{{ se1 }}|{{ se2 }}|{{ sp1 }}]] open seats going to {{ b }}.
    - Your flight back to {{ a }} is on [[{{ d2 }}|{{ d1 }}]].
    - |
      Fares per person:

      | Flight | Economy | Premium | Business |
      |---|---|---|---|
      | {{ out }} | $[[{{ e1 }}|{{ e2 }}]] | $[[{{ p1 }}|{{ b1 }}]] | $[[{{ b1 }}|{{ b2 }}]] |
      | {{ ret }} | $[[{{ e2 }}|{{ p2 }}]] | $[[{{ p2 }}|{{ p1 }}]] | $[[{{ b2 }}|{{ b1 }}]] |
    - Travellers on one booking [[have to share a cabin|S:can't be split between cabins|may each pick their own cabin]] on a flight.

- id: travel-air-passenger-swap
  let: |
    me, old, new, spare, kid = people(5)
    ref = codes(1, "#??##?")[0]
    dob_old, dob_new, dob_spare, dob_me = days(4, -20000, -8000)
    flies = chance()
    first = me if flies else kid
    state = pick("done", "done", "locked", "pending")
    done = state == "done"
    fee, seat_fee = numbers(2, 15, 70, 5)
    s1, s2 = codes(2, "##?")
  prompt: Agent for Tern Atlantic. Replacing a passenger costs ${{ fee }}; moving a seat costs ${{ seat_fee }}. The new passenger keeps the old one's seat.
  turns:
    - call: get_profile {}
      result: '{{ dump(dict(account_holder=me, saved_passengers=shuffled([dict(name=new, dob=dob_new), dict(name=spare, dob=dob_spare)]))) }}'
    - call: 'get_booking {"pnr": "{{ ref }}"}'
      result: '{{ dump(dict(pnr=ref, passengers=shuffled([dict(name=first, dob=dob_me, seat=s1), dict(name=old, dob=dob_old, seat=s2)]))) }}'
    - user: '{{ old.first }} can''t come. Put {{ spare.first }} on instead.'
    - user: Sorry, I meant {{ new.first }}, not {{ spare.first }}.
    - when: state != "pending"
      call: 'replace_passenger {"pnr": "{{ ref }}", "remove": "{{ old }}", "add": "{{ new }}"}'
      result: '{{ "ok, charged " ~ fee if done else "Error: booking locked by airport control. No charge made." }}'
  says:
    - <<No problem at all, {{ me.first }}.>>
    - The booking was originally made for {{ first }} and [[{{ old }}|{{ new }}|{{ spare }}]].
    - You {{ either(flies, "are", "are not") }} one of the travellers on {{ ref }} yourself.
    - You'd like [[{{ new }}|{{ spare }}]] to travel in place of [[{{ old }}|{{ first }}]].
    - '{{ spare }} is [[saved in your profile but isn''t on this booking|S:one of your saved contacts|a passenger on this booking]].'
    - I have {{ new.first }}'s date of birth as [[{{ dob_new }}|{{ dob_spare }}|{{ dob_old }}]].
    - '{{ old.first }} was born on [[{{ dob_old }}|{{ dob_new }}|{{ dob_me }}]], according to the booking.'
    - '{{ either(done, "I''ve taken", "I haven''t taken") }} {{ old }} off the reservation.'
    - As things stand, the passengers are {{ first }} and [[{{ new if done else old }}|{{ old if done else new }}|{{ spare }}]].
    - '{{ new.first }} {{ either(done, "now has", "doesn''t yet have") }} a place on the flight.'
    - The fee for a name swap is $[[{{ fee }}|{{ seat_fee }}]].
    - '{{ either(done, "You have been charged", "You have not been charged") }} the ${{ fee }} fee.'
    - A replacement for {{ old.first }} inherits seat [[{{ s2 }}|{{ s1 }}]].
    - '{{ first.first }} stays in seat [[{{ s1 }}|{{ s2 }}]].'
    - '{% if state == "locked" %}The swap was refused because [[airport control has locked the booking|the date of birth didn''t match|your payment failed]].{% elif done %}I [[replaced a passenger|added a third passenger|moved a seat]] on {{ ref }}.{% endif %}'
    - Your profile holds details for [[{{ new.first }} and {{ spare.first }}|{{ old.first }} and {{ spare.first }}|{{ new.first }} and {{ old.first }}]] as saved passengers.
    - |
      The change you asked for:
      - **Coming off:** [[{{ old }}|{{ first }}|{{ new }}]]
      - **Going on:** [[{{ new }}|{{ spare }}]]
      - **Date of birth of the new traveller:** [[{{ dob_new }}|{{ dob_old }}|{{ dob_spare }}]]
      - **Fee:** $[[{{ fee }}|{{ seat_fee }}]]

- id: travel-air-refund-wallet
  let: |
    ref = codes(1, "??####")[0]
    kinds = shuffled(["gift card", "travel certificate", "credit card", "debit card"])
    ids = codes(4, "####")
    k1, k2, k3, k4 = kinds
    i1, i2, i3, i4 = ids
    fare = number(180, 640)
    bags = number(30, 90)
    made = today - number(20, 40)
    added = made + number(2, 15)
    fly = today + number(3, 30)
    done = chance()
    d1, d2 = numbers(2, 2, 10)
    default = pick(0, 1, 2, 3)
  prompt: You support Halcyon Jet customers. On cancellation each payment goes back to the method that made it. Refunds take {{ d1 }} days to credit and debit cards, and {{ d2 }} days to gift cards and certificates.
  turns:
    - call: get_wallet {}
      result: '{{ dump(dict(payment_methods=shuffled(table(type=kinds, last4=ids)), default=ids[default])) }}'
    - call: 'get_reservation {"id": "{{ ref }}"}'
      result: '{{ dump(dict(departs=fly, refundable=true, payment_history=[dict(date=made, item="fare", last4=i1, type=k1, amount=fare), dict(date=added, item="bags", last4=i2, type=k2, amount=bags)])) }}'
    - user: If I cancel {{ ref }}, can it all go to my {{ k3 }}?{% if done %} Cancel it either way.{% endif %}
    - when: done
      call: 'cancel_reservation {"id": "{{ ref }}"}'
      result: '{{ dump(dict(status="cancelled", refunded=fare + bags)) }}'
  says:
    - You originally paid for the ticket with your [[{{ k1 }}|{{ k3 }}|{{ k2 }}]].
    - The luggage went on the method ending in [[{{ i2 }}|{{ i1 }}|{{ i4 }}]].
    - You added bags on [[{{ added }}|{{ made }}|{{ fly }}]].
    - The fare itself, paid on [[{{ made }}|{{ added }}|{{ fly }}]], was $[[{{ fare }}|{{ fare + bags }}|{{ bags }}]].
    - Altogether you have spent $[[{{ fare + bags }}|{{ fare }}|{{ bags }}]] on this trip.
    - Your [[{{ k3 }}|{{ k1 }}|{{ k2 }}]] wasn't used for this reservation.
    - I'm afraid I can't send the money to your {{ k3 }}, as refunds [[return to whichever method paid|S:follow the original payment|always go to your default method]].
    - The bag fee is refundable to your [[{{ k2 }}|{{ k1 }}|{{ k3 }}]].
    - Your default payment method is the [[{{ kinds[default] }}|{{ kinds[default - 1] }}|{{ kinds[default - 2] }}]].
    - The method you used for the fare {{ either(default == 0, "is", "is not") }} your default one.
    - Allow [[{{ d1 if k1 in ["credit card", "debit card"] else d2 }}|{{ d2 if k1 in ["credit card", "debit card"] else d1 }}]] days for a refund of the fare to reach your {{ k1 }}.
    - Reservation {{ ref }} {{ either(done, "has been cancelled", "has not been cancelled so far") }}.
    - '{{ either(done, "A refund of $" ~ said(fare + bags) ~ " has been issued", "No refund has been issued yet") }}.'
    - You have [[four|two|three]] payment methods on file.
    - Refunds to gift cards are {{ either(d2 < d1, "quicker", "slower") }} than those to credit cards.
    - |
      How the refund splits:
      - $[[{{ fare }}|{{ bags }}|{{ fare + bags }}]] to the {{ k1 }} ending in [[{{ i1 }}|{{ i3 }}]]
      - $[[{{ bags }}|{{ fare }}]] to the {{ k2 }} ending in [[{{ i2 }}|{{ i4 }}]]
    - <<Do let me know if anything there looks unfamiliar.>>

- id: travel-coach-two-days
  let: |
    a, b = cities(2)
    d1 = today + number(2, 20)
    d2 = d1 + 1
    ts = times(5, 6, 19, 15)
    ps = numbers(5, 14, 62)
    ids = codes(5, "C##")
    rows = table(id=ids, day=[d1, d1, d1, d2, d2], dep=ts, fare=ps, changes=shuffled([0, 0, 1, 1, pick(0, 1)]), mins=numbers(5, 150, 280, 5))
    one = rows[:3]|sort(attribute="dep")
    two = rows[3:]|sort(attribute="dep")
    cheap = rows|sort(attribute="fare")
    c1 = one|sort(attribute="fare")
    c2 = two|sort(attribute="fare")
    direct = rows|rejectattr("changes")|list
    indirect = rows|selectattr("changes")|list
    r, s, t = some(3, rows[0], rows[1], rows[2], rows[3], rows[4])
    cap = pick(cheap[0].fare - 3, cheap[-1].fare + 2, cheap[0].fare - 1, cheap[2].fare + 1)
  prompt: You sell seats for Roadrunnel Coaches.
  turns:
    - user: '{{ a }} to {{ b }}, on {{ d1 }} or the day after. I''d like to pay under ${{ cap }}.'
    - call: 'search {"date": "{{ d1 }}"}'
      result: |
        service,departs,arrives,changes,fare
        {% for o in one %}{{ o.id }},{{ o.dep }},{{ o.dep + o.mins }},{{ o.changes }},{{ o.fare }}
        {% endfor %}
    - call: 'search {"date": "{{ d2 }}"}'
      result: |
        service,departs,arrives,changes,fare
        {% for o in two %}{{ o.id }},{{ o.dep }},{{ o.dep + o.mins }},{{ o.changes }},{{ o.fare }}
        {% endfor %}
  says:
    - <<I checked both days for you.>>
    - There are [[three|two|five]] coaches on {{ d1 }}.
    - The lowest fare across the two days is $[[{{ cheap[0].fare }}|{{ cheap[1].fare }}|{{ cheap[-1].fare }}]].
    - To pay the least, travel on {{ either(cheap[0].day == d1, said(d1), said(d2)) }}.
    - On {{ d1 }}, the best price is on service [[{{ c1[0].id }}|{{ c1[1].id }}|{{ c2[0].id }}]].
    - The first departure on {{ d2 }} is at [[{{ two[0].dep }}|{{ two[1].dep }}|{{ one[0].dep }}]].
    - The last coach on {{ d1 }} leaves at [[{{ one[-1].dep }}|{{ two[-1].dep }}|{{ one[1].dep }}]].
    - '{{ r.id }} runs on {{ either(r.day == d1, said(d1), said(d2)) }} and costs $[[{{ r.fare }}|{{ s.fare }}]].'
    - '{{ s.id }} gets you into {{ b }} at [[{{ s.dep + s.mins }}|{{ s.dep }}|{{ t.dep + t.mins }}]].'
    - '{{ t.id }} {{ either(t.changes, "involves a change of coach", "goes straight through") }}.'
    - If you'd rather not change, [[{{ direct[0].id }}|{{ indirect[0].id }}|{{ indirect[1].id }}]] is a direct run.
    - '{{ either(cheap[0].fare < cap, "At least one", "None") }} of the services comes in under your ${{ cap }} budget.'
    - '{{ r.id }} is {{ either(r.fare < t.fare, "cheaper", "dearer") }} than {{ t.id }}.'
    - The cheapest service of all {{ either(cheap[0].changes, "is not", "is also") }} direct.
    - '{{ either(two[0].changes == 0 and two[1].changes == 0, "Both", "Not both") }} of the coaches on {{ d2 }} are direct.'
    - |
      Options for {{ d2 }}:
      1. **{{ two[0].id }}**: leaves [[{{ two[0].dep }}|{{ two[0].dep + two[0].mins }}]], $[[{{ two[0].fare }}|{{ two[1].fare }}|{{ one[0].fare }}]]
      2. **{{ two[1].id }}**: leaves [[{{ two[1].dep }}|{{ one[1].dep }}]], $[[{{ two[1].fare }}|{{ one[1].fare }}]]
    - Shall I hold the $[[{{ s.fare }}|{{ r.fare }}|{{ t.fare }}]] seat on {{ s.id }} for you?

- id: travel-ferry-both-ways
  let: |
    main, isle = some(2, "Port Arlen", "Skerry Quay", "Holmvik", "Dunmarrow", "Ketterhaven")
    v1, v2, v3, v4 = some(4, "Fulmar", "Selkie", "Marram", "Solan", "Kelpie", "Thrift")
    o1, r1 = times(2, 6, 11, 15)
    o2, r2 = times(2, 13, 20, 15)
    fo1, fo2, fr1, fr2 = numbers(4, 12, 38)
    co1, co2, cr1, cr2 = numbers(4, 48, 120)
    full_o = chance()
    full_r = chance()
    go = today + number(2, 15)
    home = go + number(2, 7)
    foot = pick(15, 20, 30)
    car = pick(45, 60, 75)
    driving = chance()
  prompt: Sound Ferries booking desk. Check-in closes {{ foot }} minutes before sailing for foot passengers and {{ car }} minutes before for vehicles.
  turns:
    - user: Out from {{ main }} on {{ go }}, back from {{ isle }} on {{ home }}. {{ "I'm bringing my car" if driving else "I'm leaving the car at home" }}.
    - call: 'sailings {"from": "{{ main }}", "to": "{{ isle }}"}'
      result: |
        {{ go }}
        {{ o1 }} MV {{ v1 }} - foot ${{ fo1 }}, car ${{ co1 }} - car deck {{ "FULL" if full_o else "open" }}
        {{ o2 }} MV {{ v2 }} - foot ${{ fo2 }}, car ${{ co2 }} - car deck {{ "open" if full_o else "FULL" }}
    - call: 'sailings {"from": "{{ isle }}", "to": "{{ main }}"}'
      result: |
        {{ home }}
        {{ r1 }} MV {{ v3 }} - foot ${{ fr1 }}, car ${{ cr1 }} - car deck {{ "FULL" if full_r else "open" }}
        {{ r2 }} MV {{ v4 }} - foot ${{ fr2 }}, car ${{ cr2 }} - car deck {{ "open" if full_r else "FULL" }}
  says:
    - The morning boat to {{ isle }} sails at [[{{ o1 }}|{{ r1 }}|{{ o2 }}]].
    - Coming back, the later crossing is at [[{{ r2 }}|{{ o2 }}|{{ r1 }}]].
    - The {{ v3 }} sails [[from {{ isle }} to {{ main }}|from {{ main }} to {{ isle }}]].
    - On the outward trip, only the [[{{ o2 if full_o else o1 }}|{{ o1 if full_o else o2 }}]] sailing still has room for a car.
    - Sorry, the car deck on the [[{{ r1 if full_r else r2 }}|{{ r2 if full_r else r1 }}]] return is fully booked.
    - A vehicle {{ either(full_r, "can", "can't") }} be taken on the {{ v4 }}.
    - Walking on to the {{ o2 }} departure costs $[[{{ fo2 }}|{{ co2 }}|{{ fr2 }}]].
    - The vehicle fare on the early boat home is $[[{{ cr1 }}|{{ co1 }}|{{ fr1 }}]].
    - Since you're {{ "driving" if driving else "on foot" }}, you must check in at least [[{{ car if driving else foot }}|{{ foot if driving else car }}]] minutes ahead.
    - For foot passengers, the {{ either(fo1 < fo2, "earlier", "later") }} outbound crossing is the cheaper one.
    - Your return date is [[{{ home }}|{{ go }}]].
    - The {{ o1 }} crossing from {{ main }} is operated by the [[{{ v1 }}|{{ v3 }}|{{ v2 }}]].
    - You told me that you {{ either(driving, "will", "won't") }} have a car with you.
    - Taking the early boat each way on foot would cost [[${{ fo1 }} out and ${{ fr1 }} back|${{ fr1 }} out and ${{ fo1 }} back|${{ co1 }} out and ${{ cr1 }} back]].
    - |
      The later sailings:
      - **Outbound:** [[{{ o2 }}|{{ r2 }}]], aboard the [[{{ v2 }}|{{ v4 }}]]
      - **Return:** [[{{ r2 }}|{{ o2 }}]], aboard the [[{{ v4 }}|{{ v1 }}]]
      - **Car fare, outbound:** $[[{{ co2 }}|{{ cr2 }}|{{ fo2 }}]]
      - **Car fare, return:** $[[{{ cr2 }}|{{ co2 }}]]
    - <<Which pair of crossings suits you best?>>

- id: travel-sleeper-three-trips
  let: |
    ids = codes(3, "NS-###")
    home, c1, c2, c3 = cities(4)
    ds = shuffled([today - number(5, 40), today + number(3, 15), today + number(20, 60)])
    rows = table(id=ids, to=[c1, c2, c3], night=ds, berth=some(3, "reclining seat", "couchette", "classic cabin", "en-suite cabin"), pax=shuffled([1, 2, pick(1, 2)]), paid=numbers(3, 60, 390), breakfast=shuffled([true, false, chance()]))
    past, soon, late = rows|sort(attribute="night")
    x, y, z = shuffled(rows)
    cost = rows|sort(attribute="paid")
    fed = rows|selectattr("breakfast")|list
    unfed = rows|rejectattr("breakfast")|list
    notice = pick(2, 17, 17, 70)
  prompt: You are the assistant of Moonrail sleeper trains. Today is {{ today }}. Trips can be altered until {{ notice }} days before departure. All of this customer's trips start in {{ home }}.
  turns:
    - user: I've lost track of my bookings. Which one goes to {{ x.to }}?
    - call: list_bookings {}
      result: '{{ dump(rows) }}'
  says:
    - <<Let's get those sorted out.>>
    - The trip to {{ x.to }} is booking [[{{ x.id }}|{{ y.id }}|{{ z.id }}]].
    - You have [[three bookings, two of them still to come|three bookings, all still to come|two bookings in total]].
    - Your next journey is the one to [[{{ soon.to }}|{{ late.to }}|{{ past.to }}]].
    - The date of the [[{{ past.to }}|{{ soon.to }}|{{ late.to }}]] trip has already passed.
    - The furthest ahead is [[{{ late.id }}|{{ soon.id }}]], on the night of [[{{ late.night }}|{{ soon.night }}|{{ past.night }}]].
    - For {{ y.to }} you booked a [[{{ y.berth }}|{{ x.berth }}|{{ z.berth }}]].
    - Booking {{ z.id }} is for {{ either(z.pax == 1, "one traveller", "two travellers") }}.
    - Breakfast {{ either(x.breakfast, "comes with", "isn't part of") }} the {{ x.to }} booking.
    - The [[{{ fed[0].to }}|{{ unfed[0].to }}]] ticket is {{ "the only one" if fed|length == 1 else "one of two" }} that {{ "includes" if fed|length == 1 else "include" }} a morning meal.
    - Your priciest booking was [[{{ cost[-1].to }}|{{ cost[0].to }}|{{ cost[1].to }}]], at $[[{{ cost[-1].paid }}|{{ cost[1].paid }}]].
    - You {{ either(soon.night - today > notice, "still have time", "are too late") }} to alter {{ soon.id }}.
    - Changes to the {{ late.to }} trip are {{ either(late.night - today > notice, "still possible", "no longer possible") }}.
    - '{{ y.id }} runs [[from {{ home }} to {{ y.to }}|from {{ y.to }} to {{ home }}|from {{ home }} to {{ z.to }}]].'
    - The {{ x.to }} trip falls {{ either(x.night < z.night, "before", "after") }} the one to {{ z.to }}.
    - |
      Your upcoming trips:

      | Booking | Destination | Night | Paid |
      |---|---|---|---|
      | {{ soon.id }} | [[{{ soon.to }}|{{ past.to }}]] | [[{{ soon.night }}|{{ late.night }}]] | $[[{{ soon.paid }}|{{ past.paid }}]] |
      | {{ late.id }} | [[{{ late.to }}|{{ soon.to }}]] | [[{{ late.night }}|{{ past.night }}]] | $[[{{ late.paid }}|{{ soon.paid }}]] |
    - Is it the $[[{{ x.paid }}|{{ y.paid }}]] booking to {{ x.to }} that you wanted to look at?

- id: travel-air-delay-voucher
  let: |
    f1, f2 = codes(2, "WX###")
    a, b, c = cities(3)
    hit = chance()
    bad, fine = (f1, f2) if hit else (f2, f1)
    cancelled = chance()
    cause, other_cause = some(2, "a crew shortage", "an engine fault", "fog", "a runway closure")
    ours = cause in ["a crew shortage", "an engine fault"]
    vd, vc = numbers(2, 40, 150, 10)
    rate = vc if cancelled else vd
    n = number(2, 4)
    issued = ours and chance(0.7)
    d1 = today - number(9, 14)
    d2 = d1 + number(2, 6)
    until = today + number(90, 300)
    says_cancelled = chance()
  prompt: 'Westerly Air complaints. If the airline is at fault (crew or mechanical), offer a voucher per passenger: ${{ vd }} for a delay, ${{ vc }} for a cancellation. Weather and airport problems earn nothing. Never pay cash.'
  turns:
    - user: Flight {{ bad }} was {{ "cancelled" if says_cancelled else "delayed" }} and the {{ n + 1 }} of us want compensation.
    - call: get_trip {}
      result: '{{ dump(dict(passengerCount=n, segments=[dict(no=f1, src=a, dst=b, day=d1), dict(no=f2, src=b, dst=c, day=d2)])) }}'
    - call: flight_history {}
      result: |
        {{ fine }}: operated on time
        {{ bad }}: {{ "cancelled" if cancelled else "delayed" }}, cause: {{ cause }}
    - when: issued
      call: 'send_voucher {"amount": {{ rate * n }}}'
      result: Sent. Valid until {{ until }}.
  says:
    - <<That sounds like a really frustrating day.>>
    - Our log shows that {{ bad }} was {{ either(cancelled, "cancelled", "delayed rather than cancelled") }}.
    - Flight [[{{ fine }}|{{ bad }}]] ran to schedule.
    - The disruption hit your flight from {{ either(hit, said(a) ~ " to " ~ said(b), said(b) ~ " to " ~ said(c)) }}.
    - The affected flight was scheduled for [[{{ d1 if hit else d2 }}|{{ d2 if hit else d1 }}]].
    - The recorded cause was [[{{ cause }}|{{ other_cause }}]].
    - Disruption caused by {{ cause }} is {{ either(ours, "the airline's responsibility", "not the airline's responsibility") }} under our policy.
    - You {{ either(ours, "are", "are not") }} entitled to a voucher for {{ bad }}.
    - I count [[{{ spelt(n) }}|{{ spelt(n + 1) }}]] passengers on the reservation.
    - When we're at fault, a cancellation earns $[[{{ vc }}|{{ vd }}]] per traveller.
    - For delays that we cause, the voucher is worth $[[{{ vd }}|{{ vc }}]] each.
    - '{% if ours %}For your party, the compensation works out at $[[{{ rate * n }}|{{ rate }}|{{ rate * (n + 1) }}]] in total.{% else %}Because the problem was {{ cause }}, I [[can''t offer anything|can offer ${{ rate }} each]].{% endif %}'
    - '{{ either(issued, "I''ve sent you a voucher", "No voucher has been sent") }}.'
    - '{% if issued %}You can spend the voucher until [[{{ until }}|{{ d2 }}]][[|N:, and it can be passed on to a friend]].{% endif %}'
    - Compensation comes [[as a voucher, never as cash|as cash or a voucher, whichever you prefer]].
    - Your description of what happened to {{ bad }} {{ either(says_cancelled == cancelled, "matches", "differs from") }} our records.
    - It was the {{ either(hit, "first", "second") }} of your two flights that went wrong.

- id: travel-air-proposed-change
  let: |
    ref = codes(1, "?#??##")[0]
    old, n1, n2 = codes(3, "AU###")
    od = today + number(5, 12)
    e1, e2 = some(2, od + 1, od + 2, od - 1, od - 2)
    ot, t1, t2 = times(3, 6, 20, 5)
    op, p1, p2 = numbers(3, 120, 380, 5)
    fee = number(22, 58, 4)
    card, card_b = codes(2, "####")
    brand, brand_b = some(2, "credit card", "debit card", "prepaid card")
    a, b = cities(2)
    rd = od + number(6, 12)
    up = p2 > op
  prompt: Auklet Air. Summarise a change and get a yes before making it. The customer pays a higher fare or gets back a lower one. A ${{ fee }} change fee is billed separately.
  turns:
    - call: 'get_booking {"ref": "{{ ref }}"}'
      result: '{{ dump(dict(route=a ~ "-" ~ b, outbound=dict(flight=old, date=od, dep=ot, fare=op), return_date=rd, paid_with=brand_b ~ " " ~ card_b)) }}'
    - call: 'alternatives {"leg": "outbound"}'
      result: '{{ dump(shuffled([dict(flight=n1, date=e1, dep=t1, fare=p1), dict(flight=n2, date=e2, dep=t2, fare=p2)])) }}'
    - user: Move the outbound to {{ n1 }}, same card as before.
    - user: Wait, make it {{ n2 }}, and use my {{ brand }} ending {{ card }}. Leave the return. Tell me the cost first.
  says:
    - <<Before I touch anything, please check these details.>>
    - You'd be moving [[from {{ old }} to {{ n2 }}|from {{ old }} to {{ n1 }}|from {{ n2 }} to {{ old }}]].
    - Your new departure would be on [[{{ e2 }}|{{ e1 }}|{{ od }}]] at [[{{ t2 }}|{{ t1 }}|{{ ot }}]].
    - At present you're set to leave {{ a }} on [[{{ od }}|{{ e2 }}|{{ rd }}]].
    - The flight you've chosen is {{ either(e2 > od, "later", "earlier") }} in the calendar than your current one.
    - The new fare is $[[{{ p2 }}|{{ p1 }}|{{ op }}]], against the $[[{{ op }}|{{ p1 }}]] you paid.
    - Before the fee, you would {{ either(up, "pay an extra", "get back") }} ${{ (p2 - op)|abs }}.
    - The fare difference comes to $[[{{ (p2 - op)|abs }}|{{ p2 }}|{{ fee }}]].
    - There is also a change fee of $[[{{ fee }}|{{ (p2 - op)|abs }}]].
    - Anything owed would go on your [[{{ brand }}|{{ brand_b }}]] ending in [[{{ card }}|{{ card_b }}]].
    - The booking was first paid for with the card ending [[{{ card_b }}|{{ card }}]].
    - Your flight home on [[{{ rd }}|{{ od }}|{{ e2 }}]] stays as it is.
    - '{{ n1 }}, the one you mentioned first, is {{ either(p1 < p2, "cheaper", "more expensive") }} than {{ n2 }}.'
    - '[[Nothing has been changed yet|S:You''re still booked on {{ old }}|You''re now booked on {{ n2 }}|I''ve charged the change fee]].'
    - |
      Proposed change to {{ ref }}:
      - **New flight:** [[{{ n2 }}|{{ n1 }}|{{ old }}]]
      - **Date:** [[{{ e2 }}|{{ od }}|{{ e1 }}]]
      - **Fare difference:** ${{ (p2 - op)|abs }} {{ either(up, "to pay", "back to you") }}
      - **Payment:** card ending in [[{{ card }}|{{ card_b }}]]
    - Do you confirm the switch to the [[{{ t2 }}|{{ t1 }}|{{ ot }}]] flight?
    - <<Just reply yes or no.>>

- id: travel-rail-class-changed
  let: |
    ref = codes(1, "TK#####")[0]
    lo = "Standard"
    mid = "Comfort"
    hi = "First"
    price = dict(Standard=number(30, 55), Comfort=number(64, 85), First=number(110, 160))
    was, now, third = shuffled([lo, mid, hi])
    n = number(2, 4)
    diff = (price[now] - price[was])|abs
    up = price[now] > price[was]
    c_old, c_new = numbers(2, 1, 12)
    card, card_b = codes(2, "####")
    day = today + number(3, 25)
    made = today - number(3, 25)
    meal, lounge = some(2, was, now, third)
    mailed = chance()
  prompt: You amend tickets for Vantage Intercity. A hot meal is served in {{ meal }} class only. Station lounges are for {{ lounge }} class only.
  turns:
    - call: 'ticket {"no": "{{ ref }}"}'
      result: '{{ dump(dict(cls=was, coach=c_old, pax=n, each=price[was], total=n * price[was], issued=made, travel=day, card=card_b)) }}'
    - user: Put us in {{ now }} rather than {{ was }}, settle it on card {{ card }}, and email me the receipt.
    - call: 'change_class {"no": "{{ ref }}", "cls": "{{ now }}", "card": "{{ card }}"}'
      result: '{{ dump(dict(cls=now, coach=c_new, pax=n, each=price[now], total=n * price[now], txn=dict(kind="charge" if up else "refund", amount=n * diff, card=card))) }}'
    - call: email_receipt {}
      result: '{{ "queued and delivered" if mailed else "550 mailbox full, not delivered" }}'
  says:
    - 'All done: you''re now travelling in [[{{ now }}|{{ was }}|{{ third }}]] class.'
    - I've {{ either(up, "upgraded", "downgraded") }} your {{ spelt(n) }} tickets.
    - Your party has been moved [[from {{ was }} to {{ now }}|from {{ now }} to {{ was }}|from {{ third }} to {{ now }}]].
    - ${{ n * diff }} has been {{ either(up, "charged to", "refunded to") }} your card.
    - The amount of today's transaction was $[[{{ n * diff }}|{{ diff }}|{{ n * price[now] }}]].
    - I used the card ending in [[{{ card }}|{{ card_b }}]] for the difference.
    - Each ticket now costs $[[{{ price[now] }}|{{ price[was] }}|{{ n * price[now] }}]].
    - Before the change, the booking came to $[[{{ n * price[was] }}|{{ n * price[now] }}|{{ price[was] }}]].
    - Look for coach [[{{ c_new }}|{{ c_old }}]] when you board.
    - You still travel on [[{{ day }}|{{ made }}]].
    - A hot meal {{ either(meal == now, "is", "isn't") }} served in your new class.
    - With these tickets you {{ either(lounge == now, "can", "can't") }} use the station lounge.
    - Your old tickets {{ either(meal == was, "came with", "didn't come with") }} a hot meal.
    - The receipt {{ either(mailed, "has reached your inbox", "could not be delivered") }}.
    - |
      Updated booking {{ ref }}:
      - **Class:** [[{{ now }}|{{ was }}]]
      - **Coach:** [[{{ c_new }}|{{ c_old }}]]
      - **New total:** $[[{{ n * price[now] }}|{{ n * price[was] }}|{{ price[now] }}]]
      - **Difference:** ${{ n * diff }} {{ either(up, "paid", "returned to you") }}
    - The tickets were first issued on [[{{ made }}|{{ day }}]].
    - <<Have a pleasant journey!>>
