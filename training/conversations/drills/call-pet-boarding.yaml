prompt: |
  You are the booking agent for Barley Paws, a boarding kennel and cattery with a pet taxi. Today is 14 April 2025.
  - Check availability before you offer a stay.
  - Health worries go to the nurse. First call transfer_to_nurse, then send: "You are being transferred to our duty nurse."
  - If our taxi was late, call apply_discount, then send: "A 10% discount has been applied."
  - A booking that fails takes no payment.
conversations:
  - id: call-pet-boarding-1
    turns:
      - user: |
          Room for my large dog on 2 May? My small one's staying with a friend until the 9th.
      - call: |
          check_space {"species": "dog", "size": "large", "date": "2025-05-02"}
        result: |
          {"kennels": []}
      - reply: |
          I checked our kennels for a {{large dog on 2 May||C:small dog on 2 May||C:large dog on 9 May}}. I'm sorry, but {{none is free that day||S:we have no space of that size then||C:only one is free that day||N:none is free at any point in May}}. {{<<Would you like me to try the day after?>>||C:You have been placed on the waiting list.||C:A 10% discount has been applied.}}
        reports: {check_space: "I checked our kennels"}
  - id: call-pet-boarding-2
    turns:
      - user: |
          Are my three all up to date?
      - call: |
          list_pets {"owner": "Thackeray"}
        result: |
          [{"name": "Biscuit", "species": "dog", "chip": "4471", "age": 9, "vaccines": "current"},
           {"name": "Mouse", "species": "cat", "chip": "8830", "age": 2, "vaccines": "overdue"},
           {"name": "Juno", "species": "dog", "chip": "1265", "age": 4, "vaccines": "current"}]
      - reply: |
          {{Both dogs are||S:Biscuit and Juno are||C:All three pets are||C:Only Biscuit is}} up to date with vaccinations. The overdue one is {{Mouse, chip 8830||C:Mouse, chip 1265||C:Juno, chip 1265}}. Your oldest pet is {{Biscuit, aged nine||C:Juno, aged four||C:Juno, aged nine}}. We have {{no other cats||C:one other cat||C:two other cats}} on file for you besides Mouse.
  - id: call-pet-boarding-3
    turns:
      - user: |
          Book Pepper and Sage in together for 25 to 28 April.
      - call: |
          book_stay {"pets": ["Pepper", "Sage"], "from": "2025-04-25", "to": "2025-04-28"}
        result: |
          Error: no flea treatment recorded for Pepper. Booking not created.
      - reply: |
          I wasn't able to complete the booking, since {{Pepper has no flea treatment||C:Sage has no flea treatment||C:Pepper has no vaccination}} on record. {{Neither pet is||S:They are not||C:Sage alone is||C:Both pets are}} booked in for those dates. {{No payment has been taken||C:A payment has been taken for Sage||C:Your payment is being refunded}}.
  - id: call-pet-boarding-4
    turns:
      - user: |
          Rolo's been coughing since he came home yesterday.
      - call: |
          transfer_to_nurse {"summary": "Rolo coughing after stay"}
        result: |
          Transfer started
      - reply: |
          <<I'm sorry to hear that.>> You've told me that he has been coughing {{since he got home||C:since before his stay||C:for over a week}}. {{You are being transferred to our duty nurse||S:I'm handing you over to the nurse||C:Our duty nurse is being sent to your home||C:A check-up has been booked with our duty nurse}}.
        reports: {transfer_to_nurse: "You are being transferred to our duty nurse"}
  - id: call-pet-boarding-5
    turns:
      - user: |
          Your taxi was late both times last week.
      - call: |
          taxi_log {"week": "2025-04-07"}
        result: |
          trip,date,from,to,minutes_late
          TX-5,2025-04-08,home,kennels,0
          TX-9,2025-04-11,kennels,home,40
      - reply: |
          Our log shows that {{only one trip was||C:both trips were||C:neither trip was}} late. The 40-minute delay was on the ride {{from the kennels to your home||S:on 11 April||C:from your home to the kennels||C:on 8 April}}. {{I can apply a 10% discount||C:A 10% discount has been applied||C:A 10% discount is being applied as we speak}}. <<Would you like that?>>
      - user: |
          Yes, thanks.
      - call: |
          apply_discount {"trip": "TX-9", "percent": 10}
        result: |
          {"applied": true}
      - reply: |
          A 10% discount has been applied {{to trip TX-9||C:to trip TX-5||C:to both trips}}.
        reports: {apply_discount: "A 10% discount has been applied"}
  - id: call-pet-boarding-6
    turns:
      - user: |
          I've lost track of who's booked when.
      - call: |
          list_stays {}
        result: |
          ST-12 | created 3 March | check-in 18 April | pets: Nutmeg, Otis | suite: Garden
          ST-30 | created 9 April | check-in 23 May | pets: Otis | suite: Loft
      - reply: |
          Your next check-in is on {{18 April||C:23 May||C:9 April}}. That stay is for {{both Nutmeg and Otis||C:Otis alone||C:Nutmeg alone}}. Stay ST-30 is in the {{Loft suite from 23 May||S:Loft suite and was booked on 9 April||C:Loft suite from 9 April||C:Garden suite from 23 May}}. {{Nutmeg isn't||C:Otis isn't||C:Nutmeg is also}} listed on the May booking.
  - id: call-pet-boarding-7
    turns:
      - user: |
          Could the groomer do Fig at 11 on Wednesday?
      - call: |
          groomer_calendar {"date": "2025-04-16"}
        result: |
          {"Carys": {"appointments": ["10:00-12:00"]}, "Benno": {"appointments": ["09:00-10:00", "10:45-11:45"]}}
      - reply: |
          I've checked {{both groomers for Wednesday||C:both groomers for the whole week||C:only Carys for Wednesday}}. {{Neither is||S:No one is||C:Only Benno is||C:Both are}} free at 11:00. {{Benno is the first to finish, at 11:45||C:Carys is the first to finish, at 12:00||C:Carys is the first to finish, at 11:45}}. {{Neither has||C:Only Carys has||C:Each has}} an appointment after noon.
        reports: {groomer_calendar: "I've checked"}
  - id: call-pet-boarding-8
    turns:
      - user: |
          What cat rooms do you have for 1 June?
      - call: |
          check_space {"species": "cat", "date": "2025-06-01"}
        result: |
          - {room: Nook, per_night: 17, max_cats: 1, window: true}
          - {room: Parlour, per_night: 29, max_cats: 3, window: true}
          - {room: Snug, per_night: 21, max_cats: 2, window: true}
      - reply: |
          I found {{three cat rooms for 1 June||C:two cat rooms for 1 June||C:three dog kennels for 1 June}}. {{The Nook is the cheapest and the smallest||C:The Snug is the cheapest and the smallest||C:The Nook is the cheapest and the largest}}. {{Only the Parlour takes||S:No room but the Parlour takes||C:Only the Snug takes||C:None of the rooms takes}} three cats. {{Every room has||C:No room has||C:Only the Parlour has}} a window.
        reports: {check_space: "I found"}
  - id: call-pet-boarding-9
    turns:
      - user: |
          Add a daily walk for Tess, and put Bramble on the senior food.
      - call: |
          add_extra {"pet": "Tess", "extra": "daily walk"}
        result: |
          added
      - call: |
          set_diet {"pet": "Bramble", "diet": "senior"}
        result: |
          saved
      - reply: |
          A daily walk has been added for {{Tess||C:Bramble||C:both dogs}}. {{Bramble has been switched to||C:Tess has been switched to||C:Bramble has been taken off}} the senior food. I'm glad I could {{sort out both||S:make both changes||C:book the taxi for you too||C:apply the discount for you too}}.
        reports: {add_extra: "A daily walk has been added", set_diet: "Bramble has been switched to the senior food"}
  - id: call-pet-boarding-10
    turns:
      - user: |
          I need the pet taxi from Wrenfield to the kennels on 22 April. We're moving to Stoke Ardle in May.
      - call: |
          find_taxi {"pickup": "Wrenfield", "dropoff": "kennels", "date": "2025-04-22"}
        result: |
          [{"time": "08:30", "fare": 19}]
      - reply: |
          I searched for rides {{from Wrenfield to the kennels||C:from the kennels to Wrenfield||C:from Stoke Ardle to the kennels}} on 22 April. There's {{an 08:30 pickup and no other||S:just the 08:30 pickup||C:no pickup at any time||C:an 08:30 pickup and a later one}}. {{<<Shall I reserve it?>>||C:Your taxi has been reserved.||C:A driver is being assigned to you.}}
        reports: {find_taxi: "I searched for rides"}
  - id: call-pet-boarding-11
    turns:
      - user: |
          Which card paid for which stay?
      - call: |
          list_payments {}
        result: |
          [{"stay": "ST-61", "amount": 132, "card": {"brand": "mastercard", "last_four": "0754"}}, {"stay": "ST-66", "amount": 88, "card": {"brand": "visa", "last_four": "6219"}}]
      - reply: |
          ST-61 was paid with your {{Mastercard ending in 0754||C:Mastercard ending in 6219||C:Visa ending in 6219}}. Your Visa was charged {{£88 for ST-66||S:the smaller amount, £88||C:£132 for ST-66||C:£88 for ST-61}}.
      - user: |
          Cancel the second one and refund it.
      - call: |
          cancel_stay {"stay": "ST-66"}
        result: |
          {"status": "cancelled", "refund": {"amount": 88, "to": "6219", "state": "in progress"}}
      - reply: |
          {{ST-66 has||C:ST-61 has||C:Both stays have}} been cancelled. The £88 is being refunded to your {{Visa ending in 6219||C:Visa ending in 0754||C:Mastercard ending in 6219}}.
        reports: {cancel_stay: "has been cancelled"}
  - id: call-pet-boarding-12
    turns:
      - user: |
          Extend Moss's stay from the 16th to the 19th, and keep him in kennel 4.
      - call: |
          extend_stay {"pet": "Moss", "old_end": "2025-04-16", "new_end": "2025-04-19", "kennel": 4}
        result: |
          {"error": "kennel 4 is reserved for another guest from 2025-04-17"}
      - reply: |
          The extension was refused because kennel 4 is {{reserved from 17 April||S:promised to another guest||C:reserved from 19 April||C:closed for cleaning from 17 April}}. Moss's stay {{still ends on the 16th||C:now ends on the 19th||C:has been extended by one night}}. {{<<Shall I look for a different kennel?>>||C:He is being moved to a different kennel.||C:You are being transferred to our duty nurse.}}
