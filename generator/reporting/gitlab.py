"""A code-quality report for GitLab."""

import hashlib
import json
from collections import Counter

from generator.reporting import Report, printable, repository_path
from generator.reporting.text import help_lines


def render(report: Report) -> str:
    entries = []
    seen: Counter[tuple[str, str, str]] = Counter()
    for problem in report.problems:
        path = repository_path(problem.location.file)
        # GitLab merges equal fingerprints, and takes a changed one for a new problem: so a count, but no line number.
        identity = (path, problem.rule, problem.message)
        seen[identity] += 1
        first, *more = (line.strip() for line in help_lines(problem))
        entries.append(
            {
                "description": printable(f"{problem.message}. {first} {'; '.join(more)}".strip()),
                "check_name": problem.rule,
                "fingerprint": hashlib.sha256(json.dumps([identity, seen[identity]]).encode()).hexdigest(),
                "severity": "major" if problem.is_error else "minor",
                "location": {"path": path, "lines": {"begin": problem.location.line}},
            }
        )
    return json.dumps(entries, indent=2)
