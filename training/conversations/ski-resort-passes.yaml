prompt: |
  ## Val Serrane lift pass desk
  Today: Wednesday 21 January 2026, 09:50. Prices in euros.

  Find guests by order or keycard number. Give a summary with the price and get approval before selling, changing or refunding.

  ### Passes
  Valley covers the Serrane lifts. Summit covers Serrane, Col Noir and the glacier. Night skiing (Thursdays 18:00-21:00) is included in season passes and costs everyone else €15.
  Ages, on the first day of the pass: under 6 free, child 6-14, adult 15-69, senior 70 and over. Two adults buying with two or more children for the same days get 10% off the passes.
  Every pass needs a keycard: €3, reusable, not refundable. A Valley pass can be extended to Summit for €14 a day.

  ### Changes and refunds
  - Before its first day, a pass can be moved to other dates free, or refunded less €10 per order. Early Bird passes can be moved, never refunded.
  - After the first scan there is no refund, except with SnowCover (€3.50 a day, bought with the pass only), which repays unused days after injury or illness on a doctor's note, and pays for piste rescue.
  - Weather: if more than 75% of the lifts in the pass area are shut for a whole day, that day is given as a voucher. If 50-75% are shut, half a day. No cash.

  ### Lost and misused cards
  A lost card is blocked and replaced for €10, keycard included. A blocked card can't be reactivated. Passes are personal: a pass used by someone else is suspended for 7 days and costs €60 to reinstate. Only the Lift Operations manager can lift a suspension early.

  ### Season passes
  Full: every day. Midweek: Monday to Friday, except 16-20 February. Holders get 3 half-price day passes for friends, and 15% off ski school. Parking is free for Full only.

  ### Ski school
  Cancel or move free up to 24 hours before. Lift passes are not included in lessons.
