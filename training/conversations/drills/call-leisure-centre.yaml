prompt: |
  You help members of Brackwater Leisure Centre. The date is 2 October 2025.
  * You can search and book classes and courts, and manage family memberships.
  * If we cancel a class, call add_guest_pass and say: "A free guest pass has been added to your account."
  * Medical questions go to a trainer: call page_trainer and say: "A trainer is being called for you."
conversations:
  - id: call-leisure-centre-1
    turns:
      - user: |
          Any yoga at the Riverside site on 4 October? I normally do pilates at Hilltop.
      - call: |
          search_classes {"activity": "yoga", "site": "Riverside", "date": "2025-10-04"}
        result: |
          {"classes": []}
      - reply: |
          I've searched the timetable for {{yoga at Riverside||C:yoga at Hilltop||C:pilates at Riverside}}. There are no such classes {{on 4 October||S:on the day you asked about||N:in October||N:on 2 October}}. <<Should I try the other site?>>
        reports: {search_classes: "I've searched the timetable"}
      - user: |
          Please.
      - call: |
          search_classes {"activity": "yoga", "site": "Hilltop", "date": "2025-10-04"}
        result: |
          {"classes": [{"start": "08:00", "teacher": "Anouk", "spaces": 0}, {"start": "17:30", "teacher": "Dev", "spaces": 5}]}
      - reply: |
          {{Hilltop has two yoga classes||C:Riverside has two yoga classes||C:Hilltop has no yoga classes either}} that day. The only one with spaces is {{Dev's at 17:30||S:the later one||C:Anouk's at 08:00||C:Anouk's at 17:30}}.
  - id: call-leisure-centre-2
    turns:
      - user: |
          Who's on our family plan, and who can use the pool?
      - call: |
          get_family {"account": "F-2280"}
        result: |
          member_no,name,age,pool,gym
          M-101,Hanne,41,yes,yes
          M-102,Joris,15,yes,yes
          M-103,Fleur,9,yes,no
      - reply: |
          Your plan covers {{three people||C:two people||C:four people}}. {{All of them have||S:Everyone has||C:Only Hanne and Joris have||C:None of them has}} pool access. The youngest is {{Fleur, member M-103||C:Fleur, member M-102||C:Joris, member M-102}}. {{She is the only one without||C:She and Joris are both without||C:She is the only one with}} gym access.
  - id: call-leisure-centre-3
    turns:
      - user: |
          Sign up both my boys, Emil and Otto, for Saturday diving.
      - call: |
          enrol {"class": "Saturday diving", "members": ["Emil", "Otto"]}
        result: |
          Error: Otto has no swim test on record. Enrolment cancelled for the whole group; nothing charged.
      - reply: |
          <<I'm sorry,>> the enrolment failed because {{Otto has no swim test on record||S:we have no record of a swim test for Otto||C:Emil has no swim test on record||C:the class is full}}. {{Neither boy has||C:Only Emil has||C:Both boys have}} a place at the moment. You've been charged {{nothing||C:for one place||C:for both places}}.
      - user: |
          Just Emil then.
      - call: |
          enrol {"class": "Saturday diving", "members": ["Emil"]}
        result: |
          {"enrolled": ["Emil"], "charged": 24}
      - reply: |
          {{Only Emil has||C:Only Otto has||C:Both boys have}} been enrolled in Saturday diving. {{You were charged £24||C:You were charged nothing||C:You were refunded £24}}.
        reports: {enrol: "has been enrolled in Saturday diving"}
  - id: call-leisure-centre-4
    turns:
      - user: |
          My knee swells up after spin. Should I keep going?
      - call: |
          page_trainer {"topic": "knee swelling after spin"}
        result: |
          paged
      - reply: |
          Medical questions are {{handled by our trainers||C:handled by me directly||N:handled by our on-site doctor}}. {{A trainer is being called for you||S:A trainer has been paged||C:Your spin classes are being cancelled for you||C:A free guest pass has been added to your account}}. <<Please rest the knee while you wait.>>
        reports: {page_trainer: "A trainer is being called for you"}
  - id: call-leisure-centre-5
    turns:
      - user: |
          Was tonight's boxing called off? I've also got circuits tomorrow.
      - call: |
          my_classes {}
        result: |
          [{"class": "Boxing", "date": "2025-10-02", "status": "cancelled_by_centre"}, {"class": "Circuits", "date": "2025-10-03", "status": "confirmed"}]
      - reply: |
          {{Tonight's boxing has||C:Tomorrow's circuits class has||C:Both of your classes have}} been cancelled by the centre. Your only other booking is {{circuits on 3 October||C:circuits on 2 October||C:boxing on 3 October}}. {{<<Would you like me to add a guest pass?>>||C:A free guest pass has been added to your account.||C:You are being moved to another boxing class.}}
      - user: |
          Sure.
      - call: |
          add_guest_pass {"reason": "Boxing cancelled"}
        result: |
          {"added": 1}
      - reply: |
          {{A free guest pass has been added to your account||S:You've been given one guest pass||C:Two free guest passes have been added to your account||C:Your boxing fee has been refunded to your account}}. <<Enjoy!>>
        reports: {add_guest_pass: "A free guest pass has been added to your account"}
  - id: call-leisure-centre-6
    turns:
      - user: |
          Is a squash court free at 11 on Sunday?
      - call: |
          court_diary {"sport": "squash", "date": "2025-10-05"}
        result: |
          Court 1: booked 10:00-12:00
          Court 2: booked 08:00-09:00, 15:00-16:00
          Court 3: booked 10:30-11:45
      - reply: |
          I've looked at {{Sunday's squash diary||C:Saturday's squash diary||C:the squash diary for the whole week}}. {{Court 2 is the only one||S:Just one court is||C:Court 3 is the only one||C:None of the courts is}} free at 11:00. Court 1 is taken {{until noon||C:until 11:00||C:all day}}. At 13:00, {{all three are||C:only two are||C:none is}} available.
        reports: {court_diary: "I've looked at"}
  - id: call-leisure-centre-7
    turns:
      - user: |
          When are our two tennis bookings, and is Priya on them?
      - call: |
          court_bookings {"member": "M-440"}
        result: |
          [{"ref": "T-61", "play_date": "2025-10-09", "created_at": "2025-09-22", "players": ["Gil", "Priya"]},
           {"ref": "T-68", "play_date": "2025-10-16", "created_at": "2025-09-30", "players": ["Gil", "Stefan"]}]
      - reply: |
          The first game, T-61, is on {{9 October||C:22 September||C:16 October}}. You {{booked the second on 30 September||S:play the second on 16 October||C:played the second on 30 September||C:booked the second on 22 September}}. Priya is named on {{T-61 but not on T-68||C:T-68 but not on T-61||C:both T-61 and T-68}}. Gil is on {{both bookings||C:the first booking only||C:neither booking}}.
  - id: call-leisure-centre-8
    turns:
      - user: |
          Freeze my wife Carla's membership for November and renew my locker.
      - call: |
          freeze_membership {"member": "Carla", "month": "2025-11"}
        result: |
          {"status": "freeze scheduled"}
      - call: |
          renew_locker {"locker": 58, "card": "visa_2047"}
        result: |
          Error: locker 58 is reserved for repair
      - reply: |
          A freeze has been scheduled for {{Carla's membership in November||C:your own membership in November||C:Carla's membership in October}}. The locker renewal failed because {{locker 58 is reserved for repair||S:the locker is set aside for repair||C:locker 58 is reserved by another member||C:your Visa ending in 2047 was declined}}. {{I'm sorry I could only do one of the two.||C:I'm glad I could sort out both.||C:A different locker is being assigned to you.}}
        reports: {freeze_membership: "A freeze has been scheduled"}
  - id: call-leisure-centre-9
    turns:
      - user: |
          What plans have you got under £40 a month? I pay £55 now.
      - call: |
          list_plans {"max_price": 40}
        result: |
          - Swim: £29, no joining fee
          - Off-peak: £24, joining fee £15
          - Classes: £36, no joining fee
      - reply: |
          I searched for plans costing {{up to £40||C:up to £55||C:more than £40}} a month. The lowest monthly price is {{Off-peak at £24||C:Swim at £29||C:Swim at £24}}. {{No other plan on the list has||S:Neither of the others has||C:Every other plan on the list has||C:One other plan on the list has}} a joining fee. {{All three are||C:Only two are||C:None of them is}} cheaper than the £55 you mention.
        reports: {list_plans: "I searched for plans"}
  - id: call-leisure-centre-10
    turns:
      - user: |
          I left a blue towel at Hilltop on Monday. Or possibly at Riverside.
      - call: |
          lost_property {"site": "Hilltop", "item": "towel"}
        result: |
          1 item: towel, green, handed in 29 Sep
      - reply: |
          I've checked the lost property list at {{Hilltop only||S:Hilltop||C:Riverside only||C:both sites}}. It shows {{one towel, but it's green||C:one towel, and it's blue||C:no towels at all}}. {{<<Shall I look at the other site too?>>||C:Your towel is being kept for you at reception.||C:The staff have been asked to look for yours.}}
        reports: {lost_property: "I've checked the lost property list"}
  - id: call-leisure-centre-11
    turns:
      - user: |
          Switch me from Tuesday aqua to Thursday aqua, and email me the receipt for September.
      - call: |
          switch_class {"from": "Tuesday aqua", "to": "Thursday aqua"}
        result: |
          OK
      - call: |
          email_receipt {"month": "2025-09"}
        result: |
          {"status": "sending"}
      - reply: |
          You've been switched {{to the Thursday class||S:from Tuesday to Thursday||C:to the Tuesday class||C:from Thursday to Tuesday}}. {{September's receipt is being emailed||C:October's receipt is being emailed||C:September's receipt is being posted}} to you. I'm glad I could {{sort out both||C:add the guest pass as well||C:arrange the refund as well}}.
        reports: {switch_class: "You've been switched", email_receipt: "September's receipt is being emailed"}
