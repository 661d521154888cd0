- id: text-unit-tests-before-and-after
  let: |
    fa, fb, fc = some(3, "parser", "billing", "session", "export", "cache", "router", "mailer")
    ta, tb, tc = some(3, "test_empty_input", "test_rounding", "test_unicode", "test_retry", "test_expiry", "test_ordering")
    ea, eb, ec = some(3, "KeyError", "TypeError", "ValueError", "TimeoutError", "IndexError")
    passed, skipped = [number(30, 90), number(4, 9)]
    la, lb = numbers(2, 100, 260)
    rerun, b_fixed, lint, committed = [chance(0.7), chance(), chance(), chance()]
    slow, nightly = some(2, "browser", "load", "contract", "migration")
    owner, lead = people(2)
  prompt: >-
    You are a coding agent working in a Python repository. Report what you did. You cannot run the {{ slow }} tests,
    which need a licence key. The {{ nightly }} tests run by themselves every night. Changes are reviewed by {{ lead
    }}, and {{ owner }} publishes the releases.
  turns:
    - user: Get the unit tests green. Leave {{ fc }}.py alone, since a colleague is rewriting it.
    - call: 'run_tests {"suite": "unit"}'
      result: |
        {% for row in shuffled([[fa, ta, ea, la], [fb, tb, eb, lb]]) %}FAILED {{ row[1] }}: {{ row[2] }} at {{ row[0] }}.py line {{ row[3] }}
        {% endfor %}XFAIL {{ tc }}: known {{ ec }} in {{ fc }}.py
        2 failed, {{ passed }} passed, {{ skipped }} skipped, 1 expected failure
    - call: 'edit_file {"path": "{{ fa }}.py"}'
      result: Saved.
    - call: 'edit_file {"path": "{{ fb }}.py"}'
      result: Saved.
    - when: rerun
      call: 'run_tests {"suite": "unit"}'
      result: '{% if b_fixed %}0 failed, {{ passed + 2 }} passed{% else %}FAILED {{ tb }}: {{ eb }}. 1 failed, {{ passed + 1 }} passed{% endif %}, {{ skipped }} skipped, 1 expected failure'
    - when: lint
      call: run_linter {}
      result: No problems found.
    - when: committed
      call: 'git_commit {"message": "Fix unit test errors"}'
      result: 2 files changed
  says:
    - <<Here's where the test work stands.>>
    - Before I changed anything, [[{{ passed }}|{{ passed + 2 }}|{{ skipped }}]] tests were passing.
    - The first run had [[two|S:a couple of|three|{{ spelt(skipped) }}]] unexpected failures.
    - '`{{ ta }}` was blowing up with [[{{ ea }}|{{ eb }}|{{ ec }}]].'
    - The {{ eb }} came from [[`{{ fb }}.py`|`{{ fa }}.py`|`{{ fc }}.py`]], on line [[{{ lb }}|{{ la }}]].
    - I made changes in [[`{{ fa }}.py` and `{{ fb }}.py`|S:`{{ fb }}.py` and `{{ fa }}.py`|`{{ fa }}.py` and `{{ fc }}.py`|`{{ fc }}.py` and `{{ fb }}.py`]].
    - As you asked, I didn't touch [[`{{ fc }}.py`|`{{ fb }}.py`|`{{ fa }}.py`]].
    - I {{ either(rerun, "ran the suite again", "haven't run the suite again") }} since making the edits.
    - '{% if rerun %}After my edits, `{{ tb }}` {{ either(b_fixed, "passes", "is still failing") }}.{% else %}The edits are saved[[|N:, and both failing tests now pass]].{% endif %}'
    - '{% if rerun %}The latest run shows [[{{ passed + (2 if b_fixed else 1) }}|{{ passed }}]] passing tests.{% endif %}'
    - '{% if rerun %}{{ either(b_fixed, "Both", "Only one") }} of the original failures went away.{% endif %}'
    - '{% if rerun %}`{{ ta }}` [[no longer fails|S:is fixed|still fails]].{% endif %}'
    - '[[`{{ tc }}`|`{{ ta }}`|`{{ tb }}`]] is marked as an expected failure, so it doesn''t count against the run.'
    - I edited two files[[|{{ "S" if lint else "N" }}:, and the linter has no complaints]].
    - My changes {{ either(committed, "have been committed", "haven't been committed yet") }}.
    - 'The run skipped [[{{ spelt(skipped) }}|two|{{ passed }}]] tests[[|N: because they need network access]].'
    - |
      Failures in the first run:
      - **`{{ ta }}`:** raised in [[`{{ fa }}.py`|`{{ fb }}.py`]] at line [[{{ la }}|{{ lb }}]]
      - **`{{ tb }}`:** raised [[{{ eb }}|{{ ea }}|{{ ec }}]]
      - **Known issue:** [[{{ ec }}|{{ ea }}]] in `{{ fc }}.py`
    - I have no way to run the [[{{ slow }}|unit]] tests from here.
    - Someone needs to review this, and that would be [[{{ lead }}|{{ owner }}]].
    - <<Want me to walk through the diff?>>

