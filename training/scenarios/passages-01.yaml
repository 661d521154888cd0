- id: passages-descale-kettle
  kind: rag
  question: how to get limescale out of a kettle
  sources:
    - "passage 1: Fill the kettle halfway with equal parts water and white vinegar. 2 Bring to the boil, switch off and leave for an hour. 3 Pour away and rinse three times.ill the kettle halfway with equal parts. Boil once more with plain water and throw that out too or your tea will taste of chips."
    - "passage 2: Best Answer: I use citric acid, one tablespoon in a full kettle of just boiled water, 15 minutes and it's done. No smell unlike vinegar. Don't go at the element with wire wool, you will scratch the coating off."
    - "passage 3: Shop our range of kettles in 12 colours. Rapid boil, 1.7 litre capacity, 360 degree base. Free delivery on orders over 40."
  answer: |
    <<Based on the passages, here is how to descale a kettle:>>

    1. Fill it {{halfway||S:half full||C:to the top}} with equal parts water and white vinegar (passage 1).
    2. Boil it, then let it stand for {{an hour||S:about 60 minutes||C:15 minutes}}.
    3. Empty it and rinse {{three times||S:several times||N:three times, wiping the spout filter with an old toothbrush}}.
    4. Boil {{plain water once and discard it||S:a batch of fresh water and pour it away||N:plain water with a slice of lemon and discard it}}.

    Passage 2 suggests {{citric acid||N:citric acid or baking soda}} as an alternative, which {{works faster and has no odor||S:takes just 15 minutes||C:works faster but smells stronger}}. It also {{warns against||C:recommends}} scrubbing the element with wire wool. {{||N:Descaling should be repeated every four weeks in hard water areas.}}
- id: passages-frog-vs-toad
  kind: rag
  question: difference between frogs and toads
  sources:
    - "passage 1: Frogs have smooth, damp skin and long back legs built for leaping. They rarely stray far from water. Toads are dry and warty, with stubby legs, and would sooner walk than jump. You may meet one a mile from the nearest pond."
    - "passage 2: Spawn spotting (KS2 worksheet). Clumps of jelly = frog. Long strings wound round weed = toad. Single eggs folded in a leaf = newt. Draw what you found in the box below!"
    - "passage 3: Toad in the hole serves 4. Heat the oil until smoking before the batter goes in, and do not open the oven door."
  answer: |
    According to passage 1, frogs have {{smooth, moist skin||S:damp, smooth skin||C:dry, warty skin}}, while toads are the opposite. Frogs have long legs for jumping, whereas toads {{tend to walk||S:prefer walking on their short legs||N:tend to walk and defend themselves with poison glands}}. {{Toads||C:Frogs}} can be found far from water. {{Passage 2 adds that frogs lay eggs in clumps and toads in strings||S:Their spawn differs too, coming in clumps for frogs and strings for toads||C:Passage 2 adds that toads lay eggs in clumps and frogs in strings||C:The passages do not say how their eggs differ}}. {{<<The passages do not compare their lifespans.>>||N:Toads also tend to live longer than frogs.}}
- id: passages-sawtell-pass-permit
  kind: rag
  question: do you need a permit to hike sawtell pass
  sources:
    - "passage 1: Permits | Sawtell Wilderness. Day hikers do not need a permit. All overnight trips require one, year round. From June 15 to September 30 a quota of 40 people per day applies; 30 places are reservable and 10 are held for walk-ups at the ranger station from 8am. Fee $6 per person."
    - "passage 2: we got to the lot at 6:30 and it was already full!! 11 miles round trip, brutal switchbacks, marmots stole Dan's hat. Bear canisters are mandatory if you camp, the ranger did check ours. No fires above the lake."
    - "passage 3: Sawtell Pass Road is closed to vehicles over 24 feet. Chains may be required from November."
  answer: |
    You need a permit {{only if you stay overnight||S:for camping but not for a day hike||C:for both day hikes and overnight trips}}, according to passage 1. The requirement applies {{all year||C:only in summer}}, and a daily quota of {{40||C:30}} people is in force from mid-June through September. {{Ten||S:A quarter of the||C:Thirty}} places are kept for walk-ups at the ranger station. {{The fee is $6 per person||S:Each person pays $6||C:The passages do not mention the cost||N:The fee is $6 per person plus a booking charge}}. Passage 2 notes that campers must {{carry bear canisters||N:carry bear canisters and pack out all waste}} and that fires are banned {{above||C:below}} the lake.
