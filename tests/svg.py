"""Reads what a picture holds."""

from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '<script>alert("x")</script> \\N \\ &amp;'


def shapes_in(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{SVG}{tag}"))


def words_in(svg):
    return [element.text for element in shapes_in(svg, "text")]
