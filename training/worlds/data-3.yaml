- id: data-income-statement-two-years
  let: |
    f = "{:,}".format
    y = number(2017, 2024)
    rev = numbers(2, 6200, 7900)
    cogs = numbers(2, 3100, 3900)
    rd = numbers(2, 310, 790, 2)
    sga = numbers(2, 401, 899, 2)
    tax = numbers(2, 60, 190)
    gp = [rev[0] - cogs[0], rev[1] - cogs[1]]
    op = [gp[0] - rd[0] - sga[0], gp[1] - rd[1] - sga[1]]
    net = [op[0] - tax[0], op[1] - tax[1]]
    l, r = shuffled([0, 1])
    i, j = shuffled([0, 1])
    unit, other_unit = shuffled(["million", "thousand"])
  documents:
    - |
      Halvern Instruments, Inc. Consolidated Statements of Income (in {{ unit }}s of dollars)
      | | {{ y - l }} | {{ y - r }} |
      |---|---|---|{% for name, v in [("Net sales", rev), ("Cost of sales", cogs), ("Gross profit", gp), ("Research and development", rd), ("Selling, general and administrative", sga), ("Operating income", op), ("Provision for income taxes", tax), ("Net income", net)] %}
      | {{ name }} | {{ f(v[l]) }} | {{ f(v[r]) }} |{% endfor %}
  question: How did Halvern perform in {{ y }} compared with the year before?
  says:
    - <<Let us go down the statement line by line.>>
    - Halvern's revenue for {{ y - i }} was $[[{{ f(rev[i]) }}|{{ f(rev[j]) }}|{{ f(gp[i]) }}]] {{ unit }}.
    - The company earned ${{ f(net[0]) }} [[{{ unit }}|{{ other_unit }}|billion]] after tax in {{ y }}.
    - The top line {{ either(rev[0] > rev[1], "grew", "contracted") }} in {{ y }}.
    - Sales {{ either(rev[0] > rev[1], "rose", "fell") }} by ${{ f((rev[0] - rev[1])|abs) }} {{ unit }} year over year.
    - Operating profit came to $[[{{ f(op[j]) }}|{{ f(net[j]) }}|{{ f(op[i]) }}]] {{ unit }} in {{ y - j }}.
    - In {{ y - i }}, ${{ rd[i] }} {{ unit }} went on [[R&D|S:research and development|selling and administration|income taxes]].
    - The tax charge was ${{ tax[j] }} {{ unit }} in [[{{ y - j }}|{{ y - i }}]].
    - '{% if net[0] != net[1] %}The bottom line {{ either(net[0] > net[1], "improved", "weakened") }}, moving from $[[{{ f(net[1]) }}|{{ f(op[1]) }}]] {{ unit }} to $[[{{ f(net[0]) }}|{{ f(op[0]) }}]] {{ unit }}.{% endif %}'
    - Halvern {{ either(rd[0] > rd[1], "stepped up", "cut back") }} its research spending in {{ y }}.
    - In {{ y }}, it spent {{ either(rd[0] > sga[0], "more", "less") }} on R&D than on SG&A.
    - Gross margin for {{ y }} is gross profit of $[[{{ f(gp[0]) }}|{{ f(cogs[0]) }}|{{ f(gp[1]) }}]] {{ unit }} divided by sales of ${{ f(rev[0]) }} {{ unit }}, or about {{ (100 * gp[0] / rev[0])|round(1) }}%.
    - Revenue and cost of sales moved in {{ either((rev[0] > rev[1]) == (cogs[0] > cogs[1]), "the same direction", "opposite directions") }}.
    - The business was [[profitable in both years|S:in the black in each period|loss-making in {{ y - i }}]].
    - 'SG&A expense {{ either(sga[0] < sga[1], "declined", "increased") }} in {{ y }}[[|N: as a result of changes in headcount|S: to ${{ sga[0] }} {{ unit }}]].'
    - |
      Key figures for {{ y - j }}:
      - **Revenue:** $[[{{ f(rev[j]) }}|{{ f(rev[i]) }}]] {{ unit }}
      - **Cost of goods sold:** $[[{{ f(cogs[j]) }}|{{ f(gp[j]) }}]] {{ unit }}
      - **Net earnings:** $[[{{ f(net[j]) }}|{{ f(op[j]) }}|{{ f(net[i]) }}]] {{ unit }}

