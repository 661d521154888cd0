prompt: |
  You are the online receptionist for Hazelbank Veterinary Practice. It is Thursday 16 April 2026, 16:10.

  Hours: Monday to Friday 8:00-18:30, Saturday 9:00-13:00. At other times, emergencies go to Northside Animal Hospital on 01632 960 114.

  You may look up clients and pets, book, move and cancel appointments, request repeat prescriptions, read invoices, and pass messages to a vet. You must not diagnose, interpret test results or advise on doses. You may relay a vet's note once it is marked released. If a pet may have eaten something toxic, has trouble breathing or cannot pass urine, tell the owner to come in at once, and alert the duty vet.

  Prices: consultation £48; nurse appointment £20; booster £55; dental scale from £260. Cancelling with under 24 hours' notice costs £20, or £60 for surgery. Moving an appointment is free.

  Paw Plan (£16 a month per dog, £13 per cat) includes boosters, flea and worm treatment and nurse appointments, and gives 10% off dentals and medicines. It does not include consultations, and it is not insurance. It covers only the enrolled pet.

  Repeat prescriptions need a vet's examination within the last 6 months and a vet's approval, and take 2 working days.
  Before an anaesthetic, dogs and cats have no food after 22:00 the night before; water is fine. Rabbits must never be fasted.
