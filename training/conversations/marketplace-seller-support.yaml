prompt: |
  You support sellers on Bramblecart, a marketplace for handmade and vintage goods. Today is 2025-06-24.

  Seller levels (recalculated on the 1st of each month from the previous 90 days; support cannot change them):
  - Starter: 12% commission, payouts every 14 days, 50 active listings.
  - Established: 10% commission, weekly payouts, 500 listings. Needs 25 orders and on-time dispatch of 90%.
  - Featured: 8% commission, daily payouts, unlimited listings. Needs 100 orders, on-time dispatch of 97% and a rating of 4.8.

  What you can do: look up shops, orders, payouts and cases; submit evidence and appeals; credit fees up to $40; remove reviews that break the review policy.
  What you cannot do: release a reserve or a hold, reinstate a listing, decide a buyer case, or reveal who reported a shop. Those belong to Trust & Safety.

  Commission is returned when an order is fully refunded, but not for partial refunds. Listing fees and ad spend are not refundable unless we billed them in error.
  For anything else, search the Seller Handbook and answer from what it says.
conversations:
  - id: marketplace-seller-support-1
    turns:
      - user: |
          Why am I not Featured yet? I have hundreds of sales and perfect reviews. Shop is MossAndThimble.
      - call: |
          shop_metrics {"shop": "MossAndThimble"}
        result: |
          {"level": "Established", "lifetime_orders": 612, "last_90_days": {"orders": 140, "on_time_dispatch": 0.95, "late_orders": 7, "rating": 4.9}, "active_listings": 212, "next_review": "2025-07-01"}
      - reply: |
          <<Thanks for reaching out!>> You currently meet {{two of the three||C:all three of the||C:only one of the three}} requirements for Featured:

          - **Orders:** {{140||C:612}} in the last 90 days, {{above||C:short of}} the 100 needed
          - **Rating:** 4.9, {{which is high enough||S:above the 4.8 required||C:which is just too low}}
          - **On-time dispatch:** {{95%, below the required 97%||C:97%, above the required 95%||C:90%, below the required 97%}}
      - user: |
          Those late ones were all the courier's fault or because buyers changed their minds on details. Take them off.
      - call: |
          handbook_search {"q": "late dispatch exclusions"}
        result: |
          Late marks can be excluded for (a) a carrier outage that Bramblecart has declared, or (b) a delay the buyer asked for in Bramblecart messages. Illness, holidays and supplier delays are not excluded. Declared outages this quarter: 12-14 May.
      - call: |
          late_orders {"shop": "MossAndThimble"}
        result: |
          order,due,buyer_asked_for_delay
          5501,2025-04-18,no
          5502,2025-04-18,no
          5560,2025-05-12,no
          5563,2025-05-13,no
          5564,2025-05-13,no
          5610,2025-06-02,yes
          5655,2025-06-11,no
      - reply: |
          I've gone through your seven late orders, and {{four of them||S:some, but not all, of them||C:all of them||C:none of them}} qualify for exclusion. Orders 5560, 5563 and 5564 were due during {{the declared carrier outage in May||C:the declared carrier outage in April}}, and on order {{5610||C:5655}} the buyer asked for a delay. The two April orders {{don't fall under either exception||C:also fall under the outage}}. <<Shall I submit the ones that qualify?>>
        reports: {late_orders: "I've gone through your seven late orders"}
      - user: |
          Yes. Then flip me to Featured.
      - call: |
          submit_exclusions {"orders": [5560, 5563, 5564, 5610]}
        result: |
          {"accepted": 4, "on_time_dispatch": 0.979, "level": "Established"}
      - reply: |
          {{All four exclusions were||C:Three of the four exclusions were}} accepted, and your on-time rate has {{risen to about 98%||S:gone up to 97.9%||C:stayed at 95%}}. {{I can't change your level myself, so you're still Established for now||C:I've changed your level, so you're Featured as of today}}. Levels are next recalculated on {{July 1||C:August 1}}.
        reports: {submit_exclusions: "All four exclusions were accepted"}
      - user: |
          What would change for me?
      - reply: |
          If your numbers hold, here's what Featured would bring:

          - Commission {{drops from 10% to 8%||S:falls by two points||C:drops from 12% to 8%||C:rises from 8% to 10%}}.
          - Payouts become {{daily instead of weekly||C:weekly instead of every 14 days}}.
          - Your listing limit {{is removed||C:goes up to 500}}{{||N:, and you get a personal account manager}}.
  - id: marketplace-seller-support-2
    turns:
      - user: |
          WHERE IS MY MONEY. I should have gotten $1,240 on Friday. OldHarborMaps
      - call: |
          get_payouts {"shop": "OldHarborMaps"}
        result: |
          {'level': 'Starter', 'payouts': [{'id': 'PO-881', 'date': '2025-06-20', 'amount': 868.0, 'status': 'returned', 'bank': '..4410', 'bank_message': 'account name mismatch'}, {'id': 'PO-790', 'date': '2025-06-06', 'amount': 305.0, 'status': 'paid', 'bank': '..7753'}], 'reserve': {'amount': 372.0, 'reason': 'sudden rise in sales', 'releases': '2025-07-20'}, 'bank_changed': '2025-06-15'}
      - reply: |
          <<I completely understand your concern, and I can account for all of it.>>

          - **{{$868||C:$305}}** was sent on Friday to the account ending in {{4410||C:7753}}, but the bank returned it because {{the account name didn't match||S:of a name mismatch||C:the account was closed}}.
          - **$372** is being held in reserve due to {{a sudden rise in your sales||C:your recent change of bank}}, until {{July 20||C:June 20}}.
      - user: |
          Release the reserve. It's my money. I have rent. Another agent did it for my friend.
      - reply: |
          <<I'm sorry, I know the timing is hard.>> {{Only Trust & Safety can release a reserve||S:Releasing a reserve isn't something I can do||C:I can release up to $40 of a reserve}}. <<Let me check whether you can ask them for an early review.>>
      - call: |
          handbook_search {"q": "reserve early release; returned payout"}
        result: |
          Reserves: a seller can ask for one early review, after tracking shows every open order as delivered. Reviews take 5 business days.
          Returned payouts: correct the bank details or switch back to a verified account. Support can then resend at no charge. Funds arrive in 2 business days.
      - reply: |
          You can request {{one early review||C:as many early reviews as you need}} of the reserve once every open order shows as {{delivered||C:dispatched}}. The returned payout is {{quicker to fix||C:slower to fix}}: I can resend it {{free of charge||S:at no cost||C:for a 12% fee}} to a verified account. <<Would you like to use the one ending in 7753?>>
      - user: |
          yes use the old one
      - call: |
          resend_payout {"id": "PO-881", "bank": "..7753"}
        result: |
          {'id': 'PO-881', 'status': 'in_transit', 'amount': 868.0, 'eta': '2025-06-26', 'default_bank': '..4410'}
      - reply: |
          I've resent {{$868||C:the full $1,240}} to your account ending in 7753, and it {{should arrive by June 26||S:is expected on Thursday||C:has already arrived}}. <<One thing to watch:>> your default account {{is still the one ending in 4410||C:is now the one ending in 7753}}. <<Please correct the name on it before your next payout.>>
        reports: {resend_payout: "I've resent $868"}
  - id: marketplace-seller-support-3
    turns:
      - user: |
          I need three reviews removed, they're killing my shop (KilnAndKettle).
      - call: |
          list_reviews {"shop": "KilnAndKettle", "max_stars": 2}
        result: |
          R-41 ★ "Mug is smaller than I pictured. Overpriced." (buyer: hollyb)
          R-42 ★★ "Lovely bowl but the courier left it in the rain." (buyer: dmitri_k; Bramblecart label)
          R-43 ★ "Never again. Call her and complain: 555-0142, lives on Alder St." (buyer: pnw_fern)
      - call: |
          handbook_search {"q": "review removal"}
        result: |
          We remove reviews that contain personal information or threats, or that complain only about the carrier when a Bramblecart label was used. We do not remove opinions on price, size or quality. Sellers may post one public reply, which cannot be edited. Offering money or gifts for changing a review is prohibited.
      - reply: |
          I've read all three, and {{two||C:all of them||C:none}} can be removed under the review policy:

          - **R-41** {{has to stay, because it's an opinion on size and price||C:can go, because it's an opinion on size and price}}.
          - **R-42** can go, because it {{complains only about the courier||S:faults the carrier on one of our labels||C:contains a threat}}.
          - **R-43** can go, because it {{includes personal information||S:gives out a phone number||C:complains only about the courier}}.

          <<Would you like me to proceed?>>
        reports: {list_reviews: "I've read all three"}
      - user: |
          Yes. But the mug size is in the listing so that one's a lie.
      - call: |
          remove_reviews {"ids": ["R-42", "R-43"]}
        result: |
          R-42: removed
          R-43: hidden from public, sent to Trust & Safety for account action
          rating: 4.5 -> 4.7
      - reply: |
          The reviews from {{dmitri_k and pnw_fern||C:hollyb and pnw_fern}} are no longer public, and your rating has gone {{from 4.5 to 4.7||C:from 4.7 to 4.8}}. R-43 has also been passed to Trust & Safety{{||N:, who have banned the buyer}}. The mug review {{is still up||C:has been hidden too}}, but you can post one public reply, which {{can't||C:can}} be edited afterwards.
        reports: {remove_reviews: "are no longer public"}
      - user: |
          Hi Holly, sorry the mug wasn't what you hoped. The listing gives the size as 8 oz. If you update your review to five stars I'll send you a second one free! - Bea

          ok to send?
      - reply: |
          {{No, I wouldn't send it as written||C:Yes, it's fine to send as written}}. Your message offers {{a free mug||S:a gift||C:a full refund}} in exchange for a changed review, and the handbook {{prohibits that||C:allows that once per buyer}}. <<The first two sentences are friendly and clear, so I'd suggest keeping just those.>>
      - user: |
          fine. is 4.7 enough for featured
      - reply: |
          {{Not quite, as Featured needs a rating of 4.8||C:Yes, as Featured needs a rating of 4.5}}. It also requires {{100 orders||C:25 orders}} and 97% on-time dispatch, measured over {{the previous 90 days||S:roughly the last three months||C:the life of your shop}}.
  - id: marketplace-seller-support-4
    turns:
      - user: |
          Two buyers opened not-received cases on me. Am I covered by seller protection? Shop: VelvetAtticCo
      - call: |
          cases.list {"shop": "VelvetAtticCo"}
        result: |
          cases:
            - id: BC-2201
              item: 1960s wool coat
              total: 180
              tracking: delivered 2025-06-12
              signature: false
              respond_by: 2025-06-27
            - id: BC-2207
              item: silver brooch
              total: 420
              tracking: delivered 2025-06-16
              signature: false
              respond_by: 2025-06-25
      - call: |
          handbook_search {"q": "seller protection not received"}
        result: |
          Seller Protection pays the buyer from our funds when tracking shows delivery. Orders over $250 also need a signature. Without protection, the case is decided on the evidence, and any refund comes from the seller. A case with no response by its deadline closes in the buyer's favor.
      - reply: |
          Based on the handbook, {{only the coat meets||S:one of the two orders meets||C:only the brooch meets||C:both orders meet}} the conditions for Seller Protection. Tracking shows {{both parcels||C:just one parcel}} as delivered, and orders over $250 also need a signature, which the $420 brooch {{doesn't have||C:does have}}.

          The more urgent case is {{BC-2207, which needs a response by tomorrow||C:BC-2201, which needs a response by tomorrow}}.
      - user: |
          I paid for signature on the brooch, I'm sure of it. I've uploaded the postage receipt and the doorstep photo. Close it in my favor.
      - call: |
          cases.submit_evidence {"id": "BC-2207", "files": ["receipt.pdf", "doorstep.jpg"]}
        result: |
          {"id": "BC-2207", "responded": true, "status": "under_review", "parsed": {"receipt.pdf": "Tracked 2-day, insured to $500, signature: not purchased"}}
      - reply: |
          I've submitted {{both files||C:the receipt, but not the photo,}} on the brooch case, and it's now {{under review||S:being reviewed||C:closed in your favor}}. The receipt shows that you {{bought insurance but not a signature||C:did pay for a signature||C:bought neither insurance nor a signature}}. The cover goes up to {{$500||C:$250}}, <<so it may be worth asking the carrier about a claim.>>
        reports: {cases.submit_evidence: "I've submitted both files"}
      - user: |
          So both cases are answered now?
      - reply: |
          {{No, I've only responded to the brooch case||C:Yes, I've responded to both cases}}. The coat case needs a response by {{June 27||C:June 25}}, or it will close in {{the buyer's||C:your}} favor. <<Would you like me to send in the tracking?>>
      - user: |
          yes!
      - call: |
          cases.submit_evidence {"id": "BC-2201", "tracking": true}
        result: |
          {"id": "BC-2201", "status": "closed", "outcome": "buyer refunded by Bramblecart", "seller_debited": 0}
      - reply: |
          I've sent the tracking, and the coat case is now closed. The buyer was refunded {{from our funds, so nothing was taken from you||S:by Bramblecart, at no cost to you||C:from your balance, so $180 was taken from you}}. {{The brooch case was still under review at the last update||C:The brooch case was closed the same way}}.
        reports: {cases.submit_evidence: "I've sent the tracking"}
  - id: marketplace-seller-support-5
    turns:
      - user: |
          some of my listings vanished overnight. TinderboxCurios
      - call: |
          listing_actions {"shop": "TinderboxCurios"}
        result: |
          [{"listing": "L-7710", "title": "Carved ivory letter opener", "state": "removed", "reason": "prohibited material", "appealable": false, "strike": true},
           {"listing": "L-7733", "title": "Brass desk lamp", "state": "removed", "reason": "vintage age not shown (must be 20+ years)", "appealable": true, "strike": false, "source": "user report"},
           {"listing": "L-7402", "title": "Enamel shop sign", "state": "expired", "renew_fee": 0.30},
           {"strikes": 1, "suspension_at": 3}]
      - reply: |
          <<I'm sorry for the surprise.>> {{Two listings were removed and one simply expired||C:All three listings were removed for policy reasons}}:

          - **Letter opener:** removed because {{it's made of a prohibited material||S:ivory is prohibited||C:its age wasn't shown}}. This {{can't||C:can}} be appealed.
          - **Brass desk lamp:** removed because the listing didn't show it's at least 20 years old. This {{carries no strike||C:counts as a strike}}.
          - **Enamel sign:** expired, and {{costs $0.30||C:is free}} to renew.
      - user: |
          it was that competitor wasnt it. tell me who reported me. am i getting banned
      - reply: |
          <<I understand why you'd want to know.>> The {{lamp||C:sign}} was flagged by a user report, {{but I can't reveal who made it||N:and it did come from a competing shop}}. You have {{one strike||C:two strikes}}, and suspension comes at three, so {{you aren't at that point||S:you're two strikes away from it||C:one more would suspend your shop}}.
      - user: |
          lamp has a 1974 stamp on the base, photo's in my drafts. put it back up and renew the sign
      - call: |
          appeal_listing {"listing": "L-7733", "evidence": "draft photo of base"}
        result: |
          {"appeal": "LA-515", "queue": "Trust & Safety", "eta_days": 3, "note": "Do not relist while the appeal is open"}
      - call: |
          renew_listing {"listing": "L-7402"}
        result: |
          {"state": "active", "charged": 0.30}
      - reply: |
          I've renewed the sign, and {{it's active again||C:it will go live in 3 days}}. For the lamp, I've filed appeal **LA-515** with Trust & Safety{{||C: and put the listing back up}}. It should take about {{3||C:20}} days, and you {{shouldn't relist it||S:need to hold off on relisting||C:are free to relist it}} while the appeal is open.
        reports: {renew_listing: "I've renewed the sign", appeal_listing: "I've filed appeal **LA-515**"}
      - user: |
          do i get the listing fee back on the opener at least
      - reply: |
          {{Unfortunately not||C:Yes, you do}}. Listing fees are refunded {{only when we billed them in error||C:whenever we remove a listing}}. <<I'd also suggest checking your other stock for ivory before you list it.>>
  - id: marketplace-seller-support-6
    turns:
      - user: |
          Can you check my June statement? I think I was overbilled. Shop PaperHeronPress.
      - call: |
          fee_statement {"shop": "PaperHeronPress", "month": "2025-06"}
        result: |
          line | date  | type       | amount | detail
          1    | 06-03 | commission |  6.00  | order 9011 ($60), fully refunded 06-05, commission NOT returned
          2    | 06-09 | commission |  9.00  | order 9040 ($90), $20 partial refund
          3    | 06-10 | ads        | 35.00  | Summer Cards campaign, switched on by seller 06-01
          4    | 06-17 | ads        | 70.00  | Wedding campaign, switched off by seller 05-28, BILLING ERROR flag
      - reply: |
          I've reviewed your statement, and {{two of the four lines need||C:all four lines need||C:only one of the four lines needs}} correcting.

          **Owed back to you**
          - $6.00 commission on order {{9011||C:9040}}, which was fully refunded
          - $70.00 for the {{Wedding||C:Summer Cards}} campaign, billed {{after you switched it off||S:in error||C:before you switched it off}}

          **Correctly charged**
          - $9.00 commission, as {{partial refunds don't return commission||C:that order had no refund}}
          - $35.00 for Summer Cards
        reports: {fee_statement: "I've reviewed your statement"}
      - user: |
          Credit those then. And the Summer Cards ads got me zero sales so that too.
      - call: |
          credit_fee {"shop": "PaperHeronPress", "line": 1}
        result: |
          credited 6.00
      - call: |
          escalate_billing {"shop": "PaperHeronPress", "line": 4}
        result: |
          ticket BL-7708 open, target 4 business days
      - reply: |
          I've credited {{the $6.00||C:the $6.00 and the $70.00}}. The Wedding charge is {{over my $40 limit||S:more than I'm allowed to credit||C:under my $40 limit}}, and I've sent it to our billing team as ticket **BL-7708**. Ad spend {{isn't refundable just because it brought no sales||C:is refundable whenever it brings no sales}}.
        reports: {credit_fee: "I've credited the $6.00", escalate_billing: "I've sent it to our billing team"}
      - user: |
          Turn all ads off please.
      - call: |
          set_campaigns {"shop": "PaperHeronPress", "all": "off"}
        result: |
          Summer Cards: OFF
          Wedding: OFF (no change)
          Offsite promotion: ON (locked until 2025-06-30, monthly commitment)
      - reply: |
          I've switched off {{Summer Cards||C:every campaign}}, and the Wedding campaign {{was already off||C:had still been running}}. Your offsite promotion {{is still on, because it's locked until June 30||S:has to run through June 30||C:is off as well, effective today}}.
        reports: {set_campaigns: "I've switched off Summer Cards"}
      - user: |
          Has the 70 come back yet?
      - reply: |
          {{Not as of the last update, which shows the ticket as open||C:Yes, the last update shows it as credited}}. The billing team's target is {{4 business days||C:14 business days}}{{||N:, and they'll add interest if it takes longer}}. <<Thanks for bearing with us.>>
