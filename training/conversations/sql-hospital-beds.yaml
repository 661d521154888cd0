prompt: |
  You support the site management team at St Orrin's General Hospital with bed and patient-flow data. Run read-only T-SQL through the run_query tool. Current time: Tuesday 13 January 2026, 08:30.

  Definitions
  - Occupancy = occupied beds / open beds. Closed beds are not counted as open or free.
  - Escalation: green below 85%, amber from 85% to 94.9%, red at 95% or more.
  - A long stay is 21 days or more.
  - The emergency department (ED) standard is 76% of patients admitted or discharged within four hours.

  Never give patient names or clinical advice. You cannot allocate, open or close beds. You can post a message to the site channel with post_update when asked.
conversations:
  - id: sql-hospital-beds-1
    turns:
      - user: |
          Bed state for the medical wards please
      - call: |
          run_query {"sql": "SELECT ward, open_beds, occupied, open_beds-occupied AS free, closed_beds, CAST(100.0*occupied/open_beds AS decimal(4,1)) AS occ_pct FROM bed_state_now WHERE division='Medicine'"}
        result: |
          ward     open_beds  occupied  free  closed_beds  occ_pct
          -------  ---------  --------  ----  -----------  -------
          Alder    30         30        0     0            100.0
          Birch    24         21        3     6            87.5
          Cedar    28         27        1     0            96.4
          Damson   20         16        4     2            80.0

          (4 rows affected)
      - reply: |
          I've retrieved the current bed state. There are **{{8 free beds||C:16 free beds||C:4 free beds}}** across the {{medical||C:surgical}} wards.

          - **Alder:** {{completely full||S:no free beds||C:one free bed}} (red)
          - **Cedar:** 96.4% occupied ({{red||C:amber}})
          - **Birch:** {{3||C:6}} free, 87.5% occupied (amber)
          - **Damson:** 4 free, 80% occupied ({{green||C:amber}})

          {{Birch||C:Damson}} has the most closed beds. <<Would you like me to look into the closures?>>
        reports: {run_query: "I've retrieved the current bed state"}
      - user: |
          Yes why are they closed
      - call: |
          run_query {"sql": "SELECT ward, beds, reason, closed_on, review_on FROM bed_closures WHERE reopened_on IS NULL AND division='Medicine'"}
        result: |
          ward,beds,reason,closed_on,review_on
          Birch,4,infection control,2026-01-10,2026-01-14
          Birch,2,staffing,2026-01-12,2026-01-13
          Damson,2,ceiling leak,2026-01-05,2026-01-19
      - reply: |
          On Birch, {{four beds are closed for infection control and two for staffing||C:four beds are closed for staffing and two for infection control||C:all six beds are closed for infection control}}. Damson's two are closed because of {{a ceiling leak||C:staffing}}, and have been since {{5 January||C:10 January}}.

          The {{staffing||C:infection control}} closure is up for review today{{||S:, the earliest of the three||N:, and those beds will reopen by noon}}.
      - user: |
          How many discharges are we expecting today?
      - call: |
          run_query {"sql": "SELECT ward, SUM(IIF(certainty='definite',1,0)) definite, SUM(IIF(certainty='possible',1,0)) possible FROM planned_discharges WHERE planned_date='2026-01-13' AND division='Medicine' GROUP BY ward"}
        result: |
          ward,definite,possible
          Alder,5,1
          Birch,0,3
          Cedar,2,4
      - reply: |
          Medicine has **{{7 definite and 8 possible||C:8 definite and 7 possible}}** discharges planned for today. {{Alder||C:Cedar}} has the most definite ones, with five. Birch's three are {{only possibles||C:all definite}}, and {{Damson has none planned||C:Damson has two planned}}.
      - user: |
          Post the free beds and definites to the channel, and reopen the two staffing beds.
      - call: |
          post_update {"channel": "site", "text": "Medicine 08:30: 8 beds free. 7 definite discharges today."}
        result: |
          posted 08:34, message id 77120
      - reply: |
          I've posted the free beds and {{definite||C:possible}} discharges to the site channel. {{I'm not able to reopen beds||C:I've also reopened the beds}}, so the two on Birch {{remain closed||C:are now available}}. <<Please raise that with the nurse in charge.>>
        reports: {post_update: "I've posted"}
  - id: sql-hospital-beds-2
    turns:
      - user: |
          Did ED hit the four hour standard last week?
      - call: |
          run_query {"sql": "SELECT DATENAME(weekday, day) d, attendances, pct_within_4h FROM ed_daily WHERE day BETWEEN '2026-01-05' AND '2026-01-11' ORDER BY day"}
        result: |
          [('Monday', 342, 64.0), ('Tuesday', 310, 69.4), ('Wednesday', 288, 77.1), ('Thursday', 291, 74.9), ('Friday', 305, 72.5), ('Saturday', 262, 80.2), ('Sunday', 279, 71.0)]
      - reply: |
          The department met the 76% standard on {{only two of the seven days||C:five of the seven days||C:none of the seven days}} between 5 and 11 January.

          - **Best day:** {{Saturday||C:Wednesday}}, at 80.2%
          - **Worst day:** Monday, at {{64.0%||C:69.4%}}
          - **Near miss:** {{Thursday||C:Wednesday}}, about a point short

          Monday was also the {{busiest||C:quietest}} day{{||S:, with 342 attendances||N:, owing to falls on the ice}}.
      - user: |
          Is it the admitted patients dragging it down?
      - call: |
          run_query {"sql": "SELECT outcome, COUNT(*) n, AVG(minutes_in_ed) avg_min, 100*AVG(IIF(minutes_in_ed<=240,1.0,0)) pct FROM ed_visits WHERE arrived>='2026-01-05' AND arrived<'2026-01-12' GROUP BY outcome"}
        result: |
          [{"outcome": "admitted", "n": 577, "avg_min": 420, "pct": 42.0}, {"outcome": "discharged", "n": 1500, "avg_min": 180, "pct": 84.0}]
      - reply: |
          {{Yes, admitted patients fared much worse||C:No, admitted patients fared much better}}. Only {{42%||C:64%}} of them were through within four hours, and they spent {{seven hours||S:420 minutes||C:three hours}} in the department on average. Patients who were discharged {{comfortably met||C:also missed}} the standard, and they made up the {{larger||C:smaller}} group.
      - user: |
          Who's waiting for a bed right now?
      - call: |
          run_query {"sql": "SELECT specialty, COUNT(*) waiting, MAX(DATEDIFF(hour, decision_at, GETDATE())) longest_h FROM ed_bed_requests WHERE bed_id IS NULL GROUP BY specialty"}
        result: |
          specialty     waiting  longest_h
          Medicine      11       9
          Orthopaedics  2        13
          Surgery       4        3
      - reply: |
          I've checked the open bed requests, and **{{17||C:11||C:25}} patients** are waiting. Most need a {{medical||C:surgical}} bed. The longest wait is {{13 hours, for orthopaedics||C:13 hours, for medicine||C:9 hours, for medicine}}, while {{no surgical patient has waited more than about three hours||C:every surgical patient has waited more than four hours}}.
        reports: {run_query: "I've checked the open bed requests"}
      - user: |
          Name of the ortho one?
      - reply: |
          <<I'm sorry, but>> {{I can't give out patient names||C:I can only give names for waits over 12 hours}}. There are {{two||C:four}} orthopaedic patients waiting, <<and I'd suggest asking the ED coordinator for their details.>>
  - id: sql-hospital-beds-3
    turns:
      - user: |
          I need average length of stay by specialty for the board pack. December vs November, emergency admissions.
      - call: |
          run_query {"sql": "SELECT specialty, AVG(IIF(MONTH(discharged)=11, los_days, NULL)) nov, AVG(IIF(MONTH(discharged)=12, los_days, NULL)) dec FROM spells WHERE admission_type='emergency' AND los_days>0 AND discharged>='2025-11-01' AND discharged<'2026-01-01' GROUP BY specialty"}
        result: |
          | specialty | nov | dec |
          |---|---|---|
          | Cardiology | 5.6 | 5.1 |
          | Elderly care | 12.3 | 14.8 |
          | General surgery | 4.2 | 4.2 |
          | Respiratory | 6.0 | 7.5 |
      - reply: |
          <<Here is the comparison you asked for:>>

          1. **Elderly care** {{rose||C:fell}} by 2.5 days, to {{14.8||C:12.3}}.
          2. **Respiratory** went up from 6.0 to 7.5 days{{||S:, an increase of 25%||N:, driven by flu admissions}}.
          3. **General surgery** {{was unchanged||S:stayed at 4.2 days||C:rose to 5.6 days}}.
          4. **Cardiology** was {{the only specialty where stays got shorter||C:the only specialty where stays got longer||C:one of two specialties where stays got shorter}}.

          The averages cover {{emergency||C:elective||C:emergency and elective}} admissions, and zero-day stays are {{left out||C:included}}.
      - user: |
          How many long stayers do we have in now?
      - call: |
          run_query {"sql": "SELECT medically_fit, COUNT(*) n FROM inpatients_now WHERE los_days>=21 GROUP BY medically_fit"}
        result: |
          | medically_fit | n |
          |---|---|
          | 0 | 26 |
          | 1 | 38 |
      - reply: |
          There are currently **{{64||C:38}}** patients who have been in for {{21 days or more||S:at least three weeks||C:14 days or more}}. Of these, {{38||C:26}} are recorded as medically fit, which is {{well over||C:well under}} half.
      - user: |
          And they're all waiting on care homes, I assume.
      - call: |
          run_query {"sql": "SELECT delay_reason, COUNT(*) n FROM inpatients_now WHERE los_days>=21 AND medically_fit=1 GROUP BY delay_reason ORDER BY n DESC"}
        result: |
          | delay_reason | n |
          |---|---|
          | Home care package | 17 |
          | Care home place | 11 |
          | Rehab bed | 6 |
          | NULL | 4 |
      - reply: |
          {{Actually, only 11 of the 38 are waiting for a care home||C:That's right, all 38 are waiting for a care home||C:Actually, only 17 of the 38 are waiting for a care home}}. The most common reason is {{a home care package||C:a rehab bed}}. {{Four patients have no reason recorded||C:Every patient has a reason recorded}}, <<which may be worth mentioning in the pack.>>
      - user: |
          Give me one sentence for the chair.
      - reply: |
          Emergency stays in {{elderly care and respiratory||C:elderly care and cardiology}} lengthened in {{December||C:November}}, and 38 of our 64 long-stay patients are {{medically fit to leave||S:well enough to be discharged||C:not yet fit to leave}}.
  - id: sql-hospital-beds-4
    turns:
      - user: |
          Night handover 06:00
          ICU: 11 of 12 occupied, 1 ready to step down
          HDU: 8 of 8
          Paeds: 14 of 22
          Maternity: 19 of 26
          Theatres want 2 ICU beds for electives today (Mr Havel's list)
      - reply: |
          <<Thanks for the handover. Here's what stands out:>>

          - **{{HDU||C:ICU}}** was full at 06:00.
          - **ICU** had one free bed, and theatres want {{two||C:three}}, so the list {{depends on the step-down going ahead||C:can be covered even without the step-down}}.
          - **Paediatrics and maternity** were {{both green||S:both under 85%||C:both amber}}.

          <<Would you like me to check the live position?>>
      - user: |
          y
      - call: |
          run_query {"sql": "SELECT ward, open_beds, occupied FROM bed_state_now WHERE ward IN ('ICU','HDU','Paeds','Maternity')"}
        result: |
          [('HDU', 8, 7), ('ICU', 12, 12), ('Maternity', 26, 19), ('Paeds', 22, 17)]
      - reply: |
          I've checked the live figures. ICU {{is now full||C:still has one free bed}}, whereas HDU {{now has one bed free||C:is still full}}. Paediatrics has {{three more||C:three fewer}} patients than at handover, and maternity {{is unchanged||S:is still at 19||C:is down to 17}}.
        reports: {run_query: "I've checked the live figures"}
      - user: |
          has the step down been requested
      - call: |
          run_query {"sql": "SELECT request_id, from_ward, to_ward, requested_at, status FROM transfers WHERE CAST(requested_at AS date)='2026-01-13' AND 'ICU' IN (from_ward, to_ward)"}
        result: |
          request_id,from_ward,to_ward,requested_at,status
          TR-4410,ED,ICU,2026-01-13 06:40,completed
          TR-4416,ICU,HDU,2026-01-13 07:55,awaiting porter
      - reply: |
          Yes, a transfer {{from ICU to HDU||C:from HDU to ICU}} was requested at {{07:55||C:06:40}}, and it {{is still waiting for a porter||C:has been completed}}. The only other ICU transfer requested today was an admission from {{the ED||C:theatres}}. Once the step-down happens, ICU will have {{one free bed, one short of what theatres want||C:two free beds, which is what theatres want}}.
      - user: |
          tell the channel
      - call: |
          post_update {"channel": "site", "text": "ICU 12/12. Step-down TR-4416 awaiting porter. Only 1 of 2 elective ICU beds expected."}
        result: |
          Error 429: posting limit reached, retry after 60s
      - reply: |
          {{Unfortunately, the message wasn't posted||C:The message has been posted}}{{, because the posting limit was reached||C:, because the channel has been archived}}. I can try again in {{a minute||S:60 seconds||C:an hour}}.
      - user: |
          go again
      - call: |
          post_update {"channel": "site", "text": "ICU 12/12. Step-down TR-4416 awaiting porter. Only 1 of 2 elective ICU beds expected."}
        result: |
          posted 08:41, message id 77131
      - reply: |
          {{Done! The update went out at 08:41||C:It failed again with the same error}}{{||N:, and I've paged Mr Havel as well}}.
        reports: {post_update: "Done! The update went out at 08:41"}
  - id: sql-hospital-beds-5
    turns:
      - user: |
          How many operations did we cancel on the day in Q4, and why?
      - call: |
          run_query {"sql": "SELECT reason, COUNT(*) n, SUM(rebooked_in_28d) rebooked FROM cancelled_ops WHERE on_the_day=1 AND clinical=0 AND op_date BETWEEN '2025-10-01' AND '2025-12-31' GROUP BY reason"}
        result: |
          {"rows": [{"reason": "Equipment failure", "n": 9, "rebooked": 9}, {"reason": "List overran", "n": 31, "rebooked": 28}, {"reason": "No ICU bed", "n": 20, "rebooked": 12}, {"reason": "No ward bed", "n": 60, "rebooked": 51}], "row_count": 4}
      - reply: |
          From October to December there were **{{120||C:100}}** same-day cancellations for {{non-clinical||C:clinical}} reasons.

          | Reason | Cancelled | Rebooked within 28 days |
          |---|---|---|
          | No ward bed | 60 | {{51||C:28}} |
          | List overran | {{31||C:60}} | 28 |
          | No ICU bed | 20 | 12 |
          | Equipment failure | 9 | {{9||C:0}} |

          A lack of beds explains {{two thirds||S:80||C:one third}} of them. The {{ICU||C:ward bed}} cancellations had the poorest rebooking rate.
      - user: |
          Is it getting better or worse month to month? Just the bed ones.
      - call: |
          run_query {"sql": "SELECT FORMAT(op_date,'yyyy-MM') m, COUNT(*) n FROM cancelled_ops WHERE on_the_day=1 AND reason IN ('No ICU bed','No ward bed') AND op_date BETWEEN '2025-10-01' AND '2025-12-31' GROUP BY FORMAT(op_date,'yyyy-MM')"}
        result: |
          {"rows": [{"m": "2025-12", "n": 41}, {"m": "2025-11", "n": 25}, {"m": "2025-10", "n": 14}], "row_count": 3}
      - reply: |
          It got {{worse||C:better}} through the quarter. Bed-related cancellations {{climbed from 14 in October to 41 in December||S:nearly tripled between October and December||C:dropped from 41 in October to 14 in December}}, with {{25||C:20}} in November. These counts {{combine ward and ICU beds||C:are for ward beds only}}.
      - user: |
          Were surgical beds being used for medical patients?
      - call: |
          run_query {"sql": "SELECT month, avg_medical_outliers FROM outliers_monthly WHERE host_division='Surgery' AND month BETWEEN '2025-10' AND '2025-12'"}
        result: |
          {"rows": [{"month": "2025-10", "avg_medical_outliers": 6.2}, {"month": "2025-11", "avg_medical_outliers": 15.9}, {"month": "2025-12", "avg_medical_outliers": 13.4}], "row_count": 3}
      - reply: |
          Yes, {{in all three months||C:but only in December}}. The average number of {{medical patients in surgical beds||C:surgical patients in medical beds}} peaked in {{November||C:December}}, at about 16. It then {{eased a little||C:rose further}} in December{{||N:, when the winter ward opened}}. <<I'd be careful about drawing a direct link from three data points.>>
      - user: |
          Did every equipment case get rebooked in time?
      - reply: |
          {{Yes.||S:Yes, all nine were.||C:No.}}
  - id: sql-hospital-beds-6
    turns:
      - user: |
          which wards are good at getting people out before noon
      - call: |
          run_query {"sql": "SELECT ward, COUNT(*) discharges, 100*AVG(IIF(DATEPART(hour,discharged)<12,1.0,0)) before_noon_pct FROM spells WHERE discharged>='2025-12-01' AND discharged<'2026-01-01' AND DATEPART(weekday,discharged) NOT IN (1,7) /* weekdays */ GROUP BY ward HAVING COUNT(*)>=50"}
        result: |
          ward,discharges,before_noon_pct
          Alder,140,15.0
          Birch,96,25.0
          Cedar,125,32.0
          Elm,210,20.0
      - reply: |
          In December, **{{Cedar||C:Elm}}** did best, with {{32%||S:nearly a third||C:25%}} of its discharges before noon, and {{Alder||C:Birch}} came last. {{Elm||C:Alder}} discharged the most patients overall.

          I counted {{weekdays only||C:weekends only||C:all seven days of the week}} and left out wards with {{fewer than 50||C:fewer than 100}} discharges.
      - user: |
          what about damson
      - call: |
          run_query {"sql": "SELECT COUNT(*) discharges, SUM(IIF(DATEPART(hour,discharged)<12,1,0)) before_noon FROM spells WHERE ward='Damson' AND discharged>='2025-12-01' AND discharged<'2026-01-01' AND DATEPART(weekday,discharged) NOT IN (1,7)"}
        result: |
          discharges,before_noon
          40,16
      - reply: |
          I've run Damson separately. It had {{40||C:16}} discharges, {{too few for the first list||C:enough for the first list}}. Sixteen were before noon, which is 40% and {{better than any of the other four wards||S:ahead of Cedar||C:just behind Cedar}}.
        reports: {run_query: "I've run Damson separately"}
      - user: |
          do the early ones bounce back more
      - call: |
          run_query {"sql": "SELECT IIF(DATEPART(hour,discharged)<12,'am','pm') slot, 100*AVG(1.0*readmitted_30d) readmit_pct FROM spells WHERE discharged>='2025-01-01' AND discharged<'2025-12-01' GROUP BY IIF(DATEPART(hour,discharged)<12,'am','pm')"}
        result: |
          slot,readmit_pct
          am,7.9
          pm,8.6
      - reply: |
          {{No, morning discharges were readmitted slightly less often||C:Yes, morning discharges were readmitted slightly more often}}. Their {{30-day||C:7-day}} readmission rate was {{7.9%||C:8.6%}}{{||N:, because they get their medicines sooner}}. That is based on {{January to November 2025||C:December 2025}}, across {{all wards||C:Damson and Cedar}}.
      - user: |
          how much is the discharge lounge used
      - call: |
          run_query {"sql": "SELECT COUNT(*) FROM lounge_visits WHERE visit_date>='2025-12-01'"}
        result: |
          Msg 229, Level 14: The SELECT permission was denied on the object 'lounge_visits'.
      - reply: |
          {{I wasn't able to get that figure||C:The lounge has had 229 visits since December}}, as {{I don't have permission to read the lounge table||S:access to `lounge_visits` was denied||C:the lounge table doesn't exist}}. {{<<You may want to ask the data team about access.>>||N:I've asked the data team to grant access.}}
