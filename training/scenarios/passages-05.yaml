- id: passages-frozen-pipes
  kind: rag
  question: how to thaw a frozen pipe
  sources:
    - "passage 1: Shut the main valve first in case it has split. Open the tap it feeds. Warm the pipe with a hair dryer, beginning at the tap end and working back so the melt can escape. NEVER a blowtorch."
    - "passage 2: Hot wet towels work too, slower. Expect 30 to 45 minutes. If the pipe is inside a wall turn up the heating and wait, or ring a plumber. To prevent it, fit foam sleeves and let the tap drip on cold nights."
    - "passage 3: Thaw a turkey in the fridge, one day per 4 lb."
  answer: |
    <<According to the passages:>>

    1. {{Turn off the main valve||S:Shut off the water supply||N:Turn off the main valve and the electricity}} (passage 1).
    2. {{Open||C:Close}} the tap that the pipe feeds.
    3. Heat the pipe with {{a hair dryer||S:a hair dryer or hot towels||C:a blowtorch||N:a hair dryer or a space heater}}, starting {{at the tap end||S:nearest the tap||C:at the end farthest from the tap}}.

    {{Passage 2 says that this takes 30 to 45 minutes||C:The passages do not say how long this takes}}. For a pipe in a wall, {{raise the heating or call a plumber||N:cut a hole in the drywall or call a plumber}}. To stop it recurring, {{insulate the pipe and let the tap drip||S:use foam sleeves||N:insulate the pipe and leave cabinet doors open}}.
- id: passages-espresso-caffeine
  kind: rag
  question: which has more caffeine espresso or drip coffee
  sources:
    - "passage 1: Our lab measured a single 30 ml espresso at 65 mg and a 350 ml mug of drip at 170 mg. So espresso is far stronger per sip but the mug delivers more. Cold brew topped the table at 210 mg, decaf had 5."
    - "passage 2: Roast level barely matters. Bean does: robusta has about double the caffeine of arabica. Healthy adults are advised to stay under 400 mg a day."
    - "passage 3: Drip irrigation kit, 50 ft, with timer."
  answer: |
    Per serving, {{drip coffee||S:a mug of drip||C:espresso}} has more caffeine. Passage 1 reports {{170||C:210}} mg in a mug of drip against 65 mg in a {{single||C:double}} espresso. Espresso is {{more concentrated||S:stronger by volume||N:more concentrated because it is brewed at nine bars}}, however. Passage 2 says that the roast {{makes little difference||S:hardly matters||C:makes a big difference}}, while {{robusta has twice the caffeine of arabica||C:arabica has twice the caffeine of robusta}}. {{The advised daily limit for healthy adults is 400 mg||N:The advised daily limit is 400 mg, or 200 mg in pregnancy||C:No daily limit is given in the passages}}.
- id: passages-change-name
  kind: rag
  question: how to change your name after marriage in norland
  sources:
    - "passage 1: Step one is the Population Register. Send form N4 with your marriage certificate (original, not a copy). Free within 12 months of the wedding, 90 crowns after that. Allow 3 weeks."
    - "passage 2: Tax office and health service are updated automatically. Your bank and employer are not. Passport must be replaced at the usual fee; driving licence is reissued free. Travel under the name on your ticket!"
    - "passage 3: Top baby names in Norland this year: Liv, Aksel, Noor."
  answer: |
    1. Send form N4 to the Population Register with {{your original marriage certificate||S:the marriage certificate itself||C:a copy of your marriage certificate||N:your original marriage certificate and two photos}} (passage 1).
    2. Pay {{nothing if it is within a year of the wedding||S:90 crowns only if more than 12 months have passed||C:90 crowns if it is within a year of the wedding}}.
    3. Wait about {{three weeks||C:three months}}.
    4. Tell your {{bank and employer||C:tax office and health service||N:bank, insurer and landlord}} yourself (passage 2).
    5. Replace your {{passport, for a fee, and your driving licence, for free||S:passport and driving licence||C:passport, for free, and your driving licence, for a fee}}.
