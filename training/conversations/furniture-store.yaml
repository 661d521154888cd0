prompt: |
  You're the online assistant for Alder & Thistle, a furniture retailer. Current date: Monday, May 11, 2026.
  Find customers by order number, or by email. You can check stock, place and cancel orders, move deliveries, change addresses, open damage claims, start returns and send spare parts. You cannot take new card numbers in chat (saved cards and gift cards only), match competitors' prices, or contact drivers. Get a clear yes before any paid change.

  DELIVERY
  - Doorstep $49. Room of choice $99. White glove $179 (assembly + packaging removal).
  - Doorstep is free on orders of $1,500 or more; the other two levels are never free, except for Trade members, who get room of choice at no cost.
  - Rescheduling is free until the order is loaded. After that it's $60.
  - Address changes only before loading, and only within the same state.
  - We haul away old mattresses for $35. We don't take sofas or anything else.

  CANCELLING / RETURNS
  Stock items can be cancelled free until loaded. Made-to-order (MTO) items can be cancelled free for 72 hours; after that we keep 25% of the item price, and once they've left the workshop they can't be cancelled or returned at all.
  Stock items: 30 days from delivery. Assembled flat-pack carries a 15% restocking fee. Collection is $59, drop-off at a store is free. Clearance is final sale. Delivery fees aren't refunded on returns.
  Mattresses: 100-night trial, one exchange, but the customer must have had it for at least 30 nights. No cash refund.
  Refunds go to the original payment method: cards take 5-7 business days, gift cards are immediate.

  DAMAGE
  Report within 7 days with a photo. Customer chooses a replacement OR keeps the item for 20% off. This applies to clearance too unless the damage was noted on the listing. Missing hardware is sent free at any time.

  Warranty: frames 10 years, mechanisms 3 years, fabric 1 year. Pet damage and sun fading are excluded.
  Price drops: if our own price falls within 14 days of the order, refund the difference. Up to five fabric swatches are free.
