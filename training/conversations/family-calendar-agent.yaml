prompt: |
  You manage the Okonedo family's shared calendar for Ines (the user), her husband Tobias and their children Mila and Joss.
  Today is Monday 13 October 2025. Use the tools to finish the task, then tell Ines what you found and did.
conversations:
  - id: family-calendar-agent-1
    turns:
      - user: |
          Move Mila's dentist to any time on Thursday that doesn't clash with her other stuff, and let Tobias know.
      - call: |
          list_events {"person": "Mila", "from": "2025-10-14", "to": "2025-10-16"}
        result: |
          - id: e41
            title: Dentist
            start: Tue 2025-10-14 16:00
            location: Larkhill Dental
            driver: Tobias
          - id: e44
            title: Netball
            start: Thu 2025-10-16 15:30
            end: Thu 2025-10-16 16:30
            location: School gym
            driver: Ines
      - call: |
          clinic_slots {"clinic": "Larkhill Dental", "date": "2025-10-16"}
        result: |
          free: ['15:45', '17:15']
      - call: |
          reschedule_appointment {"id": "e41", "start": "2025-10-16 17:15"}
        result: |
          id: e41
          title: Dentist
          start: Thu 2025-10-16 17:15
          confirmed_by_clinic: true
          driver: Tobias
      - call: |
          send_text {"to": "Tobias", "body": "Mila's dentist is now Thursday 17:15."}
        result: |
          delivered
      - reply: |
          I've successfully moved Mila's {{dentist appointment||C:netball session}} from {{Tuesday at 4:00 PM||C:Tuesday at 3:30 PM}} to **Thursday, October 16 at {{5:15 PM||S:17:15||C:3:45 PM}}**.

          The clinic had {{two openings||C:only one opening}} that day. The {{earlier one would have clashed||C:later one would have clashed}} with netball, which runs until {{4:30 PM||C:5:15 PM}}. Larkhill Dental {{has confirmed||C:has yet to confirm}} the new time, and {{Tobias is||C:you are}} still down as the driver. I also texted {{Tobias||C:Mila||C:Tobias and the netball coach}} about the change.

          <<Let me know if there's anything else you need!>>
        reports: {reschedule_appointment: "I've successfully moved", send_text: "I also texted Tobias"}
  - id: family-calendar-agent-2
    turns:
      - user: |
          what's on this weekend and are we double booked anywhere
      - call: |
          list_events {"from": "2025-10-18", "to": "2025-10-19"}
        result: |
          [{'title': 'Football match', 'who': 'Joss', 'day': 'Saturday', 'time': '09:30-11:00', 'where': 'Pennock Fields', 'driver': 'Tobias'},
           {'title': 'Piano lesson', 'who': 'Mila', 'day': 'Saturday', 'time': '10:00-10:45', 'where': "Mrs Abara's house", 'driver': 'Tobias'},
           {'title': 'Haircut', 'who': 'Ines', 'day': 'Saturday', 'time': '14:00-15:00', 'where': 'Fringe & Fern', 'driver': None},
           {'title': 'Lunch with Grandma Rosa', 'who': 'everyone', 'day': 'Sunday', 'time': '12:30-15:00', 'where': 'home', 'driver': None}]
      - reply: |
          <<Here's what your weekend looks like:>>

          **Saturday**
          - 9:30–11:00: {{Joss's||C:Mila's}} football match at Pennock Fields
          - 10:00–10:45: Mila's piano lesson at {{Mrs Abara's house||C:home}}
          - {{2:00–3:00 PM||C:12:30–3:00 PM}}: your haircut

          **Sunday**
          - 12:30–3:00 PM: lunch with Grandma Rosa {{at home||S:at your place||C:at her house}}

          {{There is one conflict: Tobias is||C:There is one conflict: you are}} the driver for both football and piano, which overlap. Lunch is {{the only event||C:one of two events}} on Sunday.
      - user: |
          Am I free to do the piano run?
      - reply: |
          {{Yes||C:No}}.
      - user: |
          ok put me down
      - call: |
          set_driver {"event": "Piano lesson", "date": "2025-10-18", "driver": "Ines"}
        result: |
          {'updated': True, 'scope': 'this occurrence only'}
      - reply: |
          Done! You're now driving {{Mila to piano||C:Joss to football}} {{this Saturday only||C:every Saturday from now on}}{{||S:, so the clash is gone||N:, and I've let Mrs Abara know}}.
        reports: {set_driver: "Done! You're now driving"}
  - id: family-calendar-agent-3
    turns:
      - user: |
          Dear Year 4 families, our trip to the Saltmarsh Centre is on Wednesday 22 October. The coach leaves at 8.15 and returns at 4.30. Children need wellies and a packed lunch; please do not send spending money. Consent forms and £11 are due by Friday 17 October. Parents' evening has moved from 4 November to 6 November, 5-7pm.

          ^ Joss's class. add whatever's needed
      - call: |
          create_event {"title": "Saltmarsh Centre trip", "who": "Joss", "start": "2025-10-22T08:15", "end": "2025-10-22T16:30"}
        result: |
          {"id": "e70", "created": true}
      - call: |
          create_reminder {"text": "Consent form + £11", "for": "Ines", "at": "2025-10-16T19:00"}
        result: |
          {"id": "r12", "created": true}
      - call: |
          update_event {"title": "Parents' evening", "date": "2025-11-06"}
        result: |
          {"error": "read_only", "detail": "Event comes from the subscribed School feed and cannot be edited", "current_date": "2025-11-04"}
      - reply: |
          I've added the Saltmarsh Centre trip for **{{Wednesday 22 October||C:Friday 17 October}}**, from 8:15 to 4:30. I also set a reminder for {{you||C:Tobias}} on Thursday evening, since the consent form and £11 are due {{the next day||S:this Friday||C:on the day of the trip}}. Joss will need {{wellies and a packed lunch, but no spending money||C:wellies, a packed lunch and some spending money}}.

          {{I wasn't able to move parents' evening, because it comes from the school's read-only feed||C:I also moved parents' evening, which comes from the school's feed}}. The letter gives its new date as {{6 November||C:4 November}}. <<Would you like me to add a separate entry for it?>>
        reports: {create_event: "I've added the Saltmarsh Centre trip", create_reminder: "I also set a reminder"}
  - id: family-calendar-agent-4
    turns:
      - user: |
          Joss has chickenpox. Cancel his things through Wednesday and tell whoever needs telling.
      - call: |
          list_events {"person": "Joss", "from": "2025-10-13", "to": "2025-10-17"}
        result: |
          e50 | Mon 17:00 | Cubs | contact: Harriet Voll
          e52 | Wed 16:15 | Swimming | contact: Otterly Swim School
          e55 | Fri 15:30 | Playdate with Kit | contact: Sunita (Kit's mum)
      - call: |
          cancel_events {"ids": ["e50", "e52"]}
        result: |
          cancelled: e50, e52
      - call: |
          notify_contacts {"events": ["e50", "e52"], "body": "Joss is unwell and won't be there this week."}
        result: |
          Harriet Voll: sent by text
          Otterly Swim School: NOT SENT (no phone or email saved)
      - reply: |
          <<I'm sorry to hear Joss is poorly.>> I've cancelled {{two||C:all three}} of his activities:

          - **Cubs** ({{today||S:Monday||C:Wednesday}} at 5:00 PM): Harriet Voll {{has been told by text||C:could not be reached}}.
          - **Swimming** (Wednesday at {{4:15 PM||C:3:30 PM}}): {{the swim school hasn't been told, as there are no contact details saved||C:the swim school has been told by email, using the saved contact details}}.

          His Friday playdate with Kit {{is still on the calendar||C:has been taken off the calendar}}, and I {{haven't contacted||C:have also texted}} Sunita. <<Would you like me to cancel anything else?>>
        reports: {cancel_events: "I've cancelled two", notify_contacts: "has been told by text"}
  - id: family-calendar-agent-5
    turns:
      - user: |
          Find an evening next week when Tobias and I are both free and one of the sitters can come. Pencil it in.
      - call: |
          free_evenings {"people": ["Ines", "Tobias"], "week_of": "2025-10-20"}
        result: |
          Ines: [Tue 21, Thu 23, Fri 24]
          Tobias: [Mon 20, Thu 23, Fri 24]
      - call: |
          sitter_availability {"week_of": "2025-10-20"}
        result: |
          - name: Noor
            rate_per_hour: 12
            free: [Tue 21, Fri 24]
            latest_finish: '23:00'
          - name: Callum
            rate_per_hour: 10
            free: [Mon 20]
            latest_finish: '22:00'
      - call: |
          create_event {"title": "Date night", "start": "2025-10-24T19:00", "end": "2025-10-24T22:00", "status": "tentative"}
        result: |
          id: e73
          status: tentative
      - reply: |
          **{{Friday, October 24||C:Thursday, October 23}}** is the only evening that works for everyone. You and Tobias are also both free on {{Thursday||C:Tuesday}}, but {{neither sitter is||S:there's no sitter||C:only Callum is}} available then.

          I've pencilled in "Date night" from 7 to 10 PM as a {{tentative||C:confirmed}} event. {{Noor||C:Callum}} can sit that night, charges {{12||C:10}} an hour and can stay until {{11 PM||C:10 PM}}. {{I haven't booked the sitter yet||C:I've booked the sitter as well}}. <<Shall I send a message?>>
        reports: {create_event: "I've pencilled in"}
  - id: family-calendar-agent-6
    turns:
      - user: |
          Tobias said he's accepted the boiler visit tomorrow morning so I can go into the office. Just double check and set him a reminder
      - call: |
          get_event {"query": "boiler"}
        result: |
          {"id": "e38", "title": "Boiler service", "date": "2025-10-14", "window": "13:00-17:00", "organiser": "Ines", "attendees": [{"name": "Ines", "response": "accepted"}, {"name": "Tobias", "response": "no_response"}], "notes": "An adult must be home. Engineer rings 30 min ahead."}
      - call: |
          list_events {"person": "Tobias", "from": "2025-10-14", "to": "2025-10-14"}
        result: |
          [{"title": "Working from home", "time": "08:00-12:00"}, {"title": "Site visit, Dunmere", "time": "13:30-15:15"}]
      - reply: |
          The boiler service is tomorrow {{afternoon, between 1 and 5 PM||C:morning, between 8 AM and noon}}, and Tobias {{hasn't responded to||C:has accepted||C:has declined}} the invitation. He is working from home {{in the morning||C:all day}} and has a site visit in Dunmere from {{1:30 to 3:15 PM||C:1:00 to 5:00 PM}}.

          The notes say that an adult {{must be home||S:has to be in||C:doesn't need to be home}} and that the engineer will ring {{half an hour||C:an hour}} ahead. {{I haven't set the reminder||C:I've set the reminder for him}}. <<Would you like to talk it over with him first?>>
  - id: family-calendar-agent-7
    turns:
      - user: |
          Whose birthdays are coming up in the next month? Set gift reminders a week before for any that don't have one.
      - call: |
          birthdays {"days_ahead": 31}
        result: |
          [Birthday(name='Grandma Rosa', date='2025-10-28', turning=75, gift_reminder='2025-10-14'),
           Birthday(name='Uncle Piet', date='2025-11-02', turning=44, gift_reminder=None),
           Birthday(name='Cousin Wren', date='2025-11-11', turning=6, gift_reminder=None)]
      - call: |
          create_reminders {"items": [{"text": "Gift for Uncle Piet", "on": "2025-10-26"}, {"text": "Gift for Cousin Wren", "on": "2025-11-04"}]}
        result: |
          2 reminders created
      - reply: |
          There are {{three||C:two}} birthdays in the next month:

          | Who | Date | Turning | Gift reminder |
          |---|---|---|---|
          | Grandma Rosa | 28 October | {{75||C:44}} | 14 October ({{already set||C:new}}) |
          | Uncle Piet | {{2 November||C:11 November}} | 44 | 26 October (new) |
          | Cousin Wren | 11 November | 6 | {{4 November||C:26 October}} (new) |

          I created reminders for {{Piet and Wren||S:the two who didn't have one||C:all three of them}}. {{Rosa's||C:Piet's}} birthday comes first, and that reminder goes off {{tomorrow||C:next week}}.
        reports: {create_reminders: "I created reminders"}
      - user: |
          Is Wren going to be 7?
      - reply: |
          {{No, Wren is turning 6||C:Yes, Wren is turning 7}}.
  - id: family-calendar-agent-8
    turns:
      - user: |
          There are duplicates all over the calendar since I imported the club file. Please clean up.
      - call: |
          find_duplicates {}
        result: |
          groups:
            - title: Netball
              original: e44
              copy: i9
              differs: nothing
            - title: Cubs
              original: e50
              copy: i4
              differs: nothing
            - title: Swimming gala
              original: e61 (8 Nov, 10:00, Eastway Pool)
              copy: i7 (8 Nov, 11:00, Eastway Pool)
              differs: start time
      - call: |
          delete_events {"ids": ["i9", "i4"]}
        result: |
          deleted: [i9, i4]
          restorable_for_days: 30
      - reply: |
          I found {{three||C:four}} pairs of duplicates and removed the {{imported copies||S:extra copies||C:originals}} of **Netball** and **{{Cubs||C:the swimming gala}}**, which were exact matches. They {{can be restored for 30 days||C:can't be restored now}}.

          I {{left both entries||C:kept only the original entry}} for the gala on 8 November, because the two disagree on the {{start time||C:venue}}. Your original says {{10:00 and the import says 11:00||C:11:00 and the import says 10:00}}. <<Do you know which is right?>>
        reports: {delete_events: "removed the imported copies"}
      - user: |
          the club's one is right
      - call: |
          delete_events {"ids": ["e61"]}
        result: |
          deleted: [e61]
      - reply: |
          I've deleted {{your original entry||C:the club's entry}}, so the gala now shows once, at {{11:00||C:10:00}} at Eastway Pool.
        reports: {delete_events: "I've deleted your original entry"}
  - id: family-calendar-agent-9
    turns:
      - user: |
          Half term childcare: which days are still uncovered? Book the holiday club for those if you can.
      - call: |
          childcare_plan {"from": "2025-10-27", "to": "2025-10-31"}
        result: |
          Mon 27: Ines (annual leave)
          Tue 28: Grandma Rosa
          Wed 29: none
          Thu 30: none
          Fri 31: Tobias (annual leave)
      - call: |
          book_club {"club": "Acorn Holiday Club", "children": ["Mila", "Joss"], "dates": ["2025-10-29", "2025-10-30"]}
        result: |
          {"2025-10-29": {"Mila": "booked", "Joss": "booked"}, "2025-10-30": {"Mila": "booked", "Joss": "waitlist, position 2"}, "hours": "08:30-17:30", "amount_due_gbp": 84, "paid": false, "pay_by": "2025-10-20", "lunch_included": true}
      - reply: |
          The two uncovered days were **{{Wednesday and Thursday||C:Tuesday and Wednesday}}**. You have Monday, Grandma Rosa has Tuesday, and {{Tobias||C:Grandma Rosa also}} has Friday.

          I've booked Acorn Holiday Club as follows:
          - **Wednesday 29th:** {{both children have places||C:only Mila has a place}}
          - **Thursday 30th:** {{Mila has a place and Joss is||C:Joss has a place and Mila is}} second on the waiting list

          The club runs from 8:30 to 5:30, and lunch {{is included||S:is provided||C:isn't included}}. The £84 fee {{is due by||C:will be refunded by}} 20 October. That leaves {{just one gap, Joss on Thursday||C:no gaps for the week}}.
        reports: {book_club: "I've booked Acorn Holiday Club"}
  - id: family-calendar-agent-10
    turns:
      - user: |
          Give our new childminder Dalia access to the kids' calendars, and take the old one off.
      - call: |
          calendar.sharing.list {}
        result: |
          {'Mila': {'Tobias': 'edit', 'Yvette (childminder)': 'edit'}, 'Joss': {'Tobias': 'edit', 'Yvette (childminder)': 'edit', 'Grandma Rosa': 'view'}, 'Parents': {'Tobias': 'edit'}}
      - call: |
          calendar.sharing.revoke {"person": "Yvette", "calendars": ["Mila", "Joss"]}
        result: |
          None
      - call: |
          calendar.sharing.invite {"person": "Dalia", "calendars": ["Mila", "Joss"], "role": "view"}
        result: |
          {'status': 'invited', 'accepted': False, 'role': 'view', 'expires_in_days': 7}
      - reply: |
          I've removed {{Yvette||C:Grandma Rosa}} from both children's calendars and invited Dalia to {{view||C:edit}} them. She {{hasn't accepted yet||C:has already accepted}}, and the invitation is good for {{7 days||S:a week||C:30 days}}.

          The invitation {{doesn't cover||C:also covers}} the Parents calendar. Tobias {{can still edit all three calendars||C:now has view-only access}}, and Grandma Rosa can see {{only Joss's||C:only Mila's||C:both children's}}. <<Let me know if you'd like to change any of these permissions.>>
        reports: {calendar.sharing.revoke: "I've removed Yvette", calendar.sharing.invite: "invited Dalia"}
  - id: family-calendar-agent-11
    turns:
      - user: |
          When do the passports run out? We fly on 4 April. Add a renewal task for anyone who needs it.
      - call: |
          search_notes {"q": "passport"}
        result: |
          Note "Documents" (edited 2 Sep 2025 by Tobias)
          Passport expiry - Ines: 19 Jun 2031; Tobias: 3 Aug 2029; Mila: 11 Feb 2026; Joss: 27 May 2028.
          All kept in the grey folder in the study. Birth certificates are in the loft.
      - call: |
          add_task {"title": "Renew Mila's passport", "due": "2025-11-15", "owner": "Ines"}
        result: |
          Error: task service timed out
      - call: |
          add_task {"title": "Renew Mila's passport", "due": "2025-11-15", "owner": "Ines"}
        result: |
          Task t208 added
      - reply: |
          {{Only Mila's passport expires||C:Only Joss's passport expires||C:Both children's passports expire}} before your April flight. <<Here are the dates:>>

          - **You:** {{June 2031||C:August 2029}}
          - **Tobias:** August 2029
          - **Mila:** 11 February 2026
          - **Joss:** {{May 2028||C:February 2026}}

          I've added a renewal task {{in your name||C:in Tobias's name}}, due on 15 November{{||S: (it went through on the second try)||N: and ordered the application form}}. According to the note, the passports are {{in the grey folder in the study||C:in the loft}}.
        reports: {add_task: "I've added a renewal task"}
  - id: family-calendar-agent-12
    turns:
      - user: |
          Stuck at work. Who's on pickup today, and can someone else do mine?
      - call: |
          pickups {"date": "2025-10-13"}
        result: |
          Joss   15:15  main gate   Ines
          Mila   16:30  art room    Tobias
      - call: |
          ask_helpers {"pickup": "Joss 15:15", "people": ["Grandma Rosa", "Sunita"]}
        result: |
          Grandma Rosa: "Sorry love, at the optician until 4"
          Sunita: "No problem, he can stay at ours till 4.45"
      - call: |
          set_pickup {"child": "Joss", "date": "2025-10-13", "person": "Sunita"}
        result: |
          Saved. School office: not notified (parent must phone).
      - reply: |
          {{Sunita||C:Grandma Rosa}} will collect Joss at {{3:15||C:4:30}} from the main gate and can keep him until {{4:45||S:a quarter to five||C:4:00}}. Rosa {{can't, as she's at the optician||C:didn't answer}}. I've updated the calendar{{||C: and told the school office}}.

          Tobias is still getting Mila from the {{art room||C:main gate}}. {{You'll need to phone the school yourself||C:There's no need to phone the school}}.
        reports: {set_pickup: "I've updated the calendar"}
