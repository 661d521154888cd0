prompt: |
  You book passenger boats for Skerry Link. Today is 6 May 2025.
  - Look up sailings before you offer one.
  - When we cancel a sailing, each booking on it can have a £10 voucher. Call issue_voucher, then say "A voucher has been issued."
  - Groups over eight are handled by staff. Call transfer_to_staff, then say "You are being transferred to our harbour office."
conversations:
  - id: call-island-boats-1
    turns:
      - user: |
          I need to get from Tolsay to Port Annet on 12 May. I'll be coming back on the 15th, via Hesk.
      - call: |
          search_sailings {"from": "Tolsay", "to": "Port Annet", "date": "2025-05-12"}
        result: |
          []
      - reply: |
          I searched for boats {{from Tolsay to Port Annet||C:from Port Annet to Tolsay||C:from Tolsay to Hesk}} on 12 May. Unfortunately, {{there are none that day||S:that search came back empty||C:there is only one that day||N:there are none for the rest of the month}}. <<Shall I try another date?>>
        reports: {search_sailings: "I searched for boats"}
      - user: |
          13th or 14th then
      - call: |
          search_sailings {"from": "Tolsay", "to": "Port Annet", "date": "2025-05-13"}
        result: |
          [{"sailing": "S41", "departs": "09:20", "fare": 18}]
      - reply: |
          I've now checked {{13 May||C:14 May||C:both 13 and 14 May}}. There is {{a single sailing, at 09:20||C:no sailing on that day either||C:a choice of two sailings, starting at 09:20}}.
        reports: {search_sailings: "I've now checked"}
  - id: call-island-boats-2
    turns:
      - user: |
          What goes from Hesk to Corrin on 9 May?
      - call: |
          search_sailings {"from": "Hesk", "to": "Corrin", "date": "2025-05-09"}
        result: |
          sailing,departs,fare,seats_left
          S10,07:45,22,14
          S12,12:30,16,3
          S15,18:10,19,0
      - reply: |
          There are {{three sailings from Hesk to Corrin||C:three sailings from Corrin to Hesk||C:four sailings from Hesk to Corrin}} on 9 May. The cheapest is {{the 12:30, at £16||S:S12, at £16||C:the 18:10, at £19||C:the 07:45, at £22}}. {{Only the 18:10 is||C:Only the 07:45 is||C:None of them is}} sold out.
  - id: call-island-boats-3
    turns:
      - user: |
          We're a choir of 23 and want to cross on Saturday.
      - reply: |
          Groups of {{more than eight||S:nine or more||C:more than twenty-three||C:fewer than eight}} are handled by our staff. {{<<Would you like me to transfer you?>>||C:You are being transferred to our harbour office.||C:Your 23 seats are being held for Saturday.}}
      - user: |
          Yes please.
      - call: |
          transfer_to_staff {"summary": "Choir of 23, Saturday crossing"}
        result: |
          Transfer successful
      - reply: |
          {{You are being transferred to our harbour office||S:I'm connecting you with our staff now||C:A voucher has been issued||C:Your choir has been booked on Saturday's boat}}. <<Please hold on.>>
        reports: {transfer_to_staff: "You are being transferred to our harbour office"}
  - id: call-island-boats-4
    turns:
      - user: |
          You cancelled my boat, booking BK-310. My sister's is BK-322. Do we get anything?
      - call: |
          get_bookings {"ids": ["BK-310", "BK-322"]}
        result: |
          [{"id": "BK-310", "sailing": "S10", "status": "cancelled by operator"}, {"id": "BK-322", "sailing": "S12", "status": "running"}]
      - reply: |
          {{Only your sailing was||C:Both sailings were||C:Only your sister's sailing was}} cancelled. {{You qualify for a £10 voucher||S:You can have a £10 voucher||C:A voucher has been issued||C:You both qualify for a £10 voucher}}. <<Would you like that?>>
      - user: |
          Go on then.
      - call: |
          issue_voucher {"booking": "BK-310", "amount": 10}
        result: |
          {"voucher": "V-8841"}
      - reply: |
          A voucher has been issued {{for booking BK-310||C:for booking BK-322||C:for each of the two bookings}}. It is worth {{£10||C:£20||N:£10 plus a free crossing}}.
        reports: {issue_voucher: "A voucher has been issued"}
  - id: call-island-boats-5
    turns:
      - user: |
          Book me out on S21 and back on S28, on my Visa.
      - call: |
          book_trip {"sailings": ["S21", "S28"], "card": "visa_4410"}
        result: |
          Error: not enough seats on sailing S28. No booking made, no payment taken.
      - reply: |
          <<I'm sorry.>> The booking failed because {{S28 doesn't have enough seats||S:there is no room on the return sailing||C:S21 doesn't have enough seats||C:your Visa was declined}}. {{Neither leg is||C:Only the outward leg is||C:Only the return leg is}} reserved. Your card {{has not been charged||C:has been charged for S21||C:is being refunded}}.
  - id: call-island-boats-6
    turns:
      - user: |
          Remind me what I've got booked? Maren Oduya.
      - call: |
          list_bookings {"name": "Maren Oduya"}
        result: |
          - id: BK-501, created: 2025-04-18, sails: 2025-05-20, route: Corrin to Hesk, passengers: Maren Oduya, Teo Oduya
          - id: BK-577, created: 2025-05-02, sails: 2025-06-07, route: Tolsay to Corrin, passengers: Maren Oduya
      - reply: |
          You have {{two bookings||C:three bookings||C:only one booking}} with us:

          - BK-501 goes from Corrin to Hesk on {{20 May||C:18 April||C:7 June}}.
          - BK-577, {{made on 2 May||S:for 7 June||C:sailing on 2 May||C:made on 18 April}}, goes from Tolsay to Corrin.

          Teo is listed on {{BK-501 only||C:BK-577 only||C:both of them}}.
  - id: call-island-boats-7
    turns:
      - user: |
          Move BK-640 to 11 May, and add a bike to BK-641.
      - call: |
          change_date {"booking": "BK-640", "date": "2025-05-11"}
        result: |
          {"ok": true}
      - call: |
          add_bicycle {"booking": "BK-641"}
        result: |
          {"ok": true}
      - reply: |
          {{Booking BK-640 has||C:Booking BK-641 has||C:Both bookings have}} been moved to 11 May. A bicycle has been {{added to BK-641||C:added to BK-640||C:removed from BK-641}}. I'm glad I could {{sort out both||S:take care of the date and the bike||C:sort out the voucher as well||C:get both of them cancelled}}.
        reports: {change_date: "has been moved to 11 May", add_bicycle: "A bicycle has been added"}
  - id: call-island-boats-8
    turns:
      - user: |
          Last boat from Port Annet to Hesk tomorrow? I have my dog with me.
      - call: |
          search_sailings {"from": "Port Annet", "to": "Hesk", "date": "2025-05-07"}
        result: |
          [{'departs': '14:00', 'dogs': True, 'fare': 21}, {'departs': '19:35', 'dogs': True, 'fare': 21}]
      - reply: |
          I looked at {{tomorrow's||S:7 May's||C:today's||C:the whole week's}} boats to Hesk. The latest leaves {{Port Annet at 19:35||C:Port Annet at 14:00||C:Hesk at 19:35}}. Dogs are allowed on {{both sailings||C:the earlier sailing only||C:neither sailing}}. The later boat costs {{the same as||C:less than||C:more than}} the earlier one.
        reports: {search_sailings: "I looked at"}
  - id: call-island-boats-9
    turns:
      - user: |
          Which cards do you have for me?
      - call: |
          get_cards {}
        result: |
          [{"brand": "visa", "last_four": "7302", "expired": true}, {"brand": "mastercard", "last_four": "1186", "expired": false}]
      - reply: |
          You have a {{Visa ending in 7302||C:Visa ending in 1186||C:Mastercard ending in 7302}}, which has expired. Your only valid card is the {{Mastercard ending in 1186||S:Mastercard||C:Mastercard ending in 7302||C:Visa ending in 1186}}.
      - user: |
          Remove the old one.
      - call: |
          remove_card {"last_four": "7302"}
        result: |
          Error: card 7302 is attached to open booking BK-719
      - reply: |
          {{I couldn't remove the Visa||C:I've removed the Visa||C:I couldn't remove the Mastercard}}. The system says {{it is attached to an open booking, BK-719||C:card 1186 is attached to an open booking, BK-719||C:it is attached to a cancelled booking, BK-719}}.
  - id: call-island-boats-10
    turns:
      - user: |
          Cancel BK-802 and BK-803 please, we're staying home.
      - call: |
          cancel_booking {"id": "BK-802"}
        result: |
          {"id": "BK-802", "status": "cancelled", "refund": 36}
      - call: |
          cancel_booking {"id": "BK-803"}
        result: |
          Error: BK-803 has already been checked in
      - reply: |
          {{I was only able to cancel BK-802||S:BK-802 has been cancelled||C:I'm glad I could sort out both||C:I was only able to cancel BK-803}}. A refund of £36 is due {{for that booking||C:for each booking||C:for BK-803}}. The other request was refused because {{BK-803 is already checked in||C:BK-802 is already checked in||N:the sailing is a non-refundable special}}.
  - id: call-island-boats-11
    turns:
      - user: |
          I live on Corrin but I'm on Hesk just now. Anything from here to Tolsay on 8 May with wheelchair access?
      - call: |
          search_sailings {"from": "Hesk", "to": "Tolsay", "date": "2025-05-08", "wheelchair": true}
        result: |
          No sailings match.
      - reply: |
          I found no accessible sailing {{from Hesk to Tolsay||S:to Tolsay from Hesk||C:from Tolsay to Hesk||N:from Corrin to Tolsay}} on that date. My search covered {{8 May only||C:all of May||C:6 May only}}. {{<<I can try a different day if you like.>>||C:You are being transferred to our harbour office.||C:A voucher has been issued for the inconvenience.}}
        reports: {search_sailings: "I found no accessible sailing"}
  - id: call-island-boats-12
    turns:
      - user: |
          Who has a season pass on our family account?
      - call: |
          list_passes {"family": "Rendall"}
        result: |
          pass,holder,route,bought,expires
          P-71,Ailsa,Hesk-Corrin,2025-01-09,2025-07-31
          P-72,Magnus,Hesk-Tolsay,2025-03-02,2025-12-31
      - reply: |
          {{Ailsa and Magnus both hold||S:Two people hold||C:Only Ailsa holds||C:Three people hold}} a pass. Ailsa's is {{P-71, for Hesk to Corrin||C:P-72, for Hesk to Corrin||C:P-71, for Hesk to Tolsay}}. Magnus's pass {{was bought on 2 March||C:expired on 2 March||C:was bought on 9 January}}. The first to run out is {{Ailsa's, on 31 July||C:Magnus's, on 31 July||C:Ailsa's, on 31 December}}.
      - user: |
          Renew hers, and put his on auto-renew.
      - call: |
          renew_pass {"pass": "P-71"}
        result: |
          Error: the photo on P-71 is out of date
      - reply: |
          {{The renewal didn't go through||C:The pass is being renewed||C:The renewal has been completed}}. The system reports that {{Ailsa's photo is out of date||S:P-71 needs a newer photo||C:Magnus's photo is out of date||C:Ailsa's payment card is out of date}}. {{<<Shall I go ahead with auto-renew for Magnus?>>||C:Auto-renew has been switched on for Magnus.||C:You are being transferred to our harbour office.}}
