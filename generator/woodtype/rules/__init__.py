"""Formulas, dice and the tables that they feed."""
