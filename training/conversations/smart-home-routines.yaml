prompt: |
  You control the devices and routines in the user's home through the Hearthwise hub.
  It is Friday, October 24, 2025, 9:40 PM. Make the calls you need, then tell the user the result.
conversations:
  - id: smart-home-routines-1
    turns:
      - user: |
          Run goodnight and make sure everything's shut.
      - call: |
          run_routine {"name": "Goodnight"}
        result: |
          steps:
            - {device: Downstairs lights, action: turn off, result: ok}
            - {device: Front door, action: lock, result: ok}
            - {device: Garage door, action: close, result: failed - obstruction detected}
            - {device: Thermostat, action: set 63F, result: ok}
      - call: |
          get_sensors {"type": "contact"}
        result: |
          Front door: closed
          Back door: closed
          Kitchen window: open
          Garage door: open
      - reply: |
          I ran your Goodnight routine, and {{three of its four steps||S:all but one of its steps||C:all four of its steps}} worked. The {{downstairs||C:upstairs}} lights are off, the front door is {{locked||C:closed but unlocked}}, and the thermostat is set to 63°F.

          **Still open:**
          - The **garage door** didn't close because {{it detected an obstruction||S:something is in its way||C:it's offline}}.
          - The **{{kitchen window||C:back door}}** is open.

          <<Please have a look at the garage, and I'll try it again when you're ready.>>
        reports: {run_routine: "I ran your Goodnight routine"}
      - user: |
          moved the bike, shut the window
      - call: |
          close_cover {"device": "Garage door"}
        result: |
          state: closed
      - reply: |
          The garage door {{is now closed||S:has shut||C:is still blocked}}. With the kitchen window {{shut too, nothing is left open||C:still open, there's one thing left}}.
        reports: {close_cover: "The garage door is now closed"}
  - id: smart-home-routines-2
    turns:
      - user: |
          Why did the hall light come on at 3am? Make it stop.
      - call: |
          device_history {"device": "Hall light", "date": "2025-10-24"}
        result: |
          [{'time': '03:07', 'state': 'on', 'brightness': 100, 'by': 'routine: Hall motion'}, {'time': '03:12', 'state': 'off', 'by': 'routine: Hall motion'}]
      - call: |
          get_routine {"name": "Hall motion"}
        result: |
          {'trigger': 'Hall sensor', 'active_hours': 'always', 'pet_filter': False, 'sensitivity': 'high'}
      - call: |
          update_routine {"name": "Hall motion", "active_hours": "06:00-23:00"}
        result: |
          {'saved': True, 'active_hours': '06:00-23:00', 'pet_filter': False, 'sensitivity': 'high'}
      - reply: |
          The light was turned on at {{3:07||C:3:12}} AM by {{your Hall motion routine||S:the motion routine||C:someone using the wall switch}}{{||N: when your cat walked past}}. It stayed on at {{full brightness||S:100%||C:half brightness}} for five minutes.

          The routine used to be active {{around the clock||S:at all hours||C:only at night}}. I've limited it to {{6 AM–11 PM||C:11 PM–6 AM}}{{||C: and lowered the sensitivity}}. The pet filter is {{still off||C:now on}}. <<Let me know if you'd prefer a dim night light instead.>>
        reports: {update_routine: "I've limited it"}
  - id: smart-home-routines-3
    turns:
      - user: |
          Make a weekday wake-up: blinds up and coffee at 6:45, radio in the bedroom.
      - call: |
          list_devices {"capabilities": true}
        result: |
          [{"name": "Bedroom blinds", "online": true}, {"name": "Coffee plug", "online": true, "note": "machine's own switch must be left on"}, {"name": "Bedroom speaker", "online": false, "last_seen": "2025-10-19"}, {"name": "Kitchen speaker", "online": true}]
      - call: |
          create_routine {"name": "Wake up", "time": "06:45", "days": "Mon-Fri", "actions": ["Bedroom blinds: open", "Coffee plug: on", "Bedroom speaker: radio"]}
        result: |
          {"id": "rt-19", "enabled": true, "next_run": "Monday 2025-10-27 06:45", "warnings": ["offline devices are skipped"]}
      - reply: |
          I've created the **Wake up** routine for 6:45 AM, {{Monday to Friday||S:on weekdays||C:every day}}. It will first run {{on Monday||S:on October 27||C:tomorrow}}.

          <<Two things to know:>>
          1. The {{bedroom||C:kitchen}} speaker has been offline since October 19, and the radio {{will be skipped||S:won't play||C:will play in the kitchen}} until it's back.
          2. The coffee machine's own switch has to be left {{on||C:off}}.

          The blinds and the coffee plug are {{both online||C:offline as well}}.
        reports: {create_routine: "I've created the **Wake up** routine"}
  - id: smart-home-routines-4
    turns:
      - user: |
          We're away tomorrow to Tuesday. Set the house up, and my sister Carys needs to get in on Sunday to feed the fish.
      - call: |
          schedule_mode {"mode": "Vacation", "from": "2025-10-25 09:00", "to": "2025-10-28 17:00"}
        result: |
          Vacation mode: SCHEDULED
          Heating: 55F
          Water heater: OFF
          Random evening lights: ON
          Aquarium plug: ALWAYS ON (excluded)
          Cameras: outdoor ON, indoor OFF
      - call: |
          create_door_code {"name": "Carys", "door": "Back door", "valid": "2025-10-26"}
        result: |
          Code 5082 created. Valid Sunday 08:00-20:00. Not shared yet.
      - reply: |
          Vacation mode is scheduled from {{9 AM tomorrow||S:Saturday morning||C:5 PM tomorrow}} until {{Tuesday||C:Sunday}} at 5 PM. <<While you're away:>>

          - The heating will be {{held at 55°F||C:switched off}}.
          - The water heater will be off, and the aquarium {{stays powered||S:is left on||C:will be off too}}.
          - Lights will come on at random in the evenings.
          - {{Only the outdoor cameras||C:Only the indoor cameras||C:All the cameras}} will be on.

          I created code **5082** for Carys, which opens the {{back||C:front}} door {{on Sunday from 8 AM to 8 PM||C:at any time until Tuesday}}. {{You'll need to pass it on to her||S:It hasn't been shared with her yet||C:I've texted it to her}}.
        reports: {schedule_mode: "Vacation mode is scheduled", create_door_code: "I created code **5082**"}
  - id: smart-home-routines-5
    turns:
      - user: |
          any batteries low? add to shopping list
      - call: |
          battery_report {}
        result: |
          device,percent,type
          Front door lock,64,AA x4
          Basement leak sensor,8,CR2032
          Hall sensor,17,AAA x2
          Doorbell,12,built-in rechargeable
          Smoke alarm,91,9V
      - call: |
          shopping_list_add {"items": ["CR2032", "AAA x2"]}
        result: |
          Added 2 items
      - reply: |
          {{Three||C:Four}} devices are below 20%:

          - **Basement leak sensor:** {{8%, the lowest||S:8%||C:17%}}, takes a CR2032
          - **Doorbell:** 12%, {{needs recharging rather than a new battery||S:has a built-in rechargeable battery||C:takes four AAs}}
          - **Hall sensor:** 17%, takes {{two AAAs||C:a 9V}}

          I {{added the CR2032 and AAAs to your shopping list||C:ordered the CR2032 and AAAs for delivery}}. The smoke alarm is at {{91%||C:64%}}.
        reports: {shopping_list_add: "I added the CR2032 and AAAs"}
      - user: |
          Is the lock under half?
      - reply: |
          {{No||C:Yes}}.
  - id: smart-home-routines-6
    turns:
      - user: |
          Your new Night Saver plan starts November 1. Off-peak (11 PM to 6 AM) is 9c/kWh. Peak (4 PM to 8 PM, weekdays only) is 34c/kWh. All other hours are 18c/kWh. There is no exit fee.

          got this from the power company, shift whatever you can to the cheap hours
      - call: |
          list_schedules {}
        result: |
          [Schedule('Car charger', start='18:00', hours=5, remote=True), Schedule('Dishwasher', start='20:30', hours=2, remote=True), Schedule('Dryer', start=None, hours=1, remote=False)]
      - call: |
          set_schedules {"Car charger": "23:30", "Dishwasher": "01:00", "effective": "2025-11-01"}
        result: |
          {'updated': ['Car charger', 'Dishwasher'], 'effective': '2025-11-01'}
      - reply: |
          I've rescheduled two appliances, starting {{November 1||S:when the new plan begins||C:tonight}}:

          - **Car charger:** moved from {{6 PM||C:8:30 PM}} to 11:30 PM
          - **Dishwasher:** moved to {{1 AM||C:11:30 PM}}

          {{Both will finish||S:Each will be done||C:Only the dishwasher will finish}} before off-peak ends at 6 AM, so they'll run at {{9c||C:18c}} per kWh. The dryer {{can't be controlled remotely||C:was already off-peak}}. Peak pricing applies from 4 to 8 PM {{on weekdays only||S:but not on weekends||C:seven days a week}}.
        reports: {set_schedules: "I've rescheduled two appliances"}
  - id: smart-home-routines-7
    turns:
      - user: |
          The porch light keeps going off at 10 even though I set it to stay on till midnight.
      - call: |
          routines_for_device {"device": "Porch light"}
        result: |
          - {name: Porch evening, owner: you, on: sunset, off: '00:00', enabled: true}
          - {name: Energy saver, owner: Marek, off: '22:00', enabled: true, devices: [Porch light, Patio lights, Den lamp]}
      - call: |
          edit_routine {"name": "Energy saver", "remove_device": "Porch light"}
        result: |
          name: Energy saver
          enabled: true
          devices: [Patio lights, Den lamp]
          owner_notified: true
      - reply: |
          Your own routine {{is set correctly||S:does say midnight||C:was set to 10 PM by mistake}}. A second one, **Energy saver**, which belongs to {{Marek||C:you}}, was switching the porch light off at 10 PM.

          I've {{taken the porch light out of that routine||S:removed the porch light from it||C:disabled that routine}}. The patio lights and den lamp {{will still go off at 10||C:will now stay on until midnight too}}. Marek {{has been notified||S:was told about the change||C:hasn't been notified||N:has agreed to the change}}.
        reports: {edit_routine: "I've taken the porch light out of that routine"}
  - id: smart-home-routines-8
    turns:
      - user: |
          Just got a leak alert!! I'm not home
      - call: |
          alerts.active {}
        result: |
          {"alerts": [{"sensor": "Laundry room", "state": "wet", "since": "21:34"}], "dry": ["Basement", "Kitchen sink"], "washer": "running", "main_valve": "open"}
      - call: |
          valve.set {"state": "closed"}
        result: |
          {"main_valve": "closed", "flow_gpm": 0}
      - call: |
          plug.set {"device": "Washer", "state": "off"}
        result: |
          {"washer": "off"}
      - reply: |
          The {{laundry room||C:basement}} sensor detected water at 9:34 PM, {{about six minutes ago||S:just a few minutes ago||C:about an hour ago}}. I've closed the main valve, and the water flow {{is now zero||S:has stopped||C:has slowed but not stopped}}. I also cut power to the washer, which {{was running||C:was idle}}{{||N: with a burst hose}}.

          The other two sensors are {{dry||C:wet as well}}. {{<<Is there someone nearby who could take a look?>>||N:A plumber is on the way.}}
        reports: {valve.set: "I've closed the main valve", plug.set: "I also cut power to the washer"}
  - id: smart-home-routines-9
    turns:
      - user: |
          Did the cleaner come today, and did she lock up? Pretty sure she was here the full three hours.
      - call: |
          lock_log {"date": "2025-10-24"}
        result: |
          08:12 locked    keypad
          10:02 unlocked  code: Agnes (cleaner)
          12:04 door closed, code: Agnes (cleaner) exit
          12:14 locked    auto-lock
          15:48 unlocked  code: Theo
      - call: |
          camera_events {"camera": "Doorbell", "date": "2025-10-24"}
        result: |
          10:01 person arriving; 12:04 person leaving; 13:20 package left; 15:48 person arriving, package picked up
      - reply: |
          Yes, Agnes came at {{10:02 AM||S:about 10 AM||C:8:12 AM}} and left at 12:04 PM, so she was there for {{about two hours||C:the full three hours}}. {{The door locked automatically ten minutes after she left||S:Auto-lock secured the door at 12:14||C:She locked the door with the keypad as she left}}.

          A package arrived at 1:20 PM, {{after she had gone||C:while she was there}}. It {{was picked up at 3:48, when Theo's code was used||C:is still on the doorstep}}.
  - id: smart-home-routines-10
    turns:
      - user: |
          Update the firmware on everything.
      - call: |
          check_updates {}
        result: |
          {'Hub': {'installed': '5.2', 'latest': '5.2'}, 'Thermostat': {'installed': '3.0', 'latest': '3.4'}, 'Doorbell': {'installed': '1.8', 'latest': '2.0'}}
      - call: |
          install_updates {"devices": ["Thermostat", "Doorbell"]}
        result: |
          {'Thermostat': {'status': 'installed', 'version': '3.4', 'schedules_kept': True}, 'Doorbell': {'status': 'postponed', 'reason': 'battery 12%, needs 30%', 'auto_retry': True}}
      - reply: |
          <<Here's the status of each device:>>

          | Device | Version | Result |
          |---|---|---|
          | Hub | 5.2 | {{Already up to date||S:No update needed||C:Updated just now}} |
          | Thermostat | {{3.4||C:3.0}} | Updated |
          | Doorbell | {{1.8||C:2.0}} | Postponed |

          Your thermostat schedules {{were kept||S:are intact||C:were reset}}. The doorbell's battery is at {{12% and needs to reach 30%||C:30% and needs to be full}}, and the update {{will be retried automatically||C:will have to be restarted by hand}}.
        reports: {install_updates: "Updated"}
  - id: smart-home-routines-11
    turns:
      - user: |
          Skip the sprinklers this weekend if it's going to rain.
      - call: |
          forecast {"days": 2}
        result: |
          Saturday: {rain_chance: 10%, inches: 0, low_f: 44}
          Sunday: {rain_chance: 90%, inches: 0.8, low_f: 39}
      - call: |
          irrigation_schedule {}
        result: |
          - {zone: Lawn, day: Sunday, time: '06:00', minutes: 25, covered: false}
          - {zone: Greenhouse, day: Sunday, time: '07:00', minutes: 10, covered: true}
      - call: |
          skip_run {"zone": "Lawn", "day": "Sunday"}
        result: |
          skipped: true
          next_run: Wednesday 06:00
      - reply: |
          {{Sunday||C:Saturday}} has a 90% chance of rain, with about 0.8 inches expected, and the other day looks {{dry||S:mostly dry||C:just as wet}}. I've skipped {{the lawn's 25-minute run||S:Sunday's lawn watering||C:both of Sunday's runs}}, and the lawn will next be watered on {{Wednesday||C:Monday}} at 6 AM.

          The greenhouse is {{under cover, so I left its run in place||C:uncovered, so I shortened its run}}. Temperatures stay {{above||C:below}} freezing on both nights.
        reports: {skip_run: "I've skipped"}
  - id: smart-home-routines-12
    turns:
      - user: |
          movie time in the den, but don't wake the baby
      - call: |
          activate_scene {"scene": "Movie", "room": "Den"}
        result: |
          Den lamp: 15%
          TV: ON
          Soundbar: volume 40
          Blinds: CLOSED
      - call: |
          set_audio {"device": "Soundbar", "volume": 18, "night_mode": true}
        result: |
          Soundbar: volume 18, Night mode ON, Subwoofer OFF
      - call: |
          set_chime {"muted_until": "07:00"}
        result: |
          Doorbell chime: MUTED until 07:00. Phone alerts: ON. Nursery monitor: ON.
      - reply: |
          The Movie scene is on: the lamp is dimmed to {{15%||C:40%}}, the TV is on and the blinds are {{closed||S:shut||C:open}}. I turned the soundbar {{down to 18||C:up to 40}}, with night mode {{on and the subwoofer off||C:off and the subwoofer on}}.

          I also muted the doorbell chime until 7 AM. You'll {{still get||S:continue to get||C:no longer get}} alerts on your phone, and the nursery monitor is {{on||C:muted too}}. <<Enjoy the movie! 🍿>>
        reports: {activate_scene: "The Movie scene is on", set_audio: "I turned the soundbar down to 18", set_chime: "I also muted the doorbell chime"}
      - user: |
          lamp off
      - call: |
          set_light {"device": "Den lamp", "on": false}
        result: |
          Den lamp: OFF
      - reply: |
          {{Done!||C:The lamp didn't respond.}}
        reports: {set_light: "Done!"}
  - id: smart-home-routines-13
    turns:
      - user: |
          Did the vacuum finish today? Send it back to anything it missed, tomorrow morning.
      - call: |
          vacuum_report {}
        result: |
          {"cleaned": ["Kitchen", "Hall", "Den"], "missed": [{"room": "Office", "why": "door closed"}], "minutes": 47, "docked": true, "bin": "full", "note": "will not start with a full bin"}
      - call: |
          vacuum_schedule {"rooms": ["Office"], "at": "2025-10-25T10:00"}
        result: |
          {"scheduled": true}
      - reply: |
          The vacuum cleaned {{three rooms||S:the kitchen, hall and den||C:four rooms}} in 47 minutes and is {{back on its dock||C:stuck in the hall}}. It missed the {{office||C:den}} because {{the door was closed||S:the door was shut||C:its battery ran out}}.

          I've scheduled that room for 10 AM tomorrow. The bin is {{full, and it won't start until that's emptied||C:full, but it can still run once more}}.
        reports: {vacuum_schedule: "I've scheduled that room"}
