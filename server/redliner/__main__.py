"""`python -m redliner` is the `redline` command."""

from redliner.cli import main

if __name__ == "__main__":
    main()
