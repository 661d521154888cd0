- id: text-council-vote-report
  let: |
    town = pick("Harrowmere", "Dunwick", "Pellham Cross", "Eastley")
    mover, critic, mayor, resident = people(4)
    plan, later = some(2, "swimming pool", "bus station", "library", "covered market", "skate park")
    site, dropped = some(2, "the old gasworks", "the cattle yard", "the canal basin", "the former brewery")
    hi, lo, abst = [number(12, 17), number(6, 10), number(2, 4)]
    passed, backs, petition, rose = [chance(), chance(), chance(), chance()]
    cost, grant = [number(12, 19), number(3, 8)]
    first = cost + (-2 if rose else 3)
    worry, worry2 = some(2, "traffic", "running costs", "flooding", "noise")
    met, nxt = some(2, "Monday", "Tuesday", "Wednesday", "Thursday")
  documents:
    - |
      {{ town }} councillors {{ "approved" if passed else "threw out" }} plans for a new {{ plan }} on {{ met }} night, with {{ hi if passed else lo }} votes in favour, {{ lo if passed else hi }} against and {{ abst }} abstentions. The scheme, put forward by Councillor {{ mover }}, is designed for {{ site }}; an earlier idea of using {{ dropped }} was abandoned last year. Its cost is put at ${{ cost }} million, compared with a first estimate of ${{ first }} million, and a regional grant would cover ${{ grant }} million.
      Councillor {{ critic }}, who led the opposition, told the chamber that {{ worry }} had been "waved away". Mayor {{ mayor }} {{ "spoke warmly of the scheme and voted for it" if backs else "called the scheme premature and voted against it" }}. From the public gallery, {{ resident }}, who lives next to the site, raised the question of {{ worry2 }}{% if petition %} and handed in a petition{% endif %}. A separate proposal for a {{ later }} was not reached and will be debated next {{ nxt }}.
  question: Summarise the council meeting.
  says:
    - <<Here is the gist of the report.>>
    - The {{ plan }} proposal {{ either(passed, "won", "failed to win") }} the council's backing.
    - The vote was taken on [[{{ met }}|{{ nxt }}]].
    - '{{ either(passed, said(hi), said(lo)) }} members supported the {{ plan }}, while [[{{ spelt(abst) }}|{{ spelt(lo) }}]] sat the vote out.'
    - The idea was championed by [[{{ mover }}|{{ critic }}|{{ resident }}]].
    - The proposed location is [[{{ site }}|{{ dropped }}]].
    - The project is currently priced at $[[{{ cost }}|{{ first }}|{{ grant }}]] million.
    - The expected bill has {{ either(rose, "gone up", "come down") }} since it was first costed.
    - Regional money would pay for [[part|S:less than all|the whole]] of the work.
    - '{{ critic.last }} complained that concerns over [[{{ worry }}|{{ worry2 }}]] weren''t being taken seriously.'
    - A neighbour of the site, [[{{ resident }}|{{ critic }}|{{ mover }}]], asked about {{ worry2 }}.
    - The mayor was {{ either(backs, "a supporter", "an opponent") }} of the {{ plan }}.
    - '{{ mayor.last }} ended up on the {{ either(backs == passed, "winning", "losing") }} side of the vote.'
    - No decision has been made yet on the [[{{ later }}|{{ plan }}]].
    - '{{ resident.last }} spoke as [[a member of the public|a councillor|the mayor]][[|{{ "S" if petition else "N" }}: and submitted a petition]].'
    - The council's decision was [[split|unanimous]].
    - |
      Key figures:
      - **Votes against:** {{ either(passed, said(lo), said(hi)) }}
      - **Grant:** $[[{{ grant }}|{{ cost }}]] million
      - **Original estimate:** $[[{{ first }}|{{ cost }}]] million

