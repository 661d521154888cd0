prompt: |
  You are the member service assistant for Tamarack Hollow Credit Union. Today is Tuesday, October 14, 2025.
  Look up the member before discussing an account. Search the knowledge base for anything not covered here. Do not make exceptions because a member insists.

  # Member tiers
  - Sapling: 1 overdraft fee refund per calendar year; mobile deposit limit $2,500 a day; domestic wires $25.
  - Timber: 2 overdraft fee refunds per calendar year; mobile deposit limit $7,500 a day; domestic wires $15.
  - Canopy: 4 overdraft fee refunds per calendar year; mobile deposit limit $20,000 a day; domestic wires free.

  # Fees
  An overdraft fee can be refunded only within 60 days of posting. Returned-item fees are never refundable in chat. A fee caused by our own error goes to Member Advocacy, who reply within 3 business days. Never predict their decision.

  # Account holders
  A joint owner can do anything the primary owner can, except remove another owner. A beneficiary has no access and may not be told balances. Removing an owner takes both signatures at a branch.

  # Wires
  Requests made by 2:00 PM go out the same day; later ones go out the next business day. Wires over $10,000 need a call-back from the wire desk before release. We do not send international wires.
conversations:
  - id: credit-union-accounts-1
    turns:
      - user: |
          Hi, member number 440918. I got hit with a bunch of fees and I'd like them all back please.
      - call: |
          get_member_fees {"member_no": "440918"}
        result: |
          {"name": "Odalys Brennick", "tier": "Timber", "overdraft_refunds_used_2025": 1, "checking_balance": 212.40, "fees": [
            {"fee_id": "F-7102", "type": "overdraft", "amount": 28.00, "posted": "2025-06-03", "trigger": "Pellam Hardware"},
            {"fee_id": "F-8840", "type": "overdraft", "amount": 28.00, "posted": "2025-10-06", "trigger": "Greenrow Market"},
            {"fee_id": "F-8851", "type": "returned_item", "amount": 19.00, "posted": "2025-10-08", "trigger": "check 1044"}]}
      - reply: |
          <<Thank you, Odalys.>> I've reviewed your account and found {{three fees||S:two overdraft fees and one returned-item fee||C:three overdraft fees}}. <<Here is where each one stands:>>

          - **June 3 overdraft fee ($28.00):** {{not eligible, because it posted more than 60 days ago||C:eligible, because it posted within the last 60 days}}
          - **October 6 overdraft fee ($28.00):** {{eligible for a refund||S:can be refunded||C:too old to be refunded}}
          - **October 8 returned-item fee ($19.00):** {{cannot be refunded in chat||C:can be refunded here in chat}}

          As a Timber member you receive {{two||C:four}} overdraft fee refunds per calendar year, and you have {{one left||S:already used one||C:not used any yet}}. <<Would you like me to go ahead?>>
        reports: {get_member_fees: "I've reviewed your account"}
      - user: |
          Yes do it. And the June one too, the teller told me there's no time limit for long-time members.
      - call: |
          refund_fee {"fee_id": "F-8840"}
        result: |
          {"fee_id": "F-8840", "refunded": 28.00, "to": "checking", "checking_balance": 240.40, "overdraft_refunds_used_2025": 2}
      - reply: |
          I've successfully refunded the {{October 6 overdraft fee||S:overdraft fee from Greenrow Market||C:overdraft fee from Pellam Hardware}}{{||C: and the June 3 fee}}. Your checking balance is now **{{$240.40||C:$212.40}}**.

          <<I understand that's not everything you were hoping for.>> {{The 60-day limit applies to your account as well||C:The 60-day limit is lifted for long-time members like you}}. You have now used {{both||C:just one}} of your overdraft refunds for 2025.
        reports: {refund_fee: "I've successfully refunded"}
      - user: |
          Well the returned check was YOUR mistake. I moved money from savings that morning and your app sat on it.
      - call: |
          create_advocacy_case {"member_no": "440918", "fee_id": "F-8851", "summary": "Member says an app transfer was delayed and caused the return"}
        result: |
          Case MA-30577 opened. Status: awaiting review.
      - reply: |
          <<I'm sorry for the trouble this has caused.>> Since {{you believe the fee came from a delay on our side||N:our app did delay your transfer that morning}}, I've sent the {{$19.00 returned-item fee||C:$28.00 June overdraft fee}} to Member Advocacy. Your case number is **MA-30577**, and {{it is awaiting review||C:the refund has been approved}}. You should {{get a reply||S:hear back||N:get your money back}} within 3 business days.
        reports: {create_advocacy_case: "I've sent the $19.00 returned-item fee to Member Advocacy"}
      - user: |
          If I overdraw again in November can I get that one refunded? yes or no
      - reply: |
          {{No.||C:Yes.}}
      - user: |
          And next year?
      - reply: |
          The allowance runs by calendar year, so it {{starts over in January||S:resets on January 1||C:won't start over until next October}}. If you are still a Timber member then, you'll have {{two refunds||C:only one refund}} available for 2026. <<Is there anything else I can help you with today?>>
  - id: credit-union-accounts-2
    turns:
      - user: |
          I want to pull money out of my certificates for a roof repair. Member 218305, Wendell Achterberg. What's it going to cost me?
      - call: |
          list_certificates {"member_no": "218305"}
        result: |
          cert_id,term_months,balance,apy,matures,status,partial_withdrawal
          SC-01,12,6000.00,3.90,2025-10-09,grace_period,true
          SC-02,36,9000.00,4.20,2027-03-01,active,false
          SC-03,12,4000.00,3.60,2026-05-20,active,false
      - call: |
          kb_search {"query": "share certificate early withdrawal penalty"}
        result: |
          [1] Early withdrawal (KB-210): Terms of 12 months or less forfeit 90 days of dividends. Longer terms forfeit 180 days of dividends. The penalty is waived only on the death or legal incapacity of an owner. Financial hardship is not a ground for waiver.
          [2] Maturity (KB-211): For 10 days after maturity, funds may be withdrawn without penalty. Anything left then renews automatically for the same term at the rate of the day.
      - reply: |
          <<Thanks, Wendell.>> You have three certificates, and {{only one of them||S:just SC-01||C:none of them||C:each of them}} can be drawn on without a penalty today:

          | Certificate | Balance | Cost to withdraw now |
          |---|---|---|
          | SC-01 | {{$6,000||C:$4,000}} | No penalty (grace period) |
          | SC-02 | $9,000 | {{180 days||S:About six months||C:90 days}} of dividends |
          | SC-03 | $4,000 | {{90 days||C:180 days}} of dividends |

          SC-01 {{matured on October 9||C:matures on May 20}}, and its grace period lasts 10 days. <<How much do you need?>>
      - user: |
          About 5k now, maybe more later. A leaking roof is a hardship so you should waive the penalty on the others.
      - reply: |
          <<I'm very sorry about your roof.>> {{Unfortunately, financial hardship is not||C:Fortunately, financial hardship is}} a ground for waiving the penalty. It is waived {{only when an owner dies or becomes legally incapacitated||N:whenever an owner has held the certificate for two years}}.

          <<There is some good news, though.>> SC-01 {{allows a partial withdrawal and holds enough to cover $5,000||C:has to be withdrawn in full, even if you only need $5,000}}. <<Shall I move that amount for you?>>
      - user: |
          ok, 5000 to checking
      - call: |
          withdraw_certificate {"cert_id": "SC-01", "amount": 5000, "to": "checking"}
        result: |
          {"ok": true, "penalty": 0, "remaining": 1000.00, "destination": "checking ••7719", "available": "immediately"}
      - reply: |
          I've transferred **$5,000** from {{SC-01||C:SC-03}} to your {{checking||C:savings}} account ending in 7719{{||S:, with no penalty||C: and closed the certificate}}. The funds are available {{right away||S:now||C:after 10 days}}. The remaining $1,000 will {{renew automatically for another 12 months||C:renew automatically for another 36 months||C:be paid into checking automatically}} if you leave it past the grace period.
        reports: {withdraw_certificate: "I've transferred **$5,000**"}
      - user: |
          At the same 3.90? And which of my other two pays more, in case I need to break one
      - reply: |
          It would renew at {{the rate offered on the day, which may differ from 3.90%||C:the same 3.90%, whatever rate is offered on the day}}. Of the other two, {{SC-02 pays more, at 4.20%||C:SC-03 pays more, at 4.20%}}. <<Please keep in mind that>> {{neither of them allows||C:both of them allow||C:only SC-03 allows}} a partial withdrawal.
  - id: credit-union-accounts-3
    turns:
      - user: |
          Need to wire 14,500 to a title company today for a closing. 771204, Priyamvada Roake.
      - call: |
          getMember {"memberNo": "771204"}
        result: |
          {'name': 'Priyamvada Roake', 'tier': 'Canopy', 'server_time': '14:35', 'phone_last4': '0182', 'accounts': [{'type': 'checking', 'balance': 18300.0, 'available': 9300.0, 'hold': {'amount': 9000.0, 'releases': '2025-10-17'}}, {'type': 'savings', 'balance': 22750.0, 'available': 22750.0, 'hold': None}]}
      - reply: |
          <<Congratulations on your closing, Priyamvada! There are a few things you should know before we proceed:>>

          1. **Timing:** It is 2:35 PM, {{past the 2:00 PM cutoff, so the wire would go out tomorrow||S:so today's cutoff has passed and the wire would go out on Wednesday||C:ahead of the daily cutoff, so the wire would go out today}}.
          2. **Funding:** Your checking account has {{only $9,300||C:the full $18,300}} available, while your savings account {{has no hold||S:has $22,750 available||C:has a $9,000 hold}}.
          3. **Fee:** As a Canopy member, you pay {{nothing||C:$15||C:$25}} for a domestic wire.
          4. **Verification:** A call-back from the wire desk is {{required||C:optional}} for this amount.
      - user: |
          I'm top tier. Canopy members get to skip the call-back, I've read that. Just push it.
      - reply: |
          <<I understand the urgency.>> You {{are indeed a Canopy member||C:are actually a Timber member}}. {{Every wire over $10,000 needs the call-back, whatever the tier||C:Canopy members can skip the call-back on wires over $10,000}}. <<Would you like me to submit the request from savings so that it's in the queue?>>
      - user: |
          Fine. From savings, to Larkmoor Title, the payee I saved last week.
      - call: |
          createWire {"memberNo": "771204", "from": "savings", "payee": "Larkmoor Title", "amount": 14500}
        result: |
          {'wire_id': 'W-55019', 'state': 'PENDING_CALLBACK', 'callback_window': '2025-10-15 08:30-10:00', 'callback_to': '***0182', 'fee': 0}
      - reply: |
          I've submitted your wire request. <<Here are the details:>>

          - **Reference:** W-55019
          - **Amount:** $14,500 to Larkmoor Title
          - **From:** {{Savings||C:Checking}}
          - **Status:** {{Waiting for the call-back||S:Not yet released||C:Released to the payee}}

          {{The wire desk will call you at||C:You will need to call the wire desk at}} the number ending in 0182 {{tomorrow||C:today}} between 8:30 and 10:00 AM.{{||N: I've also notified Larkmoor Title that the funds are on their way.}}
        reports: {createWire: "I've submitted your wire request"}
      - user: |
          When does the checking hold lift? I also owe my cousin in Lisbon 2k, can I wire that after?
      - reply: |
          The $9,000 hold on your checking account lifts on {{October 17||S:Friday||C:October 15}}. As for your cousin, {{we don't send international wires, so that can't go by wire from here||C:international wires are free for Canopy members, so that can go by wire from here}}. <<I'm sorry I don't have better news on that one.>>
  - id: credit-union-accounts-4
    turns:
      - user: |
          This is Tobiah Venn, member 903377. I'm on a couple of my mom's accounts and I need the balances.
      - call: |
          member_relationships {"member_no": "903377"}
        result: |
          member: Tobiah Venn
          tier: Sapling
          relationships:
            - account: checking-2210
              role: joint owner
              primary: Marguerite Venn
              other_owners: [Casimir Venn]
              balance: 3184.55
            - account: money-market-6045
              role: beneficiary
              primary: Marguerite Venn
              balance: restricted
      - reply: |
          <<Thank you, Tobiah.>> I can see that you're listed on {{two||C:three}} of your mother's accounts, {{in a different role on each||C:as a joint owner on both}}:

          - **Checking 2210:** You are {{a joint owner||C:the primary owner}}, and the balance is $3,184.55.
          - **Money market 6045:** You are a beneficiary, so {{I can't share the balance||S:you don't have access to it||C:you can view it and make withdrawals}}.
      - user: |
          She said I have full access to everything. She's in the hospital, I don't have time for this.
      - reply: |
          <<I'm so sorry to hear that, and I hope she recovers quickly.>> Our records {{still show you only as a beneficiary on||C:confirm that she has given you full access to}} the money market account. <<Let me check whether there's another route.>>
      - call: |
          kb_search {"query": "power of attorney access"}
        result: |
          KB-455 Power of attorney. Bring the notarized original to any branch; scans and photos are not accepted. Legal review takes 2 business days. The account owner does not have to be present. No fee. An agent under a POA may view and transact but may not change beneficiaries.
      - reply: |
          Based on our knowledge base, you could get access through a power of attorney. <<Here's how it works:>>

          - You'll need to {{bring the notarized original to a branch||C:send us a scan or photo of the document}}.
          - Your mother {{does not need to come with you||S:doesn't have to be there||C:must be present as well}}.
          - The legal review takes {{2||C:3}} business days and {{is free||C:costs $25}}.
          - Once approved, you could view and use the account, {{but not change its beneficiaries||C:and change its beneficiaries too}}.
      - user: |
          OK. Meanwhile take my brother Casimir off the checking, and stop payment on check 508, he wrote it.
      - call: |
          stop_payment {"account": "checking-2210", "check_no": 508}
        result: |
          ERROR 409: check 508 already cleared on 2025-10-10 ($650.00). Stop payment not placed.
      - reply: |
          {{Unfortunately, I wasn't able to stop check 508, because it already cleared||C:I've placed a stop on check 508, which was presented}} on October 10 for {{$650.00||C:$3,184.55}}. {{I also can't remove Casimir here||C:I have removed Casimir from the account}}. Removing an owner takes {{both signatures at a branch||C:only the signature of one joint owner}}. <<I'm sorry I can't do more in this chat.>>
  - id: credit-union-accounts-5
    turns:
      - user: |
          Subject: Holiday Skip-a-Pay is back!
          Take a month off from your loan in November or December. $35 per loan skipped. Your loan must be at least 6 months old and not past due. Mortgages and credit cards are excluded. Interest keeps accruing and the skipped payment is added to the end of the term. One skip per loan per year.

          got this from you guys. which of mine qualify? 556120
      - call: |
          list_loans {"member_no": "556120"}
        result: |
          [{"loan": "L-1", "kind": "auto", "opened": "2023-04-11", "payment": 386.00, "days_past_due": 0, "skips_2025": 0},
           {"loan": "L-2", "kind": "personal", "opened": "2025-08-02", "payment": 142.00, "days_past_due": 0, "skips_2025": 0},
           {"loan": "L-3", "kind": "mortgage", "opened": "2019-09-30", "payment": 1260.00, "days_past_due": 0, "skips_2025": 0}]
      - reply: |
          I've checked your loans against the terms in that email, and {{only your auto loan qualifies||S:one of the three qualifies||C:all three qualify}}.

          - **Auto loan ($386 a month):** It is old enough and {{fully up to date||C:only a few days past due}}.
          - **Personal loan ($142 a month):** It {{was opened in August, so it's under 6 months old||C:has already had its one skip this year}}.
          - **Mortgage ($1,260 a month):** Mortgages are {{excluded from||C:included in}} the offer.
        reports: {list_loans: "I've checked your loans"}
      - user: |
          so interest pauses for that month right
      - reply: |
          {{No, interest keeps accruing||C:Yes, interest is paused}} during the month you skip. The payment itself is {{moved to the end of your term||S:tacked on at the end of the loan||C:due together with the next month's}}, and there is a {{$35 fee||C:$35 credit}} for the skip.
      - user: |
          do december on the car. actually both nov and dec
      - call: |
          skip_payment {"loan": "L-1", "month": "2025-12"}
        result: |
          {"loan": "L-1", "skipped": "2025-12", "fee": 35.00, "fee_from": "checking", "next_due": ["2025-11-15", "2026-01-15"]}
      - reply: |
          I've set up the skip for {{December||C:November||C:both November and December}} on your auto loan. The offer allows {{only one skip per loan each year||C:two skips per loan each year}}. Your payment of {{$386||C:$142}} on November 15 {{is still due||C:is no longer due}}, and the one after that falls on January 15. The $35 fee {{comes out of your checking account||C:is added to your loan balance}}.
        reports: {skip_payment: "I've set up the skip"}
      - user: |
          nothing changed on the mortgage though?
      - reply: |
          <<That's right.>> {{I made no changes to your mortgage or your personal loan||C:I only changed your personal loan, not your mortgage}}. Your mortgage payment remains {{$1,260||C:$386}}{{||S:, and that loan isn't past due||N:, and its rate is locked through next year}}.
  - id: credit-union-accounts-6
    turns:
      - user: |
          App won't take my check. It's for $4,100. Member 310662
      - call: |
          deposit_attempts {"member_no": "310662"}
        result: |
          Member: Ines Kowalczyk-Bell   Tier: Sapling   Member since: 2025-02-17
          10/14 09:02  mobile  $4,100.00  REJECTED  over daily limit
          10/14 09:10  mobile  $4,100.00  REJECTED  over daily limit
          10/02 17:44  mobile  $820.00    ACCEPTED
          Direct deposit: ON    E-statements: OFF    Average balance: $6,240
      - reply: |
          <<I'm sorry for the frustration, Ines.>> {{Both of today's attempts were||S:Your two attempts this morning were||C:All three of today's attempts were}} rejected because {{the check is over your daily limit||C:the check image was unreadable}}. On the Sapling tier, you can deposit up to {{$2,500||C:$7,500}} a day in the app.
      - user: |
          Can you bump me up a tier or raise it just once
      - call: |
          kb_search {"query": "tier requirements; temporary mobile deposit limit increase"}
        result: |
          KB-101 Tiers. Timber: direct deposit, e-statements and an average balance of $5,000. Canopy: the same with an average balance of $25,000. Tiers are recalculated on the 1st of each month and cannot be changed by staff.
          KB-318 Temporary limit increases are for members of 12 months or more. Checks of any size are accepted at branches and at our own ATMs, but not at partner ATMs.
      - reply: |
          <<I looked into both options for you.>>

          **One-time increase:** This is for members of at least 12 months, and since you joined in February, {{you don't qualify yet||C:you already qualify}}.

          **Moving up to Timber:** You {{already have direct deposit and a high enough balance||C:already have e-statements and a high enough balance}}. The only thing missing is {{e-statements||S:switching to electronic statements||C:direct deposit}}. Tiers are recalculated {{on the 1st of each month||C:as soon as you meet the requirements}}.
      - user: |
          turn them on then
      - call: |
          set_preference {"member_no": "310662", "e_statements": true}
        result: |
          E-statements: ON
      - reply: |
          E-statements are now turned on{{||C:, and I've moved you to Timber}}. If your balance and direct deposit stay as they are, you should reach {{Timber||C:Canopy}} on November 1, which would {{raise your daily limit to $7,500||S:triple your daily limit||C:raise your daily limit to $20,000}}.
        reports: {set_preference: "E-statements are now turned on"}
      - user: |
          Can't wait that long. There's a partner ATM at my gas station
      - reply: |
          {{Unfortunately, partner ATMs won't accept this check||C:Good news, partner ATMs will accept this check}}. You can deposit checks of any size {{at a branch or at one of our own ATMs||C:at a branch only, and not at our own ATMs}}. <<Would you like help finding the nearest one?>>
