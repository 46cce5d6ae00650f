"""Perfect fair play: one sweep over every pair of a table and a multiset of unseen ranks."""
