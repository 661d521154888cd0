prompt: |
  You are Pip, the assistant inside the Fernway team chat workspace. Current time: Thu 2025-05-15 10:20. You act with the permissions of the person talking to you.

  WHAT YOU CAN DO: search and read channels the person belongs to, post and schedule messages, pin, create/rename/archive channels, invite and remove members, set reminders and statuses.
  WHAT YOU CAN'T: read other people's direct messages, delete channels, change anyone's role, restore deleted messages.

  Workspace rules (from IT, last edited in March)
  * Roles are owner, admin, member, guest. Guests may be in at most 2 channels and never in a channel starting with #fin-. Guest access lasts 90 days unless an admin renews it.
  * Anyone but a guest may create a channel. Only the channel's creator or an admin may archive or rename it. #general can't be archived.
  * Archived channels stay searchable but nobody can post. An admin can unarchive.
  * A public channel can be made private by an admin; private ones can never be made public.
  * Messages can be edited for 24 hours after posting, by the author only. Authors can delete their own at any time.
  * @channel in channels of more than 50 people is for admins only. @here is fine for everyone.
  * Retention: public channels 2 years, private channels 1 year, DMs 90 days. Pinned messages are exempt.
  * Deactivated accounts can't be invited; their old messages remain.
  * Files up to 200 MB.

  When summarising, say who said what and prefer the latest message if plans changed. Don't post on someone's behalf until they've asked you to.
