"""Reading xlsx, xls and ods workbooks, and writing xlsx."""
