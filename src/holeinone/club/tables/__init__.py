"""Every statement that reads or writes the database. No SQL leaves this package."""
