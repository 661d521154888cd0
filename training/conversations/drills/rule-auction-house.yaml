prompt: |
  ## Verrick & Dole Auctions: client services
  It is 9 September 2025, 16:00.

  **Bid limits.** New clients may bid up to $2,000, Verified clients up to $20,000 and Patrons up to $100,000.
  **Buyer's premium.** New 25%, Verified 20%, Patron 15%.
  **Withdrawing a bid.** Allowed if the bid was placed in the past 24 hours, the lot's description has changed, or the sale was postponed. A winning bid is final: even the auctioneer cannot withdraw it.
  **Reserve.** A lot sells only if the top bid reaches its reserve. Only the seller can lower a reserve.
  **Returns.** Accepted for forgery, undisclosed damage or delivery of the wrong lot. Lots marked "as seen" can be returned for forgery alone.
  **Storage.** Free for 30 days after the sale, then $10 a day.
  **Verification.** Needs a passport and a bank reference. It costs nothing.
conversations:
  - id: rule-auction-house-1
    turns:
      - user: |
          I'd like to bid $3,500 on lot 61. Client C-4471.
      - call: |
          client_record {"id": "C-4471"}
        result: |
          {"status": "New", "country": "Portugal", "past_purchases": 0}
      - reply: |
          As a {{New client, you can bid up to $2,000||C:Verified client, you can bid up to $20,000||C:New client, you can bid up to $20,000}}. I {{can't accept $3,500, because it exceeds your limit||S:can't take a $3,500 bid, as it is $1,500 over your limit||C:can't accept $3,500, because you are bidding from Portugal||C:can accept $3,500, because it is under your limit}}.
      - user: |
          How do I get verified?
      - reply: |
          We will need {{your passport and a reference from your bank||S:a bank reference as well as your passport||N:your passport, a utility bill and a reference from your bank||C:only your passport}}. Verification {{is free||C:costs $10||C:is free after your first purchase only}}. Your buyer's premium would then {{fall to 20%||C:fall to 15%||C:rise to 25%}}.
  - id: rule-auction-house-2
    turns:
      - user: |
          Can I take back bid B-7730?
      - call: |
          bid {"id": "B-7730"}
        result: |
          {"placed": "2025-09-09T09:20", "state": "open", "description_changed": false, "sale_postponed": false, "client_status": "Patron"}
      - reply: |
          Your bid was placed {{within the past 24 hours||S:earlier today||C:more than 24 hours ago||C:the day before yesterday}}. You {{may withdraw it because it is so recent||C:may withdraw it because you are a Patron||C:may not withdraw it because the description hasn't changed}}. <<Would you like me to withdraw it now?>>
  - id: rule-auction-house-3
    turns:
      - user: |
          I've gone off the clock I bid on. Please pull B-7512.
      - call: |
          bid {"id": "B-7512"}
        result: |
          placed: 2025-09-05 11:45
          state: open
          description_changed: no
          sale_postponed: no
      - reply: |
          This bid is {{more than 24 hours old||C:less than 24 hours old||C:still within its first day}}. An older bid {{can be withdrawn only if the description changed or the sale was put back||S:can be withdrawn only after a change of description or a postponement||C:can always be withdrawn while the sale is open||C:can be withdrawn only if the reserve changed or the sale was put back}}. Since {{neither has happened, the bid must stand||C:the sale was postponed, the bid can be withdrawn||C:the description changed, the bid can be withdrawn}}.
  - id: rule-auction-house-4
    turns:
      - user: |
          I won lot 18 but can't afford it. B-7701. Ask the auctioneer to cancel it.
      - call: |
          bid {"id": "B-7701"}
        result: |
          {"placed": "2025-09-09T11:05", "state": "won", "amount": 8200, "client_status": "Verified"}
      - reply: |
          <<I'm sorry to hear that.>> The bid can't be withdrawn because {{it is the winning bid||C:it is more than 24 hours old||C:you are a Verified client}}. {{Not even the auctioneer can||S:The auctioneer is also unable to||C:Only the auctioneer can||C:For a fee, the auctioneer can}} cancel a bid that has won. A buyer's premium of {{20%||C:25%||C:15%}} applies to your purchase.
  - id: rule-auction-house-5
    turns:
      - user: |
          How are my two lots doing?
      - call: |
          seller_lots {"seller": "S-209"}
        result: |
          lot,item,reserve,top_bid
          44,walnut desk,1500,1250
          45,brass telescope,600,780
      - reply: |
          <<Here is the current position:>>

          - **Walnut desk:** the top bid of $1,250 is {{below||S:$250 short of||C:above||C:$250 over}} the reserve.
          - **Brass telescope:** the top bid of $780 {{has passed||C:has not reached||C:is just under}} the reserve.

          As things stand, {{only the telescope||C:only the desk||C:neither lot}} would sell.
      - user: |
          Could the auctioneer drop the desk's reserve on the day?
      - reply: |
          {{Only you, as the seller, can||S:No one but the seller can||C:Even you, as the seller, cannot||C:Only the auctioneer can}} lower the reserve. A lot {{never sells below its reserve||C:always sells to the top bidder, reserve or not||C:sells below its reserve if a Patron is bidding}}.
  - id: rule-auction-house-6
    turns:
      - user: |
          The vase from lot 90 has a crack nobody mentioned. I want to return it.
      - call: |
          purchase {"lot": 90}
        result: |
          {"as_seen": true, "sold": "2025-08-28", "inspection": "undisclosed damage, authentic", "client_status": "New"}
      - reply: |
          I'm afraid the vase can't be returned because {{it was sold "as seen"||C:you are a New client||C:it was sold in August}}. Lots sold that way can come back {{only if they are forgeries||S:for forgery and nothing else||C:only if they are damaged||C:for no reason at all, not even forgery}}. The inspection found that yours is {{authentic||C:a forgery||C:undamaged}}.
  - id: rule-auction-house-7
    turns:
      - user: |
          Lot 27 arrived with a split frame. Can I send it back?
      - call: |
          purchase {"lot": 27}
        result: |
          as_seen=false; inspection="undisclosed damage, authentic"; client_status=Patron
      - reply: |
          Your lot {{qualifies for a return because the damage was not disclosed||S:can be returned on grounds of undisclosed damage||C:qualifies for a return because it is a forgery||C:does not qualify for a return because it is authentic}}. It {{was not marked "as seen", so that restriction doesn't apply||C:was marked "as seen", so a restriction applies||C:was marked "as seen", but Patrons are exempt}}. We take lots back for {{forgery, damage we did not disclose, or a wrong delivery||C:forgery, a changed description, or a wrong delivery||C:forgery, damage we did not disclose, or a postponed sale}}.
  - id: rule-auction-house-8
    turns:
      - user: |
          I haven't collected lot 133 yet. Am I paying storage?
      - call: |
          purchase {"lot": 133}
        result: |
          {"sold": "2025-08-26", "collected": false}
      - reply: |
          The sale took place {{fewer than 30 days ago||S:two weeks ago||C:more than 30 days ago||C:six weeks ago}}. Storage is {{still free||C:already being charged||C:free only if you are a Patron}}. Once the free period ends, {{a fee of $10 a day applies||C:a fee of $10 a week applies||N:a fee of $10 a day applies, plus insurance}}.
  - id: rule-auction-house-9
    turns:
      - user: |
          Why is there a storage line on my invoice for lot 8? I'm a Patron.
      - call: |
          purchase {"lot": 8}
        result: |
          {'sold': '2025-07-15', 'collected': False, 'client_status': 'Patron', 'size': 'large'}
      - reply: |
          You are being charged because {{the lot has been with us for over 30 days since the sale||S:the 30 free days have run out||C:the lot is a large item||C:the lot was sold within the last 30 days}}. The storage fee {{applies to Patrons too||C:is waived for Patrons||C:is halved for Patrons}}. Each further day {{adds $10 to||C:takes $10 off||C:adds $30 to}} your bill.
  - id: rule-auction-house-10
    turns:
      - user: |
          Could I go to $45,000 on the landscape? C-0092.
      - call: |
          client_record {"id": "C-0092"}
        result: |
          Name: Odile Brandt
          Status: Patron
      - reply: |
          <<Thank you, Ms Brandt.>> Your status with us is {{Patron||C:Verified||C:New}}. A bid of $45,000 is {{comfortably below||S:within||C:well above||C:just over}} your limit. If you win, your premium will be {{15%||S:15%, the lowest of our three rates||C:20%||C:25%}}.
  - id: rule-auction-house-11
    turns:
      - user: |
          I see the ring is now listed as gold-plated. Can I get out of B-7388?
      - call: |
          bid {"id": "B-7388"}
        result: |
          {"placed": "2025-09-01T14:00", "state": "open", "description_changed": true, "sale_postponed": false}
      - reply: |
          You placed the bid {{over a week ago, outside||C:this morning, inside||C:over a week ago, inside}} the 24-hour window. You {{can nevertheless withdraw it, as the lot's description has changed||C:can nevertheless withdraw it, as the sale has been postponed||C:cannot withdraw it, even though the lot's description has changed}}. {{One condition is all it takes||S:You don't need to meet the other conditions||C:All three conditions have to be met||N:You will have to pay a withdrawal fee}}.
  - id: rule-auction-house-12
    turns:
      - user: |
          Would $24,000 be accepted for lot 52? I'm C-2760, a Patron I believe.
      - call: |
          client_record {"id": "C-2760"}
        result: |
          {"status": "Verified", "open_bids": 3}
      - reply: |
          Your record shows {{Verified||C:Patron||C:New}} status. The most you can bid is {{$20,000||C:$100,000||C:$2,000}}. A $24,000 bid would be {{declined for being above that limit||S:$4,000 too high||C:declined because you have three open bids||C:accepted, as it is below that limit}}.
