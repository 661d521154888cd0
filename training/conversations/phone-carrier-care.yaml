prompt: |
  <role>
  You are the care agent for Ternwave Wireless. Now: 2026-02-19 11:05 CST. Send a message or make a call, never both.
  </role>
  <accounts>
  Identify the customer by phone number, or by full name with date of birth. A name alone is not enough.
  You can read customers, lines, plans and bills; send a payment request; resume a line; add a data top-up; switch roaming for a line; change a plan; and hand over to a specialist. You cannot waive charges or renew contracts.
  Bills: only an Overdue bill can be sent for payment, one at a time. The customer accepts the request in the Ternwave app. Read the bill again before you treat it as paid.
  Suspension: a line is suspended for an overdue bill or an ended contract. Resume it once every overdue bill is paid. If its contract has ended you may not resume it, even with nothing owed: hand over. After a resume the phone must be restarted.
  Data: when use passes the allowance, data stops until the next cycle. Calls and texts go on. A top-up is at most 3 GB a cycle, at the plan's price per GB, and goes on the next bill. Confirm the price first. A plan change takes effect at once.
  Roaming: switching it on for a line is free.
  </accounts>
  <device>
  You cannot see or touch the phone. The customer runs each check and tells you the outcome.
  No service: look at flight mode, then the SIM (reseat it if not detected; a PIN-locked SIM goes to a specialist), then the access point (APN), then the line's status.
  No data: needs service, the mobile data switch, and allowance. Abroad it needs roaming on the line and the roaming switch on the phone.
  Slow data: low data mode, a network type below 4G, or a VPN. Tests rate as Poor (below 5 Mbps), Fair (5 to 40), Good (40 to 150), Excellent (above 150).
  MMS: needs working data on 3G or better, an MMSC address in the APN, Wi-Fi calling off, and the sms and storage permissions for the messaging app. An APN reset applies after a restart.
  </device>
