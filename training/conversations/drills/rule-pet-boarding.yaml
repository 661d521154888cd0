prompt: |
  You work for Bramblecote Kennels and Cattery. Today's date is July 22, 2025.

  A deposit is returned in three cases: the reservation was made in the past 7 days, a vet has declared the pet unfit, or the owner bought flexible cover. In all other cases we keep it.

  No pet is admitted with an expired vaccination. The manager has no power to waive this.

  Walks included each day: Cosy 1, Garden 2, Manor 4. An extra walk is $8.

  Dogs over 30 kg cannot stay in a Cosy room.

  Two dogs may share a room only if they come from the same household and both are neutered.

  We give tablets for free. Injections cost $5 each and need a vet's letter.

  Late pickup costs $25, except for Club members.

  On a room change, the difference in price is charged or refunded.
conversations:
  - id: rule-pet-boarding-1
    turns:
      - user: |
          Our trip is off. Do I get the deposit back on R-2208?
      - call: |
          get_reservation {"id": "R-2208"}
        result: |
          {"made_on": "2025-06-14", "vet_unfit": false, "flexible_cover": false, "deposit": 60, "club_member": true}
      - reply: |
          <<I'm sorry about your trip.>> Your reservation was made {{more than 7 days ago||S:over a month ago||C:within the past 7 days||C:less than a week ago}}. We return deposits for {{reservations under a week old, pets a vet has found unfit, or owners with flexible cover||C:reservations under a week old, pets a vet has found unfit, or owners with Club membership||C:reservations under a week old, pets with an expired vaccination, or owners with flexible cover}}. In your case, the $60 {{would not be returned||S:would be kept||C:would be returned||N:would become a voucher for a future stay}}.
  - id: rule-pet-boarding-2
    turns:
      - user: |
          I'd like to cancel R-2391. I didn't buy the cover, unfortunately.
      - call: |
          get_reservation {"id": "R-2391"}
        result: |
          {"made_on": "2025-07-19", "vet_unfit": false, "flexible_cover": false, "deposit": 45, "club_member": true}
      - reply: |
          You reserved on July 19, so you are {{still inside||C:already outside||C:just past}} the 7-day window. Your deposit {{will be returned because the reservation is so recent||C:will be returned because you are a Club member||C:will be kept because you have no flexible cover}}. You would {{get $45 back||S:be refunded $45||C:owe a further $45||C:get $45 back, less a $25 fee}}. <<Shall I cancel it?>>
  - id: rule-pet-boarding-3
    turns:
      - user: |
          The website won't let me book Biscuit in. What's wrong?
      - call: |
          get_pet {"name": "Biscuit"}
        result: |
          Biscuit, beagle, 13 kg
          Vaccination: EXPIRED
          Neutered: no
          Medication: tablets
      - reply: |
          We can't admit Biscuit because {{the vaccination has expired||S:the vaccination is out of date||C:Biscuit is not neutered||C:Biscuit takes tablets}}. At 13 kg, Biscuit is {{light enough||C:too heavy||C:over the limit}} for a Cosy room.
      - user: |
          It's only just run out. Could the manager OK it?
      - reply: |
          <<I'm afraid>> {{even the manager can't||S:the manager has no authority to||C:only the manager can||C:it takes a vet's letter for the manager to}} waive the vaccination rule. It applies to {{every pet, without exception||C:every pet, except those of Club members||C:dogs over 30 kg only}}.
  - id: rule-pet-boarding-4
    turns:
      - user: |
          How many walks does Juno get on R-2350? I'd like her to have three a day.
      - call: |
          get_reservation {"id": "R-2350"}
        result: |
          {'pet': 'Juno', 'room': 'Garden', 'nights': 5}
      - reply: |
          Juno is booked into a {{Garden||C:Manor||C:Cosy}} room. Her stay includes {{two walks||S:2 walks||C:four walks||C:only one walk}} a day. A third daily walk would {{cost an additional $8||C:be included at no cost||C:cost an additional $25}}.
  - id: rule-pet-boarding-5
    turns:
      - user: |
          Can Moose have the Cosy room? And can he share with our other dog, Pip?
      - call: |
          list_pets {"household": "HH-73"}
        result: |
          name,kg,neutered,vaccination,household
          Moose,41,yes,valid,HH-73
          Pip,9,no,valid,HH-73
      - reply: |
          Moose weighs 41 kg, which is {{above||S:11 kg over||C:below||C:within}} the 30 kg limit for Cosy rooms. The two {{cannot share because Pip is not neutered||C:cannot share because Moose is over 30 kg||C:can share because they live together}}. Dogs {{can share only if they live in the same household and are both neutered||C:can always share if they live in the same household||C:can share only if they live in the same household and are both under 30 kg}}.
  - id: rule-pet-boarding-6
    turns:
      - user: |
          My cat takes a pill every morning. Is that a problem?
      - reply: |
          <<Thanks for letting us know.>> We give tablets {{at no extra charge||C:for $5 each||C:free of charge only to Club members}}. A vet's letter is needed {{for injections||C:for tablets as well as injections||C:for tablets but not for injections}}.
      - user: |
          She might be going on insulin injections soon.
      - reply: |
          For injections, {{there is a fee of $5 each||S:we charge $5 each and also need a vet's letter||C:there is no fee either||C:there is a fee of $8 each}}. You {{will have to bring a letter from your vet||C:will not have to bring any paperwork||N:will have to bring a letter from your vet and a signed consent form}}.
  - id: rule-pet-boarding-7
    turns:
      - user: |
          I'll be late collecting Otto tonight. Will it cost me?
      - call: |
          get_owner {"pet": "Otto"}
        result: |
          {"owner": "Priya Nandan", "club_member": true, "room": "Manor"}
      - reply: |
          You {{won't pay for late pickup, as you are a Club member||S:are exempt from the late pickup fee as a Club member||C:won't pay for late pickup, as Otto is in a Manor room||C:will pay $25 for late pickup, as you aren't a Club member}}. The $25 fee applies to {{everyone except Club members||C:everyone, even Club members||C:Club members only}}.
  - id: rule-pet-boarding-8
    turns:
      - user: |
          Stuck in traffic, will be late for Nell. I'm in the Club so it's free, yes?
      - call: |
          get_owner {"pet": "Nell"}
        result: |
          owner: Gareth Ilves | club_member: false | room: Cosy | account_credit: $18
      - reply: |
          Our records show that you {{are not a Club member||C:are a Club member||C:have Club status, as you say}}. The $25 late pickup fee {{does apply||S:will be due||C:does not apply||N:is waived for traffic delays}}. Your $18 credit {{isn't enough to pay it in full||C:is enough to pay it in full||C:will pay it with $7 to spare}}.
  - id: rule-pet-boarding-9
    turns:
      - user: |
          What if I moved Rufus from Manor to Garden?
      - call: |
          quote_room_change {"reservation": "R-2302", "to": "Garden"}
        result: |
          {"paid": 420, "new_total": 310, "from": "Manor", "to": "Garden"}
      - reply: |
          The new total of $310 is {{lower than||C:higher than||C:equal to}} the $420 you paid. We would {{refund you the $110 difference||S:return $110 to you||C:charge you the $110 difference||N:refund you the $110 difference, less a change fee}}. Rufus would then get {{two walks a day instead of four||C:four walks a day instead of two||C:one walk a day instead of four}}.
  - id: rule-pet-boarding-10
    turns:
      - user: |
          Price to upgrade Tilly to Manor? I have some credit with you.
      - call: |
          quote_room_change {"reservation": "R-2366", "to": "Manor"}
        result: |
          from Cosy (paid $150) to Manor (new total $280); account credit $200
      - reply: |
          For this upgrade you would {{be charged $130||C:be refunded $130||C:pay nothing extra}}. Your $200 credit {{is sufficient for||S:more than covers||C:is insufficient for||C:falls short of}} that amount. Manor rooms come with {{four||C:two||C:unlimited}} daily walks.
  - id: rule-pet-boarding-11
    turns:
      - user: |
          The vet says Mabel isn't well enough to board. R-2140.
      - call: |
          get_reservation {"id": "R-2140"}
        result: |
          {"made_on": "2025-05-30", "vet_unfit": true, "flexible_cover": false, "deposit": 80}
      - reply: |
          <<I hope Mabel recovers soon.>> Your deposit {{is refundable, since a vet has declared her unfit||C:is refundable, since you bought flexible cover||C:is not refundable, since you have no flexible cover}}. It makes no difference that the reservation is {{older than a week||S:from May||C:less than a week old||C:only two days old}}. You can expect {{the $80 back||C:only half of the $80 back||C:an $80 charge}}.
  - id: rule-pet-boarding-12
    turns:
      - user: |
          Could Ash and Fern go in together? Cosy if possible.
      - call: |
          list_pets {"household": "HH-12"}
        result: |
          [{"name": "Ash", "kg": 18, "neutered": true, "household": "HH-12"}, {"name": "Fern", "kg": 22, "neutered": true, "household": "HH-12"}]
      - reply: |
          Ash and Fern {{are allowed to share a room||S:meet both conditions for sharing||C:are not allowed to share a room||N:are allowed to share a room after a trial day}}. {{Neither of them is||C:Both of them are||C:Only Fern is}} over the 30 kg limit. A Cosy room includes {{only one walk||C:two walks||C:no walks}} each day.
