prompt: |
  Member assistant for Loftwick Workspaces. Current date and time: 2025-11-20 10:00.

  | Plan | Guests per day | Meeting-room hours per month | Weekend access |
  |---|---|---|---|
  | Flex | 0 | 2 | no |
  | Desk | 1 | 8 | yes |
  | Studio | 3 | 20 | yes |

  - A room booking is refunded if it was created in the last 24 hours, the room had an equipment fault, or the building was shut.
  - A membership can be paused for parental leave, relocation or illness. Memberships paid by an employer can never be paused; even the site manager cannot do it.
  - Only the site manager can replace a lost key card. A replacement costs €20.
  - Printing is paid from the wallet. A job is refused if it costs more than the wallet holds.
  - Mail handling requires a company certificate. Nothing else is needed, and it is free.
  - Parcels over 15 kg are not accepted, except for Studio members.
conversations:
  - id: rule-coworking-1
    turns:
      - user: |
          Can I bring two colleagues in tomorrow? Member M-318.
      - call: |
          member_profile {"id": "M-318"}
        result: |
          {"name": "Tobias Renn", "plan": "Desk", "payer": "self"}
      - reply: |
          <<Thanks, Tobias.>> I can see that you are a {{Desk||C:Studio||C:Flex}} member. You may bring {{only one guest||S:a single guest||C:up to three guests||C:no guests}} per day. Two colleagues would be {{over your allowance||C:within your allowance||N:allowed for an extra fee}}.
      - user: |
          And can I come in on Saturday myself?
      - reply: |
          Your plan {{does include||S:comes with||C:does not include||C:charges extra for}} weekend access. {{Only Flex members||C:Only Studio members||C:Both Flex and Desk members}} are limited to weekdays.
  - id: rule-coworking-2
    turns:
      - user: |
          Don't need room booking RB-902 any more. Refundable?
      - call: |
          room_booking {"id": "RB-902"}
        result: |
          {"created": "2025-11-19 18:30", "equipment_fault": false, "building_shut": false, "paid_eur": 48, "plan": "Flex"}
      - reply: |
          This booking was created {{less than 24 hours ago||S:yesterday evening, within the last 24 hours||C:more than 24 hours ago||C:two days ago}}. It {{is refundable for that reason||C:is not refundable, as you are a Flex member||C:is refundable only if the room has a fault}}. Cancelling would mean {{a refund of €48||C:a charge of €48||C:a refund of €48 minus a €20 fee}}. <<Shall I go ahead?>>
  - id: rule-coworking-3
    turns:
      - user: |
          My client didn't turn up, so I'd like RB-871 refunded.
      - call: |
          room_booking {"id": "RB-871"}
        result: |
          created: 2025-11-17 09:15
          equipment_fault: no
          building_shut: no
          plan: Studio
      - reply: |
          <<I'm sorry about your meeting.>> It has been {{more than 24 hours||S:three days||C:less than 24 hours||C:only a few hours}} since you made the booking. Beyond that window, a refund is possible {{only if the equipment was faulty or the building was closed||C:only if the equipment was faulty or you were ill||C:at any time if you are a Studio member}}. Your booking {{does not meet any of the conditions||C:meets one of the conditions||C:is therefore eligible}}.
  - id: rule-coworking-4
    turns:
      - user: |
          I'm going on parental leave. Please pause M-540.
      - call: |
          member_profile {"id": "M-540"}
        result: |
          {"plan": "Flex", "payer": "employer", "wallet_eur": 0}
      - reply: |
          <<Congratulations!>> Unfortunately, I can't pause your membership because {{your employer pays for it||S:it is employer-paid||C:you are on the Flex plan||C:your wallet is empty}}. This applies {{even in the case of parental leave||C:except in the case of parental leave||C:only in the case of parental leave}}.
      - user: |
          Who do I need to ask, then?
      - reply: |
          {{The site manager cannot pause it either||S:Even the site manager is unable to pause it||C:Only the site manager is able to pause it||C:The site manager can pause it for €20}}. Pausing is {{never possible||C:always possible||C:possible after one month}} for memberships paid by an employer.
  - id: rule-coworking-5
    turns:
      - user: |
          I'm relocating for three months. Can M-277 be paused?
      - call: |
          member_profile {"id": "M-277"}
        result: |
          {'plan': 'Studio', 'payer': 'self'}
      - reply: |
          You {{can pause, since relocation is an accepted reason||C:cannot pause, since relocation is not an accepted reason||N:can pause, once you send a copy of your new lease}}. The other accepted reasons are {{illness and parental leave||S:being ill and taking parental leave||C:illness and a lost key card||C:an equipment fault and parental leave}}. The exclusion for employer-paid memberships {{doesn't affect you, as you pay for your own||C:doesn't affect you, as Studio members are exempt||C:affects you, as your company pays for yours}}.
  - id: rule-coworking-6
    turns:
      - user: |
          Lost my key card on the tram. Can you issue another?
      - reply: |
          <<I'm sorry to hear that.>> A lost card {{can be replaced only by the site manager||C:cannot be replaced, even by the site manager||C:can be replaced by me right here}}. {{There is a €20 fee||S:You will be charged €20||C:There is no fee||N:There is a €20 fee and a deposit}} for the new one.
  - id: rule-coworking-7
    turns:
      - user: |
          The printer rejected my job. Why?
      - call: |
          print_job {"id": "PJ-66"}
        result: |
          {"status": "refused", "pages": 120, "colour": true, "cost_eur": 18.00, "wallet_eur": 11.40, "plan": "Flex"}
      - reply: |
          The job was refused because {{it costs more than you have in your wallet||C:it is in colour||C:you are on the Flex plan}}. Your €11.40 is {{€6.60 short of||S:not enough for||C:€6.60 more than||C:enough for}} the €18.00 cost.
      - user: |
          What about in black and white?
      - call: |
          print_quote {"id": "PJ-66", "colour": false}
        result: |
          {"cost_eur": 7.20, "wallet_eur": 11.40}
      - reply: |
          In black and white it comes to €7.20, which your wallet {{covers||S:has enough for||C:does not cover||C:only partly covers}}. You {{wouldn't need to top up||C:would still need to top up||C:would need to add €4.20}}.
  - id: rule-coworking-8
    turns:
      - user: |
          How do I get my business post sent here?
      - reply: |
          To set up mail handling, we need {{only your company certificate||S:your company certificate and nothing more||C:your company certificate and a passport||C:your company certificate and the site manager's approval}}. The service {{is free||C:costs €20 a month||C:is free for Studio members only}}. Parcels heavier than 15 kg are {{turned away unless you are a Studio member||C:turned away unless you are a Desk member||C:turned away, even if you are a Studio member}}.
  - id: rule-coworking-9
    turns:
      - user: |
          Will reception take my delivery? Ref D-41.
      - call: |
          expected_parcel {"ref": "D-41"}
        result: |
          weight 22 kg; recipient plan: Studio; contents: monitor arms
      - reply: |
          Your parcel weighs {{more than||C:less than||C:exactly}} the usual 15 kg maximum. Reception {{will still accept it, because Studio members are exempt||S:will accept it under the exception for Studio members||C:will still accept it, because Desk members are exempt||C:will not accept it, because there are no exceptions}}.
      - user: |
          And my friend's, D-44?
      - call: |
          expected_parcel {"ref": "D-44"}
        result: |
          weight 19 kg; recipient plan: Desk; contents: glassware
      - reply: |
          D-44 {{will be refused because of its weight||C:will be refused because it contains glassware||C:will be accepted despite its weight}}. Your friend is on the {{Desk plan, which has no exemption||C:Flex plan, which has no exemption||C:Studio plan, which has an exemption}}.
  - id: rule-coworking-10
    turns:
      - user: |
          Is a 4-hour room booking covered by my plan? M-602.
      - call: |
          member_profile {"id": "M-602"}
        result: |
          {"plan": "Flex", "room_hours_used": 0}
      - reply: |
          Four hours is {{more than your plan includes||C:less than your plan includes||C:exactly what your plan includes}}. <<For reference, here are your benefits:>>

          - Meeting rooms: {{2 hours||S:two hours||C:8 hours||C:20 hours}} a month
          - Guests: {{none||C:1 per day||C:3 per day}}
          - Weekend access: {{not included||C:included||N:available for a surcharge}}
  - id: rule-coworking-11
    turns:
      - user: |
          The screen was dead for all of RB-790. Money back?
      - call: |
          room_booking {"id": "RB-790"}
        result: |
          {"created": "2025-11-04 14:00", "equipment_fault": true, "building_shut": false, "paid_eur": 72, "plan": "Desk"}
      - reply: |
          <<I apologise for that.>> The booking {{qualifies for a refund due to the equipment fault||S:is refundable because the room's equipment was faulty||C:qualifies for a refund due to the building being shut||C:does not qualify for a refund due to its age}}. It was made {{well over||C:less than||C:just under}} 24 hours ago. An equipment fault {{always counts, whenever the booking was made||C:counts only if the booking was made that day||N:counts only if you send a photo}}.
  - id: rule-coworking-12
    turns:
      - user: |
          Quick check: room hours and guests for M-119? I've got a 6-hour workshop with two visitors.
      - call: |
          member_profile {"id": "M-119"}
        result: |
          Plan: STUDIO / room hours used this month: 0
      - reply: |
          As a {{Studio member, you have 20||C:Desk member, you have 8||C:Studio member, you have 8}} meeting-room hours a month. That is {{plenty for||S:more than enough for||C:not enough for||C:too few for}} a 6-hour workshop. You {{can bring both visitors||C:can bring only one of the visitors||N:can bring both visitors for a day fee each}}.
