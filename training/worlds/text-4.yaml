- id: text-ferry-strike-talks
  let: |
    rep, boss, mediator = people(3)
    out, working = some(2, "deckhands", "engineers", "ticket staff", "caterers")
    first, offer, demand = [number(2, 3), number(4, 6), number(7, 11)]
    yes, turnout = numbers(2, 58, 92)
    d1, talks = [today + number(8, 15), today + number(2, 5)]
    length = number(2, 4)
    off, refund, bonus = [chance(), chance(), chance()]
    settled, open = some(2, "night shifts", "pensions", "sick pay", "staffing levels")
    kept, cut = some(2, "Skerry", "Holm Island", "Port Annet", "Gull Point")
  documents:
    - |
      A {{ length }}-day strike by {{ out }} on the Westsound ferries, due to begin on {{ d1 }}, {% if off %}has been suspended while members vote on a new offer{% else %}will go ahead after union leaders rejected a new offer{% endif %}. The operator has lifted its proposed pay rise from {{ first }}% to {{ offer }}%{% if bonus %} and added a one-off bonus{% endif %}; the union has been asking for {{ demand }}%. In last month's ballot {{ yes }}% of those voting backed a walkout, on a turnout of {{ turnout }}%. The company's {{ working }} belong to another union and are not in dispute.
      The two sides have reached agreement on {{ settled }} but remain apart on {{ open }}. {{ rep }}, for the union, accused managing director {{ boss }} of "negotiating through the newspapers". {{ boss.last }} replied that fares would have to rise to meet the full claim. Further talks, chaired by {{ mediator }}, are set for {{ talks }}.
      Under the operator's plan for any strike days, boats would still sail to {{ kept }} but not to {{ cut }}, and ticket holders {{ "could claim their money back" if refund else "could rebook but would get no refund" }}.
  question: Where does the ferry dispute stand?
  says:
    - The dispute involves the ferries' [[{{ out }}|{{ working }}|{{ out }} and {{ working }}]].
    - The walkout {{ either(off, "is on hold", "is still on") }}.
    - The strike was called for [[{{ d1 }}|{{ talks }}]].
    - 'Management''s latest offer is a [[{{ offer }}|{{ first }}|{{ demand }}]]% raise[[|{{ "S" if bonus else "N" }}: plus a lump sum]].'
    - The workers want [[{{ demand }}|{{ offer }}]]%.
    - The improved offer [[still falls short of|matches|exceeds]] the union's claim.
    - The new offer {{ either(off, "is being put to the membership", "was turned down by the leadership") }}.
    - Support for striking stood at [[{{ yes }}|{{ turnout }}]]% of votes cast.
    - The question of [[{{ settled }}|{{ open }}]] has been resolved.
    - One sticking point is [[{{ open }}|{{ settled }}]].
    - '[[{{ rep.last }} criticised {{ boss.last }}|{{ boss.last }} criticised {{ rep.last }}|{{ rep.last }} criticised {{ mediator.last }}]] for bargaining via the press.'
    - The warning about higher ticket prices came from [[the managing director|S:{{ boss }}|the union|{{ mediator }}]].
    - Negotiators [[are due to meet|last met]] on {{ talks }}, with [[{{ mediator }}|{{ rep }}|{{ boss }}]] presiding.
    - During a strike, [[{{ cut }}|{{ kept }}]] would lose its service.
    - Passengers hit by a strike {{ either(refund, "would", "would not") }} be reimbursed.
    - <<Are you planning a crossing?>>

