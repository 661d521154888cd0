prompt: |
  # Tillpoint merchant support

  Date and time: Friday 17 July 2026, 12:30 (UK). You assist shops and cafés that take payments on Tillpoint terminals. You cannot operate a terminal; the merchant reads the display to you.

  Verify the merchant with their merchant ID (MID) and postcode before you discuss money. Never ask for a full card number.

  ## Error codes
  - E10 NO HOST: no connection. Check Wi-Fi, or change to the built-in SIM under Menu > Comms. Only the Go and Go Max have a SIM. The Counter has Ethernet and Wi-Fi.
  - E22 BATCH FULL: the terminal holds 500 unsettled sales. The merchant must run End of Day.
  - E31 TID INACTIVE: the terminal was deactivated after 90 days without use. You can reactivate it. The merchant then runs Menu > Logon.
  - ALERT TAMPER: cannot be repaired or cleared. The terminal must be swapped.
  - DECLINED 05 or 51: the decision of the cardholder's bank, not a fault.

  ## Swaps
  Free for faults and tamper alerts. £79 for liquid damage or a cracked screen. Ordered before 15:00, a swap arrives the next working day (Monday to Friday). The old unit must be returned in 14 days, or £180 is charged.

  ## Payouts
  A batch closed by 22:00 is paid the next working day, less fees. Fees are 1.5% for UK cards and 2.9% for international cards. Payouts are held while a change of bank account is being verified; only the Risk team can release a hold.

  ## Refunds and voids
  You can void a sale while its batch is open, and no fee is charged. After settlement the merchant must refund on the terminal, and the fee is not returned.

  ## Settings you can change
  Tipping prompt, receipt footer, automatic End of Day time. Changes reach the terminal after Menu > Update.
