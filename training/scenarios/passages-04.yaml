- id: passages-sew-button
  kind: rag
  question: how to sew a button back on
  sources:
    - "passage 1: Cut about 2 feet of thread, double it and knot the ends. Come up from the wrong side. Lay a toothpick on top of the button and stitch over it, six passes for each pair of holes. The toothpick leaves slack so the button isn't too tight."
    - "passage 2: Pull out the pick, lift the button, wind the thread round underneath five times, then knot at the back. Coat buttons with a loop on the back don't need the spacer. Spare buttons are often sewn in the side seam."
    - "passage 3: Button mushrooms are simply young portobellos."
  answer: |
    1. Cut {{about two feet||S:roughly 24 inches||C:about six feet}} of thread, double it and knot it{{||N:, then run it through beeswax}} (passage 1).
    2. Bring the needle up from the {{back||S:wrong side||C:front}} of the fabric.
    3. Stitch over a toothpick, making {{six||C:two}} passes through each pair of holes.
    4. Remove the toothpick and wrap the thread under the button {{five times||S:several times}} (passage 2).
    5. Tie off at the back{{||N: and seal the knot with clear nail polish}}.

    Buttons with a loop on the back {{need no spacer||S:can be sewn without the toothpick||C:need a thicker spacer}}.
- id: passages-cold-vs-flu
  kind: rag
  question: how do i know if it's a cold or the flu
  sources:
    - "passage 1: A cold creeps up over a couple of days and lives in your nose and throat: sneezing, stuffiness, rarely a fever in adults. Flu hits within hours, with a temperature of 39C or so, aching muscles and exhaustion that keeps you in bed."
    - "passage 2: Colds clear in 7 to 10 days. Flu tiredness can hang on for three weeks. Antivirals work for flu only and best if begun within 48 hours. Antibiotics do nothing for either."
    - "passage 3: Have your chimney flue swept once a year."
  answer: |
    A cold {{develops gradually||S:comes on over a few days||C:strikes within hours}} and mainly causes {{sneezing and congestion||S:nose and throat symptoms||C:aching muscles and fever}} (passage 1). Flu starts suddenly, with {{fever, aches and exhaustion||N:fever, aches, vomiting and exhaustion}}. {{Passage 2 says that colds last 7 to 10 days, while fatigue from flu can last three weeks||C:Passage 2 says that flu lasts 7 to 10 days, while fatigue from a cold can last three weeks||C:The passages do not say how long either lasts}}. Antivirals help {{only with flu||C:with both}}, ideally within {{two days||S:48 hours||C:a week}}, and antibiotics help with neither. {{||N:A rapid swab test at a pharmacy can confirm which you have.}}
- id: passages-baggage-allowance
  kind: rag
  question: jetwren carry on size and fees
  sources:
    - "passage 1: All fares include one under-seat bag, 40x30x20 cm. An overhead bag (55x40x23, max 10 kg) is included with Plus and Flex. On Basic it costs 18 online or 45 at the gate."
    - "passage 2: They DO weigh them, got stung in Lanmouth. Pushchairs and car seats go free. Duty free bag doesn't count toward your allowance. Checked bag was 30 for 23kg."
    - "passage 3: The wren is one of our smallest birds, weighing about the same as a coin."
  answer: |
    {{Every fare||S:Each Jetwren ticket||C:Only the Flex fare}} includes an under-seat bag of up to {{40x30x20||C:55x40x23}} cm (passage 1). A larger overhead bag of up to {{10||C:23}} kg comes free with {{Plus and Flex||S:the Plus and Flex fares||C:Basic and Plus}}. Otherwise it costs {{18 online or 45 at the gate||S:more at the gate than online||C:18 online or 30 at the gate||N:18 online, 25 at check-in or 45 at the gate}}. A traveller in passage 2 says that bags {{are weighed||C:are never weighed}} and that {{pushchairs and car seats||N:pushchairs, medical equipment and car seats}} travel free.
- id: passages-repot-orchid
  kind: rag
  question: when and how to repot an orchid
  sources:
    - "passage 1: Repot every two years, once the flowers have dropped, never in bloom. Use bark mix. Ordinary potting soil suffocates the roots. Go up only one pot size, they like it snug."
    - "passage 2: 1) Soak 10 min so the roots bend. 2) Shake off old bark. 3) Snip brown mushy roots, keep firm green or silver ones. 4) Settle in new bark. 5) Wait a week before watering so cuts heal. Leave air roots outside the pot."
    - "passage 3: Orchid Nail Bar, walk-ins welcome."
  answer: |
    Repot {{every two years||S:every other year||C:twice a year}}, {{after flowering||S:when the blooms have fallen||C:while it is in bloom}} (passage 1). <<Passage 2 gives the steps:>>

    1. Soak the plant for ten minutes{{||S: to make the roots flexible||N: in lukewarm rainwater}}.
    2. {{Shake off||S:Remove||C:Keep all of}} the old bark.
    3. Cut away {{brown, mushy||C:firm, silver}} roots{{||N: and dust the cuts with cinnamon}}.
    4. Replant in {{fresh bark||C:ordinary potting soil}}, in a pot {{one size larger||S:only slightly bigger||N:one size larger and made of clear plastic}}.
    5. {{Wait a week before watering||S:Hold off watering for seven days||C:Water it straight away}}.
