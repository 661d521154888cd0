- id: digest-jewel-shop-tunnel
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Thieves cut through the wall of a neighbouring coffee shop to steal watches and rings worth about £2.3 million from a jeweller in Castle Arcade over the holiday weekend.
      The break-in at Lowenthal & Son was discovered on Tuesday morning by an apprentice. Police believe that at least three people entered the cafe on Saturday night and spent up to nine hours inside.
      An alarm went off at 1:20 a.m. on Sunday. A guard from the security firm Sentra checked the jeweller's front door, saw nothing amiss and left. Police were not called. Sentra said it was reviewing the response.
      The gang opened one of two safes. The other, which held items left by customers for repair, resisted their drill.
      "That is the one mercy," said owner David Lowenthal, 68, whose grandfather founded the shop. "I can replace my stock. I can't replace somebody's mother's ring." He said he was insured and hoped to reopen in two weeks.
      The cafe's owner, Mina Park, said the intruders had made themselves coffee and washed the cups. She faces a £12,000 repair bill.
      Detective Inspector Carl Rennie said a white van with false plates was found burnt out on Monday, 15 miles away. He said that officers were considering whether the thieves had inside knowledge, but stressed that no employee was a suspect. There have been no arrests.
      He appealed for information about two men in high-visibility jackets seen measuring the arcade's rear door a week earlier.
      The insurers have put up a £100,000 reward. The 140 watches taken all have serial numbers, which have been circulated to dealers.
  answer: |
    Burglars took about £2.3 million of watches and rings from Lowenthal & Son after breaking in through {{the wall of a cafe next door||S:an adjoining coffee shop||C:its front door}}. {{A security guard||C:A police officer}} answered an alarm early on Sunday but left, and the theft was found on Tuesday by {{an apprentice||C:the owner}}. A safe holding customers' property {{was not breached||S:withstood the gang's drill||C:was also emptied}}. Police have found a burnt-out van and {{are considering whether||S:have not ruled out that||C:have established that}} the gang had inside information, {{but nobody has been arrested||C:and have arrested two men}}. Insurers are offering {{£100,000||C:£12,000}} as a reward{{||N: for information leading to a conviction by June}}.
- id: digest-heatwave-grid
  kind: report
  question: Summarize this news article.
  sources:
    - |
      An emergency text asking people to switch off appliances spared the state from rolling blackouts on Tuesday evening, the grid operator said, as temperatures reached a record 116 degrees in Redmond Valley.
      Demand peaked at 49,800 megawatts at 5:40 p.m. Five minutes later the alert went to 21 million phones, and use dropped by 2,100 megawatts within half an hour.
      "We were about ten minutes from cutting people off," said the operator's president, Elliot Nash. He cautioned that the tactic would stop working if it were used often.
      Supplies were tight because a gas plant had broken down that morning and drought has reduced hydroelectric output. Large batteries, most of them installed in the past three years, provided 6 percent of power at the peak.
      One city did go dark. Officials in Almeda misunderstood a warning to prepare for outages and cut power to 14,000 customers for an hour. Utility manager Joan Sikes apologized.
      The heat wave is in its eighth day. The Redmond County coroner is examining whether it caused the deaths of five people, including a roofer. Hospitals have reported three times the usual number of heat-related visits.
      Gov. Alan Pryor, who approved the text, said the night showed the need to keep the Point Sable nuclear plant open past its planned closing in 2026. Lawmakers have not voted on that. Consumer advocate Rita Gomez said that households should be paid for cutting back, as factories are.
      Forecasters expect relief on Saturday. Until then residents are asked to set thermostats to 78 degrees in the late afternoon. The valley's previous record, 114, was set in 1925.
  answer: |
    A mass text alert helped the state {{avoid||S:narrowly escape||C:end}} rolling blackouts on Tuesday, cutting demand by {{2,100||C:49,800}} megawatts as Redmond Valley hit a record {{116||C:114}} degrees. Supply had been strained by drought and a breakdown at a {{gas||C:nuclear}} plant. Some 14,000 customers in Almeda lost power {{because of a misunderstanding||S:by mistake||C:because a transformer overheated}}. Five deaths {{are being examined for links||C:have been officially attributed}} to the heat{{||S:, which should ease on Saturday||N:, most of them among elderly people}}. The governor {{wants to extend||S:argues for prolonging||C:has won lawmakers' approval to extend}} the life of a nuclear plant, and {{a consumer advocate||C:the grid's president}} says households should be paid for saving power.
