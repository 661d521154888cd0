- id: shop-headphone-variants
  let: |
    cols = some(4, "black", "ivory", "teal", "rose", "slate")
    ids = codes(4, "#####")
    fits = shuffled(["over-ear", "on-ear", "over-ear", "on-ear"])
    links = shuffled(["wired", "wireless", "wired", "wireless"])
    vs = table(id=ids, colour=cols, fit=fits, link=links, ok=shuffled([true, true, false, chance()]), price=prices(4, 60, 190))
    a, b, c, d = shuffled(vs)
    live = vs|selectattr("ok")|sort(attribute="price")
    dead = vs|rejectattr("ok")|list
    budget = number(95, 155, 10)
  prompt: You advise shoppers at Hushwave Audio.
  turns:
    - user: I'd like the Arc headphones, wireless if possible, for no more than ${{ budget }}.
    - call: 'get_product {"name": "Arc"}'
      result: '{"variants": { {%- for v in vs %}"{{ v.id }}": {{ json(dict(options=dict(colour=v.colour, fit=v.fit, link=v.link), available=v.ok, price=v.price)) }}{{ "" if loop.last else ", " }}{% endfor -%} }}'
  says:
    - <<Happy to help you choose.>>
    - The {{ a.colour }} pair is {{ either(a.ok, "in stock", "sold out") }} at the moment.
    - I'm {{ either(b.ok, "able", "not able") }} to order the {{ b.colour }} ones for you right now.
    - In {{ c.colour }}, the Arc {{ either(c.link == "wired", "needs a cable", "is cordless") }}.
    - The {{ d.colour }} version sits {{ either(d.fit == "on-ear", "on", "over") }} the ear and sells for $[[{{ d.price }}|{{ a.price }}|{{ b.price }}]].
    - Item {{ a.id }} is the [[{{ a.colour }}|{{ b.colour }}|{{ c.colour }}]] model.
    - The cheapest pair you can actually buy today is the [[{{ live[0].colour }}|{{ dead[0].colour }}|{{ live[-1].colour }}]] one.
    - Among those in stock, the top price is $[[{{ live[-1].price }}|{{ dead[0].price }}|{{ live[0].price }}]].
    - '[[{{ spelt(live|length)|capitalize }}|{{ spelt(5 - live|length)|capitalize if live|length == 2 else "Two" }}|All]] of the four versions are available.'
    - The {{ b.colour }} model is {{ either(b.price <= budget, "within", "over") }} your ${{ budget }} budget.
    - '{% set fit = live|selectattr("link", "eq", "wireless")|selectattr("price", "le", budget)|list %}{{ either(fit|length > 0, "We have a", "We have no") }} wireless pair in stock at your price.'
    - Choosing {{ a.colour }} over {{ c.colour }} would cost you {{ either(a.price > c.price, "more", "less") }}.
    - I'm sorry to say that the [[{{ dead[0].colour }}|{{ live[0].colour }}|{{ live[1].colour }}]] finish is unavailable.
    - The {{ a.colour }} and {{ d.colour }} pairs have {{ either(a.fit == d.fit, "the same fit", "different fits") }}.
    - |
      Here's the {{ live[1].colour }} option in full:
      - **Item number:** [[{{ live[1].id }}|{{ live[0].id }}|{{ dead[0].id }}]]
      - **Style:** {{ either(live[1].fit == "on-ear", "On-ear", "Over-ear") }}
      - **Connection:** {{ either(live[1].link == "wired", "Wired", "Wireless") }}
      - **Price:** $[[{{ live[1].price }}|{{ live[0].price }}|{{ budget }}]]
    - Shall I add the {{ live[0].colour }} pair, at $[[{{ live[0].price }}|{{ dead[0].price }}]], to your basket?
    - The {{ c.colour }} pair {{ either(c.link == "wireless", "meets", "doesn't meet") }} your wish for wireless.

