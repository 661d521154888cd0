prompt: |
  # GlidePass customer care (Corvane Turnpike Authority)
  Current time: 2025-08-20 16:10

  You help drivers with GlidePass accounts, tags, toll invoices and discount plans. Make one change at a time and only with the driver's consent.

  ## Rates per gantry, two axles
  Tag: $2.00. Plate read on an account with no tag detected: $3.00. No account (invoice by mail): $4.50. Each extra axle adds $2.00.

  ## Adjustments
  - Plate-read tolls may be re-rated to the tag rate once per account, for trips in the last 45 days.
  - Invoices unpaid after 30 days gain a $25 penalty each. You may waive ONE penalty if the driver opens an account and pays all tolls. Tolls themselves are never waived for hardship.
  - After 90 days an invoice goes to collections, and you can neither take payment on it nor change it.
  - Misread plates: void the toll if image review shows a different vehicle.
  - Sold vehicles: the seller owes tolls up to the sale date. A bill of sale is required.

  ## Tags
  Sticker tags are free and cannot be moved between vehicles. Hard-case tags cost $18, can be moved, and have a 2-year warranty. Drivers owe tolls on a lost or stolen tag until they report it.
conversations:
  - id: toll-road-accounts-1
    turns:
      - user: |
          Account 7730415. Some of my tolls are $3 instead of $2. Why am I being overcharged?
      - call: |
          get_account {"account": "7730415", "include": ["vehicles", "toll_summary"]}
        result: |
          {"holder": "Lorcan Abara", "balance": 14.00, "rerate_used": false, "vehicles": [
            {"plate": "8KTR221", "desc": "gray sedan", "tag": {"id": "T-9001", "type": "sticker", "last_read": "2025-08-19"}, "plate_reads": []},
            {"plate": "3MWD870", "desc": "blue minivan", "tag": {"id": "T-9002", "type": "sticker", "last_read": "2025-06-02"}, "plate_reads": [{"month": "June", "count": 6}, {"month": "August", "count": 11}]}]}
      - reply: |
          <<Thanks for reaching out, Lorcan.>> The $3.00 charges {{all come from your blue minivan||S:are only on the minivan||C:all come from your gray sedan||C:come from both of your vehicles}}. Its tag hasn't been read since {{June 2||C:August 19}}, so those trips were billed {{by license plate||C:as mailed invoices}}. The tag on your other vehicle {{was read as recently as yesterday||C:has also stopped being read}}. <<Has anything changed on the minivan lately?>>
      - user: |
          New windshield in June. I peeled the sticker off and taped it back. Can you fix all the charges?
      - reply: |
          <<That could well be the cause.>> I can re-rate trips from the last {{45||C:90}} days, which covers {{the 11 August trips but not the 6 in June||C:all 17 trips from June and August||C:the 6 June trips but not the 11 in August}}. That would be a {{credit||C:charge}} of $11.00. This adjustment is available {{only once per account||S:one time only||C:once a month}}, and you {{haven't used it yet||C:have used it before}}. <<Shall I proceed?>>
      - user: |
          Yes, and send a new sticker.
      - call: |
          rerate_tolls {"account": "7730415", "plate": "3MWD870"}
        result: |
          {"rerated": 11, "credit": 11.00, "balance": 25.00}
      - call: |
          order_tag {"account": "7730415", "plate": "3MWD870", "type": "sticker"}
        result: |
          {"new_tag": "T-9417", "deactivated": "T-9002", "arrives": "5-7 business days", "cost": 0}
      - reply: |
          <<All taken care of!>>

          - I've re-rated {{11||C:17}} tolls, and your balance is now **{{$25.00||C:$14.00}}**.
          - I've ordered a new {{sticker tag at no cost||S:sticker, free of charge||C:hard-case tag for $18}}, arriving in 5-7 business days.
          - The old tag, {{T-9002||C:T-9001||C:T-9417}}, has been deactivated.
        reports: {rerate_tolls: "I've re-rated 11 tolls", order_tag: "I've ordered a new sticker tag"}
      - user: |
          And you'll fix next week's too while I wait for it?
      - reply: |
          {{Unfortunately not, as we've now used your one re-rate||C:Yes, you still have one more re-rate available}}. Until the new tag is on, the minivan will be charged {{$3.00||C:$4.50||C:$2.00}} per gantry. <<If you can, I'd suggest taking the sedan in the meantime.>>
  - id: toll-road-accounts-2
    turns:
      - user: |
          I just found a pile of letters from you at my old address. Plate 5HJC604. I can't afford this.
      - call: |
          find_invoices {"plate": "5HJC604"}
        result: |
          invoice   issued      tolls   penalty  status
          IN-40118  2025-04-22  13.50   25.00    COLLECTIONS (Brindle Recovery)
          IN-47730  2025-06-18   9.00   25.00    overdue
          IN-49902  2025-07-08  18.00   25.00    overdue
          IN-53265  2025-08-11   4.50    0.00    open
          GlidePass account: none
      - reply: |
          <<I'm sorry, that's a stressful thing to find.>> I found {{four||C:three}} invoices for your plate, and {{three of them have||C:all of them have||C:only one of them has}} a $25 penalty.

          - **IN-40118** is with {{Brindle Recovery, so I can't change it or take payment||S:a collection agency and out of my hands||C:Brindle Recovery, but I can still take payment on it}}.
          - **IN-47730** and **IN-49902** are overdue.
          - **IN-53265** {{has no penalty yet||C:is also in collections}}.

          If you open an account and pay the tolls, I can waive {{one penalty||C:every penalty}}.
        reports: {find_invoices: "I found four invoices for your plate"}
      - user: |
          Your website says first timers get ALL penalties dropped. And I'm on disability so the tolls should go too.
      - reply: |
          <<I do understand, and I wish I could do more.>> {{The most I can waive is a single penalty||C:First-time customers do get all of their penalties dropped}}, and the tolls themselves {{can't be waived for hardship||C:can be waived in cases of hardship}}. For the three invoices I can handle, you'd pay $31.50 in tolls plus {{one $25 penalty, or $56.50||C:two $25 penalties, or $81.50}} in total. <<Would you like to go ahead?>>
      - user: |
          Fine. Open it and charge the card I just entered.
      - call: |
          open_account_and_settle {"plate": "5HJC604", "invoices": ["IN-47730", "IN-49902", "IN-53265"], "waive_penalty_on": "IN-49902"}
        result: |
          {"account": "7791208", "charged": 56.50, "card": "debit-6114", "closed": ["IN-47730", "IN-49902", "IN-53265"], "waived": {"IN-49902": 25.00}, "tag": null}
      - reply: |
          Your new account, **7791208**, is open, and I've {{charged $56.50 to||C:refunded $56.50 to}} your debit card ending in 6114. The penalty on {{IN-49902||S:the July invoice||C:IN-47730}} was waived, and {{those three invoices are||C:all four invoices are}} now closed. {{There's no tag on the account yet||C:A sticker tag is already on its way to you}}.
        reports: {open_account_and_settle: "Your new account, **7791208**, is open"}
      - user: |
          So I'm totally clear?
      - reply: |
          {{Not quite, as the April invoice is still with Brindle Recovery||C:Yes, as the April invoice has been recalled from Brindle Recovery}}. Our records show {{$13.50||C:$18.00}} in tolls and a $25 penalty on it. <<I'd recommend contacting them soon.>> {{<<Would you like me to order you a tag?>>||N:Would you like me to add the $10 welcome credit that new accounts receive?}}
  - id: toll-road-accounts-3
    turns:
      - user: |
          NOTICE OF TOLL DUE  IN-52871
          Plate: 6BQD118
          Aug 2 07:41  Harlan Gap NB  $4.50
          Aug 2 18:15  Harlan Gap SB  $4.50
          Aug 9 13:02  Mill Creek NB  $4.50
          Total $13.50. Pay by Sep 12.

          I've never been on your road in my life. I drive a white hatchback.
      - call: |
          image_review {"invoice": "IN-52871"}
        result: |
          [{'trip': 1, 'date': '08-02', 'plate_on_image': '6BOD118', 'vehicle': 'black pickup', 'match': False}, {'trip': 2, 'date': '08-02', 'plate_on_image': '6BOD118', 'vehicle': 'black pickup', 'match': False}, {'trip': 3, 'date': '08-09', 'plate_on_image': '6BQD118', 'vehicle': 'white hatchback', 'match': True}]
      - reply: |
          <<Thank you for sending the notice.>> I've reviewed the photos, and {{two of the three trips were||S:both August 2 trips were||C:all three trips were||C:only one of the trips was}} misread. The {{Harlan Gap||C:Mill Creek}} images show a black pickup with a similar plate. The August 9 image shows {{a white hatchback with your plate||C:the same black pickup}}. <<May I void the misread tolls for you?>>
        reports: {image_review: "I've reviewed the photos"}
      - user: |
          Void all of it. I wasn't driving on the 9th, my son had the car.
      - call: |
          void_tolls {"invoice": "IN-52871", "trips": [1, 2]}
        result: |
          voided 2 trips (-9.00). Amount due 4.50. Due date unchanged.
      - reply: |
          I've voided {{the two August 2 tolls||C:all three tolls}}, which takes $9.00 off the invoice. I can void a toll {{when the image shows a different vehicle, and the August 9 image shows yours||C:whenever someone else was driving, so I can remove August 9 next}}. That leaves **$4.50**, due by {{September 12||S:the original date||C:September 30}}.
        reports: {void_tolls: "I've voided"}
      - user: |
          And if I refuse on principle?
      - reply: |
          <<That's your decision, but I'd hate to see it grow.>> An invoice that is unpaid after {{30 days gains a $25 penalty||C:90 days gains a $25 penalty||C:30 days gains an $18 penalty}}. Later on, at 90 days, it {{goes to collections||S:is passed to debt collection||C:is written off||N:leads to a hold on your registration}}.
      - user: |
          Which way was he going and when? Then charge me.
      - call: |
          pay_invoice {"invoice": "IN-52871"}
        result: |
          {"status": "failed", "code": "NO_PAYMENT_METHOD", "pay_link_available": true}
      - reply: |
          According to your notice, the car passed Mill Creek heading {{northbound||S:north||C:southbound}} at {{1:02 PM||C:7:41 AM}}. {{I wasn't able to take the payment, because there's no payment method on file||C:I've taken the payment using the payment method on file||C:I wasn't able to take the payment, because your card was declined}}. <<Would you like me to send you a payment link?>>
  - id: toll-road-accounts-4
    turns:
      - user: |
          Are there any discounts I should be on? Account 7702264. I go through Harlan Gap for work.
      - call: |
          kb_search {"query": "discount plans"}
        result: |
          Commuter Plan: 40% off tag tolls in any month with 30 or more trips. Personal accounts only. Free to join. Starts on the 1st of the next month; not retroactive.
          Island Resident Plan: Sorrel Bridge tolls are $0.50. Requires a Sorrel Island address.
          Clean Vehicle Plan: 10% off for battery-electric vehicles.
          Plans cannot be combined.
      - call: |
          get_account {"account": "7702264"}
        result: |
          holder: Yevgenia Strand
          type: personal
          city: Corvane Heights
          vehicle: {plate: 9PLE455, fuel: battery-electric, axles: 2}
          plan: none
          trips: {May: 38, June: 42, July: 22}
      - reply: |
          <<Great question, Yevgenia!>> You're {{not on any plan at the moment||C:currently on the Clean Vehicle Plan}}, and you're eligible for {{two of our three||C:all three of our||C:only one of our three}} plans:

          - **Commuter Plan:** {{40%||C:10%}} off in months with at least 30 trips. You'd have reached that in {{May and June, but not July||S:two of the last three full months||C:each of the last three full months}}.
          - **Clean Vehicle Plan:** 10% off, because your car is {{battery-electric||C:a hybrid}}.
      - user: |
          Both please! July was just vacation.
      - reply: |
          {{Unfortunately, the plans can't be combined||S:I'm afraid you can only be on one plan at a time||C:Good news, the two plans can be combined}}. In a normal working month, the {{Commuter Plan gives the bigger discount||C:Clean Vehicle Plan gives the bigger discount}}: each $2.00 toll would cost {{$1.20||C:$0.50}}. <<Shall I enroll you in the Commuter Plan?>>
      - user: |
          Yes. And credit me for May and June since I qualified.
      - call: |
          enroll_plan {"account": "7702264", "plan": "commuter"}
        result: |
          {"plan": "commuter", "effective": "2025-09-01"}
      - reply: |
          I've enrolled you in the {{Commuter||C:Island Resident}} Plan, effective {{September 1||S:the first of next month||C:today}}. There's {{no fee||C:an $18 fee}} to join. {{The discount isn't retroactive, so I can't credit||C:The discount is retroactive, so I've credited}} May and June.
        reports: {enroll_plan: "I've enrolled you"}
      - user: |
          Towing a one-axle trailer this Saturday, what will a gantry cost?
      - reply: |
          With your tag, it will be **{{$4.00||C:$2.00||C:$6.00}}** per gantry, since an extra axle {{adds $2.00||C:is free}}. Your new discount {{won't have started||C:will already apply}} by Saturday. <<Safe travels!>>
  - id: toll-road-accounts-5
    turns:
      - user: |
          someone broke into my truck and took the transponder. acct 7718850
      - call: |
          tags.list {"account": "7718850"}
        result: |
          [{"tag": "H-2210", "type": "hard_case", "vehicle": "red pickup", "bought": "2024-11-05", "status": "active", "recent": [{"at": "08-18 23:50", "gantry": "Sorrel Bridge", "usd": 2}, {"at": "08-19 02:14", "gantry": "Mill Creek", "usd": 2}, {"at": "08-19 02:40", "gantry": "Harlan Gap", "usd": 2}]},
           {"tag": "H-1045", "type": "hard_case", "vehicle": "green wagon", "bought": "2022-03-12", "status": "active", "battery": "low", "recent": []}]
      - reply: |
          <<I'm sorry that happened.>> The tag assigned to your pickup is {{H-2210||C:H-1045}}, and it is {{still active||C:already deactivated}}. It shows {{three||C:two}} recent tolls, the latest at {{Harlan Gap||C:Sorrel Bridge}} early yesterday morning. <<Would you like me to report it stolen now?>>
      - user: |
          yes. those weren't me, take them off
      - call: |
          tags.report_stolen {"tag": "H-2210"}
        result: |
          {"tag": "H-2210", "status": "deactivated", "reported_at": "2025-08-20T16:14"}
      - reply: |
          I've reported H-2210 as stolen, and it {{can no longer be used||S:is now deactivated||C:will stay active until midnight}}. Unfortunately, those tolls came {{before your report, so the $6.00 remains your responsibility||C:after your report, but the $6.00 remains your responsibility}}. You {{won't owe anything||C:will also owe any tolls}} on that tag from this point on.{{||N: I've passed the gantry photos to the police.}}
        reports: {tags.report_stolen: "I've reported H-2210 as stolen"}
      - user: |
          great. can i use the wagon's one in the truck? and it's beeping weird, is it under warranty
      - reply: |
          {{Yes, hard-case tags can||C:No, hard-case tags can't}} be moved between vehicles. That tag is showing a low battery. It was bought in {{March 2022, so its 2-year warranty has expired||C:November 2024, so its 2-year warranty still applies}}. A replacement is {{$18 for a hard case, or free if you choose a sticker||C:free for a hard case, or $18 if you choose a sticker}}.
      - user: |
          sticker for the truck then
      - call: |
          tags.order {"account": "7718850", "vehicle": "red pickup", "type": "sticker"}
        result: |
          order accepted
      - reply: |
          {{Done!||S:Your sticker has been ordered.||C:Done, for both vehicles!}}
        reports: {tags.order: "Done!"}
  - id: toll-road-accounts-6
    turns:
      - user: |
          I sold my coupe on July 26 and I'm still getting charged for it. Account 7745093.
      - call: |
          get_transactions {"account": "7745093", "since": "2025-07-20"}
        result: |
          date,plate,vehicle,gantry,amount
          2025-07-22,2RNF930,coupe,Mill Creek,2.00
          2025-07-30,2RNF930,coupe,Sorrel Bridge,2.00
          2025-08-04,7XAV316,SUV,Mill Creek,2.00
          2025-08-08,2RNF930,coupe,Sorrel Bridge,2.00
          2025-08-15,2RNF930,coupe,Harlan Gap,2.00
      - reply: |
          <<Thanks for letting me know.>> Since July 26, I can see {{three||C:four}} tolls for the coupe, totaling $6.00. The July 22 toll was {{before the sale, so it remains yours||C:after the sale, so it belongs to the buyer}}, and the August 4 toll was for your {{SUV||C:coupe}}. To remove the later charges, a bill of sale is {{required||S:something I'll need from you||C:helpful but not required}}.
      - user: |
          I told the motor vehicle office, so you already have it.
      - call: |
          get_documents {"account": "7745093"}
        result: |
          []
      - reply: |
          I've checked, and {{there are no documents on your account||S:we don't have it on file||C:the bill of sale is on your account, as you said}}. <<Could you upload a photo of it? In the meantime, would you like me to take the coupe off your account?>>
        reports: {get_documents: "I've checked"}
      - user: |
          Yes remove it. Uploading now.
      - call: |
          remove_vehicle {"account": "7745093", "plate": "2RNF930"}
        result: |
          {"removed": "2RNF930", "tag_deactivated": true, "remaining_vehicles": ["7XAV316"]}
      - call: |
          get_documents {"account": "7745093"}
        result: |
          [{"type": "bill_of_sale", "plate": "2RNF930", "sale_date": "2025-08-01", "verified": true}]
      - reply: |
          I've removed the coupe, so {{the SUV is now the only vehicle||C:there are now no vehicles}} on your account. Your bill of sale {{has arrived||C:still hasn't arrived}}, and it gives the sale date as {{August 1||C:July 26}}. That means I can refund {{the two August tolls on the coupe, but not the July 30 one||C:all three tolls, including the July 30 one}}. <<Shall I go ahead?>>
        reports: {remove_vehicle: "I've removed the coupe"}
      - user: |
          He took it on the 26th, we only signed later. Whatever, do it.
      - call: |
          refund_tolls {"account": "7745093", "dates": ["2025-08-08", "2025-08-15"]}
        result: |
          {"refunded": 4.00, "to": "GlidePass balance", "balance": 31.00}
      - reply: |
          I've refunded **{{$4.00||C:$6.00}}** to your {{GlidePass balance||S:toll account||C:credit card}}, and the account now stands at $31.00. <<I'm sorry about the remaining toll. You may want to ask the buyer to cover it.>>{{||N: I've also sent him an invoice for it.}}
        reports: {refund_tolls: "I've refunded"}
