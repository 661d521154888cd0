prompt: |
  You are a research copilot for equity analysts. Use only the filing pages that you open. Give the number first, then brief working. Parentheses in tables are negative amounts. You do not give investment advice.
conversations:
  - id: earnings-follow-ups-1
    turns:
      - user: |
          Saltmarsh Bancorp, net interest income for Q2
      - call: |
          open_page {"doc": "saltmarsh-10q-2024q2", "page": 4}
        result: |
          (dollars in thousands)        Three Months Ended June 30,    Six Months Ended June 30,
                                           2024        2023             2024        2023
          Interest income                96,400      81,000          189,900     157,200
          Interest expense               41,200      23,500           79,700      42,600
          Provision for credit losses     6,000       2,500            9,500       4,800
          Noninterest income             14,800      12,500           28,300      25,900
          Noninterest expense            42,000      39,200           83,100      78,000
          Income tax                      4,620       5,943            9,639      12,117
          Net income                     17,380      22,357           36,261      45,583
      - reply: |
          **{{$55.2 million||S:$55,200 thousand||C:$110.2 million||C:$55.2 billion}}** for the quarter ended June 30, 2024. That's interest income of {{$96.4 million||C:$189.9 million}} less interest expense of {{$41.2 million||C:$23.5 million}}.
      - user: |
          and a year earlier?
      - reply: |
          {{$57.5 million||C:$114.6 million}} (81,000 − 23,500), so it {{slipped 4.0%||S:is down $2.3 million||C:climbed 4.0%||C:slipped 2.3%}} year over year. Interest income {{rose 19%||C:fell 19%}}, but interest expense jumped {{about 75%||C:about 43%}}{{||N: as depositors moved into certificates}}.
      - user: |
          can you back out Q1 net income
      - reply: |
          Q1 2024 net income was **{{$18.9 million||S:$18,881 thousand||C:$23.2 million}}**: the six-month figure of {{36,261||C:45,583}} minus the second quarter's 17,380. So earnings {{fell||C:rose}} from Q1 to Q2. The provision for credit losses went from {{$3.5 million||C:$2.5 million}} to $6.0 million over the same two quarters.
      - user: |
          efficiency ratio. I have 56 in my model
      - reply: |
          I get **{{60.0%||C:56.0%||C:76.1%}}** for Q2 2024, from 42,000 / (55,200 + 14,800). Your 56% {{matches the second quarter of 2023||S:is last year's figure, 39,200 / 70,000||C:matches the first half of 2024}}.
  - id: earnings-follow-ups-2
    turns:
      - user: |
          what was the fair value of the RSUs that Nimbary granted in 2021?
      - call: |
          open_page {"doc": "nimbary-10k-2021", "page": 88}
        result: |
          | | Units (in millions) | Weighted-average grant date fair value |
          | Unvested at January 1, 2021 | 12.0 | $ 41.10 |
          | Granted | 5.0 | 62.40 |
          | Vested | (4.2) | 38.75 |
          | Forfeited | (0.8) | 47.00 |
          | Unvested at December 31, 2021 | 12.0 | $ 50.40 |
          Stock-based compensation expense was $198 million, $165 million and $150 million in 2021, 2020 and 2019. The related tax benefit was $44 million, $38 million and $36 million. At December 31, 2021, $420 million of cost was unrecognized, to be expensed over a weighted-average period of 2.8 years.
      - reply: |
          About **{{$312 million||C:$252 million||C:$31.2 million}}**. Nimbary granted {{5.0 million||C:4.2 million}} units at an average grant-date value of {{$62.40||C:$50.40}} each.
      - user: |
          did the unvested count move?
      - reply: |
          {{No, it began and ended the year at 12.0 million||C:Yes, it rose over the year to 17.0 million}}. New grants were {{exactly offset||C:only partly offset}} by {{4.2 million vested and 0.8 million forfeited||C:4.2 million forfeited and 0.8 million vested}}. The average value per unit {{rose by $9.30||S:went up about 22.6%||C:rose by $21.30}}.
      - user: |
          total SBC over the three years, after tax. and annual run-rate of what's left
      - reply: |
          **{{$395 million||C:$513 million||C:$631 million}}** after tax.

          - Expense: 198 + 165 + 150 = {{$513 million||C:$503 million}}
          - Tax benefit: 44 + 38 + 36 = {{$118 million||C:$108 million}}

          Spread evenly, the unrecognized cost works out to {{$150 million||C:$140 million}} a year (420 / 2.8). Expense grew {{faster in 2021 than in 2020||S:10% in 2020 and 20% in 2021||C:faster in 2020 than in 2021}}.
  - id: earnings-follow-ups-3
    turns:
      - user: |
          Which region shrank at Aurelle in FY23?
      - call: |
          search {"q": "Aurelle net sales by region FY23"}
        result: |
          {"hits": [{"page": 31, "text": "Net sales by region (€ million), FY23 / FY22: Europe 1,320 / 1,200; North America 940 / 1,000; Asia Pacific 690 / 575; Rest of world 50 / 25; Group 3,000 / 2,800."}, {"page": 32, "text": "North America was hurt by department store destocking. Currency added 2 points to Group growth. Asia Pacific benefited from 40 new stores, bringing its total to 210."}]}
      - reply: |
          {{North America was the only region to shrink||C:North America and Europe both shrank}}. Its sales fell {{6.0%||C:6.4%}}, from €1,000 million to {{€940 million||C:€690 million}}, which the company puts down to {{department stores running down their stock||S:destocking by department stores||C:currency movements||N:weaker consumer demand}}.
      - user: |
          fastest growing? biggest contributor?
      - reply: |
          - **Fastest:** {{Rest of world, which doubled||C:Asia Pacific, which doubled}} from a small base.
          - **Biggest contributor:** {{Europe, which added €120 million||C:Asia Pacific, which added €115 million}}.

          Asia Pacific grew {{20%||C:16.7%}}, and its share of group sales reached {{23%||C:20.5%||C:44%}}. Its store count rose from {{170 to 210||C:210 to 250}}.
      - user: |
          group growth ex-FX. should I buy it
      - reply: |
          Roughly **{{5.1%||C:9.1%||C:7.1%}}**. Reported growth was 200 / 2,800 = {{7.1%||C:6.7%}}, and currency {{contributed||C:took away}} 2 points. {{I don't give investment advice||N:The shares look cheap at that growth rate}}.
  - id: earnings-follow-ups-4
    turns:
      - user: |
          How underfunded is the Torvald Steel pension?
      - call: |
          open_page {"doc": "torvald-ar-2020", "page": 71}
        result: |
          Error: page 71 is a scanned image with no text layer
      - reply: |
          {{Page 71 is a scan that I can't read||C:Page 71 says that the plan is fully funded}}. <<Trying the next page.>>
      - call: |
          open_page {"doc": "torvald-ar-2020", "page": 72}
        result: |
          <table><tr><th>$ in millions</th><th>U.S. 2020</th><th>U.S. 2019</th><th>Non-U.S. 2020</th><th>Non-U.S. 2019</th></tr>
          <tr><td>Benefit obligation</td><td>3,200</td><td>2,950</td><td>800</td><td>760</td></tr>
          <tr><td>Fair value of plan assets</td><td>2,720</td><td>2,360</td><td>840</td><td>745</td></tr>
          <tr><td>Employer contributions</td><td>150</td><td>60</td><td>18</td><td>20</td></tr>
          <tr><td>Discount rate</td><td>2.60%</td><td>3.35%</td><td>1.40%</td><td>1.90%</td></tr></table>
          A 25 basis point fall in the U.S. discount rate would raise the U.S. obligation by about $85 million. We expect to contribute $90 million to all plans in 2021.
      - reply: |
          By **{{$440 million||C:$480 million||C:$605 million}}** across all plans at the end of 2020.

          | Plans | Assets | Obligation | Funded status |
          |---|---|---|---|
          | U.S. | {{2,720||C:2,360}} | 3,200 | (480) |
          | Non-U.S. | 840 | {{800||C:760}} | 40 |

          The U.S. plans are {{85%||C:80%}} funded, while the non-U.S. plans {{have moved into surplus||S:now hold more than they owe||C:remain in deficit}}.
      - user: |
          how much did the US discount rate move, and what if it drops another 50bp
      - reply: |
          It {{fell 75 basis points||S:dropped by 0.75 percentage points||C:fell 50 basis points||C:rose 75 basis points}}, to 2.60%. Scaling the disclosed sensitivity, another 50 would add about **{{$170 million||C:$85 million||C:$255 million}}** to the obligation. With assets unchanged, the U.S. deficit would be around {{$650 million||C:$310 million}}.
      - user: |
          contributions going up next year?
      - reply: |
          {{No, down||C:Yes, up}}. Torvald expects to put in $90 million in 2021, against {{$168 million||C:$150 million||C:$80 million}} for all plans in 2020. That is a cut of about {{46%||C:54%}}.
  - id: earnings-follow-ups-5
    turns:
      - user: |
          Halcyon Devices acquisition of Perrin: goodwill as % of price?
      - call: |
          open_page {"doc": "halcyon-10k-2022", "page": 63}
        result: |
          On May 2, 2022 we acquired Perrin Optics for $640 million in cash and $160 million in stock. The allocation (in millions):
          item,preliminary,adjustments,final
          Cash,35,0,35
          Developed technology,210,30,240
          Customer relationships,90,0,90
          Other net liabilities,(45),(8),(53)
          Goodwill,510,(22),488
          Total,800,0,800
          Technology is amortized over 8 years and customer relationships over 10, straight-line. Goodwill is not deductible for tax. Perrin contributed revenue of $96 million and a net loss of $(12) million from the acquisition date. Deal costs of $9 million were expensed.
      - reply: |
          **{{61.0%||C:63.8%||C:76.3%}}** on the final allocation: goodwill of {{$488 million||C:$510 million}} over a price of {{$800 million||C:$640 million}}. The price was {{80% cash||S:one-fifth stock||C:all cash}}, and goodwill was revised {{down||C:up}} by $22 million from the preliminary figure.
      - user: |
          yearly amortization?
      - reply: |
          **{{$39 million||C:$35 million||C:$33 million}}** for a full year.

          1. Technology: 240 / 8 = {{$30 million||C:$24 million}}
          2. Customer relationships: 90 / {{10||C:8}} = $9 million

          Identified intangibles total {{$330 million||C:$300 million}}.
      - user: |
          Mgmt said on the call it was profitable from day one and the goodwill is deductible. Confirm?
      - reply: |
          {{The filing contradicts both||C:The filing confirms both||C:The filing confirms only the second}}. Perrin {{lost||C:earned}} $12 million on revenue of $96 million after the deal closed, a margin of {{−12.5%||C:−8.0%}}. The note also states that the goodwill {{is not||C:is fully}} tax-deductible. {{<<Management may have meant an adjusted measure, but I haven't seen the call.>>||N:Management was referring to adjusted EBITDA, which was positive.}}
  - id: earnings-follow-ups-6
    turns:
      - user: |
          Wrenfield Stores debt, how much matures in the next 3 yrs
      - call: |
          open_page {"doc": "wrenfield-10k-2023", "page": 55}
        result: |
          Long-term debt at December 31 ($ millions) | 2023 | 2022
          3.00% notes due 2023 | — | 300
          4.00% notes due 2025 | 500 | 500
          5.50% notes due 2026 | 400 | 400
          6.25% notes due 2033 | 800 | —
          Term loan due 2028, floating | 300 | 450
          Total principal | 2,000 | 1,650
          We have a $1.2 billion revolving facility expiring in 2027. At December 31, 2023 nothing was drawn, and letters of credit reduced availability by $45 million. Cash was $385 million.
      - reply: |
          **{{$900 million||C:$1.2 billion||C:$500 million}}** comes due through 2026, which is {{45%||C:55%}} of total principal. That's $500 million in {{2025||C:2024}} and $400 million in 2026. {{None of the listed debt matures in 2024||C:The term loan also matures in 2024}}.
      - user: |
          liquidity vs that? and interest on the new notes
      - reply: |
          Liquidity is **{{$1.54 billion||S:$1,540 million||C:$1.585 billion}}**, made up of $385 million in cash and {{$1,155 million||C:$1,245 million}} available on the {{undrawn||C:partly drawn}} revolver. It covers those maturities about {{1.7||C:2.7}} times.

          The new 2033 notes cost {{$50 million||C:$44 million||C:$5 million}} a year (800 × 6.25%) and carry {{the highest||C:the lowest}} coupon of the fixed-rate notes.
      - user: |
          change in total, and floating share
      - reply: |
          Principal rose by {{$350 million, or 21.2%||C:$350 million, or 17.5%||C:$800 million, or 48.5%}}. Wrenfield added $800 million of notes, while the 2023 notes were retired and the term loan {{shrank by $150 million||C:grew by $150 million||C:was paid off in full}}. Floating-rate debt is now {{15%||C:27%}} of the total{{||S:, down from about 27%||N:, all of it hedged with swaps}}.
