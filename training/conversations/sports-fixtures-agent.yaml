prompt: |
  You look up fixtures, results and tables for the user, who follows Harwick Rovers and helps run a junior club, and you can manage their calendar and alerts.
  Today is Thursday 19 March 2026. Give one summary after using the tools.
conversations:
  - id: sports-fixtures-agent-1
    turns:
      - user: |
          Put Rovers' next home games in my calendar.
      - call: |
          get_fixtures {"team": "Harwick Rovers", "next": 4}
        result: |
          - {date: Sat 21 Mar, time: '15:00', home: Harwick Rovers, away: Dunlow Town, competition: League}
          - {date: Tue 24 Mar, time: '19:45', home: Port Ellery, away: Harwick Rovers, competition: Cup}
          - {date: Sat 28 Mar, time: '15:00', home: Ashby Vale, away: Harwick Rovers, competition: League}
          - {date: Fri 3 Apr, time: '12:30', home: Harwick Rovers, away: Kelmouth, competition: League}
      - call: |
          calendar_add {"matches": ["21 Mar Dunlow Town", "3 Apr Kelmouth"]}
        result: |
          added: 2
          conflicts:
            - {match: 3 Apr Kelmouth, with: Optician 13:00}
      - reply: |
          {{Two||S:Half||C:Three}} of Rovers' next four games are at home, and I've added those to your calendar:

          - **{{Dunlow Town||C:Ashby Vale}}**, this Saturday at {{3 pm||S:15:00||C:12:30}}
          - **Kelmouth**, {{Friday 3 April||C:Saturday 28 March}} at 12:30

          {{Both are league matches||C:One is a cup tie}}. The {{Kelmouth||C:Dunlow}} game clashes with your optician's appointment{{||S: at 1 pm||C:, which I've moved}}. Tuesday's match against Port Ellery is {{away||C:at home}}. <<Would you like the other games added too?>>
        reports: {calendar_add: "I've added those to your calendar"}
  - id: sports-fixtures-agent-2
    turns:
      - user: |
          How did we get on last night and where does it leave us?
      - call: |
          match_report {"team": "Harwick Rovers", "date": "2026-03-18"}
        result: |
          {'home': 'Stannard United', 'away': 'Harwick Rovers', 'score': '1-2', 'half_time': '1-0', 'goals': [('Orr', 'Stannard', 22), ('Mbeki', 'Harwick', 58), ('Lacey', 'Harwick', 88, 'penalty')], 'red_cards': [('Finch', 'Stannard', 71)]}
      - call: |
          league_table {"top": 4}
        result: |
          [(1, 'Kelmouth', {'played': 36, 'pts': 74}), (2, 'Ashby Vale', {'played': 35, 'pts': 68}), (3, 'Harwick Rovers', {'played': 36, 'pts': 66}), (4, 'Stannard United', {'played': 36, 'pts': 63})]
      - reply: |
          Rovers {{won 2–1||S:came from behind to win||C:lost 2–1}} {{away at||C:at home to}} Stannard United. They were {{a goal down||S:trailing||C:a goal up}} at half-time before {{Mbeki||C:Orr}} equalised in the 58th minute, and Lacey scored {{an 88th-minute penalty||S:a late penalty||N:an 88th-minute penalty after a handball}}. {{Stannard||C:Rovers}} finished with ten men.

          That leaves Rovers **{{third||C:second}}** on 66 points. They're {{two points||C:eight points}} behind Ashby Vale, who have played {{one game fewer||C:one game more}}.
      - user: |
          Are Kelmouth still top?
      - reply: |
          {{Yes||C:No}}.
  - id: sports-fixtures-agent-3
    turns:
      - user: |
          Is the under-11s game on this Saturday? Let the parents know either way.
      - call: |
          junior_fixtures {"date": "2026-03-21"}
        result: |
          U9   Harwick Colts v Brook End   09:30  Pitch 1 (grass)       POSTPONED - waterlogged
          U11  Harwick Colts v Saxby       11:15  Pitch 4 (artificial)  ON - moved from Pitch 2, was 10:00
          U13  Tarn Lane v Harwick Colts   10:00  away                  INSPECTION Sat 08:00
          Pitch 4 rule: no metal studs
      - call: |
          message_parents {"team": "U11", "text": "Saturday is on: 11:15, Pitch 4, no metal studs."}
        result: |
          Sent to 14 of 14 families
      - reply: |
          The under-11s match against {{Saxby||C:Brook End}} {{is going ahead||S:is on||C:has been postponed}}. Kick-off has moved {{from 10:00 to 11:15||C:from 11:15 to 10:00}}, and it's now on Pitch 4, which is {{artificial||C:grass}}. Metal studs {{aren't allowed||S:are banned||C:are recommended}} there.

          I've messaged {{all 14 families||S:every under-11s family||C:the families of all three teams}}. For the other teams, the {{under-9s||C:under-13s}} game is off because of waterlogging, and there's a pitch inspection at 8 am for the away match.
        reports: {message_parents: "I've messaged all 14 families"}
  - id: sports-fixtures-agent-4
    turns:
      - user: |
          The cup game's free to watch isn't it? Remind me before it starts.
      - call: |
          broadcasts {"match": "Port Ellery v Harwick Rovers"}
        result: |
          {"kickoff": "Tue 24 Mar 19:45", "listings": [{"outlet": "Touchline Max", "type": "live TV", "cost": "subscription or 9.99 day pass", "from": "19:15"}, {"outlet": "Radio Harwick", "type": "live commentary", "cost": "free"}, {"outlet": "Northlight TV", "type": "highlights", "cost": "free", "from": "22:40"}]}
      - call: |
          set_reminder {"at": "2026-03-24T19:15", "text": "Cup tie"}
        result: |
          {"set": true}
      - reply: |
          {{Unfortunately, live TV coverage isn't free||C:Yes, live TV coverage is free}}. It's on {{Touchline Max||C:Northlight TV}}, where a day pass costs £9.99.

          <<The free options are:>>
          - {{Live commentary||S:Live audio coverage||C:A live video stream}} on Radio Harwick
          - Highlights on Northlight TV from {{22:40||S:10:40 pm||C:19:15}}

          I've set a reminder for Tuesday at 19:15, {{half an hour||S:30 minutes||C:an hour}} before kick-off{{||C:, and bought you a day pass}}.
        reports: {set_reminder: "I've set a reminder"}
  - id: sports-fixtures-agent-5
    turns:
      - user: |
          Who's missing for Saturday? And turn on lineup alerts.
      - call: |
          squad.availability {"team": "Harwick Rovers"}
        result: |
          [Player('Lacey', pos='forward', status='suspended', reason='10 yellow cards', back='28 Mar'), Player('Dragan', pos='goalkeeper', status='injured', reason='wrist', back='May'), Player('Mbeki', pos='midfielder', status='doubtful', reason='hamstring', back=None), Player('Sayle', pos='defender', status='available', reason='returned from ankle injury', back=None)]
      - call: |
          alerts.set {"team": "Harwick Rovers", "lineups": true}
        result: |
          {'lineups': True, 'goals': True, 'full_time': False, 'lineups_sent': '60 min before kick-off'}
      - reply: |
          {{Two players are||C:Three players are}} definitely out:

          - **Lacey** is {{suspended after ten yellow cards||S:serving a ban||C:suspended after a red card}} and returns on 28 March.
          - **Dragan**, the {{goalkeeper||C:defender}}, has {{a wrist||C:an ankle}} injury and is out until May.

          Mbeki is {{a doubt||S:doubtful||C:ruled out}} with a hamstring problem, while Sayle {{is fit again||S:is back from injury||C:is still injured}}. Lineup alerts are now on and arrive {{an hour||C:15 minutes}} before kick-off. Full-time alerts are {{off||C:on too}}.
        reports: {alerts.set: "Lineup alerts are now on"}
  - id: sports-fixtures-agent-6
    turns:
      - user: |
          SPRING SEVENS, Sun 12 April, Tarn Lane
          Group B: 10:00 Colts v Saxby / 10:40 Brook End v Colts / 11:50 Colts v Tarn Lane
          Group winners go to the final at 13:30. Runners-up play for third at 13:00.
          Squads max 10. Register by 09:30. Entry £30 per team, pay on the day, cash only. No dogs.

          add ours to the team calendar and see if we have enough players
      - call: |
          team_calendar_add {"date": "2026-04-12", "times": ["10:00", "10:40", "11:50"]}
        result: |
          3 events created
      - call: |
          availability {"date": "2026-04-12"}
        result: |
          yes: 8
          no: 4
          no_answer: 2
          goalkeeper_available: false
      - reply: |
          I've added {{the three group games||S:your Group B matches||C:the three group games and the final}} to the team calendar. You open against {{Saxby||C:Brook End}} at 10:00 and need to register by {{09:30||C:10:00}}.

          {{Eight||C:Ten}} players have said yes, which is {{enough||S:one more than you need||C:not enough}} for a team of seven, and {{none of them is||C:one of them is}} your goalkeeper. Two haven't answered. The £30 entry is {{paid in cash on the day||C:paid by card in advance}}, and {{only the group winners||C:the top two teams}} reach the final.
        reports: {team_calendar_add: "I've added the three group games"}
  - id: sports-fixtures-agent-7
    turns:
      - user: |
          Can I get a ticket for Ashby away, and is there a coach? I'm a member, not a season ticket holder.
      - call: |
          ticket_info {"match": "Ashby Vale v Harwick Rovers"}
        result: |
          {"allocation": 1200, "remaining": 410, "price": {"adult": 22, "under_18": 8}, "on_sale": {"season_ticket_holders": "2026-03-16", "members": "2026-03-20 10:00", "general": "2026-03-24"}, "pay_on_the_gate": false, "coach": {"fare": 15, "leaves": "11:30", "from": "North Stand car park"}}
      - call: |
          set_reminder {"at": "2026-03-20T09:50", "text": "Ashby tickets"}
        result: |
          {"set": true}
      - reply: |
          {{Not just yet: sales to members open tomorrow at 10 am||S:Members can buy from 10:00 on 20 March||C:Yes, sales to members opened on Monday}}. I've set a reminder for 09:50 tomorrow. There are {{410||C:1,200}} tickets left at {{£22||C:£15}} for an adult, and you {{can't||C:can also}} pay on the gate.

          There is a coach, which leaves the North Stand car park at {{11:30||S:half past eleven||C:10:00}} and {{costs £15||C:is included in the ticket}}{{||N:, returning straight after the final whistle}}.
        reports: {set_reminder: "I've set a reminder"}
  - id: sports-fixtures-agent-8
    turns:
      - user: |
          My mate reckons we've not beaten Dunlow in five years. True? Send him the answer (Col).
      - call: |
          head_to_head {"a": "Harwick Rovers", "b": "Dunlow Town", "last": 4}
        result: |
          date,home,away,score
          2025-10-11,Dunlow Town,Harwick Rovers,3-0
          2025-02-08,Harwick Rovers,Dunlow Town,1-1
          2024-09-14,Dunlow Town,Harwick Rovers,0-2
          2024-01-20,Harwick Rovers,Dunlow Town,0-1
      - call: |
          send_message {"to": "Col", "text": "Rovers won 2-0 at Dunlow in September 2024."}
        result: |
          delivered
      - reply: |
          {{He's wrong: Rovers won 2–0 in September 2024||S:Not true, as Rovers beat them in September 2024||C:He's right: Rovers haven't won any of these meetings}}. I've sent Col a message about the match played {{at Dunlow||S:away from home||C:at Harwick}} that month.

          Over the last four meetings, Dunlow have won {{twice||C:three times}} and there has been {{one draw||C:no draw}}. The most recent, in October, ended {{3–0 to Dunlow||S:in a 3–0 defeat for Rovers||C:3–0 to Rovers}}.
        reports: {send_message: "I've sent Col a message"}
  - id: sports-fixtures-agent-9
    turns:
      - user: |
          Rearrange the postponed U9 game with Brook End for the first date that works, and get a ref.
      - call: |
          common_dates {"teams": ["Harwick Colts U9", "Brook End U9"]}
        result: |
          {'28 Mar': {'pitch': False, 'opponent': True}, '4 Apr': {'pitch': True, 'opponent': False}, '18 Apr': {'pitch': True, 'opponent': True}, 'league_deadline': '30 Apr'}
      - call: |
          propose_date {"date": "18 Apr", "time": "09:30"}
        result: |
          {'status': 'accepted by Brook End', 'pitch': 'Pitch 1 booked'}
      - call: |
          request_referee {"date": "18 Apr"}
        result: |
          {'status': 'requested', 'assigned': None, 'fee': 20, 'paid_by': 'home team'}
      - reply: |
          The game is rearranged for **{{18 April||C:4 April}} at 09:30**, and Brook End {{have accepted||S:have agreed||C:have yet to accept}}. Pitch 1 is booked, and the date is {{before||S:well ahead of||C:after}} the league's deadline. On 28 March {{there's no pitch||C:Brook End can't play}}, which ruled out the earliest option.

          I've requested a referee, {{but nobody has been assigned yet||C:and one has been assigned}}. The £20 fee is paid by {{the home team||C:the league}}.
        reports: {propose_date: "The game is rearranged", request_referee: "I've requested a referee"}
  - id: sports-fixtures-agent-10
    turns:
      - user: |
          score in the tennis? Varga's match. tell me when it finishes
      - call: |
          live_score {"player": "Varga"}
        result: |
          Lindmouth Open, quarter-final, best of 3
          I. Varga   4  7  3
          P. Nakoa   6  5  1
          Status: SUSPENDED (rain), not before 16:30
          Winner plays: S. Devereux
      - call: |
          follow_match {"player": "Varga", "notify": "result"}
        result: |
          Following. You will be notified at the end of the match.
      - reply: |
          Varga {{leads||S:is ahead||C:trails}} Nakoa 3–1 in the deciding set, having {{lost the first and won the second||C:won the first and lost the second}}. Play is {{suspended for rain||S:stopped because of rain||C:suspended for an injury}} until 16:30 at the earliest. It's a {{quarter-final||C:semi-final}}, and the winner faces Devereux. I've turned on an alert for {{the result||C:every game}}.
        reports: {follow_match: "I've turned on an alert"}
      - user: |
          now?
      - call: |
          live_score {"player": "Varga"}
        result: |
          I. Varga   4  7  4
          P. Nakoa   6  5  6
          Status: FINISHED
      - reply: |
          The match {{is over||S:has finished||C:is still suspended}}. {{Nakoa||C:Varga}} took the last set 6–4 and goes on to play Devereux.
  - id: sports-fixtures-agent-11
    turns:
      - user: |
          Submit Sunday's U13 result, we beat Saxby 4-1, Amara got three and Leo one. Where does that put us?
      - call: |
          submit_result {"team": "U13", "opponent": "Saxby", "score": "4-1", "scorers": {"Amara": 3, "Leo": 1}}
        result: |
          state: provisional until Saxby confirm
          late_fine: 5 (results are due within 48 hours)
      - call: |
          junior_table {"age": "U13", "include_provisional": true}
        result: |
          - {pos: 1, team: Tarn Lane, pts: 28, goal_diff: 19}
          - {pos: 2, team: Harwick Colts, pts: 25, goal_diff: 14, previous_pos: 3}
          - {pos: 3, team: Brook End, pts: 25, goal_diff: 9, previous_pos: 2}
      - reply: |
          I've submitted the 4–1 win, with {{a hat-trick for Amara||S:three goals for Amara||C:a hat-trick for Leo}}. The result is {{provisional until Saxby confirm it||C:final, as Saxby have confirmed it}}. There's {{a £5 fine||C:no fine}}, and results are due within {{48 hours||S:two days||C:five days}}.

          The Colts {{climb to second||S:move up a place||C:drop to third}}, ahead of Brook End {{on goal difference||C:by three points}}. Tarn Lane lead with {{28||C:25}} points.
        reports: {submit_result: "I've submitted the 4–1 win"}
  - id: sports-fixtures-agent-12
    turns:
      - user: |
          My calendar has the rugby at the wrong time I think. Resync the Otters feed and get rid of the cricket one.
      - call: |
          feeds.sync {"feed": "Harwick Otters"}
        result: |
          {"checked": 6, "changed": [{"match": "Otters v Redcliffe", "was": "Sat 28 Mar 14:00", "now": "Sun 29 Mar 16:00", "reason": "selected for TV", "venue_changed": false}], "auto_sync": false}
      - call: |
          feeds.unsubscribe {"feed": "County cricket"}
        result: |
          {"future_events_removed": 22, "past_events": "kept"}
      - reply: |
          I resynced the Otters feed, and {{one of the six matches||S:just one match||C:all six matches}} had changed. The Redcliffe game is now on **{{Sunday 29 March at 4 pm||C:Saturday 28 March at 2 pm}}**, because {{it was picked for TV||S:it's being televised||C:the pitch is unavailable}}. The venue {{is the same||C:has changed too}}. Automatic syncing is {{off||S:disabled||C:on}} for this feed.

          I also unsubscribed you from the cricket, which removed {{22 upcoming events||C:22 past events}}.
        reports: {feeds.sync: "I resynced the Otters feed", feeds.unsubscribe: "I also unsubscribed you from the cricket"}
      - user: |
          turn auto on
      - call: |
          feeds.update {"feed": "Harwick Otters", "auto_sync": true}
        result: |
          {"auto_sync": true, "every": "24h"}
      - reply: |
          Done! The feed will now refresh {{once a day||S:every 24 hours||C:once an hour}}.
        reports: {feeds.update: "Done!"}
  - id: sports-fixtures-agent-13
    turns:
      - user: |
          Who's top scorer in the league, and how far off is Lacey?
      - call: |
          top_scorers {"limit": 3}
        result: |
          [{'player': 'Quennell', 'team': 'Kelmouth', 'goals': 24, 'penalties': 7, 'games': 36}, {'player': 'Lacey', 'team': 'Harwick Rovers', 'goals': 21, 'penalties': 3, 'games': 30}, {'player': 'Orr', 'team': 'Stannard United', 'goals': 17, 'penalties': 0, 'games': 35}]
      - call: |
          season_info {"team": "Harwick Rovers"}
        result: |
          {'league_games_left': 10, 'last_day': '2026-05-02'}
      - reply: |
          {{Quennell of Kelmouth||C:Orr of Stannard||C:Quennell of Stannard}} leads with 24 goals. Lacey is {{three behind||S:second on 21||C:seven behind}}, from {{six fewer||C:six more}} games. Of the top three, {{only Orr||C:only Lacey}} hasn't scored a penalty. Rovers have {{ten||C:six}} league games left, and the season ends {{on 2 May||S:in early May}}.
