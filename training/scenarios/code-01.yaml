- id: code-dunlinsync-remote
  kind: rag
  question: How do I add a remote and push to it?
  sources:
    - |
      Register a remote with `dunlinsync remote add NAME URL`. The name is any label you like, and the URL must use https. `dunlinsync push NAME` then uploads the files that changed. Add `--prune` to delete remote files that no longer exist locally; without it nothing is ever deleted.
  answer: |
    <<Register the remote first, then push:>>

    ```bash
    dunlinsync {{remote add||C:add remote||C:remote create}} <<offsite>> {{https||C:ftp}}://{{<<files.example.com/team>>||S:<<vault.mycorp.test/ana/photos>>}}
    dunlinsync {{push||C:upload}} <<offsite>>{{||N: --compress}}
    ```

    This {{uploads only the changed files||S:sends whatever has changed||C:uploads every file again}}. Remote files are {{kept unless you add||C:deleted unless you add}} `--prune`.
- id: code-quorvel-client
  kind: rag
  question: Show me how to create a client in Python.
  sources:
    - |
      Import `Client` from the `quorvel` package. Its constructor takes `base_url`, `api_key` and an optional `timeout`, a number of seconds that defaults to 20. Call `ping()` to test the connection; it returns True or raises `Unreachable`.
  answer: |
    ```python
    from {{quorvel||C:quorvel_sdk}} import {{Client||C:QuorvelClient}}

    <<client>> = Client(
        {{base_url||C:endpoint}}="{{<<https://api.example.com>>||S:<<http://localhost:9100>>}}",
        {{api_key||C:token}}="{{<<YOUR_API_KEY>>||S:<<k-3f9a-not-a-real-key>>}}",{{||N: verify_ssl=True,}}
    )
    <<client>>.{{ping||C:health_check}}()
    ```

    The timeout is {{20 seconds||C:20 milliseconds||C:60 seconds}} unless you set it.
- id: code-marlpit-aliases
  kind: rag
  question: Can I define my own shortcuts?
  sources:
    - |
      Shortcuts live in the `[aliases]` table of `marlpit.toml`. Each key is a name of your choosing and each value is a string holding the shell command to run. Start one with `marlpit do NAME`. An alias cannot call another alias.
  answer: |
    Yes. Put them in {{`marlpit.toml`||C:`aliases.toml`}}:

    ```toml
    [{{aliases||C:shortcuts}}]
    <<tidy>> = "{{<<rm -r build>>||S:<<find . -name '*.tmp' -delete>>}}"
    {{<<greet>>||S:<<morning_report>>}} = {{"<<echo hello>>"||S:"<<cat notes/today.txt>>"||C:["echo", "hello"]}}
    ```

    <<Then run one:>>

    ```sh
    marlpit {{do||C:run||C:aliases}} <<tidy>>
    ```
- id: code-fennwick-env
  kind: rag
  question: What goes in my .env for Fennwick?
  sources:
    - |
      Fennwick reads three environment variables and no others. `FENNWICK_DB` is the path of the database file and is required. `FENNWICK_SECRET` signs session cookies and is also required. `FENNWICK_LOG` may be `quiet`, `normal` or `chatty`, and defaults to `normal`.
  answer: |
    <<Here is a minimal example:>>

    ```env
    {{FENNWICK_DB||C:DATABASE_URL}}={{<</var/lib/myapp/data.db>>||S:<<./dev.sqlite>>}}
    {{FENNWICK_SECRET||C:FENNWICK_SECRET_KEY}}={{<<change-me>>||S:<<9c1e77b0a4d2f6e8>>}}
    FENNWICK_LOG={{normal||S:quiet||C:debug}}
    ```

    {{The first two are required||S:Only the log level is optional||C:All three are required}}.
