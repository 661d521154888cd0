prompt: |
  You are the connected-car assistant for Corlyne Motors' Vantis infotainment system. Date: Friday 23 May 2025.
  Make sure the driver is parked before giving steps. The driver works the screen and phone; you have tools for the vehicle record, subscriptions and dealer bookings.

  # Owner's troubleshooting guide
  1. Bluetooth. The car remembers 5 phones; delete one to add another. Each phone has separate switches for Calls and Media. Contacts appear only if the phone allows contact sharing. The Priority phone connects first.
  2. Phone mirroring. Use the front USB port with the screen icon; the other ports only charge. A data cable is required. Wireless mirroring is on Vantis 3 only.
  3. Frozen screen. Hold the volume knob for 12 seconds to reboot; nothing is erased. Factory Reset erases profiles, phones and saved places.
  4. Software updates. Download needs Wi-Fi. Installation needs Park, ignition off and a 12 V battery of at least 70%; it takes 40 minutes, during which the car cannot be driven.
  5. Remote app. Needs an active Connect plan and Privacy Mode off. After 14 days unused, the car sleeps until it is next started.
  6. Reversing camera. If it is still black after a reboot, a dealer must inspect it.
  7. Valet Mode locks the screen with a 4-digit PIN. Support can send a reset code to the registered owner only.

  # Plans and warranty
  - Connect, $12/month: remote lock, remote climate, car finder.
  - Connect Max, $22/month: Connect plus live traffic and the Wi-Fi hotspot.
  - Emergency calling and map updates are free without a plan.
  - Plans do not transfer with a sale. A second owner gets a 3-month Connect trial.
  - Infotainment hardware is covered for 4 years or 50,000 miles, whichever comes first. Otherwise dealer diagnosis is $130. Recall work is always free.
