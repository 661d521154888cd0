- id: shop-homeware-three-orders
  let: |
    ids = codes(3, "H-####")
    goods = some(5, "kettle", "bath mat", "wall clock", "skillet", "duvet", "doormat", "vase", "laundry basket")
    os = table(order=ids, status=[pick("pending", "shipped", "delivered"), pick("pending", "shipped", "delivered"), pick("pending", "shipped")], placed=days(3, -20, -4), contents=[goods[:2], goods[2:4], goods[4:]], total=prices(3, 25, 160))
    a, b, c = shuffled(os)
    by_date = os|sort(attribute="placed")
    by_sum = os|sort(attribute="total")
    waiting = os|selectattr("status", "eq", "pending")|list
    words = dict(pending="hasn't left our warehouse yet", shipped="is on its way to you", delivered="has already reached you")
  prompt: You help customers of Larkspur Home. Today is {{ today }}. An order can be cancelled only while it is pending. A return can be started only after delivery.
  turns:
    - user: I don't want the {{ a.contents[0] }} any more, but I can't remember which order it was in. And what is happening with the {{ b.contents[0] }}?
    - call: list_orders {}
      result: '{{ dump(shuffled(os)) }}'
  says:
    - <<Let me go through these with you.>>
    - The {{ a.contents[0] }} is part of order [[{{ a.order }}|{{ b.order }}|{{ c.order }}]].
    - I found the item you no longer want in [[{{ a.order }}|{{ b.order }}]], which you placed on [[{{ a.placed }}|{{ c.placed }}]].
    - Your {{ b.contents[0] }} [[{{ words[b.status] }}|{{ words[a.status] }}|{{ words["pending" if b.status != "pending" else "shipped"] }}]].
    - '{{ either(a.status == "pending", "I can still", "I''m afraid I can''t") }} cancel the order with the {{ a.contents[0] }}.'
    - It is {{ either(b.status == "delivered", "already possible", "too early") }} to start a return for {{ b.order }}.
    - You bought the {{ goods[0] }} together with the [[{{ goods[1] }}|{{ goods[2] }}|{{ goods[4] }}]].
    - Your most recent purchase is [[{{ by_date[-1].order }}|{{ by_date[0].order }}|{{ by_date[1].order }}]].
    - The earliest of the three was the one with the [[{{ by_date[0].contents }}|{{ by_date[-1].contents }}]].
    - Order {{ c.order }} came to $[[{{ c.total }}|{{ a.total }}|{{ b.total }}]] in all.
    - You spent the most on [[{{ by_sum[-1].order }}|{{ by_sum[0].order }}|{{ by_sum[1].order }}]].
    - '{{ either(waiting|length > 0, "At least one", "None") }} of your orders is still waiting to be sent.'
    - '{% set x = pick(goods[1], goods[3]) %}The {{ goods[0] }} and the {{ x }} were ordered {{ either(x == goods[1], "together", "separately") }}.'
    - The only thing in {{ ids[2] }} is the [[{{ goods[4] }}|{{ goods[1] }}|{{ goods[3] }}]].
    - |
      Here is what's on your account:
      1. **{{ a.order }}:** [[{{ a.contents }}|{{ b.contents }}]], [[{{ a.status }}|{{ b.status }}|{{ c.status }}]]
      2. **{{ b.order }}:** {{ b.contents }}, $[[{{ b.total }}|{{ c.total }}]]
      3. **{{ c.order }}:** {{ c.contents }}, ordered on [[{{ c.placed }}|{{ b.placed }}]]
    - '[[I haven''t cancelled anything so far|S:Nothing has been cancelled yet|I''ve cancelled {{ a.order }} for you]].'
    - <<How would you like to handle it?>>

- id: shop-bookshop-split-parcels
  let: |
    ref = codes(1, "BK#####")[0]
    t = some(4, "Salt Orchard", "The Ninth Ferry", "Winter Arithmetic", "A Map of Moths", "Low Tide Letters", "The Tin Garden")
    ca, cb = some(2, "Parcelo", "Redwing", "Northpost", "Skylark")
    ta, tb = codes(2, "??#####")
    placed = today - number(8, 12)
    sa, sb = days(2, -6, -1)
    ea, eb = days(2, 1, 7)
    restock = today + number(9, 25)
    sig = chance()
    billed = chance()
  prompt: You answer for Quillon Books. {{ "The whole order is charged at checkout, including back-ordered titles." if billed else "Each title is charged only when it ships." }}
  turns:
    - user: I ordered four books and nothing has come. I need {{ t[2] }} for my book club.
    - call: 'getFulfilment {"orderId": "{{ ref }}"}'
      result: '{{ dump(dict(orderedOn=placed, parcels=shuffled([dict(carrier=ca, tracking=ta, titles=t[:2], shippedOn=sa, eta=ea, signatureRequired=sig), dict(carrier=cb, tracking=tb, titles=[t[2]], shippedOn=sb, eta=eb, signatureRequired=not sig)]), backOrdered=[dict(title=t[3], restock=restock)])) }}'
  says:
    - So far [[two parcels have|three parcels have]] gone out for this order.
    - Your book club title is travelling with [[{{ cb }}|{{ ca }}]] and should arrive on [[{{ eb }}|{{ ea }}|{{ sb }}]].
    - You can follow {{ t[0] }} with the number [[{{ ta }}|{{ tb }}]].
    - '{{ t[1] }} is packed in the same box as [[{{ t[0] }}|{{ t[2] }}|{{ t[3] }}]].'
    - The one book we haven't been able to send is [[{{ t[3] }}|{{ t[2] }}|{{ t[1] }}]].
    - We expect more copies of {{ t[3] }} on [[{{ restock }}|{{ ea }}|{{ eb }}]].
    - The {{ ca }} parcel left us on [[{{ sa }}|{{ sb }}|{{ placed }}]].
    - You checked out on [[{{ placed }}|{{ sa }}|{{ sb }}]].
    - '{{ t[2] }} is due to get to you {{ either(eb < ea, "before", "after") }} {{ t[0] }}.'
    - '{{ either(sig, "Someone will have to", "Nobody needs to") }} sign for the box with {{ t[1] }} in it.'
    - The {{ cb }} delivery {{ either(sig, "doesn't need", "needs") }} a signature.
    - You {{ either(billed, "have already paid", "haven't been charged") }} for {{ t[3] }}.
    - '[[Three|Two|All]] of your four books are already with a carrier.'
    - The first parcel to be dispatched was the {{ either(sa < sb, ca, cb) }} one.
    - |
      | Book | Carrier | Expected |
      |---|---|---|
      | {{ t[0] }} | [[{{ ca }}|{{ cb }}]] | {{ ea }} |
      | {{ t[1] }} | {{ ca }} | [[{{ ea }}|{{ eb }}|{{ restock }}]] |
      | {{ t[2] }} | {{ cb }} | [[{{ eb }}|{{ sb }}]] |
    - Would you like to keep waiting for [[{{ t[3] }}|{{ t[0] }}]], which is out of stock for now?
    - <<I hope the book club goes well!>>

