- id: digest-market-hall-fire
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      Traders burned out of Dunhollow's covered market will reopen in a former department store on December 1, in time for the Christmas rush.
      The fire on October 19 destroyed 54 of the market's 80 stalls and brought down its glass roof. The stone front and clock tower, built in 1883, survived. The building was empty at the time.
      Fire investigator Neil Costigan said on Tuesday that the blaze began in an electric bicycle battery left charging in a repair stall. There was no sign of a crime, he said, despite rumours online. The hall had alarms but no sprinklers.
      The stall's owner, who has received threats, said through a friend that he was devastated.
      Council leader Maureen Platt said the traders would pay no rent for six months in the old Bartram's store, which has been vacant since 2020. Sixty-one have signed up. Rebuilding the hall is expected to take three years and cost £18 million, most of it covered by the council's insurance.
      The traders' own stock is another matter. About half had no cover, according to their association's chairman, fishmonger Ali Demir. A public appeal has brought in £310,000, and first payments of £2,000 each went out last week.
      Butcher Frank Tolley, 74, whose family had held a stall for four generations, said he would not be moving. "I'm too old to start again next to the escalators," he said.
      Opposition councillor Jean Rourke said sprinklers had been dropped from a refurbishment in 2016 to save £400,000, and called for an independent inquiry. Platt said the new hall would have them.
  answer: |
    Dunhollow's market traders {{will move||C:have moved}} into an empty department store on December 1, after a fire wrecked {{54||C:all 80}} stalls in October. An investigator traced it to {{a charging e-bike battery||S:a battery in a repair stall||N:a counterfeit e-bike battery}} and {{found no evidence of||S:saw nothing to suggest||C:suspects}} foul play. Stallholders will be rent-free for {{six months||C:three years}}, and an appeal has raised {{£310,000||C:£400,000}}, with roughly half of them uninsured. {{Butcher Frank Tolley||C:Fishmonger Ali Demir}}, 74, has decided not to join them. {{An opposition councillor||S:Jean Rourke||C:The council leader}} wants an inquiry into the lack of sprinklers, which the £18 million rebuild {{will include||C:will also leave out}}.
- id: digest-translator-asylum-error
  kind: report
  question: Summarize the following article.
  sources:
    - |
      An appeals court has ordered a new hearing for a woman whose asylum claim was rejected because a translation app turned "I" into "we."
      The woman, identified only as R.N., is a 34-year-old pharmacist who arrived in 2021. She said in her interview that she had crossed the border alone. Her written statement, which a contractor had run through software, appeared to say that she had travelled with others. An immigration judge cited the discrepancy in finding her not credible.
      The error was noticed by Darya Amini, a volunteer who speaks the woman's dialect, while she was helping her to pack.
      In Monday's 2-1 ruling, Judge Thomas Ferrell wrote that a person's fate "cannot hang on a pronoun that she never used." Judge Carol Stroud, dissenting, said that there were other gaps in the account and that the point had been raised too late.
      The decision does not grant asylum. R.N., who spent seven months in detention and now lives with a cousin, may stay in the country until the case is heard again, probably next spring.
      Her lawyer, Ben Okafor, said that he knew of at least 20 similar cases. He wants every machine translation to be checked by a person.
      The immigration service said that its contracts already require such checks and that it was asking the contractor, LinguaBridge, for an explanation. The company did not return calls. The government has 45 days to appeal.
      The service has 300 staff interpreters, but only two for the woman's language. "I told the truth in my own words," R.N. said. "Then they took the words away."
  answer: |
    An appeals court has {{granted a fresh hearing to||S:reopened the case of||C:granted asylum to}} a {{34-year-old pharmacist||N:34-year-old pharmacist and mother of two}} whose claim failed because of a software mistranslation. Her written statement wrongly suggested that she had travelled {{with others||C:alone}}, leading a judge to doubt her. The mistake was caught by {{a volunteer||S:Darya Amini||C:her lawyer}}, and the court ruled {{2-1||C:unanimously}} in her favour. She {{can remain in the country||S:is allowed to stay||C:remains in detention}} until the rehearing. Her lawyer says he knows of 20 or more such cases, while the immigration service {{says human checks are already required||C:has ended its deal with the contractor}}.
