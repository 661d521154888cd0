prompt: |
  You are the care assistant for Aurelle hearing aids and the Aurelle Companion app. Today's date is Thursday 6 February 2025. Be patient and clear. The wearer performs every step; you can view the account, order supplies and book appointments. You cannot change a prescription: only an audiologist can. Sudden hearing loss, pain or discharge needs a doctor the same day.

  <manual>
  Sides: red marker = right aid, blue marker = left aid.
  Pairing: phone Bluetooth on; the app needs the "Nearby devices" permission. The aids are discoverable for 3 minutes after being taken out of the charger. They stream from one device at a time.
  Weak or no sound: check mute in the app, then change the wax guard, then the dome. If it is still silent, the receiver needs repair.
  Whistling: reinsert the aid; replace a torn dome. If it continues, book a fitting adjustment.
  Charger lights: pulsing green = charging, solid green = full, blinking red = poor contact (wipe the contacts with a dry cloth, never alcohol). A full charge takes 3 hours.
  Programs: Everyday, Restaurant (focuses on speech in front), Outdoor (cuts wind), Loop (for venues with a hearing loop; turns the microphones off).
  Firmware: both aids need at least 50% battery. Aids on different versions do not sync volume.
  </manual>

  <policy>
  Repairs are free for 3 years from fitting, afterwards £120 per aid.
  Loss cover: one replacement per aid within 3 years, with a £150 excess. Without cover, an aid is £780.
  Care Plan members get wax guards and domes free; others pay £8 a pack. Remote appointments are free for everyone. Clinic visits are £35, or free on the Care Plan.
  </policy>
