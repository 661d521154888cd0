- id: support-roaming-account-or-handset
  let: |
    me, partner = people(2)
    mine, theirs = codes(2, "555-####")
    here, earlier, later = some(3, "Portugal", "Japan", "Chile", "Kenya", "Norway", "Vietnam")
    fee, earlier_fee, later_fee = numbers(3, 4, 16)
    was_allowed = chance(0.35)
    enabled = not was_allowed and chance(0.6)
    allowed = was_allowed or enabled
    partner_allowed = chance()
    first = pick("on", "off")
    last = pick("on", "on", "off")
    works = allowed and last == "on"
  prompt: |
    You are a care agent at Larkline Mobile. Data works abroad only if roaming is allowed on the line (we set this) and Data Roaming is on in the phone (the customer sets this).
    Daily fees: {{ shuffled([here ~ " $" ~ fee, earlier ~ " $" ~ earlier_fee, later ~ " $" ~ later_fee])|join(", ") }}.
  turns:
    - user: This is {{ me }}. I left {{ earlier }} yesterday and have no data here in {{ here }}. Next week I go on to {{ later }}. Data Roaming shows {{ first }} in my settings.
    - call: get_lines {}
      result: '{{ dump(shuffled(table(line=[mine, theirs], holder=[me, partner], roaming_allowed=[was_allowed, partner_allowed]))) }}'
    - when: enabled
      call: 'allow_roaming {"line": "{{ mine }}"}'
      result: Done.
    - user: '{{ "I left the Data Roaming switch alone, so it is still " ~ last if first == last else "I have just flipped the Data Roaming switch, so it is " ~ last ~ " now" }}.'
  says:
    - <<Sorry about the trouble on your trip, {{ me.first }}.>>
    - When I first looked, roaming was {{ either(was_allowed, "already permitted", "blocked") }} on your line.
    - On our side, {{ mine }} {{ either(allowed, "is cleared", "is not cleared") }} for use abroad at the moment.
    - Going by your last message, the roaming switch on the handset is {{ either(last == "on", "on", "off") }}.
    - At the start of this chat you had Data Roaming turned {{ either(first == "on", "on", "off") }} in the phone.
    - '{{ either(enabled, "I''ve changed", "I haven''t changed") }} the roaming setting on your line.'
    - '{% if enabled %}[[I enabled roaming for|S:I''ve opened up roaming on|You enabled roaming for]] line [[{{ mine }}|{{ theirs }}]].{% endif %}'
    - '{% if first != last %}[[You turned|I remotely turned]] the phone''s Data Roaming switch {{ last }}.{% endif %}'
    - With the line and the phone set as they are now, data {{ either(works, "should work", "won't work") }} in {{ here }}.
    - '{% if allowed != (last == "on") %}What is most likely still blocking you is {{ either(allowed, "the switch on your phone", "the setting on your account") }}.{% endif %}'
    - '{{ partner.first }}''s line {{ either(partner_allowed, "has roaming enabled", "isn''t set up for roaming") }}.'
    - The number [[{{ theirs }}|{{ mine }}]] belongs to {{ partner }}.
    - Using data where you are now costs $[[{{ fee }}|{{ earlier_fee }}|{{ later_fee }}]] a day.
    - Once you reach [[{{ later }}|{{ earlier }}]] next week, the daily charge will be {{ either(later_fee > fee, "higher", "lower") }} than in {{ here }}.
    - I understand that you lost data after travelling [[from {{ earlier }} to {{ here }}|from {{ here }} to {{ earlier }}|from {{ later }} to {{ here }}]].
    - |
      Here is where things stand:
      - **Your line:** [[{{ mine }}|{{ theirs }}]]
      - **Roaming on the account:** {{ either(allowed, "enabled", "disabled") }}
      - **Roaming on the device:** {{ either(last == "on", "enabled", "disabled") }}
      - **Current country:** [[{{ here }}|{{ earlier }}|{{ later }}]]
    - <<Please open a web page and tell me what happens.>>