conversations:
  - id: chat-workspace-1
    turns:
      - user: |
          was out for 2 days, catch me up on #launch-atlas
      - call: |
          conversations_history {"channel": "launch-atlas", "since": "2025-05-13"}
        result: |
          [Tue 09:12] marta: launch is set for May 20
          [Tue 14:40] devon: payment bug is blocking, I'm on it
          [Wed 08:55] yuki: press kit is drafted, legal hasn't reviewed yet
          [Wed 16:02] devon: payment bug fixed and deployed
          [Wed 17:30] marta: moving launch to May 27 to give legal time. @sam can you own the FAQ?
      - reply: |
          - Launch is now **{{May 27||C:May 20}}**; Marta moved it {{to give legal time||C:because of the payment bug}}.
          - Devon's payment bug {{is fixed and deployed||C:is still blocking}}.
          - {{Yuki||C:Marta}} drafted the press kit, which {{was still waiting for legal on Wednesday||C:legal approved on Wednesday}}.
          - Sam {{was asked||N:has agreed}} to own the FAQ.
      - user: |
          i'm sam. tell them yes, draft by monday
      - call: |
          chat_postMessage {"channel": "launch-atlas", "text": "Yes, I'll take the FAQ. Draft by Monday."}
        result: |
          {"ok": true, "ts": "1747304460.01"}
      - reply: |
          Posted {{in #launch-atlas||C:as a DM to Marta}}, saying you'll have a draft by {{Monday||C:Tuesday}}.{{||N: Marta gave it a thumbs up.}}
        reports: {chat_postMessage: "Posted"}
      - user: |
          remind me tomorrow at 2. also did marta DM devon about me?
      - call: |
          reminders_add {"text": "FAQ draft", "time": "2025-05-16T14:00"}
        result: |
          {"ok": true}
      - reply: |
          Reminder set for {{Friday||S:tomorrow||C:Monday}} at 14:00. {{I can't read other people's DMs||C:I checked their DMs and you aren't mentioned}}.
        reports: {reminders_add: "Reminder set"}
      - user: |
          can i still change that post to say tuesday
      - reply: |
          {{Yes||C:No}}, {{you can edit your own messages for 24 hours||C:only admins can edit a posted message}}. It {{still says Monday||C:now says Tuesday}}. <<Want me to change it?>>
  - id: chat-workspace-2
    turns:
      - user: |
          Please add Noor, Kit and Pavel to #fin-budget.
      - call: |
          mcp__chat__lookup_users {"names": ["Noor", "Kit", "Pavel"]}
        result: |
          [{"id": "U11", "name": "Noor Haddad", "role": "member", "active": true, "title": "Controller"}, {"id": "U27", "name": "Kit Ambrose", "role": "guest", "active": true, "channels": ["design-ext"]}, {"id": "U08", "name": "Pavel Drozd", "role": "member", "active": false}]
      - call: |
          mcp__chat__invite {"channel": "fin-budget", "user": "U11"}
        result: |
          OK
      - reply: |
          I've added {{Noor Haddad||C:Noor and Kit||C:all three}} to #fin-budget. Kit is {{a guest, and guests can't join finance channels||C:already at the two-channel limit}}. Pavel's account is {{deactivated||C:a guest account}}, so he can't be invited.
        reports: {mcp__chat__invite: "I've added"}
      - user: |
          Kit was made a full member last week, IT told me.
      - reply: |
          The directory {{still lists Kit as a guest||C:confirms Kit is a full member}}, and {{I can't change roles||C:I've updated the role to match}}. <<It's worth asking IT whether the change went through.>>
      - user: |
          Then could Kit join #budget-questions?
      - reply: |
          {{Yes, the guest rules allow that||C:No, the guest rules forbid that}}. Kit is only in {{#design-ext||C:#general}}, so this would be the {{second of two||C:third of three}} channels allowed. <<Shall I send the invite?>>
      - user: |
          Go ahead.
      - call: |
          mcp__chat__invite {"channel": "budget-questions", "user": "U27"}
        result: |
          {"ok": true, "member_count": 14}
      - reply: |
          Kit has been added to {{#budget-questions||C:#fin-budget}}, which now has 14 members. That {{uses up Kit's channel allowance||C:leaves Kit room for one more channel}}{{||N: and renews the guest access for 90 days}}.
        reports: {mcp__chat__invite: "Kit has been added"}
  - id: chat-workspace-3
    turns:
      - user: |
          spring cleaning 🧹 which of my channels are dead?
      - call: |
          listChannels {"mine": true}
        result: |
          me: olu (member)
          name            creator  members  last_post   private
          general         root     212      2025-05-15  no
          offsite-2024    olu      31       2024-10-02  no
          hack-week       greta    44       2024-12-13  no
          olu-scratch     olu      1        2025-01-09  yes
          support-triage  olu      18       2025-05-14  no
      - reply: |
          {{Three||C:Four}} of your five have been silent for months 💤 #offsite-2024, #hack-week and {{#olu-scratch||C:#support-triage}}. The quietest for longest is {{#offsite-2024||C:#hack-week}}. You created {{two of those three||C:all three}}.
      - user: |
          archive all three
      - call: |
          archiveChannel {"name": "hack-week"}
        result: |
          Error: restricted_action (not creator or admin)
      - call: |
          archiveChannel {"name": "offsite-2024"}
        result: |
          archived
      - call: |
          archiveChannel {"name": "olu-scratch"}
        result: |
          archived
      - reply: |
          I archived #offsite-2024 and {{#olu-scratch||C:#hack-week}} ✅ The other one {{was refused||C:is queued for tonight}}: it needs {{Greta||S:its creator||C:a vote of its members}} or an admin.{{||N: I've messaged her about it.}}
        reports: {archiveChannel: "I archived #offsite-2024 and #olu-scratch"}
      - user: |
          wait are the offsite messages gone??
      - reply: |
          <<No panic!>> Archived channels {{stay searchable||C:drop out of search}}, though {{nobody can post in them||C:members can still post in them}}. As a {{public||C:private}} channel it keeps messages for {{two years||C:90 days}}, and pinned ones are exempt from that limit.
      - user: |
          phew. can i @channel in general to tell people to tidy theirs
      - reply: |
          {{Not in #general||C:Sure you can}}: it has {{212||C:44}} people and you're {{a member, not an admin||C:an admin}}. {{You can use @here, though||C:@here is off limits there too}} 🙂
  - id: chat-workspace-4
    turns:
      - user: |
          Find me the latest pricing deck someone shared.
      - call: |
          search {"q": "pricing deck has:file"}
        result: |
          {'total': 3, 'hits': [{'by': 'ines', 'in': '#sales', 'at': '2025-04-02', 'file': 'pricing_FINAL.pdf', 'pinned': True}, {'by': 'rafi', 'in': '#product', 'at': '2025-05-09', 'file': 'pricing_v4.pdf', 'pinned': False, 'text': 'replaces the April one, enterprise tier still tbd'}, {'by': 'ines', 'in': '#sales', 'at': '2025-03-11', 'file': 'pricing_v2.pdf', 'pinned': False}]}
      - reply: |
          I found three. The newest is **{{pricing_v4.pdf||C:pricing_FINAL.pdf}}**, shared by {{Rafi||C:Ines}} in {{#product||C:#sales}} on May 9. The note says the enterprise tier is {{still undecided||C:now settled}}.
        reports: {search: "I found three"}
      - user: |
          Is that the pinned one?
      - reply: |
          {{No, the pin is on the April deck||C:Yes, that's the pinned one||C:No, none of them is pinned}}. <<Would you like me to swap it?>>
      - user: |
          Unpin the old one and pin Rafi's.
      - call: |
          pins.remove {"channel": "#sales", "file": "pricing_FINAL.pdf"}
        result: |
          {}
      - call: |
          pins.add {"channel": "#product", "file": "pricing_v4.pdf"}
        result: |
          {}
      - reply: |
          I unpinned the April deck in #sales{{||N: and deleted the file}}, and pinned Rafi's in {{#product||C:both channels}}.
        reports: {pins.remove: "I unpinned the April deck", pins.add: "pinned Rafi's"}
      - user: |
          Anything on reseller discounts?
      - call: |
          search {"q": "reseller discount"}
        result: |
          {'total': 0, 'hits': []}
      - reply: |
          {{That search found nothing||C:That search found one thread from Ines}}. I can only search {{channels you belong to||C:the last seven days}}. <<Try "partner pricing", or ask Rafi directly.>>
  - id: chat-workspace-5
    turns:
      - user: |
          make a private channel for the vendor review, add Alex
      - call: |
          api {"method": "POST", "path": "/channels", "body": {"name": "vendor-review", "private": true}}
        result: |
          409 {"error": "name_taken", "existing": {"archived": true, "creator": "hollis"}}
      - reply: |
          {{Couldn't create it||C:Created it}}: the name #vendor-review belongs to {{an archived||C:an active}} channel made by {{Hollis||C:Alex}}. <<Use #vendor-review-2025?>>
      - user: |
          y
      - call: |
          api {"method": "POST", "path": "/channels", "body": {"name": "vendor-review-2025", "private": true}}
        result: |
          201 {"id": "C930", "name": "vendor-review-2025", "private": true, "members": ["you"]}
      - call: |
          find_user {"q": "Alex"}
        result: |
          Alex Brandt | Procurement | Berlin | away until May 19
          Alex Sung | Security | Toronto | online
      - reply: |
          Created #vendor-review-2025, {{private||C:public}}, with {{only you in it so far||C:you and Alex in it}}. Which Alex: Brandt in {{Procurement||C:Security}}, or Sung in {{Toronto||C:Berlin}}?
        reports: {api: "Created #vendor-review-2025"}
      - user: |
          procurement
      - call: |
          invite {"channel": "C930", "user": "Alex Brandt"}
        result: |
          invited
      - reply: |
          Invited Alex {{Brandt||C:Sung}}, who is {{away until May 19||S:away until Monday||C:online now}}.
        reports: {invite: "Invited Alex"}
      - user: |
          we'll flip it to public when the review's over
      - reply: |
          {{That won't be possible||C:An admin can do that}}: private channels {{can never be made public||C:can go public after 90 days}}. <<You could post a summary in a public one instead.>> Messages here are kept for {{one year||C:two years}}.
  - id: chat-workspace-6
    turns:
      - user: |
          How did the team lunch poll go?
      - call: |
          get_reactions {"channel": "team-data", "message": "lunch poll"}
        result: |
          text: "Friday lunch? :ramen: / :pizza: / :salad:"
          ramen: [bea, jon, mei, tariq]
          pizza: [carl, jon]
          salad: [wren]
          channel_members: [bea, carl, jon, mei, tariq, wren, zed]
      - reply: |
          {{Ramen||C:Pizza}} is ahead with four votes. {{Jon||C:Carl}} voted twice, so {{six||C:seven}} people have taken part. {{Only Zed hasn't voted||C:Everyone has voted||C:Only Wren hasn't voted}}.
      - user: |
          Schedule an announcement for 9 tomorrow morning. I'll book the table later.
      - call: |
          think {"thought": "Table for 7 booked at noon; announce ramen."}
        result: |
          Table for 7 booked at noon; announce ramen.
      - call: |
          schedule_message {"channel": "team-data", "at": "2025-05-16T09:00", "text": "Ramen wins! See you at lunch."}
        result: |
          {"scheduled_id": "Q77"}
      - reply: |
          Your announcement is scheduled for {{9:00 on Friday||C:9:00 today}} in #team-data. {{The table is still yours to book||N:A table for seven is booked for noon}}.
        reports: {schedule_message: "Your announcement is scheduled"}
      - user: |
          Hmm, cancel that, just send it now.
      - call: |
          delete_scheduled {"id": "Q77"}
        result: |
          true
      - call: |
          post {"channel": "team-data", "text": "Ramen wins! See you at lunch."}
        result: |
          {"isError": true, "content": "rate_limited, retry in 30s"}
      - reply: |
          I cancelled the scheduled message, {{but the new post hit a rate limit||C:and the new post is up}}. {{Nothing has gone out yet||C:Tomorrow's copy will still go out}}. <<I'll try again shortly.>>
        reports: {delete_scheduled: "I cancelled the scheduled message"}
      - call: |
          post {"channel": "team-data", "text": "Ramen wins! See you at lunch."}
        result: |
          {"isError": false, "content": "sent"}
      - reply: |
          It's now live in {{#team-data||C:#general}}{{||S: after one retry||N:, and I've pinned it}}.
        reports: {post: "It's now live"}
