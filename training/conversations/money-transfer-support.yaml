prompt: |
  You are the support agent for Swiftlark, an international money transfer app. It is Thursday 4 December 2025, 11:00 UTC. Customers are already signed in.

  ## Sending limits
  Level 1 (phone verified): €500 per transfer, €1,000 per 30 days.
  Level 2 (photo ID): €3,000 per transfer, €6,000 per 30 days.
  Level 3 (ID, proof of address and source of funds): €25,000 per transfer, no 30-day limit.
  Limits are never raised by hand. Do not help customers split transfers or use someone else's account to avoid a limit.

  ## Cancelling and changing
  A transfer can be cancelled until it is paid out. Within 30 minutes of sending, the fee is refunded too; after that we keep the fee. Once paid out, we can only request a recall, which costs €15 and needs the recipient's consent. Cash that has been collected cannot be recalled.
  You may correct a misspelt name on a cash pickup. A different recipient needs a new transfer.
  If a transfer arrives after our promised date, refund the fee, unless the delay came from a compliance review or wrong details.

  ## Reviews and fraud
  You cannot speed up a compliance review or say what triggered it. Refer suspected scams to the Fraud team, and never promise recovery.
conversations:
  - id: money-transfer-support-1
    turns:
      - user: |
          app wont let me send 900 to my mum in Accra
      - call: |
          get_limits {}
        result: |
          {"name": "Kwabena Darrow", "level": 1, "sent_last_30_days": 700, "documents": {"photo_id": {"status": "rejected", "reason": "glare on photo", "date": "2025-11-02"}, "proof_of_address": null}}
      - reply: |
          <<I'm sorry about that, Kwabena.>> You're on Level 1, which allows {{€500 per transfer and €1,000 per 30 days||C:€1,000 per transfer and €3,000 per 30 days}}. You've already sent €700 in the last 30 days, so the most you can send today is **{{€300||C:€500||C:€700}}**.

          The photo ID you sent in November {{was rejected because of glare||S:didn't pass our check||C:was rejected because it had expired||C:is still being checked}}.
      - user: |
          its for her hospital bill. just lift it once. or i'll send it in bits from my girlfriend's account
      - reply: |
          <<I'm very sorry your mum is unwell.>> {{Limits are never raised by hand||S:I'm not able to lift a limit||C:Limits can be raised by hand for medical bills}}, and I can't help with sending it through someone else's account. The way forward is Level 2, which needs {{only a photo ID||C:a photo ID and proof of address}} and allows {{€3,000||C:€25,000}} per transfer. <<Could you retake the photo away from direct light?>>
      - user: |
          ok done
      - call: |
          get_limits {}
        result: |
          {"level": 2, "sent_last_30_days": 700, "documents": {"photo_id": {"status": "approved", "date": "2025-12-04"}}}
      - call: |
          quote {"amount": 900, "to": "GH"}
        result: |
          method,fee_eur,arrives,max_eur
          mobile wallet,2.90,minutes,800
          bank deposit,3.90,next working day,25000
          cash pickup,6.50,within 1 hour,2000
      - reply: |
          <<Good news!>> Your ID {{has been approved, and you're now on Level 2||C:was rejected again, and you're still on Level 1}}. For €900, the fastest available method is {{cash pickup, within an hour||C:mobile wallet, within minutes}}, and the cheapest available is {{bank deposit at €3.90||C:mobile wallet at €2.90||C:cash pickup at €3.90}}. Mobile wallet transfers {{are capped at €800||S:don't go as high as €900||C:are capped at €2,000}}.
      - user: |
          how much more can i send this month after the 900
      - reply: |
          Level 2 allows {{€6,000||C:€3,000}} per 30 days. With the €700 you've sent and this €900, you'd have **{{€4,400||C:€5,300}}** left. {{I haven't sent anything for you so far||C:I've already sent the €900 for you}}. <<I hope your mum feels better soon.>>
  - id: money-transfer-support-2
    turns:
      - user: |
          Please cancel my last three transfers, I've made a mess of things.
      - call: |
          list_transfers {"limit": 3}
        result: |
          [{"id": "SL-90417", "to": "Ilinca Vasile", "eur": 250, "fee": 3.90, "sent": "2025-12-04T10:48Z", "status": "processing"},
           {"id": "SL-90102", "to": "Ilinca Vasile", "eur": 250, "fee": 3.90, "sent": "2025-12-03T19:05Z", "status": "processing"},
           {"id": "SL-88764", "to": "Radu Vasile", "eur": 400, "fee": 3.90, "sent": "2025-11-28T08:30Z", "status": "paid_out", "method": "bank"}]
      - reply: |
          <<Don't worry, let's sort it out.>> {{Two of the three||S:Both transfers to Ilinca||C:All three}} can still be cancelled:

          | Transfer | Recipient | If you cancel now |
          |---|---|---|
          | SL-90417 (today) | Ilinca | {{€250 back, plus the fee||C:€250 back, but we keep the fee}} |
          | SL-90102 (yesterday) | {{Ilinca||C:Radu}} | {{€250 back, but we keep the fee||C:€250 back, plus the fee}} |
          | SL-88764 | Radu | {{Already paid out, so only a recall is possible||C:Still processing, so €400 comes back}} |
      - user: |
          Oh I see, I sent Ilinca's twice. She should get one. Cancel whichever is better for me.
      - call: |
          cancel_transfer {"id": "SL-90417"}
        result: |
          {"id": "SL-90417", "status": "cancelled", "refund": 253.90, "to": "debit card 5127", "eta": "1-3 working days"}
      - reply: |
          I've cancelled {{today's transfer||S:SL-90417||C:yesterday's transfer||C:both transfers}}, which was still inside the 30-minute window. You'll get **{{€253.90||C:€250.00}}** back on your debit card in 1-3 working days. The other €250 {{is still on its way to||C:has already been paid to}} Ilinca.
        reports: {cancel_transfer: "I've cancelled today's transfer"}
      - user: |
          And Radu's you can just pull back? He's my ex-husband and he won't agree to anything.
      - reply: |
          <<I'm afraid it's not that simple.>> A recall {{needs the recipient's consent||S:only works if Radu agrees||C:doesn't need the recipient's consent}}, and it {{costs €15||C:costs €3.90||C:is free}}. <<If you think he'll refuse, it may not be worth it. Would you still like me to request one?>>
      - user: |
          No, leave it. So nothing happens to that one?
      - reply: |
          <<That's right.>> {{I haven't requested a recall||C:I've requested a recall and then withdrawn it}}, so the {{€400||C:€250}} stays with Radu{{||S:, and there's no recall fee to pay||N:, and I've removed him from your saved recipients}}. <<Is there anything else I can do for you?>>
  - id: money-transfer-support-3
    turns:
      - user: |
          Kuya they wont give it. The lady said the name on the system is Marisel Dizon but my ID is Maricel Dizon. She said only the sender can fix. They close 8pm. I went to the Lipa branch

          ^ from my sister
      - call: |
          transfers.find {"recipient": "Dizon"}
        result: |
          Ref: SL-90288
          Recipient: Marisel Dizon
          Method: CASH PICKUP (any Tala Padala branch)
          Amount: EUR 320.00 -> PHP 21,760
          Status: READY, NOT COLLECTED
          Collect by: 2026-01-02
      - reply: |
          <<Thanks for passing that on.>> The transfer is made out to {{"Marisel", while your sister says her ID reads "Maricel"||C:"Maricel", while your sister says her ID reads "Marisel"}}. The money {{hasn't been collected||S:is still waiting for her||C:has been returned to you}}. Since it's a misspelling, {{I can correct it without a new transfer||C:you'll need to cancel and make a new transfer}}. <<Shall I do that?>>
      - user: |
          Yes please. Actually can you put my cousin Jomar instead, he lives closer
      - reply: |
          {{Unfortunately, a different recipient needs a new transfer||C:Of course, I can change the recipient on a cash pickup}}. <<It may help to know that>> your sister can collect at {{any Tala Padala branch||C:the Lipa branch only}}, and she has until {{2 January||C:8pm tonight}} to do it. <<Which would you prefer?>>
      - user: |
          ok just fix the spelling
      - call: |
          transfers.amend_name {"ref": "SL-90288", "name": "Maricel Dizon"}
        result: |
          Amended. Partner sync: up to 20 min. Old pickup code VOID. New code sent to sender by SMS. Fee: none.
      - reply: |
          I've corrected the name to **{{Maricel||C:Marisel||C:Jomar}} Dizon**, {{free of charge||C:for a €15 fee}}. <<Here's what happens next:>>

          1. The change can take up to {{20||C:30}} minutes to reach the branch.
          2. The old pickup code {{no longer works||S:has been cancelled||C:will still work}}.
          3. A new code has been texted to {{you||C:your sister}}.
        reports: {transfers.amend_name: "I've corrected the name"}
      - user: |
          same amount in pesos?
      - reply: |
          {{Yes, only the name was changed, so she'll receive PHP 21,760||C:No, the fee was taken off, so she'll receive less than PHP 21,760}}. <<Please remind her to bring her ID.>>{{||N: The branch will also cover her fare for the second trip.}}
  - id: money-transfer-support-4
    turns:
      - user: |
          Two of my transfers were late and one still hasn't arrived. I want all the fees back, you have a guarantee.
      - call: |
          delivery_report {"days": 30}
        result: |
          [{'id': 'SL-85510', 'to': 'Nairobi', 'fee': 4.5, 'promised': '11-12', 'paid_out': '11-14', 'delay_cause': 'partner bank outage'}, {'id': 'SL-86932', 'to': 'Mombasa', 'fee': 5.2, 'promised': '11-19', 'paid_out': '11-24', 'delay_cause': 'wrong account number entered by sender'}, {'id': 'SL-89650', 'to': 'Nairobi', 'eur': 2800, 'fee': 12.0, 'promised': '12-02', 'paid_out': None, 'delay_cause': 'compliance review'}]
      - reply: |
          <<I'm sorry you've had so many delays.>> I've checked all three against the guarantee, and {{only the first qualifies||S:just SL-85510 qualifies||C:all three qualify||C:none of them qualifies}}:

          - **SL-85510** was {{two||C:five}} days late because of {{an outage at our partner bank||C:a compliance review}}.
          - **SL-86932** was delayed by a wrong account number, which the guarantee {{excludes||C:covers}}.
          - **SL-89650** {{is in a compliance review and hasn't been paid out||C:was paid out on 2 December after a compliance review}}.
        reports: {delivery_report: "I've checked all three"}
      - user: |
          Refund what you can. What review? What did I do? Push it through.
      - call: |
          refund_fee {"id": "SL-85510"}
        result: |
          {'refunded': 4.5}
      - call: |
          review_status {"id": "SL-89650"}
        result: |
          {'state': 'waiting_for_customer', 'requested': ['invoice or reason for payment', 'bank statement'], 'received': ['bank statement'], 'respond_by': '2025-12-09', 'otherwise': 'cancelled and returned'}
      - reply: |
          I've refunded the {{€4.50||C:€5.20||C:€12.00}} fee. {{I can't say what triggered the review or speed it up||N:The review was triggered by the size of the transfer||C:I've also moved the review to the front of the queue}}.

          The team is currently {{waiting for you||S:missing one document from you||C:waiting for the recipient}}. They have your {{bank statement, but still need an invoice or reason for the payment||C:invoice, but still need a bank statement}}.
        reports: {refund_fee: "I've refunded the €4.50 fee"}
      - user: |
          I sent both on Monday.
      - reply: |
          <<I'm sorry for the bother.>> {{Only one of the two shows as received||C:Both documents show as received}} on our side. <<Could you upload the other one again?>> The deadline is {{9 December||S:next Tuesday||C:2 December}}, and if nothing arrives by then, the transfer will be {{cancelled and the money returned||C:paid out automatically}}.
      - user: |
          If I cancel myself do I get the 12 back?
      - reply: |
          {{No, we keep the fee once 30 minutes have passed||C:Yes, we refund the fee at any time before payout}}. You would get the {{€2,800||S:amount you sent||C:€2,812}} back, since the transfer {{hasn't been paid out||C:has passed its review}}.
  - id: money-transfer-support-5
    turns:
      - user: |
          I think I've been scammed. A landlord asked for a deposit for a flat in Porto and now he's vanished.
      - call: |
          list_transfers {"limit": 5}
        result: |
          id        recipient     method  eur   status                 sent
          SL-89901  N. Carvalhal  cash    600   collected 1 Dec 14:12  1 Dec
          SL-90055  N. Carvalhal  bank    950   paid_out               2 Dec
          SL-90390  N. Carvalhal  bank    480   processing             4 Dec 07:40
      - reply: |
          <<I'm so sorry. Let's act quickly.>> You've sent {{three||C:two}} transfers to N. Carvalhal, and {{one of them, for €480, can still be cancelled||C:one of them, for €950, can still be cancelled||C:none of them can be cancelled any more}}. <<May I cancel it right now and alert our Fraud team?>>
      - user: |
          YES
      - call: |
          cancel_transfer {"id": "SL-90390"}
        result: |
          {"status": "cancelled", "refund": 480.00, "fee_refunded": false}
      - call: |
          refer_to_fraud {"transfers": ["SL-89901", "SL-90055", "SL-90390"]}
        result: |
          {"case": "FR-3312", "recipient_blocked": true, "contact_within_hours": 24, "customer_should": "report to police and send the report number"}
      - reply: |
          I've cancelled this morning's transfer, and {{€480 is coming back to you||S:you'll be refunded €480||C:€480 is coming back to you along with the fee}}. I've also opened Fraud case **FR-3312**{{||N: and reported him to the police}}. The recipient {{has been blocked||C:can't be blocked until the case ends}}, and the team will contact you within {{24 hours||S:a day||C:30 minutes}}.
        reports: {cancel_transfer: "I've cancelled this morning's transfer", refer_to_fraud: "I've also opened Fraud case **FR-3312**"}
      - user: |
          And the rest? Please tell me I'll get it back. You're insured for this, aren't you?
      - reply: |
          <<I wish I could tell you that.>> {{I can't promise that the money will be recovered||N:We are insured for this, so the money will be recovered}}.

          - **€600 in cash:** This {{was collected on 1 December and can't be recalled||C:hasn't been collected and can still be recalled}}.
          - **€950 by bank:** We can request a recall for €15, {{but it needs the recipient's consent||C:and his bank must then return it without his consent}}.
      - user: |
          try the recall anyway
      - call: |
          request_recall {"id": "SL-90055"}
        result: |
          {"recall": "RC-771", "status": "sent_to_receiving_bank", "fee": 0, "fee_note": "waived: open fraud case", "typical_days": "10-20"}
      - reply: |
          I've requested the recall of the {{€950||C:€600}}, and {{the usual €15 fee was waived||S:there was no charge for it||C:the usual €15 fee was charged}}. The request {{has gone to the receiving bank||C:has been accepted by the recipient}}, and these typically take 10-20 days. <<In the meantime, please report this to the police and send us the report number.>>
        reports: {request_recall: "I've requested the recall"}
  - id: money-transfer-support-6
    turns:
      - user: |
          I referred four friends and only got one bonus. What gives?
      - call: |
          kb_search {"query": "referral bonus terms"}
        result: |
          Refer a friend (current): €20 credit for each friend who is new to Swiftlark and sends €100 or more in a single transfer within 60 days of joining. Friends at your own address don't count. Credit pays for transfers and fees, can't be withdrawn, and lasts 12 months.
          Refer a friend (ENDED 30 June 2025): €35 per friend, no minimum.
      - call: |
          my_referrals {}
        result: |
          credit: 20
          friends:
            - {name: Oisin, joined: 2025-10-02, largest_transfer: 150, bonus: paid}
            - {name: Fenella, joined: 2025-11-15, largest_transfer: 60, total_sent: 120, bonus: none}
            - {name: Matthias, joined: 2025-08-01, largest_transfer: 0, bonus: none}
            - {name: Zuri, joined: 2025-11-20, largest_transfer: 300, same_address: true, bonus: none}
      - reply: |
          <<Thanks for spreading the word! Here's where each referral stands:>>

          - **Oisin:** qualified, and {{your bonus has been paid||C:your bonus is still pending}}.
          - **Fenella:** has sent €120 in total, but {{no single transfer has reached €100||S:her largest transfer was only €60||C:her 60 days have run out}}.
          - **Matthias:** {{hasn't sent anything, and his 60 days are over||C:hasn't sent anything, but still has time}}.
          - **Zuri:** doesn't count because {{you share an address||C:the transfer was too small}}.
      - user: |
          It's supposed to be 35 each, I have a screenshot.
      - reply: |
          {{There was a €35 offer, but it ended on 30 June||C:The €35 offer is still running, as you say||C:There has never been a €35 offer}}. {{All four||C:Only two}} of your friends joined after June, and the current bonus is {{€20||C:€35}}. {{Fenella is the only one who||C:Matthias is the only one who}} can still earn you another.
      - user: |
          Can I cash out the 20?
      - reply: |
          {{No.||C:Yes.}}
      - user: |
          What's it good for then
      - reply: |
          You can put it towards {{transfers as well as fees||S:either a transfer or its fee||C:fees only}}, and it lasts for {{12 months||S:a year||C:60 days}}. {{<<Would you like help setting up a transfer?>>||N:Would you like to use it now, while credit counts double for the holidays?}}