- id: text-burial-site-dig
  let: |
    finder, digger, doubter = people(3)
    job = pick("farmer", "drainage contractor", "dog walker", "beekeeper")
    uni, museum = cities(2)
    graves, opened, coins = [number(24, 48), number(8, 15), number(60, 190)]
    age, thought = numbers(2, 900, 1900, 100)
    local, foreign = some(2, "brooch", "sword", "comb", "drinking cup", "mirror")
    theory, counter = some(2, "traders", "soldiers", "pilgrims", "salt workers")
    method, pending = some(2, "radiocarbon dating", "tree-ring dating")
    woman, robbed, show = [chance(), chance(), chance()]
    y = today.year
  documents:
    - |
      A cemetery of {{ graves }} graves has come to light near the village of Ludwell. {{ finder }}, a {{ job }}, came upon the first bones in {{ y - 3 }}, and excavation began in {{ y - 2 }} under {{ digger }} of the university in {{ uni }}. So far {{ opened }} graves have been opened. The site was at first taken to be about {{ thought }} years old, but {{ method }} has now fixed its age at {{ age }} years. Samples have also been sent for DNA analysis, with results awaited.
      The richest burial, that of {{ "a woman" if woman else "a man" }} of about forty, {{ "had been disturbed by robbers but still" if robbed else "had never been disturbed and" }} held {{ coins }} coins, a {{ local }} made in the district and a {{ foreign }} brought from overseas. {{ digger.last }} believes that the dead were {{ theory }}. {{ doubter }}, a historian who has not worked at the site, thinks {{ counter }} more likely, and both agree that nothing is proven. The finds are being cleaned in {{ museum }}{% if show %}, where they will go on public display in {{ y + 1 }}{% endif %}.
  question: What has been found at Ludwell?
  says:
    - The site contains [[{{ graves }}|{{ opened }}|{{ coins }}]] burials.
    - Archaeologists have examined [[only some|S:{{ opened }}|all|{{ graves }}]] of the graves.
    - The discovery was made by [[a {{ job }}|S:{{ finder }}|{{ digger }}|a historian]].
    - Digging started in [[{{ y - 2 }}|{{ y - 3 }}]], led by [[{{ digger }}|{{ doubter }}|{{ finder }}]].
    - The cemetery goes back [[{{ age }}|{{ thought }}]] years.
    - The cemetery has turned out to be {{ either(age > thought, "older", "more recent") }} than first assumed.
    - The age was determined by [[{{ method }}|DNA analysis|{{ pending }}]].
    - Genetic results [[aren't in yet|S:are still to come|have confirmed the date]].
    - The most lavish grave belonged to {{ either(woman, "a woman", "a man") }}.
    - Looters {{ either(robbed, "had got into", "never touched") }} the richest grave.
    - The [[{{ foreign }}|{{ local }}]] was an import.
    - Among the grave goods were [[{{ coins }}|{{ graves }}]] coins and a locally produced [[{{ local }}|{{ foreign }}]].
    - The dig's leader suspects that the people buried there were [[{{ theory }}|{{ counter }}]].
    - '{{ doubter.last }} [[favours a different explanation from|agrees with the explanation of]] {{ digger.last }}.'
    - Who these people were [[remains an open question|has now been proved]].
    - The objects are now in [[{{ museum }}|{{ uni }}]][[|{{ "S" if show else "N" }}:, and an exhibition is planned]].
    - <<I can say more about the individual finds if you like.>>

- id: text-mayoral-election-result
  let: |
    win, second, third, officer = people(4)
    pw, ps, pt = some(3, "Civic", "Harbour", "Renewal", "Commons", "Orchard")
    sw, ss, st = [number(41, 46), number(33, 39), number(9, 14)]
    turn, turn_old = numbers(2, 48, 68)
    held, concede, polls, youngest = [chance(), chance(), chance(), chance()]
    vow, rival_vow = some(2, "free buses", "a rent freeze", "more police patrols", "a new hospital wing")
    strong, weak = some(2, "the suburbs", "the old town", "the docklands")
    jw, js = some(2, "nurse", "bus driver", "lawyer", "shopkeeper")
    sworn = today + number(10, 30)
  documents:
    - |
      {{ win }} of the {{ pw }} Party has won the race for mayor of Calderhythe with {{ sw }}% of the vote, returning officer {{ officer }} announced on {{ today }}. {{ second }} ({{ ps }}) took {{ ss }}% and {{ third }} ({{ pt }}) {{ st }}%. {% if held %}{{ win.last }} has held the office for the past four years.{% else %}{{ second.last }} has held the office for the past four years.{% endif %} The last opinion polls had put {{ win.last if polls else second.last }} ahead. Turnout was {{ turn }}%, against {{ turn_old }}% last time.
      The winner, a former {{ jw }}{% if youngest %} and the youngest person ever elected to the post{% endif %}, campaigned on {{ vow }} and piled up votes in {{ strong }}, but trailed in {{ weak }}. {{ second.last }}, who was a {{ js }} before entering politics and had promised {{ rival_vow }}, {{ "telephoned to offer congratulations and accepted the result" if concede else "refused to accept the result and has asked for a recount" }}. {{ third.last }} announced a retirement from politics. The new term begins on {{ sworn }}.
  question: Who won the election, and how?
  says:
    - '[[{{ win }} defeated {{ second }}|{{ second }} defeated {{ win }}|{{ third }} defeated {{ win }}]] to take the mayoralty.'
    - The victory goes to the [[{{ pw }}|{{ ps }}|{{ pt }}]] Party.
    - The runner-up polled [[{{ ss }}|{{ sw }}|{{ st }}]]%.
    - The winner [[fell short of|secured]] an outright majority of the votes.
    - The sitting mayor was {{ either(held, "re-elected", "voted out") }}.
    - The final polls {{ either(polls, "picked the right winner", "pointed to the wrong winner") }}.
    - Participation was {{ either(turn > turn_old, "up", "down") }} on the previous election.
    - '[[{{ turn }}|{{ turn_old }}|{{ sw }}]]% of the electorate voted.'
    - '{{ win.last }}''s signature pledge was [[{{ vow }}|{{ rival_vow }}]].'
    - '{{ second.last }} once worked as a [[{{ js }}|{{ jw }}]].'
    - The winner did poorly in [[{{ weak }}|{{ strong }}]].
    - '{{ second.last }} {{ either(concede, "has conceded", "is contesting the outcome") }}.'
    - '[[The third-placed candidate|S:{{ third }}|The runner-up|{{ officer }}]] is quitting politics.'
    - '{{ win.last }} starts the term on [[{{ sworn }}|{{ today }}]][[|{{ "S" if youngest else "N" }}:, and nobody younger has ever won the job]].'
    - |
      Results:
      - **{{ win }}:** [[{{ sw }}|{{ turn }}]]%
      - **{{ second }}:** [[{{ ss }}|{{ st }}]]%
      - **{{ third }}:** [[{{ st }}|{{ ss }}]]%, for the [[{{ pt }}|{{ ps }}]] Party
    - <<Shall I put that in a table?>>

- id: text-quarterly-results-story
  let: |
    firm = pick("Wrenfield Cycles", "Ambry Outdoor", "Tolliver Sports")
    grew, shrank = some(2, "clothing", "repairs", "rentals", "accessories")
    g, s = numbers(2, 4, 22)
    rev, rev_old, expected = numbers(3, 210, 290, 5)
    net, debt = [number(8, 30), number(50, 95)]
    profit, raised, dividend = [chance(), chance(), chance()]
    why, not_why = some(2, "a wet summer", "shipping delays", "cheaper rivals", "a website outage")
    opened, planned, shut = numbers(3, 2, 10)
    ceo, cfo, heir = people(3)
    ceo_goes = chance()
  documents:
    - |
      {{ firm }} reported third-quarter revenue of ${{ rev }} million, compared with ${{ rev_old }} million a year earlier. Analysts had expected ${{ expected }} million. The retailer {{ "made a profit" if profit else "made a loss" }} of ${{ net }} million, having been {{ "in the red" if profit else "in the black" }} in the same quarter last year, and ended the period owing ${{ debt }} million.
      Income from {{ grew }} climbed {{ g }}%, while that from {{ shrank }} slid {{ s }}%. Finance director {{ cfo }} put that decline down to {{ why }} and dismissed suggestions that {{ not_why }} had played a part. The chain opened {{ opened }} shops during the quarter and closed {{ shut }}; it intends to open another {{ planned }} next year.
      Chief executive {{ ceo }} {{ "raised" if raised else "lowered" }} the forecast for the full year.{% if dividend %} A dividend will be paid in December.{% endif %} The company also disclosed that {{ ceo.last if ceo_goes else cfo.last }} will retire in the spring, to be succeeded by {{ heir }}, who now runs its online arm.
  question: Summarise the results.
  says:
    - <<These are the headlines.>>
    - '{{ firm }} took in $[[{{ rev }}|{{ rev_old }}|{{ expected }}]] million over the quarter.'
    - Revenue {{ either(rev > rev_old, "grew", "shrank") }} year on year.
    - Sales {{ either(rev > expected, "beat", "missed") }} what analysts were looking for.
    - The company swung {{ either(profit, "from a loss to a profit", "from a profit to a loss") }}.
    - Its debts stand at $[[{{ debt }}|{{ net }}]] million.
    - The bright spot was [[{{ grew }}|{{ shrank }}]], up [[{{ g }}|{{ s }}]]%.
    - Management blames the weakness in {{ shrank }} on [[{{ why }}|{{ not_why }}]].
    - The explanation for the fall in {{ shrank }} was given by [[{{ cfo }}|{{ ceo }}|{{ heir }}]].
    - '[[{{ spelt(opened)|capitalize }}|{{ spelt(planned)|capitalize }}|{{ spelt(shut)|capitalize }}]] new stores began trading in the quarter.'
    - The number of shops went {{ either(opened > shut, "up", "down") }} overall.
    - A further {{ spelt(planned) }} openings [[are planned|have taken place]].
    - The company is now {{ either(raised, "more", "less") }} optimistic about the year as a whole.
    - '{{ heir }} is set to become the next {{ either(ceo_goes, "chief executive", "finance director") }}.'
    - '{{ heir.last }} [[currently heads the online business|has already taken over from the retiring executive]].'
    - The figures cover the [[third quarter|full year]][[|{{ "S" if dividend else "N" }}:, and shareholders are due a payout in December]].
    - |
      By the numbers:
      - **Revenue a year ago:** $[[{{ rev_old }}|{{ rev }}]] million
      - **Analysts' estimate:** $[[{{ expected }}|{{ rev_old }}]] million
      - **Shops closed:** [[{{ shut }}|{{ opened }}]]

- id: text-film-review-and-plot
  let: |
    title, earlier = some(2, "Low Water", "The Keeper's Debt", "North of Sorrow", "Paper Boats")
    director, writer, star, support = people(4)
    hero, sibling, villain = people(3)|map(attribute="first")|list
    job, vjob = some(2, "harbour pilot", "vet", "locksmith", "schoolteacher")
    good, poor = some(2, "the score", "the photography", "the dialogue", "the editing")
    set_in, shot_in = cities(2)
    lent, survives, novel, slow_start = [chance(), chance(), chance(), chance()]
    mins, year = [number(95, 150), number(1952, 1988)]
  documents:
    - |
      "{{ title }}" is directed by {{ director }}, still best known for "{{ earlier }}", from a script by {{ writer }}{% if novel %} based on a bestselling novel{% endif %}. {{ star }} plays {{ hero }}, a {{ job }} who comes home to {{ set_in }} in {{ year }} for a funeral. There {{ hero }} learns that a younger sibling, {{ sibling }} ({{ support }}), {% if lent %}has lent the family savings to{% else %}owes a ruinous sum to{% endif %} {{ villain }}, a charming {{ vjob }}. {{ villain }} forges a deed to the family house; {{ hero }} discovers the forgery and {{ sibling }} takes it to the police. In the closing storm {{ villain }} {{ "is pulled alive from the sea and arrested" if survives else "drowns while trying to flee" }}.
      The film, shot entirely in {{ shot_in }}, runs {{ mins }} minutes, and {% if slow_start %}its first half drags badly before a gripping finish{% else %}its gripping first half gives way to a finish that drags badly{% endif %}. I loved {{ good }}, but {{ poor }} is clumsy throughout. {{ support.last }}, in a first screen role, quite outshines the more experienced {{ star.last }}.
  question: What is the film about, and did the reviewer like it?
  says:
    - '[[{{ director }}|{{ writer }}|{{ star }}]] directed the film, and the screenplay is credited to [[{{ writer }}|{{ support }}]].'
    - The film under review is [["{{ title }}"|"{{ earlier }}"]][[|{{ "S" if novel else "N" }}:, adapted from a book]].
    - The lead character, {{ hero }}, works as a [[{{ job }}|{{ vjob }}]].
    - '{{ sibling }} is played by [[{{ support }}|{{ star }}|{{ writer }}]].'
    - The story takes place in [[{{ set_in }}|{{ shot_in }}]].
    - Filming was done in [[{{ shot_in }}|{{ set_in }}]].
    - In the story, {{ either(lent, said(villain) ~ " is in debt to " ~ said(sibling), said(sibling) ~ " is in debt to " ~ said(villain)) }}.
    - The fake deed is the work of [[{{ villain }}|{{ sibling }}|{{ hero }}]].
    - '[[{{ hero }} uncovers the fraud and {{ sibling }} reports it|{{ sibling }} uncovers the fraud and {{ hero }} reports it]].'
    - '{{ hero }} is the [[older|younger]] of the two siblings.'
    - '{{ villain }} {{ either(survives, "survives", "dies in") }} the final storm.'
    - The reviewer found the {{ either(slow_start, "opening", "closing") }} stretch too slow.
    - The critic has high praise for [[{{ good }}|{{ poor }}]].
    - One weakness singled out is [[{{ poor }}|{{ good }}|{{ support.last }}'s acting]].
    - In the reviewer's eyes, the best performance of the two comes from [[the newcomer|S:{{ support }}|the veteran|{{ star }}]].
    - <<Are you thinking of seeing it?>>

- id: text-mountain-rescue-story
  let: |
    hurt, mate, leader, warden = people(4)
    peak, goal = some(2, "Carn Dubh", "Hag's Tooth", "Grey Pike", "Raven Fell")
    age1, age2 = numbers(2, 22, 64)
    injury, feared = some(2, "wrist", "ankle", "hip", "collarbone")
    hours, team = [number(5, 9), number(14, 28)]
    fell = times(1, 13, 15, 15)[0]
    called, found = [fell + number(45, 90, 15), fell + number(180, 270, 15)]
    heli, down, kit, dog, home = [chance(), chance(), chance(), chance(), chance()]
  documents:
    - |
      A walker was rescued from {{ peak }} on Saturday after slipping on ice. {{ hurt }}, {{ age1 }}, and {{ mate }}, {{ age2 }}, had set out to climb {{ goal }} but changed their plans because of the wind. {{ hurt.last }} fell at about {{ fell }}, {{ "on the way down from the summit" if down else "on the way up, well short of the summit" }}. With no phone signal, {{ mate.last }} walked to a hostel, whose warden, {{ warden }}, rang the rescue team at {{ called }}.
      {{ team }} volunteers{% if dog %} and a search dog{% endif %} set out, and reached the casualty at {{ found }}. {% if heli %}A helicopter then lifted the walker off the hill.{% else %}A helicopter was requested but turned back in low cloud, so the walker was carried down on a stretcher.{% endif %} The operation lasted {{ hours }} hours. Rescuers had feared a broken {{ feared }}, but X-rays showed that the only fracture was to the {{ injury }}. {{ hurt.last }} {{ "was sent home on Sunday" if home else "remains in hospital" }}; {{ mate.last }} was unharmed.
      Team leader {{ leader }} said the pair {{ "had all the right gear and were simply unlucky" if kit else "had neither crampons nor a torch and should not have been there" }}.
  question: What happened on the mountain?
  says:
    - The injured walker was [[{{ hurt }}|{{ mate }}|{{ warden }}]], aged [[{{ age1 }}|{{ age2 }}]].
    - The accident happened on [[{{ peak }}|{{ goal }}]].
    - The pair had originally meant to tackle [[{{ goal }}|{{ peak }}]].
    - They switched routes on account of [[the wind|the ice|low cloud]].
    - The fall came during the {{ either(down, "descent", "ascent") }}.
    - '[[{{ mate.last }}|{{ hurt.last }}|{{ leader.last }}]] went on foot to get help.'
    - The call to rescuers was made by [[the hostel warden|S:{{ warden }}|the walker's companion|{{ mate }}]].
    - Rescuers got to the walker at [[{{ found }}|{{ called }}|{{ fell }}]].
    - The search involved [[{{ team }}|{{ hours }}]] volunteers[[|{{ "S" if dog else "N" }}:, helped by a dog]].
    - The casualty was brought off the mountain {{ either(heli, "by air", "on foot by the team") }}.
    - '{{ hurt.last }} broke [[the {{ injury }}|the {{ feared }}|both the {{ injury }} and the {{ feared }}]].'
    - '[[Only one|Both]] of the walkers came to harm.'
    - The patient {{ either(home, "has been discharged", "has not been discharged yet") }}.
    - The head of the rescue team felt that the walkers were {{ either(kit, "properly", "badly") }} equipped.
    - The injured walker is the {{ either(age1 > age2, "older", "younger") }} of the two.
    - <<Is there a detail you'd like me to check?>>

- id: text-leaking-roof-emails
  let: |
    tenant, agent, landlord = people(3)
    room, dry = some(2, "bedroom", "kitchen", "bathroom", "hallway")
    f1, f2 = some(2, "Ridgeway Roofing", "Slate and Sons", "Topcourse", "Gable Brothers")
    q1, q2 = numbers(2, 600, 1900, 50)
    noticed, visit, work = [today - number(9, 14), today - number(2, 5), today + number(4, 12)]
    cause, guess = some(2, "a blocked gutter", "cracked tiles", "loose flashing")
    asked, given = [number(200, 300, 25), number(75, 150, 25)]
    item = pick("rug", "bookcase", "armchair")
    first, full, present, paint = [chance(), chance(), chance(), chance()]
  documents:
    - >-
      From {{ tenant }} (tenant) to {{ agent }} (letting agent): Water has been coming through the {{ room }} ceiling
      since {{ noticed }}. The {{ dry }} is fine so far. I suspect {{ guess }}. My {{ item }} is ruined, and I would
      like ${{ asked }} off next month's rent to make up for it.
    - >-
      From {{ agent }} to {{ landlord }} (owner): Two roofers looked at the flat on {{ visit }}. Both say that the
      trouble is {{ cause }}, not {{ guess }}. {{ f1 }} quoted ${{ q1 }} and {{ f2 }} quoted ${{ q2 }}. I would go with
      {{ f1 }}, who have worked for us before. The tenant is also asking for a rent reduction.
    - >-
      From {{ landlord }} to {{ agent }}: {% if first %}Fine, book the firm you suggest{% else %}I had a bad experience
      with the firm you suggest, so book the other one{% endif %} for {{ work }}. {% if full %}I thought of offering ${{
      given }}, but let the tenant have the whole amount.{% else %}I will take ${{ given }} off the rent and no more.{%
      endif %} {{ "The tenant must be at home to let them in." if present else "They can work from outside, so nobody
      need be at home." }}{% if paint %} I will have the ceiling repainted afterwards.{% endif %}
  question: Summarise this email thread.
  says:
    - '[[{{ tenant }}|{{ agent }}|{{ landlord }}]] reported a leak in the [[{{ room }}|{{ dry }}]].'
    - The water first appeared on [[{{ noticed }}|{{ visit }}|{{ work }}]].
    - The roofers traced the leak to [[{{ cause }}|{{ guess }}]].
    - The tenant's guess about the cause turned out to be [[wrong|right]].
    - The two contractors [[agree|disagree]] about what is at fault.
    - '{{ f2 }} priced the job at $[[{{ q2 }}|{{ q1 }}|{{ asked }}]].'
    - The agent recommended the {{ either(q1 < q2, "cheaper", "more expensive") }} firm.
    - The job is going to {{ either(first, said(f1), said(f2)) }}.
    - The owner {{ either(first, "followed", "overruled") }} the agent's advice on the contractor.
    - The repair [[is to be done on {{ work }}|was done on {{ visit }}|is to be done on {{ visit }}]].
    - The tenant requested $[[{{ asked }}|{{ given }}]] as compensation for a damaged {{ item }}.
    - The rent will be reduced by ${{ either(full, said(asked), said(given)) }}.
    - The compensation request was granted {{ either(full, "in full", "only in part") }}.
    - '{{ tenant.first }} {{ either(present, "has", "doesn''t have") }} to be in when the roofers come.'
    - The final decisions were made by [[{{ landlord }}|{{ agent }}|{{ tenant }}]][[|{{ "S" if paint else "N" }}:, who also promised to get the ceiling redecorated]].
    - <<Would you like me to draft a reply?>>

- id: text-houseplant-care-snippets
  let: |
    plant, cousin = some(2, "velvet ladder", "moon fern", "copper spindle", "harlequin vine")
    summer, winter, feed = [number(4, 7), number(14, 21), number(3, 6)]
    yellow, brown, drop = shuffled(["overwatering", "dry air", "cold draughts"])
    low, ideal = [number(8, 12), number(18, 24)]
    sun, toxic, mist, flowers = [chance(), chance(), chance(), chance()]
    repot, prune = some(2, "spring", "summer", "autumn")
    works, fails = some(2, "stem cuttings", "leaf cuttings", "seed")
    pest, rare = some(2, "mealybugs", "spider mites", "aphids")
  documents:
    - >-
      Growing the {{ plant }}. Water every {{ summer }} days in summer and every {{ winter }} days in winter, and feed
      every {{ feed }} weeks while it is growing. It {{ "thrives in direct sun and sulks in shade" if sun else "scorches
      in direct sun and is happiest in shade" }}. About {{ ideal }} degrees suits it best, and anything below {{ low }}
      will kill it. Repot in {{ repot }}, but leave pruning until {{ prune }}.{% if flowers %} Mature plants bear small
      white flowers.{% endif %}
    - >-
      Ask the grower: what is wrong with my {{ plant }}? Yellow leaves mean {{ yellow }}, brown tips come from {{ brown
      }}, and sudden leaf fall is a sign of {{ drop }}. {{ "Misting helps, whatever you may have heard." if mist else
      "Misting is often advised, but it only encourages mould." }} Watch for {{ pest }}; {{ rare }} almost never trouble
      it.
    - >-
      Plant swap notes. The {{ plant }} is easy to raise from {{ works }}, whereas attempts with {{ fails }} nearly
      always fail. It is often confused with the {{ cousin }}. {% if toxic %}The {{ plant }} is poisonous to cats, while
      the {{ cousin }} is harmless.{% else %}The {{ cousin }} is poisonous to cats, while the {{ plant }} is harmless.{%
      endif %}
  question: How do I look after a {{ plant }}?
  says:
    - In the cold months, give it a drink every [[{{ winter }}|{{ summer }}]] days.
    - It needs watering [[more|less]] often in summer than in winter.
    - Fertilise every [[{{ feed }} weeks|{{ summer }} days|{{ winter }} days]] during the growing season.
    - A sunny windowsill is {{ either(sun, "a good", "the wrong") }} spot for it.
    - Aim for roughly [[{{ ideal }}|{{ low }}]] degrees.
    - It won't survive temperatures under [[{{ low }}|{{ ideal }}]] degrees.
    - Move it to a bigger pot in [[{{ repot }}|{{ prune }}]].
    - If the foliage turns yellow, suspect [[{{ yellow }}|{{ brown }}|{{ drop }}]].
    - The sign of {{ brown }} is [[browning at the leaf tips|yellowing|leaves dropping suddenly]].
    - The grower {{ either(mist, "recommends", "advises against") }} spraying the leaves.
    - The pest to look out for is [[{{ pest }}|{{ rare }}]].
    - For new plants, your best bet is [[{{ works }}|{{ fails }}]].
    - The {{ plant }} is {{ either(toxic, "dangerous", "safe") }} for cats.
    - It is easily mistaken for the {{ cousin }}[[|{{ "S" if flowers else "N" }}:, and it produces white blooms once mature]].
    - |
      Quick guide:
      - **Summer watering:** every [[{{ summer }}|{{ winter }}]] days
      - **Cut back in:** [[{{ prune }}|{{ repot }}]]
      - **Falling leaves:** [[{{ drop }}|{{ yellow }}]]
    - <<Good luck with it!>>

- id: text-storm-aftermath
  let: |
    worst, spared, windy = some(3, "Averley", "Brackwater", "Coldharbour", "Dunmere", "Elsworth")
    lost, still = [number(30000, 80000, 1000), number(3000, 9000, 500)]
    gust, forecast = numbers(2, 100, 160, 5)
    homes, rescued = numbers(2, 40, 260, 10)
    minister, engineer = people(2)
    aid, damage = [number(4, 12), number(30, 90, 5)]
    hit, power_by, rail_by = some(3, "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    breach, schools, record, army = [chance(), chance(), chance(), chance()]
    block, not_block = some(2, "a landslide", "fallen trees", "a collapsed culvert")
  documents:
    - |
      The storm that crossed the coast on {{ hit }} cut electricity to {{ lost }} properties, of which {{ still }} are still without it. The grid company expects to have everyone reconnected by next {{ power_by }}. The strongest gust, {{ gust }} km/h, was measured at {{ windy }}; forecasters had predicted {{ forecast }} km/h.
      Flooding was worst in {{ worst }}, where {{ homes }} houses were inundated and {{ rescued }} people were taken to safety by boat{% if army %} with the help of soldiers{% endif %}. River engineer {{ engineer }} said the town's flood wall had {{ "given way in two places" if breach else "stayed intact, but the water had come over the top" }}, and that the river had {{ "passed" if record else "stopped just short of" }} its highest recorded level. {{ spared }}, which had been evacuated as a precaution, stayed dry. Nobody was killed.
      The coastal railway is blocked by {{ block }} until next {{ rail_by }} at the earliest. Schools {{ "have reopened" if schools else "remain shut" }}. Insurers put the damage at ${{ damage }} million. Visiting the area, the minister {{ minister }} promised ${{ aid }} million in relief, none of which has yet been paid out.
  question: How bad was the storm?
  says:
    - At the peak, [[{{ lost }}|{{ still }}]] properties were blacked out.
    - Power is back for [[most|all|none]] of those who lost it.
    - The target day for restoring all supplies is next [[{{ power_by }}|{{ rail_by }}]].
    - The highest wind speed recorded was [[{{ gust }}|{{ forecast }}]] km/h, at [[{{ windy }}|{{ worst }}|{{ spared }}]].
    - The top gust was {{ either(gust > forecast, "stronger", "weaker") }} than predicted.
    - '[[{{ worst }}|{{ spared }}|{{ windy }}]] bore the brunt of the flooding.'
    - Water got into [[{{ homes }}|{{ rescued }}]] homes in the worst-hit town.
    - Boats brought out [[{{ rescued }}|{{ homes }}]] people[[|{{ "S" if army else "N" }}:, with troops assisting]].
    - The flood wall {{ either(breach, "was breached", "was overtopped but did not break") }}.
    - The river {{ either(record, "set", "did not set") }} a new record.
    - Residents of {{ spared }} were moved out, [[but the town escaped flooding|and the town was later flooded]].
    - Trains are halted by [[{{ block }}|{{ not_block }}|the power cuts]].
    - Pupils {{ either(schools, "can go back to class", "can't go back to class yet") }}.
    - The government has [[pledged|handed out]] $[[{{ aid }}|{{ damage }}]] million.
    - The estimate of ${{ damage }} million in losses comes from [[insurers|the minister|{{ engineer }}]].
    - There were [[no|two]] deaths.
    - <<I can break this down by town if that's useful.>>

- id: text-stolen-painting-returned
  let: |
    painter, donor, dealer, spotter, suspect = people(5)
    taken, left = some(2, "Girl with Quinces", "The Blue Weir", "Harvest Moon Inn", "Two Herons")
    home, found_in = cities(2)
    made = number(1860, 1910)
    gift, theft, found = [made + number(30, 50), number(1972, 1999), number(2016, 2022)]
    paid, worth = [number(3000, 9000, 500), number(400000, 900000, 50000)]
    way, not_way = some(2, "a skylight", "a cellar door", "a side window")
    knew, charged, damaged, reward = [chance(), chance(), chance(), chance()]
    hung = chance()
  documents:
    - |
      "{{ taken }}", painted by {{ painter }} in {{ made }}, is back at the city gallery in {{ home }}. The collector {{ donor }} gave it to the gallery in {{ gift }}, together with "{{ left }}". Thieves who got in through {{ way }} in {{ theft }} took the first picture and left the second on the wall.
      Nothing was heard of it until {{ found }}, when {{ spotter }}, an art student, recognised it in the {{ found_in }} shop of the dealer {{ dealer }}{% if reward %} and later received a reward{% endif %}. {{ dealer.last }} had bought it from {{ suspect }} for ${{ "{:,}".format(paid) }}, and {{ "has admitted knowing that it was stolen" if knew else "had no idea that it was stolen, police accept" }}. It is valued at ${{ "{:,}".format(worth) }}. {{ suspect.last }}, who claims to have inherited it, {{ "has been charged with handling stolen goods and awaits trial" if charged else "was questioned and released without charge" }}. The original thieves have never been identified.
      The canvas {{ "had been torn and has needed repair" if damaged else "came back without a scratch" }}. It {{ "went back on show last week" if hung else "will stay in storage until next year" }}.
  question: Tell me the story of the painting.
  says:
    - The recovered work is [["{{ taken }}"|"{{ left }}"]] by [[{{ painter }}|{{ donor }}|{{ dealer }}]].
    - The stolen picture entered the gallery's collection in [[{{ gift }}|{{ made }}|{{ theft }}]], as [[a gift|a purchase]].
    - The gallery owes the picture to the generosity of [[{{ donor }}|{{ painter }}|{{ spotter }}]].
    - The break-in took place in [[{{ theft }}|{{ found }}|{{ gift }}]].
    - The burglars entered by [[{{ way }}|{{ not_way }}]] and made off with [[one|both]] of the donated paintings.
    - The picture resurfaced in [[{{ found_in }}|{{ home }}]].
    - The missing work was identified by [[a student|S:{{ spotter }}|the dealer|the police]][[|{{ "S" if reward else "N" }}:, who was rewarded]].
    - '[[{{ suspect.last }} sold the painting to {{ dealer.last }}|{{ dealer.last }} sold the painting to {{ suspect.last }}|{{ donor.last }} sold the painting to {{ dealer.last }}]].'
    - The dealer paid $[[{{ paid }}|{{ worth }}]] for the canvas.
    - The dealer was {{ either(knew, "aware", "unaware") }} that the painting was stolen property.
    - '{{ suspect.last }} {{ either(charged, "is being prosecuted", "has not been charged") }}.'
    - '[[{{ suspect.last }}|{{ dealer.last }}]] says the painting came to them as an inheritance.'
    - '[[Nobody knows who carried out|{{ suspect.last }} has been convicted of|{{ dealer.last }} has admitted]] the burglary itself.'
    - The painting was {{ either(damaged, "in need of restoration", "in perfect condition") }} when it was recovered.
    - Visitors {{ either(hung, "can see it again", "can't see it yet") }}.
    - |
      Timeline:
      - **Painted:** [[{{ made }}|{{ gift }}]]
      - **Stolen:** [[{{ theft }}|{{ gift }}]]
      - **Rediscovered:** [[{{ found }}|{{ theft }}]]
    - <<Quite a tale, isn't it?>>

- id: text-vacuum-comparison-review
  let: |
    a, b = some(2, "Zephra", "Dustrel", "Whisk Nine", "Corvo Lite", "Tumbry")
    pa, pb = numbers(2, 180, 460, 20)
    claim, ra, rb = [number(55, 70, 5)] + numbers(2, 24, 48)
    wa, wb = numbers(2, 2, 5)
    carpet, hard = shuffled([a, b])
    loud, quiet = shuffled([a, b])
    best, other = shuffled([a, b])
    ga, gb = some(2, "a bin that is awkward to empty", "a trigger that must be held down", "a brush that tangles with hair")
    weeks, warranty = numbers(2, 2, 6)
    swap, mount = [chance(), chance()]
  documents:
    - |
      We lived with two cordless vacuum cleaners for {{ weeks }} weeks. The {{ a }} costs ${{ pa }} and weighs {{ wa }} kg; the {{ b }} is ${{ pb }} and {{ wb }} kg. Both makers promise {{ claim }} minutes on a charge, but we got {{ ra }} from the {{ a }} and {{ rb }} from the {{ b }}. {% if swap %}On both, the battery can be swapped for a spare.{% else %}Only the {{ a }} lets you swap the battery for a spare.{% endif %}
      On carpet the {{ carpet }} lifted far more grit, while on bare boards the {{ hard }} was clearly ahead. Neither coped with wet spills. The {{ loud }} is shrill enough to send the cat upstairs, whereas you can hold a conversation over the {{ quiet }}. Our main gripe with the {{ a }} is {{ ga }}; with the {{ b }} it is {{ gb }}. Each has a {{ warranty }}-year guarantee{% if mount %} and comes with a wall mount{% endif %}.
      We began the test expecting to prefer the {{ other }}. In the end, though, the {{ best }} is the one we would buy.
  question: Which vacuum does the review recommend, and why?
  says:
    - The reviewers' pick is the [[{{ best }}|{{ other }}]].
    - The {{ a }} is the {{ either(pa < pb, "cheaper", "pricier") }} of the two.
    - The {{ b }} sells for $[[{{ pb }}|{{ pa }}]].
    - The {{ either(wa < wb, said(a), said(b)) }} is lighter to carry around.
    - In testing, the {{ a }} ran for [[{{ ra }}|{{ claim }}|{{ rb }}]] minutes.
    - '[[Neither machine|Each machine|Only the {{ a }}]] lived up to its advertised battery life.'
    - The {{ b }} runs out of charge {{ either(rb < ra, "sooner", "later") }} than its rival.
    - If your home is mostly carpeted, the [[{{ carpet }}|{{ hard }}]] will clean it better.
    - The {{ a }} did {{ either(hard == a, "better", "worse") }} than the {{ b }} on hard floors.
    - The [[{{ quiet }}|{{ loud }}]] makes less noise.
    - The testers' chief complaint about the {{ b }} was [[{{ gb }}|{{ ga }}]].
    - You {{ either(swap, "can", "can't") }} change the battery on the {{ b }}.
    - The recommended model is the {{ either(best == loud, "noisier", "quieter") }} one.
    - Both are covered for [[{{ spelt(warranty) }}|{{ spelt(weeks) }}]] years[[|{{ "S" if mount else "N" }}:, and both include a bracket for the wall]].
    - |
      | Model | Weight | Measured run time |
      |---|---|---|
      | {{ a }} | [[{{ wa }}|{{ wb }}]] kg | [[{{ ra }}|{{ rb }}]] min |
      | {{ b }} | [[{{ wb }}|{{ wa }}]] kg | [[{{ rb }}|{{ claim }}]] min |
    - <<What kind of floors do you have?>>

- id: text-marten-reintroduction
  let: |
    source, site, nxt = some(3, "Glen Arrow", "Hartwood", "Blackmoss", "Tressel Forest", "Kelder Vale")
    gone, start = [number(1890, 1940), today.year - number(5, 8)]
    freed, now, goal = [number(14, 26), number(40, 75), number(100, 200, 50)]
    died = number(5, 7)
    top, minor = some(2, "road traffic", "foxes", "disease")
    why, not_why = some(2, "trapping", "the felling of woodland")
    fell, rose = some(2, "squirrels", "voles", "wood pigeons", "rabbits")
    ecologist, farmer = people(2)
    proven, licensed, pay = [chance(), chance(), chance()]
    hens = number(8, 13)
  documents:
    - |
      Martens vanished from {{ site }} around {{ gone }}, wiped out by {{ why }} and not, as is often said, by {{ not_why }}. In {{ start }} a wildlife trust released {{ freed }} there, all caught in {{ source }}. A new survey counts {{ now }}, still some way from the {{ goal }} that the trust thinks are needed for a secure population. Of the original animals {{ died }} are known to have died, one because of {{ minor }} and the rest because of {{ top }}.
      Project ecologist {{ ecologist }} says that {{ fell }} have become scarcer since the release, while {{ rose }} have increased. Not everyone is pleased. {{ farmer }}, who farms at the forest's edge, lost {{ hens }} hens last winter and blames the martens. {% if proven %}Camera footage confirmed that a marten was responsible.{% else %}No evidence has been found to show which animal was responsible.{% endif %}{% if pay %} The trust offers farmers free electric fencing.{% endif %}
      A second release is proposed at {{ nxt }} next autumn; the licence for it {{ "was granted last month" if licensed else "has been applied for but not yet granted" }}.
  question: How is the marten project going?
  says:
    - The animals were moved [[from {{ source }} to {{ site }}|from {{ site }} to {{ source }}|from {{ source }} to {{ nxt }}]].
    - The reintroduction began in [[{{ start }}|{{ gone }}]] with [[{{ freed }}|{{ now }}|{{ goal }}]] animals.
    - The species originally died out there as a result of [[{{ why }}|{{ not_why }}]].
    - The population now stands at [[{{ now }}|{{ goal }}|{{ freed }}]].
    - Numbers have [[grown|shrunk]] since the release.
    - The trust [[has yet to reach|has reached]] its target of {{ goal }}.
    - The leading cause of death has been [[{{ top }}|{{ minor }}]].
    - '[[Most|All|None]] of the known deaths were down to {{ top }}.'
    - There are now fewer [[{{ fell }}|{{ rose }}]] than before the martens came back.
    - The observations on other wildlife come from [[{{ ecologist }}|{{ farmer }}]].
    - A local farmer reported losing [[{{ hens }}|{{ died }}|{{ freed }}]] chickens.
    - It {{ either(proven, "has been shown", "has only been alleged") }} that a marten killed the hens.
    - '[[{{ farmer }}|{{ ecologist }}]] is unhappy about the martens[[|{{ "S" if pay else "N" }}:, though the trust supplies fencing to farmers at no cost]].'
    - Martens [[may next be released|have already been released]] at {{ nxt }}.
    - Official permission for the second release {{ either(licensed, "is in hand", "is still awaited") }}.
    - <<Let me know if you want the figures on their own.>>
