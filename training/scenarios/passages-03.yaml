- id: passages-patch-drywall
  kind: rag
  question: how to fix a small hole in drywall
  sources:
    - "passage 1: Nail holes: press in spackle with a putty knife, dry 30 min, sand. Doorknob size holes (up to 4 inches): stick on a mesh patch and cover with joint compound in three thin coats, each wider than the last, drying overnight between."
    - "passage 2: Sand with 220 grit. Always prime before painting or the repair will show as a dull spot. Anything over 6 inches needs a new piece of board screwed to a wood backer."
    - "passage 3: Drywall comes in 4x8 sheets weighing about 50 lbs. Contractor discounts available."
  answer: |
    <<The method depends on the size of the hole.>>

    1. For nail holes, fill with {{spackle||N:spackle or white toothpaste}} and let it dry for {{30 minutes||S:half an hour||C:a full night}} (passage 1).
    2. For holes up to {{4||C:8}} inches, {{apply a mesh patch||S:cover the hole with mesh||N:trim the loose paper with a utility knife and apply a mesh patch}}.
    3. Spread {{three thin coats||C:one thick coat}} of joint compound over the patch, letting it dry overnight.
    4. Sand with {{220-grit paper||S:fine 220 grit||N:220-grit paper while wearing a dust mask}} (passage 2).
    5. {{Prime and then paint||S:Apply primer before the paint||C:Paint directly, as no primer is needed}}.
- id: passages-hornet-bee-wasp
  kind: rag
  question: how to tell a honey bee from a wasp
  sources:
    - "passage 1: Honey bees are furry and golden brown, and you may see yellow lumps of pollen on their back legs. Wasps are shiny, bright yellow and black, with a pinched waist. If it is after your jam sandwich it's a wasp."
    - "passage 2: Wasp nests are grey paper made of chewed wood and are used for one summer only. Bees build wax comb and the colony lives on through winter. A honey bee stings once, a wasp can do it repeatedly."
    - "passage 3: The Wexley Wasps lost 3-1 at home on Saturday."
  answer: |
    Honey bees are {{hairy and golden brown||S:fuzzy and brownish||C:shiny and bright yellow}} and may carry pollen on their {{hind||S:back||C:front}} legs (passage 1). Wasps have {{a narrow waist||N:a narrow waist and dangle their legs in flight}} and are the ones drawn to {{your food||S:sweet picnic food}}. Passage 2 says that {{wasps build paper nests and bees wax comb||C:bees build paper nests and wasps wax comb}}. A wasp nest lasts {{a single summer||S:one season||C:through the winter}}. {{A wasp can sting many times, but a honey bee only once||C:A honey bee can sting many times, but a wasp only once||C:The passages do not compare their stings}}{{||N:, because its stinger is barbed}}.
