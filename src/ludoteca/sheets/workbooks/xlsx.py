"""What calamine leaves out of an xlsx workbook. Namespaces are ignored, as a Strict one has others."""

import functools
import posixpath
import re
import zipfile
from collections.abc import Callable
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from ludoteca.sheets.problems import Place
from ludoteca.sheets.workbooks.tabs import Address, Tab


def tabs(archive: zipfile.ZipFile, file: str) -> dict[str, Tab]:
    """The visible ones, by name."""
    parts, found = _Parts(archive), {}
    paths = parts.links("xl/workbook.xml", "worksheet")
    for sheet in parts.xml("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        if sheet.get("state", "visible") == "visible" and (path := paths.get(_link(sheet, "id"))):
            tab = found[sheet.attrib["name"]] = Tab(Place(file, sheet.attrib["name"]))
            _read_cells(parts, path, tab)
            _read_drawings(parts, path, tab)
    return found


class _Parts:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._paths = {path.casefold().replace("\\", "/"): path for path in archive.namelist()}
        self._read: Callable[[str], bytes] = functools.cache(archive.read)

    def read(self, path: str) -> bytes:
        """Empty if it is missing."""
        return self._read(self._paths[path.casefold()]) if path.casefold() in self._paths else b""

    def xml(self, path: str) -> Element:
        return fromstring(self.read(path) or b"<missing/>")

    def links(self, part: str, kind: str) -> dict[str, str]:
        """The paths that a part refers to, by their ids."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:]
            for link in self.xml(f"{folder}/_rels/{name}.rels")
            if link.get("Type", "").endswith(f"/{kind}")
        }

    @functools.cached_property
    def pictures_in_cells(self) -> dict[str, bytes]:
        """Excel's "Place in Cell" pictures, by a cell's `vm`. Each list here holds places in the next."""
        metadata, links = self.xml("xl/metadata.xml"), "xl/richData/richValueRel.xml"
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
        values = self.xml("xl/richData/rdrichvalue.xml")
        structures = self.xml("xl/richData/rdrichvaluestructure.xml")
        files = self.links(links, "image")
        paths = [files.get(_link(link, "id"), "") for link in self.xml(links)]
        found = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            if blocks:
                value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
                keys = (key.get("n") for key in structures[int(value.attrib["s"])])
                fields = dict(zip(keys, value.iterfind("{*}v"), strict=False))
                if (picture := fields.get("_rvRel:LocalImageIdentifier")) is not None:
                    found[str(number)] = self.read(paths[int(picture.text or "")])
        return found


def _read_cells(parts: _Parts, path: str, tab: Tab) -> None:
    row = -1
    for line in parts.xml(path).iterfind("{*}sheetData/{*}row"):
        # A row or a cell without an address follows the one before.
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line.iterfind("{*}c"):
            at = _address(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            column = at[1]
            if not len(cell):
                continue
            tab.reach(*at)
            kind, result, formula = cell.get("t"), cell.findtext("{*}v"), cell.findtext("{*}f")
            if "vm" in cell.attrib and cell.attrib["vm"] in parts.pictures_in_cells:
                tab.add_image(at[0], parts.pictures_in_cells[cell.attrib["vm"]])
                tab.texts[at] = ""
            # "str" is the type of a formula whose result is text, which may be empty.
            elif formula is not None and (result == "#NAME?" or (not result and kind != "str")):
                tab.texts[at] = f"={formula}"
            elif kind == "e":
                tab.texts[at] = result or ""


def _read_drawings(parts: _Parts, sheet: str, tab: Tab) -> None:
    for drawing in parts.links(sheet, "drawing").values():
        files = parts.links(drawing, "image")
        for anchor in parts.xml(drawing):
            row, names = anchor.findtext(".//{*}from/{*}row"), anchor.find(".//{*}cNvPr")
            for picture in anchor.iterfind(".//{*}blip"):
                # A picture that is only linked has no content, and is then reported as unreadable.
                content = parts.read(files.get(_link(picture, "embed"), ""))
                label = "" if names is None else names.get("name", "")
                tab.add_image(None if row is None else int(row), content, label)


def _link(element: Element, attribute: str) -> str:
    return next((value for name, value in element.items() if name.endswith(f"}}{attribute}")), "")


def _address(written: str) -> Address:
    """Of "B3"."""
    letters, digits = re.findall(r"([A-Z]+)\$?([0-9]+)", written.upper())[0]
    column = functools.reduce(lambda total, letter: total * 26 + ord(letter) - ord("A") + 1, letters, 0)
    return int(digits) - 1, column - 1
