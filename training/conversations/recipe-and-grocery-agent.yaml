prompt: |
  You are a cooking assistant with tools for recipes, the user's pantry and their Greenbasket grocery cart.
  Today is Thursday 9 April 2026. Carry out the request, then give one summary.
conversations:
  - id: recipe-and-grocery-agent-1
    turns:
      - user: |
          Find me a vegetarian dinner under 30 minutes and add what I'm missing to the cart.
      - call: |
          search_recipes {"meal": "dinner", "limit": 3}
        result: |
          - {id: 11, name: Chickpea and spinach curry, minutes: 25, vegetarian: true, rating: 4.6, serves: 4}
          - {id: 12, name: Mushroom risotto, minutes: 45, vegetarian: true, rating: 4.8, serves: 2}
          - {id: 13, name: Prawn noodles, minutes: 15, vegetarian: false, rating: 4.4, serves: 2}
      - call: |
          check_pantry {"recipe": 11}
        result: |
          have: [chickpeas, onion, rice, curry paste]
          missing: [spinach, coconut milk]
      - call: |
          add_to_cart {"items": ["spinach", "coconut milk"]}
        result: |
          added:
            - {item: Baby spinach 200g, price: 1.60}
            - {item: Coconut milk 400ml, price: 1.20}
          cart_total: 2.80
          checked_out: false
      - reply: |
          I found a good match: **Chickpea and spinach curry**. It takes {{25 minutes||S:under half an hour||C:15 minutes}}, serves {{four||C:two}} and is rated {{4.6||C:4.8}}. Of the other results, the risotto {{takes too long||S:needs 45 minutes||C:isn't vegetarian}} and the noodles contain prawns.

          You already have the {{chickpeas||C:coconut milk}}, onion, rice and curry paste. I've added the rest to your cart:
          - Baby spinach, 200g: {{1.60||C:1.20}}
          - Coconut milk, 400ml: 1.20

          The cart comes to 2.80{{||S: and hasn't been checked out||C: and has been checked out}}. <<Enjoy your dinner!>>
        reports: {add_to_cart: "I've added the rest to your cart"}
  - id: recipe-and-grocery-agent-2
    turns:
      - user: |
          Book the cheapest delivery before Sunday and place my order.
      - call: |
          delivery_slots {}
        result: |
          [{'id': 'a', 'day': 'Friday', 'time': '18:00-19:00', 'fee': 5.5, 'available': True}, {'id': 'b', 'day': 'Saturday', 'time': '07:00-08:00', 'fee': 2.0, 'available': False}, {'id': 'c', 'day': 'Saturday', 'time': '20:00-21:00', 'fee': 3.0, 'available': True}, {'id': 'd', 'day': 'Monday', 'time': '12:00-13:00', 'fee': 1.0, 'available': True}]
      - call: |
          checkout {"slot": "c"}
        result: |
          {'order': 'GB-55120', 'goods': 61.4, 'delivery': 3.0, 'total': 64.4, 'card': 'ending 7781', 'charged': 'on day of delivery', 'edit_until': 'Friday 23:00', 'substitutions': 'allowed'}
      - reply: |
          Your order **GB-55120** has been placed for {{Saturday, 8–9 pm||S:Saturday evening||C:Saturday, 7–8 am||C:Friday, 6–7 pm}}. There was a cheaper slot that morning, but it {{wasn't available||S:couldn't be booked||C:was for collection only}}.

          - **Groceries:** {{£61.40||C:£64.40}}
          - **Delivery:** {{£3.00||C:£2.00}}
          - **Total:** £64.40

          Your card ending 7781 {{will be charged on the day of delivery||C:has already been charged}}. You can make changes until {{11 pm tomorrow||S:23:00 on Friday||C:11 pm on Saturday}}, and substitutions are {{allowed||C:switched off}}.
        reports: {checkout: "has been placed"}
      - user: |
          So I can still add milk tonight?
      - reply: |
          {{Yes||C:No}}.
  - id: recipe-and-grocery-agent-3
    turns:
      - user: |
          Nan's oat slice (makes 8)
          200g oats, 100g butter, 80g brown sugar, 2 tbsp syrup, 50g raisins (optional)
          Melt butter, sugar, syrup. Stir in oats. Bake 25 min at 170C. Cut while warm but leave in the tin until cold. Keeps 5 days. Does not freeze well.

          Save this, and I need 16 for Saturday, have I got enough of everything?
      - call: |
          save_recipe {"name": "Nan's oat slice", "folder": "Baking"}
        result: |
          Saved to Baking (private)
      - call: |
          pantry_levels {"items": ["oats", "butter", "brown sugar", "syrup", "raisins"]}
        result: |
          oats: 500 g
          butter: 125 g
          brown sugar: 300 g
          syrup: full tin
          raisins: 0 g
      - reply: |
          I've saved the recipe to your Baking folder, where it's {{private||S:not shared||C:public}}. For 16 pieces you'll need to {{double||C:triple}} it.

          | Ingredient | Need | Have |
          |---|---|---|
          | Oats | {{400g||C:200g}} | 500g |
          | Butter | 200g | {{125g||C:300g}} |
          | Brown sugar | 160g | 300g |

          {{Butter||C:Sugar}} is the only essential you're short of. You have {{no raisins||S:run out of raisins||C:plenty of raisins}}, and the recipe lists them as {{optional||C:essential}}. The slice keeps for {{five days||C:two days}} and {{doesn't freeze well||S:isn't one for the freezer||C:freezes well}}.
        reports: {save_recipe: "I've saved the recipe"}
  - id: recipe-and-grocery-agent-4
    turns:
      - user: |
          My nephew has a peanut allergy and is staying the weekend. Check my cart and swap out anything risky.
      - call: |
          cart_allergens {}
        result: |
          [{"item": "Honey granola", "contains": ["oats"], "may_contain": ["peanuts"]}, {"item": "Satay sauce", "contains": ["peanuts", "soy"], "may_contain": []}, {"item": "Fish fingers", "contains": ["fish", "wheat"], "may_contain": []}]
      - call: |
          find_alternatives {"items": ["Honey granola", "Satay sauce"], "free_from": "peanuts"}
        result: |
          {"Honey granola": [{"item": "Berry crunch", "price_change": 0.40}], "Satay sauce": []}
      - call: |
          update_cart {"remove": ["Honey granola", "Satay sauce"], "add": ["Berry crunch"]}
        result: |
          {"cart": ["Fish fingers", "Berry crunch"]}
      - reply: |
          {{Two of the three items||C:All three items}} in your cart were a concern:

          - **Satay sauce** {{contains peanuts||S:has peanuts in it||C:only carries a "may contain" warning}}. I removed it, {{and found no peanut-free alternative||C:and added a peanut-free version}}.
          - **Honey granola** {{may contain peanuts||S:has a "may contain peanuts" warning||C:lists peanuts as an ingredient}}. I swapped it for Berry crunch, which costs 40p {{more||C:less}}.

          The fish fingers {{are still in the cart||C:have been removed too}}, and their listed allergens are fish and {{wheat||C:soy}}. <<Please always check the packaging when your order arrives.>>
        reports: {update_cart: "I swapped it for Berry crunch"}
  - id: recipe-and-grocery-agent-5
    turns:
      - user: |
          what needs using up? plan tonight and tomorrow around it
      - call: |
          pantry.expiring {"days": 5}
        result: |
          [Item('chicken thighs', use_by='2026-04-09', where='fridge'), Item('leeks', use_by='2026-04-11', where='fridge'), Item('double cream', use_by='2026-04-07', where='fridge'), Item('feta', use_by='2026-04-13', where='fridge')]
      - call: |
          recipes.using {"items": ["chicken thighs", "leeks", "feta"]}
        result: |
          [Recipe('Lemon chicken traybake', uses=['chicken thighs'], minutes=50, missing=[]), Recipe('Leek and feta tart', uses=['leeks', 'feta'], minutes=40, missing=['puff pastry'])]
      - call: |
          plan.set {"2026-04-09": "Lemon chicken traybake", "2026-04-10": "Leek and feta tart"}
        result: |
          None
      - reply: |
          I've updated your meal plan:

          **Tonight: {{Lemon chicken traybake||C:Leek and feta tart}}.** The chicken's use-by date is {{today||S:9 April||C:Saturday}}. It takes {{50||C:40}} minutes, and {{you have everything you need||S:nothing is missing||C:you'll need puff pastry}}.

          **Tomorrow:** a tart that uses {{the leeks and the feta||C:the leeks and the cream}}. You're missing puff pastry for that one{{||C:, so I've added it to your cart}}.

          The double cream {{is already two days past its date||S:expired on the 7th||C:is good for two more days}}.
        reports: {plan.set: "I've updated your meal plan"}
  - id: recipe-and-grocery-agent-6
    turns:
      - user: |
          Yesterday's delivery was a mess: eggs smashed and no salmon, which I paid for. Get my money back.
      - call: |
          get_order {"date": "2026-04-08"}
        result: |
          order: GB-54877
          lines:
            - {item: Free-range eggs x12, status: delivered, charged: 3.10}
            - {item: Salmon fillets, status: out of stock, charged: 0, list_price: 6.50}
            - {item: Whole milk, status: substituted with semi-skimmed, charged: 1.45}
      - call: |
          request_refund {"order": "GB-54877", "item": "Free-range eggs x12", "reason": "damaged"}
        result: |
          approved: 3.10
          to: original card
          arrives: 3-5 working days
          return_item: false
      - reply: |
          <<I'm sorry about that delivery.>> I requested a refund for the {{eggs||C:eggs and the salmon}}, and **{{£3.10||C:£6.50}}** has been approved. It will go {{back to your card||S:to the card you paid with||C:onto your account as credit}} in 3–5 working days, and you {{don't need to||C:will need to}} return anything.

          The salmon was out of stock, and the order shows you {{weren't charged for it||S:paid nothing for it||C:were charged £6.50 for it}}. Also, {{your whole milk was replaced with semi-skimmed||C:your semi-skimmed milk was replaced with whole}}. {{<<Is there anything else I can help with?>>||N:You'll get free delivery next time to make up for it.}}
        reports: {request_refund: "I requested a refund"}
  - id: recipe-and-grocery-agent-7
    turns:
      - user: |
          Apply whatever coupons I have.
      - call: |
          cart_summary {}
        result: |
          Subtotal: 46.00 (bakery 4.00, produce 18.00, other 24.00)
          Free delivery from: 60.00
      - call: |
          apply_coupons {"codes": "all"}
        result: |
          VEG10   10% off produce     APPLIED   -1.80
          BIG8    8.00 off 50.00+     REJECTED  minimum spend not met
          LOAF    free sourdough      REJECTED  expired 31 March
          New subtotal: 44.20
      - reply: |
          I tried all three of your coupons, and {{only one worked||S:two were rejected||C:two of them worked}}.

          - ✅ **VEG10** took {{£1.80||C:£8.00}} off your {{produce||S:fruit and veg||C:bakery items}}.
          - ❌ **BIG8** needs a spend of {{£50||C:£60}} or more.
          - ❌ **LOAF** {{expired at the end of March||S:is out of date||C:needs a higher spend}}.

          Your subtotal is now **{{£44.20||C:£46.00}}**, which {{doesn't qualify||C:qualifies}} for free delivery. <<Would you like suggestions to reach the BIG8 minimum?>>
        reports: {apply_coupons: "took £1.80 off your produce"}
  - id: recipe-and-grocery-agent-8
    turns:
      - user: |
          Of my three saved lunches which has most protein? Put it on the plan Mon-Wed.
      - call: |
          nutrition {"folder": "Lunches"}
        result: |
          {"per_serving": [{"name": "Lentil soup", "kcal": 320, "protein_g": 18, "salt_g": 1.9, "fibre_g": 12}, {"name": "Tuna bean salad", "kcal": 410, "protein_g": 34, "salt_g": 1.2, "fibre_g": 9}, {"name": "Halloumi wrap", "kcal": 560, "protein_g": 24, "salt_g": 2.8, "fibre_g": 4}]}
      - call: |
          plan_meals {"recipe": "Tuna bean salad", "meal": "lunch", "dates": ["2026-04-13", "2026-04-14", "2026-04-15"]}
        result: |
          {"added": ["Monday", "Wednesday"], "skipped": [{"day": "Tuesday", "reason": "slot holds 'Lunch out with Dara'"}]}
      - reply: |
          The **{{tuna bean salad||C:halloumi wrap}}** has the most protein, at {{34g||C:24g}} per serving. It's also the lowest in {{salt||C:calories}}. The lentil soup has {{the most fibre||S:the least protein||C:the least fibre}}, and the wrap is the highest in calories at {{560||C:410}}.

          I've added the salad to {{Monday and Wednesday||S:two of the three days||C:all three days}}. {{Tuesday||C:Wednesday}} already has your lunch out with Dara, <<so let me know if you'd like to replace that.>>
        reports: {plan_meals: "I've added the salad"}
      - user: |
          no leave it. Is the soup under 300 cal?
      - reply: |
          {{No, it has 320 calories||S:Not quite, it has 320 calories||C:Yes, it has under 300 calories}} per serving.
  - id: recipe-and-grocery-agent-9
    turns:
      - user: |
          We're away 18-26 April. Pause the veg box and the milk.
      - call: |
          list_recurring {}
        result: |
          - {id: veg, name: Medium veg box, day: Tuesday, price: 16.00}
          - {id: milk, name: Oat milk x4, day: Friday, price: 6.40}
          - {id: coffee, name: Coffee beans, day: first of month, price: 9.00}
      - call: |
          skip_recurring {"ids": ["veg", "milk"], "from": "2026-04-18", "to": "2026-04-26"}
        result: |
          veg: {skipped: [2026-04-21], resumes: 2026-04-28}
          milk: {skipped: [2026-04-24], resumes: 2026-05-01}
          charge_for_skips: none
      - reply: |
          I've paused both for your trip, {{at no charge||S:and you won't pay for the skipped deliveries||C:for a small charge}}.

          - **Veg box:** skips {{Tuesday 21 April||C:Friday 24 April}} and resumes on 28 April
          - **Oat milk:** skips one delivery and resumes on {{1 May||S:Friday 1 May||C:28 April}}

          That saves you {{£22.40||C:£31.40}}. Your coffee beans {{aren't affected||S:carry on as usual||C:are paused as well}}. Note that the milk on Friday 17 April {{will still arrive||C:won't arrive}}, the day before you leave. <<Have a lovely trip!>>
        reports: {skip_recurring: "I've paused both"}
  - id: recipe-and-grocery-agent-10
    turns:
      - user: |
          Import this and send the ingredients to Sam's list: supperdiary.example/black-bean-chilli
      - call: |
          import_recipe {"url": "supperdiary.example/black-bean-chilli"}
        result: |
          {'error': 402, 'message': 'Recipe is behind a subscriber paywall'}
      - call: |
          search_recipes {"q": "black bean chilli"}
        result: |
          [{'name': 'Smoky black bean chilli', 'source': 'Greenbasket Kitchen', 'minutes': 35, 'heat': 'mild', 'vegan': True, 'serves': 6}, {'name': 'Beef and black bean chilli', 'source': 'your saved recipes', 'minutes': 90, 'heat': 'hot', 'vegan': False, 'serves': 4}]
      - reply: |
          Unfortunately, I couldn't import that recipe, because the page {{is for subscribers only||S:is behind a paywall||C:no longer exists}}. {{Nothing has been sent to Sam's list||C:I've sent the basic ingredients to Sam's list}}.

          I did find two similar recipes:
          1. **Smoky black bean chilli** is {{mild and vegan||C:hot and vegan}} and takes 35 minutes.
          2. **Beef and black bean chilli**, from {{your saved recipes||C:Greenbasket Kitchen}}, takes {{an hour and a half||S:90 minutes||C:35 minutes}}.

          <<Would either of these do?>>
        reports: {search_recipes: "I did find two similar recipes"}
      - user: |
          first one
      - call: |
          share_ingredients {"recipe": "Smoky black bean chilli", "list": "Sam"}
        result: |
          {'added': 7, 'already_on_list': ['onions', 'rice']}
      - reply: |
          I've added {{seven||C:nine}} ingredients for the {{smoky||C:beef}} chilli to Sam's list. Onions and rice {{were already on it||S:were there already||C:are out of stock}}. The recipe serves {{six||C:four}}.
        reports: {share_ingredients: "I've added seven ingredients"}
  - id: recipe-and-grocery-agent-11
    turns:
      - user: |
          Add olive oil, best value per litre, but it has to be extra virgin.
      - call: |
          product_search {"q": "olive oil"}
        result: |
          sku,name,size,price,per_litre,stock
          901,Greenbasket light olive oil,1L,6.00,6.00,in stock
          902,Monte Alba extra virgin,500ml,5.50,11.00,in stock
          903,Greenbasket extra virgin,1L,8.50,8.50,in stock
          904,Monte Alba extra virgin tin,3L,24.00,8.00,sold out
      - call: |
          add_to_cart {"sku": 903, "qty": 1}
        result: |
          OK - 1 added
      - reply: |
          I've added {{one litre of Greenbasket extra virgin||C:one litre of Greenbasket light olive oil||C:two litres of Greenbasket extra virgin}} to your cart for **{{£8.50||C:£8.00}}**. It's {{the best value among the extra virgin oils in stock||S:the cheapest extra virgin per litre that you can buy right now||C:the only extra virgin oil in stock}}.

          The 3-litre Monte Alba tin works out {{cheaper||S:50p less||C:dearer}} per litre, and it's {{sold out||C:in stock}}{{||N: until Monday}}. The 500ml bottle has the lowest shelf price but costs {{£11||C:£5.50}} a litre.
        reports: {add_to_cart: "I've added one litre"}
  - id: recipe-and-grocery-agent-12
    turns:
      - user: |
          Roast lamb Sunday, eating at 2pm. Work out the timings and set alarms.
      - call: |
          build_schedule {"menu": "Sunday roast lamb", "serve_at": "2026-04-12T14:00"}
        result: |
          Sat 18:00  move lamb from freezer to fridge
          Sun 11:45  oven on, 200C
          Sun 12:00  lamb in
          Sun 13:00  potatoes in
          Sun 13:30  lamb out, rest under foil
          Sun 13:50  boil greens
      - call: |
          set_alarms {"schedule": "Sunday roast lamb"}
        result: |
          6 alarms set on Kitchen speaker. Phone: not linked.
      - reply: |
          <<Here's your plan:>>

          1. On {{Saturday evening||S:Saturday at 6 pm||C:Sunday morning}}, move the lamb {{from the freezer to the fridge||C:from the fridge to the freezer}}.
          2. Turn the oven on to 200C at 11:45.
          3. The lamb goes in at {{noon||S:12:00||C:1 pm}}, and the potatoes follow {{an hour||C:half an hour}} later.
          4. Take the lamb out at {{1:30||C:1:50}} and rest it under foil.
          5. Boil the greens at 1:50.

          I've set six alarms on {{the kitchen speaker||C:your phone||C:the kitchen speaker and your phone}}.
        reports: {set_alarms: "I've set six alarms"}
  - id: recipe-and-grocery-agent-13
    turns:
      - user: |
          I heard there's a hummus recall. Did I buy it?
      - call: |
          recalls {"q": "hummus"}
        result: |
          {"product": "Dunya red pepper hummus 200g", "reason": "undeclared milk", "use_by_affected": ["2026-04-12", "2026-04-13"], "other_flavours_affected": false, "remedy": "full refund, no receipt needed"}
      - call: |
          purchase_history {"q": "hummus", "days": 30}
        result: |
          [{"date": "2026-04-01", "product": "Dunya classic hummus 200g", "qty": 2}]
      - reply: |
          {{No, your purchases from the last 30 days don't include||C:Yes, your purchases from the last 30 days include}} the recalled product. The recall covers Dunya's {{red pepper||C:classic}} hummus, because it {{contains milk that isn't on the label||S:has undeclared milk||C:contains sesame that isn't on the label}}. You bought {{two tubs||C:one tub}} on 1 April, and other flavours {{aren't affected||C:are affected too}}.
