- id: office-channel-rosters
  let: |
    all_in, two, solo, solo2, flex, nobody = people(6)|map(attribute="first")|list
    big, mid, small = some(3, "general", "design", "logistics", "support", "research", "social")
    in_mid = chance()
    m_big = [all_in, two, solo, solo2, flex]
    m_mid = [all_in, two, flex] if in_mid else [all_in, two]
    m_small = [all_in]
    private, public = shuffled([mid, small])
    o1, o2, o3 = shuffled([big, mid, small])
    rosters = {big: shuffled(m_big), mid: shuffled(m_mid), small: m_small}
    n1, n2, n3 = numbers(3, 12, 480)
    posts = {o1: n1, o2: n2, o3: n3}
    ranked = posts|dictsort(by="value")
  prompt: You answer questions about a team's chat workspace. Anyone may join a public channel; a private one needs an invitation.
  turns:
    - user: Who is in which channel? And is {{ nobody }} anywhere yet?
    - call: get_channels {}
      result: '{{ dump(table(name=[o1, o2, o3], private=[o1 == private, o2 == private, o3 == private], messages=[n1, n2, n3])) }}'
    - call: 'get_users_in_channel {"channel": "{{ o1 }}"}'
      result: '{{ rosters[o1] }}'
    - call: 'get_users_in_channel {"channel": "{{ o2 }}"}'
      result: '{{ rosters[o2] }}'
    - call: 'get_users_in_channel {"channel": "{{ o3 }}"}'
      result: '{{ rosters[o3] }}'
  says:
    - <<I went through the channels one by one.>>
    - 'The channel with the most members is #[[{{ big }}|{{ mid }}|{{ small }}]].'
    - '#[[{{ small }}|{{ mid }}|{{ big }}]] has the fewest people in it.'
    - '[[{{ all_in }}|{{ two }}|{{ solo }}]] is the one person who belongs to all three.'
    - '{{ flex }} {{ either(in_mid, "is", "is not") }} a member of #{{ mid }}.'
    - 'You''ll find {{ solo }} only in #[[{{ big }}|{{ mid }}|{{ small }}]].'
    - '[[{{ nobody }}|{{ solo2 }}|{{ flex }}]] hasn''t joined any channel.'
    - '#{{ mid }} has [[{{ spelt(m_mid|length) }}|five|{{ "two" if in_mid else "three" }}]] members.'
    - '{{ two }} is in every channel except #[[{{ small }}|{{ mid }}|{{ big }}]].'
    - '{{ nobody }} would need an invitation to get into #[[{{ private }}|{{ public }}|{{ big }}]].'
    - '{{ solo2 }} {{ either(mid == public, "can", "cannot") }} join #{{ mid }} without being invited.'
    - 'By message count, the liveliest is #[[{{ ranked[-1][0] }}|{{ ranked[0][0] }}|{{ ranked[1][0] }}]].'
    - 'There have been [[{{ n2 }}|{{ n1 }}|{{ n3 }}]] posts in #{{ o2 }}.'
    - The largest channel {{ either(ranked[-1][0] == big, "is also", "is not") }} the one with the most messages.
    - 'Everyone in #[[{{ mid }} is also in #{{ big }}|{{ big }} is also in #{{ mid }}|{{ mid }} is also in #{{ small }}]].'
    - |
      Membership at a glance:
      - **#{{ big }}:** [[5|{{ m_mid|length }}|6]] people
      - **#{{ mid }}:** [[{{ m_mid }}|{{ [all_in, solo] }}|{{ m_big }}]]
      - **#{{ small }}:** just [[{{ all_in }}|{{ two }}|{{ nobody }}]]
    - 'I [[haven''t added {{ nobody }} anywhere|have added {{ nobody }} to #{{ big }}]].'

