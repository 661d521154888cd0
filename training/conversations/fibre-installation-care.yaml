prompt: |
  Glenlight Fibre: new customer care
  Today: Thursday 6 November 2025

  You look after customers from order to the end of their first month. They check equipment and tell you what they see; you have order, line and booking tools. Never ask anyone to look into or unplug the fibre itself (the thin lead with the green connector).

  -- Stages --
  Survey, then outside work (no need to be home), then inside installation (an adult must be home), then activation. Tenants need the landlord's written consent before any drilling.

  -- Wall box (ONT) lights --
  POWER off: check the plug.
  PON solid green: registered. PON blinking: not yet activated; we can activate it remotely.
  LOS red: no light on the fibre. Check for an area fault; otherwise book an engineer.
  LAN off: no link to the router. The cable goes from the ONT to the router's red WAN socket.

  -- Speed --
  Test by cable, not Wi-Fi. Guaranteed wired minimums: Fibre 150, 100 Mbps; Fibre 500, 350 Mbps; Fibre 900, 600 Mbps. A result near 95 Mbps usually means an old Cat5 cable or a 100 Mbps port.

  -- Home phone --
  The handset plugs into the router's TEL socket; old wall sockets stop working. It does not work in a power cut. Battery backup is free for telecare users and £40 for others.

  -- Money --
  Monthly prices: Fibre 150 £27, Fibre 500 £34, Fibre 900 £44. Billing starts at activation.
  If we miss an appointment: £30 credit. If activation is later than promised: £6 a day. Neither applies if the customer caused the delay.
  Rebooking is free with 48 hours' notice, otherwise £25. Damage by the customer or their pets: £75. Moving the ONT: £90.
  Customers may cancel or downgrade free within 14 days of activation.
