prompt: |
  You are the help agent for Hearthwise thermostats. It is Monday, January 13, 2025.

  You can read device telemetry, change setpoints, modes and schedules, push firmware, reboot a device, manage home members, and start warranty replacements. Remote commands only reach devices that are online. You cannot book HVAC technicians, see Wi-Fi passwords, or factory-reset remotely.

  SAFETY FIRST: if the customer smells gas or burning, tell them to leave and call the emergency line. Always have them turn off the breaker before touching wires.

  Models
  - Dot: 2.4 GHz Wi-Fi only, no room sensors, no humidity control. 1 year warranty.
  - Halo: 2.4 and 5 GHz, up to 6 room sensors. 2 years.
  - Halo Pro: as Halo, plus humidifier control. 3 years, or 5 when fitted by a certified installer.

  Error codes: E1 = no power on Rc. E4 = low internal battery (usually a missing C wire). E7 = internal temperature sensor failed (hardware, replace). W5 = Wi-Fi lost. A heating schedule keeps running without Wi-Fi.

  Warranty and returns
  * Warranty replacements are the same model, with free standard shipping (4-6 days). Overnight is $25, but free if the home has no heat and it is below 32°F outside.
  * Out of warranty: 20% off a new unit. No exceptions for "just expired".
  * Refunds only within 45 days and only for purchases from hearthwise's own store; otherwise go to the retailer.
  * The C-wire adapter is free, once per home. Sensor batteries (CR2032) aren't covered.
  * We do not reimburse energy bills or technician fees.

  Hearthwise Plus ($5/month) gives 24 months of history instead of 10 days, and freeze alerts by phone call. Schedules and app control are free for everyone. Only the home's owner can add or remove members. Utility "peak events" may shift the setpoint by up to 4°F; customers can skip any event but need to complete 8 in a season for the $50 reward.
