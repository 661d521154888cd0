prompt: |
  You work in customer support for Porchlet video doorbells. Today is Monday, January 20, 2025.
  Customers carry out all physical and in-app steps and report back. You can read device health, manage plans and users, and issue replacements.

  TROUBLESHOOTING
  Power. Porchlet Wired needs a transformer of 16-24 V AC. Porchlet Go runs on a battery, which will not charge below 32 F; bring it indoors and charge it by USB (about 5 hours).
  Indoor chime silent. Chime Type in the app must match the chime: Mechanical (strikes metal bars) or Digital (plays a tune through a speaker). Quiet Hours mute the chime but not phone alerts.
  No alerts. Check, in order: Motion Detection on, Snooze off, phone notifications allowed, phone Do Not Disturb off. Home mode records nothing; Away mode records all motion.
  Too many alerts. Keep the street out of the motion zone, and lower the sensitivity.
  Choppy video. Needs a signal of -65 dBm or better and 2 Mbps upload.
  White haze at night. Infrared is bouncing off a nearby wall or the protective film.

  PLANS
  Free: live view and alerts, no recordings.
  Keep, $4/month: one device, 30 days of recordings.
  Keep Plus, $11/month: all devices at one address, 60 days, package alerts.
  Cancelling takes effect at the end of the paid period, and recordings are then deleted. Deleted videos cannot be recovered.

  HARDWARE AND USERS
  One-year warranty. Stolen doorbells are replaced free once, at any age, with a police report number.
  Shared users can watch video but cannot delete it or change settings.
