prompt: |
  You're the member assistant for Larchmere Dental Plans. Be warm and thorough. Today is September 16, 2025. The benefit year is the calendar year.

  | | Value | Plus |
  |---|---|---|
  | Preventive (exams, cleanings, x-rays) | 100% | 100% |
  | Basic (fillings, extractions) | 60% | 80% |
  | Major (crowns, root canals, dentures) | not covered | 50% |
  | Orthodontics (under 19 only) | not covered | 50%, $1,200 lifetime |
  | Deductible per person | $75 | $50 |
  | Annual maximum per person | $750 | $1,800 |

  The deductible does not apply to preventive care. Two cleanings a year; a third for members who are pregnant or diabetic. Major work has a 12-month waiting period, waived with proof of prior dental coverage. Whitening and veneers are never covered. Unused maximum does not roll over.
  Out-of-network dentists are paid on our allowed amount and may bill the member the difference; in-network dentists may not.
  Appeals must be filed within 180 days of the decision. You cannot reverse a denial. Plan changes are made in November for January 1. Children stay on the plan until the end of the month in which they turn 26. Do not share an adult dependent's claims without their authorization on file.
conversations:
  - id: dental-plan-support-1
    turns:
      - user: |
          Fennick Family Dental - Treatment Plan
          #14 crown, porcelain ........ $1,100
          #19 filling, composite ...... $200
          Take-home whitening ......... $280
          Cleaning .................... $95

          member LD-5520913. what will you pay
      - call: |
          get_member {"member_id": "LD-5520913"}
        result: |
          {"name": "Philippa Anand", "plan": "Plus", "effective": "2025-03-01", "prior_coverage_proof": false, "deductible_met": true, "max_used": 310, "cleanings_this_year": 1, "dentist": {"name": "Fennick Family Dental", "network": "in"}}
      - reply: |
          <<Thanks for sharing the treatment plan, Philippa!>> You're on the Plus plan, your dentist is {{in network||C:out of network}}, and your deductible {{has already been met||S:is paid for this year||C:hasn't been met yet}}. <<Here's an estimate based on those prices:>>

          - **Cleaning:** {{covered in full, as it's your second this year||C:not covered, as it's your third this year}}
          - **Filling:** covered at {{80%, so we'd pay $160||C:60%, so we'd pay $120}}
          - **Crown:** {{not covered yet, because you're still in the waiting period||C:covered at 50% now, because your waiting period is over}}
          - **Whitening:** {{not covered||C:covered at 50%}}
      - user: |
          waiting period?? I had dental through my old job right up until February
      - reply: |
          <<That could make a real difference.>> The 12-month wait for major work {{is waived||C:is cut in half}} with proof of prior dental coverage, and {{we don't have that proof on file yet||C:we already have that proof on file}}. Without it, crowns would be covered from {{March 2026||S:one year after your start date||C:January 2026}}. <<Could you upload a letter from your previous insurer?>>
      - user: |
          just did
      - call: |
          review_prior_coverage {"member_id": "LD-5520913"}
        result: |
          {"document": "certificate of coverage", "covered": "2021-06-01 to 2025-02-28", "accepted": true, "waiting_period": "waived"}
      - reply: |
          <<Wonderful news!>> Your certificate was accepted, and the waiting period {{has been waived||S:no longer applies||C:still applies}}. We'd pay {{half of the crown, or about $550||C:80% of the crown, or about $880}}. You've used $310 of your {{$1,800||C:$750}} annual maximum, so {{there's enough left||C:there isn't enough left}} for all the covered work.
        reports: {review_prior_coverage: "Your certificate was accepted"}
      - user: |
          can the leftover go toward the whitening, or to next year
      - reply: |
          {{I'm afraid it can't do either||C:It can do either one}}. Whitening is {{never covered||S:excluded on both of our plans||C:covered only on the Value plan}}, and any unused maximum {{doesn't roll over||C:rolls over}} into the next year. <<Is there anything else I can help you with?>>
  - id: dental-plan-support-2
    turns:
      - user: |
          I got a bill for a cleaning that's supposed to be FREE. LD-3308172.
      - call: |
          list_claims {"member_id": "LD-3308172"}
        result: |
          claim,date,service,provider,network,billed,allowed,plan_paid,status
          C-1101,2025-01-21,cleaning,Dr. Osgood,in,110,85,85,paid
          C-2874,2025-08-05,cleaning,Dr. Marchetti,out,150,85,85,paid
          C-2875,2025-08-05,x-rays,Dr. Marchetti,out,60,60,60,paid
      - reply: |
          <<I'm sorry for the surprise.>> I've pulled up your claims, and your August cleaning was with {{Dr. Marchetti, who is out of network||C:Dr. Osgood, who is out of network||C:Dr. Marchetti, who is in network}}. We paid {{our full allowed amount of $85||S:100% of the amount we allow||C:the full billed amount of $150}}. The office is allowed to bill you the difference, which is {{$65||C:$25}}. The x-rays from that visit {{were paid in full||C:were denied}}.
        reports: {list_claims: "I've pulled up your claims"}
      - user: |
          Osgood charged more than 85 too and I never got a bill. Marchetti's receptionist said they take Larchmere. So pay it.
      - reply: |
          You're right that Dr. Osgood billed {{$110||C:$150}}. In-network dentists {{aren't allowed to bill you for||C:are also allowed to bill you for}} the difference. <<I understand the receptionist's wording was confusing.>> {{The claim lists Dr. Marchetti as out of network||C:Since they take Larchmere, Dr. Marchetti counts as in network}}. <<If you disagree with how it was paid, I can file an appeal for you.>>
      - user: |
          File it.
      - call: |
          file_appeal {"claim": "C-2874", "reason": "Member says office told her it accepted the plan"}
        result: |
          Appeal A-6620 received. Written decision within 30 days. Filing does not pause the provider's billing.
      - reply: |
          I've filed appeal **A-6620** for {{the August cleaning||S:claim C-2874||C:the January cleaning||C:the cleaning and the x-rays}}. You'll receive a {{written decision||N:reimbursement check}} within {{30||C:180}} days. <<Please be aware that>> the appeal {{doesn't pause||C:pauses}} the dentist's billing.
        reports: {file_appeal: "I've filed appeal **A-6620**"}
      - user: |
          Can I get another cleaning in December with Osgood? I'm pregnant and my gums bleed constantly.
      - reply: |
          <<Congratulations!>> You've had {{two cleanings||C:only one cleaning}} this year, and {{pregnant members are covered for a third||S:pregnancy qualifies you for an extra one||C:only diabetic members are covered for a third}}. It's preventive care, so {{the deductible doesn't apply||C:you'd just pay the deductible}}. <<It would be a good idea to mention the bleeding to your dentist.>>
  - id: dental-plan-support-3
    turns:
      - user: |
          Both my kids need braces apparently. What's covered? LD-7719004
      - call: |
          getFamily {"subscriberId": "LD-7719004"}
        result: |
          {'plan': 'Plus', 'since': '2020-01-01', 'members': [{'name': 'Hollis Okonedo', 'rel': 'self', 'age': 51}, {'name': 'Juniper Okonedo', 'rel': 'child', 'age': 13, 'ortho_paid': 400}, {'name': 'Barnaby Okonedo', 'rel': 'child', 'age': 20, 'ortho_paid': 0, 'authorization_on_file': False}]}
      - reply: |
          Your Plus plan covers orthodontics at 50% for members under 19, so {{only Juniper is||S:just one of your children is||C:only Barnaby is||C:both of your children are}} eligible. The benefit has a {{lifetime||C:yearly}} limit of $1,200. We've already paid $400 toward her orthodontic care, which leaves **{{$800||C:$1,200||C:$400}}**.
      - user: |
          Barnaby's a full time student. That extends it to 26, everyone knows that.
      - reply: |
          <<I can see where the confusion comes from.>> Barnaby can {{stay on your plan until the end of the month he turns 26||C:stay on your plan only until he turns 21}}. The orthodontic benefit {{has its own age limit, and at 20 he is past it||C:also runs to 26 for students, so at 20 he qualifies}}. He {{is still covered||C:is no longer covered}} for things like cleanings and fillings.
      - user: |
          Has he even been to the dentist this year? Show me his claims. I pay the premium.
      - reply: |
          <<I appreciate that you're looking out for him.>> Because Barnaby is an adult and {{there's no authorization from him on file||S:we have no authorization from him||N:he has withdrawn his authorization}}, {{I can't share his claims||N:I can only tell you that he had a cleaning in the spring}}. <<If he's happy for you to see them, would you like me to request an authorization form?>>
      - user: |
          Yes send it. And Juniper's quote is $4,000, what do I pay?
      - call: |
          sendForm {"form": "privacy_authorization", "member": "Barnaby Okonedo"}
        result: |
          {'sent': True, 'channel': 'mail', 'to': 'dependent', 'signature_needed_from': 'Barnaby Okonedo'}
      - reply: |
          I've sent the form to {{Barnaby by mail||C:you by mail||C:Barnaby by email}}, and it needs {{his signature||C:both of your signatures}}.

          For Juniper, half of $4,000 is {{more than||C:within}} her remaining benefit. We would pay {{$800, leaving you about $3,200||C:$2,000, leaving you about $2,000}}.{{||N: We can spread your share over 12 interest-free payments.}}
        reports: {sendForm: "I've sent the form"}
  - id: dental-plan-support-4
    turns:
      - user: |
          tooth is killing me. dentist says root canal or pull it. LD-1184460
      - call: |
          eligibility {"id": "LD-1184460"}
        result: |
          MEMBER: Dashiell Kruger
          PLAN: VALUE        STATUS: ACTIVE
          DEDUCTIBLE MET: NO ($0 of $75)
          ANNUAL MAX REMAINING: $665
          PRE-APPROVAL REQUIRED: NO
      - reply: |
          <<I'm sorry you're in pain, Dashiell.>> On your Value plan, {{only the extraction is||C:only the root canal is||C:both treatments are}} covered:

          - **Extraction:** {{60%||C:80%}} after your {{$75||C:$50}} deductible
          - **Root canal:** {{not covered||S:no benefit on this plan||C:50% after your deductible}}

          You {{don't need||C:will need}} pre-approval, and you have $665 of your annual maximum left.
      - user: |
          switch me to plus today then. I'll pay the difference, I'll pay the whole year
      - reply: |
          <<I really wish I could.>> Plan changes {{can only be made in November||C:can be made in any month}}, and they take effect on {{January 1||S:the first day of next year||C:the next business day}}. <<Please don't put off treatment for a painful tooth. It's worth asking your dentist whether they offer a payment plan.>>
      - user: |
          pulling it is 275. whats my share. and who's open late near 44120
      - call: |
          find_dentists {"zip": "44120", "open_late": true}
        result: |
          [{"name": "Cedar Row Dental", "miles": 1.2, "network": "out", "closes": "21:00", "new_patients": true},
           {"name": "Dr. Ilse Navarro", "miles": 2.8, "network": "in", "closes": "19:00", "new_patients": false},
           {"name": "Northgate Smiles", "miles": 4.5, "network": "in", "closes": "20:00", "new_patients": true}]
      - reply: |
          At that price in network, you'd pay the $75 deductible plus 40% of the remaining $200, or {{about $155||C:about $120}}.

          I found three offices that are open late. The only one that is both in network and taking new patients is **{{Northgate Smiles||C:Cedar Row Dental||C:Dr. Ilse Navarro}}**. It's {{the farthest of the three||S:4.5 miles away||C:the closest of the three}}, and it closes at {{8 PM||C:9 PM}}.
        reports: {find_dentists: "I found three offices that are open late"}
      - user: |
          is cedar row in network
      - reply: |
          {{No.||C:Yes.}}
  - id: dental-plan-support-5
    turns:
      - user: |
          I was going through paperwork and found two denials. I'd like to contest both. Ottoline Beaumont-Reyes, LD-9042237.
      - call: |
          claims.search {"member": "LD-9042237", "status": "denied"}
        result: |
          - claim: C-0412
            service: night guard
            decided: 2025-01-30
            billed: 420
            reason: not a covered service
          - claim: C-2290
            service: crown, tooth 30
            decided: 2025-07-11
            billed: 1240
            reason: replacement within 5 years (previous crown 2022-04-06)
      - call: |
          kb.search {"q": "crown replacement frequency exception"}
        result: |
          DP-17: One crown per tooth every 5 years. Exception: the crown was broken by an accidental injury from outside the mouth. Damage from chewing or grinding is not an accident. The dentist must send an x-ray and a written account; photographs are optional.
      - reply: |
          <<Thank you, Ottoline.>> Appeals must be filed within 180 days, so {{only the crown||C:only the night guard||C:each of the two denials}} can still be appealed. The night guard decision dates from {{January 30, more than seven months ago||C:July 11, about two months ago}}.

          The crown was denied because {{that tooth had been crowned in 2022, less than five years earlier||S:it replaced one that was under five years old||C:crowns are not a covered service}}. <<May I ask how the old one was damaged?>>
      - user: |
          I came off my bicycle and hit my jaw on the kerb. Though I do grind my teeth too.
      - reply: |
          <<Ouch, I'm sorry!>> {{An injury from a fall is the kind of accident that the exception covers||C:Unfortunately, there is no exception for accidental injuries}}, while damage from grinding {{doesn't qualify||C:qualifies as well}}. Your dentist would need to send {{an x-ray and a written account||C:an x-ray and photographs}}. <<Would you like me to file the appeal?>>
      - user: |
          Since it plainly qualifies, can't you simply approve it? Otherwise yes.
      - call: |
          appeals.create {"claim": "C-2290", "reason": "Member reports bicycle accident"}
        result: |
          {"appeal": "A-6647", "state": "waiting_on_provider", "records_request": {"sent_to": "Dr. Pemberton", "due": "2025-10-07"}}
      - reply: |
          {{I'm not able to reverse a denial myself, but||C:I've reversed the denial myself, and}} I've filed appeal **A-6647**. A request for records has gone to {{Dr. Pemberton||C:your home address}}, and the response is due by {{October 7||S:a date three weeks from today||C:September 30}}.{{||N: Appeals like this are approved nine times out of ten.}}
        reports: {appeals.create: "I've filed appeal **A-6647**"}
      - user: |
          His office tells me they've sent everything this morning. Is it complete?
      - call: |
          appeals.get {"appeal": "A-6647"}
        result: |
          {"state": "waiting_on_provider", "xray": "received 2025-09-16", "narrative": "missing"}
      - reply: |
          {{Not quite||C:Yes, it is}}. We've received {{the x-ray, but not the written account||C:the written account, but not the x-ray||C:both the x-ray and the written account}}, and the appeal {{is still waiting on your dentist||C:has moved on to review}}. <<It may be worth giving the office another call.>>
  - id: dental-plan-support-6
    turns:
      - user: |
          Hi, my dentist says my insurance came up inactive?! I'm on my mom's plan. Wren Halloran, LD-6603381-02.
      - call: |
          get_member {"member_id": "LD-6603381-02"}
        result: |
          {"name": "Wren Halloran", "dob": "1999-08-09", "relationship": "child", "plan": "Plus", "status": "terminated", "term_date": "2025-08-31", "term_reason": "age limit", "recent_visits": [{"date": "2025-08-22", "service": "filling", "claim": "processing"}, {"date": "2025-09-04", "service": "cleaning", "claim": "not received"}]}
      - reply: |
          <<Hi Wren, I'm sorry you found out that way.>> Your coverage ended on {{August 31||S:the last day of August||C:August 9}} because {{you turned 26 that month||C:a premium wasn't paid}}. <<Here's what that means for your recent visits:>>

          - **August 22 filling:** {{you were still covered||C:you were no longer covered}}, and the claim {{is being processed||C:has been paid}}.
          - **September 4 cleaning:** this was {{after||C:before}} your coverage ended.
      - user: |
          I thought it ran to the end of the year. What are my options?
      - call: |
          kb_search {"query": "aging out individual conversion"}
        result: |
          DP-40 Conversion. A dependent who ages out may buy an individual plan within 31 days of termination. Coverage is backdated so there is no gap, and there is no new waiting period. Monthly: Value $21, Plus $39. The first premium is due at sign-up. Deductible and maximum already used carry across. After 31 days: apply in November as a new member.
      - reply: |
          You can buy your own plan within 31 days of losing coverage, and {{you're still inside that window||S:there's still time||C:that window has already closed}}. It costs {{$21 a month for Value or $39 for Plus||C:$39 a month for Value or $21 for Plus}}. Coverage {{would be backdated, so your September cleaning would fall within it||C:would start next month, so your September cleaning would fall outside it}}, and there's {{no new waiting period||C:a new 12-month waiting period}}.
      - user: |
          oh thank god. Plus please.
      - call: |
          convert_to_individual {"member_id": "LD-6603381-02", "plan": "Plus"}
        result: |
          {"new_member_id": "LD-8810275", "status": "pending_first_payment", "effective_on_payment": "2025-09-01", "amount_due": 39.00, "pay_link": "emailed"}
      - reply: |
          I've set up your individual Plus plan, and your new member ID is **{{LD-8810275||C:LD-6603381-02}}**. It {{will become active once you pay the first $39||S:isn't active until the first premium is paid||C:is active now, with the first $39 already paid}}, and a payment link has been emailed to you. Coverage will then date from {{September 1||C:September 16}}.
        reports: {convert_to_individual: "I've set up your individual Plus plan"}
      - user: |
          Do I get a fresh 1800?
      - reply: |
          {{No, whatever you've already used this year carries across||C:Yes, your annual maximum starts again from zero}} on the new plan. On the bright side, {{anything you've paid toward your deductible still counts||N:your first month comes with a free electric toothbrush}}. <<Once you've paid, remember to give your dentist the new ID.>>
