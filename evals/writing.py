"""Writing YAML that reads well, in an editor and in a diff."""

from pathlib import Path

import yaml

_OTHER_LINE_ENDS = frozenset("\x85\u2028\u2029")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = '"' if _OTHER_LINE_ENDS.intersection(text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[object]) -> yaml.Node:
    brief = all(not isinstance(item, dict) and len(str(item)) < 30 for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=brief)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=118)


def write_yaml(path: Path, data: object, comment: str = "") -> None:
    """Renamed into place, so that an interrupt never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text((f"# {comment}\n" if comment else "") + as_yaml(data), encoding="utf-8", newline="\n")
    draft.replace(path)
