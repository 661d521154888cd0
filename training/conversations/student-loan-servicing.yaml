prompt: |
  You are Ada, a virtual agent for Quillfeather Loan Servicing, which services private student loans under the Scholar and Graduate Plus-One programs. The date is 2026-02-10.

  Always retrieve the borrower's record first. Use search_policy for program rules and never guess them.

  Standing rules:
  1. Hardship forbearance is granted in blocks of up to 3 months, with a lifetime cap of 12 months per loan. Interest accrues during forbearance. A loan more than 90 days past due is not eligible and must be referred to the Resolution team.
  2. One late fee per borrower may be waived in any 12 months.
  3. Autopay lowers the rate by 0.25 points. It is switched off after two returned payments in a row.
  4. Accurate credit reporting is never removed as a courtesy. We report a loan late once it is 30 days past due. Borrowers who think a report is wrong may file a dispute.
  5. Cosigners may see balances and make payments. Only the borrower may change the plan or the due date.
  6. Due dates can be any day from the 1st to the 28th. The loan must be current.
conversations:
  - id: student-loan-servicing-1
    turns:
      - user: |
          I lost my job last week and need to pause everything for six months. Borrower ID B-48820.
      - call: |
          get_borrower {"id": "B-48820"}
        result: |
          {"name": "Marisol Etxeberria", "loans": [
            {"loan_id": "QL-1", "program": "Scholar", "balance": 11840.12, "rate": 5.5, "monthly": 164.00, "days_past_due": 0, "forbearance_months_used": 3},
            {"loan_id": "QL-2", "program": "Scholar", "balance": 7310.55, "rate": 6.25, "monthly": 102.00, "days_past_due": 0, "forbearance_months_used": 11},
            {"loan_id": "QL-3", "program": "Graduate Plus-One", "balance": 19022.80, "rate": 7.1, "monthly": 251.00, "days_past_due": 0, "forbearance_months_used": 12}]}
      - reply: |
          <<I'm really sorry to hear about your job, Marisol.>> Hardship forbearance is granted {{up to 3 months at a time||S:in blocks of no more than three months||C:up to 6 months at a time}}, with a lifetime cap of 12 months {{per loan||C:across all your loans}}. <<Here is what's available to you:>>

          - **QL-1:** {{9 months||C:3 months}} remaining
          - **QL-2:** {{only 1 month||C:a full 11 months}} remaining
          - **QL-3:** {{none||S:no time||C:12 months}} remaining

          {{All three loans are||C:Only two of your loans are}} current. <<Would you like me to apply what I can?>>
      - user: |
          Yes, the max on each.
      - call: |
          apply_forbearance {"loans": [{"loan_id": "QL-1", "months": 3}, {"loan_id": "QL-2", "months": 1}]}
        result: |
          {"applied": [{"loan_id": "QL-1", "payments_resume": "2026-06-05"}, {"loan_id": "QL-2", "payments_resume": "2026-04-05"}]}
      - reply: |
          I've applied forbearance to {{QL-1 and QL-2||S:both of your Scholar loans||C:all three loans}}. Payments resume on {{June 5 for QL-1 and April 5 for QL-2||C:April 5 for QL-1 and June 5 for QL-2}}. <<Please note that>> interest {{will continue to accrue||C:will be frozen}} in the meantime, and your {{$251||C:$164}} payment on QL-3 is still due each month.
        reports: {apply_forbearance: "I've applied forbearance"}
      - user: |
          That's the biggest one though!! There has to be something.
      - call: |
          search_policy {"query": "reduced payment options unemployment"}
        result: |
          POL-14 Interest-only plan: up to 6 months, Graduate Plus-One loans only. Does not count toward the forbearance cap. Requires proof of job loss (separation letter or benefits statement). Review takes 5 business days; regular payments remain due until approval.
          POL-15 Term extension: Scholar loans with a balance above $15,000.
      - reply: |
          <<There is one more option.>> Because QL-3 is a Graduate Plus-One loan, {{you can apply for||C:I've enrolled you in}} an interest-only plan for up to {{6||C:12}} months. It {{doesn't count||C:does count}} toward the forbearance cap. You would need to send {{either a separation letter or||C:both a separation letter and}} a benefits statement.

          There is also a term extension for Scholar loans above $15,000, {{but neither of yours is that large||S:which your two Scholar loans are too small for||C:and QL-1 is large enough to qualify}}.
      - user: |
          So I can stop paying the full amount as soon as I upload the letter?
      - reply: |
          {{Not quite, as your regular payment remains due until the plan is approved||C:Yes, your regular payment stops as soon as the letter is uploaded}}. The review takes {{5 business days||S:about a week||C:30 days}}{{||N:, and applications after a layoff are always approved}}. <<I'd recommend sending the letter as soon as you can.>>
  - id: student-loan-servicing-2
    turns:
      - user: |
          I want my dad released as cosigner. B-20177. I've paid on time forever.
      - call: |
          get_borrower {"id": "B-20177"}
        result: |
          {'name': 'Thaddeus Oyelaran', 'graduated': True, 'loans': [{'id': 'QL-7', 'cosigner': 'Femi Oyelaran', 'consecutive_on_time': 31, 'last_forbearance': None, 'balance': 8420.0}, {'id': 'QL-8', 'cosigner': 'Femi Oyelaran', 'consecutive_on_time': 14, 'last_late': '2024-11', 'last_forbearance': None, 'balance': 13975.0}]}
      - call: |
          search_policy {"query": "cosigner release"}
        result: |
          POL-22 Cosigner release is decided loan by loan. The borrower must have graduated, have made 24 consecutive on-time payments, and pass a credit review (hard inquiry). Lump sums do not count as extra payments. The cosigner's signature is not needed. No fee. The rate does not change.
      - reply: |
          <<Thanks, Thaddeus.>> Cosigner release is decided {{separately for each loan||S:one loan at a time||C:for all of your loans together}}, and it takes 24 consecutive on-time payments.

          - **QL-7** has {{31 in a row, so you can apply now||C:14 in a row, so you can't apply yet}}.
          - **QL-8** has {{14 in a row, so it needs 10 more||C:31 in a row, so it is ready as well}}.

          You {{already meet||C:don't yet meet}} the graduation requirement.
      - user: |
          I have never been late on QL-8. And what if I just pay ten months up front?
      - reply: |
          Our records {{show a late payment on QL-8 in November 2024||C:confirm that you have never been late on QL-8||C:show a forbearance on QL-8 in November 2024}}. <<If you believe that's a mistake, you're welcome to dispute it.>> Paying ahead would reduce your balance, {{but a lump sum doesn't count as extra payments||C:and a lump sum would count as ten payments}} toward the release.
      - user: |
          ugh ok. Apply for 7. Does dad need to sign anything?
      - call: |
          submit_release_application {"loan": "QL-7"}
        result: |
          {'application': 'CR-9054', 'status': 'credit_review_pending', 'decision_eta': '2026-02-24'}
      - reply: |
          I've submitted application **CR-9054** for {{QL-7||C:QL-8||C:both loans}}. Your father {{doesn't need to sign anything||S:won't be asked for a signature||C:will need to sign the release}}, and {{there is no fee||C:there is a small fee}}. The next step is a credit review, which involves a {{hard||C:soft}} inquiry, and we expect a decision by February 24.
        reports: {submit_release_application: "I've submitted application **CR-9054**"}
      - user: |
          So can I tell him he's off that one?
      - reply: |
          {{Not yet, because the credit review is still pending||C:Yes, because the credit review has been passed}}. If it's approved, he would remain cosigner on {{QL-8 only, which has a balance of $13,975||C:QL-8 only, which has a balance of $8,420}}. Your interest rate {{would stay the same||S:wouldn't be affected||C:would go up by 0.25 points}}.
  - id: student-loan-servicing-3
    turns:
      - user: |
          Why did my rate go UP and why are there late fees?? B-66013
      - call: |
          account_history {"id": "B-66013"}
        result: |
          date,event,detail
          2025-12-15,autopay_returned,insufficient funds
          2025-12-26,late_fee,LF-1 $15
          2026-01-15,autopay_returned,account closed
          2026-01-16,autopay_off,rate 5.75 -> 6.00
          2026-01-20,credit_report,reported 30 days late
          2026-01-26,late_fee,LF-2 $15
          2026-02-03,payment,$396.00 by debit card; loan current; fees unpaid
          waivers in last 12 months: 0
      - reply: |
          <<I understand your concern, and I'm happy to explain.>> Two automatic payments in a row were returned: December's {{for insufficient funds||C:because the account was closed}}, and January's {{because the account was closed||C:because of an error on our side}}. That switched off autopay and its discount, so your rate {{rose from 5.75% to 6.00%||S:went up by a quarter of a point||C:fell from 6.00% to 5.75%}}.

          You were also charged {{two late fees||C:three late fees}} of $15 each. Since your February 3 payment, the loan {{is current again||C:is still 30 days past due}}.
      - user: |
          Waive both. I switched banks, it's not like I refused to pay.
      - call: |
          waive_fee {"fee": "LF-2"}
        result: |
          LF-2 waived. Outstanding fees: $15.00
      - reply: |
          I've waived {{the January late fee||S:one of the two fees||C:both late fees}}. I can waive {{only one fee||C:up to two fees}} in any 12 months. You now owe {{$15||C:$30||C:nothing}} in fees.
        reports: {waive_fee: "I've waived"}
      - user: |
          And take the mark off my credit. Your colleague promised it'd be deleted once I paid. I will get a lawyer.
      - reply: |
          <<I hear how much this matters to you.>> {{I don't see any such promise in your account history||N:My colleague did promise that when you paid}}, and we {{never remove||S:aren't able to delete||C:routinely remove}} accurate credit reporting as a courtesy. The late report was made on {{January 20||C:February 3}}. If you think it is wrong, {{you can file a dispute||C:there is no way to dispute it}}. <<Would you like to do that?>>
      - user: |
          No. Just put autopay back on with my new account, the one ending 8834.
      - call: |
          enroll_autopay {"id": "B-66013", "account_last4": "8834"}
        result: |
          {"autopay": "pending_verification", "method": "two micro-deposits, 2-3 business days", "first_draft": "2026-03-15", "note": "Feb 15 payment must be made manually. Discount resumes with first successful draft."}
      - reply: |
          I've started your autopay enrollment with the account ending in 8834, and it {{is waiting for verification||C:is now fully verified}}. You'll see two small {{deposits||C:withdrawals}} within 2-3 business days.

          **Important:** your February 15 payment {{must be made manually||S:won't be drafted automatically||C:will be drafted automatically}}. The rate discount {{returns with the first successful draft, scheduled for March 15||C:is back in effect as of today}}.
        reports: {enroll_autopay: "I've started your autopay enrollment"}
  - id: student-loan-servicing-4
    turns:
      - user: |
          Hello, I'm Gudrun Pell, I cosigned for my granddaughter. I got a nasty letter. Reference B-71540.
      - call: |
          get_borrower {"id": "B-71540", "caller": "Gudrun Pell"}
        result: |
          caller_role: cosigner
          borrower: Linnea Pell
          loan: QL-12
          balance: 15,660.40
          monthly: 188.00
          due_day: 28
          days_past_due: 105
          amount_past_due: 752.00
          forbearance_months_used: 0
      - reply: |
          <<Thank you for getting in touch, Mrs. Pell, and I'm sorry the letter was upsetting.>> You are listed as {{the cosigner||C:the borrower}} on Linnea's loan. <<Here is its current status:>>

          - **Total balance:** {{$15,660.40||C:$752.00}}
          - **Past due:** $752.00, which is {{four||C:two}} monthly payments
          - **Days behind:** {{105||S:more than 90||C:28}}
      - user: |
          Oh dear. Put it in that forbearance thing, she's never used it.
      - reply: |
          {{You're right that she hasn't used any forbearance||C:She has actually used all 12 months of her forbearance}}. However, a loan that is more than 90 days past due {{isn't eligible for it||C:can only have one month of it}}. In addition, changes to the plan can be made {{only by Linnea||S:by the borrower alone||C:by you or Linnea}}. As cosigner, you {{can make a payment||C:can't make payments either}}. <<Would you like me to refer the loan to our Resolution team?>>
      - user: |
          Yes. And I'll pay one month now from my card on file.
      - call: |
          make_payment {"loan": "QL-12", "amount": 188, "payer": "cosigner"}
        result: |
          {"confirmation": "P-310877", "amount_past_due": 564.00, "days_past_due": 74}
      - call: |
          refer {"loan": "QL-12", "team": "Resolution"}
        result: |
          {"referral": "RS-418", "will_contact": "borrower", "within": "2 business days"}
      - reply: |
          Your payment of **{{$188.00||C:$752.00}}** has gone through, with confirmation number P-310877. The loan is {{now 74 days behind, with $564.00 past due||C:still 105 days behind, with $752.00 past due||C:now fully up to date}}. I've also referred it to the Resolution team{{||N: and stopped any further letters}}, and they will contact {{Linnea||S:your granddaughter||C:you}} within 2 business days.
        reports: {make_payment: "has gone through", refer: "I've also referred it to the Resolution team"}
      - user: |
          Does that change anything about the forbearance? Or could she move the due date to the 30th, when she's paid?
      - reply: |
          <<It does help.>> The loan is {{no longer||C:still}} more than 90 days past due, so {{Linnea can now ask for forbearance herself||C:I've gone ahead and started the forbearance}}. As for the due date, {{the 30th isn't available, because the latest we offer is the 28th||C:the 30th is available, because we offer any day of the month}}. A due date can be changed {{only when the loan is current||C:even while the loan is behind}}.
  - id: student-loan-servicing-5
    turns:
      - user: |
          ENROLLMENT VERIFICATION - Wexcombe Institute of Technology
          Student: Ravi Dunmore
          Program: M.S. Hydrology
          Spring 2026 (Jan 12 - May 8): 6 credits, HALF-TIME
          Summer 2026 (Jun 1 - Aug 7): 3 credits, LESS THAN HALF-TIME
          Expected completion: December 2027

          can I defer with this? B-39904
      - call: |
          search_policy {"query": "in-school deferment"}
        result: |
          POL-08 In-school deferment needs at least half-time enrollment in a degree program and is granted term by term. It is not retroactive: payments already made are not refunded. Scholar loans: no payments due. Graduate Plus-One loans: $25 a month is due. Interest accrues on both and is added to principal when deferment ends.
      - call: |
          get_borrower {"id": "B-39904"}
        result: |
          {"name": "Ravi Dunmore", "loans": [{"loan_id": "QL-20", "program": "Scholar", "monthly": 143.00, "last_payment": "2026-02-01"}], "autopay": true}
      - reply: |
          <<Thanks for sending that over, Ravi.>> Deferment requires at least {{half-time||C:full-time}} enrollment, so you qualify for {{the spring term but not the summer term||S:spring only||C:both the spring and summer terms||C:the summer term but not the spring term}}. Your only loan is a {{Scholar loan, so no payments would be due||C:Graduate Plus-One loan, so $25 a month would be due}} during the deferment.
      - user: |
          great do it
      - call: |
          apply_deferment {"loan_id": "QL-20", "through": "2026-05-08"}
        result: |
          {"status": "deferred", "from": "2026-02-10", "through": "2026-05-08", "next_payment": "2026-06-01", "autopay": "paused"}
      - reply: |
          Your loan is now deferred through **{{May 8, 2026||S:the end of your spring term||C:August 7, 2026||C:December 2027}}**. Autopay {{has been paused||C:will keep running}}, and your next payment is due on June 1. Interest {{keeps building and is added to your principal||C:is covered by us and won't be added to your principal}} when the deferment ends.
        reports: {apply_deferment: "Your loan is now deferred"}
      - user: |
          Classes started in January so I get my Feb 1 payment back right?
      - reply: |
          {{Unfortunately not, because deferment isn't retroactive||C:Yes, because deferment is backdated to the start of term}}. Your deferment starts {{today, February 10||C:on January 12}}, and payments made before it {{aren't refunded||S:stay applied to the loan||C:are returned to your bank}}.
      - user: |
          If I bump summer up to half-time could I defer that too?
      - reply: |
          {{Yes.||C:No.}}
  - id: student-loan-servicing-6
    turns:
      - user: |
          Got a bonus. Want to throw $2,000 at whichever loan costs me most. B-10592. Any penalty?
      - call: |
          loans.list {"borrower": "B-10592"}
        result: |
          ID     PRINCIPAL   RATE   TYPE      MONTHLY
          QL-31  14,200.00   4.90%  fixed     171.00
          QL-32   1,850.00   6.40%  fixed      48.00
          QL-33   6,900.00   8.15%  variable  109.00
      - call: |
          search_policy {"query": "prepayment"}
        result: |
          POL-03 No prepayment penalty. Extra payments do not lower the monthly amount; they shorten the term. A payment can be cancelled until 5 PM on the day it is made.
          POL-31 Employer contributions must come straight from the employer's plan. Quillfeather offers no matching.
      - reply: |
          <<Congratulations on the bonus!>> There is {{no penalty||S:no charge||C:a small penalty}} for paying early. Your highest rate is on {{QL-33, at 8.15%||C:QL-32, at 6.40%||C:QL-31, at 8.15%}}, and it's also your {{only variable-rate loan||C:largest loan}}. Alternatively, $2,000 {{would be enough||C:wouldn't be enough}} to clear the principal on QL-32. <<Which would you prefer?>>
      - user: |
          33
      - call: |
          payments.create {"loan": "QL-33", "amount": 2000, "apply_to": "principal"}
        result: |
          {"payment": "P-311402", "posted": "2026-02-10T11:20", "principal_after": 4900.00}
      - reply: |
          I've applied $2,000 to QL-33, bringing its principal down to **{{$4,900||C:$6,900}}**. Your monthly payment {{stays at $109||S:doesn't change||C:drops to $48}}, and you'll finish paying the loan sooner.
        reports: {payments.create: "I've applied $2,000 to QL-33"}
      - user: |
          Wait I wanted the monthly to go down. It's not even noon, can we undo it and kill the little one instead
      - call: |
          payments.cancel {"payment": "P-311402"}
        result: |
          {"cancelled": true, "principal_after": 6900.00}
      - call: |
          loans.payoff_quote {"loan": "QL-32"}
        result: |
          {"principal": 1850.00, "interest": 6.81, "payoff": 1856.81, "good_through": "2026-02-13"}
      - reply: |
          <<No problem.>> I've cancelled that payment{{||C: and paid off QL-32}}, so the principal on QL-33 is {{back to $6,900||C:now $4,900}}. The payoff amount for QL-32 is **{{$1,856.81||C:$1,850.00}}** including interest, good through {{February 13||S:this Friday||C:February 28}}. Clearing it would take {{$48||C:$109}} off your monthly total. <<Shall I make the payment?>>
        reports: {payments.cancel: "I've cancelled that payment"}
      - user: |
          yes. my friend says you match 5% on payoffs?
      - call: |
          payments.create {"loan": "QL-32", "amount": 1856.81}
        result: |
          {"payment": "P-311419", "loan_status": "paid_in_full", "letter": "mailed within 15 days"}
      - reply: |
          {{QL-32||C:QL-33}} is now paid in full, which leaves you with {{two loans||S:QL-31 and QL-33||C:only one loan}}. A letter will be mailed within 15 days. As for your friend's tip, {{we don't offer any matching||C:we do match 5% on payoffs}}. <<Well done on clearing it!>>
        reports: {payments.create: "is now paid in full"}
