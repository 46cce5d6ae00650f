"""The study: `python -m scripts.study` measures, draws and writes `docs/players/study.md`."""
