prompt: |
  # Roadlark Car Hire agent policy

  The current time is 2026-08-11 09:00 (Tuesday). You can book, change and cancel rentals and explain charges. First get the customer's ID. Before any change, list the details and obtain a clear "yes". Give no information that isn't in this policy or the tools.

  ## Rates
  - Flex: paid at the counter. Free to change or cancel until pick-up.
  - Saver: prepaid. Dates cannot be changed. Cancelled within 24 hours of booking: full refund. Later, but at least 48 hours before pick-up: refund less €40. Under 48 hours before pick-up: no refund, except that with Trip Guard an illness, injury or cancelled flight gets the refund less €40.
  - The car class can be changed on either rate, for the difference in price.
  Refunds go to the original payment method within 7 working days.

  ## Drivers and extras (per day)
  Drivers under 25 pay €15 and may not hire Premium or Van. An extra driver is €9; the first is free for Gold members. Child seat €7. Full Cover €18, which cuts the excess from €1,200 to zero but excludes keys and wrong fuel. Full Cover cannot be added after pick-up.

  ## Returns
  The grace period is 29 minutes; after that a full extra day is charged. Missing fuel is €2.50 a litre plus a €15 service fee. You may refund a charge only when our own records show it to be wrong.

  ## Compensation
  Only if the customer complains and we supplied a lower class than booked: refund the difference, plus a €25 voucher for Silver and Gold members. Damage disputes go to a human agent.
