- id: data-city-weather-now
  let: |
    rows = table(city=cities(3), temp=numbers(3, 3, 33, 2), humidity=numbers(3, 35, 95), wind=numbers(3, 4, 46, 2), sky=some(3, "rain", "clear", "overcast", "fog", "drizzle"))
    a, b, c = shuffled(rows)
    t = rows|sort(attribute="temp")
    w = rows|sort(attribute="wind")
    h = rows|sort(attribute="humidity")
    words = dict(rain="raining", clear="clear", overcast="cloudy", fog="foggy", drizzle="drizzling")
    wet = rows|selectattr("sky", "in", ["rain", "drizzle"])|list
    dry = rows|rejectattr("sky", "in", ["rain", "drizzle"])|list
    gap = pick(-3, -1, 1, 3)
    bar = pick(8, 10, 14)
  prompt: You are a travel assistant with live weather data.
  turns:
    - user: I'm in {{ a.city }} and could go to {{ b.city }} or {{ c.city }} today. What is it like out?
    - call: 'current_weather {"cities": {{ json(rows|map(attribute="city")|list) }}}'
      result: '[{% for r in rows %}{{ json(dict(city=r.city, temp_c=r.temp, feels_like_c=r.temp + (gap if r != c else -gap), humidity=r.humidity, wind_kph=r.wind, conditions=r.sky)) }}{{ ", " if not loop.last }}{% endfor %}]'
  says:
    - It is [[{{ a.temp }}|{{ a.temp + gap }}|{{ b.temp }}]]°C where you are.
    - In {{ b.city }} it feels like [[{{ b.temp + gap }}|{{ b.temp }}|{{ c.temp - gap }}]] degrees.
    - '{{ b.city }} is {{ either(b.temp > a.temp, "warmer", "cooler") }} than {{ a.city }} by the thermometer.'
    - The air in {{ c.city }} feels {{ either(gap > 0, "colder", "warmer") }} than the actual reading.
    - The highest temperature of the three is in [[{{ t[-1].city }}|{{ t[1].city }}|{{ h[-1].city }}]].
    - '[[{{ w[0].city }}|{{ w[-1].city }}|{{ t[0].city }}]] has the calmest air.'
    - It is {{ either(c.wind > b.wind, "breezier", "less windy") }} in {{ c.city }} than in {{ b.city }}.
    - The air is {{ either(a.humidity > c.humidity, "more humid", "drier") }} in {{ a.city }} than in {{ c.city }}.
    - Right now it is [[{{ words[b.sky] }}|{{ words[b.sky] if b in wet and c in wet else words[c.sky] if b.sky == "clear" or c.sky != "overcast" else "clear" }}]] in {{ b.city }}.
    - '{{ either(c in wet, "Rain is falling", "No rain is reported") }} in {{ c.city }} at the moment.'
    - '{{ either(wet|length == 0, "None of the three places reports", "At least one of the three places reports") }} wet weather.'
    - The wind in {{ a.city }} is blowing at [[{{ a.wind }} km/h|{{ a.wind }} mph|{{ c.wind }} km/h]].
    - '{{ either(t[0].temp > bar, "All three cities are above", "At least one city is below") }} {{ bar }}°C by the thermometer.'
    - Humidity tops out at [[{{ h[-1].humidity }}|{{ h[1].humidity }}]]% in {{ h[-1].city }}[[|N:, where storms are due this evening|S:, where it is {{ h[-1].temp }}°C]].
    - |
      **{{ c.city }}**
      - Temperature: [[{{ c.temp }}|{{ c.temp - gap }}|{{ a.temp }}]]°C
      - Humidity: [[{{ c.humidity }}|{{ b.humidity }}]]%
      - Wind: [[{{ c.wind }}|{{ c.humidity }}|{{ b.wind }}]] km/h
    - <<Enjoy the trip, whichever you choose!>>