- id: text-fraud-trial
  let: |
    accused, boss, judge, pros, counsel, witness = people(6)
    job, wjob = some(2, "bookkeeper", "warehouse manager", "sales director", "payroll clerk")
    c1, c2 = some(2, "fraud", "forgery", "theft", "false accounting")
    taken, back = [number(120000, 480000, 10000), number(20000, 90000, 5000)]
    done, appeal, admits = [chance(), chance(), chance()]
    yrs, span = numbers(2, 2, 7)
    spent, not_spent = some(2, "a holiday home", "racehorses", "online betting", "a yacht")
  documents:
    - |
      {{ accused }}, once the {{ job }} of a furniture maker owned by {{ boss }}, {% if done %}was found guilty of {{ c1 }} yesterday but cleared of {{ c2 }}{% else %}went on trial yesterday charged with {{ c1 }}; a second charge, of {{ c2 }}, has been dropped{% endif %}. Prosecutor {{ pros }} told the jury that ${{ "{:,}".format(taken) }} had been diverted over {{ span }} years and spent on {{ spent }}. Insurers have since paid the firm ${{ "{:,}".format(back) }}.
      The court heard that the gap in the accounts was noticed by {{ witness }}, the firm's {{ wjob }}, who alerted {{ boss.last }}. It was {{ boss.last }} who went to the police. For the defence, {{ counsel }} said {{ accused.last }} {{ "accepted moving the money but believed it was an agreed loan" if admits else "had never moved any money and that others knew the password" }}.
      {% if done %}Judge {{ judge }} imposed a prison term of {{ yrs }} years.{% if appeal %} The defence said it would appeal.{% endif %}{% else %}The trial, before Judge {{ judge }}, is expected to last {{ yrs }} weeks.{% if appeal %} The defendant remains on bail.{% endif %}{% endif %}
  question: What is this court story about?
  says:
    - The defendant is [[{{ accused }}|{{ boss }}|{{ witness }}]], a former [[{{ job }}|{{ wjob }}]].
    - '[[{{ accused.last }} used to work for {{ boss.last }}|{{ boss.last }} used to work for {{ accused.last }}]].'
    - The defendant {{ either(done, "has been convicted of", "is accused, but not so far convicted, of") }} {{ c1 }}.
    - The jury {{ either(done, "has reached", "has yet to reach") }} a verdict.
    - '{% if done %}The jury acquitted on the count of [[{{ c2 }}|{{ c1 }}]].{% else %}The [[{{ c2 }}|{{ c1 }}]] count is no longer being pursued.{% endif %}'
    - According to the prosecution, the sum involved was $[[{{ taken }}|{{ back }}]].
    - The money is said to have been siphoned off across [[{{ spelt(span) }}|{{ spelt(yrs) }}]] years.
    - It was [[the prosecutor|S:{{ pros }}|the defence|{{ witness }}]] who said the cash went on {{ spent }}.
    - The business has received $[[{{ back }}|{{ taken }}]] from [[its insurers|the defendant]].
    - '[[{{ witness }}|{{ boss }}|{{ pros }}]] first spotted that money was missing.'
    - The matter was reported to police by [[the owner|S:{{ boss }}|the {{ wjob }}|{{ witness }}]].
    - '[[{{ counsel }}|{{ pros }}|{{ judge }}]] represented the defendant.'
    - The defence {{ either(admits, "did not dispute", "disputed") }} that {{ accused.last }} transferred the funds.
    - '{% if done %}The sentence was [[{{ spelt(yrs) }}|{{ spelt(span) }}]] years in jail[[|{{ "S" if appeal else "N" }}:, and an appeal is planned]].{% else %}The hearing should run for about [[{{ spelt(yrs) }} weeks|{{ spelt(span) }} years]][[|{{ "S" if appeal else "N" }}:, with the defendant out on bail]].{% endif %}'
    - The case was assigned to Judge [[{{ judge.last }}|{{ counsel.last }}|{{ pros.last }}]].
    - <<I can go into more detail on any part of the case.>>

- id: text-sleep-study-story
  let: |
    lead, outsider = people(2)
    ca, cb = cities(2)
    thing = pick("an evening walk", "a warm foot bath", "ten minutes of stretching", "a cup of barley tea")
    better, same = some(2, "blood pressure", "memory scores", "mood", "reaction time")
    joined, finished = [number(400, 900, 10), number(250, 380, 10)]
    weeks, mins, ctrl = [number(10, 16), number(20, 40), number(3, 8)]
    trial, reviewed, funded, older = [chance(), chance(), chance(), chance()]
    flaw, other_flaw = shuffled(["the volunteers reported their own sleep", "nearly all the volunteers lived in cities"])
    nxt = pick("teenagers", "shift workers", "new parents")
  documents:
    - |
      People who have {{ thing }} before bed sleep longer, according to a team led by {{ lead }} at an institute in {{ ca }}. Of {{ joined }} adults recruited, {{ finished }} stayed for the full {{ weeks }} weeks. {% if trial %}They were assigned at random to take up the habit or to carry on as usual.{% else %}The researchers only recorded what people chose to do, so the work cannot show cause and effect.{% endif %} Those with the habit gained {{ mins }} minutes of sleep a night, against {{ ctrl }} minutes for the rest. Their {{ better }} also improved, but there was no change in {{ same }}. The gain was largest in people {{ "over" if older else "under" }} fifty.
      {{ outsider }}, a sleep specialist in {{ cb }} who had no part in the work, cautioned that {{ flaw }}. {{ lead.last }} acknowledged a different weakness, that {{ other_flaw }}, and hopes to study {{ nxt }} next year. The paper {{ "appeared this week in a peer-reviewed journal" if reviewed else "has been posted online ahead of peer review" }}.{% if funded %} A mattress maker paid for the research.{% endif %}
  question: What did the study find, and how solid is it?
  says:
    - The research was headed by [[{{ lead }}|{{ outsider }}]], who is based in [[{{ ca }}|{{ cb }}]].
    - '[[{{ finished }}|{{ joined }}]] participants completed the study.'
    - '[[Some|S:A number|None]] of the volunteers dropped out along the way.'
    - The study ran for [[{{ weeks }}|{{ mins }}|{{ ctrl }}]] weeks.
    - People with the bedtime habit slept an extra [[{{ mins }}|{{ ctrl }}|{{ weeks }}]] minutes.
    - The comparison group [[also slept a little longer|slept less than before|gained {{ mins }} minutes]].
    - Besides sleep, the researchers saw a benefit for [[{{ better }}|{{ same }}]].
    - The habit made no difference to [[{{ same }}|{{ better }}|sleep duration]].
    - This was {{ either(trial, "a randomised experiment", "an observational study") }}.
    - Participants {{ either(trial, "did not get", "got") }} to decide for themselves whether to follow the routine.
    - '{{ either(older, "Older", "Younger") }} participants gained the most.'
    - An independent expert pointed out that [[{{ flaw }}|{{ other_flaw }}]].
    - '{{ outsider.last }} [[wasn''t involved in|co-wrote|led]] the study.'
    - The team [[would like to look at|has already looked at]] {{ nxt }}.
    - The findings {{ either(reviewed, "have", "have not yet") }} been vetted by other scientists for publication.
    - 'The project enrolled [[{{ joined }}|{{ finished }}]] adults[[|{{ "S" if funded else "N" }}: and was funded by a mattress company]].'
    - <<Would you like a one-line version?>>