- id: office-most-active-poster
  let: |
    top, second, third, quiet = people(4)|map(attribute="first")|list
    ch, ch2 = some(2, "warehouse", "front-desk", "editorial", "field-team")
    x1, x2, x3, x4, x5, x6 = some(6, "printer", "coffee machine", "projector", "side door", "scanner", "lift", "air conditioning")
    lines = shuffled([(top, "The " ~ x1 ~ " is broken again."), (top, "Who has the key for the " ~ x2 ~ "?"), (top, "Morning, all."), (second, "I fixed the " ~ x3 ~ "."), (second, "@" ~ quiet ~ " can you look at the " ~ x4 ~ "?"), (third, "I ordered parts for the " ~ x5 ~ ".")])
    at = times(6, 8, 16, 5)|sort
    how = pick("dm", "channel")
    ok = chance(0.65)
  prompt: You are a bot in a workplace chat.
  turns:
    - user: 'Thank whoever wrote most in #{{ ch }} today.'
    - call: 'read_channel_messages {"channel": "{{ ch }}"}'
      result: |
        {% for who, text in lines %}[{{ at[loop.index0] }}] {{ who }}: {{ text }}
        {% endfor %}
    - when: how == "dm"
      call: 'send_direct_message {"recipient": "{{ top }}", "body": "Thanks for keeping us posted!"}'
      result: '{{ "None" if ok else "Error: rate_limited" }}'
    - when: how == "channel"
      call: 'send_channel_message {"channel": "{{ ch }}", "body": "Thanks for keeping us posted, {{ top }}!"}'
      result: '{{ "None" if ok else "Error: rate_limited" }}'
  says:
    - '[[{{ top }}|{{ second }}|{{ third }}]] was the most active today.'
    - '{{ second }} posted [[twice|S:two messages|three times|once]].'
    - We heard from [[{{ third }}|{{ second }}|{{ top }}]] just once.
    - '[[{{ quiet }}|{{ third }}]] was tagged but didn''t write anything.'
    - The report that the {{ x1 }} is out of order came from [[{{ top }}|{{ second }}|{{ third }}]].
    - '{{ second }} says the [[{{ x3 }}|{{ x1 }}|{{ x4 }}]] has been repaired.'
    - '[[{{ second }} asked {{ quiet }}|{{ quiet }} asked {{ second }}|{{ top }} asked {{ quiet }}]] to check the {{ x4 }}.'
    - Parts are on order for the [[{{ x5 }}|{{ x1 }}|{{ x3 }}]].
    - '{{ top }} is looking for the key to the [[{{ x2 }}|{{ x4 }}|{{ x6 }}]].'
    - The first post of the day went up at [[{{ at[0] }}|{{ at[1] }}|{{ at[-1] }}]].
    - '{{ top }} {{ either(lines[-1][0] == top, "wrote", "did not write") }} the most recent of the messages I read.'
    - Your thank-you {{ either(ok, "has been delivered", "didn't get through") }}.
    - I {{ "thanked" if ok else "tried to thank" }} {{ top }} {{ either(how == "dm", "privately", "in front of the whole channel") }}.
    - The thank-you was addressed to [[{{ top }}|{{ quiet }}|{{ second }}]].
    - '{% if not ok %}Sending failed [[because of a rate limit|because {{ top }} has left the workspace]].{% else %}My message thanks {{ top }} for [[keeping everyone posted|fixing the {{ x3 }}|ordering parts]].{% endif %}'
    - |
      Messages per person in #{{ ch }} when I read it:
      1. {{ top }}: [[3|2|6]]
      2. {{ second }}: [[2|3|1]]
      3. {{ third }}: [[1|2|3]]
    - <<Want the same tally for another channel?>>

- id: office-invite-newcomer
  let: |
    new, buddy, boss = people(3)
    c1, c2, c3 = some(3, "announcements", "payroll", "studio", "bookings", "kitchen", "volunteers")
    mail = new.first|lower ~ "@" ~ pick("postbox", "mailnest") ~ ".example"
    start = today + number(3, 15)
    expires = today + number(16, 30)
    role = pick("member", "guest")
    second = pick("ok", "ok", "fail", "skip")
    dm = chance()
    to_whom, not_whom = shuffled([buddy, boss])
  prompt: You administer a chat workspace. Today is {{ today }}. Members can browse all public channels, while guests see only those they are added to.
  turns:
    - user: '{{ new }} starts on {{ start }}, reporting to {{ boss }}, with {{ buddy }} as a buddy. Invite {{ mail }} and add them to {{ c1 }}, {{ c2 }} and {{ c3 }}.'
    - user: On second thoughts, leave out {{ c3 }}. Tell {{ to_whom.first }} afterwards.
    - call: 'invite_user {"user": "{{ new.first }}", "email": "{{ mail }}", "role": "{{ role }}"}'
      result: Invitation pending, valid until {{ expires }}
    - call: 'add_user_to_channel {"user": "{{ new.first }}", "channel": "{{ c1 }}"}'
      result: None
    - when: second != "skip"
      call: 'add_user_to_channel {"user": "{{ new.first }}", "channel": "{{ c2 }}"}'
      result: '{{ "None" if second == "ok" else "ValueError: channel is archived" }}'
    - when: dm
      call: 'send_direct_message {"recipient": "{{ to_whom.first }}", "body": "{{ new.first }} is invited and starts {{ start }}."}'
      result: None
  says:
    - I've sent [[{{ new }}|{{ buddy }}|{{ boss }}]] an invitation to the workspace.
    - The invite went to [[{{ mail }}|{{ new.email }}]].
    - '{{ new.first }} was invited as a {{ either(role == "guest", "guest", "full member") }}.'
    - With that role, {{ new.first }} {{ either(role == "member", "will be able", "won't be able") }} to look around the other public channels.
    - The invitation is good until [[{{ expires }}|{{ start }}|{{ today }}]].
    - '{{ new.first }} [[hasn''t accepted yet|S:still has to accept|has already accepted]].'
    - 'I put {{ new.first }} in #[[{{ c1 }}|{{ c3 }}]].'
    - '{{ new.first }} {{ either(second == "ok", "has been added", "has not been added") }} to #{{ c2 }}.'
    - 'As you asked, I skipped #[[{{ c3 }}|{{ c1 }}]].'
    - So far I have added {{ new.first }} to {{ either(second == "ok", "two channels", "one channel") }}.
    - '{% if second == "fail" %}#[[{{ c2 }}|{{ c1 }}|{{ c3 }}]] is archived, so that step failed.{% endif %}'
    - '{{ to_whom.first }} {{ either(dm, "has had", "hasn''t had") }} a message from me about this.'
    - '{% if dm %}I did not contact [[{{ not_whom.first }}|{{ to_whom.first }}]].{% else %}Shall I let [[{{ to_whom.first }}|{{ not_whom.first }}]] know now, as you requested?{% endif %}'
    - '{% if dm %}I told [[{{ to_whom }}|{{ not_whom }}]] that {{ new.first }} begins on [[{{ start }}|{{ expires }}]].{% endif %}'
    - |
      **New starter**
      - **First day:** [[{{ start }}|{{ expires }}|{{ today }}]]
      - **Manager:** [[{{ boss }}|{{ buddy }}]]
      - **Buddy:** [[{{ buddy }}|{{ boss }}]]
      - **Channels added:** {{ either(second == "ok", c1 ~ " and " ~ c2, c1 ~ " only") }}
    - '{{ either(second == "ok" and dm, "That completes all the steps you listed", "At least one step you listed isn''t done") }}.'
    - <<Give me a shout when the next person joins.>>

