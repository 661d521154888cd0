- id: passages-wet-phone
  kind: rag
  question: dropped my phone in water what do i do
  sources:
    - "passage 1: Power it off straight away. Take off the case, pop out the SIM tray and pat dry. Tap it gently with the port facing down. Leave it in front of a fan for 48 hours. Do not charge it."
    - "passage 2: Rice does nothing, in our test open air was quicker, and the dust gets in the port. No hair dryers. If it was sea water rinse briefly in fresh first because salt corrodes. Warranties generally exclude liquid damage."
    - "passage 3: Water bills to rise 6% in April. Phone lines open 8 to 6."
  answer: |
    1. {{Switch the phone off at once||S:Turn it off immediately||C:Plug the phone in at once}} (passage 1).
    2. Remove the {{case and SIM tray||N:case, SIM tray and screen protector}} and pat it dry.
    3. Tap it with the port facing {{down||C:up}}.
    4. Leave it {{by a fan||S:in moving air||C:in a bowl of rice||N:by a fan with some silica gel packets}} for {{two days||S:48 hours||C:six hours}}.

    Passage 2 says that a phone dropped in the sea should {{first be rinsed in fresh water||C:never be rinsed}}. {{Liquid damage is usually not covered by warranty||C:Liquid damage is usually covered by warranty||C:The passages do not mention warranties}}.
- id: passages-violin-viola
  kind: rag
  question: difference between violin and viola
  sources:
    - "passage 1: A full size violin body is 14 inches. Violas have no standard size and run 15 to 17. The viola is tuned a fifth lower, it has a low C and lacks the violin's high E, and sounds darker."
    - "passage 2: Violists read alto clef, violinists treble. Violins mostly get the tune. On the plus side far fewer people play viola so it's easier to get into an orchestra. The bow is about 10 g heavier."
    - "passage 3: Violas flower from autumn to spring and are smaller than pansies."
  answer: |
    The viola is {{larger||S:bigger, at 15 to 17 inches,||C:smaller}} and is tuned {{a fifth||C:an octave}} lower than the violin (passage 1). It has {{a low C string instead of a high E||C:a high E string instead of a low C}}, giving it a {{darker||S:deeper||C:brighter}} sound. {{Passage 2 says that violists read alto clef||C:Passage 2 says that violinists read alto clef||C:The passages do not mention clefs}} and use a {{heavier bow||N:heavier bow with a rounded frog}}. {{Violins||C:Violas}} usually play the melody, but violists {{face less competition for orchestra places||S:find it easier to join an orchestra||N:win more scholarships}}.
- id: passages-deposit-return
  kind: rag
  question: how long does a landlord have to return a deposit in almeda
  sources:
    - "passage 1: Under Almeda code 8.14 the deposit, or an itemized list of deductions, is due within 21 days of move-out. Receipts are required for any repair over $125. Normal wear such as faded paint can't be charged."
    - "passage 2: If they miss the deadline send a demand letter, then small claims (filing $45). Judges may award up to twice the deposit for bad faith. Commercial leases are different, 60 days."
    - "passage 3: Mobile check deposits usually clear in 2 business days."
  answer: |
    A residential landlord has {{21 days||S:three weeks||C:60 days}} from move-out to return the deposit or itemize deductions (passage 1). Receipts are needed for {{repairs above $125||C:repairs above $45||C:every repair}}. {{Ordinary wear||S:Normal wear, like faded paint,||N:Ordinary wear and routine carpet cleaning}} cannot be deducted. If the deadline passes, passage 2 advises {{a demand letter||N:a demand letter by certified mail}} and then small claims court. A judge {{may||S:can||C:must always}} award up to double the deposit{{ for bad faith||N: plus attorney fees}}. {{<<The passages do not say whether interest is owed.>>||C:The passages do not give the cost of filing.}}
- id: passages-flat-cookies
  kind: rag
  question: why are my cookies flat
  sources:
    - "passage 1: Number one cause is butter that's too warm. It should dent, not squish. Chill the dough 30 minutes. And never put dough on a tray still hot from the last batch."
    - "passage 2: Too little flour or too much sugar = spread. Weigh it. Greasing the sheet makes it worse, use parchment. Cakey, puffy cookies are the opposite problem, too much flour or egg."
    - "passage 3: This site uses cookies. Accept all / Manage preferences. Flats to rent in your area."
  answer: |
    The most common reason is {{butter that is too warm||S:overly soft butter||C:butter that is too cold}}, according to passage 1. It recommends chilling the dough for {{30 minutes||S:half an hour||C:24 hours}} and using a {{cool||C:preheated}} tray. Passage 2 blames {{too little flour or too much sugar||C:too much flour or too much egg||N:too little flour or expired baking soda}}. It suggests {{weighing ingredients||N:weighing ingredients, checking the oven with a thermometer}} and {{lining the sheet with parchment||S:using parchment instead of grease||C:greasing the sheet well}}.
