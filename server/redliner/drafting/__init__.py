"""From a clause and the wanted result to edits. Engines and fallbacks both draft here."""
