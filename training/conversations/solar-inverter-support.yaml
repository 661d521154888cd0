prompt: |
  # Helvane Solar owner support
  Current time: Monday 12 May 2025, 12:30.
  You help owners of Helvane inverters and batteries. The owner reads the display and works the outside switches. Never ask them to open a cover or go on the roof.

  ## Restart sequence
  Off: AC isolator first, then DC isolator. Wait 5 minutes. On: DC first, then AC.

  ## Codes
  | Code | Meaning | Action |
  |---|---|---|
  | F10 | No grid | Check the AC isolator and the breaker marked SOLAR |
  | F14 | Grid voltage above 253 V | Clears by itself. More than 5 trips in a week: report to the grid operator |
  | F27 | Insulation fault | Do not restart. Switch off and book a technician |
  | W31 | Too hot, output reduced | Keep 30 cm clear around the unit |
  | W50 | Monitoring offline | Generation is unaffected. The dongle supports 2.4 GHz only and stores 14 days of data |

  ## Battery
  Self-use mode powers the home down to the reserve level. Backup mode holds the battery full for outages. Only systems with a Backup Box supply power in an outage.

  ## Service terms
  Inverter parts: 10 years from commissioning. Labour: 5 years; after that a visit costs $140. Safety faults (F27) are always attended free. Dongles: 2 years, then $45.
  We do not compensate for lost generation. Export payments are made by the owner's electricity retailer, not by Helvane. The export limit is set by the grid operator and support cannot raise it.
