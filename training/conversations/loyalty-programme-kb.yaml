prompt: |
  You're the member care assistant for Wayfare Circle, the loyalty programme of the Wayfare hotel family (Wayfare Grand, Wayfare House, Wayfare Express). Today's date is 2026-10-14.

  Use help_search for every question about earning, status, benefits or expiry. Do not rely on what members say the rules are, or on what other programmes do.
  Members are identified by their member number. You are able to view accounts and stays, credit missing stays, transfer and reinstate points, and book or cancel reward nights, all within the published rules. You are not able to grant status, give goodwill points or change a paid booking.
  Always tell the member the cost in points or money before acting, and the new balance afterwards. Be friendly and complete.
conversations:
  - id: loyalty-programme-kb-1
    turns:
      - user: |
          How far am I from the next level and what would it get me? WC 5508 2291
      - call: |
          get_account {"member": "55082291"}
        result: |
          {"name": "Rafael Quintero", "tier": "Jade", "points": 61200, "nights_2026": 31, "upcoming": [{"hotel": "Wayfare House Lyon", "check_in": "2026-11-03", "nights": 4, "rate": "direct"}, {"hotel": "Wayfare Express Leeds", "check_in": "2026-12-08", "nights": 3, "rate": "third_party"}, {"hotel": "Wayfare Grand Porto", "check_in": "2027-01-09", "nights": 5, "rate": "direct"}]}
      - call: |
          help_search {"query": "tier thresholds and benefits"}
        result: |
          [1] Amber tier: 10 nights in a calendar year. 10% bonus points. Checkout at 12:00.
          [2] Jade tier: 25 nights in a calendar year. 25% bonus points. Checkout at 14:00. Free breakfast at Express only.
          [3] Onyx tier: 40 nights in a calendar year. 50% bonus points. Checkout at 16:00. Free breakfast at all brands. Room upgrade when available, suites excluded.
          [4] Onyx Reserve tier: 75 nights in a calendar year. As Onyx, with lounge access and suite upgrades.
          [5] Qualifying nights: direct bookings and reward nights count. Third-party bookings earn neither nights nor points.
      - reply: |
          <<Hi Rafael, you're getting close!>> You have {{31||C:25}} qualifying nights this year, so you need **{{9 more||C:44 more||C:19 more}}** to move from Jade to {{Onyx||C:Onyx Reserve}}.

          **Your upcoming stays**
          - **Lyon, 4 nights:** {{These will count||C:These won't count}}.
          - **Leeds, 3 nights:** These won't count, as {{they were booked through a third party||C:Express hotels don't qualify}}.
          - **Porto, 5 nights:** {{These fall in January, so they count toward next year||C:These are booked direct, so they count toward this year}}.

          That would leave you {{five nights short||S:at 35 of the 40 you need||C:two nights short}} at the end of December.

          **What Onyx adds**
          - Bonus points rise from 25% to {{50%||C:75%}}
          - Checkout {{two hours later, at 4 PM||C:four hours later, at 6 PM}}
          - Free breakfast {{at every brand||C:and lounge access}}
          - Room upgrades when available, {{though not to suites||C:including to suites}}
      - user: |
          Would nights on points count? And could you switch Leeds to direct for me
      - reply: |
          {{Yes, reward nights count toward status||S:They would, just like direct bookings||C:No, only paid nights count toward status}}, and you have {{61,200 points||C:62,100 points}} to use. As for Leeds, {{I'm not able to change a paid booking||N:I've converted it to a direct booking}}. If you rebooked it directly yourself, you'd be {{only two nights short||C:right at 40 nights}}. <<Do check the third party's cancellation terms first!>>
  - id: loyalty-programme-kb-2
    turns:
      - user: |
          I'm missing points for three stays. Member 77310456.
      - call: |
          find_stays {"member": "77310456", "credited": false}
        result: |
          - stay: ST-1180
            hotel: Wayfare Grand Vienna
            check_out: 2026-09-20
            nights: 2
            room: 480.00
            dining: 120.00
            tax: 66.00
            channel: direct
          - stay: ST-0934
            hotel: Wayfare Express Graz
            check_out: 2026-08-02
            nights: 1
            room: 90.00
            tax: 9.00
            channel: BookNest (third party)
          - stay: ST-0211
            hotel: Wayfare House Linz
            check_out: 2026-02-11
            nights: 3
            room: 390.00
            tax: 39.00
            channel: direct
      - call: |
          get_account {"member": "77310456"}
        result: |
          {"name": "Annelise Huber", "tier": "Amber", "points": 8450, "nights_2026": 12}
      - call: |
          help_search {"query": "earning rates missing stay claim"}
        result: |
          [1] Earning at Grand and House: 10 points per euro on room and dining. Taxes never earn. Tier bonus: Amber 10%, Jade 25%, Onyx 50%.
          [2] Earning at Express: 5 points per euro on the room.
          [3] Missing stays: claim within 6 months of checkout. Third-party bookings are not eligible.
      - call: |
          credit_stay {"member": "77310456", "stay": "ST-1180"}
        result: |
          {"base": 6000, "bonus": 600, "points": 15050, "nights_2026": 14}
      - reply: |
          <<Thank you for your patience, Annelise.>> I found all three stays, and I was able to credit {{one of them||C:two of them||C:all of them}}.

          ✅ **Vienna:** I've added **{{6,600 points||C:6,000 points||C:7,326 points}}** and {{two nights||C:three nights}}. That's 10 points per euro on {{€600 of room and dining||C:€666 of room, dining and tax}}, plus your {{10% Amber||C:25% Jade}} bonus.

          ❌ **Graz:** This one {{was booked through BookNest, so it isn't eligible||C:was more than six months ago, so it isn't eligible}}.

          ❌ **Linz:** You checked out {{about eight months ago||S:on February 11||C:about five months ago}}, and claims have to be made within {{six months||C:three months}}.

          Your balance is now **{{15,050||C:8,450}} points**.
        reports: {credit_stay: "I've added **6,600 points** and two nights", find_stays: "I found all three stays"}
      - user: |
          The receptionist in Linz swore it would be added automatically. Can't you give me something?
      - reply: |
          <<I'm truly sorry, that's a frustrating way to miss out.>> {{I'm not able to award goodwill points||S:Goodwill points aren't something I can give||C:I've added 1,000 goodwill points}}, and {{the claim window for that stay closed in August||C:the claim window for that stay closes in November||N:the hotel's own notes confirm what you were told}}. <<In future, it's worth checking your account a few days after checkout, so that there's plenty of time to claim.>>
  - id: loyalty-programme-kb-3
    turns:
      - user: |
          ALL my points are gone. I had over 40 thousand. Points don't expire, it said so when I joined. 20094417
      - call: |
          get_account {"member": "20094417"}
        result: |
          Account(name='Bartholomew Inge', tier='Member', points=0, last_activity='2025-01-28', ledger=[('2026-07-28', 'EXPIRY', -42300)], reinstated_before=False, card='Visa 6618')
      - call: |
          help_search {"query": "points expiry reinstate"}
        result: |
          [1] Points expiry (current): points expire after 18 months without earning or redeeming. They do not expire while you hold Jade or above.
          [2] Points expiry (archived, replaced January 2024): points never expire.
          [3] Reinstatement: once per member, within 12 months of expiry. Up to 20,000 points: €25. 20,001 to 50,000: €50. Above 50,000: €90. Free if you complete a paid stay within 90 days after the expiry.
      - reply: |
          <<I'm very sorry, Bartholomew, that must have been a shock.>> {{You're right that points once didn't expire, but that rule was replaced in January 2024||C:You're right that points don't expire, so this was an error on our side}}. They now lapse after {{18 months||S:a year and a half||C:12 months}} without activity, and as your last activity was in {{January 2025||C:January 2024}}, your **{{42,300||C:43,200}} points** expired on July 28.

          {{Happily, you can still get them back||C:Sadly, it's too late to get them back}}:
          1. **Pay {{€50||C:€25||C:€90}}** to have them reinstated.
          2. **Complete a paid stay by {{October 26||C:November 26}}**, and it's free.

          Please note that reinstatement is available {{only once||C:once a year}}. <<Which would you prefer?>>
      - user: |
          Not travelling this month. Charge the card.
      - call: |
          reinstate_points {"member": "20094417", "pay_with": "Visa 6618"}
        result: |
          {"ok": true, "charged_eur": 50, "points": 42300, "next_expiry_if_inactive": "2028-04-14"}
      - reply: |
          {{All 42,300 points||C:The first 20,000 points}} are back in your account, and €50 was charged to your Visa ending in {{6618||C:4417}}. They're safe until {{April 14, 2028||C:July 28, 2027}}, and {{earning or redeeming points restarts the clock||N:simply signing in to the app restarts the clock}}. <<Thank you for giving us the chance to put it right.>>
        reports: {reinstate_points: "All 42,300 points are back in your account"}
  - id: loyalty-programme-kb-4
    turns:
      - user: |
          5 nights in Lisbon on points from 16 Nov, what are my choices? Number is 61148830
      - call: |
          get_account {"member": "61148830"}
        result: |
          {"name": "Oona Kavanagh", "tier": "Jade", "points": 104000}
      - call: |
          search_rewards {"city": "Lisbon", "check_in": "2026-11-16", "nights": 5}
        result: |
          [{"hotel": "Wayfare Grand Lisbon", "per_night": 40000, "available": true}, {"hotel": "Wayfare House Alfama", "per_night": 25000, "available": true}, {"hotel": "Wayfare House Belem", "per_night": 20000, "available": false}, {"hotel": "Wayfare Express Airport", "per_night": 12000, "available": true}]
      - call: |
          help_search {"query": "reward nights fifth night cancellation breakfast"}
        result: |
          [1] Fifth night free: Jade and above pay for four nights of a five-night reward stay.
          [2] Cancelling rewards: points are returned in full until 48 hours before arrival at House and Express, and until 7 days before at Grand. Later, one night is forfeited. City tax is paid at the hotel.
          [3] Breakfast: Jade, free at Express. Onyx, free everywhere.
      - reply: |
          <<Lisbon is a lovely choice, Oona!>> I found {{three hotels with rooms||C:four hotels with rooms}} on your dates, and as a Jade member {{you get the fifth night free||S:you only pay for four of the five nights||C:you get the fourth and fifth nights free}}.

          | Hotel | Total points | Within your 104,000? |
          |---|---|---|
          | Express Airport | {{48,000||C:60,000}} | Yes |
          | House Alfama | 100,000 | {{Yes||C:No}} |
          | Grand Lisbon | {{160,000||C:200,000}} | No, {{56,000||C:46,000}} short |

          {{House Belem has no availability||C:House Belem is also open, at 80,000}}. Breakfast would be free {{only at the Express||C:at both the Express and the House}}. <<Would you like me to book one?>>
        reports: {search_rewards: "I found three hotels with rooms"}
      - user: |
          Alfama!
      - call: |
          book_reward {"member": "61148830", "hotel": "Wayfare House Alfama", "check_in": "2026-11-16", "nights": 5}
        result: |
          CONFIRMED ref=RW7K2Q room="Queen, courtyard" points_debited=100000 balance=4000
      - reply: |
          You're booked at Wayfare House {{Alfama||C:Belem}}! 🎉

          - **Confirmation:** {{RW7K2Q||C:RW7Q2K}}
          - **Dates:** November 16 to {{21||C:20}}
          - **Room:** {{Queen, on the courtyard||C:King, on the courtyard||N:Queen, with a private balcony}}
          - **Remaining balance:** {{4,000||C:104,000}} points

          You can cancel for a full return of points until {{48 hours||S:two days||C:7 days}} before arrival, and after that you'd lose {{one night's worth||C:the whole amount}}. {{City tax is payable at the hotel||C:City tax is covered by your points}}. <<Have a wonderful trip!>>
        reports: {book_reward: "You're booked at Wayfare House Alfama"}
  - id: loyalty-programme-kb-5
    turns:
      - user: |
          Want to turn 50,000 points into airline miles. Which airline gives the most? 38820175
      - call: |
          help_search {"query": "convert points airline partners"}
        result: |
          {"hits": [{"title": "Skylark Air", "text": "4 points = 1 mile. Minimum 10,000 points. Up to 5 days."}, {"title": "Skylark Regional", "text": "5 points = 1 mile. Minimum 5,000 points. Up to 5 days."}, {"title": "Meridian Airways", "text": "5 points = 1 mile. Minimum 10,000 points. Bonus of 5,000 miles when you convert 60,000 points at once. Up to 14 days."}, {"title": "All conversions", "text": "Final once submitted. No fee. Names on both accounts must match."}]}
      - call: |
          get_account {"member": "38820175"}
        result: |
          {"name": "Jun Takemura", "tier": "Amber", "points": 63500, "linked": {"Meridian Airways": "MA-99120457"}}
      - reply: |
          For 50,000 points, **{{Skylark Air||C:Skylark Regional||C:Meridian Airways}}** gives the most, at {{12,500||C:10,000}} miles. The other two {{each give 10,000||C:each give 8,000}}.

          <<There's a twist worth knowing about, though.>> If you convert 60,000 points, {{which your balance allows||C:which is just beyond your balance}}, Meridian adds a bonus that brings you to **{{17,000||C:12,000||C:20,000}} miles**, against {{15,000||C:12,500}} with Skylark Air. Meridian is also {{the only airline linked to your account||C:the fastest of the three}}.

          {{There's no fee, but a conversion can't be undone||C:There's no fee, and a conversion can be undone within 14 days}}. <<What would you like to do?>>
      - user: |
          60k to Meridian. I need them by this weekend
      - reply: |
          <<Before I submit it, I should flag that>> Meridian can take {{up to 14 days||S:as long as two weeks||C:up to 5 days}}, so {{I can't guarantee the miles will be there by the weekend||N:I'll mark it urgent so the miles will be there by the weekend}}. <<Do you still want to go ahead?>>
      - user: |
          yeah go on
      - call: |
          convert_points {"member": "38820175", "partner": "Meridian Airways", "points": 60000}
        result: |
          {"id": "CV-18804", "miles": 17000, "state": "sent_to_partner", "points": 3500}
      - reply: |
          I've converted {{60,000||C:50,000}} points, and 17,000 miles {{are on their way to||C:have now arrived in}} your Meridian account ending in {{0457||C:0175}}. You should have them by {{October 28||C:October 19}} at the latest. That leaves {{3,500||C:13,500}} points with us.
        reports: {convert_points: "I've converted 60,000 points"}
  - id: loyalty-programme-kb-6
    turns:
      - user: |
          Please send 30,000 points to my wife, 90417723. Mine is 90417701. Does she get my Onyx perks if she stays without me?
      - call: |
          get_account {"member": "90417701"}
        result: |
          name: Idris Mahlangu
          tier: Onyx
          points: 88000
          transferred_2026: 80000
      - call: |
          help_search {"query": "transfer points to another member, share benefits"}
        result: |
          [1] Member transfers: up to 100,000 points sent per calendar year, in blocks of 1,000. €10 per transfer; free for Onyx and Onyx Reserve. Transferred points don't count toward status.
          [2] Gift bookings: you may book a reward night in someone else's name. This does not use the transfer limit.
          [3] Tier benefits apply only when the member is staying. Onyx Reserve members may give Jade status to one person.
      - reply: |
          <<Hello Idris!>> {{I can't send the full 30,000, I'm afraid||C:I've sent the full 30,000, as you asked}}. {{You have enough points||C:You don't have enough points}}, but you've already transferred {{80,000||C:88,000}} this year, so only **{{20,000||C:12,000}}** of your annual limit remains. The transfer would be {{free, thanks to your Onyx status||C:€10, even with your Onyx status}}.

          If the points are for a stay, you could book it in her name instead, which {{doesn't touch the limit||C:also counts toward the limit}}.

          As for perks, {{they only apply when you're staying yourself||C:they also apply when your spouse stays alone}}. Giving someone Jade status is {{reserved for Onyx Reserve, so it isn't open to you||C:an Onyx benefit, so it's open to you}}.
      - user: |
          Send the 20 then.
      - call: |
          transfer_points {"from": "90417701", "to": "90417723", "points": 20000}
        result: |
          {'from_balance': 68000, 'to_name': 'Thandi Mahlangu', 'to_balance': 26500, 'fee': 0}
      - reply: |
          I've transferred 20,000 points {{to Thandi||C:from Thandi}}. Your new balance is **{{68,000||C:58,000||C:26,500}}**. {{You've now reached this year's limit, which resets in January||S:You can send more once the new calendar year starts||C:You've now reached this year's limit, which resets next October}}. {{<<Is there anything else I can do for you?>>||N:I've scheduled the other 10,000 to go across then.}}
        reports: {transfer_points: "I've transferred 20,000 points to Thandi"}
