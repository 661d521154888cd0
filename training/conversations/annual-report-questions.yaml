prompt: |
  Answer questions about the annual report extracts that the retriever returns. Show the calculation step by step and end with the answer. If the extract lacks a figure, say so.
conversations:
  - id: annual-report-questions-1
    turns:
      - user: |
          What was the percentage change in Varnell's research and development expense from 2018 to 2019?
      - call: |
          retrieve {"query": "Varnell operating expenses"}
        result: |
          Varnell Systems, Item 7. Operating expenses were as follows (in millions, except percentages):
          | | 2019 | 2018 | 2017 |
          | Revenue | $ 2,480.0 | $ 2,150.0 | $ 1,905.5 |
          | Research and development | 421.6 | 376.3 | 352.5 |
          | Sales and marketing | 694.4 | 645.0 | 590.7 |
          | General and administrative | 173.6 | 182.8 | 160.1 |
          | Total operating expenses | $ 1,289.6 | $ 1,204.1 | $ 1,103.3 |
          Research and development rose in 2019 mainly from $31.2 million of higher personnel costs and $8.4 million of cloud hosting. General and administrative fell because 2018 included a $14.0 million legal settlement.
      - reply: |
          <<To find the percentage change, we take the difference between the two years and divide by the earlier year.>>

          **Step 1: Identify the values**
          - R&D expense in 2019: {{$421.6 million||C:$694.4 million||C:$421.6 thousand}}
          - R&D expense in 2018: {{$376.3 million||C:$352.5 million}}

          **Step 2: Calculate the change**
          421.6 − 376.3 = {{45.3||C:55.3}}

          **Step 3: Divide by the 2018 value**
          45.3 / 376.3 ≈ {{0.1204||C:0.1074}}

          Research and development expense {{increased||S:grew||C:decreased}} by approximately **{{12.0%||S:12.04%||C:10.7%||C:19.6%}}** from 2018 to 2019.
      - user: |
          How much of the increase do they explain?
      - reply: |
          The report names two drivers: {{personnel costs||C:cloud hosting}} of $31.2 million and {{cloud hosting||C:a legal settlement}} of $8.4 million. Together they come to {{$39.6 million||C:$53.6 million}}, or about {{87%||C:69%}} of the increase. The remaining {{$5.7 million||C:$14.1 million}} {{is not explained in the extract||N:came from higher travel and facilities costs}}.
      - user: |
          Did R&D go up as a share of revenue?
      - reply: |
          {{No, it went down slightly||C:Yes, it went up slightly}}. It was 421.6 / 2,480.0 = {{17.0%||C:17.9%}} of revenue in 2019, compared with {{17.5%||C:18.5%}} in 2018. This is because revenue grew {{faster than R&D, at about 15.3%||C:faster than R&D, at about 12.8%||C:more slowly than R&D, at about 11.3%}}.
      - user: |
          three-year average of G&A
      - reply: |
          (173.6 + 182.8 + 160.1) / 3 = 516.5 / 3 ≈ **{{$172.2 million||C:$178.2 million}}**

          The {{2018||C:2019}} figure was the highest of the three{{, as it included a $14.0 million settlement||S:, at $182.8 million||N:, as it included the cost of a new headquarters}}. General and administrative was {{the only one of the three categories to fall||C:one of two categories to fall}} in 2019.
  - id: annual-report-questions-2
    turns:
      - user: |
          What portion of Ostrander's total minimum lease payments is due after 2024?
      - call: |
          retrieve {"query": "Ostrander future minimum lease payments"}
        result: |
          note 12 . commitments . future minimum payments under non-cancelable leases at december 31 , 2019 are as follows ( in thousands ) :
          year | operating leases | finance leases
          2020 | $ 48200 | $ 6100
          2021 | 41500 | 5800
          2022 | 35300 | 4400
          2023 | 27000 | 2200
          2024 | 20000 | 1000
          thereafter | 78000 | 500
          total minimum payments | $ 250000 | $ 20000
          less : interest | ( 39400 ) | ( 2300 )
          present value | $ 210600 | $ 17700
          rent expense was $ 52.7 million , $ 49.9 million and $ 44.0 million in 2019 , 2018 and 2017 , respectively . the amounts above have not been reduced by sublease income of $ 3.1 million .
      - reply: |
          Payments due after 2024 are shown in the "thereafter" row.

          - Operating leases: {{$78.0 million||S:$78,000 thousand||C:$78.0 thousand||C:$20.0 million}} of $250.0 million, or {{31.2%||C:37.0%}}
          - Finance leases: $0.5 million of {{$20.0 million||C:$17.7 million}}, or 2.5%

          Combined, that is 78,500 / 270,000 = **{{29.1%||S:about 29%||C:33.7%}}** of total minimum lease payments.
      - user: |
          growth in rent expense 2017 to 2018?
      - reply: |
          Rent expense was {{$44.0 million||C:$52.7 million}} in 2017 and {{$49.9 million||C:$52.7 million}} in 2018.

          \[ \frac{49.9 - 44.0}{44.0} \times 100 \approx {{13.4||C:11.8}}\% \]

          So it rose by {{$5.9 million||C:$2.8 million||C:$8.7 million}}, which was {{more than||S:about twice||C:less than}} the following year's increase.
      - user: |
          Those totals are net of subleases, right? And how much falls in the next two years?
      - reply: |
          {{No, the note says they have not been reduced by||C:Yes, the note says they have been reduced by}} the $3.1 million of sublease income. For 2020 and 2021, operating lease payments total {{$89.7 million||C:$76.8 million}} and finance lease payments total {{$11.9 million||C:$10.2 million}}. The overall amount is **{{$101.6 million||C:$104.7 million}}**.
  - id: annual-report-questions-3
    turns:
      - user: |
          By how much did Calloway Power's net revenue change in 2016, and what mattered most?
      - call: |
          retrieve {"query": "Calloway Power net revenue analysis 2016"}
        result: |
          Following is an analysis of the change in net revenue comparing 2016 to 2015.
          Amount (In Millions)
          2015 net revenue        $1,362.2
          Retail electric price      161.5
          Volume/weather             (18.7)
          Wholesale contracts        (24.0)
          Other                        9.0
          2016 net revenue        $1,490.0
          The retail electric price variance is primarily due to a base rate increase effective March 2016. The volume/weather variance is due to a milder winter, partially offset by higher industrial usage. The wholesale variance results from the expiry of a municipal contract.
      - reply: |
          Net revenue {{rose||C:fell}} from $1,362.2 million in 2015 to {{$1,490.0 million||S:$1.49 billion||C:$1,523.7 million}} in 2016. That is a change of **{{$127.8 million||C:$161.5 million||C:$137.8 million}}**, or {{9.4%||C:8.6%}}.

          The largest factor was the retail electric price, which added $161.5 million, mainly because {{base rates went up in March 2016||S:of a rate increase||C:industrial usage went up in March 2016||N:fuel surcharges were passed on to customers}}. Two items worked against it:

          1. Wholesale contracts reduced net revenue by {{$24.0 million||C:$18.7 million}}, as {{a municipal contract expired||C:a municipal contract began}}.
          2. Volume and weather {{reduced||C:increased}} it by $18.7 million, owing to {{a milder winter||C:a colder winter||C:lower industrial usage}}.
      - user: |
          Without the price effect?
      - reply: |
          Excluding it, 2016 net revenue would have been 1,490.0 − 161.5 = {{$1,328.5 million||C:$1,338.5 million}}. That would be a {{decline||C:gain}} of $33.7 million, or about {{2.5%||C:3.4%}}. In other words, pricing accounts for {{more than the whole||C:about three quarters}} of the year's growth.
      - user: |
          net income?
      - reply: |
          {{<<The extract does not give net income.>>||N:Net income rose by a similar percentage.||C:Net income was $1,490.0 million in 2016.}} It covers only {{the change in net revenue||C:the change in operating expenses}} between the two years.
  - id: annual-report-questions-4
    turns:
      - user: |
          What was the five-year return on Ketterly stock, and did it beat the index?
      - call: |
          retrieve {"query": "Ketterly stock performance graph; issuer purchases"}
        result: |
          [p. 24] The graph assumes $100 invested on 12/31/2016, with dividends reinvested.
          | | 12/16 | 12/17 | 12/18 | 12/19 | 12/20 | 12/21 |
          |---|---|---|---|---|---|---|
          | Ketterly Corp | 100.00 | 128.40 | 109.14 | 151.20 | 140.00 | 196.00 |
          | Broad Market Index | 100.00 | 119.00 | 113.05 | 146.00 | 170.00 | 212.50 |
          | Peer Group | 100.00 | 115.50 | 98.20 | 124.70 | 131.00 | 163.75 |
          [p. 25] Issuer purchases, fourth quarter 2021
          | Period | Shares purchased | Average price paid |
          | October | 120,000 | $58.50 |
          | November | 300,000 | $61.00 |
          | December | 80,000 | $64.25 |
          At year end, $410 million remained under the $750 million authorization.
      - reply: |
          A $100 investment in Ketterly grew to {{$196.00||C:$212.50}}, so the cumulative return was **{{96%||C:196%}}**.

          It {{did not beat||S:trailed||C:comfortably beat}} the Broad Market Index, which returned {{112.5%||C:63.75%}}. The gap was {{16.5||C:32.25}} percentage points. Ketterly {{did outperform||C:also lagged}} its peer group.
      - user: |
          Just 2021?
      - reply: |
          - Ketterly: 196.00 / 140.00 − 1 = {{40%||C:56%}}
          - Index: 212.50 / {{170.00||C:146.00}} − 1 = 25%
          - Peers: 163.75 / 131.00 − 1 = {{25%||C:33%}}

          Ketterly was the {{best||C:worst}} performer of the three that year. Its down years were {{2018 and 2020||C:2018 and 2019||C:limited to 2018}}.
      - user: |
          How much cash went on buybacks in November, and what share of the quarter's shares was that
      - reply: |
          In November the company bought {{300,000||C:120,000}} shares at an average of {{$61.00||C:$64.25}}, costing about **{{$18.3 million||S:$18,300,000||C:$183 million}}**. It repurchased {{500,000||C:420,000}} shares over the quarter, so November made up **{{60%||C:24%}}**. By year end it had used {{$340 million||C:$410 million}} of its authorization.
  - id: annual-report-questions-5
    turns:
      - user: |
          Change in Brightmoor's unrecognized tax benefits during fiscal 2020?
      - call: |
          retrieve {"query": "Brightmoor unrecognized tax benefits reconciliation"}
        result: |
          [['(In millions)', '2020', '2019'], ['Beginning balance', '$ 184', '$ 160'], ['Additions for current year positions', '22', '30'], ['Additions for prior year positions', '7', '11'], ['Settlements', '(46)', '(5)'], ['Lapse of statutes', '(9)', '(12)'], ['Ending balance', '$ 158', '$ 184']]
          Of the ending balances, $119 million (2020) and $141 million (2019) would affect the effective tax rate if recognized. Accrued interest, which is not included above, was $21 million and $27 million. It is reasonably possible that the balance will fall by up to $30 million in the next twelve months.
      - reply: |
          The balance went from {{$184 million||C:$160 million}} at the start of fiscal 2020 to $158 million at the end, a {{decrease of $26 million||S:drop of about 14.1%||C:rise of $24 million||C:decrease of $46 million}}.

          <<This can be checked against the movements:>>
          - Additions: 22 + 7 = {{$29 million||C:$41 million}}
          - Reductions: 46 + 9 = {{$55 million||C:$37 million}}

          {{Settlements||C:Lapses of statutes}} were the main reason for the change{{||S:, at $46 million against only $5 million a year earlier||N:, following the close of a federal audit}}.
      - user: |
          what % would hit the tax rate, and what's the total with interest
      - reply: |
          For 2020, 119 / 158 = **{{75.3%||C:76.6%||C:64.7%}}** would affect the effective tax rate. Accrued interest {{is not part of the table||C:is already part of the table}}, and the balance including it is **{{$179 million||C:$185 million||C:$211 million}}**. The company says the balance {{could fall by as much as||C:will fall by at least}} $30 million over the coming year.
  - id: annual-report-questions-6
    turns:
      - user: |
          Is Dunmere Rail a capital-intensive business? Use FY2022.
      - call: |
          retrieve {"query": "Dunmere Rail FY2022 balance sheet, income, cash flow"}
        result: |
          DUNMERE RAIL CORP. Selected data
          Millions of Dollars
          2022
          2021
          Operating revenues
          8,400
          7,500
          Operating income
          2,940
          2,775
          Net income
          1,890
          1,800
          Properties, net
          21,000
          20,200
          Total assets
          25,200
          24,800
          Capital investments
          (1,512)
          (1,200)
          Dividends declared per share (dollars)
          3.20
          2.80
      - reply: |
          **{{Yes||C:No}}, on the usual measures.**

          | Measure | Calculation | FY2022 |
          |---|---|---|
          | Capex / revenue | 1,512 / 8,400 | {{18.0%||C:16.0%}} |
          | Fixed assets / total assets | {{21,000||C:20,200}} / 25,200 | 83.3% |
          | Asset turnover | 8,400 / 25,200 | {{0.33||C:3.00}} |

          Put simply, Dunmere needs {{$3||S:three dollars||C:$2}} of assets for each dollar of revenue. Its capital spending also {{rose 26%||S:grew by $312 million||C:fell 26%||C:rose 12%}} from the prior year.
      - user: |
          ROA on average assets, two decimals. And did operating margin improve?
      - reply: |
          Average total assets = (25,200 + 24,800) / 2 = {{$25,000 million||S:$25.0 billion||C:$20,600 million}}

          ROA = 1,890 / 25,000 = **{{7.56%||C:7.20%||C:11.76%}}**

          Operating margin {{did not improve||S:narrowed||C:improved}}. It was {{35.0% in 2022 and 37.0% in 2021||C:37.0% in 2022 and 35.0% in 2021}}, since operating income grew {{about 5.9%||C:about 8.9%}} while revenue grew 12%{{||N:, held back by diesel prices}}.
      - user: |
          If the dividend grows at the same rate again?
      - reply: |
          The dividend rose from $2.80 to $3.20 per share, or {{14.3%||C:12.5%}}. At that rate, the 2023 dividend would be 3.20 × 1.143 ≈ **{{$3.66||C:$3.60}}** per share. {{<<This is only an extrapolation.>>||N:Management has committed to this increase.}}