- id: passages-camel-desert
  kind: rag
  question: how do camels survive in the desert
  sources:
    - "passage 1: The hump is fat, not water, a food store that shrinks and flops when used up. A thirsty camel can drink 100 litres in a quarter of an hour. It lets its body temperature climb by 6 degrees in the day to avoid sweating."
    - "passage 2: Fun facts for kids! Two rows of eyelashes and nostrils that shut keep out sand. Wide soft feet stop them sinking. Tough lips can munch thorns."
    - "passage 3: The camel coat is back for autumn. Five ways to wear it."
  answer: |
    Camels store {{fat||S:energy as fat||C:water}} in their humps (passage 1). They can drink {{100 litres in 15 minutes||S:a huge amount very quickly||N:100 litres in 15 minutes thanks to oval blood cells}}. They save water by {{letting their temperature rise instead of sweating||C:sweating to keep their temperature steady||N:letting their temperature rise and producing very dry dung}}. Passage 2 adds that {{double eyelashes and closable nostrils||S:their lashes and nostrils||N:a third eyelid and closable nostrils}} keep sand out. Their wide feet {{keep them from sinking||S:hold them up on sand}}, and {{tough lips let them eat thorny plants||C:the passages do not say how they manage to feed}}.
- id: passages-screenshot-tablet
  kind: rag
  question: how to take a screenshot on a vanta tab
  sources:
    - "passage 1: Vanta Tab 5 and later: press Power and Volume Down together briefly. Tab 4 and earlier: Power and Home. Holding too long brings up the shutdown menu. Images go to Gallery > Captures."
    - "passage 2: You can also swipe down with three fingers but it's off by default, enable under Settings > Gestures. For a long page tap Scroll on the preview. Banking apps block screenshots and there's no way around."
    - "passage 3: Vanta Tab 6 review: great screen, so-so speakers. 7/10."
  answer: |
    On a Tab 5 or newer, briefly press {{Power and Volume Down||S:Volume Down and Power together||C:Power and Home}} (passage 1). Older models use {{Power and Home||C:Power and Volume Up}}. Passage 2 describes a {{three||C:two}}-finger swipe, which {{must first be turned on in Settings||S:is disabled by default||C:works out of the box}}. To capture a long page, tap Scroll on the preview{{||N:, where you can also crop and annotate}}. {{Screenshots are saved in Gallery > Captures||N:Screenshots are saved as PNG files in Gallery > Captures||C:The passages do not say where screenshots are saved}}.
- id: passages-stretch-shoes
  kind: rag
  question: how to stretch tight leather shoes
  sources:
    - "passage 1: Put on thick socks and the shoes, aim a hair dryer at the tight spot for 30 seconds while you wiggle, and keep them on till cool. Condition the leather after as heat dries it. Not for patent."
    - "passage 2: A wooden stretcher left in 24-48 hrs is the safest. Cobblers charge about $20. You can gain up to half a size in width but almost nothing in length. Skip the freezer bag trick, it can crack the leather."
    - "passage 3: Five stretches for tight hamstrings."
  answer: |
    Passage 1 suggests wearing the shoes with {{thick socks||N:thick, damp socks}} and warming the tight area with a hair dryer for {{30 seconds||S:half a minute||C:30 minutes}}. Keep them on until they cool, and then {{apply conditioner||S:condition the leather||N:apply conditioner and stuff them with newspaper}}. This method {{should not be used on||C:works best on}} patent leather. Passage 2 calls {{a wooden stretcher||C:the freezer bag trick}} the safest option, and says that a cobbler charges {{around $20||S:roughly 20 dollars||C:around $48}}. Expect up to half a size in {{width, but hardly any length||C:length, but hardly any width}}.
- id: passages-festival-dates
  kind: rag
  question: when is the corliss lantern festival and is it free
  sources:
    - "passage 1: This year's festival runs October 17-19 in Riverside Park, 5 to 10 nightly. Entry is free. Floating a lantern costs $8. The parade is Saturday at 7, fireworks Sunday at 9."
    - "passage 2: Last year's event (Oct 11-13) drew 60,000. No parking at the park, take the free shuttle from the fairgrounds. Leave dogs at home. Sky lanterns are banned."
    - "passage 3: LED camping lantern, 1000 lumens, $24.99."
  answer: |
    The festival takes place on {{October 17 to 19||S:three evenings from October 17||C:October 11 to 13}} in Riverside Park (passage 1). {{Admission is free, but floating a lantern costs $8||S:There is no entry charge||C:Admission is $8, but floating a lantern is free||C:The passages do not say whether it is free}}. There is {{a parade on Saturday and fireworks on Sunday||C:a parade on Sunday and fireworks on Saturday||N:a parade on Saturday and a night market on Sunday}}. Passage 2 advises taking the {{free shuttle from the fairgrounds||S:shuttle, as the park has no parking||N:free shuttle, which runs every ten minutes}}. {{Dogs and sky lanterns||S:Sky lanterns||N:Alcohol, dogs and sky lanterns}} are not allowed.
