- id: digest-cargo-ship-aground
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      A cargo ship that ran aground on Tessel Sands six days ago was pulled free on Thursday's high tide, at the third attempt.
      Four tugs moved the 180-metre Corvina Star shortly after 4 a.m. Salvage crews had first lightened her by lifting 310 of her 1,400 containers onto barges and pumping out 600 tonnes of fuel.
      No oil escaped, the coastguard said. Twelve containers fell overboard in a gale on Sunday, and nine have been recovered. Thousands of rubber boots from one of them have washed up at Merrow Beach.
      "They all seem to be left feet," said beach warden Tom Escott.
      The cause of the grounding is under investigation. The owner, Halcyon Maritime, says the ship lost steering after an electrical failure. But a harbour pilot, who asked not to be named, told a local newspaper that she had been outside the marked channel for ten minutes beforehand.
      The captain has been interviewed as a witness and passed a breath test. All 22 crew stayed aboard throughout.
      Salvage master Ingrid Roos said Thursday's tide was the highest for a month. "If we'd missed this one she would have been there until spring," she said.
      The sands are a winter feeding ground for 40,000 wading birds. Conservationist Alec Dunmore said they had had a lucky escape and repeated his call for large ships to be escorted by tugs.
      The vessel has been towed to Port Averil, where divers will inspect the hull on Friday. She may not leave until the owner lodges a £5 million bond against the cost of the clean-up.
  answer: |
    The Corvina Star was refloated on Thursday {{after two failed tries||S:on the third attempt||C:on the first attempt}}, once fuel and {{310||C:1,400}} containers had been taken off. There was {{no oil spill||C:a small oil spill}}, but a dozen containers were lost in a gale and {{three are still unaccounted for||S:most have been retrieved||C:nine are still unaccounted for}}. {{The owner blames||C:Investigators have blamed}} an electrical fault, while an anonymous pilot claims that the ship had strayed from the channel{{||N: to save time}}. The captain {{passed a breath test||S:was questioned as a witness||C:was arrested}}. The ship is now at Port Averil, where her hull {{is to be examined||C:has been declared sound}} and she will be held until a £5 million {{bond||C:fine}} is paid.
- id: digest-teacher-lottery-library
  kind: report
  question: Summarize this article.
  sources:
    - |
      A school secretary who drove the same car for 27 years has left $3.2 million to the town library, astonishing nearly everyone who knew her.
      Winifred Oakley died in February at 94. She never married and lived in the two-bedroom house where she was born. Her bequest was announced at a meeting of the Pellam Library trustees on Monday.
      "I asked the lawyer to repeat it, and then I asked where the decimal point was," said library director Hassan Greeley. The library's annual budget is $410,000.
      Her attorney, Beatrice Lund, said Oakley began buying a few shares a month in 1958 and almost never sold. She did her research in the library's reading room, to avoid paying for a newspaper.
      The will sets two conditions: the library must open on Sundays, and it must stop charging children late fees. The fees were abolished at Monday's meeting. Sunday hours are expected to begin in September, once two more staff have been hired.
      Oakley also left $250,000 to the county animal shelter, and her house to a neighbor, Carl Jessup, who had shoveled her walk for two decades.
      "She paid me in tomatoes," Jessup said. "I thought she couldn't afford anything else."
      Her only close relative, a nephew, said he had known of her intentions and approved of them.
      Trustees plan to invest most of the money and spend the income. One of them, Dana Whitcomb, suggested naming the reading room after Oakley, but Lund said her client would have hated that. The idea was put off until next month.
  answer: |
    Winifred Oakley, a frugal {{school secretary||C:librarian}} who died {{at 94||S:in February||N:in her sleep at 94}}, bequeathed {{$3.2 million||C:$410,000}} to Pellam Library. She built the fortune {{through decades of small stock purchases||S:by investing a little each month from 1958||N:with the help of an inheritance from her father}}. In line with her conditions, the library {{has dropped children's late fees and expects to start Sunday opening||C:has started Sunday opening and expects to drop children's late fees}} in September. An animal shelter was left $250,000, and her home went to {{a helpful neighbor||S:Carl Jessup||C:her nephew}}. A proposal to name the reading room for her was {{deferred||C:approved}}, with {{her lawyer||C:the library director}} saying she would have disliked it.
