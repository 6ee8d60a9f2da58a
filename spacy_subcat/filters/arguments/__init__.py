"""The default filter, `arguments`: it tells arguments from adjuncts, then chooses a verb's slots, then its frames."""