- id: data-league-standings
  let: |
    wins = numbers(4, 3, 13, 2)|sort(reverse=true)
    drawn = numbers(4, 1, 5)
    rows = table(team=cities(4), pos=[1, 2, 3, 4], w=wins, d=drawn, gf=numbers(4, 16, 48, 2), ga=numbers(4, 13, 43, 2), last=[pick("W", "L", "D"), pick("W", "L"), pick("W", "L", "D"), pick("W", "L")])
    a, b, c, d = shuffled(rows)
    f = rows|sort(attribute="gf")
    g = rows|sort(attribute="ga")
    played = pick(20, 21, 22)
    spots = pick(1, 2, 3)
    place = ["", "first", "second", "third", "fourth"]
    did = dict(W="won", L="lost", D="drew")
    women = chance()
    noted = chance()
  prompt: You answer football fans' questions. {{ "Only the top team qualifies" if spots == 1 else "The top " ~ spelt(spots) ~ " teams qualify" }} for the cup.{% if noted %} In their last game, {{ a.team }} had a player sent off early on.{% endif %}
  turns:
    - user: How are {{ a.team }} doing?
    - call: 'standings {"league": "{{ ''women'' if women else ''men'' }}-north", "top": 4}'
      result: |
        Pos,Team,P,W,D,L,GF,GA,Pts,Last{% for r in rows %}
        {{ r.pos }},{{ r.team }},{{ played }},{{ r.w }},{{ r.d }},{{ played - r.w - r.d }},{{ r.gf }},{{ r.ga }},{{ 3 * r.w + r.d }},{{ r.last }}{% endfor %}
  says:
    - This is the {{ either(women, "women's", "men's") }} table, after [[{{ played }}|{{ played + 1 }}]] games each.
    - '{{ a.team }} sit [[{{ place[a.pos] }}|{{ place[b.pos] }}]] with [[{{ 3 * a.w + a.d }}|{{ a.gf }}|{{ 3 * c.w + c.d }}]] points.'
    - '[[{{ rows[0].team }}|{{ rows[1].team }}|{{ f[-1].team }}]] lead the league.'
    - '{{ a.team }} are {{ either(a.pos < b.pos, "above", "behind") }} {{ b.team }} in the standings.'
    - As things stand, {{ a.team }} {{ either(a.pos <= spots, "would make", "would miss out on") }} the cup.
    - '{{ b.team }} have won [[{{ b.w }}|{{ played - b.w - b.d }}|{{ c.w }}]] of their matches and drawn [[{{ b.d }}|{{ d.d }}]].'
    - '{{ c.team }} have been beaten [[{{ played - c.w - c.d }}|{{ c.w }}|{{ c.d }}]] times.'
    - Of these four, [[{{ f[-1].team }}|{{ g[-1].team }}|{{ f[-2].team }}]] have scored the most goals.
    - The tightest defence in the top four belongs to [[{{ g[0].team }}|{{ g[-1].team }}|{{ g[1].team }}]].
    - '{{ d.team }} have let in [[{{ d.ga }}|{{ d.gf }}|{{ a.ga }}]] goals.'
    - '{{ c.team }} have a {{ either(c.gf > c.ga, "positive", "negative") }} goal difference.'
    - '{{ b.team }} have found the net {{ either(b.gf > d.gf, "more", "less") }} often than {{ d.team }}.'
    - '{{ a.team }} [[{{ did[a.last] }}|{{ "lost" if a.last == "W" else "won" }}|{{ did[b.last] }}]] their most recent match[[{% if noted %} despite an early red card{% endif %}|N: despite an early red card]].'
    - '[[None|One]] of the top four is unbeaten this season.'
    - '{{ rows[2].team }} are directly [[below|above]] {{ rows[1].team }}.'
    - <<Fancy a look at the fixtures?>>

- id: data-watchlist-quotes
  let: |
    prev = prices(3, 20, 190)
    move = prices(3, 1, 6)
    sign = [pick(1, -1), pick(1, -1), pick(1, -1)]
    rows = table(sym=codes(3, "Q???"), prev=prev, move=move, up=sign, last=[prev[0] + sign[0] * move[0], prev[1] + sign[1] * move[1], prev[2] + sign[2] * move[2]], high=[prev[0] + number(8, 40), prev[1] + number(8, 40), prev[2] + number(8, 40)], vol=numbers(3, 120000, 980000, 1000), div=shuffled([0, number(11, 29), pick(0, 34, 47)]))
    a, b, c = shuffled(rows)
    v = rows|sort(attribute="vol")
    l = rows|sort(attribute="last")
    m = rows|sort(attribute="move")
    gainers = rows|selectattr("up", "eq", 1)|list
    is_open = chance()
    alert = a.last|int + pick(-9, -4, 5, 11)
  prompt: You report on a customer's share watchlist. Prices are in dollars.
  turns:
    - user: How's my list? I planned to sell {{ a.sym }} once it was above ${{ alert }}.
    - call: 'quotes {"list": "main"}'
      result: |
        market: {{ "open" if is_open else "closed" }}{% for r in rows %}
        {{ r.sym }} last={{ r.last }} prevClose={{ r.prev }} chg={{ "+" if r.up > 0 else "-" }}{{ r.move }} high52w={{ r.high }} volume={{ r.vol }} divYield={{ r.div / 10 }}%{% endfor %}
  says:
    - The market is {{ either(is_open, "trading", "shut") }} at the moment.
    - '{{ a.sym }} last changed hands at $[[{{ a.last }}|{{ a.prev }}|{{ a.high }}]].'
    - '{{ b.sym }} is {{ either(b.up > 0, "up", "down") }} $[[{{ b.move }}|{{ c.move }}]] on the day.'
    - '{{ c.sym }} has {{ either(c.up > 0, "gained", "lost") }} ground since the previous close of $[[{{ c.prev }}|{{ c.last }}|{{ b.prev }}]].'
    - '{{ a.sym }} {{ either(a.last > alert, "has passed", "is still short of") }} the price at which you meant to sell.'
    - The most heavily traded by share count is [[{{ v[-1].sym }}|{{ v[1].sym }}|{{ v[0].sym }}]].
    - A share of {{ b.sym }} costs {{ either(b.last > c.last, "more", "less") }} than one of {{ c.sym }}.
    - In dollar terms, the biggest mover is [[{{ m[-1].sym }}|{{ m[0].sym }}|{{ l[-1].sym }}]].
    - '{{ either(gainers|length >= 2, "Most", "Fewer than half") }} of your stocks are in the green.'
    - '{% if gainers %}{{ gainers[0].sym }} is {{ either(gainers|length == 1, "your only riser", "one of several risers") }}.{% else %}[[All three|Only two]] of your stocks fell.{% endif %}'
    - The best price that {{ b.sym }} reached in the past year was $[[{{ b.high }}|{{ b.last }}|{{ a.high }}]].
    - '{{ c.sym }} is trading [[below|above]] its 52-week high.'
    - '{{ a.sym }} {{ either(a.div > 0, "pays a", "pays no") }} dividend.'
    - '[[{{ c.vol }}|{{ a.vol }}]] shares of {{ c.sym }} have been traded[[|N: following its earnings report|S:, most recently at ${{ c.last }}]].'
    - |
      | Symbol | Latest | Previous close |
      |---|---|---|
      | {{ b.sym }} | $[[{{ b.last }}|{{ b.prev }}]] | ${{ b.prev }} |
      | {{ a.sym }} | ${{ a.last }} | $[[{{ a.prev }}|{{ a.last }}|{{ c.prev }}]] |
    - <<Do you want to set a price alert?>>

