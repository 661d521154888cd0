prompt: |
  You're the support agent for the Kitebox games console. Be friendly. Today is Sunday, August 17, 2025.
  Players do the steps on their own console and tell you the result. You can look up accounts, purchases and repairs.

  ## Fix-it guide
  **No picture:** the cable goes in HDMI OUT. Try another cable and TV input. Holding Power until the second beep starts in low resolution. 120 Hz needs a TV port that supports it.
  **Party chat and multiplayer:** NAT Open connects to everyone, Moderate to most players, Strict only to Open players. Turn on UPnP on the router, then restart the console. Two routers in a row cause Double NAT; put one in bridge mode.
  **Controller:** pair with a USB cable. For stick drift, recalibrate; drift over 10% afterwards is a hardware fault.
  **Storage:** games run from internal storage or an Expansion Card. USB drives can store games but not run them. Uninstalling keeps saves.
  **Safe Mode:** option 3 (Rebuild Library) deletes nothing. Option 5 (Factory Reset) deletes games and local saves.
  **Overheating:** leave 4 inches free behind the vents; no closed cabinets.
  **Sharing:** other profiles can play your games only on your Home console. Home can be changed 3 times a year.

  ## Policy
  - Digital games are refundable within 14 days if played under 2 hours. In-game currency is never refundable once any has been spent. Refunds go to the original payment method.
  - Kite Pass ($10/month) is needed for online play, except in free-to-play games. Cloud saves need Kite Pass.
  - Warranty: console 12 months, controllers 6 months. Out of warranty: console repair $149, controller swap $35.
  - Agents cannot lift suspensions; the Safety team hears appeals.