- id: text-pipeline-jobs
  let: |
    ok1, ok2, bad, skip, flaky = some(5, "lint", "typecheck", "unit", "integration", "docs", "package", "smoke", "licence-scan")
    m1, m2, m3, m4 = numbers(4, 2, 28)
    run, prev = codes(2, "####")
    branch, prev_branch = some(2, "main", "release", "hotfix", "develop")
    author, starter = people(2)
    why, flaky_why = some(2, "ran out of memory", "could not reach the package mirror", "ran out of disk space", "hit an expired token")
    flaky_ok, prev_ok, retried = [chance(), chance(), chance()]
    keep_logs, keep_files = some(2, 7, 14, 30, 60)
    infra, tests = people(2)
  prompt: >-
    You watch the build pipelines of the Tarnwick team. A pipeline may be merged only when no job has failed. Job logs
    are kept for {{ keep_logs }} days and build artifacts for {{ keep_files }} days. Send problems with runners,
    disks, tokens or mirrors to {{ infra }}, and failed test assertions to {{ tests }}.
  turns:
    - user: What happened with pipeline {{ run }}?
    - call: 'get_pipeline {"id": "{{ run }}"}'
      result: |
        Pipeline {{ run }} on {{ branch }}. Commit by {{ author }}, started manually by {{ starter }}.
        job,result,minutes,note
        {{ shuffled([ok1 ~ ",passed," ~ m1 ~ ",", ok2 ~ ",passed," ~ m2 ~ ",", bad ~ ",failed," ~ m3 ~ "," ~ why, skip ~ ",skipped,0,needs " ~ bad, flaky ~ "," ~ ("passed" if flaky_ok else "failed") ~ "," ~ m4 ~ ",second attempt; first attempt " ~ flaky_why])|join("\n") }}
        Previous pipeline: {{ prev }} on {{ prev_branch }}, {{ "passed" if prev_ok else "failed" }}.
    - when: retried
      call: 'retry_job {"pipeline": "{{ run }}", "job": "{{ bad }}"}'
      result: Queued. No result yet.
  says:
    - Pipeline {{ run }} ran against the [[{{ branch }}|{{ prev_branch }}]] branch.
    - '[[{{ starter }}|{{ author }}]] kicked off the run by hand.'
    - The commit being built is [[{{ author }}|{{ starter }}]]'s.
    - The [[{{ bad }}|{{ skip }}|{{ ok1 }}]] job went red.
    - '{{ bad|capitalize }} broke because it [[{{ why }}|{{ flaky_why }}]].'
    - The {{ skip }} job [[never ran|S:was skipped|failed|passed]].
    - '[[{{ skip|capitalize }} depends on {{ bad }}|{{ bad|capitalize }} depends on {{ skip }}|{{ skip|capitalize }} depends on {{ ok2 }}]], which is why one job was left out.'
    - On its second try, {{ flaky }} {{ either(flaky_ok, "went through", "failed again") }}.
    - The first time around, the {{ flaky }} job [[{{ flaky_why }}|{{ why }}]].
    - '{{ either(flaky_ok, "Just one job", "Two jobs") }} ended in failure.'
    - '[[{{ ok1|capitalize }} and {{ ok2 }}|{{ ok1|capitalize }} and {{ skip }}|{{ bad|capitalize }} and {{ ok2 }}]] both came back clean.'
    - The {{ ok1 }} job took {{ either(m1 > m2, "longer", "less time") }} than {{ ok2 }}.
    - The pipeline before this one, [[{{ prev }}|{{ run }}]], was {{ either(prev_ok, "green", "red") }}.
    - '{% if retried %}I''ve [[queued a retry of|S:asked for another run of|cancelled]] {{ bad }}[[|N:, and it passed this time]].{% else %}I [[haven''t retried|have retried]] the {{ bad }} job.{% endif %}'
    - As things stand, this [[can't|can]] be merged.
    - |
      | Job | Outcome | Time |
      |---|---|---|
      | {{ ok2 }} | [[passed|skipped]] | [[{{ m2 }}|{{ m1 }}]] min |
      | {{ bad }} | [[failed|passed]] | [[{{ m3 }}|{{ m4 }}]] min |
      | {{ flaky }} | {{ either(flaky_ok, "passed", "failed") }} | [[{{ m4 }}|{{ m2 }}]] min |
    - You have [[{{ keep_logs }}|{{ keep_files }}]] days to read the logs before they expire.
    - The {{ bad }} failure isn't a broken assertion, so it is one for [[{{ infra }}|{{ tests }}]].
    - <<Should I pull the full log for you?>>

- id: text-rollout-by-region
  let: |
    svc, other = some(2, "checkout", "search", "ledger", "notifier", "gateway", "catalog")
    r1, r2, r3 = some(3, "north", "south", "east", "west", "central")
    major, minor = [number(2, 7), number(3, 20)]
    old, new, other_v = [major ~ "." ~ minor, major ~ "." ~ (minor + 1), (major + 1) ~ "." ~ number(0, 2)]
    t1 = times(1, 9, 15, 5)[0]
    t2, t3 = [t1 + number(15, 40, 5), t1 + number(50, 90, 5)]
    n1, n2 = numbers(2, 3, 12)
    metric, fine = some(2, "error rate", "latency", "memory use", "queue depth")
    held, third, posted = [chance(), chance(), chance()]
    asker, approver = people(2)
    soak, watch = some(2, 2, 4, 6, 12)
    lifter = pick(asker, approver)
  prompt: >-
    You are the release agent at Quillmere. Requested by {{ asker }}; approved by {{ approver }}. A release counts as
    stable after {{ soak }} hours without warnings. A region that was rolled back must wait {{ watch }} hours before
    another attempt. Only {{ lifter }} can lift a change freeze. Roll out one region at a time and report every
    warning.
  turns:
    - user: Ship {{ svc }} {{ new }} to {{ r1 }}, then {{ r2 }}, then {{ r3 }}.
    - call: current_versions {}
      result: 'In all regions: {{ shuffled([svc ~ " " ~ old, other ~ " " ~ other_v])|join(", ") }}'
    - call: 'rollout {"service": "{{ svc }}", "version": "{{ new }}"}'
      result: |
        {{ t1 }} {{ r1 }}: {{ n1 }} instances updated, healthy
        {{ t2 }} {{ r2 }}: {{ n2 }} instances updated, warning: {{ metric }} above threshold, {{ fine }} normal
        {{ t3 }} {{ r2 }}: {% if held %}warning cleared, keeping {{ new }}{% else %}rolled back automatically to {{ old }}{% endif %}
        {{ t3 + 5 }} {{ r3 }}: {% if third %}updated, healthy{% else %}not started, change freeze in effect{% endif %}
    - when: posted
      call: 'post_message {"channel": "releases", "text": "Rollout report for {{ svc }}"}'
      result: Sent.
  says:
    - Before today's rollout, {{ svc }} was on [[{{ old }}|{{ new }}|{{ other_v }}]] everywhere.
    - The [[{{ r1 }}|{{ r2 }}|{{ r3 }}]] region got the new build first, at [[{{ t1 }}|{{ t2 }}]].
    - '{{ r1|capitalize }} is now serving {{ svc }} [[{{ new }}|{{ old }}|{{ other_v }}]].'
    - Right now the {{ r2 }} region runs version {{ either(held, said(new), said(old)) }} of {{ svc }}.
    - We saw a spike in [[{{ metric }}|{{ fine }}]] after the {{ r2 }} update.
    - The warning was raised in [[{{ r2 }}|{{ r1 }}|{{ r3 }}]].
    - '{{ fine|capitalize }} in {{ r2 }} [[stayed within bounds|S:looked fine|crossed its threshold]].'
    - The {{ r2 }} deploy {{ either(held, "did not have to be reverted", "had to be reverted") }}.
    - '{% if held %}The alert went away at [[{{ t3 }}|{{ t2 }}]].{% else %}The rollback happened [[on its own|S:automatically|by hand]] at [[{{ t3 }}|{{ t2 }}]].{% endif %}'
    - Users in {{ r3 }} {{ either(third, "already have", "don't yet have") }} {{ new }}.
    - '{% if not third %}I couldn''t go ahead in {{ r3 }} because of [[a change freeze|high {{ metric }} there|a missing approval]].{% endif %}'
    - '{{ either(held and third, "All three", "Not all three") }} regions are on the new version.'
    - I didn't deploy anything for [[{{ other }}|{{ svc }}]].
    - The sign-off for this release came from [[{{ approver }}|{{ asker }}]].
    - The rollout has been run[[|{{ "S" if posted else "N" }}:, and I've posted a report in the releases channel]].
    - |
      Rollout of {{ svc }}:
      - **Target version:** [[{{ new }}|{{ old }}|{{ other_v }}]]
      - **Instances updated in {{ r1 }}:** [[{{ n1 }}|{{ n2 }}]]
      - **Update time in {{ r2 }}:** [[{{ t2 }}|{{ t1 }}]]
      - **Requested by:** [[{{ asker }}|{{ approver }}]]
    - It takes [[{{ soak }}|{{ watch }}]] quiet hours before we can call a release stable.
    - Lifting a freeze is up to {{ either(lifter == asker, said(asker), said(approver)) }}.
    - <<Tell me how you want to handle the next release.>>

- id: text-git-rebase-and-push
  let: |
    mine, base, stale = some(3, "feature-tags", "develop", "trunk", "release-next", "spike-cache")
    ahead, behind = numbers(2, 2, 9)
    h1, h2, h3 = codes(3, "#a##f##")
    p1, p2, p3 = people(3)
    s1, s2, s3 = some(3, "add pagination", "drop the legacy flag", "fix date parsing", "rename the config loader", "speed up startup")
    conflict, clean, loose = some(3, "routes.ts", "schema.sql", "config.toml", "index.html", "worker.go")
    kept, push = [chance(), pick("ok", "ok", "rejected", "none")]
  prompt: You operate git for the user. Never force-push.
  turns:
    - user: Rebase {{ mine }} onto {{ stale }}.
    - user: Sorry, I meant onto {{ base }}. Push it afterwards.
    - call: git_status {}
      result: 'On {{ mine }}: {{ ahead }} ahead of {{ base }}, {{ behind }} behind. Untracked: {{ loose }}'
    - call: 'git_log {"branch": "{{ base }}", "count": 3}'
      result: |
        Newest first
        {{ h1 }} {{ p1 }}: {{ s1 }}
        {{ h2 }} {{ p2 }}: {{ s2 }}
        {{ h3 }} {{ p3 }}: {{ s3 }}
    - call: 'git_rebase {"onto": "{{ base }}"}'
      result: Auto-merged {{ clean }}. CONFLICT in {{ conflict }}, caused by {{ h2 }}.
    - call: 'resolve {"file": "{{ conflict }}", "keep_version_of": "{{ mine if kept else base }}"}'
      result: Resolved. Rebase complete.
    - when: push != "none"
      call: 'git_push {"branch": "{{ mine }}", "remote": "fork"}'
      result: '{{ "Pushed as a new branch." if push == "ok" else "Rejected: no write access to this remote." }}'
  says:
    - <<Quick recap of the git work.>>
    - I rebased [[`{{ mine }}` onto `{{ base }}`|`{{ base }}` onto `{{ mine }}`|`{{ mine }}` onto `{{ stale }}`]].
    - Your branch had fallen [[{{ behind }}|{{ ahead }}]] commits behind.
    - You had [[{{ spelt(ahead) }}|{{ spelt(behind) }}]] commits of your own that `{{ base }}` lacked.
    - The only file that clashed was [[`{{ conflict }}`|`{{ clean }}`|`{{ loose }}`]].
    - Git combined the changes to [[`{{ clean }}`|`{{ conflict }}`]] without any help.
    - The conflict traces back to a commit by [[{{ p2 }}|{{ p1 }}|{{ p3 }}]].
    - To settle it I kept the copy from {{ either(kept, "your branch", "`" ~ said(base) ~ "`") }}.
    - Your own version of `{{ conflict }}` {{ either(kept, "won out", "was dropped") }} in the conflict.
    - The most recent commit on `{{ base }}` is [[`{{ h1 }}`|`{{ h3 }}`|`{{ h2 }}`]].
    - It was [[{{ p3.first }}|{{ p1.first }}|{{ p2.first }}]] who made the commit to {{ s3 }}.
    - The commit to {{ s1 }} landed [[after|before]] the one to {{ s2 }}.
    - The branch {{ either(push == "ok", "is now", "is not yet") }} on the remote.
    - '{% if push == "rejected" %}The push bounced because [[there''s no write access|S:we lack permission to write there|the conflict is unresolved]].{% elif push == "ok" %}I pushed [[`{{ mine }}`|`{{ base }}`]] to the fork[[|N: and opened a pull request]].{% endif %}'
    - Note that git isn't tracking [[`{{ loose }}`|`{{ clean }}`]].
    - I [[rebased|merged|squashed]] the branch, and [[didn't need|had]] to force-push.

- id: text-crashing-pods
  let: |
    a, b, c = some(3, "orders", "thumbnails", "auth", "reports", "indexer", "webhooks")
    na, nb, nc = some(3, "node-a", "node-b", "node-c", "node-d")
    ns, other_ns = some(2, "staging", "production", "sandbox")
    ra, rc = numbers(2, 3, 30)
    limit, request = [pick(256, 384, 512), pick(64, 128)]
    raised = pick(768, 1024)
    stuck, not_stuck = some(2, "image pull failed", "volume not mounted", "secret missing")
    patched, recovered, c_ready = [chance(0.65), chance(), chance()]
  prompt: You are a cluster assistant. You may change workloads in {{ ns }}; {{ other_ns }} is read-only for you.
  turns:
    - user: Something is off in {{ ns }}. Can you look?
    - call: 'list_pods {"namespace": "{{ ns }}"}'
      result: '{{ dump(shuffled([dict(pod=a, status="CrashLoop", restarts=ra, node=na), dict(pod=b, status="Pending", restarts=0, node=nb, reason=stuck), dict(pod=c, status="Running", ready=c_ready, restarts=rc, node=nc)])) }}'
    - call: 'describe {"pod": "{{ a }}"}'
      result: 'Last exit: killed, out of memory. Memory request {{ request }} MiB, limit {{ limit }} MiB.'
    - when: patched
      call: 'set_memory_limit {"pod": "{{ a }}", "mib": {{ raised }} }'
      result: 'Limit applied. Pod status after 5 minutes: {{ "Running, ready" if recovered else "CrashLoop, out of memory" }}'
  says:
    - I checked the pods in [[{{ ns }}|{{ other_ns }}]].
    - When I first looked, [[{{ a }}|{{ b }}|{{ c }}]] was crashing over and over.
    - The {{ a }} pod had restarted [[{{ ra }}|{{ rc }}]] times at that point.
    - The crashes came from [[the container running out of memory|S:hitting the memory cap|the "{{ stuck }}" problem]].
    - '[[{{ b|capitalize }}|{{ c|capitalize }}|{{ a|capitalize }}]] is stuck waiting to start.'
    - The reason given for {{ b }} is "[[{{ stuck }}|out of memory|{{ not_stuck }}]]".
    - '{{ c|capitalize }} is up {{ either(c_ready, "and reports ready", "but doesn''t report ready") }}.'
    - The crashing pod was scheduled on [[{{ na }}|{{ nb }}|{{ nc }}]].
    - '{{ c|capitalize }} has been restarted {{ either(rc > ra, "more", "less") }} often than {{ a }} had been in that listing.'
    - Originally, {{ a }} was capped at [[{{ limit }}|{{ request }}|{{ raised }}]] MiB.
    - The memory limit on {{ a }} now stands at {{ either(patched, said(raised), said(limit)) }} MiB.
    - I {{ either(patched, "gave", "haven't given") }} {{ a }} more memory.
    - At last check, {{ a }} was {{ either(patched and recovered, "healthy", "still crashing") }}.
    - '{% if patched %}I raised the [[limit|request]] [[from {{ limit }} to {{ raised }}|from {{ request }} to {{ raised }}|from {{ request }} to {{ limit }}]] MiB.{% endif %}'
    - I made no changes to [[{{ b }}|S:{{ c }}{% if patched %}|{{ a }}{% endif %}]].
    - I'm not allowed to modify anything in [[{{ other_ns }}|{{ ns }}]].
    - |
      Pod overview from the first listing:
      - **{{ a }}:** [[crash looping|pending]] on {{ na }}
      - **{{ b }}:** [[no|{{ ra }}|{{ rc }}]] restarts
      - **{{ c }}:** running on [[{{ nc }}|{{ na }}|{{ nb }}]]
    - <<Let me know which one you'd like me to dig into next.>>

- id: text-bug-tracker-triage
  let: |
    k1, k2, k3 = codes(3, "BUG-###")
    rep, dev, dev2, rep2 = people(4)
    w1, w2, w3 = some(3, "login loop", "blank invoice", "slow search", "broken avatar upload", "duplicate emails")
    p1, p2 = some(2, "low", "medium", "high", "critical")
    opened, opened2 = days(2, -40, -5)
    due = today + pick(-3, -2, 4, 9)
    res, res_other = some(2, "fixed", "a duplicate", "not reproducible")
    moved, noted = [chance(), chance()]
    blocks = chance()
  prompt: You keep the Ferncastle bug tracker tidy. Today is {{ today }}.
  turns:
    - user: Give {{ k1 }} to {{ dev2 }} and tell me about the related tickets.
    - call: 'get_related {"key": "{{ k1 }}"}'
      result: '{{ dump(shuffled([dict(key=k1, title=w1, state="open", priority=p1, reporter=rep, assignee=dev, created=opened, due=due, link=("blocks " if blocks else "is blocked by ") ~ k2), dict(key=k2, title=w2, state="in review", priority=p2, reporter=rep2, created=opened2), dict(key=k3, title=w3, state="closed as " ~ res)])) }}'
    - call: 'assign {"key": "{{ k1 }}", "to": "{{ dev2 }}"}'
      result: '{{ "Assigned." if moved else "Failed: that user is not a member of the project." }}'
    - when: noted
      call: 'add_comment {"key": "{{ k1 }}", "text": "Handover requested."}'
      result: Comment added.
  says:
    - '{{ k1 }} is the ticket about the [[{{ w1 }}|{{ w2 }}|{{ w3 }}]].'
    - '[[{{ rep }}|{{ dev }}|{{ rep2 }}]] filed {{ k1 }}.'
    - '{{ k1 }} is currently with {{ either(moved, said(dev2), said(dev)) }}.'
    - Until your request, [[{{ dev }}|{{ rep }}|{{ dev2 }}]] was the owner of {{ k1 }}.
    - '{{ either(moved, "I''ve handed", "Sorry, I wasn''t able to hand") }} the ticket over to {{ dev2.first }}.'
    - '{% if not moved %}The tracker refused because [[{{ dev2.first }}|{{ dev.first }}]] isn''t on the project.{% endif %}'
    - '{{ either(blocks, said(k2) ~ " is held up by " ~ said(k1), said(k1) ~ " is held up by " ~ said(k2)) }}.'
    - The {{ w1 }} bug was raised on [[{{ opened }}|{{ due }}|{{ opened2 }}]].
    - '{{ k1 }} is {{ either(due < today, "past its deadline", "not due yet") }}.'
    - The {{ w2 }} problem is rated [[{{ p2 }}|{{ p1 }}]] priority.
    - Of the two unresolved tickets, {{ either(opened < opened2, said(k1), said(k2)) }} is the older.
    - '[[{{ k3 }}|{{ k2 }}|{{ k1 }}]] is the only one that has been closed.'
    - The {{ w3 }} report was closed as [[{{ res }}|{{ res_other }}]].
    - '{{ k2 }} is [[being reviewed|S:in review|already closed]].'
    - 'I looked over the linked tickets[[|{{ "S" if noted else "N" }}: and left a comment on {{ k1 }}]].'
    - |
      **{{ k1 }}**
      - **Priority:** [[{{ p1 }}|{{ p2 }}]]
      - **Deadline:** [[{{ due }}|{{ opened }}]]
      - **Reported by:** [[{{ rep }}|{{ dev2 }}|{{ rep2 }}]]
    - <<Anything else to triage while I'm here?>>

- id: text-schema-migrations
  let: |
    t1, t2, t3, t4 = some(4, "customers", "invoices", "shipments", "coupons", "reviews", "accounts")
    c1, c2 = some(2, "region", "nickname", "archived_at", "locale", "source")
    env, other = some(2, "staging", "QA", "production", "demo")
    n = number(21, 80)
    rows, dups = [number(3000, 90000, 100), number(3, 19)]
    s1, s2 = numbers(2, 100, 300)
    ok, backup, added = [chance(), chance(), chance()]
    dba, lead = people(2)
    keep, notice = some(2, 3, 5, 7, 10)
  prompt: >-
    You run database migrations for Oldacre Supply. Each migration runs in its own transaction. If one fails, the
    later ones are not attempted and the earlier ones stay applied. Questions about duplicate data go to {{ dba }};
    downtime is approved by {{ lead }} and needs {{ notice }} days of notice. Snapshots, when taken, expire after {{
    keep }} days.
  turns:
    - user: Apply the pending migrations on {{ env }}. We'll do {{ other }} tomorrow.
    - when: backup
      call: 'snapshot {"db": "{{ env }}"}'
      result: Snapshot stored.
    - call: 'migrate {"db": "{{ env }}"}'
      result: |
        Schema version at start: {{ n }}
        [{{ n + 1 }}] {{ "add" if added else "drop" }} column {{ c1 }} on {{ t1 }} ... done in {{ s1 }} s
        [{{ n + 2 }}] backfill {{ c2 }} on {{ t2 }} ... done in {{ s2 }} s, {{ rows }} rows updated
        {% if ok %}[{{ n + 3 }}] unique index on {{ t3 }} ... done, {{ dups }} duplicate rows removed first
        [{{ n + 4 }}] drop table {{ t4 }} ... done{% else %}[{{ n + 3 }}] unique index on {{ t3 }} ... FAILED, {{ dups }} duplicate rows, transaction reverted
        [{{ n + 4 }}] drop table {{ t4 }} ... not attempted{% endif %}
        Schema version now: {{ n + (4 if ok else 2) }}
  says:
    - I ran the migrations against [[{{ env }}|{{ other }}]].
    - I haven't touched the [[{{ other }}|{{ env }}]] database.
    - The schema started out at version [[{{ n }}|{{ n + 1 }}|{{ n + 2 }}]].
    - The database is now at version {{ either(ok, said(n + 4), said(n + 2)) }}.
    - '{{ either(ok, "All four", "Only two of the four") }} migrations were applied.'
    - The {{ t1 }} table {{ either(added, "gained", "lost") }} a column.
    - Migration {{ n + 1 }} concerned the [[`{{ c1 }}`|`{{ c2 }}`]] column.
    - The backfill filled in values on [[{{ t2 }}|{{ t1 }}|{{ t3 }}]], touching [[{{ rows }}|{{ dups }}|{{ s2 }}]] rows.
    - There were [[{{ dups }}|{{ rows }}|{{ s1 }}]] duplicates in the [[{{ t3 }}|{{ t2 }}|{{ t4 }}]] table.
    - The uniqueness index on {{ t3 }} {{ either(ok, "is in place", "could not be created") }}.
    - The {{ t4 }} table {{ either(ok, "is gone", "has not been dropped") }}.
    - '{% if not ok %}Migration {{ n + 4 }} [[never got a chance to run|S:wasn''t attempted|ran and failed]], and only [[{{ n + 3 }}|{{ n + 2 }}|{{ n + 1 }}]] was rolled back.{% else %}The duplicates were cleared out [[before|after]] the index was built.{% endif %}'
    - The backfill was {{ either(s2 > s1, "slower", "quicker") }} than the column change.
    - I {{ either(backup, "took", "did not take") }} a snapshot beforehand.
    - The first two steps succeeded[[|{{ "S" if backup else "N" }}:, and there is a snapshot of {{ env }} from before they ran]].
    - |
      What was on the list:
      1. A column change on [[{{ t1 }}|{{ t2 }}]]
      2. A backfill of [[`{{ c2 }}`|`{{ c1 }}`]]
      3. A unique index on [[{{ t3 }}|{{ t4 }}]]
      4. Removal of the [[{{ t4 }}|{{ t1 }}]] table
    - For anything to do with the duplicate rows, talk to [[{{ dba }}|{{ lead }}]].
    - Any downtime has to be announced [[{{ notice }}|{{ keep }}]] days ahead.
    - <<Ping me when you're ready for the next step.>>

- id: text-dependency-audit
  let: |
    a, b, c, parent = some(4, "yamlet", "tinyzip", "fetchling", "markwell", "colorbox-js", "datewise", "sockpool")
    sa, sb, sc = some(3, "low", "moderate", "high", "critical")
    rank = dict(low=1, moderate=2, high=3, critical=4)
    fa, fb, fc = some(3, "path traversal", "denial of service", "code injection", "header spoofing", "an open redirect")
    x, y, z = numbers(3, 1, 9)
    va, va2, vb, vb2, vc = [x ~ ".2.1", x ~ ".2." ~ number(3, 9), y ~ ".4.0", y ~ "." ~ number(5, 9) ~ ".0", z ~ ".0.3"]
    b_up, dev, built = [chance(), chance(), chance()]
    fast, slow = [pick(2, 3, 5), pick(21, 30, 45)]
  prompt: >-
    You maintain the dependencies of a web app. Team policy: high and critical advisories must be dealt with within {{
    fast }} days, and low or moderate ones within {{ slow }} days. Never override a version that another package pins,
    and never remove a package without asking first.
  turns:
    - user: Audit our packages and upgrade what you safely can.
    - call: audit {}
      result: |
        package | installed | severity | flaw | patched in | how used
        {{ shuffled([[a, va, sa, fa, va2, "direct"], [b, vb, sb, fb, vb2, "via " ~ parent], [c, vc, sc, fc, "no patch", "development only" if dev else "at runtime"]])|map("join", " | ")|join("\n") }}
    - call: 'upgrade {"package": "{{ a }}"}'
      result: Installed {{ va2 }}.
    - call: 'upgrade {"package": "{{ b }}"}'
      result: '{% if b_up %}Installed {{ vb2 }}.{% else %}Not installed: {{ parent }} pins {{ vb }}.{% endif %}'
    - when: built
      call: build {}
      result: Build succeeded. Tests were not run.
  says:
    - The audit flagged [[three|two|four]] packages.
    - '{{ a }} had a [[{{ sa }}|{{ sb }}|{{ sc }}]]-severity advisory.'
    - The flaw reported in {{ b }} is [[{{ fb }}|{{ fa }}|{{ fc }}]].
    - I bumped {{ a }} [[from {{ va }} to {{ va2 }}|from {{ va2 }} to {{ va }}|from {{ va }} to {{ vb2 }}]].
    - '{{ b }} is now at {{ either(b_up, said(vb2), said(vb)) }}.'
    - 'You don''t depend on {{ b }} directly: it comes in through [[{{ parent }}|{{ a }}|{{ c }}]].'
    - '[[{{ parent }} pulls in {{ b }}|{{ b }} pulls in {{ parent }}]].'
    - There's no fixed release of [[{{ c }}|{{ b }}|{{ a }}]] yet.
    - '{{ c }} {{ either(dev, "is only used during development", "is used by the running app") }}.'
    - The advisory for {{ a }} was {{ either(rank[sa] > rank[sc], "more", "less") }} serious than the one for {{ c }}.
    - That leaves {{ either(b_up, "one vulnerable package", "two vulnerable packages") }} in the project.
    - The {{ fb|replace("an ", "") }} hole {{ either(b_up, "has been patched", "is still open") }}.
    - '{% if not b_up %}The upgrade of {{ b }} was blocked by [[a version pin in {{ parent }}|a version pin in {{ a }}|the lack of a patch]].{% endif %}'
    - I upgraded {{ a }}[[|{{ "S" if built else "N" }}:, and the app still builds]].
    - I [[haven't run|S:didn't run|also ran]] the test suite.
    - |
      Audit findings:
      - **{{ a }}:** [[{{ fa }}|{{ fc }}]], fixed in [[{{ va2 }}|{{ va }}]]
      - **{{ b }}:** [[{{ sb }}|{{ sa }}]] severity
      - **{{ c }}:** version [[{{ vc }}|{{ vb }}]] installed
    - Given its severity, policy allows {{ either(rank[sc] > 2, said(fast), said(slow)) }} days to deal with {{ c }}.
    - <<Would a weekly audit be useful?>>

- id: text-full-disk-cleanup
  let: |
    host, twin = some(2, "birch", "larch", "rowan", "hazel", "maple")
    d1, d2, d3 = some(3, "logs", "cache", "uploads", "dumps", "builds", "spool")
    g1, g2, g3 = numbers(3, 11, 58)
    before, twin_use = [number(92, 99), number(61, 69)]
    after = pick(number(70, 77), number(83, 88))
    age, keep = some(2, 7, 14, 30, 90)
    zipped, restarted = [chance(), chance()]
    f1, f2 = numbers(2, 3, 10)
    owner, oncall = people(2)
  prompt: >-
    You look after Linux servers. The disk alert clears below 80% use. Never remove anything from /srv/{{ d3 }}
    without approval from {{ owner }}. On call this week: {{ oncall }}.
  turns:
    - user: The disk alert fired on {{ host }}. Free up some space.
    - call: disk_usage {}
      result: |
        {{ shuffled([host ~ ": " ~ before ~ "% used", twin ~ ": " ~ twin_use ~ "% used"])|join("; ") }}
        Largest on {{ host }}: {{ shuffled(["/srv/" ~ d1 ~ " " ~ g1 ~ " GB", "/srv/" ~ d2 ~ " " ~ g2 ~ " GB", "/srv/" ~ d3 ~ " " ~ g3 ~ " GB"])|join(", ") }}
    - call: 'delete_files {"dir": "/srv/{{ d1 }}", "older_than_days": {{ age }} }'
      result: Deleted. {{ f1 }} GB freed.
    - call: 'compress_files {"dir": "/srv/{{ d2 }}", "older_than_days": {{ keep }} }'
      result: '{% if zipped %}Compressed. {{ f2 }} GB freed.{% else %}Permission denied. Nothing changed.{% endif %}'
    - when: restarted
      call: 'restart_service {"name": "scheduler"}'
      result: Restarted.
    - call: 'disk_usage {"host": "{{ host }}"}'
      result: '{{ host }}: {{ after }}% used'
  says:
    - '{{ host|capitalize }} was [[{{ before }}|{{ after }}|{{ twin_use }}]]% full when I started.'
    - Usage on {{ host }} is down to [[{{ after }}|{{ twin_use }}|{{ before }}]]%.
    - The space I freed {{ either(after < 80, "is enough", "isn't enough") }} to clear the alert on {{ host }}.
    - I [[deleted|S:removed|compressed|archived]] the old files in `/srv/{{ d1 }}`.
    - The age cutoff I used for `/srv/{{ d1 }}` was [[{{ age }}|{{ keep }}]] days.
    - Clearing out `/srv/{{ d1 }}` gave back [[{{ f1 }}|{{ g1 }}|{{ f2 }}]] GB.
    - Compressing `/srv/{{ d2 }}` {{ either(zipped, "worked", "didn't work") }}.
    - '{% if zipped %}Compression saved another [[{{ f2 }}|{{ f1 }}|{{ g2 }}]] GB.{% else %}I ran into a permissions error on [[`/srv/{{ d2 }}`|`/srv/{{ d1 }}`|`/srv/{{ d3 }}`]].{% endif %}'
    - I left [[`/srv/{{ d3 }}`|`/srv/{{ d1 }}`]] as it was.
    - Removing anything under `/srv/{{ d3 }}` needs a go-ahead from [[{{ owner }}|{{ oncall }}]].
    - Before the cleanup, `/srv/{{ d2 }}` took up {{ either(g2 > g3, "more", "less") }} room than `/srv/{{ d3 }}`.
    - The other server, {{ twin }}, is [[well under|S:below|over]] the alert threshold.
    - I {{ either(restarted, "also restarted", "did not restart") }} the scheduler.
    - If the alert comes back this week, the person on call is [[{{ oncall }}|{{ owner }}]].
    - |
      Sizes before the cleanup:
      - `/srv/{{ d1 }}`: [[{{ g1 }}|{{ f1 }}|{{ g2 }}]] GB
      - `/srv/{{ d2 }}`: [[{{ g2 }}|{{ g3 }}]] GB
      - `/srv/{{ d3 }}`: [[{{ g3 }}|{{ g1 }}]] GB
    - <<It may be worth setting up automatic rotation.>>

- id: text-infrastructure-plan
  let: |
    made, changed, gone, replaced = some(4, "message queue", "load balancer", "storage bucket", "cache cluster", "DNS zone", "bastion host", "search domain")
    ws, other = some(2, "dev", "staging", "prod", "analytics")
    old, new = some(2, "small", "medium", "large")
    cost, cost2 = numbers(2, 300, 990, 10)
    applied, guard = [chance(), chance()]
    trigger, no_trigger = some(2, "region", "name", "encryption key")
    locker, reviewer = people(2)
    cap = pick(455, 605, 755)
    finance = pick("the finance team", "the budget owner", "the head of platform")
  prompt: >-
    You manage infrastructure as code. A plan only previews changes; nothing changes until apply succeeds. Plans are
    reviewed by {{ reviewer }}. A workspace whose monthly estimate is above ${{ cap }} must be reported to {{ finance
    }}. Never break a state lock that someone else holds, and always tell the user about anything that a plan would
    destroy.
  turns:
    - user: Plan and apply my branch in the {{ ws }} workspace, not {{ other }}.
    - call: 'plan {"workspace": "{{ ws }}"}'
      result: |
        {{ shuffled(["create: " ~ made, "update in place: " ~ changed ~ " (tier " ~ old ~ " -> " ~ new ~ ")", "destroy: " ~ gone ~ (" (final backup will be kept)" if guard else " (no final backup)"), "replace: " ~ replaced ~ " (forced by new " ~ trigger ~ ")"])|join("\n") }}
        Monthly cost estimate: ${{ cost }} before, ${{ cost2 }} after.
    - call: 'apply {"workspace": "{{ ws }}"}'
      result: '{% if applied %}Apply complete, all planned changes made. State lock released. Previous apply was by {{ locker }}.{% else %}Error: state is locked by {{ locker }}. No changes made.{% endif %}'
  says:
    - I generated the plan for [[{{ ws }}|{{ other }}]].
    - The plan adds a brand-new [[{{ made }}|{{ gone }}|{{ changed }}]].
    - Your branch does away with the [[{{ gone }}|{{ made }}|{{ changed }}]] for good.
    - The plan takes the {{ changed }} [[from {{ old }} to {{ new }}|from {{ new }} to {{ old }}]].
    - Under the plan, the [[{{ replaced }}|{{ changed }}]] gets torn down and rebuilt.
    - The replacement is forced by the change of [[{{ trigger }}|tier|{{ no_trigger }}]].
    - The plan {{ either(guard, "keeps a last backup", "keeps no last backup") }} of the {{ gone }}.
    - By the estimate, this change makes the monthly bill go {{ either(cost2 > cost, "up", "down") }}.
    - With the change in place you'd be paying about $[[{{ cost2 }}|{{ cost }}]] a month.
    - The changes {{ either(applied, "are live", "have only been previewed") }}.
    - The {{ made }} {{ either(applied, "now exists", "hasn't been created yet") }}.
    - At the moment the {{ changed }} is on the {{ either(applied, said(new), said(old)) }} tier.
    - The {{ gone }} {{ either(applied, "has been deleted", "is still there") }}.
    - '{% if applied %}The apply before this one was run by [[{{ locker }}|{{ reviewer }}]].{% else %}The apply was stopped by a lock that [[{{ locker }}|{{ reviewer }}]] holds.{% endif %}'
    - Reviewing plans is [[{{ reviewer }}|{{ locker }}]]'s job.
    - |
      Plan summary:
      - **Added:** [[{{ made }}|{{ gone }}]]
      - **Modified in place:** [[{{ changed }}|{{ replaced }}]]
      - **Removed:** [[{{ gone }}|{{ changed }}]]
      - **Cost before the change:** $[[{{ cost }}|{{ cost2 }}]] per month
    - The new estimate is {{ either(cost2 > cap, "above", "below") }} the level that has to be reported to {{ finance }}.
    - <<Do you want the raw plan output as well?>>

- id: text-incident-timeline
  let: |
    origin, victim, spared = some(3, "payments", "profiles", "inventory", "messaging", "pricing")
    first, second, lead = people(3)
    start = times(1, 1, 19, 5)[0]
    alert, ack, try1, try2, end = [start + number(3, 7), start + number(10, 16), start + number(20, 28), start + number(33, 44), start + number(48, 58)]
    useless, cure = some(2, "a restart", "a failover", "a rollback", "a cache flush")
    cause, ruled = some(2, "an expired certificate", "a bad config push", "a full connection pool", "a runaway query")
    confirmed, missed, noloss = [chance(), chance(), chance()]
    peak, usual = [number(12, 60, 2), number(1, 3)]
    bar = pick(25, 35, 45)
    fast, slow = [pick(2, 3), pick(7, 10)]
  prompt: >-
    You write up incidents from the on-call log. An incident is major if the error rate reaches {{ bar }}%, and minor
    otherwise. The written review is due within {{ fast }} days for a major incident and within {{ slow }} days for a
    minor one.
  turns:
    - user: Summarise the latest incident for me.
    - call: incident_log {}
      result: |
        {{ start }} errors begin in {{ origin }}; {{ victim }} degraded as a result; {{ spared }} unaffected
        {{ alert }} alert pages {{ first }} (primary)
        {{ ack }} {% if missed %}no answer; acknowledged by {{ second }} (secondary){% else %}acknowledged by {{ first }}; {{ second }} (secondary) not needed{% endif %}
        {{ try1 }} tried {{ useless }}, no effect; error rate peaks at {{ peak }}% (normally {{ usual }}%)
        {{ try2 }} {{ lead }} performs {{ cure }}, errors start to fall
        {{ end }} resolved
        Root cause: {{ cause }} ({{ "confirmed" if confirmed else "suspected, still unverified" }}). Ruled out: {{ ruled }}.{% if noloss %} No data was lost.{% endif %}
  says:
    - <<This is what the log tells us.>>
    - The trouble started at [[{{ start }}|{{ alert }}|{{ ack }}]].
    - The problem [[began in {{ origin }} and spread to {{ victim }}|began in {{ victim }} and spread to {{ origin }}|began in {{ origin }} and spread to {{ spared }}]].
    - The [[{{ spared }}|{{ victim }}]] service kept working normally throughout.
    - The page went first to [[{{ first }}|{{ second }}|{{ lead }}]].
    - '{{ either(missed, said(second), said(first)) }} was the one who picked up the alert.'
    - The primary on-call {{ either(missed, "didn't respond to", "responded to") }} the page.
    - What turned things around was [[{{ cure }}|{{ useless }}]].
    - The team tried [[{{ useless }} before {{ cure }}|{{ cure }} before {{ useless }}]].
    - '{{ useless|capitalize }} [[made no difference|S:didn''t help|brought the errors down]].'
    - The fix that worked was carried out by [[{{ lead }}|{{ first }}|{{ second }}]] at [[{{ try2 }}|{{ try1 }}]].
    - At worst, the error rate hit [[{{ peak }}|{{ usual }}]]%.
    - The root cause {{ either(confirmed, "has been established", "has not been confirmed yet") }}.
    - The log points to [[{{ cause }}|{{ ruled }}]] as the culprit.
    - Responders have excluded [[{{ ruled }}|{{ cause }}]].
    - The incident was declared resolved at [[{{ end }}|{{ try2 }}|{{ try1 }}]][[|{{ "S" if noloss else "N" }}:, with no loss of data]].
    - Going by the peak error rate, this counts as a {{ either(peak >= bar, "major", "minor") }} incident.
    - The review for this incident is due within {{ either(peak >= bar, said(fast), said(slow)) }} days.
    - |
      Timeline:
      - **Alert fired:** [[{{ alert }}|{{ start }}]]
      - **Acknowledged:** [[{{ ack }}|{{ alert }}]]
      - **First attempted fix:** [[{{ try1 }}|{{ try2 }}]]
      - **All clear:** [[{{ end }}|{{ ack }}]]

- id: text-pull-request-review
  let: |
    pr, other_pr = codes(2, "###")
    author, yes, second, silent = people(4)
    plus, minus = numbers(2, 20, 400)
    files = number(3, 14)
    cov_old, cov_new = numbers(2, 71, 94)
    need = pick(1, 2)
    second_ok, checks = [chance(), chance(0.7)]
    f1, f2 = some(2, "upload.rs", "limits.rs", "client.rs", "errors.rs")
    n1, n2 = some(2, "add a timeout", "rename a variable", "remove a debug print", "handle the empty case")
    can = checks and second_ok
  prompt: >-
    You help with code review. A pull request can merge when it has at least {{ need }} approval{{ "s" if need > 1
    else "" }}, no outstanding change requests, and passing checks. Coverage is informational.
  turns:
    - user: Where does PR {{ pr }} stand?
    - call: 'getPullRequest {"number": {{ pr }} }'
      result: '{{ dump(dict(author=author, supersedes=other_pr, filesChanged=files, additions=plus, deletions=minus, checks="passing" if checks else "failing", coverage=dict(base=cov_old, head=cov_new), reviews=shuffled([dict(by=yes, state="APPROVED", comment=f1 ~ ": " ~ n1), dict(by=second, state="APPROVED" if second_ok else "CHANGES_REQUESTED", comment=f2 ~ ": " ~ n2), dict(by=silent, state="PENDING")]))) }}'
  says:
    - PR {{ pr }} was opened by [[{{ author }}|{{ yes }}|{{ silent }}]].
    - '[[PR {{ pr }} takes the place of PR {{ other_pr }}|PR {{ other_pr }} takes the place of PR {{ pr }}]].'
    - The diff [[adds {{ plus }} lines and removes {{ minus }}|adds {{ minus }} lines and removes {{ plus }}]].
    - On balance the codebase {{ either(plus > minus, "grows", "shrinks") }} with this change.
    - '[[{{ yes }}|{{ silent }}|{{ author }}]] has signed off on it.'
    - '{{ second }} {{ either(second_ok, "has approved", "is asking for changes") }}.'
    - We're still waiting to hear from [[{{ silent }}|{{ second }}|{{ yes }}]].
    - So far it has {{ either(second_ok, "two approvals", "one approval") }}.
    - '{{ yes.first }} left a note asking the author to [[{{ n1 }}|{{ n2 }}]].'
    - '{{ second.first }}''s comment is on [[`{{ f2 }}`|`{{ f1 }}`]].'
    - Test coverage {{ either(cov_new > cov_old, "improves", "slips") }} on this branch.
    - The automated checks are {{ either(checks, "green", "red") }}.
    - Under the team's rules, the PR {{ either(can, "is ready to merge", "can't be merged yet") }}.
    - The PR {{ either(second_ok or need == 1, "has enough", "doesn't have enough") }} approvals to meet the minimum.
    - '[[Not all|All]] of the requested reviewers have responded.'
    - |
      At a glance:
      - **Files touched:** [[{{ files }}|{{ minus }}]]
      - **Coverage before:** [[{{ cov_old }}|{{ cov_new }}]]%
      - **Coverage with the PR:** [[{{ cov_new }}|{{ cov_old }}]]%
    - <<I can nudge someone if that would help.>>