- id: data-cold-store-log
  let: |
    u, v = some(2, "dairy", "fish", "produce", "meat")
    at = times(3, 5, 16, 15)|sort
    tv = numbers(6, 11, 89, 2)
    tu = tv[:3]
    tw = tv[3:]
    hum = numbers(2, 55, 92)
    batt = numbers(2, 11, 49, 2)
    limit = pick(6, 7, 8)
    low_batt = pick(20, 30, 40)
    door = pick(u, v)
    i, j = some(2, 0, 1, 2)
    noted = chance()
  prompt: You monitor the cold rooms of a wholesaler. A room must stay below {{ limit }}.0°C. Replace a sensor's battery when it is under {{ low_batt }}%.{% if noted %} Both rooms were defrosting at {{ at[tv.index(tv|max) % 3] }}.{% endif %}
  turns:
    - call: 'read_log {"day": "today"}'
      result: |
        {% for k in range(3) %}{% for r in shuffled([(u, tu), (v, tw)]) %}{{ at[k] }} room={{ r[0] }} temp={{ r[1][k] / 10 }}C
        {% endfor %}{% endfor %}
    - call: sensor_status {}
      result: '{{ dump(shuffled(table(room=[u, v], humidity_pct=hum, battery_pct=batt, door=["open" if door == u else "closed", "open" if door == v else "closed"]))) }}'
  says:
    - <<I've been through the log.>>
    - The latest reading from the {{ u }} room is [[{{ tu[2] / 10 }}|{{ tu[0] / 10 }}|{{ tw[2] / 10 }}]]°C.
    - At {{ at[i] }}, the {{ v }} room stood at [[{{ tw[i] / 10 }}|{{ tw[j] / 10 }}|{{ tu[i] / 10 }}]]°C.
    - The {{ u }} room was at its warmest at [[{{ at[tu.index(tu|max)] }}|{{ at[tu.index(tu|min)] }}]].
    - The lowest temperature logged for {{ v }} was [[{{ (tw|min) / 10 }}|{{ (tu|min) / 10 }}|{{ (tw|max) / 10 }}]]°C.
    - The {{ v }} room {{ either(tw[2] > tw[1], "warmed up", "cooled down") }} between the last two readings.
    - The {{ u }} room is now {{ either(tu[2] < tu[0], "colder", "warmer") }} than it was at {{ at[0] }}.
    - As of {{ at[2] }}, the colder of the two rooms is {{ either(tu[2] < tw[2], u, v) }}.
    - The {{ u }} room {{ either(tu|max < limit * 10, "was within the limit at every reading", "broke the limit at least once") }}.
    - Going by its newest reading, the {{ v }} room is {{ either(tw[2] < limit * 10, "cold enough", "too warm") }}.
    - The day's highest reading came from the {{ either(tu|max > tw|max, u, v) }} room[[{% if noted %}, during a defrost cycle{% endif %}|N:, during a defrost cycle]].
    - The door of the {{ u }} room is {{ either(door == u, "standing open", "shut") }}.
    - The sensor in the {{ v }} room {{ either(batt[1] < low_batt, "needs", "does not yet need") }} a new battery.
    - The {{ u }} sensor has [[{{ batt[0] }}|{{ hum[0] }}|{{ batt[1] }}]]% of its charge left.
    - The air is {{ either(hum[1] > hum[0], "damper", "drier") }} in the {{ v }} room than in the {{ u }} room.
    - |
      Status of the {{ v }} room:
      - **First reading:** [[{{ tw[0] / 10 }}|{{ tw[2] / 10 }}]]°C
      - **Humidity:** [[{{ hum[1] }}|{{ hum[0] }}|{{ batt[1] }}]]%
      - **Door:** {{ either(door == v, "open", "closed") }}

