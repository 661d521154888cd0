prompt: |
  # Orlane Language Certificates: candidate support
  Today is 18 March 2026.

  1. A registration is refunded if it was created within the last 30 days, if the centre cancelled the sitting, or if the candidate's visa was refused. Otherwise it is not.
  2. A missed exam can be resat free after illness, bereavement or jury service. Illness requires a doctor's note; the other two need no document.
  3. Mock tests included: Core 1, Plus 3, Scholar 6.
  4. A re-mark costs £40 and is open to scores below 70, except for speaking papers, which are never re-marked.
  5. Only the centre director can correct a name on a certificate. It is free.
  6. Results on hold cannot be released, even by the centre director.
  7. When a candidate changes exam, charge or refund the price difference. There is no change fee.
conversations:
  - id: rule-language-exams-1
    turns:
      - user: |
          I want to withdraw from RG-7015. Do I get a refund?
      - call: |
          registration.lookup {"ref": "RG-7015"}
        result: |
          {"created": "2026-03-09", "package": "Core", "sitting": "scheduled", "visa_refused": false, "paid_gbp": 165}
      - reply: |
          Your registration was created {{within the last 30 days||S:nine days ago||C:more than 30 days ago||C:over a month ago}}. This means you are {{eligible for a refund||C:not eligible for a refund||C:eligible for a refund only if your visa is refused}}. The £165 would be {{returned to you||C:charged to you again||N:returned to you less an administration fee}}. <<Shall I withdraw it?>>
  - id: rule-language-exams-2
    turns:
      - user: |
          Refund RG-6120 please, I only signed up recently.
      - call: |
          registration.lookup {"ref": "RG-6120"}
        result: |
          {"created": "2025-12-04", "package": "Plus", "sitting": "scheduled", "visa_refused": false, "paid_gbp": 210}
      - reply: |
          <<I'm sorry to disappoint you.>> You registered on 4 December, which is {{more than 30 days ago||C:within the past 30 days||C:still inside the refund period}}. After 30 days, we refund {{only if the centre cancels the sitting or your visa is refused||S:only for a refused visa or a sitting that the centre cancelled||C:only if the centre cancels the sitting or you have jury service||C:only if you hold the Scholar package or your visa is refused}}. {{Neither applies||C:Both apply||C:One of these applies}} to your registration.
  - id: rule-language-exams-3
    turns:
      - user: |
          I missed Saturday's exam because I had flu. What now?
      - reply: |
          <<I hope you are feeling better.>> You can resit {{at no cost||C:for £40||C:at half price}} when you miss an exam through illness. You will need to provide {{a doctor's note||S:a note from your doctor||N:a doctor's note and a signed absence form||C:no documents at all}}.
      - user: |
          And my brother missed his for jury service.
      - reply: |
          Jury service {{also qualifies||C:does not qualify||C:qualifies only Scholar candidates}} for a free resit. He {{does not need to send any document||C:needs to send his court summons||C:needs to send a doctor's note as well}}. The accepted reasons are {{illness, bereavement and jury service||C:illness, visa refusal and jury service||C:a low score, bereavement and jury service}}.
  - id: rule-language-exams-4
    turns:
      - user: |
          Can I have both my papers re-marked? Candidate 55190.
      - call: |
          results.get {"candidate": 55190}
        result: |
          paper,score,package
          speaking,58,Core
          writing,64,Core
      - reply: |
          <<Here is where each paper stands:>>

          - **Writing:** your 64 is {{below 70, so it can||S:under the limit of 70, so it can||C:above 70, so it cannot||C:below 70, so it cannot}} be re-marked.
          - **Speaking:** this {{cannot be re-marked, because speaking papers are excluded||C:cannot be re-marked, because you have the Core package||C:can be re-marked, because it is below 70}}.
          - **Cost:** a re-mark {{carries a £40 fee||C:is free of charge||N:carries a £40 fee plus postage}}.
  - id: rule-language-exams-5
    turns:
      - user: |
          My surname is misspelt on my certificate. Can you fix it?
      - reply: |
          <<I'm sorry about that.>> {{Only the centre director can||S:Nobody but the centre director can||C:Even the centre director cannot||C:Any member of staff can}} correct a name on a certificate. The correction {{will not cost you anything||C:will cost you £40||N:requires your birth certificate}}. <<Would you like help wording your request?>>
  - id: rule-language-exams-6
    turns:
      - user: |
          Why can't I see my results? Get the director to release them. 48007.
      - call: |
          candidate.get {"id": 48007}
        result: |
          Package: Scholar
          Results: ON HOLD
          Mock tests taken: 0
          Name correction: pending
      - reply: |
          Your results can't be released because {{they are on hold||C:your name correction is pending||C:you have not taken any mock tests}}. While that is the case, {{not even the centre director can release them||S:the centre director cannot release them either||C:only the centre director can release them||C:they can be released only to Scholar candidates}}. In the meantime, your package gives you {{six mock tests||C:three mock tests||C:only one mock test}}.
  - id: rule-language-exams-7
    turns:
      - user: |
          What would it cost to go from the Business exam to the General one?
      - call: |
          change.quote {"ref": "RG-7102", "to": "General"}
        result: |
          {"current": {"exam": "Business", "paid": 230}, "new": {"exam": "General", "price": 180}}
      - reply: |
          The General exam costs {{less than||C:more than||C:the same as}} the Business exam you paid for. You would {{receive a refund of £50||S:get £50 back||C:be charged an extra £50||C:need to pay the £50 difference}}. {{No change fee applies||C:A £40 change fee applies||C:A change fee applies unless you are a Scholar}}.
      - user: |
          And to Academic?
      - call: |
          change.quote {"ref": "RG-7102", "to": "Academic"}
        result: |
          {"current": {"exam": "Business", "paid": 230}, "new": {"exam": "Academic", "price": 255}}
      - reply: |
          The £230 you paid {{is not enough to cover||C:is enough to cover||C:is more than}} the Academic price of £255. For that switch, you would {{be charged an extra £25||C:receive a refund of £25||C:be charged an extra £25 plus a change fee}}.
  - id: rule-language-exams-8
    turns:
      - user: |
          Have I got any mock tests left? I'm 60233.
      - call: |
          candidate.get {"id": 60233}
        result: |
          {'package': 'Plus', 'mock_tests_taken': 1}
      - reply: |
          You are on the {{Plus||C:Core||C:Scholar}} package. It includes {{3 mock tests||C:6 mock tests||C:only 1 mock test}}. Having taken one, you {{still have two left||S:have not yet reached your allowance||C:have used your whole allowance||C:still have five left}}.
  - id: rule-language-exams-9
    turns:
      - user: |
          My sitting isn't happening, apparently. RG-5874. Refund?
      - call: |
          registration.lookup {"ref": "RG-5874"}
        result: |
          {"created": "2026-01-12", "package": "Scholar", "sitting": "cancelled_by_centre", "visa_refused": false}
      - reply: |
          You are entitled to a refund because {{the centre cancelled your sitting||C:you hold the Scholar package||C:your visa was refused}}. Your registration is {{older than 30 days||S:outside the 30-day window||C:less than 30 days old||C:inside the 30-day window}}. A sitting cancelled by the centre is {{always refunded, however long ago you registered||C:refunded only if you registered in the last 30 days||N:refunded once you return your admission slip}}.
  - id: rule-language-exams-10
    turns:
      - user: |
          I'd like my reading paper re-marked, I was hoping for 90.
      - call: |
          results.get {"candidate": 51876}
        result: |
          reading: 82 (released) | package: Core | attempt: 2
      - reply: |
          Your reading score of 82 is {{above||C:below||C:exactly at}} the re-mark threshold of 70. I {{can't request a re-mark, since your score is too high||S:can't request a re-mark for a score that high||C:can't request a re-mark, since this was your second attempt||C:can request a re-mark, since it is not a speaking paper}}. Re-marks are available {{only for scores under 70||C:for any score if you pay £40||C:only for scores over 70}}.
  - id: rule-language-exams-11
    turns:
      - user: |
          I didn't make it on Monday, my train was cancelled. Free resit? Candidate 61420.
      - call: |
          candidate.get {"id": 61420}
        result: |
          {"package": "Core", "attendance": "absent", "absence_reason": "transport", "mock_tests_taken": 1}
      - reply: |
          <<I'm sorry that happened.>> You {{don't qualify for a free resit, because transport problems are not a listed reason||C:don't qualify for a free resit, because you are on the Core package||C:qualify for a free resit, because transport problems are a listed reason}}. We offer one when the candidate {{was ill, was bereaved or had to serve on a jury||S:missed the exam through illness, bereavement or jury service||C:was ill, was refused a visa or had to serve on a jury||N:was ill, was bereaved or had to travel for work}}.
      - user: |
          Can I at least do another mock?
      - reply: |
          Your package includes {{only one mock test||S:a single mock test||C:three mock tests||C:six mock tests}}. You {{have already used that allowance||C:have not yet used that allowance||C:still have two remaining}}.
  - id: rule-language-exams-12
    turns:
      - user: |
          The embassy turned me down so I can't attend. RG-6644.
      - call: |
          registration.lookup {"ref": "RG-6644"}
        result: |
          created: 2026-02-02
          package: Plus
          sitting: scheduled
          visa_refused: true
          paid_gbp: 210
      - reply: |
          <<I'm very sorry to hear that.>> {{More than 30 days have||C:Fewer than 30 days have||C:Only two weeks have}} passed since you registered. Your fee {{is refundable on the grounds of your visa refusal||S:can be refunded because your visa was refused||C:is refundable on the grounds that the sitting was cancelled||C:is not refundable, even with a visa refusal}}. You {{need to meet just one||C:need to meet all three||C:need to meet at least two}} of the refund conditions.
