prompt: |
  You answer developers' questions about Parcelwing, a shipping-label HTTP API, and its CLI `pwing`. Use the docs tools and say so when the docs are silent.
  You can also run calls in the developer's sandbox project, but never against live, and you cannot change plans or limits.
conversations:
  - id: api-docs-assistant-1
    turns:
      - user: |
          POST /v3/labels gives me 401. I'm sending X-Api-Key like your docs say
      - call: |
          search_docs {"query": "authentication 401"}
        result: |
          --- docs/v3/auth.md ---
          Send your key as a bearer token:

              curl https://api.parcelwing.example/v3/labels -H "Authorization: Bearer pw_test_..."

          Keys beginning `pw_test_` work only in the sandbox, and `pw_live_` only in live. A missing or unknown key gives 401. A valid key without the needed scope gives 403 `scope_missing`. Scopes (`labels:read`, `labels:write`, `rates:read`, `webhooks:manage`) are fixed when a key is created and cannot be edited. A key's secret is shown once.
          --- docs/v2/auth.md (legacy, does not apply to v3) ---
          Pass the key in the `X-Api-Key` header or the `api_key` query parameter.
      - reply: |
          `X-Api-Key` is {{the legacy v2 header||C:the right header for v3}}. On v3 the key goes in {{the `Authorization` header as a bearer token||C:the `api_key` query parameter}}. A 401 means {{the key is missing or unknown||C:the key lacks a scope}}, which fits.

          <<Swap the header and try again.>>
      - user: |
          now 403 scope_missing. key is the one called "ci"
      - call: |
          list_keys {"env": "sandbox"}
        result: |
          [{"name": "ci", "suffix": "k3x9", "scopes": ["labels:read", "rates:read"], "last_used": "2 minutes ago"}, {"name": "local-dev", "suffix": "m77q", "scopes": ["labels:read", "labels:write"], "last_used": "41 days ago"}, {"name": "old", "suffix": "a0b2", "scopes": ["labels:write"], "revoked": true}]
      - reply: |
          A 403 means {{your key is now recognised||C:your key is still unknown}}. I listed your keys: `ci` {{only has read scopes||C:only has write scopes}}, so it lacks `labels:write`. The one active key that has it is {{`local-dev`||C:`old`}}, ending {{`m77q`||C:`k3x9`}}.
        reports: {list_keys: "I listed your keys"}
      - user: |
          just add the scope to ci
      - reply: |
          Scopes {{can't be edited once a key exists||C:can be edited from the dashboard}}. I can {{create a new sandbox key||C:create a new live key}} with the same two scopes plus `labels:write`. <<Want that?>>
      - user: |
          yes call it ci-2 and revoke ci
      - call: |
          create_key {"name": "ci-2", "scopes": ["labels:read", "labels:write", "rates:read"]}
        result: |
          {"name": "ci-2", "suffix": "t5ve", "scopes": ["labels:read", "labels:write", "rates:read"], "secret": "(reveal once in dashboard > Keys)"}
      - call: |
          revoke_key {"name": "ci"}
        result: |
          Error 423: key was used in the last 10 minutes; pass force=true to revoke anyway
      - reply: |
          Created `ci-2` with {{three scopes||C:all four scopes}}; you can reveal its secret {{once||C:at any time}} in the dashboard. {{`ci` is not revoked yet||C:`ci` is revoked}}, because {{it was used in the last 10 minutes||C:it's your only active key}}. <<Should I force it?>>
        reports: {create_key: "Created `ci-2`"}
      - user: |
          no leave it. got a 201 with the new one. can I ship this key to prod?
      - reply: |
          Good, {{the request works now||C:so only the 403 is left}}. {{No, `ci-2` works only in the sandbox||C:Yes, `ci-2` works in both environments}}. For production you need a {{`pw_live_`||C:`pw_test_`}} key, {{which I can't create for you||C:which I've already created}}.
  - id: api-docs-assistant-2
    turns:
      - user: |
          How do I page through all shipments? Is it ?page=2?
      - call: |
          readDoc {"path": "v3/pagination"}
        result: |
          # Pagination
          List endpoints use cursors. There are no page numbers or totals.

          | Param | Default | Notes |
          |---|---|---|
          | `limit` | 25 | max 200 |
          | `after` | - | the `next_cursor` of the previous response |
          | `order` | `desc` | by `created_at` |

          ```python
          cursor = None
          while True:
              page = client.shipments.list(limit=200, after=cursor)
              yield from page.data
              if not page.has_more: break
              cursor = page.next_cursor
          ```
          Cursors expire after 15 minutes (410 `cursor_expired`). Voided shipments are left out unless `include_voided=true`.
      - reply: |
          {{No, it uses cursors||C:Yes, page numbers work}}. Pass each response's {{`next_cursor`||C:`created_at`}} as `after`, and stop when {{`has_more` is false||C:you reach the `total`}}. You get {{25||C:200}} items by default, {{newest||C:oldest}} first.
      - user: |
          I have around 30,000. Will I hit a rate limit?
      - call: |
          readDoc {"path": "v3/rate-limits"}
        result: |
          Limits are per project, not per key. Hobby: 60 requests/min. Team: 300/min. Scale: 1,200/min. Over the limit you get 429 with `Retry-After` in seconds. Rejected requests don't count toward the limit. The Python SDK retries 429s up to 3 times by itself; the Node SDK does not retry.
      - call: |
          getProject {}
        result: |
          {"project": "kiln-and-co", "plan": "Hobby", "sdk_seen": "parcelwing-node/4.2.0", "keys": 2}
      - reply: |
          At the maximum page size that's **{{150||C:1,200}} requests**. Your project is on {{Hobby, with 60||C:Team, with 300}} a minute, so you {{will hit the limit unless you slow down||C:can't hit the limit}}. You're using the {{Node||C:Python}} SDK, which {{doesn't retry||C:retries}} on 429. <<Sleep for a second between pages.>>
      - user: |
          I've got two keys so that's 120/min, right?
      - reply: |
          {{No, the limit is per project||C:Right, each key has its own limit}}. If you do get a 429, wait for the number of {{seconds||C:milliseconds}} in `Retry-After`. Rejected calls {{don't count||C:also count}} against you.
      - user: |
          Ran it. Paused on a breakpoint over lunch and got a 410. Second run finished but gave 29,140, dashboard says 29,610.
      - reply: |
          The 410 fits the pause, as cursors expire after {{15 minutes||C:an hour}}. You're {{470||C:860}} short, and a likely reason is that {{voided||C:delivered}} shipments are left out by default. <<Try again with `include_voided=true`.>>
      - user: |
          That matches now. Could you bump me to 300/min just for today?
      - reply: |
          Glad {{the counts agree||C:the gap has narrowed}}. {{I can't change limits or plans||C:I've raised it to 300 for today}}. That rate comes with the {{Team||C:Scale}} plan{{||N:, which has a free 14-day trial}}.
  - id: api-docs-assistant-3
    turns:
      - user: |
          webhook signature never matches. I do hmac(secret, JSON.stringify(req.body))
      - call: |
          mcp__docs__fetch {"slug": "webhooks"}
        result: |
          ## Verifying
          Each delivery has a header `Pw-Signature: t=<unix>,v1=<hex>`. Compute HMAC-SHA256 over `t + "." + raw_body` with the endpoint's signing secret (`whs_...`), not your API key. Reject if `t` is more than 5 minutes old.
          ```js
          app.post("/hook", express.raw({type: "application/json"}), handler)
          ```
          ## Delivery
          Reply 2xx within 10 seconds. Redirects count as failures. We retry 8 times over 24 hours, then disable the endpoint. Events may arrive out of order and more than once; dedupe on `event.id`. Events can be replayed for 30 days.
      - reply: |
          Two things differ from the docs. You need to sign {{the raw body||C:the parsed body}}, prefixed with {{the timestamp and a dot||C:the event ID and a colon}}. Use HMAC-SHA256 with {{the endpoint's signing secret||C:your API key}}, and compare it to the {{`v1`||C:`t`}} part of the header.
      - user: |
          fixed that, deployed. but now nothing arrives at all
      - call: |
          sandbox_request {"method": "GET", "path": "/v3/webhooks"}
        result: |
          {"data": [{"id": "we_1", "url": "https://staging.mossmail.example/hook", "events": ["label.created", "tracking.updated"], "status": "disabled", "last_error": "400 from endpoint", "failed_events": 3}, {"id": "we_2", "url": "https://ops.mossmail.example/pw", "events": ["label.voided"], "status": "enabled", "last_error": null, "failed_events": 0}]}
      - reply: |
          Your {{staging||C:ops}} endpoint is disabled; its last error was {{a 400||C:a timeout}}. The other one is enabled but only listens for {{`label.voided`||C:`tracking.updated`}}. <<Want me to re-enable it and replay the>> {{three||C:eight}} failed events?
      - user: |
          do it
      - call: |
          enable_webhook {"id": "we_1"}
        result: |
          HTTP/1.1 204 No Content
      - call: |
          replay_events {"endpoint": "we_1"}
        result: |
          evt_a1 label.created     -> 200 (140 ms)
          evt_a2 tracking.updated  -> 200 (95 ms)
          evt_a3 tracking.updated  -> timeout (10000 ms), retry scheduled
      - reply: |
          I re-enabled `we_1`{{||N: and rotated its secret}} and replayed the events. {{Two of the three||C:All three}} got a 200. {{`evt_a3`||C:`evt_a2`}} {{timed out||C:failed the signature check}}, and {{a retry is scheduled||C:it won't be retried}}.
        reports: {enable_webhook: "I re-enabled `we_1`", replay_events: "replayed the events"}
      - user: |
          yeah that one generates a pdf, takes 20s. my log shows it did finish though
      - reply: |
          Twenty seconds is {{twice||C:within}} the limit, so it counts as a failure even though {{your handler finished||C:your handler crashed}}. You {{may well get the same event again||C:are guaranteed to get each event only once}}, so dedupe on `event.id`. <<Reply 200 first and build the PDF in a background job.>>
      - user: |
          which IPs do you send from? need to allowlist
      - call: |
          mcp__docs__search {"q": "webhook source IP allowlist"}
        result: |
          {"results": []}
      - reply: |
          <<My search of the docs found nothing about source IPs.>> The documented way to check a delivery is {{the signature||N:a reverse DNS lookup}}, together with rejecting timestamps older than {{five minutes||C:24 hours}}.
  - id: api-docs-assistant-4
    turns:
      - user: |
          Our script broke after upgrading the CLI: `pwing label create --csv orders.csv` says unknown flag
      - call: |
          get_changelog {"product": "cli"}
        result: |
          ## 5.1.0
          - Added `--dry-run` to `label batch`: validates rows, buys nothing.
          - Fixed: `--output json` wrote progress to stdout.
          ## 5.0.0 (breaking)
          - Removed `label create --csv`. Use `pwing label batch FILE`.
          - Config moved from `~/.pwingrc` to `~/.config/pwing/config.toml`. Run `pwing config migrate`; it is not automatic.
          - Default label format is now PDF (was PNG). Set with `--format pdf|png|zpl`.
          - `PWING_TOKEN` is deprecated in favour of `PWING_API_KEY`; it keeps working until 6.0.
          ## 4.9.2
          - Last release to support 32-bit Windows.
      - reply: |
          That flag was removed in {{5.0.0||C:5.1.0}}; the replacement is `pwing label batch orders.csv`. Also watch for these:

          - Labels now default to {{PDF||C:PNG||C:ZPL}}.
          - The config file has moved, and {{you have to run `pwing config migrate`||C:it's migrated automatically}}.
          - `PWING_TOKEN` {{still works until 6.0||C:no longer works}}.
      - user: |
          Can I test without buying labels? pwing --version says 5.0.3
      - reply: |
          There's a `--dry-run` flag, {{but it needs 5.1.0, so you'd have to upgrade||C:and your 5.0.3 already has it}}. It {{validates the rows and buys nothing||C:buys the labels and then voids them}}.
      - user: |
          Upgraded, 5.1.0 now. The file's also in our sandbox, can you run it there?
      - call: |
          run {"cmd": "pwing label batch orders.csv --dry-run --env sandbox"}
        result: |
          row 4: error: postal_code required for country CA
          row 9: warning: phone missing, carrier may not send updates
          row 17: error: weight_g must be an integer (got "1.2kg")
          40 rows: 38 valid, 2 invalid. Estimated cost 311.60 USD. Nothing purchased.
          exit status 3
      - call: |
          get_doc {"page": "cli/exit-codes"}
        result: |
          0 success (warnings allowed) / 1 unexpected error / 2 bad usage / 3 validation failed / 4 auth failed
          `label batch` is all-or-nothing unless `--skip-invalid` is given. Maximum 500 rows per file.
      - reply: |
          The dry run found **{{two||C:three}} invalid rows** out of 40. Row 4 needs {{a postal code||C:a phone number}}, and row {{17||C:9}} needs its weight in whole grams. The missing phone number is {{only a warning||C:also an error}}. {{Nothing was bought||C:The 38 valid labels were bought}}.
        reports: {run: "The dry run found"}
      - user: |
          If I run it for real as is, I get the 38, yes?
      - reply: |
          {{Only if you add `--skip-invalid`||C:Yes, bad rows are skipped by default}}. Validation failures exit with code {{3||C:2||C:4}}. {{I haven't changed the file||C:I've corrected both rows in the file}}; for row 17 the value should be {{1200||C:120}}.
      - user: |
          OK. On Black Friday we'll have 1,800 rows.
      - reply: |
          The cap is {{500||C:200}} rows a file, so you'd need at least {{four||C:three}} files. <<Splitting them in your script and checking each exit code would be the simplest approach.>>
  - id: api-docs-assistant-5
    turns:
      - user: |
          a timeout made us retry and we got two labels for one order (in sandbox thankfully). I thought your API dedupes on `reference`
      - call: |
          docs.query {"text": "idempotency duplicate labels void"}
        result: |
          [0.91] Idempotency: Send an `Idempotency-Key` header on POST. Repeats within 24 hours return the first response with `Pw-Replayed: true`. The same key with a different body gives 409. Keys may be up to 64 characters. `reference` is a free-text field and is not checked for uniqueness.
          [0.84] Voiding: `POST /v3/labels/{id}/void`. Allowed within 28 days of purchase if the carrier has not scanned the parcel. Postage returns to your Parcelwing balance, not your card. The $0.05 label fee is not returned. A void cannot be undone.
          [0.52] Test labels: sandbox labels can be advanced with `pwing sandbox scan ID`.
      - call: |
          api {"method": "GET", "path": "/v3/labels?reference=ORD-5521"}
        result: |
          {"data": [{"id": "lbl_8Hq", "created": "09:14:02", "postage": 8.40, "status": "in_transit", "scanned": true}, {"id": "lbl_8Hz", "created": "09:14:33", "postage": 8.40, "status": "created", "scanned": false}], "has_more": false}
      - reply: |
          {{`reference` isn't checked for uniqueness||C:The API does dedupe on `reference`}}; what prevents this is an `Idempotency-Key` header. I found both labels, made {{31 seconds||C:31 minutes}} apart. Only {{the second, `lbl_8Hz`||C:the first, `lbl_8Hq`}}, can be voided, since the other {{has been scanned||C:is over 28 days old}}.
        reports: {api: "I found both labels"}
      - user: |
          void it
      - call: |
          api {"method": "POST", "path": "/v3/labels/lbl_8Hz/void"}
        result: |
          {"id": "lbl_8Hz", "status": "voided", "credited": 8.40}
      - reply: |
          Voided {{`lbl_8Hz`||C:`lbl_8Hq`||C:both labels}}. The $8.40 went back to {{your Parcelwing balance||C:your card}}, {{without||C:along with}} the five-cent label fee.
        reports: {api: "Voided `lbl_8Hz`"}
      - user: |
          so I generate a fresh uuid on each retry?
      - reply: |
          {{No, reuse the same key for every retry of that request||C:Yes, each retry needs a new key}}. A repeat within {{24 hours||C:28 days}} returns the first response, marked `Pw-Replayed: true`. A UUID {{fits within||C:is too long for}} the 64-character limit.
      - user: |
          used the order id as key. retry came back replayed, great. then I changed the weight and got 409
      - reply: |
          That's expected: {{the same key with a different body||C:a new key with the same body}} gives a 409. Your plain retry {{was deduplicated properly||C:created another label}}. <<Add a revision number to the key whenever the parcel changes.>>
      - user: |
          can you check live for other duplicates
      - reply: |
          {{I can't run anything against live||N:I checked live and found no other duplicates}}. The only reference I've looked at is {{ORD-5521, in the sandbox||C:ORD-5521, in live}}. <<You could list your labels yourself and group them by reference.>>
  - id: api-docs-assistant-6
    turns:
      - user: |
          Hello. What is the minimum I must send to get rates? My parcel is 2 kg, Lyon to Oslo.
      - call: |
          openapi_lookup {"operation": "POST /v3/rates"}
        result: |
          requestBody:
            required: [from, to, parcel]
            from / to: {required: [country, postal_code], optional: [city, residential]}
            parcel:
              weight_g: integer, required, max 30000
              dims_cm: array[3], optional
            insure: boolean, default false
            currency: string, default = project currency
          notes: Quoting is free. A rate id is valid for 60 minutes. `customs` is not needed to quote but is required to buy a label when either country is outside the EU.
      - reply: |
          You need `from`, `to` and `parcel`. Each address needs {{a country and postal code||C:a country and city}}. Weight is in {{grams, so send 2000||C:kilograms, so send 2}}, and dimensions are {{optional||C:required}}. Insurance is {{off||C:on}} unless you say otherwise.
      - user: |
          Please try it for me. 69002 and 0150.
      - call: |
          sandbox_call {"op": "POST /v3/rates", "body": {"from": {"country": "FR", "postal_code": "69002"}, "to": {"country": "NO", "postal_code": "0150"}, "parcel": {"weight_g": 2000}}}
        result: |
          {"rates": [{"id": "r1", "carrier": "Nordlink", "service": "Standard", "eur": 21.90, "days": 5, "tracking": true}, {"id": "r2", "carrier": "Postella", "service": "Economy", "eur": 16.40, "days": 9, "tracking": false}, {"id": "r3", "carrier": "Aerofast", "service": "Express", "eur": 48.00, "days": 2, "tracking": true}], "errors": [{"carrier": "Roadrun", "message": "destination not served"}]}
      - reply: |
          The call returned {{three||C:four}} rates.

          1. **Postella Economy**: €16.40, 9 days, {{no tracking||C:tracked}}
          2. **Nordlink Standard**: €21.90, {{5||C:2}} days, tracked
          3. **Aerofast Express**: {{€48.00||C:€21.90}}, 2 days, tracked

          Roadrun {{doesn't serve that destination||C:rejected the weight}}.
        reports: {sandbox_call: "The call returned three rates"}
      - user: |
          Buy the cheapest one with tracking.
      - call: |
          sandbox_call {"op": "POST /v3/labels", "body": {"rate": "r1"}}
        result: |
          422 {"code": "customs_required", "missing": ["customs.description", "customs.value"]}
      - reply: |
          That's {{Nordlink||C:Postella}}, {{€5.50||C:€26.10}} more than the cheapest overall. {{The purchase was refused||C:The label is bought}}: Norway is outside the EU, so I need {{a description and value for customs||C:the recipient's tax number}}.
      - user: |
          Ceramic bowls, 60 euros.
      - call: |
          sandbox_call {"op": "POST /v3/labels", "body": {"rate": "r1", "customs": {"description": "Ceramic bowls", "value": 60}}}
        result: |
          201 {"id": "lbl_2Rw", "carrier": "Nordlink", "tracking_no": "NL00417736", "format": "pdf", "insured": false, "test": true, "watermark": "NOT VALID FOR SHIPPING"}
      - reply: |
          Label `lbl_2Rw` was created, with a tracking number ending in {{7736||C:0417}}. It is {{not insured||C:insured for €60}}. It's a test label, so you {{can't||C:can}} ship with it.
        reports: {sandbox_call: "Label `lbl_2Rw` was created"}
      - user: |
          Can I store the rate id and use it tomorrow?
      - reply: |
          {{No, a rate ID lasts only an hour||C:Yes, a rate ID lasts 24 hours}}. Quoting {{is free||C:costs a small fee}}, <<so just ask again right before you buy.>>
