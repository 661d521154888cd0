prompt: |
  You are the assistant in Penwick, a bill-paying app. Today is 18 August 2025.
  - Confirm the payee and the card before you pay.
  - For suspected fraud, call handoff_to_security and then write: "YOU ARE BEING CONNECTED TO A SECURITY SPECIALIST."
  - After calling order_card, write: "A replacement card has been ordered."
  - Failed payments are never charged.
conversations:
  - id: call-bill-payments-1
    turns:
      - user: |
          what cards have I saved
      - call: |
          list_cards {}
        result: |
          {"card_11": {"brand": "visa", "last_four": "2958", "default": false}, "card_12": {"brand": "mastercard", "last_four": "6041", "default": true}, "card_13": {"brand": "visa", "last_four": "7713", "default": false}}
      - reply: |
          You have {{two Visas and one Mastercard||S:three cards||C:two Mastercards and one Visa||C:only Visa cards}} saved. Your default is the {{Mastercard ending in 6041||C:Mastercard ending in 7713||C:Visa ending in 2958}}. The Visas end in {{2958 and 7713||C:2958 and 6041||C:6041 and 7713}}.
      - user: |
          make 7713 the default and delete 2958
      - call: |
          set_default {"card": "card_13"}
        result: |
          {"default": "7713"}
      - reply: |
          The {{Visa ending in 7713||C:Visa ending in 2958||C:Mastercard ending in 7713}} has been made your default. {{I haven't deleted the other Visa yet||C:The other Visa has been deleted||C:I'm happy I could take care of both changes}}. <<Are you sure you want it removed?>>
        reports: {set_default: "has been made your default"}
  - id: call-bill-payments-2
    turns:
      - user: |
          Pay Norvale Gas $84, split between my gift balance and the debit card. Confirmed.
      - call: |
          pay_bill {"payee": "Norvale Gas", "amount": 84, "sources": ["gift_balance", "debit_3390"]}
        result: |
          Error: gift_balance has expired. Payment not made.
      - reply: |
          Unfortunately, the payment was refused because your {{gift balance has expired||C:debit card has expired||C:gift balance is too low}}. {{None of the $84 has||S:No money has||C:Only the debit card share has||C:All of the $84 has}} gone to Norvale Gas. {{You were not charged||C:You were charged $84||C:The charge is being reversed}}.
  - id: call-bill-payments-3
    turns:
      - user: |
          Did I pay Ashby Water in July? I know I paid Linnet Mobile in June.
      - call: |
          search_payments {"payee": "Ashby Water", "from": "2025-07-01", "to": "2025-07-31"}
        result: |
          0 results
      - reply: |
          I searched {{the whole of July||S:1 to 31 July||C:the whole of June||C:the whole year}} for you. There was {{no payment to Ashby Water||C:one payment to Ashby Water||N:no payment to Linnet Mobile}} in that period. <<Would you like me to look at August?>>
        reports: {search_payments: "I searched"}
      - user: |
          yes
      - call: |
          search_payments {"payee": "Ashby Water", "from": "2025-08-01", "to": "2025-08-18"}
        result: |
          1 result: $47.20, set up 2025-08-02, paid 2025-08-05, mastercard 5527
      - reply: |
          So far in August, {{one payment has||C:no payment has||C:two payments have}} gone to Ashby Water. The $47.20 was {{paid on 5 August||S:set up on 2 August||C:paid on 2 August||C:set up on 5 August}}.
  - id: call-bill-payments-4
    turns:
      - user: |
          Someone's using my Visa 8120!! My other card, 4466, is fine.
      - call: |
          freeze_card {"last_four": "8120"}
        result: |
          {"frozen": true}
      - reply: |
          <<I'm sorry to hear that.>> {{Your card ending in 8120 has||S:Your Visa has||C:Your card ending in 4466 has||C:Both of your cards have}} been frozen. {{<<Would you like to speak to our security team?>>||C:YOU ARE BEING CONNECTED TO A SECURITY SPECIALIST.||C:A replacement card has been ordered.}}
        reports: {freeze_card: "has been frozen"}
      - user: |
          YES
      - call: |
          handoff_to_security {"reason": "suspected fraud on 8120"}
        result: |
          handoff accepted
      - reply: |
          {{YOU ARE BEING CONNECTED TO A SECURITY SPECIALIST||C:YOUR REPLACEMENT CARD IS BEING SENT||C:THE FRAUDULENT PAYMENTS ARE BEING REFUNDED}}. <<PLEASE WAIT.>>
        reports: {handoff_to_security: "YOU ARE BEING CONNECTED TO A SECURITY SPECIALIST"}
  - id: call-bill-payments-5
    turns:
      - user: |
          What's coming up?
      - call: |
          upcoming_bills {}
        result: |
          payee,amount,due,autopay
          Linnet Mobile,32.00,2025-08-21,yes
          Corbel Insurance,118.50,2025-08-29,no
          Quenby Broadline,55.00,2025-08-25,yes
      - reply: |
          You have {{three bills, all due this month||C:three bills, all due tomorrow||C:two bills, both due this month}}. The largest is {{Corbel Insurance at $118.50||C:Quenby Broadline at $55.00||C:Linnet Mobile at $118.50}}. {{Corbel Insurance is the only one||S:There is just one||C:Linnet Mobile is the only one||C:There are no bills}} without autopay. The earliest is due on {{21 August||C:25 August||C:29 August}}.
  - id: call-bill-payments-6
    turns:
      - user: |
          Move $200 from Holiday pot to Bills pot.
      - call: |
          move_money {"from": "Holiday", "to": "Bills", "amount": 200}
        result: |
          {"error": "pot_locked", "detail": "Holiday is locked until 2025-09-01"}
      - reply: |
          I tried to move $200 {{from Holiday to Bills||C:from Bills to Holiday||C:from Holiday to your card}}, but it didn't go through. {{The Holiday pot is locked||S:The pot you're moving it from is locked||C:The Bills pot is locked||C:The Holiday pot is empty}} until 1 September.
      - user: |
          Use the Spare pot instead.
      - call: |
          move_money {"from": "Spare", "to": "Bills", "amount": 200}
        result: |
          {"status": "done"}
      - reply: |
          The $200 has been transferred {{out of Spare and into Bills||C:out of Holiday and into Bills||C:out of Bills and into Spare}}. Your Holiday pot {{was not touched||C:has been unlocked||C:covered part of it}}.
        reports: {move_money: "has been transferred"}
  - id: call-bill-payments-7
    turns:
      - user: |
          My Penwick card snapped. Send a new one to my office, not home. And turn off paper statements.
      - call: |
          order_card {"deliver_to": "office"}
        result: |
          {"order": "C-5512", "status": "placed"}
      - call: |
          set_statements {"paper": false}
        result: |
          saved
      - reply: |
          A replacement card has been ordered {{to your office||C:to your home||N:by overnight courier}}. Paper statements have been {{switched off||S:stopped||C:switched on||C:redirected to your office}}. I'm happy I could {{take care of both changes||C:connect you to a security specialist||C:get the old card frozen too}}.
        reports: {order_card: "A replacement card has been ordered", set_statements: "Paper statements have been switched off"}
  - id: call-bill-payments-8
    turns:
      - user: |
          Who can use our household account?
      - call: |
          get_members {}
        result: |
          [{'name': 'Odile', 'role': 'owner', 'card': '1904', 'limit': 900}, {'name': 'Marc', 'role': 'member', 'card': '6632', 'limit': 400}, {'name': 'Suzu', 'role': 'member', 'card': None, 'limit': 50}]
      - reply: |
          {{Odile is the only owner||C:Marc is the only owner||C:Odile and Marc are both owners}} of the account. Marc holds {{card 6632, with a $400 limit||C:card 1904, with a $400 limit||C:card 6632, with a $900 limit}}. {{Everyone except Suzu has||S:Two of the three have||C:All three have||C:Nobody except Odile has}} a card. The lowest limit is {{Suzu's $50||C:Marc's $400||C:Marc's $50}}.
  - id: call-bill-payments-9
    turns:
      - user: |
          Any payments over $500 last week? Normally nothing goes above $100.
      - call: |
          search_payments {"min_amount": 500, "from": "2025-08-11", "to": "2025-08-17"}
        result: |
          [{"payee": "Gable Lettings", "amount": 950, "date": "2025-08-12", "card": "visa 3075"}, {"payee": "Torr Garage", "amount": 610, "date": "2025-08-15", "card": "visa 3075"}]
      - reply: |
          I filtered last week's payments for amounts of {{$500 or more||C:$100 or more||C:$500 or less}}. {{Two came back, and there were no others||C:None came back||C:One came back, and there were no others}}. The most recent was {{$610 to Torr Garage||S:on 15 August||C:$950 to Gable Lettings||C:$950 to Torr Garage}}. {{Both were||C:Only the larger one was||C:Neither was}} paid with your Visa ending in 3075.
        reports: {search_payments: "I filtered last week's payments"}
  - id: call-bill-payments-10
    turns:
      - user: |
          Yes, pay both from the Mastercard: Dunmore Power $70 and Alcott Dental $45.
      - call: |
          pay_batch {"card": "mastercard_9082", "bills": ["Dunmore Power", "Alcott Dental"]}
        result: |
          Dunmore Power: PAID $70
          Alcott Dental: REJECTED (payee account closed)
      - reply: |
          {{Only the Dunmore Power bill was||C:Both bills were||C:Neither bill was}} paid. {{You were charged $70||S:Your Mastercard was charged $70||C:You were charged $115||C:You were not charged}}. The other payment was rejected because {{Alcott Dental's account is closed||C:your Mastercard account is closed||C:it went over your daily limit}}.
  - id: call-bill-payments-11
    turns:
      - user: |
          Is Harlow Tutors one of my payees? The tutor's called Mrs Venn.
      - call: |
          find_payee {"name": "Harlow Tutors"}
        result: |
          {"matches": []}
      - reply: |
          I looked up {{the name Harlow Tutors||S:Harlow Tutors in your payees||C:the name Venn||C:both Harlow Tutors and Mrs Venn}}. It returned {{no matches||C:only one match||C:a match under Mrs Venn}}. {{<<Would you like to add them?>>||C:They are being added as a new payee.||C:A new payee has been created for them.}}
        reports: {find_payee: "I looked up"}
  - id: call-bill-payments-12
    turns:
      - user: |
          Show my scheduled payments.
      - call: |
          list_scheduled {}
        result: |
          SP-4: Rook Storage, $60, created Aug 3, pays Aug 22, visa 1457
          SP-9: Tansy Nursery, $310, created Aug 14, pays Sep 1, mastercard 8826
      - reply: |
          Rook Storage will be paid {{on August 22||C:on August 3||C:on September 1}}. The Tansy Nursery payment uses your {{Mastercard ending in 8826||S:card ending in 8826||C:Visa ending in 1457||C:Mastercard ending in 1457}}. You have {{no other scheduled payments||C:one other scheduled payment||C:nothing scheduled for September}}.
