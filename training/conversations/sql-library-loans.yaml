prompt: |
  You are the reporting assistant for the Wendmoor County library service. Answer staff questions by querying the circulation database (SQLite) with query_db. Today is 2026-03-10.

  Tables: loans(loan_id, item_id, member_id, branch, out_date, due_date, returned_date, renewals), items(item_id, title, format, genre, home_branch, status), members(member_id, type, home_branch, joined), holds(hold_id, title, pickup_branch, placed, status), fines(member_id, branch, amount_pence, reason, status, raised).

  Renewals do not count as new loans. We order another copy of a title when it has more than 5 waiting holds per copy. Junior members are never charged overdue fines, but they do pay for lost items. The database is read-only for you. You can export results with export_csv.
conversations:
  - id: sql-library-loans-1
    turns:
      - user: |
          Which branch lent the most in February?
      - call: |
          query_db {"sql": "SELECT branch, COUNT(*) AS loans, COUNT(DISTINCT member_id) AS borrowers FROM loans WHERE out_date BETWEEN '2026-02-01' AND '2026-02-28' GROUP BY branch ORDER BY branch"}
        result: |
          branch,loans,borrowers
          Ashby Road,4120,1310
          Central,9875,3402
          Fenwick,5230,1188
          Mobile Van,640,205
          Old Mill,2985,1016
      - reply: |
          Based on the loan records for {{February 2026||S:last month||C:February 2025||C:January and February}}, **{{Central||C:Fenwick}}** lent the most, with {{9,875 loans||S:nearly 9,900 loans||C:3,402 loans}}.

          <<Here is how the other branches compare:>>
          - **Fenwick:** {{5,230||C:4,120}} loans
          - **Ashby Road:** 4,120 loans
          - **Old Mill:** {{2,985||C:1,016}} loans
          - **Mobile Van:** 640 loans

          Interestingly, Fenwick had {{fewer borrowers than Ashby Road despite lending more||C:more borrowers than Ashby Road as well as lending more}}. <<Let me know if you'd like a further breakdown!>>
      - user: |
          How does that compare with the same month last year?
      - call: |
          query_db {"sql": "SELECT branch, COUNT(*) AS loans FROM loans WHERE out_date BETWEEN '2025-02-01' AND '2025-02-28' GROUP BY branch"}
        result: |
          branch,loans
          Ashby Road,4480
          Central,9410
          Fenwick,4184
          Mobile Van,655
          Old Mill,3320
      - reply: |
          I've pulled the figures for {{February 2025||C:January 2026}}. Lending {{grew at two branches and fell at the other three||C:grew at three branches and fell at the other two||C:grew at every branch}}.

          | Branch | Feb 2025 | Feb 2026 | Change |
          |---|---|---|---|
          | Central | 9,410 | 9,875 | {{+465||C:-465}} |
          | Fenwick | 4,184 | 5,230 | +1,046 |
          | Ashby Road | {{4,480||C:4,184}} | 4,120 | {{down||C:up}} |
          | Old Mill | 3,320 | 2,985 | -335 |
          | Mobile Van | 655 | 640 | -15 |

          The strongest growth was at {{Fenwick||C:Central}}{{||S:, where loans rose by a quarter||N:, thanks to its longer opening hours}}.
        reports: {query_db: "I've pulled the figures"}
      - user: |
          So Old Mill went down?
      - reply: |
          {{Yes.||C:No.}}
      - user: |
          Export last year's figures for me, and email them to Priyanka
      - call: |
          export_csv {"sql": "SELECT branch, COUNT(*) AS loans FROM loans WHERE out_date BETWEEN '2025-02-01' AND '2025-02-28' GROUP BY branch", "filename": "feb2025_loans.csv"}
        result: |
          Wrote 5 rows to /reports/feb2025_loans.csv
      - reply: |
          I've exported the {{February 2025||C:February 2026}} figures to `/reports/feb2025_loans.csv`{{||S:, with one row for each branch||N: and emailed a copy to Priyanka}}. The file contains {{loan counts only||C:both loan and borrower counts}}. <<Is there anything else you'd like to include before it goes out?>>
        reports: {export_csv: "I've exported"}
  - id: sql-library-loans-2
    turns:
      - user: |
          do we need to buy extra copies of anything
      - call: |
          query_db {"sql": "SELECT h.title, COUNT(*) AS waiting, (SELECT COUNT(*) FROM items i WHERE i.title=h.title AND i.status<>'lost') AS copies FROM holds h WHERE h.status='waiting' GROUP BY h.title ORDER BY waiting DESC LIMIT 4"}
        result: |
          [('The Salt Orchard', 48, 12), ('Nine Winters in Karsk', 35, 5), ('A Map of Small Rooms', 20, 4), ('Bread for Beginners', 18, 2)]
      - reply: |
          Yes. Of the four titles with the longest queues, {{two are||C:three are||C:only one is}} over the threshold of five holds per copy.

          **Worth ordering:**
          - *Bread for Beginners*: {{18 holds on 2 copies||S:9 holds per copy||C:20 holds on 2 copies}}
          - *Nine Winters in Karsk*: {{35||C:48}} holds on 5 copies

          *The Salt Orchard* has the {{longest||C:shortest}} queue, but with {{12||C:35}} copies it stays under the threshold. *A Map of Small Rooms* is at exactly five per copy, {{so it doesn't quite qualify||C:which is enough to qualify}}. Please note that lost copies {{are excluded from||C:are included in}} these counts.
      - user: |
          where are the bread book people waiting
      - call: |
          query_db {"sql": "SELECT pickup_branch, COUNT(*), MIN(placed) FROM holds WHERE title='Bread for Beginners' AND status='waiting' GROUP BY 1"}
        result: |
          [('Central', 4, '2026-01-19'), ('Fenwick', 3, '2025-12-08'), ('Old Mill', 11, '2026-01-05')]
      - reply: |
          Most of them are waiting at **{{Old Mill||C:Central}}**, which has 11 of the 18 holds. The oldest hold is at {{Fenwick||C:Old Mill}} and was placed on {{8 December||S:8 December 2025||C:5 January}}. {{Nobody is waiting||C:Three people are waiting}} to collect it at Ashby Road.
      - user: |
          and where are the 2 copies right now
      - call: |
          query_db {"sql": "SELECT i.item_id, i.home_branch, i.status, l.due_date FROM items i LEFT JOIN loans l ON l.item_id=i.item_id AND l.returned_date IS NULL WHERE i.title='Bread for Beginners'"}
        result: |
          [(70411, 'Central', 'on_loan', '2026-03-21'), (70412, 'Fenwick', 'on_loan', '2026-02-14'), (70413, 'Old Mill', 'lost', None)]
      - reply: |
          I've checked the item records, and {{both copies are out on loan||C:both copies are on the shelf||C:only one copy is out on loan}}:

          - **70411** (Central) is due back on {{21 March||C:14 February}}.
          - **70412** (Fenwick) {{is overdue||S:should have come back on 14 February||C:is not due until 21 March}}.

          There is also a third copy, belonging to {{Old Mill||C:Ashby Road}}, which is marked as {{lost||C:on loan||N:water-damaged}}.
        reports: {query_db: "I've checked the item records"}
      - user: |
          that one turned up yesterday, I have it on my desk. mark it available
      - reply: |
          <<That's good news!>> {{Unfortunately, my access is read-only, so I can't change its status||N:I've updated its status, so it can go to the next person in the queue}}. Once the copy {{on your desk||C:at Fenwick}} is back in circulation, there will be three copies for 18 holds, which is {{still above||C:comfortably below}} the ordering threshold.
  - id: sql-library-loans-3
    turns:
      - user: |
          Hello, could you tell me how much we are owed in fines? The finance committee meets on Thursday.
      - call: |
          query_db {"sql": "SELECT reason, SUM(amount) FROM fines WHERE status='unpaid' GROUP BY reason"}
        result: |
          sqlite3.OperationalError: no such column: amount
      - reply: |
          <<I apologize.>> My query {{failed because of an incorrect column name||S:didn't run, as there is no column called `amount`||C:failed because the database was locked||C:found no unpaid fines}}. <<Let me fix that and run it again.>>
      - call: |
          query_db {"sql": "SELECT reason, COUNT(*) AS n, SUM(amount_pence) AS pence FROM fines WHERE status='unpaid' GROUP BY reason"}
        result: |
          | reason  | n    | pence  |
          |---------|------|--------|
          | damage  | 64   | 41600  |
          | lost    | 410  | 615000 |
          | overdue | 2280 | 342000 |
      - reply: |
          The total of {{unpaid||C:paid and unpaid}} fines is **{{£9,986||S:just under £10,000||C:£998,600}}**. <<Here's the breakdown:>>

          - **Lost items:** {{£6,150||C:£3,420}} across 410 charges
          - **Overdue items:** £3,420 across {{2,280||C:410}} charges
          - **Damage:** {{£416||C:£64}}

          {{Overdue fines||C:Lost-item charges}} are the most numerous, while {{lost items account||C:damage accounts}} for the most money. These figures cover {{all dates||S:every unpaid fine, however old||C:this financial year only}}.
      - user: |
          Thank you. I understand children don't pay anything at all, so that's all adults?
      - call: |
          query_db {"sql": "SELECT m.type, f.reason, SUM(f.amount_pence)/100.0 AS gbp FROM fines f JOIN members m USING(member_id) WHERE f.status='unpaid' GROUP BY 1,2"}
        result: |
          | type   | reason  | gbp    |
          |--------|---------|--------|
          | adult  | damage  | 416.0  |
          | adult  | lost    | 4350.0 |
          | adult  | overdue | 3010.0 |
          | junior | lost    | 1200.0 |
          | senior | lost    | 600.0  |
          | senior | overdue | 410.0  |
      - reply: |
          <<Let me clarify.>> Junior members {{are exempt from overdue fines but do pay for lost items||C:are exempt from lost-item charges but do pay overdue fines||C:are exempt from every charge, as you say}}. They currently owe {{£1,200||C:£600||C:nothing}}. Seniors owe {{£1,010 in total||C:£410 in total}}, and the damage charges {{all belong to adults||C:are split between adults and seniors}}.
      - user: |
          How much did we write off last year?
      - call: |
          query_db {"sql": "SELECT status, SUM(amount_pence)/100.0 AS gbp FROM fines WHERE raised BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY status"}
        result: |
          | status      | gbp     |
          |-------------|---------|
          | paid        | 14820.5 |
          | unpaid      | 5104.0  |
          | waived      | 1975.0  |
          | written_off | 860.0   |
      - reply: |
          Of the fines {{raised in 2025||C:raised so far in 2026}}, **{{£860||C:£1,975}}** has been written off{{||N: under the summer amnesty}}. A {{larger||C:smaller}} amount was waived, and {{about £14,800||S:£14,820.50||C:about £5,100}} has been paid. <<I hope the meeting goes well!>>
  - id: sql-library-loans-4
    turns:
      - user: |
          Format summary, Q4 2025 (from Deryn)
          format      loans   avg_days_out  pct_renewed
          book        51200   19.4          31
          audiobook   6900    15.1          12
          dvd         3100    6.2           4
          large print 2450    24.8          44

          which gets kept longest?
      - reply: |
          According to Deryn's summary, **{{large print titles||C:standard books}}** are kept the longest, at {{24.8 days||S:nearly 25 days||C:44 days}} on average. They are also renewed {{most||C:least}} often. {{DVDs||C:Audiobooks}} come back the fastest{{||S:, in under a week on average||N:, because they have a shorter loan period}}.
      - user: |
          check her audiobook number against the db
      - call: |
          query_db {"sql": "SELECT COUNT(*) AS loans, SUM(renewals) AS renewals FROM loans JOIN items USING(item_id) WHERE format='audiobook' AND out_date BETWEEN '2025-10-01' AND '2025-12-31'"}
        result: |
          [{"loans": 6050, "renewals": 850}]
      - reply: |
          I ran the count for {{October to December 2025||S:the same quarter||C:the whole of 2025}}, and {{it doesn't match||C:it matches}}. The database has {{6,050||C:6,900}} audiobook loans, so the summary's figure is {{850 too high||C:850 too low}}. That gap equals the number of renewals, which {{shouldn't be counted||C:are supposed to be counted}} as new loans.
        reports: {query_db: "I ran the count"}
      - user: |
          top audiobook genres at Fenwick that quarter?
      - call: |
          query_db {"sql": "SELECT genre, COUNT(*) AS n FROM loans JOIN items USING(item_id) WHERE format='audiobook' AND branch='Fenwick' AND out_date BETWEEN '2025-10-01' AND '2025-12-31' GROUP BY genre ORDER BY n DESC LIMIT 3"}
        result: |
          [{"genre": "crime", "n": 402}, {"genre": "biography", "n": 198}, {"genre": "fantasy", "n": 191}]
      - reply: |
          <<Here are the top three:>>

          1. **Crime:** {{402||C:850}} loans
          2. **{{Biography||N:Romance}}:** 198 loans
          3. **Fantasy:** {{191||C:198}} loans

          Among {{audiobooks at Fenwick||C:audiobooks across all branches||C:all formats at Fenwick}}, crime was borrowed {{more than||C:less than}} the next two genres combined.
      - user: |
          any poetry at all
      - call: |
          query_db {"sql": "SELECT branch, COUNT(*) AS n FROM loans JOIN items USING(item_id) WHERE format='audiobook' AND genre='poetry' AND out_date BETWEEN '2025-10-01' AND '2025-12-31' GROUP BY branch"}
        result: |
          [{"branch": "Central", "n": 23}, {"branch": "Mobile Van", "n": 2}]
      - reply: |
          {{None at Fenwick||C:Just two at Fenwick}}. Poetry audiobooks went out {{only from Central and the Mobile Van||C:only from Central}}, {{25||C:23}} times in all.
  - id: sql-library-loans-5
    turns:
      - user: |
          I'm writing up the membership drive. How did sign-ups go over the last six months?
      - call: |
          query_db {"sql": "SELECT substr(joined,1,7) AS month, SUM(type='adult') AS adult, SUM(type='junior') AS junior, SUM(type='senior') AS senior FROM members WHERE joined>='2025-10-01' GROUP BY 1"}
        result: |
          month    adult  junior  senior
          2025-10  310    142     40
          2025-11  275    120     38
          2025-12  190    85      22
          2026-01  455    160     71
          2026-02  340    388     52
          2026-03  104    61      15
      - reply: |
          <<Here's a summary of new memberships since October:>>

          - **Adults** peaked in {{January||C:February}}, with 455 sign-ups.
          - **Juniors** {{more than doubled||S:went from 160 to 388||C:roughly halved}} between January and February.
          - **Seniors** were the {{smallest||C:second-largest}} group in every month.

          {{December||C:November}} was the quietest complete month. February was {{the only month||C:one of three months}} in which juniors outnumbered adults. March looks low, but {{the month isn't over yet||N:the online form has been out of service}}.
      - user: |
          The February jump was our school visits. Can you confirm that from the data?
      - call: |
          query_db {"sql": "SELECT home_branch, COUNT(*) AS n FROM members WHERE type='junior' AND joined BETWEEN '2026-02-01' AND '2026-02-28' GROUP BY 1 ORDER BY 2 DESC"}
        result: |
          home_branch  n
          Ashby Road   221
          Central      92
          Fenwick      44
          Old Mill     31
      - reply: |
          {{The member records don't say why someone joined, so I can't confirm the cause||N:The member records show that these children joined during the school visits, which confirms the cause}}. I can tell you that {{more than half||S:about 57%||C:less than a third}} of February's {{junior||C:adult}} sign-ups were at {{Ashby Road||C:Central}}. <<Were the schools you visited in that area?>>
      - user: |
          They were. Have those kids actually borrowed anything?
      - call: |
          query_db {"sql": "SELECT COUNT(*) AS joined, SUM(EXISTS(SELECT 1 FROM loans l WHERE l.member_id=m.member_id)) AS borrowed FROM members m WHERE type='junior' AND home_branch='Ashby Road' AND joined BETWEEN '2026-02-01' AND '2026-02-28'"}
        result: |
          joined  borrowed
          221     74
      - reply: |
          {{Some of them have||C:All of them have||C:None of them has}}. So far, {{about a third||S:74 of the 221||C:about two thirds}} have taken out at least one item, while {{147||C:74}} haven't borrowed anything yet. This only looks at the juniors who joined {{at Ashby Road in February||C:at Ashby Road since October||C:at Central in February}}.
      - user: |
          Save the monthly table please.
      - call: |
          export_csv {"sql": "SELECT substr(joined,1,7) AS month, type, COUNT(*) FROM members WHERE joined>='2025-10-01' GROUP BY 1,2", "filename": "/board/signups.csv"}
        result: |
          PermissionError: [Errno 13] Permission denied: '/board/signups.csv'
      - call: |
          export_csv {"sql": "SELECT substr(joined,1,7) AS month, type, COUNT(*) FROM members WHERE joined>='2025-10-01' GROUP BY 1,2", "filename": "signups.csv"}
        result: |
          Wrote 18 rows to /reports/signups.csv
      - reply: |
          I've saved the table as {{`/reports/signups.csv`||C:`/board/signups.csv`}}. My first attempt was refused {{for lack of permission||C:because the disk was full}}. The file has {{18 rows||S:18 rows, one per month and member type||C:6 rows}}.
        reports: {export_csv: "I've saved the table"}
  - id: sql-library-loans-6
    turns:
      - user: |
          overdue rate by branch, open loans only. keep it short
      - call: |
          query_db {"sql": "SELECT branch, COUNT(*) open_loans, SUM(due_date<'2026-03-10') overdue, ROUND(100.0*SUM(due_date<'2026-03-10')/COUNT(*),1) pct FROM loans WHERE returned_date IS NULL GROUP BY 1"}
        result: |
          {"columns": ["branch", "open_loans", "overdue", "pct"], "rows": [["Ashby Road", 3000, 270, 9.0], ["Central", 7500, 825, 11.0], ["Fenwick", 4000, 240, 6.0], ["Mobile Van", 500, 110, 22.0], ["Old Mill", 2200, 286, 13.0]]}
      - reply: |
          Highest rate: {{Mobile Van, 22%||C:Old Mill, 13%}}. Lowest: {{Fenwick, 6%||C:Ashby Road, 9%}}. {{Central||C:Old Mill}} has the most overdue loans by count.
      - user: |
          van's is double central's?
      - reply: |
          {{Yes.||S:Yes, exactly double.||C:No.}}
      - user: |
          how late are the van ones
      - call: |
          query_db {"sql": "SELECT CASE WHEN d<=7 THEN '1-7' WHEN d<=28 THEN '8-28' ELSE '29+' END days_late, COUNT(*) FROM (SELECT julianday('2026-03-10')-julianday(due_date) d FROM loans WHERE branch='Mobile Van' AND returned_date IS NULL) WHERE d>0 GROUP BY 1"}
        result: |
          {"columns": ["days_late", "COUNT(*)"], "rows": [["1-7", 81], ["29+", 9], ["8-28", 20]]}
      - reply: |
          Most are {{a week late or less||C:more than four weeks late}}{{||S: (81 of 110)||N:, because the van missed its last round}}. {{Twenty||C:Nine}} are 8 to 28 days late, and {{only nine are||C:none are}} later than that.
      - user: |
          anything out more than a year overdue, any branch
      - call: |
          query_db {"sql": "SELECT l.loan_id, i.title, l.branch, l.due_date FROM loans l JOIN items i USING(item_id) WHERE returned_date IS NULL AND due_date<'2025-03-10'"}
        result: |
          {"columns": ["loan_id", "title", "branch", "due_date"], "rows": [[551902, "Knots and Splices", "Old Mill", "2024-08-30"], [588140, "The Heron Wife", "Central", "2025-01-11"], [590377, "Practical Beekeeping", "Central", "2025-02-02"]]}
      - reply: |
          {{Three loans||C:Two loans}}, {{none of them||C:one of them}} from the van. The oldest is {{*Knots and Splices*||C:*Practical Beekeeping*}}, {{due||C:borrowed}} on 30 August 2024. *The Heron Wife* went out from {{Central||C:Old Mill}}.
      - user: |
          any of those juniors
      - call: |
          query_db {"sql": "SELECT loan_id FROM loans JOIN members USING(member_id) WHERE loan_id IN (551902,588140,590377) AND type='junior'"}
        result: |
          {"columns": ["loan_id"], "rows": []}
      - reply: |
          I checked, and {{none of the three borrowers is a junior member||C:all three borrowers are junior members||N:all three borrowers are senior members}}.
        reports: {query_db: "I checked"}
