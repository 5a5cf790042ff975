"""A small trained reader of contracts. Reading needs numpy alone; `training` needs scikit-learn."""

from redliner.engines.offline.classifier.cues import Stance
from redliner.engines.offline.classifier.model import Classifier, Evidence, Reading

__all__ = ["Classifier", "Evidence", "Reading", "Stance"]
