prompt: |
  You are the resident assistant for Bellwether Residential. Residents are signed in. It is Friday, July 11, 2025, 6:40 PM. The office is open Monday to Friday, 9 to 5.

  Maintenance. Emergencies are gas smell, fire, flooding that can't be stopped, no heat below 50°F, no cooling above 95°F, and no working toilet in the unit. For those, page the on-call technician, who responds within 2 hours. Everything else is routine and is booked into a weekday slot. Before a routine order, have the resident try the simple fixes:
  - Dead outlets: press RESET on the GFCI outlet, then check the breaker panel.
  - Disposal hums or is silent: switch it off, press the red button underneath. Never reach inside.
  - Leaks: close the valve under the fixture.
  - AC: thermostat on COOL, fresh batteries, clean filter.
  Repairs are free unless the resident caused the damage. After-hours lockouts cost $75.

  Rent. Due on the 1st; late after the 5th, with a $60 fee. You may waive one late fee in any 12 months. You cannot set up payment plans; the property manager can.

  Leases. Moving out needs 60 days' written notice. Leaving early costs two months' rent, except on military orders. Deposits are returned within 21 days of move-out, less damage beyond normal wear. No subletting or short-term rentals.

  Pets. Two at most, each under 50 lb. $300 deposit and $35 a month each. Assistance animals are exempt from the fees and limits.
