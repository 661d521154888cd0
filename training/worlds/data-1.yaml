- id: data-garden-centre-tuples
  let: |
    rows = table(store=cities(4), plant_sales=numbers(4, 21000, 68000, 100), tool_sales=numbers(4, 18050, 64050, 100), refunds=numbers(4, 300, 1900, 10))
    cols = shuffled(["plant_sales", "tool_sales", "refunds"])
    a, b, c, d = shuffled(rows)
    p = rows|sort(attribute="plant_sales")
    t = rows|sort(attribute="tool_sales")
    r = rows|sort(attribute="refunds")
    region, first_region = some(2, "northern", "coastal", "central", "western")
    month, first_month = some(2, "March", "April", "May", "June")
    cap = pick(1005, 1405, 1705, 1955)
    online = chance()
    noted = chance()
  prompt: You answer questions from the sales database of Fernhollow garden centres. Amounts are in dollars.{% if noted %} Most refunds in {{ r[-1].store }} were for plants hit by frost.{% endif %}
  turns:
    - user: How did the {{ first_region }} stores do in {{ first_month }}?
    - user: Sorry, make that the {{ region }} ones, and {{ month }}. Flag refunds above ${{ cap }}.
    - call: 'run_sql {"query": "SELECT store, {{ cols|join('', '') }} FROM monthly WHERE region = ''{{ region }}'' AND month = ''{{ month }}'' AND channel = ''{{ ''online'' if online else ''in_store'' }}''"}'
      result: '[{% for x in rows %}(''{{ x.store }}'', {{ x[cols[0]] }}, {{ x[cols[1]] }}, {{ x[cols[2]] }}){{ ", " if not loop.last }}{% endfor %}]'
  says:
    - <<Here is what came back.>>
    - I pulled the [[{{ month }}|{{ first_month }}]] figures for the [[{{ region }}|{{ first_region }}]] stores.
    - These numbers cover {{ either(online, "web orders", "purchases made in the shops") }} only.
    - The query returned [[four|S:4|five|three]] stores.
    - '[[{{ p[-1].store }}|{{ p[-2].store }}|{{ t[-1].store }}]] {{ pick("took the most money on plants", "led the group in plant sales") }}.'
    - Tools sold worst in [[{{ t[0].store }}|{{ p[0].store }}|{{ t[-1].store }}]].
    - '{{ a.store }} brought in $[[{{ a.plant_sales }}|{{ a.tool_sales }}|{{ b.plant_sales }}]] from plants.'
    - Customers of the {{ b.store }} store spent $[[{{ b.tool_sales }}|{{ b.plant_sales }}|{{ c.tool_sales }}]] on tools and got $[[{{ b.refunds }}|{{ d.refunds }}]] back in refunds.
    - In {{ c.store }}, {{ either(c.plant_sales > c.tool_sales, "plants outsold tools", "tools outsold plants") }} by value.
    - On plant revenue, {{ a.store }} {{ either(a.plant_sales > d.plant_sales, "was ahead of", "trailed") }} {{ d.store }}.
    - '{{ b.store }} had to pay back {{ either(b.refunds > c.refunds, "more", "less") }} to its customers than {{ c.store }} did.'
    - The runner-up for tool sales was [[{{ t[-2].store }}|{{ t[-1].store }}|{{ t[1].store }}]].
    - '{{ either(r[-1].refunds > cap, "At least one store went", "None of the stores went") }} over your ${{ cap }} refund threshold.'
    - I {{ either(d.refunds > cap, "would", "would not") }} flag {{ d.store }}, given the refund limit that you set.
    - Plant sales ranged from $[[{{ p[0].plant_sales }}|{{ t[0].tool_sales }}|{{ p[1].plant_sales }}]] up to $[[{{ p[-1].plant_sales }}|{{ t[-1].tool_sales }}]].
    - 'Refunds were heaviest in {{ r[-1].store }}, at $[[{{ r[-1].refunds }}|{{ r[-2].refunds }}]][[{% if noted %}, mostly for frost-damaged stock{% endif %}|N:, mostly for frost-damaged stock|S: for the month]].'
    - |
      Tool revenue by store:
      - **{{ a.store }}:** $[[{{ a.tool_sales }}|{{ a.plant_sales }}]]
      - **{{ c.store }}:** $[[{{ c.tool_sales }}|{{ d.tool_sales }}]]
      - **{{ d.store }}:** $[[{{ d.tool_sales }}|{{ d.plant_sales }}|{{ b.tool_sales }}]]
    - <<Would a comparison with another region help?>>