conversations:
  - id: furniture-store-1
    turns:
      - user: |
          Hi, I need to cancel the chair I ordered. Email is rosalind.achebe@inbox.example
      - call: |
          find_orders {"email": "rosalind.achebe@inbox.example"}
        result: |
          {"customer": "Rosalind Achebe", "trade": false, "orders": [{"id": "AT-58201", "placed": "2026-04-27", "item": "Fenwick armchair, moss velvet", "type": "MTO", "price": 840.0, "status": "in workshop", "paid_with": "visa_6612"}, {"id": "AT-58977", "placed": "2026-05-08", "item": "Pike desk chair, black", "type": "stock", "price": 260.0, "status": "awaiting pick", "paid_with": "gift_card_0935"}, {"id": "AT-51140", "placed": "2025-12-02", "item": "Lowell bookcase, oak", "type": "stock", "price": 410.0, "status": "delivered", "paid_with": "visa_6612"}]}
      - reply: |
          Thanks, Rosalind, I found your orders. There are {{two chairs||C:three chairs}} on the account:

          - **AT-58201:** Fenwick armchair in {{moss velvet||C:black velvet}}, $840, {{in the workshop||C:already delivered}}
          - **AT-58977:** Pike desk chair, {{$260||C:$410}}, {{waiting to be picked||C:loaded for delivery}}

          <<Which one would you like to cancel?>>
        reports: {find_orders: "I found your orders"}
      - user: |
          The armchair. The lady in the showroom told me I could cancel for free any time before delivery.
      - reply: |
          <<I'm sorry for the confusion.>> The armchair is made to order, so free cancellation {{lasts only 72 hours||C:does run until delivery}}, and you placed it on {{April 27||C:May 8}}. You {{can still cancel||S:can cancel while it's in the workshop||C:can no longer cancel}}, with 25% retained. That would leave a refund of {{$630||S:$630 after the $210 fee||C:$210}}.
      - user: |
          Hmm, no. Keep that one and cancel the desk chair instead. Yes I'm sure.
      - call: |
          cancel_order {"id": "AT-58977"}
        result: |
          {"id": "AT-58977", "status": "cancelled", "refund": {"amount": 260.0, "to": "gift_card_0935"}, "fee": 0}
      - reply: |
          I've cancelled the {{Pike desk chair||C:Fenwick armchair}}{{||S: with no fee||C: with a 25% fee}}. The $260 goes back to your {{gift card ending 0935||C:Visa ending 6612}} {{right away||C:in 5-7 business days}}.
        reports: {cancel_order: "I've cancelled the Pike desk chair"}
      - user: |
          Can the armchair people take my old sofa away when they come?
      - reply: |
          {{Unfortunately not, as we only haul away mattresses||S:No, we don't take sofas||C:Yes, we can haul it away for $35}}. White glove delivery includes {{assembly and packaging removal||C:assembly and removal of old furniture}}, if that's any help. <<A local charity may be glad to collect it.>>
      - user: |
          ok. also the bookcase is missing a shelf pin, has been since December
      - call: |
          send_part {"order": "AT-51140", "part": "shelf pin", "qty": 4, "note": "arrives tomorrow please"}
        result: |
          {"request": "SP-3307", "status": "accepted"}
      - reply: |
          <<No problem.>> I've ordered {{four shelf pins||C:a new shelf}} for your {{Lowell bookcase||C:Fenwick armchair}}, {{free of charge||C:for a small postage fee}}. The reference is SP-3307{{||N:, and they'll arrive tomorrow}}.
        reports: {send_part: "I've ordered four shelf pins"}
  - id: furniture-store-2
    turns:
      - user: |
          order AT-59012, wont be home tomorrow
      - call: |
          getOrder {"orderId": "AT-59012"}
        result: |
          order: AT-59012
          items: Harlan dining table (walnut) $1,150; 4 x Moss side chair $140 each
          service: room of choice ($99)
          address: 18 Tern Road, Salem, OR
          delivery: Tue 2026-05-12 08:00-12:00
          history: 05-04 placed | 05-09 picked | 05-11 07:40 loaded, truck 6
          saved cards: amex 2004 (used for this order), mastercard 8851
      - call: |
          getDeliverySlots {"orderId": "AT-59012"}
        result: |
          Thu 05-14 12:00-16:00 available
          Fri 05-15 08:00-12:00 full
          Sat 05-16 08:00-12:00 available
          Sat 05-16 12:00-16:00 full
      - reply: |
          Your order {{was loaded this morning||C:hasn't been loaded yet}}, and moving it {{costs $60||C:costs $99}}. Open slots are {{Thursday afternoon||C:Friday morning}} and {{Saturday morning||C:Saturday afternoon}}.
      - user: |
          just send it to my sister then, she's in Portland OR. or ring the driver and tell him to come late
      - reply: |
          The address {{can't be changed after loading||S:is fixed now that it's on the truck||C:can be changed, since Portland is in the same state}}. I {{can't contact drivers||C:have asked the driver to come later}}. <<Could someone else be at>> {{18 Tern Road||C:6 Tern Road}} between {{8 and noon||C:noon and 4}} tomorrow?
      - user: |
          no. saturday. use the mastercard. yes
      - call: |
          rescheduleDelivery {"orderId": "AT-59012", "slot": "2026-05-16T08:00", "card": "mastercard 8851"}
        result: |
          {"success": false, "reason": "card expired 03/26", "delivery": "unchanged"}
      - reply: |
          That failed because {{the Mastercard has expired||C:the Saturday slot has filled||C:the Amex has expired}}. Delivery is {{still set for tomorrow||C:now set for Thursday}}. <<Want me to use>> your {{Amex ending 2004||C:Visa ending 2004}}?
      - user: |
          yes
      - call: |
          rescheduleDelivery {"orderId": "AT-59012", "slot": "2026-05-16T08:00", "card": "amex 2004"}
        result: |
          {"success": true, "delivery": "Sat 2026-05-16 08:00-12:00", "charged": 60}
      - reply: |
          Done. Delivery is now {{Saturday, May 16||C:Tuesday, May 12}}, 8 to noon. I charged $60 to the {{Amex||C:Mastercard}}{{||N: and upgraded you to white glove}}.
        reports: {rescheduleDelivery: "Done. Delivery is now Saturday, May 16"}
      - user: |
          why did i pay for delivery at all, i spent over 1500. and do they put it together
      - reply: |
          Your furniture does come to {{$1,710||C:$1,570}}, but {{only doorstep delivery is free||C:only white glove delivery is free}} at that level, and you chose {{room of choice||C:doorstep}}. Assembly {{isn't included||S:comes with white glove, which you don't have||C:is included in your service}}. White glove is priced {{$80 higher||C:$179 higher}} than what you paid.
  - id: furniture-store-3
    turns:
      - user: |
          Looking for a sofa under 84 inches wide that I can get this month. What's the cheapest?
      - call: |
          mcp__catalog__search {"category": "sofa", "max_width_in": 84}
        result: |
          [{'sku': 'SF-210', 'name': 'Corby 2-seat', 'width': 68, 'fabric': 'grey linen', 'price': 799, 'stock': 0, 'restock': '2026-07-06', 'sleeper': False, 'washable_covers': True}, {'sku': 'SF-344', 'name': 'Marlow 3-seat', 'width': 82, 'fabric': 'navy twill', 'price': 1099, 'stock': 5, 'sleeper': False, 'washable_covers': True}, {'sku': 'SF-402', 'name': 'Ansel', 'width': 78, 'fabric': 'rust boucle', 'price': 949, 'stock': 1, 'clearance': True, 'listing_note': 'scuff on rear left leg', 'sleeper': False, 'washable_covers': False}, {'sku': 'SF-518', 'name': 'Dunmore', 'width': 80, 'fabric': 'oat weave', 'price': 1540, 'stock': 3, 'sleeper': True, 'washable_covers': False}]
      - reply: |
          <<Ooh, sofa shopping! 🛋️ Here's what's in stock:>>

          | Sofa | Width | Fabric | Price |
          |---|---|---|---|
          | Ansel | 78" | {{rust bouclé||C:grey linen}} | $949 |
          | Marlow | {{82"||C:68"}} | navy twill | $1,099 |
          | Dunmore | 80" | oat weave | {{$1,540||C:$799}} |

          The {{Ansel||C:Marlow}} is the cheapest of those. The Corby costs less, but {{it isn't back until July||C:it's too wide for your space}}.
      - user: |
          I have a toddler and guests sometimes. Any that are both a sleeper and washable? And could I send the Ansel back if I hate it?
      - reply: |
          {{None of these is both||C:The Dunmore is both}}, I'm afraid. The {{Dunmore||C:Marlow}} is the only sleeper, and the washable covers are on the {{Marlow and Corby||C:Marlow and Ansel}}. The Ansel is {{clearance, so it's final sale||C:returnable for 30 days}}, and its listing mentions {{a scuffed leg||C:a torn cushion}}.
      - user: |
          Marlow then. SofaBarn has it for 999, you guys price match right? I'm jun.ferreira@inbox.example, doorstep is fine
      - call: |
          mcp__crm__customer {"email": "jun.ferreira@inbox.example"}
        result: |
          {"name": "Jun Ferreira", "trade": false, "address": "402 Quarry St, Boise, ID", "payment": [{"id": "visa_1177"}, {"id": "gift_4420", "balance": 150}]}
      - reply: |
          {{I can't match another store's price||C:Yes, we'll match the $999}}, Jun. <<Here's the summary:>>

          - Marlow 3-seat in {{navy twill||C:oat weave}}: $1,099
          - Doorstep delivery to 402 Quarry St: {{$49||C:$99}}
          - **Total: {{$1,148||C:$1,048}}**

          You have {{$150||C:$420}} on a gift card. <<Shall I use that first and put the rest on>> your Visa ending 1177?
      - user: |
          Yes go ahead
      - call: |
          mcp__orders__create {"sku": "SF-344", "service": "doorstep", "payments": [{"id": "gift_4420", "amount": 150}, {"id": "visa_1177", "amount": 998}]}
        result: |
          {"order": "AT-59240", "status": "confirmed", "total": 1148, "delivery": "2026-05-21", "gift_balance": 0}
      - reply: |
          Your order is placed! 🎉 It's AT-59240, arriving {{May 21||C:July 6}}. {{$998||C:$1,148}} went on the Visa, and your gift card {{is now used up||C:still has $150 on it}}.
        reports: {mcp__orders__create: "Your order is placed!"}
      - user: |
          what if it goes on sale for memorial day
      - reply: |
          If our own price drops within {{14 days||S:two weeks||C:30 days}} of your order, so by May 25, we'll {{refund the difference||C:refund twice the difference}}. {{<<It's worth checking back then.>>||N:The Marlow is due to go on sale that weekend.||N:I've set up a price alert for you.}}
  - id: furniture-store-4
    turns:
      - user: |
          My dresser came with a big gouge in the top. AT-58455. The nightstand is fine but I don't like it.
      - call: |
          order_details {"order": "AT-58455"}
        result: |
          Order AT-58455 for Mr. Idris Vantongeren was delivered on May 7, 2026 (doorstep, $49). Line 1: Tilden 6-drawer dresser, white oak, $720, stock item, ships assembled. Line 2: Tilden nightstand, black, $180, stock item, flat-pack. Paid by Discover ending 5093. No claims on file.
      - reply: |
          I am sorry about the dresser, Mr. Vantongeren. It was delivered {{four days ago||S:on May 7||C:a week ago}}, so you are {{within||C:outside}} the period for reporting damage. You may have a replacement, {{or keep it||C:and also keep it}} for {{$144||S:20%||C:$36}} off. I {{will need a photo||C:do not need a photo}} to open the claim.
      - user: |
          [photo uploaded: IMG_2291.jpg] I'll keep it and take the money.
      - call: |
          open_claim {"order": "AT-58455", "line": 1, "photo": "IMG_2291.jpg", "resolution": "keep_discount"}
        result: |
          claim=DC-771 state=approved refund=144.00 method=discover_5093
      - reply: |
          Claim DC-771 has been opened{{ and approved||C: and is awaiting review}}. The refund will reach your {{Discover card||C:gift card}} {{in 5 to 7 business days||C:immediately}}. <<As for the nightstand, have you assembled it?>>
        reports: {open_claim: "Claim DC-771 has been opened"}
      - user: |
          Yes, I built it on Saturday. What would I get back?
      - reply: |
          Because {{you have assembled it||C:it shipped assembled}}, a 15% restocking fee applies, which is {{$27||C:$108}}. You would receive {{$153||C:$180}} if you bring it to a store, or {{$94||C:$104}} if we collect it. The original delivery fee {{is not refunded||C:is refunded as well}}.
      - user: |
          I'll drop it off. Is the Eastgate store open Sunday?
      - call: |
          start_return {"order": "AT-58455", "line": 2, "method": "store_dropoff", "assembled": true}
        result: |
          {"rma": "RM-20418", "return_by": "2026-06-06", "refund_on_receipt": 153.0}
      - call: |
          store_hours {"store": "Eastgate"}
        result: |
          Eastgate: Mon-Fri 10-8, Sat 9-6, Sun 11-5. Returns desk closed Sundays.
          Nearby - Millbrook: Mon-Sat 10-6, Sun 12-4. Returns desk open whenever the store is.
      - reply: |
          I have started the return for the {{nightstand||C:dresser}} under RM-20418; please bring it in by {{June 6||C:May 14}}. Eastgate is open on Sunday{{, but its returns desk is not||C:, and so is its returns desk}}. Millbrook takes returns on Sundays from {{12 to 4||C:11 to 5}}.
        reports: {start_return: "I have started the return"}
      - user: |
          So how much in total, and has it all been sent?
      - reply: |
          The total is {{$297||C:$324}}. The {{$144 for the dresser||C:$144 for the nightstand}} is approved already. The other $153 {{follows once the store receives the item||C:was sent to your card today}}.
  - id: furniture-store-5
    turns:
      - user: |
          This mattress is killing my back. I want my money back. Name's Colm Whitaker, zip 97301
      - reply: |
          <<Sorry to hear that, Colm.>> To find the purchase I need {{your order number or email||S:either the email on the account or an order number||C:your full card number}}. {{<<Do you have one handy?>>||N:I can see the order under your zip code.}}
      - user: |
          cwhit@inbox.example
      - call: |
          run_query {"sql": "select id,item,delivered,price,exchanges_used from orders where email='cwhit@inbox.example'"}
        result: |
          id       | item                          | delivered  | price | exchanges_used
          AT-57730 | Nimbus queen mattress, plush  | 2026-04-23 | 900   | 0
          AT-33018 | Garrick recliner, tan fabric  | 2024-02-15 | 1250  | 0
      - reply: |
          Found it: the {{plush||C:firm}} Nimbus queen, delivered April 23. The trial gives you {{one exchange but no cash refund||C:a choice of exchange or cash refund}}. You've had it {{18 nights||C:28 nights}}, so you {{can't exchange it until May 23||S:have 12 nights to go before you can exchange||C:can exchange it today}}.
        reports: {run_query: "Found it"}
      - user: |
          Great. Well the recliner's footrest is stuck too, and the cat shredded one arm. Warranty?
      - reply: |
          The recliner is {{a little over two years old||C:just under a year old}}. Mechanisms are covered for {{3 years||C:10 years}}, so the footrest {{should qualify||C:won't qualify}}. The arm {{isn't covered, because pet damage is excluded||C:is covered under the fabric warranty}}. <<First, check that nothing's caught underneath and try the lever again.>>
      - user: |
          huh. there was a remote wedged in there. it goes up and down fine now
      - reply: |
          <<Glad it was that simple!>> Since {{the footrest works again||C:the footrest is still sticking}} with the {{remote||C:cat toy}} out, {{there's nothing to repair there||N:I've closed the warranty claim}}.
      - user: |
          can you send swatches so I can get the arm redone. tan, camel, stone
      - call: |
          order_swatches {"email": "cwhit@inbox.example", "colors": ["tan", "camel", "stone"]}
        result: |
          {"sent": ["tan", "stone"], "skipped": [{"color": "camel", "why": "discontinued"}], "charge": 0}
      - reply: |
          I've sent {{tan and stone||C:all three||C:tan and camel}}, {{at no charge||C:for $5}}. Camel {{has been discontinued||C:will follow next week}}. <<Get back in touch about the mattress>> from {{May 23||C:April 23}}.
        reports: {order_swatches: "I've sent tan and stone"}
  - id: furniture-store-6
    turns:
      - user: |
          Studio Marchetti here. Status on our open orders please: buying@marchetti.example
      - call: |
          http_request {"method": "GET", "url": "/api/orders?email=buying@marchetti.example&open=1"}
        result: |
          HTTP/1.1 503 Service Unavailable
          Retry-After: 2
      - reply: |
          {{The order system didn't respond||S:I got an error from the order system||C:You have no open orders}}. <<Trying again.>>
      - call: |
          http_request {"method": "GET", "url": "/api/orders?email=buying@marchetti.example&open=1"}
        result: |
          {"account": {"trade": true}, "orders": [{"id": "AT-58610", "placed": "2026-05-01", "item": "Ives sideboard", "kind": "stock", "paid": 1300, "price_today": 1170, "state": "picked", "ship_to": "9 Larch Ave, Tacoma, WA", "service": "doorstep", "eta": "05-19"}, {"id": "AT-57002", "placed": "2026-03-30", "item": "Bespoke banquette", "kind": "MTO", "paid": 3200, "price_today": 3200, "state": "left workshop", "ship_to": "77 Pier Rd, Seattle, WA", "service": "white glove", "eta": "05-15"}, {"id": "AT-58090", "placed": "2026-04-20", "item": "Orbit floor lamp", "kind": "stock", "paid": 340, "price_today": 290, "state": "backordered", "ship_to": "9 Larch Ave, Tacoma, WA", "service": "doorstep", "eta": null}]}
      - reply: |
          Got them this time. **Three open orders:**

          1. **Banquette:** {{has left the workshop||C:still in the workshop}}, due May 15 in {{Seattle||C:Tacoma}}
          2. **Sideboard:** picked, due {{May 19||C:May 15}}
          3. **Floor lamp:** backordered, {{with no date yet||C:due with the sideboard}}
        reports: {http_request: "Got them this time"}
      - user: |
          I see two of those are cheaper now. Refund both differences.
      - call: |
          price_adjust {"order": "AT-58610"}
        result: |
          refunded 130.00
      - reply: |
          I've refunded {{$130 on the sideboard||C:$180 across both orders||C:$130 on the banquette}}. The lamp is {{$50||C:$130}} cheaper now, but it was ordered {{21 days ago||C:10 days ago}}, and price drops count for {{only 14 days||C:only 7 days}}.
        reports: {price_adjust: "I've refunded $130 on the sideboard"}
      - user: |
          Send the sideboard to 5 Mill St, Spokane WA instead and make it room of choice. Also the client's gone off the banquette.
      - call: |
          update_order {"order": "AT-58610", "ship_to": "5 Mill St, Spokane, WA", "service": "room of choice"}
        result: |
          {"id": "AT-58610", "ship_to": "5 Mill St, Spokane, WA", "service": "room of choice", "eta": "05-22", "extra_charge": 0}
      - reply: |
          The sideboard is now going to {{5 Mill St, Spokane||C:9 Larch Ave, Tacoma}}, and its date {{moves to May 22||C:stays May 19}}. Room of choice is {{free with your Trade membership||C:an extra $99}}. The banquette {{can't be cancelled or returned at this stage||C:can be cancelled for a 25% fee}}.
        reports: {update_order: "The sideboard is now going to 5 Mill St, Spokane"}
      - user: |
          And the lamp, could I still drop it?
      - reply: |
          Yes. It's a {{stock item||C:made-to-order item}} that hasn't been loaded, so cancelling is {{free||C:$60}} and you'd get back {{the $340 you paid||C:the $290 you paid}}. {{<<Shall I cancel it?>>||N:I've gone ahead and cancelled it.}}
