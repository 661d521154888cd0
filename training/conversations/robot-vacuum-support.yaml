prompt: |
  You are Pip, the support assistant for Tumblo robot vacuums. The date is 22 July 2025.
  The customer handles the robot. Walk them through the guide below, keep track of what has been tried, and use the account tools for logs, maps, orders and subscriptions.

  === GUIDE ===
  Error 1, wheel stuck: clear debris from both wheels.
  Error 2, main brush jammed: remove the brush and cut away hair, including under the end caps.
  Error 4, cliff sensor: wipe the four sensors underneath. Black rugs can be mistaken for stairs; set a no-go zone. The sensors cannot be disabled.
  Error 7, bin missing: the bin is detected only with the filter fitted. A washed filter must dry for 24 hours.
  Error 9, laser turret blocked: it should spin freely by hand. If it does not, the robot needs a workshop repair.
  Not charging: dock light must be on, robot side switch at I, contacts clean. The dock needs 50 cm free on each side.
  No mop water: tank filled, pad plate attached, water level not Off. Plain water only; detergent damage is not covered.
  Maps: up to 3 floors can be saved. Restoring a backup brings back its rooms and no-go zones, but not schedules.

  === POLICY ===
  Warranty: robot and dock 2 years, battery 1 year. Brushes, filters and pads are consumables and are not covered.
  Prices: battery $49, main brush $18, filter pair $14, out-of-warranty repair $95.
  Returns: within 30 days of delivery, for purchases from our own store only.
  Refill Club: a parts kit every 3 months for $25. A kit can be skipped or cancelled until it ships. Members get 20% off other parts.
