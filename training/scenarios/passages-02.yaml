- id: passages-bleed-radiator
  kind: rag
  question: how to bleed a radiator
  sources:
    - "passage 1: Cold at the top and warm at the bottom means trapped air. Turn the heating off and wait till it's cool. Hold a rag under the valve, fit the key and turn anticlockwise a quarter turn. You'll hear hissing. When water dribbles out steadily, close it."
    - "passage 2: Start downstairs with the radiator furthest from the boiler and work up. Afterwards look at the boiler gauge, it should read 1 to 1.5 bar cold. Cold at the BOTTOM is sludge and bleeding won't help."
    - "passage 3: Never remove a car's radiator cap while the engine is hot. Coolant should be changed every five years."
  answer: |
    1. Switch the heating {{off and let the radiators cool||S:off and wait||C:on and let the radiators warm up}} (passage 1).
    2. Begin with the {{downstairs||C:upstairs}} radiator that is furthest from the boiler (passage 2).
    3. Holding a rag below the valve, turn the key {{a quarter turn anticlockwise||C:a quarter turn clockwise||N:or a flat screwdriver a quarter turn anticlockwise}}.
    4. Close the valve when {{water runs steadily||S:a steady trickle of water appears||C:the hissing starts}}.
    5. Check that the boiler shows {{1 to 1.5 bar||N:1 to 1.5 bar, and top it up through the filling loop if not}}.

    Passage 2 notes that a radiator that is cold at the {{bottom||C:top}} has sludge, which bleeding {{will not fix||S:cannot cure}}.
