"""The statistics of a corpus, computed from its rates."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from vikara.patterns.catalogue import Catalogue
from vikara.stats import complexity
from vikara.stats.clustering import ClusteringResult, cluster_texts
from vikara.stats.detection_rates import summarize_detection
from vikara.stats.settings import AnalysisSettings
from vikara.stats.shares import compute_variant_shares
from vikara.stats.trend_table import build_trend_table, explain_missing_trends

SMALL_CORPUS_SIZE = 10  # below this, permuting dates gives only coarse p-values


@dataclass(frozen=True)
class Analysis:
    """Each table is computed on first access. docs/report.md describes their columns."""

    corpus: pd.DataFrame  # by text, as from `sort_by_date`, with `words` and `own_words`
    measured: pd.DataFrame  # by text, detector and feature
    inflection_indices: pd.DataFrame  # by text, as from `complexity.compute_inflection_indices`
    catalogue: Catalogue
    detector: str
    options: AnalysisSettings
    comparison: pd.DataFrame | None = None  # the rows of comparison.csv
    seed: int = 0
    learned_features: frozenset[str] = frozenset()  # the features that the model was trained on

    def pivot_column(self, column: str, detector: str | None = None) -> pd.DataFrame:
        """Return `column` of `measured` for `detector`, with a row for each text and a column for each feature."""
        values = self.measured[column].xs(detector or self.detector, level="detector").unstack("feature")
        return values.reindex(index=self.corpus.index, columns=self.catalogue.ids)

    @cached_property
    def own_counts(self) -> pd.DataFrame:
        """Corrected counts outside repeated passages."""
        return self.pivot_column("own_rate").mul(self.corpus.own_words / 1000, axis=0)

    @cached_property
    def shares(self) -> pd.DataFrame:
        counts = self.pivot_column("rate").mul(self.corpus.words / 1000, axis=0)
        whole, own = (
            compute_variant_shares(table, self.catalogue.get_variant_groups()) for table in (counts, self.own_counts)
        )
        return whole.assign(own_rival_share=own.rival_share)

    @cached_property
    def rates(self) -> pd.DataFrame:
        rows = self.measured.reset_index()
        selected = rows[rows.detector == self.detector]
        shares = self.shares.reindex(pd.MultiIndex.from_frame(selected[["text", "feature"]])).set_axis(selected.index)
        rows = rows.join(shares).join(self.corpus.filter(["period", "sampled", "training_share", "file"]), on="text")
        leading = ["text", "period", "feature", "detector"]
        return rows[[*leading, *rows.columns.drop(leading)]].astype({"count": "Int64"})

    @cached_property
    def trends(self) -> pd.DataFrame:
        rates, variant_groups = self.pivot_column("rate"), self.catalogue.get_variant_groups()
        level, draw_count = self.options.false_discovery_rate, self.options.date_draws
        table = build_trend_table(self.corpus, rates, self.own_counts, variant_groups, level, draw_count, self.seed)
        return table.reset_index()

    @cached_property
    def period_rates(self) -> pd.DataFrame:
        """The mean of the texts' rates, with a row for each period and a column for each feature."""
        return self.pivot_column("rate").groupby(self.corpus.period, observed=True).mean()

    @cached_property
    def clustering(self) -> ClusteringResult | None:
        return cluster_texts(self.pivot_column("rate"), self.options.clusters)

    @cached_property
    def indices(self) -> pd.DataFrame:
        compounding = complexity.compute_compounding(self.own_counts, self.corpus.own_words)
        return self.inflection_indices.assign(compounding=compounding)

    @cached_property
    def complexity(self) -> pd.DataFrame:
        return complexity.summarize_by_period(self.indices, self.corpus.period).join(self._index_trends, on="index")

    @property
    def complexity_answer(self) -> str | None:
        """One sentence on whether complexity is lost or moved; None if too few texts are dated."""
        return complexity.state_complexity_answer(self._index_trends, self.options.false_discovery_rate)

    @cached_property
    def _index_trends(self) -> pd.DataFrame:
        return complexity.correlate_with_date(self.indices, self.corpus.date, self.seed)

    @cached_property
    def texts(self) -> pd.DataFrame:
        table = self.corpus.join(self.indices)
        return (table.join(self.clustering.coordinates) if self.clustering else table).reset_index()

    @cached_property
    def agreement(self) -> pd.DataFrame:
        return summarize_detection(self.measured, self.corpus.period, self.detector, self.learned_features)

    @property
    def compared(self) -> tuple[str, str] | None:
        """The names of the two groups in `comparison`."""
        return None if self.comparison is None else tuple(self.comparison[["first", "second"]].iloc[0])

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        tables = {"rates": self.rates, "trends": self.trends, "texts": self.texts}
        tables["periods"] = self.period_rates.unstack().rename("mean_rate").reset_index()
        tables |= {"complexity": self.complexity, "agreement": self.agreement}
        if self.clustering:
            loadings = self.clustering.loadings.unstack().rename_axis(["component", "feature"]).rename("loading")
            explained = dict(zip(self.clustering.loadings, self.clustering.explained, strict=True))
            tables["components"] = loadings.reset_index().assign(explained=lambda rows: rows.component.map(explained))
        if self.comparison is not None:
            tables["comparison"] = self.comparison
        return tables

    @property
    def notes(self) -> list[str]:
        """What a reader must know before citing the results."""
        texts, notes = self.corpus, []
        if reason := explain_missing_trends(texts.date):
            notes.append(reason)
        else:
            if texts.date.count() < SMALL_CORPUS_SIZE:
                notes.append(
                    f"With {texts.date.count()} dated texts, only a very regular change can be told from chance. "
                    "No trend found is no proof of no change: look at the rates, or compare two texts."
                )
            if texts.date.isna().any():
                notes.append(f"Undated, and so left out of the trends: {', '.join(texts.title[texts.date.isna()])}.")
        if self.options.mantras != "include":
            scope = "outside" if self.options.mantras == "exclude" else "within"
            notes.append(f"Only the words {scope} quoted mantras are counted. The model marks them, and misses some.")
        if texts.sampled.any():
            notes.append(f"In {texts.sampled.sum()} of the texts the model tagged only a random sample of the words.")
        if "training_share" in texts and texts.training_share.any():
            notes.append("Works marked as training text are closer to their gold rates than a new text would be.")
        if not self.catalogue.corrected:
            notes.append("These patterns count endings alone, and no rate is corrected for their errors.")
        return notes


def sort_by_date(texts: pd.DataFrame) -> pd.DataFrame:
    """Return `texts` with `date`, the middle of each range, and with texts and periods sorted by it, undated last."""
    texts = texts.assign(date=texts[["earliest", "latest"]].astype(float).mean(axis=1))
    periods = texts.groupby("period", sort=False).date.mean().sort_values(kind="stable").index
    texts = texts.astype({"earliest": "Int64", "latest": "Int64"})
    return texts.assign(period=pd.Categorical(texts.period, periods, ordered=True)).sort_values("date", kind="stable")