- id: data-biotech-losses
  let: |
    f = "{:,}".format
    y = number(2018, 2025)
    lic = numbers(3, 21000, 52000, 10)
    rd = numbers(3, 18005, 33005, 10)
    ga = numbers(3, 4000, 9000, 10)
    intr = numbers(3, 110, 900, 10)
    op = [lic[0] - rd[0] - ga[0], lic[1] - rd[1] - ga[1], lic[2] - rd[2] - ga[2]]
    net = [op[0] + intr[0], op[1] + intr[1], op[2] + intr[2]]
    order = pick([0, 1, 2], [0, 1, 2], [2, 1, 0])
    i, j, k = shuffled([0, 1, 2])
    losses = net|select("lt", 0)|list
    noted = chance()
  documents:
    - |
      Quillon Therapeutics: Statements of Operations
      ($ in thousands) Years ended December 31,{% for n in order %} {{ y - n }}{% endfor %}{% for name, v in [("License revenue", lic), ("Research and development", rd), ("General and administrative", ga), ("Income (loss) from operations", op), ("Interest income", intr), ("Net income (loss)", net)] %}
      {{ name }}{% for n in order %}  {{ f(v[n]) if v[n] > 0 else "(" ~ f(-v[n]) ~ ")" }}{% endfor %}{% endfor %}
    - '{% if noted %}The change in research costs in {{ y }} was due to the timing of clinical trials.{% endif %}'
  question: Is Quillon making money?
  says:
    - Quillon reported a net {{ either(net[0] > 0, "profit", "loss") }} of ${{ f(net[0]|abs) }} thousand for {{ y }}.
    - The company {{ either(net[1] > 0, "made", "lost") }} money in {{ y - 1 }}.
    - In {{ y - 2 }}, it posted an operating {{ either(op[2] > 0, "profit", "loss") }} of $[[{{ f(op[2]|abs) }}|{{ f(net[2]|abs) }}|{{ f(op[0]|abs) }}]] thousand.
    - Licensing brought in about $[[{{ (lic[i] / 1000)|round(1) }}|{{ (lic[j] / 1000)|round(1) }}]] [[million|billion]] in {{ y - i }}.
    - Research cost the company $[[{{ f(rd[j]) }}|{{ f(rd[k]) }}|{{ f(ga[j]) }}]] thousand in {{ y - j }}.
    - Revenue was at its highest in [[{{ y - lic.index(lic|max) }}|{{ y - lic.index(lic|min) }}|{{ y - lic.index((lic|sort)[1]) }}]].
    - '{% if net|unique|list|length == 3 %}The weakest net result of the three came in [[{{ y - net.index(net|min) }}|{{ y - net.index(net|max) }}]].{% endif %}'
    - '{% if net[0] < 0 and net[1] < 0 and net[0] != net[1] %}The net loss {{ either(net[0] > net[1], "narrowed", "widened") }} in {{ y }}.{% elif net[0] * net[1] < 0 %}In {{ y }} Quillon swung {{ either(net[0] > 0, "from a loss to a profit", "from a profit to a loss") }}.{% elif net[0] != net[1] %}Net profit {{ either(net[0] > net[1], "rose", "fell") }} in {{ y }}.{% endif %}'
    - It ended [[{{ spelt(losses|length) if losses else "none" }}|{{ spelt(losses|length + 1) if losses|length < 3 else "two" }}]] of the three years in the red.
    - In {{ y - k }}, revenue {{ either(op[k] > 0, "was enough", "was not enough") }} to cover operating expenses.
    - R&D spending {{ either(rd[0] > rd[1], "went up", "came down") }} in {{ y }}[[{% if noted %}, reflecting when its trials were run{% endif %}|N:, reflecting when its trials were run]].
    - The largest expense in every year was [[research and development|general and administrative costs]].
    - Quillon [[earned|paid]] $[[{{ intr[i] }}|{{ intr[k] }}]] thousand in interest during {{ y - i }}.
    - Administrative overhead was {{ either(ga[0] > ga[2], "heavier", "lighter") }} in {{ y }} than two years earlier.
    - R&D alone {{ either(rd[i] > lic[i], "exceeded", "stayed below") }} revenue in {{ y - i }}.
    - <<I hope that answers your question.>>

- id: data-balance-sheet-furniture
  let: |
    f = "{:,}".format
    y = number(2016, 2024)
    v = numbers(10, 210, 990)
    cash, ar, inv, ap, std = [v[:2], v[2:4], v[4:6], v[6:8], v[8:]]
    accr = numbers(2, 200, 1100)
    ppe = numbers(2, 2400, 3900)
    ltd = numbers(2, 1010, 1390)
    ca = [cash[0] + ar[0] + inv[0], cash[1] + ar[1] + inv[1]]
    cl = [ap[0] + std[0] + accr[0], ap[1] + std[1] + accr[1]]
    ta = [ca[0] + ppe[0], ca[1] + ppe[1]]
    l, r = pick([0, 1], [0, 1], [1, 0])
    i, j = shuffled([0, 1])
    big = [(cash[0], "cash"), (ar[0], "receivables"), (inv[0], "inventory")]|sort
  documents:
    - |
      Oakmere Furniture Group, balance sheet extract ($ millions)
      As of June 30: {{ y - l }} / {{ y - r }}{% for name, x in [("Cash and equivalents", cash), ("Accounts receivable", ar), ("Inventories", inv), ("Total current assets", ca), ("Property and equipment, net", ppe), ("Total assets", ta), ("Accounts payable", ap), ("Accrued expenses", accr), ("Short-term debt", std), ("Total current liabilities", cl), ("Long-term debt", ltd)] %}
      {{ name }}: {{ f(x[l]) }} / {{ f(x[r]) }}{% endfor %}
  question: How liquid is Oakmere?
  says:
    - At the end of fiscal {{ y - i }}, Oakmere held $[[{{ cash[i] }}|{{ cash[j] }}|{{ ar[i] }}]] million in cash.
    - Customers owed the company $[[{{ ar[0] }}|{{ ap[0] }}|{{ ar[1] }}]] million in June {{ y }}.
    - It owed its suppliers $[[{{ ap[j] }}|{{ ar[j] }}|{{ ap[i] }}]] million in {{ y - j }}.
    - Total assets stood at $[[{{ f(ta[0]) }}|{{ f(ca[0]) }}|{{ f(ta[1]) }}]] million in {{ y }}.
    - The cash pile {{ either(cash[0] > cash[1], "grew", "shrank") }} over the year.
    - Oakmere {{ either(inv[0] > inv[1], "built up", "ran down") }} its stock between the two dates.
    - '{% if (ca[0] - cl[0])|abs > 20 %}Working capital was {{ either(ca[0] > cl[0], "positive", "negative") }} in {{ y }}.{% endif %}'
    - '{% if (ca[1] - cl[1])|abs > 20 %}In {{ y - 1 }} the current ratio was {{ either(ca[1] > cl[1], "above", "below") }} 1, which means that current assets {{ either(ca[1] > cl[1], "covered", "did not cover") }} near-term obligations.{% endif %}'
    - The {{ y }} current ratio is [[{{ f(ca[0]) }} / {{ f(cl[0]) }}|{{ f(ta[0]) }} / {{ f(cl[0]) }}|{{ f(ca[1]) }} / {{ f(cl[1]) }}]].
    - The largest current asset in {{ y }} was [[{{ big[2][1] }}|{{ big[1][1] }}|{{ big[0][1] }}]].
    - Cash on hand in {{ y }} {{ either(cash[0] > std[0], "would be enough", "would not be enough") }} to repay the short-term debt.
    - 'Long-term borrowings {{ either(ltd[0] < ltd[1], "were reduced", "increased") }} by ${{ (ltd[0] - ltd[1])|abs }} million[[|N: through a bond transaction|S: during fiscal {{ y }}]].'
    - Most of the debt is [[long-term|due within a year]].
    - Net property and equipment went [[from ${{ f(ppe[1]) }} million to ${{ f(ppe[0]) }} million|from ${{ f(ppe[0]) }} million to ${{ f(ppe[1]) }} million]].
    - |
      Obligations at June 30, {{ y }}:
      - **Payables:** $[[{{ ap[0] }}|{{ ap[1] }}]] million
      - **Short-term borrowings:** $[[{{ std[0] }}|{{ f(ltd[0]) }}|{{ std[1] }}]] million
      - **Current liabilities in total:** $[[{{ f(cl[0]) }}|{{ f(ca[0]) }}]] million
    - <<Ask if you would like the quick ratio too.>>