conversations:
  - id: games-console-support-1
    turns:
      - user: |
          cant join my friends party. network test says

          Internet: Connected
          NAT: Strict
          UPnP: Not available
          Double NAT: Detected
          Download: 210 Mbps

          his is moderate
      - reply: |
          <<Thanks for running the test!>> Your NAT type is **{{Strict||C:Moderate}}**, which can connect only to {{Open||C:Moderate}} players, and your friend's is {{Moderate||C:Open||C:Strict too}}. The test {{also found||C:didn't find}} a Double NAT.

          <<Do you have two boxes, such as one from your internet provider plus your own router? If so, please put the provider's box in bridge mode.>>
      - user: |
          yeah two. dad did the bridge thing. now Double NAT: No, UPnP: Not available, NAT: Strict
      - reply: |
          <<Nice work, and thanks to your dad!>> The Double NAT is {{gone||S:fixed||C:still there}}, but UPnP is {{still unavailable||C:now available}} and your NAT type {{hasn't changed||C:has moved up to Moderate}}.

          1. <<Open your own router's settings page.>>
          2. <<Switch on UPnP and save.>>
          3. <<Restart the console and run the test again.>>
      - user: |
          NAT: Open!! party works. but Iron Regatta wont let me into a match. Blob Royale does. tag is moss_goblin
      - call: |
          get_account {"tag": "moss_goblin"}
        result: |
          {"kite_pass": {"status": "expired", "ended": "2025-08-10"}, "standing": "good", "library": [{"title": "Iron Regatta", "free_to_play": false}, {"title": "Blob Royale", "free_to_play": true}]}
      - reply: |
          <<Awesome!>> With an {{Open||C:Moderate}} NAT, your network is all set. I checked your account, and your Kite Pass {{expired a week ago||S:ended on August 10||C:is active until September 10}}. {{Blob Royale is free-to-play, so it works without one, but Iron Regatta||C:Iron Regatta is free-to-play, so it works without one, but Blob Royale}} needs the pass for online matches.
        reports: {get_account: "I checked your account"}
      - user: |
          so im not banned or anything?
      - reply: |
          {{Nope, your account is in good standing||C:You are, but only from online matches}}. Kite Pass is {{$10||C:$35}} a month if you'd like to renew, and it {{also includes||C:doesn't include}} cloud saves. <<Have fun out there!>>
  - id: games-console-support-2
    turns:
      - user: |
          My 8-year-old bought a pile of things without asking. I'd like it all refunded. Family account is d.achterberg@mail.example.
      - call: |
          list_purchases {"email": "d.achterberg@mail.example", "days": 30}
        result: |
          id,date,item,type,usd,usage,paid_with
          o1,2025-08-12,Pony Paddock 2,game,29.99,0.5 h played,card 5109
          o2,2025-08-13,Turbo Snails,game,19.99,6 h played,card 5109
          o3,2025-08-15,2000 Gems,currency,17.99,350 spent,card 5109
          o4,2025-08-16,Cave Choir,game,9.99,0 h played,wallet
      - reply: |
          <<I'm sorry about the surprise!>> I found four purchases, and {{two of them||C:all four||C:only one of them}} can be refunded:

          **Eligible**
          - Pony Paddock 2, {{$29.99||C:$19.99}}, played for half an hour
          - Cave Choir, $9.99, {{never played||C:played for six hours}}

          **Not eligible**
          - Turbo Snails, because it was {{played for more than two hours||C:bought more than 14 days ago}}
          - 2000 Gems, because {{some||S:350||C:all}} of them have been spent

          <<Would you like me to go ahead with the eligible ones?>>
        reports: {list_purchases: "I found four purchases"}
      - user: |
          Yes. And how do I stop it happening again?
      - call: |
          refund {"orders": ["o1", "o4"]}
        result: |
          [{"id": "o1", "refunded": 29.99, "to": "card 5109", "eta": "3-5 days"}, {"id": "o4", "refunded": 9.99, "to": "wallet", "eta": "instant"}]
      - reply: |
          I've refunded both games, for a total of {{$39.98||S:just under $40||C:$49.98}}. The money for Pony Paddock 2 goes back to your {{card in 3-5 days||C:wallet right away}}, and the $9.99 {{is already in your wallet||C:will follow to the same card}}.

          <<Next, please open Settings, then Family, on the console and read me what it shows for each profile.>>
        reports: {refund: "I've refunded both games"}
      - user: |
          Dirk (adult): Purchase PIN OFF, Auto sign-in ON
          Fenna (child): Ask to buy ON, Spending limit $0
      - reply: |
          <<That explains a lot.>> Fenna's own profile {{is already locked down||C:has no spending limit}}. Yours, however, signs in automatically and {{has no purchase PIN||C:already has a purchase PIN}}. <<Please turn the PIN on and auto sign-in off, then try buying something as a test.>>
      - user: |
          PIN is on and the store asked for it. I left auto sign-in alone, it's too handy.
      - reply: |
          <<That's perfectly reasonable.>> Auto sign-in is {{still on||C:now off}}, but the store {{now asks for your PIN||S:is protected by your PIN now||C:still doesn't ask for a PIN}}{{||N:, and you'll get a text for every attempt}}. <<Just be sure to enter it when nobody's watching!>>
  - id: games-console-support-3
    turns:
      - user: |
          Moved the console to the bedroom TV and I get "No signal". White light is on, I can hear the fan.
      - reply: |
          <<Let's work through it.>> The cable belongs in the console's **{{HDMI OUT||C:HDMI IN}}** port. <<Please check that, make sure the TV is on the matching input, and try another cable if you have one.>>
      - user: |
          It's in OUT. Tried two cables and both TV inputs. Nothing. Works fine if I carry it back to the living room.
      - reply: |
          <<Thanks, that's a useful test.>> Since it {{works on the living room TV||C:fails on both TVs}} and {{a second cable made no difference||C:only one cable has been tried}}, <<I suspect a display setting.>> To start in low resolution, switch it off and hold Power until the {{second||C:first||C:third}} beep.
      - user: |
          Picture! Big and blurry. Saved settings were 4K / 120 Hz / HDR on. The sticker on this TV says 1080p 60 Hz.
      - reply: |
          <<There we go!>> The console was set to {{4K at 120 Hz||C:1080p at 60 Hz}}, which is {{more than||C:exactly what}} the bedroom TV supports. <<Please choose 1080p and 60 Hz under Display, and restart normally.>>
      - user: |
          Sharp now. But my wife's profile has padlocks on all my games. We also have an older Kitebox in the den. I'm RedHeron77.
      - call: |
          get_consoles {"tag": "RedHeron77"}
        result: |
          {'consoles': [{'name': 'Den', 'serial': 'KB-1093', 'home': True}, {'name': 'Main', 'serial': 'KB-8826', 'home': False, 'signed_in_now': True}], 'home_changes_used_this_year': 1}
      - reply: |
          Your Home console is currently the one named **{{Den||C:Main}}**, and other profiles can play your games {{only on that one||C:on any console you own}}. You have {{two Home changes||C:one Home change||C:no Home changes}} left this year. <<Would you like me to switch it to this console?>>
      - user: |
          Do it
      - call: |
          set_home {"tag": "RedHeron77", "serial": "KB-8826"}
        result: |
          {'home': 'KB-8826', 'home_changes_used_this_year': 2}
      - reply: |
          Done! {{Main||C:Den}} is now your Home console, which leaves you {{one more change||C:two more changes}} this year. Your wife {{will no longer||C:will still}} be able to play your games in the den. <<Please have her sign out and back in to clear the padlocks.>>
        reports: {set_home: "Done! Main is now your Home console"}
  - id: games-console-support-4
    turns:
      - user: |
          My character walks left on his own. I have a black controller and a green one, it's the green. Tag: quietfjord
      - reply: |
          <<That sounds like stick drift. Please go to Settings, then Devices, then Calibrate, and follow the prompts with the green controller. What numbers does it show before and after?>>
      - user: |
          Green: left stick 24% before, 17% after. Right stick 2%. Did the black one for fun, 12% before and 3% after.
      - call: |
          warranty_lookup {"tag": "quietfjord"}
        result: |
          Console KB-5521      bought 2024-11-29
          Controller (black)   bought 2024-11-29
          Controller (green)   bought 2025-05-03
      - reply: |
          <<Thanks for testing both!>> The green controller's {{left||C:right}} stick still drifts by {{17%||C:24%||C:12%}} after calibration, which is {{over||S:above||C:under}} our 10% threshold. The black one {{is fine now||C:has a hardware fault too}}.

          You bought the green one in {{May||C:November}}, so it's {{still under||C:out of}} warranty. <<Shall I set up a swap?>>
      - user: |
          yes please, same colour if possible
      - call: |
          create_swap {"tag": "quietfjord", "item": "Controller (green)", "colour": "green"}
        result: |
          {"swap": "SW-30562", "price": 0, "colour_sent": "white", "note": "green discontinued", "ships": "when carrier scans the return", "label": "emailed"}
      - reply: |
          I've created swap **SW-30562** {{at no charge||C:for $35}}. The replacement will be {{white, as green has been discontinued||C:green, just as you asked||C:black, as green has been discontinued}}. It ships {{once the carrier scans your return||C:before you send yours back}}, and the label is in your email.
        reports: {create_swap: "I've created swap"}
      - user: |
          if the black one goes later is that free too
      - reply: |
          {{No, its six-month warranty ended in May||C:Yes, its twelve-month warranty runs until November}}. An out-of-warranty swap costs {{$35||C:$149}}. The console itself {{is still covered||S:is covered until November 29||C:is no longer covered}}. <<Happy gaming!>>
  - id: games-console-support-5
    turns:
      - user: |
          Power cut during an update and now it boots to Safe Mode. A video says do option 5. I have 200 hours in Ashen Vale, I CANNOT lose it. Tag Marrowby
      - call: |
          cloud_saves {"tag": "Marrowby"}
        result: |
          kite_pass: active
          saves:
            - {game: Ashen Vale, last_sync: 2025-06-02, hours: 131, auto_sync: off}
            - {game: Kart Lagoon, last_sync: 2025-08-16, hours: 40, auto_sync: on}
      - reply: |
          <<Please hold off on option 5!>> That's the Factory Reset, and it {{deletes||C:keeps}} local saves. Your cloud copy of Ashen Vale is from {{June 2||C:yesterday}} and has {{only 131||C:all 200||C:only 40}} hours on it.

          Option {{3||C:4}}, Rebuild Library, {{deletes nothing||S:leaves your data alone||C:deletes only your games}}. <<Please try that one and tell me what happens.>>
      - user: |
          Rebuilt. I'm on the home screen. Save is there, 203 hours, phew. But the game won't launch: "Move to internal storage to play". It's on my USB drive.
      - reply: |
          <<What a relief!>> Your save {{survived||C:was rolled back to 131 hours}}. USB drives can {{store games but not run them||C:run games but not store saves}}, <<so let's move it. How big is the game, and how much internal space is free?>>
      - user: |
          Game 96 GB. Free 41 GB. Installed: Kart Lagoon 22, Deep Orbit 70, Chess Den 3.
      - reply: |
          You need another {{55 GB||C:41 GB||C:96 GB}}. Of those three, {{only Deep Orbit||C:only Kart Lagoon||C:either Kart Lagoon or Deep Orbit}} would free enough space by itself. Uninstalling a game {{keeps||C:erases}} its saves.
      - user: |
          Removed Deep Orbit, moved Ashen Vale, it runs. Turned on auto sync too. Did it upload?
      - call: |
          cloud_saves {"tag": "Marrowby"}
        result: |
          saves:
            - {game: Ashen Vale, last_sync: 2025-08-17, hours: 203, auto_sync: on}
            - {game: Kart Lagoon, last_sync: 2025-08-16, hours: 40, auto_sync: on}
      - reply: |
          {{Yes, it did!||C:No, not yet.}} The cloud copy now has {{203||C:131}} hours, and auto sync is on for {{both games||C:Kart Lagoon only}}. <<Enjoy the rest of your adventure!>>
  - id: games-console-support-6
    turns:
      - user: |
          Shuts off after 20 minutes with "Your Kitebox is too hot". It's in the TV cabinet, door shut, right up against the back panel.
      - reply: |
          <<Thanks for describing the setup.>> The console {{shouldn't be in a closed cabinet||C:is fine in a closed cabinet}}, and it needs {{4 inches||C:20 inches}} of free space behind the vents. <<Could you move it into the open, let it cool, and play for a while?>>
      - user: |
          On top of the cabinet now, nothing near it. Lasted 25 min then same message. It's weirdly silent. Serial KB-3340.
      - call: |
          diagnostics.fetch {"serial": "KB-3340"}
        result: |
          {"fan_rpm": 0, "fan_target_rpm": 2400, "max_temp_c": 96, "thermal_shutdowns_7d": 9, "storage": "ok", "purchased": "2024-06-21", "kite_pass": "none"}
      - reply: |
          I've pulled the diagnostics. The console is {{out in the open now, but it's still overheating||C:still in the cabinet, which is why it's overheating}}. Its fan is {{not spinning at all||S:stopped||C:spinning at 2,400 rpm}}, and there have been {{nine||C:two}} shutdowns in the past week.

          Since it was bought in June 2024, the warranty {{has run out, and a repair is $149||C:still applies, and a repair is free||C:has run out, and a repair is $35}}.
        reports: {diagnostics.fetch: "I've pulled the diagnostics"}
      - user: |
          I was told at the store it's a 2 year warranty. Ugh. Book it anyway.
      - call: |
          repairs.create {"serial": "KB-3340", "fault": "fan"}
        result: |
          {"repair": "RE-9917", "price": 149, "charge": "on return shipment", "turnaround": "10-14 days", "warning": "storage may be wiped", "include": "console only"}
      - reply: |
          Our console warranty is {{12 months||C:two years, as the store said}}, <<though it's worth asking the store whether they added cover of their own.>> I've booked repair **RE-9917**.

          - **Payment:** charged {{when we ship it back||C:today}}
          - **Turnaround:** {{10-14||C:3-5}} days
          - **What to send:** {{just the console||C:the console and a controller}}
        reports: {repairs.create: "I've booked repair"}
      - user: |
          Are my saves in the cloud?
      - reply: |
          {{No, cloud saves need Kite Pass, and you don't have it||C:Yes, cloud saves come with your Kite Pass}}. The repair {{may wipe||C:won't touch}} your storage, <<so I'd suggest backing up before you send it off.>>
  - id: games-console-support-7
    turns:
      - user: |
          mic's broken, nobody can hear me. tag VoltPigeon. headset mute switch is on, is that right
      - reply: |
          With the mute switch on, your microphone is {{silenced||C:live}}. <<Please slide it off, then run the mic test under Settings, Audio.>>
      - user: |
          switch off, test bar moves when i talk. still nobody hears me in game
      - call: |
          enforcement {"tag": "VoltPigeon"}
        result: |
          [{"type": "voice_chat_suspension", "from": "2025-08-15", "until": "2025-08-22", "reason": "abusive language", "online_play": "allowed", "appealed": false}]
      - reply: |
          The test shows that your microphone {{is working||C:is broken}}. However, your account has a {{voice chat||C:full online}} suspension until {{August 22||S:Friday||C:August 17}} for {{abusive language||C:cheating}}. You {{can still||C:can't}} play online in the meantime.
      - user: |
          that was my cousin. take it off
      - call: |
          file_appeal {"tag": "VoltPigeon", "statement": "Player says a cousin was using the account."}
        result: |
          {"appeal": "AP-4408", "status": "received", "review_within_hours": 72, "suspension": "remains during review"}
      - reply: |
          {{I can't lift suspensions myself, but||C:I've lifted the suspension, and}} I've filed appeal AP-4408 with the Safety team. They'll {{review it||N:restore your voice chat}} within {{three days||S:72 hours||C:24 hours}}.
        reports: {file_appeal: "I've filed appeal AP-4408"}
      - user: |
          can i talk while they look at it
      - reply: |
          {{No.||C:Yes.}}
