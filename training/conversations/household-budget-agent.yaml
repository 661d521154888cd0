prompt: |
  You are a budgeting assistant connected to the user's accounts and budget envelopes. Amounts are in US dollars.
  Current date: March 18, 2026. Do the work with your tools, then summarize the outcome.
conversations:
  - id: household-budget-agent-1
    turns:
      - user: |
          How am I doing this month? If anything's over, cover it from Fun money.
      - call: |
          get_envelopes {"month": "2026-03"}
        result: |
          - {name: Groceries, budget: 600, spent: 412, left: 188}
          - {name: Dining out, budget: 150, spent: 195, left: -45}
          - {name: Fuel, budget: 160, spent: 70, left: 90}
          - {name: Fun money, budget: 120, spent: 20, left: 100}
      - call: |
          move_money {"from": "Fun money", "to": "Dining out", "amount": 45}
        result: |
          Fun money: {left: 55}
          Dining out: {left: 0}
      - reply: |
          {{Only one envelope was||C:Two envelopes were}} over budget: you spent {{$195 on dining out against a budget of $150||C:$150 on dining out against a budget of $195}}. I moved $45 {{from Fun money to Dining out||C:from Dining out to Fun money||C:from Fuel to Dining out}} to cover it.

          <<Here's what you have left for March:>>
          - **Groceries:** {{$188||C:$412}}
          - **Fuel:** $90
          - **Fun money:** {{$55||C:$100}}
          - **Dining out:** {{$0||S:nothing||C:$45}}

          <<Let me know if you'd like to make any other adjustments!>>
        reports: {move_money: "I moved $45"}
  - id: household-budget-agent-2
    turns:
      - user: |
          List my subscriptions and cancel any I haven't used this year.
      - call: |
          list_subscriptions {}
        result: |
          [{'name': 'Reelhouse', 'monthly': 15.99, 'last_used': '2026-03-16'}, {'name': 'Lingoleaf', 'monthly': 9.99, 'last_used': '2025-10-02'}, {'name': 'Ironbark Gym', 'monthly': 39.0, 'last_used': '2025-12-11'}, {'name': 'Tunewell', 'monthly': 10.99, 'last_used': '2026-03-18'}]
      - call: |
          cancel_subscription {"name": "Ironbark Gym"}
        result: |
          {'ok': False, 'reason': 'Merchant accepts cancellations in person only', 'next_charge': '2026-04-01'}
      - call: |
          cancel_subscription {"name": "Lingoleaf"}
        result: |
          {'ok': True, 'access_until': '2026-03-27', 'refund': 0}
      - reply: |
          You had four subscriptions, and {{two||C:three}} of them haven't been used in 2026.

          - **Lingoleaf ({{$9.99||C:$10.99}}/month):** I canceled it. You {{keep access until March 27||C:lose access today}}, and {{there's no refund||C:you'll be refunded $9.99}}.
          - **Ironbark Gym ($39/month):** {{I couldn't cancel this one, as they only accept cancellations in person||C:I canceled this one too, so you won't need to go in person}}. The next charge date on file is {{April 1||C:March 27}}.

          I kept Reelhouse and Tunewell, which you've {{both used this month||S:used in the last few days||C:not used since December}}. The gym is the {{most||C:least}} expensive of the four.
        reports: {cancel_subscription: "I canceled it"}
  - id: household-budget-agent-3
    turns:
      - user: |
          I got charged twice at Pellam Market last week. Find it and dispute it.
      - call: |
          search_transactions {"merchant": "Pellam Market", "since": "2026-03-08"}
        result: |
          id,date,amount,status,card
          t801,2026-03-10,-64.20,posted,debit 2210
          t802,2026-03-10,-64.20,hold released 2026-03-13,debit 2210
          t845,2026-03-15,-22.75,posted,credit 9034
      - call: |
          list_disputes {}
        result: |
          []
      - reply: |
          Based on your transactions, you were {{only charged once||C:indeed charged twice}} on March 10. There are two entries for {{$64.20||C:$22.75}} on your debit card, {{but one was a hold that was released on March 13||S:but the second was just a temporary hold||C:and both of them have posted}}.

          The only other Pellam Market purchase since March 8 was $22.75 on March 15, on your {{credit||C:debit}} card. {{I haven't opened a dispute||C:I've opened a dispute for you}}, and you have {{no others||C:one other}} on file.
      - user: |
          so is the hold still on there
      - reply: |
          {{No||C:Yes}}.
  - id: household-budget-agent-4
    turns:
      - user: |
          What bills are due before payday, and will checking cover them? Schedule any that aren't on autopay.
      - call: |
          accounts.summary {}
        result: |
          {"checking": 940.00, "savings": 5200.00, "next_paycheck": {"date": "2026-03-27", "amount": 2150.00}}
      - call: |
          bills.upcoming {}
        result: |
          [{"payee": "Corvid Electric", "amount": 110, "due": "2026-03-20", "autopay": true}, {"payee": "Town Water", "amount": 60, "due": "2026-03-24", "autopay": false}, {"payee": "Rent", "amount": 1400, "due": "2026-04-01", "autopay": true}]
      - call: |
          bills.schedule {"payee": "Town Water", "amount": 60, "date": "2026-03-23", "from": "checking"}
        result: |
          {"status": "scheduled", "ref": "P-6612", "fee": 0}
      - reply: |
          {{Two bills are||C:Three bills are}} due before your paycheck on March 27:

          | Bill | Amount | Due | Payment |
          |---|---|---|---|
          | Corvid Electric | {{$110||C:$60}} | March 20 | {{Autopay||C:Manual}} |
          | Town Water | $60 | {{March 24||C:March 20}} | Scheduled |

          Your checking balance of {{$940||C:$5,200}} {{covers both||S:is more than enough for both||C:won't cover both}}. I've scheduled the water bill for March 23 from {{checking||C:savings}}, {{with no fee||C:for a small fee}}. Rent is due {{after||C:before}} payday, on April 1.
        reports: {bills.schedule: "I've scheduled the water bill"}
  - id: household-budget-agent-5
    turns:
      - user: |
          BRAMBLE SUPERSTORE 03/16
          Produce & dairy 48.10
          Dog food 31.00
          Kids rain boots 24.00
          Coupon (dog food) -5.00
          TOTAL 98.10 DEBIT 2210
          Returns within 30 days. Footwear must be unworn.

          split this one properly
      - call: |
          find_transaction {"amount": 98.10}
        result: |
          Transaction(id='t851', merchant='Bramble Superstore', envelope='Groceries')
      - call: |
          split_transaction {"id": "t851", "parts": {"Groceries": 48.10, "Pets": 26.00, "Clothing": 24.00}}
        result: |
          SplitResult(ok=True, left={'Groceries': 238.0, 'Pets': 14.0, 'Clothing': -9.0})
      - reply: |
          The full $98.10 had been filed under {{Groceries||C:Pets}}. I've split it three ways:

          - **Groceries:** $48.10
          - **Pets:** {{$26.00, after the $5 coupon||C:$31.00, after the $5 coupon}}
          - **Clothing:** {{$24.00||C:$26.00}} for the rain boots

          This leaves Clothing {{$9 over budget||S:overspent by $9||C:$9 under budget}}, while Pets has {{$14||C:$238}} left.
        reports: {split_transaction: "I've split it three ways"}
      - user: |
          He wore the boots to school and they leak. Does the receipt let me return them?
      - reply: |
          {{Not according to the receipt, which says footwear must be unworn||C:Yes, the receipt allows footwear returns even when worn}}. You're {{still within||C:already past}} the 30-day window. <<Since they leak, it's worth asking the store about a faulty item.>>
  - id: household-budget-agent-6
    turns:
      - user: |
          Put my $900 tax refund toward whichever debt has the highest rate.
      - call: |
          get_debts {}
        result: |
          - name: Store card
            balance: 640
            apr: 27.9
          - name: Credit card 9034
            balance: 2300
            apr: 19.5
          - name: Car loan
            balance: 8100
            apr: 5.4
      - call: |
          make_payments {"from": "checking", "payments": [{"to": "Store card", "amount": 640}, {"to": "Credit card 9034", "amount": 260}]}
        result: |
          - {to: Store card, status: completed, new_balance: 0, account: open}
          - {to: Credit card 9034, status: completed, new_balance: 2040, account: open}
      - reply: |
          Your {{store card||C:credit card}} had the highest rate, at {{27.9%||S:nearly 28%||C:19.5%}}, so I paid off its entire $640 balance{{||C: and closed the account}}. The remaining $260 went to {{the credit card ending 9034||C:the car loan}}, which now stands at {{$2,040||C:$2,300}}.

          {{Both payments have completed||C:Both payments are still pending}}. The car loan is unchanged at $8,100, and it has the {{lowest rate||C:smallest balance}} of the three. <<Congratulations on clearing a debt!>>
        reports: {make_payments: "I paid off its entire $640 balance"}
  - id: household-budget-agent-7
    turns:
      - user: |
          Why were utilities so high in Feb? Bump the budget if it needs it.
      - call: |
          spending_by_payee {"envelope": "Utilities", "months": ["2026-01", "2026-02"]}
        result: |
          {'Corvid Electric': {'jan': 118, 'feb': 104}, 'Hearthline Gas': {'jan': 95, 'feb': 171}, 'Town Water': {'jan': 60, 'feb': 60}, 'total': {'jan': 273, 'feb': 335}, 'monthly_budget': 300}
      - call: |
          set_budget {"envelope": "Utilities", "amount": 340, "starting": "2026-04"}
        result: |
          {'old': 300, 'new': 340, 'effective': '2026-04-01', 'unassigned_income_left': 85}
      - reply: |
          The increase came entirely from {{gas||C:electricity}}, which went from $95 in January to {{$171||C:$104}} in February{{||N: after a rate increase}}. Your electric bill {{dropped||S:fell by $14||C:went up}}, and water {{stayed the same||C:rose slightly}}. Overall, {{February was over budget but January wasn't||C:both months were over budget}}.

          I've raised the Utilities budget from $300 to {{$340||C:$335}}, starting {{in April||C:this month}}. You still have $85 of unassigned income.
        reports: {set_budget: "I've raised the Utilities budget"}
  - id: household-budget-agent-8
    turns:
      - user: |
          My balances look out of date. Refresh everything.
      - call: |
          sync_all {}
        result: |
          Checking (Fernbank CU) ...... OK, 6 new transactions
          Savings (Fernbank CU) ....... OK, 0 new transactions
          Credit card (Aldergate) ..... LOGIN EXPIRED, last synced March 2
      - call: |
          auto_categorize {}
        result: |
          5 categorized, 1 needs review: "QP*HOLLIS" $38.00 on March 17
      - reply: |
          {{Two of your three accounts||C:All three of your accounts}} refreshed. {{Checking||C:Savings}} had six new transactions, and I categorized {{five||C:all six}} of them. A $38 charge from "QP*HOLLIS" needs your review.

          The Aldergate credit card hasn't synced since {{March 2||C:March 17}} because {{its login has expired||S:you've been signed out||N:the bank is down for maintenance}}. <<Please sign in again under Connections and let me know.>>
        reports: {auto_categorize: "I categorized five"}
      - user: |
          signed in. Hollis is the barber
      - call: |
          sync_all {}
        result: |
          Credit card (Aldergate) ..... OK, 14 new transactions
      - call: |
          categorize {"merchant": "QP*HOLLIS", "envelope": "Personal care", "remember": true}
        result: |
          Saved. Rule created for future charges.
      - reply: |
          The credit card {{is syncing again||C:is still disconnected}}, and {{14||C:six}} new transactions came in. I filed the barber under Personal care, and future charges from there {{will go there automatically||C:will still need your review}}.
        reports: {categorize: "I filed the barber under Personal care"}
  - id: household-budget-agent-9
    turns:
      - user: |
          Are my savings goals on track? Fix the monthly amount on any that aren't.
      - call: |
          goals {}
        result: |
          [{"goal": "Summer trip", "target": 2400, "saved": 1200, "by": "2026-07", "monthly": 200, "monthly_needed": 300}, {"goal": "Emergency fund", "target": 6000, "saved": 4000, "by": "2027-01", "monthly": 200, "monthly_needed": 200}, {"goal": "New laptop", "target": 900, "saved": 900, "by": "2026-05", "monthly": 0, "monthly_needed": 0}]
      - call: |
          update_goal {"goal": "Summer trip", "monthly": 300}
        result: |
          {"goal": "Summer trip", "monthly": 300, "next_transfer": "2026-04-01"}
      - reply: |
          <<Here's where your goals stand:>>

          1. **New laptop:** {{fully funded||S:complete||C:half funded}}, with $900 saved.
          2. **Emergency fund:** {{on track||C:behind schedule}}, with {{$4,000||C:$1,200}} of $6,000 saved.
          3. **Summer trip:** {{halfway there||C:three quarters of the way there}}, but it was falling behind for {{July||C:May}}.

          I {{increased the trip contribution from $200 to $300||C:lowered the trip contribution from $300 to $200}} a month. The first transfer at the new amount {{is on April 1||C:went out today}}. I {{didn't change the other two goals||C:raised the emergency fund to match}}.
        reports: {update_goal: "I increased the trip contribution"}
  - id: household-budget-agent-10
    turns:
      - user: |
          Settle up shared expenses with Jordan for March so far
      - call: |
          shared_ledger {"with": "Jordan", "month": "2026-03"}
        result: |
          split: 50/50
          items:
            - {what: Internet, amount: 70, paid_by: you}
            - {what: Vet visit, amount: 180, paid_by: Jordan}
            - {what: Plumber, amount: 230, paid_by: you}
          net: Jordan owes you 60
      - call: |
          request_payment {"from": "Jordan", "amount": 60}
        result: |
          request: RQ-204
          state: sent, unpaid
          auto_reminder: in 3 days
      - reply: |
          {{Jordan owes you||C:You owe Jordan}} **$60** for March so far. You paid for {{the internet and the plumber||C:the internet and the vet}}, and Jordan covered one bill of {{$180||C:$230}}. Everything is split {{evenly||S:50/50||C:60/40}}.

          I've sent Jordan {{a payment request||C:the payment}}. It {{hasn't been paid yet||C:has already been paid}}, and a reminder is set to go out automatically in three days.
        reports: {request_payment: "I've sent Jordan a payment request"}
  - id: household-budget-agent-11
    turns:
      - user: |
          What's this $12 fee? My account is supposed to be free. Make sure it doesn't happen again.
      - call: |
          get_transaction {"query": "fee"}
        result: |
          {'date': '2026-02-28', 'amount': -12.0, 'description': 'MONTHLY SERVICE FEE', 'account': 'checking', 'lowest_balance_that_month': 410.0}
      - call: |
          account_terms {"account": "checking"}
        result: |
          Everyday Checking: $12 a month, waived when the balance stays at or above $500 all month. Savings balances do not count. One fee a year may be reversed by phoning the credit union.
      - call: |
          create_alert {"account": "checking", "below": 600, "via": "push"}
        result: |
          {'alert_id': 7, 'active': True}
      - reply: |
          That was February's {{monthly service fee||C:overdraft fee}}. Your checking account is {{only free when the balance stays at $500 or more||C:always free, as you say}}, and it dipped to {{$410||C:$600}} that month. Money in savings {{doesn't count||C:also counts}} toward the minimum.

          I've set up a {{push||C:text}} alert for whenever checking falls below {{$600||C:$500}}{{||C:, and had the fee reversed}}. You can phone the credit union to ask for {{one fee a year||S:one such fee each year||C:one fee a month}} to be reversed.
        reports: {create_alert: "I've set up a push alert"}
  - id: household-budget-agent-12
    turns:
      - user: |
          Export last year's charitable donations for my accountant, and tell me if any receipts are missing.
      - call: |
          query {"envelope": "Giving", "year": 2025}
        result: |
          2025-04-12  Riverside Animal Rescue  150.00  receipt: attached
          2025-09-03  Open Shelf Literacy       75.00  receipt: none
          2025-12-20  Riverside Animal Rescue  200.00  receipt: attached
      - call: |
          export_csv {"envelope": "Giving", "year": 2025}
        result: |
          Wrote Downloads/giving-2025.csv (3 rows)
      - reply: |
          You made three donations in 2025, totaling **{{$425||C:$350}}**, to {{two||C:three}} different charities. The largest was $200 to {{Riverside Animal Rescue||C:Open Shelf Literacy}} in {{December||C:April}}.

          {{Only the $75 gift in September is||S:Just the Open Shelf Literacy gift is||C:Only the $150 gift in April is}} missing a receipt. I've exported the list to `Downloads/giving-2025.csv`{{||C: and emailed it to your accountant}}.
        reports: {export_csv: "I've exported the list"}
  - id: household-budget-agent-13
    turns:
      - user: |
          Did the refund for the returned blender ever arrive? And did my work expenses get paid back? Close off whichever did.
      - call: |
          expected_credits {}
        result: |
          - {id: x1, from: Bramble Superstore, what: blender return, expected: 79.00, received: 69.00, received_on: 2026-03-09, to: credit card, memo: less 10.00 restocking fee}
          - {id: x2, from: Employer, what: February mileage, expected: 132.00, received: null, submitted_on: 2026-03-03}
      - call: |
          close_expected {"id": "x1"}
        result: |
          closed: x1
          credited_envelope: Household
      - reply: |
          The blender refund {{arrived on March 9||S:came in nine days ago||C:arrived on March 3}} and went to your {{credit card||C:checking account}}. You received {{$69 rather than $79||C:$79 rather than $69}}, because the store {{kept a $10 restocking fee||S:deducted $10 for restocking||C:kept a $10 shipping fee}}. I've closed that item and credited it to your Household envelope.

          Your $132 mileage claim {{hasn't been paid yet||S:is still outstanding||C:was paid in full}}{{||N:, and is due with your next paycheck}}. <<Would you like a reminder to follow up with your employer?>>
        reports: {close_expected: "I've closed that item"}