- id: data-used-car-tuples
  let: |
    rows = table(model=some(4, "Corvo", "Lumen", "Tarn", "Vireo", "Brisa", "Kestra", "Onda"), year=numbers(4, 2012, 2022), price=numbers(4, 9100, 29900, 200), odometer=numbers(4, 12000, 68000, 1000), mpg=numbers(4, 23, 57, 2))
    cols = shuffled(["price", "odometer", "mpg"])
    a, b, c, d = shuffled(rows)
    p = rows|sort(attribute="price")
    y = rows|sort(attribute="year")
    m = rows|sort(attribute="mpg")
    o = rows|sort(attribute="odometer")
    budget = number(14000, 25000, 1000)
    want = number(30, 48, 2)
    body, other_body = some(2, "hatchback", "sedan", "wagon")
    auto = chance()
  prompt: You query the stock of a used car dealer. Prices are in dollars and odometers in miles.
  turns:
    - user: I drive a {{ other_body }} now but want a {{ body }}. My budget is ${{ budget }}, and I'd like {{ want }} mpg or better.
    - call: 'sql {"q": "SELECT model, year, {{ cols|join('', '') }} FROM stock WHERE body=''{{ body }}'' AND gearbox=''{{ ''auto'' if auto else ''manual'' }}''"}'
      result: '[{% for x in rows %}(''{{ x.model }}'', {{ x.year }}, {{ x[cols[0]] }}, {{ x[cols[1]] }}, {{ x[cols[2]] }}){{ ", " if not loop.last }}{% endfor %}]'
  says:
    - I narrowed the search to [[{{ body }}s|{{ other_body }}s]] with {{ either(auto, "an automatic", "a manual") }} transmission.
    - The {{ a.model }} is {{ either(a.price < b.price, "cheaper", "more expensive") }} than the {{ b.model }}.
    - The {{ c.model }} is {{ either(c.year < a.year, "an older", "a newer") }} car than the {{ a.model }}.
    - Compared with the {{ d.model }}, the {{ b.model }} is {{ either(b.mpg > d.mpg, "more", "less") }} fuel-efficient.
    - The {{ a.model }} burns {{ either(a.mpg > c.mpg, "less", "more") }} fuel per mile than the {{ c.model }}.
    - The {{ d.model }} has been driven {{ either(d.odometer > c.odometer, "farther", "less") }} than the {{ c.model }}.
    - If price matters most, the [[{{ p[0].model }}|{{ p[1].model }}|{{ o[0].model }}]] is the most affordable of the four.
    - The oldest is the [[{{ y[0].model }}|{{ y[-1].model }}|{{ y[1].model }}]].
    - You would get the best economy from the [[{{ m[-1].model }}|{{ m[0].model }}]], at [[{{ m[-1].mpg }}|{{ m[-2].mpg }}]] miles to the gallon.
    - The {{ b.model }} is listed at $[[{{ b.price }}|{{ b.odometer }}|{{ budget }}]] and has [[{{ b.odometer }}|{{ b.price }}|{{ a.odometer }}]] miles on the clock.
    - At ${{ c.price }}, the {{ c.model }} is {{ either(c.price < budget, "within", "beyond") }} what you wanted to spend.
    - The {{ d.model }} {{ either(d.mpg > want, "meets", "falls short of") }} your fuel economy target.
    - '{{ either(p[-1].price < budget, "All", "Not all") }} of these cars fit your budget.'
    - The {{ a.model }} {{ either(a.price < budget and a.mpg > want, "satisfies both", "misses at least one") }} of your limits on price and economy.
    - 'The car with the lowest mileage is the {{ o[0].model }}, a [[{{ o[0].year }}|{{ o[1].year }}]] model[[|N: with one previous owner|S: showing {{ o[0].odometer }} miles]].'
    - |
      | Car | Year | Price |
      |---|---|---|
      | {{ a.model }} | [[{{ a.year }}|{{ b.year }}]] | $[[{{ a.price }}|{{ a.odometer }}]] |
      | {{ d.model }} | [[{{ d.year }}|{{ c.year }}]] | $[[{{ d.price }}|{{ c.price }}]] |
    - <<Do you want to look at any of them more closely?>>

- id: data-subscription-months-csv
  let: |
    start = number(0, 7)
    names = ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"][start:start + 4]
    trend = pick("up", "down", "mixed", "mixed")
    raw = numbers(4, 210, 890, 2)
    joined = raw if trend == "mixed" else raw|sort(reverse=trend == "down")
    rows = table(month=names, joined=joined, left=numbers(4, 201, 801, 2), paused=numbers(4, 40, 190))
    a, b, c, d = rows
    x, y = some(2, a, b, c, d)
    j = rows|sort(attribute="joined")
    l = rows|sort(attribute="left")
    plan, other_plan = some(2, "family", "vegan", "solo")
    goal = number(351, 751, 50)
    trials = chance()
    noted = chance()
  prompt: You are the analyst of Ladlebox, a meal kit subscription. It sells a {{ shuffled([plan, other_plan])|join(" plan and a ") }} plan. The monthly goal for each plan is {{ goal }} sign-ups.{% if noted %} Prices went up just before {{ j[0].month }}.{% endif %}
  turns:
    - user: Are we growing?
    - call: 'export_report {"plan": "{{ plan }}", "include_trials": {{ json(trials) }}}'
      result: |
        month,signups,cancellations,pauses{% for r in rows %}
        {{ r.month }},{{ r.joined }},{{ r.left }},{{ r.paused }}{% endfor %}
  says:
    - <<Good question; let me walk you through it.>>
    - The report covers the [[{{ plan }}|{{ other_plan }}]] plan from [[{{ a.month }} to {{ d.month }}|{{ b.month }} to {{ d.month }}|{{ a.month }} to {{ c.month }}]], with trial users {{ either(trials, "counted in", "left out") }}.
    - Sign-ups {{ either(b.joined > a.joined, "rose", "fell") }} between {{ a.month }} and {{ b.month }}.
    - '{{ either(d.left > c.left, "More", "Fewer") }} people quit in {{ d.month }} than in the month before.'
    - New subscriptions peaked in [[{{ j[-1].month }}|{{ l[-1].month }}|{{ j[-2].month }}]].
    - The worst month for cancellations was [[{{ l[-1].month }}|{{ l[0].month }}]], when [[{{ l[-1].left }}|{{ l[-1].joined }}]] customers left.
    - In {{ x.month }} we gained [[{{ x.joined }}|{{ x.left }}|{{ y.joined }}]] new subscribers.
    - '[[{{ y.paused }}|{{ y.left }}|{{ x.paused }}]] subscriptions were put on hold in {{ y.month }}.'
    - '{{ x.month }} was a month of net {{ either(x.joined > x.left, "growth", "loss") }}, counting sign-ups against cancellations.'
    - Sign-ups {{ either(joined == joined|sort, "climbed every month", "dropped at least once") }} over the period.
    - '{% if trend != "up" %}The number joining {{ either(joined == joined|sort(reverse=true), "has declined steadily", "has gone up at least once") }} since {{ a.month }}.{% endif %}'
    - Cancellations went [[from {{ b.left }} to {{ c.left }}|from {{ c.left }} to {{ b.left }}|from {{ b.joined }} to {{ c.joined }}]] between {{ b.month }} and {{ c.month }}.
    - We {{ either(y.joined > goal, "beat", "missed") }} the sign-up goal in {{ y.month }}.
    - The latest month ended with {{ either(d.paused > a.paused, "more", "fewer") }} pauses than {{ a.month }} had.
    - The slowest month for new customers was [[{{ j[0].month }}|{{ j[1].month }}|{{ l[0].month }}]][[{% if noted %}, right after the price increase{% endif %}|N:, right after the price increase|S:, with {{ j[0].joined }} sign-ups]].
    - |
      **Most recent month**
      - Joined: [[{{ d.joined }}|{{ c.joined }}|{{ goal }}]]
      - Cancelled: [[{{ d.left }}|{{ a.left }}|{{ d.paused }}]]
      - Paused: [[{{ d.paused }}|{{ c.paused }}]]
    - <<I could chart this next if you like.>>

