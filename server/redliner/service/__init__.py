"""What a server keeps and runs: tokens, playbooks, reviews and the jobs that finish them."""
