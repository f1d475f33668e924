"""What a page shows: view models, templates and static files. It needs no web framework."""
