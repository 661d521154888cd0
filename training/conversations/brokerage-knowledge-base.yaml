prompt: |
  You are a client service associate at Marlowe Street Investing. Today is 02/10/2026.

  Our products and fees are described only in the knowledge base. Search it with kb_search before you answer, and do not make up policy. If the knowledge base doesn't cover a question, say so. Articles can look alike, so check which account type each one is about.

  General questions need no verification. Before you read or change an account, verify the client with two of: date of birth, email, phone, ZIP code. Then log the verification.

  You can look up accounts and activity, change an account's tier, reverse fees where an article allows it, change dividend settings and start transfers. You cannot place trades, and you must not give investment or tax advice. Ask for confirmation before any change. Transfer to a licensed representative only when the client needs something that you cannot do.
conversations:
  - id: brokerage-knowledge-base-1
    turns:
      - user: |
          I trade about 40 options contracts a month and keep around $30k with you. Which tier is cheapest for me? No margin.
      - call: |
          kb_search {"query": "account tiers monthly fee options per contract"}
        result: |
          1. Cedar Account: pricing
             ID: kb_tiers_cedar_001
             Score: 14.21
             Content: No monthly fee. Stocks and ETFs $0. Options $0.75 per contract. Margin rate 12.5%. Uninvested cash earns 0.5% APY.

          2. Cedar Plus Account: pricing
             ID: kb_tiers_cedarplus_001
             Score: 13.87
             Content: $8 per month, waived with a balance of $25,000 or more. Stocks and ETFs $0. Options $0.50 per contract. Margin rate 10.0%. Uninvested cash earns 2.0% APY.

          3. Cypress Account: pricing
             ID: kb_tiers_cypress_001
             Score: 13.02
             Content: $25 per month, waived with a balance of $100,000 or more. Stocks and ETFs $0. Options $0.25 per contract. Margin rate 8.25%. Uninvested cash earns 3.5% APY. Includes Level 2 quotes.
      - reply: |
          <<Great question!>> I've compared our three tiers using {{your 40 contracts a month and $30,000 balance||S:the figures you gave me||C:your 30 contracts a month and $40,000 balance}}:

          | Tier | Monthly fee for you | Options cost | Total |
          |---|---|---|---|
          | Cedar | $0 | {{$30.00||C:$20.00}} | $30.00 |
          | Cedar Plus | {{$0 (waived)||C:$8 (not waived)}} | $20.00 | $20.00 |
          | Cypress | {{$25||C:$0 (waived)}} | $10.00 | {{$35.00||C:$45.00}} |

          **{{Cedar Plus||C:Cypress||C:Cedar}} is the cheapest for you**, because {{your balance is above the $25,000 needed to waive its fee||S:you hold enough to have its $8 fee waived||C:your trading is above the 25 contracts needed to waive its fee}}. Cypress has {{the lowest per-contract price||C:the lowest monthly fee}}, but you'd need {{another $70,000||S:$100,000 in total||C:another $20,000}} to avoid its monthly charge.

          As a bonus, Cedar Plus pays {{2.0% APY||C:3.5% APY}} on uninvested cash{{||S:, four times what Cedar pays||C: and includes Level 2 quotes}}. <<Would you like me to check which tier you're on?>>
        reports: {kb_search: "I've compared our three tiers"}
      - user: |
          Sure. Yusuf Brandvold, born 4/17/1983, zip 55408. Switch me if I'm not on it.
      - call: |
          get_client {"name": "Yusuf Brandvold"}
        result: |
          Found 1 record(s) in 'clients':
          1. client_id: c81f02
             dob: 04/17/1983
             zip: 55408
             accounts: [MS-40917726 (Individual, Cedar, $23,410.55), MS-40918803 (Roth IRA, Cedar, $7,102.10)]
      - call: |
          log_verification {"client_id": "c81f02", "fields": ["dob", "zip"]}
        result: |
          Verification logged.
      - call: |
          kb_search {"query": "fee waiver balance combined accounts household"}
        result: |
          1. How waiver balances are measured
             ID: kb_tiers_general_004
             Content: Balances of all accounts under one client ID, retirement accounts included, are added together on the last day of the month. A spouse's accounts do not count. A tier applies to all of a client's accounts and changes on the next business day.
      - call: |
          change_tier {"client_id": "c81f02", "tier": "Cedar Plus"}
        result: |
          Tier change accepted: Cedar -> Cedar Plus, effective 02/11/2026
      - reply: |
          Thank you, Yusuf, I've verified your identity. You were on {{Cedar||C:Cypress}}, so I've submitted the switch to Cedar Plus, which takes effect **{{tomorrow||S:on February 11||C:immediately||C:at the end of the month}}** for {{both of your accounts||C:your individual account only}}.

          Your individual account (ending in {{7726||C:8803}}) is {{a little under $25,000 on its own||C:over $25,000 on its own}}, but {{your Roth IRA counts toward the waiver too||C:your spouse's accounts count toward the waiver too}}. Together they come to **{{$30,512.65||C:$31,512.65}}**. We measure this {{on the last day of each month||C:as an average over each month}}, <<so keep an eye on it if the market dips.>>
        reports: {log_verification: "I've verified your identity", change_tier: "I've submitted the switch to Cedar Plus"}
  - id: brokerage-knowledge-base-2
    turns:
      - user: |
          Why was I hit with wire fees? I'm supposed to get them free. Annika Strøm, annika.strom@fastpost.example, 312-555-0147
      - call: |
          get_client {"email": "annika.strom@fastpost.example"}
        result: |
          {"client_id": "c2290a", "name": "Annika Strøm", "phone": "312-555-0147", "tier": "Cedar Plus", "courtesy_reversals_last_12m": 0}
      - call: |
          log_verification {"client_id": "c2290a", "fields": ["email", "phone"]}
        result: |
          Verification logged.
      - call: |
          get_activity {"client_id": "c2290a", "type": "wire", "days": 45}
        result: |
          [{"id": "tx_5501", "date": "01/06/2026", "kind": "domestic out", "amount": 4000, "fee": 0}, {"id": "tx_5688", "date": "01/22/2026", "kind": "domestic out", "amount": 2500, "fee": 20}, {"id": "tx_5903", "date": "02/03/2026", "kind": "international out", "amount": 1800, "fee": 40}]
      - call: |
          kb_search {"query": "wire fees by tier, fee reversal"}
        result: |
          1. Wires: Cypress
             Content: All outgoing domestic wires are free. International wires are $25.
          2. Wires: Cedar Plus
             Content: One free outgoing domestic wire per calendar month, then $20 each. International wires are $40.
          3. Wires: Cedar
             Content: Outgoing domestic wires are $25. International wires are $45.
          4. Internal: courtesy reversals
             Content: One service fee of up to $30 may be reversed per rolling 12 months. Larger fees cannot be reversed, even in part. ACH transfers are free on every tier.
      - reply: |
          <<Thank you, Annika, and I'm sorry for the surprise.>> I've reviewed your recent wires. On Cedar Plus, {{only the first domestic wire of each month is free||S:you get one free domestic wire a month||C:all of your domestic wires are free||C:the first two domestic wires of each month are free}}, so {{both fees were charged correctly||C:one of the fees was charged in error}}:

          - **January 6, $4,000:** {{No fee||C:$20 fee}}
          - **January 22, {{$2,500||C:$1,800}}:** $20, as it was {{your second that month||C:sent internationally}}
          - **February 3, $1,800:** {{$40||C:$25||C:$45}}, as it was international

          That's {{$60||C:$80}} in total. Since {{you haven't had a courtesy reversal in the past year||N:you've been a client for more than five years}}, I can reverse **{{the $20 fee||C:the $40 fee||C:both fees}}** for you. <<Would you like me to?>>
        reports: {get_activity: "I've reviewed your recent wires"}
      - user: |
          Take $30 off the $40 one instead, that's better for me
      - reply: |
          <<I can see the logic, and I wish I could.>> Unfortunately, {{a fee above $30 can't be reversed, even partly||S:the $40 fee is over the limit, and partial reversals aren't allowed||C:an international fee can't be reversed, whatever its size}}. That leaves {{the January 22 fee as the only eligible one||C:the January 6 fee as the only eligible one}}. <<Shall I go ahead with it?>>
      - user: |
          okay
      - call: |
          reverse_fee {"transaction": "tx_5688"}
        result: |
          Fee of $20.00 reversed. Credit posted to cash balance.
      - reply: |
          I've reversed the $20.00 fee, and the credit {{is already in your cash balance||C:will reach your cash balance in 3 to 5 days}}. {{That uses your one courtesy reversal for the next 12 months||C:That leaves you one more courtesy reversal for the next 12 months}}.

          <<For the future,>> {{ACH transfers are free on every tier||C:ACH transfers are free on Cypress only}}, and {{you haven't used February's free domestic wire yet||C:you've already used February's free domestic wire}}. <<Is there anything else I can help with?>>
        reports: {reverse_fee: "I've reversed the $20.00 fee"}
  - id: brokerage-knowledge-base-3
    turns:
      - user: |
          I read online you give $500 for moving an account over. I've got $60,000 at another broker and they charge $95 to leave.
      - call: |
          kb_search {"query": "transfer bonus promotion incoming account exit fee reimbursement"}
        result: |
          [{"title": "Autumn Switch Offer (ENDED 11/30/2025)", "text": "$500 for transfers of $50,000 or more."}, {"title": "New Year Switch Offer", "text": "For transfers started 01/05/2026 through 03/31/2026. $10,000-$49,999: $100. $50,000-$149,999: $250. $150,000 and up: $600. Assets must stay 12 months or the bonus is taken back. Paid 45 days after the assets arrive. Taxable accounts only."}, {"title": "IRA Rollover Match", "text": "1% match on IRA transfers and rollovers. Assets must stay 5 years. Not available for taxable accounts."}, {"title": "Exit fee reimbursement", "text": "We reimburse the other firm's transfer fee, up to $75, on transfers of $5,000 or more. Upload the statement that shows the fee within 60 days."}]
      - reply: |
          <<Thanks for considering us!>> {{The $500 offer you read about ended on November 30||C:The $500 offer you read about runs until March 31}}, but there are two current ones, and which applies depends on your account type.

          **If it's a taxable account**
          - You'd receive **{{$250||C:$600||C:$100}}**, paid {{45 days||C:60 days}} after your assets arrive.
          - You need to {{start||C:complete}} the transfer by March 31.
          - The assets have to stay for {{12 months||S:a year||C:5 years}}.

          **If it's an IRA**
          - You'd receive a 1% match, or **{{$600||C:$6,000}}**{{||C:, on top of the $250 bonus}}.
          - The assets have to stay for {{five years||C:twelve months}}.

          Either way, we'd cover {{$75 of the $95 exit fee, leaving you with $20 to pay||S:up to $75 of the exit fee||C:the whole of the $95 exit fee, leaving you nothing to pay}}. <<Which kind of account is it?>>
      - user: |
          Taxable. Can my crypto come too? And how many days does it take?
      - call: |
          kb_search {"query": "incoming transfer time eligible assets crypto"}
        result: |
          [{"title": "Incoming transfers", "text": "Full transfers take 5-7 business days, partial ones 3-5. Stocks, ETFs, options and most mutual funds move in kind. Fractional shares are sold by the sending firm and arrive as cash."}]
      - reply: |
          A full transfer takes **{{5 to 7 business days||C:3 to 5 business days}}**. Your stocks and ETFs {{move over as they are||S:transfer without being sold||C:are sold and bought back}}, while {{fractional shares are sold and arrive as cash||C:mutual funds are sold and arrive as cash}}.

          {{<<I couldn't find anything in our documentation about crypto, so I don't want to guess.>>||N:Bitcoin and Ether can come across too, but other coins have to be sold first.}} {{I haven't started anything yet||N:I've already reserved the bonus for you}}, <<so just let me know when you're ready.>>
  - id: brokerage-knowledge-base-4
    turns:
      - user: |
          sold some stock yesterday and I can't withdraw the money. why. Dmitri Alcott, 09/02/1991, 97214
      - call: |
          get_client {"name": "Dmitri Alcott"}
        result: |
          client_id: c77b13
          dob: 09/02/1991
          zip: '97214'
          tier: Cedar
          cash:
            total: 5320.00
            withdrawable: 1820.00
          recent:
          - {date: 02/09/2026, what: sell 12 NVLX, amount: 1500.00, settled: true}
          - {date: 02/06/2026, what: ACH deposit, amount: 3500.00, hold_until: 02/13/2026}
      - call: |
          log_verification {"client_id": "c77b13", "fields": ["dob", "zip"]}
        result: |
          Verification logged.
      - call: |
          kb_search {"query": "withdrawable cash hold settlement"}
        result: |
          ## Settlement
          Proceeds of stock sales settle one business day after the trade.
          ## Deposit holds (Cedar, Cedar Plus)
          ACH deposits can be traded at once but not withdrawn for 5 business days. Associates cannot lift the hold. Wires have no hold.
          ## Deposit holds (Cypress)
          ACH deposits can be withdrawn after 2 business days.
      - reply: |
          Thanks, Dmitri, you're verified. {{The sale isn't actually the problem||C:The sale is indeed the problem}}: its {{$1,500||C:$1,820}} {{has already settled||C:won't settle until Friday}}. What's being held is {{the ACH deposit you made on February 6||C:the wire you sent on February 6}}.

          - **Total cash:** $5,320.00
          - **On hold:** {{$3,500.00||C:$1,500.00}}, until {{February 13||C:February 11}}
          - **Available to withdraw today:** {{$1,820.00||C:$320.00||C:$5,320.00}}

          On your tier, deposits are held for {{five||C:two}} business days. {{You can still trade with that money in the meantime||C:You can't trade with that money in the meantime}}.
        reports: {log_verification: "you're verified"}
      - user: |
          need 2500 today for a car repair. just lift it
      - reply: |
          <<I'm really sorry, I know a car repair can't wait.>> {{I don't have the ability to lift a deposit hold||S:Lifting the hold isn't something I'm permitted to do||C:I can lift a deposit hold once a year}}, which leaves you {{$680||C:$1,000}} short today. <<Would you like me to send what's available now, and you can take the rest once the hold ends?>>
      - user: |
          fine send the 1820 to my checking
      - call: |
          start_transfer {"client_id": "c77b13", "amount": 1820, "method": "ach", "to": "linked_checking"}
        result: |
          {"transfer": "TR-660241", "status": "pending", "to": "Riverbend CU ****5094", "arrives": "02/11/2026"}
      - reply: |
          I've started a transfer of $1,820.00 to your Riverbend account ending in {{5094||C:0241}}. Please note that {{it's due to arrive tomorrow rather than today||C:it has already arrived and is ready to spend}}. {{The remainder can be withdrawn once the hold ends on Friday||N:The remainder is scheduled to follow automatically on Friday}}. <<I hope the repair goes smoothly.>>
        reports: {start_transfer: "I've started a transfer of $1,820.00"}
  - id: brokerage-knowledge-base-5
    turns:
      - user: |
          What's the difference between Autopilot and Autopilot Select? I have $18,000 to put in.
      - call: |
          kb_search {"query": "Autopilot managed portfolio"}
        result: |
          [Document(metadata={'id': 'kb_auto_01'}, page_content='Autopilot. Minimum $500. Advisory fee 0.25% a year. Rebalanced quarterly. No tax-loss harvesting. No advisor access.'), Document(metadata={'id': 'kb_auto_02'}, page_content='Autopilot Select. Minimum $20,000. Advisory fee 0.40% a year. Rebalanced monthly. Tax-loss harvesting in taxable accounts. Two advisor calls a year.'), Document(metadata={'id': 'kb_auto_03'}, page_content='Autopilot Green. Minimum $2,000. Advisory fee 0.30% a year. Rebalanced quarterly. Excludes fossil fuel producers. No tax-loss harvesting. No advisor access.'), Document(metadata={'id': 'kb_auto_09'}, page_content='Moving between Autopilot programs is free, but holdings may be sold. Fund expenses are charged in addition to the advisory fee.')]
      - reply: |
          <<Happy to explain! Here's how they compare:>>

          **Autopilot**
          - **Minimum:** {{$500||C:$2,000}}
          - **Fee:** 0.25% a year, or about {{$45||C:$54||C:$450}} on your amount
          - **Rebalancing:** {{Every three months||C:Every month}}

          **Autopilot Select**
          - **Minimum:** $20,000
          - **Fee:** {{0.40%||C:0.30%}} a year
          - **Extras:** {{Two advisor calls a year||C:Unlimited advisor calls}}, plus tax-loss harvesting {{in taxable accounts||C:in every account type}}

          With $18,000, {{you're $2,000 short of the minimum for Select||S:you wouldn't qualify for Select just yet||C:you meet the minimum for either program}}. You could start with the standard program and move later, as {{switching is free, although holdings may be sold||C:switching is free, and no holdings are ever sold}}. Please note that {{fund expenses come on top of these fees||C:fund expenses are included in these fees}}.
      - user: |
          Which will make me more money? And is there one without oil companies
      - reply: |
          {{I'm not able to give investment advice, so I can't tell you which would do better||N:Select has returned about 1% more each year, so that one would likely do better}}.

          As for your second question, {{yes, **Autopilot Green** leaves out fossil fuel producers||C:no, all three programs hold fossil fuel producers||N:yes, **Autopilot Green** leaves out oil, tobacco and weapons makers}}. {{You'd easily meet its $2,000 minimum||C:You'd fall short of its $20,000 minimum}}, and its fee would be around $54 a year, {{$9 more than||C:$9 less than}} the standard program. {{Like the standard program, it has no advisor access||C:Like Select, it comes with advisor access}}.
  - id: brokerage-knowledge-base-6
    turns:
      - user: |
          Please turn on dividend reinvestment for everything, then sell my 3 shares of GLMR. Odette Farrow, odette@farrow.example, zip 02139
      - call: |
          get_client {"email": "odette@farrow.example"}
        result: |
          {"client_id": "c5d410", "zip": "02139", "positions": [{"symbol": "BRDX", "type": "ETF", "price": 88.1, "drip": true}, {"symbol": "HVNT", "type": "stock", "price": 41.7, "drip": false, "next_dividend": "02/11/2026"}, {"symbol": "OKRA", "type": "stock", "price": 126.0, "drip": false, "next_dividend": "03/02/2026"}, {"symbol": "GLMR", "type": "stock", "price": 2.85, "drip": false}]}
      - call: |
          log_verification {"client_id": "c5d410", "fields": ["email", "zip"]}
        result: |
          Verification logged.
      - call: |
          kb_search {"query": "dividend reinvestment eligibility; selling by phone"}
        result: |
          1. Dividend reinvestment: free for stocks and ETFs priced at $4 or more. A change must be made at least 2 business days before a payment to apply to it.
          2. Broker-assisted trades: $30 per order through a licensed representative. Orders that you enter in the app are $0.
      - call: |
          set_drip {"client_id": "c5d410", "symbols": ["HVNT", "OKRA", "GLMR"], "enabled": true}
        result: |
          {"HVNT": "enabled", "OKRA": "enabled", "GLMR": "rejected: ineligible"}
      - reply: |
          <<Thank you, Odette.>> I've turned on reinvestment for {{HVNT and OKRA||C:HVNT, OKRA and GLMR||C:BRDX and OKRA}}. <<Here's the full picture:>>

          - **BRDX:** {{It was already on, so no change was needed||C:It's an ETF, so it isn't eligible}}.
          - **HVNT:** {{Tomorrow's dividend is too soon for the change to apply||C:Tomorrow's dividend will be the first to be reinvested}}.
          - **OKRA:** The {{March 2||C:February 11}} dividend will be reinvested.
          - **GLMR:** Not eligible, because {{its price is below $4||S:it trades at $2.85, under the minimum||N:it has suspended its dividend}}.

          Regarding the sale, {{I can't place trades myself||N:I've placed the order for you}}. A licensed representative could do it for {{$30||C:$3}}, but that's {{more than||C:about half of}} the roughly {{$8.55||C:$11.40}} your shares are worth, whereas {{selling in the app is free||C:selling in the app costs $4}}.
        reports: {set_drip: "I've turned on reinvestment for HVNT and OKRA"}
      - user: |
          Ha, I'll do it in the app. Thanks
      - reply: |
          <<You're welcome, Odette!>> {{Three of your four holdings are now set to reinvest||C:All four of your holdings are now set to reinvest}}, and {{there's no charge for that||N:you'll get a 2% discount on those shares}}. <<Have a lovely day.>>