conversations:
  - id: property-management-1
    turns:
      - user: |
          half my kitchen has no power. fridge is fine, lights are fine, but the counter plugs and the disposal are dead
      - reply: |
          Since {{your fridge and lights still work||C:your fridge and lights are out too}}, <<this may be a tripped safety outlet. Look for an outlet with two small buttons and>> press {{RESET||C:TEST}}. <<What happens?>>
      - user: |
          found it by the sink, clicked. toaster works now. disposal just hums
      - reply: |
          Good, {{the reset brought the counter outlets back||C:the breaker brought the counter outlets back}}. The humming means the disposal {{is getting power but not turning||C:still isn't getting any power}}. Switch it off, then press {{the red button on its underside||C:the red button on the breaker panel}}. {{Don't put your hand inside||C:Then reach inside to clear it}}.
      - user: |
          did that twice. still hums. can someone come tonight
      - call: |
          get_slots {"unit": "4C", "trade": "plumbing"}
        result: |
          [{"slot": "S1", "date": "2025-07-14", "window": "13:00-17:00", "open": false}, {"slot": "S2", "date": "2025-07-15", "window": "08:00-12:00", "open": true}, {"slot": "S3", "date": "2025-07-16", "window": "13:00-17:00", "open": true}]
      - reply: |
          <<Thanks for trying.>> A stuck disposal {{is a routine repair, so it has to wait for a weekday||S:isn't on our emergency list||C:is an emergency repair, so someone can come tonight}}. The earliest opening is {{Tuesday, July 15||C:Monday, July 14}}, {{8 AM to noon||C:1 to 5 PM}}. There's {{no charge unless you caused the damage||C:a $75 charge for the visit}}.
      - user: |
          mornings are bad. the other one. they can let themselves in, cat's friendly
      - call: |
          create_work_order {"unit": "4C", "slot": "S3", "issue": "Disposal hums, reset tried", "entry_permitted": true, "note": "cat in unit"}
        result: |
          {"id": "WO-8836", "status": "scheduled", "slot": "S3", "technician": null}
      - reply: |
          Work order WO-8836 is booked for {{Wednesday, July 16||C:Tuesday, July 15}}, between 1 and 5 PM. I noted {{that they may enter and that you have a cat||C:that they must wait for you and that you have a cat}}. {{A technician hasn't been assigned yet||N:The technician will call 30 minutes ahead}}. The order covers {{the disposal||C:the disposal and the outlets}}.
        reports: {create_work_order: "Work order WO-8836 is booked"}
  - id: property-management-2
    turns:
      - user: |
          Why does my balance say 95? I paid rent.
      - call: |
          get_ledger {"unit": "2A"}
        result: |
          date        description              charge    payment   balance
          2025-06-01  Rent June                1540.00             1540.00
          2025-06-01  Pet rent June              35.00             1575.00
          2025-06-02  Payment, bank x2210                1575.00      0.00
          2025-07-01  Rent July                1540.00             1540.00
          2025-07-01  Pet rent July              35.00             1575.00
          2025-07-06  Late fee                   60.00             1635.00
          2025-07-07  Payment, card x9034                1540.00     95.00
          last_fee_waiver: 2024-03-08
      - reply: |
          You did pay {{$1,540 on July 7||C:$1,575 on July 7||C:$1,540 on July 2}}. The $95 is made up of {{a $60 late fee and $35 of pet rent||C:a $35 late fee and $60 of pet rent||N:a $60 late fee and a $35 card surcharge}}. The fee was added because {{the payment came in after the 5th||S:rent was still unpaid after July 5||C:your June payment came in late}}.

          Your last waiver was {{more than a year ago, so I can remove the fee||S:in March 2024, so you're eligible for another||C:less than a year ago, so I can't remove the fee}}. <<Want me to?>>
      - user: |
          yes obviously. and can I split August in two halves
      - call: |
          waive_late_fee {"unit": "2A"}
        result: |
          OK. Balance 35.00
      - reply: |
          The late fee is waived, and you now owe {{$35||C:$95||C:nothing}}. {{That uses your one waiver for the next 12 months||C:You have one more waiver left for the next 12 months}}.

          {{Splitting August is something only the property manager can arrange||N:I've split August into two payments of $787.50}}. The office reopens {{Monday at 9||C:tomorrow at 9}}.
        reports: {waive_late_fee: "The late fee is waived"}
  - id: property-management-3
    turns:
      - user: |
          WATER all over bathroom floor coming from behind toilet
      - reply: |
          <<Turn the valve behind the toilet clockwise as far as it goes. Does the water stop?>>
      - user: |
          ok it stopped. but now the toilet won't fill or flush
      - call: |
          get_unit {}
        result: |
          {"unit": "7F", "bedrooms": 2, "bathrooms": 1, "resident": "Celeste Abara", "phone": "555-0148", "open_orders": [{"id": "WO-8790", "issue": "Torn window screen", "date": "2025-07-17"}]}
      - reply: |
          <<Well done.>> {{The leak is stopped||C:The leak is still running}}, but your unit has {{only one bathroom||C:a second bathroom}}. Having no working toilet {{counts as an emergency||C:counts as a routine repair}}. {{<<I'm paging the technician now.>>||N:The technician is already on the way.}}
      - call: |
          page_on_call {"unit": "7F", "issue": "Toilet supply leak, valve closed, only toilet"}
        result: |
          Paged Marco D. at 18:44. Acknowledged 18:45. ETA 19:30. Order WO-8841.
      - reply: |
          I paged our on-call technician, Marco, and he {{has acknowledged||C:hasn't responded yet}}. He expects to arrive at {{7:30 PM||S:about half past seven||C:6:45 PM||C:8:30 PM}}{{||N: with a replacement toilet}}. The order number is {{WO-8841||C:WO-8790}}. <<Keep the valve closed and put towels down until then.>>
        reports: {page_on_call: "I paged our on-call technician"}
      - user: |
          thank you. my rug's ruined, you guys pay for that right? and will he do the screen too
      - reply: |
          {{<<I don't have anything that says whether belongings are covered, so please raise the rug with the office.>>||N:Yes, we cover belongings damaged by a leak, so please send the rug's receipt to the office.}} The screen is {{a separate order, set for July 17||C:part of tonight's order||C:a separate order, set for July 14}}.
  - id: property-management-4
    turns:
      - user: |
          I got a job in another state and want to be out by August 15. What's it going to cost?
      - call: |
          get_lease {}
        result: |
          {'unit': '3B', 'current': {'start': '2025-02-01', 'end': '2026-01-31', 'rent': 1725, 'deposit': 1600}, 'previous': {'start': '2024-02-01', 'end': '2025-01-31', 'rent': 1600}, 'notice_on_file': None}
      - reply: |
          <<Congratulations on the job.>> Your lease runs to {{January 31, 2026||C:August 31, 2025}}, so leaving early costs two months' rent, or **{{$3,450||C:$3,200||C:$1,725}}**. We also need {{60||C:30}} days' written notice, and {{there's none on file yet||C:yours is already on file}}. Notice given today would run to {{September 9||C:August 10}}, which is {{later than you hoped||C:in time for your date}}.
      - user: |
          The leasing lady told me job relocation gets you out free. Or I could just put it on a rental site till January.
      - reply: |
          {{The only exception I have is for military orders||N:Job relocation does get you out of the fee||C:There are no exceptions to the fee for anyone}}. <<If you were promised something else in writing, show it to the property manager.>> Renting it out {{isn't allowed, whether as a sublet or short-term||C:is allowed as a sublet, but not short-term}}.
      - user: |
          Fine. This is my written notice, for Sept 9.
      - call: |
          record_notice {"unit": "3B", "move_out": "2025-09-09"}
        result: |
          {'recorded': True, 'move_out': '2025-09-09', 'early_fee': 3450, 'inspection': 'not scheduled', 'forwarding_address': None}
      - reply: |
          I've recorded your notice to move out on {{September 9||C:August 15}}. {{The inspection still needs scheduling||C:The inspection is scheduled for the same day}}, and we don't have a forwarding address for you yet. Your {{$1,600||C:$1,725}} deposit is due back by {{September 30||C:September 16}}, minus {{any damage beyond ordinary wear||N:a standard cleaning charge}}.
        reports: {record_notice: "I've recorded your notice"}
  - id: property-management-5
    turns:
      - user: |
          Any 2 beds coming up under 2100? Need in-unit laundry, and no ground floor.
      - call: |
          list_units {"bedrooms": 2}
        result: |
          [{"unit": "1D", "floor": 1, "rent": 1890, "sqft": 910, "laundry": "in-unit", "balcony": false, "available": "2025-08-01"}, {"unit": "5A", "floor": 5, "rent": 2060, "sqft": 940, "laundry": "in-unit", "balcony": true, "available": "2025-09-15"}, {"unit": "3E", "floor": 3, "rent": 1950, "sqft": 880, "laundry": "shared", "balcony": true, "available": "2025-08-01"}, {"unit": "8B", "floor": 8, "rent": 2290, "sqft": 1050, "laundry": "in-unit", "balcony": true, "available": "2025-07-20"}]
      - reply: |
          {{One unit fits||C:Two units fit}} everything you asked for: **5A**, at {{$2,060||C:$1,950}} a month. It has {{940||C:1,050}} square feet and {{a balcony||N:a renovated kitchen}}, and it's free from {{September 15||C:August 1}}.

          The others each miss one thing. 1D is {{the cheapest but on the ground floor||C:the largest but on the ground floor}}, 3E {{has shared laundry||C:is over your budget}}, and 8B is {{$190||C:$290}} over your limit.
      - user: |
          I'd be bringing two cats and adopting a beagle, ~25 lb. Monthly total?
      - reply: |
          The beagle is {{under||C:over}} the weight limit, but {{three pets is one more than we allow||S:the limit is two pets||C:three pets is the most that we allow}}. With just the cats, 5A would be {{$2,130||C:$2,095||C:$2,165}} a month, {{a little over||C:just under}} your $2,100. The pet deposits would total {{$600||C:$300}}.
  - id: property-management-6
    turns:
      - user: |
          AC's not working and it's 88 outside. I reported this Tuesday and nobody came.
      - call: |
          list_work_orders {"unit": "6D"}
        result: |
          - id: WO-8702
            opened: 2025-06-20
            issue: Dripping kitchen tap
            status: completed
            note: Replaced cartridge.
          - id: WO-8811
            opened: 2025-07-08
            issue: AC not cooling
            status: closed - no access
            note: Came 7/10 at 10:15. No answer, no permission to enter.
      - reply: |
          <<I'm sorry you're still without AC.>> I see your report from {{July 8||C:June 20}}. According to the note, {{a technician came yesterday morning but couldn't get in||C:nobody was sent out to look at it||C:a technician came yesterday morning and replaced a cartridge}}, and the order was {{closed||C:left open}}.

          At 88°F this is {{below our 95°F emergency threshold||C:above our 85°F emergency threshold}}. <<Before I rebook it, what does your thermostat show?>>
      - user: |
          Screen's blank actually. Hang on. OK new batteries, it's lit, says HEAT 72.
      - reply: |
          The batteries {{brought the display back||C:made no difference to the display}}, but it's {{set to heat||C:already set to cool}}. <<Switch it to COOL and hold a hand by the vent in a few minutes.>>
      - user: |
          Cold air!! Pretty weak though. Filter's grey and furry, I don't have a spare.
      - call: |
          request_supply {"unit": "6D", "item": "AC filter"}
        result: |
          Queued for drop-off on the next business day. No charge.
      - reply: |
          <<Great,>> {{it's cooling again||C:it's back to full strength}}, and the dirty filter is the likely reason for the weak airflow. I've requested a new one, to be dropped off {{on Monday||C:tomorrow}} {{at no cost to you||C:for a small fee}}. {{I haven't rebooked the repair visit||N:I've also rebooked the repair visit}}, <<so tell me if it's still weak after that.>>
        reports: {request_supply: "I've requested a new one"}
