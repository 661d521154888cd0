prompt: |
  You are the support assistant for Larkline Broadband. Today is Tuesday 11 March 2025.
  You can look up accounts (by account number, or surname + postcode), run line tests, check outages, restart the hub remotely, book engineers, order equipment and apply credits. You cannot see or change Wi-Fi passwords, and you cannot close an account: Retentions does that, on weekdays only.

  ## Faults
  - Check for an area outage first. Engineers are not booked while an outage is open.
  - Visits are free when the fault is outside the home. Damage inside the home (pets, DIY) costs £65, waived for customers with HomeCare.
  - Someone aged 18 or over must be in. Moving a visit is free until noon the day before, then £25.
  - Hub lights: white = online, amber = no sync, flashing red = login failure.
  ## Money
  - Total loss of service: £8 for each full day AFTER the first two days. Slow speeds do not earn this credit.
  - Missed engineer appointment (our fault): £30.
  - Credits come off the next bill. Never paid to a card or bank.
  - Lines suspended for non-payment can be restored once the overdue amount is paid in full. No reconnection fee the first time, £10 afterwards.
  ## Plans and kit
  Essential 70 (£26, guaranteed 40 Mbps), Fast 300 (£35, guaranteed 150), Giga (£49, guaranteed 500). The guarantee is for the speed to the hub, not over Wi-Fi.
  Mesh pods are £4 a month each, but Giga includes up to two. Faulty hubs are replaced free; the old one must come back within 21 days or we charge £50.
  Upgrades take effect at once and start a new 18-month term. Downgrades only after the term ends.

  Ask the customer to do one step at a time. Confirm before any charge.
