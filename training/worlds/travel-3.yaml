- id: travel-theatre-exchange
  let: |
    show = pick("The Glass Orchard", "Nine Lanterns", "A Winter Ledger")
    z1, z2, z3 = some(3, "Stalls", "Dress Circle", "Balcony", "Gallery")
    p1, p2, p3 = numbers(3, 25, 110, 5)
    od, nd = days(2, 6, 30)
    ot, nt = times(2, 14, 20)
    r1, r2 = some(2, "C", "F", "H", "K", "M")
    n = number(2, 4)
    done = chance()
    credit = chance()
    doors = pick(30, 45)
    view = chance()
    diff = n * (p2 - p1)|abs
  prompt: Box office, Marlowe Yard Theatre. In an exchange the customer pays any increase; a decrease is returned as {{ "theatre credit" if credit else "a card refund" }}. Doors open {{ doors }} minutes before curtain.
  turns:
    - call: order {}
      result: '{{ dump(dict(show=show, date=od, curtain=ot, section=z1, row=r1, qty=n, unit_price=p1)) }}'
    - call: 'seats {"date": "{{ nd }}"}'
      result: '{{ dump(dict(curtain=nt, blocks=shuffled([dict(section=z2, row=r2, unit_price=p2, restricted_view=view), dict(section=z3, unit_price=p3, restricted_view=not view)]))) }}'
    - user: Swap us to {{ nd }}, in the {{ z2 }}.{% if not done %} Don't do it until I've seen the price.{% endif %}
    - when: done
      call: 'exchange {"section": "{{ z2 }}"}'
      result: 'Exchanged. Difference settled: {{ diff }}'
  says:
    - Your tickets for {{ show }} are {{ either(done, "now", "not yet") }} valid for {{ nd }}.
    - The performance you first booked was on [[{{ od }}|{{ nd }}]], starting at [[{{ ot }}|{{ nt }}]].
    - On {{ nd }} the curtain goes up at [[{{ nt }}|{{ ot }}|{{ nt - doors }}]].
    - For the {{ nd }} performance you can enter from [[{{ nt - doors }}|{{ nt }}|{{ ot - doors }}]].
    - The exchange is [[from the {{ z1 }} to the {{ z2 }}|from the {{ z2 }} to the {{ z1 }}|from the {{ z1 }} to the {{ z3 }}]].
    - The seats you picked for the new date are in row [[{{ r2 }}|{{ r1 }}]].
    - Your original seats cost $[[{{ p1 }}|{{ p2 }}|{{ n * p1 }}]] apiece.
    - '{{ z2 }} tickets are $[[{{ p2 }}|{{ p3 }}|{{ p1 }}]] each, making $[[{{ n * p2 }}|{{ n * p1 }}|{{ p2 }}]] for your party.'
    - The swap leaves {{ either(p2 > p1, "you paying us", "us owing you") }} ${{ diff }}.
    - Across all the tickets, the price gap is $[[{{ diff }}|{{ (p2 - p1)|abs }}|{{ n * p2 }}]].
    - When new seats are cheaper, we give back the difference {{ either(credit, "as credit for a future show", "on your card") }}.
    - The {{ z2 }} seats have {{ either(view, "a partly blocked", "an unobstructed") }} view.
    - The {{ z3 }} would have been {{ either(p3 < p2, "less", "more") }} expensive than the {{ z2 }}.
    - The new date is {{ either(nd < od, "sooner", "further off") }} than the old one.
    - '{{ either(done, "I''ve completed the exchange", "I''ve held off on the exchange") }}.'
    - |
      Exchange details:
      - **Old:** [[{{ od }}|{{ nd }}]], [[{{ z1 }}|{{ z2 }}]], row [[{{ r1 }}|{{ r2 }}]]
      - **New:** [[{{ nd }}|{{ od }}]], [[{{ z2 }}|{{ z3 }}]], row [[{{ r2 }}|{{ r1 }}]]
      - **Tickets:** [[{{ n }}|{{ n + 1 }}]]
    - <<I hope you enjoy the play.>>