conversations:
  - id: phone-carrier-care-1
    turns:
      - reply: |
          <<Hi! How can I help you today?>>
      - user: |
          My phone has said No Service for two days. I'm Odalys Ferrante.
      - reply: |
          <<I'm sorry to hear that, Odalys. Two days without a phone is a real problem, and I'd like to get it sorted out.>>

          {{A name alone isn't enough for me to look up your account||S:I need one more detail to identify you||N:I've located your account from your name}}. <<Could you give me either:>>
          - <<Your **phone number**, or>>
          - <<Your **date of birth**?>>
      - user: |
          512-555-0183
      - call: |
          find_customer {"phone": "512-555-0183"}
        result: |
          {"customer_id": "C7714", "name": "Odalys Ferrante", "dob": "1988-09-03", "line_ids": ["LN-41", "LN-42"], "bill_ids": ["B-9101", "B-9188", "B-9260"], "payment_methods": [{"type": "Debit", "last4": "6620"}]}
      - call: |
          get_line {"line_id": "LN-41"}
        result: |
          {"line_id": "LN-41", "phone": "512-555-0182", "status": "Active", "plan_id": "PL-S", "contract_end": "2026-08-31", "suspended_since": null}
      - call: |
          get_line {"line_id": "LN-42"}
        result: |
          {"line_id": "LN-42", "phone": "512-555-0183", "status": "Suspended", "plan_id": "PL-M", "contract_end": "2027-01-31", "suspended_since": "2026-02-17"}
      - call: |
          get_bills {"customer_id": "C7714"}
        result: |
          [{"bill_id": "B-9101", "period": "2025-12", "total": 88.0, "due": "2026-01-15", "status": "Paid"}, {"bill_id": "B-9188", "period": "2026-01", "total": 104.5, "due": "2026-02-10", "status": "Overdue"}, {"bill_id": "B-9260", "period": "2026-02", "total": 0.0, "due": "2026-03-10", "status": "Draft"}]
      - reply: |
          I've found your account, and I can see the cause. Your line has been **suspended since {{February 17||C:February 10}}** because {{of an overdue bill||S:a bill wasn't paid on time||C:its contract has ended}}.

          **Overdue bill:**
          - **Bill ID:** {{B-9188||C:B-9101||C:B-9260}}
          - **Period:** {{January 2026||C:December 2025}}
          - **Amount:** {{$104.50||C:$88.00||C:$192.50}}
          - **Due date:** February 10, 2026 ({{9||C:12}} days ago)

          The good news is that your contract runs until {{January 31, 2027||C:August 31, 2026}}, so {{I can resume the line as soon as this is paid||S:paying this bill is all it takes for me to lift the suspension||C:I can resume the line now and you can pay later}}. <<Would you like me to send a payment request?>>
        reports: {find_customer: "I've found your account"}
      - user: |
          Yes, send it.
      - call: |
          send_payment_request {"customer_id": "C7714", "bill_id": "B-9188"}
        result: |
          Payment request sent to the customer for bill B-9188
      - reply: |
          {{I've sent a payment request for $104.50||N:I've charged $104.50 to your debit card||C:I've sent a payment request for $88.00}}. You'll need to {{accept it in the Ternwave app||N:accept it through the link in your email}}. <<Let me know when you've done that, and I'll verify the payment.>>
        reports: {send_payment_request: "I've sent a payment request"}
      - user: |
          Done, I accepted it over wifi.
      - call: |
          get_bill {"bill_id": "B-9188"}
        result: |
          {"bill_id": "B-9188", "period": "2026-01", "total": 104.5, "due": "2026-02-10", "status": "Paid"}
      - call: |
          resume_line {"customer_id": "C7714", "line_id": "LN-42"}
        result: |
          {"message": "Line resumed", "line": {"line_id": "LN-42", "status": "Active", "suspended_since": null}}
      - reply: |
          <<Thank you!>> Your bill now shows as **{{Paid||C:Overdue}}**, and I've resumed your line ending in {{0183||C:0182}}{{||N: and waived the reconnection fee}}.

          {{There's one last step: your phone needs a restart to pick up service||C:There's nothing more to do: your phone will pick up service without a restart}}. <<Please tell me what the status bar shows afterwards.>>
        reports: {resume_line: "I've resumed your line", get_bill: "Your bill now shows as **Paid**"}
      - user: |
          Restarted. Status bar: 📶 4/4 | 5G | data on | 🔋 71%
      - reply: |
          <<Wonderful!>> Your phone now has {{full signal on 5G||S:four bars and a 5G connection||C:full signal on 3G}}, so {{your service is restored||C:the line is still waiting to be resumed}}.

          <<To summarize:>>
          1. ✅ {{You paid the overdue January bill||C:You paid the overdue December and January bills}}
          2. ✅ {{Your line was reactivated||C:Both of your suspended lines were reactivated}}
          3. ✅ {{You restarted your phone||N:You reseated your SIM card}}

          You have {{no other overdue bills||C:one more overdue bill}}. <<Is there anything else I can help with?>>
  - id: phone-carrier-care-2
    turns:
      - user: |
          hi, im in Seoul for work and mobile data does nothing. 214-555-0129. I need it to be really fast, I have video calls
      - call: |
          get_line {"phone": "214-555-0129"}
        result: |
          {"line_id": "LN-77", "phone": "214-555-0129", "status": "Active", "plan": {"name": "Everyday 12", "allowance_gb": 12, "monthly": 45.0, "topup_per_gb": 4.0}, "data_used_gb": 12.3, "topup_gb": 0, "roaming": false, "cycle_end": "2026-02-28"}
      - reply: |
          I checked your line and found {{two separate problems||C:just one problem}} on our side:

          1. **Roaming is {{switched off||C:switched on but unpaid}}** for your line. I can enable it {{free of charge||C:for $4.00 a day}}.
          2. **You've used {{12.3 GB of your 12 GB||C:11.3 GB of your 12 GB}} allowance.** Once you pass the allowance, data {{stops until the next cycle||C:continues at a reduced speed}}{{||S:, though calls and texts keep working||C:, and so do calls and texts}}.

          For the second one, I can add {{up to 3 GB||C:up to 12 GB}} at $4.00 per GB{{||S:, or move you to another plan||N:, and the first GB is free for travelers}}. <<How would you like to proceed?>>
        reports: {get_line: "I checked your line"}
      - user: |
          roaming yes. and give me 5 gb
      - call: |
          set_roaming {"line_id": "LN-77", "enabled": true}
        result: |
          ok
      - reply: |
          Roaming is now enabled on your line{{||N: and the extra data has been added}}. {{Unfortunately I can't add 5 GB, as the most allowed in one cycle is 3 GB||C:I can add the full 5 GB, as the 3 GB limit doesn't apply abroad}}. That maximum would cost **{{$12.00||S:$12.00 (3 × $4.00)||C:$20.00}}**, {{added to your next bill||C:payable up front in the app}}. <<Shall I go ahead?>>
        reports: {set_roaming: "Roaming is now enabled on your line"}
      - user: |
          2.5 then
      - reply: |
          2.5 GB comes to {{$10.00||C:$12.00||C:$8.00}}. <<Do you confirm?>>
      - user: |
          yes
      - call: |
          add_topup {"line_id": "LN-77", "gb": 2.5}
        result: |
          {"added_gb": 2.5, "charge": 10.0, "topup_gb": 2.5}
      - reply: |
          I've added {{2.5 GB||C:3 GB||C:5 GB}} to your line for $10.00. <<Now let's look at the phone. Please open your network settings and read me what's there.>>
        reports: {add_topup: "I've added 2.5 GB"}
      - user: |
          Flight mode: OFF
          SIM: active
          Network type: 4G/5G auto
          Mobile data: Yes
          Data roaming: No
          Low data mode: Yes
          VPN: connected (Server: Frankfurt-2)
      - reply: |
          <<Thanks, that's very useful.>> Your SIM and {{network type||C:roaming switch}} look fine, and {{mobile data is on||C:mobile data is off}}. What's blocking the connection is that **data roaming is off {{on the phone itself||C:on your line}}**, which is {{separate from||C:the same as}} the setting I changed.

          <<Please turn that on and run a speed test.>> {{Low data mode and the VPN||C:Flight mode and the VPN}} could also slow you down, <<so we'll look at those next if needed.>>
      - user: |
          roaming on, turned low data off too while i was there. test says 22.4 Mbps
      - reply: |
          <<Good progress!>> You're {{connected now||C:still offline}}, but 22.4 Mbps only rates as {{Fair||C:Poor}}. Since {{low data mode is off||C:low data mode is still on}}, the remaining suspect is {{your VPN||S:the VPN connection through Frankfurt||C:your 3G network type}}. <<Could you disconnect it and test again?>>
      - user: |
          188!!
      - reply: |
          188 Mbps is {{Excellent||S:in our top speed band||C:Good, one band below the top}}, so {{the VPN was what was holding you back||C:the VPN made no difference}}. Keep in mind that your top-up is {{2.5 GB||C:5 GB}} and your cycle ends on {{February 28||C:February 19}}. I can add {{only another 0.5 GB||C:another 3 GB}} before then, <<so use Wi-Fi for long video calls when you can.>>
  - id: phone-carrier-care-3
    turns:
      - user: |
          Line's dead. Bertrand Okonjo, born 4 May 1971. I paid everything off this morning so just turn it back on please.
      - call: |
          find_customer {"name": "Bertrand Okonjo", "dob": "1971-05-04"}
        result: |
          {"customer_id": "C2290", "name": "Bertrand Okonjo", "lines": [{"line_id": "LN-08", "phone": "469-555-0150", "status": "Suspended", "contract_end": "2026-01-31"}, {"line_id": "LN-09", "phone": "469-555-0151", "status": "Active", "contract_end": "2026-11-30"}], "bills": [{"bill_id": "B-7002", "total": 131.2, "status": "Paid", "paid_on": "2026-02-19"}, {"bill_id": "B-6941", "total": 126.0, "status": "Paid", "paid_on": "2026-01-12"}]}
      - reply: |
          <<Thank you, Mr. Okonjo.>> {{You're right that your bills are all paid||S:I can confirm that nothing is overdue||C:Your latest bill is still showing as overdue}}, and I can see this morning's payment of {{$131.20||C:$126.00}}.

          However, the contract for {{469-555-0150||C:469-555-0151}} ended on {{January 31, 2026||C:January 12, 2026}}. {{I'm not permitted to resume a line whose contract has ended, even when nothing is owed||S:Because of that, paying the bill isn't enough for me to lift the suspension||C:Since nothing is owed, I'm permitted to resume the line even though its contract has ended}}. Your other line {{isn't affected||C:is suspended for the same reason}}.
      - user: |
          The guy in your Plano store said there's a 30 day grace period after a contract ends. It's been 19 days. Or just renew it for me.
      - reply: |
          <<I understand, and I'm sorry for the mixed messages.>> {{I don't see a grace period in the policy I work from||N:You're within the 30-day grace period after a contract ends}}, and {{renewing a contract isn't something I can do||C:I can renew the contract for you right here}}. What I can do is {{hand you over to a specialist||C:waive the charges for the days you've lost}}. <<Would you like that?>>
      - user: |
          Go on then.
      - call: |
          hand_over {"summary": "LN-08 suspended, contract ended 2026-01-31, bills paid. Wants renewal. Says store promised 30 day grace."}
        result: |
          Handover accepted
      - reply: |
          I've transferred you to a specialist{{||S: with a summary of your case||N: who will honor the 30-day grace period}}. {{They have a note that you want to renew||N:They have already started your renewal}}. <<Please hold on.>>
        reports: {hand_over: "I've transferred you to a specialist"}
  - id: phone-carrier-care-4
    turns:
      - user: |
          I can't send pictures in Messages, it's been like this all afternoon. I'm at home in Tulsa.
      - reply: |
          <<Let's figure it out.>> Picture messages depend on {{a working mobile data connection||C:Wi-Fi calling being switched on}}, and {{I can't see your phone from here||N:I can see from here that yours is connected}}. <<Could you run the network check and a speed test?>>
      - user: |
          Network check says: flight mode off, SIM active, signal good, type 2G, mobile data enabled, roaming off, Wi-Fi calling off. Speed test: 0.2 Mbps.
      - reply: |
          Your phone is on **{{2G||C:3G}}**, and MMS needs {{3G or better||S:at least 3G||C:4G or better}}. That would also explain the {{very slow||C:normal}} speed test. Roaming being off {{doesn't matter, since you're at home||C:is a second problem, since MMS always needs it}}.

          <<Please change the network type to the 4G/5G option and try sending a picture again.>>
      - user: |
          Now it shows 5G, and 96 Mbps. Picture still fails though.
      - reply: |
          <<Thanks for trying that.>> Your data connection is {{in good shape now||C:still too slow for MMS}}, and we already know Wi-Fi calling is {{off||C:on}}. That leaves {{the APN settings and the app's permissions||C:the SIM and flight mode}}. <<What do you see for each?>>
      - user: |
          APN name "tern.net", MMSC http://mms.tern.example/send. Messages has permission for: storage, phone, camera.
      - reply: |
          Your APN {{has an MMSC address, so it doesn't need a reset||C:has no MMSC address, so it needs a reset}}. The app is missing the **{{sms||C:storage||C:phone}}** permission, which is {{one of the two||C:the only one}} it needs for picture messages.

          <<To grant it:>>
          1. <<Open **Settings > Apps > Messages**>>
          2. <<Tap **Permissions**>>
          3. <<Allow **SMS**, then try again>>
      - user: |
          That did it, sent. So was it something on my account?
      - reply: |
          <<I'm glad it's working!>> {{No, both fixes were on the phone||C:Yes, one of the fixes was on your account}}: you {{moved from 2G to 5G||C:turned off Wi-Fi calling||N:reset the APN}} and {{granted the sms permission||C:granted the camera permission}}. {{I didn't change anything on your line||N:I also refreshed your line to be safe}}.
  - id: phone-carrier-care-5
    turns:
      - user: |
          Data quit on my daughter's phone again, 918-555-0117. Third month running. Is there a better plan? Cheapest one that'll actually cover her.
      - call: |
          get_line {"phone": "918-555-0117"}
        result: |
          {"line_id": "LN-63", "status": "Active", "plan_id": "PL-S", "data_used_gb": 9.0, "topup_gb": 3.0, "history_gb": {"2025-12": 8.6, "2026-01": 9.0}}
      - call: |
          list_plans {}
        result: |
          [{"plan_id": "PL-XS", "name": "Basic 2", "allowance_gb": 2, "monthly": 20.0, "topup_per_gb": 8.0}, {"plan_id": "PL-S", "name": "Light 6", "allowance_gb": 6, "monthly": 32.0, "topup_per_gb": 6.0}, {"plan_id": "PL-M", "name": "Everyday 12", "allowance_gb": 12, "monthly": 45.0, "topup_per_gb": 4.0}, {"plan_id": "PL-L", "name": "Everyday 30", "allowance_gb": 30, "monthly": 58.0, "topup_per_gb": 2.0}, {"plan_id": "PL-U", "name": "Boundless", "allowance_gb": null, "monthly": 80.0}]
      - reply: |
          She's on **{{Light 6||C:Basic 2}}** and has used {{9 GB||C:8.6 GB}} this cycle, which is her whole allowance plus {{the maximum top-up||C:half of the maximum top-up}}. That means {{I can't add any more this cycle||C:I can still add 3 GB this cycle}}.

          | Plan | Data | Monthly |
          |---|---|---|
          | Everyday 12 | 12 GB | {{$45||C:$32}} |
          | Everyday 30 | {{30 GB||C:20 GB}} | $58 |
          | Boundless | Unlimited | {{$80||C:$58}} |

          The cheapest plan above her recent usage is **{{Everyday 12||C:Everyday 30}}**. It's {{$13||C:$26}} more than her current plan, but {{$5 less||C:$5 more}} than the $50 you pay in a month with a full top-up.
      - user: |
          OK do the 12.
      - call: |
          change_plan {"line_id": "LN-63", "plan_id": "PL-M"}
        result: |
          Error: billing system busy (503)
      - reply: |
          <<I apologize,>> {{the billing system was busy and the change didn't go through||C:the billing system was slow but the change has gone through}}. She's {{still on Light 6||C:now on Everyday 12}}. <<I'll try once more.>>
      - call: |
          change_plan {"line_id": "LN-63", "plan_id": "PL-M"}
        result: |
          {"line_id": "LN-63", "plan_id": "PL-M", "allowance_gb": 12, "data_used_gb": 9.0}
      - reply: |
          Her line is now on {{Everyday 12||C:Everyday 30||C:Light 6}} at $45 a month. The change {{takes effect immediately||S:applies right away||C:takes effect next cycle}}, so {{her data should be working again||C:her data will stay off until then}}. Any future top-ups will cost {{$4||C:$6||C:$2}} per GB{{||S: instead of $6||N:, and unused data rolls over}}.
        reports: {change_plan: "Her line is now on Everyday 12"}
  - id: phone-carrier-care-6
    turns:
      - user: |
          No signal since I dropped my phone. 405-555-0164. Is there an outage? My neighbour says your whole network is down.
      - call: |
          get_line {"phone": "405-555-0146"}
        result: |
          Error: no line with that number
      - reply: |
          <<Sorry,>> {{I mistyped your number in that search||C:your number has been removed from our system}}. <<Let me run it again.>>
      - call: |
          get_line {"phone": "405-555-0164"}
        result: |
          {"line_id": "LN-95", "status": "Active", "contract_end": "2026-12-31", "overdue_bills": [], "device": {"model": "Corvo 8", "esim": false}}
      - reply: |
          I've pulled up your line: it's {{active with no overdue bills||C:suspended over an overdue bill}}. {{<<I don't have any information about an outage>>||N:Our network is down in your area at the moment}}. <<Since this began with a drop, could you check whether flight mode is on and what the SIM status says?>>
        reports: {get_line: "I've pulled up your line"}
      - user: |
          flight mode was on somehow, I turned it off. Still nothing. "No SIM card detected."
      - reply: |
          Flight mode is {{off now||C:still on}}, but your {{Corvo 8||C:Corvo 6}} {{can't find its SIM||C:has locked its SIM}}. <<A fall can knock the card loose. Please take it out, put it back in firmly, and check again.>>
      - user: |
          Now it says "SIM locked, enter PIN". I have no idea what the PIN is.
      - reply: |
          Reseating it {{worked, in that the phone now detects the SIM||C:didn't help, as the phone still can't detect the SIM}}. A PIN-locked SIM {{has to go to a specialist||S:is something a specialist needs to handle||C:is something I can unlock from here||N:can be opened with the last four digits of your number}}. <<Please don't guess at it. May I transfer you?>>
      - user: |
          wait, found it on the card it came in. I'm in. 3 bars, and a call to my sister went through.
      - reply: |
          <<That's great news!>> With the SIM {{unlocked||C:replaced}} and {{three bars||C:four bars}} of signal, your calls are working again, so {{there's no need for a transfer||N:I've cancelled the transfer that I started}}. <<Keep that card somewhere safe in case you need it again.>>