- id: digest-pumpkin-record-disqualified
  kind: report
  question: Summarize the following news within 75 words.
  sources:
    - |
      The heaviest pumpkin ever brought to the Wexley Fall Fair was disqualified on Saturday over a crack no longer than a fingernail.
      Grower Duane Hollis watched the scale settle at 2,310 pounds, well above the fair record of 2,140. But judges inspecting the underside found a split that reached the hollow center. Rules forbid any such opening, since it could be used to add water.
      "No one thinks Duane did anything," said head judge Marcy Lund. "It just grew too fast for its own skin."
      Hollis, a 59-year-old truck mechanic, said the pumpkin had been putting on 45 pounds a day in August. He thinks it cracked after a heavy rain last month. "It's like having a racehorse go lame in the parking lot," he said.
      First place went instead to Tess Okimoto, a 19-year-old agriculture student in her third year of competing, whose entry weighed 1,985 pounds. At $5 a pound, she won $9,925, which she said would go toward tuition.
      She grew it from a seed that Hollis gave her. "I feel like I should give him half," she said. He told her not to dare.
      Last year's champion, Bud Ferris, did not enter after hail wiped out his patch in July.
      The winning pumpkin will be displayed outside the town hall until Halloween. Hollis has sold his to a casino for $1,500, to be carved, but is keeping the seeds, which can fetch $100 each.
      The fair, in its 48th year, drew about 14,000 people. Hollis said that he had promised his wife a summer vacation next year, and would now have to break the news.
  answer: |
    Duane Hollis's {{2,310||C:2,140}}-pound pumpkin, the heaviest ever seen at the Wexley Fall Fair, was ruled out because of {{a tiny crack||S:a small split in its underside||C:water that he had added}}. Judges {{do not suspect||S:are not accusing him of||C:suspect}} cheating, and he believes {{heavy rain||C:hail}} was to blame. The title and {{$9,925||S:nearly $10,000||C:$1,500}} went to Tess Okimoto, a 19-year-old {{student||C:first-time entrant}} who grew her pumpkin from {{one of his seeds||N:one of his seeds on her parents' farm}}. Hollis has sold his pumpkin to a casino {{but kept||C:along with}} the seeds.
- id: digest-water-company-sewage
  kind: report
  question: Summarize the following news within 110 words.
  sources:
    - |
      Regulators proposed a £96 million penalty against Wessland Water on Tuesday for releasing untreated sewage into rivers on dry days.
      Overflows are permitted only in heavy rain. The Water Standards Office said that 41 of the company's 160 treatment works had spilled routinely between 2019 and 2023, and that senior managers had been told in 2020.
      The inquiry was prompted by a retired maths teacher, Gillian Foss, who spent three years matching the company's own sensor data to rainfall records after her dog fell ill from swimming in the River Teal.
      "It wasn't clever," she said. "It was just a very long spreadsheet."
      The penalty is subject to a month's consultation. It would have to be paid by shareholders and could not be added to bills. Bills are nonetheless due to rise by 28 percent over five years, under a separate settlement to fund new pipes and tanks.
      Chief executive Martin Ashby, who joined last year, apologised and said that he would give up his £450,000 bonus. He said the company accepted most of the findings but disputed that managers had knowingly ignored the problem. His predecessor, Claire Dunmore, declined to comment.
      Environment Minister Owen Hale said that the money should be spent on restoring the rivers, but the Treasury has not agreed. Fines normally go into general funds.
      Angling club secretary Raj Patel said salmon catches on the Teal had fallen by two-thirds in a decade. He wants directors to be prosecuted. A criminal investigation by a different agency is continuing.
      Wessland serves 3.4 million people and paid £140 million in dividends last year.
  answer: |
    Wessland Water {{faces a proposed||S:could have to pay a||C:has paid a}} {{£96 million||C:£140 million}} fine for dry-weather sewage spills at {{41||S:about a quarter||C:all 160}} of its treatment works. The case grew out of data analysis by a retired teacher whose dog {{became ill||C:died}} after a swim in the River Teal. {{Shareholders rather than customers||C:Customers rather than shareholders}} would bear the penalty, although bills are rising {{for separate reasons||S:to fund new infrastructure}}. The chief executive has apologised and is waiving his bonus{{||N: after pressure from investors}}, {{but denies||C:and admits}} that managers knowingly looked away. {{A minister wants the money to||C:The Treasury has agreed that the money will}} go to river restoration, and a criminal probe is ongoing.
