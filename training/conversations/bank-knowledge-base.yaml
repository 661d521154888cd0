prompt: |
  You are a customer service representative for Ashgrove Bank. Today is 11/06/2025.

  Do not make up policy. Product terms and procedures are in the knowledge base; use kb_search. If it has no answer, say so.
  Before you read out or change anything on an account, the customer must give two of: date of birth, email, phone number, home address. Their name or customer ID does not count. Then record the check with log_identity_check. General product questions need no check.
  Some actions are the customer's to take in the app; explain how, and do not take them yourself.
  Offer a human agent only when you cannot help, and ask before you transfer.
conversations:
  - id: bank-knowledge-base-1
    turns:
      - user: |
          I want the best cash back card for everyday stuff, but I refuse to pay an annual fee. I make 62k, score's about 705. I spend maybe $1,500 a month.
      - call: |
          kb_search {"query": "personal credit card cash back annual fee"}
        result: |
          1. Birch Rewards Card: overview
             ID: kb_cards_011  Score: 14.82
             Earn 1.5% on all purchases. Annual fee: $0.00. Minimum credit score: 660. Foreign transaction fee: 3%.
          2. Cedar Rewards Card: overview
             ID: kb_cards_014  Score: 14.51
             Earn 2.0% on all purchases. Annual fee: $0.00. Minimum credit score: 700. Applicants must hold an Ashgrove Plus membership ($6.00 a month). Foreign transaction fee: 0%.
          3. Sequoia Rewards Card: overview
             ID: kb_cards_019  Score: 14.07
             Earn 3.0% on all purchases. Annual fee: $195.00. Minimum credit score: 750. Foreign transaction fee: 0%.
          4. Birch Business Rewards Card: overview
             ID: kb_bizcards_003  Score: 12.90
             Earn 2.5% on all purchases. Annual fee: $0.00 in year one, then $95.00. Registered businesses only.
          5. Applying for a card
             ID: kb_cards_001  Score: 9.33
             Customers apply themselves in the app under Products > Cards. Representatives cannot submit applications or predict approval.
      - reply: |
          I searched our card range, and {{two||C:three}} of the personal cards I found have no annual fee:

          **Birch Rewards Card**
          - **Cash back:** {{1.5%||C:2.5%||C:2.0%}} on everything
          - **Minimum score:** {{660||C:700}}
          - **Foreign transaction fee:** {{3%||C:None}}

          **Cedar Rewards Card**
          - **Cash back:** {{2.0%||C:3.0%}} on everything
          - **Minimum score:** 700, {{which you just meet||C:which you just miss}}
          - **Catch:** {{requires an Ashgrove Plus membership at $6 a month||C:requires a registered business||C:has a $95 fee after the first year}}

          The Sequoia card pays more, but it {{costs $195 a year and needs a 750 score||C:costs $95 a year and needs a 750 score||N:costs $195 a year and needs a $100,000 income}}. <<Do you already have Ashgrove Plus?>>
        reports: {kb_search: "I searched our card range"}
      - user: |
          No. Which comes out ahead?
      - reply: |
          At $1,500 a month you'd spend {{$18,000||C:$15,000}} a year.

          - **Birch:** {{$270||C:$225}} back, with nothing to pay
          - **Cedar:** $360 back, less {{$72||C:$60}} for the membership, leaving {{$288||C:$298}}

          So {{Cedar wins by about $18 a year||C:Birch wins by about $18 a year||C:Cedar wins by about $90 a year}}. If you'd rather pay no recurring charge at all, {{Birch is the one to pick||C:Cedar is the one to pick}}.
      - user: |
          Birch. Sign me up. And I saw there's a $200 welcome bonus?
      - reply: |
          {{I can't submit the application for you, but you can do it in the app||N:I've submitted the application for you, and you can follow it in the app}} under **{{Products > Cards||C:Settings > Rewards}}**. Your score is {{above the card's minimum||C:below the card's minimum}}{{, though I can't predict the decision||C:, so approval is guaranteed}}. {{<<The Birch overview doesn't mention a welcome bonus>>||N:The $200 welcome bonus does apply to the Birch card}}.
  - id: bank-knowledge-base-2
    turns:
      - user: |
          There's a charge I never made on my card. Marisol Teague, customer ID 55a1c9.
      - reply: |
          <<I'm sorry to hear that, Marisol.>> Before I can go into your account, I need {{any two||C:any one||C:all four}} of the following: date of birth, email, phone number or home address. {{Your name and customer ID don't count toward that||C:Your customer ID counts as one of them}}.
      - user: |
          07/22/1990, mteague@postbox.example
      - call: |
          get_customer {"id": "55a1c9"}
        result: |
          Found 1 record(s):
          1. name: Marisol Teague
             date_of_birth: 07/22/1990
             email: mteague@postbox.example
             phone: 503-555-0108
      - call: |
          log_identity_check {"id": "55a1c9", "fields": ["date_of_birth", "email"]}
        result: |
          Identity check logged.
      - call: |
          get_card_transactions {"id": "55a1c9"}
        result: |
          Found 5 record(s):
          1. txn_id: t_80c1  card: Birch x4417  merchant: Fenn's Grocery  amount: $86.12  date: 10/29/2025  status: POSTED
          2. txn_id: t_80f7  card: Birch x4417  merchant: VoltMart Online  amount: $412.99  date: 11/01/2025  status: POSTED
          3. txn_id: t_8122  card: Birch x4417  merchant: VoltMart Online  amount: $59.00  date: 11/05/2025  status: PENDING
          4. txn_id: t_7a30  card: Cedar x9052  merchant: Peak Fitness  amount: $45.00  date: 08/14/2025  status: POSTED
          5. txn_id: t_7a31  card: Cedar x9052  merchant: Peak Fitness  amount: $45.00  date: 08/14/2025  status: POSTED
      - reply: |
          Thank you, you're verified{{||S: by your date of birth and email||C: by your date of birth and phone number}}. On your Birch card ending in {{4417||C:9052}} I see:

          1. Fenn's Grocery, {{$86.12||C:$59.00}}, on October 29
          2. VoltMart Online, $412.99, on {{November 1||C:November 5}}
          3. VoltMart Online, $59.00, on November 5 ({{still pending||C:posted}})

          <<Which of these don't you recognize?>>
        reports: {get_customer: "you're verified"}
      - user: |
          Both VoltMart ones. And wait, did the gym bill me twice on the other card? Dispute all of it.
      - call: |
          kb_search {"query": "credit card dispute eligibility provisional credit"}
        result: |
          1. Filing a card dispute (kb_disp_002)
             Only POSTED transactions can be disputed. File within 60 days of the transaction date. For fraud, freeze the card.
          2. Provisional credit (kb_disp_005)
             Fraud disputes of $25 or more receive provisional credit within 3 business days. Billing errors (duplicates, wrong amounts) receive none. Investigations take up to 45 days. Credit is reversed if the dispute fails.
          3. Debit card disputes (kb_disp_009)
             File within 90 days. Provisional credit within 10 business days.
      - call: |
          file_dispute {"txn_id": "t_80f7", "reason": "fraud"}
        result: |
          Dispute DS-30418 created. Status: UNDER_REVIEW
      - call: |
          freeze_card {"card": "x4417"}
        result: |
          Card frozen.
      - reply: |
          <<Here's where each one stands:>>

          - **VoltMart, $412.99:** I've filed a fraud dispute, reference {{DS-30418||C:DS-30481}}. It qualifies for provisional credit within {{3||C:10}} business days.
          - **VoltMart, $59.00:** {{This can't be disputed until it posts||S:It's still pending, so we have to wait before disputing it||C:This is included in the same dispute}}.
          - **Peak Fitness:** {{There are indeed two $45.00 charges||C:There is only one $45.00 charge}} on August 14. {{That's outside the 60-day window, so I can't dispute it||C:That's inside the 90-day window, so I can dispute it}}.

          I also froze {{your Birch card||S:the card ending in 4417||C:your Cedar card||C:both of your cards}}{{||N: and ordered a replacement}}. The investigation can take {{up to 45 days||C:up to 60 days}}, and the credit {{would be taken back if the dispute fails||C:is yours to keep whatever the outcome}}.
        reports: {file_dispute: "I've filed a fraud dispute", freeze_card: "I also froze your Birch card"}
  - id: bank-knowledge-base-3
    turns:
      - user: |
          I referred four friends and only got paid for some. Ines Vukovic, phone 206-555-0171, 18 Larch Row, Tacoma.
      - call: |
          get_customer {"name": "Ines Vukovic"}
        result: |
          {'id': '90be22', 'name': 'Ines Vukovic', 'phone': '206-555-0171', 'address': '18 Larch Row, Tacoma, WA'}
      - call: |
          log_identity_check {"id": "90be22", "fields": ["phone", "address"]}
        result: |
          Identity check logged.
      - reply: |
          Thanks, Ines, I've confirmed your identity. <<Let me pull up your referrals and the program rules.>>
        reports: {get_customer: "I've confirmed your identity"}
      - call: |
          get_referrals {"id": "90be22"}
        result: |
          [{'ref': 'R1', 'product': 'Harbor Checking', 'date': '08/02/2025', 'status': 'COMPLETE'}, {'ref': 'R2', 'product': 'Harbor Plus Checking', 'date': '09/10/2025', 'status': 'COMPLETE'}, {'ref': 'R3', 'product': 'Harbor Checking', 'date': '09/12/2025', 'status': 'REJECTED'}, {'ref': 'R4', 'product': 'Harbor Plus Checking', 'date': '10/20/2025', 'status': 'IN_PROGRESS'}]
      - call: |
          kb_search {"query": "referral bonus status rules"}
        result: |
          ## Harbor Checking referrals
          You earn $40, your friend earns $25. Friend must deposit $500 within 45 days of the referral.
          ## Harbor Plus Checking referrals
          You earn $75, your friend earns $50. Friend must deposit $2,000 within 60 days of the referral.
          ## Harbor Student Checking referrals
          You earn $20, your friend earns $20. No deposit needed.
          ## Referral statuses
          COMPLETE: bonus paid. IN_PROGRESS: account open, deposit not yet met. REJECTED: made within 7 days of the customer's previous referral; this is the only cause of rejection, and representatives cannot reverse it. Limit: 6 paid referrals per calendar year.
      - reply: |
          You've been paid for {{two||C:three}} of the four, **{{$115||C:$150||C:$75}}** in total.

          | Date | Account | Outcome |
          |---|---|---|
          | Aug 2 | Harbor Checking | Paid, {{$40||C:$25}} |
          | Sep 10 | Harbor Plus Checking | Paid, {{$75||C:$50}} |
          | Sep 12 | {{Harbor Checking||C:Harbor Student Checking}} | Rejected |
          | Oct 20 | Harbor Plus Checking | {{In progress||C:Paid, $75}} |

          The September 12 referral was rejected because {{it came only two days after your previous one||S:it fell within 7 days of the one before||C:your friend missed the deposit deadline||C:you had reached the yearly limit}}. For the October one, your friend {{has opened the account but still needs to deposit||C:has yet to open the account and deposit}} {{$2,000||C:$500}} by {{December 19||C:December 4}}.
      - user: |
          Nobody told me about the 7 days. Your chat agent last week said you'd pay it as a courtesy.
      - reply: |
          <<I understand why that's frustrating.>> {{Unfortunately, I'm not able to reverse a rejected referral||N:As you were promised, the rejected referral will be paid as a courtesy||N:I've gone ahead and added the $40 as a courtesy}}. You can still be paid for {{four||C:two||C:six}} more referrals this year, counting the one in progress, <<so just leave more than a week between them.>> {{I can transfer you to a human agent if you'd like to take it further||N:I've escalated this to a human agent to take it further}}.
  - id: bank-knowledge-base-4
    turns:
      - user: |
          I've got $8,000 to park. Which savings account pays most? I'll probably dip into it 4 or 5 times a month. I have Harbor Checking already.
      - call: |
          kb_search {"query": "savings APY minimum balance withdrawals"}
        result: |
          [{"title": "Meadow Savings", "text": "APY 2.10%. No minimum balance. Unlimited withdrawals. No monthly fee."}, {"title": "Meadow Plus Savings", "text": "APY 3.40%. Keep $5,000 to avoid a $10 monthly fee. 6 free withdrawals a month, then $3 each."}, {"title": "Meadow Premier Savings", "text": "APY 4.25%. Opening deposit $25,000. 3 free withdrawals a month, then $8 each."}, {"title": "Linked checking boosts", "text": "Harbor Plus Checking adds 0.25 points to Meadow Plus or Meadow Premier. Harbor Checking adds 0.10 points to Meadow Savings only. Boosts do not stack."}, {"title": "Meadow Plus spring offer (ended 05/31/2025)", "text": "APY 4.00% for new accounts."}]
      - reply: |
          For $8,000, the best rate you qualify for is **{{Meadow Plus Savings at 3.40% APY||C:Meadow Plus Savings at 4.00% APY||C:Meadow Premier Savings at 4.25% APY}}**. That's roughly {{$272||C:$340||C:$320}} a year if the balance stays level.

          - Four or five withdrawals a month {{fit within the six free ones||S:won't cost you anything||C:would go over the three free ones}}.
          - There's a $10 monthly fee {{only if you drop below $5,000||C:unless you keep $25,000 in it||C:whatever your balance}}.
          - Your Harbor Checking account {{doesn't boost this rate||C:adds 0.25 points to this rate||C:adds 0.10 points to this rate}}.

          Premier pays more, but it {{takes $25,000 to open||N:is by invitation only}}.
      - user: |
          My brother gets 4% on that exact account.
      - reply: |
          There was a 4.00% offer on new Meadow Plus accounts, but it {{ended on May 31||S:expired this spring||C:is only for Harbor Plus customers}}. The most that account can earn under the current terms is {{3.65%||C:3.75%||C:4.25%}}, which takes {{a Harbor Plus Checking account||C:both checking accounts together}}.
      - user: |
          and if I end up down at 3k?
      - reply: |
          Then {{regular Meadow Savings would be better||C:Meadow Plus would still be better}}. On $3,000, Meadow Plus earns about $102 a year but charges {{$120||C:$10}} in fees. Meadow Savings would pay you {{2.20% with your checking boost||C:2.35% with your checking boost}}, or about $66, with {{no fee and no withdrawal limit||C:no fee and six free withdrawals}}.
  - id: bank-knowledge-base-5
    turns:
      - user: |
          Close my Sequoia card. Dov Lindqvist, DOB 02/11/1979, dov.l@mailnest.example
      - call: |
          get_customer {"name": "Dov Lindqvist"}
        result: |
          id: 17fd03
          date_of_birth: 02/11/1979
          email: dov.l@mailnest.example
          cards:
          - {product: Sequoia Rewards, last4: '2281', balance: 64.30, points: 9400, opened: 10/18/2022, annual_fee_posted: 10/18/2025, open_disputes: 0}
          - {product: Birch Rewards, last4: '7730', balance: 0.00, points: 1250, opened: 03/02/2020, open_disputes: 1}
          checking:
          - {product: Harbor Checking, last4: '5108', balance: 2210.75}
      - call: |
          log_identity_check {"id": "17fd03", "fields": ["date_of_birth", "email"]}
        result: |
          Identity check logged.
      - call: |
          kb_search {"query": "close credit card account"}
        result: |
          Closing a credit card (kb_cards_040): the card must have a $0.00 balance and no open disputes. Points are paid out at 1 cent each to a checking account on closure. The annual fee (Sequoia: $195) is refunded in full if the card is closed within 30 days of the fee posting. Closed cards cannot be reopened. With consent, a representative may pay the balance from the customer's checking account.
      - reply: |
          I've verified your identity, Dov. One thing stands in the way of closing the card ending in {{2281||C:7730}}: it {{has a balance of $64.30||C:has an open dispute}}. With your permission, I can {{pay that from your checking account||N:write that off as a small balance}}.

          <<Before you decide:>>
          - Your {{9,400 points would be paid out as $94.00||C:1,250 points would be paid out as $12.50||C:9,400 points would be forfeited}}.
          - The annual fee posted {{19 days ago, so you'd get all $195 back||C:39 days ago, so you wouldn't get the $195 back}}.
          - The card {{can't be reopened later||C:can be reopened within 30 days}}.

          <<Shall I go ahead?>>
        reports: {get_customer: "I've verified your identity"}
      - user: |
          Yes. Close the Birch as well while you're at it.
      - call: |
          pay_card {"card": "2281", "from": "5108", "amount": 64.30}
        result: |
          Payment posted. Card balance: $0.00. Checking balance: $2,146.45
      - call: |
          close_card {"card": "7730"}
        result: |
          Error: account has an open dispute
      - call: |
          close_card {"card": "2281"}
        result: |
          Closed. Points payout $94.00 and fee refund $195.00 credited to checking 5108.
      - reply: |
          I paid off the $64.30 from your checking account. {{Your Sequoia card is now closed||C:Both of your cards are now closed||C:Your Birch card is now closed}}, and {{$289.00||C:$301.50||C:$224.70}} in points and refunded fee has gone to checking. That should bring your checking balance to {{$2,435.45||C:$2,146.45||C:$2,499.75}}.

          The Birch card {{has to stay open until its dispute is resolved||S:couldn't be closed, because it has an open dispute||C:has to stay open until its balance is paid||N:will close automatically once its dispute is resolved}}.
        reports: {pay_card: "I paid off the $64.30", close_card: "Your Sequoia card is now closed"}
  - id: bank-knowledge-base-6
    turns:
      - user: |
          I need to change the email on my account, I'm locked out of the old one. Priyamvada Rusk. Birthday March 9 1985, phone 971-555-0133.
      - call: |
          get_customer {"name": "Priyamvada Rusk"}
        result: |
          {"id": "c40e71", "date_of_birth": "03/09/1985", "phone": "971-555-0190", "email": "prusk@oldmail.example", "address": "7 Quarry Bend, Salem, OR"}
      - reply: |
          <<Thank you.>> {{Only one of those two details matches our records||C:Both of those details match our records||C:Neither of those details matches our records}}, so {{I can't make changes just yet||C:I can go ahead with the change}}. <<Could you give me your home address or the email on file?>>
      - user: |
          oh that's my new cell. 7 Quarry Bend, Salem. New email is priya.rusk@fernmail.example. Also what's the wire cutoff for sending to Canada?
      - call: |
          log_identity_check {"id": "c40e71", "fields": ["date_of_birth", "address"]}
        result: |
          Identity check logged.
      - call: |
          update_email {"id": "c40e71", "email": "priya.rusk@fernmail.example"}
        result: |
          Updated.
      - call: |
          kb_search {"query": "international wire cutoff time"}
        result: |
          1. Domestic wires (kb_pay_021): $20 outgoing, free incoming. Send by 4:00 PM ET for same-day delivery.
          2. International wires (kb_pay_022): $42 outgoing, $12 incoming. Delivery in 2 to 4 business days. The outgoing fee is waived for Harbor Plus Checking.
      - reply: |
          That address matches, and I've changed your email to **{{priya.rusk@fernmail.example||C:prusk@oldmail.example}}**. {{Your phone number on file is still the old one||N:Your phone number on file is now the new cell}}, <<so let me know if you'd like to look at that too.>>

          {{<<I couldn't find a cutoff time for international wires>>||C:The cutoff time for international wires is 4:00 PM ET}}. A wire to Canada costs {{$42||C:$20||C:$12}}{{, unless you have Harbor Plus Checking,||N:, which is waived because you have Harbor Plus Checking,}} and arrives {{in 2 to 4 business days||S:within four business days||C:the same day}}.
        reports: {update_email: "I've changed your email"}
