"""`dossier build`"""

import os
from dataclasses import replace
from pathlib import Path

import click

from generator import garbage
from generator.cli.terminal import campaign_root, nothing_found, progress, say
from generator.publishing import built_in
from generator.words import count
from generator.workers import Workers


@click.command()
@click.argument("campaign", required=False, type=click.Path(path_type=Path))
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Where to write. Default: site, or site-gm."
)
@click.option("--gm", is_flag=True, help="Write the GM edition, with every secret.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.pass_context
def build(ctx: click.Context, campaign: Path | None, out: Path | None, gm: bool, strict: bool) -> None:
    """Check a campaign, and publish it as a site."""
    root = campaign_root(campaign)
    out = Path(os.path.abspath(out)) if out else root / ("site-gm" if gm else "site")  # noqa: PTH100 - links stay links
    with Workers.for_this_machine(progress) as workers:
        built_in.compile_ahead(workers)
        # Loaded only now, so that the worker has that much more of a start.
        from generator import pipeline
        from generator.publishing import output
        from generator.publishing.templates import TemplateFault
        from generator.reporting import Report, in_order, printable, shown_path, text

        output.check_destination(root, out, gm)
        checked = pipeline.check(root, workers)
        if not (checked.campaign.documents or checked.problems):
            raise nothing_found("build")
        characters = {character: checked.verdicts.get(character) for character in checked.campaign.characters}
        report = Report(characters, len(checked.campaign.pages), in_order(checked.problems), strict)
        if not report.failed:
            try:
                edition, site = pipeline.publish(checked, gm, workers)
                with garbage.only_the_new():
                    written = output.write(site, root, out, gm, workers)
            except TemplateFault as fault:
                report = replace(report, problems=(*report.problems, pipeline.template_problem(root, fault)))
    say(text.render(report))
    if report.failed:
        say("Nothing was written.")
        ctx.exit(1)
    figures = f"{count(written.files, 'file')}, {written.changed:,} changed, {written.removed:,} removed"
    say(printable(f"Built the {'GM' if gm else 'player'} edition ({figures}). Open {shown_path(out / 'index.html')}"))
    say(
        "It holds every secret: do not publish it."
        if gm
        else f"Withheld from players: {edition.withheld or 'nothing'}."
    )
