"""Learn how each verb is used: subcategorization frames and case frames from a corpus."""