- id: shop-courier-scan-log
  let: |
    origin, hub, depot = cities(3)
    d0 = today - number(7, 9)
    d1 = d0 + number(1, 2)
    d2 = d1 + number(1, 2)
    d3 = d2 + number(1, 2)
    t0, t1, t2, t3 = times(4, 8, 19, 5)
    me, sender, other = people(3)
    why, not_why = some(2, "gate locked", "nobody home", "road closed")
    spoken = {"gate locked": "the gate was locked", "nobody home": "no one answered the door", "road closed": "the road was shut"}
    done = chance()
    hold = d3 + number(6, 12)
    duty, value = [prices(1, 4, 19)[0], prices(1, 50, 180)[0]]
    paid = done or chance(0.2)
  prompt: You are the tracking assistant of Swiftling Couriers.
  turns:
    - user: This is {{ me }}. Where has my parcel from {{ sender }} got to?
    - call: scan_history {}
      result: |
        {{ d0 }} {{ t0 }} COLLECTED {{ origin }}, declared value ${{ value }}
        {{ d1 }} {{ t1 }} CUSTOMS CLEARED {{ hub }}, duty ${{ duty }} {{ "paid by sender" if paid else "owed by recipient" }}
        {{ d2 }} {{ t2 }} ATTEMPT FAILED {{ depot }}: {{ why }}
        {{ d3 }} {{ t3 }} {% if done %}DELIVERED {{ depot }}, signed by neighbour {{ other }}{% else %}HELD at {{ depot }} depot until {{ hold }}, contact {{ other }}{% endif %}
  says:
    - <<I have the scan history in front of me now.>>
    - We picked the parcel up in [[{{ origin }}|{{ hub }}|{{ depot }}]] on [[{{ d0 }}|{{ d1 }}]].
    - The parcel travelled [[from {{ origin }} to {{ depot }} by way of {{ hub }}|from {{ origin }} to {{ hub }} by way of {{ depot }}|from {{ depot }} to {{ origin }} by way of {{ hub }}]].
    - Customs released your shipment on [[{{ d1 }}|{{ d2 }}|{{ d0 }}]].
    - Our driver first tried to deliver at [[{{ t2 }}|{{ t3 }}|{{ t1 }}]] on {{ d2 }}.
    - The attempt on {{ d2 }} didn't succeed because [[{{ spoken[why] }}|{{ spoken[not_why] }}|customs had not cleared the parcel]].
    - Your parcel {{ either(done, "has been handed over", "has not been delivered yet") }}.
    - '{% if done %}[[{{ other }}|S:A neighbour|{{ sender }}|You]] signed for the package.{% else %}The person to ask for at the depot is [[{{ other }}|{{ sender }}]].{% endif %}'
    - '{% if done %}The drop-off took place on [[{{ d3 }}|{{ d2 }}]].{% else %}The depot will keep your package until [[{{ hold }}|{{ d3 }}]].{% endif %}'
    - The import charge came to $[[{{ duty }}|{{ value }}]].
    - '{{ either(paid, "You don''t owe any duty", "You still have duty to pay") }} on this shipment.'
    - The duty {{ either(paid, "was covered by " ~ sender, "falls to you") }}.
    - The contents were declared as worth $[[{{ value }}|{{ duty }}]].
    - I can see [[one failed attempt|two failed attempts|no failed attempts]] in the history.
    - The last update was made at [[{{ t3 }}|{{ t2 }}|{{ t0 }}]], in [[{{ depot }}|{{ hub }}]].
    - The missed delivery happened [[after|before]] the parcel went through customs in {{ hub }}.
    - The package is {{ either(done, "no longer in our hands", "waiting at our depot") }}[[|N:, and your shipping fee will be refunded]].

