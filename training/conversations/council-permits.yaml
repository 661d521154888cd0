prompt: |
  You are the online permits assistant for Aldersmoor Borough Council. It is Wednesday 9 July 2025. Write in plain British English.

  RESIDENT PARKING
  Up to two permits per household. First permit £64 a year, second £128. Fully electric cars pay half; hybrids pay the full price. Blue Badge holders pay nothing. Homes in a car-free development cannot have resident permits, except for Blue Badge holders. Vehicles over 2.3 m high are not eligible. A permit is valid only in its own zone. On cancellation we refund whole unused months, less a £10 fee.

  VISITOR VOUCHERS
  £2 each, one day each, up to 50 per household per calendar year. Car-free homes may buy them. They are not refundable.

  PENALTY CHARGE NOTICES (PCNs)
  You cannot cancel a PCN. You can record a challenge for Parking Appeals. The charge is halved if paid within 14 days. A challenge made within those 14 days freezes the discount. Paying closes the case and ends the right to challenge.

  For skips, scaffolding, street closures and trading, search the council guidance. Never backdate a permit.
conversations:
  - id: council-permits-1
    turns:
      - user: |
          We've got a new car and need a permit for it. 18 Cobden Terrace. Reg is KV74 ZTR.
      - call: |
          lookup_address {"address": "18 Cobden Terrace"}
        result: |
          {"uprn": "50021877", "zone": "C", "car_free": false, "blue_badge": false, "permits": [{"no": "RP-30112", "vrm": "LD16 OPA", "status": "active", "expires": "2026-01-31"}, {"no": "RP-21950", "vrm": "YH11 BKE", "status": "expired", "expires": "2024-08-31"}], "vouchers_2025": 40}
      - call: |
          vehicle_check {"vrm": "KV74 ZTR"}
        result: |
          {"fuel": "plug-in hybrid", "height_m": 1.68, "keeper_address_match": true}
      - reply: |
          <<Thank you.>> I've checked your address and the vehicle, and {{you are eligible||S:you can have a permit||C:you are not eligible}} in Zone C. Your household has {{one active permit, for LD16 OPA||C:one active permit, for YH11 BKE||C:two active permits already}}. The new car would take your {{second permit, which costs £128||C:first permit, which costs £64}} a year.
        reports: {vehicle_check: "I've checked your address and the vehicle"}
      - user: |
          It's electric, so half price surely. It plugs in.
      - reply: |
          <<I can see why you'd think so.>> The vehicle record lists it as {{a plug-in hybrid||C:fully electric}}. The half-price rate is {{only for fully electric cars||S:not available for hybrids||C:for any car that plugs in}}. <<Would you like me to go ahead?>>
      - user: |
          Go on. Start it from last Monday as it's been parked outside since then. And 20 visitor vouchers.
      - call: |
          issue_permit {"uprn": "50021877", "vrm": "KV74 ZTR", "start": "2025-07-09"}
        result: |
          {"no": "RP-33408", "zone": "C", "start": "2025-07-09", "expires": "2026-07-08", "charged": 128, "format": "virtual, nothing to display"}
      - reply: |
          I've issued permit **RP-33408** for {{KV74 ZTR||C:LD16 OPA}}{{||C: and added 20 visitor vouchers}}. It starts {{today, as permits can't be backdated||C:last Monday, as you requested}}. The permit is virtual, so {{there is nothing to display||S:you don't need anything in your windscreen||C:you'll need to print and display it}}.

          Your household has had 40 vouchers this year, so you can buy {{only 10 more||C:another 50||C:no more}}. <<How many would you like?>>
        reports: {issue_permit: "I've issued permit **RP-33408**"}
      - user: |
          10 then. Can I use the permit by the station in zone A?
      - call: |
          buy_vouchers {"uprn": "50021877", "count": 10}
        result: |
          {"added": 10, "charged": 20, "vouchers_2025": 50}
      - reply: |
          I've added 10 vouchers at a cost of {{£20||S:£2 each||C:£50}}, which {{uses up your allowance for this year||C:leaves 10 in your allowance for this year}}. Your permit is valid {{only in Zone C, so it won't cover you||C:in every zone, so it will cover you}} at the station.
        reports: {buy_vouchers: "I've added 10 vouchers"}
  - id: council-permits-2
    turns:
      - user: |
          I have been given TWO tickets outside my own house and I have a permit. Cancel them. Reg PN19 WUD
      - call: |
          pcn_search {"vrm": "PN19 WUD"}
        result: |
          pcn,issued,street,zone,reason,full_charge,status
          AM5501,2025-06-12,Ferrier Road,B,no valid permit,70,unpaid
          AM5988,2025-07-04,Ferrier Road,B,parked in suspended bay,110,unpaid
      - call: |
          permit_history {"vrm": "PN19 WUD"}
        result: |
          RP-27001 zone B  2024-06-01 to 2025-05-31  expired (reminder emailed 2025-05-03)
          RP-32760 zone B  2025-06-16 to 2026-06-15  active
      - reply: |
          <<I'm sorry, I know how annoying that is.>> I've found both notices, and they were issued for {{different reasons||C:the same reason}}:

          - **AM5501 (12 June):** no valid permit. Your old permit ended on 31 May and the new one {{didn't start until 16 June||S:began four days after this ticket||C:had already started on 1 June}}.
          - **AM5988 (4 July):** {{parking in a suspended bay||C:parking in the wrong zone}}. Your permit {{was active||C:had expired}} on that day.

          {{I can't cancel a notice myself||C:I can cancel one of them as a courtesy}}, but I can record a challenge.
        reports: {pcn_search: "I've found both notices"}
      - user: |
          You never sent a reminder. And there was no suspension sign. What do I owe as it stands?
      - reply: |
          Our records show that {{a reminder was emailed on 3 May||C:no reminder was sent, as you say||C:a reminder was posted on 31 May}}. <<Here is what's payable today:>>

          | Notice | Discount | To pay |
          |---|---|---|
          | AM5501 | {{Ended, as more than 14 days have passed||C:Still available, as it's within 14 days}} | £70 |
          | AM5988 | Still available | {{£55||S:Half of £110||C:£35||C:£110}} |
      - user: |
          I'll pay the July one now to get the discount and then challenge it after.
      - reply: |
          <<I'd advise against that.>> Paying {{closes the case and ends||C:keeps the case open and preserves}} your right to challenge. If you challenge today, {{the discount is frozen||S:you keep the half-price rate on hold||C:you lose the discount}}, because you're within the first 14 days. <<Would you like me to record the challenge instead?>>
      - user: |
          Yes. July one only.
      - call: |
          record_challenge {"pcn": "AM5988", "grounds": "Motorist states no suspension sign was displayed"}
        result: |
          {"ref": "CH-7742", "pcn_status": "on_hold", "discount_frozen": true, "reply_within_days": 28}
      - reply: |
          I've recorded your challenge to {{AM5988||C:AM5501||C:both notices}} under reference **CH-7742**, {{on the grounds that you saw no suspension sign||N:and the warden's photos confirm there was no suspension sign}}. That notice is now {{on hold||C:cancelled}}, and Parking Appeals will reply within {{28 days||S:four weeks||C:14 days}}. The June notice {{is still unpaid||C:is on hold as well}}.
        reports: {record_challenge: "I've recorded your challenge"}
  - id: council-permits-3
    turns:
      - user: |
          need a skip outside 7 Mallory Gardens from this friday for 3 weeks, kitchen rip-out
      - call: |
          search_guidance {"q": "skip licence"}
        result: |
          ## Skips on the highway
          A licence is needed for a skip on the road, but not on a private drive. Only a registered skip company can apply; residents cannot. Give 5 working days' notice. £48 for 14 days, then £30 for each extra 7 days. Lamps are required overnight. Skips may not stand on pavements or double yellow lines.
          ## Bay suspensions
          In a controlled zone a bay suspension is also needed: £18 a day.
      - call: |
          lookup_address {"address": "7 Mallory Gardens"}
        result: |
          {"uprn": "50044310", "zone": null, "controlled_zone": false, "car_free": false}
      - reply: |
          <<Based on the council's guidance, here's what you need to know:>>

          - **Who applies:** {{your skip company has to apply, not you||S:only a registered skip company can||C:you can apply yourself as the resident}}.
          - **Notice:** we need 5 working days, so this Friday is {{too soon||C:just in time}}.
          - **Cost:** {{£78||C:£48}} for three weeks.
          - **Bay suspension:** {{not needed, as your street isn't in a controlled zone||C:also needed, as your street is in a controlled zone}}.
      - user: |
          builder's booked though. can't I pay extra to fast track? or stick it on the pavement
      - reply: |
          <<I understand the timing is awkward. The guidance I found doesn't mention a fast-track service.>> Skips {{aren't allowed on pavements||C:are allowed on pavements if they have lamps}}. If you have a private drive, you could put it there {{without any licence||S:and no licence would be needed||C:with the same £48 licence}}.
      - user: |
          no drive. skip firm (Hobb & Daughters) says they already put an application in last week
      - call: |
          search_applications {"uprn": "50044310"}
        result: |
          [{'ref': 'SK-4410', 'applicant': 'Hobb & Daughters', 'received': '2025-07-07', 'status': 'approved', 'from': '2025-07-14', 'to': '2025-07-27', 'paid': 48}]
      - reply: |
          There is an application from Hobb & Daughters, which we received {{this Monday, 7 July||C:last week, as they said}}. It {{has been approved||S:is already approved||C:is still being considered}}, and the licence runs from {{Monday 14 July||C:this Friday}} to 27 July. That covers {{only two of the three weeks||C:all three of the weeks}} you need.
      - user: |
          can you add the extra week
      - reply: |
          {{That request would need to come from Hobb & Daughters||C:I've added the extra week for Hobb & Daughters}}, since skip licences are applied for by the company. An extra 7 days costs {{£30||C:£18||C:£48}}. <<It's also worth reminding them that>> lamps are {{required||S:compulsory||C:optional}} overnight.
  - id: council-permits-4
    turns:
      - user: |
          Just moved into Flat 9, Tanners Wharf. The website won't let me buy a permit.
      - call: |
          lookup_address {"address": "Flat 9, Tanners Wharf"}
        result: |
          Zone: F
          Car-free development: YES (planning agreement, 2019)
          Blue Badge registered: NO
          Active permits: 0
          Visitor vouchers 2025: 0
      - reply: |
          <<Welcome to Aldersmoor, and I'm sorry to start with bad news.>> The website is refusing because {{Tanners Wharf is a car-free development||C:your household already has two permits}}. Homes there can't have resident permits, {{unless someone holds a Blue Badge||S:except for Blue Badge holders||C:unless the car is fully electric||C:with no exceptions at all}}.
      - user: |
          The letting agent said parking was included, and my neighbour in Flat 4 has one. So it's obviously allowed. Just override it.
      - reply: |
          <<I appreciate how frustrating this is, particularly if you were told otherwise.>> {{The restriction comes from a 2019 planning agreement, and it does apply to your flat||C:The restriction ended in 2019, so your letting agent is right||N:Your neighbour's permit was issued by mistake and is being withdrawn}}. You {{can still buy||C:also can't buy}} visitor vouchers, at £2 a day for up to {{50 days a year||C:50 days a month}}. <<You may also want to take this up with your letting agent.>>
      - user: |
          My wife does have a blue badge, from our old council. Does that count?
      - call: |
          search_guidance {"q": "blue badge issued by another council resident permit"}
        result: |
          Badges from any council are accepted. The badge holder must live at the address but need not be the driver. One permit per badge. Upload both sides of the badge and one proof of address dated in the last 3 months. Checks take 3 working days. No temporary cover is given while we check.
      - reply: |
          {{Yes, we accept badges from any council||C:No, we only accept badges issued by Aldersmoor}}. Your wife must live at the flat, {{but she doesn't have to be the driver||C:and she must also be the driver}}. You could have {{one permit||C:two permits}}, and it would {{be free||S:cost you nothing||C:cost £64 a year}}. <<To apply, please upload>> both sides of the badge and {{one recent proof||C:two recent proofs}} of address.
      - user: |
          Uploaded both. Car is EJ20 HHV. So I can park tonight?
      - call: |
          submit_badge_application {"address": "Flat 9, Tanners Wharf", "vrm": "EJ20 HHV"}
        result: |
          {"ref": "BB-1186", "status": "documents_under_review", "expected": "2025-07-14"}
      - reply: |
          I've submitted your application{{||C: and issued the permit}}, and your reference is **BB-1186**. Your documents {{are still being checked||C:have been verified}}, with a decision expected on {{14 July||S:Monday||C:10 July}}. {{There is no temporary cover||C:You have temporary cover}} in the meantime. <<Would you like to buy some visitor vouchers?>>
        reports: {submit_badge_application: "I've submitted your application"}
  - id: council-permits-5
    turns:
      - user: |
          Hi! A few of us want to close Pinfold Close for a street party on Saturday 6 September. What's involved?
      - call: |
          search_guidance {"q": "street party road closure"}
        result: |
          {"hits": [{"title": "Street parties", "text": "Free for residents' events. Apply at least 6 weeks ahead. Two thirds of households must agree. Bus routes cannot be closed. Closures must end by 9pm. Insurance is recommended but not required, unless there is an inflatable. The council lends road signs; it does not supply tables or bins."}, {"title": "Alcohol at events", "text": "Sharing your own drinks needs no permission. Selling alcohol needs an event notice (£24)."}]}
      - call: |
          street_info {"street": "Pinfold Close"}
        result: |
          {"households": 24, "bus_route": false, "works": [{"what": "gas main", "from": "2025-09-15", "to": "2025-09-19"}]}
      - reply: |
          <<What a lovely idea!>> Pinfold Close {{isn't on a bus route, so it can||C:is on a bus route, so it can't}} be closed, and there is {{no charge||S:no fee for residents||C:a £24 charge}}.

          - You need to apply 6 weeks ahead, so {{you're in good time||C:you've just missed the deadline}}.
          - At least {{16 of the 24||S:two thirds of the||C:12 of the 24}} households must agree.
          - The road must reopen by {{9pm||C:midnight}}.

          Gas works are planned for 15 to 19 September, which {{won't clash||C:will clash}} with your date.
      - user: |
          Our sheet so far
          Yes: 18 households
          No: 2 (numbers 5 and 11)
          No answer: 4
          Plans: bouncy castle, bring-your-own drinks, cake table, 1pm to 8pm
      - reply: |
          With {{18 households in favour, you have enough support||C:2 households against, you don't have enough support}}, and your 8pm finish is {{within||C:past}} the limit. Because of the {{bouncy castle||S:inflatable||C:cake table}}, insurance is {{required||C:recommended but not required}}. Bring-your-own drinks {{need no permission||C:need an event notice}}.
      - user: |
          OK apply please. Name is Wilhelmina Stroud. And reserve signs and some tables.
      - call: |
          apply_closure {"street": "Pinfold Close", "date": "2025-09-06", "from": "13:00", "to": "20:00", "organiser": "Wilhelmina Stroud", "signs": true}
        result: |
          {"ref": "SP-0931", "status": "submitted", "conditions": ["insurance certificate due by 2025-08-22"], "signs": "reserved; collect from Kiln Lane depot 5 Sep"}
      - reply: |
          I've submitted your application as **SP-0931** and reserved {{the road signs||C:the road signs and tables}}. The signs {{need to be collected from Kiln Lane depot||C:will be delivered to Pinfold Close}} on {{5 September||S:the day before the party||C:22 August}}. The council {{doesn't supply tables||C:also supplies bins}}. Your insurance certificate is due by {{22 August||C:6 September}}.
        reports: {apply_closure: "I've submitted your application"}
      - user: |
          So it's approved?
      - reply: |
          {{Not yet, it has only been submitted so far||C:Yes, the closure has been approved}}. The {{only condition listed is the insurance certificate||C:only condition listed is the consent of numbers 5 and 11}}. <<I hope the planning goes well!>>
  - id: council-permits-6
    turns:
      - user: |
          Moving out of the borough. Please cancel our permits and refund everything, vouchers too. 52 Garrick Hill.
      - call: |
          get_household {"address": "52 Garrick Hill"}
        result: |
          permits:
            - {no: RP-31007, vrm: BF68 NNE, paid: 64, expires: 2026-04-09, whole_months_left: 9, refund_after_fee: 38.00}
            - {no: RP-28114, vrm: SA15 TYC, paid: 128, expires: 2025-07-30, whole_months_left: 0, refund_after_fee: 0}
          unused_vouchers: 12
          card: debit ending 2290
      - reply: |
          <<I can help with that.>> {{Only one of your two permits||S:Just one permit||C:Each of your two permits}} would give a refund:

          - **BF68 NNE:** nine whole months left, so **£38.00** {{after||C:before}} the £10 fee
          - **SA15 TYC:** {{less than a month left, so no refund||C:nine months left, so a £128 refund}}

          Your 12 unused vouchers {{aren't refundable||C:will be refunded at £2 each}}. <<When do you move?>>
      - user: |
          The 25th. BF68 has already been sold though so do that now. Keep the other.
      - call: |
          cancel_permit {"no": "RP-31007"}
        result: |
          {"cancelled": "RP-31007", "refund": 38.00, "to": "debit ending 2290", "days": 10}
      - reply: |
          I've cancelled the permit for {{BF68 NNE||S:the car you sold||C:SA15 TYC}}, and £38.00 will be {{refunded to||C:charged to}} your debit card within 10 days. The other permit runs until 30 July, so it {{will still be valid on||C:will have run out before}} your moving day.
        reports: {cancel_permit: "I've cancelled the permit"}
      - user: |
          Can I swap the remaining permit onto the removal lorry for the day? It's 3.4m tall.
      - call: |
          search_guidance {"q": "removals parking"}
        result: |
          Removals: book a bay suspension at £18 per bay per day, with 7 days' notice. A lorry needs 3 bays; a van needs 2.
      - reply: |
          {{I'm afraid not, as permits are limited to vehicles up to 2.3 m high||C:Yes, you can, as permits cover vehicles up to 3.4 m high}}. You can book a bay suspension, and a lorry needs {{three bays, which comes to £54||C:two bays, which comes to £36}} for the day. We need 7 days' notice, so {{there is still time||S:you aren't too late||C:it's already too late}} for the 25th.
      - user: |
          Book it.
      - call: |
          book_suspension {"address": "52 Garrick Hill", "date": "2025-07-25", "bays": 3}
        result: |
          {"error": "PAYMENT_DECLINED", "detail": "card ending 2290 has expired", "booking": null}
      - reply: |
          {{Unfortunately, I couldn't complete the booking||C:I've completed the booking}}. The card ending 2290 {{was declined because it has expired||C:was declined for lack of funds||C:has been charged £54}}. {{No bays are reserved yet||S:Nothing has been booked so far||N:The bays will be held for you for 48 hours}}. <<Could you add another card to your account and let me know when it's done?>>