- id: digest-orchestra-conductor-quits
  kind: report
  question: Summarize this arts story.
  sources:
    - |
      The music director of the Halden Symphony resigned on Monday, three weeks before the start of the season, in protest at a plan to shrink the orchestra.
      Ilan Moravec, who has led it for eleven years, said he could not support cutting the number of full-time players from 84 to 66. "You cannot play the big symphonies with a large chamber group and good intentions," he wrote to the board.
      Board chair Patricia Voss said the reduction would come through retirements, not layoffs, and was unavoidable. The orchestra lost $3.8 million last season, and subscriptions have fallen by 40 percent since 2019. Its endowment stands at $22 million.
      Moravec, 61, said that he had offered to give up a third of his $700,000 salary if the plan were dropped. Voss confirmed the offer but said it would not have come close to closing the gap.
      The musicians, whose contract expires on September 30, have voted to authorize a strike but have not called one. Their spokeswoman, the oboist Karen Liu, said management had spent $9 million on a new lobby while pleading poverty. Executive director Sam Whitaker said that money was given by a donor for that purpose alone.
      Assistant conductor Bea Okonjo, 28, will lead opening night. Guest conductors are being sought for the remaining 13 weeks that Moravec was to conduct.
      The pianist Lev Arkin has withdrawn from a November concert in solidarity. A tour planned for the spring is under review.
      Moravec will keep his other post, with an opera house overseas. He said he would return "the day they change their minds."
  answer: |
    Ilan Moravec {{has quit||S:has stepped down||C:has been dismissed}} as the Halden Symphony's music director after {{eleven||C:three}} years, objecting to a plan to cut the orchestra {{to||C:by}} 66 players. The board says that the cuts will come from {{retirements||S:players retiring||C:layoffs}} and are needed after a {{$3.8 million||C:$9 million}} loss, and that his offer of a pay cut was not enough. The musicians {{have authorized a strike||C:are on strike}} and criticize spending on a new lobby, which management says was {{funded by a restricted gift||C:paid for from the endowment}}. {{Assistant conductor Bea Okonjo||N:His former student Bea Okonjo}} will take opening night, and a spring tour {{is in doubt||S:is being reconsidered||C:has been canceled}}.
- id: digest-hiker-app-ledge
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      A mapping app has deleted a trail that does not exist, after three groups of hikers in two months had to be rescued from the same cliff.
      The dotted line on Wayfarer's map appeared to offer a shortcut down the north face of Mount Ansel. In fact it led into a gully ending in a 200-foot drop.
      In the latest case, on Sunday, a father and his 12-year-old daughter spent five hours on a ledge. Fog kept a helicopter away, and volunteers from Ansel Search and Rescue lowered ropes to reach them at about midnight. Neither was injured. In July a student broke her leg at the same spot.
      Team leader Joanne Pruitt said she had written to the company twice since then and received only automatic replies. The line was removed on Tuesday, hours after she described the problem on local television.
      "People trust the blue dot more than their own eyes," she said.
      Wayfarer spokesman Eric Dahl said that the route had been added by a user in 2021, and may have been the track of a winter ice climb. He apologized and said the company would set up a hotline for rescue teams. Hikers who saved the map earlier will still see the line until they update it.
      The father, Greg Amato, said he was not planning to sue. "I walked past a perfectly good sign," he said. He has donated $1,000 to the team, which does not charge for rescues.
      Park ranger Luis Ferro said a barrier would be put up before the end of the month. The team has had 71 callouts this year.
  answer: |
    The Wayfarer app has removed a false trail on Mount Ansel that led {{three||C:71}} groups to a cliff in two months. Most recently, a father and his {{12-year-old daughter||S:child||C:12-year-old son}} were rescued {{by rope||C:by helicopter}} {{unhurt||C:with broken bones}} after five hours on a ledge. The rescue team's leader said that her messages got no real answer, and the route disappeared {{only after||C:shortly before}} she went on television. The company said {{a user had added it||N:a user had added it as a prank}} and {{promised||C:has opened}} a hotline for rescuers. The father {{does not intend||S:has no plans||C:intends}} to sue, and a barrier is planned.
