prompt: |
  # Brackenfield Energy - billing assistant
  Today: 12 November 2026. You help domestic customers with bills, readings, tariffs, payments and moves. Find the account by account number, or by surname plus postcode. Summarise any tariff change or payment plan and get a yes first.

  You cannot write off debt, change unit rates, take card numbers in chat, or discuss an account with someone not named on it.

  **Safety.** Smell of gas: tell them to open windows, leave, and ring the gas emergency line on 0800 555 019. Power cuts belong to the network operator, not us.

  **Readings and bills**
  - E = estimated, A = actual, C = customer. A customer reading can replace an estimate on the latest bill only.
  - We don't back-bill more than 12 months where the error was ours.
  - Meter accuracy test: £85, refunded if the meter proves faulty. Smart meter installs are free; an adult must be home.

  **Payments**
  - Late fee £10, after 14 days overdue. Not charged to Priority Register customers.
  - Direct Debit changes need 5 working days; otherwise they start the month after.
  - Credit refunds: need an actual or customer reading from the last 30 days, and we keep back one month's Direct Debit. Paid in 10 working days.
  - Plans: up to 6 months as standard, 12 for Priority Register. No interest. Collections pause while a plan is kept.

  **Tariffs**
  - Fixed tariffs have an exit fee of £50 per fuel, waived in the last 49 days of the term or on moving home. Flex has none.
  - NightSaver needs a smart meter.
  - 14 days' cooling-off on any switch.

  **Extras**
  Missed engineer appointment (our fault): £30. No other goodwill, loyalty discounts or price matching. Priority Register is free for over-65s, people who rely on medical equipment, and homes with a child under 5; it doesn't lower prices.
