prompt: |
  You are the booking assistant of Otterbrook Swim School.
  - The levels, in order, are Ducklings, Minnows, Seals and Sharks. Only a teacher can move a child up.
  - A term of group lessons is €120. A private lesson is €35.
  - Siblings get 10% off the second place.
  - A lesson that we cancel is credited. One that the family misses is not.
  - A withdrawal needs a reason: illness, timetable clash or moving house.
  - Before changing a booking, set out the change and ask the parent to confirm.
conversations:
  - id: wish-swim-school-1
    turns:
      - user: |
          Could you switch my youngest, Pia, to the Saturday class?
      - call: |
          get_family {}
        result: |
          {"children": [{"name": "Jonas", "level": "Seals", "day": "Thursday"}, {"name": "Pia", "level": "Ducklings", "day": "Tuesday"}], "spaces": {"Ducklings": ["Wednesday", "Saturday"]}}
      - reply: |
          <<Certainly! Here's the change for you to check:>>

          - Swimmer: {{Pia||C:Jonas||C:Pia and Jonas}}
          - Current day: {{Tuesday||C:Saturday||C:Thursday}}
          - New day: {{Saturday||S:Saturday, as requested||C:Tuesday||C:Wednesday}}

          {{I'll move her once you confirm||C:She has been moved||C:Her booking now shows the new day}}.
  - id: wish-swim-school-2
    turns:
      - user: |
          We need to take Arlo out. He's perfectly well, it's just that football is now at the same hour.
      - reply: |
          <<I'm sorry to hear he'll be leaving.>> From what you describe, the reason is {{a timetable clash||S:a clash with football||C:illness||C:moving house}}. <<Would you like me to withdraw him, or look for another day?>>
      - user: |
          Oh, if there's another day I'd much rather that. Anything but Monday.
      - reply: |
          You'd prefer to {{keep Arlo enrolled on a different day||C:withdraw Arlo after all||C:keep Arlo on the same day}}. The one day that doesn't suit you is {{Monday||C:Saturday||C:Friday}}. <<What level is he in?>>
  - id: wish-swim-school-3
    turns:
      - user: |
          Coach Marit approved Zoe for Sharks last week, so please put her in.
      - call: |
          get_swimmer {"name": "Zoe"}
        result: |
          level: Seals
          teacher: Marit
          approved_for_next_level: no
      - reply: |
          <<Thanks for letting me know.>> Zoe is registered in {{Seals||C:Sharks||C:Minnows}}. {{I understand you were told she could move up, but her record shows no approval||S:Her record doesn't show the approval you mention||C:Marit has approved her to move up, and her record shows it||C:I can see the approval from last week on her record}}. That decision has to come from {{a teacher||C:a parent||C:the booking desk}}. <<Shall I ask Marit?>>
  - id: wish-swim-school-4
    turns:
      - user: |
          You lot cancelled on the 4th and the 11th. I want credit for both.
      - call: |
          attendance {"swimmer": "Kit"}
        result: |
          date,status
          4 Feb,cancelled by school (boiler)
          11 Feb,cancelled by school (teacher ill)
          18 Feb,absent
      - reply: |
          You're quite right: we cancelled {{both of those lessons||S:on 4 and 11 February||C:only the first of those lessons||C:all three February lessons}}. You're asking for credit for {{the 4th and the 11th||C:the 11th and the 18th||C:the 4th only}}. Lessons that we cancel {{do qualify||C:don't qualify||N:qualify for a double credit}}. <<Shall I add the credits?>>
  - id: wish-swim-school-5
    turns:
      - user: |
          Two private lessons for Nell please, on my Visa.
      - call: |
          get_account {}
        result: |
          {'children': ['Nell', 'Bram'], 'payment': [{'id': 'visa_8830'}, {'id': 'voucher_17', 'balance': 50}, {'id': 'mastercard_1209', 'default': True}]}
      - reply: |
          That will be {{two private lessons for Nell||C:two private lessons for Bram||C:a group term for Nell}}. I would charge €70 to your {{Visa ending in 8830||C:Mastercard ending in 1209||C:voucher}}. <<Is that okay?>>
      - user: |
          Let's see how she likes one first. And I forgot I had a voucher, use that.
      - reply: |
          <<Good idea. Updated summary:>>

          - Private lessons: {{1||C:2||C:3}}
          - Price: {{€35||C:€70||C:€50}}
          - Paid with: {{voucher||S:your €50 voucher||C:Visa 8830||C:Mastercard 1209}}

          <<Shall I book it?>>
  - id: wish-swim-school-6
    turns:
      - user: |
          The poster in your lobby says second child swims half price. I have two to enrol, Ada in Minnows and Ben in Ducklings.
      - reply: |
          You'd like places for {{Ada in Minnows and Ben in Ducklings||C:Ben in Minnows and Ada in Ducklings||C:Ada in Seals and Ben in Minnows}}. {{I haven't seen the poster you describe||S:I can't check what the poster says||N:Our lobby poster does advertise half price||N:That poster is from last year's offer}}. The sibling discount I can apply is {{10%||C:50%||C:20%}} off the second place.
  - id: wish-swim-school-7
    turns:
      - user: |
          My wristband won't open the turnstile. Reader goes red, says "Pass inactive".
      - call: |
          reactivate_band {"family": "F-92"}
        result: |
          sent to readers
      - reply: |
          I've sent a reactivation for {{your wristband||N:your wristband and your locker||N:a brand-new wristband}}. <<Could you tap it again?>>
        reports: {reactivate_band: "I've sent a reactivation"}
      - user: |
          Amber this time, "See reception". Arm didn't turn. My son's band got him through fine.
      - reply: |
          The reader has gone from {{red to amber||C:amber to red||C:red to green}}. It now tells you {{to see reception||S:"See reception"||C:that the pass is inactive||C:to go through}}. {{Your son is through, but you aren't||C:You are both through||C:You are through, but your son isn't}}, <<so please show your band at the desk.>>
  - id: wish-swim-school-8
    turns:
      - user: |
          Please make Grandpa the emergency contact for Luca, and I no longer agree to photos.
      - call: |
          get_swimmer {"name": "Luca"}
        result: |
          {"emergency_contact": "Sofia Marin (mother)", "photo_consent": true, "adults": ["Sofia Marin (mother)", "Emil Marin (grandfather)", "Dana Voss (childminder)"]}
      - reply: |
          <<I will update Luca's details as follows:>>

          - Emergency contact: {{Emil Marin||C:Sofia Marin||C:Dana Voss}}
          - Photo consent: {{No||S:Withdrawn||C:Yes||C:Given}}

          <<Please confirm.>>
      - user: |
          Correct.
      - call: |
          update_swimmer {"name": "Luca", "emergency_contact": "Emil Marin", "photo_consent": false}
        result: |
          {"updated": true}
      - reply: |
          Luca's record now shows {{his grandfather||C:his mother||C:his childminder}} as the emergency contact. Photo consent has been {{withdrawn||C:granted||C:left as it was}}.
        reports: {update_swimmer: "Luca's record now shows"}
  - id: wish-swim-school-9
    turns:
      - user: |
          The pool was freezing on Sunday, like 22 degrees, and the lesson ended 15 minutes early. I don't want money, I just want the manager to know.
      - reply: |
          <<I'm sorry to hear that.>> {{You report that the water was||S:By your account, the water was||N:Our pool log confirms that the water was||N:A heating fault meant that the water was}} about 22 degrees. You also say that the lesson {{finished a quarter of an hour early||C:started a quarter of an hour late||C:was cancelled}}. What you'd like is {{for the manager to be told||C:a refund for the lesson||C:a call from the teacher}}. <<Which class was it?>>
  - id: wish-swim-school-10
    turns:
      - user: |
          Renew all three kids for spring.
      - call: |
          get_family {}
        result: |
          Omar | Sharks | spring: not renewed
          Lila | Seals | spring: not renewed
          Sami | Minnows | spring: not renewed
      - user: |
          Sorry, Omar says he's done with swimming. The other two.
      - reply: |
          <<No problem.>> The spring renewal will cover {{Lila and Sami||S:everyone except Omar||C:Omar, Lila and Sami||C:Omar and Lila}}. Lila would continue in {{Seals||C:Sharks||C:Minnows}}. {{Neither place has been renewed so far||C:Both places have been renewed||C:Lila's place is already renewed}}, <<so just say the word.>>
  - id: wish-swim-school-11
    turns:
      - user: |
          I paid the term fee already, it's in your system. Why the reminder?
      - call: |
          get_invoice {"term": "autumn"}
        result: |
          {"amount": 120, "status": "paid", "paid_on": "3 Sep", "reminder_sent": "2 Sep"}
      - reply: |
          {{Our system does show your payment||S:I can confirm your payment||C:Our system doesn't show your payment||C:I have only your word for the payment}} of €120. The reminder went out {{the day before||C:the day after||C:a week before}} you paid. You owe {{nothing more||C:€120||N:a small late fee}} on that invoice.
  - id: wish-swim-school-12
    turns:
      - user: |
          I'd like the later Minnows class for Ines. She gets on well with Paulo.
      - call: |
          list_classes {"level": "Minnows"}
        result: |
          [{"id": "M1", "time": "16:00", "teacher": "Marit", "enrolled": ["Ines"]}, {"id": "M2", "time": "17:30", "teacher": "Paulo", "spaces": 2}]
      - reply: |
          The class you want is {{M2 at 17:30||S:the 17:30 one||C:M1 at 16:00||C:M2 at 16:00}}. Her teacher would change {{from Marit to Paulo||C:from Paulo to Marit||N:from Marit to a new trainee}}. <<Would you like me to make the swap?>>