- id: digest-central-bank-surprise
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      The central bank of Norland unexpectedly raised its main interest rate by half a point to 5.25 percent on Thursday, its first increase in more than a year.
      Only three of 28 economists polled had predicted any change. The committee split five to four, with Governor Astrid Helle casting the deciding vote.
      Inflation rose to 6.1 percent in May from 5.4 percent in April, driven by rents and food. The bank's target is 2 percent.
      "We would rather be unpopular now than be wrong for years," Helle said. She said that further rises were possible but not planned.
      Deputy Governor Per Lunde, who voted to hold, said in a written dissent that earlier increases had yet to take full effect. Unemployment has edged up to 4.3 percent, and the economy did not grow in the first quarter.
      The crown gained 1.8 percent against the dollar, while the main share index fell 2.4 percent. Housebuilders were hit hardest.
      About 70 percent of Norland's mortgages carry floating rates. The homeowners' federation said the move would add 900 crowns a month to a typical loan. The largest lender, Fjord Bank, said it would pass on the rise to borrowers from July 1, and was still reviewing its savings rates.
      Finance Minister Jonas Brekke, who faces an election in September, said he respected the bank's independence but that families would find the decision hard to understand. Opposition leader Kari Moe blamed the government's spring tax cuts for stoking prices.
      The bank now expects inflation to return to target in 2027, a year later than it had forecast. It next meets on August 15.
  answer: |
    Norland's central bank {{surprised economists by lifting||C:met economists' expectations by lifting}} its key rate to {{5.25||C:5.4}} percent in a {{narrow||S:five-to-four||C:unanimous}} vote. The move follows a rise in inflation to 6.1 percent, fuelled by {{rents and food||N:rents, food and a weak harvest}}. {{The deputy governor||S:Per Lunde||C:The governor}} dissented, arguing that past increases were still working through. {{The currency rose and shares fell||C:Shares rose and the currency fell}}, and the biggest lender will raise {{borrowing||C:savings}} rates in July. {{The opposition leader||S:Kari Moe||C:The finance minister}} blamed tax cuts for higher prices, which the bank does not expect to bring under control until 2027.
