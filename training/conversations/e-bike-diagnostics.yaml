prompt: |
  Varrow Cycles rider support. Today: Saturday 13 September 2025.
  You diagnose e-bike faults with the rider, who does the checks and reads the display. Tools cover the bike's logs, warranty, parts and workshop bookings.

  ## Error codes
  E21 speed sensor. The spoke magnet must line up with the sensor, 5 mm away at most.
  E25 brake cut-off active. A lever is not returning fully; the motor stays off until it does.
  E30 display communication. Reseat the green plug under the handlebar. (The yellow plug is for the lights.)
  E41 torque sensor. Restart with feet off the pedals. If it comes back, workshop.
  E50 motor too hot. Rest for 20 minutes and climb in a lower gear.
  E60 battery cell fault. Do not ride or charge. Keep the battery outdoors, away from anything flammable. We collect it; it must never be posted.

  ## Charging and range
  Charger light: red = charging, green = full or not connected, flashing red = battery below 5 C. Wake a sleeping battery by holding its button for 10 seconds.
  Typical range: Eco 90 km, Tour 60 km, Boost 35 km. Tyres should be at 3.5-4.5 bar.
  Assistance stops at 25 km/h by law, and we never raise it.

  ## Warranty and service
  Motor and electronics: 2 years. Battery: 2 years or 500 cycles, whichever comes first, if capacity is under 70% or a cell fails. Tuning devices void the motor warranty. Pads, tyres and chains are not covered.
  Workshop diagnosis is €39, waived for warranty faults and for Varrow Care members. Care members also get a loan bike. Bookings can be moved free until 24 hours before.