- id: digest-scooter-ban-vote
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Rental e-scooters will disappear from the streets of Valmora on March 31 after residents voted to ban them in a referendum on Sunday.
      The ban was backed by 71 percent of those who voted, but only 12 percent of the electorate took part. The result is not legally binding. Mayor Celeste Arno, who had campaigned to keep the scooters under stricter rules, said she would honour it all the same.
      "I asked the question and I have to live with the answer," she said.
      Three companies operate 9,000 scooters in the city. Privately owned scooters and rental bicycles are not affected.
      The campaign for a ban was led by Hugo Brandt, whose mother broke her hip when she tripped over a parked scooter two years ago. City hospitals treated 460 scooter injuries last year, and three people died.
      The operators complained that there had been only 21 polling stations and no online voting, which they said had kept young people away. Lena Sorvino, local manager of the largest, Zipp, said 350 jobs would be lost across the industry. She said Zipp would move its fleet to other cities and add 2,000 bicycles in Valmora. A smaller rival, Glyde, is considering a legal challenge.
      Student union president Omar Tell said the ban would hit those who work late, since the metro closes at midnight. The transit authority is studying two extra night bus routes.
      The city will lose about 900,000 euros a year in licence fees. Scooters were introduced in 2019 under Arno's predecessor, and their top speed was lowered last summer.
  answer: |
    Valmora {{will remove||C:has removed}} its 9,000 rental e-scooters after {{71||C:12}} percent of voters backed a ban in a {{low-turnout||S:non-binding||C:binding}} referendum. Mayor Celeste Arno, who had {{wanted to keep them||S:favoured tighter rules instead||C:led the push for a ban}}, accepted the outcome. The ban campaign was headed by Hugo Brandt, {{whose mother was hurt in a fall over a scooter||C:whose mother was killed by a scooter||C:who broke his hip in a fall over a scooter}}. Operators say that the voting arrangements deterred the young and that {{350||C:460}} jobs will go, and {{Glyde may take legal action||C:Zipp may take legal action||C:Glyde has gone to court}}. Private scooters {{remain legal||S:are not covered||C:are also banned}}.
- id: digest-film-stunt-injury
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Filming of the thriller "Cold Meridian" has been suspended after a stunt performer fell about 25 feet on the set on Tuesday.
      Kasia Lindgren, who was doubling for the film's star, Romy Calder, was meant to be slowed by a wire as she jumped from a warehouse roof. She landed at the edge of an airbag, breaking her pelvis and two ribs. Her husband said Wednesday that she had come through surgery and was expected to walk again.
      Calder was not on the set at the time. "Kasia has made me look brave for nine years," she wrote online.
      Two crew members, speaking anonymously, said the jump had been rehearsed only once and was shot at the end of a 15-hour day because rain was forecast. The studio, Ironleaf Pictures, disputed that account, saying that there had been three rehearsals and that the stunt coordinator had signed off.
      Workplace safety inspectors have taken away the winch for testing. Their inquiry could take six months.
      Director Paolo Ferrant said he had not slept. "No shot is worth this," he said.
      The performers' union said it was the second accident on the production. In August a camera assistant was burned on the hand by a flare. Union president Dwight Amory wants an independent safety officer to be required on every large film.
      The $85 million movie had 11 days of shooting left. Ironleaf said that the crew would be paid during the break and that the release date, next July, had not changed. A fund for Lindgren has collected $140,000, including $50,000 from Calder.
  answer: |
    Production of "Cold Meridian" is on hold after {{stunt double Kasia Lindgren||S:a stuntwoman||C:lead actress Romy Calder}} broke her pelvis and ribs in a 25-foot fall{{||N: when her wire snapped}}. She has had an operation and {{should walk again, her husband said||C:should walk again, the director said}}. {{Unnamed crew members claim||C:Inspectors have concluded}} that the jump was under-rehearsed and filmed after a long day, but the studio {{says it was practiced three times||S:rejects this||C:has admitted as much}}. The union, noting an earlier accident involving a {{camera assistant||C:stunt coordinator}}, is calling for independent safety officers. The film's July release {{still stands||C:has been pushed back}}, and Calder has given {{$50,000||C:$140,000}} to a fund for Lindgren.
