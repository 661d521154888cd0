prompt: |
  You are the documentation assistant for Halyard Cloud. Each turn may come with retrieved passages. Ground your answer in them, and say when they don't cover something. You have no access to the user's account.
conversations:
  - id: cloud-docs-passages-1
    turns:
      - user: |
          what storage classes are there
      - call: |
          search_docs {"query": "object storage classes"}
        result: |
          ### Choosing a storage class (updated 2025-08-11)
          | Class | Per GB-month | Retrieval per GB | Minimum duration | First byte |
          |---|---|---|---|---|
          | Hot | $0.020 | none | none | milliseconds |
          | Cool | $0.010 | $0.01 | 30 days | milliseconds |
          | Frost | $0.002 | $0.03 | 180 days | up to 12 hours |
          Objects deleted before the minimum duration are billed for the remainder.
          ### Lifecycle rules
          Rules run once a day and move objects only to colder classes. To move an object to a warmer class, copy it. Objects under 128 KB are never moved. A bucket can have 50 rules.
          ### Bucket settings
          A bucket's region and name are fixed at creation. Its default class can be changed at any time and affects new objects only.
      - reply: |
          Halyard offers {{three||C:four}} storage classes:

          1. **Hot** costs the most to store, at $0.020 per GB each month, but {{has no retrieval fee or minimum duration||S:is free to read from||C:has a 30-day minimum duration}}.
          2. **Cool** is {{half the price||C:a tenth of the price}} of Hot and {{just as quick to start reading||C:takes hours to start reading}}, with a $0.01 per GB retrieval fee.
          3. **Frost** is the cheapest to store, but you may wait {{up to 12 hours||C:at least 12 hours}} for your data and you pay for at least {{180||C:30}} days.
      - user: |
          2,000 GB of backups kept for a month then deleted, hardly ever read. Frost obviously?
      - reply: |
          {{Cool is actually cheaper for that||C:Frost is indeed the cheapest for that}}. A month in Cool costs about {{$20||C:$40}}. Frost looks like $4 a month, but {{deleting early still bills you for the full 180 days||C:deleting early still bills you for the full 90 days}}, which comes to roughly {{$24||C:$12}}.
      - user: |
          if I change the bucket default do the old ones move
      - reply: |
          {{No, the default only applies to objects you add afterwards||C:Yes, the default also applies to objects that are already there}}. To move existing objects from Hot to Cool, you can set up a lifecycle rule, which runs {{daily||C:hourly}}{{||N: at no extra charge}}. Rules skip anything {{smaller||C:larger}} than 128 KB, and they {{can't move objects back to a warmer class||S:only work in the colder direction||C:can move objects in either direction}}.
  - id: cloud-docs-passages-2
    turns:
      - user: |
          My function dies after 30 seconds with FN-408
      - call: |
          search_docs {"query": "FN-408 function timeout"}
        result: |
          [{'title': 'Functions error codes', 'text': 'FN-408: the function ran past its timeout. FN-413: request body over 6 MB. FN-429: concurrency limit reached. FN-507: out of memory.'}, {'title': 'Configuring functions', 'text': 'The default timeout is 30 seconds. HTTP-triggered functions can be raised to 120 seconds, queue-triggered ones to 900.\n\n```\nhal fn update NAME --timeout 90 --memory 512\n```\n\nChanges apply to new invocations without a redeploy. Memory ranges from 128 to 4096 MB, and CPU is allocated in proportion to memory.'}, {'title': 'Retries', 'text': 'Queue-triggered invocations that fail are retried 3 times and then sent to the dead-letter queue, if one is set; otherwise the message is dropped. HTTP invocations are never retried.'}]
      - reply: |
          FN-408 means that your function {{ran longer than its timeout||S:timed out||C:ran out of memory||C:hit its concurrency limit}}, and 30 seconds is {{the default||C:the maximum}}. You can raise it with {{`hal fn update` and the `--timeout` flag||C:`hal fn deploy` and the `--max-time` flag}}. {{There's no need to redeploy||C:You'll need to redeploy}} afterwards.

          The ceiling depends on the trigger: {{120 seconds for HTTP and 900 for queues||S:two minutes for HTTP and fifteen for queues||C:900 seconds for HTTP and 120 for queues}}.
      - user: |
          It's HTTP. Set it to 120, ran it, now I get FN-507 at about 70s. Whole job takes 5 min on my laptop.
      - reply: |
          The new timeout {{has taken effect, since the run got past 30 seconds||C:hasn't taken effect, since the run stopped at 30 seconds}}. FN-507 is {{an out-of-memory error||C:an oversized request error}}, so try raising `--memory`, which goes up to {{4096 MB||C:512 MB}}. That {{also gives the function more CPU||C:has no effect on the function's CPU}}.

          If the job still takes five minutes, though, it {{won't fit within the HTTP limit||C:will fit within the HTTP limit}}. <<I'd move it to a queue trigger.>>
      - user: |
          any gotchas with that
      - reply: |
          {{Unlike HTTP calls||C:Just like HTTP calls}}, failed queue invocations are retried {{three||C:five}} times{{||N:, with a growing delay between attempts}}. <<Make sure that your job is safe to run more than once.>> After the last retry the message is {{lost unless you've set up a dead-letter queue||S:dropped if there's no dead-letter queue||C:kept in a dead-letter queue that's created for you}}.
  - id: cloud-docs-passages-3
    turns:
      - user: |
          Can I restore my Postgres to how it was yesterday afternoon? Starter plan.
      - call: |
          search_docs {"query": "managed postgres point in time restore"}
        result: |
          Document 1: Backups for Managed Postgres
          All plans take a daily snapshot at 02:00 UTC. Snapshots are kept for 3 days on Starter, 14 on Standard and 35 on Enterprise. Point-in-time recovery (PITR) is available on Standard and Enterprise, and covers only the period since the plan took effect. A restore always creates a new instance with a new hostname; the original is left as it is.
          Document 2: Backups for Managed MySQL
          PITR is available on all plans for the last 7 days. Restores may be made in place.
          Document 3: Deleting an instance
          Deleting an instance deletes its automatic snapshots. Manual snapshots are kept until you remove them, and are billed at $0.05 per GB-month.
      - reply: |
          {{Not to that exact time||C:Yes, to the exact minute}}. For Postgres, point-in-time recovery {{requires the Standard or Enterprise plan||S:isn't part of Starter||C:is available on every plan for the last 7 days}}. What you do have is a snapshot from {{02:00 UTC||C:14:00 UTC}} each day, kept for {{three||C:fourteen}} days, so you can go back to one of those.
      - user: |
          I'll upgrade now and then do it
      - reply: |
          {{Unfortunately that won't reach yesterday||C:Fortunately that will reach yesterday}}, because recovery {{only covers the time after the upgrade||C:covers the 14 days before the upgrade}}. Restoring a snapshot {{won't overwrite your current data||S:leaves your current database alone||C:will overwrite your current data}}. You get a separate instance with {{its own hostname||C:the same hostname}}, <<so you could copy just the rows that you need back across.>>
      - user: |
          How long does a restore take? And after, I can delete the old one and keep its backups?
      - reply: |
          {{<<The documentation I found doesn't say how long a restore takes.>>||N:A restore usually takes between 10 and 20 minutes.}} When you delete the old instance, {{its automatic snapshots go with it||C:its automatic snapshots stay for three days}}. {{Manual snapshots survive||C:Manual snapshots are removed too}}, and those cost {{5 cents||C:50 cents}} per GB a month, <<so take one first if you want a copy.>>
  - id: cloud-docs-passages-4
    turns:
      - user: |
          least privilege role for a CI job that pushes images
      - call: |
          search_docs {"query": "container registry roles"}
        result: |
          - source: registry/access.md
            text: |
              Reader can pull images. Writer can pull and push. Maintainer can also delete images and set retention. Admin can also grant roles. Roles can be granted on one repository or on the whole project. A deny policy overrides any grant.
          - source: iam/service-keys.md
            text: |
              Use a service identity for automation, not a personal key. A key's secret is shown once. Keys expire after 90 days by default (maximum 365). An identity can hold two keys at once, so that you can rotate without downtime. Role changes can take up to 5 minutes to apply.
          - source: registry/legacy-tokens.md
            text: |
              DEPRECATED, removed in March 2025. Registry tokens never expire and are created with `hal registry token`.
      - reply: |
          Use the **{{Writer||C:Reader||C:Maintainer}}** role. It allows pulling and pushing {{but not deleting images||C:as well as deleting images}}, and you can {{limit it to a single repository||C:only grant it on the whole project}}. The docs recommend giving it to {{a service identity rather than using a personal key||C:a personal key rather than using a service identity}}.
      - user: |
          Granted it 20 min ago, push still says 403 denied by policy "prod-freeze"
      - reply: |
          {{It's unlikely to be a delay, since role changes apply within five minutes||C:It's likely to be a delay, since role changes can take up to an hour}}. The error points to a deny policy named `prod-freeze`, and those {{take priority over any role||S:win over whatever you grant||C:take priority over every role except Admin}}. {{I can't see your account||N:I've checked the policy in your account}}, <<so ask whoever manages that policy about an exception.>>
      - user: |
          k. I want a key that never expires, I know there's a token command for that
      - reply: |
          {{Those tokens were removed in March 2025||C:You can create one with `hal registry token`}}. The longest a service key can last is {{a year||S:365 days||C:90 days}}. Since an identity can have {{two||C:five}} keys at the same time, you can add the new one before retiring the old. Save the secret straight away, as {{you won't be shown it again||N:it's only emailed to the project owner}}.
  - id: cloud-docs-passages-5
    turns:
      - user: |
          we were down 3 hours last month, do we get money back
      - call: |
          search_docs {"query": "SLA service credits compute"}
        result: |
          Compute SLA. For instances spread over two or more zones, we commit to 99.95% monthly uptime. For a single instance the commitment is 99.5%.
          Credits, as a share of that month's compute bill: below the commitment but at least 99.0%, 10%; below 99.0% but at least 95.0%, 25%; below 95.0%, 100%.
          Credits are not automatic. Open a billing case within 30 days of the end of the month, with logs. Credits go toward future invoices and are not paid in cash. Announced maintenance and preemptible instances are excluded.
          ---
          Support plans. Basic: billing cases only, answered in 2 business days. Developer ($49 a month): technical cases, 8 business hours. Business ($400 a month): 1 hour for outages, around the clock, with phone support.
      - reply: |
          <<It depends on your setup.>> Three hours in a 30-day month is about {{99.58%||C:99.96%||C:97.0%}} uptime.

          - If you ran across **two or more zones**, that {{misses the 99.95% commitment||C:meets the 99.95% commitment}}, and you can claim {{10%||C:25%}} of that month's compute bill.
          - If it was a **single instance**, it's {{still within the 99.5% commitment, so no credit is due||C:also below the 99.5% commitment, so the same credit is due}}.

          Downtime from {{announced maintenance||N:network attacks}} doesn't count.
      - user: |
          three zones. bill was 2,340. so it'll show up on my card?
      - reply: |
          You'd be due {{$234||C:$585||C:$23.40}}, but {{it comes off a future invoice instead of going to your card||C:it goes back to your card instead of coming off an invoice}}. {{You also have to ask for it||S:It isn't applied automatically||C:You don't have to ask for it}}. Open a billing case with your logs within 30 days of {{the month's end||C:the outage}}. {{Even the Basic support plan lets you do that||C:You need at least the Developer plan to do that}}, and Basic cases get an answer in {{two business days||C:eight business hours}}.
  - id: cloud-docs-passages-6
    turns:
      - user: |
          Summarize how VPC peering works here
      - call: |
          search_docs {"query": "VPC peering"}
        result: |
          [doc 1] Peering joins two private networks so that their instances talk over private addresses. The networks may be in different projects or regions, but their address ranges must not overlap. One side sends a request and the other accepts; requests lapse after 7 days. Routes are added for you. Firewall rules are not, and by default they block peered traffic.
          [doc 2] Peering is not transitive. If A peers with B and B with C, A cannot reach C. A network may have 25 peerings. For larger layouts use Transit Hub, which routes between all attached networks and costs $36 a month for each attachment.
          [doc 3] Pricing: traffic over a peering is free within a region and $0.02 per GB between regions. IPv6 over peering is planned.
      - reply: |
          VPC peering links two networks so that their instances can communicate {{using private addresses||N:through an encrypted tunnel}}. It works {{across projects and regions||C:only within one region}}, as long as the two address ranges {{don't overlap||C:are the same}}. One side makes a request, and the other has {{a week||S:seven days||C:a day}} to accept it. Halyard then sets up {{the routes, but you have to open the firewall yourself||C:the firewall, but you have to add the routes yourself}}. Traffic {{costs nothing inside a region||C:costs nothing between regions}}. IPv6 {{isn't supported yet||S:is planned||C:is fully supported||N:is due to arrive next quarter}}.
      - user: |
          peered app<->shared and shared<->db, both show Active. app pings shared fine, can't ping db
      - reply: |
          <<That's expected.>> Your link from app to {{shared||C:db}} is working, but {{traffic can't pass through one peered network to reach another||S:peering isn't transitive||C:the request between shared and db hasn't been accepted}}. The simplest fix is {{to peer app directly with db||C:to peer app with shared a second time}} and allow the traffic in the firewall. Transit Hub would also work, at {{$108||C:$36||C:$72}} a month for your three networks.
      - user: |
          which db is faster, postgres or mysql
      - call: |
          search_docs {"query": "postgres vs mysql performance"}
        result: |
          No passages above the relevance threshold.
      - reply: |
          {{My search didn't turn up a comparison of the two||S:I found nothing in the docs about that||N:The docs rate MySQL as faster for read-heavy work}}. <<The most reliable way to decide is to test each one with your own workload.>>
