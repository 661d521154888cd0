prompt: |
  <instructions>
  You are the technical support agent for Highfell Satellite. Follow the policy. Be warm and thorough. Today is Monday 5 October 2026.
  </instructions>
  <policy>
  ACCOUNT. Locate the customer by account number or by the kit serial printed on the dish mast. You may: read the account, read dish telemetry, check for outages, reboot a dish that is online, update the service address, change plan, add priority data, order replacement parts, and apply outage credits. You may not book installers or change payment details. Confirm before anything is charged.

  PLANS. Homestead ($85/month): one fixed address, 500 GB priority data. Homestead Plus ($120/month): one fixed address, 1,500 GB. Wanderer ($140/month): any address on land, 300 GB, can be paused. Past the priority allowance, traffic is deprioritised between 17:00 and 23:00 and is never cut off. Extra priority data is $12 per 50 GB. A fixed plan will not connect more than 15 km from its service address. An address can be moved only to a cell that has capacity.

  ROUTER LIGHT. Solid white: online. Blinking white: searching for satellites. Amber: the router cannot see the dish (cable). Red: account blocked or wrong location. Violet: bypass mode, in which the router's own Wi-Fi is off; only a factory reset leaves bypass mode, and a reset erases the Wi-Fi name and password.

  OBSTRUCTION. Under 2% is fine. From 2% to 5% causes short drops in calls. Over 5% means the dish must be moved. Snow melt can be Off, Auto or Preheat, and is set by the customer in the app.

  WARRANTY. 24 months from activation for dish, router and cable. It excludes damage from animals, vehicles and garden tools. Prices outside warranty: 15 m cable $55, 45 m cable $95, router $130, dish $390. Shipping is free.

  CREDITS. A confirmed network outage longer than 12 hours earns $5 for each calendar day that it touched. Weather, obstructions and power cuts at the customer's home earn nothing.
  </policy>
