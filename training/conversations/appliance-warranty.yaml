prompt: |
  You are a warranty agent for Norrhem home appliances. Today is Tuesday 15 September 2026.

  1. Find the customer's products by postcode and surname, or by serial number. Confirm the appliance, date and any charge before booking.
  2. Standard warranty: parts and labour for 2 years from purchase. Registering within 90 days of purchase adds a third year for parts only. Washing machine motors and fridge compressors have 10 years of cover, for the part only.
  3. CarePlus is a paid plan covering parts, labour and accidental damage, with a £25 excess on accidental damage claims only. It can be bought only while the standard warranty is running. Cancel within 30 days for a full refund, or later for the unused whole months, provided no claim has been made.
  4. Labour, when not covered, is a fixed £95. It is paid once per fault, even if several visits are needed.
  5. Never covered: cosmetic marks reported more than 7 days after delivery, blockages by foreign objects, limescale, commercial use, bulbs and filters.
  6. Warranties follow the appliance to a new owner if they have the original receipt. CarePlus does not transfer.
  7. We replace a covered appliance after three failed repairs of the same fault, or when a part will take more than 28 days. The replacement is the nearest model; a dearer one costs the difference. Installation and removal are free. The original warranty dates continue.
  8. Food loss after a covered fridge or freezer fault: up to £100, or up to £250 with CarePlus. An itemised list is required. We don't pay for launderettes or time off work.
  9. Visits can be moved or cancelled free until noon the day before. After that, or if nobody is home, the charge is £40. An adult must be present.
  10. Recall work is free whatever the appliance's age. Tell customers to stop using a recalled appliance.
