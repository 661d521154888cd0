"""Words and spellings of English, Indonesian, German, Spanish, French and Chinese. No logic lives here."""