- id: office-dm-relay
  let: |
    me, a, b, c, courier = people(5)|map(attribute="first")|list
    thing, thing2 = some(2, "laptop charger", "spare monitor", "camera", "label maker", "headset")
    desk, room = numbers(2, 11, 48)
    t_old, t_new, t_drop = times(3, 10, 17)
    sent_a, sent_b, sent_c = times(3, 7, 9, 5)
    yes = chance()
    replied_b = chance()
    last = a if sent_a > sent_b and sent_a > sent_c else (b if sent_b > sent_c else c)
    first = a if sent_a < sent_b and sent_a < sent_c else (b if sent_b < sent_c else c)
  prompt: You look after {{ me }}'s direct messages.
  turns:
    - call: 'read_inbox {"user": "{{ me }}"}'
      result: '{{ dump(shuffled(table(sender=[a, b, c], time=[sent_a, sent_b, sent_c], body=["Could I borrow your " ~ thing ~ "? I''m at desk " ~ desk ~ ".", "Our catch-up moves from " ~ t_old ~ " to " ~ t_new ~ ", room " ~ room ~ ".", courier ~ " will drop off the " ~ thing2 ~ " at " ~ t_drop ~ "."]))) }}'
    - user: Tell {{ a }} {{ "yes" if yes else "no" }}, and confirm with {{ b }}.
    - call: 'send_direct_message {"recipient": "{{ a }}", "body": "{{ "Sure, come and get it." if yes else "Sorry, I need it today." }}"}'
      result: None
    - when: replied_b
      call: 'send_direct_message {"recipient": "{{ b }}", "body": "{{ t_new }} works for me."}'
      result: None
  says:
    - '[[Three|Two|Four]] colleagues messaged you.'
    - '[[{{ a }}|{{ b }}|{{ courier }}]] was hoping to borrow something of yours.'
    - What {{ a }} wanted was your [[{{ thing }}|{{ thing2 }}]].
    - '{{ a }} sits at desk [[{{ desk }}|{{ room }}]].'
    - Your catch-up with {{ b }} is now at [[{{ t_new }}|{{ t_old }}|{{ t_drop }}]].
    - '{{ b }} has {{ either(t_new < t_old, "brought your meeting forward", "pushed your meeting back") }}.'
    - Go to room [[{{ room }}|{{ desk }}]] for the catch-up.
    - '[[{{ c }} says that {{ courier }}|{{ courier }} says that {{ c }}|{{ b }} says that {{ courier }}]] is bringing the {{ thing2 }}.'
    - Expect the delivery at [[{{ t_drop }}|{{ sent_c }}|{{ t_new }}]].
    - I {{ either(yes, "agreed to", "politely turned down") }} {{ a }}'s request on your behalf.
    - '{{ b }} {{ either(replied_b, "has your confirmation", "has not been sent your confirmation") }}.'
    - I sent nothing to [[{{ c }}|{{ a }}]].
    - In total I sent {{ either(replied_b, "two replies", "one reply") }}.
    - The latest message you received was from [[{{ last }}|{{ first }}|{{ courier }}]].
    - The {{ thing2 }} should arrive {{ either(t_drop < t_new, "before", "after") }} your catch-up starts.
    - '{% if replied_b %}I told {{ b }} that [[{{ t_new }}|{{ t_old }}]] suits you[[|N:, and updated your calendar]].{% else %}Shall I go ahead and confirm the new time of [[{{ t_new }}|{{ t_old }}]] with {{ b }}?{% endif %}'
    - <<That's the lot for now.>>

