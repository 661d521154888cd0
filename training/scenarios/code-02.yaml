- id: code-ravelin-secrets
  kind: rag
  question: How do I save a secret and hand it to my app?
  sources:
    - |
      `ravelin keep NAME VALUE` encrypts a secret into the current vault. Names are free-form but must be upper case. `ravelin exec -- COMMAND` starts the command with every secret set as an environment variable. Secrets are never written to disk in the clear.
  answer: |
    <<Store it, then launch your app through the tool:>>

    ```bash
    ravelin {{keep||C:set||C:exec}} {{<<DATABASE_PASSWORD>>||S:<<MAPS_TOKEN>>||C:database_password}} {{<<s3cr3t>>||S:<<"tulip-anvil-93">>}}
    ravelin {{exec||C:run}} -- {{<<node server.js>>||S:<<python manage.py serve>>}}
    ```

    The app receives the secret {{as an environment variable||C:in a temporary plain-text file}}.
- id: code-osierq-worker
  kind: rag
  question: How do I define and enqueue a task?
  sources:
    - |
      Create a queue with `osierq.Queue(name)`. Functions decorated with `@queue.job` gain a `later(*args)` method, which enqueues the call and returns a ticket. Calling the function directly still runs it in the current process. Arguments must be JSON-serialisable.
  answer: |
    ```python
    import osierq

    <<outbox>> = osierq.Queue("{{<<emails>>||S:<<low-priority>>}}"{{||N:, durable=True}})

    @<<outbox>>.{{job||C:task}}
    def <<send_welcome(address)>>:
        {{<<print("Sending to", address)>>||S:<<mailer.deliver(address, template="hello")>>}}

    <<send_welcome>>.{{later||C:delay||C:enqueue}}("{{<<jo@example.com>>||S:<<new.member@club.test>>}}")
    ```

    The last line returns {{a ticket||C:the function's result}}.
- id: code-halyard-lint-rules
  kind: rag
  question: How do I ignore a folder and relax the line length?
  sources:
    - |
      Halyardlint is configured in `.halyardlint.yml`. `skip` is a list of glob patterns to leave out. Under `rules`, `line-width` takes an integer (88 by default) and `no-tabs` takes a boolean. An unknown key is an error.
  answer: |
    In {{`.halyardlint.yml`||C:`halyard.config.js`}}:

    ```yaml
    {{skip||C:ignore||C:exclude}}:
      - "{{<<vendor/**>>||S:<<src/generated/*.py>>}}"
    rules:
      {{line-width||C:max-line-length}}: {{<<120>>||S:<<100>>||C:off}}  # default is {{88||C:80}}
    ```
- id: code-cindral-dsn
  kind: rag
  question: What's the connection string format?
  sources:
    - |
      Cindral clients read `CINDRAL_URL`, of the form `cindral://USER:PASSWORD@HOST:PORT/SPACE`. The port may be left out and is then 6120. Add `?tls=on` for an encrypted connection, which is off by default.
  answer: |
    <<Fill in your own details:>>

    ```dotenv
    {{CINDRAL_URL||C:CINDRAL_DSN}}={{cindral||C:tcp}}://{{<<appuser>>:<<apppass>>||S:<<reporting>>:<<Zx81-qq>>}}@{{<<db.example.com>>||S:<<198.51.100.7>>}}:6120/{{<<inventory>>||S:<<my_space>>}}?{{tls=on||C:sslmode=require}}
    ```

    You {{can omit||C:must always include}} the port. Without the last parameter the connection is {{not encrypted||C:still encrypted}}.
- id: code-plovermap-marker
  kind: rag
  question: How do I put a pin on the map?
  sources:
    - |
      `new PloverMap(elementId)` draws a map in the element with that id. `map.pin({ at, caption })` adds a marker. `at` is an array in the order longitude, latitude, and `caption` is plain text, as HTML is escaped. The call returns a handle with a `lift()` method that removes the marker.
  answer: |
    ```js
    const <<map>> = new {{PloverMap||C:Plover.Map}}("{{<<map-container>>||S:<<storeLocator>>}}");
    const {{<<marker>>||S:<<officePin>>}} = <<map>>.{{pin||C:addMarker}}({
      at: {{[<<12.49, 41.89>>]||S:[<<-70.6, -33.4>>]||C:"12.49, 41.89"}}, // {{longitude first||C:latitude first}}
      {{caption||C:title}}: "{{<<Our office>>||S:<<Meet here at noon>>}}",
    });
    ```

    Call {{`lift()`||C:`remove()`}} on the handle to take it off again.
- id: code-stannic-grant
  kind: rag
  question: How do I give someone read-only access to a table?
  sources:
    - |
      Stannic does not support GRANT. Use `ALLOW user TO action ON table`, where the action is READ, WRITE or ALTER. WRITE does not imply READ. Undo it with `FORBID`, which has the same form. Changes apply from the user's next connection.
  answer: |
    ```sql
    {{ALLOW||C:GRANT||C:FORBID}} {{<<analyst_jo>>||S:<<dashboard_bot>>}} TO {{READ||C:SELECT||C:WRITE}} ON {{<<orders>>||S:<<hr.salaries>>}};
    ```

    It takes effect {{the next time they connect||C:at once, even in open connections}}. To take it back, use {{`FORBID`||C:`REVOKE`}}.
- id: code-gannetfs-upload
  kind: rag
  question: How do I upload a file over HTTP with custom metadata?
  sources:
    - |
      Upload with PUT `/b/BUCKET/KEY`, sending the file's bytes as the body. Any header that starts with `Gannet-Meta-` is stored as metadata, and the rest of its name is yours to choose. An existing object is overwritten unless you send `Gannet-If-New: 1`. The size limit is 2 GB.
  answer: |
    <<A raw request looks like this:>>

    ```http
    {{PUT||C:POST}} {{/b/||C:/buckets/}}{{<<my-bucket>>/<<hello.txt>>||S:<<invoices>>/<<march-final.txt>>}} HTTP/1.1
    Host: <<storage.example.com>>
    {{Gannet-Meta-||C:X-Meta-}}{{<<Author>>: <<Sam>>||S:<<Review-State>>: <<draft>>}}

    {{<<Hello, world!>>||S:<<(file contents here)>>}}
    ```

    As written, it {{replaces||C:refuses to replace}} an object with the same key.
- id: code-wicklet-profiles
  kind: rag
  question: Can I keep settings for two accounts?
  sources:
    - |
      The Wicklet CLI keeps accounts in `~/.wicklet/accounts`, one INI section each, headed `[account NAME]`. A section holds `token` and `zone`. The zones are `north`, `south` and `island`. Choose an account with `--account NAME`; otherwise the first in the file is used.
  answer: |
    Yes, give each its own section in `~/.wicklet/accounts`:

    ```ini
    [account {{<<personal>>||S:<<side-project>>}}]
    token = {{<<xxxxxxxx>>||S:<<PASTE_FIRST_TOKEN>>}}
    zone = {{north||S:island||C:west}}

    [{{account||C:profile}} <<work>>]
    token = <<yyyyyyyy>>
    {{zone||C:region}} = south
    ```

    Select one with `--account`. If you don't, {{the first one||C:the last one||C:the one named `default`}} is used.
- id: code-emberlyn-template
  kind: rag
  question: How do I render a template string?
  sources:
    - |
      `emberlyn.fill(template, **values)` returns the rendered string. Variables are written in double square brackets, as in `[[name]]`. A variable with no value raises `Unfilled`, unless you pass `lenient=True`, which leaves it as it is. Values are not HTML-escaped.
  answer: |
    ```python
    import emberlyn

    {{<<message>>||S:<<subject_line>>}} = emberlyn.{{fill||C:render}}("{{<<Order shipped to>>||S:<<Weather today in>>}} {{[[<<city>>]]||C:${city}||C:%(city)s}}", <<city>>="{{<<Lisbon>>||S:<<Port Elsewhere>>}}")
    ```

    Leaving out a value {{raises `Unfilled`||C:inserts an empty string}} by default. <<Be careful with web pages:>> values {{aren't escaped||C:are escaped twice}}.
- id: code-tamarack-deps
  kind: rag
  question: How do I depend on a local package and a published one?
  sources:
    - |
      List dependencies in the `[needs]` table of `Tamarack.toml`, with the package's name as the key. For a published package the value is a version string. For a local one it is an inline table with a `dir` key. Run `tamarack fetch` after any change.
  answer: |
    <<With made-up package names:>>

    ```toml
    [{{needs||C:dependencies}}]
    {{<<some-library>>||S:<<fastcolors>>}} = {{"<<1.2.0>>"||S:"<<0.18.3>>"||C:1.2}}
    {{<<my-utils>>||S:<<shared_models>>}} = { {{dir||C:path}} = "{{<<../my-utils>>||S:<<libs/common>>}}"{{||N:, editable = true}} }
    ```

    ```sh
    tamarack {{fetch||C:install}}
    ```
- id: code-burnet-tunnel
  kind: rag
  question: My app is on port 5173. How do I share it with a password?
  sources:
    - |
      `burnetlink share PORT` opens a public address for a local port. `--guard USER:PASSWORD` puts a login in front of it. `--name` asks for a subdomain of your choice, and without it you get a random one. Tunnels close after 8 hours.
  answer: |
    ```bash
    burnetlink {{share||C:http}} {{5173||C:8080}} {{--guard||C:--auth}} {{<<guest>>:<<letmein>>||S:<<client>>:<<Preview-2031>>}} --name {{<<my-demo>>||S:<<purple-otter>>}}
    ```

    <<Pick your own login and name.>> The tunnel {{closes after eight hours||C:stays open indefinitely}}{{||N: and allows 20 visitors at a time}}.
- id: code-sorrelbus-subscribe
  kind: rag
  question: How do I listen for an event only once?
  sources:
    - |
      Sorrelbus's default export is a ready-made bus. `bus.hear(topic, handler)` subscribes and `bus.tell(topic, payload)` publishes; topics are arbitrary strings. Pass `{ times: 1 }` as a third argument to `hear` to unsubscribe after the first event. Handlers run synchronously, in the order they were added.
  answer: |
    ```ts
    import <<bus>> from "sorrelbus";

    <<bus>>.{{hear||C:once||C:tell}}("<<user:login>>", {{<<(user) => console.log(user)>>||S:<<showWelcomeBanner>>}}, { {{times: 1||C:once: true||C:times: 2}} });
    <<bus>>.{{tell||C:emit}}("<<user:login>>", { {{<<id: 7, name: "Priya">>||S:<<email: "t@example.org">>}} });
    ```

    The handler runs {{synchronously||C:on the next tick}}.
- id: code-merrow-alert
  kind: rag
  question: Write an example alert rule.
  sources:
    - |
      A Merrowatch rule file is a YAML list. Each rule has a `title`, the `metric` to watch (any metric you report), a numeric `above` or `below`, and `hold`, a duration such as `90s` or `5m`. `level` is `notice` or `page`, and defaults to `notice`. Only `page` wakes the person on call.
  answer: |
    ```yaml
    - title: {{<<Disk almost full>>||S:<<Too many failed logins>>}}
      metric: {{<<disk_used_percent>>||S:<<app.auth.failures>>}}
      {{above||C:threshold}}: {{<<90>>||S:<<250>>||C:"high"}}
      {{hold||C:for}}: {{<<10m>>||S:<<45s>>}}
      level: {{page||C:critical}}
    ```

    This rule {{will wake||C:won't wake}} whoever is on call. Drop the last line and it becomes {{a notice||C:invalid}}.
- id: code-quillfern-seed
  kind: rag
  question: How do I write seed data?
  sources:
    - |
      A Quillfern seed file is a JSON object that maps each of your table names to an array of rows. A row is an object of column names and values. The special key `$ref` gives a row a handle, and other rows point to it with the string `@handle`. Load the file with `quillfern sow FILE`, which empties the listed tables first.
  answer: |
    <<Here's a small sample with two tables:>>

    ```json
    {
      "{{<<authors>>||S:<<staff_members>>}}": [
        { "{{$ref||C:$id}}": "<<lena>>", {{<<"name": "Lena Voss">>||S:<<"email": "lv@example.com", "active": true>>}} }
      ],
      "<<books>>": [
        { <<"title">>: "{{<<Winter Harbour>>||S:<<A Field Guide to Moss>>}}", <<"author">>: "{{@||C:#}}<<lena>>" }
      ]
    }
    ```

    ```bash
    quillfern {{sow||C:seed}} {{<<seed.json>>||S:<<fixtures/demo-data.json>>}}
    ```

    Rows already in those tables {{are wiped||C:are kept}}.
- id: code-argwren-args
  kind: rag
  question: How do I add a command-line option with argwren?
  sources:
    - |
      Make a parser with `argwren.Cli(program_name)`. `cli.option(flag, kind=str, fallback=None)` declares one of your program's options, and `cli.switch(flag)` declares one that takes no value. `cli.read()` parses the command line and returns a dict keyed by the flag without its dashes.
  answer: |
    ```python
    import argwren

    <<cli>> = argwren.Cli("{{<<mytool>>||S:<<photo-sorter>>}}")
    <<cli>>.{{option||C:add_argument}}("{{<<--count>>||S:<<--max-depth>>}}", {{kind||C:type}}=int, {{fallback||C:default}}={{<<1>>||S:<<12>>}})
    <<cli>>.switch("{{<<--verbose>>||S:<<--no-colour>>}}")
    <<args>> = <<cli>>.{{read||C:parse}}()
    ```

    The result is {{a dict||C:a namespace object}}.
- id: code-stepwell-migrate
  kind: rag
  question: What does a migration file look like?
  sources:
    - |
      A Stepwell migration is an ordinary SQL file split by two marker comments. Statements after `-- step:forward` apply the change, and those after `-- step:back` undo it. The back part is optional. Each file runs in one transaction.
  answer: |
    <<For example, to add a column:>>

    ```sql
    -- {{step:forward||C:migrate:up||C:step:back}}
    {{<<ALTER TABLE users ADD COLUMN nickname TEXT;>>||S:<<ALTER TABLE users ADD nickname VARCHAR(40) DEFAULT 'anon';>>}}

    -- {{step:back||C:step:down}}
    <<ALTER TABLE users DROP COLUMN nickname;>>
    ```

    You {{may leave out||C:have to include}} the second part. {{The whole file is one transaction||C:Each statement gets its own transaction}}.
- id: code-pintail-token
  kind: rag
  question: How do I get an access token?
  sources:
    - |
      Exchange your credentials at POST `/auth/ticket`. The body must be form-encoded, with the fields `app_id` and `app_secret`; JSON is refused. The response is JSON with `ticket` and `valid_for`, which is always 900 seconds.
  answer: |
    ```bash
    curl -X POST {{<<https://your-server.example>>||S:<<https://sandbox.pintail.test>>}}{{/auth/ticket||C:/oauth/token}} \
      -d {{app_id||C:client_id}}={{<<YOUR_APP_ID>>||S:<<demo-4471>>}} \
      -d app_secret={{<<YOUR_APP_SECRET>>||S:<<"$SECRET">>}}{{||N: -d scope=read}}
    ```

    <<The response will look like:>>

    ```json
    { "{{ticket||C:access_token}}": "{{<<eyJhb...>>||S:<<tk_5d20c8e1>>}}", "valid_for": {{900||C:3600}} }
    ```
- id: code-farrowpress-frontmatter
  kind: rag
  question: What front matter does a post need?
  sources:
    - |
      Every Farrowpress post starts with YAML front matter. `headline` and `published` (a date written YYYY-MM-DD) are required. `topics` is an optional list. Set `hidden: true` to keep a post out of the build. Put any fields of your own under `extra`.
  answer: |
    {{A headline and a date are required||C:A headline, a date and topics are required}}. <<A fuller example:>>

    ```yaml
    {{headline||C:title}}: {{<<My first post>>||S:<<Notes from a rainy week in the hills>>}}
    published: {{<<2030-01-15>>||S:<<2027-11-02>>||C:15/01/2030}}
    {{topics||C:tags}}: [{{<<travel, food>>||S:<<announcements>>}}]
    {{extra||C:custom}}:
      {{<<mood: cheerful>>||S:<<hero_image: img/ridge.jpg>>}}
    ```
- id: code-sedgepack-env-prefix
  kind: rag
  question: How do I expose an environment variable to browser code?
  sources:
    - |
      Sedgepack reads `.env` at build time. Only variables whose names start with `SHOWN_` reach the browser bundle, and the rest of the name is up to you. Read them from `import.meta.sedge`, with the prefix kept. All values are strings.
  answer: |
    <<Give it the right prefix in>> `.env`:

    ```env
    {{SHOWN_||C:PUBLIC_}}<<API_URL>>={{<<https://api.example.com>>||S:<<http://localhost:4000/graph>>}}
    {{<<DB_PASSWORD=hunter2>>||S:<<SIGNING_SALT=0f0f0f>>}}
    ```

    ```js
    const {{<<apiUrl>>||S:<<backend>>}} = {{import.meta.sedge||C:process.env}}.{{SHOWN_||C:SEDGE_}}<<API_URL>>;
    ```

    The second variable {{stays out of the bundle||C:is bundled too}}.
- id: code-crakebench-load
  kind: rag
  question: How do I run a load test?
  sources:
    - |
      Run `crakebench hit URL`. `--users` sets the number of simultaneous clients (default 10) and `--for` the duration (default 30s). Repeat `-H` to add any request headers. `--save FILE` writes the results as CSV, the only format there is.
  answer: |
    ```
    crakebench {{hit||C:run}} {{<<https://staging.example.com/health>>||S:<<http://localhost:8000/cart?id=3>>}} \
      {{--users||C:--concurrency}} {{<<50>>||S:<<400>>}} {{--for||C:--duration}} <<2m>> \
      -H "{{<<X-Test-Run: nightly>>||S:<<Accept-Language: fr>>}}" --save <<results.csv>>{{||C: --format json}}
    ```

    With no options it uses {{10 clients for 30 seconds||C:30 clients for 10 seconds}}.
- id: code-gridlark-frame
  kind: rag
  question: How do I group and total a column?
  sources:
    - |
      `gridlark.table(rows)` builds a table from a list of dicts. `by(column)` groups it, and the groups offer `total(column)`, `mean(column)` and `size()`. Each returns a new table. Missing values are skipped, not counted as zero.
  answer: |
    ```python
    import gridlark as <<gl>>

    <<sales>> = <<gl>>.{{table||C:DataFrame}}([
        {<<"shop">>: {{<<"North", "amount": 120>>||S:<<"Airport kiosk", "amount": 7.5>>}} },
        {<<"shop": "South", "amount": 80>>},
    ])
    print(<<sales>>.{{by||C:groupby}}("<<shop>>").{{total||C:sum||C:mean}}("<<amount>>"))
    ```

    Missing amounts are {{skipped||S:ignored||C:treated as zero}}.
- id: code-ternpad-bindings
  kind: rag
  question: How do I change a keyboard shortcut?
  sources:
    - |
      Ternpad reads shortcuts from `keys.json`, an object that maps a key combination to a command. Join the keys of a combination with `+`. The commands that can be bound are `file.save`, `file.close`, `pane.split` and `find.open`. Map a combination to null to switch it off. Changes are picked up without a restart.
  answer: |
    <<Edit>> `keys.json`<<, using whichever combinations you prefer:>>

    ```json
    {
      "{{<<ctrl+alt+s>>||S:<<shift+f9>>||C:ctrl-alt-s}}": "{{pane.split||S:find.open||C:pane.zoom}}",
      "{{<<ctrl+w>>||S:<<alt+q>>}}": {{null||C:false}}
    }
    ```

    The second entry {{disables that shortcut||C:restores that shortcut's default}}. {{No restart is needed||C:Restart the editor to apply it}}.
- id: code-bramlet-backup
  kind: rag
  question: Sample config for nightly backups that keeps two weeks?
  sources:
    - |
      In `bramlet.toml`, each `[plan.NAME]` table is one backup plan, under a name you make up. `folders` is an array of paths and `to` is the destination. `every` is `hour`, `night` or `week`. `retain` is the number of snapshots to keep, 7 if unset.
  answer: |
    ```toml
    [{{plan||C:backup}}.{{<<documents>>||S:<<family_photos>>}}]
    {{folders||C:sources}} = {{["<</home/me/docs>>"]||S:["<</srv/media>>", "<</etc>>"]||C:"/home/me/docs"}}
    to = "{{<</mnt/backup>>||S:<</Volumes/Spare/archive>>}}"
    every = "{{night||C:week||C:day}}"
    retain = {{14||C:7||C:"2 weeks"}}
    ```
- id: code-islet-fetch-hook
  kind: rag
  question: How do I load data in a component?
  sources:
    - |
      The `useRemote(url, options)` hook comes from `islet-query`. It returns an object with `value`, `pending` and `problem`. `options.refreshEvery` re-fetches at an interval given in seconds. Passing null as the URL skips the request.
  answer: |
    ```jsx
    import { useRemote } from "{{islet-query||C:@islet/react}}";

    function {{<<TodoList>>||S:<<WeatherPanel>>}}() {
      const { value, pending{{||S:, problem||C:, error}} } = useRemote("{{<</api/todos>>||S:<<https://example.net/forecast.json>>}}", { {{refreshEvery||C:pollInterval}}: <<30>> });
      return pending ? "{{<<Loading...>>||S:<<One moment please>>}}" : <<JSON.stringify>>(value);
    }
    ```

    The interval is in {{seconds||C:milliseconds}}.
- id: code-vetchbase-vector
  kind: rag
  question: How do I find the nearest rows to a vector?
  sources:
    - |
      Vetchbase stores embeddings in columns of type `VEC(n)`. Query them with `SELECT ... FROM table NEAREST k TO vector BY column`. The distance is cosine and cannot be changed. A WHERE clause, if there is one, comes before NEAREST and is applied first.
  answer: |
    <<Assuming a table of your own with a three-dimensional column:>>

    ```sql
    SELECT {{<<id, title>>||S:<<sku, colour, price>>}}
    FROM {{<<articles>>||S:<<catalogue_items>>}}
    WHERE {{<<lang = 'en'>>||S:<<in_stock AND weight < 20>>}}
    {{NEAREST||C:TOP}} <<5>> TO {{<<[0.1, 0.8, 0.3]>>||S:<<[-1.5, 0, 2.25]>>}} {{BY||C:USING}} <<embedding>>{{||C: METRIC euclidean}};
    ```

    The filter is applied {{before||C:after}} the search.
