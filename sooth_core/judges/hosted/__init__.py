"""Judges that ask a model somewhere else."""
