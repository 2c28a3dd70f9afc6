"""Reading what a backend tells its operator."""

import asyncio
import json
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import PATIENCE


class Scrape(NamedTuple):
    samples: list

    def total(self, name, **labels):
        """The sum of the samples with these labels, of which there must be some."""
        values = [
            sample.value
            for sample in self.samples
            if sample.name == f"toolbridge_{name}" and labels.items() <= sample.labels.items()
        ]
        assert values, f"no {name} with {labels}"
        return sum(values)


async def scrape(*backends):
    texts = [(await backend.request("GET", "/metrics", key=None))[1] for backend in backends]
    families = (family for text in texts for family in text_string_to_metric_families(text))
    return Scrape([sample for family in families for sample in family.samples])


async def scrape_when(ready, *backends):
    """Changes reach the counters a moment after they reach the caller."""
    async with asyncio.timeout(PATIENCE):
        while not ready(scraped := await scrape(*backends)):
            await asyncio.sleep(0.02)
    return scraped


def log_of(process, event=None):
    """Every line must be JSON."""
    lines = [json.loads(line) for line in process.output.splitlines()]
    return [line for line in lines if event in (None, line["event"])]