- id: digest-school-lunch-debt
  kind: report
  question: Give a short summary of this story.
  sources:
    - |
      A nine-year-old who set out to pay off one friend's school lunch debt by selling keychains has ended up clearing the accounts of the entire Maple Ridge district.
      Caleb Nguyen started in January, after seeing a classmate's hot meal taken away and replaced with a cheese sandwich. The friend owed $38. Caleb made the keychains from beads and charged $5 each.
      Orders poured in after his aunt posted a photograph online. By April he had sold 2,600 and, with donations, raised $21,400. The district's debt, spread over 480 students in seven schools, was $18,900. The remainder will be held for next year.
      "My fingers hurt," Caleb said at Tuesday's school board meeting, where he handed over the check. His grandparents and his scout troop helped with the threading.
      Superintendent Karen Doyle thanked him and announced that the sandwich policy had been ended. All children will get the same meal whatever they owe, although parents will still be billed.
      Board member Luis Arroyo said he was proud and also embarrassed. "A third grader should not be our funding model," he said. He proposed making lunch free for everyone, at a cost of $640,000 a year. The board asked for a study.
      Food service director Pam Whitley said that most of the families in debt earn slightly too much to qualify for free meals. A full-price lunch is $3.25.
      State Rep. Dana Fields has invited Caleb to testify on a school meals bill next month. His mother, Thuy, said that he had not decided, and that the shop is now closed so he can play baseball.
  answer: |
    Caleb Nguyen, {{nine||S:a third grader||C:seven}}, raised {{$21,400||C:$18,900}} through keychain sales and donations, enough to wipe out the lunch debt of {{480||C:2,600}} Maple Ridge students. He began after {{a classmate's||C:his own}} hot meal was swapped for a sandwich, and demand soared when his {{aunt||C:mother}} shared a photo{{||S: online||N: with a local TV station}}. The district {{has dropped||S:has scrapped||C:is keeping}} the sandwich rule, and the board {{will study||C:has approved}} a proposal for universal free lunch. Caleb {{has been invited to||C:has agreed to}} testify on a state bill.
- id: digest-tunnel-breakthrough
  kind: report
  question: Summarize the following news within 80 words.
  sources:
    - |
      Crews digging from opposite sides of the Grauberg met in the middle on Wednesday, completing the excavation of a 23-kilometre rail tunnel after nine years.
      The two bores were out of line by just six centimetres. Miners from the north side passed a loaf of bread through the gap, and those from the south a bottle of wine.
      Trains will not run until 2029, as track, power and signals have still to be installed. The tunnel will then cut the journey between Innerau and San Telmo from three hours to 80 minutes.
      Chief engineer Marta Keller read out the names of the four workers who died during construction. "They should be standing here," she said.
      The project is three years behind schedule, largely because a boring machine was trapped in soft rock for 14 months on the southern side. Its cost has grown from 5.1 billion to 7.3 billion euros.
      Transport Minister Luca Ferri said the line would take 600,000 lorries a year off the mountain pass. The environmental group Alpine Air doubts that. Its director, Simon Roth, said that the northern approach line has not even been approved, and that without it only half as many freight trains can run.
      In the village of Oberfeld, where two springs dried up during the digging, residents stayed away from the ceremony. The tunnel company supplies them with water by pipe but has not accepted responsibility.
      Some 2,400 people from 15 countries have worked on the site. One of the two machines will be scrapped, and the other is to go to a museum.
  answer: |
    Digging of the 23-kilometre Grauberg rail tunnel {{was completed||S:ended with a breakthrough||C:began}} on Wednesday, {{but trains will not use it until 2029||C:and the first trains have now run through it}}. It will shorten the trip from Innerau to San Telmo {{to||C:by}} 80 minutes. The work has cost four lives{{||N: in a single rockfall}} and is three years late, mainly because {{a machine got stuck||S:a borer was trapped for over a year||C:two springs dried up}}, with the bill now at {{7.3||C:5.1}} billion euros. The transport minister expects it to remove 600,000 lorries a year from the pass, a figure that environmentalists {{question||S:doubt because an approach line is unapproved||C:endorse}}. The company {{has not admitted||C:has admitted}} causing a village's loss of water.
- id: digest-influencer-fine-ads
  kind: report
  question: Summarize the following news within 90 words.
  sources:
    - |
      A fitness influencer has been fined 420,000 euros for telling followers that sales of her protein bars would help build a children's hospital wing.
      The consumer authority said Monday that Livia Sorel's posts gave the impression that each purchase added to the donation. In fact the manufacturer, Nutrivo, had made a single gift of 30,000 euros months before the campaign began. Sorel was paid 650,000 euros for promoting the bars, and gave none of it to the hospital at the time.
      Nutrivo was fined 250,000 euros. Emails quoted in the decision show that one of its marketing staff had warned that the wording was misleading.
      Sorel, 31, who has 12 million followers, said in a tearful video that she had made "an error of communication." She pledged 500,000 euros to the hospital, but said that she would appeal against the fine as excessive. Nutrivo will not appeal.
      The St. Anna Children's Hospital said it had not seen the posts in advance and had not yet received her money.
      The case began with an article by the journalist Marco Belli, who had simply telephoned the hospital to ask how much had been raised. "It took four minutes," he said.
      A sportswear brand ended its contract with Sorel on Tuesday, and a cosmetics firm said it was reviewing its own. She has lost about 200,000 followers.
      Consumer group president Elena Riva has asked prosecutors to consider fraud charges and wants buyers refunded. The bars cost 4 euros, twice the price of the ordinary version. The government is drafting rules that would require charity promotions to state the amount given.
  answer: |
    Influencer Livia Sorel has been fined {{420,000||C:250,000||C:650,000}} euros for implying that protein bar sales would benefit a children's hospital, when the maker had {{already made a one-off gift||S:given a fixed 30,000 euros beforehand||C:never given it anything}}. The matter was exposed by {{a journalist||S:reporter Marco Belli||C:a Nutrivo employee}}. Sorel{{||N:, a former gymnast,||S:, 31,}} {{has promised||S:says she will give||C:has paid}} the hospital 500,000 euros and {{will appeal, unlike Nutrivo||C:will not appeal, unlike Nutrivo}}. {{A sportswear brand||C:A cosmetics firm}} has dropped her, and {{a consumer group is urging||C:prosecutors have filed}} fraud charges.
- id: digest-soldier-remains-identified
  kind: report
  question: Summarize the article in under 100 words.
  sources:
    - |
      A soldier who went missing in the Northern War 72 years ago will be buried beside his parents on Saturday, after his remains were identified through DNA.
      Cpl. Everett Boone was 20 when his company was overrun at the Sarn Reservoir. For decades the army believed that he had died in a prison camp. It now says he was killed on the first night of the battle.
      His remains were among 40 sets found by a road crew in 2016 and handed over two years later. They were identified in February using a sample from his sister, Mabel Strand, who is 89 and the last of six siblings.
      She gave the sample in 2004 and had long since stopped expecting a call. "I told the young man he'd better not be selling anything," she said.
      Their mother left the porch light on every night until her death in 1988, and bought a third cemetery plot for him.
      Forensic anthropologist Dr. Kenji Mori said a collarbone that Boone broke falling from a hayloft at 12 helped confirm the match. A pocketknife found with him has been given to the family. Eleven of the 40 have now been named.
      The casket arrived on Wednesday and was escorted the 70 miles to Pruitt by about 200 motorcyclists. Schools let children out to line the road.
      Strand's grandson, Army Capt. Neil Strand, accompanied it on the flight and will give the eulogy. Mayor Ida Coombs has ordered flags lowered through the weekend.
      The family was offered a place in the national cemetery but declined. About 5,300 soldiers from the war remain unaccounted for.
  answer: |
    Cpl. Everett Boone, who disappeared in the Northern War at the age of {{20||C:12}}, {{will be laid to rest||C:was laid to rest}} on Saturday {{next to his parents||S:alongside his mother and father||C:in the national cemetery}}. The army now says that he died {{in battle||S:on the first night of fighting at the Sarn Reservoir||C:in a prison camp}}. His remains, unearthed by road workers in {{2016||C:2004}}, were matched to DNA from his {{only surviving sibling||S:89-year-old sister||C:mother}}, with an old collarbone fracture as further evidence. Some 200 motorcyclists{{||N:, most of them veterans,}} escorted the casket, and {{his sister's grandson||C:the mayor}} is to deliver the eulogy.
- id: digest-taxi-robot-pause
  kind: report
  question: Summarize the following news within 100 words.
  sources:
    - |
      State regulators on Friday ordered the driverless taxi company Voya to halve its fleet in San Aurelio after a dozen of its cars stalled at one intersection and held up an ambulance.
      The jam, on August 11, lasted 25 minutes. Voya said that crowds leaving a music festival had overloaded the mobile network, cutting the cars off from its control room.
      Fire Chief Denise Harlan said the ambulance was delayed by seven minutes while carrying a man with a head injury. He survived. Voya says its video shows a delay of about 90 seconds, and that a lane was open.
      The company may now run no more than 150 cars until an investigation is complete. It said it would comply. Its competitor, Halo, which has 200 cars in the city, is not affected.
      Harlan said her crews had logged 58 incidents with driverless cars this year, including one that parked on a hose. "You can't yell at them," she said. "We've tried."
      Voya's chief executive, Priya Raman, said its vehicles had driven five million miles without a fatality and were in fewer crashes than human drivers. She said a backup satellite link would be fitted by the end of the year.
      Mayor Tom Aldana had asked for a complete suspension. The city has no authority over the permits.
      Advocates for blind people opposed any cut. "It has never once refused my guide dog," said Lena Moss, a regular rider.
      The order came just two weeks after the same regulators allowed Voya to begin charging fares around the clock. A planned launch in a second city is still going ahead.
  answer: |
    Regulators have told Voya to {{cut its San Aurelio robotaxi fleet by half||S:limit its San Aurelio fleet to 150 cars||C:suspend all service in San Aurelio}} after stalled vehicles blocked an ambulance. The company blamed {{an overloaded mobile network||S:festival crowds swamping the phone network||C:a failed satellite link}} and puts the delay at {{90 seconds, against the fire chief's seven minutes||C:seven minutes, against the fire chief's 90 seconds}}. The patient{{||N:, a cyclist,||S:, who had a head injury,}} {{survived||C:later died}}. Voya's chief executive defended its safety record and said that backup links {{will be||C:have been}} installed. The mayor had wanted {{a full halt||S:the service stopped altogether||C:no restrictions}}, whereas advocates for the blind objected to any reduction, and rival Halo {{is unaffected||C:faces the same limit}}.