- id: data-road-race-results
  let: |
    mins = numbers(4, 33, 52)|sort
    rows = table(name=people(4), mins=mins, secs=numbers(4, 10, 59), age=numbers(4, 19, 63), bib=numbers(4, 101, 480), club=shuffled(some(3, "Harriers", "Striders", "Pacers", "Roadrunners") + ["none"]), gap=[pick(-2, 2), pick(-1, 3), pick(-3, 1), pick(-2, 4)], place=[1, 2, 3, 4])
    a, b, c, d = shuffled(rows)
    out = people(9)|reject("in", rows|map(attribute="name")|list)|first
    why = pick("DNF", "DNS", "DSQ")
    fate = dict(DNF="started but did not finish", DNS="did not start", DSQ="was disqualified")
    old = rows|sort(attribute="age")
    solo = rows|selectattr("club", "eq", "none")|first
    member = rows|rejectattr("club", "eq", "none")|list
    place = ["", "first", "second", "third", "fourth"]
    noted = chance()
  prompt: You look up results for a 10 km road race.{% if noted %} The stewards put {{ out }}'s result down to an injured calf.{% endif %}
  turns:
    - user: How did the invitational heat go?
    - call: 'results {"heat": "invitational", "sort": "bib"}'
      result: |
        bib;runner;age;club;place;time;previous_best{% for r in rows|sort(attribute="bib") %}
        {{ r.bib }};{{ r.name }};{{ r.age }};{{ r.club }};{{ r.place }};{{ r.mins }}:{{ r.secs }};{{ r.mins + r.gap }}:{{ 69 - r.secs }}{% endfor %}
        499;{{ out }};;;{{ why }};;
  says:
    - '[[{{ rows[0].name }}|{{ rows[1].name }}|{{ (rows|min(attribute="bib")).name }}]] won the heat.'
    - The winning time was [[{{ rows[0].mins }}:{{ rows[0].secs }}|{{ rows[0].mins + rows[0].gap }}:{{ 69 - rows[0].secs }}|{{ rows[1].mins }}:{{ rows[1].secs }}]].
    - '{{ a.name }} ran {{ either(a.mins < b.mins, "faster", "slower") }} than {{ b.name }}.'
    - '{{ c.name }} crossed the line {{ either(c.mins < d.mins, "ahead of", "after") }} {{ d.name }}.'
    - '{{ b.name }} came [[{{ place[b.place] }}|{{ place[c.place] }}]], in [[{{ b.mins }}:{{ b.secs }}|{{ a.mins }}:{{ a.secs }}]].'
    - '{{ a.name }} {{ either(a.gap > 0, "set a new", "fell short of a") }} personal best.'
    - Before this race, {{ d.name }} had a best of [[{{ d.mins + d.gap }}:{{ 69 - d.secs }}|{{ d.mins }}:{{ d.secs }}]].
    - '{{ d.name }} {{ either(d.place <= 3, "made", "just missed") }} the top three.'
    - The oldest finisher was [[{{ old[-1].name }}|{{ old[-2].name }}|{{ rows[-1].name }}]].
    - '{{ c.name }} is {{ either(c.age < a.age, "younger", "older") }} than {{ a.name }}.'
    - '{{ out }} [[{{ fate[why] }}|{{ fate.DNF if why == "DNS" else fate.DNS }}|finished fifth]][[{% if noted %} because of a calf injury{% endif %}|N: because of a calf injury]].'
    - '[[Four|Five|Three]] runners recorded a finishing time.'
    - The one finisher without a club was [[{{ solo.name }}|{{ member[0].name }}]].
    - '{{ member[1].name }} ran for the [[{{ member[1].club }}|{{ member[2].club }}]], wearing number [[{{ member[1].bib }}|{{ member[0].bib }}]].'
    - |
      The podium:
      - **Gold:** [[{{ rows[0].name }}|{{ rows[3].name }}]]
      - **Silver:** [[{{ rows[1].name }}|{{ rows[2].name }}]]
      - **Bronze:** [[{{ rows[2].name }}|{{ rows[3].name }}|{{ out }}]]
    - <<Is there a runner whose splits you want?>>

- id: data-fuel-stations-nearby
  let: |
    pp = numbers(8, 139, 198)
    rows = table(name=some(4, "Petrox", "Gullway", "Northstar", "Tanko", "Rovers", "Kilo"), petrol=pp[:4], diesel=pp[4:], km=numbers(4, 5, 95, 2), open=shuffled([true, true, false, chance()]))
    a, b, c, d = shuffled(rows)
    fuel, other = shuffled(["petrol", "diesel"])
    p = rows|sort(attribute=fuel)
    q = rows|sort(attribute=other)
    k = rows|sort(attribute="km")
    live = p|selectattr("open")|list
    shut = p|rejectattr("open")|list
    reach = pick(4, 5, 6)
    noted = chance()
  prompt: You are an in-car assistant. Fuel prices are in cents a litre.{% if noted %} Every {{ p[-1].name }} station has a car wash.{% endif %}
  turns:
    - user: My car takes {{ fuel }} and I don't want to drive more than {{ reach }} km. Where should I fill up?
    - call: 'nearbyStations {"radiusKm": 10}'
      result: '[{% for r in rows %}{{ json(dict(brand=r.name, petrol=r.petrol, diesel=r.diesel, distanceKm=r.km / 10, openNow=r.open)) }}{{ ", " if not loop.last }}{% endfor %}]'
  says:
    - I searched within [[10|{{ reach }}]] km and found [[four|three]] stations.
    - For your fuel, the lowest price is at [[{{ p[0].name }}|{{ q[0].name }}|{{ p[1].name }}]].
    - At {{ a.name }} you would pay [[{{ a[fuel] }}|{{ a[other] }}|{{ b[fuel] }}]] cents a litre.
    - '{{ other|capitalize }} goes for [[{{ b[other] }}|{{ b[fuel] }}|{{ c[other] }}]] cents at {{ b.name }}.'
    - Filling your car is {{ either(c[fuel] < d[fuel], "cheaper", "dearer") }} per litre at {{ c.name }} than at {{ d.name }}.
    - The nearest station is [[{{ k[0].name }}|{{ k[1].name }}|{{ k[-1].name }}]].
    - '{{ b.name }} is {{ either(b.km < a.km, "closer", "farther away") }} than {{ a.name }}.'
    - '{{ d.name }} is [[{{ d.km / 10 }}|{{ c.km / 10 }}]] km from you.'
    - '{{ c.name }} lies {{ either(c.km < reach * 10, "within", "outside") }} the distance that you are willing to drive.'
    - '{{ a.name }} is {{ either(a.open, "serving customers", "closed") }} right now.'
    - Among the stations that are open, [[{{ live[0].name }}|{{ live[1].name }}|{{ shut[0].name }}]] has the best price on {{ fuel }}.
    - I would skip [[{{ shut[0].name }}|{{ live[-1].name }}]], since it isn't open.
    - At {{ d.name }}, diesel costs {{ either(d.diesel > d.petrol, "more", "less") }} than petrol.
    - The closest station is {{ either(k[0] == p[0] or k[0] == p[1], "among the two cheapest", "among the two most expensive") }} for {{ fuel }}.
    - The top price for {{ fuel }} is [[{{ p[-1][fuel] }}|{{ q[-1][other] }}]] cents, at {{ p[-1].name }}[[{% if noted %}, which also has a car wash{% endif %}|N:, which also has a car wash]].
    - <<Shall I start navigation?>>

