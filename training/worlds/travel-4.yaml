- id: travel-car-return-bill
  let: |
    a, b = cities(2)
    booked, given = some(2, "compact", "estate", "hybrid saloon", "small SUV")
    n = number(3, 7)
    out = today - n - number(2, 6)
    rate = number(34, 79)
    allow = n * 100
    km = allow + pick(-1, 1) * number(20, 140, 10)
    full = chance()
    late = chance()
    fuel, tardy, oneway = numbers(3, 25, 95, 5)
    hold = number(200, 400, 50)
    freed = chance()
    due = times(1, 10, 15)[0]
    back = due + (number(90, 180, 15) if late else -number(15, 90, 15))
    over = (km - allow) // 2 if km > allow else 0
    total = n * rate + oneway + over + (0 if full else fuel) + (tardy if late else 0)
  prompt: 'Billing help at Quickstep Car Hire. Surcharges: tank not full ${{ fuel }}; late return ${{ tardy }}; different drop-off city ${{ oneway }}; $0.50 for each km over the allowance.'
  turns:
    - user: Why is my bill ${{ total }}? I thought it was ${{ n * rate }}.
    - call: rental {}
      result: '{{ dump(dict(reserved=booked, supplied=given, pickup=dict(city=a, date=out), dropoff=dict(city=b, date=out + n, due=due, actual=back), days=n, day_rate=rate, km_allowed=allow, km_driven=km, tank="full" if full else "half", billed=total, card_hold=dict(amount=hold, released=freed))) }}'
  says:
    - <<Let me break that down for you.>>
    - You collected the car in [[{{ a }}|{{ b }}]] and left it in [[{{ b }}|{{ a }}]].
    - Dropping off in another city added $[[{{ oneway }}|{{ fuel }}|{{ tardy }}]].
    - The car came back {{ either(late, "after", "ahead of") }} the agreed time.
    - The car was checked in at [[{{ back }}|{{ due }}]], against a deadline of [[{{ due }}|{{ back }}]].
    - The late-return surcharge {{ either(late, "applies", "doesn't apply") }} to this rental.
    - Since the tank was {{ either(full, "full, there's no", "only half full, there's a") }} refuelling charge.
    - Our refuelling surcharge is $[[{{ fuel }}|{{ tardy }}|{{ oneway }}]].
    - You drove [[{{ km }}|{{ allow }}]] km in total.
    - You {{ either(km > allow, "went over", "stayed under") }} the included distance.
    - The base rental was $[[{{ n * rate }}|{{ total }}|{{ rate }}]] for {{ spelt(n) }} days.
    - The daily price was $[[{{ rate }}|{{ n * rate }}|{{ oneway }}]].
    - You reserved the [[{{ booked }}|{{ given }}]], but we handed you the [[{{ given }}|{{ booked }}]].
    - The ${{ hold }} hold on your card {{ either(freed, "has been lifted", "is still in place") }}.
    - The final amount billed is $[[{{ total }}|{{ n * rate }}|{{ hold }}]].
    - Your hire ended on [[{{ out + n }}|{{ out }}]].
    - |
      Which surcharges apply:
      - **One-way:** [[yes|no]]
      - **Fuel:** {{ either(full, "no", "yes") }}
      - **Late return:** {{ either(late, "yes", "no") }}
      - **Extra distance:** {{ either(km > allow, "yes", "no") }}

