- id: van-hire-change
  let: |
    me, second, saved = people(3)
    ref, other_ref = codes(2, "??####")
    pickup_city, return_city, other_city = cities(3)
    size, other_size, third_size = some(3, "small van", "long van", "box truck", "minibus")
    tier, tier_b, tier_c = some(3, "Basic", "Plus", "Fleet")
    miles = dict(Basic=100, Plus=pick(150, 200), Fleet=pick(250, 300))
    booked = today - number(1, 25)
    start, other_start = days(2, 1, 20)
    length = number(2, 6)
    notice = pick(3, 7, 10)
    rate, other_rate = numbers(2, 45, 140)
    paid_card, other_card = codes(2, "####")
    covered = chance()
    outcome = pick("done", "failed", "not tried")
  prompt: |
    You are the desk agent of Haulwell van hire. Today is {{ today }}.
    Miles included per day:
    - Basic members: {{ miles.Basic }}
    - Plus members: {{ miles.Plus }}
    - Fleet members: {{ miles.Fleet }}
    A hire can be cancelled free of charge if it starts more than {{ notice }} days from now or has damage cover.
  turns:
    - call: 'get_member {"email": "{{ me.email }}"}'
      result: '{{ dump(dict(name=me, level=tier, cards=shuffled([paid_card, other_card]), saved_drivers=[saved], hires=shuffled([ref, other_ref]))) }}'
    - call: 'get_hire {"ref": "{{ other_ref }}"}'
      result: '{{ dump(dict(ref=other_ref, vehicle=other_size, pickup=other_city, starts=other_start, daily_rate=other_rate)) }}'
    - call: 'get_hire {"ref": "{{ ref }}"}'
      result: '{{ dump(dict(ref=ref, vehicle=size, pickup=pickup_city, dropoff=return_city, starts=start, ends=start + length, created=booked, daily_rate=rate, drivers=[me, second], damage_cover=covered, paid_with=paid_card)) }}'
    - user: Please switch {{ ref }} to a {{ third_size }}, and put any difference on my card ending {{ other_card }}.
    - when: outcome != "not tried"
      call: 'change_vehicle {"ref": "{{ ref }}", "vehicle": "{{ third_size }}"}'
      result: '{{ "Updated." if outcome == "done" else "Error: none left at that branch" }}'
  says:
    - <<Thanks for waiting, {{ me.first }}.>>
    - You made booking {{ ref }} on [[{{ booked }}|{{ start }}|{{ other_start }}]].
    - That hire goes [[from {{ pickup_city }} to {{ return_city }}|from {{ return_city }} to {{ pickup_city }}|from {{ other_city }} to {{ return_city }}]].
    - The vehicle is due back on [[{{ start + length }}|{{ start }}]].
    - The other named driver on {{ ref }} is [[{{ second }}|{{ saved }}]].
    - Your original payment came from the card ending in [[{{ paid_card }}|{{ other_card }}]].
    - Your other hire is a [[{{ other_size }}|{{ size }}]] at $[[{{ other_rate }}|{{ rate }}]] a day.
    - As a {{ tier }} member, you can drive [[{{ miles[tier] }}|{{ miles[tier_b] }}|{{ miles[tier_c] }}]] miles a day at no extra cost.
    - Your membership includes [[{{ miles[tier] }}|{{ miles[tier_b] }}]] miles for each day.
    - '{{ ref }} {{ either(covered, "has", "was booked without") }} damage cover.'
    - 'You {{ either(covered or start - today > notice, "can still", "can no longer") }} cancel {{ ref }} for free.'
    - '{{ other_ref }} starts {{ either(other_start < start, "before", "after") if other_start != start else "the same day as" }} this one.'
    - '{{ either(outcome == "done", "I''ve moved you to", "You are not yet booked into") }} the {{ third_size }}[[|N: and added a free tank of fuel]].'
    - '{% if outcome == "failed" %}The change did not go through, because [[the branch has none left|S:that vehicle is sold out there|your card was declined]].{% endif %}'
    - '{% if outcome != "done" %}For now you keep the [[{{ size }}|{{ third_size }}|{{ other_size }}]].{% endif %}'
    - |
      Here is hire {{ ref }}:
      - **Collect in:** [[{{ pickup_city }}|{{ return_city }}|{{ other_city }}]]
      - **First day:** [[{{ start }}|{{ booked }}]]
      - **Card for any difference:** ending in [[{{ other_card }}|{{ paid_card }}]]
    - Would you like to change your [[{{ other_city }}|{{ return_city }}]] pickup as well?
    - <<Let me know how you would like to go on.>>

- id: meeting-rooms-search
  let: |
    rooms = table(name=some(4, "Aspen", "Birch", "Cove", "Delta", "Ember", "Fjord"), seats=numbers(4, 4, 20, 2), hourly=numbers(4, 15, 90, 5), free_from=times(4), video=shuffled([true, false, chance(), chance()]))
    a, b, c, d = shuffled(rooms)
    by_price = rooms|sort(attribute="hourly")
    by_size = rooms|sort(attribute="seats")
    with_video = rooms|selectattr("video")|list
    without = rooms|rejectattr("video")|list
    group = number(5, 15, 2)
    hours = number(2, 4)
  prompt: You book meeting rooms at a shared office.
  turns:
    - user: I need a room for {{ group }} people, for {{ hours }} hours.
    - call: 'search_rooms {"date": "{{ today }}"}'
      result: '{{ dump(rooms) }}'
  says:
    - The cheapest room is [[{{ by_price[0].name }}|{{ by_price[1].name }}|{{ by_price[-1].name }}]].
    - '[[{{ by_size[-1].name }}|{{ by_size[-2].name }}]] is the largest.'
    - '{{ a.name }} opens up at [[{{ a.free_from }}|{{ b.free_from }}]] and holds [[{{ a.seats }}|{{ c.seats }}]] people.'
    - '{{ b.name }} {{ either(b.seats >= group, "would fit", "is too small for") }} your group of {{ group }}.'
    - '{{ c.name }} costs {{ either(c.hourly > d.hourly, "more", "less") }} than {{ d.name }}.'
    - For {{ hours }} hours, {{ d.name }} comes to $[[{{ hours * d.hourly }}|{{ hours * a.hourly }}|{{ d.hourly }}]].
    - You could hold a video call in [[{{ with_video[0].name }}|{{ without[0].name }}]].
    - '{{ with_video[0].name }} is {{ either(with_video|length == 1, "the only room", "one of the rooms") }} with video.'
    - '[[{{ spelt(without|length)|capitalize }}|{{ spelt(without|length + 1)|capitalize }}]] of the rooms {{ "lacks" if without|length == 1 else "lack" }} video equipment.'
    - '{% if by_size[-1].seats > group %}[[At least one|None]] of them is big enough for you.{% endif %}'
    - You asked for [[{{ hours }} hours for {{ group }} people|{{ hours + 1 }} hours for {{ group }} people]].
    - <<Which one shall I reserve?>>
