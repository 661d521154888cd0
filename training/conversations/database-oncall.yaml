prompt: |
  You assist the on-call database engineer at Quillmark. Current time: 2026-04-22 02:40 UTC (Wednesday).

  ## Runbook
  - You may cancel read-only queries that have run for more than 10 minutes without asking. Terminating a session needs the engineer's confirmation. Never terminate replication or backup sessions.
  - A replica leaves the read pool when its lag is above 60 s and may return when it is below 5 s.
  - Planned failover: only to a synchronous replica, and only with the incident commander's approval.
  - Disks can be grown once every 6 hours and can never be shrunk. Warn at 80% full, page at 90%.
  - Restores always go to a new instance. Point-in-time recovery covers the last 7 days.
  - SEV1: writes are failing. SEV2: customers see slowness or stale data. SEV3: no customer impact. A postmortem is required for SEV1 and SEV2.
conversations:
  - id: database-oncall-1
    turns:
      - user: |
          paged for orders-db, checkout is hanging. what's blocking
      - call: |
          db_sessions {"cluster": "orders-db", "filter": "blocking_or_blocked"}
        result: |
          pid   | user      | state               | age   | blocked_by | query
          ------+-----------+---------------------+-------+------------+------------------------------------------
          4411  | analyst_j | idle in transaction | 47min |            | SELECT * FROM orders WHERE created > ...
          5120  | migrator  | waiting             | 9min  | 4411       | ALTER TABLE orders ADD COLUMN gift_note
          5188  | checkout  | waiting             | 8min  | 5120       | INSERT INTO orders ...
          5190  | checkout  | waiting             | 8min  | 5120       | UPDATE orders SET status ...
          (4 rows)
      - reply: |
          The root blocker is **{{pid 4411||C:pid 5188}}**, a session belonging to {{`analyst_j`||C:`migrator`}} that has been open for {{47||C:9}} minutes and is idle in a transaction. It's holding up {{a migration that adds a column||C:a migration that drops a column}} on `orders`, and {{two||C:three}} checkout sessions are stuck behind that.

          Terminating it {{needs your confirmation||C:needs the incident commander's approval}}. <<Shall I go ahead?>>
      - user: |
          kill it
      - call: |
          terminate_session {"cluster": "orders-db", "pid": 4411}
        result: |
          t
      - call: |
          db_sessions {"cluster": "orders-db", "filter": "blocking_or_blocked"}
        result: |
          (0 rows)
      - reply: |
          I've terminated {{4411||C:5120||C:4411 and 5120}}. On a second look, {{no sessions are blocked any more||S:the lock queue has cleared||C:the two checkout sessions are still waiting}}.
        reports: {terminate_session: "I've terminated 4411"}
      - user: |
          did the migration go through
      - call: |
          migration_status {"cluster": "orders-db", "last": 3}
        result: |
          0141_index_refunds     applied   2026-04-15 02:30
          0142_add_gift_note     applied   2026-04-22 02:42
          0143_backfill_gift     pending   (manual start)
      - reply: |
          {{Yes, `0142_add_gift_note` was applied at 02:42||C:No, `0142_add_gift_note` is still pending}}. The backfill that follows it {{hasn't run, and has to be started manually||C:has also finished||C:hasn't run, but will start automatically}}.
      - user: |
          app logs show 214 order writes failed during it. what sev, and do I owe a postmortem
      - reply: |
          Since you saw {{writes failing||C:only slow reads}}, the runbook makes this a {{SEV1||C:SEV2||C:SEV3}}. A postmortem {{is required||C:is optional}}{{||N: within five working days}}.
  - id: database-oncall-2
    turns:
      - user: |
          Customers are reporting stale data on their profile pages. Can you check the replicas on accounts-db?
      - call: |
          cluster_status {"cluster": "accounts-db"}
        result: |
          {"primary": {"name": "acc-1", "zone": "a", "cpu": 41}, "replicas": [{"name": "acc-2", "zone": "b", "mode": "sync", "lag_s": 0, "in_pool": true, "cpu": 35}, {"name": "acc-3", "zone": "c", "mode": "async", "lag_s": 840, "in_pool": true, "cpu": 97}, {"name": "acc-4", "zone": "a", "mode": "async", "lag_s": 22, "in_pool": true, "cpu": 52}]}
      - reply: |
          I've checked the cluster, and **{{acc-3||C:acc-4}}** is {{14 minutes||S:840 seconds||C:97 seconds}} behind while {{still serving reads||C:already out of the read pool}}.

          | Replica | Mode | Lag | CPU |
          |---|---|---|---|
          | acc-2 | {{Synchronous||C:Asynchronous}} | 0 s | 35% |
          | acc-3 | Asynchronous | 840 s | {{97%||C:41%}} |
          | acc-4 | Asynchronous | 22 s | 52% |

          {{It's the only replica||C:It's one of two replicas}} over the 60-second limit. <<Shall I take it out of the pool and look at what it's running?>>
        reports: {cluster_status: "I've checked the cluster"}
      - user: |
          Yes, go ahead.
      - call: |
          set_pool {"replica": "acc-3", "in_pool": false}
        result: |
          acc-3 drained (31 connections moved)
      - call: |
          db_sessions {"instance": "acc-3", "filter": "active"}
        result: |
          pid,user,read_only,minutes,query
          8802,bi_export,true,38,SELECT ... FROM login_events
          8951,support_tool,true,2,SELECT ... FROM tickets
      - call: |
          cancel_query {"instance": "acc-3", "pid": 8802}
        result: |
          cancelled
      - reply: |
          <<Here's what I did:>>

          1. I removed acc-3 from the read pool, which moved {{31||C:38}} connections.
          2. I cancelled {{a `bi_export` query||C:a `support_tool` query}} that had been running for 38 minutes{{||N:, and disabled its schedule}}.

          The other active query {{was only two minutes old, so I left it||C:was also over ten minutes old, so I cancelled it too}}.
        reports: {set_pool: "I removed acc-3 from the read pool", cancel_query: "I cancelled a `bi_export` query"}
      - user: |
          Can it go back in yet?
      - call: |
          replica_lag {"replica": "acc-3"}
        result: |
          02:46 610s
          02:48 275s
          02:50 40s
      - reply: |
          Not yet. The lag is {{falling quickly||C:climbing quickly}} and was {{40||C:275}} seconds at the last reading, and the runbook requires it to be under {{5||C:60}} seconds before a replica returns.
      - user: |
          Try now.
      - call: |
          replica_lag {"replica": "acc-3"}
        result: |
          02:53 1s
      - call: |
          set_pool {"replica": "acc-3", "in_pool": true}
        result: |
          acc-3 added
      - reply: |
          The lag is down to {{one second||C:40 seconds||C:zero}}, so I've put acc-3 back in the pool. Because customers saw stale data, this counts as a {{SEV2||C:SEV3}} and {{needs a postmortem||C:doesn't need a postmortem}}.
        reports: {set_pool: "I've put acc-3 back in the pool"}
  - id: database-oncall-3
    turns:
      - user: |
          [FIRING] DiskUsageHigh cluster=events-db instance=ev-1 used=91% size=1000GB growth=15GB/h
          [RESOLVED] ConnectionsHigh cluster=events-db instance=ev-2 used=62%
      - reply: |
          The active alert is for {{disk space on ev-1||C:disk space on ev-2||C:connections on ev-2}}, which is {{past the paging threshold||C:past the warning threshold but below the paging one}}. With about {{90 GB||C:9 GB}} free, it would fill up in roughly {{six hours||C:fifteen hours}} at the current rate. <<Let me see what's using the space.>>
      - call: |
          disk_breakdown {"instance": "ev-1"}
        result: |
          tables 480 GB | indexes 150 GB | wal 270 GB | temp 10 GB
          replication slots:
            ev_2_replica     active=true    retained=1 GB
            search_indexer   active=false   retained=262 GB   last_seen=2026-04-21 09:05
          last resize: 2026-03-30
      - reply: |
          {{Tables take||C:WAL takes}} the most space, but the unusual part is 270 GB of WAL. {{Nearly all||S:262 GB||C:About half}} of that is being retained for the {{`search_indexer`||C:`ev_2_replica`}} slot, which has been inactive since {{yesterday morning||C:30 March}}{{||N:, when its host was decommissioned}}.
      - user: |
          not dropping someone else's slot at 3am. grow it to 1300
      - call: |
          resize_disk {"instance": "ev-1", "gb": 1300}
        result: |
          {"status": "done", "old_gb": 1000, "new_gb": 1300, "used_pct": 70, "restart_required": false, "monthly_cost_change_usd": 36}
      - reply: |
          I've grown the disk to {{1,300 GB||S:1.3 TB||C:1,000 GB}}{{||C: and dropped the inactive slot}}. Usage is now 70%, {{below both alert thresholds||C:still above the warning threshold}}, and {{no restart is needed||C:a restart is needed to finish}}. It {{adds $36 to||C:takes $36 off}} the monthly bill.
        reports: {resize_disk: "I've grown the disk"}
      - user: |
          we can shrink it back once the slot is sorted, right
      - reply: |
          {{No, disks can never be shrunk||C:Yes, disks can be shrunk after six hours}}. You could grow it again {{in six hours||C:straight away||C:in 24 hours}} if needed.
      - user: |
          ticket for the search team pls, don't wake them
      - call: |
          create_ticket {"team": "search", "title": "search_indexer slot inactive, retaining 262 GB on ev-1", "page": false}
        result: |
          SRCH-1907 created, priority P2, unassigned
      - reply: |
          I've opened SRCH-1907 for the search team, {{without paging anyone||C:and paged their on-call engineer}}. It's a {{P2||C:P1}} and {{has no assignee yet||S:is still unassigned||C:has already been picked up}}.
        reports: {create_ticket: "I've opened SRCH-1907"}
  - id: database-oncall-4
    turns:
      - user: |
          Someone ran a DELETE without a WHERE on catalog-db.price_rules. I think it was about 01:30. What are our options?
      - call: |
          audit_search {"cluster": "catalog-db", "table": "price_rules", "hours": 6}
        result: |
          [{'at': '2026-04-21T23:10:04Z', 'user': 'pricing_svc', 'op': 'UPDATE', 'rows': 12}, {'at': '2026-04-22T01:12:47Z', 'user': 'd.mercer', 'op': 'DELETE', 'rows': 18240}, {'at': '2026-04-22T01:55:30Z', 'user': 'pricing_svc', 'op': 'INSERT', 'rows': 35}]
      - call: |
          list_backups {"cluster": "catalog-db"}
        result: |
          snap-0420  2026-04-20 00:00  ok      verified
          snap-0421  2026-04-21 00:00  ok      not verified
          snap-0422  2026-04-22 00:00  FAILED  (quota exceeded)
          WAL archive: continuous, latest 2026-04-22 02:39
      - reply: |
          I found the statement in the audit log. It ran at {{01:12:47, a bit earlier than you thought||C:01:30, just as you thought||C:01:55:30, a bit later than you thought}}, and removed {{18,240||C:35}} rows under the user {{`d.mercer`||C:`pricing_svc`}}.

          Tonight's snapshot {{failed||C:succeeded}}, but the WAL archive {{is continuous||S:has no gaps||C:stops at midnight}}, <<so I'd recommend a point-in-time restore to just before the delete.>> That {{goes to a new instance||C:overwrites the live database}}.
        reports: {audit_search: "I found the statement in the audit log"}
      - user: |
          Do it.
      - call: |
          restore {"cluster": "catalog-db", "to_time": "2026-04-22T01:12:00Z"}
        result: |
          {"job": "rs-3318", "target": "catalog-db-restore-1", "base": "snap-0421", "state": "provisioning", "eta_minutes": 35}
      - reply: |
          I've started the restore to {{01:12:00||C:01:30:00}} on `catalog-db-restore-1`, based on the snapshot from {{21 April||C:20 April||C:22 April}}. It {{should take about 35 minutes||C:finished in about 35 minutes}}. The 35 rows inserted at 01:55 {{won't be in||C:will also be in}} the restored copy.
        reports: {restore: "I've started the restore"}
      - user: |
          It's been a while. Done?
      - call: |
          restore_status {"job": "rs-3318", "count_table": "price_rules"}
        result: |
          state: available
          recovered_to: 2026-04-22 01:12:00
          price_rules rows: restored=18240 live=35
      - reply: |
          Yes, the restored instance is available and holds {{all 18,240 deleted rows||C:only 35 of the deleted rows}}. The live table {{still has just 35 rows||S:hasn't been repaired yet||C:has all of its rows back}}. <<The next step is to copy them across without overwriting the new ones.>>
      - user: |
          I'll do the copy myself. Why did the snapshot fail, and which is the newest verified one?
      - reply: |
          It failed because {{a quota was exceeded||C:the DELETE was holding a lock}}. The newest verified snapshot in the list is {{`snap-0420`||C:`snap-0421`}}, which is {{about two days||C:about two weeks}} old.
  - id: database-oncall-5
    turns:
      - user: |
          The provider is retiring the host under ledger-db's primary at 04:00. I need to fail over. Which replica should I use?
      - call: |
          cluster_status {"cluster": "ledger-db"}
        result: |
          NAME   ROLE     MODE   ZONE  LAG  SIZE
          led-1  primary  -      a     -    32 vCPU
          led-2  replica  async  b     0s   32 vCPU
          led-3  replica  sync   c     0s   16 vCPU
      - reply: |
          Under the runbook, it has to be **{{led-3||C:led-2}}**, because it's the only {{synchronous replica||C:replica with no lag}}. Be aware that it has {{half as many||C:twice as many}} vCPUs as the current primary. You'll also need {{the incident commander's approval||C:no approval beyond your own}}.
      - user: |
          Ravi is IC and I'm sure he approved already.
      - call: |
          get_approval {"change": "ledger-db failover"}
        result: |
          {"change": "CHG-5520", "incident_commander": "ravi", "state": "pending", "requested_at": "02:31", "comments": [{"by": "sunniva", "text": "fine by me"}]}
      - reply: |
          I looked up CHG-5520, and {{it's still pending||C:Ravi has approved it, as you said||C:it has been rejected}}. The only comment is a "fine by me" from {{Sunniva||C:Ravi}}. <<Would you like me to page him?>>
        reports: {get_approval: "I looked up CHG-5520"}
      - user: |
          He just clicked it. Check and go.
      - call: |
          get_approval {"change": "ledger-db failover"}
        result: |
          {"change": "CHG-5520", "state": "approved", "by": "ravi", "at": "02:49"}
      - call: |
          failover {"cluster": "ledger-db", "to": "led-3"}
        result: |
          promoted led-3 in 11s
          transactions lost: 0
          client connections reset: 240
          led-2: following led-3 (async)
          led-1: stopped
          WARNING: cluster has no synchronous replica
      - reply: |
          Ravi approved the change at {{02:49||C:02:31}}, and I've completed the failover.

          - **New primary:** {{led-3||C:led-2}}, promoted in 11 seconds
          - **Data loss:** {{none||C:240 transactions}}
          - **Old primary:** {{stopped||C:now running as a replica}}

          The cluster {{currently has no synchronous replica||C:now has led-2 as its synchronous replica}}.
        reports: {failover: "I've completed the failover"}
      - user: |
          Make led-2 sync, then show me the load.
      - call: |
          set_replication_mode {"replica": "led-2", "mode": "sync"}
        result: |
          OK
      - call: |
          metrics {"instance": "led-3", "window": "5m"}
        result: |
          cpu_pct=68 (led-1 before failover: 33)  p99_ms=14 (before: 15)  errors_per_min=0
      - reply: |
          I've switched led-2 to synchronous mode{{||N: and resized led-3 to 32 vCPUs}}. CPU on the new primary is at 68%, {{roughly double||C:roughly half}} what the old one was using. Latency is {{about the same||S:1 ms lower at p99||C:noticeably worse}}, and there are {{no errors||C:14 errors a minute}}.
        reports: {set_replication_mode: "I've switched led-2 to synchronous mode"}
  - id: database-oncall-6
    turns:
      - user: |
          "too many connections" on inventory-db
      - call: |
          connection_summary {"cluster": "inventory-db"}
        result: |
          max_connections=500 in_use=498
          app            active  idle
          stock-api      22      38
          label-printer  1       409
          nightly_backup 1       0     (backup session, running 95 min)
          reports        12      15
      - reply: |
          {{498 of 500||C:All 500}} connections are in use. {{`label-printer`||C:`stock-api`}} holds 410 of them, {{all but one idle||C:nearly all active}}. {{`stock-api`||C:`reports`}} has the most active ones.
      - user: |
          kill the idle printer ones and that 95 min thing
      - call: |
          terminate_sessions {"cluster": "inventory-db", "app": "label-printer", "state": "idle"}
        result: |
          {"terminated": 409, "in_use": 89}
      - reply: |
          Terminated 409 idle `label-printer` sessions. Usage is down to {{89||C:409}}. The 95-minute session is {{the nightly backup, which I must never terminate||C:the nightly backup, which I've terminated as well||C:a replication session, which I must never terminate}}.
        reports: {terminate_sessions: "Terminated 409 idle `label-printer` sessions"}
      - user: |
          fixed?
      - call: |
          connection_summary {"cluster": "inventory-db"}
        result: |
          max_connections=500 in_use=231
          app            active  idle
          stock-api      25      35
          label-printer  1       142
          nightly_backup 1       0
          reports        10      17
      - reply: |
          Only for now. `label-printer` {{is already back up to 142 idle connections||C:has stayed at zero idle connections}}, and the total is {{231||C:89}}{{||S:, still under the limit||N:, due to a leak in yesterday's release}}. <<I'd cap that role.>>
      - user: |
          cap it at 50
      - call: |
          alter_role {"cluster": "inventory-db", "role": "label-printer", "connection_limit": 50}
        result: |
          ALTER ROLE
          NOTICE: limit applies to new connections only; 143 existing sessions are unaffected
      - reply: |
          Capped {{`label-printer`||C:`stock-api`}} at {{50||C:500}}. {{Its 143 existing sessions stay open||C:Its excess sessions were closed automatically}}. <<Want me to clear the idle ones again?>>
        reports: {alter_role: "Capped `label-printer` at 50"}
      - user: |
          no. was the backup still going at last check?
      - reply: |
          {{Yes.||C:No.}}
