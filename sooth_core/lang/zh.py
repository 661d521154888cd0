"""Chinese."""

# Cues: see words.py.
NEGATIONS = "不 没 未 非"
SUPPOSITIONS = "例如"
LEADING = "对吧 对吗 是吗 是吧"
REPORTING = "说 表示 称 指出"
NAMING = "点击 选择"
CALCULATION_WORDS = "剩 共 合 总"
AVERAGES = "平均"
REMAINDERS = "其余"
ASKS_AMOUNT = "多少"

# Dates and times: see calendar.py.
WEEKDAYS = {
    0: "周一 星期一",
    1: "周二 星期二",
    2: "周三 星期三",
    3: "周四 星期四",
    4: "周五 星期五",
    5: "周六 星期六",
    6: "周日 星期日 星期天",
}
QUARTER_ORDINALS = {1: "一", 2: "二", 3: "三", 4: "四"}
RELATIVE_DAYS = {-1: "昨天", 0: "今天", 1: "明天", 2: "后天"}
MORNING = "上午 早上 凌晨 早晨"
AFTERNOON = "下午 晚上 傍晚 晚"
WORKDAYS = "工作日"

# Numbers: see numerals.py.
SCALES = {
    1e2: "百",
    1e3: "千",
    1e4: "万 萬",
    1e5: "十万",
    1e6: "百万",
    1e7: "千万",
    1e8: "亿 億",
    1e9: "十亿",
    1e12: "万亿",
}
DIGITS = {"零": 0, "一": 1, "二": 2, "三": 3, "四": 4, "五": 5, "六": 6, "七": 7, "八": 8, "九": 9, "两": 2, "〇": 0}
PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10000, "亿": 10**8}
AND_A_PART = {0.5: "半"}
RANGE_WORDS = "至 到"
HEDGES_BEFORE = {
    "about": "约 大约 大概",
    "nearly": "近 将近",
    "over": "超过 超 逾 高于",
    "at least": "至少 不少于 不低于",
    "under": "不到 不足 低于 少于",
    "up to": "最多 不超过 最高",
}
HEDGES_AFTER = {"about": "左右", "at least": "以上 多 余", "up to": "以下 以内"}
MINUS = "零下 负"

# Units: see units.py.
UNITS = {
    "millisecond": "毫秒",
    "second": "秒 秒钟",
    "minute": "分钟 分",
    "hour": "小时 个小时",
    "day": "天 日 个工作日",
    "week": "周 星期 个星期",
    "month": "个月",
    "year": "年 岁 周岁",
    "millimeter": "毫米",
    "centimeter": "厘米",
    "meter": "米",
    "kilometer": "公里 千米",
    "inch": "英寸",
    "mile": "英里",
    "square meter": "平方米",
    "square kilometer": "平方公里",
    "hectare": "公顷",
    "microgram": "微克",
    "milligram": "毫克",
    "gram": "克",
    "kilogram": "公斤 千克",
    "tonne": "吨",
    "milliliter": "毫升",
    "liter": "升",
    "cubic meter": "立方米",
    "watt": "瓦",
    "kilowatt": "千瓦",
    "kwh": "千瓦时",
    "celsius": "摄氏度 度",
    "fahrenheit": "华氏度",
    "percentage point": "个百分点",
    "basis point": "个基点",
    "times": "倍",
}
CURRENCIES = {"USD": "美元", "HKD": "港元", "EUR": "欧元", "GBP": "英镑", "JPY": "日元 円", "CNY": "元 块 人民币"}
KEY_SCALES = {1e4: "万", 1e8: "亿"}
