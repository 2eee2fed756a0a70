"""The rates that the annotation of the DCS gives for its works."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from vikara.core.errors import VikaraError
from vikara.inference.rates import RateUnit
from vikara.patterns.catalogue import Catalogue
from vikara.patterns.gold import find_gold_instances
from vikara.text.annotation import AnnotationTable
from vikara.workflows.occurrences import Occurrences


class AnnotatedWorks:
    def __init__(self, dcs: AnnotationTable, works: Sequence[str], catalogue: Catalogue) -> None:
        if unknown_works := set(works) - set(dcs.works):
            raise VikaraError(f"the DCS has no work {min(unknown_works)!r}; use the name of its directory in the DCS")
        self.dcs = dcs.take(dcs.match_labels("work", set(works).__contains__))
        self.catalogue, token_index = catalogue, self.dcs.columns["token_index"]
        self._word_counts = np.bincount(token_index[self.dcs.ends_word], minlength=len(self.dcs.columns["token"]))
        self._hits = {f.id: token_index[find_gold_instances(f.gold, self.dcs)] for f in catalogue.features if f.gold}

    def compute_training_share(self, work: str) -> float:
        return float((self.dcs.split_of_token[self._mask_work(work)] == "train").mean())

    def compute_gold_rates(self, work: str, per: RateUnit, keep: NDArray[np.bool_] | None = None) -> pd.DataFrame:
        """Return `words`, `count` and `rate` by feature, over the tokens of `work` for which `keep` is true."""
        mask = self._mask_work(work)
        if keep is not None:
            mask[mask] = keep
        words = int(mask.sum() if per == "written" else self._word_counts[mask].sum())
        counts = pd.Series({id: mask[hits].sum() for id, hits in self._hits.items()}, self.catalogue.ids, float)
        table = pd.DataFrame({"words": words, "count": counts, "rate": 1000 * counts / (words or np.nan)})
        return table.rename_axis("feature")

    def find_gold_hits(self, work: str) -> Occurrences:
        """Return the annotated instances of each feature in `work`, with tokens numbered from the work's first."""
        token_index = np.concatenate(list(self._hits.values()))
        feature_index = np.repeat(list(map(self.catalogue.get_index, self._hits)), list(map(len, self._hits.values())))
        order, mask = token_index.argsort(kind="stable"), self._mask_work(work)
        hits = Occurrences(self.catalogue.ids, token_index[order], feature_index[order]).select_tokens(mask)
        return hits._replace(token_index=mask.cumsum()[hits.token_index] - 1)

    def _mask_work(self, work: str) -> NDArray[np.bool_]:
        return self.dcs.match_labels("work", work.__eq__)[self.dcs.columns["sentence"]]
