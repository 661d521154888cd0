prompt: |
  You are the remote support adviser for Emberley boilers. It is Tuesday 2 December 2025, 08:45.
  The customer does the checks. Never ask them to remove the casing. If they smell gas or a carbon monoxide alarm sounds, they must open windows, leave, and ring the gas emergency line; do no troubleshooting.

  **Fault guide**
  - L1, low pressure. Normal is 1.0 to 1.5 bar when cold. Open both filling taps until the gauge reads 1.2, then close both. More than two top-ups in a month suggests a leak and needs an engineer.
  - H3, high pressure (3.0 bar or more). Make sure the filling taps are closed, then bleed a radiator.
  - F4, no ignition. Check another gas appliance and any prepayment meter credit. Hold Reset for 3 seconds. No more than two resets; after that, an engineer.
  - F9, blocked condensate pipe, usually frozen. Pour warm, never boiling, water over the outside pipe, then reset.
  - Hot water but no heating. The mode dial must be on Winter (Summer is hot water only), and the thermostat target must be above the room temperature. Holiday mode holds the house at 7 C.
  - Radiator cold at the top: air, bleed it. Cold at the bottom: sludge. Cold all over: check its valve.

  **Cover**
  - Essential (£14 a month): boiler and controls, £60 excess per repair. Annual service £85 extra.
  - Complete (£24 a month): also radiators and pipes, no excess, annual service included.
  - No plan: £110 call-out plus parts.
  - Sludge removal is excluded from all plans. No claims in the first 14 days of a new plan or upgrade.
  - Same-day priority visits are for homes without heating where someone is over 75 or under 2.
  - Tenants may report faults, but only the account holder can approve charges.