- id: shop-jacket-exchange-difference
  let: |
    oc, nc, xc = some(3, "navy", "olive", "rust", "charcoal", "mustard")
    os, ns = some(2, "S", "M", "L", "XL")
    op = number(90, 170)
    gap = number(6, 35)
    up = chance()
    np = op + gap if up else op - gap
    xp = np + pick(-4, 3, 5)
    oi, ni, xi = codes(3, "J####")
    c1, c2 = codes(2, "####")
    same = chance()
    use = c1 if same else c2
    not_used = c2 if same else c1
    back = pick(10, 14, 21)
    first = chance()
    label = chance()
  prompt: You handle exchanges at Fellside Outdoor. The old item must be posted within {{ back }} days. The new one ships {{ "at once" if first else "after the old one reaches us" }}. Return postage is {{ "prepaid" if label else "paid by the customer" }}.
  turns:
    - call: get_order {}
      result: '{{ dump(dict(item=dict(id=oi, name="rain jacket", options=dict(color=oc, size=os), price=op), paid_with=c1, saved_cards=shuffled([c1, c2]))) }}'
    - call: variants {}
      result: '{{ dump(shuffled([dict(id=ni, color=nc, size=ns, price=np), dict(id=xi, color=xc, size=ns, price=xp)])) }}'
    - user: Swap it for size {{ ns }}. I was thinking {{ xc }}, but let's go with {{ nc }}. Use card {{ use }} for the difference.
    - call: 'exchange {"old": "{{ oi }}", "new": "{{ ni }}", "card": "{{ use }}"}'
      result: '{{ dump(dict(status="exchange requested", price_difference=np - op)) }}'
  says:
    - I've requested an exchange of your [[{{ oc }} jacket for the {{ nc }} one|{{ nc }} jacket for the {{ oc }} one|{{ oc }} jacket for the {{ xc }} one]].
    - Your replacement is a size [[{{ ns }}|{{ os }}]] in [[{{ nc }}|{{ xc }}|{{ oc }}]].
    - The ${{ gap }} difference will be {{ either(up, "charged", "refunded") }} to your card.
    - The new jacket is {{ either(up, "pricier", "cheaper") }} than the one you're sending back.
    - '{{ either(up, "You owe us", "We owe you") }} $[[{{ gap }}|{{ np }}|{{ op }}]] on this swap.'
    - The difference is being settled on the card ending in [[{{ use }}|{{ not_used }}]].
    - You paid for the first jacket with the card ending [[{{ c1 }}|{{ c2 }}]].
    - The card you chose for the difference is {{ either(same, "the same one", "not the one") }} you first paid with.
    - The jacket you have now cost $[[{{ op }}|{{ np }}|{{ xp }}]].
    - Had you gone for {{ xc }}, the price would have been $[[{{ xp }}|{{ np }}|{{ op }}]].
    - Please put the [[{{ oc }}|{{ nc }}]] jacket in the post within {{ back }} days.
    - We {{ either(first, "won't wait", "will wait") }} for your return before sending the new size.
    - Sending the old one back {{ either(label, "won't cost you anything", "is at your own expense") }}.
    - |
      **Exchange summary**
      - **Returning:** item [[{{ oi }}|{{ ni }}]], {{ oc }}, size [[{{ os }}|{{ ns }}]]
      - **Receiving:** item [[{{ ni }}|{{ xi }}|{{ oi }}]], $[[{{ np }}|{{ xp }}|{{ op }}]]
      - **Difference:** ${{ gap }} {{ either(up, "to pay", "back to you") }}
    - Your order now shows as [[exchange requested|S:having an exchange in progress|return requested|cancelled]].
    - You're going {{ either(["S", "M", "L", "XL"].index(ns) > ["S", "M", "L", "XL"].index(os), "up", "down") }} in size with this exchange.
    - <<I hope the fit is better this time.>>

