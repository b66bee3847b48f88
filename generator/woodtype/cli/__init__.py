"""The woodtype command: one file for each verb. Heavy imports wait until a verb runs."""
