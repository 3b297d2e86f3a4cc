"""Fitting models to labelled pairs. scikit-learn is imported only here, and only when something is fitted."""
