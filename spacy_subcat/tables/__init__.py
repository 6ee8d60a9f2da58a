"""Tables as text and as workbooks: writing ours, and reading users' as a spreadsheet may have saved them."""
