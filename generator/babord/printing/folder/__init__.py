"""A print job's folder, written so that nothing is ever lost."""
