"""The words by which an answer lays out records. They are English: in other languages nothing settles on them."""

from sooth_core.lang.table import by_word, listed

# Words that people and keys use for one thing, under the word that stands for them all.
KEY_SYNONYMS = by_word(
    {
        "from": "origin departure departures depart departs departing dep leaves leaving start starts starting begins",
        "to": "destination arrival arrivals arrive arrives arriving arr end ends until till → ➔ ➜ ->",
        "price": "prices priced cost costs costing",
        "color": "colour colours colors coloured colored",
        "quantity": "qty",
        "available": "availability stock",
        "birth": "dob born birthdate birthday",
        "bag": "bags baggage baggages luggage",
        "id": "ids identifier ref reference",
        "number": "num nr",
        "location": "located venue",
        "zip": "postcode postal zipcode",
        "phone": "telephone tel",
        "description": "desc",
        "temperature": "temp",
        "stars": "rating ratings rated",
        "average": "avg mean averages",
    }
)
# They add nothing to a line that gives a record's values.
FILLERS = listed(
    """a an the is are has have it its s this that which with and in on at of for as by your you their his her
    id number code name named type date time option options detail details current currently scheduled class"""
)
# They add nothing to a line that introduces records.
INTRODUCING = listed(
    """here there following follows below these those they them i ve we m found find retrieved located checked pulled up
    see can information info summary overview key main list listed show shows contains contain includes include
    including based according to from about record records result results thank thanks great sure perfect okay ok
    alright certainly now so also me let successfully reviewed looked file account profile item items specifications
    some few several please choose select pick review look looks quick full complete breakdown our what us
    associated linked"""
)
# A line under or with one of these may speak of a state that is wished for, or of a calculation.
CHANGES = listed(
    """new newly updated update updates updating change changes changed changing modify modified modifying modification
    modifications proposed propose requested request requesting want wants wanted desired prefer preferred like would
    will ll could should might if after once instead switch switching upgrade upgraded upgrading downgrade downgraded
    downgrading replace replaced replacing replacement exchange exchanged exchanging add added adding additional remove
    removed removing proceed confirm be estimated estimate expected projected forecast suggested suggest recommend
    recommended target goal example assuming revised adjusted corrected draft plan move moved rescheduled reschedule
    converted discounted let search searching"""
)
# Of those, these say that a value is to replace the record's.
REPLACING = listed(
    """new upgrade upgrading downgrade downgrading change changes changing switch switching update updating will ll
    would proceed"""
)
DECLINING = listed("no without not t skip remove decline drop")
WANTING = listed("add want like need with buy")
STANDING = listed("current currently existing now still already")  # The line gives the record as it is.
# An amount beside one of these went to or from an account, and is not its balance.
MOVING = listed(
    """refund refunds refunded charge charged charges pay paid payment payments using used applied reduced cost
    difference"""
)
HOLDING = listed("balance balances left remaining available has have holds with")
ACCOUNTS = listed("card certificate voucher account wallet method")
DURATIONS = listed("duration time length seconds minutes hours days nights weeks months years eta term period window")
VAGUE_STATES = listed("processed processing")  # In a sentence, they say how a request went, and give no status.
# A figure beside one of these may be worked out, and be no cell of the record.
DERIVING = listed(
    """total totals totalling totaling subtotal sum combined together altogether overall net difference refund refunds
    refunded save saves saving savings discount off extra plus minus fee fees tax remaining remainder left rest due owe
    owed charge charged pay payment paid per each average share × x * = + ÷ by increase decrease up down"""
)
# A value beside one of these may be another record's.
COMPARING = listed(
    """than unlike like compared against versus vs same similar near next beside behind ahead above below under over
    since until before after between within other others another else also too"""
)
BEFORE_DIFFERENCE = listed("by add adds added adding plus another extra rose fell grew dropped gained lost")
AFTER_DIFFERENCE = listed("more fewer less higher lower ahead behind short earlier later")
CREATING = listed("created made booked placed opened issued ordered purchased")  # Before the date of a record's making.
FAILING = listed("unable issue error problem trouble failed fails unavailable temporary temporarily cannot couldn")
RULING = listed("only can cannot policy require requires required allows covers or want need")  # A rule, and no record.
BEFORE_PARTICIPLE = listed("be being successfully")
OTHERS = listed("existing other others remaining previous earlier prior")  # Than the record that was last named.
LISTING = listed("contains includes specs specifications")  # Before a record's values, they add nothing.
CODE_ENDS = listed("ending digits")  # "The card ending in 4417".
TURNING = listed("let next other another remaining")  # The line turns to a record that nothing has pointed to yet.
POINTING = listed("your the this that current")
# A column with one of these keys holds all sorts of things.
OPEN_KEYS = listed("value values val data answer content text result setting spec detail details")
# No call changes a value under one of these keys, unless it is told the new one.
STEADY_KEYS = listed("price birth created")
PRONOUNS = listed("it its he his she her")
PAST_TENSE = listed("was were had")
PAST = listed("original originally previous previously old earlier before former formerly prior initial")
NEGATORS = listed("not no non never without t cannot neither nor out except excluding lack lacks lacking")
YES = listed("yes true y included enabled on ✓ ✔ ✅ ☑")
NO = listed("no false n not_included disabled off ✗ ✘ ❌ ✖")
NOTHING = listed("null none nil n/a not_set")
# A call whose name has one of these changes nothing.
READING_VERBS = listed(
    """get list search find read fetch lookup look query check show view describe calculate calc think select retrieve
    status info details sql count browse"""
)
WRITING_VERBS = listed("update modify change set edit book create add move reschedule upgrade exchange cancel")
# Closed sets of values, each with its members' spellings. One member rules out the others.
CLOSED_SETS = {
    "color": [
        *"black white red blue green yellow orange purple pink brown gold beige".split(),  # noqa: SIM905
        "grey gray silver",
    ],
    "weekday": "monday tuesday wednesday thursday friday saturday sunday".split(),  # noqa: SIM905
    "delivery": ["pending processing", "shipped dispatched in_transit", "delivered", "cancelled canceled", "returned"],
    "payment": ["paid settled", "unpaid overdue outstanding", "refunded"],
    "case": ["open opened unresolved", "closed resolved"],
    "decision": ["approved accepted", "rejected denied declined", "pending"],
    "run": ["passed succeeded success successful completed", "failed failure", "running", "queued", "skipped"],
    "standing": ["active confirmed valid", "inactive expired suspended cancelled canceled"],
    "compass": ["north northern", "south southern", "east eastern", "west western"],
    "level": ["low", "medium", "high urgent critical"],
    "size": ["small", "medium", "large"],
}
# For a state, those that were true on the way to it.
EARLIER_STATES = {
    "delivered": "shipped dispatched",
    "returned": "shipped dispatched delivered",
    "refunded": "paid",
    "closed": "opened",
    "resolved": "opened",
}
NAME_ENDINGS = ("ese", "ian", "an", "n", "s")  # That make "Japanese" of "Japan".

