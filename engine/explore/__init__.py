"""The figures and formulas that the Explore page shows."""
