from collections import Counter


def find(observations, norms):
    return []


def tally(observations):
    return Counter()