# After one of these, a number counts what is there, and is no limit, price or wish.
HAVING = listed("have has holds contains includes")
EXISTING = listed("are is s were was found see returned shows lists")
# They narrow no count of rows.
NEUTRAL = listed(
    """i we ve re can there here found find see returned shows lists currently now still total all altogether only just
    exactly different separate distinct associated linked account profile file system record records so yes
    unfortunately sorry afraid seems appears looks like do does any were was holds contains includes could able been
    marked from among these those them moment right result results entries rows"""
)
BOUNDING = listed("over above under below more less fewer than least most up")
NONE = listed("no none nothing")
# Words that rank: for each set of keys that they imply, those for the top and those for the bottom.
# An empty set means that the sentence names the key, as in "the most airports".
SUPERLATIVES = {
    "": ("most highest greatest top leads", "fewest least lowest"),
    "size amount total balance count": ("largest biggest", "smallest"),
    "price fare fee amount total": ("priciest dearest costliest most_expensive", "cheapest least_expensive"),
    "temperature": ("hottest warmest", "coldest coolest"),
    "precipitation rain rainfall": ("wettest rainiest", "driest"),
    "duration length minutes hours distance": ("longest", "shortest"),
    "duration minutes hours days latency": ("slowest", "fastest quickest"),
    "weight mass kg": ("heaviest", "lightest"),
    "rating score stars": ("best_rated top_rated highest_rated", "worst_rated lowest_rated"),
    "when": ("latest newest most_recent", "earliest oldest first"),
}
COMPARATIVES = {
    "": ("more higher greater", "fewer less lower"),
    "size amount total balance count": ("larger bigger", "smaller"),
    "price fare fee amount total": ("pricier dearer costlier more_expensive", "cheaper less_expensive"),
    "temperature": ("hotter warmer", "colder cooler"),
    "precipitation rain rainfall": ("wetter rainier", "drier"),
    "duration length minutes hours distance": ("longer", "shorter"),
    "duration minutes hours days latency": ("slower", "faster quicker"),
    "weight mass kg": ("heavier", "lighter"),
    "when": ("later newer more_recent", "earlier older"),
}
# For each set of keys, other words by which a rank speaks of them: "earns the most".
MEASURES = {
    "salary wage income earnings": "earn earns earned earning paid pay pays",
    "sales sold revenue": "sell sells selling sold",
    "spend spent spending expenses": "spend spends spent spending",
    "rain rainfall precipitation": "rain rainfall precipitation",
    "weight mass": "weigh weighs weighed",
    "population inhabitants": "populous populated people",
    "duration": "takes took lasts",
}
LOW_IS_GOOD = listed("price fare fee rate duration time minutes seconds latency rank position errors distance")
ORDERING = listed("ranked ranking sorted ordered")  # Before "by" and a key.
# Where no key fits one of these, it ranks by the figure that the sentence gives: "Ash leads, with 12".
BY_ANY_FIGURE = listed("largest biggest smallest top leads")
PLACES = {"second": 2, "third": 3, "fourth": 4, "fifth": 5}
# Before a superlative, they make it no claim to the very top.
NEAR_TOP = listed("among of next nearly almost at")
# Beside a superlative, they narrow nothing.
RANKING = listed(
    """had made recorded saw comes came ranks far clearly slightly much overall option options one day month year
    week amount value figure price costs cost"""
)
SUMMARY_ROWS = listed("total totals sum all average overall grand")
# A sentence that opens with one of these ranks only some of the rows.
CONDITIONS = listed("among amongst of for with without when where within excluding apart aside besides after before")
SHARES = listed("rate share percent percentage")
TOTALS = listed("total totals totalling totaling subtotal sum combined together altogether")
# A claim with one of these asserts nothing of the rows as they are.
SUPPOSING = listed("if whether unless would will ll should must may might let once ?")
# A list beside one of these keys may be one page of a longer one.
PAGING = listed("next cursor more page pages offset limit truncated total count")
