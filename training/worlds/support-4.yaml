- id: support-ev-home-charging
  let: |
    limit, want = numbers(2, 70, 100, 10)
    at_limit = chance()
    soc = limit if at_limit else number(25, 55)
    start, stop = [times(1, 0, 2, 30)[0], times(1, 5, 7, 30)[0]]
    plugged = times(1, 17, 20, 15)[0]
    car_amp, box_amp = some(2, 10, 16, 24, 32)
    off_peak, peak = [number(7, 13), number(28, 42)]
    boosted = not at_limit and chance(0.6)
    c_wait, c_run, c_full = some(3, "blue", "green", "white", "yellow")
    colour = c_full if at_limit else c_wait
    cable = chance()
  prompt: You support Voltling home chargers. The light is {{ shuffled([c_wait ~ " while waiting for the schedule", c_run ~ " while charging", c_full ~ " once the car has reached its limit"]) |join(", ") }}. Charging runs at the lower of the car's and the charger's current settings. Only the driver can change settings in the car.
  turns:
    - user: I plugged in at {{ plugged }} and nothing is happening. The light is {{ colour }}. The car shows {{ soc }}%, limit {{ limit }}%, current {{ car_amp }} A. I'd like {{ want }}% most days.
    - call: charger {}
      result: '{{ dump(dict(window=dict(opens=start, closes=stop), max_amps=box_amp, cents_per_kwh=dict(in_window=off_peak, other=peak), cable_locked=cable)) }}'
    - when: boosted
      call: override_schedule {}
      result: Charging now, outside the window.
    - user: The light is {{ c_run ~ " now" if boosted else "still " ~ colour }}. I haven't changed anything in the car.
  says:
    - The {{ colour }} light you first saw means that {{ either(at_limit, "the car has hit its charge limit", "the charger is waiting for its schedule") }}.
    - Your battery was {{ either(at_limit, "already at", "well below") }} the limit set in the car.
    - The scheduled window runs [[from {{ start }} to {{ stop }}|from {{ stop }} to {{ start }}|from {{ plugged }} to {{ stop }}]].
    - You connected the car at [[{{ plugged }}|{{ start }}]], which is [[outside|inside]] the scheduled hours.
    - The car {{ either(boosted, "is charging now", "isn't charging at the moment") }}.
    - '{{ either(boosted, "I''ve overridden", "I haven''t overridden") }} the schedule.'
    - '{% if boosted %}Charging outside the window, as you are now, costs [[{{ peak }}|{{ off_peak }}]] cents per kWh.{% endif %}'
    - The cheap overnight rate is [[{{ off_peak }}|{{ peak }}]] cents a unit.
    - When it does charge, the car will draw [[{{ [car_amp, box_amp]|min }}|{{ [car_amp, box_amp]|max }}]] amps.
    - The tighter current setting is the one in {{ either(car_amp < box_amp, "the car", "the wall unit") }}.
    - Your car is set to stop at [[{{ limit }}|{{ want }}]]%.
    - To get the {{ want }}% you're after, the limit has to be {{ either(want > limit, "raised", "lowered") }}.
    - The charge limit is something that [[only you can change|S:I can't change for you|I can change from here]].
    - While power is flowing, the light shows [[{{ c_run }}|{{ c_wait }}|{{ c_full }}]].
    - The charger reports that the cable is {{ either(cable, "locked in place", "not locked") }}.
    - |
      Your current setup:
      - **Charger maximum:** [[{{ box_amp }}|{{ car_amp }}]] A
      - **Car setting:** [[{{ car_amp }}|{{ box_amp }}]] A
      - **Schedule starts:** [[{{ start }}|{{ stop }}|{{ plugged }}]]
    - <<Have a look at the charging screen in the car when you get a moment.>>

- id: support-tyre-pressure-warning
  let: |
    front, rear = some(2, 33, 36, 39, 42)
    pos = shuffled(["front left", "front right", "rear left", "rear right"])
    spec = front if "front" in pos[0] else rear
    other_spec = rear if "front" in pos[0] else front
    low = number(19, 25)
    now = {"front left": front, "front right": front, "rear left": rear, "rear right": rear}
    holds = chance()
    later = spec if holds else low + 3
    reset = chance()
    light_off = holds and reset
    miles, mph = [pick(5, 10, 12), pick(15, 20)]
    spare = chance()
    nail = not holds and chance()
  prompt: You are the Marlow Motors owner assistant. Correct cold pressures are {{ front }} psi front and {{ rear }} psi rear. After inflating, press SET, then drive {{ miles }} miles above {{ mph }} mph to clear the warning. A tyre that loses air again overnight probably has a puncture.
  turns:
    - user: The tyre light came on. I think it's the {{ pos[1] }}.
    - call: vehicle_status {}
      result: |
        {% for p in now %}{{ p }}: {{ low if p == pos[0] else now[p] }} psi
        {% endfor %}boot equipment: {{ "spare wheel" if spare else "sealant kit, no spare" }}
    - user: Last night I pumped the low one up to {{ spec }}. I {{ "pressed SET and did the drive" if reset else "did the drive but forgot to press SET" }}.
    - user: This morning it reads {{ later }} and the light is {{ "off" if light_off else "on" }}. I {{ "can see a nail" if nail else "can't see anything stuck" }} in the tread.
  says:
    - <<Good thing you checked.>>
    - The sensors showed that the soft tyre was the [[{{ pos[0] }}|{{ pos[1] }}|{{ pos[2] }}]].
    - The low tyre had dropped to [[{{ low }}|{{ later }}|{{ spec }}]] psi when I read the sensors.
    - Your {{ pos[0] }} tyre should be at [[{{ spec }}|{{ other_spec }}]] psi.
    - The {{ pos[1] }}, which you suspected, was [[correctly inflated|S:fine|also low]].
    - The back tyres take {{ either(rear > front, "more", "less") }} pressure than the front ones.
    - The tyre you inflated {{ either(holds, "held its pressure", "lost air again") }} overnight.
    - Your latest reading is [[{{ later }}|{{ low }}|{{ other_spec }}]] psi.
    - This morning's reading {{ either(holds, "doesn't point to", "points to") }} a puncture.
    - You {{ either(reset, "completed", "missed part of") }} the reset procedure.
    - The dashboard warning {{ either(light_off, "has gone out", "is still lit") }}.
    - '{% if holds != reset %}The light is most likely still on because {{ either(holds, "SET wasn''t pressed", "the pressure has fallen again") }}.{% endif %}'
    - The handbook's reset drive is [[{{ miles }} miles at over {{ mph }}|{{ mph }} miles at over {{ miles }}]] mph.
    - Your car {{ either(spare, "carries", "doesn't come with") }} a spare wheel.
    - You {{ either(nail, "spotted a nail", "found nothing lodged") }} in the tyre.
    - '[[Only one of the four tyres was|Two of the four tyres were]] underinflated in my check.'
    - <<Always take readings before you've driven anywhere.>>

- id: support-dashboard-symbols
  let: |
    sym = some(3, "spanner", "triangle", "hexagon", "droplet", "cog")
    meaning = shuffled(["coolant level low", "brake pads worn", "emissions fault"])
    second_red = chance()
    gone_first = chance()
    left, gone = [1, 0] if gone_first else [0, 1]
    red_left = second_red and left == 1
    within, service_in = [pick(3, 5, 7), number(400, 1900, 100)]
    odo = number(21000, 88000, 100)
    dealer, dealer2 = some(2, "Ashby Cross", "Kelmoor", "Stanwick", "Brayford")
    km, km2 = numbers(2, 3, 45)
    tow = chance()
    booked = not red_left and chance()
    day = today + number(1, 2)
  prompt: |
    You explain warnings on the Halden Estate. Symbols: {% for i in shuffled([0, 1, 2]) %}{{ sym[i] }} = {{ meaning[i] }}. {% endfor %}
    Red: stop driving and call recovery. Amber: drive on, but see a dealer within {{ within }} days.{{ " Recovery is free of charge." if tow else "" }}
  turns:
    - user: I have two lights, an amber {{ sym[0] }} and {{ "a red" if second_red else "an amber" }} {{ sym[1] }}. The dash also says {{ odo }} miles, service in {{ service_in }}.
    - user: I pulled over and restarted the engine. The {{ sym[gone] }} went out, and the other one is unchanged.
    - call: dealers_near_car {}
      result: '{{ dump(shuffled(table(town=[dealer, dealer2], miles_away=[km, km2]))) }}'
    - when: booked
      call: 'book_check {"town": "{{ dealer }}", "date": "{{ day }}"}'
      result: confirmed
  says:
    - In the handbook, the {{ sym[0] }} is listed as "[[{{ meaning[0] }}|{{ meaning[1] }}|{{ meaning[2] }}]]".
    - The symbol for "{{ meaning[1] }}" is the [[{{ sym[1] }}|{{ sym[0] }}|{{ sym[2] }}]].
    - After the restart, only the [[{{ sym[left] }}|{{ sym[gone] }}|{{ sym[2] }}]] is still showing.
    - The warning that cleared was the one for "[[{{ meaning[gone] }}|{{ meaning[left] }}]]".
    - The light that remains is {{ either(red_left, "red", "amber") }}.
    - Given the light that's on now, the handbook says you {{ either(red_left, "shouldn't drive any further", "can keep driving for now") }}.
    - For the remaining warning, the prescribed step is {{ either(red_left, "calling recovery", "a dealer visit in the next few days") }}.
    - An amber light gives you [[{{ within }}|{{ within + 7 }}]] days to have the car seen.
    - You haven't reported the [[{{ sym[2] }}|{{ sym[0] }}|{{ sym[1] }}]] symbol at any point.
    - The two lights you began with were {{ either(second_red, "different colours", "the same colour") }}.
    - Your next service falls due in [[{{ service_in }}|{{ odo }}]] miles.
    - The closer of the two dealers is in {{ either(km < km2, dealer, dealer2) }}.
    - The {{ dealer2 }} workshop is [[{{ km2 }}|{{ km }}]] miles from you.
    - '{% if booked %}I''ve booked you in at [[{{ dealer }}|{{ dealer2 }}]] on {{ day }}.{% else %}[[No workshop visit has|A workshop visit has]] been booked in this chat.{% endif %}'
    - A red light calls for recovery{% if tow %}[[, which costs you nothing|S:]]{% else %}[[|N:, which costs you nothing]]{% endif %}.
    - One light went out after [[you restarted the engine|I cleared it remotely]].
    - <<Please make sure you're parked somewhere safe while we talk.>>
    - <<Do you want me to go over any of that again?>>

- id: support-car-app-remote-commands
  let: |
    car, car2 = some(2, "Sable hatchback", "Ridgeway pickup", "Aria saloon", "Nomad van")
    cmd = shuffled(["door lock", "climate start", "horn"])
    t = times(3, 6, 21, 5)
    e_sleep, e_sub, e_open = codes(3, "RC##")
    asleep = chance()
    sub, sub2 = [today + number(20, 200), today - number(10, 90)]
    idle = pick(7, 10, 14)
    retry = chance()
    fee = pick(9, 12, 15, 19)
    me, partner = people(2)
    shared = chance()
  prompt: |
    You support the Motorwisp car app. Today is {{ today }}. {{ e_sleep }}: the modem sleeps after {{ idle }} idle days; start the engine to wake it. {{ e_open }}: a door is ajar; shut it. {{ e_sub }}: subscription lapsed; renewal is ${{ fee }} a month.
  turns:
    - user: '{{ me.first }} here. Remote commands keep failing on the {{ car }}.'
    - call: garage {}
      result: '{{ dump(shuffled([dict(car=car, paidUntil=sub, appUsers=[me.first, partner.first] if shared else [me.first]), dict(car=car2, paidUntil=sub2, appUsers=[me.first] if shared else [me.first, partner.first])])) }}'
    - call: command_log {}
      result: |
        {% for l in [t[0] ~ " " ~ car ~ " " ~ cmd[0] ~ " FAIL " ~ (e_sleep if asleep else e_open), t[1] ~ " " ~ car2 ~ " " ~ cmd[1] ~ " FAIL " ~ e_sub]|sort %}{{ l }}
        {% endfor %}
    - user: I went out and {{ "ran the engine" if asleep else "shut the door properly" }}. I tried the {{ cmd[2] }} command and it {{ "worked" if retry else "timed out" }}.
  says:
    - <<I've got the command history in front of me.>>
    - The log shows a failed [[{{ cmd[0] }}|{{ cmd[1] }}|{{ cmd[2] }}]] request on the {{ car }} at [[{{ t[0] }}|{{ t[1] }}]].
    - The code on the {{ car }} suggests that {{ either(asleep, "its modem had gone to sleep", "a door wasn't fully closed") }}.
    - Your {{ car2 }} returned [[{{ e_sub }}|{{ e_sleep }}|{{ e_open }}]].
    - The subscription has run out on the [[{{ car2 }}|{{ car }}]].
    - Connected services on the {{ car }} are paid up to [[{{ sub }}|{{ sub2 }}]].
    - The two cars failed for [[different reasons|the same reason]].
    - Running the engine is the cure for [[{{ e_sleep }}|{{ e_open }}|{{ e_sub }}]].
    - The modem powers down after [[{{ idle }}|{{ fee }}]] days without use.
    - Bringing the {{ car2 }} back would cost $[[{{ fee }}|{{ idle }}]] each month.
    - Your latest try, with the {{ cmd[2] }} command, {{ either(retry, "succeeded", "didn't succeed") }}.
    - The command you tried after going out to the car was the [[{{ cmd[2] }}|{{ cmd[0] }}|{{ cmd[1] }}]] one.
    - You've done what the guide recommends by {{ either(asleep, "starting the engine", "closing the door") }}.
    - '{{ partner.first }} {{ either(shared, "has", "doesn''t have") }} app access to the {{ car }}.'
    - The car that you share with {{ partner.first }} in the app is the {{ either(shared, car, car2) }}.
    - I've [[looked at|S:checked|renewed]] the subscription for the {{ car2 }}.
    - <<Sign out of the app and back in before your next attempt.>>

- id: support-roadside-no-start
  let: |
    sound = pick("clicks rapidly", "turns over but won't catch")
    battery = sound == "clicks rapidly"
    spot, first_spot, garage = streets(3)
    tier, tier2 = some(2, "Local", "Roam", "Total")
    tow, tow2 = some(2, 10, 25, 50)
    dist = tow + pick(-4, 8)
    used, allowed = [number(1, 3), pick(4, 5, 6)]
    driver, me = people(2)
    eta1, eta2 = numbers(2, 20, 75, 5)
    jumped = chance()
    kids = chance()
    per_mile = number(2, 4)
  prompt: |
    You dispatch for Waymark Rescue. Rapid clicking usually means a flat battery; turning over without catching usually means a fuel problem. Free towing: {{ shuffled([tier ~ " " ~ tow, tier2 ~ " " ~ tow2])|join(" miles, ") }} miles. Extra miles are ${{ per_mile }} each.
  turns:
    - user: I'm {{ me.first }}, stuck at {{ first_spot }}. The engine {{ sound }}. {{ "A passer-by tried a jump start with no luck." if jumped else "Nobody has tried a jump start." }} {{ "My children are with me." if kids else "I'm on my own." }}
    - call: member {}
      result: '{{ dump(dict(cover=tier, callouts_used=used, callouts_per_year=allowed)) }}'
    - user: Wait, I gave you the wrong address. I'm at {{ spot }}. My garage is at {{ garage }}, {{ dist }} miles away.
    - call: 'dispatch {"to": "{{ spot }}"}'
      result: Patrol {{ driver.first }} assigned, ETA {{ eta1 }} min
    - call: track {}
      result: ETA revised to {{ eta2 }} min
  says:
    - I've sent a patrol to [[{{ spot }}|{{ first_spot }}|{{ garage }}]].
    - '[[{{ driver.first }}|{{ me.first }}]] is on the way and should reach you in about [[{{ eta2 }}|{{ eta1 }}]] minutes.'
    - The patrol is now expected {{ either(eta2 < eta1, "sooner", "later") }} than first estimated.
    - From the noise you describe, it's probably {{ either(battery, "a dead battery", "something to do with the fuel") }}.
    - You told me that the engine {{ either(battery, "just clicks", "cranks without starting") }}.
    - A jump start {{ either(jumped, "has already been attempted", "hasn't been attempted") }}.
    - With your cover, the free towing allowance is [[{{ tow }}|{{ tow2 }}|{{ dist }}]] miles.
    - Your garage is {{ either(dist < tow, "within", "beyond") }} your free towing range.
    - A tow to your own garage {{ either(dist < tow, "wouldn't cost you anything", "would involve a mileage charge") }}.
    - Past the allowance, each mile costs $[[{{ per_mile }}|{{ tow }}]].
    - Our records showed [[{{ used }} of your {{ allowed }}|{{ allowed }} of your {{ allowed }}]] yearly call-outs used when I checked.
    - You [[still had some|had no]] call-outs left when you contacted us.
    - I understand that you {{ either(kids, "have your children with you", "are alone") }}.
    - '{{ tier2 }} members get a {{ either(tow2 > tow, "longer", "shorter") }} free tow than you do.'
    - |
      Your call-out:
      - **Pick-up point:** [[{{ spot }}|{{ first_spot }}]]
      - **Your garage:** [[{{ garage }}|{{ first_spot }}|{{ spot }}]]
      - **Membership:** [[{{ tier }}|{{ tier2 }}]]
      - **Arrival:** about [[{{ eta2 }}|{{ eta1 }}]] minutes
    - <<Put your hazard lights on and wait away from the traffic.>>
    - <<That sounds stressful, and I'm sorry.>>

- id: support-car-software-update
  let: |
    v0, v1, v2 = numbers(3, 1, 9)|sort
    need = pick(40, 50, 60)
    b1 = need - number(8, 25)
    charged = chance(0.65)
    b2 = need + number(9, 30) if charged else need - 4
    wifi = chance(0.7)
    done = charged and wifi
    fix, fix2, unfixed = some(3, "the frozen reversing camera", "Bluetooth dropouts", "the slow map", "the wrong clock")
    mins, dl = numbers(2, 20, 55, 5)
    tried, released = [today - number(1, 4), today - number(10, 30)]
    recall = chance()
    rc, part = [codes(1, "R##-###")[0], pick("seat belt anchor", "wiper motor", "bonnet latch")]
  prompt: You support Elvane car software. An update installs only with the battery above {{ need }}% and the car on Wi-Fi. It takes {{ dl }} minutes to download and {{ mins }} to install. Recalls need a dealer and can't be fixed over the air.
  turns:
    - user: The update failed on {{ tried }} with the battery at {{ b1 }}%. I'm hoping it cures {{ fix }} and {{ unfixed }}.
    - call: software {}
      result: '{{ dump(dict(installed="4." ~ v1, previous="4." ~ v0, offered=dict(version="4." ~ v2, released=released, fixes=shuffled([fix, fix2])), recall=dict(id=rc, part=part, status="open" if recall else "completed"))) }}'
    - call: resend_update {}
      result: sent to vehicle
    - user: Now it's at {{ b2 }}% and {{ "on my home Wi-Fi" if wifi else "on mobile data only" }}. The screen says {{ "update complete" if done else "unable to install" }}.
  says:
    - The first attempt probably failed because [[the battery was too low|S:{{ b1 }}% is under the required charge|a recall was blocking it]].
    - The battery threshold for installing an update is [[{{ need }}|{{ b1 }}|{{ b2 }}]]%.
    - Your battery level is {{ either(charged, "now high enough", "still too low") }} for an update.
    - The car {{ either(wifi, "meets", "doesn't meet") }} the Wi-Fi requirement.
    - Your car should now be running version {{ either(done, "4." ~ v2, "4." ~ v1) }}.
    - The update takes the software [[from 4.{{ v1 }} to 4.{{ v2 }}|from 4.{{ v0 }} to 4.{{ v1 }}|from 4.{{ v2 }} to 4.{{ v1 }}]].
    - Version 4.{{ v2 }} came out on [[{{ released }}|{{ tried }}]].
    - Of your two complaints, the new release addresses [[{{ fix }}|{{ unfixed }}|both]].
    - I'm afraid the list of fixes doesn't mention [[{{ unfixed }}|{{ fix }}|{{ fix2 }}]].
    - I [[sent the update to your car again|S:re-sent the update|rolled the car back to 4.{{ v0 }}]].
    - '{% if charged != wifi %}What''s holding up the installation now appears to be {{ either(charged, "the lack of Wi-Fi", "the battery level") }}.{% endif %}'
    - The installation itself lasts [[{{ mins }}|{{ dl }}]] minutes.
    - The {{ part }} recall on your car {{ either(recall, "is still outstanding", "has already been carried out") }}.
    - You {{ either(recall, "need", "don't need") }} a dealer visit for {{ rc }}.
    - Recall work [[can't|can]] be done through a software download.
    - |
      Second attempt:
      - **Battery:** [[{{ b2 }}|{{ b1 }}|{{ need }}]]%
      - **Connection:** {{ either(wifi, "Wi-Fi", "mobile data") }}
      - **Outcome:** {{ either(done, "installed", "not installed") }}
    - <<Leave the car locked and parked whenever it's updating.>>

- id: support-sign-in-codes
  let: |
    old, new = codes(2, "####")
    tries, lock_min, code_min = [pick(3, 5, 6), pick(20, 30, 45), pick(2, 4, 10)]
    locked_at, last_ok = [times(1, 8, 18, 5)[0], today - number(3, 40)]
    city, odd_city = cities(2)
    backups = pick(0, 0, 4, 7)
    unlocked = chance(0.65)
    got_mail = chance(0.65)
    inside = unlocked and got_mail
    changed = inside and chance(0.6)
    folder, folder2 = some(2, "spam", "promotions", "archive")
    stranger = chance()
  prompt: You support the Notewell app. {{ tries }} wrong codes lock an account for {{ lock_min }} minutes. A code is valid for {{ code_min }} minutes. Agents may lift a lock or email a code, but only the signed-in user can change the phone number.
  turns:
    - user: I never get the text codes. My number ends in {{ new }}, and I live in {{ city }}.
    - call: security {}
      result: '{{ dump(dict(sms_to="***" ~ old, locked_at=locked_at, last_login=dict(date=last_ok, city=odd_city if stranger else city), backup_codes_left=backups)) }}'
    - call: lift_lock {}
      result: '{{ "lifted" if unlocked else "403 supervisor approval needed" }}'
    - call: email_code {}
      result: sent
    - user: Nothing in {{ folder2 }}. {{ "Ah, it was in " ~ folder ~ "." if got_mail else "Nothing in " ~ folder ~ " or my inbox either." }} {{ "I'm in!" if inside else "I still can't sign in." }}
    - when: changed
      user: I've saved my current number in the settings.
  says:
    - Your text codes were going to a number ending in [[{{ old }}|{{ new }}]].
    - You most likely missed the texts because [[we had a different number on file|S:they went to another phone number|you had no backup codes left]].
    - The account was locked at {{ locked_at }}; a lock follows [[{{ tries }}|{{ code_min }}|{{ lock_min }}]] incorrect codes.
    - Left alone, a lock clears after [[{{ lock_min }}|{{ code_min }}]] minutes.
    - Each code expires after [[{{ code_min }}|{{ lock_min }}|{{ tries }}]] minutes.
    - '{{ either(unlocked, "I''ve removed", "I couldn''t remove") }} the lock on your account.'
    - '{% if not unlocked %}Lifting the lock early [[needs a supervisor''s approval|needs one of your backup codes]].{% endif %}'
    - I sent you a fresh code by [[email|text message]].
    - The emailed code {{ either(got_mail, "has reached you", "hasn't turned up") }}.
    - '{% if got_mail %}You found the message in your [[{{ folder }}|{{ folder2 }}]] folder.{% endif %}'
    - You {{ either(inside, "have access again", "are still shut out") }}.
    - As far as I can tell, the number on the account now ends in {{ either(changed, new, old) }}.
    - '{% if changed %}[[You updated|I updated]] the phone number.{% else %}I [[can''t|can]] change the phone number on your behalf.{% endif %}'
    - You {{ either(backups > 0, "have some", "have no") }} unused backup codes.
    - Before today, the last sign-in came from {{ either(stranger, "somewhere other than your home city", "the city where you live") }}.
    - <<Never read a code out to anyone who phones you.>>
    - <<Being locked out is frustrating, I know.>>

- id: support-photo-backup-stalled
  let: |
    quota, big = pick([50, 200], [100, 500], [200, 1000])
    cats = shuffled(["videos", "photos", "old device backups"])
    sizes = [quota * 6 // 10, quota * 3 // 10, quota // 10]
    dev, dev2 = some(2, "phone", "tablet", "laptop")
    waiting1, waiting2 = numbers(2, 120, 1900)|sort(reverse=true)
    last, last2 = days(2, -40, -6)
    price, big_price = [prices(1, 1, 3)[0], prices(1, 6, 12)[0]]
    deleted = pick(0, 1, 2)
    emptied = chance(0.6)
    on_wifi = chance(0.7)
    moving = emptied and on_wifi
    trash_days = pick(30, 45, 60)
  prompt: You support Cumulo backup. Uploads need free space and Wi-Fi. Deleted files count against the quota until the bin is emptied, which happens by itself after {{ trash_days }} days. Plans are {{ quota }} GB for ${{ price }} and {{ big }} GB for ${{ big_price }} a month.
  turns:
    - user: My {{ dev }} says "Backup paused, {{ waiting1 }} items waiting".
    - call: storage {}
      result: '{{ dump(dict(quotaGb=quota, usedGb=quota, breakdownGb=dict(shuffled([[cats[0], sizes[0]], [cats[1], sizes[1]], [cats[2], sizes[2]]])), lastBackup=dict(shuffled([[dev, last], [dev2, last2]])))) }}'
    - user: I don't want to pay more. I deleted all the {{ cats[deleted] }} from the cloud {{ "and emptied the bin" if emptied else "but left them in the bin" }}.
    - user: I'm on {{ "Wi-Fi" if on_wifi else "mobile data" }}, and it now says "{{ "Uploading, " ~ waiting2 if moving else "Backup paused, " ~ waiting1 }} items waiting".
  says:
    - Your storage was [[completely full|S:at its limit|about half full]] when I checked, which is probably why the backup paused.
    - The largest share of your space was taken by [[{{ cats[0] }}|{{ cats[1] }}|{{ cats[2] }}]].
    - Your {{ cats[1] }} accounted for [[{{ sizes[1] }}|{{ sizes[0] }}|{{ sizes[2] }}]] GB.
    - You removed your [[{{ cats[deleted] }}|{{ cats[(deleted + 1) % 3] }}]], which came to [[{{ sizes[deleted] }}|{{ sizes[(deleted + 2) % 3] }}]] GB.
    - The files you deleted {{ either(emptied, "no longer count", "still count") }} towards your quota.
    - The bin clears itself after [[{{ trash_days }}|{{ trash_days + 30 }}]] days.
    - Your present connection {{ either(on_wifi, "allows", "doesn't allow") }} uploads.
    - The backup {{ either(moving, "is running again", "remains on pause") }}.
    - There are [[{{ waiting2 if moving else waiting1 }}|{{ waiting1 if moving else quota }}]] items still to upload.
    - '{% if emptied != on_wifi %}The remaining obstacle looks to be {{ either(emptied, "your connection", "the unemptied bin") }}.{% endif %}'
    - The last completed backup of your {{ dev }} was on [[{{ last }}|{{ last2 }}]].
    - When I looked, the {{ dev2 }} had been backed up {{ either(last2 > last, "more", "less") }} recently than the {{ dev }}.
    - You currently pay $[[{{ price }}|{{ big_price }}]] for [[{{ quota }}|{{ big }}]] GB.
    - Since you'd rather not spend more, I [[haven't upgraded you|have moved you]] to the {{ big }} GB plan.
    - The clean-up was done by [[you|me]].
    - <<Keep the device plugged in overnight with the app open.>>
    - <<Shall I stay on the line while you check?>>

- id: support-streaming-too-many-screens
  let: |
    tiers = shuffled(["Bronze", "Coral", "Indigo"])
    screens = [2, pick(3, 4), 1]
    res = shuffled(["HD", "4K", pick("HD", "4K")])
    usd = [number(11, 15), number(17, 24), number(5, 9)]
    a, b = people(2)
    dev_a, dev_b, mine = some(3, "tablet", "games console", "smart TV", "laptop", "phone")
    city_a, city_b = cities(2)
    t_a, t_b = times(2, 17, 21, 5)
    e_lim, e_net = codes(2, "S-###")
    kicked = chance(0.6)
    plays = kicked and chance(0.7)
    pw = chance()
  prompt: |
    You support Reelhouse streaming. {{ e_lim }} means too many screens at once; {{ e_net }} means a slow connection.
    {% for i in shuffled([0, 1, 2]) %}{{ tiers[i] }}: screens {{ screens[i] }}, up to {{ res[i] }}, ${{ usd[i] }}
    {% endfor %}
  turns:
    - user: I get {{ e_lim }} on my {{ mine }}.
    - call: sessions {}
      result: '{{ dump(dict(plan=tiers[0], playing=shuffled(table(profile=[a.first, b.first], device=[dev_a, dev_b], city=[city_a, city_b], since=[t_a, t_b])))) }}'
    - user: Sign out {{ b.first }}. No, hang on, {{ b.first }} is my kid. Sign out {{ a.first }}, my old flatmate.
    - call: 'end_session {"profile": "{{ a.first }}"}'
      result: '{{ "ended" if kicked else "timeout, session still active" }}'
    - user: '{{ "It''s playing now." if plays else "Now I get " ~ e_net ~ "." if kicked else "Same error." }} I {{ "have also changed" if pw else "haven''t changed" }} my password.'
  says:
    - The first error you saw means [[all your screens were in use|S:the account had hit its stream limit|your connection was too slow]].
    - Your plan lets [[{{ spelt(screens[0]) }}|{{ spelt(screens[1]) }}]] people watch at the same time.
    - '{{ a.first }} was watching on a [[{{ dev_a }}|{{ dev_b }}|{{ mine }}]] in [[{{ city_a }}|{{ city_b }}]].'
    - Your child started streaming at [[{{ t_b }}|{{ t_a }}]].
    - Of the two viewers, {{ either(t_a < t_b, a.first, b.first) }} began first.
    - You asked me, in the end, to sign out [[{{ a.first }}|S:your former flatmate|{{ b.first }}|your child]].
    - '{{ a.first }}''s session {{ either(kicked, "has been ended", "is still running") }}.'
    - I left the [[{{ dev_b }}{% if kicked %}|{{ dev_a }}{% endif %}]] signed in.
    - The screen-limit error {{ either(kicked, "has gone", "is still there") }}.
    - Playback on your {{ mine }} {{ either(plays, "is working", "isn't working yet") }}.
    - '{% if not plays %}The error you have now points to {{ either(kicked, "your internet speed", "the number of screens") }}.{% endif %}'
    - For more screens, you would need [[{{ tiers[1] }}|{{ tiers[2] }}]], at $[[{{ usd[1] }}|{{ usd[0] }}|{{ usd[2] }}]].
    - Your current plan {{ either(res[0] == "4K", "supports", "doesn't support") }} 4K.
    - Your password {{ either(pw, "is new", "is the same as before") }}, from what you've said.
    - '{% if pw %}[[You|I]] changed the account password.{% endif %}'
    - |
      Your plan at a glance:
      - **Name:** [[{{ tiers[0] }}|{{ tiers[1] }}|{{ tiers[2] }}]]
      - **Price:** $[[{{ usd[0] }}|{{ usd[1] }}]]
      - **Best picture:** {{ either(res[0] == "4K", "4K", "HD") }}
    - <<Close the app fully and open it again.>>

- id: support-mail-app-ports
  let: |
    p_in, p_out, p_bad = [pick("993", "995"), pick("465", "587"), pick("25", "143", "110")]
    h_in, h_out = some(2, "mx1", "post", "relay", "box")
    out_broken = chance()
    side, ok_side = ["outgoing", "incoming"] if out_broken else ["incoming", "outgoing"]
    fixed = chance()
    typo = "5" ~ number(11, 49)
    used, quota = [number(2, 9), pick(10, 15, 25)]
    attach = pick(20, 30, 35)
    clip = attach + pick(-8, 12)
    web = chance()
    issued = chance()
    dev, dev2 = some(2, "phone", "laptop", "tablet")
  prompt: |
    You support Postern mail. Correct settings:
    incoming: {{ h_in }}.postern.example, port {{ p_in }}
    outgoing: {{ h_out }}.postern.example, port {{ p_out }}
    Attachments may be up to {{ attach }} MB.
  turns:
    - user: On my {{ dev }} I can {{ "receive but not send" if out_broken else "send but not receive" }}. The {{ dev2 }} does both. I {{ "tried webmail and it's fine" if web else "haven't tried webmail" }}.
    - call: mailbox {}
      result: '{{ dump(dict(state="active", used_gb=used, quota_gb=quota)) }}'
    - user: The server names match yours. The incoming port is {{ p_in if out_broken else p_bad }} and the outgoing port is {{ p_bad if out_broken else p_out }}.
    - when: issued
      call: new_app_password {}
      result: created and sent by text
    - user: I changed the {{ side }} port to {{ (p_out if out_broken else p_in) if fixed else typo }}, and {{ "everything works" if fixed else "it fails as before" }}. Can I mail a {{ clip }} MB video?
  says:
    - <<Thanks for reading those settings out.>>
    - The problem you came with was {{ either(out_broken, "sending", "receiving") }} mail on your [[{{ dev }}|{{ dev2 }}]].
    - Your [[{{ ok_side }}|{{ side }}]] settings were right all along.
    - The likely cause was the [[{{ side }}|{{ ok_side }}]] port, which was set to [[{{ p_bad }}|{{ p_in }}|{{ p_out }}]].
    - For sending, the port has to be [[{{ p_out }}|{{ p_in }}|{{ p_bad }}]].
    - Mail is fetched from [[{{ h_in }}|{{ h_out }}]].postern.example on port [[{{ p_in }}|{{ p_out }}]].
    - The port number you have just entered is {{ either(fixed, "the correct one", "still not the correct one") }}.
    - Your {{ dev }} {{ either(fixed, "can now both send and receive", "still has the same fault") }}.
    - Your mailbox [[still has space|S:isn't full|is full]].
    - The server names you had entered [[were fine|contained a mistake]].
    - You {{ either(web, "have confirmed that webmail works", "haven't checked webmail") }}.
    - '{{ either(issued, "I''ve texted you", "I haven''t created") }} a new app password.'
    - Your video is {{ either(clip < attach, "small enough", "too large") }} to attach.
    - The size cap for attachments is [[{{ attach }}|{{ clip }}|{{ quota }}]] MB.
    - Nothing needs changing on the [[{{ dev2 }}{% if not fixed %}|{{ dev }}{% endif %}]], as mail works both ways there.
    - '[[You edited|I remotely edited]] the {{ side }} port.'
    - <<Send yourself a short test message whenever you change a setting.>>

- id: support-card-readers-at-cafe
  let: |
    bad, good = some(2, "counter", "terrace", "kiosk", "bar")
    s_bad, s_good = codes(2, "TR-####")
    queued, cap_n = [number(4, 19), pick(25, 40, 50)]
    total, settled = [prices(1, 60, 290)[0], prices(1, 400, 900)[0]]
    hours = pick(24, 48, 72)
    since, payout = [times(1, 8, 13, 5)[0], today + number(1, 3)]
    link, link2 = some(2, "the cafe Wi-Fi", "a phone hotspot", "the network cable")
    online = chance(0.6)
    declined = pick(0, 2, 3) if online else 0
    tap, chip = shuffled([true, chance(0.3)])
    swap = not (tap and chip) and chance()
  prompt: You support Tillpoint card readers. An offline reader stores up to {{ cap_n }} payments, which are lost unless uploaded within {{ hours }} hours. Restarting is safe, but a factory reset erases stored payments.
  turns:
    - user: The {{ bad }} reader shows a crossed-out cloud. It's on {{ link }}.
    - call: readers {}
      result: '{{ dump(shuffled([dict(place=bad, sn=s_bad, offline_since=since, stored_count=queued, stored_usd=total), dict(place=good, sn=s_good, online=true, settled_usd=settled, payout=payout)])) }}'
    - user: I moved it to {{ link2 }}. It says "{{ ("Upload finished, " ~ (declined ~ " declined" if declined else "all approved")) if online else "Offline, " ~ queued ~ " stored" }}".
    - user: On that reader, tapping a card {{ "works" if tap else "does nothing" }} and inserting one {{ "works" if chip else "does nothing" }}.
    - when: swap
      call: 'ship_replacement {"sn": "{{ s_bad }}"}'
      result: dispatched
  says:
    - The reader that lost its connection is [[{{ s_bad }}|{{ s_good }}]], at the [[{{ bad }}|{{ good }}]].
    - The {{ bad }} reader had stored [[{{ queued }}|{{ cap_n }}]] payments, worth $[[{{ total }}|{{ settled }}]].
    - A reader's offline capacity is [[{{ cap_n }}|{{ queued }}|{{ hours }}]] payments.
    - The time limit for uploading offline payments is [[{{ hours }}|{{ cap_n }}]] hours.
    - You switched the reader [[from {{ link }} to {{ link2 }}|from {{ link2 }} to {{ link }}]].
    - The stored payments {{ either(online, "have now been uploaded", "are still sitting on the device") }}.
    - '{% if online %}{{ either(declined > 0, "Not all of the stored payments were approved", "Every stored payment was approved") }}.{% endif %}'
    - '{% if declined %}Unfortunately, [[{{ declined }}|{{ queued }}]] of the offline payments were refused.{% endif %}'
    - Changing the connection {{ either(online, "brought the reader back online", "hasn't helped") }}.
    - A [[factory reset|restart]] wipes any payments held on a reader.
    - Contactless {{ either(tap, "is working", "isn't working") }} on the {{ bad }} reader.
    - Customers {{ either(chip, "can", "can't") }} pay by putting their card in the slot at the {{ bad }}.
    - '{{ either(swap, "A replacement reader is on its way", "No replacement reader has been sent") }}.'
    - The $[[{{ settled }}|{{ total }}]] taken at the {{ good }} is due to be paid out on {{ payout }}.
    - The [[{{ good }}|{{ bad }}]] reader was online when I checked.
    - |
      Status of the {{ bad }} reader:
      - **Connection:** {{ either(online, "online", "offline") }}
      - **Tap:** {{ either(tap, "OK", "not responding") }}
      - **Chip:** {{ either(chip, "OK", "not responding") }}
    - <<I realise this is the last thing you need during service.>>
    - <<Keep it on its charging base between customers.>>

- id: support-video-call-mic-and-camera
  let: |
    wanted, picked = some(2, "USB headset", "built-in mic", "webcam mic", "Bluetooth earbuds")
    app = pick("the screen recorder", "the photo booth app", "another meeting app")
    mic_fixed = chance()
    muted = not mic_fixed and chance()
    selected = wanted if mic_fixed or muted else picked
    cam_fixed = chance()
    host, peer = people(2)
    loss, loss_max = numbers(2, 1, 9)
    ver, need = numbers(2, 11, 19)
    meet, test = times(2, 9, 17, 15)|sort(reverse=true)
    share = chance()
  prompt: You support Parley video calls. Only one program can use the camera at a time. Packet loss above {{ loss_max }}% makes calls choppy. Background blur needs version {{ need }} or later. Only a meeting's host can allow screen sharing.
  turns:
    - user: Nobody can hear or see me. I talk into my {{ wanted }}, but the microphone menu says {{ picked }}. The camera says "in use by {{ app }}".
    - call: diagnostics {}
      result: '{{ dump(dict(app_version=ver, packet_loss_pct=loss, next_meeting=dict(starts=meet, host=host.first, guest_sharing=share))) }}'
    - user: The menu now says {{ selected }}, and the mic icon {{ "has a red slash" if muted else "is not muted" }}. I {{ "quit" if cam_fixed else "couldn't quit" }} {{ app }}.
    - user: I did a test with {{ peer.first }} at {{ test }}, who {{ "could" if mic_fixed else "couldn't" }} hear me and {{ "could" if cam_fixed else "couldn't" }} see me.
  says:
    - At first, the app was listening to the [[{{ picked }}|{{ wanted }}]] input.
    - The microphone you actually speak into is {{ either(selected == wanted, "now selected", "still not selected") }}.
    - Your mic icon shows that you're {{ either(muted, "muted", "unmuted") }}.
    - '{% if not mic_fixed %}The likeliest reason you still can''t be heard is {{ either(muted, "that you''re on mute", "that the wrong input is chosen") }}.{% endif %}'
    - Your picture was probably missing because [[{{ app }} had taken the camera|your app version is too old|of packet loss]].
    - You {{ either(cam_fixed, "managed to close", "weren't able to close") }} the program that was holding the camera.
    - In your test call, the sound {{ either(mic_fixed, "came through", "didn't come through") }}.
    - Your video is {{ either(cam_fixed, "fixed", "not fixed yet") }}.
    - You ran the trial call with [[{{ peer.first }}|{{ host.first }}]] at [[{{ test }}|{{ meet }}]].
    - Your next meeting begins at [[{{ meet }}|{{ test }}]] and is hosted by [[{{ host.first }}|{{ peer.first }}]].
    - I measured [[{{ loss }}|{{ loss_max }}]]% packet loss on your connection.
    - Your packet loss is {{ either(loss > loss_max, "high enough", "too low") }} to make calls stutter.
    - On your version, background blur {{ either(ver > need, "is available", "isn't available") }}.
    - Guests {{ either(share, "are", "aren't") }} allowed to share their screens in your next meeting.
    - Screen sharing in the upcoming meeting is up to [[{{ host.first }}|S:the host|{{ peer.first }}]].
    - |
      After your changes:
      1. **Input:** {{ either(selected == wanted, wanted, picked) }}
      2. **Audio:** {{ either(mic_fixed, "working", "not working") }}
      3. **Camera:** {{ either(cam_fixed, "working", "not working") }}
    - <<Say a few words and watch whether the level meter moves.>>
    - <<Good luck with the meeting!>>