- id: shop-moving-house-addresses
  let: |
    old, bill, new = streets(3)
    co, cb, cn = cities(3)
    ref, other = codes(2, "W######")
    thing, other_thing = some(2, "desk lamp", "rug", "blender", "mirror", "coat rack")
    order_ok, profile_ok = [chance(), chance()]
  prompt: You support shoppers at Tamarack Goods. Changing the profile address never alters existing orders or the billing address.
  turns:
    - user: I've moved to {{ new }}, {{ cn }}. Please send the {{ thing }} there and make it my default. Leave the other order as it is.
    - call: get_account {}
      result: '{{ dump(dict(default_shipping=old ~ ", " ~ co, billing=bill ~ ", " ~ cb, orders=shuffled([dict(id=ref, item=thing, ship_to=old), dict(id=other, item=other_thing, ship_to=bill)]))) }}'
    - call: 'set_order_address {"id": "{{ ref }}", "to": "{{ new }}, {{ cn }}"}'
      result: '{{ "Saved." if order_ok else "Error: label already printed, address locked" }}'
    - call: 'set_default_address {"to": "{{ new }}, {{ cn }}"}'
      result: '{{ "Saved." if profile_ok else "Error: profile service timed out" }}'
  says:
    - <<Congratulations on the move!>>
    - As things stand, the {{ thing }} will go to {{ either(order_ok, new, old) }}.
    - '{{ either(order_ok, "I''ve redirected", "I wasn''t able to redirect") }} order {{ ref }}.'
    - Your default delivery address {{ either(profile_ok, "has been updated", "could not be updated") }}.
    - Future orders will default to {{ either(profile_ok, new ~ " in " ~ cn, old ~ " in " ~ co) }}.
    - Your billing address remains [[{{ bill }}|{{ old }}|{{ new }}]].
    - The {{ other_thing }} is still headed for [[{{ bill }}|{{ old }}|{{ new }}]].
    - '{{ either(order_ok and profile_ok, "Both changes went through", "Not everything you asked for went through") }}.'
    - '{% if order_ok != profile_ok %}I changed the address on {{ either(order_ok, "the order, but not on your profile", "your profile, but not on the order") }}.{% endif %}'
    - '{% if not order_ok %}I''m sorry, {{ ref }} can''t be rerouted because [[its shipping label has been printed|the profile service timed out|it has been delivered]].{% endif %}'
    - '{% if not profile_ok %}Saving your new default failed because [[the system timed out|a label was already printed|the street wasn''t recognised]].{% endif %}'
    - When you got in touch, the {{ thing }} was addressed to [[{{ old }}|{{ bill }}|{{ new }}]].
    - As you asked, I left [[{{ other }}|{{ ref }}]] untouched.
    - You told me that your new home is in [[{{ cn }}|{{ co }}|{{ cb }}]].
    - The order you wanted sent to the new place is [[{{ ref }}|{{ other }}]].
    - |
      Your addresses now look like this:
      - **Billing:** [[{{ bill }}, {{ cb }}|{{ new }}, {{ cn }}|{{ old }}, {{ co }}]]
      - **Default shipping:** {{ either(profile_ok, new, old) }}
      - **Order {{ ref }}:** {{ either(order_ok, new, old) }}
      - **Order {{ other }}:** [[{{ bill }}|{{ new }}]]
    - The {{ other_thing }} ships to the same place as your [[billing address|new home]].