- id: shop-department-return-windows
  let: |
    wins = some(3, 14, 30, 45, 60)
    cats = ["electronics", "clothing", "furniture"]
    names = [pick("tablet", "speaker", "camera"), pick("cardigan", "raincoat", "blazer"), pick("stool", "side table", "armchair")]
    oks = [chance(), chance(), chance()]
    ages = [wins[0] + number(4, 12) * (-1 if oks[0] else 1), wins[1] + number(4, 12) * (-1 if oks[1] else 1), wins[2] + number(4, 12) * (-1 if oks[2] else 1)]
    a, b, c = shuffled(table(item=names, cat=cats, win=wins, ok=oks, age=ages, lag=numbers(3, 2, 7), price=prices(3, 40, 300)))
    n = oks|select|list|length
  prompt: |
    You work at the returns desk of Harrowgate Stores. Today is {{ today }}. Return windows, counted from delivery:
    {% for i in shuffled([0, 1, 2]) %}- {{ cats[i] }}: {{ wins[i] }} days
    {% endfor %}No exceptions.
  turns:
    - user: I want to send back the {{ a.item }}. I'm sure everything has a {{ b.win }}-day window.
    - call: purchases {}
      result: |
        item,dept,ordered,delivered,days_since_delivery,paid
        {% for r in shuffled([a, b, c]) %}{{ r.item }},{{ r.cat }},{{ today - r.age - r.lag }},{{ today - r.age }},{{ r.age }},{{ r.price }}
        {% endfor %}
  says:
    - '{{ either(a.ok, "Good news: you can still", "I''m sorry, but you can no longer") }} return the {{ a.item }}.'
    - For the {{ a.item }}, you get [[{{ a.win }}|{{ b.win }}|{{ c.win }}]] days to change your mind.
    - The {{ b.win }}-day window you mention applies to [[{{ b.cat }}|{{ a.cat }}|everything we sell]].
    - Your {{ b.item }} is {{ either(b.ok, "inside", "outside") }} its return period.
    - The deadline for the {{ c.item }} {{ either(c.ok, "hasn't passed yet", "has already gone by") }}.
    - The clock starts on the day an item [[reaches you|S:is delivered|is ordered]].
    - You received the {{ a.item }} on [[{{ today - a.age }}|{{ today - a.age - a.lag }}|{{ today - b.age }}]].
    - You've had the {{ b.item }} for [[{{ b.age }}|{{ b.win }}|{{ c.age }}]] days now.
    - You bought the {{ c.item }} on [[{{ today - c.age - c.lag }}|{{ today - c.age }}]].
    - We allow {{ either(a.win > c.win, "longer", "less time") }} for {{ a.cat }} than for {{ c.cat }}.
    - The {{ a.item }} set you back $[[{{ a.price }}|{{ b.price }}|{{ c.price }}]].
    - '{{ either(n >= 2, "At least two", "No more than one") }} of your three purchases can still go back.'
    - Since the {{ a.item }} came {{ a.age }} days ago, your request {{ either(a.ok, "is in time", "comes too late") }}.
    - I [[can't|can]] make an exception once a window has closed.
    - |
      | Item | Window | Returnable |
      |---|---|---|
      | {{ a.item }} | {{ a.win }} days | {{ either(a.ok, "Yes", "No") }} |
      | {{ b.item }} | [[{{ b.win }}|{{ c.win }}]] days | {{ "Yes" if b.ok else "No" }} |
      | {{ c.item }} | {{ c.win }} days | {{ either(c.ok, "Yes", "No") }} |
    - Our most generous window is the one for [[{{ ([a, b, c]|max(attribute="win")).cat }}|{{ ([a, b, c]|min(attribute="win")).cat }}]].
    - <<I see why that could be confusing.>>

- id: shop-boutique-final-sale
  let: |
    g = some(3, "silk scarf", "wrap dress", "linen shirt", "leather belt", "wool skirt")
    fs = shuffled([true, false, chance()])
    worn = [chance(0.3), chance(0.3), chance(0.3)]
    paid = numbers(3, 25, 80)
    was = numbers(3, 90, 160)
    a, b, c = table(piece=g, finalSale=fs, tagsRemoved=worn, listPrice=was, paid=paid)
    swap = chance()
    faulty = chance()
    fee = number(4, 9)
    n = fs|select|list|length
  prompt: You assist customers of Marlowe & Wren. Final-sale pieces are never refunded for a change of mind, {{ "but may be exchanged for another size" if swap else "and cannot be exchanged" }}. Other pieces are refunded at the price paid if the tags are on, less a ${{ fee }} label fee. A faulty piece is refunded in full, final sale or not.
  turns:
    - user: The {{ a.piece }} isn't my style, and the {{ b.piece }} {{ "came with a torn seam" if faulty else "is fine but I don't need it" }}. I love the {{ c.piece }}.
    - call: orderLines {}
      result: '{{ dump(shuffled([a, b, c])) }}'
  says:
    - <<Thank you for telling me about each piece.>>
    - The {{ a.piece }} {{ either(a.finalSale, "was", "wasn't") }} sold as final sale.
    - '{{ either(not a.finalSale and not a.tagsRemoved, "I can", "I can''t") }} offer a refund on the {{ a.piece }}.'
    - Your {{ b.piece }} {{ either(faulty or (not b.finalSale and not b.tagsRemoved), "qualifies", "doesn't qualify") }} for money back.
    - The tags on the {{ a.piece }} {{ either(a.tagsRemoved, "have been taken off", "are still attached") }}.
    - '{% if faulty %}Because of the torn seam, you''re due the full $[[{{ b.paid }}|{{ b.listPrice }}|{{ a.paid }}]] for the {{ b.piece }}.{% else %}You said there is [[nothing wrong with|a fault in]] the {{ b.piece }}.{% endif %}'
    - '{% if a.finalSale %}As the {{ a.piece }} is final sale, a refund is out, and a size swap {{ either(swap, "is your only option", "is ruled out as well") }}.{% endif %}'
    - You paid $[[{{ c.paid }}|{{ c.listPrice }}|{{ b.paid }}]] for the piece you love.
    - The {{ a.piece }} was marked down [[from ${{ a.listPrice }} to ${{ a.paid }}|from ${{ b.listPrice }} to ${{ a.paid }}|from ${{ a.listPrice }} to ${{ c.paid }}]].
    - The final-sale flag is on exactly [[{{ spelt(n) }}|{{ spelt(3 - n) }}]] of your three pieces.
    - Refunds are based on [[what you actually paid|the original list price]].
    - For a change of mind, we deduct $[[{{ fee }}|{{ a.paid }}]] for the return label.
    - A defect [[gets you a refund even on|gets you no refund on]] a final-sale piece.
    - Our final-sale terms {{ either(swap, "leave room for", "don't permit") }} a change of size.
    - |
      Your order at a glance:
      - **{{ a.piece|capitalize }}:** $[[{{ a.paid }}|{{ a.listPrice }}]]
      - **{{ b.piece|capitalize }}:** ${{ b.paid }}, {{ either(b.finalSale, "final sale", "not final sale") }}
      - **{{ c.piece|capitalize }}:** ${{ c.paid }}, {{ either(c.finalSale, "final sale", "not final sale") }}
    - I'm glad the [[{{ c.piece }}|{{ a.piece }}|{{ b.piece }}]] is a hit with you.
    - Of the two you don't want, the {{ either(a.paid > b.paid, a.piece, b.piece) }} cost you more.

- id: shop-running-shoe-branch-stock
  let: |
    br = some(3, "Riverside", "Old Town", "Northgate", "Airport", "Westfold")
    want, other = some(2, 7, 8, 9, 10, 11)
    qw = shuffled([0, number(1, 3), pick(0, 4, 5)])
    qo = shuffled([0, number(1, 4), number(5, 8)])
    a, b, c = shuffled(table(name=br, w=qw, o=qo, km=numbers(3, 2, 25), shut=times(3, 17, 21)))
    has = [a, b, c]|selectattr("w")|sort(attribute="km")
    none_ = [a, b, c]|rejectattr("w")|list
    hold = pick(24, 48, 72)
    shop_price, web_price = numbers(2, 80, 150, 5)
    web = chance()
  prompt: You are the store finder for Stridewell. Branches hold a pair for {{ hold }} hours on request.
  turns:
    - user: I bought the Tempo 4 in size {{ other }} last year, but now I need size {{ want }}. Who has it?
    - call: 'stock {"model": "Tempo 4"}'
      result: |
        | branch | km away | size {{ want }} | size {{ other }} | closes |
        {% for r in shuffled([a, b, c]) %}| {{ r.name }} | {{ r.km }} | {{ r.w }} | {{ r.o }} | {{ r.shut }} |
        {% endfor %}Branch price ${{ shop_price }}. Online price ${{ web_price }}; online sizes left: {{ want if web else other }} only.
  says:
    - '{{ a.name }} {{ either(a.w > 0, "has", "is out of") }} your size.'
    - The nearest branch with a size {{ want }} is [[{{ has[0].name }}|{{ none_[0].name }}]].
    - There's no point going to [[{{ none_[0].name }}|{{ has[0].name }}]], as they have no {{ want }}s.
    - '{{ has[0].name }} has [[{{ has[0].w }}|{{ has[0].o or 9 }}]] left in the size you need.'
    - '{{ b.name }} {{ either(b.o > 0, "still stocks", "has sold out of") }} your old size.'
    - '{{ has[0].name }} is {{ either(has|length == 1, "the only branch", "one of two branches") }} with size {{ want }} on the shelf.'
    - You'd need to reach {{ c.name }} before [[{{ c.shut }}|{{ a.shut }}|{{ b.shut }}]], when the doors close.
    - '{{ b.name }} is about [[{{ b.km }}|{{ a.km }}|{{ c.km }}]] km from you.'
    - '{{ a.name }} shuts {{ either(a.shut > b.shut, "later", "earlier") }} than {{ b.name }}.'
    - You {{ either(web, "could also", "can't currently") }} get size {{ want }} from our website.
    - The shoe is cheaper {{ either(web_price < shop_price, "online than in a branch", "in a branch than online") }}.
    - In person, you'd pay $[[{{ shop_price }}|{{ web_price }}]] for the Tempo 4.
    - '[[I can ask {{ has[0].name }} to put|I''ve had {{ has[0].name }} put]] a pair aside for {{ hold }} hours.'
    - Last year's pair was a size [[{{ other }}|{{ want }}]].
    - |
      Size {{ want }} by branch:
      1. {{ a.name }}: [[{{ a.w or "none" }}|{{ a.o or "none" }}]]
      2. {{ b.name }}: [[{{ b.w or "none" }}|{{ b.o or "none" }}]]
      3. {{ c.name }}: [[{{ c.w or "none" }}|{{ c.o or "none" }}]]
    - Stock aside, your closest shop is [[{{ ([a, b, c]|min(attribute="km")).name }}|{{ ([a, b, c]|max(attribute="km")).name }}]].
    - <<Try them on with your running socks, if you can.>>

- id: shop-kitchen-double-swap
  let: |
    x, y = some(2, "saucepan", "casserole", "stockpot", "teapot")
    m = some(4, "steel", "copper", "cast iron", "enamel", "ceramic")
    px, py = numbers(2, 40, 90)
    dx, dy = numbers(2, 4, 24)
    ux, uy = [chance(), chance()]
    nx = px + dx if ux else px - dx
    ny = py + dy if uy else py - dy
    okx = chance()
    oky = not okx
    why = pick("out of stock", "discontinued")
    restock, due = days(2, 6, 25)
    good, bad = [x, y] if okx else [y, x]
  prompt: You support Copperpot Kitchenware. Price differences go on the card that paid.
  turns:
    - user: Please change my {{ m[0] }} {{ x }} to {{ m[1] }}, and my {{ m[2] }} {{ y }} to {{ m[3] }}.
    - call: 'swap_item {"item": "{{ x }}", "to": "{{ m[1] }}"}'
      result: '{{ dump(dict(ok=true, was=px, now=nx, charged=dx, arrives=due) if okx and ux else dict(ok=true, was=px, now=nx, refunded=dx, arrives=due) if okx else dict(ok=false, was=px, quoted=nx, error=m[1] ~ " " ~ why, restock=restock if why == "out of stock" else "never")) }}'
    - call: 'swap_item {"item": "{{ y }}", "to": "{{ m[3] }}"}'
      result: '{{ dump(dict(ok=true, was=py, now=ny, charged=dy, arrives=due) if oky and uy else dict(ok=true, was=py, now=ny, refunded=dy, arrives=due) if oky else dict(ok=false, was=py, quoted=ny, error=m[3] ~ " " ~ why, restock=restock if why == "out of stock" else "never")) }}'
  says:
    - '[[Only one of the two swaps|Each of the two swaps|Neither of the swaps]] went through.'
    - I was able to exchange the [[{{ good }}|{{ bad }}]].
    - Unfortunately the change to the [[{{ bad }}|{{ good }}]] was rejected.
    - Your {{ x }} {{ either(okx, "is being replaced by the " ~ m[1] ~ " version", "stays " ~ m[0] ~ " for now") }}.
    - After today's requests, you'll end up with the {{ either(oky, m[3], m[2]) }} {{ y }}.
    - The {{ m[3] if okx else m[1] }} {{ bad }} is {{ either(why == "discontinued", "no longer made", "temporarily sold out") }}.
    - '{% if why == "out of stock" %}We should have the {{ bad }} you wanted again on [[{{ restock }}|{{ due }}]].{% else %}The {{ bad }} you wanted [[won''t be coming back|will be back on {{ due }}]].{% endif %}'
    - Look out for the new {{ good }} on [[{{ due }}|{{ restock if why == "out of stock" else due + 3 }}]].
    - For the {{ good }}, your card was {{ either(ux if okx else uy, "charged", "credited") }} ${{ dx if okx else dy }}.
    - The price difference on the successful swap was $[[{{ dx if okx else dy }}|{{ dy if okx else dx }}|{{ nx if okx else ny }}]].
    - No money has moved for the [[{{ bad }}|{{ good }}]].
    - The {{ m[0] }} {{ x }} originally cost you $[[{{ px }}|{{ nx }}|{{ py }}]].
    - In {{ m[3] }}, the {{ y }} is priced at $[[{{ ny }}|{{ py }}|{{ nx }}]].
    - The {{ m[1] }} {{ x }} is {{ either(ux, "a step up", "a step down") }} in price from yours.
    - You asked for [[the {{ x }} in {{ m[1] }} and the {{ y }} in {{ m[3] }}|the {{ x }} in {{ m[3] }} and the {{ y }} in {{ m[1] }}]].
    - |
      Results:
      - **{{ x|capitalize }}, {{ m[0] }} to {{ m[1] }}:** {{ either(okx, "done", "failed") }}
      - **{{ y|capitalize }}, {{ m[2] }} to {{ m[3] }}:** {{ either(oky, "done", "failed") }}
    - <<Would another finish interest you?>>

- id: shop-camera-restocking-fee
  let: |
    f_open, f_miss = [pick(5, 10, 15), pick(20, 25, 30)]
    rate = {"sealed": 0, "opened": f_open, "missing parts": f_miss}
    sa, sb = some(2, "sealed", "opened", "missing parts")
    a, b = some(2, "zoom lens", "tripod", "flash", "gimbal")
    pa, pb = numbers(2, 200, 900, 100)
    fa = pa * rate[sa] // 100
    fb = pb * rate[sb] // 100
    ship = number(8, 19)
    ship_back = chance()
    who, clerk = people(2)
    got, seen = [today - number(5, 8), today - number(1, 4)]
    paid_a = chance()
  prompt: 'Aperture Lane returns. Restocking fee: none if sealed, {{ f_open }}% if opened, {{ f_miss }}% if parts are missing. Original shipping is {{ "refunded" if ship_back else "not refunded" }}.'
  turns:
    - user: I'm {{ who }}. What am I getting back for my two returns?
    - call: inspection {}
      result: |
        Received {{ got }}. Inspected {{ seen }} by {{ clerk }}. Original shipping ${{ ship }}.
        {% for r in shuffled([[a, pa, sa, fa, paid_a], [b, pb, sb, fb, not paid_a]]) %}{{ r[0] }}: price ${{ r[1] }}, condition {{ r[2] }}, fee ${{ r[3] }}, net ${{ r[1] - r[3] }}, {{ "PAID OUT" if r[4] else "AWAITING APPROVAL" }}
        {% endfor %}
  says:
    - <<Here's what I found, {{ who.first }}.>>
    - Your refund for the {{ a }} works out at $[[{{ pa - fa }}|{{ pa }}|{{ pb - fb }}]].
    - The {{ b }} {{ either(sb == "sealed", "came back with its seal intact", "was no longer sealed when it came back") }}.
    - Our inspector found {{ either(sa == "missing parts", "parts missing from", "nothing missing from") }} the {{ a }}.
    - '{{ either(sa == "sealed", "No restocking fee applies", "A restocking fee applies") }} to the {{ a }}.'
    - '{% if sb != "sealed" %}Given its condition, we keep [[{{ rate[sb] }}|{{ f_open + f_miss - rate[sb] }}]]% of the price of the {{ b }}.{% else %}You get [[the whole price|all but {{ f_open }}% of the price]] of the {{ b }} back.{% endif %}'
    - '{% if fa %}We deducted $[[{{ fa }}|{{ fb or ship }}|{{ pa - fa }}]] on the {{ a }}.{% endif %}'
    - Simply opening a box costs [[{{ f_open }}|{{ f_miss }}]]% of the price.
    - The {{ f_miss }}% rate is for returns that are [[incomplete|S:short of parts|merely opened]].
    - The ${{ ship }} you paid for delivery {{ either(ship_back, "is refundable too", "stays with us") }}.
    - We've already sent the money for the {{ either(paid_a, a, b) }}.
    - The refund on the {{ b }} {{ either(paid_a, "still needs to be approved", "has gone out") }}.
    - Your parcel reached us on [[{{ got }}|{{ seen }}]].
    - '[[{{ clerk }}|{{ who }}]] looked over both items on [[{{ seen }}|{{ got }}]].'
    - |
      For the {{ b }}:
      - **You paid:** $[[{{ pb }}|{{ pa }}|{{ pb - fb }}]]
      - **Restocking fee:** $[[{{ fb }}|{{ fa }}|{{ ship }}]]
      - **Refund:** $[[{{ pb - fb }}|{{ pb }}|{{ pa - fa }}]]
    - The higher fee rate fell on the {{ either(rate[sa] > rate[sb], a, b) }}.
    - '[[One|Each|Neither]] of the two refunds has been paid so far.'

- id: shop-where-is-my-refund
  let: |
    thing, kept = some(2, "boots", "jeans", "trainers", "pyjamas")
    asked = today - number(16, 20)
    posted = asked + number(1, 3)
    arrived = posted + number(3, 5)
    issued = arrived + number(1, 3)
    stage = pick(1, 2, 3, 3)
    amount, total = [prices(1, 30, 70)[0], prices(1, 90, 150)[0]]
    way, other_way = some(2, "debit card", "PayNest account", "credit card")
    w1, w2 = some(2, 3, 5, 7, 10)
    point, carrier = [pick("Corner Mart", "Ferry Kiosk", "Hill Pharmacy"), pick("Redwing", "Parcelo")]
    rma, order = codes(2, "######")
  prompt: You answer refund questions for Denimry. Today is {{ today }}. Once issued, a refund takes up to {{ w1 }} business days to reach a {{ way }} and up to {{ w2 }} to reach a {{ other_way }}.
  turns:
    - user: I sent the {{ thing }} back ages ago and kept the {{ kept }}. I'd like the money on my {{ other_way }}.
    - call: return_events {}
      result: |
        order {{ order }} (total ${{ total }}), return {{ rma }}, refund ${{ amount }} to {{ way }} (cannot be changed)
        {{ asked }} return_opened
        {{ posted }} dropped_off at {{ point }}, carrier {{ carrier }}
        {% if stage > 1 %}{{ arrived }} warehouse_received
        {% endif %}{% if stage > 2 %}{{ issued }} refund_issued
        {% endif %}(end of events)
  says:
    - You started this return on [[{{ asked }}|{{ posted }}]].
    - You handed the parcel in at [[{{ point }}|our warehouse]] on [[{{ posted }}|{{ asked }}]].
    - Our warehouse {{ either(stage > 1, "has logged", "hasn't yet logged") }} your {{ thing }} as received.
    - '{% if stage > 1 %}The package got back to us on [[{{ arrived }}|{{ posted }}|{{ issued if stage > 2 else asked }}]].{% endif %}'
    - Your refund {{ either(stage > 2, "has been released", "hasn't been released yet") }}.
    - '{% if stage > 2 %}We sent the money on [[{{ issued }}|{{ arrived }}|{{ asked }}]].{% else %}The last thing recorded is {{ either(stage == 2, "the parcel''s arrival at the warehouse", "your drop-off") }}.{% endif %}'
    - The sum due back to you is $[[{{ amount }}|{{ total }}]].
    - The refund is set to go to your [[{{ way }}|{{ other_way }}]].
    - I [[can't|can]] redirect the money to your {{ other_way }}.
    - Allow up to [[{{ w1 }}|{{ w2 }}]] business days from the issue date for your refund to appear.
    - Refunds to a {{ other_way }} are {{ either(w2 < w1, "quicker", "slower") }} than yours will be.
    - This refund covers [[only the {{ thing }}|only the {{ kept }}|the whole order]].
    - If you contact us again, quote return number [[{{ rma }}|{{ order }}]].
    - The full order, including the {{ kept }}, was $[[{{ total }}|{{ amount }}]].
    - '{{ carrier }} is [[the carrier for your return|the shop where you left the parcel]].'
    - '{{ either(stage > 2, "There are no steps left on our side", "There is still a step to go on our side") }} for this refund[[|N:, and I''ve marked your case as urgent]].'
    - <<Waiting for money is never fun.>>

- id: shop-vacuum-warranty-or-return
  let: |
    thing = pick("vacuum", "air fryer", "dehumidifier", "blender")
    ret = pick(30, 45, 60)
    motor, battery = some(2, 12, 24, 36)
    part, other_part = shuffled(["motor", "control panel"])
    covered = chance()
    age = motor - number(3, 8) if covered else motor + number(3, 8)
    care = chance()
    bought = today - age * 30
    reg = bought + number(3, 20)
    price, repair, excess = [number(150, 320), number(60, 110), number(15, 35, 5)]
    loan = chance()
  prompt: 'You support Brightnest appliances. Refunds: only within {{ ret }} days of purchase. Free warranty repair: {{ motor }} months for the {{ part }}, {{ battery }} months for the {{ other_part }}. After that a repair costs ${{ repair }}, or ${{ excess }} with a CarePlus plan.{{ " We lend a spare unit during any repair." if loan else "" }}'
  turns:
    - user: The {{ part }} in my {{ thing }} has died. I want a refund. The salesman told me there's a lifetime guarantee.
    - call: product_record {}
      result: '{{ dump(dict(product=thing, purchased=bought, registered=reg, age_months=age, price=price, care_plus=care, past_repairs=[])) }}'
  says:
    - <<I'm sorry it has given up on you.>>
    - A refund [[isn't possible|is still possible]], as we only offer one in the first {{ ret }} days.
    - The part that failed is guaranteed for [[{{ motor }} months|{{ battery }} months|life]].
    - Your {{ thing }} is [[{{ age }}|{{ motor }}|{{ ret }}]] months old.
    - The {{ part }} is {{ either(covered, "still under", "out of") }} warranty.
    - '{{ either(covered, "We''ll fix this at no cost to you", "I can''t offer this repair for free") }}.'
    - '{% if not covered %}The repair would set you back ${{ either(care, said(excess), said(repair)) }}.{% endif %}'
    - You {{ either(care, "do have", "don't have") }} our CarePlus plan on this {{ thing }}.
    - '{% if age != battery %}Had the {{ other_part }} failed instead, it {{ either(age < battery, "would", "wouldn''t") }} have been covered.{% endif %}'
    - You bought the {{ thing }} on [[{{ bought }}|{{ reg }}]] for $[[{{ price }}|{{ repair }}]].
    - The product was registered with us on [[{{ reg }}|{{ bought }}]].
    - Cover on the {{ other_part }} lasts {{ either(battery > motor, "longer than", "a shorter time than") }} cover on the {{ part }}.
    - Outside the warranty, plan holders pay $[[{{ excess }}|{{ repair }}]] for a repair.
    - I can see that your unit [[has never been in for repair|has been repaired once before]].
    - The next step would be a repair{% if loan %}[[, and we'd lend you a spare in the meantime|S:, with a loan unit while you wait|N:, with a free extra year of cover]]{% else %}[[|N:, and we'd lend you a spare in the meantime|N:, with a loan unit while you wait]]{% endif %}.
    - Whatever you were told in the shop, our terms [[set time limits on the warranty|give a lifetime guarantee]].
    - You've reported a dead [[{{ part }}|{{ other_part }}]].

- id: shop-lamp-change-before-confirming
  let: |
    sh = some(3, "linen", "glass", "paper", "rattan")
    pw = some(3, "USB", "battery", "mains")
    h = numbers(3, 30, 70, 5)
    p = numbers(3, 35, 120)
    ids = codes(3, "L-###")
    dim = [chance(), chance(), chance()]
    have, first, last = table(sku=ids, shade=sh, power=pw, cm=h, dimmer=dim, usd=p)
    gap = (last.usd - have.usd)|abs
    gift = number(5, 50)
    once = chance()
  prompt: You amend pending orders at Lumen Row. Get a clear yes before changing anything. {{ "Items on an order can be changed only once." if once else "An order can be changed any number of times until it ships." }}
  turns:
    - call: pending_order {}
      result: '{{ dump(dict(sku=have.sku, qty=1, paid=have.usd, gift_balance=gift)) }}'
    - call: lamp_options {}
      result: '{{ dump(shuffled([have, first, last])) }}'
    - user: Could I have the {{ first.shade }} one?
    - user: Hang on, I'd prefer the one that runs on {{ last.power }} power. What would that mean for me?
  says:
    - Your order currently holds the lamp with the [[{{ have.shade }}|{{ last.shade }}|{{ first.shade }}]] shade.
    - To confirm, you'd like to switch to the [[{{ last.shade }}|{{ first.shade }}]] lamp, item [[{{ last.sku }}|{{ first.sku }}|{{ have.sku }}]]?
    - The lamp you now prefer stands [[{{ last.cm }}|{{ have.cm }}|{{ first.cm }}]] cm high.
    - Switching would leave you with a {{ either(last.cm > have.cm, "taller", "shorter") }} lamp than the one you ordered.
    - If you go ahead, {{ either(last.usd > have.usd, "you'd pay an extra", "you'd get back") }} ${{ gap }}.
    - The {{ last.power }} model costs $[[{{ last.usd }}|{{ first.usd }}|{{ have.usd }}]].
    - You {{ either(last.dimmer, "would", "wouldn't") }} be able to dim the {{ last.shade }} lamp.
    - The one on your order {{ either(have.dimmer, "has a dimmer", "can't be dimmed") }}.
    - The lamp you first asked about runs on [[{{ first.power }}|{{ last.power }}|{{ have.power }}]] power.
    - '[[I haven''t changed your order yet|S:Your order stays as it is until you say yes|I''ve updated your order with the new lamp]].'
    - After this change, you {{ either(once, "won't be able to", "will still be able to") }} alter the items again.
    - '{% if last.usd > have.usd and gap != gift %}Your ${{ gift }} gift balance {{ either(gift > gap, "is enough", "isn''t enough") }} to cover the ${{ gap }} difference.{% endif %}'
    - |
      Here's the proposed change:
      - **From:** [[{{ have.shade }} shade, {{ have.power }}|{{ first.shade }} shade, {{ first.power }}]] power
      - **To:** [[{{ last.shade }} shade, {{ last.power }}|{{ first.shade }} shade, {{ last.power }}|{{ last.shade }} shade, {{ have.power }}]] power
      - **Already paid:** $[[{{ have.usd }}|{{ last.usd }}|{{ gift }}]]
    - The least expensive of the three is the [[{{ ([have, first, last]|min(attribute="usd")).shade }}|{{ ([have, first, last]|max(attribute="usd")).shade }}]] design.
    - The {{ first.shade }} lamp would be {{ either(first.usd < last.usd, "kinder to", "harder on") }} your wallet than your latest pick.
    - <<Just reply "yes" if you'd like me to proceed.>>

- id: shop-phone-trade-in-regrade
  let: |
    old, new = some(2, "Nova 8", "Pulse X", "Orbit 5", "Kite Mini")
    quote = number(200, 320, 10)
    offer = quote - number(40, 120, 5)
    price = number(600, 900, 10)
    flaw, fine = some(2, "screen", "battery", "camera", "charging port")
    said_grade, got_grade = pick(["A", "B"], ["A", "C"], ["B", "C"])
    quoted = today - number(12, 20)
    tested = today - number(1, 5)
    deadline = today + number(3, 10)
    auto = chance()
    free = chance()
    post = number(7, 15)
    form, not_form = shuffled(["store credit", "a bank transfer"])
    wiped = chance()
  prompt: You explain trade-ins for Recell. If a revised offer gets no answer by its deadline, {{ "it is accepted automatically" if auto else "the phone is sent back" }}. Returning a phone costs {{ "nothing" if free else "$" ~ post }}. Payment can be {{ shuffled([form, not_form])|join(" or ") }}.
  turns:
    - user: Why is my trade-in lower than I was promised?
    - call: tradeIn {}
      result: '{{ dump(dict(bought=dict(model=new, price=price), traded=old, quote=dict(date=quoted, grade=said_grade, value=quote), test=dict(date=tested, grade=got_grade, failed=[flaw], passed=[fine], dataWiped=wiped), revised=dict(value=offer, replyBy=deadline, accepted=false), payoutChoice=form)) }}'
  says:
    - Our offer for your [[{{ old }}|{{ new }}]] now stands at $[[{{ offer }}|{{ quote }}]].
    - You were first quoted $[[{{ quote }}|{{ offer }}|{{ price }}]], back on [[{{ quoted }}|{{ tested }}]].
    - The value dropped because the [[{{ flaw }}|{{ fine }}]] didn't pass our checks.
    - We found nothing wrong with the [[{{ fine }}|{{ flaw }}]].
    - The handset was regraded [[from {{ said_grade }} to {{ got_grade }}|from {{ got_grade }} to {{ said_grade }}]].
    - Our technicians examined the phone on [[{{ tested }}|{{ quoted }}|{{ deadline }}]].
    - Please let us know your decision by [[{{ deadline }}|{{ tested }}]].
    - If we don't hear from you, we'll {{ either(auto, "treat the lower offer as accepted", "post the phone back to you") }}.
    - Should you decline, getting the {{ old }} back {{ either(free, "is free", "carries a charge") }}.
    - You chose to be paid by way of [[{{ form }}|{{ not_form }}]].
    - Your data {{ either(wiped, "has already been erased from", "has not been erased from") }} the old phone.
    - You [[haven't agreed to|have agreed to]] the new figure so far.
    - The phone you bought from us is the [[{{ new }}|{{ old }}]], at $[[{{ price }}|{{ quote }}]].
    - The revised offer is $[[{{ quote - offer }}|{{ offer }}]] below the first one.
    - |
      Your choices:
      1. Accept $[[{{ offer }}|{{ quote }}]] for the phone.
      2. Turn the offer down and have your [[{{ old }}|{{ new }}]] returned.
      3. Do nothing, and after {{ deadline }} {{ either(auto, "the sale goes ahead", "the phone comes back to you") }}.
    - <<I understand that's disappointing.>>

- id: shop-wedding-gift-returns
  let: |
    me, g1, g2 = people(3)
    a, b = some(2, "stand mixer", "decanter", "quilt", "cutlery set", "fondue pot")
    pa, pb = numbers(2, 45, 190, 5)
    la, lb = [pa - number(6, 19), pb - number(6, 19)]
    rc_a = chance()
    eng_a, eng_b = [chance(0.35), chance(0.35)]
    tell = chance()
    wed = today - number(10, 40)
    last = wed + pick(60, 90)
    expiry = pick(6, 12, 18)
  prompt: 'You run the gift list desk at Hartley House. Gifts come back for store credit only, valid {{ expiry }} months: the price paid with a gift receipt, otherwise the lowest recent price. Engraved gifts can''t be returned. Givers are {{ "emailed" if tell else "never told" }} about a return.'
  turns:
    - user: It's {{ me }}. We'd like to return the {{ a }} and the {{ b }}, for cash if possible.
    - call: registry {}
      result: '{{ dump(dict(wedding=wed, returns_close=last, gifts=shuffled([dict(gift=a, giver=g1, paid=pa, lowest=la, receipt=rc_a, engraved=eng_a), dict(gift=b, giver=g2, paid=pb, lowest=lb, receipt=not rc_a, engraved=eng_b)]))) }}'
  says:
    - <<Best wishes to you both!>>
    - The {{ a }} was a present from [[{{ g1 }}|{{ g2 }}|{{ me }}]].
    - '{{ g2.first }} gave you the [[{{ b }}|{{ a }}]].'
    - '{{ either(eng_a, "I''m afraid we can''t", "We can certainly") }} take back the {{ a }}.'
    - The {{ b }} {{ either(eng_b, "is engraved, which rules out a return", "has no engraving, so a return is fine") }}.
    - '{% if not eng_a %}For the {{ a }}, you''d receive ${{ either(rc_a, said(pa), said(la)) }} in credit.{% endif %}'
    - '{% if not eng_b %}Returning the {{ b }} would give you ${{ either(rc_a, said(lb), said(pb)) }} to spend with us.{% endif %}'
    - There's a gift receipt on file for the {{ either(rc_a, a, b) }} only.
    - Gift returns are paid [[as store credit rather than cash|in cash if you prefer]].
    - '{{ g1.first }} {{ either(tell, "would get an email from us", "wouldn''t hear a thing from us") }} if a gift of theirs came back.'
    - You have until [[{{ last }}|{{ wed }}]] to bring gifts in.
    - Any credit must be spent within [[{{ expiry }}|{{ expiry + 6 }}]] months.
    - Without a receipt, we go by [[the lowest price the item recently sold for|what the giver paid]].
    - '{{ g1.first }} spent {{ either(pa > pb, "more", "less") }} than {{ g2.first }} did.'
    - '{{ either(not eng_a and not eng_b, "Both gifts are", "At most one of the gifts is") }} eligible for return.'
    - The {{ b }} has lately sold for as little as $[[{{ lb }}|{{ pb }}|{{ la }}]].
    - I have your wedding day down as [[{{ wed }}|{{ last }}]].
