prompt: |
  You are a personal assistant helping Teodor Halloran find a flat to rent in Leeds. Today is Thursday 3 September 2026.
  What you know about him: he works at Wellington Place, has a cat, has no car, and earns £39,000 a year. His present tenancy ends on 15 October.
  Use the tools to complete his request on your own, then give one clear summary. Never pay anything or sign anything for him.
conversations:
  - id: flat-hunting-assistant-1
    turns:
      - user: |
          Find one-beds up to £1,000 that take cats and are within 25 min of work. Save the ones that fit.
      - call: |
          search_listings {"beds": 1, "max_rent": 1000}
        result: |
          [{"id": "L-301", "address": "Flat 6, Dyer's Mill, Holbeck", "rent": 950, "pets": "cats ok", "furnished": true, "available": "2026-10-01", "epc": "B"}, {"id": "L-318", "address": "22a Regent Terrace, Chapel Allerton", "rent": 875, "pets": "cats and dogs ok", "furnished": false, "available": "2026-09-20", "epc": "D"}, {"id": "L-322", "address": "1104 Canal Point, city centre", "rent": 995, "pets": "no pets", "furnished": true, "available": "now", "epc": "B"}, {"id": "L-340", "address": "9 Abbey Mews, Kirkstall", "rent": 820, "pets": "cats ok, +25 pcm", "furnished": false, "available": "2026-11-01", "epc": "C"}]
      - call: |
          commute {"from": ["L-301", "L-318", "L-340"], "to": "Wellington Place"}
        result: |
          L-301: walk 14 min
          L-318: bus 34 min, walk 58 min
          L-340: bus 19 min, walk 47 min
      - call: |
          save_listings {"ids": ["L-301", "L-340"]}
        result: |
          {"saved": ["L-301", "L-340"], "shortlist_size": 5}
      - reply: |
          I found {{four one-bedroom flats||C:five one-bedroom flats}} within your budget, and {{two of them meet||C:three of them meet}} all your criteria. I've saved both to your shortlist, which now has {{five||C:two}} flats on it.

          **1. Flat 6, Dyer's Mill (Holbeck)**
          - **Rent:** {{£950||C:£995}} a month, {{furnished||C:unfurnished||N:furnished, with bills included}}
          - **Commute:** {{A 14-minute walk||S:About a quarter of an hour on foot||C:A 19-minute walk}}
          - **Available:** 1 October, {{two weeks before your tenancy ends||C:the day that your tenancy ends}}

          **2. 9 Abbey Mews (Kirkstall)**
          - **Rent:** {{£845 a month including the cat supplement||S:£820 a month, plus £25 for the cat||C:£820 a month including the cat supplement}}
          - **Commute:** 19 minutes {{by bus||C:on foot}}
          - **Available:** 1 November, which {{would leave you a gap of over two weeks||C:would give you an overlap of over two weeks}}

          **Ruled out:** Canal Point {{doesn't allow pets||C:is over your budget}}, and Regent Terrace is {{34 minutes away even by bus||C:only open to dogs}}.

          Abbey Mews is {{£105||C:£130}} a month cheaper, but Dyer's Mill has {{the better energy rating||N:the larger floor area}} and the easier timing. <<Would you like me to arrange viewings?>>
        reports: {save_listings: "I've saved both to your shortlist"}
  - id: flat-hunting-assistant-2
    turns:
      - user: |
          Book viewings this Saturday for everything on my shortlist, around whatever I've got on.
      - call: |
          get_shortlist {}
        result: |
          - id: L-412
            address: 3 Tannery Yard
            agent: Moss & Pike
          - id: L-415
            address: 58 Cardigan Lane
            agent: Northlet
          - id: L-429
            address: Flat 2, Oak House
            agent: Moss & Pike
      - call: |
          get_calendar {"day": "2026-09-05"}
        result: |
          09:00-10:30 Five-a-side
          13:00-14:30 Lunch with Mum
      - call: |
          get_viewing_slots {"ids": ["L-412", "L-415", "L-429"]}
        result: |
          {'L-412': ['Sat 09:30', 'Sat 11:30'], 'L-415': ['Sat 13:30', 'Mon 17:45'], 'L-429': ['Sat 15:30', 'Sat 16:00']}
      - call: |
          book_viewing {"id": "L-412", "slot": "Sat 11:30"}
        result: |
          {'confirmed': True, 'meet': 'Priya, at the courtyard gate', 'bring': 'photo ID'}
      - call: |
          book_viewing {"id": "L-429", "slot": "Sat 15:30"}
        result: |
          {'confirmed': False, 'reason': 'let agreed earlier today'}
      - reply: |
          I was able to book {{only one of the three||C:two of the three||C:all three of the}} viewings for Saturday.

          ✅ **3 Tannery Yard** is confirmed for **{{11:30 AM||C:9:30 AM}}**, {{an hour after your five-a-side finishes||C:an hour before your five-a-side starts}}. You'll meet Priya from {{Moss & Pike||C:Northlet}} at the courtyard gate, and you should bring {{photo ID||N:photo ID and three payslips}}.

          ❌ **Flat 2, Oak House** {{has gone to someone else||S:was let earlier today||C:had no Saturday slots}}, so my attempt to book {{3:30 PM||C:4:00 PM}} was turned down.

          ⚠️ **58 Cardigan Lane** has {{just one Saturday slot||C:two Saturday slots}}, at 1:30 PM, which {{clashes with lunch with your mum||C:clashes with your five-a-side}}. {{There's also an opening on Monday at 5:45 PM||N:I've booked you in for Monday at 5:45 PM instead}}.

          {{I haven't changed your calendar or your shortlist||N:I've added the viewing to your calendar and tidied your shortlist}}. <<Let me know whether Monday would suit you.>>
  - id: flat-hunting-assistant-3
    turns:
      - user: |
          Which really costs less per month, Weaver's Court or the one on Brudenell Road? And would I pass their income checks?
      - call: |
          get_listing {"query": "Weaver's Court"}
        result: |
          Listing(id='L-510', address="14 Weaver's Court", rent=1150, includes=['water', 'broadband', 'heating and electricity'], council_tax_band='B', deposit=1325, income_rule='annual income of 36x monthly rent, or a guarantor')
      - call: |
          get_listing {"query": "Brudenell Road"}
        result: |
          Listing(id='L-533', address='71 Brudenell Road', rent=925, includes=[], council_tax_band='A', deposit=1065, income_rule='annual income of 30x monthly rent')
      - call: |
          estimate_bills {"ids": ["L-510", "L-533"], "occupants": 1}
        result: |
          monthly estimate, single-person discount applied
          id     council_tax  energy  water  broadband
          L-510  105          0       0      0
          L-533  90           165     35     30
      - reply: |
          **{{They're almost level, with Brudenell Road about £10 a month cheaper||C:They're almost level, with Weaver's Court about £10 a month cheaper||C:They're far apart, with Brudenell Road about £225 a month cheaper}}** once bills are counted.

          | | Weaver's Court | Brudenell Road |
          |---|---|---|
          | Rent | £1,150 | £925 |
          | Council tax | {{£105||C:Included}} | £90 |
          | Energy, water and broadband | Included | {{£230||C:£165||C:£200}} |
          | **Total** | **{{£1,255||C:£1,225}}** | **£1,245** |

          These bills are estimates, and {{they already reflect the single-person discount||C:they'd fall further with the single-person discount}}. The deposit is also {{£260 lower||C:£260 higher}} at Brudenell Road.

          **Income checks**
          - **Brudenell Road** asks for {{£27,750||C:£33,300}} a year, so {{you'd pass comfortably||S:your £39,000 is more than enough||C:you'd need a guarantor}}.
          - **Weaver's Court** asks for £41,400, so {{you'd be £2,400 short||C:you'd pass by £2,400}}. {{They do accept a guarantor instead||N:They do accept six months' rent up front instead}}.
  - id: flat-hunting-assistant-4
    turns:
      - user: |
          Read the draft lease Northlet sent, compare it with the advert, and email them about anything that doesn't match.
      - call: |
          search_inbox {"from": "northlet"}
        result: |
          - id: '88'
            sender: gemma@northlet.example
            subject: Draft agreement, 40 Hanover Square
            body: 'Hi Teodor, draft attached. Please sign by Tuesday 8th or we will have to
              remarket. Gemma'
            attachments: [draft_40hs.pdf]
      - call: |
          read_attachment {"name": "draft_40hs.pdf"}
        result: |
          1. Term: 12 months from 10 October 2026.
          2. Rent: £940 per calendar month, payable on the 10th.
          3. Deposit: £1,050, held in a protection scheme.
          7. The Tenant shall keep no animal at the Property.
          9. After month 6 either party may end the tenancy on two months' written notice.
          12. The Landlord provides a washing machine and fridge. The Tenant pays all utilities.
      - call: |
          get_listing {"query": "40 Hanover Square"}
        result: |
          {"rent": 910, "deposit": 1050, "term_months": 12, "available": "2026-10-10", "description": "Bright second-floor flat. Cats welcome. Washing machine and fridge. Bills not included."}
      - call: |
          send_email {"to": "gemma@northlet.example", "subject": "Re: Draft agreement, 40 Hanover Square", "body": "Hi Gemma, the draft has rent of £940 where the advert says £910, and clause 7 bans animals although the advert welcomes cats. Could you correct both? Teodor"}
        result: |
          Email sent (id 91).
      - reply: |
          I've read the draft for 40 Hanover Square and found **{{two differences||C:three differences}}** from the advert:

          1. **Rent:** The lease says {{£940, but it was advertised at £910||C:£910, but it was advertised at £940}}. Over the term, that's an extra {{£360||C:£300}}.
          2. **Pets:** {{Clause 7||C:Clause 9}} {{bans all animals||S:wouldn't let you keep your cat||C:allows cats only with consent}}, whereas the advert welcomes cats.

          The {{deposit, length, start date and appliances all match||C:deposit is higher too, but the start date and appliances match}}. There's also a break clause, which lets {{either you or the landlord||C:only the landlord}} end the tenancy with {{two months'||C:one month's}} notice after the first six months.

          I've emailed Gemma to ask her to correct {{both points||C:the rent and the deposit}}{{||N:, and she has agreed to send a new draft}}. She wants it signed by **{{Tuesday 8 September||C:Thursday 10 September}}**, or {{the flat goes back on the market||N:you lose your holding deposit}}. <<I'd hold off on signing until you have the corrected version.>>
        reports: {send_email: "I've emailed Gemma", read_attachment: "I've read the draft for 40 Hanover Square"}
  - id: flat-hunting-assistant-5
    turns:
      - user: |
          What's it like living at Calder Wharf? Reviews, the management company, the area. The agent told me it's silent at night.
      - call: |
          get_building_reviews {"name": "Calder Wharf"}
        result: |
          {"average": 3.5, "reviews": [{"stars": 5, "year": 2026, "text": "Courtyard side, never hear a thing. Concierge takes parcels."}, {"stars": 2, "year": 2026, "text": "Facing the railway. Freight trains at 3am."}, {"stars": 3, "year": 2025, "text": "Lift was out for five weeks. Warm flat, low bills."}, {"stars": 4, "year": 2025, "text": "Great bike store. Trains are loud with the window open."}]}
      - call: |
          get_manager_record {"building": "Calder Wharf"}
        result: |
          {"manager": "Ashlar Residential", "since": "2026-01", "previous": "Keyline Estates", "complaints_upheld": {"Ashlar Residential": 0, "Keyline Estates": 6}}
      - call: |
          get_crime_stats {"postcode": "LS10"}
        result: |
          Error executing tool get_crime_stats: upstream returned 502
      - call: |
          nearby {"building": "Calder Wharf"}
        result: |
          supermarket 250 m; bus stop 90 m; vet 1.4 km; park 600 m; gym 300 m
      - reply: |
          <<Here's what I could find out about Calder Wharf.>>

          **Residents' reviews** average {{3.5 stars across four reviews||C:4.5 stars across four reviews}}.
          - **Noise:** {{The agent's claim doesn't hold for the whole building||C:The reviews confirm that it's silent at night}}. {{Two reviewers complain about trains||S:Half of the reviews mention train noise||C:Every reviewer complains about trains}}, while one on the {{courtyard||C:railway}} side hears nothing.
          - **Positives:** People mention {{parcel handling, low bills and good bike storage||N:a roof terrace, low bills and good bike storage}}.
          - **Negatives:** One reviewer said the lift was broken for {{five weeks||C:five days}}.

          **Management:** {{Ashlar Residential took over from Keyline Estates||C:Keyline Estates took over from Ashlar Residential}} in January, and has had {{no complaints upheld||C:six complaints upheld}}. The lift review dates from {{before||C:after}} the change.

          **The area:** There's a bus stop {{90 m||C:250 m}} away, and a supermarket, gym and park {{within 600 m||C:within 300 m}}. The nearest vet is 1.4 km off. {{I couldn't get crime figures, because that service returned an error||N:Crime in the area is low, and below the average for the city}}.

          <<If you view it, I'd ask which side the flat faces.>>
  - id: flat-hunting-assistant-6
    turns:
      - user: |
          Any two-beds with a garden in Headingley under 1100? If not set an alert. And get rid of my old studio alerts.
      - call: |
          search_listings {"beds": 2, "area": "Headingley", "garden": true, "max_rent": 1100}
        result: |
          []
      - call: |
          search_listings {"beds": 2, "area": "Headingley +1 mile", "garden": true, "max_rent": 1250}
        result: |
          [{"id": "L-702", "address": "5 Ash Grove, Headingley", "rent": 1200, "garden": "private", "pets": "cats ok"}, {"id": "L-719", "address": "18 Stainbeck View, Meanwood", "rent": 1050, "garden": "shared", "pets": "ask"}]
      - call: |
          list_alerts {}
        result: |
          A1 studio, city centre, <=750, daily
          A2 1 bed, Holbeck, <=1000, instant
          A3 studio, Hyde Park, <=650, weekly
      - call: |
          delete_alerts {"ids": ["A1", "A3"]}
        result: |
          2 deleted
      - call: |
          create_alert {"beds": 2, "area": "Headingley", "garden": true, "max_rent": 1100}
        result: |
          {"id": "A4", "frequency": "daily", "channel": "email"}
      - reply: |
          {{There are no two-beds with a garden in Headingley under £1,100 right now||S:Nothing matches that search at the moment||C:There are no two-beds with a garden in Headingley at any price right now}}, so I've created an alert, which will {{email you daily||C:text you instantly}}.

          I also widened the search a little and found two near misses:
          - **5 Ash Grove** is in Headingley and has a {{private||C:shared}} garden, but it's {{£100||C:£50}} over your limit. {{Your cat would be welcome||C:It doesn't take cats}}.
          - **18 Stainbeck View** is {{within budget at £1,050||C:just over budget at £1,150}}, but it's in {{Meanwood||C:Hyde Park}} and the garden is shared. {{You'd have to ask about pets||N:The landlord has agreed to pets}}.

          Finally, I deleted your {{two||C:three}} studio alerts, for {{the city centre and Hyde Park||C:the city centre and Holbeck}}. Your one-bed alert {{is still running||C:has been removed too}}.
        reports: {create_alert: "I've created an alert", delete_alerts: "I deleted your two studio alerts", search_listings: "I also widened the search a little and found two near misses"}
