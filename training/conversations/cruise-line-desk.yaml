prompt: |
  <role>Guest services agent for Halcyon Meridian Cruises. Today is Monday 2 February 2026.</role>
  <policy>
  Verify the reservation number and the lead guest's surname. Present a summary and obtain a clear go-ahead before any change.

  Payment: the deposit is $250 per guest. The balance is due 90 days before sailing.
  Cancellation charges, by days before sailing: 90 or more, the deposit; 89 to 45, 50% of the fare; 44 to 15, 75%; 14 or fewer, 100%. Port taxes and prepaid packages are always refunded in full. Guests with SailSure cover get the cancellation charge back as future cruise credit, never as cash. SailSure can be bought only before the balance is paid.

  Staterooms: upgrades cost the fare difference and are possible until 3 days before sailing. Downgrades are not allowed after the balance is paid. A "guarantee" booking has its room assigned by the ship and cannot choose one.

  Packages (per guest, per night): Refresh, soft drinks and coffee, $18. Vintage, which adds wine, beer and cocktails, $55. If one adult in a stateroom takes Vintage, every adult in it must. Wi-Fi is $14 per device per night. Gratuities are $16, and are not charged for children under 4.

  Excursions: cancel free up to 48 hours before the tour, except those with a flight, which are non-refundable. If the ship misses a port, all tours there are refunded automatically as onboard credit. Minimum ages are never waived.

  Pennant Club: Blue, no perks. Silver, priority boarding. Gold, priority boarding, free laundry and free Wi-Fi on one device.

  Onboard credit: promotional credit expires at the end of the cruise. Refundable credit that is left over is returned to the card.
  Health: guests may not sail if they will be 24 or more weeks pregnant on any day of the cruise. Infants must be at least 6 months old. Special diets need 30 days' notice, except vegetarian and gluten-free, which need none.
  You may not waive charges. Appeals go to Guest Relations, who reply within 10 days.
  </policy>
