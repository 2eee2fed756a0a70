"""A dating profile: reference counts, their calibration, and the detector that they were made with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel

from vikara.core.arrays import FloatArray
from vikara.core.errors import VikaraError
from vikara.core.storage import write_atomically
from vikara.stats.dating.calibration import Calibration
from vikara.stats.dating.reference import ReferenceCounts, ReferenceWork
from vikara.stats.dating.shingle_index import ShingleIndex

COUNT_ARRAYS = ("counts", "words", "work_index", "shares_text")


class ProfileHeader(BaseModel):
    version: Literal[1] = 1  # the calibration and the coefficients are valid only for this release's model
    corpus: str
    credit: str
    model_fingerprint: str
    feature_fingerprints: dict[str, str]  # by id, in the order of the columns
    lemmas: list[str]
    variant_groups: list[list[int]]
    works: list[ReferenceWork]
    calibration: Calibration


@dataclass(frozen=True)
class DatingProfile:
    header: ProfileHeader
    reference: ReferenceCounts
    shingle_index: ShingleIndex  # of the whole works, to recognize their text
    coefficients: FloatArray  # of the model that is fitted to all chunks; stored so that `vikara date` starts quickly


def write_profile(profile: DatingProfile, path: Path) -> None:
    """Write `profile` to `path` as a NumPy archive without pickles."""
    arrays = {name: getattr(profile.reference, name) for name in COUNT_ARRAYS}
    arrays["header"] = np.frombuffer(profile.header.model_dump_json().encode(), np.uint8)
    arrays["coefficients"] = profile.coefficients
    with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
        np.savez_compressed(file, **profile.shingle_index._asdict(), **arrays)


def read_profile(path: Path) -> DatingProfile:
    """Return the profile that `write_profile` wrote to `path`."""
    if not path.is_file():
        raise VikaraError(f"{path}: no such dating profile; build one with `vikara profile`")
    try:
        with path.open("rb") as file, np.load(file) as stored:
            header = ProfileHeader.model_validate_json(stored["header"].tobytes())
            arrays = (stored[name] for name in COUNT_ARRAYS)
            features = list(header.feature_fingerprints)
            reference = ReferenceCounts(header.works, features, header.lemmas, header.variant_groups, *arrays)
            shingle_index = ShingleIndex(*(stored[name] for name in ShingleIndex._fields))
            return DatingProfile(header, reference, shingle_index, stored["coefficients"])
    except Exception as error:  # zipfile, zlib, NumPy and pydantic raise unrelated types for a damaged file
        raise VikaraError(
            f"{path}: not a dating profile of format 1, or damaged; build it again with `vikara profile`"
        ) from error
