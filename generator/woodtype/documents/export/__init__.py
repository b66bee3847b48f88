"""Cards as pictures, for print shops and virtual tables."""
