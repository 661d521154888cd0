prompt: |
  You work on the help desk of StowAway Parking at Carrow Field Airport. It is now Friday 7 August 2026, 16:15.

  CAR PARKS
  Terminal Deck: covered, 3-minute walk, height limit 2.0 m, keep your keys.
  Long Stay: open air, free shuttle every 15 minutes (every 30 between midnight and 04:00), no height limit, keep your keys.
  Valet: hand over the car at Departures, we keep the keys, height limit 2.2 m. No trailers anywhere except Long Stay, where they need a second space.

  BOOKINGS
  - Flex bookings can be amended, or cancelled for a full refund, until 2 hours before entry.
  - Locked bookings can't be cancelled or shortened. They can be extended or upgraded for the price difference plus £5.
  - The number plate can be changed free on any booking until entry.
  - Bookings made through a comparison site must be cancelled with that site, though we can still change the plate.
  - No refunds for leaving early.

  GRACE AND OVERSTAYS
  Drivers may enter up to 3 hours early and leave up to 3 hours late without charge. Beyond that each day or part day costs £30 in Long Stay and £50 elsewhere. Overstay charges are refunded when the inbound flight was delayed or cancelled; check the flight first.
  If the camera misreads a plate and the driver pays at the gate despite a valid booking, refund the gate payment in full.

  EXTRAS
  EV charge £25 (Valet only). Wash £18 (Valet only). Jump starts and tyre inflation are free in every car park. Accessible bays cost nothing extra but need a displayed permit.

  DAMAGE
  Valet damage must be reported before leaving the airport or within 24 hours. Claims are decided by the claims team in 10 working days; never admit liability. Self-parked cars are left at the owner's risk.

  Refunds go to the card used, in 5 working days. Tell the customer exactly what you will do and get their OK first.
