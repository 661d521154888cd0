prompt: |
  You are "Ask Tern", the assistant embedded in the documentation site of Tern, a Python web framework. Passages are fetched with the `retrieve` tool. Answer thoroughly in Markdown, with code when useful, and name the page that you relied on. Do not invent settings. Latest stable version: 3.4. Supported versions: 3.2 and later. You have no access to the reader's project.
conversations:
  - id: web-framework-docs-1
    turns:
      - user: |
          Login works in prod but on my dev box over plain http I get logged out on every request
      - call: |
          retrieve {"query": "session cookie settings"}
        result: |
          [1] Sessions > Settings
          SESSION_SECURE (default True): send the cookie over HTTPS only. Not affected by DEBUG.
          SESSION_MAX_AGE (default 1209600): lifetime in seconds.
          SESSION_SAMESITE (default "lax"): "lax", "strict" or "none".
          SESSION_ROLLING (default False): renew the lifetime on each request.
          SESSION_BACKEND (default "cookie"): "cookie" holds at most 4 KB and is signed, not encrypted. "redis" and "db" store data on the server.

          [2] CSRF > Settings
          CSRF_SECURE (default: the opposite of DEBUG). CSRF_MAX_AGE (default 3600).
      - reply: |
          The most likely cause is **{{`SESSION_SECURE`||C:`SESSION_ROLLING`}}**. It's {{on by default||C:off by default}}, which means that the session cookie {{is only sent over HTTPS||S:never travels over plain HTTP||C:is only sent to the same site}}. Unlike the CSRF equivalent, {{it doesn't relax when `DEBUG` is on||C:it relaxes by itself when `DEBUG` is on}}.

          <<In your development settings only, add:>>

          ```python
          SESSION_SECURE = False
          ```

          Expiry is unlikely to be the issue, since sessions last {{two weeks||S:14 days||C:one hour||C:12 days}} by default. <<You can read more under *Sessions > Settings*.>>
      - user: |
          that was it. is it ok to put the user's api key in the session?
      - reply: |
          <<I'd avoid that with the default setup.>> The default backend keeps the data {{in the cookie itself||C:in the database}}, and it's {{signed but not encrypted||C:encrypted but not signed}}, so {{anyone who has the cookie can read what's inside||C:nobody who has the cookie can read what's inside}}. If you need to store it, switch to {{`"redis"` or `"db"`||N:`"vault"` or `"file"`}}, which keep the data on the server.
  - id: web-framework-docs-2
    turns:
      - user: |
          Getting 413 uploading a 25MB video. I already set MAX_FILE_SIZE to 50MB.
      - call: |
          retrieve {"query": "413 upload size limit"}
        result: |
          [{"page": "Requests/Limits", "score": 0.88, "text": "MAX_BODY_SIZE (10 MB) limits the whole request and is checked first; exceeding it returns 413. MAX_FILE_SIZE (5 MB) limits each file; exceeding it returns 422. MAX_FILES is 20. Override for one route with @limits(body=..., file=...)."}, {"page": "Requests/Uploads", "score": 0.81, "text": "Files over SPOOL_SIZE (1 MB) are written to a temporary file, which is deleted when the response is sent. Call `await file.save(path)` to keep it. `file.name` comes from the client and is not sanitised."}]
      - reply: |
          There are {{two separate size limits, and you've raised only one||C:two separate size limits, and you've raised both}}. According to *Requests/Limits*:

          | Setting | Applies to | Default | Error |
          |---|---|---|---|
          | `MAX_BODY_SIZE` | The whole request | {{10 MB||C:5 MB||C:20 MB}} | 413 |
          | `MAX_FILE_SIZE` | {{Each file||C:All files together}} | 5 MB | {{422||C:413}} |

          Your video is {{15 MB over||C:5 MB over}} the default body limit, which is checked {{first||C:last}}. You can raise it globally, or {{for just this route with the `@limits` decorator||N:for just signed-in users with the `@quota` decorator}}.

          **Two related tips:**
          - A file this size goes to a temporary file that's {{deleted once the response is sent||C:kept until the server restarts}}, so call `file.save()` to keep it.
          - {{Tern doesn't sanitise `file.name`||C:Tern already sanitises `file.name`}}, <<so think carefully before using it in a path.>>
  - id: web-framework-docs-3
    turns:
      - user: |
          On 3.1. Can I use background tasks to send invoices? They can't get lost.
      - call: |
          retrieve {"query": "background tasks durability"}
        result: |
          ---
          source: guide/after-response.md
          ---
          `response.after(fn)` (since 2.0) runs fn in the same process once the response is sent. No retries. Pending work is lost if the process stops. On shutdown Tern waits SHUTDOWN_GRACE seconds (default 10).
          ---
          source: guide/jobs.md
          ---
          New in 3.3. `@job` functions are stored in the database and run by `tern worker`. Delivery is at least once. Defaults: retries=5, timeout=300 seconds, queue="default". Jobs that use up their retries are kept in the failed list for 14 days. Arguments must be JSON-serialisable.
      - reply: |
          Tern has two mechanisms, and {{the one you need isn't available in your version||C:both of them are available in your version}}.

          ### `response.after()`
          This {{works on 3.1||C:needs 3.3}}, but it's a poor fit for invoices. It {{never retries||C:retries five times}}, and pending work {{disappears if the process dies||C:is saved if the process dies}}. Even a clean shutdown only waits {{10 seconds||C:300 seconds}} by default.

          ### `@job`
          This was introduced in **{{3.3||C:3.2||C:3.4}}**, and it stores jobs {{in your database||C:in Redis}}.
          - You need to run {{`tern worker`||N:`tern jobs start`}} to process them.
          - Each job gets five retries and a {{five-minute||C:three-minute}} timeout.
          - Jobs that still fail are kept for {{two weeks||C:a month}}.
          - Delivery is {{at least once, so a job could run twice||C:exactly once, so a job can't run twice}}.

          <<I'd recommend upgrading,>> particularly since {{3.1 is no longer supported||S:support only covers 3.2 and later||N:3.1 has a known security hole}}.
  - id: web-framework-docs-4
    turns:
      - user: |
          ```python
          app.use(RequireLogin())
          app.use(CORS(origins=["*"], credentials=True))
          ```
          browser preflight gets a 401. what's wrong
      - call: |
          retrieve {"query": "CORS middleware order preflight"}
        result: |
          ('Middleware', 'Middleware runs in the order added: the first added sees the request first and the response last.')
          ('CORS', 'Answers OPTIONS preflights itself. Add it before any authentication, since browsers send preflights without credentials. Options: origins (default []), methods (default ["GET"]), credentials (default False), max_age (default 600). With credentials=True, "*" matches no origin and a warning is logged.')
      - reply: |
          <<Let me walk you through it.>>

          1. **The order is reversed.** Middleware runs {{in the order you add it||C:in the reverse of the order you add it}}, so {{`RequireLogin` sees the preflight before `CORS` does||C:`CORS` sees the preflight before `RequireLogin` does}}. Preflights {{carry no credentials||C:carry expired credentials}}, hence the 401.
          2. **The wildcard won't work.** With `credentials=True`, `"*"` {{matches nothing and logs a warning||C:matches everything and logs a warning||C:raises an error at startup}}, so list your origins explicitly.
          3. **Check your methods.** {{You haven't set `methods`, and the default is just `GET`||C:You haven't set `methods`, but the default allows them all}}.

          ```python
          app.use(CORS(origins=["https://your-frontend.example"], methods=["GET", "POST"], credentials=True))
          app.use(RequireLogin())
          ```

          When you retest, bear in mind that the default `max_age` is {{600||C:60||C:3600}}.
      - user: |
          swapped + listed origin, used your snippet. GET and POST fine now, DELETE is blocked
      - reply: |
          <<Great,>> so {{the 401 is solved||C:the 401 is still there}}. `DELETE` is blocked because {{it isn't in the `methods` list yet||N:Tern requires a CSRF token for it}}. <<Add `"DELETE"` to that list and try again.>>
  - id: web-framework-docs-5
    turns:
      - user: |
          "PoolTimeout" under load. 6 workers, Postgres max_connections is 100. What are the pool defaults and how high can I go?
      - call: |
          retrieve {"query": "database pool size PoolTimeout"}
        result: |
          page: Database / Pooling
          settings:
            DB_POOL_SIZE: {default: 5, doc: Connections kept open, per worker.}
            DB_POOL_OVERFLOW: {default: 5, doc: Extra connections under load, per worker. Closed when idle.}
            DB_POOL_TIMEOUT: {default: 30, doc: Seconds to wait for a connection before PoolTimeout.}
            DB_POOL_RECYCLE: {default: null, doc: Reconnect after this many seconds. null never recycles.}
          note: Leave at least 10 server connections free for migrations and admin tools. A request holds its connection until the response is sent, unless you call `await db.release()`.
      - reply: |
          That error means that a request waited {{30 seconds||C:5 seconds}} for a connection without getting one, assuming you're on the defaults.

          **What the defaults give you**
          Each worker keeps five connections open and can add {{five||C:ten}} more. These limits are {{per worker||C:shared across workers}}, so your six workers can use up to **{{60||C:30||C:10}}** in total.

          **How high you can go**
          The docs advise leaving {{at least 10||C:at least 20}} connections free, which gives you 90, or **{{15||C:16||C:18}} per worker**. <<For example:>>

          ```python
          DB_POOL_SIZE = 10
          DB_POOL_OVERFLOW = 5
          ```

          It's also worth knowing that a request holds its connection {{until the response is sent||C:only while a query is running}}. If a handler does slow work after its queries, {{`await db.release()` hands it back early||N:`DB_AUTO_RELEASE` hands it back early}}. {{I can't see your project, so I don't know whether that applies to you||N:I looked at your project, and two of your handlers would benefit from that}}.
  - id: web-framework-docs-6
    turns:
      - user: |
          How do I rate limit the login route, and does Tern do GraphQL?
      - call: |
          retrieve {"query": "rate limit"}
        result: |
          # Throttling
          ~~`@ratelimit("5/m")`~~ Deprecated in 3.2, to be removed in 4.0. Use `@throttle`.

          `@throttle(times, per=60, key="ip", store="memory")`

          Over the limit, Tern returns 429 with a Retry-After header. key may be "ip", "user" or a function. "user" does not limit anonymous requests. The memory store counts separately in each worker; use store="redis" to share. Behind a proxy, set TRUSTED_PROXIES or every client will share the proxy's address.
      - call: |
          retrieve {"query": "GraphQL"}
        result: |
          RetrieverError: index shard unavailable, try again later
      - reply: |
          ## <<Rate limiting>>

          Use {{`@throttle`||C:`@ratelimit`}}. You may see another decorator in older examples, but that one {{has been deprecated since 3.2||S:is due to be removed in 4.0||C:was removed in 3.2}}.

          ```python
          @throttle(5, per=60, store="redis")
          async def login(request): ...
          ```

          This allows {{five attempts a minute per IP address||C:five attempts a second per IP address||C:five attempts a minute per username}}, after which the client gets a {{429||C:403}} with a `Retry-After` header.

          - **Keep the default key.** `key="user"` {{wouldn't protect a login page, since it ignores anonymous requests||C:would be too strict for a login page, since it blocks anonymous requests}}.
          - **Use Redis if you have several workers.** With the default store, four workers could allow up to {{20||C:9}} attempts a minute.
          - **Behind a proxy,** set `TRUSTED_PROXIES`, or {{all of your visitors will count as one||C:none of your visitors will be limited}}.

          ## <<GraphQL>>

          {{My search for that failed, so I can't say either way||C:My search for that found nothing, so it isn't supported||N:It's supported through the official `tern-graphql` package}}. <<Please ask again in a moment.>>