- id: passages-ssd-hdd
  kind: rag
  question: ssd or hard drive for backups
  sources:
    - "passage 1: Per terabyte a hard drive is about a third the price. It's slower, around 150 MB/s against 1,000 for a portable SSD, but for an overnight backup who cares. Drop one while it's spinning and it's probably dead."
    - "passage 2: SSDs have no moving parts so they suit travel. Left unpowered for years they can lose data, so they are a poor pick for the back of a drawer. Whatever you buy, keep a second copy somewhere else."
    - "passage 3: Backup cameras have been standard on new cars for some years."
  answer: |
    <<It depends on how you will use it.>> {{Hard drives||C:SSDs}} cost about a third as much per terabyte, according to passage 1. {{They are slower, at around 150 MB/s||S:They are several times slower than a portable SSD||C:The passages give no speed figures}}, and they are {{easily killed by a fall||S:vulnerable to drops||N:easily killed by a fall or a magnet}}. Passage 2 says that SSDs are better for {{travel||S:carrying around||C:long-term storage in a drawer}}, since they have no moving parts{{||N: and use less power}}. Either way, keep {{another copy in a different place||N:another encrypted copy in the cloud}}.
- id: passages-word-origin
  kind: rag
  question: where does the phrase paying the ferry twice come from
  sources:
    - "passage 1: To pay the ferry twice: to suffer for the same mistake a second time. First in print in an 1811 Corvester newspaper. Most likely from the Teal crossing, where passengers who missed the last boat back paid a double night fare."
    - "passage 2: A popular story says it comes from coins laid on the eyes of the dead. Lexicographer Ann Roake calls this charming but baseless, as the tale doesn't appear before the 1970s."
    - "passage 3: Ferry tickets: pay once, travel twice with our day return."
  answer: |
    The phrase means {{suffering twice for one mistake||S:paying again for the same error||C:getting two things for the price of one}}, and it first appeared in print in {{1811||S:an 1811 newspaper||C:the 1970s}} (passage 1). It {{probably comes from||S:most likely began at||N:was spread by sailors from}} the Teal crossing, where latecomers paid a double night fare. Passage 2 mentions a story about coins on the eyes of the dead, which {{lexicographer Ann Roake||N:retired lexicographer Ann Roake}} {{dismisses||S:considers unfounded||C:supports}}.
- id: passages-unclog-drain
  kind: rag
  question: bathroom sink draining slowly how to fix
  sources:
    - "passage 1: Nine times in ten it's hair on the pop-up stopper. Undo the nut behind the drainpipe, slide out the rod and lift the stopper. A barbed plastic strip ($3) gets the rest."
    - "passage 2: Still slow? Block the overflow hole with a wet rag and plunge. Last resort put a bucket under the P-trap and unscrew it. I don't recommend chemical cleaners, they damage old pipes. If every drain in the house is slow it's the main line, call a plumber."
    - "passage 3: Vessel sinks are out, say designers."
  answer: |
    1. Remove the pop-up stopper and clear off the {{hair||S:hair, which is the usual cause||N:hair and toothpaste scum}} (passage 1).
    2. Pull out the rest with {{a barbed plastic strip||S:a cheap barbed tool||N:a bent coat hanger}}.
    3. If it is still slow, {{cover the overflow and plunge||C:leave the overflow open and plunge||N:pour in baking soda and vinegar, then plunge}} (passage 2).
    4. As a last step, {{unscrew the P-trap over a bucket||S:take off the trap with a bucket beneath||C:use a chemical cleaner}}.

    {{Call a plumber if all of your drains are slow||S:Slow drains throughout the house point to the main line||C:The passages do not say when to call a plumber}}.
- id: passages-pension-age
  kind: rag
  question: what is the retirement age in belmarch
  sources:
    - "passage 1: The state pension age is 66 for men and women, rising to 67 in 2030. You need 15 years of contributions for any pension and 40 for the full amount."
    - "passage 2: You can claim from 63, but lose 5% for each year early, permanently. Deferring adds 6% a year up to age 70. Miners and deep sea fishers may retire at 60 with no cut. A proposal to include nurses was dropped."
    - "passage 3: In neighbouring Karsovia women retire at 62 and men at 65."
  answer: |
    The pension age in Belmarch is {{66 for both sexes||S:currently 66||C:62 for women and 65 for men}}, and it will {{rise to 67||C:rise to 70}} in 2030 (passage 1). A full pension takes {{40||C:15}} years of contributions{{||N:, including time spent raising children}}. Passage 2 says that you can claim from 63 with a {{permanent||S:lasting||C:temporary}} cut of {{5||C:6}} percent for each year. {{Miners and deep sea fishers||S:Some workers, such as miners,||C:Miners and nurses}} can retire at 60 without a reduction. {{<<The passages do not give the amount of the pension.>>||C:The passages do not say whether delaying increases the pension.}}