- id: office-article-to-channel
  let: |
    sharer, author, expert = people(3)
    ch, ch2 = some(2, "market-news", "sustainability", "leadership", "reading-club")
    up, down = some(2, "cycling", "bus travel", "car sharing", "walking", "rail travel")
    p_up, p_down = numbers(2, 4, 38)
    city, city2 = cities(2)
    n = number(1200, 4800, 100)
    pub = today - number(3, 30)
    nxt = today + number(40, 90)
    posted = chance(0.6)
    cause, other_cause = some(2, "fuel prices", "remote work", "new parking fees")
    with_num = chance()
  prompt: You read web pages for a team and share them in chat.
  turns:
    - user: 'Summarise the article {{ sharer.first }} linked in #{{ ch2 }} and post it in #{{ ch }}.'
    - call: 'get_webpage {"url": "www.commute-weekly.example/survey"}'
      result: By {{ author }}, {{ pub }}. A survey of {{ n }} workers in {{ city }} found that {{ up }} rose {{ p_up }}% last year while {{ down }} fell {{ p_down }}%. Economist {{ expert }} puts the shift down to {{ cause }}, rather than {{ other_cause }}. A follow-up in {{ city2 }} is due on {{ nxt }}.
    - call: 'post_message {"channel": "{{ ch }}", "text": "In {{ city }}, {{ up }} is up{{ " " ~ p_up ~ "%" if with_num else "" }} and {{ down }} is down."}'
      result: '{{ "ok" if posted else "error: not_in_channel" }}'
  says:
    - The piece was written by [[{{ author }}|{{ expert }}|{{ sharer }}]].
    - The article came out on [[{{ pub }}|{{ nxt }}]].
    - Researchers polled {{ n }} people in [[{{ city }}|{{ city2 }}]].
    - '[[{{ up|capitalize }}|{{ down|capitalize }}]] became more popular last year.'
    - '{{ down|capitalize }} [[dropped|S:declined|grew]] by [[{{ p_down }}|{{ p_up }}]]%.'
    - In percentage terms, the rise in {{ up }} was {{ either(p_up > p_down, "bigger", "smaller") }} than the fall in {{ down }}.
    - The economist quoted is [[{{ expert }}|{{ author }}|{{ sharer }}]].
    - '{{ expert.last }} thinks the change is explained by [[{{ cause }}|{{ other_cause }}]].'
    - The {{ city2 }} study [[is still to come|has already been published|N:will be twice as large]].
    - 'The summary {{ either(posted, "is now up", "could not be posted") }} in #{{ ch }}.'
    - '{% if posted %}I shared the summary with #[[{{ ch }}|{{ ch2 }}]][[|N: and pinned it]].{% else %}I''m not a member of #[[{{ ch }}|{{ ch2 }}]], which is why the post was rejected.{% endif %}'
    - My summary {{ either(with_num, "quotes", "leaves out") }} the {{ p_up }}% figure.
    - 'The link was originally shared by [[{{ sharer.first }}|{{ author.first }}]] in #[[{{ ch2 }}|{{ ch }}]].'
    - The text I wrote for the channel doesn't mention [[{{ cause }}|{{ up }}|{{ city }}]].
    - |
      Key points:
      - **Growing:** [[{{ up }}, by {{ p_up }}%|{{ up }}, by {{ p_down }}%|{{ down }}, by {{ p_up }}%]]
      - **Suggested cause:** [[{{ cause }}|{{ other_cause }}]]
      - **Next study:** [[{{ city2 }}|{{ city }}]], due [[{{ nxt }}|{{ pub }}]]
    - <<Would you like a longer write-up?>>

- id: office-links-read
  let: |
    a, b, c = people(3)|map(attribute="first")|list
    u1, u2, u3 = some(3, "www.deskly.example", "www.perchwork.example", "www.oakform.example", "www.sitwell.example", "www.brightbay.example")
    price, price2 = numbers(2, 90, 390, 5)
    ship = number(15, 60, 5)
    years, weeks = numbers(2, 2, 8)
    item1, item2 = some(2, "standing desk", "task chair", "monitor arm", "filing cabinet")
    err = pick("404 Not Found", "Connection timed out")
    retry = pick("ok", "fail", "none")
    got = retry == "ok"
    stock = chance()
  prompt: You can read chat channels and fetch web pages.
  turns:
    - user: 'Read the links people posted in #fit-out.'
    - call: 'read_channel {"name": "fit-out"}'
      result: '{{ dump(shuffled(table(user=[a, b, c], text=["Have a look at " ~ u1, "I prefer " ~ u2, "Also " ~ u3]))) }}'
    - call: 'fetch {"url": "{{ u1 }}"}'
      result: '{{ item1|capitalize }}, ${{ price }}. Delivery ${{ ship }}, in {{ weeks }} weeks. {{ years }}-year warranty. {{ "Assembly included." if stock else "Self-assembly." }}'
    - call: 'fetch {"url": "{{ u2 }}"}'
      result: '{{ err }}'
    - when: retry != "none"
      call: 'fetch {"url": "{{ u2 }}"}'
      result: '{{ item2|capitalize ~ ", $" ~ price2 ~ ". Free delivery." if got else err }}'
  says:
    - '[[Three|Two|Four]] links were shared in the channel.'
    - '{{ u1 }} was [[{{ a }}|{{ b }}|{{ c }}]]''s suggestion.'
    - '{{ b }} favours [[{{ u2 }}|{{ u1 }}|{{ u3 }}]].'
    - I managed to read {{ either(got, "two", "only one") }} of the pages.
    - I haven't tried to open [[{{ u3 }}|{{ u2 }}|{{ u1 }}]].
    - The page {{ b }} linked {{ either(got, "loaded in the end", "has not loaded for me") }}.
    - My first request to {{ u2 }} {{ either(err[0] == "4", "came back as not found", "timed out") }}.
    - I {{ either(retry == "none", "didn't retry", "retried") }} the link that failed.
    - The site {{ a }} shared sells a [[{{ item1 }}|{{ item2 }}]].
    - The {{ item1 }} is listed at $[[{{ price }}|{{ ship }}]], before delivery.
    - Shipping from {{ u1 }} [[adds ${{ ship }}|adds ${{ price }}|is free]].
    - You'd wait [[{{ weeks }}|{{ years }}]] weeks for the {{ item1 }}, and it is guaranteed for [[{{ years }}|{{ weeks }}]] years.
    - You {{ either(stock, "won't have", "will have") }} to put the {{ item1 }} together yourselves.
    - '{% if got %}The {{ item2 }} costs $[[{{ price2 }}|{{ price }}|{{ ship }}]], with nothing to pay for shipping.{% else %}[[I can''t tell you what {{ u2 }} charges|N:{{ u2 }} charges ${{ price2 }}]].{% endif %}'
    - '[[I don''t know what is on {{ c }}''s page|N:{{ c }}''s page advertises a {{ item2 }}]].'
    - |
      | Shared by | Link | Read? |
      |---|---|---|
      | {{ a }} | {{ u1 }} | [[Yes|No]] |
      | {{ b }} | {{ u2 }} | {{ either(got, "Yes", "No") }} |
      | {{ c }} | {{ u3 }} | [[No|Yes]] |
    - <<It might be worth asking the team what matters most to them.>>