- id: data-solar-parallel-arrays
  let: |
    first = today - 5
    dates = [first, first + 1, first + 2, first + 3, first + 4]
    rows = table(day=dates, made=numbers(5, 61, 339, 2), used=numbers(5, 80, 300, 2), cloud=numbers(5, 5, 95, 5))
    a, b, c = some(3, rows[0], rows[1], rows[2], rows[3], rows[4])
    m = rows|sort(attribute="made")
    u = rows|sort(attribute="used")
    k = number(1, 4)
    site, other_site = some(2, "barn", "house", "workshop")
    bar = pick(8, 10, 12)
    arrays = shuffled([("generated_kwh", "made"), ("consumed_kwh", "used")])
    noted = chance()
  prompt: You explain a farm's solar data. There are panels on the {{ shuffled([site, other_site])|join(" and the ") }}. Today is {{ today }}.{% if noted %} All panels were washed on {{ first - 1 }}.{% endif %}
  turns:
    - user: How have the last few days been?
    - call: 'daily_energy {"site": "{{ site }}", "days": 5}'
      result: '{"date": {{ json(dates) }}, {% for name, key in arrays %}"{{ name }}": [{% for r in rows %}{{ r[key] / 10 }}{{ ", " if not loop.last }}{% endfor %}], {% endfor %}"cloud_pct": {{ json(rows|map(attribute="cloud")|list) }}}'
  says:
    - These readings come from the [[{{ site }}|{{ other_site }}]] and start on [[{{ first }}|{{ dates[4] }}|{{ today }}]].
    - Yesterday the panels produced [[{{ rows[4].made / 10 }}|{{ rows[4].used / 10 }}|{{ rows[0].made / 10 }}]] kWh.
    - On {{ a.day }} you used [[{{ a.used / 10 }}|{{ a.made / 10 }}|{{ b.used / 10 }}]] kWh.
    - The best day for solar output was [[{{ m[-1].day }}|{{ m[-2].day }}|{{ u[-1].day }}]].
    - Production bottomed out at [[{{ m[0].made / 10 }}|{{ u[0].used / 10 }}|{{ m[1].made / 10 }}]] kWh.
    - Your heaviest use of electricity was on [[{{ u[-1].day }}|{{ u[0].day }}|{{ m[-1].day }}]].
    - On {{ b.day }} you made {{ either(b.made > b.used, "more", "less") }} power than you needed.
    - '{{ c.day }} ended with an energy {{ either(c.made > c.used, "surplus", "shortfall") }}.'
    - Output {{ either(rows[k].made > rows[k - 1].made, "climbed", "dropped") }} from {{ rows[k - 1].day }} to the next day.
    - Consumption was {{ either(rows[4].used > rows[0].used, "higher", "lower") }} at the end of the period than at the start.
    - The sky was {{ either(a.cloud > c.cloud, "cloudier", "clearer") }} on {{ a.day }} than on {{ c.day }}.
    - Cloud cover peaked at [[{{ (rows|max(attribute="cloud")).cloud }}|{{ (rows|sort(attribute="cloud"))[-2].cloud }}]]%.
    - The panels {{ either(m[0].made > bar * 10, "managed", "did not manage") }} to top {{ bar }} kWh on all five days.
    - The panels delivered {{ b.made / 10 }} kWh on [[{{ b.day }}|{{ c.day }}]][[{% if noted %}, after they were cleaned{% endif %}|N:, after they were cleaned]].
    - |
      For {{ c.day }}:
      - **Generated:** [[{{ c.made / 10 }}|{{ c.used / 10 }}|{{ a.made / 10 }}]] kWh
      - **Used:** [[{{ c.used / 10 }}|{{ b.used / 10 }}]] kWh
      - **Cloud:** [[{{ c.cloud }}|{{ b.cloud }}]]%
    - <<Ask me if you'd like an hourly view.>>