- id: travel-ski-hire-family
  let: |
    p1, p2, p3 = people(3)
    rows = table(who=[p1.first, p2.first, p3.first], gear=shuffled(["skis", "snowboard", pick("skis", "snowboard")]), grade=shuffled(["Bronze", "Silver", "Gold"]), boot=numbers(3, 36, 46), days=numbers(3, 2, 7), helmet=shuffled([true, false, chance()]))
    a, b, c = shuffled(rows)
    lo = number(14, 22)
    rate = dict(Bronze=lo, Silver=lo + number(5, 9), Gold=lo + number(13, 20))
    swap = pick("Bronze", "Silver", "Gold")
    newboot = a.boot + pick(-1, 1)
    ok = chance()
    shop, shop_b = some(2, "Village Square", "Gondola Base", "Mid Station")
    bare = rows|rejectattr("helmet")|list
    safe = rows|selectattr("helmet")|list
    long = rows|sort(attribute="days")
  prompt: 'Snowline Rentals. Per day: Bronze ${{ rate.Bronze }}, Silver ${{ rate.Silver }}, Gold ${{ rate.Gold }}. Only {{ swap }} packages include overnight storage.'
  turns:
    - call: get_order {}
      result: |
        collect: {{ shop }}; return: {{ shop_b }}
        name,gear,package,boot,days,helmet
        {% for r in rows %}{{ r.who }},{{ r.gear }},{{ r.grade }},{{ r.boot }},{{ r.days }},{{ "Y" if r.helmet else "N" }}
        {% endfor %}
    - user: '{{ a.who }} needs size {{ newboot }} boots instead.'
    - call: 'set_boot {"name": "{{ a.who }}", "size": {{ newboot }}}'
      result: '{{ "changed" if ok else "size out of stock, order unchanged" }}'
  says:
    - '{{ a.who }}''s boots are currently down as size [[{{ newboot if ok else a.boot }}|{{ a.boot if ok else newboot }}]].'
    - '{{ either(ok, "I''ve changed", "I wasn''t able to change") }} the boot size.'
    - The size request was for [[{{ a.who }}|{{ b.who }}|{{ c.who }}]].
    - '{{ b.who }} keeps size [[{{ b.boot }}|{{ c.boot }}|{{ a.boot }}]].'
    - '{{ c.who }} is hiring {{ either(c.gear == "skis", "skis", "a snowboard") }}.'
    - '{{ b.who }} has the [[{{ b.grade }}|{{ a.grade }}|{{ c.grade }}]] package.'
    - '{{ c.who }}''s equipment costs $[[{{ rate[c.grade] }}|{{ rate[a.grade] }}|{{ rate[b.grade] }}]] a day.'
    - Over {{ b.days }} days, {{ b.who }}'s package comes to $[[{{ b.days * rate[b.grade] }}|{{ rate[b.grade] }}|{{ b.days * rate[a.grade] }}]].
    - No helmet has been reserved for [[{{ bare[0].who }}|{{ safe[0].who }}]].
    - '{{ a.who }} {{ either(a.helmet, "has", "doesn''t have") }} a helmet on the order.'
    - Overnight storage {{ either(c.grade == swap, "comes with", "isn't included in") }} {{ c.who }}'s package.
    - '[[{{ long[-1].who }}|{{ long[0].who }}|{{ long[1].who }}]] has the longest hire.'
    - Pick everything up at [[{{ shop }}|{{ shop_b }}]].
    - When you're done, the gear goes back to [[{{ shop_b }}|{{ shop }}]].
    - '{{ a.who }} is on a {{ either(rate[a.grade] > rate[b.grade], "dearer", "cheaper") }} package than {{ b.who }}.'
    - |
      Your order:

      | Name | Package | Days |
      |---|---|---|
      | {{ rows[0].who }} | [[{{ rows[0].grade }}|{{ rows[1].grade }}]] | [[{{ rows[0].days }}|{{ rows[2].days }}]] |
      | {{ rows[1].who }} | [[{{ rows[1].grade }}|{{ rows[2].grade }}]] | [[{{ rows[1].days }}|{{ rows[0].days }}]] |
      | {{ rows[2].who }} | [[{{ rows[2].grade }}|{{ rows[0].grade }}]] | [[{{ rows[2].days }}|{{ rows[1].days }}]] |
    - <<Have a great week on the slopes.>>

- id: travel-dental-family-visits
  let: |
    me, kid, dr1, dr2 = people(4)
    k1, k2 = some(2, "check-up", "filling", "cleaning", "X-ray")
    notice = pick(3, 4, 5)
    short = chance()
    d1 = today + (number(1, 2) if short else notice + number(2, 8))
    d2, nd = days(2, 15, 40)
    t1, t2, nt = times(3, 8, 17, 20)
    fee, miss = numbers(2, 20, 70, 5)
    mine = chance()
    who, other = (me, kid) if mine else (kid, me)
    same = chance()
    sms = chance()
  prompt: Reception, Alder Row Dental. Today is {{ today }}. Moving a visit with under {{ notice }} days' notice costs ${{ fee }}. Missing one costs ${{ miss }}.
  turns:
    - call: 'household {"holder": "{{ me }}"}'
      result: '{{ dump(shuffled([dict(patient=who, type=k1, date=d1, time=t1, dentist="Dr " ~ dr1.last), dict(patient=other, type=k2, date=d2, time=t2, dentist="Dr " ~ dr2.last)])) }}'
    - user: I'm {{ me.first }}. Please move the {{ k1 }} to {{ nd }}.
    - call: 'reschedule {"type": "{{ k1 }}", "date": "{{ nd }}"}'
      result: '{{ dump(dict(moved=true, date=nd, time=nt, dentist="Dr " ~ (dr1 if same else dr2).last, reminder="sms" if sms else "email")) }}'
  says:
    - I've moved {{ either(mine, "your", said(kid.first) ~ "'s") }} appointment.
    - The {{ k1 }} is now on [[{{ nd }}|{{ d1 }}|{{ d2 }}]] at [[{{ nt }}|{{ t1 }}|{{ t2 }}]].
    - Before the change, the {{ k1 }} was set for [[{{ d1 }}|{{ d2 }}|{{ nd }}]].
    - The [[{{ k1 }}|{{ k2 }}]] has been rescheduled.
    - The {{ k1 }} will be with {{ either(same, "the same dentist as before", "a different dentist") }}.
    - Dr [[{{ (dr1 if same else dr2).last }}|{{ (dr2 if same else dr1).last }}]] will see {{ who.first }} on {{ nd }}.
    - The {{ k2 }} remains on [[{{ d2 }}|{{ nd }}|{{ d1 }}]] at [[{{ t2 }}|{{ nt }}]].
    - You gave {{ either(short, "less", "more") }} than {{ notice }} days' notice.
    - The short-notice fee {{ either(short, "applies", "doesn't apply") }} to this move.
    - Late changes are charged at $[[{{ fee }}|{{ miss }}]].
    - Not turning up would cost $[[{{ miss }}|{{ fee }}]].
    - Look out for a reminder by {{ either(sms, "text message", "email") }}.
    - With the new date, the {{ k1 }} falls {{ either(nd < d2, "before", "after") }} the {{ k2 }}.
    - The {{ k2 }} is booked in the name of [[{{ other }}|{{ who }}|{{ dr2 }}]].
    - The {{ k1 }} was [[rescheduled|S:moved to a later day|cancelled outright|brought forward]].
    - |
      New appointment:
      - **Patient:** [[{{ who }}|{{ other }}]]
      - **For:** [[{{ k1 }}|{{ k2 }}]]
      - **Time:** [[{{ nt }}|{{ t1 }}]]
    - <<Is there anyone else in the family I can book in?>>

