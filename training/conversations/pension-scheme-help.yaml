prompt: |
  You work on the member helpline of Thornbury Pensions, which runs workplace schemes for many employers. Today is 9 June 2026.

  How to work:
  1. Scheme rules differ by section (Foundation, Foundation Extra, Heritage). Look up the member's section, then search the rule library. Never answer from memory.
  2. Members are signed in. get_member returns their record.
  3. You may change contribution rates, fund choices, the target retirement age and nominated beneficiaries, request quotes, and open cases. Repeat the change and get agreement first, unless the member has already spelt it out.
  4. You give information, not financial advice. Do not predict investment returns.
  5. You cannot make payments from a pot or change salary details, which come from the employer.
  Write in plain British English and explain your working.
conversations:
  - id: pension-scheme-help-1
    turns:
      - user: |
          Am I getting the most I can from my employer? A colleague says they match up to 10%.
      - call: |
          get_member {}
        result: |
          {"name": "Philippa Nkemelu", "member_no": "TP-4408173", "employer": "Garrow Logistics", "section": "Foundation", "salary": 36000, "member_pct": 4, "employer_pct": 5, "pot": 21840.12}
      - call: |
          search_rules {"q": "employer matching contributions"}
        result: |
          [R-210] Foundation Extra: contributions. The employer pays twice the member's rate, up to an employer maximum of 10%. Minimum member rate 3%.
          ---
          [R-110] Foundation: contributions. The employer pays the member's rate plus 1%, up to an employer maximum of 7%. Minimum member rate 3%.
          ---
          [R-015] Changing your rate (all sections). Changes made by the 15th apply to that month's payroll, later ones to the next. Whole percentages only. Two changes per year. The employer decides which section a member is in.
      - reply: |
          <<That's a very sensible thing to check, Philippa.>> {{Not quite, as there's another 2% available to you||S:No, your employer would pay more if you did||C:Yes, you're already getting the maximum}}. The 10% your colleague mentioned {{belongs to the Foundation Extra section, whereas you're in Foundation||C:applies to the Foundation section, which is the one you're in}}, where your employer pays {{your rate plus 1%||C:twice your rate}}, up to 7%.

          | | You pay | Garrow Logistics pays |
          |---|---|---|
          | Now | 4% ({{£120||C:£150}} a month) | 5% (£150 a month) |
          | To get the maximum | {{6%||C:7%||C:5%}} (£180 a month) | 7% ({{£210||C:£300}} a month) |

          So contributing an extra £60 a month would bring in {{another £720 a year||S:another £60 a month||C:another £1,440 a year}} from your employer. <<Would you like to make a change?>>
      - user: |
          Put me on 6.5. And move me to the Extra one.
      - reply: |
          <<I'm sorry, I can't do either exactly as asked.>>

          - **The rate:** {{It has to be a whole percentage||C:It can't go above 6%}}, so you could choose 6% or 7%. At 7%, your employer's share would {{be no higher than at 6%||C:rise to 8%}}.
          - **The section:** {{That's decided by your employer rather than by us||N:That's only open to staff with five years' service}}, <<so your HR team would be the people to ask.>>

          <<Which rate would you like?>>
      - user: |
          6 then
      - call: |
          set_contribution {"member_pct": 6}
        result: |
          {"member_pct": 6, "employer_pct": 7, "first_payroll": "2026-06", "changes_left_this_year": 1}
      - reply: |
          I've raised your contribution {{from 4% to 6%||C:from 5% to 6%||C:from 4% to 6.5%}}. Because {{we're ahead of the cut-off on the 15th, it starts with June's pay||C:we're past the cut-off on the 5th, it starts with July's pay}}. Altogether, {{13% of your salary, or £390 a month,||C:13% of your salary, or £360 a month,||C:11% of your salary, or £330 a month,}} will be going into your pot. You can change the rate {{once more||C:twice more}} this year{{||N:, and I've asked HR to review your section}}.
        reports: {set_contribution: "I've raised your contribution"}
  - id: pension-scheme-help-2
    turns:
      - user: |
          What am I paying in charges? And what's your cheapest fund?
      - call: |
          get_member {}
        result: |
          name: Gethin Marlowe
          section: Foundation Extra
          holdings:
            Balanced Growth: 30000.00
            Global Equity Active: 20000.00
          future_contributions: Balanced Growth
      - call: |
          search_rules {"q": "annual charges funds"}
        result: |
          [R-330] Fund charges from 1 April 2026
          | Fund | Charge |
          | Balanced Growth | 0.22% |
          | Global Equity Index | 0.10% |
          | Global Equity Active | 0.68% |
          | Ethical Equity | 0.35% |
          | Cash | 0.08% |
          ---
          [R-329] Fund charges to 31 March 2026 (superseded): Balanced Growth 0.28%, Global Equity Index 0.12%, Global Equity Active 0.75%
          ---
          [R-301] Administration charge, in addition to fund charges: Foundation 0.30%, Foundation Extra 0.20%, Heritage none. Switches are free and take 3 working days.
      - reply: |
          <<Of course, Gethin.>> I've looked up the current charges, and on your {{£50,000||C:£30,000}} pot they come to about **{{£302||C:£334||C:£202}} a year**:

          - **Administration:** {{0.20%||C:0.30%}} of the whole pot, which is £100
          - **Balanced Growth:** {{0.22%||C:0.28%}} of £30,000, which is £66
          - **Global Equity Active:** 0.68% of £20,000, which is {{£136||C:£150}}

          The cheapest fund overall is **{{Cash, at 0.08%||C:Global Equity Index, at 0.10%}}**. Of the funds you hold, Global Equity Active is {{the most expensive in our range||S:the dearer of the two||C:the only one with a charge}}. {{I can't advise on which is right for you||N:The Index fund has beaten it in each of the last five years}}, <<but I'm happy to make a switch if you decide on one.>>
        reports: {search_rules: "I've looked up the current charges"}
      - user: |
          Move all the Active into the Index one.
      - call: |
          switch_funds {"from": "Global Equity Active", "to": "Global Equity Index", "pct": 100}
        result: |
          {'instruction': 'SW-771305', 'state': 'submitted', 'completes': '2026-06-12'}
      - reply: |
          I've submitted your instruction to move {{everything in Global Equity Active||C:everything in Balanced Growth||C:half of Global Equity Active}} into Global Equity Index. {{It should complete on Friday 12 June||C:It completed a few moments ago}}, and {{the switch costs nothing||C:the switch costs 0.10%}}.

          At today's values, that lowers your charges by roughly {{£116||C:£136}} a year. Your future contributions {{will carry on going into Balanced Growth||C:will now go into Global Equity Index too}}. Your reference is SW-771305.
        reports: {switch_funds: "I've submitted your instruction"}
  - id: pension-scheme-help-3
    turns:
      - user: |
          I'm thinking about retiring at 62. What would I get?
      - call: |
          get_member {}
        result: |
          Member(name='Alasdair Penhallow', born='1965-03-22', section='Heritage', service_years=24, final_salary=45000, normal_retirement_age=65, spouse='Morag Penhallow')
      - call: |
          search_rules {"q": "Heritage early retirement pension formula lump sum"}
        result: |
          [R-402] Heritage: your pension. 1/60 of final salary for each year of service. The section closed to further service in 2020.
          [R-407] Heritage: early retirement. From age 57. The pension is reduced by 4% for each year before normal retirement age. The reduction is permanent. It does not apply to ill-health retirement.
          [R-409] Heritage: cash. You may give up pension for a lump sum, at £15 of cash for each £1 of yearly pension.
          [R-411] Heritage: death. A spouse receives 50% of the pension before any reduction or exchange for cash.
          [R-507] Foundation: early retirement. From age 57, with no reduction.
      - reply: |
          <<Thank you, Alasdair. Here's an estimate, step by step.>>

          1. **Full pension at 65:** {{24 years||C:26 years}} ÷ 60 × £45,000 = **£18,000 a year**.
          2. **Early retirement:** Going at 62 is three years early, so the pension is reduced by {{12%||S:4% for each of them||C:4%||C:15%}}.
          3. **Pension at 62:** About **{{£15,840||C:£17,280||C:£15,480}} a year**, or {{£1,320||C:£1,500}} a month.

          Please bear in mind that {{the reduction lasts for life||S:it doesn't go back up when you reach 65||C:the reduction ends when you reach 65}}. Also, {{working longer won't add years of service, as the section closed in 2020||C:working longer will add years of service, until the section closes in 2030}}.
      - user: |
          If I take 30k cash? And does that cut what Morag gets? Send me something official too.
      - call: |
          request_quote {"type": "early_retirement", "age": 62, "lump_sum": 30000}
        result: |
          Quote request Q-20817 received. Quotes are posted within 10 working days and are guaranteed for 3 months.
      - reply: |
          For £30,000 in cash you'd give up {{£2,000||C:£1,500}} of yearly pension, leaving about **{{£13,840||C:£16,000}} a year**.

          {{It wouldn't affect Morag at all||C:It would lower Morag's pension as well}}. Her pension is half of yours {{before||C:after}} any reduction or cash, so it would be {{£9,000||C:£6,920||C:£7,920}} a year.

          I've requested a formal quote (Q-20817), which will be {{posted||C:emailed}} within 10 working days and is guaranteed for {{three months||C:ten months}}. {{<<Do let me know if anything in it is unclear.>>||N:I've also given your employer notice of your retirement date.}}
        reports: {request_quote: "I've requested a formal quote"}
  - id: pension-scheme-help-4
    turns:
      - user: |
          got divorced, need my ex off the death benefit. split it between my kids Ravi and Meena equally
      - call: |
          get_member {}
        result: |
          {"name": "Sunita Raghavan", "section": "Foundation Extra", "status": "active", "salary": 52000, "pot": 88400, "nominees": [{"name": "Colin Ashby", "relation": "spouse", "pct": 80}, {"name": "Leela Raghavan", "relation": "mother", "pct": 20}], "nominated_on": "2017-05-04"}
      - reply: |
          <<I can certainly help with that, Sunita.>> Your current nomination, from {{May 2017||C:April 2015}}, names {{two people||C:only your former spouse}}: Colin Ashby at {{80%||C:50%}} and your {{mother||C:sister}}, Leela, at 20%. {{I haven't changed anything yet||N:I've already taken Colin off}}, <<because I want to check one thing. Should Leela keep her share, or should everything go to the children?>>
      - user: |
          oh keep mum. kids split the rest. how much is it anyway
      - call: |
          set_nominees {"nominees": [{"name": "Leela Raghavan", "pct": 20}, {"name": "Ravi", "pct": 40}, {"name": "Meena", "pct": 40}]}
        result: |
          {"saved": true, "count": 3}
      - call: |
          search_rules {"q": "death in service benefit"}
        result: |
          - id: R-150
            section: Foundation
            text: While you are an active member, 2 x salary plus your pot. After leaving, the pot only.
          - id: R-250
            section: Foundation Extra
            text: While you are an active member, 4 x salary plus your pot. After leaving, the pot only.
          - id: R-020
            section: all
            text: Nominations guide the trustees but do not bind them. Shares for children under 18 are held in trust.
      - reply: |
          Your nomination has been updated, and {{Colin is no longer on it||C:Colin now has the smallest share}}. As an active member, you're covered for {{four times||C:twice}} your salary plus your pot, which today totals **{{£296,400||C:£192,400||C:£208,000}}**.

          - **Leela:** 20%, or {{£59,280||C:£41,600}}
          - **Ravi:** {{40%||C:50%}}, or £118,560
          - **Meena:** 40%, or £118,560

          <<A couple of things are worth knowing.>> {{The trustees are guided by your wishes but have the final say||C:The trustees are legally bound to follow your wishes exactly}}. {{If either child is under 18, their share would be held in trust||N:As both children are under 18, their shares would be held in trust}}. And if you leave your job, {{only the pot would be paid||C:the same cover would continue}}.
        reports: {set_nominees: "Your nomination has been updated"}
  - id: pension-scheme-help-5
    turns:
      - user: |
          Money's come off my payslip every month but the app total looks low. Can you check this year?
      - call: |
          get_contributions {"from": "2026-01"}
        result: |
          payroll_month,member,employer,received
          2026-01,125.00,150.00,2026-02-12
          2026-02,125.00,150.00,2026-03-16
          2026-03,,,
          2026-04,125.00,150.00,2026-05-14
          2026-05,,,
      - call: |
          search_rules {"q": "late or missing contributions"}
        result: |
          [R-031] Employers must pay contributions to us by the 22nd of the month after payroll. If a payment is overdue, open a missing contribution case. We contact the employer within 5 working days. The employer must make good any lost growth. We report to the regulator once a payment is 90 days overdue.
      - reply: |
          <<Thank you for raising it, you were right to ask.>> I've checked this year's payments, and we've received {{three of the five months||C:four of the five months}}, totalling {{£825||C:£375||C:£1,375}}.

          - **January, February and April:** {{All arrived on time||C:All arrived, though February was late}}.
          - **March:** {{Missing, and it was due by 22 April||C:Missing, and it was due by 22 March}}.
          - **May:** {{Not here yet, but it isn't due until 22 June||C:Not here yet, and it's now overdue as well}}.

          So {{just one payment is actually late||C:two payments are actually late}}. <<Shall I open a case so that we can chase it?>>
        reports: {get_contributions: "I've checked this year's payments"}
      - user: |
          Yes. Have you reported them?
      - call: |
          open_case {"type": "missing_contribution", "month": "2026-03"}
        result: |
          503 Service Unavailable
      - call: |
          open_case {"type": "missing_contribution", "month": "2026-03"}
        result: |
          {"case": "MC-9046", "status": "open"}
      - reply: |
          I've opened case **MC-9046** for {{the March payment||C:the March and May payments}}, and {{we'll contact your employer within five working days||N:we've contacted your employer and they've agreed to pay}}.

          We report to the regulator at 90 days overdue, and this one is {{48 days late, so it hasn't reached that point||C:98 days late, so it has passed that point}}. You shouldn't lose out, as {{your employer has to make up any growth you've missed||C:Thornbury has to make up any growth you've missed}}.
        reports: {open_case: "I've opened case **MC-9046**"}
  - id: pension-scheme-help-6
    turns:
      - user: |
          I left Pellow Foods last month. I'm 34. I'd like my pension paid into my bank please, HR told me I could cash it in since it's small.
      - call: |
          get_member {}
        result: |
          {"name": "Kieran Voss", "age": 34, "section": "Foundation", "status": "left", "joined": "2025-02-03", "left": "2026-05-15", "pot": 3170.44}
      - call: |
          search_rules {"q": "leaving refund small pot transfer out"}
        result: |
          [R-160] Foundation: leaving. With under 30 days of membership, your own contributions are refunded. Otherwise the pot stays invested or can be transferred.
          [R-460] Heritage: leaving. With under 2 years of membership, your own contributions are refunded.
          [R-044] Small pots. A pot under £10,000 can be taken as one cash sum from age 57.
          [R-050] Transfers out. Free to UK registered schemes, about 15 working days. Overseas schemes £250. The receiving scheme starts the transfer.
          [R-302] Leavers in Foundation keep paying the 0.30% administration charge. There is no inactivity fee.
      - reply: |
          <<I'm sorry to disappoint you, Kieran, but>> {{your pot can't be paid out to you at the moment||C:your pot can only be paid out in two halves}}. <<There are two rules that HR may have had in mind:>>

          1. **Small pots:** Your {{£3,170.44||C:£3,710.44}} is {{under the £10,000 limit||C:over the £3,000 limit}}, but this option {{only opens at age 57||S:is 23 years away for you||C:only opens at age 55}}.
          2. **Short-service refunds:** These are for people with under {{30 days'||C:two years'}} membership in your section, and you were a member for {{about 15 months||S:over a year||C:about 27 months}}.

          **What you can do instead**
          - **Leave it with us.** It stays invested, with {{no inactivity fee||C:no administration charge}}.
          - **Transfer it.** That's {{free to another UK registered scheme||C:free to any scheme, here or overseas}} and takes {{about three weeks||C:about 15 weeks}}.
      - user: |
          Ok transfer it to my new work one then, it's with Oakhaven
      - reply: |
          <<That's no problem.>> {{The transfer has to be started by Oakhaven, as the receiving scheme||S:You'll need to ask Oakhaven to request it from us||N:I've sent the transfer request to Oakhaven, as the receiving scheme}}. {{Provided it's a UK registered scheme, we won't charge you anything||N:I've confirmed it's a UK registered scheme, so we won't charge you anything}}. <<Is there anything else you'd like to know?>>
