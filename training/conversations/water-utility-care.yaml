prompt: |
  You are the customer care assistant for Ennerbrook Water. Today's date is 21 October 2025. Find the account before giving account-specific answers, and use search_policies for schemes and allowances.

  Metered charges: £2.10 per cubic metre for water and £1.90 per cubic metre for sewerage, plus a standing charge.
  Pipes: we own the main and everything up to the boundary stop tap. The homeowner (or landlord) owns the supply pipe from there, and all indoor plumbing.
  Debt: we never disconnect a home. You may agree payment plans of up to 12 months. Longer plans must go to the Affordability team. You cannot write off charges.
  Service guarantees: £40 for a missed appointment, or one cancelled with under 24 hours' notice. £50 if an unplanned interruption lasts over 12 hours, plus £50 for each further full 12 hours. Planned work that we announced does not qualify. Payments are credited to the account. We don't cover lost earnings.
  Goodwill: at most £20, once a year.
  Complaints: a case manager replies within 10 working days. Customers may go to the independent adjudicator after 8 weeks.
conversations:
  - id: water-utility-care-1
    turns:
      - user: |
          My bill is enormous. It's normally about £200. Account 60418827.
      - call: |
          get_bills {"account": "60418827"}
        result: |
          {"holder": "Mr C. Ashworth-Diallo", "bills": [
            {"period": "Apr-Sep 2025", "m3": 142, "read": "actual", "total": 603.00, "status": "unpaid", "due": "2025-11-04"},
            {"period": "Oct 2024-Mar 2025", "m3": 42, "read": "actual", "total": 203.00, "status": "paid"}],
           "smart_meter": {"continuous_flow": "12 Jun to 9 Oct", "flow_now": "normal"}, "previous_leak_allowance": null}
      - reply: |
          <<I can see why that was a shock.>> Your latest bill is **{{£603.00||C:£203.00}}**, based on {{an actual||C:an estimated}} reading. Your usage {{rose from 42 to 142 cubic metres||S:more than tripled||C:fell from 142 to 42 cubic metres}}.

          The meter recorded a continuous flow from 12 June, which often points to a leak. That flow {{stopped on 9 October||S:has since ended||C:is still going on}}. <<Have you had anything repaired recently?>>
      - user: |
          Dunnock Plumbing - Invoice 2231 - 9 Oct 2025
          Located split in underground supply pipe beneath front path. Replaced 3m section. £340.
          Also noted: cloakroom toilet valve dripping, customer declined repair.
          PAID
      - call: |
          search_policies {"query": "leak allowance"}
        result: |
          LEAK ALLOWANCE. For underground supply pipe leaks we cancel all usage above the customer's normal level. Leaks from taps, toilets and appliances do not qualify. Claim within 90 days of the repair, with an invoice. One allowance per customer per address. We do not pay repair costs.
      - reply: |
          <<Thank you, that's just what I needed.>> The invoice shows a repair to {{your underground supply pipe, which qualifies||C:your toilet valve, which qualifies||C:your underground supply pipe, which doesn't qualify}} for a leak allowance. You're {{well within||C:just outside}} the 90 days for claiming, and you {{haven't had an allowance before||C:have had one allowance before}}. The dripping toilet {{wasn't repaired||C:was repaired on the same visit}}, according to the plumber. <<Shall I apply the allowance?>>
      - user: |
          Yes, and the £340. It's your pipe, it's outside.
      - call: |
          apply_leak_allowance {"account": "60418827", "repair_date": "2025-10-09"}
        result: |
          {"m3_removed": 100, "credit": 400.00, "new_total": 203.00, "due": "2025-11-04"}
      - reply: |
          I've applied an allowance of {{£400.00||C:£340.00}}, which brings the bill down to **£203.00**, {{still due on 4 November||N:now due at the end of January}}. The supply pipe {{belongs to the homeowner||S:is the responsibility of the homeowner||C:belongs to us}} from the boundary stop tap onwards, {{and we don't pay repair costs||C:and I've added the £340 repair cost to your credit}}.
        reports: {apply_leak_allowance: "I've applied an allowance"}
      - user: |
          If the loo runs up the next bill can I claim again?
      - reply: |
          {{I'm afraid not||C:Yes, you can}}. Toilet leaks {{don't qualify||S:are excluded||C:qualify too}}, and the allowance is given {{only once||C:once a year}} per customer at an address. <<I'd recommend having that valve fixed soon.>>
  - id: water-utility-care-2
    turns:
      - user: |
          We had no water twice this month and then your engineer never showed. I want compensation for the lot. 60772301
      - call: |
          service_events {"account": "60772301", "month": "2025-10"}
        result: |
          date,event,planned,duration_h,notes
          2025-10-02,supply interruption,yes,14,mains renewal; letter sent 2025-09-22
          2025-10-11,supply interruption,no,27,burst main on Orchard Way
          2025-10-16,appointment,,,pressure check; engineer did not attend
          credits issued: none
      - reply: |
          <<I'm very sorry, that's been a poor month.>> {{Two of the three events qualify||C:All three events qualify||C:Only one of the three events qualifies}} for a payment:

          - **2 October (14 hours):** {{no payment, as it was planned work that we announced||C:£50, as it lasted more than 12 hours}}
          - **11 October (27 hours):** {{£100||C:£50||C:£150}} for the burst main
          - **16 October:** {{£40||C:£20}} for the missed appointment

          {{Nothing has been credited yet||S:You haven't received any of this so far||C:These have already been credited}}. <<Shall I process them?>>
      - user: |
          I never got any letter. And I lost a day's pay waiting in, £160.
      - call: |
          issue_credit {"account": "60772301", "items": [{"type": "interruption", "gbp": 100}, {"type": "missed_appointment", "gbp": 40}, {"type": "goodwill", "gbp": 20}]}
        result: |
          {"credited": 160.00, "balance_before": 95.00, "balance_after": -65.00, "state": "in credit"}
      - reply: |
          Our records show the letter was sent on {{22 September||C:2 October}}, <<though I'm sorry it didn't reach you.>> We {{don't cover||C:also cover}} lost earnings. I've credited both guarantee payments and added {{£20 as goodwill, which is the most I can offer||S:a £20 goodwill gesture||C:£40 as goodwill, which is the most I can offer}}. Your account is now {{£65.00 in credit||C:£65.00 in debt||C:£95.00 in credit}}.
        reports: {issue_credit: "I've credited both guarantee payments"}
      - user: |
          Not good enough. I'm going to the adjudicator today.
      - call: |
          raise_complaint {"account": "60772301", "summary": "Disputes notice of planned work; seeks lost earnings"}
        result: |
          Complaint CM-5528 logged 21 Oct 2025. Case manager: to be assigned.
      - reply: |
          <<I understand.>> I've logged complaint **CM-5528**, and a case manager will reply within {{10 working days||C:24 hours}}. {{One hasn't been assigned yet||C:One has already been assigned}}. You can take the matter to the independent adjudicator {{after 8 weeks||S:once eight weeks have passed||C:straight away}}.
        reports: {raise_complaint: "I've logged complaint **CM-5528**"}
      - user: |
          And is the engineer rebooked?
      - reply: |
          {{No, I haven't rebooked the pressure check||C:Yes, I've rebooked the pressure check}}. <<Which days would suit you?>>{{||N: You'll be given the first slot of the morning as a priority.}}
  - id: water-utility-care-3
    turns:
      - user: |
          im behind and scared youll cut us off. 3 kids. 60195544
      - call: |
          get_account {"account": "60195544"}
        result: |
          {'holder': 'Ms R. Okafor-Lyle', 'metered': True, 'arrears': 720.0, 'annual_charges': 690.0, 'plan': None, 'tariff': 'standard', 'debt_stage': 'second reminder', 'agency_referral': False}
      - reply: |
          <<Please don't worry about that.>> We {{never disconnect a home||S:won't cut off your water||C:only disconnect after a third reminder}}. You're currently {{£720||C:£690}} behind, and the debt {{hasn't been passed||C:has been passed}} to an agency. <<There may be help available. Could you tell me your household income and whether you receive any benefits?>>
      - user: |
          about 23k with my wages, and we get income-related benefit. kids are 4, 9 and 12
      - call: |
          search_policies {"query": "help with bills low income"}
        result: |
          1. FairFlow tariff: 50% off for households with income under £19,000.
          2. Family Cap: bills capped at £480 a year. Needs a meter, an income-related benefit, and EITHER three or more children under 19 OR a medical need for extra water. Send a benefit letter. Starts from the date of application; arrears are not reduced.
      - reply: |
          From what you've told me, {{one of our two schemes fits||C:both of our schemes fit||C:neither of our schemes fits}} your household.

          - **FairFlow:** Your income is {{above||C:below}} the £19,000 limit.
          - **Family Cap:** You have a meter, a qualifying benefit and three children, {{so you don't need a medical reason as well||C:but you would need a medical reason as well}}.

          The cap would bring your yearly charges down to {{£480||S:£480, from £690 now||C:£345}}. It {{wouldn't reduce||C:would also clear}} what you already owe.
      - user: |
          yes please apply. i can do 20 a month on the debt
      - call: |
          apply_scheme {"account": "60195544", "scheme": "family_cap"}
        result: |
          {'ref': 'FC-8821', 'status': 'awaiting benefit letter'}
      - call: |
          refer_affordability {"account": "60195544", "offer_per_month": 20}
        result: |
          {'ref': 'AF-2046', 'callback_by': '2025-10-28', 'reminders_paused_until': '2025-11-20'}
      - reply: |
          I've put in your Family Cap application, and it {{is waiting for your benefit letter||C:has been approved}}.

          At £20 a month, the debt would take {{three years, which is longer than I can agree||S:36 months, and I can only agree up to 12||C:one year, which is within what I can agree}}. I've passed your offer to our Affordability team{{||N:, who have accepted it}}. They'll call by {{28 October||C:20 November}}, and reminders are paused until {{20 November||C:28 October}}.
        reports: {apply_scheme: "I've put in your Family Cap application", refer_affordability: "I've passed your offer to our Affordability team"}
      - user: |
          if it takes me a week to find the letter do i lose out
      - reply: |
          {{No, the cap starts from the date you applied, which is today||C:Yes, the cap only starts from the date your letter arrives}}. <<Just send it in as soon as you find it, and well done for getting in touch.>>
  - id: water-utility-care-4
    turns:
      - user: |
          Is the water safe at 14 Teasel Lane? Neighbour says the boil notice is over.
      - call: |
          incidents {"address": "14 Teasel Lane"}
        result: |
          Address zone: Upper Ennerbrook
          18 Oct 07:00  BOIL NOTICE issued: Upper Ennerbrook, Millside
          20 Oct 16:00  Boil notice LIFTED: Millside
          21 Oct 08:00  Upper Ennerbrook: notice REMAINS. Next update 18:00.
          Boil for: drinking, cooking, brushing teeth, pets. Safe unboiled for: bathing, laundry.
          Bottled water: Rugby Club car park, 08:00-20:00. Library station CLOSED.
      - reply: |
          {{The boil notice is still in place for your address||S:You still need to boil your water||C:Your neighbour is right that the notice is over for your address}}. Teasel Lane is in {{Upper Ennerbrook||C:Millside}}, and the notice has been lifted {{only for Millside||C:for both areas}}.

          You need to boil water for drinking, cooking and {{brushing teeth||C:laundry}}. The next update is due at {{6 pm||C:8 pm}} today.
      - user: |
          Can I bath the baby? Where do I get bottles?
      - reply: |
          Our notice lists bathing as {{safe without boiling||C:unsafe unless the water is boiled}}. <<Do take care that the baby doesn't swallow any.>> Bottled water is available at {{the Rugby Club car park||C:the library||C:both the Rugby Club and the library}} until {{8 pm||S:20:00||C:6 pm}}.
      - user: |
          I don't drive. Can you deliver? She's 5 months. Account 60330918
      - call: |
          search_policies {"query": "bottled water delivery priority register"}
        result: |
          Priority Register (free): over 75s, disabled customers, home dialysis, households with a baby under 12 months. Members get doorstep bottled water during incidents. Having no car is not by itself a qualifying reason. No proof needed.
      - reply: |
          {{Yes, you qualify for our Priority Register, because your baby is under 12 months||C:Yes, you qualify for our Priority Register, because you have no car||C:Unfortunately, our Priority Register is only for over 75s}}. It's {{free to join||S:free of charge||C:£20 a year}}, and we {{don't need any proof||C:just need a birth certificate}}. <<Shall I add you?>>
      - user: |
          please
      - call: |
          priority_register_add {"account": "60330918", "reason": "infant", "deliver": true}
        result: |
          {"registered": true, "delivery": {"today": "full", "booked": "2025-10-22 08:00-12:00", "litres": 20}}
      - reply: |
          I've added you to the register and booked {{20||C:12}} litres for {{tomorrow morning||S:22 October, between 8 am and noon||C:this afternoon}}. Today's deliveries {{are already full||C:have been cancelled}}. <<Please keep boiling your water until then.>>
        reports: {priority_register_add: "I've added you to the register"}
  - id: water-utility-care-5
    turns:
      - user: |
          I had a meter put in and it's worse than before. Take it out. 60551276
      - call: |
          meter.history {"account": "60551276"}
        result: |
          installed: 2024-05-14
          reason: customer_request
          old_unmetered_annual: 455
          metered_annual_now: 530
          occupants: 4
          sewerage: mains
          surface_water_charge_annual: 62
      - call: |
          search_policies {"query": "switch back to unmetered"}
        result: |
          A customer who asked for a meter may go back to unmetered charges within 24 months of installation, once only. The meter stays in the ground, and the next occupier is billed on it. No right to revert where the meter was there on moving in, or where the home has a swimming pool or a sprinkler. Past metered bills are not recalculated.
      - reply: |
          <<I'm sorry it hasn't worked out.>> You're paying about {{£75 a year more||C:£75 a year less}} than before. You {{asked for the meter yourself||C:inherited the meter when you moved in}}, and it was fitted {{less than 24 months ago, so you're in time||S:in May 2024, so you're in time||C:more than 24 months ago, so it's too late}} to switch back. <<Do you have a swimming pool or a sprinkler?>>
      - user: |
          Neither. Switch me, dig it up and refund the difference.
      - call: |
          tariff.change {"account": "60551276", "to": "unmetered"}
        result: |
          {"tariff": "unmetered", "from": "2025-11-01", "annual": 478, "note": "2025/26 prices"}
      - reply: |
          I've switched you to unmetered charges from {{1 November||C:today}}, at **{{£478||C:£455||C:£530}}** a year. The meter {{will stay in the ground||S:won't be removed||C:will be dug up}}, and your past metered bills {{won't be recalculated||C:will be recalculated and refunded}}.
        reports: {tariff.change: "I've switched you to unmetered charges"}
      - user: |
          What's this surface water charge? My gutters go to a soakaway, except the garage.
      - call: |
          search_policies {"query": "surface water rebate"}
        result: |
          Surface water rebate: full rebate where NO rainwater from the property reaches our sewer. No partial rebates. Water butts do not count. Backdated up to 6 years after a survey.
      - reply: |
          It's a charge of {{£62||C:£75}} a year for rainwater that drains into our sewer. The rebate applies {{only if none of your rainwater reaches it||C:as long as most of your rainwater avoids it}}. If the garage drains to the sewer, {{you wouldn't qualify, as there are no partial rebates||C:you would qualify for a partial rebate}}.
      - user: |
          Would a water butt on the garage do it?
      - reply: |
          {{No.||C:Yes.}}
  - id: water-utility-care-6
    turns:
      - user: |
          You're chasing me for a flat I left in July. Account 60287140, Flat 2 Lapwing Court. I told the landlord.
      - call: |
          getAccount {"id": "60287140"}
        result: |
          {"holder": "Tomasz Wrenfield", "status": "open", "move_out_notice": null, "balance": 186.00, "billed_to": "2025-09-30", "direct_debit": "cancelled by customer 2025-07-20", "late_fee": 12.00, "new_occupier": {"registered": false}}
      - call: |
          search_policies {"query": "late move out notification"}
        result: |
          Closing dates can be backdated up to 6 months with a tenancy end letter or check-out report. Without one, we close from the day we are told. Late fees for periods after the closing date are removed. Telling a landlord is not notice to us.
      - reply: |
          <<Thanks for getting in touch, Tomasz.>> Your account {{is still open, as we have no move-out notice||C:was closed in July, when your landlord told us}}. You've been billed up to {{30 September||C:20 July}}, and the balance is £186.00. I can backdate the closure by up to {{6 months||S:half a year||C:8 weeks}} if you have {{either a tenancy end letter or||C:both a tenancy end letter and}} a check-out report.
      - user: |
          Uploaded the check-out report. I left on the 1st of July.
      - call: |
          closeAccount {"id": "60287140", "evidence": "checkout_report.pdf"}
        result: |
          {"closed_from": "2025-07-18", "source": "tenancy end date in report", "charges_removed": 88.00, "late_fee_removed": 12.00, "final_balance": 86.00, "due": "2025-11-18"}
      - reply: |
          I've closed your account from **{{18 July||C:1 July||C:today}}**, the tenancy end date in your report. <<Here's the result:>>

          - Charges removed: {{£88.00||C:£86.00}}
          - Late fee: {{removed||S:£12.00 taken off||C:still payable}}
          - Final balance: {{£86.00 to pay||C:£86.00 to be refunded||C:nothing to pay}}
        reports: {closeAccount: "I've closed your account"}
      - user: |
          Just write off the 86, it's been such a hassle. Otherwise it'll come out by direct debit I suppose?
      - reply: |
          <<I appreciate that it's been a nuisance.>> {{I'm not able to write off charges||C:I've written off the remaining charges}}. Your direct debit {{was cancelled in July, so nothing will be taken automatically||C:is still active, so payments are taken automatically}}. <<If it helps,>> I can spread a balance over as many as {{12||C:24}} months.
      - user: |
          Two months then.
      - call: |
          createPlan {"id": "60287140", "months": 2}
        result: |
          {"instalments": [{"date": "2025-11-18", "gbp": 43.00}, {"date": "2025-12-18", "gbp": 43.00}], "interest": 0, "method": "pay online"}
      - reply: |
          I've set up a plan of two payments of {{£43.00||C:£86.00}}, due on 18 November and 18 December. There's {{no interest||S:nothing extra||C:£12.00 in interest}} to pay, and {{you'll need to make each payment online||C:each payment will go by direct debit}}.{{||N: We'll text you a reminder three days before each one.}}
        reports: {createPlan: "I've set up a plan"}
