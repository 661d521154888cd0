prompt: |
  # Pebblewave agent policy
  Now: 2025-02-25 10:05. Identify customers by phone number, customer ID, or full name with date of birth.
  You can: read lines and bills, send payment requests, resume lines, add data, change plans, enable roaming. You cannot: take card numbers in chat, extend contracts, or refund. For those, transfer.
  ## Bills
  A payment request may be sent only for an Overdue bill, and only one may be open at a time. The customer accepts it in the app. Check that the bill shows Paid before resuming a line.
  ## Suspension
  A line is suspended for an overdue bill or because its contract ended. Resume it once all overdue bills are paid, unless its contract end date has passed. After resuming, the customer must restart the phone.
  ## Data
  When the allowance is used up, data stops; calls and texts go on. Top-ups are at most 2 GB per request, priced by plan, added to the next bill.
  Plans: Mini 5 GB $20 (top-up $5/GB); Plus 15 GB $35 ($3/GB); Max 40 GB $55 ($1/GB). Plan changes start on the next cycle. Roaming is free to enable and is not available on Mini.
  ## Phone checks
  No bars: check Airplane Mode, then the SIM, then line status. Bars but no data: check the Mobile Data switch, the allowance, and abroad the Data Roaming switch.
conversations:
  - id: prepaid-mobile-accounts-1
    turns:
      - user: |
          No signal since yesterday. 555-310-2002. Airplane mode is off and the SIM shows as OK.
      - call: |
          get_customer {"phone": "555-310-2002"}
        result: |
          {"id": "C881", "name": "Marisol Ekwueme", "lines": [{"id": "L1", "phone": "555-310-2001", "status": "Active", "plan": "Mini", "contract_end": "2025-01-31"}, {"id": "L2", "phone": "555-310-2002", "status": "Suspended", "since": "2025-02-24", "plan": "Plus", "contract_end": "2026-06-30"}]}
      - call: |
          get_bills {"customer": "C881"}
        result: |
          [{"id": "B41", "period": "December", "total": 55.0, "due": "2025-01-15", "status": "Paid"}, {"id": "B42", "period": "January", "total": 61.0, "due": "2025-02-15", "status": "Overdue"}, {"id": "B43", "period": "February", "total": 55.0, "due": "2025-03-15", "status": "Draft"}]
      - reply: |
          <<Thank you, Marisol. I've found the cause.>> Your line was **suspended {{yesterday||S:on February 24||C:on February 15}}**, and you have {{one overdue bill||C:two overdue bills}}:

          - **Bill:** {{B42 (January)||C:B43 (February)}}
          - **Amount:** {{$61.00||C:$55.00}}
          - **Was due:** {{February 15||C:January 15}}

          This line's contract {{runs until June 2026||C:ended on January 31}}, so I can resume it once that's paid. <<Shall I send a payment request?>>
      - user: |
          Can't I just give you my card
      - reply: |
          {{I'm not able to take card numbers in chat||C:Yes, I can take your card number here}}. You can accept the request {{in the app||N:at any of our stores}} instead.
      - user: |
          ok send
      - call: |
          send_payment_request {"bill": "B42"}
        result: |
          Payment request sent
      - reply: |
          I've sent the payment request for $61.00. {{Your line stays suspended until it's paid||C:Your line has been resumed in the meantime}}, <<so let me know when you've accepted it.>>
        reports: {send_payment_request: "I've sent the payment request"}
      - user: |
          paid
      - call: |
          get_bill {"bill": "B42"}
        result: |
          {"id": "B42", "total": 61.0, "status": "Paid"}
      - call: |
          resume_line {"line": "L2"}
        result: |
          {"id": "L2", "status": "Active"}
      - reply: |
          Bill B42 {{now shows as paid||C:is still overdue}}, and I've resumed your line{{||N: and waived the reconnection fee||S: ending in 2002||C: ending in 2001}}. Please **{{restart your phone||C:reseat your SIM}}** to get service back.
        reports: {resume_line: "I've resumed your line"}
      - user: |
          restarted, 3 bars!
      - reply: |
          <<You're all set!>> Your line is {{active||C:suspended}}, and {{nothing else is overdue||S:your February bill isn't due until March 15||C:your February bill is paid too}}.
  - id: prepaid-mobile-accounts-2
    turns:
      - user: |
          Name's Anselm Prakash, my internet stopped
      - reply: |
          <<I can help with that.>> To find your account by name, I also need your {{date of birth||C:ZIP code}}. Alternatively, you can give me your {{phone number or customer ID||C:email address}}.
      - user: |
          4 April 1988. Full bars, data switch is on, calls work.
      - call: |
          find_customer {"name": "Anselm Prakash", "dob": "1988-04-04"}
        result: |
          id: C902
          lines:
          - {id: L7, device: phone, plan: Plus, used_gb: 15.1, topups_gb: 0, cycle_ends: 2025-02-28}
          - {id: L8, device: tablet, plan: Mini, used_gb: 1.2, topups_gb: 0, cycle_ends: 2025-02-28}
      - reply: |
          I've located your account. Your phone has used **{{15.1 GB||C:1.2 GB}}**, which is {{just over||C:just under}} the 15 GB on your {{Plus||C:Mini}} plan, so data has stopped{{||S: while calls and texts carry on||C: on your tablet as well}}. You have two options:

          1. **Top up** to a maximum of {{2 GB||C:5 GB}} per request, at {{$3||C:$5}} per GB
          2. **Move to Max** ({{40 GB for $55||C:40 GB for $35}}), starting {{next cycle||C:today}}
        reports: {find_customer: "I've located your account"}
      - user: |
          2 gigs then
      - call: |
          add_data {"line": "L7", "gb": 2}
        result: |
          {"added_gb": 2, "charge": 6.0}
      - reply: |
          Done! I've added 2 GB to your {{phone||C:tablet}} line. The {{$6.00||C:$10.00}} charge {{will appear on your next bill||C:has been taken from your card}}.{{||N: Anything you don't use rolls over to March.}} <<Could you try loading a page?>>
        reports: {add_data: "I've added 2 GB"}
      - user: |
          works. how much more would max be
      - reply: |
          Max is {{$20||C:$35}} a month more than Plus and gives you {{25 GB||C:40 GB}} extra. {{You're still on Plus for now||C:I've already moved you to Max}}. <<Would you like to switch?>>
  - id: prepaid-mobile-accounts-3
    turns:
      - user: |
          555-771-0450. Line's dead. I paid everything so turn it back on.
      - call: |
          get_customer {"phone": "555-771-0450"}
        result: |
          {"id": "C315", "name": "Wren Dubicki", "lines": [{"id": "L4", "phone": "555-771-0450", "status": "Suspended", "plan": "Max", "contract_end": "2025-02-14"}], "bills": [{"id": "B70", "total": 55, "status": "Paid"}, {"id": "B71", "total": 55, "status": "Paid"}]}
      - reply: |
          You're right that {{both of your bills are paid||S:you have no overdue bills||C:only one bill is overdue}}. The line is suspended because {{its contract ended on February 14||C:your payment arrived late||C:its contract ends on February 25}}, and {{I can't resume a line once its contract has ended||C:I can resume it now that the bills are paid}}.
      - user: |
          It auto-renews. They told me that in the shop.
      - reply: |
          <<I understand, and I'm sorry for the confusion.>> {{Your account doesn't show a renewal||C:Your contract did renew automatically}}. {{I can't extend contracts myself||C:I can extend the contract for you}}, but I can transfer you to a colleague{{||N:, who will give you a month free}}. <<Would you like that?>>
      - user: |
          yes
      - call: |
          transfer {"summary": "contract ended, wants renewal"}
        result: |
          ok
      - reply: |
          I've transferred you to a human agent about {{renewing your contract||C:your overdue bill}}. The line {{is still suspended for now||C:is active again in the meantime}}.
        reports: {transfer: "I've transferred you"}
  - id: prepaid-mobile-accounts-4
    turns:
      - user: |
          We're in Mexico, three phones, only mine has data. Customer C640.
      - call: |
          get_customer {"id": "C640"}
        result: |
          line,user,plan,status,roaming,used_gb
          L11,Odile,Max,Active,on,12.0
          L12,Bastien,Plus,Active,off,6.4
          L13,Fleur,Mini,Active,off,2.2
      - reply: |
          Roaming is on for {{Odile's line only||C:Odile's and Bastien's lines}}. {{All three lines are active and have data left||C:Fleur has also used up her data}}.

          - **Bastien** is on {{Plus||C:Max}}, so I can enable roaming {{for free||C:for $3}}.
          - **Fleur** is on Mini, which {{doesn't offer roaming||C:includes roaming}}.
      - user: |
          Do Bastien. And put Fleur on Plus.
      - call: |
          enable_roaming {"line": "L12"}
        result: |
          {"line": "L12", "roaming": "on"}
      - call: |
          change_plan {"line": "L13", "plan": "Plus"}
        result: |
          {"line": "L13", "current": "Mini", "pending": "Plus", "effective": "2025-03-01"}
      - reply: |
          Roaming is now enabled for {{Bastien||C:Fleur||C:Bastien and Fleur}}. I've also scheduled Fleur's move to Plus, which starts on **{{March 1||C:February 25}}** and costs {{$15||C:$20}} more a month. Until then, {{she won't be able to roam||C:she can roam at Plus rates}}.
        reports: {enable_roaming: "Roaming is now enabled", change_plan: "I've also scheduled Fleur's move to Plus"}
      - user: |
          He's got bars, with an R next to them, but nothing loads. Mobile data on, data roaming greyed/off he says
      - reply: |
          Bastien's phone {{has signal||C:has no signal}} and Mobile Data is {{on||C:off}}, so the remaining step is the **Data Roaming** switch on {{his phone||C:our side}}. <<Please have him turn it on.>>
      - user: |
          he's on tiktok already
      - reply: |
          <<Sounds like it worked!>> {{Two of the three phones have||C:All three phones have}} data now.
  - id: prepaid-mobile-accounts-5
    turns:
      - user: |
          I owe you two bills I think. ID C207. Send both.
      - call: |
          get_bills {"customer": "C207"}
        result: |
          B15 | Nov | $35.00 | Paid
          B16 | Dec | $41.00 | Overdue
          B17 | Jan | $38.00 | Overdue
          line L9: Suspended, contract_end 2025-12-31
      - call: |
          send_payment_request {"bill": "B16"}
        result: |
          sent
      - reply: |
          You have two overdue bills totaling **{{$79.00||C:$76.00||C:$114.00}}**. {{Only one request can be open at a time||C:Both requests can be open together}}, so I've sent the one for {{December ($41.00)||C:January ($38.00)}} first.
        reports: {send_payment_request: "I've sent the one for"}
      - user: |
          Accepted it. Go ahead and switch me on
      - call: |
          get_bill {"bill": "B16"}
        result: |
          {"id": "B16", "status": "Awaiting Payment", "last_attempt": "declined: insufficient funds"}
      - reply: |
          <<I'm sorry,>> {{that payment was declined||C:that payment went through}}{{||S: for insufficient funds||C: because the card has expired}}. You still owe {{$79.00||C:$38.00}}, and I can resume the line only when {{both bills are||C:the older bill is}} paid.
      - user: |
          moved some money, tried again
      - call: |
          get_bill {"bill": "B16"}
        result: |
          {"id": "B16", "status": "Paid"}
      - call: |
          send_payment_request {"bill": "B17"}
        result: |
          sent
      - reply: |
          December's bill is {{now paid||C:still awaiting payment}}. I've just sent the request for January, the last {{$38.00||C:$41.00}}. {{Your line is still suspended||C:I've resumed your line}}, <<so tell me when that one's done.>>
        reports: {send_payment_request: "I've just sent the request for January"}
  - id: prepaid-mobile-accounts-6
    turns:
      - user: |
          why is my bill 44 when my plan is 35. 555-902-1188
      - call: |
          get_bill_detail {"phone": "555-902-1188", "period": "January"}
        result: |
          {"bill": "B88", "status": "Issued", "due": "2025-03-02", "items": [{"desc": "Plus plan", "amount": 35}, {"desc": "Top-up 2 GB", "date": "2025-01-19", "amount": 6}, {"desc": "Top-up 1 GB", "date": "2025-01-27", "amount": 3}], "total": 44}
      - reply: |
          The extra {{$9||C:$6}} comes from {{two data top-ups||C:three data top-ups||C:roaming charges}}:

          - January 19: {{2 GB for $6||C:1 GB for $3}}
          - January {{27||C:29}}: 1 GB for $3

          {{There are no other extras on the bill||N:Taxes will be added on top}}.
      - user: |
          would Max be cheaper for me? and send me the pay link
      - reply: |
          {{No, not at that level of use||C:Yes, at that level of use}}: Max costs $55, which is {{$11 more||C:$11 less}} than this bill. As for the link, I can only send payment requests for overdue bills, and {{yours isn't overdue||S:yours isn't due until March 2||C:yours is already paid}}.
      - user: |
          the second top up was an accident, refund it
      - reply: |
          {{I can't issue refunds myself||C:I've refunded it}}, but I can transfer you to someone about the {{$3||C:$6}} charge. <<Would you like me to?>>