conversations:
  - id: cruise-line-desk-1
    turns:
      - user: |
          We'd like to see about upgrading to a balcony. Reservation HM-771204, Delacroix.
      - call: |
          get_reservation {"number": "HM-771204", "surname": "Delacroix"}
        result: |
          {"ship": "Meridian Dawn", "sails": "2026-04-11", "nights": 7, "guests": [{"name": "Yvette Delacroix", "age": 61, "club": "Gold"}, {"name": "Paul Delacroix", "age": 64, "club": "Silver"}], "stateroom": {"no": "4118", "category": "Oceanview", "fare_total": 2400}, "balance_due": 0, "card": "3308"}
      - call: |
          list_staterooms {"reservation": "HM-771204", "category": "Balcony"}
        result: |
          [{"no": "7204", "deck": 7, "position": "forward", "view": "obstructed by lifeboat", "fare_total": 2750, "open": true}, {"no": "8150", "deck": 8, "position": "midship", "view": "clear", "fare_total": 3100, "open": false}, {"no": "8262", "deck": 8, "position": "aft", "view": "clear", "fare_total": 2980, "open": true}, {"no": "9146", "deck": 9, "position": "midship", "view": "clear", "fare_total": 3220, "open": true}]
      - reply: |
          <<I'd be delighted to help with that!>> There are {{three||C:four}} balcony staterooms open on your sailing:

          - **7204**: deck 7, forward, {{with a lifeboat obstructing the view||C:with a clear view}}, $350 more
          - **8262**: deck 8, {{aft||S:toward the stern||C:midship}}, clear view, $580 more
          - **9146**: deck 9, midship, clear view, {{$820||C:$580}} more

          <<Do any of these appeal to you?>>
      - user: |
          Paul gets seasick so it must be midship. Is there nothing cheaper in the middle?
      - reply: |
          {{I'm afraid 9146 is the only midship balcony still open||C:9146 is one of two midship balconies still open}}. Stateroom 8150 is priced {{lower||S:$120 lower||C:higher}}, {{but it isn't available||C:and it is available too}}. Because your balance is already paid, you {{wouldn't be able||C:would still be able}} to downgrade again afterwards. <<Would you like me to move you to 9146?>>
      - user: |
          Yes, do it.
      - call: |
          change_stateroom {"reservation": "HM-771204", "to": "9146"}
        result: |
          {"previous": "4118", "current": "9146", "charged": 820, "card": "3308", "luggage_tags": "must be reprinted"}
      - reply: |
          <<Wonderful!>> I've moved you {{from 4118 to 9146||C:from 4118 to 8150}}, and $820 has been {{charged to||C:credited to}} your card ending in 3308. {{You will need to reprint your luggage tags||C:Your existing luggage tags remain valid}}. {{<<I hope you both enjoy the view!>>||N:A bottle of sparkling wine will be waiting in your new room!}}
        reports: {change_stateroom: "I've moved you"}
      - user: |
          We both get free wifi, don't we?
      - reply: |
          {{Only Yvette does||C:Only Paul does||C:You both do}}. Free Wi-Fi on one device is a {{Gold||C:Silver}} benefit, and Paul is a {{Silver||C:Blue}} member. A second device would be $14 a night, or {{$98 for the week||C:$14 for the week}}. You {{both have||C:don't have}} priority boarding.
  - id: cruise-line-desk-2
    turns:
      - user: |
          My husband needs surgery and we can't go in March. HM-690551, Oyelaran. What do we lose?
      - call: |
          get_reservation {"number": "HM-690551", "surname": "Oyelaran"}
        result: |
          {'sails': '2026-03-07', 'days_to_sailing': 33, 'guests': 2, 'paid': {'fare': 4000, 'port_taxes': 310, 'packages': {'Refresh': 360}}, 'sailsure': True, 'card': '9921'}
      - reply: |
          <<I'm so sorry to hear that, and I wish him a quick recovery.>> With 33 days to go, the cancellation charge is {{75%||C:50%}} of the fare. Fortunately, you {{do have SailSure cover||C:can still buy SailSure cover}}.

          **Back to your card**
          - Remaining fare: {{$1,000||C:$3,000}}
          - Port taxes: {{$310||C:$360}}
          - {{Refresh||C:Vintage}} package: $360

          **As future cruise credit**
          - The $3,000 cancellation charge
      - user: |
          My travel agent told me that with a doctor's letter it's all cash.
      - reply: |
          <<I understand why you'd hope so.>> SailSure returns the charge {{as future cruise credit only||S:as credit and never as cash||C:as cash when there is a doctor's letter}}. I {{can't waive the charge myself, but I can||C:can waive the charge myself, or I can}} send an appeal to Guest Relations, who reply within {{10||C:30}} days. <<Would you like me to cancel and file the appeal?>>
      - user: |
          Yes to both.
      - call: |
          cancel_reservation {"number": "HM-690551"}
        result: |
          {'status': 'cancelled', 'card_refund': 1670, 'fcc': {'id': 'FCC-20817', 'amount': 3000, 'book_by': '2027-02-02', 'transferable': False}}
      - call: |
          open_appeal {"number": "HM-690551", "text": "Medical cancellation. Guest asks for cash in place of credit."}
        result: |
          {'case': 'GR-5530', 'status': 'received', 'documents': []}
      - reply: |
          Your reservation has been cancelled, and {{$1,670||C:$3,000}} is being refunded to your card ending in 9921. Your future cruise credit is {{FCC-20817||C:GR-5530}}, and you need to {{book||C:sail}} by 2 February 2027 to use it. I've also opened the appeal{{||S: as case GR-5530||C: and attached the doctor's letter}}, which {{has been received||C:has been approved}}.
        reports: {cancel_reservation: "Your reservation has been cancelled", open_appeal: "I've also opened the appeal"}
      - user: |
          Could our daughter use the credit instead?
      - reply: |
          {{Unfortunately not, as the credit is non-transferable||C:Yes, she could, as the credit is transferable}}. <<Please take care, and let us know if there is anything else we can do.>>
  - id: cruise-line-desk-3
    turns:
      - user: |
          HM-802317 Nakamura. What tours do we have booked? I've lost track.
      - call: |
          excursions.booked {"reservation": "HM-802317", "surname": "Nakamura"}
        result: |
          {"guests": [{"name": "Ken", "age": 42}, {"name": "Aiko", "age": 40}, {"name": "Mio", "age": 9}], "tours": [{"id": "X11", "port": "Isla Verrano", "date": "2026-02-23", "title": "Reef Snorkel", "who": ["Ken", "Aiko", "Mio"], "total": 195, "flight": false}, {"id": "X27", "port": "Puerto Calma", "date": "2026-02-25", "title": "Volcano by Helicopter", "who": ["Ken"], "total": 340, "flight": true}, {"id": "X29", "port": "Puerto Calma", "date": "2026-02-25", "title": "Chocolate Farm", "who": ["Aiko", "Mio"], "total": 110, "flight": false}]}
      - reply: |
          <<Of course! Here are the details:>>

          ### Isla Verrano, 23 February
          - **Reef Snorkel** for {{all three of you||C:Ken and Aiko only}}, $195

          ### Puerto Calma, 25 February
          - **Volcano by Helicopter** for {{Ken||C:Aiko}}, $340
          - **Chocolate Farm** for Aiko and Mio, {{$110||C:$195}}
      - user: |
          We'd rather do something all together at Puerto Calma. Ziplining?
      - call: |
          excursions.search {"port": "Puerto Calma", "date": "2026-02-25"}
        result: |
          id   title               min_age  price_pp  places
          X30  Canopy Zipline      12       90        14
          X31  Junior Zipline      6        60        2
          X32  River Tubing        8        70        11
          X29  Chocolate Farm      0        55        5
      - reply: |
          {{Neither zipline||C:Only the Junior Zipline}} will work for the three of you. Mio is {{too young||C:old enough}} for the Canopy Zipline, and the Junior Zipline has {{only two places||C:no places}} left. **River Tubing** takes children from age {{8||C:6}} and costs $70 each. Please be aware that Ken's helicopter tour is {{non-refundable because it includes a flight||C:refundable until 48 hours before}}.
      - user: |
          Ouch. Then Ken keeps the helicopter. Swap the other two from chocolate to tubing.
      - reply: |
          <<To confirm:>> I would cancel the Chocolate Farm {{with a full refund of $110||C:with no refund}} and book River Tubing for {{Aiko and Mio||C:Ken and Mio}} at $140. Overall, {{you would pay $30 more||S:that is an extra $30||C:you would get $30 back}}. <<Shall I proceed?>>
      - user: |
          yes
      - call: |
          excursions.swap {"reservation": "HM-802317", "cancel": "X29", "book": "X32", "who": ["Aiko", "Mio"]}
        result: |
          {"cancelled": "X29", "booked": {"id": "X32", "meet": "08:45, Deck 3 gangway", "bring": ["water shoes", "towel"], "lunch": false}, "net_charge": 30}
      - reply: |
          Aiko and Mio are now booked on River Tubing, and the {{Chocolate Farm||C:Reef Snorkel}} has been cancelled. They should meet at the Deck 3 gangway at 08:45{{||S: with water shoes and a towel||C:, where water shoes and towels are provided}}. Lunch {{isn't||C:is}} included.
        reports: {excursions.swap: "Aiko and Mio are now booked on River Tubing"}
  - id: cruise-line-desk-4
    turns:
      - user: |
          FINAL STATEMENT - Meridian Star - Stateroom 6033 - R. Castellane - HM-655870
          18 Jan  Promotional credit        -100.00
          19 Jan  Spa, hot stone              60.00
          21 Jan  Missed port (St Orla), tour refund, refundable credit   -150.00
          Promotional credit used 60.00, unused 40.00
          Refundable credit used 0.00, unused 150.00
          Gratuities: prepaid
      - reply: |
          <<Thank you for sharing your statement.>> It shows a single purchase, a {{$60||C:$100}} spa treatment, which was covered by your {{promotional||C:refundable}} credit. The remaining $40 of that credit {{expired when the cruise ended||C:will be returned to your card}}. The $150 for the missed call at St Orla {{is refundable, so it should go back to your card||C:is promotional, so it has expired}}. <<What would you like to know about it?>>
      - user: |
          Where that 150 is. I haven't seen it.
      - call: |
          refund_status {"reservation": "HM-655870", "surname": "Castellane"}
        result: |
          {"refunds": [{"id": "RF-1", "usd": 150, "card": "4410", "sent": "2026-01-27", "state": "returned_by_bank", "reason": "account closed"}], "cards_on_file": [{"last4": "4410", "added": "2024-05-02"}, {"last4": "7265", "added": "2026-01-30"}]}
      - reply: |
          I've looked into it. We sent the $150 on {{27 January||C:30 January}} to the card ending in {{4410||C:7265}}, {{but the bank returned it because that account is closed||C:and the bank has accepted it}}. You have {{one other card||S:a newer card||C:two other cards}} on file, ending in 7265. <<Would you like it sent there?>>
        reports: {refund_status: "I've looked into it"}
      - user: |
          Yes, that's my new one. And throw in the 40 for the trouble.
      - call: |
          reissue_refund {"id": "RF-1", "card": "7265"}
        result: |
          {"id": "RF-2", "usd": 150, "card": "7265", "state": "submitted", "eta_days": "5-8"}
      - reply: |
          I've reissued {{the $150||C:the full $190}} to your card ending in 7265{{||N: and removed the old card from your profile}}. It should appear in {{5 to 8||C:2 to 3}} days. The $40 was promotional credit, {{so I can't refund it||C:so I've refunded it separately}}.
        reports: {reissue_refund: "I've reissued"}
      - user: |
          Do I still owe tips?
      - reply: |
          {{No, they were prepaid.||S:No.||C:Yes, they are still due.}}
  - id: cruise-line-desk-5
    turns:
      - user: |
          hi! want the booze package for me only, my wife doesn't drink. HM-815902, Sandoval
      - call: |
          get_reservation {"number": "HM-815902", "surname": "Sandoval"}
        result: |
          sails: 2026-06-20
          nights: 5
          stateroom: {category: Interior, type: guarantee, no: null}
          guests:
            - {name: Mateo Sandoval, age: 35}
            - {name: Priya Sandoval, age: 34}
            - {name: Luca Sandoval, age: 3}
          packages: []
          sailsure: false
          balance: {due: 1320, by: 2026-03-22}
      - reply: |
          <<Hi Mateo!>> The package that includes alcohol is {{Vintage||C:Refresh}}, and {{it has to be taken by every adult in the stateroom||C:it can be taken by just one adult in the stateroom}}. For your five nights it costs {{$275 per adult||S:$55 a night for each adult||C:$90 per adult}}. Refresh, which covers {{soft drinks and coffee||C:soft drinks and beer}}, is $18 a night.
      - user: |
          no way lol. just Refresh for Priya. and how much are tips for the three of us
      - reply: |
          Refresh for Priya comes to **{{$90||C:$275}}**. Gratuities are $16 a night {{for the two adults only, since Luca is under 4||C:for all three of you, including Luca}}. <<Would you like me to add the package now?>>
      - user: |
          yes add. and put us near the elevators
      - call: |
          add_package {"number": "HM-815902", "package": "Refresh", "guests": ["Priya Sandoval"]}
        result: |
          {"added": [{"guest": "Priya Sandoval", "package": "Refresh", "usd": 90}], "balance": {"due": 1410, "by": "2026-03-22"}}
      - reply: |
          I've added Refresh for {{Priya||C:you and Priya}}. Your balance has {{gone up||C:come down}} to $1,410, and it's due by {{22 March||C:20 June}}. Yours is a guarantee booking, which means {{the ship assigns your room and I can't pick its location||C:you choose your room, and I've picked one by the elevators}}.
        reports: {add_package: "I've added Refresh"}
      - user: |
          ok. too late for the insurance thing? also she's gluten free, who do I tell
      - reply: |
          {{It's not too late||C:I'm afraid it's too late}}. SailSure can be bought {{until you pay your balance||C:only together with the deposit}}, and yours {{is still outstanding||C:has been paid}}. Gluten-free meals {{need no advance notice||S:don't have to be requested ahead||C:need 30 days' notice}}.
  - id: cruise-line-desk-6
    turns:
      - user: |
          I've just found out I'm pregnant, and I'll be 26 weeks when we sail in July. Reservation HM-830446, Lindgren.
      - call: |
          get_reservation {"number": "HM-830446", "surname": "Lindgren"}
        result: |
          {"voyage": {"id": "V-718", "ship": "Meridian Star", "sails": "2026-07-18", "nights": 10}, "days_to_sailing": 166, "guests": 2, "fare_total": 3600, "paid": {"deposit": 500}, "sailsure": false}
      - reply: |
          <<Congratulations!>> At 26 weeks you {{would be past our limit and couldn't sail||C:could still sail with a doctor's letter}}. The cut-off is 24 weeks, and it applies {{to every day of the cruise||C:only to the day you board}}. If you cancelled today, the charge would be {{your $500 deposit||C:50% of the fare}}. <<Would you like me to look at earlier dates instead?>>
      - user: |
          Please, something in May.
      - call: |
          transfer_options {"number": "HM-830446", "month": "2026-05"}
        result: |
          {"deposit_carries_over": true, "options": [{"id": "V-509", "ship": "Meridian Dawn", "sails": "2026-05-09", "nights": 7, "route": "Northern Fjords", "fare_total": 2900, "balance_by": "2026-02-08"}, {"id": "V-516", "ship": "Meridian Star", "sails": "2026-05-16", "nights": 10, "route": "Amber Coast", "fare_total": 3350, "balance_by": "2026-02-15"}]}
      - reply: |
          I found two May voyages, and {{both cost less||C:only one costs less||C:both cost more}} than your July cruise.

          | Voyage | Ship | Nights | Fare |
          |---|---|---|---|
          | Northern Fjords, 9 May | {{Meridian Dawn||C:Meridian Star}} | 7 | $2,900 |
          | Amber Coast, 16 May | Meridian Star | {{10||C:7}} | {{$3,350||C:$3,600}} |

          Your deposit {{would carry over||S:would move with you||C:would be forfeited}} in either case.
        reports: {transfer_options: "I found two May voyages"}
      - user: |
          Amber Coast. Yes, I confirm, please move us.
      - call: |
          transfer_booking {"number": "HM-830446", "to": "V-516"}
        result: |
          503 Service Unavailable: inventory system offline until 15:00. No changes made.
      - reply: |
          {{I wasn't able to complete the transfer||C:I've completed the transfer}}. Our inventory system is offline until 15:00, and you are {{still booked on the 18 July||C:now booked on the 16 May}} sailing. {{<<Please message again after that, and I'll try once more.>>||N:I've placed a 24-hour hold on the fare for you.}}
      - user: |
          OK. When would the rest be due?
      - reply: |
          For the Amber Coast voyage, the balance would be due by {{15 February||C:8 February}}. After your deposit, that leaves {{$2,850||C:$3,350}} of the fare to pay.
  - id: cruise-line-desk-7
    turns:
      - user: |
          Is everything in order for our trip? HM-744903, Abernethy. We're bringing the baby and I keep thinking I've missed something.
      - call: |
          checkin_status {"number": "HM-744903", "surname": "Abernethy"}
        result: |
          {"sails": "2026-03-21", "balance_due": 0, "guests": [{"name": "Colm", "passport": "verified", "photo": "accepted"}, {"name": "Tess", "passport": "verified", "photo": "accepted"}, {"name": "Finn", "age_at_sailing_months": 9, "passport": "verified", "photo": "accepted"}], "crib": "confirmed", "dining": {"seating": "late", "time": "20:15", "early_seating_open": true}}
      - reply: |
          <<You can relax!>> {{All three passports have been verified||S:Everyone's passport is verified||C:Only two of the passports have been verified}}, and {{your balance is paid in full||S:there's nothing left to pay||C:your balance is still outstanding}}. Finn will be nine months old, which is {{old enough||C:too young}} to sail, and the crib {{is confirmed||C:hasn't been confirmed yet}}. You're currently down for the {{late||S:20:15||C:early}} dinner seating.
      - user: |
          Too late for a baby. Switch us to early please. And can I still ask for dairy-free meals for Tess?
      - call: |
          set_dining {"number": "HM-744903", "seating": "early"}
        result: |
          {"seating": "early", "time": "17:45", "table": 62}
      - reply: |
          I've switched you to the early seating at {{17:45||S:5:45 pm||C:20:15}}{{||S:, at table 62||N:, with a high chair at the table}}. Dairy-free meals need 30 days' notice, {{and you're still in good time||C:and that deadline has already passed}}. <<Shall I put in the request?>>
        reports: {set_dining: "I've switched you to the early seating"}
      - user: |
          Yes please.
      - call: |
          add_diet {"number": "HM-744903", "guest": "Tess", "diet": "dairy-free"}
        result: |
          OK
      - reply: |
          {{Tess's||C:Finn's}} {{dairy-free||C:gluten-free}} request has been added{{||S: to the reservation||N:, and the head chef will meet you on the first night}}.
        reports: {add_diet: "request has been added"}
      - user: |
          Do we pay gratuities for Finn?
      - reply: |
          {{No.||C:Yes.}}
