import struct
from pathlib import Path

import pytest
from lxml import etree

from redliner.api.manifest import manifest
from redliner.errors import RedlinerError
from redliner.settings import Settings

ROOT = Path(__file__).parents[2]
ADDRESS = "https://redliner.example.com"
TREE = etree.fromstring(manifest(ADDRESS).encode())


def named(name):
    return TREE.xpath("//*[local-name() = $name]", name=name)


def icon_size(url):
    png = (ROOT / "server/redliner" / url.removeprefix(f"{ADDRESS}/")).read_bytes()
    return struct.unpack(">II", png[16:24])


def test_every_resource_is_defined_once_used_and_briefly_named():
    defined = named("Resources")[0].xpath(".//@id")
    assert sorted(defined) == sorted(set(TREE.xpath("//@resid")))
    assert max(map(len, defined)) <= 32


def test_every_address_is_the_servers():
    urls = [value for value in TREE.xpath("//@DefaultValue") if "://" in value]
    assert len(urls) == 9
    assert all(url.startswith(f"{ADDRESS}/") for url in urls)


def test_the_ribbon_button_is_called_redline_and_opens_the_pane():
    values = {each.get("id"): each.get("DefaultValue") for each in TREE.xpath("//*[@id]")}
    (button,) = named("Control")
    assert values[button.find("{*}Label").get("resid")] == "Redline"
    assert values[button.find("*/{*}SourceLocation").get("resid")] == f"{ADDRESS}/?host=word"


def test_icons_are_the_sizes_that_word_asks_for():
    urls = {image.get("id"): image.get("DefaultValue") for image in named("Images")[0]}
    for icon in named("Icon"):
        sizes = {int(image.get("size")): icon_size(urls[image.get("resid")]) for image in icon}
        assert sizes == {16: (16, 16), 32: (32, 32), 80: (80, 80)}
    assert icon_size(named("IconUrl")[0].get("DefaultValue")) == (32, 32)
    assert icon_size(named("HighResolutionIconUrl")[0].get("DefaultValue")) == (64, 64)


def test_the_folder_for_sideloading_is_up_to_date():
    folder = ROOT / "addin-manifest"
    assert (folder / "manifest.xml").read_text(encoding="utf-8") == manifest(Settings().address)
    for icon in (ROOT / "server/redliner/pane/icons").iterdir():
        assert (folder / "icons" / icon.name).read_bytes() == icon.read_bytes()


def test_the_version_rises_with_each_release(monkeypatch):
    def numbers(release):
        monkeypatch.setattr("redliner.api.manifest.version", lambda _: release)
        text = etree.fromstring(manifest(ADDRESS).encode()).findtext("{*}Version")
        return tuple(map(int, text.split(".")))

    versions = [(1, 0, 0, 0), *map(numbers, ["0.1.0", "0.1.1", "0.2", "0.10.0.dev1", "1.0.0rc1"])]
    assert versions == sorted(set(versions))
    assert {len(each) for each in versions} == {4}


def test_an_address_has_one_id_however_it_is_typed_and_another_address_another():
    assert manifest(" HTTPS://Redliner.Example.com/ ") == manifest(ADDRESS)
    assert named("Id")[0].text not in manifest("https://[::1]:8743")


@pytest.mark.parametrize("address", ["", "example.com", f"{ADDRESS}/pane", 'https://a"/><b'])
def test_what_is_not_a_servers_address_is_refused(address):
    with pytest.raises(RedlinerError, match="not a server's address"):
        manifest(address)