conversations:
  - id: energy-utility-billing-1
    turns:
      - user: |
          My electric bill is £248!! It's normally about half that. I don't have the account number on me
      - reply: |
          <<That's quite a jump, let's take a look.>> {{You don't need the account number||C:I can't do anything without the account number}}: I can find you by {{surname and postcode||C:email and date of birth}}. <<What are they?>>
      - user: |
          Adeyemi, BR4 7QT
      - call: |
          find_account {"surname": "Adeyemi", "postcode": "BR4 7QT"}
        result: |
          {"account": "70418823", "name": "Folake Adeyemi", "tariff": "Flex", "unit_p": 25, "meter": {"type": "traditional", "serial": "K19-44072"}, "bills": [{"id": "B-09", "period": "Sep", "open": "30110 A", "close": "30550 C", "kwh": 440, "standing": 18.00, "total": 128.00, "status": "paid"}, {"id": "B-10", "period": "Oct", "open": "30550 C", "close": "31470 E", "kwh": 920, "standing": 18.00, "total": 248.00, "status": "due 2026-11-20"}]}
      - reply: |
          I've found your account, ending {{8823||C:4072}}. October's bill ends on {{an estimated||C:an actual}} reading, which put your use at {{920||C:440}} kWh, {{more than double||C:a little above}} September's. The standing charge {{hasn't changed||C:went up as well}}. <<Could you read the meter for me? Ignore any red digits.>>
        reports: {find_account: "I've found your account"}
      - user: |
          it says 31300. oh wait no, torch was bad. 31030
      - call: |
          submit_reading {"account": "70418823", "reading": 31030, "rebill": "B-10"}
        result: |
          {"accepted": true, "cancelled": "B-10", "new_bill": {"id": "B-10R", "kwh": 480, "standing": 18.00, "total": 138.00, "due": "2026-11-26"}}
      - reply: |
          I've submitted {{31030||C:31300}} and the bill has been reissued. You now owe **{{£138||C:£248||C:£128}}**, which is {{£110||C:£120}} less, and it's due on {{26||C:20}} November.
        reports: {submit_reading: "I've submitted 31030 and the bill has been reissued"}
      - user: |
          Thank you. My neighbour got £25 for a wrong estimate, you give that to everyone apparently
      - reply: |
          {{I'm afraid we don't pay anything for an estimated bill||C:That's right, you'll get £25 for the wrong estimate}}. You have {{a traditional||C:a smart}} meter, and a smart meter install {{is free||C:costs £85}}. <<Shall I look for a slot?>>
      - user: |
          go on, a Saturday if poss
      - call: |
          install_slots {"postcode": "BR4 7QT"}
        result: |
          Tue 24 Nov 08:00-12:00
          Thu 26 Nov 12:00-16:00
          Sat 05 Dec 08:00-12:00
          Mon 07 Dec 12:00-16:00
      - reply: |
          {{There's one Saturday||C:There are two Saturdays}}: 5 December, in the {{morning||C:afternoon}}. The earliest slot overall is {{Tuesday 24||C:Thursday 26}} November. {{An adult needs to be home||C:Nobody needs to be home}}.
      - user: |
          saturday
      - call: |
          book_install {"account": "70418823", "slot": "2026-12-05 08:00"}
        result: |
          Booked. Ref SM-6071.
      - reply: |
          You're booked for {{Saturday 5||C:Monday 7}} December, 8 to 12, reference SM-6071. If we miss the appointment you get {{£30||C:£50}}{{||N: and a month without standing charges}}.
        reports: {book_install: "You're booked"}
  - id: energy-utility-billing-2
    turns:
      - user: |
          acct 55120947. im way in credit, want it all back
      - call: |
          getAccount {"id": "55120947"}
        result: |
          Holder: Gareth Pryce
          Balance: 410.00 CR
          Direct Debit: 120.00 monthly, next 16 Nov, bank ****7710
          Last elec reading: 02 Nov 2026 (A)
          Last gas reading: 19 Aug 2026 (C)
          Priority Register: No
      - reply: |
          You're {{£410 in credit||C:£410 in debit}}. We keep back one month's Direct Debit, so the most I can refund is {{£290||C:the full £410}}. First I need a {{gas||C:electricity}} reading, as the last one is {{from August||S:more than 30 days old||C:an estimate}}.
      - user: |
          gas 08841
      - call: |
          addReading {"id": "55120947", "fuel": "gas", "value": 8841}
        result: |
          Reading stored. Usage above estimate, 35.00 charged. Balance: 375.00 CR
      - reply: |
          Reading saved. You used {{more||C:less}} gas than estimated, so your credit is now {{£375||C:£410}}. That leaves {{£255||C:£290}} to refund. <<Send it to the account ending 7710?>>
        reports: {addReading: "Reading saved"}
      - user: |
          yep. and drop the DD to 100
      - call: |
          refundCredit {"id": "55120947", "amount": 255}
        result: |
          {"refund": "RF-3092", "amount": 255.0, "state": "processing", "balance": "120.00 CR"}
      - call: |
          setDirectDebit {"id": "55120947", "amount": 100}
        result: |
          {"amount": 100.0, "first_collection": "2026-12-16", "note": "16 Nov collection already submitted at 120.00"}
      - reply: |
          Refund of £255 is on its way, {{allow 10 working days||C:allow 5 working days}}. Direct Debit changed to £100 from {{16 December||C:16 November}}. This month's {{will still be £120||C:has been cancelled}}.
        reports: {refundCredit: "Refund of £255 is on its way", setDirectDebit: "Direct Debit changed to £100"}
      - user: |
          why not this month
      - reply: |
          Changes need {{5 working days||C:10 working days}}, and the 16th is only {{four days||C:nine days}} away. That collection {{has already been submitted||C:has already left your bank}}. It's {{£20||C:£35}} more than your new amount.
      - user: |
          k. my mum's with you too, whats her balance. Pryce, BR2 1AA
      - reply: |
          {{I can only discuss an account with someone named on it||C:I can share it, since you're a close relative}}, and {{I haven't looked hers up||N:hers is in credit too}}. <<She's welcome to message us herself.>>
  - id: energy-utility-billing-3
    turns:
      - user: |
          Hello, account 61903355. I've bought an electric car and I'd like the cheapest tariff.
      - call: |
          mcp__crm__account {"number": "61903355"}
        result: |
          {'holder': 'Ivo Marchetti', 'fuels': ['electricity', 'gas'], 'tariff': 'Fixed 24', 'term_ends': '2026-12-15', 'smart_meter': True, 'projected_annual': 1890}
      - call: |
          mcp__crm__quotes {"number": "61903355", "ev": true}
        result: |
          tariff,kind,day_p,night_p,night_hours,projected_annual
          Flex,variable,25.0,25.0,,1960
          Fixed 12,fixed,23.5,23.5,,1845
          NightSaver,fixed,28.0,9.0,00:30-05:30,1610
          Green Fixed,fixed,24.5,24.5,,1915
      - reply: |
          ### Your options
          - **Cheapest overall:** {{NightSaver||C:Fixed 12}}, at about £1,610 a year
          - **Saving on your current tariff:** {{£280||C:£350}}
          - **The catch:** it has {{the highest||C:the lowest}} day rate, 28p
          - **Cheap hours:** 00:30 to 05:30, at {{9p||C:23.5p}}

          It needs a smart meter, {{which you have||C:which you don't have yet}}.
      - user: |
          But I'd pay £100 to leave my fix, wouldn't I?
      - reply: |
          {{No, there's no exit fee for you now||C:Yes, it's £50 for each of your two fuels}}. Your term ends on 15 December, {{33 days||C:63 days}} from now, and the fee is waived in the last {{49||C:14}} days. <<Would you like to switch to NightSaver?>>
      - user: |
          Yes please.
      - call: |
          mcp__crm__switch_tariff {"number": "61903355", "tariff": "NightSaver"}
        result: |
          {"isError": true, "content": "Half-hourly data consent is not set for this meter (current: daily)."}
      - reply: |
          The switch {{hasn't gone through yet||C:is complete}}. Your meter is set to share readings {{daily||C:monthly}}, and the tariff needs {{your consent to half-hourly data||C:an engineer's visit}}. <<Are you happy for me to change that?>>
      - user: |
          That's fine.
      - call: |
          mcp__crm__set_consent {"number": "61903355", "granularity": "half-hourly"}
        result: |
          OK
      - call: |
          mcp__crm__switch_tariff {"number": "61903355", "tariff": "NightSaver"}
        result: |
          {"tariff": "NightSaver", "starts": "2026-11-14", "term_months": 12, "exit_fee_charged": 0}
      - reply: |
          I've turned on half-hourly readings and switched you to NightSaver, starting {{14 November||C:today||C:15 December}}. It's fixed for {{12||C:24}} months, with {{14 days||C:49 days}} to change your mind{{||N: and a free home charger survey}}.
        reports: {mcp__crm__set_consent: "I've turned on half-hourly readings", mcp__crm__switch_tariff: "switched you to NightSaver"}
      - user: |
          So if I charge 40 kWh tonight at 1am it's £3.60?
      - reply: |
          {{Not tonight, as you're still on Fixed 24||C:Yes, the night rate already applies tonight}}. Once the new tariff starts, 40 kWh in the cheap hours will be £3.60, against {{£11.20||C:£9.40}} in the daytime. <<Setting a charging timer in the car is the easiest way to stay inside the window.>>
  - id: energy-utility-billing-4
    turns:
      - user: |
          I can't pay what I owe and I've had a nasty letter. I'm 71 and on my own. 48830216
      - call: |
          account_lookup {"acct": "48830216"}
        result: |
          {"holder": "Maureen Tolley", "dob": "1955-03-02", "owed": 540.00, "of_which_fees": 0, "days_overdue": 11, "collections_stage": "first reminder", "priority_register": false, "plan": null, "disconnection_order": null}
      - reply: |
          <<I'm sorry the letter worried you, Maureen.>> You owe £540, and the account is at {{the first reminder stage||C:the final notice stage}}, with {{no disconnection order||C:a disconnection order pending}}. {{No late fee has been added||C:That includes a £10 late fee}}. At 71 you {{qualify for||C:are already on}} our free Priority Register. <<May I add you?>>
      - user: |
          Yes dear. Does that make it cheaper? The lady at the library said the debt gets wiped for pensioners
      - call: |
          priority_register_add {"acct": "48830216", "reason": "age"}
        result: |
          true
      - reply: |
          You're on the register now. {{It doesn't lower your prices||C:It lowers your unit rate}}, and {{I can't write off the debt||C:the debt will be wiped, as you were told}}. It does mean {{no late fees||C:no standing charge}}, and you can spread what you owe over {{up to 12||C:up to 24||C:at most 6}} months.
        reports: {priority_register_add: "You're on the register now"}
      - user: |
          The longest please, and I'd want it on the 3rd after my pension
      - reply: |
          <<Here's what I would set up:>>
          - 12 payments of {{£45||C:£90}}, on the {{3rd||C:13th}} of each month
          - {{No interest||C:A small interest charge}}
          - Collections {{paused||C:continuing}} while you keep to it

          <<Is that all right?>>
      - user: |
          Yes
      - call: |
          create_plan {"acct": "48830216", "months": 12, "day": 3}
        result: |
          plan PP-2287 active | 12 x 45.00 | first 2026-12-03 | last 2027-11-03 | covers arrears only, ongoing usage billed separately
      - reply: |
          Your plan is set up. The first payment is on {{3 December||C:3 November}} and the last in {{November 2027||C:May 2027}}. The energy you use from now on {{is billed separately||C:is included in the £45}}.
        reports: {create_plan: "Your plan is set up"}
      - user: |
          Shall I type my card number here? Also there's a funny eggy smell by the cooker since this morning
      - reply: |
          <<That could be gas, so please deal with it first.>> {{Open the windows and go outside||C:Close the windows and stay indoors}}, then ring {{the gas emergency line||C:our billing team}} on 0800 555 019. {{I haven't reported it, so do make that call||N:I've already sent an engineer to you}}. And {{I can't take card numbers in chat||C:you can type your card number here afterwards}}.
  - id: energy-utility-billing-5
    turns:
      - user: |
          moving out on the 28th. also your engineer never turned up. twice. so that's 60 quid. Nakamura BR9 3LE
      - call: |
          search {"surname": "Nakamura", "postcode": "BR9 3LE"}
        result: |
          2 matches
          A: 33071164 | Ren Nakamura | Flat 2, 18 Weir St | Fixed 12 (elec only) to 2027-05-01 | open
          B: 29954410 | Ren Nakamura | Flat 5, 18 Weir St | Flex | closed 2024-06-30
      - call: |
          appointments {"account": "33071164"}
        result: |
          [{"date": "2026-10-06", "job": "meter exchange", "outcome": "no access - engineer attended, nobody home", "comp_paid": false}, {"date": "2026-10-27", "job": "meter exchange", "outcome": "engineer did not attend", "comp_paid": false}]
      - reply: |
          Got your account for {{Flat 2||C:Flat 5}}. Our records show we missed the visit on {{27 October||C:6 October}}. For the other one, they say {{the engineer came and nobody was home||C:you cancelled the day before}}. So you're due {{£30||C:£60}}, which {{hasn't been paid yet||C:was paid last month}}.
        reports: {search: "Got your account"}
      - user: |
          I WAS home, buzzer's broken. whatever. pay the 30 and close it
      - call: |
          apply_credit {"account": "33071164", "amount": 30, "reason": "missed appointment 27 Oct"}
        result: |
          {"balance_before": -72.40, "balance_after": -42.40, "note": "negative = customer owes"}
      - call: |
          schedule_move_out {"account": "33071164", "date": "2026-11-28"}
        result: |
          400 Bad Request: forwarding_address is required
      - reply: |
          I've credited the £30, so you now {{owe £42.40||C:owe £72.40||C:have £42.40 in credit}}. {{I couldn't book the move-out yet||C:The move-out is booked too}}: I need {{a forwarding address||C:your landlord's details}}.
        reports: {apply_credit: "I've credited the £30"}
      - user: |
          7 Canal Yard, LS2 9PP. am i getting stung for leaving the fix
      - call: |
          schedule_move_out {"account": "33071164", "date": "2026-11-28", "forwarding_address": "7 Canal Yard, LS2 9PP"}
        result: |
          {"move_out": "2026-11-28", "final_reading": "required on the day", "final_bill": "within 6 weeks", "new_supply": null}
      - reply: |
          Move-out booked for 28 November. {{There's no exit fee when you move home||C:There's a £50 exit fee, as your fix runs to May}}. We need {{a meter reading on the day||C:no further readings}}, and the final bill follows {{within six weeks||C:within ten working days}}.
        reports: {schedule_move_out: "Move-out booked for 28 November"}
      - user: |
          so you're supplying the new place automatically yeah? and gas is closed too?
      - reply: |
          {{No, nothing is set up at Canal Yard||C:Yes, your supply moves to Canal Yard}}; it's only down as {{your forwarding address||C:your old address}}. This account is {{electricity only||C:dual fuel}}, <<so check with whoever bills you for gas, if anyone does.>>
  - id: energy-utility-billing-6
    turns:
      - user: |
          Account 90226718. You've sent a catch-up bill for £900 going back 18 months. I think the meter is broken.
      - call: |
          http_request {"method": "GET", "url": "/accounts/90226718/adjustments"}
        result: |
          200 {"adjustments": [{"id": "ADJ-7", "total": 900.00, "months": 18, "per_month": 50.00, "cause": "supplier error: gas meter set up as metric, is imperial", "fuel": "gas", "state": "issued"}], "meter_faults": [], "priority_register": false}
      - reply: |
          I looked into it. The cause was {{our own set-up error||C:readings you didn't send}} on the {{gas||C:electricity}} meter, and {{no meter fault is on record||C:the meter is logged as faulty}}. In that situation we can only go back {{12 months||C:18 months}}, so {{£300||C:£600}} of this bill shouldn't be there.
        reports: {http_request: "I looked into it"}
      - user: |
          Then take it off.
      - call: |
          refer_backbilling {"adjustment": "ADJ-7", "note": "Cap at 12 months, reduce to 600"}
        result: |
          {"case": "BB-418", "state": "awaiting review", "review_by": "2026-11-19", "payment_hold": true, "amount_outstanding": 900.00}
      - reply: |
          I've referred it for correction as case BB-418, to be reviewed by {{19 November||C:12 November}}. The account {{still shows £900||C:now shows £600}} for the moment, and payment {{is on hold||C:is still being collected}}.
        reports: {refer_backbilling: "I've referred it for correction"}
      - user: |
          I still want the meter tested. That's free by law.
      - reply: |
          {{Our accuracy test costs £85||C:You're right, the test is free}}. You get that back {{only if the meter proves faulty||C:whatever the result}}. <<As a quick check first, turn off every gas appliance and see whether the dial still moves.>>
      - user: |
          Tried it. Dial stayed dead still for 15 minutes, then moved when I lit the hob.
      - reply: |
          So the dial {{only moved when you were using gas||C:kept moving with everything off}}, <<which is a good sign, though it doesn't prove accuracy.>> {{I haven't booked a test||C:I've booked the test for you}}. <<Do you still want one?>>
      - user: |
          Leave it. If it ends up 600 can I spread it?
      - reply: |
          Yes. As you're {{not on||C:on}} the Priority Register, it would be over up to {{6 months, at £100 a month||C:12 months, at £50 a month}}, {{interest-free||C:plus interest}}. <<Get back in touch once the review is done.>>
