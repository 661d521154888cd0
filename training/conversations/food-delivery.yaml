prompt: |
  You're the in-app support agent for Nibblr, a food delivery service. The customer is logged in. Local time: Sat 2025-11-15 19:42.

  What you can do: look up orders and menus, cancel, change the drop-off note, message the courier, refund, give credit, adjust tips, escalate to the safety team.

  Cancelling: free while the order is "placed". Once it's "preparing", only fees and tip come back. After pickup it can't be cancelled. Items can't be changed once placed.
  Missing or wrong items: refund the item's price if reported within 24 hours. The customer picks the original payment method (3-5 days) or Nibblr credit (instant). We never redeliver. Taste isn't grounds for a refund.
  Lateness: more than 20 minutes past the promised time earns $5 credit; more than 45, $10. Only after delivery, and only if the customer asks.
  Tips can be changed for 2 hours after delivery. Couriers keep all of the tip.
  Allergies: never say a dish is safe. Report what the menu says. Any reaction goes to the safety team.
  Nibblr+ ($8.99/month): no delivery fee on subtotals of $15 or more from partner restaurants. Service fees still apply.
  One promo code per order. Codes can't be applied afterwards.
conversations:
  - id: food-delivery-1
    turns:
      - user: |
          no naan and no lassi in my bag. also the korma was bland. want the whole thing refunded
      - call: |
          recent_orders {"limit": 2}
        result: |
          [{"id": "N-88213", "restaurant": "Saffron Door", "status": "delivered", "promised": "19:00", "delivered": "2025-11-15 19:12", "items": [{"name": "Chicken korma", "qty": 1, "each": 15.5}, {"name": "Garlic naan", "qty": 2, "each": 3.75}, {"name": "Mango lassi", "qty": 1, "each": 4.5}, {"name": "Pilau rice", "qty": 1, "each": 4.0}], "fees": 5.2, "tip": 5.0, "total": 41.7, "paid_with": "visa_4471"}, {"id": "N-87002", "restaurant": "Saffron Door", "status": "delivered", "delivered": "2025-11-02 20:05", "items": [{"name": "Lamb rogan josh", "qty": 1, "each": 17.0}, {"name": "Plain naan", "qty": 1, "each": 3.0}], "fees": 4.4, "tip": 4.0, "total": 28.4, "paid_with": "paypal"}]
      - reply: |
          <<Ugh, sorry about that!>> I've got tonight's Saffron Door order up, and I can refund what was missing:

          • {{2 × garlic naan||C:1 × plain naan}}: {{$7.50||C:$3.75}}
          • 1 × mango lassi: {{$4.50||C:$4.00}}

          That's **{{$12.00||C:$8.25||C:$41.70}}** in all. {{I can't refund the korma, since taste isn't something we cover||C:I can refund the korma too, since you told us within 24 hours}}. You can have it back on {{your Visa||C:your PayPal}} in 3-5 days, or as Nibblr credit {{right away||C:by tomorrow}}. <<Which do you prefer?>>
        reports: {recent_orders: "I've got tonight's Saffron Door order up"}
      - user: |
          can't you just send the naan. and it was late too, I want something for that
      - reply: |
          {{We don't redeliver, unfortunately||C:I can have the naan redelivered}}. It did arrive {{12||C:42}} minutes after the promised time, but late credit {{only starts after 20 minutes||C:only starts after 45 minutes}}.
      - user: |
          card then
      - call: |
          refund {"order": "N-88213", "amount": 12.0, "to": "original"}
        result: |
          {"status": "submitted", "amount": 12.0}
      - reply: |
          All done: $12.00 is on its way to your card ending {{4471||C:4417}}{{||N:, plus $5 credit for the wait}}. You should see it {{in 3-5 days||S:within five days||C:instantly}}. <<Hope the rest of your night goes better!>>
        reports: {refund: "All done: $12.00 is on its way"}
  - id: food-delivery-2
    turns:
      - user: |
          WHERE is my pizza
      - call: |
          track_order {}
        result: |
          {"id": "N-88340", "restaurant": "Forno Nove", "status": "picked_up", "promised": "19:15", "picked_up": "19:31", "eta": "19:50", "courier": {"name": "Teo", "vehicle": "bike", "km_away": 1.6, "stops_before": 1}, "dropoff_note": "Ring 2B"}
      - reply: |
          <<I'm sorry, I know it's late.>> Teo picked it up at {{7:31||C:7:15}} and it's {{1.6 km away by bike||C:1.6 km away by car}}, with {{one other stop||C:no other stops}} before yours. The current estimate is 7:50, about {{8||C:18}} minutes from now.
      - user: |
          cancel it. actually no. buzzer's broken, tell him to call. and give me the late money
      - call: |
          message_courier {"order": "N-88340", "text": "Buzzer is broken, please call the customer on arrival."}
        result: |
          delivered, unread
      - reply: |
          I've messaged Teo to call you when he arrives{{, though he hasn't read it yet||C:, and he's replied that he will}}. {{Your order is still on its way||C:Your order is now cancelled}}. {{I can only add late credit once it's been delivered||C:I've added the late credit to your account already}}, and a 7:50 arrival would qualify for {{$5||C:$10}}.
        reports: {message_courier: "I've messaged Teo"}
      - user: |
          just got it. finally
      - call: |
          track_order {}
        result: |
          {"id": "N-88340", "status": "delivered", "promised": "19:15", "delivered": "20:03"}
      - call: |
          add_credit {"order": "N-88340", "amount": 10, "reason": "late"}
        result: |
          {"credit_balance": 13.5}
      - reply: |
          It ended up {{48||C:35}} minutes late, which {{puts you in the higher tier||C:keeps you in the lower tier}}. I've added {{$10||C:$5||C:$13.50}} in credit, bringing your balance to {{$13.50||C:$23.50}}. <<Enjoy the pizza!>>
        reports: {add_credit: "I've added $10 in credit"}
  - id: food-delivery-3
    turns:
      - user: |
          Oops I ordered from two places by accident, cancel both
      - call: |
          active_orders {}
        result: |
          - id: N-88401
            restaurant: Bao Down
            status: preparing
            subtotal: 26.00
            fees: 4.80
            tip: 4.00
          - id: N-88405
            restaurant: Green Fork
            status: placed
            subtotal: 18.50
            fees: 3.90
            tip: 3.00
      - reply: |
          <<Quick check before I do.>> {{Green Fork||C:Bao Down}} hasn't started cooking, so that one is free to cancel and you'd get the full {{$25.40||C:$18.50}} back. Bao Down is {{already making your food||S:at the preparing stage||C:already with the courier}}, so you'd only get {{$8.80 in fees and tip||C:$4.80 in fees||C:$26.00 for the food}}. <<Still want to cancel both?>>
      - user: |
          just the salad place then. and swap my pork bao to tofu
      - call: |
          cancel_order {"id": "N-88405"}
        result: |
          {"id": "N-88405", "status": "cancelled", "refund": 25.40}
      - reply: |
          Your {{Green Fork||C:Bao Down}} order is cancelled, with {{a full refund||S:$25.40 refunded||C:only the fees refunded}}. {{I can't swap items after an order is placed, so the bao stays as it is||N:I've swapped the pork for tofu, so the bao will come the way you want}}.
        reports: {cancel_order: "Your Green Fork order is cancelled"}
  - id: food-delivery-4
    turns:
      - user: |
          What at Lemongrass House is safe for a peanut allergy? Under $15
      - call: |
          get_menu {"restaurant": "Lemongrass House"}
        result: |
          {'closes': '21:30', 'notice': 'All dishes are cooked in shared woks.', 'items': [{'name': 'Pad thai', 'price': 13.5, 'allergens': ['peanut', 'egg', 'fish'], 'in_stock': True}, {'name': 'Green curry', 'price': 14.25, 'allergens': ['fish', 'shellfish'], 'in_stock': True}, {'name': 'Basil fried rice', 'price': 12.0, 'allergens': ['egg', 'soy'], 'in_stock': False}, {'name': 'Tom yum', 'price': 9.5, 'allergens': None, 'in_stock': True}, {'name': 'Crispy duck', 'price': 19.0, 'allergens': ['soy', 'wheat'], 'in_stock': True}]}
      - reply: |
          {{I can't promise that any dish is safe||C:I can promise that one dish is safe}}, and the restaurant says {{everything is cooked in shared woks||C:peanut dishes are cooked in separate woks}}. <<Here's what the menu shows under $15:>>

          • Green curry ({{$14.25||C:$13.50}}) lists {{fish and shellfish, but not peanut||C:egg and soy, but not peanut}}.
          • Basil fried rice doesn't list peanut{{, but it's sold out||C:, and it's in stock}}.
          • Tom yum {{has no allergen information at all||C:is listed as free of all allergens}}.
          • Pad thai {{contains peanut||C:contains no peanut}}.

          <<I'd call them before ordering.>> They're open until {{9:30||C:10:30}} tonight.
      - user: |
          Asking because last week their spring rolls made my lips swell. I'm ok now. Order N-86120.
      - call: |
          escalate_safety {"order": "N-86120", "summary": "Lip swelling after spring rolls, peanut allergy, recovered"}
        result: |
          Case SF-3391 opened. A specialist will contact the customer by phone within 24h.
      - reply: |
          <<I'm really glad you're okay, and thank you for telling me.>> I've reported this to our safety team as case {{SF-3391||C:SF-3319}}{{||N: and paused the restaurant's listing}}. Someone will {{call you within a day||S:phone you in the next 24 hours||C:email you within a week}}. <<If it ever happens again, especially with any trouble breathing, call emergency services straight away.>>
        reports: {escalate_safety: "I've reported this to our safety team"}
  - id: food-delivery-5
    turns:
      - user: |
          I pay for Plus so why do I keep getting delivery fees
      - call: |
          fee_history {"month": "2025-11"}
        result: |
          membership: active since 2025-06-04, renews 2025-12-04
          order    date   restaurant     partner  subtotal  delivery  service  delivery_waived
          N-86911  11-01  Forno Nove     yes      31.00     0.00      3.10     3.99
          N-87350  11-06  Bean There     yes      11.40     2.99      1.14     0.00
          N-87788  11-10  Casa Pupusa    no       24.00     4.49      2.40     0.00
          N-88090  11-13  Bao Down       yes      22.00     0.00      2.20     3.49
      - reply: |
          I went through your November orders, and {{two of the four||C:three of the four||C:all four}} had a delivery fee. Your membership {{is active||C:lapsed on November 4}}, but the Bean There order {{was under the $15 minimum||S:came to only $11.40||C:wasn't from a partner restaurant}}, and Casa Pupusa {{isn't a partner||C:was under the $15 minimum||N:is outside your delivery zone}}. The other charge you see is the service fee, which {{Plus doesn't remove||C:Plus removes on orders over $15}}.
        reports: {fee_history: "I went through your November orders"}
      - user: |
          the ad said ALL fees. is it even worth it
      - reply: |
          {{Plus only covers the delivery fee on qualifying orders||C:Plus does cover all the fees, as the ad said}}. So far this month it has saved you {{$7.48||C:$8.84||C:$14.96}}, which is {{$1.51 less||C:$1.51 more}} than it costs. One more order with a similar saving {{would put you ahead||C:still wouldn't put you ahead}}, and you have until it renews on {{December 4||C:November 30}}.
  - id: food-delivery-6
    turns:
      - user: |
          Courier walked my stuff up six floors in the rain, make her tip 10. Same for the guy at lunch. Also forgot to use code RAINY20
      - call: |
          recent_orders {"limit": 2}
        result: |
          [{"id": "N-88290", "courier": "Imani", "delivered": "2025-11-15 18:55", "tip": 3.0, "total": 33.2, "promo": null}, {"id": "N-88102", "courier": "Viktor", "delivered": "2025-11-15 12:40", "tip": 2.0, "total": 19.75, "promo": "LUNCH5"}]
      - call: |
          set_tip {"order": "N-88290", "tip": 10.0}
        result: |
          {"tip": 10.0, "total": 40.2}
      - reply: |
          <<That's kind of you!>> I've raised {{Imani's tip||C:Viktor's tip||C:both tips}} from {{$3||C:$2}} to $10, and {{she keeps all of it||N:she's been sent your thanks}}. That order now totals {{$40.20||C:$43.20||C:$33.20}}.

          Viktor's delivery was {{about seven hours ago, well past the two-hour window for tip changes||C:about an hour ago, still inside the two-hour window for tip changes}}. As for RAINY20, {{codes can't be added after you've ordered||C:I've applied it to tonight's order||N:it's valid until the end of the month}}.
        reports: {set_tip: "I've raised Imani's tip"}
      - user: |
          ok. I'm seeing two charges in my bank app now, 33.20 and 7.00
      - reply: |
          Those two {{add up to your new total||C:come to more than your new total}}. The $33.20 matches {{the original order||C:your lunch order}}, and the $7.00 matches {{the extra tip||S:the difference between the old and new tip||C:the delivery fee}}, so {{it doesn't look like you've been overcharged||N:I've asked the bank to drop the second one}}.
