"""Makes an observation of each verb in a sentence: a record of its form and of the phrases that depend on it."""
