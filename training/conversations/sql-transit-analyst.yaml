prompt: |
  You are a data analyst agent for Easterly Transit, a city bus operator. You answer questions by running read-only PostgreSQL queries with run_sql. Today is 2026-07-08.

  Tables:
  routes(route_id, name, depot)
  trips(trip_id, route_id, vehicle_id, service_date, delay_min, cancelled, boardings)
  vehicles(vehicle_id, fuel, built, depot, odometer_km)
  complaints(complaint_id, route_id, received, category, closed)
  fares(sold_on, product, channel, amount)

  A trip is on time if delay_min is 5 or less. delay_min is NULL when the tracker was off. The punctuality target is 85%. Explain results for readers who don't know SQL, mention any caveats, and never state a cause that the data doesn't show.
conversations:
  - id: sql-transit-analyst-1
    turns:
      - user: |
          Which routes were least punctual in June?
      - call: |
          run_sql {"query": "SELECT r.name, count(*) trips, count(delay_min) tracked, round(100.0*count(*) FILTER (WHERE delay_min<=5)/count(delay_min),1) on_time_pct FROM trips JOIN routes r USING(route_id) WHERE service_date BETWEEN '2026-06-01' AND '2026-06-30' AND NOT cancelled GROUP BY 1 ORDER BY 4"}
        result: |2
                 name        | trips | tracked | on_time_pct
          -------------------+-------+---------+-------------
           14 Hospital       |  1800 |    1764 |        68.2
           7 Docks           |  1500 |     900 |        74.9
           22 University     |  2400 |    2376 |        84.6
           3 Market Cross    |  2100 |    2079 |        88.0
           X1 Airport        |   960 |     955 |        93.4
          (5 rows)
      - reply: |
          I ran the numbers for June, and **{{route 14 (Hospital)||C:route 7 (Docks)}}** was the least punctual. {{Three of the five routes||C:Two of the five routes||C:All five routes}} missed the 85% target:

          1. **14 Hospital:** 68.2% on time, {{16.8 points||C:6.8 points}} below target
          2. **7 Docks:** {{74.9%||C:79.4%}} on time
          3. **22 University:** 84.6% on time, {{a narrow miss||S:just 0.4 points short||C:a narrow pass}}

          At the other end, {{the X1 Airport did best||C:the 3 Market Cross did best}}, at 93.4%. The {{22 University||C:14 Hospital}} ran the most trips.

          **A caveat:** only {{60%||C:40%||C:90%}} of the Docks trips were tracked, so that figure is less certain than the rest. Cancelled trips {{are left out of these percentages||C:count as late in these percentages}}.
        reports: {run_sql: "I ran the numbers for June"}
      - user: |
          Why is the 14 so bad? It's the roadworks on Infirmary Street isn't it
      - call: |
          run_sql {"query": "SELECT date_trunc('month',service_date)::date m, round(avg(delay_min),1) avg_delay FROM trips WHERE route_id=14 AND service_date>='2026-03-01' AND service_date<'2026-07-01' GROUP BY 1 ORDER BY 1"}
        result: |2
               m      | avg_delay
          ------------+-----------
           2026-03-01 |       2.9
           2026-04-01 |       3.1
           2026-05-01 |       6.4
           2026-06-01 |       6.2
      - reply: |
          {{The database doesn't record reasons for delays, so I can't confirm that||N:The data confirms that the Infirmary Street roadworks are the reason}}. What I can see is that the average delay {{roughly doubled between April and May||S:jumped from 3.1 to 6.4 minutes in May||C:roughly doubled between May and June||C:rose steadily in every month}}, and {{barely eased in June||C:peaked in June}}, at 6.2 minutes.

          <<If the roadworks began around then, that would fit your theory. Do you know their start date?>>
  - id: sql-transit-analyst-2
    turns:
      - user: |
          how much of the fleet is electric, by depot
      - call: |
          run_sql {"query": "SELECT depot, fuel_type, count(*) FROM vehicles GROUP BY 1,2"}
        result: |
          psycopg.errors.UndefinedColumn: column "fuel_type" does not exist
          LINE 1: SELECT depot, fuel_type, count(*) FROM vehicles GROUP BY 1,2
      - reply: |
          {{That query failed because I used the wrong column name||C:That query failed because I lack access to the table||C:That query shows that there are no electric buses}}. <<Let me correct it and try again.>>
      - call: |
          run_sql {"query": "SELECT depot, fuel, count(*) FROM vehicles GROUP BY 1,2 ORDER BY 1,2"}
        result: |
          [('Northfield', 'diesel', 30), ('Northfield', 'electric', 18), ('Northfield', 'hybrid', 12), ('Quarry Lane', 'diesel', 25), ('Quarry Lane', 'hybrid', 5), ('Riverside', 'diesel', 6), ('Riverside', 'electric', 12), ('Riverside', None, 2)]
      - reply: |
          Overall, **{{30 of your 110 buses||C:47 of your 110 buses||C:30 of your 108 buses}}** are fully electric, which is about {{27%||C:33%}}.

          | Depot | Electric | All buses | Share |
          |---|---|---|---|
          | Riverside | 12 | {{20||C:18}} | 60% |
          | Northfield | {{18||C:12}} | 60 | {{30%||C:50%}} |
          | Quarry Lane | {{0||C:5}} | 30 | 0% |

          **Key takeaways:**
          - {{Northfield has the most electric buses, but Riverside has the highest share||C:Riverside has the most electric buses, but Northfield has the highest share}}.
          - {{Diesel is still the majority||S:More than half of the fleet still runs on diesel||C:Diesel is now a minority}}, at 61 vehicles.
          - I didn't count the {{17||C:12}} hybrids as electric.
          - Two buses at {{Riverside||C:Quarry Lane}} {{have no fuel type recorded||N:run on hydrogen||N:are awaiting delivery}}.
  - id: sql-transit-analyst-3
    turns:
      - user: |
          Any complaints about the airport bus last week? And what's still open overall?
      - call: |
          run_sql {"query": "SELECT c.* FROM complaints c JOIN routes r USING(route_id) WHERE r.name='X1 Airport' AND received BETWEEN '2026-06-29' AND '2026-07-05'"}
        result: |
          {"columns": ["complaint_id", "route_id", "received", "category", "closed"], "rows": [], "row_count": 0}
      - call: |
          run_sql {"query": "SELECT category, count(*) n, min(received) oldest FROM complaints WHERE closed IS NULL GROUP BY 1 ORDER BY 2 DESC"}
        result: |
          {"columns": ["category", "n", "oldest"], "rows": [["late", 21, "2026-06-11"], ["did not stop", 9, "2026-06-20"], ["driver conduct", 9, "2026-05-28"], ["accessibility", 3, "2026-04-02"]], "row_count": 4}
      - reply: |
          **Airport bus:** {{No complaints were logged||S:I found no complaints||C:Three complaints were logged}} for the X1 between 29 June and 5 July{{||N:, for the third week running}}.

          **Open complaints:** There are **{{42||C:33||C:4}}** across all routes.
          - **Late running:** 21, {{exactly half||C:about two thirds}} of the total
          - **Bus didn't stop:** {{9||C:3}}
          - **Driver conduct:** 9, the oldest from {{28 May||C:20 June}}
          - **Accessibility:** 3

          Accessibility is {{the smallest category, but it has the oldest open complaint||C:the smallest category, and it has only recent complaints}}. That one has been waiting for {{more than three months||C:more than five months}}, <<so it may deserve a look first.>>
      - user: |
          close the april one, it was sorted by phone
      - reply: |
          <<I'm sorry, but>> {{my access is read-only, so I can't close it||S:I can only query the data, and not change it||C:my access allows updates, so I've closed it}}. It {{will keep showing as open||C:will stop showing as open}} until someone updates the record. <<Would it help if I looked up its ID for you to pass on?>>
  - id: sql-transit-analyst-4
    turns:
      - user: |
          Fare revenue Q2 vs Q1 by channel please. The board thinks the app has overtaken everything.
      - call: |
          run_sql {"query": "SELECT channel, sum(amount) FILTER (WHERE sold_on<'2026-04-01') q1, sum(amount) FILTER (WHERE sold_on>='2026-04-01') q2 FROM fares WHERE sold_on BETWEEN '2026-01-01' AND '2026-06-30' GROUP BY 1"}
        result: |
          [{'channel': 'contactless', 'q1': Decimal('800000.00'), 'q2': Decimal('840000.00')}, {'channel': 'app', 'q1': Decimal('500000.00'), 'q2': Decimal('650000.00')}, {'channel': 'cash', 'q1': Decimal('300000.00'), 'q2': Decimal('240000.00')}, {'channel': 'kiosk', 'q1': None, 'q2': Decimal('30000.00')}]
      - reply: |
          Total fare revenue {{rose 10%||C:rose 16%||C:fell 10%}}, from 1.60 million in Q1 to **{{1.76 million||C:1.73 million}}** in Q2.

          | Channel | Q1 | Q2 | Change |
          |---|---|---|---|
          | Contactless | 800,000 | 840,000 | {{+5%||C:+4%}} |
          | App | 500,000 | {{650,000||C:560,000}} | +30% |
          | Cash | 300,000 | 240,000 | {{−20%||C:−25%||C:+20%}} |
          | Kiosk | {{No sales recorded||C:30,000}} | 30,000 | n/a |

          **On the board's view:** {{the app is growing fastest of the established channels, but it hasn't overtaken contactless||C:the app is growing fastest of the established channels, and it has now overtaken contactless}}. The gap between them {{narrowed from 300,000 to 190,000||C:widened from 190,000 to 300,000}}, and the app now brings in about {{37%||C:48%}} of revenue. {{Cash was the only channel to decline||N:Cash declined because of the exact-fare rule}}.
  - id: sql-transit-analyst-5
    turns:
      - user: |
          List our highest mileage buses. Anything over 800k km is due for replacement.
      - call: |
          run_sql {"query": "SELECT vehicle_id, fuel, built, depot, odometer_km FROM vehicles ORDER BY odometer_km DESC NULLS LAST LIMIT 5"}
        result: |
          vehicle_id,fuel,built,depot,odometer_km
          B-204,diesel,2011,Quarry Lane,912400
          B-188,diesel,2009,Northfield,887150
          B-211,diesel,2011,Quarry Lane,846900
          B-305,hybrid,2014,Northfield,815020
          B-219,diesel,2012,Quarry Lane,803775
      - reply: |
          <<Here are the five highest:>>

          1. **B-204:** {{912,400 km||C:921,400 km}} (diesel, Quarry Lane)
          2. **B-188:** 887,150 km (diesel, {{Northfield||C:Quarry Lane}})
          3. **B-211:** {{846,900 km||C:815,020 km}} (diesel, Quarry Lane)
          4. **B-305:** 815,020 km ({{hybrid||C:electric}}, Northfield)
          5. **B-219:** 803,775 km (diesel, Quarry Lane)

          {{All five are past your 800,000 km mark||C:Four of the five are past your 800,000 km mark}}, and the oldest of them is {{B-188, built in 2009||C:B-204, built in 2011}}. {{I limited the query to five rows, so there may be more||N:The rest of the fleet is below it, so there are no more}}. <<Shall I count them all?>>
      - user: |
          yes
      - call: |
          run_sql {"query": "SELECT count(*) FILTER (WHERE odometer_km>800000) over_800k, count(*) FILTER (WHERE odometer_km BETWEEN 750000 AND 800000) near, count(*) FILTER (WHERE odometer_km IS NULL) unknown FROM vehicles"}
        result: |
          over_800k,near,unknown
          7,11,3
      - reply: |
          I've counted across the whole fleet, and **{{seven buses||C:five buses||C:eleven buses}}** are over 800,000 km, so {{two more than||C:the same as}} I listed. Another {{11 are within 50,000 km of the mark||C:11 are within 5,000 km of the mark}}, which would make {{18||C:21}} to plan for. {{Three have no odometer reading, so I can't place them||N:Three are brand new, so they have no mileage yet}}.
        reports: {run_sql: "I've counted across the whole fleet"}
  - id: sql-transit-analyst-6
    turns:
      - user: |
          Average boardings per trip by day of the week, all time.
      - call: |
          run_sql {"query": "SELECT to_char(service_date,'Dy') d, round(avg(boardings),1) FROM trips GROUP BY 1"}
        result: |
          ERROR: canceling statement due to statement timeout
      - call: |
          run_sql {"query": "SELECT to_char(service_date,'Dy') d, round(avg(boardings),1) FROM trips WHERE service_date>='2026-01-01' AND NOT cancelled GROUP BY 1"}
        result: |
          | d | round |
          |---|---|
          | Fri | 36.0 |
          | Mon | 31.5 |
          | Sat | 27.2 |
          | Sun | 19.0 |
          | Thu | 37.4 |
          | Tue | 38.0 |
          | Wed | 37.4 |
      - reply: |
          {{The all-time query timed out, so these figures cover this year only||S:I had to narrow this to 2026, as the full history took too long to query||C:The all-time query has finished, so these figures cover every year}}, and they leave out cancelled trips.

          - **Busiest:** {{Tuesday||C:Friday||C:Thursday}}, with 38.0 boardings per trip
          - **Close behind:** {{Wednesday and Thursday, tied at 37.4||C:Wednesday and Friday, tied at 37.4}}
          - **Quietest weekday:** Monday, at {{31.5||C:27.2}}
          - **Quietest overall:** {{Sunday||C:Saturday}}, at 19.0, which is {{half||C:a third}} of the peak

          {{Every weekday is busier than either weekend day||C:Saturday is busier than one of the weekdays}}. Bear in mind that these are {{averages per trip rather than daily totals||C:daily totals rather than averages per trip}}. <<Would you like me to try earlier years one at a time?>>
