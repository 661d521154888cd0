prompt: |
  # Lumen & Loupe online opticians: order support
  Date: 14 April 2026

  Confirm the customer by order number or email. You are not an optician: never alter prescription values yourself or give medical advice. Before any change, list what will change and what it costs, and get a yes.

  ## Order stages
  rx_review -> queued -> lenses_cut -> shipped -> delivered
  - Frames and lenses can be changed, or the order cancelled for a full refund, during rx_review and queued.
  - At lenses_cut, only the delivery address can be changed.
  - Once shipped, nothing can be changed.

  ## Prescriptions and lenses
  A prescription must be under two years old (one year for under-16s and over-70s) and include the pupillary distance (PD). Rimless frames need 1.6 index or thinner. Varifocals need a lens height of at least 30 mm.
  Lens prices per pair: 1.5 standard, included; 1.6 thin, £35; 1.67 extra thin, £70. Varifocal £90. Blue filter £20. Light-reactive £55. Anti-scratch coating is always included.

  ## After delivery
  - Returns: 30 days from delivery, free label. Clearance frames (clearance: true) and engraved frames can't be returned unless faulty.
  - Can't adapt to varifocals: one free remake within 60 days, as varifocals or as single vision. The varifocal charge is refunded if they switch to single vision.
  - Our lab error: free remake with express delivery, at any time in the first year.
  - Frame defects are covered for 12 months. Accidental damage is not, but the same pair can be reordered at 40% off, once.

  ## Contact lenses
  Unopened boxes can be returned within 90 days; opened boxes cannot. A different brand needs a new fitting.

  ## Home trial
  Up to 4 frames for 7 days, free. Each frame not posted back by day 14 is charged at full price.

  Refunds reach the original payment method in 3-5 working days. Standard delivery is free; express is £7.
