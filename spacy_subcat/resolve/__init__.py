"""What one sentence leaves open and the corpus or the user settles: lemmas, alternative readings, merged verbs."""
