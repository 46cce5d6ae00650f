"""The games as a Gymnasium environment. Importing this registers `HoleInOne-v0`."""

try:
    import gymnasium
except ImportError:
    raise ImportError("holeinone.gym needs Gymnasium: install holeinone's gym extra") from None

gymnasium.register(
    "HoleInOne-v0",
    entry_point="holeinone.gym.single:HoleInOneEnv",
    vector_entry_point="holeinone.gym.vector:HoleInOneVectorEnv",
    max_episode_steps=200,  # a game has at most 52 moves, so only illegal actions get this far
)
