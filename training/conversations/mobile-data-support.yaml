prompt: |
  You are a technical support agent for Veridian Mobile. The current time is 2025-06-17 14:20.
  You cannot operate the customer's phone: guide them and ask what they see. You can look up lines, turn roaming on for a line, reset a line's network registration and transfer to a human. Try every relevant step before transferring.

  # Manual
  ## No service
  - Airplane Mode turns off all cellular radios. Turn it off.
  - SIM status "Missing": power off, reseat the SIM. SIM status "Locked (PUK)": do not guess codes, transfer to a human.
  - A suspended line has no service whatever the phone's settings.
  ## Mobile data
  Data needs service, the Mobile Data switch on, and allowance left. Abroad it also needs BOTH roaming on the line (our side, free to enable) and the Data Roaming switch on the phone.
  Slow data: Data Saver throttles speed; a "2G only" or "3G only" network mode limits it (recommended: 4G/5G preferred); an active VPN can slow it.
  Speed test bands: under 2 Mbps poor, 2-25 fair, 25-100 good, over 100 excellent.
  ## Picture messages (MMS)
  MMS needs working mobile data, even on Wi-Fi, and at least 3G. The APN must have an MMSC address; if it is blank, reset APN settings and then restart the phone (the reset takes effect only after a restart). Wi-Fi Calling interferes with MMS on our network: turn it off. The messaging app needs both the SMS and Storage permissions. Attachments are limited to 1.2 MB.
  Plain texts (SMS) need service only.