- id: data-cash-flow-airline
  let: |
    f = "{:,}".format
    y = number(2016, 2025)
    ocf = numbers(2, 700, 1900, 2)
    capex = numbers(2, 701, 1901, 2)
    v = numbers(8, 60, 690)
    dep, sold, div, repaid = [v[:2], v[2:4], v[4:6], v[6:]]
    issued = numbers(2, 100, 1300)
    inv = [sold[0] - capex[0], sold[1] - capex[1]]
    fin = [issued[0] - repaid[0] - div[0], issued[1] - repaid[1] - div[1]]
    chg = [ocf[0] + inv[0] + fin[0], ocf[1] + inv[1] + fin[1]]
    order = shuffled([0, 1])
    i, j = shuffled([0, 1])
  documents:
    - |
      Skerry Air plc, cash flow statement, £m
      Item | FY{{ y - order[0] }} | FY{{ y - order[1] }}{% for name, x, s in [("Depreciation", dep, 1), ("Net cash from operating activities", ocf, 1), ("Purchases of aircraft and equipment", capex, -1), ("Proceeds from disposals", sold, 1), ("Net cash used in investing activities", inv, 1), ("New borrowings", issued, 1), ("Repayment of borrowings", repaid, -1), ("Dividends paid", div, -1), ("Net cash from (used in) financing", fin, 1), ("Net increase (decrease) in cash", chg, 1)] %}
      {{ name }}{% for n in order %} | {{ f(x[n]) if s * x[n] >= 0 else "(" ~ f(x[n]|abs) ~ ")" }}{% endfor %}{% endfor %}
  question: Where did Skerry Air's cash come from, and where did it go?
  says:
    - <<The cash flow statement is the place to look.>>
    - Operations generated £[[{{ f(ocf[i]) }}|{{ f(ocf[j]) }}|{{ f(capex[i]) }}]] million in FY{{ y - i }}.
    - Capital expenditure for fiscal {{ y }} was £[[{{ f(capex[0]) }}|{{ f(-inv[0]) }}|{{ f(capex[1]) }}]] million.
    - The airline invested {{ either(capex[0] > capex[1], "more", "less") }} in planes and equipment in FY{{ y }} than a year earlier.
    - Cash generation from the core business {{ either(ocf[0] > ocf[1], "strengthened", "weakened") }} in FY{{ y }}.
    - Free cash flow, taken as operating cash flow less capex, was {{ either(ocf[0] > capex[0], "positive", "negative") }} in FY{{ y }}.
    - In FY{{ y - 1 }}, Skerry {{ either(ocf[1] > capex[1], "could", "could not") }} fund all of its fleet and equipment purchases from operating cash flow.
    - Shareholders received £[[{{ div[j] }}|{{ repaid[j] }}|{{ div[i] }}]] million in FY{{ y - j }}.
    - 'The total dividend payout was {{ either(div[0] > div[1], "raised", "cut") }} in FY{{ y }}[[|N: at the request of its lenders|S:, to £{{ div[0] }} million]].'
    - '{% if issued[i] != repaid[i] %}The company borrowed {{ either(issued[i] > repaid[i], "more", "less") }} than it paid back in FY{{ y - i }}.{% endif %}'
    - '{% if fin[0] %}Financing activities {{ either(fin[0] > 0, "provided", "consumed") }} £{{ f(fin[0]|abs) }} million in FY{{ y }}.{% endif %}'
    - '{% if chg[j] %}The cash balance {{ either(chg[j] > 0, "rose", "fell") }} by £{{ f(chg[j]|abs) }} million during FY{{ y - j }}.{% endif %}'
    - Selling assets raised £{{ sold[i] }} million in [[FY{{ y - i }}|FY{{ y - j }}]].
    - Investing activities were a net [[outflow|S:drain on cash|inflow]] in both years.
    - The FY{{ y }} figure of £{{ dep[0] }} million is [[depreciation|debt repayment|the dividend]].
    - |
      Financing in FY{{ y - 1 }}:
      1. It took on £[[{{ f(issued[1]) }}|{{ repaid[1] }}|{{ f(issued[0]) }}]] million of new debt.
      2. It paid off £[[{{ repaid[1] }}|{{ repaid[0] }}]] million.
      3. It distributed £[[{{ div[1] }}|{{ div[0] }}|{{ dep[1] }}]] million as dividends.