conversations:
  - id: e-bike-diagnostics-1
    turns:
      - user: |
          Fixed a rear puncture and now the motor cuts out after a few seconds. Display says E21 and the speed stays at 0.
      - reply: |
          <<Thanks for the clear description!>> E21 points to the {{speed sensor||C:torque sensor||C:brake cut-off}}. <<It's easy to knock the spoke magnet while the wheel is out, so please:>>

          1. <<Find the small magnet on one of the rear spokes.>>
          2. <<Turn the wheel until it's next to the sensor on the frame.>>
          3. <<Tell me whether they line up, and how big the gap is.>>
      - user: |
          It had twisted round. I turned it to face the sensor. Gap's about 9 mm. Still E21.
      - reply: |
          The magnet is {{facing the right way now||C:still twisted round}}, but a 9 mm gap is {{too wide||S:more than the manual allows||C:within the limit||C:too narrow}}. It should be {{5 mm at most||C:at least 5 mm}}. <<Please loosen its screw and slide it along the spoke until it passes closer.>>
      - user: |
          3 mm now. E21 gone, speed reads fine. But no motor, and a new one: E25. The left lever's a bit floppy since I had the bike upside down.
      - reply: |
          <<We're making progress.>> The speed sensor {{is working again||C:is still reading zero}}. E25 means that {{a brake lever isn't returning fully||C:the motor is too hot}}, and from what you say it's probably the {{left||C:right}} one. <<Please pump it ten times or so with the bike upright, then push it fully forward.>>
      - user: |
          Firmed up. No codes. Rode round the block with full assist. Bike is VR-30418 if you want to check.
      - call: |
          read_bike {"frame": "VR-30418"}
        result: |
          {"active_codes": [], "cleared_today": ["E21", "E25"], "odometer_km": 2870, "next_service_km": 3000, "battery_pct": 74}
      - reply: |
          I've read the bike's log, and {{both codes have||C:only E21 has}} cleared. The battery is at 74%. Your next service is {{due in 130 km||S:due at 3,000 km||C:overdue by 130 km}}{{||N:, and it will be free of charge}}. <<Happy riding!>>
        reports: {read_bike: "I've read the bike's log"}
  - id: e-bike-diagnostics-2
    turns:
      - user: |
          I only get about 33 km a charge and it was sold as 90. I want a new battery. Frame VR-27755
      - call: |
          battery_report {"frame": "VR-27755"}
        result: |
          purchased: 2024-06-01
          cycles: 212
          capacity: 88%
          cell_faults: none
          mode_share: {eco: 4%, tour: 11%, boost: 85%}
      - reply: |
          <<I'm sorry the range has been disappointing.>> I've pulled your battery report, which shows {{88%||C:70%||C:85%}} capacity after 212 cycles and {{no cell faults||C:one cell fault}}. You ride mostly in **{{Boost||C:Eco||C:Tour}}**, where the typical range is {{35 km||C:60 km||C:90 km}}.

          <<Could you check your tyre pressures for me as well?>>
        reports: {battery_report: "I've pulled your battery report"}
      - user: |
          Front 3.6, rear 2.1. So do I get the battery or not
      - reply: |
          Your battery {{is within||C:is past}} the warranty's age and cycle limits, but it {{doesn't qualify, because its capacity is above 70%||C:doesn't qualify, because its capacity is below 70%}}.

          The {{front tyre is fine, while the rear||C:rear tyre is fine, while the front}} is well under the 3.5 bar minimum. <<Please pump it up and try your usual route in Tour.>>
      - user: |
          Both at 4 now. Did my 20 km loop in Tour, went from 100% to 64%.
      - reply: |
          <<That's a real improvement.>> With both tyres {{in the recommended range||S:at 4 bar||C:above the recommended range}}, you used {{36%||C:64%}} of the battery for 20 km. That works out to about {{55 km||C:33 km||C:90 km}} per charge, {{a little under||C:a little over}} the typical figure for Tour.
      - user: |
          OK fair. The shop said you can unlock 32 km/h remotely if I ask.
      - reply: |
          {{I'm afraid we never raise the limit||C:The shop is right that we can raise the limit on request}}. Assistance stops at {{25||C:32}} km/h by law. Please also be aware that a tuning device would void your {{motor||C:battery}} warranty.
  - id: e-bike-diagnostics-3
    turns:
      - user: |
          E60 on the display and the battery feels warm. It's on the charger in my hallway. VR-41102, Sanne de Wit
      - reply: |
          <<Please unplug the charger now, Sanne.>> E60 is {{a battery cell fault||C:an overheated motor}}, and the bike {{must not be ridden or charged||C:can be ridden but not charged}}. If it's safe to handle, the battery should go {{outdoors, away from anything flammable||C:in a cool cupboard indoors}}. <<If you see smoke or hear hissing, leave it, get out and call the fire service.>>
      - user: |
          Unplugged. It's on the patio tiles now. No smoke, cooling down.
      - call: |
          get_bike {"frame": "VR-41102"}
        result: |
          {'owner': 'Sanne de Wit', 'purchased': '2024-04-20', 'care_member': False, 'batteries': [{'sn': 'B-7710', 'label': 'main', 'cycles': 301, 'fault': 'cell 7 undervoltage'}, {'sn': 'B-8824', 'label': 'spare', 'cycles': 40, 'fault': None}]}
      - reply: |
          <<Thank you, that's exactly right.>> The battery is {{off the charger and outside||C:outside but still charging||C:still in the hallway}}. The fault is in your {{main battery, B-7710||C:spare battery, B-8824}}. At {{301||C:40}} cycles and under two years old, it {{is covered by the warranty||S:qualifies for a warranty replacement||C:is outside the warranty}}. <<Shall I arrange that?>>
      - user: |
          Yes. Should I take it to the post office?
      - call: |
          battery_swap {"sn": "B-7710"}
        result: |
          {'case': 'HZ-0662', 'collection': '2025-09-15 08:00-12:00', 'replacement_delivery': '2025-09-18', 'cost_eur': 0}
      - reply: |
          {{No, it must never be posted||C:Yes, it can be posted once it has cooled}}. I've booked a collection under case **HZ-0662**:

          - **Collection:** {{Monday 15 September||C:Thursday 18 September}}, between 08:00 and 12:00
          - **New battery:** arrives {{on 18 September||S:three days later||C:at the same time}}
          - **Cost:** {{none||C:€39}}
        reports: {battery_swap: "I've booked a collection"}
      - user: |
          I put the spare in the bike and the display shows no code. Does the spare have a fault in your system?
      - reply: |
          {{No.||C:Yes.}}
      - user: |
          Great. It's going to be chilly tonight, can I bring the bad one into the garage?
      - reply: |
          {{No, it needs to stay outdoors||C:Yes, it can come indoors now}} until we collect it. The E60 code {{hasn't appeared with the spare||C:is showing with the spare too}}, <<but do stop and contact us if you ever see it again.>>
  - id: e-bike-diagnostics-4
    turns:
      - user: |
          Bike's been in the cellar since March, now nothing turns on. Charger light stays green when I plug it in.
      - reply: |
          <<That's common after a long break.>> A green light means that the battery is {{either full or not connected||C:charging||C:too cold}}, <<and yours may simply be asleep.>> To wake it, the button on the battery has to be held for {{10 seconds||C:20 minutes||C:5 seconds}}. <<Please try that and plug it in again.>>
      - user: |
          Charger went red, and after four hours green. Five LEDs on the battery. Display comes on but shows E30.
      - reply: |
          The battery {{has woken up and charged||S:is now full||C:is still asleep}}. E30 is a {{display communication||C:speed sensor}} error. Under the handlebar you'll find two plugs, and the one to reseat is the {{green||C:yellow}} one. <<Pull it apart, line up the arrows, and push it firmly together.>>
      - user: |
          I did both to be safe. E30 is gone and the motor works, but now the headlight won't come on. One pin in the yellow plug is snapped. VR-19034
      - call: |
          parts_lookup {"frame": "VR-19034", "query": "light cable"}
        result: |
          bike purchased 2022-05-11
          sku,part,fits_this_bike,eur,stock
          LC-1,Front light cable 2-pin,yes,14,23
          LC-2,Front light cable 3-pin,no,11,40
          LK-5,Headlight with cable,yes,49,0
      - reply: |
          <<I'm glad the motor is running.>> The yellow plug is for the {{lights||C:display}}, so the snapped pin explains the headlight. The cheapest part that fits your bike is **{{LC-1 at €14||C:LC-2 at €11}}**, and it's {{in stock||C:out of stock}}. Your bike dates from May 2022, so the electronics warranty {{has ended||C:still applies}}. <<Would you like me to order it?>>
      - user: |
          Yes
      - call: |
          order_part {"frame": "VR-19034", "sku": "LC-1"}
        result: |
          Order 88-4120 confirmed. EUR 14.00 + 4.50 shipping. Delivery Tue 16 Sep.
      - reply: |
          I've ordered the {{2-pin cable||C:3-pin cable||C:headlight and cable}} for you. The total is {{€18.50 with shipping||C:€14.00 with shipping}}, and it's due on {{Tuesday||S:16 September||C:Monday}}. <<Until it's fitted, please use a clip-on light after dark.>>
        reports: {order_part: "I've ordered the 2-pin cable"}
  - id: e-bike-diagnostics-5
    turns:
      - user: |
          assist is jerky, code E41. VR-36680
      - reply: |
          E41 is the {{torque||C:speed}} sensor. It needs a restart with your feet {{off||C:on}} the pedals. <<Try that, then ride a little.>>
      - user: |
          did it. ok for 2 km then E41 again. did it again, same
      - call: |
          workshop.slots {"frame": "VR-36680"}
        result: |
          {"bike": {"purchased": "2024-11-02", "care_member": true, "tuning_detected": false}, "slots": [{"id": "s1", "shop": "Canal Street", "km": 2.1, "at": "2025-09-19 09:00"}, {"id": "s2", "shop": "Northgate", "km": 7.4, "at": "2025-09-16 14:00"}, {"id": "s3", "shop": "Canal Street", "km": 2.1, "at": "2025-09-22 11:00"}]}
      - reply: |
          The code came back after {{both restarts||C:all three restarts}}, so it needs the workshop. The earliest slot is {{Northgate on 16 September||C:Canal Street on 19 September}}. The closer shop is {{Canal Street||C:Northgate}}. Diagnosis is {{free for you||S:waived in your case||C:€39 for you}}.
      - user: |
          earliest. need something to get to work on
      - call: |
          workshop.book {"frame": "VR-36680", "slot": "s2", "loan_bike": true}
        result: |
          {"booking": "WB-7149", "loan_bike": {"reserved": true, "size": "M"}, "bring": ["battery key", "charger"]}
      - reply: |
          Booked: Northgate, Tuesday at {{14:00||C:09:00}}. A loan bike {{is reserved||C:isn't available}}{{||S:, size M||C:, size L}}. Bring {{the battery key and the charger||C:only the battery key}}.
        reports: {workshop.book: "Booked"}
      - user: |
          if I need to move it on monday morning is that free
      - reply: |
          {{Yes.||S:Yes, that's more than 24 hours ahead.||C:No.}}
  - id: e-bike-diagnostics-6
    turns:
      - user: |
          Hello, I run a small courier firm. This is this morning's export from our fleet page.

          bike,rider,code,battery,note
          C1,Joss,none,92%,
          C2,Amira,E50,71%,stopped on Castle Hill
          C3,Pavel,none,18%,charger flashing red in cold store
          C4,Lotte,none,80%,brake pads worn
      - reply: |
          <<Thank you for sending this over. Here's what I can see:>>

          - **C1 (Joss):** {{no problems reported||C:low battery}}.
          - **C2 (Amira):** the {{motor||C:battery}} has overheated and needs a {{20-minute||C:two-hour}} rest.
          - **C3 (Pavel):** the battery is {{too cold to charge||S:below 5 C||C:fully charged}}.
          - **C4 (Lotte):** worn pads, which {{aren't||C:are}} covered by the warranty.

          <<Could Pavel move his battery somewhere warm and try again in an hour?>>
      - user: |
          He's had it in the office, charger is steady red now. Amira waited and the code cleared, but it came back on the same hill in top gear.
      - reply: |
          Pavel's battery is {{now charging||C:now full||C:still too cold}}. Amira's E50 {{cleared and then returned||C:never cleared}}, and the manual's advice for climbs is to use a {{lower||C:higher}} gear. <<Please ask her to rest the bike again and try it that way.>>
      - user: |
          She got up in 2nd with no code. Please book C4 in for pads, and email me a service history for all four. Fleet F-208.
      - call: |
          book_service {"fleet": "F-208", "bike": "C4", "job": "brake pads"}
        result: |
          {"booking": "WB-7203", "shop": "Canal Street", "at": "2025-09-17 08:30", "estimate_eur": 32}
      - call: |
          email_history {"fleet": "F-208"}
        result: |
          {"ok": false, "error": "report generator timed out"}
      - reply: |
          <<Good to hear that Amira made it up.>> I've booked {{Lotte's||C:Amira's||C:Pavel's}} bike into Canal Street for 17 September at 08:30, with an estimate of {{€32||C:€39}}. {{The service history couldn't be sent, as the report timed out||C:The service history has been emailed to you as well}}. <<Would you like me to try again?>>
        reports: {book_service: "I've booked Lotte's bike"}
      - user: |
          Later is fine. Which bikes still need anything?
      - reply: |
          {{Only C4 needs||C:Both C2 and C4 need}} workshop attention. C3 was at {{18%||C:71%}} this morning and just needs to finish charging, and C2 is {{running without a code||S:back to normal||C:still showing E50}}. <<Have a good weekend!>>
  - id: e-bike-diagnostics-7
    turns:
      - user: |
          Good afternoon. My wife and I have matching bikes and hers gives no help at all, though there's no error code. Our account is under Aldous Finch. Her screen shows:

          Assist: OFF
          Motor lock: ON
          Lights: AUTO
          Battery: 86%
      - call: |
          list_bikes {"owner": "Aldous Finch"}
        result: |
          {"bikes": [{"frame": "VR-22810", "rider": "Aldous", "motor_lock": false, "paired_phone": "Aldous mobile", "firmware": "2.8", "odometer_km": 1420}, {"frame": "VR-22811", "rider": "Maren", "motor_lock": true, "locked_at": "2025-09-11 17:40", "locked_from": "Aldous mobile", "paired_phone": "Aldous mobile", "firmware": "2.6", "odometer_km": 1655}], "latest_firmware": "2.8"}
      - reply: |
          <<Good afternoon, Mr Finch, and thank you for including the screen.>> I've found both bikes on your account. Maren's has {{plenty of charge||S:86% battery||C:very little charge}}, but its motor lock was switched on from {{your phone||C:her phone||C:the bike's display}} on {{Thursday||S:11 September||C:Friday}} evening. Your own bike is {{unlocked||C:locked as well}}.

          <<Could you please stand next to her bike, open the app, select it, and tap the padlock?>>
        reports: {list_bikes: "I've found both bikes on your account"}
      - user: |
          Guilty as charged. It now says Motor lock: OFF. She's pedalled up the drive and there's still nothing.
      - reply: |
          <<Thank you for trying that.>> The lock {{has been released||C:is still on}}, but the screen you sent earlier also had the assist level set to {{Off||C:Eco||C:Auto}}. <<Please ask her to press the plus button on the handlebar once or twice, and try again.>>
      - user: |
          Two presses, it says Tour, and she's vanished down the lane. The app is also offering an update for one of the bikes. Which?
      - reply: |
          <<That sounds like a success!>> The update will be for {{Maren's bike||C:your bike}}, which is on version 2.6. {{Yours already has||C:Hers already has}} the latest version, 2.8. In Tour, she can typically expect about {{60 km||C:90 km||C:35 km}} from a full battery.
      - user: |
          Please make it so her own phone controls her bike. Her email is maren.finch@post.example
      - call: |
          invite_rider {"frame": "VR-22811", "email": "maren.finch@post.example"}
        result: |
          {"invite": "sent", "accepted": false, "expires_in_days": 7, "current_phone_keeps_access": true}
      - reply: |
          I've sent Maren an invitation for frame {{VR-22811||C:VR-22810}}{{||C: and installed the update}}. <<Here's where things stand:>>

          - **Her phone:** {{she hasn't accepted yet||S:the invitation is still pending||C:she has already accepted}}
          - **Time to accept:** {{seven days||S:one week||C:24 hours}}
          - **Your phone:** {{keeps its access||C:loses its access}} to her bike

          <<Please let us know if she has any trouble with it.>>
        reports: {invite_rider: "I've sent Maren an invitation"}
