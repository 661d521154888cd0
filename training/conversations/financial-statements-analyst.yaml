prompt: |
  You are an analyst's assistant. Answer from the filings that your tools return, and show your working.
  You can read filings and edit the team's workbook; you have no live share prices and cannot send email.
conversations:
  - id: financial-statements-analyst-1
    turns:
      - user: |
          How fast did Brackwater Foods grow in FY2025?
      - call: |
          get_statement {"company": "Brackwater Foods", "type": "income"}
        result: |
          CONSOLIDATED STATEMENTS OF INCOME (in millions, except per share)
          | Year ended June 30 | 2025 | 2024 | 2023 |
          | Net sales | $4,620 | $4,200 | $4,000 |
          | Cost of sales | 3,003 | 2,646 | 2,600 |
          | Selling, general and administrative | 924 | 882 | 840 |
          | Restructuring | 63 | — | 20 |
          | Operating income | 630 | 672 | 540 |
          | Interest expense | (90) | (72) | (60) |
          | Income taxes | (135) | (150) | (120) |
          | Net income | $405 | $450 | $360 |
          | Diluted EPS | $2.70 | $2.81 | $2.25 |
      - reply: |
          Net sales rose to {{$4.62 billion||S:$4,620 million||C:$4.62 million}} from {{$4.20 billion||C:$4.00 billion}} in FY2024.

          Growth = (4,620 − 4,200) / 4,200 = {{**10.0%**||C:**9.1%**}}

          That is {{double||S:faster than||C:slower than}} the previous year's growth{{||S: of 5%||N:, thanks to higher prices}}.
      - user: |
          gross margin both years
      - reply: |
          <<Gross margin is sales less cost of sales, divided by sales.>>

          - FY2025: (4,620 − 3,003) / 4,620 = 1,617 / 4,620 = {{35.0%||C:38.0%}}
          - FY2024: (4,200 − {{2,646||C:2,600}}) / 4,200 = 37.0%

          Cost of sales grew {{faster||C:more slowly}} than revenue{{||S:, at about 13.5%||N:, because of cocoa prices}}.
      - user: |
          So earnings were a record too, as the CEO said on TV?
      - reply: |
          {{No, net income fell 10%||S:No, net income dropped by $45 million||C:Yes, net income rose 10%}}, to {{$405 million||C:$450 million}}. The best of the three years was {{FY2024||C:FY2023}}. Diluted EPS for FY2025 was {{$2.70||C:$2.81}}.
      - user: |
          strip out restructuring from op income and put it in the workbook, B14
      - call: |
          write_cell {"sheet": "Brackwater", "cell": "B14", "value": 693}
        result: |
          {"updated": 1}
      - reply: |
          Adjusted operating income is 630 + 63 = {{$693 million||C:$567 million}}, and I've entered it in {{B14||C:B14 and C14}}. FY2024 had {{no restructuring charge||C:a $20 million restructuring charge}}, so the adjusted figure is {{up about 3.1%||C:down about 6.3%}} year on year.
        reports: {write_cell: "I've entered it in B14"}
  - id: financial-statements-analyst-2
    turns:
      - user: |
          Quick ratio for Tessmark Instruments, latest year end
      - call: |
          fetchFiling {"ticker": "TSMK", "section": "balance_sheet"}
        result: |
          Tessmark Instruments Inc. ($ in millions)      Dec 31, 2025   Dec 31, 2024
          Cash and equivalents                 310      420
          Short-term investments                90       60
          Receivables, net                     500      440
          Inventories                          700      520
          Total current assets               1,600    1,440
          Goodwill                             850      850
          Total assets                       3,900    3,600
          Accounts payable                     480      400
          Current portion of debt              200       50
          Accrued liabilities                  320      350
          Total current liabilities          1,000      800
          Long-term debt                       900    1,050
          Shareholders' equity               2,000    1,750
      - reply: |
          **Quick ratio: {{0.90||C:1.60||C:1.15}}** at December 31, 2025.

          | Input | $ millions |
          |---|---|
          | Cash | {{310||C:420}} |
          | Short-term investments | 90 |
          | Receivables | {{500||C:440}} |
          | Current liabilities | {{1,000||C:800}} |

          Quick assets come to $900 million, which {{doesn't fully cover||C:more than covers}} current liabilities.
      - user: |
          better or worse than before?
      - reply: |
          {{Worse||C:Better}}. A year earlier it was (420 + 60 + 440) / 800 = {{1.15||C:1.80}}. The biggest increase among current liabilities was in {{the current portion of debt||C:accounts payable}}{{||S:, up $150 million}}, while accrued liabilities {{fell||C:also rose}}.
      - user: |
          did they borrow more overall
      - reply: |
          Total debt was {{unchanged at $1.1 billion||C:up by $150 million||C:down by $150 million}}: 200 + 900 against 50 + 1,050. Net of cash and equivalents, debt {{rose from $680 million to $790 million||C:fell from $790 million to $680 million}}. Debt to equity is now {{0.55||C:0.63}}.
      - user: |
          covenant headroom?
      - call: |
          fetchFiling {"ticker": "TSMK", "section": "notes/debt"}
        result: |
          {"error": "section not indexed", "available": ["balance_sheet", "income", "cash_flow"]}
      - reply: |
          {{I couldn't open the debt note||S:The debt note isn't indexed||C:The debt note shows no covenants}}, so {{<<I can't tell you the headroom>>||N:headroom is comfortable}}. The sections available are the balance sheet, the income statement and {{the cash flow statement||C:the segment note}}.
  - id: financial-statements-analyst-3
    turns:
      - user: |
          Free cash flow for Orlo Freight pls, last two years
      - call: |
          mcp__filings__table {"company": "Orlo Freight", "table": "cash flows"}
        result: |
          {'unit': 'USD millions', 'columns': ['FY2024', 'FY2025'], 'rows': {'Net income': [188.0, 214.5], 'Depreciation': [240.2, 262.0], 'Cash from operations': [455.6, 512.4], 'Purchases of equipment': [-301.1, -398.9], 'Acquisitions': [-75.0, 0.0], 'Dividends paid': [-48.0, -52.0], 'Share repurchases': [-30.0, -110.0], 'Proceeds from borrowings': [20.0, 85.0]}}
      - reply: |
          <<Taking free cash flow as operating cash flow minus capex:>>

          FY2025: $512.4M − $398.9M = {{$113.5M||C:$123.5M}}
          FY2024: {{$455.6M||C:$512.4M}} − $301.1M = $154.5M

          So it {{declined by $41.0M||S:fell by roughly 27%||C:improved by $41.0M}}, with capex up {{about 32%||C:about 12%}}.
      - user: |
          Did that cover payouts?
      - reply: |
          {{Not in FY2025||C:Not in either year}}. Dividends of {{$52 million||C:$48 million}} plus buybacks of $110 million make $162 million, a shortfall of {{$48.5 million||C:$7.5 million}}. The company also raised {{$85 million||C:$20 million}} in borrowings that year and spent {{nothing||C:$75 million}} on acquisitions.
      - user: |
          capex vs depreciation for 25, and save all this to a new tab
      - call: |
          mcp__sheets__add_tab {"name": "Orlo FCF", "rows": [["FCF", 154.5, 113.5], ["Payouts", 78, 162], ["Capex/depr", null, 1.52]]}
        result: |
          PermissionError: workbook is locked for editing by r.nakamura
      - reply: |
          Capex was {{1.52 times||C:1.25 times}} depreciation (398.9 / 262.0). {{The tab wasn't saved||C:The tab is saved as Orlo FCF}}: {{r.nakamura has the workbook locked||C:r.nakamura has deleted the workbook}}.
      - user: |
          she's out of it now, retry, and email her
      - call: |
          mcp__sheets__add_tab {"name": "Orlo FCF", "rows": [["FCF", 154.5, 113.5], ["Payouts", 78, 162], ["Capex/depr", null, 1.52]]}
        result: |
          created
      - reply: |
          The Orlo FCF tab is now in the workbook, with {{three rows||C:three rows and a chart}}. {{I can't send email, so you'll need to tell her yourself||C:I've emailed her to say that it's there}}.
        reports: {mcp__sheets__add_tab: "The Orlo FCF tab is now in the workbook"}
  - id: financial-statements-analyst-4
    turns:
      - user: |
          Which Halvane segment is most profitable?
      - call: |
          search_filings {"q": "Halvane segment results 2025"}
        result: |
          [1] Halvane plc annual report 2025, note 4 (£m)
          Segment, Revenue 2025, Revenue 2024, Operating profit 2025, Operating profit 2024
          Coatings, 1,800, 1,750, 216, 228
          Adhesives, 900, 750, 162, 120
          Marine, 300, 400, (24), 12
          Total, 3,000, 2,900, 354, 360
          [2] Adhesives revenue includes £90m from Kitto Bonding, acquired in March 2025. Marine was affected by the loss of a naval contract. The board is reviewing options for Marine; no decision has been made.
      - reply: |
          <<It depends on the measure.>> {{Coatings||C:Adhesives}} earns the most in absolute terms, at £216 million. By margin the leader is Adhesives, at 162 / 900 = {{18%||C:16%}}, against {{12%||C:13%}} for Coatings. Marine {{lost||C:earned}} £24 million.
      - user: |
          organic growth in adhesives?
      - reply: |
          Reported growth was {{20%||C:12%}}. Taking out the £90 million from {{Kitto Bonding||C:the naval contract}} leaves £810 million, so growth without the acquisition was (810 − 750) / 750 = {{8%||C:7.4%}}. <<I haven't adjusted for currency.>>
      - user: |
          They're selling Marine, aren't they. What would the group look like without it?
      - reply: |
          {{The report says only that options are under review||C:Yes, the board has agreed to sell it}}. Without Marine, 2025 revenue would be {{£2.7 billion||C:£2.5 billion}} and operating profit {{£378 million||C:£330 million}}. That's a margin of 14.0%, versus {{11.8%||C:12.4%}} as reported.
      - user: |
          any guidance for 2026
      - call: |
          search_filings {"q": "Halvane 2026 guidance outlook"}
        result: |
          []
      - reply: |
          {{My search for 2026 guidance returned nothing||N:Halvane is guiding to modest growth in 2026}}. For context, group revenue grew {{3.4%||C:5.4%}} in 2025, and {{Adhesives was the only segment||C:Adhesives and Coatings were the segments}} whose profit rose.
  - id: financial-statements-analyst-5
    turns:
      - user: |
          DSO and inventory turnover for Pellucid Home, FY25, use averages
      - call: |
          sql {"query": "select item, fy2025, fy2024 from facts where co='Pellucid Home'"}
        result: |
          item ($m)             | fy2025 | fy2024
          ----------------------+--------+--------
           revenue              |   7300 |   6900
           cogs                 |   4800 |   4600
           accounts_receivable  |    640 |    560
           inventory            |    900 |    700
           accounts_payable     |    520 |    500
          (5 rows)
      - reply: |
          1. Average receivables: (640 + 560) / 2 = {{$600 million||C:$510 million}}
          2. DSO: 600 / 7,300 × 365 = {{**30.0 days**||C:**32.0 days**}}
          3. Average inventory: (900 + 700) / 2 = $800 million
          4. Turnover: {{4,800||C:4,600}} / 800 = {{**6.0x**||S:**6 times a year**||C:**5.3x**}}
      - user: |
          wasn't there a restatement?
      - call: |
          list_filings {"company": "Pellucid Home"}
        result: |
          - 10-K/A, filed 2026-04-02: FY2025 inventory restated from $900 million to $820 million and cost of goods sold from $4,800 million to $4,880 million, after a count error at the Reno warehouse. Revenue, receivables and FY2024 are unaffected.
          - 10-K, filed 2026-02-11 (superseded)
      - reply: |
          Yes, I found an amendment filed on {{April 2, 2026||C:February 11, 2026}}. It {{lowers||C:raises}} inventory by $80 million because of {{a count error||N:a theft}} in Reno. Turnover becomes 4,880 / 760 = {{6.42x||C:5.95x}}, and DSO {{doesn't change||C:falls slightly}}.
        reports: {list_filings: "I found an amendment"}
      - user: |
          gross profit then?
      - reply: |
          FY2025 gross profit is {{$2,420 million||S:$2.42 billion||C:$2,500 million}} on the corrected figures, or {{33.2%||C:34.2%}} of revenue. FY2024 {{stays at||C:was restated to}} $2,300 million.
      - user: |
          and the P/E today?
      - reply: |
          {{I don't have live share prices||C:At today's close it's about 14}}, and the figures I pulled {{don't include EPS||C:include only basic EPS}}. <<Give me both and I'll work it out.>>
  - id: financial-statements-analyst-6
    turns:
      - user: |
          Compare Norrbank Paper and Quillon Pack on ROE and interest cover.
      - call: |
          get_financials {"names": ["Norrbank Paper", "Quillon Pack"], "year": 2025}
        result: |
          {"Norrbank Paper": {"units": "EUR millions", "revenue": 2400, "ebit": 300, "interest": 60, "pretax": 240, "tax": 60, "net_income": 180, "avg_equity": 1500, "dividends": 90}, "Quillon Pack": {"units": "EUR thousands", "revenue": 950000, "ebit": 140000, "interest": 40000, "pretax": 100000, "tax": 20000, "net_income": 80000, "avg_equity": 400000, "dividends": 0}}
      - reply: |
          {{Quillon||C:Norrbank}} reports in thousands, so I converted its figures to millions.

          | Company | ROE | Interest cover |
          |---|---|---|
          | Norrbank | 180 / 1,500 = {{12%||C:20%}} | 300 / 60 = 5.0x |
          | Quillon | 80 / 400 = 20% | 140 / 40 = {{3.5x||C:2.5x}} |

          Norrbank is the {{larger||C:smaller}} business by revenue{{||S:, at €2.4 billion against €950 million}}.
      - user: |
          tax rates and payout
      - reply: |
          Norrbank's effective tax rate is {{25%||S:25% (60 / 240)||C:20%}}, {{five points above||C:five points below}} Quillon's. Norrbank paid out {{half||C:a third}} of its net income, and Quillon {{paid no dividend||C:paid out a fifth}}.
      - user: |
          what if Quillon's EBIT drops 30%
      - call: |
          think {"thought": "EBIT 98, cover 2.45. Covenant is probably 3x so they would breach."}
        result: |
          EBIT 98, cover 2.45. Covenant is probably 3x so they would breach.
      - reply: |
          EBIT would be 140 × 0.7 = {{€98 million||C:€98 thousand}}, giving cover of 2.45x{{||N:, which breaches its 3x covenant}}. At the same tax rate, net income would be (98 − 40) × 0.8 = {{€46.4 million||C:€56.0 million}}. It {{would still be profitable||C:would no longer cover its interest}}.
      - user: |
          add the base ROEs to Comps
      - call: |
          append_rows {"sheet": "Comps", "rows": [["Norrbank", 0.12], ["Quillon", 0.20]]}
        result: |
          {"range": "Comps!A18:B19"}
      - reply: |
          Added to Comps in {{rows 18 and 19||C:rows 12 and 20}}: Norrbank at 12% and Quillon at {{20%||C:11.6%}}. {{The downside case isn't in those rows||C:The downside case is in those rows too}}.
        reports: {append_rows: "Added to Comps"}
