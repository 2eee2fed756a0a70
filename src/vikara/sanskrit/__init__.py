"""Facts about the language: phonology, sandhi, metre and the tag set."""
