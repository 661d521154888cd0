prompt: |
  You support owners of Quillon printers by chat. You can't see or control a printer. You can check warranty by serial number, look up supplies, order parts and open repair cases. Get a yes before any paid order. Today: 8 September 2025.

  SERVICE GUIDE (M300 mono laser, C520 colour laser)
  Codes: E10 paper jam, tray. E11 paper jam, rear door (fuser is hot: wait 10 minutes). E22 toner not recognised: remove, pull off the orange tape, reinsert. E31 drum at end of life. E50 fuser failure: not user-serviceable, open a repair case. W05 toner low: a warning, printing continues.
  Network: the printer joins 2.4 GHz networks only. An address beginning 169.254 means the router gave it none. Printer and computer must be on the same network; guest networks block printing. If the address changes, remove and re-add the printer on the computer. Wi-Fi lamp: blinking = searching, solid = connected.
  Quality: faint all over = Eco mode or low toner. Marks repeating every 94 mm = drum; every 57 mm = fuser. Toner that rubs off = wrong paper type setting. If the printer's own test page is clean, the fault is in the computer or the file.
  Paper: main tray 250 sheets, 60-105 gsm. Manual slot one sheet at a time, up to 200 gsm, paper type "Thick".
  Warranty: 24 months; covers the fuser and rollers; does not cover toner or drums. Out-of-warranty repair is a flat $120. Parts ship free on orders of $75 or more, otherwise $8.