- id: passages-boil-eggs-peel
  kind: rag
  question: how to make hard boiled eggs easy to peel
  sources:
    - "passage 1: After 300 eggs our test kitchen has a verdict. Lower them straight from the fridge into water that is already boiling. Cold starts glue the white to the shell. Simmer 11 minutes, then into ice water for at least 10. Salt and vinegar in the pot made no difference whatsoever."
    - "passage 2: Eggs a week or two old peel better than fresh ones. Crack all over and start at the fat end, where the air pocket is. Peeled eggs keep 2 days in the fridge, unpeeled a week."
    - "passage 3: One large egg has about 70 calories and 6 grams of protein. Shell color depends on the breed of hen."
  answer: |
    1. Choose eggs that are {{a week or two old||S:not too fresh||C:as fresh as possible}} (passage 2).
    2. Lower them into {{boiling||S:already boiling||C:cold}} water{{||S: straight from the fridge||N: after pricking each shell with a pin}} (passage 1).
    3. Simmer for {{11 minutes||C:2 minutes||N:11 minutes, with a teaspoon of baking soda}}.
    4. Chill them in ice water for {{ten minutes or more||S:at least 10 minutes||C:no more than a minute}}.
    5. Crack the shell all over and peel {{from the wide end||S:starting at the air pocket||C:from the pointed end||N:from the wide end under running water}}.

    Passage 1 found that adding salt or vinegar {{does not help||S:has no effect||C:helps a great deal}}.
- id: passages-reset-thermostat
  kind: rag
  question: how do i reset a heatwise t40 thermostat
  sources:
    - "passage 1: T40 support. Restart (keeps your settings): hold the dial for 10 seconds until the screen goes dark. Factory reset (erases schedules and Wi-Fi): Menu > System > Reset > All, then enter code 1040. The unit takes about two minutes to come back."
    - "passage 2: On the older T20 there is no menu option. Pull the faceplate off and push a paperclip in the hole marked R for five seconds. posted by hvac_ron, 6 years ago"
    - "passage 3: Turning your thermostat down by one degree could trim your heating bill noticeably. Read our 9 winter tips."
  answer: |
    Passage 1 describes {{two kinds of reset||S:a restart and a factory reset||C:only one kind of reset}} for the T40. To restart it {{without losing settings||C:and clear your settings}}, {{hold the dial for 10 seconds||S:press and hold the dial until the screen goes dark||C:push a paperclip into the hole marked R}}. For a factory reset, {{go to Menu > System > Reset > All||N:switch off the furnace at the breaker and go to Menu > System > Reset > All}} and enter {{1040||C:1020}}. This wipes {{your schedules and Wi-Fi details||N:your schedules, energy history and linked accounts}}, and the unit is back in {{around two minutes||S:a couple of minutes||C:five seconds}}. The paperclip method in passage 2 is for {{the older T20||S:a different model||C:the T40 as well}}.
- id: passages-yellow-tomato-leaves
  kind: rag
  question: why are my tomato leaves turning yellow
  sources:
    - "passage 1: Where the yellow is tells you a lot. Lowest leaves going evenly pale: short of nitrogen, feed it. Yellow between the veins while the veins stay green: magnesium. Whole plant yellow and limp in wet soil: you are overwatering, let the top inch dry out."
    - "passage 2: Early blight shows as brown spots with rings like a target, with a yellow halo. Strip affected leaves and bin them, do not compost. Water the soil not the foliage.arly blight shows as brown spots"
    - "passage 3: Golden Pear is a yellow tomato with a mild, sweet flavour. 75 days. Packet of 25 seeds."
  answer: |
    <<The passages give several possible causes:>>

    * **Lack of nitrogen:** the {{lowest||S:bottom||C:newest}} leaves turn uniformly pale, and the plant needs {{feeding||S:fertilizer||N:feeding with fish emulsion every two weeks}} (passage 1).
    * **Lack of magnesium:** leaves yellow {{between the veins||C:along the veins}}{{||S:, which stay green||N:, which an Epsom salt spray will correct}} (passage 1).
    * **Too much water:** the whole plant is {{yellow and limp||S:yellow and drooping||C:covered in ringed spots}} (passage 1).
    * **Early blight:** look for {{target-like brown spots||S:ringed brown spots edged in yellow}}, and {{throw the affected leaves away||C:compost the affected leaves||N:remove the leaves and apply a copper fungicide}} (passage 2).

    {{||N:Spider mites and aphids can also cause yellowing.}}