- id: passages-grill-corn
  kind: rag
  question: how long to grill corn on the cob
  sources:
    - "passage 1: In the husk: 15-20 minutes over medium-high, turning every 5. It steams and stays juicy, and the silk slides right off after. No need to soak, we tested it."
    - "passage 2: Shucked, straight on the grate, takes about 10 minutes and gives the most char. Foil wrapped is 20 minutes and stays hot longest for a crowd. Butter after, not before, or it flares."
    - "passage 3: Corns and calluses are caused by ill-fitting shoes."
  answer: |
    <<It depends on the method.>> Corn in the husk takes {{15 to 20||C:about 10}} minutes over medium-high heat, turned {{every five minutes||S:regularly||C:only once}} (passage 1). Soaking it first is {{unnecessary||S:not needed||C:essential}}. Shucked corn takes about 10 minutes and {{chars the most||S:gets the most charring||C:stays hot the longest}}, according to passage 2. {{In foil it needs 20 minutes||N:In foil it needs 20 minutes, with an ice cube tucked inside||C:No time is given for corn in foil}}. Add {{butter||N:butter, lime and chili powder}} {{after||C:before}} grilling.
- id: passages-cat-kneading
  kind: rag
  question: why do cats knead blankets
  sources:
    - "passage 1: Kittens tread on their mother to get the milk flowing, and many keep the habit for life when they feel content. Paws also carry scent glands, so your blanket is being claimed."
    - "passage 2: One theory is wild cats patted down grass for a bed, though there's little evidence. The idea that kneaders were weaned too early is a myth. Don't punish it. Keep claws trimmed or put a thick towel on your lap."
    - "passage 3: Knead the dough for ten minutes until it springs back."
  answer: |
    Kneading is a habit left over from {{nursing||S:kittenhood||C:hunting}}, and adult cats do it when they are {{content||S:feeling happy||N:content or about to go into heat}} (passage 1). It also {{marks the blanket with scent||S:leaves scent from glands in the paws||N:stretches their shoulder muscles}}. Passage 2 mentions a {{weakly supported||C:well-proven}} theory about flattening grass for a bed. It says that early weaning is {{not the cause||S:a mistaken explanation||C:the main cause}}. {{If it hurts, trim the claws or use a thick towel||C:If it hurts, scold the cat or use a thick towel||C:The passages offer no advice on managing it}}.
- id: passages-recycle-batteries
  kind: rag
  question: where to get rid of old batteries in westbury
  sources:
    - "passage 1: Never put batteries in your cart, they start truck fires. Household sizes (AA, 9V, button) can be dropped at any library branch. Tape the ends of lithium and 9V."
    - "passage 2: The Hazardous Waste Depot, 60 Quarry Rd, takes car, e-bike and swollen batteries. Open Wed and Sat 8-2. Free for residents with ID. Businesses by appointment, fees apply."
    - "passage 3: The old gun battery on the headland is open for tours."
  answer: |
    Ordinary household batteries can go to {{any library branch||S:the city's libraries||N:any library branch or hardware store||C:your curbside cart}} (passage 1). Tape the ends of {{lithium and 9V||C:only AA}} batteries first{{||N: and seal them in a clear bag}}. {{Car, e-bike and swollen batteries||S:Damaged, swollen ones and car batteries}} go to the depot at 60 Quarry Rd (passage 2). {{It is open Wednesdays and Saturdays from 8 to 2||S:It opens two days a week||C:It is open Wednesday through Saturday from 8 to 2||C:Its hours are not given}}. The service is free for {{residents with ID||C:residents and businesses}}.
- id: passages-bike-frame-size
  kind: rag
  question: how to measure bike frame size
  sources:
    - "passage 1: Stand barefoot against a wall with a book pulled up snug between your legs and measure from floor to the top of the book. That's your inseam in cm. Multiply by 0.67 for a road bike or 0.57 for a mountain bike."
    - "passage 2: Standing over the bike you want 2-3 cm clearance on a road frame, at least 5 off road. Between sizes? Go smaller, it's easier to make a small bike fit. Kids' bikes go by wheel size instead."
    - "passage 3: Picture frame sizes: 4x6, 5x7, 8x10."
  answer: |
    1. Stand {{barefoot||S:without shoes||C:in your cycling shoes}} against a wall with a book held between your legs (passage 1).
    2. Measure from the floor to the {{top||C:bottom}} of the book{{||S: to get your inseam||N:, and average three readings}}.
    3. Multiply by {{0.67 for a road bike or 0.57 for a mountain bike||C:0.57 for a road bike or 0.67 for a mountain bike||N:0.67 for a road bike or 0.63 for a hybrid}}.
    4. Check for {{2 to 3 cm||C:at least 5 cm}} of standover clearance on a road frame (passage 2).

    If you are between sizes, choose the {{smaller||S:smaller frame, which is easier to adjust||C:larger}}. {{Children's bikes are sized by their wheels||C:The passages do not mention children's bikes}}.