- id: shop-grocery-substitutions
  let: |
    g = some(6, "oat milk", "rye bread", "basmati rice", "feta", "spinach", "peanut butter", "orange juice", "pesto")
    alt = {"oat milk": "soy milk", "rye bread": "spelt bread", "basmati rice": "jasmine rice", "feta": "goat cheese", "spinach": "kale", "peanut butter": "almond butter", "orange juice": "apple juice", "pesto": "tapenade"}
    p = prices(6, 2, 9)
    q = numbers(4, 2, 6)
    rows = [g[0] ~ "," ~ q[0] ~ "," ~ p[0] ~ ",substituted," ~ alt[g[0]] ~ "," ~ p[4], g[1] ~ "," ~ q[1] ~ "," ~ p[1] ~ ",substituted," ~ alt[g[1]] ~ "," ~ p[5], g[2] ~ "," ~ q[2] ~ "," ~ p[2] ~ ",out of stock,,", g[3] ~ "," ~ q[3] ~ "," ~ p[3] ~ ",picked,,"]
    lower = chance()
    refuse = chance()
    picker, driver = people(2)
    start = times(1, 10, 18, 60)[0]
  prompt: You are the helper of Greenbarrow online grocery. {{ "For a substitute, the customer pays the lower of the two prices." if lower else "A substitute is charged at its own price, even if higher." }} Out-of-stock lines are not charged. {{ "Substitutes may be handed back to the driver for a refund." if refuse else "Drivers cannot take substitutes back." }}
  turns:
    - user: Did anything change in today's shop?
    - call: pick_report {}
      result: |
        Picker: {{ picker.first }}. Driver: {{ driver.first }}. Slot {{ start }}-{{ start + 120 }}
        ordered,qty,unit_price,outcome,replacement,replacement_price
        {{ shuffled(rows)|join("\n") }}
  says:
    - We swapped your {{ g[0] }} for [[{{ alt[g[0]] }}|{{ alt[g[1]] }}]].
    - You'll be getting [[{{ alt[g[1]] }} instead of {{ g[1] }}|{{ g[1] }} instead of {{ alt[g[1]] }}|{{ alt[g[1]] }} instead of {{ g[2] }}]].
    - Unfortunately the [[{{ g[2] }}|{{ g[0] }}|{{ g[3] }}]] had run out and nothing was packed in its place.
    - The only line that comes exactly as ordered is the [[{{ g[3] }}|{{ g[1] }}|{{ g[2] }}]].
    - '[[Two|Three|None]] of your products were replaced with something else.'
    - You won't pay anything for the [[{{ g[2] }}|{{ g[3] }}|{{ alt[g[0]] }}]].
    - The {{ alt[g[0]] }} is normally {{ either(p[4] > p[0], "dearer", "cheaper") }} than the {{ g[0] }} you chose.
    - Each unit of {{ alt[g[1]] }} will be billed at ${{ either(lower and p[1] < p[5], said(p[1]), said(p[5])) }}.
    - A pricier replacement {{ either(lower, "never costs you extra", "is billed at the higher price") }}.
    - If you don't fancy the {{ alt[g[0]] }}, you {{ either(refuse, "can", "can't") }} give it back at the door.
    - You had asked for [[{{ q[2] }}|{{ q[3] }}|{{ q[0] }}]] of the {{ g[2] }}.
    - The {{ g[3] }} comes to $[[{{ q[3] * p[3] }}|{{ p[3] }}|{{ q[2] * p[2] }}]] for the {{ spelt(q[3]) }} you ordered.
    - '[[{{ driver.first }}|{{ picker.first }}]] is bringing your shopping.'
    - Your delivery window opens at [[{{ start }}|{{ start + 120 }}]].
    - |
      Changes to your basket:
      - **{{ g[0]|capitalize }}:** [[replaced with {{ alt[g[0]] }}|unavailable, no replacement]]
      - **{{ g[2]|capitalize }}:** [[unavailable, no replacement|replaced with {{ alt[g[1]] }}]]
      - **{{ g[3]|capitalize }}:** as ordered, $[[{{ p[3] }}|{{ p[2] }}|{{ p[4] }}]] each
    - Your groceries were gathered in store by [[{{ picker.first }}|{{ driver.first }}]].
    - <<Do have a look through the bags when they come.>>

- id: shop-takeaway-late-dinner
  let: |
    place, prev = some(2, "Noodle Loft", "Casa Brava", "Tandoor Yard", "Olive and Oak")
    dish, gone, third = some(3, "dumpling platter", "lentil soup", "garden salad", "flatbread", "rice bowl")
    pd, pg, pt = prices(3, 5, 18)
    t0 = times(1, 17, 20, 5)[0]
    promised = t0 + number(30, 45, 5)
    limit = pick(15, 20, 30)
    is_late = chance()
    late = limit + number(5, 20) if is_late else limit - number(4, 10)
    ready = t0 + number(15, 25)
    credit = number(5, 10)
    tip, fee = prices(2, 1, 4)
    rider = people(1)[0]
    refunded = chance()
  prompt: Forkdash support. An order over {{ limit }} minutes late earns a ${{ credit }} credit. Missing dishes are refunded at menu price. Tips are not refundable.
  turns:
    - user: Dinner was late and the {{ gone }} wasn't in the bag. This never happened with {{ prev }}.
    - call: last_order {}
      result: '{{ dump(dict(kitchen=place, courier=rider.first, t_order=t0, t_pickup=ready, t_promised=promised, t_door=promised + late, mins_late=late, lines=shuffled(table(dish=[dish, gone, third], usd=[pd, pg, pt])), fee=fee, tip=tip)) }}'
    - call: 'refund_line {"dish": "{{ gone }}"}'
      result: '{{ "refunded " ~ pg if refunded else "not processed: sent to a reviewer" }}'
  says:
    - <<That's no way to end the day, and I'm sorry.>>
    - Tonight's meal came from [[{{ place }}|{{ prev }}]].
    - We told you to expect the food at [[{{ promised }}|{{ ready }}|{{ promised + late }}]].
    - '{{ rider.first }} got to your door at [[{{ promised + late }}|{{ promised }}|{{ ready }}]].'
    - The courier collected the bag at [[{{ ready }}|{{ t0 }}]].
    - Your dinner ran [[{{ late }}|{{ limit }}]] minutes behind.
    - That delay {{ either(is_late, "is long enough", "isn't long enough") }} for our lateness credit.
    - '{{ either(is_late, "You qualify", "I''m sorry, you don''t qualify") }} for the ${{ credit }} credit on this order.'
    - We give a credit once a delivery is more than [[{{ limit }}|{{ late }}]] minutes overdue.
    - The missing dish cost $[[{{ pg }}|{{ pd }}|{{ pt }}]].
    - '{{ either(refunded, "I''ve refunded", "I haven''t been able to refund") }} the {{ gone }}.'
    - Your claim for the missing food {{ either(refunded, "has been paid", "is waiting for a review") }}.
    - I can't give back the $[[{{ tip }}|{{ fee }}]] you tipped.
    - Besides the {{ gone }}, you ordered the [[{{ dish }} and the {{ third }}|S:{{ third }} and the {{ dish }}|{{ dish }} and nothing else]].
    - You reported that the [[{{ gone }}|{{ dish }}|{{ third }}]] never turned up.
    - Delivery itself cost you $[[{{ fee }}|{{ tip }}|{{ credit }}]].
    - The {{ dish }} was {{ either(pd > pg, "more", "less") }} expensive than the dish that was left out.

