prompt: |
  You are the customer care assistant for Larkline Coaches. Current time: Thursday 12 March 2026, 14:05.

  GENERAL
  1. Look tickets up by order number or account email. Read back the details and get agreement before you amend or cancel.
  2. Tickets are personal. A misspelling can be corrected free; a ticket can never be passed to someone else.

  TICKET TYPES
  3. Basic: cannot be cancelled. May be amended once, for €6 plus any fare increase.
  4. Plus: unlimited amendments with no fee (fare increases are payable). Cancels to a voucher, valid 12 months.
  5. Open: unlimited amendments with no fee, and cancels to the original payment method.
  6. Nothing can be amended or cancelled in the last 30 minutes before departure, or after it.

  LUGGAGE AND SEATS
  7. Every ticket includes one hand bag and one hold bag up to 20 kg. Extra hold bags are €8 each, two at most. Bikes are €12 and go only on coaches with a rack. E-bikes and e-scooters are not carried.
  8. Seat reservations: standard €2, table €4, front row €5. Seat fees are not refunded, but move with an amendment if the seat is vacant.
  9. The wheelchair space is free and needs 36 hours' notice. One companion rides free.

  DISCOUNTS
  10. The Young Rider card (ages 16-25) takes a third off fares, not extras. It must be valid on the day of travel. Discounts cannot be added after purchase.

  DELAYS
  11. If our delay makes a passenger miss a connection on the same order, rebook them free. Separate orders are not protected.
  12. For arrival more than 90 minutes late, refund 50% of the fare. Agents cannot authorise taxis; only the Control Room can.

  LOST PROPERTY
  13. Items are kept 28 days at the depot where the coach ended its run. Collection is free; postage is €10.