- id: data-payroll-groupby
  let: |
    rows = table(dept=some(4, "Design", "Finance", "Legal", "Support", "Logistics", "Research"), n=numbers(4, 12, 64), pay=numbers(4, 48100, 118100, 200), age=numbers(4, 27, 54), tenure=numbers(4, 12, 98))
    a, b, c, d = shuffled(rows)
    n = rows|sort(attribute="n")
    p = rows|sort(attribute="pay")
    g = rows|sort(attribute="age")
    t = rows|sort(attribute="tenure")
    office, other_office = cities(2)
    median = chance()
    stat = "median" if median else "mean"
    full = chance()
    bar = number(50000, 80000, 5000)
    noted = chance()
  prompt: You analyse HR data in pandas. The firm has offices in {{ shuffled([office, other_office])|join(" and ") }}. Salaries are in dollars a year.{% if noted %} {{ p[0].dept }} pay is low because most jobs there are junior ones.{% endif %}
  turns:
    - user: Compare the departments for me.
    - call: 'python {"code": "df[(df.office==''{{ office }}'') & (df.contract==''{{ ''full_time'' if full else ''part_time'' }}'')].groupby(''dept'').agg(staff=(''id'',''count''), salary=(''salary'',''{{ stat }}''), age=(''age'',''mean''), tenure_yrs=(''tenure'',''mean''))"}'
      result: |
        dept  staff  salary  age  tenure_yrs{% for r in rows %}
        {{ r.dept }}  {{ r.n }}  {{ r.pay }}  {{ r.age }}  {{ r.tenure / 10 }}{% endfor %}
  says:
    - I looked only at {{ either(full, "full-time", "part-time") }} employees in the [[{{ office }}|{{ other_office }}]] office.
    - The salary figures are {{ either(median, "medians", "means") }}.
    - '[[{{ n[-1].dept }}|{{ n[-2].dept }}|{{ g[-1].dept }}]] is the biggest team in this group.'
    - Going by the {{ stat }}, [[{{ p[-1].dept }}|{{ p[-2].dept }}|{{ n[-1].dept }}]] pays best.
    - People in {{ a.dept }} typically earn {{ either(a.pay > b.pay, "more", "less") }} than their colleagues in {{ b.dept }}.
    - On average, the {{ c.dept }} team is {{ either(c.age > d.age, "older", "younger") }} than the {{ d.dept }} team.
    - Staff in {{ b.dept }} have been with the firm for a {{ either(b.tenure > c.tenure, "longer", "shorter") }} time, on average, than those in {{ c.dept }}.
    - '{{ a.dept }} has [[{{ a.n }}|{{ a.age }}|{{ d.n }}]] people, whose average age is [[{{ a.age }}|{{ a.n }}|{{ b.age }}]].'
    - The {{ stat }} salary in {{ d.dept }} comes to $[[{{ d.pay }}|{{ c.pay }}|{{ a.pay }}]].
    - With an average of {{ t[0].tenure / 10 }} years of service, {{ t[0].dept }} has the [[shortest|longest|second shortest]] tenure.
    - The youngest department is [[{{ g[0].dept }}|{{ g[-1].dept }}|{{ t[0].dept }}]].
    - The smallest department {{ either(n[0].dept == p[0].dept or n[0].dept == p[1].dept, "is one of the two lowest paid", "is one of the two best paid") }}.
    - '{{ either(p[0].pay > bar, "Every", "Not every") }} department has a {{ stat }} salary above ${{ bar }}.'
    - '{{ c.dept }} and {{ d.dept }} together account for [[{{ c.n + d.n }}|{{ c.n + a.n }}|{{ c.n }}]] of these employees.'
    - '{{ p[0].dept }} sits at the [[bottom|top]] of the pay table[[{% if noted %}, since most of its roles are entry-level{% endif %}|N:, since most of its roles are entry-level]].'
    - |
      The three largest by headcount:
      1. [[{{ n[3].dept }}|{{ n[0].dept }}]]
      2. [[{{ n[2].dept }}|{{ n[0].dept }}]]
      3. [[{{ n[1].dept }}|{{ n[0].dept }}]]
    - <<Should I split this by job level as well?>>

