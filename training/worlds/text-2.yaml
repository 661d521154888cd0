- id: text-sync-cli-flags
  let: |
    tool = pick("mirrow", "ferrysync", "dupliq")
    dry, prune, quiet, resume, cap = some(5, "-n", "-p", "-q", "-r", "-k", "-x", "-z", "-w")
    jobs, retries, depth = numbers(3, 2, 10)
    links, hidden, verify = [chance(), chance(), chance()]
    clash = pick(quiet, resume)
    unit, not_unit = some(2, "kilobytes", "megabytes")
  prompt: Answer questions about the {{ tool }} file-copying tool from its manual only.
  turns:
    - user: I want to preview a sync first, then run it without saturating my connection. Which flags do I need?
    - call: 'search_manual {"query": "sync options"}'
      result: |
        {{ tool }} SOURCE DEST [options]
        {{ shuffled([dry ~ "  list what would be copied, but change nothing", prune ~ "  delete files in DEST that are missing from SOURCE", quiet ~ "  print errors only", resume ~ "  continue an interrupted transfer", cap ~ " N  limit speed to N " ~ unit ~ " per second"])|join("\n") }}
        --jobs N  parallel transfers (default {{ jobs }})
        --retries N  attempts per file (default {{ retries }})
        --depth N  folder levels to descend (default {{ depth }})
        Symbolic links are {{ "followed" if links else "skipped" }}. Hidden files are {{ "copied" if hidden else "ignored" }}. {{ dry }} cannot be combined with {{ clash }}.{% if verify %} Every copied file is checked against a checksum.{% endif %}
  says:
    - <<Let me take those one at a time.>>
    - For a dry run, pass [[`{{ dry }}`|`{{ prune }}`|`{{ quiet }}`]].
    - To throttle bandwidth, use [[`{{ cap }}`|`{{ resume }}`|`--jobs`]] followed by a number.
    - The speed cap is given in [[{{ unit }}|{{ not_unit }}]] a second.
    - Be careful with [[`{{ prune }}`|`{{ resume }}`|`{{ dry }}`]], since it removes files.
    - '`{{ prune }}` deletes from the [[destination|source]] side.'
    - If the connection drops halfway, [[`{{ resume }}`|`{{ quiet }}`|`{{ cap }}`]] picks up where the copy left off.
    - '`{{ quiet }}` [[silences everything except errors|S:cuts the output down to errors|hides error messages|previews the copy]].'
    - Out of the box, {{ tool }} moves [[{{ jobs }}|{{ retries }}|{{ depth }}]] files at a time.
    - Unless you say otherwise, each file gets [[{{ retries }}|{{ jobs }}]] tries.
    - It {{ either(links, "will", "won't") }} follow symlinks.
    - Hidden files {{ either(hidden, "come along with the rest", "are left out") }}.
    - You can't use `{{ dry }}` together with {{ either(clash == quiet, "`" ~ said(quiet) ~ "`", "`" ~ said(resume) ~ "`") }}.
    - A preview [[leaves your files untouched|copies only the missing files]].
    - '{{ tool }} copies from the first path to the second[[|{{ "S" if verify else "N" }}: and verifies each file by checksum]].'
    - |
      Handy options:
      - **Preview:** [[`{{ dry }}`|`{{ resume }}`]]
      - **Less output:** [[`{{ quiet }}`|`{{ cap }}`]]
      - **Default folder depth:** [[{{ depth }}|{{ retries }}]] levels
    - <<Try it on a small folder first.>>