conversations:
  - id: car-hire-desk-1
    turns:
      - user: |
          I need to cancel both my upcoming rentals, I've broken my ankle. ID is freya_moen_2817.
      - call: |
          get_customer {"id": "freya_moen_2817"}
        result: |
          {"name": "Freya Moen", "tier": "Silver", "payment_methods": {"card_5530912": {"brand": "visa", "last4": "8841"}, "card_7716204": {"brand": "mastercard", "last4": "3027"}}, "rentals": ["RK4T9B", "RM2X7Q"]}
      - call: |
          get_rental {"id": "RK4T9B"}
        result: |
          {"id": "RK4T9B", "branch": "Malaga Airport", "pickup": "2026-08-12 14:00", "days": 5, "rate": "Saver", "booked": "2026-06-30 18:20", "trip_guard": false, "paid": 215, "payment": "card_5530912"}
      - call: |
          get_rental {"id": "RM2X7Q"}
        result: |
          {"id": "RM2X7Q", "branch": "Porto Centre", "pickup": "2026-09-04 10:00", "days": 7, "rate": "Saver", "booked": "2026-07-19 11:02", "trip_guard": true, "paid": 336, "payment": "card_7716204"}
      - reply: |
          <<I'm very sorry to hear about your ankle, Freya.>> I've found both rentals. {{They're both on the prepaid Saver rate||C:One is on Saver and the other on Flex}}, but the outcome is different for each.

          **Malaga Airport (RK4T9B), €215**
          - Pick-up is {{tomorrow, less than 48 hours away||S:in 29 hours||C:on Friday, more than 48 hours away}}.
          - It {{doesn't have||C:has}} Trip Guard.
          - Unfortunately, that means {{**no refund** is due||C:**€175** would be refunded}}.

          **Porto Centre (RM2X7Q), €336**
          - Pick-up is on {{September 4||C:September 7}}, so there's plenty of notice.
          - The standard terms give you **{{€296||C:€311||C:€175}}** after the €40 fee, paid to your {{Mastercard ending in 3027||C:Visa ending in 8841||C:Mastercard ending in 6204}}.

          <<Would you like me to cancel one or both?>>
        reports: {get_rental: "I've found both rentals"}
      - user: |
          I'm sure I had the guard thing on Malaga, I always do. Leave that one then, my husband might go. Cancel Porto, yes.
      - call: |
          cancel_rental {"id": "RM2X7Q"}
        result: |
          {"id": "RM2X7Q", "status": "cancelled", "payments": [{"card_7716204": 336}, {"card_7716204": -296}]}
      - reply: |
          Your {{Porto||C:Malaga}} rental has been cancelled, and {{€296||C:€336}} will be back on your card within {{seven working days||C:three working days}}.

          <<I understand the confusion, but>> {{our records show Trip Guard on the Porto booking only||C:our records show Trip Guard on the Malaga booking too}}. As you asked, I've {{left Malaga as it is||N:put Malaga in your husband's name}}. <<I wish you a speedy recovery!>>
        reports: {cancel_rental: "Your Porto rental has been cancelled"}
  - id: car-hire-desk-2
    turns:
      - user: |
          Cheapest automatic at Dublin Airport, Aug 20 to 24. I'm 23. oisin_blake_4410
      - call: |
          search_cars {"branch": "Dublin Airport", "from": "2026-08-20", "to": "2026-08-24"}
        result: |
          [{"class": "Mini", "gearbox": "manual", "flex": 31, "saver": 26, "left": 4}, {"class": "Compact", "gearbox": "automatic", "flex": 46, "saver": 39, "left": 0}, {"class": "Estate", "gearbox": "automatic", "flex": 58, "saver": 50, "left": 2}, {"class": "Premium", "gearbox": "automatic", "flex": 55, "saver": 48, "left": 3}, {"class": "SUV", "gearbox": "automatic", "flex": 72, "saver": 61, "left": 5}]
      - reply: |
          The cheapest automatic that you can book is the **{{Estate||C:Compact||C:Premium}}**. The Compact {{is sold out||C:is a manual}}, and the Premium {{isn't available to drivers under 25||S:has a minimum age of 25||C:costs more per day}}.

          <<For your four days:>>

          | | Saver | Flex |
          |---|---|---|
          | Car | €200 | {{€232||C:€220}} |
          | Young driver fee | {{€60||C:€15}} | €60 |
          | **Total** | **{{€260||C:€252}}** | **€292** |

          Saver is {{€32||C:€8}} cheaper, but {{it's prepaid and the dates are fixed||C:it's prepaid and the car class is fixed}}. Without Full Cover, your excess would be {{€1,200||C:€1,800}}. <<Which rate would you like, and shall I add any extras?>>
      - user: |
          flex with the full cover. yes book it
      - call: |
          book_rental {"customer": "oisin_blake_4410", "class": "Estate", "rate": "Flex", "from": "2026-08-20", "to": "2026-08-24", "extras": ["full_cover"]}
        result: |
          {"id": "RT8W3N", "class": "Estate", "rate": "Flex", "lines": {"car": 232, "young_driver": 60, "full_cover": 72}, "due_at_counter": 364, "paid": 0}
      - reply: |
          Your Estate is booked for August 20 to 24, under reference **{{RT8W3N||C:RT3W8N}}**. The total is **{{€364||C:€292||C:€332}}**, which {{you'll pay at the counter||C:I've charged to your card}}.

          Full Cover brings your excess down to zero, {{although lost keys and wrong fuel aren't covered||C:and lost keys and wrong fuel are covered too}}. If your plans change, you can cancel for free {{right up until pick-up||C:until 48 hours before pick-up}}. <<Enjoy Ireland!>>
        reports: {book_rental: "Your Estate is booked for August 20 to 24"}
  - id: car-hire-desk-3
    turns:
      - user: |
          You've taken 112 euro extra off my card after my Nice rental. I was on time and the tank was full. carmen_ruiz_9054, RB6H1D
      - call: |
          get_return_report {"id": "RB6H1D"}
        result: |
          due_back: 2026-08-03 10:00
          gate_scan_in: 2026-08-03 10:18
          checked_by_staff: 2026-08-03 11:05
          fuel_out: 8/8
          fuel_in: 6/8
          litres_added: 14
          charges:
          - {id: ch1, what: late return, eur: 62.00}
          - {id: ch2, what: fuel, eur: 50.00}
          card: visa 7190
      - reply: |
          <<I'm sorry for the unwelcome surprise, Carmen.>> I've reviewed the return report, and {{one of the two charges is a mistake on our part||C:both of the charges are mistakes on our part}}.

          1. **Late return, €62:** You came through the gate at {{10:18||C:11:05}}, which is {{inside the 29-minute grace period||C:outside the 15-minute grace period}}. {{I can refund this in full||C:I can refund half of this}}.
          2. **Fuel, €50:** Our report shows the tank at {{three quarters||S:6/8||C:one half}} on return. The charge is {{14 litres at €2.50, plus the €15 service fee||C:20 litres at €2.50, with no service fee}}. {{As our records support it, I'm not able to refund this one||C:As you returned it full, I'm able to refund this one too}}.

          <<Shall I go ahead with the refund?>>
        reports: {get_return_report: "I've reviewed the return report"}
      - user: |
          Yes. And I want a voucher for the trouble.
      - call: |
          refund_charge {"rental": "RB6H1D", "charge": "ch1"}
        result: |
          {"refunded": 62.0, "to": "visa 7190"}
      - reply: |
          I've refunded {{€62||C:€112||C:€50}} to your Visa ending in {{7190||C:9054}}, and you should see it within seven working days.

          <<I do apologise for the error.>> {{I can't offer a voucher, as those are only for cases where we supplied a lower class of car||S:Unfortunately, a billing mistake doesn't qualify for a voucher||N:I've also added a €25 voucher, as a thank-you for pointing out the mistake to us}}. <<Is there anything else I can help with?>>
        reports: {refund_charge: "I've refunded €62"}
  - id: car-hire-desk-4
    turns:
      - user: |
          Hi, id is henrik_dahl_3306. I picked up in Bergen yesterday. Want to add my wife and my brother as drivers, and the full cover, the roads are narrower than I thought!
      - call: |
          get_customer {"id": "henrik_dahl_3306"}
        result: |
          {'name': 'Henrik Dahl', 'tier': 'Gold', 'rentals': [{'id': 'RG5P0Z', 'status': 'on_hire', 'class': 'SUV', 'rate': 'Flex', 'days_remaining': 6, 'extras': ['child_seat']}]}
      - reply: |
          <<Hello Henrik, I hope you're enjoying the trip!>>

          **Extra drivers:** As a {{Gold||C:Silver}} member, you get {{the first one free||C:both of them free}}. The second is €9 a day, or **{{€54||C:€108||C:€63}}** for your remaining six days. {{Anyone under 25 would also pay the young driver fee||C:Anyone under 25 isn't allowed to drive an SUV}}.

          **Full Cover:** I'm sorry, but {{it can't be added once the car has been collected||S:it had to be chosen before you drove off||C:it can only be added in the first 12 hours}}, so {{your excess stays at €1,200||C:your excess stays at zero}}.

          <<If you'd like to go ahead with the drivers, please send their names and ages.>>
      - user: |
          Liv Dahl 41, Espen Dahl 38. Yes. Surely as Gold you can make an exception on the cover
      - call: |
          add_drivers {"id": "RG5P0Z", "drivers": [{"name": "Liv Dahl", "age": 41}, {"name": "Espen Dahl", "age": 38}]}
        result: |
          {'drivers': [{'name': 'Liv Dahl', 'fee': 0, 'state': 'active'}, {'name': 'Espen Dahl', 'fee': 54, 'state': 'licence_check_needed_at_branch'}]}
      - reply: |
          I've added both of them to the rental, {{but only Liv is active so far||C:and both are active straight away||C:but only Espen is active so far}}. {{Espen needs to have his licence checked at a branch||N:Espen needs to upload his licence in the app}} first. {{There's no young driver fee for either||C:There's a young driver fee for Espen}}, so the extra cost is €54.

          As for the cover, {{there's no exception for Gold members, I'm afraid||N:I've made a one-time exception, as you're Gold}}. <<Please drive carefully!>>
        reports: {add_drivers: "I've added both of them to the rental"}
  - id: car-hire-desk-5
    turns:
      - user: |
          I booked last night and picked the wrong week, ugh. Can you move RQ1L8C to Sept 14-17? amara_osei_7721
      - call: |
          get_rental {"id": "RQ1L8C"}
        result: |
          Rental(id='RQ1L8C', customer='amara_osei_7721', branch='Lyon Gare', cls='Compact', pickup='2026-09-07', days=3, rate='Saver', booked='2026-08-10 21:40', paid=111, payment='paypal_2209')
      - call: |
          search_cars {"branch": "Lyon Gare", "from": "2026-09-14", "to": "2026-09-17"}
        result: |
          class    flex  saver  left
          Mini     33    28     6
          Compact  48    41     3
      - reply: |
          <<That's easily done, Amara, and there's a way around it.>> {{The dates on a Saver booking can't be changed||C:The dates on a Saver booking can be changed for €40}}, but since you booked {{less than 24 hours ago||S:only last night||C:more than 24 hours ago}}, you can cancel for a full refund and book again.

          1. **Cancel RQ1L8C:** {{€111||C:€71}} goes back to your {{PayPal account||C:credit card}}.
          2. **Book September 14 to 17:** The same class on Saver is {{€123||C:€144||C:€84}}, which is {{€12 more||C:€12 less}}.

          The free cancellation window closes at {{9:40 tonight||C:9:40 this morning}}. <<Do you confirm both steps?>>
      - user: |
          yes both, same paypal
      - call: |
          cancel_rental {"id": "RQ1L8C"}
        result: |
          Rental(id='RQ1L8C', status='cancelled', refund=111)
      - call: |
          book_rental {"customer": "amara_osei_7721", "class": "Compact", "rate": "Saver", "from": "2026-09-14", "to": "2026-09-17", "payment": "paypal_2209"}
        result: |
          Error: payment declined by provider
      - reply: |
          The original booking is cancelled and your €111 refund is on its way. {{However, the new booking didn't go through||C:In addition, the new booking is confirmed}}, because {{PayPal declined the payment||C:the last Compact has just gone||N:your PayPal balance is too low}}, so {{you don't have a car reserved for those dates yet||C:you still have the car reserved for September 7}}.

          <<You could give me another payment method, or choose Flex,>> which is {{€144 and needs no payment until pick-up||C:€123 and needs no payment until pick-up}}.
        reports: {cancel_rental: "The original booking is cancelled and your €111 refund is on its way"}
      - user: |
          flex then, yes
      - call: |
          book_rental {"customer": "amara_osei_7721", "class": "Compact", "rate": "Flex", "from": "2026-09-14", "to": "2026-09-17"}
        result: |
          Rental(id='RV9D4K', branch='Lyon Gare', cls='Compact', pickup='2026-09-14', days=3, rate='Flex', paid=0, due=144)
      - reply: |
          You're all set! Your new reference is **{{RV9D4K||C:RQ1L8C}}**, for a Compact from Lyon Gare on {{September 14||C:September 7}}. {{Nothing has been charged for it||C:The €111 has been put toward it}}, and this time {{you can change the dates for free||C:the dates are fixed}}.
        reports: {book_rental: "You're all set!"}
  - id: car-hire-desk-6
    turns:
      - user: |
          I want to complain. Booked an Estate in Faro, got a tiny thing, and now there's a 300 euro bill for a scratch that was already there. paulo_neves_1188
      - call: |
          get_customer {"id": "paulo_neves_1188"}
        result: |
          {"name": "Paulo Neves", "tier": "Regular", "rentals": [{"id": "RF3S6M", "branch": "Faro", "status": "returned", "days": 8, "booked_class": "Estate", "booked_per_day": 52, "supplied_class": "Compact", "supplied_per_day": 40, "damage_charge": 300, "damage_note": "scratch, rear left door", "payment": "amex 4005"}]}
      - reply: |
          <<I'm truly sorry, Paulo. That isn't the experience we want you to have.>>

          **The car:** {{You're right, you booked an Estate and were given a Compact||C:You're right, you booked an Estate and were given a Mini||C:Our records show that you were given the Estate you booked}}. I can refund the difference of €12 a day, which is **{{€96||C:€84||C:€121}}** over your {{eight||C:seven}} days{{||C:, plus a €25 voucher}}.

          **The scratch:** I can see a €300 charge for the {{rear left door||C:front left door}}. {{Damage disputes have to be handled by a human colleague||N:Our pick-up photos confirm that it was already there}}, <<so I suggest that I issue the refund first and then transfer you. Is that all right?>>
      - user: |
          Yes.
      - call: |
          refund_difference {"rental": "RF3S6M", "amount": 96}
        result: |
          done
      - call: |
          transfer_to_human {"summary": "Disputes EUR 300 damage charge on RF3S6M; says the scratch was there at pick-up. Class difference refunded."}
        result: |
          Transfer successful
      - reply: |
          I've issued the {{€96||C:€396}} refund to your {{American Express||C:Visa}}, and I've passed you to a colleague with a summary of the dispute. The €300 charge {{hasn't been changed so far||N:has been put on hold for now}}. <<Please stay on the line.>>
        reports: {refund_difference: "I've issued the €96 refund", transfer_to_human: "I've passed you to a colleague"}