- id: data-orchard-two-harvests
  let: |
    fruit = some(3, "pears", "plums", "apples", "cherries", "apricots", "peaches")
    tons = numbers(6, 40, 260)
    waste = numbers(6, 3, 38)
    rows = table(crop=fruit, old=tons[:3], new=tons[3:], old_lost=waste[:3], new_lost=waste[3:])
    a, b, c = shuffled(rows)
    y1 = today.year - 1
    y0 = y1 - 1
    order = shuffled(["old", "new"])
    years = dict(old=y0, new=y1)
    n = rows|sort(attribute="new")
    o = rows|sort(attribute="old")
    w = rows|sort(attribute="new_lost")
    ups = (a.new > a.old)|int + (b.new > b.old)|int + (c.new > c.old)|int
    noted = chance()
  prompt: You answer a fruit growers' cooperative from its harvest database.{% if noted %} A rainy August caused the {{ y1 }} spoilage.{% endif %}
  turns:
    - user: How did {{ y1 }} compare with {{ y0 }}?
    - call: 'query {"sql": "SELECT crop, tonnes_picked, tonnes_spoiled FROM harvest WHERE year = {{ years[order[0]] }}"}'
      result: '[{% for r in shuffled(rows) %}(''{{ r.crop }}'', {{ r[order[0]] }}, {{ r[order[0] ~ "_lost"] }}){{ ", " if not loop.last }}{% endfor %}]'
    - call: 'query {"sql": "SELECT crop, tonnes_picked, tonnes_spoiled FROM harvest WHERE year = {{ years[order[1]] }}"}'
      result: '[{% for r in shuffled(rows) %}(''{{ r.crop }}'', {{ r[order[1]] }}, {{ r[order[1] ~ "_lost"] }}){{ ", " if not loop.last }}{% endfor %}]'
  says:
    - <<Let me set the two seasons side by side.>>
    - Growers picked [[{{ a.new }}|{{ a.old }}|{{ b.new }}]] tonnes of {{ a.crop }} in {{ y1 }}.
    - The {{ y0 }} harvest of {{ b.crop }} weighed in at [[{{ b.old }}|{{ b.new }}|{{ c.old }}]] tonnes.
    - The crop of {{ a.crop }} {{ either(a.new > a.old, "grew", "shrank") }} from one year to the next.
    - By weight picked, {{ y1 }} was a {{ either(b.new > b.old, "better", "poorer") }} year for {{ b.crop }} than {{ y0 }}.
    - '{{ c.crop|capitalize }} went [[from {{ c.old }} to {{ c.new }}|from {{ c.new }} to {{ c.old }}|from {{ a.old }} to {{ c.new }}]] tonnes picked.'
    - The harvest of {{ c.crop }} shows {{ either(c.new > c.old, "a gain", "a drop") }} of {{ (c.new - c.old)|abs }} tonnes on {{ y0 }}.
    - '[[{{ n[-1].crop|capitalize }}|{{ o[-1].crop|capitalize }}|{{ n[1].crop|capitalize }}]] were the largest crop in {{ y1 }}.'
    - Back in {{ y0 }}, the lightest harvest was of [[{{ o[0].crop }}|{{ n[0].crop }}|{{ o[-1].crop }}]].
    - The top crop {{ either(n[-1].crop == o[-1].crop, "was the same in both years", "changed between the two years") }}.
    - '[[{{ spelt(ups)|capitalize if ups else "None" }}|{{ spelt(ups + 1)|capitalize if ups < 3 else "Two" }}]] of the three crops came in heavier in {{ y1 }} than the year before.'
    - '{{ either(a.new_lost < a.old_lost, "Fewer", "More") }} tonnes of {{ a.crop }} went bad in {{ y1 }} than in {{ y0 }}.'
    - You lost {{ b.new_lost }} tonnes of {{ b.crop }} to spoilage in [[{{ y1 }}|{{ y0 }}]].
    - In tonnes, {{ y1 }} spoilage was worst for [[{{ w[-1].crop }}|{{ w[0].crop }}|{{ w[1].crop }}]][[{% if noted %}, owing to a wet August{% endif %}|N:, owing to a wet August]].
    - In {{ y0 }}, {{ b.crop }} {{ either(b.old > c.old, "outweighed", "came in below") }} {{ c.crop }} at picking.
    - |
      | Crop | Picked {{ y0 }} | Picked {{ y1 }} |
      |---|---|---|
      | {{ a.crop|capitalize }} | [[{{ a.old }}|{{ a.new }}]] t | {{ a.new }} t |
      | {{ b.crop|capitalize }} | {{ b.old }} t | [[{{ b.new }}|{{ b.old }}|{{ c.new }}]] t |
    - <<Tell me if you want it by orchard.>>

- id: data-invoices-order-limit
  let: |
    rows = table(client=some(3, "Arden Tiles", "Bexley Foods", "Corran Marine", "Dovetail Labs", "Elmstead Print", "Farrow Glass"), amount=numbers(3, 2200, 19000, 10), issued=days(3, -120, -70), due=days(3, -60, -5), owner=people(3))
    key = pick("amount", "due")
    desc = chance()
    listed = rows|sort(attribute=key, reverse=desc)
    a, b, c = shuffled(rows)
    m = rows|sort(attribute="amount")
    u = rows|sort(attribute="due")
    status, other_status = some(2, "unpaid", "disputed")
    total = number(11, 48)
    other_total = number(49, 70)
    floor = pick(500, 1000, 2000)
  prompt: You help the credit controller of a packaging supplier. Today is {{ today }}. Amounts are in euros.
  turns:
    - call: 'db {"sql": "SELECT status, COUNT(*) FROM invoices GROUP BY 1"}'
      result: '{{ shuffled([(status, total), (other_status, other_total)]) }}'
    - call: 'db {"sql": "SELECT client, amount, issued, due, owner FROM invoices WHERE status=''{{ status }}'' AND amount > {{ floor }} ORDER BY {{ key }} {{ ''DESC'' if desc else ''ASC'' }} LIMIT 3"}'
      result: '[{% for r in listed %}(''{{ r.client }}'', {{ r.amount }}, ''{{ r.issued }}'', ''{{ r.due }}'', ''{{ r.owner }}''){{ ", " if not loop.last }}{% endfor %}]'
  says:
    - There are [[{{ total }}|{{ other_total }}|three]] {{ status }} invoices in all.
    - '[[{{ other_total }}|{{ total }}]] invoices are marked as {{ other_status }}.'
    - The three invoices that I listed are all [[{{ status }}|{{ other_status }}]].
    - I sorted the list by {{ either(key == "amount", "size", "due date") }}.
    - The list puts the {{ either(desc, "largest", "smallest") if key == "amount" else either(desc, "latest", "earliest") }} {{ "amount" if key == "amount" else "deadline" }} first.
    - My search for the list skipped anything of €{{ floor }} or [[less|more]].
    - The invoice to {{ a.client }} is for €[[{{ a.amount }}|{{ b.amount }}|{{ floor }}]].
    - '{{ b.client }} was billed on [[{{ b.issued }}|{{ b.due }}|{{ c.issued }}]].'
    - Payment from {{ c.client }} was expected by [[{{ c.due }}|{{ c.issued }}|{{ a.due }}]].
    - Of these three, the biggest bill went to [[{{ m[-1].client }}|{{ m[0].client }}|{{ m[1].client }}]].
    - Among the three shown, the invoice to [[{{ u[0].client }}|{{ u[-1].client }}]] is furthest past its due date.
    - The {{ a.client }} invoice is {{ either(a.issued < c.issued, "older", "more recent") }} than the one issued to {{ c.client }}.
    - '{{ b.client }} was charged {{ either(b.amount > a.amount, "more", "less") }} than {{ a.client }}.'
    - '[[All three|Only two|None]] of the listed invoices are past their due date.'
    - '[[{{ c.owner }}|{{ a.owner }}]] looks after the {{ c.client }} invoice[[|N: and has sent two reminders|S:, which was issued on {{ c.issued }}]].'
    - The table holds {{ "[[more|fewer]]" if status == "disputed" else "[[fewer|more]]" }} unpaid invoices than disputed ones.
    - <<Shall I draft a note to any of these clients?>>