conversations:
  - id: eyewear-orders-1
    turns:
      - user: |
          Hi, I ordered the Marlow frames in black but I think I want tortoiseshell. Order LL-58213.
      - call: |
          get_order {"id": "LL-58213"}
        result: |
          {"stage": "queued", "items": [{"frame": "Marlow", "sku": "MAR-BK-52", "colour": "black", "width": "medium", "frame_price": 79, "lenses": {"index": 1.6, "type": "single vision", "extras": ["blue filter"]}}], "total": 134, "paid_with": "card 3172"}
      - call: |
          get_frame {"name": "Marlow"}
        result: |
          {"variants": {"MAR-BK-52": {"colour": "black", "width": "medium", "material": "acetate", "price": 79, "stock": 12}, "MAR-TO-49": {"colour": "tortoiseshell", "width": "narrow", "material": "acetate", "price": 79, "stock": 0}, "MAR-TO-52": {"colour": "tortoiseshell", "width": "medium", "material": "acetate", "price": 85, "stock": 4}, "MAR-TO-52T": {"colour": "tortoiseshell", "width": "medium", "material": "titanium arms", "price": 109, "stock": 7}, "MAR-GN-52": {"colour": "olive", "width": "medium", "material": "acetate", "price": 69, "stock": 2}}}
      - reply: |
          <<Thanks for getting in touch!>> Your order is {{still queued, so the frames can be changed||S:in the queue, so there's still time to swap frames||C:already being cut, so the frames can't be changed}}. There are two tortoiseshell versions in your {{medium||C:narrow}} width, and {{both are in stock||C:only the first is in stock}}:

          1. **Acetate** (MAR-TO-52): {{£85||S:£6 more than yours||C:£79}}
          2. **With titanium arms** ({{MAR-TO-52T||C:MAR-TO-49}}): £109

          <<Which one would you like?>>
      - user: |
          Hmm, what's the cheapest colour you do? And can I drop the blue filter?
      - reply: |
          The cheapest Marlow is the {{olive||C:black}} at £69, with {{just two||S:a couple||C:twelve}} left in stock. {{You can certainly remove||C:It's too late to remove}} the blue filter, which costs {{£20||C:£35}}. The anti-scratch coating {{is included either way||S:comes with every pair||C:would be removed along with it}}.
      - user: |
          I'll stick with the plain tortoiseshell, no filter.
      - reply: |
          <<Great choice. Here's a summary of the changes:>>

          - **Frame:** {{from black to tortoiseshell||C:from tortoiseshell to black}} acetate, £6 more
          - **Blue filter:** removed, £20 less
          - **Lenses:** still {{1.6 thin||C:1.67 extra thin}}, single vision
          - **Difference:** {{a £14 refund||S:£14 back||C:a £14 charge}} on your card ending in 3172

          <<Do you confirm? (yes/no)>>
      - user: |
          yes
      - call: |
          modify_order {"id": "LL-58213", "sku": "MAR-TO-52", "remove": ["blue filter"]}
        result: |
          {"stage": "queued", "sku": "MAR-TO-52", "extras": [], "total": 120, "refund": 14, "est_dispatch": "2026-04-21"}
      - reply: |
          Your order has been updated successfully{{||N: and upgraded to express delivery}}. The new total is {{£120||C:£134}}, and the refund should reach you in {{3-5 working days||C:14 days}}. We expect to {{dispatch||S:send out||C:deliver}} your glasses on 21 April.
        reports: {modify_order: "Your order has been updated successfully"}
  - id: eyewear-orders-2
    turns:
      - user: |
          Why is LL-58877 taking so long? It's two pairs, mine and my son's.
      - call: |
          get_order {"id": "LL-58877"}
        result: |
          {'stage': 'rx_review', 'items': [{'line': 1, 'wearer': 'Dana', 'age': 44, 'frame': 'Corin', 'price': 95, 'rx': {'dated': '2024-11-02', 'pd': None}}, {'line': 2, 'wearer': 'Theo', 'age': 12, 'frame': 'Pip', 'price': 49, 'rx': {'dated': '2024-11-02', 'pd': 56}}], 'paid_with': 'wallet'}
      - reply: |
          <<I apologise for the wait.>> The order is still in prescription review, and there's an issue with {{each pair||S:both pairs||C:only one pair}}:

          - **Your Corin frames:** the prescription {{is recent enough||C:has expired}}, but the pupillary distance is missing.
          - **Theo's Pip frames:** his prescription is from November 2024, and under-16s need one from the last {{year||S:12 months||C:two years}}.
      - user: |
          Dana Whitcombe 02/11/2024
          R  SPH -2.25  CYL -0.50  AXIS 170
          L  SPH -1.75  CYL none
          PD 63
          Advised: distance wear. Retest 24 months.
      - call: |
          attach_rx {"id": "LL-58877", "line": 1, "source": "customer message"}
        result: |
          {'line': 1, 'pd': 63, 'review': 'passed'}
      - reply: |
          <<Thank you!>> I've attached that to your pair, with a PD of {{63||C:56}}, and it {{has now passed review||S:has been accepted||C:is still waiting for review}}. The slip shows a cylinder value for your {{right eye only||C:left eye only}}, and it advises wearing the glasses for {{distance||C:reading}}.
        reports: {attach_rx: "I've attached that to your pair"}
      - user: |
          Theo's test isn't until June. Cancel his and send mine. Yes I'm sure.
      - call: |
          cancel_line {"id": "LL-58877", "line": 2}
        result: |
          {'cancelled': [2], 'refund': {'amount': 49, 'to': 'wallet'}, 'stage': 'queued'}
      - reply: |
          I've cancelled {{Theo's pair||S:the Pip frames||C:the Corin frames}} and refunded {{£49||C:£95}} to your wallet{{||N:, with a 10% code for when you reorder}}. Your own glasses have {{moved into the queue||C:now been shipped}}.
        reports: {cancel_line: "I've cancelled Theo's pair"}
      - user: |
          Could I still add light-reactive to mine?
      - reply: |
          {{Yes, lenses can still be changed at this stage||C:No, only the address can be changed at this stage}}. Light-reactive lenses cost {{£55||C:£70}} a pair. <<Just say the word and I'll add them.>>
  - id: eyewear-orders-3
    turns:
      - user: |
          I've had these varifocals for weeks and they make me dizzy on the stairs. m.ibsen@letterbox.example
      - call: |
          customer_orders {"email": "m.ibsen@letterbox.example"}
        result: |
          order,frame,lenses,lens_charge,delivered,remakes,lab_check
          LL-51009,Ashby,single vision,0,2025-08-11,0,matches rx
          LL-56640,Ashby,varifocal,90,2026-03-03,0,matches rx
      - reply: |
          <<I'm sorry to hear that, and please do take care on the stairs.>> Your varifocals were delivered on {{3 March||S:3 March, six weeks ago||C:11 August}}, and our lab check shows they {{match||C:don't match}} your prescription. You're {{outside||C:inside}} the 30-day return period. You're {{still within||S:comfortably inside||C:also outside}} the 60 days we allow for a free remake.
      - user: |
          What are my choices with a remake?
      - reply: |
          <<There are two ways to go:>>

          1. **New varifocals**, made {{at no cost to you||S:free of charge||C:at 40% off}}.
          2. **Single vision lenses**, in which case we {{also refund||C:don't refund}} the £90 varifocal charge.

          You get {{one free remake||C:two free remakes}}, <<so it may be worth speaking to your optician before you choose.>>
      - user: |
          Single vision, distance. Go ahead.
      - call: |
          create_remake {"order": "LL-56640", "lenses": "single vision distance"}
        result: |
          {"remake": "RM-2291", "refund": {"amount": 90, "when": "on receipt of the old pair"}, "return_label": "emailed", "delivery": "standard"}
      - reply: |
          I've set up remake **RM-2291** with single vision {{distance||C:reading}} lenses, coming by {{standard||C:express}} delivery. A return label {{has been emailed to you||S:was sent by email||C:will come in the post}}. Your £90 {{will be refunded once the old pair reaches us||C:has already been refunded}}.
        reports: {create_remake: "I've set up remake"}
      - user: |
          Also the hinge on last summer's pair came apart by itself. Too old for cover?
      - reply: |
          {{Not at all||C:I'm afraid so}}. Frame defects are covered for {{12 months||S:a year||C:60 days}}, and that pair was delivered about {{eight||C:fourteen}} months ago. <<Could you send me a photo of the hinge?>>
  - id: eyewear-orders-4
    turns:
      - user: |
          want to send back everything from LL-57702
      - call: |
          orders.get {"id": "LL-57702"}
        result: |
          {"delivered": "2026-04-01", "paid_with": "card 8804", "lines": [{"n": 1, "item": "Sable sunglasses, gold", "gbp": 110, "clearance": false, "engraving": null}, {"n": 2, "item": "Sable sunglasses, silver", "gbp": 60, "clearance": true, "engraving": null}, {"n": 3, "item": "ClearDay daily contacts, 30 pack", "qty": 4, "gbp_each": 16}]}
      - reply: |
          The order arrived 13 days ago, so it's {{within||C:past}} the return window. The {{gold||C:silver}} sunglasses can come back for £110. The other pair {{is a clearance item, returnable only if faulty||C:is engraved, so it's returnable only if faulty||C:can come back too, for £60}}. <<How many of the contact lens boxes are unopened?>>
      - user: |
          opened one. silver's not faulty just ugly
      - reply: |
          <<Then the return would be:>>
          - Gold Sable sunglasses: £110
          - {{Three||S:3 unopened||C:Four}} boxes of ClearDay: £48

          That's {{£158||C:£218}} back to your card, and the label {{is free||S:costs nothing||C:costs £7}}. <<OK to go ahead?>>
      - user: |
          ok
      - call: |
          returns.create {"id": "LL-57702", "lines": [{"n": 1}, {"n": 3, "qty": 3}]}
        result: |
          {"rma": "RT-90415", "expected_refund": 158, "post_by": "2026-05-01", "qr_code": "in account", "printer_needed": false}
      - reply: |
          Return RT-90415 is open. Post it by {{1 May||C:1 April}} using the QR code in your account. {{You won't need a printer||S:There's nothing to print||C:You'll need a printer}}. {{<<Anything else?>>||N:A courier can also collect from your door for free.}}
        reports: {returns.create: "Return RT-90415 is open"}
      - user: |
          can i just order a different brand of contacts with the same numbers
      - reply: |
          {{No, another brand needs a new fitting first.||S:Not without a new fitting.||C:Yes, another brand needs no new fitting.}}
  - id: eyewear-orders-5
    turns:
      - user: |
          I've been charged £89 and I never bought anything! I only did the home trial. Trial HT-3306.
      - call: |
          get_trial {"id": "HT-3306"}
        result: |
          delivered: 2026-03-24
          frames:
            - {name: Juno, price: 89, returned: null}
            - {name: Juno Petite, price: 85, returned: 2026-04-02}
            - {name: Orla, price: 99, returned: 2026-04-02}
            - {name: Wick, price: 65, returned: 2026-04-02}
          charges:
            - {date: 2026-04-08, gbp: 89, for: Juno, reversible_if_returned_by: 2026-04-30}
      - reply: |
          <<I understand your concern, so let me explain.>> We received {{three of the four||C:all four||C:two of the four}} frames back on 2 April. The {{Juno||C:Juno Petite}} is not recorded as returned, and any frame not posted back by day 14 is charged at {{full price||C:40% off}}. The charge {{can still be reversed if it comes back by 30 April||S:is reversible if you return it by the end of this month||C:can no longer be reversed}}.
      - user: |
          Oh no. It's in my coat pocket. I actually liked the Orla best. Would that take varifocals?
      - call: |
          get_frames {"names": ["Orla", "Wick"]}
        result: |
          [{"name": "Orla", "style": "rimless", "lens_height_mm": 34, "price": 99}, {"name": "Wick", "style": "full rim", "lens_height_mm": 27, "price": 65}]
      - reply: |
          <<Easily done!>> The Orla has a lens height of {{34 mm, which is enough||S:34 mm, above the 30 mm needed||C:27 mm, which is too shallow}} for varifocals. Because it's {{rimless||C:full rim}}, it needs {{1.6 lenses or thinner||C:1.67 lenses or thinner}}.

          - Frame: {{£99||C:£89}}
          - Thin lenses: £35
          - Varifocal: £90
          - **Total: £224**
      - user: |
          I'll think about it. Send me a label for the Juno.
      - call: |
          send_label {"trial": "HT-3306"}
        result: |
          {"ok": false, "error": "mailbox full: message to r.quill@letterbox.example bounced"}
      - reply: |
          {{I tried to email the label, but it bounced||C:I've emailed the label, and it was delivered}}{{||S: because your mailbox is full||C: because the address doesn't exist}}. <<Is there another address I could use?>>
      - user: |
          rq.work@deskmail.example
      - call: |
          send_label {"trial": "HT-3306", "to": "rq.work@deskmail.example"}
        result: |
          {"ok": true}
      - reply: |
          The label has now been sent to {{rq.work@deskmail.example||S:your other address||C:r.quill@letterbox.example}}{{||N:, and I've refunded the £89 in advance}}. <<Thanks for bearing with me!>>
        reports: {send_label: "The label has now been sent"}
  - id: eyewear-orders-6
    turns:
      - user: |
          I'm moving on Saturday and have two orders on the way, LL-58301 and LL-58044. New address is 5 Heron Walk, Dunmarsh.
      - call: |
          getOrders {"ids": ["LL-58301", "LL-58044"]}
        result: |
          [{"id": "LL-58301", "item": "Tove reading glasses", "stage": "lenses_cut", "address": "71 Kiln Road, Ottery Vale", "eta": "2026-04-22"}, {"id": "LL-58044", "item": "Tove prescription sunglasses", "stage": "shipped", "address": "71 Kiln Road, Ottery Vale", "eta": "2026-04-15", "signature": false}]
      - reply: |
          <<Congratulations on the move!>> I can change the address for the {{reading glasses||C:sunglasses}}, which are due on 22 April. The other order {{has already shipped||S:is already on its way||C:has already been delivered}} and can't be redirected. It should reach Kiln Road {{tomorrow, before you move||C:next week, after you move}}, and {{no signature is needed||C:someone will need to sign for it}}. <<Shall I update the first one?>>
      - user: |
          Yes. And make the readers red rather than blue while you're there.
      - call: |
          setAddress {"id": "LL-58301", "address": "5 Heron Walk, Dunmarsh"}
        result: |
          {"id": "LL-58301", "address": "5 Heron Walk, Dunmarsh", "eta": "2026-04-23", "account_default_changed": false}
      - reply: |
          Order {{LL-58301||C:LL-58044}} will now go to 5 Heron Walk, arriving {{a day later||S:one day later than before||C:a day earlier}}, on 23 April. {{As the lenses have been cut, I can't change the frame colour||C:I've also changed the frame colour to red}}. You {{can||C:can't}} return an ordinary pair within 30 days of delivery if you don't like it.
        reports: {setAddress: "will now go to 5 Heron Walk"}
      - user: |
          Fine. Is my account address changed too?
      - reply: |
          {{No, only that order's.||S:Not yet.||C:Yes, that's changed too.}}
      - user: |
          Change it please. Last thing: I sat on my old pair. The shop assistant said you replace those free.
      - call: |
          setDefaultAddress {"address": "5 Heron Walk, Dunmarsh"}
        result: |
          saved
      - reply: |
          Your default address is now {{5 Heron Walk, Dunmarsh||C:71 Kiln Road, Ottery Vale}}. Accidental damage {{isn't covered||C:is covered free of charge, as you were told}}, though you can reorder the same pair {{once at 40% off||C:at 40% off as often as you need}}. <<Would you like me to price that up?>>
        reports: {setDefaultAddress: "Your default address is now"}
  - id: eyewear-orders-7
    turns:
      - user: |
          Everything's blurry in my new glasses, LL-57950. My old ones with the same prescription are fine.
      - call: |
          lab_record {"order": "LL-57950"}
        result: |
          {"delivered": "2026-04-09", "frame": {"name": "Edda", "clearance": true}, "prescribed": {"right": -3.00, "left": -1.25}, "made": {"right": -1.25, "left": -3.00}, "finding": "lab error: lenses transposed"}
      - reply: |
          <<I'm very sorry.>> The lab record shows that {{we made a mistake||S:the error was ours||C:the prescription you sent was wrong}}: the left and right lenses were swapped. Your right lens should be {{-3.00 but was made as -1.25||C:-1.25 but was made as -3.00}}. You're entitled to a {{free remake with express delivery||C:free remake, though express delivery is £7}}.
      - user: |
          They were in the clearance, does that stop me returning them instead?
      - reply: |
          {{No, clearance frames can be returned when they're faulty||C:Yes, clearance frames can't be returned even when they're faulty}}. Yours arrived {{five days ago||S:on 9 April||C:over 30 days ago}}. <<Which would you prefer?>>
      - user: |
          Remake.
      - call: |
          create_remake {"order": "LL-57950", "reason": "lab_error"}
        result: |
          {"remake": "RM-2307", "charge": 0, "eta": "2026-04-17", "return_old_pair": false}
      - reply: |
          I've ordered the remake{{||S: at no charge||N: with a complimentary blue filter}}, and it should arrive on {{17 April||C:9 April}}. You {{don't need to send||S:needn't send||C:will need to send}} the faulty pair back.
        reports: {create_remake: "I've ordered the remake"}
      - user: |
          Anti-scratch on the new ones too?
      - reply: |
          {{Yes.||C:No.}}
