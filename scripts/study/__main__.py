import json
from pathlib import Path

from benchmarks.common import options
from holeinone.native.workers import core_count
from scripts.environment import ROOT
from scripts.study import charts, report
from scripts.study.measuring import Study

DATA_FILE = Path("src/holeinone/web/static/study.json")


def main() -> None:
    chosen = options("Measure, draw and write the study.", jobs=core_count(), scale=1.0, out=None)
    figures = Study(chosen.results, chosen.jobs, chosen.scale).figures()
    root = chosen.out or ROOT
    for folder in (root / "docs/img", root / "docs/players", (root / DATA_FILE).parent):
        folder.mkdir(parents=True, exist_ok=True)
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text):.7g}"))
    (root / DATA_FILE).write_text(json.dumps(rounded, separators=(",", ":")) + "\n")
    charts.draw_all(rounded, root / "docs/img")
    (root / "docs/players/study.md").write_text(
        report.write(rounded).rstrip() + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