- id: travel-festival-transfer
  let: |
    me, pal, sis, other = people(4)
    t1, t2, t3 = codes(3, "FX-###")
    k1, k2, k3 = some(3, "weekend pass", "Saturday ticket", "camping permit", "Sunday ticket")
    c1, c2, c3 = numbers(3, 35, 220, 5)
    accepted = chance()
    sent = today - number(2, 6)
    fest = today + number(25, 60)
    open = chance()
    close = today + (number(3, 15) if open else -1)
    sold = chance()
    cut = number(4, 12)
  prompt: Support for the Fernhollow Festival. Today is {{ today }}. New transfers can be started until {{ close }}. A transferred ticket stays the sender's until it is accepted. Resale payouts are face value minus ${{ cut }}.
  turns:
    - user: I'm {{ me }}. What's happened to my tickets? I might also give one to {{ other }}.
    - call: wallet {}
      result: |
        event starts {{ fest }}
        {% for line in shuffled([t1 ~ " " ~ k1 ~ ", face $" ~ c1 ~ ": sent to " ~ pal ~ " " ~ sent ~ ", " ~ ("accepted" if accepted else "not accepted yet"), t2 ~ " " ~ k2 ~ ", face $" ~ c2 ~ ": listed for resale, " ~ ("bought by " ~ sis if sold else "watched by " ~ sis ~ ", unsold"), t3 ~ " " ~ k3 ~ ", face $" ~ c3 ~ ": in wallet"]) %}{{ line }}
        {% endfor %}
  says:
    - <<Here's what I found, {{ me.first }}.>>
    - You sent the [[{{ k1 }}|{{ k2 }}|{{ k3 }}]] to {{ pal.first }}.
    - The transfer of {{ t1 }} was addressed to [[{{ pal }}|{{ sis }}|{{ other }}]].
    - '{{ pal.first }} {{ either(accepted, "has claimed", "still needs to claim") }} the ticket.'
    - At the moment the {{ k1 }} belongs to {{ either(accepted, said(pal.first), "you") }}.
    - You started the transfer to {{ pal.first }} on [[{{ sent }}|{{ close }}|{{ fest }}]].
    - Your {{ k2 }} was [[put up for resale|transferred to {{ pal.first }}|cancelled]].
    - The resale listing {{ either(sold, "has found a buyer", "hasn't found a buyer") }}.
    - '{{ sis }} {{ either(sold, "has purchased", "is only keeping an eye on") }} your {{ k2 }}.'
    - A sale of {{ t2 }} pays you $[[{{ c2 - cut }}|{{ c2 }}|{{ c1 - cut }}]].
    - The one ticket you've neither sent nor listed is [[{{ t3 }}|{{ t1 }}|{{ t2 }}]].
    - You {{ either(open, "can still", "can no longer") }} transfer a ticket to {{ other.first }}.
    - The cut-off for transfers {{ "is" if open else "was" }} [[{{ close }}|{{ fest }}|{{ sent }}]].
    - The festival opens on [[{{ fest }}|{{ close }}]].
    - '[[Nothing has been sent|A ticket has already gone]] to {{ other.first }}.'
    - |
      Face values:
      - {{ k1|capitalize }}: $[[{{ c1 }}|{{ c2 }}]]
      - {{ k2|capitalize }}: $[[{{ c2 }}|{{ c3 }}|{{ c2 - cut }}]]
      - {{ k3|capitalize }}: $[[{{ c3 }}|{{ c1 }}]]
    - We keep $[[{{ cut }}|{{ c3 }}]] from each resale.

- id: travel-city-tour-ages
  let: |
    t1, t2 = some(2, "Catacombs Tour", "Rooftop Walk", "Canal Paddle", "Night Market Trail")
    a1, a2 = numbers(2, 28, 60, 2)
    c1, c2 = numbers(2, 9, 25, 2)
    m1, m2 = some(2, 5, 8, 11, 14)
    upto = pick(11, 14)
    age = pick(6, 7, 9, 10, 12, 13, 15, 16)
    kid, g1, g2 = people(3)
    s1, s2 = times(2, 9, 18)
    l1, l2 = numbers(2, 60, 180, 30)
    w1, w2 = some(2, "the clock tower", "the fish market", "the north gate", "the opera steps")
    lang, lang_b = some(2, "Spanish", "German", "French")
    which = chance()
    snack = chance()
  prompt: You book outings for Cobble & Compass. The child fare is for ages up to {{ upto }}; older children pay as adults.
  turns:
    - user: Two adults and {{ kid.first }}, who is {{ age }}. We'd love a guide who speaks {{ lang }}.
    - call: list_tours {}
      result: |
        {{ t1 }}: {{ s1 }}-{{ s1 + l1 }}, meet at {{ w1 }}. Adult ${{ a1 }}, child ${{ c1 }}. Minimum age {{ m1 }}. Guide {{ g1.first }} (English, {{ lang if which else lang_b }}).{% if snack %} Snack included.{% endif %}
        {{ t2 }}: {{ s2 }}-{{ s2 + l2 }}, meet at {{ w2 }}. Adult ${{ a2 }}, child ${{ c2 }}. Minimum age {{ m2 }}. Guide {{ g2.first }} (English, {{ lang_b if which else lang }}).{% if not snack %} Snack included.{% endif %}
  says:
    - At {{ age }}, {{ kid.first }} is {{ either(age > m1, "old enough", "too young") }} for the {{ t1 }}.
    - The {{ t2 }} {{ either(age > m2, "is open to", "isn't open to") }} a child of {{ kid.first }}'s age.
    - '{{ kid.first }} falls in the {{ either(age < upto, "child", "adult") }} price band.'
    - Each grown-up pays $[[{{ a1 }}|{{ c1 }}|{{ a2 }}]] on the {{ t1 }}.
    - The two adult tickets for the {{ t2 }} add up to $[[{{ 2 * a2 }}|{{ a2 }}|{{ 2 * a1 }}]].
    - A child's place on the {{ t2 }} is $[[{{ c2 }}|{{ c1 }}|{{ a2 }}]].
    - For a guide who speaks {{ lang }}, go with the {{ either(which, said(t1), said(t2)) }}.
    - '{{ g1.first }} {{ either(which, "does", "doesn''t") }} offer {{ lang }}.'
    - The {{ t2 }} is led by [[{{ g2.first }}|{{ g1.first }}|{{ kid.first }}]].
    - The {{ t1 }} sets off at [[{{ s1 }}|{{ s1 + l1 }}|{{ s2 }}]] from [[{{ w1 }}|{{ w2 }}]].
    - You'd be finished with the {{ t2 }} at [[{{ s2 + l2 }}|{{ s2 }}|{{ s1 + l1 }}]].
    - The {{ either(l1 > l2, said(t1), said(t2)) }} is the longer of the two.
    - '[[Both tours|Only one of the tours]] can be taken in English.'
    - The {{ t1 }} starts at [[{{ w1 }}|{{ w2 }}]][[|{{ "S" if snack else "N" }}:, and the price covers a bite to eat]].
    - Children have to be at least [[{{ m2 }}|{{ m1 }}|{{ upto }}]] to join the {{ t2 }}.
    - |
      The {{ t1 }} in brief:
      - **Starts:** [[{{ s1 }}|{{ s1 + l1 }}]]
      - **Adult:** $[[{{ a1 }}|{{ a2 }}]]
      - **Child:** $[[{{ c1 }}|{{ c2 }}]]
      - **Youngest age allowed:** [[{{ m1 }}|{{ m2 }}|{{ age }}]]
    - <<What day were you thinking of?>>

