"""Indonesian."""

FUNCTION_WORDS = (
    "yang dan di ke dari untuk dengan ini itu adalah pada tidak akan atau dalam anda bisa dapat sudah ada per "
    "sebesar saya kami juga oleh hari berapa harga biaya"
)

# Cues: see words.py.
CLAUSE_WORDS = "dan tetapi sedangkan"
NEGATIONS = "tidak bukan"
SUPPOSITIONS = "misalnya"
LEADING = "kan? benar?"
REPORTING = "kata mengatakan menurut ujar"
NAMING = "klik pilih"
CALCULATION_WORDS = "jumlah sisa lebih kurang"
RATES = "satuan harga setiap tiap"
AVERAGES = "rata"
CODE_NAMES = "kode"
REMAINDERS = "sisanya"
ASKS_AMOUNT = "berapa"

# Dates and times: see calendar.py.
MONTHS = {
    1: "januari",
    2: "februari",
    3: "maret",
    4: "april",
    5: "mei",
    6: "juni",
    7: "juli",
    8: "agustus",
    9: "september",
    10: "oktober",
    11: "november",
    12: "desember",
}
SHORT_MONTHS = {8: "agu agt", 10: "okt"}
DOUBTFUL_MONTHS = "april mei"
BEFORE_MONTH = "bulan pada"
WEEKDAYS = {0: "senin", 1: "selasa", 2: "rabu", 3: "kamis", 4: "jumat", 5: "sabtu", 6: "hari_minggu"}
OPENING = "buka"
QUARTER_WORDS = "kuartal triwulan"
QUARTER_ORDINALS = {1: "pertama", 2: "kedua", 3: "ketiga", 4: "keempat"}
RELATIVE_DAYS = {-1: "kemarin", 0: "hari_ini", 1: "besok", 2: "lusa"}
MORNING = "pagi"
AFTERNOON = "siang sore malam"
NAMED_TIMES = {0: "tengah_malam"}
CLOCK_BEFORE = "pukul jam"
CLOCK_AFTER = "wib wita"
ZONES = "wib"
WORKDAYS = "kerja"

# Numbers: see numerals.py.
DECIMAL_COMMA = True
SCALES = {1e2: "ratus", 1e3: "ribu rb", 1e6: "juta jt", 1e9: "miliar milyar", 1e12: "triliun"}
DIGITS = {
    "nol": 0,
    "satu": 1,
    "dua": 2,
    "tiga": 3,
    "empat": 4,
    "lima": 5,
    "enam": 6,
    "tujuh": 7,
    "delapan": 8,
    "sembilan": 9,
}
PLACES = {"puluh": 10, "ratus": 100, "ribu": 1000, "juta": 10**6, "miliar": 10**9, "triliun": 10**12}
POINTS = "poin"
DENOMINATORS = {2: "setengah separuh", 3: "pertiga", 4: "perempat"}
HALVES = "setengah separuh"
NUMBER_NOUNS = {
    (12, ""): "lusin",
    (1, "hour"): "sejam",
    (1, "day"): "sehari",
    (1, "week"): "seminggu sepekan",
    (1, "month"): "sebulan",
    (1, "year"): "setahun",
}
AND_A_PART = {0.5: "setengah"}
RANGE_WORDS = "sampai hingga dan atau s/d"
OUT_OF = "dari"
HEDGES_BEFORE = {
    "about": "sekitar kira-kira kurang_lebih",
    "nearly": "hampir",
    "over": "lebih_dari di_atas",
    "at least": "minimal setidaknya paling_sedikit",
    "under": "kurang_dari di_bawah",
    "up to": "maksimal hingga paling_banyak",
}
POINTERS = "langkah sumber"

# Units: see units.py.
UNITS = {
    "millisecond": "milidetik",
    "second": "detik",
    "minute": "menit",
    "hour": "jam",
    "day": "hari",
    "week": "minggu pekan",
    "month": "bulan",
    "year": "tahun",
    "inch": "inci",
    "square meter": "meter_persegi",
    "milligram": "miligram",
    "milliliter": "mililiter",
    "km/h": "km/jam",
    "celsius": "derajat_celsius derajat",
    "percent": "persen",
    "percentage point": "poin_persentase",
    "basis point": "basis_poin",
    "times": "kali",
}
CURRENCIES = {"USD": "dolar", "IDR": "rupiah"}
KEY_SCALES = {1e3: "ribu", 1e6: "juta", 1e9: "miliar"}
