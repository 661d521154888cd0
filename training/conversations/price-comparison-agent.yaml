prompt: |
  You are a shopping assistant that compares prices across retailers and manages the user's watchlist and alerts.
  Today is November 18, 2025. Research with your tools, then give a clear recommendation.
conversations:
  - id: price-comparison-agent-1
    turns:
      - user: |
          Cheapest place for a new Aeris Q3 headset, delivered? Save it to my list.
      - call: |
          get_offers {"product": "Aeris Q3"}
        result: |
          - {store: Voltmart, price: 179, shipping: 0, condition: new, delivery_days: 2, returns_days: 30}
          - {store: Gadget Barn, price: 169, shipping: 15, condition: new, delivery_days: 5, returns_days: 14}
          - {store: Second Spin, price: 129, shipping: 0, condition: refurbished, delivery_days: 4, returns_days: 60}
      - call: |
          save_offer {"product": "Aeris Q3", "store": "Voltmart"}
        result: |
          saved: true
          list: Watchlist
      - reply: |
          The cheapest new Aeris Q3, delivered, is at **{{Voltmart||C:Gadget Barn}} for $179**. Shipping is {{free||S:included||C:$15 extra}}, it arrives in {{two||C:five}} days, and you get {{30||C:60}} days to return it.

          Gadget Barn has a {{lower||C:higher}} sticker price and comes to {{$184||S:$5 more||C:$169}} with shipping. Second Spin's $129 offer is {{refurbished||S:not new||C:out of stock}}.

          I've {{saved the Voltmart offer to your watchlist||C:placed the order with Voltmart}}. <<Let me know if you'd like to compare anything else!>>
        reports: {save_offer: "I've saved the Voltmart offer"}
  - id: price-comparison-agent-2
    turns:
      - user: |
          Homestead says this stand mixer is at its lowest price ever. Is it? If not alert me when it is.
      - call: |
          price_history {"product": "Brisa 5qt mixer", "store": "Homestead"}
        result: |
          {'current': 289, 'advertised_was': 399, 'avg_90_days': 305, 'lowest': {'price': 249, 'date': '2025-07-15'}, 'highest': {'price': 399, 'date': '2025-11-03'}}
      - call: |
          create_alert {"product": "Brisa 5qt mixer", "at_or_below": 249}
        result: |
          {'alert': 'AL-61', 'stores': 'all', 'notify': 'email', 'expires': '2026-02-16'}
      - reply: |
          {{No, it has been cheaper||S:No, that isn't its lowest price||C:Yes, it has never been cheaper}}. The mixer is {{$289||C:$305}} today and sold for $249 in {{July||S:mid-July||C:early November}}. The current price is {{a little below||S:$16 under||C:a little above}} its 90-day average, and the advertised "was" price of $399 is the {{highest on record||C:usual price}}.

          I've set an alert for {{$249||C:$289}} or less at {{any store||S:all stores||C:Homestead only}}. It will notify you by {{email||C:text}} and runs until February 16. {{<<Would you like to see similar mixers?>>||N:The price will drop again on Black Friday.}}
        reports: {create_alert: "I've set an alert"}
  - id: price-comparison-agent-3
    turns:
      - user: |
          Need a dishwasher, quiet, 45 dB or less, under $700. Compare and check installation.
      - call: |
          search_products {"category": "dishwasher", "max_price": 800}
        result: |
          [{"model": "Nordvik D40", "price": 649, "db": 44, "third_rack": false, "warranty_years": 2}, {"model": "Calder Pro", "price": 779, "db": 40, "third_rack": true, "warranty_years": 3}, {"model": "Pella S2", "price": 499, "db": 51, "third_rack": true, "warranty_years": 1}]
      - call: |
          store_services {"model": "Nordvik D40"}
        result: |
          {"delivery": 0, "installation": 120, "haul_away": 25, "earliest": "2025-11-24"}
      - reply: |
          The **Nordvik D40** is {{the only model that meets||S:the one result that meets||C:one of two models that meet}} both of your requirements.

          | Model | Price | Noise | Warranty |
          |---|---|---|---|
          | Nordvik D40 | $649 | {{44 dB||C:40 dB}} | 2 years |
          | Calder Pro | {{$779||C:$499}} | 40 dB | 3 years |
          | Pella S2 | $499 | 51 dB | {{1 year||C:3 years}} |

          It's also the only one {{without||C:with}} a third rack. {{Delivery is free, and installation is $120||C:Installation is free, and delivery is $120}}, which would take you {{over||S:to $769, above||C:to just under}} your $700 budget. Removing your old machine costs {{$25||C:nothing}}.
      - user: |
          can it come before the 22nd
      - reply: |
          {{No||C:Yes}}.
  - id: price-comparison-agent-4
    turns:
      - user: |
          Order 88-2041, Voltmart, Nov 9
          Lumo 27" monitor $310.00
          HDMI cable $12.00
          Price promise: if we or a listed competitor sell your item for less within 14 days of purchase we refund the difference as store credit. Marketplace sellers and clearance items are excluded.

          can I get anything back?
      - call: |
          get_offers {"product": "Lumo 27"}
        result: |
          Voltmart            310.00
          Gadget Barn         285.00  listed competitor
          BargainBay seller   259.00  marketplace
      - call: |
          submit_price_match {"order": "88-2041", "competitor": "Gadget Barn"}
        result: |
          Claim PM-907 received for 25.00. Decision within 3 business days.
      - reply: |
          You bought the monitor {{nine days ago||S:on November 9||C:fourteen days ago}}, so you're {{inside||S:still within||C:outside}} the 14-day window. I've submitted claim PM-907 for **{{$25||C:$51}}**, based on Gadget Barn's price of {{$285||C:$259}}.

          The BargainBay price is lower still, and marketplace sellers {{don't count||S:are excluded||C:count too}}. Voltmart {{will decide within three business days||C:has approved the claim}}, and refunds are paid {{as store credit||C:back to your card}}.
        reports: {submit_price_match: "I've submitted claim PM-907"}
  - id: price-comparison-agent-5
    turns:
      - user: |
          anything moved on my watchlist? drop whatever's discontinued
      - call: |
          watchlist.refresh {}
        result: |
          [Watch('Trailhead tent', last_week=240, now=198, target=200), Watch('Oaken desk lamp', last_week=55, now=62, target=45), Watch('Pico e-reader', last_week=119, now=119, target=99), Watch('Kestrel kettle', last_week=70, now=None, status='discontinued')]
      - call: |
          watchlist.remove {"item": "Kestrel kettle"}
        result: |
          {'removed': True, 'remaining': 3}
      - reply: |
          <<Here's what changed since last week:>>

          - 📉 **Trailhead tent:** {{down to $198||S:down $42||C:up to $240}}, which is {{just under||C:just over}} your target
          - 📈 **Oaken desk lamp:** now {{$62||S:$7 more||C:$55}}
          - **Pico e-reader:** {{unchanged at $119||S:still $119||C:down to $99}}

          I removed the {{Kestrel kettle||C:Oaken desk lamp}}, which has been discontinued{{||N: in favor of a newer model}}. The tent is {{the only item||C:one of two items}} to have reached its target.
        reports: {watchlist.remove: "I removed the Kestrel kettle"}
      - user: |
          make the lamp target 50
      - call: |
          watchlist.update {"item": "Oaken desk lamp", "target": 50}
        result: |
          {'target': 50}
      - reply: |
          Done! I've {{raised the lamp's target from $45||C:lowered the lamp's target from $55}} to $50.
        reports: {watchlist.update: "I've raised the lamp's target"}
  - id: price-comparison-agent-6
    turns:
      - user: |
          I use about 12GB a month and want no contract. Find me a better SIM plan than my $35 one.
      - call: |
          sim_plans {"min_gb": 5}
        result: |
          carrier,gb,monthly,contract_months,hotspot,notes
          Wrenline,10,15,0,yes,slows after cap
          Pebble Mobile,15,22,0,no,$10 activation
          Northcall,30,20,12,yes,
          Skylark,unlimited,32,0,yes,
      - call: |
          coverage {"carriers": ["Pebble Mobile", "Skylark"], "at": "home"}
        result: |
          Pebble Mobile: good (4G), no 5G
          Skylark: excellent (5G)
      - reply: |
          I'd suggest **Pebble Mobile**, with {{15 GB for $22||C:30 GB for $20}} a month and no contract. That saves you {{$13||C:$22}} a month, {{after a $10 activation fee||S:though there's a $10 activation fee||C:with no activation fee}}. It {{doesn't allow||C:allows}} hotspot use, and coverage at your home is {{good but 4G only||C:excellent, with 5G}}.

          - **Wrenline** is the cheapest, but its 10 GB is {{less than you use||S:below your usage||C:tied to a contract}}.
          - **Northcall** needs a {{12-month||S:one-year||C:30-month}} contract.
          - **Skylark** has unlimited data and is {{$3 cheaper||C:$3 more expensive}} than your current plan.
  - id: price-comparison-agent-7
    turns:
      - user: |
          Try some codes on my Fieldcraft cart.
      - call: |
          get_cart {"store": "Fieldcraft"}
        result: |
          {"items": [{"name": "Rain shell", "price": 120, "sale": false}, {"name": "Wool socks", "price": 18, "sale": true, "final_sale": true}], "shipping": 8, "total": 146}
      - call: |
          try_codes {"store": "Fieldcraft"}
        result: |
          {"tested": [{"code": "HIKE15", "saves": 18, "note": "full-price items only"}, {"code": "SHIPFREE", "saves": 8}, {"code": "WELCOME25", "saves": 0, "note": "new customers only"}], "stackable": false, "applied": "HIKE15", "total": 128}
      - reply: |
          I tested three codes and applied **{{HIKE15||C:WELCOME25}}**, which brings your total {{from $146 to $128||S:down by $18||C:from $146 to $120}}. The discount covers {{the rain shell only||S:just the full-price item||C:both items}}.

          SHIPFREE also works, {{but codes can't be combined||S:but you can only use one code||C:and I stacked it on top}}. WELCOME25 {{is for new customers only||C:has expired}}. Before you check out, note that the {{socks are||C:rain shell is}} final sale.
        reports: {try_codes: "I tested three codes and applied"}
  - id: price-comparison-agent-8
    turns:
      - user: |
          I need the Tinker Town crane set today for a birthday. Who has it nearby? Reserve one.
      - call: |
          local_stock {"product": "Tinker Town crane"}
        result: |
          - {store: Toy Harbor Eastgate, miles: 1.2, price: 54, stock: 0, closes: 9 PM}
          - {store: Toy Harbor Mill Road, miles: 6.5, price: 54, stock: 4, closes: 9 PM}
          - {store: Little Owl, miles: 2.8, price: 59, stock: 1, closes: 6 PM}
      - call: |
          reserve {"store": "Little Owl"}
        result: |
          error: this store does not take online reservations
      - call: |
          reserve {"store": "Toy Harbor Mill Road"}
        result: |
          code: TH-4402
          held_until: closing today
          payment: at pickup
      - reply: |
          I've reserved one at **{{Toy Harbor Mill Road||C:Toy Harbor Eastgate||C:Little Owl}}**, {{6.5||C:2.8}} miles away, under code TH-4402. It's held until {{9 PM||S:the store closes||C:6 PM}} tonight, and {{you'll pay the $54 at pickup||C:the $54 has been charged to your card}}.

          The closest store, Eastgate, is {{sold out||S:out of stock||C:closed today}}. Little Owl has {{one||C:four}} left at $59 but {{doesn't take online reservations||C:charges for reservations}}.
        reports: {reserve: "I've reserved one"}
  - id: price-comparison-agent-9
    turns:
      - user: |
          This camera lens is $410 at a shop called OptiDeals, everywhere else is 600ish. Legit?
      - call: |
          seller_profile {"name": "OptiDeals"}
        result: |
          {'domain_age_days': 38, 'rating': 2.1, 'reviews': 14, 'authorized_dealer': False, 'payment': ['bank transfer'], 'top_complaint': 'item never arrived'}
      - call: |
          get_offers {"product": "Halcyon 35mm f/1.8", "authorized": true}
        result: |
          [{'store': 'Lenswork', 'new': 599, 'used': 465, 'used_warranty_months': 6}, {'store': 'Voltmart', 'new': 619, 'used': None}]
      - reply: |
          <<I'd be cautious.>> OptiDeals' website is only {{38 days||S:about five weeks||C:14 days}} old, and it's rated {{2.1 from 14 reviews||C:4.1 from 38 reviews}}. It {{isn't||C:is}} an authorized dealer and accepts {{only bank transfers||S:no cards, just bank transfer||C:cards as well as bank transfers}}. The most common complaint is that {{orders never arrived||S:items didn't turn up||C:items were counterfeit}}.

          The best authorized price for a new one is $599 at {{Lenswork||C:Voltmart}}. They also have a used copy for {{$465||C:$410}}, with {{a six-month warranty||C:no warranty}}.
  - id: price-comparison-agent-10
    turns:
      - user: |
          What's the best deal per pound on Barkley adult dog food? Don't sign me up for anything.
      - call: |
          unit_prices {"product": "Barkley adult"}
        result: |
          Petpost      30 lb  $57.00  $1.90/lb  one-time
          Petpost      30 lb  $51.00  $1.70/lb  subscription, minimum 3 deliveries
          Bulkhouse    40 lb  $64.00  $1.60/lb  members only ($55/year)
          Corner Paws  12 lb  $30.00  $2.50/lb  one-time
      - call: |
          my_memberships {}
        result: |
          (none)
      - reply: |
          With no sign-up, the best deal is **Petpost's 30 lb bag at {{$57||C:$51}}**, or {{$1.90||C:$1.60}} a pound.

          {{Bulkhouse||C:Corner Paws}} is the cheapest per pound overall, but it needs a $55 {{annual||S:yearly||C:monthly}} membership, which {{you don't have||S:isn't on your account||C:you already have}}. Petpost's subscription saves {{$6||C:$13}} a bag and {{commits you to three deliveries||S:has a three-delivery minimum||C:can be canceled after one delivery}}. Corner Paws has the {{smallest bag and the highest||C:largest bag and the lowest}} unit price.
  - id: price-comparison-agent-11
    turns:
      - user: |
          Get trade-in quotes for my Orbit 12 phone, cracked back, and lock in the best cash one.
      - call: |
          trade_in_quotes {"device": "Orbit 12", "condition": "cracked back"}
        result: |
          {"quotes": [{"buyer": "Voltmart", "amount": 190, "paid_as": "gift card"}, {"buyer": "Recell", "amount": 155, "paid_as": "cash"}, {"buyer": "PhoneLoop", "amount": 140, "paid_as": "cash"}], "no_response": ["Second Spin"]}
      - call: |
          lock_quote {"buyer": "Recell"}
        result: |
          {"ref": "RC-2219", "locked_days": 21, "shipping_label": "prepaid, emailed", "subject_to_inspection": true, "obligation": "none", "charger_required": false}
      - reply: |
          I've locked in **{{$155 from Recell||C:$190 from Recell||C:$140 from PhoneLoop}}** for {{21 days||S:three weeks||C:30 days}}. Voltmart offered {{more||S:$35 more||C:less}}, paid {{as a gift card||C:in cash}}, and Second Spin {{didn't respond||C:turned the phone down}}.

          A prepaid shipping label has been emailed to you, and you {{don't need to||C:must}} include the charger. The amount is {{subject to inspection||S:conditional on an inspection||C:guaranteed regardless of inspection}}, and you're {{not obliged||C:now obliged}} to sell.
        reports: {lock_quote: "I've locked in"}
  - id: price-comparison-agent-12
    turns:
      - user: |
          Is it cheaper to order the Sorrel boots from the UK site? size 9
      - call: |
          landed_cost {"product": "Sorrel field boot", "size": 9}
        result: |
          US site: {item: 220, shipping: 0, duty: 0, total: 220, days: 3, returns: free, in_stock: true}
          UK site: {item: 172, shipping: 28, duty: 31, total: 231, days: 10, returns: buyer pays, in_stock: true}
          currency: USD
      - call: |
          upcoming_sales {"brand": "Sorrel"}
        result: |
          []
      - reply: |
          {{No, the UK site works out $11 more expensive||S:No, the US site is $11 cheaper overall||C:Yes, the UK site works out $11 cheaper}}. The boots themselves are {{$172||C:$231}} there, and you'd add {{$28 shipping and $31 duty||C:$31 shipping and $28 duty}}.

          The US site also delivers {{a week sooner||S:in three days rather than ten||C:a week later}} and has {{free||C:paid}} returns. Size 9 is in stock {{on both||C:only on the US site}}. {{I found no upcoming sales||C:There's a sale coming up next week}} for the brand.
  - id: price-comparison-agent-13
    turns:
      - user: |
          You send me way too many alerts. Cut it down but keep the crib one instant.
      - call: |
          list_alerts {}
        result: |
          A1  Crib            any drop   instant  sent this month: 2
          A2  Graphics card   any drop   instant  sent this month: 37
          A3  Patio set       any drop   instant  sent this month: 9
      - call: |
          update_alerts {"ids": ["A2", "A3"], "frequency": "weekly", "min_drop_percent": 10}
        result: |
          A2, A3 -> weekly digest (Saturdays), drops of 10% or more
      - reply: |
          Most of the messages were about the {{graphics card||C:patio set}}, which sent {{37||C:nine}} this month. I've {{moved||S:switched}} that alert and the patio one{{ to a Saturday digest||S: to a weekly digest||C: to a daily digest}}. They now only report drops of {{at least 10%||S:10% or more||C:at least 2%}}.

          The crib alert {{is still instant||S:hasn't changed||C:is in the digest too}}.
        reports: {update_alerts: "I've moved that alert"}
