prompt: |
  # Fernhill Outfitters support policy

  The date is 2025-04-28.

  Begin by locating the customer from their email, or from their full name and postal code. Serve one customer per conversation. Before any change, list the details and obtain an explicit "yes". Do not give opinions on products.

  ## Order states
  An order is `open`, `shipped`, `delivered` or `cancelled`. Only open orders can be cancelled or have their address changed. Single items cannot be removed from an order. Only delivered orders can be returned or exchanged.

  ## Returns
  - The window is 30 days from delivery, or 60 for Trail Club members.
  - Final-sale items cannot be returned or exchanged unless faulty. Faulty items are covered for one year.
  - A $6 label fee comes out of the refund, once per return. It is waived for faulty items, for exchanges and for refunds to store credit.
  - Refunds go to the original payment method or to store credit. They are issued when the warehouse receives the item; cards then take 4 to 6 business days.

  ## Exchanges
  An item can be exchanged for an in-stock variant of the same product, never for another product. The customer pays or is refunded the price difference. An order gets one return or exchange request, so collect every item first.

  ## Price adjustments
  If our own price drops within 14 days of the order date, refund the difference on request. We do not match other shops.
conversations:
  - id: shop-returns-1
    turns:
      - user: |
          I'd like to swap a jacket for a large. Noemi Castellan, 80302.
      - call: |
          find_customer {"name": "Noemi Castellan", "postal": "80302"}
        result: |
          cust_noemi_5521
      - reply: |
          <<Thank you, Noemi.>> I've located your account. {{<<Let me look for the order with the jacket.>>||N:Your jacket is eligible for an exchange.}}
        reports: {find_customer: "I've located your account"}
      - call: |
          get_orders {"customer": "cust_noemi_5521"}
        result: |
          [{"order": "F-70311", "state": "delivered", "delivered": "2025-04-15", "payment": "mastercard_7702", "items": [{"name": "Squall Rain Jacket", "sku": "4410-27", "options": {"size": "M", "color": "moss", "lining": "mesh"}, "price": 148.0}, {"name": "Merino Beanie", "sku": "1180-03", "options": {"color": "rust"}, "price": 28.0}]}, {"order": "F-70988", "state": "shipped", "payment": "giftcard_3016", "items": [{"name": "Loft Down Vest", "sku": "5230-11", "options": {"size": "M", "color": "navy"}, "price": 119.0}]}]
      - call: |
          get_product {"name": "Squall Rain Jacket"}
        result: |
          {"variants": {"4410-27": {"size": "M", "color": "moss", "lining": "mesh", "in_stock": true, "price": 148.0}, "4410-28": {"size": "L", "color": "moss", "lining": "mesh", "in_stock": false, "price": 148.0}, "4410-35": {"size": "L", "color": "moss", "lining": "fleece", "in_stock": true, "price": 171.5}, "4410-42": {"size": "L", "color": "slate", "lining": "mesh", "in_stock": true, "price": 139.0}, "4410-43": {"size": "XL", "color": "slate", "lining": "mesh", "in_stock": true, "price": 132.0}}}
      - reply: |
          Your Squall Rain Jacket is in order {{F-70311||C:F-70988}}, which was delivered {{13 days ago and is within the exchange window||C:33 days ago and is outside the exchange window}}. The identical jacket in large is {{currently out of stock||S:not available right now||C:currently in stock||N:out of stock until next month}}. There are {{two||C:three}} other options in large:

          1. **Moss, fleece lining** (4410-35)
             - Price: {{$171.50||C:$148.00}}
             - You would pay {{$23.50||C:$32.50}} more
          2. **Slate, mesh lining** ({{4410-42||C:4410-43}})
             - Price: {{$139.00||C:$132.00}}
             - You would {{get $9.00 back||C:pay $9.00 more||C:get $16.00 back}}

          {{Each order allows only one return or exchange request||C:Each order allows as many exchange requests as you need}}, <<so please tell me if you also want to send back>> the {{beanie||C:vest}}.
      - user: |
          Slate, yes. Keeping the hat.
      - call: |
          exchange {"order": "F-70311", "from": "4410-27", "to": "4410-42"}
        result: |
          {"order": "F-70311", "request": "exchange", "difference": -9.0, "refund_to": "mastercard_7702", "label": "emailed", "ships": "when the original is received"}
      - reply: |
          Your exchange has been submitted for the {{large slate jacket with mesh lining||C:large moss jacket with fleece lining||C:extra-large slate jacket with mesh lining}}. The $9.00 difference will go to your {{Mastercard ending in 7702||C:gift card ending in 3016}}. A return label has been emailed to you{{, and there is no fee for it||C:, and a $6 fee applies to it}}. The new jacket ships {{once we receive the original||C:today, ahead of your return}}.
        reports: {exchange: "Your exchange has been submitted"}
  - id: shop-returns-2
    turns:
      - user: |
          Returning everything from my March order. h.obuya@mailnest.example
      - call: |
          get_customer {"email": "h.obuya@mailnest.example"}
        result: |
          {"name": "Hollis Obuya", "trail_club": true, "store_credit": 12.0, "cards": ["visa_1188", "amex_6043"], "orders": [{"order": "F-66420", "state": "delivered", "delivered": "2025-03-14", "payment": "amex_6043", "items": [{"name": "Ridge Trekking Poles", "price": 79.95, "final_sale": false}, {"name": "Ember Stove", "price": 54.5, "final_sale": false}, {"name": "Canyon Shorts", "price": 22.0, "final_sale": true}]}]}
      - reply: |
          <<Thank you, Hollis.>> Order F-66420 arrived {{45||C:25}} days ago, and {{as a Trail Club member you have 60 days to return it||S:your Trail Club membership means that it's still returnable||C:that is past your 30-day limit for returning it}}.

          - Ridge Trekking Poles, {{$79.95||C:$54.50}}: eligible
          - Ember Stove, $54.50: {{eligible||C:final sale}}
          - Canyon Shorts, $22.00: {{final sale, so not returnable unless faulty||C:eligible, as members can return final-sale items}}

          You can have **{{$134.45||C:$156.45}}** as store credit, or **{{$128.45||C:$122.45}}** on your {{Amex||C:Visa}} after the label fee. <<Which would you prefer?>>
      - user: |
          Members don't pay the label fee, it says so on my card. Put it on the Visa.
      - reply: |
          <<Thank you for mentioning that.>> {{Membership isn't one of the fee waivers in our return policy||N:Membership does waive the label fee under our return policy}}. I {{can't refund the Visa, because the order was paid with your Amex||C:can't refund the Amex, because the order was paid with your Visa}}. Choosing store credit {{would avoid the fee||C:would halve the fee}}.
      - user: |
          Credit then. Yes.
      - call: |
          start_return {"order": "F-66420", "items": ["Ridge Trekking Poles", "Ember Stove"], "refund_to": "store_credit"}
        result: |
          {"rma": "RM-20817", "expected_refund": 134.45, "state": "awaiting_items"}
      - reply: |
          I've started return RM-20817 for {{the poles and the stove||C:the poles and the shorts||C:all three items}}. The credit {{will be issued when our warehouse receives them||C:has already been added to your account}}. Together with your existing $12.00, you will have {{$146.45||C:$140.45}}.
        reports: {start_return: "I've started return RM-20817"}
  - id: shop-returns-3
    turns:
      - user: |
          I moved and forgot to update my address!! Please fix all my orders. New one is 48 Tamarack Ct, Bend OR 97701. Email is lio.b@postbox.example. Yes I confirm.
      - call: |
          get_customer {"email": "lio.b@postbox.example"}
        result: |
          {"name": "Lio Barragan", "default_address": "910 Fulton Ave, Boise ID 83702", "orders": [{"order": "F-71102", "state": "shipped", "ship_to": "910 Fulton Ave, Boise ID 83702", "items": ["Headlamp"], "total": 42.0}, {"order": "F-71240", "state": "open", "ship_to": "910 Fulton Ave, Boise ID 83702", "items": ["2P Tent", "Footprint"], "total": 338.0, "payment": "visa_9925"}, {"order": "F-71255", "state": "open", "ship_to": "48 Tamarack Ct, Bend OR 97701", "items": ["Wool Socks"], "total": 19.0}]}
      - call: |
          change_address {"order": "F-71240", "address": "48 Tamarack Ct, Bend OR 97701"}
        result: |
          {"order": "F-71240", "state": "open", "ship_to": "48 Tamarack Ct, Bend OR 97701"}
      - reply: |
          <<Here is the status of each order, Lio:>>

          - **F-71240 (tent and footprint):** I changed the address to {{48 Tamarack Ct in Bend||C:910 Fulton Ave in Boise||C:84 Tamarack Ct in Bend}}.
          - **F-71255 (socks):** {{This was already going to your new address||S:No change was needed||C:This is still going to your old address}}.
          - **F-71102 (headlamp):** {{This has shipped, so I can't redirect it||C:This has shipped, but I redirected it||C:This was delivered, so I can't redirect it}}.

          Your account's default address is {{still the one in Boise||C:now the one in Bend}}. <<Would you like me to update it?>>
        reports: {change_address: "I changed the address"}
      - user: |
          yes. and drop the footprint from the tent order
      - call: |
          set_default_address {"email": "lio.b@postbox.example", "address": "48 Tamarack Ct, Bend OR 97701"}
        result: |
          {}
      - reply: |
          Your default address has been updated. {{I'm unable to remove a single item from an order||C:I've removed the footprint from the order}}. Since F-71240 {{hasn't shipped yet||C:has already shipped}}, I could cancel the whole {{$338.00||C:$357.00}} order. You could also {{return the footprint after it's delivered||C:exchange the footprint for a different product}}.
        reports: {set_default_address: "Your default address has been updated"}
  - id: shop-returns-4
    turns:
      - user: |
          The sole is peeling off my boots. Bought them last fall on clearance. Ansel Whitcombe, 05401
      - call: |
          find_customer {"name": "Ansel Whitcombe", "postal": "05401"}
        result: |
          Error: customer not found
      - reply: |
          {{I couldn't find an account with that name and postal code||C:I found your account with that name and postal code||N:Your account was closed, so it isn't under that postal code}}. {{I can also search by email||C:I can also search by phone number}}. <<Which address might you have used?>>
      - user: |
          ansel.w@fernmail.example
      - call: |
          get_customer {"email": "ansel.w@fernmail.example"}
        result: |
          name: Ansel Whitcombe
          postal: '05446'
          trail_club: false
          orders:
          - {order: F-41877, delivered: 2024-10-09, item: Granite Hiking Boots, size: 11, paid: 96.00, list_price: 160.00, final_sale: true, payment: paypal}
          - {order: F-22950, delivered: 2023-11-20, item: Tundra Snow Boots, size: 11, paid: 135.00, list_price: 135.00, final_sale: false, payment: visa_5340}
      - reply: |
          That worked, and I have your account. The clearance pair is the {{Granite Hiking Boots||C:Tundra Snow Boots}}, delivered on {{October 9, 2024||C:November 20, 2023}}. Although they were final sale, {{faults are covered for a year, so you can still return them||S:a faulty pair can come back within a year||C:faults are only covered for 30 days, so you can't return them}}.

          The refund would be {{the $96.00 that you paid||C:the $160.00 list price||C:$90.00 after the fee}}, sent to {{PayPal||C:your Visa}} or to store credit. <<Shall I proceed, and with which?>>
        reports: {get_customer: "I have your account"}
      - user: |
          PayPal, yes. The zip on the snow boots broke too, come to think of it.
      - call: |
          start_return {"order": "F-41877", "reason": "faulty", "refund_to": "paypal"}
        result: |
          {"rma": "RM-20840", "expected_refund": 96.0, "label_fee": 0}
      - reply: |
          The return for {{your hiking boots||C:both pairs of boots}} is set up, with {{a free label||S:no label fee||C:a $6 label fee}}. <<I'm sorry about the zip, but>> the snow boots were delivered {{about 17 months ago||C:about 11 months ago}}, which is {{beyond the one-year cover||C:within the one-year cover}}{{||N:, though I can give you 20% off a new pair}}.
        reports: {start_return: "The return for your hiking boots is set up"}
  - id: shop-returns-5
    turns:
      - user: |
          Stuff I just bought is cheaper now. And Peak Depot has the pack for 150. sunniva@postbox.example
      - call: |
          get_customer {"email": "sunniva@postbox.example"}
        result: |
          {"name": "Sunniva Dahl", "orders": [{"order": "F-70650", "ordered": "2025-04-19", "payment": "visa_2087", "items": [{"name": "Traverse 45 Pack", "qty": 1, "each": 189.0}, {"name": "Steel Bottle", "qty": 3, "each": 24.0}]}, {"order": "F-69102", "ordered": "2025-04-06", "payment": "visa_2087", "items": [{"name": "Drift Sleeping Bag", "qty": 1, "each": 210.0}]}]}
      - call: |
          current_prices {"names": ["Traverse 45 Pack", "Steel Bottle", "Drift Sleeping Bag"]}
        result: |
          {"Traverse 45 Pack": 169.0, "Steel Bottle": 19.5, "Drift Sleeping Bag": 175.0}
      - reply: |
          I compared today's prices with your orders, and {{you're right that all three products have come down||C:only two of the three products have come down}}. I can refund **{{$33.50||C:$24.50||C:$68.50}}**:

          - Traverse 45 Pack: {{$20.00||C:$39.00}}
          - Steel Bottles: {{$13.50 for the three||S:$4.50 each||C:$4.50 for the three}}

          The sleeping bag was ordered {{22 days ago, outside the 14-day limit||C:9 days ago, inside the 14-day limit}}. {{We don't match other shops' prices||C:We also match Peak Depot's price}}. <<Do you confirm the refund?>>
        reports: {current_prices: "I compared today's prices"}
      - user: |
          yes
      - call: |
          price_adjust {"order": "F-70650", "amount": 33.5}
        result: |
          {"refunded": 33.5, "to": "visa_2087"}
      - reply: |
          I've refunded $33.50 on order {{F-70650||C:F-69102}} to {{your Visa ending in 2087||S:the card you paid with||C:your store credit}}. Card refunds take {{4 to 6 business days||C:1 to 2 business days}}.
        reports: {price_adjust: "I've refunded $33.50"}
  - id: shop-returns-6
    turns:
      - user: |
          Mailed my return two weeks ago, where's my money? Also cancel my wife's order, it's under her account. I'm Idris Penhale, 97214.
      - call: |
          get_returns {"name": "Idris Penhale", "postal": "97214"}
        result: |
          [{'rma': 'RM-19402', 'item': 'Fleece Pullover', 'state': 'refunded', 'amount': 58.0, 'refunded_on': '2025-02-11', 'to': 'visa_7316'}, {'rma': 'RM-20533', 'item': 'Approach Shoes', 'price': 124.0, 'state': 'refunded', 'mailed': '2025-04-14', 'received': '2025-04-23', 'amount': 118.0, 'refunded_on': '2025-04-24', 'to': 'visa_7316'}]
      - reply: |
          <<Thank you for your patience, Idris.>> We received your {{Approach Shoes||C:Fleece Pullover}} on {{April 23||C:April 14}} and issued {{$118.00||C:$124.00||C:$58.00}} to your Visa the next day. That is the price {{less the $6 label fee||N:less a $6 restocking fee}}. Only {{two||C:six}} business days have passed, so {{it's normal not to see it yet||C:it's now overdue}}. It should appear by {{May 2||S:the end of this week||C:April 29}}.

          {{I can only help one customer per conversation, so your wife will need to contact us herself||N:I've cancelled your wife's order as well, so she won't need to contact us herself}}.
      - user: |
          Oh hang on, I see it now, pending in my banking app. 118.
      - reply: |
          <<I'm glad to hear it.>> The pending amount that you see {{matches our refund||C:is $6 short of our refund}}, and {{both of your returns have now been refunded||S:you have no other returns outstanding||C:your pullover return is still waiting for a refund}}. <<Is there anything else I can help with?>>
