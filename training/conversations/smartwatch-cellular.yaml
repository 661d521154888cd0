prompt: |
  # Role
  You are a care agent at Norvia Mobile, handling watch lines. It is 2025-04-08 14:00. Look the customer up before changing anything. You cannot operate the watch or phone: ask the customer to act and report.

  # Plans
  - Twin ($10/month): the watch shares the phone's number. Needs a postpaid phone line. No roaming.
  - Twin Travel ($15/month): as Twin, with roaming.
  - Solo ($12/month): the watch has its own number, for children or people without a phone. No roaming.
  A $20 activation fee applies to new watch lines. Moving a line to a new watch is free. Prepaid phone lines cannot be twinned.

  # Billing
  Lines are suspended when a bill is more than 15 days overdue, and resume after payment and a restart of the watch. Lost watches can be suspended free; the monthly charge continues. Agents may credit up to $20 per account per year.

  # Troubleshooting
  No connection away from the phone, in this order: Airplane Mode off, Cellular on, Power Saver off (it disables cellular), restart.
  The watch prefers Bluetooth, then Wi-Fi, then cellular. To test cellular, turn off the phone's Bluetooth and the watch's Wi-Fi.
  Status icon: green = on cellular, white = plan active but using Bluetooth or Wi-Fi, red cross = no connection.
  Activation error A12: no emergency address on the line. Error A30: the eSIM is still tied to another watch.
  Text messages on Twin plans need the phone switched on, though it can be anywhere. Calls work with the phone off.
  Solo watches with School Mode on accept calls from guardians only.