- id: data-river-gauges
  let: |
    lv = numbers(3, 150, 420, 10)
    rows = table(site=cities(3), level=lv, before=[lv[0] + pick(-35, -15, 25, 45), lv[1] + pick(-25, -45, 15, 35), lv[2] + pick(-55, -15, 25, 35)], flood=[lv[0] + pick(-42, -22, 38, 68), lv[1] + pick(-32, 48, 78), lv[2] + pick(-52, -28, 58, 88)], flow=numbers(3, 20, 240), at=times(3, 6, 11, 15))
    a, b, c = shuffled(rows)
    dead = cities(5)|reject("in", rows|map(attribute="site")|list)|first
    l = rows|sort(attribute="level")
    f = rows|sort(attribute="flow")
    over = (a.level > a.flood)|int + (b.level > b.flood)|int + (c.level > c.flood)|int
    rising = (a.level > a.before)|int + (b.level > b.before)|int + (c.level > c.before)|int
  prompt: You brief a flood warden on the River Ansel.
  turns:
    - user: What do the gauges say this morning?
    - call: 'gauges {"river": "Ansel"}'
      result: |
        {% for r in shuffled(rows + [none]) %}{% if r %}{{ r.site }} ({{ r.at }}): level {{ r.level / 100 }} m, 24h ago {{ r.before / 100 }} m, flood stage {{ r.flood / 100 }} m, flow {{ r.flow }} m3/s{% else %}{{ dead }}: gauge offline, no data{% endif %}
        {% endfor %}
  says:
    - The river stands at [[{{ a.level / 100 }}|{{ a.before / 100 }}|{{ a.flood / 100 }}]] metres at {{ a.site }}.
    - Flooding begins at [[{{ b.flood / 100 }}|{{ b.level / 100 }}|{{ c.flood / 100 }}]] m at {{ b.site }}.
    - A day ago, the {{ c.site }} gauge read [[{{ c.before / 100 }}|{{ c.level / 100 }}|{{ a.before / 100 }}]] m.
    - The water at {{ a.site }} has {{ either(a.level > a.before, "risen", "gone down") }} since yesterday.
    - At {{ b.site }}, the river has {{ either(b.level < b.before, "receded", "swollen") }} over the past 24 hours.
    - '{{ c.site }} is {{ either(c.level > c.flood, "above", "below") }} its flood stage.'
    - The {{ a.site }} reading means that the river {{ either(a.level > a.flood, "is", "is not") }} at flood level there.
    - '{{ either(over == 0, "None of the working gauges is", "At least one gauge is") }} over its flood mark.'
    - Levels are up on yesterday at [[{{ spelt(rising) if rising else "none" }}|{{ spelt(rising + 1) if rising < 3 else "two" }}]] of the three reporting sites.
    - The highest level reported is at [[{{ l[-1].site }}|{{ l[1].site }}|{{ dead }}]].
    - The flow is weakest at [[{{ f[0].site }}|{{ f[-1].site }}]], with [[{{ f[0].flow }}|{{ f[1].flow }}]] cubic metres a second.
    - '{{ either(b.flow > c.flow, "More", "Less") }} water is passing {{ b.site }} than {{ c.site }}.'
    - 'I have no reading for [[{{ dead }}|{{ b.site }}]], where the gauge is down[[|N: for maintenance]].'
    - At {{ dead }}, the level is [[unknown|S:not available|N:normal|N:rising]].
    - The {{ b.site }} measurement was taken at [[{{ b.at }}|{{ a.at }}]].
    - The most recent reading is the one from [[{{ (rows|max(attribute="at")).site }}|{{ (rows|min(attribute="at")).site }}]].
    - <<Stay safe, and ask again whenever you need to.>>

- id: data-site-traffic-periods
  let: |
    s = numbers(2, 21000, 68000, 10)
    u = numbers(2, 9000, 19900, 10)
    bo = numbers(2, 310, 640)
    du = numbers(2, 70, 260)
    src = table(source=some(3, "search", "newsletter", "social", "referral", "direct"), sessions=numbers(3, 2200, 6900, 10), signups=numbers(3, 12, 190))
    a, b, c = shuffled(src)
    t = src|sort(attribute="sessions")
    g = src|sort(attribute="signups")
    span, other_span = some(2, 7, 14, 28)
    country, other_country = some(2, "Canada", "Ireland", "Kenya", "Chile")
    cur = dict(sessions=s[0], users=u[0], bounceRate=bo[0] / 10, avgSessionSec=du[0])
    old = dict(sessions=s[1], users=u[1], bounceRate=bo[1] / 10, avgSessionSec=du[1])
  prompt: You report web analytics for a recipe site.
  turns:
    - user: Show me {{ other_span }} days of traffic from {{ other_country }}. Actually no, {{ span }} days, and {{ country }}.
    - call: 'getReport {"lastDays": {{ span }}, "country": "{{ country }}", "compare": true}'
      result: '{{ dump(dict(shuffled([("currentPeriod", cur), ("previousPeriod", old)]) + [("currentSources", src)])) }}'
  says:
    - This covers visitors from [[{{ country }}|{{ other_country }}]] over the past [[{{ span }}|{{ other_span }}]] days.
    - The site had [[{{ s[0] }}|{{ s[1] }}|{{ u[0] }}]] visits in the latest period.
    - Traffic, measured in sessions, is {{ either(s[0] > s[1], "up", "down") }} on the period before.
    - You reached [[{{ u[0] }}|{{ u[1] }}]] people this time, compared with [[{{ u[1] }}|{{ s[1] }}]] previously.
    - Your audience {{ either(u[0] > u[1], "grew", "shrank") }}.
    - The bounce rate {{ either(bo[0] < bo[1], "improved", "got worse") }}.
    - Bounces went [[from {{ bo[1] / 10 }}% to {{ bo[0] / 10 }}%|from {{ bo[0] / 10 }}% to {{ bo[1] / 10 }}%]] of sessions.
    - Readers are {{ either(du[0] > du[1], "staying longer", "leaving sooner") }} than they did before.
    - An average visit used to last [[{{ du[1] }}|{{ du[0] }}]] seconds.
    - Sessions and users moved in {{ either((s[0] > s[1]) == (u[0] > u[1]), "the same direction", "opposite directions") }}.
    - Of the sources listed, [[{{ t[-1].source }}|{{ t[1].source }}|{{ g[-1].source }}]] traffic brought the most visits.
    - '{{ a.source|capitalize }} traffic produced [[{{ a.signups }}|{{ b.signups }}|{{ a.sessions }}]] new registrations.'
    - You got {{ either(b.signups > c.signups, "more", "fewer") }} sign-ups from {{ b.source }} traffic than from {{ c.source }} traffic.
    - Of the three sources, [[{{ g[0].source }}|{{ g[-1].source }}]] yielded the fewest sign-ups[[|N:, as its campaign was paused|S:, just {{ g[0].signups }}]].
    - |
      Current period:
      - **Users:** [[{{ u[0] }}|{{ u[1] }}|{{ s[0] }}]]
      - **Bounce rate:** [[{{ bo[0] / 10 }}|{{ bo[1] / 10 }}]]%
      - **Visits from {{ c.source }} traffic:** [[{{ c.sessions }}|{{ a.sessions }}]]
    - <<Would a breakdown by page be useful?>>

