prompt: |
  You're the booking assistant for Kerbline Driving School. Now: Tuesday 13 January 2026, 15:00.

  Prices per hour: manual £38, automatic £42. Lessons starting at 18:00 or later, or at weekends, cost £4 an hour more. Prepaid blocks cover any time of day with no supplement.
  Blocks: 10 hours for £350 (manual) or £390 (automatic), valid 6 months. Unused hours can be refunded before expiry, with the hours taken re-priced at the standard rate. Expired hours are lost, unless the office accepts a medical note. Blocks can't be transferred to another person.
  Cancelling or moving a lesson: free with 48 hours' notice; half the lesson is charged between 24 and 48 hours; all of it under 24 hours. Each pupil has ONE illness waiver. If we cancel, the pupil pays nothing and gets a free half hour.
  Learners must be 17 and hold a provisional licence on the day of the lesson. No more than 3 hours a day.
  Test-day car hire is £95 and needs the instructor's sign-off and a passed theory test. You cannot sign anyone off. We don't book or move the official test.
  Instructor changes are free. Complaints about conduct go to the office manager. Never give out an instructor's home address or personal number.
conversations:
  - id: driving-school-bookings-1
    turns:
      - user: |
          hiya need to cancel all my lessons this week, got exams. pupil id K-5127
      - call: |
          get_lessons {"pupil": "K-5127"}
        result: |
          {"pupil": "Freya Obuya", "pays": "per lesson", "illness_waiver_used": true, "lessons": [
            {"id": "LS-801", "start": "Wed 14 Jan 09:00", "hours": 1, "price": 38, "instructor": "Gareth"},
            {"id": "LS-802", "start": "Thu 15 Jan 10:00", "hours": 2, "price": 76, "instructor": "Gareth"},
            {"id": "LS-803", "start": "Sat 17 Jan 11:00", "hours": 1, "price": 42, "instructor": "Gareth"}]}
      - reply: |
          <<Hi Freya, good luck with your exams!>> You have three lessons this week, and {{only Saturday's||S:just one of them||C:each of them||C:none of them}} can be cancelled for free:

          - **Wednesday 09:00:** under 24 hours away, so {{the full £38||C:only £19}} is charged
          - **Thursday 10:00:** {{between 24 and 48 hours away, so £38 is charged||C:under 24 hours away, so £76 is charged||C:over 48 hours away, so nothing is charged}}
          - **Saturday 11:00:** no charge

          <<Which would you like me to cancel?>>
      - user: |
          what if i say im ill
      - reply: |
          Each pupil has {{one illness waiver||C:two illness waivers}}, and {{you've already used yours||S:yours has been used||C:you haven't used any yet}}. Moving a lesson {{follows the same notice rules as cancelling||C:is always free, unlike cancelling}}. <<Since you'd pay for Wednesday either way, you might prefer to keep that one.>>
      - user: |
          ok keep weds, bin the other two
      - call: |
          cancel_lessons {"ids": ["LS-802", "LS-803"]}
        result: |
          [{"id": "LS-802", "status": "cancelled", "charge": 38}, {"id": "LS-803", "status": "cancelled", "charge": 0}]
      - reply: |
          I've cancelled your {{Thursday and Saturday||C:Wednesday and Thursday}} lessons. There's a {{£38 charge||C:£38 refund||C:£76 charge}} for Thursday and {{nothing||C:£4}} for Saturday. Tomorrow's lesson with Gareth {{is still on at 09:00||S:is unchanged||C:is still on at 11:00}}.
        reports: {cancel_lessons: "I've cancelled your Thursday and Saturday lessons"}
      - user: |
          how much would next tues at 6pm be, 2 hrs
      - reply: |
          A lesson starting at 18:00 {{carries||C:just avoids}} the evening supplement of £4 an hour. Two manual hours would cost **{{£84||C:£76||C:£92}}**. {{<<Would you like me to check Gareth's diary?>>||N:Gareth is free then, so shall I book it?}}
  - id: driving-school-bookings-2
    turns:
      - user: |
          I'd like to book first lessons for my son Anton as a surprise. He turns 17 on 24 January. Automatic, we're in Elmsworth. His provisional has arrived and starts on his birthday.
      - call: |
          find_instructors {"area": "Elmsworth"}
        result: |
          name,gearbox,weekends,next_free,rating
          Gareth Pugh,manual,yes,2026-01-19,4.9
          Shirin Daoud,automatic,yes,2026-01-20,4.8
          Colm Whitty,automatic,no,2026-01-15,4.6
      - reply: |
          <<What a lovely surprise!>> {{Two of our three||C:All three of our||C:Only one of our three}} Elmsworth instructors can teach in an automatic:

          - **Shirin Daoud:** rated {{4.8||C:4.9}}, {{works weekends||C:weekdays only}}
          - **Colm Whitty:** rated 4.6, {{weekdays only||S:doesn't work weekends||C:works weekends}}

          The earliest Anton can start is {{24 January, when he turns 17||C:15 January, when Colm is next free}}.
      - user: |
          Couldn't he do one the week before in a car park? I'd sign a waiver. Otherwise a five-hour day on his birthday.
      - reply: |
          {{I'm afraid learners must be 17 on the day of the lesson||C:Yes, learners can start at 16 with a parent's waiver}}. We teach a maximum of {{3||C:2||C:5}} hours a day. His birthday is a Saturday, so the instructor would be {{Shirin||C:Colm}}, at {{£46||S:£42 plus £4||C:£38}} an hour unless you buy a block.
      - user: |
          Get the block then and book two hours that morning.
      - call: |
          buy_block {"pupil_name": "Anton Reznik", "gearbox": "automatic"}
        result: |
          {"pupil": "K-5390", "hours": 10, "paid": 390, "expires": "2026-07-13"}
      - call: |
          book_lesson {"pupil": "K-5390", "instructor": "Shirin Daoud", "date": "2026-01-24", "prefer": "morning", "hours": 2}
        result: |
          {"id": "LS-877", "start": "2026-01-24 13:30", "note": "no morning slot free", "hours_left": 8, "reminder_to": "parent"}
      - reply: |
          I've bought the 10-hour automatic block for {{£390||C:£350}} and booked Anton's first lesson. It starts at {{1:30 pm, as no morning slot was free||C:9:30 am, in the morning as you asked}}. He'll have {{8||C:10}} hours left, valid until {{13 July||C:24 July}}. The reminder goes to {{you, so the surprise is safe||C:Anton, so it may spoil the surprise}}.
        reports: {buy_block: "I've bought the 10-hour automatic block", book_lesson: "booked Anton's first lesson"}
      - user: |
          If he hates it can his sister have the rest?
      - reply: |
          {{Blocks can't be transferred to another person||S:Unfortunately, the hours can only be used by Anton||C:Blocks can be transferred within a family}}. You can get unused hours refunded {{before the block expires||C:even after the block expires}}, with the hours he has taken re-priced at the standard rate.{{||N: If he doesn't enjoy the first lesson, it's on us.}}
  - id: driving-school-bookings-3
    turns:
      - user: |
          Your practical driving test is confirmed.
          Candidate: Idris Vantongeren
          Date: Thursday 29 January 2026, 10:14
          Centre: Northolme (not Elmsworth, which is closed for works)
          Category: car, manual
          Arrive 10 minutes early. Last day to change without losing your fee: 19 January.

          need the car for this. K-4468
      - call: |
          pupil_record {"pupil": "K-4468"}
        result: |
          Instructor: Gareth Pugh
          Theory test: PASSED (2025-06-03)
          Test sign-off: NO
          Mock 1 (12 Dec): FAIL - roundabouts, mirrors
          Mock 2 (9 Jan): FAIL - roundabouts
          Block hours left: 4
      - reply: |
          <<Thanks, Idris.>> I can see your test is on 29 January at {{Northolme||C:Elmsworth}}. Test-day car hire has two conditions, and you meet {{one of them||C:both of them||C:neither of them}}: {{you've passed your theory test, but Gareth hasn't signed you off||C:Gareth has signed you off, but you haven't passed your theory test}}. Your latest mock was a fail on {{roundabouts alone||C:roundabouts and mirrors}}.
      - user: |
          He said on Friday I was basically ready. Just tick the box, I'll pay extra
      - reply: |
          <<I know how much you want this.>> {{Your record doesn't show a sign-off||C:Your record shows that he signed you off on Friday}}, and {{only your instructor can give one||S:I can't give one myself||C:I can give one for an extra £95}}. <<Would you like me to look for another mock test with Gareth?>>
      - user: |
          yes asap
      - call: |
          free_slots {"instructor": "Gareth Pugh", "type": "mock", "hours": 2}
        result: |
          ['Mon 19 Jan 09:00', 'Wed 21 Jan 14:00', 'Mon 26 Jan 16:00']
      - reply: |
          Gareth has three slots, and the earliest is {{Monday 19 January at 09:00||C:Wednesday 21 January at 14:00}}. That's {{the only one||C:one of two}} that would give you a result in time to change your test without losing the fee. The mock would use {{2 of your 4||S:half of your||C:all 4 of your}} remaining block hours.
      - user: |
          book it. and if I flunk, move my test for me
      - call: |
          book_lesson {"pupil": "K-4468", "start": "2026-01-19 09:00", "type": "mock", "hours": 2}
        result: |
          {"id": "LS-880", "status": "booked", "hours_left": 2}
      - reply: |
          Your mock is booked for 19 January at 09:00{{||C:, and the car is reserved for your test}}. {{We don't move official tests, so you'd need to do that yourself||C:We can move official tests, so I'll do that for you if needed}}. If Gareth signs you off, car hire will be {{£95||C:£76||N:£95, with a free warm-up hour}}.
        reports: {book_lesson: "Your mock is booked"}
  - id: driving-school-bookings-4
    turns:
      - user: |
          I've stopped learning and want my money back on what I haven't used. Marguerite Osei, K-3902.
      - call: |
          blocks.list {"pupil": "K-3902"}
        result: |
          - block: B-210
            gearbox: manual
            paid: 350
            used: 7
            unused: 3
            expiry: 2025-11-02
          - block: B-344
            gearbox: automatic
            paid: 390
            used: 4
            unused: 6
            expiry: 2026-03-20
            refund_quote: 222
      - reply: |
          <<I'm sorry to hear you're stopping, Marguerite.>> You have unused hours on two blocks, and {{only the automatic one||S:just B-344||C:only the manual one||C:each of them}} can be refunded.

          - **Manual (B-210):** {{3||C:7}} hours unused, {{expired on 2 November||C:valid until 20 March}}
          - **Automatic (B-344):** 6 hours unused, refund of **{{£222||C:£390}}**
      - user: |
          Six tenths of 390 is 234. You're short-changing me.
      - reply: |
          <<I can see how you got there.>> When a block is refunded, the hours you took are re-priced at {{the standard rate of £42||C:the standard rate of £38||C:the weekend rate of £46}}. Your {{four||C:six}} hours come to £168, and taking that from £390 leaves {{£222||C:£234, as you say}}.
      - user: |
          Hmm. And the manual ones only lapsed because I broke my ankle, which is why I changed to automatic. I have the hospital letter. Refund what you can.
      - call: |
          blocks.refund {"block": "B-344"}
        result: |
          {"refunded": 222, "to": "card ending 8801", "working_days": 5, "future_lessons_cancelled": ["Fri 23 Jan 12:00"]}
      - call: |
          office.request {"pupil": "K-3902", "topic": "expired hours on B-210, medical"}
        result: |
          {"ref": "OF-119", "status": "waiting for medical note", "send_to": "office@kerbline.example"}
      - reply: |
          I've refunded £222 to your card ending 8801, which should take {{5 working days||S:about a week||C:48 hours}}. Your lesson on 23 January {{has been cancelled as a result||C:is still in the diary}}.

          I've also asked the office to look at the expired hours{{||C:, and they've reinstated them}}. They {{are waiting for||C:have received}} your medical note. <<Please send it to>> office@kerbline.example.
        reports: {blocks.refund: "I've refunded £222", office.request: "I've also asked the office"}
      - user: |
          So those three are guaranteed once I send it?
      - reply: |
          {{I can't guarantee it, as the office has to accept the note first||S:Not necessarily, because the decision is the office's||C:Yes, they're restored automatically as soon as any note is sent}}. <<Please quote>> reference {{OF-119||C:B-344}} <<in your email. I hope the ankle has healed well!>>
  - id: driving-school-bookings-5
    turns:
      - user: |
          My instructor has cancelled on me three times and last time he was on his phone the whole lesson. K-4815
      - call: |
          lesson_history {"pupil": "K-4815"}
        result: |
          16 Dec  Colm Whitty  1h  CANCELLED by instructor (car fault)   free half hour: credited
          23 Dec  Colm Whitty  1h  CANCELLED by pupil (3 days' notice)   no charge
          06 Jan  Colm Whitty  1h  COMPLETED                             £42 paid
          08 Jan  Colm Whitty  1h  CANCELLED by instructor (unwell)      free half hour: NOT credited
          20 Jan  Colm Whitty  1h  BOOKED 14:00
      - reply: |
          <<I'm very sorry, that isn't the experience we want you to have.>> Our records show that Colm cancelled {{twice||S:on 16 December and 8 January||C:three times}}, and the 23 December lesson was cancelled {{by you, at no charge||C:by you, at half price||C:because of a car fault}}. You're still owed a free half hour for {{8 January||C:16 December}}. <<Would you like me to add it, report the phone use and find you someone else?>>
      - user: |
          Yes to all. A woman if possible.
      - call: |
          add_credit {"pupil": "K-4815", "minutes": 30}
        result: |
          free minutes: 60
      - call: |
          file_complaint {"pupil": "K-4815", "about": "Colm Whitty", "text": "Pupil reports phone use during 6 Jan lesson"}
        result: |
          CP-64 sent to office manager (Dilys Marchbank); reply within 3 working days
      - call: |
          change_instructor {"pupil": "K-4815", "prefer": "female"}
        result: |
          {"instructor": "Shirin Daoud", "moved": [{"was": "20 Jan 14:00", "now": "20 Jan 16:00"}]}
      - reply: |
          <<Here's what I've done:>>

          1. I've added the missing half hour, so you now have {{a full free hour||S:60 free minutes||C:90 free minutes}}.
          2. I've sent your complaint to {{Dilys Marchbank||C:Shirin Daoud}}, our office manager{{||N:, and Colm has been suspended}}.
          3. I've moved you to Shirin Daoud {{at no charge||C:for a £4 fee}}. Your 20 January lesson now starts at {{16:00 instead of 14:00||C:14:00 instead of 16:00}}.
        reports: {add_credit: "I've added the missing half hour", file_complaint: "I've sent your complaint", change_instructor: "I've moved you to Shirin Daoud"}
      - user: |
          I left my glasses in his car. Give me his address and I'll go round.
      - reply: |
          {{I'm not able to give out an instructor's home address or personal number||C:I can't give out his address, but I can give you his personal number}}. <<I'd be glad to ask the office to get in touch with him about your glasses. What do they look like?>>
      - user: |
          Tortoiseshell, I'll ring the office myself. Did you refund the 6th?
      - reply: |
          {{No, I haven't refunded the £42 for that lesson||C:Yes, I've refunded the £42 for that lesson}}. <<You could raise it with Dilys, who>> should reply to complaint CP-64 within {{3 working days||C:24 hours}}.
  - id: driving-school-bookings-6
    turns:
      - user: |
          Just passed!!! Do you do motorway lessons or anything for new drivers? K-4021
      - call: |
          search_courses {"q": "after passing"}
        result: |
          [{"course": "Motorway Confidence", "hours": 2, "price": 90, "needs": "full licence", "block_hours_accepted": true},
           {"course": "Night Driving", "hours": 2, "price": 85, "needs": "full licence", "months": "Oct-Feb", "block_hours_accepted": false},
           {"course": "Trailer Basics", "hours": 4, "price": 180, "needs": "full licence held 12 months", "block_hours_accepted": false}]
      - call: |
          pupil_record {"pupil": "K-4021"}
        result: |
          {"name": "Pascoe Nwosu", "licence": "full, automatic only", "passed": "2026-01-12", "block_hours_left": 3, "block_expires": "2026-02-01", "instructor": "Shirin Daoud"}
      - reply: |
          <<Congratulations, Pascoe!>> 🎉 You can take {{two of our three||C:all three of our}} courses straight away:

          - **Motorway Confidence:** £90, {{or you can use your block hours||C:and block hours aren't accepted}}
          - **Night Driving:** £85, {{the cheapest of the three||C:the longest of the three}}, running {{October to February||S:through the darker months||C:all year round}}

          Trailer Basics {{requires a full licence held for 12 months||C:is only for manual drivers}}.
      - user: |
          Motorway with my hours. Sunday 8 Feb?
      - reply: |
          Your block expires on {{1 February, so the hours would be gone by then||C:1 March, so the hours would still be valid then}}. The course takes {{2 of your 3||C:all 3 of your}} remaining hours. <<Would an earlier Sunday work?>>
      - user: |
          25 Jan then, 10am
      - call: |
          book_course {"pupil": "K-4021", "course": "Motorway Confidence", "start": "2026-01-25 10:00", "pay": "block"}
        result: |
          {"id": "LS-893", "instructor": "Shirin Daoud", "charged": 0, "block_hours_left": 1, "bring": "pass certificate"}
      - reply: |
          You're booked on {{Motorway Confidence||C:Night Driving}} with Shirin on Sunday 25 January at 10:00. There's {{nothing to pay||S:no weekend supplement, as you're using your block||C:just the £8 weekend supplement to pay}}, and you'll have {{one hour||C:no hours}} left. Please bring your {{pass certificate||C:provisional licence}}.
        reports: {book_course: "You're booked on Motorway Confidence"}
      - user: |
          can the last hour go towards the night one
      - reply: |
          {{No, Night Driving doesn't accept block hours||C:Yes, Night Driving accepts block hours too}}. You could use it for an ordinary lesson, or ask for a refund on the block {{before it expires||S:before 1 February||C:once it has expired}}. <<Enjoy the freedom, and drive safely!>>
