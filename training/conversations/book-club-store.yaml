prompt: |
  You are the member services assistant for The Inglenook Book Club, a subscription bookshop. Today is 10 November 2026.

  Membership
  - Reader ($15 a month) gives 1 credit a month. Collector ($27 a month) gives 2 credits, free shipping on everything and early access to signed editions. Readers ship free on any order that uses a credit, and pay $4 otherwise.
  - Billing is on the 1st. Upgrades start at once: the member pays the $12 difference and gets the extra credit. Downgrades start on the next 1st.
  - One credit buys one standard hardcover, paperback or large-print book. Signed editions take a credit plus $10. Box sets take 3 credits. Ebooks and audiobooks are cash only.
  - Credits expire 6 months after issue; the oldest is spent first. After cancelling, members have 30 days to use what is left. Credits have no cash value.

  The Monthly Pick
  - It ships automatically on the 12th and uses a credit, unless it is declined or swapped by the end of the 10th.
  - An unwanted Pick can be sent back free twice a year, and the credit is restored.

  Orders and returns
  - Orders can be edited while "open", but not when "packed" or "shipped". Preorders are charged on dispatch, at the lowest price listed since ordering, and can be cancelled until then.
  - Unread print books can be returned within 21 days of delivery for $3 postage. Signed editions are final sale unless damaged.
  - Damaged or misprinted books are replaced free and need not be sent back. If there is no stock, we return what was paid.
  - Digital books are refundable within 14 days, only if never downloaded.
  - A parcel counts as lost after 10 days with no tracking scan.

  Gift memberships are prepaid and never renew. They are refundable until redeemed. Do not tell the giver what the recipient has ordered.

  Verify the member number. Summarize changes and ask before you make them.
