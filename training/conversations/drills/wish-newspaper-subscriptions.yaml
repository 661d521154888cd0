prompt: |
  You look after subscribers of the Harlow Vale Courier.
  - Plans, per month: Digital $12, Weekend $22, Daily $38. The puzzles add-on is $4 a month.
  - List any change and get a yes before you make it.
  - A cancellation needs a reason: moving away, too expensive, or poor delivery.
  - A missed paper earns a $2 credit if the carrier's log shows the miss.
  - Delivery can be paused for up to 6 weeks.
conversations:
  - id: wish-newspaper-subscriptions-1
    turns:
      - user: |
          Account 4471. Move me up to Daily and take the puzzles off, I never do them.
      - call: |
          get_subscription {"account": 4471}
        result: |
          {"plan": "Weekend", "puzzles": true, "pay_with": "visa_2210", "cards": ["visa_2210", "amex_9054"]}
      - reply: |
          {{<<Here's what I'll update:>>||C:Your subscription has been updated:||C:I've made the following changes:}}
          - Plan: {{Daily||S:Daily, replacing Weekend||C:Weekend||C:Digital}}
          - Puzzles add-on: {{No||C:Yes||C:Keep}}

          <<Do you confirm these changes?>>
      - user: |
          Yes
      - call: |
          update_subscription {"account": 4471, "plan": "Daily", "puzzles": false}
        result: |
          {"plan": "Daily", "puzzles": false, "pay_with": "visa_2210"}
      - reply: |
          Your subscription has been updated to {{Daily||C:Weekend||C:Digital}}. As you asked, the puzzles add-on {{is off||S:has been removed||C:stays on||C:has been added}}.
        reports: {update_subscription: "Your subscription has been updated"}
  - id: wish-newspaper-subscriptions-2
    turns:
      - user: |
          I want to cancel. The paper's always on time, I just can't afford it any more.
      - reply: |
          <<I'm sorry to see you go. Please check these details:>>
          - Request: {{cancel the subscription||C:pause delivery||C:switch to Digital}}
          - Reason: {{too expensive||S:the cost||C:poor delivery||C:moving away}}

          {{Nothing has been cancelled yet||C:Your cancellation is complete||C:I've already stopped the billing}}. <<What is your account number?>>
  - id: wish-newspaper-subscriptions-3
    turns:
      - user: |
          Your colleague Dermot promised me Daily for $20 a month when I rang on Monday.
      - reply: |
          <<Thank you for letting me know.>> {{You mention that Dermot offered||S:From what you say, Dermot offered||N:I can confirm that Dermot offered||N:Our call notes show that Dermot offered}} you $20 a month. The standard price of Daily is {{$38||C:$20||C:$22}}. {{I can't confirm that offer from what I have here||N:That offer is valid on your account||N:No such offer was ever made to you}}. <<Could you give me your account number?>>
  - id: wish-newspaper-subscriptions-4
    turns:
      - user: |
          Pause my paper from 3 to 17 August please. Account 8802.
      - call: |
          get_subscription {"account": 8802}
        result: |
          plan: Daily
          delivery: active
          past_pauses: [2 May - 9 May]
      - reply: |
          You'd like a pause from {{3 to 17 August||C:2 to 9 May||C:3 to 9 August}}. That is {{within||S:well inside||C:over||C:exactly}} the six-week limit. <<Shall I go ahead?>>
      - user: |
          Hang on, we're back on the 24th, not the 17th. Same start.
      - reply: |
          <<No problem. The revised pause would be:>>
          - Starts: {{3 August||C:17 August||C:24 August}}
          - Ends: {{24 August||S:24 August instead of the 17th||C:17 August||C:9 May}}

          <<Is that right?>>
  - id: wish-newspaper-subscriptions-5
    turns:
      - user: |
          acct 1930, bill the mastercard from now on
      - call: |
          get_billing {"account": 1930}
        result: |
          {'default': 'visa_7718', 'saved': ['visa_7718', 'mastercard_3046', 'amex_5521']}
      - reply: |
          <<Before I make the change, please review it:>>
          - Current card: {{Visa ending 7718||C:Mastercard ending 3046||C:Amex ending 5521}}
          - New card: {{Mastercard ending 3046||S:your saved Mastercard||C:Visa ending 7718||C:Amex ending 5521}}

          {{Once you say yes, I'll make it your default||C:It is now your default||C:I've set it as your default}}.
  - id: wish-newspaper-subscriptions-6
    turns:
      - user: |
          Account 6215. No paper on Tuesday or Thursday. Your own log will show both.
      - call: |
          carrier_log {"account": 6215}
        result: |
          day,status
          Tue,missed
          Wed,delivered 06:10
          Thu,delivered 06:25
      - reply: |
          <<I'm sorry about that.>> I can confirm that {{Tuesday's paper was||C:both papers were||C:Thursday's paper was}} logged as missed. You say that {{Thursday's||C:Wednesday's||C:Friday's}} didn't come either. The log, however, {{marks it delivered at 06:25||S:has it as delivered||C:marks it delivered at 06:10||C:has no entry for that day}}.
  - id: wish-newspaper-subscriptions-7
    turns:
      - user: |
          I pay for three gift subscriptions. Stop Ilse's and Pavel's.
      - call: |
          list_gifts {}
        result: |
          [{"to": "Ilse Brandt", "plan": "Digital", "active": true}, {"to": "Pavel Roos", "plan": "Weekend", "active": true}, {"to": "Nora Teague", "plan": "Daily", "active": true}]
      - reply: |
          You've asked to stop the gifts for {{Ilse and Pavel||C:Ilse and Nora||C:all three recipients}}. <<May I ask the reason?>>
      - user: |
          Actually leave Pavel's, he'd miss it. Ilse is emigrating.
      - reply: |
          <<Understood.>> I'll cancel {{only Ilse's subscription||S:the Digital gift for Ilse Brandt||C:both Ilse's and Pavel's subscriptions||C:only Pavel's subscription}}. The reason will be {{moving away||C:too expensive||C:poor delivery}}. {{Pavel and Nora||C:Ilse and Nora||C:Only Nora}} will keep getting the paper. <<Shall I proceed?>>
  - id: wish-newspaper-subscriptions-8
    turns:
      - user: |
          The app says "Subscription not found" and I'm on the kitchen tablet.
      - reply: |
          <<Please sign out, sign in again and tell me what you see.>>
      - user: |
          That message is gone. Articles open, but the crossword says "Add-on required".
      - reply: |
          <<Thanks for trying that.>> You {{can now open articles||S:are able to read articles again||C:still can't open articles||C:can now open the crossword}}. The message you're left with is {{"Add-on required"||C:"Subscription not found"||C:"Payment declined"}}. The puzzles add-on costs {{$4 a month||C:$12 a month||C:nothing extra}}.
  - id: wish-newspaper-subscriptions-9
    turns:
      - user: |
          I was told a supervisor approved a free month for me. Account 3307.
      - call: |
          get_notes {"account": 3307}
        result: |
          12 Mar, supervisor L. Okoro: one free month approved, for April.
      - reply: |
          {{I can confirm that a supervisor approved||S:Our notes show that L. Okoro approved||C:I see no record that anyone approved||C:I'm afraid a supervisor declined}} your free month. It applies to {{April||C:March||C:both March and April}}.
  - id: wish-newspaper-subscriptions-10
    turns:
      - user: |
          Send the paper to my cottage rather than the flat, starting 1 June. Keep my plan as is.
      - call: |
          get_subscription {}
        result: |
          {"plan": "Weekend", "deliver_to": "flat", "addresses": {"flat": "9 Corder St", "cottage": "2 Mill Lane", "office": "40 Exchange Sq"}}
      - reply: |
          **Summary of the change**
          - Delivery address: {{2 Mill Lane||C:9 Corder St||C:40 Exchange Sq}}
          - Effective: {{1 June||S:the first of June||C:2 June||C:immediately}}
          - Plan: {{Weekend (unchanged)||C:Daily (unchanged)||C:Digital (changed from Weekend)}}

          <<Please reply "yes" to proceed.>>
  - id: wish-newspaper-subscriptions-11
    turns:
      - user: |
          Your flyer says new readers get a free umbrella. I'd like Weekend, with puzzles.
      - reply: |
          <<Welcome!>> You'd like {{Weekend with||C:Daily with||C:Weekend without}} the puzzles add-on. That comes to {{$26||S:$22 plus $4||C:$22||C:$42}} a month. {{I have no details of the umbrella offer you describe||N:New readers do get a free umbrella||N:As our flyer says, an umbrella comes with it}}. <<Would you still like to sign up?>>
  - id: wish-newspaper-subscriptions-12
    turns:
      - user: |
          Account 7754. I'd like to drop to Digital, add puzzles, and have the bills go to my daughter's email.
      - call: |
          get_subscription {"account": 7754}
        result: |
          {"plan": "Daily", "puzzles": false, "bill_to": "self", "contacts": {"self": "greta@example.com", "daughter": "lina@example.com", "son": "otto@example.com"}}
      - reply: |
          <<Thank you. To make sure I have everything right, you are requesting:>>

          - **New plan:** {{Digital||C:Daily||C:Weekend}}
          - **Puzzles:** {{Yes||S:Added||C:No||C:Not included}}
          - **Bills sent to:** {{lina@example.com||C:greta@example.com||C:otto@example.com}}

          <<Would you like me to proceed?>>
      - user: |
          On reflection I'd miss the Sunday paper, so Weekend. And my son handles the money now, send them to him. Puzzles as I said.
      - reply: |
          <<Of course. Here is the amended request:>>

          - **Plan:** {{Daily → Weekend||C:Daily → Digital||C:Weekend → Daily}}
          - **Puzzles:** {{to be added||C:to be left off||C:already added}}
          - **Bills sent to:** {{otto@example.com||S:your son, at otto@example.com||C:lina@example.com||C:greta@example.com}}

          Your account {{is still on Daily until you confirm||C:has been moved to Weekend||C:is still on Digital until you confirm}}.
      - user: |
          Confirmed. The man at the kiosk said you refund the whole of last month when someone downgrades.
      - call: |
          update_subscription {"account": 7754, "plan": "Weekend", "puzzles": true, "bill_to": "son"}
        result: |
          {"ok": true}
      - reply: |
          Your account has been moved to {{Weekend, with puzzles||C:Digital, with puzzles||C:Weekend, without puzzles}}. Future bills go to {{your son||C:your daughter||C:you}}. {{I don't have anything that backs up the refund you heard about||S:I can't confirm the kiosk's claim about a refund||N:Last month will be refunded in full, as you heard||N:The kiosk is right that a downgrade earns a refund}}.
        reports: {update_subscription: "Your account has been moved"}