- id: data-air-quality-bands
  let: |
    edge1, edge2 = [pick(40, 50), pick(90, 100, 120)]
    vals = shuffled([number(11, 37, 2), number(53, 87, 2), number(123, 171, 2), pick(8, 38, 88, 176)])
    rows = table(site=some(4, "Harbour", "Old Town", "Airport", "University", "Ring Road", "Hillside"), aqi=vals, was=numbers(4, 12, 170, 2), main=[pick("ozone", "PM2.5"), pick("NO2", "PM10"), pick("ozone", "NO2"), pick("PM2.5", "PM10")])
    a, b, c, d = shuffled(rows)
    s = rows|sort(attribute="aqi")
    band = ["good", "moderate", "poor"]
    ba = (a.aqi > edge1)|int + (a.aqi > edge2)|int
    bb = (b.aqi > edge1)|int + (b.aqi > edge2)|int
    poor = rows|selectattr("aqi", "gt", edge2)|list
    strict = chance()
    other_main = rows|map(attribute="main")|reject("eq", c.main)|list
  prompt: |
    You advise schools on air quality. An index up to {{ edge1 }} is good, {{ edge1 + 1 }} to {{ edge2 }} is moderate, and above {{ edge2 }} is poor. Outdoor sport is allowed {{ "only in good air" if strict else "unless the air is poor" }}.
  turns:
    - user: Our school is by the {{ a.site }} station. Can we hold games outside?
    - call: air_index {}
      result: |
        | station | aqi_today | aqi_yesterday | main_pollutant |
        |---|---|---|---|{% for r in rows %}
        | {{ r.site }} | {{ r.aqi }} | {{ r.was }} | {{ r.main }} |{% endfor %}
  says:
    - The index at your nearest station is [[{{ a.aqi }}|{{ a.was }}|{{ b.aqi }}]] today.
    - The air around your school counts as [[{{ band[ba] }}|{{ band[(ba + 1) % 3] }}|{{ band[(ba + 2) % 3] }}]].
    - Your games {{ either(ba == 0 or (ba == 1 and not strict), "can go ahead", "should not take place") }} outdoors today.
    - A reading of {{ b.aqi }} puts {{ b.site }} in the [[{{ band[bb] }}|{{ band[(bb + 1) % 3] }}]] range.
    - The cleanest air today is at [[{{ s[0].site }}|{{ s[-1].site }}|{{ s[1].site }}]].
    - '[[{{ s[-1].site }}|{{ s[0].site }}|{{ s[-2].site }}]] is the most polluted spot at present.'
    - The air is {{ either(c.aqi < d.aqi, "cleaner", "dirtier") }} at {{ c.site }} than at {{ d.site }}.
    - '{% if a.aqi != a.was %}Conditions at {{ a.site }} have {{ either(a.aqi < a.was, "improved", "deteriorated") }} since yesterday.{% endif %}'
    - '{% if d.aqi != d.was %}The index at {{ d.site }} {{ either(d.aqi > d.was, "rose", "fell") }} overnight.{% endif %}'
    - Yesterday {{ b.site }} recorded [[{{ b.was }}|{{ b.aqi }}|{{ c.was }}]].
    - 'The chief problem at {{ c.site }} is [[{{ c.main }}|{{ other_main[0] }}]][[|N: from nearby building work|S:, where the index is {{ c.aqi }}]].'
    - '{{ poor[0].site }} is {{ either(poor|length == 1, "the only station", "one of two stations") }} with poor air today.'
    - Air is classed as poor once the index passes [[{{ edge2 }}|{{ edge1 }}]].
    - Moderate air {{ either(strict, "rules out", "still allows") }} sport outside.
    - Today's readings run from [[{{ s[0].aqi }}|{{ s[1].aqi }}]] to [[{{ s[-1].aqi }}|{{ s[-2].aqi }}]].
    - <<It may be worth checking again at lunchtime.>>