conversations:
  - id: satellite-internet-support-1
    turns:
      - user: |
          Internet's been dead since Saturday. Account HF-204418.
      - call: |
          get_account {"account": "HF-204418"}
        result: |
          {"account": "HF-204418", "name": "Wendell Pruitt", "plan": "Homestead", "standing": "good", "activated": "2025-06-14", "address": "880 Tamarack Spur, Elk Hollow", "kit": {"serial": "KT-77A31902", "cable_m": 45}, "card": "visa_4471"}
      - call: |
          check_outages {"account": "HF-204418"}
        result: |
          []
      - call: |
          get_telemetry {"serial": "KT-77A31902"}
        result: |
          {"online": false, "last_seen": "2026-10-03T11:26:00", "last_obstruction_pct": 0.7}
      - reply: |
          <<I'm sorry you've been without internet all weekend, Wendell.>> I've found your account and run a few checks from my side:

          - **Account:** {{In good standing||S:No billing problems||C:Blocked for a missed payment}}
          - **Outages:** {{None reported for your area||C:One reported for your area on Saturday}}
          - **Dish:** Offline, last heard from on {{October 3 at 11:26 AM||S:Saturday morning||C:October 3 at 11:26 PM}}
          - **View of the sky:** {{Fine at the last reading (0.7% obstructed)||C:Poor at the last reading (7% obstructed)}}

          {{Because the dish is offline, I can't reboot it remotely||N:I've sent the dish a remote reboot, but it hasn't answered}}, <<so I'll need your help. What color is the light on your router?>>
        reports: {get_account: "I've found your account"}
      - user: |
          Sort of orange
      - reply: |
          <<Thank you.>> An amber light means that {{the router can't see the dish, which points to the cable||S:the link between the router and the dish is down||C:the dish is still searching for satellites||C:the router has been put in bypass mode}}.

          <<Could you try the following?>>
          1. <<Unplug the router from the wall.>>
          2. <<Push the cable firmly in at both ends.>>
          3. <<Walk along its length and look for any damage.>>
      - user: |
          Well. Found it. It's sliced about halfway through by the shed. I did mow on Saturday. But the kit's under two years old so you'll cover that.
      - reply: |
          <<Ah, that would certainly do it, and I'm glad you found it.>> You're right that {{your kit is still within its 24-month warranty||S:the warranty period runs until June 2027||C:your kit is still within its 36-month warranty}}. {{Unfortunately, damage from garden tools is excluded, so a mower cut isn't covered||C:Fortunately, damage from garden tools is included, so a mower cut is fully covered}}.

          | Replacement | Price |
          |---|---|
          | 45 m cable{{ (the length you have now)||N: (with an armored sleeve)}} | {{$95||C:$130}} |
          | 15 m cable{{||C: (the length you have now)}} | $55 |

          Shipping is {{free either way||C:free only on the longer one}}. <<Which would you like?>>
      - user: |
          the long one. go ahead and charge it
      - call: |
          order_part {"account": "HF-204418", "part": "cable_45m", "warranty": false}
        result: |
          {"order": "RP-61207", "part": "cable_45m", "charged": 95.0, "card": "visa_4471", "ship_to": "880 Tamarack Spur, Elk Hollow", "eta": "2026-10-08"}
      - reply: |
          Your replacement cable has been ordered. <<Here are the details:>>

          - **Order number:** {{RP-61207||C:RP-61702}}
          - **Item:** {{45 m cable||C:15 m cable||C:45 m cable and router}}
          - **Charged:** $95.00 to your Visa ending in {{4471||C:4418}}
          - **Expected:** {{Thursday, October 8||S:in three days||C:Tuesday, October 6}}, at 880 Tamarack Spur

          Once it's plugged in, look for {{a solid white light, which means you're online||C:a blinking white light, which means you're online}}. {{<<You may want to route it away from the lawn this time!>>||N:I've also booked an installer to bury it for you!||N:I've also credited you $15 for the three days offline!}}
        reports: {order_part: "Your replacement cable has been ordered"}
  - id: satellite-internet-support-2
    turns:
      - user: |
          we brought the dish up to our cabin and it won't connect. red light. serial KT-52C80417
      - call: |
          get_account {"serial": "KT-52C80417"}
        result: |
          account: HF-118730
          name: Noor Haldane
          plan: Homestead Plus
          standing: good
          address: 14 Orchard Row, Millbeck
          dish_position:
            cell: C-4471 (Loon Lake)
            km_from_service_address: 212
      - call: |
          check_capacity {"cell": "C-4471"}
        result: |
          {'cell': 'C-4471', 'fixed_plans': 'full', 'wanderer': 'available'}
      - reply: |
          <<Thanks, Noor, I can see what's happening.>> A red light means either a blocked account or a wrong location, and {{since your account is in good standing, it's the location||C:since your account is past due, it's the block}}. Your Homestead Plus plan works {{within 15 km||C:within 50 km}} of your address in {{Millbeck||C:Loon Lake}}, and the dish is now **{{212 km||C:121 km}}** away.

          I checked whether I could simply move your address, but {{the Loon Lake area is full for fixed plans||S:there's no room for another fixed plan where the cabin is||C:the Loon Lake area is full for all of our plans}}. <<The alternative is **Wanderer**:>>

          - **Price:** $140 a month, which is {{$20||C:$55}} more than you pay now
          - **Priority data:** 300 GB, {{down from 1,500 GB||C:down from 500 GB}}
          - **Coverage:** {{Any address on land||C:Anywhere on land or at sea}}

          <<Would you like to switch?>>
        reports: {check_capacity: "I checked whether I could simply move your address"}
      - user: |
          what happens after 300, does it stop
      - reply: |
          {{No, your connection is never cut off||C:Yes, your connection stops until the next month}}. Your traffic just gets lower priority {{between 5 PM and 11 PM||S:in the evening, from 17:00 to 23:00||C:between 7 PM and 11 PM||C:at all hours}}. If that bothers you, extra priority data is {{$12 per 50 GB||C:$12 per 100 GB}}.
      - user: |
          ok switch it
      - call: |
          change_plan {"account": "HF-118730", "plan": "Wanderer"}
        result: |
          OK
      - reply: |
          You're now on Wanderer{{||N:, and your service address has been moved to the cabin||S:, so the distance limit no longer applies}}. <<Please give it a minute and tell me what the light does.>>
        reports: {change_plan: "You're now on Wanderer"}
      - user: |
          blinking white... ok solid now. app says Online, obstruction 3.4%, 141 Mbps down
      - reply: |
          <<Wonderful!>> The light is {{solid white, so you're online||C:blinking white, so it's still searching}}, with a download speed of {{141 Mbps||C:114 Mbps}}.

          At 3.4% obstruction, {{you may notice short drops during calls||C:you're under the level that affects calls}}, though {{it's not high enough that the dish has to be moved||C:it's high enough that the dish has to be moved}}. <<If you can find a more open spot, that's worth a try.>> And when you aren't using it, {{this plan can be paused||N:this plan switches back to Homestead Plus by itself}}. <<Enjoy the cabin!>>
  - id: satellite-internet-support-3
    turns:
      - user: |
          I want compensation for last month. We were down three separate times. HF-330952
      - call: |
          check_outages {"account": "HF-330952", "since": "2026-09-01"}
        result: |
          [{"id": "OUT-811", "type": "network", "start": "2026-09-04 09:10", "end": "2026-09-04 13:40", "credited": false}, {"id": "OUT-846", "type": "network", "start": "2026-09-17 20:00", "end": "2026-09-19 02:00", "credited": false}, {"id": "OUT-870", "type": "weather", "start": "2026-09-26 06:00", "end": "2026-09-26 22:00", "credited": false}]
      - reply: |
          <<I completely understand, and I apologize for the disruption.>> I've reviewed the outage log, and {{it does show three interruptions||S:it matches what you've described||C:it shows only two interruptions}} in September:

          1. **September 4:** A network outage of {{4.5 hours||C:13 hours}}. This {{is under the 12-hour threshold, so it doesn't qualify||C:was on our network, so it qualifies}}.
          2. **September 17 to 19:** A network outage of {{30 hours||C:54 hours}}. This {{qualifies||C:has already been credited}}.
          3. **September 26:** A 16-hour interruption caused by {{weather||C:a power cut}}. {{Weather isn't eligible, however long it lasts||C:It lasted over 12 hours, so it's eligible too}}.

          The qualifying outage touched {{three calendar days||C:two calendar days}}, so I can offer you **{{$15||C:$10||C:$25}}**. <<Shall I apply it?>>
        reports: {check_outages: "I've reviewed the outage log"}
      - user: |
          Your colleague on the phone promised me a free month.
      - reply: |
          <<I'm sorry for any confusion.>> {{I can't confirm that from what I have here||N:I can see that promise noted here, and we'll honor it}}, and the credit I'm able to give is {{$5 for each day of a qualifying outage||C:$5 for each hour of a qualifying outage||N:a free month after three outages}}. <<Would you like me to go ahead with that?>>
      - user: |
          Fine.
      - call: |
          apply_credit {"account": "HF-330952", "outage": "OUT-846", "amount": 15}
        result: |
          {"credit_id": "CR-5093", "amount": 15.0, "next_bill": {"date": "2026-10-12", "before": 85.0, "after": 70.0}}
      - reply: |
          I've applied a $15 credit for the outage that began on {{September 17||C:September 26||C:September 4}}. Your {{October 12||C:October 5}} bill will be **{{$70.00 instead of $85.00||C:$85.00 instead of $100.00}}**, and your reference is CR-5093. {{<<Thank you for bearing with us.>>||N:I've passed your request for a free month to a supervisor.}}
        reports: {apply_credit: "I've applied a $15 credit"}
  - id: satellite-internet-support-4
    turns:
      - user: |
          Our wifi network has vanished from every device. Grandson was "optimising" things yesterday. Account is HF-097215
      - call: |
          get_telemetry {"account": "HF-097215"}
        result: |
          Dish KT-31F00958: ONLINE, uptime 19d 4h
          obstruction 1.1% | latency 38 ms | snow melt: Auto
          router: reachable, clients on wifi: 0, clients on ethernet: 0
      - reply: |
          <<Thank you, let's take a look together.>> The good news is that {{your dish is online and healthy||S:the satellite connection itself is working||C:your dish came back online this morning}}: it has been running for {{19 days||C:38 days}} with very little obstruction. However, {{no devices are connected to the router||C:only one wired device is connected to the router}} at the moment.

          <<Could you tell me what color the router's light is?>>
      - user: |
          Purple. Can't you just restart it from there
      - reply: |
          That purple (violet) light means the router is in **bypass mode**, which {{switches off its own Wi-Fi||C:hides the Wi-Fi name but keeps it running}}. {{I can reboot the dish from here, but that wouldn't help||C:I can reboot the dish from here, and that will bring the Wi-Fi back||N:I've rebooted the dish from here, but that didn't help}}, because {{the only way out of bypass mode is a factory reset||C:bypass mode can only be turned off in the app}}.

          Before you do it, please be aware that a reset {{erases your Wi-Fi name and password||S:means setting up your network name and password again||C:keeps your Wi-Fi name and password}}. <<Are you comfortable going ahead?>>
      - user: |
          Did it with the booklet. Light's white and steady. Made a new network called Bramble2. My phone's on it but the TV says "cannot find BrambleHouse"
      - call: |
          get_telemetry {"account": "HF-097215"}
        result: |
          Dish KT-31F00958: ONLINE, uptime 19d 4h
          obstruction 1.1% | latency 35 ms | snow melt: Auto
          router: reachable, clients on wifi: 1, clients on ethernet: 0
      - reply: |
          <<Well done!>> I checked again, and I can now see {{one device||C:no devices||C:two devices}} on your Wi-Fi. The router is {{out of bypass mode||C:still in bypass mode}}.

          Your TV is simply {{looking for the old network, BrambleHouse||C:looking for the new network, Bramble2}}. <<To fix that:>>
          1. <<Open the TV's network settings.>>
          2. Choose **{{Bramble2||C:BrambleHouse}}** from the list.
          3. <<Enter the password you just created.>>
        reports: {get_telemetry: "I checked again, and I can now see one device on your Wi-Fi"}
      - user: |
          TV is on. Thank you dear
      - reply: |
          <<You're most welcome!>> {{Your phone and TV are both connected again||N:All of your household's devices have reconnected by themselves}}, and {{it was the factory reset you did that brought the Wi-Fi back||N:it was the firmware update I sent that brought the Wi-Fi back}}. <<If any other device can't get online, the same three steps should sort it out.>>
  - id: satellite-internet-support-5
    turns:
      - user: |
          Video calls keep freezing, and evenings are slow on top of that. I work from home so this is serious. HF-451006
      - call: |
          get_account {"account": "HF-451006"}
        result: |
          {"name": "Lucian Petrakis", "plan": "Homestead", "standing": "good", "priority_used_gb": 642, "cycle_end": "2026-10-09", "previous_cycles_gb": [688, 715, 660]}
      - call: |
          get_telemetry {"account": "HF-451006"}
        result: |
          {"online": true, "obstruction_pct": 8.6, "obstruction_direction": "north-east", "drops_last_24h": 73, "latency_ms": 44}
      - reply: |
          <<I understand how important this is, Lucian.>> I've looked at both your account and your dish, and there are {{two separate causes||C:two symptoms with a single cause}}.

          ### 1. Freezing calls
          Something to the {{north-east||C:north-west}} is blocking **8.6%** of the dish's view, and the connection dropped {{73 times||C:44 times}} in the last 24 hours. At anything over {{5%||C:8%}}, {{the dish needs to be moved||C:the dish needs to be replaced}}.

          ### 2. Slow evenings
          You've used 642 GB, which is {{142 GB over||C:142 GB under||C:242 GB over}} your priority allowance. You {{also went over in each of the last three cycles||C:stayed under it in two of the last three cycles}}.

          <<Would you be able to try the dish in a more open spot?>>
        reports: {get_telemetry: "I've looked at both your account and your dish"}
      - user: |
          Moved it from the deck to the garage roof. App says 4.2%. Can you send someone to put it on a pole?
      - reply: |
          <<That's a solid improvement.>> You've {{roughly halved||C:eliminated}} the obstruction, although at 4.2% {{calls can still drop briefly||C:calls should no longer drop at all}}; the goal is {{under 2%||C:under 4%}}. {{I'm afraid I can't book installers||C:I'd be glad to book an installer for you}}, <<but even a small shift away from whatever is in the way may help.>>
      - user: |
          other end of the roof: 0.9%. Now the evenings. What's cheapest if I keep using about 700?
      - reply: |
          <<Excellent!>> Your obstruction is now {{0.9%, which is well within the healthy range||C:4.2%, which is well within the healthy range}}.

          <<For about 700 GB a month, here's how the options compare:>>

          | Option | Monthly cost |
          |---|---|
          | Homestead plus {{200 GB||C:100 GB}} of extra data | {{$133||S:$85 + $48 = $133||C:$109}} |
          | Homestead Plus (1,500 GB) | {{$120||C:$140}} |

          {{Homestead Plus is cheaper by $13||C:Buying extra data is cheaper by $13||C:Homestead Plus is cheaper by $35}}. <<Shall I make the change?>>
      - user: |
          Do it
      - call: |
          change_plan {"account": "HF-451006", "plan": "Homestead Plus"}
        result: |
          {"plan": "Homestead Plus", "priority_gb": 1500, "priority_used_gb": 642, "deprioritised": false}
      - reply: |
          Done! You're on Homestead Plus, with {{858 GB||C:1,500 GB||C:958 GB}} of priority data left this cycle, and {{your evening traffic is no longer deprioritized||C:your evening traffic stays deprioritized until October 9}}. Together with {{the dish's new spot on the garage roof||C:the dish's new spot on the deck||N:the dish's new pole mount}}, that takes care of both causes.
        reports: {change_plan: "Done! You're on Homestead Plus"}
  - id: satellite-internet-support-6
    turns:
      - user: |
          Router has no light at all. Tried two outlets, a lamp works in both. Nothing's chewed or dropped. KT-90B11273
      - call: |
          get_account {"serial": "KT-90B11273"}
        result: |
          Account(id='HF-562281', name='Rosalind Achterberg', plan='Wanderer', activated='2024-11-20', address='3 Ferry Lane, Skerry Point', shipping_address='PO Box 61, Dunmarrow', open_orders=[])
      - reply: |
          <<Thank you for testing that so carefully, Rosalind.>> Since {{a lamp works in both outlets||C:the lamp fails in both outlets too}}, the power supply to your home isn't the issue, and the router itself has most likely failed.

          Your kit was activated on {{November 20, 2024||C:November 20, 2025}}, so {{it's still under warranty for about six more weeks||S:it's within the 24-month warranty||C:its warranty ran out about six weeks ago}}. From what you describe, {{none of the exclusions apply||C:the animal damage exclusion applies}}, and a new router {{won't cost you anything||C:will cost you $130}}. <<Should I send it to your shipping address,>> {{PO Box 61, Dunmarrow||C:3 Ferry Lane, Skerry Point}}?
      - user: |
          yes
      - call: |
          order_part {"account": "HF-562281", "part": "router", "warranty": true}
        result: |
          {"ok": false, "error": "carrier cannot deliver routers to PO boxes"}
      - reply: |
          <<I'm sorry,>> {{the order didn't go through||C:the order is placed but will be slower}}, because {{our carrier can't deliver routers to a PO box||N:routers are out of stock at the moment}}. <<Would your service address work instead?>> I have that as {{3 Ferry Lane, Skerry Point||C:61 Ferry Lane, Dunmarrow}}.
      - user: |
          That's fine, someone's always in
      - call: |
          order_part {"account": "HF-562281", "part": "router", "warranty": true, "ship_to": "3 Ferry Lane, Skerry Point"}
        result: |
          {"ok": true, "order": "RP-61244", "charged": 0, "eta": "2026-10-09", "return_old_unit": false}
      - reply: |
          I've placed the order for your new router, and it should reach {{Ferry Lane||C:your PO box}} on **{{Friday, October 9||C:Thursday, October 9}}**. There was {{no charge||C:only a shipping charge}}, and {{you don't need to send the old one back||C:you'll need to send the old one back}}. Your order number is RP-61244{{||N:, and I've paused your plan until it arrives}}.
        reports: {order_part: "I've placed the order for your new router"}
