"""Odds and luck for the deal as it was picked. They need both the coach and the solver."""
