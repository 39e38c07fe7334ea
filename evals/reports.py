"""A run as one self-contained page, and as JUnit XML."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from narrator.core.fields import tidy
from narrator.evals.comparison import Comparison
from narrator.evals.results import Report
from narrator.plain import plain

_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def as_html(report: Report, *, against: Report | None = None, title: str = "Narrator evals") -> str:
    """With `against`, an earlier run, the two are set side by side."""
    comparison = Comparison.of(against, report) if against else None
    earlier = {scenario.name: scenario for scenario in against.scenarios} if against else {}
    page = _PAGES.get_template("report.html").render(title=title, report=report, comparison=comparison, earlier=earlier)
    return plain(page)


def as_junit(report: Report) -> str:
    """Known failures are skipped tests, and so are stale scenarios unless the run is strict."""
    failing = {"failed", "stale"} if report.strict else {"failed"}
    suite = Element("testsuite", name="narrator eval", tests=str(len(report.scenarios)), errors="0")
    for scenario in report.scenarios:
        case = SubElement(suite, "testcase", name=tidy(scenario.name), classname=tidy(scenario.game or "scenario"))
        if scenario.status != "passed":
            outcome = SubElement(case, "failure" if scenario.status in failing else "skipped", message=scenario.status)
            outcome.text = tidy("\n".join(scenario.complaints()), lines=True)
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("skipped", str(len(suite.findall("*/skipped"))))
    root = Element("testsuites")
    root.append(suite)
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=True) + "\n"
