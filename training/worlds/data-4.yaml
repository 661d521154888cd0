- id: data-restaurant-listing
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    name = pick("The Copper Ladle", "Marisol's Table", "Juniper & Ash", "Little Saffron")
    city, other_city = cities(2)
    food, other_food = some(2, "Thai", "Lebanese", "Peruvian", "Greek")
    patio, takeout, resv, kids, wifi = shuffled([true, false, none, pick(true, false), pick(true, false, none)])
    lot, street = shuffled([true, false])
    valet = pick(false, none, true)
    stars = pick(2.5, 3.5, 4.5)
    count = number(24, 380)
    s1, s2 = [pick(4, 5), pick(1, 2)]
    good, bad = some(2, "grilled fish", "lamb skewers", "soup", "rice pudding")
    wait = number(25, 55, 5)
    d1, d2 = days(2, -300, -5)
    reviews = shuffled([dict(stars=s1, date=d1, text="The " ~ good ~ " blew me away, and our server was lovely. Better than the " ~ other_food ~ " place I go to in " ~ other_city ~ "."), dict(stars=s2, date=d2, text="Waited " ~ wait ~ " minutes for a table and the " ~ bad ~ " had no flavor.")])
  documents:
    - '{{ dump(dict(name=name, city=city, categories=food ~ ", Restaurants", stars=stars, review_count=count, attributes=dict(OutdoorSeating=patio, TakeOut=takeout, Reservations=resv, GoodForKids=kids, WiFi=wifi, Parking=dict(lot=lot, street=street, valet=valet)), reviews=reviews)) }}'
  question: Write an overview of this business, using only the data.
  says:
    - '{{ name }} is a [[{{ food }}|{{ other_food }}]] restaurant in [[{{ city }}|{{ other_city }}]].'
    - It holds an overall rating of [[{{ stars }}|{{ s1 }}|{{ s2 }}]] stars from [[{{ count }}|{{ wait }}]] reviews.
    - '{{ tri[patio].format("Guests can dine outside", "There is no outdoor seating", "The listing does not say whether there are tables outside") }}.'
    - The restaurant {{ tri[resv].format("takes reservations", "does not take reservations", "gives no information on reservations") }}.
    - It serves {{ food }} food{{ add[takeout].format(", which you can also order to go", ", though not to go") }}.
    - Located in {{ city }}, it is a {{ food }} spot{{ add[kids].format(" that suits families with children", " that is not geared to children") }}.
    - The venue has {{ count }} reviews{{ add[wifi].format(" and offers Wi-Fi", " and does not offer Wi-Fi") }}.
    - Drivers can park {{ either(lot, "in a lot", "on the street") }}{{ add[valet].format(" or use the valet", ", but there is no valet") }}.
    - One diner raved about the [[{{ good }}|{{ bad }}]] and found the service [[friendly|S:pleasant|rude]].
    - Another guest thought the [[{{ bad }}|{{ good }}]] [[bland|S:tasteless|too spicy|N:overpriced]].
    - One customer complained of a {{ wait }}-minute wait [[to be seated|for the check|for the food]].
    - Opinion in the reviews shown is [[mixed|S:divided|uniformly positive|uniformly negative]].
    - The more recent of the two reviews is the {{ either(d1 > d2, "favorable", "critical") }} one.
    - The unhappy reviewer gave it [[{{ s2 }}|{{ s1 }}]] out of 5.
    - The praise for the {{ good }} was posted on [[{{ d1 }}|{{ d2 }}]].
    - <<Here is a short overview.>>

