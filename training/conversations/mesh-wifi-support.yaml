prompt: |
  You are the support agent for Lattivo mesh Wi-Fi. Today is Tuesday 11 March 2025.
  You cannot touch the customer's equipment. Ask them to do one step at a time and tell you what they see. You have tools for the account, orders and cloud status.

  # Troubleshooting manual
  ## Lights
  - Solid white: online.
  - Solid amber: connected to the mesh, but the link is weak (worse than -70 dBm). Move the node closer to the gateway.
  - Blinking red: the gateway gets no internet from the modem.
  - Pulsing blue: waiting to be set up.
  - No light: no power, unless Night Mode is on.
  ## No internet
  The modem cable belongs in the gateway's WAN port (globe icon), never the LAN port. After moving it, unplug the modem for two minutes. If just one device is offline, check whether its profile is paused.
  ## Smart home devices
  Most plugs and bulbs work on 2.4 GHz only and cannot join a WPA3-only network. Pairing Mode turns off 5 GHz for 15 minutes. The guest network isolates devices, so printing and casting do not work on it.
  ## Resets
  Holding the button for 5 seconds restarts a node and keeps its settings. Holding it for 20 seconds erases it.

  # Account policy
  - Hardware has a 24-month warranty, power adapters 12 months. Liquid damage is excluded. Out of warranty, a node is $89 and an adapter $19.
  - Replacements ship free by ground. Faulty nodes must be returned within 21 days; adapters need not be returned.
  - Lattivo Guard is $6 a month or $60 a year and adds content filters and ad blocking. Pausing and bedtime schedules are free for everyone.
  - Annual Guard payments are refundable within 14 days of the charge. Monthly payments are not refundable.
  - Only the network owner may add or remove admins.