- id: passages-city-card
  kind: rag
  question: what does the valmora city card include
  sources:
    - "passage 1: The City Card covers unlimited metro, tram and bus, entry to 32 museums and one canal cruise. 24h 39, 48h 55, 72h 68. The clock starts at first use. Airport train not included."
    - "passage 2: Heads up the Royal Palace is only 20% off, not free, and the Modern still needs a timed booking. Most museums shut Mondays. Under 12s get in free everywhere anyway so don't buy them one."
    - "passage 3: Valmora City drew 1-1 after a late red card."
  answer: |
    The card includes {{unlimited metro, tram and bus travel||S:city public transport||C:unlimited metro, tram and airport train travel}}, {{32||C:39}} museums and {{a canal cruise||C:unlimited canal cruises||N:a canal cruise and a day's bike hire}} (passage 1). {{It costs from 39 for 24 hours to 68 for 72||S:A two-day card costs 55||C:The passages do not list its price}}. Its validity starts {{when you first use it||C:when you buy it}}. Passage 2 warns that the Royal Palace is {{only discounted||S:20% off rather than free||C:closed to cardholders}} and that most museums close on {{Mondays||N:Mondays and public holidays}}. Children under 12 {{do not need one||C:need their own card for museums}}.
- id: passages-plant-garlic
  kind: rag
  question: how to plant garlic
  sources:
    - "passage 1: Plant in autumn, about a month before the ground freezes. Split the bulb but leave the skins on. Biggest cloves only, pointy end up, 2 inches deep and 6 apart. Cover with straw."
    - "passage 2: Supermarket bulbs may be treated not to sprout so buy seed garlic. Hardneck types suit cold winters and send up a curly scape in June, snap it off. Softneck stores longer. Lift when the bottom third of leaves are brown."
    - "passage 3: Parsley is said to cure garlic breath."
  answer: |
    1. Buy {{seed garlic||S:proper seed bulbs rather than supermarket ones||C:supermarket bulbs}} (passage 2).
    2. Plant in {{autumn||S:the fall||C:June}}, about a month before the ground freezes{{||N:, in soil enriched with bone meal}} (passage 1).
    3. Separate the cloves, {{keeping their skins on||C:peeling each one||N:keeping their skins on, and soak them overnight}}.
    4. Set them point up, {{2 inches deep and 6 inches apart||C:6 inches deep and 2 inches apart}}.
    5. Mulch with {{straw||N:straw or shredded leaves}}.

    {{Hardneck||C:Softneck}} varieties suit cold winters. {{Harvest when the lowest third of the leaves has browned||S:Browning lower leaves show that it is ready||C:The passages do not say when to harvest}}.
- id: passages-novel-ending
  kind: rag
  question: what is the salt ledger about
  sources:
    - "passage 1: Ione Varga's novel follows the three Marrow sisters, who keep a dying post office open by secretly writing letters to the villagers themselves. Set over one winter in 1983. Narrated by Edie, the youngest."
    - "passage 2: 3 stars. Gorgeous sentences but the middle sags. Ruth, the eldest, who does the books and hides the closure notice, is the best thing in it. Film rights have been optioned, no cast yet."
    - "passage 3: Ledger paper, 100 sheets, green tint."
  answer: |
    The Salt Ledger is a novel by Ione Varga about {{three sisters||S:the Marrow sisters||N:three orphaned sisters}} who keep a failing post office going by {{writing letters to the villagers in secret||S:secretly producing the mail themselves||C:secretly reading the villagers' letters}} (passage 1). It is set in {{the winter of 1983||S:a single winter||C:the summer of 1983}} and narrated by {{Edie, the youngest||C:Ruth, the eldest}}. A reviewer in passage 2 admires the {{prose but finds the middle slow||C:pace but finds the prose dull}}. {{The film rights have been optioned||C:A film has been cast and shot}}. {{<<The passages do not reveal the ending.>>||N:In the end the post office closes and the sisters part.}}
- id: passages-tire-pressure
  kind: rag
  question: how to check tire pressure
  sources:
    - "passage 1: The right number is on a sticker inside the driver's door. The one on the tire wall is the maximum, don't use that. Check cold, before you've driven more than a mile. Cap off, press the gauge on square until the hiss stops, read."
    - "passage 2: Do it monthly and don't forget the spare, compact ones need 60 psi. Tires lose about 1 psi for every 10 degree drop. The dash light only comes on when you're 25% low."
    - "passage 3: Tired all the time? It could be your blood pressure."
  answer: |
    1. Find the correct pressure {{on the sticker in the driver's door||S:inside the driver's door||C:on the tire wall||N:on the door sticker or the fuel flap}} (passage 1).
    2. Check when the tires are {{cold||C:warm}}{{||S:, having driven a mile at most||N:, ideally after three hours in the shade}}.
    3. Remove the cap and press the gauge on until {{the hissing stops||S:no air escapes||C:it starts to hiss}}.

    Passage 2 recommends checking {{every month||S:monthly||C:every year}}, {{including||C:except for}} the spare. The warning light {{appears only at 25% below the right pressure||C:appears as soon as you lose 1 psi||N:appears at 25% low and resets after ten miles}}.
- id: passages-jet-lag
  kind: rag
  question: how to avoid jet lag flying east
  sources:
    - "passage 1: East is harder because you must fall asleep earlier. For three days before, move bedtime an hour earlier each night. On arrival get outside in the late morning and keep lights low in the evening. Going west, seek evening light."
    - "passage 2: Naps under 30 min and not after 3pm. Coffee mornings only. Figure on a day of recovery per time zone. Fasting diets are popular but unproven."
    - "passage 3: Lagging your hot water tank saves money."
  answer: |
    Passage 1 advises going to bed an hour {{earlier||C:later}} each night for {{three days||S:a few days||C:a week}} before the trip. After landing, get daylight in the {{late morning||C:evening}}{{||S: and keep the lights dim at night||N: and take melatonin at bedtime}}. Passage 2 says to keep naps {{under half an hour||S:short||C:over an hour}} and to {{drink coffee only in the morning||N:drink plenty of water and avoid alcohol on the plane}}. Fasting diets are {{not proven to work||S:popular but lack evidence||C:proven to work}}. {{Recovery takes about a day per time zone||C:The passages do not say how long recovery takes}}.
- id: passages-spreadsheet-freeze
  kind: rag
  question: how to freeze a row in gridly sheets
  sources:
    - "passage 1: Click any cell in the last row you want to keep visible, then View > Pin > Up to this row. A thick grey line appears. You can pin up to 10 rows and 5 columns. To undo, View > Pin > None."
    - "passage 2: Pin is greyed out if there are merged cells across the boundary, unmerge first. Pinning doesn't repeat headers when printing, that's under Page Setup. It applies for everyone who shares the sheet."
    - "passage 3: Can you freeze sheets of pastry? Yes, up to 3 months."
  answer: |
    Select a cell in the {{last row that you want to stay visible||C:first row that you want to scroll}} and choose {{View > Pin > Up to this row||C:Page Setup > Pin > Up to this row}}{{||N:, or drag the grey bar down from the corner}} (passage 1). You can pin as many as {{10 rows and 5 columns||S:ten rows||C:5 rows and 10 columns}}. {{To undo it, choose View > Pin > None||C:The passages do not explain how to undo it}}. If the option is greyed out, passage 2 says to {{unmerge cells that cross the boundary||S:check for merged cells||N:ask the owner for edit access}}. The change affects {{everyone sharing the sheet||S:all collaborators||C:only your own view}}.
- id: passages-moss-on-roof
  kind: rag
  question: is moss bad for a roof and how do you remove it
  sources:
    - "passage 1: Moss holds water and lifts shingle edges, which shortens a roof's life. It favors the shady north side. Black streaks are algae and only cosmetic."
    - "passage 2: Brush DOWN the slope with a soft broom, spray with moss killer on a dry day, and let rain take the rest. Pressure washing strips the granules. A zinc strip at the ridge stops regrowth for years. Pros charge $300-600."
    - "passage 3: Moss stitch: knit one, purl one, alternate each row."
  answer: |
    {{Yes, moss traps moisture and lifts shingles||S:Yes, it shortens a roof's life||C:No, moss is only cosmetic}}, according to passage 1. It grows mostly on the {{shaded||S:north||C:sunny}} side. To remove it, passage 2 says to brush {{downward||C:upward}} with a soft broom and apply {{moss killer||N:a half-and-half mix of bleach and water}} on a dry day. {{Avoid pressure washing||S:A pressure washer will strip the granules||C:Finish by pressure washing}}. {{A zinc strip along the ridge||N:Trimming overhanging branches}} keeps it from returning. {{Professional removal costs $300 to $600||C:The passages give no price for professional removal}}.
- id: passages-blood-donation
  kind: rag
  question: how often can you donate blood at tri-valley blood bank
  sources:
    - "passage 1: Whole blood every 56 days. Platelets every 7 days, up to 24 times a year. Plasma every 28 days. Donors must be 17 (16 with a parent's consent) and weigh 110 lb or more."
    - "passage 2: Wait 3 months after a tattoo, and until you've finished any antibiotics. No wait after a flu shot. Whole blood takes about an hour door to door, platelets closer to three. Bring photo ID."
    - "passage 3: Tri-Valley Bank: open a checking account and get $100."
  answer: |
    You can give whole blood every {{56 days||S:eight weeks||C:28 days}}, according to passage 1. {{Platelets||C:Plasma}} can be given weekly, {{up to 24 times a year||S:within a yearly cap of 24||C:with no yearly limit}}. Donors must weigh at least 110 lb and be {{17, or 16 with parental consent||C:18, or 17 with parental consent||N:between 17 and 75}}. Passage 2 says that you must wait three months after a {{tattoo||C:flu shot||N:tattoo or piercing}}. {{A whole blood visit takes about an hour||C:A whole blood visit takes about three hours||C:The passages do not say how long a visit takes}}, and you should {{bring photo ID||N:bring photo ID and eat an iron-rich meal first}}.
