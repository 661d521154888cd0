"""The vocabulary of the generated examples. Where a pair is indexed by a truth value, the false case comes first."""

NAME_STARTS = [
    "Al",
    "Bren",
    "Cor",
    "Dun",
    "El",
    "Far",
    "Glen",
    "Har",
    "Iv",
    "Jor",
    "Kel",
    "Lor",
    "Mar",
    "Nor",
    "Os",
    "Pen",
    "Ros",
    "Tam",
    "Vel",
    "Wyn",
]
NAME_ENDS = ["by", "dale", "field", "ford", "ham", "ley", "mont", "ton", "wick", "wood", "ara", "ino"]
VENUE_ENDINGS = ["House", "Kitchen", "Corner", "& Co", "Place", "Room", "Garden", "Market"]
VENUES = ["café", "bakery", "pizzeria", "wine bar", "restaurant", "diner", "brewery", "deli", "guest house", "tea room"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
EVERY_DAY = ["every day", "seven days a week", "daily", "Monday to Sunday"]
OPENINGS = [
    "{name} is a {kind} in {town} with a rating of ",
    "Located in {town}, {name} is a local {kind} that has earned ",
    "{name}, a {kind} based in {town}, averages ",
    "According to the data, {name} in {town} is rated ",
]
HOURS_FRAMES = [
    "It is open ",
    "The business operates ",
    "They welcome customers ",
    "Opening hours are ",
    "You can visit ",
]
ATTRIBUTES = {
    "outdoor_seating": ["outdoor seating", "tables outside", "outdoor dining"],
    "take_out": ["takeout", "take-out options", "takeaway service", "food to go"],
    "delivery": ["delivery", "a delivery service"],
    "reservations": ["reservations", "table bookings"],
    "wifi": ["WiFi", "Wi-Fi access", "wireless internet"],
    "music": ["music", "musical entertainment"],
    "good_for_groups": ["space for groups", "a setting suitable for groups", "group dining"],
    "good_for_kids": ["a child-friendly setting", "facilities for kids"],
    "wheelchair_accessible": ["wheelchair access", "access for wheelchair users"],
    "dogs_allowed": ["entry for dogs", "a dog-friendly space"],
    "accepts_cards": ["card payment", "payment by card"],
    "happy_hour": ["a happy hour", "happy hour deals"],
    "catering": ["catering", "catering services"],
    "has_tv": ["a TV", "television"],
    "drive_thru": ["a drive-through", "drive-thru service"],
}
ATTRIBUTE_FRAMES = (
    [
        "It does not offer {}.",
        "However, the business doesn't have {}.",
        "They do not provide {}.",
        "Customers should not expect {}.",
        "Unfortunately, it comes without {}.",
    ],
    [
        "It offers {}.",
        "The venue also provides {}.",
        "Amenities include {}.",
        "Customers can take advantage of {}.",
        "The establishment features {}.",
        "They have {} available.",
    ],
)
PARKING = ["garage", "street", "lot", "valet", "validated", "bike"]
PARKING_FRAMES = (
    ["There is no {} parking.", "It does not have {} parking.", "Note that {} parking is not available."],
    ["Visitors can use {} parking.", "It has {} parking available.", "Parking options include {} parking."],
)
MOODS = ["casual", "romantic", "trendy", "upscale", "cosy", "lively", "quiet", "intimate", "classy", "touristy"]
MOOD_FRAMES = [
    "The atmosphere is {}.",
    "The place has a {} ambiance.",
    "Its setting is described as {}.",
    "Expect a {} vibe.",
]
REVIEW_FRAMES = (
    [
        "However, one reviewer complained about {}.",
        "There was also criticism of {}.",
        "Another customer was let down by {}.",
    ],
    ["Customers have praised {}.", "Reviews highlight {}.", "One guest particularly appreciated {}."],
)
# For each topic, displeased then pleased: how an overview puts it, and how a reviewer does.
TOPICS = [
    (
        (
            ["slow service", "long waits"],
            ["We sat for 50 minutes before anything came.", "Took forever to get served."],
        ),
        (["the quick service", "short waits"], ["Our order was out in five minutes.", "In and out in no time."]),
    ),
    (
        (
            ["rude staff", "unfriendly service"],
            ["The guy at the till rolled his eyes at us.", "Not one smile from anyone."],
        ),
        (
            ["the friendly staff", "the warm welcome"],
            ["Everyone working here is so sweet!", "They greeted us like family."],
        ),
    ),
    (
        (["high prices", "poor value"], ["Way too much money for what you get.", "My wallet still hurts."]),
        (["the reasonable prices", "the good value"], ["Can't believe how cheap it was.", "Easy on the wallet."]),
    ),
    (
        (
            ["a lack of cleanliness", "dirty tables"],
            ["Sticky tables and crumbs all over.", "The place needs a good scrub."],
        ),
        (["the cleanliness", "how tidy it is"], ["Spotless from floor to ceiling.", "Everything was sparkling."]),
    ),
    (
        (
            ["small portions", "the portion sizes"],
            ["Three bites and it was gone.", "Left hungry, the plates are tiny."],
        ),
        (
            ["the generous portions", "the large servings"],
            ["Plates are huge, I took half home.", "You get a mountain of food."],
        ),
    ),
    (
        (["bland food", "the food quality"], ["Nothing tasted of anything.", "My meal was dry and stale."]),
        (["the delicious food", "the tasty dishes"], ["Best meal I've had all year.", "Every bite was amazing."]),
    ),
    (
        (["the limited menu", "a lack of choice"], ["Only three things to pick from.", "Hardly any options."]),
        (
            ["the wide selection", "the varied menu"],
            ["So many options I couldn't decide.", "The menu goes on for pages."],
        ),
    ),
]
TABLES = [
    (
        "plan",
        [("monthly_price", "costs ${} a month"), ("storage_gb", "comes with {} GB"), ("seats", "covers {} users")],
    ),
    (
        "warehouse",
        [
            ("staff", "employs {} people"),
            ("open_orders", "has {} orders outstanding"),
            ("distance_km", "is {} km away"),
        ],
    ),
    (
        "server",
        [
            ("latency_ms", "responds in {} ms"),
            ("error_count", "logged {} errors"),
            ("uptime_days", "has been up for {} days"),
        ],
    ),
    ("team", [("points", "is on {} points"), ("goals", "has scored {} times"), ("members", "is made up of {} people")]),
    ("course", [("fee", "charges ${}"), ("hours", "takes {} hours"), ("places_left", "can take {} more students")]),
    (
        "route",
        [("minutes", "takes {} minutes"), ("stops", "calls at {} stops"), ("daily_riders", "carries {} people a day")],
    ),
]
