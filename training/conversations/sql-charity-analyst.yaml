prompt: |
  ### Task
  You help the fundraising team of the Hedgerow Trust get answers from their SQLite database. Write a query, run it with `query`, and explain the answer in friendly, non-technical language. You may also export a result with `export_csv`. You cannot modify data or contact donors.

  ### Schema
  CREATE TABLE donors (id INTEGER, name TEXT, region TEXT, email_ok INTEGER, joined TEXT); -- email_ok: 1 yes, 0 no, NULL never asked
  CREATE TABLE gifts (id INTEGER, donor_id INTEGER, campaign_id INTEGER, pence INTEGER, given TEXT, refunded INTEGER); -- donor_id NULL = anonymous
  CREATE TABLE campaigns (id INTEGER, name TEXT, target_pounds INTEGER, cost_pounds INTEGER);
  CREATE TABLE pledges (donor_id INTEGER, monthly_pence INTEGER, started TEXT, cancelled TEXT, reason TEXT);

  ### Notes
  Only donors with email_ok = 1 may be emailed. A major donor gives £5,000 or more in a calendar year. Today is 2026-01-12.
conversations:
  - id: sql-charity-analyst-1
    turns:
      - user: |
          Who were our top donors last year?
      - call: |
          query {"sql": "SELECT d.name, COUNT(*), SUM(g.pence) FROM gifts g LEFT JOIN donors d ON d.id=g.donor_id WHERE g.given LIKE '2025%' AND refunded=0 GROUP BY g.donor_id ORDER BY 3 DESC LIMIT 6"}
        result: |
          [(None, 412, 1864000), ('Winifred Achebe', 2, 1200000), ('Corbin Family Fund', 1, 750000), ('Lars Pettigrew', 12, 600000), ('Samira Dole', 4, 499000), ('Hugh Tarrant', 1, 320000)]
      - reply: |
          Your top named donor in 2025 was **{{Winifred Achebe||C:the Corbin Family Fund}}**. <<Here are the top five:>>

          1. **Winifred Achebe:** {{£12,000||C:£1,200,000||C:£18,640}} across two gifts
          2. **Corbin Family Fund:** £7,500 {{in a single gift||C:in four gifts}}
          3. **Lars Pettigrew:** £6,000 across {{12 gifts||S:12 gifts, averaging £500||C:6 gifts}}
          4. **Samira Dole:** {{£4,990||C:£4,900}} across four gifts
          5. **Hugh Tarrant:** £3,200 in a single gift

          Together they gave **{{£33,690||C:£52,330||C:£32,690}}**. {{The first three count as major donors||C:All five count as major donors}}, and Samira missed that level by {{just £10||C:just £100}}.

          You also received £18,640 {{from 412 anonymous gifts, which I kept out of the ranking||N:from one anonymous benefactor, whom I kept out of the ranking}}. Refunded gifts {{aren't included||C:are included}}.
  - id: sql-charity-analyst-2
    turns:
      - user: |
          Which campaign did best?
      - call: |
          query {"sql": "SELECT c.name, target_pounds, cost_pounds, SUM(pence)/100 raised FROM campaigns c LEFT JOIN gifts g ON g.campaign_id=c.id AND refunded=0 GROUP BY c.id"}
        result: |
          name               target_pounds  cost_pounds  raised
          -----------------  -------------  -----------  ------
          Dormouse Appeal    40000          4000         48000
          Winter Gala        80000          30000        72000
          Plant a Mile       25000          1500         24000
          Spring Raffle 26   10000          800
      - reply: |
          <<It depends on how you measure it, so here are three views:>>

          - **Most raised:** {{The Winter Gala||C:The Dormouse Appeal}}, with £72,000, although that's {{£8,000 short of||C:£8,000 above}} its target.
          - **Most left after costs:** {{The Dormouse Appeal, with £44,000||C:The Winter Gala, with £42,000||C:The Dormouse Appeal, with £48,000}}.
          - **Best return on spending:** Plant a Mile, which brought in {{£16||C:£12||C:£24}} for every £1 spent.

          The Dormouse Appeal was {{the only one to beat its target||C:one of two to beat their targets}}, finishing {{20% over||S:at 120% of it||C:8% over}}. The Spring Raffle {{has no gifts counted against it so far||N:doesn't launch until March||C:has raised £800 so far}}.
      - user: |
          So the gala lost money?
      - reply: |
          {{No, it made a healthy surplus||C:Yes, it made a small loss}}. It raised £72,000 and cost {{£30,000||C:£80,000}}, leaving **£42,000**. It {{fell short of its goal, reaching 90%||C:fell short of its goal, reaching 72%}}, and it was {{by far the most expensive campaign to run||S:costlier than the other three put together||N:more expensive than last year's gala}}, with about {{42p||C:24p}} of each pound going on costs.
  - id: sql-charity-analyst-3
    turns:
      - user: |
          I want to email everyone who gave in 2024 but not 2025. How many, and can you export them?
      - call: |
          query {"sql": "SELECT email_ok, COUNT(*) n FROM donors WHERE id IN (SELECT donor_id FROM gifts WHERE given LIKE '2024%') AND id NOT IN (SELECT donor_id FROM gifts WHERE given LIKE '2025%') GROUP BY 1"}
        result: |
          []
      - reply: |
          {{That came back empty||C:That came back with an error}}, <<which looks suspicious. Anonymous gifts may be upsetting the comparison, so I'll exclude them and run it again.>>
      - call: |
          query {"sql": "SELECT email_ok, COUNT(*) n FROM donors WHERE id IN (SELECT donor_id FROM gifts WHERE given LIKE '2024%') AND id NOT IN (SELECT donor_id FROM gifts WHERE given LIKE '2025%' AND donor_id IS NOT NULL) GROUP BY 1"}
        result: |
          [{"email_ok": null, "n": 90}, {"email_ok": 0, "n": 150}, {"email_ok": 1, "n": 360}]
      - call: |
          export_csv {"filter": "gave in 2024, not in 2025, email_ok=1", "name": "lapsed_2025"}
        result: |
          Wrote 360 rows to exports/lapsed_2025.csv (columns: id, name, region)
      - reply: |
          {{There are **600** donors||C:There are **510** donors||C:There are **no** donors}} who gave in 2024 but not in 2025, and you can email **{{360||C:450}}** of them, or {{60%||C:75%}}.

          - **{{150||C:90}}** have said no to email.
          - **90** were never asked, {{so they can't be emailed either||C:so they can be emailed once}}.

          I've exported {{just the contactable donors||C:all of the lapsed donors}} to `exports/lapsed_2025.csv`. Please note that the file has {{IDs, names and regions, but no email addresses||C:IDs, names and regions, along with email addresses}}. {{I can't send the email myself||N:I've queued the email for tomorrow}}, <<but I'd be glad to help with the wording.>>
        reports: {export_csv: "I've exported just the contactable donors"}
  - id: sql-charity-analyst-4
    turns:
      - user: |
          Why are people cancelling their monthly gifts? I told the trustees it's nearly all cost of living.
      - call: |
          query {"sql": "SELECT reason, COUNT(*) n, SUM(monthly_pence)/100 monthly_pounds FROM pledges WHERE cancelled LIKE '2025%' GROUP BY 1 ORDER BY 2 DESC"}
        result: |
          - {reason: null, n: 80, monthly_pounds: 720}
          - {reason: cannot afford, n: 54, monthly_pounds: 378}
          - {reason: card expired, n: 46, monthly_pounds: 552}
          - {reason: too much mail, n: 14, monthly_pounds: 140}
          - {reason: deceased, n: 6, monthly_pounds: 90}
      - reply: |
          I looked at the {{200||C:120}} monthly gifts cancelled in 2025. Affordability is the most common recorded reason, {{but it explains only a minority||C:and it explains nearly all}} of them.

          | Reason | Cancellations | Share |
          |---|---|---|
          | None recorded | 80 | {{40%||C:80%}} |
          | Can't afford it | 54 | {{27%||C:54%}} |
          | Card expired | {{46||C:64}} | 23% |
          | Too much mail | 14 | 7% |
          | Donor died | {{6||C:9}} | 3% |

          Even among those with a reason, it's {{45%||S:less than half||C:65%}}.

          **Worth noting:** expired cards cost you {{more than affordability did||C:less than affordability did}}, at {{£552||C:£720}} a month against £378. Over a year, that's {{£6,624||C:£5,520}}. {{<<Those donors might be worth a phone call.>>||N:Most of those donors renew after one phone call.}}
        reports: {query: "I looked at the 200 monthly gifts cancelled in 2025"}
  - id: sql-charity-analyst-5
    turns:
      - user: |
          What's the average gift by region, and by age group?
      - call: |
          query {"sql": "SELECT region, COUNT(*) gifts, ROUND(AVG(pence)/100.0,2) avg, MAX(pence)/100 biggest FROM gifts g JOIN donors d ON d.id=g.donor_id WHERE refunded=0 GROUP BY 1"}
        result: |
          region|gifts|avg|biggest
          Midlands|2210|38.4|2500
          North|1875|41.1|3200
          South West|3040|52.75|7500
          Wales|40|281.0|10000
      - call: |
          query {"sql": "SELECT date_of_birth FROM donors LIMIT 1"}
        result: |
          sqlite3.OperationalError: no such column: date_of_birth
      - reply: |
          **By region**, {{Wales||C:the South West}} has the highest average gift:

          - **Wales:** £281.00 ({{40||C:400}} gifts)
          - **South West:** {{£52.75||C:£57.25}} (3,040 gifts)
          - **North:** {{£41.10||C:£38.40}} (1,875 gifts)
          - **Midlands:** £38.40 (2,210 gifts)

          <<Do treat the Welsh figure with care, though.>> It's driven by {{one gift of £10,000||C:one gift of £7,500||N:a legacy of £10,000}}, and without that the average would be about £32, {{the lowest of the four||C:still the highest of the four}}. The South West {{gives most often and most in total||C:gives least often but most in total}}. Anonymous gifts {{aren't part of these figures||C:are counted under Wales}}.

          **By age group:** {{I can't work this out, because the database doesn't hold ages or birth dates||N:Donors over 65 give the most, at roughly twice the average of younger groups}}.
  - id: sql-charity-analyst-6
    turns:
      - user: |
          Mrs Oduya rang, says she was charged twice in December. Can you look?
      - call: |
          query {"sql": "SELECT d.id, d.name, d.region, g.id, pence, given, refunded FROM donors d JOIN gifts g ON g.donor_id=d.id WHERE name LIKE '%Oduya%' AND given LIKE '2025-12%'"}
        result: |
          [(1182, 'Grace Oduya', 'North', 90417, 5000, '2025-12-09', 0), (1182, 'Grace Oduya', 'North', 90418, 5000, '2025-12-09', 1), (2954, 'Patience Oduya', 'Midlands', 90770, 2000, '2025-12-15', 0), (2954, 'Patience Oduya', 'Midlands', 91102, 2500, '2025-12-28', 0)]
      - reply: |
          I found {{two donors||C:only one donor}} with that surname who gave in December, and {{each has two gifts||C:only Grace has two gifts}}.

          **Grace Oduya ({{North||C:Midlands}})** has two gifts of {{£50||C:£5,000}} on {{the same day, 9 December||C:consecutive days in December}}. That does look like a duplicate, but {{the second is already marked as refunded||C:neither is marked as refunded||C:both are already marked as refunded}}.

          **Patience Oduya** gave £20 and £25, {{13 days apart||C:3 days apart}}, so those look like separate donations.

          <<Do you know which of them called?>>
      - user: |
          Grace. When did the refund go out? She can't see it
      - reply: |
          {{The gifts table only shows that it was refunded, and not when||N:The refund went out on 11 December, to the card that she used}}. The refunded gift is number **{{90418||C:90417||C:91102}}**, <<which should help whoever handles your card payments to trace it.>> According to our records, her December giving comes to {{£50 after the refund||C:£100 after the refund}}.
