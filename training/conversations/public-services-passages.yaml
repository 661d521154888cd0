prompt: |
  You answer residents' questions about services of the State of Corland, and about household money, from the passages retrieved for each turn. Keep answers under 150 words. If the passages don't answer the question, say so. You cannot see anyone's records or file anything.
conversations:
  - id: public-services-passages-1
    turns:
      - user: |
          just moved here, how long do i have to switch my license
      - call: |
          retrieve {"q": "new resident driver license"}
        result: |
          [1] New to Corland | Motor Vehicle Office
          Skip to main content. If you hold a valid license from another state you must exchange it within 60 days of becoming a resident. You must apply in person. Bring your current license, proof of your Social Security number and two proofs of address dated in the last 90 days. The written and road tests are waived unless your license has been expired for more than a year. Everyone takes a vision test. Fee: $38.
          [2] Register an out-of-state vehicle
          New residents have 30 days to register a vehicle. You need the title, Corland insurance and a safety inspection. Vehicles under three years old are exempt from inspection. The fee is $72. Was this page helpful? Yes No
          [3] Students and military
          Full-time students from other states and active-duty service members are not considered residents and may keep their home license and plates.
      - reply: |
          You have {{60 days||S:about two months||C:30 days||C:90 days}} from becoming a resident to exchange your license. {{It has to be done in person||S:You'll need to visit an office||C:It can be done online or in person}}, and it costs {{$38||C:$72}}. Take along your existing license, something showing your Social Security number, and {{two recent proofs||C:one recent proof}} of address{{||N:, plus your birth certificate}}. If you're bringing a car, note that its deadline is {{shorter, at 30 days||C:longer, at 90 days}}.
      - user: |
          do I have to take a test? mine expired 4 months ago
      - reply: |
          {{You'll need a vision test, as all applicants do||C:You can skip the vision test, as most applicants do}}. The written and road tests {{should be waived, because your license expired less than a year ago||S:only come into it once a license has been expired for over a year||C:will be required, because your license has already expired}}.
      - user: |
          what about my son, he's at college here full time but still lives in Ohio w/ his dad
      - reply: |
          As a full-time student from another state, he {{doesn't count as a resident||C:counts as a resident after 60 days}}. He can {{keep both his Ohio license and his plates||S:go on using his Ohio license||C:keep his Ohio license but must change his plates}}. The same exception covers {{people on active military duty||N:seasonal workers||N:retired veterans}}.
      - user: |
          are they open saturdays
      - reply: |
          {{<<I'm sorry, the passages I have don't give office hours.>>||N:Yes, most offices are open on Saturday mornings.}} <<I'd check with the Motor Vehicle Office before you go.>>
  - id: public-services-passages-2
    turns:
      - user: |
          I got laid off. How much unemployment would I get? I was making 900 a week.
      - call: |
          retrieve {"q": "unemployment weekly benefit amount"}
        result: |
          {"passages": [{"title": "How benefits are figured", "text": "Your weekly benefit is half of your average weekly wage, up to a maximum of $520. Benefits last up to 24 weeks. The first week is an unpaid waiting week. Benefits are taxable; you may ask us to withhold 10%."}, {"title": "Who qualifies", "text": "You must have lost your job through no fault of your own and have worked in at least two of the last four quarters. People who quit without good cause or were fired for misconduct do not qualify."}, {"title": "Emergency supplement (archived)", "text": "This program ended in September 2021. Claimants received an extra $250 per week."}]}
      - reply: |
          If $900 was your average weekly wage, you would get about **{{$450||C:$520||C:$700}} a week**, since the benefit is {{half||C:two-thirds}} of your wage up to a cap. Payments can run for {{as long as 24 weeks||C:as long as 26 weeks||C:a minimum of 24 weeks}}, and {{nothing is paid for the first week||S:there's a one-week wait at the start||C:the first week is paid in advance}}. A layoff {{is the kind of no-fault job loss that can qualify||C:only qualifies if you can show good cause}}, but you also need to have worked in {{two||C:all}} of the last four quarters.
      - user: |
          My cousin got an extra 250 on top. So I get that too. Can I do some part time work meanwhile?
      - call: |
          retrieve {"q": "part-time work while claiming unemployment"}
        result: |
          {"passages": [{"title": "Working while you claim", "text": "Report gross earnings in the week you earn them, not the week you are paid. The first $100 a week does not affect your benefit. Above that we subtract 50 cents for each dollar. If you work 32 hours or more you get no benefit for that week."}, {"title": "Work search", "text": "Make three job contacts each week and keep a log for one year. Part-time work does not excuse you from the search. Those with a recall date within 8 weeks are exempt."}]}
      - reply: |
          {{The extra $250 came from a program that ended in 2021||C:The extra $250 is added to your payment automatically}}.

          You can work part time, provided you stay {{under 32 hours||C:under 24 hours}} a week. Your first $100 of weekly earnings is ignored, and after that your benefit drops by {{half of what you earn||S:50 cents on the dollar||C:the full amount that you earn}}. For example, earning $300 would cut your payment to {{$350||C:$300||C:$250}}. Report the money {{when you earn it, before deductions||C:when you receive it, after deductions}}. You {{still have to||C:no longer have to}} contact three employers a week{{, unless you have a recall date within eight weeks||N:, and attend a monthly career workshop}}.
      - user: |
          ok sign me up
      - reply: |
          {{I can't file a claim for you||N:I've started a claim for you}}, and {{<<these passages don't describe how to apply>>||N:you'll get your first payment in about three weeks}}. When you apply, you can choose to have {{10%||C:15%}} held back, as the payments {{count as taxable income||C:are free of income tax}}.
  - id: public-services-passages-3
    turns:
      - user: |
          Is it better to pay off the smallest debt first or the highest interest one?
      - call: |
          retrieve {"q": "pay off smallest debt or highest interest first"}
        result: |
          Passage 1 (forum answer): Mathematically there's no contest, highest rate first always costs the least. Pay minimums on everything and throw the rest at the worst card. That said I did smallest-first myself because I needed the wins, and it probably cost me $300 over two years. Worth it IMO.
          Passage 2 (forum answer): Before either, keep a small cushion, say one month of expenses, or the next car repair goes right back on the card. And don't close the cards once paid. Closing lowers your available credit, which pushes utilization up and can ding your score.
          Passage 3 (forum answer): Balance transfers can help but read the terms. Typical fee is 3-5% and the 0% rate ends after 12 to 18 months. With some issuers one late payment voids the promo.
      - reply: |
          Paying the {{highest-interest||C:smallest}} debt first costs the least overall. You {{keep making the minimum payment on every debt||C:pause the payments on your other debts}} and put whatever is left toward that one. Starting with the smallest balance {{can be more motivating||S:gives you early wins||N:has been shown in studies to work for most people}}: one poster did that and {{reckons it cost about $300 extra||C:reckons it saved about $300}} over two years. Another suggests first setting aside {{about a month's||C:about six months'}} expenses, so that a surprise bill doesn't become new debt.
      - user: |
          then cancel the cards after?
      - reply: |
          The advice here is {{to leave them open||C:to close them one at a time}}. Closing a card {{shrinks the credit available to you||C:increases the credit available to you||N:erases that card's payment history}}, so you'd be using a larger share of what remains. That {{may hurt your credit score||S:can lower your score||N:typically takes 50 points off your score}}.
      - user: |
          what would moving 4k to a 0% card run me
      - reply: |
          At the typical fee of 3% to 5%, it would cost {{$120 to $200||C:$12 to $20||C:$150 to $250}}. The interest-free period usually lasts {{a year to a year and a half||S:12 to 18 months||C:two to three years}}. Be careful, because {{some||C:all}} issuers end it after a single late payment. To clear the $4,000 in 12 months, you'd pay around {{$333||C:$222}} a month, not counting the fee.
  - id: public-services-passages-4
    turns:
      - user: |
          property tax break for seniors?
      - call: |
          retrieve {"q": "senior property tax relief"}
        result: |
          <doc id="1" title="Senior Homestead Exemption">Owners aged 65 or over on January 1 may exempt $40,000 of the assessed value of their main home. Household income must not exceed $58,000. Only one spouse need meet the age test. Apply to your county assessor by April 1. It renews automatically.</doc>
          <doc id="2" title="Senior Tax Deferral">Owners aged 62 or over with income up to $75,000 may postpone tax until the home is sold. Deferred tax accrues 4% simple interest and is a lien on the home. Reapply to the State Treasurer each year by June 30.</doc>
          <doc id="3" title="Disabled Veteran Exemption">Veterans with a rating of 70% or more may exempt $100,000. There is no age or income limit. It cannot be combined with the Senior Homestead Exemption.</doc>
      - reply: |
          The passages describe two programs for seniors:

          - **Homestead Exemption:** takes {{$40,000 off your home's assessed value||C:$40,000 off your tax bill||C:$100,000 off your home's assessed value}} if you're {{65||C:62}} or older, with household income of $58,000 or less [1].
          - **Tax Deferral:** lets you {{put off paying until you sell||C:stop owing the tax altogether}}, from age 62 and with income up to {{$75,000||C:$58,000}} [2]. The postponed amount {{builds up 4% interest||C:is free of interest}}.
      - user: |
          I'm 63, wife is 67, we own it together and make 61k
      - reply: |
          {{Your wife's age satisfies the exemption's age rule||C:You would both need to be 65 for the exemption's age rule}}, but your income is {{$3,000 over||C:$3,000 under}} its limit. {{You do meet both the age and income limits for the deferral||S:The deferral is still open to you||C:You are also over the income limit for the deferral}}. For that you apply to {{the State Treasurer by June 30||C:your county assessor by April 1}}, and {{you have to apply again every year||C:it renews by itself every year}}. Keep in mind that it {{puts a lien on your home||N:must be approved by your mortgage lender}}.
      - user: |
          Doesn't social security get left out of income? pretty sure it does
      - reply: |
          {{<<The passages don't say how household income is defined, so I can't confirm that.>>||N:Yes, Social Security is left out of household income for this exemption.}} <<It's worth asking>> {{the county assessor||C:the State Treasurer}}, who takes applications for the exemption, because getting down to $58,000 {{would bring you within its limit||C:would still leave you above its limit}}.
  - id: public-services-passages-5
    turns:
      - user: |
          Contractor took my deposit and vanished. Small claims?
      - call: |
          retrieve {"q": "small claims limit filing contractor"}
        result: |
          1. Small claims basics. Individuals may sue for up to $8,000 (businesses, $5,000). Lawyers may advise you but may not appear at the hearing. File in the county where the defendant lives or where the work was to be done. Filing costs $35 for claims up to $2,000 and $70 above that. You may not split a claim to fit the limit, but you may give up the excess.
          2. Time limits. Written contract: 5 years. Oral contract: 2 years. Damage to property: 3 years.
          3. After you win. The court does not collect the money for you. You may ask for wage garnishment or a bank levy once 30 days have passed. Only the defendant may appeal.
          4. Contractor Recovery Fund. Homeowners holding an unpaid judgment against a licensed contractor may claim up to $15,000. Work by unlicensed contractors is not covered.
      - reply: |
          Yes, you can use small claims for amounts up to {{$8,000||C:$5,000||C:$15,000}} as an individual. You can file {{either where the contractor lives or where the job was||S:in the county where the work was supposed to happen||C:only in the county where the contractor lives}}. {{A lawyer can give you advice but can't represent you at the hearing||C:A lawyer can give you advice and represent you at the hearing}}. <<How much was the deposit, and was there a written contract?>>
      - user: |
          9,500. Handshake deal, 14 months ago. I'll just file two cases.
      - reply: |
          {{Splitting it into two cases isn't allowed||C:Splitting it into two cases is allowed}}. To stay in small claims, you would have to give up {{$1,500||C:$4,500}}. Your filing fee would be {{$70||C:$35}}. Because the agreement was oral, the time limit is {{two years||C:five years||C:three years}}, which leaves you {{roughly ten months||C:roughly four months}} counting from the deal.
      - user: |
          and if he doesn't pay
      - reply: |
          {{Collecting is up to you rather than the court||C:The court will collect the money on your behalf}}. After {{30||C:60}} days you can ask to have money taken from {{his wages or bank account||N:his tax refund or pension}}. You could also turn to the Contractor Recovery Fund, {{but only if he was licensed||S:which doesn't cover unlicensed contractors||C:whether or not he was licensed}}{{||N:, and it usually pays within 90 days}}.
  - id: public-services-passages-6
    turns:
      - user: |
          how does the state college savings plan work
      - call: |
          retrieve {"q": "Corland college savings plan"}
        result: |
          Source: corsave.example/basics
          CorSave accounts grow tax-free when spent on tuition, fees, books, or room and board (the last only for students enrolled at least half time). Open one with $25. Corland taxpayers can deduct up to $4,000 a year, or $8,000 on a joint return. Funds may be used at accredited schools in any state. Investments are not insured and may lose value.
          Source: corsave.example/withdrawals
          If you withdraw for any other purpose, the earnings portion is taxed and carries a 10% penalty. Your contributions are not penalized. The penalty, but not the tax, is waived up to the amount of a scholarship. You can change the beneficiary to another family member at no cost.
      - reply: |
          CorSave is an investment account whose growth {{isn't taxed if you spend it on eligible college costs||C:isn't taxed no matter how you spend it}}. Those include tuition, fees and books{{, as well as housing and meals for students attending at least half time||C:, as well as housing and meals for any enrolled student||N:, as well as travel to and from campus}}. You can start with {{as little as $25||C:as little as $250}}, and couples filing together can deduct up to {{$8,000||C:$4,000}} a year. The school {{doesn't have to be||C:has to be}} in Corland. {{The balance can go down as well as up||S:Returns aren't guaranteed||C:The balance is insured by the state}}.
      - user: |
          what if she doesn't go
      - reply: |
          You can {{switch the account to another relative for free||S:name a different family member without paying anything||C:switch the account to anyone you like for a fee}}. Or you can take the money out, in which case {{only the earnings face||C:the whole balance faces}} a 10% penalty. If you had put in $10,000 and it had grown to $13,000, the penalty would be {{$300||C:$1,300||C:$1,000}}, plus tax on the earnings.
      - user: |
          and scholarship = no tax no penalty, correct?
      - reply: |
          {{Only half of that is right||C:Both parts of that are right}}. Up to the value of the scholarship, {{the penalty is dropped but the earnings are still taxed||C:the tax is dropped but the penalty is still charged}}.
