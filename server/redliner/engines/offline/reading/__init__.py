"""What a contract says: its layout, whom it binds, its stance and its figures on each topic."""
