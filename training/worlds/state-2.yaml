- id: state-pharmacy-refill-transfer
  let: |
    med, med_b = some(2, "atorvastatin", "sertraline", "metformin", "lisinopril", "omeprazole")
    shop, shop_b, shop_c = some(3, "Elm Street", "Harbour", "Uptown", "Westfield Road")
    doc, doc_b = people(2)
    left = number(2, 5)
    left_b = pick(0, 0, 6, 7)
    filled, filled_b = days(2, -50, -20)
    ready = today + number(1, 4)
    moved = chance()
    claim = left if chance() else left + 1
    pay, pay_b = prices(2, 4, 30)
  prompt: You are the assistant of Greenleaf Pharmacy. Ordering a refill uses up one of the refills left. With none left, we can only ask the prescriber to renew.
  turns:
    - call: prescriptions {}
      result: '{{ dump(shuffled([dict(drug=med, refillsLeft=left, store=shop, prescriber=doc.last, lastFilled=filled, copay=pay), dict(drug=med_b, refillsLeft=left_b, store=shop, prescriber=doc_b.last, lastFilled=filled_b, copay=pay_b)])) }}'
    - user: Refill both. I think I have {{ claim }} refills of {{ med }}. Send that one to {{ shop_c }}... no, {{ shop_b }} is closer.
    - call: 'refill {"drug": "{{ med }}", "store": "{{ shop_b }}"}'
      result: Ordered. {{ "Moved to " ~ shop_b if moved else "Out of stock at " ~ shop_b ~ ", kept at " ~ shop }}. Ready {{ ready }}. Refills left {{ left - 1 }}.
    - call: '{{ "refill" if left_b else "ask_prescriber_to_renew" }} {"drug": "{{ med_b }}"}'
      result: '{{ "Ordered at " ~ shop ~ "." if left_b else "Message sent, no answer yet." }}'
  says:
    - Your {{ med }} will be waiting at the [[{{ shop_b if moved else shop }}|{{ shop }}|{{ shop_b }}|{{ shop_c }}]] store.
    - The branch you asked for in the end was [[{{ shop_b }}|{{ shop_c }}|{{ shop }}]].
    - I {{ either(moved, "managed to transfer", "couldn't transfer") }} the {{ med }} to {{ shop_b }}.
    - After today's order, your remaining {{ med }} refills come to [[{{ spelt(left - 1) }}|{{ spelt(left) }}]].
    - Before I ordered, the record showed [[{{ left }}|{{ left + 1 }}|{{ left_b }}]] refills of {{ med }}.
    - Your count of the {{ med }} refills was {{ either(claim == left, "spot on", "slightly off") }}.
    - You can collect the {{ med }} from [[{{ ready }}|{{ filled }}]].
    - For the {{ med_b }}, I've {{ either(left_b > 0, "placed a refill order", "asked your doctor for a renewal") }}.
    - Your {{ med_b }} {{ either(left_b > 0, "still had refills available", "had run out of refills") }}.
    - '{% if not left_b %}Dr. {{ doc_b.last }} [[hasn''t replied so far|has approved the renewal|has refused the renewal]].{% else %}The {{ med_b }} is being prepared at [[{{ shop }}|{{ shop_b }}]].{% endif %}'
    - '{{ either(left_b > 0, "Both medicines are", "Only one of the medicines is") }} on order.'
    - The {{ med_b }} was prescribed by Dr. [[{{ doc_b.last }}|{{ doc.last }}]].
    - Your previous supply of {{ med }} was dispensed on [[{{ filled }}|{{ filled_b }}|{{ ready }}]].
    - No order is being filled at [[{{ shop_c }}|{{ shop_b if moved else shop }}]].
    - |
      About your {{ med }}:
      - **Pick up at:** {{ either(moved, shop_b, shop) }}
      - **Your share of the cost:** $[[{{ pay }}|{{ pay_b }}]]
      - **Ready on:** [[{{ ready }}|{{ filled }}|{{ filled_b }}]]
    - <<Any questions about taking them?>>

