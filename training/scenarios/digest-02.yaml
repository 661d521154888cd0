- id: digest-cave-divers-freed
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      Five cavers trapped by floodwater in the Grisdale Pot system were brought to the surface on Monday morning after 41 hours underground.
      The group, four students and an instructor, went in at noon on Saturday for what was meant to be a six-hour trip. A thunderstorm that afternoon filled a low passage behind them. The landlady of their hostel raised the alarm at 9 p.m. when they missed supper.
      Diver Rhona Petrie reached them on Sunday afternoon on a ledge about 700 metres from the entrance. She brought soup and foil blankets and stayed overnight.
      "They were playing twenty questions in the dark to save their lamps," she said.
      Rescuers decided against taking the group out underwater, since none had dived before. Instead, local farmers used tractors to dam a stream above the cave while firefighters ran six pumps. The level had dropped enough by 3 a.m. Monday for them to wade out.
      The instructor, Callum Frith, 44, was flown to hospital with a broken ankle. The students, aged 19 to 22, were checked by paramedics and allowed to go home.
      Rescue controller Ben Attwater said about 130 volunteers had taken part. He declined to criticise the party, noting that the storm warning was issued an hour after they went underground. "Leaving a note of their route is what saved them," he said.
      Thornleigh College, where the students are enrolled, has paused its caving trips pending a review. The father of one student has started an appeal for the rescue team, which had raised £12,000 by Monday night.
  answer: |
    {{Four students and their instructor||S:Five cavers||C:Five students and their instructor}} were rescued from Grisdale Pot on Monday, {{41 hours||S:nearly two days||C:six hours}} after entering the cave, where a storm had cut off their exit. The alarm was raised by {{their hostel's landlady||C:one student's father}}, and diver Rhona Petrie{{||N:, a former navy medic,||S:, who stayed the night with them,}} found them on Sunday. They {{waded out once||C:were dived out before}} a makeshift dam and pumps had lowered the water. {{The instructor||C:One of the students}} was airlifted with a broken ankle. The rescue controller {{did not blame the group, as the weather warning came after they had gone in||C:blamed the group, as the weather warning came before they had gone in}}. The college has {{suspended||S:temporarily halted||C:permanently ended}} its caving outings.
