- id: digest-harbour-master-suspended
  kind: report
  question: Summarize the following news within 120 words.
  sources:
    - |
      The harbour master of Quillon Bay was suspended on Monday after a fisherman accused him of taking cash to move boats up the waiting list for moorings.
      Edric Pallow, 58, has held the post for 14 years. He has not been arrested, and he will stay on full pay while an outside auditor goes through the list, the port trust said.
      The complaint came from Nessa Corrigal, who says she has waited six years for a berth. She told the trust in a letter on March 3 that two yacht owners who applied after her were given places last summer, and that one of them later boasted of paying $4,000.
      "I have been tying up to a buoy and rowing in, winter after winter," Corrigal said. "All I want is my turn."
      Pallow's lawyer, Tobias Wrenfield, called the claim "dockside gossip." He said the two berths were too shallow for Corrigal's trawler and had been offered to the first applicants whose boats would fit.
      The harbour has 212 moorings, and 87 people are on the list. A berth costs $1,900 a year.
      Trust chairwoman Imelda Sark said the suspension was not a finding of guilt. "People have to be able to believe in that list," she said. She added that the trust is thinking of publishing it online, a step it rejected three years ago on privacy grounds.
      Deputy harbour master Colm Ashby will run the port in the meantime. The auditor is expected to report by the end of May. Police said they were aware of the matter but had not opened an investigation.
  answer: |
    Quillon Bay's {{long-serving||S:58-year-old||C:newly appointed}} harbour master, Edric Pallow, has been suspended {{with||C:without}} pay {{over claims that he took||S:amid allegations that he accepted||N:after he was caught taking}} money to let boat owners jump the mooring queue. Nessa Corrigal, {{who says she has been waiting six years||C:who says she has been waiting 14 years||N:a mother of three who says she has been waiting six years}}, complained that two later applicants got berths and that one bragged about paying {{$4,000||C:$1,900}}. {{Pallow's lawyer||S:Attorney Tobias Wrenfield||C:The trust's chairwoman}} dismissed the accusation as gossip, arguing that the spots were not deep enough for her boat. The port trust {{may put||S:is considering putting||C:has put}} the {{87-name||C:212-name}} list on the internet. An auditor's findings are due by late May{{||S:, and Pallow's deputy is in charge for now||C:, and police have launched their own inquiry}}.
- id: digest-zoo-tapir-birth
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      A tapir calf born at Marlstone Zoo last month is feeding from its mother at last, after keepers spent nine days raising it on a bottle.
      The male calf arrived on January 17 weighing 19 pounds. His mother, Bunga, developed an infection within hours of the birth and would not let him near her.
      "She wasn't being a bad mother, she was just sore," said zoo veterinarian Dr. Halima Stroud, who treated her with antibiotics.
      Four keepers took turns giving the calf goat's milk every two hours. Head keeper Joss Averill said he slept on a camp bed in the barn for most of that time. "He squeaks like a wet shoe when he's hungry," Averill said. "You don't need an alarm clock."
      Staff first put the pair on opposite sides of a mesh gate so that they could smell each other, and opened it two days later. The calf now weighs 41 pounds.
      Bunga, 11, came to Marlstone from a wildlife park in Orsay Hills five years ago. She has had one other calf, a female, who now lives abroad. The father, Teruk, is 15 and is being kept in a separate paddock, as is usual for the species.
      Visitors will have to wait. Zoo director Philippa Onwe said the calf should go on show in April if the weather is mild enough. The public will be asked to choose his name from a shortlist of three, with each vote costing $2. The money is to go to a forest patrol project that the zoo has backed for a decade.
  answer: |
    A {{male||C:female}} tapir born at Marlstone Zoo in January has been reunited with his mother after {{nine days||S:more than a week||C:two days}} of hand-rearing. Bunga, {{11||C:15}}, rejected him because {{she was suffering from an infection||S:an infection had left her in pain||C:he was her first calf}}. Keepers fed him {{goat's milk||N:vitamin-enriched goat's milk}} around the clock, with {{head keeper Joss Averill||C:veterinarian Halima Stroud}} bedding down in the barn. The youngster has {{more than doubled his birth weight||S:grown to 41 pounds||C:gained 41 pounds}}. He {{could make his public debut in April||C:has already made his public debut}}, and a paid vote on his name will raise money for {{forest patrols||C:his veterinary care||N:forest patrols in Sumatra}}.
- id: digest-cannery-closure
  kind: report
  question: Write a short summary of this article.
  sources:
    - |
      Gannet Foods said Thursday it intends to close its sardine cannery in Port Ellery next spring, putting 340 jobs at risk in a town of 6,000.
      Production would move to the company's newer plant at Dunmarrow, 90 miles to the south, where about 120 posts would be created. A 60-day consultation with staff begins next week.
      Chief executive Rolf Tiernan said the Port Ellery building needs $22 million in repairs, including a new roof and boilers. "Sales are not the problem. We sold more fish last year than ever," he said. "The building is the problem."
      Workers said they learned of the plan from a supplier's driver on Wednesday, a day before managers called them to the canteen.
      "Thirty-one years, and I hear it from the man who brings the salt," said packer Dolores Umber.
      Union organizer Kit Fenwright said members would be balloted on a strike if the company refused to share its repair estimates. He said the union's own surveyor had put the cost at nearer $9 million.
      Mayor Agnes Holloway said she had asked the regional government for a grant to keep the site open and had not yet had an answer. She estimated that a further 200 jobs in haulage, ice-making and net repair depend on the cannery.
      Gannet, which bought the plant from the Lowrie family in 2009, made a profit of $31 million last year. It has offered $5,000 toward moving costs to any employee who transfers to Dunmarrow. Tiernan said no decision had been made on what to do with the waterfront land.
  answer: |
    Gannet Foods {{plans to shut||S:is proposing to close||C:has shut}} its Port Ellery cannery and shift the work to Dunmarrow, threatening {{340||C:120}} of its employees' jobs. The company blames {{the cost of fixing the building||S:a $22 million repair bill||C:falling sales}}, although the union's surveyor thinks the work could be done for {{less than half its estimate||S:about $9 million||C:about $31 million}}. Staff say they first heard the news from {{a delivery driver||C:managers in the canteen}}, and the union {{has threatened a strike ballot||C:has voted to strike}}. The mayor{{||S:, who fears for another 200 local jobs,||N:, herself a former cannery worker,}} {{is seeking||C:has secured}} regional funding to save the plant. Employees willing to relocate have been offered $5,000{{||S: to help with the move||N: and a pay rise}}.
- id: digest-marathon-wrong-turn
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      The leader of Sunday's Vellmouth Marathon was sent the wrong way with less than two miles to go, handing victory to a schoolteacher running only his second race at the distance.
      Abel Kirrow was 50 seconds clear when he followed a police motorcycle off the course at Tanner's Roundabout. By the time spectators had turned him around he had run an extra 600 meters. He finished third.
      Mattias Lund, 29, won in 2 hours 19 minutes, with Owen Drace second. "I thought I was second until they held up the tape," Lund said. "It doesn't feel like mine."
      Race director Sunniva Blake said the rider had been called away to a collision and that the marshal who should have been at the junction had left to help a collapsed spectator. "Nobody did a wicked thing, but we failed Abel," she said.
      Kirrow's coach lodged a protest, which the race jury turned down on Sunday evening. The rules make athletes responsible for knowing the route.
      Organizers said Monday that they would nonetheless pay Kirrow $10,000, the same as the winner, in place of the $2,500 due for third. Lund keeps his prize and the title.
      Kirrow, who won the race in each of the past two years, said he bore no grudge and expected to return.
      The women's race was unaffected. Petra Olisa took it in a course record of 2 hours 31 minutes. About 7,400 people finished, in steady rain. Blake said she wants a line painted along the whole route next year, though the city has yet to agree.
  answer: |
    {{Defending champion||S:Two-time winner||C:First-time entrant}} Abel Kirrow lost the Vellmouth Marathon after following a police motorcycle off the route while {{leading||S:50 seconds ahead||C:50 seconds behind the leader}}. He ended up {{third||C:second}}, and the race went to Mattias Lund, a {{29-year-old teacher||N:29-year-old chemistry teacher}}. The race director said the junction was unmanned because the marshal had gone to {{aid a spectator||C:attend a collision}}. A protest by {{Kirrow's coach||C:Lund's coach}} was {{rejected||S:unsuccessful||C:upheld}}, but organizers will match the winner's {{$10,000||C:$2,500}} for him. Petra Olisa{{||N:, 26,}} {{set a course record in winning||S:won||C:narrowly missed the course record in winning}} the women's event.
- id: digest-violin-left-on-train
  kind: report
  question: Summarize this story in a paragraph.
  sources:
    - |
      A 240-year-old violin left on a late-night train has been returned to its player in a supermarket car park, eleven days after it vanished.
      Ysolde Marchetti, who leads the Carrow Chamber Orchestra, put the instrument in an overhead rack on October 8 while travelling home from a recording session. She got off at Penhallow without it.
      "I had been playing for ten hours and I was walking in my sleep," she said. "I realised as the doors closed."
      The violin, valued at £310,000, belongs to a charitable foundation that has lent it to her since 2016. The case also held two bows of her own, together worth £18,000.
      Transport police released camera footage on October 15 of a man leaving the train with the case three stops later. Two days after that, Marchetti received a message from someone who said he knew the man and that he was sorry.
      A retired detective who lives next door to her, Graham Oakes, arranged the handover and went with her. "He was a frightened lad who thought he'd found something worth fifty quid," Oakes said.
      Sergeant Bala Renwick said officers had been told about the meeting beforehand and that no further action would be taken, at the foundation's request. The man has not been named. A £5,000 reward offered by the insurer was not claimed.
      A restorer found the violin undamaged, though one of the bows will need new hair. Marchetti intends to play it at a concert in Carrow on November 2. She has since bought a tracking tag for the case.
  answer: |
    Violinist Ysolde Marchetti has recovered a {{£310,000||S:240-year-old||C:£18,000}} instrument that she forgot on a train while exhausted after a {{recording session||C:concert}}. The violin, which {{is on loan to her||S:is owned by a foundation||C:she has owned since 2016}}, was carried off by a man{{||S: who was caught on camera leaving||N: in his forties}} a few stops further on. She was contacted {{after||C:before}} police published the footage, and {{her neighbour, a former detective,||S:Graham Oakes||C:Sergeant Bala Renwick}} set up its return in a car park. The man {{will not be prosecuted||S:faces no further action||C:has been charged with theft}}, and the insurer's reward {{went unclaimed||C:was paid to a go-between}}. The violin was unharmed, and she {{plans to perform||C:has since performed}} on it in early November.
- id: digest-school-roof-snow
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      Part of the gymnasium roof at Aldercreek Middle School fell in early Saturday, about five hours before 150 children were due there for a basketball tournament. No one was hurt.
      Custodian Ray Belisle found the damage at 4:30 a.m. when he came in to check a low-temperature alarm. "I opened the door and it was snowing on the free-throw line," he said.
      The town has had 38 inches of snow in the past two weeks. Fire Chief Lorna Tackett said its weight may have played a part, but that it was too soon to name a cause. Engineers will examine the steel trusses on Tuesday.
      The gym was built in 1974. The classroom wing, added in 1998, has a separate roof and appeared sound, Tackett said.
      Superintendent Amos Whitlock said the school's 520 students would study from home until Thursday as a precaution. Crews began shoveling the roofs of the district's four other schools on Saturday afternoon.
      A parent, Carla Denholm, said she had told the school board in November about a sagging ceiling and buckets on the gym floor. Whitlock confirmed that a leak had been reported and said it was patched in December. He said he knew of no complaint about sagging.
      Voters last year rejected a $12 million bond that included $800,000 for a new gym roof. Board president Neil Osgood said the board might put a smaller request on the May ballot.
      The building is insured, with a $50,000 deductible. The tournament has been moved to Birchfield High School next weekend.
  answer: |
    A section of Aldercreek Middle School's gym roof collapsed on Saturday, {{hours before||S:ahead of||C:during}} a youth basketball tournament, without causing injuries. The damage was discovered by {{a custodian responding to an alarm||S:custodian Ray Belisle||C:the fire chief on a routine check}}. {{Heavy snow is a possible factor||S:The cause is not yet known||C:Officials have confirmed that heavy snow was the cause}}, and engineers {{are due to inspect||C:have finished inspecting}} the {{1974||C:1998}} structure. One parent says she warned of a sagging ceiling in November, but the superintendent {{acknowledged only a leak||C:said no leak was ever reported||C:admitted that he knew of the sagging}}. The school's {{520||C:150}} pupils will learn remotely until Thursday. A bond that would have paid for a new roof was {{voted down||N:voted down by just 40 ballots||C:approved}} last year.
- id: digest-novelist-prize-refused
  kind: report
  question: Give a brief summary of the article.
  sources:
    - |
      The novelist Ione Varga has turned down the £40,000 Hestia Prize, saying she cannot take money from a sponsor that is closing bank branches in the kind of towns she writes about.
      Varga was named the winner on Tuesday for "The Salt Ledger," her fifth novel, which follows three sisters running a failing post office. She did not attend the dinner. Her editor, Marcus Bell, read out a statement instead.
      "My mother now takes two buses to pay in a cheque," it said. "I am grateful to the judges, and I must say no."
      Northgate Mutual, which has funded the prize for nine years, announced in January that it would shut 63 of its 180 branches. A spokeswoman said the company respected Varga's decision and remained committed to the award until its contract ends in two years.
      The chair of the judges, the poet Lemuel Achterberg, said the book would stay in the records as the winner and that the prize would not pass to any of the five other shortlisted writers. The trustees will meet next month to decide what to do with the money.
      Not everyone applauded. Fenella Roake, who won in 2019, said the cheque had allowed her to give up night shifts. "If we chase off every sponsor, only the rich will write," she said.
      The novel had sold 6,200 copies before Tuesday. Its publisher, Tern Books, said it had ordered a reprint of 30,000 after shops ran out on Wednesday. Varga said through Bell that she would give no interviews.
  answer: |
    {{Ione Varga||S:Author Ione Varga||N:Hungarian-born author Ione Varga}} has declined the £40,000 Hestia Prize for her {{fifth||C:debut}} novel in protest at the sponsor's plan to close {{63||S:about a third of its||C:180}} bank branches. Her refusal was {{delivered by her editor||S:read out in her absence||C:delivered in person}} at Tuesday's dinner. She remains the official winner, and the money {{has yet to be reallocated||C:will be shared among the other shortlisted writers||C:has been given to charity}}. {{Past winner Fenella Roake||C:Judge Lemuel Achterberg}} warned that driving sponsors away would leave writing to the wealthy, while Northgate Mutual said it {{would keep backing||C:would stop backing}} the award. The publisher {{has ordered||C:has sold}} 30,000 more copies of the book.
- id: digest-bus-driver-faints
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      A 13-year-old girl brought a school bus to a stop on Route 9 on Wednesday after the driver passed out at the wheel, officials in Harlan Falls said.
      The bus was carrying 27 students home at about 3:15 p.m. when it began drifting toward oncoming traffic. Video released by the district shows Maya Trescott leaving her seat in the fourth row, taking the wheel and pressing the brake. Her brother Eli, 11, called 911 on a classmate's phone.
      The bus clipped a mailbox and came to rest on the shoulder. One boy was treated at the scene for a cut lip.
      "She braked gently, which is what amazes me," Police Chief Warren Okafor said at a news conference Thursday. "Most adults would have stamped on it."
      The driver, a 61-year-old woman who has worked for the district for eight years, had radioed moments earlier to say that she felt dizzy and was going to pull over. She remained in the hospital Thursday in stable condition. Superintendent Joyce Landry said that she passed a physical in August and that tests had ruled out drugs and alcohol. Doctors have not said why she fainted.
      Maya's father, Dale Trescott, said she had learned to steer on her grandfather's tractor. "She came home and asked what was for dinner," he said. "We heard about it from the police."
      The town council plans to honor both children on June 4. Landry said the district would look into teaching older students how to use the emergency brake, but that nothing had been settled.
  answer: |
    Maya Trescott, {{13||C:11}}, safely stopped a school bus carrying {{27 students||S:more than two dozen children}} after its driver {{lost consciousness||S:fainted||N:suffered a stroke}} on Wednesday. Her {{younger||C:older}} brother phoned for help, and {{one child had a minor injury||S:a boy cut his lip||C:none of the children was hurt}}. The driver, who {{had just reported feeling dizzy||C:gave no warning that she was unwell}}, is stable in the hospital{{||S:, and drugs and alcohol have been ruled out||N: and is expected to go home this weekend}}. {{The police chief||C:The superintendent}} praised how smoothly the girl braked, and her father said she had learned to steer on a tractor. The siblings {{are to be||C:have been}} recognized by the town council.
- id: digest-honey-fraud-trial
  kind: report
  question: Summarise this court report.
  sources:
    - |
      A couple sold 90 tonnes of imported syrup as local heather honey over four years, a jury at Wexcombe Crown Court was told on Monday.
      Alban Rudge, 52, and his wife, Corinne, 49, both deny fraud. Their former warehouse manager, Stefan Pike, has pleaded guilty and is to give evidence against them.
      Opening the case, prosecutor Harriet Lowe said Moorgold Apiaries had taken £1.3 million from farm shops and hotels while keeping just 35 hives. "Those would have been the hardest-working bees in history," she said.
      She said the scheme came to light when a rival beekeeper, puzzled that the firm had plenty of stock after a wet summer, paid to have a jar tested. He passed the results to trading standards officers, who raided the warehouse in September 2022 and found 14 drums of rice syrup.
      Jurors were shown a text message in which Mrs Rudge allegedly asked Pike to "make the next lot darker."
      Defending Mr Rudge, Idris Vaughan said that his client had spent those years caring for his sick father and had left the buying to Pike. The syrup was winter feed for the bees, he said. Counsel for Mrs Rudge has yet to address the jury.
      The court heard that the product, which sold for £11 a jar, posed no danger to health. The company stopped trading shortly after the raid.
      Judge Miriam Castell told the jury of seven women and five men not to research the case online. The trial is expected to last three weeks, and Pike will be sentenced when it ends.
  answer: |
    Alban and Corinne Rudge {{are on trial accused of||S:deny||C:have been convicted of}} passing off 90 tonnes of syrup as heather honey. Prosecutors say their firm took £1.3 million despite owning only {{35||C:14}} hives{{||N:, and that the money went on a holiday home}}. The warehouse was raided {{after a competitor had a jar analysed||S:following a tip from another beekeeper||C:after a hotel guest fell ill}}. Their ex-manager, Stefan Pike, {{has admitted his part||C:also denies the charge}} and {{will testify for the prosecution||S:is awaiting sentence||C:has already been sentenced}}. {{Mr Rudge's||C:Mrs Rudge's}} lawyer argued that Pike handled purchasing and that the syrup was meant as bee food. The case should run for about {{three weeks||C:four months}}.
- id: digest-comet-amateur
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      A retired postman has discovered a comet from his garden shed, beating the automated surveys that now find nearly all of them.
      Wendell Ashgrove noticed a faint smudge on photographs he took before dawn on August 12. He took it for a reflection until it turned up in a slightly different place the next morning. Astronomers at the Mount Serrin Observatory confirmed the find on August 16.
      "I've been looking for 26 years," said Ashgrove, 71. "My wife said, 'That's nice, does this mean you'll stop?'"
      He used an eight-inch telescope bought secondhand for $600. The big surveys missed the object because it was too close to the sun in the sky, said Dr. Noor Halabi, who led the follow-up observations. "Our instruments can't point that low. His can, as long as the neighbor keeps the hedge trimmed."
      Early calculations suggest that the comet circles the sun once every 430 years. It will pass closest to Earth on October 20, at a safe distance of 78 million miles, and closest to the sun nine days later.
      Halabi said it should be visible through binoculars. Whether it can be seen with the naked eye is less certain.
      Professor Anton Greaves of Lydgate University, who was not involved, cautioned that small comets often break up as they warm. He put its chances of surviving at about even.
      By custom the comet will carry its finder's surname. Ashgrove's astronomy club, which has 45 members, is planning a public viewing night on the village cricket field. He said he has no intention of stopping.
  answer: |
    Wendell Ashgrove, a {{71-year-old||S:retired||C:45-year-old}} postman, has found a comet with a {{used||S:$600||N:solar-powered}} telescope after {{26 years||S:more than a quarter of a century}} of searching. Professional surveys overlooked it because {{it appeared too near the sun||C:they mistook it for a reflection}}, and an observatory verified it {{four days after his first sighting||C:the morning after his first sighting}}. The comet, thought to orbit every 430 years, will come nearest to Earth on {{October 20||C:October 29}}, {{before||C:after}} its closest approach to the sun. It {{should be visible with binoculars||C:is certain to be visible to the naked eye}}, though {{an outside expert||S:Professor Anton Greaves||C:Dr. Noor Halabi}} warned that it could disintegrate. It will be named after {{its discoverer||S:Ashgrove||C:his wife}}.
- id: digest-hospital-parking-refund
  kind: report
  question: What is this article about? Summarize it.
  sources:
    - |
      St. Brannock's Hospital will repay about 4,800 drivers who were fined because the clock on a car park camera was running 20 minutes fast.
      The fault, at the exit of the east car park, made it appear that visitors had overstayed. It began after a power cut in February and was not corrected until July. Each fine was £70.
      It was uncovered by Moira Quennell, a bookkeeper, who was fined three times while bringing her husband for dialysis. She compared the times on the notices with her dashboard camera.
      "They rejected my appeal twice," she said. "They only listened when I went to my MP."
      The MP, Darius Holt, said the contractor, Parkwarden, had received dozens of similar appeals and "must have known something was wrong." Parkwarden denied that, saying that its staff had acted as soon as they saw Mrs Quennell's footage.
      The hospital's chief executive, Lindiwe Marsh, apologised on Friday. She said refunds totalling £336,000 would go out automatically from September 1 and that Parkwarden, not the hospital, would bear the cost. About 150 cases that had been passed to debt collectors have already been withdrawn.
      The west car park and the staff car park use different cameras and were not affected.
      Parkwarden's five-year contract runs out next March. Marsh said that the board would consider running the car parks itself but had made no decision. Dialysis and cancer patients will be able to park free from October, a change she said had been agreed before the fault was known.
  answer: |
    Around {{4,800||C:150}} motorists {{are to get their money back||S:will be reimbursed||C:have been reimbursed}} after a camera clock at St. Brannock's Hospital ran 20 minutes {{fast||C:slow}} for months. The error was exposed by Moira Quennell, who was fined {{three times||S:repeatedly||N:three times in one week}} while taking {{her husband||C:her mother}} for treatment. {{Her MP claims the contractor must have known||C:The contractor admits that it knew||C:The hospital's chief executive claims the contractor must have known}} of the problem. The £336,000 bill will fall on {{Parkwarden||S:the parking firm||C:the hospital}}, whose contract {{expires in March||C:has been terminated}}. {{Separately||C:As a result of the scandal}}, dialysis and cancer patients will get free parking from October.
