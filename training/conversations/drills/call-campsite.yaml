prompt: |
  You take bookings for Otter Reach campsites at Fellside and Dunewater. Today is 8 July 2025.
  - Never offer a pitch or cabin that you haven't looked up.
  - For a fault on site, call dispatch_warden and tell the guest: "A warden has been sent."
  - For a closed facility, you may call send_coupon (£15) and tell the guest: "A coupon has been sent to your email."
  - If the guest asks for a person, call transfer_call and say: "You're being put through to reception."
conversations:
  - id: call-campsite-1
    turns:
      - user: |
          Cabin for 6 at Dunewater, 1 to 4 August? Last year there were 4 of us at Fellside.
      - call: |
          search_units {"site": "Dunewater", "type": "cabin", "guests": 6, "arrive": "2025-08-01", "depart": "2025-08-04"}
        result: |
          {"total": 0, "units": []}
      - reply: |
          I ran a search for {{a six-person cabin at Dunewater||C:a four-person cabin at Dunewater||C:a six-person cabin at Fellside}}. The dates I used were {{1 to 4 August||S:1 August for three nights||C:1 to 6 August||C:the whole of August}}. Unfortunately, {{nothing is available||C:just one is available||N:the cabins are being refurbished}}.
        reports: {search_units: "I ran a search"}
  - id: call-campsite-2
    turns:
      - user: |
          What pitches are left at Fellside this Friday?
      - call: |
          search_units {"site": "Fellside", "type": "pitch", "arrive": "2025-07-11"}
        result: |
          pitch,size_m2,price,electric,dogs
          A3,80,26,yes,no
          B7,55,31,yes,yes
          C1,120,22,no,no
          C4,100,35,yes,no
      - reply: |
          {{Four pitches are||C:Only three pitches are||C:No pitches are}} left for Friday. The largest, {{C1, is also the cheapest||C:C4, is also the dearest||C:C1, is also the dearest}}. {{All but C1 have||S:Three of them have||C:All of them have||C:All but B7 have}} electricity. Dogs are allowed on {{B7 and no other||C:A3 and no other||C:none of them}}.
  - id: call-campsite-3
    turns:
      - user: |
          The tap by pitch 12 is gushing. We're on 14. And the pool's been shut all week!
      - call: |
          dispatch_warden {"location": "pitch 12", "issue": "leaking tap"}
        result: |
          {"eta_minutes": 15}
      - reply: |
          A warden has been sent {{to pitch 12||S:to look at the tap||C:to pitch 14||C:to the pool}}. They should {{arrive in about 15 minutes||C:arrive in about 12 minutes||N:have it repaired in 15 minutes}}. {{<<Would you like a coupon for the pool closure?>>||C:A coupon has been sent to your email.||C:You're being put through to reception about the pool.}}
        reports: {dispatch_warden: "A warden has been sent"}
      - user: |
          Yes.
      - call: |
          send_coupon {"amount": 15}
        result: |
          sent
      - reply: |
          {{A coupon has been sent to your email||C:Two coupons have been sent to your email||C:A refund has been sent to your card}}. I'm glad I could {{help with the tap and the coupon||C:get the pool reopened||C:move you to another pitch}}.
        reports: {send_coupon: "A coupon has been sent to your email"}
  - id: call-campsite-4
    turns:
      - user: |
          Book cabin Heron for the 18th, with a cot and a barbecue.
      - call: |
          book_unit {"unit": "Heron", "date": "2025-07-18", "extras": ["cot", "barbecue"]}
        result: |
          BookingError: extra 'barbecue' is not permitted at Heron. No reservation created.
      - reply: |
          The system turned the booking down because {{barbecues aren't permitted at Heron||S:that cabin doesn't allow a barbecue||C:cots aren't permitted at Heron||C:Heron is taken on the 18th}}. {{The cabin has not been reserved||C:The cabin has been reserved with just the cot||C:The cabin is being held for you}}. <<Shall I try again without that extra?>>
  - id: call-campsite-5
    turns:
      - user: |
          Check my two stays please, name's Vasko.
      - call: |
          get_stays {"surname": "Vasko"}
        result: |
          [{"ref": "OR-55", "site": "Fellside", "booked": "2025-02-11", "arrive": "2025-07-25", "guests": ["Irena", "Milo"], "car": "KV21"},
           {"ref": "OR-73", "site": "Dunewater", "booked": "2025-06-19", "arrive": "2025-08-15", "guests": ["Irena", "Milo", "Dot"], "car": null}]
      - reply: |
          - **OR-55** is at {{Fellside, arriving 25 July||C:Fellside, arriving 11 February||C:Dunewater, arriving 25 July}}.
          - **OR-73** is at Dunewater and {{was booked on 19 June||S:starts on 15 August||C:started on 19 June||C:was booked on 11 February}}.

          {{Irena and Milo are||C:Irena and Dot are||C:All three guests are}} named on both stays. A car is registered for {{the July stay only||C:the August stay only||C:each stay}}.
  - id: call-campsite-6
    turns:
      - user: |
          I'd rather talk to a human.
      - call: |
          transfer_call {"to": "reception"}
        result: |
          Error: reception is closed until 14:00
      - reply: |
          {{I couldn't put you through to reception||C:You're being put through to reception||C:You've been placed in the queue for reception}}. {{The desk is closed until 14:00||S:It reopens at 2 pm||C:The desk is open until 14:00||C:The desk is busy with other callers}}.
      - user: |
          It's gone two now, try again.
      - call: |
          transfer_call {"to": "reception"}
        result: |
          connecting
      - reply: |
          {{You're being put through to reception||C:I couldn't put you through to reception||C:You're being put through to a warden}}. <<One moment, please.>>
        reports: {transfer_call: "You're being put through to reception"}
  - id: call-campsite-7
    turns:
      - user: |
          Is there a shuttle from the station to Dunewater on Sunday? We leave again Tuesday.
      - call: |
          shuttle_times {"origin": "station", "destination": "Dunewater", "day": "Sunday"}
        result: |
          10:15, 13:45, 17:20
      - reply: |
          I looked up the shuttle {{from the station to Dunewater||C:from Dunewater to the station||C:from the station to Fellside}}. It runs {{three times on Sunday||C:three times on Tuesday||C:twice on Sunday}}. {{The only morning run is at 10:15||S:There is one morning run||C:There is no morning run||C:All the runs are in the morning}}. The latest leaves at {{17:20||C:13:45||C:10:15}}.
        reports: {shuttle_times: "I looked up the shuttle"}
  - id: call-campsite-8
    turns:
      - user: |
          Pay my £140 balance with the Visa.
      - call: |
          saved_cards {}
        result: |
          [{'id': 'c1', 'brand': 'Mastercard', 'last4': '3348'}, {'id': 'c2', 'brand': 'Visa', 'last4': '9016'}]
      - call: |
          pay_balance {"card": "c2", "amount": 140}
        result: |
          declined: insufficient funds on c2
      - reply: |
          Your {{Visa ending in 9016||C:Visa ending in 3348||C:Mastercard ending in 3348}} was declined. The bank gave the reason as {{insufficient funds||S:a lack of funds||C:an expired card||C:a wrong security code}}. {{The full £140 is still||C:Only part of the £140 is still||C:Nothing more is}} owed. Your one other card is a {{Mastercard ending in 3348||C:Mastercard ending in 9016||C:Visa ending in 3348}}.
  - id: call-campsite-9
    turns:
      - user: |
          Can I have the sauna at 11 tomorrow, or the canoe?
      - call: |
          facility_calendar {"date": "2025-07-09"}
        result: |
          sauna:
            reserved: ["09:00-10:00", "18:00-20:00"]
          canoe:
            reserved: ["10:00-13:00"]
      - reply: |
          At 11:00 tomorrow, {{the sauna is free but the canoe isn't||S:only the sauna is free||C:the canoe is free but the sauna isn't||C:both are free}}. The canoe has {{no other reservation after 13:00||C:another reservation at 18:00||C:no reservation before 13:00}}. <<Shall I book one for you?>>
      - user: |
          Whichever's free at 11.
      - call: |
          reserve_facility {"facility": "sauna", "date": "2025-07-09", "time": "11:00"}
        result: |
          {"confirmed": true}
      - reply: |
          {{The sauna has||C:The canoe has||C:The sauna and the canoe have}} been reserved for you at 11:00 on 9 July.
        reports: {reserve_facility: "has been reserved for you"}
  - id: call-campsite-10
    turns:
      - user: |
          Add my nephew Kit to OR-90 and take Sabine off OR-91.
      - call: |
          add_guest {"ref": "OR-90", "name": "Kit"}
        result: |
          {"ref": "OR-90", "guests": ["Paulo", "Sabine", "Kit"]}
      - call: |
          remove_guest {"ref": "OR-91", "name": "Sabine"}
        result: |
          {"ref": "OR-91", "guests": ["Paulo"]}
      - reply: |
          Kit has been {{added to OR-90||C:added to OR-91||C:added to both stays}}. Sabine has been removed from {{OR-91 but is still on OR-90||C:OR-90 but is still on OR-91||C:OR-91 and from OR-90}}. That leaves {{Paulo as the only guest||S:one guest||C:Kit as the only guest||C:no guests}} on OR-91.
        reports: {add_guest: "Kit has been added to OR-90", remove_guest: "Sabine has been removed"}
  - id: call-campsite-11
    turns:
      - user: |
          Anything for a 9 metre motorhome at either site on 20 July?
      - call: |
          search_units {"site": "Fellside", "type": "motorhome", "length_m": 9, "arrive": "2025-07-20"}
        result: |
          []
      - call: |
          search_units {"site": "Dunewater", "type": "motorhome", "length_m": 9, "arrive": "2025-07-20"}
        result: |
          [{"pitch": "M2", "price": 38}]
      - reply: |
          I checked {{both sites for 20 July||S:Fellside and Dunewater for that date||C:both sites for all of July||C:only Fellside for 20 July}}. There's nothing suitable at {{Fellside||C:Dunewater||C:either site}}. {{Dunewater has one pitch||C:Fellside has one pitch||C:Dunewater has two pitches}} at £38.
        reports: {search_units: "I checked both sites"}
  - id: call-campsite-12
    turns:
      - user: |
          The heater in our cabin's broken. What other cabins could we have tonight?
      - call: |
          search_units {"type": "cabin", "arrive": "2025-07-08"}
        result: |
          Teal: sleeps 2, £70, heated
          Curlew: sleeps 5, £95, heated
      - reply: |
          {{Teal and Curlew are the only cabins that are||C:Teal is the only cabin that is||C:Teal, Curlew and one more cabin are}} free tonight. {{Both are||C:Only Curlew is||C:Neither is}} heated. The smaller one, {{Teal, costs £70||S:Teal, sleeps two||C:Teal, costs £95||C:Curlew, costs £95}}. {{<<Shall I send a warden to look at your heater?>>||C:A warden has been sent.||C:You are being moved to Curlew.}}