- id: travel-salon-stylist-grades
  let: |
    s1, s2, s3 = people(3)
    grades = shuffled(["junior", "senior", "director"])
    cut = dict(junior=number(25, 35), senior=number(42, 54), director=number(62, 78))
    colour = dict(junior=number(55, 61), senior=number(80, 98), director=number(110, 140))
    rows = table(name=[s1.first, s2.first, s3.first], grade=grades, day=days(3, 1, 12), at=times(3, 9, 17, 15))
    usual, b, c = shuffled(rows)
    soon = rows|sort(attribute="day")
    wants_cut = chance()
    price, alt = (cut, colour) if wants_cut else (colour, cut)
    job = "cut" if wants_cut else "colour"
    months = pick(3, 6)
    fresh = chance()
    tested = today - (number(10, 45) if fresh else number(240, 330))
    last = today - number(50, 90)
    budget = price.senior + pick(-3, 3)
  prompt: |
    You book for Tangle & Thread salon. Today is {{ today }}.
    Cut: junior ${{ cut.junior }}, senior ${{ cut.senior }}, director ${{ cut.director }}.
    Colour: junior ${{ colour.junior }}, senior ${{ colour.senior }}, director ${{ colour.director }}.
    Colour needs a patch test from the last {{ months }} months.
  turns:
    - user: I'd like a {{ job }}, for ${{ budget }} at most.
    - call: client {}
      result: '{{ dump(dict(usualStylist=usual.name, lastCut=last, lastPatchTest=tested)) }}'
    - call: next_free {}
      result: '{{ dump(rows) }}'
  says:
    - You normally see [[{{ usual.name }}|{{ b.name }}|{{ c.name }}]].
    - A {{ job }} with {{ usual.name }} is $[[{{ price[usual.grade] }}|{{ alt[usual.grade] }}|{{ price[b.grade] }}]].
    - '{{ b.name }} is one of our [[{{ b.grade }}|{{ c.grade }}|{{ usual.grade }}]] stylists.'
    - With {{ c.name }}, the service you want would cost $[[{{ price[c.grade] }}|{{ alt[c.grade] }}|{{ price[usual.grade] }}]].
    - Your regular stylist is {{ either(price[usual.grade] < budget, "within", "over") }} your budget.
    - You {{ either(price[b.grade] < budget, "could", "couldn't") }} see {{ b.name }} and stick to ${{ budget }}.
    - The soonest opening is with [[{{ soon[0].name }}|{{ soon[1].name }}|{{ soon[2].name }}]].
    - '{{ usual.name }} is next free on [[{{ usual.day }}|{{ b.day }}|{{ last }}]] at [[{{ usual.at }}|{{ c.at }}]].'
    - '{{ c.name }} can fit you in {{ either(c.day < usual.day, "sooner", "later") }} than {{ usual.name }}.'
    - Your patch test is {{ either(fresh, "still current", "out of date") }}.
    - Before any colour work, you {{ either(fresh, "wouldn't", "would") }} need a new patch test.
    - Your most recent haircut with us was on [[{{ last }}|{{ tested }}]].
    - We last did your patch test on [[{{ tested }}|{{ last }}]].
    - Directors charge $[[{{ colour.director }}|{{ cut.director }}|{{ colour.senior }}]] for colour.
    - |
      Options for your {{ job }}:
      1. {{ rows[0].name }}, [[{{ rows[0].day }}|{{ rows[1].day }}]], $[[{{ price[rows[0].grade] }}|{{ alt[rows[0].grade] }}]]
      2. {{ rows[1].name }}, [[{{ rows[1].day }}|{{ rows[2].day }}]], $[[{{ price[rows[1].grade] }}|{{ price[rows[0].grade] }}]]
      3. {{ rows[2].name }}, [[{{ rows[2].day }}|{{ rows[0].day }}]], $[[{{ price[rows[2].grade] }}|{{ alt[rows[2].grade] }}]]
    - Shall I take the [[{{ b.at }}|{{ usual.at }}|{{ c.at }}]] slot with {{ b.name }}?

