"""A bound on JSON that comes from outside."""


def nests_deeper(value: object, most: int) -> bool:
    """Whether JSON data has more than `most` levels of lists and objects."""
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return most == 0 or any(nests_deeper(part, most - 1) for part in parts)
