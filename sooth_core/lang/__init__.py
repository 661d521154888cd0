"""What Sooth knows of languages: one file of words for each, the stemmer and the language guess.

calendar.py, numerals.py, units.py and words.py say what each table means, and join it across the languages.
"""