- id: passages-jury-duty-excuse
  kind: rag
  question: can i postpone jury duty in calloway county
  sources:
    - "passage 1: You may defer your service once, for up to six months, without giving a reason. Use the juror portal or call at least 5 business days before your date. A second deferral needs a judge's approval."
    - "passage 2: Excusal is available on request to persons over 75, and to sole caregivers of a child under 5. Work is not grounds for excusal. Jurors receive $20 a day starting on the second day. Failure to appear: fine up to $250."
    - "passage 3: Twelve Hungry Jurors (comedy, 94 min). Critics' score 31%."
  answer: |
    Yes, passage 1 says that you can postpone {{once without giving a reason||S:one time, no explanation needed||C:twice without giving a reason}}, for up to {{six months||S:half a year||C:five months}}. Make the request {{online or by phone||S:through the juror portal or by calling||N:online, by phone or by mail}} at least five business days ahead{{||N:, quoting the badge number on your summons}}. Postponing again {{requires a judge's approval||C:is not possible under any circumstances}}. According to passage 2, {{people over 75||N:full-time students and people over 75}} can be excused altogether, {{but work is not a valid reason||C:as can those with work commitments}}. {{Not showing up can cost up to $250||C:Not showing up can cost up to $20||C:The passages do not state a penalty for not showing up}}.
- id: passages-error-e7-dishwasher
  kind: rag
  question: what does e7 mean on a brightwash dishwasher
  sources:
    - "passage 1: Brightwash codes. E3 no water coming in, check the tap. E5 heater fault, call service. E7 not draining. E9 leak detected in base."
    - "passage 2: Had E7 last week. Unplug it, bail out the water, twist out the filter and rinse it. Under that is a little white pump cover, mine had a cherry stone in it. Also check the hose isn't kinked. Hold Start 3 secs to clear the code."
    - "passage 3: Bus E7 now stops at the retail park on Sundays."
  answer: |
    E7 means that the dishwasher {{is not draining||S:cannot empty its water||C:has a leak in its base||C:is not getting water}} (passage 1). <<Passage 2 suggests these steps:>>

    1. {{Unplug the machine||S:Disconnect the power||N:Unplug the machine, shut off the water supply}} and bail it out.
    2. Remove and {{rinse the filter||N:soak the filter in vinegar}}.
    3. Look under the pump cover for {{a blockage||S:debris such as a fruit stone}}.
    4. Make sure that the hose is {{not kinked||N:not kinked and sits higher than the sink trap}}.
    5. Hold {{Start||C:Power}} for {{three||C:seven}} seconds to clear the code.
- id: passages-tides-cause
  kind: rag
  question: what is the difference between spring tides and neap tides
  sources:
    - "passage 1: Spring tides have nothing to do with the season. They come twice a month, at new and full moon, when sun and moon pull in line. Highs are higher and lows are lower."
    - "passage 2: At the quarter moons the two pull at right angles and we get neaps, with the smallest range. Here at Merrow the range is 7.2m on springs and 3.1m on neaps. The causeway is only uncovered on springs."
    - "passage 3: Neeps and tatties: boil the swede separately from the potatoes."
  answer: |
    Spring tides occur at {{new and full moon||C:the quarter moons}}, when the sun and moon {{are aligned||S:pull along the same line||C:pull at right angles}} (passage 1). They happen {{twice a month||S:all year round||C:only in spring}} and bring {{higher highs and lower lows||C:higher highs and higher lows}}. Neap tides have the {{smallest||C:largest}} range{{||S: and come at the quarter moons||N: and are the safest time for diving}} (passage 2). {{At Merrow, for example, the range is 7.2 m on springs and 3.1 m on neaps||S:At Merrow, the spring range is more than double the neap range||C:The passages give no figures for the size of the difference}}.
- id: passages-tie-dye
  kind: rag
  question: how long to leave tie dye before rinsing
  sources:
    - "passage 1: Seal the shirt in a plastic bag so it stays damp and leave it 8 hours minimum, 24 for the brightest colour. In a cold room give it longer. Past 48 hours there's no gain."
    - "passage 2: Rinse in cold with the bands still ON until the water's nearly clear, then cut them and go warmer. First wash alone, hot. Cotton takes dye well, polyester hardly at all."
    - "passage 3: How to tie a tie: the four-in-hand in 6 easy pictures."
  answer: |
    Leave it for {{at least 8 hours||S:eight hours or more||C:at least 48 hours}}, or 24 for the most vivid result (passage 1). Keep it {{damp in a sealed bag||S:bagged so that it does not dry||C:spread out to dry||N:damp in a sealed bag in direct sun}}, and allow {{more||C:less}} time if the room is cold. Passage 2 says to rinse in cold water {{before||C:after}} removing the bands. Then wash the shirt {{by itself in hot water||S:separately||C:by itself in cold water||N:by itself with a cup of vinegar to set the color}}.
- id: passages-college-deadline
  kind: rag
  question: northvale university application deadline and requirements
  sources:
    - "passage 1: First-year applicants: Early Action November 1 (non-binding), Regular Decision January 15. Transfers: March 1. Fee $60, waived for in-state students."
    - "passage 2: We require a transcript, one essay and one teacher recommendation. Test scores are optional, except for Nursing. We do not offer interviews. Music applicants must audition by February 10."
    - "passage 3: Northvale's mascot, Gus the Goose, turned 50 this year."
  answer: |
    First-year students must apply by {{November 1 for Early Action or January 15 for Regular Decision||S:January 15, or November 1 for Early Action||C:November 1 for Early Action or March 1 for Regular Decision}} (passage 1). Early Action is {{not binding||C:binding}}. The $60 fee is waived for {{in-state applicants||N:in-state and low-income applicants||C:transfer applicants from any state}}. Passage 2 lists {{a transcript, an essay and a teacher's recommendation||C:a transcript, an interview and a teacher's recommendation||N:a transcript with a 3.0 average, an essay and a recommendation}} as required. Test scores are needed {{only for Nursing||S:for Nursing but are otherwise optional||C:only for Music}}. {{<<The passages do not say when decisions are released.>>||C:The passages do not give a deadline for transfers.}}
- id: passages-stop-snoring
  kind: rag
  question: how to stop snoring naturally
  sources:
    - "passage 1: Most people snore worst on their back. Sleep on your side; a tennis ball sewn in the back of a T-shirt keeps you there. Raising the head of the bed 4 inches also helps. No alcohol within three hours of bedtime, it slackens the throat."
    - "passage 2: Nasal strips only work if the trouble is a blocked nose. In one small study, 20 minutes of singing daily for three months reduced snoring. Gasping or pauses in breathing point to sleep apnea, see a doctor."
    - "passage 3: Snorring Parva is a village with a population of about 140."
  answer: |
    <<The passages suggest the following:>>

    * Sleep on your {{side||C:back}}{{||S:, using a tennis ball in your shirt to stay there||N:, hugging a full-length body pillow}} (passage 1).
    * Raise the {{head||C:foot}} of the bed by four inches.
    * Avoid {{alcohol||S:drinking alcohol||N:alcohol and dairy}} for three hours before bed.
    * Try nasal strips, {{but only if your nose is blocked||C:which work whatever the cause}} (passage 2).
    * Sing for 20 minutes a day, which helped in {{one small study||S:a small trial||C:several large studies}}.

    {{See a doctor if you gasp or stop breathing||S:Pauses in breathing may signal sleep apnea}}{{||N:, as you may need a CPAP machine}}.
- id: passages-paint-coverage
  kind: rag
  question: how much paint do i need for a 12x12 room
  sources:
    - "passage 1: A 12 x 12 room with 8 ft ceilings has 384 sq ft of wall. Knock off 20 for each door and 15 per window. A gallon covers roughly 350 sq ft, so figure two gallons for two coats."
    - "passage 2: The ceiling will take a separate gallon, and a quart does the trim. Bare or textured walls drink up to 25% more. Going from dark to light, use a tinted primer."
    - "passage 3: Paint night! $35 includes a 12x12 canvas and a glass of wine."
  answer: |
    You will need about {{two gallons||S:2 gallons||C:one gallon}} for two coats on the walls, according to passage 1. The walls total {{384||C:350}} square feet with 8-foot ceilings, less {{20 per door and 15 per window||C:15 per door and 20 per window}}. {{Passage 2 adds a gallon for the ceiling and a quart for the trim||S:The ceiling and trim need their own paint||C:Passage 2 adds a quart for the ceiling and a gallon for the trim||C:The passages do not cover the ceiling}}. Textured walls can take {{up to a quarter more||S:as much as 25% extra||C:up to a quarter less}}. Use a tinted primer when {{covering a dark color with a light one||N:covering a dark color or water stains}}.
- id: passages-mount-serrin-height
  kind: rag
  question: how tall is mount serrin and who climbed it first
  sources:
    - "passage 1: Mount Serrin, 4,212 m, is the second highest peak of the Orsen range after the Weisshaupt (4,480 m). Older maps give 4,190. An observatory stands on its shoulder at 2,900 m."
    - "passage 2: The Weisshaupt fell to Edwin Hale and two guides in 1866. Serrin's north face was not skied until 1994, by Lise Aubert."
    - "passage 3: Serrin 40L rucksack, ripstop nylon, hip belt pockets."
  answer: |
    Mount Serrin is {{4,212 m||S:a little over 4,200 m||C:4,480 m||C:2,900 m}} tall, according to passage 1. That makes it the {{second highest||C:highest}} peak in the Orsen range{{||S:, behind the Weisshaupt||N: and a dormant volcano}}. {{<<The passages do not say who first climbed it.>>||N:It was first climbed by Edwin Hale and two guides in 1866.||N:It was first climbed by a party of local shepherds.}} Passage 2 mentions only that its north face was first {{skied||C:climbed}} in 1994, by Lise Aubert.
- id: passages-compost-what
  kind: rag
  question: what should you not put in a compost bin
  sources:
    - "passage 1: Keep out meat, fish, dairy and grease, they bring rats. No dog or cat mess (parasites). Rabbit and hen droppings are fine. Coal ash no, a little wood ash yes."
    - "passage 2: Home heaps rarely get hot enough to kill bindweed roots or diseased plants. Cups marked compostable need an industrial plant. Contrary to myth, citrus and onion are OK in moderation."
    - "passage 3: Peat free compost 50L, 3 bags for 15."
  answer: |
    Passage 1 says to leave out {{meat, fish, dairy and grease||S:meat and dairy||N:meat, bread, rice and grease}}, because they {{attract rats||S:draw rodents||C:carry parasites}}. {{Dog and cat waste||C:Rabbit and hen droppings}} should also stay out, as should {{coal||C:all wood}} ash. Passage 2 adds {{bindweed roots and diseased plants||N:bindweed roots, walnut leaves and diseased plants}}, since home heaps {{seldom get hot enough||S:are usually too cool||C:get too hot}}. Compostable cups {{need industrial processing||C:break down well at home}}. Citrus and onions are {{fine in moderate amounts||S:acceptable, despite the myth||C:also to be avoided}}.