- id: passages-credit-score-raise
  kind: rag
  question: fastest way to raise credit score
  sources:
    - "passage 1: The quickest lever is card balances. Get them under 30% of the limit, under 10% is better, and you can see a change in one billing cycle. Pay before the statement date since that's the figure reported."
    - "passage 2: Check reports for mistakes, disputes take about 30 days. Don't close old cards. Checking your own score does no harm but each loan application knocks off a few points. Late payments linger 7 years and no repair firm can remove accurate ones."
    - "passage 3: The film's score plays over the closing credits."
  answer: |
    The fastest way is to {{pay down card balances||S:lower what you owe on cards||C:close old cards}} to below 30 percent of the limit, or ideally {{10||C:7}} percent (passage 1). Paying {{before||C:after}} the statement date helps, and results can show {{within one billing cycle||S:by the next cycle||N:as a 50-point gain within one cycle}}. Passage 2 also recommends {{disputing errors on your reports||N:disputing errors and becoming an authorized user on a relative's card}}. {{Applying for loans lowers your score slightly, but checking it does not||C:Checking your score lowers it slightly, but applying for loans does not}}. Repair firms {{cannot||S:are unable to||C:can}} erase accurate late payments.
- id: passages-pink-lake
  kind: rag
  question: why is lake tirsa pink
  sources:
    - "passage 1: The colour comes from a salt-loving alga which makes a red pigment as protection from strong light. The lake is eight times saltier than the sea. It's pinkest in late summer as water evaporates, and can look plain grey after winter rain."
    - "passage 2: Swimming has been prohibited since 2016 to protect the salt crust, though the water is harmless. Viewing platform open dawn to dusk. Nearby Lake Orla is green due to copper."
    - "passage 3: Tirsa Pink emulsion, 2.5 litres, matt."
  answer: |
    Lake Tirsa is pink because of {{algae that produce a red pigment||S:a pigment made by salt-loving algae||C:copper in the water||N:algae and brine shrimp that produce a red pigment}} (passage 1). The pigment protects against {{strong light||S:intense sunlight||C:winter cold}}. The water is {{eight times saltier than the sea||N:eight times saltier than the sea and only a metre deep}}. {{The colour is strongest in late summer||C:The colour is strongest after winter rain||C:The passages do not say when the colour is strongest}}. Passage 2 notes that swimming is banned {{to protect the salt crust||S:even though the water is harmless||C:because the water is harmful}}.
- id: passages-cat-meets-dog
  kind: rag
  question: how to introduce a new cat to a dog
  sources:
    - "passage 1: Give the cat its own room for the first week, with litter, food and a hiding place. Swap bedding so they learn each other's smell. Feed them on either side of the closed door."
    - "passage 2: Next use a baby gate, dog on a lead, five minutes at a time. Reward the dog for looking away. Never hold the cat in your arms for a meeting. Don't leave them alone together for at least a month. Stiff staring is a bad sign."
    - "passage 3: It's raining cats and dogs: 10 odd weather idioms."
  answer: |
    1. Keep the {{cat||C:dog}} in its own room for {{the first week||S:about seven days||C:the first month}}{{||N:, with a pheromone diffuser plugged in}} (passage 1).
    2. {{Exchange their bedding||S:Trade bedding so that they get used to each other's scent}} and feed them on opposite sides of the door.
    3. Let them meet through a baby gate for five minutes, with {{the dog on a lead||C:the cat held in your arms||N:the dog on a lead after a long walk}} (passage 2).
    4. Reward the dog for {{looking away from||S:ignoring||C:staring at}} the cat.
    5. Supervise them for {{at least a month||S:a month or more||C:just the first week}}.
- id: passages-wifi-bands
  kind: rag
  question: should i use 2.4 or 5 ghz wifi
  sources:
    - "passage 1: 5 GHz is faster but fades quickly through walls. 2.4 reaches further and is slower, and it shares the air with microwaves and baby monitors."
    - "passage 2: Rule of thumb: TV, console and laptop on 5 if they're within a room or two. Lots of smart plugs and bulbs can ONLY see 2.4. If setup fails give the two bands different names. Neither is more secure than the other."
    - "passage 3: The new chip boosts to 5 GHz and has eight cores."
  answer: |
    Use 5 GHz for {{speed at short range||S:faster connections near the router||C:the longest range}}, and 2.4 GHz for distance (passage 1). The {{2.4||C:5}} GHz band can suffer interference from {{microwaves and baby monitors||S:some household devices||N:microwaves and cordless phones}}. Passage 2 recommends 5 GHz for {{TVs, consoles and laptops||C:smart plugs and bulbs}} that are nearby. If a device will not set up, {{give the bands separate names||S:name the two bands differently||N:switch the router to channel 1, 6 or 11}}. {{The two are equally secure||C:The 5 GHz band is more secure||C:The passages do not compare their security}}.
