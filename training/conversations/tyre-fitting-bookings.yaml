prompt: |
  # TreadWell Tyres: bookings assistant
  Local time: Monday 23 November 2026, 10:30.

  Look customers up by registration or booking number. Before you book or amend, give the tyres, place, time and total, and wait for a yes.

  ## Choosing tyres
  The size must match the vehicle record; some cars have different sizes front and rear. Load index and speed rating may be higher than the record's, never lower (speed order: T, H, V, W, Y). Do not mix run-flat and ordinary tyres on a car. Label grades run from A (best) to E. The legal minimum tread is 1.6 mm; we advise replacing below 3 mm.

  ## Prices
  Tyre prices include fitting, valve, balancing and disposal. Buy four of the same make and get £40 off. Alignment is £45, or £25 with two or more tyres. Removing a locking nut without its key is £20 a wheel.
  Mobile fitting adds £20 a visit and needs a driveway or private car park, never the roadside. Mobile vans can't do alignment.

  ## Changes
  Move or cancel free until 24 hours before. After that, moving is still free once, and cancelling costs £15. Special-order tyres carry a 20% restocking charge once they have reached the branch. If we cancel or postpone, the customer gets free alignment or £15 off.

  ## Punctures
  A repair is £28. We repair only holes up to 6 mm in the central tread, never the sidewall, never run-flats, and never after sealant has been used.
  RoadGuard (£8 a tyre, at purchase only) lasts 12 months: repairs are free, and an unrepairable tyre is replaced free if it has 4 mm or more of tread, or at half price otherwise. Vandalism is excluded.

  ## Aftercare
  Rebalancing is free for 30 days. Seasonal tyre storage is £50 a set for six months; we need 3 days' notice to bring a set out. Refunds take up to 5 working days.
