"""The fixed XML behind the notation."""

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_SHAPE = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_NAMESPACES = (
    f'xmlns:w="{W}" xmlns:r="{OFFICE}/relationships" xmlns:m="{OFFICE}/math" xmlns:wps="{_SHAPE}"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    ' xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'
    ' xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"'
    ' xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"'
    ' xmlns:v="urn:schemas-microsoft-com:vml" mc:Ignorable="w14"'
)

NUMBER = '<w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="{0}"/></w:numPr>'
TABLE = '<w:tbl><w:tblPr/><w:tblGrid><w:gridCol w:w="4000"/></w:tblGrid>{}</w:tbl>'
COMMENT = '<w:comment w:id="{id}" w:author="{author}" w:date="{date}">{}</w:comment>'
FOOTNOTE = '<w:footnote w:id="{id}"><w:p><w:r><w:footnoteRef/></w:r>{}</w:p></w:footnote>'
TEXT_BOX = (
    '<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:inline>'
    '<wp:extent cx="2000000" cy="500000"/><wp:docPr id="{id}" name="Box"/>'
    f'<a:graphic><a:graphicData uri="{_SHAPE}"><wps:wsp><wps:cNvSpPr txBox="1"/><wps:spPr/>'
    "<wps:txbx><w:txbxContent><w:p>{}</w:p></w:txbxContent></wps:txbx><wps:bodyPr/></wps:wsp>"
    "</a:graphicData></a:graphic></wp:inline></w:drawing></mc:Choice>"
    "<mc:Fallback><w:pict><v:rect><v:textbox><w:txbxContent><w:p>{}</w:p></w:txbxContent>"
    "</v:textbox></v:rect></w:pict></mc:Fallback></mc:AlternateContent>"
)
CONTAINERS = {
    "link": '<w:hyperlink w:anchor="terms">{}</w:hyperlink>',
    "sdt": "<w:sdt><w:sdtPr/><w:sdtContent>{}</w:sdtContent></w:sdt>",
    "bound": (
        '<w:sdt><w:sdtPr><w:dataBinding w:xpath="/title" w:storeItemID="1"/><w:text/></w:sdtPr>'
        "<w:sdtContent>{}</w:sdtContent></w:sdt>"
    ),
    "list": (
        '<w:sdt><w:sdtPr><w:dropDownList><w:listItem w:value="Ohio"/><w:listItem w:value="Utah"/>'
        "</w:dropDownList></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"
    ),
    "locked": (
        '<w:sdt><w:sdtPr><w:lock w:val="contentLocked"/></w:sdtPr>'
        "<w:sdtContent>{}</w:sdtContent></w:sdt>"
    ),
    "quoting": '<w:fldSimple w:instr="REF {argument} \\h">{}</w:fldSimple>',
    "symbol": '<w:r><w:sym w:font="Wingdings" w:char="{argument}"/></w:r>',
    "tag": '<w:smartTag w:element="place">{}</w:smartTag>',
    "simple": '<w:fldSimple w:instr="{argument}">{}</w:fldSimple>',
    "bookmark": '<w:bookmarkStart w:id="{id}" w:name="mark{id}"/>{}<w:bookmarkEnd w:id="{id}"/>',
    "comment": (
        '<w:commentRangeStart w:id="{id}"/>{}<w:commentRangeEnd w:id="{id}"/>'
        '<w:r><w:commentReference w:id="{id}"/></w:r>'
    ),
    "picture": '<w:r><w:pict><v:rect style="width:9pt;height:9pt"/></w:pict></w:r>',
    "equation": "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>",
}


def style(style_id, name, paragraph="", run="", based_on="Normal"):
    return (
        f'<w:style w:type="paragraph" w:styleId="{style_id}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="{based_on}"/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>'
    )


def level(number, number_format, pattern, *, start=1, extra=""):
    return (
        f'<w:lvl w:ilvl="{number}"><w:start w:val="{start}"/><w:numFmt w:val="{number_format}"/>'
        f'{extra}<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def definition(definition_id, *levels):
    return f'<w:abstractNum w:abstractNumId="{definition_id}">{"".join(levels)}</w:abstractNum>'


def listing(list_id, definition_id, overrides=""):
    return (
        f'<w:num w:numId="{list_id}"><w:abstractNumId w:val="{definition_id}"/>{overrides}</w:num>'
    )


STYLES = (
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
    '<w:name w:val="Normal"/></w:style>'
    + style("Heading", "heading 1", run="<w:b/>")
    + style("Clause", "Clause", '<w:numPr><w:numId w:val="1"/></w:numPr>')
    + style("Subclause", "Subclause", NUMBER.format(1, 1), based_on="Clause")
    + style("Secret", "Secret", run="<w:vanish/>")
)
CLAUSES = definition(
    0,
    level(0, "decimal", "%1.", extra='<w:pStyle w:val="Clause"/>'),
    level(1, "decimal", "%1.%2", extra='<w:pStyle w:val="Subclause"/>'),
    level(2, "lowerLetter", "(%3)"),
)
LISTS = CLAUSES + listing(1, 0)


def root(tag, content):
    return f'<?xml version="1.0" encoding="UTF-8"?><w:{tag} {_NAMESPACES}>{content}</w:{tag}>'


def relationships(targets):
    entries = "".join(
        f'<Relationship Id="{kind.rpartition("/")[2]}" Type="{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{entries}</Relationships>'


def package(body, companions):
    """The parts of a Word file. `companions` gives each kind's root tag and content, or None."""
    present = {kind: root(*found) for kind, found in companions.items() if found[1] is not None}
    header = '<w:headerReference w:type="default" r:id="header"/>' if "header" in present else ""
    types = {"document": "document.main"} | {kind: kind for kind in present}
    overrides = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{_TYPE}.{kind}+xml"/>'
        for name, kind in types.items()
    )
    return {
        "[Content_Types].xml": (
            f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="rels"'
            ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
        ),
        "_rels/.rels": relationships(
            {f"{OFFICE}/relationships/officeDocument": "word/document.xml"}
        ),
        "word/_rels/document.xml.rels": relationships(
            {f"{OFFICE}/relationships/{kind}": f"{kind}.xml" for kind in present}
        ),
        "word/document.xml": root(
            "document", f"<w:body>{body}<w:sectPr>{header}</w:sectPr></w:body>"
        ),
        **{f"word/{kind}.xml": source for kind, source in present.items()},
    }