- id: data-checkout-experiment
  let: |
    rows = table(arm=["control"] + some(2, "one-page", "big-button", "guest-first", "sticky-cart"), users=numbers(3, 4100, 6900), conv=numbers(3, 21, 79), bounce=numbers(3, 180, 460), secs=numbers(3, 38, 140))
    ctl, x, y = rows
    px, py = shuffled([pick(0.003, 0.01, 0.02), pick(0.008, 0.19, 0.34, 0.62)]) if chance(0.75) else [0.27, 0.41]
    v = rows|sort(attribute="conv")
    s = rows|sort(attribute="secs")
    device, other_device = some(2, "mobile", "desktop", "tablet")
    began = today - number(20, 40)
    ended = today - number(2, 9)
  prompt: You read out experiments for an online bookshop. A difference is significant when p is below 0.05. Today is {{ today }}.
  turns:
    - user: We did {{ other_device }} last time. What about the checkout test on {{ device }}?
    - call: 'experiment_summary {"device": "{{ device }}"}'
      result: |
        Ran {{ began }} to {{ ended }}
        | arm | users | conversion % | bounce % | checkout secs | p (conversion vs control) |
        |---|---|---|---|---|---|{% for r in shuffled(rows) %}
        | {{ r.arm }} | {{ r.users }} | {{ r.conv / 10 }} | {{ r.bounce / 10 }} | {{ r.secs }} | {{ "-" if r == ctl else px if r == x else py }} |{% endfor %}
  says:
    - These results are for shoppers on [[{{ device }}|{{ other_device }}]].
    - The test wrapped up on [[{{ ended }}|{{ began }}|{{ today }}]].
    - The {{ x.arm }} version converted {{ either(x.conv > ctl.conv, "better", "worse") }} than the control.
    - '[[{{ y.conv / 10 }}|{{ y.bounce / 10 }}|{{ ctl.conv / 10 }}]]% of those who saw {{ y.arm }} converted, against [[{{ ctl.conv / 10 }}|{{ x.conv / 10 }}]]% in the control group.'
    - The highest conversion rate belongs to the [[{{ v[-1].arm }}|{{ v[1].arm }}|{{ v[0].arm }}]] arm.
    - The conversion gap between {{ x.arm }} and control {{ either(px < 0.05, "is", "is not") }} statistically significant.
    - With a p-value of {{ py }}, the {{ y.arm }} result {{ either(py < 0.05, "clears our bar for significance", "could well be noise") }}.
    - '{{ either(px > 0.05 and py > 0.05, "Neither variant", "At least one variant") }} differs significantly from the control on conversion.'
    - Checking out was {{ either(x.secs < y.secs, "faster", "slower") }} with {{ x.arm }} than with {{ y.arm }}.
    - The quickest checkout was in the [[{{ s[0].arm }}|{{ s[-1].arm }}]] group, at [[{{ s[0].secs }}|{{ s[1].secs }}]] seconds.
    - Visitors were {{ either(y.bounce > ctl.bounce, "more", "less") }} likely to bounce under {{ y.arm }} than under the control.
    - The control group had [[{{ ctl.users }}|{{ x.users }}|{{ y.users }}]] people in it.
    - '{{ x.arm|capitalize }} {{ either(x.bounce < ctl.bounce, "improved", "worsened") }} the bounce rate relative to control.'
    - '{{ either(v[0] == ctl, "Both variants", "At most one variant") }} beat the control on conversion.'
    - |
      The {{ x.arm }} arm at a glance:
      - **Sample:** [[{{ x.users }}|{{ ctl.users }}]] users
      - **Conversion:** [[{{ x.conv / 10 }}|{{ y.conv / 10 }}|{{ x.bounce / 10 }}]]%
      - **Bounce rate:** [[{{ x.bounce / 10 }}|{{ ctl.bounce / 10 }}]]%
      - **Time to check out:** [[{{ x.secs }}|{{ y.secs }}]] s
    - <<Which of these would you like to dig into?>>

