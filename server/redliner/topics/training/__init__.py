"""Training the reader. Only this package needs SciPy and scikit-learn."""