conversations:
  - id: airport-parking-1
    turns:
      - user: |
          Need parking 20 to 27 August. It's a van, 2.1 m tall, electric. I'd like it charged if possible.
      - call: |
          quote {"entry": "2026-08-20T05:00", "exit": "2026-08-27T22:00"}
        result: |
          {"quotes": [{"park": "Terminal Deck", "flex": 148, "locked": 129, "spaces": 40}, {"park": "Long Stay", "flex": 76, "locked": 64, "spaces": 310}, {"park": "Valet", "flex": 172, "locked": 155, "spaces": 6}]}
      - reply: |
          <<Thanks for the details!>> At 2.1 m, your van fits {{two of our three||C:all three of our||C:only one of our three}} car parks:

          **Long Stay**
          - {{£76 Flex or £64 Locked||C:£64 Flex or £76 Locked}}
          - Open air, with a {{free||S:complimentary||C:£5}} shuttle

          **Valet**
          - £172 Flex or {{£155||C:£129}} Locked
          - {{The only option with EV charging||S:Offers EV charging||C:Like Long Stay, offers EV charging}}, at £25
      - user: |
          Valet then. Dates might shift by a day, or the whole thing might be off.
      - reply: |
          In that case, {{Flex||C:Locked}} is the one that lets you cancel, up to {{2||C:3}} hours before entry. <<Here's the summary:>>

          - **Drop-off:** 20 August, at {{Departures||C:Arrivals}}
          - **Parking:** {{£172||C:£148}}
          - **EV charge:** £25
          - **Total:** £197

          <<If that looks right, what's the number plate?>>
      - user: |
          Looks right. EV24 MXT. Rafiq Chaudhry.
      - call: |
          book {"park": "Valet", "rate": "flex", "plate": "EV24 MXT", "name": "Rafiq Chaudhry", "entry": "2026-08-20T05:00", "exit": "2026-08-27T22:00", "extras": ["ev"]}
        result: |
          {"ref": "SA-882140", "paid": 197, "drop_off": "lane 4", "instructions": ["call 20 min before arrival", "leave charging cable in boot"], "ev_target": "80%"}
      - reply: |
          Your booking is confirmed as **SA-882140**. Please call {{20 minutes||C:2 hours}} before you arrive, and leave your charging cable in the boot. We'll charge the van to {{80%||C:100%}}{{||S: while you're away||C: and wash it before you return}}.
        reports: {book: "Your booking is confirmed"}
      - user: |
          Do I take the keys with me?
      - reply: |
          {{No, with Valet we keep them.||S:No, you hand them over with the van.||C:Yes, with Valet you keep them.}}
  - id: airport-parking-2
    turns:
      - user: |
          I was stung for £60 at the barrier on Wednesday. Our flight was cancelled! Ref SA-870355, flight QV412.
      - call: |
          get_booking {"ref": "SA-870355"}
        result: |
          {'park': 'Long Stay', 'rate': 'locked', 'booked': {'entry': '2026-07-27 06:00', 'exit': '2026-08-03 23:00', 'paid': 71, 'card': '2044'}, 'actual': {'entry': '2026-07-27 05:31', 'exit': '2026-08-05 10:20'}, 'gate_payments': [{'id': 'G-1', 'gbp': 60, 'reason': 'overstay 2 days', 'card': '6190'}]}
      - call: |
          flight_status {"flight": "QV412", "date": "2026-08-03"}
        result: |
          QV412 03 Aug: CANCELLED (air traffic control strike)
      - reply: |
          <<I'm sorry, that's a poor end to a trip.>> I've checked QV412, and it {{was indeed cancelled||S:shows as cancelled||C:was only delayed}} on 3 August, because of {{an air traffic control strike||C:bad weather}}. The £60 was for {{two extra days||C:entering early}} in Long Stay, and it {{can be refunded in full||S:is refundable||C:can't be refunded on a Locked booking}}. <<Shall I go ahead?>>
        reports: {flight_status: "I've checked QV412"}
      - user: |
          Yes please.
      - call: |
          refund {"ref": "SA-870355", "payment": "G-1"}
        result: |
          {'refunded': 60, 'card': '6190'}
      - reply: |
          I've refunded {{£60||C:£71}} to the card ending in {{6190||C:2044}}{{||S:, the one you used at the barrier||C:, the one you booked with}}. It should arrive in 5 working days.
        reports: {refund: "I've refunded £60"}
      - user: |
          My brother was parked too and had the opposite, came home two days early. Anything for him?
      - reply: |
          {{I'm afraid not, as we don't refund unused days after an early exit||C:Yes, as we refund unused days after an early exit}}{{||N:, though he'll earn double points on his next stay}}.
      - user: |
          For next time, how late can I be before it costs me?
      - reply: |
          You can leave up to {{3 hours||S:three hours||C:2 hours}} late without charge. After that, each day or part day is {{£30 in Long Stay and £50 in the other car parks||C:£50 in Long Stay and £30 in the other car parks}}.
  - id: airport-parking-3
    turns:
      - user: |
          I've got several bookings under t.moreau@workpost.example. The September trips are off, and for tomorrow I'm taking my wife's car, HN19 ZPA.
      - call: |
          bookings.search {"email": "t.moreau@workpost.example"}
        result: |
          ref,park,entry,rate,channel,plate,gbp
          SA-879001,Terminal Deck,2026-08-08 06:30,locked,ParkCompare,RD70 KLE,88
          SA-879420,Terminal Deck,2026-09-07 06:30,flex,direct,RD70 KLE,96
          SA-879421,Terminal Deck,2026-09-14 06:30,locked,direct,RD70 KLE,82
          SA-879733,Long Stay,2026-09-28 07:00,flex,ParkCompare,RD70 KLE,49
      - reply: |
          I found four bookings, {{three||C:two}} of them in September. <<Here is what's possible for each:>>

          1. **Tomorrow:** {{I can change the plate for free||S:the plate can be updated at no cost||C:only ParkCompare can change the plate}}.
          2. **7 September:** I can cancel this and refund {{£96||C:£82}}.
          3. **14 September:** this is {{Locked, so it can't be cancelled||C:Flex, so it can be cancelled too}}.
          4. **28 September:** {{you'll need to cancel through ParkCompare||C:I can cancel this and refund £49}}.

          <<Shall I do the first two?>>
        reports: {bookings.search: "I found four bookings"}
      - user: |
          Yes.
      - call: |
          bookings.set_plate {"ref": "SA-879001", "plate": "HN19 ZPA"}
        result: |
          {"ref": "SA-879001", "plate": "HN19 ZPA"}
      - call: |
          bookings.cancel {"ref": "SA-879420"}
        result: |
          {"ref": "SA-879420", "status": "cancelled", "refund": 96}
      - reply: |
          Tomorrow's booking is now under {{HN19 ZPA||C:RD70 KLE}}. I've cancelled {{7 September||S:SA-879420||C:7 and 14 September}}, and £96 is on its way back to you{{||N:, together with a 10% code for your next trip}}.
        reports: {bookings.set_plate: "Tomorrow's booking is now under HN19 ZPA", bookings.cancel: "I've cancelled 7 September"}
      - user: |
          Her car has a roof box, 2.05 m in total. And I may get there at 4:30.
      - reply: |
          Arriving at 4:30 is {{fine, as you can enter up to 3 hours early||S:within the free grace period||C:too early, so you'd pay for an extra day}}. At 2.05 m, the car {{is too tall for||C:just fits in}} the Terminal Deck, where the limit is {{2.0 m||C:2.2 m}}. <<Could the roof box come off?>>
      - user: |
          I'll take it off. Is it far to walk?
      - reply: |
          It's about {{3 minutes||S:a three-minute walk||C:15 minutes}} to the terminal, and the car park is {{covered||C:open air}}. <<Safe travels!>>
  - id: airport-parking-4
    turns:
      - user: |
          Picked up from valet last night about 11 and there's a scrape on the rear bumper. SA-874418.
      - call: |
          valet_record {"ref": "SA-874418"}
        result: |
          {"drop_off": {"at": "2026-07-30 07:05", "miles": 41208, "marks": ["front bumper, scuff", "left mirror, chip"]}, "return": {"at": "2026-08-06 22:55", "miles": 41211, "marks": "not inspected"}, "extras": [{"name": "wash", "gbp": 18, "done": false}], "card": "5573"}
      - reply: |
          <<I'm sorry to hear that.>> You collected the car {{less than 24 hours ago, so you're in time to report it||S:at 22:55 yesterday, so this is within our reporting window||C:more than 24 hours ago, so it's too late to report it}}. At drop-off we noted a scuff on the {{front||C:rear}} bumper and a chip on the left mirror. The car {{wasn't inspected||C:was inspected again}} when it was returned. <<Would you like me to open a claim?>>
      - user: |
          Yes. So you admit it was you. How far was it driven?
      - call: |
          open_claim {"ref": "SA-874418", "damage": "rear bumper scrape"}
        result: |
          {"claim": "DM-5106", "status": "submitted", "needs": ["photos", "one repair estimate"]}
      - reply: |
          I've opened claim **DM-5106**. {{Responsibility is for the claims team to decide||C:We accept full responsibility for the scrape}}, and they take {{10||C:5}} working days. They will need photos and {{one repair estimate||S:a repair estimate||C:two repair estimates}}. The car was driven {{3 miles||C:11 miles}} while it was with us.
        reports: {open_claim: "I've opened claim"}
      - user: |
          It was filthy too, and I paid for a wash.
      - reply: |
          {{You're right, our record shows the wash wasn't done||S:The wash is indeed marked as not done||C:Our record shows the wash was done}}. You paid {{£18||C:£25}} for it. <<May I request that back for you?>>
      - user: |
          Obviously.
      - call: |
          refund {"ref": "SA-874418", "item": "wash"}
        result: |
          {"refunded": 18, "card": "5573"}
      - reply: |
          I've refunded the £18 to your card ending in 5573{{||N: and added a free wash to your next stay}}. Your damage claim {{is still open||S:is unaffected||C:has now been closed}}.
        reports: {refund: "I've refunded the £18"}
  - id: airport-parking-5
    turns:
      - user: |
          just landed, can't remember where I parked. plate WG66 OYC
      - call: |
          locateVehicle {"plate": "WG66 OYC"}
        result: |
          [{"plate": "WG66 OYC", "car": "grey estate", "park": "Long Stay", "zone": "F", "row": 12, "stop": 6, "booked_exit": "2026-08-07 15:00"}, {"plate": "WG66 OYG", "car": "red hatchback", "park": "Long Stay", "zone": "B", "row": 3, "stop": 2, "booked_exit": "2026-08-11 09:00"}]
      - reply: |
          Your {{grey estate||C:red hatchback}} is in Long Stay, {{zone F, row 12||C:zone B, row 3}}. Get off the shuttle at stop {{6||C:2}}. Buses run every {{15||C:30}} minutes at this time of day.
      - user: |
          I'm past my time aren't I
      - reply: |
          Your booking ended at 15:00, {{and you have until 18:00 to leave without charge||S:but you're still inside the 3-hour grace period||C:so a £30 overstay charge is already due}}.
      - user: |
          at the car. battery's dead. how much is a jump
      - call: |
          dispatchPatrol {"plate": "WG66 OYC", "job": "jump start"}
        result: |
          Patrol 2 assigned. ETA 12 min. Exit deadline extended to 19:00.
      - reply: |
          Jump starts are {{free||S:free of charge||C:£18}}. I've sent a patrol, due in about {{12||C:30}} minutes{{||N: with a replacement battery}}. Your exit deadline {{has been extended to 19:00||C:is still 18:00}}.
        reports: {dispatchPatrol: "I've sent a patrol"}
      - user: |
          he's been, engine's running. back tyre looks low though and he's driven off
      - call: |
          dispatchPatrol {"plate": "WG66 OYC", "job": "tyre inflation"}
        result: |
          ERROR no patrol free for 40 min; job not created. Self-service air line at Long Stay exit, free.
      - reply: |
          <<Glad to hear>> {{the car has started||C:the tyre is sorted}}. {{I couldn't get a patrol back to you||C:I've sent the patrol back to you}}{{||S:, as none is free for 40 minutes||C:, as tyres aren't covered}}. There's a {{free||C:coin-operated}} air line at the exit.
  - id: airport-parking-6
    turns:
      - user: |
          CARROW FIELD AIRPORT - EXIT RECEIPT
          Terminal Deck, lane 2
          Plate read: LO18 BVD
          In 31/07 08:14   Out 04/08 19:02
          Booking: none found
          Turn-up rate, 5 days: 250.00
          Card ****9917
      - user: |
          I HAD a booking. SA-876502.
      - call: |
          get_booking {"ref": "SA-876502"}
        result: |
          park: Terminal Deck
          plate: LD18 BVD
          entry: 2026-07-31 08:00
          exit: 2026-08-04 20:00
          paid: 104
          card: "3302"
          status: no-show
          camera_review: image shows LD18 BVD
      - reply: |
          <<I apologise for this.>> Our camera read your plate as {{LO18 BVD instead of LD18 BVD||C:LD18 BVD instead of LO18 BVD}}, so the barrier didn't find your booking. You entered and left {{within your booked times||S:inside the period you'd paid for||C:outside your booked times}}. I can refund {{the whole £250 gate payment||S:the gate payment in full||C:the £104 booking payment}}. <<Is that OK?>>
      - user: |
          Yes.
      - call: |
          refund_gate_payment {"ref": "SA-876502", "receipt_plate": "LO18 BVD"}
        result: |
          {"state": "pending_supervisor", "reason": "amount over 200", "gbp": 250, "card": "9917", "decision_by": "2026-08-10"}
      - reply: |
          I've submitted the refund, and it {{is waiting for a supervisor's approval||C:has been approved by a supervisor}}{{||S: because it's over £200||C: because the booking shows as a no-show}}. You should have a decision by {{Monday||S:10 August||C:tomorrow}}.
        reports: {refund_gate_payment: "I've submitted the refund"}
      - user: |
          Which card will it go to?
      - reply: |
          It would go to the card ending in {{9917, which you used at the exit||C:3302, which you used for the booking}}.
      - user: |
          So it's not paid yet.
      - reply: |
          {{That's correct, not yet.||C:It is, it was paid today.}}
  - id: airport-parking-7
    turns:
      - user: |
          We've added two nights to our holiday. SA-880716. Also my father's coming now and he has a disabled permit.
      - call: |
          amend_quote {"ref": "SA-880716", "exit": "2026-08-24T18:00"}
        result: |
          {"rate": "locked", "current": {"park": "Long Stay", "entry": "2026-08-15 03:00", "exit": "2026-08-22 18:00", "paid": 62}, "options": [{"id": "O1", "park": "Long Stay", "difference": 14, "fee": 5, "accessible_bays": 22}, {"id": "O2", "park": "Terminal Deck", "difference": 79, "fee": 5, "accessible_bays": 8}]}
      - reply: |
          <<How nice!>> Locked bookings {{can be extended||S:can be made longer||C:can't be extended}}, and {{both car parks have||C:only the Terminal Deck has}} accessible bays.

          - **Stay in Long Stay:** {{£19||C:£14}} more, including the £5 fee
          - **Upgrade to the Terminal Deck:** £84 more

          An accessible bay {{costs nothing extra||S:is free||C:costs £5 extra}}, as long as the permit is displayed.
      - user: |
          How long would we wait for the bus when we arrive?
      - reply: |
          You're due in at {{03:00||C:18:00}}, when the shuttle runs every {{30 minutes||S:half hour||C:15 minutes}}.
      - user: |
          He can't stand that long. Upgrade us.
      - call: |
          amend {"ref": "SA-880716", "option": "O2", "accessible": true}
        result: |
          {"park": "Terminal Deck", "exit": "2026-08-24 18:00", "bay": "level 1, accessible", "charged": 84, "rate": "locked"}
      - reply: |
          I've moved you {{from Long Stay to the Terminal Deck||C:from the Terminal Deck to Long Stay}} and extended your stay to {{24||C:22}} August, for £84. Your accessible bay is on level 1{{||N:, and a wheelchair will be waiting there}}.
        reports: {amend: "I've moved you"}
      - user: |
          Does upgrading make it cancellable?
      - reply: |
          {{No, it's still a Locked booking.||S:No.||C:Yes, it's now a Flex booking.}}
      - user: |
          Fine. Can you just sum it all up so I can forward it to my husband?
      - reply: |
          <<Of course! Here are the details:>>

          - **Car park:** Terminal Deck, which is {{covered||S:under cover||C:open air}}
          - **Entry:** {{15 August at 03:00||C:15 August at 18:00}}
          - **Exit:** 24 August at 18:00
          - **Paid in total:** {{£146||S:£62 plus £84||C:£84}}
          - **Keys:** {{you keep them||C:we keep them}}

          <<I hope you all have a wonderful holiday.>>