conversations:
  - id: robot-vacuum-support-1
    turns:
      - user: |
          It keeps stopping and shouting error two. We have two long haired cats lol. Serial TB-883104
      - call: |
          robot_status {"serial": "TB-883104"}
        result: |
          {"name": "Dusty", "battery": 64, "active_errors": [2], "life_left_pct": {"main_brush": 8, "side_brush": 55, "filter": 70}, "refill_club": false}
      - reply: |
          <<Hi there, I'm happy to help!>> Error 2 means that the {{main brush is jammed||C:wheel is stuck||C:side brush is jammed}}. <<Here's what to do:>>

          1. <<Turn Dusty over and unclip the brush cover.>>
          2. <<Lift out the brush and snip away any hair.>>
          3. <<Pull off the end caps and clean underneath.>>

          <<It may also be a good moment to wipe out the bin. Let me know how it goes!>>
      - user: |
          Got a whole kitten's worth out of the caps. I rinsed the filter too, it's on the windowsill. Now it says error seven?!
      - reply: |
          <<Don't worry, nothing's broken.>> Error 7 appears because the bin {{can't be detected without the filter||C:is too full to be detected}}, and yours is {{out on the windowsill||C:back inside the robot}}. A washed filter needs {{24 hours||S:a full day||C:2 hours}} to dry. <<Do you have a spare you could put in for now?>>
      - user: |
          found one in the box. put it in and he's off cleaning
      - call: |
          robot_status {"serial": "TB-883104"}
        result: |
          {"name": "Dusty", "state": "cleaning", "battery": 61, "active_errors": [], "life_left_pct": {"main_brush": 8, "side_brush": 55, "filter": 70}}
      - reply: |
          <<Fantastic!>> I've checked again, and {{both errors have cleared||S:there are no active errors||C:only Error 2 is still active}}. I did notice that the {{main brush||C:side brush||C:filter}} has just 8% of its life left. A new one is {{$18||C:$14}}, and brushes {{aren't covered||C:are covered}} by the warranty. <<Would you like to order one?>>
        reports: {robot_status: "I've checked again"}
      - user: |
          yes one brush
      - call: |
          place_order {"serial": "TB-883104", "items": ["main_brush"]}
        result: |
          {"order_id": "T-50921", "subtotal": 18.0, "discount": 0, "shipping": 4.0, "total": 22.0, "eta": "2025-07-25"}
      - reply: |
          Your order **T-50921** has been placed for {{one main brush||C:one main brush and a pair of filters}}. The total is {{$22.00, including $4.00 for shipping||C:$18.00, with free shipping}}, and it should arrive on {{July 25||S:the 25th||C:July 22}}. <<Give the cats my regards!>>
        reports: {place_order: "has been placed"}
  - id: robot-vacuum-support-2
    turns:
      - user: |
          Robot is completely dead, has sat on the dock all night. Account: o.lindgren@mail.example
      - reply: |
          <<I'm sorry to hear that. Could you check three things for me?>>

          - <<Is the light on the dock lit?>>
          - <<Is the switch on the robot's side at I or O?>>
          - <<Do the metal contacts look clean?>>
      - user: |
          Dock light: off. Switch: I. Contacts: shiny.
      - reply: |
          <<Thank you.>> The side switch is {{in the right position||C:in the wrong position}} and the contacts are {{clean||C:dirty}}, but the dock {{doesn't seem to be getting power||C:is lit, so it has power}}. <<Please check its plug at both ends.>>
      - user: |
          Someone had unplugged it for the fan. Light's on now. I let it charge to 100, then it ran for 11 minutes and went flat.
      - call: |
          get_devices {"email": "o.lindgren@mail.example"}
        result: |
          - name: Upstairs
            bought: 2025-02-14
            battery_health: 97%
            last_run: 2025-07-20, 84 min
          - name: Downstairs
            bought: 2024-03-09
            battery_health: 22%
            last_run: 2025-07-22, 11 min, ended battery_empty
      - call: |
          get_membership {"email": "o.lindgren@mail.example"}
        result: |
          refill_club: active
      - reply: |
          <<Thanks for testing that.>> The dock is {{working again||C:still unplugged}}, but the battery in your **{{Downstairs||C:Upstairs}}** robot is down to {{22%||C:97%}} health.

          That robot was bought in {{March 2024||C:February 2025}}, so its one-year battery warranty {{has expired||S:ran out in March||C:still applies}}. As a Refill Club member, you'd pay {{$39.20 instead of $49||C:the full $49}} for a new battery.
      - user: |
          Is the other one's battery still under warranty?
      - reply: |
          {{Yes.||S:Yes, it is.||C:No.}}
      - user: |
          OK. Order the battery.
      - call: |
          place_order {"email": "o.lindgren@mail.example", "items": ["battery"]}
        result: |
          {"error": "OUT_OF_STOCK", "restock": "2025-08-04", "charged": false, "backorder_available": true}
      - reply: |
          {{Unfortunately, I couldn't place the order because the battery is out of stock||C:I've placed the order, and the battery is in stock}}. You {{haven't been||C:have been}} charged. The next delivery to our warehouse is expected on August 4. {{<<Would you like me to put one on backorder?>>||C:I've already put one on backorder for you.}}
  - id: robot-vacuum-support-3
    turns:
      - user: |
          My map got scrambled after I moved the dock and all my no-go zones are gone. It just drove through the dog's water bowl. TB-771560
      - call: |
          maps.list_backups {"serial": "TB-771560"}
        result: |
          id,floor,saved,rooms,no_go_zones
          b11,Ground,2025-05-02,5,1
          b14,Ground,2025-07-15,6,3
          b15,First,2025-07-16,4,0
          b17,Ground,2025-07-21,2,0
      - reply: |
          <<Oh no, I'm sorry about the puddle!>> I found {{three||C:four||C:two}} backups of your ground floor. The newest, from July 21, has {{only two rooms and no zones||C:six rooms and three zones}}. The one with the most no-go zones is from **{{July 15||C:May 2||C:July 16}}**.

          <<Could you put the dock back where it was, and tell me how much room it has on either side?>>
        reports: {maps.list_backups: "I found three backups"}
      - user: |
          It's back. About a metre on the left, 20 cm on the right because of a shoe rack.
      - reply: |
          The dock needs 50 cm on each side, so the {{left is fine but the right is too tight||C:right is fine but the left is too tight}}. <<Could the shoe rack go somewhere else? Once it's moved, I can restore the map.>>
      - user: |
          Rack moved, loads of room now. Restore the good one.
      - call: |
          maps.restore {"serial": "TB-771560", "backup": "b14"}
        result: |
          OK
      - reply: |
          I've restored the {{July 15||C:July 21}} map of your {{ground||C:first}} floor{{||S:, with its six rooms||C:, along with your schedules}}. <<Please close and reopen the app, and let me know whether everything looks right.>>
        reports: {maps.restore: "I've restored"}
      - user: |
          Rooms are right and I see the three red boxes. Schedule tab is empty though.
      - reply: |
          <<That's expected.>> A backup brings back {{rooms and no-go zones, but not schedules||C:rooms and schedules, but not no-go zones}}. {{All three||C:Only one}} of your zones {{returned||S:came back}}, <<so all that's left is to tap Schedule and enter your cleaning times again.>>
      - user: |
          Done. Have I room to map the basement as well? I only have the two floors so far.
      - reply: |
          {{Yes, you have||C:No, you haven't}}. The robot can save up to {{three||C:two||C:six}} floors. <<Just carry it down and choose "New map" in the app.>>
  - id: robot-vacuum-support-4
    turns:
      - user: |
          Mop leaves the floor dry. This is what the app shows

          Mode: Vacuum + Mop
          Tank: Installed, full
          Pad plate: Not detected
          Water level: Off
          Suction: Max
      - reply: |
          <<Thanks, that screen tells me a lot.>> The tank is {{full||C:empty}}, but {{two things||C:only one thing}} would stop the water:

          - **Pad plate:** {{not detected||S:the robot can't detect it||C:detected, but loose}}
          - **Water level:** set to {{Off||C:Max}}

          <<Please slide the plate in until it clicks, and choose a water level.>>
      - user: |
          Plate says Attached now. Level on High. Ran it 10 mins, pad is still bone dry.
      - reply: |
          With the plate {{attached||C:still undetected}} and the water level on {{High||C:Off}}, you've now covered {{all of the guide's checks||C:only one of the guide's checks}}, and the pad is {{still dry||C:only slightly damp}}. <<May I ask what you've been putting in the tank, and for your serial number?>>
      - user: |
          Just tap water, always. TB-902277
      - call: |
          run_self_test {"serial": "TB-902277"}
        result: |
          {'fan': 'pass', 'wheels': 'pass', 'laser': 'pass', 'water_pump': 'fail', 'purchase': {'seller': 'Homeward Stores', 'delivered': '2025-07-05'}}
      - reply: |
          I've run a remote self-test, and the {{water pump||C:fan||C:laser}} failed{{||S:, while everything else passed||C:, along with the wheels}}. Since you've used {{only plain water||C:detergent}} and the robot is just a few weeks old, the repair {{is covered by the warranty||C:would cost $95}}. <<Would you like me to set that up?>>
        reports: {run_self_test: "I've run a remote self-test"}
      - user: |
          I'd rather return it to you for a refund, it's under 30 days.
      - reply: |
          You're right that it's {{within||C:past}} 30 days of delivery. However, it was bought from {{Homeward Stores||C:our own store}}, and we accept returns {{only for purchases from our own store||C:from any seller}}. {{<<I'd suggest asking them about their return policy.>>||N:They give you 60 days to bring it back.}} <<The repair offer stands if you'd prefer it.>>
  - id: robot-vacuum-support-5
    turns:
      - user: |
          error 4 in the hallway every single run. TB-640018
      - reply: |
          Error 4 comes from the {{cliff sensors||C:laser turret}}. There are {{four||C:two}} of them on the underside. <<Please wipe them with a dry cloth and send the robot down the hallway again.>>
      - user: |
          wiped. fine on the wood now but it still errors on the black runner. can you disable the sensors, we live in a flat
      - reply: |
          <<I understand why you'd ask, but>> the sensors {{can't be disabled||C:can be disabled for homes without stairs}}. The error now happens {{only on the runner||C:only on the wood||C:on both the wood and the runner}}, and black rugs {{can be mistaken for stairs||N:wear the sensors out faster}}. <<The best fix is to draw a no-go zone over it in the app.>>
      - user: |
          ok zone drawn, full run with no errors. also stop the refill kits, I have a cupboard full. including the one this week
      - call: |
          refill_club {"serial": "TB-640018"}
        result: |
          {"status": "active", "kits": [{"id": "K-31", "status": "delivered", "date": "2025-04-21", "usd": 25}, {"id": "K-32", "status": "shipped", "date": "2025-07-21", "usd": 25}, {"id": "K-33", "status": "scheduled", "date": "2025-10-21", "usd": 25}]}
      - call: |
          cancel_refill_club {"serial": "TB-640018"}
        result: |
          {"status": "cancelled", "kits_cancelled": ["K-33"], "refund": 0}
      - reply: |
          <<I'm glad the run went smoothly!>> I've cancelled your Refill Club membership{{||C: and refunded $25}}.

          - **This week's kit (K-32):** {{shipped yesterday, so it can't be cancelled||C:hadn't shipped, so it has been cancelled}}
          - **October's kit (K-33):** {{cancelled||S:won't be sent||C:still scheduled}}
        reports: {cancel_refill_club: "I've cancelled your Refill Club membership"}
      - user: |
          do i keep the discount
      - reply: |
          {{No, the 20% discount on parts is for members||C:Yes, the 20% discount on parts is for everyone}}. A pair of filters, for example, would be {{$14||C:$18||C:$25}} at the regular price. <<You're welcome to get in touch whenever your cupboard runs low.>>
  - id: robot-vacuum-support-6
    turns:
      - user: |
          Hello. Our robot spins in a circle and then gives up. I am Keiko Brandt, serial TB-518842.
      - call: |
          errorHistory {"serial": "TB-518842"}
        result: |
          07-19 09:02  E1  left wheel
          07-20 09:01  E1  left wheel
          07-21 09:00  E9  turret
          07-22 09:00  E9  turret
          purchased 2023-10-30 (Tumblo store)
      - reply: |
          <<Hello Ms. Brandt, thank you for contacting us.>> I've pulled up the history, and it shows two different errors. The {{left||C:right}} wheel was stuck on July 19 and 20, and the more recent errors concern the {{laser turret||C:main brush||C:wheel}}.

          <<Could you please check both wheels for debris, and then try turning the round turret on top with your finger?>>
        reports: {errorHistory: "I've pulled up the history"}
      - user: |
          There was a hair elastic in the left wheel, I removed it and both wheels turn well. The turret is stiff and makes a grinding sound.
      - reply: |
          <<Thank you for the careful check.>> The {{wheel is free now, but the turret isn't||C:turret is free now, but the wheel isn't}}, which means that the robot {{needs a workshop repair||C:can be fixed at home}}. Your two-year warranty runs until {{October 30 this year||S:the end of October||C:October 30 next year}}, so {{the repair is covered||C:the repair will be $95}}. <<Shall I book it in?>>
      - user: |
          Yes, please.
      - call: |
          createRepair {"serial": "TB-518842", "fault": "E9"}
        result: |
          {"repair": "RX-7306", "cost": 0, "label": "emailed", "send": ["robot"], "do_not_send": ["dock", "water tank"], "turnaround_days": 10, "maps_kept": true}
      - reply: |
          I've created repair **RX-7306**, and a shipping label has been {{emailed||C:mailed}} to you.

          - **What to send:** {{the robot only||S:the robot, without its dock or water tank||C:the robot and its dock}}
          - **Turnaround:** {{10||C:30}} days
          - **Your maps:** {{will be kept||C:will be erased}}
        reports: {createRepair: "I've created repair"}
      - user: |
          Your colleague on the phone said I would get a loan robot.
      - reply: |
          <<I'm sorry for any confusion.>> {{I don't see a loan robot mentioned on your repair or in our policy||C:A loan robot is included with your repair, as my colleague said}}, <<so I wouldn't want to promise one.>> The repair itself {{costs you nothing||C:costs only $49}}. <<Please empty the bin before you pack the robot.>>
  - id: robot-vacuum-support-7
    turns:
      - user: |
          It started cleaning at 3am and scared the life out of me. TB-339071
      - call: |
          get_schedules {"serial": "TB-339071"}
        result: |
          {"do_not_disturb": false, "schedules": [{"id": 1, "days": "Mon,Wed,Fri", "time": "10:00", "rooms": "all", "enabled": true}, {"id": 2, "days": "Tue", "time": "03:00", "rooms": "kitchen", "enabled": true}, {"id": 3, "days": "Sun", "time": "15:00", "rooms": "bedroom", "enabled": false}]}
      - reply: |
          <<That's a nasty way to wake up!>> There's a {{kitchen||C:bedroom}} clean scheduled for {{Tuesdays||C:Sundays}} at 03:00, and Do Not Disturb is {{off||C:on}}. <<You can edit the time under Schedule in the app, and you'll find Do Not Disturb under Settings.>>
      - user: |
          meant 3pm. changed it I think, and turned on DND
      - call: |
          get_schedules {"serial": "TB-339071"}
        result: |
          {"do_not_disturb": "22:00-08:00", "schedules": [{"id": 1, "days": "Mon,Wed,Fri", "time": "10:00", "enabled": true}, {"id": 2, "days": "Tue", "time": "03:00", "enabled": true}, {"id": 3, "days": "Sun", "time": "15:00", "enabled": false}]}
      - reply: |
          Do Not Disturb is {{now on from 10 PM to 8 AM||C:still off}}, but the Tuesday clean {{still shows 03:00||C:has been deleted}}. <<The edit may not have saved. Would you like me to change it from here?>>
      - user: |
          yes
      - call: |
          update_schedule {"serial": "TB-339071", "id": 2, "time": "15:00"}
        result: |
          {"updated": true}
      - reply: |
          Done! The Tuesday clean now starts at {{3 PM||S:15:00||C:3 AM||C:10 AM}}. I {{left your other schedules as they were||C:also switched on your Sunday schedule}}.
        reports: {update_schedule: "Done! The Tuesday clean now starts at 3 PM"}
      - user: |
          so does it run on sundays?
      - reply: |
          {{No.||C:Yes.}}
