"""What a document holds: stories, paragraphs, numbering, fields, styles and comments."""