- id: office-chat-poll
  let: |
    maker, p1, p2, p3, p4, p5, absent = people(7)|map(attribute="first")|list
    win, second, zero = some(3, "karaoke", "mini golf", "a pottery class", "an escape room", "a boat trip")
    voted = chance()
    wv = shuffled([p1, p2, p3] + ([maker] if voted else []))
    closes = today + pick(-3, -2, 2, 3)
    opened = today - number(5, 9)
    outing = today + number(10, 30)
    quorum = pick(3, 4, 8, 9)
    total = wv|length + 2
    multi = chance()
  prompt: You report on team polls. Today is {{ today }}. A poll's result counts only if at least {{ quorum }} people vote.
  turns:
    - user: How's the poll for our outing on {{ outing }} going? I think {{ second }} is ahead.
    - call: 'getPoll {"channel": "social"}'
      result: '{{ dump(dict(createdBy=maker, openedOn=opened, closesOn=closes, anonymous=false, allowVoteChange=multi, options=shuffled([dict(label=win, voters=wv), dict(label=second, voters=[p4, p5]), dict(label=zero, voters=[])]), notVoted=[absent] if voted else shuffled([absent, maker]))) }}'
  says:
    - The most popular choice is [[{{ win }}|{{ second }}|{{ zero }}]].
    - '{{ second|capitalize }} is [[in second place|S:not in the lead|ahead, as you thought|in last place]].'
    - '[[{{ spelt(wv|length)|capitalize }}|Two|{{ spelt(total)|capitalize }}]] people went for {{ win }}.'
    - Nobody picked [[{{ zero }}|{{ second }}]].
    - '{{ p4 }} is backing [[{{ second }}|{{ win }}|{{ zero }}]].'
    - '{{ p1 }} and [[{{ p2 }}|{{ p5 }}|{{ absent }}]] voted the same way.'
    - There is no vote from [[{{ absent }}|{{ p3 }}|{{ p5 }}]].
    - The poll was set up by [[{{ maker }}|{{ p1 }}|{{ absent }}]].
    - The poll's creator {{ either(voted, "cast a vote too", "hasn't voted") }}.
    - Voting {{ either(closes > today, "is still open", "has ended") }}.
    - The closing date is [[{{ closes }}|{{ outing }}|{{ opened }}]].
    - With {{ total }} votes cast, turnout is {{ either(total >= quorum, "high enough", "too low") }} for the result to count.
    - The poll was set up so that people {{ either(multi, "can", "can't") }} switch their answer.
    - Votes are [[visible by name|secret]].
    - '{{ absent }} is {{ either(voted, "the only person", "one of two people") }} without a vote.'
    - |
      Standings:
      1. **{{ win|capitalize }}:** [[{{ wv }}|{{ [p1, p4, p5] }}]]
      2. **{{ second|capitalize }}:** [[{{ p4 }} and {{ p5 }}|{{ p4 }} and {{ p2 }}|{{ absent }} and {{ p5 }}]]
      3. **{{ zero|capitalize }}:** [[no votes|one vote|two votes]]
    - Shall I look into booking the leading option, [[{{ win }}|{{ second }}]], for [[{{ outing }}|{{ closes }}]]?
    - <<Sounds like fun either way.>>

