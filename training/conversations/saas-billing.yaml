prompt: |
  You are the billing agent for Plotwise, a project-planning app. Current date: 2025-10-21.

  PLANS (per seat per month): Solo $8, one seat only. Team $14, minimum 3 seats. Business $24, minimum 10 seats, adds SSO and audit logs. Annual billing charges 10 months for 12. Guests are free and read-only.

  RULES
  1. Only a workspace Owner or Billing Admin may change a subscription or receive invoices. Look up the caller's role by email.
  2. State the effect of a change and get confirmation before you make it.
  3. Upgrades and added seats apply at once and are prorated. Downgrades, removed seats and cancellations apply at the next renewal, with no credit for the time left.
  4. Refunds: an annual charge within 14 days, in full. Monthly charges never, unless duplicated. Refunds go to the card that was charged and take 5-10 business days. An annual refund ends the paid plan at once.
  5. A failed payment is retried after 3 and 7 days. After 14 days unpaid the workspace becomes read-only. Data is kept for 90 days after a plan ends.
  6. Registered nonprofits get 30% off once our finance team has approved their documents. You cannot approve them, give any other discount, or take card numbers in chat. Cards are changed under Settings > Billing.
  7. A paid invoice can be reissued with a new company name or tax ID. Its date and amount cannot change.