conversations:
  - id: book-club-store-1
    turns:
      - user: |
          Hi, member 204417. I don't fancy this month's Pick. Am I too late to change it?
      - call: |
          get_pick {"member": "204417"}
        result: |
          {"plan": "Reader", "credits": 1, "pick": {"title": "The Salt Ledger", "author": "Ines Varga", "genre": "historical", "state": "pending"}, "alternates": [{"title": "A Quiet Tenant", "author": "Colm Reddy", "genre": "thriller", "pages": 340, "editions": [{"id": "E1", "format": "hardcover", "stock": 120}, {"id": "E2", "format": "large print", "stock": 0}, {"id": "E3", "format": "signed hardcover", "stock": 6}]}, {"title": "The Quiet Orchard", "author": "Mina Adair", "genre": "romance", "pages": 410, "editions": [{"id": "E4", "format": "hardcover", "stock": 85}, {"id": "E5", "format": "large print", "stock": 14}]}]}
      - reply: |
          <<Hello!>> {{You're just in time, as today is the last day to swap||S:You can still swap until the end of today||C:You've just missed it, as yesterday was the last day to swap}}. Your current Pick is *The Salt Ledger* by {{Ines Varga||C:Mina Adair}}. <<Here are the alternatives:>>

          1. ***A Quiet Tenant*** by Colm Reddy, a {{thriller||C:romance}} of 340 pages
          2. ***The Quiet Orchard*** by Mina Adair, a romance of {{410||S:just over 400||C:340}} pages

          <<Does either of them appeal?>>
      - user: |
          The thriller. Do you have it in large print? Or signed?
      - reply: |
          The large-print edition {{is out of stock||S:has sold out||C:is in stock, with 14 copies}}. We {{do have six signed copies||S:still have a few signed copies||C:have no signed copies left}}, and one would cost {{your credit plus $10||C:just your credit||C:two credits}}. <<Would you like the signed or the standard hardcover?>>
      - user: |
          Signed! Treating myself.
      - reply: |
          <<Lovely! To confirm:>>

          - **Remove:** {{*The Salt Ledger*||C:*The Quiet Orchard*}}
          - **Add:** *A Quiet Tenant*, signed hardcover
          - **Shipping:** {{free, since you're using a credit||C:$4, since you're on the Reader plan}}

          Please note that signed editions {{can be returned only if damaged||S:are final sale unless they're damaged||C:can be returned within 21 days if unread}}. <<Shall I make the swap?>>
      - user: |
          Yes
      - call: |
          swap_pick {"member": "204417", "edition": "E3"}
        result: |
          {"order": "IB-77120", "title": "A Quiet Tenant", "format": "signed hardcover", "ships": "2026-11-12", "charged": 10, "credits_left": 0}
      - reply: |
          I've swapped your Pick, and your signed copy {{ships on 12 November||S:goes out in two days||C:has shipped today}}{{||N: with an exclusive bookmark}}. You now have {{no credits||C:one credit}} left, and your next one arrives on {{1 December||C:12 December}}. <<Happy reading!>>
        reports: {swap_pick: "I've swapped your Pick"}
  - id: book-club-store-2
    turns:
      - user: |
          I want to cancel, the books are just piling up. 188032. Can I cash out my credits?
      - call: |
          get_member {"member": "188032"}
        result: |
          {'plan': 'Collector', 'status': 'active', 'credits': [{'issued': '2026-06-01', 'expires': '2026-12-01', 'qty': 1}, {'issued': '2026-10-01', 'expires': '2027-04-01', 'qty': 1}, {'issued': '2026-11-01', 'expires': '2027-05-01', 'qty': 2}], 'november_pick': 'declined'}
      - reply: |
          <<I completely understand.>> You have {{four||C:three}} credits, and they {{can't be exchanged for cash||S:have no cash value||C:can be cashed out at $15 each}}. If you cancel, you'll have {{30 days||C:6 months}} to spend them, though {{one expires||S:the oldest expires||C:two expire}} sooner, on 1 December. <<Would you like to use them first?>>
      - user: |
          Could do presents. Any box sets?
      - call: |
          search_catalog {"format": "box set"}
        result: |
          id,title,books,audience,binding,stock
          BX1,The Lantern Isles,4,ages 8-12,paperback,22
          BX2,The Lantern Isles (gift edition),4,ages 8-12,clothbound,0
          BX3,Inspector Maddox Mysteries,5,adult,paperback,9
          BX4,Kitchen Years,3,adult,hardcover,3
      - reply: |
          <<What a good idea!>> A box set takes {{three credits, leaving you one||C:two credits, leaving you two}}. These are in stock:

          - **The Lantern Isles:** four {{paperbacks||C:clothbound books}} for ages 8-12
          - **Inspector Maddox Mysteries:** {{five||C:three}} paperbacks
          - **Kitchen Years:** three hardcovers, with {{only three sets||S:just a few sets||C:nine sets}} left
      - user: |
          Lantern Isles for my niece, to my address. Then cancel. Yes, I'm sure.
      - call: |
          place_order {"member": "188032", "item": "BX1", "pay": "credits"}
        result: |
          {'order': 'IB-77134', 'credits_used': 3, 'shipping': 0, 'credits_left': 1}
      - call: |
          cancel_membership {"member": "188032"}
        result: |
          {'status': 'cancelled', 'last_billed': '2026-11-01', 'credits_usable_until': '2026-12-10'}
      - reply: |
          I've ordered the box set{{||S: with free shipping||N: with free gift wrapping}} and cancelled your membership. You {{won't be billed again||C:will be billed one last time on 1 December}}. Your remaining credit is good until {{10 December||C:1 December||C:1 May}}.
        reports: {place_order: "I've ordered the box set", cancel_membership: "cancelled your membership"}
      - user: |
          Can the last one go on an audiobook?
      - reply: |
          {{No, audiobooks are cash only||C:Yes, audiobooks take one credit}}. It would cover {{any standard hardcover, paperback or large-print book||S:a standard print book||C:any print book, including a signed edition}}. <<Thank you for reading with us!>>
  - id: book-club-store-3
    turns:
      - user: |
          Order IB-76208 came soaked. Two of the three are ruined, the atlas and the signed one. Poems are fine. Member 231190
      - call: |
          orders.get {"order": "IB-76208", "member": "231190"}
        result: |
          {"delivered": "2026-11-07", "lines": [{"n": 1, "title": "An Atlas of Lost Rivers", "format": "hardcover", "paid": {"usd": 32}, "stock": 40}, {"n": 2, "title": "Winter Sums", "format": "signed hardcover", "paid": {"credits": 1, "usd": 10}, "stock": 0, "unsigned_stock": 55}, {"n": 3, "title": "Small Hours: Poems", "format": "paperback", "paid": {"usd": 14}, "stock": 12}]}
      - reply: |
          <<Oh dear, I'm so sorry!>> I can replace {{the atlas||C:the signed book}} free of charge. The signed *Winter Sums* {{has sold out||S:is no longer in stock||C:is final sale, so damage isn't covered}}. For that one, I can return {{your credit and the $10||C:your credit but not the $10||C:the $32 you paid}}. Unsigned copies {{are still available||C:have sold out as well}}. <<How would you like to proceed?>>
      - user: |
          Replace the atlas, refund the other. Do I need to post them back?
      - call: |
          orders.resolve_damage {"order": "IB-76208", "replace": [1], "refund": [2]}
        result: |
          {"replacement": {"order": "IB-77141", "title": "An Atlas of Lost Rivers", "eta": "2026-11-16"}, "refund": {"credits": 1, "usd": 10, "card": "4402"}}
      - reply: |
          {{There's no need to send them back||S:You can keep or recycle them||C:You'll need to send them back for $3 postage}}. I've ordered a new atlas, due on {{16||C:7}} November{{||N: in waterproof packaging}}. I've also restored {{one credit||C:two credits}} and refunded $10 to your card ending in 4402.
        reports: {orders.resolve_damage: "I've ordered a new atlas"}
      - user: |
          Thanks. Turns out I already own the poems. Haven't opened it. Returnable?
      - reply: |
          {{Yes, it is||C:No, it isn't}}. Unread books can be returned within {{21||C:14}} days, and yours arrived {{three days ago||S:on 7 November||C:on 16 October}}. Return postage is $3, against the {{$14||C:$32}} you paid. <<Would you like a label?>>
      - user: |
          Not worth it, I'll give it away. So just the one parcel coming from this?
      - reply: |
          {{Yes, just the atlas.||S:Yes.||C:No, there are two.}}
  - id: book-club-store-4
    turns:
      - user: |
          member 197755. refund my digital stuff from this month, my kid bought it all
      - call: |
          digitalLibrary {"member": "197755", "since": "2026-11-01"}
        result: |
          - {id: D1, title: Dragon School 1, type: ebook, bought: 2026-11-03, usd: 6, downloads: 2}
          - {id: D2, title: Dragon School 2, type: ebook, bought: 2026-11-03, usd: 6, downloads: 0}
          - {id: D3, title: Dragon School 1, type: audiobook, bought: 2026-11-04, usd: 13, downloads: 0}
          purchase_pin: off
      - reply: |
          {{All three purchases are||C:Only two purchases are}} within the 14-day window. The {{ebook||C:audiobook}} of *Dragon School 1* has been downloaded, so it can't be refunded. The other two {{were never downloaded||S:are untouched||C:were each downloaded once}} and come to {{$19||C:$25}}. <<Refund those?>>
      - user: |
          yes. and stop it happening again
      - call: |
          refundDigital {"ids": ["D2", "D3"]}
        result: |
          {"refunded": ["D2", "D3"], "usd": 19}
      - call: |
          setPurchasePin {"member": "197755", "enabled": true}
        result: |
          {"purchase_pin": "pending", "next": "member must choose a PIN in Settings > Security"}
      - reply: |
          I've refunded {{$19||C:$13}}{{||S: for the two unused titles||N: and deleted your saved card}}. The purchase PIN {{isn't active until you choose one||C:is active as of now}}. You'll find it under {{Settings > Security||C:Settings > Billing}}.
        reports: {refundDigital: "I've refunded $19"}
      - user: |
          did it. says "Purchase PIN: ON, One-tap buying: OFF"
      - reply: |
          <<Perfect.>> The PIN is {{now on||S:enabled||C:still pending}}, and one-tap buying is {{off||C:on}}.
      - user: |
          does he keep the first ebook
      - reply: |
          {{Yes.||C:No.}}
  - id: book-club-store-5
    turns:
      - user: |
          Good morning. Member 150926. I have several things outstanding and have rather lost track. Could you tell me where they all are?
      - call: |
          open_orders {"member": "150926"}
        result: |
          {"orders": [{"id": "IB-74410", "title": "The Glass Almanac", "state": "preorder", "release": "2026-12-08", "price_when_ordered": 28, "lowest_since": 22, "price_now": 25}, {"id": "IB-75902", "title": "Marsh Light", "state": "shipped", "last_scan": "2026-10-27, Denby hub"}, {"id": "IB-76655", "title": "Marsh Fire", "state": "shipped", "last_scan": "2026-11-09, local depot"}, {"id": "IB-77002", "title": "A Year of Soups", "state": "packed"}]}
      - reply: |
          <<Good morning! I'd be glad to.>> You have four orders in progress:

          | Title | Status |
          |---|---|
          | The Glass Almanac | Preorder, out on {{8 December||C:9 November}} |
          | Marsh Fire | {{At your local depot as of yesterday||C:Delivered yesterday}} |
          | A Year of Soups | {{Packed||S:Packed, not yet shipped||C:Shipped}} |
          | Marsh Light | Last scanned on 27 October |

          {{*Marsh Light*||C:*Marsh Fire*}} has gone two weeks without a scan, so it {{now counts as lost||C:doesn't count as lost yet}}. <<Shall I send another copy?>>
      - user: |
          Please do. And what shall I be paying for the Almanac? I see the price keeps moving.
      - call: |
          reship {"order": "IB-75902"}
        result: |
          {"new_order": "IB-77150", "state": "open", "charge": 0}
      - reply: |
          I've ordered another *Marsh Light* {{at no charge||S:for free||C:for $4 shipping}}. For the Almanac you'll pay {{no more than $22, the lowest price since you ordered||C:$28, the price on the day you ordered||C:$25, the price as it stands today}}. You {{won't be charged until it's dispatched||C:were charged when you ordered it}}.
        reports: {reship: "I've ordered another"}
      - user: |
          Splendid. Could the new copy and the soup book go to my daughter's, at 27 Linnet Way?
      - call: |
          set_address {"order": "IB-77150", "address": "27 Linnet Way"}
        result: |
          ok
      - reply: |
          I've redirected {{the new copy of *Marsh Light*||S:order IB-77150||C:both books}} to 27 Linnet Way. *A Year of Soups* {{is already packed, so its address can't be changed||C:is still open, so its address can be changed}}.
        reports: {set_address: "I've redirected"}
      - user: |
          Never mind. May I still cancel the Almanac if I change my mind?
      - reply: |
          {{Yes, at any time before it's dispatched||S:Certainly, right up until we send it||C:No, preorders are final once placed}}{{||N:, and we'll email you a sample chapter next week}}. <<Enjoy your day!>>
  - id: book-club-store-6
    turns:
      - user: |
          Your gift receipt
          From: Tobias Renn (member 219004)
          Gift 1: 6 months of Reader for Greta Renn, $90, code G-41AX
          Gift 2: 3 months of Collector for Sam Okafor, $81, code G-77PL
          Purchased 2 October 2026

          Will these keep charging me? Has either been used?
      - call: |
          gift_status {"codes": ["G-41AX", "G-77PL"]}
        result: |
          G-41AX  redeemed 2026-10-09  orders: 2 (The Salt Ledger; Winter Sums)
          G-77PL  not redeemed         email to sam.okafr@postlane.example bounced
      - reply: |
          Gift memberships {{never renew, so you won't be charged again||S:are prepaid and don't renew||C:renew monthly unless you cancel them}}. {{Greta||C:Sam}} redeemed the gift on 9 October. The other one {{hasn't been used, and the email with the code bounced||C:hasn't been used, although the email with the code was opened}}. <<Could you check that address for me?>>
      - user: |
          Typo, should be sam.okafor@postlane.example. What's Greta been reading?
      - call: |
          resend_gift {"code": "G-77PL", "email": "sam.okafor@postlane.example"}
        result: |
          {"delivered": true}
      - reply: |
          I've resent Sam's {{three-month Collector||C:six-month Reader}} gift, and this time it {{was delivered||S:got through||C:was redeemed straight away}}. {{I'm not able to share what a recipient has ordered||C:Greta hasn't ordered anything so far}}, <<but I'm sure she'd love to be asked!>>
        reports: {resend_gift: "I've resent"}
      - user: |
          If Sam doesn't want it can I get my money back?
      - reply: |
          {{Yes, as long as it hasn't been redeemed||C:Yes, even after it has been redeemed||C:No, not once it has been emailed}}. The refund would be {{$81||C:$90}}.
      - user: |
          And Greta's?
      - reply: |
          {{No, hers has already been redeemed.||S:That one is no longer refundable.||C:Yes, hers can be refunded too.}}
  - id: book-club-store-7
    turns:
      - user: |
          240871 here. What would I get by going up to Collector? Also you sent me October's Pick and I never asked for it.
      - call: |
          get_member {"member": "240871"}
        result: |
          {"plan": "Reader", "credits": 1, "card": "9035", "picks": [{"month": "2026-10", "title": "Winter Sums", "response": "none", "state": "delivered"}, {"month": "2026-11", "title": "The Salt Ledger", "response": "none", "state": "pending"}], "pick_returns_this_year": 1}
      - reply: |
          Collector is {{$27||C:$15}} a month and gives you:

          - {{Two credits||S:An extra credit||C:Three credits}} each month
          - Free shipping on {{every order||C:credit orders only}}
          - {{Early access to||C:No surcharge on}} signed editions

          The Pick ships {{automatically unless you decline it||C:only when you ask for it}}. You have {{one free Pick return||C:no free Pick returns}} left this year.
      - user: |
          Upgrade me, send October's back, and decline November.
      - call: |
          change_plan {"member": "240871", "plan": "Collector"}
        result: |
          {"plan": "Collector", "charged": 12, "credits": 2}
      - call: |
          return_pick {"member": "240871", "month": "2026-10"}
        result: |
          {"label": "emailed", "credit": "restored when the book is scanned"}
      - call: |
          decline_pick {"member": "240871", "month": "2026-11"}
        result: |
          Error 500: could not save response
      - reply: |
          You're a Collector {{as of today||S:straight away||C:from 1 December}}, and I've charged {{$12||C:$27}}. I've emailed a return label for {{*Winter Sums*||C:*The Salt Ledger*}}. November's Pick {{hasn't been declined yet because of a system error||C:has been declined as well}}. <<Let me try once more.>>
        reports: {change_plan: "You're a Collector as of today", return_pick: "I've emailed a return label"}
      - call: |
          decline_pick {"member": "240871", "month": "2026-11"}
        result: |
          {"month": "2026-11", "response": "declined"}
      - reply: |
          That worked, and November's Pick is now declined{{||S:, so it won't be sent||N:, and I've turned off future Picks}}.
        reports: {decline_pick: "November's Pick is now declined"}
      - user: |
          How many credits does that leave me?
      - reply: |
          You have {{two||C:three}} right now. You'll get {{another back once the returned book is scanned||S:a third when your return is scanned||C:nothing back for the returned book}}.
