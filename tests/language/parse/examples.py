"""Run the examples that stand beside a grammar's productions."""

from custom_components.barnabee.language.parse.chart import Chart


def failing_examples(grammar, lattice_of, show=repr, context_of=None, **options):
    """Return a line for each production with no example, and for each example that its production doesn't read.

    `lattice_of` makes a sentence's lattice. Where an example gives a meaning, `show` must turn the symbol's best
    reading into that. `options` go to the chart, and `context_of` makes a sentence's own context.
    """
    failures = []
    for production in grammar.own:
        name = f"{production.symbol}.{production.name}"
        if not production.examples:
            failures.append(f"{name} has no example")
        for sentence, meaning in production.examples.items():
            own = {"context": context_of(sentence)} if context_of else {}
            chart = Chart(grammar, lattice_of(sentence), **options, **own)
            if not chart.readings(production.symbol, only=production):
                failures.append(f"{name} doesn't read {sentence!r}")
            elif meaning and (shown := show(chart.readings(production.symbol)[0].value)) != meaning:
                failures.append(f"{name} reads {sentence!r} as {shown}, not as {meaning}")
    return failures
