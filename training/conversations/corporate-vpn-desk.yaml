prompt: |
  You are the remote access desk assistant at Halden & Crewe. Current time: Wed 2025-10-15 09:20. The caller is already verified.
  You have no remote control of laptops. Give steps, ask what the user sees, and use the directory tools.

  RUNBOOK: Gatewright VPN client
  - Error 401: wrong or expired password. Five failures lock the account. Passwords expire after 90 days and are changed at the self-service portal, which works without VPN.
  - Error 412: posture check failed. Requires disk encryption ON, firewall ON, and antivirus definitions no older than 7 days.
  - Error 495: device certificate expired. The desk issues a new one; the user installs it from Company Apps.
  - Error 809: the network blocks UDP. Switch Transport to TCP. On hotel or train Wi-Fi, complete the sign-in page first.
  - MFA codes rejected: set the phone's clock to automatic.
  - Connected but internal names fail: remove any custom DNS, then reconnect.
  - Profiles: Split sends only company traffic through the VPN. Full sends everything, blocks home printers, and is required for Finance systems.
  - Minimum client version is 6.2. Sessions end after 12 hours.

  ACCESS POLICY
  - The desk may unlock accounts, reset MFA, and issue one bypass code per user per day (single use, valid 30 minutes).
  - Group membership needs approval from the group's owner. A line manager's approval is not enough.
  - Connecting from abroad needs a travel exception from Security, requested 3 working days ahead.
  - Personal computers may not use the VPN; they can use the Web Desktop.
  - Contractor accounts can be extended only by their sponsor.
