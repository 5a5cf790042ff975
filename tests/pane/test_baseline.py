"""The pane asks nothing of Word above WordApi 1.6, which the manifest requires.

TypeScript accepts any member that any Word has. So the pane is checked once more, against
Microsoft's types with every later or desktop-only member renamed.
"""

import json
import subprocess
from pathlib import Path

import regex as re

from tests.programs import require

ROOT = Path(__file__).parents[2]
DOCUMENTED = re.compile(r"(/\*\*(?:(?!\*/).)*+\*/\s*+(?:readonly )?)(\w+)(?=\??[(:<])", re.DOTALL)
API_SET = re.compile(r"\[Api set: (Word[^\]]*)\]")
BASELINE = re.compile(r"WordApi 1\.[1-6]\b")
TOO_NEW = "/** @param {Word.Paragraph} p */\nexport const text = (p) => p.getText();\n"


def baseline_only(member):
    named = API_SET.search(member[1])
    return f"{member[1]}later_{member[2]}" if named and not BASELINE.match(named[1]) else member[0]


def test_nothing_above_word_api_1_6_is_used(tmp_path):
    compiler = require(str(ROOT / "node_modules/.bin/tsc"))
    types = (ROOT / "node_modules/@types/office-js/index.d.ts").read_text(encoding="utf-8")
    (tmp_path / "office.d.ts").write_text(DOCUMENTED.sub(baseline_only, types), encoding="utf-8")
    (tmp_path / "too-new.js").write_text(TOO_NEW, encoding="utf-8")
    config = {
        "extends": str(ROOT / "tsconfig.json"),
        "compilerOptions": {"types": []},
        "include": [str(ROOT / "server/redliner/pane"), "office.d.ts", "too-new.js"],
    }
    (tmp_path / "tsconfig.json").write_text(json.dumps(config), encoding="utf-8")
    run = subprocess.run([compiler], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert [line.split("(")[0] for line in run.stdout.splitlines()] == ["too-new.js"], run.stdout


def test_only_the_adapter_touches_office_js():
    touches = re.compile(r"\b(Office|OfficeExtension|Word)\.[a-zA-Z]")
    scripts = (ROOT / "server/redliner/pane").rglob("*.js")
    assert [s.name for s in scripts if touches.search(s.read_text("utf-8"))] == ["adapter.js"]