- id: shop-locker-collection
  let: |
    la, lb = some(2, "Mill Lane Station", "Harbour Arcade", "College Gate", "Elm Market")
    ia, ib = some(2, "phone case", "yoga mat", "board game", "water filter", "hair dryer")
    pa, pb = codes(2, "######")
    da, db = numbers(2, 3, 48)
    ina, inb = days(2, -4, -1)
    ua, ub = [today + number(1, 3), today + number(4, 6)]
    ua, ub = shuffled([ua, ub])
    back = today + pick(1, 2, 3, 4, 5, 6, 7)
    used_a = chance()
    allday_a = chance()
    close = times(1, 19, 22)[0]
    extra = pick(2, 3, 4)
    proxy = chance()
  prompt: You run the help line of Cubbyhole lockers. Each parcel's hold can be extended once, by {{ extra }} days. Parcels not collected go back to the shop. {{ "Anyone with the PIN may collect." if proxy else "Only the addressee may collect, with photo ID." }}
  turns:
    - user: I'm away and can't get to a locker before {{ back }}. What's waiting for me?
    - call: my_parcels {}
      result: |
        | parcel | site | door | PIN | arrived | held until | extended before | hours |
        {% for r in shuffled([[ia, la, da, pa, ina, ua, "yes" if used_a else "no", "24h" if allday_a else "to " ~ close], [ib, lb, db, pb, inb, ub, "no" if used_a else "yes", "to " ~ close if allday_a else "24h"]]) %}| {{ r|join(" | ") }} |
        {% endfor %}
  says:
    - Your {{ ia }} is sitting at [[{{ la }}|{{ lb }}]], behind door [[{{ da }}|{{ db }}]].
    - To get the {{ ib }} out, type in [[{{ pb }}|{{ pa }}]].
    - You have until [[{{ ua }}|{{ ub }}|{{ ina }}]] to pick up the {{ ia }}.
    - The {{ ib }} was dropped off on [[{{ inb }}|{{ ina }}|{{ ub }}]].
    - The more urgent of the two is the {{ either(ua < ub, ia, ib) }}, whose hold ends sooner.
    - '{% if back != ua %}Without an extension, the {{ ia }} {{ either(back < ua, "will still be there", "will be gone") }} when you''re back.{% endif %}'
    - '{% if back != ub %}The hold at {{ lb }} runs out {{ either(ub < back, "before", "after") }} your return on {{ back }}.{% endif %}'
    - '{{ either(used_a, "I can''t", "I can") }} extend the hold on the {{ ia }}.'
    - You've already used your one extension on the {{ either(used_a, ia, ib) }}.
    - Shall I add [[{{ extra }}|{{ extra + 1 }}]] days for the {{ either(used_a, ib, ia) }}, which hasn't been extended yet?
    - The lockers at {{ either(allday_a, la, lb) }} are open around the clock.
    - '{{ la }} {{ either(allday_a, "never closes", "shuts at " ~ said(close)) }}.'
    - A friend {{ either(proxy, "could", "wouldn't be allowed to") }} fetch the parcels for you with the codes.
    - Anything left uncollected is [[sent back to the retailer|S:returned to the shop|delivered to your home]].
    - |
      For the {{ ib }}:
      - **Where:** [[{{ lb }}|{{ la }}]]
      - **Compartment:** [[{{ db }}|{{ da }}]]
      - **Last day:** [[{{ ub }}|{{ ua }}|{{ back }}]]
    - Your parcels are [[at two different sites|both at {{ la }}]].
    - <<Safe travels in the meantime.>>