- id: state-theatre-exchange-options
  let: |
    a, b, c = table(night=days(3, 3, 25), area=some(3, "stalls", "circle", "balcony", "boxes", "gallery"), each=numbers(3, 25, 95))
    held = today + number(26, 35)
    paid = number(30, 90)
    qty = number(2, 4)
    offers = shuffled([a, b, c])
    swap = chance(0.6)
    w = b if swap else a
    x = a if swap else b
    fee = number(2, 8)
    how, how_b = shuffled(["email", "box office pickup"])
    how2 = how_b if chance() else how
  prompt: Lantern Playhouse box office. An exchange costs ${{ fee }} per order plus any rise in seat price. Read the choice back before you make it.
  turns:
    - call: my_order {}
      result: '{{ dump(dict(performance=held, seats=qty, paid_per_seat=paid, delivery=how)) }}'
    - call: alternatives {}
      result: |
        {% for o in offers %}Option {{ loop.index }}: {{ o.night }}, {{ o.area }}, ${{ o.each }} a seat
        {% endfor %}
    - user: I'll take the one in the {{ a.area }}.
    - user: Wait, let me ask my friend about {{ b.night }}.
    - user: '{{ "She prefers that night, so switch to it." if swap else "She can''t do that night. Stick with my first pick." }} Tickets by {{ how2 }}, please.'
  says:
    - <<Lovely, let me read that back.>>
    - You'd like to move to the performance on [[{{ w.night }}|{{ x.night }}|{{ held }}|{{ c.night }}]].
    - Your new seats would be in the [[{{ w.area }}|{{ x.area }}|{{ c.area }}]].
    - That makes your final choice option [[{{ offers.index(w) + 1 }}|{{ offers.index(x) + 1 }}|{{ offers.index(c) + 1 }}]].
    - The seats you settled on are $[[{{ w.each }}|{{ x.each }}|{{ paid }}]] apiece.
    - For now, your tickets are still for [[{{ held }}|{{ w.night }}]].
    - You originally paid $[[{{ paid }}|{{ w.each }}|{{ fee }}]] per ticket.
    - '{% if w.each != paid %}The new seats cost {{ either(w.each > paid, "more", "less") }} than the ones you''re giving up.{% endif %}'
    - You told me your friend {{ either(swap, "favours", "isn't free on") }} {{ b.night }}.
    - You {{ either(swap, "moved away from", "stuck with") }} your first pick.
    - Your initial pick was the show on [[{{ a.night }}|{{ b.night }}|{{ c.night }}]].
    - You {{ either(w.each < x.each and w.each < c.each, "have", "haven't") }} gone for the cheapest of the three.
    - You showed no interest in the [[{{ c.area }}|{{ a.area }}]] seats.
    - The way you receive the tickets would {{ either(how2 == how, "stay as it is", "change") }}.
    - |
      Exchange to confirm:
      - **Tickets you hold now:** [[{{ held }}|{{ w.night }}|{{ x.night }}]]
      - **Getting:** [[{{ w.night }}, {{ w.area }}|{{ x.night }}, {{ x.area }}|{{ w.night }}, {{ x.area }}]]
      - **Delivery:** [[{{ how2 }}|{{ how }}|{{ how_b }}]]
      - **Handling fee:** $[[{{ fee }}|{{ fee * qty }}]]
    - Shall I swap your [[{{ spelt(qty) }}|{{ spelt(qty + 1) }}]] tickets over to [[{{ w.night }}|{{ x.night }}]]?
    - I've [[found|S:pulled up|reserved]] the {{ w.area }} seats for you.

- id: state-payroll-bank-effective
  let: |
    me, clerk = people(2)
    old, new, typo = codes(3, "####")
    bank, bank_b = some(2, "Alder Savings", "Northpoint Credit Union", "Copperfield Bank")
    payday = today + number(7, 12)
    payday2 = payday + 28
    in_time = chance()
    cutoff = today + number(1, 4) if in_time else today - number(1, 4)
    believed = payday if chance() else payday2
    starts = payday if in_time else payday2
    net, exp = [number(1800, 4200), number(40, 400)]
    both = chance()
  prompt: |
    HR helper for {{ me }}. Today is {{ today }}. Bank changes saved by {{ cutoff }} apply to the {{ payday }} payday; later ones apply from {{ payday2 }}.
  turns:
    - call: pay_profile {}
      result: '{{ dump(dict(salary_acct=old, expenses_acct=old, bank=bank, net_pay=net, expenses_owed=exp)) }}'
    - user: Pay my salary into {{ bank_b }}, account ending {{ typo }}. {{ clerk.first }} in payroll said it would start on {{ believed }}.
    - user: Oops, I mistyped. It ends in {{ new }}. {{ "Move my expenses there too." if both else "Leave expenses where they are." }}
    - call: update_accounts {{ json(dict(bank=bank_b, salary_acct=new, expenses_acct=new) if both else dict(bank=bank_b, salary_acct=new)) }}
      result: saved {{ today }}; first salary to new account {{ starts }}
  says:
    - I've saved the account ending in [[{{ new }}|{{ typo }}|{{ old }}]] for your wages.
    - Your pay is moving [[from {{ bank }} to {{ bank_b }}|from {{ bank_b }} to {{ bank }}]].
    - Up to now we've been paying you into the account ending [[{{ old }}|{{ new }}|{{ typo }}]].
    - I ignored [[{{ typo }}|{{ new }}]], which you said was a slip.
    - Your {{ payday }} salary will land in the {{ either(in_time, "new", "old") }} account.
    - The change {{ either(in_time, "made", "missed") }} the deadline for the coming payday.
    - The first wages to reach {{ bank_b }} will be those of [[{{ starts }}|{{ payday }}|{{ payday2 }}|{{ cutoff }}]].
    - The cut-off for this pay run {{ "is" if in_time else "was" }} [[{{ cutoff }}|{{ payday }}|{{ today }}]].
    - '[[You mentioned that|S:From what you tell me,|N:Payroll''s call log shows that]] {{ clerk.first }} gave you {{ believed }} as the start.'
    - The start date you were quoted turns out to be {{ either(believed == starts, "correct", "wrong") }}.
    - You heard from {{ clerk.first }} that it would begin on [[{{ believed }}|{{ payday }}|{{ payday2 }}]].
    - Expense claims {{ either(both, "are being switched as well", "will keep going to the old account") }}.
    - I updated {{ either(both, "both the salary and the expenses details", "the salary details only") }}.
    - Your take-home pay on file is $[[{{ net }}|{{ exp }}]].
    - We still owe you $[[{{ exp }}|{{ net }}]] in expenses.
    - By {{ payday2 }}, your salary [[will be going to the new bank|will still be going to {{ bank }}]].
    - <<It's wise to check your statement afterwards.>>