- id: text-http-client-timeouts
  let: |
    conn, read, total = some(3, "wait_limit", "patience", "cutoff", "grace", "max_wait")
    dc, dr = numbers(2, 5, 45, 5)
    tries, hops = numbers(2, 2, 9)
    e1, e2 = some(2, "StallError", "LinkError", "LateError", "WireError")
    retried, not_retried = some(2, "502", "503", "429", "504")
    post, follow, safe, ms = [chance(), chance(), chance(), chance()]
  prompt: You are the documentation assistant for Pellucid, an HTTP client library.
  turns:
    - user: My requests hang on a slow server. I think {{ conn }} is the overall limit, right?
    - call: 'search_docs {"q": "timeouts and retries"}'
      result: |
        [1] Timeouts. `{{ conn }}` bounds how long opening the connection may take (default {{ dc }} seconds) and raises {{ e1 }}. `{{ read }}` bounds the silence between two chunks of the response (default {{ dr }} seconds) and raises {{ e2 }}. `{{ total }}` bounds the whole request and is unset by default. Pass all three in {{ "milliseconds" if ms else "seconds" }}.
        [2] Retries. A response with status {{ retried }} is retried up to {{ tries }} times. Status {{ not_retried }} is returned to the caller at once. {% if post %}All methods are retried, POST included.{% else %}POST requests are never retried.{% endif %}
        [3] Redirects are {{ "followed unless you disable them" if follow else "not followed unless you enable them" }}, up to {{ hops }} in a row.{% if safe %} One client may be shared between threads.{% endif %}
  says:
    - '[[Not quite: `{{ conn }}` only covers connecting|Yes, `{{ conn }}` covers the entire request]].'
    - To cap a request from start to finish, set [[`{{ total }}`|`{{ conn }}`|`{{ read }}`]].
    - If the server goes quiet in the middle of a response, [[`{{ read }}`|`{{ conn }}`]] is the setting that kicks in.
    - By default the client gives up on connecting after [[{{ dc }}|{{ dr }}]] seconds.
    - '[[`{{ total }}`|`{{ read }}`|`{{ conn }}`]] has no value unless you give it one.'
    - A connection that takes too long to open throws [[`{{ e1 }}`|`{{ e2 }}`]].
    - Catch [[`{{ e2 }}`|`{{ e1 }}`]] to handle a response that stalls partway.
    - For a two-second limit you would pass {{ either(ms, "2000", "2") }}.
    - The default read limit is {{ either(dr > dc, "longer", "shorter") }} than the default connection limit.
    - Pellucid automatically tries again on a [[{{ retried }}|{{ not_retried }}]].
    - A {{ not_retried }} [[comes straight back to your code|S:isn't retried|is retried {{ tries }} times]].
    - You get at most [[{{ spelt(tries) }}|{{ spelt(hops) }}]] retries[[|N:, with the delay doubling each time]].
    - POSTs {{ either(post, "are retried like any other request", "are excluded from retries") }}.
    - Following redirects is {{ either(follow, "on", "off") }} by default.
    - The longest redirect chain allowed is [[{{ hops }}|{{ tries }}]] hops.
    - 'The client has three timeout settings[[|{{ "S" if safe else "N" }}: and is safe to use from several threads]].'
    - |
      | Setting | Limits | Default |
      |---|---|---|
      | `{{ conn }}` | [[connecting|the whole request]] | [[{{ dc }} s|{{ dr }} s]] |
      | `{{ read }}` | [[gaps in the response|connecting]] | [[{{ dr }} s|none]] |
    - <<If you paste your call, I'll take a look.>>

- id: text-changelog-deprecations
  let: |
    old, new, gone, fresh = some(4, "draw_all", "render", "paint", "compose", "emit", "sketch", "flush_view")
    m = number(2, 6)
    v1, v2, v3, v4 = [m ~ "." ~ number(1, 2), m ~ "." ~ number(4, 5), m ~ "." ~ number(7, 8), (m + 1) ~ ".0"]
    stage = pick(0, 1, 2, 3)
    mine = [m ~ ".0", m ~ ".3", m ~ ".6", m ~ ".9"][stage]
    d1, d2, d3 = [today - number(300, 340), today - number(150, 220), today - number(10, 60)]
    fix1, fix2 = some(2, "a memory leak in legends", "blurry export on large screens", "wrong colours in dark mode", "a crash on empty data")
    before, after = some(2, "SVG", "PNG", "PDF")
    script = chance()
  prompt: You answer questions about Inkwren, a charting library, using its release notes.
  turns:
    - user: We're on Inkwren {{ mine }} and call {{ old }}() a lot. What should we know before upgrading?
    - call: 'search_changelog {"query": "{{ old }}"}'
      result: |
        ## {{ v3 }} ({{ d3 }})
        Removed {{ gone }}(). The default export format changes from {{ before }} to {{ after }}. Fixed {{ fix2 }}.
        ## {{ v2 }} ({{ d2 }})
        Deprecated {{ old }}() in favour of {{ new }}(). It still works but prints a warning, and is scheduled for removal in {{ v4 }}, which has no release date yet.{% if script %} A migration script is included to rewrite old calls.{% endif %}
        ## {{ v1 }} ({{ d1 }})
        Added {{ new }}() and the experimental {{ fresh }}(). Fixed {{ fix1 }}.
  says:
    - '[[`{{ old }}()` is being phased out in favour of `{{ new }}()`|`{{ new }}()` is being phased out in favour of `{{ old }}()`|`{{ old }}()` is being phased out in favour of `{{ fresh }}()`]].'
    - The deprecation dates from version [[{{ v2 }}|{{ v1 }}|{{ v4 }}]].
    - '`{{ new }}()` first appeared in [[{{ v1 }}|{{ v2 }}|{{ v3 }}]].'
    - '`{{ old }}()` [[is due to be dropped in {{ v4 }}|was dropped in {{ v3 }}|is due to be dropped in {{ v2 }}]].'
    - The function that has already been taken out is [[`{{ gone }}()`|`{{ old }}()`|`{{ fresh }}()`]].
    - Calling `{{ old }}()` on {{ v3 }} [[gives a warning|S:still works|raises an error]].
    - On your version, `{{ new }}()` {{ either(stage > 0, "is already available", "doesn't exist yet") }}.
    - In {{ mine }}, `{{ old }}()` is {{ either(stage > 1, "already", "not yet") }} deprecated.
    - Your current version exports to {{ either(stage > 2, said(after), said(before)) }} by default.
    - Version {{ v3 }} came out on [[{{ d3 }}|{{ d2 }}|{{ d1 }}]].
    - Release {{ v1 }} took care of [[{{ fix1 }}|{{ fix2 }}]].
    - You {{ either(stage > 2, "already have", "would need to upgrade to get") }} the fix for {{ fix2 }}.
    - '[[`{{ fresh }}()`|`{{ new }}()`]] was introduced as experimental.'
    - '[[No date has been set for {{ v4 }}|{{ v4 }} is scheduled for {{ d3 }}]].'
    - You should move your calls over to `{{ new }}()`[[|{{ "S" if script else "N" }}:, and there's a script that does the rewriting for you]].
    - |
      Changes by release:
      1. **{{ v1 }}:** adds [[`{{ fresh }}()`|`{{ gone }}()`]]
      2. **{{ v2 }}:** [[deprecates|removes|adds]] `{{ old }}()`
      3. **{{ v3 }}:** makes [[{{ after }}|{{ before }}]] the default export
    - <<Happy to sketch an upgrade checklist.>>

- id: text-api-error-codes
  let: |
    auth, rate, big, dup, down = codes(5, "E###")
    got = pick(rate, down, big, dup)
    mb, per_min, hours = [pick(5, 8, 25), pick(60, 120, 300), pick(12, 24, 48)]
    h1, h2 = some(2, "X-Wait", "X-Window", "X-Reset", "X-Quota")
    billed = chance()
    can_retry = got in [rate, down]
  prompt: You support developers who use the Faxolotl document delivery API.
  turns:
    - user: My call just came back with {{ got }}. What does it mean, and what are the other codes?
    - call: 'search_reference {"term": "error codes"}'
      result: |
        code | meaning | retry unchanged?
        {{ shuffled([auth ~ " | API key missing or revoked | no", rate ~ " | more than " ~ per_min ~ " requests in a minute | yes", big ~ " | attachment over " ~ mb ~ " MB | no", dup ~ " | same reference already used in the last " ~ hours ~ " hours | no", down ~ " | carrier temporarily unavailable | yes"])|join("\n") }}
        The {{ h1 }} header gives the seconds to pause before a retry. The {{ h2 }} header gives the number of requests you have left. Failed requests {{ "count" if billed else "do not count" }} towards your monthly bill.
  says:
    - <<Let's decode that.>>
    - The error you got means [[{{ dict([(rate, "you are sending requests too quickly"), (down, "the carrier is down for the moment"), (big, "your file is too large"), (dup, "you reused a reference")])[got] }}|your key was rejected|{{ "your file is too large" if can_retry else "the carrier is down for the moment" }}]].
    - In your case, resending the request unchanged {{ either(can_retry, "is the recommended approach", "isn't the recommended approach") }}.
    - An authentication problem shows up as [[{{ auth }}|{{ dup }}|{{ rate }}]].
    - You'll see [[{{ rate }}|{{ down }}|{{ big }}]] when you hit the rate limit.
    - '{{ big }} is about [[the size of the attachment|a repeated reference|your credentials]].'
    - '{{ down }} points to a problem [[on the carrier''s side|with your API key|with your request rate]].'
    - Only [[{{ rate }} and {{ down }}|S:{{ down }} and {{ rate }}|{{ rate }} and {{ dup }}|{{ auth }} and {{ down }}]] are worth retrying as they are.
    - The size limit for an attachment is [[{{ mb }}|{{ hours }}|{{ per_min }}]] MB.
    - The window in which a repeated reference gets rejected lasts [[{{ hours }}|{{ mb }}]] hours.
    - The API accepts up to [[{{ per_min }}|{{ hours }}]] calls [[a minute|an hour|a second]].
    - Read [[`{{ h1 }}`|`{{ h2 }}`]] to find out how long to back off.
    - '`{{ h2 }}` tells you [[your remaining allowance of requests|how many seconds to wait]].'
    - You {{ either(billed, "are still", "aren't") }} charged for calls that fail.
    - Your error {{ either(got == rate, "is", "is not") }} caused by rate limiting.
    - |
      Codes that need a change on your side:
      - [[{{ auth }}|{{ down }}]]: check your key
      - [[{{ big }}|{{ rate }}]]: shrink the file
      - [[{{ dup }}|{{ down }}]]: use a fresh reference

- id: text-endpoint-parameters
  let: |
    r1, r2, o1, o2 = some(4, "label", "region", "owner_id", "channel", "category", "locale")
    verb, other_verb = some(2, "POST", "PUT", "PATCH")
    size, most = [pick(20, 25, 50), pick(100, 200, 500)]
    chars = pick(40, 64, 80)
    w, r = some(2, "kiosk.manage", "kiosk.core", "kiosk.fleet", "kiosk.ops")
    newest, soft = [chance(), chance()]
    fixed, free = shuffled([r1, r2])
    sent = pick(r2, o1)
  prompt: You explain the Stallgate kiosk API. Rely on the reference.
  turns:
    - user: I'm registering a kiosk and my body has only {{ r1 }} and {{ sent }}. Is that enough?
    - call: 'lookup {"topic": "kiosks"}'
      result: '{{ dump(dict(register=dict(method=verb, scope=w, required=shuffled([r1, r2]), optional=shuffled([o1, o2]), note=o2 ~ " holds at most " ~ chars ~ " characters"), update=dict(method=other_verb, scope=w, note=fixed ~ " can never be changed; all other fields can"), list=dict(method="GET", scope=r, pageSizeDefault=size, pageSizeMax=most, order="newest first" if newest else "oldest first"), remove=dict(method="DELETE", note="can be restored later" if soft else "permanent"))) }}'
  says:
    - Your request body {{ either(sent == r2, "has everything that's needed", "is missing a mandatory field") }}.
    - Registration needs both [[`{{ r1 }}` and `{{ r2 }}`|`{{ r1 }}` and `{{ o1 }}`|`{{ o2 }}` and `{{ r2 }}`]].
    - You can leave out [[`{{ o1 }}`|S:`{{ o2 }}`|`{{ r2 }}`|`{{ r1 }}`]] when registering.
    - '`{{ sent }}` is {{ either(sent == r2, "mandatory", "optional") }}.'
    - To create a kiosk, send a [[{{ verb }}|{{ other_verb }}|GET]] request.
    - Edits to an existing kiosk go through [[{{ other_verb }}|{{ verb }}]].
    - Once a kiosk exists, its [[`{{ fixed }}`|`{{ free }}`|`{{ o1 }}`]] is locked.
    - You {{ either(fixed == r1, "can't", "can") }} edit `{{ r1 }}` afterwards.
    - There's a {{ chars }}-character limit on [[`{{ o2 }}`|`{{ o1 }}`|`{{ r1 }}`]].
    - Your token needs the [[`{{ w }}`|`{{ r }}`]] scope to register a kiosk.
    - Registering and updating use [[the same scope|different scopes]].
    - If you don't ask for a page size, you get [[{{ size }}|{{ most }}|{{ chars }}]] kiosks at a time.
    - The most recently added kiosks come {{ either(newest, "at the top", "at the end") }} of the list.
    - Deleting a kiosk {{ either(soft, "can", "cannot") }} be undone.
    - |
      For listing kiosks:
      - **Method:** [[GET|{{ verb }}]]
      - **Scope:** [[`{{ r }}`|`{{ w }}`]]
      - **Largest page:** [[{{ most }}|{{ size }}]] results
    - <<Would an example request help?>>

- id: text-config-precedence
  let: |
    top, mid, low = shuffled(["environment variable", "project file", "user file"])
    vt, vm, vl, vd = some(4, "debug", "info", "warn", "error", "trace")
    pf, uf = some(2, "brindle.toml", "settings.toml", "brindle.conf", "options.ini")
    show, check = some(2, "brindle inspect", "brindle doctor", "brindle explain", "brindle probe")
    live, cold = some(2, "log level", "port", "worker count")
    has_top, strict, comments = [chance(), chance(), chance()]
  prompt: You help people configure the Brindle task runner.
  turns:
    - user: My log level is set to {{ vl }} in the {{ low }} and {{ vm }} in the {{ mid }}. {% if has_top %}The {{ top }} says {{ vt }}.{% else %}I don't use the {{ top }}.{% endif %} Which one applies?
    - call: 'docs_search {"query": "configuration order"}'
      result: |
        Where a setting is given twice, the {{ top }} overrides the {{ mid }}, which overrides the {{ low }}. A command-line flag overrides them all. With nothing set, the log level is {{ vd }}.
        The project file is {{ pf }}, in the repository root. The user file is {{ uf }}, in your home folder. Unknown keys {{ "stop Brindle from starting" if strict else "are ignored with a warning" }}.{% if comments %} Both files may contain comments.{% endif %}
        `{{ show }}` prints the effective settings. `{{ check }}` validates the files without running anything. A change to the {{ live }} is picked up while running; a change to the {{ cold }} needs a restart.
  says:
    - With your setup, Brindle logs at the {{ either(has_top, said(vt), said(vm)) }} level.
    - The value that wins for you comes from the {{ either(has_top, said(top), said(mid)) }}.
    - The [[{{ mid }} beats the {{ low }}|{{ low }} beats the {{ mid }}|{{ mid }} beats the {{ top }}]].
    - Of the three, the [[{{ low }}|{{ top }}|{{ mid }}]] has the lowest priority.
    - Your `{{ vl }}` setting [[has no effect at the moment|S:is being overridden|is the one in force]].
    - A flag on the command line [[always wins|S:takes priority over everything else|loses to the {{ top }}]].
    - If you removed every setting, you'd fall back to [[{{ vd }}|{{ vl }}|{{ vm }}]].
    - Per-repository settings belong in [[`{{ pf }}`|`{{ uf }}`]].
    - '`{{ uf }}` lives in [[your home directory|the root of the repo]].'
    - Run [[`{{ show }}`|`{{ check }}`]] to see which values are actually in use.
    - '`{{ check }}` [[checks your files for mistakes|shows the merged settings]].'
    - A misspelt key {{ either(strict, "will", "won't") }} prevent startup.
    - You have to restart after changing the [[{{ cold }}|{{ live }}]].
    - The {{ live }} [[can|can't]] be changed on the fly.
    - There are two configuration files[[|{{ "S" if comments else "N" }}:, and you can put comments in either]].
    - |
      After command-line flags, the order is:
      1. The [[{{ top }}|{{ low }}]]
      2. The [[{{ mid }}|{{ top }}]]
      3. The [[{{ low }}|{{ mid }}]]
    - <<Does that match what you're seeing?>>

- id: text-sdk-platform-support
  let: |
    a, b, c = shuffled(["Linux", "Windows", "macOS"])
    f1, f2, f3 = some(3, "live captions", "noise removal", "speaker labels", "offline mode", "wake words")
    b_has, c_has = [chance(), chance()]
    least, best = [pick(2, 4), pick(12, 16)]
    ram = pick(1, 3, 6, 8)
    disk = pick(5, 7, 9)
    mine = pick(b, c)
    my_has = b_has if mine == b else c_has
    x1, x2 = some(2, "plus", "full", "extra", "pro")
    free = chance()
  prompt: You answer installation questions for the Harkwell speech SDK.
  turns:
    - user: I have a {{ mine }} machine with {{ ram }} GB of RAM and I mainly want {{ f2 }}.
    - call: 'search {"query": "platform support requirements"}'
      result: |
        | Feature | {{ a }} | {{ b }} | {{ c }} |
        | {{ f1 }} | yes | yes | yes |
        | {{ f2 }} | yes | {{ "yes" if b_has else "no" }} | {{ "yes" if c_has else "no" }} |
        | {{ f3 }} | beta | no | planned |
        Requirements: at least {{ least }} GB of RAM ({{ best }} GB recommended) and {{ disk }} GB of free disk. A graphics card is optional. Install the [{{ x1 }}] extra for graphics acceleration, or the [{{ x2 }}] extra for languages other than English. Commercial use {{ "is free of charge" if free else "requires a paid licence" }}.
  says:
    - On your machine's operating system, the {{ f2 }} feature {{ either(my_has, "is supported", "isn't available") }}.
    - Your {{ ram }} GB of memory {{ either(ram > least, "meets", "falls short of") }} the minimum.
    - The docs suggest [[{{ best }}|{{ least }}|{{ disk }}]] GB of RAM for best results.
    - The bare minimum is [[{{ least }}|{{ best }}|{{ disk }}]] GB of memory.
    - The stated storage requirement is [[{{ disk }}|{{ least }}|{{ best }}]] GB.
    - You get [[{{ f1 }}|{{ f3 }}]] on every platform.
    - The {{ f2 }} feature works on {{ either(b_has and c_has, "all three", "only some of the") }} operating systems.
    - Today, the only place to try {{ f3 }} is [[{{ a }}|{{ b }}|{{ c }}]].
    - Support for {{ f3 }} on {{ c }} is [[on the roadmap|S:planned but not out yet|in beta|already shipping]].
    - On {{ a }}, the {{ f3 }} feature is [[still in beta|stable|only planned]].
    - '{{ b }} users {{ either(b_has, "can", "can''t") }} use {{ f2 }}.'
    - You [[don't need|must have]] a GPU.
    - For French or Spanish, add the [[`{{ x2 }}`|`{{ x1 }}`]] extra.
    - The `{{ x1 }}` extra gives you [[GPU acceleration|more languages]].
    - Using it in a commercial product {{ either(free, "costs nothing", "means buying a licence") }}.
    - <<What are you hoping to build with it?>>

- id: text-collection-methods
  let: |
    inplace, copy, strict, lax = some(4, "arrange", "settle", "fetch", "pluck", "shift", "draw", "sift")
    err, err2 = some(2, "MissingKey", "BadState", "Refused", "OutOfReach")
    fallback, not_fallback = some(2, "null", "an empty string", "false")
    asc, stable, case = [chance(), chance(), chance()]
    oldest = chance()
    cap, batch = some(2, 128, 256, 512, 1024)
  prompt: You are a coding assistant for Shelfkit, a collections library. Use the docs.
  turns:
    - user: What's the difference between the Shelf methods? They all sound alike to me.
    - call: 'search_docs {"symbol": "Shelf"}'
      result: |
        {{ shuffled(["Shelf." ~ inplace ~ "() sorts the shelf itself and returns nothing.", "Shelf." ~ copy ~ "() returns a new sorted shelf; the original is unchanged.", "Shelf." ~ strict ~ "(key) returns the value, or throws " ~ err ~ " if the key is absent.", "Shelf." ~ lax ~ "(key) returns the value, or " ~ fallback ~ " if the key is absent."])|join("\n") }}
        Sorting is {{ "ascending" if asc else "descending" }} unless reverse is set.{% if stable %} Equal entries keep their order.{% endif %} Keys are compared {{ "with" if case else "without" }} regard to case. A shelf holds {{ cap }} entries by default; when it is full, {% if oldest %}the oldest entry is evicted{% else %}new entries are rejected{% endif %}. Iteration reads {{ batch }} entries per batch. Writing to a frozen shelf throws {{ err2 }}.
  says:
    - <<The names really are easy to mix up.>>
    - '[[`{{ inplace }}()`|`{{ copy }}()`]] modifies the shelf you call it on.'
    - If you need to keep the original order too, sort with [[`{{ copy }}()`|`{{ inplace }}()`|`{{ lax }}()`]].
    - Don't assign the result of [[`{{ inplace }}()`|`{{ copy }}()`]] to a variable, because there isn't one.
    - '`{{ strict }}()` [[raises an exception|S:throws|gives back {{ fallback }}]] for a key that isn''t there.'
    - For a lookup that won't throw on an unknown key, choose [[`{{ lax }}()`|`{{ strict }}()`]].
    - When nothing matches, `{{ lax }}()` hands you [[{{ fallback }}|{{ not_fallback }}|a `{{ err }}` error]].
    - The exception to catch around `{{ strict }}()` is [[`{{ err }}`|`{{ err2 }}`]].
    - '`{{ err2 }}` means [[you tried to change a frozen shelf|the key wasn''t found]].'
    - By default the {{ either(asc, "smallest", "largest") }} entries come first after sorting.
    - '"Apple" and "apple" count as {{ either(case, "two different keys", "the same key") }}.'
    - The default capacity is [[{{ cap }}|{{ batch }}]] entries.
    - Adding to a full shelf {{ either(oldest, "pushes out the oldest item", "is refused") }}.
    - Both `{{ inplace }}()` and [[`{{ copy }}()`|`{{ strict }}()`]] sort the entries[[|{{ "S" if stable else "N" }}:, and the sort is stable]].
    - When you loop over a shelf, it loads [[{{ batch }}|{{ cap }}]] entries at a time.
    - |
      In short:
      - `{{ inplace }}()`: [[sorts in place|makes a sorted copy]]
      - `{{ copy }}()`: [[makes a sorted copy|looks up a key]]
      - `{{ lax }}()`: [[lookup with a fallback|lookup that throws]]

- id: text-webhook-delivery
  let: |
    paid, sent, void = some(3, "invoice.closed", "invoice.final", "invoice.done", "invoice.ready", "invoice.marked")
    sig, idh = some(2, "Tally-Seal", "Tally-Mark", "Tally-Tag", "Tally-Stamp")
    secs, tries, off, keep = numbers(4, 3, 15)
    mine = secs + pick(-2, -1, 4, 7)
    ordered, replay = [chance(), chance()]
    raw = chance()
    who, not_who = some(2, "account owner", "technical contact", "billing contact")
  prompt: You help developers integrate Tallybarn invoicing.
  turns:
    - user: I want to react when a customer pays. My handler takes about {{ mine }} seconds to answer.
    - call: 'search_guides {"query": "webhooks"}'
      result: |
        Events: {{ shuffled([paid ~ " fires when payment is received", sent ~ " fires when the invoice is emailed", void ~ " fires when it is cancelled"])|join("; ") }}.
        Answer within {{ secs }} seconds or the delivery counts as failed. A failed delivery is retried {{ tries }} times. After {{ off }} days of failures the endpoint is disabled and the {{ who }} is emailed. Delivery logs are kept for {{ keep }} days.{% if replay %} Past events can be resent from the dashboard.{% endif %}
        The {{ sig }} header holds a signature of the {{ "raw request body" if raw else "timestamp and URL, not the body" }}. The {{ idh }} header holds a unique delivery ID; use it to drop duplicates, as an event may arrive twice. Order of arrival is {{ "guaranteed" if ordered else "not guaranteed" }}.
  says:
    - To hear about payments, subscribe to [[`{{ paid }}`|`{{ sent }}`|`{{ void }}`]].
    - '`{{ sent }}` tells you that an invoice [[went out by email|was paid|was cancelled]].'
    - A cancellation triggers [[`{{ void }}`|`{{ paid }}`]].
    - Your handler is {{ either(mine < secs, "fast enough", "too slow") }} for the response deadline.
    - Tallybarn waits [[{{ secs }}|{{ mine }}|{{ tries }}]] seconds for a reply.
    - If a delivery fails, there are [[{{ tries }}|{{ off }}|{{ keep }}]] more attempts.
    - An endpoint that keeps failing is [[switched off|S:disabled|deleted]] after [[{{ off }}|{{ keep }}|{{ tries }}]] days.
    - The notice about a disabled endpoint goes to the [[{{ who }}|{{ not_who }}]].
    - To check that a request is genuine, verify [[`{{ sig }}`|`{{ idh }}`]].
    - The signature {{ either(raw, "covers", "doesn't cover") }} the payload.
    - Deduplicate using the value in [[`{{ idh }}`|`{{ sig }}`]].
    - The same event [[can reach you more than once|is delivered exactly once]].
    - You {{ either(ordered, "can", "shouldn't") }} rely on events arriving in sequence.
    - 'You can look back through [[{{ keep }}|{{ off }}]] days of deliveries[[|{{ "S" if replay else "N" }}: and resend an old event from the dashboard]].'
    - |
      Your integration at a glance:
      - **Event:** [[`{{ paid }}`|`{{ void }}`]]
      - **Deadline to respond:** [[{{ secs }}|{{ off }}]] seconds
      - **Signature header:** [[`{{ sig }}`|`{{ idh }}`]]
    - <<Shall I draft a handler for you?>>

- id: text-token-types
  let: |
    short, long, ci = some(3, "pass token", "grant token", "relay token", "badge token", "tether token")
    mins, dys, overlap = [pick(15, 20, 45), pick(30, 60, 90), pick(2, 6, 12)]
    p1, p2, p3 = some(3, "vk_", "vr_", "vx_", "vt_", "vm_")
    role, other_role = some(2, "admins", "maintainers", "owners")
    once, pw, ip = [chance(), chance(), chance()]
    held = pick(0, 1, 2)
  prompt: You are the help assistant for the Vaultering API.
  turns:
    - user: I've got a token that starts with {{ [p1, p2, p3][held] }}. How long will it last?
    - call: 'kb_search {"text": "token lifetime"}'
      result: |
        {{ shuffled(["A " ~ short ~ " (prefix " ~ p1 ~ ") is sent with each API call and expires after " ~ mins ~ " minutes.", "A " ~ long ~ " (prefix " ~ p2 ~ ") is only for obtaining a new " ~ short ~ ". It lasts " ~ dys ~ " days and " ~ ("works a single time." if once else "can be used repeatedly."), "A " ~ ci ~ " (prefix " ~ p3 ~ ") is for unattended servers and never expires. Only " ~ role ~ " can create one; " ~ other_role ~ " can list them."])|join("\n") }}
        After you rotate a {{ ci }}, the old one keeps working for {{ overlap }} hours. Changing your password {{ "revokes" if pw else "does not revoke" }} your {{ long }}s.{% if ip %} Any token can be restricted to a list of IP addresses.{% endif %}
  says:
    - Going by the prefix, yours is a [[{{ [short, long, ci][held] }}|{{ [long, ci, short][held] }}|{{ [ci, short, long][held] }}]].
    - Your token {{ either(held == 2, "has no expiry", "will expire eventually") }}.
    - A {{ short }} is good for [[{{ mins }} minutes|{{ dys }} days|{{ overlap }} hours]].
    - You [[trade a {{ long }} for a new {{ short }}|trade a {{ short }} for a new {{ long }}|trade a {{ ci }} for a new {{ long }}]].
    - Ordinary requests should carry the [[{{ short }}|{{ long }}]].
    - For a background job with nobody logged in, the docs point to a [[{{ ci }}|{{ long }}|{{ short }}]].
    - The {{ long }} runs out after [[{{ dys }}|{{ mins }}]] days.
    - You {{ either(once, "can't", "can") }} use the same {{ long }} twice.
    - Issuing a {{ ci }} is reserved for [[{{ role }}|{{ other_role }}]].
    - '{{ other_role|capitalize }} are able to [[see|S:list|create]] {{ ci }}s.'
    - Rotating a {{ ci }} leaves the previous one valid for [[{{ overlap }} more hours|{{ mins }} more minutes|{{ dys }} more days]].
    - Your {{ long }}s {{ either(pw, "stop working", "stay valid") }} when you set a new password.
    - There are [[three|two]] kinds of token[[|{{ "S" if ip else "N" }}:, and each can be locked to certain IP addresses]].
    - '[[Only one kind|None of the kinds|Every kind]] of token lasts indefinitely.'
    - |
      How to tell them apart:
      - **{{ short|capitalize }}:** begins with [[`{{ p1 }}`|`{{ p2 }}`]]
      - **{{ long|capitalize }}:** begins with [[`{{ p2 }}`|`{{ p3 }}`]]
      - **{{ ci|capitalize }}:** begins with [[`{{ p3 }}`|`{{ p1 }}`]]
    - <<Please don't paste the token itself here.>>

- id: text-storage-engines
  let: |
    fast, small, safe = some(3, "Flint", "Moss", "Slate", "Reed", "Amber")
    default = pick(fast, small, safe)
    g1, g2, g3 = numbers(3, 20, 400, 20)
    need = number(50, 350, 20)
    online, enc = [chance(), chance()]
    c1, c2 = some(2, "recast", "reforge", "tidy", "rebuild")
    txn = pick(fast, small)
    no_txn = small if txn == fast else fast
  prompt: You advise users of Cairnbase, an embedded database, from its handbook.
  turns:
    - user: Which engine should I choose? I have about {{ need }} GB and can't afford to lose writes.
    - call: 'handbook_search {"query": "choosing an engine"}'
      result: |
        {{ shuffled([fast ~ " has the quickest writes, but a power cut can lose the last second of them. Size limit " ~ g1 ~ " GB.", small ~ " compresses data and uses the least disk, at the cost of slow reads. It can also lose recent writes. Size limit " ~ g2 ~ " GB.", safe ~ " flushes every write to disk before confirming it, so none is lost. Size limit " ~ g3 ~ " GB."])|join("\n") }}
        New databases use {{ default }}. Transactions are supported by {{ safe }} and {{ txn }} only. The `{{ c1 }}` command converts a database to another engine{% if online %} while it stays in use{% else %} and needs it to be shut down first{% endif %}. The `{{ c2 }}` command reclaims unused space.{% if enc %} All engines can encrypt their files.{% endif %}
  says:
    - Since durability matters most to you, [[{{ safe }}|{{ fast }}|{{ small }}]] is the engine designed for that.
    - Your {{ need }} GB {{ either(need < g3, "fits within", "is over") }} the limit for {{ safe }}.
    - For raw write speed, nothing beats [[{{ fast }}|{{ safe }}|{{ small }}]].
    - '[[{{ small }}|{{ fast }}]] is the most economical with storage.'
    - The drawback of {{ small }} is [[sluggish reads|S:that reading is slow|heavy disk use]].
    - With {{ fast }}, an outage [[may cost you the most recent writes|can't lose any data]].
    - If you don't pick an engine, you get [[{{ default }}|{{ fast }}|{{ small }}|{{ safe }}]].
    - The default engine {{ either(default == safe, "already protects", "doesn't protect") }} you against lost writes.
    - '{{ fast }} tops out at [[{{ g1 }}|{{ g2 }}|{{ g3 }}]] GB.'
    - '{{ small }} can hold {{ either(g2 > g1, "more", "less") }} than {{ fast }}.'
    - '[[{{ no_txn }}|{{ txn }}|{{ safe }}]] has no transactions.'
    - You {{ either(txn == fast, "can", "can't") }} use transactions with {{ fast }}.
    - To switch engines later, run [[`{{ c1 }}`|`{{ c2 }}`]].
    - Converting {{ either(online, "doesn't require", "requires") }} taking the database offline.
    - '`{{ c2 }}` is for [[freeing wasted space|changing the engine]].'
    - You have three engines to choose from[[|{{ "S" if enc else "N" }}:, all of which offer encryption]].
    - <<Tell me more about your workload if you'd like a second opinion.>>

- id: text-static-site-commands
  let: |
    new, serve, build, ship = some(4, "sprout", "spin", "bake", "hoist", "loom", "stir")
    src, out, assets = some(3, "pages", "site", "public", "stuff", "www")
    port, admin = codes(2, "####")
    draft, future = some(2, "--all", "--early", "--loose", "--extra")
    wipe, auto, reload = [chance(), chance(), chance()]
    ex1, ex2 = some(2, 2, 3, 4, 5)
    got = pick(ex1, ex2)
  prompt: You answer questions on Thimble, a static site generator.
  turns:
    - user: My build ended with exit status {{ got }}. Also, how do I get the site online?
    - call: 'find_in_docs {"words": "commands exit status"}'
      result: |
        - `thimble {{ new }}` creates an empty project.
        - `thimble {{ serve }}` previews the site on port {{ port }}, with the editor on port {{ admin }}.{% if reload %} The browser refreshes when a file is saved.{% endif %}
        - `thimble {{ build }}` turns the Markdown in {{ src }}/ into HTML in {{ out }}/. Files in {{ assets }}/ are copied unchanged. {% if wipe %}The output folder is emptied first.{% else %}Old output files are left in place.{% endif %}
        - `thimble {{ ship }}` uploads the output. {% if auto %}It runs a build first.{% else %}It does not build; do that beforehand.{% endif %}
        Drafts are left out unless you pass {{ draft }}; posts dated in the future, unless you pass {{ future }}. Exit status {{ ex1 }} means a broken internal link and {{ ex2 }} means a template error.
  says:
    - Your build stopped because of {{ either(got == ex1, "a link that leads nowhere", "a mistake in a template") }}.
    - A faulty template makes Thimble exit with [[{{ ex2 }}|{{ ex1 }}]].
    - To publish, run [[`thimble {{ ship }}`|`thimble {{ serve }}`|`thimble {{ build }}`]].
    - You {{ either(auto, "don't have to", "have to") }} build separately before uploading.
    - Start a fresh site with [[`thimble {{ new }}`|`thimble {{ build }}`]].
    - '`thimble {{ serve }}` [[lets you preview the site|uploads the site|sets up a new project]][[|{{ "S" if reload else "N" }}: and reloads the page whenever you save]].'
    - The preview is on port [[{{ port }}|{{ admin }}]].
    - Write your posts in [[`{{ src }}/`|`{{ out }}/`|`{{ assets }}/`]].
    - The finished HTML ends up in [[`{{ out }}/`|`{{ src }}/`]].
    - Anything in [[`{{ assets }}/`|`{{ src }}/`]] is carried over without processing.
    - Leftovers from earlier builds {{ either(wipe, "are cleared automatically", "stick around") }}.
    - Add [[`{{ draft }}`|`{{ future }}`]] to include unfinished drafts.
    - A post dated next week is [[skipped|included]] by default.
    - '`{{ future }}` brings in [[posts with a later date|drafts]].'
    - |
      The usual workflow:
      1. Check your work with [[`thimble {{ serve }}`|`thimble {{ new }}`]]
      2. Generate the HTML with [[`thimble {{ build }}`|`thimble {{ serve }}`]]
      3. Upload with [[`thimble {{ ship }}`|`thimble {{ new }}`]]
    - <<Send me the build output if you get stuck.>>