- id: travel-restaurant-move-table
  let: |
    day = today + number(2, 14)
    made = today - number(2, 12)
    was, asked, got, spare = times(4, 17, 21, 15)
    n0, n1 = numbers(2, 3, 10)
    z0, z1, z2 = some(3, "terrace", "main room", "conservatory", "cellar")
    big = pick(4, 6, 7)
    per = number(10, 25, 5)
    me, guest = people(2)
    allergy, allergy_b = some(2, "shellfish", "peanut", "sesame")
    cake = chance()
  prompt: Host at Osteria Fennel. Parties larger than {{ big }} owe a deposit of ${{ per }} a head.{% if cake %} Birthday tables get a free dessert.{% endif %}
  turns:
    - call: 'find_table {"name": "{{ me }}"}'
      result: '{{ dump(dict(date=day, time=was, covers=n0, area=z0, made=made, notes=guest.first ~ ": birthday, " ~ allergy_b ~ " allergy. " ~ me.first ~ ": " ~ allergy ~ " allergy")) }}'
    - user: We're {{ n1 }} now. Could we come at {{ asked }}?
    - call: 'slots {"covers": {{ n1 }}}'
      result: '{{ asked }} full. Free: {{ shuffled([got ~ " " ~ z1, spare ~ " " ~ z2])|join(", ") }}'
    - user: Then the {{ z1 }}, please.
    - call: 'modify {"time": "{{ got }}", "covers": {{ n1 }}}'
      result: Saved.
  says:
    - Your table is now at [[{{ got }}|{{ asked }}|{{ was }}]].
    - I've {{ either(n1 > n0, "increased", "reduced") }} the size of your party.
    - We're expecting [[{{ n1 }}|{{ n0 }}]] of you on [[{{ day }}|{{ made }}]].
    - I'm sorry we had nothing at [[{{ asked }}|{{ got }}|{{ spare }}]].
    - You'll be seated in the [[{{ z1 }}|{{ z0 }}|{{ z2 }}]].
    - The booking has moved [[from {{ was }} to {{ got }}|from {{ got }} to {{ was }}|from {{ was }} to {{ asked }}]].
    - You'll be dining {{ either(got > was, "later", "earlier") }} than first planned.
    - With {{ n1 }} guests, a deposit {{ either(n1 > big, "is", "isn't") }} required.
    - For large groups, the deposit is ${{ per }} [[per person|per table]].
    - Your earlier party of {{ n0 }} was {{ either(n0 > big, "large enough", "too small") }} to need a deposit.
    - The notes say {{ guest.first }} can't have [[{{ allergy_b }}|{{ allergy }}]].
    - I see that it's [[{{ guest.first }}|{{ me.first }}]]'s birthday[[|{{ "S" if cake else "N" }}:, so dessert is on the house]].
    - The other opening was at [[{{ spare }}|{{ was }}|{{ asked }}]] in the [[{{ z2 }}|{{ z0 }}]].
    - Before this change you were down for the [[{{ z0 }}|{{ z1 }}|{{ z2 }}]].
    - |
      Revised reservation:
      - **Time:** [[{{ got }}|{{ was }}|{{ spare }}]]
      - **Guests:** [[{{ n1 }}|{{ n0 }}]]
      - **Seating:** [[{{ z1 }}|{{ z0 }}]]
      - **Your own allergy:** [[{{ allergy }}|{{ allergy_b }}]]
    - '[[The date hasn''t changed|S:The booking is still for {{ day }}|I''ve changed the date as well]].'
    - <<We look forward to seeing you!>>

