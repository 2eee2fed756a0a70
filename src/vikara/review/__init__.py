"""Human review of matches: a stratified sample, stored judgements, and the rate that they imply."""
