prompt: |
  You schedule lessons for the Fermata Street music school. It is Wednesday 15 January 2025.
  1. Search before offering a teacher or a time.
  2. When a teacher misses a lesson, use grant_credit and say "A lesson credit has been applied."
  3. After message_teacher, say "Your teacher has been informed."
  4. Bursary requests go to the office with forward_to_office. Then say "Your request is being forwarded to the office."
conversations:
  - id: call-music-lessons-1
    turns:
      - user: |
          My daughter plays violin and wants to start cello. Any teachers on Mondays? Thursdays are harder.
      - call: |
          find_teachers {"instrument": "cello", "weekday": "Monday"}
        result: |
          No teachers found.
      - reply: |
          I looked for {{cello teachers on Mondays||C:violin teachers on Mondays||C:cello teachers on every weekday}}. {{I'm afraid there aren't any||S:No one came up||C:There is only one||N:They are all away on tour}}. <<Shall I check your other day?>>
        reports: {find_teachers: "I looked for"}
      - user: |
          OK.
      - call: |
          find_teachers {"instrument": "cello", "weekday": "Thursday"}
        result: |
          [{"name": "Ms Ferro", "fee": 34, "beginners": true}, {"name": "Mr Lund", "fee": 28, "beginners": false}]
      - reply: |
          Two cello teachers work on {{Thursdays||C:Mondays||N:Saturdays}}. {{Mr Lund is the cheaper, at £28||C:Ms Ferro is the cheaper, at £34||C:Ms Ferro is the cheaper, at £28}}. As for beginners, {{only Ms Ferro takes||S:Mr Lund doesn't take||C:only Mr Lund takes||C:both take}} them.
  - id: call-music-lessons-2
    turns:
      - user: |
          Move my piano lesson from the 20th to the 22nd, same teacher, in Studio 2.
      - call: |
          reschedule {"lesson": "L-88", "from": "2025-01-20", "to": "2025-01-22", "room": "Studio 2"}
        result: |
          Error 409: Studio 2 is occupied on 2025-01-22
      - reply: |
          I tried moving the lesson {{from the 20th to the 22nd||C:from the 22nd to the 20th||C:from the 15th to the 22nd}}. That wasn't possible, as {{Studio 2 is occupied on the 22nd||S:the room is in use that day||C:your teacher is occupied on the 22nd||C:Studio 2 is occupied on the 20th}}. Your lesson {{remains on 20 January||C:is now on 22 January in another room||C:has been cancelled}}.
  - id: call-music-lessons-3
    turns:
      - user: |
          I'll be ten minutes late for Mr Abara today. Also can I apply for a bursary?
      - call: |
          message_teacher {"teacher": "Mr Abara", "text": "Pupil will be 10 minutes late today"}
        result: |
          delivered
      - reply: |
          Your teacher has been informed that you'll be {{ten minutes late||S:a little late||C:absent||C:ten minutes early}} today. {{Bursary requests are handled by the office||C:Your request is being forwarded to the office||C:Your bursary has been approved by the office}}. <<Shall I send yours over?>>
        reports: {message_teacher: "Your teacher has been informed"}
      - user: |
          Yes please
      - call: |
          forward_to_office {"topic": "bursary"}
        result: |
          {"queued": true}
      - reply: |
          {{Your request is being forwarded to the office||C:Your request is being forwarded to Mr Abara||C:A lesson credit has been applied}}. I'm glad I was able to {{pass on both messages||S:help with both||C:secure the bursary for you||C:move today's lesson for you}}.
        reports: {forward_to_office: "Your request is being forwarded to the office"}
  - id: call-music-lessons-4
    turns:
      - user: |
          Which of my kids is in what?
      - call: |
          list_pupils {"family": "Okonedo"}
        result: |
          - {id: P-14, name: Ada, instrument: flute, grade: 5, teacher: Ms Weil}
          - {id: P-15, name: Remi, instrument: drums, grade: 2, teacher: Mr Tash}
          - {id: P-19, name: Zuri, instrument: flute, grade: 3, teacher: Ms Weil}
      - reply: |
          {{Ada and Zuri both||C:Ada and Remi both||C:All three children}} study flute with Ms Weil. Remi, {{pupil P-15, learns drums||C:pupil P-19, learns drums||C:pupil P-15, learns flute}}. The highest grade is {{Ada's grade 5||S:Ada's||C:Zuri's grade 3||C:Zuri's grade 5}}. Mr Tash teaches {{only one||C:two||C:none}} of your children.
  - id: call-music-lessons-5
    turns:
      - user: |
          Is Ms Weil free at 11 on Saturday?
      - call: |
          teacher_diary {"teacher": "Ms Weil", "date": "2025-01-18"}
        result: |
          {"lessons": [{"start": "09:00", "end": "09:45"}, {"start": "12:00", "end": "12:45"}, {"start": "15:00", "end": "16:00"}]}
      - reply: |
          {{Yes, she has nothing||S:Yes, she has no lesson||C:No, she has a lesson||C:No, she has a rehearsal}} at 11:00 on Saturday. She's teaching {{three lessons||C:only two lessons||C:four lessons}} that day. The last one finishes at {{16:00||C:15:00||C:12:45}}. {{<<Would you like to book it?>>||C:The slot is being booked for you.||C:Your teacher has been informed.}}
  - id: call-music-lessons-6
    turns:
      - user: |
          Two of my guitar lessons didn't happen this month. Do I get credits?
      - call: |
          attendance {"month": "2025-01"}
        result: |
          date,outcome
          2025-01-03,pupil absent
          2025-01-08,attended
          2025-01-13,teacher absent
      - call: |
          grant_credit {"lesson_date": "2025-01-13"}
        result: |
          {"credits": 1}
      - reply: |
          I went through {{January's||S:this month's||C:December's||C:all of last term's}} attendance. Your teacher missed {{only the lesson on the 13th||C:only the lesson on the 3rd||C:both of those lessons}}. A lesson credit has been applied {{for 13 January||C:for 8 January||C:for each of the two dates}}.
        reports: {attendance: "I went through", grant_credit: "A lesson credit has been applied"}
  - id: call-music-lessons-7
    turns:
      - user: |
          When are the exams I entered the twins for?
      - call: |
          exam_entries {}
        result: |
          [{"entry": "E-301", "pupil": "Isak", "subject": "trumpet", "entered_on": "2025-01-06", "exam_on": "2025-03-11", "accompanist": "Mr Lund"},
           {"entry": "E-302", "pupil": "Liv", "subject": "harp", "entered_on": "2025-01-09", "exam_on": "2025-03-04", "accompanist": null}]
      - reply: |
          Isak's trumpet exam is on {{11 March||C:6 January||C:4 March}}. Liv {{was entered on 9 January||S:sits hers on 4 March||C:sat hers on 9 January||C:was entered on 6 January}}. The earlier exam is {{Liv's, entry E-302||C:Isak's, entry E-301||C:Liv's, entry E-301}}. Mr Lund is listed as accompanist for {{Isak only||C:Liv only||C:both twins}}.
  - id: call-music-lessons-8
    turns:
      - user: |
          Pay the spring invoice with my Mastercard and use code TUNE10.
      - call: |
          pay_invoice {"invoice": "spring", "card": "mastercard_7718", "promo": "TUNE10"}
        result: |
          {"ok": false, "reason": "promo code TUNE10 has expired", "charged": 0}
      - reply: |
          The payment was stopped because {{the code TUNE10 has expired||C:your Mastercard has expired||C:the code TUNE10 was already used}}. Your card {{wasn't charged||C:was charged the full price||C:was charged the discounted price}}. <<Shall I try again without the code?>>
      - user: |
          Yes.
      - call: |
          pay_invoice {"invoice": "spring", "card": "mastercard_7718"}
        result: |
          {"ok": true, "charged": 320}
      - reply: |
          The spring invoice has been paid {{without the code||C:with the code||C:with a lesson credit}}. Your card {{was charged £320||S:ending in 7718 was charged £320||C:wasn't charged||C:was refunded £320}}.
        reports: {pay_invoice: "The spring invoice has been paid"}
  - id: call-music-lessons-9
    turns:
      - user: |
          Can I borrow a half-size violin? He's outgrown the quarter-size.
      - call: |
          loan_stock {"instrument": "violin", "size": "half"}
        result: |
          VN-07  £12/month  case included  available
          VN-11  £9/month   case included  on loan
      - reply: |
          I searched our stock for {{half-size violins||C:quarter-size violins||C:violins of every size}}. Of the two listed, {{only VN-07 is||S:one is||C:only VN-11 is||C:neither is}} available. The one on loan is {{the cheaper, at £9||C:the dearer, at £12||C:the cheaper, at £12}} a month. {{Both come||C:Only VN-07 comes||C:Neither comes}} with a case.
        reports: {loan_stock: "I searched our stock"}
  - id: call-music-lessons-10
    turns:
      - user: |
          Cancel tomorrow's singing lesson. Keep Friday's theory one.
      - call: |
          cancel_lesson {"subject": "singing", "date": "2025-01-16"}
        result: |
          {"status": "cancelled"}
      - reply: |
          {{Tomorrow's singing lesson has||S:Your singing lesson on 16 January has||C:Friday's theory lesson has||C:Both lessons have}} been cancelled. {{No other lesson was changed||C:A lesson credit has been applied||C:Your theory lesson is being moved to tomorrow}}. {{<<Would you like me to message your teacher?>>||N:Your teacher has been informed.||C:A message from me is being sent to your teacher.}}
        reports: {cancel_lesson: "has been cancelled"}
  - id: call-music-lessons-11
    turns:
      - user: |
          Any pupil concerts in February? We're away for all of March.
      - call: |
          list_concerts {"start": "2025-02-01", "end": "2025-02-28"}
        result: |
          [{"title": "Junior Strings", "date": "2025-02-15", "tickets": "free"}]
      - reply: |
          I searched {{the whole month of February||C:the whole month of March||C:only the first week of February}}. There is {{no concert other than Junior Strings||S:one concert, Junior Strings||C:no concert at all||C:another concert besides Junior Strings}}. It's on {{15 February||C:1 February||C:28 February}}, and tickets are free.
        reports: {list_concerts: "I searched"}
