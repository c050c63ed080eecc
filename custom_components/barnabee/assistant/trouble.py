"""The earlier name of `late_failures`."""

from .late_failures import LateFailures as TroubleReports

__all__ = ["TroubleReports"]