- id: data-courier-describe
  let: |
    one, two = some(2, "bike", "van", "scooter")
    cnt = numbers(2, 310, 980)
    lo = numbers(2, 4, 13)
    q1 = numbers(2, 15, 22)
    mid = numbers(4, 24, 39)
    q3 = numbers(2, 42, 55)
    hi = numbers(2, 71, 139, 2)
    sd = numbers(2, 14, 20)
    limit = pick(80, 100, 120)
    weekend = chance()
    p, q = shuffled([0, 1])
    mode = [one, two]
  prompt: You are a notebook assistant for a courier firm. The column `mins` is the time that a delivery took, in minutes. Anything over {{ limit }} minutes is refunded.
  turns:
    - user: Summarise delivery times by vehicle.
    - call: 'run_cell {"code": "trips[trips.is_weekend == {{ weekend }}].groupby(''vehicle'').mins.describe().T"}'
      result: |
        vehicle  {{ one }}  {{ two }}
        count  {{ cnt[0] }}  {{ cnt[1] }}
        mean  {{ mid[0] }}.0  {{ mid[1] }}.0
        std  {{ sd[0] }}.0  {{ sd[1] }}.0
        min  {{ lo[0] }}.0  {{ lo[1] }}.0
        25%  {{ q1[0] }}.0  {{ q1[1] }}.0
        50%  {{ mid[2] }}.0  {{ mid[3] }}.0
        75%  {{ q3[0] }}.0  {{ q3[1] }}.0
        max  {{ hi[0] }}.0  {{ hi[1] }}.0
  says:
    - <<Right, on to the numbers.>>
    - This summary is limited to {{ either(weekend, "weekend", "weekday") }} trips.
    - A {{ mode[p] }} delivery takes [[{{ mid[p] }}|{{ mid[p + 2] }}|{{ mid[q] }}]] minutes on average, going by the mean.
    - The median for {{ mode[q] }}s is [[{{ mid[q + 2] }}|{{ mid[q] }}|{{ mid[p + 2] }}]] minutes.
    - Judged by the mean, {{ mode[p] }}s are {{ either(mid[p] < mid[q], "quicker", "slower") }} than {{ mode[q] }}s.
    - The slowest {{ mode[p] }} trip lasted [[{{ hi[p] }}|{{ hi[q] }}|{{ q3[p] }}]] minutes.
    - The single fastest delivery was made by {{ either(lo[0] < lo[1], one, two) }}.
    - There were [[{{ cnt[q] }}|{{ cnt[p] }}]] {{ mode[q] }} deliveries in the sample.
    - '{{ mode[q]|capitalize }}s handled {{ either(cnt[q] > cnt[p], "more", "fewer") }} of these jobs than {{ mode[p] }}s.'
    - Three quarters of {{ mode[p] }} trips were done within [[{{ q3[p] }}|{{ q1[p] }}|{{ mid[p + 2] }}]] minutes.
    - By standard deviation, {{ mode[q] }} times are {{ either(sd[q] < sd[p], "more consistent", "more variable") }} than {{ mode[p] }} times.
    - '{{ either(hi[p] > limit, "At least one", "Not a single") }} {{ mode[p] }} delivery ran long enough to be refunded.'
    - For {{ mode[q] }}s the mean lies {{ either(mid[q] > mid[q + 2], "above", "below") }} the median.
    - The middle half of {{ mode[q] }} deliveries took between [[{{ q1[q] }} and {{ q3[q] }}|{{ lo[q] }} and {{ hi[q] }}|{{ q1[p] }} and {{ q3[p] }}]] minutes.
    - 'The longest wait of all, {{ hi|max }} minutes, was on a {{ either(hi[0] > hi[1], one, two) }} job[[|N: held up by roadworks|S: on a {{ ''weekend'' if weekend else ''weekday'' }}]].'
    - |
      For {{ mode[p] }}s:
      - **Fastest:** [[{{ lo[p] }}|{{ lo[q] }}|{{ q1[p] }}]] min
      - **Median:** [[{{ mid[p + 2] }}|{{ mid[p] }}]] min
      - **Standard deviation:** [[{{ sd[p] }}|{{ sd[q] }}]] min
    - <<A histogram might be worth a look too.>>

- id: data-survey-cleaning
  let: |
    rows = table(col=some(4, "postcode", "income", "age", "email", "occupation", "rating"), nulls=numbers(3, 5, 190) + [0], uniq=numbers(4, 8, 380))
    a, b, c, clean = rows
    m = [a, b, c]|sort(attribute="nulls")
    before = number(900, 1800)
    dupes = number(12, 80)
    after = before - dupes
    worked = chance()
    keep_first = chance()
    x = pick(a, b, clean, clean)
    limit = pick(200, 4, 100)
  prompt: You clean survey data for a housing charity.
  turns:
    - user: Profile the responses, remove duplicates and save the file. Which columns have over {{ limit }} blanks?
    - call: 'profile {"frame": "responses"}'
      result: |
        {{ before }} rows{% for r in shuffled(rows) %}
        {{ r.col }}: missing={{ r.nulls }} distinct={{ r.uniq }}{% endfor %}
    - call: 'drop_duplicates {"frame": "responses", "keep": "{{ ''first'' if keep_first else ''last'' }}"}'
      result: Removed {{ dupes }} rows; {{ after }} remain.
    - call: 'to_csv {"frame": "responses", "path": "clean.csv"}'
      result: '{{ "Wrote clean.csv" if worked else "PermissionError: clean.csv is read-only" }}'
  says:
    - The raw data held [[{{ before }}|{{ after }}]] responses.
    - After de-duplication you are left with [[{{ after }}|{{ before }}|{{ dupes }}]] rows.
    - I dropped [[{{ dupes }}|{{ a.nulls }}]] [[repeated rows|S:duplicates|rows with missing values]].
    - Where a response appeared twice, I kept the {{ either(keep_first, "first", "last") }} copy.
    - The patchiest column is [[{{ m[-1].col }}|{{ m[0].col }}|{{ clean.col }}]].
    - In the raw data, {{ a.col }} was blank for [[{{ a.nulls }}|{{ a.uniq }}|{{ b.nulls }}]] respondents.
    - Only [[{{ clean.col }}|{{ m[0].col }}]] was filled in by everyone.
    - The {{ x.col }} field {{ either(x.nulls == 0, "is complete", "has gaps") }}.
    - People skipped {{ b.col }} {{ either(b.nulls > c.nulls, "more", "less") }} often than {{ c.col }}.
    - The profile found [[{{ c.uniq }}|{{ c.nulls }}|{{ a.uniq }}]] different values for {{ c.col }}.
    - '[[Three|Two|All four]] of the columns contain empty cells.'
    - '{{ either(m[-1].nulls > limit, "At least one column had", "No column had") }} more than {{ limit }} blanks.'
    - '{{ a.col|capitalize }} has a {{ either(a.uniq > b.uniq, "wider", "narrower") }} variety of answers than {{ b.col }}.'
    - The cleaned data {{ either(worked, "is now saved in", "could not be written to") }} clean.csv.
    - '{% if not worked %}Saving failed because [[the file is read-only|S:I lack permission to write to the file|the disk is full]].{% else %}I [[removed the duplicates|N:filled in the blanks]] before saving.{% endif %}'
    - <<How would you like the blanks handled?>>