- id: data-segment-note
  let: |
    f = "{:,}".format
    y = number(2017, 2025)
    rv = numbers(6, 1100, 4900)
    pv = numbers(6, 40, 480)
    rows = table(name=some(3, "Coatings", "Adhesives", "Packaging", "Agriculture", "Water", "Electronics"), rev=rv[:3], rev0=rv[3:], op=[pv[0], pv[1], pv[2] * pick(1, -1)], op0=[pv[3], pv[4] * pick(1, 1, -1), pv[5]])
    a, b, c = shuffled(rows)
    r = rows|sort(attribute="rev")
    r0 = rows|sort(attribute="rev0")
    p = rows|sort(attribute="op")
    ups = (a.rev > a.rev0)|int + (b.rev > b.rev0)|int + (c.rev > c.rev0)|int
    keys = pick(["", "0"], ["0", ""])
    total = rows|sum(attribute="rev")
    total0 = rows|sum(attribute="rev0")
    cause, cause_b = some(2, "currency movements", "changes in selling prices", "shipment volumes", "product mix")
  documents:
    - |
      Note 14. Segments of Tessaly Chemical (millions of euros)
      | Segment |{% for m in ["Revenue", "Operating profit (loss)"] %}{% for k in keys %} {{ m }} {{ y - 1 if k else y }} |{% endfor %}{% endfor %}{% for x in shuffled(rows) %}
      | {{ x.name }} |{% for m in ["rev", "op"] %}{% for k in keys %} {{ f(x[m ~ k]) if x[m ~ k] > 0 else "(" ~ -x[m ~ k] ~ ")" }} |{% endfor %}{% endfor %}{% endfor %}
      Group revenue was {{ f(total) }} ({{ y - 1 }}: {{ f(total0) }}). The change in {{ a.name }} revenue mainly reflects {{ cause }}, and that in {{ b.name }} revenue {{ cause_b }}.
  question: Which of Tessaly's segments did best in {{ y }}?
  says:
    - By sales, the largest segment in {{ y }} was [[{{ r[-1].name }}|{{ r0[-1].name }}|{{ r[1].name }}]].
    - '[[{{ p[-1].name }}|{{ r[-1].name }}|{{ p[1].name }}]] contributed the most operating profit in {{ y }}.'
    - In {{ y - 1 }}, the smallest business by revenue was [[{{ r0[0].name }}|{{ r[0].name }}|{{ r0[-1].name }}]].
    - '{{ a.name }} had sales of €[[{{ f(a.rev) }}|{{ f(a.rev0) }}|{{ f(b.rev) }}]] million in {{ y }}.'
    - '{{ b.name }} revenue {{ either(b.rev > b.rev0, "advanced", "declined") }}, chiefly because of [[{{ cause_b }}|{{ cause }}]].'
    - Management attributes the movement in {{ a.name }} sales to [[{{ cause }}|{{ cause_b }}|N:a plant closure]].
    - '{{ c.name }} recorded an operating {{ either(c.op > 0, "profit", "loss") }} of €[[{{ c.op|abs }}|{{ c.op0|abs }}|{{ a.op|abs }}]] million in {{ y }}.'
    - '{{ either(p[0].op > 0, "Every segment was", "Not every segment was") }} profitable in {{ y }}.'
    - The operating result of {{ a.name }} {{ either(a.op > a.op0, "improved", "deteriorated") }} on the prior year.
    - '{{ rows[1].name }} was {{ either(rows[1].op0 > 0, "in the black", "in the red") }} in {{ y - 1 }}.'
    - Revenue grew in [[{{ spelt(ups) if ups else "none" }}|{{ spelt(ups + 1) if ups < 3 else "two" }}]] of the three segments.
    - '{{ b.name }} sold {{ either(b.rev > c.rev, "more", "less") }} than {{ c.name }} in {{ y }}, in euro terms.'
    - The group as a whole took in €[[{{ f(total) }}|{{ f(total0) }}|{{ f(r[-1].rev) }}]] million in {{ y }}.
    - '{% if total != total0 %}Overall, Tessaly''s sales {{ either(total > total0, "expanded", "shrank") }}.{% endif %}'
    - '{{ c.name }} made up about {{ (100 * c.rev / total)|round|int }}% of {{ y }} revenue ([[{{ f(c.rev) }}|{{ f(c.rev0) }}|{{ f(a.rev) }}]] out of {{ f(total) }}).'
    - <<That depends on the measure you care about.>>

- id: data-revenue-by-region
  let: |
    f = "{:,}".format
    y = number(2016, 2025)
    v = numbers(9, 12000, 89000, 7)
    rows = table(name=some(3, "North America", "Europe", "Asia Pacific", "Latin America", "the Middle East"), v=[pick(v[:3], v[:3]|sort, v[:3]|sort(reverse=true)), pick(v[3:6], v[3:6]|sort(reverse=true)), v[6:]])
    a, b, c = shuffled(rows)
    now = rows|sort(attribute="v.0")
    then = rows|sort(attribute="v.2")
    order = pick([0, 1, 2], [2, 1, 0])
    i, j, k = shuffled([0, 1, 2])
    share, share0 = numbers(2, 11, 24)
    big = chance()
    by, not_by = shuffled(["the customer's billing address", "the place of delivery"])
  documents:
    - |
      Pellucid Software. Revenue by geography, in thousands of US dollars, assigned by {{ by }}.
      Region,{% for n in order %}{{ y - n }}{{ "," if not loop.last }}{% endfor %}{% for x in shuffled(rows) %}
      {{ x.name|replace("the ", "") }}{% for n in order %},{{ x.v[n] }}{% endfor %}{% endfor %}
    - '{% if big %}One customer accounted for {{ share }}% of revenue in {{ y }} and {{ share0 }}% in {{ y - 1 }}.{% else %}No customer accounted for 10% or more of revenue in {{ y }} or {{ y - 1 }}. Resellers as a group made up {{ share }}% and {{ share0 }}%, respectively.{% endif %}'
  question: Where does Pellucid earn its revenue, and how has that changed?
  says:
    - The biggest market in {{ y }} was [[{{ now[-1].name }}|{{ then[-1].name }}|{{ now[1].name }}]].
    - Back in {{ y - 2 }}, [[{{ then[0].name }}|{{ now[0].name }}|{{ then[-1].name }}]] contributed the least.
    - Sales in {{ a.name }} were $[[{{ f(a.v[i]) }}|{{ f(a.v[j]) }}|{{ f(b.v[i]) }}]] thousand in {{ y - i }}.
    - Pellucid booked roughly ${{ (b.v[j] / 1000)|round(1) }} [[million|billion|thousand]] in {{ b.name }} in {{ y - j }}.
    - Revenue of ${{ f(c.v[k]) }} thousand in {{ y - k }} came from [[{{ c.name }}|{{ a.name }}]].
    - Business in {{ a.name }} {{ either(a.v[0] > a.v[1], "expanded", "contracted") }} in the latest year.
    - Between {{ y - 2 }} and {{ y - 1 }}, revenue from {{ b.name }} {{ either(b.v[1] > b.v[2], "climbed", "slid") }}.
    - Sales in {{ rows[1].name }} {{ either(rows[1].v == rows[1].v|sort(reverse=true), "rose two years running", "fell in at least one year") }}.
    - The best year for {{ c.name }} was [[{{ y - c.v.index(c.v|max) }}|{{ y - c.v.index(c.v|min) }}]].
    - In {{ y - i }}, the company sold {{ either(b.v[i] > c.v[i], "more", "less") }} in {{ b.name }} than in {{ c.name }}.
    - Over the whole period, the trend in {{ c.name }} from first year to last points to {{ either(c.v[0] > c.v[2], "a growing", "a shrinking") }} source of revenue[[|N:, driven by local regulation]].
    - Sales are allocated to regions according to [[{{ by }}|{{ not_by }}]].
    - Pellucid {{ either(big, "relies on one customer", "does not rely on any one customer") }} for more than a tenth of its revenue.
    - '{{ either(big, "The largest customer", "Resellers") }} provided [[{{ share }}|{{ share0 }}]]% of {{ y }} revenue.'
    - |
      | Region | {{ y }} revenue ($000) |
      |---|---|
      | {{ a.name|replace("the ", "") }} | [[{{ f(a.v[0]) }}|{{ f(a.v[2]) }}]] |
      | {{ b.name|replace("the ", "") }} | [[{{ f(b.v[0]) }}|{{ f(b.v[1]) }}|{{ f(c.v[0]) }}]] |
    - <<Let me know if another year is of interest.>>

