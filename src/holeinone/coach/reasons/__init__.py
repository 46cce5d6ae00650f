"""Why one run is better than another: facts first, and words second."""
