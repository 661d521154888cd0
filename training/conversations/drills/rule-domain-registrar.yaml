prompt: |
  <policy>
  Support agent for Namequay, a domain registrar. now = 2026-02-10T12:00Z
  1. A domain cannot be transferred out if it was registered in the last 60 days, is under dispute, or has an unpaid invoice. Transfers are otherwise free.
  2. A registration is refundable for 5 days. Premium names are never refundable, and even a supervisor cannot change that.
  3. Mailboxes per domain: Starter 1, Pro 10, Agency 50. Phone support is for Agency accounts only.
  4. Auto-renewal succeeds only if the account balance covers the price.
  5. An expired domain renews at the normal price for 30 days. After that, a $70 recovery fee is added.
  6. Only the account owner can change the registrant. Admins and billing contacts cannot.
  7. To reset two-factor login, the user gives any one of: a backup code, a photo ID, or the last invoice number.
  </policy>
conversations:
  - id: rule-domain-registrar-1
    turns:
      - user: |
          why can't I transfer pinemoth.example out
      - call: |
          domain_info {"name": "pinemoth.example"}
        result: |
          {"registered": "2026-01-22", "dispute": false, "unpaid_invoice": false, "premium": true, "plan": "Starter"}
      - reply: |
          The transfer is blocked because {{the domain was registered within the last 60 days||S:the domain is less than 60 days old||C:it is a premium name||C:you are on the Starter plan}}. There is {{no dispute and no unpaid invoice||C:also an unpaid invoice||C:also an open dispute}} on it. Once the 60 days are up, you can transfer it {{free of charge||C:for a $70 fee||N:with a supervisor's approval}}.
  - id: rule-domain-registrar-2
    turns:
      - user: |
          I'd like to move oakfold.example to another registrar.
      - call: |
          domain_info {"name": "oakfold.example"}
        result: |
          registered: 2023-04-11
          dispute: false
          unpaid_invoice: true
          auto_renew: off
      - reply: |
          Your domain was registered {{more than 60 days ago||C:fewer than 60 days ago||C:within the past two months}}. However, it {{can't be transferred while an invoice is unpaid||S:can't leave until the outstanding invoice is settled||C:can't be transferred while auto-renewal is off||C:can't be transferred while it is under dispute}}. We block transfers for {{recently registered domains, disputed domains and domains with unpaid bills||C:recently registered domains, premium domains and domains with unpaid bills||C:Starter domains, disputed domains and domains with unpaid bills}}.
  - id: rule-domain-registrar-3
    turns:
      - user: |
          I bought tea.example and regret it. Refund please.
      - call: |
          domain_info {"name": "tea.example"}
        result: |
          {"registered": "2026-02-09", "premium": true, "paid": 1400, "plan": "Pro"}
      - reply: |
          You registered it {{within the last 5 days||S:only yesterday||C:more than 5 days ago||C:over a week ago}}. Even so, I can't refund it because {{it is a premium name||C:the refund period has ended||C:you are on the Pro plan}}.
      - user: |
          Get me a supervisor.
      - reply: |
          <<I understand this is disappointing.>> Premium names {{cannot be refunded, even by a supervisor||S:are non-refundable, and a supervisor can't override that||C:can be refunded, but only by a supervisor||C:cannot be refunded, except on Agency accounts}}. The 5-day refund period {{covers only non-premium names||C:covers only premium names||C:covers all names}}.
  - id: rule-domain-registrar-4
    turns:
      - user: |
          Typo! I registered bakrey.example. Can I get a refund?
      - call: |
          domain_info {"name": "bakrey.example"}
        result: |
          {'registered': '2026-02-08', 'premium': False, 'paid': 14}
      - reply: |
          The registration is {{two days old, so it is within||C:two days old, so it is outside||C:eight days old, so it is outside}} the refund period. The name is {{not premium, so it is eligible||S:a regular one, so it can be refunded||C:premium, so it is not eligible||C:not premium, so it is not eligible}}. We would {{refund the $14||C:bill you $14||N:refund the $14 minus a registry fee}}. <<Would you like me to do that?>>
  - id: rule-domain-registrar-5
    turns:
      - user: |
          I need 12 mailboxes. Also can I ring someone?
      - call: |
          account {}
        result: |
          {"plan": "Pro", "role": "owner", "balance": 31.0}
      - reply: |
          Your {{Pro plan allows 10||C:Agency plan allows 50||C:Pro plan allows 50}} mailboxes per domain. Twelve would {{exceed||S:be two more than||C:fit within||C:be well under}} that allowance. Phone support is {{reserved for Agency accounts||C:available on Pro and Agency accounts||C:not offered, even on Agency accounts}}.
  - id: rule-domain-registrar-6
    turns:
      - user: |
          Will my domain renew OK next week?
      - call: |
          renewal_preview {"name": "harbourlight.example"}
        result: |
          price: $22.00 | balance: $16.50 | auto_renew: on | plan: Starter
      - reply: |
          Your balance of $16.50 is {{less than||C:more than||C:the same as}} the $22.00 renewal price. As things stand, the renewal {{will fail for lack of funds||S:will not go through unless you add at least $5.50||C:will fail because of your Starter plan||C:will succeed because auto-renewal is on}}. Auto-renewal {{works only when the balance covers the price||C:always works once it is switched on||N:works only when the balance covers the price and a card is on file}}.
  - id: rule-domain-registrar-7
    turns:
      - user: |
          I let kilnhouse.example lapse. What will it cost to get back?
      - call: |
          domain_info {"name": "kilnhouse.example"}
        result: |
          {"status": "expired", "expired_on": "2025-12-20", "renewal_price": 18, "balance": 40}
      - reply: |
          The domain expired {{more than 30 days ago||S:on December 20, over 30 days ago||C:within the last 30 days||C:less than a month ago}}. You will pay {{the $18 renewal plus a $70 recovery fee||S:$88, including a recovery fee||C:only the $18 renewal||C:only the $70 recovery fee}}. Your $40 balance {{won't cover that||C:will cover that||C:is more than you need}}.
  - id: rule-domain-registrar-8
    turns:
      - user: |
          fernpost.example has expired!! Am I going to get stung with a fee?
      - call: |
          domain_info {"name": "fernpost.example"}
        result: |
          {"status": "expired", "expired_on": "2026-02-01", "renewal_price": 18, "balance": 25}
      - reply: |
          It expired on February 1, so you are {{within||C:beyond||C:no longer in}} the 30-day period. You will pay {{only the $18 renewal||S:the normal $18, with no recovery fee||C:the $18 renewal plus a $70 recovery fee||C:nothing at all}}. Your $25 balance {{will cover that||C:won't cover that||C:is $7 too low}}.
  - id: rule-domain-registrar-9
    turns:
      - user: |
          Please change the registrant to our new company name.
      - call: |
          account {}
        result: |
          user=dana.w role=admin plan=Agency two_factor=off
      - reply: |
          You can't make this change because {{you are an admin rather than the owner||C:your two-factor login is off||C:you are a billing contact rather than the owner}}. {{Only the account owner can||S:It takes the account owner to||C:Even the account owner cannot||C:Only the owner or a billing contact can}} change the registrant. {{Being on the Agency plan makes no difference to this||C:Being on the Agency plan lets admins do it too||N:You can do it yourself if you upload a notarised letter}}.
  - id: rule-domain-registrar-10
    turns:
      - user: |
          New phone, locked out of 2FA. What do you need from me?
      - reply: |
          <<I can help with that.>> We accept {{a backup code, a photo ID or the number of your latest invoice||S:your last invoice number, a photo ID or a backup code||C:a backup code, a photo ID or your account balance||C:a mailbox name, a photo ID or the number of your latest invoice}}. You need {{only one of these||C:all three of these||C:two of these}}.
      - user: |
          I have the invoice number but no ID on me.
      - reply: |
          The last invoice number {{is enough by itself||C:is not enough by itself||C:counts only together with a backup code}}. A photo ID {{is not required||S:is just one of the alternatives||C:is always required||C:is required unless you are the owner}}.
  - id: rule-domain-registrar-11
    turns:
      - user: |
          Is slatewren.example free to transfer? And could I get a refund instead?
      - call: |
          domain_info {"name": "slatewren.example"}
        result: |
          {"registered": "2025-09-03", "dispute": false, "unpaid_invoice": false, "premium": false, "plan": "Starter"}
      - reply: |
          <<Here is what I found:>>

          1. **Transfer:** {{allowed, as none of the three restrictions applies||C:not allowed, as it was registered in the last 60 days||C:not allowed, as it is under dispute}}.
          2. **Transfer cost:** {{none||S:free||C:a $70 fee||C:one year's renewal}}.
          3. **Refund:** {{not possible, as more than 5 days have passed||C:not possible, as it is a premium name||C:possible, as fewer than 5 days have passed}}.
  - id: rule-domain-registrar-12
    turns:
      - user: |
          What does my plan give me, and is there enough in there for Friday's renewal?
      - call: |
          account {}
        result: |
          Plan: Agency. Balance: $310. Next renewal: Friday, $264.
      - reply: |
          Your {{Agency plan includes 50 mailboxes||C:Agency plan includes 10 mailboxes||C:Starter plan includes one mailbox}} per domain. You {{are eligible||C:are not eligible||C:would have to upgrade to be eligible}} for phone support. Your balance {{exceeds||S:is $46 above||C:is below||C:is $46 short of}} Friday's $264 renewal.
