- id: shop-gift-card-balances
  let: |
    ids = codes(3, "####")
    bal = prices(3, 5, 70)
    load = numbers(3, 75, 200, 25)
    exp = shuffled([today - number(5, 60), today + number(10, 60), today + number(90, 300)])
    cs = table(ending=ids, loaded=load, left=bal, expires=exp)
    a, b, c = shuffled(cs)
    dead = cs|min(attribute="expires")
    live = cs|selectattr("expires", "gt", today)|sort(attribute="expires")
    basket = prices(1, 20, 90)[0]
    stack = chance()
    cash = chance()
    both = live[0].left + live[1].left
  prompt: You help with gift cards at Paperbark Stationery. Today is {{ today }}. Expired cards can't be spent. {{ "Several cards can be combined on one order." if stack else "Only one gift card can be used per order." }} Unexpired balances {{ "can" if cash else "cannot" }} be cashed out at a till.
  turns:
    - user: My basket is ${{ basket }}. Can my gift cards pay for it?
    - call: wallet {}
      result: '{{ dump(cs) }}'
  says:
    - The card ending {{ a.ending }} has $[[{{ a.left }}|{{ a.loaded }}|{{ b.left }}]] remaining.
    - Card {{ b.ending }} started out with $[[{{ b.loaded }}|{{ b.left }}|{{ c.loaded }}]] on it.
    - Sadly, the one ending in [[{{ dead.ending }}|{{ live[0].ending }}|{{ live[1].ending }}]] has lapsed.
    - Your {{ c.ending }} card {{ either(c.expires > today, "is still valid", "is past its date") }}.
    - You {{ either(a.expires > today, "can", "can't") }} put card {{ a.ending }} towards this basket.
    - On its own, card {{ live[0].ending }} {{ either(live[0].left >= basket, "covers", "falls short of") }} your ${{ basket }} total.
    - '{{ either(live[1].left >= basket, "There''s enough", "There isn''t enough") }} on the card ending {{ live[1].ending }} to pay for everything.'
    - Your usable cards hold $[[{{ both }}|{{ both + dead.left }}|{{ live[0].left }}]] between them.
    - You {{ either(stack, "may", "may not") }} split this order across two gift cards.
    - Of the cards that still work, [[{{ live[0].ending }}|{{ live[1].ending }}]] runs out first, on [[{{ live[0].expires }}|{{ dead.expires }}]].
    - The valid card with more money on it is the one ending {{ either(live[0].left > live[1].left, live[0].ending, live[1].ending) }}.
    - '[[Two|All|None]] of your three cards can be spent today.'
    - The $[[{{ dead.left }}|{{ live[0].left }}|{{ dead.loaded }}]] left on the expired card is out of reach.
    - Taking a balance as cash in the shop {{ either(cash, "is an option", "isn't an option") }}.
    - |
      | Card | Balance | Expiry |
      |---|---|---|
      | {{ a.ending }} | ${{ a.left }} | [[{{ a.expires }}|{{ b.expires }}]] |
      | {{ b.ending }} | $[[{{ b.left }}|{{ b.loaded }}|{{ c.left }}]] | {{ b.expires }} |
      | {{ c.ending }} | $[[{{ c.left }}|{{ a.left }}]] | {{ c.expires }} |
    - '[[Each of the cards has been partly spent|One of the cards is still untouched]].'
    - <<Tell me how you'd like to pay.>>

- id: shop-garden-split-payment-refund
  let: |
    item, kept = some(2, "hose reel", "parasol", "bird bath", "planter")
    g, c = numbers(2, 30, 80)
    price = [g, c]|max + number(5, 20)
    total = g + c
    gift_first = chance()
    to_g = g if gift_first else price - c
    to_c = price - to_g
    before = number(2, 25)
    card, spare = codes(2, "####")
    wait = pick(4, 6, 8)
    mail = chance()
  prompt: You process returns for Fernway Garden Centre. On split payments, the {{ "gift card" if gift_first else "bank card" }} is repaid first and the rest goes to the other method. Gift card refunds are instant; bank cards take {{ wait }} days.
  turns:
    - call: receipt {}
      result: |
        {{ item }} ${{ price }}; {{ kept }} ${{ total - price }}; total ${{ total }}
        Paid: gift card ${{ g }}, bank card *{{ card }} ${{ c }}
        Also on profile: bank card *{{ spare }}. Gift card balance now: ${{ before }}
    - user: I'm returning the {{ item }}. Put it all on my {{ spare }} card, please.
    - call: 'refund {"item": "{{ item }}"}'
      result: '{{ dump(dict(refunded=price, to_gift_card=to_g, to_bank_card=dict(last4=card, amount=to_c), gift_balance=before + to_g, email_sent=mail)) }}'
  says:
    - I've refunded $[[{{ price }}|{{ total }}|{{ total - price }}]] for the {{ item }}.
    - Of the refund, $[[{{ to_g }}|{{ to_c }}|{{ price }}]] went back onto your gift card.
    - Your bank will receive $[[{{ to_c }}|{{ to_g }}|{{ c }}]] from us.
    - The bank share is going to the card ending [[{{ card }}|{{ spare }}]].
    - '[[None|All|Part]] of the money went to the {{ spare }} card that you asked for.'
    - Your gift card now holds $[[{{ before + to_g }}|{{ before }}|{{ to_g }}]].
    - Before this return, the gift card was down to $[[{{ before }}|{{ before + to_g }}|{{ g }}]].
    - At the till you paid [[${{ g }} by gift card and ${{ c }} by bank card|${{ c }} by gift card and ${{ g }} by bank card]].
    - When a purchase was split, we pay back the {{ either(gift_first, "gift card", "bank card") }} first.
    - The [[gift card|bank card]] portion is ready to spend right away.
    - Expect to wait {{ wait }} days for the [[bank card|gift card]] part.
    - You're keeping the [[{{ kept }}|{{ item }}]], which was $[[{{ total - price }}|{{ price }}]].
    - A confirmation email {{ either(mail, "has been sent", "hasn't been sent") }}.
    - Your {{ either(gift_first, "gift card", "bank card") }} got back everything it had paid.
    - |
      Refund breakdown:
      - **Gift card:** $[[{{ to_g }}|{{ to_c }}|{{ before }}]]
      - **Card ending {{ card }}:** $[[{{ to_c }}|{{ to_g }}|{{ total }}]]
      - **Total returned:** $[[{{ price }}|{{ total }}]]
    - The larger part of the original bill went on your {{ either(g > c, "gift card", "bank card") }}.
    - <<Enjoy the garden.>>

