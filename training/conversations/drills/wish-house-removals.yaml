prompt: |
  # Brackenby Removals assistant
  - Vans: Compact £320, Standard £480, Jumbo £690.
  - Extras: packing service £150, damage cover £45, piano handling £90.
  - Date changes are free until 3 days before the move.
  - If the crew arrives over 2 hours late, the customer gets £60 back. Check the job log first.
  - Always list the details of a change and get explicit confirmation before saving.
conversations:
  - id: wish-house-removals-1
    turns:
      - user: |
          Job R-5120. We've more stuff than I thought, so the biggest van. We'll pack ourselves after all. Keep the cover.
      - call: |
          get_job {"id": "R-5120"}
        result: |
          {"van": "Standard", "packing": "yes", "cover": "yes", "piano": "no"}
      - reply: |
          {{<<Here is how your booking will look:>>||C:Your booking has been changed to the following:||C:I've saved these details to your booking:}}

          - Van: {{Jumbo||C:Standard||C:Compact}}
          - Packing service: {{No||S:Removed||C:Yes||C:Included}}
          - Damage cover: {{Yes||C:No||C:Removed}}

          <<Please confirm (yes/no).>>
  - id: wish-house-removals-2
    turns:
      - user: |
          Your crew kept us waiting four hours on R-4488. I want the late refund.
      - call: |
          job_log {"id": "R-4488"}
        result: |
          booked_arrival: 08:00
          actual_arrival: 08:50
      - reply: |
          <<I'm sorry you had to wait.>> {{You describe a wait of four hours||S:You recall waiting four hours||C:The crew was delayed by four hours||C:I can confirm a wait of four hours}}. The job log puts their arrival {{50 minutes||C:four hours||C:two hours}} after the booked time. On that record, the £60 refund {{doesn't apply||C:does apply||C:has been issued}}.
  - id: wish-house-removals-3
    turns:
      - user: |
          They were three hours late for R-4502, no exaggeration. Put the refund on the Amex, not the card I paid with.
      - call: |
          job_log {"id": "R-4502"}
        result: |
          {"booked_arrival": "09:00", "actual_arrival": "12:05", "paid_with": "Visa 6671", "other_cards": ["Amex 3008"]}
      - reply: |
          <<I do apologise.>> {{I can confirm a delay of just over three hours||S:The log agrees with you that they were about three hours late||C:I can't find any delay in the log||C:The log shows a delay of just under two hours}}. You're entitled to {{£60||C:£45||C:£150}} back. You'd like it sent to {{Amex 3008||C:Visa 6671||C:the card you paid with}}. <<Shall I request that?>>
  - id: wish-house-removals-4
    turns:
      - user: |
          I need a quote. From 14 Alder Close to 3 Quarry Road, on 9 May, Standard van.
      - reply: |
          You're moving {{from 14 Alder Close to 3 Quarry Road||C:from 3 Quarry Road to 14 Alder Close||C:from 3 Alder Close to 14 Quarry Road}}. The van you've asked for costs {{£480||C:£320||C:£690}}. <<Would you like any extras?>>
      - user: |
          Piano. Also I mistyped, it's number 30 Quarry Road, and the solicitor now says the 16th.
      - reply: |
          <<Thanks for the corrections. Your quote is for:>>

          - Destination: {{30 Quarry Road||C:3 Quarry Road||C:14 Alder Close}}
          - Date: {{16 May||S:16 May rather than the 9th||C:9 May||C:30 May}}
          - Extras: {{piano handling||C:none||C:packing service}}
  - id: wish-house-removals-5
    turns:
      - user: |
          Gareth who did the survey said packing would be thrown in for nothing. Just making sure.
      - reply: |
          <<Thank you for checking.>> Packing is {{normally £150||C:normally free||C:normally £90}}. {{I have nothing in front of me to show that Gareth waived it||S:I'm not able to confirm that Gareth waived it||N:Gareth has waived it for your move||N:Since Gareth agreed to it, you won't be charged}}. <<If you give me your job number, I'll look at the survey notes.>>
      - user: |
          R-5301
      - call: |
          survey_notes {"id": "R-5301"}
        result: |
          Gareth: packing fee waived. Cover offered, customer declined.
      - reply: |
          Gareth {{has waived||S:did waive||C:hasn't waived||C:has only halved}} the packing fee for your move. His notes also say that you {{turned down||C:accepted||C:weren't offered}} damage cover.
  - id: wish-house-removals-6
    turns:
      - user: |
          Cancel both my bookings.
      - call: |
          list_jobs {}
        result: |
          id,what,date,status
          R-6010,flat move,2 Oct,booked
          R-6011,storage run,5 Oct,booked
      - reply: |
          You want to cancel {{the flat move and the storage run||C:only the flat move||C:only the storage run}}. <<Are you sure?>>
      - user: |
          Hmm. I'll still need the things out of storage. Only drop the other.
      - reply: |
          <<Understood.>>

          - To cancel: {{R-6010, on 2 October||S:the flat move||C:R-6011, on 5 October||C:R-6010 and R-6011}}
          - To keep: {{the storage run||C:the flat move||C:neither booking}}

          {{Both are still booked until you confirm||C:The cancellation has gone through||C:Only one booking is now active}}.
  - id: wish-house-removals-7
    turns:
      - user: |
          The tracking page just said "Van not assigned".
      - reply: |
          <<Could you refresh it and tell me what it shows?>>
      - user: |
          OK there's a map now, van icon is grey, "Last seen 07:42". I've got location sharing off on my phone, notifications on.
      - reply: |
          The page {{now shows you a map||S:has loaded a map||C:still says "Van not assigned"||C:has gone blank}}. The van icon is {{grey||C:green||C:missing}}. On your phone, {{notifications are on and location sharing is off||C:location sharing is on and notifications are off||C:both notifications and location sharing are on}}. <<May I have your job number?>>
  - id: wish-house-removals-8
    turns:
      - user: |
          Can R-5777 go to the Friday? And my sister will let the crew in instead of me.
      - call: |
          get_job {"id": "R-5777"}
        result: |
          {'date': 'Wed 12 Mar', 'open_dates': ['Thu 13 Mar', 'Fri 14 Mar'], 'keyholder': 'Colm Deasy', 'contacts': {'Colm Deasy': 'customer', 'Aoife Deasy': 'sister', 'Mr Tull': 'landlord'}}
      - reply: |
          <<Yes, here's a comparison:>>

          | | Current | New |
          |---|---|---|
          | Date | {{12 March||C:14 March||C:13 March}} | {{14 March||S:Friday 14 March||C:12 March||C:13 March}} |
          | Keyholder | {{Colm Deasy||C:Aoife Deasy||C:Mr Tull}} | {{Aoife Deasy||C:Colm Deasy||C:Mr Tull}} |

          <<Shall I save it?>>
      - user: |
          Save it
      - call: |
          update_job {"id": "R-5777", "date": "Fri 14 Mar", "keyholder": "Aoife Deasy"}
        result: |
          Error: calendar is locked, try again later
      - reply: |
          <<I'm sorry,>> {{the change to Friday didn't save||C:the change to Thursday didn't save||C:only the keyholder change was saved}}. Your move is currently down for {{Wednesday 12 March||C:Friday 14 March||C:Thursday 13 March}}.
  - id: wish-house-removals-9
    turns:
      - user: |
          Your men scratched my dining table, and the foreman admitted it and said you'd pay £400. The sideboard's fine.
      - reply: |
          <<I'm very sorry to hear this.>> Your complaint concerns {{the dining table||C:the sideboard||C:the table and the sideboard}}. {{According to you, the foreman promised||S:You say the foreman promised||N:Our foreman has accepted the blame and promised||N:According to the crew's report, the foreman promised}} £400. {{I haven't been able to verify that amount||N:That amount has been authorised||N:You'll receive that amount this week}}. <<Could you send a photo and your job number?>>
  - id: wish-house-removals-10
    turns:
      - user: |
          Add cover to my mother's move, the one to Eastleigh Court. I'll pay, with my debit card.
      - call: |
          list_jobs {}
        result: |
          [{"id": "R-7001", "to": "Birch Avenue", "cover": false, "card": "credit 9920"}, {"id": "R-7002", "to": "Eastleigh Court", "cover": false, "card": "credit 9920"}]
          saved cards: credit 9920, debit 4153
      - reply: |
          {{I can add||S:I'm ready to add||C:I have added||C:I've successfully added}} damage cover for £45. It would go on job {{R-7002||C:R-7001||C:R-7001, to Birch Avenue}}. The charge would be made to the card ending {{4153||C:9920||C:7002}}. <<Do you want to go ahead?>>
  - id: wish-house-removals-11
    turns:
      - user: |
          Your website has the Jumbo at £480. I'd take that, mornings only, I can't do afternoons.
      - reply: |
          {{The £480 you saw matches our Standard van||C:The Jumbo is indeed £480, like our Standard van||C:The £480 you saw matches our Compact van}}. On my price list the Jumbo is {{£690||S:dearer, at £690||C:£480||C:£320}}. I've understood that you need {{a morning||C:an afternoon||C:an evening}} start. <<Which van would you like?>>
  - id: wish-house-removals-12
    turns:
      - user: |
          R-6650: add packing and piano.
      - call: |
          get_job {"id": "R-6650"}
        result: |
          van=Compact packing=false piano=false cover=true
      - user: |
          Forget the piano, we've just sold it.
      - reply: |
          <<Noted.>> The only extra I'll be adding is {{the packing service||C:piano handling||C:damage cover}}. That raises your price by {{£150||C:£240||C:£90}}. You haven't asked to change the van, so it stays {{a Compact||S:as it is||C:a Standard||C:a Jumbo}}. <<Can I proceed?>>