- id: digest-mayor-expenses-trip
  kind: report
  question: Summarize the article below.
  sources:
    - |
      Tillbrook Mayor Gordon Esk has repaid $7,340 that he charged to the city for a trade trip, after records showed he spent three of its eight days at a golf resort.
      The Tillbrook Courier obtained the receipts through a public records request and published them on April 9. Esk wrote a personal check the following day.
      "It was a bookkeeping mix-up, and the moment I saw it I fixed it," he told reporters. He said an assistant had used the wrong credit card when booking.
      The whole trip, taken in October with two staff members, cost $26,500. Esk says it led to talks with a battery maker about a plant that could employ 400 people. The company said Tillbrook is one of five sites it is studying.
      Councilwoman Priya Nandan, who is running against Esk in November, has asked the state ethics commission to investigate. "He didn't pay it back when he got home. He paid it back when he got caught," she said. The commission does not confirm whether it has opened a case.
      The assistant, who left city employment in January, told the Courier that she had used the card the mayor handed her.
      City auditor Len Brophy said that he had queried the resort bill in December and received no reply. He has recommended that all foreign travel be approved by the council in advance. The council is to vote on that proposal May 6.
      Esk, a former car dealer now in his second term, said he would support the rule and would not resign.
  answer: |
    Mayor Gordon Esk reimbursed Tillbrook {{$7,340||C:$26,500}} {{a day after||S:after||C:shortly before}} a newspaper revealed that part of a city-funded trade trip was spent at a golf resort{{||N: in Portugal}}. He {{put it down to an assistant's error||S:called it a mix-up||C:admitted misusing the card on purpose}}, but the former aide says she used the card he gave her. His election rival, Priya Nandan, {{has called for||S:is seeking||C:is leading}} an ethics inquiry. {{The city auditor says he||C:Nandan says she}} questioned the bill in December without getting an answer, and the council {{will vote in May on||C:has adopted}} tighter travel rules. Esk, who {{refuses to step down||S:is in his second term||C:is in his first term}}, says the trip opened talks on a {{possible||C:now confirmed}} battery factory.
- id: digest-lettuce-outbreak
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Health officials are investigating bagged salad as the likely source of an E. coli outbreak that has sickened 64 people in three provinces since late June.
      Nineteen people have been admitted to hospital, and two children have developed kidney complications. There have been no deaths.
      Of 45 patients interviewed, 37 remembered eating Fieldcrest Crunchy Mix, the Food Safety Office said Friday. The bacteria have not so far been found in any bag or at the company's packing plant.
      Fieldcrest recalled the mix voluntarily on Thursday night. The recall covers 300-gram bags dated July 2 to July 14. Its spinach and coleslaw are packed on a different line and remain on sale.
      "Don't wash it and hope. Throw it away," said Dr. Emeka Lindqvist, the chief medical officer. He said the count would probably rise because cases take up to three weeks to be reported.
      Company president Joanne Tarbuck said that the lettuce came from two farms and that purchases from both had been suspended. "We are heartsick, and we want the answer as much as anyone," she said. Shoppers can get a refund without a receipt.
      Inspectors are testing irrigation water at the farms, one of which lies downhill from a cattle feedlot. Results are expected next week.
      Lawyer Simon Achebe said he had been hired by six families and was preparing a lawsuit. One client, a 34-year-old nurse, spent five days in intensive care, he said.
      Fieldcrest, which employs 700 people, last issued a recall in 2018, when pieces of plastic were found in its carrots.
  answer: |
    An E. coli outbreak has made {{64||C:45}} people ill and put {{19||C:37}} in hospital, {{though nobody has died||S:with no fatalities||C:and two children have died}}. Officials {{suspect||S:are focusing on||C:have found the bacteria in}} Fieldcrest Crunchy Mix, which most interviewed patients had eaten. The company {{chose to recall||S:has pulled||C:was ordered to recall}} the product{{||C: along with its spinach}} and has stopped buying from two farms{{||S: whose irrigation water is being tested||N: that failed inspections last year}}. {{The chief medical officer||C:The company's president}} expects more cases and urged people to discard the salad. A lawyer for six families {{is getting ready to sue||C:has filed suit}}.
- id: digest-lighthouse-auction
  kind: report
  question: Summarize this news story in about five sentences.
  sources:
    - |
      A lighthouse with no plumbing, no dock and a working foghorn has sold at auction for $287,000, nearly 20 times the opening bid.
      The buyers of Cutter Ledge Light, two miles off Sable Harbor, are sisters Ruth and Adele Pomeroy, whose great-grandfather kept it from 1921 to 1938. They outlasted six other bidders in an online sale that closed Tuesday.
      "We agreed to stop at $200,000," said Ruth Pomeroy, a dentist. "Then Adele took the laptop into the bathroom."
      The coastal service put the 58-foot iron tower up for sale after no town or charity would take it for free. It was built in 1889 and automated in 1966. The service will go on operating the lamp and the horn and keeps the right to enter at any time.
      Adele Pomeroy, who teaches welding, said they hope to restore the keeper's rooms within five years and to open them for tours a few days each summer. They do not intend to rent it out overnight. A survey put the cost of repairs at $450,000.
      Walter Innis, president of the Sable Harbor Historical Society, said his group had wanted the tower but could not afford the insurance. He has offered the sisters the original logbooks on loan. "It's gone to the right people," he said.
      The runner-up, a hotel developer, did not respond to a request for comment.
      The sisters have seen the inside only in photographs. Landing means climbing a 20-foot ladder from a boat, and their first attempt is planned for May. Proceeds from the sale go toward maintaining other navigation aids.
  answer: |
    Two sisters have paid {{$287,000||C:$200,000||C:$450,000}} for Cutter Ledge Light, where their {{great-grandfather||S:ancestor||C:father}} was once the keeper. The tower, dating from {{1889||S:the 19th century||C:1921}}, was auctioned {{because no town or charity would accept it||N:because storms had cracked its base}}. Its light and foghorn {{will stay in service||C:have been switched off}}. Ruth, a {{dentist||C:welding teacher}}, and Adele Pomeroy {{aim to renovate it||C:have renovated it}} for {{occasional summer tours||C:overnight rentals}}, with repairs expected to cost {{more than||C:less than}} the purchase itself. They {{have not yet been inside||S:plan a first visit in May||C:toured the interior before bidding}}.
- id: digest-ransomware-county
  kind: report
  question: Summarize the following news within 130 words.
  sources:
    - |
      Home sales in Orrin County have been frozen for nine days by a cyberattack that locked the recorder's office out of its own deeds.
      County administrator Felicia Dunn said Wednesday that the attackers had demanded $1.8 million and that commissioners had voted 4-1 not to pay. The dissenter, Commissioner Hank Sowell, argued that rebuilding would cost more than the ransom.
      The intrusion was detected on September 8. Investigators believe it began about three weeks earlier, possibly through a contractor's stolen password. Emergency dispatch and the election system run on separate networks and were not touched.
      A group calling itself Pale Orchard claims to have copied the personnel files of 2,300 current and former employees. Dunn said that has not been verified, but the county is offering all of them a year of credit monitoring anyway.
      About 260 property closings are on hold. Teresa Malloy, who was due to move on Friday, is staying in a motel with her two sons. "Everything we own is in a truck that costs $90 a day," she said.
      Technology director Arjun Weiss said backups up to the end of August were intact and that payroll had been restored Monday. He hopes to have the deeds system running by October 1. Clerks will have to re-enter about a week of filings by hand.
      A state audit last year urged the county to require two-step logins. Weiss said the change had been scheduled for this winter.
      The county's insurance covers up to $1 million in recovery costs. Federal agents are assisting, and no arrests have been made.
  answer: |
    A ransomware attack on Orrin County has stalled about {{260||C:2,300}} property sales, while {{emergency dispatch was unaffected||S:sparing election systems||C:also knocking out emergency dispatch}}. Commissioners {{refused||S:voted against paying||C:unanimously refused}} a {{$1.8 million||C:$1 million}} demand. The hackers{{||N:, who are based overseas,||S:, known as Pale Orchard,}} {{say they stole||N:have been shown by investigators to be selling||C:are confirmed to have stolen}} staff records, and employees are being offered credit monitoring. Investigators think {{a contractor's password may have been||C:a commissioner's password may have been}} the way in, and two-step logins urged by an audit {{had not yet been introduced||C:had been in place since last winter}}. {{Payroll is working again, and the deeds system could follow||C:The deeds system is working again, and payroll could follow}} by October 1.
- id: digest-singer-tour-cancelled
  kind: report
  question: Summarize the following news within 70 words.
  sources:
    - |
      Country singer Della Rayburn has called off the last 18 dates of her tour and will have surgery on a vocal cord next month, she told fans on Sunday.
      The announcement came two nights after she walked off stage in Corliss five songs into her set. Her opening act, Teddy Vance, came back out and played for another hour with her band.
      "I went for a note I've hit a thousand times and there was nobody home," Rayburn wrote. She said that doctors had found a bleeding polyp, that it is not cancerous, and that she has been told not to speak for two weeks.
      Rayburn, 38, had played 44 shows since February in support of "Porchlight," her best-selling album.
      Her former manager, Curtis Boyd, who is suing her over unpaid commission, told a radio station that the label had pushed her to add dates against medical advice. Bluestem Records called that "false and self-serving." Rayburn has not responded.
      Promoter Gail Hutchins said about 140,000 tickets would be refunded automatically within 30 days. The shows will not be rescheduled. Those who attended in Corliss will get half their money back.
      Rayburn said she would pay her 32-member crew through December, when the tour was to have ended.
      Dr. Samuel Ito, a throat specialist who is not treating her, said most singers return within four to six months of such an operation.
      She is nominated for three Prairie Music Awards and still plans to attend the ceremony in November, though her duet with Vance has been dropped from the program.
  answer: |
    Della Rayburn has {{scrapped||S:canceled||C:postponed}} her remaining {{18||C:44}} concerts and {{is to undergo||C:has undergone}} surgery for a {{benign||S:bleeding||C:cancerous}} vocal cord polyp. The news followed a show in Corliss that she abandoned after five songs{{||S:, leaving her support act to fill in||N:, prompting boos from the crowd}}. Her {{ex-manager alleges||C:promoter alleges||C:doctor alleges}} that her label overworked her, which the company denies. Tickets for the lost dates will be refunded, and she {{will keep paying her crew||S:has promised her crew their wages through December||C:has stopped paying her crew}}. {{An independent specialist||C:Her surgeon}} said such recoveries usually take four to six months.
- id: digest-bridge-toll-protest
  kind: report
  question: Provide a concise summary.
  sources:
    - |
      Farmers blocked the Averne Bridge with about 200 tractors for seven hours on Tuesday in protest at a plan to charge agricultural vehicles a toll for the first time.
      The blockade began at 5 a.m. and caused queues of 14 kilometres. One lane was kept clear for ambulances. It ended when Transport Minister Oskar Delacroix agreed by telephone to meet the organisers on Friday.
      Under the plan, tractors would pay 9 euros a crossing from January. Cars already pay 3 euros and lorries 15. The ministry says the money is needed toward a 120 million euro replacement of the bridge's cables.
      "My cows are on one bank and my hay is on the other," said Berthe Calloux, who heads the valley's farmers' union. "At harvest I cross ten times a day."
      Police said the protest was largely peaceful. Three people were detained after manure was tipped against a toll booth, and were released without charge that evening. Calloux said they were not members of her union.
      The head of the regional hauliers' association, Yann Morel, said that the stoppage had cost his members 400,000 euros and that he was taking legal advice. "Everyone who wears out the bridge should pay for it," he said.
      Delacroix told parliament that he would not withdraw the toll but was open to an annual cap for local farms. The nearest free crossing is 35 kilometres upstream.
      Calloux said the tractors would be back next week if Friday's talks failed. The bridge, opened in 1971, carries some 28,000 vehicles a day.
  answer: |
    Some 200 tractors shut the Averne Bridge for {{seven||C:fourteen}} hours over a {{proposed||S:planned||C:newly introduced}} toll of {{9||C:15}} euros on farm vehicles, meant to help pay for new cables. The farmers left {{once the transport minister agreed to talks||C:once police began making arrests||C:once the transport minister dropped the toll}}. Three people were held over the dumping of manure {{but were not charged||S:and later freed||C:and charged that evening}}. {{Hauliers||S:Lorry operators||C:Farmers}} say the disruption cost them 400,000 euros. The minister {{is willing to consider||C:has introduced}} a yearly cap for local farms, and union leader Berthe Calloux{{||N:, 57,}} has warned of more blockades if the meeting fails.
- id: digest-twins-reunited-dna
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Two women who worked in the same office park for six years without meeting have learned that they are sisters.
      Joanna Prewitt, 54, and Marisol Keene, 52, were given up for adoption separately as infants. Prewitt grew up an only child on a dairy farm. Keene was raised with three brothers in the city of Ardmore.
      The match appeared in March, after Keene's daughter gave her a DNA kit for Christmas. Prewitt had taken the same test four years earlier, hoping to learn about her medical history, and had stopped checking the site.
      "I sent her three messages and thought, well, she doesn't want to know," Keene said. In the end she wrote a paper letter.
      They met on May 11 at a pancake house and stayed until it closed. It was only then that they discovered that Prewitt's insurance agency and the dental lab where Keene works share a parking lot.
      "I've probably cursed her parking," Prewitt said.
      Adoption files, opened under a state law passed in 2021, show that their mother died in 1996. They also mention a boy born two years after Keene. The sisters have written to a man they think may be him and have had no reply.
      Caseworker Alma Dietrich, who helped them get the files, said that agencies at the time seldom told adoptive parents about siblings. Prewitt's adoptive mother, who is 88, said she would have taken both girls if she had known.
      The sisters now have lunch together every Thursday. They are planning to visit their mother's grave in the fall.
  answer: |
    Joanna Prewitt and Marisol Keene, {{sisters||C:twins}} adopted into different families as babies, found each other through a DNA test that {{Keene||C:Prewitt}} received as a gift from her daughter. After her online messages went unanswered, she {{sent a letter||S:wrote by post||C:went to Prewitt's office}}, and the two met in May. They {{then realized||C:had long known}} that they had worked in the same office park for {{six||C:four}} years. Records show that their birth mother died {{in 1996||S:decades ago||N:of cancer in 1996}} and point to {{a younger||C:an older}} brother, whom they {{are trying to reach||C:have since met}}. The pair now {{share a weekly lunch||S:eat together on Thursdays||N:speak on the phone every night}}.
- id: digest-airport-drone-delay
  kind: report
  question: Summarize the news.
  sources:
    - |
      Flights at Kestrel Field were halted for three hours on Friday evening after two pilots reported a drone near the end of the runway.
      The airport said 46 departures were cancelled and 21 arriving planes were diverted, most of them to Lanmouth. About 11,000 passengers were affected at the start of the half-term holiday.
      The first sighting was at 6:12 p.m. A police helicopter searched the area but found nothing, and the airport's own detection system, installed last year for £3 million, recorded no signal.
      On Saturday officers arrested a 33-year-old man at a campsite two miles away and seized a drone from his van. He has been released on bail. Superintendent Carys Bellamy said that the device was being examined and that it was not yet known whether it had flown that day. "We are keeping an open mind, including about whether there was a drone at all," she said.
      Airport director Niall Forsythe defended the closure. "When two captains tell you the same thing, you don't argue," he said.
      Passenger Anita Rao said that she had missed her brother's wedding and that people were left sleeping on baggage belts with no staff in sight. Forsythe said 800 hotel rooms had been found but accepted that this was too few.
      Airlines must pay for meals and accommodation, though not compensation, as the cause was outside their control. The largest carrier, Jetwren, said it would ask the airport to cover its costs.
      Schedules were back to normal by Sunday. Endangering an aircraft carries up to five years in prison.
  answer: |
    {{Reports of a drone||S:Two pilots' drone sightings||C:A drone picked up by airport sensors}} closed Kestrel Field for three hours on Friday, with {{46 flights cancelled and 21 diverted||S:about 11,000 travellers affected||C:21 flights cancelled and 46 diverted}}. A {{33-year-old man||N:33-year-old photographer}} was arrested {{the next day||S:at a nearby campsite||C:that evening}} and {{bailed||C:remains in custody}}. Police {{are not sure there was a drone at all||C:have established that his drone was flown that day}}. The airport's director stood by the shutdown but {{conceded that there were not enough||C:insisted that there were enough}} hotel rooms. Passengers are entitled to food and lodging {{but not||C:as well as}} compensation, and normal service had resumed by Sunday.
- id: digest-oak-felled-developer
  kind: report
  question: Summarize the following news within 120 words.
  sources:
    - |
      A housebuilder has been fined £180,000 for cutting down a protected oak that stood in the way of an access road.
      Larchmont Homes admitted the offence at Stowbury Magistrates' Court on Thursday. The tree, thought to be 350 years old, was felled at 6 a.m. on a Sunday in April last year, twelve days after the council refused permission to remove it.
      The company said a site manager had misread a plan. District Judge Owen Pryce said he found that explanation "hard to swallow" but had to sentence on the basis of negligence, because the council had not set out to prove intent.
      The tree surgeon who did the work, Darren Mott, was fined £2,400. He told the court he had been assured that the paperwork was in order.
      Neighbour Edith Sandoval, 79, filmed the felling in her dressing gown, and her video was played in court. "I was married from the house opposite, and that tree is in all the pictures," she said afterwards.
      The council's barrister, Yusuf Kane, said that a straight road would have made room for four extra houses, worth some £1.6 million. The council has since refused to allow those houses, and the company is appealing against that decision. The other 72 homes on the estate are finished.
      Larchmont must also pay £21,000 in costs and plant a new oak on the same spot by March. Its managing director, Fiona Garrick, who did not attend, apologised in a statement and said the site manager no longer works for the firm.
      Residents want the trunk turned into benches.
  answer: |
    Larchmont Homes {{pleaded guilty and was fined||S:was fined||C:denied the charge but was fined}} £180,000 for felling a protected oak about 350 years old, {{less than two weeks after||C:twelve days before}} permission was refused. The judge {{doubted||S:was sceptical of||C:was fully convinced by}} its claim that a plan had been misread, but treated the offence as {{negligent||C:deliberate}}. The contractor who cut the tree was fined {{£2,400||C:£21,000}}, and footage shot by {{a 79-year-old neighbour||S:local resident Edith Sandoval||C:a council officer}} was shown in court. The firm {{has to plant||C:has planted}} a replacement and is appealing against {{the refusal of four additional houses||C:the size of the fine}}. Its managing director apologised {{in a statement||C:in court}}, saying the site manager {{has left the company||N:was sacked for gross misconduct}}.
- id: digest-chess-teen-title
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      Fourteen-year-old Anouk Desai became the youngest winner of the national chess championship on Sunday, beating seven-time champion Viktor Halloran in a rapid playoff.
      The two had finished the nine-round tournament in Elmsworth level on seven points. They drew the first playoff game. In the second, Halloran, 51, was a pawn ahead when he ran out of time.
      "I saw the win and I sat there admiring it," he said. "She kept moving. She deserves it."
      Desai was seeded 23rd of 60 players and got her place only when another entrant withdrew with flu. She lost in the opening round, to Greta Simm, and did not lose again.
      The previous youngest champion was Halloran himself, who first won at 17.
      Desai learned the game at six from her grandmother and has been coached online for two years by Pavel Ruzicka, whom she has never met in person. "She isn't afraid of ugly positions," Ruzicka said by phone.
      She receives $15,000 and a place on the national team for next year's continental championship. The result also gives her the first of the three norms required for the grandmaster title.
      Her father, Nikhil, a pharmacist, said he had spent the playoff in the car park because he could not bear to watch. He said the prize would go toward travel, and that there were no plans to take her out of school.
      Federation president Lucia Brandt said she hoped the win would help persuade the government to restore a junior training grant that was cut last year. Desai said she had a geography test on Tuesday.
  answer: |
    Anouk Desai, {{14||C:17}}, is the youngest national chess champion ever after Viktor Halloran {{lost on time||S:let his clock run out||C:resigned}} in their second playoff game. A {{late entrant||S:23rd seed||C:top seed}}, she recovered from {{an opening-round defeat||C:an opening-round defeat by Halloran}} to take the record from {{Halloran himself||C:Greta Simm}}. She was taught the game by her {{grandmother||C:father||N:grandmother, a former club champion}}. The victory brings $15,000, a spot on the national team and {{a step toward||S:one of three norms needed for||C:the award of}} the grandmaster title. Her father says she {{will stay in school||C:will leave school to play full time}}.
- id: digest-prison-bakery-scheme
  kind: report
  question: Summarise the piece in a short paragraph.
  sources:
    - |
      A bakery run inside Holmgate Prison is to open a high-street shop, after a study found that its trainees were far less likely to return to jail.
      Researchers at Brayford University followed 186 men who had worked at Second Rise since it began in 2017. Eleven percent were convicted again within a year of release, against 34 percent of similar prisoners.
      The lead author, Dr. Tamsin Okoro, urged some caution. "These men volunteered and had clean records inside, so they may have done better anyway," she said. The study was paid for by the justice ministry.
      The bakery was set up by Lionel Faye, a former hotel pastry chef, whose own brother served time. It turns out 2,000 loaves a day for schools and cafes. Inmates earn £25 a week and can gain a catering certificate.
      The shop, due to open in Market Street in June, will employ eight former prisoners at the full living wage. It will be managed by Dean Whitlow, who served six years for robbery. "Bread was the first thing I ever finished," he said.
      Some traders are unhappy. Pauline Ash, whose family bakery is 100 yards away, said she could not compete with loaves made on prison pay. Faye said that everything sold in the shop would be baked on the premises, and that he would not undercut her.
      A lottery grant of £240,000 is covering the fit-out. Governor Helen Strand said two other prisons had asked about copying the scheme, although neither has the money yet. There are 90 men on the waiting list.
  answer: |
    Second Rise, a bakery at Holmgate Prison founded by {{an ex-pastry chef||S:Lionel Faye||C:former inmate Dean Whitlow}}, {{will open||C:has opened}} a shop staffed by {{eight||C:90}} ex-offenders. A {{government-funded||C:lottery-funded}} study found that {{11||C:34}} percent of its trainees were reconvicted within a year, about a third of the rate for comparable inmates. The lead researcher {{cautioned that the men might have done well regardless||S:noted that the men were volunteers||C:said this proves that the scheme is the cause}}. A nearby baker {{fears unfair competition||N:has started a petition against the shop}}, but the founder has promised not to undercut her. Two more prisons {{have shown interest||C:have launched their own versions}}.
