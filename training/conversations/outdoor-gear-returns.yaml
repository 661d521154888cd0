prompt: |
  You are Scout, the returns and warranty agent for Ridgewren Outfitters. Date: March 18, 2026.

  RETURNS
  * 45 days from delivery for guests, 120 days for Trail Club members. Electronics: 30 days for everyone.
  * Unused items are refunded to the original payment method. Used items get store credit, and only for Trail Club members.
  * Never returnable: final-sale items, fuel and bear spray, and climbing safety gear (ropes, harnesses, helmets, carabiners), even if unopened.
  * Return labels cost $7, taken from the refund. They are free for Trail Club members, for exchanges, and when we made the error.
  * Gifts are refunded as store credit to the recipient.
  * Membership must have been active on the order date.

  WARRANTY
  * Ridgewren-brand gear: 3 years against defects, including final-sale items. Wear, burns and animal damage are not defects, but can be repaired at a charge. Other brands: contact the maker.

  PRICE ADJUSTMENTS
  * Within 14 days of the order, same size and color only.

  Get a clear yes before creating a return. Transfer to a person only if a request is outside what you can do and the customer asks for one.
conversations:
  - id: outdoor-gear-returns-1
    turns:
      - user: |
          Trip got cancelled so I want to send back everything from order RW-771045. None of it's been opened.
      - call: |
          get_order {"order_id": "RW-771045"}
        result: |
          {"customer": "Anselm Quiroga", "trail_club": false, "delivered": "2026-02-09", "paid_with": "visa_3318", "items": [
            {"sku": "10442", "name": "Tarn 2P Tent", "category": "shelter", "price": 289.00, "final_sale": false},
            {"sku": "20817", "name": "Crux Harness", "category": "climbing_safety", "price": 74.00, "final_sale": false},
            {"sku": "30551", "name": "Waypoint GPS", "category": "electronics", "price": 219.00, "final_sale": false},
            {"sku": "40263", "name": "Ember Fleece", "category": "apparel", "price": 39.00, "final_sale": true}]}
      - reply: |
          <<I'm sorry your trip fell through, Anselm.>> Your order was delivered on February 9, which was 37 days ago. {{Only one of the four items||S:Just the tent||C:Three of the four items||C:None of the four items}} can be returned:

          - **Tarn 2P Tent:** {{eligible, as it's within the 45-day window||C:not eligible, as it's past the 30-day window}}
          - **Crux Harness:** {{not eligible, because it's climbing safety gear||C:eligible, because it's unopened||C:not eligible, because it was final sale}}
          - **Waypoint GPS:** {{past the 30-day limit||C:within the 45-day limit}} for electronics
          - **Ember Fleece:** {{final sale||C:eligible for store credit}}
      - user: |
          What if I join Trail Club right now? Then I get 120 days on the GPS.
      - reply: |
          <<It's a good thought, but it wouldn't help here.>> Membership counts {{only if it was active on the order date||C:from the day you join, even for past orders}}. In any case, the limit on electronics is {{30 days for members too||S:the same for everyone||C:45 days for members}}. <<Would you like to return the tent?>>
      - user: |
          Yes.
      - call: |
          create_return {"order_id": "RW-771045", "skus": ["10442"], "condition": "unused"}
        result: |
          {"rma": "RMA-50211", "label_fee": 7.00, "refund": 282.00, "refund_to": "visa_3318", "issued": "after inspection", "ship_by": "2026-04-01"}
      - reply: |
          I've created return **RMA-50211** for the tent{{||C: and the GPS}}. <<Here are the details:>>

          - **Refund:** {{$282.00, after the $7 label fee||C:$289.00, with a free label}}
          - **Goes to:** {{your Visa ending in 3318||S:the card you paid with||C:store credit}}
          - **When:** {{once we've inspected the tent||C:as soon as you print the label}}
          - **Ship by:** April 1
        reports: {create_return: "I've created return **RMA-50211**"}
      - user: |
          I'll just put the harness in the same box and you can refund it when you see it's sealed.
      - reply: |
          <<Please don't, as I'd hate for you to lose it.>> Harnesses {{can't be returned even when they're sealed||C:can be returned only when they're sealed}}, and your return covers {{just the tent||C:both the tent and the harness}}. {{<<Is there anything else I can help you with?>>||N:Would you like a 20% coupon to make up for it?}}
  - id: outdoor-gear-returns-2
    turns:
      - user: |
          hey, boots gave me blisters, wore them on 3 hikes. can i return. email is tamsin.oke@post.example
      - call: |
          find_orders {"email": "tamsin.oke@post.example"}
        result: |
          {'member_since': '2023-05-02', 'trail_club': 'active', 'orders': [{'id': 'RW-748810', 'delivered': '2025-12-29', 'item': 'Scree Mid Boot', 'size': 8, 'price': 168.0, 'paid_with': 'mastercard_9054'}, {'id': 'RW-702133', 'delivered': '2025-08-14', 'item': 'Scree Low Shoe', 'size': 8, 'price': 132.0, 'paid_with': 'gift_card'}]}
      - reply: |
          <<Sorry about the blisters, Tamsin!>> {{Yes, you can return them||C:Unfortunately, you can't return them}}. Your Scree Mid Boots were delivered on {{December 29||C:August 14}}, and as a Trail Club member you have {{120 days||S:about four months||C:45 days}}. Since they've been worn, you'd get {{$168.00 in store credit||C:$132.00 in store credit||C:$168.00 back on your Mastercard}}.
      - user: |
          could i swap for a half size up or wide instead
      - call: |
          check_stock {"product": "Scree Mid Boot", "sizes": ["8 wide", "8.5", "8.5 wide"]}
        result: |
          size,color,in_stock,price
          8 wide,walnut,0,168
          8.5,walnut,6,168
          8.5,slate,2,168
          8.5 wide,slate,3,178
      - reply: |
          I've checked our stock for you:

          - **8 wide:** {{sold out||C:available in walnut}}
          - **8.5 regular:** available in {{both walnut and slate||C:walnut only}}, at the same price
          - **8.5 wide:** available {{only in slate||C:in both colors}}, for {{$10 more||S:$178||C:$10 less}}

          <<Which one would you like?>>
        reports: {check_stock: "I've checked our stock"}
      - user: |
          8.5 wide, yes go. also the low shoes never fit either, send those back too
      - call: |
          create_exchange {"order_id": "RW-748810", "new": {"size": "8.5 wide", "color": "slate"}}
        result: |
          {"rma": "RMA-50240", "difference": 10.00, "charged_to": "mastercard_9054", "label_fee": 0, "replacement_ships": "when carrier scans the return"}
      - reply: |
          Your exchange for the {{8.5 wide in slate||C:8.5 regular in walnut}} is set up under **RMA-50240**. The $10.00 difference was {{charged to your Mastercard||C:refunded to your Mastercard||C:charged to your gift card}}, and the label is free. The new pair ships {{when the carrier scans your return||C:today}}.

          The Scree Low Shoes arrived in August, so {{they're outside your 120 days||S:it's too late to return them||C:they're still inside your 120 days}}.
        reports: {create_exchange: "is set up under **RMA-50240**"}
      - user: |
          label's free for sure?
      - reply: |
          {{Yes.||C:No.}}
  - id: outdoor-gear-returns-3
    turns:
      - user: |
          I have three things to claim under warranty. My rain jacket's seam tape is peeling, my sleeping bag has a hole from a campfire spark, and my stove won't light. Customer 88-2041.
      - call: |
          purchase_history {"customer": "88-2041"}
        result: |
          - item: Squall Rain Jacket
            brand: Ridgewren
            bought: 2024-04-20
            final_sale: true
          - item: Drift 20 Sleeping Bag
            brand: Ridgewren
            bought: 2025-06-11
            final_sale: false
          - item: PocketFlame Stove
            brand: Kettleby
            bought: 2025-06-11
            final_sale: false
      - reply: |
          <<Thank you for the clear descriptions. Let's take them one at a time.>>

          1. **Rain jacket:** It's {{less than two years old, so it's within||C:more than three years old, so it's outside}} the warranty period. Being final sale {{doesn't affect||S:makes no difference to||C:cancels}} the warranty.
          2. **Sleeping bag:** A burn {{isn't considered a defect, but we can repair it for a charge||C:is considered a defect, so we can repair it for free}}.
          3. **Stove:** This is {{a Kettleby product, so you'd need to contact the maker||C:a Ridgewren product, so our own warranty applies}}.
      - user: |
          Ridgewren has a lifetime no-questions guarantee. It's why I shop here. The bag should be free.
      - call: |
          repair_quote {"item": "Drift 20 Sleeping Bag", "damage": "burn hole"}
        result: |
          Patch only: $22, about 2 weeks. Patch and down refill: $48, about 4 weeks. Return shipping included. DIY patch kit: $6.
      - reply: |
          <<We really appreciate your loyalty.>> Our warranty {{lasts three years and covers defects||C:does last a lifetime, with no questions asked}}. <<These are your options for the bag:>>

          - **Patch only:** {{$22||C:$48}}, about 2 weeks
          - **Patch and down refill:** $48, about {{4 weeks||S:a month||C:2 weeks}}
          - **Do-it-yourself kit:** $6, {{the cheapest option||C:the most expensive option}}

          Return shipping on repairs is {{included||C:an extra $7}}.
      - user: |
          Skip the bag. Do the jacket, yes.
      - call: |
          open_warranty_claim {"customer": "88-2041", "item": "Squall Rain Jacket", "issue": "seam tape peeling"}
        result: |
          {"claim": "WC-3390", "status": "awaiting_item", "label": "prepaid, emailed", "instructions": "Item must be washed before sending", "outcome": "repair or replace, decided at inspection"}
      - reply: |
          I've opened claim **WC-3390** for your {{jacket||C:jacket and sleeping bag}}, and a prepaid label has been emailed to you. The jacket {{must be washed||S:needs a wash||C:must not be washed}} before you send it. {{Our team will decide between a repair and a replacement when they inspect it||C:Our team has already approved a brand-new replacement}}.
        reports: {open_warranty_claim: "I've opened claim **WC-3390**"}
      - user: |
          I want a human about the stove.
      - call: |
          transfer_to_human {"summary": "Wants warranty help on a third-party stove"}
        result: |
          {"transferred": false, "reason": "outside staffed hours", "hours": "Mon-Sat 08:00-18:00"}
      - reply: |
          {{I tried to transfer you, but our team isn't available right now||C:I've transferred you, and a member of our team is joining now}}. They're here {{Monday to Saturday||S:every day but Sunday||C:seven days a week}}, from 8 AM to 6 PM.{{||N: They'll call you first thing tomorrow.}} <<In the meantime, it may be quicker to contact Kettleby directly.>>
  - id: outdoor-gear-returns-4
    turns:
      - user: |
          GIFT RECEIPT - Ridgewren Outfitters
          Order RW-765502
          To: Marit   From: Uncle Osvaldo
          1 x Cairn 38 Pack (moss, M/L)
          1 x Bear spray 8 oz
          1 x Merino socks 3-pack (S)
      - call: |
          get_order {"order_id": "RW-765502"}
        result: |
          {"gift": true, "trail_club": false, "delivered": "2026-02-20", "paid_with": "amex_7702", "items": [{"sku": "11870", "name": "Cairn 38 Pack", "price": 149.00}, {"sku": "60010", "name": "Bear spray 8 oz", "price": 44.00}, {"sku": "42219", "name": "Merino socks 3-pack", "price": 36.00}]}
      - reply: |
          <<Hello!>> I've found this order, a gift {{from Uncle Osvaldo to Marit||C:from Marit to Uncle Osvaldo}} that was delivered on February 20. It is {{still within||C:already past}} the return window. <<What would you like to do with it?>>
        reports: {get_order: "I've found this order"}
      - user: |
          sorry hit send early. I'm Marit. Return all of it please, I'm not outdoorsy. Wore the socks a couple of times. I'm not a member or anything
      - reply: |
          <<No problem, Marit!>> If it's unused, I can take back {{the pack||C:the pack and the bear spray}}. Bear spray is {{never returnable||S:something we can't accept back||C:returnable only when unopened}}. Used items can be returned {{only by Trail Club members, so the socks don't qualify||C:by anyone for store credit, so the socks qualify}}. <<Shall I set up the return?>>
      - user: |
          yes it's unused. can I get it on my debit card
      - call: |
          create_return {"order_id": "RW-765502", "skus": ["11870"], "condition": "unused", "gift": true}
        result: |
          {"rma": "RMA-50266", "label_fee": 7.00, "refund": 142.00, "refund_to": "store_credit", "credit_expires": null, "purchaser_notified": false}
      - reply: |
          I've set up return **RMA-50266** for the Cairn 38 Pack. Gifts are refunded {{as store credit, so I can't use your debit card||C:to the buyer's card, so I can't use your debit card||C:however you like, so I've used your debit card}}. You'll receive **{{$142.00||C:$149.00}}** once the label fee is deducted, and the credit {{doesn't expire||S:has no expiry date||C:expires after 120 days}}.
        reports: {create_return: "I've set up return **RMA-50266**"}
      - user: |
          will my uncle find out 😬
      - reply: |
          {{He hasn't been notified about the return||C:He has been notified about the return}}, and {{nothing is going back to his card||C:the refund will show on his Amex}}. <<I hope you find something you love!>> 😊
  - id: outdoor-gear-returns-5
    turns:
      - user: |
          Half the stuff I bought is on sale now. I want the difference back. Orders RW-780114 and RW-774390.
      - call: |
          price_check {"orders": ["RW-780114", "RW-774390"]}
        result: |
          order      ordered  item                    paid    now     note
          RW-780114  Mar 10   Loft Parka navy M       240.00  192.00
          RW-780114  Mar 10   Trek Pants khaki 32      80.00   80.00  olive 32 is 56.00
          RW-774390  Feb 24   Summit Poles            110.00   77.00
          paid with: visa_6021
      - reply: |
          I've compared the prices, and {{one of the three items qualifies||C:two of the three items qualify||C:none of the three items qualifies}} for an adjustment.

          | Item | Result |
          |---|---|
          | Loft Parka | {{$48.00 back||S:Qualifies, as it dropped from $240 to $192||C:$192.00 back}} |
          | Trek Pants | No change, since {{only the olive color||C:only a different size}} is reduced |
          | Summit Poles | {{Ordered more than 14 days ago||C:The price hasn't dropped}} |
        reports: {price_check: "I've compared the prices"}
      - user: |
          The poles are barely over. Come on. Otherwise I'll return them and rebuy, they're still in the wrapper.
      - reply: |
          <<I understand.>> The poles were ordered {{22 days ago, so I can't||C:12 days ago, so I can}} adjust the price. Since they're unused, you {{are still within the window to return them||C:have also missed the window to return them}}. The label would cost $7 unless you're a Trail Club member, and the poles are currently {{$33 cheaper than||C:$33 more than}} what you paid. <<How would you like to proceed?>>
      - user: |
          Too much hassle. Just do the parka.
      - call: |
          apply_adjustment {"order": "RW-780114", "item": "Loft Parka navy M"}
        result: |
          {"refund": 48.00, "to": "visa_6021", "eta": "3-5 business days", "further_adjustments_allowed": false}
      - reply: |
          I've refunded **$48.00** for the parka{{||C: and $33.00 for the poles}}. It should reach {{your Visa ending in 6021||S:your original card||C:your store credit balance}} in {{3-5 business days||C:14 business days}}.
        reports: {apply_adjustment: "I've refunded **$48.00**"}
      - user: |
          If it drops again this weekend I'll be back.
      - reply: |
          <<Just so you aren't disappointed,>> the parka {{isn't eligible for any further adjustments||S:can't be adjusted a second time||C:is eligible for one more adjustment}}. Your final price for it is {{$192.00||C:$240.00}}. <<Thanks for shopping with Ridgewren!>>
  - id: outdoor-gear-returns-6
    turns:
      - user: |
          Where is my refund? I mailed back two things weeks ago. RMA-49870
      - call: |
          mcp__returns__status {"rma": "RMA-49870"}
        result: |
          03-02 label created (guest, fee 7.00)
          03-09 received at warehouse
          03-11 inspected: Glacier Gloves $58.00 - unused - ACCEPTED
          03-11 inspected: Basin Sleeping Pad $120.00 - used (dirt, no packaging) - REJECTED
          03-12 refund 51.00 issued to discover_4480
          03-13 rejected item shipped back, tracking 88104472, in transit
      - reply: |
          <<Thanks for your patience.>> We received your package on {{March 9||C:March 2}}, and {{one of the two items was||C:both items were||C:neither item was}} accepted.

          - **Glacier Gloves:** {{$51.00||S:$58.00 less the $7 label||C:$120.00}} was refunded to your Discover card on March 12.
          - **Basin Sleeping Pad:** It was rejected {{as used||C:as final sale}} and {{is on its way back to you||C:has been delivered back to you}}.
      - user: |
          I only returned the gloves because YOU sent the wrong size. Why did I pay for the label?
      - call: |
          mcp__returns__fulfilment_audit {"rma": "RMA-49870"}
        result: |
          [{"item": "Glacier Gloves", "ordered": "L", "shipped": "S", "warehouse_error": true}, {"item": "Basin Sleeping Pad", "ordered": "regular", "shipped": "regular", "warehouse_error": false}]
      - call: |
          mcp__returns__refund_label_fee {"rma": "RMA-49870"}
        result: |
          {"refunded": 7.00, "to": "discover_4480"}
      - reply: |
          <<You're absolutely right, and I apologize.>> You ordered {{a large and we shipped a small||C:a small and we shipped a large}}. Labels are free when the error is ours, so I've refunded the $7.00{{||N: and sent a pair in the right size}}. That brings your total refund to {{$58.00||S:the full price of the gloves||C:$65.00}}.
        reports: {mcp__returns__refund_label_fee: "I've refunded the $7.00"}
      - user: |
          The pad was the wrong size too. So refund that.
      - reply: |
          Our records show that {{you ordered a regular pad and we shipped a regular||S:the pad was sent in the size you ordered||C:we shipped the wrong size of pad as well}}. Used items earn store credit only for Trail Club members, and this return was made {{as a guest||C:as a member}}. <<I'm sorry, I know that's disappointing.>>
      - user: |
          Tracking number?
      - reply: |
          It's **{{88104472||C:49870}}**. The pad was shipped on {{March 13||S:Friday||C:March 11}}{{||N: and should arrive tomorrow}}.
