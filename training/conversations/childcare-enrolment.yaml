prompt: |
  You help families of Little Wrens Early Learning, which has centres at Banksia Street and Quarry Hill. Today is Monday 2 March 2026. Be kind, but apply the rules as written. Only the centre director can make exceptions.

  Rooms and daily fees: Nest (under 2) $148; Fledglings (2 years) $136; Flyers (3 to 5) $124.
  Siblings: 10% off the older child's fees while two children attend.
  Minimum booking is two days a week. Dropping days or leaving needs 4 weeks' written notice; adding days needs none.
  Absences: sick days and public holidays are charged in full. Holiday days are half price with 14 days' notice, up to 10 days per child per year. Days cannot be swapped.
  We close at 6 pm. Late pick-up is $20 for each 15 minutes or part of it. You may waive a family's first late fee of the year.
  Waitlist order: siblings of current children, then children of staff, then date of application. Places cannot be bought. An offer lapses after 3 days. The $300 bond is refunded on leaving with full notice.
  Only an enrolling parent can change the pick-up list. Collectors must be 18 or over and show photo ID.
  For health rules, search the family handbook.
conversations:
  - id: childcare-enrolment-1
    turns:
      - user: |
          Hi, any news on a place for Odette? We applied ages ago. Family F-2208.
      - call: |
          waitlist_status {"family": "F-2208"}
        result: |
          {"child": "Odette Lindgren", "age_months": 14, "applied": "2025-06-11", "priority": "general", "wants": ["Mon", "Tue", "Wed"], "lists": [
            {"centre": "Banksia Street", "room": "Nest", "position": 6, "previous_position": 4, "offer": null},
            {"centre": "Quarry Hill", "room": "Nest", "position": 1, "offer": {"days": ["Tue", "Wed"], "start": "2026-03-17", "made": "2026-03-01", "lapses": "2026-03-04"}}]}
      - reply: |
          <<Yes, there is some news!>> Odette has an offer at **{{Quarry Hill||C:Banksia Street}}** for {{Tuesdays and Wednesdays||S:two of the three days you asked for||C:all three days you asked for}}, starting on 17 March. The offer lapses on {{4 March||S:Wednesday||C:17 March}}.

          At Banksia Street, she {{has moved down from fourth to sixth||C:has moved up from sixth to fourth||C:is now first}} on the list.
      - user: |
          How did we go DOWN? I'll pay a double bond to get Banksia, it's round the corner from us.
      - reply: |
          <<I know that's disheartening.>> {{Siblings of current children and children of staff||C:Families who book five days a week}} are placed ahead of general applications, so positions can slip. Odette is in the {{general||C:sibling}} group. {{Places can't be bought, so a larger bond wouldn't help||S:Paying more wouldn't change her position||C:A double bond would move her to the top of that group}}.
      - user: |
          OK. Could we take just the Tuesday at Quarry Hill? What would it cost?
      - reply: |
          {{Unfortunately, the minimum booking is two days a week||C:Certainly, the minimum booking is one day a week}}. At 14 months, Odette would be in the {{Nest room at $148||C:Fledglings room at $136||C:Nest room at $124}} a day, so both days would come to {{$296||C:$444}} a week. There's also a $300 bond, which {{is refunded when you leave with full notice||C:is non-refundable}}. <<Would you like to accept?>>
      - user: |
          Yes accept both days, but keep us on the Banksia list.
      - call: |
          accept_offer {"family": "F-2208", "centre": "Quarry Hill", "keep_other_lists": true}
        result: |
          {"enrolment": "E-7741", "start": "2026-03-17", "bond": {"amount": 300, "status": "invoiced", "due": "2026-03-09"}, "missing": ["immunisation statement"], "on_file": ["birth certificate"], "other_lists": "kept"}
      - reply: |
          <<Wonderful!>> I've accepted the place, and Odette {{remains on||S:hasn't lost her spot on||C:has been taken off}} the Banksia Street list. <<Before she starts:>>

          - The bond {{is due by 9 March||C:has been paid}}.
          - We still need her {{immunisation statement||C:birth certificate}}.{{||N: Her first week of settling-in visits is free.}}
        reports: {accept_offer: "I've accepted the place"}
  - id: childcare-enrolment-2
    turns:
      - user: |
          My February invoice has extras I don't think are fair. F-1934
      - call: |
          get_invoice {"family": "F-1934", "month": "2026-02"}
        result: |
          line,date,child,item,amount
          1,02-05,Arlo,late pick-up (signed out 18:10),20.00
          2,02-11,Arlo,absent - sick,124.00
          3,02-19,Arlo,late pick-up (signed out 18:25),40.00
          4,02-26,Arlo,attended,124.00
          late fees waived in 2026: 0
      - reply: |
          <<I'm happy to go through it with you.>> I can see {{two late pick-ups and one sick day||C:one late pick-up and two sick days}} for Arlo:

          - **5 February:** signed out {{10||C:25}} minutes late, $20
          - **11 February:** off sick, charged {{in full at $124||S:at the normal daily fee||C:at half price}}
          - **19 February:** signed out at 6:25 pm, {{$40||C:$20}}

          I'm able to waive {{your first late fee of the year||C:both of the late fees||C:the sick day}}. <<Would you like me to?>>
      - user: |
          Waive the $40 one. And I was there at 6:05 that day, the tablet was just slow.
      - reply: |
          The waiver applies to {{the first late fee, which is the $20 one||C:whichever late fee you choose, including the $40 one}}. For the 19th, our record shows a sign-out at {{6:25 pm||C:6:05 pm}}. <<If you think that's wrong, I can ask the centre director to look at it.>>
      - user: |
          Do both of those.
      - call: |
          waive_fee {"family": "F-1934", "line": 1}
        result: |
          line 1 waived
      - call: |
          message_director {"family": "F-1934", "text": "Parent disputes 19 Feb sign-out time; says tablet was slow and she arrived 18:05"}
        result: |
          Delivered to Henrietta Sole (Banksia Street). Auto-reply: on leave, back 5 March.
      - reply: |
          I've waived the {{$20 fee from 5 February||C:$40 fee from 19 February}}, and I've sent your message to the director, Henrietta Sole. She {{is on leave until 5 March||S:is away and returns on Thursday||C:has replied and agrees with you}}. For now, the $40 fee {{remains on||C:has been taken off}} your invoice.
        reports: {waive_fee: "I've waived the $20 fee", message_director: "I've sent your message to the director"}
      - user: |
          Can he at least come an extra day to make up for the sick one?
      - reply: |
          {{I'm afraid days can't be swapped, so an extra day would be charged||C:Yes, sick days can be swapped, so an extra day would be free}}. Adding days to his booking {{doesn't need any notice||S:can be done without notice||C:needs 4 weeks' notice}}. <<Would you like me to check what's available?>>
  - id: childcare-enrolment-3
    turns:
      - user: |
          Can Mina come in tomorrow? She was throwing up but she's totally fine now. Her brother has a runny nose. F-3071
      - call: |
          handbook_search {"query": "illness exclusion vomiting cold"}
        result: |
          Exclusion periods
          - Vomiting or diarrhoea: 48 hours after the last episode. A doctor's note does not shorten this.
          - Fever of 38.0 or more: 24 hours fever-free without medicine.
          - Runny nose or mild cough with no fever: may attend.
          Medicine: only in original packaging with a pharmacy label and a signed form.
      - call: |
          get_children {"family": "F-3071"}
        result: |
          [{'name': 'Mina', 'room': 'Fledglings', 'days': ['Mon', 'Tue', 'Thu'], 'incidents': [{'at': '2026-03-02 10:40', 'note': 'vomited, sent home'}]}, {'name': 'Idris', 'room': 'Flyers', 'days': ['Mon', 'Tue', 'Thu'], 'incidents': []}]
      - reply: |
          <<I'm glad Mina is feeling better!>> Children need to stay home for {{48||C:24}} hours after they last vomited. She was sick at 10:40 this morning, so {{she can't come tomorrow||C:she can come tomorrow}}. If it doesn't happen again, her first booked day back would be {{Thursday||C:Wednesday||C:next Monday}}.

          Idris {{can attend with a runny nose, provided he has no fever||S:is welcome as long as he has no fever||C:must also stay home until his nose clears}}.
      - user: |
          I have a huge meeting. What if I get a note from the GP saying it was just something she ate?
      - reply: |
          <<I really do sympathise.>> The handbook says that a doctor's note {{doesn't shorten||S:makes no difference to||C:can halve}} the exclusion period. <<I'm sorry to add that>> tomorrow {{will still be charged in full||C:will be charged at half price||C:won't be charged}}, as it counts as a sick day.
      - user: |
          Mark her absent. Just took Idris's temp, 38.4. Great.
      - call: |
          mark_absent {"child": "Mina", "date": "2026-03-03", "reason": "sick"}
        result: |
          {'ok': True}
      - reply: |
          I've marked {{Mina||C:both children}} absent for tomorrow. <<Poor Idris!>> At 38.4, he {{now needs to stay home too||C:can still come in}}. He can return once he's been fever-free for 24 hours {{without medicine||C:with or without medicine}}. <<Would you like me to mark him absent as well?>>
        reports: {mark_absent: "I've marked Mina absent"}
      - user: |
          yes
      - call: |
          mark_absent {"child": "Idris", "date": "2026-03-03", "reason": "sick"}
        result: |
          {'ok': True}
      - reply: |
          {{Done!||S:Idris is marked absent for tomorrow.||C:Idris is marked absent for the whole week.}}
        reports: {mark_absent: "Done!"}
  - id: childcare-enrolment-4
    turns:
      - user: |
          Our trips, for the holiday discount (F-2650, Teo):
          Coast: Tue 10 March, Thu 12 March
          Nonna's: 14, 16, 21, 23 April
          Snow: 7, 9, 14 July
      - call: |
          holiday_balance {"family": "F-2650"}
        result: |
          child: Teo Marangoni
          room: Flyers
          booked_days: [Tue, Thu]
          holiday_days_used_2026: 4
          holiday_days_left_2026: 6
      - reply: |
          <<Those sound like lovely trips!>> Teo has {{6||C:4||C:10}} half-price days left this year.

          - **Coast (March):** {{not eligible, as it's less than 14 days away||C:eligible, as it's more than 14 days away}}
          - **Nonna's (April):** {{all four days||C:only two of the days}} can be discounted
          - **Snow (July):** {{only two of the three days||C:all three days}} would fit in the remaining allowance

          Each discounted day costs {{$62||S:half of $124||C:$74}}. <<Shall I book them?>>
      - user: |
          I told his educator about the coast weeks ago, so that's notice.
      - call: |
          search_notices {"family": "F-2650", "from": "2026-01-01"}
        result: |
          1 result: 2026-01-02 holiday notice for 20, 22, 27, 29 January (applied)
      - reply: |
          I've searched your family's notices, and {{the only one on file is for January||S:there's nothing on file for March||C:there's one on file for the March trip}}. {{Only the centre director can||C:Teo's educator can}} make an exception. <<Would you like me to ask for one?>>
        reports: {search_notices: "I've searched your family's notices"}
      - user: |
          Don't bother, I'd run out anyway. Book the six.
      - call: |
          book_holiday {"child": "Teo", "dates": ["2026-04-14", "2026-04-16", "2026-04-21", "2026-04-23", "2026-07-07", "2026-07-09"]}
        result: |
          {"booked": 6, "saving": 372.00, "holiday_days_left_2026": 0}
      - reply: |
          I've booked the four April days plus {{7 and 9 July||C:9 and 14 July||C:10 and 12 March}}, which {{saves you||C:adds a charge of}} $372. Teo now has {{no||C:two}} holiday days left for 2026, and 14 July will be charged {{at the full fee||S:at $124||C:at half price}}.
        reports: {book_holiday: "I've booked the four April days"}
      - user: |
          Public holidays are free at least?
      - reply: |
          {{Unfortunately not, as public holidays are charged in full||C:Yes, there's no charge for public holidays}}. That only affects you when one falls on Teo's booked days, which are {{Tuesday and Thursday||C:Monday and Thursday}}. <<Enjoy your travels!>>
  - id: childcare-enrolment-5
    turns:
      - user: |
          This is Saoirse's grandmother. I'm stuck at the dentist so my grandson Callum will fetch her today, he's 16 and very responsible. Add him to the list please. F-1477.
      - call: |
          pickup_list {"family": "F-1477"}
        result: |
          Child: Saoirse Devlin (Quarry Hill) - SIGNED IN 08:12
          Enrolling parents: Niamh Devlin, Rory Devlin
          Authorised collectors: Bernadette Devlin (grandmother), Yusuf Tan (neighbour)
          Signed-in user: Bernadette Devlin
      - reply: |
          <<Thank you for letting us know, Mrs Devlin.>> You're listed as {{an authorised collector||C:an enrolling parent}}, and the list can be changed {{only by Niamh or Rory||S:only by her enrolling parents||C:by anyone who is on it}}. Collectors must also be at least {{18, so Callum is too young||C:16, so Callum is old enough}}.
      - user: |
          He's collected her before, they know him there. Niamh said it's fine.
      - reply: |
          <<I'm sure he's very capable.>> {{Callum isn't on Saoirse's list||C:Callum is already on Saoirse's list from last time}}, and the age rule {{can be set aside only by the centre director||C:doesn't apply once a parent agrees}}. Apart from you and her parents, {{the only person authorised is Yusuf Tan||S:their neighbour Yusuf Tan can collect her||C:nobody is authorised to collect her}}. <<Would you like me to message her parents?>>
      - user: |
          Yes do.
      - call: |
          notify_parents {"family": "F-1477", "text": "Bernadette is delayed and cannot collect Saoirse on time. Please arrange a collector."}
        result: |
          Niamh Devlin: SMS delivered
          Rory Devlin: FAILED (number not in service)
      - reply: |
          My message was delivered to {{Niamh||C:Rory||C:both parents}}{{||N:, and she's on her way}}. {{The one to Rory failed because his number isn't in service||C:The one to Rory failed because his phone is switched off||C:Rory has read it and replied}}. <<It might be worth ringing Yusuf as well.>>
        reports: {notify_parents: "My message was delivered to Niamh"}
      - user: |
          I could be there by 6:20 myself. What happens then?
      - reply: |
          The centre closes at {{6 pm||C:6:30 pm}}, and late pick-up is $20 for each 15 minutes or part of it. Arriving at 6:20 would mean a fee of **{{$40||C:$20}}**. {{You'll need to show photo ID||S:Please have your photo ID, as collectors must show it||C:Family members don't need to show photo ID}}.
  - id: childcare-enrolment-6
    turns:
      - user: |
          We're moving interstate. Need to pull Hugo out from next Monday. Elodie will stay with her dad and keep coming. F-0892
      - call: |
          enrolments.get {"family": "F-0892"}
        result: |
          {"children": [{"name": "Elodie", "age": 4, "room": "Flyers", "days_per_week": 3, "sibling_discount": true, "bond": 300}, {"name": "Hugo", "age": 1, "room": "Nest", "days_per_week": 2, "sibling_discount": false, "bond": 300}], "notice_given": null, "balance": 0}
      - reply: |
          <<We'll be sorry to see Hugo go.>> Leaving requires {{4 weeks'||C:14 days'}} written notice, and {{none has been given yet||C:we received yours last month}}. If you give it today, his fees of {{$296||C:$372}} a week would run until 30 March.

          <<There's one knock-on effect:>> {{Elodie will lose her||C:Elodie will keep her}} 10% sibling discount once he has left.
      - user: |
          That's outrageous, you have a waitlist a mile long. You'll fill it in a day. Use the bond for it at least.
      - call: |
          handbook_search {"query": "notice period place refilled bond"}
        result: |
          If another child takes up the place during the notice period, fees stop from that child's first day. The bond cannot be used to pay fees. It is returned within 14 days of the last day, once the balance is clear. Attendance during notice is not required.
      - reply: |
          <<You raise a fair point, and the handbook does allow for it.>> If another child takes the place, your fees stop {{from that child's first day||C:from the day you give notice}}. The bond {{can't be put towards fees||S:isn't usable for fees||C:can be put towards the last week's fees}}. Hugo {{doesn't have to attend||C:must keep attending}} during the notice period. <<Shall I record your notice?>>
      - user: |
          Fine. This is my written notice.
      - call: |
          enrolments.give_notice {"child": "Hugo", "release_place_from": "2026-03-09"}
        result: |
          {"notice": "N-412", "fees_until": "2026-03-30", "place_offered_to_waitlist": true, "accepted_by": null}
      - reply: |
          I've recorded notice for {{Hugo||C:Hugo and Elodie}} under reference **N-412**. His place has been offered to the waitlist, {{though nobody has accepted it yet||C:and another family has already accepted it}}. As things stand, fees run until {{30 March||S:four weeks from today||C:9 March}}.
        reports: {enrolments.give_notice: "I've recorded notice"}
      - user: |
          And I get 600 back?
      - reply: |
          You'll get {{$300, as only Hugo's bond is being returned||S:Hugo's $300, while Elodie's bond stays with us||C:$600, as both bonds are being returned}}. It's paid within {{14 days||C:3 days}} of his last day, provided your balance is clear, {{which it currently is||C:and you currently owe $296}}. <<Best of luck with the move!>>