- id: digest-wildfire-vineyards
  kind: report
  question: Write a summary of the news report.
  sources:
    - |
      Most of the 3,500 people ordered out of the Sorrel Valley by a wildfire were allowed home on Sunday as cooler weather helped crews gain ground.
      The fire, which started Wednesday, has burned 18,000 acres and was 55 percent contained by Sunday night. It has destroyed 42 homes and two wineries. About 400 residents of Upper Sorrel must stay away until power lines are made safe.
      No deaths have been reported. Three firefighters were treated for heat exhaustion, and a man listed as missing on Friday was found at his daughter's house.
      Incident commander Ruben Achterhof credited a strip of grazed land with saving the town center. "Four hundred goats did more last spring than we could have done on the night," he said.
      The cause has not been determined. Valley Electric told regulators that one of its lines had a fault eight minutes before the first emergency call, but said it did not know if the two were connected.
      Winemaker Lucinda Farr lost her barrel room and three vintages. Her vines survived. "They're green and full of water, so they just stood there," she said. She intends to rebuild.
      Growers' association head Miles Okada said the greater worry was smoke, which can ruin the taste of grapes. Two-thirds of the valley's crop is still unpicked, and laboratory results will take ten days.
      Governor Patrice Lyle, who toured the area Saturday, has asked for federal disaster aid. Schools are to reopen Wednesday. Forecasters warned that strong winds could return by the end of the week.
  answer: |
    {{Most||C:All}} evacuees have been cleared to return to the Sorrel Valley, where a wildfire that burned 18,000 acres is {{just over half||S:55 percent||C:fully}} contained. The blaze destroyed {{42||C:400}} homes and two wineries, {{with no reported deaths||C:and one man is still missing}}. The fire commander said that land {{grazed by goats||N:cleared by bulldozers and goats}} had protected the town center. {{A power line fault shortly before the fire has been reported, but the cause is unknown||S:It is not yet known how the fire began||C:Regulators have determined that a power line fault caused the fire}}. Growers {{fear that smoke may have||C:have learned that smoke has}} tainted the unpicked grapes, and the governor has {{requested||S:appealed for||C:received}} federal help.
- id: digest-bank-teller-scam
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      A bank teller's question about a birthday helped stop an 83-year-old widower from losing $28,000 and led to an arrest, police in Danforth said Tuesday.
      Harold Minter came into Tri-County Savings on Friday asking for the sum in cash. He had been phoned by someone claiming to be his grandson, who said he was in jail after a car crash and begged him to tell no one.
      Teller Sofia Brandvold noticed that Minter's phone was lying on the counter with a call still open. She wrote him a note suggesting that he ask the caller when his birthday was. The line went dead.
      Branch manager Terrence Hale then reached the real grandson, who was at work, and called the police.
      When the callers rang again that afternoon, Minter agreed to play along. Detectives waited in his kitchen while he handed a shoebox filled with coupons to a man who came to the door.
      "I did some community theater in my day," Minter said.
      Jared Colfax, 26, was charged with attempted theft. His public defender said he had answered an online ad for courier work and had no idea what he was collecting. He is due in court on March 14.
      Detective Ana Ruelas said that the callers have not been identified and that police are looking into whether they are behind five similar cases since December, in which residents lost a total of $112,000. None of that money has been recovered.
      Brandvold, who has been at the bank for seven months, said Minter had since brought her a pie.
  answer: |
    {{Teller Sofia Brandvold||S:A bank teller||C:Branch manager Terrence Hale}} saved Harold Minter, 83, from handing {{$28,000||C:$112,000}} to scammers posing as his {{grandson||C:son}} by prompting him to ask for the caller's birthday. Minter {{later helped police with a sting||S:then cooperated with detectives||C:refused to take part in a police sting}}, in which a shoebox of {{coupons||C:cash}} was given to a man at his door. Jared Colfax, 26, {{has been charged with||C:has pleaded guilty to}} attempted theft, though his lawyer says he {{was an unwitting courier||N:was a student who needed rent money}}. The callers {{remain unidentified||S:are still unknown}} and {{may be||N:are known to be}} linked to five other local cases.