conversations:
  - id: mesh-wifi-support-1
    turns:
      - user: |
          Hi, we had a new modem put in this morning and now nothing in the house has internet. Account is under marisol.teague@post.example
      - call: |
          get_network {"email": "marisol.teague@post.example"}
        result: |
          {"network_id": "NW-40218", "ssid": "TeagueHouse", "last_seen": "2025-03-11T09:42", "nodes": [{"name": "Hallway", "role": "gateway", "online": false}, {"name": "Kitchen", "role": "satellite", "online": false}, {"name": "Loft", "role": "satellite", "online": false}], "guard": null}
      - reply: |
          <<I'm sorry to hear that, and I'll be glad to help you get back online.>> I've located your network, and {{all three of your nodes are||S:the Hallway, Kitchen and Loft nodes are all||C:only two of your three nodes are}} showing as offline. We last heard from the system at {{9:42 this morning||C:9:42 last night}}.

          Your gateway is the **{{Hallway||C:Kitchen||C:Loft}}** node. <<Could you please go to it and tell me the color of its light, and which port the modem cable is plugged into?>>
        reports: {get_network: "I've located your network"}
      - user: |
          It's blinking red. The cable is in the one that says LAN. The one with the little globe is empty.
      - reply: |
          <<Thank you for checking, that's very helpful.>> A blinking red light means that the gateway {{isn't getting internet from the modem||C:is waiting to be set up}}. At the moment your cable is in the {{LAN port, but it belongs in the WAN port||C:WAN port, but it belongs in the LAN port}}.

          <<Please try the following:>>
          1. <<Move the cable to the port with the globe icon.>>
          2. <<Make sure it clicks into place.>>
          3. <<Tell me what the light does next.>>
      - user: |
          Moved it to the globe. Still blinking red. I haven't touched the modem.
      - reply: |
          <<Thanks for doing that.>> The cable is {{now in the correct port||S:in the WAN port now||C:still in the LAN port}}, but {{the light hasn't changed||C:the light has gone amber}}. Since you {{haven't restarted the modem yet||C:have already restarted the modem}}, <<let's look at that next.>> The manual calls for leaving it unplugged for {{two minutes||C:15 minutes||C:20 seconds}}. <<Once it's back on, please let me know what you see.>>
      - user: |
          OK it went white! Laptop works downstairs.
      - call: |
          get_mesh_status {"network_id": "NW-40218"}
        result: |
          Internet: UP
          Hallway   online   wired
          Kitchen   online   -54 dBm
          Loft      online   -78 dBm
      - reply: |
          <<That's great news!>> I've run a fresh check, and your internet connection is {{back up||C:still down}}.

          - **Hallway:** online, wired
          - **Kitchen:** online with a {{healthy||C:weak}} link
          - **Loft:** {{online, but with a weak link of -78 dBm||C:still offline||C:online, with a strong link of -54 dBm}}

          <<If you can, I'd suggest moving the Loft node a little closer to the gateway.>>
        reports: {get_mesh_status: "I've run a fresh check"}
      - user: |
          Brought it down to the landing, it went from amber to white. Do I have to reconnect all our phones?
      - reply: |
          You {{shouldn't need to, because nothing we did erased your settings||C:will need to, because we erased the gateway's settings}}. The Loft node's light is {{now white, so its link is no longer weak||C:now amber, so its link is still weak}}{{||N:, and I've turned on a free month of Guard for the trouble}}. <<Is there anything else I can help you with today?>>
  - id: mesh-wifi-support-2
    turns:
      - user: |
          My son's tablet won't go online but everything else is fine. I think your Guard thing is blocking it. Network NW-51877.
      - call: |
          list_profiles {"network": "NW-51877"}
        result: |
          [{'profile': 'Idris', 'paused': True, 'paused_by': 'Noor (admin)', 'bedtime': '20:30-07:00', 'devices': ['Idris-Tablet']}, {'profile': 'Amal', 'paused': False, 'bedtime': '22:00-06:30', 'devices': ['Amal-Phone', 'Amal-Laptop']}, {'profile': 'Adults', 'paused': False, 'bedtime': None, 'devices': ['Work-PC', 'Noor-Phone']}]
      - call: |
          get_account {"network": "NW-51877"}
        result: |
          {'owner': 'Samir Haddou', 'admins': ['Noor Haddou'], 'guard': 'not subscribed', 'caller': 'Samir Haddou'}
      - reply: |
          <<Thanks for reaching out, Samir.>> I've looked at your profiles, and {{Guard isn't the cause, as you don't subscribe to it||C:you're right that Guard is blocking the tablet}}. The tablet belongs to the **Idris** profile, which was paused by {{Noor||C:Amal||C:you}}. {{No other profile is paused||S:The other two profiles are not paused||C:Amal's profile is paused as well}}.

          <<To lift the pause, open the app, tap Profiles, choose Idris and tap Resume. Then please try a web page on the tablet.>>
        reports: {list_profiles: "I've looked at your profiles"}
      - user: |
          Ha, ok. Resumed. Websites load now. But he still can't print his homework. Tablet's wifi screen says:
          Connected: Haddou-Guest
          Saved: Haddou-Main
          Private address: On
      - reply: |
          <<I'm glad the websites are loading.>> The profile is {{no longer paused||C:still paused}}, so <<let's turn to the printer.>> The tablet is currently connected to **{{Haddou-Guest||C:Haddou-Main}}**, and printing {{doesn't work on the guest network||C:works only on the guest network}} because of the way devices are isolated there.

          <<Please tap Haddou-Main in that list, wait for it to connect, and try printing again.>>
      - user: |
          Switched to Main and it printed. Can you make his bedtime the same as his sister's on the system? Or do I have to pay for that
      - call: |
          set_bedtime {"network": "NW-51877", "profile": "Idris", "window": "22:00-06:30"}
        result: |
          {'ok': True, 'profile': 'Idris', 'bedtime': '22:00-06:30'}
      - reply: |
          I've successfully updated {{Idris's||C:Amal's}} bedtime schedule. It now runs from {{10:00 PM to 6:30 AM||C:8:30 PM to 7:00 AM}}{{||S:, the same as Amal's}}. Bedtime schedules {{are free for everyone||S:cost nothing||C:require Guard at $6 a month}}.
        reports: {set_bedtime: "I've successfully updated Idris's bedtime schedule"}
      - user: |
          And are content filters free too? yes or no
      - reply: |
          {{No.||C:Yes.}}
      - user: |
          Fine, leave it. Recap for my wife please
      - reply: |
          <<Of course! Here's a summary of today's changes:>>

          - **Internet access:** {{you||C:I}} resumed the Idris profile, and websites load again.
          - **Printing:** the tablet was moved {{from the guest network to the main one||C:from the main network to the guest one}}, and it printed.
          - **Bedtime:** Idris's now starts {{later||C:earlier}} than it did before.
          - **Guard:** {{still not subscribed||C:added at $60 a year}}.
  - id: mesh-wifi-support-3
    turns:
      - user: |
          The node in my office is dead. No light at all. Customer number C-77310.
      - call: |
          lookup_customer {"id": "C-77310"}
        result: |
          name: Walter Okonjo
          address: 18 Larch Close, Denby
          night_mode: off
          hardware:
            - {name: Living Room, serial: LV-2201, bought: 2023-09-04, online: true}
            - {name: Office, serial: LV-2202, bought: 2023-09-04, online: false}
            - {name: Garage, serial: LV-6950, bought: 2024-11-20, online: true}
      - reply: |
          <<Thank you, Mr. Okonjo.>> I can see that the Office node is {{the only one offline||C:offline, along with the Garage node}}. Night Mode is {{turned off, so the missing light points to a power problem||C:turned on, which would explain the missing light}}.

          <<Could you try it in a different wall outlet? If it stays dark, please borrow the adapter from the Garage node and try that.>>
      - user: |
          Different outlet, nothing. With the garage adapter the office one lights up white. And the garage node is dark if I give it the office adapter.
      - reply: |
          <<That's an excellent test, thank you.>> It shows that the fault is in the {{Office adapter rather than the node itself||C:Office node rather than its adapter||C:Garage adapter rather than the Office one}}.

          That equipment was bought in {{September 2023||S:2023, about 18 months ago||C:November 2024}}, and adapters are covered for {{12 months||C:24 months}}. Unfortunately, a replacement would therefore cost **{{$19||C:$89}}**. <<Would you like me to order one?>>
      - user: |
          The box said two years on everything. But whatever, yes order it.
      - call: |
          order_part {"customer": "C-77310", "part": "adapter", "shipping": "ground"}
        result: |
          {"order": "PO-88412", "part": "adapter", "charged": 19.00, "shipping": 0, "card": "ending 4471", "eta": "2025-03-17"}
      - reply: |
          <<I understand the frustration.>> The two-year warranty {{applies to the nodes but not to their adapters||C:does apply to everything, adapters included}}. I've placed the order for you:

          - **Order number:** PO-88412
          - **Item:** {{one power adapter||C:one node with a power adapter}}
          - **Payment:** $19.00 {{charged to||C:refunded to}} the card ending in 4471
          - **Shipping:** {{free, by ground||N:free, with a signature on delivery}}
          - **Expected:** {{March 17||S:Monday, March 17||C:March 11}}
        reports: {order_part: "I've placed the order for you"}
      - user: |
          I'll keep the good adapter in the office for now. Do I send the bad one back?
      - reply: |
          {{No, there's no need to return a faulty adapter||C:Yes, the faulty adapter must be returned within 21 days}}. With the working adapter in the office, your {{Garage||C:Office||C:Living Room}} node will be without power until the new one arrives. <<When it comes, just plug it in and wait for a solid white light.>>
  - id: mesh-wifi-support-4
    turns:
      - user: |
          trying to add a smart plug and it keeps failing. here's my settings page

          Network name: Birchwood
          Security: WPA3 only
          2.4 GHz: On
          5 GHz: On
          Pairing Mode: Off
          Guest network: Off
      - reply: |
          <<Thanks for sharing your settings!>> Your security is set to **{{WPA3 only||C:WPA2 only}}**, and most smart plugs {{can't join that kind of network||C:require that kind of network}}. The 2.4 GHz band that they use is {{already on||C:currently off}}.

          <<Please change Security to "WPA2/WPA3", save, and try the plug again.>>
      - user: |
          changed to WPA2/WPA3. plug app now says "connect your phone to a 2.4GHz network"
      - reply: |
          <<That's progress.>> With security {{now on WPA2/WPA3||C:still on WPA3 only}}, <<the next thing to try is Pairing Mode.>> It switches off the {{5 GHz||C:2.4 GHz}} band for {{15 minutes||S:a quarter of an hour||C:two minutes}}. <<Please turn it on from the same page and run the plug's setup once more.>>
      - user: |
          pairing mode on. the lamp plug joined!! second one for the heater timed out though
      - call: |
          clients {"ssid": "Birchwood"}
        result: |
          name,band,node,state
          Phone-Tess,2.4,Den,connected
          Plug-Lamp,2.4,Den,connected
          Plug-Heater,2.4,Porch,auth_failed (wrong password)
          TV-Den,2.4,Den,connected
      - reply: |
          I've checked the device list from our side. The lamp plug is connected through the {{Den||C:Porch}} node. The heater plug tried to join but was turned away because of {{an incorrect password||C:a weak signal||C:the WPA3 setting}}. {{Everything else on the list is connected||C:Your TV has dropped off too}}.

          <<Could you run its setup again and retype the Wi-Fi password carefully?>>
        reports: {clients: "I've checked the device list from our side"}
      - user: |
          typo, yep. both working now. app shows Pairing Mode: Off, 5 GHz: On again. should I put WPA3 only back?
      - reply: |
          <<I'd recommend leaving it as it is.>> {{Both plugs are||C:Only the lamp plug is}} working on the current setting, and going back to WPA3 only would {{probably knock them offline||C:have no effect on smart plugs}}. Pairing Mode {{has ended, and your 5 GHz band is back||C:is still running, so your 5 GHz band is off}}. <<Enjoy your new plugs!>>
  - id: mesh-wifi-support-5
    turns:
      - user: |
          I was charged $60 and ever since, the newspaper's site won't load. I'm Petra Vance, account A-9024.
      - call: |
          billing.history {"account": "A-9024"}
        result: |
          {"payments": [{"id": "P-311", "date": "2025-02-03", "plan": "Guard monthly", "usd": 6}, {"id": "P-387", "date": "2025-03-03", "plan": "Guard annual", "usd": 60}], "card": "debit 0915", "features": {"ad_blocking": true, "content_filter": false}, "role": "admin", "owner": "Leon Vance"}
      - reply: |
          <<Hello Petra, I'm happy to look into both of those.>> The $60 charge on {{March 3||C:February 3}} was for {{a year||S:twelve months||C:a month}} of Lattivo Guard. On your network, {{ad blocking is on and the content filter is off||C:the content filter is on and ad blocking is off}}.

          <<As a test, could you switch off ad blocking under Guard in the app and reload the site?>>
      - user: |
          Off, and the site loads. I turned it on again to be sure and it broke again, so I've left it off. Honestly I don't want Guard. Refund both payments please.
      - call: |
          billing.refund {"payment": "P-387", "cancel_plan": true}
        result: |
          {"refunded": 60, "to": "debit 0915", "guard": "cancelled", "arrives": "3-5 business days"}
      - reply: |
          <<Thank you for testing it so thoroughly.>> The site loads {{only when ad blocking is off||C:only when ad blocking is on}}.

          I've cancelled Guard and refunded {{the $60 annual payment||C:both payments, $66 in total}}{{||S:, which was within the 14-day window}}. It should reach your debit card in {{3-5 business days||C:14 business days}}. The $6 from February {{can't be refunded, as it was a monthly payment||N:will stay on your account as a credit}}.
        reports: {billing.refund: "I've cancelled Guard and refunded the $60 annual payment"}
      - user: |
          Will the kids' bedtimes stop working?
      - reply: |
          {{No, they won't||C:Yes, they will}}. Bedtime schedules and pausing {{don't depend on Guard||S:are free with or without Guard||C:are both part of Guard}}. What goes away is {{ad blocking and the content filter||C:only the ad blocking, as the content filter is free}}.
      - user: |
          Good. Also add my mother as an admin, I own the network.
      - reply: |
          <<I wish I could do that for you.>> Our records list {{Leon Vance as the owner and you as an admin||C:you as the owner and Leon Vance as an admin}}, and {{only the owner||C:any admin}} can add another admin. {{<<Could you ask Leon to get in touch with us?>>||N:I've sent Leon a request to approve it.}}
  - id: mesh-wifi-support-6
    turns:
      - user: |
          Bedroom node keeps dropping. I held the button for like half a minute and now it's pulsing blue. Did I break it? Account B-3308
      - reply: |
          <<Don't worry, this is easy to put right.>> Holding the button for 20 seconds or more {{erases the node||C:restarts the node and keeps its settings}}, and a pulsing blue light means that it's {{waiting to be set up||C:on a weak link}}.

          <<Please open the app, tap "Add a node", and scan the code on its base. Let me know what color you get afterwards.>>
      - user: |
          Added it. White for a minute, then it rebooted by itself, twice. It's white right now.
      - call: |
          node_health {"account": "B-3308"}
        result: |
          Study (gateway)  fw 7.2  reboots_24h=0   self_test=PASS  purchased 2024-01-15
          Bedroom          fw 7.2  reboots_24h=19  self_test=FAIL (radio)  link=-52 dBm  purchased 2024-01-15
          Basement         fw 7.1  reboots_24h=1   self_test=PASS  link=-66 dBm  purchased 2022-06-30
      - reply: |
          I've pulled the health report for your system. The Bedroom node has rebooted {{19 times||C:only once}} in the past 24 hours and has {{failed its radio self-test||C:passed its self-test}}. Its link to the gateway is {{good, so placement isn't the problem||C:weak, so placement is part of the problem}}.

          It was purchased in {{January 2024||C:June 2022}}, which means it's {{still under warranty||S:within the 24-month warranty||C:no longer under warranty}}. <<Has it ever gotten wet? If not, shall I request a replacement?>>
        reports: {node_health: "I've pulled the health report"}
      - user: |
          Never wet. Yes please
      - call: |
          create_rma {"account": "B-3308", "node": "Bedroom"}
        result: |
          Error: no shipping address on file
      - reply: |
          {{Unfortunately, the replacement request didn't go through||C:Your replacement request has gone through}}, {{because we don't have a shipping address for you||C:and it will go to the shipping address we have on file}}. <<Could you tell me where you'd like it sent?>>
      - user: |
          92 Quarry Road, Apt 3, Millbrook
      - call: |
          create_rma {"account": "B-3308", "node": "Bedroom", "address": "92 Quarry Road, Apt 3, Millbrook"}
        result: |
          RMA-5126 created. Cost $0. Ships 12 March by ground. Return label inside the box.
      - reply: |
          I've arranged a replacement for your {{Bedroom node||C:Basement node||C:Bedroom and Basement nodes}} under **RMA-5126**. It ships {{tomorrow||S:on March 12||C:today}} to 92 Quarry Road, {{at no cost to you||C:at a cost of $89}}. The faulty node {{has to be returned within 21 days||C:doesn't have to be returned}}, and the return label will be {{in the box||C:emailed to you}}. <<Thank you for your patience!>>
        reports: {create_rma: "I've arranged a replacement"}