- id: shop-sofa-delivery-slots
  let: |
    piece, second = some(2, "sofa", "wardrobe", "dining table", "bookcase")
    cur, d1, d2, d3 = days(4, 3, 21)
    s0, s1, s2, s3 = times(4, 7, 15, 60)
    f1, f2, f3 = numbers(3, 10, 60, 5)
    slots = table(day=[d1, d2, d3], opens=[s1, s2, s3], ends=[s1 + 180, s2 + 180, s3 + 180], surcharge=[f1, f2, f3])
    moved = chance()
    level, other_level = some(2, "Doorstep", "Room", "Premier")
    haul, build = [chance(), chance()]
    cheap = slots|sort(attribute="surcharge")
    soon = slots|sort(attribute="day")
  prompt: You schedule for Oakhollow Furniture. {{ level if build else other_level }} service includes assembly, and {{ other_level if build else level }} service does not. Old furniture is taken away only with {{ level if haul else other_level }} service.
  turns:
    - call: booking {}
      result: '{{ piece }} and {{ second }}; {{ level }} service; {{ cur }}, {{ s0 }}-{{ s0 + 180 }}'
    - call: open_slots {}
      result: '{{ dump(shuffled(slots)) }}'
    - user: Move it to {{ d2 }}. No, wait, {{ d1 }} suits me better.
    - call: 'rebook {"day": "{{ d1 }}"}'
      result: '{{ "Confirmed, surcharge billed." if moved else "Slot just taken. Booking unchanged, nothing billed." }}'
  says:
    - Your furniture is coming on {{ either(moved, said(d1), said(cur)) }}.
    - The crew can turn up any time from {{ either(moved, said(s1), said(s0)) }} on your delivery day.
    - The day you settled on was [[{{ d1 }}|{{ d2 }}|{{ cur }}]].
    - Before this chat, the delivery was set for [[{{ cur }}|{{ d2 }}|{{ d1 }}]].
    - '{{ either(moved, "I managed to get", "Sadly I couldn''t get") }} the {{ d1 }} slot for you.'
    - '{% if moved %}The new slot added $[[{{ f1 }}|{{ f2 }}|{{ f3 }}]] to your bill.{% else %}[[You haven''t been charged anything|You have been charged ${{ f1 }}]] for the attempted change.{% endif %}'
    - The window on {{ d2 }} closes at [[{{ s2 + 180 }}|{{ s2 }}|{{ s3 + 180 }}]].
    - Picking {{ d3 }} would cost an extra $[[{{ f3 }}|{{ f2 }}|{{ f1 }}]].
    - Of the three alternatives I looked up, [[{{ cheap[0].day }}|{{ cheap[1].day }}|{{ cheap[2].day }}]] had the lowest surcharge.
    - The soonest alternative on the list was [[{{ soon[0].day }}|{{ soon[1].day }}]].
    - Our team {{ either(build, "will", "won't") }} put the {{ piece }} together for you.
    - With your service level, we {{ either(haul, "do", "don't") }} cart away your old {{ second }}.
    - You booked our [[{{ level }}|{{ other_level }}]] service.
    - The day you first mentioned, {{ d2 }}, is {{ either(d2 < cur, "earlier", "later") }} than your original date.
    - |
      Two other options:
      - **{{ d2 }}:** [[{{ s2 }} to {{ s2 + 180 }}|{{ s3 }} to {{ s3 + 180 }}]], ${{ f2 }} extra
      - **{{ d3 }}:** {{ s3 }} to {{ s3 + 180 }}, $[[{{ f3 }}|{{ f1 }}]] extra
    - The {{ piece }} and the {{ second }} are booked [[for the same visit|for different days]].
    - <<It may help to measure your doorways beforehand.>>

- id: shop-toy-shop-two-cancellations
  let: |
    a, b, c = codes(3, "T#####")
    ia, ib, ic = some(3, "train set", "puppet theatre", "kite", "marble run", "doll house", "xylophone")
    pa, pb, pc = prices(3, 15, 120)
    card = codes(1, "####")[0]
    ma, mb = shuffled(["card " ~ card, "store wallet"])
    ok_a = chance()
    ok_b = chance(0.3) if ok_a else chance(0.8)
    wait, other_wait = some(2, 3, 5, 7, 10)
    n = (1 if ok_a else 0) + (1 if ok_b else 0)
  prompt: 'You assist at Pipkin Toys. Refunds return to the method that paid: within {{ wait }} working days for a card, at once for the store wallet. An order that can''t be cancelled can be returned up to {{ other_wait }} days after delivery.'
  turns:
    - call: orders {}
      result: |
        {% for r in shuffled([[a, ia, pa, ma], [b, ib, pb, mb], [c, ic, pc, "card " ~ card]]) %}{{ r[0] }}: {{ r[1] }}, ${{ r[2] }}, paid by {{ r[3] }}
        {% endfor %}
    - user: Cancel the {{ ia }} and the {{ ib }}. I'm keeping the {{ ic }}.
    - call: 'cancel {"order": "{{ a }}"}'
      result: '{{ dump(dict(cancelled=true, refund=pa) if ok_a else dict(cancelled=false, reason="already with courier")) }}'
    - call: 'cancel {"order": "{{ b }}"}'
      result: '{{ dump(dict(cancelled=true, refund=pb) if ok_b else dict(cancelled=false, reason="personalised, in production")) }}'
  says:
    - Your {{ ia }} order {{ either(ok_a, "is now cancelled", "could not be cancelled") }}.
    - '{{ either(ok_b, "I stopped", "I couldn''t stop") }} the {{ ib }} for you.'
    - '{{ either(n == 2, "Both cancellations succeeded", "At least one cancellation was refused") }}.'
    - '{% if n == 1 %}Only the {{ either(ok_a, ia, ib) }} could be called off.{% endif %}'
    - '{% if ok_a %}You''ll get $[[{{ pa }}|{{ pb }}|{{ pc }}]] back for the {{ ia }}.{% else %}It was too late for {{ a }}, since [[the courier already has it|it is being personalised]].{% endif %}'
    - '{% if ok_b %}The money for {{ b }} goes back to your {{ either(mb == "store wallet", "store wallet", "card ending " ~ card) }}.{% else %}We can''t halt the {{ ib }} because [[it''s a personalised toy that is being made|it''s already with the courier]].{% endif %}'
    - '{% if ok_a %}The refund for the {{ ia }} {{ either(ma == "store wallet", "is available straight away", "can take up to " ~ wait ~ " working days") }}.{% endif %}'
    - '{% if n %}Altogether, $[[{{ (pa if ok_a else 0) + (pb if ok_b else 0) }}|{{ pa + pb if n == 1 else pa }}|{{ pc }}]] is coming back to you.{% endif %}'
    - I haven't touched the [[{{ ic }}|{{ ia }}|{{ ib }}]], which you want to keep.
    - The toy you're keeping is on order [[{{ c }}|{{ a }}|{{ b }}]] and cost $[[{{ pc }}|{{ pb }}]].
    - You used your store wallet to buy the {{ either(ma == "store wallet", ia, ib) }}.
    - Card refunds show up within [[{{ wait }}|{{ other_wait }}]] working days.
    - '{% if n < 2 %}Once the {{ ib if ok_a else ia }} arrives, you''ll have [[{{ other_wait }}|{{ wait }}]] days to send it back[[|N:, with postage paid by us]].{% endif %}'
    - |
      Where each order stands:
      - **{{ a }} ({{ ia }}):** {{ either(ok_a, "cancelled", "still active") }}
      - **{{ b }} ({{ ib }}):** {{ either(ok_b, "cancelled", "still active") }}
      - **{{ c }} ({{ ic }}):** [[still active|cancelled]]
    - There {{ either(ok_b, "is a refund", "is no refund") }} on its way for order {{ b }}.
    - The {{ ia }} and the {{ ic }} were paid for {{ either(ma == "store wallet", "in different ways", "with the same card") }}.
    - <<Anything else on the toy front today?>>

