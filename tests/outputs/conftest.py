import pytest

from bot.evidence.outputs import OutputSifter
from bot.reading.files import Text


@pytest.fixture
def sift():
    """Gives the output that was found, and the text that is left for the diagnosis."""

    def sifted(*chunks):
        sifter = OutputSifter()
        left = "".join(chunk for text in sifter.sift([Text(chunks)]) for chunk in text.chunks)
        return sifter.result() if sifter.has_output else None, left

    return sifted
