- id: code-pipwick-scaffold
  kind: rag
  question: How do I start a new project?
  sources:
    - |
      Run `npx make-pipwick DIRECTORY` to scaffold a project. `--starter` picks `blank`, `blog` or `shop`, and the default is `blank`. Dependencies are installed for you. Inside the project, `npm run preview` serves it on port 4410.
  answer: |
    ```bash
    npx {{make-pipwick||C:create-pipwick-app}} <<my-site>> {{--starter||C:--template}} {{blog||S:shop||C:portfolio}}
    cd <<my-site>>  # {{<<or whatever you called it>>||S:<<your new folder>>}}
    npm run {{preview||C:dev}}
    ```

    The site is then on port {{4410||C:3000}}. {{There's no need to install dependencies yourself||C:You have to install the dependencies yourself first}}.
- id: code-rushmeter-metrics
  kind: rag
  question: How do I count things and time a block of code?
  sources:
    - |
      `rushmeter.bump(name, by=1, **tags)` increases a counter. Metric names and tag names are whatever you choose. `rushmeter.stopwatch(name)` is a context manager that records the elapsed time in milliseconds. Data is sent in batches every 15 seconds.
  answer: |
    ```python
    import rushmeter

    rushmeter.{{bump||C:increment}}("{{<<signups>>||S:<<cache.miss.total>>}}", {{<<plan="free">>||S:<<region="eu", shard="b">>}})

    with rushmeter.{{stopwatch||C:timer}}("{{<<db_query>>||S:<<thumbnail.render>>}}"):
        {{<<run_query()>>||S:<<results = expensive_step(batch)>>}}
    ```

    Times are recorded in {{milliseconds||C:seconds}} and sent {{every 15 seconds||S:four times a minute||C:immediately}}.
- id: code-cobnut-compose
  kind: rag
  question: How do I pass environment variables and publish a port?
  sources:
    - |
      In a Cobnut stack file, `boxes` maps names of your choosing to containers. Each has `from` (the image), an optional `vars` map that becomes its environment, and an optional `expose` list. An `expose` entry is a string of the form `"HOST->CONTAINER"`. Ports bind to localhost only.
  answer: |
    ```yaml
    {{boxes||C:services}}:
      {{<<web>>||S:<<admin-panel>>}}:
        {{from||C:image}}: {{<<myorg/webapp:latest>>||S:<<registry.test/tools/panel:7>>}}
        {{vars||C:environment}}:
          {{<<APP_MODE: production>>||S:<<SMTP_HOST: mail.example.com>>}}
          <<WORKERS: "4">>
        expose:
          - "{{<<8080>>-><<80>>||S:<<9001>>-><<5000>>||C:8080:80}}"
    ```

    The port is reachable {{from this machine only||C:from the whole network}}.
- id: code-whinchat-sms
  kind: rag
  question: Show me a request that sends a text message.
  sources:
    - |
      POST `/texts` sends an SMS. The JSON body needs `recipient`, a number in international form with a leading plus, and `words`, of up to 480 characters. `send_at` is an optional Unix timestamp. The API answers 202, which means queued and not yet delivered.
  answer: |
    ```http
    POST {{/texts||C:/messages}} HTTP/1.1
    Host: <<api.example.com>>
    Content-Type: application/json

    {
      "{{recipient||C:to}}": "{{<<+15555550123>>||S:<<+447700900456>>||C:555-0123}}",
      "{{words||C:text}}": "{{<<Your table is ready!>>||S:<<Reminder: dentist on Friday at 9>>}}"{{||N:, "sender_id": "MyShop"}}
    }
    ```

    A 202 tells you that the message {{is queued||C:has been delivered}}.
- id: code-lorristate-store
  kind: rag
  question: Basic store example please
  sources:
    - |
      `makeStore(initial)` from `lorristate` takes an object holding your state. `store.patch(partial)` merges in changes one level deep. `store.watch(key, callback)` calls back when that key changes, and returns a function that stops watching. Read the state with `store.peek()`.
  answer: |
    ```js
    import { makeStore } from "lorristate";

    const <<store>> = makeStore({ <<count: 0>>, {{<<theme: "light">>||S:<<items: [], loggedIn: false>>}} });
    const <<stop>> = <<store>>.{{watch||C:subscribe}}("<<count>>", {{<<(n) => console.log(n)>>||S:<<redrawBadge>>}});
    <<store>>.{{patch||C:setState||C:peek}}({ <<count>>: {{<<1>>||S:<<99>>}} });
    <<stop>>();
    ```

    The last line {{stops watching||C:resets the state}}. Merging is {{shallow||C:deep}}.
- id: code-oxlip-upsert
  kind: rag
  question: How do I insert a row or update it if it exists?
  sources:
    - |
      OxlipSQL has a PUT statement: `PUT INTO table (columns) VALUES (values) MATCHING (key_columns)`. If a row with the same key exists, the listed columns are overwritten and the others keep their values. The key columns need a unique index. `ON CONFLICT` is not understood.
  answer: |
    ```sql
    {{PUT||C:UPSERT||C:INSERT}} INTO {{<<products>>||S:<<warehouse_stock>>}} (<<sku>>, {{<<price>>||S:<<units_left>>}})
    VALUES ({{<<'A-100', 19>>||S:<<'lamp-green', 240>>}})
    {{MATCHING||C:ON CONFLICT}} (<<sku>>);
    ```

    Columns you don't list {{stay as they were||C:are reset to NULL}}. The key column {{must have a unique index||C:needs no index}}.
- id: code-pewter-service
  kind: rag
  question: How do I keep my script running?
  sources:
    - |
      Pewterd supervises programs described in INI files, each with a `[run:NAME]` section. `exec` is the command line and `cwd` is its working directory. `revive` is `never`, `on-crash` or `always`, with `never` as the default. After adding a file, run `pewterctl rescan`.
  answer: |
    <<Create a file along these lines:>>

    ```ini
    [{{run||C:program}}:{{<<myscript>>||S:<<telemetry-relay>>}}]
    {{exec||C:command}} = {{<</usr/bin/python3 main.py>>||S:<<./relay --port 9000 --quiet>>}}
    cwd = {{<</home/me/app>>||S:<</opt/relay/current>>}}
    {{revive||C:autorestart}} = {{always||C:true||C:never}}
    ```

    Then run {{`pewterctl rescan`||C:`pewterctl reload`}}. Without the last line, the script {{would not be restarted||C:would be restarted only after a crash}}.
- id: code-siskin-rename
  kind: rag
  question: How can I bulk rename files, safely?
  sources:
    - |
      `siskinmv PATTERN REPLACEMENT FILES...` renames files by regular expression. Refer to captured groups as `#1`, `#2` and so on. By default it only prints what it would do; `--commit` makes the changes. It refuses to overwrite an existing file.
  answer: |
    <<Preview first, for example:>>

    ```bash
    siskinmv '{{<<IMG_(\d+)>>||S:<<^scan-(.*)>>}}' '{{<<holiday_>>||S:<<receipt->>}}{{#1||C:$1||C:\1}}' {{<<*.jpg>>||S:<<inbox/*>>}}
    ```

    This {{changes nothing yet||C:renames the files straight away}}. Add {{`--commit`||C:`--apply`}} when the list looks right.
- id: code-teasel-pdf
  kind: rag
  question: How do I merge PDFs in Python?
  sources:
    - |
      Install the library with `pip install teasel-pdf` and import it as `teasel`. `teasel.join(paths)` takes a list of files and returns a document. Write it with `document.store(path)`, optionally with `lock`, a password. Bookmarks are kept, but form fields are flattened.
  answer: |
    ```bash
    pip install {{teasel-pdf||C:teasel||C:pyteasel}}
    ```

    ```python
    import teasel

    <<merged>> = teasel.{{join||C:merge}}({{[<<"a.pdf", "b.pdf">>]||S:[<<"cover.pdf", "chapter1.pdf", "appendix.pdf">>]||C:"a.pdf", "b.pdf"}})
    <<merged>>.{{store||C:save}}("{{<<combined.pdf>>||S:<<out/thesis_final.pdf>>}}"{{||S:, lock="<<open-sesame>>"||C:, password="open-sesame"||N:, compress=True}})
    ```

    {{Bookmarks survive the merge||C:Form fields stay editable}}.
- id: code-auklet-redirects
  kind: rag
  question: How do I set up redirects?
  sources:
    - |
      Auklet Pages reads redirects from the `moved` array in `auklet.json`. Each entry has `old` and `new`, both paths. Redirects are temporary (302) unless the entry sets `forever` to true, which gives 301. A site may have up to 200 of them.
  answer: |
    <<Add entries like these to>> `auklet.json`:

    ```json
    {
      "{{moved||C:redirects}}": [
        { "old": "{{<</about-us>>||S:<</2029/spring-sale>>}}", "new": "{{<</about>>||S:<</offers>>}}", "{{forever||C:permanent}}": true },
        { "{{old||C:from}}": "<</help>>", "new": "<</support>>" }
      ]
    }
    ```

    The first gives a {{301 and the second a 302||C:302 and the second a 301}}.
- id: code-hobbin-hooks
  kind: rag
  question: How do I run my formatter before each commit?
  sources:
    - |
      Hobbinhook is set up in `pyproject.toml`, under `[tool.hobbin.before-commit]`. Each key there is a label of your choice, and its value is the command. `@staged` in a command is replaced by the staged files. Run `hobbin attach` once in each clone.
  answer: |
    ```toml
    [tool.hobbin.{{before-commit||C:pre-commit}}]
    {{<<format>>||S:<<make_it_pretty>>}} = "{{<<your-formatter>>||S:<<./bin/fmt --in-place>>}} {{@staged||C:$FILES}}"
    ```

    Then run {{`hobbin attach`||C:`hobbin install`}}, {{once per clone||C:before every commit}}.
- id: code-dabchick-proxy-env
  kind: rag
  question: We're behind a corporate proxy. What do I set?
  sources:
    - |
      The Dabchick agent ignores the usual `HTTPS_PROXY` variable. Set `DABCHICK_VIA` to the proxy's URL. `DABCHICK_DIRECT` lists hosts that bypass it, separated by semicolons. If the proxy re-signs traffic, point `DABCHICK_CA` at a PEM file.
  answer: |
    ```sh
    export {{DABCHICK_VIA||C:HTTPS_PROXY}}="{{<<http://proxy.corp.example:3128>>||S:<<http://user:pw@203.0.113.5:8888>>}}"
    export DABCHICK_DIRECT="{{<<localhost>>;<<intranet.example>>||S:<<git.office.test>>;<<wiki.office.test>>||C:localhost,intranet.example}}"
    export {{DABCHICK_CA||C:DABCHICK_CERT_FILE}}={{<</path/to/company-ca.pem>>||S:<<$HOME/certs/root.pem>>}}
    ```

    The third line is for {{proxies that re-sign traffic||C:hosts that bypass the proxy}}.
- id: code-marramweb-route
  kind: rag
  question: How do I write a route with a path parameter?
  sources:
    - |
      Create an application with `marram()`, and register handlers with `app.on(method, path, handler)`. A path segment that starts with `~` is a parameter, available under the same name in `ctx.slots`. Whatever the handler returns is sent as JSON. Start the server with `app.open(port)`.
  answer: |
    ```javascript
    const <<app>> = marram();

    <<app>>.on("GET", "{{<</users/>>||S:<</v3/library/loans/>>}}{{~||C::}}<<id>>", (ctx) => {
      return { {{<<userId>>||S:<<requested>>}}: ctx.{{slots||C:params}}.<<id>> };
    });

    <<app>>.{{open||C:listen}}({{<<3000>>||S:<<8765>>}});
    ```

    The returned object goes out {{as JSON||N:as gzipped JSON||C:as an HTML page}}.
- id: code-ferrule-paging
  kind: rag
  question: How do I get the next page of results?
  sources:
    - |
      List endpoints of the Ferrowick API return `rows` and `more`. `more` is an opaque string, or null on the last page. Pass it back as the `resume` query parameter. Page numbers and offsets are not supported, and a `more` value is good for ten minutes.
  answer: |
    <<Say the first response is:>>

    ```json
    { "{{rows||C:data}}": [{{<<{"id": 1}, {"id": 2}>>||S:<<{"name": "Oak"}, {"name": "Elm"}>>}}], "{{more||C:next_cursor}}": "<<c2Vjb25k>>" }
    ```

    <<Then request:>>

    ```http
    GET {{<</your-endpoint>>||S:<</things>>}}?{{resume||C:more||C:page}}=<<c2Vjb25k>>
    ```

    Stop when the value is {{null||C:an empty string}}.
- id: code-gorsemock-stub
  kind: rag
  question: How do I fake an HTTP response in a test?
  sources:
    - |
      Inside `with gorsemock.fence() as net:`, all outgoing requests are intercepted. `net.when(method, url).give(status, json=None)` registers a canned response. A request that matches nothing raises `Unplanned`. `net.seen` lists the requests that were made.
  answer: |
    ```python
    def {{<<test_fetch_user>>||S:<<test_handles_the_happy_path>>}}():
        with gorsemock.{{fence||C:activate}}() as net:
            net.when("GET", "{{<<https://api.example.com/users/1>>||S:<<http://billing.test/me>>}}").{{give||C:respond}}(<<200>>, json={ {{<<"name": "Tess">>||S:<<"balance": 0, "overdue": False>>}} })
            {{<<fetch_user(1)>>||S:<<code_under_test()>>}}
            assert len(net.{{seen||C:calls}}) == <<1>>
    ```

    Any other request {{raises `Unplanned`||C:goes through to the real network}}.
- id: code-kestwick-dns
  kind: rag
  question: How do I add a DNS record from the CLI?
  sources:
    - |
      The command is `kestwick record put ZONE NAME TYPE VALUE`. Supported types are A, AAAA, CNAME and TXT. `--ttl` is in seconds, with a minimum of 60 and a default of 1800. Use `@` as the name for the zone's apex.
  answer: |
    ```bash
    kestwick {{record put||C:dns add}} {{<<example.com>>||S:<<my-bakery.test>>}} {{<<www>>||S:<<staging-eu>>}} A {{<<192.0.2.44>>||S:<<203.0.113.200>>}} --ttl {{<<300>>||S:<<7200>>||C:30}}{{||N: --proxied}}
    ```

    <<Swap in your own domain and address.>> If you omit the TTL it is {{half an hour||C:one minute}}.
- id: code-linnet-theme
  kind: rag
  question: How do I define my own colours?
  sources:
    - |
      Linnetcss reads `linnet.config.js`, which must export an object. Its `palette` maps colour names that you invent to hex strings; other colour notations are rejected. Each name yields the classes `ink-NAME` for text and `fill-NAME` for backgrounds. Your palette is added to the built-in one.
  answer: |
    ```js
    export default {
      {{palette||C:colors}}: {
        <<brand>>: "{{<<#1e6fd9>>||S:<<#c04a00>>||C:rgb(30, 111, 217)}}",
        {{<<accent>>||S:<<dustyRose>>}}: "<<#f2b705>>",
      },
    };
    ```

    You can then use {{`ink-brand`||C:`text-brand`||C:`fill-brand`}} for text. The built-in colours {{remain available||C:are replaced}}.
- id: code-saltmarsh-policy
  kind: rag
  question: Example of a policy that lets a team read one folder?
  sources:
    - |
      A Saltgate policy is a YAML document with `who`, `may` and `where`. `who` is `user/NAME` or `team/NAME`. `may` is a list drawn from `view`, `edit` and `share`. `where` is a path, and covers everything below it. Whatever is not allowed is denied.
  answer: |
    ```yaml
    who: {{team/||C:group:||C:user/}}{{<<marketing>>||S:<<night-shift>>}}
    {{may||C:actions}}: [{{view||C:read||C:edit}}]
    where: {{<</shared/campaigns>>||S:<</ops/handover/2030>>}}
    ```

    Subfolders {{are covered too||C:need policies of their own}}.
- id: code-thrumble-fulltext
  kind: rag
  question: How do I do full-text search?
  sources:
    - |
      First build an index with `CREATE WORD INDEX name ON table (column)`. Then filter with the `MENTIONS` operator, as in `column MENTIONS 'words'`. `RELEVANCE()` gives a score between 0 and 1, higher being better. Thrumble's matching ignores case but not accents.
  answer: |
    ```sql
    CREATE {{WORD||C:FULLTEXT}} INDEX {{<<idx_posts_body>>||S:<<search1>>}} ON <<posts>> (<<body>>);

    SELECT {{<<title>>||S:<<id, author, posted_on>>}} FROM <<posts>>
    WHERE <<body>> {{MENTIONS||C:MATCH}} '{{<<sourdough starter>>||S:<<refund policy>>}}'
    ORDER BY {{RELEVANCE()||C:RANK()}} DESC;
    ```

    The search is {{case-insensitive||C:accent-insensitive}}.
- id: code-wagtern-settings
  kind: rag
  question: How do I load typed settings from the environment?
  sources:
    - |
      Subclass `wagtern.Env` and annotate one attribute for each setting that your application needs. The class keyword `prefix` is put in front of each upper-cased attribute name to find its variable. An attribute with no default is required. `load()` is a class method that returns an instance, or raises `Missing`.
  answer: |
    ```python
    class <<Settings>>(wagtern.{{Env||C:BaseSettings}}, {{prefix||C:env_prefix}}="{{<<MYAPP_>>||S:<<SHOP_>>}}"):
        {{<<database_url: str>>||S:<<upload_dir: str>>}}
        {{<<debug: bool = False>>||S:<<max_retries: int = 6>>}}

    <<settings>> = <<Settings>>.{{load||C:from_env}}()
    ```

    Here the first setting is {{required and the second optional||C:optional and the second required}}.
- id: code-yellowhammer-release
  kind: rag
  question: How do I publish a beta?
  sources:
    - |
      `hammerlet ship` publishes the current package. `--lane` names the release channel, which may be any word and is `stable` if omitted. `--note` attaches a message. The token is taken from `HAMMERLET_AUTH` and cannot be passed as a flag. A published version can never be replaced.
  answer: |
    ```bash
    export {{HAMMERLET_AUTH||C:HAMMERLET_TOKEN}}={{<<your-token-here>>||S:<<$(cat ~/.secrets/publish)>>}}
    hammerlet {{ship||C:publish}} {{--lane||C:--tag}} {{beta||C:stable}} --note "{{<<First beta, feedback welcome>>||S:<<Fixes the login crash>>}}"
    ```

    <<Check it before you run this:>> you {{can't overwrite the version afterwards||C:can overwrite the version for only 24 hours}}.
- id: code-cressbrook-chart
  kind: rag
  question: What's the JSON for a simple bar chart?
  sources:
    - |
      A Cressplot spec has `form`, `points`, `across` and `up`. `form` is `bars`, `line` or `dots`. `points` is an array of your records. `across` and `up` name the record fields for the horizontal and vertical axes. An optional `heading` is shown above the chart.
  answer: |
    ```json
    {
      "{{form||C:type}}": "{{bars||C:bar||C:line}}",
      "heading": "{{<<Fruit sold>>||S:<<Stock at the end of June>>}}",
      "{{points||C:data}}": [
        { <<"fruit">>: {{<<"Apples", "qty": 12>>||S:<<"Quince", "qty": 340>>}} },
        { <<"fruit": "Pears", "qty": 7>> }
      ],
      "across": "<<fruit>>",
      "up": "<<qty>>"{{||N:, "legend": false}}
    }
    ```

    `up` picks the field for the {{vertical||C:horizontal}} axis.
- id: code-ninebark-rate-limit
  kind: rag
  question: I need 100 requests a minute per API key.
  sources:
    - |
      Ninegate limits are TOML tables named `[limit.LABEL]`, where the label only appears in logs. `allow` is the number of requests and `per` is `second`, `minute` or `hour`. `keyed_by` is `ip` or `header:NAME`, for any header. Clients over the limit get a 429, with the text in `reply` if you set it.
  answer: |
    <<Use the header that carries your key:>>

    ```toml
    [limit.{{<<per_key>>||S:<<public-api>>}}]
    {{allow||C:max_requests}} = {{100||C:1000}}
    per = "{{minute||C:hour||C:60s}}"
    keyed_by = "{{header:<<X-Api-Key>>||S:header:<<Client-Token>>||C:ip}}"
    reply = "{{<<Slow down, please>>||S:<<Quota exceeded. Try again shortly.>>}}"
    ```

    Anyone over the limit receives a {{429||C:503}}.
- id: code-stoatdriver-click
  kind: rag
  question: How do I fill in a login form?
  sources:
    - |
      `await stoat.start()` opens a headless browser tab. The tab has `visit(url)`, `write(selector, text)` and `press(selector)`, all asynchronous and all taking CSS selectors where one is needed. Each waits up to 7 seconds for its element. Finish with `tab.end()`.
  answer: |
    <<Your selectors will differ, but the outline is:>>

    ```js
    const <<tab>> = await stoat.{{start||C:launch}}();
    await <<tab>>.{{visit||C:goto}}("{{<<https://example.com/login>>||S:<<http://localhost:5000/signin>>}}");
    await <<tab>>.write({{<<"#username", "demo">>||S:<<"input[name=email]", "qa@example.org">>}});
    await <<tab>>.{{write||C:fill}}(<<"#password", "demo-pass">>);
    await <<tab>>.{{press||C:click}}("{{<<button[type=submit]>>||S:<<.login-btn>>}}");
    await <<tab>>.end();
    ```

    {{Each step waits up to seven seconds for its element||C:A step fails at once if its element isn't there}}.
- id: code-bittern-mqtt-ini
  kind: rag
  question: How do I give my sensors readable names?
  sources:
    - |
      In `bitternhub.conf`, the `[names]` section maps a sensor's serial number to the name shown on the dashboard. Serials are printed on each device. The `[display]` section has `units`, either `metric` or `imperial`. Comments start with a semicolon; a hash sign is a syntax error.
  answer: |
    ```ini
    {{;||C:#}} <<replace these with your own serials>>
    [{{names||C:sensors||C:display}}]
    {{<<A1B2C3>> = <<Kitchen>>||S:<<77-0419>> = <<Greenhouse, north wall>>}}
    <<D4E5F6>> = {{<<Garage>>||S:<<Baby's room>>}}
    ```

    You'll find the serial {{on the device itself||N:in the purchase email}}.
