- id: code-avocetdump-restore
  kind: rag
  question: How do I copy a database to another server?
  sources:
    - |
      `avodump export DATABASE --host HOST --file PATH` writes a snapshot without locking tables. `avodump import` takes the same arguments and loads one. Import fails if the database already exists, unless `--replace` is given. User accounts are not part of a snapshot.
  answer: |
    <<Export from the old server and import on the new one:>>

    ```bash
    avodump export <<mydb>> --host {{<<old-server.example.com>>||S:<<10.20.0.4>>}} {{--file||C:--output}} <<mydb.snap>>
    avodump {{import||C:restore||C:export}} {{<<mydb>>||S:<<mydb_copy>>}} --host {{<<new-server.example.com>>||S:<<db-replica-2>>}} --file <<mydb.snap>>{{||N: --jobs 4}}
    ```

    User accounts {{won't come across||C:come across as well}}, and tables {{stay unlocked||C:are locked}} during the export.
- id: code-fulmar-orm
  kind: rag
  question: How do I define a model and query it?
  sources:
    - |
      Fulmarine models inherit from `Record`, and each column is declared as `col(type)` under the name you want. A primary key called `id` is added automatically. `Model.where(**equalities)` returns a lazy query, and `.rows()` runs it. Import both names from `fulmarine`.
  answer: |
    ```python
    from {{fulmarine||C:fulmarine.orm}} import Record, col

    class <<Book>>({{Record||C:Model}}):
        {{<<title>> = col(<<str>>)||S:<<page_count>> = col(<<int>>)||C:title = Column(str)}}
        <<author>> = col(<<str>>)

    {{<<books>>||S:<<matches>>}} = <<Book>>.{{where||C:filter}}(<<author>>="{{<<N. Adeyemi>>||S:<<Anonymous>>}}").{{rows||C:all}}()
    ```

    You {{don't need to||C:also have to}} declare a primary key.
- id: code-garganey-matrix
  kind: rag
  question: Can I run one job with several combinations of values?
  sources:
    - |
      A Garganey job may have a `grid`, which maps variable names of your own to lists of values. The job runs once for every combination. Use a variable in `do` as `((name))`. A grid may produce at most 32 runs.
  answer: |
    Yes, give the job a grid:

    ```yaml
    {{grid||C:matrix}}:
      <<browser>>: [{{<<desktop, mobile>>||S:<<legacy, nightly>>}}]
      <<locale>>: [{{<<en, de, ja>>||S:<<pt-BR, sv, ko>>}}]
    {{do||C:run}}: {{<<./test.sh>>||S:<<bin/e2e --headless>>}} {{((<<browser>>))||C:$browser}} ((<<locale>>))
    ```

    The job runs {{once per combination||C:once per variable}}, up to {{32||C:256}} runs.
- id: code-hawfinch-patch
  kind: rag
  question: How do I update a contact's custom fields?
  sources:
    - |
      Send PATCH to `/contacts/ID`. Custom fields go in the `traits` object, under any names. Fields that you leave out are unchanged, and a null value deletes one. The request must carry the contact's current revision in `If-Revision`, or it fails with 428.
  answer: |
    ```http
    {{PATCH||C:PUT}} /contacts/{{<<12345>>||S:<<c_8fk2>>}} HTTP/1.1
    {{If-Revision||C:If-Match}}: {{<<7>>||S:<<112>>}}
    Content-Type: application/json

    { "{{traits||C:custom_fields}}": { {{<<"favourite_colour": "green">>||S:<<"seats": 40, "renewal": "autumn">>}}, "<<old_field>>": null } }
    ```

    The null {{deletes that field||C:leaves that field unchanged}}. Without the revision header you get a {{428||C:409}}.
- id: code-jackdaw-dates
  kind: rag
  question: How do I add days to a date and format it?
  sources:
    - |
      `when(text)` from `dawdate` parses an ISO date. `.shift({ days })` returns a new date, and negative numbers go back. `.show(pattern)` formats it, with `%Y` for the year, `%N` for the month number and `%D` for the day. Dates are immutable.
  answer: |
    ```js
    import { when } from "dawdate";

    const <<due>> = when("{{<<2030-03-01>>||S:<<1999-12-24>>||C:March 1st, 2030}}").{{shift||C:add}}({ days: {{<<14>>||S:<<90>>}} });
    console.log(<<due>>.{{show||C:format}}("{{%D/%N/%Y||S:%Y-%N-%D||C:DD/MM/YYYY}}"));
    ```

    The original date {{isn't modified||C:is modified in place}}.
- id: code-knotgrass-history
  kind: rag
  question: Can I query a table as it was in the past?
  sources:
    - |
      Knotbase keeps old versions of rows for 14 days. Put `AS IT WAS 'timestamp'` directly after the table name to read them. The timestamp is in UTC. Such queries are read-only, but their result can feed an INSERT.
  answer: |
    Yes, {{up to two weeks back||C:up to 90 days back}}. <<For example:>>

    ```sql
    SELECT {{<<*>>||S:<<email, plan>>}}
    FROM {{<<accounts>>||S:<<subscribers>>}} {{AS IT WAS||C:AS OF||C:FOR SYSTEM_TIME}} '{{<<2031-05-04 09:00:00>>||S:<<2028-10-19 23:45:00>>}}'
    WHERE {{<<id = 42>>||S:<<country = 'NZ'>>}};
    ```

    Give the time in {{UTC||C:the server's local zone}}.
- id: code-lapwing-env-storage
  kind: rag
  question: How do I switch uploads from local disk to a bucket?
  sources:
    - |
      Lapwiki stores uploads on disk while `UPLOADS_DRIVER` is `disk`, the default. Set it to `bucket` to use object storage. You then also need `UPLOADS_BUCKET`, `UPLOADS_ENDPOINT` and `UPLOADS_KEY`. Existing files are not moved; run `lapwiki uploads copy` for that.
  answer: |
    ```env
    UPLOADS_DRIVER={{bucket||C:s3||C:disk}}
    UPLOADS_BUCKET={{<<my-wiki-files>>||S:<<handbook-attachments-prod>>}}
    {{UPLOADS_ENDPOINT||C:UPLOADS_URL}}={{<<https://objects.example.com>>||S:<<http://nas.home.test:9000>>}}
    UPLOADS_KEY={{<<replace-with-your-key>>||S:<<AK0000EXAMPLE>>}}
    ```

    Files you already have {{stay on disk until you run||C:are moved at startup, so you can skip}} `lapwiki uploads copy`.
- id: code-mudlark-watch
  kind: rag
  question: How do I rerun a command when files change?
  sources:
    - |
      Usage is `mudwatch [options] -- COMMAND`. `--in DIR` sets the folder to watch, the current one by default. `--only` takes a comma-separated list of extensions, without dots. `--wipe` clears the screen before each run. A run still in progress is killed when a new change arrives.
  answer: |
    ```zsh
    mudwatch {{--in||C:--dir}} {{<<src>>||S:<<docs/chapters>>}} --only {{<<py,html>>||S:<<md,svg,bib>>||C:.py,.html}} {{--wipe||C:--clear}} -- {{<<make test>>||S:<<./render.sh --draft --open>>}}
    ```

    If you save again mid-run, the earlier run {{is killed||C:is allowed to finish}}.
- id: code-nightjar-chat
  kind: rag
  question: How do I stream a reply with the SDK?
  sources:
    - |
      Create `nightlark.Session(key=...)`. `session.ask(prompt, size="small", live=False)` sends a prompt; the sizes are `small` and `large`. With `live=True` it returns an iterator of pieces, each with a `.words` attribute. Otherwise it returns a string.
  answer: |
    ```python
    import os
    import nightlark

    <<session>> = nightlark.Session({{key||C:api_key}}={{<<os.environ["MY_KEY"]>>||S:<<"insert-key-here">>}})
    for <<piece>> in <<session>>.ask("{{<<Write a haiku about rain>>||S:<<Summarise the French Revolution in 50 words>>}}", size="{{large||S:small||C:medium}}", {{live=True||C:stream=True||C:live=False}}{{||N:, temperature=0.7}}):
        print(<<piece>>.{{words||C:text}}, end="")
    ```
- id: code-ortolan-workspaces
  kind: rag
  question: How do I set up a monorepo?
  sources:
    - |
      Add an `ortolink` object to the root `package.json`. Its `members` array holds globs for the package folders. `hoist` is a boolean and is true by default. `ortolink each SCRIPT` runs one of your scripts in every member, in dependency order.
  answer: |
    ```json
    {
      "name": "{{<<my-monorepo>>||S:<<harbour-platform>>}}",
      "ortolink": {
        "{{members||C:workspaces}}": {{[<<"packages/*">>]||S:[<<"apps/*", "libs/ui">>]||C:"packages/*"}}
      }
    }
    ```

    ```bash
    ortolink {{each||C:run-all}} {{<<build>>||S:<<typecheck>>}}
    ```

    Members are processed {{in dependency order||C:alphabetically}}, and hoisting is {{on||C:off}} unless you say otherwise.
- id: code-petrel-log-rotate
  kind: rag
  question: How do I log to a file with rotation?
  sources:
    - |
      Petrelay's `[journal]` table controls logging. `file` is the path, and without it logs go to stderr. `roll_at_mb` is the integer size at which a new file starts, and `old_files` is how many to keep (default 3). Fixed fields to stamp on each line can be put in `[journal.stamp]`, with any keys.
  answer: |
    ```toml
    [{{journal||C:logging}}]
    file = "{{<</var/log/myapp/app.log>>||S:<<logs/relay.txt>>}}"
    {{roll_at_mb||C:max_size}} = {{<<50>>||S:<<512>>||C:"50MB"}}
    old_files = {{<<5>>||S:<<20>>}}

    [journal.stamp]
    {{<<environment = "production">>||S:<<rack = "B7">>}}
    ```

    By default it keeps {{three||C:five}} old files.
- id: code-quailbox-mail
  kind: rag
  question: send email with attachment node
  sources:
    - |
      `quailpost.deliver(message)` returns a promise. A message has `sender`, `recipients` (always an array), `subject` and `plain`. Attach files by listing their paths in `files`. The total size may not exceed 12 MB.
  answer: |
    ```js
    await quailpost.{{deliver||C:sendMail}}({
      {{sender||C:from}}: "{{<<me@example.com>>||S:<<no-reply@garden-club.test>>}}",
      recipients: {{["<<you@example.com>>"]||S:[<<"ops@example.org", "lee@example.net">>]||C:"you@example.com"}},
      subject: "{{<<Monthly report>>||S:<<Your tickets for Saturday>>}}",
      plain: "<<Please see the attached file.>>",
      {{files||C:attachments}}: ["{{<<./report.pdf>>||S:<</tmp/export-0412.zip>>}}"],
    });
    ```

    Keep the total {{within 12 MB||C:within 25 MB}}.
- id: code-redshank-vpn
  kind: rag
  question: What does a client config look like?
  sources:
    - |
      A Redshank client file has two sections. `[me]` holds `secret`, your private key, and `address`, your address inside the tunnel. `[hub]` holds `reach`, the server as host and port, and `identity`, its public key. Add `heartbeat` under `[hub]`, in seconds, if you are behind NAT.
  answer: |
    <<All the values below are stand-ins:>>

    ```ini
    [{{me||C:Interface}}]
    {{secret||C:identity}} = {{<<CLIENT_PRIVATE_KEY>>||S:<<qL0v...9w>>}}
    address = {{<<10.8.0.2>>||S:<<172.30.5.17>>}}

    [hub]
    {{reach||C:endpoint}} = {{<<vpn.example.com:4500>>||S:<<198.51.100.23:61000>>}}
    identity = <<SERVER_PUBLIC_KEY>>
    {{heartbeat||C:keepalive}} = <<25>>
    ```

    The last line is for {{clients behind NAT||N:clients on mobile data}}.
- id: code-shearwater-json-query
  kind: rag
  question: How do I pull one field out of each item in a JSON file?
  sources:
    - |
      `shearq PATH FILE` prints the values at a path. Steps in a path are separated by slashes, and `*` stands for every item of an array. Strings are printed with their quotes unless you pass `--bare`. If nothing matches, the exit code is 3.
  answer: |
    <<Suppose your file is:>>

    ```json
    { <<"pets">>: [{ <<"name">>: {{<<"Biscuit", "legs": 4>>||S:<<"Captain Fin", "tank": "left">>}} }, { <<"name": "Kiwi">> }] }
    ```

    ```bash
    shearq {{--bare||C:--raw}} '{{<<pets>>/*/<<name>>||C:.pets[].name}}' {{<<data.json>>||S:<<~/Downloads/animals.json>>}}
    ```

    The names come out {{without||C:with}} quotes. No match gives exit code {{3||C:0}}.
- id: code-treecreeper-fsm
  kind: rag
  question: Can you show a small state machine?
  sources:
    - |
      `creeperfsm.Machine(start=...)` makes a machine in the given state. States and events are any strings. `allow(event, frm, to)` adds a transition and `fire(event)` takes it. The current state is `machine.now`. Firing an event that is not allowed raises `Stuck`.
  answer: |
    <<Here's a door:>>

    ```python
    <<door>> = creeperfsm.Machine({{start||C:initial}}="<<closed>>")
    <<door>>.{{allow||C:add_transition}}("<<push>>", frm="<<closed>>", to="{{<<open>>||S:<<ajar>>}}")
    <<door>>.allow("{{<<lock>>||S:<<turn_key>>}}", {{frm||C:source}}="<<closed>>", to="{{<<locked>>||S:<<bolted_shut>>}}")
    <<door>>.{{fire||C:trigger}}("<<push>>")
    print(<<door>>.{{now||C:state}})
    ```

    An event with no transition from the current state {{raises `Stuck`||C:is silently ignored}}.
- id: code-umbrette-batch
  kind: rag
  question: How do I send analytics events in bulk?
  sources:
    - |
      POST up to 500 events to `/collect/many` as newline-delimited JSON, not as an array. Each line needs `what`, your own name for the event, and `who`, a user id. Anything else you want to record goes in `details`. Invalid lines are dropped and the rest are accepted.
  answer: |
    <<Put one event on each line:>>

    ```jsonl
    { "{{what||C:event}}": "{{<<page_viewed>>||S:<<Trial Started>>}}", "who": "<<u1>>" }
    { "what": "<<item_added>>", "{{who||C:user_id}}": "{{<<u2>>||S:<<anon-90ce>>}}", "{{details||C:properties}}": { {{<<"sku": "MUG-01">>||S:<<"source": "newsletter", "value": 18.5>>}} } }
    ```

    ```bash
    curl --data-binary @{{<<events.jsonl>>||S:<<batch_0007.txt>>}} <<https://stats.example.com>>{{/collect/many||C:/collect/batch}}
    ```

    One bad line {{doesn't spoil the others||C:makes the whole batch fail}}.
- id: code-veery-partition
  kind: rag
  question: How do I schedule a query to run regularly?
  sources:
    - |
      In Veerydb, `CREATE ROUTINE name EVERY n MINUTES DO statement` runs any single SQL statement on a timer. The shortest interval is 5 minutes. A new routine is paused until you run `WAKE ROUTINE name`. It runs with its creator's permissions.
  answer: |
    ```sql
    CREATE {{ROUTINE||C:EVENT}} <<cleanup>> EVERY {{<<60>>||S:<<15>>||C:1}} MINUTES
    {{DO||C:AS}} {{<<DELETE FROM carts WHERE abandoned = TRUE>>||S:<<UPDATE tickets SET stale = 1 WHERE age_days > 30>>}};

    {{WAKE||C:START}} ROUTINE <<cleanup>>;
    ```

    The second statement is {{needed, because routines start out paused||C:optional, because routines start out running}}.
- id: code-whimbrel-values
  kind: rag
  question: How do I override variables for production?
  sources:
    - |
      Whimbrel templates take their variables from `vars/base.yaml`, and the variable names are entirely yours. A file `vars/STAGE.yaml` overrides them when you deploy with `whimbrel up --stage STAGE`. Maps are merged, but lists are replaced whole. A single value can be overridden with `--var NAME=VALUE`, which beats both files.
  answer: |
    Put only the differences in {{`vars/production.yaml`||C:`vars/base.yaml`}}<<, for instance:>>

    ```yaml
    {{<<replicas: 6>>||S:<<instance_size: xlarge>>}}
    <<database:>>
      {{<<host: prod-db.example.com>>||S:<<pool_size: 40>>}}
    ```

    ```bash
    whimbrel {{up||C:deploy}} {{--stage||C:--env}} production{{||S: --var <<banner=off>>||C: --set banner=off}}
    ```

    A list in that file {{replaces||C:is appended to}} the base list.
- id: code-yaffle-encrypt
  kind: rag
  question: How do I encrypt a file for a colleague?
  sources:
    - |
      `yafflecrypt seal FILE --for KEYFILE` encrypts a file to someone's public key, and `--for` may be repeated. The result is written next to the original with `.yf` appended. The original is left in place. The recipient runs `yafflecrypt unseal FILE`.
  answer: |
    ```console
    $ yafflecrypt {{seal||C:encrypt||C:unseal}} {{<<budget.xlsx>>||S:<<~/contracts/draft-v2.odt>>}} {{--for||C:--recipient}} {{<<alice.pub>>||S:<<keys/finance-team.key>>}}{{||S: --for <<bob.pub>>||N: --armor}}
    ```

    Use {{your colleague's public key||C:your own private key}} there. You'll get a copy ending in {{`.yf`||C:`.enc`}}, and the original {{stays where it is||C:is deleted}}.
- id: code-zitting-form
  kind: rag
  question: How do I show my own validation messages?
  sources:
    - |
      `guardForm(selector, rules)` attaches Zitform to a form. `rules` maps each input's name to an object of checks. The checks are `needed`, `shortest` and `looksLike`, a regular expression. Add `say` to replace the default message. Checks run when a field loses focus, not on each keystroke.
  answer: |
    Add a {{`say`||C:`message`}} entry to the field's checks:

    ```js
    guardForm("{{<<#signup>>||S:<<form.checkout>>}}", {
      {{<<username>>||S:<<deliveryNote>>}}: { {{needed||C:required}}: true, {{shortest||C:minLength}}: <<3>>, say: "{{<<That's a bit short>>||S:<<Please type at least a few letters>>}}" },
      <<postcode>>: { looksLike: {{<</^\d+$/>>||S:<</^[A-Z0-9 ]+$/i>>}} },
    });
    ```

    It appears {{when the user leaves the field||C:as the user types}}.
- id: code-anhinga-crawl
  kind: rag
  question: How do I scrape titles and prices from a page?
  sources:
    - |
      An Anhinga recipe is YAML with `begin`, the first URL, and `pick`, a map from output columns that you name to CSS selectors. `follow` is an optional selector for the next-page link. `pause` is the delay between pages in seconds and cannot be less than 1. Run a recipe with `anhinga go FILE`, which prints CSV.
  answer: |
    <<Adapt the selectors to the site:>>

    ```yaml
    {{begin||C:start_url}}: {{<<https://shop.example.com/catalog>>||S:<<https://books.example.org/new?page=1>>}}
    {{pick||C:fields}}:
      {{<<title>>||S:<<product_name>>}}: "{{<<h2.name>>||S:<<article header a>>}}"
      <<price>>: "<<span.price>>"
    follow: "<<a.next>>"
    pause: {{<<2>>||S:<<10>>||C:0.2}}
    ```

    Running it with `anhinga go` prints {{CSV||C:JSON}}.
- id: code-bulbul-graph
  kind: rag
  question: How do I find the shortest route between two nodes?
  sources:
    - |
      `bulbulgraph.Net()` is an undirected graph whose nodes can be any hashable values. `link(a, b, cost=1)` adds an edge, creating the nodes if necessary. `route(a, b)` returns the cheapest path as a list of nodes, or an empty list if there is none. Negative costs are not allowed.
  answer: |
    ```python
    from bulbulgraph import {{Net||C:Graph}}

    <<roads>> = Net()
    <<roads>>.link(<<"A", "B">>, {{cost||C:weight}}={{<<4>>||S:<<17.5>>||C:-4}})
    <<roads>>.{{link||C:add_edge}}(<<"B", "C">>)
    {{<<path>>||S:<<best_way_home>>}} = <<roads>>.{{route||C:shortest_path}}(<<"A", "C">>)
    ```

    The second edge costs {{1||C:0}}. If the nodes aren't connected you get {{an empty list||C:`None`}}.
- id: code-chough-toolchain
  kind: rag
  question: How do I pin tool versions and set variables for a project?
  sources:
    - |
      Put a `chough.toml` in the project's root. `[pins]` maps any tool's name to an exact version; ranges are not accepted. `[exports]` maps environment variable names to strings. Both take effect when you enter the folder, once you have approved the file with `chough trust`.
  answer: |
    ```toml
    [{{pins||C:tools}}]
    {{<<mycompiler>>||S:<<docs-builder>>}} = "{{<<3.2.1>>||S:<<20.11.0>>||C:^3.2}}"

    [{{exports||C:env}}]
    {{<<APP_ENV = "development">>||S:<<CACHE_DIR = "/tmp/scratch">>}}
    <<PORT>> = {{"<<8000>>"||C:8000}}
    ```

    {{Nothing happens until you run||C:It works straight away, with no need for}} `chough trust`.
- id: code-dotterel-errors
  kind: rag
  question: What does a validation error from the API look like?
  sources:
    - |
      When input is invalid, the Dotterel API answers with status 422. The body has `fault`, which is always `bad_input` in this case, and `fields`, an object that maps each offending field to a list of messages. `trace` is a random id to quote to support. Messages are in English only.
  answer: |
    <<Here is an illustrative response:>>

    ```http
    HTTP/1.1 {{422||C:400}}
    Content-Type: application/json

    {
      "{{fault||C:error}}": "{{bad_input||C:validation_failed}}",
      "fields": { "{{<<email>>||S:<<start_date>>}}": {{["<<is required>>"]||S:[<<"is too long", "contains spaces">>]||C:"is required"}} },
      "trace": "{{<<a1b2c3d4>>||S:<<7e90-ffd2-0b31>>}}"
    }
    ```

    The messages {{are always in English||C:follow your `Accept-Language` header}}.
- id: code-eiderlock-mutex
  kind: rag
  question: How do I stop two workers doing the same thing at once?
  sources:
    - |
      Install `@eider/lock` and call `connect(url)` to get a client. `client.holding(name, fn, options)` takes the named lock, awaits `fn` and releases the lock, even if `fn` throws. `options.giveUpAfter` is how long to wait for the lock, in milliseconds. By default it waits for ever.
  answer: |
    ```bash
    npm install {{@eider/lock||C:eider-lock}}
    ```

    ```js
    const <<locks>> = await connect("{{<<tcp://localhost:7000>>||S:<<tcp://locks.internal.example:4811>>}}");

    await <<locks>>.{{holding||C:acquire}}("{{<<nightly-import>>||S:<<invoice:5531>>}}", async () => {
      {{<<await doTheWork();>>||S:<<await chargeCard(order, { retries: 2 });>>}}
    }, { {{giveUpAfter||C:timeout}}: <<5000>> });
    ```

    The lock is {{released even if your function throws||C:kept if your function throws}}.