- id: digest-actor-stage-understudy
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      A member of the audience stepped in to finish a performance of the musical "Tin Harbour" on Saturday night after both the leading man and his understudy were put out of action.
      The star, Rufus Dane, had been off since Thursday with laryngitis. His understudy, Joel Amadi, twisted his knee on a staircase shortly before the interval.
      Company manager Tess Whitlock was preparing to send 1,100 people home when an usher mentioned that she had seen Martin Oyelaran in row F. Oyelaran, 45, played the part on tour for two years, but left acting in 2019 and now teaches drama at a secondary school. He was there for his wife's birthday.
      "I'd had a glass of wine and most of a tub of ice cream," he said. "I said give me ten minutes and some trousers."
      The show resumed after a 35-minute break. He carried a script but hardly looked at it, and sat out one dance number. The audience gave him a standing ovation.
      His co-star, Nina Castell, who had never met him, had to kiss him within five minutes. "We shook hands first," she said.
      Producer Harold Finch said Oyelaran would be paid the union rate, and offered him the Sunday matinee as well. He declined because he had marking to do, and that performance was cancelled.
      Amadi's injury is a sprain and he should be back in a fortnight. Dane is expected to return on Tuesday. The show runs at the Regent Theatre until March.
      Oyelaran said his pupils had seen the clips and were "briefly impressed."
  answer: |
    Martin Oyelaran, a {{drama teacher||S:45-year-old former actor||C:company manager}}, left his seat to finish Saturday's "Tin Harbour" after the understudy {{hurt his knee||C:lost his voice}}, the star being already ill. He had played the role {{on tour||N:on tour to rave reviews}} and was attending for {{his wife's||C:his own}} birthday when {{an usher||C:the producer}} recognised him. He {{barely used the script||S:skipped one dance||C:performed every dance}} and won a standing ovation. He {{turned down||S:said no to||C:accepted}} an offer to do Sunday's matinee, and the regular lead {{is due back||C:came back}} on Tuesday.