- id: digest-university-merger
  kind: report
  question: Summarize the main points of this story.
  sources:
    - |
      Ashcombe College, which has taught art and music for 140 years, has agreed to be absorbed by Northvale University rather than close.
      The boards of both schools approved the deal on Friday. It still needs the consent of accreditors and would take effect in July of next year.
      Ashcombe's enrollment has fallen from 1,900 to 1,050 in a decade, and it ran a deficit of $8 million last year. Northvale, 30 miles away, has 16,000 students. It will take on the college's $24 million debt and its lakeside campus.
      "We had cash for about fourteen more months," said Ashcombe's president, Judith Amari, who will retire when the merger is complete.
      Current students will be able to finish their degrees at their present tuition rate. Northvale's president, Kwame Ellison, promised to keep the campus open for at least five years and to retain all 62 tenured professors. He made no such pledge to 140 administrative and part-time staff. Ashcombe's sports teams will be disbanded.
      Faculty senate chair Robert Yun said professors had been told only an hour before the public. "It may be the right decision, but we had no part in it," he said.
      A group of alumni that had raised $3 million in pledges to keep the college independent said it would ask the state attorney general to review the deal. Its leader, the sculptor Nina Castellane, said she suspected that Northvale wanted the shoreline for development. Ellison said there were no plans to sell any land.
      The college's name will survive as the Ashcombe School of the Arts.
  answer: |
    {{Ashcombe College is set to become part of Northvale University||S:Northvale University has agreed to take over Ashcombe College||C:Ashcombe College has completed a merger with Northvale University}}, after shrinking enrollment left the college with {{an $8 million||C:a $24 million}} annual deficit. Students will keep their tuition rate and {{tenured faculty||S:62 professors||C:all employees}} their jobs, but {{the sports teams will be scrapped||C:the campus will close next July}}. Ashcombe's president, Judith Amari, {{will retire||C:will lead the combined school||N:will retire after 12 years in the post}}. The faculty senate chair complained that professors {{were not consulted||C:were never told}}. An alumni group {{wants a state review, suspecting||C:has won a state review, after proving}} that Northvale is after the lakefront, though {{the university's president||S:Kwame Ellison||C:Amari}} said no land sale is planned.
- id: digest-whale-disentangled
  kind: report
  question: Summarize the following news within 75 words.
  sources:
    - |
      A young humpback whale that had dragged fishing gear for at least three weeks was cut loose off Cape Lorne on Saturday.
      The whale was first photographed with rope through its mouth on June 2 by passengers on a sightseeing boat. An attempt to free it on June 10 was abandoned in fog. It was not seen again until a lobsterman, Pete Sarkis, spotted it at dawn on Saturday and stayed beside it for four hours until help came.
      A three-person team from the Lorne Marine Trust attached buoys to slow the animal and then made five cuts with a hooked knife on a pole. Nobody entered the water. They removed 90 metres of rope and two traps.
      "It didn't thank us. It left like a teenager," said team leader Dr. Maren Oyelowo.
      A short piece of line remains in the mouth and should work its way out. The whale, about three years old, is underweight and has deep cuts near the tail. Oyelowo rated its chances as good but not certain.
      Tags on the traps show that they were set legally, some 500 kilometres to the north. Fisheries officer Glen Tardiff said that the owner had reported them lost in May and faces no penalty.
      It was the seventh entanglement reported in the region this year, compared with four in all of last year. The trust wants ropeless traps to be made compulsory. Sarkis, who is testing them in a government trial, said they work but cost $4,000 each. "Nobody out here wants to hurt a whale," he said.
  answer: |
    Rescuers freed {{a juvenile||S:a roughly three-year-old||N:a juvenile female}} humpback from 90 metres of rope off Cape Lorne, after an earlier effort was thwarted by {{fog||C:high winds}}. {{A lobsterman||S:Pete Sarkis||C:A sightseeing boat}} found the whale again on Saturday and waited with it, and the team worked {{without getting into the water||S:with a knife on a pole||C:by diving alongside it}}. The animal is thin and wounded, {{but its prospects are considered good||C:and is not expected to survive}}. The gear's owner {{will not be punished||S:had reported it lost||C:had set it illegally}}. With entanglements {{up on||C:down on}} last year, {{the marine trust||C:the fisheries officer}} is pressing for mandatory ropeless traps.
