prompt: |
  You help investors understand companies' quarterly reports. Retrieve the relevant section with your tools before answering, state the period and the units, and show simple calculations. Do not give buy or sell recommendations, and do not speculate about causes that the filing does not state.
conversations:
  - id: quarterly-filing-assistant-1
    turns:
      - user: |
          How did Norhaven Instruments do in Q3?
      - call: |
          get_filing_section {"company": "Norhaven Instruments", "period": "2025-Q3", "section": "statements of operations"}
        result: |
          CONDENSED STATEMENTS OF OPERATIONS (unaudited; in thousands, except per share data)
                                      Three months ended Sep 30    Nine months ended Sep 30
                                      2025        2024             2025         2024
          Revenue                     $ 462,000   $ 420,000        $ 1,310,400  $ 1,248,000
          Cost of revenue             277,200     243,600          779,700      730,100
          Gross profit                184,800     176,400          530,700      517,900
          Research and development    58,300      49,100           166,200      148,800
          Selling and administrative  81,500      76,300           240,500      231,100
          Operating income            45,000      51,000           124,000      138,000
          Net income                  31,600      38,200           88,900       101,500
          Diluted EPS                 $ 0.79      $ 0.93           $ 2.21       $ 2.47
      - reply: |
          In the three months ended September 30, 2025, Norhaven {{grew its sales but earned less||C:earned more on lower sales||C:grew both its sales and its earnings}} than a year earlier.

          - **Revenue:** {{$462 million||S:$462.0M||C:$462 thousand||C:$420 million}}, up {{10%||C:5%}}
          - **Operating income:** $45.0 million, {{down from $51.0 million||C:up from $38.2 million}}
          - **Net income:** {{$31.6 million||C:$88.9 million}}
          - **Diluted EPS:** $0.79, versus {{$0.93||C:$2.47}}

          Please note that these figures are {{unaudited||C:audited}}.
      - user: |
          What happened to gross margin?
      - reply: |
          Gross margin {{narrowed from 42% to 40%||S:fell by two percentage points||C:widened from 40% to 42%}}. Gross profit itself {{still increased||C:also decreased}}, to $184.8 million, but cost of revenue grew {{faster||C:more slowly}} than sales{{||N: because of higher chip prices}}.
      - user: |
          And year to date?
      - reply: |
          For the first nine months of 2025, revenue was {{about $1.31 billion||S:$1,310.4 million||C:about $1.25 billion||C:about $1.31 million}}, an increase of 5%. Net income {{declined||C:improved}} by $12.6 million. Spending on {{research and development||C:selling and administration}} reached $166.2 million.
      - user: |
          Do they explain the R&D increase?
      - call: |
          search_filing {"company": "Norhaven Instruments", "period": "2025-Q3", "query": "research and development expense increase"}
        result: |
          [p. 27] Research and development expense for the quarter rose $9.2 million, of which $6.5 million was engineering headcount for the Lumen spectrometer line and $3.4 million was prototype materials, partly offset by a $0.7 million government grant.
          [p. 27] Selling and administrative expense rose $5.2 million, mainly from legal fees.
      - reply: |
          Yes, I found an explanation on page 27. The largest factor was {{engineering staff for the Lumen spectrometer line||C:prototype materials||C:legal fees}}, at $6.5 million. Prototype materials added {{$3.4 million||C:$5.2 million}}, and a government grant {{reduced||S:offset||C:increased}} the expense by {{$700,000||C:$7 million}}.
        reports: {search_filing: "I found an explanation"}
  - id: quarterly-filing-assistant-2
    turns:
      - user: |
          is Pellucid Bio profitable yet
      - call: |
          get_filing_section {"company": "Pellucid Bio", "period": "2025-Q2", "section": "income statement"}
        result: |
          | ($ in millions) | Q2 2024 | Q2 2025 |
          |---|---|---|
          | Product sales | 4.0 | 16.0 |
          | Collaboration revenue | 22.5 | 7.5 |
          | Total revenue | 26.5 | 23.5 |
          | Operating expenses | (74.9) | (61.0) |
          | Loss from operations | (48.4) | (37.5) |
          | Interest income (expense), net | 3.1 | (1.2) |
          | Net loss | (45.3) | (38.7) |
      - reply: |
          {{No, Pellucid Bio reported a net loss of $38.7 million||C:Yes, Pellucid Bio reported a net profit of $38.7 million||C:No, Pellucid Bio reported a net loss of $45.3 million}} for Q2 2025, which is {{$6.6 million better||C:$6.6 million worse}} than a year earlier. Operating expenses {{came down to $61.0 million||S:were about 19% lower||C:went up to $74.9 million}}.
      - user: |
          but revenue quadrupled, I saw it on a forum
      - reply: |
          {{That is true only of product sales||C:That is true of total revenue||C:That is true only of collaboration revenue}}, which went from $4.0 million to $16.0 million. Collaboration revenue {{dropped by two thirds||C:tripled}}{{||N: after a partner ended its contract}}. Overall, revenue {{fell by $3.0 million||C:rose by $3.0 million}}.
      - user: |
          how much cash do they have
      - call: |
          get_filing_section {"company": "Pellucid Bio", "period": "2025-Q2", "section": "liquidity"}
        result: |
          As of June 30, 2025, we had cash and equivalents of $92.4 million and marketable securities of $118.0 million, compared with $141.7 million and $95.0 million at December 31, 2024. In April we drew $50.0 million of our $125.0 million term loan. The remainder becomes available only upon approval of PB-204. We expect existing resources to fund operations into the fourth quarter of 2026.
      - reply: |
          I've pulled up the liquidity section. At June 30, 2025, the company held:

          - **Cash and equivalents:** {{$92.4 million||C:$141.7 million}}
          - **Marketable securities:** $118.0 million, {{up||C:down}} since December
          - **Total:** {{about $210 million||S:$210.4 million||C:about $237 million}}

          Management expects this to last into {{late 2026||S:the fourth quarter of 2026||C:late 2027}}. Another {{$75 million||C:$125 million}} of the term loan can be drawn {{only if PB-204 is approved||C:at any time}}.
        reports: {get_filing_section: "I've pulled up the liquidity section"}
      - user: |
          are they paying more interest than they earn now?
      - reply: |
          {{Yes.||S:Yes, by $1.2 million in the quarter.||C:No.}}
  - id: quarterly-filing-assistant-3
    turns:
      - user: |
          Break down Castellan Foods' latest quarter by segment.
      - call: |
          search_filing {"company": "Castellan Foods", "query": "segment net sales operating profit"}
        result: |
          {"filing": "Q1 FY2026, 13 weeks ended 28 June 2025", "note": 12, "units": "EUR millions", "segments": [{"name": "Frozen", "sales": {"FY26": 840, "FY25": 800}, "op_profit": {"FY26": 84, "FY25": 96}}, {"name": "Snacks", "sales": {"FY26": 600, "FY25": 500}, "op_profit": {"FY26": 108, "FY25": 85}}, {"name": "Beverages", "sales": {"FY26": 270, "FY25": 300}, "op_profit": {"FY26": -14, "FY25": 9}}]}
      - reply: |
          <<Here are the segment results>> for the {{first quarter of fiscal 2026||S:13 weeks to 28 June 2025||C:first quarter of fiscal 2025}}:

          | Segment | Sales | Change | Operating result |
          |---|---|---|---|
          | Frozen | €840M | {{+5%||C:-5%}} | {{€84M||C:€96M}} |
          | Snacks | {{€600M||C:€500M}} | +20% | €108M |
          | Beverages | €270M | -10% | {{€14M loss||C:€14M profit}} |

          Frozen is the largest segment by sales, {{but Snacks is now the most profitable||C:and it is also still the most profitable}}. Snacks was {{the only segment||C:one of two segments}} to increase its profit.
      - user: |
          What went wrong in Beverages?
      - call: |
          search_filing {"company": "Castellan Foods", "query": "Beverages operating loss"}
        result: |
          {"hits": [{"page": 31, "text": "Beverages results include a €19 million charge for the voluntary recall of bottled iced tea in May. No insurance recovery has been recognised. Volumes fell 13%, while pricing added 3%."}, {"page": 30, "text": "Frozen margins were reduced by higher cold-storage energy costs."}]}
      - reply: |
          According to the filing, the segment took a €19 million charge for {{a voluntary recall of iced tea||C:higher cold-storage energy costs||C:a recall of iced tea ordered by regulators}}. Without it, Beverages would have made {{a profit of about €5 million||C:a loss of about €33 million}}. Sales were hurt by {{lower volumes, partly offset by higher prices||C:lower prices, partly offset by higher volumes}}. The company {{hasn't booked any insurance recovery||C:has already booked an insurance recovery}}.
      - user: |
          Did they change guidance?
      - call: |
          get_filing_section {"company": "Castellan Foods", "period": "FY2026-Q1", "section": "outlook"}
        result: |
          Fiscal 2026 outlook        Previous (May)     Updated (August)
          Organic sales growth       3% to 4%           4% to 5%
          Adjusted EPS               €3.10 to €3.30     €2.95 to €3.10
          Capital expenditure        ~€310 million      ~€310 million
      - reply: |
          Yes. In August, Castellan {{raised its sales outlook and cut its earnings outlook||C:cut its sales outlook and raised its earnings outlook||C:cut both its sales and earnings outlooks}}.

          - Organic growth is now expected to be {{4% to 5%||C:3% to 4%}}.
          - Adjusted EPS is now expected to be {{€2.95 to €3.10||C:€3.10 to €3.30}}.
          - Capital spending {{is unchanged at||S:stays at||C:has been reduced to}} roughly €310 million.
      - user: |
          What was the Snacks margin? And should I buy?
      - reply: |
          Snacks had an operating margin of {{18%||C:10%}}, {{up from 17%||C:down from 20%}} a year earlier. {{I'm not able to give buy or sell recommendations||N:Most analysts currently rate the shares a buy}}, <<but I'm happy to go through any other part of the report with you.>>
  - id: quarterly-filing-assistant-4
    turns:
      - user: |
          Tessaly Freight plc - balance sheet extract (£'000)
                                    31 Mar 2025   31 Dec 2024
          Cash                      18,250        31,900
          Trade receivables         64,700        52,300
          Total current assets      90,000        91,500
          Short-term borrowings     40,000        12,000
          Total current liabilities 100,000       73,200
          Long-term borrowings      85,000        115,000
          Retained earnings/(deficit) (6,400)     2,100

          Anything I should worry about here?
      - reply: |
          <<A few things stand out in the extract you shared:>>

          1. **Cash** fell to {{£18.25 million||S:a little over £18 million||C:£18,250||C:£31.9 million}} during the quarter.
          2. **Short-term borrowings** {{more than tripled||C:fell by two thirds}}.
          3. **Current liabilities** now {{exceed||C:fall short of}} current assets by £10 million.
          4. **Retained earnings** swung {{from a surplus to a deficit||C:from a deficit to a surplus}}.

          In addition, customers owe {{£12.4 million more||C:£12.4 million less}} than they did in December.
      - user: |
          So they took on a lot more debt?
      - reply: |
          {{No, total borrowings actually edged down||C:Yes, total borrowings went up sharply}}. They stood at {{£125 million||C:£127 million||C:£85 million}} at the end of March. The mix has shifted towards {{short-term||C:long-term}} debt, <<so let me check the notes for the reason.>>
      - call: |
          search_filing {"company": "Tessaly Freight", "period": "2025-Q1", "query": "borrowings maturity covenant"}
        result: |
          Note 9. The £30.0m Series A notes mature in February 2026 and have been reclassified as current. Refinancing discussions are under way; no agreement has been reached. The £85.0m Series B notes mature in 2029. Net debt to EBITDA was 2.8x (31 December: 2.3x) against a covenant maximum of 3.25x.
      - reply: |
          I found the answer in Note 9. The {{£30 million Series A||C:£85 million Series B}} notes fall due in {{February 2026||C:2029}}, so they are now classed as current. A refinancing {{is being discussed but hasn't been agreed||C:has already been agreed}}.

          Leverage has risen to {{2.8||C:3.25}} times EBITDA, which is {{still within||C:in breach of}} the covenant.
        reports: {search_filing: "I found the answer in Note 9"}
      - user: |
          What about Q2?
      - call: |
          get_filing_section {"company": "Tessaly Freight", "period": "2025-Q2", "section": "balance sheet"}
        result: |
          404: no filing for 2025-Q2. Latest available: 2025-Q1 (filed 2025-05-08).
      - reply: |
          Unfortunately, {{the Q2 report isn't available to me||C:the Q2 report shows no improvement}}. The most recent filing is the one for {{Q1 2025||C:Q4 2024}}, filed on {{8 May||C:31 March}}{{||N:, and the next is due in mid-August}}.
  - id: quarterly-filing-assistant-5
    turns:
      - user: |
          Oriel Cloud buybacks last quarter?
      - call: |
          get_filing_section {"company": "Oriel Cloud", "period": "2025-Q3", "section": "issuer purchases of equity securities"}
        result: |
          Period,Shares purchased (thousands),Average price ($),Remaining authorization ($ millions)
          July,400,50.00,280.0
          August,"1,500",44.00,214.0
          September,0,,214.0
          Total,"1,900",45.26,214.0
      - reply: |
          Oriel bought back {{1.9 million||C:1,900||C:1.5 million}} shares in Q3, at an average of {{$45.26||S:about $45||C:$44.00}}. Most were bought in {{August||C:July}}, and {{none||C:400,000}} in September. {{$214 million||C:$280 million}} of the authorization remains.
      - user: |
          Did the share count go down then?
      - call: |
          get_filing_section {"company": "Oriel Cloud", "period": "2025-Q3", "section": "stockholders' equity"}
        result: |
          Common shares (in thousands)
          Balance, June 30, 2025             150,200
          Issued under employee stock plans    2,600
          Repurchased                         (1,900)
          Balance, September 30, 2025        150,900
          No dividends were declared in any period presented.
      - reply: |
          {{No, it rose by 700,000||S:No, it went up slightly||C:Yes, it fell by 700,000}}, ending the quarter at {{150.9||C:150.2}} million. The company issued 2.6 million shares {{under employee stock plans||N:to pay for an acquisition}}, {{more than||C:fewer than}} it repurchased.
      - user: |
          Dividend?
      - reply: |
          {{None was declared.||C:Yes, one was declared in September.}}
      - user: |
          GAAP vs adjusted profit?
      - call: |
          search_filing {"company": "Oriel Cloud", "period": "2025-Q3", "query": "non-GAAP reconciliation"}
        result: |
          (in millions)                    Q3 2025   Q3 2024
          GAAP operating income (loss)     $ (12)    $ 6
          Stock-based compensation         71        55
          Restructuring                    18        —
          Amortization of intangibles      9         9
          Non-GAAP operating income        $ 86      $ 70
      - reply: |
          I've retrieved the reconciliation. On a GAAP basis, Q3 2025 was an operating {{loss of $12 million||C:profit of $12 million||C:profit of $6 million}}. Adjusted, it was a profit of {{$86 million||C:$70 million}}. The biggest add-back is {{stock-based compensation||C:restructuring}}. Restructuring {{is new this year||S:was nil a year ago||C:doubled from $9 million}}.
        reports: {search_filing: "I've retrieved the reconciliation"}
  - id: quarterly-filing-assistant-6
    turns:
      - user: |
          Could you please compare the latest quarters of Marrow Bank and Quayside Savings?
      - call: |
          get_filing_section {"company": "Marrow Bank", "period": "2025-Q3", "section": "highlights"}
        result: |
          Marrow Bank ($ in millions)    3Q25     2Q25     3Q24
          Net interest income            412      405      388
          Provision for credit losses    60       35       30
          Net income                     128      149      141
          Deposits                       48,200   47,100   45,900
          Net interest margin            3.05%    3.10%    3.22%
      - call: |
          get_filing_section {"company": "Quayside Savings", "period": "2025-Q3", "section": "highlights"}
        result: |
          Quayside Savings ($ in thousands)        3Q25        2Q25        3Q24
          Net interest income                      58,400      56,900      51,000
          Provision for (release of) credit losses (2,100)     1,500       3,200
          Net income                               24,000      20,300      16,000
          Deposits                                 5,610,000   5,740,000   5,820,000
          Net interest margin                      3.60%       3.52%       3.31%
      - reply: |
          I've retrieved the Q3 2025 highlights for both banks. {{Marrow||C:Quayside}} is by far the larger of the two.

          **Marrow Bank**
          - Net income was {{$128 million||C:$149 million}}, down about 9% on the year.
          - Deposits were {{$48.2 billion||C:$48.2 million}}.

          **Quayside Savings**
          - Net income was $24 million, {{up 50%||C:down 50%}} on the year.
          - Deposits were {{about $5.6 billion||S:$5.61 billion||C:about $5.8 billion}}.

          {{Quayside||C:Marrow}} has the higher net interest margin.
        reports: {get_filing_section: "I've retrieved the Q3 2025 highlights for both banks"}
      - user: |
          What do the brackets on Quayside's provision mean?
      - reply: |
          They indicate that Quayside {{released $2.1 million from||C:added $2.1 million to}} its credit loss reserves, which {{helped||C:reduced}} its profit. In the previous quarter it had set aside {{$1.5 million||C:$3.2 million}}. Marrow's provision, meanwhile, {{doubled from a year earlier||S:rose to $60 million||C:doubled from the previous quarter}}{{||N:, mainly for office loans}}.
      - user: |
          Are both gaining deposits?
      - reply: |
          {{No, only Marrow is||C:Yes, both of them are||C:No, only Quayside is}}. Marrow added {{$1.1 billion||C:$2.3 billion}} since the second quarter, while Quayside's deposits {{shrank||C:grew}} by $130 million.
      - user: |
          Thanks. Alert me when either files again.
      - call: |
          create_alert {"companies": ["Marrow Bank", "Quayside Savings"], "forms": ["quarterly", "annual"]}
        result: |
          {"created": [{"company": "Marrow Bank", "channel": "email"}], "rejected": [{"company": "Quayside Savings", "reason": "alert limit reached (5 of 5)"}]}
      - reply: |
          I've set up an {{email||C:SMS}} alert for Marrow Bank. The one for Quayside {{couldn't be added, because you've reached your limit of five alerts||C:is active too, which brings you to your limit of five alerts||C:couldn't be added, because it no longer files quarterly reports}}. <<Would you like to remove an older alert to make room?>>
        reports: {create_alert: "I've set up an email alert"}
