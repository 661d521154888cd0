prompt: |
  # Skerrow Sound Ferries: booking agent
  It is Tuesday 9 June 2026, 11:20.

  You help passengers make, amend and cancel crossings. Ask for the booking reference and surname. Summarise any change and its cost, and wait for the passenger to agree.

  ## Fares
  - Tide: no refund. The sailing can be changed for £15 plus any rise in the fare.
  - Harbour: changes carry no fee, only the fare difference. Half is refunded if cancelled at least 48 hours before departure, and nothing after that.
  - Compass: changes carry no fee. Fully refundable until check-in closes. Includes the lounge.
  When the new sailing is cheaper, the difference goes back to the card on Harbour and Compass, and is lost on Tide.

  ## Vehicles
  Vehicles up to 2.2 m high travel on the car deck. Taller ones need the high deck, at £24 a crossing. Roof boxes count towards height. Correcting a registration is free on every fare. Bicycles go free but must be booked. Spare fuel cans are forbidden; up to two gas cylinders are allowed if turned off.

  ## Check-in
  Check-in closes 45 minutes before departure for vehicles and 20 minutes before for foot passengers. Adults need photo ID on the Norhavn route only. Children under 16 cannot travel without an adult.

  ## Cabins and pets
  Cabins are optional by day and compulsory on night sailings. Pets may stay in the vehicle (free), a kennel (£12) or a pet cabin. They are never allowed in the lounge or the restaurant. The car deck is locked at sea.

  ## Disruption
  If we cancel a sailing, passengers on any fare choose a free transfer or a full refund. For an arrival 60-119 minutes late we repay 25% of that crossing, and for 120 minutes or more 50%, unless the cause was weather. We do not pay for hotels after weather cancellations.
  Card refunds take 7 working days. What was paid by travel credit returns as credit, at once.