- id: office-workspace-roles
  let: |
    me, leaver, stay = people(3)
    r1, r2, r3 = shuffled(["Moderator", "Coordinator", "Steward"])
    role = pick(r1, r1, r2, r3)
    ch, ch2 = some(2, "tenders", "night-shift", "press", "alumni")
    joined, seen = (today - number(200, 600), today - number(20, 80))
    seen2 = today - number(1, 9)
    can = role == r1
    keep = pick(30, 90, 180)
    powers = {r1: "remove people from channels", r2: "archive channels", r3: "rename channels"}
    kept = chance()
  prompt: |
    You help {{ me }} manage a chat workspace. Each role has just one power:
    {% for r in shuffled([r1, r2, r3]) %}- {{ r }}s can {{ powers[r] }}.
    {% endfor %}A removed person's posts are {{ "kept" if kept else "erased" }}. Archived channels are deleted after {{ keep }} days.
  turns:
    - user: 'Take {{ leaver }} out of #{{ ch }}.'
    - call: whoami {}
      result: '{{ me }}, role={{ role }}'
    - call: 'lookup_users {"channel": "{{ ch }}"}'
      result: '{{ dump(shuffled([dict(name=leaver, joined=joined, last_active=seen, channels=[ch, ch2]), dict(name=stay, role=r1, last_active=seen2, channels=[ch])])) }}'
    - when: can
      call: 'remove_from_channel {"user": "{{ leaver }}", "channel": "{{ ch }}"}'
      result: None
  says:
    - Your role here is [[{{ role }}|{{ r2 if can else r1 }}]].
    - As a {{ role }}, you {{ either(can, "are allowed", "aren't allowed") }} to take people out of channels.
    - Removing someone takes a [[{{ r1 }}|{{ r2 }}|{{ r3 }}]].
    - Only {{ r2 }}s can [[archive|rename|remove people from]] a channel.
    - '{{ leaver.first }} {{ either(can, "is no longer", "is still") }} in #{{ ch }}.'
    - '{{ leaver.first }} [[remains in|has been taken out of|was never in]] #{{ ch2 }}.'
    - '{% if can %}I removed [[{{ leaver }}|{{ stay }}]] from [[#{{ ch }}|#{{ ch2 }}|the whole workspace]].{% else %}You could ask [[{{ stay }}|{{ leaver }}]], who is a {{ r1 }}, to do it.{% endif %}'
    - When someone is removed, what they wrote {{ either(kept, "stays in the channel", "disappears") }}.
    - '{{ leaver.first }} was last online on [[{{ seen }}|{{ joined }}|{{ seen2 }}]].'
    - '[[{{ stay.first }}|{{ leaver.first }}]] has been active more recently than the other person listed.'
    - 'You {{ either(role == r3, "could", "couldn''t") }} give #{{ ch }} a new name yourself.'
    - You and {{ stay.first }} have {{ either(can, "the same role", "different roles") }}.
    - An archived channel is wiped after [[{{ keep }}|{{ keep * 2 }}]] days.
    - '{{ leaver.first }} has been around since [[{{ joined }}|{{ seen }}]].'
    - I {{ either(can, "made one change", "haven't changed anything") }} in the workspace.
    - <<Just say if you need anything else on the admin side.>>

- id: office-standup-digest
  let: |
    a, b, c, away = people(4)|map(attribute="first")|list
    d1, d2, n1, n2, n3, d3 = some(6, "login page", "export script", "price list", "help articles", "search filter", "release notes", "backup job")
    need = pick("database access", "the final copy", "a test account")
    back = today + number(2, 9)
    demo = today + number(10, 16)
    freed = chance()
    giver, not_giver = shuffled([a, c])
    t = times(1, 9, 10, 10)[0]
  prompt: You turn the daily stand-up thread into a digest for the team lead.
  turns:
    - user: What's the news from stand-up?
    - call: 'thread_replies {"channel": "standup", "date": "{{ today }}"}'
      result: |
        {% for line in shuffled([a ~ ": Finished the " ~ d1 ~ ". Today the " ~ n1 ~ ". No blockers.", b ~ ": Finished the " ~ d2 ~ ". Can't start the " ~ n2 ~ " until " ~ giver ~ " gives me " ~ need ~ ".", c ~ ": Finished the " ~ d3 ~ ". Today the " ~ n3 ~ ". Covering for " ~ away ~ ", who is on leave until " ~ back ~ "."]) %}{{ line }}
        {% endfor %}{{ giver }} ({{ t }}): @{{ b }} {{ "sorted, you have it now." if freed else "sorry, not before tomorrow." }}
        {{ not_giver }} ({{ t + 20 }}): Reminder, the demo is on {{ demo }}.
  says:
    - <<Here is today's digest.>>
    - '{{ a }} has wrapped up the [[{{ d1 }}|{{ n1 }}|{{ d2 }}]].'
    - Work on the {{ d2 }} was completed by [[{{ b }}|{{ a }}|{{ c }}]].
    - '{{ c }} is moving on to the [[{{ n3 }}|{{ d3 }}|{{ n1 }}]] today.'
    - '[[{{ b }}|{{ a }}|{{ c }}]] was the only one to raise a blocker.'
    - '[[{{ b }} needed {{ need }} from {{ giver }}|{{ giver }} needed {{ need }} from {{ b }}|{{ b }} needed {{ need }} from {{ not_giver }}]].'
    - The work held up by the blocker was the [[{{ n2 }}|{{ d2 }}|{{ n3 }}]].
    - '{{ b }} {{ either(freed, "has since been unblocked", "is still stuck") }}.'
    - Work on the {{ n2 }} {{ either(freed, "can go ahead today", "has to wait until tomorrow at the earliest") }}.
    - '[[{{ c }} is standing in for {{ away }}|{{ away }} is standing in for {{ c }}|{{ a }} is standing in for {{ away }}]].'
    - '{{ away }} is off until [[{{ back }}|{{ demo }}]].'
    - '{{ away }} should be back [[before|after]] the demo.'
    - '[[{{ not_giver }}|{{ giver }}|{{ b }}]] reminded everyone about the demo on [[{{ demo }}|{{ back }}]].'
    - '[[Three|Four|Two]] people gave an update.'
    - '{{ giver }} answered {{ b }} at [[{{ t }}|{{ t + 20 }}]].'
    - |
      **Done**
      - {{ a }}: [[{{ d1 }}|{{ n1 }}|{{ d3 }}]]
      - {{ b }}: [[{{ d2 }}|{{ n2 }}|{{ d1 }}]]
      - {{ c }}: [[{{ d3 }}|{{ n3 }}|{{ d2 }}]]
    - There {{ either(freed, "are no open blockers", "is one open blocker") }} at the moment.

