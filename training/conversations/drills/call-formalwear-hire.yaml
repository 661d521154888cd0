prompt: |
  Assistant for Tailcoat & Tulle, a formalwear hire shop with branches in Marlby and Eastwick Cross. Today: 3 June 2025.
  - Check stock by item, size and branch.
  - Once book_courier has succeeded, tell the customer "A courier has been arranged."
  - Damage disputes go to the manager. Use transfer_to_manager, then say "I'm putting you through to the manager now."
  - A deposit is returned with release_deposit.
conversations:
  - id: call-formalwear-hire-1
    turns:
      - user: |
          Do you have a navy suit in 42 at Marlby? I used to be a 40, and grey would do at a push.
      - call: |
          check_stock {"item": "suit", "colour": "navy", "size": 42, "branch": "Marlby"}
        result: |
          []
      - reply: |
          I checked for a {{navy suit in size 42||C:navy suit in size 40||C:grey suit in size 42}}. Unfortunately, {{Marlby has none||S:it's out of stock at Marlby||C:Marlby has only one||N:neither branch has one}}. <<Would you like me to try your second colour?>>
        reports: {check_stock: "I checked for"}
      - user: |
          Go ahead
      - call: |
          check_stock {"item": "suit", "colour": "grey", "size": 42, "branch": "Marlby"}
        result: |
          [{"sku": "G-17", "fit": "slim", "price": 75}, {"sku": "G-22", "fit": "classic", "price": 60}]
      - reply: |
          There are {{two grey suits||C:two navy suits||C:no grey suits}} in your size at Marlby. The cheaper one is the {{classic fit, G-22||C:slim fit, G-17||C:classic fit, G-17}}. {{Both cost||S:Each costs||C:Only one costs||C:Neither costs}} less than £80.
  - id: call-formalwear-hire-2
    turns:
      - user: |
          Reserve the ivory waistcoat and the top hat for the 21st.
      - call: |
          reserve {"items": ["ivory waistcoat", "top hat"], "date": "2025-06-21"}
        result: |
          {"success": false, "message": "top hat is on hire on 2025-06-21", "reserved": [], "deposit_taken": 0}
      - reply: |
          The reservation was declined because {{the top hat is out on hire||S:someone else has the top hat||C:the waistcoat is out on hire||C:the shop is closed}} on 21 June. {{Nothing has||C:The waistcoat has||C:The top hat has}} been set aside for you. {{No deposit was||C:Only half the deposit was||C:Your deposit was}} taken.
  - id: call-formalwear-hire-3
    turns:
      - user: |
          Can you read me the sizes for the Achterberg wedding party?
      - call: |
          get_party {"name": "Achterberg"}
        result: |
          name,role,jacket,fitted
          Pieter,groom,44,yes
          Lamar,best man,38,no
          Cosmo,usher,40,yes
          Ravi,usher,46,yes
      - reply: |
          <<Certainly:>>

          - Pieter, {{the groom, takes a 44||C:the groom, takes a 46||C:the best man, takes a 44}}.
          - Lamar has {{the smallest jacket, a 38||C:the largest jacket, a 38||C:the smallest jacket, a 40}}.
          - {{Cosmo and Ravi are both||C:Cosmo and Lamar are both||C:Cosmo, Ravi and Lamar are all}} ushers.

          {{Only Lamar still needs||S:Just the best man still needs||C:Only Ravi still needs||C:Nobody still needs}} a fitting.
  - id: call-formalwear-hire-4
    turns:
      - user: |
          You've billed me for a torn hem and I didn't tear it.
      - reply: |
          <<I'm sorry to hear that.>> Disputes about damage are {{dealt with by the manager||C:dealt with by me||C:dealt with by the courier}}. {{<<Would you like to be put through?>>||C:I'm putting you through to the manager now.||C:The charge is being removed from your bill.}}
      - user: |
          I would.
      - call: |
          transfer_to_manager {"summary": "Disputes torn hem charge"}
        result: |
          {"transferred": true}
      - reply: |
          {{I'm putting you through to the manager now||S:You are being transferred to the manager||C:I'm releasing your deposit now||C:The hem charge has been waived by the manager}}. <<Thank you for your patience.>>
        reports: {transfer_to_manager: "I'm putting you through to the manager now"}
  - id: call-formalwear-hire-5
    turns:
      - user: |
          Can the gown be picked up from my hotel on 9 June and taken to Eastwick Cross? I hired it at Marlby.
      - call: |
          book_courier {"pickup": "customer's hotel", "dropoff": "Eastwick Cross", "date": "2025-06-09"}
        result: |
          {"job": "CR-340", "window": "10:00-12:00"}
      - reply: |
          A courier has been arranged {{from your hotel to Eastwick Cross||C:from Eastwick Cross to your hotel||C:from your hotel to Marlby}}. The collection is on {{9 June between 10:00 and 12:00||S:the morning of 9 June||C:3 June between 10:00 and 12:00||C:9 June after 12:00}}. {{<<Is there anything else I can do?>>||C:Your deposit has also been released.||C:Your deposit is being returned to your card now.}}
        reports: {book_courier: "A courier has been arranged"}
  - id: call-formalwear-hire-6
    turns:
      - user: |
          What hires do I have open?
      - call: |
          list_hires {"customer": "C-918"}
        result: |
          [{'hire': 'H-204', 'item': 'dinner jacket', 'ordered': '2025-05-12', 'event': '2025-06-14', 'branch': 'Marlby', 'paid': True},
           {'hire': 'H-231', 'item': 'kilt', 'ordered': '2025-05-28', 'event': '2025-07-05', 'branch': 'Marlby', 'paid': False}]
      - reply: |
          The dinner jacket is for an event on {{14 June||C:12 May||C:5 July}}. The kilt is {{hire H-231, ordered on 28 May||S:hire H-231, for 5 July||C:hire H-204, ordered on 28 May||C:hire H-231, for an event on 28 May}}. {{Both are||C:Only the kilt is||C:Neither is}} with our Marlby branch. So far you've paid for {{the dinner jacket only||C:the kilt only||C:both of them}}.
  - id: call-formalwear-hire-7
    turns:
      - user: |
          I returned everything. Please send my deposit back, to the Visa if possible.
      - call: |
          get_cards {}
        result: |
          visa ending 5093; mastercard ending 2671 (used for deposit)
      - call: |
          release_deposit {"card": "5093"}
        result: |
          Error: deposit can only go back to the card it was paid with
      - reply: |
          I wasn't able to send it to your {{Visa ending in 5093||C:Visa ending in 2671||C:Mastercard ending in 2671}}. The reason is that {{it has to return to the original card||C:that card has expired||C:the items haven't been returned}}. You paid the deposit with the {{Mastercard ending in 2671||C:Mastercard ending in 5093||C:Visa ending in 5093}}.
      - user: |
          Fine, use that.
      - call: |
          release_deposit {"card": "2671"}
        result: |
          {"amount": 80, "state": "processing"}
      - reply: |
          Your £80 deposit is being returned to {{your Mastercard||S:the card ending in 2671||C:your Visa||C:the card ending in 5093}}.
        reports: {release_deposit: "Your £80 deposit is being returned"}
  - id: call-formalwear-hire-8
    turns:
      - user: |
          Could I come in for a fitting at 11 on Friday? Either branch.
      - call: |
          fitting_diary {"branch": "Eastwick Cross", "date": "2025-06-06"}
        result: |
          {"10:00": "taken", "11:00": "taken", "14:00": "free", "16:00": "free"}
      - reply: |
          I've opened Friday's diary for {{Eastwick Cross||C:Marlby||C:both branches}}. The 11:00 fitting is {{already taken||C:still free||C:being held for you}}. {{Both afternoon slots are||S:14:00 and 16:00 are||C:Both morning slots are||C:None of the slots is}} open. The earliest you could have there that day is {{14:00||C:10:00||C:16:00}}.
        reports: {fitting_diary: "I've opened Friday's diary"}
  - id: call-formalwear-hire-9
    turns:
      - user: |
          On H-377, change the shoes from a 9 to a 10, and I'll need a courier at some point.
      - call: |
          change_size {"hire": "H-377", "item": "shoes", "old": 9, "new": 10}
        result: |
          updated
      - reply: |
          The shoes on H-377 have been changed {{from size 9 to size 10||S:to a size 10||C:from size 10 to size 9||C:to a size 9}}. {{No courier has been booked yet||C:A courier has been arranged||C:I'm pleased that both things are now done}}. <<Which day would suit you?>>
        reports: {change_size: "have been changed"}
  - id: call-formalwear-hire-10
    turns:
      - user: |
          My brother Anselm Roke or his partner Dita Hale should have an order with you. Can you look?
      - call: |
          find_orders {"surname": "Roke"}
        result: |
          [{"order": "H-412", "customer": "Anselm Roke", "wearers": ["Anselm Roke", "Bruno Roke"], "status": "ready"}]
      - reply: |
          I ran a search {{under the surname Roke||C:under the surname Hale||C:under both surnames}}. It brought up {{one order, H-412||S:only H-412||C:no orders||C:two orders, including H-412}}. The wearers listed are {{Anselm and Bruno||C:Anselm and Dita||C:Bruno and Dita}}. The order is in {{Anselm's||C:Bruno's||C:Dita's}} name.
        reports: {find_orders: "I ran a search"}
  - id: call-formalwear-hire-11
    turns:
      - user: |
          Long gowns in size 12, any branch?
      - call: |
          check_stock {"item": "long gown", "size": 12, "branch": "all"}
        result: |
          Emerald | Marlby | £95 | sleeves: no
          Plum | Eastwick Cross | £120 | sleeves: no
          Silver | Eastwick Cross | £85 | sleeves: no
      - reply: |
          I searched {{both branches||S:Marlby and Eastwick Cross||C:Marlby only||C:Eastwick Cross only}} for size 12. The most expensive gown is the {{plum one at £120||C:emerald one at £95||C:silver one at £120}}. Marlby has {{only the emerald||C:only the silver||C:two of the three}}. {{None of them has||C:All of them have||C:Only the plum has}} sleeves.
        reports: {check_stock: "I searched"}
