"""A class or a camp: many people who join by one code and are dealt into tables."""
