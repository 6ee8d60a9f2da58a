"""What users do with a lexicon: concordances, annotation, comparisons, scores and exports."""