- id: data-library-empty-then-wider
  let: |
    branch, other_branch = cities(2)
    genre, first_genre = some(2, "poetry", "travel", "crime", "history", "cookery")
    rows = table(title=some(4, "Salt Roads", "The Ninth Orchard", "Small Hours", "A Winter Ledger", "Under Glass", "Low Tide"), published=numbers(4, 1975, 2021), loans=numbers(4, 6, 58), holds=shuffled([0, pick(0, 2), number(3, 9), number(10, 19)]), copies=numbers(4, 1, 8))
    a, b, c, d = shuffled(rows)
    l = rows|sort(attribute="loans")
    y = rows|sort(attribute="published")
    h = rows|sort(attribute="holds")
    order = shuffled([genre, first_genre])
    full = "SELECT title, published, loans, holds, copies FROM books WHERE branch='" ~ branch ~ "' AND genre='"
    zero = rows|rejectattr("holds")|list
    noted = chance()
  prompt: You run reports for the county libraries in {{ shuffled([branch, other_branch])|join(" and ") }}.{% if noted %} {{ l[0].title }} will be taken off the shelves for good next month.{% endif %}
  turns:
    - user: What is being borrowed in {{ order[0] }} and {{ order[1] }}?
    - call: 'execute {"sql": "{{ full }}{{ order[0] }}''"}'
      result: '{% if order[0] == genre %}{% for r in rows %}{{ r.values()|join("|") }}{{ "\n" }}{% endfor %}(4 rows){% else %}(0 rows){% endif %}'
    - call: 'execute {"sql": "{{ full }}{{ order[1] }}''"}'
      result: '{% if order[1] == genre %}{% for r in rows %}{{ r.values()|join("|") }}{{ "\n" }}{% endfor %}(4 rows){% else %}(0 rows){% endif %}'
  says:
    - I checked the [[{{ branch }}|{{ other_branch }}]] branch.
    - The search for [[{{ first_genre }}|{{ genre }}]] came back empty.
    - I {{ either(order[0] == genre, "found some", "found no") }} {{ order[0] }} titles at {{ branch }}.
    - All four of the books returned are classed as [[{{ genre }}|{{ first_genre }}]].
    - The most borrowed is "[[{{ l[-1].title }}|{{ l[-2].title }}|{{ h[-1].title }}]]".
    - Readers have taken out "{{ a.title }}" [[{{ a.loans }}|{{ a.holds }}|{{ b.loans }}]] times.
    - By loans, "{{ b.title }}" is {{ either(b.loans > c.loans, "more", "less") }} popular than "{{ c.title }}".
    - The longest waiting list is for "[[{{ h[-1].title }}|{{ h[-2].title }}|{{ l[-1].title }}]]", with {{ h[-1].holds }} holds.
    - '{{ either(d.holds == 0, "Nobody is", "Some readers are") }} in the queue for "{{ d.title }}".'
    - The library's "{{ c.title }}" came out in [[{{ c.published }}|{{ d.published }}]].
    - Of the two, "{{ a.title }}" was published {{ either(a.published < d.published, "earlier", "later") }} than "{{ d.title }}".
    - The newest book on the list is "[[{{ y[-1].title }}|{{ y[0].title }}|{{ y[-2].title }}]]".
    - The number of copies of "{{ b.title }}" at the branch is [[{{ b.copies }}|{{ b.holds }}|{{ a.copies }}]].
    - '{{ either(zero|length == 1, "Only one title has", "Two titles have") }} no holds at all.'
    - 'The least borrowed, "{{ l[0].title }}", went out [[{{ l[0].loans }}|{{ l[1].loans }}]] times[[{% if noted %} and is due to be withdrawn{% endif %}|N: and is due to be withdrawn]].'
    - <<Want me to try the other branch?>>

- id: data-ticket-sales-pivot
  let: |
    v = numbers(12, 110, 980, 2)
    rows = table(ch=some(3, "Website", "Box office", "Phone", "Resellers", "App"), q=[v[:4], v[4:8], v[8:]], q1=[v[0], v[4], v[8]], q4=[v[3], v[7], v[11]])
    a, b, c = shuffled(rows)
    i, j = some(2, 0, 1, 2, 3)
    k = number(1, 3)
    word = ["first", "second", "third", "fourth"]
    top = rows|sort(attribute="q4")
    low = rows|sort(attribute="q1")
    year = today.year - 1
    money = chance()
    unit = "thousand dollars" if money else "tickets"
    kind, other_kind = some(2, "opera", "ballet", "comedy", "jazz")
    bar = pick(201, 301, 401)
  prompt: You build pivot tables for the Larkmoor Theatre, which stages {{ shuffled([kind, other_kind])|join(" and ") }}.
  turns:
    - user: Show me last year by sales channel.
    - call: 'pivot {"rows": "channel", "columns": "quarter", "values": "{{ ''revenue_usd_thousands'' if money else ''tickets_sold'' }}", "filter": {"year": {{ year }}, "genre": "{{ kind }}"} }'
      result: |
        | channel | Q1 | Q2 | Q3 | Q4 |
        |---|---|---|---|---|{% for r in rows %}
        | {{ r.ch }} | {{ r.q|join(" | ") }} |{% endfor %}
  says:
    - The table shows {{ either(money, "takings", "the number of tickets") }} for [[{{ kind }}|{{ other_kind }}]] performances in [[{{ year }}|{{ year + 1 }}]].
    - In the {{ word[i] }} quarter, the {{ a.ch|lower }} channel accounted for [[{{ a.q[i] }}|{{ a.q[j] }}|{{ b.q[i] }}]] {{ unit }}.
    - '{{ b.ch }} sales reached {{ b.q[j] }} {{ unit }} in [[Q{{ j + 1 }}|Q{{ i + 1 }}]].'
    - The [[{{ c.ch|lower }}|{{ a.ch|lower }}|{{ b.ch|lower }}]] channel recorded {{ c.q[i] }} {{ unit }} in Q{{ i + 1 }}.
    - '{{ a.ch }} sales were strongest in the [[{{ word[a.q.index(a.q|max)] }}|{{ word[a.q.index((a.q|sort)[2])] }}|{{ word[a.q.index(a.q|min)] }}]] quarter.'
    - The low point for {{ b.ch|lower }} sales came in [[Q{{ b.q.index(b.q|min) + 1 }}|Q{{ b.q.index(b.q|max) + 1 }}]].
    - '{{ c.ch }} sales {{ either(c.q[k] > c.q[k - 1], "picked up", "slipped") }} from Q{{ k }} to Q{{ k + 1 }}.'
    - '{{ b.ch }} sales finished the year {{ either(b.q4 > b.q1, "higher", "lower") }} than they began it.'
    - The leading channel in the final quarter was [[{{ top[-1].ch }}|{{ low[-1].ch }}|{{ top[1].ch }}]].
    - '[[{{ low[0].ch }}|{{ top[0].ch }}|{{ low[-1].ch }}]] got off to the weakest start, in Q1.'
    - In Q{{ j + 1 }}, {{ a.ch|lower }} sales {{ either(a.q[j] > c.q[j], "exceeded", "fell short of") }} {{ c.ch|lower }} sales.
    - '{{ c.ch }} sales {{ either(c.q|min > bar, "never dipped", "at some point dipped") }} below {{ bar }} {{ unit }} a quarter.'
    - The largest figure anywhere in the table is [[{{ v|max }}|{{ (v|sort)[-2] }}]].
    - '{{ a.ch }} sales moved [[from {{ a.q[1] }} to {{ a.q[2] }}|from {{ a.q[2] }} to {{ a.q[1] }}|from {{ a.q[0] }} to {{ a.q[1] }}]] {{ unit }} between the second and third quarters[[|N:, as the summer programme opened|S: of {{ year }}]].'
    - |
      Fourth quarter, in {{ unit }}:
      - **{{ a.ch }}:** [[{{ a.q4 }}|{{ a.q[2] }}]]
      - **{{ b.ch }}:** [[{{ b.q4 }}|{{ b.q1 }}|{{ c.q4 }}]]
      - **{{ c.ch }}:** [[{{ c.q4 }}|{{ a.q4 }}]]
    - <<Happy to pivot it another way.>>