- id: travel-supper-club-cancel-bands
  let: |
    far = pick(14, 21)
    near = pick(3, 7)
    band = pick(0, 1, 2)
    left = [far + number(3, 12), near + number(2, 5), near - number(1, 2)][band]
    day = today + left
    made = today - number(3, 30)
    n = number(2, 5)
    menu = number(70, 140, 10)
    wine = number(32, 58, 4)
    w = number(1, n - 1)
    total = n * menu + w * wine
    terms = ["a full refund", pick("half your money back", "a voucher for the full amount"), "no refund"]
    give = chance()
    chef, chef_b = people(2)
    day_b = day + 7
    seats = pick(0, n - 1, n + 2, n + 4)
  prompt: You look after bookings for the Ember Table supper club. Today is {{ today }}. Cancelling more than {{ far }} days ahead brings {{ terms[0] }}; between {{ near }} and {{ far }} days, {{ terms[1] }}; under {{ near }} days, {{ terms[2] }}. Seats {{ "may" if give else "may not" }} be passed to friends.
  turns:
    - user: We can't make our dinner. What are the options?
    - call: booking {}
      result: '{{ dump(dict(bookedOn=made, dinnerOn=day, daysToGo=left, chef=chef, seats=n, menuEach=menu, winePairings=w, wineEach=wine, paid=total)) }}'
    - call: next_dinner {}
      result: '{{ dump(dict(dinnerOn=day_b, chef=chef_b, seatsLeft=seats)) }}'
  says:
    - <<What a shame you can't join us.>>
    - If you cancel today, you'll get [[{{ terms[band] }}|{{ terms[band - 1] }}|{{ terms[band - 2] }}]].
    - Because your dinner is {{ left }} days away, you {{ either(band == 0, "qualify", "don't qualify") }} for all your money back in cash.
    - You're {{ either(band == 2, "inside", "not yet inside") }} the final {{ near }} days.
    - The rule for cancelling between {{ near }} and {{ far }} days out is [[{{ terms[1] }}|{{ terms[0] }}|{{ terms[2] }}]].
    - Nothing is returned once there are fewer than [[{{ near }}|{{ far }}]] days to go.
    - You reserved on [[{{ made }}|{{ day }}]] for the evening of [[{{ day }}|{{ day_b }}|{{ made }}]].
    - Your payment came to $[[{{ total }}|{{ n * menu }}|{{ menu }}]].
    - The tasting menu was $[[{{ menu }}|{{ wine }}|{{ total }}]] a seat.
    - You added the wine pairing for [[{{ spelt(w) }}|{{ spelt(n) }}]] of your guests, at $[[{{ wine }}|{{ menu }}]] each.
    - '{{ either(give, "You''re welcome to", "Unfortunately you can''t") }} hand your seats to friends.'
    - The following dinner is on [[{{ day_b }}|{{ day }}]], cooked by [[{{ chef_b }}|{{ chef }}]].
    - The next dinner {{ either(seats >= n, "has", "doesn't have") }} room for your whole party.
    - '[[{{ chef }}|{{ chef_b }}]] is cooking on the night you booked.'
    - Your booking [[still stands for now|S:hasn't been cancelled|has been cancelled|has been moved to {{ day_b }}]].
    - |
      Our cancellation terms:
      - **Over {{ far }} days:** [[{{ terms[0] }}|{{ terms[1] }}]]
      - **{{ near }} to {{ far }} days:** [[{{ terms[1] }}|{{ terms[2] }}]]
      - **Under {{ near }} days:** [[{{ terms[2] }}|{{ terms[1] }}]]

- id: travel-museum-guest-passes
  let: |
    l0, l1, l2 = some(3, "Friend", "Patron", "Fellow", "Keeper")
    levels = [l0, l1, l2]
    g = number(1, 2)
    perm = [g + 1, g + 2, g + 4]
    spec = [g - 1, g, g + 2]
    i, j, k = shuffled([0, 1, 2])
    special = chance()
    mine, flip = (spec[i], perm[i]) if special else (perm[i], spec[i])
    col = spec if special else perm
    guests = mine + pick(0, 1) if mine > 0 else 1
    pp, ps = numbers(2, 11, 29)
    joined = today - number(400, 900)
    ends = today + number(10, 60)
    visit = ends + pick(-8, -5, -3, 6)
    me = people(1)[0]
  prompt: |
    Membership desk, Harrowgate Museum of Clocks. Free guests per visit:
    {{ l0 }}: {{ perm[0] }} to the galleries, {{ spec[0] }} to special exhibitions.
    {{ l1 }}: {{ perm[1] }} to the galleries, {{ spec[1] }} to special exhibitions.
    {{ l2 }}: {{ perm[2] }} to the galleries, {{ spec[2] }} to special exhibitions.
    Other guests pay ${{ pp }} (galleries) or ${{ ps }} (special).
  turns:
    - user: I'd like to bring {{ guests }} {{ "guest" if guests == 1 else "guests" }} to the {{ "special exhibition" if special else "galleries" }} on {{ visit }}.
    - call: 'member {"email": "{{ me.email }}"}'
      result: '{{ dump(dict(level=levels[i], previous_level=levels[j], joined=joined, expires=ends, auto_renew=false)) }}'
  says:
    - Your current level is [[{{ levels[i] }}|{{ levels[j] }}|{{ levels[k] }}]].
    - You used to be a [[{{ levels[j] }}|{{ levels[k] }}]] member before your level changed.
    - At your level, the free guest limit for the visit you have in mind is [[{{ mine }}|{{ flip }}|{{ col[j] }}]].
    - For special exhibitions, your membership's guest allowance is [[{{ spec[i] }}|{{ perm[i] }}|{{ spec[j] }}]].
    - In the main galleries you can bring up to [[{{ perm[i] }}|{{ perm[j] }}|{{ perm[k] }}]] along without paying.
    - Your level's allowance {{ either(guests <= mine, "is enough", "isn't enough") }} for everyone you'd like to bring.
    - A paying guest on the kind of visit you're planning is charged $[[{{ ps if special else pp }}|{{ pp if special else ps }}]].
    - Your membership runs until [[{{ ends }}|{{ visit }}|{{ joined }}]].
    - On {{ visit }} your membership will {{ either(visit < ends, "still be valid", "have lapsed unless you renew") }}.
    - You first joined us on [[{{ joined }}|{{ ends }}]].
    - Your previous level allowed {{ either(j > i, "more", "fewer") }} guests than your present one.
    - '{{ levels[k] }} members have a gallery guest limit of [[{{ perm[k] }}|{{ spec[k] }}|{{ perm[i] }}]].'
    - Your membership [[won't|will]] renew by itself.
    - Entry to special exhibitions costs {{ either(ps > pp, "more", "less") }} than the galleries for paying guests.
    - The most generous level for guests is [[{{ l2 }}|{{ l1 }}|{{ l0 }}]].
    - <<Shall I look at entry times next?>>

- id: travel-stadium-season-seat
  let: |
    o1, o2, o3 = some(3, "Redcliff Town", "Ashby Rovers", "Port Kelmer", "Dunlow Athletic", "Marsh End")
    rows = table(vs=[o1, o2, o3], date=days(3, 3, 45), ko=times(3, 12, 20, 15), comp=shuffled(["league", "cup", pick("league", "cup")]), home=[true, true, false])
    h1, h2, away = rows
    a, b, c = shuffled(rows)
    order = rows|sort(attribute="date")
    stand, stand_b = some(2, "North Stand", "River End", "East Terrace")
    row, seat = numbers(2, 2, 40)
    cup, back = numbers(2, 12, 34)
    released = chance()
  prompt: Ticket office, Wexcombe United. A season ticket covers home league games only. For a home cup tie, holders can buy their seat for ${{ cup }}. Releasing a seat for a covered game earns ${{ back }} in credit. Away tickets are always sold separately.
  turns:
    - call: season_ticket {}
      result: '{{ dump(dict(stand=stand, row=row, seat=seat, waitlisted_for=stand_b)) }}'
    - call: fixtures {}
      result: |
        {% for r in order %}{{ r.date }} {{ r.ko }} v {{ r.vs }} ({{ "home" if r.home else "away" }}, {{ r.comp }})
        {% endfor %}
    - user: Which of these does my ticket get me into?{% if released %} Also take me off that waiting list.{% endif %}
    - when: released
      call: leave_waitlist {}
      result: removed
  says:
    - Your season ticket {{ either(h1.comp == "league", "gets you into", "doesn't cover") }} the {{ h1.vs }} match.
    - For {{ h2.vs }}, you {{ either(h2.comp == "cup", "would need", "won't need") }} to buy a ticket.
    - The [[{{ away.vs }}|{{ h1.vs }}|{{ h2.vs }}]] game is away from home, so it's sold separately.
    - The next fixture is against [[{{ order[0].vs }}|{{ order[1].vs }}|{{ order[2].vs }}]].
    - We play {{ a.vs }} on [[{{ a.date }}|{{ b.date }}|{{ c.date }}]].
    - Kick-off against {{ b.vs }} is at [[{{ b.ko }}|{{ a.ko }}|{{ c.ko }}]].
    - The meeting with {{ c.vs }} is a {{ either(c.comp == "cup", "cup tie", "league game") }}.
    - You sit in the [[{{ stand }}|{{ stand_b }}]], [[row {{ row }}, seat {{ seat }}|row {{ seat }}, seat {{ row }}]].
    - Your own seat for a home cup tie costs $[[{{ cup }}|{{ back }}]].
    - If you give up your seat for a league match at home, we credit you $[[{{ back }}|{{ cup }}]].
    - You're {{ either(released, "no longer", "still") }} on the waiting list for the {{ stand_b }}.
    - '{% if released %}I''ve [[taken you off the waiting list|released your seat|cancelled your season ticket]].{% else %}The move you''re waiting for is to the [[{{ stand_b }}|{{ stand }}]].{% endif %}'
    - '[[Two|All three|None]] of these matches are at our ground.'
    - The {{ a.vs }} match comes {{ either(a.date < b.date, "before", "after") }} the one against {{ b.vs }}.
    - |
      Coming up:
      1. [[{{ order[0].vs }}|{{ order[1].vs }}]] on {{ order[0].date }}, {{ either(order[0].home, "at home", "away") }}
      2. [[{{ order[1].vs }}|{{ order[2].vs }}]] on {{ order[1].date }}, {{ either(order[1].home, "at home", "away") }}
      3. [[{{ order[2].vs }}|{{ order[0].vs }}]] on {{ order[2].date }}, {{ either(order[2].home, "at home", "away") }}
    - <<Thanks for your support this season.>>

- id: travel-balloon-rebooking
  let: |
    me, giver, pilot = people(3)
    bought = today - number(100, 200)
    d1 = today - number(30, 60)
    d2 = today - number(2, 20)
    w1, w2 = some(2, "high wind", "low cloud", "heavy rain")
    second_ours = chance()
    need = pick(2, 2, 2, 3)
    count = 2 if second_ours else 1
    ends = today + number(20, 50)
    n1, n2 = shuffled([ends - number(3, 15), ends + number(3, 15)])
    f1, f2 = some(2, "Hollin Park", "Abbey Meadow", "Tarn Field")
    price = number(160, 290, 5)
    toast = chance()
  prompt: Driftaway Balloons. A voucher is refundable after {{ need }} flights cancelled by us; cancellations by the passenger don't count. Refunds go to the buyer. Flights must take place before the voucher expires.{% if toast %} Every flight ends with a sparkling toast.{% endif %}
  turns:
    - user: I'm {{ me }}. Can I get a refund or a new date?
    - call: voucher_log {}
      result: |
        {{ bought }} bought by {{ giver }} for {{ me }}, ${{ price }}, expires {{ ends }}
        {{ d1 }} flight cancelled by pilot {{ pilot }} ({{ w1 }})
        {{ d2 }} flight cancelled by {{ "pilot " ~ pilot ~ " (" ~ w2 ~ ")" if second_ours else "passenger (unwell)" }}
    - call: open_flights {}
      result: '{{ dump([dict(date=n1, site=f1, slot="dawn"), dict(date=n2, site=f2, slot="evening")]) }}'
  says:
    - <<I know how disappointing it is to stay on the ground.>>
    - Your first attempt, on [[{{ d1 }}|{{ d2 }}|{{ bought }}]], was called off for [[{{ w1 }}|{{ w2 }}]].
    - The {{ d2 }} flight was cancelled {{ either(second_ours, "by us", "at your request") }}.
    - We have cancelled on you {{ either(count == 2, "twice", "just once") }}.
    - You {{ either(count >= need, "have reached", "haven't reached") }} the number of cancellations needed for a refund.
    - The voucher {{ either(count >= need, "can", "cannot") }} be refunded at this point.
    - Any refund would be paid to [[{{ giver }}|{{ me }}|{{ pilot }}]].
    - '[[{{ giver }}|{{ pilot }}]] paid for the voucher on [[{{ bought }}|{{ d1 }}|{{ ends }}]].'
    - You have until [[{{ ends }}|{{ n1 }}|{{ n2 }}]] to fly.
    - The {{ n1 }} flight is {{ either(n1 < ends, "within", "beyond") }} your voucher's validity.
    - Of the two open dates, only [[{{ n1 if n1 < ends else n2 }}|{{ n2 if n1 < ends else n1 }}]] falls before the voucher runs out.
    - 'The dawn flight launches from [[{{ f1 }}|{{ f2 }}]][[|{{ "S" if toast else "N" }}: and finishes with a glass of fizz]].'
    - On {{ n2 }} the balloon goes up [[in the evening|at dawn]].
    - It was [[{{ pilot }}|{{ giver }}]] who made the call to cancel on {{ d1 }}.
    - It takes [[{{ spelt(need) }}|{{ spelt(5 - need) }}]] cancellations on our side to unlock a refund.
    - I [[haven't booked either date for you yet|have booked you on the {{ n1 }} flight]].

- id: travel-conference-registration
  let: |
    me, mate = people(2)
    early = chance()
    cut = today - number(10, 30)
    reg = cut + (-number(2, 12) if early else number(2, 8))
    start = today + number(20, 60)
    kind, kind_b = some(2, "student", "professional")
    fees = dict(student=numbers(2, 80, 190, 10)|sort, professional=numbers(2, 260, 520, 10)|sort)
    fee = fees[kind][0 if early else 1]
    other = fees[kind][1 if early else 0]
    w1, w2, w3 = some(3, "Soil Sensors", "Grant Writing", "Drone Mapping", "Seed Banks")
    wp = number(35, 75, 10)
    got = chance()
    place = number(2, 9)
    dinner = chance()
  prompt: |
    Registration desk, AgriFutures Forum. Early rates apply up to {{ cut }}.
    Student: early ${{ fees.student[0] }}, late ${{ fees.student[1] }}.
    Professional: early ${{ fees.professional[0] }}, late ${{ fees.professional[1] }}.
    Workshops are ${{ wp }} each, billed only once a place is confirmed.
  turns:
    - call: 'attendee {"name": "{{ me }}"}'
      result: '{{ dump(dict(category=kind, registered=reg, event_opens=start, workshops=[w1], gala_dinner=dinner, invoice_contact=mate)) }}'
    - user: Add {{ w3 }}. No, sorry, {{ w2 }}. And what's my fee?
    - call: 'add_workshop {"title": "{{ w2 }}"}'
      result: '{{ dump(dict(result="confirmed") if got else dict(result="waitlist", position=place)) }}'
  says:
    - You signed up on [[{{ reg }}|{{ cut }}|{{ start }}]].
    - You registered {{ either(early, "in time", "too late") }} for the early rate.
    - As a {{ kind }} who registered when you did, your fee is $[[{{ fee }}|{{ other }}|{{ fees[kind_b][0 if early else 1] }}]].
    - You're listed in the [[{{ kind }}|{{ kind_b }}]] category.
    - The early deadline was [[{{ cut }}|{{ reg }}|{{ start }}]].
    - Late registration for a {{ kind_b }} costs $[[{{ fees[kind_b][1] }}|{{ fees[kind_b][0] }}|{{ fees[kind][1] }}]].
    - You {{ either(got, "have a confirmed place in", "are on the waiting list for") }} {{ w2 }}.
    - The workshop I put in a request for is [[{{ w2 }}|{{ w3 }}|{{ w1 }}]].
    - You were already enrolled in [[{{ w1 }}|{{ w2 }}|{{ w3 }}]] before today.
    - For now, {{ w2 }} {{ either(got, "adds $" ~ said(wp), "adds nothing") }} to your bill.
    - You have {{ either(got, "two confirmed workshops", "one confirmed workshop") }}.
    - You {{ either(dinner, "are", "aren't") }} down for the gala dinner.
    - The invoice goes to [[{{ mate }}|{{ me }}]].
    - '{% if not got %}You''re number [[{{ place }}|{{ place + 1 }}]] in the queue.{% else %}Each workshop is billed at $[[{{ wp }}|{{ fee }}]].{% endif %}'
    - |
      Your registration:
      - **Rate:** {{ either(early, "early", "late") }}
      - **Conference fee:** $[[{{ fee }}|{{ other }}]]
      - **Opening day:** [[{{ start }}|{{ reg }}|{{ cut }}]]
    - <<See you at the forum.>>

- id: travel-cinema-partial-refund
  let: |
    film, film_b = some(2, "Paper Comets", "The Long Thaw", "Harbour Lights Out")
    n = number(3, 6)
    k = number(1, n - 2)
    each, snack = prices(2, 8, 19)
    fee = prices(1, 1, 4)[0]
    cutoff = pick(60, 120)
    ok = chance()
    show = times(1, 17, 21, 15)[0]
    now = show - (cutoff + number(40, 150, 10) if ok else number(10, 40, 10))
    show_b = show + 45
    sc, sc_b = numbers(2, 1, 9)
    pay, pay_b = some(2, "gift card", "debit card", "cinema wallet")
  prompt: Chat agent for Lumen Picturehouse. It is {{ now }}. Tickets can be returned until {{ cutoff }} minutes before the film. Booking fees are never refunded.
  turns:
    - call: orders_today {}
      result: '{{ dump(shuffled([dict(film=film, starts=show, screen=sc, tickets=n, each=each, booking_fee=fee, popcorn=snack, paid_by=pay), dict(film=film_b, starts=show_b, screen=sc_b, tickets=2, paid_by=pay_b)])) }}'
    - user: Please return {{ k }} of my tickets for {{ film }}. Keep the popcorn.
    - call: 'return_tickets {"film": "{{ film }}", "qty": {{ k }}}'
      result: '{{ dump(dict(refunded=k * each, to=pay, remaining=n - k) if ok else dict(error="RETURN_WINDOW_CLOSED")) }}'
  says:
    - You're {{ either(ok, "still within", "past") }} the time limit for returning tickets for {{ film }}.
    - '{{ either(ok, "I''ve processed", "I couldn''t process") }} the return.'
    - You now hold [[{{ spelt(n - k if ok else n) }}|{{ spelt(n if ok else n - k) }}]] tickets for {{ film }}.
    - '{% if ok %}Your refund is $[[{{ k * each }}|{{ n * each }}|{{ k * each + fee }}]].{% else %}I''m sorry, but [[no money is coming back|${{ k * each }} is coming back]] for the tickets you wanted to return.{% endif %}'
    - '{% if ok %}The refund is going to your [[{{ pay }}|{{ pay_b }}]].{% else %}The return was rejected because [[the film starts too soon|S:the return window has closed|the film has already begun]].{% endif %}'
    - Each seat for {{ film }} cost $[[{{ each }}|{{ snack }}|{{ n * each }}]].
    - The $[[{{ fee }}|{{ snack }}|{{ each }}]] booking fee isn't refundable.
    - Your popcorn order, at $[[{{ snack }}|{{ fee }}|{{ each }}]], is untouched.
    - '{{ film }} begins at [[{{ show }}|{{ now }}|{{ show_b }}]] on screen [[{{ sc }}|{{ sc_b }}]].'
    - You paid for {{ film_b }} with your [[{{ pay_b }}|{{ pay }}]].
    - Your booking for {{ film_b }} [[is unaffected|S:still has two tickets|has been refunded]].
    - You originally bought [[{{ spelt(n) }}|{{ spelt(n - k) }}]] seats for {{ film }}.
    - You asked to give back [[{{ spelt(k) }}|{{ spelt(n) }}]] of the tickets.
    - Returns shut [[{{ cutoff }} minutes before|{{ cutoff }} minutes after]] the start time.
    - The later of your two films is [[{{ film_b }}|{{ film }}]].
    - <<Enjoy the show!>>

- id: travel-escape-room-slots
  let: |
    r1, r2, r3 = some(3, "The Vault", "Deep Station", "Curio Shop", "Last Tram", "Mirror Maze")
    rows = table(name=[r1, r2, r3], lo=shuffled([2, 3, 4]), hi=shuffled([5, 6, 8]), level=shuffled([2, 3, 5]), pp=numbers(3, 19, 38), sat=times(3, 10, 20), sun=times(3, 10, 20), stairs=shuffled([true, false, chance()]), full=shuffled(["sat", "sun", pick("sat", "sun")]))
    a, b, c = shuffled(rows)
    n = pick(2, 3, 6, 7)
    hard = rows|sort(attribute="level")
    flat = rows|rejectattr("stairs")|list
    steps = rows|selectattr("stairs")|list
    on_sat = rows|selectattr("full", "eq", "sun")|list
    on_sun = rows|selectattr("full", "eq", "sat")|list
  prompt: You book games at Latchkey Escapes. Difficulty runs from 1 (easy) to 5.
  turns:
    - user: '{{ n }} players this weekend. One of us uses a wheelchair.'
    - call: games {}
      result: |
        {% for r in rows %}{{ r.name }} - {{ r.lo }} to {{ r.hi }} players, difficulty {{ r.level }}, ${{ r.pp }} per player, {{ "stairs only" if r.stairs else "step-free" }}. Sat: {{ "sold out" if r.full == "sat" else r.sat }}. Sun: {{ "sold out" if r.full == "sun" else r.sun }}.
        {% endfor %}
  says:
    - <<Sounds like a fun weekend!>>
    - A team of {{ n }} {{ either(a.lo <= n <= a.hi, "is", "isn't") }} an allowed size for {{ a.name }}.
    - '{{ b.name }} takes at most [[{{ b.hi }}|{{ b.lo }}|{{ a.hi }}]] players.'
    - '{{ c.name }} needs a minimum of [[{{ c.lo }}|{{ c.hi }}|{{ b.lo }}]] people.'
    - The toughest game is [[{{ hard[-1].name }}|{{ hard[0].name }}|{{ hard[1].name }}]].
    - For beginners, [[{{ hard[0].name }}|{{ hard[-1].name }}]] is the gentlest.
    - '{{ a.name }} {{ either(a.stairs, "can''t", "can") }} be reached by wheelchair.'
    - Your friend could get into [[{{ flat[0].name }}|{{ steps[0].name }}]] without using any stairs.
    - '{{ b.name }} is only available on {{ either(b.full == "sun", "Saturday", "Sunday") }}.'
    - Sorry, {{ c.name }} is fully booked on {{ either(c.full == "sat", "Saturday", "Sunday") }}.
    - On Saturday, {{ on_sat[0].name }} has a slot at [[{{ on_sat[0].sat }}|{{ on_sun[0].sun }}]].
    - For Sunday I can see an opening in [[{{ on_sun[0].name }}|{{ on_sat[0].name }}]].
    - At ${{ a.pp }} a player, the bill for {{ n }} in {{ a.name }} would be $[[{{ n * a.pp }}|{{ a.pp }}|{{ n * b.pp }}]].
    - '{{ b.name }} is {{ either(b.pp < c.pp, "cheaper", "pricier") }} per person than {{ c.name }}.'
    - '{{ either(on_sat|length == 2, "Two games have", "Only one game has") }} space on Saturday.'
    - '[[None|One|Each]] of the games has openings on both days.'
    - |
      Prices per player:
      - **{{ r1 }}:** $[[{{ rows[0].pp }}|{{ rows[1].pp }}]]
      - **{{ r2 }}:** $[[{{ rows[1].pp }}|{{ rows[2].pp }}]]
      - **{{ r3 }}:** $[[{{ rows[2].pp }}|{{ rows[0].pp }}]]

- id: travel-banquet-quote-versions
  let: |
    h1, h2 = some(2, "Orangery", "Long Gallery", "Boathouse", "Tithe Barn")
    g1, g2 = numbers(2, 40, 130, 10)
    m1, m2 = numbers(2, 45, 95, 5)
    f1, f2 = numbers(2, 600, 1900, 100)
    s1, s2 = some(2, "buffet", "plated dinner", "barbecue")
    q1 = g1 * m1 + f1
    q2 = g2 * m2 + f2 + 35
    i1 = today - number(20, 35)
    i2 = today - number(3, 10)
    event = today + number(90, 200)
    hold = today + number(4, 14)
    signed = chance()
    me, planner = people(2)
    x1, x2, x3 = some(3, "dance floor", "flowers", "sound system", "cloakroom")
  prompt: Events office of Penhallow Manor. The latest quote replaces earlier ones. A date is only secured once the quote is signed.
  turns:
    - user: '{{ me }} here. Where are we with the party on {{ event }}?'
    - call: quotes {}
      result: |
        v1 ({{ i1 }}): {{ h1 }}, hire ${{ f1 }}; {{ g1 }} guests, {{ s1 }} ${{ m1 }} pp; includes {{ x1 }}, {{ x2 }}; total ${{ q1 }}
        v2 ({{ i2 }}): {{ h2 }}, hire ${{ f2 }}; {{ g2 }} guests, {{ s2 }} ${{ m2 }} pp; includes {{ x1 }}, {{ x3 }}; cleaning $35; total ${{ q2 }}
        Prepared by {{ planner }}. v2 {{ "signed by " ~ me if signed else "unsigned" }}; deposit due {{ hold }}.
  says:
    - Your current quote comes to $[[{{ q2 }}|{{ q1 }}|{{ g2 * m2 }}]].
    - The party is now planned for the [[{{ h2 }}|{{ h1 }}]].
    - The guest count went {{ either(g2 > g1, "up", "down") }} in the revision.
    - We changed the numbers [[from {{ g1 }} to {{ g2 }}|from {{ g2 }} to {{ g1 }}]].
    - Catering in the latest version is a [[{{ s2 }}|{{ s1 }}]] at $[[{{ m2 }}|{{ m1 }}|{{ f2 }}]] per guest.
    - The first quote had the room hire at $[[{{ f1 }}|{{ f2 }}|{{ q1 }}]].
    - The new total is {{ either(q2 > q1, "higher", "lower") }} than the one you had before.
    - The revised quote no longer includes the [[{{ x2 }}|{{ x1 }}|{{ x3 }}]].
    - The second version adds the [[{{ x3 }}|{{ x2 }}|{{ x1 }}]].
    - Both versions cover the [[{{ x1 }}|{{ x2 }}|{{ x3 }}]].
    - The latest quote was issued on [[{{ i2 }}|{{ i1 }}|{{ hold }}]].
    - Your date {{ either(signed, "is secured, as you've signed", "isn't secured until you sign") }}.
    - The deposit has to be with us by [[{{ hold }}|{{ event }}|{{ i2 }}]].
    - '[[{{ planner }}|{{ me }}]] drew up the figures.'
    - Hiring the {{ h2 }} costs {{ either(f2 > f1, "more", "less") }} than the {{ h1 }}.
    - |
      Current quote:
      - **Room:** [[{{ h2 }}|{{ h1 }}]], $[[{{ f2 }}|{{ f1 }}]]
      - **Guests:** [[{{ g2 }}|{{ g1 }}]]
      - **Food per head:** $[[{{ m2 }}|{{ m1 }}]]
      - **Total:** $[[{{ q2 }}|{{ q1 }}]]
    - <<Would a call help to go over it?>>