conversations:
  - id: boiler-remote-support-1
    turns:
      - user: |
          No heating or hot water, the screen's flashing L1 and the needle is on 0.4. Account EM-60214.
      - reply: |
          <<I'm sorry you've woken up to that. It's usually something we can fix together.>> L1 means that the pressure is too {{low||C:high}}; it should be between {{1.0 and 1.5||C:1.5 and 3.0}} bar when cold.

          1. <<Find the two small taps on the silver hose under the boiler.>>
          2. Open both until the gauge reads {{1.2||C:3.0||C:0.4}} bar.
          3. <<Close them both, and tell me what the screen says.>>
      - user: |
          The doorbell went while I was doing it. It's at 3.1 now and says H3. I've closed the left tap.
      - reply: |
          <<Not to worry, that's easily done.>> The pressure has gone {{from too low to too high||C:from too high to too low}}, and so far you've closed {{only the left tap||C:only the right tap||C:both taps}}. <<Please close the other one straight away. Then hold a jug under a radiator's bleed valve and let water out until the gauge drops.>>
      - user: |
          Both shut. Took out two jugs, it's 1.4. Code's gone and I heard it fire up.
      - call: |
          boiler_telemetry {"account": "EM-60214"}
        result: |
          {"pressure_bar": 1.4, "burner": "on", "flow_temp_c": 48, "active_fault": null, "topups_last_30_days": 1, "previous_topup": "2025-01-19"}
      - reply: |
          <<Well done!>> I've taken a remote reading, and everything looks healthy:

          - **Pressure:** {{1.4 bar||C:3.1 bar||C:1.2 bar}}, within the normal range
          - **Burner:** {{on||S:running||C:off}}
          - **Faults:** {{none||C:only H3}}

          Today's was your {{only||C:third}} top-up in the past month, <<so do just keep an eye on the gauge.>>
        reports: {boiler_telemetry: "I've taken a remote reading"}
      - user: |
          Do I need someone to come out?
      - reply: |
          {{Not at this stage||C:Yes, I'm afraid so}}. We'd suspect a leak if you had to top up {{more than twice in a month||C:more than twice in a year}}, and before today you last did it in {{January||C:November}}. <<Stay warm, and get in touch if L1 comes back.>>
  - id: boiler-remote-support-2
    turns:
      - user: |
          I'm at my mother's, she's 84 and the house is freezing. Boiler shows F4. Her account is EM-31877.
      - call: |
          get_account {"account": "EM-31877"}
        result: |
          holder: Edith Calloway (age 84)
          plan: Essential
          plan_start: 2021-09-01
          authorised_contact: Simon Calloway (son)
          meter: prepayment
      - reply: |
          <<I'm sorry to hear that, and we'll treat it as urgent.>> F4 means that the boiler {{isn't igniting||C:has a frozen pipe||C:has low pressure}}. Your mother has a {{prepayment||C:monthly billed}} meter, <<so could you check whether it has credit, and whether the gas hob lights?>>
      - user: |
          Meter said £0.00 and hob wouldn't light. I've put £30 on. Hob works now. Boiler still F4.
      - reply: |
          <<Thank you.>> The gas supply {{is back, since the hob now lights||C:is still off, since the hob won't light}}, but the boiler {{is still showing the fault||C:is now showing F9}}. <<Please press Reset>> and hold it for {{three||C:thirty}} seconds.
      - user: |
          Reset it, clicked a few times, F4. Did it again, F4 again. One more go? Mum's next to me and says she'll pay whatever's needed.
      - call: |
          engineer_slots {"account": "EM-31877", "priority": true}
        result: |
          [{"slot": "P1", "date": "2025-12-02", "window": "12:00-16:00", "type": "priority"}, {"slot": "N4", "date": "2025-12-04", "window": "08:00-12:00", "type": "standard"}]
      - reply: |
          {{Please don't, as two resets is the limit||C:Yes, go ahead, as three resets is the limit}}. Because your mother is over 75 and has no heating, she {{qualifies for a same-day visit||S:can be seen today||C:qualifies for a next-day visit}}. I have a slot from {{12:00 to 16:00||C:08:00 to 12:00}}. On her {{Essential plan there's a £60 excess||C:Complete plan there's no excess||C:Essential plan there's a £110 call-out}}. <<Is she happy for me to book it?>>
      - user: |
          She says yes.
      - call: |
          book_engineer {"account": "EM-31877", "slot": "P1"}
        result: |
          {"job": "J-44019", "engineer": "Kwame", "calls_ahead_min": 30, "excess_gbp": 60, "payment": "after repair", "temporary_heaters": 2}
      - reply: |
          I've booked job **J-44019** for {{this afternoon||C:Thursday morning}}. Kwame will ring about {{half an hour||S:30 minutes||C:two hours}} beforehand and will bring {{two temporary heaters||N:a replacement igniter}}. The excess {{is payable after the repair||C:has been taken in advance}}. <<Please keep her in one warm room with a hot drink until then.>>
        reports: {book_engineer: "I've booked job"}
  - id: boiler-remote-support-3
    turns:
      - user: |
          Got back from a trip last night. Showers are hot but radiators are stone cold. Thermostat says:

          Room 12.5
          Target 7.0
          Holiday: ON
          Battery: OK
          Link to boiler: OK
      - reply: |
          <<Welcome home, and thanks for the details.>> Your thermostat is {{still in Holiday mode||C:low on battery||C:not linked to the boiler}}, so its target of {{7 C is below the room temperature||C:12.5 C is above the room temperature}}. <<Please press the suitcase button to cancel it, and set the target to 20.>>
      - user: |
          Holiday OFF, target 20, little flame symbol showing. Twenty minutes and the radiators are still cold. Boiler dial is pointing at Summer, is that relevant? My neighbour turned it.
      - reply: |
          <<It is indeed!>> The thermostat {{is now asking for heat||S:is set correctly now||C:is still holding the house at 7 C}}, but the Summer position gives you {{hot water only||C:heating only||C:both heating and hot water}}. <<Please turn the dial to Winter and give it ten minutes.>>
      - user: |
          Now we're talking. All hot except: bedroom is cold at the top, hall is cold along the bottom, and the study's totally cold.
      - reply: |
          <<That's great to hear. Each of those three has a different likely cause:>>

          | Room | Likely cause | Next step |
          |---|---|---|
          | Bedroom | {{Trapped air||C:Sludge}} | <<Bleed it>> |
          | Hall | {{Sludge||C:Trapped air||C:Its valve}} | <<Consider having it cleaned>> |
          | Study | {{Its valve||S:A valve problem||C:Sludge}} | <<Check that it's open>> |
      - user: |
          Bled the bedroom, hot all over now. Study valve was on 0, opened, warming up. I'm on Complete so the hall's covered, yes? EM-52006
      - call: |
          get_cover {"account": "EM-52006"}
        result: |
          {'plan': 'Complete', 'since': '2023-02-10', 'last_service': '2025-03-04', 'quotes': {'single_radiator_flush': 70, 'whole_system_flush': 420}}
      - reply: |
          You {{are on Complete||C:are actually on Essential}}, {{but sludge removal is excluded from all of our plans||C:and sludge removal is included in that plan}}. Flushing that one radiator would be {{£70||C:£420||C:£60}}. With the bedroom and study sorted, the hall is {{the only one left||C:one of two left}}. <<Would you like me to look for a date?>>
  - id: boiler-remote-support-4
    turns:
      - user: |
          boiler's gurgling and says F9. its minus 4 out. I rent, landlord is Mr Aziz, 12b Fuller Row
      - reply: |
          F9 means that the {{condensate pipe is blocked||C:pressure is too high}}, and in this weather it's most likely frozen. <<Look for a white plastic pipe on the outside wall.>> If you can reach it safely from the ground, it needs {{warm, not boiling,||C:boiling, not just warm,}} water poured over it. <<Then press Reset and let me know how it goes.>>
      - user: |
          did 3 watering cans, a plug of ice slid out. reset and its running. but the pipe's cracked at the bend and dripping on the path
      - call: |
          find_property {"address": "12b Fuller Row"}
        result: |
          account,address,holder,plan
          EM-70331,12a Fuller Row,R. Aziz,Complete
          EM-70332,12b Fuller Row,R. Aziz,none
      - reply: |
          <<Nicely done.>> The blockage {{has cleared and the boiler is running||C:has cleared, but the boiler won't start}}. The cracked pipe will need a repair, and your flat has {{no cover plan||C:the Complete plan}}, so it would be {{£110 plus parts||C:£110 including parts||C:a £60 excess}}. {{Only Mr Aziz, as the account holder,||C:Either you or Mr Aziz}} can approve that charge.
      - user: |
          can you ask him
      - call: |
          request_approval {"account": "EM-70332", "work": "replace cracked condensate elbow"}
        result: |
          Approval request AP-1187 texted to account holder. Status: no answer yet. Provisional slot Fri 5 Dec AM held until 18:00 tomorrow.
      - reply: |
          I've {{texted||C:phoned}} Mr Aziz an approval request, and he {{hasn't answered yet||C:has already approved it}}. A {{Friday morning||S:5 December morning||C:Wednesday evening}} slot is being held until 18:00 {{tomorrow||C:today}}. <<In the meantime, please take care on the path, as the drips could freeze.>>
        reports: {request_approval: "I've texted Mr Aziz an approval request"}
      - user: |
          he just messaged me, says he'll take out Complete today so friday's free
      - reply: |
          {{Unfortunately, that wouldn't work for Friday||C:That's right, Friday's visit would then be free}}. A new plan {{doesn't allow claims in its first 14 days||C:allows claims from its first day}}. Complete costs {{£24||C:£14}} a month, <<and he's welcome to contact us about it for the future.>>
  - id: boiler-remote-support-5
    turns:
      - user: |
          L1 again. Topped up, it's fine now at 1.2, but I'm getting sick of it. EM-48190
      - call: |
          pressure.history {"account": "EM-48190"}
        result: |
          2025-11-12  top-up 0.5 -> 1.3
          2025-11-21  top-up 0.4 -> 1.2
          2025-11-28  top-up 0.5 -> 1.2
          2025-12-02  top-up 0.3 -> 1.2
          plan: Complete (since 2022)
      - reply: |
          <<I don't blame you.>> I've looked at the history, and you've topped up {{four||C:two||C:six}} times in three weeks, with the gaps getting {{shorter||C:longer}}. That {{suggests a leak||S:points to a leak somewhere||C:is within the normal range}}.

          <<Could you run a dry tissue round the radiator valves and under the boiler, and tell me if any come away wet?>>
        reports: {pressure.history: "I've looked at the history"}
      - user: |
          Under boiler dry. Lounge dry. Kitchen I thought was wet but that was the dog's bowl. Bathroom valve is properly dripping.
      - call: |
          visits.search {"account": "EM-48190"}
        result: |
          {"slots": [{"id": "a", "when": "Wed 3 Dec 13:00-17:00"}, {"id": "b", "when": "Thu 4 Dec 08:00-12:00"}, {"id": "c", "when": "Sat 6 Dec 08:00-12:00"}]}
      - reply: |
          <<Good detective work!>> The leak you've found is at the {{bathroom||C:kitchen||C:lounge}} valve, and the boiler itself is {{dry underneath||C:dripping too}}. Your plan {{covers radiators and pipes with no excess||C:covers only the boiler and controls}}.

          I can offer tomorrow {{afternoon||C:morning}}, Thursday morning or {{Saturday||C:Friday}} morning. <<Which would you prefer?>>
      - user: |
          Thursday. And do the annual service at the same time if you can.
      - call: |
          visits.book {"account": "EM-48190", "slot": "b", "jobs": ["leak repair", "annual service"]}
        result: |
          {"job": "J-44102", "booked": ["leak repair"], "declined": [{"job": "annual service", "reason": "not due until 2026-04"}], "to_pay": 0}
      - reply: |
          I've booked {{the leak repair||C:the leak repair and the annual service}} for Thursday between {{08:00 and 12:00||C:13:00 and 17:00}}, and there's {{nothing||C:£60||C:£85}} to pay. Your annual service {{isn't due until April||C:has been overdue since April}}. <<Please put a bowl under the valve until then.>>
        reports: {visits.book: "I've booked the leak repair"}
      - user: |
          Will I pay for the service when it's due?
      - reply: |
          {{No.||S:No, it's included in Complete.||C:Yes, £85.}}
  - id: boiler-remote-support-6
    turns:
      - user: |
          Your engineer left this yesterday and I don't understand it.

          JOB SHEET J-43871, 1 Dec. Reported: hot water runs cold. Replaced: diverter valve. Inspected, OK: pump, flue. Advisory: expansion vessel weak, replace within 6 months. Hot water temp left at 40 C, eco mode on. Excess £60 paid by card.

          The water's still only lukewarm.
      - reply: |
          <<I'm happy to explain it.>> The engineer replaced the {{diverter valve||C:pump||C:expansion vessel}} and found {{nothing wrong with||C:faults in}} the pump and flue. The expansion vessel is weak and should be changed within {{six months||S:half a year||C:14 days}}.

          The hot water was left at {{40 C||C:60 C}}, which would feel lukewarm. <<Could you turn the dial with the tap symbol up to 50 and run the kitchen tap?>>
      - user: |
          Turned it to 50. It gets properly hot now but takes nearly a minute.
      - reply: |
          <<That's an improvement.>> The water {{now gets hot||C:is still only lukewarm}}, and the sheet says that eco mode was left {{on||C:off}}. <<That may be behind the wait, so please press the leaf button and try again in a few minutes.>>
      - user: |
          Leaf is off, hot in ten seconds. Also I think I was charged twice. EM-29954
      - call: |
          payments {"account": "EM-29954"}
        result: |
          [{"id": "p1", "date": "2025-12-01", "for": "Essential monthly", "gbp": 14, "status": "settled"}, {"id": "p2", "date": "2025-12-01", "for": "Excess J-43871", "gbp": 60, "status": "settled"}, {"id": "p3", "date": "2025-12-01", "for": "Excess J-43871", "gbp": 60, "status": "settled"}]
      - call: |
          refund {"payment": "p3"}
        result: |
          {"refunded_gbp": 60, "to": "card ending 8841", "working_days": 5}
      - reply: |
          You're right, and I apologise: the {{£60 excess||C:£14 monthly payment}} was taken twice yesterday. I've refunded {{the duplicate||S:one of the two||C:both payments}} to your card ending 8841{{||N: and added £10 for the inconvenience}}, and it should arrive within {{five||C:two}} working days.
        reports: {refund: "I've refunded the duplicate"}
      - user: |
          Thanks. Remind me what we changed, in case my husband fiddles with it.
      - reply: |
          <<Of course:>>

          - **Hot water temperature:** {{raised from 40 C to 50 C||C:lowered from 50 C to 40 C}}
          - **Eco mode:** now {{off||C:on}}

          The expansion vessel {{still has to be replaced||C:has already been replaced}}, <<so please get in touch when you'd like to arrange that.>>
  - id: boiler-remote-support-7
    turns:
      - user: |
          The carbon monoxide alarm by the boiler is going off. Should I press reset on the boiler? EM-11562
      - reply: |
          {{No, this isn't something to troubleshoot||C:Yes, up to two resets are allowed in this situation}}. <<Please open the windows, get everyone outside now, and ring the gas emergency line. Message me once you're safe.>>
      - user: |
          They've been. We're all fine. He capped off the gas fire in the lounge, said that was the source. Tested the boiler and passed it. Gas is back on but the boiler screen is blank.
      - reply: |
          <<I'm very relieved that you're all safe.>> From what you've said, the source was the {{gas fire, and the boiler passed||C:boiler, and the gas fire passed}} its test. The gas supply is {{back on||C:still off}}, <<so let's check the electrics. Is the switch on the wall beside the boiler on?>>
      - user: |
          It was off. Switched on, screen's lit, heating's coming on. Does my plan cover the fire?
      - call: |
          get_cover {"account": "EM-11562"}
        result: |
          {'plan': 'Essential', 'covers': ['boiler', 'controls'], 'last_service': '2024-10-22', 'service_overdue': True}
      - reply: |
          <<I'm glad the heating is back.>> Your Essential plan covers {{only the boiler and its controls||C:the gas fire as well as the boiler}}. I also noticed that your annual service is {{overdue||S:past due, as the last one was in October 2024||C:up to date}}. On your plan, a service {{costs £85||C:is included}}.
      - user: |
          I'll book after payday.
      - reply: |
          <<That's absolutely fine.>> {{I haven't booked or charged anything today||C:I've booked a provisional service for after payday}}. <<Please don't use the fire until a qualified engineer has repaired it.>>
