"""`.obs`: observations in the format of Przepiórkowski's grammar. docs/polish-paper.md describes it."""