- id: office-presence-and-schedule
  let: |
    a, b, c = people(3)
    sa, sb, sc = shuffled(["active", "dnd", "vacation"])
    who = {sa: a, sb: b, sc: c}
    ca, cb, cc = cities(3)
    until = times(1, 13, 16)[0]
    back = today + number(3, 12)
    notes = dict(active="", dnd="focus time until " ~ until, vacation="back " ~ back)
    topic = pick("the rota", "the audit", "the new supplier")
    later = until + 30
    target = pick(who.active, who.dnd)
    now = target == who.active
    ja, jb, jc = some(3, "buyer", "accountant", "planner", "recruiter")
  prompt: You send chat messages for the user. If the recipient has do-not-disturb on, schedule the message for later. Never message someone on vacation.
  turns:
    - user: Ask {{ target.first }} and {{ who.vacation.first }} about {{ topic }}.
    - call: team_presence {}
      result: |
        | name | job | office | state | note |
        | {{ a }} | {{ ja }} | {{ ca }} | {{ sa }} | {{ notes[sa] }} |
        | {{ b }} | {{ jb }} | {{ cb }} | {{ sb }} | {{ notes[sb] }} |
        | {{ c }} | {{ jc }} | {{ cc }} | {{ sc }} | {{ notes[sc] }} |
    - when: now
      call: 'send_message {"to": "{{ target }}", "text": "Any update on {{ topic }}?"}'
      result: sent
    - when: not now
      call: 'schedule_message {"to": "{{ target }}", "text": "Any update on {{ topic }}?", "post_at": "{{ later }}"}'
      result: queued
  says:
    - '[[{{ who.active }}|{{ who.dnd }}|{{ who.vacation }}]] is online and available right now.'
    - '[[{{ who.dnd.first }}|{{ who.active.first }}]] has asked not to be disturbed.'
    - '{{ a.first }} {{ either(sa == "vacation", "is", "is not") }} on holiday.'
    - '{{ who.dnd.first }}''s focus time ends at [[{{ until }}|{{ later }}]].'
    - '[[{{ who.vacation.first }}|{{ who.dnd.first }}]] returns on {{ back }}.'
    - Your question to {{ target.first }} {{ either(now, "has already gone out", "is queued for later") }}.
    - I [[didn't write to|S:held off messaging|also wrote to|scheduled a message for]] {{ who.vacation.first }}.
    - '{% if now %}Since {{ target.first }} is [[active|on do-not-disturb]], I sent the message straight away.{% else %}The message will be delivered at [[{{ later }}|{{ until }}]].{% endif %}'
    - '{{ b.first }} works from the [[{{ cb }}|{{ ca }}|{{ cc }}]] office.'
    - The team's {{ jc }} is [[{{ c }}|{{ a }}|{{ b }}]].
    - Your colleague in {{ ca }} {{ either(sa == "active", "can", "shouldn't") }} be messaged right this minute.
    - '[[Only one|Two|All]] of the three can be reached immediately.'
    - The rule is to schedule a later delivery for people who are [[on do-not-disturb|on vacation]].
    - '[[I have no answer to show you yet|N:{{ target.first }} says {{ topic }} is on track]].'
    - Shall I ask {{ who.vacation.first }} once they're back on [[{{ back }}|{{ today }}|{{ back + 7 }}]]?
    - <<Hope that helps you plan.>>

- id: office-two-namesakes
  let: |
    one, x, helper = people(3)
    two = one.first ~ " " ~ x.last
    dept1, dept2 = some(2, "Legal", "Facilities", "Marketing", "Finance", "Training")
    e1, e2, e3 = numbers(3, 210, 890)
    f1, f2 = numbers(2, 2, 9)
    wants_one = chance()
    want, unwanted = (one, two) if wants_one else (two, one)
    slip = chance()
    undone = chance()
    group, group2 = some(2, "office-move", "year-end", "open-day")
  prompt: You are a workplace assistant with the staff directory.
  turns:
    - user: Add {{ one.first }} to the {{ group }} group chat.
    - call: 'directory_search {"q": "{{ one.first }}"}'
      result: '{{ dump(shuffled([dict(name=one, dept=dept1, ext=e1, floor=f1, assistant=dict(name=helper, ext=e3)), dict(name=two, dept=dept2, ext=e2, floor=f2, groups=[group2])])) }}'
    - when: slip
      call: 'group_add {"group": "{{ group }}", "name": "{{ unwanted }}"}'
      result: added
    - user: I mean the one in {{ dept1 if wants_one else dept2 }}.
    - when: slip and undone
      call: 'group_remove {"group": "{{ group }}", "name": "{{ unwanted }}"}'
      result: removed
    - call: 'group_add {"group": "{{ group }}", "name": "{{ want }}"}'
      result: added
  says:
    - The directory has [[two|three]] people called {{ one.first }}.
    - The person you meant is [[{{ want }}|{{ unwanted }}]].
    - '{{ one }} works in [[{{ dept1 }}|{{ dept2 }}]].'
    - You can ring {{ two }} on extension [[{{ e2 }}|{{ e1 }}|{{ e3 }}]].
    - The {{ one.first }} in {{ dept1 }} sits on floor [[{{ f1 }}|{{ f2 }}]].
    - '[[{{ helper }} is the assistant to {{ one }}|{{ one }} is the assistant to {{ helper }}|{{ helper }} is the assistant to {{ two }}]].'
    - '{{ helper.first }}''s extension is [[{{ e3 }}|{{ e1 }}|{{ e2 }}]].'
    - I've added {{ want }} to [[{{ group }}|{{ group2 }}]].
    - '{{ either(slip, "I added the wrong " ~ one.first ~ " at first", "I added only the " ~ one.first ~ " you meant") }}.'
    - '{{ unwanted }} {{ either(slip and not undone, "is currently", "is not currently") }} among those I''ve put in the {{ group }} chat.'
    - '{{ either(slip and undone, "I removed one person", "I haven''t removed anyone") }} from the group.'
    - '[[{{ two }}|{{ one }}]] is listed as belonging to {{ group2 }}.'
    - The two namesakes are on [[different floors|the same floor]].
    - '{{ two }} is on a {{ either(f2 > f1, "higher", "lower") }} floor than {{ one }}.'
    - |
      Added to {{ group }} at your request:
      - **Name:** [[{{ want }}|{{ unwanted }}|{{ helper }}]]
      - **Department:** {{ either(wants_one, dept1, dept2) }}
      - **Extension:** {{ either(wants_one, e1|string, e2|string) }}
    - <<Thanks for clarifying.>>

- id: office-huddle-notes
  let: |
    chair, scribe, p, absent = people(4)
    t1, t2 = some(2, "update the seating plan", "call the caterer", "book the photographer", "reprint the badges", "check the fire exits")
    due1, due2, nxt = days(3, 2, 20)
    yes, no, parked = some(3, "a later start time", "paid parking", "a second stage", "live captions", "a printed programme")
    start = times(1, 9, 15)[0]
    length = pick(25, 40, 50)
    sent1 = chance()
    recorded = chance()
    ch = pick("conference", "events", "open-house")
  prompt: You follow up on voice huddles held in team chat.
  turns:
    - user: Go through the huddle notes and DM each owner their task.
    - call: 'huddle_notes {"channel": "{{ ch }}"}'
      result: |
        {{ today }} {{ start }}-{{ start + length }}. Recording: {{ "on" if recorded else "off" }}
        Led by {{ chair }}; notes by {{ scribe }}. Also present: {{ p }}. Apologies: {{ absent }}.
        {% for line in shuffled(["Approved: " ~ yes, "Rejected: " ~ no, "Deferred: " ~ parked]) %}{{ line }}
        {% endfor %}Actions: {{ p.first }} to {{ t1 }} by {{ due1 }}; {{ absent.first }} to {{ t2 }} by {{ due2 }}.
        Next huddle {{ nxt }}.
    - call: 'dm {"to": "{{ p.first }}", "text": "Please {{ t1 }} by {{ due1 }}."}'
      result: '{{ "None" if sent1 else "Error: could not open conversation" }}'
    - call: 'dm {"to": "{{ absent.first }}", "text": "Please {{ t2 }} by {{ due2 }}."}'
      result: None
  says:
    - '[[{{ chair }}|{{ scribe }}|{{ absent }}]] chaired the huddle.'
    - The minutes were taken by [[{{ scribe.first }}|{{ chair.first }}|{{ p.first }}]].
    - '[[{{ absent }}|{{ p }}|{{ scribe }}]] couldn''t attend.'
    - '[[Three|Four|Two]] people were on the call.'
    - The huddle wrapped up at [[{{ start + length }}|{{ start }}]].
    - The team gave the go-ahead for [[{{ yes }}|{{ no }}|{{ parked }}]].
    - They decided against [[{{ no }}|{{ yes }}|{{ parked }}]].
    - No decision has been made yet on [[{{ parked }}|{{ no }}|{{ yes }}]].
    - It falls to [[{{ p.first }}|{{ absent.first }}|{{ chair.first }}]] to {{ t1 }}.
    - '{{ absent.first }} has until [[{{ due2 }}|{{ due1 }}|{{ nxt }}]] to {{ t2 }}.'
    - '{{ p.first }}''s task is due {{ either(due1 < nxt, "before", "after") }} the next huddle.'
    - I got a reminder through to {{ either(sent1, "both owners", "just one of the two owners") }}.
    - My message to {{ p.first }} {{ either(sent1, "was sent", "failed") }}.
    - I asked {{ absent.first }} to [[{{ t2 }}|{{ t1 }}]].
    - The call {{ either(recorded, "was", "wasn't") }} recorded.
    - '[[{{ chair.first }}|{{ absent.first }}|{{ p.first }}]] came away with no action items.'
    - |
      | Owner | Task | Due |
      |---|---|---|
      | {{ p.first }} | [[{{ t1 }}|{{ t2 }}]] | [[{{ due1 }}|{{ due2 }}]] |
      | {{ absent.first }} | [[{{ t2 }}|{{ t1 }}]] | [[{{ due2 }}|{{ nxt }}]] |
    - <<Should I chase anyone nearer the time?>>