- id: support-family-data-caps
  let: |
    a, b, c = people(3)
    caps = some(3, 10, 15, 20, 30, 40)
    overs = shuffled([true, false, chance()])
    gaps = some(3, 1.2, 2.4, 3.3, 4.1, 1.9)
    used = [(caps[0] + gaps[0] * (1 if overs[0] else -1))|round(1), (caps[1] + gaps[1] * (1 if overs[1] else -1))|round(1), (caps[2] + gaps[2] * (1 if overs[2] else -1))|round(1)]
    plans = some(3, "Sprout", "Branch", "Canopy", "Grove")
    rows = table(who=[a.first, b.first, c.first], plan=plans, used=used, cap=caps, over=overs)
    heavy = rows|sort(attribute="used")
    n_over = overs|select|list|length
    slows = chance()
    per_gb = number(5, 9)
    began = today - number(12, 24)
    resets = began + 30
    due = resets + number(5, 12)
    alerts = chance()
  prompt: |
    You look after family accounts at Fernwave. Each line has its own allowance; data is not shared. {{ "A line past its allowance is slowed until the cycle resets, and is never charged extra." if slows else "A line past its allowance keeps full speed and pays $" ~ per_gb ~ " for each extra GB." }}{{ " We text the account holder when a line nears its limit." if alerts else "" }}
  turns:
    - user: I'm {{ a.first }}, the account holder. {{ b.first }} thinks {{ c.first }} has used the most data of us all. How are we doing this month?
    - call: usage_report {}
      result: |
        Usage for all three lines on the account, as of {{ today }}
        cycle_start={{ began }} cycle_reset={{ resets }} payment_due={{ due }}
        user,plan,used_gb,limit_gb
        {% for r in shuffled(rows) %}{{ r.who }},{{ r.plan }},{{ r.used }},{{ r.cap }}
        {% endfor %}
  says:
    - <<Let me take you through the lines one by one.>>
    - You have gone through [[{{ used[0] }} GB of your {{ caps[0] }} GB|{{ caps[0] }} GB of your {{ used[0] }} GB|{{ used[1] }} GB of your {{ caps[0] }} GB]].
    - Your own line is {{ either(overs[0], "over", "still under") }} its limit.
    - '{{ b.first }} {{ either(overs[1], "has run out of", "still has some") }} included data for this cycle.'
    - At {{ used[2] }} GB, {{ c.first }} {{ either(overs[2], "has exceeded", "is within") }} the {{ caps[2] }} GB allowance.
    - '{{ c.first }}''s plan comes with [[{{ caps[2] }}|{{ caps[0] }}|{{ caps[1] }}]] GB a month.'
    - '{{ b.first }} is on [[{{ plans[1] }}|{{ plans[0] }}|{{ plans[2] }}]].'
    - The heaviest user so far is [[{{ heavy[-1].who }}|{{ heavy[0].who }}|{{ heavy[1].who }}]].
    - '{{ either(n_over == 1, "Only one of the three lines is", "Two of the three lines are") }} past the cap.'
    - Everyone's allowance starts afresh on [[{{ resets }}|{{ due }}|{{ began }}]].
    - These figures count usage since [[{{ began }}|{{ resets }}]].
    - Going over the limit means {{ either(slows, "slower speeds rather than extra fees", "extra fees rather than slower speeds") }}.
    - '{% if slows %}{{ b.first }}''s connection {{ either(overs[1], "is probably being", "should not be") }} throttled right now, given the usage on that line.{% else %}As things stand, {{ b.first }}''s line {{ either(overs[1], "will", "will not") }} incur an overage charge.{% endif %}'
    - Each line is counted separately{% if alerts %}[[, and you get a text when one is close to its cap|S:]]{% else %}[[|N:, and you get a text when one is close to its cap]]{% endif %}.
    - '{{ b.first }} has used {{ either(used[1] > used[0], "more", "less") }} than you have.'
    - |
      | Line | Used | Allowance |
      |---|---|---|
      | {{ a.first }} | [[{{ used[0] }}|{{ used[2] }}]] GB | {{ caps[0] }} GB |
      | {{ b.first }} | {{ used[1] }} GB | [[{{ caps[1] }}|{{ caps[2] }}]] GB |
      | {{ c.first }} | [[{{ used[2] }}|{{ caps[2] }}]] GB | {{ caps[2] }} GB |
    - Your payment isn't due until [[{{ due }}|{{ resets }}]].
    - <<Would you like to look at other plans?>>

- id: support-suspended-line-overdue-bill
  let: |
    line = codes(1, "555-####")[0]
    old, late, new = codes(3, "B####")
    old_amt, late_amt, new_amt = prices(3, 35, 140)
    late_due = today - number(12, 26)
    old_due = late_due - 30
    new_due = late_due + 30
    cut = late_due + number(4, 9)
    ended = chance()
    ends = today - number(2, 8) if ended else today + number(40, 200)
    paid = chance(0.6)
    resumed = paid and not ended and chance(0.75)
    card, other_card = codes(2, "####")
  prompt: 'Today is {{ today }}. Ombrel Cell policy: a suspended line may be resumed once its overdue bill is paid, unless its contract has ended, in which case it must be renewed first.'
  turns:
    - user: My phone says No Service. I'm sure I paid everything.
    - call: get_line {}
      result: '{{ dump(dict(number=line, status="Suspended", suspendedOn=cut, contractEnd=ends)) }}'
    - call: get_bills {}
      result: |
        {% for r in shuffled([[old, old_amt, old_due, "Paid"], [late, late_amt, late_due, "Overdue"], [new, new_amt, new_due, "Issued"]]) %}{{ r[0] }} ${{ r[1] }} due {{ r[2] }} {{ r[3] }}
        {% endfor %}
    - user: Use my card ending {{ other_card }}. No, wait, take the one ending {{ card }}.
    - call: 'pay_bill {"bill": "{{ late }}", "card": "{{ card }}"}'
      result: '{{ "Payment accepted" if paid else "Declined by issuer" }}'
    - when: resumed
      call: resume_line {}
      result: status=Active
  says:
    - Your service was cut off on [[{{ cut }}|{{ late_due }}|{{ ends }}]].
    - The bill that fell into arrears is [[{{ late }}|{{ old }}|{{ new }}]], for $[[{{ late_amt }}|{{ new_amt }}|{{ old_amt }}]].
    - Bill {{ late }} should have been settled by [[{{ late_due }}|{{ cut }}|{{ new_due }}]].
    - You had already paid the $[[{{ old_amt }}|{{ late_amt }}|{{ new_amt }}]] bill before we spoke.
    - Your payment of ${{ late_amt }} {{ either(paid, "went through", "did not go through") }}.
    - I ran the payment on the card ending in [[{{ card }}|{{ other_card }}]], as you asked.
    - You {{ either(paid, "no longer have", "still have") }} an overdue balance.
    - Your contract {{ either(ended, "has already run out", "is still running") }}.
    - The last day of your contract is listed as [[{{ ends }}|{{ new_due }}|{{ cut }}]].
    - Line {{ line }} is {{ either(resumed, "active again", "still suspended") }}.
    - '{{ either(resumed, "I''ve lifted", "I have not lifted") }} the suspension[[|N: and waived the late fee]].'
    - '{% if paid == ended %}I''m sorry, but I can''t restore the line yet, because {{ either(ended, "the contract has expired", "the overdue bill is unpaid") }}.{% endif %}'
    - You {{ either(ended, "will need to", "don't need to") }} renew before the line can be used again.
    - Your newest bill, {{ new }}, [[isn't due until {{ new_due }}|isn't due until {{ ends }}|is overdue as well|has been paid too]].
    - The No Service message most likely appeared because [[the line was suspended|S:of the suspension on your line|N:your SIM card is damaged]].
    - |
      Your bills as of now:
      1. {{ old }}: $[[{{ old_amt }}|{{ new_amt }}]], paid
      2. {{ late }}: ${{ late_amt }}, {{ either(paid, "paid today", "still outstanding") }}
      3. {{ new }}: $[[{{ new_amt }}|{{ late_amt }}]], not yet due
    - <<I know how disruptive this is.>>
    - <<Please restart your phone and tell me what the status bar shows.>>

