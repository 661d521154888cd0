prompt: |
  Roadlark Dashcams: customer care assistant. Date: 2025-06-18 (Wednesday).
  The customer operates the camera; you guide them and can use the account tools. Confirm before any charge.

  MODELS
  R2: front camera only, cards up to 128 GB, no LTE.
  R4: front and rear, cards up to 256 GB, no LTE.
  R6: front and rear, cards up to 512 GB, LTE.

  MANUAL
  1. "Card error" or gaps: the card must be U3 class and within the model's size limit. Format it in the camera, not on a computer. Formatting deletes everything, locked clips included.
  2. "Card full": loop recording overwrites normal clips but never locked ones. G-sensor on High locks clips at every bump; Low is recommended.
  3. Parking mode needs the hardwire kit ($29); it does not work from the lighter socket. Red wire to a switched fuse, yellow to a constant fuse. The camera shuts off when the car battery falls below the cut-off setting (11.8, 12.0 or 12.4 V).
  4. Rear picture missing: reseat the cable at both ends, then test with the short cable from the box. If the short cable works, the long one is faulty.
  5. Phone will not connect: camera Wi-Fi must be on, any VPN must be off, and wireless phone projection to the car must be disconnected.
  6. Wrong time: the clock comes from GPS, but time zone and daylight saving are set by hand.

  ACCOUNT
  Cloud Lite ($4/month) keeps uploaded clips 7 days. Cloud Plus ($9/month) keeps them 30 days and adds Live View. Expired clips cannot be restored.
  Warranty: cameras and cables 18 months, memory cards 6 months. Warranty parts are free.
  We never send footage to insurers or police; the customer can share a link.
