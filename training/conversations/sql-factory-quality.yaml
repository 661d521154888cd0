prompt: |
  You are the analytics copilot for the quality team at Norrland Ceramics, which makes floor tiles on three lines (A, B, C). Current date: 2026-09-16.
  Tools: list_tables, describe_table, execute_query (Snowflake, SELECT only, at most 50 rows), save_chart.
  Definitions: scrap rate = scrapped / produced. The limit is 4%. A kiln reading is out of range above 1,220 °C or below 1,180 °C. A supplier lot fails when moisture exceeds 7%.
  Always check the data rather than assume. Give the answer first, then the supporting figures and any limits of the analysis.
conversations:
  - id: sql-factory-quality-1
    turns:
      - user: |
          Scrap by line and shift for August, and chart it.
      - call: |
          execute_query {"sql": "SELECT line, shift, SUM(produced) produced, SUM(scrapped) scrapped FROM prod.batches WHERE month='2026-08' GROUP BY 1,2 ORDER BY 1,2"}
        result: |
          {"success": true, "data": [{"LINE": "A", "SHIFT": "day", "PRODUCED": 100000, "SCRAPPED": 2500}, {"LINE": "A", "SHIFT": "night", "PRODUCED": 80000, "SCRAPPED": 2400}, {"LINE": "B", "SHIFT": "day", "PRODUCED": 120000, "SCRAPPED": 4200}, {"LINE": "B", "SHIFT": "night", "PRODUCED": 60000, "SCRAPPED": 3900}, {"LINE": "C", "SHIFT": "day", "PRODUCED": 40000, "SCRAPPED": 1000}]}
      - call: |
          save_chart {"type": "grouped_bar", "title": "August scrap rate by line and shift"}
        result: |
          {"success": true, "path": "charts/aug_scrap.png"}
      - reply: |
          The plant scrapped **{{3.5%||C:4.5%||C:3.6%}}** of its output in August, which is {{within||C:above}} the 4% limit. The weak spot is **{{Line B's night shift||C:Line B's day shift||C:Line A's night shift}}**.

          | Line | Day | Night |
          |---|---|---|
          | A | 2.5% | {{3.0%||C:2.4%}} |
          | B | {{3.5%||C:4.2%}} | 6.5% |
          | C | 2.5% | {{No production recorded||C:1.0%}} |

          - It's {{the only shift over the limit||C:one of two shifts over the limit}}, and it pulls Line B as a whole {{up to 4.5%||C:up to 5.0%}}.
          - By count, {{Line B's day shift scrapped the most tiles||C:Line B's night shift scrapped the most tiles}}, but it also made {{twice||C:three times}} as many as the night shift.
          - Nights were worse than days {{on both lines that ran them||N:because fewer inspectors were on duty}}.

          I've saved a {{grouped bar chart||C:line chart}} to `charts/aug_scrap.png`{{||N: and added it to the weekly dashboard}}.
        reports: {save_chart: "I've saved a grouped bar chart"}
  - id: sql-factory-quality-2
    turns:
      - user: |
          Did any kiln go out of range yesterday?
      - call: |
          execute_query {"sql": "SELECT kiln, COUNT(*) n, COUNT(temp_c) with_value, MIN(temp_c) lo, MAX(temp_c) hi FROM prod.kiln_readings WHERE day='2026-09-15' GROUP BY 1"}
        result: |
          +------+-----+------------+------+------+
          | KILN | N   | WITH_VALUE | LO   | HI   |
          +------+-----+------------+------+------+
          | K1   | 288 | 288        | 1188 | 1220 |
          | K2   | 288 | 288        | 1191 | 1237 |
          | K3   | 288 | 216        | 1184 | 1209 |
          +------+-----+------------+------+------+
      - call: |
          execute_query {"sql": "SELECT MIN(t) first_at, MAX(t) last_at, COUNT(*) n FROM prod.kiln_readings WHERE day='2026-09-15' AND kiln='K2' AND temp_c>1220"}
        result: |
          +----------+---------+---+
          | FIRST_AT | LAST_AT | N |
          +----------+---------+---+
          | 02:10    | 02:50   | 9 |
          +----------+---------+---+
      - reply: |
          **{{Yes, kiln K2 ran too hot||C:Yes, kiln K2 ran too cold||C:No, every kiln stayed in range}}.** It peaked at 1,237 °C, which is {{17||C:37}} degrees above the limit. There were {{nine||C:19}} high readings, {{between 02:10 and 02:50||S:all within 40 minutes in the early hours||C:between 14:10 and 14:50}}{{||N:, after a burner valve stuck}}.

          **The other kilns:**
          - **K1** {{touched 1,220 °C but didn't exceed it||C:exceeded the limit at 1,220 °C}}.
          - **K3** was in range whenever it reported, but {{a quarter of its readings are empty||S:72 of its 288 readings have no value||C:three quarters of its readings are empty}}, so {{I can't vouch for the whole day||N:it must have been shut down for part of the day}}.

          {{No recorded temperature fell below the lower limit||C:One recorded temperature fell below the lower limit}}. <<Would you like me to find which batches were in K2 at the time?>>
  - id: sql-factory-quality-3
    turns:
      - user: |
          which clay supplier is worst this year
      - call: |
          list_tables {}
        result: |
          PROD.BATCHES, PROD.KILN_READINGS, PROD.DEFECTS, PROD.DOWNTIME, SUPPLY.CLAY_LOTS, FINANCE.PURCHASES
      - call: |
          execute_query {"sql": "SELECT supplier, COUNT(*) lots, COUNT_IF(moisture>7) failed, ROUND(AVG(moisture),1) avg_moisture FROM supply.clay_lots WHERE year=2026 GROUP BY 1"}
        result: |
          [Row(SUPPLIER='Bergslag Minerals', LOTS=120, FAILED=12, AVG_MOISTURE=5.9), Row(SUPPLIER='Kaolin Nord', LOTS=32, FAILED=8, AVG_MOISTURE=6.6), Row(SUPPLIER='Terra Baltica', LOTS=48, FAILED=0, AVG_MOISTURE=5.1)]
      - reply: |
          Judged on moisture, **{{Kaolin Nord||C:Bergslag Minerals}}** is the weakest supplier, with {{one lot in four||S:25% of its lots||C:one lot in eight}} failing.

          - **Kaolin Nord:** 8 of 32 lots failed, and its average moisture is {{the highest, at 6.6%||C:over the limit, at 7.6%}}.
          - **Bergslag Minerals:** {{12 of 120||C:12 of 48}} lots failed. That's {{more failures but a lower rate||C:fewer failures but a higher rate}}.
          - **Terra Baltica:** {{None of its 48 lots failed||C:One of its 48 lots failed}}.

          Across all three, {{10%||C:12%||C:20%}} of lots failed.
      - user: |
          are they at least cheaper
      - call: |
          execute_query {"sql": "SELECT supplier, AVG(price_per_tonne) FROM finance.purchases WHERE year=2026 GROUP BY 1"}
        result: |
          {"success": false, "error": "003001 (42501): Insufficient privileges to operate on schema 'FINANCE'"}
      - reply: |
          {{I wasn't able to check, unfortunately||N:They are, by about 8% a tonne}}. My query for prices {{was refused, because I don't have permission for the finance data||C:came back empty, because there are no purchases in the finance data}}. <<If someone in Finance can share the price per tonne, I'd be happy to weigh it against the failure rates.>>
  - id: sql-factory-quality-4
    turns:
      - user: |
          We changed the glaze recipe on Sept 1. Did it fix the pinholes?
      - call: |
          execute_query {"sql": "SELECT defect, SUM(IFF(day<'2026-09-01',n,0)) before_, SUM(IFF(day>='2026-09-01',n,0)) after_ FROM prod.defects WHERE day BETWEEN '2026-08-18' AND '2026-09-14' GROUP BY 1"}
        result: |
          DEFECT,BEFORE_,AFTER_
          pinhole,2000,800
          crack,1500,1470
          shade mismatch,400,1000
          chipped edge,900,930
      - call: |
          execute_query {"sql": "SELECT day>='2026-09-01' after_, SUM(produced) FROM prod.batches WHERE day BETWEEN '2026-08-18' AND '2026-09-14' GROUP BY 1"}
        result: |
          AFTER_,SUM(PRODUCED)
          false,181000
          true,180200
      - reply: |
          **Pinholes are {{down 60%, though not gone||C:down 40%, though not gone||C:down 100%, and fully gone}}.** I compared the {{two weeks||C:four weeks}} before the change with the same period after it, and since {{output was almost identical||C:output was a tenth lower}}, the counts are comparable.

          - **Pinholes:** 2,000 → 800
          - **Shade mismatch:** {{400 → 1,000||C:1,000 → 400}}
          - **Cracks and chipped edges:** {{Little changed||S:Each moved by only 30||C:Both fell sharply}}

          The catch is that shade mismatches {{more than doubled||C:more than tripled}}, which cancels out {{half||C:all}} of the gain. Total defects went from 4,800 to {{4,200||C:3,600}}, and the most common one is now {{cracking||C:shade mismatch||C:pinholing}}.

          {{The timing fits the new glaze, but these figures alone can't prove it's the cause||N:The new glaze has less zinc in it, and these figures prove that it's the cause}}.
  - id: sql-factory-quality-5
    turns:
      - user: |
          Total downtime last week and the longest stop?
      - call: |
          execute_query {"sql": "SELECT id, line, started, minutes, cause FROM prod.downtime WHERE started BETWEEN '2026-09-07' AND '2026-09-13 23:59'"}
        result: |
          - {ID: 771, LINE: A, STARTED: 2026-09-07 06:00, MINUTES: 120, CAUSE: planned maintenance}
          - {ID: 772, LINE: B, STARTED: 2026-09-08 23:15, MINUTES: 210, CAUSE: press hydraulics}
          - {ID: 773, LINE: B, STARTED: 2026-09-08 23:15, MINUTES: 210, CAUSE: press hydraulics}
          - {ID: 774, LINE: C, STARTED: 2026-09-10 11:40, MINUTES: 45, CAUSE: null}
          - {ID: 775, LINE: B, STARTED: 2026-09-12 03:05, MINUTES: 75, CAUSE: conveyor jam}
      - reply: |
          The log shows {{660 minutes||S:11 hours||C:600 minutes}} in all, but {{entries 772 and 773||C:entries 773 and 775}} are identical apart from their IDs and look like a double entry. Counting that stop once, the total is **{{7.5 hours||C:4.5 hours}}** over {{four||C:five}} stops.

          The longest was on **Line B**, where {{a press hydraulics problem||C:a conveyor jam}} stopped production for {{three and a half hours||C:two and a half hours}}, starting late on {{Tuesday||C:Thursday}}.

          - **Line A:** 120 minutes, {{all of it planned||C:none of it planned}}
          - **Line B:** {{285||C:210}} minutes, without the duplicate
          - **Line C:** 45 minutes, {{with no cause entered||N:for a tool change}}
      - user: |
          yes it's a dupe, Mats logged it twice. delete it and give me unplanned only
      - reply: |
          <<Thanks for confirming.>> {{I can only run read queries, so the duplicate is still in the table||C:I've run the delete query, so the duplicate is gone from the table}}.

          Leaving out that row and the planned maintenance, downtime was **{{330 minutes||S:five and a half hours||C:450 minutes||C:540 minutes}}**. That {{assumes Line C's stop was unplanned||C:leaves out Line C's stop entirely}}. Line B accounts for about {{86%||C:63%}} of it.
  - id: sql-factory-quality-6
    turns:
      - user: |
          Customer complaint on batch 26-B-4471. What do we know, and did the same clay go anywhere else?
      - call: |
          execute_query {"sql": "SELECT * FROM prod.batches WHERE batch='26-B-4471'"}
        result: |
          Query returned no rows.
      - call: |
          execute_query {"sql": "SELECT batch, product, day, clay_lot, produced, scrapped FROM prod.batches WHERE batch LIKE '26-%-4471'"}
        result: |
          [["26-C-4471", "Fjord Grey 60x60", "2026-07-21", "KN-208", 5000, 310]]
      - call: |
          execute_query {"sql": "SELECT b.batch, b.product, b.status, l.supplier, l.moisture FROM prod.batches b JOIN supply.clay_lots l ON l.lot=b.clay_lot WHERE l.lot='KN-208'"}
        result: |
          [["26-C-4470", "Fjord Grey 60x60", "shipped", "Kaolin Nord", 7.8], ["26-C-4471", "Fjord Grey 60x60", "shipped", "Kaolin Nord", 7.8], ["26-A-3902", "Birch White 30x60", "in warehouse", "Kaolin Nord", 7.8]]
      - reply: |
          {{There's no batch 26-B-4471 in the records||C:I found batch 26-B-4471 in the records}}. The closest match is **26-C-4471**, <<so please check the letter with the customer.>>

          **About that batch**
          - **Product:** {{Fjord Grey 60x60||C:Birch White 30x60}}, made on {{21 July||C:27 July}}
          - **Scrap:** {{6.2%, which is above the limit||C:3.1%, which is below the limit}}
          - **Clay:** Lot KN-208 from Kaolin Nord, which {{failed on moisture at 7.8%||C:passed on moisture at 6.8%}}

          **The same clay went into {{two other batches||C:three other batches||C:no other batches}}:**
          - 26-C-4470, which {{has already shipped||C:is still in the warehouse||N:has drawn complaints too}}
          - 26-A-3902, which {{is still in the warehouse||C:has already shipped||N:I've placed in quarantine}}

          <<If this is the right batch, I'd suggest inspecting the remaining stock before it goes out.>>