- id: text-composer-biography
  let: |
    who, teacher, pupil, spouse = people(4)
    born_in, studied_in, died_in = cities(3)
    born = number(1870, 1915)
    moved, hit_y, wed, flop_y, died = [born + number(17, 20), born + number(27, 30), born + pick(24, 25, 33, 34), born + number(38, 45), born + number(60, 84)]
    first, main = some(2, "violin", "piano", "cello", "organ", "clarinet")
    fa, mo, sp = some(3, "pharmacist", "teacher", "tailor", "painter", "photographer")
    hit, flop, last = some(3, "The Salt Road", "Winter Orchard", "Lanterns", "A Glass Harbour", "The Ninth Tide")
    won, finished, kids = [chance(), chance(), chance()]
  documents:
    - |
      {{ who }} ({{ born }}-{{ died }}) was born in {{ born_in }}, where the composer's father was a {{ fa }} and mother a {{ mo }}. After childhood lessons on the {{ first }}, {{ who.last }} left for {{ studied_in }} in {{ moved }} to study under {{ teacher }}, and there took up the {{ main }}, the instrument of a long concert career.
      Fame came in {{ hit_y }} with the ballet "{{ hit }}", which {{ "won" if won else "was shortlisted for, but did not win," }} the Aldermann Medal. The opera "{{ flop }}", staged in {{ flop_y }}, closed after four nights to hostile notices. {{ who.last }} married {{ spouse }}, a {{ sp }}, in {{ wed }}{% if kids %}, and the couple had three children{% endif %}. The later years were spent teaching in {{ died_in }}, where the best-known student was {{ pupil }}. {% if finished %}A last symphony, "{{ last }}", was completed weeks before the composer died there, and {{ pupil.last }} conducted its premiere.{% else %}A last symphony, "{{ last }}", lay unfinished when the composer died there, and was completed by {{ pupil.last }}.{% endif %}
  question: Give me a short account of {{ who }}'s life.
  says:
    - '{{ who.last }} was a native of [[{{ born_in }}|{{ studied_in }}|{{ died_in }}]].'
    - The composer was the child of a [[{{ fa }} father and a {{ mo }} mother|{{ mo }} father and a {{ fa }} mother|{{ sp }} father and a {{ mo }} mother]].
    - '{{ who.last }} started out on the [[{{ first }}|{{ main }}]].'
    - As a performer, {{ who.last }} was known for playing the [[{{ main }}|{{ first }}]].
    - '[[{{ teacher.last }} taught {{ who.last }}|{{ who.last }} taught {{ teacher.last }}|{{ pupil.last }} taught {{ who.last }}]].'
    - The move to {{ studied_in }} came in [[{{ moved }}|{{ hit_y }}|{{ wed }}]].
    - The breakthrough work was [["{{ hit }}"|"{{ flop }}"|"{{ last }}"]].
    - '"{{ flop }}" was [[an opera|a ballet|a symphony]] that [[critics disliked|S:flopped|made the composer''s name]].'
    - The Aldermann Medal {{ either(won, "went to", "eluded") }} "{{ hit }}".
    - The marriage took place {{ either(wed < hit_y, "before", "after") }} {{ who.last }} became famous.
    - '{{ who.last }} wed [[{{ spouse }}|{{ pupil }}|{{ teacher }}]] in [[{{ wed }}|{{ flop_y }}]][[|{{ "S" if kids else "N" }}: and became a parent of three]].'
    - '{{ who.last }} {{ either(finished, "lived to finish", "did not live to finish") }} the final symphony.'
    - '[[{{ pupil }}|{{ teacher }}|{{ spouse }}]] {{ either(finished, "led the first performance of", "wrote the ending of") }} "{{ last }}".'
    - The composer's life ended in [[{{ died_in }}|{{ born_in }}|{{ studied_in }}]].
    - |
      Milestones:
      - **Born:** [[{{ born }}|{{ moved }}]]
      - **First major success:** [[{{ hit_y }}|{{ flop_y }}]]
      - **Opera staged:** [[{{ flop_y }}|{{ hit_y }}]]
      - **Died:** [[{{ died }}|{{ flop_y }}]]
    - <<That covers the main points.>>

