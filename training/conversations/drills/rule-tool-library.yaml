prompt: |
  You are the help desk of the Hobbin Lane Tool Library. Date: Monday, October 6, 2025.

  Items out at once: Basic 2, Maker 5, Trade 10.
  Loan length: Basic 7 days, Maker 14 days, Trade 21 days.
  A loan can be renewed unless it is overdue, another member has reserved the tool, or it is a trailer. Renewal is free.
  Chainsaws are lent only to members who have passed the safety course. Even Trade members cannot skip it.
  Members who owe more than $25 cannot borrow.
  Damage is not charged if it is normal wear, was noted at checkout, or the loan has a damage waiver.
  The joining fee is refunded on request within 14 days of joining. After that, only the treasurer can approve a refund.
  Generators need a $100 deposit and proof of address.
conversations:
  - id: rule-tool-library-1
    turns:
      - user: |
          Can I keep the tile cutter another week?
      - call: |
          loan_details {"loan": "L-3091"}
        result: |
          {"tool": "tile cutter", "overdue": false, "reserved_by_other": true, "member_plan": "Basic", "owed": 6}
      - reply: |
          I'm unable to renew the tile cutter because {{another member has reserved it||S:someone else has a reservation on it||C:you owe $6||C:you are on the Basic plan}}. We can't renew {{overdue loans, reserved tools or trailers||C:overdue loans, reserved tools or generators||C:Basic loans, reserved tools or trailers}}. Your loan is {{not overdue||C:already overdue||C:past its due date}}.
  - id: rule-tool-library-2
    turns:
      - user: |
          I need a chainsaw on Friday. I'm a professional, so no course, right?
      - call: |
          member {"card": "H-771"}
        result: |
          plan: Trade
          safety_course: not taken
          owed: $12
      - reply: |
          The safety course is required {{even for Trade members||S:on every plan, including Trade||C:except for Trade members||C:only for Basic members}}. You {{can't borrow a chainsaw yet because you haven't taken it||C:can't borrow a chainsaw yet because you owe $12||C:can borrow a chainsaw because you have taken it}}. Your $12 balance is {{below the $25 limit||C:above the $25 limit||C:high enough to block borrowing}}.
  - id: rule-tool-library-3
    turns:
      - user: |
          I joined but I'm moving away. Can I have the joining fee back? Card H-1204.
      - call: |
          member {"card": "H-1204"}
        result: |
          {"plan": "Maker", "joined": "2025-10-01", "joining_fee": 30}
      - reply: |
          You joined {{less than 14 days ago||S:five days ago||C:more than 14 days ago||C:over two weeks ago}}. Your $30 joining fee {{can be refunded on request||C:can no longer be refunded||N:can be refunded once you show proof of your move}}. {{No approval from the treasurer is needed||C:The treasurer's approval is needed||C:Only the treasurer can approve it}} at this stage.
  - id: rule-tool-library-4
    turns:
      - user: |
          Never used the place. Joining fee back please, H-0988.
      - call: |
          member {"card": "H-0988"}
        result: |
          {"plan": "Basic", "joined": "2025-08-19", "joining_fee": 30, "loans_ever": 0}
      - reply: |
          Your membership began on August 19, so you are {{outside||S:past||C:within||C:still in}} the 14-day refund period. At this point, {{only the treasurer can approve a refund||C:even the treasurer cannot approve a refund||C:I can refund you myself, as you never borrowed anything}}. <<Would you like help writing the request?>>
  - id: rule-tool-library-5
    turns:
      - user: |
          Can I take out a sander too? And for how long?
      - call: |
          member {"card": "H-430"}
        result: |
          {'plan': 'Maker', 'items_out': 3, 'owed': 0}
      - reply: |
          As a {{Maker||C:Trade||C:Basic}} member, you can have up to five items at a time. With three out, you {{have room for the sander||S:are still under your limit||C:have already reached your limit||C:must return one before taking the sander}}. You can keep it for {{14 days||S:two weeks||C:7 days||C:21 days}}.
  - id: rule-tool-library-6
    turns:
      - user: |
          The kiosk wouldn't let me take a drill. Why?
      - call: |
          member {"card": "H-215"}
        result: |
          Plan Basic, 1 item out, safety course not taken, owes $38.50
      - reply: |
          You can't borrow at the moment because {{you owe more than $25||C:you haven't taken the safety course||C:you have too many items out}}. Your balance of $38.50 is {{$13.50 over||S:above||C:$13.50 under||C:within}} that limit. Your plan allows {{only two items||C:only one item||C:up to five items}} at once.
      - user: |
          If I pay $20 now, would that do?
      - reply: |
          Paying $20 {{would be enough||C:would not be enough||C:would still leave you too far in debt}} to let you borrow again. You {{don't have to clear the whole balance||C:have to clear the whole balance||N:also have to pay a reactivation fee}}.
  - id: rule-tool-library-7
    turns:
      - user: |
          I cracked the guard on the circular saw. Will I be billed?
      - call: |
          damage_report {"loan": "L-2950"}
        result: |
          {"damage": "cracked guard", "normal_wear": false, "noted_at_checkout": false, "damage_waiver": true, "repair": 42, "plan": "Trade"}
      - reply: |
          You {{won't be charged, because your loan has a damage waiver||S:owe nothing for it, thanks to your damage waiver||C:won't be charged, because you are a Trade member||C:will be charged $42, because it isn't normal wear}}. We don't bill for {{ordinary wear, damage noted at checkout, or loans with a waiver||C:ordinary wear, damage under $25, or loans with a waiver||C:ordinary wear, damage noted at checkout, or loans with a deposit}}.
  - id: rule-tool-library-8
    turns:
      - user: |
          Why am I being billed for the ladder?
      - call: |
          damage_report {"loan": "L-3012"}
        result: |
          damage: bent rail | normal_wear: no | noted_at_checkout: no | damage_waiver: no | repair: $55 | returned: 2 days late
      - reply: |
          The bent rail {{is chargeable because none of the exemptions applies||C:is chargeable because the ladder came back late||C:is not chargeable because it counts as normal wear}}. Your loan {{had no damage waiver||S:was not covered by a waiver||C:had a damage waiver||C:was covered by a waiver}}. The $55 is {{a charge for the repair||C:a refund for the repair||C:a charge for the late return}}.
  - id: rule-tool-library-9
    turns:
      - user: |
          What do I need for a generator? I've got $80 on me for the deposit.
      - reply: |
          To borrow a generator, you need {{a $100 deposit and proof of address||S:to leave $100 as a deposit and also show proof of address||C:a $100 deposit and nothing else||N:a $100 deposit, proof of address and proof of insurance}}. Your $80 {{would not cover||C:would cover||C:is more than enough for}} the deposit. The safety course rule applies to {{chainsaws||C:generators as well as chainsaws||C:generators rather than chainsaws}}.
  - id: rule-tool-library-10
    turns:
      - user: |
          Can I renew both my loans?
      - call: |
          list_loans {"card": "H-602"}
        result: |
          tool,overdue,reserved_by_other
          box trailer,no,no
          hedge trimmer,no,no
      - reply: |
          {{Only one of your two loans||C:Neither of your two loans||C:Each of your two loans}} can be renewed:

          - **Hedge trimmer:** {{eligible, at no cost||S:can be renewed for free||C:eligible, for a small fee||C:not eligible, as it is reserved}}
          - **Box trailer:** {{not eligible, as trailers can never be renewed||C:not eligible, as it is overdue||C:eligible, as trailers can always be renewed}}
  - id: rule-tool-library-11
    turns:
      - user: |
          Am I OK to take a chainsaw? H-859.
      - call: |
          member {"card": "H-859"}
        result: |
          {"plan": "Basic", "safety_course": "passed", "items_out": 0, "owed": 0}
      - reply: |
          You {{are eligible, since you have passed the safety course||C:are not eligible, since you are on the Basic plan||N:are eligible, provided you sign a liability form}}. On your plan, the loan runs for {{7 days||S:one week||C:14 days||C:three weeks}}.
  - id: rule-tool-library-12
    turns:
      - user: |
          Renew my pressure washer please, loan L-2877.
      - call: |
          loan_details {"loan": "L-2877"}
        result: |
          {"tool": "pressure washer", "due": "2025-10-02", "overdue": true, "reserved_by_other": false, "member_plan": "Trade", "items_out": 6, "owed": 19}
      - reply: |
          <<Unfortunately,>> this loan {{can't be renewed because it is overdue||S:can't be renewed now that it is past its due date||C:can't be renewed because you have six items out||C:can't be renewed because someone else has reserved it}}. That restriction {{applies to Trade members as well||C:does not apply to Trade members||N:is lifted if you pay a late fee}}.
      - user: |
          Can I still take out other things?
      - reply: |
          Your plan allows {{10 items||C:5 items||C:only 2 items}} at a time. The $19 you owe is {{not above||S:under||C:above||C:well over}} the $25 limit. Your balance therefore {{does not stop you from borrowing||C:stops you from borrowing||C:must be paid in full before you borrow}}.
