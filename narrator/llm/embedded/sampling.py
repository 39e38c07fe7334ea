"""What the embedded server is told with each request, beyond what any server is."""

from narrator.llm.client.request import Body, opening_of

# A reply with no schema is one paragraph with no Markdown. It then needs no tidying, so it returns in the next
# prompt exactly as it was written, and is found in the cache.
PROSE = r"root ::= [^ *#`\t\r\n] [^*#`\r\n]*"
CONTINUED_PROSE = r"root ::= [^*#`\t\r\n] [^*#`\r\n]*"  # A grammar starts afresh after an opening, so at a space.
# Llama.cpp's "don't repeat yourself" sampler. Runs of up to four tokens go free, since names are that long.
DRY = {"dry_multiplier": 0.8, "dry_base": 1.75, "dry_allowed_length": 4, "dry_penalty_last_n": 2048}
WARM = 0.5


def sampling_for(body: Body) -> Body:
    """A cool call is after a fact or a faithful wording, which it may have to quote, so it is free to repeat."""
    if "response_format" in body:
        return {}
    is_invention = body.get("temperature", 0) >= WARM and "logprobs" not in body
    return {"grammar": CONTINUED_PROSE if opening_of(body) else PROSE, **(DRY if is_invention else {})}
