# The words of training/generated/events.py. All names are invented.
#
# A desk has things of one kind. Each trait is a key, its values, and a predicate that starts with "is", "was" or "has".
# A rule has a place for its figure, and comes as the policy words it and as an agent would.
desks:
- {of: a campsite, thing: booking, traits: {pitch: [riverside meadow woodland, "is for a {} pitch"], paid_by: [card voucher transfer, "was paid by {}"], party: [two four six, "is for {} people"]}, rule: ["Bookings can be changed free of charge up to {} days before arrival.", "You can change it for free until {} days before you arrive", "The deadline for a free change is {} days ahead"], problems: [the gate code did not work, the pitch was flooded, the hook-up had no power]}
- {of: a bicycle workshop, thing: repair, traits: {bike: [gravel folding cargo, "is for a {} bike"], mechanic: [Ines Tobias Marek, "is assigned to {}"], branch: [Harbour Eastgate Midtown, "is at the {} branch"]}, rule: ["Our work is guaranteed for {} weeks.", "The work comes with a {}-week guarantee", "You're covered for {} weeks"], problems: [the chain keeps slipping, the brakes squeal, the rear wheel wobbles]}
- {of: a public library, thing: loan, traits: {format: [hardback audiobook DVD, "is for the {} edition"], branch: [Central Northside Canal, "was taken out at {}"], card: [adult student junior, "is on the {} card"]}, rule: ["A member may have {} items on loan at a time.", "You can borrow up to {} items at once", "The limit is {} items"], problems: [the disc is scratched, some pages are missing, the cover came off]}
- {of: a web host, thing: site, traits: {plan: [Starter Business Scale, "is on the {} plan"], region: [Frankfurt Oregon Sydney, "is hosted in {}"], runtime: [PHP Node Python, "is running {}"]}, rule: ["Backups are kept for {} days.", "We keep backups for {} days", "You can restore anything from the last {} days"], problems: [the pages load slowly, the certificate shows a warning, the contact form sends nothing]}
- {of: a fitness club, thing: membership, traits: {tier: [Off-peak Standard Premium, "is on the {} tier"], billing: [monthly quarterly yearly, "is billed {}"], home_club: [Dockside Uptown Parkview, "is based at {}"]}, rule: ["Members must give {} days' notice to leave.", "The notice period is {} days", "You need to tell us {} days in advance"], problems: [the turnstile rejected the fob, the locker was broken, the sauna was closed]}
- {of: a parcel carrier, thing: shipment, traits: {service: [express economy overnight, "was sent by {} service"], destination: [Lyon Porto Gdansk, "is going to {}"], cover: [basic extended full, "has {} cover"]}, rule: ["Claims for damage must be made within {} days of delivery.", "You have {} days from delivery to claim for damage", "The window for claims is {} days"], problems: [the box arrived crushed, one item was missing, the label was unreadable]}
- {of: a veterinary practice, thing: appointment, traits: {animal: [cat rabbit parrot, "is for your {}"], vet: [Okoro Lindqvist Haddad, "is with Dr {}"], purpose: [vaccination dental check-up, "is a {} visit"]}, rule: ["A missed appointment costs ${}.", "The fee for a no-show is ${}", "If you miss it you'll be charged ${}"], problems: [she has stopped eating, she is limping, she keeps sneezing]}
- {of: a software vendor, thing: licence, traits: {edition: [Personal Team Enterprise, "is for the {} edition"], seats: [five twelve forty, "has {} seats"], owner: [Priya Anders Joaquin, "is registered to {}"]}, rule: ["A licence can be refunded within {} days of purchase.", "Refunds are possible for {} days after purchase", "There's a {}-day refund window"], problems: [the installer freezes, the key is rejected, exports come out blank]}
- {of: a car park operator, thing: permit, traits: {zone: [blue amber green, "is for the {} zone"], vehicle: [van motorbike hatchback, "is registered to a {}"], term: [monthly seasonal annual, "has a {} term"]}, rule: ["A lost permit is replaced for £{}.", "A replacement costs £{}", "We charge £{} for a new one"], problems: [the barrier stayed down, the machine took the money twice, the bay was blocked]}
- {of: a meal-kit service, thing: subscription, traits: {menu: [vegetarian family pescatarian, "is for the {} menu"], delivery_day: [Monday Thursday Saturday, "is delivered on {}"], payment: [PayPal Amex Visa, "is charged to {}"]}, rule: ["Delivery is free on boxes over ${}.", "Boxes over ${} ship free", "You need to spend more than ${} for free delivery"], problems: [the ice packs had melted, the herbs were missing, the sauce had leaked]}
- {of: a language school, thing: enrolment, traits: {course: [Italian Korean Swedish, "is for {}"], level: [beginner intermediate advanced, "is at {} level"], mode: [online evening weekend, "is for the {} class"]}, rule: ["A certificate needs {}% attendance.", "You need to attend {}% of classes for a certificate", "The attendance requirement is {}%"], problems: [the video link never came, the workbook was the wrong one, the class was full]}
- {of: a savings bank, thing: transfer, traits: {currency: [euros kronor dollars, "is in {}"], payee: [Halvorsen Nakamura Adeyemi, "is addressed to {}"], speed: [instant standard same-day, "was set up as {}"]}, rule: ["Transfers abroad carry a fee of ${}.", "There's a ${} fee for sending money abroad", "International transfers cost ${}"], problems: [the payee got nothing, the amount was taken twice, the reference was cut off]}
- {of: a data platform, thing: job, traits: {queue: [batch priority nightly, "is in the {} queue"], owner: [analytics finance growth, "is owned by the {} team"], cluster: [atlas borealis cobalt, "is set to run on {}"]}, rule: ["A job is stopped after {} minutes.", "Jobs time out after {} minutes", "The time limit is {} minutes"], problems: [the output has duplicate rows, the log is empty, it runs out of memory]}
- {of: a lettings agency, thing: request, traits: {trade: [plumber electrician locksmith, "is for a {}"], priority: [routine urgent emergency, "is marked {}"], building: [Alder Birch Cedar, "is for {} House"]}, rule: ["Deposits are returned within {} working days.", "You'll get the deposit back within {} working days", "Returning a deposit takes up to {} working days"], problems: [the boiler is leaking, the front door sticks, the fuse keeps tripping]}
- {of: a print shop, thing: order, traits: {product: [flyers posters banners, "is for {}"], finish: [matte gloss satin, "has a {} finish"], handover: [courier collection post, "is set for {}"]}, rule: ["The minimum run is {} copies.", "You have to order at least {} copies", "Our smallest run is {} copies"], problems: [the colours look washed out, the edges were cut crooked, the logo is blurred]}
- {of: a company's purchasing office, thing: expense, traits: {category: [travel equipment training, "is filed under {}"], approver: [Mensah Dubois Petrov, "is routed to {}"], project: [Orion Lyra Vega, "is charged to project {}"]}, rule: ["Anything over €{} needs a receipt.", "You need a receipt above €{}", "Receipts are required for amounts over €{}"], problems: [the receipt upload fails, the currency is wrong, the mileage is missing]}
- {of: a ferry line, thing: ticket, traits: {fare: [Saver Flexi Premium, "is a {} fare"], cabin: [inside outside family, "has the {} cabin"], route: [Stavik Ormsay Kellan, "is for the crossing to {}"]}, rule: ["Check-in closes {} minutes before sailing.", "You must check in {} minutes before departure", "Check-in ends {} minutes ahead"], problems: [the surname is misspelt, the barcode will not scan, the car is not listed]}
- {of: a security firm, thing: sensor, traits: {room: [kitchen garage hallway, "is in the {}"], kind: [motion smoke door, "is a {} sensor"], power: [battery mains solar, "is on {} power"]}, rule: ["Recordings are stored for {} days.", "Footage is kept for {} days", "You can view the last {} days of recordings"], problems: [it beeps at night, it drops off the network, it misses people walking by]}
- {of: a home insurer, thing: policy, traits: {cover: [contents buildings combined, "is for {} cover"], paid: [monthly annually quarterly, "is paid {}"], add_on: [flood bicycle legal, "has the {} add-on"]}, rule: ["The excess on each claim is £{}.", "You pay the first £{} of a claim", "There's an excess of £{}"], problems: [a pipe burst upstairs, the shed was broken into, a window was smashed]}
- {of: a mail service, thing: mailbox, traits: {protocol: [IMAP POP Exchange, "is set up with {}"], filter: [strict relaxed custom, "has a {} spam filter"], holder: [Wanjiru Bastian Noor, "is held by {}"]}, rule: ["Attachments may be up to {} MB.", "The attachment limit is {} MB", "You can send files of up to {} MB"], problems: [messages bounce back, the password is refused, old mail has vanished]}
- {of: a tool hire depot, thing: rental, traits: {equipment: [mixer sander generator, "is for a {}"], depot: [Westfield Quarry Riverside, "is from the {} depot"], rate: [daily weekend weekly, "is on the {} rate"]}, rule: ["A late return costs ${} a day.", "Each day late is ${}", "The late fee is ${} per day"], problems: [the motor cuts out, a guard is missing, the cable is frayed]}
- {of: an advertising network, thing: campaign, traits: {goal: [clicks installs reach, "is optimised for {}"], market: [Canada Brazil Norway, "is aimed at {}"], format: [video banner carousel, "has {} ads"]}, rule: ["New ads are reviewed within {} hours.", "Review takes up to {} hours", "You'll hear back within {} hours"], problems: [the clicks are not counted, the image is cropped, the budget ran out by noon]}
- {of: a theatre, thing: reservation, traits: {section: [stalls circle balcony, "is in the {}"], show: [matinee evening preview, "is for the {} performance"], tickets: [two three five, "has {} seats"]}, rule: ["Groups of {} or more get a discount.", "The group discount starts at {} people", "You need at least {} people for the group rate"], problems: [the seats are not together, the email never arrived, the date is wrong]}
- {of: a mobile network, thing: line, traits: {tariff: [Lite Plus Max, "is on the {} tariff"], sim: [physical embedded data-only, "has a {} SIM"], user: [Tomasz Amara Felix, "is used by {}"]}, rule: ["At most {} GB can be added in one top-up.", "You can add up to {} GB at a time", "A top-up is capped at {} GB"], problems: [calls drop indoors, voicemail is silent, texts arrive late]}
- {of: a recruiting team, thing: application, traits: {role: [designer analyst welder, "is for the {} role"], office: [Leeds Austin Tallinn, "is with the {} office"], source: [referral agency website, "was received by {}"]}, rule: ["An offer stays open for {} days.", "You have {} days to accept an offer", "Offers lapse after {} days"], problems: [the portfolio did not upload, the test link expired, the phone number is old]}
- {of: a self-storage company, thing: contract, traits: {size: [small medium large, "is for a {} unit"], floor: [ground first basement, "is on the {} floor"], access: [daytime extended round-the-clock, "has {} access"]}, rule: ["Goods are insured up to ${}.", "Your goods are covered up to ${}", "The cover limit is ${}"], problems: [the padlock is jammed, the unit smells damp, the lift is out]}

# The ways to ask, the tools that do it, the ways to report it, and the state before and after.
# The two actions of a pair undo each other. THING stands for the desk's kind of thing.
changes:
- [[[cancel, call off], [cancel_THING, void_THING, THING_cancel, cancelTHING], [cancelled, canceled, called off], confirmed, cancelled], [[reinstate, bring back], [reinstate_THING, undo_cancel], [reinstated, brought back], cancelled, confirmed]]
- [[[pause, put a hold on], [pause_THING, hold_THING, set_paused], [paused, put on hold], active, paused], [[resume, restart], [resume_THING, unpause], [resumed, restarted], paused, active]]
- [[[lock, freeze], [lock_THING, freeze], [locked, frozen], unlocked, locked], [[unlock, unfreeze], [unlock_THING, unfreeze], [unlocked, unfrozen], locked, unlocked]]
- [[[disable, turn off], [disable_THING, deactivate], [disabled, turned off, deactivated], enabled, disabled], [[enable, turn on], [enable_THING, activate], [enabled, turned on, activated], disabled, enabled]]
- [[[archive], [archive_THING, move_to_archive], [archived], live, archived], [[restore], [restore_THING, unarchive], [restored], archived, live]]
- [[[approve, sign off], [approve_THING, accept_THING], [approved, signed off, accepted], pending, approved], [[reject, decline], [reject_THING, deny_THING], [rejected, declined, turned down], pending, rejected]]
- [[[close], [close_THING, mark_closed], [closed], open, closed], [[reopen], [reopen_THING], [reopened], closed, open]]
- [[[renew, extend], [renew_THING, extend_term], [renewed, extended], expiring, renewed], [[terminate, end], [terminate_THING, end_THING], [terminated, ended], active, terminated]]
- [[[delete, remove], [delete_THING, remove_THING, purge], [deleted, removed], active, deleted], [[duplicate, copy], [duplicate_THING, clone], [duplicated, copied], active, ""]]
- [[[upgrade], [upgrade_THING, raise_tier], [upgraded], active, upgraded], [[downgrade], [downgrade_THING, lower_tier], [downgraded], active, downgraded]]
- [[[refund], [refund_THING, issue_refund, reverse_payment], [refunded], paid, refunded], [[pay for], [pay_THING, make_payment, charge_card], [paid for], unpaid, paid]]
- [[[suspend, block], [suspend_THING, block_THING], [suspended, blocked], active, suspended], [[reactivate, unblock], [reactivate_THING, lift_suspension], [reactivated, unblocked], suspended, active]]
- [[[submit, send in], [submit_THING, file_THING], [submitted, filed, sent in], draft, submitted], [[withdraw], [withdraw_THING, retract], [withdrawn], submitted, withdrawn]]
- [[[publish, share], [publish_THING, share_THING], [published, shared], private, public], [[hide, unpublish], [hide_THING, unpublish], [hidden, unpublished], public, private]]
- [[[verify, confirm], [verify_THING, confirm_THING], [verified, confirmed], unverified, verified], [[flag, report], [flag_THING, report_THING], [flagged, reported], active, flagged]]
- [[[reschedule, postpone], [reschedule_THING, postpone], [rescheduled, postponed], scheduled, postponed], [[expedite, speed up], [expedite_THING, prioritise], [expedited, prioritised], scheduled, expedited]]

# A verb, its participle, and the prefix that undoes it.
toggles: [pin pinned un, mute muted un, link linked un, follow followed un, assign assigned un, install installed un,
  register registered de, enrol enrolled un, star starred un, pair paired un, connect connected dis, select selected de,
  list listed de, tag tagged un, allow allowed dis, authorize authorized de, mount mounted un, watch watched un,
  encrypt encrypted de, allocate allocated de, invite invited un, group grouped un, sync synced un, arm armed dis]

# What else an agent does: the request, the tools, and the reports of it after "I've".
errands:
- [get me a person, [transfer_to_human_agents, escalate, handoff, route_to_staff], [escalated this to a human agent, passed you on to a colleague, transferred you to our team]]
- [email me the details, [send_email, email_customer, mail.send], [emailed you the details, sent the details to your inbox, sent you an email]]
- [text me, [send_sms, sms.send, text_customer], [sent you a text, texted you]]
- [make a note of this, [add_note, annotate_account, log_comment], [added a note to your account, noted this on your file]]
- [have someone ring me, [schedule_callback, book_call, request_phone_call], [arranged a callback, booked a call for you]]
- [log a complaint, [log_complaint, create_complaint, file_grievance], [logged your complaint, filed a complaint for you]]
- [reset my password, [reset_password, password.reset], [reset your password]]
- [send me a new invoice, [resend_invoice, issue_invoice], [sent you a new invoice, reissued the invoice]]
- [take me off your mailing list, [unsubscribe, marketing_opt_out, remove_from_list], [unsubscribed you, taken you off the mailing list]]
- [put me on your mailing list, [subscribe, marketing_opt_in, add_to_list], [subscribed you, added you to the mailing list]]
- [waive the fee, [waive_fee, remove_charge], [waived the fee, removed the charge]]
- [remind me later, [set_reminder, create_reminder], [set a reminder, scheduled a reminder for you]]
- [tell the manager, [notify_manager, message_supervisor], [notified the manager, let the manager know]]
- [put it in my calendar, [create_calendar_event, add_event], [added it to your calendar, created a calendar entry]]
- [book a technician, [dispatch_technician, schedule_visit], [booked a technician, scheduled a technician's visit]]
- [put me on the waiting list, [join_waitlist, waitlist.add], [added you to the waiting list, put you on the waitlist]]

# What an agent can set: its name, the tools, and some values.
settings:
- [address, [update_address, set_address], [14 Orchard Row, 3 Weir Street, 88 Linden Avenue, 207 Foundry Road]]
- [email address, [update_email, change_contact], [k.moss@post.example, rafi@inbox.example, dn77@mail.example]]
- [contact name, [set_contact, update_holder], [Lena Voss, Idris Bello, Mina Sato, Carl Ek]]
- [label, [rename, set_label], [Spring, Main, Spare, Northwing]]

# What a user can look at: the thing, and its readings as the user and then the agent would put them.
readings:
- [the status light, [blinking red, solid green, amber, off]]
- [the signal, [weak, strong, gone, fair]]
- [the battery icon, [empty, half full, full]]
- [the connection, [offline, online, very slow]]
- [the switch in settings, ["on", "off"]]
- [the screen, [frozen, blank, back to normal]]
- [the sync, [stuck, finished, still running]]
- [the speed test, [poor, excellent, failing]]
- [the app's permission, [granted, denied]]
- [the power saver, [enabled, disabled]]

perks: [a free upgrade, a month at no charge, a $25 credit, a 15% loyalty discount, free express handling, a gift card, a full refund, double points, a free replacement, priority support, a £40 goodwill payment, a waived set-up fee]
obstacles: [it has already been processed, the account is on hold, the deadline has passed, it belongs to another account, a payment is outstanding, the system is down for maintenance, it needs a manager's approval, it is locked by another user, the daily limit was reached]
first_names: >-
  Aaliyah, Abel, Adrian, Aiko, Alba, Amara, Amir, Anders, Anika, Anton, Ava, Bea, Ben, Bianca, Boris, Bruno, Caleb, Camila, Carl,
  Chen, Chloe, Clara, Dara, David, Deepa, Diego, Dina, Eli, Elena, Emeka, Emily, Erik, Esther, Ethan, Farah, Felix, Fiona, Frank,
  Gabriel, Gita, Greta, Hana, Harvey, Hassan, Helen, Hugo, Ian, Imani, Ines, Irene, Isaac, Jamal, Jane, Jin, Joel, Jonas, Julia,
  Kai, Karen, Keiko, Kofi, Lara, Leila, Leo, Lina, Luca, Maya, Marco, Maria, Martin, Mei, Mina, Nadia, Nate, Nico, Nina, Nora,
  Olga, Omar, Oscar, Owen, Pablo, Paula, Peter, Priya, Rafael, Ravi, Rosa, Ruth, Samir, Sara, Sean, Simon, Tara, Theo, Tomas,
  Uma, Vera, Victor, Wei, Yara, Yusuf, Zoe
last_names: >-
  Abbott, Adeyemi, Alvarez, Bailey, Banerjee, Barnes, Becker, Bianchi, Brooks, Campbell, Carter, Castro, Choi, Clarke, Cohen,
  Costa, Dalton, Diaz, Doyle, Dubois, Edwards, Evans, Farouk, Fischer, Fleming, Foster, Gill, Gomez, Grant, Gupta, Haddad,
  Hansen, Harper, Hayes, Holm, Huang, Hughes, Ibrahim, Iyer, Jansen, Kaplan, Kato, Keller, Kowalski, Lambert, Larsen, Lin,
  Lowe, Marsh, Mendez, Mensah, Meyer, Moreau, Murphy, Nakamura, Nguyen, Novak, Okafor, Olsen, Ortiz, Palmer, Park, Petrov,
  Porter, Quinn, Rahman, Reyes, Romano, Ross, Russo, Santos, Schmidt, Shah, Singh, Stone, Suzuki, Tanaka, Torres, Turner,
  Vargas, Walsh, Ward, Weber, Wong, Wright, Yang, Young, Zhang
cities: >-
  Adelaide, Amsterdam, Athens, Atlanta, Austin, Baltimore, Barcelona, Belfast, Berlin, Bogota, Boise, Boston, Bristol, Brussels,
  Calgary, Cardiff, Chicago, Cleveland, Copenhagen, Dallas, Denver, Dublin, Edinburgh, Geneva, Glasgow, Hamburg, Helsinki,
  Houston, Krakow, Leeds, Lima, Lisbon, Lyon, Madrid, Manchester, Melbourne, Memphis, Miami, Milan, Montreal, Mumbai, Munich,
  Nairobi, Naples, Nashville, Oakland, Omaha, Orlando, Osaka, Oslo, Ottawa, Perth, Phoenix, Pittsburgh, Portland, Porto, Prague,
  Raleigh, Reno, Sacramento, San Diego, Seattle, Seoul, Seville, Singapore, St. Louis, Stockholm, Sydney, Tampa, Toronto, Tucson,
  Valencia, Vancouver, Vienna, Warsaw, Zurich
streets: >-
  Alder Way, Bank Street, Birch Lane, Bridge Road, Canal Street, Cedar Avenue, Chapel Lane, Cherry Drive, Church Road, Elm Street,
  Ferry Road, Garden Court, Grove Avenue, Harbour Road, Hill Street, Juniper Drive, King Street, Lake Avenue, Laurel Lane,
  Maple Drive, Market Street, Meadow Lane, Mill Road, Oak Avenue, Orchard Way, Park Road, Pine Street, Quarry Lane, River Road,
  Spruce Court, Station Road, Sunset Drive, Union Street, Valley Road, Walnut Street, Willow Way
