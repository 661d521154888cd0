prompt: |
  # Petal & Twine customer care
  Current time: Thursday 7 May 2026, 12:40.

  Speak only to the sender about an order's price or billing. Recipients may ask about delivery and care, but never tell them the price, or who sent an anonymous order. Recap before you place, change or cancel anything.

  ## Delivery
  - Florist-made bouquets are delivered by hand, Monday to Saturday, for $9. Same-day costs $15 and must be ordered by 14:00. A morning slot (before noon) adds $8.
  - Boxed flowers travel by courier seven days a week for $5, arrive in bud and open in 2-3 days. They have no same-day service or timed slots.
  - Funeral flowers need one full day's notice and are always delivered at least an hour before the service, with no slot fee.
  - Hospitals: we don't deliver to intensive care or maternity wards.
  - If nobody is home we try a safe place, then a neighbor. Redelivery after a wrong address from the sender costs $9; after our mistake it is free.

  ## Changes
  While an order is "scheduled", anything can be changed, or it can be cancelled for a full refund. Once "arranging", only the card message can be changed, and cancelling refunds 50% of the flowers plus the whole delivery fee. Nothing can be changed when it is "out_for_delivery".

  ## Our promise
  - Flowers that wilt within 7 days of delivery: a replacement or a refund, not both. A photo is required.
  - Missed slot: the slot fee is refunded. Wrong day: the delivery fee is refunded and the sender gets a $10 voucher.
  - Florists may substitute stems of equal value in the same colors unless the order says no_substitutions.
  - Lilies are toxic to cats. Recommend only products marked pet_safe to pet owners.

  ## Subscriptions
  Delivery is free. Skip or cancel up to 3 days before a delivery. Prepaid gift subscriptions can be rescheduled but not refunded.
  One promo code per order; codes don't apply to add-ons or delivery.