- id: passages-elevator-mechanic-pay
  kind: rag
  question: how much do elevator mechanics make in norland
  sources:
    - "passage 1: The median pay for elevator mechanics in Norland was 68,400 crowns last year. The bottom tenth earned under 41,000 and the top tenth over 97,000. Pay is highest in the capital region (79,000) and lowest in the North Fells (55,500)."
    - "passage 2: Apprentices start on half the journeyman rate and get a raise every six months over the four year program. Overtime and on-call are common and can add 15%."
    - "passage 3: Escalator cleaners earn a median 29,000 crowns. See also: window cleaner, caretaker."
  answer: |
    Elevator mechanics in Norland earn a median of {{68,400||S:about 68,000||C:79,000||C:29,000}} crowns a year, according to passage 1. The {{top||C:bottom}} ten percent make more than 97,000. {{Pay is best in the capital region and worst in the North Fells||S:Earnings vary by region, from 55,500 to 79,000||C:The passages give no regional breakdown}}{{||N:, reflecting the cost of living}}. Passage 2 says that apprentices begin at {{50 percent||S:half||C:15 percent}} of the full rate, with raises {{twice a year||C:once a year}}. Overtime and on-call work can add {{15 percent||N:15 percent, and most jobs come with a union pension}}.
- id: passages-wax-from-carpet
  kind: rag
  question: how to remove candle wax from carpet
  sources:
    - "passage 1: Let it set first! Rubbing warm wax drives it in. Put a bag of ice on top for ten minutes then chip off what you can with a butter knife and vacuum the bits."
    - "passage 2: Lay plain brown paper over what is left and press with an iron on LOW, no steam. Move to a clean patch of paper as it soaks through. Synthetic carpet can melt so keep the iron moving. If coloured wax leaves a mark, dab with rubbing alcohol."
    - "passage 3: Soy wax burns slower than paraffin and holds scent well. Trim wicks to a quarter inch."
  answer: |
    <<Here are the steps:>>

    1. {{Harden the wax with a bag of ice||S:Chill the wax with ice||C:Rub the wax while it is warm and then ice it}} for ten minutes (passage 1).
    2. Chip it away with {{a butter knife||S:a blunt knife||N:a butter knife or an old credit card}} and vacuum.
    3. Cover the rest with brown paper and iron on {{low heat without steam||S:a low setting||C:low heat with steam}} (passage 2).
    4. Keep the iron moving, since {{synthetic||C:wool}} carpet can melt.
    5. Dab any dye stain with {{rubbing alcohol||N:rubbing alcohol, after testing it on a hidden corner}}.

    {{||N:Finish by rinsing with cold water and weighting a towel on the spot overnight.}}
- id: passages-treaty-of-averne
  kind: rag
  question: what did the treaty of averne do
  sources:
    - "passage 1: The Treaty of Averne (1742) ended the Nine Winters War between Karsovia and Belmarch. Belmarch gave up the salt towns of the lower river. In return Karsovia paid 200,000 marks and dropped its claim to the Belmarch throne. Both were to have free use of the river."
    - "passage 2: Flashcards. Who mediated at Averne? Bishop Oren of Tavira. How long did the peace last? 31 years. Who refused to attend the signing? Queen Ilse of Belmarch."
    - "passage 3: Hotels near Averne from 54 a night. Visit the famous bridge and the Treaty Cafe."
  answer: |
    The Treaty of Averne, signed in 1742, {{ended the Nine Winters War||S:made peace between Karsovia and Belmarch||N:ended the Nine Winters War, which had killed a tenth of the population}}. Under it, {{Belmarch||C:Karsovia}} surrendered the salt towns on the lower river (passage 1). Karsovia {{paid||C:received}} 200,000 marks and {{renounced||S:gave up||C:kept}} its claim to the Belmarch throne. The river was opened to {{both countries||C:Karsovia alone}}. {{Passage 2 says that Bishop Oren of Tavira mediated||C:Passage 2 says that Queen Ilse mediated||C:None of the passages says who mediated}}, and the peace held for {{31 years||S:about three decades||C:nine years}}.