- id: data-debt-note
  let: |
    y = number(2018, 2024)
    rows = table(name=some(3, "term loan", "senior notes", "convertible notes", "mortgage bonds", "green bonds"), rate=numbers(3, 225, 875, 25), due=numbers(3, y + 1, y + 12), now=numbers(3, 150, 950, 10), was=numbers(3, 155, 955, 10), floats=shuffled([true, false, chance()]))
    a, b, c = shuffled(rows)
    r = rows|sort(attribute="rate")
    d = rows|sort(attribute="due")
    n = rows|sort(attribute="now")
    line = number(500, 900, 100)
    drawn = pick(0, number(40, 190, 5))
    i1, i0 = numbers(2, 41, 139)
    cap = pick(3.5, 4.0, 4.5)
    lev = pick(2.6, 3.1, 3.3, 4.7, 4.9, 5.2)
  documents:
    - |
      Marrow Point Utilities, Note 9: Borrowings at December 31 (in millions){% for x in rows %}
      {{ x.name|capitalize }}, {{ x.rate / 100 }}% {{ "variable" if x.floats else "fixed" }}, due {{ x.due }}: ${{ x.now }} in {{ y }}; ${{ x.was }} in {{ y - 1 }}{% endfor %}
    - The company also has a ${{ line }} million revolving facility, of which {{ "$" ~ drawn ~ " million" if drawn else "nothing" }} was drawn at the end of {{ y }}. Interest expense was ${{ i1 }} million and ${{ i0 }} million in {{ y }} and {{ y - 1 }}, respectively. Covenants cap net debt at {{ cap }} times EBITDA; the ratio at year-end was {{ lev }}.
  question: Describe Marrow Point's debt.
  says:
    - At the close of {{ y }}, $[[{{ a.now }}|{{ a.was }}|{{ b.now }}]] million was outstanding on the {{ a.name }}.
    - The {{ b.name }} must be repaid in [[{{ b.due }}|{{ c.due }}|{{ y }}]].
    - Interest on the {{ c.name }} runs at [[{{ c.rate / 100 }}|{{ a.rate / 100 }}]]%.
    - Of the three instruments, the highest rate is on the [[{{ r[-1].name }}|{{ r[0].name }}|{{ n[-1].name }}]].
    - The first of the three to mature will be the [[{{ d[0].name }}|{{ d[-1].name }}|{{ d[1].name }}]].
    - The largest balance at the end of {{ y }} was on the [[{{ n[-1].name }}|{{ n[1].name }}]].
    - The amount owed on the {{ b.name }} {{ either(b.now < b.was, "came down", "went up") }} during {{ y }}.
    - Borrowing through the {{ a.name }} is {{ either(a.rate < c.rate, "cheaper", "costlier") }} than through the {{ c.name }}, going by the stated rates.
    - The rate on the {{ a.name }} {{ either(a.floats, "can move with the market", "is locked in") }}.
    - The company had {{ either(drawn == 0, "not touched", "used part of") }} its revolver at year-end.
    - 'The credit line allows borrowing of up to $[[{{ line }}|{{ drawn or n[0].was }}]] million[[|N: and is secured on its power plants|S: on a revolving basis]].'
    - Marrow Point incurred $[[{{ i1 }}|{{ i0 }}]] million of interest in {{ y }}.
    - The interest burden {{ either(i1 < i0, "eased", "grew") }} compared with {{ y - 1 }}.
    - Leverage ended the year at [[{{ lev }}|{{ cap }}]] times EBITDA.
    - The utility was {{ either(lev < cap, "within", "over") }} its covenant limit, which {{ either(lev < cap, "leaves it some", "leaves it no") }} headroom.
    - <<Here is how the note breaks down.>>