- id: code-tessock-post-note
  kind: rag
  question: What does a request to create a note look like?
  sources:
    - |
      Create a note by sending POST to `/v2/notes` on your own Tessock host. Authenticate with the `X-Tessock-Key` header. The JSON body has a `title` string, a `body` string and an optional `pinned` boolean. A successful call returns 201 with the new note's id.
  answer: |
    ```http
    {{POST||C:PUT}} {{/v2/notes||C:/v1/notes||C:/v2/notes/create}} HTTP/1.1
    Host: {{<<notes.example.org>>||S:<<tessock.internal.test:8443>>}}
    {{X-Tessock-Key:||C:Authorization: Bearer}} {{<<YOUR_KEY>>||S:<<abc123>>}}
    Content-Type: application/json

    { "title": "{{<<Groceries>>||S:<<Q3 planning>>}}", "{{body||C:content}}": "<<Milk, eggs, bread>>", "pinned": {{true||S:false||C:"yes"}} }
    ```

    You get {{a 201 with the id of the note||C:a 204 with no content}}.
- id: code-ombrel-debounce
  kind: rag
  question: How do I use settle() on a search box?
  sources:
    - |
      `settle(fn, options)` is a named export of `ombrel`. It returns a function that calls `fn` only after calls have stopped for `waitMs` milliseconds (default 250). Set `leading: true` to also fire on the first call. The returned function has a `drop()` method that cancels a pending call.
  answer: |
    <<Wrap your handler like this:>>

    ```js
    import { settle } from "{{ombrel||C:ombrel-utils}}";

    const <<onType>> = settle({{<<runSearch>>||S:<<fetchSuggestions>>}}, { {{waitMs||C:delay}}: {{<<400>>||S:<<150>>||C:"400ms"}}{{||N:, maxWait: 1000}} });
    ```

    To cancel a call that is still waiting, use {{`drop()`||C:`cancel()`}} on the returned function.
- id: code-skerrydb-expiry
  kind: rag
  question: How do I make rows expire automatically?
  sources:
    - |
      SkerryDB extends CREATE TABLE with a trailing clause, `EXPIRE AFTER n DAYS USING column`. The column must be of type TIMESTAMP. DAYS is the only unit accepted. Expired rows are removed by a sweep that runs once an hour, so they may stay visible until then.
  answer: |
    <<Add the clause at the end of the table definition. For example:>>

    ```sql
    CREATE TABLE {{<<sessions>>||S:<<audit_trail>>}} (
      {{<<user_name>>||S:<<device_label>>}} TEXT,
      <<created_at>> {{TIMESTAMP||C:INTEGER}}
    ) {{EXPIRE AFTER||C:TTL}} {{<<30>>||S:<<365>>}} {{DAYS||C:HOURS}} {{USING||C:ON}} <<created_at>>;
    ```

    Rows {{can linger for up to an hour after they expire||S:are cleared by an hourly sweep||C:vanish the moment they expire}}.
- id: code-pellam-jobs
  kind: rag
  question: Give me an example pipeline with two jobs, one after the other.
  sources:
    - |
      A `pellam.yml` file has a top-level `jobs` map, whose keys are job names that you pick. Each job has a `script` (one shell command) and may list other jobs under `after`. Jobs with no `after` start at once, in parallel. No other job keys are recognised.
  answer: |
    ```yaml
    {{jobs||C:stages}}:
      <<compile>>:
        script: {{<<make all>>||S:<<./scripts/build.sh --release>>}}
      {{<<check>>||S:<<smoke_tests>>}}:
        {{script||C:run}}: <<make test>>
        {{after||C:needs||C:depends_on}}: [<<compile>>]
    ```

    The second job {{waits for the first||C:starts at the same time as the first}}.