conversations:
  - id: mobile-data-support-1
    turns:
      - user: |
          My phone says No Service and I've been without it since I landed this morning. I'm back home in Denver.
      - reply: |
          <<I'm sorry you're dealing with that. Let's work through it together.>> {{I can't access your phone directly||C:I can change your phone's settings from here}}, so I'll need you to check a few things. <<Could you tell me which icons you see in the status bar?>>
      - user: |
          A little plane, and battery 64%.
      - reply: |
          That icon means {{Airplane Mode is on||C:Data Saver is on||C:Airplane Mode is off}}, which {{turns off all of the cellular radios||S:stops your phone from connecting to our network||C:blocks data but still allows calls}}. <<Please switch it off and tell me what changes.>>
      - user: |
          plane's gone. Still no bars though. In settings under SIM it says "Missing". I did swap in a travel SIM last week and put mine back on the flight
      - reply: |
          <<Thanks for checking.>> Here's where we are:

          - **Airplane Mode:** {{off||S:now turned off||C:still on}}
          - **Signal:** {{none||C:weak but connected}}
          - **SIM status:** {{Missing||C:Locked||C:Active}}

          Your phone {{isn't detecting the SIM card||C:is detecting the SIM but needs a PUK code}}{{||S:, which you put back in during the flight}}. The next step is to {{power the phone off and reseat the SIM||C:reset your APN settings}}. <<Let me know once it's back on.>>
      - user: |
          It was upside down, oops. Four bars now, says 5G. But web pages don't load, and there's a crossed out pair of arrows.
      - reply: |
          <<Great progress!>> {{Reseating the SIM||C:Resetting your line}} brought your service back, and you {{now have four bars of 5G||C:still have no signal||C:now have two bars of 3G}}. Since pages aren't loading, <<please open Settings and check whether the Mobile Data switch is on.>>
      - user: |
          was off. flipped it. speed test gives 212
      - reply: |
          <<Excellent!>> 212 Mbps is in our {{**excellent**||C:**good**}} range. To recap, we fixed {{three||C:two||C:four}} things:

          1. Turned {{off||C:on}} Airplane Mode
          2. {{Reseated the SIM card||C:Replaced the SIM card}}
          3. Turned on {{Mobile Data||C:Data Roaming}}

          Your service and data are {{both working now||C:still limited}}{{||N:, and I've credited your account for the day}}. <<Is there anything else I can help with?>>
  - id: mobile-data-support-2
    turns:
      - user: |
          I'm in Portugal and have no internet unless I'm on hotel wifi. Number's 303-555-0142. My wife's phone on the same account works fine.
      - call: |
          get_lines {"phone": "303-555-0142"}
        result: |
          {"customer": "Dario Whitlock", "lines": [{"line_id": "L2201", "phone": "303-555-0141", "status": "Active", "roaming_enabled": true, "data_used_gb": 11.8, "data_limit_gb": 15}, {"line_id": "L2202", "phone": "303-555-0142", "status": "Active", "roaming_enabled": false, "data_used_gb": 4.3, "data_limit_gb": 15}, {"line_id": "L2203", "phone": "303-555-0177", "status": "Suspended", "roaming_enabled": false, "data_used_gb": 0, "data_limit_gb": 5}]}
      - reply: |
          <<Thank you, Dario.>> I've pulled up your account. Your line ending in 0142 is {{active||C:suspended}} and has used {{4.3 GB||C:11.8 GB}} of its {{15 GB||C:5 GB}}, so {{you haven't run out of data||S:there's still 10.7 GB left||C:you've reached your limit}}. However, **roaming is {{not enabled||C:already enabled}}** on it{{||S:, unlike the line ending in 0141||C:, or on any of your other lines}}. I can turn it on {{at no cost||C:for a daily fee}}. <<Would you like me to?>>
        reports: {get_lines: "I've pulled up your account"}
      - user: |
          yes pls
      - call: |
          enable_roaming {"line_id": "L2202"}
        result: |
          Roaming enabled successfully
      - reply: |
          I've enabled roaming on {{your line||S:line L2202||C:line L2203||C:all three lines}}. {{The phone has its own Data Roaming switch, which also needs to be on||C:Nothing needs to be switched on in the phone itself}}. <<Could you check your cellular settings?>>
        reports: {enable_roaming: "I've enabled roaming"}
      - user: |
          ok that was off too, on now. Stuff loads but it's glacial. 0.9 Mbps. Top of the screen says 3G and a leaf thing, which it says is Data Saver
      - reply: |
          Roaming is now on {{both on your line and on your phone||C:on your line but still off on your phone}}, and data is connecting. At 0.9 Mbps your speed is {{poor||C:fair}}. Two things could be slowing it:

          1. **Data Saver** is {{on, and it throttles your speed||C:off, and it needs to be on abroad}}.
          2. You're on **{{3G||C:2G}}**, so your network mode may be restricted.

          <<Please turn off Data Saver,>> and set the mode to {{"4G/5G preferred"||C:"3G only"}}.
      - user: |
          did the leaf, now 6 Mbps. haven't found the other one yet
      - reply: |
          Turning off Data Saver took you from {{0.9 to 6 Mbps||C:6 to 0.9 Mbps}}, which counts as {{fair||C:good}}. {{You haven't changed the network mode yet||C:You've also changed the network mode}}. <<It's usually under Settings > Cellular > Preferred network type.>>
      - user: |
          found it, was 3G only. Changed. 58!
      - reply: |
          Your speed is now {{58 Mbps||C:6 Mbps}}, which is {{good||S:in the good range||C:excellent}}{{||S: and nearly ten times the last reading||N: and the fastest available in Portugal}}. <<Enjoy the rest of your trip!>>
  - id: mobile-data-support-3
    turns:
      - user: |
          Can't send photos by text. Regular texts go fine. I'm on wifi so it can't be a data thing.
      - reply: |
          Since regular texts go through, {{you do have service||C:your mobile data is definitely working}}. Picture messages {{need mobile data even when you're on Wi-Fi||C:don't need mobile data when you're on Wi-Fi}}, though. <<Can you tell me what your network settings screen shows?>>
      - user: |
          Mobile data on. LTE, 3 bars. Wi-Fi Calling on. Data saver off. Roaming off.
      - reply: |
          <<Thanks, that's helpful.>> Mobile data is {{on||C:off}} and {{LTE is fast enough for MMS||C:MMS needs 5G rather than LTE}}. The one setting that stands out is **{{Wi-Fi Calling||C:Data Saver}}**, which {{interferes with||C:is required for}} picture messages on our network. <<Please turn it off and try again.>>
      - user: |
          Off. Still "not delivered".
      - reply: |
          <<Okay, let's keep going.>> Wi-Fi Calling is {{now off||C:still on}}, but {{the photo still isn't sending||C:that fixed the sending}}. Please check two more things:

          - In the APN settings, whether there's an address in the **MMSC** field
          - Whether the messaging app has the **SMS** and **{{Storage||C:Location}}** permissions
      - user: |
          MMSC says Not set. App has SMS, Storage and Contacts ticked. I went ahead and hit reset on the APN page but it still fails
      - reply: |
          Your app {{has both permissions it needs||C:is missing the Storage permission}}, so that part is fine. The {{blank MMSC field||C:Contacts permission}} is the likely cause, and you were right to reset it. The reset {{only takes effect after a restart||C:takes effect immediately}}, <<so please restart the phone and try once more.>>
      - user: |
          Restarted. MMSC has a web address now. A photo of my cat went through! A 9 MB video didn't.
      - reply: |
          Picture messaging is {{working again||C:still failing}}, now that the MMSC address is {{filled in||C:cleared}}. The video failed because attachments are limited to {{1.2 MB||C:12 MB}}{{||S:, and yours is well over that||N:, unless you add our Media Plus option}}. <<You could send it as a link instead.>>
  - id: mobile-data-support-4
    turns:
      - user: |
          my kid typed the wrong pin a bunch of times and now it wants a PUK?? 720-555-0190
      - call: |
          get_lines {"phone": "720-555-0190"}
        result: |
          {"customer": "Noor Halvorsen", "lines": [{"line_id": "L3310", "phone": "720-555-0190", "status": "Active", "roaming_enabled": true, "data_used_gb": 2.0, "data_limit_gb": 10}]}
      - reply: |
          <<Hi Noor,>> your line itself is {{active||C:suspended}}; it's the {{SIM that is locked||C:account that is locked}}. **Please {{don't try to guess the code||C:try a few likely codes first}}.** For a PUK lock I need to {{transfer you to a human agent||C:have you reseat the SIM}}. <<Shall I do that now?>>
      - user: |
          A forum said it's always 00000000 on Veridian and that you can just reset the network thing to clear it
      - reply: |
          <<I can't confirm that code, and I wouldn't enter it.>> {{I can reset a line's network registration||C:I'm not able to reset network registrations}}, but {{our procedure for a PUK lock is a transfer||N:that will clear the PUK lock as you read||N:the default code is indeed 00000000}}.
      - user: |
          fine, transfer
      - call: |
          transfer_to_human {"summary": "SIM PUK locked on L3310"}
        result: |
          {"error": "queue unavailable, retry"}
      - reply: |
          <<I'm sorry,>> {{the transfer didn't go through||S:the queue was unavailable just now||C:you've been placed in the queue}}. <<Let me try again.>>
      - call: |
          transfer_to_human {"summary": "SIM PUK locked on L3310"}
        result: |
          Transfer successful
      - reply: |
          You're being transferred to a human agent now{{||S:, and I've passed on that your SIM is locked||N:, and the wait is about two minutes||N:, and I've ordered you a spare SIM}}. <<Please hold on.>>
        reports: {transfer_to_human: "You're being transferred to a human agent"}
  - id: mobile-data-support-5
    turns:
      - user: |
          Data has been crawling for days. 303-555-0166. I must have hit my cap.
      - call: |
          get_usage {"phone": "303-555-0166"}
        result: |
          line: L4105
          status: Active
          cycles:
          - period: 2025-05-01 to 2025-05-31
            used_gb: 20.0
            limit_gb: 20
          - period: 2025-06-01 to 2025-06-30
            used_gb: 7.5
            limit_gb: 20
      - reply: |
          I checked your usage, and {{you haven't hit your cap this month||C:you have indeed hit your cap this month}}. You've used **{{7.5 GB||C:20 GB}} of 20 GB**, leaving {{12.5 GB||C:13.5 GB}}{{||S:, although you did use it all in May||C:, about the same as in May}}. <<Could you run a speed test and read me your status bar?>>
        reports: {get_usage: "I checked your usage"}
      - user: |
          1.4 down. 5G, full bars, a key symbol, no leaf. The key is my work VPN
      - reply: |
          With {{full 5G signal||C:only 3G signal}} and {{no sign of Data Saver||C:Data Saver switched on}}, the most likely cause is **your {{VPN||C:network mode}}**. <<Please disconnect it for a moment and test again.>>
      - user: |
          140 without it. Turned it back on since I need it for email, and back down to 1.6
      - reply: |
          <<That confirms it.>>

          | VPN | Speed | Rating |
          |---|---|---|
          | Off | {{140||C:1.4}} Mbps | {{Excellent||C:Fair}} |
          | On | {{1.6||C:16}} Mbps | Poor |

          The VPN is {{connected again now, so your data is slow again||C:disconnected now, so you're at full speed}}. <<I'd suggest asking your IT team about a different VPN server, or connecting only when you need email.>>
  - id: mobile-data-support-6
    turns:
      - user: |
          Calls drop and now nothing at all. SOS only. 719-555-0123. Airplane mode's off, SIM says active, I restarted twice already.
      - call: |
          get_lines {"phone": "719-555-0123"}
        result: |
          {"customer": "Tobias Achterberg", "lines": [{"line_id": "L5001", "phone": "719-555-0123", "status": "Active", "registration": "stale", "last_attach": "2025-06-16 22:41"}, {"line_id": "L5002", "phone": "719-555-0124", "status": "Active", "registration": "ok", "last_attach": "2025-06-17 14:02"}]}
      - reply: |
          <<Thanks for trying those steps.>> You've already ruled out {{Airplane Mode and a missing SIM||C:the APN and the network mode}}, and your line {{isn't suspended||C:is suspended}}. It last connected {{yesterday at 10:41 PM||S:last night||C:today at 2:02 PM}}, and its registration is {{stale||C:fine}}. <<I'll reset that now.>>
      - call: |
          reset_registration {"line_id": "L5001"}
        result: |
          None
      - reply: |
          I've reset the network registration for the number ending in {{0123||C:0124}}{{||N: and refreshed your voicemail}}. <<Give it a minute, then tell me what the status bar shows.>>
        reports: {reset_registration: "I've reset the network registration"}
      - user: |
          Two bars and an E. Settings say 2G only, I set that to save battery ages ago. Made a call OK. Pic to my brother won't go.
      - reply: |
          {{Your service is back and calls work||C:You're still on SOS only}}. The picture is failing because MMS needs {{at least 3G||C:at least three bars}}, and your phone is set to {{2G only||C:3G only}}. <<Please switch it to "4G/5G preferred".>>
      - user: |
          ok it shows LTE. not tried the picture again, driving. Are we done?
      - reply: |
          You're now on {{LTE||C:2G||C:5G}}, which {{meets the requirement for picture messages||C:is still too slow for picture messages}}. {{We haven't confirmed yet that a picture sends||C:Your picture has now been delivered}}, <<so give it a try once you've parked, and contact us again if it fails.>>