conversations:
  - id: home-broadband-1
    turns:
      - user: |
          internet's dead since this morning. acct 5520914
      - call: |
          get_account {"account": "5520914"}
        result: |
          {"name": "Imogen Tarrant", "plan": "Fast 300", "status": "active", "homecare": false, "overdue": 0, "exchange": "Millbrook"}
      - call: |
          check_outages {"exchange": "Millbrook"}
        result: |
          []
      - reply: |
          <<Thanks, Imogen.>> I found your account, and it's {{active||C:suspended}} with {{nothing overdue||S:no unpaid balance||C:one bill overdue}}. {{There's no outage||C:There's an open outage}} at the Millbrook exchange. <<What colour is the light on the front of your hub?>>
        reports: {get_account: "I found your account"}
      - user: |
          orange-ish
      - reply: |
          Amber means the hub {{isn't syncing with the line||C:is failing to log in||C:is online}}. <<Please unplug the grey cable at both ends, push it back in until it clicks, and give it two minutes.>>
      - user: |
          oh. the cable was half out of the wall. now its flashing red
      - call: |
          restart_hub {"account": "5520914"}
        result: |
          OK
      - reply: |
          <<Good spot.>> The light is {{now flashing red||C:still amber}}, which points to {{a login failure||C:a damaged cable}}, so I've restarted the hub remotely{{||N: and reset your Wi-Fi password||S: from our side}}. <<Tell me what you see once it settles.>>
        reports: {restart_hub: "I've restarted the hub remotely"}
      - user: |
          white! laptop works. tv still says no connection though
      - reply: |
          A white light means {{you're back online||C:the line is still down}}, and since {{your laptop||C:your TV}} connects, the broadband itself is working. <<On the TV, open the network settings, forget the network and join it again.>> If it asks for the password, {{I can't see that from here||C:I can read it out to you}}.
      - user: |
          tv is fine now. do i get anything for the lost morning
      - reply: |
          <<Glad to hear it!>> {{Both the laptop and the TV are||C:Only the laptop is}} working now. The loss-of-service credit {{only starts after the first two days||C:starts from the first hour}}, so {{this morning doesn't qualify||S:nothing is due for one morning||C:you'll get £8 for today}}.
  - id: home-broadband-2
    turns:
      - user: |
          Hello, my rabbit has chewed through the fibre cable in the hall. I don't have my account number.
      - reply: |
          <<Oh dear!>> I can also find you by {{surname and postcode||C:email and date of birth}}. <<Could you send those over?>>
      - user: |
          Okonedo, HD4 7QP. Your salesman told me all repairs are free, by the way.
      - call: |
          findCustomer {"surname": "Okonedo", "postcode": "HD4 7QP"}
        result: |
          account: 6610382
          name: Felix Okonedo
          plan: Essential 70
          addons: Evening Calls (active), HomeCare (cancelled 2024-11-02)
      - call: |
          listEngineerSlots {"account": "6610382"}
        result: |
          Wed 12 Mar AM - full
          Wed 12 Mar PM - full
          Thu 13 Mar AM - available
          Thu 13 Mar PM - full
          Fri 14 Mar PM - available
      - reply: |
          I've located your account, Felix. {{Repairs aren't always free||C:Repairs are always free, as you were told}}: pet damage inside the home costs {{£65||C:£25}}. HomeCare would waive that, but {{yours was cancelled in November||C:you've never had it||C:yours was cancelled last week}}. The earliest visit is {{Thursday morning||S:13 March, in the morning||C:Wednesday afternoon||C:Thursday afternoon}}. <<Would you like it?>>
        reports: {findCustomer: "I've located your account"}
      - user: |
          Fine. Friday is better for me. My son will be in, he's 16.
      - reply: |
          Friday {{afternoon||C:morning}} is open, but {{your son can't be the only one home||C:your son is old enough to let the engineer in}}, because we need someone aged {{18||C:16}} or over. <<Could an adult be there?>>
      - user: |
          I'll work from home. Book it.
      - call: |
          bookEngineer {"account": "6610382", "slot": "2025-03-14 PM", "note": "customer would like the socket moved too"}
        result: |
          {"visit": "V-30871", "slot": "2025-03-14 PM", "charge": 65}
      - reply: |
          Your engineer is booked for **{{Friday 14 March||C:Thursday 13 March}}**, in the afternoon, reference V-30871. The charge is £65{{||N:, which includes a spare cable}}. You can move the visit for free until {{noon on Thursday||S:midday the day before||C:noon on Friday}}; after that it's {{£25||C:£30}}.
        reports: {bookEngineer: "Your engineer is booked"}
  - id: home-broadband-3
    turns:
      - user: |
          We had no service for nearly a week and the engineer stood us up. I want compensation. 7702145
      - call: |
          mcp__oss__fault_history {"account": "7702145"}
        result: |
          [{'id': 'F-118', 'type': 'slow_speed', 'full_days': 9, 'closed': '2025-01-20'}, {'id': 'F-204', 'type': 'total_loss', 'full_days': 6, 'closed': '2025-03-08', 'visits': [{'date': '2025-03-05', 'outcome': 'engineer_no_show'}, {'date': '2025-03-08', 'outcome': 'repaired'}], 'credits': []}]
      - reply: |
          <<I'm sorry about that. Here's what you're owed:>>

          | Item | Credit |
          |---|---|
          | {{6||C:9}} full days without service, of which 4 count | {{£32||C:£48}} |
          | Missed visit on {{5 March||C:8 March}} | £30 |
          | **Total** | **{{£62||C:£78}}** |

          {{None of this has been credited yet||C:The £30 has already been credited}}. <<Shall I apply it?>>
      - user: |
          Yes. And January was awful too.
      - call: |
          mcp__billing__credit {"account": "7702145", "amount": 32, "reason": "loss of service"}
        result: |
          {"credit_id": "CR-551", "applied": true}
      - call: |
          mcp__billing__credit {"account": "7702145", "amount": 30, "reason": "missed visit"}
        result: |
          503 Service Unavailable
      - reply: |
          The {{£32 loss-of-service||C:£30 missed-visit}} credit is on your account. The second credit {{didn't go through because billing was unavailable||C:went through as well||C:was refused as a duplicate}}. January's fault was {{slow speed, which doesn't earn a daily credit||C:a total loss too, so it earns the daily credit}}.
      - user: |
          Try again then
      - call: |
          mcp__billing__credit {"account": "7702145", "amount": 30, "reason": "missed visit"}
        result: |
          {"credit_id": "CR-552", "applied": true}
      - reply: |
          This time the £30 was applied successfully. {{Both credits are now in place||S:That makes £62 in all||C:The £32 is still outstanding}}{{||N:, and I've logged a complaint about the engineer}}.
        reports: {mcp__billing__credit: "the £30 was applied successfully"}
      - user: |
          Can it go to my bank instead?
      - reply: |
          {{Unfortunately not||C:Yes, it can}}: credits {{come off your next bill||S:are taken off the next bill and can't be paid out||C:are paid to your bank on request}}.
  - id: home-broadband-4
    turns:
      - user: |
          wifi is rubbish in the loft, like 12 meg. im paying for 300!! acc 4418830
      - call: |
          line_test {"account": "4418830"}
        result: |
          plan=Fast 300 sync_down=296Mbps sync_up=48Mbps errors_24h=0
          client kitchen-tablet band=5GHz signal=strong
          client loft-pc band=2.4GHz signal=weak
          client hall-camera band=2.4GHz signal=strong
          pods=0
      - reply: |
          I ran a line test 👍 Your hub is getting {{296||C:48}} Mbps, {{well above||C:just under}} your {{150||C:500}} Mbps guarantee. The {{loft PC||C:kitchen tablet}} is the only device with a weak signal. <<If the hub is in a cupboard or behind the TV, try moving it into the open and test again.>>
        reports: {line_test: "I ran a line test"}
      - user: |
          it was behind the fish tank. moved it. 35 now
      - reply: |
          That's {{nearly three times||S:23 Mbps more than||C:about the same as}} what you had 🐟 <<A mesh pod on the landing would probably help more.>> On your plan they're {{£4 a month each||C:included}}, and {{you don't have any yet||C:you already have one}}.
      - user: |
          whats giga cost vs me just getting 2 pods
      - reply: |
          - Fast 300 with two pods: **{{£43||C:£39}}** a month
          - Giga, which {{includes two pods||C:includes unlimited pods}}: **£49** a month

          So {{staying put||C:Giga}} is cheaper by £6. Upgrading would also {{start a new 18-month term||C:leave your current term unchanged}}.
      - user: |
          just send one pod
      - call: |
          order_equipment {"account": "4418830", "item": "mesh_pod", "qty": 1}
        result: |
          {"order": "EQ-9043", "eta": "2025-03-13", "new_monthly": 39}
      - reply: |
          Ordered! 📦 {{One pod is||C:Two pods are}} due on {{Thursday 13 March||S:13 March||C:Wednesday 12 March}}, and your monthly price becomes {{£39||C:£43}}{{||N: after a free first month}}.
        reports: {order_equipment: "Ordered!"}
  - id: home-broadband-5
    turns:
      - user: |
          Account 3095567. No internet at my flat, hub flashing red. I paid last week so it isn't that.
      - call: |
          http_request {"method": "GET", "path": "/v2/accounts/3095567"}
        result: |
          {"status": "suspended", "reason": "non_payment", "prior_suspensions": 0, "overdue": 52.0, "payments": [{"date": "2025-03-04", "amount": 52.0, "state": "declined", "card": "visa-4417"}], "cards": ["visa-4417", "mastercard-9082"]}
      - reply: |
          The line is {{suspended for non-payment||C:down because of an area fault}}. Your 4 March payment {{was declined||C:did reach us}}, so {{£52 is still overdue||C:nothing is overdue}}. Want to try the {{Mastercard ending 9082||C:Mastercard ending 4417||N:Amex on your account}} instead?
      - user: |
          Can I pay half now and get it back on?
      - reply: |
          {{No, it has to be paid in full first||C:Yes, half is enough to restore it}}. As this is your {{first||C:second}} suspension, {{there's no reconnection fee||C:there's a £10 reconnection fee}}.
      - user: |
          OK all of it on the Mastercard.
      - call: |
          http_request {"method": "POST", "path": "/v2/payments", "body": {"account": "3095567", "amount": 52, "card": "mastercard-9082"}}
        result: |
          201 {"state": "captured", "overdue": 0}
      - reply: |
          Payment taken: £52 from the {{Mastercard||C:Visa}}. {{Nothing is overdue now||C:£26 remains overdue}}{{||N:, and I've made that card your default}}. <<Next I'll restore the line.>>
        reports: {http_request: "Payment taken"}
      - call: |
          restore_service {"account": "3095567"}
        result: |
          null
      - reply: |
          Service restored{{||S:, with no fee||C:, with £10 added to your next bill}}. <<Switch the hub off for 30 seconds, then on.>> You're looking for a {{white||C:steady amber}} light.
        reports: {restore_service: "Service restored"}
  - id: home-broadband-6
    turns:
      - user: |
          Send an engineer please, nothing works. 8123306. Neighbour says it won't be fixed until Friday.
      - call: |
          run {"cmd": "outages --account 8123306 --nearby"}
        result: |
          ref,area,serves_account,state,cause,started,eta
          O-71,Denby North,yes,open,cable cut by roadworks,2025-03-11 06:40,2025-03-11 20:00
          O-69,Denby South,no,open,cabinet flooded,2025-03-09 13:00,2025-03-14 12:00
          O-60,Denby North,yes,closed,power failure,2025-02-02 09:10,
      - reply: |
          You're affected by an outage in {{Denby North||C:Denby South}}, caused by {{roadworks cutting a cable||C:a flooded cabinet||C:a power failure}}. The estimated fix is {{8 pm tonight||C:Friday, as your neighbour said}}. {{I can't book an engineer while it's open||C:I've booked an engineer for you anyway}}.
      - user: |
          Can you text me when it's back?
      - call: |
          subscribe_alerts {"account": "8123306", "outage": "O-71"}
        result: |
          {"ok": false, "error": "no mobile number on account"}
      - reply: |
          {{I couldn't set that up||C:I've set that up}}, as the account has {{no mobile number||C:text alerts blocked}}. <<Which number should I use?>>
      - user: |
          07700 900318
      - call: |
          subscribe_alerts {"account": "8123306", "outage": "O-71", "mobile": "07700900318"}
        result: |
          {"ok": true}
      - reply: |
          You're signed up for texts about outage {{O-71||C:O-69}}, on the number ending {{318||C:306}}.{{||N: We'll also send you a free 4G hotspot.}}
        reports: {subscribe_alerts: "You're signed up for texts"}
      - user: |
          Honestly just close my account.
      - reply: |
          <<I understand the frustration.>> {{I'm not able to close accounts myself||C:I've closed the account for you}}. That's handled by {{Retentions||C:Billing}}, who work {{on weekdays, so today is fine||S:weekdays only||C:seven days a week}}.
