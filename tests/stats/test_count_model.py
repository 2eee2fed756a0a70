import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from vikara.stats.count_model import fit_count_model
from vikara.stats.permutation import (
    compute_percentiles,
    compute_rank_residuals,
    compute_scores,
    run_permutation_test,
    sample_permutations,
)

RNG = np.random.default_rng(1)
DATES = np.sort(RNG.uniform(-14, 8, 20))
GENRES = np.arange(20) % 3
WORDS = np.tile(RNG.integers(2_000, 200_000, (20, 1)), 4).astype(float)
MEANS = WORDS * 0.004 * np.exp(np.outer(DATES, [-0.3, -0.05, 0, 0.15]) + 0.4 * GENRES[:, None])
COUNTS = RNG.poisson(MEANS * RNG.gamma(3, 1 / 3, MEANS.shape)).astype(float)
BY_GENRE = pytest.mark.parametrize("groups", [GENRES * 0, GENRES], ids=["plain", "by genre"])


def fit_glm(feature, design, dispersion):
    family = sm.families.NegativeBinomial(alpha=dispersion)
    return sm.GLM(COUNTS[:, feature], design, family, exposure=WORDS[:, feature]).fit(tol=1e-12)


def encode_dummies(groups):
    return np.eye(groups.max() + 1)[groups]


@BY_GENRE
def test_the_fit_is_that_of_statsmodels(groups):
    actual, design = fit_count_model(COUNTS, WORDS, groups, DATES), np.column_stack([encode_dummies(groups), DATES])
    for feature in range(4):
        model = sm.NegativeBinomial(COUNTS[:, feature], design, exposure=WORDS[:, feature])
        *_, slope, dispersion = model.fit(disp=False, maxiter=500, gtol=1e-5).params
        assert actual.slope[feature] == pytest.approx(slope, rel=2e-3)
        assert actual.dispersion[feature] == pytest.approx(dispersion, rel=2e-3)
        assert actual.standard_error[feature] == pytest.approx(fit_glm(feature, design, dispersion).bse[-1], rel=2e-3)


@BY_GENRE
def test_with_the_models_own_residuals_the_score_is_that_of_statsmodels(groups):
    null_fit = fit_count_model(COUNTS, WORDS, groups)
    residual = (COUNTS - null_fit.mean) / (1 + null_fit.dispersion * null_fit.mean)
    actual = compute_scores(compute_rank_residuals(COUNTS, WORDS, groups)._replace(residual=residual), DATES[None])[0]
    for feature in range(4):
        null = fit_glm(feature, encode_dummies(groups), null_fit.dispersion[feature])
        chi_square = null.score_test(exog_extra=DATES[:, None], observed=False)[0]
        assert actual[feature] ** 2 == pytest.approx(chi_square, rel=1e-3)
    assert actual[0] < 0 < actual[3]


def test_percentiles_of_whole_and_corrected_counts():
    # With mean 1 and dispersion 1 the chances of 0, 1 and 2 are 1/2, 1/4 and 1/8.
    actual = compute_percentiles(np.array([0, 1, 2, 0.2]), np.ones(4), np.ones(4))
    assert actual == pytest.approx([1 / 4, 5 / 8, 13 / 16, 0.8 / 4 + 0.2 * 5 / 8])


def test_among_long_texts_a_residual_follows_the_counts_percentile_in_the_fitted_distribution():
    counts, words, groups = COUNTS[:, 2:3] + 500, np.full((20, 1), 1e5), np.zeros(20, int)
    size = 1 / fit_count_model(counts, words, groups).dispersion
    percentile = stats.nbinom.cdf(counts, size, size / (size + counts.mean())) - 0.5
    residuals = compute_rank_residuals(counts, words, groups)
    assert residuals.residual / np.sqrt(residuals.weight) == pytest.approx(percentile, abs=1e-3)


def test_a_feature_in_the_first_two_of_six_texts_has_the_p_value_of_that_draw():
    counts, words, groups = np.array([[50.0, 50, 0, 0, 0, 0]]).T, np.full((6, 1), 1000.0), np.zeros(6, int)
    permutations = sample_permutations(groups, 40_000, np.random.default_rng(0))
    sign, p = run_permutation_test(compute_rank_residuals(counts, words, groups), np.arange(6.0), permutations)
    assert sign == -1
    assert p == pytest.approx(2 / 15, abs=0.008)  # one pair of fifteen, and two tails


def test_a_feature_in_one_text_is_never_a_trend():
    counts, words, groups = 80 * np.eye(20), np.tile(WORDS[:, :1], 20), np.zeros(20, int)
    permutations = sample_permutations(groups, 2000, np.random.default_rng(0))
    assert run_permutation_test(compute_rank_residuals(counts, words, groups), DATES, permutations)[1].min() >= 2 / 20


def test_permutations_stay_within_genres():
    permutations = sample_permutations(GENRES, 50, np.random.default_rng(0))
    assert (GENRES[permutations] == GENRES).all()
    assert (np.sort(permutations) == np.arange(20)).all()
    assert len(np.unique(permutations, axis=0)) == 50


@pytest.mark.filterwarnings("error")
@BY_GENRE
def test_sparse_counts_always_give_finite_estimates(groups):
    rng = np.random.default_rng(2)
    counts = rng.lognormal(2, 2.5, (20, 300)) * (rng.random((20, 300)) < 0.15)
    counts[:, 0] = np.arange(20) == 0  # occurs in the first text only
    counts[0] += 5
    model = fit_count_model(counts, np.tile(WORDS[:, :1], 300), groups, DATES)
    assert all(np.isfinite(estimate).all() for estimate in model)
    assert model.slope[0] < 0
    assert np.isfinite(compute_rank_residuals(counts, np.tile(WORDS[:, :1], 300), groups).residual).all()