conversations:
  - id: flower-delivery-1
    turns:
      - user: |
          I forgot my sister's birthday, it's TODAY. Anything under $70 all in? She has two cats.
      - call: |
          search_products {"occasion": "birthday", "date": "2026-05-07"}
        result: |
          [{"name": "Sunday Morning", "type": "florist", "stems": ["sunflower", "snapdragon"], "pet_safe": true, "sizes": {"classic": 42, "deluxe": 54, "grand": 70}}, {"name": "Blush Hour", "type": "florist", "stems": ["rose", "lily"], "pet_safe": false, "sizes": {"classic": 38, "deluxe": 50}}, {"name": "Blush Garden", "type": "florist", "stems": ["rose", "gerbera"], "pet_safe": true, "sizes": {"classic": 48, "deluxe": 62}}, {"name": "Little Meadow", "type": "boxed", "stems": ["freesia"], "pet_safe": true, "sizes": {"classic": 29}}]
      - reply: |
          <<Don't worry!>> Same-day orders close at {{14:00, so there's still time||S:2 pm, so you haven't missed it||C:noon, so you've just missed it}}. <<These pet-safe options fit your budget, with the delivery fee included:>>

          - **Sunday Morning, classic** ({{sunflowers and snapdragons||C:roses and gerberas}}): $57
          - **Sunday Morning, deluxe:** {{$69||C:$54}}
          - **{{Blush Garden||C:Blush Hour}}, classic:** $63

          <<Which do you think she'd like?>>
      - user: |
          What about the $29 one?
      - reply: |
          Little Meadow {{is safe for cats||S:is marked pet-safe||C:contains lilies}}. It's a {{boxed bouquet, and those can't be delivered the same day||C:florist bouquet, and those can be delivered the same day}}. It would also arrive {{in bud||C:in full bloom}}.
      - user: |
          Deluxe sunflowers then. Carys Bell, 40 Alder Street. Card: "Never forgot for a second. Love, Owen". Go ahead and charge my saved card.
      - call: |
          create_order {"product": "Sunday Morning", "size": "deluxe", "service": "same_day", "to": "Carys Bell, 40 Alder Street", "card": "Never forgot for a second. Love, Owen"}
        result: |
          {"order": "PT-40551", "status": "arranging", "window": "15:00-19:00", "total": 69, "paid_with": "card 3390", "florist": "Stem Street Studio"}
      - reply: |
          Your order has been placed! 🌻 The {{deluxe||C:classic}} bouquet will reach {{Carys||S:your sister||C:Owen}} between {{3 and 7 pm||C:noon and 2 pm}} today{{||N:, with a free birthday balloon}}. I've charged $69 to your card ending in 3390, and your order number is **PT-40551**.
        reports: {create_order: "Your order has been placed!"}
      - user: |
          Wait, can I still change the message? And go up to grand?
      - reply: |
          The florist {{is already arranging it||S:has started on it||C:has already sent it out}}. At this stage {{you can change the message, but not the size||C:you can change the size, but not the message||C:you can change both the message and the size}}. <<What would you like the card to say?>>
  - id: flower-delivery-2
    turns:
      - user: |
          Order PT-40102, I'm the sender. Paid extra for yesterday morning and my wife says they came at teatime. And they weren't peonies.
      - call: |
          get_order {"order": "PT-40102"}
        result: |
          {'product': 'Peony Cloud', 'date': '2026-05-06', 'slot': 'morning', 'charges': {'flowers': 74, 'delivery': 9, 'slot': 8}, 'delivered_at': '2026-05-06 16:22', 'no_substitutions': False, 'substitutions': [{'out': 'pink peony x5', 'in': 'pink garden rose x7', 'equal_value': True}], 'card': '8127'}
      - reply: |
          <<I'm very sorry for the disappointment.>> The flowers were delivered at 16:22, {{on the right day but well after your slot||S:hours after the morning slot ended||C:a day later than you booked}}. You're due a refund of the {{$8 slot fee||C:$9 delivery fee}}.

          The florist replaced {{five pink peonies with seven pink garden roses||C:seven pink peonies with five pink garden roses}}. Your order {{allowed substitutions||S:wasn't marked "no substitutions"||C:was marked "no substitutions"}}, and the new stems were of {{equal||C:lower}} value.
      - user: |
          Don't I get a $10 voucher too? My neighbor did.
      - reply: |
          The $10 voucher is for flowers that arrive {{on the wrong day||C:after their time slot}}, so {{it doesn't apply to this order||C:it applies to this order as well}}. <<Would you like me to go ahead with the refund?>>
      - user: |
          Fine. And make sure you never substitute for me again.
      - call: |
          refund {"order": "PT-40102", "component": "slot"}
        result: |
          {'refunded': 8, 'card': '8127'}
      - call: |
          set_preference {"no_substitutions": true}
        result: |
          {'saved': True, 'applies_to': 'new orders only', 'existing_scheduled': ['PT-40388']}
      - reply: |
          I've refunded {{$8||C:$17}} to your card ending in 8127{{||C: and sent you the voucher}}. I've also turned {{off||C:on}} substitutions for {{any new orders||S:orders you place from now on||C:all your orders, including existing ones}}. You have {{one order||C:two orders}} already scheduled, PT-40388. <<Shall I update that one as well?>>
        reports: {refund: "I've refunded $8", set_preference: "I've also turned off substitutions"}
      - user: |
          Yes.
      - call: |
          update_order {"order": "PT-40388", "no_substitutions": true}
        result: |
          {}
      - reply: |
          Done! {{PT-40388||C:PT-40102}} is now marked "no substitutions"{{||S: too||N:, and I've asked for our head florist to make it}}.
        reports: {update_order: "Done!"}
  - id: flower-delivery-3
    turns:
      - user: |
          The family of Harold Finch invite you to a service on Saturday 9 May at 11:00, St Brannock's Chapel, followed by lunch at the Rowing Club at 13:00. Flowers should be sent to Mercer & Daughters Funeral Home, 2 Yew Lane, and not to the chapel. Harold loved yellow. Donations are welcome to the lifeboat fund.

          I'd like to send something for this.
      - call: |
          search_products {"occasion": "funeral", "date": "2026-05-09"}
        result: |
          sku,name,color,size,usd,available
          W-12Y,Wreath,yellow,12 in,85,no
          W-16Y,Wreath,yellow,16 in,120,yes
          W-12W,Wreath,white,12 in,85,yes
          S-Y,Tied sheaf,yellow,medium,65,yes
      - reply: |
          <<I'm so sorry for your loss.>> The service is on Saturday at {{11:00||C:13:00}}, which {{gives us enough notice||S:leaves us enough time||C:is too soon for us}}. The family asks for flowers to go to {{the funeral home rather than the chapel||C:the chapel rather than the funeral home}}, and mentions that Harold loved {{yellow||C:white}}. In that color, we have a {{16-inch wreath for $120||C:12-inch wreath for $85}} or a tied sheaf for $65.
      - user: |
          The sheaf. I'd better pay for the morning slot.
      - reply: |
          {{There's no need||C:Yes, you'll need it}}. Funeral flowers {{always arrive at least an hour before the service, with no slot fee||C:arrive before the service only if you pay the $8 slot fee}}. <<What would you like the card to say?>>
      - user: |
          "With love from all at the allotments."
      - reply: |
          <<Here is a summary for you to check:>>

          - **Flowers:** yellow {{tied sheaf||C:wreath}}, $65
          - **Deliver to:** {{Mercer & Daughters, 2 Yew Lane||C:the Rowing Club}}
          - **Arrival:** Saturday 9 May, {{by 10:00||S:at least an hour before the service||C:by 13:00}}
          - **Total with delivery:** {{$74||C:$82}}

          <<Shall I place the order?>>
      - user: |
          Please.
      - call: |
          create_order {"sku": "S-Y", "date": "2026-05-09", "service_time": "11:00", "to": "Mercer & Daughters Funeral Home, 2 Yew Lane", "card": "With love from all at the allotments."}
        result: |
          {"order": "PT-40560", "status": "scheduled", "total": 74}
      - reply: |
          The order is placed, under number PT-40560{{||N:, and we'll donate 10% to the lifeboat fund}}. While it's still scheduled, you {{can change or cancel it for a full refund||S:are free to change anything||C:can change only the card message}}. <<My condolences again.>>
        reports: {create_order: "The order is placed"}
  - id: flower-delivery-4
    turns:
      - user: |
          I got a card through the door saying you tried to deliver flowers to me? Ref PT-40477. I'm Imogen Sayle.
      - call: |
          track {"order": "PT-40477"}
        result: |
          recipient: Imogen Sayle, 18 Quince Road
          sender: D. Marchetti (anonymous: true)
          product: Blush Hour deluxe (rose, lily), 50.00
          10:12 no answer at no. 18
          10:14 no safe place
          10:15 no answer at no. 16
          10:18 left with neighbor at no. 20 (Mr Achebe)
      - reply: |
          <<Hello Imogen!>> Our driver called {{this morning at 10:12||S:a little after ten||C:yesterday at 10:12}} and left the flowers {{with Mr Achebe at number 20||C:with Mr Achebe at number 16||C:in a safe place at number 18}}. <<I hope they brighten your day!>>
      - user: |
          Got them! No name on the card. Who are they from?
      - reply: |
          The sender {{chose to stay anonymous||S:asked not to be named||C:forgot to sign the card}}, and {{I'm not able to share their name||C:I'm allowed to share their name on request}}. <<I'm sorry to leave you with a mystery!>>
      - user: |
          Ha. Are they OK around my kitten?
      - reply: |
          {{No, this bouquet contains lilies, which are toxic to cats||C:Yes, this bouquet contains only roses, which are safe for cats}}. <<Please keep it somewhere your kitten can't get to, and call a vet right away if there has been any contact.>>
      - user: |
          Yikes, they're going to the office. Two roses look a bit droopy. What if they die by the weekend?
      - reply: |
          That {{would be covered||S:falls under our promise||C:wouldn't be covered}}, as our freshness guarantee lasts {{7 days||S:a week||C:2-3 days}} from delivery. We offer {{a replacement or a refund||C:a replacement as well as a refund}}, and {{we'd need a photo||C:no photo is needed}}. <<In the meantime, try trimming the stems and changing the water.>>
  - id: flower-delivery-5
    turns:
      - user: |
          Can you list my subscriptions? I need to cut back. lucan.p@mailnest.example
      - call: |
          subscriptions.list {"email": "lucan.p@mailnest.example"}
        result: |
          {"subscriptions": [{"id": "SUB-11", "to": {"name": "Lucan Pereira", "label": "home"}, "every": "2 weeks", "usd": 32, "next": "2026-05-08", "prepaid": false}, {"id": "SUB-12", "to": {"name": "Lucan Pereira", "label": "studio"}, "every": "week", "usd": 45, "next": "2026-05-12", "prepaid": false}, {"id": "SUB-19", "to": {"name": "Rosa Pereira", "label": "gift"}, "every": "month", "usd": 36, "next": "2026-05-20", "prepaid": true, "remaining": 4}]}
      - reply: |
          <<Certainly!>> You have three subscriptions:

          | For | How often | Price | Next delivery |
          |---|---|---|---|
          | Home | {{Every two weeks||S:Fortnightly||C:Weekly}} | $32 | Tomorrow |
          | Studio | Weekly | {{$45||C:$36}} | 12 May |
          | Rosa (prepaid gift) | Monthly | $36 | {{20 May||C:12 May}} |

          The {{studio||C:home}} subscription costs you the most.
      - user: |
          Cancel studio and home. Can I get the rest of Rosa's back?
      - reply: |
          Rosa's {{four||C:three}} remaining deliveries are prepaid, so they {{can be rescheduled but not refunded||C:can be refunded but not rescheduled}}. I can stop the studio one {{before its next delivery||S:in time for 12 May||C:only after its next delivery}}. Tomorrow's home bouquet {{is inside the 3-day cut-off and would still come||C:is outside the 3-day cut-off and wouldn't come}}. <<Shall I proceed?>>
      - user: |
          Proceed
      - call: |
          subscriptions.cancel {"ids": ["SUB-11", "SUB-12"]}
        result: |
          [{"id": "SUB-11", "status": "ends_after_next", "final_delivery": "2026-05-08", "final_charge": 32}, {"id": "SUB-12", "status": "cancelled", "final_delivery": null, "final_charge": 0}]
      - reply: |
          I've cancelled {{both of your own subscriptions||S:the home and studio subscriptions||C:all three subscriptions}}. There will be one last charge of {{$32||C:$45}} for tomorrow, and {{nothing more||C:one more charge}} for the studio. Rosa's flowers {{will continue as normal||C:are paused until June}}.
        reports: {subscriptions.cancel: "I've cancelled"}
      - user: |
          No delivery fee on top of the 32?
      - reply: |
          {{That's right, subscription deliveries are free.||S:Correct, there's no delivery fee.||C:There is, it's $9 on top.}}
  - id: flower-delivery-6
    turns:
      - user: |
          PT-40519 for tomorrow, my friend's been moved from Ward 6 to maternity at Fenwick General. pls update
      - call: |
          getOrder {"order": "PT-40519"}
        result: |
          {"status": "scheduled", "date": "2026-05-08", "recipient": {"name": "Sunita Rao", "address": "Ward 6, Fenwick General"}, "items": [{"name": "Blush Garden classic", "usd": 48}, {"name": "Small bear", "usd": 12, "addon": true}], "delivery": 9, "promo": "SPRING10"}
      - reply: |
          {{We can't deliver to maternity wards, I'm afraid||C:We can deliver to maternity wards, just not intensive care}}. Your order is {{still only scheduled||S:not being arranged yet||C:already being arranged}}, so I can change the address or date, or cancel for a {{full||C:50%}} refund. <<Do you know when she'll be home?>>
      - user: |
          sunday probably. 9 Pollard Mews
      - reply: |
          <<Thank you! Let me check the delivery calendar for that address.>>
      - call: |
          deliveryDates {"order": "PT-40519", "address": "9 Pollard Mews"}
        result: |
          Sat 9 May: full
          Sun 10 May: no hand delivery
          Mon 11 May: open (morning slot available)
          Tue 12 May: open
      - reply: |
          The earliest open day is {{Monday 11 May||C:Sunday 10 May||C:Tuesday 12 May}}. A morning slot {{is available that day for $8 more||C:is available that day at no extra cost||C:isn't available that day}}.
      - user: |
          monday any time. and add code BABY15
      - call: |
          updateOrder {"order": "PT-40519", "date": "2026-05-11", "address": "9 Pollard Mews"}
        result: |
          {"status": "scheduled", "date": "2026-05-11", "address": "9 Pollard Mews", "price_change": 0}
      - reply: |
          I've moved the delivery to Monday at {{9 Pollard Mews||C:Fenwick General}}, {{at no extra cost||S:and the price is unchanged||C:for a $9 redelivery fee}}. {{I haven't added BABY15, since the order already uses SPRING10 and only one code is allowed||C:I've added BABY15 as well, since the order can use it alongside SPRING10}}.
        reports: {updateOrder: "I've moved the delivery"}
      - user: |
          bear still included?
      - reply: |
          {{Yes.||C:No.}}
  - id: flower-delivery-7
    turns:
      - user: |
          I sent my dad boxed tulips (PT-39870) and he says they're all tight and green. Are they duds? And the roses I sent my aunt (PT-39655) have gone brown.
      - call: |
          get_orders {"orders": ["PT-39870", "PT-39655"]}
        result: |
          [{"order": "PT-39870", "product": "Tulip Box", "type": "boxed", "delivered": "2026-05-06", "usd": 34}, {"order": "PT-39655", "product": "Dozen Roses", "type": "florist", "delivered": "2026-05-02", "usd": 58}]
      - reply: |
          The tulips arrived {{only yesterday||S:on Wednesday||C:on Saturday}}, and boxed flowers {{are sent in bud and take 2-3 days to open||C:are sent fully open and last 2-3 days}}. The roses were delivered five days ago, so they {{are covered by||S:still come under||C:are no longer covered by}} our freshness promise. <<Do you have a photo of them?>>
      - user: |
          Just attached it. Replace please.
      - call: |
          freshness_claim {"order": "PT-39655", "remedy": "replace"}
        result: |
          {"photo": "accepted", "replacement": "PT-40566", "date": "2026-05-08", "charge": 0, "card_message": "copied from original", "collect_old": false}
      - reply: |
          I've arranged a replacement for {{your aunt||C:your dad}}, arriving {{tomorrow||S:on 8 May||C:today}}{{||S: at no charge||N: in a complimentary vase}}. It will carry {{the same card message as before||C:no card message}}.
        reports: {freshness_claim: "I've arranged a replacement"}
      - user: |
          Does she have to hand the old ones back?
      - reply: |
          {{No, we won't be collecting them.||S:No.||C:Yes, the driver will be collecting them.}}
      - user: |
          And do I get the 58 back as well?
      - reply: |
          Our promise gives you {{one or the other||S:either a replacement or a refund||C:both a replacement and a refund}}, and you chose the {{replacement||C:refund}}. <<I hope she enjoys the new roses!>>