conversations:
  - id: solar-inverter-support-1
    turns:
      - user: |
          App shows zero production since Friday. We had an electrician in that day for the oven. Site 71-2204.
      - call: |
          site_status {"site": "71-2204"}
        result: |
          {"inverter": "HV-5", "state": "fault", "code": "F10", "since": "2025-05-09T10:12", "dc_volts": 362, "ac_volts": 0, "monitoring": "online"}
      - reply: |
          <<Thanks for getting in touch, and I'm sorry about the lost sunshine.>> I've checked your system, and it has been showing code **{{F10||C:F14||C:W50}}** since Friday morning. The inverter is {{getting voltage from the panels but none from the grid||C:getting voltage from the grid but none from the panels}}.

          <<Could you please look at the AC isolator next to the inverter and the breaker marked SOLAR in your switchboard, and tell me how each is set?>>
        reports: {site_status: "I've checked your system"}
      - user: |
          AC isolator: OFF. DC isolator: ON. Solar breaker is down, so off too.
      - reply: |
          <<That would do it.>> {{The AC isolator and the breaker are both off||C:Only the breaker is off||C:The DC isolator and the breaker are both off}}, which cuts the inverter off from the grid. <<As long as the electrician has finished and left no warning tag, please turn them back on and read me the display.>>
      - user: |
          No tag. Pushed the breaker up. Display still F10.
      - reply: |
          <<Thank you.>> The breaker is {{on now||S:back on||C:still off}}, but you {{haven't mentioned||C:have also switched on}} the AC isolator, which was {{off||C:on}} when you last looked. <<Could you check that one as well?>>
      - user: |
          Oops, forgot. It's on. Counted down from 60 and now says Generating.
      - call: |
          site_status {"site": "71-2204"}
        result: |
          {"inverter": "HV-5", "state": "generating", "code": null, "power_kw": 4.1, "home_kw": 0.9, "export_kw": 3.2, "ac_volts": 241}
      - reply: |
          <<Great news!>> The fault {{has cleared||C:is still showing on my side}}, and your system is producing {{4.1 kW||S:about 4 kW||C:3.2 kW}}. Your home is using {{0.9 kW||C:4.1 kW}}, and the rest is being {{exported to||C:imported from}} the grid.
      - user: |
          Do I get anything back for the three days?
      - reply: |
          {{Unfortunately, Helvane doesn't compensate for lost generation||C:Yes, Helvane compensates you for lost generation}}. {{<<It may be worth mentioning it to your electrician, so that the switches get checked next time.>>||N:I've passed a complaint on to your electrician.}} <<Is there anything else I can do for you?>>
  - id: solar-inverter-support-2
    turns:
      - user: |
          Red light and F27 on the screen after last night's storm. Should I turn it off and on again? Site 64-0918, Ruth Ambler.
      - reply: |
          <<Thank you for asking first, Ruth.>> F27 is {{an insulation fault||C:a high grid voltage fault}}, and the inverter {{must not be restarted||S:should be switched off and left off||C:can safely be restarted after 5 minutes}}. To shut it down, the order is {{the AC isolator first, then the DC isolator||C:the DC isolator first, then the AC isolator}}. <<Please don't touch anything that looks wet or damaged, and let me know when it's done.>>
      - user: |
          Both off, screen is dark.
      - call: |
          get_site {"site": "64-0918"}
        result: |
          {'owner': 'Ruth Ambler', 'commissioned': '2018-03-20', 'inverter': 'HV-3', 'battery': None}
      - call: |
          technician_slots {"site": "64-0918", "fault": "F27"}
        result: |
          [{'slot': 'T1', 'date': '2025-05-13', 'window': '13:00-17:00', 'tech': 'Bao'}, {'slot': 'T2', 'date': '2025-05-14', 'window': '08:00-12:00', 'tech': 'Lucia'}, {'slot': 'T3', 'date': '2025-05-16', 'window': '08:00-12:00', 'tech': 'Bao'}]
      - reply: |
          <<Perfect.>> With {{both isolators||C:only the AC isolator}} off, <<please leave everything as it is.>> I found three technician visits:

          - **Tomorrow, 13 May:** {{1 pm to 5 pm||C:8 am to noon}}
          - **Wednesday, 14 May:** 8 am to noon
          - **{{Friday, 16 May||C:Thursday, 15 May}}:** 8 am to noon

          <<Which works best for you?>>
        reports: {technician_slots: "I found three technician visits"}
      - user: |
          First morning one. It's seven years old so I guess I'm paying the 140.
      - call: |
          book_visit {"site": "64-0918", "slot": "T2"}
        result: |
          {'visit': 'V-5570', 'confirmed': True, 'fee': 0, 'adult_required': True}
      - reply: |
          I've booked visit **V-5570** with {{Lucia||C:Bao}} for {{Wednesday||C:Tuesday||C:Friday}} morning. Your labour cover {{has ended||C:is still running}}, {{but safety faults like this one are always attended free||C:and the visit will be billed at $140}}. An adult {{needs to be||C:doesn't need to be}} at home.
        reports: {book_visit: "I've booked visit"}
      - user: |
          Oh good. And if it needs parts?
      - reply: |
          Inverter parts are covered for {{ten||C:five||C:two}} years from commissioning, which in your case means until {{March 2028||S:2028||C:March 2023}}. <<In the meantime, please keep both isolators off, even if the weather dries out.>>
  - id: solar-inverter-support-3
    turns:
      - user: |
          My panels have stopped working, the app's been blank since we changed internet provider on the 3rd. 80-3351
      - call: |
          monitoring.get {"site": "80-3351"}
        result: |
          dongle: offline
          last_upload: 2025-05-03 15:05
          saved_network: Kestrel-Old
          dongle_installed: 2024-02-10
      - reply: |
          <<I understand the concern.>> What I can see is that your {{monitoring dongle went offline||C:panels stopped generating}} on 3 May, and it still has {{Kestrel-Old||C:no network}} saved. <<Could you go to the inverter and read me what's on its display?>>
      - user: |
          Power 3.6 kW / Today 11.2 kWh / W50
      - reply: |
          <<That's reassuring.>> Your panels {{are working||C:have indeed stopped}}, and are producing {{3.6 kW||C:11.2 kW}} right now. W50 affects {{only the monitoring||C:both monitoring and generation}}.

          <<To reconnect:>>
          1. <<Hold the button on the dongle until it blinks.>>
          2. <<In the app, choose Settings, then Reconnect Wi-Fi.>>
          3. <<Pick your new network and enter its password.>>
      - user: |
          I typed in Kestrel-5G and it says network not found. The router label also lists Kestrel-2G.
      - reply: |
          The dongle supports {{2.4 GHz only||C:5 GHz only||C:both 2.4 and 5 GHz}}, which is most likely why it couldn't find {{Kestrel-5G||C:Kestrel-2G}}. <<Please go through the same steps with Kestrel-2G.>>
      - user: |
          Connected, W50 is gone. Have I lost all those days of data?
      - call: |
          monitoring.get {"site": "80-3351"}
        result: |
          dongle: online
          saved_network: Kestrel-2G
          signal: fair
          backfill: running (4 of 9 days uploaded)
      - reply: |
          {{No, the gap is within the 14 days that the dongle stores||C:Yes, the gap is longer than the 14 days that the dongle stores}}. It's {{online again||C:still offline}} with a {{fair||C:strong}} signal, and it has uploaded {{four of the nine||S:just under half of the||C:all nine of the}} missing days so far. <<Please check the app again in a little while.>>
  - id: solar-inverter-support-4
    turns:
      - user: |
          Battery sits at 100% all night while we buy power from the grid. What's the point of it?? Display:

          Mode: Backup
          Reserve: 80%
          Charge: 100%
          Grid charging: Off
      - reply: |
          <<I can see why that's frustrating.>> Your battery is in **{{Backup||C:Self-use}}** mode, which {{holds it full for outages||C:powers the home overnight}}. <<Please press Menu, then Battery, then Mode, and select Self-use.>>
      - user: |
          Done. I put the oven and dryer on to test it. Battery ran for a good while, then stopped at 80 and we're back on grid.
      - reply: |
          <<Thanks for testing it.>> The battery {{did supply the house this time||C:still isn't supplying the house at all}}, and it stopped because it reached your {{80% reserve||S:reserve level||N:daily discharge limit}}. With that setting, only {{20%||S:a fifth||C:80%}} of the battery is available for everyday use. <<You can lower the reserve in the same menu.>>
      - user: |
          Reserve is 30 now and it's discharging again. I want to keep some for blackouts. Site 92-1170
      - call: |
          get_equipment {"site": "92-1170"}
        result: |
          {"items": [{"type": "inverter", "model": "HV-6H"}, {"type": "battery", "model": "Store 10", "kwh": 10}, {"type": "dongle"}], "backup_box": false, "export_limit_kw": 5}
      - reply: |
          Your reserve of {{30% keeps about 3 kWh||C:80% keeps about 8 kWh}} in the battery. However, I've checked your equipment list, and your system {{doesn't include||C:already includes}} a Backup Box. As it stands, the battery {{can't||S:won't be able to||C:will}} power your home during a blackout. <<Would you like me to request a quote?>>
        reports: {get_equipment: "I've checked your equipment list"}
      - user: |
          Yes get a quote. And bump my export limit to 8 while you're there.
      - call: |
          request_quote {"site": "92-1170", "product": "Backup Box"}
        result: |
          {"request": "Q-2841", "contact_by": "phone", "within_business_days": 3}
      - reply: |
          I've requested a Backup Box quote{{||S: under reference Q-2841||C: and raised your export limit}}, and you should get {{a phone call||C:an email}} within three business days. Your export limit {{remains 5 kW||C:is now 8 kW}}, as it's {{set by the grid operator||C:set by your electricity retailer}}.
        reports: {request_quote: "I've requested a Backup Box quote"}
  - id: solar-inverter-support-5
    turns:
      - user: |
          Output keeps dipping around midday. Site 55-6043
      - call: |
          event_log {"site": "55-6043", "days": 7}
        result: |
          date,code,count,detail
          2025-05-07,F14,2,max 255 V
          2025-05-09,F14,3,max 258 V
          2025-05-11,F14,2,max 256 V
          2025-05-12,W31,1,active - heatsink 79 C
      - reply: |
          I've gone through the past week's log, and there are two separate issues:

          **High grid voltage (F14)**
          - {{Seven||C:Three}} trips over three days
          - The highest reading was 258 V, on {{9 May||S:Friday||C:11 May}}

          **Overheating (W31)**
          - One warning today, which {{is still active||C:has already cleared}}

          <<Let's start with the heat. Is anything stored on or around the inverter?>>
        reports: {event_log: "I've gone through the past week's log"}
      - user: |
          There were camping mats on top and a surfboard against it. Mats are gone. Board's now about 10 cm from the side.
      - reply: |
          <<Thank you, that will help.>> The {{mats are out of the way, but the surfboard is||C:surfboard is out of the way, but the mats are}} still too close, as the unit needs {{30 cm||C:10 cm}} of clear space. <<Could you move it further off and check the display in a quarter of an hour?>>
      - user: |
          Board's in the shed. W31 disappeared and it went from 2.8 to 4.7 kW.
      - call: |
          report_to_grid_operator {"site": "55-6043", "code": "F14", "trips": 7}
        result: |
          Lodged with Coastline Networks, ref GN-77120. They respond to the owner directly within 10 business days.
      - reply: |
          <<Excellent!>> The heat warning has cleared, and your output has {{risen to 4.7 kW||S:gone up by 1.9 kW||C:fallen to 2.8 kW}}.

          Because you had {{more than five||C:fewer than five}} voltage trips in a week, I've reported them to Coastline Networks{{||N: and booked a technician to fit a voltage logger}}. They will reply {{directly to you||C:to us at Helvane}} within 10 business days, under reference GN-77120.
        reports: {report_to_grid_operator: "I've reported them to Coastline Networks"}
      - user: |
          Do I need to restart it each time F14 happens?
      - reply: |
          {{No.||S:No, it clears by itself.||C:Yes.}}
  - id: solar-inverter-support-6
    turns:
      - user: |
          We just bought this house and the seller left this note.

          "Solar: Helvane site 38-7726. Installed Aug 2021. The wifi stick died in January, never replaced it. Export credit comes from Brightmoor Energy each quarter. Panels last cleaned Oct 2024. - D. Ferris"

          What do I need to do? I'm Anika Roe.
      - reply: |
          <<Congratulations on your new home, Anika!>> According to the note, the monitoring dongle {{failed in January and wasn't replaced||C:was replaced in January||C:failed in October and wasn't replaced}}, and export credits are paid {{quarterly||S:every three months||C:monthly}} by {{Brightmoor Energy||C:Helvane}}.

          <<First, could you check that the inverter is running, and whether the small stick underneath it shows any light?>>
      - user: |
          Screen says Generating 2.9 kW and W50. No light on the stick. I pulled it out and pushed it in, still none. Please put the system in my name.
      - call: |
          transfer_ownership {"site": "38-7726", "new_owner": "Anika Roe"}
        result: |
          {"status": "pending_documents", "needs": ["settlement statement or rates notice"], "current_owner": "Dale Ferris", "commissioned": "2021-08-16", "warranty_transfers": true}
      - reply: |
          The inverter {{is generating||C:isn't generating}}, but the dongle {{stayed dark||C:lit up}} after you reseated it.

          I've started the transfer, and {{the system stays in Dale Ferris's name for now||C:the system is now in your name}}. We need {{either a settlement statement or||C:both a settlement statement and}} a rates notice from you. The warranty {{carries over to you||C:ends with the change of owner}}.
        reports: {transfer_ownership: "I've started the transfer"}
      - user: |
          So the stick is free under the 10 year warranty?
      - reply: |
          {{I'm afraid not, as dongles are covered for only two years||C:Yes, dongles are covered for the full ten years}}. A new one costs {{$45||C:$140}}. The inverter itself {{still has both parts and labour cover||C:has parts cover but no labour cover left}}, since it was commissioned in August 2021.
      - user: |
          OK order one. I've uploaded the rates notice too.
      - call: |
          order_dongle {"site": "38-7726"}
        result: |
          {"order": "D-1908", "invoice": 45, "eta": "2025-05-15", "install": "plug-in, no technician"}
      - call: |
          transfer_status {"site": "38-7726"}
        result: |
          {"status": "under_review", "documents": ["rates notice"], "decision_by": "2025-05-19"}
      - reply: |
          I've ordered your dongle, and it should arrive on {{15 May||S:Thursday||C:19 May}}. {{You can plug it in yourself||C:A technician will need to fit it}}. We've received your {{rates notice||C:settlement statement}}, and the transfer {{is now under review||C:has been approved||C:is still waiting for documents}}. <<Do let us know if you need a hand connecting it to your Wi-Fi.>>
        reports: {order_dongle: "I've ordered your dongle"}
  - id: solar-inverter-support-7
    turns:
      - user: |
          Display is frozen on yesterday's numbers and the buttons do nothing. No code showing. Site 47-5509.
      - reply: |
          <<A restart is the best first step here.>>

          1. Turn off the {{AC||C:DC}} isolator first, and then the other one.
          2. Wait {{five||C:thirty}} minutes.
          3. When switching back on, start with the {{DC||C:AC}} isolator.

          <<Let me know what the display shows afterwards.>>
      - user: |
          Waited, turned DC back on. Buttons work again but now there's an F10!
      - reply: |
          <<No need to worry.>> The display is {{responding again||C:still frozen}}, and F10 means that the inverter {{can't see the grid||C:has an insulation fault}}. So far you've mentioned turning on only the {{DC||C:AC}} isolator. <<Please switch on the second one now.>>
      - user: |
          Done, code gone, Generating. Did I lose anything yesterday?
      - call: |
          daily_yield {"site": "47-5509", "days": 3}
        result: |
          {"2025-05-09": {"kwh": 21.4, "exported": 12.0}, "2025-05-10": {"kwh": 18.9, "exported": 7.5}, "2025-05-11": {"kwh": 23.2, "exported": 14.1}}
      - reply: |
          <<It doesn't look like it.>> Yesterday your system generated {{23.2 kWh||S:about 23 kWh||C:14.1 kWh}}, the {{highest||C:lowest}} of the last three days, and exported {{14.1 kWh||C:7.5 kWh}} of that.
      - user: |
          Great. You pay me for that export at month end, right?
      - reply: |
          {{Export payments come from your electricity retailer rather than from us||C:That's right, Helvane pays you for your exports at month end}}. <<I'd suggest checking your latest power bill for the rate and the dates.>>
