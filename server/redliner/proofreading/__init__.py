"""What is wrong with a contract on its own terms, whatever the playbook."""
