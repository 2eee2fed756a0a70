"""The local web app of `vikara serve`."""