conversations:
  - id: coach-tickets-1
    turns:
      - user: |
          Hi, my conference has been called off so I need to cancel everything I have booked. Email is d.ferreira@postbox.example
      - call: |
          list_tickets {"email": "d.ferreira@postbox.example"}
        result: |
          {"customer": "Duarte Ferreira", "tickets": [
           {"id": "T-8101", "type": "Plus", "from": "Wexmoor", "to": "Calder Bay", "dep": "2026-03-17 08:10", "fare": 24, "seat": {"no": "3A", "kind": "table", "fee": 4}},
           {"id": "T-8102", "type": "Open", "from": "Calder Bay", "to": "Wexmoor", "dep": "2026-03-19 18:40", "fare": 37, "seat": null},
           {"id": "T-8155", "type": "Basic", "from": "Calder Bay", "to": "Tolland", "dep": "2026-03-18 09:00", "fare": 11, "seat": null, "amendments": 0}], "paid_with": "debit 4471"}
      - reply: |
          <<I'm sorry to hear about your conference, Duarte.>> I found {{three||C:two}} upcoming tickets on your account:

          1. **Wexmoor to Calder Bay, 17 March** ({{Plus||C:Open}}): can be cancelled for a €24 voucher
          2. **Calder Bay to Tolland, 18 March** (Basic): {{cannot be cancelled||C:can be cancelled for an €11 voucher}}
          3. **Calder Bay to Wexmoor, 19 March** (Open): {{€37||C:€24}} back to your debit card

          Please note that the €4 table seat fee {{is not refundable||S:won't be returned||C:will be added to the voucher}}. <<Would you like me to cancel the eligible tickets?>>
        reports: {list_tickets: "I found three upcoming tickets"}
      - user: |
          Yes. Could my colleague use the Tolland one?
      - call: |
          cancel_tickets {"ids": ["T-8101", "T-8102"]}
        result: |
          [{"id": "T-8101", "status": "cancelled", "voucher": {"code": "LV-77QD", "value": 24, "expires": "2027-03-12"}}, {"id": "T-8102", "status": "cancelled", "refund": {"value": 37, "to": "debit 4471"}}]
      - reply: |
          I've cancelled {{the tickets for 17 and 19 March||S:your Plus and Open tickets||C:all three tickets}}. Your voucher code is **LV-77QD**, worth {{€24||C:€37}} and valid until {{12 March 2027||C:19 March 2026}}. The other €37 is going back {{to your debit card ending in 4471||C:as a second voucher}}.

          As for the Tolland ticket, it {{can't be transferred to another person||C:can be transferred to your colleague for €6}}.
        reports: {cancel_tickets: "I've cancelled"}
      - user: |
          Can I at least move it to the summer?
      - reply: |
          {{Yes, you can||C:No, you can't}}. A Basic ticket may be amended {{once||C:twice}}, and you {{haven't used that amendment yet||C:have already used that amendment}}. It would cost {{€6||C:€8}} plus any increase in the fare. <<Do you have a date in mind?>>
      - user: |
          Not yet. How long do I have to decide?
      - reply: |
          You have until {{08:30||S:half past eight||C:09:00}} on {{18 March||C:19 March}}, since amendments close 30 minutes before departure. {{<<Just get in touch once you know your plans.>>||N:I've set up a reminder email for the evening before.}}
  - id: coach-tickets-2
    turns:
      - user: |
          I'm on the coach to Harnby and we're not moving. I've got a connection!! order 552-190
      - call: |
          getOrder {"order": "552-190"}
        result: |
          {'name': 'Noor Haddad', 'legs': [{'service': 'L14', 'from': 'Tolland', 'to': 'Harnby', 'arr': '14:30'}, {'service': 'L31', 'from': 'Harnby', 'to': 'Eastmere', 'dep': '14:55', 'arr': '16:40'}], 'type': 'Basic', 'fare': 30}
      - call: |
          liveStatus {"services": ["L14", "L31"]}
        result: |
          L14  DELAYED   eta Harnby 15:25   lorry blocking road
          L31  ON TIME   dep Harnby 14:55   will not be held
          Later Harnby-Eastmere: L33 15:15 (9 seats), L35 16:00 (full), L37 16:50 arr 18:35 (14 seats)
      - reply: |
          <<I understand how stressful this is, Noor.>> Your coach is now expected in Harnby at {{15:25||C:14:30||C:15:15}} because {{a lorry is blocking the road||C:it has broken down}}. The 14:55 to Eastmere {{won't wait for you||S:is not being held||C:is being held for you}}. Both legs are on the same order, so I can rebook you {{free of charge||C:for the €6 Basic fee}}. The first coach you can catch that has seats is the {{16:50||C:16:00||C:15:15}}. <<Shall I move you to it?>>
      - user: |
          can't you just get me a taxi
      - reply: |
          {{I'm not able to authorise a taxi myself||C:I can authorise a taxi for you myself}}{{||S:, as only the Control Room can do that||N:, as taxis are reserved for the last coach of the day}}. <<I'd suggest securing a seat first.>> The 16:50 has {{14||C:9}} seats left and gets into Eastmere at {{18:35||C:16:40}}.
      - user: |
          fine do it
      - call: |
          rebookLeg {"order": "552-190", "from_service": "L31", "to_service": "L37", "reason": "missed_connection"}
        result: |
          {'ok': True, 'service': 'L37', 'stand': 'C', 'charge': 0}
      - reply: |
          You're now booked on the {{L37||C:L33}}, leaving Harnby from stand C at 16:50. {{There was nothing to pay||C:The €6 fee has been charged}}{{||N:, and I've asked the Control Room about a taxi as well}}.
        reports: {rebookLeg: "You're now booked"}
      - user: |
          thats nearly two hours late. do I get anything
      - reply: |
          If you arrive at 18:35, you will be {{115 minutes late, which is over||C:55 minutes late, which is under}} our 90-minute threshold. A delay beyond that threshold earns {{half of your fare back, or €15||S:a 50% refund||C:your whole fare back, or €30}}. <<Please message us once you've arrived, and I hope the road clears soon.>>
  - id: coach-tickets-3
    turns:
      - user: |
          Looking for Wexmoor to Eastmere this Saturday, with a normal pedal bike. I have a Young Rider card, YR-20931.
      - call: |
          search_services {"from": "Wexmoor", "to": "Eastmere", "date": "2026-03-14"}
        result: |
          service,dep,arr,changes,rack,basic,plus
          L20,06:45,10:05,0,yes,18,24
          L22,09:30,12:40,0,no,15,21
          L24,13:00,17:20,1,yes,12,18
          L26,17:15,20:35,0,yes,21,27
      - call: |
          check_card {"number": "YR-20931"}
        result: |
          {"holder": "Elio Marsh", "valid_to": "2026-03-20"}
      - reply: |
          {{Three of Saturday's four||C:All four of Saturday's||C:Only two of Saturday's four}} services can take a bike. <<Here they are, with Basic fares before your discount:>>

          | Departs | Arrives | Changes | Fare |
          |---|---|---|---|
          | 06:45 | 10:05 | Direct | {{€18||C:€24}} |
          | 13:00 | 17:20 | {{One||C:Direct}} | €12 |
          | 17:15 | {{20:35||C:17:20}} | Direct | €21 |

          Your Young Rider card {{is still valid on Saturday||S:runs until 20 March||C:expires before Saturday}}.
      - user: |
          Cheapest direct one, Basic. And I'd come back on the 22nd, same discount?
      - reply: |
          The cheapest direct service with a rack is the {{06:45||C:09:30||C:17:15}}.

          - Fare with a third off: {{€12||C:€18}}
          - Bike: {{€12, as extras aren't discounted||C:€8, as extras are discounted too}}
          - **Total: €24**

          For 22 March the discount {{won't apply, because your card must be valid on the day you travel||C:will apply, because your card only has to be valid on the day you book}}. <<Shall I book Saturday's journey?>>
      - user: |
          yes just saturday, saved card
      - call: |
          buy_ticket {"service": "L20", "date": "2026-03-14", "type": "Basic", "discount": "YR-20931", "extras": ["bike"], "pay": "saved"}
        result: |
          {"order": "553-771", "ticket": {"id": "T-9240", "seat": null, "extras": [{"kind": "bike", "slot": 2}]}, "paid": 24, "card": "credit 8816"}
      - reply: |
          Your ticket is booked, and your order number is **{{553-771||C:T-9240}}**. I've charged €24 to your {{credit||C:debit}} card ending in 8816. Your bike has a place on the rack, {{but you don't have a reserved seat||C:and seat 2 is reserved for you}}. <<Have a great trip, Elio!>>
        reports: {buy_ticket: "Your ticket is booked"}
      - user: |
          Is an 18 kg rucksack in the hold included?
      - reply: |
          {{Yes.||S:Yes, it is.||C:No.}}
  - id: coach-tickets-4
    turns:
      - user: |
          I left a black backpack on the L22 on Monday, I got off at Harnby. It has a green water bottle and a chemistry textbook in it.
      - call: |
          lost_property.search {"service": "L22", "from_date": "2026-03-09"}
        result: |
          {"items": [{"tag": "LP-410", "found": "2026-03-09", "desc": "backpack, black", "contents": ["laptop", "charger"], "depot": "Wexmoor"}, {"tag": "LP-412", "found": "2026-03-09", "desc": "backpack, black", "contents": ["textbook (chemistry)", "green bottle"], "depot": "Eastmere"}, {"tag": "LP-419", "found": "2026-03-10", "desc": "backpack, navy", "contents": ["gym kit"], "depot": "Eastmere"}]}
      - reply: |
          <<Good news!>> {{Two black backpacks were||C:Only one black backpack was}} handed in from that service on Monday, and item **{{LP-412||C:LP-410}}** matches your description. It's being kept at our {{Eastmere||C:Harnby||C:Wexmoor}} depot. You can collect it {{for free||C:for €10}}, or we can post it to you.
      - user: |
          Brilliant. My earbuds were in there too, are they listed?
      - reply: |
          The record lists {{only the textbook and the green bottle||C:the textbook, the green bottle and a charger}}, {{with no mention of earbuds||C:along with your earbuds}}. <<It would be worth checking the small pockets when you get it back.>>
      - user: |
          Post it please, 8 Sorrel Row, Harnby. Card on my account, j.adair@postbox.example
      - call: |
          lost_property.post {"tag": "LP-412", "address": "8 Sorrel Row, Harnby", "account": "j.adair@postbox.example"}
        result: |
          {"error": {"code": "card_expired", "detail": "debit 2290 expired 01/26"}}
      - reply: |
          {{Unfortunately, I couldn't arrange the postage||C:I've arranged the postage}}. The debit card ending in 2290 {{expired in January||C:has insufficient funds}}. We keep items for {{28 days||C:12 months}}, <<so there's time to add a new card and let me know.>>
      - user: |
          added one
      - call: |
          lost_property.post {"tag": "LP-412", "address": "8 Sorrel Row, Harnby", "account": "j.adair@postbox.example"}
        result: |
          {"status": "label_created", "charged": 10, "card": "debit 6035", "dispatch": "2026-03-13", "tracked": false}
      - reply: |
          That worked, and the postage is now arranged. I've charged €10 to the card ending in {{6035||C:2290}}. Your backpack {{will leave the depot tomorrow||S:goes out on Friday||C:has already left the depot}}, by {{untracked||C:tracked}} post to 8 Sorrel Row.
        reports: {lost_property.post: "the postage is now arranged"}
  - id: coach-tickets-5
    turns:
      - user: |
          Good afternoon. My mother has order 549-008 for tomorrow and has just started using a wheelchair. Can you book the space?
      - call: |
          get_order {"order": "549-008"}
        result: |
          passenger: Agnes Kowalzcyk
          tickets:
            - {id: T-7710, type: Plus, route: Tolland > Calder Bay, dep: 2026-03-13 10:20, fare: 19}
            - {id: T-7711, type: Plus, route: Calder Bay > Tolland, dep: 2026-03-23 15:00, fare: 22}
          assistance: none
      - reply: |
          <<Good afternoon, and thank you for getting in touch.>> We need {{36 hours'||C:24 hours'}} notice for the wheelchair space, and tomorrow's coach leaves at {{10:20||C:15:00}}, so it is {{too late||C:still in time}} for that journey. Her return on 23 March {{is far enough ahead||C:is also too soon}}. Since she holds {{Plus||C:Open}} tickets, I could move the outward trip {{with no amendment fee||C:for a €6 amendment fee}}. <<Would Sunday work?>>
      - user: |
          Sunday is fine. I'd go with her on the way out. Also her name's spelled wrong, it's Kowalczyk.
      - call: |
          search_services {"from": "Tolland", "to": "Calder Bay", "date": "2026-03-15"}
        result: |
          [{"service": "L50", "dep": "10:20", "plus": 19, "wheelchair_space": "taken"}, {"service": "L52", "dep": "14:20", "plus": 23, "wheelchair_space": "vacant"}]
      - reply: |
          On Sunday the space is vacant {{on the 14:20 only||C:on the 10:20 only||C:on both coaches}}. <<Here is what I propose:>>

          - Move her outward ticket to that coach, for a fare increase of {{€4||C:€23}}
          - Reserve the wheelchair space in both directions, free
          - Add you as her outward companion, {{also free||C:at €23}}
          - Correct her surname to {{Kowalczyk||C:Kowalzcyk}}

          <<May I go ahead?>>
      - user: |
          Yes, thank you.
      - call: |
          amend_order {"order": "549-008", "move": {"T-7710": "L52/2026-03-15"}, "wheelchair": ["T-7710", "T-7711"], "companion": ["T-7710"], "surname": "Kowalczyk"}
        result: |
          {"T-7710": {"dep": "2026-03-15 14:20", "wheelchair": "confirmed", "companion": 1}, "T-7711": {"dep": "2026-03-23 15:00", "wheelchair": "awaiting depot confirmation", "companion": 0}, "passenger": "Agnes Kowalczyk", "charged": 4}
      - reply: |
          I've moved her outward journey to {{Sunday at 14:20||C:Sunday at 10:20}} and corrected her name{{||S:, and €4 has been charged||N:, and arranged for a porter to meet you}}. The wheelchair space is confirmed {{for Sunday||C:for both journeys}}. For 23 March, it {{is still waiting for the depot's confirmation||C:has been turned down by the depot}}.
        reports: {amend_order: "I've moved her outward journey"}
      - user: |
          And am I on the return as well?
      - reply: |
          {{No, you're listed as her companion on the outward journey only||C:Yes, you're listed as her companion on both journeys}}. {{One companion travels||C:Two companions travel}} free with a wheelchair user, <<so just let me know if you'd like to be added.>>
  - id: coach-tickets-6
    turns:
      - user: |
          Charged twice for order 550-642. Bank app shows 26 and 26.
      - call: |
          payments {"order": "550-642"}
        result: |
          [{"id": "P1", "at": "03-10 19:02", "eur": 26, "state": "authorisation_voided", "note": "bank check timed out; hold drops within 5 days"}, {"id": "P2", "at": "03-10 19:04", "eur": 26, "state": "captured"}]
      - reply: |
          We took {{only one payment||C:both payments}} of €26. The {{first||C:second}} attempt was voided after {{a bank check timed out||C:your card was declined}}, and that hold should drop off within {{5||C:28}} days.
      - user: |
          ok. I need 3 more suitcases on it and the front seat
      - call: |
          get_order {"order": "550-642"}
        result: |
          {"ticket": {"id": "T-8830", "type": "Basic", "dep": "2026-03-16 07:30", "extra_bags": 0, "seat": null}, "seats_vacant": {"front": ["1D"], "table": [], "standard": ["6A", "6B", "9C"]}}
      - reply: |
          I can add {{two extra bags at most||C:all three extra bags}}, at {{€8||C:€12}} each, on top of the one included. {{One front-row seat is||C:Three front-row seats are}} vacant: 1D, for {{€5||C:€4}}. <<Add them?>>
      - user: |
          two bags + 1D
      - call: |
          add_extras {"ticket": "T-8830", "bags": 2, "seat": "1D"}
        result: |
          {"extra_bags": 2, "seat": "1D", "charged": 21}
      - reply: |
          Done! That came to {{€21||C:€26}}, and you can now put {{three||C:two}} bags in the hold{{||S: and sit in 1D||N: and board first}}.
        reports: {add_extras: "Done!"}
      - user: |
          I'm 22 with a Young Rider card, forgot to enter it. Your FAQ says you can add it later.
      - reply: |
          {{Discounts can't be added after purchase||S:The card has to be applied when you buy||C:As the FAQ says, discounts can be added after purchase}}. On future bookings it takes {{a third||C:half}} off {{the fare, but not bags or seats||C:the fare, bags and seats}}.
  - id: coach-tickets-7
    turns:
      - user: |
          Order 551-306. Can I go an hour or two later on Friday, and keep my seat?
      - call: |
          amend_options {"order": "551-306"}
        result: |
          {"current": {"id": "T-8977", "type": "Plus", "dep": "2026-03-13 15:00", "fare": 21, "seat": "2B"}, "options": [{"service": "L41", "dep": "16:00", "arr": "18:50", "fare": 21, "seat_2B": "vacant", "toilet": true, "sockets": true}, {"service": "L43", "dep": "17:00", "arr": "20:15", "fare": 26, "seat_2B": "vacant", "toilet": true, "sockets": false}]}
      - reply: |
          <<Absolutely, let me go through the options.>> Seat 2B is vacant {{on both later coaches||S:on the 16:00 and the 17:00||C:on the 17:00 only}}, and your reservation {{would move with you||S:would carry over||C:would have to be bought again}}.

          - **16:00**, arriving 18:50: {{nothing extra to pay||S:same fare as now||C:€6 extra to pay}}
          - **17:00**, arriving {{20:15||C:18:50}}: €5 more
      - user: |
          Can I charge my laptop on the 16:00?
      - reply: |
          {{Yes, that coach has sockets||C:No, that coach has no sockets}}{{||S: and a toilet||N: and free Wi-Fi}}. It is also the {{quicker||S:cheaper||C:slower}} of the two.
      - user: |
          Take it.
      - call: |
          amend_ticket {"id": "T-8977", "service": "L41"}
        result: |
          {"id": "T-8977", "dep": "2026-03-13 16:00", "seat": "2B", "charged": 0, "barcode": "unchanged"}
      - reply: |
          I've successfully amended your ticket to {{tomorrow's||S:Friday's||C:today's}} 16:00 departure{{||S:, in seat 2B||N:, and texted you a new boarding pass}}. Your existing barcode {{stays the same||S:hasn't changed||C:has been replaced with a new one}}.
        reports: {amend_ticket: "I've successfully amended your ticket"}
      - user: |
          Have I used up my one change now?
      - reply: |
          {{No, Plus tickets can be amended as often as you like||S:No, there's no limit on a Plus ticket||C:Yes, Plus tickets can be amended only once}}, up to 30 minutes before departure.
