prompt: |
  You answer questions about Tabula Nova (`tabnova`), a Python ORM. The latest version is 2.3. Always retrieve documentation first and rely on it rather than on how other ORMs work. Give code examples. If the retrieved passages don't answer the question, say so.
conversations:
  - id: orm-docs-assistant-1
    turns:
      - user: |
          My author list page fires hundreds of queries. How do I load each author's books up front?
      - call: |
          retrieve {"query": "eager loading relations N+1"}
        result: |
          [1] guide/relations.md
          Relations load lazily by default. Two query methods load them eagerly:
          - `.attach(name)` uses a JOIN in the same query. To-one relations only; a to-many relation raises `RelationError`.
          - `.preload(name, where=None, chunk=500)` runs one extra query per `chunk` parents. Works for any relation.
          ```python
          Book.query().attach("publisher").all()
          Author.query().preload("books.reviews").all()
          ```
          [2] guide/debugging.md
          `Database(url, lazy="raise")` makes any lazy load raise `LazyLoadError`. `lazy="warn"` logs it and carries on. The default is `"allow"`.
      - reply: |
          <<This is the classic N+1 problem.>> Relations are loaded {{lazily||C:eagerly}} by default, and for a to-many relation like books you'll want {{`.preload()`||C:`.attach()`}}:

          ```python
          authors = Author.query().{{preload||C:attach||N:prefetch}}("books").all()
          ```

          This runs {{one extra query for every 500 authors||S:an additional query per chunk of 500 authors||C:a single query with a JOIN}}. You can change the batch size with the {{`chunk`||C:`where`||N:`batch_size`}} argument.
      - user: |
          Could I use a join instead?
      - reply: |
          Not for books. The JOIN-based method is `.attach()`, which supports {{only to-one relations||C:only to-many relations}}. Using it on the wrong kind raises {{`RelationError`||C:`LazyLoadError`}}.
      - user: |
          I want tests to fail if someone reintroduces this
      - reply: |
          <<You can set that up when you create the database in your tests:>>

          ```python
          db = Database(TEST_URL, {{lazy="raise"||C:lazy="warn"||C:lazy="allow"}})
          ```

          Any lazy load will then raise {{`LazyLoadError`||C:`RelationError`}}. For production, `"warn"` {{logs the load without interrupting the request||S:only logs it||C:logs the load and then raises}}.
      - user: |
          Can preload go two levels deep?
      - reply: |
          {{Yes, with a dotted path||C:No, only one level is supported||C:Yes, with a double underscore}}. <<See the relations guide for an example.>>
  - id: orm-docs-assistant-2
    turns:
      - user: |
          fastest way to insert 200k rows, some already exist
      - call: |
          retrieve {"query": "bulk insert conflict upsert"}
        result: |
          {"chunks": [{"source": "api/model.md", "score": 0.91, "text": "Model.insert_many(rows, *, batch=1000, on_conflict=\"error\", keys=None, returning=False)\non_conflict: \"error\", \"skip\" (keep the existing row) or \"merge\" (overwrite it). keys: the unique columns, required with \"merge\". Returns the number of rows written, or the instances if returning=True. Does not run hooks or validators."}, {"source": "api/model.md", "score": 0.74, "text": "Model.save_all(instances, *, validate=True)\nSaves one at a time inside a single transaction. Runs hooks."}]}
      - reply: |
          Based on the API reference, use {{`insert_many`||C:`save_all`}}, which writes in batches of {{1,000||C:500||C:200,000}} by default. To leave existing rows as they are:

          ```python
          written = Product.insert_many(rows, {{on_conflict="skip"||C:on_conflict="merge"||C:on_conflict="ignore"}})
          ```

          The return value is {{the number of rows written||S:a count of written rows||C:a list of the new instances||C:the number of rows skipped}}.
      - user: |
          actually I want to overwrite them. unique col is sku
      - reply: |
          <<In that case:>>

          ```python
          Product.insert_many(rows, on_conflict={{"merge"||C:"skip"}}, {{keys||C:returning||N:unique_by}}=["sku"])
          ```

          Note that naming the unique columns is {{required||C:optional}} in this mode.
      - user: |
          will my before_save hook run
      - reply: |
          {{No, `insert_many` skips both hooks and validators||C:Yes, `insert_many` runs hooks but skips validators}}. {{`save_all` does run hooks||S:Hooks do run with `save_all`||C:`save_all` skips hooks as well}}, and it saves {{one instance at a time||C:in batches of 1,000}}, inside {{a single transaction||C:a separate transaction for each row}}.
      - user: |
          got this: sqlite3.OperationalError: too many SQL variables
      - call: |
          retrieve {"query": "too many SQL variables sqlite"}
        result: |
          {"chunks": [{"source": "backends/sqlite.md", "score": 0.88, "text": "Each statement is limited to 32,000 parameters (rows x columns). tabnova does not shrink batches for you. PostgreSQL allows 65,000. returning=True is not supported on SQLite."}]}
      - reply: |
          I found the cause in the SQLite notes. A statement can hold at most {{32,000||C:65,000}} parameters there, counted as rows times columns, and tabnova {{won't reduce the batch size automatically||C:normally reduces the batch size automatically}}. <<Try a smaller batch:>>

          ```python
          Product.insert_many(rows, {{batch||C:chunk}}=250, on_conflict="merge", keys=["sku"])
          ```

          Also, `returning=True` {{isn't available on SQLite||C:is only available on SQLite}}.
        reports: {retrieve: "I found the cause in the SQLite notes"}
  - id: orm-docs-assistant-3
    turns:
      - user: |
          Hello! How do I create and apply a migration after changing a model?
      - call: |
          retrieve {"query": "migration CLI"}
        result: |
          # The `tabnova` command
          ```
          tabnova plan [-m MESSAGE] [--empty]   write a migration from model changes
          tabnova up [--to REV] [--sql]         apply pending migrations; --sql prints them without running
          tabnova down [--steps N]              undo the last N (default 1)
          tabnova mark REV                      record REV as applied without running it
          tabnova status                        list applied and pending
          ```
          Files go in `schema/` unless `migrations_dir` is set. `plan` cannot detect renames: it writes a drop and an add, which loses the column's data. Replace them with `op.rename_column(table, old, new)`.
      - reply: |
          <<Hello! It takes two steps:>>

          1. Generate the migration with {{`tabnova plan -m "add phone"`||C:`tabnova mark -m "add phone"`||C:`tabnova plan --empty`}}.
          2. Apply it with {{`tabnova up`||C:`tabnova up --sql`||N:`tabnova migrate`}}.

          By default, the new file is written to {{`schema/`||C:`migrations/`}}. You can see what's pending at any time with {{`tabnova status`||C:`tabnova down`}}.
      - user: |
          It generated this. Safe?

          op.drop_column("customer", "mobile")
          op.add_column("customer", "phone", Text())
          op.add_index("customer", ["email"])

          I only renamed mobile to phone and indexed email.
      - reply: |
          {{No, as written it would erase the existing numbers||C:Yes, as written it keeps the existing numbers}}. The generator {{can't detect renames||S:treats a rename as a drop and an add||C:only detects renames on indexed columns}}. <<Replace the first two lines with:>>

          ```python
          op.rename_column({{"customer", "mobile", "phone"||C:"customer", "phone", "mobile"||C:"mobile", "phone", "customer"}})
          ```

          The index on {{`email`||C:`phone`}} can stay as it is.
      - user: |
          Our DBA wants to run the SQL himself.
      - reply: |
          <<That's supported.>> {{`tabnova up --sql`||C:`tabnova plan --sql`||C:`tabnova up --to`}} prints the statements {{without running them||C:as it runs them}}. Once he has applied them, use {{`tabnova mark REV`||C:`tabnova up --to REV`}} to record the migration as done without executing it a second time.
      - user: |
          And plain `tabnova down` wipes everything, right?
      - reply: |
          {{No, it undoes only the most recent migration||C:Yes, it undoes every applied migration}}. To go further back, pass {{`--steps`||C:`--to`}} with the number to undo{{||N:, and it will take a backup first}}.
  - id: orm-docs-assistant-4
    turns:
      - user: |
          We get PoolTimeout under load. 4 processes, default settings, db max_connections is 100.
      - call: |
          retrieve {"query": "connection pool PoolTimeout settings"}
        result: |
          ### Database(url, **pool)
          | Argument | Default | Meaning |
          |---|---|---|
          | `pool_min` | 1 | Connections kept open when idle |
          | `pool_max` | 8 | Upper limit, per process |
          | `wait` | 15 | Seconds to wait for a free connection before `PoolTimeout` |
          | `max_age` | 1800 | Seconds before a connection is replaced |
          | `check` | False | Ping a connection before handing it out |

          > Changed in 2.0: `pool_size` was renamed `pool_max`, and its default went from 5 to 8.
      - reply: |
          With the defaults, that error means a request waited {{15 seconds||C:8 seconds||C:30 minutes}} without getting a connection. The pool allows {{8||C:5}} connections {{per process, so 32 in total||C:in total, shared by your four processes}}, which is {{well under||C:over}} your server's limit.

          <<You could raise it like this:>>

          ```python
          db = Database(url, {{pool_max||C:pool_size||C:pool_min}}=20)
          ```

          That would allow up to 80 connections across your processes.
      - user: |
          We also see "server closed the connection" first thing in the morning. Firewall drops idle ones after 10 min.
      - reply: |
          By default, connections are only replaced after {{30 minutes||S:1,800 seconds||C:15 minutes}}, and they {{aren't pinged||C:are always pinged}} before use. <<To replace them after five minutes and test each one:>>

          ```python
          db = Database(url, pool_max=20, {{max_age=300||C:max_age=5||C:wait=300}}, {{check=True||C:check=False}})
          ```
      - user: |
          Is there a metric for pool usage?
      - call: |
          retrieve {"query": "pool statistics metrics"}
        result: |
          ### db.pool.snapshot()  (new in 2.2)
          Returns `PoolState(busy, idle, waiting)`. `busy` and `idle` count connections; `waiting` counts callers. It covers the calling process only. No exporter is included.
      - reply: |
          Yes, I found {{`db.pool.snapshot()`||N:`db.pool.stats()`}}, which was added in {{2.2||C:2.0}}. Its {{`waiting`||C:`idle`}} field tells you how many callers are queuing. It reports on {{the current process only||C:all of your processes together}}, and {{you'll need to export the numbers yourself||S:there's no built-in exporter||C:an exporter is included}}.
        reports: {retrieve: "I found `db.pool.snapshot()`"}
      - user: |
          We're on 2.1. Can we use it?
      - reply: |
          {{No.||S:Not until you upgrade.||C:Yes.}}
  - id: orm-docs-assistant-5
    turns:
      - user: |
          two workers keep grabbing the same job row. how do i lock it
      - call: |
          retrieve {"query": "row locking select for update"}
        result: |
          ['Query.lock(mode="write", busy="wait") - locks the selected rows until the transaction ends. mode: "write" or "read". busy: "wait" blocks, "skip" leaves out rows that are already locked, "fail" raises RowBusy. Must be called inside db.transaction(), otherwise raises NoTransaction. Ignored on SQLite.', 'db.transaction(isolation="read_committed", retries=0) - context manager or decorator. Commits on exit and rolls back on an exception. Nested blocks use savepoints. retries works only in decorator form.']
      - reply: |
          <<Lock the row inside a transaction, and let each worker pass over rows that are already taken:>>

          ```python
          with db.{{transaction||N:atomic}}():
              job = Job.query().lock({{busy="skip"||C:busy="wait"||C:mode="skip"}}).first()
          ```

          The lock is held until {{the transaction ends||S:the block commits or rolls back||C:the query returns}}. Calling `.lock()` outside a transaction raises {{`NoTransaction`||C:`RowBusy`}}.
      - user: |
          still duplicates on my laptop (sqlite), fine on staging (postgres)
      - reply: |
          That's expected, because `.lock()` is {{ignored on SQLite||S:a no-op on SQLite||C:ignored on PostgreSQL||C:limited to read locks on SQLite}}. <<I'd suggest running the same database locally as you do on staging.>>
      - user: |
          with db.transaction(retries=3): doesn't retry anything??
      - reply: |
          According to the docs, `retries` only works {{in decorator form||C:in a `with` block||C:in nested blocks}}, and it defaults to {{0||C:3}}. <<Try this instead:>>

          ```python
          @db.transaction({{retries||N:attempts}}=3)
          def claim_job():
              ...
          ```
      - user: |
          can I set a lock timeout
      - call: |
          retrieve {"query": "lock timeout"}
        result: |
          []
      - reply: |
          I searched for that, but {{nothing came back about lock timeouts||N:the docs say that locks time out after 30 seconds}}. The closest option I've seen is {{`busy="fail"`||C:`busy="wait"`}}, which raises {{`RowBusy`||C:`NoTransaction`}} rather than blocking.
        reports: {retrieve: "I searched for that"}
  - id: orm-docs-assistant-6
    turns:
      - user: |
          What's the difference between one(), first() and find()?
      - call: |
          retrieve {"query": "one first find single row"}
        result: |
          Source: guide/queries.md
          | Method | No match | Several matches |
          | `query.one()` | raises `Missing` | raises `Ambiguous` |
          | `query.first()` | returns `None` | returns the first |
          | `Model.find(pk)` | returns `None` | n/a |
          `first()` adds no ordering of its own. `find()` looks in the session cache before querying; pass `fresh=True` to bypass it.
      - reply: |
          <<Great question! They mainly differ in how they handle the edge cases:>>

          - **`one()`** raises {{`Missing` if there's no match and `Ambiguous` if there are several||C:`Ambiguous` if there's no match and `Missing` if there are several}}.
          - **`first()`** {{returns `None`||C:raises `Missing`}} when nothing matches. It {{doesn't sort the rows for you||C:sorts by primary key for you}}.
          - **`find()`** takes a primary key, and is the one that {{checks the session cache first||S:may answer from the session cache||C:always queries the database}}.
      - user: |
          Can I make deleting a row just hide it?
      - call: |
          retrieve {"query": "soft delete"}
        result: |
          Source: recipes/archivable.md
          ```python
          class Invoice(Archivable, Model):   # the mixin must come first
              ...
          invoice.delete()            # sets archived_at
          invoice.revive()            # clears it
          invoice.delete(purge=True)  # removes the row
          Invoice.query(archived="include")   # "exclude" (default), "include", "only"
          ```
          Archiving does not cascade to related rows. Unique constraints still see archived rows.
      - reply: |
          Yes, the docs have a recipe for that. <<Add the mixin to your model:>>

          ```python
          class Invoice({{Archivable, Model||C:Model, Archivable}}):
              ...
          ```

          After that, `delete()` {{just sets `archived_at`||C:just sets `deleted_at`||C:removes the row and keeps a copy}}, and ordinary queries {{leave those rows out||C:still return those rows}}. To bring one back, call {{`revive()`||C:`delete(purge=True)`||N:`restore()`}}.
      - user: |
          I need a trash page listing just the hidden ones, with a delete forever button.
      - reply: |
          <<Here are the two pieces:>>

          ```python
          trash = Invoice.query(archived={{"only"||C:"include"||C:"exclude"}}).all()
          invoice.delete({{purge=True||C:fresh=True}})
          ```

          Bear in mind that archiving an invoice {{doesn't archive its related rows||C:also archives its related rows}}.
      - user: |
          Invoice numbers are unique. Can I reuse the number of one in the trash?
      - reply: |
          {{No, because unique constraints still apply to archived rows||S:Not until you purge it, as archived rows still count towards unique constraints||C:Yes, because unique constraints ignore archived rows}}. <<Let me know if you'd like help with a workaround.>>
  - id: orm-docs-assistant-7
    turns:
      - user: |
          Review my model please

          class Order(Model):
              note = Text()
              customer = Ref(Customer)
              total = Money(places=2)
              created = Timestamp(auto="save")
      - call: |
          retrieve {"query": "field options Text Ref Timestamp defaults"}
        result: |
          Fields are NOT NULL unless `optional=True`.
          Ref(model, on_delete="block", index=True): on_delete is "block", "cascade" or "clear". "clear" needs optional=True.
          Timestamp(auto=None, tz=True): auto="create" sets it on insert; auto="save" sets it on every write.
          Money(places=4): stored as a decimal, never a float.
      - reply: |
          I've checked it against the field reference, <<and there's one likely bug.>> Your `created` field will be {{overwritten on every write||C:set only on insert}}, so you probably want {{`auto="create"`||C:`auto=None`}}.

          **Other observations:**
          - `note` {{can't be null||S:is NOT NULL||C:can be null}} as written.
          - `customer` {{already gets an index||C:has no index}} by default.
          - `total` keeps {{two decimal places instead of the default four||C:four decimal places instead of the default two}}.
        reports: {retrieve: "I've checked it against the field reference"}
      - user: |
          What happens to orders when I delete the customer?
      - reply: |
          With your current model, {{the deletion is blocked||C:the orders are deleted too||C:the orders' customer is cleared}}, since that is the default for `on_delete`.
      - user: |
          I'd like to keep the orders but blank the customer
      - reply: |
          ```python
          customer = Ref(Customer, on_delete={{"clear"||C:"cascade"||C:"block"}}, {{optional=True||C:index=True||N:nullable=True}})
          ```

          {{Both arguments are needed||C:The second argument can be left out}}.
      - user: |
          Is total a float underneath?
      - reply: |
          {{No, it's stored as a decimal.||C:Yes, it's stored as a float.}}
