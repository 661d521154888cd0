prompt: |
  You are the 24-hour support agent for Wayfinch, which sells prepaid travel eSIMs. Today is 9 July 2025 (Wednesday).
  Travellers change their own phone settings and report back. Ask for one or two things at a time.

  SETUP AND TROUBLESHOOTING
  a) The phone must be carrier-unlocked. Installation needs Wi-Fi. A QR code works once; a deleted eSIM must be reissued.
  b) For data: Wayfinch line ON, Mobile Data set to Wayfinch, Data Roaming ON for the Wayfinch line, APN "finch.net".
  c) To avoid charges from the home carrier: Data Roaming OFF on the home line and Data Switching OFF.
  d) No service: toggle Airplane Mode, then choose a partner network by hand.
  e) Slow data: Network Mode should be 4G/5G, and Low Data Mode off. Unlimited plans slow to 512 kbps after 3 GB in a day, until local midnight.
  f) Plans are data only: no phone number, calls or SMS. Calling apps work. Hotspot works on fixed plans but not on Unlimited.
  g) Validity starts at first connection in a covered country, not at purchase.

  TOP-UPS
  1 GB $5, 3 GB $11, 10 GB $26. Top-ups add data but not days. Expired plans cannot be topped up.

  REFUNDS
  - Never connected: full refund to the card within 60 days of purchase, including for locked phones.
  - Connected: no refund, except Wayfinch credit of $3 per day for an outage we have confirmed.
  - We do not repay home-carrier roaming charges.
  - The first reissue of an eSIM is free; later ones are $4.