conversations:
  - id: office-printer-support-1
    turns:
      - user: |
          Printer shows offline since we got a new router. M300.
      - reply: |
          <<Let's get it reconnected. What is the Wi-Fi lamp doing, and which network name did you choose on the printer?>>
      - user: |
          blinking. I can't even see our network "Attic-5G" in its list. There's Attic-Guest and Attic-24
      - reply: |
          A blinking lamp means the printer is {{still searching||C:connected}}. It {{only joins 2.4 GHz networks||C:only joins 5 GHz networks}}, which is probably why {{Attic-5G||C:Attic-24}} isn't listed. <<Please choose Attic-24.>> Avoid Attic-Guest, because {{guest networks block printing||N:guest networks disconnect after an hour}}.
      - user: |
          Lamp's solid. Printed the network sheet, IP 169.254.8.31
      - reply: |
          The printer has {{joined the Wi-Fi||C:not joined the Wi-Fi}}, but an address starting with 169.254 means {{the router hasn't given it one||C:the router has assigned it correctly}}. <<Restart the router, then print the sheet again.>>
      - user: |
          now 192.168.1.44. Laptop still says offline. Its printer properties say 192.168.0.12
      - reply: |
          <<Nearly there.>>

          - The printer's address is now **{{192.168.1.44||C:169.254.8.31||C:192.168.0.12}}**.
          - Your laptop is still looking for it at **{{192.168.0.12||C:192.168.1.44}}**.

          Since the address has changed, {{remove the printer on the laptop and add it again||C:reinstall the toner and restart}}.
      - user: |
          That did it, it's printing all 14 things I queued lol
      - reply: |
          <<Wonderful!>> The printer is {{back online||C:still offline}}{{||S: and working through your queue}}, on {{a valid address from your new router||C:the guest network}}.
  - id: office-printer-support-2
    turns:
      - user: |
          I have a black smudge going down every page. Serial QC5-77120.
      - call: |
          check_warranty {"serial": "QC5-77120"}
        result: |
          {'model': 'C520', 'purchased': '2024-02-19', 'warranty_ends': '2026-02-19', 'in_warranty': True}
      - reply: |
          I've found your {{C520||C:M300}}, and it's under warranty until {{February 2026||C:February 2025}}. <<Please print a test page from the printer's own menu. If the marks are there, measure the gap between them.>>
        reports: {check_warranty: "I've found your C520"}
      - user: |
          They're on the test page. About 6 cm? hang on, getting a ruler. No, 9.4 cm.
      - reply: |
          Marks repeating every {{94 mm||S:9.4 cm||C:57 mm}} point to the **{{drum||C:fuser}}**. Because they show on the test page, {{the printer is at fault rather than your computer||C:the fault is in your computer or the file}}.
      - user: |
          Great, so it's free under warranty.
      - call: |
          find_supplies {"model": "C520"}
        result: |
          sku | item | price | stock
          DR-52K | drum, black | 68.00 | 14
          DR-52C | drum, colour set | 159.00 | 3
          TN-52K | toner, black | 54.00 | 40
          TN-52Y | toner, yellow | 61.00 | 0
      - reply: |
          {{Unfortunately, drums aren't covered||C:That's right, drums are covered}}, even with your warranty still running. The black drum ({{DR-52K||C:TN-52K}}) is **{{$68||C:$54}}** and {{in stock||C:out of stock}}. {{That's under the $75 threshold, so shipping adds $8||C:That qualifies for free shipping}}.
      - user: |
          add a black toner then, and order
      - call: |
          order_parts {"skus": ["DR-52K", "TN-52K"]}
        result: |
          {"order": "P-60318", "subtotal": 122.0, "shipping": 0, "eta": "2025-09-11"}
      - reply: |
          Your order **P-60318** has been placed for a black drum and a {{black||C:yellow}} toner. The total is **{{$122||C:$130}}**{{||S: with free shipping||N:, including a recycling label}}, and it should arrive on {{September 11||C:September 8}}.
        reports: {order_parts: "Your order **P-60318** has been placed"}
  - id: office-printer-support-3
    turns:
      - user: |
          E11 on the screen and I've got payslips to print
      - reply: |
          E11 is a paper jam at the {{rear door||C:tray}}. The fuser there gets hot, so please **wait {{10||C:2}} minutes** before reaching in, <<then pull the sheet out gently with both hands.>>
      - user: |
          Got it out. Now W05.
      - reply: |
          {{The jam code has cleared||C:The printer is still showing the jam code}}. W05 means {{the toner is low||C:the toner isn't recognised}}, and {{you can keep printing||S:it's only a warning||C:printing stops until you replace it}}.
      - user: |
          I put a new one in anyway. Now it's E22! This thing hates me
      - reply: |
          <<It's an easy one.>> E22 means the printer {{doesn't recognise the toner||C:has a worn-out drum}}. Take the cartridge out, pull off the {{orange tape||C:blue cap}} if it's still there, and put it back in.
      - user: |
          yep tape. Says Ready. Prints are really pale though. Settings page: Eco On, Paper Plain, Toner 100%
      - reply: |
          Your toner is {{full||C:low}}, so the pale print is most likely down to **{{Eco mode, which is on||C:Eco mode, which is off||C:the paper type}}**. <<Turn it off and try one payslip.>>
      - user: |
          perfect now
      - reply: |
          <<Glad to hear it!>> You've {{cleared the jam, fitted a new toner and turned off Eco mode||C:cleared the jam, fitted a new drum and turned off Eco mode}}, and {{no error codes remain||C:only E22 remains}}.
  - id: office-printer-support-4
    turns:
      - user: |
          Two of our printers are down. QM3-10455 shows E50 and QM3-20981 shows E31.
      - call: |
          check_warranty {"serial": "QM3-10455"}
        result: |
          {'model': 'M300', 'purchased': '2023-05-02', 'warranty_ends': '2025-05-02', 'in_warranty': False}
      - call: |
          check_warranty {"serial": "QM3-20981"}
        result: |
          {'model': 'M300', 'purchased': '2024-11-12', 'warranty_ends': '2026-11-12', 'in_warranty': True}
      - reply: |
          <<Here's what I found:>>

          **QM3-10455**
          - Fault: {{fuser failure||C:drum at end of life}}, which {{you can't fix yourself||C:you can fix yourself}}
          - Warranty: {{expired in May||C:valid until November 2026}}
          - Repair: {{a flat $120||C:free}}

          **QM3-20981**
          - Fault: {{the drum has worn out||C:the fuser has failed}}
          - Warranty: {{active, but drums are excluded||C:active, so the drum is free||C:expired}}
      - user: |
          Your rep said there's a six month grace period. Open the repair either way.
      - call: |
          open_repair {"serial": "QM3-10455", "code": "E50"}
        result: |
          case RC-4471 created; fee 120.00 due on collection; courier 2025-09-10
      - reply: |
          I've opened repair case **RC-4471** for {{QM3-10455||C:QM3-20981||C:both printers}}, and a courier will come on {{September 10||C:September 12}}. {{<<I don't see a grace period in our terms>>||N:The six-month grace period does apply}}, and the $120 {{is due on collection||C:has been waived||C:has been charged to your card}}.{{||N: A loan printer will be left with you.}}
        reports: {open_repair: "I've opened repair case"}
      - user: |
          and a drum for the other
      - call: |
          find_supplies {"model": "M300", "type": "drum"}
        result: |
          Error: catalogue timed out
      - reply: |
          {{The parts catalogue timed out||C:The M300 drum is out of stock}}, so {{I haven't ordered the drum yet||C:I've put the drum on back order}}. <<Would you like me to try again?>>
  - id: office-printer-support-5
    turns:
      - user: |
          Printing wedding invites on 180gsm card and they jam, E10. The ones that get through smear when I touch them.
      - reply: |
          E10 is a jam in the {{tray||C:rear door}}, and the main tray only takes paper up to {{105 gsm||C:200 gsm}}. Your card {{is fine for the manual slot||C:is too heavy for the manual slot as well}}, fed {{one sheet at a time||C:up to ten sheets at a time}}. For the smearing, set the paper type to **{{Thick||C:Plain}}**.
      - user: |
          Using the slot, no more jams. Still rubs off. Screen says Type: Plain, I only changed it on the computer
      - reply: |
          {{The jams have stopped||C:The jams are continuing}}, but the printer itself is {{still set to Plain||C:already set to Thick}}. Toner that rubs off is a sign of {{the wrong paper type setting||C:a failing drum}}, <<so please change it on the printer's screen too.>>
      - user: |
          Fixed. I've done 35 of 120. The place cards are 250gsm, same method?
      - reply: |
          That leaves {{85||C:95}} invitations to go. {{The place cards are too heavy for this printer||C:The same method works for the place cards}}: they're {{50 gsm over||C:just within}} the manual slot's limit. <<A lighter card or a print shop would be the safer choice.>>
  - id: office-printer-support-6
    turns:
      - user: |
          PDFs come out as gibberish symbols. I think I need a new drum. Can you remote in?
      - reply: |
          {{I can't connect to your printer||C:I can connect to your printer remotely}}, but I can walk you through it. <<Before buying anything, please print the test page from the printer's menu.>>
      - user: |
          Test page looks perfect. It lists drum 71%, toner 18%, 9,402 pages. Word docs are fine too. Actually it's just the one PDF from my bank
      - reply: |
          {{You don't need a new drum||C:You do need a new drum}}: it's at {{71%||C:18%}}, and a clean test page means the problem is {{in the computer or the file||C:in the printer}}. Since {{only the bank's PDF is affected||C:Word documents are affected too}}, the file is the likely culprit. <<Try downloading it again, or choose "Print as image".>>
      - user: |
          redownload no change, print as image worked. How much is toner, for the M300
      - call: |
          find_supplies {"model": "M300", "type": "toner"}
        result: |
          [{"sku": "TN-30", "pages": 1500, "price": 45, "stock": 22}, {"sku": "TN-30X", "pages": 4000, "price": 80, "stock": 9}]
      - reply: |
          <<Glad that>> {{printing as an image||C:downloading it again}} solved it. There are two toners, {{both in stock||C:but only one is in stock}}:

          - **TN-30:** $45 for {{1,500||C:4,000}} pages ({{3 cents||C:2 cents}} a page), plus $8 shipping
          - **TN-30X:** {{$80||C:$88}} for 4,000 pages (2 cents a page), {{shipped free||C:plus $8 shipping}}

          The {{TN-30X||C:TN-30}} is cheaper per page.
