- id: office-drive-listing
  let: |
    me, o1, o2 = people(3)
    names = some(4, "venue-list.xlsx", "pitch.pptx", "handbook.pdf", "recipes.docx", "survey.csv", "logo.png", "tour.mp4")
    owners = shuffled([me, me, o1, o2])
    made = days(4, -120, -61)
    edited = days(4, -60, -1)
    files = table(filename=names, size_mb=numbers(4, 2, 95), owner=owners, created=made, modified=edited)
    a, b, c, d = shuffled(files)
    by_size = files|sort(attribute="size_mb")
    by_made = files|sort(attribute="created")
    by_edit = files|sort(attribute="modified")
    f1 = files[owners.index(o1)]
    f2 = files[owners.index(o2)]
    mine = files|selectattr("owner", "equalto", me)|list
  prompt: You help {{ me }} with a cloud drive.
  turns:
    - user: What's in my Projects folder?
    - call: 'list_files {"folder": "Projects"}'
      result: '{{ dump(files) }}'
  says:
    - The folder holds [[four|three|five]] files.
    - '[[{{ by_size[-1].filename }}|{{ by_size[-2].filename }}|{{ by_size[0].filename }}]] takes up the most space.'
    - The smallest file weighs in at [[{{ by_size[0].size_mb }}|{{ by_size[1].size_mb }}]] MB.
    - The most recently edited one is [[{{ by_edit[-1].filename }}|{{ by_edit[-2].filename }}|{{ by_edit[0].filename }}]].
    - Going by when they were first made, [[{{ by_made[0].filename }}|{{ by_made[-1].filename }}|{{ by_made[1].filename }}]] is the oldest.
    - '{{ a.filename }} was last changed on [[{{ a.modified }}|{{ a.created }}|{{ b.modified }}]].'
    - '{{ b.filename }} has existed since [[{{ b.created }}|{{ b.modified }}|{{ c.created }}]].'
    - '{{ c.filename }} {{ either(c.owner == me, "is one of your own files", "belongs to someone else") }}.'
    - '{{ f1.filename }} is owned by [[{{ o1 }}|{{ o2 }}|you]].'
    - '{{ o2.first }}''s file is [[{{ f2.filename }}|{{ f1.filename }}|{{ mine[0].filename }}]].'
    - You own [[two|S:half|all|three]] of them.
    - '{{ a.filename }} is {{ either(a.size_mb > d.size_mb, "bigger", "smaller") }} than {{ d.filename }}.'
    - The largest file {{ either(by_size[-1].owner == me, "is", "isn't") }} yours.
    - Deleting {{ mine[0].filename }} would free up [[{{ mine[0].size_mb }}|{{ mine[1].size_mb }}|{{ f1.size_mb }}]] MB.
    - Nobody has touched [[{{ by_edit[0].filename }}|{{ by_edit[-1].filename }}]] since {{ by_edit[0].modified }}.
    - |
      **{{ d.filename }}**
      - **Size:** [[{{ d.size_mb }}|{{ b.size_mb }}]] MB
      - **Owner:** [[{{ d.owner }}|{{ o1 if d.owner != o1 else o2 }}]]
      - **Last edit:** [[{{ d.modified }}|{{ d.created }}|{{ a.modified }}]]
    - <<Shall I open one of them?>>