conversations:
  - id: video-doorbell-support-1
    turns:
      - user: |
          I installed the wired doorbell yesterday and my phone rings but the chime in the hall doesn't. Email: hal.brixey@post.example
      - call: |
          device_health {"email": "hal.brixey@post.example"}
        result: |
          {"device": "Front Door", "model": "Wired", "voltage": 18.5, "rssi": -58, "chime_type": "Digital", "quiet_hours": {"enabled": true, "from": "00:00", "to": "23:59"}}
      - reply: |
          <<Thanks for reaching out, and congratulations on the installation!>> I've checked your doorbell, and its power supply is {{within||S:comfortably inside||C:below}} the required range at 18.5 V. The Chime Type is currently set to **{{Digital||C:Mechanical}}**.

          <<Could you take the cover off the hall chime and tell me what's inside?>>
        reports: {device_health: "I've checked your doorbell"}
      - user: |
          Two metal bars and little plungers. No speaker.
      - reply: |
          That's a {{mechanical||C:digital}} chime, so the setting in the app {{doesn't match it||C:already matches it}}. <<Please go to Device Settings, then Chime Type, change it, and press the doorbell again.>>
      - user: |
          Set to Mechanical. Pressed it. Still nothing in the hall, phone still rings.
      - reply: |
          <<Thank you for trying.>> The Chime Type is {{correct now||C:still on Digital}}, but Quiet Hours are {{turned on for practically the whole day||C:turned on only at night}}. They mute {{the chime but not your phone||C:your phone but not the chime}}, which matches what you're seeing. <<Please switch them off and test once more.>>
      - user: |
          DING DONG. Thank you. What was it in the end, so I know for next time
      - reply: |
          <<You're very welcome!>> {{Two settings were||C:Only one setting was}} involved:

          1. **Chime Type:** you changed it {{from Digital to Mechanical||C:from Mechanical to Digital}}.
          2. **Quiet Hours:** the chime rang once these were {{off||S:disabled||C:on}}.

          The transformer {{didn't need any changes||C:was also too weak}}. <<Enjoy your new doorbell!>>
  - id: video-doorbell-support-2
    turns:
      - user: |
          missed two deliveries, no notifications at all. Here's what I've got

          Motion Detection: ON
          Snooze: ON (until turned off)
          Mode: Home
          Phone > Porchlet notifications: Allowed
          Phone > Do Not Disturb: ON
      - reply: |
          <<I'm sorry about the missed deliveries.>> Motion Detection and the app's notifications are {{both set correctly||C:both turned off}}. The alerts are being held back by {{Snooze and Do Not Disturb||C:Snooze alone, as Do Not Disturb is off}}.

          <<Please turn those off, then walk past the doorbell.>>
      - user: |
          Snooze off. Walked past. Phone didn't buzz but there's a silent banner with a moon on it
      - reply: |
          <<That's a step forward.>> With Snooze {{off||C:still on}}, the alert {{is reaching your phone, but silently||C:still isn't reaching your phone}}. <<The moon suggests that Do Not Disturb is still on, so please swipe down and tap it.>>
      - user: |
          ok it buzzes now. but there's no video of me in History. acct 66-2091
      - call: |
          get_plan {"account": "66-2091"}
        result: |
          plan: Keep
          covers: Front Door
          paid_through: 2025-02-11
          mode: Home
      - reply: |
          <<I'm glad the alerts are back.>> Your {{Keep||C:Keep Plus||C:Free}} plan is paid through February 11 and {{does include||C:doesn't include}} recordings. The doorbell is in {{Home||C:Away}} mode, though, which {{records nothing||S:doesn't save any video||C:records only button presses}}. <<Please switch modes at the top of the app and walk past once more.>>
      - user: |
          Away mode, and there I am. Does my plan tell me when a parcel's left?
      - reply: |
          {{No, package alerts come only with Keep Plus||C:Yes, package alerts come with Keep}}. That tier costs {{$11||C:$4}} a month. For now, {{both alerts and recordings are||C:only alerts are}} working, and your videos will be kept for {{30||C:60}} days.
  - id: video-doorbell-support-3
    turns:
      - user: |
          Our doorbell was ripped off the wall Saturday night!! Account 41-8830, Gwen Tolliver.
      - call: |
          list_devices {"account": "41-8830"}
        result: |
          [{'name': 'Front Porch', 'model': 'Go', 'bought': '2022-05-14', 'online': False, 'theft_claims': 0}, {'name': 'Side Gate', 'model': 'Go', 'bought': '2024-09-01', 'online': True, 'theft_claims': 0}]
      - call: |
          list_events {"account": "41-8830", "date": "2025-01-18"}
        result: |
          e901  21:14  Side Gate    motion  18s
          e902  23:41  Front Porch  motion  25s
          e903  23:42  Front Porch  tamper  6s
          plan: Keep Plus
      - reply: |
          <<I'm so sorry, Gwen. That's very upsetting.>> I found {{two recordings||C:only one recording||C:three recordings}} from the Front Porch that night, including a tamper event at {{11:42 PM||S:23:42||C:9:14 PM}}. Your Side Gate doorbell is {{still online||C:offline too}}.

          <<Please open History, tap each clip, and choose Download so that you have copies for the police.>>
        reports: {list_events: "I found two recordings"}
      - user: |
          The 25 second one downloaded. The short one says "Not enough storage on this phone". I guess I'm out of luck on a replacement, it's nearly three years old.
      - reply: |
          You have the {{motion clip, but not yet the tamper clip||C:tamper clip, but not yet the motion clip}}. <<Please free up a little space and try again.>> Your plan keeps recordings for {{60||C:30}} days.

          As for the doorbell, {{theft replacement applies at any age||C:theft replacement ends with the one-year warranty}}. I'll need {{a police report number||N:your original receipt}}.
      - user: |
          Deleted some photos, got both now. Police ref is 25-004417.
      - call: |
          theft_replacement {"account": "41-8830", "device": "Front Porch", "police_ref": "25-004417"}
        result: |
          {"approved": true, "order": "TR-3318", "model": "Go", "price": 0, "arrives": "2025-01-24", "old_device": "blocked"}
      - reply: |
          Your replacement has been approved. <<Here are the details:>>

          - **Order:** TR-3318
          - **Model:** Porchlet {{Go||C:Wired}}
          - **Cost:** {{free||S:$0||C:$11}}
          - **Arrives:** {{Friday, January 24||C:Saturday, January 25}}

          The stolen doorbell {{has been blocked||N:is being tracked by our security team}}.
        reports: {theft_replacement: "Your replacement has been approved"}
      - user: |
          Will I need a second subscription for it?
      - reply: |
          {{No.||S:No, your plan covers every device at your address.||C:Yes.}}
  - id: video-doorbell-support-4
    turns:
      - user: |
          Battery's dying even though it's hooked to the solar charger. Think it's defective. 73-1145
      - call: |
          health {"account": "73-1145"}
        result: |
          Model: Go
          Battery: 9%
          Charging: paused
          Temperature: 21 F
          Events/day: 212
          Sensitivity: 10 of 10
          Purchased: 2024-08-03
      - reply: |
          <<Thanks for letting us know.>> The battery is at {{9%||C:21%}}, and charging is paused because the doorbell is {{too cold||S:below freezing||C:too hot||N:getting too little sun}}. It's also handling {{over 200||C:about 20}} motion events a day, with the sensitivity at its {{maximum||C:minimum}}.

          <<Please bring it indoors and plug it in by USB.>> A charge takes about {{five||C:nine}} hours. <<Meanwhile, what does the motion zone cover?>>
      - user: |
          It's inside charging. The zone had the whole road in it. I've dragged it back to just the steps. Didn't touch sensitivity.
      - reply: |
          <<That should make a big difference.>> The road is {{now outside||C:still inside}} the zone, while the sensitivity {{is still at 10||C:has been lowered too}}. <<I'd suggest trying 5 or so, and writing back once it's charged and mounted again.>>
      - user: |
          Back again. It's on the wall, sensitivity 4. How does it look?
      - call: |
          health {"account": "73-1145"}
        result: |
          Model: Go
          Battery: 98%
          Battery test: healthy
          Charging: paused
          Temperature: 26 F
          Sensitivity: 4 of 10
      - reply: |
          <<Much better!>> The battery is {{up to 98%||S:almost full||C:still at 9%}} and {{tests as healthy||C:tests as defective, as you suspected}}. Charging outdoors {{is still paused||C:has resumed}}, since {{26 F is below||C:26 F is above}} the 32 F minimum. <<You may need another indoor charge if the cold spell lasts.>>
      - user: |
          If it does go bad in spring am I covered?
      - reply: |
          {{Yes, you are||C:No, you aren't}}. Your one-year warranty runs until {{August 3, 2025||S:early August||C:January 20, 2025}}. <<Please get in touch if you notice it draining quickly in warmer weather.>>
  - id: video-doorbell-support-5
    turns:
      - user: |
          Video freezes constantly and at night it's just white fog. Account 28-5507
      - call: |
          network_test {"account": "28-5507"}
        result: |
          {"rssi_dbm": -77, "upload_mbps": 0.8, "download_mbps": 14.0, "access_point": "Basement"}
      - reply: |
          <<Let's take those one at a time.>> I ran a network test, and {{both the signal and the upload speed fall||C:only the signal falls}} short:

          | | Yours | Needed |
          |---|---|---|
          | Signal | -77 dBm | -65 dBm or better |
          | Upload | {{0.8 Mbps||C:14 Mbps}} | 2 Mbps |

          <<Is there any way to bring your router closer to the door?>>
        reports: {network_test: "I ran a network test"}
      - user: |
          I plugged in an old extender in the hallway and joined the doorbell to it.
      - call: |
          network_test {"account": "28-5507"}
        result: |
          {"rssi_dbm": -51, "upload_mbps": 1.3, "download_mbps": 19.0, "access_point": "Hall-EXT"}
      - reply: |
          The doorbell is now on the {{hallway extender||C:basement router}}, and the signal {{is good||S:has improved to -51 dBm||C:is still too weak}}. The upload speed has {{risen to 1.3 Mbps, which is still too low||C:risen to 19 Mbps, which is plenty}}. <<Is anything else in the house uploading at the moment?>>
      - user: |
          My laptop was doing a backup. Paused it.
      - call: |
          network_test {"account": "28-5507"}
        result: |
          {"rssi_dbm": -52, "upload_mbps": 4.6, "download_mbps": 21.0, "access_point": "Hall-EXT"}
      - reply: |
          With the backup {{paused||C:finished||C:still running}}, your upload speed is {{4.6 Mbps||S:more than twice the minimum||C:1.3 Mbps}}, so the connection {{now meets both requirements||C:meets only one of the two requirements}}.

          <<Now for the fog: is there a clear film on the lens, or a wall very close to one side?>>
      - user: |
          No wall. But wow there was a film, with a tiny tab. Peeled off. Live view's smooth now. It's daytime so can't check the fog.
      - reply: |
          <<That's an easy one to miss!>> The film is the likely cause, since {{infrared light bounces off it||N:it traps condensation}}. The freezing {{is fixed||C:is still happening}}, and the night picture {{hasn't been tested yet||C:is confirmed clear}}. <<Please have a look after dark and let us know if any haze remains.>>
  - id: video-doorbell-support-6
    turns:
      - user: |
          I think my old roommate is deleting my videos. The one from Friday is gone. Account 90-4462, I'm Jonah.
      - call: |
          users.list {"account": "90-4462"}
        result: |
          user,role,last_active
          Jonah Weller,owner,2025-01-20
          Cass Dunmore,shared,2025-01-12
          Mina Weller,shared,2025-01-19
      - call: |
          audit.search {"account": "90-4462", "action": "delete"}
        result: |
          2025-01-17 19:03  1 video deleted  by owner login  from "Hallway tablet"
      - reply: |
          <<I understand the worry, Jonah.>> Shared users {{can't delete videos||C:can delete videos, as you suspected}}. The log shows {{one deletion||C:several deletions}} on Friday evening, made with {{your own login||C:Cass's login||C:Mina's login}} on a device called "Hallway tablet". Unfortunately, the video {{can't be recovered||C:can only be recovered within 30 days}}.

          <<Could you open Account, then Signed-in Devices, and tell me what's listed?>>
      - user: |
          My phone, and Hallway tablet. Ugh, that's the one my toddler plays with. I've signed the tablet out. Remove Cass anyway, that's the roommate.
      - call: |
          users.remove {"account": "90-4462", "user": "Cass Dunmore"}
        result: |
          {"removed": true}
      - reply: |
          I've removed {{Cass Dunmore||C:Mina Weller||C:both shared users}} from your account{{||N: and reset your password}}. With the tablet signed out, {{your phone is the only device||C:no device is}} left on your login. Mina {{can still watch||S:keeps her access to||C:can no longer watch}} your videos.
        reports: {users.remove: "I've removed Cass Dunmore"}
      - user: |
          Thanks. I'm moving next month so cancel the plan as well.
      - call: |
          plan.cancel {"account": "90-4462"}
        result: |
          {"plan": "Keep", "status": "cancels_at_period_end", "ends": "2025-02-06", "refund": null, "stored_videos": 143}
      - reply: |
          I've cancelled your Keep plan, and it {{stays active until February 6||C:has ended as of today}}. {{There's no refund||C:You'll get a $4 refund}} for the current month. Your 143 recordings will be {{deleted when the plan ends||C:kept for 60 days after the plan ends}}, <<so please download any that matter to you.>>
        reports: {plan.cancel: "I've cancelled your Keep plan"}
      - user: |
          Can I still see who's at the door after that?
      - reply: |
          {{Yes, live view and alerts are both free||C:No, live view and alerts both need a paid plan}}. <<Good luck with the move!>>
  - id: video-doorbell-support-7
    turns:
      - user: |
          Wired model reboots whenever someone presses it. My handyman texted this:

          "Checked your bell. Transformer in the garage reads 10V, the spare one in the attic reads 20V but isn't connected. Wires at the door are fine. Can swap Thursday for $60."
      - reply: |
          Based on his message, the {{garage||C:attic}} transformer gives 10 V, which is {{below||C:within}} the 16-24 V that your doorbell needs. The spare in the attic {{would be suitable||S:is in the right range||C:would be too strong}}, and he found {{nothing wrong with||C:a fault in}} the wires at the door.
      - user: |
          He came early and swapped it. No more reboots but the ring light is flashing and the app says Offline. Account 15-7728
      - reply: |
          <<Thanks for the update.>> The rebooting {{has stopped||C:is continuing}}, but the doorbell {{isn't online yet||C:is only online at night}}. <<Please tap Device Settings, then Reconnect, and follow the prompts.>>
      - user: |
          Reconnected, light is steady.
      - call: |
          device_health {"account": "15-7728"}
        result: |
          {"online": true, "voltage": 19.8, "rssi": -60, "reboots_last_hour": 0}
      - reply: |
          I can confirm that the doorbell is {{online||C:offline}} and getting {{19.8 V||S:about 20 V||C:10 V}}, with {{no reboots||C:only one reboot}} in the last hour. Its Wi-Fi signal is {{strong enough||C:too weak}} for smooth video.
        reports: {device_health: "I can confirm"}
      - user: |
          Will you pay the 60 bucks?
      - reply: |
          {{I'm sorry, I don't see anything in our policy that covers a handyman's fee||N:Yes, we reimburse a handyman's fee during the first year}}. The warranty on the doorbell itself lasts {{one year||C:two years}}. <<Is there anything else I can help with?>>
      - user: |
          No. So which transformer is it running on now?
      - reply: |
          From what you've told me, it's now on {{the spare from the attic||C:the original one in the garage}}, which he measured at {{20 V||C:10 V||C:24 V}}. <<Have a great day!>>