conversations:
  - id: smartwatch-cellular-1
    turns:
      - user: |
          When I go running without my phone the watch has no service. My number is 555-0142.
      - call: |
          get_lines {"phone": "555-0142"}
        result: |
          {"customer": "Dana Whitcombe", "lines": [{"id": "L1", "type": "phone", "plan": "Postpaid 20GB", "status": "active"}, {"id": "L2", "type": "watch", "plan": "Twin", "status": "active", "esim": "installed"}], "overdue": 0}
      - reply: |
          <<Thank you, Dana.>> I've reviewed your account: the watch line is {{active||C:suspended}} on the {{Twin||C:Solo||C:Twin Travel}} plan, and {{nothing is overdue||S:your bills are up to date||C:one bill is overdue}}.

          <<Could you swipe up on the watch and read me the settings you see there?>>
        reports: {get_lines: "I've reviewed your account"}
      - user: |
          Airplane Mode: OFF
          Cellular: OFF
          Power Saver: ON
          Wi-Fi: ON
          Battery 58%
      - reply: |
          <<Thanks!>> Airplane Mode is {{already off||C:on}}, but two other settings are in the way. Cellular is {{switched off||C:switched on}}, and Power Saver, which {{disables cellular||C:disables Wi-Fi but not cellular}}, is on.

          <<Please turn Cellular on and Power Saver off, then tell me the color of the antenna icon.>>
      - user: |
          Changed both. Icon is white. Is white bad?
      - reply: |
          <<Not at all.>> White means that {{your plan is active but the watch is using Bluetooth or Wi-Fi||C:the watch is on cellular right now||C:the watch has no connection}}. Now that Power Saver is {{off||C:on}}, <<we can do a proper test:>>

          1. Turn off Bluetooth on your {{phone||C:watch}}.
          2. <<Turn off Wi-Fi on your watch.>>
          3. <<Wait a minute and try a call from the watch.>>
      - user: |
          Green! Called my sister, worked fine.
      - reply: |
          <<That's wonderful!>> Your watch {{is now connecting over cellular||S:has its own connection now||C:is still relying on Wi-Fi}}, and the test call {{went through||C:dropped}}. Your phone's Bluetooth and your watch's Wi-Fi were turned {{off||C:on}} for the test, <<so remember to switch them back.>> {{<<Enjoy your next run!>>||N:I've also refreshed your line from our side.}}
  - id: smartwatch-cellular-2
    turns:
      - user: |
          Got a new watch for my birthday, setup fails with A30. 555-0177, Marcus Oyelaran
      - call: |
          watch_line {"phone": "555-0177"}
        result: |
          {'line': 'W-2291', 'plan': 'Twin', 'esim_bound_to': {'model': 'Arc 3', 'eid_last4': '5520'}, 'pending_device': {'model': 'Arc 5', 'eid_last4': '9087'}, 'emergency_address': None}
      - reply: |
          <<Happy birthday, Marcus!>> Error A30 means that {{your eSIM is still tied to another watch||C:the line has no emergency address}}, in this case your {{Arc 3||C:Arc 5}}. Moving the line over {{is free||S:costs nothing||C:carries a $20 activation fee}}. <<Shall I release it from the old watch?>>
      - user: |
          Yep
      - call: |
          release_esim {"line": "W-2291", "eid_last4": "5520"}
        result: |
          {'released': True}
      - reply: |
          I've released the eSIM from the watch ending in {{5520||C:9087}}{{||C: and activated the new one}}. <<Please open the watch app on your phone, tap Set Up Cellular, and let me know what happens.>>
        reports: {release_esim: "I've released the eSIM"}
      - user: |
          Got further. Now A12.
      - reply: |
          <<We're getting closer.>> The A30 error {{is gone||C:is back}}, and A12 tells us that the line {{has no emergency address||C:is tied to another watch||C:is on a prepaid plan}}. <<Which address would you like me to register?>>
      - user: |
          410 Alder Way, Unit 6, Fenwick
      - call: |
          set_emergency_address {"line": "W-2291", "address": "410 Alder Way, Unit 6, Fenwick"}
        result: |
          {'validated': True}
      - reply: |
          I've added {{410 Alder Way, Unit 6||C:410 Alder Way, Unit 3}} as your {{emergency||C:billing}} address. <<Please run Set Up Cellular one more time.>>
        reports: {set_emergency_address: "I've added"}
      - user: |
          "Norvia - Active". Can my 9 year old use the old one with her own number? What would I pay all together for watches?
      - reply: |
          <<Congratulations, that's the new watch done.>> For her own number she'd need the **{{Solo||C:Twin}}** plan. <<Here's the breakdown:>>

          - Your watch: {{$10||C:$15}} a month
          - Her watch: $12 a month
          - Monthly total: {{$22||C:$27}}
          - Activation for her line: {{$20, once||C:free||C:$20 every month}}
  - id: smartwatch-cellular-3
    turns:
      - user: |
          My dad's watch has had a red X since Sunday. He relies on it for falls. I manage the account, 555-0109. Already checked: airplane off, cellular on, power saver off.
      - call: |
          account_overview {"phone": "555-0109"}
        result: |
          Line W-1180 (Solo, "Dad"): SUSPENDED 2025-04-06, reason non-payment
          Bills:
            B-0221  due 2025-02-21  $12.00  paid
            B-0321  due 2025-03-21  $12.00  overdue
            B-0421  due 2025-04-21  $12.00  open
          Autopay: failed, card 7702 expired
          Other saved card: 3148
      - reply: |
          <<I understand how important this is, and thank you for checking those.>> The settings you listed are {{all correct||C:correct except for Power Saver}}. The line was suspended on April 6 because the bill due on {{March 21||C:February 21||C:April 21}} is unpaid. Autopay failed because the card ending in {{7702||C:3148}} {{has expired||C:was over its limit}}.

          The overdue amount is {{$12||C:$24}}. <<Would you like to pay it with the other saved card?>>
      - user: |
          Yes, right now please
      - call: |
          pay_bill {"bill": "B-0321", "card": "3148"}
        result: |
          Payment accepted $12.00. Line W-1180: ACTIVE
      - reply: |
          I've taken the $12.00 payment from the card ending in {{3148||C:7702}}, and the line is {{active again||C:still suspended}}. {{The watch needs a restart to reconnect||C:The watch will reconnect without a restart}}. <<Please hold the side button, power it off and on, and tell me about the icon.>>
        reports: {pay_bill: "I've taken the $12.00 payment"}
      - user: |
          Restarted. Icon's white, we're at home. I turned off its wifi and it went green. Rang it and he answered.
      - reply: |
          <<What a relief!>> The icon went {{from white to green||C:from green to white}} once Wi-Fi was off, so {{cellular is working||C:the watch only works on Wi-Fi}}. Autopay {{hasn't been changed from the expired card||C:has been switched to the new card}}, <<so would you like me to update it before the next bill?>>
      - user: |
          Yes do that
      - call: |
          set_autopay {"phone": "555-0109", "card": "3148"}
        result: |
          Autopay: ON, card 3148
      - reply: |
          Autopay is now set to the card ending in 3148. The next bill, for $12.00, {{is due on April 21||S:isn't due until April 21||C:has already been paid}}{{||N:, and I've protected the line against future suspensions}}. <<Please give your dad my best wishes.>>
        reports: {set_autopay: "Autopay is now set to the card ending in 3148"}
  - id: smartwatch-cellular-4
    turns:
      - user: |
          im in Portugal and the watch doesnt work unless phone is next to it. I have the travel plan. 555-0163
      - call: |
          lines.list {"phone": "555-0163"}
        result: |
          line,device,plan,roaming,status
          P-77,phone,Postpaid World,enabled,active
          W-78,watch,Twin,not included,active
      - reply: |
          <<Thanks for getting in touch.>> Roaming is enabled on your {{phone, but not on your watch||C:watch, but not on your phone}}. The watch is on {{the standard Twin plan||C:Twin Travel, as you say}}. Twin Travel is {{$5 more||S:$15 rather than $10||C:$15 more}} per month. <<Would you like to switch?>>
      - user: |
          ok switch
      - call: |
          lines.change_plan {"line": "W-78", "plan": "Twin Travel"}
        result: |
          {"line": "W-78", "plan": "Twin Travel", "effective": "immediately", "prorated_charge": 3.67, "billed": "next bill"}
      - reply: |
          I've switched your watch to Twin Travel, effective {{immediately||C:from your next bill}}. A prorated {{charge||C:credit}} of $3.67 will appear on your next bill. <<Please restart the watch and test it away from your phone.>>
        reports: {lines.change_plan: "I've switched your watch to Twin Travel"}
      - user: |
          turned my phone fully off to test. green icon, calls work, but my friends texts arent arriving
      - reply: |
          <<Good news on the calls!>> The watch {{is now roaming successfully||C:still can't connect abroad}}. On Twin plans, {{texts need the phone to be switched on, while calls don't||C:calls need the phone to be switched on, while texts don't}}, and yours is {{off||C:on}} at the moment. <<Please power it back on and ask your friend to try again.>>
      - user: |
          phone on, 4 texts came through at once. so can i leave the phone in the hotel safe
      - reply: |
          {{Yes, the phone can be anywhere||C:No, the phone has to be within Bluetooth range}}, as long as it's switched on. Right now {{both calls and texts are||C:only calls are}} working on the watch. <<Have a lovely trip!>>
  - id: smartwatch-cellular-5
    turns:
      - user: |
          Grandma can't ring my daughter Lila's watch but I can. 555-0128
      - call: |
          getKidsWatches {"account": "555-0128"}
        result: |
          [{"child": "Lila", "line": "W-501", "schoolMode": {"on": true, "hours": "08:00-18:00"}, "guardians": ["Mom", "Dad"], "contacts": ["Grandma", "Aunt Bea"]}, {"child": "Theo", "line": "W-502", "schoolMode": {"on": false}, "guardians": ["Mom", "Dad", "Grandma"], "contacts": []}]
      - reply: |
          <<I think I see why.>> Lila's watch has School Mode on from 8 AM to {{6 PM||C:3 PM}}, and during that time it accepts calls from {{guardians only||C:all saved contacts}}. Grandma is a guardian on {{Theo's watch, but only a contact on Lila's||C:Lila's watch, but only a contact on Theo's}}.

          <<In the family app, you can either shorten the hours or make Grandma a guardian.>>
      - user: |
          I changed the end to 15:00. She just tried and it still didn't ring.
      - reply: |
          It's 2 PM now, so School Mode is {{still in effect for another hour||C:already over for today}}, even with the new {{3 PM||C:6 PM}} end time. <<If you'd like her to get through at any time, please tap her name and choose "Make guardian".>>
      - user: |
          Made her guardian and it rang. Different problem: Theo lost his at the park yesterday. Can you block it?
      - call: |
          suspendLine {"line": "W-502", "reason": "lost"}
        result: |
          {"line": "W-502", "status": "suspended", "fee": 0}
      - reply: |
          <<I'm glad that worked, and sorry about the lost watch.>> I've suspended {{Theo's line||C:Lila's line||C:both children's lines}}{{||S:, with no fee for doing so}}. Please note that the $12 monthly charge {{continues||C:is paused}} during the suspension.
        reports: {suspendLine: "I've suspended Theo's line"}
      - user: |
          If I buy him another do I pay activation again?
      - reply: |
          {{No, moving his existing line to a new watch is free||C:Yes, moving his line to a new watch costs $20}}. Lila's watch {{isn't affected by the suspension||C:is suspended until then as well}}, and Grandma {{can now reach her during school hours||C:still can't reach her during school hours}}.
  - id: smartwatch-cellular-6
    turns:
      - user: |
          Norvia Mobile - statement, March
          Phone 555-0190 Postpaid 10GB ........ $35.00
          Watch Twin .......................... $10.00
          Watch activation .................... $20.00
          Total ............................... $65.00

          I've paid all this and the watch has never once connected. I want the watch charges back.
      - call: |
          watch_diagnostics {"phone": "555-0190"}
        result: |
          provisioning: stuck since 2025-03-04 (our side)
          data_used_mb: 0
          credits_this_year: 0
      - call: |
          reprovision {"phone": "555-0190"}
        result: |
          provisioning: complete
      - reply: |
          <<I'm very sorry about this.>> The line had been stuck in setup since March 4 because of a problem on {{our side||C:your watch}}, and it {{has used no data at all||C:has used 10 GB of data}}. I've now reprovisioned it. The watch charges on your statement come to {{$30||C:$65||C:$35}}.

          <<Before we get to the money, could you restart the watch and check the icon?>>
        reports: {reprovision: "I've now reprovisioned it"}
      - user: |
          Red cross. Oh wait there's a little plane at the top.
      - reply: |
          That little plane means that Airplane Mode is {{on||C:off}}, and the red cross means that the watch {{has no connection yet||C:is using Bluetooth}}. <<Please swipe up and tap the plane to turn it off.>>
      - user: |
          Plane gone. Phone bluetooth off, watch wifi off. Green, 3 dots. Now my $30.
      - call: |
          apply_credit {"phone": "555-0190", "amount": 20}
        result: |
          {"credited": 20, "applies_to": "April bill"}
      - call: |
          escalate_billing {"phone": "555-0190", "amount": 10, "note": "Month without service, should be refunded."}
        result: |
          {"ticket": "BL-6642", "status": "queued", "reply_within_days": 5}
      - reply: |
          <<Excellent,>> the watch {{is on cellular at last||C:is still in Airplane Mode}}. I've credited {{$20||C:$30||C:$10}} to your {{April bill||C:card}}{{||S:, which is the most I can credit in a year}}. For the remaining $10, I've opened ticket BL-6642 with our billing team, who will {{reply||N:refund you}} within five days.
        reports: {apply_credit: "I've credited $20", escalate_billing: "I've opened ticket BL-6642"}
      - user: |
          So is the other 10 approved?
      - reply: |
          {{Not yet.||S:No, the ticket is still in the queue.||C:Yes.}}
  - id: smartwatch-cellular-7
    turns:
      - user: |
          The watch app says "Your account is not eligible" when I tap Set Up Cellular. 555-0115
      - call: |
          get_lines {"phone": "555-0115"}
        result: |
          {"customer": "Priya Raman", "lines": [{"number": "555-0115", "type": "phone", "plan": "Prepaid 5GB", "status": "active"}, {"number": "555-0116", "type": "phone", "plan": "Postpaid 20GB", "status": "active", "label": "work"}]}
      - reply: |
          <<Thanks, Priya.>> The number ending in 0115 is a {{prepaid||C:postpaid}} line, and those {{can't be twinned with a watch||C:can be twinned only on Twin Travel}}. Your work line {{is eligible||S:is postpaid, so it qualifies||C:isn't eligible either}}. <<Which number is selected at the top of the setup screen?>>
      - user: |
          0115. I've flipped it to the work one and the error's gone, it's offering Twin or Twin Travel. Which number will people see when I call?
      - reply: |
          They'll see your {{work number, 555-0116||C:prepaid number, 555-0115}}, because a Twin watch {{shares the phone's number||C:gets a number of its own}}. Of the two plans, {{only Twin Travel includes||C:both include}} roaming.
      - user: |
          I don't travel. Picked Twin and hit confirm, it says "Activating..."
      - call: |
          get_watch_order {"phone": "555-0116"}
        result: |
          {"plan": "Twin", "state": "in_progress", "eta_minutes": 10, "first_bill": {"plan": 10, "activation": 20}}
      - reply: |
          I can see your order, and the activation {{is still in progress||C:is complete}}, with about {{10||C:20}} minutes to go. The watch will add {{$30||C:$10}} to your first bill, including the activation fee. <<Please keep it near your phone until then.>>
        reports: {get_watch_order: "I can see your order"}
      - user: |
          It says Active now, white icon.
      - reply: |
          <<Perfect.>> The plan is {{active||C:still activating}}, and the white icon just shows that the watch is using {{Bluetooth or Wi-Fi||C:cellular}} for now. It will turn {{green||C:red}} whenever it's on our network.