- id: support-status-bar-over-turns
  let: |
    steps = shuffled(["reseat the SIM", "reset the APN", "restart the phone"])
    past = {"reseat the SIM": "reseated the SIM", "reset the APN": "reset the APN", "restart the phone": "restarted the phone"}
    n = number(1, 2)
    bars1, bars2 = numbers(2, 2, 5)
    net1, net2 = some(2, "3G", "4G", "5G")
    bat1, bat2 = numbers(2, 20, 90)|sort(reverse=true)
    wifi1, wifi2, data2, calls, texts = [chance(), chance(), chance(), chance(), chance()]
  prompt: |
    You troubleshoot phones for Quillon Wireless. You cannot see or operate the handset, so rely on what the customer reports. If calls or texts fail once Airplane Mode is off, the customer should try these in order: 1) {{ steps[0] }}, 2) {{ steps[1] }}, 3) {{ steps[2] }}.
  turns:
    - user: Nothing works. The status bar has a little plane, Wi-Fi {{ "on" if wifi1 else "off" }}, battery {{ bat1 }}%.
    - user: I switched Airplane Mode off. It shows {{ bars1 }} bars and {{ net1 }}, but I can't call or text.
    - user: I {{ past[steps[0]] }}{{ " and then " ~ past[steps[1]] if n == 2 else "" }}, nothing else. Now it reads {{ bars2 }} bars, {{ net2 }}, mobile data {{ "on" if data2 else "off" }}, Wi-Fi {{ "on" if wifi2 else "off" }}, battery {{ bat2 }}%.
    - user: I tested again. A call {{ "connected" if calls else "failed" }}, and a text {{ "was delivered" if texts else "bounced" }}.
  says:
    - <<Thanks, that's just the detail I needed.>>
    - Airplane Mode [[was on at first and is now off|S:is no longer on|was off at first and is now on|is still on]].
    - '[[You took|I took]] the phone out of Airplane Mode.'
    - Your phone now has [[{{ bars2 }}|{{ bars1 }}]] bars on [[{{ net2 }}|{{ net1 }}]].
    - Straight after you left flight mode, it picked up a [[{{ net1 }}|{{ net2 }}]] signal.
    - Reception has {{ either(bars2 > bars1, "improved", "weakened") }} since you {{ past[steps[0]] }}.
    - The network indicator went [[from {{ net1 }} to {{ net2 }}|from {{ net2 }} to {{ net1 }}]].
    - Mobile data is currently {{ either(data2, "enabled", "disabled") }}, according to your status bar.
    - Wi-Fi is {{ either(wifi2, "on", "off") }} at the moment.
    - You have [[{{ bat2 }}|{{ bat1 }}]]% battery left.
    - Calling {{ either(calls, "is working again", "is still not working") }}.
    - Your test message {{ either(texts, "got through", "didn't get through") }}.
    - '{{ either(calls and texts, "Both calls and texts are fixed", "At least one of the two problems remains") }}.'
    - You {{ either(n == 2, "have already", "haven't yet") }} {{ past[steps[1]] }}.
    - '{% if not (calls and texts) %}The next step in our guide is to [[{{ steps[n] }}|{{ steps[0] }}|{{ steps[3 - n] }}]].{% endif %}'
    - The first thing you tried after turning off Airplane Mode was to [[{{ steps[0] }}|{{ steps[1] }}|{{ steps[2] }}]].
    - |
      To recap:
      - **Airplane Mode:** [[off|on]]
      - **Signal:** [[{{ bars2 }}|{{ bars1 }}]] bars
      - **Calls:** {{ either(calls, "working", "failing") }}
      - **Texts:** {{ either(texts, "working", "failing") }}
    - <<Try standing near a window and look at the top of the screen again.>>

