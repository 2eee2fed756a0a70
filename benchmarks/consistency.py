"""Check that no number in the results of `vikara analyze` contradicts its evidence. Exits with 1 if one does.

vikara analyze corpus=paper && python benchmarks/consistency.py results
"""

import sys
from pathlib import Path

import pandas as pd

RARE_FEATURE = "perfect_periphrastic_bhu"  # the rules find it in the twenty texts, so the default detector must too


def main(directory: Path) -> None:
    rates, trends, texts = (pd.read_csv(directory / f"{name}.csv") for name in ("rates", "trends", "texts"))
    instances, signs = rates.rate * rates.words / 1000, trends.direction.map({"rising": 1, "falling": -1})
    violations = {
        "count is 0, but low is above 0": rates[(rates["count"] == 0) & (rates.low > 0)],
        "rate implies more than 3 × count + 3 instances": rates[instances > 3.001 * (rates["count"] + 1)],
        "direction contradicts its interval": trends[
            (signs * trends.slope_low <= 0) | (signs * trends.slope_high <= 0)
        ],
    }
    for name, rows in violations.items():
        print(f"{name}: {len(rows)} rows", *rows.feature.unique())
    hit_counts = rates[rates.feature == RARE_FEATURE].groupby("detector")["count"].sum()
    print(f"{RARE_FEATURE}: {hit_counts.to_dict()}")
    print(f"Spearman's ρ of the verbal index with length: {texts.verbal.corr(texts.own_words, 'spearman'):.2f}")
    sys.exit(any(map(len, violations.values())) or not hit_counts.all())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
