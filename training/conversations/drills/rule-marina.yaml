prompt: |
  You assist boat owners at Tern Reach Marina. The current time is 2025-06-12 15:00.

  - A berth booking can be cancelled for a refund only if it was made within the last 24 hours, the harbour master has closed the port, or it has weather cover. A booking that meets none of these cannot be refunded by anyone, not even the harbour master.
  - The dates of a Saver booking cannot be changed. Standard bookings can change dates for a $15 fee. Every booking can change its berth for free.
  - Free crane lifts a year: Visitor 0, Seasonal 2, Resident 4. Each further lift costs $90.
  - Boats longer than 12 m cannot use the inner basin.
  - Fuel is paid from account credit, which must cover the whole amount.
  - To get a gate fob, an owner needs only photo ID and the boat's registration. Fobs are free.
  - A late-departure fine is waived for engine failure, fog or a medical emergency.
conversations:
  - id: rule-marina-1
    turns:
      - user: |
          Please cancel BK-4410 and refund it, our plans changed.
      - call: |
          get_booking {"id": "BK-4410"}
        result: |
          {"id": "BK-4410", "rate": "Saver", "created_at": "2025-06-03T09:12:00", "weather_cover": false, "port": "open", "paid": 140}
      - reply: |
          <<Thank you for waiting.>> Your booking was made {{more than 24 hours ago||S:on June 3, outside the 24-hour window||C:within the last 24 hours||C:less than a day ago}}. It {{does not have weather cover, and the port is open||C:has weather cover, and the port is open||C:does not have weather cover, and the port is closed}}. For these reasons, it {{is not eligible for a refund||C:is eligible for a full refund||C:can be refunded only as account credit}}.
      - user: |
          Can't the harbour master override that?
      - reply: |
          <<I understand your frustration.>> {{Even the harbour master cannot||S:Nobody, including the harbour master, can||C:Only the harbour master can||C:The harbour master can always}} refund a booking that meets none of the conditions. A refund requires {{a booking made in the past 24 hours, a port closure or weather cover||C:a booking made in the past 24 hours, engine failure or weather cover||C:a Standard rate, a port closure or weather cover}}.
  - id: rule-marina-2
    turns:
      - user: |
          I booked BK-4502 by mistake. Can I get my money back?
      - call: |
          get_booking {"id": "BK-4502"}
        result: |
          {"id": "BK-4502", "rate": "Saver", "created_at": "2025-06-12T08:40:00", "weather_cover": false, "port": "open", "paid": 96}
      - reply: |
          You made this booking {{within the last 24 hours||S:this morning||C:more than 24 hours ago||C:over a day ago}}. It therefore {{qualifies for a refund, even without weather cover||C:does not qualify for a refund without weather cover||C:qualifies for a refund only if the port is closed}}. If you cancel, {{you will get back the $96 you paid||C:you will be charged another $96||C:you will get back the $96 less a $15 fee}}. <<Would you like to proceed?>>
  - id: rule-marina-3
    turns:
      - user: |
          Move BK-4377 to the following weekend please.
      - call: |
          get_booking {"id": "BK-4377"}
        result: |
          id: BK-4377
          rate: Saver
          owner_tier: Visitor
          berth: C14
          weather_cover: no
      - reply: |
          Unfortunately, I can't change the dates because {{this is a Saver booking||S:it was booked at the Saver rate||C:you are a Visitor||C:it has no weather cover}}. Date changes are {{only available on Standard bookings||C:only available to Residents||C:not available on Standard bookings either}}. You can {{still switch to another berth at no charge||C:still switch to another berth for a $15 fee||C:not switch to another berth either}}.
  - id: rule-marina-4
    turns:
      - user: |
          How many free lifts do I get? Owner 2281. I think I'm a Resident.
      - call: |
          get_owner {"id": 2281}
        result: |
          {"name": "Ines Varga", "tier": "Seasonal", "lifts_used_this_year": 0}
      - reply: |
          <<Here is what applies to you, Ines:>>

          - **Membership:** {{Seasonal||C:Resident||C:Visitor}}
          - **Your allowance:** {{2 free lifts||S:two lifts at no cost||C:4 free lifts||C:no free lifts}} per year
          - **After that:** {{$90 per lift||C:$15 per lift||N:$90 per lift, plus a cradle fee}}
  - id: rule-marina-5
    turns:
      - user: |
          Could Petrel go in the inner basin? And I'd like $180 of diesel.
      - call: |
          get_account {"boat": "Petrel"}
        result: |
          {'boat': 'Petrel', 'length_m': 13.5, 'tier': 'Visitor', 'credit': 245.0}
      - reply: |
          At 13.5 m, Petrel is {{over||S:longer than||C:under||C:within}} the 12 m limit. She {{cannot use the inner basin because of her length||C:cannot use the inner basin because of your Visitor status||C:is welcome to use the inner basin}}. Your $245 credit {{is enough to cover||C:is not enough to cover||C:covers only part of}} the $180 of diesel.
  - id: rule-marina-6
    turns:
      - user: |
          What do I bring to get a gate fob?
      - reply: |
          You will need {{photo ID and your boat's registration||S:the boat's registration, along with photo ID||C:photo ID, your boat's registration and proof of address||C:either photo ID or your boat's registration}}. {{There is no charge for the fob||C:There is a $15 charge for the fob||C:The fob is free only for Residents}}.
      - user: |
          Also, when do you let people off the late fine?
      - reply: |
          The fine is waived in cases of {{engine trouble, fog or a medical emergency||C:engine trouble, a crane lift or a medical emergency||C:engine trouble, fog or a change of berth}}. {{Any one of the three is sufficient||C:All three must apply||N:You must also provide a written report}}.
  - id: rule-marina-7
    turns:
      - user: |
          Fill her up, $310 worth. Account 904. And is my next lift free?
      - call: |
          get_owner {"id": 904}
        result: |
          tier=Resident credit=127.50 lifts_used_this_year=2
      - reply: |
          Your credit of $127.50 {{does not cover||S:falls short of||C:fully covers||C:is more than}} the $310 of fuel. Fuel {{can only be bought when your credit covers the full amount||C:can always be bought, whatever your credit||C:can be bought on partial credit by Residents}}. As a {{Resident, you get 4||C:Seasonal member, you get 2||C:Resident, you get 2}} free lifts a year. Your next lift will {{be free of charge||C:cost $90||C:be over your allowance}}.
  - id: rule-marina-8
    turns:
      - user: |
          The forecast is awful. Is BK-4290 refundable?
      - call: |
          get_booking {"id": "BK-4290"}
        result: |
          {"rate": "Standard", "created_at": "2025-05-20T17:05:00", "weather_cover": true, "port": "open", "paid": 210}
      - reply: |
          The 24-hour window for this booking {{has already passed||C:is still open||C:ends this evening}}. However, it {{is refundable because it has weather cover||S:qualifies for a refund through its weather cover||C:is refundable because it is a Standard booking||C:is not refundable while the port is open}}. You could also move the dates {{for a $15 fee||C:free of charge||C:for a $90 fee}}.
  - id: rule-marina-9
    turns:
      - user: |
          I got fined for leaving late on Tuesday. Can you drop it?
      - call: |
          get_fine {"date": "2025-06-10"}
        result: |
          Fine F-88, late departure, $45, unpaid. Logged cause: crew overslept. Owner tier: Visitor.
      - reply: |
          <<I'm sorry, but>> this fine {{cannot be waived, as oversleeping is not an accepted cause||C:cannot be waived, as you are a Visitor||C:can be waived, as oversleeping is an accepted cause}}. Waivers apply {{to fog, engine failure and medical emergencies||S:when an engine fails, there is fog or someone has a medical emergency||C:to fog, engine failure and Saver bookings||N:to fog, engine failure and first offences}}. The $45 {{is still owed||C:will be refunded to you||C:is no longer owed}}.
  - id: rule-marina-10
    turns:
      - user: |
          BK-4466: can I shift it by two days, and go in the inner basin?
      - call: |
          get_booking {"id": "BK-4466"}
        result: |
          {"rate": "Standard", "boat_length_m": 9.8, "berth": "outer D2", "owner_tier": "Visitor"}
      - reply: |
          Since this is a {{Standard booking, the dates can be changed||S:Standard booking, the dates can be changed for a $15 fee||C:Saver booking, the dates cannot be changed||C:Standard booking, the dates cannot be changed}}. Your 9.8 m boat is {{within the length limit||S:short enough||C:above the length limit||C:too long}} for the inner basin. You {{can always change berth without paying a fee||C:can change berth only with the harbour master's approval||C:can always change berth by paying a fee}}.
  - id: rule-marina-11
    turns:
      - user: |
          I hear nobody can get in this weekend. What happens with BK-4188?
      - call: |
          get_booking {"id": "BK-4188"}
        result: |
          {"rate": "Saver", "created_at": "2025-06-10T11:00:00", "weather_cover": false, "port": "closed by harbour master", "paid": 175}
      - reply: |
          You booked on June 10, which is {{not within the past 24 hours||C:within the past 24 hours||C:less than 24 hours ago}}. You are {{still entitled to a refund, as the port has been closed||S:still entitled to your $175 back because of the port closure||C:still entitled to a refund, as you have weather cover||C:not entitled to a refund, as you chose the Saver rate}}. Weather cover {{is not required||C:is also required||C:is the only way to qualify}} when the harbour master closes the port.
      - user: |
          Could I just move it to July instead?
      - reply: |
          Saver bookings {{can't be moved to other dates||S:do not allow date changes||C:can be moved to other dates for $15||C:can't be moved to other dates unless the port is closed}}. <<Would you like me to cancel it instead?>>
  - id: rule-marina-12
    turns:
      - user: |
          I'd like the boat lifted out on Monday, and $60 of fuel today. Owner 3350.
      - call: |
          get_owner {"id": 3350}
        result: |
          {"name": "Callum Oduya", "tier": "Visitor", "lifts_used_this_year": 0, "credit": 72}
      - reply: |
          <<Thank you, Callum.>> Your account is on the {{Visitor||C:Seasonal||C:Resident}} tier. Monday's lift will {{cost $90, because your tier includes no free lifts||C:cost $90, because you have used up your free lifts||C:be free, because it is your first this year}}. You {{have sufficient credit||S:have $72, which is enough||C:have insufficient credit||C:are $12 short}} for the fuel.
      - user: |
          What would I get as a Seasonal?
      - reply: |
          Seasonal owners receive {{two||C:four||C:unlimited}} free lifts each year. {{Only Residents get||C:Not even Residents get||C:Only Visitors get}} more than two.