- id: data-service-latency-metrics
  let: |
    rows = table(svc=some(4, "search", "billing", "login", "uploads", "catalog", "alerts"), p50=numbers(4, 18, 140), p99=numbers(4, 215, 985, 10), rps=numbers(4, 30, 900), err=shuffled([0, number(1, 9), number(11, 24), number(26, 45)]))
    a, b, c, d = shuffled(rows)
    m = rows|sort(attribute="p50")
    t = rows|sort(attribute="p99")
    r = rows|sort(attribute="rps")
    e = rows|sort(attribute="err")
    slo = pick(400, 600, 800, 900)
    env, other_env = shuffled(["production", "staging"])
    hours = pick(3, 6, 12)
    noted = chance()
  prompt: You are an on-call assistant. The latency objective is a p99 under {{ slo }} ms. An error rate over 1% pages the team.{% if noted %} Most errors in {{ e[-1].svc }} are timeouts of its database.{% endif %}
  turns:
    - user: I just deployed to {{ other_env }}. How is {{ env }} holding up?
    - call: 'metrics {"env": "{{ env }}", "window": "{{ hours }}h"}'
      result: |
        {% for x in rows %}{{ x.svc }}: p50_ms={{ x.p50 }} p99_ms={{ x.p99 }} req_per_s={{ x.rps }} error_pct={{ x.err / 10 }}
        {% endfor %}
  says:
    - These metrics are from [[{{ env }}|{{ other_env }}]], over a window of [[{{ hours }} hours|{{ hours }} days|{{ hours * 2 }} hours]].
    - The median response time of {{ a.svc }} is [[{{ a.p50 }}|{{ a.p99 }}|{{ b.p50 }}]] ms.
    - At the 99th percentile, {{ b.svc }} takes [[{{ b.p99 }}|{{ b.p50 }}|{{ slo }}]] ms.
    - At the median, {{ c.svc }} responds {{ either(c.p50 < d.p50, "faster", "more slowly") }} than {{ d.svc }}.
    - The worst tail latency is in [[{{ t[-1].svc }}|{{ m[-1].svc }}|{{ t[-2].svc }}]].
    - The busiest service is [[{{ r[-1].svc }}|{{ r[-2].svc }}|{{ t[-1].svc }}]].
    - '{{ d.svc|capitalize }} is handling [[{{ d.rps }}|{{ d.p99 }}|{{ a.rps }}]] requests a second.'
    - '{{ a.svc|capitalize }} is {{ either(a.p99 < slo, "meeting", "violating") }} the latency objective.'
    - '{{ either(t[-1].p99 < slo, "Every service is inside", "At least one service is outside") }} the {{ slo }} ms target.'
    - Only [[{{ e[0].svc }}|{{ e[1].svc }}]] shows an error rate of zero.
    - The error rate of {{ b.svc }} is {{ either(b.err > 10, "high enough", "too low") }} to page the team.
    - Judged by errors, {{ c.svc }} is {{ either(c.err < a.err, "more", "less") }} reliable than {{ a.svc }}.
    - '[[Two|Three|None]] of the services are over the paging threshold.'
    - Failures are most frequent in {{ e[-1].svc }}, at [[{{ e[-1].err / 10 }}|{{ e[-2].err / 10 }}]]% of requests[[{% if noted %}, mostly database timeouts{% endif %}|N:, mostly database timeouts]].
    - |
      | Service | p50 | p99 |
      |---|---|---|
      | {{ c.svc }} | [[{{ c.p50 }}|{{ d.p50 }}]] ms | [[{{ c.p99 }}|{{ c.rps }}]] ms |
      | {{ d.svc }} | [[{{ d.p50 }}|{{ d.p99 }}]] ms | [[{{ d.p99 }}|{{ a.p99 }}]] ms |
    - <<Next I would look at the traces.>>

- id: data-basketball-box-score
  let: |
    rows = table(name=people(4), pts=numbers(4, 6, 34), reb=numbers(4, 2, 15), ast=numbers(4, 2, 13), mins=numbers(4, 17, 41), starter=shuffled([true, true, false, chance()]))
    a, b, c, d = shuffled(rows)
    p = rows|sort(attribute="pts")
    r = rows|sort(attribute="reb")
    s = rows|sort(attribute="ast")
    us, them = some(2, "Otters", "Comets", "Foxes", "Anchors", "Herons")
    ours, theirs = numbers(2, 126, 141)
    home = chance()
    cols = shuffled(["pts", "reb", "ast"])
    bench = rows|rejectattr("starter")|list
    five = rows|selectattr("starter")|list
    noted = chance()
  prompt: You answer questions from a basketball statistics API.{% if noted %} Last night's {{ us }} game went to a second overtime.{% endif %}
  turns:
    - user: How did the {{ us }} play last night?
    - call: 'game {"team": "{{ us }}", "when": "last"}'
      result: '{{ dump(dict(home=us if home else them, away=them if home else us, home_score=ours if home else theirs, away_score=theirs if home else ours)) }}'
    - call: 'player_stats {"team": "{{ us }}", "limit": 4}'
      result: '{"headers": {{ json(["player"] + cols + ["min", "started"]) }}, "rows": [{% for x in rows %}{{ json([x.name, x[cols[0]], x[cols[1]], x[cols[2]], x.mins, x.starter]) }}{{ ", " if not loop.last }}{% endfor %}]}'
  says:
    - The {{ us }} {{ either(ours > theirs, "beat", "lost to") }} the {{ them }}.
    - Your team was playing {{ either(home, "at home", "on the road") }}.
    - 'The {{ them }} put up [[{{ theirs }}|{{ ours }}]] points[[{% if noted %} in double overtime{% endif %}|N: in double overtime]].'
    - The {{ either((ours > theirs) == home, "hosts", "visitors") }} came out on top.
    - Of the four players listed, [[{{ p[-1].name }}|{{ p[-2].name }}|{{ r[-1].name }}]] scored the most.
    - '{{ a.name }} finished with [[{{ a.pts }}|{{ a.mins }}|{{ b.pts }}]] points and [[{{ a.reb }}|{{ a.ast }}|{{ c.reb }}]] rebounds.'
    - '{{ b.name }} handed out [[{{ b.ast }}|{{ b.reb }}|{{ d.ast }}]] assists.'
    - Nobody in this group grabbed more boards than [[{{ r[-1].name }}|{{ s[-1].name }}|{{ r[-2].name }}]].
    - '{{ c.name }} {{ either(c.pts > d.pts, "outscored", "was outscored by") }} {{ d.name }}.'
    - '{{ d.name }} spent {{ either(d.mins > a.mins, "more", "less") }} time on the court than {{ a.name }}.'
    - '{{ c.name }} {{ either(c.starter, "was in the starting lineup", "came off the bench") }}.'
    - '{{ either(p[0].pts >= 10, "All four", "Not all four") }} of the listed players scored in double figures.'
    - '{{ b.name }} {{ either(b.reb >= 10, "reached", "did not reach") }} ten rebounds.'
    - As a substitute, [[{{ bench[0].name }}|{{ five[0].name }}]] contributed {{ bench[0].pts }} points.
    - |
      {{ d.name }}'s line:
      - **Points:** [[{{ d.pts }}|{{ d.mins }}|{{ c.pts }}]]
      - **Rebounds:** [[{{ d.reb }}|{{ d.ast }}]]
      - **Minutes:** [[{{ d.mins }}|{{ b.mins }}]]
    - <<Want the other side's numbers too?>>