- id: travel-driving-test-earlier
  let: |
    c1, c2, c3 = some(3, "Eastwick", "Millbrook", "Tolland Road", "Greyfield")
    cur = today + number(40, 60)
    da = cur + pick(-1, 1) * number(4, 12)
    db = cur + pick(-1, 1) * number(14, 28)
    t0, ta, tb = times(3, 8, 16, 10)
    limit = number(3, 5)
    used = limit - pick(0, 0, 1, 2)
    passed = today - number(300, 600)
    lapse = cur + pick(2, 35)
    wk, eve = numbers(2, 55, 95)|sort
    me, coach = people(2)
    auto = chance()
    ka, kb = numbers(2, 4, 38)
  prompt: Road test booking line. A test may be moved at most {{ limit }} times and must be taken before the theory certificate expires. Standard slots cost ${{ wk }}, priority slots ${{ eve }}.
  turns:
    - user: Is there anything earlier than my test?
    - call: candidate {}
      result: '{{ dump(dict(name=me, instructor=coach, gearbox="automatic" if auto else "manual", theory_passed=passed, theory_expires=lapse, test=dict(centre=c1, date=cur, time=t0), moves_used=used)) }}'
    - call: open_slots {}
      result: |
        {% for line in shuffled([c2 ~ " (" ~ ka ~ " km) " ~ da ~ " " ~ ta ~ " standard", c3 ~ " (" ~ kb ~ " km) " ~ db ~ " " ~ tb ~ " priority"]) %}{{ line }}
        {% endfor %}
  says:
    - Your test is at [[{{ c1 }}|{{ c2 }}|{{ c3 }}]] on [[{{ cur }}|{{ da }}|{{ lapse }}]].
    - The start time you hold at present is [[{{ t0 }}|{{ ta }}|{{ tb }}]].
    - The {{ c2 }} slot is {{ either(da < cur, "earlier", "later") }} than your current date.
    - '{{ either(da < cur or db < cur, "I found at least one slot", "I found no slot") }} that comes before your test.'
    - Of the two openings, the one at {{ either(da < db, said(c2), said(c3)) }} comes first.
    - '{{ c3 }} has a space on [[{{ db }}|{{ da }}|{{ cur }}]] at [[{{ tb }}|{{ ta }}]].'
    - You {{ either(used < limit, "can still", "can no longer") }} move this test.
    - The number of changes you've made so far is [[{{ used }}|{{ used + 1 }}|{{ used - 1 }}]].
    - Your theory certificate is good until [[{{ lapse }}|{{ passed }}|{{ cur }}]].
    - The {{ c3 }} date is {{ either(db < lapse, "before", "after") }} your theory pass runs out.
    - You passed the theory part on [[{{ passed }}|{{ lapse }}]].
    - The {{ c3 }} opening is a [[priority|standard]] slot.
    - The opening at {{ c2 }} is priced at $[[{{ wk }}|{{ eve }}]].
    - '{{ either(ka < kb, said(c2), said(c3)) }} is the nearer of the two other centres.'
    - You're entered to take the test in {{ either(auto, "an automatic", "a manual") }} car.
    - Your instructor is listed as [[{{ coach }}|{{ me }}]].
    - <<It may be worth checking back tomorrow morning.>>

- id: travel-airport-transfer-legs
  let: |
    hotel, hotel_b = some(2, "Hotel Miravel", "Casa Olmeda", "The Palm Court")
    d1 = today + number(3, 20)
    d2 = d1 + number(4, 10)
    land = times(1, 9, 20, 5)[0]
    fly = times(1, 10, 21, 5)[0]
    up1 = land + 45
    up2 = fly - 180
    f1, f2 = codes(2, "ZR###")
    a, b = people(2)
    v1, v2 = some(2, "saloon", "minivan", "estate car")
    k1, k2 = numbers(2, 2, 7, 2)
    bags = pick(3, 5)
    p1, p2 = numbers(2, 35, 95)
    paid = chance()
    seat = chance()
    wa = pick(45, 60, 90)
    wh = pick(10, 15, 20)
  prompt: Dispatcher for Bluegate Transfers. Drivers wait {{ wa }} minutes free at the airport and {{ wh }} at hotels.
  turns:
    - user: We have {{ bags }} suitcases. We switched from {{ hotel_b }} to {{ hotel }}; did you get that?
    - call: transfers {}
      result: '{{ dump(dict(arrival=dict(date=d1, flight=f1, lands=land, pickup=up1, to=hotel, driver=a.first, car=v1, max_bags=k1, child_seat=seat, price=p1, paid=paid), departure=dict(date=d2, flight=f2, takes_off=fly, pickup=up2, origin=hotel if seat == paid else hotel_b, driver=b.first, car=v2, max_bags=k2, price=p2, paid=not paid))) }}'
  says:
    - On arrival you'll be driven to [[{{ hotel }}|{{ hotel_b }}]].
    - The ride back to the airport {{ either(seat == paid, "also shows your new hotel", "still shows your old hotel") }}.
    - '[[{{ a.first }}|{{ b.first }}]] will meet you at the airport.'
    - Your flight touches down at [[{{ land }}|{{ up1 }}|{{ fly }}]], and pickup is at [[{{ up1 }}|{{ land }}|{{ up2 }}]].
    - On the way home we collect you at [[{{ up2 }}|{{ fly }}|{{ up1 }}]].
    - The transfer on {{ d2 }} is timed for flight [[{{ f2 }}|{{ f1 }}]].
    - Your departure-day vehicle is the [[{{ v2 }}|{{ v1 }}]].
    - Your {{ spelt(bags) }} cases {{ either(bags < k1, "will", "won't") }} fit in the car that meets your flight.
    - The car on {{ d2 }} has {{ either(bags < k2, "enough", "too little") }} luggage space for you.
    - A child seat {{ either(seat, "is", "is not") }} booked for the ride from the airport.
    - You've already paid for the {{ either(paid, "arrival", "departure") }} transfer.
    - There's $[[{{ p2 if paid else p1 }}|{{ p1 if paid else p2 }}|{{ p1 + p2 }}]] still to pay.
    - Both rides together cost $[[{{ p1 + p2 }}|{{ p1 }}|{{ p2 }}]].
    - At the hotel, the driver waits up to [[{{ wh }}|{{ wa }}]] minutes at no charge.
    - If immigration is slow, you have [[{{ wa }}|{{ wh }}]] minutes of free waiting time.
    - |
      Your transfers:
      - **From the airport:** [[{{ d1 }}|{{ d2 }}]], driver [[{{ a.first }}|{{ b.first }}]], $[[{{ p1 }}|{{ p2 }}]]
      - **To the airport:** [[{{ d2 }}|{{ d1 }}]], driver [[{{ b.first }}|{{ a.first }}]], $[[{{ p2 }}|{{ p1 }}]]
    - <<Message us here if your plans shift again.>>