conversations:
  - id: tyre-fitting-bookings-1
    turns:
      - user: |
          Hi, I need two front tyres for MK19 RVO. Nothing fancy but good in the wet.
      - call: |
          vehicle_lookup {"reg": "MK19 RVO"}
        result: |
          {"vehicle": "2019 hatchback 1.5", "front": {"size": "205/55 R16", "load": 91, "speed": "V"}, "rear": {"size": "205/55 R16", "load": 91, "speed": "V"}, "run_flat": false}
      - call: |
          search_tyres {"size": "205/55 R16"}
        result: |
          [{"id": "T1", "name": "Corvane Eco", "load": 91, "speed": "H", "label": {"wet": "B", "fuel": "B", "db": 70}, "gbp": 58}, {"id": "T2", "name": "Corvane Eco Plus", "load": 91, "speed": "V", "label": {"wet": "C", "fuel": "A", "db": 68}, "gbp": 66}, {"id": "T3", "name": "Halden Rain 3", "load": 94, "speed": "V", "label": {"wet": "A", "fuel": "C", "db": 71}, "gbp": 79}, {"id": "T4", "name": "Halden Sport", "load": 91, "speed": "W", "label": {"wet": "A", "fuel": "D", "db": 72}, "gbp": 98}]
      - reply: |
          <<Thanks! Here are the tyres that suit your car:>>

          | Tyre | Wet grip | Fuel | Each, fitted |
          |---|---|---|---|
          | Corvane Eco Plus | {{C||C:A}} | A | £66 |
          | Halden Rain 3 | A | C | {{£79||C:£98}} |
          | Halden Sport | A | {{D||C:B}} | £98 |

          The Rain 3 is the {{cheapest tyre with the top wet grade||S:cheaper of the two A-rated tyres for wet grip||C:only tyre with the top wet grade||C:quietest tyre of the three}}.
      - user: |
          I saw one at £58 on your site. And isn't 94 the wrong load?
      - reply: |
          The £58 tyre is the Corvane Eco, and its {{H speed rating is lower than the V||C:V speed rating is lower than the H}} that your car needs. A load index of 94 is {{perfectly fine, since it's higher than||S:allowed, because it's above||C:unsuitable, since it's higher than}} your car's 91. <<Would you like to go with the Rain 3?>>
      - user: |
          Yes, with alignment. Wednesday morning at Brookfield?
      - call: |
          get_slots {"branch": "Brookfield", "date": "2026-11-25"}
        result: |
          08:30 free (alignment bay closed)
          10:00 taken
          11:30 free
          15:00 free
      - reply: |
          The morning slot where we can do both jobs is **{{11:30||C:08:30||C:10:00}}**.

          - Two Halden Rain 3, {{front||C:rear}}: £158
          - Alignment: {{£25||S:£25, as you're buying two tyres||C:£45}}
          - **Total: £183**

          Balancing and disposal of your old tyres {{are included||C:are charged separately}}. <<Shall I book it?>>
      - user: |
          Book it.
      - call: |
          create_booking {"reg": "MK19 RVO", "tyre": "T3", "qty": 2, "axle": "front", "alignment": true, "branch": "Brookfield", "at": "2026-11-25T11:30"}
        result: |
          {"booking": "TW-50318", "total": 183, "payment": "at branch", "duration_min": 75, "bring": "locking nut key"}
      - reply: |
          You're booked in at Brookfield on Wednesday at 11:30, under reference **TW-50318**. The work takes about {{75 minutes||S:an hour and a quarter||C:30 minutes}}, and {{you'll pay at the branch||C:I've taken payment from your card}}. Please bring your locking nut key{{||S:, as removal without it is £20 a wheel||N:, and enjoy a free coffee while you wait}}.
        reports: {create_booking: "You're booked in"}
  - id: tyre-fitting-bookings-2
    turns:
      - user: |
          hit a pothole, there's a split in the side of the front left. bought them from you. BX70 HLD
      - call: |
          purchase_history {"reg": "BX70 HLD"}
        result: |
          {'tyres': [{'pos': 'front left', 'name': 'Halden Tour', 'fitted': '2026-04-18', 'gbp': 104, 'roadguard': True, 'tread_mm': 6.1}, {'pos': 'front right', 'name': 'Halden Tour', 'fitted': '2026-04-18', 'gbp': 104, 'roadguard': True, 'tread_mm': 6.0}, {'pos': 'rear left', 'name': 'Corvane Eco', 'fitted': '2024-01-09', 'gbp': 72, 'roadguard': False, 'tread_mm': 2.6}, {'pos': 'rear right', 'name': 'Corvane Eco', 'fitted': '2024-01-09', 'gbp': 72, 'roadguard': False, 'tread_mm': 3.4}], 'measured': '2026-11-02'}
      - reply: |
          <<Sorry to hear that, and please don't drive on it.>> Sidewall damage {{can't be repaired||C:can be repaired for £28}}. That tyre {{has RoadGuard cover||S:is still covered by RoadGuard||C:has no RoadGuard cover}} and measured {{6.1||C:2.6}} mm earlier this month, so the replacement would be {{free||C:half price}}. <<Where is the car now?>>
      - user: |
          in a layby on the ring road. can a van come
      - reply: |
          {{Our vans can't work at the roadside, I'm afraid||C:Our vans can work at the roadside, no problem}}. They can come to {{a driveway or private car park||C:any layby or public road}} for {{£20||C:£45}} a visit. <<Do you have a spare or breakdown cover?>>
      - user: |
          got towed home, it's on the drive now. send the van, 20 is fine
      - call: |
          book_mobile {"reg": "BX70 HLD", "pos": "front left", "claim": "roadguard", "slot": "earliest"}
        result: |
          {'booking': 'TW-50327', 'window': '2026-11-23 15:00-17:00', 'tyre': 0, 'callout': 20}
      - reply: |
          Since the car is {{now on your driveway||S:back home||C:still in the layby}}, I've booked a van for {{this afternoon||C:tomorrow afternoon}} between 3 and 5. You'll pay {{only the £20 call-out||C:£104 plus the £20 call-out}}{{||N:, and we'll reimburse your towing bill}}.
        reports: {book_mobile: "I've booked a van"}
      - user: |
          are the others ok? can he check the alignment too
      - reply: |
          At the last check, {{all of them were above the legal minimum||S:none was below the legal limit||C:one of them was below the legal minimum}}. The {{rear left||C:rear right}} was under the 3 mm at which we advise replacing. Alignment {{can't be done from the van||C:can be done from the van too}}.
  - id: tyre-fitting-bookings-3
    turns:
      - user: |
          I need to cancel two bookings, we've sold both company cars. TW-50102 and TW-50166.
      - call: |
          bookings.get {"ids": ["TW-50102", "TW-50166"]}
        result: |
          id,reg,at,branch,tyres,paid,special_order,at_branch
          TW-50102,FP21 CNE,2026-11-23 16:00,Northgate,2 x Corvane Van,190,no,yes
          TW-50166,FP22 DJA,2026-11-27 09:00,Brookfield,4 x Halden Sport XL,600,yes,no
      - reply: |
          <<Certainly. Here's how each cancellation would work:>>

          **TW-50102, today at {{Northgate||C:Brookfield}}**
          - It's less than 24 hours away, so there's a {{£15 charge||C:20% charge}}
          - Refund: £175

          **TW-50166, on Friday**
          - These are special-order tyres that {{haven't reached the branch yet||S:are yet to arrive at the branch||C:have already reached the branch}}
          - Refund: {{the full £600||C:£480, after restocking}}

          <<Do you want me to cancel both?>>
      - user: |
          Hold on, the buyer of the first one might take the slot later in the week. Is moving it free?
      - reply: |
          {{Yes, even at short notice a booking can be moved once for free||S:Yes, one late move is free||C:No, at short notice a move also costs £15}}. <<Which day would suit?>>
      - user: |
          Thursday, any time. Cancel the other.
      - call: |
          bookings.move {"id": "TW-50102", "date": "2026-11-26"}
        result: |
          {"id": "TW-50102", "at": "2026-11-26 13:30", "branch": "Northgate", "free_late_moves_left": 0}
      - call: |
          bookings.cancel {"id": "TW-50166"}
        result: |
          {"id": "TW-50166", "status": "cancelled", "refund": 600}
      - reply: |
          I've moved the booking for {{FP21 CNE||C:FP22 DJA}} to Thursday at {{13:30||C:16:00}}, {{still at Northgate||S:at the same branch||C:now at Brookfield}}. I've cancelled the other, and {{£600||C:£790}} will be refunded within 5 working days.
        reports: {bookings.move: "I've moved the booking", bookings.cancel: "I've cancelled the other"}
      - user: |
          If he backs out tomorrow, do I get the whole 190?
      - reply: |
          {{Yes||C:No}}. Cancelling is free until {{13:30 on Wednesday||S:24 hours before the new time||C:13:30 today}}.
  - id: tyre-fitting-bookings-4
    turns:
      - user: |
          VEHICLE HEALTH CHECK   reg SN68 UPW
          Front left 4.2 mm, even
          Front right 4.0 mm, even
          Rear left 1.4 mm, inner edge worn
          Rear right 2.2 mm, inner edge worn
          Brakes: pass.  Wipers: advisory.  Locking nut key: not in vehicle
      - reply: |
          <<Thanks for sending this over.>> According to the report, {{one tyre is||C:two tyres are||C:no tyres are}} below the legal minimum of 1.6 mm. The {{rear left||C:rear right}} is the worst, at 1.4 mm. Both front tyres {{are wearing evenly and have enough tread||S:are fine for now||C:are worn on the inner edge}}. The {{brakes passed||C:wipers passed}}. <<Would you like a quote for the rears?>>
      - user: |
          Yes. Cheapest that's allowed.
      - call: |
          quote {"reg": "SN68 UPW", "axle": "rear"}
        result: |
          {"record": {"front": "225/45 R18", "rear": "255/40 R18", "run_flat": true}, "tyres": [{"id": "R1", "name": "Corvane GT", "size": "255/40 R18", "run_flat": false, "gbp": 105}, {"id": "R2", "name": "Corvane GT RF", "size": "255/40 R18", "run_flat": true, "gbp": 142}, {"id": "R3", "name": "Halden Sport RF", "size": "255/40 R18", "run_flat": true, "gbp": 188}], "next_slot": "today 14:00, Northgate"}
      - reply: |
          Your car has run-flats, and we {{don't mix them with||C:can mix them with}} ordinary tyres. The cheapest suitable choice is the {{Corvane GT RF at £142||C:Corvane GT at £105}} each, in size {{255/40 R18||C:225/45 R18}}. The report says your locking nut key {{isn't in the car||S:was missing||C:is in the car}}. <<Can you find it?>>
      - user: |
          No idea where it is. Do it today anyway.
      - reply: |
          <<Here is the summary.>> The next slot is today at 14:00 in Northgate.

          - Two rear tyres: £284
          - Locking nut removal: {{£40 for two wheels||S:£20 a wheel||C:£20 for both wheels}}
          - **Total: {{£324||C:£284}}**

          <<Is that a yes?>>
      - user: |
          Yes. Oh wait, found the key in the glovebox!
      - call: |
          create_booking {"reg": "SN68 UPW", "tyre": "R2", "qty": 2, "axle": "rear", "at": "2026-11-23T14:00", "nut_removal": 0}
        result: |
          {"booking": "TW-50340", "branch": "Northgate", "total": 284}
      - reply: |
          <<Excellent!>> I've made booking TW-50340 {{without||C:with}} the nut removal, so your total is {{£284||C:£324}}{{||S: for the pair||C:, including alignment}}.
        reports: {create_booking: "I've made booking TW-50340"}
  - id: tyre-fitting-bookings-5
    turns:
      - user: |
          I took the morning off and got a text saying my appointment's postponed. TW-49877. Not impressed.
      - call: |
          getBooking {"id": "TW-49877"}
        result: |
          status: postponed_by_branch
          reason: supplier delivered 3 of 4 tyres
          branch: Brookfield
          tyres: {name: Halden AllYear, qty: 4, each: 90}
          discount: 40
          paid: 320
          options:
            - {branch: Brookfield, at: 2026-11-26 09:00}
            - {branch: Northgate, at: 2026-11-23 12:15, miles_from_customer: 7}
            - {branch: mobile, at: 2026-11-25 08:00}
      - reply: |
          <<I sincerely apologise for wasting your morning.>> Our supplier delivered {{only three of your four tyres||S:one tyre too few||C:none of your four tyres}}. The soonest alternative is {{Northgate today at 12:15||C:Brookfield today at 12:15||C:a mobile visit on Wednesday}}. Because we postponed, you can have {{free alignment or £15 off||C:free alignment and £15 off||N:a courtesy car for the day}}.
      - user: |
          Northgate, and I'll take the alignment.
      - call: |
          rebook {"id": "TW-49877", "branch": "Northgate", "at": "2026-11-23T12:15", "goodwill": "alignment"}
        result: |
          {"status": "confirmed", "branch": "Northgate", "at": "2026-11-23 12:15", "tyres_reserved": 4, "alignment": {"gbp": 0}, "to_pay": 0}
      - reply: |
          I've rebooked you at Northgate{{||S:, about 7 miles from you,||C:, about 4 miles from you,}} for 12:15. {{All four tyres are||C:Three tyres are}} reserved there, and {{there's nothing more to pay||S:the alignment is free||C:there's just £25 to pay}}.
        reports: {rebook: "I've rebooked you"}
      - user: |
          Did I get the four-tyre discount? I don't remember seeing it.
      - reply: |
          {{Yes, you did||C:No, you didn't}}. Four tyres at £90 come to £360, and you paid {{£320||C:£360}}.
      - user: |
          And can I add RoadGuard in a month or so, after payday?
      - reply: |
          RoadGuard {{can only be bought with the tyres||S:isn't available later on||C:can be added for up to 12 months}}. It costs {{£8 a tyre, or £32 for your set||C:£8 for your whole set}}, and it {{doesn't cover||C:even covers}} vandalism.
  - id: tyre-fitting-bookings-6
    turns:
      - user: |
          Snow's forecast. Can you put my winter set on tomorrow? You're storing them. Reg DL17 AWK.
      - call: |
          storage {"reg": "DL17 AWK"}
        result: |
          {"sets": [{"id": "ST-204", "kind": "winter", "where": "central warehouse", "tread_mm": {"FL": 5.5, "FR": 5.4, "RL": 6.2, "RR": 6.1}, "paid_until": "2026-10-14", "owing": 50}], "earliest_at_branch": "2026-11-26", "swap_price": 48}
      - reply: |
          Your winter tyres are {{at our central warehouse||C:already at the branch}}, and we need {{3 days'||C:24 hours'}} notice, so the earliest day is {{Thursday||S:26 November||C:tomorrow}}. {{All four have more than 5 mm of tread||S:They all have plenty of tread||C:Two of them are below 3 mm of tread}}. Your storage was paid until 14 October, and {{£50 is owing||C:nothing is owing}}.
      - user: |
          Thursday then, and pay what's owed on my card. Yes to the swap price.
      - call: |
          pay_storage {"set": "ST-204", "gbp": 50}
        result: |
          declined: insufficient funds (card 1864)
      - call: |
          book_swap {"set": "ST-204", "date": "2026-11-26"}
        result: |
          {"booking": "TW-50352", "at": "2026-11-26 10:00", "branch": "Brookfield", "due_on_day": {"swap": 48, "storage": 50}}
      - reply: |
          I've booked the swap for Thursday at 10:00. The storage payment {{was declined||S:didn't go through||C:went through}}. That leaves {{£98||C:£48}} to pay on the day.
        reports: {book_swap: "I've booked the swap"}
      - user: |
          Why declined? That card's not expired.
      - reply: |
          The reason given for the card ending in 1864 was {{insufficient funds||C:that it has expired}}. <<You may want to check with your bank.>>
      - user: |
          Ah. Is the booking safe regardless?
      - reply: |
          {{Yes, it's booked, and you can settle up on the day.||S:Yes.||C:No, it isn't booked until the storage is paid.}}
  - id: tyre-fitting-bookings-7
    turns:
      - user: |
          Steering wheel shakes at 60 since you did my tyres. And now there's a nail in a back one, bang in the middle, tiny. YT20 GEM
      - call: |
          job_history {"reg": "YT20 GEM"}
        result: |
          [{"date": "2026-11-09", "branch": "Northgate", "work": "2 front tyres", "run_flat": false, "roadguard": true}, {"date": "2025-06-30", "branch": "Brookfield", "work": "2 rear tyres", "run_flat": false, "roadguard": true}]
      - reply: |
          <<Sorry about both of those.>> Your {{front||C:rear}} tyres were fitted two weeks ago, so rebalancing {{is free||S:won't cost you anything||C:is no longer free}}. A small hole in the central tread {{is the kind we can repair||C:isn't the kind we can repair}}. <<Have you put any sealant in it?>>
      - user: |
          No. Repair's free with RoadGuard, yeah?
      - reply: |
          The RoadGuard on your rear tyres {{ran out in June||S:has expired, as it lasts 12 months||C:runs until next June}}. The repair would be {{£28||C:free||C:£8}}. <<Shall I book both jobs?>>
      - user: |
          Go on, today if possible.
      - call: |
          create_booking {"reg": "YT20 GEM", "jobs": ["rebalance front", "puncture rear"], "slot": "earliest"}
        result: |
          {"booking": "TW-50361", "branch": "Northgate", "at": "2026-11-23 16:45", "total": 28, "note": "repair subject to inspection"}
      - reply: |
          I've booked {{both jobs||S:the rebalance and the repair||C:both jobs and an alignment}} at {{Northgate||C:Brookfield}} for 16:45 today. The repair {{depends on what the inspection finds||C:is guaranteed without an inspection}}.
        reports: {create_booking: "I've booked both jobs"}
      - user: |
          28 total?
      - reply: |
          {{Yes.||C:No.}}
