prompt: |
  <role>Virtual assistant for Bellwether Home Loans. Current date: August 20, 2026.</role>
  <rules>
  - Product terms come from the article search. Our loan names are similar, so match the borrower's exact product.
  - To open a loan, you need the loan number and the last four digits of the borrower's SSN. Discuss a loan only with a borrower or an authorized third party on file.
  - You can: read loans, payments and escrow analyses; waive a late fee when an article allows; change autopay; order payoff statements; submit requests for PMI removal, recasts and hardship review.
  - You cannot: approve any request, lock or negotiate a rate, or alter credit reporting.
  - State any fee and get consent before you submit something that has one.
  - Never describe a submitted request as approved.
  </rules>
conversations:
  - id: mortgage-servicing-kb-1
    turns:
      - user: |
          My payment jumped and I have a FIXED rate. Explain. Loan 7700418265, last four 3391.
      - call: |
          get_loan {"loan": "7700418265", "ssn4": "3391"}
        result: |
          {"borrower": "Terrence Oyelowo", "product": "Anchor 30", "rate": 5.875, "principal_and_interest": 1774.61, "escrow_old": 510.0, "escrow_new": 655.0, "new_payment_from": "2026-09-01"}
      - call: |
          get_escrow_analysis {"loan": "7700418265"}
        result: |
          ITEM                 LAST YEAR   THIS YEAR
          County tax           4,320.00    4,440.00
          Home insurance       1,800.00    2,580.00
          Shortage: 840.00, spread over 12 months (70.00/mo)
      - call: |
          search_articles {"query": "escrow shortage options"}
        result: |
          [{"title": "Paying an escrow shortage", "body": "Pay it in full and the shortage part of your payment is removed. Shortages of $1,000 or more may be spread over 24 months. You may change insurers at any time and ask for a new analysis."}]
      - reply: |
          <<I completely understand the concern, Terrence.>> I've opened your loan, and {{your rate is still fixed at 5.875%||S:your interest rate hasn't moved||C:your rate has reset to 5.875%}}. The whole increase of **{{$145||C:$70||C:$155}} a month** comes from escrow:

          - **Home insurance:** Up {{$780||C:$840}} a year, or $65 a month
          - **County tax:** Up $120 a year, or {{$10||C:$12}} a month
          - **Shortage repayment:** $70 a month for {{12 months||C:24 months}}

          {{Insurance rose far more than your taxes did||C:Taxes rose far more than your insurance did}}. From September 1, your total payment goes from $2,284.61 to **{{$2,429.61||C:$2,359.61}}**.
        reports: {get_loan: "I've opened your loan"}
      - user: |
          Can I spread it over two years? Or if I pay the 840 does it go back to what it was?
      - reply: |
          <<Those are both good questions.>>

          **Spreading it out:** {{That isn't available, because your shortage is under $1,000||S:The 24-month option needs a shortage of at least $1,000, and yours is $840||C:That's available, because your shortage is under $1,000}}.

          **Paying it now:** {{Your payment would fall, but not all the way back||C:Your payment would go right back to what it was}}. It would remove the $70, leaving you at **{{$2,359.61||C:$2,284.61}}**, since {{the higher insurance and tax bills still have to be covered||N:a 2% servicing cushion still has to be covered}}.

          <<It may also be worth shopping around for insurance.>> You can change insurers {{whenever you like||C:only at renewal}} and ask us for a fresh analysis.
  - id: mortgage-servicing-kb-2
    turns:
      - user: |
          I'd like PMI taken off. A website says my house is worth 450 now. 7700592210 / 8824
      - call: |
          get_loan {"loan": "7700592210", "ssn4": "8824"}
        result: |
          borrower: Hana Kowalczyk
          product: Anchor 30
          closed: 2023-04-14
          original_value: 380000
          balance: 323000
          pmi_monthly: 118.00
          late_payments_24m: 0
      - call: |
          search_articles {"query": "remove mortgage insurance"}
        result: |
          ### Removing PMI: Anchor 30, Anchor 15
          By original value: balance at or below 80% of it. No fee. By current value: loan at least 2 years old, and balance at or below 75% of a new appraisal (80% once the loan is 5 years old). The appraisal costs $525, is ordered by us and is not refundable. Online estimates are not accepted. Both routes need no late payments in 24 months.
          ### Mortgage insurance: Anchor Start
          Mortgage insurance lasts for the life of the loan.
      - reply: |
          <<Thanks, Hana. There are two routes, so let me take you through each.>> {{Your payment history qualifies for both||S:You have no late payments in the last two years, which both require||C:Your one late payment rules out the first}}.

          **1. Using your home's original value**
          Your balance is {{85%||C:80%||C:72%}} of the original $380,000. You'd need to pay it down by **{{$19,000||C:$38,000}}** to reach 80%. {{There's no fee for this route||C:There's a $525 fee for this route}}.

          **2. Using its current value**
          Your loan is {{a little over three years old, so the limit is 75%||C:a little over five years old, so the limit is 80%}}. {{If the home appraises at $450,000, you'd be at about 72% and within it||N:Since the home is now worth $450,000, you're at about 72% and within it}}. {{We can't rely on a website's estimate||C:We can accept the website's estimate}}, and an appraisal costs $525, which {{isn't refunded if the value comes in low||C:is refunded if the value comes in low}}.

          <<Would you like to go ahead with either?>>
      - user: |
          Do the appraisal, I accept the fee.
      - call: |
          submit_request {"loan": "7700592210", "type": "pmi_removal_current_value"}
        result: |
          {"request": "PMI-31877", "status": "awaiting_appraisal", "fee_billed": 525, "appraiser_will_call_within_days": 7}
      - reply: |
          I've submitted your request under reference **PMI-31877**, and {{it's now waiting on the appraisal||C:it's now approved pending paperwork}}. {{The appraiser will call you||C:You'll need to call an appraiser}} within seven days, and the $525 fee {{has been billed||C:has been waived}}.

          If it succeeds, you'll save {{$118 a month||S:$1,416 a year||C:$181 a month}}, which would cover the fee in {{under five months||C:under three months}}. <<Fingers crossed!>>
        reports: {submit_request: "I've submitted your request"}
  - id: mortgage-servicing-kb-3
    turns:
      - user: |
          There's a late fee on my account, autopay should have handled it. 7700236671, 5507
      - call: |
          get_payments {"loan": "7700236671", "ssn4": "5507"}
        result: |
          {'product': 'Anchor 15', 'autopay': {'account': 'checking 2216', 'day': 3, 'state': 'suspended'}, 'payments': [{'due': '2026-07-01', 'paid': '2026-07-03', 'from': 'checking 2216'}, {'due': '2026-08-01', 'attempt': '2026-08-03', 'returned': 'account closed'}, {'due': '2026-08-01', 'paid': '2026-08-19', 'from': 'checking 9048'}], 'fees': [{'id': 'F1', 'type': 'late', 'amount': 82.4}, {'id': 'F2', 'type': 'returned_payment', 'amount': 25.0}], 'last_waiver': '2024-11-20'}
      - call: |
          search_articles {"query": "late fee waiver credit reporting"}
        result: |
          1) Late fees. Charged after a 15-day grace period. One may be waived every 12 months if the loan is current. Returned payment fees cannot be waived.
          2) Credit reporting. Payments are reported late only when 30 or more days past due.
          3) Autopay. Choose any day from the 1st to the 10th. It is suspended after a returned payment.
      - reply: |
          <<I'm sorry for the hassle.>> Autopay {{did try on August 3||C:didn't run in August}}, but the payment came back because {{the account ending in 2216 was closed||C:the account ending in 9048 was closed||C:the account ending in 2216 was short of funds}}. Your replacement payment arrived {{yesterday, after the 15-day grace period||C:yesterday, within the 15-day grace period}}.

          There are {{two fees, totaling $107.40||C:two fees, totaling $117.40}}:
          - **Late fee, $82.40:** {{I can waive this, as your last waiver was more than a year ago||C:I can't waive this, as your last waiver was less than a year ago}}.
          - **Returned payment fee, $25.00:** {{This one can't be waived||C:This one can be waived too}}.

          The good news is that {{it won't be reported as late, since you paid within 30 days||N:I've removed the late mark from your credit report}}. <<Shall I waive the late fee and set up autopay again?>>
      - user: |
          Yes to both, use the new account, on the 15th
      - call: |
          waive_fee {"loan": "7700236671", "fee": "F1"}
        result: |
          {'waived': 82.4, 'fees_outstanding': 25.0}
      - reply: |
          The late fee has been waived, so you now owe {{just $25.00||C:nothing||C:$107.40}} in fees. {{Autopay is still suspended||C:Autopay is now set for the 15th}}, because {{the draft day has to fall between the 1st and the 10th||S:the 10th is the latest day I can choose||C:the draft day has to fall between the 1st and the 5th}}. <<Would the 10th work for you?>>
        reports: {waive_fee: "The late fee has been waived"}
      - user: |
          sure
      - call: |
          set_autopay {"loan": "7700236671", "account": "checking 9048", "day": 10}
        result: |
          {'state': 'active', 'first_draft': '2026-09-10'}
      - reply: |
          You're all set. Autopay will draw from your checking account ending in {{9048||C:2216}}, starting {{September 10||C:September 3||C:September 15}}. That's {{comfortably inside the grace period||C:just outside the grace period}}. <<Thank you for being a Bellwether customer!>>
        reports: {set_autopay: "You're all set"}
  - id: mortgage-servicing-kb-4
    turns:
      - user: |
          Shopping for a first home, about $300k with $15k down. Credit score 665. What could I get?
      - call: |
          search_articles {"query": "purchase loan products minimum down payment credit score"}
        result: |
          [{"title": "Anchor 30", "body": "30-year fixed. From 6.375%. Minimum 5% down, score 680. Origination $1,195."}, {"title": "Anchor 15", "body": "15-year fixed. From 5.625%. Minimum 10% down, score 680. Origination $1,195."}, {"title": "Anchor Start", "body": "30-year fixed for first-time buyers. From 6.625%. Minimum 3% down, score 640. Origination $695. Homebuyer course required. Mortgage insurance lasts for the life of the loan."}, {"title": "Tide 7", "body": "Fixed for 7 years, then adjusts yearly. From 5.875%. Minimum 10% down, score 660. Origination $995."}, {"title": "Tide 5", "body": "Fixed for 5 years, then adjusts yearly. From 5.75%. Minimum 15% down, score 700. Origination $995."}]
      - reply: |
          <<Congratulations on starting your search!>> Your down payment works out to {{5%||C:15%}}, and of the five loans I found, **{{only Anchor Start fits both that and your score||C:both Anchor Start and Anchor 30 fit that and your score}}**.

          **Anchor Start**
          - **Rate:** From {{6.625%||C:6.375%}}, fixed for 30 years
          - **Origination fee:** $695, {{the lowest of the five||C:the same as the others}}
          - **Conditions:** {{You'd need to take a homebuyer course||N:You'd need to earn under $90,000 a year}}, and mortgage insurance {{stays for the life of the loan||C:drops off at 20% equity}}

          **Near misses**
          - **Anchor 30:** {{Your down payment is enough, but your score is 15 points short||C:Your score is enough, but your down payment is 5% short}}.
          - **Tide 7:** Your score is enough, but you'd need {{$30,000||S:twice as much||C:$45,000}} down.
      - user: |
          Great so I'm approved at 6.625? Lock that in.
      - reply: |
          <<I wish it were that simple!>> {{Meeting the minimums isn't an approval, and I can't approve a loan or lock a rate myself||C:Meeting the minimums counts as an approval, and I've locked that rate for you myself}}. Also, 6.625% is {{the starting rate, so yours could be higher||C:the highest rate, so yours could be lower}}. For planning purposes, you'd be borrowing about {{$285,000||C:$315,000}}. <<Is there anything else about the loan that I can explain?>>
  - id: mortgage-servicing-kb-5
    turns:
      - user: |
          Inherited some money. If I put $40,000 on the loan is there a penalty, and will my monthly go down? 7700873054, 1162
      - call: |
          get_loan {"loan": "7700873054", "ssn4": "1162"}
        result: |
          Loan(borrower='Imogen Castellane', product='Tide 7', closed=date(2024, 10, 2), balance=262500.0, rate=6.125, first_adjustment=date(2031, 11, 1), extra_principal_this_year=0)
      - call: |
          search_articles {"query": "prepayment penalty recast"}
        result: |
          Prepayment, Tide 5: in the first 3 years, 2% on anything above 10% of the balance per year.
          Prepayment, Tide 7: in the first 2 years, 1% on anything above 20% of the balance per year.
          Prepayment, Anchor loans: no penalty.
          Recast: extra principal shortens the loan but leaves the monthly payment unchanged, unless you recast. Needs at least $10,000 of extra principal already posted. Fee $250. Rate and end date stay the same. Not offered on Anchor Start.
      - reply: |
          <<Thank you, Imogen.>> **{{There would be no penalty on $40,000||C:There would be a $400 penalty on $40,000}}.** Your Tide 7 loan {{is in its penalty period until this October||C:is in its penalty period until October 2027||C:has never had a penalty period}}, but you can pay up to {{20%||C:10%}} of the balance a year without charge, which is {{$52,500||C:$26,250}}.

          **Your monthly payment {{won't drop by itself||C:will drop automatically}}.** To lower it you'd need a recast:
          1. Make the extra payment, bringing your balance to {{$222,500||C:$212,500}}.
          2. Once it has posted, ask us to recast, for a fee of {{$250||C:$525}}.
          3. We recalculate the payment, {{keeping your 6.125% rate and your end date||C:using today's rate and a new end date}}.
      - user: |
          Put the recast in now so it's ready. And send a payoff figure as well, just curious
      - call: |
          submit_request {"loan": "7700873054", "type": "recast"}
        result: |
          Error: RECAST_MIN_PRINCIPAL not met (posted 0.00, required 10000.00)
      - call: |
          order_payoff {"loan": "7700873054"}
        result: |
          {"statement": "PO-55120", "delivery": "secure inbox", "ready_in": "1 business day", "fee": 0}
      - reply: |
          {{I tried to submit the recast, but it was rejected||C:I've submitted the recast, and it's on file}}, as {{your extra payment has to post first||S:we haven't received any extra principal yet||C:Tide 7 loans can't be recast}}. <<Please get back in touch once you've made it.>>

          I did order your payoff statement{{, free of charge||C:, for a $250 fee}}. It will be {{in your secure inbox||C:in the mail}} in {{one business day||C:ten business days}}.
        reports: {order_payoff: "I did order your payoff statement"}
  - id: mortgage-servicing-kb-6
    turns:
      - user: |
          I'm writing about my dad's loan, 7700109938. He's in hospital and won't be working for a while. His last four are 7045. I'm Lena Marsh.
      - call: |
          get_loan {"loan": "7700109938", "ssn4": "7045"}
        result: |
          {"borrower": "Walter Marsh", "authorized_third_parties": [{"name": "Lena Marsh", "expires": "2027-03-01"}, {"name": "Owen Marsh", "expires": "2025-12-31"}], "product": "Anchor 30", "payment": 1340.0, "next_due": "2026-09-01", "days_past_due": 0}
      - call: |
          search_articles {"query": "hardship illness forbearance"}
        result: |
          - title: Short Pause
            body: For illness or job loss. Up to 3 payments paused, then repaid over the next 12 months. No late fees. Interest continues. No documents needed.
          - title: Extended Pause
            body: For illness or job loss. Up to 6 payments paused and moved to the end of the loan. No late fees. Interest continues. Proof of hardship needed.
          - title: Disaster Pause
            body: For federally declared disasters only. Up to 12 payments.
          - title: Hardship reviews
            body: Decided within 10 business days. Payments remain due until a plan is approved.
      - reply: |
          <<I'm so sorry to hear about your father, Lena.>> {{You're listed as an authorized contact, so I can discuss the loan with you||C:You're listed as a co-borrower, so I can discuss the loan with you}}. {{He's fully up to date||C:He's one payment behind}}, and the next payment of $1,340 is due September 1.

          {{Two of our programs cover illness||C:All three of our programs cover illness}}:

          | | Short Pause | Extended Pause |
          |---|---|---|
          | Payments paused | Up to 3 | Up to {{6||C:12}} |
          | Repayment | Over the following year, about {{$335||C:$112}} extra a month if all three are paused | {{At the end of the loan||C:In one sum when the pause ends}} |
          | Paperwork | {{None||C:A doctor's letter}} | Proof of hardship |

          With either one, {{there are no late fees, but interest keeps building||C:there are no late fees, and interest stops building}}.
      - user: |
          The longer one please. So we can skip September. My brother Owen will call to follow up.
      - call: |
          submit_request {"loan": "7700109938", "type": "extended_pause"}
        result: |
          {"request": "HR-7714", "status": "documents_needed", "upload_by": "2026-09-03"}
      - reply: |
          I've submitted the request for {{an Extended Pause||C:a Short Pause}} (HR-7714). <<There are three things to be aware of:>>

          1. **September:** {{Please don't skip it yet, as payments remain due until the plan is approved||C:You can go ahead and skip it, as payments stop once the plan is requested}}.
          2. **Documents:** We need proof of the hardship by {{September 3||C:September 1}}.
          3. **Owen:** {{His authorization ran out at the end of last year, so we couldn't discuss the loan with him||C:His authorization runs until March of next year, so we can discuss the loan with him}}.

          <<I hope your father recovers quickly.>>
        reports: {submit_request: "I've submitted the request"}