- id: travel-rail-pass-days
  let: |
    total = pick(4, 5, 7)
    a, b, c, d = cities(4)
    start = today - number(10, 16)
    u1 = start + number(1, 3)
    u2 = start + number(5, 8)
    end = start + 30
    bought = start - number(5, 30)
    trip = end + pick(-6, -3, 2, 5)
    k1, k2, k3 = shuffled(["regional", "high-speed", "night"])
    r1, r2 = numbers(2, 8, 36)
    kind = pick(k1, k2, k3, k3)
    first = chance()
    boat = chance()
  prompt: 'Helpdesk for the Wanderline rail pass. Seat reservations: {{ k1 }} trains ${{ r1 }}, {{ k2 }} trains ${{ r2 }}, {{ k3 }} trains need none. Unused days are lost at expiry.{% if boat %} Holders also ride lake steamers free.{% endif %}'
  turns:
    - user: Can I take the {{ kind }} train from {{ c }} to {{ d }} on {{ trip }}?
    - call: pass_status {}
      result: '{{ dump(dict(travel_class=1 if first else 2, purchased=bought, valid_from=start, valid_to=end, days_total=total, days_left=total - 2, used=[dict(on=u1, trip=a ~ " to " ~ b), dict(on=u2, trip=b ~ " to " ~ c)])) }}'
  says:
    - You have [[{{ spelt(total - 2) }}|{{ spelt(total) }}|{{ spelt(total - 1) }}]] travel days remaining.
    - So far you've used [[{{ spelt(2) }}|{{ spelt(total - 2) }}|{{ spelt(3) }}]] of your {{ total }} days.
    - Your pass {{ either(trip < end, "will still be valid", "will have expired") }} on {{ trip }}.
    - The last day you can travel is [[{{ end }}|{{ trip }}|{{ u2 }}]].
    - The pass became valid on [[{{ start }}|{{ bought }}|{{ u1 }}]].
    - You bought the pass on [[{{ bought }}|{{ start }}]].
    - Your most recent journey was [[{{ b }} to {{ c }}|{{ a }} to {{ b }}|{{ c }} to {{ d }}]].
    - You travelled from {{ a }} on [[{{ u1 }}|{{ u2 }}|{{ start }}]].
    - The {{ kind }} train you asked about {{ either(kind == k3, "doesn't need", "needs") }} a seat reservation.
    - Reserving on a {{ k1 }} train costs $[[{{ r1 }}|{{ r2 }}]].
    - You can just hop on [[{{ k3 }}|{{ k1 }}|{{ k2 }}]] trains without reserving.
    - Reservations are {{ either(r2 > r1, "more", "less") }} expensive on {{ k2 }} trains than on {{ k1 }} ones.
    - Yours is a {{ either(first, "first", "second") }}-class pass[[|{{ "S" if boat else "N" }}:, and it covers the lake steamers too]].
    - Any days left over at the end [[are forfeited|S:can't be carried over|are refunded]].
    - Your planned trip runs [[from {{ c }} to {{ d }}|from {{ d }} to {{ c }}|from {{ b }} to {{ d }}]].
    - <<Would you like help finding a train?>>

- id: travel-package-holiday-amendment
  let: |
    h1, h2 = some(2, "Coral Sands", "Villa Anthea", "Pinecrest Bay", "Marina Sol")
    b1, b2 = some(2, "half board", "all inclusive", "bed and breakfast", "self-catering")
    s1, s2 = numbers(2, 3, 5)
    m1, m2 = numbers(2, 50, 900, 50)
    go = today + number(50, 120)
    n = pick(7, 10, 14)
    o1, o2 = times(2, 6, 12, 5)
    home = times(1, 14, 21, 5)[0]
    told = today - number(1, 5)
    reply = today + number(5, 12)
    lim = pick(2, 3)
    shift = pick(60, 90, 240, 300)
    major = shift > lim * 60 or s2 < s1
    pp = number(420, 980, 10)
    pax = number(2, 4)
    gift = number(25, 75, 5)
  prompt: 'Sunward Holidays aftercare. A change is major if the hotel has fewer stars or the outbound flight moves by more than {{ lim }} hours. Major: the customer may cancel for a full refund. Minor: no refund, but ${{ gift }} credit per booking.'
  turns:
    - user: You've changed my holiday! Can I get out of it?
    - call: amendment {}
      result: '{{ dump(dict(notified=told, respond_by=reply, departs=go, nights=n, travellers=pax, price_pp=pp, total=pp * pax, before=dict(hotel=h1, stars=s1, board=b1, beach_m=m1, flight_out=o1), after=dict(hotel=h2, stars=s2, board=b2, beach_m=m2, flight_out=o1 + shift))) }}'
  says:
    - <<I understand why that's unsettling.>>
    - You'll now be staying at [[{{ h2 }}|{{ h1 }}]].
    - We've had to replace [[{{ h1 }} with {{ h2 }}|{{ h2 }} with {{ h1 }}]].
    - The new hotel has a {{ either(s2 > s1, "higher", "lower") }} star rating than the old one.
    - '{{ h2 }} is a [[{{ s2 }}|{{ s1 }}]]-star property.'
    - Your meal plan is now [[{{ b2 }}|{{ b1 }}]].
    - The replacement is {{ either(m2 < m1, "closer to", "further from") }} the beach.
    - Your flight out now leaves at [[{{ o1 + shift }}|{{ o1 }}]] rather than [[{{ o1 }}|{{ o1 + shift }}]].
    - The flight has moved by {{ either(shift > lim * 60, "more", "less") }} than {{ spelt(lim) }} hours.
    - Under our terms this counts as a {{ either(major, "major", "minor") }} change.
    - You {{ either(major, "are", "aren't") }} entitled to cancel and get all your money back.
    - A minor change brings ${{ gift }} in credit [[for the booking|for each traveller]].
    - The holiday cost $[[{{ pp * pax }}|{{ pp }}]] altogether.
    - Please give us your answer by [[{{ reply }}|{{ told }}|{{ go }}]].
    - We first told you about this on [[{{ told }}|{{ reply }}]].
    - You still leave on [[{{ go }}|{{ reply }}]] for [[{{ n }}|{{ pax }}]] nights.
    - |
      What has changed:

      | | Before | Now |
      |---|---|---|
      | Hotel | [[{{ h1 }}|{{ h2 }}]] | [[{{ h2 }}|{{ h1 }}]] |
      | Board | [[{{ b1 }}|{{ b2 }}]] | [[{{ b2 }}|{{ b1 }}]] |
      | Metres to the beach | [[{{ m1 }}|{{ m2 }}]] | [[{{ m2 }}|{{ m1 }}]] |

- id: travel-missed-connection-rebook
  let: |
    a, hub, z, via = cities(4)
    f1, f2, f3, f4 = codes(4, "LQ###")
    sched = times(1, 10, 13, 5)[0]
    actual = sched + number(80, 140, 5)
    gone = sched + number(45, 70, 5)
    x1 = actual + number(60, 110, 5)
    x2 = actual + number(200, 300, 5)
    direct_first = chance()
    dt, vt = (x1, x2) if direct_first else (x2, x1)
    took_direct = chance()
    new, skip = (f3, f4) if took_direct else (f4, f3)
    nt, st = (dt, vt) if took_direct else (vt, dt)
    g1, g2 = codes(2, "?##")
    bag = chance()
    meal, taxi = numbers(2, 12, 40)
    fed = chance()
  prompt: Transfer desk of Lanner Air in {{ hub }}.
  turns:
    - call: disruption {}
      result: |
        {{ f1 }} {{ a }}-{{ hub }} due {{ sched }}, landed {{ actual }}
        {{ f2 }} {{ hub }}-{{ z }} left {{ gone }}, passenger not on board
    - call: options {}
      result: |
        {{ f3 }} dep {{ dt }} nonstop to {{ z }}, gate {{ g1 }}
        {{ f4 }} dep {{ vt }} to {{ z }} via {{ via }}, gate {{ g2 }}
    - user: I'll take the one {{ "that goes nonstop" if took_direct else "through " ~ via }}.
    - call: 'rebook {"flight": "{{ new }}"}'
      result: '{{ dump(dict(confirmed=new, bag="retagged" if bag else "collect at belt and recheck", vouchers=dict(meal=meal) if fed else dict(taxi=taxi))) }}'
  says:
    - Your flight from {{ a }} got in at [[{{ actual }}|{{ sched }}|{{ gone }}]].
    - '{{ f1 }} was supposed to land at [[{{ sched }}|{{ actual }}|{{ gone }}]].'
    - The connection you missed was [[{{ f2 }}|{{ f1 }}|{{ skip }}]].
    - '{{ f2 }} had [[already left when|not yet left when]] you landed.'
    - I've rebooked you on [[{{ new }}|{{ skip }}|{{ f2 }}]].
    - Your new flight leaves at [[{{ nt }}|{{ st }}|{{ gone }}]].
    - Please make your way to gate [[{{ g1 if took_direct else g2 }}|{{ g2 if took_direct else g1 }}]].
    - You'll fly to {{ z }} {{ either(took_direct, "without another stop", "with a stop in " ~ said(via)) }}.
    - '{{ f4 }} goes [[to {{ z }} by way of {{ via }}|to {{ via }} by way of {{ z }}|to {{ z }} by way of {{ a }}]].'
    - The option you chose is the {{ either(nt < st, "earlier", "later") }} of the two departures.
    - You {{ either(bag, "don't need", "will need") }} to pick up your suitcase here.
    - Your luggage {{ either(bag, "has been", "has not been") }} retagged for the new flight.
    - I've also issued a voucher for {{ either(fed, "something to eat", "a taxi") }}.
    - The nonstop departs at [[{{ dt }}|{{ vt }}|{{ gone }}]].
    - Your voucher is worth $[[{{ meal if fed else taxi }}|{{ taxi if fed else meal }}]].
    - |
      New itinerary:
      - **Flight:** [[{{ new }}|{{ skip }}]]
      - **From:** [[{{ hub }}|{{ a }}]]
      - **Final destination:** [[{{ z }}|{{ via }}|{{ hub }}]]
      - **Departs:** [[{{ nt }}|{{ st }}|{{ actual }}]]
    - <<My apologies for the scramble.>>

- id: travel-visa-centre-appointment
  let: |
    me, spouse = people(2)
    docs = shuffled(["bank statement", "photo", "hotel confirmation", "insurance letter", "employer letter"])
    d1, d2, d3, d4, d5 = docs
    appt = today + number(3, 12)
    made = today - number(3, 20)
    t = times(1, 9, 15, 15)[0]
    std = pick(20, 25, 30)
    fast = pick(4, 5, 7)
    express = chance()
    wait = fast if express else std
    trip = appt + pick(2, 12, 14, 45)
    fs = number(70, 110, 5)
    fe = number(150, 220, 5)
    city, city_b = cities(2)
    why, why_b = some(2, "blurred", "expired", "unsigned")
    both = chance()
  prompt: You assist applicants at Portico Visa Centres. Decisions take {{ std }} days from the appointment (standard, ${{ fs }}) or {{ fast }} days (express, ${{ fe }}). Prices are per applicant.
  turns:
    - user: I'm {{ me }}. Are we ready, and will it come through before we fly on {{ trip }}?
    - call: application {}
      result: '{{ dump(dict(applicants=[me, spouse] if both else [me], emergency_contact=spouse, service="express" if express else "standard", lodged=made, appointment=dict(centre=city, date=appt, time=t), passport_return=city_b, documents=dict(accepted=[d1, d2], rejected={d3: why}, missing=[d4]))) }}'
  says:
    - Your appointment is on [[{{ appt }}|{{ made }}|{{ trip }}]] at our [[{{ city }}|{{ city_b }}]] centre.
    - The application was submitted on [[{{ made }}|{{ appt }}]].
    - We've approved your [[{{ d1 }}|{{ d3 }}|{{ d4 }}]].
    - The [[{{ d3 }}|{{ d1 }}|{{ d2 }}]] was turned down and needs replacing.
    - We haven't received your [[{{ d4 }}|{{ d2 }}|{{ d3 }}]] at all.
    - The {{ d3 }} was refused for being [[{{ why }}|{{ why_b }}]].
    - '[[Two documents still need|Only one document still needs|No documents need]] your attention.'
    - '{{ spouse.first }} {{ either(both, "is", "is not") }} included as an applicant.'
    - You chose the {{ either(express, "express", "standard") }} service.
    - Expect a decision [[{{ wait }}|{{ std if express else fast }}]] days after your appointment.
    - With the service you chose, the decision should arrive {{ either(appt + wait < trip, "before", "after") }} your flight.
    - Your service costs $[[{{ fe if express else fs }}|{{ fs if express else fe }}]] per applicant.
    - Passports will be sent back to [[{{ city_b }}|{{ city }}]].
    - In an emergency we would contact [[{{ spouse }}|{{ me }}]].
    - |
      Document checklist:
      - **{{ d1|capitalize }}:** [[accepted|missing]]
      - **{{ d3|capitalize }}:** [[rejected|accepted|never received]]
      - **{{ d2|capitalize }}:** [[accepted|rejected]]
      - **{{ d4|capitalize }}:** [[not received|rejected|accepted]]
    - <<Try scanning in daylight for a clearer copy.>>

- id: travel-boat-charter-licence
  let: |
    names = some(3, "Sandpiper", "Blue Heron", "Mistral", "Tansy", "Halyard")
    rows = table(boat=names, hp=[pick(8, 10), pick(40, 60), pick(115, 150)], seats=shuffled([4, 6, 10]), half=numbers(3, 90, 240, 10), day=numbers(3, 260, 480, 10), bond=numbers(3, 500, 950, 50))
    a, b, c = shuffled(rows)
    limit = pick(15, 90)
    licensed = chance(0.3)
    n = pick(3, 5, 7)
    skip = number(65, 125, 10)
    whole = chance()
    key, other = ("day", "half") if whole else ("half", "day")
    big = rows|sort(attribute="seats")
    cheap = rows|sort(attribute=key)
    fuel = chance()
  prompt: Lake Orrin Boat Hire. Boats over {{ limit }} hp need a licence, or our skipper for ${{ skip }}.{% if fuel %} Fuel is included.{% endif %}
  turns:
    - user: There are {{ n }} of us, for a {{ "half" if whole else "full" }} day. I {{ "have a" if licensed else "have no" }} boat licence.
    - user: On second thoughts, make it a {{ "full" if whole else "half" }} day.
    - call: fleet {}
      result: |
        {% for r in shuffled(rows) %}{{ r.boat }}: {{ r.hp }} hp, max {{ r.seats }} people, half day ${{ r.half }}, full day ${{ r.day }}, deposit ${{ r.bond }}
        {% endfor %}
  says:
    - I'm pricing this as a {{ either(whole, "full", "half") }} day.
    - For the length of hire you want, {{ a.boat }} is $[[{{ a[key] }}|{{ a[other] }}|{{ b[key] }}]].
    - '{{ b.boat }} {{ either(b.hp > limit, "is", "is not") }} powerful enough to fall under the licence rule.'
    - You {{ either(licensed or a.hp < limit, "may", "may not") }} take the helm of {{ a.boat }} yourself.
    - To go out in {{ c.boat }}, you {{ either(not licensed and c.hp > limit, "would", "wouldn't") }} have to hire our skipper.
    - Adding a skipper costs $[[{{ skip }}|{{ a.half }}|{{ c.bond }}]].
    - '{{ c.boat }} {{ either(c.seats > n, "can carry", "can''t carry") }} all {{ spelt(n) }} of you.'
    - The roomiest boat is [[{{ big[-1].boat }}|{{ big[0].boat }}|{{ big[1].boat }}]].
    - '[[{{ cheap[0].boat }}|{{ cheap[1].boat }}|{{ cheap[2].boat }}]] has the lowest price for your hire period.'
    - We take a $[[{{ b.bond }}|{{ b.day }}|{{ a.bond }}]] deposit on {{ b.boat }}.
    - A whole day on {{ c.boat }} is $[[{{ c.day }}|{{ c.half }}|{{ b.day }}]][[|{{ "S" if fuel else "N" }}:, with fuel included]].
    - '{{ a.boat }} has {{ either(a.hp > b.hp, "a bigger", "a smaller") }} engine than {{ b.boat }}.'
    - Without a licence, the most you can drive is [[{{ limit }}|{{ rows[2].hp }}]] hp.
    - From what you've told me, you {{ either(licensed, "hold", "don't hold") }} a licence.
    - |
      {{ b.boat }} at a glance:
      - **Capacity:** [[{{ b.seats }}|{{ a.seats }}]] people
      - **Half day:** $[[{{ b.half }}|{{ b.day }}]]
      - **Full day:** $[[{{ b.day }}|{{ c.day }}]]
      - **Deposit:** $[[{{ b.bond }}|{{ c.bond }}]]
    - <<Which one takes your fancy?>>

- id: travel-spa-split-payment
  let: |
    t1, t2 = some(2, "hot stone massage", "mud wrap", "facial", "float session")
    me, friend = people(2)
    p1, p2 = numbers(2, 60, 130, 5)
    total = p1 + p2
    covers = chance()
    bal = total + number(12, 48, 4) if covers else total - number(22, 58, 4)
    bal_b = number(11, 49, 2)
    g1, g2 = codes(2, "GC-####")
    card, card_b = codes(2, "####")
    day = today + number(3, 20)
    exp = today - number(5, 60)
    at1, at2 = times(2, 10, 17)
    robe = chance()
    taken = total if covers else bal
  prompt: Bookings at Stillwater Baths. Today is {{ today }}. Gift cards are used first, and any remainder goes on a bank card.{% if robe %} Robes are lent free.{% endif %}
  turns:
    - call: wallet {}
      result: '{{ dump(dict(gift_cards=shuffled([dict(id=g1, balance=bal), dict(id=g2, balance=bal_b, expired=exp)]), bank_cards=shuffled([card, card_b]))) }}'
    - user: I'm {{ me.first }}. Book the {{ t1 }} for me and the {{ t2 }} for {{ friend.first }} on {{ day }}. If needed, use card {{ card }}.
    - call: 'book {"date": "{{ day }}"}'
      result: |
        {{ me.first }}: {{ t1 }} {{ at1 }} ${{ p1 }}
        {{ friend.first }}: {{ t2 }} {{ at2 }} ${{ p2 }}
        Total ${{ total }}. Paid: {{ g1 }} ${{ taken }}{% if not covers %}, card {{ card }} ${{ total - bal }}{% endif %}. {{ g1 }} balance now ${{ bal - taken }}.
  says:
    - You're both booked in for [[{{ day }}|{{ exp }}]][[|{{ "S" if robe else "N" }}:, and we'll lend you robes at no charge]].
    - Your own treatment is the [[{{ t1 }}|{{ t2 }}]], at [[{{ at1 }}|{{ at2 }}]].
    - '{{ friend.first }}''s session begins at [[{{ at2 }}|{{ at1 }}]].'
    - The {{ t2 }} costs $[[{{ p2 }}|{{ p1 }}|{{ total }}]].
    - The two treatments come to $[[{{ total }}|{{ p1 }}|{{ bal }}]].
    - Your gift card {{ either(covers, "covered", "didn't cover") }} the whole amount.
    - I took $[[{{ taken }}|{{ bal if covers else total }}|{{ bal_b }}]] from gift card [[{{ g1 }}|{{ g2 }}]].
    - '{{ either(covers, "Nothing", "The remainder") }} was charged to your bank card.'
    - '{% if covers %}You have $[[{{ bal - total }}|{{ bal }}|{{ bal_b }}]] left on {{ g1 }}.{% else %}The remaining $[[{{ total - bal }}|{{ total }}|{{ bal_b }}]] went on the card ending in [[{{ card }}|{{ card_b }}]].{% endif %}'
    - Gift card {{ g1 }} {{ either(covers, "still has money on it", "is now used up") }}.
    - I couldn't use [[{{ g2 }}|{{ g1 }}]], because it has expired.
    - The expired card ran out on [[{{ exp }}|{{ day }}]] with $[[{{ bal_b }}|{{ bal }}]] unspent.
    - Before this booking, {{ g1 }} held $[[{{ bal }}|{{ bal - taken }}|{{ bal_b }}]].
    - '{{ either(at1 < at2, "You go", said(friend.first) ~ " goes") }} in first.'
    - Your treatment is the {{ either(p1 > p2, "more", "less") }} expensive of the two.
    - |
      Receipt:
      - {{ t1|capitalize }}: $[[{{ p1 }}|{{ p2 }}]]
      - {{ t2|capitalize }}: $[[{{ p2 }}|{{ total }}]]
      - Paid by gift card: $[[{{ taken }}|{{ bal_b }}]]
    - <<Come ready to unwind!>>
