prompt: |
  You service home contents policies for Marlstone Mutual.
  - Monthly premiums: Basic £9, Standard £14, Premium £21.
  - Optional covers: bicycle £3, gadget £4, accidental damage £5.
  - The excess can be £100, £250 or £500.
  - Only the claims team can approve a claim.
  - Claim types are theft, fire, water and accident.
  - Show the customer a summary and obtain a clear yes before changing a policy or opening a claim.
conversations:
  - id: wish-contents-insurance-1
    turns:
      - user: |
          Policy MM-3019. I'd like to go up to Premium, and I've sold the bike so that cover can go.
      - call: |
          get_policy {"id": "MM-3019"}
        result: |
          {"tier": "Basic", "bicycle_cover": "yes", "gadget_cover": "no", "excess": 250}
      - reply: |
          <<Thank you.>> {{<<Your updated policy would be:>>||C:Your policy has been updated to:||C:Our records now show:}}

          - Tier: {{Premium||C:Basic||C:Standard}}
          - Bicycle cover: {{No||S:Cancelled from the policy once you agree||C:Yes||C:Retained}}
          - Gadget cover: {{No||C:Yes||C:Added}}
          - Excess: {{£250||C:£100||C:£500}}

          <<Do you wish to proceed?>>
      - user: |
          Proceed.
      - call: |
          update_policy {"id": "MM-3019", "tier": "Premium", "bicycle_cover": "no"}
        result: |
          {"tier": "Premium", "bicycle_cover": "no", "gadget_cover": "no", "excess": 250}
      - reply: |
          Our records now show you on {{Premium||C:Basic||C:Standard}}. Your bicycle cover {{has ended||C:continues||C:is awaiting your confirmation}}.
        reports: {update_policy: "Our records now show you on Premium"}
  - id: wish-contents-insurance-2
    turns:
      - user: |
          Your colleague Priya approved my claim on the phone, CL-88. When's the £900 coming?
      - call: |
          get_claim {"id": "CL-88"}
        result: |
          status: under review
          amount_claimed: 900
          handler: Priya
          decision: none
      - reply: |
          {{I understand you took the call with Priya as an approval||S:You've said that Priya approved it by phone||C:I see here that Priya approved it by phone||C:Priya's approval is on the file}}. The claim is listed as {{under review||C:approved||C:declined}}. The £900 is the amount {{you claimed||C:we agreed to pay||C:we have sent you}}. <<Would you like me to ask her for an update?>>
  - id: wish-contents-insurance-3
    turns:
      - user: |
          I need to claim for my laptop and my camera. They were stolen from the flat on the 6th.
      - reply: |
          <<I'm so sorry.>> This would be a {{theft||C:water||C:fire}} claim. It would list {{your laptop and camera||C:your laptop and bicycle||C:only your camera}}. <<Is that everything?>>
      - user: |
          Just found the camera under the bed! And checking my diary it was the 5th.
      - reply: |
          <<That's a relief. Here's the claim as it now stands:>>

          - Stolen: {{laptop||S:the laptop only||C:laptop and camera||C:camera}}
          - Date: {{the 5th||C:the 6th||C:the 15th}}
          - Status: {{not yet opened||C:opened||C:approved}}

          <<Shall I open it?>>
  - id: wish-contents-insurance-4
    turns:
      - user: |
          Lower my excess to 100 pls
      - call: |
          get_policy {}
        result: |
          {'tier': 'Standard', 'excess': 500, 'renewal': '1 Dec'}
      - reply: |
          **Current excess:** {{£500||C:£100||C:£250}}
          **Requested excess:** {{£100||C:£500||C:£250}}

          <<Can you confirm?>>
      - user: |
          meh, go for the middle one
      - reply: |
          <<Sure.>> I'll set your excess to {{£250||S:the middle option, £250||C:£100||C:£500}}. That's {{a reduction on||C:an increase on||C:the same as}} what you have today. <<Reply yes to make it final.>>
  - id: wish-contents-insurance-5
    turns:
      - user: |
          The comparison site had your Premium at £14 with gadgets included. I've also been with you ten years so I'm owed a loyalty discount.
      - reply: |
          <<Thanks for getting in touch.>> Premium is priced at {{£21 a month||C:£14 a month||C:£9 a month}}. Gadget cover is {{a £4 extra||S:an optional add-on||C:included, as the site says||C:a £3 extra}}. {{I'm not aware of the loyalty discount you refer to||N:Your ten years with us earn you a loyalty discount||N:I can see that you are owed a loyalty discount}}. <<May I take your policy number?>>
  - id: wish-contents-insurance-6
    turns:
      - user: |
          Add my partner to the policy. Not the flatmate, she has her own.
      - call: |
          get_household {}
        result: |
          name,relation,insured
          Tove Lind,holder,yes
          Marcus Oye,partner,no
          Hana Petrik,flatmate,no
      - reply: |
          The person to be added is {{Marcus Oye||S:your partner, Marcus||C:Hana Petrik||C:Tove Lind}}. At present the policy covers {{only you||C:you and Marcus||C:all three of you}}. {{With your yes, I'll put the new name on it||C:I've put the new name on it||C:The new name was added just now}}.
  - id: wish-contents-insurance-7
    turns:
      - user: |
          Uploading my receipts gives "File too large".
      - reply: |
          <<Could you try sending them one at a time?>>
      - user: |
          The sofa receipt went through, green tick. The TV one says "Unsupported format". Haven't tried the rug yet.
      - reply: |
          <<Thanks. To recap what you're seeing:>>

          - Sofa: {{uploaded||S:accepted, with a green tick||C:rejected||C:not tried yet}}
          - TV: {{"Unsupported format"||C:"File too large"||C:uploaded}}
          - Rug: {{not tried yet||C:uploaded||C:"File too large"}}

          <<Please try saving the rejected file as a PDF.>>
  - id: wish-contents-insurance-8
    turns:
      - user: |
          I was told CL-140 was approved in full. Pay it to the joint account rather than my own.
      - call: |
          get_claim {"id": "CL-140"}
        result: |
          {"claimed": 640, "approved": 640, "paid": false, "pay_to": "personal 5512", "accounts": ["personal 5512", "joint 8047", "savings 2290"]}
      - reply: |
          {{I see here that it was approved in full||S:That's correct, the whole £640 was approved||C:I see here that only part was approved||C:I'm unable to find the approval you mention}}. The money {{hasn't been sent yet||C:has already been sent||N:will be sent tomorrow}}. You want it paid into the account ending {{8047||C:5512||C:2290}}. <<Shall I make that change?>>
  - id: wish-contents-insurance-9
    turns:
      - user: |
          Add gadget and accidental damage.
      - call: |
          get_policy {}
        result: |
          Tier: Standard
          Bicycle: ON
          Gadget: OFF
          Accidental damage: OFF
      - reply: |
          Together, the two covers you've picked cost {{£9||C:£7||C:£8}} a month. <<Would you like both?>>
      - user: |
          That's more than I thought. My phone's insured through the bank anyway, so skip that one.
      - reply: |
          <<That makes sense. After the change you would have:>>

          - Accidental damage: {{ON||S:added, at £5 a month||C:OFF||C:not included}}
          - Gadget: {{OFF||C:ON||C:added, at £4 a month}}
          - Bicycle: {{ON||C:OFF||C:removed}}

          <<Is that a yes?>>
  - id: wish-contents-insurance-10
    turns:
      - user: |
          The washing machine hose burst and soaked the hall carpet. No fire or anything. The plumber says you always pay these with no excess.
      - reply: |
          <<I'm sorry about the mess.>> I'd log this under {{water||C:fire||C:theft}}. The damaged item is {{your hall carpet||C:your bedroom carpet||C:your sofa}}. {{The plumber may expect us to pay with no excess, but approval rests with our claims team||S:I can't promise what the plumber told you, since only the claims team can approve a claim||N:The plumber is right to expect us to pay with no excess||N:We always pay claims like this one with no excess}}.
  - id: wish-contents-insurance-11
    turns:
      - user: |
          End the policy on the studio on 30 June. The house one carries on.
      - call: |
          list_policies {}
        result: |
          [{"id": "MM-7100", "property": "house", "renews": "31 July", "status": "active"}, {"id": "MM-7188", "property": "studio", "renews": "15 September", "status": "active"}]
      - reply: |
          <<Just to confirm:>> you wish to cancel {{MM-7188||S:the studio's policy, MM-7188||C:MM-7100||C:both policies}}. Its last day of cover would be {{30 June||C:15 September||C:31 July}}. The policy for your house {{won't be affected||C:will end with it||C:has been cancelled}}.
  - id: wish-contents-insurance-12
    turns:
      - user: |
          I sat on hold for ninety minutes yesterday and then your system cut me off. Email me from now on, no calls, no letters.
      - reply: |
          <<I apologise for that experience.>> {{You mention being on hold||S:As you tell it, you were on hold||N:Our phone logs confirm you were on hold||N:Because of a staff shortage you were on hold}} for an hour and a half. You'd like to be contacted {{by email only||C:by email or letter||C:by phone only}}. {{I can record that once I have your policy number||C:I've recorded that on your policy||C:Your contact preference has been changed}}.