- id: support-picture-messages
  let: |
    p1, p2, p3 = shuffled(["SMS", "Storage", "Camera"])
    needed = p1
    has_perm = chance()
    wfc1 = chance()
    wfc2 = chance(0.3) and wfc1
    url_ok = chance(0.65)
    url, wrong_url = some(2, "mms.tavi.example", "pic.tavi.example", "media.tavi.example")
    limit, size = numbers(2, 300, 1500, 100)
    friend, sister = people(2)
    provisioned = chance()
    faults = [not has_perm, wfc2, not url_ok, size > limit]|select|list|length
  prompt: |
    Tavi Mobile guide to picture messages (MMS). Sending needs all of these:
    - Wi-Fi Calling off
    - the {{ needed }} permission for the messaging app (other permissions don't matter)
    - MMSC address {{ url }}
    - a file under {{ limit }} KB
    Plain texts need none of them. Only the customer can change settings on the phone. Agents can check the line or refresh its provisioning, which leaves the phone's settings as they are.
  turns:
    - user: A {{ size }} KB photo to {{ friend.first }} won't send, though a plain text to {{ sister.first }} went fine. Wi-Fi Calling is {{ "on" if wfc1 else "off" }}.
    - call: '{{ "refresh_mms_provisioning" if provisioned else "check_line_status" }} {}'
      result: '{{ "Provisioning refreshed" if provisioned else "Line active" }}'
    - user: The app has only two permissions, {{ shuffled([p1, p2] if has_perm else [p2, p3]) }}. MMSC says {{ url if url_ok else wrong_url }}.
    - when: wfc1
      user: '{{ "I need Wi-Fi Calling for work, so I''m keeping it as it is." if wfc2 else "I''ve now turned Wi-Fi Calling off." }}'
  says:
    - The photo you couldn't send was meant for [[{{ friend.first }}|{{ sister.first }}]].
    - Since your text reached [[{{ sister.first }}|{{ friend.first }}]], ordinary messaging seems to be fine.
    - Your picture is [[{{ size }}|{{ limit }}]] KB.
    - The file is {{ either(size > limit, "too big", "small enough") }} to go as a picture message.
    - Our network's ceiling for attachments is [[{{ limit }}|{{ size }}]] KB.
    - Wi-Fi Calling is {{ either(wfc2, "on, which gets in the way of MMS", "off, as it should be for MMS") }}.
    - '{% if wfc1 %}You {{ either(wfc2, "chose to keep Wi-Fi Calling enabled", "disabled Wi-Fi Calling yourself") }}.{% endif %}'
    - Your messaging app {{ either(has_perm, "already has", "is missing") }} the permission that MMS depends on.
    - The permission that matters here is [[{{ p1 }}|{{ p2 }}|{{ p3 }}]].
    - From your list, the app has not been granted [[{{ p3 if has_perm else p1 }}|{{ p2 }}|{{ p1 if has_perm else p3 }}]] access.
    - The MMSC address on your phone {{ either(url_ok, "matches ours", "is not the right one") }}.
    - '{% if not url_ok %}The MMSC entry needs to change [[from {{ wrong_url }} to {{ url }}|from {{ url }} to {{ wrong_url }}]].{% endif %}'
    - On my end, I {{ either(provisioned, "refreshed your MMS provisioning", "checked that your line is active") }}.
    - '{% if has_perm != (size < limit) %}One likely reason for the failure is {{ either(has_perm, "the size of the photo", "a missing app permission") }}.{% endif %}'
    - '{{ either(faults > 1, "More than one", "No more than one") }} of the four requirements is unmet right now.'
    - |
      Checklist so far:
      - **Wi-Fi Calling:** {{ either(wfc2, "needs turning off", "OK") }}
      - **{{ p1 }} permission:** {{ either(has_perm, "granted", "not granted") }}
      - **MMSC address:** {{ either(url_ok, "correct", "incorrect") }}
      - **File size:** {{ either(size < limit, "within the limit", "over the limit") }}
    - <<Open Settings, tap Apps, and choose your messaging app.>>
    - <<When you're ready, give the photo another try.>>

- id: support-slow-data-speed-tests
  let: |
    fix, dud, untouched = shuffled(["Data Saver", "the VPN", "Battery Saver"])
    s1 = number(2, 6)
    gain = number(14, 78, 4)
    fix_first = chance()
    s2 = gain if fix_first else s1 + 1
    s3 = gain + 1 if fix_first else gain
    up = number(8, 12)
    ping = number(81, 140)
    good = pick(37, 41, 45, 49)
    ok = s3 > good
    first, second = [fix, dud] if fix_first else [dud, fix]
    still = chance()
    cap = number(150, 300, 50)
    busy = chance()
    then, other_then = some(2, "open a network ticket", "send a new SIM")
  prompt: You handle slow-data complaints at Brisa Telecom. A download of {{ good }} Mbps or more counts as resolved. If it stays lower after two changes, {{ then }}. If there is no signal at all, {{ other_then }}.
  turns:
    - user: The signal is full but my speed test gives just {{ s1 }} Mbps down. {{ untouched[0]|upper }}{{ untouched[1:] }} is {{ "on" if still else "off" }}. I have {{ shuffled([fix, dud]) }} running.
    - call: cell_status {}
      result: '{{ dump(dict(tower_congested=busy, plan_max_mbps=cap)) }}'
    - user: I turned off {{ first }} and got {{ s2 }} Mbps.
    - user: Then I turned off {{ second }} too. The result is {{ s3 }} Mbps down, {{ up }} up, ping {{ ping }} ms. I haven't touched anything else.
  says:
    - <<Thank you for running all those tests.>>
    - Your download speed has gone [[from {{ s1 }} to {{ s3 }}|from {{ s3 }} to {{ s1 }}|from {{ s1 }} to {{ cap }}]] Mbps.
    - The latest test shows [[{{ s3 }}|{{ s2 }}|{{ up }}]] Mbps for downloads.
    - Uploads are running at [[{{ up }}|{{ s3 }}|{{ ping }}]] Mbps.
    - The big jump came when you switched off [[{{ fix }}|{{ dud }}|{{ untouched }}]].
    - It looks as if [[{{ fix }}|{{ dud }}]] was the main thing holding your connection back.
    - Disabling [[{{ dud }}|{{ fix }}]] made hardly any difference.
    - You disabled [[{{ first }} first and {{ second }} afterwards|{{ second }} first and {{ first }} afterwards]].
    - After switching off {{ first }}, but before your second change, you measured [[{{ s2 }}|{{ s1 }}|{{ s3 }}]] Mbps.
    - You currently have {{ untouched }} {{ either(still, "enabled", "disabled") }}.
    - Your current speed {{ either(ok, "clears", "falls short of") }} our {{ good }} Mbps benchmark.
    - By our standard, the slowdown {{ either(ok, "is now resolved", "isn't resolved yet") }}.
    - '{% if not ok %}Since two changes haven''t been enough, the next step is for me to [[{{ then }}|{{ other_then }}]].{% else %}At this speed there is [[no need|still a need]] to {{ then }}.{% endif %}'
    - I checked your local tower, and it {{ either(busy, "is overloaded", "isn't overloaded") }}.
    - Your plan tops out at [[{{ cap }}|{{ good }}|{{ s3 }}]] Mbps.
    - Both settings were changed [[by you on the phone|by me from our side]].
    - <<Run the test once more in an hour or so and compare.>>

- id: support-plan-switch-two-lines
  let: |
    work, home = codes(2, "555-####")
    plans = table(name=some(4, "Pebble", "Stone", "Boulder", "Summit", "Ridge"), gb=numbers(4, 5, 60, 5), usd=numbers(4, 18, 74, 4), hotspot=shuffled([true, false, chance(), chance()]))
    old, other, asked, final = shuffled(plans)
    cheap = plans|sort(attribute="usd")
    cycle = today + number(5, 25)
    up = final.usd > old.usd
    done = chance()
  prompt: You are Cairn Mobile's plan adviser. Today is {{ today }}. A move to a dearer plan starts the same day; a move to a cheaper plan starts with the next cycle, on {{ cycle }}.
  turns:
    - call: account {}
      result: Work line {{ work }} is on {{ old.name }}. Personal line {{ home }} is on {{ other.name }}.
    - call: plans {}
      result: |
        | plan | GB | monthly | hotspot |
        {% for p in plans %}| {{ p.name }} | {{ p.gb }} | ${{ p.usd }} | {{ "yes" if p.hotspot else "no" }} |
        {% endfor %}
    - user: Put my work line on {{ asked.name }}.
    - user: On second thought, make it {{ final.name }}. Leave the personal one alone.
    - call: '{{ "change_plan" if done else "preview_change" }} {"line": "{{ work }}", "plan": "{{ final.name }}"}'
      result: '{{ "Order placed." if done else "Eligible. Nothing submitted." }}'
  says:
    - You'd like to move the work line [[from {{ old.name }} to {{ final.name }}|from {{ old.name }} to {{ asked.name }}|from {{ other.name }} to {{ final.name }}]].
    - The change concerns [[{{ work }}|S:your work number|{{ home }}|your personal number]] only.
    - '{{ either(done, "I''ve submitted the plan change", "I''ve only previewed the plan change so far") }}.'
    - The plan you settled on costs $[[{{ final.usd }}|{{ asked.usd }}|{{ old.usd }}]] a month.
    - Compared with {{ old.name }}, you get {{ either(final.gb > old.gb, "more", "less") }} data on {{ final.name }}.
    - The switch to {{ final.name }} makes your monthly bill go {{ either(up, "up", "down") }}.
    - A move from {{ old.name }} to {{ final.name }} takes effect {{ either(up, "right away", "on " ~ said(cycle)) }}.
    - Tethering a laptop {{ either(final.hotspot, "is included in", "isn't part of") }} {{ final.name }}.
    - Your personal line stays on [[{{ other.name }}|{{ old.name }}|{{ asked.name }}]], with [[{{ other.gb }}|{{ old.gb }}|{{ final.gb }}]] GB.
    - You {{ either(other.hotspot, "can", "can't") }} use your personal line as a hotspot.
    - Our least expensive plan is [[{{ cheap[0].name }}|{{ cheap[1].name }}|{{ cheap[3].name }}]].
    - '{{ asked.name }}, which you mentioned first, would have been {{ either(asked.usd < final.usd, "cheaper", "pricier") }} than {{ final.name }}.'
    - Until now you have paid $[[{{ old.usd }}|{{ other.usd }}|{{ final.usd }}]] a month for the work line.
    - |
      Details of the plan change:
      - **Line:** [[{{ work }}|{{ home }}]]
      - **New plan:** [[{{ final.name }}|{{ asked.name }}|{{ old.name }}]]
      - **Data:** [[{{ final.gb }}|{{ asked.gb }}|{{ old.gb }}]] GB
      - **Status:** {{ either(done, "ordered", "not ordered yet") }}
    - Your next billing period opens on [[{{ cycle }}|{{ today }}]].
    - <<Do you have any questions about the plans?>>

- id: support-sim-pin-and-puk
  let: |
    pin_max = pick(3, 4, 5)
    puk_max = pick(8, 10, 12)
    owner, child = people(2)
    puk, other_puk = codes(2, "########")
    line, other_line = codes(2, "555-####")
    fee, post = numbers(2, 3, 15)
    wait = number(2, 6)
    trigger, not_trigger = some(2, "a restart", "a software update", "a flat battery")
    entered = chance(0.6)
    unlocked = entered and chance(0.6)
    left = puk_max - 1 if entered else puk_max
    signal = chance()
    keeps = chance()
  prompt: |
    Nimbo SIM help. After {{ pin_max }} wrong PINs the SIM asks for its PUK. After {{ puk_max }} wrong PUKs it is dead for good. A replacement SIM costs ${{ fee }} plus ${{ post }} postage and arrives in {{ wait }} days.{{ " The phone number carries over." if keeps else "" }}
  turns:
    - user: I'm {{ owner }}. My phone is fine, but {{ child.first }}'s wanted a PIN after {{ trigger }}. We guessed, and now it says "Enter PUK, {{ puk_max }} tries left".
    - call: list_sims {}
      result: '{{ dump(shuffled(table(user=[child.first, owner.first], msisdn=[line, other_line], puk=[puk, other_puk]))) }}'
    - user: '{{ "I typed the PUK in and chose a new PIN. The lock screen is gone, and it shows " ~ ("full signal." if signal else "no signal.") if unlocked else "I typed a code but it was rejected. It says " ~ left ~ " tries left." if entered else "I haven''t typed anything in yet." }}'
  says:
    - The SIM that got locked is the one on [[{{ line }}|{{ other_line }}]].
    - The unlock code for {{ child.first }}'s SIM is [[{{ puk }}|{{ other_puk }}]].
    - '[[{{ other_puk }}|{{ puk }}]] is the PUK of your own SIM.'
    - That PUK prompt appears once the PIN has been entered wrongly [[{{ pin_max }}|{{ puk_max }}]] times.
    - A SIM is permanently disabled after [[{{ puk_max }} incorrect PUK|{{ pin_max }} incorrect PUK|{{ pin_max }} incorrect PIN]] entries.
    - You said that the PIN request came up following [[{{ trigger }}|{{ not_trigger }}]].
    - '{{ child.first }}''s SIM is {{ either(unlocked, "unlocked now", "still locked") }}.'
    - You {{ either(entered, "have already tried", "have not yet tried") }} entering a PUK.
    - '{% if not unlocked %}There are [[{{ left }}|{{ puk_max if entered else puk_max - 1 }}|{{ pin_max }}]] attempts remaining.{% endif %}'
    - '{% if unlocked %}[[You set|I set]] a new PIN, and the phone {{ either(signal, "is back on the network", "has yet to find the network") }}.{% endif %}'
    - A new PIN {{ either(unlocked, "has been", "has not been") }} chosen for that SIM.
    - I [[looked up|S:retrieved|reset]] the PUK codes for both of your SIMs.
    - Should you ever need a new SIM, the card itself is $[[{{ fee }}|{{ post }}]] and shipping is $[[{{ post }}|{{ fee }}]].
    - A replacement takes [[{{ wait }}|{{ puk_max }}]] days to reach you.
    - We can replace a dead SIM{% if keeps %}[[, and you keep the same number|S:]]{% else %}[[|N:, and you keep the same number]]{% endif %}.
    - From what you describe, [[your own|{{ child.first }}'s]] phone was never affected.
    - <<Type any code slowly, and check each digit before you press OK.>>
    - <<Don't worry, we'll sort this out together.>>

- id: support-number-transfer
  let: |
    old_co, other_co = some(2, "Redfinch", "Altocall", "Moorcom", "Veyra")
    n1, n2, temp = codes(3, "555-####")
    a, b = people(2)
    why = some(3, "the transfer PIN is wrong", "the billing ZIP does not match", "the old account is locked")
    cs = codes(3, "P#")
    stuck_a = chance()
    stuck, moved = [a, b] if stuck_a else [b, a]
    asked = today - number(6, 12)
    finished = today - number(1, 4)
    eta = today + number(1, 4)
    again = chance()
    incoming = chance()
  prompt: |
    You track number transfers into Juniper Talk. Rejection codes:
    {% for r in shuffled(table(c=cs, w=why)) %}{{ r.c }} = {{ r.w }}
    {% endfor %}
  turns:
    - user: I'm {{ a.first }}. I was with {{ old_co }} and {{ b.first }} with {{ other_co }}. Have our numbers moved over?
    - call: port_status {}
      result: '{{ dump(shuffled([dict(name=stuck.first, number=n1, requested=asked, state="rejected", code=cs[0], temp_number=temp), dict(name=moved.first, number=n2, requested=asked, state="complete", completed=finished)])) }}'
    - user: I've rung the old carrier about the rejection and they have fixed it. On {{ n2 }}, {{ "calls come in but outgoing ones fail" if incoming else "we can dial out but nobody can ring in" }}.
    - when: again
      call: 'resubmit_port {"number": "{{ n1 }}"}'
      result: Queued, expected {{ eta }}
  says:
    - <<I've pulled up the details for you.>>
    - Your own number {{ either(stuck_a, "hasn't come across yet", "has come across") }}.
    - '{{ b.first }}''s transfer {{ either(stuck_a, "went through", "was turned down") }}.'
    - The move of [[{{ n2 }}|{{ n1 }}|{{ temp }}]] finished on [[{{ finished }}|{{ asked }}]].
    - Both requests were filed on [[{{ asked }}|{{ finished }}]].
    - The rejection came back with code [[{{ cs[0] }}|{{ cs[1] }}|{{ cs[2] }}]].
    - The reason given for refusing {{ n1 }} is that [[{{ why[0] }}|{{ why[1] }}|{{ why[2] }}]].
    - A {{ cs[1] }} code would have meant that [[{{ why[1] }}|{{ why[0] }}|{{ why[2] }}]].
    - The number that got held up is coming from {{ either(stuck_a, old_co, other_co) }}.
    - In the meantime, [[{{ stuck.first }}|{{ moved.first }}]]'s line has the stand-in number [[{{ temp }}|{{ n2 }}|{{ n1 }}]].
    - '{{ either(again, "I''ve sent", "I haven''t yet sent") }} the request for {{ n1 }} in again.'
    - '{% if again %}The second attempt should complete on [[{{ eta }}|{{ finished }}|{{ asked }}]].{% endif %}'
    - '[[You|I]] took the problem up with the previous provider.'
    - What's still wrong on {{ n2 }} is {{ either(incoming, "making", "receiving") }} calls.
    - '[[One of the two numbers has|Both numbers have|Neither number has]] been transferred so far.'
    - |
      Where the two transfers stand:
      - **{{ a.first }}'s number:** {{ either(stuck_a, n1, n2) }}
      - **{{ b.first }}'s old carrier:** [[{{ other_co }}|{{ old_co }}]]
      - **Transfer of {{ n1 }}:** {{ either(again, "resubmitted and waiting", "rejected and not resubmitted") }}
    - <<Keep your old SIM cards somewhere safe for now.>>

- id: support-data-top-up
  let: |
    kinds = some(2, "tablet", "phone", "mobile hotspot", "laptop")
    l1, l2 = codes(2, "L###")
    cap, cap2 = numbers(2, 12, 40, 4)
    used2 = cap2 - number(2, 7, 2) + 0.5
    rate, rate2 = some(2, 3, 4, 6, 7)
    most = pick(5, 7)
    amount = number(2, 4)
    wish = most + pick(1, 2, 4)
    added = chance(0.6)
    back = added and chance()
    renew = today + number(4, 15)
    billed = renew + number(3, 9)
    rolls = chance()
  prompt: You sell data top-ups for Halyard Mobile, at most {{ most }} GB at a time. Data stops when a line reaches its limit. Unused top-up data {{ "carries over" if rolls else "is lost" }} at renewal.
  turns:
    - user: My {{ kinds[0] }} went offline, while the {{ kinds[1] }} is fine. Add {{ wish }} GB.
    - call: lines {}
      result: '{{ dump(dict(renews=renew, next_bill=billed, lines=shuffled(table(id=[l1, l2], device=kinds, used_gb=[cap, used2], limit_gb=[cap, cap2], topup_per_gb=[rate, rate2])))) }}'
    - user: OK, just {{ amount }} GB then.
    - call: 'top_up {"id": "{{ l1 }}", "gb": {{ amount }}}'
      result: '{{ "Added. $" ~ amount * rate ~ " goes on the next bill." if added else "Error 503. Nothing added or charged." }}'
    - user: '{{ "Pages are loading again." if back else "Still nothing loads." }}'
  says:
    - Your [[{{ kinds[0] }}|{{ kinds[1] }}]] most likely dropped offline because its allowance ran out.
    - Line {{ l1 }} had used up all [[{{ cap }}|{{ cap2 }}]] GB of its plan.
    - The {{ kinds[1] }} is at [[{{ used2 }} of {{ cap2 }}|{{ cap }} of {{ cap2 }}|{{ used2 }} of {{ cap }}]] GB.
    - I couldn't do the [[{{ wish }}|{{ amount }}]] GB you first asked for, as a single top-up is capped at [[{{ most }}|{{ amount }}|{{ wish }}]] GB.
    - Extra data for the {{ kinds[0] }} is priced at $[[{{ rate }}|{{ rate2 }}|{{ amount * rate }}]] per gigabyte.
    - The {{ amount }} GB top-up {{ either(added, "has been applied", "failed to apply") }}.
    - '{% if added %}I''ve put [[{{ amount }}|{{ wish }}|{{ most }}]] GB on your [[{{ kinds[0] }}|{{ kinds[1] }}]], for $[[{{ amount * rate }}|{{ rate }}|{{ amount * rate2 }}]] in total.{% else %}I''m sorry, the top-up for your [[{{ kinds[0] }}|{{ kinds[1] }}]] hit [[a system error|a declined card]].{% endif %}'
    - You {{ either(added, "will see a", "won't see any") }} charge for this top-up on your bill.
    - Your next bill comes on [[{{ billed }}|{{ renew }}]].
    - A fresh monthly allowance arrives on [[{{ renew }}|{{ billed }}]].
    - Any extra data left over at renewal {{ either(rolls, "stays yours", "expires") }}.
    - From what you tell me, the {{ kinds[0] }} {{ either(back, "is back online", "still can't get online") }}.
    - Topping up is {{ either(rate < rate2, "cheaper", "more expensive") }} on the {{ kinds[0] }} than on the {{ kinds[1] }}.
    - Nothing was added to line [[{{ l2 }}{% if added %}|{{ l1 }}{% endif %}]].
    - The {{ kinds[0] }} has the {{ either(cap > cap2, "larger", "smaller") }} monthly allowance of your two devices.
    - <<Switch mobile data off, count to ten, and switch it on again.>>
    - <<What else can I do for you today?>>

- id: support-lost-phone-actions
  let: |
    me, kid = people(2)
    lost_model, other_model = some(2, "Vanta 8", "Orbis Mini", "Kestrel S", "Lumo 5")
    lost_line, other_line = codes(2, "555-####")
    place, first_place = some(2, "on the train", "at the gym", "in a taxi", "at the library")
    t1, t2, barred_at = times(3, 9, 20, 15)|sort
    lost_at, last_call = shuffled([t1, t2])
    blocked = chance()
    sim = chance()
    wiped = chance()
    insured = chance()
    excess, price, spent = [number(40, 90, 10), number(300, 700, 50), prices(1, 5, 35)[0]]
    shop, home = streets(2)
  prompt: You take lost-phone reports at Corvid Mobile. A replacement handset costs ${{ excess }} on an insured line and ${{ price }} otherwise.
  turns:
    - user: '{{ me }} here. {{ kid.first }} lost a phone at {{ lost_at }} {{ first_place }}. Sorry, no, it was {{ place }}. {{ "I erased it from my laptop." if wiped else "I tried to erase it from my laptop, but that failed." }}'
    - call: devices {}
      result: |
        {% for r in shuffled([[kid.first, lost_line, lost_model, insured], [me.first, other_line, other_model, not insured]]) %}{{ r[0] }}; {{ r[1] }}; {{ r[2] }}; insured={{ "Y" if r[3] else "N" }}
        {% endfor %}
    - call: 'secure_line {"line": "{{ lost_line }}"}'
      result: |
        last outgoing call {{ last_call }}, cost ${{ spent }}
        SIM barred {{ barred_at }}
        handset blacklist: {{ "added" if blocked else "FAILED" }}
    - user: Send any new SIM to my office, {{ shop }}, not to my home, {{ home }}.
    - when: sim
      call: 'order_sim {"to": "{{ shop }}"}'
      result: ordered
  says:
    - <<I'm sorry to hear about the phone.>>
    - The missing handset is the [[{{ lost_model }}|{{ other_model }}]] on [[{{ lost_line }}|{{ other_line }}]].
    - As I understand it, {{ kid.first }} lost it [[{{ place }}|{{ first_place }}]].
    - I barred the SIM at [[{{ barred_at }}|{{ lost_at }}|{{ last_call }}]].
    - The last call from the lost phone was at [[{{ last_call }}|{{ barred_at }}|{{ lost_at }}]].
    - The most recent call on {{ lost_line }} was placed {{ either(last_call > lost_at, "after", "before") }} the phone went missing.
    - The last outgoing call cost $[[{{ spent }}|{{ excess }}]][[|N:, which I have refunded]].
    - The handset itself {{ either(blocked, "is now on the blacklist", "could not be blacklisted") }}.
    - '{% if wiped %}[[You have|I have]] wiped the phone remotely.{% else %}[[Your|My]] attempt to wipe the phone didn''t work.{% endif %}'
    - The data on the lost phone {{ either(wiped, "has been erased", "has not been erased") }}.
    - I made no changes to [[your own|{{ kid.first }}'s]] line.
    - The lost phone {{ either(insured, "is covered by", "has no") }} insurance.
    - Replacing {{ kid.first }}'s phone would cost you ${{ either(insured, said(excess), said(price)) }}.
    - The only insured device on the account is the {{ either(insured, lost_model, other_model) }}.
    - A new SIM {{ either(sim, "has been ordered", "hasn't been ordered yet") }}.
    - You want the SIM delivered to [[{{ shop }}|S:your office|{{ home }}|your home]].
    - |
      Here's what has been done:
      - **SIM bar:** in place on [[{{ lost_line }}|{{ other_line }}]]
      - **Handset block:** {{ either(blocked, "successful", "unsuccessful") }}
      - **Replacement SIM:** {{ either(sim, "ordered", "still to be ordered") }}
    - <<Change the passwords of any accounts that were signed in on it.>>

- id: support-missed-calls-forwarding
  let: |
    office, spouse, box = codes(3, "555-####")
    conds = shuffled(["busy", "unanswered", "unreachable"])
    ring1, ring2, ring_max = numbers(2, 5, 25, 5) + [pick(30, 40)]
    changed = chance()
    dnd1 = chance(0.7)
    dnd2 = dnd1 and chance(0.55)
    stored, room = [pick(20, 30), pick(0, 0, 6, 9)]
    full = room == 0
    unheard = number(2, 7)
    blocked, caller = people(2)
    is_blocked = chance()
    listed = caller if is_blocked else blocked
    other_listed = blocked if is_blocked else caller
  prompt: You support voice services at Plover Phone. Do Not Disturb, a handset setting, silences every call. A full mailbox takes no messages. Ring time can be up to {{ ring_max }} seconds.
  turns:
    - user: I keep missing calls from {{ caller.first }} and {{ blocked.first }}. Do Not Disturb is {{ "on" if dnd1 else "off" }}. Could it ring for {{ ring2 }} seconds?
    - call: voice_profile {}
      result: '{{ dump(dict(divert={conds[0]: office, conds[1]: "voicemail", conds[2]: spouse}, ringSeconds=ring1, mailbox=dict(stored=stored - room, capacity=stored, unheard=unheard), blockedCallers=[listed.first])) }}'
    - when: changed
      call: 'set_ring_time {"seconds": {{ ring2 }}}'
      result: saved
    - user: '{{ office }} is my office and {{ spouse }} is my landline. I looked again just now, and Do Not Disturb is {{ "on" if dnd2 else "off" }}.'
  says:
    - When your line is {{ conds[0] }}, calls are passed to [[your office|S:{{ office }}|your landline|voicemail]].
    - Callers reach voicemail if the phone is [[{{ conds[1] }}|{{ conds[0] }}|{{ conds[2] }}]].
    - Your landline, [[{{ spouse }}|{{ office }}]], gets the calls whenever your mobile is [[{{ conds[2] }}|{{ conds[0] }}]].
    - Your phone is now set to ring for {{ either(changed, said(ring2), said(ring1)) }} seconds.
    - '{{ either(changed, "I''ve updated", "I have not updated") }} the ring time.'
    - The ring time you asked for is {{ either(ring2 > ring1, "longer", "shorter") }} than the one you had when you got in touch.
    - The longest ring we allow is [[{{ ring_max }}|{{ ring1 }}|{{ ring2 }}]] seconds.
    - Do Not Disturb is {{ either(dnd2, "active, so calls won't make a sound", "inactive, so it isn't silencing your calls") }}.
    - When you first wrote, Do Not Disturb was {{ either(dnd1, "switched on", "switched off") }}.
    - Your mailbox {{ either(full, "is full", "has room to spare") }}.
    - People {{ either(full, "can't", "can still") }} leave you a voice message.
    - You have [[{{ unheard }}|{{ stored - room }}]] messages that you haven't listened to.
    - '[[{{ listed.first }}|{{ other_listed.first }}]] is on your block list, which probably explains some of the missed calls.'
    - '{{ caller.first }}''s number {{ either(is_blocked, "is", "is not") }} blocked.'
    - '[[Just one person is|Two people are|Nobody is]] barred from calling you.'
    - <<Ask someone to ring you while we're chatting.>>
    - <<Shall we go over anything else in your call settings?>>