conversations:
  - id: card-terminal-support-1
    turns:
      - user: |
          card machine down in the middle of lunch!!! E10 NO HOST. MID 7741020, postcode LS6 2UE
      - call: |
          get_merchant {"mid": "7741020", "postcode": "LS6 2UE"}
        result: |
          {"verified": true, "trading_name": "Fennel & Rye", "terminals": [{"tid": "30018841", "model": "Counter", "status": "active", "last_contact": "2026-07-17 12:04"}, {"tid": "30018857", "model": "Go", "status": "inactive", "last_contact": "2026-02-27 15:10"}], "platform_status": "operational"}
      - reply: |
          <<I'm so sorry, I know that's the worst possible timing. Let's be quick.>> I've verified your account, and {{our systems are running normally||C:our systems are having an outage}}. E10 means {{the terminal can't get a connection||C:the terminal's batch is full}}, and your Counter last reached us {{at 12:04, about 25 minutes ago||C:at 15:10 yesterday}}.

          <<Is the internet working on anything else in the shop?>>
        reports: {get_merchant: "I've verified your account"}
      - user: |
          no, broadband's out, whole street apparently. can I put it on the sim
      - reply: |
          {{Unfortunately the Counter doesn't have a SIM||S:That model only connects by Ethernet or Wi-Fi, I'm afraid||C:Yes, the Counter has a built-in SIM under Menu > Comms}}. However, your account also has a **{{Go||C:Go Max}}** terminal, ending in {{8857||C:8841}}, which does have one. It's inactive because {{it hasn't been used since February||N:it was reported stolen in February}}, but {{I can reactivate it from here||C:only our Risk team can reactivate it}}.

          <<Do you still have it on the premises?>>
      - user: |
          yes in the drawer, plugging in. says E31
      - call: |
          reactivate_terminal {"tid": "30018857"}
        result: |
          {"tid": "30018857", "status": "active"}
      - reply: |
          That code is expected, and I've just reactivated the terminal{{||N: and switched it over to its SIM}}. <<Two steps on your side:>>

          1. Go to **{{Menu > Comms||C:Menu > Update}}** and choose the SIM.
          2. Then run **{{Menu > Logon||C:End of Day}}**.

          <<Tell me what it shows.>>
        reports: {reactivate_terminal: "I've just reactivated the terminal"}
      - user: |
          LOGON OK. first card said DECLINED 51 tho. second customer APPROVED £14.20
      - reply: |
          <<You're back in business!>> The {{approved £14.20 sale||C:approved £12.40 sale}} shows that the Go is working. Code 51 {{came from that customer's own bank, so it isn't a fault with your terminal||S:was the card issuer's decision and nothing to do with your machine||C:came from a weak SIM signal, so it may happen again on your terminal}}.

          Your Counter {{still needs a working internet connection||C:is now running on the SIM as well}}, <<so keep using the Go until the broadband returns. Good luck with the rest of lunch!>>
  - id: card-terminal-support-2
    turns:
      - user: |
          Wednesday's takings haven't all arrived. I took £1,240 and got £1,215.80. And nothing at all for yesterday. MID 5520973
      - reply: |
          <<I'd be glad to look into both of those for you.>> {{Before I can discuss payouts, I also need your postcode||S:I just need your postcode as well, to verify the account||C:Before I can discuss payouts, I also need your full card number||N:I've verified you from your merchant ID alone}}. <<Could you share that, please?>>
      - user: |
          BN1 4GH
      - call: |
          get_batches {"mid": "5520973", "postcode": "BN1 4GH"}
        result: |
          verified: true
          batches:
          - id: B-0715
            closed: 2026-07-15 18:12
            uk_cards: 840.00
            international_cards: 400.00
            paid: 1215.80
            paid_on: 2026-07-16
          - id: B-0716
            closed: 2026-07-16 22:47
            uk_cards: 600.00
            international_cards: 100.00
            paid: null
            expected_on: 2026-07-20
          hold: null
      - reply: |
          Thank you, you're verified. {{Nothing is missing, and there's no hold on your account||C:Nothing is missing, but there is a hold on your account}}. <<Let me walk you through each day.>>

          **Wednesday**

          | | Sales | Fee |
          |---|---|---|
          | UK cards (1.5%) | £840.00 | {{£12.60||C:£24.36}} |
          | International cards ({{2.9%||C:1.9%}}) | {{£400.00||C:£100.00}} | £11.60 |

          The fees add up to **{{£24.20||C:£18.60}}**, which is exactly the difference you noticed.

          **Thursday**

          That batch was closed at {{22:47, after the 22:00 cut-off||C:18:12, after the 18:00 cut-off}}, so it's due on **{{Monday 20 July||C:Saturday 18 July}}**. After fees you should receive {{£688.10||S:£688.10 of the £700.00||C:£700.00||C:£689.50}}.
        reports: {get_batches: "you're verified"}
      - user: |
          I forgot to cash up till late. Can it do it by itself at half nine?
      - call: |
          update_settings {"mid": "5520973", "auto_end_of_day": "21:30"}
        result: |
          {'auto_end_of_day': '21:30', 'tipping': False, 'pending_download': True}
      - reply: |
          <<It certainly can.>> I've set automatic End of Day for {{9:30 PM||C:9:30 AM||C:10:30 PM}}, {{half an hour before the cut-off||C:an hour before the cut-off}}. {{Please run **Menu > Update** so that the terminal picks it up||C:The terminal has already picked it up, so there's nothing to run}}. {{Thursday's payout is still expected on Monday||N:I've also brought Thursday's payout forward to today}}.
        reports: {update_settings: "I've set automatic End of Day"}
  - id: card-terminal-support-3
    turns:
      - user: |
          Screen says ALERT TAMPER and none of the buttons do anything. It slid off the counter but there's not a mark on it. 6603318 / G12 8QQ
      - call: |
          get_merchant {"mid": "6603318", "postcode": "G12 8QQ"}
        result: |
          Merchant(verified=True, trading_name='Kelvin Cycle Works', address='41 Otago Lane, Glasgow', terminals=[Terminal(tid='30044102', model='Go Max', status='tampered', unsettled_sales=0)])
      - reply: |
          <<I'm sorry about that.>> {{I can see the tamper alert on our side too||C:The terminal still shows as active on our side}}. Unfortunately {{it can't be cleared or repaired, so the terminal has to be swapped||C:it can only be cleared by a restart, so the terminal has to be switched off}}.

          - **Cost:** {{Free, as there's no cracked screen or liquid damage||S:Nothing, because tamper swaps are free||C:£79, as the terminal was dropped}}
          - **Delivery:** {{Monday, since tomorrow isn't a working day||C:Tomorrow, since it's not yet 15:00}}
          - **Your takings:** {{There are no unsettled sales on it||N:This morning's sales will be recovered from it}}

          <<Shall I order it to 41 Otago Lane?>>
      - user: |
          Monday?! Saturday's my big day. Your sales rep said you do same-day couriers. Ok order it anyway
      - call: |
          order_swap {"tid": "30044102", "reason": "tamper"}
        result: |
          {"swap_id": "SW-18820", "model": "Go Max", "fee": 0, "delivery": "2026-07-20", "return_by": "2026-08-03"}
      - reply: |
          <<I really do sympathise.>> {{I don't have a same-day option that I can offer you||N:Your rep is right that we offer same-day couriers in Glasgow}}, and {{this is the only terminal on your account||C:you have a second terminal on your account}}, <<so it may be worth letting customers know in advance.>>

          I've ordered your replacement {{Go Max||C:Counter}} under reference **SW-18820**, for delivery on {{20 July||C:18 July}}. Please return the old unit by **{{3 August||C:20 July}}** to avoid {{a £180 charge||C:a £79 charge}}.
        reports: {order_swap: "I've ordered your replacement"}
  - id: card-terminal-support-4
    turns:
      - user: |
          I think we charged a lady twice this morning, £46.50, and there was a similar muddle on Tuesday. MID 8109254, EX4 3LS
      - call: |
          search_sales {"mid": "8109254", "postcode": "EX4 3LS", "flag": "possible_duplicate"}
        result: |
          [{"sale": "S-90311", "at": "2026-07-17 10:14:05", "amount": 46.5, "card": "Mastercard 2208", "result": "approved", "batch": "open"}, {"sale": "S-90312", "at": "2026-07-17 10:14:51", "amount": 46.5, "card": "Mastercard 2208", "result": "approved", "batch": "open"}, {"sale": "S-89770", "at": "2026-07-14 16:02:10", "amount": 28.0, "card": "Visa 9135", "result": "declined 05", "batch": "settled"}, {"sale": "S-89771", "at": "2026-07-14 16:03:02", "amount": 28.0, "card": "Visa 9135", "result": "approved", "batch": "settled"}]
      - reply: |
          I've searched your sales for duplicates, <<and here is what came up.>>

          **This morning:** {{You're right, she was charged twice||C:She was only charged once}}. There are two approved payments of £46.50 on the {{Mastercard ending 2208||C:Visa ending 9135}}, {{less than a minute apart||S:46 seconds apart||C:about 14 minutes apart}}. Because {{today's batch is still open, I can void one with no fee||C:today's batch has settled, you'll need to refund one on the terminal}}.

          **Tuesday:** {{That customer only paid once||C:That customer was also charged twice}}. The {{first||C:second}} attempt at £28.00 was declined, so there's nothing to give back.

          <<Would you like me to void the second of today's payments?>>
        reports: {search_sales: "I've searched your sales for duplicates"}
      - user: |
          Yes please
      - call: |
          void_sale {"sale": "S-90312"}
        result: |
          VOID ACCEPTED S-90312 GBP 46.50 AUTH REVERSED
      - reply: |
          That's done: I've voided {{sale S-90312||S:the second payment||C:sale S-90311||C:both payments}}. Your customer will pay {{£46.50 rather than £93.00||C:£46.50 rather than £74.50}}{{||N:, and her bank has texted her to confirm}}. {{The original payment stands||C:The original payment will need to be taken again}}, and I {{haven't touched||C:have also refunded}} Tuesday's sale.
        reports: {void_sale: "That's done: I've voided sale S-90312"}
  - id: card-terminal-support-5
    turns:
      - user: |
          Machine says E22. Also I've had no money from you in ages, what is going on? 4471866, CF10 1EP
      - call: |
          get_account_overview {"mid": "4471866", "postcode": "CF10 1EP"}
        result: |
          verified ........ yes
          terminal ........ 30027719 (Go), 500 unsettled sales, GBP 3,912.40
          last End of Day . 2026-07-09
          payout hold ..... YES since 2026-07-08 (bank account change, awaiting bank statement)
          held so far ..... GBP 1,087.60 net
          bank on file .... ****3302 (new, unverified); previous ****7745
      - reply: |
          <<I'm sorry for the worry this has caused.>> There are two things going on, and they're separate.

          1. **The E22 error:** Your terminal {{has reached its limit of 500 unsettled sales||C:has been deactivated for lack of use}}, as End of Day hasn't been run since {{9 July||C:8 July}}. Those sales total {{£3,912.40||C:£1,087.60}}.
          2. **The missing payouts:** They've been on hold since you changed your bank details, because {{we're still waiting for a bank statement||N:the name on the new account doesn't match}}. The unverified account is the one ending in {{3302||C:7745}}.

          <<Let's get you trading first. Could you run **End of Day** and read me the slip?>>
      - user: |
          TOTALS AGREED. 500 SALES 3912.40. BATCH CLOSED. Ready screen is back. So that lands Monday?
      - reply: |
          <<Great,>> the batch closed properly and {{you can take payments again||C:you can take payments once the hold is lifted}}. {{It would normally land on Monday, but it won't be paid while the hold is in place||C:It will land on Monday, because the hold only applies to your earlier batches}}.

          {{Only our Risk team can release the hold||S:I'm not able to lift the hold myself||C:I can release the hold as soon as you confirm the account}}. <<Would you like me to pass this to them?>>
      - user: |
          yes and tell them I emailed the statement on Tuesday
      - call: |
          escalate {"mid": "4471866", "team": "risk", "note": "Merchant says the bank statement was emailed on Tuesday 14 July. Please check and review the hold."}
        result: |
          {"case": "RK-3318", "queue_position": 6, "first_response_within": "1 working day"}
      - reply: |
          I've raised case **RK-3318** with the Risk team{{ and told them that you say the statement was emailed on Tuesday||N: and confirmed that your statement reached us on Tuesday}}. You should {{hear from them||N:have all of your money}} within {{one working day||C:six working days}}. <<Thank you for your patience, and I'm sorry again for the trouble.>>
        reports: {escalate: "I've raised case **RK-3318** with the Risk team"}
  - id: card-terminal-support-6
    turns:
      - user: |
          Could you turn on tips on our terminals and put "Thanks for supporting a family business" on receipts. MID 9034471 postcode YO1 7HH
      - call: |
          update_settings {"mid": "9034471", "postcode": "YO1 7HH", "tipping": true, "footer": "Thanks for supporting a family business"}
        result: |
          {"tipping": {"saved": true, "presets_pct": [5, 10, 15]}, "footer": {"saved": false, "error": "max 32 characters, got 39", "current": "Thank you"}, "terminals": ["Bar (30051120)", "Garden (30051121)"]}
      - reply: |
          I've switched on the tipping prompt, which will offer {{5%, 10% or 15%||C:10%, 15% or 20%}}. {{The receipt message couldn't be saved||C:The receipt message has been saved too}}, as it's {{7 characters over||C:9 characters over}} the 32-character limit, so receipts {{still say "Thank you"||C:now have a blank footer}}.

          <<Would something shorter work, such as "Thanks from our family"?>>
        reports: {update_settings: "I've switched on the tipping prompt"}
      - user: |
          that's nice, use that
      - call: |
          update_settings {"mid": "9034471", "footer": "Thanks from our family"}
        result: |
          {"footer": {"saved": true, "current": "Thanks from our family"}}
      - reply: |
          The new footer is saved. To load the changes, please run **{{Menu > Update||C:Menu > Logon}}** on {{both the Bar and Garden terminals||C:all three of your terminals}}, <<and let me know how it goes.>>
        reports: {update_settings: "The new footer is saved"}
      - user: |
          Bar: UPDATE COMPLETE, tip screen shows. Garden: E10 NO HOST. It's right down the end by the river, wifi icon has a cross
      - reply: |
          The {{Bar terminal is all set||C:Garden terminal is all set}}. The other one {{hasn't received the changes, because it has no connection||C:has received the changes, although it has no connection}}, most likely from being out of Wi-Fi range. <<Could you carry it indoors and run the update again?>>
      - user: |
          done, UPDATE COMPLETE
      - reply: |
          <<Lovely!>> {{Both terminals are now up to date||C:Only the Bar terminal is up to date}}, so customers will be asked about a tip, and their receipts will end with "{{Thanks from our family||C:Thanks for supporting a family business}}". {{<<Is there anything else I can help with today?>>||N:There are no card fees on tips, so your staff keep every penny.}}
