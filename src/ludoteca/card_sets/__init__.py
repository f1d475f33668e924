"""Cards of one's own: checking a sheet whole, with its pictures, and exporting a set to edit."""
