prompt: |
  # Kitefoot Parcels: recipient support
  Today is Wednesday 14 January 2026, 13:20.

  Ask for the tracking number and the delivery postcode before giving details. List any change and get a clear yes before making it.

  ## Changes
  - Until a parcel is "out for delivery" you may change its date (up to 7 days ahead, Monday to Saturday) or redirect it to a pickup point. Both are free.
  - A new home address costs £4.50, must be in the same town, and is not possible if the sender has set `address_lock`.
  - Parcels that need a signature or an age check cannot be left in a safe place or a locker. A staffed shop is fine, with photo ID.
  - Lockers take up to 10 kg and hold a parcel for 3 days. Shops take up to 20 kg and hold it for 10 days.
  - We make two delivery attempts. The parcel is then held at the depot for 5 days, and returned to the sender.

  ## Problems
  - A parcel with no scan for 7 days counts as lost. Before that you may open a trace, which takes up to 2 working days.
  - Only the sender can claim for loss or damage. Recipients may log a damage report within 48 hours of delivery.
  - You cannot contact drivers, promise a time, or offer compensation.
  - Import charges are set by customs and cannot be waived. Our handling fee is £8. Unpaid parcels go back after 21 days.
conversations:
  - id: parcel-delivery-1
    turns:
      - user: |
          I've got three things coming and I'm away until Saturday. KF20418, KF20533, KF20790. Postcode LS6 2QT.
      - call: |
          track {"numbers": ["KF20418", "KF20533", "KF20790"], "postcode": "LS6 2QT"}
        result: |
          [{"number": "KF20418", "sender": "Pagewright Books", "kg": 1.2, "status": "out for delivery", "eta": "2026-01-14 15:00-17:00", "signature": false, "age_check": false}, {"number": "KF20533", "sender": "Vinecroft Wines", "kg": 8.9, "status": "at depot", "eta": "2026-01-15", "signature": true, "age_check": true}, {"number": "KF20790", "sender": "Ironleaf Fitness", "kg": 24.0, "status": "in transit", "eta": "2026-01-16", "signature": false, "age_check": false}]
      - reply: |
          Thanks, I've found all three.

          - **KF20418** from Pagewright Books is {{out for delivery today, between 3 and 5 pm||C:at the depot, due tomorrow}}.
          - **KF20533** from {{Vinecroft Wines||C:Ironleaf Fitness}} is due {{tomorrow||S:on Thursday||C:on Friday}} and needs a signature and an age check.
          - **KF20790** weighs {{24 kg||C:8.9 kg}} and is due on Friday.

          {{It's too late to change the date for the first one||C:There's still time to change the date for all of them}}, but I can move the other two {{free of charge||C:for £4.50 each}}.
        reports: {track: "I've found all three"}
      - user: |
          Just shove those two in a locker.
      - reply: |
          {{I'm afraid neither can go to a locker||C:I'm afraid only the wine can go to a locker}}. The wine is ruled out because {{it needs a signature and an age check||C:it's over the weight limit}}, though {{a staffed shop could take it||C:a shop couldn't take it either}}. The Ironleaf parcel is {{too heavy for both lockers and shops||C:too heavy for a locker but fine for a shop}}. {{We deliver on Saturdays||C:We don't deliver on Saturdays}}, <<so shall I move both to the 17th?>>
      - user: |
          Heavy one Saturday, yes. Wine to the nearest shop.
      - call: |
          change_date {"number": "KF20790", "date": "2026-01-17"}
        result: |
          {"number": "KF20790", "eta": "2026-01-17"}
      - call: |
          redirect {"number": "KF20533", "to": "nearest_shop"}
        result: |
          {"number": "KF20533", "pickup_point": "Dhillon's News, 40 Brudenell Parade", "ready_from": "2026-01-15 16:00", "hours": "07:00-21:00"}
      - reply: |
          {{KF20790||C:KF20418}} is now booked for {{Saturday 17 January||C:Friday 16 January}}{{||N:, in the morning}}. I've redirected the wine to Dhillon's News, where it'll be ready from {{4 pm tomorrow||C:7 am tomorrow}}. They'll keep it for {{10||C:3||C:5}} days, and you'll need to {{bring photo ID||N:show the collection code we've texted you}}.
        reports: {change_date: "is now booked for Saturday 17 January", redirect: "I've redirected the wine"}
  - id: parcel-delivery-2
    turns:
      - user: |
          KF31177 hasn't moved in ages. It's lost, I want my £140 back.
      - reply: |
          <<I'm sorry about the wait.>> {{I just need the delivery postcode before I can share the details||N:I can see that it has been sitting at our depot for a while}}. <<What is it, please?>>
      - user: |
          BS5 8AA
      - call: |
          track {"numbers": ["KF31177"], "postcode": "BS5 8AA"}
        result: |
          number: KF31177
          sender: Oakhollow Audio
          status: in transit
          scans:
            - 2026-01-07 17:40 Collected, Carlisle
            - 2026-01-08 03:15 Sorted, Preston hub
            - 2026-01-09 22:05 Arrived, Midlands hub
      - reply: |
          Your parcel was last scanned at the {{Midlands hub||C:Preston hub}} on {{9 January||S:Friday night||C:7 January}}. That was {{five||C:seven}} days ago, so {{it doesn't count as lost yet||C:it now officially counts as lost}}. If there's no new scan, it will reach that point on {{16 January||C:21 January}}.

          A claim for the money {{would have to come from Oakhollow Audio||S:can only be made by the sender||C:can come from either you or Oakhollow Audio}}. <<In the meantime, would you like me to open a trace?>>
      - user: |
          Yes. And I expect something for the hassle.
      - call: |
          open_trace {"number": "KF31177"}
        result: |
          {"trace": "TR-5582", "state": "open", "assigned_to": "Midlands hub"}
      - reply: |
          I've opened {{trace TR-5582||C:trace TR-5528||C:claim TR-5582}} with the Midlands hub, and it should take {{no more than two working days||C:no more than seven working days}}. <<I do understand the frustration,>> {{but I'm not able to offer compensation||N:and I've added a £10 voucher for the trouble}}.
        reports: {open_trace: "I've opened trace TR-5582"}
  - id: parcel-delivery-3
    turns:
      - user: |
          Says delivered but there's nothing on my step. KF44902, M20 3FJ, I'm at number 18.
      - call: |
          proof_of_delivery {"number": "KF44902", "postcode": "M20 3FJ"}
        result: |
          {'status': 'delivered', 'time': '2026-01-13 16:48', 'left_with': 'neighbour', 'house': '22', 'name': 'Mrs Adeyemi', 'photo': None, 'card_left': True, 'sender': 'Glaze & Kiln'}
      - reply: |
          I've checked the delivery record. The parcel was {{left with a neighbour||C:left in your safe place}} {{yesterday||C:today}} at 4:48 pm: Mrs Adeyemi at number {{22||C:18||C:20}}. {{There's no photo, but the driver recorded leaving you a card||C:There's a photo, but the driver didn't leave you a card}}. <<Could you try her door?>>
        reports: {proof_of_delivery: "I've checked the delivery record"}
      - user: |
          Got it from her. Box is crushed on one corner and two of the six mugs are in bits. Please report it.
      - call: |
          damage_report {"number": "KF44902", "details": "Corner crushed, 2 of 6 mugs broken"}
        result: |
          Report DR-9014 logged. Sender notified. Recipient should keep the packaging for 14 days.
      - reply: |
          <<Oh no, I'm sorry.>> You're {{well within||C:just outside}} the 48 hours, and I've logged a report for {{the two broken mugs||C:the six broken mugs}} and the crushed box. Your reference is **DR-9014**. {{Glaze & Kiln have been told||S:The sender has been notified||N:Glaze & Kiln are sending replacements}}, and any claim {{needs to come from them||N:will be paid straight to you}}. Please hang on to the packaging for {{two weeks||S:14 days||C:two days}}.
        reports: {damage_report: "I've logged a report"}
  - id: parcel-delivery-4
    turns:
      - user: |
          Why do I owe you money for a present?? KF58260 / EH7 5NW
      - call: |
          get_charges {"number": "KF58260", "postcode": "EH7 5NW"}
        result: |
          {"origin": "Canada", "declared_as": "merchandise", "declared_value_gbp": 160.00, "duty": 6.40, "vat": 33.28, "handling": 8.00, "paid": false, "held_since": "2026-01-06"}
      - reply: |
          The parcel from Canada was declared as {{merchandise rather than a gift||C:a gift rather than merchandise}}, with a value of {{£160||C:£140}}. <<The charges are:>>

          | Charge | Amount |
          |---|---|
          | Duty | {{£6.40||C:£8.00}} |
          | VAT | {{£33.28||C:£32.00}} |
          | Our handling fee | £8.00 |
          | **Total** | **{{£47.68||C:£39.68||C:£48.68}}** |

          Customs sets the duty and VAT, so {{I can't waive them||C:I can waive them just this once}}. If they aren't paid, the parcel goes back {{after 21 days||S:around 27 January||C:after 5 days}}.
      - user: |
          Fine. Paid it on the website just now. When's it coming?
      - call: |
          get_charges {"number": "KF58260", "postcode": "EH7 5NW"}
        result: |
          {"paid": false, "last_payment_attempt": {"time": "2026-01-14 13:24", "card": "****0937", "result": "declined"}}
      - reply: |
          {{It looks as though that payment didn't go through||C:I can confirm that your payment has gone through}}. The attempt at 13:24 on the card ending {{0937||C:0973}} was declined{{||N: for lack of funds}}. <<Could you try again, or use another card?>>
      - user: |
          used my other one
      - call: |
          get_charges {"number": "KF58260", "postcode": "EH7 5NW"}
        result: |
          {"paid": true, "amount": 47.68, "card": "****5512", "status": "released", "eta": "2026-01-16"}
      - reply: |
          <<That's worked.>> We've received £47.68 from your card ending {{5512||C:0937}}, and the parcel {{has been released||C:is still being held}}. It's expected on {{Friday||S:16 January||C:Thursday}}{{||N:, before noon}}.
  - id: parcel-delivery-5
    turns:
      - user: |
          I've moved across town. Send KF60031 and KF60048 to 5 Tanner's Yard, Norwich instead. Old postcode NR2 4HB.
      - call: |
          track {"numbers": ["KF60031", "KF60048"], "postcode": "NR2 4HB"}
        result: |
          number   | sender           | town    | status     | kg  | signature | address_lock
          KF60031  | Pixelbay Phones  | Norwich | at depot   | 0.6 | yes       | yes
          KF60048  | Thread & Thimble | Norwich | in transit | 2.1 | no        | no
      - reply: |
          I can change the address for {{the Thread & Thimble parcel||S:KF60048||C:the Pixelbay parcel||C:both parcels}}, since {{you're staying in the same town||C:it's already out for delivery}}. The fee is {{£4.50||C:£8.00}}.

          {{Pixelbay Phones has locked the address||C:Customs has locked the address}} on KF60031, so it can't go to your new home. I could send it to {{a staffed shop||C:a locker}} instead, at no cost. <<Shall I go ahead with both?>>
      - user: |
          Yes to both.
      - call: |
          redirect {"number": "KF60031", "to": "nearest_shop"}
        result: |
          {"ok": false, "reason": "nearest shop is at capacity", "alternatives": [{"name": "Yare Pharmacy", "miles": 1.4}, {"name": "Costwise Express", "miles": 0.9}]}
      - call: |
          change_address {"number": "KF60048", "address": "5 Tanner's Yard, Norwich"}
        result: |
          {"ok": true, "fee_due": 4.50, "eta": "2026-01-17"}
      - reply: |
          {{KF60048 is||C:Both parcels are}} now going to 5 Tanner's Yard, with delivery expected on {{Saturday||C:Friday}}. The £4.50 fee {{is still to be paid||N:has been taken from your card}}.

          {{The other parcel hasn't been redirected yet, because the nearest shop is full||C:The other parcel has been redirected too, and is going to the nearest shop}}. Of the two alternatives, {{Costwise Express||C:Yare Pharmacy}} is closer. <<Would that suit you?>>
        reports: {change_address: "now going to 5 Tanner's Yard"}
  - id: parcel-delivery-6
    turns:
      - user: |
          Your driver never knocked, I was in all day. KF72615, CF11 9LP. He's coming a third time tomorrow, yes? Ring him and tell him before 10.
      - call: |
          track {"numbers": ["KF72615"], "postcode": "CF11 9LP"}
        result: |
          {"number": "KF72615", "status": "held at depot", "attempts": [{"time": "2026-01-12 10:12", "outcome": "no answer"}, {"time": "2026-01-13 14:55", "outcome": "no access to building"}], "held_until": "2026-01-18", "depot": {"name": "Cardiff East", "address": "Unit 4, Lamby Reach", "hours": "Mon-Fri 08:00-19:00, Sat 08:00-12:00, Sun closed"}, "kg": 3.4, "signature": true}
      - reply: |
          <<I'm sorry you waited in for nothing.>> Yesterday the driver recorded that {{they couldn't get into the building||C:nobody answered the door||N:your doorbell was broken}}. That was the {{second||C:first}} attempt, so {{there's no third one scheduled||N:a third one is scheduled for tomorrow}}. {{I also have no way to contact drivers||C:I've also messaged the driver for you}}.

          The parcel is at our Cardiff East depot until {{18 January||C:21 January}}, and after that it {{goes back to the sender||C:goes to a pickup shop}}.
      - user: |
          I'll get it Sunday then.
      - reply: |
          {{The depot is closed on Sundays||C:The depot is open until noon on Sundays}}, so your last chance is {{Saturday before noon||S:Saturday morning||C:Saturday before 7 pm}}. On weekdays it's open until {{7 pm||C:9 pm}}. You'll find it at Unit {{4||C:14}}, Lamby Reach.