- id: data-bakery-opening-hours
  let: |
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    week = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    shut, late, plain = some(3, "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    o1, o2, o3 = times(3, 6, 10)
    c1, c2, c3 = times(3, 13, 17)
    cl = times(1, 19, 21)[0]
    sunday = chance()
    cards, delivery, wheel, dogs = shuffled([true, false, none, pick(true, false, none)])
    street, other_street = streets(2)
    name = pick("Crumb & Kettle", "Hearthside Bakes", "The Proving Room")
    loved, gone = some(2, "rye loaves", "almond croissants", "cinnamon buns", "cheese scones")
    noon = times(1, 11, 12)[0]
  documents:
    - |
      {"name": "{{ name }}", "address": "{{ street }}", "type": "Bakery", "hours": { {%- for d in week[:5] if d != shut %}"{{ d }}": "{{ o1 }}-{{ cl if d == late else c1 }}", {% endfor %}"{{ shut }}": "closed", "Saturday": "{{ o2 }}-{{ c2 }}", "Sunday": "{{ o3 ~ "-" ~ c3 if sunday else "closed" }}"}, "acceptsCards": {{ json(cards) }}, "delivery": {{ json(delivery) }}, "wheelchairAccessible": {{ json(wheel) }}, "dogsAllowed": {{ json(dogs) }}, "topReview": "So glad they moved here from {{ other_street }}. Best {{ loved }} in town, but the {{ gone }} had sold out by {{ noon }}."}
  question: Describe this shop for a neighbourhood guide.
  says:
    - You will find {{ name }} at [[{{ street }}|{{ other_street }}]].
    - The bakery is closed on [[{{ shut }}s|{{ late }}s|{{ plain }}s]].
    - It is open [[{{ "six" if sunday else "five" }}|seven|{{ "five" if sunday else "six" }}]] days a week.
    - On {{ plain }}s it trades from [[{{ o1 }}|{{ o2 }}]] until [[{{ c1 }}|{{ cl }}|{{ c2 }}]].
    - '[[{{ late }}|{{ plain }}|Saturday]] is the late night, when the doors stay open until {{ cl }}.'
    - Saturday hours are [[{{ o2 }} to {{ c2 }}|{{ o1 }} to {{ c1 }}|{{ o2 }} to {{ cl }}]].
    - On Saturdays it opens {{ either(o2 > o1, "later", "earlier") }} than during the week.
    - You can visit {{ either(sunday, "on both days of the weekend", "on only one day of the weekend") }}.
    - '{% if sunday %}On Sundays the shop shuts at [[{{ c3 }}|{{ c2 }}|{{ o3 }}]].{% else %}The shop stays shut on [[Sundays|Saturdays]].{% endif %}'
    - On the weekdays when it is open, the [[opening|closing]] time is always the same.
    - '{{ name }} is a bakery{{ add[cards].format(" where you can pay by card", " that does not take cards") }}.'
    - Customers can call in at {{ street }}{{ add[delivery].format(" or have an order delivered", ", but the shop does not deliver") }}.
    - The premises are open on Saturdays{{ add[wheel].format(" and are accessible by wheelchair", " but lack wheelchair access") }}.
    - '{% if dogs is none %}[[Its policy on dogs is not stated|N:Dogs are welcome|N:Dogs must stay outside]].{% else %}Dogs {{ either(dogs, "are welcome", "must stay outside") }}.{% endif %}'
    - One reviewer calls the [[{{ loved }}|{{ gone }}]] the best in town.
    - According to a customer, the [[{{ gone }}|{{ loved }}]] were all gone by [[{{ noon }}|{{ c1 }}]].
    - |
      When to go:
      - **{{ late }}:** {{ o1 }} to [[{{ cl }}|{{ c1 }}]]
      - **{{ plain }}:** [[{{ o1 }} to {{ c1 }}|closed]]
      - **{{ shut }}:** [[closed|{{ o1 }} to {{ c1 }}]]
    - <<I hope this suits the guide.>>

- id: data-hotel-record
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    name = pick("Hotel Belvane", "The Gannet Inn", "Larch House", "Quayside Lodge")
    pool, gym, pets, shuttle, spa = shuffled([true, false, none, pick(true, false), pick(true, none)])
    breakfast = chance()
    meal, park = numbers(2, 12, 34)
    rate = number(95, 240)
    cin = times(1, 14, 16)[0]
    cout = times(1, 10, 12)[0]
    cls = pick(2, 3, 4)
    rooms = number(36, 90)
    sc = table(what=["cleanliness", "location", "staff", "value"], n=numbers(4, 61, 97))
    s = sc|sort(attribute="n")
    a, b = shuffled(sc)[:2]
    beach, station = numbers(2, 200, 1900, 100)
    noisy = chance()
  documents:
    - |
      name: {{ name }}
      star_class: {{ cls }}
      rooms: {{ rooms }}
      from_usd: {{ rate }}
      check_in: {{ cin }}
      check_out: {{ cout }}
      breakfast: {{ "included" if breakfast else "$" ~ meal ~ " extra" }}
      parking_usd_per_night: {{ park }}
      amenities: {{ json(dict(pool=pool, gym=gym, pets=pets, airport_shuttle=shuttle, spa=spa)) }}
      distance_m: {{ json(dict(beach=beach, station=station)) }}
      guest_scores: {% for x in sc %}{{ x.what }} {{ x.n / 10 }}{{ ", " if not loop.last }}{% endfor %}
      latest_review: "{{ "Comfy bed, but traffic kept us awake." if noisy else "Not a sound at night, but the mattress was lumpy." }}"
  question: Turn this record into a description for travellers.
  says:
    - '{{ name }} is a [[{{ cls }}|{{ cls + 1 }}]]-star property with [[{{ rooms }}|{{ rate }}]] rooms.'
    - Nightly rates start at $[[{{ rate }}|{{ park }}|{{ rooms }}]].
    - Guests can arrive from [[{{ cin }}|{{ cout }}]] and must leave by [[{{ cout }}|{{ cin }}]].
    - Breakfast {{ either(breakfast, "comes with the room", "is charged separately") }}.
    - Parking [[costs ${{ park }} a night|is free|costs ${{ meal }} a night]].
    - '{{ tri[pool].format("There is a pool for those who like a swim", "The hotel has no pool", "It is not stated whether there is a pool") }}.'
    - '{{ tri[pets].format("You may bring your pet", "Pets are not accepted", "The record is silent on pets") }}.'
    - The hotel offers paid parking{{ add[shuttle].format(" and a ride to the airport", " but no airport transfer") }}.
    - It has {{ rooms }} rooms{{ add[gym].format(" as well as a fitness centre", " but nowhere to work out") }}.
    - Rooms cost from ${{ rate }}{{ add[spa].format(", and there is a spa on site", ", and there is no spa") }}.
    - The beach is {{ either(beach < station, "nearer", "farther away") }} than the station.
    - It lies [[{{ station }}|{{ beach }}]] metres from the railway station.
    - Guests rate it most highly for [[{{ s[-1].what }}|{{ s[-2].what }}|{{ s[0].what }}]].
    - Its weak point is [[{{ s[0].what }}|{{ s[-1].what }}]], scored at [[{{ s[0].n / 10 }}|{{ s[1].n / 10 }}]].
    - Visitors think {{ either(a.n > b.n, "more", "less") }} of its {{ a.what }} than of its {{ b.what }}.
    - A recent guest found the room {{ either(noisy, "noisy", "quiet") }} and the bed {{ either(noisy, "comfortable", "uncomfortable") }}.
    - <<Here is a description that you could use.>>

- id: data-headphones-sheet
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    model = pick("Aurel", "Nimbo", "Sonara") ~ " " ~ codes(1, "?#")[0]
    anc, multi, fold, mic = shuffled([true, false, none, pick(true, false, none)])
    play = number(24, 60, 2)
    charge = pick(2, 3, 4)
    quick = pick(5, 6, 7)
    weight, boxed = [number(190, 290), number(480, 690)]
    price, msrp = numbers(2, 79, 249, 10)|sort
    c1, c2, c3 = some(3, "black", "sand", "navy", "olive", "white")
    inbox, extra = some(2, "carrying case", "audio cable", "flight adapter")
    warranty, returns = [pick(12, 18, 24), pick(14, 30, 45)]
    water = pick("IPX4", none)
    stock = chance()
  documents:
    - '{{ dump(dict(product=model, type="over-ear wireless headphones", price_usd=price, list_price_usd=msrp, battery=dict(playback_h=play, full_charge_h=charge, playback_after_10min_charge_h=quick), weight_g=weight, shipping_weight_g=boxed, noise_cancelling=anc, multipoint=multi, foldable=fold, microphone=mic, water_rating=water, colors={c1: "in stock", c2: "in stock" if stock else "sold out", c3: "discontinued"}, in_box=["USB-C cable", inbox], sold_separately=[extra], warranty_months=warranty, return_days=returns)) }}'
  question: Write product copy from this sheet.
  says:
    - The {{ model }} is a pair of [[over-ear|in-ear]] wireless headphones that sells for $[[{{ price }}|{{ msrp }}]].
    - The current price is [[below|above]] the list price of $[[{{ msrp }}|{{ boxed }}]].
    - One charge gives you [[{{ play }}|{{ charge }}|{{ quick }}]] hours of music.
    - Refilling an empty battery takes [[{{ charge }} hours|{{ quick }} hours|10 minutes]].
    - Ten minutes on the charger buys [[{{ quick }}|{{ play }}|{{ charge }}]] hours of listening.
    - The headphones themselves weigh [[{{ weight }}|{{ boxed }}]] grams{{ add[fold].format(" and fold up for travel", " and do not fold") }}.
    - '{{ tri[anc].format("Noise cancellation shuts out your surroundings", "This model has no noise cancellation", "The sheet leaves noise cancellation unspecified") }}.'
    - They connect wirelessly{{ add[multi].format(", to more than one device at a time", ", though without multipoint pairing") }}.
    - You get {{ play }} hours of playback{{ add[mic].format(" and a built-in mic", " but no mic") }}.
    - '{% if water %}The set is rated [[IPX4|IPX7]] against water.{% else %}The set [[has no water rating listed|N:is rated IPX4 against water|N:is sweatproof]].{% endif %}'
    - You can order them in [[{{ c1 }}|{{ c3 }}]] today.
    - The {{ c2 }} version is {{ either(stock, "available", "out of stock") }}.
    - The [[{{ c3 }}|{{ c2 }}|{{ c1 }}]] finish is no longer made.
    - The [[{{ inbox }}|{{ extra }}]] comes in the box, along with a USB-C lead.
    - The {{ extra }} [[costs extra|S:has to be bought separately|is included]].
    - |
      Peace of mind:
      - **Guarantee:** [[{{ warranty }}|{{ returns }}]] months
      - **Returns:** within [[{{ returns }}|{{ warranty }}]] days
      - **Price:** $[[{{ price }}|{{ msrp }}]]
    - <<Feel free to adjust the tone.>>

- id: data-dishwasher-comparison
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    rows = table(name=some(3, "Brill 40", "Calder S", "Nereid X", "Tova 6", "Eskel Pro"), price=numbers(3, 349, 899, 10), db=numbers(3, 39, 52), litres=numbers(3, 7, 14), sets=numbers(3, 9, 16), mins=numbers(3, 120, 230, 5), app=shuffled([true, false, none]), rack=[pick(true, false), pick(true, none), pick(false, none, true)])
    a, b, c = shuffled(rows)
    p = rows|sort(attribute="price")
    n = rows|sort(attribute="db")
    w = rows|sort(attribute="litres")
    s = rows|sort(attribute="sets")
    cell = {true: "Yes", false: "No", none: pick("n/a (not tested)", "unknown", "not stated")}
    smart = rows|selectattr("app")|first
    dumb = rows|selectattr("app", "false")|first
    blank = rows|selectattr("app", "none")|first
  documents:
    - |
      | Dishwasher | {{ rows|join(" | ", attribute="name") }} |
      |---|---|---|---|{% for label, k in shuffled([("Price (£)", "price"), ("Noise (dB)", "db"), ("Water per cycle (L)", "litres"), ("Place settings", "sets"), ("Eco cycle (min)", "mins")]) %}
      | {{ label }} | {{ rows|join(" | ", attribute=k) }} |{% endfor %}{% for label, k in [("App control", "app"), ("Cutlery tray", "rack")] %}
      | {{ label }} |{% for x in rows %} {{ cell[x[k]] }} |{% endfor %}{% endfor %}
  question: Compare these machines in a paragraph.
  says:
    - <<Each has its strengths, so let me take them in turn.>>
    - The budget choice is the [[{{ p[0].name }}|{{ p[1].name }}|{{ p[-1].name }}]].
    - The [[{{ n[0].name }}|{{ n[-1].name }}]] is the quietest, at [[{{ n[0].db }}|{{ n[1].db }}]] decibels.
    - The {{ a.name }} is {{ either(a.db > b.db, "louder", "quieter") }} than the {{ b.name }}.
    - The {{ b.name }} is {{ either(b.litres < c.litres, "more economical with water", "thirstier") }} than the {{ c.name }}.
    - For a big household, the [[{{ s[-1].name }}|{{ s[0].name }}|{{ w[-1].name }}]] holds the most dishes.
    - Priced at £[[{{ c.price }}|{{ a.price }}]], the {{ c.name }} takes [[{{ c.sets }}|{{ c.litres }}|{{ b.sets }}]] place settings.
    - A wash in the {{ a.name }} uses [[{{ a.litres }}|{{ a.sets }}|{{ c.litres }}]] litres.
    - On the eco programme, the {{ c.name }} finishes {{ either(c.mins < a.mins, "sooner", "later") }} than the {{ a.name }}.
    - The {{ b.name }} costs £{{ (b.price - a.price)|abs }} {{ either(b.price > a.price, "more", "less") }} than the {{ a.name }}.
    - You can run the [[{{ smart.name }}|{{ dumb.name }}|N:{{ blank.name }}]] from your phone.
    - The [[{{ dumb.name }}|{{ smart.name }}|N:{{ blank.name }}]] does without app control.
    - The {{ a.name }} {{ tri[a.rack].format("has a tray for cutlery", "lacks a cutlery tray", "may or may not have a cutlery tray, as the table does not say") }}.
    - '{{ tri[c.rack].format("A cutlery tray comes with", "No cutlery tray comes with", "The table does not tell us about a cutlery tray for") }} the {{ c.name }}.'
    - The most expensive model is {{ either(p[-1].db < p[0].db, "quieter", "noisier") }} than the cheapest.
    - '{{ either(w[-1].litres < 13, "All three", "Not all three") }} use under 13 litres a cycle.'

- id: data-football-match-report
  let: |
    home, away = some(2, "Calderbrook", "Port Ellery", "Stanwick", "Redmarsh", "Thornlea")
    p1, p2, p3, helper, carded = people(5)
    win, lose = shuffled([home, away])
    mins = numbers(3, 4, 89, 2)|reject("eq", 46)|list
    mins = (mins + [45])[:3]|sort
    slot = pick(0, 0, 1, 2)
    teams = [lose if slot == 0 else win, lose if slot == 1 else win, lose if slot == 2 else win]
    pen = pick(1, 2)
    goals = table(min=mins, player=[p1, p2, p3], team=teams)
    red = chance()
    card_team, clean_team = shuffled([home, away])
    card_min = number(21, 87, 2)
    poss = pick(38, 42, 45, 56, 59, 63)
    sh, sa = numbers(2, 7, 19)
    crowd = pick(none, number(3100, 8900))
    seats = number(9000, 14000, 500)
    own = goals[slot]
    winners = goals|selectattr("team", "eq", win)|list
  documents:
    - '{{ json(dict(home=home, away=away, score=dict(home=2 if win == home else 1, away=2 if win == away else 1), goals=[dict(goals[0], assist=helper), dict(goals[1], penalty=pen == 1), dict(goals[2], penalty=pen == 2)], cards=[dict(min=card_min, player=carded, team=card_team, color="red" if red else "yellow")], possession=dict(home=poss, away=100 - poss), shots=dict(home=sh, away=sa), attendance=crowd, capacity=seats)) }}'
  question: Write a short match report.
  says:
    - '[[{{ win }} beat {{ lose }}|{{ lose }} beat {{ win }}|{{ win }} drew with {{ lose }}]], with three goals in the game.'
    - It was {{ either(win == home, "a home", "an away") }} win, by [[two goals to one|three goals to one]].
    - '[[{{ p1 }}|{{ helper }}|{{ p2 }}]] opened the scoring after [[{{ mins[0] }}|{{ card_min }}]] minutes.'
    - 'The first goal was set up by [[{{ helper }}|{{ p1 }}|{{ carded }}]][[|N: with a cross from the left|S: for {{ teams[0] }}]].'
    - '{{ win }} {{ either(slot == 0, "came from behind", "never trailed") }} on the way to victory.'
    - The only goal for {{ lose }} came from [[{{ own.player }}|{{ winners[0].player }}|{{ winners[1].player }}]].
    - '[[{{ goals[pen].player }}|{{ goals[3 - pen].player }}]] converted from the spot.'
    - The last goal went in on [[{{ mins[2] }}|{{ mins[1] }}]] minutes.
    - '{{ p2 }} scored for [[{{ teams[1] }}|{{ home if teams[1] == away else away }}]] {{ either(mins[1] <= 45, "before", "after") }} half-time.'
    - '{{ carded }} was {{ either(red, "sent off", "only booked") }} in minute [[{{ card_min }}|{{ mins[1] }}]].'
    - '[[{{ clean_team }}|{{ card_team }}]] got through the match without a card.'
    - The {{ either(poss > 50, "hosts", "visitors") }} saw more of the ball.
    - '{{ away }} had [[{{ 100 - poss }}|{{ poss }}]]% of possession and [[{{ sa }}|{{ sh }}]] shots.'
    - The winners had {{ either((sh > sa) == (win == home), "more", "fewer") }} attempts than their opponents.
    - '{% if crowd %}A crowd of [[{{ crowd }}|{{ seats }}]] watched the game.{% else %}[[The attendance was not recorded|N:A crowd of {{ seats }} watched the game|N:The game was sold out]].{% endif %}'
    - <<Here is the report.>>

- id: data-tennis-result
  let: |
    w, l, nxt, ump = people(4)
    lost = pick(0, 1, none)
    g = numbers(3, 1, 4)
    ws, ls = numbers(2, 2, 16)
    aces = numbers(2, 3, 19)
    dfs = numbers(2, 2, 9)
    first = numbers(2, 52, 76)
    rnd, next_rnd = pick(["round of 16", "quarter-final"], ["quarter-final", "semi-final"], ["semi-final", "final"])
    surface, other_surface = some(2, "clay", "grass", "hard")
    total = number(82, 148)
    sets = 2 if lost is none else 3
    order = shuffled([0, 1])
    who = [w, l]
    i, j = shuffled([0, 1])
    rain = pick(true, false, none)
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
  documents:
    - |
      Ellesmoor Open, {{ rnd }}. Surface: {{ surface }}. Umpire: {{ ump }}. Duration: {{ total }} min. Rain delay: {{ json(rain) }}
      player,seed,{% for s in range(sets) %}set{{ s + 1 }},{% endfor %}aces,double_faults,first_serve_pct{% for n in order %}
      {{ who[n] }},{{ [ws, ls][n] }},{% for s in range(sets) %}{{ 6 if (n == 0) != (s == lost) else g[s] }},{% endfor %}{{ aces[n] }},{{ dfs[n] }},{{ first[n] }}{% endfor %}
      Winner plays {{ nxt }} in the {{ next_rnd }}.
  question: Report this result in prose.
  says:
    - '[[{{ w }} defeated {{ l }}|{{ l }} defeated {{ w }}|{{ w }} defeated {{ nxt }}]] at the Ellesmoor Open.'
    - The match was a [[{{ rnd }}|{{ next_rnd }}]] tie, played on a [[{{ surface }}|{{ other_surface }}]] court.
    - '{{ w }} won {{ either(lost is none, "in straight sets", "in three sets") }}.'
    - The opening set went to {{ either(lost == 0, l|string, w|string) }}.
    - The second set finished 6-[[{{ g[1] }}|{{ g[0] }}]].
    - '{{ l }} {{ either(lost is none, "failed to take", "managed to take") }} a set.'
    - Going by the seedings, the result was {{ either(ws > ls, "an upset", "as expected") }}.
    - '{{ who[i] }} came in as the number [[{{ [ws, ls][i] }}|{{ [ws, ls][j] }}]] seed.'
    - '{{ who[j] }} served [[{{ aces[j] }}|{{ aces[i] }}|{{ dfs[j] }}]] aces.'
    - The winner hit {{ either(aces[0] > aces[1], "more", "fewer") }} aces than the loser.
    - '{{ who[i] }} gave away [[{{ dfs[i] }}|{{ dfs[j] }}|{{ aces[i] }}]] double faults[[|N: while nursing a sore shoulder|S: over the match]].'
    - '{{ l }} was {{ either(first[1] > first[0], "more", "less") }} accurate on first serve than {{ w }}.'
    - The contest lasted {{ either(total >= 120, "at least", "under") }} two hours.
    - Play took [[{{ total }}|{{ first[0] }}]] minutes{{ add[rain].format(" and was held up by rain", ", with no stoppage for rain") }}.
    - Next up for {{ w }} is [[{{ nxt }}|{{ ump }}|{{ l }}]], in the [[{{ next_rnd }}|{{ rnd }}]].
    - '[[{{ ump }}|{{ nxt }}]] was in the chair.'
    - <<Do you need a headline too?>>

- id: data-three-day-forecast
  let: |
    town = cities(1)[0]
    rows = table(day=[(today + 1).name, (today + 2).name, (today + 3).name], high=numbers(3, 8, 22), low=numbers(3, -5, 7, 2), rain_pct=shuffled([number(0, 15, 5), number(70, 95, 5), pick(20, 25, 60, 65)]), wind_mph=numbers(3, 5, 34), wind_from=some(3, "N", "SW", "E", "NW", "S"), uv=shuffled([none, number(1, 3), number(4, 7)]))
    a, b, c = shuffled(rows)
    h = rows|sort(attribute="high")
    lo = rows|sort(attribute="low")
    r = rows|sort(attribute="rain_pct")
    w = rows|sort(attribute="wind_mph")
    compass = dict(N="north", SW="southwest", E="east", NW="northwest", S="south")
    warn = pick(none, "fog", "flood")
    no_uv = rows|selectattr("uv", "none")|first
    uvs = rows|selectattr("uv")|list
  documents:
    - '{{ dump(dict(place=town, units="C", days=rows, warnings=[dict(type=warn, day=r[-1].day)] if warn else [])) }}'
  question: Write the forecast as a radio presenter would read it.
  says:
    - <<And now for the weather.>>
    - '{{ a.day }} in {{ town }} should reach [[{{ a.high }}|{{ a.low }}|{{ b.high }}]] degrees.'
    - The mercury dips to [[{{ b.low }}|{{ c.low }}|{{ b.high }}]] on {{ b.day }}.
    - '[[{{ h[-1].day }}|{{ h[0].day }}|{{ h[1].day }}]] brings the warmest daytime weather of the three.'
    - The lowest temperature of the period comes on [[{{ lo[0].day }}|{{ lo[-1].day }}|{{ h[0].day }}]].
    - Highs {{ either(rows[1].high > rows[0].high, "climb", "drop") }} from {{ rows[0].day }} into {{ rows[1].day }}.
    - '{{ c.day }}''s low is {{ either(c.low < 0, "below", "above") }} freezing.'
    - Keep an umbrella handy on [[{{ r[-1].day }}|{{ r[0].day }}]], the day most likely to be wet.
    - Rain is {{ either(a.rain_pct > 50, "likely", "unlikely") }} on {{ a.day }}.
    - There is a [[{{ b.rain_pct }}|{{ c.rain_pct }}|{{ b.wind_mph }}]] percent chance of rain on {{ b.day }}[[|N:, mainly in the afternoon|S:, with a high of {{ b.high }}]].
    - The wind blows from the [[{{ compass[c.wind_from] }}|{{ compass[a.wind_from] }}]] on {{ c.day }}, at [[{{ c.wind_mph }}|{{ b.wind_mph }}]] miles an hour.
    - Winds {{ either(rows[2].wind_mph < rows[1].wind_mph, "ease", "pick up") }} on {{ rows[2].day }} compared with the day before.
    - The UV index [[is {{ uvs[0].uv }} on {{ uvs[0].day }}|is {{ uvs[1].uv }} on {{ uvs[0].day }}|N:is {{ uvs[0].uv }} on {{ no_uv.day }}]].
    - For {{ no_uv.day }}, the UV level is [[not available|N:low|N:zero]].
    - '{{ either(warn is none, "No weather warnings have been issued", "A weather warning has been issued") }}.'
    - '{% if warn %}Look out for the [[{{ warn }}|{{ "fog" if warn == "flood" else "flood" }}]] warning on [[{{ r[-1].day }}|{{ r[1].day }}]].{% endif %}'
    - |
      **{{ c.day }}**
      - High: [[{{ c.high }}|{{ a.high }}]]°C
      - Low: [[{{ c.low }}|{{ a.low }}]]°C
      - Chance of rain: [[{{ c.rain_pct }}|{{ a.rain_pct }}]]%

- id: data-ski-conditions
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    name = pick("Mount Orrin", "Hollow Peak", "Skarvale", "Tamber Ridge")
    base, top = [number(30, 90), number(110, 260)]
    d1, d7 = [pick(0, number(4, 14)), number(16, 29)]
    lifts, all_lifts = numbers(2, 6, 18)|sort
    runs, all_runs = numbers(2, 21, 58)|sort
    tb, tt = [number(-4, 3), number(-15, -6)]
    rentals, park, school, chains = shuffled([true, false, none, pick(true, false, none)])
    z1, z2, z3 = some(3, "North Bowl", "Fox Glades", "Summit Chair", "East Face")
    z2_open = chance()
    why, other_why = some(2, "high wind", "avalanche control", "thin cover")
    adult, child = [number(62, 110), number(30, 58)]
    opens, last = [times(1, 8, 9)[0], times(1, 15, 16)[0]]
  documents:
    - |
      <report resort="{{ name }}">
      <depth_cm base="{{ base }}" summit="{{ top }}"/>
      <new_snow_cm last24h="{{ d1 }}" last7d="{{ d7 }}"/>
      <temp_c base="{{ tb }}" summit="{{ tt }}"/>
      <lifts open="{{ lifts }}" total="{{ all_lifts }}" first="{{ opens }}" last="{{ last }}"/>
      <runs open="{{ runs }}" total="{{ all_runs }}"/>
      <areas>{{ shuffled([z1 ~ ": open", z2 ~ (": open" if z2_open else ": closed, " ~ other_why), z3 ~ ": closed, " ~ why])|join("; ") }}</areas>
      <day_pass_usd adult="{{ adult }}" child="{{ child }}"/>
      <flags>rentals={{ json(rentals) }} terrain_park={{ json(park) }} ski_school={{ json(school) }} chains_required={{ json(chains) }}</flags>
      </report>
  question: Write today's snow report.
  says:
    - The snow lies [[{{ top }}|{{ base }}]] cm deep at the top of {{ name }}.
    - At the foot of the mountain there are [[{{ base }}|{{ top }}|{{ d7 }}]] cm on the ground.
    - '{{ either(d1 > 0, "Fresh snow has fallen", "No new snow has fallen") }} in the past day.'
    - The past week brought [[{{ d7 }}|{{ d1 }}|{{ base }}]] cm of snow.
    - It is [[{{ tt }}|{{ tb }}]]°C on the summit, [[colder|warmer]] than down below.
    - '[[{{ lifts }}|{{ all_lifts }}|{{ runs }}]] lifts are turning today.'
    - Skiers can choose from [[{{ runs }}|{{ all_runs }}]] open trails, so [[part of the mountain is still shut|the whole mountain is open]].
    - The last ride up is at [[{{ last }}|{{ opens }}]].
    - '[[{{ z1 }}|{{ z3 }}]] is open for skiing.'
    - '{{ z2 }} is {{ either(z2_open, "open", "off limits") }} today.'
    - '{{ z3 }} is shut because of [[{{ why }}|{{ other_why }}]][[|N: and should reopen at noon]].'
    - A day on the slopes costs $[[{{ adult }}|{{ child }}]] for grown-ups{{ add[rentals].format(", and you can hire gear at the resort", ", and there is no gear hire") }}.
    - Children ski for $[[{{ child }}|{{ adult }}]]{{ add[school].format(", and lessons are on offer", ", though no ski school is running") }}.
    - '{{ tri[park].format("Freestylers have a terrain park to play in", "There is no terrain park on offer", "The report has no word on a terrain park") }}.'
    - '{{ tri[chains].format("Drivers need snow chains", "Drivers do not need chains", "It is unclear whether drivers need chains") }}.'
    - <<Have a great day out there!>>

- id: data-rental-flat
  let: |
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    street = streets(1)[0]
    beds, baths = pick([2, 1], [3, 1], [3, 2], [4, 2])
    rent = number(900, 1900, 50)
    deposit = rent + pick(-275, -125, 225, 475)
    fee = number(35, 95, 5)
    size = number(54, 128)
    floor, floors = numbers(2, 2, 9)|sort
    built, redone = [number(1950, 1998), number(2008, 2021)]
    listed, free = [today - number(2, 20), today + number(8, 50)]
    lift, balcony, furnished, garage, washer = shuffled([true, false, none, pick(true, false), pick(true, none)])
    cats, dogs = [chance(), chance()]
    inc, exc = some(2, "water", "heating", "internet", "electricity")
    agent, owner = people(2)
    term = pick(6, 12, 18)
    feats = dict(elevator=lift, balcony=balcony, furnished=furnished, garage=garage, washer=washer)
  documents:
    - '{{ dump(dict(address=street, bedrooms=beds, bathrooms=baths, areaSqm=size, floor=floor, buildingFloors=floors, yearBuilt=built, renovated=redone, monthlyRentUsd=rent, depositUsd=deposit, applicationFeeUsd=fee, minLeaseMonths=term, listedOn=listed, availableFrom=free, features=dict(feats.items()|rejectattr("1", "none")), pets=dict(cats=cats, dogs=dogs), utilitiesIncluded=[inc], tenantPays=[exc], landlord=owner, viewingsContact=agent)) }}'
  question: Write an advert for this apartment.
  says:
    - This is a [[{{ spelt(beds) }}-bedroom, {{ spelt(baths) }}-bath|{{ spelt(baths) }}-bedroom, {{ spelt(beds) }}-bath]] home at {{ street }}.
    - It offers [[{{ size }}|{{ fee }}]] square metres of living space{{ add[balcony].format(", plus a balcony", ", with no balcony") }}.
    - The apartment is on floor [[{{ floor }}|{{ floors }}]]{{ add[lift].format(", served by an elevator", " of a walk-up") }}.
    - The building dates from [[{{ built }}|{{ redone }}]].
    - The place was done up in [[{{ redone }}|{{ built }}]]{{ add[furnished].format(" and comes with furniture", " and is let unfurnished") }}.
    - Rent is $[[{{ rent }}|{{ deposit }}]] a month{{ add[garage].format(", and there is a garage", ", and there is no garage") }}.
    - The deposit comes to {{ either(deposit > rent, "more", "less") }} than one month's rent.
    - You can move in from [[{{ free }}|{{ listed }}]]{{ add[washer].format(", and a washing machine is provided", ", but there is no washing machine") }}.
    - Cat owners are {{ either(cats, "welcome", "out of luck") }}.
    - You {{ either(dogs, "may", "may not") }} keep a dog here.
    - '{{ either(cats != dogs, "Cats and dogs are treated differently", "The same rule applies to cats and dogs") }}.'
    - The rent covers [[{{ inc }}|{{ exc }}|all utilities]].
    - You would pay for [[{{ exc }}|{{ inc }}]] yourself.
    - To see the flat, get in touch with [[{{ agent }}|{{ owner }}]].
    - The apartment [[is not|is]] on the top floor.
    - |
      The terms:
      - **Security deposit:** $[[{{ deposit }}|{{ rent }}]]
      - **Cost to apply:** $[[{{ fee }}|{{ size }}]]
      - **Shortest lease:** [[{{ term }}|{{ floors }}]] months
    - <<Why not come and take a look?>>

- id: data-garage-reviews
  let: |
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    name = pick("Tolliver Auto Care", "Pinion Street Garage", "Axle & Anvil")
    r1, r2, r3, mech = people(4)
    j1, j2, j3 = some(3, "brakes", "clutch", "exhaust", "alternator", "radiator")
    quote, paid = numbers(2, 220, 680, 20)
    wait = number(3, 8)
    happy3 = chance()
    s1, s2, s3 = [5 if paid < quote else 3, pick(1, 2), 4 if happy3 else 2]
    appt, loaner, tow = shuffled([pick(true, false), none, pick(true, false, none)])
    avg = pick(3.1, 3.4, 3.7, 4.2)
    count = number(31, 160)
    replied = chance()
  documents:
    - '{{ json(dict(business=name, category="Auto Repair", rating=avg, ratings=count, by_appointment_only=appt, courtesy_car=loaner, towing=tow)) }}'
    - |
      {% for line in shuffled([r1.first ~ ", " ~ s1 ~ "/5: Quoted $" ~ quote ~ " for the " ~ j1 ~ ", final bill $" ~ paid ~ ". " ~ mech.first ~ " explained every step.", r2.first ~ ", " ~ s2 ~ "/5: They had my van " ~ wait ~ " days for the " ~ j2 ~ " and never rang me back." ~ (" (Owner's reply: Sorry, we were short of staff.)" if replied else ""), r3.first ~ ", " ~ s3 ~ "/5: " ~ ("No trouble with the " ~ j3 ~ " since they worked on it. Grubby waiting room, though." if happy3 else "Spotless waiting room, but the " ~ j3 ~ " failed again within a week.")]) %}{{ line }}
      {% endfor %}
  question: Summarize this business and what its customers say.
  says:
    - '{{ name }} averages [[{{ avg }}|{{ s1 }}]] stars across [[{{ count }}|three]] ratings.'
    - It is a car repair shop{{ add[appt].format(" that works by appointment only", " that does not insist on appointments") }}.
    - The garage fixes vehicles{{ add[loaner].format(" and can lend you a car in the meantime", " but has no loan car to offer") }}.
    - '{% if tow is none %}The data [[does not show whether it tows|N:shows that it tows|N:shows that it does not tow]] vehicles.{% else %}It {{ either(tow, "provides", "does not provide") }} a towing service.{% endif %}'
    - '{{ r1.first }} ended up paying {{ either(paid < quote, "less", "more") }} than the estimate.'
    - One customer was charged $[[{{ paid }}|{{ quote }}]] for work on the [[{{ j1 }}|{{ j2 }}]].
    - '[[{{ mech.first }}|{{ r1.first }}|{{ r3.first }}]] is singled out for explaining the work.'
    - '[[{{ r2.first }}|{{ r1.first }}|{{ mech.first }}]] complains about unreturned calls.'
    - A job on the [[{{ j2 }}|{{ j3 }}]] kept one van at the shop for [[{{ spelt(wait) }} days|{{ spelt(wait) }} hours|{{ spelt(wait) }} weeks]].
    - '[[One reviewer|N:Many reviewers|Every reviewer]] found it hard to get a call back.'
    - '{{ r3.first }} says that the repair {{ either(happy3, "has held up", "did not last") }}.'
    - 'The waiting area is described as {{ either(happy3, "dirty", "very clean") }}[[|N: and has free coffee]].'
    - One reviewer was left waiting on a van[[{% if replied %}, and the owner apologized, blaming a lack of staff{% endif %}|N:, and the owner apologized, blaming a lack of staff]].
    - '{{ r3.first }} rated the garage {{ either(s3 > s1, "higher", "lower") }} than {{ r1.first }} did.'
    - Taken together, the reviews suggest that experiences [[vary|S:are uneven|are consistently excellent]].
    - |
      Scores from recent customers:
      - **{{ r1.first }}:** [[{{ s1 }}|{{ s2 }}]] stars
      - **{{ r2.first }}:** [[{{ s2 }}|{{ s1 }}]] out of 5
      - **{{ r3.first }}:** [[{{ s3 }}|{{ s1 }}]] stars
    - <<This is what I could gather.>>

- id: data-shelter-dog-profile
  let: |
    tri = {true: "[[{0}|{1}|{2}]]", false: "[[{1}|{0}|{2}]]", none: "[[{2}|N:{0}|N:{1}]]"}
    add = {true: "[[{0}|{1}]]", false: "[[{1}|{0}]]", none: "[[|N:{0}|N:{1}]]"}
    dog, pal = some(2, "Biscuit", "Juno", "Otto", "Maple", "Pepper", "Rufus")
    breed, pal_breed = some(2, "beagle", "collie", "terrier", "spaniel", "whippet")
    age, pal_age = numbers(2, 2, 11)
    kg, pal_kg = numbers(2, 8, 26)
    fee, pal_fee = numbers(2, 90, 260, 10)
    came, pal_came = days(2, -140, -12)
    kids, cats, trained, chip = shuffled([true, false, none, pick(true, false, none)])
    pal_kids = pick(true, false, none)
    status, pal_status = shuffled(["available", pick("reserved", "available", "reserved")])
    energy, pal_energy = shuffled(["high", "low"])
    likes, fears = some(2, "car rides", "water", "crowds", "being brushed")
  documents:
    - '{{ dump(shuffled([dict(name=dog, breed=breed, age_years=age, weight_kg=kg, arrived=came, fee_usd=fee, status=status, energy=energy, good_with_kids=kids, good_with_cats=cats, house_trained=trained, microchipped=chip, notes="Loves " ~ likes ~ ", scared of " ~ fears ~ "."), dict(name=pal, breed=pal_breed, age_years=pal_age, weight_kg=pal_kg, arrived=pal_came, fee_usd=pal_fee, status=pal_status, energy=pal_energy, good_with_kids=pal_kids)])) }}'
  question: Introduce these two dogs for the shelter's newsletter.
  says:
    - <<Time to meet this week's pair!>>
    - '{{ dog }} is a [[{{ breed }}|{{ pal_breed }}]] who is [[{{ age }}|{{ pal_age }}|{{ kg }}]] years old.'
    - '{{ pal }} weighs [[{{ pal_kg }}|{{ kg }}]] kilos[[|N: and is fully vaccinated|S: at {{ pal_age }} years of age]].'
    - '{{ pal }} is the {{ either(pal_age > age, "elder", "younger") }} of the two.'
    - '{{ dog }} is {{ either(kg > pal_kg, "heavier", "lighter") }} than {{ pal }}.'
    - '{{ either(came < pal_came, dog, pal) }} has been with us longer.'
    - '{{ dog }} came to the shelter on [[{{ came }}|{{ pal_came }}]]{{ add[chip].format(" and has a microchip", " and has not been chipped") }}.'
    - '{{ tri[kids].format(dog ~ " gets on well with children", dog ~ " is not suited to a home with children", "We do not know how " ~ dog ~ " is with children") }}.'
    - '{{ pal }} is a {{ pal_breed }}{{ add[pal_kids].format(" who is good with kids", " who does not do well with kids") }}.'
    - '{{ tri[cats].format(dog ~ " could share a home with a cat", dog ~ " does not get along with cats", "There is no record of how " ~ dog ~ " behaves around cats") }}.'
    - '{% if trained is none %}[[Neither dog has house training on record|N:{{ dog }} is house-trained|N:{{ dog }} still needs house training]].{% else %}[[{{ dog }}|N:{{ pal }}]] {{ either(trained, "is house-trained", "still needs house training") }}.{% endif %}'
    - '{{ dog }} is the {{ either(energy == "high", "livelier", "calmer") }} one.'
    - '{{ dog }} enjoys [[{{ likes }}|{{ fears }}]] but is nervous about [[{{ fears }}|N:thunder]].'
    - Adopting {{ pal }} costs $[[{{ pal_fee }}|{{ fee }}]].
    - '{{ pal }} is {{ either(pal_status == "available", "still looking for a home", "already spoken for") }}.'
    - '{{ either(status == pal_status, "Both dogs are", "Only one of the dogs is") }} free to adopt.'
    - The fee for {{ dog }} is {{ either(fee < pal_fee, "lower", "higher") }} than for {{ pal }}.