- id: digest-ambassador-recalled
  kind: report
  question: Summarize the following news within 120 words.
  sources:
    - |
      Karsovia recalled its ambassador from neighbouring Belmarch on Wednesday, deepening a quarrel over a dam on the river that the two countries share.
      The move came a day after Belmarch began filling the reservoir behind its new Tirsa Dam. Karsovia, which lies downstream, says the flow at the border has dropped by 40 percent. Belmarch puts the fall at 15 percent and attributes most of it to drought.
      "You do not turn off a neighbour's tap and call it weather," Karsovian Foreign Minister Ilya Dravec told reporters.
      Belmarch's prime minister, Sabine Koll, said she regretted the recall and would not withdraw her own envoy. She said the $2.1 billion dam would bring electricity to three million people for the first time.
      The two sides have negotiated on and off for eight years. Belmarch wants to fill the reservoir in three years, while Karsovia is asking for seven. The last round of talks broke up in January.
      About 600,000 Karsovian farmers rely on the river, mostly to grow rice. Several hundred demonstrated outside the Belmarch embassy on Tuesday night, and a window was broken.
      An opposition newspaper in Karsovia reported that troops had been moved toward the frontier. The defence ministry denied it, and the border crossings were open as usual on Wednesday.
      The Regional Council's secretary-general, Amadou Ferreira, has offered to host talks next month. Koll has accepted. Dravec said his government would attend only if the filling stopped first.
      Independent hydrologist Wen Talbot said that satellite pictures suggested the true drop lay somewhere between the two governments' figures.
  answer: |
    {{Karsovia has withdrawn its ambassador from Belmarch||C:Belmarch has withdrawn its ambassador from Karsovia||C:Karsovia and Belmarch have both withdrawn their ambassadors}} after the upstream country started filling the Tirsa Dam's reservoir. Karsovia says the river's flow is down {{40||C:15}} percent, whereas Belmarch reports a smaller fall and mainly blames {{drought||S:dry weather||C:Karsovian rice farms}}. Belmarch, which says the project will supply power to {{three million||C:600,000}} people, wants a {{faster||S:three-year||C:seven-year}} filling schedule. {{A report of troop movements was denied by Karsovia's defence ministry||C:Karsovia's defence ministry confirmed that troops have moved to the border}}. Mediated talks have been proposed for next month, {{but Karsovia will come only if the filling is halted||S:and Prime Minister Sabine Koll has agreed to them||C:and both sides have accepted without conditions}}.