- id: shop-florist-gift-bouquet
  let: |
    me, to, desk, maker = people(4)
    home, dest = streets(2)
    first, flower = some(2, "tulips", "peonies", "roses", "lilies", "sunflowers")
    extra, no_extra = some(2, "vase", "box of truffles", "balloon", "candle")
    p1, p2, p3 = [prices(1, 30, 80)[0], prices(1, 11, 20)[0], prices(1, 4, 10)[0]]
    ordered = today - number(5, 12)
    wanted = today - number(2, 3)
    ontime = chance()
    came = wanted if ontime else wanted + 1
    direct = chance()
    anon = chance()
  prompt: You look after customers of Petalwright florists. If flowers arrive after the requested day, the delivery charge is refundable; otherwise it is not.
  turns:
    - user: Did my flowers get there? I haven't heard a word.
    - call: gift_order {}
      result: '{{ dump(dict(buyer=dict(name=me, address=home), recipient=dict(name=to, address=dest), ordered=ordered, requested=wanted, bouquet=dict(chosen=first, sent=flower, price=p1, arranged_by=maker), add_on=dict(item=extra, price=p2), delivery_charge=p3, buyer_name_on_card=not anon, delivered=came, accepted_by="recipient" if direct else desk ~ " (concierge)")) }}'
  says:
    - <<What a kind thing to send.>>
    - The bouquet for [[{{ to }}|{{ maker }}|{{ me }}]] was delivered on [[{{ came }}|{{ ordered }}|{{ wanted }}]].
    - We took the flowers to [[{{ dest }}|{{ home }}]].
    - '{{ either(direct, to.first ~ " took the flowers in person", "The flowers were left with the concierge") }}.'
    - The person who accepted the delivery was [[{{ to if direct else desk }}|{{ maker }}|{{ me if direct else to }}]].
    - Your gift arrived {{ either(ontime, "on the day you asked for", "a day late") }}.
    - You {{ either(ontime, "aren't entitled to", "are entitled to") }} a refund of the delivery charge.
    - I should mention that we sent [[{{ flower }} in place of {{ first }}|{{ first }} in place of {{ flower }}]].
    - You originally picked [[{{ first }}|{{ flower }}]].
    - '{{ to.first }} received [[{{ flower }}|{{ first }}]] along with a [[{{ extra }}|{{ no_extra }}]].'
    - The card {{ either(anon, "doesn't say", "says") }} who the flowers are from.
    - Your name {{ either(anon, "was left off", "appears on") }} the card.
    - The arrangement was put together by [[{{ maker }}|{{ to }}]].
    - You set up this gift on [[{{ ordered }}|{{ wanted }}]].
    - |
      What you paid:
      - **Flowers:** $[[{{ p1 }}|{{ p1 + p2 + p3 }}|{{ p2 }}]]
      - **{{ extra|capitalize }}:** $[[{{ p2 }}|{{ p3 }}]]
      - **Delivery:** $[[{{ p3 }}|{{ p2 }}]]
    - We have your own address down as [[{{ home }}|{{ dest }}]].
    - <<You might give {{ to.first }} a quick call.>>

- id: shop-vinyl-preorder-delay
  let: |
    a, b, c = some(3, "Glass Harbour", "Night Orchard", "Paper Satellites", "Slow Comet", "Copper Rain")
    ca, cb = some(2, "amber", "clear", "marbled blue", "red")
    old = today + number(3, 12)
    new = old + number(14, 40)
    rb = today + number(13, 16)
    pa, pb, pc = prices(3, 22, 60)
    dep = number(9, 15)
    together = chance()
    refundable = chance()
    sa = chance()
    split = prices(1, 3, 8)[0]
  prompt: You work for Groove Cellar, a record shop. Pre-order deposits are {{ "refundable until dispatch" if refundable else "kept if the customer cancels" }}. Splitting a held order costs ${{ split }}.
  turns:
    - user: Why hasn't anything shipped? Can I drop {{ a }}?
    - call: order_lines {}
      result: '{{ dump(dict(shipping="hold until all are in" if together else "send each when ready", lines=shuffled([dict(lp=a, vinyl=ca, state="pre-order", announced=old, revised=new, price=pa, deposit=dep, signed=sa), dict(lp=b, vinyl=cb, state="pre-order", announced=rb, price=pb, signed=not sa), dict(lp=c, vinyl="black", state="in stock", price=pc)]))) }}'
  says:
    - '{{ a }} is now due out on [[{{ new }}|{{ old }}|{{ rb }}]].'
    - The release of [[{{ a }}|{{ b }}|{{ c }}]] has been pushed back.
    - '{{ a }} moved [[from {{ old }} to {{ new }}|from {{ new }} to {{ old }}|from {{ rb }} to {{ new }}]].'
    - We already have [[{{ c }}|{{ b }}|{{ a }}]] on the shelf.
    - '{{ b }} is still expected on [[{{ rb }}|{{ old }}|{{ new }}]].'
    - '{{ c }} {{ either(together, "is being held until the other records come in", "doesn''t have to wait for the other records") }}.'
    - Your order is set to go out {{ either(together, "as a single parcel", "record by record") }}.
    - If you drop {{ a }}, you {{ either(refundable, "get back", "lose") }} your ${{ dep }} deposit.
    - You put $[[{{ dep }}|{{ pa }}|{{ split }}]] down on the delayed album.
    - Your copy of {{ b }} is the [[{{ cb }}|{{ ca }}|black]] pressing.
    - The autographed one is {{ either(sa, a, b) }}.
    - '{{ a }} {{ either(sa, "comes", "doesn''t come") }} signed.'
    - '[[Two|All|None]] of the three records are pre-orders.'
    - '{% if together %}For $[[{{ split }}|{{ dep }}|{{ pc }}]] I can split the order, so that you needn''t wait for everything.{% endif %}'
    - The full price of {{ a }} is $[[{{ pa }}|{{ dep }}|{{ pb }}]].
    - The last album to become available will be [[{{ a }}|{{ b }}]].
    - <<Have a think and tell me which way you're leaning.>>

