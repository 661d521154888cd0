- id: digest-apartment-gas-blast
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      An explosion tore the front off a four-story apartment building in Millhaven on Thursday morning, injuring seven people, minutes after a mail carrier had persuaded most of the tenants to leave.
      Denise Okonkwo smelled gas in the lobby of 48 Larch Street at about 10:20 a.m. She called 911 and then went along the halls banging on doors. Nineteen people were outside when the blast came at 10:34.
      "She told me to forget my shoes," said tenant Abe Lindauer, 76. "I'm glad I'm obedient."
      Five of the injured were firefighters who had just arrived. One, Lt. Marco Reyes, is in serious condition with burns. The other two were passers-by cut by glass. Everyone who lives in the building has been accounted for.
      Fire Commissioner Paula Strand said a crew laying internet cable had been drilling in the street that morning and that investigators were looking at whether it struck a gas main. The contractor, Linewell, said that it had dug only where the utility's markings showed it was safe.
      Metro Gas shut off the supply at 11:50 a.m. Councilman Theo Barr asked why that had taken more than an hour. A spokesman for the utility said the nearest valve had been buried under rubble.
      The building, which passed an inspection in March, will have to be demolished. Two neighboring buildings were evacuated and may reopen this weekend. In all, 58 people are being put up in hotels.
      Okonkwo, a carrier for 16 years, finished her route. Mayor Linda Choi said she would nominate her for the city's medal for bravery.
  answer: |
    Seven people, {{most of them firefighters||S:including five firefighters||C:most of them tenants}}, were hurt when a Millhaven apartment building exploded on Thursday. Mail carrier Denise Okonkwo{{||N:, 44,||S:, who had smelled gas,}} had urged residents out {{minutes earlier||C:more than an hour earlier}}, and {{none is missing||S:all have been accounted for||C:one is still missing}}. Investigators {{are examining whether||C:have confirmed that}} a cable crew hit a gas main. {{A councilman||C:The mayor}} questioned the delay in cutting off the gas, which the utility put down to {{a valve covered by debris||C:faulty street markings}}. The building {{must be torn down||C:has been torn down}}, and {{58||C:19}} people are staying in hotels.
- id: digest-insulin-price-cap
  kind: report
  question: Summarize this article for me.
  sources:
    - |
      A bill to cap the cost of asthma inhalers at $30 a month passed the state Senate 29-11 on Wednesday and now goes to the House, where a similar measure died last year.
      The cap would apply to state-regulated insurance plans, which cover about 1.2 million people. It would not help the uninsured or those in plans run by large employers.
      The sponsor, Sen. Carla Whitford, said some families pay $380 for a single inhaler. She named the bill for Owen Tate, a 22-year-old line cook who died in 2022 after putting off a refill until payday.
      His mother, Renee Tate, watched from the gallery. "He had $61 in his account," she said afterward. "He was four days short."
      Six members of the opposition party voted in favor. Sen. Doug Paley, who voted no, said that the bill would simply shift the cost onto premiums. "The drug company still gets every cent," he said.
      A legislative analysis estimated that premiums would rise by about 40 cents a month. The insurers' association says the increase would be closer to $2.
      An amendment by Sen. Luis Ortega to create an emergency supply for people without insurance failed by two votes. Ortega said he would bring it back as a separate bill.
      House Speaker Martin Greaves has not said whether he will schedule a vote before the session ends on May 30. Gov. Elaine Soto has promised to sign the bill if it reaches her. It would take effect on January 1.
      About one in eleven of the state's adults has asthma.
  answer: |
    The state {{Senate||C:House}} has approved a {{$30||C:$61}} monthly cap on inhaler costs for about 1.2 million people in state-regulated plans. The bill is named after Owen Tate, who died at 22 after {{delaying a refill||S:waiting until payday for a refill||N:losing his job and delaying a refill}}. {{Opponent Doug Paley||C:Sponsor Carla Whitford}} argued that it would push up premiums, which {{legislative analysts||C:insurers}} expect to rise by some 40 cents a month. A bid to add help for the uninsured {{was narrowly defeated||S:fell two votes short||C:narrowly passed}}. The governor {{has pledged to sign||S:supports||C:has signed}} the measure, but a House vote {{is not assured||C:is scheduled for May 30}}.