- id: digest-border-tortoise-smuggling
  kind: report
  question: Summarize the story for me.
  sources:
    - |
      Customs officers at Lindhaven Airport found 212 baby tortoises taped inside boxes labelled as pottery, in what they called the airport's largest wildlife seizure in a decade.
      The shipment arrived on April 3 and was bound for a third country. An X-ray operator, Silke Brandt, became suspicious when one of the pots appeared to move between two scans.
      The animals are painted star tortoises, a critically endangered species that can sell for 3,000 euros each. Nineteen were dead on arrival, and six more have died since.
      The survivors are in quarantine at Lindhaven Zoo. Reptile curator Jonas Weil said most were eating well. "They go through 15 kilos of dandelions a day, and the gardeners are delighted," he said.
      A 41-year-old freight agent who handled the paperwork was arrested on Monday. Prosecutor Anke Roth said he is suspected of arranging four earlier shipments. His lawyer said that he had never seen inside the boxes. The sender gave a false address and has not been traced.
      The tortoises' home country, Maravo, has asked for them back. Weil said that he supported this in principle, but that they must first be tested for a virus that could devastate wild populations, which will take six months. Who would pay for the flight has not been settled.
      Campaigner Lucy Amari of Shell Watch said that fewer than 6,000 remain in the wild and that couriers are caught while organisers go free. The offence carries up to five years in prison, though she said no one in the country had ever received more than two.
      The zoo has been flooded with offers to adopt and is refusing them all.
  answer: |
    Officers at Lindhaven Airport seized {{212||C:6,000}} critically endangered baby tortoises in boxes marked as pottery, after {{an X-ray operator noticed movement||S:a scan aroused suspicion||C:a tip from a campaign group}}. {{Twenty-five||C:Only six}} have died in all, and the rest are quarantined at the local zoo, which {{is rejecting||C:is inviting}} adoption offers. A 41-year-old freight agent {{has been arrested and is suspected of||C:has confessed to}} arranging earlier consignments{{||N: to pay off gambling debts}}, while the sender {{remains unknown||S:has not been found||C:is also in custody}}. Maravo {{has requested the animals' return||C:has taken the animals back}}, but virus tests will take six months.
- id: digest-election-tie-coin
  kind: report
  question: Summarize the following news within 85 words.
  sources:
    - |
      The next mayor of Coldwater was chosen on Thursday by drawing a name from a bowling trophy, after two recounts left the candidates tied at 614 votes each.
      County Clerk Anita Roush pulled out the slip for challenger Ben Tillman, a 33-year-old hardware store owner. He will replace Mayor Doris Keane, who has served three terms, on January 2.
      Keane led by two votes on election night. The first recount turned up two uncounted absentee ballots stuck together in an envelope, both for Tillman. The second changed nothing. State law requires ties to be settled by lot.
      "I'd have preferred to win by one," Tillman said.
      Keane, 70, hugged him and said she would not go to court, although her supporters had questioned a ballot on which a voter had circled Tillman's name instead of filling in the oval. "The town needs a mayor more than it needs a lawsuit," she said.
      She disclosed that her own son had not voted because he was out deer hunting. "Thanksgiving will be quiet," she said.
      The campaign turned on the town's aging water tower. Keane wanted to replace it for $2.1 million, while Tillman favors repairs that he says would cost a third as much. The council, which has the final say, is split three to three, and the mayor breaks ties.
      Turnout was 58 percent. The job pays $6,000 a year.
      Roush said that it was the county's first tied race since 1962, when a coin was used. She borrowed the trophy from a deputy because the office had no hat. Tillman has asked Keane to lead the parks board, and she is thinking it over.
  answer: |
    {{Challenger Ben Tillman||S:Hardware store owner Ben Tillman||C:Incumbent Doris Keane}} has won Coldwater's mayoral race {{in a random drawing||S:by lot||C:on a coin toss}} after a 614-614 tie. Keane, a {{three-term||C:first-term}} mayor, had been {{ahead||C:behind}} by two votes until a recount found two absentee ballots. She {{will not contest||S:has accepted||C:plans to contest}} the result, and noted that her {{son||C:husband}} had missed the vote to go hunting. The main issue was the water tower, which Tillman wants to {{repair||C:replace||N:repair using a state grant}}. He has offered Keane a parks board role, which she {{is considering||S:has yet to accept||C:has accepted}}.
- id: digest-dementia-village-opening
  kind: report
  question: Summarise the following.
  sources:
    - |
      A care home built to look like a small town, with its own shop, pub and hairdresser, welcomed its first residents in Ellerby on Monday.
      Linden Green will eventually house 96 people with dementia in 12 cottages. Twenty have moved in so far. They can wander anywhere on the four-acre site, which has a single staffed exit, and carers wear ordinary clothes.
      The £19 million project was the idea of Margaret Osei, a former nurse, whose father spent his last two years on a locked ward. "He was a postman, and he had eleven metres of corridor," she said. It took her nine years to raise the money, half of which came from a family trust.
      Fees are £1,650 a week, compared with a local average of £1,200. A quarter of the places are reserved for people funded by the council.
      Alan Birch, whose wife, Sheila, arrived on Monday, said that she had bought a cabbage and seemed happier than she had been for months. No money changes hands in the shop.
      Dr. Fiona Mack, a medical ethicist, said she was uneasy about building care around a pretence. Osei replied that nobody is lied to, and that the beer is real.
      Evidence for the approach is thin. Studies abroad suggest residents need fewer sedatives, but have not shown that the disease progresses more slowly. Ellerby University will follow residents for five years.
      Manager Tom Reilly said the remaining cottages would open as he found staff. He has filled 60 of 140 posts. There are 400 names on the waiting list, and a second site is being discussed.
  answer: |
    Linden Green, a dementia care home designed like a village, {{has opened in Ellerby with 20 of an eventual 96 residents||S:has taken in its first residents in Ellerby||C:has opened in Ellerby with all 96 residents in place}}. Its founder, {{ex-nurse||C:medical ethicist}} Margaret Osei, was motivated by her {{father's||C:husband's}} time on a locked ward. Fees are {{above||C:below}} the local average at £1,650 a week, with {{a quarter||C:half}} of places kept for council-funded residents. An ethicist has voiced unease about the make-believe{{||N: and called for national guidelines}}, and overseas research {{points to less sedative use||C:shows that it slows the disease}}. Further cottages will open as {{staff are recruited||S:vacancies are filled||C:more money is raised}}.
- id: digest-train-derail-grain
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Residents of Harmon were allowed back into their homes on Wednesday, two days after a freight train derailed at the edge of town.
      Twenty-three of the train's 104 cars left the track at 2:15 a.m. Monday. Most carried corn, but three held ethanol, and one of those burned for 30 hours. About 800 people living within half a mile were evacuated. The two crew members were unhurt.
      Fire Chief Wade Lindqvist said that he had chosen to let the fire burn out rather than risk washing fuel into Otter Creek. He said it took the railroad 45 minutes to tell him what was in the cars.
      State environmental officer Joy Amundsen said air tests were normal and that no ethanol had been detected in the town's wells. Some did reach the creek, where about 2,000 fish have died. Testing will continue for a year.
      Federal investigator Carl Boyette said that a broken rail was recovered at the scene, but it is not yet known whether it broke before or during the derailment. The train was traveling at 43 mph in a 50 mph zone. The track had been inspected four days earlier.
      The railroad, Prairie Northern, is paying $1,000 to each evacuated household. Vice president Susan Oakes said that accepting the money would not affect anyone's right to sue. Trains began running again on Tuesday night, which angered some.
      "They got their track back before I got my kitchen back," said resident Paula Dietz.
      Sen. Mark Ruhl said he would reintroduce a bill requiring railroads to give firefighters instant access to cargo lists. A preliminary report is expected in 30 days.
  answer: |
    About {{800||C:2,000}} Harmon residents have returned home two days after {{23||C:104}} freight cars derailed and {{an ethanol car||C:all three ethanol cars}} caught fire. The crew escaped injury, and the fire chief {{let the blaze burn out to protect a creek||N:let the blaze burn out because he had run out of foam}}. Air and well tests were clean, {{but fish have died in the creek||C:and no fuel reached the creek}}. Investigators found a broken rail {{but have not said it was the cause||S:but do not yet know when it broke||C:and have identified it as the cause}}, and the train was {{within||S:7 mph under||C:over}} the speed limit. The railroad, which restarted service {{before||C:after}} evacuees were let back, is giving each {{household||C:person}} $1,000.
- id: digest-language-last-speaker
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      The first dictionary of Teshka, a language with seven fluent speakers left, was published on Friday after 19 years of work.
      It contains 11,000 words, most of them supplied by Agnes Tuluk, 93, who was beaten for speaking the language at boarding school and did not use it again for 40 years.
      "It was all still there," she said. "It was only waiting until it was safe."
      She compiled it with the linguist Dr. Peter Hallam, meeting at her kitchen table every Tuesday. Her cousin Joseph, who contributed most of the fishing terms, died in 2021. The entries include 34 words for river ice, and a new one for computer that means "box that remembers."
      The copyright belongs to the Teshka tribal council, not to Hallam's university, a condition that the council set at the start. The project was supported by a $380,000 federal grant.
      Each of the community's 450 households will get a free copy. A phone app with recordings of Tuluk's voice is planned for next year.
      Her granddaughter, Renee Tuluk, who learned the language as an adult, teaches it to 16 children at a preschool that opened two years ago. She hopes to add a kindergarten class, if she can find a second teacher.
      Not all the elders approve of the spelling system, which uses an apostrophe for a catch in the throat. One, Sam Ketah, said the language was never meant to be written down, though he attended the launch.
      Council chair Lorna Bright said that road signs in Teshka would go up in the spring. Hallam said he already had 200 words for a second edition.
  answer: |
    The first dictionary of Teshka, which has only {{seven||C:16}} fluent speakers, has appeared after {{19||C:40}} years of work. Most of its 11,000 words came from Agnes Tuluk, 93, who was {{punished for speaking it at school||N:taken from her parents at six and punished for speaking it}} and who worked with {{linguist Peter Hallam||S:a linguist every week}}. {{The tribal council||C:Hallam's university}} holds the copyright, and every household in the community will receive a copy {{free||C:at a discount}}. An app {{is planned||S:should follow next year||C:is already available}}, and Tuluk's {{granddaughter||C:cousin}} teaches the language to preschoolers. {{Some elders have reservations||S:One elder feels it should not be written down||C:The elders are united in their support}}.
- id: digest-supermarket-pricing-error
  kind: report
  question: Provide a summary of the text.
  sources:
    - |
      A filling station in Crowle sold diesel at 16.9 pence a litre instead of 169 pence for six hours on Sunday, after a decimal point was put in the wrong place.
      Word spread on social media, and by midnight the queue at the unstaffed pumps stretched for half a mile. About 290 drivers filled up, some returning with cans. Petrol was priced correctly.
      Owner Harjit Gill, who has run the station for 12 years, said the mistake had cost him £24,000, or most of a year's profit. He entered the figure himself before leaving for his daughter's engagement party.
      "I can't even sack anybody," he said.
      He learned of it when a regular customer, lorry driver Pete Marlow, tracked down his home number and rang at 1 a.m. Marlow had not bought any.
      Solicitor Anne Fairley said that drivers who paid the displayed price were very unlikely to have committed an offence, and police said they were not investigating. Gill's insurer has told him that he is not covered.
      He put up a sign on Monday inviting people to pay the difference, and said that he would not be using his cameras to trace anyone. By Thursday 112 had come back, repaying £9,100. One left an envelope of cash and a box of chocolates. A taxi firm that filled nine cars has not been in touch.
      A neighbour offered to start an online collection, but Gill asked her not to. "There are people who need it more," he said.
      The pump supplier is to install software next week that queries any price change of more than 10 percent.
  answer: |
    A misplaced decimal point let about {{290||C:112}} drivers buy {{diesel||C:petrol}} at a tenth of its price at a Crowle filling station on Sunday. The owner, Harjit Gill, {{made the error himself||S:keyed in the wrong price||C:has sacked the employee responsible}} and lost {{£24,000||S:most of a year's profit||C:£9,100}}, which his insurance {{will not||C:will}} cover. He was alerted by {{a regular customer||S:a lorry driver||C:the police}} at 1 a.m. After he put up a sign, {{more than 100 people||C:a taxi firm and more than 100 people}} paid back the difference. He {{declined a fundraiser||N:plans to give the repayments to charity}}, and software to catch such slips {{is due next week||C:has been installed}}.
- id: digest-glacier-body-found
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      A camera that melted out of the Orsen Glacier has yielded photographs taken by two climbers on the day they vanished in 1978.
      It was found in August by a mountain guide, Lise Aubert, along with a rucksack and an ice axe, about three kilometres below where the men were last seen. No remains have been recovered.
      Henrik Dahl, 27, and his friend Marco Steiner, 24, disappeared in a storm while attempting the unclimbed east ridge of the Weisshaupt. It has never been known whether they reached the top. The first recognised ascent was made in 1981.
      A police laboratory managed to develop 14 of the 36 frames. The last shows Steiner grinning beside a metal cross.
      Alpine historian Ruth Amsler said that she was "90 percent sure" it is the cross on the summit. But a similar one stood on a lower peak until 1985, and the Alpine Club has asked surveyors to compare the skyline before it changes the record.
      Bruno Keel, 76, who led the 1981 climb, said he would be glad to give up the honour. "I always had a feeling we were second," he said.
      The pictures were shown first to the families. Dahl's widow, Ingrid, who was pregnant when he died, said that their son had now seen his father in colour for the first time. Steiner's brother has asked that the camera go to the village museum.
      The glacier has retreated by 900 metres since 1978. Police spokesman Urs Frei said that a search of the area had been halted by snow and would resume next July.
  answer: |
    A camera found on the Orsen Glacier by {{a mountain guide||C:a police search team}} has produced {{14||C:36}} pictures taken by two climbers lost in {{1978||C:1981}}. The final frame shows {{Marco Steiner||C:Henrik Dahl}} beside a cross, {{suggesting||S:raising the possibility||C:proving}} that the pair made the first ascent of the Weisshaupt's east ridge. The Alpine Club {{wants the view checked before amending||C:has already amended}} the record, and the man who led the recognised first climb {{would happily cede||S:is willing to hand over||C:refuses to cede}} the credit. The men's bodies {{have not been found||N:are thought to lie in a crevasse||C:were found with the camera}}, and the search will restart next summer.
- id: digest-charity-boss-salary
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      A veterans' charity spent only 11 cents of every dollar it raised on helping veterans, the state attorney general alleged in a lawsuit filed Monday.
      Homefront Promise collected $27 million over six years, mostly through telephone appeals. The suit says that $19 million went to a telemarketing company owned by the brother-in-law of the charity's president, Warren Stiles.
      Stiles, 64, drew a salary of $310,000 and charged a boat to the charity as a "therapy vessel," according to the complaint. Investigators say that they found no veteran who had been aboard.
      "Donors thought they were buying wheelchairs," said Attorney General Monica Reyes. She is asking a court to dissolve the group and bar Stiles from running any other. The case is civil, and he has not been charged with a crime.
      Stiles, who served four years in the navy, called the suit political and said that fundraising is expensive for every small charity. He said the group had paid rent for 900 families.
      The investigation began with a tip from a former bookkeeper, Ellen Marsh-Tate, who says she was dismissed after refusing to alter invoices.
      Two of the three other board members have settled, agreeing to pay $25,000 each and to testify. One, a retired colonel, said the board had not met since 2019.
      Judge Alvin Cho froze the charity's remaining $1.4 million on Monday afternoon and set a hearing for June 3.
      Donor Betty Kowal, 81, who gave $40 a month in memory of her husband, said she felt foolish. Reyes said that any money recovered would go to other veterans' groups rather than back to donors.
  answer: |
    The state attorney general {{has sued||S:is seeking to shut down||C:has dissolved}} Homefront Promise, alleging that just 11 percent of the {{$27 million||C:$19 million}} it raised reached veterans. {{The suit claims||S:The complaint alleges||C:A judge has found}} that most of the money went to a telemarketer owned by {{the president's brother-in-law||S:a relative of its president||C:a retired colonel}}. President Warren Stiles, {{a navy||C:an army||N:a decorated navy}} veteran who {{faces no criminal charges||C:has been charged with fraud}}, says the case is political. The inquiry was set off by {{an ex-bookkeeper||S:a tip from a former employee||C:an 81-year-old donor}}, and two board members have settled. The charity's funds have been frozen, and anything recovered would go to {{other veterans' organizations||C:the original donors}}.
- id: digest-cyclist-lane-removed
  kind: report
  question: Summarize this local news story.
  sources:
    - |
      A protected bike lane on Garfield Avenue will stay after all, the Westbury City Council decided early Wednesday, reversing its own vote in June to tear it out.
      The 5-4 decision came after six hours of public comment. Councilman Ray Ostrowski, who had voted for removal, switched sides. He said he changed his mind after riding the route with his granddaughter.
      "I was terrified on the part without the curb, and fine on the part with it," he said. "That was the study I needed."
      The 1.8-mile lane was installed two years ago for $2.6 million and replaced 140 parking spaces. City figures show that bike trips have tripled and injuries to all road users have fallen by 38 percent. Driving the length of the avenue at rush hour takes about two minutes longer.
      Removing it would have cost $900,000, and the state had warned that it might ask for the return of a $1.5 million grant.
      Shoe store owner Marie Kaplan, who leads the merchants' group, said that her sales were down by a fifth. Sales tax receipts for the street as a whole are flat. She said the merchants would try to put the question on next year's ballot, which requires 6,000 signatures.
      As a compromise, the council told staff to add eight loading zones by spring and to make the first hour free at a nearby garage.
      Mayor Helen Cruz, who opposes the lane, said she would not use her veto. Fire Chief Don Abara said response times had not changed.
      A proposed extension to the university was postponed indefinitely.
  answer: |
    Westbury's council voted 5-4 to {{keep||S:preserve||C:remove}} the Garfield Avenue bike lane after {{Councilman Ray Ostrowski||C:Mayor Helen Cruz}} changed position following a ride with a grandchild{{||N: who cycles to school}}. City data show that cycling has tripled and injuries are {{down||C:up}} 38 percent, while taking the lane out would have cost {{$900,000||C:$2.6 million}}. A merchants' leader says {{her own sales||C:sales along the whole street}} have dropped by a fifth, and her group {{hopes to force||C:has gathered enough signatures for}} a public vote. Loading zones {{will be||C:have been}} added as a compromise, and the mayor {{will not veto||S:does not intend to block||C:will veto}} the decision.