- id: shop-mattress-goodwill-cap
  let: |
    cap = number(30, 70, 10)
    lead_cap = cap + number(50, 100, 10)
    within = chance()
    ask = cap - number(5, 15, 5) if within else cap + number(10, 40, 5)
    prior = number(8, 14)
    problem, not_problem = some(2, "a missed delivery slot", "a scuffed wall", "a rude phone call")
    done = within and chance(0.7)
    up = not within and chance()
    lead, fitter = people(2)
    valid = pick(60, 90, 180)
    pillow = chance()
    when = today - number(40, 200)
  prompt: You are a service agent at Dozewell Beds. You may give a goodwill voucher of up to ${{ cap }} yourself. Larger ones, up to ${{ lead_cap }}, need team lead {{ lead }}. Goodwill is never paid in cash. Vouchers last {{ valid }} days.{{ " You may also send a free pillow." if pillow else "" }}
  turns:
    - call: history {}
      result: '{{ when }}: ${{ prior }} voucher for {{ not_problem }}. Latest delivery made by {{ fitter }}.'
    - user: This time I'm complaining about {{ problem }}. I think ${{ ask }} would be fair.
    - when: done
      call: 'issue_voucher {"usd": {{ ask }}}'
      result: Issued.
    - when: up
      call: 'request_approval {"usd": {{ ask }}}'
      result: Queued. No decision yet.
  says:
    - I'm sorry that you've had to write to us today about [[{{ problem }}|{{ not_problem }}]].
    - The ${{ ask }} you suggest is {{ either(within, "within", "beyond") }} what I can approve myself.
    - The most I can offer on my own authority is $[[{{ cap }}|{{ lead_cap }}|{{ ask }}]].
    - '{{ either(done, "I''ve issued", "I haven''t issued") }} a ${{ ask }} voucher.'
    - A voucher of that size {{ either(within, "doesn't need", "needs") }} a team lead's sign-off.
    - Anything over my limit goes to [[{{ lead }}|{{ fitter }}]].
    - Even a team lead can't go above $[[{{ lead_cap }}|{{ cap }}]].
    - '{% if up %}I''ve [[asked for approval of|received approval for]] the ${{ ask }}.{% else %}Your request {{ "[[hasn''t been passed|has been passed]]" }} to {{ lead.first }}.{% endif %}'
    - '{% if not within %}What I could give you right now is a voucher for $[[{{ cap }}|{{ ask }}|{{ lead_cap }}]].{% else %}I''m happy to agree to [[the ${{ ask }} you asked for|${{ lead_cap }} without asking anyone]].{% endif %}'
    - Goodwill comes [[as a voucher, not as cash|as cash or a voucher, whichever you like]].
    - Our vouchers can be used for [[{{ valid }}|{{ cap }}]] days.
    - Last time, we gave you $[[{{ prior }}|{{ ask }}|{{ cap }}]] for [[{{ not_problem }}|{{ problem }}]].
    - This [[wouldn't be|would be]] your first goodwill voucher from us.
    - '{% if pillow %}[[I can also send you a pillow at no charge|S:I could add a complimentary pillow|N:I can also send you a duvet at no charge]].{% else %}I can offer a voucher[[|N:, and also send you a pillow at no charge|N: plus a complimentary pillow]].{% endif %}'
    - Your most recent delivery was handled by [[{{ fitter }}|{{ lead }}]].
    - There {{ either(up, "is an approval request", "is no approval request") }} waiting in the queue from this chat.
    - <<Thank you for giving us the chance to put it right.>>

- id: shop-tv-price-match-claim
  let: |
    win, claimed = some(2, 7, 14, 21, 30)
    rival, other, third = some(3, "Voltmart", "Screenhouse", "Gadget Barn", "Plugg")
    listed = chance(0.7)
    approved = shuffled([rival if listed else third, other])
    timely = chance(0.7)
    age = win - number(2, 5) if timely else win + number(2, 9)
    paid = number(400, 900, 10)
    gap = number(25, 90, 5)
    now = paid - number(5, 20, 5)
    stock = chance(0.8)
    ok = listed and timely and stock
    as_card = chance()
  prompt: 'Ohmstead price promise: we repay the difference if {{ approved|join(" or ") }} has the same model in stock for less, within {{ win }} days of purchase. No other sellers count. We match a price and never beat it. The difference is paid {{ "to the original card" if as_card else "as a store voucher" }}.'
  turns:
    - user: '{{ rival }} has my TV for ${{ paid - gap }}. Your policy gives me {{ claimed }} days and double the difference.'
    - call: check_claim {}
      result: '{{ dump(dict(bought=today - age, days_ago=age, paid=paid, our_price_today=now, rival=dict(name=rival, price=paid - gap, same_model=true, in_stock=stock))) }}'
  says:
    - Our price promise runs for [[{{ win }}|{{ claimed }}]] days after you buy.
    - The real window is {{ either(win > claimed, "longer", "shorter") }} than the {{ claimed }} days you mention.
    - On a valid claim we pay [[the difference itself, not double|double the difference]].
    - Having bought the TV {{ age }} days ago, you're {{ either(timely, "in time", "too late") }} to claim.
    - '{{ rival }} {{ either(listed, "is", "isn''t") }} one of the retailers we match.'
    - We do match prices from [[{{ other }}|{{ third if listed else rival }}]].
    - '{{ rival }} {{ either(stock, "has the set available", "has none in stock") }} at present.'
    - '{{ either(ok, "Your claim meets all our conditions", "I have to turn this claim down") }}.'
    - '{% if ok %}You''re due $[[{{ gap }}|{{ 2 * gap }}|{{ paid - gap }}]] back.{% else %}One thing that stands in the way is that {% if not listed %}[[{{ rival }} isn''t on our list|the model is different]]{% elif not timely %}[[too much time has passed|{{ rival }} isn''t on our list]]{% else %}[[{{ rival }} has sold out|too much time has passed]]{% endif %}.{% endif %}'
    - You paid us $[[{{ paid }}|{{ now }}|{{ paid - gap }}]] for the television.
    - We're selling that model for $[[{{ now }}|{{ paid }}|{{ paid - gap }}]] today.
    - I confirmed that {{ rival }} is advertising [[the same model|a different model]] at $[[{{ paid - gap }}|{{ now }}]].
    - Successful claims are paid out {{ either(as_card, "to the card you used", "in voucher form") }}.
    - |
      Here's how your claim measures up:
      - **Approved seller:** {{ either(listed, "yes", "no") }}
      - **Within {{ win }} days:** {{ either(timely, "yes", "no") }}
      - **In stock there:** {{ either(stock, "yes", "no") }}
    - Even after our own price cut, [[{{ rival }} is cheaper than we are|we are cheaper than {{ rival }}]].
    - <<Thanks for sending me the details.>>

- id: shop-birthday-delivery-promise
  let: |
    who = pick("daughter", "nephew", "mother", "partner")
    gift = pick("telescope", "scooter", "sewing machine", "keyboard")
    party = today + number(6, 9)
    safe = chance()
    hi = party - number(1, 2) if safe else party + number(1, 4)
    lo = today + 3
    ex = today + number(1, 2)
    fast, sure = shuffled(["Express", "Priority"])
    guar = today + number(2, 5)
    c1, c2 = numbers(2, 9, 29)
    cut = times(1, 12, 17, 60)[0]
    open_ = chance()
    waive = chance()
  prompt: You advise on shipping at Tinker & Tide. Never promise a date unless the service is marked guaranteed. Upgrade fees {{ "may be waived once per customer" if waive else "cannot be waived" }}. An order can be upgraded only before it is packed.
  turns:
    - user: The {{ gift }} is for my {{ who }}'s birthday on {{ party }}. Just promise me it'll be here.
    - call: shipping_options {}
      result: |
        Order state: {{ "not yet packed" if open_ else "packed" }}. Current service: Standard, estimate {{ lo }} to {{ hi }}, not guaranteed.
        {% for l in shuffled([fast ~ ": $" ~ c1 ~ ", estimate " ~ ex ~ ", not guaranteed", sure ~ ": $" ~ c2 ~ ", by " ~ guar ~ ", guaranteed"]) %}{{ l }}
        {% endfor %}Upgrades close at {{ cut }}.
  says:
    - <<I can tell how much this matters to you.>>
    - With Standard shipping, I [[can't promise|can promise|guarantee]] that the {{ gift }} will arrive by {{ party }}.
    - Your parcel is currently [[estimated|S:expected|guaranteed]] to come between {{ lo }} and {{ hi }}.
    - At the late end of the estimate, the {{ gift }} would get there {{ either(safe, "before", "after") }} the birthday.
    - The earliest you should expect it on your current service is [[{{ lo }}|{{ hi }}|{{ ex }}]].
    - The only service with a firm date is [[{{ sure }}|{{ fast }}|Standard]].
    - '{{ sure }} commits to delivery by [[{{ guar }}|{{ ex }}|{{ lo }}]] and costs $[[{{ c2 }}|{{ c1 }}]].'
    - The {{ fast }} date of {{ ex }} is [[only an estimate|guaranteed]].
    - '{{ either(open_, "I can still", "I can no longer") }} move your order to a faster service.'
    - Your order {{ either(open_, "hasn't been boxed up yet", "is already boxed up") }}.
    - I'm {{ either(waive, "allowed", "not allowed") }} to drop an upgrade fee as a one-off.
    - The guaranteed option costs {{ either(c2 > c1, "more", "less") }} than {{ fast }}.
    - '{% if open_ %}If you''d like to upgrade, tell me before {{ cut }}[[|N:, and I''ll add free gift wrap]].{% endif %}'
    - Your {{ who }}'s big day is [[{{ party }}|{{ hi }}|{{ guar }}]].
    - |
      The other services are:
      - **{{ fast }}:** $[[{{ c1 }}|{{ c2 }}]], likely on {{ ex }}
      - **{{ sure }}:** ${{ c2 }}, [[guaranteed|with no guarantee]] by {{ guar }}
    - For now the {{ gift }} is going by [[Standard|{{ sure }}|{{ fast }}]] delivery.

- id: shop-skincare-promo-codes
  let: |
    k = some(4, "GLOW", "FRESH", "HELLO", "DEWY", "BLOOM", "SILK")
    pct = numbers(4, 10, 30, 5)
    sub = number(40, 80, 10)
    low, high = [sub - number(5, 20, 5), sub + number(5, 30, 5)]
    gone, until = [today - number(2, 20), today + number(3, 20)]
    new = chance()
    rows = [k[0] ~ ": " ~ pct[0] ~ "% off, spend $" ~ low ~ "+, ends " ~ until, k[1] ~ ": " ~ pct[1] ~ "% off, spend $" ~ high ~ "+, no end date", k[2] ~ ": " ~ pct[2] ~ "% off, no minimum, ends " ~ gone, k[3] ~ ": " ~ pct[3] ~ "% off, first order only"]
    tried = pick(0, 1, 2, 3)
    works = [true, false, false, new]
    best = 3 if new and pct[3] > pct[0] else 0
    stack = chance()
  prompt: |
    You help at the checkout of Mossdew Skincare. Today is {{ today }}. {{ "Two codes may be combined." if stack else "One code per order." }} Codes:
    - {{ shuffled(rows)|join("\n- ") }}
  turns:
    - user: Will {{ k[tried] }} work for me?
    - call: cart {}
      result: '{{ dump(dict(subtotal=sub, previous_orders=0 if new else number(2, 6), codes_applied=[])) }}'
  says:
    - '{{ either(works[tried], "Yes, you can use", "I''m sorry, you can''t use") }} {{ k[tried] }} on this basket.'
    - The code you asked about is worth [[{{ pct[tried] }}|{{ pct[(tried + 1) % 4] }}|{{ pct[(tried + 2) % 4] }}]]% off.
    - '{{ k[1] }} doesn''t apply because [[your basket is below its minimum|it has expired|it is for first orders only]].'
    - '{{ k[2] }} is no good now, since [[it has run out|S:its end date has passed|you haven''t spent enough]].'
    - You'd have to spend at least $[[{{ high }}|{{ low }}|{{ sub }}]] to unlock {{ k[1] }}.
    - Your ${{ sub }} basket clears the minimum for [[{{ k[0] }}|{{ k[1] }}]].
    - '{{ k[0] }} is good until [[{{ until }}|{{ gone }}]].'
    - As {{ either(new, "a first-time customer, you qualify", "a returning customer, you don't qualify") }} for {{ k[3] }}.
    - The code reserved for newcomers is [[{{ k[3] }}|{{ k[2] }}|{{ k[0] }}]].
    - The biggest discount open to you from a single code today is with [[{{ k[best] }}|{{ k[3 - best] }}|{{ k[1] }}]].
    - '{{ either(new, "Two of the four codes are", "Just one of the four codes is") }} valid for this order.'
    - We {{ either(stack, "do", "don't") }} let you use two codes together.
    - '[[No discount has been applied yet|I''ve applied {{ k[0] }} to your basket]].'
    - '{{ k[0] }} would take $[[{{ cents(sub * pct[0] / 100) }}|{{ low }}]] off, which is [[{{ pct[0] }}|{{ pct[1] }}]]% of your subtotal.'
    - Adding another $[[{{ high - sub }}|{{ high }}]] of products is the least that would bring you to the {{ k[1] }} threshold.
    - '{{ k[3] }} gives a {{ either(pct[3] > pct[1], "deeper", "smaller") }} discount than {{ k[1] }}.'
    - <<Would you like to look at anything else before paying?>>

- id: shop-hardware-loyalty-points
  let: |
    tiers = some(3, "Bronze", "Maple", "Granite", "Cobalt")
    rates = numbers(3, 1, 5)
    free = pick(0, 1)
    have, pend, lose = [number(600, 1800, 50), number(110, 390, 10), number(45, 95, 5)]
    clear, lapse, joined = [today + number(3, 12), today + number(20, 60), today - number(200, 700)]
    r = some(2, "tape measure", "torch", "tool bag", "spirit level")
    ca = have + pick(-300, -150, 80, 100)
    cb = have + pick(-400, -250, 500, 650)
    spent = number(400, 550, 25)
  prompt: 'You explain Nailhead Rewards. Points per dollar: {% for i in shuffled([0, 1, 2]) %}{{ tiers[i] }} {{ rates[i] }}{{ "." if loop.last else "," }} {% endfor %}Only {{ tiers[free] }} members get free tool sharpening. Pending points can''t be spent.'
  turns:
    - user: My brother is {{ tiers[1] }}, so I should be too. Can I get the {{ r[0] }} with points?
    - call: member {}
      result: '{{ dump(dict(tier=tiers[0], since=joined, pts=dict(available=have, pending=pend, pending_clears=clear, expiring=lose, expiring_on=lapse, redeemed_to_date=spent))) }}'
    - call: rewards {}
      result: '{{ shuffled([r[0] ~ " = " ~ ca ~ " pts", r[1] ~ " = " ~ cb ~ " pts"])|join("; ") }}'
  says:
    - Your own account is at [[{{ tiers[0] }}|{{ tiers[1] }}|{{ tiers[2] }}]] level.
    - Every dollar you spend earns you points at a rate of [[{{ rates[0] }}|{{ rates[1] }}|{{ rates[2] }}]].
    - You earn {{ either(rates[0] > rates[1], "faster", "more slowly") }} than a {{ tiers[1] }} member does.
    - You have [[{{ have }}|{{ have + pend }}|{{ pend }}]] points ready to spend.
    - '{{ either(have >= ca, "You have enough", "You don''t yet have enough") }} for the {{ r[0] }}.'
    - The {{ r[1] }} is {{ either(have >= cb, "within", "out of") }} your reach today.
    - The reward you're after takes [[{{ ca }}|{{ cb }}|{{ have }}]] points.
    - Another [[{{ pend }}|{{ lose }}|{{ spent }}]] points become usable on [[{{ clear }}|{{ lapse }}]].
    - Do note that [[{{ lose }}|{{ pend }}]] of your points will lapse on [[{{ lapse }}|{{ clear }}]].
    - Free sharpening {{ either(free == 0, "is", "isn't") }} among your benefits.
    - The level you say your brother has {{ either(free == 1, "comes with", "does not come with") }} free sharpening.
    - You've cashed in [[{{ spent }}|{{ have }}|{{ pend }}]] points since joining.
    - You've been with the scheme since [[{{ joined }}|{{ clear }}]].
    - Of the two rewards, the {{ either(ca < cb, r[0], r[1]) }} needs fewer points.
    - |
      Your points:
      - **Spendable now:** [[{{ have }}|{{ spent }}]]
      - **On the way:** [[{{ pend }}|{{ lose }}]]
      - **Due to expire:** [[{{ lose }}|{{ pend }}|{{ spent }}]]
    - I [[can't|can]] count the pending points towards a reward today.
    - <<Good luck with the project.>>

- id: shop-bike-parts-double-charge
  let: |
    o1, o2 = codes(2, "CP-####")
    amt, other = prices(2, 30, 140)
    d1 = today - number(4, 8)
    d2 = d1 + number(1, 2)
    d0 = d1 - number(8, 20)
    real = chance()
    fixed = real and chance()
    card, card2 = codes(2, "####")
    drop, back = some(2, 3, 5, 7, 10)
    part, part2 = some(2, "chain", "saddle", "pedal set", "helmet")
  prompt: 'Billing desk, Crankpin Cycles. An AUTH is a hold: no money is taken, and it vanishes within {{ drop }} days. A CAPTURE is a real charge. Refunds take {{ back }} days.'
  turns:
    - user: You've charged me twice for the {{ part }}, and I think for the {{ part2 }} too!
    - call: ledger {}
      result: |
        {{ d0 }} CAPTURE {{ other }} {{ o2 }} ({{ part2 }}) card {{ card2 }}
        {{ d1 }} {{ "CAPTURE" if real else "AUTH" }} {{ amt }} {{ o1 }} ({{ part }}) card {{ card }}
        {{ d2 }} CAPTURE {{ amt }} {{ o1 }} ({{ part }}) card {{ card }}
    - when: real
      call: 'refund_duplicate {"order": "{{ o1 }}"}'
      result: '{{ "Refund of " ~ amt ~ " sent." if fixed else "Gateway unavailable. Nothing refunded." }}'
  says:
    - <<Let's get to the bottom of this.>>
    - We took payment for the {{ part }} {{ either(real, "twice", "only once") }}.
    - The entry dated {{ d1 }} is {{ either(real, "an actual charge", "just a temporary hold") }}.
    - '{{ either(real, "You are right that", "It only looks as though") }} we billed you twice for order {{ o1 }}.'
    - Your {{ part2 }} was charged [[a single time|twice]], on [[{{ d0 }}|{{ d1 }}]].
    - Each of the two {{ part }} entries is for $[[{{ amt }}|{{ other }}|{{ amt * 2 }}]].
    - The {{ part }} went on the card ending [[{{ card }}|{{ card2 }}]].
    - The order that shows up twice is [[{{ o1 }}|{{ o2 }}]].
    - '{{ either(fixed, "I''ve sent", "I have not sent") }} you a refund of ${{ amt }}.'
    - '{% if fixed %}You should see the money again in [[{{ back }}|{{ drop }}]] days.{% elif real %}My attempt to refund you failed because [[the payment gateway is down|your card has expired]].{% else %}Holds like this one clear within [[{{ drop }}|{{ back }}]] days.{% endif %}'
    - '{% if real %}The duplicate {{ either(fixed, "has now been reversed", "still needs to be refunded") }}.{% else %}There''s [[nothing to refund|a refund due]] on the {{ part }}.{% endif %}'
    - The most recent charge was taken on [[{{ d2 }}|{{ d1 }}|{{ d0 }}]].
    - You paid $[[{{ other }}|{{ amt }}]] for the {{ part2 }}.
    - The two purchases were made with [[different cards|the same card]].
    - |
      What our ledger shows:
      1. {{ d0 }}: $[[{{ other }}|{{ amt }}]] charged for the {{ part2 }}
      2. {{ d1 }}: ${{ amt }} {{ either(real, "charged", "held") }} for the {{ part }}
      3. {{ d2 }}: ${{ amt }} [[charged|held|refunded]] for the {{ part }}
    - A hold [[takes no|takes]] money out of your account.

- id: shop-guitar-instalments
  let: |
    each = number(60, 140, 5)
    n = pick(4, 5)
    k = number(1, 2)
    missed = chance()
    start = today - 30 * k - number(6, 20)
    dates = [start, start + 30, start + 60, start + 90, start + 120]
    fee = number(7, 15)
    grace = pick(2, 3, 4)
    early = chance()
    move = chance()
    paid = k if missed else k + 1
    thing = pick("guitar", "cello", "drum kit", "saxophone")
  prompt: You manage pay-later plans at Fretwork Music. Today is {{ today }}. A payment over {{ grace }} days overdue adds a ${{ fee }} fee. Paying off early {{ "is free" if early else "costs $20" }}. Due dates {{ "can be moved on request" if move else "are fixed" }}.
  turns:
    - user: Where am I with the {{ thing }}? I believe I've made {{ paid + 1 }} payments.
    - call: plan {}
      result: |
        {{ thing }}, ${{ each * n }} in {{ n }} parts of ${{ each }}
        {% for i in range(n) %}part {{ i + 1 }}, due {{ dates[i] }}: {{ "paid" if i < paid else "FAILED, unpaid" if i == k else "scheduled" }}
        {% endfor %}Unpaid, before any fees: ${{ each * (n - paid) }}
  says:
    - So far we've received [[{{ spelt(paid) }}|{{ spelt(paid + 1) }}]] of your {{ spelt(n) }} payments.
    - Each instalment is $[[{{ each }}|{{ each * n }}|{{ fee }}]].
    - Leaving fees aside, you still owe $[[{{ each * (n - paid) }}|{{ each * n }}|{{ each * paid }}]].
    - The {{ thing }} cost $[[{{ each * n }}|{{ each * (n - paid) }}|{{ each }}]] altogether.
    - Your plan is {{ either(missed, "behind", "up to date") }}.
    - The payment due on {{ dates[k] }} {{ either(missed, "didn't go through", "went through fine") }}.
    - '{{ either(missed, "A late fee applies", "No late fee is due") }} on your plan as it stands.'
    - The next scheduled collection is on [[{{ dates[k + 1] }}|{{ dates[k] }}|{{ dates[n - 1] }}]].
    - Your final instalment falls on [[{{ dates[n - 1] }}|{{ dates[n - 2] }}]].
    - The latest instalment we have as paid is the one due [[{{ dates[paid - 1] }}|{{ dates[paid] }}]].
    - We allow [[{{ grace }}|{{ fee }}]] days' grace before charging $[[{{ fee }}|{{ each }}]].
    - You can clear the balance ahead of time {{ either(early, "without a penalty", "for an extra charge") }}.
    - '{{ either(move, "I can", "I''m unable to") }} shift a due date for you.'
    - That's [[one fewer payment|one more payment]] on record than you thought.
    - The plan began with a payment due on [[{{ dates[0] }}|{{ dates[1] }}]].
    - You have [[{{ spelt(n - paid) }}|{{ spelt(n - paid + 1) }}]] left to pay, out of {{ spelt(n) }} instalments.
    - <<Keep practising!>>

- id: shop-tea-shipping-zones
  let: |
    z = some(3, "Mainland", "Islands", "Highlands", "Overseas")
    fee = numbers(3, 4, 19)
    free = numbers(3, 30, 90, 10)
    dd = numbers(3, 2, 9)
    hit = chance()
    sub = free[0] + number(3, 9) if hit else free[0] - number(3, 9)
    home, away = cities(2)
    me, cousin = people(2)
    box = [chance(), chance(), chance()]
  prompt: |
    You quote shipping for Kettle & Leaf. Rates depend on where the parcel goes.
    | zone | fee | free from | days | PO boxes |
    {% for i in shuffled([0, 1, 2]) %}| {{ z[i] }} | ${{ fee[i] }} | ${{ free[i] }} | {{ dd[i] }} | {{ "yes" if box[i] else "no" }} |
    {% endfor %}
  turns:
    - user: I'm sending some tea to my cousin. Is postage free? It usually is for me.
    - call: checkout {}
      result: '{{ dump(dict(goods=sub, billTo=dict(name=me, town=home, zone=z[1]), shipTo=dict(name=cousin, town=away, zone=z[0]))) }}'
  says:
    - This order is priced for the [[{{ z[0] }}|{{ z[1] }}|{{ z[2] }}]] zone.
    - The tea is going to [[{{ cousin }}|{{ me }}]] in [[{{ away }}|{{ home }}]].
    - Postage on this order {{ either(hit, "is free", "isn't free") }}.
    - For your cousin's address, free delivery starts at $[[{{ free[0] }}|{{ free[1] }}|{{ free[2] }}]].
    - At ${{ sub }}, your basket is {{ either(hit, "over", "under") }} the threshold for your cousin's zone.
    - '{% if hit %}You''re saving the usual $[[{{ fee[0] }}|{{ fee[1] }}|{{ fee[2] }}]] charge.{% else %}Shipping will add $[[{{ fee[0] }}|{{ fee[1] }}|{{ fee[2] }}]] to the bill.{% endif %}'
    - Your total comes to ${{ either(hit, said(sub), said(sub + fee[0])) }}.
    - Your cousin should have the parcel in about [[{{ dd[0] }}|{{ dd[1] }}|{{ dd[2] }}]] days.
    - Sent to your own address, the same basket {{ either(sub >= free[1], "would", "wouldn't") }} ship free.
    - Deliveries to {{ home }} are {{ either(dd[1] < dd[0], "quicker", "slower") }} than to {{ away }}.
    - We {{ either(box[0], "can", "can't") }} deliver to a PO box in your cousin's zone.
    - It's the [[delivery|billing]] address that sets the rate.
    - The bill is in the name of [[{{ me }}|{{ cousin }}]].
    - Our lowest flat fee is for the [[{{ z[fee.index(fee|min)] }}|{{ z[fee.index(fee|max)] }}]] zone.
    - |
      For comparison, in your own zone:
      - **Standard fee:** $[[{{ fee[1] }}|{{ fee[0] }}]]
      - **Free from:** $[[{{ free[1] }}|{{ free[0] }}|{{ free[2] }}]]
      - **Transit time:** [[{{ dd[1] }}|{{ dd[2] }}]] days
    - <<What a thoughtful present.>>

- id: shop-art-supplies-switch-payment
  let: |
    ref = codes(1, "A#####")[0]
    b1, b2 = some(2, "Meridian", "Corvus", "Alder")
    c1, c2 = codes(2, "####")
    total = prices(1, 50, 120)[0]
    enough = chance()
    bal = total + number(8, 40) if enough else total - number(8, 40)
    valid = chance()
    made = today - number(1, 3)
    ships = today + number(1, 4)
    wait = pick(4, 5, 6)
    switched = enough or valid
  prompt: You amend orders for Sable & Umber art supplies. An order takes one payment method. After a switch, the first method is repaid within {{ wait }} days.
  turns:
    - call: 'order {"id": "{{ ref }}"}'
      result: '{{ dump(dict(created=made, ships=ships, amount=total, charged_to=b1 ~ " " ~ c1, on_file=shuffled([b1 ~ " " ~ c1, b2 ~ " " ~ c2, "gift card, balance " ~ bal]))) }}'
    - user: Move this to my gift card. If there's not enough on it, use the {{ b2 }}.
    - call: 'set_payment {"method": "gift card"}'
      result: '{{ "Done. Gift card balance " ~ (bal - total) if enough else "Error: insufficient balance" }}'
    - when: not enough
      call: 'set_payment {"method": "{{ b2 }} {{ c2 }}"}'
      result: '{{ "Done." if valid else "Error: card expired" }}'
  says:
    - Your gift card {{ either(enough, "had enough on it", "didn't have enough on it") }} for this order.
    - The order is now paid with your [[{{ "gift card" if enough else b2 ~ " card" if valid else b1 ~ " card" }}|{{ b2 ~ " card" if enough else "gift card" }}|{{ b1 if switched else b2 }} card]].
    - '{{ either(switched, "I''ve changed", "I couldn''t change") }} the payment method on {{ ref }}.'
    - You originally paid with the [[{{ b1 }} card ending {{ c1 }}|{{ b2 }} card ending {{ c2 }}|gift card]].
    - Your gift card balance now stands at ${{ either(enough, said(bal - total), said(bal)) if enough else "[[" ~ said(bal) ~ "|" ~ said(total) ~ "]]" }}.
    - The amount to be covered was $[[{{ total }}|{{ bal }}]].
    - '{% if switched %}We''ll return ${{ total }} to your [[{{ b1 }}|{{ b2 }}]] card within {{ wait }} days.{% else %}Your {{ b1 }} card [[remains charged|will be repaid within {{ wait }} days]].{% endif %}'
    - I {{ either(enough, "didn't need to try", "went on to try") }} your backup card.
    - '{% if not enough and not valid %}The {{ b2 }} card was refused because [[it has expired|it lacks the funds]].{% endif %}'
    - '{{ either(not enough and valid, "The order total has", "Nothing has") }} been charged to the card ending {{ c2 }}.'
    - It's [[not possible|possible]] to pay part by gift card and part by bank card.
    - You placed this order on [[{{ made }}|{{ ships }}]].
    - Your supplies are due to leave us on [[{{ ships }}|{{ made }}]].
    - Your first choice was the [[gift card|{{ b2 }} card]], and you named one fallback.
    - The {{ b2 }} card on your profile ends in [[{{ c2 }}|{{ c1 }}]].
    - When we started, the gift card held $[[{{ bal }}|{{ total }}|{{ bal - total if enough else total - bal }}]].
    - <<Happy painting.>>

- id: shop-rug-colleague-promised
  let: |
    first, second, me = people(3)
    d1 = today - number(12, 18)
    d2 = today - number(3, 8)
    got = d1 - number(2, 5)
    offer, claim = some(2, 10, 15, 20, 25, 40)|sort
    truth = chance()
    told = offer if truth else claim
    fault, not_fault = some(2, "frayed edge", "dye stain", "pulled thread")
    photos = chance()
    free = chance()
    price = number(200, 600, 20)
    ch1, ch2 = shuffled(["phone", "chat"])
  prompt: You take over cases at Weft & Warp Rugs. Honour an earlier offer only if it is in the notes. Nothing can be paid until we hold photos of the fault.
  turns:
    - user: '{{ me.first }} again. {{ first.first }} promised me {{ told }}% off for keeping the rug, and free cleaning.'
    - call: case_notes {}
      result: |
        Rug ${{ price }}, delivered {{ got }}.
        {{ d1 }} [{{ ch1 }}, {{ first }}] Customer reports {{ fault }}; no {{ not_fault }}. Offered {{ offer }}% back to keep it{{ " plus free cleaning" if free else "; declined request for cleaning" }}.
        {{ d2 }} [{{ ch2 }}, {{ second }}] {{ "Photos received." if photos else "Asked for photos, none yet." }} No payment made.
  says:
    - <<Thanks for bearing with us, {{ me.first }}.>>
    - Our notes show an offer of [[{{ offer }}|{{ claim }}]]% for keeping the rug.
    - The percentage you remember {{ either(truth, "matches", "doesn't match") }} what was written down.
    - '{{ either(truth, "I can", "I can''t") }} stand by the {{ told }}% figure you quote.'
    - The offer was made by [[{{ first }}|{{ second }}]] on [[{{ d1 }}|{{ d2 }}|{{ got }}]].
    - Free cleaning {{ either(free, "was indeed part of the offer", "was not part of the offer") }}.
    - I'm {{ either(free, "able", "not able") }} to honour the cleaning you mention.
    - You first reported a [[{{ fault }}|{{ not_fault }}]].
    - The last colleague to deal with your case was [[{{ second }}|{{ first }}]], by [[{{ ch2 }}|{{ ch1 }}]].
    - We {{ either(photos, "have", "are still waiting for") }} your pictures of the damage.
    - '{{ either(photos, "You need not send any more photos before I can pay", "You need to send photos before I can pay") }}.'
    - '[[No money has been paid to you so far|{{ second.first }} has already paid you the {{ offer }}%]].'
    - The recorded offer comes to $[[{{ price * offer // 100 }}|{{ price * claim // 100 }}|{{ price }}]] on your ${{ price }} rug.
    - Your rug arrived on [[{{ got }}|{{ d1 }}]].
    - |
      The story so far:
      - **{{ d1 }}:** you spoke with [[{{ first.first }}|{{ second.first }}]] about the {{ fault }}
      - **{{ d2 }}:** {{ second.first }} {{ either(photos, "logged your photos", "noted that no photos had come") }}
    - The notes record [[two|three]] earlier contacts about this rug.
