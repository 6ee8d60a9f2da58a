"""The default filter: tell each dependent's role, then choose a verb's slots, then its frames."""