- id: text-festival-meeting-notes
  let: |
    chair, a, b, c, away = people(5)
    t1, t2, t3 = some(3, "book the marquee", "order the posters", "apply for the road closure", "hire the generators", "renew the insurance")
    d1, d2 = days(2, 3, 20)
    nxt, event = [today + number(22, 28), today + number(50, 90)]
    old, new = numbers(2, 6, 15)
    budget, spent = [number(7000, 9900, 100), number(2200, 4800, 100)]
    agreed, done, sponsor = [chance(), chance(), chance()]
    yes, parked = some(2, "a dog show", "a lantern parade", "a baking contest", "a poetry tent")
  documents:
    - |
      Riverside festival committee, notes of {{ today }}. {{ chair }} took the chair; {{ away }} sent apologies.
      {{ a.first }}, as treasurer, reported that ${{ spent }} of the ${{ budget }} budget has gone.{% if sponsor %} A local bakery has signed up as sponsor.{% endif %} {{ b.first }} suggested changing the entry price from ${{ old }} to ${{ new }}. {{ c.first }} was against, saying that regulars would be confused. {% if agreed %}The change was carried on a show of hands.{% else %}On a show of hands the suggestion fell, so the price stands.{% endif %} Everyone liked the idea of {{ yes }}, which goes into the programme, while {{ parked }} was put off until next year for lack of volunteers.
      At the last meeting {{ c.first }} had undertaken to {{ t3 }}, and {{ "confirmed that this is done" if done else "admitted that this is still outstanding" }}. {{ a.first }} will {{ t1 }} by {{ d1 }}. {{ b.first }} will {{ t2 }} by {{ d2 }}, taking that job over from {{ away.first }}. We meet again on {{ nxt }}; the festival itself is on {{ event }}.
  question: I missed the meeting. What was decided?
  says:
    - <<Here's what you missed.>>
    - '[[{{ chair }}|{{ away }}|{{ a }}]] ran the meeting.'
    - '[[{{ away.first }}|{{ c.first }}|{{ b.first }}]] couldn''t attend.'
    - So far the committee has spent $[[{{ spent }}|{{ budget }}]].
    - The update on finances came from [[{{ a.first }}|{{ b.first }}|{{ chair.first }}]][[|{{ "S" if sponsor else "N" }}:, and a bakery is now sponsoring the event]].
    - '[[{{ b.first }} proposed a new ticket price and {{ c.first }} objected|{{ c.first }} proposed a new ticket price and {{ b.first }} objected|{{ b.first }} proposed a new ticket price and {{ a.first }} objected]].'
    - Admission will cost ${{ either(agreed, said(new), said(old)) }}.
    - The proposal was to make tickets {{ either(new > old, "dearer", "cheaper") }}.
    - The vote on pricing went {{ either(agreed, "against", "in favour of") }} {{ c.first }}'s position.
    - This year's festival will feature [[{{ yes }}|{{ parked }}]].
    - The committee shelved {{ parked }} because [[there aren't enough helpers|the budget has run out|it would confuse regulars]].
    - '{{ c.first }} {{ either(done, "has already managed", "still needs") }} to {{ t3 }}.'
    - The job that changed hands passed [[from {{ away.first }} to {{ b.first }}|from {{ b.first }} to {{ away.first }}|from {{ away.first }} to {{ a.first }}]].
    - '{{ a.first }}''s deadline falls {{ either(d1 < d2, "earlier", "later") }} than {{ b.first }}''s.'
    - The next get-together is on [[{{ nxt }}|{{ event }}|{{ d1 }}]].
    - |
      Action items:
      - **{{ a.first }}:** [[{{ t1 }}|{{ t2 }}]], by [[{{ d1 }}|{{ d2 }}]]
      - **{{ b.first }}:** [[{{ t2 }}|{{ t3 }}]], by [[{{ d2 }}|{{ nxt }}]]

- id: text-takeover-news
  let: |
    buyer, target, rival = some(3, "Norvane", "Kestrow", "Bellmarsh", "Ondry", "Tavistel", "Quarrow")
    pa, pb = some(2, "frozen meals", "soft drinks", "pet food", "breakfast cereal")
    ha, hb = cities(2)
    ceo_a, ceo_b, analyst = people(3)
    price, rival_bid, sales = [number(600, 900, 10), number(400, 560, 10), number(150, 380, 10)]
    staff, cuts = [number(1100, 1900, 50), number(60, 240, 10)]
    closed, stays, up, brand, cash = [chance(), chance(), chance(), chance(), chance()]
    pct, pct2 = numbers(2, 2, 14)
  documents:
    - |
      {{ buyer }}, the {{ ha }} maker of {{ pa }}, {% if closed %}has completed its purchase of {{ target }} after regulators cleared the deal{% else %}has agreed to buy {{ target }}, although regulators have still to clear the deal{% endif %}. The price is ${{ price }} million, {{ "all in cash" if cash else "all in shares" }}. {{ target }}, which makes {{ pb }} in {{ hb }} and had sales of ${{ sales }} million last year, turned down ${{ rival_bid }} million from {{ rival }} in the spring.
      {{ buyer }}'s chief executive, {{ ceo_a }}, said that about {{ cuts }} of {{ target }}'s {{ staff }} jobs were likely to go next year, all of them in offices rather than factories.{% if brand %} The {{ target }} name will be kept on packaging.{% endif %} {{ ceo_b }}, who founded {{ target }}, {{ "will join the board of the combined group" if stays else "will leave and take no role in the combined group" }}. "They have paid too much," said {{ analyst }}, an industry analyst. {{ buyer }}'s shares {{ "rose" if up else "fell" }} {{ pct }}% on the news, while {{ rival }}'s {{ "fell" if up else "rose" }} {{ pct2 }}%.
  question: Explain the deal in a few sentences.
  says:
    - In this deal, [[{{ buyer }} is the buyer and {{ target }} the target|{{ target }} is the buyer and {{ buyer }} the target|{{ rival }} is the buyer and {{ target }} the target]].
    - The takeover is worth $[[{{ price }}|{{ rival_bid }}|{{ sales }}]] million.
    - The transaction {{ either(closed, "has gone through", "is not final yet") }}.
    - Regulatory approval {{ either(closed, "has been granted", "is still pending") }}.
    - The sellers are being paid in {{ either(cash, "money rather than stock", "stock rather than money") }}.
    - The company being bought produces [[{{ pb }}|{{ pa }}]].
    - The acquirer is a [[{{ ha }}|{{ hb }}]] business.
    - Earlier, [[{{ target }} rejected an offer from {{ rival }}|{{ rival }} rejected an offer from {{ target }}|{{ target }} rejected an offer from {{ buyer }}]].
    - The spring offer was [[lower|higher]] than the agreed price.
    - Roughly [[{{ cuts }}|{{ staff }}]] positions [[are expected to be cut|S:may disappear|have already been cut]].
    - The planned job losses would fall on [[office staff|factory workers|both office and factory staff]].
    - '{{ target }}''s founder, [[{{ ceo_b }}|{{ ceo_a }}|{{ analyst }}]], is {{ either(stays, "staying on as a director", "stepping away") }}.'
    - '[[{{ analyst }}|{{ ceo_b }}|{{ ceo_a }}]] thinks the price is too high.'
    - Investors sent {{ buyer }}'s stock {{ either(up, "higher", "lower") }}, by [[{{ pct }}|{{ pct2 }}]]%.
    - '{{ target }} employs [[{{ staff }}|{{ cuts }}]] people[[|{{ "S" if brand else "N" }}:, and its brand will survive the takeover]].'
    - <<Let me know if you want the background on either company.>>

- id: text-cup-match-report
  let: |
    home, away, nxt = some(3, "Ashcombe", "Wexmoor", "Tarn Rovers", "Millbrook", "Corley Town", "Stanwick")
    opener, leveller, hero, sent, hurt, coach = people(6)
    home_first, home_wins, pen, rain = [chance(), chance(), chance(), chance()]
    first, second = [home, away] if home_first else [away, home]
    win, lose = [home, away] if home_wins else [away, home]
    m1, m2, red, m3 = [number(5, 30), pick(number(34, 43), number(50, 60)), number(63, 75), number(80, 89)]
    crowd, fans = [number(4200, 9000, 100), number(300, 900, 50)]
    part, not_part = some(2, "knee", "ankle", "shoulder")
    blame, excuse = some(2, "the referee", "poor finishing", "tired legs")
  documents:
    - |
      {{ win }} are through to the cup semi-final, where they will face {{ nxt }}, after a 2-1 win over {{ lose }}. A crowd of {{ crowd }} at {{ home }}'s ground, {{ fans }} of them travelling supporters, {% if rain %}stood in heavy rain and {% endif %}saw {{ opener }} head {{ first }} in front after {{ m1 }} minutes. {{ leveller }} drew {{ second }} level in minute {{ m2 }}, {{ "from the penalty spot" if pen else "with a free kick" }}.
      The match turned in minute {{ red }}, when {{ lose }} defender {{ sent }} was shown a red card for a late tackle on {{ hurt }}, who was carried off with a damaged {{ part }} and is doubtful for the next round. Substitute {{ hero }} then struck the winner in minute {{ m3 }}, having been on the pitch for barely five minutes.
      "I won't blame {{ excuse }}," said the {{ lose }} manager, {{ coach }}. "It was {{ blame }} that cost us today."
  question: What happened in the match?
  says:
    - '[[{{ win }} knocked {{ lose }} out of the cup|{{ lose }} knocked {{ win }} out of the cup|{{ win }} knocked {{ nxt }} out of the cup]].'
    - The {{ either(home_wins, "hosts", "visitors") }} came out on top.
    - The winners {{ either(first == win, "scored first", "had to come from behind") }}.
    - The opening goal was a header by [[{{ opener }}|{{ leveller }}|{{ hero }}]].
    - '{{ leveller.last }} scored for [[{{ second }}|{{ first }}]].'
    - The equaliser was {{ either(pen, "a penalty", "a free kick") }}.
    - The scores were levelled {{ either(m2 < 45, "before", "after") }} half-time.
    - '[[{{ hero }}|{{ opener }}|{{ leveller }}]] came off the bench to settle the tie.'
    - '[[{{ sent.last }} was sent off for fouling {{ hurt.last }}|{{ hurt.last }} was sent off for fouling {{ sent.last }}|{{ sent.last }} was sent off for fouling {{ hero.last }}]].'
    - The deciding goal came [[after|before]] the dismissal.
    - '{{ hurt.last }} [[may miss|has been ruled out of]] the semi-final with an injured [[{{ part }}|{{ not_part }}]].'
    - The beaten manager put the result down to [[{{ blame }}|{{ excuse }}]].
    - '[[{{ crowd }}|{{ fans }}]] people watched the game[[|{{ "S" if rain else "N" }}: in wet weather]].'
    - Next up for the winners are [[{{ nxt }}|{{ lose }}]].
    - |
      How it unfolded:
      - **First goal:** minute [[{{ m1 }}|{{ m2 }}]]
      - **Red card:** minute [[{{ red }}|{{ m3 }}]]
      - **Winner:** minute [[{{ m3 }}|{{ red }}|{{ m2 }}]]
    - <<Do you want just the scorers?>>

- id: text-warehouse-fire-report
  let: |
    origin, spread, saved = some(3, "tyre depot", "print works", "carpet store", "bakery", "timber yard")
    st, closed = some(2, "Foundry Lane", "Wharf Road", "Tanner Street", "Cooper Way")
    chief, caller, owner = people(3)
    call = times(1, 1, 4, 5)[0]
    arrive, control = [call + number(6, 12), call + number(120, 240, 10)]
    crew, homes, treated = [number(45, 90, 5), number(14, 38), number(4, 7)]
    hosp = number(2, 3)
    cause, not_cause = some(2, "a faulty heater", "a charging battery", "arson", "a discarded cigarette")
    sure, back, alarm, insured = [chance(), chance(), chance(), chance()]
  documents:
    - |
      A fire that broke out at a {{ origin }} on {{ st }} early today destroyed the building and damaged the roof of the {{ spread }} next door. Crews kept the flames from reaching a nearby {{ saved }}. {{ caller }}, a taxi driver who was passing, rang for help at {{ call }}; the first engine arrived at {{ arrive }}, and the blaze was under control by {{ control }}. At its height {{ crew }} firefighters were at work.
      Police cleared {{ homes }} homes. Paramedics treated {{ treated }} residents for the effects of smoke, and {{ hosp }} of them were taken to hospital. No firefighter was hurt. Families {{ "have since been allowed back" if back else "will spend tonight in a school hall" }}, and {{ closed }} stays shut to traffic, though {{ st }} has reopened.
      Station officer {{ chief }} said investigators {{ "had established" if sure else "suspected, but could not yet be sure," }} that the cause was {{ cause }}, and had ruled out {{ not_cause }}.{% if alarm %} The building had no sprinklers.{% endif %} Its owner, {{ owner }}, said the business was {{ "fully insured" if insured else "not insured" }}.
  question: Summarise this report.
  says:
    - The fire [[started at the {{ origin }} and reached the {{ spread }}|started at the {{ spread }} and reached the {{ origin }}|started at the {{ origin }} and reached the {{ saved }}]].
    - The {{ spread }} [[suffered roof damage|burned to the ground|was untouched]].
    - Firefighters managed to protect the [[{{ saved }}|{{ origin }}]].
    - The alarm was raised by [[a passing cab driver|S:{{ caller }}|the owner|{{ chief }}]].
    - Help reached the scene at [[{{ arrive }}|{{ call }}|{{ control }}]].
    - Crews had the upper hand by [[{{ control }}|{{ arrive }}]].
    - As many as [[{{ crew }}|{{ homes }}]] firefighters tackled the blaze.
    - '[[{{ homes }}|{{ crew }}|{{ treated }}]] households were evacuated.'
    - '[[Some|S:{{ spelt(hosp)|capitalize }}|All|None]] of those treated for smoke went to hospital.'
    - The people who needed medical attention were [[local residents|firefighters]].
    - The evacuees {{ either(back, "have been let home", "can't go home yet") }}.
    - Drivers still can't use [[{{ closed }}|{{ st }}]].
    - The cause {{ either(sure, "has been confirmed", "is still unconfirmed") }}.
    - Investigators have discounted [[{{ not_cause }}|{{ cause }}]].
    - According to [[{{ owner }}|{{ chief }}|{{ caller }}]], the business {{ either(insured, "had", "had no") }} insurance.
    - The [[{{ origin }}|{{ spread }}]] was lost entirely[[|{{ "S" if alarm else "N" }}:, and it had no sprinkler system]].
    - <<Ask if you'd like a shorter version.>>

- id: text-flatbread-how-to
  let: |
    early, late = some(2, "cumin", "sesame", "fennel seed", "thyme", "nigella")
    flour, water = [number(400, 600, 50), number(240, 340, 20)]
    knead, rest, bake, cool = [number(6, 9), number(40, 90, 10), number(11, 16), number(20, 30, 5)]
    hot, lower = [number(230, 250, 10), number(180, 210, 10)]
    swap, bad = some(2, "spelt flour", "rye flour", "oat flour", "barley flour")
    cover, warm, freeze = [chance(), chance(), chance()]
    tough, flat = shuffled(["too much flour on the board", "too short a rest"])
    keeps, makes = numbers(2, 2, 6)
  documents:
    - |
      To make {{ makes }} hearth breads, stir the {{ early }} into {{ flour }} g of flour with the yeast and salt, then add {{ water }} ml of water, which should be {{ "lukewarm, never cold" if warm else "cold, never warm" }}. Knead for {{ knead }} minutes and leave the dough {{ "under a damp cloth" if cover else "uncovered" }} for {{ rest }} minutes. Only then divide and shape it.
      Heat the oven to {{ hot }} degrees, but turn it down to {{ lower }} as the breads go in. They need {{ bake }} minutes. Brush them with oil as soon as they come out and scatter on the {{ late }}, which would scorch in the oven. Let them stand for {{ cool }} minutes before cutting.
      You can replace up to half of the flour with {{ swap }}; do not try {{ bad }}, which turns this dough gluey. If the bread is tough, the reason is usually {{ tough }}, whereas a dense crumb points to {{ flat }}. It keeps for {{ keeps }} days in a tin{% if freeze %} and freezes well{% endif %}.
  question: How do I make these breads?
  says:
    - <<Let me take you through it.>>
    - You'll need [[{{ flour }} g of flour and {{ water }} ml of water|{{ water }} g of flour and {{ flour }} ml of water]].
    - The [[{{ early }}|{{ late }}]] is mixed into the dough itself.
    - Use {{ either(warm, "slightly warm", "cold") }} water.
    - Work the dough for [[{{ knead }}|{{ bake }}|{{ rest }}]] minutes.
    - The dough should be {{ either(cover, "covered", "left open to the air") }} while it rests.
    - Shape the breads [[after|before]] the rest.
    - Preheat to [[{{ hot }}|{{ lower }}]] degrees.
    - The actual baking is done with the dial at [[{{ lower }}|{{ hot }}]], for [[{{ bake }}|{{ cool }}|{{ knead }}]] minutes.
    - Hold back the {{ late }} until [[the breads are baked|S:the very end|just before baking]], or it will burn.
    - Wait [[{{ cool }}|{{ rest }}|{{ bake }}]] minutes before you slice.
    - '[[{{ swap|capitalize }}|{{ bad|capitalize }}]] can stand in for [[part|S:as much as half|all]] of the flour.'
    - Steer clear of [[{{ bad }}|{{ swap }}]], as it makes the dough sticky.
    - Tough bread is most often down to [[{{ tough }}|{{ flat }}]].
    - Leftovers last [[{{ spelt(keeps) }}|{{ spelt(makes) }}]] days[[|{{ "S" if freeze else "N" }}:, or you can put them in the freezer]].
    - |
      At a glance:
      - **Yield:** [[{{ makes }}|{{ keeps }}]] breads
      - **Resting time for the dough:** [[{{ rest }}|{{ cool }}]] minutes
      - **Topping:** oil and [[{{ late }}|{{ early }}]]

- id: text-restaurant-review
  let: |
    name, former = some(2, "The Copper Pear", "Marl", "Sixteen Steps", "Little Heron", "Juniper Yard")
    chef, owner, friend = people(3)
    best, worst, missed = some(3, "lamb shoulder", "crab ravioli", "mushroom pie", "roast hake", "duck leg")
    fault, not_fault = some(2, "oversalted", "lukewarm", "dry")
    p1, p2, lunch = numbers(3, 18, 39)
    bill = number(110, 170)
    quick, loud, again, steps = [chance(), chance(), chance(), chance()]
    shut, visit = some(2, "Monday", "Tuesday", "Wednesday", "Sunday")
    stars = number(3, 4) if again else 2
  documents:
    - |
      {{ owner }} opened {{ name }} in the spring and hired {{ chef }}, previously of {{ former }}, to run the kitchen. I went on a {{ visit }} evening with my friend {{ friend.first }}, hoping for the much-praised {{ missed }}, but it had sold out.
      I settled for the {{ best }} (${{ p1 }}) and it was the finest thing I have eaten this year. {{ friend.first }} was less lucky: the {{ worst }} (${{ p2 }}) arrived {{ fault }} and went back half eaten. Service was {{ "brisk, with barely a pause between courses" if quick else "so slow that we twice had to ask after our food" }}, and the room is {{ "so noisy that we had to shout" if loud else "hushed enough for whispering" }}. With wine, the two of us paid ${{ bill }}. There is also a set lunch at ${{ lunch }}, which I have not tried.
      The restaurant is closed on {{ shut }}s.{% if steps %} It has step-free access.{% endif %} Would I return? {{ "Gladly, and soon." if again else "Not at these prices; one great plate is not enough." }} I give it {{ stars }} stars out of five.
  question: What did the critic think of the restaurant?
  says:
    - The review is of [[{{ name }}|{{ former }}]].
    - The cooking is in the hands of [[{{ chef }}|{{ owner }}|{{ friend }}]].
    - '[[The chef|The owner]] used to work at {{ former }}.'
    - The highlight of the meal was the [[{{ best }}|{{ worst }}|{{ missed }}]].
    - The {{ worst }} disappointed because it was [[{{ fault }}|{{ not_fault }}|sold out]].
    - It was [[the critic's companion|S:{{ friend.first }}|the critic]] who had the {{ worst }}.
    - The reviewer never got to taste the [[{{ missed }}|{{ best }}]].
    - The critic's own dish cost {{ either(p1 > p2, "more", "less") }} than the friend's.
    - The staff {{ either(quick, "kept things moving", "kept them waiting") }}.
    - It's {{ either(loud, "a poor", "a good") }} place for a quiet conversation.
    - Dinner came to $[[{{ bill }}|{{ lunch }}|{{ p1 }}]] [[for the pair|per head]], wine included.
    - The reviewer [[mentions|praises|criticises]] a fixed-price lunch costing $[[{{ lunch }}|{{ p2 }}]].
    - The critic {{ either(again, "is keen", "does not plan") }} to go back.
    - '[[Only one|Both|Neither]] of the two dishes they ordered impressed.'
    - Don't turn up on a [[{{ shut }}|{{ visit }}]], when it's shut.
    - '{{ name }} earns [[{{ spelt(stars) }}|five]] stars[[|{{ "S" if steps else "N" }}: and can be entered without climbing steps]].'
    - <<Hope that helps you decide.>>

- id: text-bridge-search-snippets
  let: |
    a, b, c = some(3, "Alder", "Kingsferry", "Marrow", "St Orrin", "Tollgate", "Vesper")
    la, lb, lc = numbers(3, 210, 880, 10)
    ya, yb, yc = numbers(3, 1880, 1975, 5)
    ea, eb = people(2)
    ma, mb = some(2, "steel", "granite", "concrete", "wrought iron")
    began, repair = [ya - number(3, 4), number(1990, 2015)]
    toll, cars, lit, rebuilt = [chance(), chance(), chance(), chance()]
    harm, not_harm = some(2, "a flood", "a barge collision", "a fire")
    longest = a if la > lb and la > lc else (b if lb > lc else c)
    oldest = a if ya < yb and ya < yc else (b if yb < yc else c)
  documents:
    - >-
      {{ a }} Bridge - city heritage pages. Work on this {{ ma }} crossing of the Wend began in {{ began }}, and it
      opened in {{ ya }}. Designed by {{ ea }}, it is {{ la }} metres long. It was shut for most of {{ repair }} after
      {{ harm }}.{% if lit %} It is floodlit at night.{% endif %}
    - >-
      Walking the Wend: {{ b }} Bridge. Often wrongly credited to {{ ea }}, this {{ mb }} bridge is in fact the work of
      {{ eb }}. It dates from {{ yb }} and runs {{ lb }} metres from bank to bank. {% if cars %}Cars share it with
      pedestrians.{% else %}It has been closed to motor traffic for years, and only walkers and cyclists may cross.{%
      endif %}
    - >-
      Travel forum: is {{ c }} Bridge free? {% if toll %}No, drivers pay at the north end.{% else %}Yes, the toll was
      scrapped long ago.{% endif %} The bridge was opened in {{ yc }} and measures {{ lc }} metres. {% if rebuilt %}Its
      deck was widened last year.{% else %}There is a plan to widen its deck, but work has not begun.{% endif %}
  question: Tell me about the three bridges over the Wend.
  says:
    - <<Happy to help with that.>>
    - The longest of the three is [[{{ longest }}|{{ a }}|{{ b }}|{{ c }}]] Bridge.
    - '[[{{ oldest }}|{{ a }}|{{ b }}|{{ c }}]] Bridge was the first of them to open.'
    - '{{ a }} Bridge came into use in [[{{ ya }}|{{ began }}|{{ yb }}]].'
    - '{{ b }} Bridge was designed by [[{{ eb }}|{{ ea }}]].'
    - '{{ ea.last }} is the designer of [[{{ a }} Bridge|{{ b }} Bridge|both {{ a }} Bridge and {{ b }} Bridge]].'
    - '{{ a }} Bridge is built of [[{{ ma }}|{{ mb }}]][[|{{ "S" if lit else "N" }}: and is lit up after dark]].'
    - '{{ harm|capitalize }} put [[{{ a }}|{{ b }}|{{ c }}]] Bridge out of action in [[{{ repair }}|{{ began }}]].'
    - You {{ either(cars, "can", "cannot") }} drive across {{ b }} Bridge.
    - Motorists {{ either(toll, "are charged", "pay nothing") }} to use {{ c }} Bridge.
    - The widening of {{ c }} Bridge {{ either(rebuilt, "has been carried out", "exists only on paper") }}.
    - '{{ c }} Bridge is {{ either(lc > lb, "longer", "shorter") }} than {{ b }} Bridge.'
    - '{{ b }} Bridge is {{ either(yb < ya, "older", "newer") }} than {{ a }} Bridge, going by their opening dates.'
    - '{{ c }} Bridge spans [[{{ lc }}|{{ la }}|{{ lb }}]] metres.'
    - People often mistakenly attribute [[{{ b }}|{{ a }}]] Bridge to {{ ea }}.
    - |
      | Bridge | Opened | Length |
      |---|---|---|
      | {{ a }} | [[{{ ya }}|{{ began }}]] | [[{{ la }}|{{ lc }}]] m |
      | {{ b }} | [[{{ yb }}|{{ yc }}]] | [[{{ lb }}|{{ la }}]] m |
      | {{ c }} | [[{{ yc }}|{{ ya }}]] | [[{{ lc }}|{{ lb }}]] m |

- id: text-kettle-recall-story
  let: |
    maker, shop, supplier = some(3, "Brennick", "Halloway", "Ostrand", "Veldt", "Corrin")
    bad, fine = some(2, "Aria", "Metro", "Nook", "Vista")
    part, not_part = some(2, "handle", "lid", "base", "switch")
    units, sold = [number(21000, 48000, 1000), number(90000, 160000, 5000)]
    reports, burns = [number(30, 95), number(3, 12)]
    start, end, deadline = [today - number(250, 300), today - number(40, 120), today + number(20, 50)]
    forced, refund, receipt, post = [chance(), chance(), chance(), chance()]
    spokes, campaigner = people(2)
  documents:
    - |
      {{ maker }} is recalling {{ units }} of its {{ bad }} kettles because the {{ part }} can crack and let out boiling water. {% if forced %}The safety regulator ordered the recall after the company declined to act.{% else %}The company took the step of its own accord and then informed the safety regulator.{% endif %} Of some {{ sold }} {{ bad }} kettles sold, only those bought between {{ start }} and {{ end }} are affected, all of them through the {{ shop }} chain. The similar {{ fine }} model is safe to use.
      There have been {{ reports }} reports of cracking, and {{ burns }} people have been scalded, none seriously. {{ spokes }}, speaking for {{ maker }}, blamed a batch of plastic from {{ supplier }}, which denies that its material was at fault. Consumer campaigner {{ campaigner }} said the warning had come months too late.
      Owners should stop using the kettle and apply by {{ deadline }} for {{ "their money back; replacements are not offered" if refund else "a new one; refunds are not offered" }}. {{ "A receipt is required." if receipt else "No receipt is needed." }}{% if post %} Return postage is free.{% endif %}
  question: What do I need to know about the recall?
  says:
    - The recall concerns the [[{{ bad }}|{{ fine }}]] kettle made by [[{{ maker }}|{{ shop }}|{{ supplier }}]].
    - The recall covers [[{{ units }}|{{ sold }}]] kettles.
    - '[[Only some|All]] {{ bad }} kettles are affected.'
    - The danger comes from a [[{{ part }}|{{ not_part }}]] that can split.
    - If you have the {{ fine }}, you [[can carry on using it|should stop using it]].
    - The recall was {{ either(forced, "imposed by the authorities", "voluntary") }}.
    - The faulty kettles were on sale at [[{{ shop }}|{{ supplier }}]].
    - The affected purchases run up to [[{{ end }}|{{ deadline }}|{{ start }}]].
    - '[[{{ burns }}|{{ reports }}]] people have suffered burns, [[none|some|all]] of them severe.'
    - '[[{{ maker }} points the finger at {{ supplier }}|{{ supplier }} points the finger at {{ maker }}|{{ maker }} points the finger at {{ shop }}]].'
    - The plastics supplier [[rejects|S:disputes|accepts]] the blame.
    - '[[{{ campaigner }}|{{ spokes }}]] criticised how long it took to warn the public.'
    - Customers are entitled to {{ either(refund, "a refund", "a replacement") }}.
    - You {{ either(receipt, "will", "won't") }} have to show proof of purchase.
    - Claims must be in by [[{{ deadline }}|{{ end }}]][[|{{ "S" if post else "N" }}:, and sending the kettle back costs nothing]].
    - <<Which model do you have?>>
