"""Which chapters of the DCS are trained on, tuned on and tested on, and the age of each work."""

import hashlib
from typing import Literal, get_args

Split = Literal["train", "dev", "test"]
Age = Literal["vedic", "sutra", "later"]
AGES: tuple[str, ...] = get_args(Age)  # oldest first

HELD_OUT_WORKS = ("Vājasaneyisaṃhitā (Mādhyandina)", "Jaiminīya-Upaniṣad-Brāhmaṇa", "Saundarānanda")
VEDIC_TITLES = (
    *("Ṛgveda", "Ṛgvedakhilāni", "Aitareyopaniṣad", "Bṛhadāraṇyakopaniṣad", "Chāndogyopaniṣad", "Kauṣītakyupaniṣad"),
    *("Kaṭhopaniṣad", "Muṇḍakopaniṣad", "Taittirīyopaniṣad", "Śvetāśvataropaniṣad"),
)
SAMHITAS = ("Atharvaveda (", "Kāṭhakasaṃhitā", "Maitrāyaṇīsaṃhitā", "Taittirīyasaṃhitā", "Vājasaneyisaṃhitā")
SUTRAS = ("śrautasūtra", "gṛhyasūtra", "dharmasūtra", "Kauśikasūtra", "Vaitānasūtra")
ANCILLARIES = ("Atharvaprāya", "Atharvavedapari", "Nirukta", "Ṛgvidhāna")


def get_split(work: str, chapter: str) -> Split:
    """Return the split of a chapter. A hash of its id sends a tenth each to test and dev; HELD_OUT_WORKS are test."""
    remainder = int.from_bytes(hashlib.sha1(chapter.encode()).digest()) % 10
    if remainder == 0 or work in HELD_OUT_WORKS:
        return "test"
    return "dev" if remainder == 1 else "train"


def get_age(work: str) -> Age:
    """Return the age of `work`. The ritual sūtras have their own, being late prose that quotes many old mantras."""
    if work in VEDIC_TITLES or work.startswith(SAMHITAS) or work.lower().endswith(("brāhmaṇa", "āraṇyaka")):
        return "vedic"
    return "sutra" if work.startswith(ANCILLARIES) or any(kind in work for kind in SUTRAS) else "later"