- id: shop-cafe-supplies-short-delivery
  let: |
    g = some(3, "paper cups", "napkins", "lids", "straws", "takeaway boxes", "stirrers")
    q = numbers(3, 10, 30)
    short, broke = numbers(2, 2, 6)
    u = numbers(3, 8, 35)
    signer, buyer, rep = people(3)
    dl = today - number(2, 9)
    is_open = chance()
    win = today - dl + number(2, 4) if is_open else [today - dl - number(1, 3), 1]|max
    po, inv = codes(2, "#####")
    due = today + number(10, 25)
    redo = chance()
  prompt: You help a cafe manager check supplier paperwork. Today is {{ today }}.
  turns:
    - user: Did we get everything we ordered, and what can we claim?
    - call: 'open_file {"name": "order"}'
      result: 'Purchase order {{ po }}, raised by {{ buyer }}. Cases ordered: {% for i in shuffled([0, 1, 2]) %}{{ g[i] }} {{ q[i] }} at ${{ u[i] }} each{{ "." if loop.last else "; " }}{% endfor %}'
    - call: 'open_file {"name": "delivery"}'
      result: 'Delivery note, {{ dl }}, signed by {{ signer }}. Cases received: {% for l in shuffled([g[0] ~ " " ~ (q[0] - short), g[1] ~ " " ~ q[1] ~ " (" ~ broke ~ " crushed)", g[2] ~ " " ~ q[2]]) %}{{ l }}{{ "." if loop.last else "; " }}{% endfor %}'
    - call: 'open_file {"name": "invoice"}'
      result: 'Brindle Wholesale invoice {{ inv }}, payable by {{ due }}. Account manager: {{ rep }}. Claims must be made by {{ dl + win }}. Missing cases are {{ "redelivered" if redo else "credited" }}; damaged cases are {{ "credited" if redo else "redelivered" }}.'
  says:
    - The delivery was short on [[{{ g[0] }}|{{ g[1] }}|{{ g[2] }}]].
    - You ordered [[{{ q[0] }} cases of {{ g[0] }} and got {{ q[0] - short }}|{{ q[0] - short }} cases of {{ g[0] }} and got {{ q[0] }}]].
    - In all, [[{{ spelt(short) }}|{{ spelt(broke) }}]] cases never arrived.
    - Some of the [[{{ g[1] }}|{{ g[0] }}|{{ g[2] }}]] turned up damaged.
    - The note records [[{{ broke }}|{{ short }}|{{ q[1] }}]] crushed cases.
    - Only the [[{{ g[2] }}|{{ g[1] }}|{{ g[0] }}]] came complete and in good shape.
    - '[[{{ signer }}|{{ buyer }}|{{ rep }}]] took in the goods on [[{{ dl }}|{{ due }}]].'
    - The order was put in by [[{{ buyer }}|{{ signer }}|{{ rep }}]].
    - '{{ either(is_open, "There is still time", "It is too late") }} to make a claim.'
    - The cut-off for reporting problems is [[{{ dl + win }}|{{ due }}|{{ dl }}]].
    - Under Brindle's terms, a valid claim for the missing {{ g[0] }} gets you {{ either(redo, "a new delivery", "a credit") }}.
    - For crushed goods, the supplier's remedy is to {{ either(redo, "credit your account", "send replacements") }}.
    - A case of {{ g[1] }} costs $[[{{ u[1] }}|{{ u[0] }}|{{ u[2] }}]].
    - The undelivered cases are worth $[[{{ short * u[0] }}|{{ u[0] }}|{{ q[0] * u[0] }}]] together.
    - |
      Details to quote:
      - **Invoice:** [[{{ inv }}|{{ po }}]]
      - **Your contact at Brindle:** [[{{ rep }}|{{ signer }}]]
      - **Payment due:** [[{{ due }}|{{ dl + win }}]]
    - The count of {{ g[2] }} [[matches|falls short of]] the purchase order.
    - <<I'd suggest photographing the boxes.>>