conversations:
  - id: fibre-installation-care-1
    turns:
      - user: |
          The engineer left an hour ago and said it would come on by itself. It hasn't. Order GL-204418.

          POWER: green
          PON: blinking green
          LOS: off
          LAN: off
      - reply: |
          <<I'm sorry you're still waiting, and thank you for noting the lights.>> The wall box {{has power||C:has no power}}, and there's {{no sign of a fibre fault||S:no LOS warning||C:a fault on the fibre}}. The blinking PON light means that it {{hasn't been activated yet||C:is fully registered}}, which {{I can fix remotely||C:only an engineer can fix}}. <<Could you read me the serial number on its underside?>>
      - user: |
          GLNT00A7731
      - call: |
          activate_ont {"order": "GL-204418", "serial": "GLNT00A7731"}
        result: |
          {"state": "registered", "plan": "Fibre 500", "activated": "2025-11-06", "promised": "2025-11-06", "router_link": "down"}
      - reply: |
          I've activated your wall box on {{Fibre 500||C:Fibre 900||C:Fibre 150}}. Its link to the router is {{still down||C:up as well}}. <<Could you follow the cable from the wall box and tell me which socket on the router it goes into?>>
        reports: {activate_ont: "I've activated your wall box"}
      - user: |
          PON is solid now. The cable's in the red one, but the other end was just lying behind the cabinet. Pushed it into the wall box and LAN lit up. Phone's on the wifi and loading things.
      - reply: |
          <<That's brilliant news!>> The cable was {{in the right socket on the router, but loose at the wall box||C:in the wrong socket on the router, but fine at the wall box}}. PON is {{solid||C:blinking}} and LAN is {{lit||S:on||C:off}}, so you're now online.
      - user: |
          When do I start paying, and do I get anything for the delay?
      - reply: |
          Billing starts {{today, with your activation||C:after your first 14 days}}, at {{£34||C:£27||C:£44}} a month. As the line went live {{on the promised date, no delay credit is due||C:after the promised date, a £6 credit is due}}. You can cancel or downgrade free until {{20 November||S:two weeks from today||C:6 December}}. <<Welcome to Glenlight!>>
  - id: fibre-installation-care-2
    turns:
      - user: |
          I took Tuesday off work and NOBODY CAME. What's going on with GL-198072?
      - call: |
          order_timeline {"order": "GL-198072"}
        result: |
          2025-10-14  survey                completed
          2025-10-28  outside work          not completed: duct blocked
          2025-11-04  inside installation   missed by Glenlight, customer not notified
          2025-11-05  outside work          completed
          promised activation: 2025-11-04
          credits applied: none
      - reply: |
          <<I'm truly sorry. That should never have happened.>> I've reviewed your order, and the outside work was held up by {{a blocked duct||N:a missing council permit}}. We then missed Tuesday's visit {{without telling you||C:after letting you know}}. Our records show that the outside work {{was finished yesterday||S:was completed on 5 November||C:is still unfinished}}.

          <<Could you have a look at your front wall and tell me whether there's a small grey box with a cable going into it?>>
        reports: {order_timeline: "I've reviewed your order"}
      - user: |
          Yes there's a grey box by the drainpipe, with a coil of cable taped up. Nothing indoors.
      - call: |
          install_slots {"order": "GL-198072"}
        result: |
          [{"id": "i1", "date": "Sat 8 Nov", "window": "08:00-13:00"}, {"id": "i2", "date": "Mon 10 Nov", "window": "13:00-18:00"}, {"id": "i3", "date": "Wed 12 Nov", "window": "08:00-13:00"}]
      - reply: |
          <<Thank you for checking.>> The {{outside part is in place, so the inside installation is next||C:inside part is in place, so the outside work is next}}. {{An adult needs||C:Nobody needs}} to be at home for it. These slots are available:

          - Saturday 8 November, {{morning||S:08:00-13:00||C:afternoon}}
          - Monday 10 November, afternoon
          - {{Wednesday 12||C:Tuesday 11}} November, morning
      - user: |
          Saturday. And I expect compensating.
      - call: |
          book_install {"order": "GL-198072", "slot": "i1"}
        result: |
          {"booked": true, "ref": "AP-55102"}
      - call: |
          apply_credit {"order": "GL-198072", "type": "missed_appointment"}
        result: |
          {"credited_gbp": 30, "shown_on": "first bill", "delay_credit": "calculated after activation"}
      - reply: |
          I've booked you in for {{Saturday morning||C:Monday afternoon}}, and I've credited {{£30||C:£25||C:£75}} to your first bill for the missed appointment{{||N: and your lost day's pay}}. The delay credit of £6 a day {{will be worked out after activation||C:has already been added}}. If you go live on Saturday, that will be {{four days, or £24||C:two days, or £12}}.
        reports: {book_install: "I've booked you in for Saturday morning", apply_credit: "I've credited £30"}
      - user: |
          Am I being billed in the meantime?
      - reply: |
          {{No.||S:No, billing starts at activation.||C:Yes.}}
  - id: fibre-installation-care-3
    turns:
      - user: |
          Paying for 900, getting 210 on my phone upstairs. Went live on the 30th. GL-191560
      - call: |
          line.test {"order": "GL-191560"}
        result: |
          {'plan': 'Fibre 900', 'activated': '2025-10-30', 'to_router_down': 921, 'to_router_up': 110, 'optical': 'good', 'errors': 0}
      - reply: |
          <<Thanks for getting in touch.>> I've tested the line, and your router is receiving {{921 Mbps||S:over 900 Mbps||C:210 Mbps||C:110 Mbps}} with {{no errors||C:frequent errors}}. Our 600 Mbps guarantee applies to {{wired connections only||C:both wired and Wi-Fi connections}}. <<Could you connect a computer to the router by cable and run a test there?>>
        reports: {line.test: "I've tested the line"}
      - user: |
          lol it's WORSE. 94 on the laptop. Cable's from a drawer, says CAT5 on it.
      - reply: |
          <<Believe it or not, that's a useful result.>> A figure of about 95 Mbps usually points to {{an old cable like that one||C:a fault on the fibre}}, or to a slow port. <<Please swap it for the cable that came in the router's box and test again.>>
      - user: |
          Box cable: laptop 887. Tried the old desktop with the same cable, 95.
      - reply: |
          <<Here's what we have so far:>>

          | Device | Connection | Speed |
          |---|---|---|
          | Phone | Wi-Fi, upstairs | {{210||C:94}} Mbps |
          | Laptop | {{New||C:Old}} cable | 887 Mbps |
          | Desktop | New cable | {{95||C:887}} Mbps |

          The laptop is {{well above||C:still below}} the guaranteed minimum. The desktop most likely has {{a 100 Mbps port||C:a weak Wi-Fi signal}}.
      - user: |
          Realistically we only use wifi. Drop me to 500 if it's free to do.
      - call: |
          plan.change {"order": "GL-191560", "to": "Fibre 500"}
        result: |
          {'from': 'Fibre 900', 'to': 'Fibre 500', 'fee': 0, 'effective': '2025-11-07', 'engineer_needed': False}
      - reply: |
          I've moved you to Fibre 500, starting {{tomorrow||S:on 7 November||C:next month}}. There was {{no fee, as you're within 14 days of activation||C:a £25 fee, as you're past 14 days from activation}}. Your monthly price goes {{down from £44 to £34||C:down from £34 to £27||C:up from £34 to £44}}, and {{no engineer visit is||C:an engineer visit is}} needed.
        reports: {plan.change: "I've moved you to Fibre 500"}
  - id: fibre-installation-care-4
    turns:
      - user: |
          Hello, my internet was put in on Monday and it works, but my telephone has been dead ever since. I have a pendant alarm that uses it. Mrs Olive Hartnell, GL-200953.
      - reply: |
          <<Hello Mrs Hartnell. With your alarm depending on it, let's sort this out straight away.>> With fibre, the old wall sockets {{stop working||C:carry on working}}, and the telephone goes into the {{TEL socket on the router||C:red WAN socket on the router||C:LAN socket on the wall box}}. <<Could you tell me where yours is plugged in at the moment?>>
      - user: |
          It was in the wall. My neighbour has moved the telephone and the alarm over to TEL. There is a dialling tone now. But when she rings my number from her mobile it doesn't ring here.
      - call: |
          voice_status {"order": "GL-200953"}
        result: |
          outgoing: enabled
          temporary_number: 01632 960 771
          number_transfer: 01632 960 248 from previous provider, scheduled 2025-11-07 by 13:00
          telecare_flag: not set
          battery_backup: none
      - reply: |
          <<Please thank your neighbour for me.>> You {{can make calls now||S:are able to ring out||C:can't make calls yet}}, and your own number {{is due to move across tomorrow by 1 pm||C:moved across on Monday}}. Until then, people can reach you on {{01632 960 771||C:01632 960 248}}.

          <<Would you press your pendant now, to make sure that it gets through?>>
      - user: |
          I pressed it and a nice man answered. What happens if the electric goes off?
      - call: |
          set_telecare {"order": "GL-200953", "value": true}
        result: |
          flag set
      - call: |
          order_battery_backup {"order": "GL-200953"}
        result: |
          Ordered. £0. Engineer will deliver and fit on Mon 10 Nov, 08:00-13:00. Runs about 4 hours.
      - reply: |
          I'm very glad that the alarm {{got through||C:will be tested later}}. The phone {{won't work||C:will keep working}} in a power cut as things stand, so I've recorded you as a telecare user and ordered a battery backup.

          - **Cost:** {{nothing||S:free||C:£40}}
          - **Fitting:** {{Monday morning, by an engineer||C:Friday morning, by an engineer||C:by yourself, once it comes in the post}}
          - **How long it lasts:** about {{four||C:eight}} hours
        reports: {set_telecare: "I've recorded you as a telecare user", order_battery_backup: "ordered a battery backup"}
      - user: |
          So I'm protected this weekend if there's a storm?
      - reply: |
          {{Not in a power cut, I'm afraid, because the battery comes after the weekend||C:Yes, even in a power cut, because the battery comes before the weekend}}. As long as the electricity is on, your alarm {{is working||C:won't work until your number moves}}. <<Please keep a charged mobile beside you, and perhaps ask your neighbour to look in.>>
  - id: fibre-installation-care-5
    turns:
      - user: |
          was fine for a week, now dead. no lights on the wall box at all. GL-195237
      - reply: |
          <<Sorry about that.>> No lights at all points to {{a power problem||C:an activation problem}}. <<Please check that its plug is pushed in and switched on at the wall.>>
      - user: |
          plug was half out. power green now, LAN green, LOS red
      - call: |
          area_faults {"order": "GL-195237"}
        result: |
          {"your_cabinet": "CAB-14", "faults": [{"cabinet": "CAB-09", "status": "open", "fix_by": "18:00"}, {"cabinet": "CAB-14", "status": "closed", "closed": "2025-10-21"}], "neighbours_online": "11 of 11"}
      - reply: |
          The power is {{back||C:still off}}, but a red LOS light means that {{no light is arriving on the fibre||C:there's no link to the router}}. I've checked the area, and {{there's no open fault on your cabinet||C:your cabinet has a fault that's due to be fixed by 18:00}}. {{All||C:None}} of your neighbours on it are online. <<Without touching it, can you see any damage to the thin lead?>>
        reports: {area_faults: "I've checked the area"}
      - user: |
          ...yeah. chewed right through. we have a rabbit. repairs are free in the first month though right
      - reply: |
          {{Unfortunately not, as damage by pets is chargeable||C:That's right, damage by pets is free in the first month}}. The repair costs {{£75||C:£90||C:£25}}. If you'd like the wall box moved out of reach, that's {{£90||C:£40||C:free}}. <<Would you like one or both?>>
      - user: |
          just the repair, asap
      - call: |
          book_repair {"order": "GL-195237", "jobs": ["replace internal fibre lead"]}
        result: |
          {"ref": "RP-8820", "date": "2025-11-07", "window": "13:00-18:00", "charge_gbp": 75, "billing": "added to next bill"}
      - reply: |
          I've booked {{the repair||C:the repair and the wall box move}} for {{tomorrow afternoon||S:Friday between 13:00 and 18:00||C:tomorrow morning}}. The £75 {{will be added to your next bill||C:is payable to the engineer}}. You'll {{be offline until then||N:get free mobile data until then}}. <<Please keep the rabbit away from the broken ends.>>
        reports: {book_repair: "I've booked the repair"}
  - id: fibre-installation-care-6
    turns:
      - user: |
          Hi Yusuf, I'm happy for Glenlight to drill one hole at the rear of the flat, by the kitchen. Nothing on the front wall please, it's listed. Cables must be white. Regards, P. Lomax (landlord)

          Is that enough for you? Order GL-207715
      - call: |
          getSurvey {"order": "GL-207715"}
        result: |
          {"planned_entry": "front wall, living room", "alternative_entry": "rear wall, kitchen (needs side gate access)", "cable_colour": "black", "consent_on_file": false, "outside_work": "2025-11-07", "inside_install": "2025-11-13"}
      - reply: |
          <<Thank you, Yusuf.>> Your landlord allows {{one hole, at the rear only||C:one hole, at the front only||C:holes at both the front and the rear}}, while our survey planned to come in at the {{front||C:rear}}. The cable also needs to change {{from black to white||C:from white to black}}. The survey {{does list||C:doesn't list}} a rear route as an alternative.

          <<Could you check whether the side gate opens, and upload the message under Documents in your account?>>
      - user: |
          Uploaded, it says "Received". Gate is padlocked but downstairs has given me the code, 2814.
      - call: |
          updateJob {"order": "GL-207715", "entry": "rear", "cable_colour": "white", "access_note": "side gate code 2814"}
        result: |
          {"updated": true, "consent": "accepted", "outside_work": "2025-11-11", "moved_by": "Glenlight (longer ladder crew)", "inside_install": "2025-11-13", "fee": 0}
      - reply: |
          I've updated the job, and the consent {{has been accepted||C:is still under review}}. <<Here's the new plan:>>

          - **Entry point:** rear wall, by the {{kitchen||C:living room}}
          - **Outside work:** {{moved to 11 November||S:now next Tuesday||C:still 7 November}}
          - **Inside installation:** {{still 13 November||C:moved to 11 November}}
          - **Fee for the change:** {{none||C:£25}}
        reports: {updateJob: "I've updated the job"}
      - user: |
          Do I have to be in for both?
      - reply: |
          {{No, only for the inside installation on the 13th||C:No, only for the outside work on the 11th||C:Yes, for both visits}}. The crew {{has the gate code in the job notes||N:will ring you from the gate}}.
      - user: |
          My brother's 16, can he let them in on the 13th? If not I'd move it today.
      - reply: |
          {{I'm afraid not, as an adult has to be at home||C:Yes, anyone over 16 can let them in}}. Moving it today would {{be free, as it's more than 48 hours away||S:cost nothing||C:cost £25, as it's less than 48 hours away}}. <<Which days would suit you better?>>
  - id: fibre-installation-care-7
    turns:
      - user: |
          Install is tomorrow morning and I still have no router. GL-206004
      - call: |
          track_parcels {"order": "GL-206004"}
        result: |
          parcel,contents,status,detail
          PX-41,Router,delivered 5 Nov,left with neighbour at no. 22
          PX-42,Wi-Fi booster,in transit,due 10 Nov
      - reply: |
          I've tracked both parcels. The {{router||C:booster}} was left with your neighbour at number {{22||C:41}} {{yesterday||S:on 5 November||C:this morning}}, and the booster is due {{after||C:before}} your installation. <<Could you pop round and collect it?>>
        reports: {track_parcels: "I've tracked both parcels"}
      - user: |
          Got it. Plugged it in to test and the globe light's orange. Is it faulty? There's no wall box yet obviously.
      - reply: |
          <<I wouldn't worry about that.>> The router connects to the internet through the wall box, which {{won't be fitted until tomorrow||C:was fitted yesterday}}. After that, the cable goes into the router's {{red WAN||C:TEL}} socket.
      - user: |
          OK. Something's come up, can I switch to the afternoon?
      - call: |
          rebook_options {"order": "GL-206004"}
        result: |
          {"current": "2025-11-07 08:00-13:00", "same_day_afternoon": false, "next": "2025-11-18 13:00-18:00", "notice_hours": 21}
      - reply: |
          Tomorrow afternoon {{isn't available||C:is available}}, and the next opening is on {{18 November||C:10 November}}. With {{less than 48 hours' notice, rebooking would cost £25||C:more than 48 hours' notice, rebooking would be free}}. The £6 daily delay credit {{wouldn't apply||C:would apply}}, as the change would be at your request.
      - user: |
          Forget it, my wife will stay in.
      - reply: |
          <<No problem at all.>> Your appointment {{stays as it was||S:is unchanged||C:has been moved}}, tomorrow between {{08:00 and 13:00||C:13:00 and 18:00}}, and {{there's no rebooking fee||C:the £25 fee has been added}}. <<I hope it all goes smoothly!>>
