"""Runs a task over a stream in batches: in this process, on other cores, or on a Dask cluster."""

from enconverter.jobs.job import Job, batched, check_n_jobs, run_job

__all__ = ["Job", "batched", "check_n_jobs", "run_job"]