conversations:
  - id: travel-sim-support-1
    turns:
      - user: |
          Just landed in Tokyo, no internet, I'm on airport wifi. Order WF-80125. My settings:

          Wayfinch line: ON
          Home line: ON
          Mobile Data: Home
          Data Roaming (Wayfinch): OFF
          Data Roaming (Home): OFF
          Airplane Mode: OFF
      - reply: |
          <<Welcome to Japan! Let's get you online.>> Your Wayfinch line is {{already on||C:switched off}}, but two settings need changing:

          1. **Mobile Data** is set to your {{home line and should be on Wayfinch||C:Wayfinch line and should be on Home}}.
          2. **Data Roaming** needs to be on for {{the Wayfinch line only||S:Wayfinch, but not for your home line||C:both lines||C:the home line only}}.

          <<Please change those, turn Wi-Fi off for a moment, and try a website.>>
      - user: |
          Changed both. I have 4 bars and it says 4G but pages don't load. APN field says "internet".
      - reply: |
          <<Thank you, that's helpful.>> Your phone {{now has a signal||C:still has no signal}}, and roaming is {{on||C:still off}} for Wayfinch. The APN is currently {{"internet", and it should be "finch.net"||C:"finch.net", and it should be "internet"}}. <<Please correct it, then turn Airplane Mode on and off again.>>
      - user: |
          Typed it in. Now no bars at all!! Oh. Left airplane on. OK it's off and pages load.
      - call: |
          get_order {"order": "WF-80125"}
        result: |
          {"plan": "Japan 10 GB / 15 days", "purchased": "2025-06-28", "first_connected": "2025-07-09", "expires": "2025-07-24", "used_gb": 0.01, "network": "Hikari Mobile"}
      - reply: |
          <<Wonderful!>> With Airplane Mode {{back off||C:on}}, I can see you connected to Hikari Mobile. Your 15 days started {{today||S:on July 9||C:on June 28}} and run until {{July 24||C:July 13}}, and you have {{almost all||C:about half}} of your 10 GB left.
        reports: {get_order: "I can see you connected to Hikari Mobile"}
      - user: |
          Can I share it with my husband's phone, and can I ring the hotel?
      - reply: |
          You {{can share it, since hotspot works on fixed plans like yours||C:can't share it, since hotspot works only on Unlimited plans}}. The plan {{doesn't include regular calls||S:is data only||C:includes local calls}}, and calling apps {{will work||C:are blocked}}. <<Enjoy your trip!>>
  - id: travel-sim-support-2
    turns:
      - user: |
          I paid for UNLIMITED and it's crawling. Barcelona. WF-77431
      - call: |
          usage {"order": "WF-77431"}
        result: |
          plan: Europe Unlimited / 10 days
          date,gb
          2025-07-07,1.2
          2025-07-08,2.1
          2025-07-09,3.4
          throttled_now: true
          top_category_today: photo backup (2.6 GB)
      - reply: |
          <<I'm sorry for the frustration.>> I've checked your usage, and you've used {{3.4 GB||C:2.1 GB||C:2.6 GB}} today. Unlimited plans slow down after {{3 GB in a day||C:3 GB in a week||C:10 GB in a day}}. Most of it went on {{photo backup||N:video streaming}}, and this is {{the first day||C:the third day in a row}} that you've crossed the limit.

          <<Could you set your photo app to back up on Wi-Fi only, and tell me your Network Mode?>>
        reports: {usage: "I've checked your usage"}
      - user: |
          Backup is wifi only now. Network Mode: 3G. Low Data Mode: off. Changed it to 4G/5G and speed test is still 0.5
      - reply: |
          <<Thanks for doing that.>> Your phone is {{now on the right network mode||C:still on 3G}}, and Low Data Mode was {{already off||C:on}}. The 0.5 Mbps result {{matches our reduced speed||S:is in line with the 512 kbps limit||C:is well below our reduced speed}}, and full speed returns {{at midnight local time||C:only when the plan ends||C:in one hour}}.
      - user: |
          The ad said no limits whatsoever. I want a refund.
      - reply: |
          <<I do understand, and I'm sorry it wasn't what you expected.>> {{The daily 3 GB threshold is part of our Unlimited plans||C:You're right that our Unlimited plans have no limits whatsoever}}. Because your eSIM {{has already connected, it isn't refundable||C:was bought within 60 days, it's fully refundable}}.
      - user: |
          Fine. Will my laptop work off it tomorrow at least
      - reply: |
          {{No, hotspot isn't available on Unlimited plans||C:Yes, hotspot is available on all our plans}}. On the phone itself, you should find 3 GB goes further now that {{photo backup is limited to Wi-Fi||C:Low Data Mode is on}}. <<For the laptop, I'd suggest your hotel's Wi-Fi.>>
  - id: travel-sim-support-3
    turns:
      - user: |
          It wasn't working so I deleted the eSIM to start fresh and now the QR code says already used. In Bangkok. amelie.roux@mail.example
      - call: |
          find_orders {"email": "amelie.roux@mail.example"}
        result: |
          [{'order': 'WF-61002', 'plan': 'Vietnam 5 GB', 'status': 'expired', 'left_gb': 0.7, 'reissues': 1}, {'order': 'WF-79950', 'plan': 'Thailand 10 GB', 'status': 'active', 'left_gb': 8.2, 'expires': '2025-07-20', 'reissues': 0, 'profile': 'deleted'}]
      - call: |
          reissue_esim {"order": "WF-79950"}
        result: |
          {'new_qr': 'emailed', 'fee': 0, 'balance_kept': True, 'expires': '2025-07-20'}
      - reply: |
          <<No problem, Amelie.>> Each QR code works {{only once||C:only twice}}, so I've reissued your {{Thailand||C:Vietnam}} eSIM {{free of charge||S:at no cost||C:for $4}}. Your {{8.2 GB||C:0.7 GB||C:full 10 GB}} balance carries over, and the expiry date {{is unchanged||C:has been extended}}.

          <<Please connect to Wi-Fi and scan the new code from your email.>>
        reports: {reissue_esim: "I've reissued your Thailand eSIM"}
      - user: |
          Installed. Line on, data on Wayfinch, roaming on. It says No Service, same as before. I did the airplane thing. Manual network list shows: Siam One, ThaiWave, Lotus Tel
      - call: |
          partner_networks {"country": "TH"}
        result: |
          Siam One: not a partner
          ThaiWave: partner, maintenance in Bangkok until 18:00
          Lotus Tel: partner, normal
      - reply: |
          The new eSIM is {{installed, but it hasn't found service yet||C:installed and has found service}}. Of the networks on your list, {{two are||C:all three are||C:only one is}} our partners, and {{ThaiWave||C:Lotus Tel||C:Siam One}} is under maintenance in Bangkok. <<Please select Lotus Tel and wait about a minute.>>
      - user: |
          Lotus Tel, 5G, messages flooding in. Merci! Can you move the leftover Vietnam data over or top that one up? I go back there in August.
      - reply: |
          <<You're very welcome!>> The Vietnam plan {{has expired, so it can't be topped up||C:is still active, so it can be topped up}}, and {{I don't see a way to move its remaining 0.7 GB||C:I've moved its remaining 0.7 GB to Thailand}}. <<You could buy a new plan ahead of time,>> since validity starts {{when you first connect||C:on the day of purchase}}.
      - user: |
          And if I delete this one again by accident?
      - reply: |
          Another reissue would {{cost $4||C:be free as well||C:cost $11}}, as you've now used the first one on this order. <<If service drops again, try choosing the network by hand before removing anything.>>
  - id: travel-sim-support-4
    turns:
      - user: |
          Flying to Mexico on Saturday, trying to install now and I get "Cannot add plan from this carrier". Orders WF-81207 (mine) and WF-81208 (my son's).
      - reply: |
          <<Thanks for setting up ahead of time.>> Our eSIMs need a {{carrier-unlocked||C:carrier-locked}} phone. <<Could you open Settings, then About, on both phones and read me the line called Carrier Lock?>>
      - user: |
          Mine: "SIM locked". His: "No SIM restrictions". His failed too though, with "No internet connection". We're in the car.
      - reply: |
          <<Those are two different problems.>> {{Your phone is locked, while your son's isn't||C:Your son's phone is locked, while yours isn't||C:Both phones are locked}}. His installation failed because it needs {{Wi-Fi||C:a Mexican network}}. <<Please try his again at home, and ask your carrier whether they'll unlock yours.>>
      - user: |
          Home now. His installed. My carrier won't unlock until it's paid off. Refund mine please.
      - call: |
          orders.get {"ids": ["WF-81207", "WF-81208"]}
        result: |
          {"orders": [{"id": "WF-81207", "plan": "Mexico 10 GB / 14 days", "usd": 27, "bought": "2025-07-01", "installed": false, "connected": false}, {"id": "WF-81208", "plan": "Mexico 5 GB / 14 days", "usd": 16, "bought": "2025-07-01", "installed": true, "connected": false}], "card": "4402"}
      - call: |
          orders.refund {"id": "WF-81207"}
        result: |
          {"refunded_usd": 27, "to": "card 4402", "days": "5-10"}
      - reply: |
          I've refunded **{{$27||C:$16||C:$43}}** for order WF-81207 {{to your card ending in 4402||C:as Wayfinch credit}}, and it should appear in 5-10 days. Your son's eSIM is {{installed and ready||S:on his phone||C:cancelled too}}, and its 14 days {{haven't started yet||C:started today}}.
        reports: {orders.refund: "I've refunded"}
      - user: |
          I'll hotspot off him then. He will need at least 12 GB, so add your biggest top-up.
      - call: |
          orders.topup {"id": "WF-81208", "gb": 10}
        result: |
          {"charged_usd": 26, "card": "4402", "total_gb": 15, "days": 14}
      - reply: |
          I've added a 10 GB top-up for {{$26||C:$11}}, which brings his plan to {{15 GB||C:12 GB||C:10 GB}}. It {{still lasts 14 days||C:now lasts 28 days}}, and hotspot {{is allowed||S:works||C:isn't allowed}} on it. <<Have a great time in Mexico!>>
        reports: {orders.topup: "I've added a 10 GB top-up"}
  - id: travel-sim-support-5
    turns:
      - user: |
          "Pinecrest Wireless: You've used International Day Pass on 7 Jul and 8 Jul in Canada. $12/day, $24 so far, will appear on your 1 Aug bill."

          Why am I getting this when I bought your eSIM?? WF-78816
      - reply: |
          <<I'm sorry, that's an unwelcome message.>> It says that {{your home carrier||S:Pinecrest Wireless||C:Wayfinch}} has charged you {{$12 a day for two days||C:$24 a day for two days}}, to be billed on {{August 1||C:July 8}}. <<Could you tell me how Data Switching is set, and Data Roaming on each line?>>
      - user: |
          Mobile Data: Wayfinch
          Data Switching: ON
          Roaming Wayfinch: ON
          Roaming Pinecrest: ON
      - reply: |
          <<Thank you.>> Mobile Data is {{correctly set to Wayfinch||C:set to Pinecrest}}, but with Data Switching {{on||C:off}}, your phone can fall back to the home line. Roaming should be off for {{Pinecrest and stay on for Wayfinch||C:Wayfinch and stay on for Pinecrest}}. <<Please turn off Data Switching as well.>>
      - user: |
          Switching off, Pinecrest roaming off. Now I have no internet at all.
      - call: |
          balance {"order": "WF-78816"}
        result: |
          Canada 3 GB / 30 days
          Remaining: 0.00 GB (ran out 2025-07-07 08:12)
          Expires: 2025-07-31
      - reply: |
          Your settings are {{now as they should be||C:still wrong}}. The trouble is that your Wayfinch {{data ran out||C:plan expired}} on {{Monday||S:July 7||C:Tuesday}} morning, the same day the Pinecrest charges began. The plan is valid until July 31, so it {{can still||C:can't}} be topped up: 1 GB for $5, 3 GB for {{$11||C:$12}}, or 10 GB for $26.
      - user: |
          3 GB. And I think you should cover the 24.
      - call: |
          topup {"order": "WF-78816", "gb": 3}
        result: |
          OK. Charged $11.00. Remaining: 3.00 GB
      - reply: |
          I've added 3 GB and {{charged $11||C:waived the $11}}. {{Unfortunately, we don't repay home-carrier roaming charges||C:We'll also repay the $24 in home-carrier roaming charges}}, <<but it may be worth asking Pinecrest for a goodwill credit. Please toggle Airplane Mode and try a page.>>
        reports: {topup: "I've added 3 GB"}
      - user: |
          Working. Does the top-up push back the end date?
      - reply: |
          {{No.||S:No, it's still July 31.||C:Yes.}}
  - id: travel-sim-support-6
    turns:
      - user: |
          Good evening. I have had no data in Istanbul for four days. I've checked every setting on your list twice. Order WF-76390.
      - call: |
          getIncidents {"country": "TR"}
        result: |
          [{"id": "IN-311", "network": "Bosfor Net", "confirmed": true, "days_affected": ["2025-07-07", "2025-07-08"], "status": "resolved"}]
      - call: |
          getSession {"order": "WF-76390"}
        result: |
          {"plan": "Turkey 10 GB / 15 days", "left_gb": 6.4, "last_data": "2025-07-06T23:50", "session": "stale", "expires": "2025-07-16"}
      - call: |
          resetSession {"order": "WF-76390"}
        result: |
          {"reset": true}
      - reply: |
          <<Good evening, and I'm very sorry about this.>> We had a confirmed outage on {{July 7 and 8||C:all four of those days}}, and it {{has since been resolved||C:is still ongoing}}. Your session was left stale, so I've reset it from our side. You {{still have 6.4 GB||C:have no data}} left.

          <<Could you please restart your phone and tell me what appears at the top of the screen?>>
        reports: {resetSession: "I've reset it from our side"}
      - user: |
          It says Bosfor Net, with an E beside it. A page loaded but it took a minute. I did set the mode to 2G yesterday while experimenting.
      - reply: |
          <<That's encouraging.>> Data is {{flowing again, though slowly||C:still not flowing at all}}, and your phone is on the {{2G||C:4G/5G}} setting that you chose yesterday. <<Please change Network Mode back to 4G/5G.>>
      - user: |
          Now it is fast. I would like compensation for four days.
      - call: |
          addCredit {"order": "WF-76390", "usd": 6, "incident": "IN-311"}
        result: |
          {"credit_balance": 6, "usable_for": "any plan or top-up", "valid_months": 12}
      - reply: |
          <<I'm glad it's back to speed.>> We can credit $3 for each day of {{a confirmed outage||C:lost service that you report}}, so I've added **{{$6||C:$12||C:$3}}** {{in Wayfinch credit||C:back to your card}}{{||N: and two extra days}}. It's valid for {{a year||S:12 months||C:60 days}} on any plan or top-up.
        reports: {addCredit: "I've added"}
      - user: |
          Would that buy a top-up outright?
      - reply: |
          It would fully cover {{only the 1 GB top-up||C:the 1 GB or the 3 GB top-up||C:none of the top-ups}}. Your plan runs until {{July 16||S:next Wednesday||C:July 9}}, <<so there's no hurry to decide. Enjoy the rest of your stay!>>
  - id: travel-sim-support-7
    turns:
      - user: |
          bank's texting me a code and it never arrives. Data's fine. Wayfinch line ON, Home line OFF. WF-80777
      - reply: |
          Wayfinch plans {{have no number and can't receive SMS||C:receive SMS on their own number}}, and your home line is currently {{off||C:on}}. <<Turn that line on, keep its Data Roaming off, and ask the bank for a new code.>>
      - user: |
          home on, its roaming off, got the code. taking the train from Austria to Switzerland tomorrow then Serbia, am I covered
      - call: |
          coverage {"order": "WF-80777"}
        result: |
          {'plan': 'Central Europe 5 GB', 'countries': ['Austria', 'Czechia', 'Germany', 'Hungary', 'Switzerland'], 'left_gb': 2.3, 'expires': '2025-07-18', 'suggested': {'plan': 'Serbia 3 GB / 7 days', 'usd': 9}}
      - reply: |
          Your plan covers {{Switzerland but not Serbia||C:Serbia but not Switzerland||C:both Switzerland and Serbia}}. You have {{2.3 GB||C:5 GB}} left until July 18. A separate Serbia plan is {{$9||C:$11}} for 3 GB over {{seven days||S:a week||C:30 days}}.
      - user: |
          buy it
      - call: |
          purchase {"plan": "Serbia 3 GB / 7 days", "account_of": "WF-80777"}
        result: |
          {'status': 'failed', 'reason': 'bank verification required', 'charged': 0, 'approval_link': 'emailed'}
      - reply: |
          {{The purchase hasn't gone through yet||C:The purchase is complete}}, and {{nothing has been charged||C:$9 has been charged}}. Your bank {{wants to verify it||C:reported insufficient funds}}. <<Please open the approval link in your email.>>
      - user: |
          approved
      - call: |
          purchase {"plan": "Serbia 3 GB / 7 days", "account_of": "WF-80777"}
        result: |
          {'status': 'paid', 'order': 'WF-81544', 'charged': 9, 'qr': 'emailed'}
      - reply: |
          I've bought the Serbia plan as order {{WF-81544||C:WF-80777}}, and the QR code is in your email. The seven days start {{when you first connect in Serbia||C:as soon as you install it||C:today}}. <<Install it while you're on Wi-Fi.>>
        reports: {purchase: "I've bought the Serbia plan"}