- id: office-file-permissions
  let: |
    me, ed, viewer, comm, new = people(5)
    doc, doc2 = some(2, "Salary bands", "Grant budget", "Board pack", "Course outline")
    level, first_level = some(2, "view", "edit")
    link = chance()
    shared = chance(0.6)
    revoke = pick("ok", "skip")
    ends = today + number(10, 60)
    since = today - number(10, 60)
    gone, kept = shuffled([viewer, comm])
  prompt: You manage document sharing for {{ me }}.
  turns:
    - call: 'get_permissions {"file": "{{ doc }}"}'
      result: '{{ dump(dict(owner=me, anyoneWithLink=link, sharedWith=shuffled([dict(user=ed, role="writer", since=since), dict(user=viewer, role="reader"), dict(user=comm, role="commenter")]))) }}'
    - user: Let {{ new }} {{ first_level }} it until {{ ends }}, and take {{ gone.first }} off. Don't touch {{ doc2 }}.
    - user: Wait, {{ new.first }} should get {{ level }} access.
    - call: 'share_file {"file": "{{ doc }}", "user": "{{ new }}", "permission": "{{ level }}", "expires": "{{ ends }}"}'
      result: '{{ "None" if shared else "SharingError: account not found" }}'
    - when: revoke == "ok"
      call: 'revoke_access {"file": "{{ doc }}", "user": "{{ gone }}"}'
      result: None
  says:
    - '{{ doc }} belongs to [[you|{{ ed }}|{{ viewer }}]].'
    - '[[{{ ed }}|{{ viewer }}|{{ comm }}]] can make changes to the text.'
    - When I checked, {{ viewer.first }} could [[only read|comment on|edit]] the document.
    - The commenter role had been given to [[{{ comm.first }}|{{ viewer.first }}|{{ ed.first }}]].
    - '{{ new.first }} {{ either(shared, "now has", "has not been given") }} access to {{ doc }}.'
    - '{% if shared %}I gave {{ new.first }} {{ either(level == "edit", "editing rights", "read-only access") }}.{% else %}Sharing failed because no account was found for [[{{ new }}|{{ gone }}]].{% endif %}'
    - '{% if shared %}{{ new.first }}''s access runs out on [[{{ ends }}|{{ since }}]].{% endif %}'
    - '{{ gone.first }} {{ either(revoke == "ok", "has been taken off", "is still on") }} the sharing list.'
    - I left [[{{ kept.first }}'s|{{ gone.first ~ "'s" if revoke == "ok" else kept.first ~ "'s" }}]] permissions as they were.
    - '{{ either(link, "Anyone who has the link can open the file", "The link alone won''t let anyone open the file") }}.'
    - Link sharing is switched {{ either(link, "on", "off") }}.
    - '{{ ed.first }} has had access since [[{{ since }}|{{ ends }}]].'
    - I made no changes to [[{{ doc2 }}|{{ doc if shared or revoke == "ok" else doc2 }}]].
    - Apart from you, {{ either(shared and level == "edit", "two people have", "only one person has") }} been granted the right to edit.
    - Before your request, the file was shared with [[three|four|two]] named people besides you.
    - |
      Access to {{ doc }} now:
      - **{{ ed }}:** [[editor|viewer|owner]]
      - **{{ kept }}:** {{ either(kept == viewer, "viewer", "commenter") }}
      - **{{ new }}:** {{ either(shared, "can " ~ level, "not added") }}
    - <<It's a good habit to review sharing now and then.>>

- id: office-trash-cleanup
  let: |
    stem = pick("report", "slides", "scan", "mixdown")
    big, dup, keep = some(3, stem ~ "-final.zip", stem ~ "-old.zip", stem ~ "-v2.zip", stem ~ "-copy.zip")
    s_small, s_mid, s_big = numbers(3, 120, 980, 10)|sort
    s_dup, s_keep = shuffled([s_small, s_mid])
    hold, versions = some(2, 14, 30, 45, 60)
    how = pick("move_to_trash", "delete_permanently")
    soft = how == "move_to_trash"
    dup_ok = chance()
    locker, owner = people(2)
    counts = chance()
    rows = shuffled([(big, s_big, owner), (dup, s_dup, locker), (keep, s_keep, owner)])
  prompt: |
    You free up drive space for {{ owner }}. Trashed files can be restored for {{ hold }} days and {{ "still count" if counts else "do not count" }} towards the quota. Old versions are kept for {{ versions }} days. Permanent deletion cannot be undone.
  turns:
    - user: Get rid of the biggest archive, and {{ dup }} as well.
    - call: 'ls {"glob": "*.zip"}'
      result: |
        {% for n, s, o in rows %}{{ s }}M  {{ n }}  last opened by {{ o.first }}
        {% endfor %}
    - call: '{{ how }} {"file": "{{ big }}"}'
      result: done
    - call: '{{ how }} {"file": "{{ dup }}"}'
      result: '{{ "done" if dup_ok else "423 Locked: open in another session by " ~ locker }}'
  says:
    - The biggest archive was [[{{ big }}|{{ dup }}|{{ keep }}]], at [[{{ s_big }}|{{ s_mid }}]] MB.
    - I {{ either(soft, "moved " ~ big ~ " to the trash", "deleted " ~ big ~ " for good") }}.
    - You {{ either(soft, "can still", "can't") }} get {{ big }} back.
    - '{{ dup }} {{ either(dup_ok, "is gone from the folder too", "is still in the folder") }}.'
    - I didn't touch [[{{ keep }}|{{ big }}]].
    - '{{ either(dup_ok, "Two files were", "Only one file was") }} removed.'
    - '{% if not dup_ok %}[[{{ locker.first }} has|You have]] {{ dup }} open, which blocked me.{% endif %}'
    - Anything in the trash is recoverable for [[{{ hold }}|{{ versions }}]] days.
    - Earlier versions of a file stick around for [[{{ versions }}|{{ hold }}]] days.
    - Removing {{ big }} {{ either(not soft or not counts, "has lowered", "hasn't yet lowered") }} the usage counted against your quota.
    - '{{ either(dup_ok, "One archive is", "Two archives are") }} left in the folder.'
    - The size listed for {{ dup }} is [[{{ s_dup }}|{{ s_keep }}|{{ s_big }}]] MB.
    - The last person to open {{ dup }} was [[{{ locker.first }}|you]].
    - Of the three, [[{{ dup if s_dup < s_keep else keep }}|{{ keep if s_dup < s_keep else dup }}]] was the smallest.
    - '[[I made no backup before removing anything|N:I saved a backup before removing anything]].'
    - Would you like me to remove {{ keep }} ([[{{ s_keep }}|{{ s_dup }}]] MB) as well?
    - <<Tidying up always feels good.>>

- id: office-packing-list-append
  let: |
    i1, i2, i3, add1, add2, dropped = some(6, "sun hat", "torch", "rain jacket", "phone charger", "walking boots", "swimsuit", "insect spray", "first aid kit")
    src, dst = some(2, "packing.txt", "trip-notes.txt", "camping.txt", "holiday.txt")
    place = cities(1)[0]
    leave = today + number(5, 20)
    home = leave + number(3, 9)
    friend, sibling = people(2)
    both = chance()
    made = chance()
    shared = chance()
    n1, n2 = numbers(2, 2, 6)
  prompt: You edit text files in the user's drive.
  turns:
    - user: Add {{ add1 }}, {{ add2 }} and {{ dropped }} to {{ src }}. No, skip the {{ dropped }}. Then make a copy called {{ dst }} and share the copy with {{ friend.first }}.
    - call: 'read_file {"name": "{{ src }}"}'
      result: |
        {{ place }}, out {{ leave }}, home {{ home }}
        - {{ i1 }} x{{ n1 }}
        - {{ i2 }} x{{ n2 }}
        - {{ i3 }} (borrow from {{ sibling.first }})
    - call: 'append_to_file {"name": "{{ src }}", "content": "- {{ add1 }}{{ "\\n- " ~ add2 if both else "" }}"}'
      result: None
    - call: 'copy_file {"from": "{{ src }}", "to": "{{ dst }}"}'
      result: '{{ "None" if made else "QuotaExceeded: drive is full" }}'
    - when: made and shared
      call: 'share_file {"name": "{{ dst }}", "with": "{{ friend.first }}", "permission": "read"}'
      result: None
  says:
    - I added the [[{{ add1 }}|{{ dropped }}|{{ i1 }}]] to your list.
    - The {{ add2 }} {{ either(both, "is on the list now", "hasn't been added") }}.
    - The [[{{ i2 }}|{{ add1 }}|{{ dropped }}]] was already there before my edit.
    - I left out the [[{{ dropped }}|{{ add1 }}]], as you said.
    - The list now has {{ either(both, "five", "four") }} entries.
    - The file I appended to is [[{{ src }}|{{ dst }}]].
    - '{{ dst }} {{ either(made, "has been created", "couldn''t be created") }}.'
    - '{% if made %}I copied [[{{ src }} to {{ dst }}|{{ dst }} to {{ src }}]].{% else %}The copy failed because [[you''re out of storage|S:your drive is full|that name is taken]].{% endif %}'
    - '{{ either(made and shared, "I''ve shared a copy", "I haven''t shared anything") }} with {{ friend.first }}.'
    - '{% if made and shared %}{{ friend.first }} can [[view|S:read|edit]] [[{{ dst }}|{{ src }}]].{% endif %}'
    - Your notes say to borrow the {{ i3 }} from [[{{ sibling.first }}|{{ friend.first }}]].
    - The quantity noted for the {{ i1 }} is [[{{ n1 }}|{{ n2 }}]].
    - You set off for {{ place }} on [[{{ leave }}|{{ home }}]].
    - I [[kept|S:didn't remove|replaced]] the existing entries.
    - The last line of {{ src }} is now the [[{{ add2 if both else add1 }}|{{ i3 }}|{{ add1 if both else add2 }}]].
    - <<Have a wonderful trip!>>

- id: office-version-history
  let: |
    a, b, c = people(3)
    doc = pick("Tender response", "Staff rota", "Menu plan", "Lab protocol")
    d1, d2, d3, d4 = days(4, -40, -1)|sort
    s1, s2, s3 = some(3, "pricing", "timeline", "contacts", "risks", "summary")
    v = number(3, 12)
    last = pick(a, b)
    not_last = b if last == a else a
    restored = chance()
    copy = chance()
  prompt: You look after shared documents. Restoring a version undoes all later edits.
  turns:
    - user: Someone deleted the {{ s2 }} section of {{ doc }}. I bet it was {{ b.first }}. Can you get it back?
    - call: 'revisions {"doc": "{{ doc }}"}'
      result: |
        v{{ v + 3 }} {{ d4 }} {{ last }}: reworded {{ s3 }}
        v{{ v + 2 }} {{ d3 }} {{ c }}: deleted {{ s2 }}
        v{{ v + 1 }} {{ d2 }} {{ b }}: added {{ s1 }}
        v{{ v }} {{ d1 }} {{ a }}: added {{ s2 }}
    - when: copy
      call: 'save_copy {"doc": "{{ doc }}", "version": {{ v + 3 }}, "as": "Backup"}'
      result: saved
    - call: 'restore {"doc": "{{ doc }}", "version": {{ v + 1 }} }'
      result: '{{ "restored" if restored else "Error: only the owner, " ~ a ~ ", can restore" }}'
  says:
    - The {{ s2 }} section was removed by [[{{ c }}|{{ b }}|{{ a }}]].
    - Your guess about {{ b.first }} was [[mistaken|S:not right|correct]].
    - The deletion happened on [[{{ d3 }}|{{ d2 }}|{{ d4 }}]].
    - '[[{{ a.first }}|{{ c.first }}|{{ b.first }}]] wrote the {{ s2 }} section in the first place.'
    - On {{ d2 }}, {{ b.first }} added the [[{{ s1 }}|{{ s2 }}|{{ s3 }}]] part.
    - The latest edit in the history I pulled is by [[{{ last }}|{{ not_last }}|{{ c }}]].
    - The last version from before the deletion is v[[{{ v + 1 }}|{{ v + 2 }}|{{ v }}]].
    - The {{ s2 }} section {{ either(restored, "is back", "is still missing") }}.
    - '{{ either(restored, "I rolled", "I wasn''t able to roll") }} the document back.'
    - '{% if restored %}The document is back to how it stood on [[{{ d2 }}|{{ d3 }}|{{ d1 }}]].{% else %}You''ll need to ask [[{{ a }}|{{ c }}|{{ b }}]], who owns the file.{% endif %}'
    - The rewording of the {{ s3 }} section {{ either(restored, "has been undone in", "is still in") }} the main document.
    - '{{ b.first }}''s {{ s1 }} section [[is still there|S:is unaffected|has been lost]].'
    - I {{ either(copy, "saved", "did not save") }} a backup beforehand.
    - '{% if copy %}The backup holds v[[{{ v + 3 }}|{{ v + 1 }}]].{% endif %}'
    - '[[Three|Four|Two]] different people appear in the history.'
    - |
      What happened, in order:
      1. [[{{ a.first }}|{{ c.first }}]] added the {{ s2 }} section.
      2. {{ b.first }} [[added|deleted]] the {{ s1 }} section.
      3. {{ c.first }} deleted the [[{{ s2 }}|{{ s1 }}|{{ s3 }}]] section.
    - <<These things are easily done by accident.>>

- id: office-move-and-rename
  let: |
    home, dest, wrong = some(3, "Inbox", "Receipts", "Taxes", "Warranties", "House", "Car")
    shop, shop2 = some(2, "Tolland Hardware", "Pemberly Electrics", "Quill Stationers", "Norcott Tyres")
    f1, f2 = codes(2, "scan_####.pdf")
    newname = shop.split()[0]|lower ~ "-receipt.pdf"
    bought, bought2 = days(2, -60, -12)
    up, up2 = days(2, -10, -1)
    amt, amt2 = prices(2, 15, 300)
    renamed = chance()
    moved = pick("first", "second", "no")
    cur = newname if renamed else f1
  prompt: You file scanned paperwork.
  turns:
    - user: Find the {{ shop }} receipt, name it {{ newname }} and file it under {{ dest }}, not {{ wrong }} like last time.
    - call: 'search_files {"text": "receipt"}'
      result: '{{ dump(shuffled(table(path=["/" ~ home ~ "/" ~ f1, "/" ~ wrong ~ "/" ~ f2], uploaded=[up, up2], text=[shop ~ ", " ~ bought ~ ", total $" ~ amt, shop2 ~ ", " ~ bought2 ~ ", total $" ~ amt2]))) }}'
    - when: renamed
      call: 'rename {"file": "{{ f1 }}", "to": "{{ newname }}"}'
      result: None
    - call: 'move {"file": "{{ cur }}", "folder": "{{ dest }}"}'
      result: '{{ "None" if moved == "first" else "FolderNotFound" }}'
    - when: moved == "second"
      call: 'make_folder {"name": "{{ dest }}"}'
      result: None
    - when: moved == "second"
      call: 'move {"file": "{{ cur }}", "folder": "{{ dest }}"}'
      result: None
  says:
    - The {{ shop }} receipt was scanned as [[{{ f1 }}|{{ f2 }}]].
    - I found your {{ shop }} receipt in the [[{{ home }}|{{ wrong }}|{{ dest }}]] folder.
    - You spent $[[{{ amt }}|{{ amt2 }}]] at {{ shop }}.
    - The purchase at {{ shop }} dates from [[{{ bought }}|{{ up }}|{{ bought2 }}]].
    - '{{ f2 }} was put on the drive on [[{{ up2 }}|{{ bought2 }}|{{ up }}]].'
    - The receipt you asked about {{ either(renamed, "has its new name", "still has its old name") }}.
    - Look for the {{ shop }} file under the name [[{{ cur }}|{{ f1 if renamed else newname }}|{{ f2 }}]].
    - The {{ shop }} receipt currently sits in [[{{ home if moved == "no" else dest }}|{{ dest if moved == "no" else home }}|{{ wrong }}]].
    - The move {{ either(moved == "first", "worked first time", "failed on the first try") }}.
    - I {{ either(moved == "second", "created a", "didn't create any") }} new folder.
    - '{% if moved != "first" %}There was no folder called [[{{ dest }}|{{ wrong }}|{{ home }}]] when I first tried.{% endif %}'
    - '{% if moved != "no" %}I moved the file [[from {{ home }} to {{ dest }}|from {{ dest }} to {{ home }}|from {{ wrong }} to {{ dest }}]].{% endif %}'
    - The other search hit is a receipt from [[{{ shop2 }}|{{ shop }}]], which I [[left where it was|moved as well|deleted]].
    - The {{ shop2 }} bill was the {{ either(amt2 > amt, "larger", "smaller") }} of the two.
    - '{{ either(renamed and moved != "no", "Both the renaming and the filing are done", "The job isn''t completely finished") }}.'
    - <<Send over any other scans whenever you like.>>

- id: office-storage-plans
  let: |
    n1, n2, n3 = some(3, "Pebble", "Boulder", "Summit", "Harbor", "Meadow")
    g1, g2, g3 = (pick(100, 150), pick(250, 300), pick(500, 800))
    c1, c2, c3 = prices(3, 2, 15)|sort
    photos, mail, docs = numbers(3, 8, 32)
    used = photos + mail + docs
    parts = dict(photos=photos, email=mail, documents=docs)|dictsort(by="value")
    extra = pick(190, 380) - used + number(1, 9)
    fits2 = used + extra < g2
    fam2 = chance()
    renew, since = (today + number(3, 28), today - number(40, 300))
    refund = chance()
  prompt: |
    You advise on drive storage. Upgrades start at once; downgrades start at the next renewal.{{ " Any upgrade can be refunded in its first week." if refund else "" }}
  turns:
    - user: With my old videos uploaded I'll need {{ used + extra }} GB in all. What are my options?
    - call: account {}
      result: '{{ dump(dict(plan=n1, memberSince=since, renews=renew, usedGB=dict(total=used, photos=photos, email=mail, documents=docs))) }}'
    - call: plans {}
      result: |
        plan,gb,usd_month,family_sharing
        {% for r in shuffled([(n1, g1, c1, "no"), (n2, g2, c2, "yes" if fam2 else "no"), (n3, g3, c3, "yes")]) %}{{ r|join(",") }}
        {% endfor %}
  says:
    - You're on the [[{{ n1 }}|{{ n2 }}|{{ n3 }}]] plan at the moment.
    - Your present plan gives you [[{{ g1 }}|{{ g2 }}|{{ used }}]] GB for $[[{{ c1 }}|{{ c2 }}]] a month.
    - So far you have filled [[{{ used }}|{{ used + extra }}|{{ photos }}]] GB.
    - The biggest share of your space goes on [[{{ parts[-1][0] }}|{{ parts[0][0] }}|{{ parts[1][0] }}]].
    - Your mailbox accounts for [[{{ mail }}|{{ docs }}|{{ photos }}]] GB.
    - The videos [[won't fit|will fit]] on your current plan.
    - '{{ n2 }} {{ either(fits2, "would be enough", "would still be too small") }} for what you need.'
    - The cheapest plan that holds everything is {{ either(fits2, n2, n3) }}.
    - '{{ n3 }} comes with [[{{ g3 }}|{{ g2 }}]] GB.'
    - You {{ either(fam2, "could", "couldn't") }} share {{ n2 }} with your family.
    - '{{ n3 }} is {{ either(fam2, "one of two plans", "the only plan") }} with family sharing.'
    - If you move up to {{ n3 }}, the extra room is yours [[right away|S:immediately|from {{ renew }}]].
    - Your subscription next renews on [[{{ renew }}|{{ since }}]].
    - '{% if refund %}Should you regret upgrading, you can get your money back within [[a week|a month]].{% else %}Upgrading takes effect at once[[|N:, and you can get your money back within a week]].{% endif %}'
    - |
      | Plan | Space | Per month |
      |---|---|---|
      | {{ n2 }} | [[{{ g2 }}|{{ g3 }}|{{ g1 }}]] GB | $[[{{ c2 }}|{{ c1 }}]] |
      | {{ n3 }} | [[{{ g3 }}|{{ g1 }}]] GB | $[[{{ c3 }}|{{ c2 }}]] |
    - I [[haven't changed your plan|have switched you to {{ n2 }}]].
    - <<Take your time deciding.>>

- id: office-kanban-status
  let: |
    a, b, c = people(3)|map(attribute="first")|list
    titles = some(4, "Order signage", "Renew licence", "Paint hallway", "Test alarms", "Update website", "Hire cleaner")
    late = chance()
    cols = ["Done", "Doing", "To do", pick("To do", "Doing")]
    dues = [today - number(2, 9), today + (-number(1, 5) if late else number(1, 5))] + days(2, 6, 25)
    who = shuffled([a, a, b, c])
    cards = table(card=titles, column=cols, assignee=who, due=dues, points=numbers(4, 1, 9))
    done, doing, todo, extra = cards
    x, y = some(2, done, doing, todo, extra)
    of_b = cards[who.index(b)]
    of_c = cards[who.index(c)]
    by_pts = cards|sort(attribute="points")
  prompt: You report on a team's task board. Today is {{ today }}. An unfinished card past its due date is overdue.
  turns:
    - user: Where are we with the shop opening board?
    - call: 'list_cards {"board": "Shop opening"}'
      result: '{{ dump(shuffled(cards)) }}'
  says:
    - The only finished card is "[[{{ done.card }}|{{ doing.card }}|{{ todo.card }}]]".
    - Work is under way on "[[{{ doing.card }}|{{ todo.card }}|{{ done.card }}]]".
    - '"{{ extra.card }}" {{ either(extra.column == "Doing", "is in progress", "hasn''t been started") }}.'
    - '[[Three|Four|Two]] cards are still open.'
    - '{{ either(late, "One card is", "Nothing is") }} overdue.'
    - '"{{ doing.card }}" {{ either(late, "has missed its deadline", "still has time left") }}.'
    - '"{{ done.card }}" [[doesn''t count as overdue, since it is complete|counts as overdue, since its date has passed]].'
    - '[[{{ a }}|{{ b }}|{{ c }}]] has the most cards.'
    - '{{ b }} is responsible for "[[{{ of_b.card }}|{{ of_c.card }}]]".'
    - '"{{ of_c.card }}" is with [[{{ c }}|{{ a }}|{{ b }}]].'
    - '"{{ x.card }}" has a deadline of [[{{ x.due }}|{{ y.due }}]].'
    - The heaviest task by points is "[[{{ by_pts[-1].card }}|{{ by_pts[-2].card }}|{{ by_pts[0].card }}]]".
    - '{{ c }} {{ either(of_c.column == "Done", "has nothing left to do", "still has work open") }} on this board.'
    - Of the open cards, "[[{{ doing.card }}|{{ todo.card }}|{{ extra.card }}]]" has the earliest due date.
    - '"{{ todo.card }}" is due {{ either(todo.due < extra.due, "sooner", "later") }} than "{{ extra.card }}".'
    - |
      **{{ todo.card }}**
      - **Status:** [[not started|S:to do|in progress|done]]
      - **Due:** [[{{ todo.due }}|{{ extra.due }}|{{ doing.due }}]]
      - **Estimate:** [[{{ todo.points }}|{{ done.points }}]] pt
    - <<Do you want this as a weekly report?>>

- id: office-card-handover
  let: |
    old, new, reporter, watcher = people(4)
    k1, k2 = codes(2, "OPS-###")
    col_a, col_b = some(2, "Review", "Testing", "Waiting", "Ready")
    due_old, due_new = days(2, 2, 20)
    limit, other_limit = numbers(2, 3, 7)
    full = chance()
    assigned = chance(0.6)
    dated = chance()
    t1, t2 = some(2, "Migrate phone lines", "Replace door codes", "Audit software seats", "Archive old mailboxes")
  prompt: You update a task board. A column at its card limit accepts no more cards.
  turns:
    - user: Give {{ k1 }} to {{ new }}, move it to {{ col_b }} and make it due {{ due_new }}.
    - call: 'get_card {"key": "{{ k1 }}"}'
      result: '{{ dump(dict(key=k1, title=t1, col=col_a, assignee=old, reporter=reporter, watchers=[watcher], due=due_old, related=dict(key=k2, title=t2))) }}'
    - call: 'assign_card {"key": "{{ k1 }}", "to": "{{ new }}"}'
      result: '{{ "200 OK" if assigned else "400 user is not a member of this board" }}'
    - call: 'move_card {"key": "{{ k1 }}", "to": "{{ col_b }}"}'
      result: '{{ "409 column is at its limit of " ~ limit if full else "200 OK" }}'
    - when: dated
      call: 'set_due {"key": "{{ k1 }}", "due": "{{ due_new }}"}'
      result: 200 OK
    - call: 'add_comment {"key": "{{ k2 }}", "text": "@{{ watcher.first }} please check whether this is still needed."}'
      result: 201 Created
  says:
    - '{{ k1 }} is the card called "[[{{ t1 }}|{{ t2 }}]]".'
    - The person responsible for {{ k1 }} is {{ pick("now", "at present") }} [[{{ new if assigned else old }}|{{ old if assigned else new }}|{{ reporter }}]].
    - '{% if assigned %}I handed the card over [[from {{ old.first }} to {{ new.first }}|from {{ new.first }} to {{ old.first }}|from {{ reporter.first }} to {{ new.first }}]].{% else %}[[{{ new }}|{{ old }}]] isn''t on this board, so the reassignment was rejected.{% endif %}'
    - '{{ k1 }} was raised by [[{{ reporter }}|{{ old }}|{{ watcher }}]].'
    - '[[{{ watcher.first }}|{{ reporter.first }}|{{ new.first }}]] is listed as following {{ k1 }}.'
    - You'll find {{ k1 }} in the {{ either(full, col_a, col_b) }} column.
    - The move to {{ col_b }} {{ either(full, "was refused", "succeeded") }}.
    - '{% if full %}[[{{ col_b }}|{{ col_a }}]] already holds its maximum of [[{{ limit }}|{{ other_limit }}]] cards.{% endif %}'
    - The deadline on {{ k1 }} stands at [[{{ due_new if dated else due_old }}|{{ due_old if dated else due_new }}]].
    - I {{ either(dated, "have changed", "haven't changed") }} the due date.
    - The date you asked for allows {{ either(due_new > due_old, "more", "less") }} time than the original.
    - I left a comment on [[{{ k2 }}|{{ k1 }}]].
    - My comment asks [[{{ watcher.first }}|{{ new.first }}|{{ old.first }}]] whether "{{ t2 }}" is still needed.
    - '{{ either(assigned and not full and dated, "All three of your changes are in place", "Not all of your changes are in place") }}.'
    - |
      Results for {{ k1 }}:
      - **Reassignment:** {{ either(assigned, "done", "failed") }}
      - **Column change:** {{ either(full, "failed", "done") }}
      - **New due date:** {{ either(dated, "set", "not set") }}
    - <<Anything more for the board?>>

- id: office-errand-reminders
  let: |
    done, snooze, remove, fresh, idle = some(5, "water the ferns", "return the library books", "pay the window cleaner", "descale the kettle", "book a haircut", "post the parcel", "defrost the freezer")
    t_s, t_i, t_f, t_new = times(4, 9, 20)
    d_new, d_f = days(2, 1, 9)
    rep, rep2 = some(2, "daily", "weekly", "monthly")
    repeats = chance()
    added = chance(0.6)
    deleted = chance()
    l1, l2 = some(2, "Home", "Errands", "Personal")
  prompt: You run a to-do list by voice. Today is {{ today }}. Completing a repeating task creates its next occurrence.
  turns:
    - call: 'todos {"due": "today"}'
      result: |
        {% for line in shuffled([done ~ (" (repeats " ~ rep ~ ")" if repeats else " (one-off)"), snooze ~ " @" ~ t_s, remove, idle ~ " @" ~ t_i ~ " (repeats " ~ rep2 ~ ")"]) %}[ ] {{ line }}
        {% endfor %}list: {{ l1 }}
    - user: Tick off "{{ done }}", put off "{{ snooze }}", bin "{{ remove }}", and add "{{ fresh }}" to {{ l2 }}.
    - call: 'complete {"task": "{{ done }}"}'
      result: ok
    - call: 'snooze {"task": "{{ snooze }}", "until": "{{ d_new }} {{ t_new }}"}'
      result: ok
    - when: deleted
      call: 'delete {"task": "{{ remove }}"}'
      result: ok
    - call: 'add {"task": "{{ fresh }}", "list": "{{ l2 }}", "due": "{{ d_f }} {{ t_f }}"}'
      result: '{{ "ok" if added else "sync error, nothing saved" }}'
  says:
    - I've ticked off "[[{{ done }}|{{ snooze }}|{{ idle }}]]".
    - '"{{ snooze|capitalize }}" has been [[postponed|S:snoozed|completed|deleted]].'
    - You'll be reminded to {{ snooze }} on [[{{ d_new }}|{{ d_f }}|{{ today }}]] at [[{{ t_new }}|{{ t_s }}|{{ t_f }}]].
    - '"{{ remove|capitalize }}" {{ either(deleted, "is off your list", "is still on your list") }}.'
    - The task to {{ done }} {{ either(repeats, "will come round again", "won't come back") }}.
    - The reminder to {{ idle }} recurs [[{{ rep2 }}|{{ rep }}]].
    - You still need to {{ idle }} at [[{{ t_i }}|{{ t_s }}|{{ t_new }}]] today.
    - Your new task {{ either(added, "has been saved", "wasn't saved") }}.
    - '{% if added %}"{{ fresh|capitalize }}" is on your [[{{ l2 }}|{{ l1 }}]] list, due [[{{ d_f }}|{{ d_new }}]].{% else %}Adding "[[{{ fresh }}|{{ snooze }}]]" ran into a syncing problem.{% endif %}'
    - That leaves {{ either(deleted, "one task", "two tasks") }} for today.
    - There were [[four|five|three]] things due today to begin with.
    - Before I moved it, the reminder to {{ snooze }} was set for [[{{ t_s }}|{{ t_i }}|{{ t_new }}]].
    - Today's tasks came from your [[{{ l1 }}|{{ l2 }}]] list.
    - I made no change to "[[{{ idle }}|{{ done }}|{{ snooze }}]]".
    - |
      Quick recap:
      - **Completed:** [[{{ done }}|{{ remove }}|{{ fresh }}]]
      - **Put off:** [[{{ snooze }}|{{ idle }}]]
      - **Deleted:** {{ either(deleted, remove, "nothing") }}
    - <<Nice progress!>>

- id: office-blocked-checklist
  let: |
    main, before, after = some(3, "Print catalogue", "Approve photos", "Mail samples", "Finalise prices", "Brief the agency")
    own, own_b, own_a = people(3)
    s1, s2, s3 = some(3, "get quotes", "proofread", "sign contract", "check stock", "choose paper")
    x3 = chance(0.7)
    all_first = chance(0.7)
    cleared = chance()
    rule = pick("blockers", "checklist")
    closable = cleared if rule == "blockers" else x3 and all_first
    due, due_b, due_a = days(3, 2, 30)|sort
    est, spent = numbers(2, 3, 20)
  prompt: |
    You track project tasks. A task may be closed {{ "once everything that blocks it is done, even with unticked steps" if rule == "blockers" else "once all its steps are ticked, even if it has open blockers" }}.
  turns:
    - user: Can "{{ main }}" be closed?
    - call: 'task.get {"title": "{{ main }}"}'
      result: '{{ dump(dict(owner=own, due=due_b, hours=dict(estimated=est, logged=spent), steps=shuffled([dict(step=s1, ticked=true), dict(step=s2, ticked=all_first), dict(step=s3, ticked=x3)]), blocked_by=dict(title=before, owner=own_b, due=due, state="done" if cleared else "open"), blocks=dict(title=after, owner=own_a, due=due_a))) }}'
  says:
    - '"{{ main }}" {{ either(closable, "can be closed now", "can''t be closed yet") }}.'
    - '"{{ main }}" depends on "[[{{ before }}|{{ after }}]]".'
    - The task waiting on "{{ main }}" is "[[{{ after }}|{{ before }}]]".
    - '[["{{ before }}" has to come before "{{ main }}"|"{{ main }}" has to come before "{{ before }}"|"{{ after }}" has to come before "{{ main }}"]].'
    - '"{{ before }}" {{ either(cleared, "has been completed", "is unfinished") }}.'
    - The prerequisite task belongs to [[{{ own_b }}|{{ own_a }}|{{ own }}]].
    - '[[{{ own_a.first }}|{{ own_b.first }}]] is next in line once "{{ main }}" is finished.'
    - The "{{ s3 }}" step {{ either(x3, "is checked off", "is outstanding") }}.
    - '{{ either(x3 and all_first, "Every step", "Not every step") }} on the checklist has been ticked.'
    - '[[{{ spelt(1 + x3|int + all_first|int)|capitalize }}|{{ "Two" if x3 == all_first else "One" }}]] of the three steps {{ "are" if x3 or all_first else "is" }} complete.'
    - What decides closing here is {{ either(rule == "blockers", "whether the blocking task is done", "whether the checklist is complete") }}.
    - The team has put [[{{ spent }}|{{ est }}]] hours into "{{ main }}".
    - Time spent is {{ either(spent > est, "over", "under") }} the estimate.
    - |
      | Task | Owner | Due |
      |---|---|---|
      | {{ before }} | [[{{ own_b.first }}|{{ own.first }}]] | [[{{ due }}|{{ due_a }}]] |
      | {{ main }} | [[{{ own.first }}|{{ own_a.first }}]] | [[{{ due_b }}|{{ due }}]] |
      | {{ after }} | [[{{ own_a.first }}|{{ own_b.first }}]] | [[{{ due_a }}|{{ due_b }}]] |
    - I [[have only looked at the task|have closed the task|N:have nudged {{ own_b.first }}]].
    - <<Tell me how you'd like to handle it.>>

- id: office-external-share-rules
  let: |
    free, ask, never = shuffled(["Green", "Amber", "Violet"])
    f1, f2, f3 = some(3, "price-sheet.xlsx", "roadmap.pdf", "org-chart.png", "case-study.docx", "test-results.csv")
    l1, l2, l3 = shuffled([free, ask, never])
    by = {l1: f1, l2: f2, l3: f3}
    outsider, approver, author = people(3)
    life, wait = some(2, 3, 7, 14, 21)
    asked = chance()
    mark = chance()
    texts = {free: "may be shared outside freely", ask: "need the data steward's approval to go outside", never: "must never leave the company"}
  prompt: |
    You share company files.
    {% for l in shuffled([free, ask, never]) %}- {{ l }} files {{ texts[l] }}.
    {% endfor %}Outside links expire after {{ life }} days{{ " and carry a watermark" if mark else "" }}. Approval requests lapse after {{ wait }} days. The data steward is {{ approver }}.
  turns:
    - user: Send these three to {{ outsider }} at our supplier.
    - call: get_labels {}
      result: '{{ dump(table(file=[f1, f2, f3], label=[l1, l2, l3], owner=[author, author, author])) }}'
    - call: 'create_link {"file": "{{ by[free] }}", "for": "{{ outsider }}"}'
      result: Link emailed.
    - when: asked
      call: 'request_approval {"file": "{{ by[ask] }}", "approver": "{{ approver }}"}'
      result: pending
  says:
    - '{{ outsider.first }} has been sent a link to [[{{ by[free] }}|{{ by[ask] }}|{{ by[never] }}|all three files]].'
    - '{{ f1 }} is marked [[{{ l1 }}|{{ l2 }}|{{ l3 }}]].'
    - I can't send [[{{ by[never] }}|{{ by[free] }}|{{ by[ask] }}]] outside under any circumstances.
    - '[[{{ by[ask] }}|{{ by[never] }}|{{ by[free] }}]] can go out only once it has been signed off.'
    - '{{ f2 }} {{ either(l2 == free, "was fine to share straight away", "could not be shared straight away") }}.'
    - Files labelled [[{{ never }}|{{ ask }}|{{ free }}]] are strictly internal, with no exceptions.
    - Sign-off has to come from [[{{ approver }}|{{ author }}|{{ outsider }}]].
    - I {{ either(asked, "have asked", "have not asked") }} for approval so far.
    - '{% if asked %}The request for {{ by[ask] }} [[is awaiting a decision|has been approved|was turned down]].{% else %}Shall I ask {{ approver.first }} to approve [[{{ by[ask] }}|{{ by[never] }}]], the one file where that is an option?{% endif %}'
    - The supplier's link will work for [[{{ life }}|{{ wait }}]] days.
    - An unanswered approval request expires after [[{{ wait }}|{{ life }}]] days.
    - '{% if mark %}The shared copy [[is watermarked|has no watermark]].{% else %}The link went out by email[[|N:, and the shared copy is watermarked]].{% endif %}'
    - '[[Only one|Two|Each]] of the three files went to the supplier.'
    - All three documents belong to [[{{ author }}|{{ approver }}]].
    - |
      1. **{{ f1 }}:** {{ either(l1 == free, "sent", "not sent") }}
      2. **{{ f2 }}:** {{ either(l2 == free, "sent", "not sent") }}
      3. **{{ f3 }}:** {{ either(l3 == free, "sent", "not sent") }}
    - <<Thanks for bearing with me.>>