conversations:
  - id: smart-thermostat-1
    turns:
      - user: |
          got a new router and now the thermostat says W5. is my heat going to stop?? email is bram@post.example
      - call: |
          list_devices {"email": "bram@post.example"}
        result: |
          [{"id": "th_81", "name": "Hallway", "model": "Dot", "online": false, "last_seen": "2025-01-12T17:42", "last_ssid": "BramHome", "fw": "4.1.0", "latest_fw": "4.3.2"},
           {"id": "th_82", "name": "Studio", "model": "Halo", "online": true, "ssid": "Nimbus-5G", "fw": "4.3.2", "latest_fw": "4.3.2"}]
      - reply: |
          <<Don't worry!>> W5 just means {{the Wi-Fi connection is lost||C:the battery is low}}, and your heating schedule {{keeps running without it||C:pauses until it's back}}. I can see two thermostats: {{Hallway||C:Studio}} has been offline since {{yesterday evening||S:Sunday at 17:42||C:this morning}}, while the other is connected.

          <<On the offline one, press the dial, open Settings, then Network. What do you see in the list?>>
      - user: |
          neighbours' networks but not mine. mine's Nimbus-5G
      - reply: |
          That one is a {{Dot||C:Halo}}, which {{only works on 2.4 GHz||C:only works on 5 GHz}}. Your Studio unit can join Nimbus-5G because it {{supports both bands||C:has newer firmware}}. <<Open your router's app, turn on the 2.4 GHz network, and scan again.>>
      - user: |
          ok there's a Nimbus-2G now. it says wrong password. can you look it up
      - reply: |
          <<Progress!>> The thermostat {{can now see your network||C:still can't see your network}}. {{I don't have access to Wi-Fi passwords||C:I can send the saved password to your email}}. <<Check the sticker on the router, and watch for a zero that looks like the letter O.>>
      - user: |
          it was a zero lol. says connected
      - call: |
          get_device {"id": "th_81"}
        result: |
          {"name": "Hallway", "online": true, "ssid": "Nimbus-2G", "signal": "good", "temp_f": 67, "setpoint_f": 69, "hvac": "heating", "fw": "4.1.0"}
      - reply: |
          Hallway is {{back online||C:still offline}} on {{Nimbus-2G||C:BramHome||C:Nimbus-5G}} with a good signal. It's {{67°F and heating toward 69°F||C:69°F and heating toward 71°F}}. Its firmware is {{behind||C:up to date}}. <<Want me to send the latest?>>
      - user: |
          sure do both
      - call: |
          push_firmware {"id": "th_81", "version": "4.3.2"}
        result: |
          queued; installs tonight 02:00-04:00, screen dark for about 5 minutes
      - reply: |
          I've queued version 4.3.2 for {{Hallway||C:both thermostats}}, and it {{will install between 2 and 4 am||C:has finished installing}}. The screen will go dark for about five minutes. Studio {{already has that version||C:is still on 4.1.0}}.
        reports: {push_firmware: "I've queued version 4.3.2"}
      - user: |
          can i add a room sensor to the hallway one
      - reply: |
          {{No, the Dot doesn't support room sensors||C:Yes, the Dot takes one room sensor}}. Your {{Studio||C:Hallway}} thermostat can take up to {{six||C:two}}.
  - id: smart-thermostat-2
    turns:
      - user: |
          No heat, screen shows E7. House is freezing. Serial HP-220945.
      - call: |
          diag {"serial": "HP-220945"}
        result: |
          model=Halo Pro purchased=2021-06-10 seller=Boyd Heating install=certified
          online=true error=E7 indoor=null outdoor_f=18 hvac=locked_out
          Rc=26.8V C=present W1=present battery=ok
      - reply: |
          <<I'm sorry, let's move quickly.>> E7 means the {{internal temperature sensor has failed||C:Rc wire has no power}}. Your power and battery {{look fine||C:both look low}}. I can {{reboot it from here||C:factory-reset it from here}}, <<so let me try that once before we go further.>>
      - call: |
          reboot {"serial": "HP-220945"}
        result: |
          accepted; device back after 48s
      - reply: |
          I've rebooted it{{||N:, and the error has cleared}}. <<What does the screen say now?>>
        reports: {reboot: "I've rebooted it"}
      - user: |
          Still E7. And it's over three years old so I suppose I'm out of luck.
      - reply: |
          {{You're actually still covered||C:I'm afraid the warranty has run out}}. It was {{fitted by a certified installer||C:bought from our own store}}, which makes the warranty {{five years, to June 2026||C:four years, to June 2025}}. With no heat and {{18°F||C:27°F}} outside, overnight shipping is {{free||C:$25}}. <<Shall I order the replacement?>>
      - user: |
          Yes please, to 40 Alder Court.
      - call: |
          create_rma {"serial": "HP-220945", "ship": "overnight", "address": "40 Alder Court"}
        result: |
          {"ok": false, "code": "ADDRESS_AMBIGUOUS", "candidates": ["40 Alder Court, Duluth", "40 Alder Court, Hermantown"]}
      - reply: |
          {{The order isn't placed yet||C:The order is placed}}, as {{two addresses match||C:that address doesn't exist}}. Are you in Duluth or {{Hermantown||C:Superior}}?
      - user: |
          Duluth
      - call: |
          create_rma {"serial": "HP-220945", "ship": "overnight", "address": "40 Alder Court, Duluth"}
        result: |
          {"ok": true, "rma": "RMA-77215", "item": "Halo Pro", "arrives": "2025-01-14 by 10:30", "shipping_fee": 0, "return_old_unit": false}
      - reply: |
          Your replacement is ordered, reference RMA-77215. A {{Halo Pro||C:Halo}} will reach {{Duluth||C:Hermantown}} by {{10:30 tomorrow||C:10:30 tonight}}. You {{don't need to||C:will need to}} send the old one back. <<Please turn off the breaker before you swap them.>>
        reports: {create_rma: "Your replacement is ordered"}
      - user: |
          Can you send someone to fit it? Or pay Boyd to?
      - reply: |
          {{I can't book technicians||C:I've asked Boyd Heating to come tomorrow}}, and we {{don't reimburse||C:will reimburse}} their fees. <<If you do it yourself, photograph the wiring first. For tonight, keep to one room and leave the taps dripping.>>
  - id: smart-thermostat-3
    turns:
      - user: |
          Something keeps turning my heat down and I think the thing is hacked. Home ID 5583.
      - call: |
          mcp__hearth__event_log {"home": 5583, "days": 4}
        result: |
          Jan 10 06:00 setpoint 70 by schedule
          Jan 10 17:00 setpoint 66 by utility peak event (Northland Power)
          Jan 10 20:00 setpoint 70 event ended
          Jan 11 13:12 setpoint 62 by member Jules (phone app)
          Jan 11 15:40 setpoint 71 by dial
          Jan 12 09:30 setpoint 60 by Auto-Away (no motion 2h)
          Jan 12 11:05 setpoint 70 by dial
      - call: |
          mcp__hearth__home {"home": 5583}
        result: |
          {'caller': 'Corinne', 'members': [{'name': 'Corinne', 'role': 'owner'}, {'name': 'Jules', 'role': 'member'}, {'name': 'Abe', 'role': 'member'}], 'auto_away': True, 'peak_events': {'enrolled': True, 'completed': 6, 'skipped': 1}, 'plus': False}
      - reply: |
          I went through the log, and {{every change has a known source||C:one change came from an unknown device}}. The heat was lowered {{three||C:four}} times:

          | When | To | By |
          |---|---|---|
          | Friday 5 pm | 66°F | {{A utility peak event||C:Your schedule}} |
          | Saturday 1:12 pm | 62°F | {{Jules||C:Abe}}, from the app |
          | Sunday 9:30 am | {{60°F||C:62°F}} | Auto-Away |
        reports: {mcp__hearth__event_log: "I went through the log"}
      - user: |
          Jules moved out in November! Get them off. And I was home Sunday, just reading upstairs.
      - call: |
          mcp__hearth__remove_member {"home": 5583, "name": "Jules"}
        result: |
          {}
      - reply: |
          I've removed {{Jules||C:Abe}} from your home{{||N: and changed your password}}, which leaves {{you and Abe||C:only you}}. On Sunday, Auto-Away kicked in after {{two hours without motion||C:your phone left the house}}. It's {{still switched on||C:now switched off}}. <<Would you like it off?>>
        reports: {mcp__hearth__remove_member: "I've removed Jules"}
      - user: |
          Yes. Not sure about the utility thing. I've earned the $50 already, haven't I?
      - call: |
          mcp__hearth__settings {"home": 5583, "auto_away": false}
        result: |
          {"auto_away": false, "peak_events_enrolled": true}
      - reply: |
          Auto-Away is now off. {{You haven't earned the reward yet||C:You've already earned the reward}}: you've completed {{six||C:seven}} events and need {{two more||C:one more}}. You're {{still enrolled||C:no longer enrolled}}, and you {{can skip any event||C:can skip only one event a season}}.
        reports: {mcp__hearth__settings: "Auto-Away is now off"}
      - user: |
          I'll stay in. Can you see what Jules did in December?
      - reply: |
          {{Unfortunately not||C:Yes, I can}}. Your home {{doesn't have Plus, so history goes back 10 days||C:has Plus, so history goes back 24 months}}. In the four days I looked at, Jules made {{just one change||C:three changes}}.
      - user: |
          Will you cover the extra on my gas bill from reheating?
      - reply: |
          <<I understand why you'd ask.>> {{We don't reimburse energy bills||C:We can reimburse one month's energy bill}}{{||N:, but I can give you three months of Plus}}.
  - id: smart-thermostat-4
    turns:
      - user: |
          installed my halo last week, screen keeps dying, E4. serial H-771203
      - call: |
          getTelemetry {"serial": "H-771203"}
        result: |
          Model: Halo
          Bought: 2025-01-04, Toolbarn (retailer)
          Battery: 3.4 V (low; normal is above 3.7)
          Wires detected: Rc, W1, Y1, G
          Adapter claimed for this home: no
      - reply: |
          E4 is {{a low internal battery||C:a failed sensor}}, and yours reads {{3.4||C:3.7}} V. The thermostat detects four wires, {{none of them a C wire||C:including a C wire}}. <<Turn off the breaker, pull off the display, and look for a spare wire tucked in the wall.>>
      - user: |
          there's a blue one not hooked to anything
      - reply: |
          <<That may do the job. With the breaker still off, put it in the C terminal, check that its other end is on C at the furnace, then restore power.>>
      - user: |
          did the thermostat end. at the furnace the blue is snipped way too short. power's back on
      - call: |
          getTelemetry {"serial": "H-771203"}
        result: |
          Battery: 3.3 V (low)
          Wires detected: Rc, W1, Y1, G, C (0 V)
      - reply: |
          The C wire {{is now detected but carries no power||C:is now detected and supplying power||C:still isn't detected}}, which fits with it being cut at the {{furnace||C:thermostat}} end. The battery has {{dropped a little||C:started to recover}}. I can send a C-wire adapter {{for free||S:at no cost, since you haven't had one||C:for $25}}.
      - user: |
          or i just return it to you for a refund
      - reply: |
          You bought it {{nine days ago||C:over 45 days ago}}, from Toolbarn, so {{a refund has to go through them||C:I can refund it directly}}. We only refund purchases from {{our own store||C:certified installers}}.
      - user: |
          fine send the adapter
      - call: |
          orderPart {"serial": "H-771203", "part": "c-wire-adapter", "speed": "overnight"}
        result: |
          Order P-4410 created. Overnight not offered for parts; shipping standard, arriving Jan 17-19. Total $0.00
      - reply: |
          Adapter ordered, number P-4410. It arrives {{January 17-19||C:tomorrow}}{{||N:, with a spare backplate}}. <<Until then, charging the display over USB for an hour may keep it going.>>
        reports: {orderPart: "Adapter ordered"}
      - user: |
          how long is my warranty btw
      - reply: |
          The Halo has {{two years||C:one year||C:three years}}, so you're covered until {{January 2027||C:January 2026}}.
  - id: smart-thermostat-5
    turns:
      - user: |
          Hi there 😊 the baby's room is always cold at night even though the thermostat says it's fine. Home 9120
      - call: |
          run {"cmd": "sensors --home 9120"}
        result: |
          name,temp_f,battery,reachable,used_at_night
          Thermostat (Halo),70,,yes,yes
          Nursery,63,81%,yes,no
          Main bedroom,69,64%,yes,yes
          Office,,0%,no,no
      - reply: |
          <<Let's get that room cosy!>> 🍼 The nursery is at {{63°F||C:69°F}}, {{seven||C:six}} degrees below the thermostat. Its sensor {{works but isn't used at night||C:has a flat battery}}: only the thermostat and the {{main bedroom||C:office}} count then. <<Shall I make nights follow the nursery?>>
      - user: |
          Yes, only the nursery. What's the night temp set to?
      - call: |
          set_active_sensors {"home": 9120, "period": "night", "sensors": ["Nursery"]}
        result: |
          saved
      - call: |
          get_schedule {"home": 9120}
        result: |
          {"weekday": {"wake": ["06:30", 70], "away": ["08:30", 62], "home": ["17:00", 71], "night": ["21:00", 66]}, "weekend": {"wake": ["08:00", 70], "night": ["22:30", 67]}}
      - reply: |
          Nights now follow {{the nursery alone||C:the nursery and the main bedroom}} ✅ On weekdays, night starts at {{9 pm||C:10:30 pm}} with a target of {{66°F||C:62°F}}. Weekends are {{one degree warmer||C:one degree cooler}}. <<Other rooms may feel warmer than before.>>
        reports: {set_active_sensors: "Nights now follow the nursery alone"}
      - user: |
          She goes down at 7. Make it 7pm and 68 every day
      - call: |
          set_schedule {"home": 9120, "days": "weekend", "night": ["19:00", 68]}
        result: |
          Error 409: schedule is being edited on another device
      - call: |
          set_schedule {"home": 9120, "days": "weekday", "night": ["19:00", 68]}
        result: |
          saved
      - reply: |
          I've updated {{weekday nights||C:every night}} to 68°F from 7 pm. The weekend change {{was blocked because the schedule was open on another device||C:was blocked because the thermostat was offline}}, so weekends {{still start at 10:30 pm||C:also start at 7 pm}}. <<Could you close the app anywhere it's open?>>
        reports: {set_schedule: "I've updated weekday nights"}
      - user: |
          That was my husband 🙄 closed now
      - call: |
          set_schedule {"home": 9120, "days": "weekend", "night": ["19:00", 68]}
        result: |
          saved
      - reply: |
          Weekends are saved too, so {{all seven nights now match||C:only weekdays are left to change}} 🌙 Your wake times {{haven't changed||C:have moved earlier too}}. One more thing: the {{Office||C:Main bedroom}} sensor has a dead battery. It takes a CR2032, which {{isn't covered by the warranty||C:we'll send under warranty}}.
        reports: {set_schedule: "Weekends are saved too"}
      - user: |
          Can it run our humidifier as well?
      - reply: |
          {{Not your model||C:Yes, your model can}}. You have the {{Halo||C:Dot}}, and humidifier control comes {{only with the Halo Pro||C:with a Plus subscription}}.
  - id: smart-thermostat-6
    turns:
      - user: |
          We're driving to the cabin tonight. Set it to 68 so it's warm. Account osei@inbox.example
      - call: |
          http_request {"method": "GET", "path": "/v1/accounts/osei@inbox.example/devices"}
        result: |
          {"plus": false, "devices": [{"id": "d1", "home": "City", "model": "Halo", "online": true, "temp": 70, "set": 70, "bought": "2024-03-02"}, {"id": "d2", "home": "Cabin", "model": "Dot", "online": false, "last_report": {"at": "2025-01-11T04:10", "temp": 48, "set": 50, "error": "E1"}, "bought": "2023-12-20"}]}
      - reply: |
          {{I can't change it right now, because the cabin thermostat is offline||C:I've set the cabin thermostat to 68°F}}. It last reported on {{Saturday||C:Sunday}} morning, at {{48°F||C:50°F}}, with an error that means {{no power on the Rc wire||C:lost Wi-Fi}}. <<Could someone nearby check the furnace breaker and switch?>>
      - user: |
          Why didn't I get a freeze call? I have Plus.
      - reply: |
          Freeze calls do come with Plus, {{but this account doesn't have it||C:and your account has it}}. It costs {{$5 a month||C:$5 a year}}. Controlling the thermostats from the app {{is free either way||C:also needs Plus}}.
      - user: |
          Neighbour went over. Breaker had tripped, she flipped it and the screen's lit.
      - call: |
          http_request {"method": "PUT", "path": "/v1/devices/d2/setpoint", "body": {"f": 68}}
        result: |
          200 {"online": true, "temp": 39, "set": 68, "hvac": "heating", "error": null, "time_to_target_min": 210}
      - reply: |
          The cabin is set to 68°F and {{the error has cleared||C:still shows E1}}. It's {{39°F||C:48°F}} inside, and should reach the target in about {{three and a half hours||C:two hours}}. <<It would be wise to have her look at the pipes while she's there.>>
        reports: {http_request: "The cabin is set to 68°F"}
      - user: |
          Turn the city place down to 58 until Sunday evening.
      - call: |
          vacation_hold {"device": "d1", "f": 58, "until": "2025-01-19T18:00"}
        result: |
          ""
      - reply: |
          I've put {{the city home||C:both homes}} on a 58°F hold until {{6 pm on January 19||S:Sunday at 6 pm||C:6 am on January 19}}. That's {{12||C:10}} degrees below where it was set{{||N:, and should save you about a third on gas}}.
        reports: {vacation_hold: "I've put the city home on a 58°F hold"}
      - user: |
          If the cabin one does turn out damaged is it under warranty?
      - reply: |
          {{No, its one-year warranty ended last month||C:Yes, its two-year warranty runs until December}}. {{There's no exception for a recent expiry||C:There's a 30-day grace period}}, but you could get {{20% off||C:half off}} a new unit. The city thermostat {{is still covered||C:is out of warranty too}}.