- id: digest-goalkeeper-transfer-collapse
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Rennick Town goalkeeper Luka Obrin is staying put after his £6.5 million move to Castlebridge fell through because the paperwork arrived four minutes after Monday's 11 p.m. deadline.
      The 24-year-old had passed a medical, agreed a four-year contract and posed for photographs in a Castlebridge shirt. The league refused on Tuesday to make an exception.
      Each club blamed the other. Castlebridge sporting director Helena Voss said Rennick had asked at 10:40 p.m. to raise its share of any future sale from 10 to 20 percent. Rennick chairman Stan Mulgrew said that clause had been settled at lunchtime, and that the buyers had sent the form to the wrong email address.
      "The boy has been treated like a parcel," said Obrin's agent, Felix Adair.
      Castlebridge went looking for a goalkeeper after their captain, Piet Hauer, broke his wrist on Saturday. He is expected to be out for ten weeks. They may now turn to a free agent, who can be signed at any time; otherwise 19-year-old Sam Iredale will make his debut this weekend.
      The collapse also leaves Rennick with a problem. Expecting the money, they had spent £2 million earlier on Monday on a replacement, Joao Telles, and that deal stands.
      Manager Bridget Coyle said Obrin, who kept 17 clean sheets last season, had been given two days off and remained her first choice. "He's hurt, and he's allowed to be," she said.
      Voss would not say whether Castlebridge will bid again in January. The two teams meet in the cup on September 24.
  answer: |
    Luka Obrin's {{£6.5 million||C:£2 million}} transfer from {{Rennick Town to Castlebridge||C:Castlebridge to Rennick Town}} collapsed because {{documents were filed just after the deadline||S:the forms were four minutes late||C:he failed a medical}}. Castlebridge {{say Rennick made||N:have emails showing that Rennick made}} a late demand over a sell-on clause, while Rennick's chairman says the form was misaddressed. The buyers had wanted cover for their captain, who is sidelined with a {{broken wrist||S:wrist injury||N:broken wrist suffered in training}}, and they {{could now sign||C:have now signed}} a free agent. Rennick had {{already bought||C:been unable to buy}} a replacement, but their manager says {{Obrin||C:Telles}} is still her number one.