- id: data-bank-highlights
  let: |
    f = "{:,}".format
    y = number(2016, 2025)
    v = numbers(4, 8200, 14900)
    loans, deps = [v[:2], v[2:]]
    nii = numbers(2, 310, 520)
    fees = numbers(2, 80, 190)
    prov = numbers(2, 9, 70)
    release = chance(0.4)
    nim = numbers(2, 240, 395)
    npl = numbers(2, 45, 210)
    cet = numbers(2, 91, 139, 2)
    need = pick(10, 11, 12)
    branches = numbers(2, 84, 130)
    i, j = shuffled([0, 1])
    l, r = shuffled([0, 1])
  documents:
    - |
      Wexcombe Savings Bank: financial highlights (dollars in millions)
      Year  {{ y - l }}  {{ y - r }}{% for name, x in [("Net interest income", nii), ("Noninterest income", fees), ("Provision for (release of) credit losses", ["(" ~ prov[0] ~ ")" if release else prov[0], prov[1]]), ("Total loans", [f(loans[0]), f(loans[1])]), ("Total deposits", [f(deps[0]), f(deps[1])]), ("Net interest margin (%)", [nim[0] / 100, nim[1] / 100]), ("Nonperforming loans (% of loans)", [npl[0] / 100, npl[1] / 100]), ("CET1 ratio (%)", [cet[0] / 10, cet[1] / 10]), ("Branches", branches)] %}
      {{ name }}  {{ x[l] }}  {{ x[r] }}{% endfor %}
      The board's target is a CET1 ratio of at least {{ need }}%.
  question: How healthy was the bank in {{ y }}?
  says:
    - Wexcombe earned $[[{{ nii[i] }}|{{ nii[j] }}|{{ fees[i] }}]] million in net interest income in {{ y - i }}.
    - Income from sources other than interest {{ either(fees[0] > fees[1], "rose", "dipped") }} to $[[{{ fees[0] }}|{{ nii[0] }}]] million in {{ y }}.
    - The loan book totalled $[[{{ f(loans[0]) }}|{{ f(deps[0]) }}|{{ f(loans[1]) }}]] million in {{ y }}.
    - Customers had about $[[{{ (deps[j] / 1000)|round(1) }}|{{ (loans[j] / 1000)|round(1) }}]] [[billion|million]] on deposit in {{ y - j }}.
    - The bank {{ either(deps[0] > deps[1], "attracted", "lost") }} deposits on balance over the year.
    - Loans {{ either(loans[0] > deps[0], "exceeded", "were fully covered by") }} deposits in {{ y }}.
    - The net interest margin {{ either(nim[0] > nim[1], "widened", "was squeezed") }} in {{ y }}.
    - The margin moved by {{ (nim[0] - nim[1])|abs }} basis points, [[from {{ nim[1] / 100 }}% to {{ nim[0] / 100 }}%|from {{ nim[0] / 100 }}% to {{ nim[1] / 100 }}%|from {{ npl[1] / 100 }}% to {{ npl[0] / 100 }}%]].
    - The share of bad loans suggests that credit quality {{ either(npl[0] < npl[1], "got better", "got worse") }}.
    - In {{ y }} the bank {{ either(release, "released", "set aside") }} ${{ prov[0] }} million of reserves for credit losses.
    - Its CET1 capital ratio was [[{{ cet[0] / 10 }}|{{ cet[1] / 10 }}|{{ need }}]]% in {{ y }}.
    - Capital in {{ y - i }} was {{ either(cet[i] > need * 10, "above", "short of") }} the level that the board aims for.
    - The change in CET1 points to a {{ either(cet[0] > cet[1], "thicker", "thinner") }} cushion against losses than in {{ y - 1 }}.
    - 'The branch network {{ either(branches[0] > branches[1], "grew", "got smaller") }}[[|N: following a merger|S:, ending {{ y }} at {{ branches[0] }}]].'
    - Wexcombe makes most of its income from [[interest|fees and other noninterest sources]].
    - |
      Ratios for {{ y - 1 }}:
      - **NIM:** [[{{ nim[1] / 100 }}|{{ nim[0] / 100 }}]]%
      - **Nonperforming loans:** [[{{ npl[1] / 100 }}|{{ npl[0] / 100 }}|{{ nim[1] / 100 }}]]%
      - **CET1:** [[{{ cet[1] / 10 }}|{{ cet[0] / 10 }}]]%
    - <<A few measures are worth a look.>>

- id: data-quarter-and-year-to-date
  let: |
    f = "{:,}".format
    y = number(2018, 2025)
    span, q, end = pick(["Six", "second", "June 30"], ["Nine", "third", "September 30"])
    m = 2 if span == "Six" else 3
    rev = numbers(2, 410, 590) + numbers(2, 450 * m, 550 * m)
    mk = numbers(2, 31, 58) + numbers(2, 35 * m, 50 * m)
    imp = [pick(0, number(11, 19)), pick(0, number(20, 29))]
    ni = numbers(2, 8, 44) + numbers(2, 45, 99)
    loss = chance()
    ytd = span|lower ~ " months"
    i, j = shuffled([0, 1])
  documents:
    - |
      Brindle Pet Stores, unaudited results for the periods ended {{ end }} ($ millions)
      | | Three months {{ y }} | Three months {{ y - 1 }} | {{ span }} months {{ y }} | {{ span }} months {{ y - 1 }} |
      | Revenue | {{ rev[0] }} | {{ rev[1] }} | {{ f(rev[2]) }} | {{ f(rev[3]) }} |
      | Marketing | {{ mk|join(" | ") }} |
      | Store impairment | {{ imp[0] or "—" }} | {{ imp[1] or "—" }} | {{ imp[0] + 32 }} | {{ imp[1] + 41 }} |
      | Net earnings (loss) | {{ "(" ~ ni[0] ~ ")" if loss else ni[0] }} | {{ ni[1:]|join(" | ") }} |
  question: Summarize Brindle's {{ q }} quarter of {{ y }}.
  says:
    - Revenue for the {{ q }} quarter of {{ y }} was $[[{{ rev[0] }}|{{ f(rev[2]) }}|{{ rev[1] }}]] million.
    - Over the first {{ ytd }} of {{ y }}, sales reached $[[{{ f(rev[2]) }}|{{ rev[0] }}|{{ f(rev[3]) }}]] million.
    - In the same quarter of {{ y - 1 }}, Brindle had sold $[[{{ rev[1] }}|{{ rev[0] }}|{{ f(rev[3]) }}]] million.
    - Quarterly sales were {{ either(rev[0] > rev[1], "up", "down") }} ${{ (rev[0] - rev[1])|abs }} million year on year.
    - Year to date, revenue is running {{ either(rev[2] > rev[3], "ahead of", "behind") }} last year.
    - The quarter's sales trend {{ either((rev[0] > rev[1]) == (rev[2] > rev[3]), "matches", "runs against") }} the direction for the year so far.
    - The latest quarter ended with a {{ either(loss, "loss", "profit") }} of $[[{{ ni[0] }}|{{ ni[2] }}|{{ ni[1] }}]] million.
    - Net earnings of ${{ ni[3] }} million were for the [[first {{ ytd }} of {{ y - 1 }}|{{ q }} quarter of {{ y - 1 }}|first {{ ytd }} of {{ y }}]].
    - The quarter's net result was {{ either(not loss and ni[0] > ni[1], "better", "worse") }} than a year earlier.
    - Brindle is [[profitable|loss-making]] for {{ y }} to date.
    - The chain spent $[[{{ mk[i] }}|{{ mk[j] }}|{{ mk[i + 2] }}]] million on marketing in the {{ q }} quarter of {{ y - i }}[[|N:, mainly on television]].
    - Marketing costs for the {{ ytd }} {{ either(mk[2] > mk[3], "increased", "decreased") }} from {{ y - 1 }}.
    - The company took {{ either(imp[j] > 0, "a", "no") }} write-down on its stores in the {{ q }} quarter of {{ y - j }}.
    - These figures [[have not been|have been]] audited.
    - |
      **First {{ ytd }} of {{ y }}**
      - Marketing: $[[{{ mk[2] }}|{{ mk[0] }}|{{ mk[3] }}]] million
      - Impairment charges: $[[{{ imp[0] + 32 }}|{{ imp[1] + 41 }}]] million
      - Net earnings: $[[{{ ni[2] }}|{{ ni[3] }}|{{ ni[0] }}]] million
    - <<Shall I work out the margins?>>