- id: code-harlowmail-ini
  kind: rag
  question: how do i point it at my smtp server
  sources:
    - |
      Outgoing mail is configured in the `[relay]` section of `harlowmail.ini`. `host` is the server's name and `port` defaults to 587. `security` is either `starttls` or `none`. The password is never read from this file; export it as `HARLOW_RELAY_PASS`.
  answer: |
    <<Add this to>> `harlowmail.ini`:

    ```ini
    [{{relay||C:smtp}}]
    {{host||C:server}} = {{<<smtp.example.com>>||S:<<mail.yourdomain.test>>}}
    port = 587
    security = {{starttls||C:ssl}}
    ```

    The password {{goes in the environment||C:can go in the same section or in the environment}}:

    ```bash
    export {{HARLOW_RELAY_PASS||C:HARLOW_SMTP_PASSWORD}}='{{<<your-password>>||S:<<correct horse 42>>}}'
    ```
- id: code-vintlo-translations
  kind: rag
  question: What should a translation file look like?
  sources:
    - |
      Vintlo loads one flat JSON file per language from the `locales` folder. The keys are your own message ids and the values are the translated strings. Nested objects are rejected. Write a variable inside a string as `%name%`, and fetch a message with `vintlo.say(id, vars)`.
  answer: |
    It is {{a flat JSON object||C:a nested YAML document}}, one per language. <<For instance:>>

    ```json
    {
      "<<welcome>>": "<<Hello,>> {{%<<user>>%||C:${user}||C::user}}!",
      "{{<<cart_empty>>||S:<<errors.offline>>}}": "{{<<Your basket is empty>>||S:<<Nothing to show yet>>}}"
    }
    ```

    ```js
    vintlo.{{say||C:translate}}("<<welcome>>", { <<user>>: "{{<<Mira>>||S:<<Dr. Okonkwo>>}}" });
    ```
- id: code-grebepack-install
  kind: rag
  question: How do I install it and compress a folder?
  sources:
    - |
      Install with `pip install grebepack-cli`; the package named `grebepack` is only the library and has no command. Run `grebe pack FOLDER -o FILE` to make an archive. `--level` takes 1 to 7 and defaults to 4. Hidden files are skipped unless you pass `--dotfiles`.
  answer: |
    ```console
    $ pip install {{grebepack-cli||C:grebepack}}
    $ {{grebe pack||C:grebepack compress}} {{<<./my-project>>||S:<<~/Documents/taxes>>}} -o {{<<backup.grb>>||S:<</mnt/usb/snapshot-01>>}}{{||S: --level <<6>>||C: --level 9||N: --threads 4}}
    ```

    Hidden files are {{left out||C:included}} by default.
- id: code-lathra-retry
  kind: rag
  question: How can I retry a flaky function?
  sources:
    - |
      Decorate a function with `@lathra.again` to retry it. `tries` is the total number of attempts, including the first, and defaults to 3. `on` takes a tuple of exception classes. When the attempts run out, the last exception is raised unchanged.
  answer: |
    <<Use the decorator:>>

    ```python
    import lathra

    @lathra.{{again||C:retry}}({{tries||C:max_attempts}}=<<5>>, on={{(<<ConnectionError>>,)||S:(<<TimeoutError, OSError>>)||C:"ConnectionError"}}{{||N:, backoff=2}})
    def {{<<load_prices>>||S:<<sync_inventory>>}}():
        {{<<return download("prices.csv")>>||S:<<...>>}}
    ```

    The count {{includes the first attempt||C:is on top of the first attempt}}. If every attempt fails, {{you get the last exception||C:the function returns `None`}}.