- id: passages-llama-alpaca
  kind: rag
  question: llama vs alpaca what's the difference
  sources:
    - "passage 1: Size is the giveaway. Our llamas weigh 130-180 kg, the alpacas 55-80. Next look at the ears: long and curved like bananas on a llama, short and pointed on an alpaca. Book a trek today!"
    - "passage 2: Alpacas were bred for their fine fleece and llamas to carry loads. Alpacas are shy and must be kept in groups of at least three. A single llama is bold enough to be put in with sheep to see off foxes."
    - "passage 3: Alpaca blend socks, 3 pairs. Hand wash only. 4.6 out of 5."
  answer: |
    Llamas are {{much larger||S:about twice as heavy||C:much smaller}}, at 130 to 180 kg (passage 1). {{Llamas have long, curved ears and alpacas short, pointed ones||C:Alpacas have long, curved ears and llamas short, pointed ones}}{{||N:, and an alpaca's face is blunter}}. According to passage 2, alpacas were bred for {{fleece||S:their fine fiber||C:carrying loads||N:fleece and meat}}. {{Alpacas are timid herd animals, while llamas can guard sheep||S:Llamas are the bolder of the two||C:Llamas are timid herd animals, while alpacas can guard sheep||C:The passages say nothing about temperament}}. {{<<The passages do not cover what they eat.>>||N:Both eat mainly grass and hay, about two percent of their weight a day.}}
- id: passages-renew-fishing-licence
  kind: rag
  question: how much is a fishing license in orrin county
  sources:
    - "passage 1: 2024 fees. Resident annual $27. Nonresident annual $64. One-day (anyone) $9. Residents 65 and over $8. Under 16 no license needed. Trout stamp $11 extra. Licenses expire March 31 regardless of purchase date."
    - "passage 2: Free Fishing Weekend is the first weekend in June, no license required but bag limits still apply. Buy online or at the county clerk's office."
    - "passage 3: Orrin County marriage licenses cost $55 and are valid for 60 days. Both parties must appear."
  answer: |
    An annual license costs {{$27 for residents and $64 for nonresidents||S:$27 if you are a resident||C:$27 for residents and $55 for nonresidents}} (passage 1). A one-day license is {{$9||C:$11}}, and {{residents aged 65 or over||S:resident seniors||N:veterans and residents aged 65 or over}} pay $8. Children under 16 {{fish without one||C:pay half price}}. A trout stamp {{costs another $11||S:is extra||C:is included}}. Licenses run {{until March 31||C:for 12 months from purchase}}. {{Passage 2 says you can buy one online or from the county clerk||N:Passage 2 says you can buy one online or at most bait shops||C:The passages do not say where to buy one}}.
- id: passages-shin-splints
  kind: rag
  question: what helps shin splints
  sources:
    - "passage 1: The ache along the inner shin usually follows a sudden jump in mileage. Stop running for two to four weeks. Swimming and cycling are fine meanwhile. Ice for 15 minutes, up to three times a day, wrapped in a towel."
    - "passage 2: When you come back, start at half your old distance on grass or trail. Calf raises help. Pain in one small spot, or pain at night, may be a stress fracture and needs a doctor.hen you come back"
    - "passage 3: Beef shin is a cheap cut that rewards slow cooking, allow 3 hours."
  answer: |
    Passage 1 recommends {{a break from running of two to four weeks||S:resting from running for a few weeks||C:avoiding all exercise for two to four weeks}}. You can {{swim or cycle||N:swim, cycle or use an elliptical}} in the meantime. Apply wrapped ice for {{15 minutes||S:a quarter of an hour||C:three minutes}} up to three times daily{{||N:, and take ibuprofen for the swelling}}. When you resume, passage 2 advises {{halving your distance||S:cutting your distance by half||N:replacing your shoes, halving your distance}} and running on {{soft ground||S:grass or trails||C:pavement}}. {{See a doctor for pain at night or in one spot, which could be a stress fracture||C:Pain at night or in one spot is normal and needs no doctor||C:The passages do not mention any warning signs}}.
- id: passages-export-notes-app
  kind: rag
  question: how to export notes from jotterly to pdf
  sources:
    - "passage 1: Desktop: open the note, click the three dots, choose Export > PDF. To export a whole notebook right-click it in the sidebar (Pro plan only). Attachments are not included in PDFs; choose HTML if you need them."
    - "passage 2: on the phone app there's no export button, dumb I know. Workaround is Share > Print > pinch out on the preview and save. Locked notes have to be unlocked first either way. 41 upvotes"
    - "passage 3: Jotterly raises 12 million to bring AI to your notes. The company was founded in 2019."
  answer: |
    On the desktop, open the note, click {{the three dots||S:the three-dot menu||C:Share}} and choose Export > PDF{{||N:, or press Ctrl+Shift+E}} (passage 1). Exporting a whole notebook {{requires the Pro plan||S:is limited to Pro users||C:works on every plan}}. Attachments are {{left out of PDFs but kept in HTML||C:kept in PDFs but left out of HTML}}. {{On a phone, passage 2 suggests using Share > Print and saving the preview||S:The phone app has no export button, but you can save from the print preview||C:The passages do not explain how to do it on a phone}}. Locked notes {{must be unlocked first||N:must be unlocked first and lose their password in the PDF}}.
- id: passages-why-leaves-red
  kind: rag
  question: why do leaves change color in the fall
  sources:
    - "passage 1: As nights lengthen, trees stop topping up chlorophyll and the green fades. The yellows and oranges (carotenoids) were in the leaf all summer, just hidden. Reds (anthocyanins) are different, the tree makes them new in autumn from sugar trapped in the leaf."
    - "passage 2: The best displays follow sunny days and cool but not freezing nights. A hard frost or a summer drought makes leaves go brown and drop early."
    - "passage 3: Leaf collection in Ward 3 begins October 28. Rake to the curb, not into the street."
  answer: |
    Leaves change color because {{longer nights||S:shorter days||C:shorter nights}} lead trees to stop replacing their green chlorophyll (passage 1). This reveals {{yellow and orange||C:red}} pigments that were there all summer. The {{red anthocyanins||S:reds||C:yellow carotenoids}} are newly made from trapped sugar{{||N: and act as a sunscreen for the leaf}}. Passage 2 says that the colors are brightest after {{sunny days and cool nights||C:sunny days and freezing nights||N:a wet spring, sunny days and cool nights}}. {{Drought or hard frost||S:A dry summer}} makes leaves brown and fall {{early||C:late}}.
- id: passages-cook-pearl-barley
  kind: rag
  question: how to cook pearl barley
  sources:
    - "passage 1: Use 1 cup barley to 3 cups water and a pinch of salt. Boil, cover, then simmer 25-30 minutes until tender but chewy. Drain any extra. Makes about 3 1/2 cups. Pearl barley needs no soaking."
    - "passage 2: Hulled barley still has its bran. Soak overnight and allow 50 to 60 minutes. Either kind keeps five days cooked in the fridge and freezes well."
    - "passage 3: Barley futures closed down 2% on Tuesday on news of a large harvest."
  answer: |
    <<To cook pearl barley, follow these steps from passage 1:>>

    1. {{Combine||S:Mix||N:Toast the grains in butter, then combine}} one cup of barley with {{three||C:two}} cups of water and a little salt.
    2. Bring it to a boil and {{cover||S:put the lid on||C:leave it uncovered}}.
    3. Simmer for {{25 to 30 minutes||S:up to about half an hour||C:50 to 60 minutes}}, until tender but chewy.
    4. Drain off any leftover water{{||N: and let it steam for ten minutes before fluffing}}.

    Soaking is {{needed only for hulled barley||S:unnecessary for the pearl kind||C:needed for both pearl and hulled barley}}. {{Cooked barley keeps for five days in the fridge||S:It can be refrigerated or frozen once cooked||C:The passages do not say how long it keeps}}.
- id: passages-who-was-ellingsen
  kind: rag
  question: who was marta ellingsen and what did she invent
  sources:
    - "passage 1: Marta Ellingsen (1871-1949) was a Norland telegraph operator who patented a self-righting harbour buoy in 1904, after her brother drowned. She sold the rights for 500 crowns and never profited further. She later ran a school for signallers."
    - "passage 2: Often confused with her cousin Signe Ellingsen, the chemist who developed a waterproof ink. The Ellingsen Medal, first given in 1962, is named for Signe."
    - "passage 3: Find people named Ellingsen. 214 records, phone numbers and addresses."
  answer: |
    Marta Ellingsen was a {{telegraph operator||S:Norland telegraphist||C:chemist||N:self-taught engineer and telegraph operator}} who lived from 1871 to 1949. She invented {{a self-righting harbour buoy||S:a buoy that rights itself||C:a waterproof ink}}, patenting it in 1904 after the drowning of her {{brother||C:cousin}} (passage 1). She {{sold the rights for 500 crowns||S:made little money from it||C:grew rich on the royalties}} and went on to run a school for signallers{{||N: until her retirement in 1930}}. Passage 2 points out that the Ellingsen Medal honours {{her cousin Signe||C:Marta rather than her cousin}}.
- id: passages-jump-start
  kind: rag
  question: what order do jumper cables go on
  sources:
    - "passage 1: Both engines off. 1 Red to the dead battery's + post. 2 Other red to the good battery's +. 3 Black to the good battery's - post. 4 Last black to bare metal on the dead car's engine, away from the battery. Run the good car five minutes and then try."
    - "passage 2: Take them off in reverse order. Drive at least 30 minutes afterwards. If the battery is cracked, swollen or frozen do not jump it at all."
    - "passage 3: Cable knit jumper, lambswool, was 60 now 35."
  answer: |
    <<Passage 1 gives this order,>> with both engines {{off||S:switched off||C:running}}:

    1. Red clamp to the positive post of the {{dead||C:good}} battery.
    2. The other red clamp to the {{positive||C:negative}} post of the good battery.
    3. Black clamp to the good battery's negative post{{||N:, after brushing off any corrosion}}.
    4. The last black clamp to {{bare metal on the dead car's engine||S:unpainted engine metal on the dead car||C:the dead battery's negative post}}.

    Let the working car run for {{five||C:30}} minutes before trying. {{Remove the cables in the opposite order||S:Disconnect them in reverse||C:Remove the cables in the same order||C:The passages do not say how to remove the cables}}, then drive for at least half an hour{{||N: with the radio and air conditioning off}} (passage 2).
- id: passages-best-time-visit-island
  kind: rag
  question: best time of year to visit keluan island
  sources:
    - "passage 1: The dry season, May to September, brings 28C days and calm seas. July and August are the busiest and room rates double. The wet season peaks in January, when ferries are often cancelled."
    - "passage 2: Divers: mantas come in March and April when the water's murky with plankton. Clearest visibility is October. Surfers want the west coast in December."
    - "passage 3: Keluan uses the type C plug. Tap water is not drinkable."
  answer: |
    For most visitors the best time is the dry season, from {{May to September||C:March to October}}, when {{seas are calm||S:days are about 28C||N:seas are calm and there are few mosquitoes}} (passage 1). {{July and August||C:May and June}} are crowded, with room prices {{twice as high||S:doubled||C:halved}}. {{January||C:September}} is the wettest period and ferries may not run. Passage 2 says that divers can see mantas in {{March and April||C:October}}, while surfers should head to the {{west||C:east}} coast in December. {{<<The passages do not mention festivals.>>||C:The passages do not say when the water is clearest.||N:The island's harvest festival in June is another draw.}}
- id: passages-lease-vs-buy
  kind: rag
  question: pros and cons of leasing a car
  sources:
    - "passage 1: Monthly payments are lower than on a loan because you only pay for the value the car loses. It's under warranty the whole time and you hand it back after 2-3 years. But you own nothing at the end."
    - "passage 2: Watch the mileage cap, typically 12,000 a year with 20 cents for each mile over. Getting out early can cost nearly all the remaining payments. Buyers can drive as far as they like and sell when they want."
    - "passage 3: A lease on a flat of under 80 years can be hard to mortgage."
  answer: |
    <<**Pros** (passage 1):>>
    - Monthly payments are {{lower than with a loan||S:smaller than loan payments||C:higher than with a loan||N:lower than with a loan and may be tax deductible}}.
    - The car {{stays under warranty||S:is covered by warranty throughout||N:stays under warranty and servicing is free}}.

    <<**Cons** (passages 1 and 2):>>
    - You {{do not own the car||S:have nothing to keep||C:own the car}} when the lease ends.
    - Mileage is usually capped at {{12,000||C:20,000}} a year, with {{20 cents charged per extra mile||S:a charge for going over||N:20 cents charged per extra mile and fees for scratches}}.
    - Ending the lease early is {{expensive||S:liable to cost most of what is left||C:free of charge}}.
- id: passages-clean-cast-iron
  kind: rag
  question: can you use soap on cast iron
  sources:
    - "passage 1: A drop of modern dish soap is fine. The old rule dates from when soap contained lye. What really ruins a pan is soaking it or putting it in the dishwasher."
    - "passage 2: Scrub stuck bits with coarse salt. Dry on the burner for a minute, then wipe on half a teaspoon of oil and buff until it looks dry. Too much oil turns sticky. Enamelled pans need no oiling."
    - "passage 3: The town's cast iron bridge was assembled from 800 pieces and repainted in 2018."
  answer: |
    {{Yes, a little dish soap is safe||S:Yes, modern soap will not harm it||C:No, even modern soap will ruin it}}, according to passage 1. {{The advice against it goes back to soaps made with lye||C:The passages do not explain where the no-soap rule came from}}. You should avoid {{soaking the pan or using the dishwasher||S:the dishwasher||N:soaking the pan or cooking tomatoes in it}}. Passage 2 suggests scrubbing with {{coarse salt||N:coarse salt and half a potato}}, drying the pan {{on the stove||S:over heat||C:in the air}} and rubbing in {{a small amount of oil||C:a thick coat of oil||N:a small amount of flaxseed oil}}. Enamelled pans {{do not need||C:also need}} oiling.
