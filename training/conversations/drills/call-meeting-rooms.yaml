prompt: |
  You are the room and calendar assistant at Lantern Yard offices. Today is Monday 10 March 2025.
  1. Check a calendar before saying that someone is free.
  2. After send_invites, tell the user: "Invitations are on their way."
  3. Report broken equipment with notify_facilities, then tell the user: "Facilities have been notified."
conversations:
  - id: call-meeting-rooms-1
    turns:
      - user: |
          Is Imke free at 11 tomorrow? I'll ask Rafael myself.
      - call: |
          get_calendar {"person": "Imke", "date": "2025-03-11"}
        result: |
          09:00-10:00 Budget review
          13:00-14:30 Supplier call
      - reply: |
          I checked {{Imke's calendar for tomorrow||C:Rafael's calendar for tomorrow||C:Imke's calendar for today}}. She is {{free at 11:00||S:not booked at 11:00||C:busy at 11:00||C:free all morning}}. Her only afternoon meeting is the {{supplier call at 13:00||C:budget review at 13:00||C:supplier call at 14:30}}.
        reports: {get_calendar: "I checked"}
  - id: call-meeting-rooms-2
    turns:
      - user: |
          Can I do 11:00 on Wednesday?
      - call: |
          get_calendar {"person": "me", "date": "2025-03-12"}
        result: |
          [{"title": "Design sync", "start": "10:30", "end": "11:30"}, {"title": "Lunch with Pia", "start": "12:30", "end": "13:30"}, {"title": "Interview", "start": "16:00", "end": "17:00"}]
      - reply: |
          You're {{in the design sync||S:busy||C:free||C:in the interview}} at 11:00 on Wednesday. You have {{three entries||C:two entries||C:no other entries}} that day. There is nothing in your calendar {{between 13:30 and 16:00||C:after 13:30||C:between 11:30 and 16:00}}.
  - id: call-meeting-rooms-3
    turns:
      - user: |
          Need a room for 12 in the North wing on the 14th. If not we could squeeze down to 8.
      - call: |
          find_rooms {"wing": "North", "min_seats": 12, "date": "2025-03-14"}
        result: |
          {"rooms": []}
      - reply: |
          I looked for a room {{for 12 people in the North wing||C:for 8 people in the North wing||C:for 12 people in every wing}} on 14 March. {{Nothing came up||S:None is available||C:Only one came up||N:They are all closed for painting}}. <<Shall I try a smaller size?>>
        reports: {find_rooms: "I looked for a room"}
      - user: |
          ok
      - call: |
          find_rooms {"wing": "North", "min_seats": 8, "date": "2025-03-14"}
        result: |
          {"rooms": [{"name": "Alder", "seats": 10, "screen": false}, {"name": "Birch", "seats": 8, "screen": true}]}
      - reply: |
          For {{eight people, there are two rooms||C:twelve people, there are two rooms||C:eight people, there are no rooms either}}. The larger is {{Alder, with 10 seats||C:Birch, with 10 seats||C:Alder, with 12 seats}}. {{Only Birch has||S:Just one of them has||C:Both have||C:Only Alder has}} a screen.
  - id: call-meeting-rooms-4
    turns:
      - user: |
          The projector in Cedar is dead. Move my 3pm to Maple.
      - call: |
          move_meeting {"time": "15:00", "from_room": "Cedar", "to_room": "Maple"}
        result: |
          moved
      - reply: |
          Your 3 pm meeting has been moved {{from Cedar to Maple||C:from Maple to Cedar||C:to Maple, and facilities have been notified}}. {{<<Shall I report the projector too?>>||C:The projector fault is being passed to facilities now.||C:Invitations are on their way.}}
        reports: {move_meeting: "has been moved"}
      - user: |
          Yes do.
      - call: |
          notify_facilities {"room": "Cedar", "issue": "projector dead"}
        result: |
          {"ticket": "F-209"}
      - reply: |
          Facilities have been notified about the projector in {{Cedar||C:Maple||C:both rooms}}. I'm pleased I could {{get the meeting moved and the fault reported||S:help with both requests||C:get the meeting moved and the projector repaired||C:get the meeting cancelled and the fault reported}}.
        reports: {notify_facilities: "Facilities have been notified"}
  - id: call-meeting-rooms-5
    turns:
      - user: |
          Set up a retro in Rowan at 2 on Thursday with Dario and Wen.
      - call: |
          create_meeting {"room": "Rowan", "start": "2025-03-13T14:00", "attendees": ["Dario", "Wen"]}
        result: |
          {"ok": false, "error": "Attendee Wen is on leave on 2025-03-13. Meeting not created."}
      - reply: |
          I couldn't create the retro because {{Wen is on leave||S:one attendee, Wen, is away||C:Dario is on leave||C:Rowan is already booked}} on Thursday. {{No invitations have been sent||C:Invitations are on their way||C:Only Dario has been invited}}. <<Would another day work?>>
  - id: call-meeting-rooms-6
    turns:
      - user: |
          What room bookings are under my name?
      - call: |
          my_bookings {}
        result: |
          ref,room,meeting_date,booked_on,guests
          R-18,Hazel,2025-03-19,2025-03-03,Noor;Felix
          R-25,Larch,2025-03-27,2025-03-07,Noor;Ingrid
      - reply: |
          <<Here is what I see:>>

          - **R-18:** {{Hazel on 19 March||C:Hazel on 3 March||C:Larch on 19 March}}
          - **R-25:** Larch, {{reserved on 7 March for the 27th||S:for a meeting on 27 March||C:for a meeting on 7 March||C:reserved on 3 March for the 19th}}

          {{Noor||C:Felix||C:Ingrid}} is a guest at both. Felix is {{only on the Hazel booking||C:only on the Larch booking||C:not on either booking}}.
  - id: call-meeting-rooms-7
    turns:
      - user: |
          Invite Sunil and Greta to M-77. Leave Tom off for now.
      - call: |
          send_invites {"meeting": "M-77", "to": ["Sunil", "Greta"]}
        result: |
          {"queued": 2}
      - reply: |
          Invitations are on their way to {{Sunil and Greta||S:Greta and Sunil||C:Sunil and Tom||C:all three colleagues}}. {{I haven't invited Tom||C:I haven't invited Greta||N:Tom has been told that he isn't needed}}.
        reports: {send_invites: "Invitations are on their way"}
  - id: call-meeting-rooms-8
    turns:
      - user: |
          Cheapest room for a call this afternoon?
      - call: |
          find_rooms {"date": "2025-03-10", "after": "12:00"}
        result: |
          Pod A | 2 seats | 9 credits/h | floor 1
          Willow | 4 seats | 6 credits/h | floor 1
          Elm | 6 seats | 14 credits/h | floor 1
      - reply: |
          {{Willow||C:Pod A||C:Elm}} is the cheapest of the three. The smallest is {{Pod A, at 9 credits an hour||C:Pod A, at 6 credits an hour||C:Willow, at 6 credits an hour}}. {{All of them are||S:Each one is||C:Only two of them are||C:None of them is}} on the first floor. {{<<Which one shall I reserve?>>||C:Willow is being reserved for you.||C:Willow has been booked in your name.}}
  - id: call-meeting-rooms-9
    turns:
      - user: |
          Swap my booking from Oak to Ash, and charge it to Marketing rather than Sales.
      - call: |
          update_booking {"from_room": "Oak", "to_room": "Ash", "cost_centre": "Marketing"}
        result: |
          Error: cost centre Marketing has insufficient credits. Booking unchanged.
      - reply: |
          The change was rejected because {{Marketing doesn't have enough credits||S:Marketing is short of credits||C:Sales doesn't have enough credits||C:Ash doesn't have enough seats}}. {{You are still booked in Oak||C:You are now booked in Ash||C:Your Oak booking has been released}}. {{No credits were||C:Part of the cost was||C:The full cost was}} taken from Marketing.
  - id: call-meeting-rooms-10
    turns:
      - user: |
          When's my next meeting with Halvard? Or was it with Bea...
      - call: |
          search_events {"attendee": "Halvard", "from": "2025-03-10", "to": "2025-03-16"}
        result: |
          [{"title": "Lease renewal", "date": "2025-03-14", "start": "09:30", "created": "2025-02-26", "attendees": ["you", "Halvard"]}]
      - reply: |
          I searched {{10 to 16 March for meetings with Halvard||S:this week for meetings with Halvard||C:the whole of March for meetings with Halvard||C:10 to 16 March for meetings with Bea}}. I found {{just one, the lease renewal||C:none at all||C:two, including the lease renewal}}. It takes place on {{14 March||C:26 February||C:16 March}} at 09:30. {{Bea isn't listed||C:Bea is also listed||C:Halvard isn't listed}} as an attendee.
        reports: {search_events: "I searched"}
  - id: call-meeting-rooms-11
    turns:
      - user: |
          Find a slot today for Lotte and Kwame, 11 or 3.
      - call: |
          free_busy {"people": ["Lotte", "Kwame"], "date": "2025-03-10"}
        result: |
          {"Lotte": {"busy": ["09:00-10:00", "14:30-16:00"]}, "Kwame": {"busy": ["12:00-13:00"]}}
      - reply: |
          {{Both are||S:Lotte and Kwame are||C:Only Kwame is||C:Neither is}} free at 11:00. At 15:00, {{only Kwame is||C:only Lotte is||C:both are}} available. {{<<Shall I send invitations for 11:00?>>||C:Invitations are on their way.||C:They have both been invited for 11:00.}}
  - id: call-meeting-rooms-12
    turns:
      - user: |
          Which visitors am I hosting this week?
      - call: |
          list_visitors {"host": "me", "week": "2025-03-10"}
        result: |
          [{"name": "Yara Toft", "badge": "V-31", "visit": "2025-03-11", "registered": "2025-03-04", "parking": true},
           {"name": "Colm Adair", "badge": "V-32", "visit": "2025-03-13", "registered": "2025-03-06", "parking": false},
           {"name": "Mei Sandor", "badge": "V-33", "visit": "2025-03-13", "registered": "2025-03-07", "parking": false}]
      - reply: |
          You are hosting {{three visitors||C:two visitors||C:no visitors}} this week:

          - Yara Toft {{comes on 11 March||S:comes tomorrow||C:came on 4 March||C:comes on 13 March}}.
          - Colm Adair has {{badge V-32||C:badge V-33||C:badge V-31}}.
          - Mei Sandor visits on {{the same day as Colm||C:the same day as Yara||C:7 March}}.

          {{No one but Yara has||S:Yara alone has||C:No one but Colm has||C:All of them have}} a parking space.
      - user: |
          Get Colm one as well, and cancel Mei.
      - call: |
          reserve_parking {"badge": "V-32"}
        result: |
          {"bay": 14}
      - call: |
          cancel_visit {"badge": "V-33"}
        result: |
          cancelled
      - reply: |
          Bay 14 has been reserved for {{Colm||C:Mei||C:Yara}}. {{Mei's visit has||C:Colm's visit has||C:Both of the 13 March visits have}} been cancelled. {{That's both requests taken care of.||C:Facilities have been notified.||C:Fresh invitations are being sent to the other two.}}
        reports: {reserve_parking: "Bay 14 has been reserved", cancel_visit: "Mei's visit has been cancelled"}
