"""Cards, from a deck to sheets: choose, set, fit, impose."""
