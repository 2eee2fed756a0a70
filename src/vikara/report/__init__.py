"""The static report, its output directory, and the views that the web app shares."""