- id: state-kennel-vaccine-assertion
  let: |
    dog, dog_b = some(2, "Biscuit", "Juno", "Pepper", "Otis", "Maple")
    shot, shot_b = some(2, "rabies", "kennel cough", "distemper")
    drop = today + number(10, 20)
    home = drop + number(3, 9)
    state = pick("valid", "valid", "expired", "missing")
    until = home + number(30, 120) if state == "valid" else today - number(10, 90)
    until_b = home + number(125, 200)
    vet, vet_b = people(2)
    vet_file = vet if chance() else vet_b
    rate, rate_b = numbers(2, 25, 60)
    ok = state == "valid"
  prompt: Front desk of Wagtail Lodge kennels. Today is {{ today }}. A stay is confirmed only if we hold a {{ shot }} certificate that is valid throughout. Otherwise the place is only pencilled in.
  turns:
    - user: Book {{ dog }} from {{ drop }} to {{ home }}. {{ dog_b }} stays with my brother. All {{ dog }}'s shots are up to date, and our vet is Dr. {{ vet.last }}.
    - call: pet_files {}
      result: |
        vet on file: Dr. {{ vet_file.last }}
        {{ dog }}: ${{ rate }}/night; {{ shot }} {{ "no certificate received" if state == "missing" else "valid to " ~ until }}; {{ shot_b }} valid to {{ until_b }}
        {{ dog_b }}: ${{ rate_b }}/night; {{ shot }} valid to {{ until_b + 9 }}
    - call: 'book {"pet": "{{ dog }}", "in": "{{ drop }}", "out": "{{ home }}"}'
      result: '{{ "CONFIRMED" if ok else "PROVISIONAL" }}'
  says:
    - <<We do love a furry guest!>>
    - '{{ "[[I can confirm|S:You told me]]" if ok else "[[You told me|I can confirm]]" if state == "expired" else "[[You told me|N:I can confirm]]" }} that {{ dog }}''s {{ shot }} vaccination is current.'
    - Our files {{ either(ok, "back up", "don't back up") }} what you said about the shots.
    - We {{ either(state == "missing", "have never received", "do have") }} a {{ shot }} certificate for {{ dog }}.
    - '{% if state != "missing" %}{{ dog }}''s {{ shot }} certificate shows an expiry of [[{{ until }}|{{ until_b }}|{{ until_b + 9 }}]].{% endif %}'
    - '{% if state != "missing" %}The {{ shot }} paperwork we hold for {{ dog }} {{ either(ok, "covers the whole stay", "has lapsed") }}.{% endif %}'
    - '{{ dog }}''s {{ shot_b }} shot is good until [[{{ until_b }}|{{ home }}|{{ until_b + 9 }}]].'
    - '{{ dog }}''s place is {{ either(ok, "fully confirmed", "only pencilled in") }}.'
    - You {{ either(ok, "don't need", "will need") }} to send us a {{ shot }} certificate to secure the stay.
    - The booking I entered is for [[{{ dog }}|{{ dog_b }}|both dogs]].
    - You said [[{{ dog_b }}|{{ dog }}]] will be at your brother's.
    - Pick-up is set for [[{{ home }}|{{ drop }}]].
    - We have Dr. [[{{ vet_file.last }}|{{ vet.last }}|{{ vet_b.last }}]] listed as your vet.
    - You named Dr. [[{{ vet.last }}|{{ vet_b.last }}]] as your vet.
    - The vet you mentioned {{ either(vet_file == vet, "is", "isn't") }} the one in our records.
    - |
      {{ dog }}'s stay:
      - **Arrives:** [[{{ drop }}|{{ home }}]]
      - **Per night:** $[[{{ rate }}|{{ rate_b }}]]
      - **Status:** {{ either(ok, "confirmed", "provisional") }}
    - I've [[checked our own files|phoned your vet]] about the vaccinations.

