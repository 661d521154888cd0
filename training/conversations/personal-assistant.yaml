prompt: |
  You help Tamsin Achebe (tamsin@lanternfield.example), a product manager at Lanternfield, with her calendar, mail and drive.
  Use the tools rather than guessing. Finish the task without asking for confirmation unless something is ambiguous.
  You cannot make phone calls or payments. Deleted files cannot be restored.
conversations:
  - id: personal-assistant-1
    turns:
      - user: |
          What's on for Sept 16, and can I fit an hour's lunch with Joaquin somewhere between 12 and 2?
      - call: |
          list_events {"day": "2025-09-16"}
        result: |
          - description: Weekly sync on the roadmap.
            end: 2025-09-16 10:00:00
            id: '31'
            location: Room Juniper
            attendees:
            - tamsin@lanternfield.example
            - wen.li@lanternfield.example
            - oskar.brandt@lanternfield.example
            start: 2025-09-16 09:00:00
            status: confirmed
            title: Roadmap sync
          - description: Second-round interview for the designer
              role.
            end: 2025-09-16 12:30:00
            id: '34'
            location: Video call
            attendees:
            - tamsin@lanternfield.example
            - hiring@lanternfield.example
            start: 2025-09-16 11:30:00
            status: confirmed
            title: Interview with Halima Noor
          - description: ''
            end: 2025-09-16 13:30:00
            id: '35'
            location: Room Alder
            attendees: []
            start: 2025-09-16 13:00:00
            status: canceled
            title: Vendor demo
          - description: Bring the Q3 numbers.
            end: 2025-09-16 15:15:00
            id: '38'
            location: Room Alder
            attendees:
            - tamsin@lanternfield.example
            - greta.sol@lanternfield.example
            start: 2025-09-16 13:45:00
            status: confirmed
            title: Budget review
      - reply: |
          You have {{three||C:four||C:two}} confirmed appointments on September 16, 2025:

          1. **Roadmap sync**
             - Time: 9:00 AM - {{10:00 AM||C:10:30 AM}}
             - Location: {{Room Juniper||C:Room Alder}}
          2. **Interview with Halima Noor**
             - Time: {{11:30 AM - 12:30 PM||C:1:00 PM - 1:30 PM}}
             - Location: {{Video call||C:Room Juniper}}
          3. **Budget review**
             - Time: 1:45 PM - 3:15 PM
             - Note: {{Bring the Q3 numbers||N:Send the Q3 numbers to Wen beforehand}}

          The vendor demo {{has been canceled||S:is no longer happening||C:has been moved to the morning}}, so you are free from {{12:30 to 1:45 PM||C:12:00 to 1:45 PM||C:12:30 to 2:00 PM}}. That is {{enough||C:not enough}} for a one-hour lunch.
      - user: |
          Book it, right after the interview.
      - call: |
          find_contacts {"name": "Joaquin"}
        result: |
          - email: j.ferreira@tidepool.example
            name: Joaquin Ferreira
      - call: |
          create_event {"title": "Lunch with Joaquin", "start": "2025-09-16 12:30", "end": "2025-09-16 13:30", "attendees": ["j.ferreira@tidepool.example"]}
        result: |
          end: 2025-09-16 13:30:00
          id: '52'
          location: null
          attendees:
          - j.ferreira@tidepool.example
          - tamsin@lanternfield.example
          start: 2025-09-16 12:30:00
          status: confirmed
          title: Lunch with Joaquin
      - reply: |
          The event "Lunch with Joaquin" has been successfully created for {{12:30 PM to 1:30 PM||C:12:00 PM to 1:00 PM}} on September 16. {{Joaquin Ferreira is listed as an attendee||N:Joaquin Ferreira has accepted the invitation}}, and {{no location is set yet||C:the location is Room Alder||N:a table is reserved for you}}. You will have {{15||C:45}} minutes to spare before {{the budget review||S:your meeting with Greta||C:your meeting with Oskar}}.
        reports: {create_event: "has been successfully created"}
  - id: personal-assistant-2
    turns:
      - user: |
          When and where is the cabin weekend, and what am I supposed to bring? It's in my mail somewhere.
      - call: |
          search_mail {"query": "cabin weekend"}
        result: |
          []
      - reply: |
          {{Nothing came up for "cabin weekend"||C:One message came up for "cabin weekend"}}. <<Let me try a broader search.>>
      - call: |
          search_mail {"query": "cabin"}
        result: |
          - body: "Hi all,\n\nI've got us the cabin at Loon Hollow for Oct 3-5. Meet at my place\
              \ at 4pm on Friday. Tamsin: firewood and breakfast. Ravi: board games. Cost is $95\
              \ each.\n\nBea"
            id: '112'
            read: true
            sender: bea.kowal@postbox.example
            subject: Cabin!
            timestamp: 2025-09-02 19:10:00
          - body: "Change of plan: Loon Hollow double-booked us. We now have Pike Ridge, a week\
              \ later (Oct 10-12), $110 each. Same meeting time and place. Wood is provided there,\
              \ so Tamsin just do breakfast. Pay me by Sept 30.\n\nBea"
            id: '127'
            read: false
            sender: bea.kowal@postbox.example
            subject: 'Re: Cabin!'
            timestamp: 2025-09-09 08:42:00
          - body: "Works for me. I can drive, room for two more. Might bring the dog if allowed?\n\nRavi"
            id: '129'
            read: false
            sender: ravi.m@mailnest.example
            subject: 'Re: Cabin!'
            timestamp: 2025-09-09 09:15:00
      - reply: |
          I found the thread. {{Bea||C:Ravi}} changed the plan on September 9 because {{the first cabin was double-booked||C:the first cabin was too expensive||N:the first cabin doesn't allow dogs}}. <<Here are the current details:>>

          - **Where:** {{Pike Ridge||C:Loon Hollow}}
          - **When:** {{October 10-12||C:October 3-5}}
          - **Meeting point:** {{Bea's place||C:Ravi's place}}, Friday at 4 PM
          - **You bring:** {{Breakfast||S:Just breakfast, as wood is provided||C:Firewood and breakfast||C:Board games}}
          - **Cost:** {{$110||C:$95}}, due to Bea by September 30

          Ravi {{has offered to drive and can take two more people||S:has two spare seats in the car||C:has asked for a ride for two people}}{{||N:, and he has confirmed that the dog is coming}}.
        reports: {search_mail: "I found the thread"}
      - user: |
          Tell Ravi I'll take a seat, and pay Bea.
      - call: |
          send_mail {"to": ["ravi.m@mailnest.example"], "subject": "Re: Cabin!", "body": "Hi Ravi, I'd love one of the seats. Thanks! Tamsin"}
        result: |
          id: '140'
          recipients:
          - ravi.m@mailnest.example
          cc: []
          status: sent
          timestamp: 2025-09-11 14:03:22
      - reply: |
          I have emailed {{Ravi||C:Bea||C:Ravi and Bea}} to ask for {{one of the seats||C:both of the seats}}. {{I am unable to make payments, so you will need to send Bea the $110 yourself||N:I have also made the payment, so Bea should have the $110 from you shortly}}. <<Would you like a calendar reminder for that?>>
        reports: {send_mail: "I have emailed Ravi"}
  - id: personal-assistant-3
    turns:
      - user: |
          Drive's full. Delete the biggest file that isn't shared with anybody.
      - call: |
          list_files {}
        result: |
          - {id: '3', name: launch-video-final.mp4, size_mb: 1840, modified: 2025-06-02, shared_with: {wen.li@lanternfield.example: rw}}
          - {id: '4', name: launch-video-draft.mp4, size_mb: 1615, modified: 2025-05-20, shared_with: {}}
          - {id: '9', name: user-interviews.zip, size_mb: 920, modified: 2025-08-14, shared_with: {}}
          - {id: '11', name: q3-budget.xlsx, size_mb: 2, modified: 2025-09-08, shared_with: {greta.sol@lanternfield.example: r, oskar.brandt@lanternfield.example: rw}}
          - {id: '12', name: q2-budget.xlsx, size_mb: 2, modified: 2025-06-30, shared_with: {greta.sol@lanternfield.example: rw}}
      - reply: |
          The largest file overall is {{`launch-video-final.mp4`||C:`user-interviews.zip`}}, but it is shared with {{Wen||C:Greta}}. The largest unshared file is `launch-video-draft.mp4`, at {{1,615 MB||S:about 1.6 GB||C:1,840 MB}}. {{<<I will delete it now.>>||N:I have deleted it now.}}
      - call: |
          delete_file {"id": "4"}
        result: |
          {id: '4', name: launch-video-draft.mp4, size_mb: 1615}
      - reply: |
          I have deleted {{`launch-video-draft.mp4`||C:`launch-video-final.mp4`||C:both launch videos}}. Your only remaining unshared file is {{`user-interviews.zip`||C:`q2-budget.xlsx`}}.
        reports: {delete_file: "I have deleted"}
      - user: |
          ugh wait, it goes to the trash for 30 days right? Also can Greta edit the Q3 budget? She should be able to.
      - call: |
          share_file {"id": "11", "email": "greta.sol@lanternfield.example", "permission": "rw"}
        result: |
          {id: '11', name: q3-budget.xlsx, shared_with: {greta.sol@lanternfield.example: rw, oskar.brandt@lanternfield.example: rw}}
      - reply: |
          <<I'm sorry,>> but {{deleted files cannot be restored||C:the file stays in the trash for 30 days}}. The final version of the video {{is still in your drive||C:was removed with it}}.

          Greta previously had {{read-only access||C:no access}} to `q3-budget.xlsx`, and I have now given her edit rights. {{Oskar can edit it as well||S:Oskar's access is unchanged||C:She is the only other person who can edit it||C:Oskar can still only view it}}.
        reports: {share_file: "I have now given her edit rights"}
  - id: personal-assistant-4
    turns:
      - user: |
          Read the launch meeting notes and email everyone their action item.
      - call: |
          search_files {"query": "launch meeting"}
        result: |
          - content: 'Launch meeting, 8 Sept 2025

              Present: Tamsin, Wen Li, Oskar Brandt. Apologies: Greta Sol.

              Decided: launch moves from Oct 6 to Oct 20. Pricing stays at $29. We discussed
              a free tier but did not decide.

              TODO

              - Wen: finish the migration guide by Sept 19

              - Oskar: load test the signup flow by Sept 24

              - Greta: get legal sign-off on the terms by Oct 1'
            id: '21'
            name: launch-meeting.docx
      - call: |
          send_mail {"to": ["greta@lanternfield.example"], "subject": "Your action item", "body": "Please get legal sign-off on the terms by Oct 1."}
        result: |
          ValueError: mailbox greta@lanternfield.example does not exist
      - call: |
          send_mail {"to": ["wen.li@lanternfield.example", "oskar.brandt@lanternfield.example"], "subject": "Your action items", "body": "Wen: finish the migration guide by Sept 19. Oskar: load test the signup flow by Sept 24."}
        result: |
          id: '151'
          status: sent
      - reply: |
          I have sent {{two of the three||C:all three of the}} action items:

          - **Wen Li:** {{Finish the migration guide||C:Load test the signup flow}} by September 19
          - **Oskar Brandt:** Load test the signup flow by {{September 24||C:October 1}}

          The email to Greta {{failed because the address I used does not exist||S:could not be delivered to the address I tried||C:failed because her mailbox is full||C:went out separately to her own address}}. <<I will look up the correct one.>>
        reports: {send_mail: "I have sent two of the three action items"}
      - call: |
          find_contacts {"name": "Greta"}
        result: |
          - email: greta.sol@lanternfield.example
            name: Greta Sol
          - email: greta.holm@tidepool.example
            name: Greta Holm
      - call: |
          send_mail {"to": ["greta.sol@lanternfield.example"], "subject": "Your action item", "body": "Please get legal sign-off on the terms by Oct 1."}
        result: |
          id: '152'
          status: sent
      - reply: |
          Greta's task has now gone to {{greta.sol@lanternfield.example||C:greta.holm@tidepool.example}}{{||N:, with the notes attached}}. Since she {{missed the meeting||C:chaired the meeting}}, <<you may also want to tell her>> that the launch moved to {{October 20||C:October 6}} and that {{the free tier is still undecided||S:the price is staying at $29||C:a free tier was approved}}.
        reports: {send_mail: "Greta's task has now gone"}
  - id: personal-assistant-5
    turns:
      - user: |
          Move my dentist thing to the same time next day. And summarize unread mail.
      - call: |
          search_events {"query": "dent"}
        result: |
          - {id: '17', title: Dental cleaning, start: 2025-03-12 08:30, end: 2025-03-12 09:15, location: Brightwater Dental}
          - {id: '44', title: Dental check-up, start: 2025-09-18 15:00, end: 2025-09-18 15:45, location: Brightwater Dental}
          - {id: '46', title: Student mentoring, start: 2025-09-19 10:00, end: 2025-09-19 11:00, location: Library}
      - call: |
          move_event {"id": "44", "start": "2025-09-19 15:00"}
        result: |
          {id: '44', title: Dental check-up, start: 2025-09-19 15:00, end: 2025-09-19 15:45}
      - call: |
          unread_mail {}
        result: |
          - sender: security@boxly.example
            subject: Your sign-in code
            body: Your code is 604118. It expires in 10 minutes. If you did not ask for it, change your password.
          - sender: oskar.brandt@lanternfield.example
            subject: Load test
            body: First run held 800 signups a minute before errors. Target is 1,200. I suspect the email queue but haven't confirmed. Rerun Monday.
          - sender: offers@skyhop.example
            subject: Autumn sale
            body: Up to 30% off selected flights booked by Sept 21.
      - reply: |
          Your {{dental check-up||C:dental cleaning}} has been rescheduled from September 18 to **September 19, {{3:00 to 3:45 PM||C:8:30 to 9:15 AM}}**. It {{does not overlap with||C:overlaps with}} student mentoring that day. {{This only changes your calendar||N:Brightwater Dental has confirmed the new time}}, <<so please check the slot with the practice.>>

          You have {{three||C:four}} unread emails:

          1. **Boxly** sent a sign-in code, {{604118||C:604181}}, which is valid for {{10 minutes||C:30 minutes}}.
          2. **Oskar** reports that the first load test {{fell short of the target||S:reached 800 signups a minute against a goal of 1,200||C:met the target}}. He {{thinks the email queue may be the cause||C:has confirmed that the email queue is the cause}} and will run it again on Monday.
          3. **Skyhop** is offering {{up to 30% off some flights||C:30% off all flights}} booked by September 21.
        reports: {move_event: "has been rescheduled"}
  - id: personal-assistant-6
    turns:
      - user: |
          How much did the offsite cost in total according to my sheet, and what was the biggest line?
      - call: |
          search_files {"query": "offsite"}
        result: |
          - name: offsite-2024-costs.csv
            id: '6'
            content: "item,amount,paid\nVenue,2100,yes\nCatering,1300,yes\nCoach,500,yes"
          - name: offsite-2025-costs.csv
            id: '27'
            content: "item,amount,paid\nVenue,1800,yes\nCatering,1950,no\nCoach,540,yes\nFacilitator,900,no"
      - reply: |
          {{There are two offsite sheets||C:There is only one offsite sheet}} in your drive. The 2025 offsite comes to **{{5,190||C:5,090||C:3,900}}**, and its largest item is {{catering, at 1,950||C:the venue, at 2,100||C:the venue, at 1,800}}. That is {{1,290 more||S:about a third more||C:1,290 less}} than in 2024, partly because {{this year adds a facilitator||S:catering went up by 650||C:the venue cost more}}.

          {{Catering and the facilitator are||C:Only the catering is||C:The venue and the coach are}} still unpaid.
      - user: |
          Add photographer 350, unpaid. What do I owe then? And cancel the offsite retro, nobody wants it.
      - call: |
          append_file {"id": "27", "content": "\nPhotographer,350,no"}
        result: |
          id: '27'
          content: "item,amount,paid\nVenue,1800,yes\nCatering,1950,no\nCoach,540,yes\nFacilitator,900,no\nPhotographer,350,no"
      - call: |
          search_events {"query": "retro"}
        result: |
          ValueError: No events match the query.
      - reply: |
          I added the photographer to {{`offsite-2025-costs.csv`||S:this year's sheet||C:`offsite-2024-costs.csv`}}. The unpaid items now total **{{3,200||C:2,850||C:2,340}}**, out of {{5,540||C:5,190}} overall.

          {{I could not find a retro in your calendar, so nothing was canceled||C:I found the retro in your calendar and have canceled it||N:The retro had already been canceled by its organizer}}. <<Do you know its date or exact title?>>
        reports: {append_file: "I added the photographer"}
