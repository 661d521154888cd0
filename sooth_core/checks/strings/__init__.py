"""Checks what must be copied and not reworded: identifiers, code, quotations, names and citation marks."""