conversations:
  - id: ski-resort-passes-1
    turns:
      - user: |
          Hello! Family of five coming 2-7 February: two adults and kids aged 15, 10 and 5. What would passes cost?
      - call: |
          price_list {"start": "2026-02-02", "days": 6}
        result: |
          {"days": 6, "Valley": {"adult": 240, "child": 150, "senior": 190, "lifts": 14, "km": 60}, "Summit": {"adult": 300, "child": 190, "senior": 240, "lifts": 31, "km": 155}}
      - reply: |
          <<Hello, and thanks for choosing us!>> Your 15-year-old counts as {{an adult||C:a child}}, and your 5-year-old {{skis for free||S:doesn't pay for a pass||C:pays the child rate}}. <<Here are the six-day prices:>>

          | Pass | Adult | Child | Pistes |
          |---|---|---|---|
          | Valley | {{€240||C:€300}} | €150 | 60 km |
          | Summit | €300 | {{€190||C:€240}} | {{155 km||C:31 km}} |

          Everyone needs a €3 keycard, {{including||C:except}} the youngest.
      - user: |
          We'd only want the glacier for one day. Is Summit worth it?
      - reply: |
          For a single day, {{Valley works out cheaper||S:you'd pay less with Valley||C:Summit works out cheaper}}. Extending a Valley pass costs {{€14||C:€15}} a day, whereas Summit is {{€60||C:€40}} more per adult for the week.
      - user: |
          Valley then. We have four keycards from last year. Add the insurance for the teenager only.
      - call: |
          create_basket {"area": "Valley", "start": "2026-02-02", "days": 6, "adult": 3, "child": 1, "under6": 1, "new_cards": 1, "snowcover": 1}
        result: |
          {"basket": "K-902", "lines": [{"item": "adult x3", "eur": 720}, {"item": "child x1", "eur": 150}, {"item": "under 6 x1", "eur": 0}, {"item": "keycard x1", "eur": 3}, {"item": "SnowCover x1", "eur": 21}], "family_discount": "not applied: needs 2 child passes", "total": 894}
      - reply: |
          <<Here's your summary:>>

          - {{Three adult passes||C:Two adult passes}}: €720
          - One child pass: €150
          - {{One new keycard||S:A fifth keycard||C:Four new keycards}}: €3
          - SnowCover for {{one person||C:the whole family}}: €21

          The total is **€894**, {{without the family discount, which needs two child passes||C:with the 10% family discount already taken off}}. <<Shall I complete the purchase?>>
      - user: |
          Yes
      - call: |
          checkout {"basket": "K-902"}
        result: |
          {"order": "VS-71440", "paid": 894, "existing_cards": "loaded, go straight to the lift", "new_card": "collect at machine by the Bouquetin gondola"}
      - reply: |
          Your purchase is complete, and the order number is VS-71440. Your four old cards {{are already loaded||S:are ready to use||C:need to be loaded at the desk}}. The new one {{can be collected from the machine by the Bouquetin gondola||C:will be posted to your home}}. {{<<Have a wonderful week!>>||N:Hot chocolate for the kids is on us!}}
        reports: {checkout: "Your purchase is complete"}
  - id: ski-resort-passes-2
    turns:
      - user: |
          Half the mountain's been shut since we got here. I want a refund. Card 0441-8826.
      - call: |
          get_pass {"card": "0441-8826"}
        result: |
          {'holder': 'Joris Wende', 'area': 'Summit', 'from': '2026-01-18', 'to': '2026-01-23', 'day_value': 50, 'snowcover': False, 'first_scan': '2026-01-18 09:12'}
      - call: |
          closures {"area": "Summit", "from": "2026-01-18", "to": "2026-01-20"}
        result: |
          date        shut_all_day  cause
          2026-01-18  16%           wind
          2026-01-19  87%           storm
          2026-01-20  61%           avalanche risk
      - reply: |
          <<I'm sorry the weather has spoiled your first few days.>> {{Two of the three days qualify||S:Monday and Tuesday qualify||C:All three days qualify||C:Only one of the three days qualifies}} for compensation:

          - **Sunday 18th:** 16% of lifts shut, so nothing is due
          - **Monday 19th:** 87% shut by {{a storm||C:avalanche risk}}, worth a full day (€50)
          - **Tuesday 20th:** 61% shut, worth {{half a day (€25)||C:a full day (€50)}}

          This is paid {{as a voucher||C:back to your card}}.
      - user: |
          The lift operator told me it's cash if you live abroad.
      - reply: |
          <<I'm sorry for the mixed messages.>> Weather compensation is {{never paid in cash||S:given only as a voucher||C:paid in cash to guests who live abroad}}. <<Would you like me to issue it now?>>
      - user: |
          Go on then. What's open today?
      - call: |
          issue_weather_voucher {"card": "0441-8826"}
        result: |
          {'code': 'WX-5T2M', 'eur': 75, 'valid_to': '2027-04-18', 'use_for': ['passes', 'ski school']}
      - call: |
          lift_status {}
        result: |
          Serrane: OPEN 14/14
          Col Noir: OPEN 9/11
          Glacier: CLOSED (wind), review at 12:00
      - reply: |
          I've issued voucher **WX-5T2M** for {{€75||C:€50}}. It's good for {{passes or ski school||C:passes only||N:passes or mountain restaurants}} until April 2027.

          Today {{every lift in Serrane is running||S:Serrane is fully open||C:every lift at Col Noir is running}}. The glacier {{is closed by wind, with a review at noon||C:is closed by wind, and will reopen at noon}}.
        reports: {issue_weather_voucher: "I've issued voucher"}
      - user: |
          Does my pass cover Col Noir?
      - reply: |
          {{Yes.||S:Yes, it's part of Summit.||C:No.}}
  - id: ski-resort-passes-3
    turns:
      - user: |
          CABINET MEDICAL DU VILLAGE, 20 January 2026
          Patient: Freya Dunmore. Sprain of the left knee, no fracture. Unfit to ski from 21 January for three weeks. May travel by air. Brace to be worn by day. Brought down by piste rescue sledge, 20 January, 14:30.

          Order VS-70218. My wife. I'll be staying off the slopes to look after her.
      - call: |
          orders.get {"order": "VS-70218"}
        result: |
          {"passes": [{"id": "P1", "holder": "Freya Dunmore", "from": "2026-01-19", "to": "2026-01-24", "day_value": 40, "snowcover": true, "last_scan": "2026-01-20"}, {"id": "P2", "holder": "Alec Dunmore", "from": "2026-01-19", "to": "2026-01-24", "day_value": 40, "snowcover": false, "last_scan": "2026-01-20"}], "lessons": [{"id": "L7", "for": "Freya Dunmore", "at": "2026-01-23 10:00", "eur": 110}], "rescue_invoice": {"eur": 380, "state": "unpaid"}}
      - reply: |
          <<I'm very sorry to hear about Freya's accident.>> The note says she has {{sprained her left knee||C:fractured her left knee||C:sprained her right knee}} and can't ski for three weeks. She {{has SnowCover||S:is insured with SnowCover||C:has no SnowCover}}, so:

          - Her {{four||C:six}} unused days can be repaid, for €160.
          - The €380 rescue bill {{will be covered||S:is paid by the insurance||C:is yours to pay}}.

          Your own pass {{has been used and has no cover, so it isn't refundable||C:has the same cover, so it's refundable too}}.
      - user: |
          Can I add the cover to mine now? And there's her Friday lesson.
      - reply: |
          SnowCover {{has to be bought together with the pass||C:can be added at any point during the pass}}. Friday's lesson is {{more than 24 hours away, so it can be cancelled free||C:less than 24 hours away, so it can't be cancelled free}}. <<Shall I file the claim and cancel the lesson?>>
      - user: |
          Yes please.
      - call: |
          snowcover.claim {"pass": "P1", "include_rescue": true}
        result: |
          {"claim": "SC-3317", "pass_refund": 160, "rescue": "settled directly with piste patrol", "pass": "deactivated"}
      - call: |
          lessons.cancel {"id": "L7"}
        result: |
          {"refund": 110}
      - reply: |
          I've filed the claim and cancelled the lesson, so you'll receive {{€270||S:€160 plus €110||C:€380}} in total. The rescue bill {{has been settled directly with the piste patrol||C:will be repaid once you've paid the piste patrol}}. {{Freya's pass has||C:Both passes have}} been deactivated{{||N:, and we'll collect her hire skis from your hotel}}.
        reports: {snowcover.claim: "I've filed the claim", lessons.cancel: "cancelled the lesson"}
      - user: |
          Did the doctor say she can fly? I did not take it in.
      - reply: |
          {{Yes, the note says she may travel by air||C:No, the note says she may not travel by air}}. It also says to wear the brace {{during the day||C:at night}}. <<I wish her a speedy recovery.>>
  - id: ski-resort-passes-4
    turns:
      - user: |
          gate keeps flashing red. card 0390-1175, season pass
      - call: |
          cardLog {"card": "0390-1175"}
        result: |
          {"holder": "Maëlle Ostrand", "pass": "Season Midweek", "card_state": "blocked", "events": [{"at": "01-16 15:40", "what": "reported lost by holder"}, {"at": "01-16 15:55", "what": "replacement 0390-2260 issued, EUR 10"}, {"at": "01-21 09:41", "what": "denied, Marmotte chair"}], "replacement_state": "active"}
      - reply: |
          That card was {{blocked after you reported it lost on 16 January||C:suspended after someone else used it on 16 January}}. Your pass {{is active||S:is working||C:is suspended too}} on the replacement card, {{0390-2260||C:0390-1175}}. <<Do you have that one with you?>>
      - user: |
          ugh it's at home, found the old one in my jacket. just switch it back on
      - reply: |
          {{A blocked card can't be reactivated||C:A blocked card can be reactivated once}}. I can block the one at home and issue another for {{€10, keycard included||S:€10 in total||C:€10, plus €3 for the keycard}}. <<Want me to?>>
      - user: |
          yes
      - call: |
          replaceCard {"card": "0390-2260"}
        result: |
          {"blocked": "0390-2260", "new": "0390-2417", "charged": 10, "pickup": "window 2, Marmotte base", "id_required": true}
      - reply: |
          Done. Collect card {{0390-2417||C:0390-2260}} at window 2, Marmotte base. {{Bring ID||S:You'll need to show ID||C:No ID is needed}}. The card at home {{no longer works||C:still works as a spare}}.
        reports: {replaceCard: "Done."}
      - user: |
          can i ski tomorrow night, and on 18 feb? and is parking free
      - reply: |
          - Tomorrow night: {{yes, night skiing is included in your pass||C:yes, but night skiing is €15 extra}}.
          - 18 February: {{no, that week is excluded from Midweek||C:yes, it's a weekday like any other}}.
          - Parking: free {{only with the Full season pass||C:with both season passes}}.
  - id: ski-resort-passes-5
    turns:
      - user: |
          Our March trip has fallen through. I have two orders, VS-66012 and VS-69930, and would like the money back.
      - call: |
          get_orders {"orders": ["VS-66012", "VS-69930"]}
        result: |
          order,holder,area,start,days,rate,eur,scanned,card
          VS-66012,Renata Sole,Summit,2026-03-09,5,Early Bird,205,no,7781
          VS-69930,Bruno Sole,Summit,2026-03-09,5,Standard,260,no,7781
      - reply: |
          <<I'm sorry your plans have changed.>> {{Neither pass has been used||S:Both passes are unused||C:One of the passes has been used}}, and they were bought at different rates.

          **Renata (VS-66012):** this is {{an Early Bird pass, so it can be moved but not refunded||C:a Standard pass, so it can be moved or refunded}}.

          **Bruno (VS-69930):** I can refund {{€250||C:€260}} after the handling fee, or move the dates {{free of charge||S:at no cost||C:for €10}}.
      - user: |
          I might manage April on my own. What's there?
      - call: |
          move_options {"order": "VS-66012", "month": "2026-04"}
        result: |
          {"season_ends": "2026-04-19", "starts": [{"date": "2026-04-06", "areas_open": ["Serrane", "Col Noir", "glacier"]}, {"date": "2026-04-13", "areas_open": ["Col Noir", "glacier"]}]}
      - reply: |
          You could start on 6 or 13 April. {{All three areas are open||S:Everything is open||C:Only the glacier is open}} in the first of those weeks, while {{Serrane||C:Col Noir}} is closed in the second. The season ends on {{19||C:13}} April.
      - user: |
          The 6th for me, refund for Bruno. Confirmed.
      - call: |
          move_pass {"order": "VS-66012", "start": "2026-04-06"}
        result: |
          {"start": "2026-04-06", "end": "2026-04-10"}
      - call: |
          refund_order {"order": "VS-69930"}
        result: |
          {"refunded": 250, "fee": 10, "card": "7781"}
      - reply: |
          I've moved {{Renata's||C:Bruno's}} pass, which now runs from {{6 to 10 April||C:6 to 13 April}}. I've also refunded {{€250||C:€205}} for the other one to the card ending in 7781{{||S:, after the €10 fee||C:, with the €10 fee waived}}.
        reports: {move_pass: "I've moved Renata's pass", refund_order: "I've also refunded €250"}
      - user: |
          If I can't go, could Bruno just use mine?
      - reply: |
          {{No, passes are personal||C:Yes, passes can be shared within a family}}. A pass used by someone else is suspended for {{7 days||S:a week||C:the season}} and costs {{€60||C:€10}} to reinstate.
  - id: ski-resort-passes-6
    turns:
      - user: |
          I'm a season holder, card 0277-9054. Two friends are coming Saturday, can I use my discount for both? I also want a lesson.
      - call: |
          member_benefits {"card": "0277-9054"}
        result: |
          pass: Season Full
          friend_passes: {allowed: 3, used: 1}
          day_price_saturday: {Valley: 48, Summit: 60}
          lessons_saturday:
            - {id: G1, kind: group, level: intermediate, at: "09:30", eur: 60, places: 0}
            - {id: G2, kind: group, level: advanced, at: "13:30", eur: 60, places: 3}
            - {id: V1, kind: private, level: any, at: "11:00", eur: 120, places: 1}
      - reply: |
          {{Yes, you have two friend passes left||S:Yes, you've used just one of your three||C:No, you have only one friend pass left}}. They would pay {{€24 each for Valley or €30 for Summit||C:€48 each for Valley or €60 for Summit}}.

          For lessons, there's an {{advanced||C:intermediate}} group at 13:30 or a private lesson at {{11:00||C:09:30}}. With your 15% discount, the private one costs {{€102||C:€120}}.
      - user: |
          Two Summit and the private, please. Charge my account.
      - call: |
          buy_friend_passes {"card": "0277-9054", "area": "Summit", "date": "2026-01-24", "qty": 2}
        result: |
          {"order": "VS-71466", "eur": 60, "friend_passes_left": 0}
      - call: |
          book_lesson {"id": "V1", "card": "0277-9054"}
        result: |
          409 Conflict: V1 was taken a moment ago. Next private: V2 14:00, 120
      - reply: |
          I've bought both {{Summit||C:Valley}} passes for €60 {{in total||C:each}}, which {{uses up your allowance||S:leaves you with none||C:leaves you with one more}}. The 11:00 lesson {{was taken just before I could book it||C:is booked for you as well}}. <<Would you like a private lesson at 14:00?>>
        reports: {buy_friend_passes: "I've bought both Summit passes"}
      - user: |
          14:00 is fine.
      - call: |
          book_lesson {"id": "V2", "card": "0277-9054"}
        result: |
          {"booked": "V2", "at": "2026-01-24 14:00", "instructor": "Timo", "meet": "top of Marmotte chair", "eur": 102}
      - reply: |
          You're booked with Timo on Saturday at {{2 pm||S:14:00||C:11 am}}, meeting at the {{top||C:bottom}} of the Marmotte chair{{||N:, with video analysis included}}. You can cancel free until {{14:00 on Friday||C:14:00 on Saturday}}.
        reports: {book_lesson: "You're booked with Timo"}
      - user: |
          Do I pay to park?
      - reply: |
          {{No, parking is free with your Full pass.||S:No.||C:Yes, parking is free only with a Midweek pass.}}
  - id: ski-resort-passes-7
    turns:
      - user: |
          My son's pass has stopped working and he swears he's done nothing. Card 0512-3308.
      - call: |
          get_pass {"card": "0512-3308"}
        result: |
          {"holder": "Nils Ferrante", "age": 13, "pass": "Season Full", "state": "suspended", "incident": {"date": "2026-01-17", "lift": "Bouquetin gondola", "finding": "gate photo shows an adult"}, "suspended_until": "2026-01-24", "fee": {"eur": 60, "paid": false}}
      - reply: |
          Nils's pass {{was suspended||C:was reported lost}} after an incident on {{17 January||S:Saturday||C:24 January}}. The gate photo at the Bouquetin gondola shows {{an adult||C:another child}} using it. The €60 reinstatement fee {{hasn't been paid yet||C:has already been paid}}.
      - user: |
          Oh. That might have been me, our cards look the same. Can you switch it back on if I pay now?
      - reply: |
          <<It's an easy mistake to make.>> {{Only the Lift Operations manager can end a suspension early||C:I can end the suspension early as soon as you pay}}. Otherwise it runs until {{this Saturday||S:24 January||C:the end of January}}. <<Shall I take the payment and send a request?>>
      - user: |
          Yes, both.
      - call: |
          pay_fee {"card": "0512-3308"}
        result: |
          {"paid": 60}
      - call: |
          ask_manager {"card": "0512-3308", "note": "Parent says cards were mixed up"}
        result: |
          {"ticket": "LO-219", "state": "queued", "answer_by": "today 16:00"}
      - reply: |
          I've taken the €60 and sent your explanation to the manager{{||S: as ticket LO-219||N:, who always approves first offences}}. You should have an answer {{by 4 pm today||C:by 4 pm tomorrow}}. For now, the pass {{remains suspended||C:is working again}}.
        reports: {pay_fee: "I've taken the €60", ask_manager: "sent your explanation to the manager"}
      - user: |
          Is the fee all I owe for it?
      - reply: |
          {{Yes, the €60 is the only charge on his record.||C:No, there's also a €10 charge on his record.}}