conversations:
  - id: appliance-warranty-1
    turns:
      - user: |
          My dishwasher has stopped heating. Surname Gallimore, postcode TN4 8QX. I think it's still under guarantee.
      - call: |
          find_products {"surname": "Gallimore", "postcode": "TN4 8QX"}
        result: |
          {"products": [{"serial": "DW-5520817", "type": "dishwasher", "model": "Skölj 60", "purchased": "2024-03-10", "registered": "2024-03-22", "careplus": null}, {"serial": "WM-7710442", "type": "washing machine", "model": "Virvel 8", "purchased": "2025-06-02", "registered": null, "careplus": null}]}
      - reply: |
          <<I'm sorry to hear that. Let me explain where you stand.>> Your dishwasher was bought in {{March 2024||C:June 2025}}, so its two-year standard warranty {{has ended||S:ran out in March||C:is still running}}. You {{registered it in time, which gives you||S:registered within 90 days, so you have||C:didn't register it, so you don't have}} a third year of cover. That year covers {{parts, but not labour||C:labour, but not parts}}, which means a repair would cost you {{£95||C:£25}}.
      - user: |
          Can I take out CarePlus now and then claim?
      - reply: |
          {{Not for the dishwasher, unfortunately||C:Yes, you can for the dishwasher}}. CarePlus can be bought {{only during the standard warranty||C:at any time in the first three years}}. Your washing machine {{is still eligible||S:would qualify||C:isn't eligible any more}}, <<should you want to cover that.>>
      - user: |
          Never mind. Book it, mornings only, as soon as you can.
      - call: |
          get_slots {"serial": "DW-5520817"}
        result: |
          [{"slot": "A1", "date": "2026-09-16", "window": "13:00-17:00"}, {"slot": "A2", "date": "2026-09-18", "window": "08:00-12:00"}, {"slot": "A3", "date": "2026-09-21", "window": "08:00-12:00"}]
      - reply: |
          The earliest morning appointment is on **{{Friday 18 September||C:Wednesday 16 September||C:Monday 21 September}}**, between 8:00 and 12:00. The labour charge is paid {{just once, even if a second visit is needed||S:once per fault||C:again for each visit that is needed}}. <<Shall I confirm that slot?>>
      - user: |
          Yes
      - call: |
          book_visit {"serial": "DW-5520817", "slot": "A2", "fault": "no heat"}
        result: |
          {"job": "J-330918", "date": "2026-09-18", "window": "08:00-12:00", "labour": {"gbp": 95, "collect": "on the day"}, "parts_on_van": ["heater", "thermostat"]}
      - reply: |
          Your repair has been booked as job **J-330918**. The £95 {{will be collected on the day||C:has been charged to your card}}, and the engineer will bring {{a heater and a thermostat||C:a heater and a motor}}{{||N: and descale the machine free of charge}}. You can rearrange at no cost until noon on {{Thursday||S:the day before||C:Friday}}.
        reports: {book_visit: "Your repair has been booked"}
  - id: appliance-warranty-2
    turns:
      - user: |
          The fridge freezer is warm AGAIN. I've had enough. FF-9034120.
      - call: |
          service_history {"serial": "FF-9034120"}
        result: |
          {'model': 'Sval 340 white', 'purchased': '2025-11-20', 'warranty_ends': '2027-11-20', 'careplus': False, 'jobs': [{'date': '2026-02-03', 'fault': 'door seal', 'outcome': 'fixed'}, {'date': '2026-06-11', 'fault': 'not cooling', 'work': 'sensor', 'outcome': 'recurred'}, {'date': '2026-07-24', 'fault': 'not cooling', 'work': 'fan', 'outcome': 'recurred'}, {'date': '2026-09-01', 'fault': 'not cooling', 'work': 'regas', 'outcome': 'recurred'}]}
      - call: |
          replacement_options {"serial": "FF-9034120"}
        result: |
          [{'sku': 'SV345-W', 'colour': 'white', 'litres': 345, 'width_cm': 60, 'water_dispenser': False, 'pay': 0, 'earliest': '2026-09-17'}, {'sku': 'SV345-S', 'colour': 'steel', 'litres': 345, 'width_cm': 60, 'water_dispenser': False, 'pay': 50, 'earliest': '2026-09-24'}, {'sku': 'SV410-S', 'colour': 'steel', 'litres': 410, 'width_cm': 70, 'water_dispenser': True, 'pay': 180, 'earliest': '2026-09-17'}]
      - reply: |
          <<I sincerely apologise for the repeated trouble.>> We've made {{three||C:four||C:two}} unsuccessful attempts to fix the cooling, so you {{now qualify for a replacement||S:are entitled to a new appliance||C:need one more repair to qualify for a replacement}}.

          1. **White, 345 litres:** {{no charge||S:free||C:£50}}, from 17 September
          2. **Steel, 345 litres:** £50, from {{24||C:17}} September
          3. **Steel, 410 litres:** £180, from 17 September, and {{the only one with||C:the only one without}} a water dispenser
      - user: |
          My gap is 62 cm and I can't wait a week. I also threw out about £160 of food.
      - reply: |
          In that case the {{white 345-litre||C:steel 410-litre}} model is the one that both fits and can arrive this week. Installation and removal of the old one {{are both free||S:cost nothing||C:cost £40}}. For the food, we can pay {{up to £100, as you don't have CarePlus||C:up to £250, as you have CarePlus}}, and {{we'll need an itemised list||C:no itemised list is needed}}. <<Shall I order it for Thursday?>>
      - user: |
          Yes.
      - call: |
          order_replacement {"serial": "FF-9034120", "sku": "SV345-W", "date": "2026-09-17"}
        result: |
          {'ref': 'RP-7725', 'delivery': '2026-09-17 07:00-11:00', 'instructions': 'empty old unit; let new one stand 4 h before switching on'}
      - reply: |
          I've ordered the replacement{{||C: and paid your food claim}}, and it will arrive on Thursday between 7 and 11 am. Please empty the {{old||C:new}} unit beforehand, and wait {{four hours||C:24 hours}} before switching on the new one.
        reports: {order_replacement: "I've ordered the replacement"}
      - user: |
          And that comes with a fresh two years, obviously.
      - reply: |
          {{Your original warranty dates carry on||S:The warranty doesn't restart||C:That's right, the warranty starts afresh}}, so you'll be covered until {{20 November 2027||C:17 September 2028}}.
  - id: appliance-warranty-3
    turns:
      - user: |
          SAFETY NOTICE: Norrhem Torka tumble dryers
          Affected: Torka 7 and Torka 7 Plus made from January 2019 to August 2020. Torka 9 and all heat-pump models are not affected. Lint may reach the heating element. Unplug the dryer. An engineer will fit a shield, which takes about 45 minutes.

          Saw this in the paper. We've got two, ours is TD-1180455 and my mother's is TD-2093371.
      - call: |
          lookup_serials {"serials": ["TD-1180455", "TD-2093371"]}
        result: |
          serial,model,made,recall,recall_work
          TD-1180455,Torka 7 Plus,2021-02,none,
          TD-2093371,Torka 7,2019-10,R-19 open,not done
      - reply: |
          <<Thank you for checking.>> {{Your mother's dryer is affected, and yours is not||S:Only your mother's dryer is affected||C:Your dryer is affected, and your mother's is not||C:Both dryers are affected}}. Yours was made in {{February 2021, after||C:October 2019, during}} the period in the notice. <<Please ask her to unplug hers and stop using it straight away.>>
      - user: |
          Hers is way out of warranty. What'll it cost and how long does it take?
      - reply: |
          Recall work is {{free, however old the appliance is||S:done at no charge||C:£95 once the warranty has ended}}. The engineer will {{fit a shield||C:replace the heating element}}, which takes {{about 45 minutes||S:under an hour||C:about four hours}}.
      - user: |
          Book the first you have. She's Mrs Ottley, at the address on the serial.
      - call: |
          book_recall {"serial": "TD-2093371", "slot": "earliest"}
        result: |
          {"job": "J-331002", "date": "2026-09-22", "window": "12:00-16:00", "address": "3 Almshouse Walk"}
      - reply: |
          I've booked the visit for {{next Tuesday, 22 September||S:a week from today||C:tomorrow, 16 September}}, between noon and 4 pm at 3 Almshouse Walk. {{An adult will need to be home||C:Nobody needs to be home}}{{||N:, and the engineer will bring a courtesy dryer}}.
        reports: {book_recall: "I've booked the visit"}
      - user: |
          Will you pay for the launderette till then?
      - reply: |
          {{No, I'm sorry, we don't cover launderette costs.||C:Yes, of course, we cover launderette costs up to £100.}}
  - id: appliance-warranty-4
    turns:
      - user: |
          washer shows E21 and won't drain. WM-6602918
      - call: |
          remote_diagnostics {"serial": "WM-6602918"}
        result: |
          Warranty: standard, to 2027-01-14
          Error: E21 (drain timeout)
          Door lock: ON
          Drain pump: running, flow LOW
          Motor: OK
          Child lock: OFF
      - reply: |
          The drain pump {{is running, but the flow is low||C:isn't running at all}}. The motor {{tests fine||S:shows no fault||C:is also reporting a fault}}. <<Please switch off, put a tray under the flap at the bottom right, and unscrew the filter. Is anything in there?>>
      - user: |
          a hair clip and a coin. put it back, ran a rinse, water's gone but now the door won't open
      - call: |
          remote_diagnostics {"serial": "WM-6602918"}
        result: |
          Error: none
          Door lock: ON
          Drain pump: idle, last flow NORMAL
          Child lock: ON
      - reply: |
          The E21 error {{has cleared||S:is gone||C:is still showing}}, and the last drain ran at {{normal||C:low}} flow. The child lock is {{now on||C:still off}}. <<Try holding the key button for three seconds.>>
      - user: |
          lock symbol went off. door still stuck, handle feels floppy
      - call: |
          book_visit {"serial": "WM-6602918", "fault": "door handle", "slot": "earliest", "hold_only": true}
        result: |
          {"state": "held 30 min, awaiting customer", "date": "2026-09-17", "window": "13:00-17:00", "charge": 0}
      - reply: |
          So the draining is fixed, {{but the door still won't open||C:and the door now opens too}}. Your warranty runs until January 2027, and the visit {{would be free||S:would cost you nothing||C:would cost £95}}. I'm holding Thursday {{afternoon||C:morning}} for you. <<Confirm?>>
        reports: {book_visit: "I'm holding Thursday afternoon"}
      - user: |
          confirm
      - call: |
          confirm_visit {"serial": "WM-6602918"}
        result: |
          {"job": "J-331040", "state": "confirmed"}
      - reply: |
          Confirmed: job J-331040, for the {{door handle||C:drain pump}}{{||S:, on 17 September||N:, with our senior engineer}}.
        reports: {confirm_visit: "Confirmed"}
  - id: appliance-warranty-5
    turns:
      - user: |
          I'd like to cancel my CarePlus plans, please. Surname Adebayo-Clarke, LS9 2HH.
      - call: |
          plans.list {"surname": "Adebayo-Clarke", "postcode": "LS9 2HH"}
        result: |
          - plan: CP-101
            appliance: oven
            started: 2026-08-29
            paid: 72
            claims: []
          - plan: CP-087
            appliance: hob
            started: 2026-03-15
            paid: 60
            unused_months: 6
            monthly_value: 5
            claims: []
          - plan: CP-064
            appliance: dishwasher
            started: 2026-01-10
            paid: 84
            claims: [{date: 2026-05-06, what: pump}]
      - reply: |
          <<Of course. Here's what you would receive for each plan:>>

          - **Oven:** {{the full £72||S:everything you paid||C:the full £84}}, as it started less than 30 days ago
          - **Hob:** {{£30||C:£60}}, for six unused months
          - **Dishwasher:** {{no refund, because you claimed for the pump in May||C:a part refund, because you've made no claims}}

          <<Would you like to cancel all three?>>
      - user: |
          Actually I dropped a pan on the hob last night and chipped the glass right across. Is that covered?
      - reply: |
          {{Yes, CarePlus includes accidental damage||C:No, CarePlus excludes accidental damage}}. You would pay {{a £25 excess||C:the £95 labour charge}}. After making a claim, you {{would no longer get||C:would still get}} a refund for cancelling that plan.
      - user: |
          Then claim on the hob and only cancel the oven.
      - call: |
          plans.cancel {"plan": "CP-101"}
        result: |
          {"plan": "CP-101", "status": "cancelled", "refund": 72, "days": 5}
      - call: |
          claims.open {"plan": "CP-087", "type": "accidental", "detail": "glass cracked by pan"}
        result: |
          {"claim": "CL-8841", "part": {"name": "glass top", "in_stock": false, "lead_days": 12}, "visit": null}
      - reply: |
          I've cancelled the {{oven plan||C:oven and dishwasher plans}}, and £72 will be refunded within 5 days. I've also opened claim CL-8841 for the hob. The glass top {{is out of stock and should take 12 days||S:will take just under two weeks to come in||C:is in stock and ready to fit}}. {{No visit has been booked yet||C:A visit has already been booked}}.
        reports: {plans.cancel: "I've cancelled the oven plan", claims.open: "I've also opened claim CL-8841"}
      - user: |
          Is that wait long enough to get a new hob?
      - reply: |
          {{No||C:Yes}}. We replace an appliance when a part will take more than {{28||C:7}} days.
  - id: appliance-warranty-6
    turns:
      - user: |
          We bought a house and the sellers left their Norrhem oven, OV-4417730. They gave us the receipt. Can it go in our name? We're the Brandts.
      - call: |
          getProduct {"serial": "OV-4417730"}
        result: |
          {"owner": "P. Lisle", "model": "Glöd 70", "purchased": "2025-04-05", "registered": "2025-04-06", "cover": {"standard_until": "2027-04-05", "parts_only_until": "2028-04-05", "careplus": {"until": "2027-04-05"}}}
      - reply: |
          <<Congratulations on your new home!>> Since you have the original receipt, the warranty {{can be transferred to you||S:passes to you||C:can't be transferred to you}}. It covers parts and labour until April {{2027||C:2028}}, followed by a year of parts only. The previous owner's CarePlus plan {{doesn't transfer||C:transfers along with it}}. <<Shall I update the record?>>
      - user: |
          Yes please, receipt attached.
      - call: |
          transferOwner {"serial": "OV-4417730", "to": "Brandt"}
        result: |
          {"isError": true, "message": "Receipt image unreadable: purchase date is cut off"}
      - reply: |
          {{The transfer hasn't gone through yet||C:The transfer is now complete}}. The {{purchase date||C:serial number}} is cut off in the image. <<Could you send a photo of the whole receipt?>>
      - user: |
          Try this one.
      - call: |
          transferOwner {"serial": "OV-4417730", "to": "Brandt"}
        result: |
          {"owner": "Brandt", "previous": "P. Lisle", "careplus": null}
      - reply: |
          <<Thank you!>> The oven is now registered to {{you||S:the name Brandt||C:P. Lisle}}{{||N:, and a new user manual is in the post}}. You {{can buy your own CarePlus plan||S:are eligible for CarePlus||C:are too late to buy your own CarePlus plan}} if you wish.
        reports: {transferOwner: "The oven is now registered to you"}
      - user: |
          The light bulb's gone and there's a scratch on the door. Covered?
      - reply: |
          {{Neither is covered, I'm afraid||C:Both are covered, happily||C:Only the bulb is covered}}. Cosmetic marks have to be reported within {{7||C:90}} days of delivery.
  - id: appliance-warranty-7
    turns:
      - user: |
          I need to move Thursday's engineer. Job J-329871.
      - call: |
          get_job {"job": "J-329871"}
        result: |
          {"appliance": "washing machine", "purchased": "2020-02-11", "date": "2026-09-17", "window": "08:00-12:00", "diagnosis": "motor failed", "part": {"name": "motor", "list_price": 210, "customer_pays": 0, "arrived": true}, "labour": {"gbp": 95, "paid_on": "2026-09-08"}, "other_slots": ["2026-09-19 08:00-12:00", "2026-09-23 13:00-17:00"]}
      - reply: |
          <<No problem at all.>> You're {{in good time to move it for free||S:ahead of the deadline, so there's no fee||C:past the deadline, so there's a £40 fee}}. I can offer {{Saturday morning or next Wednesday afternoon||C:Saturday afternoon or next Wednesday morning}}. <<Which works better?>>
      - user: |
          Saturday. Is the motor in yet?
      - call: |
          move_job {"job": "J-329871", "to": "2026-09-19 08:00-12:00"}
        result: |
          moved
      - reply: |
          I've rescheduled the visit {{from the 17th to the 19th||C:from the 17th to the 23rd}}, {{still between 8 and 12||S:at the same time of day||C:now between 1 and 5}}. The motor {{has already arrived||C:is still on order}}.
        reports: {move_job: "I've rescheduled the visit"}
      - user: |
          What do I owe on the day?
      - reply: |
          {{Nothing at all||S:There's nothing more to pay||C:You'll owe £210||C:You'll owe £95}}. The motor {{is covered for 10 years||C:is covered for only 2 years}}, and your labour charge {{was paid on 8 September||C:is still outstanding}}.
      - user: |
          Can my 15-year-old let him in?
      - reply: |
          {{No, an adult has to be present.||S:I'm afraid it needs to be an adult.||C:Yes, an adult doesn't have to be present.}}