- id: digest-rower-ocean-record
  kind: report
  question: Summarize the following news within 85 words.
  sources:
    - |
      A 62-year-old midwife has become the oldest woman to row alone across the Meridian Sea, reaching Port Sabine on Tuesday after 74 days.
      Bronwen Tally had hoped to make the 2,600-mile crossing in 60. Headwinds pushed her backwards for most of the fifth week, and her boat, Gladys, capsized twice. Her electric water maker failed on day 40, leaving her to pump by hand for two hours a day.
      "It's a lot like labour," she said on the quay. "There's a point where you say you can't, and then you do."
      She lost 13 kilograms and cracked a rib. She turned down an offer of food from a passing tanker, because accepting it would have made the crossing count as assisted.
      Tally had never rowed until four years ago. She took it up after the death of her husband, Alun, who had talked for years of making the trip himself.
      The previous record holder, Kirsten Moe, was 57 when she crossed in 2015. She flew out to meet Tally and handed her a cheese sandwich. The record has still to be ratified by the Ocean Rowing Register, which will check the boat's tracker.
      Her son, Huw, who sent her weather reports every morning, said the worst moment had been 19 hours of silence after the second capsize.
      The voyage has raised £96,000 for a maternity clinic, well above a target of £50,000. Tally said that she would sell the boat and be back on the ward in April. Asked whether she would do it again, she said, "Don't be silly."
  answer: |
    Bronwen Tally, a {{62||C:57}}-year-old midwife, has rowed solo across the Meridian Sea in {{74 days||S:two weeks longer than she had hoped||C:60 days}}, an age record for a woman that {{awaits official confirmation||C:has been officially ratified}}. She endured two capsizes, a cracked rib and a broken water maker, and {{declined||C:accepted}} food from a passing ship. She began rowing {{after her husband died||S:only four years ago||N:after her husband died of a heart attack}}. {{The former record holder||S:Kirsten Moe||C:Her son}} greeted her with a sandwich at the finish. The trip raised {{£96,000||S:nearly double its target||C:£50,000}} for a maternity clinic, and she {{plans to return to work||C:plans to retire}} in April.
- id: digest-smart-lock-flaw
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Thousands of tenants were locked out of their homes on Monday night when a software update disabled a popular brand of smart door lock.
      The maker, Latchly, said about 31,000 of its L2 locks stopped responding to phones and keypads after the update went out at 7 p.m. The newer L3 was not affected. Metal keys still worked, but many landlords do not hand them out.
      Chief executive Soren Abbey said an engineer had sent software meant for the L3 to the older model. "This was our mistake, not a hack," he said. He added that no door had been left unlocked and that people inside could always get out.
      Because the faulty locks cannot connect to the internet, they cannot be repaired remotely. Owners can mail in the circuit board and wait about a week, or book a technician. Some 4,000 had been fixed by Wednesday.
      Tasha Greer, a nurse in Fairmont, said that she slept in her car after a 12-hour shift while her cat cried behind the door. A locksmith charged her $275 the next morning.
      Latchly has promised to reimburse locksmith and hotel bills up to $400. Its shares fell 17 percent on Tuesday.
      Fairmont council member Isaac Duong said he would introduce an ordinance giving every tenant the right to a physical key. The landlords' association said that it would not oppose the idea.
      A former Latchly employee wrote online that the testing team had been halved in layoffs last spring. The company declined to comment on staffing. It has sold 900,000 locks since 2017.
  answer: |
    About {{31,000||C:900,000}} Latchly smart locks stopped working on Monday after {{software for the newer model was sent to the older one||S:a mistaken update||C:hackers tampered with an update}}, shutting many tenants out. The company said that {{no doors were left open||S:nobody was trapped inside||C:some doors were left open}}. The locks {{cannot||C:can}} be fixed over the internet, and {{only around 4,000||C:nearly all}} had been repaired by Wednesday. Latchly will cover locksmith and hotel costs of up to {{$400||C:$275}}, and {{an ex-employee claims||C:its chief executive admitted}} that layoffs had cut its testing team in half. A Fairmont council member{{||N: who was locked out himself}} {{intends to propose||C:has passed}} a rule guaranteeing tenants a metal key.