conversations:
  - id: dashcam-support-1
    turns:
      - user: |
          My camera beeps and says Card error every time I start the car. Email is j.brannock@mail.example
      - call: |
          find_devices {"email": "j.brannock@mail.example"}
        result: |
          [{"serial": "RL-20931", "model": "R2", "nickname": "Hatchback", "purchased": "2024-10-02", "firmware": "3.1"}]
      - reply: |
          <<I'm sorry about the beeping! Let's get that sorted out.>> I found {{one camera||S:a single camera||C:two cameras}} on your account, an {{R2||C:R4}} named "Hatchback".

          <<Could you please switch it off, take out the memory card, and read me what's printed on it?>>
        reports: {find_devices: "I found one camera on your account"}
      - user: |
          256GB, and a U with a 3 in it. I've also got an old 64GB U1 and my daughter's 128GB U3 here.
      - reply: |
          <<Thank you! Here is how those three compare:>>

          | Card | Suitable? |
          |---|---|
          | 256 GB U3 | {{No, too large for the R2||C:No, its speed class is too low||C:Yes, it's within the R2's limit}} |
          | 64 GB U1 | {{No, it isn't U3 class||C:No, too large for the R2}} |
          | 128 GB U3 | {{Yes||C:No}} |

          <<Please put in the 128 GB card, after copying off anything your daughter wants to keep.>>
      - user: |
          Copied her stuff off, formatted it on my laptop and put it in. Now it says "Please format card".
      - reply: |
          <<We're nearly there.>> You now have the {{128 GB||C:256 GB||C:64 GB}} card inserted, but it was formatted {{on a computer, and it needs to be done in the camera||C:in the camera, and it needs to be done on a computer}}.

          1. <<Press Menu and open Storage.>>
          2. <<Choose Format and confirm.>>
          3. <<Restart the camera and tell me what the screen shows.>>
      - user: |
          Did it. Red dot is blinking, REC 00:42, no beeps.
      - reply: |
          <<Wonderful!>> The camera is {{recording again||C:still reporting a card error}}, and {{the beeping has stopped||C:only the beeping remains}}. If you buy a card of your own, look for a U3 of {{128 GB or less||S:no more than 128 GB||C:256 GB or more}}. <<Is there anything else you'd like to know?>>
      - user: |
          Which of your cameras would take my 256 card?
      - reply: |
          {{Both the R4 and the R6||C:Only the R6}} would take it. They each come with a rear camera as well, {{but only the R6 has LTE||C:but only the R4 has LTE||C:and both have LTE}}.
  - id: dashcam-support-2
    turns:
      - user: |
          Someone hit my parked van and I need the video for insurance. It was either the 9th or the 14th, there are two dents. Account 550-118.
      - call: |
          cloud_clips {"account": "550-118"}
        result: |
          {"plan": "Cloud Lite", "model": "R6", "clips": [
            {"id": "c-701", "date": "2025-06-09", "trigger": "parking impact", "view": "front", "status": "expired"},
            {"id": "c-744", "date": "2025-06-14", "trigger": "parking impact", "view": "rear", "status": "available", "expires": "2025-06-21"},
            {"id": "c-758", "date": "2025-06-16", "trigger": "hard braking", "view": "front", "status": "available", "expires": "2025-06-23"}]}
      - reply: |
          <<I'm very sorry to hear about your van.>> I've searched your cloud storage, and there were parking impacts on {{both dates||C:only one of those dates}}:

          - **June 9** (front camera): {{expired||C:available}}
          - **June 14** ({{rear||C:front}} camera): available until {{June 21||S:this Saturday||C:June 23}}

          Your plan keeps clips for {{7||C:30}} days. <<The older one may still be on your memory card, so could you open Playback, then Locked, on the camera?>>
        reports: {cloud_clips: "I've searched your cloud storage"}
      - user: |
          Locked folder:
          0528_1710_F
          0609_0233_F
          0614_1902_R
          0616_0815_F
          There's also a popup, "Format recommended. OK / Later"
      - reply: |
          <<Good news:>> the June 9 recording {{is still on the card||C:is missing from the card}}{{||S:, as 0609_0233_F}}. <<Please choose **Later** on that popup.>> Formatting {{would delete locked clips too||C:would leave locked clips untouched}}. <<Next, download the file to your phone through the app.>>
      - user: |
          Chose Later and saved the 9th to my phone. Can you send the other one straight to my insurer?
      - call: |
          create_share_link {"clip": "c-744"}
        result: |
          {"url": "https://clips.roadlark.example/s/7Hq2", "valid_until": "2025-06-21", "download": true}
      - reply: |
          {{We don't send footage to insurers ourselves, but||C:I've sent the footage to your insurer, and}} I've created a link to the {{June 14||C:June 9||C:June 16}} clip that you can forward: https://clips.roadlark.example/s/7Hq2

          It works until June 21 and {{allows downloading||C:is view-only}}. <<I'd suggest asking them to save a copy right away.>>
        reports: {create_share_link: "I've created a link"}
      - user: |
          If I go up to Plus does the expired one come back online?
      - reply: |
          {{No, expired clips can't be restored on either plan||C:Yes, Cloud Plus restores clips from the last 30 days}}. Plus costs {{$5 more||S:$9 instead of $4||C:$9 more}} a month. Fortunately, you {{already have that recording on your phone||C:already have a share link for that recording}}, <<so there's no need to upgrade just for this.>>
  - id: dashcam-support-3
    turns:
      - user: |
          parking mode never records anything. R4. I fitted the hardwire kit myself. status screen with engine running:
          Power source: Hardwire
          Parking mode: OFF
          Cut-off: 12.4 V
          G-sensor: Low
      - reply: |
          <<Thanks for including the status screen.>> The camera {{recognizes the hardwire kit||C:is running from the lighter socket}}, but parking mode is {{switched off||S:disabled||C:already switched on}}. <<Please turn it on under Settings, then stop the engine and watch what the camera does.>>
      - user: |
          turned it on. engine off = camera dies instantly. I put red and yellow both on the radio fuse, which goes off with the key
      - reply: |
          <<That explains it.>> Parking mode is {{on now||C:still off}}, but {{both wires are||C:only the red wire is}} on a switched fuse, so the camera loses all power with the key. The {{yellow||C:red}} wire needs a constant fuse. <<Please move it to one that stays live with the ignition off, and test again.>>
      - user: |
          moved yellow to the hazard lights fuse. It said "Entering parking mode", ran 10 min, then "Low voltage 12.3V, shutting down"
      - reply: |
          <<Well done on the wiring.>> The camera {{now enters parking mode||C:still dies the moment the engine stops}}. It shut down because your battery, at {{12.3 V, was below the 12.4 V cut-off||C:12.4 V, was above the 12.3 V cut-off}}. That cut-off is the {{highest||C:lowest}} of the three settings.

          <<You could try 12.0 V, which should give you more recording time.>>
      - user: |
          set 12.0. been an hour and still going. Can I watch it live from my phone? guy at the shop said all models do it
      - reply: |
          <<I'm glad it's holding up>> on the {{12.0 V||C:11.8 V||C:12.4 V}} setting. As for watching remotely, {{your R4 has no LTE connection||C:all our models have LTE, as the shop told you}}. Live View is part of {{Cloud Plus||S:the $9 plan||C:Cloud Lite}}, and the {{R6||C:R2}} is the model with a mobile connection. <<Let me know if you'd like more details.>>
  - id: dashcam-support-4
    turns:
      - user: |
          Hello, the rear camera shows a black square. This is Ingrid Saarela, customer 881-402. It's the one in the estate car.
      - call: |
          getCustomer {"id": "881-402"}
        result: |
          {'name': 'Ingrid Saarela', 'ship_to': '7 Tern Street, Holm', 'devices': [{'car': 'Estate', 'model': 'R4', 'serial': 'RL-44017', 'bought': '2024-08-12'}, {'car': 'Camper', 'model': 'R4', 'serial': 'RL-31560', 'bought': '2023-05-03'}], 'accessories': [{'item': '128 GB card', 'bought': '2024-08-12'}]}
      - reply: |
          <<Hello Ingrid, thank you for getting in touch.>> The camera in your estate car is serial **{{RL-44017||C:RL-31560}}**. <<Let's start with the simplest fix:>>

          1. <<Unplug the rear cable at the front unit and push it firmly back in.>>
          2. <<Do the same at the rear camera.>>
          3. <<If the picture is still black, connect the two with the short cable from the box.>>
      - user: |
          Replugging did nothing. With the short cable I get a picture. I've put the long one back now and it's black again.
      - reply: |
          <<Thank you, that narrows it down nicely.>> Since the picture appears {{only with the short cable||C:only with the long cable||C:with neither cable}}, the fault is in the {{long cable||C:rear camera itself}}. Cables are covered for {{18||C:6}} months, and yours is about ten months old, so {{a replacement is free||S:it will be replaced at no charge||C:a replacement is $29}}. <<Shall I send one to 7 Tern Street?>>
      - user: |
          Yes. And send a new memory card too, mine is getting slow.
      - call: |
          warrantyOrder {"serial": "RL-44017", "parts": ["rear_cable_6m", "card_128"]}
        result: |
          {'order': 'W-6093', 'accepted': ['rear_cable_6m'], 'rejected': [{'part': 'card_128', 'reason': 'warranty ended 2025-02-12', 'price': 24}], 'delivery': '2025-06-23'}
      - reply: |
          I've ordered {{the rear cable||C:the rear cable and the memory card}} for you under **W-6093**, and delivery is expected on {{June 23||S:Monday||C:Friday}}. The memory card's warranty {{ended in February||C:runs until February}}. A new card {{can be bought for $24||C:can be bought for $29||N:is half price for existing customers}}. <<Would you like one?>>
        reports: {warrantyOrder: "I've ordered the rear cable"}
      - user: |
          No thanks. Is the camper's camera still covered?
      - reply: |
          {{No.||C:Yes.}}
      - user: |
          Right. So where does that leave me this weekend?
      - reply: |
          With the {{long||C:short}} cable back in place, the estate's rear view {{will stay black||C:should work normally}} over the weekend, since the new cable comes {{after||C:before}} it. <<When it arrives, test it loose in the car before you tuck it behind the trim.>>
  - id: dashcam-support-5
    turns:
      - user: |
          App can't find my R6. Just spins forever.
      - reply: |
          <<I'm sorry for the trouble. There are three things worth checking, so could you tell me:>>

          - <<Is Wi-Fi switched on in the camera's menu?>>
          - <<Is a VPN running on your phone?>>
          - <<Is your phone connected wirelessly to the car's screen?>>
      - user: |
          Camera Wi-Fi: ON. VPN: connected (work). Car screen: yes, maps are up on it.
      - reply: |
          <<Thanks!>> The camera's Wi-Fi is {{already on||C:off}}, but {{both the VPN and the car connection||C:only the VPN, and not the car connection,}} can block the app. <<Please turn those off and try again.>>
      - user: |
          VPN is off. Left the maps on since I need them. Still spinning.
      - reply: |
          <<Understood.>> {{The VPN is out of the way, but your phone is still projecting to the car||C:The car is disconnected, but your VPN is still running}}. That link {{has to be disconnected||S:must be off||C:can stay on}} for the app to reach the camera. <<While you're parked, could you drop it for just a minute?>>
      - user: |
          ok that worked, I'm in. But all my clips are stamped an hour early. Settings say Time zone UTC-5 (correct), Daylight saving OFF, GPS: 9 satellites
      - reply: |
          <<I'm glad you're connected!>> Your GPS {{is picking up satellites||C:has no signal}}, and daylight saving is {{off||C:on}}, which would account for the missing hour. That setting {{has to be changed by hand||C:updates by itself from GPS}}. <<Please switch it on and record a short test clip.>>
      - user: |
          Time's right now. While I have you, put me on Plus, I accept the charge. Account 302-779
      - call: |
          change_plan {"account": "302-779", "plan": "plus"}
        result: |
          old_plan: Cloud Lite
          new_plan: Cloud Plus
          charged_today: 2.50 (prorated)
          next_bill: 9.00 on 2025-07-03
      - reply: |
          I've successfully moved you {{from Cloud Lite to Cloud Plus||C:from Cloud Plus to Cloud Lite}}. You were {{charged $2.50||C:charged $9.00||C:credited $2.50}} today, and your next bill is on July 3. Uploaded clips will now be kept for {{30 days||S:about a month||C:7 days}}, and Live View is {{included||C:an extra $4}}.
        reports: {change_plan: "I've successfully moved you"}
  - id: dashcam-support-6
    turns:
      - user: |
          Storage report, unit RL-52288 (R4)
          Card: 128 GB U3
          Normal clips: 3 GB
          Locked clips: 121 GB
          Photos: 1 GB
          Loop recording: ON
          G-sensor: HIGH

          why does it keep saying card full
      - reply: |
          Based on your report, most of the card is taken up by {{locked clips, at 121 GB||C:normal clips, at 121 GB}}. Loop recording is {{on, but it never overwrites locked clips||C:off, so nothing gets overwritten}}. With the G-sensor on {{High||C:Low}}, every bump in the road locks another one.

          <<I'd suggest changing the G-sensor to Low first. Is there anything on the card that you need to keep?>>
      - user: |
          set it to low. still says card full. there's one clip of a deer I want
      - reply: |
          <<That's to be expected.>> The G-sensor is {{now on the recommended setting||S:now on Low||C:still on High}}, but the old locked clips {{are still taking up the space||C:have already been cleared}}. <<Please save the deer clip to your phone, and then format the card from the camera's menu.>> Formatting removes {{everything on the card||C:only the normal clips}}.
      - user: |
          deer saved, formatted. 0 GB locked, recording fine. now it nags me about firmware
      - call: |
          firmware_info {"serial": "RL-52288"}
        result: |
          installed=4.0.2 latest=4.1.0 notes="improves night exposure; fixes rear audio sync" keeps_settings=true duration_min=6
      - call: |
          email_firmware_link {"serial": "RL-52288"}
        result: |
          503 Service Unavailable: mail queue is down
      - reply: |
          <<Glad to hear it's recording!>> Your camera is on version {{4.0.2, and the latest is 4.1.0||C:4.1.0, which is the latest}}. The update improves night exposure and fixes {{rear audio sync||N:false parking alerts||C:the card full warning}}. {{I tried to email you the download link, but our mail system is down||C:I've emailed you the download link}}. <<Would you like me to try again?>>
      - user: |
          yes. will it undo the g sensor thing
      - call: |
          email_firmware_link {"serial": "RL-52288"}
        result: |
          sent to t***@inbox.example
      - reply: |
          {{The link has been sent this time||C:The email failed again}}. The update {{keeps your settings, so the G-sensor will stay on Low||C:resets your settings, so the G-sensor will go back to High}}. It takes about {{six||C:thirty}} minutes. <<Please keep the camera powered until it finishes.>>
        reports: {email_firmware_link: "The link has been sent this time"}
  - id: dashcam-support-7
    turns:
      - user: |
          Live View just says "camera unreachable". I pay for Plus! Account 417-290, the taxi.
      - call: |
          lte_status {"account": "417-290"}
        result: |
          Plan: Cloud Plus (paid to 2025-07-01)
          Taxi    R6  Mobile data: OFF  SIM: active     last seen 2025-06-15
          Minibus R6  Mobile data: ON   SIM: suspended  last seen 2025-04-30
      - reply: |
          <<I'm sorry about that.>> I've checked the account, and your Cloud Plus plan is {{paid up||C:overdue}}. The taxi's SIM is {{active||C:suspended}}, but when it last checked in on {{June 15||S:Sunday||C:April 30}}, mobile data was {{switched off||C:switched on}}. <<Could you open Settings, then Network, on the camera and turn it on?>>
        reports: {lte_status: "I've checked the account"}
      - user: |
          It's on. Shows 0 bars, I'm in the underground garage.
      - reply: |
          Mobile data is {{now on, but the camera has no signal||C:still off, although the camera has a signal}} where you're parked. <<Please drive up to street level and try Live View from there.>>
      - user: |
          Outside now, 4 bars. I can see the front and the rear on my phone. Wake up the minibus SIM too please.
      - call: |
          resume_sim {"account": "417-290", "vehicle": "Minibus"}
        result: |
          SIM: active. No charge. Restart the camera to register on the network.
      - reply: |
          <<Excellent!>> Live View is working on the taxi for {{both cameras||C:the front camera only}}. I've also reactivated the {{minibus||C:taxi}} SIM{{||S: at no charge||C: for $4}}. That camera {{needs a restart before it can connect||C:will connect without a restart}}.
        reports: {resume_sim: "I've also reactivated the minibus SIM"}
      - user: |
          Will do tonight. So it's only the taxi online for now?
      - reply: |
          {{Yes.||S:That's right.||C:No, both are online.}}
