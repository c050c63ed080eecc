import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.barnabee.language.text.speakable import SpeakableStream, speakable

CASES = [
    ("**Weather**", "Weather"),
    ("# Status → fine", "Status, fine"),
    ("<think>hmm</think>Done", "Done"),
    ("<THINK>\nFirst. Second.\n</THINK>\n\nDone.", "Done."),
    ("Done. <think>never closed. Really.", "Done."),
    ("[THINK]hmm[/THINK]Done", "Done"),
    ("<|channel|>analysis<|message|>Hm. So.<|end|><|start|>assistant<|channel|>final<|message|>Done.", "Done."),
    ('ok {"name":"HassTurnOn","arguments":{"name":"La}mp \\" x"}}', "ok"),
    ('<tool_call>\n{"name": "x"}\n</tool_call>', ""),
    ('[\n  "a",\n  "b"\n]\nDone.', "Done."),
    ('Here. {"cut": "off. In the', "Here."),
    ("A stray { brace loses nothing. Really.", "A stray brace loses nothing. Really."),
    ("Run this:\n```yaml\nlight: on\n```\nThen rest.", "Run this: Then rest."),
    ("It is `on`. Call `turn_on(x)` now.", "It is on. Call now."),
    ("See [the Dr. No page](https://example.com/a_(b)).", "See the Dr. No page."),
    ("Look (https://example.com/x?y=1). ![cat](cat.png) Fine [1].", "Look. Fine."),
    ("All done 🎉👍🏽! 👨‍👩‍👧 ❤️ Enjoy :tada: :)", "All done! Enjoy"),
    ("## Today\n- Milk\n- eggs\n1. Bread\n2) Jam\n\n---\n> Bye", "Today. Milk. eggs. Bread. Jam. Bye"),
    ("| Room | Heat |\n|---|:--:|\n| Hall | 20 |", "Room, Heat. Hall, 20"),
    ("A line that was\nwrapped.", "A line that was wrapped."),
    ("<b>Salt</b> &amp; pepper<br/>", "Salt & pepper"),
    ("Try:\n\n    x = f(1)\n\nDone [true, null].", "Try: Done."),
    ("More at example.com/a?b=1.", "More at."),
    ("It went 20 -> 22.", "It went 20 to 22."),
]
UNTOUCHED = [
    "It is -3.5 °C at 7:30, and 40% humid.",
    "1.",
    "21. That is the number.",
    "It is 5^2.",
    "-5 degrees outside.",
    "That's $4.20, isn't it? Yes!",
    "Die Tür im Büro ist offen.",
    "洗衣机洗好了。",
    "I think the function is fine (really).",
    "Humidity is < 30 and CO₂ is > 900.",
    'She said "go." Then left.',
]

words = st.lists(st.sampled_from(["the", "door", "is", "open", "Büro", "21.5", "it's"]), min_size=1, max_size=12)
sentences = words.map(lambda each: "So " + " ".join(each) + ".")
hidden = st.sampled_from(
    [
        "<think>SECRET. **SECRET**\n{</think>",
        '{"SECRET": ["SECRET. }", {"a": 1}]}',
        '[{"SECRET": 1}, {"b": 2}]',
        "```py\nSECRET = {\n```",
        "https://SECRET.example/a_b",
        "<!-- SECRET -->",
        "🎉",
    ]
)
fragments = st.sampled_from(
    [*'*_`#[](){}<>|"\\\n .!-', "```", "<think>", "<tool_call>", "</tool_call>", "http://", "word", "1.", "🎉", "→"]
)
noise = st.lists(fragments | st.text(max_size=4), max_size=40).map("".join)


def streamed(text, size, max_words=None):
    stream = SpeakableStream(max_words)
    return "".join(stream.feed(text[at : at + size]) for at in range(0, len(text), size)) + stream.close()


@pytest.mark.parametrize(("written", "spoken"), CASES + [(text, text) for text in UNTOUCHED])
def test_whole_and_split_anywhere(written, spoken):
    assert speakable(written) == spoken
    assert {streamed(written, size) for size in (1, 2, 3, 7)} == {spoken}


def test_reasoning_that_the_chat_template_opened():
    assert speakable("They want a lamp. Hmm.\n</think>\nDone.") == "Done."


def test_a_sentence_is_given_out_as_soon_as_it_ends():
    stream = SpeakableStream()
    assert [stream.feed("It is **wa"), stream.feed("rm**. And"), stream.close()] == ["", "It is warm.", " And"]


def test_the_limit():
    assert speakable("One two. Ask Dr. Smith now. Go.", 5) == "One two."
    assert speakable("One two, three four.", 2) == "One two."


@given(noise, st.integers(1, 9))
def test_chunks_make_no_difference(text, size):
    assert streamed(text, size, 10) == speakable(text, 10)


@given(noise, st.integers(1, 20))
def test_no_markup_is_left_and_the_limit_holds(text, limit):
    spoken = speakable(text, limit)
    assert not re.search(r"[*_`#\[\]{}|\\\n🎉→]|<think|http://", spoken)
    assert len(spoken.split()) <= limit
    assert spoken == spoken.strip()


@given(st.lists(st.tuples(hidden, sentences), max_size=6))
def test_prose_survives_and_nothing_else(parts):
    written = " ".join(f"{block} **{sentence}**" for block, sentence in parts)
    assert speakable(written) == " ".join(sentence for _, sentence in parts)


@given(st.lists(sentences, min_size=1, max_size=8), st.integers(13, 60))
def test_the_cut_keeps_every_whole_sentence_that_fits(each, limit):
    starts = [" ".join(each[:count]) for count in range(1, len(each) + 1)]
    assert speakable(" ".join(each), limit) == [text for text in starts if len(text.split()) <= limit][-1]