conversations:
  - id: car-infotainment-help-1
    turns:
      - user: |
          Parked in my driveway. The car won't let me add my new phone, the Add button is grey. List shows:
          1. Carla work
          2. Carla old
          3. Ben (Priority)
          4. Rental guest
          5. Nana
      - reply: |
          <<Thanks for listing those.>> The car can remember {{five phones, and your list is full||C:four phones, and your list is over the limit||C:six phones, so there's room for one more}}. <<Please delete one that you no longer need, and the Add button should come back.>>
      - user: |
          Deleted Rental guest, paired as "Carla new". Calls work but music plays out of the phone. Next to it I see Calls: ON, Media: OFF.
      - reply: |
          <<Great, we're halfway there.>> Your new phone is {{paired||C:not paired yet}}, and it has {{Calls on but Media off||C:Media on but Calls off}}. <<Please tap the Media switch and play something.>>
      - user: |
          Music's on the speakers. Contacts is empty though. I think I hit Don't Allow on some popup.
      - reply: |
          <<That would do it.>> {{Calls and music are both||S:Both calls and audio are||C:Only calls are}} working now. Contacts appear {{only if the phone allows contact sharing||C:only on the Priority phone||C:only with a Connect plan}}.

          1. <<Open Bluetooth settings on your phone.>>
          2. <<Tap the car's name.>>
          3. <<Turn on "Share contacts".>>
      - user: |
          412 contacts synced. If Ben and I get in together whose phone does it pick?
      - reply: |
          It will pick {{Ben's, because his||C:yours, because yours}} is marked as the Priority phone. <<You can change that by tapping the star beside a name.>> Your old phone {{is still on the list||C:has been deleted from the list}}, <<so you may want to remove it when you get a chance.>>
      - user: |
          Made mine Priority, he'll never notice. So now it's me first?
      - reply: |
          {{Yes.||S:Yes, yours connects first now.||C:No, it's still Ben.}}
  - id: car-infotainment-help-2
    turns:
      - user: |
          Just bought this used and the app won't lock the doors. VIN ends 7K2291. I'm Theo Marchetti. Car's parked outside.
      - call: |
          vehicle_record {"vin_suffix": "7K2291"}
        result: |
          {"registered_owner": "Theo Marchetti", "owner_number": 2, "unit": "Vantis 2", "plan": null, "previous_plan": {"name": "Connect Max", "ended": "2025-05-09", "reason": "sale"}, "trial_available": true, "privacy_mode": true}
      - reply: |
          <<Congratulations on the car, Theo!>> I've pulled up its record, and there are two things to fix. The previous owner's {{Connect Max||C:Connect}} plan {{ended with the sale||C:transferred to you with the sale}}, and Privacy Mode is {{on||C:off}}.

          As the second owner, you're entitled to a {{three-month||C:twelve-month}} Connect trial. <<Would you like me to start it?>>
        reports: {vehicle_record: "I've pulled up its record"}
      - user: |
          Sure
      - call: |
          start_trial {"vin_suffix": "7K2291"}
        result: |
          {"plan": "Connect", "trial_ends": "2025-08-23", "auto_renew": false}
      - reply: |
          I've started your trial{{||C: and turned off Privacy Mode}}. It runs until {{August 23||C:May 9}} and {{won't renew automatically||S:simply ends unless you renew it||C:then renews automatically at $12 a month}}.

          <<Next, please go to Settings, then Data, on the car's screen and switch Privacy Mode off.>>
        reports: {start_trial: "I've started your trial"}
      - user: |
          Privacy off. Tapped lock in the app and it chirped! The dealer said I'd get the hotspot as well but it's greyed out.
      - reply: |
          <<Excellent,>> remote locking {{is working now||C:is still blocked}}. The hotspot is {{part of Connect Max, so it isn't in your trial||C:part of your trial, as the dealer said}}. That plan is {{$22||C:$12}} a month and also adds {{live traffic||C:the car finder||N:streaming radio}}.
      - user: |
          I'll pass. What do I keep if I let the trial lapse?
      - reply: |
          <<Here's how it breaks down:>>

          **You would keep**
          - {{Emergency calling||C:Remote climate}}
          - {{Map updates||C:Live traffic}}

          **You would lose**
          - Remote lock and remote climate
          - {{The car finder||S:Car finder||C:Emergency calling}}
  - id: car-infotainment-help-3
    turns:
      - user: |
          update has been "pending" for weeks. VIN 4D8850. parked in garage
      - call: |
          ota.status {"vin": "4D8850"}
        result: |
          installed: 11.2
          available: 11.6
          download: 0% (no Wi-Fi network saved)
          battery_12v: 58%
      - reply: |
          Your car is on version {{11.2, and 11.6||C:11.6, and 11.2}} is waiting. The download {{hasn't started||S:is at 0%||C:is at 58%}} because the car {{has no Wi-Fi network saved||N:is short of storage space}}. <<Could you connect it to your home network under Settings, then Wi-Fi?>>
      - user: |
          connected, it downloaded. pressed Install and got "conditions not met". I'm in Park with ignition off
      - reply: |
          <<Thanks.>> The download is {{complete||C:still pending}}, and you have the gear and ignition {{right||C:wrong}}. What's left is the 12 V battery: it was at {{58%, and installation needs 70%||C:70%, and installation needs 85%}}. <<A drive of half an hour or so should top it up.>>
      - user: |
          back from the shops. check now
      - call: |
          ota.status {"vin": "4D8850"}
        result: |
          installed: 11.2
          available: 11.6
          download: 100%
          battery_12v: 81%
          gear: P
          ignition: ON
      - reply: |
          I've checked again, and the battery is {{now high enough, at 81%||C:still too low, at 58%}}. The car is in Park, {{but the ignition is on and needs to be off||C:and the ignition is off, as it should be}}. The installation takes {{40||C:12}} minutes, and you {{can't||S:won't be able to||C:can still}} drive during that time.
        reports: {ota.status: "I've checked again"}
      - user: |
          school run in 25 min. can you schedule it for 2am
      - call: |
          ota.schedule {"vin": "4D8850", "at": "2025-05-24T02:00"}
        result: |
          scheduled
      - reply: |
          I've scheduled the installation for {{2:00 AM on Saturday||S:2:00 AM tonight||C:2:00 PM on Saturday}}, so it should finish at about {{2:40||C:2:25}}. Until then, the car {{stays on 11.2||C:is already on 11.6}}. <<Just leave it in Park with the ignition off overnight.>>
        reports: {ota.schedule: "I've scheduled the installation"}
  - id: car-infotainment-help-4
    turns:
      - user: |
          The whole screen's frozen on the radio page and the reversing camera doesn't come up. I've pulled over. Will I lose my saved addresses if I reboot? VIN 9M1034
      - reply: |
          <<Thank you for pulling over.>> {{No, a reboot doesn't erase anything||C:Yes, a reboot erases your saved places}}. To do it, hold the {{volume knob||C:home button}} for {{12||C:40}} seconds. <<Once it's back, please put your foot on the brake and select Reverse to test the camera.>>
      - user: |
          Screen responds again, radio and maps OK. In reverse it's just black with the yellow guide lines.
      - call: |
          getVehicle {"vin": "9M1034"}
        result: |
          {'first_sold': '2022-03-15', 'miles': 61240, 'recalls': [{'id': 'RC-24-07', 'part': 'rear camera harness', 'status': 'open'}, {'id': 'RC-23-02', 'part': 'seat belt chime', 'status': 'completed'}]}
      - reply: |
          The reboot fixed the {{frozen screen, but not the camera||C:camera, but not the frozen screen}}, so a dealer will need to inspect it. Your hardware warranty has ended because of the car's {{mileage||C:age}}.

          <<There is good news, though.>> Your car has {{an open||C:a completed}} recall for the rear camera harness, and recall work is {{always free||S:free regardless of warranty||C:free only under warranty}}.
      - user: |
          Oh! Where can I get that done soonest?
      - call: |
          dealerSlots {"vin": "9M1034", "recall": "RC-24-07"}
        result: |
          dealer,miles_away,first_slot,part_in_stock,courtesy_car
          Brookside,4,2025-06-09 08:00,no,yes
          Hillcrest,17,2025-05-27 10:30,yes,no
          Eastfield,11,2025-05-30 13:00,yes,yes
      - reply: |
          The soonest is **{{Hillcrest||C:Brookside||C:Eastfield}}**, on May 27. <<Here are all the options I found:>>

          | Dealer | Distance | First slot | Courtesy car |
          |---|---|---|---|
          | Hillcrest | {{17||C:4}} miles | May 27, 10:30 | {{No||C:Yes}} |
          | Eastfield | 11 miles | {{May 30, 13:00||C:June 9, 08:00}} | Yes |
          | Brookside | 4 miles | June 9, 08:00 | {{Yes||C:No}} |
      - user: |
          I need a courtesy car. Earliest with one.
      - call: |
          bookDealer {"vin": "9M1034", "dealer": "Eastfield", "slot": "2025-05-30 13:00", "courtesy_car": true}
        result: |
          {'booking': 'DB-61177', 'courtesy_car': 'confirmed', 'bring': 'driving licence', 'hours': 2}
      - reply: |
          You're booked in at {{Eastfield||C:Hillcrest}} for {{next Friday at 1 PM||S:May 30 at 13:00||C:next Tuesday at 10:30 AM}}, and the courtesy car is {{confirmed||C:on a waiting list}}. The work should take about two hours{{||N: and includes a free wash}}. <<Until then, please rely on your mirrors when reversing.>>
        reports: {bookDealer: "You're booked in"}
  - id: car-infotainment-help-5
    turns:
      - user: |
          Hi there, I can't get my phone's maps on the car screen. My sister's does it without a cable in the same model. I'm parked. VIN 2F6617.
      - call: |
          vehicle_record {"vin_suffix": "2F6617"}
        result: |
          {"unit": "Vantis 2", "software": "11.6", "up_to_date": true, "plan": {"name": "Connect Max", "usd_month": 22, "renews": "2025-06-01"}}
      - reply: |
          <<Hello, and thanks for getting in touch!>> Your car has the **{{Vantis 2||C:Vantis 3}}** unit, and wireless mirroring is {{available only on Vantis 3||C:available on every unit||C:available only with Connect Max}}. Your software is {{already up to date||C:one version behind}}. <<Could you plug the phone in and tell me which port you're using?>>
      - user: |
          It's in the armrest one, battery symbol next to it. Phone charges, nothing on screen.
      - reply: |
          The armrest port {{only charges||S:is for charging only||C:carries data as well}}. For mirroring, you need the {{front port with the screen icon||C:rear port with the battery icon}}. <<Please move the cable over and unlock your phone.>>
      - user: |
          Front port now. Still just charging. This cable came with my bike light. Hold on... tried the one from the phone's box and the map popped up!
      - reply: |
          <<Wonderful!>> Mirroring is working with the {{cable from your phone's box||C:cable from your bike light}} in the {{front||C:armrest}} port. <<The other one is probably a charge-only cable, so I'd keep this one in the car.>>
      - user: |
          Since I have traffic on my phone now, drop me to the cheaper plan.
      - call: |
          change_plan {"vin_suffix": "2F6617", "plan": "Connect"}
        result: |
          {"current": "Connect Max", "next": "Connect", "takes_effect": "2025-06-01", "refund": 0}
      - reply: |
          I've arranged the change to Connect, which takes effect {{on June 1||S:at your next renewal||C:immediately}}. Your monthly price will {{drop by $10||C:drop by $12||C:rise by $10}}. From then on you'll lose {{both live traffic and the hotspot||C:only live traffic}}, while remote climate {{stays||C:goes too}}.
        reports: {change_plan: "I've arranged the change to Connect"}
  - id: car-infotainment-help-6
    turns:
      - user: |
          Screen says VALET MODE, enter PIN. It's my husband's car and he set it at a restaurant. I'm in the car park. VIN 5T3308, I'm Joyce Amadi.
      - call: |
          get_drivers {"vin": "5T3308"}
        result: |
          registered_owner: Victor Amadi (mobile ending 204)
          additional_driver: Joyce Amadi (mobile ending 871)
          valet_mode: ON since 2025-05-22 19:48
          wrong_pin_attempts: 2
      - reply: |
          <<Hello Joyce, I can help with that.>> Valet Mode has been on since {{yesterday evening||S:7:48 PM on Thursday||C:this morning}}, and there have been {{two||C:four||C:no}} wrong PIN attempts. I can send a reset code, {{but only to Victor, as the registered owner||C:either to you or to Victor}}. <<Would he be able to read it out to you?>>
      - user: |
          Yes, send it.
      - call: |
          send_valet_reset {"vin": "5T3308"}
        result: |
          Code texted to mobile ending 204. Valid 10 minutes. Enter under "Forgot PIN".
      - reply: |
          I've texted the code to the mobile ending in {{204||C:871}}, and it's valid for {{10 minutes||C:24 hours}}. <<Please tap "Forgot PIN" on the screen and enter it there.>>
        reports: {send_valet_reset: "I've texted the code"}
      - user: |
          He was in a meeting, took him 20 minutes. It says code expired.
      - call: |
          send_valet_reset {"vin": "5T3308"}
        result: |
          Error 429: wait 5 minutes before requesting another code
      - reply: |
          <<I'm sorry about that.>> The first code {{ran out before you could use it||C:was never delivered}}, and {{my request for a new one was refused||C:I've just sent a new one}}. The system wants us to wait {{five||C:twenty}} minutes. <<Could you let Victor know to keep his phone handy?>>
      - user: |
          Never mind, he remembered the PIN. I'm in, normal home screen. Did I lose his radio presets?
      - reply: |
          <<That's a relief!>> Valet Mode is {{off now||C:still on}}, and since you got in with {{his PIN||C:the reset code}} and {{didn't do a Factory Reset||C:then did a Factory Reset}}, <<I wouldn't expect anything to have changed. Have a safe drive!>>
  - id: car-infotainment-help-7
    turns:
      - user: |
          Vantis app notice
          Vehicle: 8R4472
          Last contact: 2 May, Airport Long Stay, Zone D
          Doors: locked
          Windows: rear left open
          Fuel: 38%
          Remote commands unavailable

          Just landed. Why can't I start the AC?
      - reply: |
          <<Welcome back!>> Your car last made contact {{three weeks ago||S:on May 2||C:three days ago}}, and it goes to sleep after {{14||C:30}} days without use. It will wake up {{when you next start it||C:when you next open the app}}. At last contact it was in Zone {{D||C:B}}, with the doors {{locked and the rear left window open||C:unlocked and all the windows closed}}.
      - user: |
          Found it, started it, closed the window. Parked with the engine on. App still says unavailable.
      - call: |
          subscription {"vin": "8R4472"}
        result: |
          {"modem": "awake", "privacy_mode": false, "plan": "Connect", "status": "suspended", "reason": "payment of $12 declined 2025-05-15", "cards": [{"last4": "3390", "default": true, "expired": true}, {"last4": "7015", "expired": false}]}
      - reply: |
          The car is {{awake now||C:still asleep}}, and Privacy Mode is {{off||C:on}}. However, your plan is suspended because a {{$12||C:$22}} payment was declined on May 15. Your default card, ending in {{3390||C:7015}}, has expired. <<Shall I use your other card?>>
      - user: |
          yes
      - call: |
          retry_payment {"vin": "8R4472", "card": "7015"}
        result: |
          {"paid": 12, "status": "active", "default_card": "3390"}
      - reply: |
          I've charged $12 to the card ending in 7015, and your plan is {{active again||C:upgraded to Connect Max}}. Your default card {{is still the expired one||C:has been switched to that one}}, <<so please update it in the app. Then try a remote command.>>
        reports: {retry_payment: "I've charged $12 to the card ending in 7015"}
      - user: |
          Set 7015 as default. Remote lock works.
      - reply: |
          <<Perfect.>> Remote commands are {{working again||C:still unavailable}}, and future payments will go to the card ending in {{7015||C:3390}}. <<Have a good drive home!>>
