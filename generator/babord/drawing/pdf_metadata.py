"""What a PDF says of itself in XMP: its title, and a digest of each page.

The first release knows a PDF by that list alone, and its own PDFs have nothing else.
"""

import html
import re
from collections.abc import Iterable

CREATOR = "babord"
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:babord="urn:babord:pages:1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<babord:pages>{digests}</babord:pages>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def metadata(title: str, digests: Iterable[str]) -> bytes:
    return _PACKET.format(title=html.escape(title), digests=" ".join(filter(None, digests))).encode()


def listed_digests(xmp: bytes) -> list[str] | None:
    """The digest of each printed page of a PDF, or None if it lists none."""
    # The title comes earlier, and may hold anything.
    found = re.findall(rb"</dc:title>\s*<babord:pages>([0-9a-f ]*)</babord:pages>", xmp)
    return found[-1].decode().split() if found else None
