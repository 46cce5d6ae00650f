"""What the Numba kernels share: compiling, caching, loading, and vector registers."""