- id: data-management-discussion
  let: |
    y = number(2017, 2025)
    r1, r0 = numbers(2, 610, 790, 2)
    g1, g0 = numbers(2, 281, 419)
    e1, e0 = numbers(2, 61, 139)
    rooms1, rooms0 = numbers(2, 62, 88)
    low = number(651, 751, 10)
    next_low = number(805, 865, 10)
    up = r1 > r0
    main, offset, unused = some(3, "business travel", "conference bookings", "restaurant sales", "holiday stays")
    cost, cost_b = some(2, "energy costs", "wages", "laundry costs", "booking commissions")
    charge = number(12, 38)
    kind, other_kind = some(2, "a legal settlement", "restructuring", "storm damage")
    divs = chance()
  documents:
    - 'Management''s discussion, Corvina Hotels, fiscal {{ y }}. Revenue was ${{ r1 }} million, compared with ${{ r0 }} million in {{ y - 1 }}. The change was driven by {{ "stronger" if up else "weaker" }} {{ main }}, partly offset by {{ "weaker" if up else "stronger" }} {{ offset }}. We had guided to at least ${{ low }} million. Gross margin was {{ g1 / 10 }}% versus {{ g0 / 10 }}%, owing to {{ "lower" if g1 > g0 else "higher" }} {{ cost }}; {{ cost_b }} were flat. Occupancy averaged {{ rooms1 }}% ({{ y - 1 }}: {{ rooms0 }}%).'
    - Adjusted EBITDA was ${{ e1 }} million, against ${{ e0 }} million a year ago. It excludes a ${{ charge }} million charge for {{ kind }} in {{ y }} and a ${{ charge + 7 }} million charge for {{ other_kind }} in {{ y - 1 }}. For {{ y + 1 }}, we expect revenue of ${{ next_low }} million to ${{ next_low + 30 }} million{{ " and plan to resume the dividend" if divs }}.
  question: What drove Corvina's results in fiscal {{ y }}?
  says:
    - Corvina's sales {{ either(up, "increased", "decreased") }} in fiscal {{ y }}.
    - The group took in $[[{{ r1 }}|{{ r0 }}|{{ low }}]] million during {{ y }}.
    - The main reason for the move in revenue was [[{{ main }}|{{ offset }}|N:{{ unused }}]].
    - The company saw {{ either(up, "softness", "an improvement") }} in {{ offset }}.
    - Revenue {{ either(r1 > low, "met", "fell short of") }} management's guidance.
    - Gross margin {{ either(g1 > g0, "expanded", "narrowed") }} on account of [[{{ cost }}|{{ cost_b }}]].
    - The margin figures show that Corvina kept {{ either(g1 > g0, "more", "less") }} of each dollar of sales as gross profit than in {{ y - 1 }}.
    - '[[{{ cost_b|capitalize }}|{{ cost|capitalize }}]] were unchanged.'
    - Its hotels were {{ either(rooms1 > rooms0, "fuller", "emptier") }} than the year before.
    - In {{ y - 1 }}, [[{{ rooms0 }}|{{ rooms1 }}|{{ g0 / 10 }}]]% of rooms were occupied on average.
    - On an adjusted EBITDA basis, earnings {{ either(e1 > e0, "improved", "slipped") }} by ${{ (e1 - e0)|abs }} million.
    - The {{ y }} results bore a charge of $[[{{ charge }}|{{ charge + 7 }}]] million for [[{{ kind }}|{{ other_kind }}]].
    - Adjusted EBITDA is stated [[before|after]] deducting that year's special charge.
    - Corvina [[forecasts|S:is guiding to|has reported]] sales of at least ${{ next_low }} million for {{ y + 1 }}.
    - The outlook implies that management expects revenue to [[grow|fall]] next year[[{% if divs %}, and it intends to start paying dividends again{% endif %}|N:, and it intends to start paying dividends again]].
    - |
      Fiscal {{ y }} in brief:
      - **Gross margin:** [[{{ g1 / 10 }}|{{ g0 / 10 }}]]%
      - **Adjusted EBITDA:** $[[{{ e1 }}|{{ e0 }}]] million
      - **Occupancy:** [[{{ rooms1 }}|{{ rooms0 }}]]%
    - <<Several things were at work.>>