- id: code-corvane-labels
  kind: rag
  question: How do I tag a service in the manifest?
  sources:
    - |
      A Corvane manifest needs `service` (a name) and `image`. The optional `labels` map takes any keys you like, but its values must be strings, so quote numbers. Labels have no effect on scheduling. Filter by them with `corvane ls --label KEY=VALUE`.
  answer: |
    <<Add a>> `labels` <<map with whatever suits you:>>

    ```yaml
    {{service||C:name}}: {{<<checkout>>||S:<<pdf-renderer>>}}
    image: <<registry.example.com/shop/app:1.4>>
    {{labels||C:tags}}:
      <<team>>: <<payments>>
      {{<<cost_centre>>||S:<<priority>>}}: {{"<<410>>"||S:"<<high>>"||C:410}}
    ```

    ```bash
    corvane ls {{--label||C:--filter}} <<team>>{{=||C::}}<<payments>>
    ```

    Labels {{don't affect||C:decide}} where the service is scheduled.
- id: code-wrenlog-child
  kind: rag
  question: How do I attach fields to every log line?
  sources:
    - |
      `createLog(name)` from the `wrenlog` package returns a logger with the methods `note`, `warn` and `fail`. `logger.with(fields)` returns a new logger that adds the given fields to each line; the original is left unchanged. Fields are a plain object with any keys.
  answer: |
    ```javascript
    const { createLog } = require("wrenlog");

    const <<base>> = createLog("{{<<billing>>||S:<<image-worker>>}}");
    const <<log>> = <<base>>.{{with||C:child}}({ {{<<requestId: "r-1042">>||S:<<tenant: "northside", retry: 2>>}} });
    <<log>>.{{note||S:warn||C:info}}("{{<<Invoice sent>>||S:<<Starting up>>}}");
    ```

    The call {{gives you a new logger and leaves the first one alone||C:modifies the original logger in place}}.
- id: code-sablecron-schedule
  kind: rag
  question: I want to run /opt/report.sh at 06:30 every weekday.
  sources:
    - |
      Add a task with `sablecron add NAME --at HH:MM --days SET -- COMMAND`. NAME is up to you. SET is `daily`, `weekdays` or `weekends`. Times are read as UTC unless you give `--local`.
  answer: |
    ```bash
    sablecron add {{<<morning-report>>||S:<<job1>>}} --at {{06:30||C:18:30||C:6.30am}} --days {{weekdays||C:weekends||C:mon-fri}} -- {{/opt/report.sh||C:/opt/backup.sh}}
    ```

    That time is {{in UTC||C:in your own time zone}}{{, so add `--local` if you mean your own clock||N:, and missed runs are caught up at the next boot}}.
- id: code-ilvane-search-get
  kind: rag
  question: Example curl for searching?
  sources:
    - |
      Search an index with GET `/indexes/{index}/find`. The query text goes in the `q` parameter, and `take` limits the results (10 by default, 50 at most). Send your token as `Authorization: Key TOKEN`. Results come back under `matches`.
  answer: |
    ```bash
    curl -H "Authorization: {{Key||C:Bearer}} {{<<$MY_TOKEN>>||S:<<paste-token-here>>}}" \
      "{{<<https://search.example.com>>||S:<<http://127.0.0.1:7400>>}}/indexes/{{<<books>>||S:<<support-tickets>>}}/{{find||C:search}}?q={{<<dragons>>||S:<<late+delivery>>}}&{{take||C:limit}}={{<<25>>||C:200}}"
    ```

    Look for the results in {{`matches`||C:`hits`}}.
- id: code-thornel-schema
  kind: rag
  question: How do I validate a dict?
  sources:
    - |
      Build a schema with `thornel.Shape`, passing one keyword argument for each of your fields. The field types are `Text`, `Whole` and `Flag`, all in the `thornel` module. `shape.check(data)` returns a list of problems, which is empty when the data is valid. It never raises.
  answer: |
    <<Describe the fields, then check your data against them:>>

    ```python
    import thornel

    <<person>> = thornel.{{Shape||C:Schema}}(<<name>>=thornel.{{Text||C:String}}, <<age>>=thornel.{{Whole||C:Integer}})
    {{<<problems>>||S:<<issues_found>>}} = <<person>>.{{check||C:validate}}({"<<name>>": "{{<<Ada>>||S:<<Joaquim Reis>>}}", "<<age>>": {{<<36>>||S:<<71>>}} })
    ```

    Valid data gives {{an empty list||C:`True`}}, and invalid data {{never raises an exception||C:raises an exception}}.
- id: code-mossgate-routes
  kind: rag
  question: How do I proxy a path to a backend?
  sources:
    - |
      Each `[[route]]` entry in `mossgate.toml` has a `prefix` and an `upstream` URL. With `strip = true` the prefix is removed before the request is forwarded; the default is false. The longest matching prefix wins, whatever the order in the file. Apply changes with `mossgate reload`.
  answer: |
    ```toml
    {{[[route]]||C:[routes]}}
    {{prefix||C:path}} = "{{<</api>>||S:<</internal/metrics>>}}"
    {{upstream||C:target}} = "{{<<http://localhost:3000>>||S:<<http://orders.svc.test:8080>>}}"
    strip = {{true||C:"always"}}
    ```

    With this setting the backend {{doesn't see||C:still sees}} the prefix. Run {{`mossgate reload`||C:`mossgate apply`}} afterwards.
- id: code-keldra-import-csv
  kind: rag
  question: How do I load a CSV into a table?
  sources:
    - |
      Keldra loads files with `INGEST 'path' INTO table`. Append `WITH HEADER` if the first line holds column names. The table has to exist already. A single malformed line aborts the whole load, unless you also append `SKIP BAD`.
  answer: |
    ```sql
    {{INGEST||C:COPY||C:LOAD DATA}} '{{<</data/customers.csv>>||S:<<exports/2031-weather.csv>>}}' INTO {{<<customers>>||S:<<staging_rows>>}} {{WITH HEADER||C:HEADER TRUE}}{{||S: SKIP BAD||N: DELIMITER ';'}};
    ```

    {{Create the table beforehand||S:The table must already be there||C:The table is created for you if it is missing}}.
- id: code-nuthatch-flags-file
  kind: rag
  question: Where do I declare feature flags and how do I read one?
  sources:
    - |
      Declare flags in `nuthatch.json` under the `switches` key, named however you wish. A flag's value is either a boolean or an object with `percent`, a whole number from 0 to 100. In code, `nuthatch.isOn(name, userId)` gives a boolean. An undeclared flag is off.
  answer: |
    Declare them in `nuthatch.json`:

    ```json
    {
      "{{switches||C:flags}}": {
        "{{<<dark_mode>>||S:<<enableCsvExport>>}}": {{true||S:false||C:"on"}},
        "<<new_checkout>>": { "{{percent||C:rollout}}": {{<<25>>||S:<<80>>||C:0.25}} }
      }
    }
    ```

    ```js
    if (nuthatch.{{isOn||C:isEnabled}}("<<new_checkout>>", {{<<user.id>>||S:<<session.accountId>>}})) {{<<showNewPage()>>||S:<<renderBeta()>>}};
    ```

    A name that isn't in the file {{counts as off||C:throws an error}}.
- id: code-pyrrit-resize
  kind: rag
  question: How do I make thumbnails from the command line?
  sources:
    - |
      `pyrrit shrink INPUT... --box WxH --into DIR` scales images to fit in a box and keeps their proportions. It never enlarges an image. The output format is chosen with `--as`, one of `png`, `jpeg` or `webp`. Originals are not touched.
  answer: |
    <<Something like this should do it:>>

    ```shell
    # <<adjust the paths and size to taste>>
    pyrrit {{shrink||C:resize}} {{<<photos/*.jpg>>||S:<<cover.png banner.png>>}} {{--box||C:--size}} {{<<200x200>>||S:<<640x360>>||C:50%}} --into {{<<thumbs>>||S:<</srv/www/small>>}} --as {{webp||S:jpeg||C:gif}}
    ```

    Images that are already smaller than the box {{are not enlarged||C:are scaled up to fill it}}.
- id: code-aldercache-memo
  kind: rag
  question: How do I store and read a value?
  sources:
    - |
      Open a cache with `aldercache.open(directory)`. `put(key, value, keep=None)` stores any picklable value under a string key, and `keep` is its lifetime in minutes. `fetch(key)` returns the value, or None if it is missing or has expired.
  answer: |
    ```python
    import aldercache

    <<cache>> = aldercache.{{open||C:Cache}}("{{<</tmp/demo-cache>>||S:<<.state/lookups>>}}")
    <<cache>>.{{put||C:set}}("<<greeting>>", {{<<"hello world">>||S:<<[3, 1, 4, 1, 5]>>}}, {{keep||C:ttl}}=<<10>>)  # lifetime in {{minutes||C:seconds}}
    print(<<cache>>.{{fetch||C:get}}("<<greeting>>"))
    ```

    A missing key {{gives `None`||C:raises `KeyError`}}.
- id: code-brackwell-hosts
  kind: rag
  question: What's the format of the inventory file?
  sources:
    - |
      The Brackwell inventory is an INI file. Every section is a group of machines, with a name of your choice. Inside it, each line has the form `nickname = user@address`. The one reserved section is `[settings]`, whose only key is `parallel` (default 5).
  answer: |
    It's {{an INI file with one section per group||C:an INI file with one section per machine}}. <<An example:>>

    ```ini
    [{{settings||C:defaults}}]
    {{parallel||C:forks}} = {{<<8>>||S:<<2>>}}

    [{{<<webservers>>||S:<<lab_printers>>}}]
    {{<<web1>>||S:<<frontdoor>>}} = {{<<deploy>>@<<192.0.2.10>>||S:<<root>>@<<alpha.example.net>>||C:192.0.2.10:deploy}}
    <<web2>> = <<deploy>>@<<192.0.2.11>>
    ```
- id: code-tolliver-webhook
  kind: rag
  question: How do I subscribe to shipment events?
  sources:
    - |
      Register a webhook with POST `/hooks`. The body takes `target`, an https URL, and `events`, an array drawn from `parcel.sent`, `parcel.arrived` and `parcel.lost`. You may add `meta`, an object of your own keys that is echoed in every delivery. Failed deliveries are retried four times.
  answer: |
    Send this body to {{`POST /hooks`||C:`POST /subscriptions`}}, <<with your own URL:>>

    ```json
    {
      "{{target||C:callback_url}}": "{{<<https://example.com/incoming>>||S:<<https://ops.myshop.test/parcels/v3>>||C:http://example.com/incoming}}",
      "events": {{["parcel.sent", "parcel.arrived"]||S:["parcel.lost"]||C:["parcel.sent", "parcel.delayed"]||C:"parcel.sent"}},
      "meta": { {{<<"store": "downtown">>||S:<<"env": "staging", "owner": "kim">>}} }
    }
    ```

    A delivery that fails is {{retried four times||C:not retried||N:retried four times, ten minutes apart}}.
- id: code-yarrowtest-each
  kind: rag
  question: Can I run the same test on several inputs?
  sources:
    - |
      Yarrowtest's `table(title, rows, fn)` runs `fn` once for each row, spreading the row's items as arguments. Assert with `must(actual).equal(expected)`. Both functions are exported by `@yarrowtest/core`. A failing row does not stop the rows after it.
  answer: |
    Yes, with `table`:

    ```js
    import { table, must } from "{{@yarrowtest/core||C:yarrowtest}}";

    table("{{<<doubles a number>>||S:<<pricing rules>>}}", {{<<[[1, 2], [4, 8]]>>||S:<<[[0, 0], [21, 42], [-3, -6]]>>}}, (<<input, wanted>>) => {
      must({{<<double>>||S:<<computeTotal>>}}(<<input>>)).{{equal||C:toBe}}(<<wanted>>);
    }){{||N:.concurrent()}};
    ```

    If one row fails, {{the rest still run||C:the rest are skipped}}.