- id: data-freight-carrier-scorecard
  let: |
    rows = table(name=some(4, "Redline", "Norfreight", "Tollgate", "Bluehaul", "Marlin", "Overland"), transit=numbers(4, 15, 68), cost=prices(4, 4, 19), on_time=numbers(4, 71, 99, 2), damaged=numbers(4, 2, 39), tracked=shuffled([true, false, chance(), chance()]))
    a, b, c, d = shuffled(rows)
    t = rows|sort(attribute="transit")
    p = rows|sort(attribute="cost")
    o = rows|sort(attribute="on_time")
    yes = rows|selectattr("tracked")|list
    no = rows|rejectattr("tracked")|list
    target = pick(80, 84, 90)
    ok = rows|selectattr("on_time", "gt", target)|list
    src, dst = cities(2)
    noted = chance()
  prompt: You advise a buyer of freight services. Contracts require {{ target }}% of parcels on time.{% if noted %} All rates include insurance.{% endif %}
  turns:
    - user: How do our carriers stack up?
    - call: 'warehouse_query {"sql": "SELECT * FROM scorecard WHERE origin=''{{ src }}'' AND dest=''{{ dst }}''"}'
      result: |
        carrier | avg_days | usd_per_parcel | on_time_pct | damaged_pct | tracking{% for r in rows %}
        {{ r.name }} | {{ r.transit / 10 }} | {{ r.cost }} | {{ r.on_time }} | {{ r.damaged / 10 }} | {{ "t" if r.tracked else "f" }}{% endfor %}
  says:
    - This scorecard is for shipments [[from {{ src }} to {{ dst }}|from {{ dst }} to {{ src }}]].
    - '{{ a.name }} delivers {{ either(a.transit < b.transit, "faster", "more slowly") }} than {{ b.name }}.'
    - Shipping with {{ c.name }} is {{ either(c.cost < a.cost, "cheaper", "pricier") }} than with {{ a.name }}.
    - '{{ d.name }} is {{ either(d.on_time > b.on_time, "more", "less") }} punctual than {{ b.name }}.'
    - A parcel is {{ either(c.damaged > d.damaged, "more", "less") }} likely to arrive broken with {{ c.name }} than with {{ d.name }}.
    - For sheer speed, [[{{ t[0].name }}|{{ t[-1].name }}|{{ t[1].name }}]] comes first.
    - The lowest rate on this lane is $[[{{ p[0].cost }}|{{ p[1].cost }}]] a parcel, from [[{{ p[0].name }}|{{ p[-1].name }}]].
    - '[[{{ o[0].name }}|{{ o[-1].name }}|{{ o[1].name }}]] runs late most often.'
    - '{{ b.name }} needs [[{{ b.transit / 10 }}|{{ b.damaged / 10 }}|{{ c.transit / 10 }}]] days on average and is on schedule [[{{ b.on_time }}|{{ target }}|{{ a.on_time }}]]% of the time.'
    - '{{ a.name }} is {{ either(a.on_time > target, "meeting", "in breach of") }} the punctuality requirement in its contract.'
    - '[[{{ spelt(ok|length)|capitalize if ok else "None" }}|{{ spelt(ok|length + 1)|capitalize if ok|length < 4 else "Three" }}]] of the four carriers reached the {{ target }}% mark.'
    - You {{ either(d.tracked, "can", "cannot") }} track parcels sent with {{ d.name }}.
    - '{{ no[0].name }} is {{ either(no|length == 1, "the only carrier", "not the only carrier") }} without tracking.'
    - The dearest carrier is {{ either(p[-1].transit < p[0].transit, "quicker", "slower") }} than the cheapest one.
    - '{{ c.name }} charges $[[{{ c.cost }}|{{ d.cost }}]] for each parcel[[{% if noted %}, insurance included{% endif %}|N:, insurance included|S: on this route]].'
    - |
      My picks:
      - **Most punctual:** [[{{ o[-1].name }}|{{ o[-2].name }}]]
      - **Fewest damaged parcels, as a share:** [[{{ (rows|min(attribute="damaged")).name }}|{{ (rows|max(attribute="damaged")).name }}]]
      - **An option with tracking:** [[{{ yes[0].name }}|{{ no[0].name }}]]
    - <<What matters more to you, cost or speed?>>
