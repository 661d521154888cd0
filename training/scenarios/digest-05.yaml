- id: digest-balloon-landing-school
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      A hot air balloon carrying nine people came down on a primary school playing field in Nether Audley on Wednesday, shortly before pupils arrived.
      The balloon had taken off from Coombe Park at 6:30 a.m. and was meant to land on farmland five miles farther east. Pilot Gareth Sunley said the wind had dropped to nothing and left him hanging over the village with 15 minutes of fuel.
      "I had a choice of a churchyard, a sewage works and a football pitch," he said.
      The basket struck a goalpost and tipped over. A 67-year-old passenger sprained her wrist, and everyone else walked away. Among them were Liam Porter and Jade Whitmore, who had become engaged half an hour earlier.
      "I said yes at two thousand feet, so it still counts," Whitmore said.
      Caretaker Bill Noakes unlocked the gates for the recovery crew and made tea. Head teacher Farida Khan delayed the first lesson so that the children could help to fold the canopy.
      One resident, Colin Treadwell, said that the balloon had cleared his chimney by a few feet and that he had complained to the aviation authority. Sunley, who has been flying for 22 years, said he was never lower than 60 feet over any house.
      The authority confirmed that it had been notified, as is routine, and said it had not decided whether to investigate. The operator, Skylark Flights, continues to fly.
      Skylark has offered the passengers another trip at no charge and has said it will buy the school new goalposts. The couple said that they would be going to their wedding by car.
  answer: |
    A balloon with nine people aboard made an unplanned landing at a Nether Audley school after {{the wind died and fuel ran low||S:being becalmed||C:a strong gust blew it off course}}. The basket hit a {{goalpost||C:chimney}} and overturned, and {{one passenger||S:a 67-year-old woman||C:the pilot}} suffered a sprained wrist. Two of those on board had got engaged {{during the flight||S:shortly before||C:after the landing}}{{||N:, on their fifth anniversary}}. A villager {{claims that it barely missed his roof, which the pilot disputes||C:claims that it barely missed his roof, which the pilot admits}}, and regulators {{have yet to decide on||C:have opened}} an inquiry. The operator has promised {{free flights and new goalposts||S:to replace the goalposts||N:free flights and a donation to the school library}}.
- id: digest-nurses-strike-deal
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      Negotiators reached a tentative agreement early Sunday to end a 12-day strike by 2,700 nurses at Mercer Health's three hospitals.
      The deal would raise pay by 16 percent over three years. The union had asked for 24 percent, and the company's last offer before the walkout was 10. Members will vote on Tuesday and Wednesday, and picketing will continue until then.
      The larger dispute was over staffing. Under the agreement, nurses on general wards would care for no more than five patients at a time, down from as many as eight, and would get extra pay for any shift on which the limit is broken. The limit does not cover emergency rooms.
      "We didn't walk out for money, and we wouldn't have walked back in for it," said union president Odalys Ferrer, who is recommending a yes vote.
      Emergency nurse Brian Kessler, a member of the bargaining team, said he would vote no. "My department got a committee," he said.
      Mercer's chief executive, Dr. Alan Voight, called the terms fair but costly, and said that a planned outpatient center might be delayed. The company spent an estimated $38 million on temporary nurses during the strike and postponed some 900 operations.
      The breakthrough came after Governor Ruth Amsel summoned both sides to her office on Friday. Retired judge Henry Oduya mediated the final 19-hour session.
      The health department is reviewing a complaint that a temporary nurse gave a patient the wrong drug. Mercer said the patient was not harmed.
      If the contract is ratified, the nurses will return at 7 a.m. Thursday.
  answer: |
    Mercer Health and its 2,700 striking nurses have {{struck a provisional deal||S:reached a tentative agreement||C:ratified a contract}} after a 12-day walkout. It offers a {{16||C:24}} percent raise over three years and a five-patient limit {{on general wards||S:that excludes emergency rooms||C:in every department}}. The union's president {{backs the agreement||C:opposes the agreement}}, though an emergency nurse on the bargaining team plans to reject it. The final talks were mediated by {{a retired judge||S:Henry Oduya||C:the governor}}{{||S: and lasted 19 hours||N: at a downtown hotel}}. The company, which spent about $38 million on {{replacement staff||C:postponed operations}}, says an outpatient center {{could be held up||S:may be postponed||C:has been canceled}}. Nurses {{could be back||C:were back}} at work on Thursday.
