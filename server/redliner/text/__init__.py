"""Plain English, whatever the document: sentences, words, numbers, quantities and places."""
