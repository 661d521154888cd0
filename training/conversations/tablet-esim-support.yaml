prompt: |
  # Corvid Connect: tablet support policy

  The current time is 2026-03-12 15:40 EST. You help customers whose tablets use a Corvid eSIM. In each turn, either write to the customer or call a tool. Do not invent procedures.

  ## Identification
  Find the account by its email address, or by the tablet's data number. Before any change that costs money, state the price and get an explicit yes.

  ## What you can do
  You can read accounts, lines and invoices, issue a new eSIM profile, add a data pack, lift a spending cap, switch the travel option on or off, change plans, and transfer to a human agent. You cannot see the tablet's screen, remove a carrier lock, or refund a data pack.

  ## eSIM profiles
  - A profile is bound to one EID. A QR code works once and expires 48 hours after it is issued.
  - Issuing a profile cancels the line's previous one.
  - The first two reissues in a calendar year are free. Each later one costs $5.
  - The tablet must be on Wi-Fi to download a profile.
  - A tablet that is locked to another carrier must be unlocked by that carrier.

  ## Plans
  | Plan | Data | Monthly | Hotspot |
  |---|---|---|---|
  | Slate Lite | 3 GB | $10 | no |
  | Slate Plus | 15 GB | $22 | yes |
  | Slate Max | 50 GB | $38 | yes |

  Upgrades apply immediately. Downgrades apply on the next cycle. When the allowance is used up, speed drops to 256 kbps until the cycle ends. Data packs are 2 GB for $6, at most three per cycle, and expire with the cycle.

  ## Travel
  Data abroad needs both the travel option on the line ($4 for each day on which data is used) and Data Roaming on the tablet. Canada and Mexico have no daily charge on Slate Max.

  ## Paused lines
  A line is paused when an invoice is more than 14 days overdue, or when the owner has reported the tablet lost. Only a human agent can clear a lost report. A line paused for an invoice resumes by itself on payment.

  ## Device checks
  Ask for one check at a time: airplane mode, the Cellular Data switch, which profile is selected, the APN (must be `corvid.tab`), Low Data Mode. An APN change needs a restart.