- id: digest-forged-paintings-gallery
  kind: report
  question: Summarize this news item.
  sources:
    - |
      The Hallam Gallery has taken down four of the 30 paintings in its exhibition of the landscape artist Emil Rask after tests showed that they contain a pigment not made until 20 years after his death.
      Rask died in 1931. The four canvases were all lent by one collector, the shipping executive Conrad Weil, who bought them between 2011 and 2014 for a total of 5.2 million euros.
      Doubts were first raised by a doctoral student, Liv Sandmo, who noticed that one harbour scene includes a crane erected in 1948. She wrote to the gallery in February and says she was ignored until she published her findings in April.
      "My grandfather drove that crane," she said.
      Gallery director Annika Thorne apologised to Sandmo on Tuesday and said that her email had been overlooked. She said there were no concerns about the remaining works and that the show would run to September as planned.
      Weil said he had been deceived and would sue the dealer who sold him the pictures, Bastian Kroll. Kroll, now retired, said he had acted in good faith and had relied on certificates from the leading Rask scholar, Professor Edda Moen, who died in 2020.
      Police have opened a fraud inquiry but have named no suspect. They are trying to trace seven other works that Kroll said came from the same private attic.
      The gallery would like to put the fakes back on display in a separate room, with an explanation, if Weil agrees. Attendance has risen by a third since the story broke. Sandmo is due to defend her thesis in the autumn.
  answer: |
    {{Four||C:Seven||C:Thirty}} supposed Emil Rask paintings have been pulled from a Hallam Gallery show because they contain a pigment that postdates his death in {{1931||C:1948}}. Suspicion arose when {{student Liv Sandmo||C:director Annika Thorne}} spotted a crane that was built too late for him to have seen, and the gallery has apologised for {{missing her email||N:threatening her with legal action}}. The owner, who paid 5.2 million euros {{for the group||C:for each}}, {{intends to sue||S:says he will take legal action against||C:has successfully sued}} the dealer. The dealer {{says he trusted an expert's certificates||S:insists he acted honestly||C:has admitted knowing they were fakes}}, and police {{have not identified a suspect||C:have named him as a suspect}}. The exhibition {{continues until September||S:stays open, with visitor numbers up||C:will close early}}.
- id: digest-island-doctor-search
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      The island of Skarra has found a doctor after a two-year search, thanks to a video made by its nine schoolchildren.
      Dr. Tomas Adeyemi, 39, will start on March 1. He currently works in a city emergency department and is bringing his wife, a translator, and their three children, who will increase the school roll by a third.
      Skarra's 310 residents have depended on visiting doctors since Dr. Morag Innes retired after 28 years. The stand-ins cost the health board £410,000 last year, and for 40 days there was no doctor on the island at all because the ferry was cancelled.
      Three conventional advertisements drew no applicants. The children's video, in which they show off the beach and a one-eyed seal, was watched two million times and produced 74.
      "They said it rains a lot but you get used to it," Adeyemi said. "I liked the honesty."
      Teacher Isla Brodie said the idea had come from a ten-year-old pupil, Finn, whose grandmother had to be flown off the island with pneumonia last winter. She has since recovered.
      The post pays £135,000 and comes with a house, which volunteers are repainting. Adeyemi will be on call most nights, but gets one week off in every five.
      Health board chairman Duncan Reith said some of the unsuccessful candidates were being approached about vacancies on two other islands. Skarra is still without a dentist.
      Innes, who has stayed on the island, said she would give her successor one piece of advice. "Never ask anyone how they are in the shop," she said.
  answer: |
    Skarra, an island of {{310||S:about 300||C:74}} people, has recruited Dr. Tomas Adeyemi after a video by local schoolchildren succeeded where {{three advertisements||S:ordinary job adverts||N:a recruitment agency and three advertisements}} had failed. The idea came from {{a pupil||C:their teacher}} whose grandmother {{was airlifted with||C:died of}} pneumonia. Adeyemi, an emergency doctor with three children{{||N: who grew up on an island himself}}, {{takes up the post||C:took up the post}} in March on a salary of {{£135,000||C:£410,000}} plus a house. The island had relied on costly temporary cover since its last doctor {{retired||C:moved away}}, and it {{still lacks||S:continues to manage without||C:has also gained}} a dentist.
- id: digest-stadium-vote-owner
  kind: report
  question: Write a brief summary.
  sources:
    - |
      Voters in Granger County on Tuesday rejected a sales tax that would have put $600 million toward a new ballpark, leaving the future of the Granger Pilots in doubt.
      With all precincts counted, 57 percent were opposed. The half-cent tax would have run for 30 years. The team had pledged $450 million of its own.
      Owner Russell Haight said he was disappointed and would "look at every option." He stopped short of threatening to move, although he met officials from the city of Las Arenas in January. The Pilots' lease at 52-year-old Founders Field has six years to run.
      The yes campaign spent $4.2 million, nearly all of it from the team. Opponents spent $90,000.
      Their leader, the barber Celia Montrose, owns one of 35 businesses that would have been demolished to make room. "We love the Pilots," she told supporters. "We just don't think a billionaire needs a bake sale."
      Support fell after the team switched its preferred site from a vacant rail yard to the Garment District eight weeks before the vote, said pollster Ned Abruzzo. County Executive Tanya Brooks, who had endorsed the tax, withdrew her backing at that point.
      Brooks said Wednesday that she was ready to discuss a smaller package to renovate the existing park. Haight has said that its concrete is beyond repair, a claim that a county engineer's report disputes.
      The construction trades council, which had expected 5,000 jobs, called the result a missed opportunity. Turnout was 41 percent, a record for an April election. The Pilots lost that night, 6-2.
  answer: |
    Granger County voters turned down a tax that would have provided {{$600 million||C:$450 million}} for a new Pilots ballpark, with {{57||C:41}} percent against. Opponents, led by {{a barber whose shop faced demolition||S:Celia Montrose||C:County Executive Tanya Brooks}}, won {{despite being heavily outspent||S:on a budget of just $90,000||C:after heavily outspending the team}}. A pollster linked the loss of support to a late change of site {{from a rail yard to the Garment District||C:from the Garment District to a rail yard}}. Owner Russell Haight{{||N:, a real estate developer,}} {{is weighing his options||S:has not explicitly threatened to leave||C:has announced a move to Las Arenas}}, with six years left on the lease. The county executive is open to renovating Founders Field, which {{Haight||C:a county engineer}} says cannot be fixed.
- id: digest-malaria-net-study
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      A cheap ceiling paint that kills mosquitoes cut cases of marsh fever among children by 44 percent in a two-year trial, researchers reported on Wednesday.
      The study covered 60 villages in the Ombara delta. Homes in half of them were treated with the paint, and the rest got an ordinary coat. Every household also received bed nets.
      "People forget to use a net. Nobody forgets to have a ceiling," said the lead investigator, Dr. Grace Mutale of the Delta Health Institute.
      The paint costs about $14 a house and remained effective for 18 months. It made no measurable difference among adults, who tend to be outdoors in the evening. The trial was too small to show whether it prevents deaths.
      Three percent of the painters reported skin rashes, which cleared up within days. No side effects were seen in residents.
      The manufacturer, Corvane, donated the paint but had no role in the analysis. The $6 million study was funded by the Lindmark Foundation.
      Professor Hugh Tennant, an insect specialist who was not part of the team, called the results impressive but predicted that mosquitoes would develop resistance within a decade. He also noted that the paint does not stick to thatch, which covers a third of the region's homes.
      Regulators require a second trial before they will approve the product. One is to begin in the highlands in January, with results in about three years.
      Health Minister Joseph Kalu said he did not want to wait that long and had asked about emergency authorisation. Marsh fever killed 8,000 people in the country last year.
  answer: |
    An insecticidal ceiling paint reduced marsh fever by 44 percent in {{children||C:adults||C:both children and adults}} during a trial in 60 villages, where it was used {{alongside||C:instead of}} bed nets. It costs roughly $14 a home and lasts {{18 months||S:a year and a half||C:a decade}}, though the study {{could not show whether it saves lives||C:also showed a fall in deaths}}. Some {{painters||C:residents}} had short-lived rashes. {{An independent expert||S:Hugh Tennant||C:The lead investigator}} warned of future resistance and pointed out that it cannot be used on thatch. The product{{||N:, which is derived from chrysanthemums,||S:, made by Corvane,}} {{needs another trial before approval||S:cannot be approved until it is tested again||C:has been granted emergency approval}}.
- id: digest-postmaster-hoarded-mail
  kind: report
  question: Summarize the article.
  sources:
    - |
      A former mail carrier who hid 17,000 letters in a rented storage unit was sentenced Thursday to two years of probation and 300 hours of community service.
      Kyle Brannigan, 31, pleaded guilty in January to delaying the mail. Prosecutors had sought four months in jail.
      The letters, addressed to homes on the east side of Dunlap, piled up over 14 months. They came to light when Brannigan fell behind on the $49 monthly rent and the contents of the unit were auctioned. The buyer, Rosa Tillery, called postal inspectors.
      "I was hoping for furniture," she said.
      Investigators found that none of the envelopes had been opened and nothing had been stolen. Brannigan told the court that his route had been lengthened twice and he was ashamed to admit that he could not finish it. "I always thought I'd catch up on Sunday," he said.
      Judge Marian Teague said she accepted that he had not profited, but that the harm was real. One resident, Walter Hsu, missed a jury summons and was threatened with arrest. Another never got a last letter from her brother, who died that winter.
      Brannigan's lawyer, Devin Cross, said supervisors had ignored more than 100 complaints about missing mail. Postmaster Gail Rudd said that the office's handling of complaints was under review. The route has since been split in two.
      Most of the letters were delivered last fall with a note of apology. About 2,000 pieces of advertising were recycled.
      Brannigan, who resigned when he was confronted, now works in a tire shop. He was also ordered to pay $3,800 toward the cost of sorting.
  answer: |
    Ex-carrier Kyle Brannigan, 31, received {{probation and community service||S:a sentence with no jail time||C:four months in jail}} for stashing {{17,000||C:2,000}} letters in a storage unit. The hoard was found by {{a woman who bought the unit's contents||S:an auction buyer||C:his supervisors}} after he missed rent payments. He said he {{had been overwhelmed by his route||N:had been drinking and was overwhelmed by his route||C:had been looking for cash}}, and {{none||C:some}} of the mail had been opened. The judge stressed the harm done, which included a resident being {{threatened with arrest||C:arrested}} over a missed jury summons. Brannigan {{quit||S:gave up||C:was fired from}} his job and must pay $3,800, and most of the letters {{have now reached their addressees||C:are still waiting to be delivered}}.
- id: digest-ski-resort-no-snow
  kind: report
  question: Summarize the following news within 85 words.
  sources:
    - |
      The village of Col d'Arvin is giving up on skiing after 62 years and will dismantle its lifts next summer.
      Councillors voted 9-2 on Monday to close the ski area, which lies at 1,150 metres. It opened for just 11 days last winter, against more than 100 in a typical season in the 1980s, and lost 380,000 euros.
      "I learned to ski here and so did my children," said Mayor Colette Barras. "But I can't keep spending the school's money waiting for snow."
      Snow cannons were ruled out because the nights are no longer reliably cold enough. They would have cost 4 million euros.
      The village hopes to attract walkers and cyclists all year instead. It has applied for a 1.2 million euro regional grant to build trails and a summer toboggan run. One beginners' rope tow will be kept for local children.
      Ski school director Marc Favre, one of the two councillors who voted against, said 45 seasonal jobs would go. "A hiker buys a sandwich. A skier rents a flat for a week," he said. He has gathered 1,800 signatures and is looking for a private operator, so far without success.
      Hotelier Ines Roux, however, said that August had already overtaken February as her busiest month.
      Climate researcher Dr. Paul Genet said some 30 low resorts in the range faced the same choice within a decade.
      The main chairlift, installed in 2004, has been sold to a resort abroad for 250,000 euros. If there is snow this winter, the slopes will open one last time, free of charge.
  answer: |
    Col d'Arvin {{has decided to close||S:has voted to shut||C:has dismantled}} its ski area after a winter in which it operated for only {{11||C:62}} days and lost {{380,000||C:250,000}} euros. Artificial snow was rejected because {{nights are too warm||N:water is scarce and nights are too warm}}. The village {{is seeking||S:has put in for||C:has won}} a grant to turn to hiking and cycling, and will keep {{a rope tow||C:its main chairlift}} for children. {{The ski school's director||S:Councillor Marc Favre||C:Hotelier Ines Roux}} opposes the closure, citing the loss of 45 jobs, {{but has not found||C:and has found}} a private operator. A final season will be {{free||C:half price}} if it snows.
- id: digest-senator-plagiarism
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Education Minister Radka Solen is resisting calls to resign after a magazine reported that long passages of her doctoral thesis match the work of other authors.
      The weekly Fokus said on Saturday that 61 of the thesis's 240 pages contained text taken without credit, including a chapter nearly identical to a student essay from 1999. Solen received the doctorate, in sociology, from Brenau University in 2006.
      She told a news conference on Monday that she may have been careless with footnotes while working full time and raising twins. "I made mistakes. I did not cheat," she said. She has asked the university to review the thesis and will not use the title of doctor in the meantime.
      The rector, Professor Milan Horak, said a panel of five would report within three months. It has the power to revoke the degree.
      Her former supervisor, Jiri Vondra, now 84, said he remembered her as diligent and that no checking software had existed in the department then.
      Opposition leader Petra Lisk said Solen's position was impossible, since she introduced a law last year that allows universities to expel students for a first offence of plagiarism. Lisk plans a no-confidence motion next week, though she lacks the votes to pass it.
      Prime Minister Anton Reder said that he would await the panel's findings. His junior coalition partner has so far been silent.
      The author of the student essay, now a schoolteacher, told Fokus that she had never met Solen and was "more puzzled than angry." A poll published on Monday found that 54 percent of voters think the minister should go.
  answer: |
    Education Minister Radka Solen {{is accused of copying||S:is alleged to have plagiarised||C:has been found by her university to have copied}} material on {{61||C:240}} pages of her {{2006||C:1999}} doctoral thesis. She {{concedes errors but denies cheating||S:admits to possible sloppiness but not to dishonesty||C:has admitted cheating}}, and has {{stopped using her title for now||C:been stripped of her title}}. The university review, {{which she requested herself||C:which the prime minister requested}}, is due within three months. The opposition leader{{||N:, a former professor,}} points to Solen's own tough law on student plagiarism and is preparing a no-confidence motion that is {{unlikely||C:expected}} to pass. The prime minister {{is reserving judgment||S:will wait for the review||C:has asked her to resign}}.
- id: digest-dog-found-years
  kind: report
  question: Summarize the following news within 60 words.
  sources:
    - |
      A beagle that disappeared from a backyard in Tolliver seven years ago has turned up 900 miles away, and is going home.
      Pickle was two when she went missing during a fireworks display. Her owner, Denise Albright, put up posters for a year and kept paying the annual fee on the dog's microchip, even after moving house twice.
      "My husband said it was like paying for a ghost," she said.
      On June 9, a delivery driver found the dog walking along a highway outside Crestline and took her to the county shelter, where technician Omar Haddad scanned the chip. Albright ignored his first two calls, taking them for a scam.
      How Pickle got there is a mystery. Shelter director Beth Conroy said that she was slightly overweight and her nails had been trimmed, so someone had evidently been caring for her. Nobody has come forward. Apart from two bad teeth, which have been removed, she is healthy.
      Albright saw her on a video call the next day. "I said her name and she tipped her head, and I was done for," she said.
      Her son Mason, who was eight when the dog vanished and had blamed himself for leaving the gate open, is now 15. The family has since acquired two cats.
      Albright cannot drive long distances because of a back injury, so a volunteer pilot, Ken Sorley, will fly Pickle to Tolliver on Saturday at his own expense.
      Conroy said that only about one in five strays brought to the shelter has a chip, and half of those list an old phone number. The shelter is offering free chips through July.
  answer: |
    Pickle, a beagle who {{went missing||S:vanished during fireworks||N:was stolen by a neighbor}} {{seven||C:two}} years ago, has been found 900 miles from home by {{a delivery driver||C:a shelter technician}}. She was identified through a microchip that her owner {{had kept paying for||S:had never let lapse||C:had allowed to lapse}}. The dog {{seems to have been looked after||S:is in good health apart from her teeth||C:was badly underweight}}, though {{no one knows by whom||N:the elderly couple who kept her have since died}}. Denise Albright {{has so far seen her only by video||C:has already collected her in person}}, and a volunteer {{will fly||C:will drive}} her back on Saturday.
- id: digest-solar-farm-sheep
  kind: report
  question: Summarise the article in plain language.
  sources:
    - |
      A solar farm the size of 500 football pitches has been approved on appeal near Long Marden, overturning a refusal by local councillors.
      Planning inspector Judith Crane ruled on Friday that the need for clean power outweighed "moderate harm" to the landscape. The district council had rejected the scheme last year, against the advice of its own officers.
      The developer, Brightacre, says the panels will supply 45,000 homes. It hopes to begin building next spring, but cannot connect to the grid until 2028. Permission lasts 40 years, after which the land must be restored.
      Crane removed two fields nearest the village church from the plan and required four miles of new hedges. She refused the company's request that the council pay its legal costs.
      The land belongs to farmer Hugh Pemberton, who said he had lost money on wheat in three of the past five years. He intends to graze sheep under the panels. "This keeps the farm in the family," he said.
      His tenant, Alice Garrow, will lose 120 of the 300 acres she rents. She said that she had been offered compensation but doubted that her business could survive.
      The campaign group Marden Fields, which raised £60,000 to be represented at the inquiry, has six weeks to challenge the ruling in court. Its chairman, retired surgeon Peter Lisle, said it was unlikely to be able to afford to.
      Brightacre will pay £50,000 a year into a village fund. Parish clerk Sue Denny said the first call on it would probably be the hall roof. The inquiry received 830 objections and 210 letters of support.
  answer: |
    {{A planning inspector||S:Inspector Judith Crane||C:The district council}} has allowed a large solar farm near Long Marden that councillors had refused {{against||C:on}} their officers' advice. Developer Brightacre says it will power 45,000 homes, though it {{cannot join the grid before 2028||C:is already connected to the grid}}. Two fields by the church were excluded{{||S: and new hedges ordered||N: to protect nesting skylarks||C: and the council was ordered to pay costs}}. The landowner welcomes the income, but his tenant stands to lose {{120||C:all 300}} acres and fears for her business. Campaigners {{probably cannot afford||S:doubt that they can fund||C:have launched}} a court challenge, and the village will receive {{£50,000||C:£60,000}} a year.
- id: digest-ferry-captain-rescue
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      A teenager who drifted out to sea on a paddleboard was found alive on Monday after 16 hours, when a ferry passenger spotted what she took to be a buoy.
      Noah Kerrigan, 17, set off from Tern Beach at about 5 p.m. on Sunday and was blown offshore. He lost his paddle trying to turn. His friends called the coastguard at 6:15 p.m., and two lifeboats and a helicopter searched through the night.
      He was 19 miles out, well north of the search area, when Margit Olsen saw him through the binoculars she had brought for birdwatching.
      "The buoy lifted its arm," she said.
      Captain Ross Imrie turned the ferry, the Lady Maren, and lowered a rescue boat. Kerrigan was aboard within 20 minutes and was later winched off and flown to Stennick Hospital with mild hypothermia. He is expected to go home on Wednesday.
      He was wearing a wetsuit but no life jacket, and had left his phone on the beach. Coastguard commander Elspeth Rae said that he had survived because he stayed on the board and kept the leash on his ankle. She said the service would examine why its drift model had pointed south.
      His mother, Joanne, said that she had spent the night on the sea wall. "He rang me from the ship and said sorry about the paddle," she said. The board was a birthday present and he had used it twice.
      The ferry reached port 90 minutes late, and none of its 240 passengers complained, the operator said. It has given Olsen free travel for a year.
  answer: |
    Noah Kerrigan, {{17||C:19}}, survived {{16 hours||S:a night||C:two days}} adrift on a paddleboard after being blown out from Tern Beach. An overnight search missed him, but he was noticed by {{a birdwatcher on a ferry||S:passenger Margit Olsen||C:a ferry's captain}}{{||N: who was on her honeymoon}}. He was taken to hospital with {{mild||C:severe}} hypothermia and {{should be discharged||C:was discharged}} on Wednesday. The coastguard credited his survival to {{staying with his board||C:his life jacket}} and will look into why it searched {{too far south||C:too far north}}.