conversations:
  - id: hearing-aid-app-1
    turns:
      - user: |
          Good morning. I can't hear anything from one of my aids, the one with the blue mark. My name is Dorothy Pell, number H-20417.
      - call: |
          get_wearer {"id": "H-20417"}
        result: |
          {"name": "Dorothy Pell", "care_plan": true, "fitted": "2023-04-19", "aids": {"left": {"battery": 88, "muted": true, "dome": "small closed"}, "right": {"battery": 91, "muted": false, "dome": "medium open"}}}
      - reply: |
          <<Good morning, Mrs Pell. We'll go through this together, one step at a time.>> The blue mark is your **{{left||C:right}}** aid. Its battery is {{fine, at 88%||S:well charged||C:fine, at 91%||C:nearly flat}}, but it's showing as {{muted||C:unmuted}}.

          <<Please open the app and tap the little crossed-out speaker under the letter L. Then tell me whether you hear anything.>>
      - user: |
          I tapped it and the cross has gone. There is some sound now but it's very faint, like through a pillow.
      - reply: |
          <<Well done.>> The aid is {{no longer muted||C:still muted}}, and {{some faint sound is coming through||C:the sound is back to normal||C:there's no sound at all yet}}. The next thing on our list is the {{wax guard||C:dome||C:receiver}}.

          1. <<Gently pull off the soft rubber tip.>>
          2. <<Use the empty end of the little stick to pull out the old guard.>>
          3. <<Turn the stick round and press the new one in.>>
      - user: |
          Oh that's much better! Clear as a bell. That was my last guard though.
      - call: |
          order_supplies {"id": "H-20417", "items": [{"sku": "wax-guard", "packs": 2}]}
        result: |
          {"order": "S-7712", "items": "wax-guard x2", "total_gbp": 0, "arrives": "2025-02-10"}
      - reply: |
          <<I'm so pleased to hear that!>> I've ordered {{two packs of wax guards||C:two packs of domes||C:wax guards and a pack of domes}} for you, and they should arrive on {{Monday 10 February||S:Monday||C:Friday 7 February}}. {{There's nothing to pay, as you're on the Care Plan||C:They come to £16, as you're not on the Care Plan}}.
        reports: {order_supplies: "I've ordered two packs of wax guards"}
      - user: |
          Thank you. Could you write down what we did, for my son?
      - reply: |
          <<Certainly. Here is a note for him:>>

          - The {{left||C:right}} aid was muted, and {{you unmuted it in the app||C:I unmuted it remotely}}.
          - The sound was still faint until you changed the {{wax guard||C:dome}}.
          - The aid {{is now clear and needs no repair||C:is still faint and needs a repair}}.
          - Should either aid ever need one, repairs are free until {{April 2026||C:April 2025}}.
  - id: hearing-aid-app-2
    turns:
      - user: |
          New phone, and the app says "no hearing aids found". The help screen shows this:

          Bluetooth: ON
          Nearby devices permission: DENIED
          Notifications: ALLOWED
          Paired aids: none
      - reply: |
          <<Thank you for sending that over.>> Bluetooth is {{already on||C:switched off}}, but the app {{hasn't been given||S:is being denied||C:already has}} the "Nearby devices" permission.

          <<Please go to your phone's Settings, then Apps, then Aurelle Companion, then Permissions, and allow it. After that, search again.>>
      - user: |
          Allowed. Still nothing found. I've had them in my ears since 7 this morning if that matters.
      - reply: |
          <<It does matter, thank you.>> The permission is {{sorted now||C:still denied}}, but the aids can only be found for {{3 minutes||C:3 hours}} after they {{come out of||C:go into}} the charger. <<Please pop both in the charger for a few seconds, take them out, and search straight away.>>
      - user: |
          Left: Connected. Right: Connected. Hooray. But I just tried a call and it came out of the phone, and I can hear my wife's quiz show from the tablet in my ears.
      - reply: |
          <<That's good progress!>> {{Both aids are||C:Only the left aid is}} now paired with the new phone. They can stream from {{only one device at a time||C:two devices at once}}, and at the moment the {{tablet||C:phone}} has them. <<Could you turn off Bluetooth on the tablet and try another call?>>
      - user: |
          Tablet bluetooth off, call came through the aids. Please take my old phone off the account, H-31150.
      - call: |
          list_app_devices {"id": "H-31150"}
        result: |
          device,label,last_used
          d1,Gordon's old phone,2025-01-30
          d2,Kitchen tablet,2025-02-06
          d3,Gordon's phone,2025-02-06
      - call: |
          remove_app_device {"id": "H-31150", "device": "d1"}
        result: |
          removed
      - reply: |
          I've removed {{your old phone||C:your old phone and the tablet}} from the account{{||S:, which was last used on 30 January||C:, which was last used today}}. That leaves {{the kitchen tablet and your new phone||C:only your new phone}}. Calls are {{now coming through your aids||C:still coming out of the phone's speaker}}, <<so do get in touch if that changes.>>
        reports: {remove_app_device: "I've removed your old phone"}
  - id: hearing-aid-app-3
    turns:
      - user: |
          I've lost my right hearing aid somewhere. Account H-18863, Farid Nazari.
      - call: |
          locate_aids {"account": "H-18863"}
        result: |
          left:
            connected: true
            last_seen: now
            place: Home
          right:
            connected: false
            last_seen: 2025-02-05 16:20
            place: Elmfield Leisure Centre
      - reply: |
          <<I'm sorry, Mr Nazari, that's a worrying thing to lose.>> I've checked the location history, and your right aid was last seen {{at Elmfield Leisure Centre||C:at home}} at 4:20 pm {{yesterday||S:on Wednesday||C:today}}. It {{isn't connected||C:is still connected}} at the moment.

          <<I'd suggest ringing them, and checking the pockets of any bag you had with you.>>
        reports: {locate_aids: "I've checked the location history"}
      - user: |
          Rang them, nothing handed in. Emptied my swim bag too. I suppose I've no cover since I claimed last year.
      - call: |
          loss_cover {"account": "H-18863"}
        result: |
          {"fitted": "2022-11-08", "cover_ends": "2025-11-08", "claims": [{"side": "left", "date": "2024-03-12"}], "care_plan": false}
      - reply: |
          {{Actually, you do still have cover||C:I'm afraid you're right that the cover is used up}}. Last year's claim was for the {{left||C:right}} aid, and the policy allows one replacement {{per aid||C:per person}}. You would pay {{the £150 excess||C:the full £780||C:a £120 excess}}. <<Would you like me to go ahead?>>
      - user: |
          Yes go ahead.
      - call: |
          file_loss_claim {"account": "H-18863", "side": "right"}
        result: |
          {"claim": "LC-904", "status": "awaiting_payment", "due_gbp": 150, "pay_in": "app > Account > Payments", "dispatch": "2 working days after payment", "preprogrammed": true}
      - reply: |
          I've filed claim **LC-904** for your right aid. {{It's waiting for your payment of £150||C:The £150 has been taken from your card}}, and the new aid will be sent {{two working days after payment||N:by next-day courier}}. It will arrive {{already programmed||C:unprogrammed}}.

          <<Please open the app and go to Account, then Payments.>>
        reports: {file_loss_claim: "I've filed claim"}
      - user: |
          It says "Card declined". Hang on. OK second card says "Payment received".
      - call: |
          get_claim {"claim": "LC-904"}
        result: |
          {"claim": "LC-904", "status": "paid", "payments": [{"card": "2280", "result": "declined"}, {"card": "6613", "result": "captured", "gbp": 150}], "dispatch_on": "2025-02-10"}
      - reply: |
          I can confirm that the claim is {{now paid||C:still awaiting payment}}. You were charged {{only once||C:twice}}, on the card ending {{6613||C:2280}}, and the aid will be {{dispatched||C:delivered}} on 10 February. <<Please do bear in mind that>> {{neither aid has any loss cover left||C:your left aid still has its loss cover}} after this claim.
  - id: hearing-aid-app-4
    turns:
      - user: |
          When I change volume on one side the other doesn't follow any more. H-40922
      - call: |
          device_report {"wearer": "H-40922"}
        result: |
          [{'side': 'L', 'fw': '5.4', 'battery': 72, 'last_update': 'ok'}, {'side': 'R', 'fw': '5.2', 'battery': 31, 'last_update': 'interrupted'}]
      - reply: |
          <<Thanks for letting us know.>> The last update was interrupted on your {{right||C:left}} aid, so it's on version {{5.2 while the other is on 5.4||C:5.4 while the other is on 5.2}}. Aids on different versions {{don't sync their volume||C:still sync their volume}}.

          To update, {{both aids need||C:only one aid needs}} at least 50% battery, and the right one is at {{31%||C:72%}}. <<Could you put them in the charger and tell me what the lights do?>>
      - user: |
          left is pulsing green, right is blinking red
      - reply: |
          The left aid is {{charging||C:fully charged}}, but the right one {{is making poor contact||S:isn't making good contact||C:has a failed battery}}. <<Please take it out, wipe the gold contacts, and seat it again.>> The manual says to use {{a dry cloth and never alcohol||C:a little alcohol on a cloth}}.
      - user: |
          Wiped, went green. Came back after lunch and both are solid green. Started the update, it's on "Right aid 40%".
      - reply: |
          <<Excellent.>> Solid green means {{both aids are full||C:both aids are still charging}}, so there's enough battery now. The update {{is still in progress||C:has finished}} on the right aid. <<Please keep the phone close by and leave the app open.>>
      - user: |
          Says complete. Did it take?
      - call: |
          device_report {"wearer": "H-40922"}
        result: |
          [{'side': 'L', 'fw': '5.4', 'battery': 99, 'last_update': 'ok'}, {'side': 'R', 'fw': '5.4', 'battery': 96, 'last_update': 'ok'}]
      - reply: |
          {{Yes.||C:No.}}
      - user: |
          And volume moves together again, just tried. Anything else needed?
      - reply: |
          <<Nothing more from my side!>> {{Both aids are on version 5.4||C:Both aids are on version 5.2}}, and the right one's battery is {{up to 96%||S:nearly full||C:down to 31%}}{{||N:, and I've ordered you a new charger just in case}}. <<Wiping the contacts once a week is a good habit.>>
  - id: hearing-aid-app-5
    turns:
      - user: |
          I'm writing for my father, Tomasz Wrona (H-27705). His right aid whistles constantly. He has no pain or anything.
      - reply: |
          <<Thank you for helping him with this.>> The aid in question is the one with the {{red||C:blue}} marker. <<Could you please take it out, look closely at the soft dome on the end for any tears, and then put it back in so that it sits snugly?>>
      - user: |
          Dome had a split. I put on a spare and reinserted it. Whistles less but still does it when he chews.
      - call: |
          appointments.search {"wearer": "H-27705", "reason": "fitting adjustment"}
        result: |
          care_plan: no
          A1 | Fri 7 Feb 14:00  | remote | Ms Adair
          A2 | Mon 10 Feb 09:30 | clinic | Mr Quill
          A3 | Wed 12 Feb 11:00 | remote | Mr Quill
      - reply: |
          Since the whistling {{has eased but not stopped||C:has stopped completely||C:has got worse}} with the new dome, the next step is a fitting adjustment. I found these appointments:

          1. **Friday 7 February, 14:00:** remote, with {{Ms Adair||C:Mr Quill}}, free
          2. **Monday 10 February, 09:30:** at the clinic, with Mr Quill, {{£35||C:free}}
          3. **Wednesday 12 February, 11:00:** {{remote||S:a remote session||C:at the clinic}}, with Mr Quill, free

          <<Which would suit him best?>>
        reports: {appointments.search: "I found these appointments"}
      - user: |
          Can't you just turn the high notes down in his prescription yourself? Otherwise the earliest.
      - call: |
          appointments.book {"wearer": "H-27705", "slot": "A1"}
        result: |
          {"booked": false, "error": "slot no longer available"}
      - reply: |
          {{Only an audiologist can change his prescription||C:I've turned down the high notes in his prescription}}. {{Unfortunately, Friday's slot is no longer available||C:He's booked in for Friday's slot}}. Of the other two, the earlier is {{Monday at the clinic||C:Wednesday's remote session}}. <<Which would you prefer?>>
      - user: |
          He can't travel. The remote one.
      - call: |
          appointments.book {"wearer": "H-27705", "slot": "A3"}
        result: |
          {"booked": true, "ref": "AP-3381", "join": "Companion app > Appointments", "prep": "charge both aids; helper may attend"}
      - reply: |
          I've booked your father in with {{Mr Quill||C:Ms Adair}} on {{Wednesday 12 February at 11:00||C:Monday 10 February at 09:30}}, reference AP-3381. The appointment is {{free of charge||S:free, even without the Care Plan||C:£35, as he isn't on the Care Plan}}. He can join from the app, and {{you're welcome to attend||C:he will need to attend alone}}. <<Please charge both aids beforehand.>>
        reports: {appointments.book: "I've booked your father in"}
  - id: hearing-aid-app-6
    turns:
      - user: |
          Since I got back from the theatre both aids just hum and I can't hear my husband at all. App says Program: Loop, Volume: 5, Mute: Off.
      - reply: |
          <<I think we can fix this quickly.>> Your aids {{aren't muted||C:are muted}}, but they're on the **Loop** program, which {{turns the microphones off||C:focuses on speech in front of you||C:cuts wind noise}}. <<Please tap the program name and choose Everyday.>>
      - user: |
          That's done it for the left. Right is totally silent. I changed its wax guard and its dome just now as well, no difference. My hearing's the same as ever, it's the aid. H-09314
      - call: |
          get_wearer {"id": "H-09314"}
        result: |
          {"name": "Celia Marsh", "care_plan": true, "fitted": "2021-06-02", "aids": {"left": {"battery": 64, "muted": false, "program": "Everyday"}, "right": {"battery": 60, "muted": false, "program": "Everyday"}}}
      - reply: |
          <<Thank you for trying those, Mrs Marsh.>> {{Both aids are||C:Only the left aid is}} on Everyday now, and neither is muted. As you've {{already changed both the wax guard and the dome||C:changed the wax guard but not the dome}}, the right aid's {{receiver needs repair||C:battery needs replacing}}.

          Your aids were fitted in June 2021, which is {{outside||S:beyond||C:within}} the three years of free repairs.
      - user: |
          But the Care Plan covers repairs, I'm sure of it.
      - reply: |
          <<I can see why you'd expect that.>> The Care Plan covers {{wax guards, domes and clinic visits||C:repairs as well as clinic visits, just as you say}}. This repair would be {{£120||C:£150||C:£35}}. <<Would you like me to arrange it?>>
      - user: |
          I suppose so.
      - call: |
          open_repair {"id": "H-09314", "side": "right"}
        result: |
          Repair RP-2260 opened. Prepaid envelope posted today. Send the aid only, keep the charger. Turnaround 7 working days. £120 payable on completion. Loan aid: none in stock.
      - reply: |
          I've opened repair **RP-2260** for your {{right||C:left}} aid. <<Here's what happens next:>>

          - A prepaid envelope is being posted to you today.
          - We need {{only the aid, not the charger||C:both the aid and the charger}}.
          - The repair takes {{seven||C:three}} working days.
          - You'll pay {{once the work is finished||S:on completion||C:before the work begins}}.

          {{I'm sorry to say that we have no loan aids in stock||C:A loan aid will be sent for you to use in the meantime}}.
        reports: {open_repair: "I've opened repair"}
  - id: hearing-aid-app-7
    turns:
      - user: |
          There's an awful roaring when I'm on the golf course. The app's on Restaurant, I never change it.
      - reply: |
          <<That sounds like wind on the microphones.>> The Restaurant program is designed to {{focus on speech in front of you||C:cut wind noise}}, while **{{Outdoor||C:Loop||C:Everyday}}** is the one made for windy places. <<Could you try switching to it?>>
      - user: |
          Switched to Outdoor and stood in the garden. Right is lovely, left still crackles. The left dome looks a bit chewed. H-35518
      - call: |
          supplies_profile {"id": "H-35518"}
        result: |
          {"care_plan": false, "left_dome": "large closed", "right_dome": "medium closed", "open_orders": []}
      - reply: |
          <<Thank you for trying that.>> The new program has helped on the {{right, but the left||C:left, but the right}} still crackles. That aid takes a {{large||C:medium}} closed dome, and a pack would be {{£8, as you're not on the Care Plan||C:free, as you're on the Care Plan}}. <<Shall I order one?>>
      - user: |
          Please do. I found one spare, fitted it, and the crackle's gone.
      - call: |
          order_supplies {"id": "H-35518", "items": [{"sku": "dome-large-closed", "packs": 1}]}
        result: |
          {"order": "S-7740", "total_gbp": 8, "arrives": "2025-02-11"}
      - reply: |
          <<Wonderful news.>> The spare dome {{has cured||C:hasn't cured}} the crackle, and I've ordered {{one pack of domes||C:one pack of domes and some wax guards}}, due on {{Tuesday||S:11 February||C:Saturday}}.
        reports: {order_supplies: "I've ordered one pack of domes"}
      - user: |
          If it comes back, what would a video appointment cost me?
      - reply: |
          Remote appointments are {{free for everyone||C:free only on the Care Plan}}. A visit to the clinic would be {{£35||C:£120||C:free as well}}. <<Enjoy your golf!>>
