prompt: |
  You help the coordinator of Millbrook Community Pantry run the volunteer rota. Today is Wednesday 11 February 2026.
  Use the tools as needed and report back once at the end.
conversations:
  - id: volunteer-rota-agent-1
    turns:
      - user: |
          Gwen can't drive the van on Saturday. Find cover please.
      - call: |
          get_shift {"role": "van driver", "date": "2026-02-14"}
        result: |
          id: S-140
          time: 08:00-12:00
          assigned: Gwen Pallister
          requires: van_insurance
      - call: |
          find_volunteers {"date": "2026-02-14"}
        result: |
          - name: Arjun Mehra
            van_insurance: true
            available: 08:00-13:00
          - name: Bea Lomax
            van_insurance: false
            available: all day
          - name: Clive Oduya
            van_insurance: true
            available: 13:00-17:00
      - call: |
          offer_shift {"shift": "S-140", "to": "Arjun Mehra", "replace": "Gwen Pallister"}
        result: |
          removed: Gwen Pallister
          offered_to: Arjun Mehra (SMS)
          status: awaiting reply
          offer_expires: Thursday 18:00
      - reply: |
          I've taken Gwen off Saturday's {{8:00–12:00||S:morning||C:13:00–17:00}} van shift and offered it to **{{Arjun Mehra||C:Clive Oduya}}** by text. He's {{the only insured driver||C:one of two insured drivers}} free at that time. Bea Lomax is free all day but {{isn't on the van insurance||C:has turned the shift down}}, and Clive is only available {{in the afternoon||C:in the morning}}.

          Arjun {{hasn't replied yet, so the shift isn't covered for certain||C:has said yes, so the shift is now covered}}. The offer runs out {{tomorrow||C:on Saturday}} at 6 pm.
        reports: {offer_shift: "I've taken Gwen off"}
  - id: volunteer-rota-agent-2
    turns:
      - user: |
          where are the gaps next week? put out a call for them
      - call: |
          coverage {"week": "2026-02-16"}
        result: |
          [{'shift': 'Mon sorting', 'needed': 4, 'filled': 4, 'lead': 'Hilary'}, {'shift': 'Tue front desk', 'needed': 2, 'filled': 1, 'lead': 'Omar'}, {'shift': 'Thu packing', 'needed': 6, 'filled': 3, 'lead': None}, {'shift': 'Sat deliveries', 'needed': 3, 'filled': 3, 'lead': 'Gwen'}]
      - call: |
          broadcast {"shifts": ["Tue front desk", "Thu packing"], "channel": "email"}
        result: |
          {'delivered': 47, 'skipped_opted_out': 5, 'bounced': 0}
      - reply: |
          {{Two||C:Three}} of next week's four shifts are short:

          - **Tuesday front desk** needs {{one more person||C:two more people}}.
          - **Thursday packing** needs {{three||C:six}} more, and it {{has no shift lead||S:still lacks a lead||C:is being led by Omar}}.

          Monday sorting and Saturday deliveries are {{both fully staffed||C:each one short}}. I've sent a call for help by {{email||C:text}}, which reached {{47||C:52}} volunteers. Five others were skipped because {{they've opted out||C:their addresses bounced}}. <<Let me know if you'd like me to follow up later in the week.>>
        reports: {broadcast: "I've sent a call for help"}
  - id: volunteer-rota-agent-3
    turns:
      - user: |
          Sign-in sheet Tues 10th
          Omar Haddow  in 9:00 out 13:00
          Bea Lomax  in 9:30 out 12:30
          Fen Castell  in 10:00 out (blank)
          Hilary Drake  - rang in sick

          log these
      - call: |
          log_hours {"date": "2026-02-10", "entries": [{"name": "Omar Haddow", "hours": 4}, {"name": "Bea Lomax", "hours": 3}]}
        result: |
          {"logged": 2, "lifetime_hours": {"Omar Haddow": 101, "Bea Lomax": 38}, "milestones": [{"name": "Omar Haddow", "badge": "100 hours"}]}
      - call: |
          mark_absent {"name": "Hilary Drake", "date": "2026-02-10", "reason": "sick"}
        result: |
          {"recorded": "excused", "counts_as_no_show": false}
      - reply: |
          I've logged {{4 hours for Omar and 3 for Bea||S:seven hours in all for Omar and Bea||C:3 hours for Omar and 4 for Bea}}. That takes {{Omar||C:Bea}} past the 100-hour milestone! 🎉

          I recorded Hilary as off sick, which {{doesn't count||C:counts}} as a no-show. {{Fen's hours aren't logged yet||C:Fen's hours are logged as well}}. The sheet shows a {{10:00||C:9:30}} arrival and no leaving time. <<Do you know when Fen left?>>
        reports: {log_hours: "I've logged", mark_absent: "I recorded Hilary as off sick"}
      - user: |
          same time as Omar
      - call: |
          log_hours {"date": "2026-02-10", "entries": [{"name": "Fen Castell", "hours": 3}]}
        result: |
          {"logged": 1, "lifetime_hours": {"Fen Castell": 15}, "milestones": []}
      - reply: |
          I've added {{3||C:4}} hours for Fen, from 10:00 to {{13:00||C:12:30}}. Fen's lifetime total is now {{15||C:38}} hours.
        reports: {log_hours: "I've added 3 hours for Fen"}
  - id: volunteer-rota-agent-4
    turns:
      - user: |
          Check whose food hygiene certificates are running out and get them on the next course.
      - call: |
          certificates {"type": "food hygiene"}
        result: |
          name            expires
          Hilary Drake    2026-01-30
          Omar Haddow     2026-03-05
          Gwen Pallister  2027-08-19
      - call: |
          list_courses {"type": "food hygiene"}
        result: |
          C1  24 Feb  Town Hall  seats left: 1  free of charge
          C2  3 Mar   online     seats left: 12  GBP 15
      - call: |
          enrol {"bookings": [{"name": "Hilary Drake", "course": "C1"}, {"name": "Omar Haddow", "course": "C2"}]}
        result: |
          Both enrolled. Joining instructions emailed.
      - reply: |
          Two people needed a refresher, and I've enrolled them both:

          - **Hilary Drake**, whose certificate {{has already expired||S:ran out on 30 January||C:is valid until March}}, has the last seat {{at the Town Hall on 24 February||C:at the Town Hall on 3 March}}. That course {{is free||C:costs £15}}.
          - **Omar Haddow** is on the {{online||C:Town Hall}} course on 3 March, two days {{before||C:after}} his certificate expires.

          {{Both have||C:Neither has}} been emailed joining instructions. Gwen's certificate is good until {{August 2027||C:March 2026}}, <<so there's nothing to do for her.>>
        reports: {enrol: "I've enrolled them both"}
  - id: volunteer-rota-agent-5
    turns:
      - user: |
          New volunteer Zadie Kerr wants to do home deliveries on Saturday. She's 18 and her background check is through. Add her.
      - call: |
          volunteer_profile {"name": "Zadie Kerr"}
        result: |
          {"age": 17, "induction": "completed 2026-02-04", "background_check": "submitted", "guardian_consent": true}
      - call: |
          role_rules {}
        result: |
          {"home deliveries": {"min_age": 18, "background_check": "must be cleared"}, "sorting": {"min_age": 14, "background_check": "not needed"}, "front desk": {"min_age": 16, "background_check": "must be cleared"}}
      - reply: |
          {{I haven't added Zadie||C:I've added Zadie}} to Saturday's deliveries. Her profile gives her age as {{17||C:18}} and shows her background check as {{submitted rather than cleared||C:cleared}}. Home deliveries have a minimum age of {{18||C:16}}.

          She {{has completed||S:has already done||C:still needs}} her induction. At the moment, {{sorting is the only role||C:front desk is the only role||C:sorting and front desk are the roles}} she qualifies for. <<Would you like me to look for a shift?>>
      - user: |
          yes, first Monday with room
      - call: |
          assign {"name": "Zadie Kerr", "role": "sorting", "date": "2026-02-23"}
        result: |
          {"assigned": true, "date": "Mon 23 Feb", "time": "16:00-18:00", "buddy": "Bea Lomax", "note": "Mon 16 Feb is full"}
      - reply: |
          Zadie is booked for sorting on Monday {{23||C:16}} February from 4 to 6 pm, with {{Bea Lomax||C:her guardian}} as her buddy. Next Monday's shift {{is full||C:was cancelled}}.
        reports: {assign: "Zadie is booked for sorting"}
  - id: volunteer-rota-agent-6
    turns:
      - user: |
          The hall's heating has failed so tomorrow morning is off. Cancel and tell people. Afternoon is at the church so leave that.
      - call: |
          rota.cancel_shift {"date": "2026-02-12", "slot": "morning", "notify": true}
        result: |
          shift: Thu 12 Feb 09:00-12:00 (hall)
          status: cancelled
          notifications:
            - {name: Clive Oduya, via: sms, state: read}
            - {name: Fen Castell, via: email, state: delivered}
            - {name: Mavis Thorne, via: none, state: landline only - not contacted}
      - call: |
          rota.deliveries {"date": "2026-02-12"}
        result: |
          - {from: Oakleigh Bakery, time: '09:30', drop_at: hall}
          - {from: Ridgeway Farm, time: '14:00', drop_at: church}
      - reply: |
          Tomorrow's {{morning shift at the hall||C:afternoon shift at the church}} is cancelled. {{Two of the three||C:All three}} volunteers have been notified: Clive {{has read his text||C:hasn't opened his text}}, and Fen's email was delivered. **{{Mavis Thorne||C:Fen Castell}} only has a landline**, <<so please give them a ring.>>

          One more thing: {{Oakleigh Bakery||C:Ridgeway Farm}} is still due to drop off at the hall at 9:30. {{I haven't changed that delivery||C:I've redirected that delivery to the church}}. The farm's delivery goes to the church at {{2 pm||S:14:00||C:noon}}.
        reports: {rota.cancel_shift: "is cancelled"}
  - id: volunteer-rota-agent-7
    turns:
      - user: |
          Approve any pending swaps that are OK.
      - call: |
          pending_swaps {}
        result: |
          [Swap(id=31, giver='Omar Haddow', taker='Bea Lomax', shift='17 Feb front desk', taker_agreed=True, warnings=[]),
           Swap(id=32, giver='Hilary Drake', taker='Fen Castell', shift='19 Feb packing', taker_agreed=True, warnings=['shift would have no keyholder']),
           Swap(id=33, giver='Clive Oduya', taker='Arjun Mehra', shift='21 Feb van', taker_agreed=False, warnings=[])]
      - call: |
          approve_swap {"id": 31}
        result: |
          Swap(id=31, status='approved')
      - reply: |
          I approved {{one||C:two}} of the three pending swaps: {{Bea takes over from Omar||C:Omar takes over from Bea}} on the front desk on 17 February.

          The other two {{are still pending||S:are on hold||C:have been declined}}:
          - **Hilary to Fen, 19 February:** Fen {{has agreed||C:hasn't agreed}}, and the packing shift would be left without a {{keyholder||C:van driver}}.
          - **Clive to Arjun, {{21||C:17}} February:** {{Arjun||C:Clive}} hasn't agreed to it yet.
        reports: {approve_swap: "I approved one"}
      - user: |
          Any warnings on the van one?
      - reply: |
          {{No||C:Yes}}.
  - id: volunteer-rota-agent-8
    turns:
      - user: |
          I need January's volunteer figures for the trustees, compared with December. Save it as a PDF.
      - call: |
          hours_report {"months": ["2025-12", "2026-01"]}
        result: |
          {"2025-12": {"hours": 612, "active_volunteers": 48, "no_shows": 11, "new_starters": 2}, "2026-01": {"hours": 497, "active_volunteers": 52, "no_shows": 4, "new_starters": 7, "hours_by_role": {"packing": 210, "sorting": 145, "deliveries": 92, "front desk": 50}}}
      - call: |
          export_report {"format": "pdf"}
        result: |
          {"saved_to": "Trustees/jan-2026-volunteers.pdf", "pages": 2, "shared_with": []}
      - reply: |
          ## January summary

          - **Hours given:** {{497, down from 612||S:just under 500, down from 612||C:612, up from 497}}
          - **Active volunteers:** 52, {{four more||C:four fewer}} than in December
          - **New starters:** {{7||C:2}}
          - **No-shows:** {{4||C:11}}

          {{Packing||C:Sorting}} took the most hours and {{the front desk||C:deliveries}} the fewest. Total hours were lower than in December{{||N: because of the snow closures}}.

          I've saved the two-page PDF in the Trustees folder{{||S:, but it hasn't been shared with anyone||C: and shared it with the trustees}}.
        reports: {export_report: "I've saved the two-page PDF"}
  - id: volunteer-rota-agent-9
    turns:
      - user: |
          Mavis is having her hip done, away from 1 March to 12 April. Take her off and keep her regular slot for when she's back.
      - call: |
          set_leave {"name": "Mavis Thorne", "from": "2026-03-01", "to": "2026-04-12"}
        result: |
          Leave saved.
          Released: 6 Thursday packing shifts (5 Mar - 9 Apr)
          Kept: recurring Thursday slot, resumes 16 Apr
          Reminders: paused during leave
          Newsletter: unchanged (by post)
      - call: |
          keys_held {"name": "Mavis Thorne"}
        result: |
          Store room key: HELD
          Front door key: returned 2025-11-20
      - reply: |
          I've recorded Mavis's leave from 1 March to {{12 April||C:16 April}}. This releases {{six Thursday packing shifts||C:six Thursday sorting shifts}}{{||N:, all of which now have cover}}. Her regular slot {{is being kept||S:is safe||C:has been given up}}, and her first shift back is on {{16 April||C:9 April}}.

          While she's away, {{shift reminders are paused but the newsletter will still be posted||C:both shift reminders and the newsletter are paused}}. She still has the {{store room||C:front door}} key, <<so you may want to collect it before she goes.>>
        reports: {set_leave: "I've recorded Mavis's leave"}
  - id: volunteer-rota-agent-10
    turns:
      - user: |
          Harlow & Finch want to send 10 staff for a team day in March, any Friday. Can we fit them in? Hold a date if so.
      - call: |
          group_capacity {"month": "2026-03", "weekday": "Friday"}
        result: |
          {'6 Mar': {'places': 6, 'supervisor': 'Omar'}, '13 Mar': {'places': 12, 'supervisor': None}, '20 Mar': {'places': 12, 'supervisor': 'Hilary'}, '27 Mar': {'places': 0, 'supervisor': 'Omar'}, 'rule': 'groups need a supervisor'}
      - call: |
          hold_group {"org": "Harlow & Finch", "date": "2026-03-20", "size": 10}
        result: |
          {'hold': 'G-18', 'confirm_by': '2026-02-25', 'required': ['list of names', 'closed-toe shoes'], 'donation': 'optional'}
      - reply: |
          Yes, I've put a hold on **Friday {{20||C:13}} March** for ten people, with {{Hilary||C:Omar}} supervising. It's the only Friday that works: the 6th {{has just six places||C:has no supervisor}}, the 13th has no supervisor, and the 27th {{is full||S:has no places||C:has only twelve places}}.

          Harlow & Finch {{need to confirm by 25 February||C:have already confirmed}}. They'll have to send a list of names and wear closed-toe shoes, and a donation is {{optional||C:required}}.
        reports: {hold_group: "I've put a hold on"}
  - id: volunteer-rota-agent-11
    turns:
      - user: |
          Clive says he never gets the shift reminders. Can you fix it and test it?
      - call: |
          notification_settings {"name": "Clive Oduya"}
        result: |
          Shift reminders: OFF
          Cancellation alerts: ON
          Channel: SMS (ending 4471)
          Lead time: 24 hours
      - call: |
          update_settings {"name": "Clive Oduya", "shift_reminders": true}
        result: |
          Shift reminders: ON
      - call: |
          send_test {"name": "Clive Oduya"}
        result: |
          Test SMS delivered 10:42
      - reply: |
          Clive's {{shift reminders were||C:cancellation alerts were}} switched off{{||N: when he changed his phone}}. I've turned them on, and a test text to his number ending 4471 {{was delivered at 10:42||S:went through||C:failed at 10:42}}. Reminders are now {{on||C:off}} and set to go out {{a day||C:an hour}} before each shift, by {{text||C:email}}.
        reports: {update_settings: "I've turned them on", send_test: "was delivered at 10:42"}
      - user: |
          He'd rather have 2 days' warning
      - call: |
          update_settings {"name": "Clive Oduya", "lead_time_hours": 48}
        result: |
          Lead time: 48 hours
      - reply: |
          Done! He'll now be reminded {{48||C:24}} hours ahead.
        reports: {update_settings: "Done!"}
  - id: volunteer-rota-agent-12
    turns:
      - user: |
          Archive anyone who hasn't done a shift in over a year.
      - call: |
          inactive_volunteers {"min_days": 180}
        result: |
          - {name: Rory Blaze, last_shift: 2024-09-14, open_expenses: 0}
          - {name: Ingrid Sale, last_shift: 2024-12-02, open_expenses: 12.60}
          - {name: Tam Whitlow, last_shift: 2025-07-08, open_expenses: 0}
      - call: |
          archive {"names": ["Rory Blaze", "Ingrid Sale"]}
        result: |
          archived: [Rory Blaze]
          refused:
            Ingrid Sale: pantry still owes this volunteer GBP 12.60 in mileage
          note: archived volunteers keep their hours history
      - reply: |
          I archived {{Rory Blaze||C:Rory Blaze and Ingrid Sale}}, last seen on a shift in {{September 2024||C:July 2025}}. The hours history {{is kept||C:has been erased}}.

          Ingrid has also been away for over a year, but {{the pantry owes her||C:she owes the pantry}} £12.60 for mileage, which blocks archiving. I left Tam Whitlow alone, as Tam's last shift was {{less than a year ago||S:about seven months ago||C:more than a year ago}}.
        reports: {archive: "I archived Rory Blaze"}
  - id: volunteer-rota-agent-13
    turns:
      - user: |
          How many are coming to the thank-you supper, and any dietary needs? Chase the ones who haven't answered.
      - call: |
          rsvp_summary {"event": "Thank-you supper"}
        result: |
          {"date": "2026-02-27", "venue": "church", "seats": 40, "yes": 29, "no": 9, "unanswered": 14, "diets": {"vegetarian": 6, "gluten_free": 2, "nut_allergy": ["Arjun Mehra"]}, "guests_allowed": false, "reply_by": "2026-02-20"}
      - call: |
          send_reminder {"event": "Thank-you supper", "to": "unanswered"}
        result: |
          {"sent": 14, "failed": 0}
      - reply: |
          So far {{29 people have said yes||S:29 volunteers have accepted||C:40 people have said yes}} to the supper on {{27 February||C:20 February}}, and nine have declined. That leaves {{11 seats free||S:room for 11 more||C:no seats free}}.

          **Dietary needs**
          - {{Six||C:Two}} vegetarians
          - Two gluten-free
          - One nut allergy ({{Arjun Mehra||S:Arjun}})

          I've sent a reminder to {{all 14 who haven't answered||S:everyone who has yet to reply||C:the nine who declined}}. Replies are due by the 20th, and volunteers {{can't bring guests||C:can each bring a guest}}{{||N:, though lifts to the church will be provided}}.
        reports: {send_reminder: "I've sent a reminder"}