conversations:
  - id: ferry-bookings-1
    turns:
      - user: |
          Hello, I'd like to come home a day later than planned. Booking SF-40718, Okonedo.
      - call: |
          get_booking {"ref": "SF-40718", "surname": "Okonedo"}
        result: |
          {"ref": "SF-40718", "fare": "Tide", "party": {"adults": 2, "children": 1}, "vehicle": {"reg": "KD21 WRN", "height_m": 1.6}, "legs": [{"leg": "out", "sailing": "S-2210", "from": "Port Aldry", "to": "Innis Mor", "departs": "2026-06-19T09:30", "price": 96}, {"leg": "return", "sailing": "S-2264", "from": "Innis Mor", "to": "Port Aldry", "departs": "2026-06-22T16:00", "price": 88}], "payment": {"type": "card", "last4": "5509"}}
      - call: |
          list_sailings {"from": "Innis Mor", "to": "Port Aldry", "date": "2026-06-23"}
        result: |
          [{"sailing": "S-2270", "departs": "07:15", "arrives": "09:05", "car_spaces": 31, "price": 72},
           {"sailing": "S-2272", "departs": "12:00", "arrives": "13:50", "car_spaces": 0, "price": 88},
           {"sailing": "S-2274", "departs": "16:00", "arrives": "17:50", "car_spaces": 6, "price": 102}]
      - reply: |
          <<Thank you for those details.>> I've located your booking, and your return is currently on {{Monday 22 June at 16:00||C:Friday 19 June at 09:30}}, sailing {{from Innis Mor to Port Aldry||C:from Port Aldry to Innis Mor}}.

          <<Here are the options for the following day:>>

          - **07:15** (S-2270): arrives at {{09:05||C:13:50}}, fare £72
          - **16:00** (S-2274): arrives at 17:50, fare {{£102||C:£88}}

          There is also a midday sailing, {{but it has no room left for cars||S:but its car spaces are sold out||C:and it still has six car spaces}}. <<Which would suit you best?>>
        reports: {get_booking: "I've located your booking"}
      - user: |
          The early one is cheaper than what I paid, so do I get money back?
      - reply: |
          {{Unfortunately not||C:Yes, you do}}. Your booking is on the {{Tide fare, where the difference is lost||C:Harbour fare, where the difference is refunded}} when you move to a cheaper sailing. A {{£15||C:£24}} change fee applies {{whichever sailing you choose||S:to both of these sailings||C:only if you choose the 16:00}}.
      - user: |
          In that case we'll have a lie-in and take the 4pm.
      - reply: |
          <<Certainly. Here is a summary before I make the change:>>

          **New return crossing**
          - Date: {{Tuesday 23 June||C:Monday 22 June}}, 16:00
          - Passengers: {{2 adults and 1 child||C:1 adult and 2 children}}

          **Cost**
          - Fare difference: {{£14 more||C:£14 less}}
          - Change fee: £15
          - Total: **£29**, {{charged||C:refunded}} to your card ending in 5509

          <<Would you like me to proceed?>>
      - user: |
          Yes please
      - call: |
          change_leg {"ref": "SF-40718", "leg": "return", "sailing": "S-2274"}
        result: |
          {"status": "amended", "leg": {"sailing": "S-2274", "departs": "2026-06-23T16:00"}, "charged": {"amount": 29, "last4": "5509"}}
      - reply: |
          I've successfully moved your {{return||C:outward}} crossing to 23 June at 16:00{{||S:, and £29 has been charged to your card||N:, and reserved lounge seats for the three of you}}. Your outward sailing {{is still on 19 June||C:has also moved forward by a day}}. As you are bringing a car, check-in for the return closes at {{15:15||C:15:40}}. <<Is there anything else I can help you with today?>>
        reports: {change_leg: "I've successfully moved your return crossing"}
  - id: ferry-bookings-2
    turns:
      - user: |
          got a text saying tonight's boat is off?? SF-51902 Brannagh
      - call: |
          get_booking {"ref": "SF-51902", "surname": "Brannagh"}
        result: |
          {'fare': 'Tide', 'party': {'adults': 1}, 'vehicle': None, 'legs': [{'sailing': 'N-0906', 'route': 'Port Aldry-Norhavn', 'departs': '2026-06-09T22:00', 'status': 'cancelled_by_operator', 'cause': 'weather (gale)', 'cabin': 'inside 2-berth'}], 'payments': [{'type': 'travel_credit', 'amount': 40}, {'type': 'card', 'last4': '1187', 'amount': 105}]}
      - reply: |
          <<I'm very sorry about this.>> Tonight's 22:00 sailing {{to||C:from}} Norhavn has been {{cancelled||C:delayed}} because of {{a gale||S:high winds||C:an engine fault}}. {{Even though you're on a Tide fare, you can have either a free transfer or a full refund||C:Because you're on a Tide fare, you can have a transfer for £15 but no refund}}. <<Which would you prefer?>>
      - user: |
          when's the next one. and the man at the port said you pay for a hotel
      - call: |
          list_sailings {"from": "Port Aldry", "to": "Norhavn", "date": "2026-06-10", "days": 2}
        result: |
          sailing,date,departs,type,status,foot_places,cabins_left
          D-1006,2026-06-10,10:00,day,under review,140,22
          N-1006,2026-06-10,22:00,night,scheduled,85,0
          D-1106,2026-06-11,10:00,day,scheduled,160,30
      - reply: |
          {{I'm afraid we don't cover hotels||C:As you were told at the port, we cover hotels}} when a sailing is cancelled for weather. <<These are the next departures:>>

          1. **Wednesday 10:00** has space, {{but it is still under review||C:and it is confirmed to sail}}.
          2. **Wednesday 22:00** has no cabins left, {{and a cabin is compulsory at night||C:but a cabin is optional at night}}.
          3. **Thursday 10:00** is scheduled, with {{160||C:85}} places for foot passengers.
      - user: |
          forget it, I'll fly. refund
      - reply: |
          <<Understood.>> The refund would come to {{£145||C:£105}} in total, with {{£105 going to your card and £40 to your travel credit||C:£40 going to your card and £105 to your travel credit||C:all of it going to your card}}. <<Please confirm that you'd like me to go ahead.>>
      - user: |
          confirm
      - call: |
          refund_booking {"ref": "SF-51902", "reason": "operator_cancelled"}
        result: |
          {'status': 'refunded', 'refunds': [{'to': 'travel_credit', 'amount': 40, 'state': 'posted'}, {'to': 'card 1187', 'amount': 105, 'state': 'pending'}]}
      - reply: |
          Your refund has been issued{{||N:, along with a voucher for your next crossing}}. The £40 of travel credit {{is already back in your account||S:is available straight away||C:will take 7 working days}}, and the £105 {{should reach your card in 7 working days||C:has already arrived on your card}}. <<I hope the rest of your journey goes smoothly.>>
        reports: {refund_booking: "Your refund has been issued"}
  - id: ferry-bookings-3
    turns:
      - user: |
          We've swapped the hatchback for a camper, reg YB19 TLO. It's 2.0 m, or 2.4 with the roof box, which we are taking. SF-38845, Vasquez-Hart.
      - call: |
          get_booking {"ref": "SF-38845", "surname": "Vasquez-Hart"}
        result: |
          {"fare": "Harbour", "vehicle": {"reg": "LM68 PAE", "height_m": 1.5, "deck": "car"}, "pets": [{"kind": "dog", "place": "vehicle"}], "legs": [{"leg": "out", "route": "Port Aldry-Innis Mor", "departs": "2026-07-04T09:30", "high_deck_free": 3}, {"leg": "return", "route": "Innis Mor-Port Aldry", "departs": "2026-07-11T12:00", "high_deck_free": 1}], "payment": {"last4": "7734"}}
      - reply: |
          <<Thanks for letting us know ahead of time.>> With the roof box on, your camper is {{over||S:20 cm above||C:within}} the 2.2 m limit, so it will need the {{high||C:car}} deck. There is space there {{on both of your crossings||C:on the outward crossing only}}. The supplement is {{£24 each way, or £48 in all||C:£24 for the round trip}}, and updating the registration {{is free||C:costs £15}}. <<Shall I make those changes?>>
      - user: |
          Go ahead. Also can we pop down and see the dog during the crossing?
      - call: |
          update_vehicle {"ref": "SF-38845", "reg": "YB19 TLO", "height_m": 2.4}
        result: |
          {"vehicle": {"reg": "YB19 TLO", "height_m": 2.4, "deck": "high"}, "charged": 48}
      - reply: |
          I've updated the vehicle to {{YB19 TLO||C:LM68 PAE}} and charged {{£48||C:£24}}. Your dog is booked to stay {{in the vehicle||C:in a kennel}}, and the car deck is {{locked||C:open for visits}} while the ship is at sea. <<Would you like me to look at a kennel instead?>>
        reports: {update_vehicle: "I've updated the vehicle"}
      - user: |
          Yes, book one both ways.
      - call: |
          add_extra {"ref": "SF-38845", "extra": "kennel", "legs": ["out", "return"]}
        result: |
          {"out": {"added": true, "kennel": "K4", "charged": 12}, "return": {"added": false, "reason": "all kennels taken"}}
      - reply: |
          I was able to book a kennel for {{the outward crossing only||S:4 July only||C:both crossings||C:the return crossing only}}. It is kennel K4, and you've been charged {{£12||C:£24}} for it. On 11 July {{the kennels are all taken||C:the ship has no kennels}}{{||N:, so I've put you on the waiting list}}.
        reports: {add_extra: "I was able to book a kennel"}
      - user: |
          OK. We carry one gas bottle and a jerry can of diesel, any problem? And do we need passports?
      - reply: |
          - **Gas bottle:** {{allowed, as long as it's turned off||C:forbidden, even if it's turned off}}.
          - **Jerry can:** {{not allowed on board||C:allowed on the high deck}}.
          - **ID:** {{not needed||C:required}} for Innis Mor. We ask for photo ID {{only on the Norhavn route||C:on all of our routes}}.

          <<I hope you have a lovely trip!>>
  - id: ferry-bookings-4
    turns:
      - user: |
          Three crossings last month and every one was late. I want compensation. Surname Tamm, SF-29011, SF-29340, SF-29877.
      - call: |
          crossing_history {"refs": ["SF-29011", "SF-29340", "SF-29877"], "surname": "Tamm"}
        result: |
          - ref: SF-29011
            date: 2026-05-06
            paid: 80
            late_min: 35
            cause: late loading
          - ref: SF-29340
            date: 2026-05-14
            paid: 120
            late_min: 140
            cause: weather
          - ref: SF-29877
            date: 2026-05-27
            paid: 100
            late_min: 75
            cause: ramp failure
      - reply: |
          <<I'm sorry you've had such a frustrating month.>> I've checked the records, and {{all three||C:only two of the}} crossings did arrive late. {{Only one qualifies||C:Two of them qualify||C:None of them qualifies}} for compensation.

          | Date | Delay | Outcome |
          |---|---|---|
          | 6 May | {{35||C:75}} minutes | Too short to qualify |
          | 14 May | 140 minutes | {{Excluded, as it was due to weather||C:50% back, as it was over two hours}} |
          | 27 May | 75 minutes | {{25% back, which is £25||C:50% back, which is £50}} |

          <<Would you like me to submit a claim?>>
        reports: {crossing_history: "I've checked the records"}
      - user: |
          The long one was the ramp, surely?
      - reply: |
          According to our log, the ramp failure was on {{27 May||C:14 May}}. Your longest delay, {{two hours and twenty minutes||S:on 14 May||C:an hour and a quarter}}, is recorded as being caused by {{weather||C:late loading||C:the ramp, as you remember}}.
      - user: |
          Claim what you can then.
      - call: |
          submit_delay_claim {"ref": "SF-29877"}
        result: |
          {"claim": "DC-6652", "state": "approved", "amount": 25, "to": "card 9042"}
      - reply: |
          I've submitted the claim for {{SF-29877||C:SF-29340}}, and it {{has already been approved||C:is now waiting for review}}. You will receive £25 {{on your card ending in 9042||C:as travel credit}} in 7 working days. Your claim number is DC-6652.
        reports: {submit_delay_claim: "I've submitted the claim"}
      - user: |
          So nothing for the 6th. Yes or no.
      - reply: |
          {{Correct, nothing is due for that one.||C:No, 25% is due for that one.}}
  - id: ferry-bookings-5
    turns:
      - user: |
          Night boat to Norhavn on 3 July, two adults on foot with our cat. What cabins have you got?
      - call: |
          cabin_availability {"route": "Port Aldry-Norhavn", "date": "2026-07-03", "type": "night"}
        result: |
          {"sailing": "N-0307", "departs": "22:00", "arrives": "07:30+1", "foot_fare_pp": {"Tide": 45, "Harbour": 55, "Compass": 75}, "cabins": {"I2": {"berths": 2, "window": false, "pets": false, "price": 60, "left": 9}, "I2P": {"berths": 2, "window": false, "pets": true, "price": 78, "left": 0}, "O2": {"berths": 2, "window": true, "pets": false, "price": 85, "left": 4}, "O4P": {"berths": 4, "window": true, "pets": true, "price": 118, "left": 2}}}
      - reply: |
          Based on current availability, {{the only pet cabin left is||C:the cheaper of the two pet cabins left is}} the **four-berth** at {{£118||C:£78}}, which {{has a window||C:has no window}}. The two-berth pet cabin is {{sold out||S:fully booked||C:down to its last two}}.

          If your cat can travel in a kennel, you could also have:
          - An inside two-berth for {{£60||C:£85}}
          - A two-berth with a window for £85, with {{four||C:nine}} remaining
      - user: |
          She stays with us. We might have to cancel last minute, so whichever fare covers that. Names are Ilse and Maarten Roos.
      - reply: |
          That would be {{Compass||C:Harbour}}, which is fully refundable until check-in closes. <<Here's what I have:>>

          - **Sailing:** Friday 3 July at 22:00, arriving {{at 07:30 the next morning||C:at 07:30 on Sunday}}
          - **Fares:** 2 × {{£75||C:£55}}
          - **Cabin:** four-berth pet cabin, £118
          - **Total:** £268

          <<Shall I book this for you?>>
      - user: |
          Yes.
      - call: |
          create_booking {"sailing": "N-0307", "fare": "Compass", "names": ["Ilse Roos", "Maarten Roos"], "cabin": "O4P", "pets": 1}
        result: |
          {"ref": "SF-60233", "status": "held_unpaid", "total": 268, "hold_until": "2026-06-09T13:20", "pay_at": "Manage Booking page"}
      - reply: |
          I've created booking **SF-60233**, and it is {{being held until you pay||C:paid and confirmed}}. Please pay the £268 on the Manage Booking page by {{13:20 today||S:twenty past one this afternoon||C:22:00 tonight}}. {{You will both need||C:Neither of you will need}} photo ID for this route.
        reports: {create_booking: "I've created booking"}
      - user: |
          Will do. Can the cat come in the lounge?
      - reply: |
          {{No.||C:Yes.}}
  - id: ferry-bookings-6
    turns:
      - user: |
          From: Skerrow Sound Ferries
          Subject: Timetable change, booking SF-44120 (Pryce)
          Because of low tides, your sailing from Innis Mor on Wednesday 10 June will leave at 13:15 instead of 12:00. It will dock at Port Aldry North Pier rather than Town Quay. A free shuttle will run from North Pier to the railway station. The cafe will be open but the shop will be closed. Foot passengers: 1. Bicycles: 0.

          what does this mean for me
      - reply: |
          Your ferry tomorrow will now leave {{75 minutes later||S:an hour and a quarter later||C:75 minutes earlier}} than planned, at {{13:15||C:12:00}}, because of low tides. It will arrive at {{North Pier instead of Town Quay||C:Town Quay instead of North Pier}}, and there will be a {{free shuttle||C:paid shuttle}} to the railway station. On board, {{the cafe will be open but not the shop||C:the shop will be open but not the cafe}}.
      - user: |
          if i cancel do i get anything
      - call: |
          get_booking {"ref": "SF-44120", "surname": "Pryce"}
        result: |
          {"fare": "Harbour", "legs": [{"departs": "2026-06-10T13:15", "status": "retimed", "price": 18}], "party": {"adults": 1}, "bicycles": 0}
      - reply: |
          {{I'm afraid you wouldn't receive a refund||C:You would receive half of your £18 back}}. Your Harbour fare gives {{half||C:everything}} back when you cancel at least 48 hours ahead, and your sailing is {{only about 26 hours away||C:still more than 48 hours away}}. You can, however, move to another sailing {{without a change fee||C:for a £15 change fee}}, paying any difference in fare.
      - user: |
          nah keep it. add my bike though, and my son, he's 14
      - call: |
          add_extra {"ref": "SF-44120", "extra": "bicycle"}
        result: |
          added, 0.00
      - call: |
          add_passenger {"ref": "SF-44120", "age": 14}
        result: |
          Error: PAYMENT_REQUIRED - child fare 9.00, no card stored on this booking
      - reply: |
          I've added your bicycle {{at no charge||C:for £9}}. Your son {{isn't on the booking yet||C:is now on the booking too}}, and his fare is {{£9||C:£18}}. {{There is no card stored on this booking||C:The card stored on this booking was declined}}. <<How would you like to pay?>>
        reports: {add_extra: "I've added your bicycle"}
      - user: |
          could he just get a later one by himself
      - reply: |
          {{No, at 14 he has to travel with an adult||C:Yes, at 14 he can travel without an adult}}. Passengers can sail alone from the age of {{16||C:14}}. If he comes with you on foot, check-in closes {{20||C:45}} minutes before departure.
  - id: ferry-bookings-7
    turns:
      - user: |
          I assume it's too late to do anything about today's 16:00? SF-47781, Achterberg. My meeting has overrun.
      - call: |
          get_booking {"ref": "SF-47781", "surname": "Achterberg"}
        result: |
          {"fare": "Compass", "vehicle": {"reg": "PN70 GUD", "height_m": 1.4}, "legs": [{"sailing": "S-2104", "departs": "2026-06-09T16:00", "price": 130, "status": "on time"}], "payment": {"last4": "2846"}, "alternatives": [{"sailing": "S-2106", "departs": "2026-06-09T19:30", "price": 110, "car_spaces": 12}, {"sailing": "S-2110", "departs": "2026-06-10T07:15", "price": 118, "car_spaces": 20}]}
      - reply: |
          <<Not to worry.>> With a Compass fare, you {{can still change or cancel||S:still have time to change or cancel||C:can no longer change or cancel}}. There is room for your car {{on both the 19:30 tonight and the 07:15 tomorrow||C:on the 07:15 tomorrow, but not on the 19:30 tonight}}, and {{both are||S:each of them is||C:neither is}} cheaper than your current sailing.
      - user: |
          19:30. What's the damage?
      - reply: |
          {{There's no change fee||S:Changes are free on your fare||C:There's a £15 change fee}}, and the £20 difference {{will go back to your card||S:is refunded||C:is lost, unfortunately}}. <<Shall I make the switch?>>
      - user: |
          Please.
      - call: |
          change_leg {"ref": "SF-47781", "leg": "out", "sailing": "S-2106"}
        result: |
          {"status": "amended", "sailing": "S-2106", "refund": {"amount": 20, "last4": "2846"}, "lounge": true}
      - reply: |
          All done! You're now on the {{19:30||S:7:30 pm||C:07:15}} sailing{{||S: this evening||N:, with priority boarding for your car}}. Your lounge access {{is still included||S:carries over||C:doesn't carry over}}, and the refund should take {{7 working days||C:48 hours}}.
        reports: {change_leg: "You're now on the 19:30 sailing"}
      - user: |
          If I cancel at six, is that still a full refund?
      - reply: |
          {{Yes.||S:Yes, as check-in will still be open.||C:No.}}