- id: passages-dog-hiccups
  kind: rag
  question: is it normal for puppies to get hiccups
  sources:
    - "passage 1: Hiccups are very common in puppies and most grow out of them by about a year. Usual triggers are gulping food or water, and excitement. A bout normally stops within ten minutes or so with no help from you."
    - "passage 2: A slow feeder bowl and smaller, more frequent meals can cut down on episodes. Never try to startle a dog out of hiccups. Ring the vet if they go on more than an hour or come with coughing or vomiting."
    - "passage 3: Reverse sneezing is a honking noise seen mainly in flat faced breeds. Stroking the throat may end it."
  answer: |
    {{Yes, hiccups are common in puppies||S:Yes, this is normal||C:No, hiccups are rare in puppies}}, and most outgrow them by {{around one year of age||C:ten weeks of age}} (passage 1). They are usually set off by {{eating or drinking too fast, or by excitement||S:gulping or excitement||N:eating too fast, cold air or tiredness}}. Passage 2 recommends {{a slow feeder and smaller meals||C:stroking the throat and smaller meals||N:a slow feeder and a spoonful of honey}}, and says {{not to startle||C:to gently startle}} the dog. {{Call a vet if they last over an hour or come with coughing or vomiting||S:Hiccups lasting more than an hour warrant a call to the vet||C:The passages do not say when to contact a vet}}.
- id: passages-tram-airport
  kind: rag
  question: how to get from lindhaven airport to city centre
  sources:
    - "passage 1: The Airport Express train leaves from under Terminal 2 every 15 minutes, 5am to midnight, and reaches Central in 18 minutes. Single 12.50. Bus 40 takes 45 minutes but costs only 3.20 and runs all night."
    - "passage 2: Taxis are a flat 42 to anywhere inside the ring road. Use the rank, ignore the men in arrivals. Terminal 1 passengers: it's a free shuttle or an 8 min walk to T2."
    - "passage 3: Lindhaven Airport handled 19 million passengers last year and has been voted best for shopping."
  answer: |
    <<You have three options, according to the passages.>> The Airport Express is a train from {{Terminal 2||C:Terminal 1}} that takes {{18||C:15}} minutes and costs 12.50 (passage 1). It runs {{from 5 AM until midnight||S:four times an hour||C:all night}}. Bus 40 is {{the cheapest choice||S:much cheaper at 3.20||C:the quickest choice}}{{||S: and runs through the night||N: and accepts contactless cards}}. Passage 2 says that taxis charge {{a fixed 42 within the ring road||N:a fixed 42 and take about 25 minutes||C:by the meter within the ring road}}. From Terminal 1, you can {{walk or take a free shuttle||C:walk or take a 3.20 shuttle}} to Terminal 2.
- id: passages-baking-soda-powder
  kind: rag
  question: can i use baking soda instead of baking powder
  sources:
    - "passage 1: Not one for one. Soda is about three times as strong and needs an acid to work, whereas baking powder has its acid built in. For each teaspoon of powder use 1/4 tsp soda plus 1/2 tsp cream of tartar."
    - "passage 2: too much soda = soapy metallic taste, ask me how I know. Also it starts fizzing as soon as it's wet so get the tin in the oven right away. Test old powder by dropping some in hot water."
    - "passage 3: 25 surprising uses for baking soda around the home. Number 7: freshen your trainers."
  answer: |
    Yes, {{but not in equal amounts||S:with some adjustment||C:in exactly the same amount}}. Passage 1 explains that baking {{soda||C:powder}} is roughly three times stronger and {{needs an acid||C:already contains an acid}}. Replace each teaspoon of powder with {{1/4 teaspoon of soda and 1/2 teaspoon of cream of tartar||C:1/2 teaspoon of soda and 1/4 teaspoon of cream of tartar||N:1/4 teaspoon of soda and half a cup of buttermilk}}. Passage 2 warns that too much gives a {{soapy, metallic taste||S:bad, soapy flavor||N:soapy taste and a coarse, dark crumb}}. It also advises {{baking immediately||S:not letting the batter sit||C:resting the batter before baking}}.