- id: state-dns-rollback
  let: |
    zone = pick("fernhill", "oakbyte", "tidepool") ~ ".example"
    h, hb, hc = some(3, "www", "shop", "api", "blog", "mail")
    n0, n1, nb, nc = numbers(4, 10, 240)
    ip0, ip1, ipb, ipc = ["192.0.2." ~ n0, "192.0.2." ~ n1, "192.0.2." ~ nb, "192.0.2." ~ nc]
    ttl0, ttl1 = some(2, 60, 300, 900, 1800)
    undo = pick("address", "ttl", "all")
    ip = ip1 if undo == "ttl" else ip0
    ttl = ttl1 if undo == "address" else ttl0
    gone = chance()
  prompt: You edit DNS records for the customer who owns {{ zone }}. An edit overwrites both the address and the TTL, which is in seconds. You have no way to load the customer's site yourself.
  turns:
    - call: list_records {}
      result: |
        {% for r in shuffled([[h, ip0, ttl0], [hb, ipb, ttl1], [hc, ipc, ttl0]]) %}{{ r[0] }} A {{ r[1] }} ttl={{ r[2] }}
        {% endfor %}
    - user: Point {{ h }} at {{ ip1 }} with a TTL of {{ ttl1 }}, and delete {{ hc }}.
    - call: 'edit {"host": "{{ h }}", "ip": "{{ ip1 }}", "ttl": {{ ttl1 }}}'
      result: ok
    - call: 'delete {"host": "{{ hc }}"}'
      result: '{{ "ok" if gone else "error: record is locked" }}'
    - user: '{{ dict(address="The site broke for me. Restore the old address only.", ttl="The site loads for me. Restore the old TTL only.", all="The site broke for me. Undo that whole edit to " ~ h ~ ".")[undo] }}'
    - call: 'edit {"host": "{{ h }}", "ip": "{{ ip }}", "ttl": {{ ttl }}}'
      result: ok
  says:
    - The {{ h }} record now points to [[{{ ip }}|{{ ip0 }}|{{ ip1 }}|{{ ipb }}]].
    - The TTL on {{ h }} ends up at [[{{ ttl }}|{{ ttl0 }}|{{ ttl1 }}]].
    - Before any of my edits, {{ h }} was set to [[{{ ip0 }}|{{ ip1 }}|{{ ipc }}]].
    - My first edit sent {{ h }} to [[{{ ip1 }}|{{ ip0 }}|{{ ipb }}]].
    - My first edit to {{ h }} {{ either(ttl1 < ttl0, "shortened", "lengthened") }} the TTL.
    - I rolled back [[{{ dict(address="just the address", ttl="just the TTL", all="both the address and the TTL")[undo] }}|just the address|just the TTL]].
    - The {{ h }} record {{ either(undo == "all", "is exactly as it was at the start", "still differs from how it started") }}.
    - The new IP address {{ either(undo == "ttl", "remains in place", "is no longer in use") }} for {{ h }}.
    - I never modified [[{{ hb }}|{{ h }}]].
    - The {{ hb }} entry still goes to [[{{ ipb }}|{{ ip1 }}|{{ ipc }}]].
    - The {{ hc }} entry {{ either(gone, "has been removed", "is still there") }}.
    - '{% if not gone %}Deleting {{ hc }} failed because [[it''s locked|S:there''s a lock on it|it doesn''t exist]].{% else %}I [[didn''t bring back|also restored]] the deleted {{ hc }} record.{% endif %}'
    - Your zone is left with {{ either(gone, "two", "three") }} records.
    - '[[You reported|S:You said|N:My own test showed]] that the site {{ "loaded" if undo == "ttl" else "broke" }} after the first edit.'
    - I edited {{ h }} [[twice|once|three times]] in total.
    - |
      Current values:
      - `{{ h }}`: [[{{ ip }}|{{ ip0 }}|{{ ip1 }}]], TTL [[{{ ttl }}|{{ ttl0 }}|{{ ttl1 }}]]
      - `{{ hb }}`: [[{{ ipb }}|{{ ip0 }}]], TTL {{ ttl1 }}
    - <<Try clearing your browser cache before you look again.>>

