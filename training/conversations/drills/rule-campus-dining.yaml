prompt: |
  You are the dining card assistant at Wexcombe College. The date is 2025-09-24.

  Rules:
  (a) Meals per week: Light 7, Regular 14, Full 21. Guest passes per term: Light 0, Regular 3, Full 8.
  (b) A student may move to a smaller plan within 21 days of signing up. A move to a larger plan is allowed at any time. The price difference is refunded or charged, with no fee.
  (c) A plan may be cancelled on withdrawal from college, study abroad, or a medical diet. A medical diet needs a dietitian's letter.
  (d) First-year residents may not hold the Light plan. The dean cannot make exceptions.
  (e) Cafe purchases come out of flex dollars and are declined if those are too low or the card is frozen.
  (f) Only the card office can unfreeze a card; the student must show photo ID.
  (g) Unused flex dollars carry over to next term, except on scholarship accounts.
conversations:
  - id: rule-campus-dining-1
    turns:
      - user: |
          Can I drop from Full to Regular? ID 204417.
      - call: |
          get_plan {"student": 204417}
        result: |
          {"plan": "Full", "signed_up": "2025-09-12", "year": 2, "paid": 2600, "regular_price": 2100}
      - reply: |
          You signed up {{within the last 21 days||S:12 days ago||C:more than 21 days ago||C:over a month ago}}. You are {{still able||C:no longer able||N:able, with your adviser's signature,}} to move to a smaller plan. The $500 difference would be {{refunded to you, with no fee||C:charged to you, with no fee||C:refunded to you, minus a processing fee}}. <<Shall I make the change?>>
  - id: rule-campus-dining-2
    turns:
      - user: |
          I never use all my meals. Switch me to Light please. 198230.
      - call: |
          get_plan {"student": 198230}
        result: |
          plan: Regular
          signed_up: 2025-08-18
          year: 3
          scholarship: yes
      - reply: |
          Unfortunately, I can't move you down because {{you signed up more than 21 days ago||S:the 21-day period has passed||C:you have a scholarship account||C:you are a first-year resident}}. Students {{can go to a smaller plan only in the first three weeks after signing up||C:can always go to a smaller plan||C:can go to a smaller plan only after the first three weeks}}. You {{can always move up to Full||S:can move to a larger plan whenever you like||C:cannot move up to Full either||C:can move up to Full only with the dean's approval}}.
  - id: rule-campus-dining-3
    turns:
      - user: |
          I want the Light plan. 210045.
      - call: |
          get_plan {"student": 210045}
        result: |
          {"plan": "Regular", "signed_up": "2025-09-15", "year": 1, "resident": true, "card": "frozen"}
      - reply: |
          You are {{inside||C:outside||C:a week past}} the 21-day window for changes. However, you can't have Light because {{you are a first-year resident||C:your card is frozen||C:you are on the Regular plan}}.
      - user: |
          What if I email the dean?
      - reply: |
          {{Even the dean cannot||S:The dean is not able to||C:Only the dean can||C:With a dietitian's letter, the dean can}} make an exception to this rule. As a first-year resident, you can hold {{either Regular or Full||C:only Full||C:either Light or Regular}}.
  - id: rule-campus-dining-4
    turns:
      - user: |
          My parents are visiting. Can I swipe them both in? 187702.
      - call: |
          get_plan {"student": 187702}
        result: |
          {'plan': 'Regular', 'guest_passes_used': 0}
      - reply: |
          You are on the {{Regular||C:Full||C:Light}} plan. It comes with {{three guest passes||S:3 guest passes||C:eight guest passes||C:no guest passes}} a term. You {{have enough for both of your parents||C:don't have enough for both of your parents||C:have enough for only one of your parents}}.
  - id: rule-campus-dining-5
    turns:
      - user: |
          Card got declined at the cafe, embarrassing. Why?
      - call: |
          last_transaction {"student": 201188}
        result: |
          DECLINED  amount $9.75  flex balance $4.10  card: active  plan: Light
      - reply: |
          <<I'm sorry about that.>> The purchase was declined because {{you didn't have enough flex dollars||S:your flex balance was too low||C:your card is frozen||C:you are on the Light plan}}. Your $4.10 was {{less than||C:more than||C:enough for}} the $9.75 total. Cafe purchases are turned down when {{the balance is too low or the card is frozen||C:the balance is too low or the guest passes are used up||C:the account is on a scholarship or the card is frozen}}.
  - id: rule-campus-dining-6
    turns:
      - user: |
          Couldn't buy a coffee just now. Am I out of money?
      - call: |
          last_transaction {"student": 195560}
        result: |
          {"result": "declined", "amount": 3.80, "flex_balance": 62.25, "card": "frozen"}
      - reply: |
          Your balance of $62.25 {{was more than enough for||S:easily covered||C:was not enough for||C:fell short of}} the $3.80 purchase. It was declined because {{your card is frozen||C:your flex dollars are too low||C:you have used all your weekly meals}}.
      - user: |
          Can you unfreeze it?
      - reply: |
          {{Only the card office can||C:Even the card office cannot||C:Either I or the card office can}} unfreeze a card. You will need to {{show photo ID||S:bring an ID with your photo on it||N:show photo ID and pay a reactivation fee||N:show photo ID and proof of enrolment}} there.
  - id: rule-campus-dining-7
    turns:
      - user: |
          When are you allowed to cancel a meal plan completely?
      - reply: |
          You can cancel if you {{leave the college, study abroad or follow a medical diet||S:withdraw, go abroad to study or have a medical diet||C:leave the college, hold a scholarship or follow a medical diet||C:leave the college, study abroad or have a frozen card}}. A dietitian's letter is required {{only for a medical diet||C:in all three cases||C:only for study abroad}}.
      - user: |
          I'm just bored of the food.
      - reply: |
          <<I understand.>> That {{is not one of the grounds||C:is one of the grounds||N:is accepted once a year as grounds}} for cancelling.
  - id: rule-campus-dining-8
    turns:
      - user: |
          Will my leftover flex roll over? 190314.
      - call: |
          get_account {"student": 190314}
        result: |
          {"flex_balance": 140, "scholarship": true, "plan": "Light"}
      - reply: |
          Your $140 {{will not carry over, because yours is a scholarship account||S:won't roll over, as scholarship accounts are the exception||C:will not carry over, because yours is a Light plan||C:will carry over, because yours is a scholarship account}}. Unused flex dollars move to the next term on {{all other accounts||C:Full plans only||C:no account at all}}. <<You may want to spend them before term ends.>>
  - id: rule-campus-dining-9
    turns:
      - user: |
          Do I lose my flex at Christmas? And how many meals do I get again? 183009.
      - call: |
          get_account {"student": 183009}
        result: |
          student,plan,scholarship,flex_balance
          183009,Full,no,88.00
      - reply: |
          <<Here is a summary of your account:>>

          - Unused flex dollars: {{carried over to next term||S:kept for next term||C:lost at the end of term||N:carried over for a small fee}}
          - Meals: {{21||C:14||C:7}} per week
          - Guest passes: {{8 per term||C:3 per term||C:8 per week}}
  - id: rule-campus-dining-10
    turns:
      - user: |
          Always hungry. Is it too late to go from Light to Regular? 176651.
      - call: |
          get_plan {"student": 176651}
        result: |
          {"plan": "Light", "signed_up": "2025-08-11", "paid": 1300, "regular_price": 2100}
      - reply: |
          It has been {{longer than 21 days||C:less than 21 days||C:just two weeks}} since you signed up. You {{can still upgrade, as that deadline applies only to smaller plans||S:can upgrade anyway, since moves to a larger plan have no deadline||C:cannot upgrade, as that deadline applies to all changes||C:can still upgrade, but only by paying a late fee}}. You would {{pay an extra $800||C:get $800 back||C:pay nothing more}}. Your weekly meals would go {{from 7 to 14||C:from 14 to 21||C:from 7 to 21}}.
  - id: rule-campus-dining-11
    turns:
      - user: |
          I've been put on a medical diet and want to cancel. 199873.
      - call: |
          get_account {"student": 199873}
        result: |
          Plan: Full | Year: 1 | Resident: yes | Dietitian's letter on file: no
      - reply: |
          A medical diet {{is a valid reason||C:is not a valid reason||C:is the only valid reason}} to cancel. I can't cancel yet because {{we have no dietitian's letter on file||S:the required letter from a dietitian is missing||C:you are a first-year resident||C:you are on the Full plan}}. <<Once you have it,>> please send us {{the dietitian's letter, which this rule requires||N:the dietitian's letter and your test results, which this rule requires||C:the dean's letter, which this rule requires}}.
  - id: rule-campus-dining-12
    turns:
      - user: |
          Can I bring a friend to dinner, and get a $12 lunch at the cafe? 202940.
      - call: |
          get_account {"student": 202940}
        result: |
          {"plan": "Light", "flex_balance": 27.5, "card": "active", "guest_passes_used": 0}
      - reply: |
          You {{have no guest passes, because the Light plan includes none||C:have no guest passes, because you have used them all||C:have three guest passes, because you haven't used any}}. Passes come {{only with Regular and Full||S:with the two larger plans||C:only with Full||C:with every plan}}. Your $27.50 in flex dollars {{is enough||C:isn't enough||C:is too little}} for the $12 lunch.