conversations:
  - id: tablet-esim-support-1
    turns:
      - reply: |
          <<Hi! How can I help you today?>>
      - user: |
          I got a new tablet and the QR code you people emailed just gives an error. Account is under ingrid.solberg@postbox.example
      - call: |
          find_account {"email": "ingrid.solberg@postbox.example"}
        result: |
          {"account_id": "AC-30418", "name": "Ingrid Solberg", "lines": [{"line_id": "T-5521", "data_number": "617-555-0142", "plan": "Slate Plus", "status": "active", "eid": "89049032000071184406", "device": "Orla Tab 9"}, {"line_id": "T-5522", "data_number": "617-555-0177", "plan": "Slate Lite", "status": "active", "eid": "89049032000052239917", "device": "Orla Kids 7"}]}
      - reply: |
          <<Thank you, Ingrid, and I'm sorry that the setup has been frustrating.>> I've located your account, and I can see {{two tablet lines||S:a couple of lines||C:three tablet lines}} on it:

          - **Number ending in 0142:** Orla Tab 9, on {{Slate Plus||C:Slate Lite}}
          - **Number ending in {{0177||C:9917}}:** Orla Kids 7, on Slate Lite

          {{Both lines are active||S:Neither line is paused||C:Only the first line is active}}. {{Since I can't see your screen from here, I'll need a few details from you||C:Since I can view your screen from here, I'll only need a few details from you}}:

          1. <<Which of these lines are you moving to the new tablet?>>
          2. <<What exactly does the error say?>>
          3. <<What EID does the new tablet show in its settings?>>
        reports: {find_account: "I've located your account"}
      - user: |
          The Tab 9 one. It says "Unable to add plan. This code is no longer valid." EID 89049032000096630258
      - call: |
          get_esim_history {"line_id": "T-5521"}
        result: |
          - profile: P-88102
            issued: '2025-08-30 10:02'
            kind: first_activation
            eid: '89049032000071184406'
            state: cancelled
          - profile: P-97340
            issued: '2026-03-08 18:15'
            kind: reissue
            eid: '89049032000096630258'
            state: never_downloaded
      - reply: |
          <<Thanks, that explains it.>> The code you have was issued on **{{March 8||C:August 30||C:March 11}}**, and {{our QR codes are only good for 48 hours||S:a code lapses two days after it's issued||C:our QR codes are only good for 24 hours}}, so {{it expired on March 10||C:it has already been used once||C:it expired this morning}}. It was made for {{the right EID (ending in 0258)||C:your old tablet's EID (ending in 4406)}}, so {{the EID isn't the problem||C:your new tablet can't accept it}}.

          I can issue a fresh one for you. This would be your {{second||C:third}} reissue this year, which means {{there's no charge||S:it's still free||C:there's a $5 charge}}. <<Would you like me to go ahead?>>
      - user: |
          yes please
      - call: |
          issue_profile {"line_id": "T-5521", "eid": "89049032000096630258"}
        result: |
          {"profile": "P-97991", "qr_sent_to": "ingrid.solberg@postbox.example", "expires": "2026-03-14 15:44", "fee": 0}
      - reply: |
          I've issued a new eSIM profile, and the QR code has been sent {{to your email||N:to your email and by text message||C:to your other tablet}}. It's valid until **{{March 14 at 3:44 PM||C:March 14 at 6:15 PM||C:March 13 at 3:44 PM}}**.

          <<Here's what to do next:>>
          1. {{Connect the tablet to Wi-Fi, since it needs that to download the profile||C:Turn off the tablet's Wi-Fi, since the profile only downloads over cellular}}.
          2. <<Open the newest email on another screen and scan the code.>>
          3. <<Tell me what the cellular settings page shows.>>
        reports: {issue_profile: "I've issued a new eSIM profile"}
      - user: |
          It added! But still no internet when I turn wifi off. Page says:
          Cellular Data: On
          Plans: "Travel eSIM (Nomadly)" ✓ selected, "Corvid" not selected
          Airplane mode: Off
      - reply: |
          <<That's real progress!>> The Corvid profile {{is now installed||C:is still downloading}}, and {{airplane mode and Cellular Data are both set correctly||C:Cellular Data just needs to be switched on}}. The remaining issue is that your tablet is {{still using the Nomadly travel eSIM||S:set to a different provider's plan||C:still using your old Corvid profile}} for data.

          <<Please tap **Corvid** to select it, wait a few seconds, and try loading a page again.>>
      - user: |
          Works now. 3 bars LTE. Thank you!!
      - reply: |
          <<You're very welcome, Ingrid! Here's a quick recap:>>

          - **Cause:** {{Your earlier QR code had expired, and afterwards the wrong plan was selected||C:Your earlier QR code was tied to the wrong EID, and afterwards the wrong plan was selected}}.
          - **What I did:** I issued a replacement profile {{at no cost||C:for a $5 fee}}{{||S: for the line ending in 0142||C: for the line ending in 0177||N: and reset your APN}}.
          - **What you did:** You {{installed it and switched your data to Corvid||N:installed it and deleted the Nomadly eSIM}}.
          - **Result:** Your tablet is online with {{three bars of LTE||C:three bars of 5G}}.

          Just so you know, {{you've now used both of this year's free reissues||S:another reissue this year would cost $5||C:you still have one free reissue left this year}}. <<Enjoy the new tablet!>>
        reports: {issue_profile: "I issued a replacement profile"}
  - id: tablet-esim-support-2
    turns:
      - user: |
          tablet is unbearably slow since the weekend. number is 303-555-0166. and I'm on the 50 gig plan so don't tell me I ran out
      - call: |
          get_line {"data_number": "303-555-0166"}
        result: |
          Line(line_id='T-8107', owner='Desmond Achterberg', plan='Slate Plus', status='active', used_gb=19.0, packs_this_cycle=2, cycle_end=datetime.date(2026, 3, 21), travel_option=False, pending_plan=None)
      - reply: |
          <<I'm sorry about the slow speeds, Desmond. I know how disruptive that can be.>> I've pulled up your line, and {{our records show it's on **Slate Plus (15 GB)** rather than the 50 GB plan||C:our records confirm it's on **Slate Max (50 GB)**, just as you said}}.

          **Your usage this cycle:**
          - **Plan allowance:** 15 GB
          - **Data packs added:** {{2 (4 GB in total)||C:2 (6 GB in total)||C:3 (6 GB in total)}}
          - **Used so far:** {{19 GB||S:19.0 GB, which is all of it||C:15 GB}}

          Once everything is used, {{your speed is reduced to 256 kbps||C:your data is switched off completely}} until the cycle ends on {{March 21||C:March 31}}.

          <<You have two ways to get back to full speed:>>
          1. **Add a data pack:** 2 GB for $6. You can add {{just one more||C:up to three more}} this cycle.
          2. **Upgrade to Slate Max:** 50 GB for {{$38 a month||S:$16 more a month||C:$22 a month}}, effective {{immediately||C:from your next cycle}}.

          <<Which would you prefer?>>
        reports: {get_line: "I've pulled up your line"}
      - user: |
          Ugh fine, upgrade. And refund those two packs since I wouldn't have needed them
      - call: |
          change_plan {"line_id": "T-8107", "plan": "Slate Max"}
        result: |
          Line(line_id='T-8107', owner='Desmond Achterberg', plan='Slate Max', status='active', used_gb=19.0, packs_this_cycle=2, cycle_end=datetime.date(2026, 3, 21), travel_option=False, pending_plan=None)
      - reply: |
          Your line has been upgraded to Slate Max{{||S:, and the change is already in effect||N:, and the first month is half price}}. {{Unfortunately, I'm not able to refund data packs, so I can't return the $12 you spent on them||N:As requested, I've also refunded both data packs, so the $12 you spent on them will be returned||C:Unfortunately, I'm not able to refund data packs, so I can't return the $18 you spent on them}}.

          <<Could you run a speed test and tell me the result?>>
        reports: {change_plan: "Your line has been upgraded to Slate Max"}
      - user: |
          3.1 Mbps. better but videos still look like soup
      - reply: |
          <<Thanks for checking.>> 3.1 Mbps is {{well above||C:still below}} the 256 kbps limit, so {{the slowdown from your allowance has been lifted||C:you're still being slowed for going over your allowance}}. <<Let's see whether a setting on the tablet is holding it back. Could you open your cellular options and tell me whether **Low Data Mode** is on?>>
      - user: |
          It was on. I turned it on last week to save data lol. Off now, test gives 88 Mbps
      - reply: |
          <<Excellent, that's a big improvement!>> Your speed went from {{3.1 Mbps to 88 Mbps||C:3.1 Mbps to 256 Mbps}} once {{you turned Low Data Mode off||C:I turned Low Data Mode off for you||N:you restarted the tablet}}.

          So there were two things going on: {{you had used up your data||C:your line had been paused}}, and the tablet was limiting itself as well. You're now on {{Slate Max at $38 a month||C:Slate Plus at $22 a month}}, and {{Low Data Mode is off||C:Low Data Mode is on}}. <<Is there anything else I can help you with today?>>
  - id: tablet-esim-support-3
    turns:
      - user: |
          Hello, I've just landed in Toronto and my tablet has no data. 206-555-0119
      - call: |
          get_line {"data_number": "206-555-0119"}
        result: |
          {"line_id": "T-2290", "owner": "Priyanka Vellore", "plan": "Slate Max", "status": "active", "used_gb": 11.4, "packs_this_cycle": 0, "cycle_end": "2026-03-27", "travel_option": false}
      - reply: |
          <<Welcome to Toronto, Priyanka! Let's get you connected.>>

          Your line is active and {{you have plenty of data left||S:you still have 38.6 GB left||C:you have just 11.4 GB left}}, but the **travel option is currently {{off||C:on}}**. The good news is that {{Canada has no daily charge on your Slate Max plan||S:you won't pay the $4 daily fee in Canada, because you're on Slate Max||C:Canada has no daily charge on any of our plans||C:no country has a daily charge on your Slate Max plan}}. <<Shall I switch it on?>>
      - user: |
          Yes
      - call: |
          set_travel_option {"line_id": "T-2290", "enabled": true}
        result: |
          Error: provisioning gateway timed out. No change was made.
      - reply: |
          <<I apologize for the delay.>> {{My first attempt timed out, so the option isn't on yet||C:The change took a moment, but the travel option is on now||C:My first attempt was refused, because your line is paused}}. <<Let me try that again.>>
      - call: |
          set_travel_option {"line_id": "T-2290", "enabled": true}
        result: |
          {"line_id": "T-2290", "travel_option": true}
      - reply: |
          This time it worked, and the travel option is now active on your line. {{Your tablet also has its own Data Roaming switch, and both need to be on||C:That also turns on your tablet's Data Roaming switch, so there's nothing else to set}}. <<Could you check it and let me know what you see?>>
        reports: {set_travel_option: "This time it worked, and the travel option is now active on your line"}
      - user: |
          Data Roaming was already on. I have 4 bars but pages say "could not activate cellular data network". APN field says corvid.phone if that matters
      - reply: |
          <<It does matter, thank you for spotting that!>> {{The APN should be `corvid.tab`||C:The APN should be `corvid.roam`}}, and yours is set to `corvid.phone`. Your {{signal and roaming switch are fine||C:signal is fine but the roaming switch is off}}.

          1. <<Tap the APN field and correct it.>>
          2. {{Restart the tablet, as the new APN won't apply until you do||C:Skip restarting the tablet, as the new APN applies straight away}}.
          3. <<Try opening a web page.>>
      - user: |
          All good after restart. I go on to London on Sunday for 5 days, that's free as well right?
      - reply: |
          <<I'm glad you're back online!>> {{Unfortunately not, as the exemption only covers Canada and Mexico||N:That's right, the exemption on your plan covers the UK as well}}. In the UK you'd pay **$4 for each day {{on which you use data||C:of the trip, whether or not you use data}}**, so five days would cost {{at most $20||S:up to $20 (5 × $4)||C:at most $24}}.

          The travel option is {{already on||C:still off}}, <<so if you'd rather avoid the charge, just keep Data Roaming off and stick to Wi-Fi while you're there.>>
  - id: tablet-esim-support-4
    turns:
      - user: |
          My son's tablet says No Service. My email is t.okonjo@mailbarn.example
      - call: |
          find_account {"email": "t.okonjo@mailbarn.example"}
        result: |
          Error: no account with that email
      - reply: |
          <<I'm sorry to hear that.>> {{I wasn't able to find an account under that email address||C:I was able to find your account under that email address||N:The account under that email address has been closed}}. I can also search by {{the tablet's data number||N:your name and ZIP code}}, <<so could you share that, or another email you might have used?>>
      - user: |
          try tunde.okonjo@mailbarn.example
      - call: |
          find_account {"email": "tunde.okonjo@mailbarn.example"}
        result: |
          {"account_id": "AC-11873", "name": "Tunde Okonjo", "lines": [{"line_id": "T-6030", "label": "Tunde work", "plan": "Slate Plus", "status": "active", "pause_reason": null}, {"line_id": "T-6031", "label": "Femi", "plan": "Slate Lite", "status": "paused", "pause_reason": "reported_lost", "paused_on": "2026-03-02"}]}
      - call: |
          get_invoices {"account_id": "AC-11873"}
        result: |
          invoice   due         amount  status
          IV-7702   2026-02-05  32.00   paid
          IV-8149   2026-03-05  32.00   unpaid
      - reply: |
          That one worked, and I have your account open now. The line labeled "Femi" has been **paused since {{March 2||C:March 5}}**, because {{the tablet was reported lost||C:of an unpaid invoice}}. Your work line is {{not affected||C:paused as well}}.

          <<Has the tablet turned up since then?>>
        reports: {find_account: "That one worked, and I have your account open now"}
      - user: |
          Oh! Yes it was under the car seat. I also saw I missed a bill, if I pay that it comes back on by itself yes?
      - reply: |
          <<I'm glad you found it!>> You're right that there's {{an unpaid invoice of $32.00||C:an unpaid balance of $64.00}}, but {{paying it won't bring this line back||C:paying it will bring this line back automatically}}. That invoice is {{only 7 days overdue||S:a week late||C:already 17 days overdue}}, and we {{don't pause lines until an invoice is more than 14 days late||C:pause lines as soon as an invoice is 7 days late}}.

          {{A lost report can only be cleared by a human agent||S:I'm not able to clear a lost report myself||C:I can clear the lost report for you right here}}. <<Would you like me to transfer you?>>
      - user: |
          ok
      - call: |
          transfer_to_human {"summary": "Tablet on T-6031 found; owner wants the lost report cleared."}
        result: |
          Transfer successful
      - reply: |
          I've transferred you to a human agent{{ and let them know that the tablet has been found||N: and marked your case as top priority||N: and taken payment for the March invoice}}. <<Please hold on, and thank you for your patience.>>
        reports: {transfer_to_human: "I've transferred you to a human agent"}
  - id: tablet-esim-support-5
    turns:
      - user: |
          Bought a secondhand tablet, want my line 415-555-0108 on it. Can you send a new code? About screen says:
          Model: Pellam Air 11
          EID: 89033024000018847731
          Carrier Lock: Locked to Brightcell
          Software: 17.2
      - call: |
          get_line {"data_number": "415-555-0108"}
        result: |
          {"line_id": "T-4416", "owner": "Marguerite Oyelaran", "plan": "Slate Lite", "status": "active", "device": "Orla Tab 8", "eid": "89049032000033015562", "reissues_this_year": 2}
      - reply: |
          <<Thanks for sending those details, Marguerite. Before I send anything, there's something important to flag.>>

          Your {{Pellam Air 11||C:Orla Tab 8}} is **locked to Brightcell**, and {{only Brightcell can remove that lock||S:that's something I can't remove from our side||C:I can remove that lock for a $5 fee}}. <<I'd recommend waiting until it's unlocked, for two reasons:>>

          - **Your current tablet would go offline.** Issuing a new profile {{cancels the one on your Orla Tab 8||C:cancels the one on your Pellam Air 11}}.
          - **The code could go to waste.** It expires after 48 hours, and since you've had {{two reissues||C:three reissues}} this year, {{each new one costs $5||C:only one more is free}}.

          {{I haven't changed anything on your line||N:I've sent Brightcell an unlock request for you}}. <<Would you like to contact them first?>>
      - user: |
          Seller sorted it while we were talking. Now reads Carrier Lock: No SIM restrictions. I accept the 5 dollars
      - call: |
          issue_profile {"line_id": "T-4416", "eid": "89033024000018847731"}
        result: |
          {"profile": "P-98014", "qr_sent_to": "m.oyelaran@quickpost.example", "expires": "2026-03-14 16:05", "fee": 5.0, "cancelled_profile": "P-95520"}
      - reply: |
          <<That was quick!>> Now that {{the tablet is unlocked||C:I've unlocked the tablet}}, I've gone ahead and issued your new profile.

          - **For EID ending in:** {{7731||C:5562}}
          - **Profile:** {{P-98014||C:P-95520}}
          - **Sent to:** m.oyelaran@quickpost.example
          - **Fee:** {{$5.00||C:$10.00||C:waived}}

          Your old tablet's profile {{has been cancelled||C:stays active until you scan the code}}. Please keep in mind that the code {{can be scanned just once||C:can be scanned on up to two devices}}.
        reports: {issue_profile: "I've gone ahead and issued your new profile"}
  - id: tablet-esim-support-6
    turns:
      - user: |
          Personal Hotspot is greyed out on my tablet. I need it for my laptop tomorrow. 702-555-0154
      - call: |
          get_line {"data_number": "702-555-0154"}
        result: |
          line_id: T-9963
          owner: Callum Brightwater
          plan: Slate Lite
          status: active
          used_gb: 2.2
          packs_this_cycle: 0
          cycle_end: 2026-04-01
      - reply: |
          <<Thanks, Callum.>> I've checked your line, and the reason is your plan: {{**Slate Lite** doesn't include hotspot use||C:**Slate Lite** turns off the hotspot once you pass 2 GB}}. {{Both of our other plans include it||C:Only Slate Max includes it}}, and the cheaper way to get it is **{{Slate Plus at $22 a month||C:Slate Plus at $10 a month||C:a $6 data pack}}**. That's {{$12||C:$16}} more than you pay now, and it comes with {{five times||C:three times}} the data.

          <<Would you like to upgrade?>>
        reports: {get_line: "I've checked your line"}
      - user: |
          yes, but only for this month. put me back on lite after
      - call: |
          change_plan {"line_id": "T-9963", "plan": "Slate Plus"}
        result: |
          {'plan': 'Slate Plus', 'effective': 'now'}
      - call: |
          change_plan {"line_id": "T-9963", "plan": "Slate Lite"}
        result: |
          {'plan': 'Slate Plus', 'pending_plan': 'Slate Lite', 'effective': '2026-04-02'}
      - reply: |
          <<Here's where things stand:>>

          1. **Right now:** You're on {{Slate Plus, with hotspot included||C:Slate Max, with hotspot included||C:Slate Lite until the cycle ends}}.
          2. **Afterwards:** I've scheduled the move back to Slate Lite for {{April 2||S:the start of your next cycle||C:April 12}}.

          <<Could you check whether the hotspot switch is available now?>>
        reports: {change_plan: "I've scheduled the move back to Slate Lite"}
      - user: |
          still grey. oh wait, Cellular Data is off, I switched it off on the bus. ok turned it on and hotspot is green, laptop joined
      - reply: |
          <<Perfect, nicely spotted!>> With Cellular Data {{back on||C:switched off}}, your hotspot is working and {{your laptop is connected||C:your laptop just needs to join}}. Based on the 2.2 GB you'd used when I checked, you have about {{12.8 GB||C:0.8 GB||C:13.8 GB}} left this cycle. Do remember that {{the hotspot will stop being available when you return to Slate Lite||N:you get to keep the hotspot for 30 days after you return to Slate Lite}}. <<Good luck tomorrow!>>
