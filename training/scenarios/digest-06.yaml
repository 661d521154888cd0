- id: digest-crypto-founder-arrest
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      The founder of the collapsed savings app Nestegg was arrested at an airport on Tuesday and charged with diverting $74 million of customers' money.
      Prosecutors say that Julian Thorne, 36, used deposits to cover losses at a trading firm he secretly owned, and spent $6 million on a house and a share in a racehorse. Nestegg froze withdrawals in March, owing $190 million to 88,000 people.
      Thorne was about to board a flight when he was stopped. His lawyer, Meredith Kahn, said that he held a return ticket and was going to his sister's wedding. "A failed business is not a crime," she said, adding that he would plead not guilty.
      A magistrate ordered him held until a bail hearing on Friday.
      The company's former finance chief, Anil Rao, pleaded guilty last month under seal and is cooperating, court papers show. Co-founder Beth Sandler, who left in 2021 after a disagreement, is not accused of wrongdoing.
      Nestegg advertised returns of 9 percent and described accounts as "protected," although they had no government insurance.
      "I put in the money from my mother's house," said Gloria Pace, a retired bus dispatcher who is owed $112,000. "I read the word protected and I believed it."
      The bankruptcy trustee, Howard Linn, has so far recovered $81 million and estimates that customers will eventually get back 50 to 60 cents on the dollar. First payments could be made early next year. He has also asked a celebrity chef who appeared in the company's commercials to return her fee.
      The most serious charge carries a maximum of 20 years.
  answer: |
    Nestegg founder Julian Thorne, 36, has been {{charged with diverting||S:accused of misusing||C:convicted of diverting}} {{$74 million||C:$190 million}} in customer funds, allegedly to prop up his own trading firm. He was arrested at an airport, where {{his lawyer says he was heading to a family wedding||N:he was carrying a false passport}}, and he {{is in custody pending a bail hearing||S:is being held until Friday's hearing||C:has been released on bail}}. The firm's {{ex-finance chief||C:co-founder}} has pleaded guilty and is helping prosecutors. About 88,000 savers, whose accounts {{were not||C:were}} government-insured, have been unable to withdraw money since March. The trustee expects them to recoup {{50 to 60 percent||S:at least half||C:all}} of it, with payouts {{possibly starting next year||C:already under way}}.
- id: digest-church-bells-complaint
  kind: report
  question: Summarize this for a newsletter.
  sources:
    - |
      The church clock in Upper Wendle will chime through the night again after villagers paid for a device that softens the bells between 11 p.m. and 7 a.m.
      The clock at St. Osyth's had struck every quarter of an hour since 1868. It was silenced in February, when the district council served a noise notice following a single complaint. Officers measured 62 decibels in the complainant's bedroom.
      The council has not identified the person. The landlord of the Plough, Terry Maddern, whose guests sometimes ask for earplugs, said he was tired of being suspected. "It wasn't me, and I've lost a darts team over it," he said.
      Because the old mechanism could not be stopped at night only, the clock had been quiet during the day as well.
      Churchwarden Rosalind Ames said that some older residents had been unable to sleep without it. An appeal she organised raised £7,400 in five weeks, passing its £5,900 target. The surplus will go toward regilding the clock face.
      The device, fitted last week by clockmaker Anil Verma, moves leather pads in front of the hammers. A new test recorded 41 decibels, and the council withdrew its notice on Monday. The chimes are to resume on Sunday after morning service.
      The vicar, the Rev. Joan Tuckwell, asked parishioners to stop trying to unmask the complainant. "Someone was exhausted and asked for help," she said. She revealed that the largest gift, £1,000, had come in an unsigned envelope with a note reading "Sorry for the trouble."
      Bell-ringing for weddings was never affected by the notice.
  answer: |
    The clock at St. Osyth's in Upper Wendle {{will start chiming again on Sunday||C:started chiming again on Monday}}, having been stopped since February because of {{one noise complaint||S:a council noise notice||C:dozens of noise complaints}}. The complainant {{has not been named||S:remains anonymous||C:turned out to be the pub landlord||N:was a newcomer to the village}}. Villagers raised {{£7,400||S:more than was needed||C:£5,900}} for a device that {{muffles||S:quietens||C:completely stops}} the bells overnight, cutting the noise to {{41||C:62}} decibels. The appeal was run by {{the churchwarden||C:the vicar}}, and its biggest donation came {{anonymously, with an apology||C:from the clockmaker}}.
- id: digest-rocket-test-failure
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      The first orbital rocket built by the start-up Aurelia Space fell into the sea 94 seconds after lifting off from Cape Varde on Thursday.
      The 28-metre Wren climbed normally at first, then began to roll. Controllers shut off its engines, and it came down inside the safety zone. Nobody was hurt, the launch pad was undamaged and there were no satellites on board.
      Chief executive Mina Castell called the flight a success. "We said anything over 30 seconds would be a good day," she told staff, who cheered.
      Chief engineer Tobias Renk said that early data pointed to a stuck valve in the steering system, but that it would take weeks to be sure. The national space authority will oversee an inquiry, and the company cannot fly again until it is finished.
      The launch had been put off twice, on Monday for high winds and on Tuesday because a fishing boat strayed into the area.
      Aurelia, founded by three students in 2018, has raised 310 million euros and employs 380 people. A second rocket is nearly complete, and Castell hopes to launch it before the end of the year.
      Analyst Joanna Pike said that about half of all first launches fail, but that the firm had cash for only two more attempts. Aurelia said that its finances were sound.
      None of its 14 customers has cancelled. The government, which has booked two flights, said it remained confident.
      The local fishermen's association wants the wreckage raised and is asking to be paid for three lost days. The company has agreed to the first request.
  answer: |
    Aurelia Space's first orbital rocket crashed into the sea {{94||C:30}} seconds after launch on Thursday, {{with no injuries or payload lost||S:leaving the pad intact||C:destroying two government satellites}}. The {{chief executive||C:chief engineer}} still declared the test a success, and {{a jammed valve is suspected||S:a steering valve may have stuck||C:a jammed valve has been confirmed as the cause}}. The company is grounded until an inquiry ends but {{hopes||C:has been cleared}} to fly a second rocket this year{{||N: from a new pad}}. {{An analyst said||C:The firm admitted}} that it can afford just two more tries, although {{no customers||C:two customers}} have pulled out. Aurelia has agreed to {{recover the debris||C:compensate local fishermen}}.
- id: digest-hospice-wedding
  kind: report
  question: What happened? Summarize briefly.
  sources:
    - |
      Staff at a care home in Bexmoor organised a wedding in six days for two residents who met over a disputed armchair.
      Stanley Okoro, 91, and Peggy Lisle, 88, were married on Saturday in the garden of Rowan House before 60 guests. He is a former railway signalman who was widowed in 2015. She ran a wool shop and had never married.
      "Nobody suitable had asked," she said.
      They met two years ago when she moved in and sat in his usual seat by the window. He proposed last Sunday during a game of dominoes, and said that at their age he saw no point in a long engagement. The registrar agreed to waive the usual notice period.
      Activities coordinator Jasmine Patel found the dress in a charity shop for £15. The home's cook, Marek Dudek, baked a three-tier lemon cake, and a florist gave the flowers for nothing.
      The bride was walked down the aisle by her nephew. The groom's great-grandson, six-year-old Theo, carried the rings and dropped them only once.
      Okoro's daughter, Grace, admitted that she had been doubtful at first. "Then I heard him singing in the corridor," she said. "He hadn't sung since Mum died."
      Manager Lorraine Webb said it was the first wedding in the home's 34 years. Two adjoining rooms are to be knocked into one for the couple next month.
      A honeymoon is planned for September, in the form of a day trip on a steam railway. The bride is keeping her surname. She has also kept the armchair, and a second has been placed beside it.
  answer: |
    Stanley Okoro, {{91||C:88}}, and Peggy Lisle have married at their Bexmoor care home, {{six days||S:less than a week||C:two years}} after he proposed over dominoes. The pair met when {{she took his||C:he took her}} favourite armchair. It is {{her first marriage||S:the first time she has wed||C:a second marriage for both}}, while he is a widowed former {{signalman||S:railway worker||N:signalman and army veteran}}. Staff {{found a secondhand dress and baked the cake||C:sewed the dress and bought the cake}}, and the bride was given away by {{her nephew||C:the home's manager}}. The couple {{will soon share a room||C:have had their rooms joined}} and plan a steam train outing{{||S: in September||N: to the coast}}.
- id: digest-police-chase-review
  kind: report
  question: Summarize the following news within 120 words.
  sources:
    - |
      Two Brandt City police officers kept chasing a stolen pickup for three minutes after being ordered to stop, shortly before it crashed into a taxi, according to a watchdog's report released Wednesday.
      The taxi's driver, Samir Haddad, 46, lost a leg in the crash on November 12. His passenger suffered minor injuries. The pickup's driver, who was 16 and cannot be named, has admitted charges in juvenile court.
      The report, by Inspector General Lucille Tran, says that speeds reached 95 mph on residential streets. Sgt. Paul Dekker called off the pursuit by radio at 11:41 p.m. Officers Ryan Moss and Dana Whitt switched off their siren but continued to follow, their car's tracking data shows.
      Moss, who was driving, told investigators that he had not heard the order. Whitt declined to be interviewed.
      Tran recommended that Moss be fired and Whitt suspended for 30 days. She found that Dekker had acted properly. The decision rests with Police Chief Andre Coleman, who has 60 days to respond. Both officers are on desk duty.
      Department policy has barred chases for property crimes since 2020, but the report counted 37 such pursuits last year.
      Police union president Mike Farrow said that blame belonged with the thief, and that the department's radios were known to cut out in that part of town. Tran said that tests had found no such problem.
      Haddad, a father of four, is suing the city for $15 million. "I don't hate them," he said. "I want someone to say it should not have happened." The county prosecutor has not decided whether to bring charges against the officers.
  answer: |
    A watchdog has found that two Brandt City officers pursued a stolen pickup for three minutes {{after being told to stop||S:despite a sergeant's order||C:on their sergeant's orders}}, before it hit a taxi whose {{driver||C:passenger}} lost a leg. Officer {{Ryan Moss||C:Dana Whitt}} said he never heard the instruction, and the union blamed faulty radios, {{a claim that tests did not support||C:a claim that tests confirmed}}. The inspector general {{recommended dismissing Moss and suspending his partner||C:has dismissed Moss and suspended his partner||C:recommended suspending Moss and dismissing his partner}}. The {{16-year-old||S:teenage||N:drunk 16-year-old}} pickup driver has admitted charges. The injured man, Samir Haddad, {{is seeking||S:has filed a lawsuit demanding||C:has been awarded}} $15 million from the city, and the officers {{could still be||C:will not be}} prosecuted.
- id: digest-seed-vault-flood
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Volunteers formed a human chain on Saturday night to carry 40,000 packets of rare seeds out of a flooding basement at the Harrowgate Botanic Institute.
      A water main under Mill Road burst at about 9 p.m. Security guard Femi Ajayi noticed water on the stairs and rang the curator, Dr. Clara Winslow, who posted an appeal in a neighbourhood group. Around 120 people turned up, including most of a wedding party from the hotel next door.
      "I was handed the world's last Pendle bean by a man in a top hat," Winslow said.
      In three hours they saved about 95 percent of the collection. The rest, on the lowest shelves, was soaked. Most of those varieties have duplicates in other seed banks, but some 60 do not, and staff are trying to sprout them at once before they rot.
      The rescued seeds are being kept in a freezer lent by an ice cream factory. The institute's library, on the first floor, was untouched. Its six freezers were ruined, and the damage is put at £700,000.
      Director Malcolm Frey said he had applied twice for money to move the store above ground and been refused both times.
      Northern Water apologised and said that the pipe, laid in 1908, had been due for replacement in 2027. It has not said whether it will pay compensation. Eleven nearby houses were also flooded.
      The collection was begun in 1952 and specialises in vegetables no longer sold commercially. Winslow said everyone who helped would be offered a packet of beans next spring. The bride, she added, had been "extremely good about it."
  answer: |
    About {{120||C:60}} volunteers, {{among them wedding guests||N:among them off-duty firefighters}}, rescued {{most||S:some 95 percent||C:all}} of a rare seed collection when {{a burst main||C:heavy rain}} flooded the Harrowgate Botanic Institute's basement. {{The curator appealed for help after a guard||C:A guard appealed for help after the curator}} noticed the water. Staff are trying to germinate around 60 soaked varieties that {{have no backup||S:are not held||C:are duplicated}} elsewhere, and the saved seeds are in {{an ice cream factory's freezer||S:a borrowed freezer||C:the institute's library}}. Damage is estimated at £700,000, and the water company has {{apologised without promising||C:apologised and agreed}} to pay.
- id: digest-boxer-positive-test
  kind: report
  question: Summarize the news story below.
  sources:
    - |
      Saturday's middleweight title fight between Dario Kane and Emmett Shaw is off after Kane tested positive for a banned diuretic.
      The sample was taken at his training camp on September 2, and the result reached the boxing commission on Tuesday. Kane, the unbeaten champion, has been provisionally suspended. He keeps his belt for now and has asked for his B sample to be analyzed.
      "I have passed 31 tests and never cheated in my life," the 29-year-old said in a video. His trainer, Lou Petrakis, said that they suspected a contaminated sleep supplement and had sent the tub to a laboratory.
      Diuretics can be used to lose weight quickly or to mask other drugs. Commission doctor Alma Reyes said the amount found was small, but that there is no permitted level.
      Shaw, 33, said he had been willing to go ahead, but the commission would not allow it. He was to have earned $900,000, the biggest purse of his career, and Kane $3 million.
      "I missed my daughter being born for this camp," Shaw said. "Who do I see about that?"
      Promoter Vic Salerno said he had tried and failed to find a substitute opponent, and that the whole card, including eight other bouts, was canceled. The 17,000 ticket holders will be refunded. He has promised to cover Shaw's training expenses.
      A hearing is set for November 6. A first offense can bring a ban of up to two years, which may be reduced if contamination is proved. If Kane is stripped of the title, Shaw would probably face third-ranked Yuri Belan for it.
  answer: |
    Saturday's middleweight title bout has been canceled because {{champion Dario Kane||C:challenger Emmett Shaw}} tested positive for a banned diuretic{{||N: that he took to make weight}}. Kane, {{29||C:33}}, denies cheating, and his trainer {{suspects||C:has proved that the cause was}} a tainted supplement. He is {{provisionally suspended but still holds the title||S:suspended ahead of a November hearing||C:banned for two years}}. Shaw, who loses a {{$900,000||C:$3 million}} payday, {{wanted to fight anyway||S:was prepared to go through with it||C:refused to go ahead with the fight}}. The promoter {{could not find a replacement and scrapped the entire event||C:will go ahead with the eight other bouts}}, with refunds for 17,000 fans.
- id: digest-rent-freeze-landlord
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Tenants of a mobile home park in Alder Flats have bought the land beneath their homes for $9.4 million, heading off a sale to an investment firm.
      The 146 households of Sunny Acres learned in January that the owner, Vern Hatcher, 82, had accepted an offer from Crestway Capital. A state law gave them 120 days to match it. They closed on the purchase Friday, with two days to spare.
      "I had never seen a number that long," said Lupe Cardenas, a school cook who was elected president of the residents' cooperative.
      The money came from a $7 million loan by a nonprofit lender and a $2.4 million state grant. Each household paid $100 to join. Twelve chose not to and will stay on as ordinary renters.
      Lot rents will rise from $480 to $560 a month to cover the debt. Residents said that rents had doubled within three years at another park that Crestway bought. A Crestway spokesman said those increases had paid for overdue repairs, and that it wished the residents well.
      Hatcher, whose father opened the park in 1961, said he was selling because none of his children wanted to run it. He said he was pleased by the outcome and threw in a tractor.
      The cooperative's first problem is the sewer system, which an engineer says will need $600,000 of work within five years. Members also hope to build a playground.
      Housing advocate Jill Ostrander said it was only the third time that the law had been used successfully since it passed in 2020. Nineteen other parks have been sold to investors in that period.
  answer: |
    Residents of the Sunny Acres mobile home park {{have purchased||S:now own||C:are still trying to purchase}} its land, paying $9.4 million under a law that let them match an offer from Crestway Capital. The deal was financed by a {{$7 million loan and a $2.4 million grant||C:$7 million grant and a $2.4 million loan}}, and {{all but 12||S:most||C:all}} of the 146 households joined the cooperative. Monthly rents will {{go up to $560||S:rise by $80||C:fall to $480}}, but tenants had feared steeper increases under the investor. The seller, Vern Hatcher, gave up the park because {{his children did not want it||S:no one in the next generation wished to take it on||N:his health was failing}}. The group, led by {{school cook Lupe Cardenas||C:housing advocate Jill Ostrander}}, {{faces||C:has completed}} $600,000 in sewer repairs.
- id: digest-game-studio-layoffs
  kind: report
  question: Summarize in a few sentences.
  sources:
    - |
      Video game maker Hollow Lantern is cutting 220 of its 600 jobs and has canceled a sequel to its best-known title, the company told employees on Wednesday.
      The studio's Port Weller office will close entirely. Its headquarters in Aston will lose about 40 posts.
      Chief executive Marcus Yeo blamed weak sales of "Starfall Tactics," an online shooter released in March that cost $120 million to make and has sold 700,000 copies, against a forecast of three million. Its servers will stay on at least through next year.
      "I made the bet, and other people are paying for it," Yeo wrote in a memo. He said that he would take no salary for twelve months.
      The canceled game, "Mosswood 2," had been in development for two years. The original, a farming adventure made by a team of 15, has sold 11 million copies.
      Its creator, Hana Brill, who left the company last year, said she had warned against chasing the shooter market. She has offered to buy back the rights to the series. The company would not say whether it is willing to sell.
      Several workers said they found out when their badges stopped working, before the memo was sent. A spokeswoman said that this was an error and apologized. Those leaving will get 16 weeks' pay and six months of health coverage.
      Organizer Theo Marsh noted that the Port Weller staff had been due to vote on forming a union next month, and said he would file a complaint. The company said that the timing was unrelated.
      Shares of its parent, Vantor Media, rose 4 percent.
  answer: |
    Hollow Lantern is laying off {{220||S:more than a third of its||C:600}} employees and closing its {{Port Weller office||C:Aston headquarters}} after poor sales of "Starfall Tactics." That game has sold {{700,000||C:three million}} copies and {{will remain online||C:is being shut down immediately}}, but a sequel to the hit "Mosswood" has been dropped. {{The chief executive||S:Marcus Yeo||N:Founder and chief executive Marcus Yeo}} took responsibility and will forgo a year's pay. The creator of "Mosswood" {{wants to buy||S:has made an offer to buy||C:has bought}} back the rights. A labor organizer plans a complaint because the closure comes {{just before||C:just after}} a union vote, {{though the company denies any link||C:which the company admits was a factor}}.
- id: digest-volcano-village-return
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Mount Keluan erupted for the second time in a week on Tuesday, sending ash nine kilometres into the sky and closing the island's only airport.
      No one was reported hurt. Authorities had already moved 12,000 people from villages within six kilometres of the crater after the first, smaller eruption last Thursday, in which a farmer died when his roof gave way under ash. The exclusion zone has now been widened to eight kilometres, affecting 5,000 more.
      Chief volcanologist Sari Wendo said the mountain was still swelling. "It has not finished," she said. She warned that rain forecast for the weekend could send mudflows down the Batu River.
      The alert level remains at three on a scale of four.
      At a shelter in the town of Lembar, Anton Rua said that he slips back each morning to feed his four cows. "They are my bank," he said. District chief Maria Tolan said police would begin stopping such trips, and that army trucks would collect livestock from Wednesday.
      Aid workers say the shelters have enough rice but are short of masks and toilets. Clinics have treated about 300 people for breathing problems since last week.
      Some 2,000 tourists are stranded. The navy is sending two ships to take them to the mainland, a trip of eleven hours. Beach resorts on the south coast, 50 kilometres from the volcano, are open.
      The airport will be closed until at least Friday. Keluan's last major eruption, in 1974, killed 180 people. The government has proposed resettling the three highest villages permanently, which residents have long resisted.
  answer: |
    Mount Keluan erupted again on Tuesday, {{with no reported injuries||C:killing a farmer}}, days after a {{smaller||C:larger}} eruption. The danger zone has been extended to {{eight||C:six}} kilometres, affecting {{5,000||C:12,000}} more people, and the alert level {{is unchanged||S:stays at three||C:has been raised to the maximum}}. The chief volcanologist expects further activity and says that weekend rain {{could trigger||S:threatens to cause||C:has triggered}} mudflows. Shelters are short of {{masks and toilets||C:rice||N:masks, toilets and baby formula}}. With the airport shut, navy ships {{are being sent for||C:have evacuated}} about 2,000 stranded tourists.
- id: digest-library-book-overdue
  kind: report
  question: Summarize the following news within 70 words.
  sources:
    - |
      A book on beekeeping has been returned to the Carver Public Library 88 years late, with a pressed clover still marking page 112.
      "The Practical Apiary" was due on October 6, 1936. It was found in August by Ellen Marsh as she cleared out her late father's attic in another state. The borrower's card shows it was checked out by her grandfather, Amos Reed, then 14.
      Marsh believes that it was packed by accident when the family lost its farm and moved west that fall. Reed went on to keep bees for 50 years.
      "So you could say he was still using it," she said.
      She drove 600 miles to hand it over on Monday, along with a jar of honey from hives that she keeps herself.
      At the old rate of two cents a day, the fine would be about $640. Library director Paul Ngata said nothing was owed, since the library abolished fines in 2019. Marsh made a donation of $200 anyway.
      Archivist Donna Friel said the book is one of only a dozen known to survive from the library's original collection, most of which burned in a fire in 1947. "If he'd been honest, it would be ash," she said.
      The book is too fragile to lend. It will be displayed in the lobby until the end of the year and then kept in the local history room. A dealer valued it at about $40.
      It is not a record for the state. A library in Fenton got a volume of sermons back after 103 years. Ngata said he has since been handed three other long-lost books by embarrassed patrons.
  answer: |
    A beekeeping book borrowed in {{1936||C:1947}} has come back to Carver Public Library {{88||C:103}} years overdue. Ellen Marsh found it in her late father's attic, and it had been checked out by her {{grandfather||C:father}}, who {{later kept bees for decades||S:was 14 at the time||N:later sold honey at county fairs}}. She {{delivered it in person||S:drove 600 miles to return it||C:mailed it back}} and {{gave $200, though no fine was due||C:paid a $640 fine}}. Its absence saved it from a fire that destroyed {{most||C:all}} of the original collection, and it will now be {{put on display||S:exhibited in the lobby||C:lent out again}}.
- id: digest-airline-pilot-asleep
  kind: report
  question: Summarize the investigators' findings as reported here.
  sources:
    - |
      Both pilots of a Meridia Air flight were asleep for 26 minutes as it flew past its destination in January, accident investigators said in a preliminary report on Friday.
      The early morning flight from Tavira to Port Senn was carrying 148 passengers and four cabin crew. It overshot by 110 miles before turning back and landed safely, 35 minutes late.
      According to the report, the 44-year-old captain asked to take a nap, which the airline's rules allow for one pilot at a time. The first officer, 29, then dozed off as well. He told investigators that he had month-old twins and had slept for three hours the night before.
      Controllers called the plane 12 times. The captain woke when a flight attendant, puzzled that the descent had not begun, rang the cockpit.
      The captain at first told controllers that there had been a radio problem. He gave the true account in a written report the next day. No fault was found with the aircraft, and it had ample fuel.
      Both men passed drug and alcohol tests and have been grounded on full pay.
      Lead investigator Nora Estevez said that the airline's fatigue checklist was "a form nobody was trained to use." The report recommends cabin crew contact the cockpit every 20 minutes. Meridia said it adopted that practice in February.
      Pilots' union head Karl Dunst said crews were afraid to report tiredness because it counted as sick leave. The airline denied that anyone had been penalized.
      Transport Minister Leila Amrani has ordered an audit of night rosters at all carriers. A final report is due within a year.
  answer: |
    A {{preliminary||C:final}} report says that both pilots of a Meridia Air flight slept for {{26||C:35}} minutes and overshot Port Senn by 110 miles before landing safely. The captain was taking {{a permitted||C:a forbidden}} nap when the first officer, {{a tired new father of twins||S:who had slept just three hours||N:who was on his fourth night shift in a row}}, also nodded off. They were roused by {{a flight attendant's call||C:air traffic controllers}}, and the captain {{initially blamed the radio||S:at first cited a communications fault||C:immediately admitted what had happened}}. Both have been {{grounded||S:taken off flying duties||C:dismissed}}. The airline says it {{has already introduced||C:will not introduce}} regular cockpit checks, and {{the transport minister||C:the pilots' union}} has ordered an audit of night schedules.