- id: digest-restaurant-tips-suit
  kind: report
  question: Summarize in 4-6 sentences.
  sources:
    - |
      The owner of the Brass Heron restaurants has agreed to pay $1.45 million to settle a lawsuit claiming that managers helped themselves to servers' tips.
      The agreement, filed Monday, covers 610 people who worked at the chain's five locations between 2018 and 2023. It must be approved by Judge Alicia Renner, who has set a hearing for August 19. The company does not admit wrongdoing.
      The suit was brought by Noemi Vasquez, a former bartender, who kept a notebook of her tips for a year and found that her paychecks were about 12 percent short. She said her shifts were cut after she asked why, and she quit two months later.
      "I thought I was bad at math," she said. "It turns out I'm pretty good at it."
      Chef and owner Dominic Thrale said that the money had gone to dishwashers and cooks, not to managers, and that he settled because a trial would have cost more. "I should have explained the system better," he said in a statement.
      Lawyers will receive $435,000 of the total. The average worker will get about $1,600, and Vasquez an additional $15,000 as lead plaintiff.
      Her attorney, Miles Gantry, said the most important term was a requirement to give staff a written breakdown of the tip pool every week.
      The chain replaced tipping with a 20 percent service charge in January. It closed its Riverside location in March, which Thrale attributed to a rent increase.
      A separate inquiry by the state labor department is continuing. Vasquez is now studying to be an accountant.
  answer: |
    The Brass Heron chain {{has agreed to||S:has reached, without admitting fault,||C:has been ordered by a jury to pay}} a $1.45 million settlement of {{claims that managers skimmed||C:a case in which it admitted that managers skimmed}} tips. The deal, which {{awaits a judge's approval||C:a judge approved on Monday}}, would give 610 workers about {{$1,600||C:$15,000}} each on average. The case was started by former {{bartender||C:dishwasher}} Noemi Vasquez, who says she {{lost shifts||S:was given less work||C:was fired}} after questioning a shortfall in her pay. Owner Dominic Thrale maintains that the money went to {{kitchen staff||S:cooks and dishwashers||C:cover a rent increase}}. A state investigation {{is still open||C:has been dropped}}{{||N: and could cost the chain its liquor license}}.
- id: digest-mosaic-under-carpark
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Builders digging the foundations of a budget hotel in Corvester have uncovered a mosaic floor that archaeologists say is the finest found in the town for a century.
      The floor, eight metres long, shows a hare being chased by two hounds. Coins sealed beneath it suggest that it was laid around AD 320. It probably decorated the dining room of a private house.
      Digger driver Shane Pollitt stopped work on May 6 when he saw red and white cubes in his bucket. "I thought it was somebody's old bathroom," he said. His machine took off one corner, but about four-fifths of the design survives.
      Dr. Leonie Abara, who is directing the dig for the county, said that scorch marks and a crude hearth cut through the border show that the room was later used as a workshop. The skeleton of a dog was found nearby. There were no human remains.
      The developer, Restwell Inns, is paying the £260,000 cost of the excavation, as its planning permission requires. Project manager Ian Chalmers said the 90-room hotel would open about four months late.
      What happens to the floor is undecided. Abara would like it kept where it is, under glass in the lobby. The town museum's curator, Bernard Foy, wants it lifted and moved, warning that damp could destroy it. The council will choose in September.
      Meanwhile the site will open to the public for one weekend, on June 21 and 22, before the mosaic is covered with sand to protect it. All 3,000 free tickets were claimed within two hours.
  answer: |
    A {{fourth-century||S:roughly 1,700-year-old||C:century-old}} mosaic of hounds pursuing a hare has been found at a hotel building site in Corvester by {{a digger driver||C:the museum's curator}}. It is {{largely intact||S:about 80 percent complete||C:completely undamaged}} and is thought to come from the dining room of {{a private home||N:a wool merchant's home}}. The {{developer||C:county}} is funding the £260,000 dig, and the hotel will be delayed by around four months. {{The dig's director favours displaying it in place, while the curator wants it moved||C:The curator favours displaying it in place, while the dig's director wants it moved}}, and the council {{will decide in September||C:has ruled that it will go in the lobby}}. Tickets for a viewing weekend in June {{have all gone||S:were snapped up in two hours||C:are still available}}.
- id: digest-rugby-coach-sacked
  kind: report
  question: Sum up this report.
  sources:
    - |
      Harbury Stags dismissed head coach Gethin Rowe on Monday, two days after a 52-10 home defeat by Oldcastle left them bottom of the league.
      Rowe, 47, had 18 months left on his contract. He took the club to the title in his first season, three years ago, but has won two of 13 matches this term.
      Forwards coach Sione Latu will take charge until the summer. Chief executive Amanda Pell said that the search for a permanent successor had not begun, and refused to discuss reports linking the club with former international Rory Keane-Adams.
      "This is about results and nothing else," Pell said. She denied a newspaper story that senior players had gone to the board to demand a change.
      Captain Will Ferriby said that the squad had let Rowe down. "He didn't miss 34 tackles on Saturday. We did," he said.
      Rowe has had to cope with a playing budget cut by £1.5 million after the club's main sponsor went out of business last spring. Nine first-team players left, and fly-half Dani Roux has been out since September with a knee injury.
      In a statement issued through the coaches' association, Rowe thanked the supporters and said he would take a break with his family. His compensation is still being negotiated.
      Supporters' club chairman Les Dobbin said the wrong person had gone. Average crowds have fallen from 11,000 to 7,500.
      Harbury are six points adrift with nine games to play, and the bottom club is relegated. They travel to second-placed Wendmouth on Friday, when Roux could return.
  answer: |
    Harbury have {{sacked||S:parted with||C:accepted the resignation of}} coach Gethin Rowe, who won the title {{three years ago||S:in his debut season||C:last season}}, after a heavy loss to {{Oldcastle||C:Wendmouth}} left them last in the table. {{Sione Latu takes over on an interim basis||C:Rory Keane-Adams has been named as his successor}}. The chief executive {{rejected a report||C:confirmed a report}} that players had pushed for the move, and {{the captain||S:Will Ferriby||C:Rowe}} said the team was to blame. Rowe's budget had been cut by £1.5 million following {{a sponsor's collapse||C:a fall in attendances||N:a sponsor's collapse amid a fraud inquiry}}. The club {{risks relegation||S:is six points from safety||C:has been relegated}} with nine matches left.
