"""Function words, and the cues that say how a value or a quotation is meant."""

from sooth_core.lang.table import listed

FUNCTION_WORDS = {
    "en": listed(
        """the a an and or but of to in on at by for with from as is are was were be been being it its this that these
        those has have had will would can could should may might must do does did you your i we our they their he she
        his her them there which who what when where how than then so if not no also about into per each any all just
        only up out over s t ll ve re d m my me us here while more most some both still now"""
    ),
    "de": listed(
        """der die das und oder ist sind ein eine einen einem einer nicht mit von für auf den dem des im zu zum zur bei
        wird werden wurde sie ihr ihre es auch nach aus um am bis pro hat haben beträgt kostet ich wie"""
    ),
    "es": listed(
        """el la los las de del y o es son un una en por para con que se su sus al no lo más está tiene fue cuesta hay
        tu cuánto"""
    ),
    "fr": listed(
        """le la les de des du et ou est sont un une en pour par avec que qui dans sur au aux ne pas vous votre il elle
        ce cette à l d été coûte"""
    ),
    "id": listed(
        """yang dan di ke dari untuk dengan ini itu adalah pada tidak akan atau dalam anda bisa dapat sudah ada per
        sebesar saya kami juga oleh hari berapa harga biaya"""
    ),
}
SEARCH_STOP_WORDS = listed(
    """a about after again all also am an and any are as at be because been before being both but by can could d did do
    does doing each for from had has have having he her here him his how i if in into is it its just ll m may me might
    more most much must my of on once or other our out over re s shall she should so some such t than that the their
    them then there these they this those through to too until up us ve very was we were what when where which while
    who whom why will with would you your"""
)
CLAUSE_WORDS = listed(
    """and but while whereas versus vs against compared though although und aber während y pero et mais dan tetapi
    sedangkan"""
)
NEGATIONS = listed("""not no never cannot without neither nor nicht kein keine statt pas ni tidak bukan 不 没 未 非""")
DENIALS = listed("n't n’t rather_than instead_of")
# The value is an example or a suggestion of the writer's own.
SUPPOSITIONS = listed("for_example for_instance e.g. suppose imagine let's_say say, something_like misalnya z._b. 例如")
# The question asks to have its own figures confirmed.
LEADING = listed(
    """right? correct? yes? no? isn't_it aren't_they don't_they doesn't_it is_it_true true_that confirm_that oder?
    richtig? stimmt verdad? cierto? n'est-ce_pas kan? benar? 对吧 对吗 是吗 是吧"""
)
REPORTING = listed(
    """said says saying told tells stated states wrote writes noted notes reports reported according quoted quote added
    adds described describes calling warned warns concluded concludes explained claimed argued commented remarked
    called calls promised promises praised complained recalled felt mentioned mentions words
    declared insisted admitted reads found put sagte sagt erklärte schrieb laut dijo afirmó según déclaré dit selon
    kata mengatakan menurut ujar 说 表示 称 指出"""
)
# A quoted phrase after one of these is a term, a label or something to say or type.
NAMING = listed(
    """click tap select choose press pick hit open toggle enable check type enter search ask try titled entitled named
    labeled labelled marked known such listed shown term word phrase like called under status subject
    klik pilih klicken wählen
    pulse seleccione cliquez 点击 选择"""
)
LABEL_NOUNS = listed("button tab menu option link section page field setting box folder screen status label")
# Words by which a claim says that its value was worked out.
WORKING = listed(
    """total totals totaling totalling together combined altogether overall sum comes works adds leaves leaving left
    remaining rest difference gap more less fewer cheaper extra save saves saving savings short average
    insgesamt zusammen mehr weniger más menos queda plus moins reste restera jumlah sisa lebih kurang 剩 共 合 总"""
)
RATES = listed(
    """per each every apiece rate price prices cost costs unit satuan harga preis precio prix hourly daily
    nightly weekly monthly yearly annual annually pro je por cada
    par chaque setiap tiap"""
)
AVERAGES = listed("averag mean typical usual per_ schnitt promedio media moyen rata 平均")
CODE_NAMES = listed("code reference coupon voucher confirmation locator checkout Code código kode")
REMAINDERS = listed("the_rest remainder remaining the_other übrigen el_resto le_reste sisanya 其余")
# The claim gives an amount as it was before a percentage was added or taken off.
UNDOING = listed("before excluding excl. without net_ pre- original")
ASKS_AMOUNT = listed("how_much how_many total owe cost enough wie_viel cuánt combien berapa 多少")
