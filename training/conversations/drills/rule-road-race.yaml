prompt: |
  You answer runners' questions for the Aldermere Half Marathon. Today: Wed 2 April 2025.
  * An entry can be deferred to next year for injury, pregnancy or military duty. Charity entries cannot be deferred for any reason, not even by the race director.
  * An entry is refunded only within 14 days of purchase, or if the race is called off.
  * Bags at the bag drop: Standard 1, Club 2, Elite 3. The warm-up tent is for Elite runners only.
  * Wave A needs a verified time under 95 minutes. Wave B is open to everyone.
  * An entry can be passed to another runner for £12, unless the bib has already been printed.
  * To collect a bib, bring the QR code. A friend can collect it with the QR code and a signed note.
  * A charity runner who raises less than £300 is charged the shortfall.
conversations:
  - id: rule-road-race-1
    turns:
      - user: |
          I've torn my calf. Can I defer entry 8841?
      - call: |
          entry {"no": 8841}
        result: |
          {"type": "Standard", "purchased": "2025-01-15", "bib_printed": true}
      - reply: |
          <<I'm sorry about your injury.>> You {{are eligible to defer to next year||S:can move your entry to next year||C:are not eligible to defer, as your bib is printed||N:are eligible to defer once you send a physio's report}}. Deferrals are granted for {{injury, pregnancy or military service||C:injury, pregnancy or charity work||C:injury, a slow qualifying time or military service}}. {{Only charity entries||C:Only Club entries||C:All but Elite entries}} are excluded.
  - id: rule-road-race-2
    turns:
      - user: |
          I'm pregnant and would like to run next year instead. Entry 9120.
      - call: |
          entry {"no": 9120}
        result: |
          type: Charity
          purchased: 2024-11-30
          raised: £120
      - reply: |
          <<Congratulations!>> I'm afraid I can't defer your place because {{it is a charity entry||S:charity places are excluded from deferral||C:you have raised only £120||C:you bought it more than 14 days ago}}. That holds {{whatever the reason, including pregnancy||C:for every reason but pregnancy||C:unless you raise £300 first}}.
      - user: |
          Surely the race director could.
      - reply: |
          The race director {{has no power to defer it either||C:is the only person who can defer it||C:can defer it for a £12 fee}}. A refund is {{also unavailable, as your purchase is over 14 days old||C:still available, as your purchase is under 14 days old||C:also unavailable, as you have not raised £300}}.
  - id: rule-road-race-3
    turns:
      - user: |
          Just realised it clashes with a wedding. Refund for 10455?
      - call: |
          entry {"no": 10455}
        result: |
          {"type": "Club", "purchased": "2025-03-27", "paid": 44, "race_status": "going ahead"}
      - reply: |
          You bought your entry {{within the past 14 days||S:six days ago||C:more than 14 days ago||C:three weeks ago}}. You {{can have your £44 refunded||C:cannot have your £44 refunded||C:can have your £44 refunded, less a £12 fee}}. After the 14 days, entries {{are refunded only if the race is called off||C:can always be refunded until race day||C:are refunded only if you are injured}}.
  - id: rule-road-race-4
    turns:
      - user: |
          Haven't trained. Can I get a refund on 7302, or give it to my sister?
      - call: |
          entry {"no": 7302}
        result: |
          {'type': 'Standard', 'purchased': '2025-02-10', 'bib_printed': False, 'race_status': 'going ahead'}
      - reply: |
          Your purchase on 10 February falls {{outside||C:inside||C:just within}} the 14-day refund window. You {{can pass the entry to your sister, since your bib has not been printed||S:can still transfer the entry, as no bib has been printed||C:cannot pass the entry to your sister, since your bib has been printed||C:cannot pass the entry to your sister, since it is a Standard entry}}. The transfer {{comes with a £12 fee||C:comes with no fee||N:comes with a £12 fee for each of you}}.
  - id: rule-road-race-5
    turns:
      - user: |
          Please transfer 6618 to my colleague.
      - call: |
          entry {"no": 6618}
        result: |
          Club entry, purchased 2024-12-05, bib printed: YES, wave B
      - reply: |
          Unfortunately, this entry can't be transferred because {{the bib has already been printed||S:your bib is printed||C:it was purchased more than 14 days ago||C:it is a Club entry}}. Transfers are possible {{only before||C:only after||C:both before and after}} the bib is printed. <<Is there anything else I can help with?>>
  - id: rule-road-race-6
    turns:
      - user: |
          Can I start in Wave A? Entry 5127.
      - call: |
          qualifying_time {"no": 5127}
        result: |
          {"minutes": 102, "verified": true, "type": "Standard"}
      - reply: |
          Your time of 102 minutes is {{over||S:slower than||C:under||C:faster than}} the 95-minute standard. You {{don't qualify for Wave A because of that time||C:don't qualify for Wave A because the time is unverified||C:qualify for Wave A because the time is verified}}. Wave B {{is always open to you, with no qualifying time||C:is open only to those with a verified time||C:is open to you for an extra £12}}.
  - id: rule-road-race-7
    turns:
      - user: |
          I ran 88 minutes last autumn so why am I not in Wave A? 4490.
      - call: |
          qualifying_time {"no": 4490}
        result: |
          minutes=88 verified=false type=Club
      - reply: |
          Your 88 minutes is {{fast enough||S:under the 95-minute limit||C:not fast enough||C:over the 95-minute limit}} for Wave A. The obstacle is that {{the time has not been verified||C:you have a Club entry||C:you ran it last autumn}}. Wave A requires {{a time that is both verified and below 95 minutes||C:a time that is either verified or below 95 minutes||N:a verified time below 95 minutes and a coach's reference}}.
  - id: rule-road-race-8
    turns:
      - user: |
          How many bags can I leave, and can I use the tent? No. 3381.
      - call: |
          entry {"no": 3381}
        result: |
          {"runner": "Noor Haddad", "type": "Club"}
      - reply: |
          <<Here are the details for your entry, Noor:>>

          - **Entry type:** {{Club||C:Elite||C:Standard}}
          - **Bag drop:** {{up to 2 bags||S:two bags||C:up to 3 bags||C:1 bag only}}
          - **Warm-up tent:** {{not included, as it is for Elite runners only||C:included, as it is for Club and Elite runners||N:not included, but you can buy a pass}}
  - id: rule-road-race-9
    turns:
      - user: |
          What do I need to pick up my bib?
      - reply: |
          <<Good question.>> Please bring {{your QR code||N:your QR code and a photo ID||C:your QR code and a signed note}} when you collect it yourself.
      - user: |
          And if my flatmate goes for me?
      - reply: |
          A friend {{is allowed to collect it||S:can pick it up on your behalf||C:is not allowed to collect it||C:can collect it only for Elite runners}}. Your flatmate will need {{your QR code and a signed note||S:a signed note in addition to the QR code||C:only your QR code||N:your QR code, a signed note and a copy of your passport}}.
  - id: rule-road-race-10
    turns:
      - user: |
          Will I owe anything on my charity place? 9307.
      - call: |
          fundraising {"no": 9307}
        result: |
          {"type": "Charity", "raised_gbp": 235}
      - reply: |
          The £235 you have raised is {{below||S:£65 short of||C:above||C:enough to meet}} the £300 minimum. If it stays there, you will {{be charged £65||C:be refunded £65||C:be charged the full £300}}.
      - user: |
          Check again, my boss just donated.
      - call: |
          fundraising {"no": 9307}
        result: |
          {"type": "Charity", "raised_gbp": 335}
      - reply: |
          Your total is now £335, which {{clears||C:is still short of||C:exactly matches}} the minimum. You {{no longer have a shortfall to pay||S:won't be charged a shortfall||C:still have a £35 shortfall to pay||N:will be refunded the extra £35}}.
  - id: rule-road-race-11
    turns:
      - user: |
          Entry 112 here. Three bags OK? Tent access?
      - call: |
          entry {"no": 112}
        result: |
          no,type,wave
          112,Elite,A
      - reply: |
          You are registered as {{an Elite||C:a Club||C:a Standard}} runner. Three bags is {{within your allowance||S:exactly your allowance||C:one more than your allowance||C:allowed only for an extra fee}}. You {{have access to the warm-up tent thanks to your entry type||C:have no access to the warm-up tent with your entry type||C:have access to the warm-up tent like everyone in Wave A}}.
  - id: rule-road-race-12
    turns:
      - user: |
          I have a business trip that weekend. Defer 8015 please.
      - call: |
          entry {"no": 8015}
        result: |
          {"type": "Standard", "purchased": "2025-03-01", "bib_printed": true, "race_status": "going ahead"}
      - reply: |
          I {{can't defer it, as a business trip is not one of the accepted reasons||C:can't defer it, as your bib has been printed||C:can defer it, as a business trip is one of the accepted reasons}}. We defer for runners who are {{injured, pregnant or on military duty||S:pregnant, injured or called to military duty||C:injured, pregnant or in a club||C:injured, fundraising or on military duty}}. The refund period {{has ended, since you entered a month ago||C:is still running, since you entered last week||C:is still running, since it lasts until race day}}.
