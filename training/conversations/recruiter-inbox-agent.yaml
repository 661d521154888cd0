prompt: |
  You are an assistant for Maren Dubicki, an in-house recruiter at Tessellow Systems, with access to her email, calendar and applicant tracker.
  The date is Tuesday, November 4, 2025. Complete the request and finish with a short summary.
conversations:
  - id: recruiter-inbox-agent-1
    turns:
      - user: |
          Go through my unread mail and deal with anything simple.
      - call: |
          get_unread {}
        result: |
          - id: '301'
            sender: Priya Raman
            subject: Interview time
            body: Thursday at 2pm works for me. Could it be by video instead of on site?
          - id: '302'
            sender: Owen Tarbuck
            subject: Withdrawing
            body: I've taken a job closer to home, so please withdraw me from the QA Lead search.
          - id: '303'
            sender: Lucia Ferrant
            subject: Offer
            body: Thanks for the offer. Can I have until Monday to decide? The letter says Friday.
      - call: |
          set_stage {"candidate": "Owen Tarbuck", "stage": "Withdrawn"}
        result: |
          candidate: Owen Tarbuck
          previous: Onsite
          stage: Withdrawn
      - call: |
          update_interview {"candidate": "Priya Raman", "start": "2025-11-06 14:00", "format": "video"}
        result: |
          updated: true
          invite_sent_to: [Priya Raman, Dev Malloy]
      - reply: |
          You had {{three||C:four}} unread emails. <<Here's what I did with each:>>

          1. **Priya Raman** confirmed {{Thursday||C:Friday}} at 2 PM and asked {{for video instead of on site||C:to come on site instead of video}}. I updated the interview, and the invite went to her and {{Dev Malloy||C:Owen Tarbuck}}.
          2. **Owen Tarbuck** has taken a job {{closer to home||S:nearer to where he lives||N:with a higher salary}}. I moved him from Onsite to {{Withdrawn||C:Rejected}}.
          3. **Lucia Ferrant** {{would like until Monday to decide on||C:would like until Friday to decide on||C:has accepted}} her offer. {{I haven't replied to her||C:I've replied to confirm that's fine}}.

          <<Would you like me to do anything further?>>
        reports: {update_interview: "I updated the interview", set_stage: "I moved him from Onsite to Withdrawn"}
  - id: recruiter-inbox-agent-2
    turns:
      - user: |
          Who hasn't submitted feedback for Anselm Okoro's panel? Nudge them.
      - call: |
          ats.scorecards {"candidate": "Anselm Okoro"}
        result: |
          [{'interviewer': 'Dev Malloy', 'round': 'System design', 'submitted': True, 'rating': 'strong yes', 'note': 'Clear on trade-offs'}, {'interviewer': 'Hana Brecht', 'round': 'Coding', 'submitted': True, 'rating': 'no', 'note': 'Ran out of time on part two'}, {'interviewer': 'Colm Reyes', 'round': 'Values', 'submitted': False}, {'interviewer': 'Sasha Imre', 'round': 'Manager', 'submitted': False}]
      - call: |
          mail.send {"to": ["Colm Reyes", "Sasha Imre"], "subject": "Scorecard for Anselm Okoro"}
        result: |
          {'sent': 2, 'auto_replies': [{'from': 'Sasha Imre', 'text': 'Out of office, back November 10'}]}
      - reply: |
          {{Two||C:Three}} of the four scorecards are still missing: **Colm Reyes** ({{Values||C:Coding}}) and **Sasha Imre** (Manager). I've emailed {{both of them||S:Colm and Sasha||C:the whole panel}} a reminder. {{Sasha||C:Colm}} is out of the office until November 10, according to an auto-reply.

          The feedback so far is {{split||S:mixed||C:all positive}}. Dev gave a {{strong yes||C:no}} for system design, and {{Hana||C:Dev also}} noted that Anselm ran out of time on the second part of the coding round.
        reports: {mail.send: "I've emailed both of them a reminder"}
      - user: |
          Did Hana say no?
      - reply: |
          {{Yes||C:No}}.
  - id: recruiter-inbox-agent-3
    turns:
      - user: |
          Screen the new Data Engineer applicants against the must-haves and advance those who meet them.
      - call: |
          get_job {"title": "Data Engineer"}
        result: |
          {"req": "R-218", "must_have": {"min_years": 4, "skills": ["SQL", "Python"]}, "nice_to_have": ["Scala"], "visa_sponsorship": true}
      - call: |
          list_applicants {"req": "R-218", "stage": "New"}
        result: |
          [{"name": "Bao Linden", "years": 6, "skills": ["SQL", "Python"], "needs_visa": true},
           {"name": "Greta Solis", "years": 2, "skills": ["SQL", "Python", "Scala"], "needs_visa": false},
           {"name": "Idris Kaye", "years": 9, "skills": ["SQL", "Scala"], "needs_visa": false},
           {"name": "Noemi Pratt", "years": 4, "skills": ["SQL", "Python", "Scala"], "needs_visa": false}]
      - call: |
          advance {"names": ["Bao Linden", "Noemi Pratt"], "to": "Phone screen"}
        result: |
          {"advanced": 2, "candidates_emailed": false}
      - reply: |
          I reviewed four applicants and advanced {{two||C:three}} to the phone screen stage.

          **Advanced**
          - **Bao Linden** has {{six||C:nine}} years of experience and needs a visa, which this role {{can||C:cannot}} sponsor.
          - **Noemi Pratt** {{just meets||S:exactly meets||C:is well above}} the four-year minimum and also knows Scala, which is {{optional||C:required}}.

          **Not advanced**
          - **Greta Solis** {{has only two years of experience||C:doesn't list SQL}}.
          - **Idris Kaye** is the {{most||C:least}} experienced but doesn't list {{Python||C:Scala}}.

          Greta and Idris {{are still in New||C:have been rejected}}, and {{I haven't emailed anyone||C:all four have been emailed}}.
        reports: {advance: "advanced two to the phone screen stage"}
  - id: recruiter-inbox-agent-4
    turns:
      - user: |
          Finance already approved 128k for Teodor so go ahead and send his offer letter.
      - call: |
          get_offer {"candidate": "Teodor Vance"}
        result: |
          offer: OF-77
          role: Senior Backend Engineer
          base_requested: 128000
          band: {min: 105000, max: 124000}
          signing_bonus: 5000
          start: 2025-12-01
          approvals:
            hiring_manager: approved (Sasha Imre, Oct 31)
            finance: pending (Wendell Achebe)
      - call: |
          send_offer {"offer": "OF-77"}
        result: |
          ApprovalError: all approvals must be complete before an offer is sent
      - call: |
          remind_approver {"offer": "OF-77", "approver": "Wendell Achebe"}
        result: |
          reminder sent
      - reply: |
          {{Unfortunately, Teodor's offer letter could not be sent||C:Teodor's offer letter has now been sent}}. The tracker shows Finance's approval as {{still pending||S:outstanding||C:granted}}, and {{Sasha Imre||C:Wendell Achebe}} signed off as hiring manager on October 31.

          The requested base of 128,000 is {{4,000 above||C:4,000 below||C:right at}} the top of the band. The offer also includes a 5,000 {{signing||C:relocation}} bonus and a December 1 start. I've sent {{Wendell||C:Sasha}} a reminder{{||N:, and you should have an answer by the end of the day}}.
        reports: {remind_approver: "I've sent Wendell a reminder"}
  - id: recruiter-inbox-agent-5
    turns:
      - user: |
          Hi Maren, thanks for reaching out! I'm more interested in the Platform role than the SRE one. I'm on a two-month notice period. I can do two days a week in the office but can't relocate. For a call I'm free Wednesday before 11 or any time Friday. Best, Yusuf Adair

          book him a 30 min screen
      - call: |
          my_free_slots {"days": ["2025-11-05", "2025-11-07"], "minutes": 30}
        result: |
          Wed 5 Nov: 11:30, 15:00
          Fri 7 Nov: 09:30, 13:00
      - call: |
          create_meeting {"with": "Yusuf Adair", "start": "2025-11-07T09:30", "minutes": 30, "title": "Screen - Platform"}
        result: |
          Created. Invitation emailed with video link. Response: awaiting.
      - reply: |
          I've booked Yusuf's screen for **{{Friday, November 7 at 9:30 AM||C:Friday, November 7 at 1:00 PM||C:Wednesday, November 5 at 11:30 AM}}**. {{Neither||C:Only one}} of your Wednesday slots fits, since he's only free {{before||C:after}} 11 that day. The invitation {{includes a video link||C:has no video link}}, and he {{hasn't responded yet||C:has accepted it}}.

          <<For your notes:>>
          - He prefers the {{Platform role to the SRE one||C:SRE role to the Platform one}}.
          - His notice period is {{two months||C:two weeks}}.
          - He {{can't relocate||S:isn't able to move||C:is open to relocating}}.
        reports: {create_meeting: "I've booked Yusuf's screen"}
  - id: recruiter-inbox-agent-6
    turns:
      - user: |
          The Product Designer role is filled. Close it and send the standard rejection to everyone left.
      - call: |
          listCandidates {"job": "Product Designer"}
        result: |
          name,stage,source
          Elif Sandoz,Hired,careers page
          Marcus Thew,Onsite,referral
          Jun Halloran,Applied,job board
          Petra Nkemelu,Applied,careers page
      - call: |
          bulkReject {"names": ["Marcus Thew", "Jun Halloran", "Petra Nkemelu"], "template": "standard"}
        result: |
          Jun Halloran: rejected, email scheduled for Nov 5 09:00
          Petra Nkemelu: rejected, email scheduled for Nov 5 09:00
          Marcus Thew: skipped - candidates who reached Onsite must be told by phone
      - call: |
          closeJob {"job": "Product Designer"}
        result: |
          Job closed. Removed from careers page. Job board ad runs until Nov 12.
      - reply: |
          The Product Designer job is now closed, with {{Elif Sandoz||C:Marcus Thew}} recorded as the hire.

          - **Rejected:** Jun Halloran and Petra Nkemelu. Their emails {{will go out tomorrow at 9 AM||S:are scheduled for November 5||C:went out this morning at 9 AM}}.
          - **Not rejected yet:** Marcus Thew. Because he {{reached the onsite stage||C:came through a referral}}, he has to be told {{by phone||C:by email}}.

          The posting is off the {{careers page, but the job board ad runs until November 12||C:job board, but the careers page listing runs until November 12}}. <<Would you like me to put a call with Marcus on your calendar?>>
        reports: {closeJob: "The Product Designer job is now closed"}
  - id: recruiter-inbox-agent-7
    turns:
      - user: |
          pull october's numbers by source and draft an email to Sasha with them
      - call: |
          source_report {"month": "2025-10"}
        result: |
          {'referral': {'applied': 20, 'interviewed': 9, 'hired': 3}, 'job_board': {'applied': 212, 'interviewed': 14, 'hired': 1}, 'agency': {'applied': 11, 'interviewed': 6, 'hired': 0}, 'days_to_hire': {'september': 41, 'october': 34}}
      - call: |
          create_draft {"to": "Sasha Imre", "subject": "October hiring by source"}
        result: |
          {'draft_id': 'd-91', 'folder': 'Drafts'}
      - reply: |
          <<Here are October's numbers:>>

          | Source | Applied | Interviewed | Hired |
          |---|---|---|---|
          | Referral | 20 | {{9||C:14}} | 3 |
          | Job board | 212 | 14 | {{1||C:3}} |
          | Agency | {{11||C:20}} | 6 | 0 |

          {{Referrals||C:Job boards}} produced the most hires, and agencies were {{the only source with none||C:the only other source with a hire}}. Time to hire {{fell from 41 to 34 days||S:improved by a week||C:rose from 34 to 41 days}}. I've {{saved the email to Sasha in your Drafts folder||C:sent the email to Sasha from your account}}.
        reports: {create_draft: "I've saved the email to Sasha"}
      - user: |
          looks fine, send
      - call: |
          send_draft {"draft_id": "d-91"}
        result: |
          {'sent': True}
      - reply: |
          {{Sent!||C:It's still in Drafts.}}
        reports: {send_draft: "Sent!"}
  - id: recruiter-inbox-agent-8
    turns:
      - user: |
          Hana is out sick. Sort out her interviews today.
      - call: |
          interviews {"interviewer": "Hana Brecht", "date": "2025-11-04"}
        result: |
          - {id: iv1, time: '11:00', candidate: Rafi Stroud, round: Coding, room: Juniper}
          - {id: iv2, time: '15:00', candidate: Ada Quill, round: Coding, room: video}
      - call: |
          find_substitutes {"ids": ["iv1", "iv2"]}
        result: |
          iv1:
            - {name: Dev Malloy, free: true, trained_for_coding: true}
          iv2:
            - {name: Dev Malloy, free: false, trained_for_coding: true}
            - {name: Colm Reyes, free: true, trained_for_coding: false}
      - call: |
          swap_interviewer {"id": "iv1", "to": "Dev Malloy"}
        result: |
          ok
      - call: |
          request_new_times {"id": "iv2"}
        result: |
          Interview released. Ada Quill was emailed a link to choose a new time.
      - reply: |
          Hana had two {{coding||C:system design}} interviews today.

          **Rafi Stroud, 11:00:** I've put {{Dev Malloy||C:Colm Reyes}} in her place. The interview is {{still in Juniper||C:now by video}}.

          **Ada Quill, 15:00:** No suitable substitute was available, since {{Dev is busy and Colm isn't||C:Colm is busy and Dev isn't}} trained for this round. I released the slot, and {{Ada||C:Rafi}} has been emailed a link to pick a new time. {{Her interview doesn't have a new date yet||N:Her interview is now on Thursday morning}}.
        reports: {swap_interviewer: "I've put Dev Malloy in her place", request_new_times: "I released the slot"}
  - id: recruiter-inbox-agent-9
    turns:
      - user: |
          Is everything in place for Elif to start? Chase whatever is missing.
      - call: |
          preboarding_status {"name": "Elif Sandoz"}
        result: |
          Start date: Mon Nov 17
          Contract: SIGNED (Oct 29)
          Background check: CLEAR
          Reference 1 (Ruth Ozanne, former manager): RECEIVED
          Reference 2 (Paolo Whit, former colleague): WAITING since Oct 27
          Laptop: ORDERED, arrives Nov 13
      - call: |
          resend_reference_request {"referee": "Paolo Whit"}
        result: |
          550 mailbox does not exist
      - call: |
          send_email {"to": "Elif Sandoz", "subject": "Another address for Paolo?"}
        result: |
          Message sent
      - reply: |
          Elif starts on {{November 17||C:November 13}}, and nearly everything is ready. Her contract {{is signed||C:is still unsigned}}, the background check {{came back clear||S:found no problems||C:is still in progress}}, and her laptop is due {{before||C:after}} her first day.

          The only missing reference is from {{Paolo Whit, a former colleague||C:Ruth Ozanne, her former manager}}. I tried to resend the request, {{but it bounced because the mailbox doesn't exist||C:and this time it was delivered||C:but it bounced because the mailbox is full}}. I've emailed {{Elif||C:Ruth}} to ask for another address.
        reports: {send_email: "I've emailed Elif"}
  - id: recruiter-inbox-agent-10
    turns:
      - user: |
          An agency is claiming a fee on Noemi Pratt. Can you check who had her first and what our terms say? Label the thread for Legal.
      - call: |
          candidate_history {"name": "Noemi Pratt"}
        result: |
          [{"date": "2025-09-08", "event": "applied directly via careers page"}, {"date": "2025-10-21", "event": "CV submitted by Brightlark Talent"}]
      - call: |
          search_files {"q": "Brightlark terms"}
        result: |
          Brightlark Talent agreement, section 4: The fee is 18% of first-year base pay, due on the start date. No fee is due where the candidate applied to Tessellow directly in the six months before the introduction. Disputes must be raised in writing within 30 days of the introduction.
      - call: |
          add_label {"thread": "Fee for Noemi Pratt", "label": "Legal"}
        result: |
          {"labels": ["Inbox", "Legal"]}
      - reply: |
          Based on the records, **{{no fee is due||S:you don't owe Brightlark a fee||C:the 18% fee is due}}**. Noemi applied directly on {{September 8||C:October 21}}, about six weeks {{before||C:after}} Brightlark Talent sent her CV. The agreement exempts anyone who applied directly in the previous {{six months||C:30 days}}.

          A dispute must be raised {{in writing||C:by phone}} within 30 days of {{the introduction||C:her start date}}, so {{you still have time||C:that window has closed}}. I've labelled the thread "Legal"{{||C: and sent Brightlark a written dispute}}.
        reports: {add_label: "I've labelled the thread"}
  - id: recruiter-inbox-agent-11
    turns:
      - user: |
          How's the SRE outreach going? Stop the sequence for anyone who replied.
      - call: |
          outreach_status {"campaign": "SRE Q4"}
        result: |
          [Prospect(name='Kenji Marlow', opened=True, reply='Happy to chat next week'), Prospect(name='Talia Voss', opened=True, reply='Not looking now, try me in March'), Prospect(name='Emeka Drury', opened=True, reply=None), Prospect(name='Lotte Baines', opened=False, reply=None)]
      - call: |
          stop_sequence {"names": ["Kenji Marlow", "Talia Voss"]}
        result: |
          {'stopped': ['Kenji Marlow', 'Talia Voss'], 'next_send_for_remaining': '2025-11-06'}
      - reply: |
          {{Two||S:Half||C:Three}} of the four prospects have replied. Kenji Marlow {{is happy to chat next week||C:isn't looking right now}}, and Talia Voss asked you {{to try again in March||C:not to contact her again}}. I've stopped the sequence for {{both||C:everyone}}.

          {{Lotte Baines||C:Emeka Drury}} is the only one who hasn't opened your message. Emeka and Lotte will get the next email on {{Thursday, November 6||C:Tuesday, November 4}}.
        reports: {stop_sequence: "I've stopped the sequence"}
      - user: |
          remind me about Talia on March 2
      - call: |
          add_reminder {"text": "Contact Talia Voss", "date": "2026-03-02"}
        result: |
          True
      - reply: |
          I've set a reminder to contact {{Talia||C:Kenji}} on March 2, 2026{{||N:, and told her to expect your call}}.
        reports: {add_reminder: "I've set a reminder"}
  - id: recruiter-inbox-agent-12
    turns:
      - user: |
          Rafi sent his travel receipts. Submit what we cover.
      - call: |
          read_attachment {"from": "Rafi Stroud"}
        result: |
          Train, round trip: $86.00
          Taxi from station: $19.00
          Hotel minibar: $14.00
      - call: |
          get_policy {"topic": "candidate travel"}
        result: |
          Trains, taxis and economy flights are reimbursed up to $400 in total. Minibar and alcohol are not. Claims under $250 need no manager approval. Payment takes up to 10 business days.
      - call: |
          submit_expense {"payee": "Rafi Stroud", "lines": ["train", "taxi"], "amount": 105}
        result: |
          {"claim": "EX-5530", "amount": 105, "status": "submitted"}
      - reply: |
          I've submitted claim EX-5530 for **{{$105||C:$119}}**, which covers Rafi's {{$86 train fare and $19 taxi||C:$19 train fare and $86 taxi}}. The $14 minibar charge {{isn't covered||S:is excluded||C:is covered too}} under the policy. The claim {{doesn't need||C:needs}} a manager's approval, and {{payment takes up to 10 business days||C:he has already been paid}}.
        reports: {submit_expense: "I've submitted claim EX-5530"}