- id: data-inventory-and-allowance-notes
  let: |
    f = "{:,}".format
    y = number(2016, 2025)
    v = numbers(6, 3100, 19000, 3)
    rows = table(name=["raw materials", "work in progress", "finished goods"], now=v[:3], was=v[3:])
    a, b, c = shuffled(rows)
    n = rows|sort(attribute="now")
    w = rows|sort(attribute="was")
    t1 = rows|sum(attribute="now")
    t0 = rows|sum(attribute="was")
    start = number(910, 1500)
    added, off = numbers(2, 210, 780)
    back = number(21, 95)
    close = start + added - off + back
    keys = shuffled(["now", "was"])
    yr = dict(now=y, was=y - 1)
    method, other_method = some(2, "first-in, first-out", "weighted average", "last-in, first-out")
  documents:
    - |
      Dunlin Cycles Ltd. Note 5, Inventories ($000), at {{ method }} cost
      December 31: {{ yr[keys[0]] }}; {{ yr[keys[1]] }}{% for x in rows %}
      {{ x.name|capitalize }}: {{ f(x[keys[0]]) }}; {{ f(x[keys[1]]) }}{% endfor %}
      Total: {{ f(rows|sum(attribute=keys[0])) }}; {{ f(rows|sum(attribute=keys[1])) }}
    - |
      Note 6, Allowance for doubtful accounts ($000), {{ y }}
      Balance, January 1: {{ f(start) }}
      Charged to expense: {{ added }}
      Write-offs: ({{ off }})
      Recoveries: {{ back }}
      Balance, December 31: {{ f(close) }}
  question: What do the notes say about Dunlin's inventory and receivables?
  says:
    - Dunlin ended {{ y }} with $[[{{ f(t1) }}|{{ f(t0) }}|{{ f(n[-1].now) }}]] thousand of inventory in total.
    - It held $[[{{ f(a.now) }}|{{ f(a.was) }}|{{ f(b.now) }}]] thousand in {{ a.name }} at the end of {{ y }}.
    - At the end of {{ y - 1 }}, the ${{ f(b.was) }} thousand balance was [[{{ b.name }}|{{ c.name }}]].
    - The largest part of the {{ y }} stock was [[{{ n[-1].name }}|{{ w[-1].name }}|{{ n[1].name }}]].
    - The smallest category in {{ y - 1 }} was [[{{ w[0].name }}|{{ n[0].name }}|{{ w[-1].name }}]].
    - 'The value of {{ c.name }} {{ either(c.now > c.was, "went up", "went down") }} over the year[[|N: because of supplier delays|S:, to ${{ f(c.now) }} thousand]].'
    - '{% if t1 != t0 %}The company had {{ either(t1 > t0, "more", "less") }} money tied up in stock at the end of {{ y }} than a year before.{% endif %}'
    - Finished goods stood at about $[[{{ (rows[2].now / 1000)|round(1) }}|{{ (rows[2].was / 1000)|round(1) }}]] [[million|billion]] in December {{ y }}.
    - Stock is costed on a [[{{ method }}|{{ other_method }}]] basis.
    - The bad debt reserve began {{ y }} at $[[{{ f(start) }}|{{ f(close) }}]] thousand.
    - Dunlin wrote off $[[{{ off }}|{{ added }}|{{ back }}]] thousand of receivables.
    - Bad debt expense for the year was $[[{{ added }}|{{ off }}|{{ f(close) }}]] thousand.
    - The company [[recovered|wrote off]] ${{ back }} thousand.
    - '{% if close != start %}The allowance finished the year {{ either(close > start, "larger", "smaller") }} than it started.{% endif %}'
    - Write-offs {{ either(off > added, "outpaced", "were less than") }} the new provision.
    - <<There are two notes to go through.>>

- id: data-per-share-and-buybacks
  let: |
    y = number(2017, 2025)
    eps = prices(3, 2, 7)
    dil = [eps[0] - cents(0.07), eps[1] - cents(0.05), eps[2] - cents(0.09)]
    raw = numbers(3, 44, 188, 4)
    dv = pick(raw, raw|sort(reverse=true))
    dps = [cents(dv[0] / 100), cents(dv[1] / 100), cents(dv[2] / 100)]
    bb = shuffled(numbers(2, 120, 690, 5) + [pick(0, 85)])
    sh = numbers(3, 201, 249)
    order = pick([0, 1, 2], [2, 1, 0])
    i, j, k = shuffled([0, 1, 2])
    auth = number(1000, 2000, 250)
    left = number(110, 880, 10) + 2
    expires = pick(0, y + 2, y + 3)
  documents:
    - |
      Ashgrove Brewing Co., selected data (in millions, except per share amounts)
      | Fiscal year |{% for n in order %} {{ y - n }} |{% endfor %}{% for name, x, s in [("Basic EPS", eps, "$"), ("Diluted EPS", dil, "$"), ("Dividends declared per share", dps, "$"), ("Common stock repurchased", bb, "$"), ("Shares outstanding", sh, "")] %}
      | {{ name }} |{% for n in order %} {{ s ~ x[n] if x[n] else "—" }} |{% endfor %}{% endfor %}
    - Of the ${{ auth }} million that the board authorized for repurchases, ${{ left }} million remained at the end of {{ y }}. The program {{ "expires in " ~ expires if expires else "has no expiration date" }}.
  question: What has Ashgrove earned for and returned to its shareholders?
  says:
    - Diluted earnings per share were $[[{{ dil[i] }}|{{ eps[i] }}|{{ dil[j] }}]] in {{ y - i }}.
    - Before dilution, Ashgrove earned $[[{{ eps[j] }}|{{ dil[j] }}|{{ dps[j] }}]] a share in {{ y - j }}.
    - Basic EPS {{ either(eps[0] > eps[1], "rose", "fell") }} in the most recent year.
    - On a basic per-share measure, the most profitable year was [[{{ y - eps.index(eps|max) }}|{{ y - eps.index(eps|min) }}]].
    - The dividend for {{ y - k }} was $[[{{ dps[k] }}|{{ dps[i] }}|{{ eps[k] }}]] per share.
    - The brewer {{ either(dv[0] > dv[1] and dv[1] > dv[2], "raised its dividend two years in a row", "cut its dividend at least once") }}.
    - Shareholders got a {{ either(dv[0] > dv[2], "bigger", "smaller") }} payout per share in {{ y }} than in {{ y - 2 }}.
    - Earnings [[covered|S:exceeded|fell short of]] the dividend in all three years, so the company [[retained part of its profit|paid out more than it made]].
    - Ashgrove {{ either(bb|min > 0, "bought back stock in each of the three years", "skipped buybacks in one of the three years") }}.
    - Repurchases peaked in [[{{ y - bb.index(bb|max) }}|{{ y - bb.index(bb|min) }}]][[|N:, when the share price was low|S:, at ${{ bb|max }} million]].
    - '{% if bb[0] %}It spent $[[{{ bb[0] }}|{{ left }}|{{ sh[0] }}]] million on its own shares in {{ y }}.{% else %}It repurchased no shares in [[{{ y }}|{{ y - 1 }}]].{% endif %}'
    - The share count {{ either(sh[0] < sh[1], "shrank", "grew") }} between {{ y - 1 }} and {{ y }}.
    - The company can still buy back $[[{{ left }}|{{ auth }}]] million of stock under the current authorization.
    - The repurchase program {{ either(expires == 0, "is open-ended", "has a fixed end date") }}.
    - |
      For fiscal {{ y - 1 }}:
      - **Diluted EPS:** $[[{{ dil[1] }}|{{ dil[0] }}|{{ eps[1] }}]]
      - **Dividend per share:** $[[{{ dps[1] }}|{{ dps[2] }}]]
      - **Shares outstanding:** [[{{ sh[1] }}|{{ sh[0] }}]] million
    - <<Would you like the payout ratio as well?>>