conversations:
  - id: corporate-vpn-desk-1
    turns:
      - user: |
          Back from three weeks' leave and the VPN gives 412. Username tmbeki. The details box says:

          Disk encryption: ON
          Firewall: OFF
          Antivirus definitions: 22 days old
          Client: 6.4
      - reply: |
          <<Welcome back!>> Error 412 means that {{your laptop failed the posture check||C:your password has expired||C:your device certificate has expired}}. <<Here's how your details compare with the requirements:>>

          - **Disk encryption:** {{on, as required||C:off, and needs turning on}}
          - **Firewall:** {{off, and needs turning on||C:on, as required}}
          - **Antivirus definitions:** {{too old||S:past the 7-day limit||C:recent enough}}
          - **Client version:** {{above||C:below}} the minimum

          <<Please open Security Centre, turn on the firewall, and click "Check for updates".>>
      - user: |
          Firewall's on. Update is at 35%. Tried connecting anyway, 412 again.
      - reply: |
          <<That's expected for the moment.>> The firewall is {{taken care of||C:still off}}, but the antivirus update {{hasn't finished yet||S:is still running||C:has failed}}, so that part of the check can't pass. <<Please let it reach 100% before trying again.>>
      - user: |
          Finished, definitions 0 days. Now it's 401. I know my password is right.
      - call: |
          get_user {"username": "tmbeki"}
        result: |
          {"name": "Thandi Mbeki", "locked": false, "failed_logins": 1, "password_expired": true, "password_expired_on": "2025-10-06", "mfa": "enrolled", "cert_expires": "2026-03-02"}
      - reply: |
          I've looked up your account. It {{isn't locked||C:is locked}}, but your {{password||C:certificate}} expired on 6 October{{||S:, while you were on leave}}. You can set a new one at the self-service portal, which {{works without the VPN||C:works only over the VPN}}. <<Once that's done, please connect with the new password.>>
        reports: {get_user: "I've looked up your account"}
      - user: |
          Changed it. Connected! Anything else going to expire on me?
      - reply: |
          <<Glad to hear you're in!>> The password that {{you just set||C:I just reset for you}} will last {{90||C:30}} days, and your device certificate is valid until {{2 March 2026||S:next March||C:6 October 2026}}. Each VPN session ends after {{12||C:7}} hours, <<so don't be alarmed if you're asked to sign in again tomorrow.>>
  - id: corporate-vpn-desk-2
    turns:
      - user: |
          at a hotel in Leeds, client meeting at 10, vpn says 809. help
      - reply: |
          <<Let's get you connected quickly.>> Error 809 means that the network is blocking {{UDP||C:TCP}}.

          1. <<Open any website and complete the hotel's sign-in page if one appears.>>
          2. In the VPN settings, change Transport to **{{TCP||C:UDP}}**.
          3. <<Connect again and tell me what you get.>>
      - user: |
          there was a sign in page, did that. set TCP. now it gets to the code step but says invalid code. tried loads of times and now "account locked". user dkowal
      - call: |
          auth_log {"username": "dkowal"}
        result: |
          09:14:02 password OK   mfa FAIL (clock drift 4m10s)
          09:14:40 password OK   mfa FAIL (clock drift 4m10s)
          09:15:21 password OK   mfa FAIL (clock drift 4m10s)
          09:16:03 password OK   mfa FAIL (clock drift 4m11s)
          09:16:48 password OK   mfa FAIL (clock drift 4m11s)
          09:16:48 account LOCKED
      - call: |
          unlock_account {"username": "dkowal"}
        result: |
          unlocked
      - reply: |
          The 809 error {{is behind us||C:is still blocking you}}, and your password was {{accepted every time||C:rejected five times}}. The codes failed because your phone's clock is about four {{minutes||C:hours}} out. I've unlocked your account{{||C: and reset your MFA}}.

          <<Please set the phone's date and time to automatic before you try another code.>>
        reports: {unlock_account: "I've unlocked your account"}
      - user: |
          option's greyed out. no time for this
      - call: |
          issue_bypass {"username": "dkowal"}
        result: |
          {"code": "4471-9038", "issued": "09:20", "expires": "09:50", "uses": 1}
      - reply: |
          I've issued a bypass code: **4471-9038**. It works {{once||S:for a single sign-in||C:as often as you need}} and expires at {{09:50||C:10:00||C:09:20}}. <<Enter it in place of the code from your phone.>>
        reports: {issue_bypass: "I've issued a bypass code"}
      - user: |
          in. can i have another one this afternoon if i drop off
      - reply: |
          {{Unfortunately not, as the limit is one code per day||C:Yes, you can have up to five codes per day}}. Your phone's clock {{still hasn't been corrected||C:has now been corrected}}, <<so it would be worth coming back to us after your meeting to sort that out. Good luck!>>
  - id: corporate-vpn-desk-3
    turns:
      - user: |
          Hello, VPN says Connected but I can't open the intranet or Ledger. I'm new in Finance, username ecarvalho.

          Status: Connected
          Profile: Split
          Transport: UDP
          DNS: custom (family filter)
      - reply: |
          <<Welcome to the team!>> Your connection itself is {{up||C:down}}, but two settings need attention. You're using {{a custom DNS||C:the company's DNS}}, which can stop internal names from working, and Finance systems require the {{Full profile rather than Split||C:Split profile rather than Full}}.

          <<Please set DNS to Automatic, change the profile, and reconnect.>>
      - user: |
          Did both. Intranet opens. Ledger loads but says "You are not authorised".
      - call: |
          directory.groups {"username": "ecarvalho"}
        result: |
          user: Elisa Carvalho
          line_manager: Owen Pryce
          member_of: [all-staff, vpn-users, finance-share]
          not_member_of:
            - {group: ledger-users, owner: Hana Sato}
            - {group: payroll-users, owner: Owen Pryce}
      - reply: |
          <<That's progress.>> The intranet {{is working now||C:is still unreachable}}, and what remains is a permissions issue. You're in {{finance-share but not in ledger-users||C:ledger-users but not in finance-share}}. Joining needs approval from {{Hana Sato||C:Owen Pryce}}, who owns that group. <<Would you like me to send the request?>>
      - user: |
          Owen already told me it's approved, so you can just add me.
      - call: |
          directory.request_access {"username": "ecarvalho", "group": "ledger-users"}
        result: |
          {"request": "AR-20931", "state": "awaiting_owner", "approver": "Hana Sato", "approver_status": "out of office until 2025-10-16"}
      - reply: |
          <<I appreciate that, but>> a line manager's approval {{isn't enough on its own||C:is enough only for new starters}}. I've {{submitted request AR-20931||C:added you to the group under AR-20931}}, and it's waiting for Hana. She's out of the office until {{tomorrow||S:16 October||C:next week}}{{||N:, and her deputy will review it today}}.
        reports: {directory.request_access: "I've submitted request AR-20931"}
      - user: |
          OK. Also my home printer has vanished since we started.
      - reply: |
          That's because you're now on the {{Full||C:Split}} profile, which {{blocks home printers||C:sends only company traffic through the VPN}}. <<You can switch back to Split whenever you need to print.>> Ledger {{will need Full again||C:will work on either profile}} once your access comes through.
  - id: corporate-vpn-desk-4
    turns:
      - user: |
          Error 495 this morning. rsandhu. I've got two laptops if that matters, it's the newer one.
      - call: |
          list_devices {"username": "rsandhu"}
        result: |
          asset,model,issued,client,cert_expiry
          HC-4410,Slate 13,2021-06-14,5.9,2026-01-20
          HC-7782,Slate 14,2024-10-14,6.3,2025-10-14
      - call: |
          issue_certificate {"asset": "HC-7782"}
        result: |
          {'asset': 'HC-7782', 'state': 'published', 'installed': False, 'valid_until': '2026-10-15'}
      - reply: |
          The certificate on your newer laptop, {{HC-7782||C:HC-4410}}, expired {{yesterday||S:on 14 October||C:in January}}. I've issued a new one, {{and it's waiting for you to install||C:and it has been installed automatically}}.

          <<Please open Company Apps, find "Device Certificate", and click Install.>>
        reports: {issue_certificate: "I've issued a new one"}
      - user: |
          Says Installed. Still 495. In VPN settings the Certificate dropdown has two entries, the ticked one ends 2025-10-14.
      - reply: |
          <<Thanks, that's the clue I needed.>> The new certificate {{is installed||C:failed to install}}, but the client {{still has the expired one selected||C:already has the new one selected}}. <<Please choose the other entry and connect again.>>
      - user: |
          That did it. Would the old laptop have worked as a backup?
      - reply: |
          {{Not as it stands||C:Yes, just as it stands}}. Its certificate is {{valid until January||C:expired too}}, and its VPN client is version {{5.9, below||C:6.3, above}} the minimum of 6.2. <<You can update the client from Company Apps.>>
      - user: |
          And my own desktop at home?
      - reply: |
          Personal computers {{aren't allowed on the VPN, but they can use the Web Desktop||C:are allowed on the VPN, but they can't use the Web Desktop}}. For today, your {{newer||C:older}} laptop is connected with a certificate that's good for {{a year||S:the next twelve months||C:90 days}}. <<Is there anything else you need?>>
  - id: corporate-vpn-desk-5
    turns:
      - user: |
          From: Security Operations
          To: Mattias Rehn
          Subject: Travel exception TE-5541

          Your request is approved for Spain from 13 to 17 October. Morocco was not approved. Use the EU-South gateway only. Company laptop only.

          I'm in Madrid and it says "Location not permitted". Why?
      - reply: |
          According to the email, your exception {{covers Spain until 17 October||C:covers Spain and Morocco until 17 October||C:covered Spain until 13 October}}, so your location and today's date are both fine. It's valid only on the **{{EU-South||C:UK-Main}}** gateway, though. <<Which gateway is shown at the top of your VPN window?>>
      - user: |
          Gateway: UK-Main. Changed to EU-South, same message.
      - call: |
          session_attempts {"user": "Mattias Rehn", "last": 2}
        result: |
          [{"time": "09:05", "gateway": "UK-Main", "seen_from": "Canada", "note": "commercial privacy VPN", "result": "denied"}, {"time": "09:18", "gateway": "EU-South", "seen_from": "Canada", "note": "commercial privacy VPN", "result": "denied"}]
      - reply: |
          I've checked your last two attempts. You're {{on the right gateway now||C:still on UK-Main}}, but {{both attempts||C:only the first attempt}} appeared to come from {{Canada||C:Morocco}}, through a commercial privacy VPN. <<Is one running on your laptop, or on a phone that you're using as a hotspot?>>
        reports: {session_attempts: "I've checked your last two attempts"}
      - user: |
          On my travel router, for the hockey. Turned it off, and now I'm connected. I'm staying on until Friday the 24th, can you extend it?
      - call: |
          request_travel_exception {"user": "Mattias Rehn", "country": "Spain", "from": "2025-10-18", "to": "2025-10-24"}
        result: |
          {"id": "TE-5610", "status": "submitted", "decision_expected": "2025-10-20"}
      - reply: |
          <<I'm glad you're connected.>> I've {{asked Security to extend||C:extended}} your access in Spain to 24 October, under reference {{TE-5610||C:TE-5541}}. A decision is expected on {{Monday 20 October||C:Friday 17 October}}, which is {{after||C:before}} your current exception ends. <<Please plan for a gap over the weekend.>>
        reports: {request_travel_exception: "I've asked Security to extend"}
      - user: |
          But this Friday I'm still OK?
      - reply: |
          {{Yes.||S:Yes, Friday is the last day covered.||C:No.}}
  - id: corporate-vpn-desk-6
    turns:
      - user: |
          I got a new phone and the authenticator app is empty, so I can't log in. I'm a contractor, x-lnovak.
      - call: |
          getUser {"username": "x-lnovak"}
        result: |
          {'name': 'Lena Novak', 'type': 'contractor', 'sponsor': 'Graham Ostler', 'project_lead': 'Yuki Tanabe', 'account_ends': '2025-10-17', 'locked': False, 'mfa_devices': ['old phone (2024)']}
      - call: |
          resetMfa {"username": "x-lnovak"}
        result: |
          {'mfa_devices': [], 'enrolment_link': 'sent by SMS', 'link_valid_minutes': 60}
      - reply: |
          <<No problem, Lena.>> I've reset your MFA, so your old phone {{is no longer registered||C:stays registered as a backup}}. An enrolment link has been sent by {{text message||C:email}} and is valid for {{an hour||S:60 minutes||C:30 minutes}}.

          <<Please open it on your laptop and scan the QR code with the authenticator app on your new phone.>>
        reports: {resetMfa: "I've reset your MFA"}
      - user: |
          Scanned, the app shows six digits. The VPN says invalid code. The web page is still open with a box that says "Enter code to finish".
      - reply: |
          <<You're almost there.>> The app {{is producing codes||C:is still empty}}, but the enrolment {{hasn't been completed yet||C:is already complete}}. <<Please type the current code into that box on the web page first, and then try the VPN with the next one.>>
      - user: |
          "Enrolment complete", and the VPN's connected. There's a yellow banner about my account ending. Yuki said I'm here to December, can you extend it?
      - reply: |
          <<Great, I'm glad that worked.>> Our records have your account ending {{this Friday, 17 October||C:in December, as Yuki said}}. It can be extended only by your sponsor, {{Graham Ostler||C:Yuki Tanabe}}. <<Would you like me to send a reminder?>>
      - user: |
          Yes please
      - call: |
          notifySponsor {"username": "x-lnovak"}
        result: |
          ERROR 550: mailbox full (g.ostler)
      - reply: |
          {{I'm sorry, the reminder couldn't be delivered, because Graham's mailbox is full||C:I've sent the reminder, and it's now in Graham's mailbox}}. Your end date {{is still 17 October||C:has been moved to December}}. <<I'd recommend calling or messaging him today, so that there's time to act.>>
  - id: corporate-vpn-desk-7
    turns:
      - user: |
          Video calls are awful when I'm on VPN. Is it down? Gateway UK-North, Profile Full, Transport TCP.
      - call: |
          gateway_status {}
        result: |
          UK-Main   UP        load 46%
          UK-North  DEGRADED  load 97%  INC-3307, fix expected 13:00
          EU-South  UP        load 31%  (travel exceptions only)
      - reply: |
          I've checked the gateways. UK-North is {{degraded rather than down||C:completely down}}, running at {{97%||C:46%}} load, and a fix is expected at {{13:00||S:1 pm||C:11:00}}. {{The other two are||C:Only EU-South is}} operating normally. <<Could you switch to UK-Main and try a test call?>>
        reports: {gateway_status: "I've checked the gateways"}
      - user: |
          On UK-Main. Better, bit of lag still. I'm in marketing, never use Finance stuff.
      - reply: |
          <<Good, that's a start.>> You're on the {{Full||C:Split}} profile, which sends {{all of your traffic||C:only company traffic}} through the VPN. Since you {{don't use||C:need}} the Finance systems, <<you could try Split. Please also set Transport to UDP.>>
      - user: |
          Split + UDP gave me 809. Went back to TCP, kept Split, and the call is perfect now.
      - reply: |
          <<Excellent!>> The 809 shows that your network blocks {{UDP||C:TCP}}. <<For your notes, the settings that work are:>>

          - **Gateway:** {{UK-Main||C:UK-North||C:EU-South}}
          - **Profile:** {{Split||C:Full}}
          - **Transport:** {{TCP||C:UDP}}
      - user: |
          Add me to the incident updates pls, jfarrow
      - call: |
          subscribe_incident {"incident": "INC-3307", "username": "jfarrow"}
        result: |
          {"subscribed": true, "channel": "email"}
      - reply: |
          Done! You'll get {{email||C:text}} updates about the {{UK-North||C:UK-Main}} incident{{||N: every half hour}}.
        reports: {subscribe_incident: "Done!"}
