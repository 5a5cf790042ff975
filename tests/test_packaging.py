"""What an installer is told agrees with what the code uses."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import regex as re
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from redliner.errors import RedlinerError
from redliner.settings import Settings, load_settings

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_USERS = [*PROJECT["dependencies"], *(r for e in EXTRAS if e != "dev" for r in EXTRAS[e])]


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def imported(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_whatever_is_imported_is_declared():
    sources = [*ROOT.glob("docx_ops/**/*.py"), *ROOT.glob("server/**/*.py")]
    modules = {module for source in sources for module in imported(source)}
    providers = packages_distributions()
    undeclared = {
        module
        for module in modules - sys.stdlib_module_names - {"docx_ops", "redliner"}
        if not names(providers.get(module, [module])) & names(FOR_USERS)
    }
    assert undeclared == set()


def test_whatever_is_declared_is_pinned_to_a_version_that_it_allows():
    pins = list(map(Requirement, (ROOT / "constraints.txt").read_text("utf-8").splitlines()))
    declared = [*FOR_USERS, *EXTRAS["dev"]]
    assert names(declared) - names(map(str, pins)) == {"redliner"}
    assert all(len(pin.specifier) == 1 and not pin.url for pin in pins)
    here = {pin.name: pin for pin in pins if not pin.marker or pin.marker.evaluate()}
    for wanted in map(Requirement, declared):
        if wanted.specifier and (not wanted.marker or wanted.marker.evaluate()):
            (pinned,) = here[wanted.name].specifier
            assert pinned.version in wanted.specifier, wanted


def test_compose_passes_on_every_setting_and_every_variable_of_a_provider():
    services = yaml.safe_load((ROOT / "compose.yaml").read_bytes())["services"]
    wanted = {f"REDLINE_{name.upper()}" for name in Settings.model_fields.keys() - {"host", "port"}}
    for source in ROOT.glob("server/redliner/engines/**/*.py"):
        text = source.read_text(encoding="utf-8")
        wanted |= set(re.findall(r"\b(?:ANTHROPIC|AWS|AZURE|OPENAI|CLOUD_ML)_[A-Z_]+", text))
    for name in ("server", "worker"):
        assert wanted - services[name]["environment"].keys() == set()


@pytest.mark.parametrize("sites", ["*", "http://a.example", "https://a.example; script-src *"])
def test_only_https_sites_may_be_let_frame_the_pane(sites):
    with pytest.raises(RedlinerError, match="frame_ancestors"):
        load_settings(frame_ancestors=sites)


@pytest.mark.parametrize("url", ["redliner.example.com", "https://example.com/redliner"])
def test_a_public_address_that_word_could_not_use_is_refused_in_plain_words(url):
    with pytest.raises(RedlinerError, match="is wrong: start it with https:// and give no path"):
        load_settings(public_url=url)


def test_no_pattern_repeats_a_group_possessively():
    """The `re` of Python 3.11.0 to 3.11.4, which Debian 12 has, matches those wrongly."""
    sources = ROOT.glob("docx_ops/**/*.py")
    assert not [p for p in sources if re.search(r"\)(?:[*+?]|\{[\d,]+\})\+", p.read_text("utf-8"))]
