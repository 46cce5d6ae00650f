"""The way through a deal, for a player who may restart it and so learns its cards."""