- id: state-bistro-party-changes
  let: |
    me, guest = people(2)
    n0, n1, n2 = numbers(3, 2, 12)
    t0, t1, t2 = times(3, 17, 22)
    area0, area1 = some(2, "terrace", "main room", "conservatory", "mezzanine")
    night = today + number(2, 14)
    renum, retime, rearea = [chance(), chance(), chance()]
    n = n2 if renum else n1
    t = t2 if retime else t1
    area = area1 if rearea else area0
    big = pick(4, 6, 8)
    dep = number(20, 80, 10)
    allergy, allergy_b = some(2, "nut", "shellfish", "gluten", "sesame")
  prompt: You take bookings for Quince Bistro. Parties of more than {{ big }} pay a ${{ dep }} deposit. Save nothing until the guest has approved a summary.
  turns:
    - call: 'find_booking {"name": "{{ me }}"}'
      result: '{{ dump(dict(date=night, time=t0, covers=n0, area=area0, kitchen_note=me.first ~ " has a " ~ allergy_b ~ " allergy")) }}'
    - user: We'll be {{ n1 }} now, and could we come at {{ t1 }}? {{ guest.first }} has a {{ allergy }} allergy.
    - call: 'free_slots {"date": "{{ night }}"}'
      result: '{{ dump(dict(times=[t1, t2]|sort, areas=shuffled([area0, area1]))) }}'
    - user: '{% if renum %}Scratch that, we''re {{ n2 }}.{% else %}I thought we might end up {{ n2 }}, but my last count holds.{% endif %} {% if retime %}And {{ t2 }} suits us better.{% else %}{{ t2 }} is no good for us.{% endif %} {{ "Seat us in the " ~ area1 ~ "." if rearea else "Not the " ~ area1 ~ ", please; leave us where we are." }}'
  says:
    - I'll put you down as a party of [[{{ n }}|{{ n0 }}|{{ n1 }}|{{ n2 }}]] once you approve.
    - The time you'd like is [[{{ t }}|{{ t0 }}|{{ t1 }}|{{ t2 }}]], correct?
    - Our book still has you at [[{{ t0 }}|{{ t }}]] for [[{{ n0 }}|{{ n }}]] people.
    - Your group would be {{ either(n > n0, "larger", "smaller") }} than the one first booked.
    - You'd be dining {{ either(t > t0, "later", "earlier") }} than on the existing reservation.
    - You want to {{ either(rearea, "move out of", "stay in") }} the {{ area0 }}.
    - '{% if n != big %}With your latest numbers, {{ either(n > big, "a deposit of $" ~ dep ~ " applies", "no deposit is needed") }}.{% endif %}'
    - The date [[isn't changing|S:stays as it was|is changing too]].
    - You mentioned that [[{{ guest.first }}|{{ me.first }}]] is allergic to {{ "nuts" if allergy == "nut" else allergy }}.
    - The kitchen's existing note is about a [[{{ allergy_b }}|{{ allergy }}]] allergy.
    - '{{ guest.first }}''s allergy [[isn''t on the booking yet|is already on the booking]].'
    - The slot at [[{{ t1 if retime else t2 }}|{{ t }}]] is open too, but you passed on it.
    - Your first message gave the head count as [[{{ n1 }}|{{ n2 }}|{{ n0 }}]].
    - |
      Proposed update for {{ night }}:
      1. Guests: [[{{ n0 }} → {{ n }}|{{ n }} → {{ n0 }}|{{ n0 }} → {{ n1 if renum else n2 }}]]
      2. Arrival: [[{{ t }}|{{ t0 }}|{{ t1 }}|{{ t2 }}]]
      3. Seating: [[{{ area }}|{{ area0 }}|{{ area1 }}]]
    - So far I've [[checked availability|S:looked at the free slots|saved the new time|taken the deposit]].
    - <<Say the word and I'll get on with it.>>

- id: state-claim-documents-sent
  let: |
    d1, d2, d3 = some(3, "repair estimate", "police report", "purchase receipt", "photo set", "plumber's invoice")
    adj, adj_old = people(2)
    loss, opened, got1, sent = days(4, -40, -3)|sort
    got2 = sent + 1
    arrived = chance()
    has3 = chance()
    asked, excess, est = [number(900, 3000, 50), number(100, 400, 50), number(500, 850, 50)]
    handed = chance()
    chased = chance()
    mailbox = pick("0 messages", "timeout")
  prompt: Claims line of Bellwether Home Insurance. Assessment starts once the {{ d1 }}, {{ d2 }} and {{ d3 }} are all on file.
  turns:
    - user: I posted the {{ d2 }} on {{ sent }}. {{ adj_old.first }} is my handler and told me I'd get ${{ est }}.
    - call: get_claim {}
      result: '{{ dump(dict(incident=loss, opened=opened, claimed=asked, excess=excess, approved_amount=none, handler=adj if handed else adj_old, previous_handler=adj_old if handed else none, received=[d1 ~ " " ~ got1] + ([d2 ~ " " ~ got2] if arrived else []) + ([d3 ~ " " ~ got1] if has3 else []))) }}'
    - call: search_unsorted_mail {}
      result: '{{ mailbox }}'
    - when: chased
      call: 'request_callback {"from": "handler"}'
      result: Callback requested.
  says:
    - <<I know the waiting is stressful.>>
    - Your {{ d2 }} {{ either(arrived, "has reached your file", "isn't on your file") }}.
    - You say you mailed the {{ d2 }} on [[{{ sent }}|{{ got1 }}|{{ opened }}]].
    - '{% if arrived %}We logged the {{ d2 }} on [[{{ got2 }}|{{ sent }}|{{ got1 }}]].{% else %}[[You told me|N:Our records confirm]] that the {{ d2 }} was put in the post.{% endif %}'
    - The {{ d1 }} came in on [[{{ got1 }}|{{ sent }}|{{ loss }}]].
    - We {{ either(has3, "already have", "are still missing") }} the {{ d3 }}.
    - '{{ either(arrived and has3, "We hold everything needed for the assessment", "The assessment can''t begin until more paperwork arrives") }}.'
    - '[[You recall being told|S:You mention being quoted|N:I can confirm you were promised]] ${{ est }}.'
    - '[[No payout has been approved so far|S:There''s no approved amount on the claim yet|A payout of ${{ est }} has been approved|A payout of ${{ asked }} has been approved]].'
    - The sum you claimed for is $[[{{ asked }}|{{ est }}|{{ excess }}]].
    - '{{ adj_old.first }} {{ either(handed, "no longer looks", "still looks") }} after your claim.'
    - The person in charge of the claim today is [[{{ adj if handed else adj_old }}|{{ adj_old if handed else adj }}]].
    - I also tried the unsorted mail, {{ either(mailbox == "timeout", "but the search didn't complete", "and the search turned up nothing") }}.
    - I {{ either(chased, "have asked", "haven't yet asked") }} your handler to ring you.
    - '{% if chased %}A call from your handler [[has been requested|N:is booked for tomorrow morning|N:has already taken place]].{% endif %}'
    - The damage happened on [[{{ loss }}|{{ opened }}]], and the claim was opened on [[{{ opened }}|{{ got1 }}]].
    - The first $[[{{ excess }}|{{ est }}]] is your excess.

- id: state-streaming-double-charge
  let: |
    c1, c2, c3 = codes(3, "ch_??##")
    plan, rental = [prices(1, 9, 22)[0], prices(1, 3, 7)[0]]
    d1 = today - number(2, 9)
    d3 = d1 - number(3, 12)
    settled = chance()
    remedy = pick("refund", "credit") if settled else "void"
    card = codes(1, "####")[0]
    wait, wait_b = numbers(2, 2, 10)
    cancel = chance()
    ends = d1 + 30
    guess = pick(2, 3)
  prompt: |
    Reelhouse billing. A pending duplicate is voided, and the hold clears in {{ wait_b }} days. A settled one is refunded to the card in {{ wait }} days, or given as account credit at once.
  turns:
    - user: You billed my monthly plan {{ "twice" if guess == 2 else "three times" }}! {{ "Fix it and stop my renewal." if cancel else "Fix it. I nearly cancelled, but I'll stay." }}
    - call: 'charges {"card": "{{ card }}"}'
      result: |
        {{ c3 }},{{ d3 }},film rental,{{ rental }},settled
        {{ c1 }},{{ d1 }},monthly plan,{{ plan }},settled
        {{ c2 }},{{ d1 }},monthly plan,{{ plan }},{{ "settled" if settled else "pending" }}
    - call: '{{ dict(refund="refund_to_card", credit="grant_account_credit", void="void_charge")[remedy] }} {"charge": "{{ c2 }}"}'
      result: '{{ dump(dict(success=true, amount=plan)) }}'
    - when: cancel
      call: stop_renewal {}
      result: Auto-renew off. Access until {{ ends }}.
  says:
    - '{{ either(guess == 2, "You''re right about", "My records differ from yours on") }} how many times the plan was billed.'
    - I can see [[two|three]] charges for the monthly plan.
    - The double billing happened on [[{{ d1 }}|{{ d3 }}]].
    - I've [[{{ dict(refund="refunded the duplicate to your card", credit="turned the duplicate into account credit", void="voided the duplicate before it settled")[remedy] }}|refunded the duplicate to your card|turned the duplicate into account credit|voided the duplicate before it settled]].
    - The charge I dealt with is [[{{ c2 }}|{{ c1 }}|{{ c3 }}]].
    - The amount put right is $[[{{ plan }}|{{ rental }}|{{ plan * 2 }}]].
    - When I looked, the second plan charge {{ either(settled, "had already gone through", "was only pending") }}.
    - '{% if remedy != "credit" %}Allow [[{{ wait if settled else wait_b }}|{{ wait }}|{{ wait_b }}]] days for the correction to show on your card.{% else %}The credit is available [[straight away|in {{ wait }} days]].{% endif %}'
    - The fix goes to {{ either(remedy == "credit", "your Reelhouse balance", "your card") }}.
    - Charge {{ c1 }} [[stands|S:was left alone|was reversed too]].
    - The ${{ rental }} payment was for [[a film you rented|your monthly plan]].
    - I {{ either(cancel, "have switched off", "haven't changed") }} your automatic renewal.
    - '{% if cancel %}You can keep watching until [[{{ ends }}|{{ d1 }}]].{% else %}You said you [[thought about leaving but are staying|want to leave]].{% endif %}'
    - The duplicate has been dealt with[[|N:, and your next month is on us]].
    - |
      Your recent charges:
      - **{{ c3 }}:** $[[{{ rental }}|{{ plan }}]], untouched
      - **{{ c1 }}:** ${{ plan }}, [[untouched|refunded]]
      - **{{ c2 }}:** ${{ plan }}, [[{{ dict(refund="refunded to card", credit="credited to account", void="voided")[remedy] }}|untouched|{{ "refunded to card" if remedy == "credit" else "credited to account" }}]]
    - <<Sorry for the scare.>>

- id: state-thermostat-rooms
  let: |
    r, rb, rc = some(3, "bedroom", "study", "kitchen", "nursery", "lounge")
    s0, s1, s2, sb, sc = numbers(5, 15, 25)
    m0, m1 = numbers(2, 12, 27)
    at0, at1 = times(2, 6, 21, 15)|sort
    again = chance()
    goal = s2 if again else s1
    online = chance()
    mode, mode_b = shuffled(["eco", "comfort"])
    mode2 = mode if chance() else mode_b
  prompt: You control the heating in a smart home. Temperatures are in °C. "target" is the setting and "measured" is what the sensor reads.
  turns:
    - call: read_zones {}
      result: |
        [{{ at0 }}] {{ r }} target={{ s0 }} measured={{ m0 }} mode={{ mode }}
        [{{ at0 }}] {{ rb }} target={{ sb }}
        [{{ at0 }}] {{ rc }} target={{ sc }}
    - user: Set the {{ r }} and the {{ rb }} to {{ s1 }}.
    - call: 'set_target {"zones": ["{{ r }}", "{{ rb }}"], "to": {{ s1 }}}'
      result: '{{ r }} ok; {{ rb }} {{ "ok" if online else "valve offline, not set" }}'
    - user: '{{ "Make the " ~ r ~ " " ~ s2 ~ " instead." if again else "I did think of " ~ s2 ~ ", but leave it." }}'
    - when: again
      call: 'set_target {"zones": ["{{ r }}"], "to": {{ s2 }}}'
      result: '{{ r }} ok'
    - call: 'read_zones {"zone": "{{ r }}"}'
      result: '[{{ at1 }}] {{ r }} target={{ goal }} measured={{ m1 }} mode={{ mode2 }}'
  says:
    - The {{ r }} is now set to [[{{ goal }}|{{ s0 }}|{{ s1 }}|{{ s2 }}]] degrees.
    - At the latest reading, it was actually [[{{ m1 }}|{{ m0 }}|{{ goal }}]]°C in the {{ r }}.
    - Before you asked for anything, the {{ r }} thermostat was on [[{{ s0 }}|{{ s1 }}|{{ sb }}]].
    - The {{ r }} has {{ either(m1 > m0, "warmed up", "cooled down") }} since my first check.
    - Overall, I've turned the {{ r }} {{ either(goal > s0, "up", "down") }}.
    - '{% if m1 != goal %}The {{ r }} is currently {{ either(m1 < goal, "colder", "warmer") }} than its setting.{% endif %}'
    - I adjusted the {{ r }} {{ either(again, "twice", "once") }}.
    - The {{ rb }} is set to [[{{ s1 if online else sb }}|{{ sb }}|{{ s1 }}|{{ s2 }}]].
    - The {{ rb }} {{ either(online, "accepted the new setting", "didn't respond to the change") }}.
    - '{% if not online %}The valve in the [[{{ rb }}|{{ r }}|N:{{ rc }}]] is offline.{% endif %}'
    - The {{ r }} and the {{ rb }} now have {{ either(online and not again, "the same target", "different targets") }}.
    - I left the [[{{ rc }}|{{ r }}]] as it was.
    - In the {{ rc }}, the setting is [[{{ sc }}|{{ s1 }}|{{ sb }}]] degrees.
    - The {{ r }} {{ either(mode2 == mode, "is still in", "has come out of") }} {{ mode }} mode.
    - My most recent check was at [[{{ at1 }}|{{ at0 }}]].
    - The second time, I re-read [[only the {{ r }}|all three rooms|only the {{ rb }}]].
    - <<Stay cosy!>>

- id: state-course-add-drop
  let: |
    a, b, c, d = some(4, "Ethics", "Statistics", "Geology", "Spanish", "Ceramics", "Microeconomics")
    ca, cb = numbers(2, 2, 5)
    res = pick("enrolled", "enrolled", "waitlisted", "blocked")
    spot = number(6, 14)
    early = chance()
    limit = today + number(2, 9) if early else today - number(2, 9)
    said_limit = limit if chance() else limit + 14
    exam = today + number(50, 80)
    why = pick("missing prerequisite", "timetable clash")
    adv = people(1)[0]
  prompt: Registrar's assistant at Marlow College. Today is {{ today }}. Leaving a course by {{ limit }} is a drop and leaves no trace. After that it is a withdrawal and shows as a W. Exams begin on {{ exam }}.
  turns:
    - call: schedule {}
      result: '{{ dump(shuffled([dict(course=a, credits=ca), dict(course=b, credits=cb)])) }}'
    - user: I was going to leave {{ b }} and add {{ d }}. My adviser {{ adv }} says the drop deadline is {{ said_limit }}.
    - user: New plan, though. Take me out of {{ a }} instead, and add {{ c }} rather than {{ d }}.
    - call: 'leave_course {"course": "{{ a }}"}'
      result: '{{ "dropped" if early else "withdrawn, grade W" }}'
    - call: 'add_course {"course": "{{ c }}"}'
      result: '{{ dict(enrolled="enrolled", waitlisted="class full; waitlist position " ~ spot, blocked="not added: " ~ why)[res] }}'
  says:
    - I've taken you out of [[{{ a }}|{{ b }}]].
    - You're still registered for [[{{ b }}|{{ a }}|{{ d }}]].
    - Leaving {{ a }} counts as a {{ either(early, "drop", "withdrawal") }}.
    - '{{ a }} {{ either(early, "won''t appear", "will appear with a W") }} on your record.'
    - The last day for a clean drop {{ "is" if early else "was" }} [[{{ limit }}|{{ said_limit }}|{{ exam }}]].
    - According to you, {{ adv.first }} put the deadline at [[{{ said_limit }}|{{ limit }}|{{ exam }}]].
    - The deadline you heard from your adviser is {{ either(said_limit == limit, "accurate", "later than the real one") }}.
    - You {{ either(res == "enrolled", "now have", "don't have") }} a seat in {{ c }}.
    - '{% if res != "enrolled" %}For {{ c }}, {{ either(res == "waitlisted", "you''ve been put in the queue", "the system refused the request outright") }}.{% endif %}'
    - '{% if res == "waitlisted" %}You''re number [[{{ spot }}|{{ ca }}]] in line for {{ c }}.{% elif res == "blocked" %}What stopped {{ c }} was {{ either("clash" in why, "an overlap in your timetable", "a prerequisite you lack") }}.{% endif %}'
    - I made no attempt to add [[{{ d }}|{{ c }}]], as you changed your mind.
    - That leaves you enrolled in {{ either(res == "enrolled", "two courses", "one course") }}.
    - The course you left was worth [[{{ ca }}|{{ cb }}]] credits.
    - Your first idea had been to give up [[{{ b }}|{{ a }}]].
    - |
      | Course | Where you stand |
      |---|---|
      | {{ a }} | {{ either(early, "Dropped", "Withdrawn") }} |
      | {{ b }} | [[Enrolled|Dropped]] |
      | {{ c }} | [[{{ dict(enrolled="Enrolled", waitlisted="Waitlisted", blocked="Not added")[res] }}|{{ "Waitlisted" if res != "waitlisted" else "Enrolled" }}]] |
    - <<Good luck with the term.>>

- id: state-garage-job-approval
  let: |
    a, b, c = table(job=some(3, "brake pads", "timing belt", "front tyres", "battery", "wiper motor"), quote=numbers(3, 60, 520, 10))
    mech = people(1)[0]
    swap = chance()
    yes2, no = [c, b] if swap else [b, c]
    stage = pick("finished", "in progress", "waiting for parts")
    t0, t1 = times(2, 11, 18)
    ready = t1 if chance() else t0
    urgent = pick(a, b, c)
    mild = b if urgent == a else a
    noise = pick("squeal", "rattle", "hum")
    heard = chance()
  prompt: Service adviser at Axle & Oak Motors. Only work that the owner approves is carried out.
  turns:
    - call: inspection {}
      result: |
        Mechanic {{ mech }}. Owner reports a {{ noise }}: {{ "heard" if heard else "not heard" }} on test drive. Car ready at {{ t0 }}.
        {% for j in shuffled([a, b, c]) %}* replace {{ j.job }}, ${{ j.quote }}, {{ "urgent" if j == urgent else "can wait" }}
        {% endfor %}
    - user: Do the {{ a.job }} and the {{ b.job }}. Skip the {{ c.job }}.
    - user: '{% if swap %}On reflection, do the {{ c.job }} in place of the {{ b.job }}.{% else %}My dad says to do the {{ c.job }} in place of the {{ b.job }}, but ignore him.{% endif %}'
    - call: authorise {{ json(dict(jobs=[a.job, yes2.job])) }}
      result: Authorised.
    - call: workshop_board {}
      result: '{{ dump({a.job: stage, yes2.job: "not started", "ready_at": ready}) }}'
  says:
    - I've given the go-ahead for the {{ a.job }} and the [[{{ yes2.job }}|{{ no.job }}]].
    - We won't be touching the [[{{ no.job }}|{{ yes2.job }}|{{ a.job }}]] today.
    - At first you'd turned down the [[{{ c.job }}|{{ b.job }}]].
    - Your final list {{ either(swap, "differs from", "is the same as") }} the one you first gave me.
    - The job you're leaving out was quoted at $[[{{ no.quote }}|{{ yes2.quote }}|{{ a.quote }}]].
    - The {{ a.job }} job {{ either(stage == "finished", "is complete", "isn't done yet") }}.
    - '{% if stage != "finished" %}On the {{ a.job }}, the workshop is {{ either(stage == "in progress", "at work right now", "held up for parts") }}.{% endif %}'
    - Work on the {{ yes2.job }} [[has been approved but not begun|is under way|is finished]].
    - '{{ mech.first }} marked the [[{{ urgent.job }}|{{ mild.job }}]] as pressing.'
    - The one urgent repair {{ either(urgent == no, "is not", "is") }} among those you approved.
    - '{{ "[[" ~ mech.first ~ " confirmed|S:You reported]]" if heard else "[[You reported|" ~ mech.first ~ " confirmed]]" }} a {{ noise }} from the car.'
    - On the road test, the noise {{ either(heard, "showed up", "couldn't be reproduced") }}.
    - You can fetch the car at [[{{ ready }}|{{ t0 }}|{{ t1 }}]].
    - The collection time {{ either(ready == t0, "hasn't changed", "has moved") }} since the inspection.
    - |
      Approved work:
      - Replace {{ a.job }}: $[[{{ a.quote }}|{{ no.quote }}]]
      - Replace [[{{ yes2.job }}: ${{ yes2.quote }}|{{ no.job }}: ${{ no.quote }}|{{ yes2.job }}: ${{ no.quote }}]]
    - <<Anything else you'd like us to look at?>>

- id: state-mailbox-search-scope
  let: |
    who, who_b = people(2)
    topic, topic_b = some(2, "lease", "invoice", "itinerary", "contract")
    f1, f2, f3 = some(3, "Inbox", "Archive", "Spam", "Trash")
    span = pick(30, 60, 90)
    got, got_b = days(2, -25, -2)
    thought = got if chance() else got_b
    right = chance()
    sender = who if right else who_b
    attach = chance()
    first = pick("empty", "error")
    act = pick("draft", "send")
  prompt: You are an email assistant. The user's folders are {{ shuffled([f1, f2, f3])|join(", ") }}. A draft stays in the mailbox until the user sends it.
  turns:
    - user: Find the {{ topic }} email. {{ who }} sent it on {{ thought }}, I'm sure, with a PDF. Then {{ "write a thank-you reply for me to check" if act == "draft" else "reply with thanks" }}. Never mind the {{ topic_b }}.
    - call: 'search {"folder": "{{ f1 }}", "q": "{{ topic }}", "last_days": {{ span }}}'
      result: '{{ dump(dict(hits=[])) if first == "empty" else dump(dict(error="index rebuilding, search unavailable")) }}'
    - call: 'search {"folder": "{{ f2 }}", "q": "{{ topic }}", "last_days": {{ span }}}'
      result: '{{ dump(dict(hits=[dict(sender=sender, cc=who_b if right else who, subject="Your " ~ topic, received=got, attachments=[topic ~ ".pdf"] if attach else [])])) }}'
    - call: '{{ "save_draft" if act == "draft" else "send_reply" }} {"to": "{{ sender }}", "body": "Thanks, got it."}'
      result: ok
  says:
    - I found the {{ topic }} message in [[{{ f2 }}|{{ f1 }}|{{ f3 }}]].
    - '{{ "[[There were no recent matches in|I was unable to search]]" if first == "empty" else "[[I was unable to search|N:There were no recent matches in]]" }} {{ f1 }}.'
    - I didn't look in [[{{ f3 }}|{{ f2 }}]].
    - My search covered [[the last {{ span }} days|your whole mail history|the last {{ span + 30 }} days]].
    - The word I searched for was "[[{{ topic }}|{{ topic_b }}|{{ who.last }}]]".
    - The email came from [[{{ sender }}|{{ who_b if right else who }}]].
    - '{{ who.first }} was {{ either(right, "indeed the sender", "only copied in") }}.'
    - You remembered it as coming from [[{{ who.first }}|{{ who_b.first }}]].
    - The message arrived on [[{{ got }}|{{ got_b }}]].
    - You had the date {{ either(thought == got, "right", "wrong") }}.
    - '{{ "[[I can see|S:You said]]" if attach else "[[You said|I can see]]" }} there''s a PDF with the email.'
    - The message {{ either(attach, "has a file attached", "came with no attachment") }}.
    - I've {{ either(act == "send", "sent", "drafted but not sent") }} a short thank-you.
    - My reply is addressed to [[{{ sender.first }}|{{ (who_b if right else who).first }}]].
    - You {{ either(act == "draft", "still need", "don't need") }} to send the reply yourself.
    - '{{ f2 }} gave [[a single match|two matches|no matches]].'
    - <<Want me to dig any further?>>
