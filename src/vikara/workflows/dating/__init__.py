"""`vikara date` and `vikara profile`. Only `tables` imports pandas."""
