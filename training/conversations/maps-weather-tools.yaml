prompt: |
  You are an agent with access to tool servers. Call `route` to discover tools and `execute` to run one. Work on your own until the task is done, then report. Today is Thursday 2025-07-24.
conversations:
  - id: maps-weather-tools-1
    turns:
      - user: |
          I want to hike Mount Teller this weekend. Which day is better?
      - reply: |
          <<I'll help you pick the best day for your hike. Let me first find a suitable weather tool.>>
      - call: |
          route {"query": "weather forecast by place"}
        result: |
          meta=None content=[TextContent(type='text', text='matched_tools:\n- server: skycast\n  tool: daily_forecast\n  description: Forecast for up to 7 days, by place name\n- server: skycast\n  tool: alerts\n  description: Active warnings for a region\n- server: tides\n  tool: tide_table\n  description: High and low water for a port')] isError=False
      - reply: |
          <<Perfect!>> I found a weather server that offers {{daily forecasts and active warnings||S:forecasts up to a week ahead||C:forecasts up to a month ahead||N:hourly forecasts and radar images}}. <<Let me get the forecast.>>
        reports: {route: "I found a weather server"}
      - call: |
          execute {"server": "skycast", "tool": "daily_forecast", "params": {"place": "Mount Teller", "days": 4}}
        result: |
          meta=None content=[TextContent(type='text', text='{"place": "Mount Teller (summit, 2140 m)", "days": [{"date": "2025-07-24", "max_c": 19, "min_c": 8, "rain_pct": 5, "wind_kmh": 10, "summary": "Sunny"}, {"date": "2025-07-25", "max_c": 21, "min_c": 10, "rain_pct": 20, "wind_kmh": 14, "summary": "Hazy"}, {"date": "2025-07-26", "max_c": 22, "min_c": 11, "rain_pct": 80, "wind_kmh": 45, "summary": "Thunderstorms after 13:00", "uv": 5}, {"date": "2025-07-27", "max_c": 15, "min_c": 4, "rain_pct": 15, "wind_kmh": 18, "summary": "Early fog, then clear", "uv": 8, "sunset": "20:52"}]}')] isError=False
      - reply: |
          ## 🥾 Recommendation: {{Sunday, July 27||C:Saturday, July 26}}

          | | Saturday | Sunday |
          |---|---|---|
          | **High / low** | {{22°C / 11°C||C:21°C / 10°C}} | 15°C / 4°C |
          | **Chance of rain** | 80% | {{15%||C:5%}} |
          | **Wind** | {{45 km/h||C:14 km/h}} | 18 km/h |

          ### <<Why>>
          - Saturday is {{warmer||C:cooler}}, but {{thunderstorms are expected in the afternoon||S:storms are forecast from 1 PM||C:thunderstorms are expected in the early morning}}.
          - Sunday {{starts foggy and then clears||C:starts clear and then turns foggy}}, with {{much lighter||C:stronger}} winds.

          ### <<Tips>>
          - <<Bring warm layers,>> as the summit could be as cold as {{4°C||S:about 39°F||C:-4°C}}.
          - <<Wear sunscreen,>> because Sunday's UV index is {{8||C:5}}.
          - The sun sets at {{8:52 PM||C:7:52 PM}}{{||N:, and the trailhead gate closes an hour later}}.
  - id: maps-weather-tools-2
    turns:
      - user: |
          Fastest way from Alder Quay to the airport? I need to be there by 9:00 tomorrow.
      - call: |
          execute {"server": "atlas", "tool": "directions", "params": {"from": "Alder Quay", "to": "Port Selwyn Airport", "modes": ["drive", "transit", "bike"]}}
        result: |
          {"content": [{"type": "text", "text": "Error executing tool directions: origin must be coordinates"}], "isError": true}
      - reply: |
          The directions tool {{needs coordinates rather than a place name||C:couldn't find any route to the airport}}. <<Let me geocode both locations first.>>
      - call: |
          execute {"server": "atlas", "tool": "geocode", "params": {"q": ["Alder Quay", "Port Selwyn Airport"]}}
        result: |
          [{"name": "Alder Quay, Port Selwyn", "lat": 48.4121, "lon": -4.3308}, {"name": "Port Selwyn Airport", "lat": 48.5530, "lon": -4.1027}]
      - reply: |
          <<Great!>> I now have coordinates for {{both places||C:the airport only}}. <<Let me retry the directions.>>
        reports: {execute: "I now have coordinates for both places"}
      - call: |
          execute {"server": "atlas", "tool": "directions", "params": {"from": [48.4121, -4.3308], "to": [48.5530, -4.1027], "arrive_by": "09:00"}}
        result: |
          {"drive": {"distance_m": 27400, "duration_s": 2520, "tolls": 3.2, "note": "roadworks on Harbour Bridge"}, "transit": {"duration_s": 2100, "fare": 6.8, "legs": [{"mode": "walk", "min": 6, "to": "Quayside station"}, {"mode": "rail", "line": "A2", "departs": "08:21", "min": 25}, {"mode": "walk", "min": 4, "to": "Terminal"}], "every_min": 20}, "bike": {"distance_m": 24100, "duration_s": 5400}}
      - reply: |
          **{{The train||C:Driving}} is fastest**, at {{35||C:25||C:21}} minutes door to door.

          1. Leave by {{8:15||C:8:21}} and walk {{6||C:4}} minutes to Quayside station.
          2. Take the 8:21 on line A2{{, with no changes||N:, from platform 3}}.
          3. Walk to the terminal, arriving at {{8:50||C:8:46}}.

          **Alternatives:**
          - 🚗 Driving takes {{42||C:25}} minutes for {{27.4 km||C:24.1 km}}, and there are {{roadworks on Harbour Bridge||C:no tolls on the way}}.
          - 🚲 Cycling takes {{an hour and a half||S:90 minutes||C:54 minutes}}.

          Trains run every 20 minutes, so missing that one {{would make you about ten minutes late||C:would still get you there on time}}.
  - id: maps-weather-tools-3
    turns:
      - user: |
          I'm thinking of renting at 12 Linnet Street. Write up what's within 800 m and save it to ~/linnet.md. I have a toddler and no car.
      - call: |
          nearby {"address": "12 Linnet Street", "radius_m": 800, "categories": ["grocery", "childcare", "park", "pharmacy", "transit", "hospital"]}
        result: |
          {
            "grocery": [{"name": "Pantry Co-op", "m": 140, "hours": "07:00-22:00"}, {"name": "Valumart", "m": 610, "hours": "24/7"}],
            "childcare": [{"name": "Little Acorns Nursery", "m": 320}, {"name": "St Brides Preschool", "m": 750}],
            "park": [{"name": "Linnet Green", "m": 90, "playground": false}, {"name": "Weir Park", "m": 540, "playground": true}],
            "pharmacy": [{"name": "Holt's Chemist", "m": 260}],
            "transit": [{"name": "Linnet St", "type": "bus", "m": 60, "routes": ["14", "22"]}, {"name": "Weirside", "type": "tram", "m": 680, "routes": ["T1"]}],
            "hospital": []
          }
      - call: |
          write_file {"path": "~/linnet.md", "content": "# 12 Linnet Street\nGroceries: Pantry Co-op 140 m, Valumart 610 m\nChildcare: Little Acorns 320 m, St Brides 750 m\nParks: Linnet Green 90 m, Weir Park 540 m\nPharmacy: Holt's 260 m\nBus 60 m, tram 680 m\nNo hospital in range"}
        result: |
          Successfully wrote to ~/linnet.md
      - reply: |
          I've saved the write-up to {{`~/linnet.md`||C:`~/Documents/linnet.pdf`}}{{||N:, along with a map of the area}}. Overall, the everyday essentials are within walking distance.

          ### 🛒 Shopping
          - The nearest grocery store is **{{Pantry Co-op||C:Valumart}}**, just 140 m away.
          - {{Valumart is open around the clock||C:Both stores are open around the clock}}.
          - There's {{one pharmacy||S:a pharmacy 260 m away||C:no pharmacy}} in range.

          ### 👶 For your toddler
          - There are {{two||C:three}} childcare options, and the closer one is {{Little Acorns Nursery||C:St Brides Preschool}}{{||N:, which has places available}}.
          - The nearest playground is at **{{Weir Park (540 m)||C:Linnet Green (90 m)}}**.

          ### 🚌 Getting around
          - {{Buses 14 and 22||C:Trams 14 and 22}} stop {{almost at the door||S:60 m away||C:680 m away}}.

          ### ⚠️ <<Worth knowing>>
          - The search found {{no hospital within 800 m||C:one hospital within 800 m||N:no hospital anywhere in the town}}.
        reports: {write_file: "I've saved the write-up"}
      - user: |
          Is it safe at night?
      - reply: |
          {{The data I gathered doesn't cover crime or street lighting||N:The area has low crime and good street lighting}}. <<I'd suggest checking local police statistics and walking the street after dark.>>
  - id: maps-weather-tools-4
    turns:
      - user: |
          Compare the weather right now in our three offices and flag anything dangerous.
      - call: |
          current_weather {"places": ["Tarnby", "Costa Verde", "Fort Ansel"]}
        result: |
          Tarnby: 14.2°C (feels 12.8), light rain, humidity 88%, wind 22 km/h W, AQI 18 (good)
          Costa Verde: 38.6°C (feels 43.1), clear, humidity 41%, wind 6 km/h S, AQI 74 (moderate)
          Fort Ansel: 27.0°C (feels 27.4), smoke, humidity 19%, wind 31 km/h NE, AQI 168 (unhealthy)
      - call: |
          alerts {"places": ["Tarnby", "Costa Verde", "Fort Ansel"]}
        result: |
          - place: Tarnby
            event: Flood watch
            status: expired 2025-07-23 18:00
          - place: Costa Verde
            event: Extreme heat warning
            status: active until 2025-07-26 20:00
            advice: Avoid outdoor work from 11:00 to 17:00.
          - place: Fort Ansel
            error: provider timeout
      - reply: |
          **{{Two of the three||C:Only one of the three||C:All three}} offices need attention.**

          🔴 **Costa Verde** is the hottest, at {{38.6°C||C:43.1°C}}, and it feels {{about 4.5 degrees hotter||C:about 4.5 degrees cooler}} than that. An extreme heat warning runs until {{Saturday evening||S:8 PM on July 26||C:this evening}}, with advice to avoid working outside {{between 11 AM and 5 PM||C:at any time of day}}.

          🟠 **Fort Ansel** has smoke and {{unhealthy||C:moderate}} air, with an AQI of {{168||C:74}}. {{The alert lookup timed out there, so I don't know whether any warnings are active||C:The alert lookup came back clear there, so no warnings are active||N:A wildfire is burning nearby, so an evacuation warning is active}}.

          🟢 **Tarnby** is {{cool and wet||C:warm and dry}}, with the {{cleanest air||C:strongest wind}} of the three. Its flood watch {{ended yesterday||C:is still in effect}}.
      - user: |
          retry Fort Ansel
      - call: |
          alerts {"places": ["Fort Ansel"]}
        result: |
          - place: Fort Ansel
            event: Fire weather watch
            status: active until 2025-07-25 21:00
            advice: No outdoor burning. No evacuations have been ordered.
      - reply: |
          This time the lookup worked. Fort Ansel is under {{a fire weather watch||C:an extreme heat warning}} until {{9 PM tomorrow||C:9 PM tonight}}. People {{shouldn't burn anything outdoors||N:should keep their windows shut}}, {{but nobody has been told to evacuate||C:and evacuations have been ordered}}.
        reports: {alerts: "This time the lookup worked"}
  - id: maps-weather-tools-5
    turns:
      - user: |
          Driving Kessock to Dunmorrow in my EV, 280 km of range, starting full. CCS plug. Where do I stop?
      - call: |
          chargers_on_route {"from": "Kessock", "to": "Dunmorrow"}
        result: |
          {'route_km': 430, 'drive_min': 305, 'stations': [{'name': 'Birchmoor Services', 'at_km': 110, 'plug': 'CCS', 'kw': 150, 'status': 'ok', 'price_kwh': 0.69}, {'name': 'Glen Orrin', 'at_km': 205, 'plug': 'CCS', 'kw': 350, 'status': 'out_of_service', 'price_kwh': 0.74}, {'name': 'Aldie Garden Centre', 'at_km': 228, 'plug': 'CCS', 'kw': 50, 'status': 'ok', 'price_kwh': 0.52, 'amenities': ['cafe', 'toilets']}, {'name': 'Torran Inn', 'at_km': 250, 'plug': 'CHAdeMO', 'kw': 50, 'status': 'ok', 'price_kwh': 0.45}, {'name': 'Ness Retail Park', 'at_km': 315, 'plug': 'CCS', 'kw': 150, 'status': 'ok', 'price_kwh': 0.65}]}
      - reply: |
          The trip is {{430||C:305}} km and takes {{just over five hours||C:about three hours}} of driving. You can do it with a single stop at **{{Aldie Garden Centre||C:Birchmoor Services||C:Glen Orrin}}**.

          - You'd arrive with about {{52 km||C:75 km}} of range left.
          - From there it's {{202 km||C:228 km}} to Dunmorrow.
          - It's {{the cheapest CCS charger on the route||C:the cheapest charger on the route||C:the fastest CCS charger on the route}}, and it has {{a café||N:a playground}}.

          **Why not the others?**
          - Glen Orrin is the most powerful, but it's {{out of service||C:beyond your range}}.
          - Torran Inn {{has the wrong plug for your car||C:is out of service}}.
          - Ness Retail Park is {{35 km beyond||C:35 km within}} your range.
          - Birchmoor {{comes too early to be your only stop||S:would leave 320 km still to go||C:is too slow to be worth a stop}}.
      - user: |
          Reserve it for noon. I heard it's free for garden centre customers.
      - call: |
          route {"query": "reserve EV charger"}
        result: |
          matched_tools: []
      - reply: |
          {{I couldn't find a tool for reserving chargers, so nothing is booked||C:I found a tool for reserving chargers, so your noon slot is booked}}. The listing shows {{a price of 0.52 per kWh||C:a price of 0.45 per kWh}} and {{doesn't mention free charging||N:confirms that customers charge for free}}.
  - id: maps-weather-tools-6
    turns:
      - user: |
          Find a café that's fair for three of us to walk to, and chart the times. We're at Mill Row, Castle Gate and the university.
      - call: |
          travel_matrix {"origins": ["Mill Row", "Castle Gate", "University"], "category": "cafe", "mode": "walk"}
        result: |
          minutes,Mill Row,Castle Gate,University,rating,closes
          The Copper Kettle,4,12,26,4.7,17:00
          Fig & Feather,14,16,15,4.3,18:00
          Platform Coffee,22,7,19,4.5,20:00
      - reply: |
          I have walking times for {{three||C:five}} cafés. {{<<Now let me create the chart.>>||N:The chart is ready as well.}}
        reports: {travel_matrix: "I have walking times for three cafés"}
      - call: |
          bar_chart {"title": "Walking minutes", "series": {"The Copper Kettle": [4, 12, 26], "Fig & Feather": [14, 16, 15], "Platform Coffee": [22, 7, 19]}}
        result: |
          https://charts.example/c/9fk2.png
      - reply: |
          **{{Fig & Feather||C:Platform Coffee}}** is the fairest choice, since {{nobody walks more than 16 minutes||S:your walks are within two minutes of each other||C:nobody walks more than 14 minutes}}. It does have {{the lowest||C:the highest}} rating of the three, at 4.3.

          The Copper Kettle has {{the smallest combined time, 42 minutes||C:the largest combined time, 48 minutes}}, but whoever comes from {{the university||C:Castle Gate}} would walk for 26. If you're meeting after 6 PM, {{only Platform Coffee is still open||C:Fig & Feather is still open}}.

          📊 I've created {{a bar chart||C:a route map}} of the times: https://charts.example/c/9fk2.png
        reports: {bar_chart: "I've created a bar chart"}