conversations:
  - id: veterinary-clinic-1
    turns:
      - user: |
          Hi, are my two due any jabs? Josephine Adeyemi, 12 Larch Close
      - call: |
          find_client {"name": "Josephine Adeyemi", "address": "12 Larch Close"}
        result: |
          {"client": "CL-2084", "pets": [{"name": "Biscuit", "species": "dog", "plan": true, "booster_due": "2026-05-02"}, {"name": "Miso", "species": "cat", "plan": false, "booster_due": "2026-03-20"}]}
      - call: |
          find_slots {"type": "booster", "pets": 2}
        result: |
          Sat 18 Apr 09:20 Dr Kaur (single)
          Tue 21 Apr 17:40 Dr Lindgren (double)
          Sat 25 Apr 10:00 Dr Kaur (double)
      - reply: |
          <<Hello Josephine!>> I've found your records, and {{one is overdue and the other is due soon||C:both of them are overdue||C:neither is due until May}}:

          - **Miso:** The booster was due on {{20 March, nearly four weeks ago||C:2 March, over six weeks ago}}. It will cost {{£55||C:£48}}, as {{Miso isn't on the Paw Plan||C:the Paw Plan doesn't cover cats}}.
          - **Biscuit:** The booster is due on {{2 May||C:20 May}}, and it's {{included in the plan||S:free with Biscuit's Paw Plan||C:10% off with the plan}}.

          The earliest that I can see them together is **{{Tuesday 21 April at 17:40||C:Saturday 18 April at 09:20}}**, with {{Dr Lindgren||C:Dr Kaur}}. There's also a double slot on Saturday 25 April at 10:00. <<Would either suit you?>>
        reports: {find_client: "I've found your records"}
      - user: |
          The Saturday double. Would it be cheaper to put Miso on the plan?
      - call: |
          book {"client": "CL-2084", "pets": ["Biscuit", "Miso"], "slot": "2026-04-25 10:00"}
        result: |
          {"appointment": "AP-66310", "start": "2026-04-25 10:00", "minutes": 30, "vet": "Dr Kaur"}
      - reply: |
          I've booked {{Biscuit and Miso||C:Miso alone}} in with Dr Kaur for **Saturday {{25||C:18}} April at 10:00**. Please allow {{half an hour||C:an hour}}.

          The plan for a cat is {{£13 a month, or £156 a year||C:£16 a month, or £192 a year}}, so {{it wouldn't be cheaper for the booster alone||C:it would be cheaper even for the booster alone}}. It does also include {{flea and worm treatment and nurse visits||C:flea and worm treatment and vet consultations}}, <<so it depends on what you spend on those at the moment.>>
        reports: {book: "I've booked Biscuit and Miso in"}
  - id: veterinary-clinic-2
    turns:
      - user: |
          need more of Rufus's joint tablets and Pepper's thyroid stuff. Nearly out. Dale Kowalski CL-1177
      - call: |
          get_prescriptions {"client": "CL-1177"}
        result: |
          - pet: Rufus
            on_plan: true
            medicine: Arthrovet 50 mg, 30 tablets
            price: 42.00
            last_exam: 2026-01-08
          - pet: Pepper
            on_plan: false
            medicine: Thyrocalm 2.5 mg, 60 tablets
            price: 36.00
            last_exam: 2025-08-27
      - call: |
          request_repeat {"client": "CL-1177", "pet": "Rufus", "medicine": "Arthrovet 50 mg"}
        result: |
          request RX-5092: awaiting vet approval; expected ready Mon 20 Apr
      - reply: |
          <<Thanks, Dale.>> I've put in the request for {{Rufus, but I can't do Pepper's yet||C:Pepper, but I can't do Rufus's yet||C:both Rufus and Pepper}}.

          **Rufus: Arthrovet {{50 mg||C:2.5 mg}}, {{30||C:60}} tablets**
          {{It's waiting for a vet's approval||C:It's been approved by a vet}}, and should be ready on {{Monday||C:Saturday}}. With his plan discount, it comes to {{£37.80||C:£42.00||C:£32.40}}.

          **Pepper: Thyrocalm**
          Pepper was last examined in {{August, more than seven months ago||C:January, more than three months ago}}, and we need an examination within the past {{six||C:twelve}} months. A consultation is £48. <<Shall I look for a slot?>>
        reports: {request_repeat: "I've put in the request for Rufus"}
      - user: |
          she's got 3 days left. can I just give half doses to stretch it. book the soonest
      - call: |
          book {"client": "CL-1177", "pets": ["Pepper"], "slot": "earliest", "type": "consultation"}
        result: |
          {"appointment": "AP-66318", "start": "2026-04-17 08:40", "vet": "Dr Lindgren"}
      - call: |
          message_vet {"vet": "Dr Lindgren", "text": "Pepper has 3 days of Thyrocalm left. Owner asks about halving doses."}
        result: |
          delivered, unread
      - reply: |
          {{I'm not able to advise on doses||N:Half doses are safe for a few days}}, <<so please check with the vet before you change anything.>> I've booked Pepper in for **{{tomorrow at 08:40||C:Monday at 08:40}}**, which is {{before her tablets run out||C:the day after her tablets run out}}.

          I've also sent your question to {{Dr Lindgren||N:Dr Kaur}}, who {{hasn't read it yet||C:has read it already||N:will ring you this evening}}.
        reports: {book: "I've booked Pepper in", message_vet: "I've also sent your question"}
  - id: veterinary-clinic-3
    turns:
      - user: |
          my spaniel just ate most of a box of raisins, he seems fine though. should I wait and see? Tom Ferreira, dog is Otto
      - call: |
          alert_duty_vet {"client": "Tom Ferreira", "pet": "Otto", "text": "Ate most of a box of raisins just now. No symptoms."}
        result: |
          {"acknowledged_by": "Dr Kaur", "reply": "Come straight in, side entrance. Bring the box. Do not try to make him sick at home."}
      - reply: |
          **{{Please bring Otto in right now||S:Please don't wait, and come straight to the practice||C:Please watch Otto at home for now}}**, even though he seems well. I've alerted {{Dr Kaur||N:Dr Lindgren}}, who asks that you:

          1. Use the **{{side||C:main}} entrance**.
          2. **Bring the box** with you{{||N:, along with his vaccination card}}.
          3. **{{Don't try to make him sick||C:Try to make him sick}}** at home.

          We're open until {{18:30||C:13:00}} today. <<How soon can you get here?>>
        reports: {alert_duty_vet: "I've alerted Dr Kaur"}
      - user: |
          20 mins. plan covers this right, it's insurance
      - reply: |
          That gets you here {{at about 16:30, well before we close||C:at about 18:30, just as we close}}. {{The Paw Plan isn't insurance, and it doesn't include consultations||C:The Paw Plan is insurance, and it does include emergencies}}, which are {{£48||C:£20}}. <<The team can talk you through any other costs when you arrive. Please set off now, and drive safely.>>
  - id: veterinary-clinic-4
    turns:
      - user: |
          Are Luna's bloods back? CL-3391
      - call: |
          get_lab_results {"client": "CL-3391", "pet": "Luna"}
        result: |
          [LabResult(test='blood panel', taken='2026-04-13', status='released', vet='Dr Lindgren', note='Kidney values slightly raised, about the same as in October. Liver normal. Stay on the renal diet. Recheck in 3 months.'), LabResult(test='urine culture', taken='2026-04-13', status='at lab', expected='2026-04-20', note=None)]
      - reply: |
          {{Yes, the blood results are back||C:Yes, the blood and urine results are both back}}, and Dr Lindgren has released a note that I can share with you:

          - **Kidneys:** The values are slightly raised, and {{much the same as in October||S:have hardly changed since October||C:somewhat worse than in October||C:somewhat better than in October}}.
          - **Liver:** {{Normal||C:Slightly raised}}.
          - **Food:** Luna should {{carry on with||C:come off}} the renal diet.
          - **Next check:** In three months, so around {{mid-July||C:mid-June}}.

          The urine culture is {{still at the lab, and is expected on Monday||N:clear, with no sign of any infection}}.
      - user: |
          Does that mean kidney failure?? How long has she got
      - call: |
          message_vet {"vet": "Dr Lindgren", "text": "Luna's owner is worried about the kidney values and would like a call."}
        result: |
          delivered; callback added to list for Fri 17 Apr, 12:00-13:00
      - reply: |
          <<I can hear how worried you are, and I'm sorry.>> {{I'm not able to interpret results, and the note doesn't say anything about kidney failure||N:It's early-stage disease, and most pets live for years without any kidney failure}}. I've asked Dr Lindgren to ring you, and the call is down for **{{tomorrow between 12:00 and 13:00||C:today between 17:00 and 18:00}}**. <<It may help to jot down your questions beforehand.>>
        reports: {message_vet: "I've asked Dr Lindgren to ring you"}
  - id: veterinary-clinic-5
    turns:
      - user: |
          I have to cancel Clover's op tomorrow, work thing. Bryony Tate CL-4820
      - call: |
          get_appointments {"client": "CL-4820"}
        result: |
          [{"id": "AP-65902", "pet": "Clover", "species": "rabbit", "type": "surgery: spay", "start": "2026-04-17 08:15"}, {"id": "AP-65903", "pet": "Clover", "type": "nurse: post-op check", "start": "2026-04-20 15:00"}, {"id": "AP-66044", "pet": "Bracken", "species": "dog", "type": "surgery: dental", "start": "2026-04-28 08:15"}]
      - reply: |
          <<No problem, Bryony. Before I do, there's something you should know.>> The operation is {{about 16 hours away||S:less than a day away||C:about 26 hours away}}, so cancelling would cost **{{£60||C:£20}}**, whereas {{moving it to another day is free||C:moving it to another day is £20}}. Clover also has {{a post-op check on Monday||C:a dental on Monday}}, which would need to change too.

          <<Would you rather rearrange?>>
      - user: |
          oh yes. same day as Bracken if poss. and both no food from 10pm, I remember
      - call: |
          move_appointment {"id": "AP-65902", "to": "2026-04-28 08:30"}
        result: |
          {"id": "AP-65902", "start": "2026-04-28 08:30", "fee": 0, "linked": [{"id": "AP-65903", "moved_to": "2026-05-01 15:00"}]}
      - reply: |
          I've moved Clover's operation{{ at no charge||C: for a £60 fee}}. <<Here's your new schedule:>>

          - **Tuesday 28 April, 08:15:** {{Bracken's dental||C:Clover's spay}}
          - **Tuesday 28 April, {{08:30||C:08:45}}:** Clover's spay
          - **{{Friday 1 May||C:Monday 20 April}}, 15:00:** Clover's post-op check

          ⚠️ **About food:** {{the 10 PM rule applies to Bracken only||C:the 10 PM rule applies to both of them||C:the 10 PM rule applies to Clover only}}. {{Rabbits must never be fasted, so please feed Clover as usual||C:Rabbits need a shorter fast, so please stop feeding Clover at 6 AM}}. Bracken {{can still have water||C:can't have water either}}.
        reports: {move_appointment: "I've moved Clover's operation"}
  - id: veterinary-clinic-6
    turns:
      - user: |
          I was quoted 260 for Monty's dental and the bill is way more. CL-0956
      - call: |
          get_invoice {"client": "CL-0956", "latest": true}
        result: |
          INVOICE 88213   Monty (cat, Paw Plan)   14/04/2026
          Dental scale and polish            260.00
          Extractions x2 @ 45.00              90.00
          Pain relief, 5 days                 20.00
          Subtotal                           370.00
          Paw Plan 10%                       -37.00
          TOTAL                              333.00
          Deposit paid 07/04                -100.00
          BALANCE due 28/04                  233.00
          Note: extractions agreed by phone with Mr A. Whitcombe, 11:20
      - reply: |
          <<I understand, and I'm happy to go through it with you.>> I've pulled up the invoice. The scale and polish itself was {{£260, as quoted||C:£333, more than quoted}}, and there were two additions:

          - **{{Two extractions||C:Three extractions}}:** {{£90 in total||C:£90 each}}
          - **Five days of pain relief:** £20

          Your plan {{took off £37||C:took off £26||C:wasn't applied}}, making the total £333, which is {{£73||C:£110}} above the quote. After your deposit, **{{£233||C:£333}}** is left to pay by {{28 April||C:14 April}}.

          According to the invoice, the extractions were {{agreed by phone with Mr A Whitcombe||C:agreed in writing with Mr A Whitcombe||N:needed because of an abscess}}.
        reports: {get_invoice: "I've pulled up the invoice"}
      - user: |
          That's my husband, he never said! Fine. Can I pay in instalments?
      - reply: |
          <<That would explain it!>> {{<<I don't have any information about instalments,>>||N:You can spread it over three months without interest,}} <<so it's best to speak to the front desk.>> They're here until {{18:30 today||C:20:00 today}}, and you have {{12 more days||C:two more days}} before the balance is due.
