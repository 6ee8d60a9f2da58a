"""`.obs`, the text format of Przepiórkowski's paper on Polish: each verb, with what it was seen with and how often."""