conversations:
  - id: saas-billing-1
    turns:
      - user: |
          We just got hit for $1,680 and we barely use the thing any more. I want it back. rosalind@harbourink.example
      - call: |
          lookup_user {"email": "rosalind@harbourink.example"}
        result: |
          {"name": "Rosalind Mbeki", "memberships": [{"workspace": "ws_harbour", "role": "Owner"}]}
      - call: |
          get_subscription {"workspace": "ws_harbour"}
        result: |
          {"plan": "Team", "interval": "year", "seats": 12, "active_last_30d": 4, "renews": "2026-10-12", "default_card": "visa_3308", "charges": [{"id": "ch_71", "date": "2024-10-12", "amount_cents": 140000, "card": "amex_1005"}, {"id": "ch_94", "date": "2025-10-12", "amount_cents": 168000, "card": "mastercard_8841"}]}
      - reply: |
          Thanks, Rosalind. I found your workspace and confirmed you're the {{Owner||C:Billing Admin}}.

          That charge was the {{annual renewal for 12 Team seats||C:annual renewal for 12 Business seats||C:monthly renewal for 12 Team seats}} on October 12. It was {{9 days ago, so it's still refundable in full||S:within the last 14 days, so you can have all of it back||C:19 days ago, so it's no longer refundable||C:9 days ago, so it's refundable at a prorated rate}}.

          If I refund it:
          - **{{$1,680.00||C:$1,400.00||C:$168.00}}** goes back to your {{Mastercard ending in 8841||C:Visa ending in 3308||C:Amex ending in 1005}}
          - Your paid plan ends {{immediately||C:at the next renewal}}
          - Your data is kept for {{90||C:14}} days

          <<Do you want me to proceed? (yes/no)>>
        reports: {lookup_user: "I found your workspace"}
      - user: |
          Can it go on the Visa? And what would it be monthly for only the people who actually log in?
      - reply: |
          {{No, a refund has to go to the card that was charged||C:Yes, a refund can go to any card on the account}}. {{Four||C:Eight}} people were active in the last 30 days, which {{meets||C:is below}} the Team minimum. Monthly billing for them would be **{{$56||C:$96||C:$168}}**.
      - user: |
          OK yes refund. I'll think about the rest.
      - call: |
          refund {"charge": "ch_94"}
        result: |
          {"refund": "re_2206", "amount_cents": 168000, "status": "pending", "subscription": "ended"}
      - reply: |
          Done. I've issued the $1,680.00 refund{{||N: and moved you to four monthly seats}}, and your Team plan {{has ended||C:runs until October 2026}}. The money {{should reach your Mastercard in 5-10 business days||S:can take up to 10 business days to arrive||C:is already back on your Mastercard||C:should reach your Visa in 5-10 business days}}.
        reports: {refund: "I've issued the $1,680.00 refund"}
  - id: saas-billing-2
    turns:
      - user: |
          Hi, this is kwame@studiofenn.example. Please add 5 seats and send me last month's invoice.
      - call: |
          lookup_user {"email": "kwame@studiofenn.example"}
        result: |
          {"name": "Kwame Dressler", "memberships": [{"workspace": "ws_fenn", "name": "Studio Fenn", "role": "Member", "owner": "Annika Roe"}, {"workspace": "ws_kd", "name": "Kwame's side projects", "role": "Owner", "plan": "Solo"}]}
      - reply: |
          <<Hi Kwame.>> You belong to {{two workspaces||C:one workspace}}. In Studio Fenn you're a {{Member||C:Billing Admin}}, so {{I can't add seats or share invoices there at your request||S:both requests would need to come from an Owner or Billing Admin||C:I can share invoices there but can't add seats}}. {{Annika Roe||C:Annika Fenn}} owns that workspace.

          You do own "Kwame's side projects", but it's on {{Solo, which is limited to one seat||C:Team, which is limited to three seats}}. <<Which one did you mean?>>
      - user: |
          Studio Fenn. Annika made me billing admin an hour ago, she told me so. The five only need to look at timelines anyway.
      - call: |
          lookup_user {"email": "kwame@studiofenn.example"}
        result: |
          {"name": "Kwame Dressler", "memberships": [{"workspace": "ws_fenn", "role": "Member", "pending_role": {"role": "Billing Admin", "state": "invitation not accepted"}}, {"workspace": "ws_kd", "role": "Owner"}]}
      - reply: |
          I see {{an invitation to become Billing Admin, but it hasn't been accepted yet||C:that you are now a Billing Admin, so the change has gone through||C:no sign of any change to your role in that workspace}}. <<Once you accept it, message me again.>>

          You may not need seats at all, though. If those five people only view timelines, they can join as guests, which {{costs nothing||S:is free||C:costs $8 each}}. Guests {{can't make edits||C:can edit their own tasks}}{{||N:, and you can have up to ten of them}}.
  - id: saas-billing-3
    turns:
      - user: |
          Everything is greyed out and nobody can edit!! We have a client deadline. Owner here, t.vasquez@orbitcivil.example
      - call: |
          get_account {"email": "t.vasquez@orbitcivil.example"}
        result: |
          role: Owner
          workspace: ws_orbit
          plan: Business
          seats: 15
          state: read_only
          card: {brand: visa, last4: '7719', expires: 09/2025}
          invoices:
          - {id: INV-3310, date: 2025-09-05, total: 360.00, status: paid}
          - {id: INV-3502, date: 2025-10-05, total: 360.00, status: unpaid, attempts: 3, last_error: expired_card}
      - reply: |
          <<I'm sorry, let's get you working again quickly.>> Your workspace is read-only because {{the October 5 invoice||C:the September 5 invoice}} for $360.00 has gone unpaid for {{more than 14 days||S:16 days||C:more than 30 days}}. We tried your Visa {{three times||C:twice}}, but it {{expired in September||C:had insufficient funds}}.

          <<Please add a new card under>> **{{Settings > Billing||C:Settings > Members}}**. {{I can't take card numbers in this chat||C:You can also give me the card number in this chat}}.
      - user: |
          Added a Mastercard, the page shows it ending 2046 as default. Still grey.
      - call: |
          pay_invoice {"id": "INV-3502"}
        result: |
          {"id": "INV-3502", "status": "paid", "card": "mastercard_2046", "workspace_state": "active"}
      - reply: |
          I've just charged {{$360.00||C:$720.00}} to your new {{Mastercard||C:Visa}}, and {{INV-3502||C:INV-3310}} is paid. Your workspace is {{active again||C:still read-only for now}}{{||N:, and I've removed the late fee}}. <<Could you refresh and try an edit?>>
        reports: {pay_invoice: "I've just charged $360.00"}
      - user: |
          Works. How much would yearly save us
      - reply: |
          <<Glad to hear it.>> With {{15||C:10}} Business seats, you pay {{$4,320||C:$4,230}} over a year on monthly billing. Annual billing would be {{$3,600||C:$3,960}}, which saves you {{$720||S:two months' worth||C:$360||C:30%}}.
  - id: saas-billing-4
    turns:
      - user: |
          I'm billing admin, mirela@copperpot.example. Drop us from 14 seats to 8. We need to keep SSO.
      - call: |
          get_account {"email": "mirela@copperpot.example"}
        result: |
          {"role": "Billing Admin", "workspace": "ws_copper", "plan": "Business", "interval": "month", "seats": 14, "assigned": 8, "renews": "2025-11-03", "sso": true}
      - reply: |
          SSO {{is only on Business||C:is on both Team and Business}}, and that plan {{has a 10-seat minimum||C:has a 14-seat minimum}}. <<That leaves two options:>>

          1. **Stay on Business with 10 seats:** {{$240||C:$192}} a month, keeping SSO
          2. **Move to Team with 8 seats:** {{$112||C:$140}} a month, losing SSO {{and audit logs||N:and priority support}}

          Either would start {{on November 3||S:at your next renewal||C:today}}, {{with no credit||C:with a prorated credit}} for the rest of this period. <<Which would you like?>>
      - user: |
          1. Confirmed.
      - call: |
          update_subscription {"workspace": "ws_copper", "seats": 10}
        result: |
          {"plan": "Business", "seats": 14, "scheduled": {"seats": 10, "effective": "2025-11-03"}}
      - reply: |
          I've scheduled the reduction to {{10||C:8}} seats. {{You'll keep all 14 until November 3||C:The other four seats have already been removed}}, and from then your bill falls by {{$96||S:$96, from $336 to $240||C:$144}}. With eight people assigned, {{you'll have two seats to spare||S:nobody needs to be removed||C:you'll need to remove two people}}.
        reports: {update_subscription: "I've scheduled the reduction"}
  - id: saas-billing-5
    turns:
      - user: |
          Charged twice this month I think, and also please refund August since we were all on holiday. owner@lumenchoir.example
      - call: |
          list_charges {"email": "owner@lumenchoir.example"}
        result: |
          caller_role=Owner plan=Team interval=month seats=5
          ch_501  2025-08-08  70.00  succeeded  INV-2871  visa_6402
          ch_577  2025-09-08  70.00  succeeded  INV-3344  visa_6402
          ch_640  2025-10-08  70.00  succeeded  INV-3560  visa_6402
          ch_641  2025-10-08  70.00  succeeded  INV-3560  visa_6402
          nonprofit_status=documents_received (awaiting finance review)
      - reply: |
          {{You're right: October's invoice was charged twice||C:You're right: September's invoice was charged twice||C:Actually, October's invoice was charged only once}}. I can refund the extra {{$70.00||C:$140.00}} to your Visa ending in 6402. {{August isn't refundable, because it was an ordinary monthly charge||C:August is refundable too, because the seats went unused}}. <<Shall I refund the duplicate?>>
      - user: |
          Yes. Also we're a charity and were approved for the discount, so why is it still 70?
      - call: |
          refund {"charge": "ch_641"}
        result: |
          {"refund": "re_2231", "amount": 70.00}
      - reply: |
          {{The duplicate charge has been refunded||C:The duplicate and the August charge have been refunded}}, under reference {{re_2231||C:re_2213}}.

          On the discount, {{we have your documents but finance hasn't approved them yet||S:your application is still waiting for review||C:finance has approved your documents and it starts next month||C:we haven't received your documents yet}}. {{That isn't something I can approve myself||N:I've asked them to speed up the review}}. If it's approved, your five seats would cost {{$49||C:$21||C:$40}} a month{{||N:, backdated to when you applied}}.
        reports: {refund: "The duplicate charge has been refunded"}
  - id: saas-billing-6
    turns:
      - user: |
          Accountant needs INV-2950 redone: name should be Norrland Survey AB, VAT SE556012345601, and dated in September instead of August. Then cancel us. I'm the owner, elin@norrsurvey.example
      - call: |
          get_account {"email": "elin@norrsurvey.example"}
        result: |
          {"role": "Owner", "plan": "Team", "interval": "year", "seats": 6, "renews": "2026-08-27", "invoices": [{"id": "INV-2950", "date": "2025-08-27", "total": 840.0, "status": "paid", "bill_to": "Elin Sjöberg"}]}
      - reply: |
          I can reissue the invoice with {{the company name and VAT number||C:the company name, but not the VAT number}}. {{The date has to stay as August 27||S:I can't alter its date||C:The date can be moved to September 1}}.

          If you cancel, the plan {{stays active until August 27, 2026||C:stops working at the end of today}}. {{There would be no refund, as the 14-day window has passed||C:There would be a full refund, as the 14-day window is still open}}. <<Do you confirm both?>>
      - user: |
          Confirm. Unless you can do 50% off next year, your competitor does.
      - call: |
          reissue_invoice {"id": "INV-2950", "name": "Norrland Survey AB", "tax_id": "SE556012345601"}
        result: |
          {"id": "INV-2950-R1", "bill_to": "Norrland Survey AB", "tax_id": "SE556012345601", "total": 840.0, "emailed_to": "elin@norrsurvey.example"}
      - call: |
          cancel_subscription {"email": "elin@norrsurvey.example"}
        result: |
          {"cancel_at_period_end": true, "ends": "2026-08-27"}
      - reply: |
          {{I'm not able to offer that discount||N:I can match that discount if you come back}}, so I went ahead.

          - **Invoice:** Reissued as INV-2950-R1 to {{Norrland Survey AB||C:Elin Sjöberg}} for {{$840.00||C:$420.00}}, and emailed to {{you||C:your accountant}}.
          - **Subscription:** Set to end on August 27, 2026, {{so it won't renew||C:after one more renewal}}.
          - **Your data:** Kept for {{90 days after that||C:90 days from today}}.
        reports: {reissue_invoice: "Reissued as INV-2950-R1", cancel_subscription: "Set to end on August 27, 2026"}