- id: digest-wrongful-conviction
  kind: report
  question: Summarize the story.
  sources:
    - |
      Leon Marsh walked out of the Calloway County courthouse a free man on Friday, 23 years after he was sent to prison for a fatal fire that experts now say was probably an accident.
      Judge Irene Sato threw out his conviction at the joint request of his lawyers and the district attorney. Marsh, 55, had been serving a life sentence for the death of his landlord, Otis Freel.
      At the trial, a fire marshal testified that marks on the floor proved gasoline had been poured. Three specialists who reviewed the case said that such marks appear in many ordinary fires, and that a space heater was the likeliest cause. A cellmate who claimed Marsh had confessed took back his story in 2019.
      "The science was wrong, and we were wrong," said District Attorney Paul Nwosu, who was not in office at the time. He said that there would be no retrial.
      The review began after Marsh's sister, Yvonne, wrote to a law school clinic every month for six years. Clinic director Hannah Roth said students had found the heater listed in an insurance file that the defense never saw.
      The original prosecutor, now retired, said that he had not seen the file either and still believes Marsh is guilty. Freel's daughter said she did not know what to think.
      Marsh twice refused deals that would have freed him in return for a guilty plea. He may be eligible for $50,000 for each year served, but must apply separately.
      He said he wanted to visit the grave of his mother, who died in 2014, and then eat a peach.
  answer: |
    Leon Marsh, 55, was freed on Friday after {{23 years||S:more than two decades||C:six years}} in prison for a fire that killed his {{landlord||C:mother}}. Experts now think that the blaze was {{most likely caused by a space heater||S:probably accidental||C:started with gasoline by someone else}}, and a cellmate has {{recanted his claim||N:admitted being paid for his claim}} that Marsh confessed. The case was reopened thanks to the persistence of {{his sister||C:the victim's daughter}}, who kept writing to a law clinic. The district attorney {{backed his release and ruled out||C:opposed his release and is seeking}} a new trial, {{although the original prosecutor still thinks him guilty||C:and the original prosecutor now accepts his innocence}}. Marsh {{could receive||S:can apply for||C:has been awarded}} $50,000 per year of imprisonment.
- id: digest-cheese-heist
  kind: report
  question: Summarize the following news within 70 words.
  sources:
    - |
      Three small dairies have lost 19 tonnes of cheddar to a fraudster posing as the buyer for a foreign supermarket chain.
      The order, for 760 wheels worth £280,000, was placed in July through the wholesaler Cobb & Daughter. The cheese was collected from its warehouse in two lorry loads in October. The firm realised something was wrong only when the invoice went unpaid and the supermarket said it had never heard of the buyer.
      "He knew more about cheese than I do," said managing director Harriet Cobb. "He asked which pasture the June milk came from."
      Cobb & Daughter has paid all three dairies in full, although it does not yet know whether its insurer will cover the loss.
      The largest share, 11 tonnes, came from Withy Farm. Its cheesemaker, Tom Alderley, said the wheels had been maturing for 18 months. "The money matters, but I hate to think of it sweating in some shed," he said.
      Police said a 63-year-old man was arrested last week on suspicion of fraud and released while inquiries continue. The lorry drivers, who were hired through an agency, are being treated as witnesses. None of the cheese has been found.
      Food crime consultant Dr. Reema Shah said it had most likely been shipped abroad, since the cloth-bound wheels would be recognised at home. Each has a batch number stamped on the rind, and shops have been asked to watch for them.
      Customers have rallied round, and Cobb said online orders had tripled since the theft became public. The firm will now visit new buyers in person.
  answer: |
    A con artist pretending to represent {{an overseas supermarket||N:a French supermarket}} made off with {{19||C:11}} tonnes of cheddar valued at £280,000. Wholesaler Cobb & Daughter discovered the fraud when {{the bill was not paid||S:no payment arrived||C:a lorry driver tipped it off}}, and it {{has paid the three producers anyway||C:has been unable to pay the three producers}}{{||S:, despite not knowing if it is insured for the loss||C:, having been reimbursed by its insurer}}. A 63-year-old man was {{arrested and released||C:arrested and charged}}. The cheese is {{still missing||S:yet to be traced}}, and {{a consultant believes||C:police have confirmed that}} it has left the country.
- id: digest-four-day-week-council
  kind: report
  question: Summarize the following news within 120 words.
  sources:
    - |
      Fenmoor District Council voted on Thursday to make a four-day week permanent for its 640 staff, in defiance of a government minister who had told it to stop.
      Employees will keep full pay for 32 hours. The arrangement began as a trial for office workers two years ago and was extended to bin crews six months later.
      Council leader Bridie Lomax said it had been introduced because the district could not fill vacancies. Staff turnover has since fallen by 39 percent, and spending on agency workers is down by £370,000 a year.
      A review by Eastwold University looked at 24 services. It found that nine had improved, 13 were unchanged and two, rent collection and the reletting of empty homes, had got worse.
      "Planning decisions are faster and the phones get answered," Lomax said. "That is what residents care about."
      Opposition leader Clive Renshaw said people working five days should not be taxed to pay for those working four. He pointed to the council's own survey, in which 58 percent of residents were against the policy. His motion for a local referendum was defeated. The main vote was carried by 26 to 14.
      Local government minister Anjali Crewe called the decision "deeply disappointing" and said that she was considering financial penalties. She has no power to overturn it.
      Bin lorry driver Kev Maddox said his days were longer and harder, but he now looked after his granddaughter on Mondays.
      The council's offices remain open five days a week. Eleven other councils have asked for copies of the review.
  answer: |
    Fenmoor council has voted {{26 to 14||S:by a clear majority||C:unanimously}} to keep a four-day week on {{full||C:reduced}} pay for its 640 employees. The scheme, brought in to {{ease recruitment problems||S:help fill vacancies||N:cut heating bills and help fill vacancies}}, started with {{office staff before reaching bin crews||C:bin crews before reaching office staff}} and has been followed by lower turnover and agency costs. A university review found that {{most services held steady or improved||S:only two of 24 services declined||C:most services improved||C:no service got worse}}. The opposition leader noted that a majority of surveyed residents {{oppose||C:support}} it, but failed to secure a referendum. A government minister {{is weighing||C:has imposed}} financial penalties.
- id: digest-bear-in-kitchen
  kind: report
  question: Give me a quick summary of the following.
  sources:
    - |
      A black bear that let itself into at least nine homes in Pinecrest this summer has been caught and will be sent to a sanctuary instead of being killed, wildlife officials said Monday.
      The 400-pound male, known locally as Biscuit, was trapped on Saturday behind a church, using doughnuts as bait. He had learned to open lever-style door handles and freezers. He never injured anyone.
      In the last break-in, on August 3, Marjorie Quill came downstairs to find him eating a lasagna. "He looked at me as if I was early," she said. She locked herself in the bathroom while her husband, Stan, called for help from the garage.
      State policy normally requires that bears that enter homes be destroyed. The Wildlife Department changed course after 46,000 people signed a petition and the Tall Timber Refuge offered to take him. He will be moved next week if he passes a veterinary exam.
      Department biologist Eric Tanaka said DNA tied Biscuit to nine of the 15 break-ins reported since May. The rest were the work of at least two other bears, which are still at large.
      "This isn't a happy ending. He's going to live behind a fence because people wouldn't lock up their trash," Tanaka said.
      Refuge founder Gloria Benn said that a new enclosure would cost $70,000, of which half has been raised.
      The town council will consider next month whether to require bear-proof garbage cans, which cost about $300 each. Mayor Phil Dorsey, who opposed the same rule two years ago, said he had changed his mind.
  answer: |
    Biscuit, a 400-pound black bear linked by DNA to {{nine||C:all 15}} Pinecrest break-ins, was trapped on Saturday with {{doughnuts||C:lasagna}}. The bear, {{which hurt nobody||S:which could open doors and freezers||C:which injured a woman in August}}, was spared from being put down after {{a petition and a sanctuary's offer||N:a petition and a call from the governor}}. He {{is expected to move||C:was moved}} to Tall Timber Refuge, which has raised {{half of the $70,000||S:about $35,000 of the money||C:the full $70,000}} needed for an enclosure. {{A state biologist||S:Eric Tanaka||C:The refuge's founder}} blamed residents' unsecured garbage. The council will weigh mandatory bear-proof cans, which the mayor {{now favors||S:once opposed||C:still opposes}}.
- id: digest-tram-line-overrun
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      The Eastbank tram line will open two years late and cost 210 million euros more than promised, the city's transport agency admitted on Tuesday.
      The 11-kilometre line is now expected to carry its first passengers in autumn 2027, at a total cost of 790 million euros. About 60 percent of the track has been laid.
      Agency head Matthias Orlo said the main reason was that water pipes and cables under Weaver Street were not where old maps showed them. Higher steel prices accounted for about a quarter of the increase, and the discovery of a medieval cemetery for three months of the delay.
      A report by the city auditor, Franka Jelen, was less forgiving. It said that the agency had skipped a 2 million euro ground survey in order to start digging before the last election. Orlo, who took over last year, said he could not speak for his predecessor.
      That predecessor, Dieter Maas, told the newspaper Tagespost that the timetable had been set by the mayor's office. Mayor Ulla Brenner denied putting pressure on anyone.
      On Weaver Street, 17 of 80 shops have closed since the fences went up. "My customers need a map and a pair of boots," said florist Nadia Kerr. The city has paid traders 3 million euros in compensation and is proposing to double that.
      To save money, a planned branch to the airport has been shelved. Fares will not be raised, Brenner said. The council will vote on June 12 on borrowing the rest. The 22 trams, which were delivered on time, are being stored in a rented hangar.
  answer: |
    The Eastbank tram line is running two years behind schedule, and its cost has risen {{to||C:by}} 790 million euros. The transport agency chiefly blames {{wrongly mapped pipes and cables||S:misplaced underground utilities||C:higher steel prices||C:a medieval cemetery}}, but {{the city auditor||C:its current head}} says a ground survey was skipped so that work could begin before an election. Former agency chief Dieter Maas{{||N:, who was forced to resign,}} says the mayor's office set the schedule, {{while the mayor denies applying pressure||C:which the mayor has admitted}}. {{Seventeen||S:About a fifth of the||C:Eighty}} shops on Weaver Street have shut, and compensation {{may be||C:has been}} doubled. An airport branch has been {{put on hold||S:shelved}}{{||S:, though fares will not go up||C:, and fares will go up}}.
- id: digest-spelling-bee-appeal
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      The Tri-Valley Spelling Bee has two champions after judges admitted that they had wrongly eliminated a sixth grader for using an accepted spelling.
      Imani Cole, 11, was ruled out in the 14th round on Saturday. Her remaining rival, 13-year-old Peter Szabo, then spelled "chrysoprase" and was handed the trophy.
      It was Peter who noticed the mistake. Looking up the day's words on the drive home, he found Imani's version listed as a variant in the contest's official dictionary, and asked his mother to turn the car around.
      "It would have bugged me forever," he said.
      The hall was locked by then, so the family emailed the organizers. Head judge Constance Abbot, a retired librarian, said the panel had been working from a printed list that gave only one spelling. The rules require appeals to be made before the contest ends, but the board waived that on Monday.
      It offered the two a spell-off. Both said no.
      Each will now receive the $1,000 prize and a place at the national finals in May. The sponsor, Valley Credit Union, normally pays for one trip, and a local dentist has volunteered to cover the second.
      Imani said she had cried for an hour and then started studying for next year. She was at swim practice when her father brought the news. "I thought he was trying to cheer me up with a lie," she said.
      It was Peter's last year of eligibility, and he had finished second twice before. The contest drew 84 spellers from 31 schools. The two winners have begun practicing together on video calls.
  answer: |
    Imani Cole, {{11||C:13}}, and Peter Szabo have been named joint winners of the Tri-Valley Spelling Bee after it emerged that {{she||C:he}} was knocked out for a valid variant spelling. The error was spotted by {{Peter himself||S:her rival||C:Imani's father||C:the head judge}} on the way home. Organizers {{set aside their appeal deadline||C:refused to waive their appeal deadline}}, and both children {{turned down||S:declined||C:took part in}} a tiebreaker. They will {{each get||C:split}} $1,000 and go to the national finals{{||N: in the capital||S: in May}}, with {{a local dentist||C:the credit union}} paying for the extra trip.
- id: digest-mine-rescue-gold
  kind: report
  question: Summarize the report in one paragraph.
  sources:
    - |
      Rescuers pulled 14 miners alive from the Santa Irena copper mine on Sunday, five days after a rockfall sealed the main ramp. Two others were found dead, and one is still missing.
      The survivors had reached a refuge chamber 420 metres down that was stocked with water and biscuits for three days. Shift foreman Eusebio Lara rationed the supplies. On Thursday a narrow drill broke through, allowing food and a telephone line to be lowered.
      "The first thing they asked for was the football score," said rescue coordinator Pilar Anaya.
      The men were brought out through an old ventilation shaft, one at a time, over six hours. Lara came last. Doctors said all were dehydrated and one had a broken arm.
      The search for the missing man, a 24-year-old truck driver, will go on, Anaya said.
      The mine's owner, Cordal Resources, said that a small earthquake had caused the collapse. The national seismology centre said it had recorded a tremor, but could not tell whether this was the cause of the rockfall or its result.
      Union leader Ramiro Vega said workers had reported cracking noises for two weeks and had been told to carry on. The company said it had no record of such reports. It was fined twice last year over roof supports.
      Mining Minister Teresa Quon has closed the mine until further notice, and prosecutors have taken documents from its offices. Nobody has been charged. Cordal says its 900 employees will be paid for at least a month.
      President Alvaro Mena declared two days of mourning and is expected to visit on Tuesday.
  answer: |
    Fourteen miners were rescued from the Santa Irena {{copper||C:gold}} mine after {{five||C:three}} days underground, while {{two died and one remains missing||C:one died and two remain missing}}. The group sheltered in a refuge chamber, where their foreman{{||S:, the last to be brought up,||C:, the first to be brought up,||N:, a 30-year veteran,}} rationed supplies. {{The owner attributes the collapse to||C:Seismologists attribute the collapse to}} an earthquake, but the union {{alleges||S:says}} that warnings of cracking were ignored. The mine has been {{shut indefinitely||C:shut for one month}} and prosecutors have seized records, {{though there have been no charges||C:and two managers have been charged}}. The president {{is due to visit||C:visited}} on Tuesday.
- id: digest-radio-host-retires
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      Mort Halliday, who has woken up the Lakes region for 41 years, told listeners on Monday that he will present his last breakfast show on December 19.
      Halliday, 73, said he was in good health and simply wanted to find out what evenings were like. He has risen at 3:45 a.m. since joining Radio Tarn from a hospital station.
      "My wife tells me there are programmes on television after eight," he said.
      He is best remembered for the floods of 2005, when he stayed on air for 26 hours reading out the names of people who were safe. He was less proud, he said, of an April Fool's joke about a tax on garden gnomes, which jammed the council's switchboard.
      His producer of 18 years, Shirin Aziz, was told on Friday. "He has never once read the script I gave him," she said.
      The show has 190,000 listeners a week, down from a peak of 320,000 but still the most in the region.
      Station manager Greg Tolland said that a successor would be named in November. Afternoon presenter Kelly Dunne is widely tipped, though she said nobody had approached her. Tolland rejected suggestions from the broadcasting union that Halliday had been eased out as part of £600,000 in cuts announced in June. Halliday also said that the decision was his own.
      He will not vanish altogether. He is to keep his Sunday gardening phone-in and is writing a memoir.
      The final programme will come from the Theatre Royal in front of 800 listeners chosen by ballot, with donations going to mountain rescue.
  answer: |
    Radio Tarn's Mort Halliday, 73, {{will leave||C:has left}} the breakfast show after {{41||C:18}} years, saying he {{wants his evenings back||S:is well but would like to enjoy evenings||C:is in poor health}}. He is known above all for a {{26-hour||S:marathon}} broadcast during the 2005 floods{{||N:, which won him a national award}}. {{Both he and the station say that he was not||C:The station has admitted that he was}} pushed out by budget cuts. His replacement {{has not been announced, though Kelly Dunne is a favourite||C:will be Kelly Dunne, the station confirmed}}. He will {{carry on with||C:also give up}} his Sunday gardening programme, and his farewell show will be held {{at a theatre||S:before a live audience||C:at a hospital}} on December 19.
